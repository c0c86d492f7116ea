i_doubt_it-title = I Doubt It
i_doubt_it-tagline = Tell the truth, or fib and hope that nobody notices.
i_doubt_it-how_to_play = Put two cards face down and say what they are. You may fib! If someone doubts you, the cards are turned up, and whoever was wrong takes the whole pile. The first to have no cards wins.
i_doubt_it-option-stalemate_after = Doubts in a row that end the game
i_doubt_it-move-play = Put down { CARD($cards, form: "the") }
i_doubt_it-move-claim = Say “{ CHARACTER($character, form: "many") }”
i_doubt_it-move-doubt = I doubt it!
i_doubt_it-move-accept = I believe it
i_doubt_it-event-put_down =
    { $you ->
        [seat] You put { CARD($cards, form: "the") } face down.
       *[other] { $seat } put { n-cards } face down.
    }
i_doubt_it-event-claimed =
    { $you ->
        [seat] You said: “I put down { n-characters }.”
       *[other] { $seat } said: “I put down { n-characters }.”
    }
i_doubt_it-event-accepted =
    { $you ->
        [seat] You believed it.
       *[other] { $seat } believed it.
    }
i_doubt_it-event-claim_stood =
    { $you ->
        [seat] Nobody doubted you.
       *[other] Nobody doubted { $seat }.
    }
i_doubt_it-event-doubted =
    { $you ->
        [seat] You doubted { $target }!
        [target] { $seat } doubted you!
       *[other] { $seat } doubted { $target }!
    }
# $seat made the claim, and $target doubted it.
i_doubt_it-event-truth =
    { $you ->
        [seat] You told the truth, so { $target } takes { n-cards }.
        [target] { $seat } told the truth, so you take { n-cards }.
       *[other] { $seat } told the truth, so { $target } takes { n-cards }.
    }
i_doubt_it-event-fib =
    { $you ->
        [seat] { $target } was right: you fibbed, and you take { n-cards }.
        [target] You were right: { $seat } fibbed, and takes { n-cards }.
       *[other] { $target } was right: { $seat } fibbed, and takes { n-cards }.
    }
i_doubt_it-prompt-play =
    { $count ->
        [one] Your turn. Put down your last card.
       *[other] Your turn. Tap two cards to put face down.
    }
i_doubt_it-prompt-claim = Now say what you put down. You may fib!
i_doubt_it-prompt-doubt = { $seat } says: “I put down { n-characters }.” Do you believe it?
i_doubt_it-zone-claim =
    { $character ->
        [none]
            { $you ->
                [seat] You put these down
               *[other] { $seat } put these down
            }
       *[other]
            { $you ->
                [seat] You say: { n-characters }
               *[other] { $seat } says: { n-characters }
            }
    }
i_doubt_it-zone-truth =
    { $you ->
        [seat] True! You had { n-characters }
       *[other] True! { $seat } had { n-characters }
    }
i_doubt_it-zone-fib =
    { $you ->
        [seat] A fib! You said { n-characters }
       *[other] A fib! { $seat } said { n-characters }
    }
i_doubt_it-zone-set_aside = Put away
i_doubt_it-ending-stalemate = Nobody was believed any more, so the fewest cards win.
i_doubt_it-pick-card = Now tap a second card.
