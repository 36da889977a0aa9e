"""Problems, and failures of any kind, as the page is told of them."""

from collections.abc import Iterator
from contextlib import contextmanager

from trapprint.model.problems import NOWHERE, DeckError, Invalid, Place, Problem
from trapprint.preview.wording import in_plain_words


def refusal(why: str, hint: str = "", code: str = "cannot-edit") -> DeckError:
    return DeckError([NOWHERE.error(code, why, hint)])


@contextmanager
def refusing(subject: str = "") -> Iterator[None]:
    """Makes a refusal of a bad value, whose message then opens with `subject`."""
    try:
        yield
    except Invalid as fault:
        raise refusal(f"{subject} {fault.message}".lstrip(), fault.hint, fault.code) from None


def problems_of(error: Exception, place: Place = NOWHERE) -> list[Problem]:
    """Whatever went wrong, as something that the page can show."""
    if isinstance(error, DeckError):
        return error.problems
    if isinstance(error, OSError):
        message = f"{error.filename or 'a file'} can't be read: {error.strerror}"
        return [place.error("cannot-read", message, "put it back, or save it again")]
    message = f"trapprint failed on this: {type(error).__name__}: {error}"
    return [place.error("internal", message, "please report it, with the deck")]


def shown(problem: Problem) -> dict[str, object]:
    source = problem.source and problem.source[:200]
    return problem.as_json() | {"source": source} | in_plain_words(problem)
