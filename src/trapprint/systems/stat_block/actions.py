"""What a stat block does to its victims: its own numbers, and its named actions."""

import re
from collections.abc import Mapping
from typing import Annotated, Self

from pydantic import Field

from trapprint.model.located import Items, Node, Pairs, Text, is_empty, plain_key
from trapprint.model.problems import Invalid, Place
from trapprint.validation import fields
from trapprint.validation.base import Keyed, Model, Reading, named_nodes
from trapprint.validation.fields import Line, Paragraphs, or_none, read_as, read_in_context
from trapprint.validation.shapes import shaped

OUTCOMES = ("critical_success", "success", "failure", "critical_failure")
_COSTS: dict[str, int | str] = {
    **dict.fromkeys(("one", "single", "a", "◆", "⬻"), 1),
    **dict.fromkeys(("two", "◆◆", "⬺"), 2),
    **dict.fromkeys(("three", "◆◆◆", "⬽"), 3),
    **dict.fromkeys(("reaction", "r", "↺", "⬲"), "reaction"),
    **dict.fromkeys(("free", "f", "0", "◇", "⭓"), "free"),
}
_TAGGED_COST = re.compile(r"(?i) ?[\[:](reaction|(?:free|one|two|three)[- ]actions?)[\]:]")
_STRIKE = re.compile(r"(?is)([^.]*[-+−–]\d[^.]*?)[,;] Damage:? ([^\n]+)")


def _read_cost(node: object) -> int | str:
    """A number of actions, `reaction` or `free`. Any other words stay as they were typed."""
    if isinstance(node, Items) and len(node.values) == 1:  # to YAML, [reaction] is a list
        node = node.values[0]
    typed = fields.line(node).strip("[]:")
    word = re.sub(r"_actions?$", "", plain_key(typed))
    return _COSTS.get(word, int(word) if re.fullmatch(r"\d", word) else typed)


def _read_details(node: Node, reading: Reading) -> dict[str, str]:
    if not isinstance(node, Pairs):
        raise Invalid("needs a label for each value", "write it as `details: {Price: 500 gp}`")
    details = {}
    for label, value in named_nodes(node, reading):
        with reading.catching(value.place, label or ""):
            if not is_empty(value):
                details[fields.line(label)] = fields.line(value)
    return details


Words = Annotated[str | None, read_as(fields.line)]
WordsOrNone = Annotated[str | None, read_as(or_none(fields.line))]


class Harmful(Model):
    """The keys that a trap and each of its actions both have."""

    SPELLINGS = {"trait": "traits", "saving_throw": "save", "to_hit": "attack"}

    traits: Annotated[tuple[str, ...], fields.list_of(fields.line)] = Field(
        (), description="Its tags, as in mechanical, trap."
    )
    trigger: Words = Field(None, description="What sets it off.")
    attack: WordsOrNone = Field(None, description="Its attack, as in +8 or spear +14.")
    save: WordsOrNone = Field(None, description="Its saving throw, as in DC 15 Dexterity.")
    damage: WordsOrNone = Field(
        None, description="Its damage, as in 22 (4d10) acid or 2d8+6 piercing."
    )
    critical_success: Paragraphs = Field("", description="What a critical success means.")
    success: Paragraphs = Field("", description="What a success means.")
    failure: Paragraphs = Field("", description="What a failure means.")
    critical_failure: Paragraphs = Field("", description="What a critical failure means.")
    details: Annotated[Mapping[str, str], read_in_context(_read_details)] = Field(
        {}, description="Labels of your own, each with its value, as in Price: 500 gp."
    )


class Action(Harmful):
    SPELLINGS = {
        **Harmful.SPELLINGS,
        **dict.fromkeys(("text", "description"), "effect"),
        "actions": "cost",
        "requirement": "requirements",
    }
    STAND_INS = {"name": "(no name)"}
    BELONG_UNDER = dict.fromkeys(("maximum_duration", "onset", "stage_1", "stage_2"), "details")
    SHORT_FORM_KEY = "effect"

    name: Line = Field(description="What it is called, as in Peal or Melee.")
    cost: Annotated[int | str | None, read_as(or_none(_read_cost))] = Field(
        None,
        description="1, 2 or 3 actions, reaction or free. Other words, such as bonus action, work "
        "too.",
    )
    requirements: Words = Field(None, description="What must be so for it to be used.")
    effect: Paragraphs = Field("", description="What it does.")

    @classmethod
    def from_keys(cls, keyed: Keyed, reading: Reading, place: Place) -> Self:
        """Takes apart a book's `Peal [reaction]` and `[one-action] rope +14, Damage 2d8`."""
        keyed = dict(keyed)

        def put(key: str, words: str, source: Text) -> None:
            keyed[key] = Text(key, source.place), Text(words, source.place)

        for key, find in (("name", _TAGGED_COST.search), ("effect", _TAGGED_COST.match)):
            typed = keyed.get(key, (None, None))[1]
            if isinstance(typed, Text) and "cost" not in keyed and (cost := find(typed)):
                put("cost", cost[1], typed)
                put(key, typed.replace(cost[0], "", 1), typed)
        typed = keyed.get("effect", (None, None))[1]
        is_whole = not keyed.keys() & {"attack", "damage"}
        if is_whole and isinstance(typed, Text) and (strike := _STRIKE.fullmatch(typed.strip())):
            put("attack", strike[1], typed)
            put("damage", strike[2], typed)
            del keyed["effect"]
        return super().from_keys(keyed, reading, place)


@shaped(Action)
def read_actions(node: Node, reading: Reading) -> tuple[Action, ...]:
    if fields.means_none(node):
        return ()
    if isinstance(node, Text):
        hint = "give each a name on a line below, as in `Peal: The bell tolls.`"
        raise Invalid("needs a name for each action", hint)
    keys = Action.keys()
    if isinstance(node, Pairs) and all(name in keys for name, _ in node.pairs):
        return (Action.read(node, reading),)  # one action, without a dash before its `name`
    return tuple(
        Action.read(body, reading, name) for name, body in named_nodes(node, reading, keys)
    )
