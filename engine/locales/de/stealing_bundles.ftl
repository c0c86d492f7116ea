stealing_bundles-title = Bündelklau
stealing_bundles-tagline = Finde die passende Karte oder klau ein ganzes Bündel.
stealing_bundles-how_to_play = Spiel eine Karte. Liegt ihre Figur in der Mitte, kommen beide auf dein Bündel. Liegt sie oben auf einem fremden Bündel, klaust du es ganz. Sonst legst du die Karte in die Mitte. Das größte Bündel gewinnt.
stealing_bundles-option-play_until-dealer_empty = Wenn nichts mehr auszuteilen ist
stealing_bundles-option-play_until-hands_empty = Wenn alle Karten gespielt sind
stealing_bundles-move-capture = Hol { CHARACTER($character, form: "a") } mit { CARD($card, form: "the-dat") } aus der Mitte
stealing_bundles-move-steal = Klau das Bündel von { $target } mit { CARD($card, form: "the-dat") }
stealing_bundles-move-trail = Leg { CARD($card, form: "the") } in die Mitte
stealing_bundles-button-trail = Leg sie in die Mitte
stealing_bundles-event-captured =
    { $you ->
        [seat] Du holst dir zwei { CHARACTER($character, form: "many") }.
       *[other] { $seat } holt sich zwei { CHARACTER($character, form: "many") }.
    }
stealing_bundles-event-stole =
    { $you ->
        [seat] Du spielst { CHARACTER($character, form: "a") } und klaust { $target } { n-cards }!
        [target] { $seat } spielt { CHARACTER($character, form: "a") } und klaut dir { n-cards }!
       *[other] { $seat } spielt { CHARACTER($character, form: "a") } und klaut { $target } { n-cards }!
    }
stealing_bundles-event-trailed =
    { $you ->
        [seat] Du legst { CARD($card, form: "the") } in die Mitte.
       *[other] { $seat } legt { CARD($card, form: "the") } in die Mitte.
    }
stealing_bundles-prompt-capture = Du bist dran. Tippe auf eine deiner Karten und dann auf eine passende.
stealing_bundles-prompt-steal = { stealing_bundles-prompt-capture }
stealing_bundles-prompt-trail = Nichts passt. Wähle eine Karte für die Mitte.
stealing_bundles-ending-dealer_empty = Es gibt keine Karten mehr zum Austeilen.
stealing_bundles-ending-hands_empty = Alle Karten sind gespielt.
stealing_bundles-zone-bundle =
    { $you ->
        [seat] Dein Bündel
       *[other] Bündel von { $seat }
    }
stealing_bundles-zone-center = { zone-pile }
stealing_bundles-pick-center = Tippe auf die passende Karte in der Mitte, um sie zu nehmen.
stealing_bundles-pick-bundle = Tippe auf den Stapel, um ihn zu klauen.
