pig-title = Le cochon
pig-tagline = Trouve quatre cartes pareilles et touche ton nez.
pig-how_to_play = Fais passer les cartes jusqu’à en avoir quatre pareilles, puis touche ton nez. Dès que quelqu’un le fait, tout le monde l’imite. La personne la plus lente reçoit une lettre, et quand on a tout le mot, on a perdu.
pig-option-word = Le mot qui fait perdre
pig-move-touch_nose = Touche ton nez !
pig-event-touched_nose =
    { $you ->
        [seat] Tu touches ton nez.
       *[other] { $seat } touche son nez.
    }
pig-event-race_opened = Tout le monde touche son nez !
pig-event-race_expired = { spoons-event-race_expired }
pig-event-revealed = { spoons-event-revealed }
pig-event-got_letter =
    { $you ->
        [seat] Tu as réagi trop tard et tu reçois la lettre { $letter }.
       *[other] { $seat } a réagi trop tard et reçoit la lettre { $letter }.
    }
pig-prompt-four = Tu as quatre cartes pareilles ! Touche ton nez !
pig-prompt-race = Vite, touche ton nez !
pig-ending-word_spelled =
    { $you ->
        [seat] Tu as tout le mot { $letters } et tu as perdu.
       *[other] { $seat } a tout le mot { $letters } et a perdu.
    }
pig-letters =
    { $score ->
        [0] aucune lettre
       *[other] { $letters }
    }
pig-zone-seat =
    { $called ->
        [yes] { who } : { pig-letters }, doigt sur le nez
       *[no] { who } : { pig-letters }
    }
pig-zone-hand =
    { $called ->
        [yes] Tes cartes ({ pig-letters }, doigt sur le nez)
       *[no] Tes cartes ({ pig-letters })
    }
