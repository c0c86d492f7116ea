rummy-title = Rummy
rummy-tagline = Coloca todas tus cartas en grupos.
rummy-how_to_play = Toma una carta, baja tus grupos y descarta una. Tres o cuatro cartas del mismo personaje o color forman un grupo. Gana la ronda quien se quede antes sin cartas.
rummy-option-rounds_to_win = Rondas para ganar
rummy-option-must_meld = Hay que bajar los grupos enseguida
rummy-move-meld = Bajar { CARD($cards, form: "the") }
rummy-move-extend = Añadir { CARD($card, form: "the") } a tu grupo { $meld }
rummy-move-discard = Descartar { CARD($card, form: "the") }
rummy-button-meld_3 = Bajar estas tres
rummy-button-meld_4 = Bajar estas cuatro
rummy-event-melded =
    { $you ->
        [seat] Bajas { CARD($cards, form: "the") }.
       *[other] { $seat } baja { CARD($cards, form: "the") }.
    }
rummy-event-extended =
    { $you ->
        [seat] Añades { CARD($card, form: "the") } a un grupo.
       *[other] { $seat } añade { CARD($card, form: "the") } a un grupo.
    }
rummy-event-round_won =
    { $you ->
        [seat] ¡Te quedas sin cartas y ganas la ronda { $round }!
       *[other] ¡{ $seat } se queda sin cartas y gana la ronda { $round }!
    }
rummy-event-round_voided = El mazo se ha acabado demasiadas veces, y nadie gana la ronda { $round }.
rummy-prompt-draw = Te toca. Toma una carta del mazo o del descarte.
rummy-prompt-meld =
    { $may_discard ->
        [yes] Baja un grupo, o toca una carta y luego el descarte.
       *[no] ¡Tienes un grupo! Toca tres o cuatro cartas del mismo personaje o color.
    }
rummy-prompt-extend = Toca una carta y luego un grupo donde encaje, o el descarte.
rummy-prompt-discard = Descarta una carta: tócala y luego toca el descarte.
rummy-ending-rounds_won = Esa era la última ronda.
rummy-n-rounds =
    { $score ->
        [one] { $score } ronda ganada
       *[other] { $score } rondas ganadas
    }
rummy-zone-seat = { who }: { rummy-n-rounds }
rummy-zone-hand = Tus cartas ({ rummy-n-rounds })
rummy-zone-set =
    { $you ->
        [seat] Tu grupo { $meld }
       *[other] Grupo { $meld } de { $seat }
    }
rummy-zone-last_round =
    { $you ->
        [seat] Ganaste la ronda { $round } con estas cartas
       *[other] { $seat } ganó la ronda { $round } con estas cartas
    }
rummy-pick-card = Toca más cartas para formar un grupo.
rummy-pick-set = Toca un grupo para añadirla.
rummy-pick-discards = Toca el descarte para tirarla.
