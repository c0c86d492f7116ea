kings-title = Kings
kings-tagline = Swap your four cards for lower ones.
kings-how_to_play = You have four cards, and two are face down. Take a card and swap it for one of yours, or throw it away. A king counts 0, an ace 1, and a jack or queen 10. Knock when you think that you are lowest, but a wrong knock costs a lot. Whoever has the fewest points wins.
kings-option-hands = Rounds to play
kings-option-scoring = How to keep score
kings-option-scoring-points = Add up points
kings-option-scoring-ladder = Climb a ladder of titles
kings-rung =
    { $rung ->
        [2] Top Dog
        [1] Winner
        [-1] Wimpy Chihuahua
        [-2] Scared Kitty Cat
        [-3] Blind Mouse
        [-4] Dust Bunny
       *[0] No title
    }
kings-place =
    { $position ->
        [1] top left
        [2] top right
        [3] bottom left
       *[4] bottom right
    }
kings-n-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
kings-card-placed = { $name }, { kings-place }
kings-move-knock = Knock
kings-move-swap = Swap it for your { kings-place } card
kings-move-discard = Throw it away
kings-event-square_dealt =
    { $you ->
        [seat] You turned up { CARD($cards, form: "the") }.
       *[other] { $seat } turned up { CARD($cards, form: "the") }.
    }
kings-event-swapped =
    { $card ->
        [none] { $seat } swapped the { kings-place } card.
       *[other]
            { $you ->
                [seat] You put { CARD($card, form: "the") } at the { kings-place }.
               *[other] { $seat } put { CARD($card, form: "the") } at the { kings-place }.
            }
    }
kings-event-knocked =
    { $you ->
        [seat] You knocked, so everyone else has one last turn.
       *[other] { $seat } knocked, so everyone else has one last turn.
    }
kings-event-scored =
    { $knock ->
        [won]
            { $you ->
                [seat] You knocked and were lowest, so you take off { kings-n-points }, which leaves { $score }.
               *[other] { $seat } knocked and was lowest, and takes off { kings-n-points }, which leaves { $score }.
            }
        [lost]
            { $you ->
                [seat] You knocked but were not lowest, so you get everyone’s { kings-n-points }, which makes { $score } in all.
               *[other] { $seat } knocked but was not lowest, and gets everyone’s { kings-n-points }, which makes { $score } in all.
            }
       *[none]
            { $you ->
                [seat] You get { kings-n-points }, which makes { $score } in all.
               *[other] { $seat } gets { kings-n-points }, which makes { $score } in all.
            }
    }
# The first half of the next sentence.
kings-ladder_points =
    { $knock ->
        [won]
            { $you ->
                [seat] You knocked and were lowest, with { kings-n-points }
               *[other] { $seat } knocked and was lowest, with { kings-n-points }
            }
        [lost]
            { $you ->
                [seat] You knocked but were not lowest, which costs { kings-n-points }
               *[other] { $seat } has { kings-n-points } for knocking too soon
            }
       *[none]
            { $you ->
                [seat] You have { kings-n-points }
               *[other] { $seat } has { kings-n-points }
            }
    }
kings-event-titled =
    { $you ->
        [seat] Your title is { kings-rung }.
       *[other] { $seat }’s title is { kings-rung }.
    }
kings-event-knock_tied = A tie is not enough for a knock.
kings-event-round_tied = Nobody was lowest alone, so the ladder stays as it is.
kings-event-scored_on_ladder =
    { $rung ->
        [0] { kings-ladder_points }.
       *[other]
            { $you ->
                [seat] { kings-ladder_points }, and you are the { kings-rung }!
               *[other] { kings-ladder_points }, and is the { kings-rung }!
            }
    }
# $seat has knocked, if anyone has.
kings-prompt-draw =
    { $seat ->
        [none] Your turn. Take a card from one of the two piles, or knock.
       *[other] { $seat } knocked, so this is your last turn. Take a card.
    }
kings-prompt-swap = Swap { CARD($card, form: "the") } for one of your cards, or throw it away.
kings-ending-hands_played = That was the last round.
kings-zone-square =
    { $knocked ->
        [yes] { who }: { kings-n-points }, knocked
       *[no] { who }: { kings-n-points }
    }
kings-zone-titled =
    { $knocked ->
        [yes] { who }: { kings-rung }, knocked
       *[no] { who }: { kings-rung }
    }
kings-zone-held = New card
kings-zone-ladder = The ladder
kings-zone-rung =
    { $you ->
        [seats]
            { $seats_count ->
                [0] { kings-rung }: you
               *[other] { kings-rung }: you, { $seats }
            }
       *[other]
            { $seats_count ->
                [0] { kings-rung }
               *[other] { kings-rung }: { $seats }
            }
    }
kings-zone-last_hand =
    { $knock ->
        [won] { who }, last round: { kings-n-points }, for a good knock
        [lost] { who }, last round: { kings-n-points }, for knocking too soon
       *[none] { who }, last round: { kings-n-points }
    }
