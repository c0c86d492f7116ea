"""Go Fish: ask for characters and collect sets of four."""

from engine.authoring import DRAW_PILE, HAND
from engine.games.common.places import SETS, common_transfers
from engine.games.go_fish.bot import GoFishStrategy
from engine.games.go_fish.rules import GoFishRules
from engine.games.go_fish.scene import GoFishPresenter
from engine.games.go_fish.tracker import GoFishTracker


class GoFish(GoFishRules):
    places = (HAND, DRAW_PILE, SETS)
    transfers = staticmethod(common_transfers)
    strategy = GoFishStrategy
    tracker = GoFishTracker
    presenter = GoFishPresenter
