"""The licence and the credit that a text states."""

import re
from collections.abc import Iterable
from itertools import pairwise

from trapprint.importers.harvest import Harvest
from trapprint.importers.text.prose import plain_text
from trapprint.importers.text.source import Source

_LICENCES = {
    r"Creative\sCommons\sAttribution[-\s]+Share|CC[-\s]BY[-\s]SA\b": "CC BY-SA",
    r"Creative\sCommons\sAttribution[-\s]+Non|CC[-\s]BY[-\s]NC\b": "CC BY-NC",
    r"(?:Creative\sCommons\sAttribution|CC[-\s]BY)[-\s]4\.0": "CC BY 4.0",
    r"(?i:Open\sGam(?:e|ing)\sLicense)|\bOGL\b": "Open Game License",
    r"\bORC\s(?:Licen[cs]e|Notice)": "ORC License",
    r"Community\sUse\sPolicy": "Paizo Community Use Policy",
}
_CLAIMS = r"This\swork\sincludes|©|\b[Cc]opyright\s(?:\(c\)\s)?\d{4}|\b[Ll]icensed\sunder\b|^MIT "
_NOTICE = re.compile("|".join([*_LICENCES, _CLAIMS]))
_SRD = re.compile(r"System Reference Document (\d\.\d(?:\.\d)?)")
_SENTENCE_END = re.compile(r"(?<!\bInc)(?<!\bv)[.!?][\"”)]?\s(?=[A-Z“])")
_MOST_NOTICES, _LONGEST_NOTICE = 40, 500


def read_credits(source: Source, unused: Iterable[int]) -> Harvest:
    """From its front matter, its running heads, and the lines that are no trap's."""
    settings, found = source.note.settings, Harvest()
    stated = ("author", "authors", "source", "credit", "license", "licence", "copyright")
    found.credits += (plain_text(settings[key].strip("[]")) for key in stated if key in settings)
    found.titles += [plain_text(settings["title"])] if "title" in settings else []
    lines = [source.lines[index] for index in unused]
    text = "".join(("\n" if line.after_gap else " ") + line.text for line in lines)
    for paragraph in (*text.split("\n"), *source.running_heads):
        if _NOTICE.search(paragraph):
            found.licences += _notices(paragraph)
    del found.licences[_MOST_NOTICES:]
    notices = " ".join(found.licences)
    found.credits += (f"SRD {each}" for each in _SRD.findall(notices))
    found.credits += (name for sign, name in _LICENCES.items() if re.search(sign, notices))
    return found


def _notices(paragraph: str) -> list[str]:
    """Each sentence that names a licence. The one before the first often says whose work it is."""
    if len(paragraph) <= _LONGEST_NOTICE:
        return [paragraph]
    ends = [0, *(end.end() for end in _SENTENCE_END.finditer(paragraph)), len(paragraph)]
    sentences = [paragraph[start:end].strip() for start, end in pairwise(ends)]
    kept = [at for at, each in enumerate(sentences) if _NOTICE.search(each)]
    kept = [kept[0] - 1, *kept] if kept and kept[0] else kept
    return [sentences[at][:_LONGEST_NOTICE] for at in kept]
