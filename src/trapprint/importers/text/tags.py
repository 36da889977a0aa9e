"""Turns the tags of Foundry, 5etools, wikis and site builders into the words that they show."""

import re
from collections.abc import Iterator

from trapprint.model.problems import Place, Problem

_BRACKETED = r"(?:[^\[\]\n]|\[(?:[^\[\]\n]|\[[^\[\]\n]{0,200}\]){0,400}+\]){0,1000}+"
_LABEL = r"(?:\{(?P<label>[^{}\n]{0,300})\})?"
_ENRICHER = re.compile(
    rf"(?:@|&(?:amp;)?(?=Ref))(?P<kind>[A-Z]\w+)\[(?P<inner>{_BRACKETED})\]{_LABEL}"
)
_COMMAND = re.compile(rf"\[\[/(?P<kind>\w+) ?(?P<inner>{_BRACKETED})\]\]{_LABEL}")
_WIKILINK = re.compile(r"(!?)\[\[([^\[\]\n]{1,300})\]\](?!\()" + _LABEL)
_FIVE_E_TOOLS = re.compile(r"\{@(\w+) ?([^{}]{0,5000})\}")
_SITE_TAG = re.compile(
    r"\{%-? *(\w+)([^{}\n]{0,300}?)-?%\}|\{\{[<%] */?([\w-]+)([^{}\n]{0,300})[>%]\}\}"
)
_VARIABLE = re.compile(r"\{\{(?: [^{}\n]{1,200}|[a-z_]+\.[\w.]+)\}\}|<%[^<>\n]{1,200}%>")
_ID = r"(?=[A-Za-z]*\d|(?:[a-z]*[A-Z]){4})[A-Za-z0-9]{16}"  # Foundry's, which is no name
_LINKS = ("UUID", "Compendium", "Actor", "Item", "JournalEntry", "RollTable", "Scene", "Macro")
_UNKNOWN = re.compile(
    rf"\{{%-? *(?!die_roll|\w*link\b)\w[^{{}}\n]{{0,300}}%\}}|\{{\{{[<%][^{{}}\n]{{0,300}}\}}\}}"
    rf"|{_VARIABLE.pattern}|@\w+\[(?:[^\[\]\n]{{0,200}}\.)?{_ID}\](?!\{{)"
    rf"|@(?!{'|'.join(_LINKS)}|Check|Damage|Template|Localize)[A-Z]\w+\[[^\[\]\n]{{0,200}}\](?!\{{)"
)
# How Foundry's Pathfinder 2e wrote a check before it had `@Check`.
_OLD_CHECK = re.compile(r"<span [^<>]{0,300}data-pf2-dc=\W(\d+)[^<>]{0,300}>([^<>]{0,200})</span>")
_DICE = re.compile(r"\d*d\d+")
ABILITIES = {
    name[:3].lower(): name
    for name in ("Strength", "Dexterity", "Constitution", "Intelligence", "Wisdom", "Charisma")
}
_SHORT = {
    **ABILITIES,
    "prc": "Perception",
    "inv": "Investigation",
    "slt": "Sleight of Hand",
    "ath": "Athletics",
    "acr": "Acrobatics",
    "arc": "Arcana",
    "thief": "Thieves’ Tools",
    "flat": "flat",
}
_ATTACKS = {"m": "Melee", "r": "Ranged", "w": "Weapon", "s": "Spell"}
# What each 5etools tag prints, with its first part for the braces.
_WORDINGS = {
    **dict.fromkeys(("b", "bold"), "<b>{}</b>"),
    **dict.fromkeys(("i", "italic", "note"), "<i>{}</i>"),
    "h": "Hit: ",
    "m": "Miss: ",
    "hom": "Hit or Miss: ",
    "recharge": "(Recharge {})",
    "actSaveFail": "Failure:",
    "actSaveSuccess": "Success:",
    "actTrigger": "Trigger:",
    "actSaveSuccessOrFail": "Failure or Success:",
    "actResponse": "Response:",
}
# Which part a 5etools tag shows in place of its first, if that is not its third.
_SHOWN_PART = {
    **dict.fromkeys(("dice", "damage", "d20", "chance", "autodice"), 1),
    **dict.fromkeys(("book", "adventure", "filter", "link", "5etools", "footnote", "area"), 0),
    **dict.fromkeys(("color", "highlight", "help", "font", "style", "tip", "loader"), 0),
    "quickref": 4,
    "deity": 3,
    "card": 3,
    "classFeature": 5,
    "subclassFeature": 7,
}


def without_tags(text: str) -> str:
    """Every word stays on its line."""
    for _ in range(10):  # they nest, and the innermost go first
        text, count = _FIVE_E_TOOLS.subn(_five_e_tools, text)
        if not count:
            break
    text = _OLD_CHECK.sub(lambda tag: _with_its_dice(tag[2], f"DC {tag[1]}"), text)
    text = _COMMAND.sub(_command, _ENRICHER.sub(_enricher, text))
    return _VARIABLE.sub("?", _SITE_TAG.sub(_site_tag, _WIKILINK.sub(_wikilink, text)))


def unknown_tags(typed: str, place: Place) -> Iterator[Problem]:
    """A warning, at `place` or below it, for each tag in `typed` whose words can't be known."""
    for tag in _UNKNOWN.finditer(typed):
        shown = " ".join(without_tags(tag[0]).split())
        message = f'the tag {tag[0]} is not known, so it became "{shown}"'
        yield place.seek(tag[0]).warning(
            "unknown-tag", message, "put it right in the imported deck"
        )


def _five_e_tools(tag: re.Match[str]) -> str:
    kind, parts = tag[1], tag[2].split("|")
    first = parts[0].strip()
    if kind in _WORDINGS:
        wording = _WORDINGS[kind]
        return wording.format(tag[2]) if "{}" in wording else wording + tag[2]
    if kind == "dc":
        return f"DC {first.removeprefix('DC').strip()}"
    if kind in ("hit", "d20", "initiative") and first.isdigit():
        return f"+{first}"
    if kind in ("atk", "atkr") and re.fullmatch("[mrws, ]+", first):
        ways = (" ".join(map(_ATTACKS.__getitem__, way.strip())) for way in first.split(","))
        return f"{' or '.join(ways)} Attack{' Roll' * (kind == 'atkr')}:"
    if kind == "actSave":
        return f"{_name(first)} Saving Throw:"
    if kind in ("skillCheck", "savingThrow", "ability"):
        return re.sub(r"^\D+ (?=\d)", "+" * (kind != "ability"), first)
    if kind == "chance":
        first += " percent"
    shown = "".join(parts[_SHOWN_PART.get(kind, 2) :][:1]).strip()
    return _with_its_dice(shown, first)


def _with_its_dice(label: str | None, words: str) -> str:
    """A label stands for the words, but must not hide their DC or their damage."""
    if not label:
        return words
    if (dc := re.search(r"DC (\d+)", words)) and not re.search(rf"\b{dc[1]}\b", label):
        return f"{dc[0]} {label}"
    hidden = [dice for dice in _DICE.findall(words) if dice not in label and dice[-3:] != "d20"]
    if not hidden:
        return label
    return words if label in words else f"{label} ({words})"


def _enricher(tag: re.Match[str]) -> str:
    kind, inner = tag["kind"], tag["inner"]
    first, *rest = inner.split("|")
    options = dict(part.partition(":")[::2] for part in (first, *rest))
    its_type = options.get("type") or next(
        (key for key, set_to in options.items() if not set_to), ""
    )
    if kind == "Check":
        dc = f"DC {options['dc']} " if options.get("dc", "").isdigit() else ""
        is_basic = options.get("basic", "false") != "false"
        words = f"{dc}{'basic ' * is_basic}{' or '.join(map(_name, its_type.split(',')))}"
        words += " check" * (its_type == "flat" and not tag.string.startswith(" check", tag.end()))
    elif kind == "Damage":
        words = _roll(first)
    elif kind == "Template":
        wide = f", {options['width']} feet wide" if "width" in options else ""
        words = f"{options.get('distance', '?')}-foot {its_type}{wide}"
    elif kind == "Localize":
        words = f"See {re.sub('(?<=[a-z])(?=[A-Z])', ' ', inner.rpartition('.')[2])} in the rules."
    elif kind in _LINKS:
        name = re.sub(r"^(?:[\w-]*\.)+(?! )", "", inner.partition("#")[0])
        is_automation = re.match(r"(?:Spell )?Effect: ", tag["label"] or name)
        return "" if is_automation else tag["label"] or ("?" if re.fullmatch(_ID, name) else name)
    else:
        words = re.sub(r"\w+=(?:true|false)|\w+=", "", inner.replace("|", " ")).strip()
    return _with_its_dice(tag["label"], words)


def _roll(formula: str) -> str:
    """`(2d6+3)[persistent,fire],4[cold]` is "2d6+3 persistent fire plus 4 cold"."""
    typed = re.sub(r"\[([^\[\]]*)\]", lambda kinds: f" {kinds[1].replace(',', ' ')}", formula)
    typed = re.sub(r"@[\w.]*level\b", "its level", typed.partition("#")[0])
    typed = typed if re.search(r"\*|\)d\d", typed) else re.sub("[()]", "", typed)
    typed = re.sub(r"[{}]|@[\w.]*\.", "", typed)
    return " ".join(re.sub(r",|(?<=[a-z]{3}) ?\+", " plus ", typed).replace("*", "×").split())


def _command(tag: re.Match[str]) -> str:
    kind, inner = tag["kind"].lower(), tag["inner"]
    bare = re.sub(r"\b(?:average|format|extended|options|traits|show-?dc)(?:=\S+)?", "", inner)
    words = re.sub(r"[\w-]+=", "", bare).replace('"', "").split()
    dc = next((f"DC {word}" for word in words if word.isdigit()), "")
    names = " ".join(_name(word) for word in words if not word.isdigit())
    if kind == "act":
        shown = f"{tag['label'] or names} {dc}"
        is_said = bool(dc) and dc in tag.string[max(0, tag.start() - 20) : tag.end() + 30]
        return (shown.removesuffix(dc) if is_said else shown).strip()
    if kind in ("save", "check", "skill", "tool", "concentration"):
        noun = "save" if kind in ("save", "concentration") else "check"
        is_said = tag.string.startswith((" sav", " check", " ability"), tag.end())
        if noun == "check":
            names = re.sub(rf"^({'|'.join(ABILITIES.values())}) (.+)", r"\1 (\2)", names)
        shown = " ".join(filter(None, [dc, names, "" if is_said else noun]))
    elif kind == "attack":
        shown = re.sub(r"^(?=\d)", "+", " ".join(words))
    else:
        shown = _roll(" ".join(words))
    return _with_its_dice(tag["label"], shown)


def _name(slug: str) -> str:
    return _SHORT.get(slug.strip().lower()) or slug.strip().replace("-", " ").title()


def _wikilink(link: re.Match[str]) -> str:
    target, _, shown = link[2].replace("\\|", "|").partition("|")
    page, _, part = target.partition("#")
    name = part if part and not part.startswith("^") else page.rpartition("/")[2]
    return "" if link[1] else _with_its_dice(link["label"] or shown, name)


def _site_tag(tag: re.Match[str]) -> str:
    kind, words = tag[1] or tag[3], re.sub("[\"']", "", tag[2] or tag[4] or "").strip()
    if kind == "die_roll" and (roll := re.fullmatch(r"(\d+) +(\d+)(?: +([-+]?\d{1,6}))?", words)):
        return f"{roll[1]}d{roll[2]}" + (f"{int(roll[3]):+d}" if int(roll[3] or 0) else "")
    if kind.endswith("link"):
        return re.sub("(?<=[a-z])[-_](?=[a-z])", " ", words)
    return words if re.search(r"\d", words) else ""
