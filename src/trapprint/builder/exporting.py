"""Decks to exports: choosing and typesetting the cards, and writing what a format makes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from trapprint.builder.languages import in_language
from trapprint.builder.printing import imprint_of
from trapprint.builder.result import BuildResult, Output
from trapprint.builder.selection import chosen_cards, selected
from trapprint.export.formats import Format
from trapprint.export.job import Job, Settings
from trapprint.export.shop_presets import read_shop
from trapprint.export.showcase import HAND, choose_hand
from trapprint.export.written_files import WrittenFiles
from trapprint.files.writing import write_together
from trapprint.model.piece import Piece
from trapprint.model.problems import NOWHERE, DeckError, Place, Problem, errors, in_order
from trapprint.render.batching import Progress, typeset
from trapprint.validation.deck import Deck
from trapprint.validation.options import PrintOptions

_PROOF = "The proof is not for upload: red is the cut, and text belongs inside the blue line."


def export(
    format: Format,
    decks: Sequence[Deck],
    out: Path,
    given: PrintOptions,
    settings: Settings,
    only: Sequence[str] = (),
    force: bool = False,
    progress: Progress | None = None,
    cache: bool = True,
) -> BuildResult:
    """Write each deck in one format. Raises DeckError, and writes nothing, on any error."""
    shop = read_shop(format.preset) if format.preset else None
    chosen, problems = chosen_cards([in_language(deck, given) for deck in decks], only)
    outputs: list[Output] = []
    records: list[WrittenFiles] = []
    for deck, cards in chosen:
        target = out / f"{deck.name}-{format.name}{format.suffix}"
        proof = out / f"{deck.name}-{format.name}-proof{format.suffix}"
        if settings.proof and not format.suffix:  # a folder of proofs comes alone
            target = proof
        options = deck.options.updated(given)
        if "backs" not in format.takes:  # it has backs, whatever the deck prints at home
            options = options.model_copy(update={"backs": PrintOptions().backs})
        try:
            if shop:
                size = shop.size_for(options)
                options = shop.options_for(size, options)
            make = partial(format.exporter(), shop, size) if shop else format.exporter()
            if format.name == "showcase" and not shop:
                cards = _hand(cards, only, problems)
            printed, notes = typeset(cards, options, progress, cache)
            place, imprint = Place(deck.file), imprint_of(deck, options)
            made = make(
                Job(deck.name, place, printed, options, imprint, settings, target, progress)
            )
        except DeckError as error:
            problems += error.problems
            continue
        if any(str(target).casefold() == str(each.target).casefold() for each in records):
            message = "two of these decks would both be written here"
            hint = "rename one of them, or export them into different folders"
            problems.append(Place(str(target)).error("same-name", message, hint))
        records.append(WrittenFiles(target, made.files))
        outputs.append(Output(target, made.files.get(target, b""), made.holds, made.advice))
        if made.proof:
            records.append(WrittenFiles(proof, {proof: made.proof}))
            outputs.append(Output(proof, made.proof, "each side on screen and in print", _PROOF))
        if any(each.code == "under-300-dpi" for each in made.problems):  # which says it all
            notes = [each for each in notes if each.code != "low-resolution"]
        problems += [*notes, *made.problems]
    problems += [problem for each in records for problem in each.obstacles(force)]
    if errors(problems):
        raise DeckError(in_order(problems))
    files = {path: content for each in records for path, content in each.files.items()}
    write_together(files | {each.path: each.content() for each in records})
    problems += [problem for each in records for problem in each.clear_stale()]
    return BuildResult(outputs, in_order(problems))


def _hand(cards: Sequence[Piece], only: Sequence[str], problems: list[Problem]) -> list[Piece]:
    """The showcase's cards, in the order that `only` names them."""
    named = {id(piece): piece for pattern in only for piece in selected(cards, [pattern])}
    if len(named) > HAND:
        message = f"--only names {len(named)} cards, and a hand shows {HAND} of them"
        problems.append(NOWHERE.note("hand-full", message, "name fewer to choose them yourself"))
    return choose_hand(list(named.values()) or cards)
