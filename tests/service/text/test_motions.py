"""With `lang`, events say how cards move, and what kind of moment it is."""

from tests.support.client import ok


def test_a_hit_in_go_fish_as_each_viewer_gets_it(api):
    table = api.create("go_fish", 2, stacked_deck=["green-koala", "red-koala"], seed="1")
    ok(table.move(0, {"id": "ask:1:koala"}))

    def event(who, kind):
        events = ok(table.get("/events", who, lang="en"))["events"]
        return next(each for each in events if each["type"] == kind)

    taker, giver = event(0, "handed_over"), event(1, "handed_over")
    cards = {"count": len(taker["cards"]), "cards": taker["cards"]}
    assert taker["motions"] == [{"source": "seat-1", "target": "hand", **cards}]
    assert giver["motions"] == [{"source": "hand", "target": "seat-0", **cards}]
    assert (taker["cue"], giver["cue"]) == ("gain", "loss")
    assert event(1, "dealt")["motions"] == [
        {"source": "away", "target": "draw", "count": 48},
        {"source": "draw", "target": "seat-0", "count": 7},
    ]
    assert event(0, "asked").keys().isdisjoint({"cue", "motions", "clears"})


def test_a_card_of_a_grid_is_turned_over_in_its_place(api):
    table = api.create("memory", 2, stacked_deck=["red-cow", "red-lion"])
    ok(table.move(0, {"id": "flip:1"}))
    [motion] = ok(table.get("/events", 1, lang="en"))["events"][-1]["motions"]
    where = {"source": "grid", "target": "grid", "source_index": 1, "target_index": 1}
    assert motion == {**where, "count": 1, "cards": ["red-lion"]}
