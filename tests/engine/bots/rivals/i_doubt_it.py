import random
from collections import Counter, defaultdict

from engine.cards import CHARACTERS, character_of
from engine.games.i_doubt_it.rules import Claim, Play
from tests.engine.bots.rivals.rival import Rival, best, characters


class Trusting(Rival):
    """Bluffs at once, and doubts only last plays and what its own cards disprove."""

    def __init__(self, seat):
        super().__init__(seat)
        self.in_pile = []

    def note(self, event):
        if event.type == "put_down":
            self.in_pile += event.cards or ()
        elif event.type == "took_pile":
            self.in_pile = []

    def choose(self, view):
        play, mine = view.table.play, characters([*view.hand, *self.in_pile])
        if not play:
            return self.shed(view)
        if play.cards:
            played = characters(play.cards)
            return Claim(best(played if len(played) == 1 else CHARACTERS, mine.__getitem__))
        sure = mine[play.claim] + play.count > 4 or not view.seats[play.seat].card_count
        return "doubt" if sure or self.doubts(view, play) else "accept"

    def shed(self, view):
        groups = defaultdict(list)
        for card in sorted(view.hand):
            groups[character_of(card)].append(card)
        pairs = [group[n : n + 2] for group in groups.values() for n in range(0, len(group) - 1, 2)]
        singles = [group[-1] for group in groups.values() if len(group) % 2]
        if not pairs or (
            len(singles) > 1 and (len(pairs) == 1 or self.bluffs(view, pairs, singles))
        ):
            return Play(tuple(sorted(random.sample(singles, min(2, len(singles))))))
        return Play(tuple(random.choice(pairs)))

    def bluffs(self, view, pairs, singles):
        return True

    def doubts(self, view, play):
        return False


class LateBluffer(Trusting):
    """Tells the truth until it is down to its last pair."""

    def bluffs(self, view, pairs, singles):
        return False


class EvenBluffer(Trusting):
    """Spreads its lies evenly over its plays."""

    def bluffs(self, view, pairs, singles):
        return random.random() < len(singles) / (len(singles) + 2 * len(pairs) - 2)


class BigPileBluffer(Trusting):
    """Lies only when a doubt would be dear."""

    def bluffs(self, view, pairs, singles):
        return view.table.pile >= 4


class SmallPileDoubter(Trusting):
    """Doubts whenever the pile had four cards or fewer."""

    def doubts(self, view, play):
        return view.table.pile - play.count <= 4


class EverythingDoubter(LateBluffer):
    """Doubts every claim."""

    def doubts(self, view, play):
        return True


class EmptyPileDoubter(Trusting):
    """Doubts only what is played onto an empty pile."""

    def doubts(self, view, play):
        return view.table.pile == play.count


class BigPileDoubter(Trusting):
    """Doubts whenever the pile had six cards or more."""

    def doubts(self, view, play):
        return view.table.pile - play.count >= 6


class LeaderDoubter(Trusting):
    """Doubts any seat that is two plays ahead of it."""

    def doubts(self, view, play):
        return view.seats[play.seat].card_count < len(view.hand) - 2


class EndgameDoubter(Trusting):
    """Doubts any seat that has four cards or fewer left."""

    def doubts(self, view, play):
        return view.seats[play.seat].card_count <= 4


class OpeningDoubter(Trusting):
    """Doubts the first three claims of each seat."""

    def __init__(self, seat):
        super().__init__(seat)
        self.claims = Counter()

    def note(self, event):
        super().note(event)
        if event.type == "claimed":
            self.claims[event.seat] += 1

    def doubts(self, view, play):
        return self.claims[play.seat] <= 3


class CardCounter(EvenBluffer):
    """Follows the cards that it has seen, and doubts a claim that they speak against."""

    def __init__(self, seat):
        super().__init__(seat)
        self.last_seen_with = {}
        self.shown = ()

    def note(self, event):
        if event.type == "revealed":
            self.shown = event.cards
        elif event.type == "took_pile":
            self.last_seen_with |= dict.fromkeys(
                event.cards or [*self.in_pile, *self.shown], event.seat
            )
        super().note(event)

    def doubts(self, view, play):
        elsewhere = {card for card, seat in self.last_seen_with.items() if seat != play.seat}
        return characters({*elsewhere, *view.hand, *self.in_pile})[play.claim] + play.count > 4


class MidgameDoubter(Trusting):
    """Doubts any seat that has eight cards or fewer left."""

    def doubts(self, view, play):
        return view.seats[play.seat].card_count <= 8


class RepeatDoubter(Trusting):
    """Doubts when the claims in the pile and its own cards come to more than four."""

    def __init__(self, seat):
        super().__init__(seat)
        self.claimed = Counter()

    def note(self, event):
        super().note(event)
        if event.type == "claimed" and event.seat != self.seat:
            self.claimed[event.character] += event.count
        elif event.type == "took_pile":
            self.claimed.clear()

    def doubts(self, view, play):
        return characters([*view.hand, *self.in_pile])[play.claim] + self.claimed[play.claim] > 4


class CoinDoubter(Trusting):
    """Doubts half of the claims of the seats that are ahead of it."""

    def doubts(self, view, play):
        return view.seats[play.seat].card_count < len(view.hand) and random.random() < 0.5


class AheadDoubter(Trusting):
    """Doubts every seat that would go out before it."""

    def doubts(self, view, play):
        return view.seats[play.seat].card_count < len(view.hand)
