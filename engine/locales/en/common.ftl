## Events

event-dealt =
    { $you ->
        [seat] You got { n-cards }.
       *[other] { $seat } got { n-cards }.
    }
event-turned_up = The dealer turned up { CARD($card, form: "the") }.
event-drew =
    { $you ->
        [seat] You drew { CARD($card, form: "the") }.
       *[other] { $seat } drew a card.
    }
event-put_down =
    { $you ->
        [seat] You put { n-cards } face down.
       *[other] { $seat } put { n-cards } face down.
    }
event-set_aside =
    { $count ->
        [one] One card is put away, and nobody sees it.
       *[other] { $count } cards are put away, and nobody sees them.
    }
event-took_discard =
    { $you ->
        [seat] You took { CARD($card, form: "the") } from the discard pile.
       *[other] { $seat } took { CARD($card, form: "the") } from the discard pile.
    }
event-discarded =
    { $you ->
        [seat] You threw away { CARD($card, form: "the") }.
       *[other] { $seat } threw away { CARD($card, form: "the") }.
    }
event-reshuffled = The old cards are shuffled into a new draw pile.
event-round_started =
    { $you ->
        [seat] Round { $round } begins, and you deal.
       *[other] Round { $round } begins, and { $seat } deals.
    }
event-revealed =
    { $you ->
        [seat] You showed { CARD($cards, form: "the") }.
       *[other] { $seat } showed { CARD($cards, form: "the") }.
    }
event-laid_down =
    { $you ->
        [seat] You laid down { n-characters }.
       *[other] { $seat } laid down { n-characters }.
    }
event-passed_card =
    { $target ->
        [none]
            { $you ->
                [seat] You threw away { CARD($card, form: "the") }.
               *[other] { $seat } threw a card away.
            }
       *[other]
            { $you ->
                [seat] You passed { CARD($card, form: "the") } to { $target }.
                [target] { $seat } passed you { CARD($card, form: "the") }.
               *[other] { $seat } passed a card to { $target }.
            }
    }
event-flipped =
    { $you ->
        [seat] You turned over { CARD($card, form: "the") }.
       *[other] { $seat } turned over { CARD($card, form: "the") }.
    }
event-won_cards =
    { $you ->
        [seat] You were quickest, and win { n-cards }!
       *[other] { $seat } was quickest, and wins { n-cards }!
    }
event-race_expired = Time is up, and nobody was quick enough.
event-paid_penalty =
    { $target ->
        [none]
            { $you ->
                [seat] Oops, that was wrong, and it costs you a card.
               *[other] Oops, that was wrong, and it costs { $seat } a card.
            }
       *[other]
            { $you ->
                [seat] Oops, that was wrong, so you give { $target } a card.
                [target] Oops, that was wrong, so { $seat } gives you a card.
               *[other] Oops, that was wrong, so { $seat } gives { $target } a card.
            }
    }
event-went_out =
    { $you ->
        [seat] You have no cards left.
       *[other] { $seat } has no cards left.
    }
event-knocked_out =
    { $you ->
        [seat] You have no cards left, so you are out.
       *[other] { $seat } has no cards left, and is out.
    }
event-forfeited =
    { $you ->
        [seat] You gave up.
       *[other] { $seat } gave up.
    }

## The end

# $seats names the winners other than the viewer, and $seats_count counts them.
result =
    { $you ->
        [seats]
            { $seats_count ->
                [0] You win!
               *[other] You win, together with { $seats }!
            }
       *[other]
            { $seats_count ->
                [1] { $seats } wins!
               *[other] { $seats } win together!
            }
    }
ending-hand_empty =
    { $you ->
        [seats] You have no cards left.
       *[other]
            { $seats_count ->
                [1] { $seats } has no cards left.
               *[other] { $seats } have no cards left.
            }
    }
ending-all_sets = All the sets are on the table.
ending-all_cards = All the cards are in one stack.
ending-move_limit = That is enough turns for one game.
ending-forfeit = The game ends early, because someone stopped playing.
# $list has each name with its score, the best first.
standings-most_sets = The most sets win. { $list }.
standings-most_pairs = The most pairs win. { $list }.
standings-most_cards = The most cards win. { $list }.
standings-fewest_cards = The fewest cards win. { $list }.
standings-most_rounds = The most rounds win. { $list }.
standings-most_points = The most points win. { $list }.
standings-fewest_points = The fewest points win. { $list }.
standings-fewest_letters = The fewest letters win. { $list }.

## Moves and buttons

move-draw = Draw a card
move-take_discard = Take the top card of the discard pile
move-flip = Turn over your card
move-pass = Pass { CARD($card, form: "the") }
button-color = { COLOR($color) }
button-character = { CHARACTER($character) }
button-card = { CARD($card) }

## Prompts

prompt-wait =
    { $seats_count ->
        [0] Wait a moment.
        [1] It is { $seats }’s turn.
       *[other] We are waiting for { $seats }.
    }
prompt-out = You are out, so now you watch. { prompt-wait }
prompt-flip = Your turn. Turn over your card.
prompt-pass =
    { $seat ->
        [none] Your turn. Tap a card to throw it away.
       *[other] Your turn. Tap a card to pass it to { $seat }.
    }
# In the middle of a move, by the kind of what can be tapped next.
pick = Now tap what comes next.
pick-card = Now tap a card.
pick-seat = Now tap a player.
pick-color = Now choose a color.
pick-button = Tap the button to make your move.

## Places on the table

who =
    { $you ->
        [seat] You
       *[other] { $seat }
    }
zone-seat =
    { $out ->
        [yes] { who }: out
       *[no] { who }: { n-cards }
    }
zone-hand = Your cards
zone-draw = Draw pile
zone-discards = Discard pile
zone-pile = In the middle
zone-sets =
    { $you ->
        [seat] Your sets
       *[other] { $seat }’s sets
    }
zone-pairs =
    { $you ->
        [seat] Your pairs
       *[other] { $seat }’s pairs
    }
zone-last_four =
    { $you ->
        [seat] Last round, you had four alike, and { $target } was too slow
        [target] Last round, { $seat } had four alike, and you were too slow
       *[other] Last round, { $seat } had four alike, and { $target } was too slow
    }
n-sets =
    { $score ->
        [one] { $score } set
       *[other] { $score } sets
    }

## For what has no words of its own

# $words is made from the name and the details of the event, move or place.
event =
    { $seat ->
        [none] { $words }.
       *[other] { who }: { $words }.
    }
ending = The game is over.
prompt = Your turn.
