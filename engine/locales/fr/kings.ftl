kings-title = Les rois
kings-tagline = Échange tes quatre cartes contre de plus petites.
kings-how_to_play = Tu as quatre cartes, dont deux cachées. Prends une carte et échange-la contre une des tiennes, ou jette-la. Un roi vaut 0, un as 1, un valet ou une dame 10. Frappe sur la table quand tu penses avoir le moins de points, mais une erreur coûte cher. Le plus petit total gagne.
kings-option-hands = Nombre de manches
kings-option-scoring = Comment on compte
kings-option-scoring-points = Additionner les points
kings-option-scoring-ladder = Grimper une échelle de titres
kings-rung =
    { $rung ->
        [2] Chef de meute
        [1] Vedette
        [-1] Chihuahua froussard
        [-2] Chaton peureux
        [-3] Souris aveugle
        [-4] Mouton de poussière
       *[0] Sans titre
    }
kings-place =
    { $position ->
        [1] en haut à gauche
        [2] en haut à droite
        [3] en bas à gauche
       *[4] en bas à droite
    }
kings-n-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
kings-card-placed = { $name }, { kings-place }
kings-move-knock = Frapper sur la table
kings-move-swap = L’échanger contre ta carte { kings-place }
kings-move-discard = La jeter
kings-event-square_dealt =
    { $you ->
        [seat] Tu retournes { CARD($cards, form: "the") }.
       *[other] { $seat } retourne { CARD($cards, form: "the") }.
    }
kings-event-swapped =
    { $card ->
        [none] { $seat } échange sa carte { kings-place }.
       *[other]
            { $you ->
                [seat] Tu mets { CARD($card, form: "the") } { kings-place }.
               *[other] { $seat } met { CARD($card, form: "the") } { kings-place }.
            }
    }
kings-event-knocked =
    { $you ->
        [seat] Tu frappes sur la table : il reste un dernier tour aux autres.
       *[other] { $seat } frappe sur la table : il reste un dernier tour aux autres.
    }
kings-event-scored =
    { $knock ->
        [won]
            { $you ->
                [seat] Tu as frappé avec le plus petit total, alors tu enlèves { kings-n-points }, ce qui te fait { $score }.
               *[other] { $seat } a frappé avec le plus petit total et enlève { kings-n-points }, ce qui lui fait { $score }.
            }
        [lost]
            { $you ->
                [seat] Tu as frappé trop tôt, alors tu prends { kings-n-points } pour toutes les cartes, ce qui te fait { $score }.
               *[other] { $seat } a frappé trop tôt et prend { kings-n-points } pour toutes les cartes, ce qui lui fait { $score }.
            }
       *[none]
            { $you ->
                [seat] Tu marques { kings-n-points }, ce qui te fait { $score } en tout.
               *[other] { $seat } marque { kings-n-points }, ce qui lui fait { $score } en tout.
            }
    }
kings-ladder_points =
    { $knock ->
        [won]
            { $you ->
                [seat] Tu as frappé avec le plus petit total, { kings-n-points }
               *[other] { $seat } a frappé avec le plus petit total, { kings-n-points }
            }
        [lost]
            { $you ->
                [seat] Tu prends { kings-n-points } pour avoir frappé trop tôt
               *[other] { $seat } prend { kings-n-points } pour avoir frappé trop tôt
            }
       *[none]
            { $you ->
                [seat] Tu as { kings-n-points }
               *[other] { $seat } a { kings-n-points }
            }
    }
kings-event-titled =
    { $you ->
        [seat] Ton titre est « { kings-rung } ».
       *[other] Le titre de { $seat } est « { kings-rung } ».
    }
kings-event-knock_tied = Une égalité ne suffit pas quand on frappe.
kings-event-round_tied = Il y a égalité, alors l’échelle ne change pas.
kings-event-scored_on_ladder =
    { $rung ->
        [0] { kings-ladder_points }.
       *[other]
            { $you ->
                [seat] { kings-ladder_points }, et ton titre est « { kings-rung } » !
               *[other] { kings-ladder_points }, et son titre est « { kings-rung } » !
            }
    }
kings-prompt-draw =
    { $seat ->
        [none] À toi ! Prends une carte dans la pioche ou la défausse, ou frappe sur la table.
       *[other] { $seat } a frappé : c’est ton dernier tour. Prends une carte.
    }
kings-prompt-swap = Échange { CARD($card, form: "the") } contre une de tes cartes, ou jette la nouvelle.
kings-ending-hands_played = C’était la dernière manche.
kings-zone-square =
    { $knocked ->
        [yes] { who } : { kings-n-points }, toc toc
       *[no] { who } : { kings-n-points }
    }
kings-zone-titled =
    { $knocked ->
        [yes] { who } : { kings-rung }, toc toc
       *[no] { who } : { kings-rung }
    }
kings-zone-held = Nouvelle carte
kings-zone-ladder = L’échelle
kings-zone-rung =
    { $you ->
        [seats]
            { $seats_count ->
                [0] { kings-rung } : toi
               *[other] { kings-rung } : toi, { $seats }
            }
       *[other]
            { $seats_count ->
                [0] { kings-rung }
               *[other] { kings-rung } : { $seats }
            }
    }
kings-zone-last_hand =
    { $knock ->
        [won] { who }, manche précédente : { kings-n-points }, bien frappé
        [lost] { who }, manche précédente : { kings-n-points }, frappé trop tôt
       *[none] { who }, manche précédente : { kings-n-points }
    }
