spades-title = Spades
spades-tagline = Bid with your partner, and keep your word.
spades-how_to_play = Say how many tricks you will take, then follow suit. Spades beat every other suit. You and the player across from you score together.

spades-prompt-bid = Your turn. How many tricks will you take?
spades-move-bid =
    { $tricks ->
        [0] Nil
       *[other] Bid { $tricks }
    }
spades-event-bid =
    { $tricks ->
        [0] { who } bid nil.
       *[other] { who } bid { $tricks }.
    }
spades-zone-won = { who }: taken
spades-field-spades_broken = Spades may be led
