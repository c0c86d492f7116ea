"""Stealing Bundles: capture cards from the center, or take a whole bundle with one match."""

from engine.games.stealing_bundles.bot import StealingBundlesStrategy
from engine.games.stealing_bundles.places import PLACES, transfers
from engine.games.stealing_bundles.rules import StealingBundlesRules
from engine.games.stealing_bundles.scene import StealingBundlesPresenter
from engine.games.stealing_bundles.tracker import StealingBundlesTracker


class StealingBundles(StealingBundlesRules):
    places = PLACES
    transfers = staticmethod(transfers)
    strategy = StealingBundlesStrategy
    tracker = StealingBundlesTracker
    presenter = StealingBundlesPresenter
