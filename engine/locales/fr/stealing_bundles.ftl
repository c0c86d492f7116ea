stealing_bundles-title = Vole-paquet
stealing_bundles-tagline = Trouve la carte pareille, ou vole tout un paquet.
stealing_bundles-how_to_play = Joue une carte. Si son personnage est au milieu, les deux vont sur ton paquet. S’il est sur le paquet de quelqu’un, tu voles tout le paquet. Sinon, laisse-la au milieu. Le plus gros paquet gagne.
stealing_bundles-option-play_until-dealer_empty = Quand il n’y a plus rien à distribuer
stealing_bundles-option-play_until-hands_empty = Quand toutes les cartes sont jouées
stealing_bundles-move-capture = Prendre { CHARACTER($character, form: "a") } au milieu avec { CARD($card, form: "the") }
stealing_bundles-move-steal = Voler son paquet à { $target } avec { CARD($card, form: "the") }
stealing_bundles-move-trail = Laisser { CARD($card, form: "the") } au milieu
stealing_bundles-button-trail = La laisser au milieu
stealing_bundles-event-captured =
    { $you ->
        [seat] Tu ramasses deux { CHARACTER($character, form: "many") }.
       *[other] { $seat } ramasse deux { CHARACTER($character, form: "many") }.
    }
stealing_bundles-event-stole =
    { $you ->
        [seat] Tu voles { n-cards } à { $target } avec { CHARACTER($character, form: "a") } !
        [target] { $seat } te vole { n-cards } avec { CHARACTER($character, form: "a") } !
       *[other] { $seat } vole { n-cards } à { $target } avec { CHARACTER($character, form: "a") } !
    }
stealing_bundles-event-trailed =
    { $you ->
        [seat] Tu laisses { CARD($card, form: "the") } au milieu.
       *[other] { $seat } laisse { CARD($card, form: "the") } au milieu.
    }
stealing_bundles-prompt-capture = À toi ! Touche une de tes cartes, puis une carte pareille.
stealing_bundles-prompt-steal = { stealing_bundles-prompt-capture }
stealing_bundles-prompt-trail = Aucune carte n’est pareille. Choisis une carte à laisser au milieu.
stealing_bundles-ending-dealer_empty = Il n’y a plus de cartes à distribuer.
stealing_bundles-ending-hands_empty = Toutes les cartes sont jouées.
stealing_bundles-zone-bundle =
    { $you ->
        [seat] Ton paquet
       *[other] Paquet gagné par { $seat }
    }
stealing_bundles-zone-center = { zone-pile }
stealing_bundles-pick-center = Touche la carte pareille au milieu pour la prendre.
stealing_bundles-pick-bundle = Touche le paquet pour le voler.
