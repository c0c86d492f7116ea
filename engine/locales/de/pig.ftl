pig-title = Schweinchen
pig-tagline = Sammle vier Gleiche und fass dir an die Nase.
pig-how_to_play = Gib Karten weiter, bis du vier Gleiche hast, und fass dir an die Nase. Sobald es jemand tut, machen es alle nach. Wer am langsamsten ist, bekommt einen Buchstaben. Wer das ganze Wort hat, verliert.
pig-option-word = Das Wort, das verliert
pig-move-touch_nose = Fass dir an die Nase!
pig-event-touched_nose =
    { $you ->
        [seat] Du fasst dir an die Nase.
       *[other] { $seat } fasst sich an die Nase.
    }
pig-event-race_opened = Jetzt fassen sich alle an die Nase!
pig-event-race_expired = { spoons-event-race_expired }
pig-event-revealed = { spoons-event-revealed }
pig-event-got_letter =
    { $you ->
        [seat] Du warst zu langsam und bekommst den Buchstaben { $letter }.
       *[other] { $seat } war zu langsam und bekommt den Buchstaben { $letter }.
    }
pig-prompt-four = Du hast vier Gleiche! Fass dir an die Nase!
pig-prompt-race = Schnell, fass dir an die Nase!
pig-ending-word_spelled =
    { $you ->
        [seat] Du hast das ganze Wort { $letters } und verlierst.
       *[other] { $seat } hat das ganze Wort { $letters } und verliert.
    }
pig-letters =
    { $score ->
        [0] kein Buchstabe
       *[other] { $letters }
    }
pig-zone-seat =
    { $called ->
        [yes] { who }: { pig-letters }, Finger an der Nase
       *[no] { who }: { pig-letters }
    }
pig-zone-hand =
    { $called ->
        [yes] Deine Karten ({ pig-letters }, Finger an der Nase)
       *[no] Deine Karten ({ pig-letters })
    }
