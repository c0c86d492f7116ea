## Seats with no name

name-player = Jugador { $letter }
name-bot = Robot { $nickname }
name-open = Sitio libre
name-stand_in = Robot ({ $seat })

## Events

event-opened = La mesa está abierta.
event-joined =
    { $seat ->
        [none] Alguien se sienta a la mesa.
       *[other]
            { $you ->
                [seat] Te sientas a la mesa.
               *[other] { $seat } se sienta a la mesa.
            }
    }
event-left =
    { $seat ->
        [none] Alguien ya no está en la mesa.
       *[other]
            { $you ->
                [seat] Ya no estás en la mesa.
               *[other] { $seat } ya no está en la mesa.
            }
    }
event-bot_seated =
    { $seat ->
        [none] Un robot se sienta a la mesa.
       *[other]
            { $you ->
                [seat] Ahora un robot juega por ti.
               *[other] Ahora un robot juega por { $seat }.
            }
    }
event-seat_dropped = Quitamos un sitio vacío.
event-started = ¡Empieza la partida!
event-token_replaced = Un sitio pasa a otro dispositivo.
event-token_added = Alguien juega ahora con un dispositivo más.
event-renamed = Alguien tiene un nombre nuevo.
event-terms_changed = Los ajustes de la mesa han cambiado.
event-paused = La partida está en pausa.
event-resumed = La partida continúa.
event-break_started = Hacemos una pausa antes de la siguiente ronda.
event-ready =
    { $you ->
        [seat] Quieres seguir.
       *[other] { $seat } quiere seguir.
    }
event-break_ended = ¡Allá vamos!
event-timed_out =
    { $you ->
        [seat] Se te acabó el tiempo.
       *[other] A { $seat } se le acabó el tiempo.
    }
event-forfeited_on_time =
    { $you ->
        [seat] Por eso sales de la partida.
       *[other] Por eso { $seat } sale de la partida.
    }
event-clock_extended = Hay más tiempo para este turno.
event-abandoned = La partida se ha parado y no gana nadie.
event-rematch_claimed =
    { $you ->
        [seat] Quieres jugar otra vez.
       *[other] { $seat } quiere jugar otra vez.
    }

## Prompts

prompt-waiting_room =
    { $count ->
        [one] Falta una persona para empezar.
       *[other] Faltan { $count } personas para empezar.
    }
prompt-break =
    { $you ->
        [seats] La ronda ha terminado. ¿Seguimos con la siguiente?
       *[other] La ronda ha terminado. Esperamos a { $seats }.
    }
prompt-forfeited = Ya no estás en esta partida, así que un robot juega con tus cartas.

## Refusals, by their code, and then by the field or the operation

refusal-unauthorized = Este dispositivo no tiene sitio en esa mesa.
refusal-unauthorized-createTable = Desde aquí no se pueden empezar partidas nuevas.
refusal-unauthorized-quickMatch = { refusal-unauthorized-createTable }
refusal-forbidden = En esta mesa no puedes hacer eso.
refusal-forbidden-getHint = En esta mesa no hay pistas.
refusal-not_found = Esa partida ya no está.
refusal-not_found-joinTable = Ninguna partida tiene ese código. Revísalo y prueba otra vez.
refusal-not_started = La partida aún no ha empezado.
refusal-game_over = La partida ha terminado.
refusal-paused = La partida está en pausa.
refusal-stale_move = ¡Demasiado tarde! La partida ya ha avanzado.
refusal-not_your_turn = Ahora no te toca.
refusal-illegal_move = Ahora no puedes hacer eso. Prueba otra cosa.
refusal-table_full = No queda sitio en esa mesa.
refusal-game_not_over = La partida aún no ha terminado.
refusal-limit_reached = Eso ya se ha hecho demasiadas veces.
refusal-invalid_request = Eso no funciona. Prueba otra cosa.
refusal-invalid_request-name = Elige un nombre corto, con letras normales.
refusal-invalid_request-code = { refusal-not_found-joinTable }
refusal-invalid_request-word = Elige una palabra corta, solo con letras.
refusal-invalid_request-seats = Este juego necesita otro número de jugadores.
refusal-invalid_request-characters = No hay cartas suficientes para tantos jugadores.
refusal-invalid_request-hand_size = { refusal-invalid_request-characters }
refusal-rate_limited = ¡No tan rápido! Espera un momento y prueba otra vez.
refusal-unavailable = Ahora no hay conexión con la partida. Prueba otra vez en un momento.
refusal-internal_error = Algo ha salido mal. Prueba otra vez.
refusal-table_unreadable = Esta partida no se puede abrir. Empieza una nueva.
