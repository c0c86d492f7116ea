these-cards =
    { $cards ->
        [none] { n-cards }
       *[other] { CARD($cards, form: "the") }
    }
event-got =
    { $you ->
        [seat] Tu reçois { these-cards }.
       *[other] { $seat } reçoit { these-cards }.
    }
event-took =
    { $you ->
        [seat] Tu prends { these-cards }.
       *[other] { $seat } prend { these-cards }.
    }
event-laid =
    { $you ->
        [seat] Tu joues { these-cards }.
       *[other] { $seat } joue { these-cards }.
    }
event-hid =
    { $you ->
        [seat] Tu poses { these-cards } face cachée.
       *[other] { $seat } pose { these-cards } face cachée.
    }
event-gave =
    { $you ->
        [seat] Tu donnes { these-cards } à { $target }.
        [target] { $seat } te donne { these-cards }.
       *[other] { $seat } donne { these-cards } à { $target }.
    }
event-showed =
    { $seat ->
        [none] On montre { these-cards }.
       *[other]
            { $you ->
                [seat] Tu montres { these-cards }.
               *[other] { $seat } montre { these-cards }.
            }
    }
event-turned = On retourne { these-cards }.
event-cleared = On met { n-cards } de côté.
event-shuffled = On mélange les cartes.
event-scored =
    { $you ->
        [seats] Tu marques { n-points }.
       *[other] Cela fait { n-points } de plus pour { $seats }.
    }
event-lost_points =
    { $you ->
        [seats] Tu perds { n-points }.
       *[other] Cela fait { n-points } de moins pour { $seats }.
    }
n-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
ending-played_out = { ending }
move-play = Jouer { CARD($card, form: "the") }
move-discard = Jeter { CARD($card, form: "the") }
prompt-play = À toi ! Touche une carte pour la jouer.
prompt-discard = À toi ! Touche une carte pour la jeter.
prompt-draw = À toi ! Pioche une carte.
prompt-any_card = À toi ! Touche une carte.
prompt-any_move = À toi ! Choisis ce que tu veux faire.
zone-trick = Pli
zone-won =
    { $you ->
        [seat] Tes cartes gagnées
       *[other] Cartes gagnées par { $seat }
    }
zone-notes = Notes
zone =
    { $seat ->
        [none] { $words }
       *[other] { who } : { $words }
    }
line = { $name } : { $value }
field-scores = Points
field-round = Manche
field-dealer = Donne
value-yes = Oui
value-no = Non
