"""The seven groups of cards."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field

from trapprint.model.phrases import phrase, phrase_in, plural
from trapprint.systems.card_game import terms
from trapprint.systems.card_game.rules import Group, UnderRules
from trapprint.systems.card_game.simulator.vocabulary import read_effect
from trapprint.systems.common.cards import Card
from trapprint.validation.fields import Line, list_of, one_of, or_none, read_as, signed

EVEN_TRIGGER = 20  # the Trigger card that leaves the rating as it is (ruling R11)

_read_roll = one_of((*terms.METHODS, "any"), terms.METHOD_SPELLINGS)


class GameCard(Card, UnderRules):
    NEWER_KEYS = frozenset({"large"})

    method: Annotated[str | None, read_as(terms.read_method)] = Field(
        None,
        description="The Method whose colour and icon it takes. In the text, $method and $path "
        "stand for that Method and its Path.",
    )
    lasts: Line = Field(
        "", description="Words for its foot, which say whether it stays or is discarded."
    )
    large: Line = Field(
        "",
        description="What to print large in place of its value. $shift is the value less 20, as "
        "on a Trigger.",
    )

    @property
    def kin(self) -> Group:
        return self.rules.groups[self.group]

    @property
    def named_after(self) -> str | None:
        """The Path or Method whose name it may bear, which house rules may change."""
        return self.method

    def worded(self, text: str, /, **variables: str) -> str:
        """The game's own cards are trapprint's words, and so go through the catalog."""
        if text and self.is_bundled_text(text):
            return phrase(text, **variables)
        return super().worded(text, **variables)

    def face_data(self) -> dict[str, Any]:
        data, variables = super().face_data(), self.variables()
        if self.is_bundled_text(self.name) and (key := self.named_after):
            shown = self.rules.names[key]
            renamed = {key: shown, f"{key} dc": phrase("$method DC", method=shown)}
            data["name"] = renamed.get(self.name.lower(), data["name"])
        keys = ("subtitle", "caption", "large")
        return data | {key: self.worded(getattr(self, key), **variables) for key in keys}

    def variables(self) -> dict[str, str]:
        variables = {**self.rules.variables, **super().variables()}
        if self.number is not None:
            variables["shift"] = signed(self.number - EVEN_TRIGGER)
        if self.method:
            variables["method"] = self.rules.names[self.method]
            variables["path"] = self.rules.names[self.rules.methods[self.method].path]
        return variables

    def as_json(self) -> dict[str, Any]:
        derived = {"lasts": self.lasts or self.kin.lasts, "caption": self.face_data()["caption"]}
        return super().as_json() | derived | ({} if self.back else {"back": self.kin.pile})


class PathCard(GameCard):
    group, noun = "path", plural("Path", "Paths")

    @property
    def named_after(self) -> str | None:
        return self.method and self.rules.methods[self.method].path


class MethodCard(GameCard):
    group, noun = "method", plural("Method", "Methods")


class TypeCard(GameCard):
    group, noun = "type", plural("Type", "Types")

    type: Annotated[str | None, read_as(terms.read_kind)] = Field(
        None, description="ranged, melee, pit or magical. Left out, it is ticked by hand."
    )


class EffectCard(GameCard):
    """A card that is drawn from a shuffled pile, and does something."""

    effect: Annotated[str | None, read_as(or_none(read_effect))] = Field(
        None,
        description=(
            "What it does in `trapprint simulate`, such as bonus, dc or trigger. Its number is "
            "the card's value, unless one follows, as in `bonus 2`. Left out, it is not modelled."
        ),
    )

    def worded_as(self, context: str, text: str) -> str:
        return phrase_in(context, text) if self.is_bundled_text(text) else text


class HandCard(EffectCard):
    """A card that is played from hand, after a roll."""

    effects_column: ClassVar[Literal["earns", "risks"] | None] = None

    after: Annotated[tuple[str, ...] | None, list_of(_read_roll)] = Field(
        None,
        description="The rolls after which it may be played, such as power and reflex. Left out, "
        "the skill-roll effects decide.",
    )
    when: Line = Field("", description='Words to print in place of "Play after".')

    @property
    def rolls(self) -> tuple[str, ...] | None:
        """The rolls that it may follow, or None if nothing says and so any will do."""
        if self.after is not None:
            return tuple(roll for roll in terms.METHODS if {roll, "any"} & set(self.after))
        return self.effects_column and self.rules.rolls_naming(self.name, self.effects_column)

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {
            "after": [*(terms.METHODS if self.rolls is None else self.rolls)]
        }


class FeatureCard(HandCard):
    group, noun = "feature", plural("Feature", "Features")
    effects_column = "risks"


class OptionCard(HandCard):
    group, noun = "option", plural("Option", "Options")
    effects_column = "earns"


class ModCard(HandCard):
    group, noun = "mod", plural("Mod", "Mods")

    side: Annotated[str | None, read_as(one_of(("gm", "player"), {"game_master": "gm"}))] = Field(
        None,
        description="Whose it is: gm or player. Left out, a card with a minus value is the "
        "player's, and any other the GM's.",
    )

    @property
    def owner(self) -> str:
        """Plus is the GM's, and minus the player's (ruling R18)."""
        return self.side or ("player" if (self.number or 0) < 0 else "gm")

    @property
    def kin(self) -> Group:
        return self.rules.groups[f"{self.owner} mod"]

    def as_json(self) -> dict[str, Any]:
        return super().as_json() | {"side": self.owner}


class SurpriseCard(EffectCard):
    group, noun = "surprise", plural("Surprise", "Surprises")
