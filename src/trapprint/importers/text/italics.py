"""Puts a stat block's italics back into the fields that were read from its plain words.

The readers see no marks, so italics can't change a name or a number. They also cut and reorder
the words, which no parser can follow, so each field's words are looked up in the block again.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

WORD = re.compile(r"[^\W_](?:[^\W_]|[\u0300-\u036f])*")  # an accent may follow its letter
_BOLD = re.compile(r"(?<!\\)\*\*.*?\*\*")
_LONE_STAR = re.compile(r"(?<![\\*])\*(?!\*)")


@dataclass(frozen=True)
class Italics:
    words: Sequence[str] = ()  # of the block
    spans: Sequence[int] = ()  # for each word, the number of its span of italics, or 0

    def restored(self, text: str) -> str:
        """`text`, made of the block's words, with stars around those that were in italics."""
        if not any(self.spans):
            return text
        escaped = _LONE_STAR.sub(r"\\*", text)  # it would pair with one of ours
        marked, done = "", 0
        for start, end in self._italic_ranges(escaped):
            marked += f"{escaped[done:start]}*{escaped[start:end]}*"
            done = end
        return marked + escaped[done:] if done else text

    def _italic_ranges(self, text: str) -> Iterator[tuple[int, int]]:
        """Where italics start and end. They skip bold labels, and end with a line or a cell."""
        words = list(WORD.finditer(text))
        labels = {at for label in _BOLD.finditer(text) for at in range(*label.span())}
        keys, part, last = [], 0, 0
        for word, span in zip(words, self._spans_of([word[0] for word in words]), strict=True):
            part, last = part + bool(re.search(r"[\n|]", text[last : word.start()])), word.end()
            keys.append((0 if word.start() in labels else span, part))
        for (span, _), run in groupby(zip(keys, words, strict=True), lambda pair: pair[0]):
            if span:
                inside = [word for _, word in run]
                start, end = inside[0].start(), inside[-1].end()
                closes = re.match(r"[)\]](?:[\s,;.)]|$)", text[end : end + 2])
                is_open = re.search(r"[(\[][^)\]]*$", text[start:end])
                has_sign = re.search(r"(?:^|[\s(])[-+−–]$", text[max(0, start - 2) : start])
                yield start - bool(has_sign), end + bool(closes and is_open)

    @cached_property
    def _word_codes(self) -> dict[str, str]:
        """A character for each word, so that `str.find` can search for a run of words."""
        return {word: chr(number) for number, word in enumerate(dict.fromkeys(self.words), 1)}

    def _spans_of(self, words: Sequence[str]) -> Iterator[int]:
        """The span of each word, taken from the longest run of the same words in the block."""
        block = "".join(map(self._word_codes.__getitem__, self.words))
        wanted = "".join(self._word_codes.get(word, "\0") for word in words)
        done = after = 0
        while done < len(wanted):
            at, size = block.find(wanted[done], after), 1
            if at < 0 and (at := block.find(wanted[done])) < 0:
                yield 0
            else:
                while done + size < len(wanted):
                    longer = wanted[done : done + size + 1]
                    if (found := block.find(longer, at)) < 0 and (found := block.find(longer)) < 0:
                        break
                    at, size = found, size + 1
                yield from self.spans[at : at + size]
                after = at + size
            done += size
