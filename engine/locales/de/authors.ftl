authors-title = Quartett
authors-tagline = Frag nach genau der Karte, die dir fehlt.
authors-how_to_play = Such dir eine Figur aus, die du hast, und frag jemanden nach einer Farbe, die dir davon fehlt. Bekommst du die Karte, fragst du weiter. Vier Gleiche sind ein Quartett, und wer die meisten hat, gewinnt.
authors-move-ask = Frag { $target } nach { CARD($card, form: "the-dat") }
authors-event-asked =
    { $you ->
        [seat] Du fragst { $target } nach { CARD($card, form: "the-dat") }.
        [target] { $seat } fragt dich nach { CARD($card, form: "the-dat") }.
       *[other] { $seat } fragt { $target } nach { CARD($card, form: "the-dat") }.
    }
authors-event-handed_over =
    { $you ->
        [seat] Du gibst { $target } { CARD($cards, form: "the") }.
        [target] { $seat } gibt dir { CARD($cards, form: "the") }.
       *[other] { $seat } gibt { $target } { CARD($cards, form: "the") }.
    }
authors-event-missed =
    { $you ->
        [target] Du hast { CARD($card, form: "the") } nicht.
       *[other] { $target } hat { CARD($card, form: "the") } nicht.
    }
authors-prompt-ask = Du bist dran. Tippe auf eine deiner Karten, um nach einer aus ihrem Quartett zu fragen.
authors-pick-color = Wähle jetzt, welche dir fehlt.
authors-pick-seat = { go_fish-pick-seat }
authors-event-laid_cards = { rummy-event-melded }
authors-prompt-out = Du hast keine Karten mehr, aber deine Quartette zählen. { prompt-wait }
authors-zone-seat = { who }: { n-sets }
authors-zone-hand = Deine Karten ({ n-sets })
