character-baby = Bébé
    .gender = m
    .a = un bébé
    .the = le bébé
    .many = bébés
    .of-many = de bébés
character-cow = Vache
    .gender = f
    .a = une vache
    .the = la vache
    .many = vaches
    .of-many = de vaches
character-daddy = Papa
    .gender = m
    .a = un papa
    .the = le papa
    .many = papas
    .of-many = de papas
character-granny = Mamie
    .gender = f
    .a = une mamie
    .the = la mamie
    .many = mamies
    .of-many = de mamies
character-hippo = Hippopotame
    .gender = m
    .a = un hippopotame
    .the = l’hippopotame
    .many = hippopotames
    .of-many = d’hippopotames
character-jellyfish = Méduse
    .gender = f
    .a = une méduse
    .the = la méduse
    .many = méduses
    .of-many = de méduses
character-koala = Koala
    .gender = m
    .a = un koala
    .the = le koala
    .many = koalas
    .of-many = de koalas
character-lion = Lion
    .gender = m
    .a = un lion
    .the = le lion
    .many = lions
    .of-many = de lions
character-mommy = Maman
    .gender = f
    .a = une maman
    .the = la maman
    .many = mamans
    .of-many = de mamans
character-penguin = Pingouin
    .gender = m
    .a = un pingouin
    .the = le pingouin
    .many = pingouins
    .of-many = de pingouins
character-sloth = Paresseux
    .gender = m
    .a = un paresseux
    .the = le paresseux
    .many = paresseux
    .of-many = de paresseux
character-walrus = Morse
    .gender = m
    .a = un morse
    .the = le morse
    .many = morses
    .of-many = de morses
color-blue = Bleu
    .m = bleu
    .f = bleue
color-green = Vert
    .m = vert
    .f = verte
color-red = Rouge
    .m = rouge
    .f = rouge
color-yellow = Jaune
    .m = jaune
    .f = jaune
rank-ace = As
    .the = l’as
rank-2 = 2
    .the = le 2
rank-3 = 3
    .the = le 3
rank-4 = 4
    .the = le 4
rank-5 = 5
    .the = le 5
rank-6 = 6
    .the = le 6
rank-7 = 7
    .the = le 7
rank-8 = 8
    .the = le 8
rank-9 = 9
    .the = le 9
rank-10 = 10
    .the = le 10
rank-jack = Valet
    .the = le valet
rank-queen = Dame
    .the = la dame
rank-king = Roi
    .the = le roi
suit-clubs = trèfle
suit-diamonds = carreau
suit-hearts = cœur
suit-spades = pique
card-kids =
    { CHARACTER($character, form: "gender") ->
        [f] { CHARACTER($character) } { COLOR($color, form: "f") }
       *[m] { CHARACTER($character) } { COLOR($color, form: "m") }
    }
    .the =
        { CHARACTER($character, form: "gender") ->
            [f] { CHARACTER($character, form: "the") } { COLOR($color, form: "f") }
           *[m] { CHARACTER($character, form: "the") } { COLOR($color, form: "m") }
        }
card-standard = { RANK($rank) } de { SUIT($suit) }
    .the = { RANK($rank, form: "the") } de { SUIT($suit) }
card-named = { $name }
    .the = la carte « { $name } »
card = { CARD($card) }
card-face_down = Carte face cachée
card-numbered = Carte { $position }
card-gone = Place vide
n-cards =
    { $count ->
        [1] une carte
        [one] { $count } carte
       *[other] { $count } cartes
    }
n-characters =
    { $count ->
        [one] { CHARACTER($character, form: "a") }
       *[other] { $count } { CHARACTER($character, form: "many") }
    }
