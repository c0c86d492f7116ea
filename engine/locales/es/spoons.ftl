spoons-title = Cucharas
spoons-tagline = Junta cuatro iguales y agarra una cuchara.
spoons-how_to_play = Pasa cartas hasta tener cuatro iguales y agarra una cuchara. En cuanto falte una, todos pueden agarrar la suya. Quien se quede sin cuchara sale del juego, y gana quien quede al final.
spoons-move-grab = ¡Agarra una cuchara!
spoons-event-grabbed =
    { $you ->
        [seat] Te lanzas por una cuchara.
       *[other] { $seat } se lanza por una cuchara.
    }
spoons-event-race_opened = ¡Todos a agarrar una cuchara!
spoons-event-race_expired = Se acabó el tiempo, y la suerte decide entre los más lentos.
spoons-event-revealed =
    { $you ->
        [seat] Tenías cuatro { CHARACTER($character, form: "many") }.
       *[other] { $seat } tenía cuatro { CHARACTER($character, form: "many") }.
    }
spoons-event-knocked_out =
    { $you ->
        [seat] Te quedas sin cuchara y sales del juego.
       *[other] { $seat } se queda sin cuchara y sale del juego.
    }
spoons-prompt-four = ¡Tienes cuatro iguales! ¡Agarra una cuchara!
spoons-prompt-race = ¡Rápido, agarra una cuchara!
spoons-ending-last_seat_in = Ya no quedan cucharas.
spoons-zone-seat =
    { $out ->
        [yes] { who }: fuera
       *[no]
            { $called ->
                [yes] { who }: tiene cuchara
               *[no] { who }
            }
    }
spoons-zone-hand =
    { $called ->
        [yes] Tus cartas y tu cuchara
       *[no] { zone-hand }
    }
spoons-zone-spoons = Cucharas
