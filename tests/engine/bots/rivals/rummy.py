from functools import cache
from statistics import fmean

from engine.cards import COLORS, KIDS, character_of, color_of
from engine.games.rummy.rules import Discard, Extend, Meld
from engine.games.rummy.sets import sets_in
from tests.engine.bots.rivals.rival import Rival

HORIZON = 6  # turns
TWINS = 0.05  # turns saved by two cards of one character


class Planner(Rival):
    """Searches its whole turn, for the hand that needs the fewest turns to go out on colors."""

    def choose(self, view):
        table, hand = view.table, frozenset(view.hand)
        sets = [meld.cards for meld in table.melds if meld.seat == self.seat]
        threes = tuple(sorted(trait(cards) for cards in sets if len(cards) == 3))
        if table.has_drawn:
            _, move = self.search(hand, threes, view)
            if isinstance(move, Extend):
                move = Extend(move.card, [len(s) == 3 and trait(s) for s in sets].index(move.meld))
            return move
        seen = {*hand, table.top_discard, *(card for meld in table.melds for card in meld.cards)}
        shape = shape_of(hand, threes)
        by_color = {color: finish(changed(shape, n, 1), HORIZON) for n, color in enumerate(COLORS)}
        drawing = fmean([by_color[color_of(card)] for card in KIDS.cards if card not in seen])
        taking, _ = self.search(hand | {table.top_discard}, threes, view)
        return "take_discard" if taking < drawing - TWINS or taking < 0 else "draw"

    def search(self, hand, threes, view):
        """The turns needed after the best rest of this turn, and its first move."""

        @cache
        def best_plan(hand, threes):
            plans, melds = [], sets_in(hand)
            for cards in melds:
                more = tuple(sorted([*threes, trait(cards)])) if len(cards) == 3 else threes
                plans.append((best_plan(hand.difference(cards), more)[0], Meld(cards)))
            for card in sorted(hand):
                rest = hand - {card}
                for n, shared in enumerate(threes):
                    if shared in (color_of(card), character_of(card)):
                        fewer = threes[:n] + threes[n + 1 :]
                        plans.append((best_plan(rest, fewer)[0], Extend(card, shared)))
                if not melds:
                    plans.append(
                        (self.cost(rest, threes, card, view) if rest else -1, Discard(card))
                    )
            return min(plans, key=lambda plan: plan[0], default=(-1, None))

        return best_plan(hand, threes)

    def cost(self, hand, threes, discard, view):
        twins = len(hand) - len(set(map(character_of, hand)))
        return turns(tuple(sorted(shape_of(hand, threes))), HORIZON) - TWINS * twins


class Blocker(Planner):
    """Plans its turn too, and holds back what would extend a set of a seat that is nearly out."""

    def cost(self, hand, threes, discard, view):
        feeds = any(
            view.seats[meld.seat].card_count <= 2 and color_of(discard) == trait(meld.cards)
            for meld in view.table.melds
            if meld.seat != self.seat and len(meld.cards) == 3
        )
        return super().cost(hand, threes, discard, view) + 0.5 * feeds


def trait(cards):
    same_color = color_of(cards[0]) == color_of(cards[1])
    return color_of(cards[0]) if same_color else character_of(cards[0])


def shape_of(hand, threes):
    """For each color: the cards held, and the sets of three that one of them would extend."""
    held = list(map(color_of, hand))
    return tuple((held.count(color), threes.count(color)) for color in COLORS)


def changed(shape, n, cards, threes=0):
    held, open_sets = shape[n]
    return tuple(sorted([*shape[:n], (held + cards, open_sets + threes), *shape[n + 1 :]]))


@cache
def turns(shape, horizon):
    """Before the draw. Any color is as likely as another, on either pile."""
    if not horizon or not any(held for held, _ in shape):
        return 0
    after = [finish(changed(shape, n, 1), horizon - 1) for n in range(len(COLORS))]
    return 1 + fmean(min(taking, fmean(after)) for taking in after)


@cache
def finish(shape, horizon):
    """After the draw."""
    must_meld = any(held >= 3 for held, _ in shape)
    ends = []
    for n, (held, open_sets) in enumerate(shape):
        ways = [(3, 1), (4, 0), *[(1, -1)] * bool(open_sets)]
        ends += [finish(changed(shape, n, -k, more), horizon) for k, more in ways if held >= k]
        if held and not must_meld:
            ends.append(turns(changed(shape, n, -1), horizon))
    return min(ends, default=0)
