"""Turns located data into frozen models, reporting every fault rather than the first."""

from collections.abc import Callable, Container, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Self, TypeAlias

from pydantic import BaseModel, ConfigDict, PrivateAttr, ValidationInfo

from trapprint.model.located import Items, Node, Null, Pairs, Text, is_empty, plain_key, value_of
from trapprint.model.names import Names
from trapprint.model.problems import NOWHERE, Invalid, Place, Problem, add_key, closest, listed

# Each value under its proper key, with that key as it was typed.
Keyed: TypeAlias = Mapping[str, tuple[Text, Node]]
# The hint for an unknown key, from it, its value and the key that it may be a slip for.
Advice: TypeAlias = Callable[[Text, Node, str | None], str | None]


@dataclass(frozen=True)
class Reading:
    """The file being read, and where its problems go."""

    problems: list[Problem] = field(default_factory=list)
    folder: Path = Path()
    allowed_folders: tuple[Path, ...] = ()
    own_icons: Mapping[str, Path | None] = field(default_factory=dict)
    file_names: dict[Path, Names] = field(default_factory=dict)  # by folder, once listed for a hint
    # By file name, the folders of other files that have a hand in what is read, as a change has.
    other_folders: Mapping[str | None, Path] = field(default_factory=dict)
    subject: str = ""
    rules: Any = None  # of the file's system, which each model read with it keeps
    game: Text = field(default_factory=lambda: Text(""))  # of the stat blocks that name none
    advice: Advice | None = None  # on the keys of the next model that is read
    never_slips: Container[str] = ()  # keys that are right elsewhere, so no misspelling of another
    # Where a misspelt key and its value stand. A fault there may only be the guess's.
    guesses: set[Place] = field(default_factory=set)

    def about(self, subject: str) -> "Reading":
        """The same reading, with messages that name `subject` unless they name something."""
        return self if self.subject or not subject else replace(self, subject=subject)

    def error(self, place: Place, code: str, message: str, hint: str) -> None:
        named = f'"{self.subject}": {message}' if self.subject else message
        if place not in self.guesses:
            self.problems.append(place.error(code, named, hint))

    @contextmanager
    def catching(self, place: Place, key: str = "") -> Iterator[None]:
        """Report an Invalid raised inside, and carry on."""
        try:
            yield
        except Invalid as fault:
            self.error(place, fault.code, f"{key} {fault.message}".strip(), fault.hint)


class FieldReader:
    """Makes a field's value from its node. `shape` is the JSON Schema of what it takes."""

    def __init__(self, read: Callable[[Any, Reading], object], shape: object) -> None:
        self.read, self.shape = read, shape

    def __call__(self, node: object, info: ValidationInfo) -> object:
        return self.read(node, Reading())


class Model(BaseModel):
    """Each field has a FieldReader, which `from_keys` runs itself.

    So pydantic builds a model's schema, which is slow, only to write JSON or for `Model(...)`.
    """

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    SPELLINGS: ClassVar[Mapping[str, str]] = {}
    # Put in place of a value that is missing or can't be read, once that is reported, so that
    # the other checks can run without a second error for the same cause.
    STAND_INS: ClassVar[Mapping[str, str]] = {}
    BELONG_UNDER: ClassVar[Mapping[str, str]] = {}  # keys that are often put one level too high
    NULL_IS_NONE: ClassVar[tuple[str, ...]] = ()  # keys for which "none" is not the default
    SHORT_FORM_KEY: ClassVar[str] = "text"  # the key that `Name: some text` fills
    # Keys and spellings that came after the first release, whose decks may have those words in
    # their text or as columns of their own.
    NEWER_KEYS: ClassVar[frozenset[str]] = frozenset()

    # For the JSON Schema: models whose keys may stand here too, what its other keys are for, and
    # a pattern for keys that are data.
    PARTS: ClassVar[tuple[type["Model"], ...]] = ()
    ABOUT: ClassVar[Mapping[str, str]] = {}
    OTHER_KEYS: ClassVar[str] = ""

    _place: Place = PrivateAttr(default_factory=lambda: NOWHERE)  # a default would be deep-copied
    _rules: Any = PrivateAttr(None)
    _key_places: dict[str, Place] = PrivateAttr(default_factory=dict)
    _changed_keys: tuple[str, ...] | None = PrivateAttr(None)  # None unless it is bundled

    if not TYPE_CHECKING:  # or mypy would allow any attribute

        def __getattr__(self, name):
            """A short cut to the private attributes, which are read for every word printed."""
            if name in self.__private_attributes__:
                return self.__pydantic_private__[name]
            return super().__getattr__(name)

    @property
    def place(self) -> Place:
        return self._place

    def place_of(self, key: str) -> Place:
        return self._key_places.get(key, self._place)

    def is_bundled_text(self, text: str) -> bool:
        """Whether a text is trapprint's own: the entry is bundled, and no change gave it that."""
        changed = self._changed_keys
        return changed is not None and text not in [getattr(self, key, None) for key in changed]

    def plain(self) -> dict[str, Any]:
        """Its fields as JSON data."""
        # pydantic serialises a plainly validated tuple twice, and warns of the list that it made.
        return self.model_dump(mode="json", warnings=False)

    @classmethod
    def defaults(cls) -> Self:
        """The model with no key stated."""
        blank: Self = _blank(cls)
        return blank.model_copy()

    @classmethod
    def keys(cls) -> list[str]:
        return list(_readers(cls))

    @classmethod
    def is_newer(cls, spelling: str) -> bool:
        return spelling in cls.NEWER_KEYS or cls.SPELLINGS.get(spelling) in cls.NEWER_KEYS

    @classmethod
    def read(cls, node: Node, reading: Reading, name: Text | None = None) -> Self:
        """The model as far as it can be read. What can't be is reported and left out."""
        pairs = cls.pairs_of(node, reading.about(name or ""))
        if name is not None:
            pairs = ((Text("name", name.place), name), *pairs)
        title = value_of(pairs, "name")
        reading = reading.about(title if isinstance(title, str) else "")
        keyed = by_key(pairs, cls.keys(), cls.SPELLINGS, reading, reading.advice)
        reading = replace(reading, advice=None) if reading.advice else reading
        return cls.from_keys(keyed, reading, (node if name is None else name).place)

    @classmethod
    def written(cls, node: Node, name: Text | None) -> Sequence[tuple[Text, Node]]:
        """An entry's fields one by one, with any shorthand spelt out, for `change` to edit."""
        pairs = cls.pairs_of(node, Reading())
        return pairs if name is None else ((Text("name", name.place), name), *pairs)

    @classmethod
    def pairs_of(cls, node: Node, reading: Reading) -> tuple[tuple[Text, Node], ...]:
        if isinstance(node, Pairs):
            return node.pairs
        if isinstance(node, Items):
            hint = "write each field as `key: value` on a line of its own, with no dash"
            reading.error(node.place, "bad-value", "there is a list where fields belong", hint)
            return ()
        return () if is_empty(node) else ((Text(cls.SHORT_FORM_KEY, node.place), node),)

    @classmethod
    def given(cls, keyed: Keyed) -> dict[str, tuple[Text, Node]]:
        """The keys that have a value."""
        return {
            key: (typed, value)
            for key, (typed, value) in keyed.items()
            if not is_empty(value) or (isinstance(value, Null) and key in cls.NULL_IS_NONE)
        }

    @classmethod
    def from_keys(cls, keyed: Keyed, reading: Reading, place: Place) -> Self:
        given, values = cls.given(keyed), {}
        for key, (read, is_required) in _readers(cls).items():
            if key in given:
                try:
                    values[key] = read(given[key][1], reading)
                    continue
                except ValueError as fault:
                    _report(fault, key, given[key][1].place, reading)
            elif is_required:
                shown = key.replace("_", " ")
                reading.error(place, "missing-key", f"{shown} is missing", add_key(shown))
            else:
                continue
            if key in cls.STAND_INS:
                values[key] = read(Text(cls.STAND_INS[key], place), reading)
        model: Self = _blank(cls).model_copy(update=values)
        places = {key: typed.place for key, (typed, _) in keyed.items()}
        model._place, model._rules, model._key_places = place, reading.rules, places
        if places.get("name", place).is_bundled:
            model._changed_keys = tuple(
                key for key, at in places.items() if at.file and not at.is_bundled
            )
        return model


@cache
def _readers(model: type[Model]) -> dict[str, tuple[Callable[[Node, Reading], object], bool]]:
    """Each field's reader, and whether it must be given."""
    return {
        key: (reader.read, field.is_required())
        for key, field in model.model_fields.items()
        for each in field.metadata
        if isinstance(reader := getattr(each, "func", None), FieldReader)
    }


@cache
def _blank(model: type[Model]) -> Any:
    """Its required fields are None, so that a copy has all its fields in their order."""
    required = {key: None for key, (_, is_required) in _readers(model).items() if is_required}
    return model.model_construct(set(), **required)


def _report(fault: ValueError, key: str, place: Place, reading: Reading) -> None:
    with reading.catching(place, key.replace("_", " ")):
        raise fault if isinstance(fault, Invalid) else Invalid("can't be read", str(fault))


@cache
def _proper_keys(known: tuple[str, ...], spellings: tuple[tuple[str, str], ...]) -> dict[str, str]:
    proper = {key: key for key in known} | {k: v for k, v in spellings if v in known}
    return proper | {key.replace("_", ""): meant for key, meant in proper.items()}


def by_key(
    pairs: Sequence[tuple[Text, Node]],
    known: Sequence[str],
    spellings: Mapping[str, str],
    reading: Reading,
    advice: Advice | None = None,
) -> dict[str, tuple[Text, Node]]:
    """`pairs` under their proper keys, with unknown and repeated keys reported."""
    proper = _proper_keys(tuple(known), tuple(spellings.items()))
    meant = [proper.get(plain_key(typed)) for typed, _ in pairs]
    stated = set(meant)
    keyed: dict[str, tuple[Text, Node]] = {}
    for key, (typed, value) in zip(meant, pairs, strict=True):
        if key is None:
            is_a_key = plain_key(typed) in reading.never_slips
            likely, guessed = None if is_a_key else closest(plain_key(typed), proper), []
            if advice and (advised := advice(typed, value, likely)):
                hint = advised
            elif likely:
                hint = f'did you mean "{proper[likely]}"?'
                if proper[likely] not in stated:  # read on as if it were spelt right
                    keyed.setdefault(proper[likely], (typed, value))
                    guessed = [typed, *(value.values if isinstance(value, Items) else [value])]
            else:
                hint = f"check the indent, or use {listed(known, 'or')}"
            message = f'"{typed}" is not a key that belongs here'
            reading.error(typed.place, "unknown-key", message, hint.replace("_", " "))
            if value.place != typed.place:  # plain data has one place for everything
                reading.guesses.update(each.place for each in guessed if isinstance(each, Text))
        elif key in keyed:
            message = f'"{typed}" is given twice; the first is on line {keyed[key][0].place.line}'
            hint = "keep one of the two"
            if not isinstance(value, Text) and value.place.line != typed.place.line:
                hint = f"delete this line, and keep what is below it under the first `{typed}:`"
            reading.error(typed.place, "duplicate-key", message, hint)
        else:
            keyed[key] = (typed, value)
    return keyed


def named_nodes(
    section: Node, reading: Reading, keys: Sequence[str] = ()
) -> Iterator[tuple[Text | None, Node]]:
    """The entries of a section, with the name of each that is written `Name: fields`.

    `keys` are the entries' own, which tell `- name: Eels` from `- Eels: some text`.
    """
    if isinstance(section, Pairs):
        lines: dict[str, int | None] = {}
        for name, node in section.pairs:
            if name in lines:
                reading.error(
                    name.place,
                    "duplicate-key",
                    f'"{name}" is given twice; the first is on line {lines[name]}',
                    "rename one, or list the entries as `- name: ...` to repeat a name",
                )
            lines.setdefault(name, name.place.line)
            yield name, node
    elif isinstance(section, Items):
        for node in section.values:
            if isinstance(node, Text):
                yield node, Text("", node.place)
            elif isinstance(node, Pairs) and is_one_named_entry(node, keys):
                yield node.pairs[0]
            else:
                yield None, node
    else:
        place = section.place
        for line in filter(str.strip, section.split("\n")):
            place = place.seek(line.strip())
            yield Text(line.strip(), place), Text("", place)


def is_one_named_entry(node: Pairs, keys: Sequence[str]) -> bool:
    return len(node.pairs) == 1 and plain_key(node.pairs[0][0]) not in keys
