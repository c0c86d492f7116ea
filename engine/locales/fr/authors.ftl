authors-title = Jeu des familles
authors-tagline = Demande exactement la carte qui te manque.
authors-how_to_play = Demande à quelqu’un une carte qui te manque, d’un personnage que tu as. Si tu la reçois, tu redemandes. Quatre cartes pareilles font une famille. Pour gagner, il faut en avoir le plus.
authors-move-ask = Demander { CARD($card, form: "the") } à { $target }
authors-event-asked =
    { $you ->
        [seat] Tu demandes { CARD($card, form: "the") } à { $target }.
        [target] { $seat } te demande { CARD($card, form: "the") }.
       *[other] { $seat } demande { CARD($card, form: "the") } à { $target }.
    }
authors-event-handed_over =
    { $you ->
        [seat] Tu donnes { CARD($cards, form: "the") } à { $target }.
        [target] { $seat } te donne { CARD($cards, form: "the") }.
       *[other] { $seat } donne { CARD($cards, form: "the") } à { $target }.
    }
authors-event-missed =
    { $you ->
        [target] Tu n’as pas { CARD($card, form: "the") }.
       *[other] { $target } n’a pas { CARD($card, form: "the") }.
    }
authors-prompt-ask = À toi ! Touche une de tes cartes pour en demander une autre de sa famille.
authors-pick-color = Choisis maintenant celle qui te manque.
authors-pick-seat = { go_fish-pick-seat }
authors-event-laid_cards = { rummy-event-melded }
authors-prompt-out = Tu n’as plus de cartes, mais tes familles comptent. { prompt-wait }
authors-zone-seat = { who } : { n-sets }
authors-zone-hand = Tes cartes ({ n-sets })
