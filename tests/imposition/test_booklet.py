"""A book's pages in the order of a folded stack."""

import pytest

from trapprint.imposition.booklet import sides


def test_eight_pages_on_two_sheets():
    assert sides(8, has_back_cover=False) == [(7, 0), (1, 6), (5, 2), (3, 4)]


@pytest.mark.parametrize("pages", range(2, 14))
@pytest.mark.parametrize("has_back_cover", [False, True])
def test_a_folded_stack_reads_in_order(pages, has_back_cover):
    found = sides(pages, has_back_cover)
    # Leafing in to the middle shows a front's right half, then its back's left; and so out again.
    inwards = [pair[1 - side % 2] for side, pair in enumerate(found)]
    outwards = [pair[side % 2] for side, pair in enumerate(found)][::-1]
    read = inwards + outwards
    assert [page for page in read if page is not None] == list(range(pages))
    assert len(read) % 4 == 0 and read.count(None) < 4
    assert (read[-1] == pages - 1) == (has_back_cover or pages % 4 == 0)
