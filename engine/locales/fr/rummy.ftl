rummy-title = Rami
rummy-tagline = Range toutes tes cartes en séries.
rummy-how_to_play = Prends une carte, pose tes séries et jette une carte. Une série, c’est trois ou quatre cartes du même personnage ou de la même couleur. Pour gagner la manche, il faut vider sa main.
rummy-option-rounds_to_win = Manches pour gagner
rummy-option-must_meld = Il faut poser ses séries tout de suite
rummy-move-meld = Poser { CARD($cards, form: "the") }
rummy-move-extend = Ajouter { CARD($card, form: "the") } à ta série { $meld }
rummy-move-discard = Jeter { CARD($card, form: "the") }
rummy-button-meld_3 = Poser ces trois cartes
rummy-button-meld_4 = Poser ces quatre cartes
rummy-event-melded =
    { $you ->
        [seat] Tu poses { CARD($cards, form: "the") }.
       *[other] { $seat } pose { CARD($cards, form: "the") }.
    }
rummy-event-extended =
    { $you ->
        [seat] Tu ajoutes { CARD($card, form: "the") } à une série.
       *[other] { $seat } ajoute { CARD($card, form: "the") } à une série.
    }
rummy-event-round_won =
    { $you ->
        [seat] Tu n’as plus de cartes et tu gagnes la manche { $round } !
       *[other] { $seat } n’a plus de cartes et gagne la manche { $round } !
    }
rummy-event-round_voided = La pioche s’est vidée trop souvent : personne ne gagne la manche { $round }.
rummy-prompt-draw = À toi ! Prends une carte dans la pioche ou la défausse.
rummy-prompt-meld =
    { $may_discard ->
        [yes] Pose une série, ou touche une carte puis la défausse.
       *[no] Tu as une série ! Touche trois ou quatre cartes du même personnage ou de la même couleur.
    }
rummy-prompt-extend = Touche une carte, puis une série où elle va, ou la défausse.
rummy-prompt-discard = Jette une carte : touche-la, puis touche la défausse.
rummy-ending-rounds_won = C’était la dernière manche.
rummy-n-rounds =
    { $score ->
        [one] { $score } manche gagnée
       *[other] { $score } manches gagnées
    }
rummy-zone-seat = { who } : { rummy-n-rounds }
rummy-zone-hand = Tes cartes ({ rummy-n-rounds })
rummy-zone-set =
    { $you ->
        [seat] Ta série { $meld }
       *[other] { $seat } : série { $meld }
    }
rummy-zone-last_round =
    { $you ->
        [seat] Tu as gagné la manche { $round } avec ces cartes
       *[other] { $seat } a gagné la manche { $round } avec ces cartes
    }
rummy-pick-card = Touche d’autres cartes pour faire une série.
rummy-pick-set = Touche une série pour l’y ajouter.
rummy-pick-discards = Touche la défausse pour la jeter.
