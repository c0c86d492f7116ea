rummy-title = Rummy
rummy-tagline = Get all your cards into sets.
rummy-how_to_play = Take a card, lay down your sets, and throw one card away. A set is three or four cards of one character or one color. The first to have no cards wins the round.
rummy-option-rounds_to_win = Rounds to win
rummy-option-must_meld = Sets must be laid down at once
rummy-move-meld = Lay down { CARD($cards, form: "the") }
rummy-move-extend = Add { CARD($card, form: "the") } to your set { $meld }
rummy-move-discard = Throw away { CARD($card, form: "the") }
rummy-button-meld_3 = Lay down these three
rummy-button-meld_4 = Lay down these four
rummy-event-melded =
    { $you ->
        [seat] You laid down { CARD($cards, form: "the") }.
       *[other] { $seat } laid down { CARD($cards, form: "the") }.
    }
rummy-event-extended =
    { $you ->
        [seat] You added { CARD($card, form: "the") } to a set.
       *[other] { $seat } added { CARD($card, form: "the") } to a set.
    }
rummy-event-round_won =
    { $you ->
        [seat] You have no cards left, and win round { $round }!
       *[other] { $seat } has no cards left, and wins round { $round }!
    }
rummy-event-round_voided = The draw pile ran out too often, so nobody wins round { $round }.
rummy-prompt-draw = Your turn. Take a card from one of the two piles.
rummy-prompt-meld =
    { $may_discard ->
        [yes] Lay down a set, or tap a card and then the discard pile.
       *[no] You have a set! Tap three or four cards of one character or color.
    }
rummy-prompt-extend = Tap a card, and then a set that it fits, or the discard pile.
rummy-prompt-discard = Throw a card away: tap it, and then the discard pile.
rummy-ending-rounds_won = That was the last round.
rummy-n-rounds =
    { $score ->
        [one] { $score } round won
       *[other] { $score } rounds won
    }
rummy-zone-seat = { who }: { rummy-n-rounds }
rummy-zone-hand = Your cards ({ rummy-n-rounds })
rummy-zone-set =
    { $you ->
        [seat] Your set { $meld }
       *[other] { $seat }’s set { $meld }
    }
rummy-zone-last_round =
    { $you ->
        [seat] You won round { $round } with these
       *[other] { $seat } won round { $round } with these
    }
rummy-pick-card = Tap more cards for a set.
rummy-pick-set = Tap a set to add it there.
rummy-pick-discards = Tap the discard pile to throw it away.
