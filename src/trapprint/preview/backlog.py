"""Sets the cards that wait, a batch at a time, whenever the render thread has nothing else."""

import time
from collections.abc import Callable

from trapprint.preview.gallery import Gallery
from trapprint.preview.pictures import Album
from trapprint.preview.render_thread import RenderThread, Urgency

# The render thread can't be interrupted, so a batch is sized to take about this long.
_SECONDS, _FIRST_BATCH, _BIGGEST_BATCH = 1.0, 3, 96
_DRAWN_AHEAD = 12  # cards


class Backlog:
    def __init__(self, thread: RenderThread, album: Album, on_progress: Callable[[], None]) -> None:
        self._thread, self._album, self._on_progress = thread, album, on_progress
        self._gallery: Gallery | None = None  # whose next batch is in the thread's queue
        self._size = _FIRST_BATCH

    def start(self, gallery: Gallery) -> None:
        """The first batch is small, so that an edited card is soon shown."""
        self._size = _FIRST_BATCH
        self._queue(gallery)

    def _queue(self, gallery: Gallery) -> None:
        if not self._gallery:
            self._thread.submit(Urgency.BACKLOG, self._set_a_batch)
        self._gallery = gallery

    def _set_a_batch(self) -> None:
        gallery, self._gallery = self._gallery, None
        if not (gallery and (waiting := gallery.waiting)):
            return
        start = time.monotonic()
        pace = gallery.set_some(self._size) * _SECONDS / (time.monotonic() - start + 0.001)
        self._size = max(_FIRST_BATCH, min(_BIGGEST_BATCH, 2 * self._size, round(pace)))
        # Drawn now, or the page's requests for them would wait behind the next batch.
        for tile in (tile for tile in waiting[:_DRAWN_AHEAD] if tile.state == "ready"):
            for picture in filter(None, [*tile.fronts, *tile.stories, tile.back]):
                self._album.draw(picture.name)
        self._on_progress()
        self._queue(gallery)
