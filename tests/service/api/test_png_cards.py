import struct
from collections import OrderedDict

import gevent
import pytest

from service.web.art import png
from tests.support.client import refused


def size_of(response):
    assert response.headers["Content-Type"] == "image/png"
    assert response.content.startswith(b"\x89PNG\r\n\x1a\n")
    return struct.unpack(">II", response.content[16:24])


@pytest.mark.parametrize(
    ("card", "width", "size"),
    [
        ("green-koala", None, (250, 350)),
        ("back", 20, (20, 28)),
        ("back", 57, (57, 80)),
        ("Hearts-10", 1000, (1000, 1400)),
    ],
)
def test_a_card_comes_in_the_width_that_is_asked_for(api, card, width, size):
    assert size_of(api.get(f"/v1/cards/{card}.png", width=width)) == size


def test_a_png_is_cached_as_the_svg_is_and_not_compressed_again(api):
    def get(card="red-cow", width=50, **headers):
        return api.get(f"/v1/cards/{card}.png", width=width, headers=headers)

    picture = get()
    have = {"If-None-Match": picture.headers["ETag"]}
    assert (
        picture.headers["Cache-Control"] == api.get("/v1/cards/back.svg").headers["Cache-Control"]
    )
    assert "Content-Encoding" not in picture.headers
    assert get(**have).status_code == 304
    assert get(width=55, **have).status_code == get("blue-cow", **have).status_code == 200


@pytest.mark.parametrize("width", [0, 19, 1_001, -5, "wide"])
def test_another_width_is_refused(api, width):
    problem = refused(api.get("/v1/cards/back.png", width=width), 422, "invalid_request")
    assert "width" in problem["detail"]


def test_a_misspelt_card_gets_a_suggestion(api):
    assert "green-koala" in refused(api.get("/v1/cards/green-kola.png"), 404, "not_found")["detail"]


@pytest.fixture
def drawn(monkeypatch):
    """The widths that are drawn, by a worker that has kept nothing yet and keeps two."""
    widths = []
    monkeypatch.setattr(png, "_kept", OrderedDict())
    monkeypatch.setattr(png, "PICTURES_KEPT", 2)
    monkeypatch.setattr(png, "_draw", lambda svg, width: widths.append(width) or b"")
    return widths


def test_those_who_ask_at_once_share_one_drawing(drawn):
    gevent.joinall([gevent.spawn(png.png_of, "back", width) for width in (20, 30, 20, 30)])
    assert drawn == [20, 30]


def test_only_a_picture_that_must_be_drawn_has_a_cost(drawn):
    costs = []
    for width in (20, 1_000, 20, 30, 20, 1_000):
        costs.append(png.drawing_ms("back", width))
        png.png_of("back", width)
    assert drawn == [20, 1_000, 30, 1_000]
    assert [bool(cost) for cost in costs] == [True, True, False, True, False, True]
    assert costs[0] < costs[1]
