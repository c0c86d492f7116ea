"""Checking what a match is asked to start with."""

from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import Any, get_type_hints

import msgspec
from msgspec import UNSET, inspect
from msgspec.structs import replace

from engine.arguments import wrong_type
from engine.cards import DECKS, Card
from engine.errors import InvalidInput, quoted, unknown
from engine.game import Game, options_type
from engine.moves import Move
from engine.options import Options
from engine.registry import GAMES

_DEAL_OPTIONS = ("characters", "hand_size")  # those that can leave a deal short of cards


def list_games() -> dict[str, range]:
    """Each game's id, with the numbers of seats that it takes."""
    return {game.id: game.players for game in GAMES.values()}


def all_moves(game: str, seats: int, options: Mapping[str, Any] | None = None) -> list[Move]:
    """Every move that can ever be legal at such a table, for any seat, in a fixed order."""
    return list(undealt_game(game, seats, options or {}).all_moves())


def find_game(game_id: str) -> type[Game]:
    if not isinstance(game_id, str) or game_id not in GAMES:
        raise InvalidInput("game", " ".join((unknown("game", str(game_id), GAMES), *GAMES.faults)))
    return GAMES[game_id]


def not_installed(game_id: str, options: Mapping[str, Any]) -> str | None:
    """What a stored table needs of a package that is not here."""
    if game_id not in GAMES:
        return f"the game `{game_id}`"
    if "deck" in options and options["deck"] not in DECKS:
        return f"the deck `{options['deck']}`"
    return None


def read_options(game: type[Game], given: Mapping[str, Any]) -> Options:
    if not isinstance(given, Mapping):
        raise wrong_type("options", "a dict", given)
    declared = options_type(game)
    for name, value in given.items():
        if name not in declared.__struct_fields__:
            raise InvalidInput("options", unknown("option", str(name), declared.__struct_fields__))
        if (choices := _choices(declared, name)) and not (type(value) is str and value in choices):
            raise InvalidInput(f"options.{name}", unknown("choice", str(value), choices))
        try:
            msgspec.convert({name: value}, declared)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise InvalidInput(f"options.{name}", str(error).partition(" - at ")[0]) from None
    return msgspec.convert(given, declared)


@cache
def _choices(declared: type[Options], name: str) -> Collection[str]:
    """The words that an option can be, if it names them."""
    kind = inspect.type_info(get_type_hints(declared, include_extras=True)[name])
    known: Collection[str] = (getattr(kind, "extra", None) or {}).get("known", ())
    words = getattr(getattr(kind, "type", kind), "values", ())
    return words if words and all(isinstance(word, str) for word in words) else known


def in_words(players: Sequence[int]) -> str:
    """As "2 to 6", "4" or "2, 4 or 6"."""
    *fewer, most = players
    if not fewer:
        return str(most)
    if most - fewer[0] == len(fewer):
        return f"{fewer[0]} to {most}"
    return f"{', '.join(map(str, fewer))} or {most}"


def undealt_game(game_id: str, seats: int, options: Mapping[str, Any]) -> Game:
    game = find_game(game_id)
    if type(seats) is not int or seats not in game.players:
        takes = in_words(game.players)
        raise InvalidInput("seats", f"{game.name} takes {takes} players, not {quoted(seats)}.")
    undealt = game(seat_count=seats, options=read_options(game, options).settled(seats))
    if undealt.first_dealer not in undealt.seats:
        message = f"Seats run from 0 to {seats - 1}, not {quoted(undealt.first_dealer)}."
        raise InvalidInput("options.dealer", message)
    if not _has_enough_cards(undealt):
        raise _too_few_cards(undealt)
    return undealt


def _has_enough_cards(game: Game) -> bool:
    return len(game.cards()) >= game.cards_needed()


def _too_few_cards(game: Game) -> InvalidInput:
    given = [name for name in _DEAL_OPTIONS if getattr(game.options, name, UNSET) is not UNSET]
    if remedies := _remedies(game):
        advice = f"Set {', or '.join(remedies)}."
    else:
        advice = f"Leave out characters, and set {_remedies(_with(game, characters=UNSET))[0]}."
    return InvalidInput(
        f"options.{given[0]}" if given else "seats",
        f"This deal for {game.seat_count} players needs {game.cards_needed()} cards, and there are"
        f" {len(game.cards())}. {advice}",
    )


def _remedies(game: Game) -> list[str]:
    """For each option that can mend the deal alone, the values that do."""
    remedies = []
    for name in _DEAL_OPTIONS:
        if fitting := [n for n in range(len(game.deck.cards)) if _would_do(game, name, n)]:
            least, most = fitting[0], fitting[-1]
            remedies.append(
                f"{name} to {least}" if least == most else f"{name} from {least} to {most}"
            )
    return remedies


def _would_do(game: Game, name: str, value: int) -> bool:
    try:
        msgspec.convert({name: value}, type(game.options))
    except msgspec.ValidationError:
        return False
    return _has_enough_cards(_with(game, **{name: value}))


def _with(game: Game, **options: Any) -> Game:
    return replace(game, options=replace(game.options, **options))


def unstacked_cards(game: Game, stacked_deck: Sequence[Card]) -> list[Card]:
    """The cards that are left to shuffle when the stacked ones, first copies first, are gone."""
    rest = list(game.cards())
    for card in stacked_deck:
        if card not in game.cards():
            raise InvalidInput("stacked_deck", unknown("card", str(card), game.cards()))
        if card not in rest:
            raise InvalidInput("stacked_deck", f"{card} is listed more often than the deck has it.")
        rest.remove(card)
    return rest
