go_fish-title = ¡A pescar!
go_fish-tagline = Pide cartas y junta familias de cuatro.
go_fish-how_to_play = Pídele a alguien un personaje que tengas. Si lo tiene, te da todas esas cartas y vuelves a pedir. Si no, pescas una carta del estanque. Cuatro iguales son una familia, y gana quien tenga más.
go_fish-option-play_until-first_empty = Cuando se vacía una mano o el estanque
go_fish-option-play_until-all_sets = Cuando están todas las familias
go_fish-move-ask = Pedir { CHARACTER($character, form: "many") } a { $target }
go_fish-event-asked =
    { $you ->
        [seat] Le pides { CHARACTER($character, form: "many") } a { $target }.
        [target] { $seat } te pide { CHARACTER($character, form: "many") }.
       *[other] { $seat } le pide { CHARACTER($character, form: "many") } a { $target }.
    }
go_fish-event-handed_over =
    { $you ->
        [seat] Le das { n-characters } a { $target }.
        [target] { $seat } te da { n-characters }.
       *[other] { $seat } le da { n-characters } a { $target }.
    }
go_fish-event-went_fishing =
    { $you ->
        [seat] { $target } no tiene { CHARACTER($character, form: "many") }: ¡a pescar!
        [target] No tienes { CHARACTER($character, form: "many") }, así que { $seat } se va a pescar.
       *[other] { $target } no tiene { CHARACTER($character, form: "many") }, así que { $seat } se va a pescar.
    }
go_fish-event-nothing_to_fish =
    { $you ->
        [target] No tienes { CHARACTER($character, form: "many") }, y el estanque está vacío.
       *[other] { $target } no tiene { CHARACTER($character, form: "many") }, y el estanque está vacío.
    }
go_fish-event-drew =
    { $you ->
        [seat] Pescas { CARD($card, form: "the") }.
       *[other] { $seat } pesca una carta.
    }
go_fish-event-lucky_catch =
    { $you ->
        [seat] ¡Qué suerte: pescas { CARD($card, form: "the") }, justo lo que pedías!
       *[other] ¡Qué suerte: { $seat } pesca { CARD($card, form: "the") }, justo lo que pedía!
    }
go_fish-prompt-ask = Te toca. Pídele a alguien un personaje que tengas.
go_fish-prompt-out = { authors-prompt-out }
go_fish-ending-pile_empty = El estanque está vacío.
go_fish-zone-seat = { who }: { n-sets }
go_fish-zone-hand = Tus cartas ({ n-sets })
go_fish-zone-draw = Estanque
go_fish-pick-seat = Ahora elige a quién pedírselo.
