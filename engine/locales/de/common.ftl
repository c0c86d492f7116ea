## Events

event-dealt =
    { $you ->
        [seat] Du bekommst { n-cards }.
       *[other] { $seat } bekommt { n-cards }.
    }
event-turned_up = Wir decken { CARD($card, form: "the") } auf.
event-drew =
    { $you ->
        [seat] Du ziehst { CARD($card, form: "the") }.
       *[other] { $seat } zieht eine Karte.
    }
event-put_down =
    { $you ->
        [seat] Du legst { n-cards } verdeckt hin.
       *[other] { $seat } legt { n-cards } verdeckt hin.
    }
event-set_aside = Wir legen { n-cards } verdeckt zur Seite.
event-took_discard =
    { $you ->
        [seat] Du nimmst { CARD($card, form: "the") } vom Ablagestapel.
       *[other] { $seat } nimmt { CARD($card, form: "the") } vom Ablagestapel.
    }
event-discarded =
    { $you ->
        [seat] Du wirfst { CARD($card, form: "the") } ab.
       *[other] { $seat } wirft { CARD($card, form: "the") } ab.
    }
event-reshuffled = Wir mischen die abgelegten Karten zu einem neuen Stapel.
event-round_started =
    { $you ->
        [seat] Runde { $round } beginnt, und du teilst aus.
       *[other] Runde { $round } beginnt, und { $seat } teilt aus.
    }
event-revealed =
    { $you ->
        [seat] Du zeigst { CARD($cards, form: "the") }.
       *[other] { $seat } zeigt { CARD($cards, form: "the") }.
    }
event-laid_down =
    { $you ->
        [seat] Du legst { n-characters } ab.
       *[other] { $seat } legt { n-characters } ab.
    }
event-passed_card =
    { $target ->
        [none]
            { $you ->
                [seat] Du wirfst { CARD($card, form: "the") } ab.
               *[other] { $seat } wirft eine Karte ab.
            }
       *[other]
            { $you ->
                [seat] Du gibst { $target } { CARD($card, form: "the") }.
                [target] { $seat } gibt dir { CARD($card, form: "the") }.
               *[other] { $seat } gibt { $target } eine Karte.
            }
    }
event-flipped =
    { $you ->
        [seat] Du deckst { CARD($card, form: "the") } auf.
       *[other] { $seat } deckt { CARD($card, form: "the") } auf.
    }
event-won_cards =
    { $you ->
        [seat] Du warst am schnellsten und bekommst { n-cards }!
       *[other] { $seat } war am schnellsten und bekommt { n-cards }!
    }
event-race_expired = Die Zeit ist um, und niemand war schnell genug.
event-paid_penalty =
    { $target ->
        [none]
            { $you ->
                [seat] Hoppla, das war falsch und kostet dich eine Karte.
               *[other] Hoppla, das war falsch und kostet { $seat } eine Karte.
            }
       *[other]
            { $you ->
                [seat] Hoppla, das war falsch: Du gibst { $target } eine Karte.
                [target] Hoppla, das war falsch: { $seat } gibt dir eine Karte.
               *[other] Hoppla, das war falsch: { $seat } gibt { $target } eine Karte.
            }
    }
event-went_out =
    { $you ->
        [seat] Du hast keine Karten mehr.
       *[other] { $seat } hat keine Karten mehr.
    }
event-knocked_out =
    { $you ->
        [seat] Du hast keine Karten mehr und scheidest aus.
       *[other] { $seat } hat keine Karten mehr und scheidet aus.
    }
event-forfeited =
    { $you ->
        [seat] Du gibst auf.
       *[other] { $seat } gibt auf.
    }

## The end

result =
    { $you ->
        [seats]
            { $seats_count ->
                [0] Du hast gewonnen!
               *[other] Du hast gewonnen, zusammen mit { $seats }!
            }
       *[other]
            { $seats_count ->
                [1] { $seats } hat gewonnen!
               *[other] { $seats } haben gewonnen!
            }
    }
ending-hand_empty =
    { $you ->
        [seats] Du hast keine Karten mehr.
       *[other]
            { $seats_count ->
                [1] { $seats } hat keine Karten mehr.
               *[other] { $seats } haben keine Karten mehr.
            }
    }
ending-all_sets = Alle Quartette liegen auf dem Tisch.
ending-all_cards = Alle Karten liegen auf einem Stapel.
ending-move_limit = Das waren genug Züge für ein Spiel.
ending-forfeit = Das Spiel endet früher, weil jemand nicht mehr mitspielt.
standings-most_sets = Die meisten Quartette gewinnen. { $list }.
standings-most_pairs = Die meisten Paare gewinnen. { $list }.
standings-most_cards = Die meisten Karten gewinnen. { $list }.
standings-fewest_cards = Die wenigsten Karten gewinnen. { $list }.
standings-most_rounds = Die meisten Runden gewinnen. { $list }.
standings-most_points = Die meisten Punkte gewinnen. { $list }.
standings-fewest_points = Die wenigsten Punkte gewinnen. { $list }.
standings-fewest_letters = Die wenigsten Buchstaben gewinnen. { $list }.

## Moves and buttons

move-draw = Zieh eine Karte
move-take_discard = Nimm die oberste Karte vom Ablagestapel
move-flip = Deck deine Karte auf
move-pass = Gib { CARD($card, form: "the") } weiter
button-color = { COLOR($color) }
button-character = { CHARACTER($character) }
button-card = { CARD($card) }

## Prompts

prompt-wait =
    { $seats_count ->
        [0] Warte einen Moment.
        [1] { $seats } ist dran.
       *[other] Wir warten auf { $seats }.
    }
prompt-out = Du bist ausgeschieden und schaust jetzt zu. { prompt-wait }
prompt-flip = Du bist dran. Deck deine Karte auf.
prompt-pass =
    { $seat ->
        [none] Du bist dran. Tippe auf eine Karte, um sie abzuwerfen.
       *[other] Du bist dran. Tippe auf eine Karte, um sie { $seat } zu geben.
    }
pick = Tippe jetzt auf das Nächste.
pick-card = Tippe jetzt auf eine Karte.
pick-seat = Wähle jetzt jemanden aus.
pick-color = Wähle jetzt eine Farbe.
pick-button = Tippe auf den Knopf, um deinen Zug zu machen.

## Places on the table

who =
    { $you ->
        [seat] Du
       *[other] { $seat }
    }
zone-seat =
    { $out ->
        [yes] { who }: ausgeschieden
       *[no] { who }: { n-cards }
    }
zone-hand = Deine Karten
zone-draw = Nachziehstapel
zone-discards = Ablagestapel
zone-pile = In der Mitte
zone-sets =
    { $you ->
        [seat] Deine Quartette
       *[other] Quartette von { $seat }
    }
zone-pairs =
    { $you ->
        [seat] Deine Paare
       *[other] Paare von { $seat }
    }
zone-last_four =
    { $you ->
        [seat] Letzte Runde: Du hattest vier Gleiche, und { $target } war zu langsam
        [target] Letzte Runde: { $seat } hatte vier Gleiche, und du warst zu langsam
       *[other] Letzte Runde: { $seat } hatte vier Gleiche, und { $target } war zu langsam
    }
n-sets =
    { $score ->
        [one] { $score } Quartett
       *[other] { $score } Quartette
    }

## For what has no words of its own

event =
    { $seat ->
        [none] { $words }.
       *[other] { who }: { $words }.
    }
ending = Das Spiel ist aus.
prompt = Du bist dran.
