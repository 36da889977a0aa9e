"""The fields of a Pathfinder 2e hazard, from paragraphs with labels in bold or with none."""

import re
from collections.abc import Iterable

from trapprint.importers.block import Action, Block, Harm
from trapprint.importers.lifting import lift_numbers
from trapprint.importers.text.labels import split_at_labels

# While it is read, a cost is one character, which no search for brackets skips.
_COSTS = {"⬲": "reaction", "⭓": "free", "⬻": "1", "⬺": "2", "⬽": "3", "⯑": "varies"}
_ICONS = (":reaction:", ":free-action:", ":one-action:", ":two-actions:", ":three-actions:")
_COST_WORDS = {
    "⬲": r"\[(?i:reaction)\]|[↺⤾⟳]|pf2:r\b|(?<=\w )Reaction(?= \(|\s+(?:Trigger|Frequency|Req))",
    "⭓": r"\[(?i:free[- ]action)\]|◇|pf2:[0f]\b|(?<=\w )Free Action\b",
    "⬽": r"\[(?i:three[- ]actions?)\]|◆◆◆|pf2:3\b|(?<=\w )Three Actions\b",
    "⬺": r"\[(?i:two[- ]actions?)\]|◆◆|pf2:2\b|(?<=\w )Two Actions\b",
    "⬻": r"\[(?i:(?:one|single)[- ]action)\]|◆|pf2:1\b|(?<=\w )(?:Single|One) Action\b",
    "⯑": r"\[varies\]",
}
_COST = f"[{''.join(_COSTS)}]"
_WORD = r"[A-Z“\"][\w'’“”\"!?,-]*"
_SMALL = "a|an|and|at|by|for|from|in|into|it|me|my|of|on|or|the|to|up|us|with|your"
_NO_NAME = "Critical|Success|Failure|Trigger|Effect|Stage |Special|Require|Damage "
_NAME = rf"(?!{_NO_NAME}){_WORD}(?: (?:{_WORD}|{_SMALL})\b[!?]?){{0,6}}?"
_TRAITS = r"\s?\([^()]{1,200}\)"
_ITS_FIRST_LABEL = r"(?:Trigger|Frequency|Requirements?|Saving\sThrows?):?\s"
_DEFENSE = (
    r"(?:[A-Z][\w'’-]* ){0,3}?(?:AC|Hardness|HP|BT|Broken Threshold)(?=:?\s\d)"
    r"|(?:Fort|Ref|Will|Fortitude|Reflex)(?=:?\s[-+−–]\d)|Speed(?=:?\s\d)"
    r"|Immunit(?:ies|y)|Weakness(?:es)?|Resistances?"
)
_SECTION = (
    r"Source|Complexity|Description|Routine|Reset|Stealth(?=:|\s(?:DC|[-+−–]?\d))"
    r"|Disable(?!\s(?:a\s|the\s|it\b|this\b|Device))|(?:Melee|Ranged)(?=[^.]{0,90}[+(]\d)"
)
_ABILITY_LABEL = (
    r"Trigger|Effects?|Frequency|Requirements?|Saving\sThrows?|Maximum\sDuration|Onset|Stage\s\d+"
    r"|Damage|Special|Critical\sSuccess|Critical\sFailure|Success|Failure"
)
_ABILITY = (
    rf"{_NAME}(?=\s?{_COST}|(?:{_TRAITS})?;?\s{_ITS_FIRST_LABEL}|\s\([a-z, _]{{3,90}}\)\s[A-Z]"
    r"|(?<=[A-Za-z]) (?:The|An?|This|Each|When|If|Any) [a-z])"
)
# What starts a paragraph, in the lines of a source.
OPENS = re.compile(
    rf"(?:{_SECTION})\b|{_DEFENSE}|(?:Critical\s)?(?:Success|Failure)\s[A-Z]|{_ABILITY}"
    rf"|{_NAME}\s?(?:{'|'.join(_COST_WORDS.values())})"
)
_PARTS = re.compile(
    rf"(?:^|(?<=\n\n)|(?<=[.;)] )(?=(?:Description|Reset) [A-Z]|Routine \(|Disable (?:\w+ )?DC"
    rf"|Melee |Ranged )|(?<= )(?=AC \d+[;,] Fort)|(?<=[.a-z)] )(?={_NAME} ?[⬲⭓] (?:\(|Trigger)))"
    rf"((?:{_SECTION})\b|(?={_DEFENSE})|\*\*[^*\n]+\*\*|{_ABILITY}):? ?"
)
_WRAPPED_PART = re.compile(r"([\d)][;,](?: [A-Z][\w'’-]*){1,3})\n\n(?=(?:\w+ )?(?:HP|Hardness) \d)")
_DEFENSES = re.compile(rf"(?<![\w'’-])({_DEFENSE}):? ?")
_ABILITY_LABELS = re.compile(
    r"(?m)(?<!\w)(?<!Critical )(?:^|(?<=[.;,)!?”] )|(?=Effect [A-Z]|Stage \d \d|Damage \d))"
    rf"({_ABILITY_LABEL})(?:(?<=Trigger|Effects|equency|uration)|(?<=\d)|(?! [a-z]))(?::|$| ) ?"
)
_BOLD_LABEL = re.compile(
    rf"(?m)^(?:- )?\*\*((?:{_SECTION}|{_DEFENSE}|{_ABILITY_LABEL}|Stealth|Melee|Ranged|AC|Fort|Ref"
    r"|Will|Speed|Damage|[^*\n]*\b(?:HP|Hardness))(?: (?:DC|[^*A-Za-z])[^*]*?)?):?\*\*:?"
)
# In a note, those of an affliction have no brackets.
_ITS_TRAITS = re.compile(r"\s*(?:\(([a-z][^().]*)\)[;.]?|([a-z][a-z ,]*?)(?=\s+Saving Throw))\s*")
_SHORT_VALUES = {
    "Complexity": re.compile(r"\w+"),
    "Source": re.compile(r".*?\bpg?\. \d+(?: \d\.\d)?(?= [A-Z]\w* [a-z]+ [a-z])"),
}
_OUTCOMES = ("critical success", "success", "failure", "critical failure")
_NO_TRAIT = re.compile(r"(?i)legacy content|pfs \w+|\bcommon\b|\bsimple\b")
_DEFENSE_KEYS = [
    "ac",
    "fort",
    "ref",
    "will",
    "hardness",
    "hp",
    "bt",
    "immunities",
    "weaknesses",
    "resistances",
]


def fill_hazard(block: Block, paragraphs: Iterable[str]) -> Block:
    """The paragraphs are those below its name and level."""
    text = _with_plain_labels("\n\n".join(paragraphs))
    text = _WRAPPED_PART.sub(r"\1 ", text)
    for label, words in split_at_labels(text, _PARTS):
        first, _, more = words.partition("\n\n")
        if short := label in _SHORT_VALUES and _SHORT_VALUES[label].match(
            words
        ):  # a description may follow
            first, more = short[0], words[short.end() :].strip()
        if not label and _DEFENSES.match(words):
            read_defenses(block, first)
        elif not label:
            more = _read_traits(block, words)
        elif label == "Source":
            block.add_detail("Source", first)
        elif label == "Complexity":
            block.traits += ["complex"] * ("omplex" in first and "complex" not in block.traits)
        elif label == "Stealth":
            block.add("detect", with_ranks(first), "; ")
        elif label == "Disable":
            block.add("disarm", with_ranks(on_one_line(words)), "; ")
            more = ""
        elif label in ("Description", "Routine", "Reset"):
            block.add(label.lower(), with_icons(with_bold_outcomes(words)))
            more = ""
        else:
            block.actions.append(read_ability(label.strip("*: "), words))
            more = ""
        block.add("effect" if block.disarm else "description", with_icons(more))
    return finished(block)


def finished(block: Block) -> Block:
    if not any(each.attack or each.save or each.damage for each in block.actions):
        lift_numbers(block, (block.routine or "").partition("\n\n**")[0])
    return block


def with_ranks(words: str) -> str:
    """Notes lose the brackets round a rank."""
    return re.sub(r"(?<=\d) (trained|expert|master|legendary|untrained)\b", r" (\1)", words)


def with_bold_outcomes(words: str) -> str:
    return re.sub(r"(?m)^((?:Critical )?(?:Success|Failure)) ", r"**\1** ", words)


def _with_plain_labels(text: str) -> str:
    """Afterwards only the names of abilities are bold."""
    text = _with_glyphs(_BOLD_LABEL.sub(r"\1", text))
    text = re.sub(rf"(?m)^(?:- )?(\*\*[^*\n]+?) ?({_COST})([^*\n]*)\*\*", r"\1** \2\3", text)
    return re.sub(r"(?m)^- (?=(?:Source|Complexity|Stealth|Disable|Trigger|Effect)\b)", "", text)


def _with_glyphs(text: str) -> str:
    for glyph, spellings in _COST_WORDS.items():
        text = re.sub(spellings, glyph, text)
    return text


def with_icons(words: str) -> str:
    """A cost in the middle of its words prints as its symbol."""
    words = _with_glyphs(words) if "action]" in words else words
    return words.translate(dict(zip(map(ord, _COSTS), (*_ICONS, "[varies]"), strict=True)))


def on_one_line(words: str) -> str:
    return " ".join(
        re.sub(r"([.;:,]?)\n+- ", lambda m: f"{m[1] or ';'} ", with_icons(words)).split()
    )


def _read_traits(block: Block, words: str) -> str:
    """Returns what is left: the description, where it has no label."""
    paragraphs = words.split("\n\n")
    while paragraphs and re.fullmatch(r"[\w ,/*-]{0,200}", paragraphs[0]):
        apart = re.sub("(?<=[a-z])(?=[A-Z])", " ", paragraphs.pop(0))  # a browser may glue them
        typed = _NO_TRAIT.sub("", apart).lower()
        block.traits += re.findall(r"\w[\w-]*", typed)
    return "\n\n".join(paragraphs)


def read_defenses(block: Block, words: str) -> None:
    for label, value in split_at_labels(words, _DEFENSES):
        key = {"fortitude": "fort", "reflex": "ref", "broken threshold": "bt"}.get(label.lower())
        key = key or next((each for each in _DEFENSE_KEYS if _is_called(each, label)), label)
        if both := key == "hp" and re.fullmatch(r"(\d+) ?\(BT (\d+)\)\.?", value):
            block.defenses |= {"hp": both[1], "bt": both[2]}
        elif value and block.defenses.get(key, "").partition(" ")[0] != value:
            stated = block.defenses.get(key, "")
            earlier = "" if value.startswith(f"{stated} ") or not stated else f"{stated}, "
            block.defenses[key] = earlier + value.replace(";", ",")


def _is_called(key: str, label: str) -> bool:
    return key == label.lower() or (
        " " not in label and len(key) > 8 and key[:7] == label.lower()[:7]
    )


def read_ability(name: str, words: str) -> Action:
    """An action, a reaction, a strike or an affliction, from what follows its name."""
    action, words = Action(name), _with_plain_labels(words)
    if cost := re.match(rf"\s*({_COST})\s*", words):
        action.cost, words = _COSTS[cost[1]], words[cost.end() :]
    if traits := _ITS_TRAITS.match(words):
        action.traits = re.split(", ?" if traits[1] else "[, ]+", traits[1] or traits[2])
        words = words[traits.end() :]
    is_strike = name in ("Melee", "Ranged")
    for label, value in split_at_labels(words, _ABILITY_LABELS):
        _put(action, label, with_icons(value), is_strike)
    if not is_strike:
        lift_numbers(action)
    return action


def _put(action: Action, label: str, value: str, is_strike: bool) -> None:
    key = label.lower().removesuffix("s") if "Success" not in label else label.lower()
    first, _, more = value.partition("\n\n")
    if is_strike and not label:
        action.add("attack", re.sub(r" \[[-+\d/]+\]| \(\)", "", first[:1].lower() + first[1:]))
    elif key in _OUTCOMES and key not in action.outcomes:
        action.outcomes[key] = first
    elif key in ("trigger", "damage") and not getattr(action, key):
        action.add(key, first)
    elif key == "requirement":
        action.add("requirements", first, "; ")
    elif key == "saving throw" and not action.save:
        action.save = first
    elif key in ("", "effect"):
        more = value
    elif (
        key in _OUTCOMES or key in ("trigger", "damage", "saving throw") or label in action.details
    ):
        more = f"**{label}** {value}"
    else:
        action.add_detail(label, first)
    _add_below(action, more)


def _add_below(action: Harm, more: str) -> None:
    """What follows an outcome stays below it."""
    if more and action.outcomes:
        action.outcomes[next(reversed(action.outcomes))] += f"\n\n{more}"
    else:
        action.add("effect", more)
