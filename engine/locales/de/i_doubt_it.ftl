i_doubt_it-title = Schummeln
i_doubt_it-tagline = Sag die Wahrheit, oder schummle, ohne dass es jemand merkt.
i_doubt_it-how_to_play = Leg zwei Karten verdeckt hin und sag, was es ist. Du darfst schummeln! Zweifelt jemand, werden sie aufgedeckt, und wer unrecht hatte, nimmt den ganzen Stapel. Wer zuerst keine Karten mehr hat, gewinnt.
i_doubt_it-option-stalemate_after = Zweifel in Folge, die das Spiel beenden
i_doubt_it-move-play = Leg { CARD($cards, form: "the") } hin
i_doubt_it-move-claim = Sag „{ CHARACTER($character, form: "many") }“
i_doubt_it-move-doubt = Das glaube ich nicht!
i_doubt_it-move-accept = Das glaube ich
i_doubt_it-event-put_down =
    { $you ->
        [seat] Du legst { CARD($cards, form: "the") } verdeckt hin.
       *[other] { $seat } legt { n-cards } verdeckt hin.
    }
i_doubt_it-event-claimed =
    { $you ->
        [seat] Du sagst: „Ich habe { n-characters } gelegt.“
       *[other] { $seat } sagt: „Ich habe { n-characters } gelegt.“
    }
i_doubt_it-event-accepted =
    { $you ->
        [seat] Du glaubst es.
       *[other] { $seat } glaubt es.
    }
i_doubt_it-event-claim_stood =
    { $you ->
        [seat] Alle glauben dir.
       *[other] Alle glauben { $seat }.
    }
i_doubt_it-event-doubted =
    { $you ->
        [seat] Du glaubst { $target } nicht!
        [target] { $seat } glaubt dir nicht!
       *[other] { $seat } glaubt { $target } nicht!
    }
i_doubt_it-event-truth =
    { $you ->
        [seat] Du hast die Wahrheit gesagt, also nimmt { $target } { n-cards }.
        [target] { $seat } hat die Wahrheit gesagt, also nimmst du { n-cards }.
       *[other] { $seat } hat die Wahrheit gesagt, also nimmt { $target } { n-cards }.
    }
i_doubt_it-event-fib =
    { $you ->
        [seat] { $target } hatte recht: Du hast geschummelt und nimmst { n-cards }.
        [target] Du hattest recht: { $seat } hat geschummelt und nimmt { n-cards }.
       *[other] { $target } hatte recht: { $seat } hat geschummelt und nimmt { n-cards }.
    }
i_doubt_it-prompt-play =
    { $count ->
        [one] Du bist dran. Leg deine letzte Karte hin.
       *[other] Du bist dran. Tippe auf zwei Karten, die du verdeckt hinlegst.
    }
i_doubt_it-prompt-claim = Jetzt sag, was du gelegt hast. Du darfst schummeln!
i_doubt_it-prompt-doubt = { $seat } sagt: „Ich habe { n-characters } gelegt.“ Glaubst du das?
i_doubt_it-zone-claim =
    { $character ->
        [none]
            { $you ->
                [seat] Das hast du gelegt
               *[other] Das hat { $seat } gelegt
            }
       *[other]
            { $you ->
                [seat] Du sagst: „Ich habe { n-characters } gelegt“
               *[other] { $seat } sagt: „Ich habe { n-characters } gelegt“
            }
    }
i_doubt_it-zone-truth =
    { $you ->
        [seat] Stimmt! Du hattest { n-characters }
       *[other] Stimmt! { $seat } hatte { n-characters }
    }
i_doubt_it-zone-fib =
    { $you ->
        [seat] Geschummelt! Du hattest { n-characters } angesagt
       *[other] Geschummelt! { $seat } hatte { n-characters } angesagt
    }
i_doubt_it-zone-set_aside = Zur Seite gelegt
i_doubt_it-ending-stalemate = Niemandem wurde mehr geglaubt, also gewinnt, wer die wenigsten Karten hat.
i_doubt_it-pick-card = Tippe jetzt auf eine zweite Karte.
