kings-title = Reyes
kings-tagline = Cambia tus cuatro cartas por otras más bajas.
kings-how_to_play = Tienes cuatro cartas, dos de ellas boca abajo. Toma una carta y cámbiala por una tuya, o descártala. El rey vale 0, el as 1, y la jota y la reina 10. Plántate cuando creas que tienes menos que nadie, pero fallar sale caro. Gana quien tenga menos puntos.
kings-option-hands = Número de rondas
kings-option-scoring = Cómo se cuenta
kings-option-scoring-points = Sumar puntos
kings-option-scoring-ladder = Subir una escalera de títulos
kings-rung =
    { $rung ->
        [2] Líder de la Manada
        [1] Estrella
        [-1] Chihuahua Flojito
        [-2] Gatito Miedoso
        [-3] Ratón Ciego
        [-4] Pelusa
       *[0] Sin título
    }
kings-place =
    { $position ->
        [1] arriba a la izquierda
        [2] arriba a la derecha
        [3] abajo a la izquierda
       *[4] abajo a la derecha
    }
kings-n-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
kings-card-placed = { $name }, { kings-place }
kings-move-knock = Plantarse
kings-move-swap = Cambiarla por tu carta de { kings-place }
kings-move-discard = Descartarla
kings-event-square_dealt =
    { $you ->
        [seat] Destapas { CARD($cards, form: "the") }.
       *[other] { $seat } destapa { CARD($cards, form: "the") }.
    }
kings-event-swapped =
    { $card ->
        [none] { $seat } cambia su carta de { kings-place }.
       *[other]
            { $you ->
                [seat] Pones { CARD($card, form: "the") } { kings-place }.
               *[other] { $seat } pone { CARD($card, form: "the") } { kings-place }.
            }
    }
kings-event-knocked =
    { $you ->
        [seat] Te plantas, así que a los demás les queda un turno.
       *[other] { $seat } se planta, así que a los demás les queda un turno.
    }
kings-event-scored =
    { $knock ->
        [won]
            { $you ->
                [seat] Te plantaste y tienes menos que nadie, así que restas { kings-n-points } y te quedas en { $score }.
               *[other] { $seat } se plantó y tiene menos que nadie, así que resta { kings-n-points } y se queda en { $score }.
            }
        [lost]
            { $you ->
                [seat] Te plantaste demasiado pronto, así que sumas los puntos de todos, { $points }, y llevas { $score }.
               *[other] { $seat } se plantó demasiado pronto, así que suma los puntos de todos, { $points }, y lleva { $score }.
            }
       *[none]
            { $you ->
                [seat] Sumas { kings-n-points } y llevas { $score } en total.
               *[other] { $seat } suma { kings-n-points } y lleva { $score } en total.
            }
    }
kings-ladder_points =
    { $knock ->
        [won]
            { $you ->
                [seat] Te plantaste con { kings-n-points }, menos que nadie
               *[other] { $seat } se plantó con { kings-n-points }, menos que nadie
            }
        [lost]
            { $you ->
                [seat] Plantarte demasiado pronto te cuesta { kings-n-points }
               *[other] A { $seat } le cuesta { kings-n-points } plantarse demasiado pronto
            }
       *[none]
            { $you ->
                [seat] Tienes { kings-n-points }
               *[other] { $seat } tiene { kings-n-points }
            }
    }
kings-event-titled =
    { $you ->
        [seat] Tu título es { kings-rung }.
       *[other] El título de { $seat } es { kings-rung }.
    }
kings-event-knock_tied = Un empate no basta para plantarse.
kings-event-round_tied = Hay un empate, así que la escalera se queda como está.
kings-event-scored_on_ladder =
    { $rung ->
        [0] { kings-ladder_points }.
       *[other]
            { $you ->
                [seat] { kings-ladder_points }, y tu título es { kings-rung }.
               *[other] { kings-ladder_points }, y su título es { kings-rung }.
            }
    }
kings-prompt-draw =
    { $seat ->
        [none] Te toca. Toma una carta del mazo o del descarte, o plántate.
       *[other] { $seat } se ha plantado, así que es tu último turno. Toma una carta.
    }
kings-prompt-swap = Cambia { CARD($card, form: "the") } por una de tus cartas, o descarta la nueva.
kings-ending-hands_played = Esa era la última ronda.
kings-knocked =
    { $you ->
        [seat] te has plantado
       *[other] se ha plantado
    }
kings-zone-square =
    { $knocked ->
        [yes] { who }: { kings-n-points }, { kings-knocked }
       *[no] { who }: { kings-n-points }
    }
kings-zone-titled =
    { $knocked ->
        [yes] { who }: { kings-rung }, { kings-knocked }
       *[no] { who }: { kings-rung }
    }
kings-zone-held = Carta nueva
kings-zone-ladder = La escalera
kings-zone-rung =
    { $you ->
        [seats]
            { $seats_count ->
                [0] { kings-rung }: tú
               *[other] { kings-rung }: tú, { $seats }
            }
       *[other]
            { $seats_count ->
                [0] { kings-rung }
               *[other] { kings-rung }: { $seats }
            }
    }
kings-zone-last_hand =
    { $knock ->
        [won] { who }, ronda anterior: { kings-n-points }, buen momento para plantarse
        [lost] { who }, ronda anterior: { kings-n-points }, mal momento para plantarse
       *[none] { who }, ronda anterior: { kings-n-points }
    }
