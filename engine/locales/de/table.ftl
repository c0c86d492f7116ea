## Seats with no name

name-player = Spieler { $letter }
name-bot = Roboter { $nickname }
name-open = Freier Platz
name-stand_in = Roboter ({ $seat })

## Events

event-opened = Der Tisch ist bereit.
event-joined =
    { $seat ->
        [none] Jemand setzt sich dazu.
       *[other]
            { $you ->
                [seat] Du setzt dich dazu.
               *[other] { $seat } setzt sich dazu.
            }
    }
event-left =
    { $seat ->
        [none] Jemand ist nicht mehr am Tisch.
       *[other]
            { $you ->
                [seat] Du bist nicht mehr am Tisch.
               *[other] { $seat } ist nicht mehr am Tisch.
            }
    }
event-bot_seated =
    { $seat ->
        [none] Ein Roboter setzt sich dazu.
       *[other]
            { $you ->
                [seat] Jetzt spielt ein Roboter für dich.
               *[other] Jetzt spielt ein Roboter für { $seat }.
            }
    }
event-seat_dropped = Wir nehmen einen leeren Platz weg.
event-started = Das Spiel beginnt!
event-token_replaced = Ein Platz wechselt auf ein anderes Gerät.
event-token_added = Jemand spielt jetzt auf einem weiteren Gerät.
event-renamed = Jemand hat einen neuen Namen.
event-terms_changed = Die Einstellungen des Tisches haben sich geändert.
event-paused = Wir machen gerade Pause.
event-resumed = Das Spiel geht weiter.
event-break_started = Vor der nächsten Runde machen wir eine kurze Pause.
event-ready =
    { $you ->
        [seat] Du bist bereit.
       *[other] { $seat } ist bereit.
    }
event-break_ended = Los geht’s!
event-timed_out =
    { $you ->
        [seat] Deine Zeit ist um.
       *[other] Für { $seat } ist die Zeit um.
    }
event-forfeited_on_time =
    { $you ->
        [seat] Darum scheidest du aus.
       *[other] Darum scheidet { $seat } aus.
    }
event-clock_extended = Für diesen Zug gibt es mehr Zeit.
event-abandoned = Das Spiel wurde abgebrochen, und niemand gewinnt.
event-rematch_claimed =
    { $you ->
        [seat] Du möchtest noch einmal spielen.
       *[other] { $seat } möchte noch einmal spielen.
    }

## Prompts

prompt-waiting_room =
    { $count ->
        [one] Wir warten noch auf eine Person.
       *[other] Wir warten noch auf { $count } Personen.
    }
prompt-break =
    { $you ->
        [seats] Die Runde ist vorbei. Bist du bereit für die nächste?
       *[other] Die Runde ist vorbei. Wir warten auf { $seats }.
    }
prompt-forfeited = Du bist nicht mehr dabei, darum spielt ein Roboter mit deinen Karten.

## Refusals, by their code, and then by the field or the operation

refusal-unauthorized = Dieses Gerät hat keinen Platz an diesem Tisch.
refusal-unauthorized-createTable = Von hier aus kann man kein neues Spiel beginnen.
refusal-unauthorized-quickMatch = { refusal-unauthorized-createTable }
refusal-forbidden = Das geht an diesem Tisch nicht.
refusal-forbidden-getHint = An diesem Tisch gibt es keine Tipps.
refusal-not_found = Dieses Spiel gibt es nicht mehr.
refusal-not_found-joinTable = Kein Spiel hat diesen Code. Schau noch einmal genau hin.
refusal-not_started = Das Spiel hat noch nicht angefangen.
refusal-game_over = Das Spiel ist aus.
refusal-paused = Wir machen gerade Pause.
refusal-stale_move = Zu spät! Das Spiel ist schon weiter.
refusal-not_your_turn = Du bist nicht dran.
refusal-illegal_move = Das geht jetzt nicht. Versuch etwas anderes.
refusal-table_full = An diesem Tisch ist kein Platz mehr frei.
refusal-game_not_over = Das Spiel ist noch nicht aus.
refusal-limit_reached = Das wurde schon zu oft gemacht.
refusal-invalid_request = Das klappt so nicht. Versuch etwas anderes.
refusal-invalid_request-name = Wähle einen kurzen Namen mit normalen Buchstaben.
refusal-invalid_request-code = { refusal-not_found-joinTable }
refusal-invalid_request-word = Wähle ein kurzes Wort, nur aus Buchstaben.
refusal-invalid_request-seats = Dieses Spiel braucht eine andere Zahl von Mitspielern.
refusal-invalid_request-characters = Für so viele Mitspieler reichen die Karten nicht.
refusal-invalid_request-hand_size = { refusal-invalid_request-characters }
refusal-rate_limited = Nicht so schnell! Warte kurz und versuch es noch einmal.
refusal-unavailable = Das Spiel ist gerade nicht erreichbar. Versuch es gleich noch einmal.
refusal-internal_error = Etwas ist schiefgegangen. Versuch es noch einmal.
refusal-table_unreadable = Dieses Spiel lässt sich nicht öffnen. Fang ein neues an.
