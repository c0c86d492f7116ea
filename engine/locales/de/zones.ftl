these-cards =
    { $cards ->
        [none] { n-cards }
       *[other] { CARD($cards, form: "the") }
    }
event-got =
    { $you ->
        [seat] Du bekommst { these-cards }.
       *[other] { $seat } bekommt { these-cards }.
    }
event-took =
    { $you ->
        [seat] Du nimmst { these-cards }.
       *[other] { $seat } nimmt { these-cards }.
    }
event-laid =
    { $you ->
        [seat] Du spielst { these-cards }.
       *[other] { $seat } spielt { these-cards }.
    }
event-hid =
    { $you ->
        [seat] Du legst { these-cards } verdeckt hin.
       *[other] { $seat } legt { these-cards } verdeckt hin.
    }
event-gave =
    { $you ->
        [seat] Du gibst { $target } { these-cards }.
        [target] { $seat } gibt dir { these-cards }.
       *[other] { $seat } gibt { $target } { these-cards }.
    }
event-showed =
    { $seat ->
        [none] Wir zeigen { these-cards }.
       *[other]
            { $you ->
                [seat] Du zeigst { these-cards }.
               *[other] { $seat } zeigt { these-cards }.
            }
    }
event-turned = Wir decken { these-cards } auf.
event-cleared = Wir legen { n-cards } weg.
event-shuffled = Wir mischen die Karten.
event-scored =
    { $you ->
        [seats] Du bekommst { n-points }.
       *[other] Für { $seats } gibt es { n-points }.
    }
event-lost_points =
    { $you ->
        [seats] Du verlierst { n-points }.
       *[other] Für { $seats } gibt es { n-points } Abzug.
    }
n-points =
    { $points ->
        [one] einen Punkt
       *[other] { $points } Punkte
    }
ending-played_out = { ending }
move-play = Spiel { CARD($card, form: "the") }
move-discard = Wirf { CARD($card, form: "the") } ab
prompt-play = Du bist dran. Tippe auf eine Karte, um sie zu spielen.
prompt-discard = Du bist dran. Tippe auf eine Karte, um sie abzuwerfen.
prompt-draw = Du bist dran. Zieh eine Karte.
prompt-any_card = Du bist dran. Tippe auf eine Karte.
prompt-any_move = Du bist dran. Tippe an, was du tun willst.
zone-trick = Stich
zone-won =
    { $you ->
        [seat] Deine gewonnenen Karten
       *[other] Gewonnene Karten von { $seat }
    }
zone-notes = Notizen
zone =
    { $seat ->
        [none] { $words }
       *[other] { who }: { $words }
    }
line = { $name }: { $value }
field-scores = Punkte
field-round = Runde
field-dealer = Es gibt
value-yes = Ja
value-no = Nein
