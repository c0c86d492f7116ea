"""The games, the decks and the cards' pictures."""

from typing import Any

from flask import Response, request
from msgspec import NODEFAULT
from msgspec import inspect as types
from msgspec.structs import replace

from engine import cards
from engine.errors import unknown
from engine.game import Game as Rules
from engine.game import options_type, rules_page
from engine.registry import GAMES
from engine.words.language import Language
from service.api.call import Call
from service.api.callers import Who
from service.api.operations import Blueprint
from service.api.schemas.derive import Described, fields_of
from service.api.schemas.requests import PictureQuery
from service.errors import ApiError, Code
from service.limits import Load
from service.views.responses import Deck, DeckCard, Game, GameList, GameOption
from service.views.wording import game_with_words
from service.web.art import card_svg
from service.web.art.png import drawing_ms, png_of

blueprint = Blueprint("Catalog", "The games that can be played, and their cards.")


@blueprint.operation("GET /v1/games", Who.ANYONE, Load.FREE, returns=GameList)
def list_games(call: Call) -> GameList:
    """List the games

    Each comes with its numbers of players and its options: enough to build a "new game" screen.
    """
    return GameList([entry_of(game, call.language) for game in GAMES.values()])


@blueprint.operation(
    "GET /v1/games/<game>", Who.ANYONE, Load.FREE, returns=Game, errors=[Code.NOT_FOUND]
)
def get_game(call: Call, game: str) -> Game:
    """Get a game, with its rules

    The rules are Markdown: first how to play, then under "For developers" its moves, options,
    view and events.
    """
    if game not in GAMES:
        raise ApiError(Code.NOT_FOUND, unknown("game", game, GAMES))
    return entry_of(GAMES[game], call.language, rules_page(GAMES[game]))


@blueprint.operation(
    "GET /v1/decks/<deck>", Who.ANYONE, Load.FREE, returns=Deck, errors=[Code.NOT_FOUND]
)
def get_deck(call: Call, deck: str) -> Deck:
    """Get a deck

    Every card of `kids`, `standard` or a package's deck, with its name and its picture's path.
    """
    if deck not in cards.DECKS:
        raise ApiError(Code.NOT_FOUND, unknown("deck", deck, cards.DECKS))
    return deck_of(cards.DECKS[deck], call.language, call.request.script_root)


@blueprint.operation(
    "GET /v1/cards/<card>.svg",
    Who.ANYONE,
    Load.FREE,
    headers=["IfNoneMatch"],
    returns="image/svg+xml",
    errors=[Code.NOT_FOUND],
    also={304: "The picture still has the ETag that was sent."},
)
def get_card_image(call: Call, card: str) -> Response:
    """Get a card's picture

    Plain SVG of a few kilobytes, in the proportion 5 to 7. `back` is a face-down card. With `lang`,
    a card of the kids deck has its name in that language.
    """
    return _picture(card_svg(_known_card(card), call.language), "image/svg+xml")


@blueprint.operation(
    "GET /v1/cards/<card>.png",
    Who.ANYONE,
    query=PictureQuery,
    headers=["IfNoneMatch"],
    returns="image/png",
    errors=[Code.NOT_FOUND],
    also={304: "The picture still has the ETag that was sent."},
)
def get_card_png(call: Call, card: str, width: int) -> Response:
    """Get a card's picture as a PNG

    For chat platforms and image views that cannot show SVG. Its corners are transparent.
    """
    svg = card_svg(_known_card(card), call.language)
    call.account.spend(drawing_ms(svg, width))
    return _picture(png_of(svg, width), "image/png")


def _known_card(card: str) -> str:
    if card not in (known := (*cards.DECK_OF, *(deck.back for deck in cards.DECKS.values()))):
        raise ApiError(Code.NOT_FOUND, unknown("card", card, known))
    return card


def _picture(body: str | bytes, media_type: str) -> Response:
    response = Response(body, mimetype=media_type)
    response.headers["Cache-Control"] = "public, max-age=604800"
    response.add_etag()
    response.make_conditional(request)
    return response


def entry_of(game: type[Rules], language: Language | None, rules: str | None = None) -> Game:
    entry = Game(
        id=game.id,
        name=game.name,
        min_players=game.players[0],
        max_players=game.players[-1],
        player_counts=list(game.players),
        deck=game.deck.id,
        move_types=[str(kind.__struct_config__.tag) for kind in game.move_types],
        options=[_option(field, game) for field in fields_of(options_type(game))],
        rules=rules,
    )
    return game_with_words(entry, language) if language else entry


def _option(field: types.Field, game: type[Rules]) -> GameOption:
    declared = Described.of(field.type)
    kind = declared.type
    default = None if field.default is NODEFAULT else field.default
    common: dict[str, Any] = {"description": declared.description, "default": default}
    match kind:
        case types.IntType() if field.name == "dealer":
            last_seat = game.players[-1] - 1
            return GameOption(field.name, "integer", minimum=0, maximum=last_seat, **common)
        case types.IntType():
            return GameOption(field.name, "integer", minimum=kind.ge, maximum=kind.le, **common)
        case types.BoolType():
            usual = getattr(options_type(game)().settled(game.players[0]), field.name)
            return GameOption(field.name, "boolean", **common | {"default": usual})
        case types.StrType() if known := declared.extra.get("known"):
            return GameOption(field.name, "string", choices=list(known), **common)
        case types.StrType(min_length=least, max_length=most):
            return GameOption(field.name, "string", minimum=least, maximum=most, **common)
    return GameOption(field.name, "string", choices=declared.choices, **common)


def deck_of(deck: cards.Deck, language: Language | None, base_path: str) -> Deck:
    listed = [_card(card, base_path) for card in dict.fromkeys(deck.cards)]
    if language:
        listed = [replace(each, label=language.find("card", card=each.id)) for each in listed]
    return Deck(deck.id, deck.name, _image(deck.back, base_path), listed)


def _card(card: str, base_path: str) -> DeckCard:
    name, image = cards.display_name(card), _image(card, base_path)
    if card in cards.KIDS.cards:
        return DeckCard(card, name, image, cards.color_of(card), cards.character_of(card))
    return DeckCard(card, name, image, suit=cards.suit_of(card), rank=cards.rank_of(card))


def _image(card: str, base_path: str) -> str:
    return f"{base_path}/v1/cards/{card}.svg"
