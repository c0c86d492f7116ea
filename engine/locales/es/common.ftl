## Events

event-dealt =
    { $you ->
        [seat] Recibes { n-cards }.
       *[other] { $seat } recibe { n-cards }.
    }
event-turned_up = Sale { CARD($card, form: "the") }.
event-drew =
    { $you ->
        [seat] Robas { CARD($card, form: "the") }.
       *[other] { $seat } roba una carta.
    }
event-put_down =
    { $you ->
        [seat] Pones { n-cards } boca abajo.
       *[other] { $seat } pone { n-cards } boca abajo.
    }
event-set_aside =
    { $count ->
        [one] Apartamos una carta sin mirarla.
       *[other] Apartamos { $count } cartas sin mirarlas.
    }
event-took_discard =
    { $you ->
        [seat] Tomas { CARD($card, form: "the") } del descarte.
       *[other] { $seat } toma { CARD($card, form: "the") } del descarte.
    }
event-discarded =
    { $you ->
        [seat] Descartas { CARD($card, form: "the") }.
       *[other] { $seat } descarta { CARD($card, form: "the") }.
    }
event-reshuffled = Barajamos el descarte para hacer un mazo nuevo.
event-round_started =
    { $you ->
        [seat] Empieza la ronda { $round } y repartes tú.
       *[other] Empieza la ronda { $round } y reparte { $seat }.
    }
event-revealed =
    { $you ->
        [seat] Enseñas { CARD($cards, form: "the") }.
       *[other] { $seat } enseña { CARD($cards, form: "the") }.
    }
event-laid_down =
    { $you ->
        [seat] Pones { n-characters } en la mesa.
       *[other] { $seat } pone { n-characters } en la mesa.
    }
event-passed_card =
    { $target ->
        [none]
            { $you ->
                [seat] Descartas { CARD($card, form: "the") }.
               *[other] { $seat } descarta una carta.
            }
       *[other]
            { $you ->
                [seat] Le pasas { CARD($card, form: "the") } a { $target }.
                [target] { $seat } te pasa { CARD($card, form: "the") }.
               *[other] { $seat } le pasa una carta a { $target }.
            }
    }
event-flipped =
    { $you ->
        [seat] Sacas { CARD($card, form: "the") }.
       *[other] { $seat } saca { CARD($card, form: "the") }.
    }
event-won_cards =
    { $you ->
        [seat] ¡Llegas antes que nadie y te llevas { n-cards }!
       *[other] ¡{ $seat } llega antes que nadie y se lleva { n-cards }!
    }
event-race_expired = Se acabó el tiempo y nadie reaccionó.
event-paid_penalty =
    { $target ->
        [none]
            { $you ->
                [seat] Uy, te equivocas y pierdes una carta.
               *[other] Uy, { $seat } se equivoca y pierde una carta.
            }
       *[other]
            { $you ->
                [seat] Uy, te equivocas y le das una carta a { $target }.
                [target] Uy, { $seat } se equivoca y te da una carta.
               *[other] Uy, { $seat } se equivoca y le da una carta a { $target }.
            }
    }
event-went_out =
    { $you ->
        [seat] Ya no te quedan cartas.
       *[other] { $seat } se queda sin cartas.
    }
event-knocked_out =
    { $you ->
        [seat] Te quedas sin cartas y sales del juego.
       *[other] { $seat } se queda sin cartas y sale del juego.
    }
event-forfeited =
    { $you ->
        [seat] Te rindes.
       *[other] { $seat } se rinde.
    }

## The end

result =
    { $you ->
        [seats]
            { $seats_count ->
                [0] ¡Has ganado!
               *[other] ¡Has ganado, junto con { $seats }!
            }
       *[other]
            { $seats_count ->
                [1] ¡Gana { $seats }!
               *[other] ¡Ganan { $seats }!
            }
    }
ending-hand_empty =
    { $you ->
        [seats] Ya no te quedan cartas.
       *[other]
            { $seats_count ->
                [1] { $seats } ya no tiene cartas.
               *[other] { $seats } ya no tienen cartas.
            }
    }
ending-all_sets = Ya están todas las familias en la mesa.
ending-all_cards = Todas las cartas están en un solo montón.
ending-move_limit = Ya hemos jugado bastantes turnos.
ending-forfeit = La partida termina antes porque alguien ha dejado de jugar.
standings-most_sets = Gana quien tiene más familias. { $list }.
standings-most_pairs = Gana quien tiene más parejas. { $list }.
standings-most_cards = Gana quien tiene más cartas. { $list }.
standings-fewest_cards = Gana quien tiene menos cartas. { $list }.
standings-most_rounds = Gana quien tiene más rondas. { $list }.
standings-most_points = Gana quien tiene más puntos. { $list }.
standings-fewest_points = Gana quien tiene menos puntos. { $list }.
standings-fewest_letters = Gana quien tiene menos letras. { $list }.

## Moves and buttons

move-draw = Robar una carta
move-take_discard = Tomar la carta del descarte
move-flip = Sacar tu carta
move-pass = Pasar { CARD($card, form: "the") }
button-color = { COLOR($color) }
button-character = { CHARACTER($character) }
button-card = { CARD($card) }

## Prompts

prompt-wait =
    { $seats_count ->
        [0] Espera un momento.
        [1] Le toca a { $seats }.
       *[other] Esperamos a { $seats }.
    }
prompt-out = Ya no juegas, pero puedes mirar. { prompt-wait }
prompt-flip = Te toca. Saca tu carta.
prompt-pass =
    { $seat ->
        [none] Te toca. Elige una carta para descartarla.
       *[other] Te toca. Elige una carta para pasársela a { $seat }.
    }
pick = Ahora toca lo siguiente.
pick-card = Ahora toca una carta.
pick-seat = Ahora elige a alguien.
pick-color = Ahora elige un color.
pick-button = Toca el botón para hacer tu jugada.

## Places on the table

who =
    { $you ->
        [seat] Tú
       *[other] { $seat }
    }
zone-seat =
    { $out ->
        [yes] { who }: fuera
       *[no] { who }: { n-cards }
    }
zone-hand = Tus cartas
zone-draw = Mazo
zone-discards = Descarte
zone-pile = En el centro
zone-sets =
    { $you ->
        [seat] Tus familias
       *[other] Familias de { $seat }
    }
zone-pairs =
    { $you ->
        [seat] Tus parejas
       *[other] Parejas de { $seat }
    }
zone-last_four =
    { $you ->
        [seat] Última ronda: juntaste cuatro iguales y { $target } llegó tarde
        [target] Última ronda: { $seat } juntó cuatro iguales y tú llegaste tarde
       *[other] Última ronda: { $seat } juntó cuatro iguales y { $target } llegó tarde
    }
n-sets =
    { $score ->
        [one] { $score } familia
       *[other] { $score } familias
    }

## For what has no words of its own

event =
    { $seat ->
        [none] { $words }.
       *[other] { who }: { $words }.
    }
ending = La partida ha terminado.
prompt = Te toca.
