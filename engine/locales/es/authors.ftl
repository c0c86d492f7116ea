authors-title = Familias
authors-tagline = Pide justo la carta que te falta.
authors-how_to_play = Pídele a alguien una carta que te falte, de un personaje que tengas. Si te la da, vuelves a pedir. Cuatro iguales son una familia, y gana quien tenga más.
authors-move-ask = Pedir { CARD($card, form: "the") } a { $target }
authors-event-asked =
    { $you ->
        [seat] Le pides { CARD($card, form: "the") } a { $target }.
        [target] { $seat } te pide { CARD($card, form: "the") }.
       *[other] { $seat } le pide { CARD($card, form: "the") } a { $target }.
    }
authors-event-handed_over =
    { $you ->
        [seat] Le das { CARD($cards, form: "the") } a { $target }.
        [target] { $seat } te da { CARD($cards, form: "the") }.
       *[other] { $seat } le da { CARD($cards, form: "the") } a { $target }.
    }
authors-event-missed =
    { $you ->
        [target] No tienes { CARD($card, form: "the") }.
       *[other] { $target } no tiene { CARD($card, form: "the") }.
    }
authors-prompt-ask = Te toca. Elige una de tus cartas para pedir otra de su familia.
authors-pick-color = Ahora elige la que te falta.
authors-pick-seat = { go_fish-pick-seat }
authors-event-laid_cards = { rummy-event-melded }
authors-prompt-out = Ya no te quedan cartas, pero tus familias cuentan. { prompt-wait }
authors-zone-seat = { who }: { n-sets }
authors-zone-hand = Tus cartas ({ n-sets })
