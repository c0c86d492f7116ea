go_fish-title = Va à la pêche
go_fish-tagline = Demande des cartes et fais des familles de quatre.
go_fish-how_to_play = Demande à quelqu’un un personnage que tu as. Si cette personne en a, tu les reçois tous et tu redemandes. Sinon, va à la pêche : prends une carte dans l’étang. Quatre cartes pareilles font une famille. Pour gagner, il faut en avoir le plus.
go_fish-option-play_until-first_empty = Quand une main ou l’étang est vide
go_fish-option-play_until-all_sets = Quand toutes les familles sont trouvées
go_fish-move-ask = Demander des { CHARACTER($character, form: "many") } à { $target }
go_fish-event-asked =
    { $you ->
        [seat] Tu demandes des { CHARACTER($character, form: "many") } à { $target }.
        [target] { $seat } te demande des { CHARACTER($character, form: "many") }.
       *[other] { $seat } demande des { CHARACTER($character, form: "many") } à { $target }.
    }
go_fish-event-handed_over =
    { $you ->
        [seat] Tu donnes { n-characters } à { $target }.
        [target] { $seat } te donne { n-characters }.
       *[other] { $seat } donne { n-characters } à { $target }.
    }
go_fish-event-went_fishing =
    { $you ->
        [seat] { $target } n’a pas { CHARACTER($character, form: "of-many") } : va à la pêche !
        [target] Tu n’as pas { CHARACTER($character, form: "of-many") }, alors { $seat } va à la pêche.
       *[other] { $target } n’a pas { CHARACTER($character, form: "of-many") }, alors { $seat } va à la pêche.
    }
go_fish-event-nothing_to_fish =
    { $you ->
        [target] Tu n’as pas { CHARACTER($character, form: "of-many") }, et l’étang est vide.
       *[other] { $target } n’a pas { CHARACTER($character, form: "of-many") }, et l’étang est vide.
    }
go_fish-event-drew =
    { $you ->
        [seat] Tu pêches { CARD($card, form: "the") }.
       *[other] { $seat } pêche une carte.
    }
go_fish-event-lucky_catch =
    { $you ->
        [seat] Bonne pêche : tu attrapes { CARD($card, form: "the") }, juste ce que tu voulais !
       *[other] Bonne pêche : { $seat } attrape { CARD($card, form: "the") }, juste ce qu’il lui fallait !
    }
go_fish-prompt-ask = À toi ! Demande à quelqu’un un personnage que tu as.
go_fish-prompt-out = { authors-prompt-out }
go_fish-ending-pile_empty = L’étang est vide.
go_fish-zone-seat = { who } : { n-sets }
go_fish-zone-hand = Tes cartes ({ n-sets })
go_fish-zone-draw = Étang
go_fish-pick-seat = Choisis maintenant à qui demander.
