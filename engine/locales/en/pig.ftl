pig-title = Pig
pig-tagline = Get four alike, and touch your nose.
pig-how_to_play = Pass cards around until you have four alike, then touch your nose. As soon as someone does, everyone must. The slowest gets a letter, and whoever collects the whole word loses.
pig-option-word = The word that loses
pig-move-touch_nose = Touch your nose!
pig-event-touched_nose =
    { $you ->
        [seat] You touched your nose.
       *[other] { $seat } touched their nose.
    }
pig-event-race_opened = Everyone, touch your nose!
pig-event-race_expired = { spoons-event-race_expired }
pig-event-revealed = { spoons-event-revealed }
pig-event-got_letter =
    { $you ->
        [seat] You were too slow, and get the letter { $letter }.
       *[other] { $seat } was too slow, and gets the letter { $letter }.
    }
pig-prompt-four = You have four alike! Touch your nose!
pig-prompt-race = Quick, touch your nose!
pig-ending-word_spelled =
    { $you ->
        [seat] You have spelled { $letters }, so you lose.
       *[other] { $seat } has spelled { $letters }, and loses.
    }
# $score is the number of letters.
pig-letters =
    { $score ->
        [0] no letters
       *[other] { $letters }
    }
pig-zone-seat =
    { $called ->
        [yes] { who }: { pig-letters }, finger on nose
       *[no] { who }: { pig-letters }
    }
pig-zone-hand =
    { $called ->
        [yes] Your cards ({ pig-letters }, finger on nose)
       *[no] Your cards ({ pig-letters })
    }
