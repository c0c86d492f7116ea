rummy-title = Rommé
rummy-tagline = Leg alle deine Karten in Sätzen aus.
rummy-how_to_play = Nimm eine Karte, leg deine Sätze aus und wirf eine Karte ab. Drei oder vier Karten mit gleicher Figur oder Farbe sind ein Satz. Wer zuerst keine Karten mehr hat, gewinnt die Runde.
rummy-option-rounds_to_win = Runden bis zum Sieg
rummy-option-must_meld = Sätze müssen sofort ausgelegt werden
rummy-move-meld = Leg { CARD($cards, form: "the") } aus
rummy-move-extend = Leg { CARD($card, form: "the") } an deinen Satz { $meld } an
rummy-move-discard = Wirf { CARD($card, form: "the") } ab
rummy-button-meld_3 = Leg diese drei aus
rummy-button-meld_4 = Leg diese vier aus
rummy-event-melded =
    { $you ->
        [seat] Du legst { CARD($cards, form: "the") } aus.
       *[other] { $seat } legt { CARD($cards, form: "the") } aus.
    }
rummy-event-extended =
    { $you ->
        [seat] Du legst { CARD($card, form: "the") } an einen Satz an.
       *[other] { $seat } legt { CARD($card, form: "the") } an einen Satz an.
    }
rummy-event-round_won =
    { $you ->
        [seat] Du hast keine Karten mehr und gewinnst Runde { $round }!
       *[other] { $seat } hat keine Karten mehr und gewinnt Runde { $round }!
    }
rummy-event-round_voided = Der Stapel war zu oft leer, darum gewinnt niemand Runde { $round }.
rummy-prompt-draw = Du bist dran. Nimm eine Karte von einem der beiden Stapel.
rummy-prompt-meld =
    { $may_discard ->
        [yes] Leg einen Satz aus, oder tippe auf eine Karte und dann auf den Ablagestapel.
       *[no] Du hast einen Satz! Tippe auf drei oder vier Karten mit gleicher Figur oder Farbe.
    }
rummy-prompt-extend = Tippe auf eine Karte und dann auf einen passenden Satz oder den Ablagestapel.
rummy-prompt-discard = Wirf eine Karte ab: Tippe auf sie und dann auf den Ablagestapel.
rummy-ending-rounds_won = Das war die letzte Runde.
rummy-n-rounds =
    { $score ->
        [one] { $score } Runde gewonnen
       *[other] { $score } Runden gewonnen
    }
rummy-zone-seat = { who }: { rummy-n-rounds }
rummy-zone-hand = Deine Karten ({ rummy-n-rounds })
rummy-zone-set =
    { $you ->
        [seat] Dein Satz { $meld }
       *[other] Satz { $meld } von { $seat }
    }
rummy-zone-last_round =
    { $you ->
        [seat] Damit hast du Runde { $round } gewonnen
       *[other] Damit hat { $seat } Runde { $round } gewonnen
    }
rummy-pick-card = Tippe auf weitere Karten, um sie auszulegen.
rummy-pick-set = Tippe auf ausgelegte Karten, um anzulegen.
rummy-pick-discards = Tippe auf den Ablagestapel, um sie abzuwerfen.
