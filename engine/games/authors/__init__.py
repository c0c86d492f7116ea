"""Authors: ask for exact cards and collect sets of four."""

from engine.authoring import HAND
from engine.games.authors.bot import AuthorsStrategy
from engine.games.authors.rules import AuthorsRules
from engine.games.authors.scene import AuthorsPresenter
from engine.games.authors.tracker import AuthorsTracker
from engine.games.common.places import SETS, common_transfers


class Authors(AuthorsRules):
    places = (HAND, SETS)
    transfers = staticmethod(common_transfers)
    strategy = AuthorsStrategy
    tracker = AuthorsTracker
    presenter = AuthorsPresenter
