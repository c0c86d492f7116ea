## Seats with no name

name-player = Joueur { $letter }
name-bot = Robot { $nickname }
name-open = Place libre
name-stand_in = Robot ({ $seat })

## Events

event-opened = La table est ouverte.
event-joined =
    { $seat ->
        [none] Quelqu’un s’installe à la table.
       *[other]
            { $you ->
                [seat] Tu t’installes à la table.
               *[other] { $seat } s’installe à la table.
            }
    }
event-left =
    { $seat ->
        [none] Quelqu’un n’est plus à la table.
       *[other]
            { $you ->
                [seat] Tu n’es plus à la table.
               *[other] { $seat } n’est plus à la table.
            }
    }
event-bot_seated =
    { $seat ->
        [none] Un robot s’installe à la table.
       *[other]
            { $you ->
                [seat] Un robot joue maintenant pour toi.
               *[other] Un robot joue maintenant pour { $seat }.
            }
    }
event-seat_dropped = On enlève une place vide.
event-started = La partie commence !
event-token_replaced = Une place passe sur un autre appareil.
event-token_added = Quelqu’un joue maintenant sur un appareil de plus.
event-renamed = Quelqu’un a un nouveau nom.
event-terms_changed = Les réglages de la table ont changé.
event-paused = La partie est en pause.
event-resumed = La partie reprend.
event-break_started = On fait une petite pause avant la prochaine manche.
event-ready =
    { $you ->
        [seat] Tu veux continuer.
       *[other] { $seat } veut continuer.
    }
event-break_ended = C’est parti !
event-timed_out =
    { $you ->
        [seat] Ton temps est écoulé.
       *[other] Le temps est écoulé pour { $seat }.
    }
event-forfeited_on_time =
    { $you ->
        [seat] Alors tu sors de la partie.
       *[other] Alors { $seat } sort de la partie.
    }
event-clock_extended = Il y a plus de temps pour ce tour.
event-abandoned = La partie est arrêtée, et personne ne gagne.
event-rematch_claimed =
    { $you ->
        [seat] Tu veux rejouer.
       *[other] { $seat } veut rejouer.
    }

## Prompts

prompt-waiting_room =
    { $count ->
        [one] On attend encore une personne.
       *[other] On attend encore { $count } personnes.
    }
prompt-break =
    { $you ->
        [seats] La manche est finie. On passe à la suivante ?
       *[other] La manche est finie. On attend { $seats }.
    }
prompt-forfeited = Tu n’es plus dans cette partie, alors un robot joue avec tes cartes.

## Refusals, by their code, and then by the field or the operation

refusal-unauthorized = Cet appareil n’a pas de place à cette table.
refusal-unauthorized-createTable = On ne peut pas commencer de partie ici.
refusal-unauthorized-quickMatch = { refusal-unauthorized-createTable }
refusal-forbidden = Tu ne peux pas faire ça à cette table.
refusal-forbidden-getHint = Il n’y a pas d’indices à cette table.
refusal-not_found = Cette partie n’existe plus.
refusal-not_found-joinTable = Aucune partie n’a ce code. Vérifie-le et réessaie.
refusal-not_started = La partie n’a pas encore commencé.
refusal-game_over = La partie est finie.
refusal-paused = La partie est en pause.
refusal-stale_move = Trop tard ! La partie a déjà avancé.
refusal-not_your_turn = Ce n’est pas ton tour.
refusal-illegal_move = Tu ne peux pas faire ça maintenant. Essaie autre chose.
refusal-table_full = Il n’y a plus de place à cette table.
refusal-game_not_over = La partie n’est pas encore finie.
refusal-limit_reached = Cela a déjà été fait trop souvent.
refusal-invalid_request = Ça ne marche pas. Essaie autre chose.
refusal-invalid_request-name = Choisis un nom court, avec des lettres ordinaires.
refusal-invalid_request-code = { refusal-not_found-joinTable }
refusal-invalid_request-word = Choisis un mot court, seulement avec des lettres.
refusal-invalid_request-seats = Ce jeu demande un autre nombre de joueurs.
refusal-invalid_request-characters = Il n’y a pas assez de cartes pour autant de joueurs.
refusal-invalid_request-hand_size = { refusal-invalid_request-characters }
refusal-rate_limited = Pas si vite ! Attends un instant et réessaie.
refusal-unavailable = La partie ne répond pas pour le moment. Réessaie dans un instant.
refusal-internal_error = Quelque chose s’est mal passé. Réessaie.
refusal-table_unreadable = Cette partie ne peut pas être ouverte. Commences-en une nouvelle.
