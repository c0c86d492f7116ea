spoons-title = Spoons
spoons-tagline = Get four alike, and grab a spoon.
spoons-how_to_play = Pass cards around until you have four alike, then grab a spoon. As soon as one spoon goes, everyone may grab. Whoever gets none is out, and the last one in wins.
spoons-move-grab = Grab a spoon!
spoons-event-grabbed =
    { $you ->
        [seat] You reached for a spoon.
       *[other] { $seat } reached for a spoon.
    }
spoons-event-race_opened = The race for the spoons is on!
spoons-event-race_expired = Time is up, so luck decides among the slow ones.
spoons-event-revealed =
    { $you ->
        [seat] You had four { CHARACTER($character, form: "many") }.
       *[other] { $seat } had four { CHARACTER($character, form: "many") }.
    }
spoons-event-knocked_out =
    { $you ->
        [seat] You got no spoon, so you are out.
       *[other] { $seat } got no spoon, and is out.
    }
spoons-prompt-four = You have four alike! Grab a spoon!
spoons-prompt-race = Quick, grab a spoon!
spoons-ending-last_seat_in = The last spoon is gone.
spoons-zone-seat =
    { $out ->
        [yes] { who }: out
       *[no]
            { $called ->
                [yes] { who }: has a spoon
               *[no] { who }
            }
    }
spoons-zone-hand =
    { $called ->
        [yes] Your cards, and your spoon
       *[no] { zone-hand }
    }
spoons-zone-spoons = Spoons
