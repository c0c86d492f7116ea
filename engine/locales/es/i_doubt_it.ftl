i_doubt_it-title = ¡Lo dudo!
i_doubt_it-tagline = Di la verdad, o miente sin que se note.
i_doubt_it-how_to_play = Pon dos cartas boca abajo y di qué son. ¡Puedes mentir! Si alguien lo duda, se destapan, y quien no tenía razón se lleva todo el montón. Gana quien se quede antes sin cartas.
i_doubt_it-option-stalemate_after = Dudas seguidas que terminan la partida
i_doubt_it-move-play = Poner { CARD($cards, form: "the") }
i_doubt_it-move-claim = Decir «{ CHARACTER($character, form: "many") }»
i_doubt_it-move-doubt = ¡Lo dudo!
i_doubt_it-move-accept = Me lo creo
i_doubt_it-event-put_down =
    { $you ->
        [seat] Pones boca abajo { CARD($cards, form: "the") }.
       *[other] { $seat } pone { n-cards } boca abajo.
    }
i_doubt_it-event-claimed =
    { $you ->
        [seat] Dices que has puesto { n-characters }.
       *[other] { $seat } dice que ha puesto { n-characters }.
    }
i_doubt_it-event-accepted =
    { $you ->
        [seat] Te lo crees.
       *[other] { $seat } se lo cree.
    }
i_doubt_it-event-claim_stood =
    { $you ->
        [seat] Nadie duda de ti.
       *[other] Nadie duda de { $seat }.
    }
i_doubt_it-event-doubted =
    { $you ->
        [seat] ¡No le crees a { $target }!
        [target] ¡{ $seat } no te cree!
       *[other] ¡{ $seat } no le cree a { $target }!
    }
i_doubt_it-event-truth =
    { $you ->
        [seat] Decías la verdad, así que { $target } se lleva { n-cards }.
        [target] { $seat } decía la verdad, así que te llevas { n-cards }.
       *[other] { $seat } decía la verdad, así que { $target } se lleva { n-cards }.
    }
i_doubt_it-event-fib =
    { $you ->
        [seat] { $target } tenía razón: mentías y te llevas { n-cards }.
        [target] Tenías razón: { $seat } mentía y se lleva { n-cards }.
       *[other] { $target } tenía razón: { $seat } mentía y se lleva { n-cards }.
    }
i_doubt_it-prompt-play =
    { $count ->
        [one] Te toca. Pon tu última carta.
       *[other] Te toca. Elige dos cartas para ponerlas boca abajo.
    }
i_doubt_it-prompt-claim = Ahora di qué has puesto. ¡Puedes mentir!
i_doubt_it-prompt-doubt = { $seat } dice que ha puesto { n-characters }. ¿Te lo crees?
i_doubt_it-zone-claim =
    { $character ->
        [none]
            { $you ->
                [seat] Has puesto esto
               *[other] { $seat } ha puesto esto
            }
       *[other]
            { $you ->
                [seat] Tú dices: { n-characters }
               *[other] { $seat } dice: { n-characters }
            }
    }
i_doubt_it-zone-truth =
    { $you ->
        [seat] ¡Era verdad! Tenías { n-characters }
       *[other] ¡Era verdad! { $seat } tenía { n-characters }
    }
i_doubt_it-zone-fib =
    { $you ->
        [seat] ¡Era mentira! Dijiste { n-characters }
       *[other] ¡Era mentira! { $seat } dijo { n-characters }
    }
i_doubt_it-zone-set_aside = Apartadas
i_doubt_it-ending-stalemate = Ya nadie creía a nadie, así que gana quien tiene menos cartas.
i_doubt_it-pick-card = Ahora toca otra carta.
