"""The catalogs as a worker uses them, with those of CARDTABLE_LOCALES on top."""

from gevent.lock import RLock

from engine.words.catalogs import Catalogs
from service import pacing


def paced_catalogs(operators_folder: str) -> Catalogs:
    return Catalogs(operators_folder, pause=pacing.take_turn, lock=RLock)
