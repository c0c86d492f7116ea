import re
from pathlib import Path

ROOT = Path(__file__).parents[3]
EXAMPLE = [
    "tests/engine/tiny/color_match.py",
    "tests/engine/suite/facts/color_match.py",
]


def test_the_guide_to_adding_a_game_quotes_its_example_faithfully():
    guide = (ROOT / "docs/adding-a-game.md").read_text()
    source = " ".join(word for path in EXAMPLE for word in (ROOT / path).read_text().split())

    quotes = re.findall(r"```python\n(.*?)```", guide, re.DOTALL)

    assert quotes
    for quote in quotes:
        assert " ".join(quote.split()) in source
