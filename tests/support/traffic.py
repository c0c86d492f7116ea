"""What an instance says to its store."""

import re
import uuid

_BACKGROUND = re.compile(
    r"^(PING|HELLO|CLIENT)\b| 1 \S+:(timers|background|replicas)( \d+)+$|:platforms:revision\b"
)


def commands_during(store, action):
    """What the store is sent while `action` runs, apart from what workers ask unprompted.

    Commands may share a round trip, so there are no more round trips than these.
    """
    done = uuid.uuid4().hex
    store.client.ping()
    with store.client.monitor() as monitor:
        action()
        store.client.echo(done)
        seen = []
        while done not in (line := monitor.next_command())["command"]:
            if line["client_type"] != "lua" and not _BACKGROUND.search(line["command"]):
                seen.append(line["command"])
    return seen
