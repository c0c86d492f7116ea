"""Card art as PNG, for chat platforms and image views that cannot show SVG."""

import logging
from collections import OrderedDict

import gevent
from gevent.lock import Semaphore

NARROWEST, USUAL_WIDTH, WIDEST = 20, 250, 1_000
PICTURES_KEPT = 256  # the widest has about 140 KB

_kept: OrderedDict[tuple[str, int], bytes] = OrderedDict()
_one_at_a_time = Semaphore()

logging.getLogger("pyvips").setLevel(logging.WARNING)


def png_of(svg: str, width: int) -> bytes:
    key = (svg, width)
    if key not in _kept:
        with _one_at_a_time:
            if key not in _kept:  # again, for those who queued up for the same picture
                _kept[key] = gevent.get_hub().threadpool.apply(_draw, key)
                if len(_kept) > PICTURES_KEPT:
                    _kept.popitem(last=False)
    _kept.move_to_end(key)
    return _kept[key]


def drawing_ms(svg: str, width: int) -> int:
    """About how much CPU time `png_of` would take now: none for a picture that is kept."""
    return 0 if (svg, width) in _kept else 5 + width // 20


def _draw(svg: str, width: int) -> bytes:
    """Runs in a thread. libvips releases the GIL, so no game waits."""
    import pyvips  # 20 MB of memory, which a worker that serves no PNG is spared

    pyvips.cache_set_max(0)
    scale = width / pyvips.Image.svgload_buffer(svg.encode()).width
    image = pyvips.Image.svgload_buffer(svg.encode(), scale=scale)
    return bytes(image.pngsave_buffer(keep="none"))
