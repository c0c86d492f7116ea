these-cards =
    { $cards ->
        [none] { n-cards }
       *[other] { CARD($cards, form: "the") }
    }
event-got =
    { $you ->
        [seat] Recibes { these-cards }.
       *[other] { $seat } recibe { these-cards }.
    }
event-took =
    { $you ->
        [seat] Te llevas { these-cards }.
       *[other] { $seat } se lleva { these-cards }.
    }
event-laid =
    { $you ->
        [seat] Juegas { these-cards }.
       *[other] { $seat } juega { these-cards }.
    }
event-hid =
    { $you ->
        [seat] Pones { these-cards } boca abajo.
       *[other] { $seat } pone { these-cards } boca abajo.
    }
event-gave =
    { $you ->
        [seat] Le das { these-cards } a { $target }.
        [target] { $seat } te da { these-cards }.
       *[other] { $seat } le da { these-cards } a { $target }.
    }
event-showed =
    { $seat ->
        [none] Enseñamos { these-cards }.
       *[other]
            { $you ->
                [seat] Enseñas { these-cards }.
               *[other] { $seat } enseña { these-cards }.
            }
    }
event-turned = Destapamos { these-cards }.
event-cleared = Apartamos { n-cards }.
event-shuffled = Barajamos las cartas.
event-scored =
    { $you ->
        [seats] Sumas { n-points }.
       *[other] Hay { n-points } más para { $seats }.
    }
event-lost_points =
    { $you ->
        [seats] Pierdes { n-points }.
       *[other] Hay { n-points } menos para { $seats }.
    }
n-points =
    { $points ->
        [one] un punto
       *[other] { $points } puntos
    }
ending-played_out = { ending }
move-play = Jugar { CARD($card, form: "the") }
move-discard = Descartar { CARD($card, form: "the") }
prompt-play = Te toca. Elige una carta para jugarla.
prompt-discard = Te toca. Elige una carta para descartarla.
prompt-draw = Te toca. Roba una carta.
prompt-any_card = Te toca. Toca una carta.
prompt-any_move = Te toca. Elige qué quieres hacer.
zone-trick = Baza
zone-won =
    { $you ->
        [seat] Tus cartas ganadas
       *[other] Cartas ganadas por { $seat }
    }
zone-notes = Notas
zone =
    { $seat ->
        [none] { $words }
       *[other] { who }: { $words }
    }
line = { $name }: { $value }
field-scores = Puntos
field-round = Ronda
field-dealer = Reparte
value-yes = Sí
value-no = No
