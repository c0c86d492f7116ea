go_fish-title = Geh angeln
go_fish-tagline = Frag nach Karten und sammle Quartette.
go_fish-how_to_play = Frag jemanden nach einer Figur, die du selbst hast. Hat die Person welche, bekommst du alle und fragst weiter. Wenn nicht, angelst du eine Karte aus dem Teich. Vier Gleiche sind ein Quartett, und wer die meisten hat, gewinnt.
go_fish-option-play_until-first_empty = Wenn eine Hand oder der Teich leer ist
go_fish-option-play_until-all_sets = Wenn alle Quartette gefunden sind
go_fish-move-ask = Frag { $target } nach { CHARACTER($character, form: "many-dat") }
go_fish-event-asked =
    { $you ->
        [seat] Du fragst { $target } nach { CHARACTER($character, form: "many-dat") }.
        [target] { $seat } fragt dich nach { CHARACTER($character, form: "many-dat") }.
       *[other] { $seat } fragt { $target } nach { CHARACTER($character, form: "many-dat") }.
    }
go_fish-event-handed_over =
    { $you ->
        [seat] Du gibst { $target } { n-characters }.
        [target] { $seat } gibt dir { n-characters }.
       *[other] { $seat } gibt { $target } { n-characters }.
    }
go_fish-event-went_fishing =
    { $you ->
        [seat] { $target } hat keine { CHARACTER($character, form: "many") }: Geh angeln!
        [target] Du hast keine { CHARACTER($character, form: "many") }, also muss { $seat } angeln.
       *[other] { $target } hat keine { CHARACTER($character, form: "many") }, also muss { $seat } angeln.
    }
go_fish-event-nothing_to_fish =
    { $you ->
        [target] Du hast keine { CHARACTER($character, form: "many") }, und der Teich ist leer.
       *[other] { $target } hat keine { CHARACTER($character, form: "many") }, und der Teich ist leer.
    }
go_fish-event-drew =
    { $you ->
        [seat] Du angelst { CARD($card, form: "the") }.
       *[other] { $seat } angelt eine Karte.
    }
go_fish-event-lucky_catch =
    { $you ->
        [seat] Glück gehabt: Du angelst { CARD($card, form: "the") }, genau wie gewünscht!
       *[other] Glück gehabt: { $seat } angelt { CARD($card, form: "the") }, genau wie gewünscht!
    }
go_fish-prompt-ask = Du bist dran. Frag jemanden nach einer Figur, die du hast.
go_fish-prompt-out = { authors-prompt-out }
go_fish-ending-pile_empty = Der Teich ist leer.
go_fish-zone-seat = { who }: { n-sets }
go_fish-zone-hand = Deine Karten ({ n-sets })
go_fish-zone-draw = Teich
go_fish-pick-seat = Wähle jetzt, wen du fragst.
