i_doubt_it-title = Menteur
i_doubt_it-tagline = Dis la vérité, ou mens sans te faire prendre.
i_doubt_it-how_to_play = Pose deux cartes face cachée et dis ce que c’est. Tu as le droit de mentir ! Si quelqu’un en doute, on les retourne, et la personne qui avait tort ramasse tout le tas. Pour gagner, il faut vider sa main.
i_doubt_it-option-stalemate_after = Accusations de suite qui arrêtent la partie
i_doubt_it-move-play = Poser { CARD($cards, form: "the") }
i_doubt_it-move-claim = Annoncer « { CHARACTER($character, form: "many") } »
i_doubt_it-move-doubt = Menteur !
i_doubt_it-move-accept = J’y crois
i_doubt_it-event-put_down =
    { $you ->
        [seat] Tu poses { CARD($cards, form: "the") }, face cachée.
       *[other] { $seat } pose { n-cards } face cachée.
    }
i_doubt_it-event-claimed =
    { $you ->
        [seat] Tu annonces { n-characters }.
       *[other] { $seat } annonce { n-characters }.
    }
i_doubt_it-event-accepted =
    { $you ->
        [seat] Tu y crois.
       *[other] { $seat } y croit.
    }
i_doubt_it-event-claim_stood =
    { $you ->
        [seat] Personne ne t’accuse.
       *[other] Personne n’accuse { $seat }.
    }
i_doubt_it-event-doubted =
    { $you ->
        [seat] Tu ne crois pas { $target } !
        [target] { $seat } ne te croit pas !
       *[other] { $seat } ne croit pas { $target } !
    }
i_doubt_it-event-truth =
    { $you ->
        [seat] Tu disais la vérité, alors { $target } ramasse { n-cards }.
        [target] { $seat } disait la vérité, alors tu ramasses { n-cards }.
       *[other] { $seat } disait la vérité, alors { $target } ramasse { n-cards }.
    }
i_doubt_it-event-fib =
    { $you ->
        [seat] { $target } avait raison : tu mentais, et tu ramasses { n-cards }.
        [target] Tu avais raison : { $seat } mentait, et ramasse { n-cards }.
       *[other] { $target } avait raison : { $seat } mentait, et ramasse { n-cards }.
    }
i_doubt_it-prompt-play =
    { $count ->
        [one] À toi ! Pose ta dernière carte.
       *[other] À toi ! Touche deux cartes à poser face cachée.
    }
i_doubt_it-prompt-claim = Maintenant, annonce ce que tu as posé. Tu as le droit de mentir !
i_doubt_it-prompt-doubt = { $seat } annonce { n-characters }. Tu y crois ?
i_doubt_it-zone-claim =
    { $character ->
        [none]
            { $you ->
                [seat] Tu as posé ça
               *[other] { $seat } a posé ça
            }
       *[other]
            { $you ->
                [seat] Tu annonces { n-characters }
               *[other] { $seat } annonce { n-characters }
            }
    }
i_doubt_it-zone-truth =
    { $you ->
        [seat] C’était vrai ! Tu avais { n-characters }
       *[other] C’était vrai ! { $seat } avait { n-characters }
    }
i_doubt_it-zone-fib =
    { $you ->
        [seat] C’était faux ! Tu avais annoncé { n-characters }
       *[other] C’était faux ! { $seat } avait annoncé { n-characters }
    }
i_doubt_it-zone-set_aside = Mises de côté
i_doubt_it-ending-stalemate = Plus personne n’était cru, alors la plus petite main l’emporte.
i_doubt_it-pick-card = Touche maintenant une deuxième carte.
