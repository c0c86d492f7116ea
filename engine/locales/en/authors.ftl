authors-title = Authors
authors-tagline = Ask for just the card that you need.
authors-how_to_play = Ask someone for one card that you are missing, of a character that you hold. If you get it, ask again. Four alike make a set, and whoever has the most sets wins.
authors-move-ask = Ask { $target } for { CARD($card, form: "the") }
authors-event-asked =
    { $you ->
        [seat] You asked { $target } for { CARD($card, form: "the") }.
        [target] { $seat } asked you for { CARD($card, form: "the") }.
       *[other] { $seat } asked { $target } for { CARD($card, form: "the") }.
    }
authors-event-handed_over =
    { $you ->
        [seat] You gave { $target } { CARD($cards, form: "the") }.
        [target] { $seat } gave you { CARD($cards, form: "the") }.
       *[other] { $seat } gave { $target } { CARD($cards, form: "the") }.
    }
authors-event-missed =
    { $you ->
        [target] You do not have { CARD($card, form: "the") }.
       *[other] { $target } does not have { CARD($card, form: "the") }.
    }
authors-prompt-ask = Your turn. Tap one of your cards, to ask for another of its set.
authors-pick-color = Now tap the one that you are missing.
authors-pick-seat = { go_fish-pick-seat }
authors-event-laid_cards = { rummy-event-melded }
authors-prompt-out = You have no cards left, but your sets still count. { prompt-wait }
authors-zone-seat = { who }: { n-sets }
authors-zone-hand = Your cards ({ n-sets })
