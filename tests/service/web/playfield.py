"""Sitting down at a table that the API made, and judging what the playfield shows."""

from datetime import UTC, datetime, timedelta

SMALL_PHONE = {"width": 360, "height": 640}
SIDEWAYS = {"width": 640, "height": 360}
TABLET = {"width": 1024, "height": 768}

_HAS_HEARD = "(version) => window.heard >= version"
_LISTEN = """window.WebSocket = class extends WebSocket {
    constructor(...given) {
        super(...given);
        const note = ({ data }) => (window.heard = JSON.parse(data).update?.table.version ?? heard);
        window.heard ??= 0;
        this.addEventListener("message", note);
    }
}"""
# To a headless browser every tab is in sight.
_SET_HIDDEN = """(value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""
_COVERED = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)]
        .filter((element) => !element.closest("[inert]"));
    const named = (element, fault) =>
        `${element.dataset.tap ?? element.alt ?? ""} ${element.className} ${fault}`.trim();
    const isWithin = (element, frame) => {
        const [inner, outer] = [element.getBoundingClientRect(), frame];
        return inner.left >= outer.left - 2 && inner.right <= outer.right + 2
            && inner.top >= outer.top - 2 && inner.bottom <= outer.bottom + 2;
    };
    const screen = new DOMRect(0, 0, innerWidth, innerHeight);
    const faults = [];

    const frames = {
        ".center": `.card:not(.grid *, .portrait *), .card-button, .portrait, .note, .bubble,
            .tokens, .ladder`,
        ".felt": ".seat, .tray .button",
        ".seat": ".person, .card:not(.crowded .square *, .portrait *), .portrait, .letters",
        ".news": "p:first-child > :last-child",
        ".prompt": "p",
        ".playfield": ".hand .card-button, .call, .dock .pile, .play-on",
    };
    for (const [frame, parts] of Object.entries(frames)) {
        for (const element of all(`${frame} :is(${parts})`)) {
            const room = element.closest(frame).getBoundingClientRect();
            if (!isWithin(element, room)) faults.push(named(element, `spills out of ${frame}`));
            if (!isWithin(element, screen)) faults.push(named(element, "is off the screen"));
        }
    }
    for (const element of all(".center .card, .center .portrait")) {
        if (element.offsetWidth < 28) faults.push(named(element, "is too small"));
    }
    for (const element of all(".prompt.mine p")) {
        if (element.scrollHeight > element.clientHeight + 4) faults.push("the task is cut short");
    }
    // A strip along the top left is all that shows of a card in a full hand.
    for (const element of all("[data-state=next], .hand .card-button")) {
        const { left, top } = element.getBoundingClientRect();
        const isOnTop = ([x, y]) => element.contains(document.elementsFromPoint(left + x, top + y)
            .find((each) => !each.matches(".shield")));
        if (![[12, 14], [22, 26]].every(isOnTop)) faults.push(named(element, "is covered"));
    }
    return faults;
}"""


def sit(visitor, table, seat=0):
    """Open the client at a seat of this table, and give the table."""
    visitor.sit_at(table, seat)
    visitor.catch_up(table)
    return table


def stop_clock(visitor):
    """From now on the page's time passes only by `wait`, however slow the machine is."""
    now = datetime.now(UTC)
    visitor.page.add_init_script(_LISTEN)
    visitor.page.clock.install(time=now - timedelta(hours=1))
    visitor.page.clock.pause_at(now)


def wait(visitor, ms):
    visitor.page.clock.run_for(ms)


def hear(visitor, table):
    """Wait until the page has been sent the table's newest version, whatever it shows."""
    visitor.page.wait_for_function(_HAS_HEARD, arg=table.view()["version"])


def set_hidden(visitor, is_hidden):
    visitor.page.evaluate(_SET_HIDDEN, is_hidden)


def step_until(table, condition):
    """Play everyone's hints until this is true of the spectator's view, and give that view."""
    while not condition(view := table.view()):
        assert view["status"] == "playing"
        table.step()
    return view


def covered(visitor):
    """Whatever matters to the player and cannot be seen whole."""
    return visitor.page.evaluate(_COVERED)
