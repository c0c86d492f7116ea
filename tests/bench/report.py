"""What `make bench` runs: `python -m tests.bench.report [PART ...]`. It needs Linux and two cores.

docs/performance.md has the method, and the figures of one run.
"""

import signal
import sys
from statistics import median

from engine.registry import GAMES
from tests.bench import (
    durability,
    engines,
    growth,
    idle,
    neighbors,
    players,
    profiles,
    search,
    sizes,
    streams,
    throughput,
    words,
)

COMPARISONS = {
    "throughput": throughput,
    "growth": growth,
    "players": players,
    "streams": streams,
    "sizes": sizes,
    "neighbors": neighbors,
    "words": words,
    "idle": idle,
    "durability": durability,
    "engines": engines,
}
USUAL = [*COMPARISONS, "games", "search"]
PARTS = [*USUAL, "profile"]


def line(*cells):
    print("|", " | ".join(cells), "|", flush=True)


def heading(*titles):
    print()
    line(*titles)
    line(*["---"] * len(titles))


def print_comparisons(parts):
    heading("What", "Measured", "Result")
    for part in parts:
        for row in part.rows():
            line(*row)


def print_games():
    speeds = ("Decisions/s", "With a view")
    heading(
        "Game", *speeds, "Moves", "Stored at the deal", "At the end", "Archived", "Largest view"
    )
    for game, (moves, *byte_counts) in sizes.of_every_game().items():
        rates = engines.rates(game)
        line(
            GAMES[game].name,
            *(f"{round(median(rates[way]), -2):,.0f}" for way in ("ours", "ours_viewing")),
            f"{moves:,}",
            *(f"{count / 1024:.1f} KiB" for count in byte_counts),
        )


def print_search():
    heading(*search.TITLES)
    for row in search.rows():
        line(*row)


def print_profile():
    shares = profiles.shares()
    heading("Share of the worker's time", *map(str.title, shares))
    for area in shares["plain"]:
        line(area, *(f"{way[area]:.0%}" for way in shares.values()))


if __name__ == "__main__":
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # so that its servers end too
    wanted = sys.argv[1:] or USUAL
    if not set(wanted) <= set(PARTS):
        sys.exit(f"The parts are: {', '.join(PARTS)}.")
    if chosen := [part for name, part in COMPARISONS.items() if name in wanted]:
        print_comparisons(chosen)
    if "games" in wanted:
        print_games()
    if "search" in wanted:
        print_search()
    if "profile" in wanted:
        print_profile()
