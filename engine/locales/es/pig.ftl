pig-title = Cerdito
pig-tagline = Junta cuatro iguales y tócate la nariz.
pig-how_to_play = Pasa cartas hasta tener cuatro iguales y tócate la nariz. En cuanto alguien lo hace, todos deben hacerlo. Quien tarde más recibe una letra, y pierde quien complete la palabra.
pig-option-word = La palabra que pierde
pig-move-touch_nose = ¡Tócate la nariz!
pig-event-touched_nose =
    { $you ->
        [seat] Te tocas la nariz.
       *[other] { $seat } se toca la nariz.
    }
pig-event-race_opened = ¡Todos a tocarse la nariz!
pig-event-race_expired = { spoons-event-race_expired }
pig-event-revealed = { spoons-event-revealed }
pig-event-got_letter =
    { $you ->
        [seat] Llegas tarde y recibes la letra { $letter }.
       *[other] { $seat } llega tarde y recibe la letra { $letter }.
    }
pig-prompt-four = ¡Tienes cuatro iguales! ¡Tócate la nariz!
pig-prompt-race = ¡Rápido, tócate la nariz!
pig-ending-word_spelled =
    { $you ->
        [seat] Completas la palabra { $letters } y pierdes.
       *[other] { $seat } completa la palabra { $letters } y pierde.
    }
pig-letters =
    { $score ->
        [0] sin letras
       *[other] { $letters }
    }
pig-zone-seat =
    { $called ->
        [yes] { who }: { pig-letters }, dedo en la nariz
       *[no] { who }: { pig-letters }
    }
pig-zone-hand =
    { $called ->
        [yes] Tus cartas ({ pig-letters }, dedo en la nariz)
       *[no] Tus cartas ({ pig-letters })
    }
