from hypothesis import given
from hypothesis import strategies as st

from trapprint.render.columns import Chapter

PAGE, HEADING = 250, 15


@given(
    st.lists(st.integers(5, 400), min_size=1, max_size=25),
    st.integers(1, 2),
    st.sampled_from([0, 80]),
    st.integers(0, PAGE),
)
def test_blocks_keep_their_order_fit_and_are_split_only_if_they_must_be(heights, count, grow, room):
    chapter = Chapter(heights, HEADING, PAGE, count, grow)
    bands, left = chapter.bands(room)
    placed = [index for band in bands for column in band.columns for index in column]
    assert placed == list(range(len(heights))) and 0 <= left <= PAGE
    for band in bands:
        for column in band.columns:
            own = sum(heights[index] for index in column)
            if band.is_split:
                assert own > PAGE - 1 - (HEADING if 0 in column else 0)
            else:
                grown = own + chapter.growth(band, column) * len(column)
                assert grown <= band.height + 1e-6 <= PAGE


def test_a_chapter_fills_the_page_that_it_finds_half_empty():
    (first, *_), _ = Chapter([75, 80, 95, 130], HEADING, PAGE, 2, 80).bands(150)
    assert not first.starts_page and all(first.columns)
