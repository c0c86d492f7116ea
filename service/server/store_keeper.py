"""A process that keeps the private store's server running for as long as the service lives.

It reads the server's command from its standard input, and stops the server once nobody holds the
other end of that. This happens however the service ends, even by `kill -9`.
"""

import json
import select
import socket
import subprocess
import sys
from contextlib import suppress
from time import monotonic

RESTART_PAUSE_S = 0.5
REWRITE_EVERY_S = 3_600


def keep(command: list[str], socket_path: str) -> None:
    """Prints a line when the server first answers, or ends if the server does so before that."""
    server = _start(command)
    try:
        while not _ask(socket_path, "PING").startswith(b"+PONG"):
            if _service_ends_within(0.02) or server.poll() is not None:
                return
        rewrite_at = _rewrite(socket_path)
        print("ready", flush=True)
        while not _service_ends_within(RESTART_PAUSE_S):
            if server.poll() is not None:
                print(f"The server ended ({server.returncode}), and starts again.", file=sys.stderr)
                server = _start(command)
            elif monotonic() >= rewrite_at:
                rewrite_at = _rewrite(socket_path)
    finally:
        server.terminate()
        server.wait()


def _rewrite(socket_path: str) -> float:
    """Takes deleted data off the disk, and returns when to do so again."""
    _ask(socket_path, "BGREWRITEAOF")
    return monotonic() + REWRITE_EVERY_S


def _ask(socket_path: str, command: str) -> bytes:
    """The start of the server's reply, or nothing."""
    with socket.socket(socket.AF_UNIX) as connection, suppress(OSError):
        connection.settimeout(1)
        connection.connect(socket_path)
        connection.sendall(f"{command}\r\n".encode())
        return connection.recv(64)
    return b""


def _start(command: list[str]) -> subprocess.Popen[bytes]:
    # The server inherits the lock on its directory, so that it holds even if this process dies.
    return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=sys.stderr, close_fds=False)


def _service_ends_within(seconds: float) -> bool:
    return bool(select.select([sys.stdin], [], [], seconds)[0])


if __name__ == "__main__":
    keep(*json.loads(sys.stdin.readline()))
