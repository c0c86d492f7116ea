## For games that declare their zones

# $cards is none if they are unseen, or too many to name.
these-cards =
    { $cards ->
        [none] { n-cards }
       *[other] { CARD($cards, form: "the") }
    }
event-got =
    { $you ->
        [seat] You got { these-cards }.
       *[other] { $seat } got { these-cards }.
    }
event-took =
    { $you ->
        [seat] You took { these-cards }.
       *[other] { $seat } took { these-cards }.
    }
event-laid =
    { $you ->
        [seat] You played { these-cards }.
       *[other] { $seat } played { these-cards }.
    }
event-hid =
    { $you ->
        [seat] You put { these-cards } face down.
       *[other] { $seat } put { these-cards } face down.
    }
event-gave =
    { $you ->
        [seat] You gave { these-cards } to { $target }.
        [target] { $seat } gave you { these-cards }.
       *[other] { $seat } gave { these-cards } to { $target }.
    }
event-showed =
    { $seat ->
        [none] The dealer showed { these-cards }.
       *[other]
            { $you ->
                [seat] You showed { these-cards }.
               *[other] { $seat } showed { these-cards }.
            }
    }
event-turned = The dealer turned up { these-cards }.
event-cleared = The dealer put { n-cards } away.
event-shuffled = The cards are shuffled.
event-scored =
    { $you ->
        [seats] You got { n-points }.
       *[other] { $seats } got { n-points }.
    }
event-lost_points =
    { $you ->
        [seats] You lost { n-points }.
       *[other] { $seats } lost { n-points }.
    }
n-points =
    { $points ->
        [one] one point
       *[other] { $points } points
    }
ending-played_out = { ending }
move-play = Play { CARD($card, form: "the") }
move-discard = Throw away { CARD($card, form: "the") }
prompt-play = Your turn. Tap a card to play it.
prompt-discard = Your turn. Tap a card to throw it away.
prompt-draw = Your turn. Draw a card.
prompt-any_card = Your turn. Tap a card.
prompt-any_move = Your turn. Tap what you want to do.
zone-trick = Trick
zone-won =
    { $you ->
        [seat] Your winnings
       *[other] { $seat }’s winnings
    }
zone-notes = Notes
zone =
    { $seat ->
        [none] { $words }
       *[other] { who }: { $words }
    }
line = { $name }: { $value }
field-scores = Score
field-round = Round
field-dealer = Dealer
value-yes = Yes
value-no = No
