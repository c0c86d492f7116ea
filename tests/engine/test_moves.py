import pytest

from engine import IllegalMove, Move
from engine.moves import as_json, find


class Ask(Move, frozen=True):
    target: int
    character: str
    rules = {"target": "Ask someone else.", "character": "Ask for what you hold."}


class LayDown(Move, frozen=True):
    cards: tuple[str, ...]
    color: str | None = None


class Rest(Move, frozen=True):
    rules = {"type": "No resting yet."}


PAIR = LayDown(("blue-cow", "red-cow"))
LEGAL = [Ask(1, "cow"), Ask(1, "lion"), Ask(2, "cow"), PAIR]


def found(request, legal=LEGAL):
    return find(request, legal, (Ask, LayDown, Rest))


def explanation(request, legal=LEGAL):
    with pytest.raises(IllegalMove) as caught:
        found(request, legal)
    return str(caught.value)


def test_a_move_is_one_flat_object_with_an_id_made_of_its_values():
    assert as_json(PAIR) == {
        "id": "lay_down:blue-cow+red-cow",
        "type": "lay_down",
        "cards": ("blue-cow", "red-cow"),
    }


def test_the_order_of_cards_does_not_matter():
    assert found({"type": "lay_down", "cards": ["red-cow", "blue-cow"]}) == PAIR
    assert found(LayDown(("red-cow", "blue-cow"))) == PAIR
    assert found("lay_down:red-cow+blue-cow") == PAIR


def test_the_move_that_is_found_is_the_listed_one_and_not_a_lookalike():
    assert found(Ask(True, "cow")) is LEGAL[0]


def test_null_and_an_empty_list_count_as_left_out():
    request = {"type": "ask", "target": 2, "character": "cow", "color": None, "cards": []}

    assert found(request) == Ask(2, "cow")


def test_a_zero_is_real_only_in_a_field_of_the_moves_own_type():
    legal = [Ask(0, "cow"), Ask(1, "cow"), PAIR]
    blank = {"id": "", "type": "", "target": 0, "character": "", "color": "", "wild": False}

    assert found(blank | {"type": "ask", "character": "cow"}, legal) == Ask(0, "cow")
    assert found(blank | as_json(PAIR), legal) == PAIR
    assert found(blank | {"id": "ask:1:cow"}, legal) == Ask(1, "cow")
    assert "contradicts" in explanation(blank | as_json(Ask(1, "cow")) | {"target": 0}, legal)


@pytest.mark.parametrize("target", [True, 1.0, "1"])
def test_a_value_that_only_equals_the_listed_one_is_refused(target):
    assert "`target` cannot be" in explanation({"type": "ask", "target": target})
    assert "`target` contradicts" in explanation({"id": "ask:1:cow", "target": target})


@pytest.mark.parametrize(
    ("request_", "expected"),
    [
        (
            Ask(0, "cow"),
            "Ask someone else. `target` cannot be 0 now. Allowed: 1, 2.",
        ),
        (
            {"type": "ask", "target": 2, "character": "lion"},
            "Ask for what you hold. `character` cannot be 'lion' now. Allowed: cow.",
        ),
        (
            {"type": "ask", "target": 1},
            "Ask for what you hold. `character` is missing. Allowed: cow, lion.",
        ),
        (
            {"type": "rest"},
            "No resting yet. `type` cannot be 'rest' now. Allowed: ask, lay_down.",
        ),
        (
            {"type": "dance"},
            "`type` cannot be 'dance' now. Allowed: ask, lay_down.",
        ),
        (
            {},
            "`type` is missing. Allowed: ask, lay_down.",
        ),
        (
            {"type": "ask", "target": 1, "character": "cow", "color": "red"},
            "`color` does not belong in this move. Leave it out.",
        ),
        (
            {"id": "ask:1:cow", "target": 2},
            "`target` contradicts the move's `id`. Send one or the other.",
        ),
        (
            "ask:2:lion",
            "`id` cannot be 'ask:2:lion' now. "
            "Allowed: ask:1:cow, ask:1:lion, ask:2:cow, lay_down:blue-cow+red-cow.",
        ),
    ],
)
def test_a_refusal_gives_the_rule_the_field_and_what_is_allowed(request_, expected):
    assert explanation(request_) == expected


def test_a_long_list_of_allowed_values_is_cut_short():
    legal = [Ask(target, "cow") for target in range(20)]

    assert explanation({"type": "ask", "target": 99}, legal).endswith("14, 15 and 4 more.")


def test_a_refusal_repeats_only_a_short_escaped_piece_of_the_input():
    message = explanation({"type": "line\n" * 1_000})

    assert "\n" not in message
    assert len(message) < 120
