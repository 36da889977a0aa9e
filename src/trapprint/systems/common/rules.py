"""The files in decks/rules as frozen values, and the parts that several of them have."""

from functools import cache
from typing import Annotated, Self

from pydantic import AfterValidator, BaseModel, ConfigDict

from trapprint.files.bundled import read_rules
from trapprint.model.phrases import phrase, phrase_in

# Text that is printed, and so goes through the catalog.
Words = Annotated[str, AfterValidator(lambda text: phrase(text))]


def words_in(context: str) -> AfterValidator:
    """For `Annotated[str, ...]`: Words whose English may mean something else elsewhere."""
    return AfterValidator(lambda text: phrase_in(context, text))


class RulesPart(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    @classmethod
    def bundled(cls, name: str) -> Self:
        return cls.model_validate(read_rules(name))


class Looks(RulesPart):
    icon: str
    color: str


class RulesPage(Looks):
    """The rules of a system that one page can tell."""

    name: Words
    subtitle: Words
    sections: dict[Words, dict[Words, Words]]
    numbered: str  # the section whose points are steps


class Pile(Looks):
    title: Words


class Common(RulesPart):
    color: str  # of an entry that has none from the deck or its system
    piles: dict[str, Pile]


@cache
def common() -> Common:
    return Common.bundled("common")
