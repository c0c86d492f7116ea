stealing_bundles-title = Casita robada
stealing_bundles-tagline = Empareja una carta o roba un montón entero.
stealing_bundles-how_to_play = Juega una carta. Si su personaje está en el centro, las dos van a tu montón. Si está encima del montón de alguien, se lo robas entero. Si no, déjala en el centro. Gana el montón más grande.
stealing_bundles-option-play_until-dealer_empty = Cuando no quedan cartas que repartir
stealing_bundles-option-play_until-hands_empty = Cuando se han jugado todas las cartas
stealing_bundles-move-capture = Llevarte { CHARACTER($character, form: "a") } del centro con { CARD($card, form: "the") }
stealing_bundles-move-steal = Robar el montón de { $target } con { CARD($card, form: "the") }
stealing_bundles-move-trail = Dejar { CARD($card, form: "the") } en el centro
stealing_bundles-button-trail = Dejarla en el centro
stealing_bundles-event-captured =
    { $you ->
        [seat] Te llevas dos { CHARACTER($character, form: "many") }.
       *[other] { $seat } se lleva dos { CHARACTER($character, form: "many") }.
    }
stealing_bundles-event-stole =
    { $you ->
        [seat] ¡Le robas { n-cards } a { $target } con { CHARACTER($character, form: "a") }!
        [target] ¡{ $seat } te roba { n-cards } con { CHARACTER($character, form: "a") }!
       *[other] ¡{ $seat } le roba { n-cards } a { $target } con { CHARACTER($character, form: "a") }!
    }
stealing_bundles-event-trailed =
    { $you ->
        [seat] Dejas { CARD($card, form: "the") } en el centro.
       *[other] { $seat } deja { CARD($card, form: "the") } en el centro.
    }
stealing_bundles-prompt-capture = Te toca. Elige una de tus cartas y luego otra igual.
stealing_bundles-prompt-steal = { stealing_bundles-prompt-capture }
stealing_bundles-prompt-trail = No hay ninguna igual. Elige una carta para dejarla en el centro.
stealing_bundles-ending-dealer_empty = Ya no quedan cartas que repartir.
stealing_bundles-ending-hands_empty = Ya se han jugado todas las cartas.
stealing_bundles-zone-bundle =
    { $you ->
        [seat] Tu montón
       *[other] Montón de { $seat }
    }
stealing_bundles-zone-center = { zone-pile }
stealing_bundles-pick-center = Toca su pareja en el centro para llevártela.
stealing_bundles-pick-bundle = Toca el montón para robarlo.
