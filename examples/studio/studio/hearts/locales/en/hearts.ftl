hearts-title = Hearts
hearts-tagline = Take no hearts, or take them all.
hearts-how_to_play = Pass three cards, then follow suit. The highest card takes the trick. Each heart costs you a point, and the Queen of Spades 13. The lowest score wins.

hearts-prompt-pass =
    { $passing ->
        [left] Tap three cards to pass to the left.
        [right] Tap three cards to pass to the right.
       *[across] Tap three cards to pass across.
    }
hearts-event-hid =
    { $you ->
        [seat] You chose { these-cards } to pass.
       *[other] { $seat } chose a card to pass.
    }
hearts-event-showed =
    { $you ->
        [seat] You have { these-cards }, so you lead.
       *[other] { $seat } has { these-cards }, and leads.
    }
hearts-zone-passed = { who }: to pass
hearts-zone-won = { who }: taken
hearts-field-hearts_broken = Hearts may be led
