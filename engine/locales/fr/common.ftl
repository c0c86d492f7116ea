## Events

event-dealt =
    { $you ->
        [seat] Tu reçois { n-cards }.
       *[other] { $seat } reçoit { n-cards }.
    }
event-turned_up = On retourne { CARD($card, form: "the") }.
event-drew =
    { $you ->
        [seat] Tu pioches { CARD($card, form: "the") }.
       *[other] { $seat } pioche une carte.
    }
event-put_down =
    { $you ->
        [seat] Tu poses { n-cards } face cachée.
       *[other] { $seat } pose { n-cards } face cachée.
    }
event-set_aside =
    { $count ->
        [one] On met une carte de côté sans la regarder.
       *[other] On met { $count } cartes de côté sans les regarder.
    }
event-took_discard =
    { $you ->
        [seat] Tu prends { CARD($card, form: "the") } dans la défausse.
       *[other] { $seat } prend { CARD($card, form: "the") } dans la défausse.
    }
event-discarded =
    { $you ->
        [seat] Tu jettes { CARD($card, form: "the") }.
       *[other] { $seat } jette { CARD($card, form: "the") }.
    }
event-reshuffled = On mélange la défausse pour refaire une pioche.
event-round_started =
    { $you ->
        [seat] La manche { $round } commence, et c’est toi qui distribues.
       *[other] La manche { $round } commence, et c’est { $seat } qui distribue.
    }
event-revealed =
    { $you ->
        [seat] Tu montres { CARD($cards, form: "the") }.
       *[other] { $seat } montre { CARD($cards, form: "the") }.
    }
event-laid_down =
    { $you ->
        [seat] Tu poses { n-characters }.
       *[other] { $seat } pose { n-characters }.
    }
event-passed_card =
    { $target ->
        [none]
            { $you ->
                [seat] Tu jettes { CARD($card, form: "the") }.
               *[other] { $seat } jette une carte.
            }
       *[other]
            { $you ->
                [seat] Tu passes { CARD($card, form: "the") } à { $target }.
                [target] { $seat } te passe { CARD($card, form: "the") }.
               *[other] { $seat } passe une carte à { $target }.
            }
    }
event-flipped =
    { $you ->
        [seat] Tu retournes { CARD($card, form: "the") }.
       *[other] { $seat } retourne { CARD($card, form: "the") }.
    }
event-won_cards =
    { $you ->
        [seat] Tu as réagi en premier et tu gagnes { n-cards } !
       *[other] { $seat } a réagi en premier et gagne { n-cards } !
    }
event-race_expired = Le temps est écoulé, et personne n’a été assez rapide.
event-paid_penalty =
    { $target ->
        [none]
            { $you ->
                [seat] Oups, tu te trompes et tu perds une carte.
               *[other] Oups, { $seat } se trompe et perd une carte.
            }
       *[other]
            { $you ->
                [seat] Oups, tu te trompes et tu donnes une carte à { $target }.
                [target] Oups, { $seat } se trompe et te donne une carte.
               *[other] Oups, { $seat } se trompe et donne une carte à { $target }.
            }
    }
event-went_out =
    { $you ->
        [seat] Tu n’as plus de cartes.
       *[other] { $seat } n’a plus de cartes.
    }
event-knocked_out =
    { $you ->
        [seat] Tu n’as plus de cartes et tu sors du jeu.
       *[other] { $seat } n’a plus de cartes et sort du jeu.
    }
event-forfeited =
    { $you ->
        [seat] Tu abandonnes.
       *[other] { $seat } abandonne.
    }

## The end

result =
    { $you ->
        [seats]
            { $seats_count ->
                [0] Tu as gagné !
               *[other] Tu as gagné, avec { $seats } !
            }
       *[other]
            { $seats_count ->
                [1] { $seats } a gagné !
               *[other] { $seats } ont gagné !
            }
    }
ending-hand_empty =
    { $you ->
        [seats] Tu n’as plus de cartes.
       *[other]
            { $seats_count ->
                [1] { $seats } n’a plus de cartes.
               *[other] { $seats } n’ont plus de cartes.
            }
    }
ending-all_sets = Toutes les familles sont posées.
ending-all_cards = Toutes les cartes sont dans le même paquet.
ending-move_limit = On a joué assez de tours pour cette partie.
ending-forfeit = La partie s’arrête plus tôt, car quelqu’un ne joue plus.
standings-most_sets = Il faut le plus de familles. { $list }.
standings-most_pairs = Il faut le plus de paires. { $list }.
standings-most_cards = Il faut le plus de cartes. { $list }.
standings-fewest_cards = Il faut le moins de cartes. { $list }.
standings-most_rounds = Il faut le plus de manches. { $list }.
standings-most_points = Il faut le plus de points. { $list }.
standings-fewest_points = Il faut le moins de points. { $list }.
standings-fewest_letters = Il faut le moins de lettres. { $list }.

## Moves and buttons

move-draw = Piocher une carte
move-take_discard = Prendre la carte de la défausse
move-flip = Retourner ta carte
move-pass = Passer { CARD($card, form: "the") }
button-color = { COLOR($color) }
button-character = { CHARACTER($character) }
button-card = { CARD($card) }

## Prompts

prompt-wait =
    { $seats_count ->
        [0] Attends un instant.
        [1] C’est à { $seats } de jouer.
       *[other] On attend { $seats }.
    }
prompt-out = Tu ne joues plus, mais tu peux regarder. { prompt-wait }
prompt-flip = À toi ! Retourne ta carte.
prompt-pass =
    { $seat ->
        [none] À toi ! Touche une carte pour la jeter.
       *[other] À toi ! Touche une carte pour la passer à { $seat }.
    }
pick = Touche maintenant la suite.
pick-card = Touche maintenant une carte.
pick-seat = Choisis maintenant quelqu’un.
pick-color = Choisis maintenant une couleur.
pick-button = Touche le bouton pour jouer ton coup.

## Places on the table

who =
    { $you ->
        [seat] Toi
       *[other] { $seat }
    }
zone-seat =
    { $out ->
        [yes] { who } : hors jeu
       *[no] { who } : { n-cards }
    }
zone-hand = Tes cartes
zone-draw = Pioche
zone-discards = Défausse
zone-pile = Au milieu
zone-sets =
    { $you ->
        [seat] Tes familles
       *[other] Familles posées par { $seat }
    }
zone-pairs =
    { $you ->
        [seat] Tes paires
       *[other] Paires posées par { $seat }
    }
zone-last_four =
    { $you ->
        [seat] Dernière manche : tu avais quatre cartes pareilles, et { $target } a réagi trop tard
        [target] Dernière manche : { $seat } avait quatre cartes pareilles, et tu as réagi trop tard
       *[other] Dernière manche : { $seat } avait quatre cartes pareilles, et { $target } a réagi trop tard
    }
n-sets =
    { $score ->
        [one] { $score } famille
       *[other] { $score } familles
    }

## For what has no words of its own

event =
    { $seat ->
        [none] { $words }.
       *[other] { who } : { $words }.
    }
ending = La partie est finie.
prompt = À toi !
