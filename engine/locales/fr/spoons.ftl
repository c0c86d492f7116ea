spoons-title = Les cuillères
spoons-tagline = Trouve quatre cartes pareilles et attrape une cuillère.
spoons-how_to_play = Fais passer les cartes jusqu’à en avoir quatre pareilles, puis attrape une cuillère. Dès qu’il en manque une, tout le monde peut en prendre. Si tu n’en as pas, tu sors du jeu, et la dernière personne en jeu gagne.
spoons-move-grab = Attrape une cuillère !
spoons-event-grabbed =
    { $you ->
        [seat] Tu te jettes sur une cuillère.
       *[other] { $seat } se jette sur une cuillère.
    }
spoons-event-race_opened = Tout le monde aux cuillères !
spoons-event-race_expired = Le temps est écoulé : on tire au sort parmi les plus lents.
spoons-event-revealed =
    { $you ->
        [seat] Tu avais quatre { CHARACTER($character, form: "many") }.
       *[other] { $seat } avait quatre { CHARACTER($character, form: "many") }.
    }
spoons-event-knocked_out =
    { $you ->
        [seat] Tu n’as pas de cuillère et tu sors du jeu.
       *[other] { $seat } n’a pas de cuillère et sort du jeu.
    }
spoons-prompt-four = Tu as quatre cartes pareilles ! Attrape une cuillère !
spoons-prompt-race = Vite, attrape une cuillère !
spoons-ending-last_seat_in = La dernière cuillère est prise.
spoons-zone-seat =
    { $out ->
        [yes] { who } : hors jeu
       *[no]
            { $called ->
                [yes] { who } : a une cuillère
               *[no] { who }
            }
    }
spoons-zone-hand =
    { $called ->
        [yes] Tes cartes et ta cuillère
       *[no] { zone-hand }
    }
spoons-zone-spoons = Cuillères
