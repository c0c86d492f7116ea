"""A deck of ten sights, each at four times of day. Authors plays it with `"deck": "postcards"`."""

from pathlib import Path

from cardtable.authoring import Deck

TIMES = ("dawn", "noon", "dusk", "night")
SIGHTS = (
    *("balloon", "bridge", "castle", "lighthouse", "mountain"),
    *("rocket", "sailboat", "tent", "tree", "windmill"),
)

NAMES = {
    f"{time}-{sight}": f"{sight.title()} at {time.title()}" for sight in SIGHTS for time in TIMES
}
POSTCARDS = Deck("postcards", "Postcards", list(NAMES), Path(__file__).with_name("art"), NAMES)
