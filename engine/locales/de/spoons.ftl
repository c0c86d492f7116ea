spoons-title = Löffeln
spoons-tagline = Sammle vier Gleiche und schnapp dir einen Löffel.
spoons-how_to_play = Gib Karten weiter, bis du vier Gleiche hast, und schnapp dir einen Löffel. Sobald einer fehlt, dürfen alle zugreifen. Wer keinen bekommt, scheidet aus. Wer übrig bleibt, gewinnt.
spoons-move-grab = Schnapp dir einen Löffel!
spoons-event-grabbed =
    { $you ->
        [seat] Du greifst nach einem Löffel.
       *[other] { $seat } greift nach einem Löffel.
    }
spoons-event-race_opened = Jetzt geht es um die Löffel!
spoons-event-race_expired = Die Zeit ist um, also entscheidet das Los unter den Langsamen.
spoons-event-revealed =
    { $you ->
        [seat] Du hattest vier { CHARACTER($character, form: "many") }.
       *[other] { $seat } hatte vier { CHARACTER($character, form: "many") }.
    }
spoons-event-knocked_out =
    { $you ->
        [seat] Du hast keinen Löffel und scheidest aus.
       *[other] { $seat } hat keinen Löffel und scheidet aus.
    }
spoons-prompt-four = Du hast vier Gleiche! Schnapp dir einen Löffel!
spoons-prompt-race = Schnell, schnapp dir einen Löffel!
spoons-ending-last_seat_in = Der letzte Löffel ist weg.
spoons-zone-seat =
    { $out ->
        [yes] { who }: ausgeschieden
       *[no]
            { $called ->
                [yes] { who }: hat einen Löffel
               *[no] { who }
            }
    }
spoons-zone-hand =
    { $called ->
        [yes] Deine Karten und dein Löffel
       *[no] { zone-hand }
    }
spoons-zone-spoons = Löffel
