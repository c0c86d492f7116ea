stealing_bundles-title = Stealing Bundles
stealing_bundles-tagline = Match a card, or steal a whole bundle.
stealing_bundles-how_to_play = Play one card. If it matches a character in the middle, both go on your bundle. If it matches the top of someone’s bundle, you steal it all. Otherwise leave it in the middle. The biggest bundle wins.
stealing_bundles-option-play_until-dealer_empty = When no cards are left to deal
stealing_bundles-option-play_until-hands_empty = When every card is played
stealing_bundles-move-capture = Take { CHARACTER($character, form: "a") } from the middle with { CARD($card, form: "the") }
stealing_bundles-move-steal = Steal { $target }’s bundle with { CARD($card, form: "the") }
stealing_bundles-move-trail = Leave { CARD($card, form: "the") } in the middle
stealing_bundles-button-trail = Leave it in the middle
stealing_bundles-event-captured =
    { $you ->
        [seat] You matched two { CHARACTER($character, form: "many") }.
       *[other] { $seat } matched two { CHARACTER($character, form: "many") }.
    }
stealing_bundles-event-stole =
    { $you ->
        [seat] You stole { n-cards } from { $target } with { CHARACTER($character, form: "a") }!
        [target] { $seat } stole { n-cards } from you with { CHARACTER($character, form: "a") }!
       *[other] { $seat } stole { n-cards } from { $target } with { CHARACTER($character, form: "a") }!
    }
stealing_bundles-event-trailed =
    { $you ->
        [seat] You left { CARD($card, form: "the") } in the middle.
       *[other] { $seat } left { CARD($card, form: "the") } in the middle.
    }
stealing_bundles-prompt-capture = Your turn. Tap one of your cards, and then one that matches it.
stealing_bundles-prompt-steal = { stealing_bundles-prompt-capture }
stealing_bundles-prompt-trail = Nothing matches. Choose a card to leave in the middle.
stealing_bundles-ending-dealer_empty = There are no cards left to deal.
stealing_bundles-ending-hands_empty = Every card has been played.
stealing_bundles-zone-bundle =
    { $you ->
        [seat] Your bundle
       *[other] { $seat }’s bundle
    }
stealing_bundles-zone-center = { zone-pile }
stealing_bundles-pick-center = Tap its match in the middle to take it.
stealing_bundles-pick-bundle = Tap the bundle to steal it.
