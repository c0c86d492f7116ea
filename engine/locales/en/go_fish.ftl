go_fish-title = Go Fish
go_fish-tagline = Ask for cards and collect sets of four.
go_fish-how_to_play = Ask someone for a character that you hold. If they have any, you get them all and ask again. If not, go fish: take a card from the pond. Four alike make a set, and whoever has the most sets wins.
go_fish-option-play_until-first_empty = When a hand or the pond is empty
go_fish-option-play_until-all_sets = When every set is found
go_fish-move-ask = Ask { $target } for { CHARACTER($character, form: "many") }
go_fish-event-asked =
    { $you ->
        [seat] You asked { $target } for { CHARACTER($character, form: "many") }.
        [target] { $seat } asked you for { CHARACTER($character, form: "many") }.
       *[other] { $seat } asked { $target } for { CHARACTER($character, form: "many") }.
    }
go_fish-event-handed_over =
    { $you ->
        [seat] You gave { $target } { n-characters }.
        [target] { $seat } gave you { n-characters }.
       *[other] { $seat } gave { $target } { n-characters }.
    }
go_fish-event-went_fishing =
    { $you ->
        [seat] { $target } has no { CHARACTER($character, form: "many") }, so go fish!
        [target] You have no { CHARACTER($character, form: "many") }, so { $seat } must go fish.
       *[other] { $target } has no { CHARACTER($character, form: "many") }, so { $seat } must go fish.
    }
go_fish-event-nothing_to_fish =
    { $you ->
        [target] You have no { CHARACTER($character, form: "many") }, and the pond is empty.
       *[other] { $target } has no { CHARACTER($character, form: "many") }, and the pond is empty.
    }
go_fish-event-drew =
    { $you ->
        [seat] You fished out { CARD($card, form: "the") }.
       *[other] { $seat } fished out a card.
    }
go_fish-event-lucky_catch =
    { $you ->
        [seat] What luck: you fished out { CARD($card, form: "the") }, just what you asked for!
       *[other] What luck: { $seat } fished out { CARD($card, form: "the") }, just what they asked for!
    }
go_fish-prompt-ask = Your turn. Ask someone for a character that you hold.
go_fish-prompt-out = { authors-prompt-out }
go_fish-ending-pile_empty = The pond is empty.
go_fish-zone-seat = { who }: { n-sets }
go_fish-zone-hand = Your cards ({ n-sets })
go_fish-zone-draw = Pond
go_fish-pick-seat = Now tap whom to ask.
