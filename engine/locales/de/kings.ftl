kings-title = Könige
kings-tagline = Tausch deine vier Karten gegen niedrigere.
kings-how_to_play = Du hast vier Karten, zwei davon verdeckt. Nimm eine Karte und tausch sie gegen eine von deinen, oder wirf sie ab. Ein König zählt 0, ein Ass 1, Bube und Dame 10. Klopf, wenn du glaubst, dass du am wenigsten hast, aber ein Irrtum wird teuer. Wer die wenigsten Punkte hat, gewinnt.
kings-option-hands = Zahl der Runden
kings-option-scoring = Wie gezählt wird
kings-option-scoring-points = Punkte zusammenzählen
kings-option-scoring-ladder = Eine Leiter mit Titeln hochklettern
kings-rung =
    { $rung ->
        [2] Leithund
        [1] Champion
        [-1] Zitternder Chihuahua
        [-2] Ängstliches Kätzchen
        [-3] Blinde Maus
        [-4] Wollmaus
       *[0] Ohne Titel
    }
kings-place =
    { $position ->
        [1] oben links
        [2] oben rechts
        [3] unten links
       *[4] unten rechts
    }
kings-n-points =
    { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    }
kings-score =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
kings-card-placed = { $name }, { kings-place }
kings-move-knock = Klopf auf den Tisch
kings-move-swap = Tausch sie gegen deine Karte { kings-place }
kings-move-discard = Wirf sie ab
kings-event-square_dealt =
    { $you ->
        [seat] Du deckst { CARD($cards, form: "the") } auf.
       *[other] { $seat } deckt { CARD($cards, form: "the") } auf.
    }
kings-event-swapped =
    { $card ->
        [none] { $seat } tauscht die Karte { kings-place }.
       *[other]
            { $you ->
                [seat] Du legst { CARD($card, form: "the") } nach { kings-place }.
               *[other] { $seat } legt { CARD($card, form: "the") } nach { kings-place }.
            }
    }
kings-event-knocked =
    { $you ->
        [seat] Du klopfst, also sind alle anderen noch einmal dran.
       *[other] { $seat } klopft, also sind alle anderen noch einmal dran.
    }
kings-event-scored =
    { $knock ->
        [won]
            { $you ->
                [seat] Du hast gut geklopft, darfst { kings-n-points } abziehen und stehst bei { $score }.
               *[other] { $seat } hat gut geklopft, darf { kings-n-points } abziehen und steht bei { $score }.
            }
        [lost]
            { $you ->
                [seat] Du hast zu früh geklopft, bekommst { kings-n-points } für alle Karten und stehst bei { $score }.
               *[other] { $seat } hat zu früh geklopft, bekommt { kings-n-points } für alle Karten und steht bei { $score }.
            }
       *[none]
            { $you ->
                [seat] Du bekommst { kings-n-points } und stehst bei { $score }.
               *[other] { $seat } bekommt { kings-n-points } und steht bei { $score }.
            }
    }
kings-ladder_points =
    { $knock ->
        [won]
            { $you ->
                [seat] Du hast gut geklopft, hast { kings-n-points }
               *[other] { $seat } hat gut geklopft, hat { kings-n-points }
            }
        [lost]
            { $you ->
                [seat] Du bekommst { kings-n-points } fürs zu frühe Klopfen
               *[other] { $seat } bekommt { kings-n-points } fürs zu frühe Klopfen
            }
       *[none]
            { $you ->
                [seat] Du hast { kings-n-points }
               *[other] { $seat } hat { kings-n-points }
            }
    }
kings-event-titled =
    { $you ->
        [seat] Dein Titel ist „{ kings-rung }“.
       *[other] { $seat } trägt den Titel „{ kings-rung }“.
    }
kings-event-knock_tied = Ein Gleichstand reicht beim Klopfen nicht.
kings-event-round_tied = Niemand hatte allein die wenigsten Punkte, also bleibt die Leiter, wie sie ist.
kings-event-scored_on_ladder =
    { $rung ->
        [0] { kings-ladder_points }.
       *[other]
            { $you ->
                [seat] { kings-ladder_points } und trägst den Titel „{ kings-rung }“!
               *[other] { kings-ladder_points } und trägt den Titel „{ kings-rung }“!
            }
    }
kings-prompt-draw =
    { $seat ->
        [none] Du bist dran. Nimm eine Karte von einem der beiden Stapel, oder klopf.
       *[other] { $seat } hat geklopft, das ist dein letzter Zug. Nimm eine Karte.
    }
kings-prompt-swap = Tausch { CARD($card, form: "the") } gegen eine deiner Karten, oder wirf die neue Karte ab.
kings-ending-hands_played = Das war die letzte Runde.
kings-zone-square =
    { $knocked ->
        [yes] { who }: { kings-score }, geklopft
       *[no] { who }: { kings-score }
    }
kings-zone-titled =
    { $knocked ->
        [yes] { who }: { kings-rung }, geklopft
       *[no] { who }: { kings-rung }
    }
kings-zone-held = Neue Karte
kings-zone-ladder = Die Leiter
kings-zone-rung =
    { $you ->
        [seats]
            { $seats_count ->
                [0] { kings-rung }: du
               *[other] { kings-rung }: du, { $seats }
            }
       *[other]
            { $seats_count ->
                [0] { kings-rung }
               *[other] { kings-rung }: { $seats }
            }
    }
kings-zone-last_hand =
    { $knock ->
        [won] { who }, letzte Runde: { kings-score }, gut geklopft
        [lost] { who }, letzte Runde: { kings-score }, zu früh geklopft
       *[none] { who }, letzte Runde: { kings-score }
    }
