character-baby = Baby
    .gender = n
    .oblique = Baby
    .a = ein Baby
    .a-nom = ein Baby
    .many = Babys
    .many-dat = Babys
character-cow = Kuh
    .gender = f
    .oblique = Kuh
    .a = eine Kuh
    .a-nom = eine Kuh
    .many = Kühe
    .many-dat = Kühen
character-daddy = Papa
    .gender = m
    .oblique = Papa
    .a = einen Papa
    .a-nom = ein Papa
    .many = Papas
    .many-dat = Papas
character-granny = Oma
    .gender = f
    .oblique = Oma
    .a = eine Oma
    .a-nom = eine Oma
    .many = Omas
    .many-dat = Omas
character-hippo = Nilpferd
    .gender = n
    .oblique = Nilpferd
    .a = ein Nilpferd
    .a-nom = ein Nilpferd
    .many = Nilpferde
    .many-dat = Nilpferden
character-jellyfish = Qualle
    .gender = f
    .oblique = Qualle
    .a = eine Qualle
    .a-nom = eine Qualle
    .many = Quallen
    .many-dat = Quallen
character-koala = Koala
    .gender = m
    .oblique = Koala
    .a = einen Koala
    .a-nom = ein Koala
    .many = Koalas
    .many-dat = Koalas
character-lion = Löwe
    .gender = m
    .oblique = Löwen
    .a = einen Löwen
    .a-nom = ein Löwe
    .many = Löwen
    .many-dat = Löwen
character-mommy = Mama
    .gender = f
    .oblique = Mama
    .a = eine Mama
    .a-nom = eine Mama
    .many = Mamas
    .many-dat = Mamas
character-penguin = Pinguin
    .gender = m
    .oblique = Pinguin
    .a = einen Pinguin
    .a-nom = ein Pinguin
    .many = Pinguine
    .many-dat = Pinguinen
character-sloth = Faultier
    .gender = n
    .oblique = Faultier
    .a = ein Faultier
    .a-nom = ein Faultier
    .many = Faultiere
    .many-dat = Faultieren
character-walrus = Walross
    .gender = n
    .oblique = Walross
    .a = ein Walross
    .a-nom = ein Walross
    .many = Walrosse
    .many-dat = Walrossen
color-blue = Blau
    .lower = blau
color-green = Grün
    .lower = grün
color-red = Rot
    .lower = rot
color-yellow = Gelb
    .lower = gelb
rank-ace = Ass
    .gender = n
    .oblique = Ass
rank-2 = 2
    .gender = f
    .oblique = 2
rank-3 = 3
    .gender = f
    .oblique = 3
rank-4 = 4
    .gender = f
    .oblique = 4
rank-5 = 5
    .gender = f
    .oblique = 5
rank-6 = 6
    .gender = f
    .oblique = 6
rank-7 = 7
    .gender = f
    .oblique = 7
rank-8 = 8
    .gender = f
    .oblique = 8
rank-9 = 9
    .gender = f
    .oblique = 9
rank-10 = 10
    .gender = f
    .oblique = 10
rank-jack = Bube
    .gender = m
    .oblique = Buben
rank-queen = Dame
    .gender = f
    .oblique = Dame
rank-king = König
    .gender = m
    .oblique = König
suit-clubs = Kreuz
suit-diamonds = Karo
suit-hearts = Herz
suit-spades = Pik
card-kids =
    { CHARACTER($character, form: "gender") ->
        [f] { COLOR($color) }e { CHARACTER($character) }
        [n] { COLOR($color) }es { CHARACTER($character) }
       *[m] { COLOR($color) }er { CHARACTER($character) }
    }
    .the =
        { CHARACTER($character, form: "gender") ->
            [f] die { COLOR($color, form: "lower") }e { CHARACTER($character) }
            [n] das { COLOR($color, form: "lower") }e { CHARACTER($character) }
           *[m] den { COLOR($color, form: "lower") }en { CHARACTER($character, form: "oblique") }
        }
    .the-dat =
        { CHARACTER($character, form: "gender") ->
            [f] der { COLOR($color, form: "lower") }en { CHARACTER($character) }
           *[other] dem { COLOR($color, form: "lower") }en { CHARACTER($character, form: "oblique") }
        }
card-standard = { SUIT($suit) }-{ RANK($rank) }
    .the =
        { RANK($rank, form: "gender") ->
            [f] die { SUIT($suit) }-{ RANK($rank) }
            [n] das { SUIT($suit) }-{ RANK($rank) }
           *[m] den { SUIT($suit) }-{ RANK($rank, form: "oblique") }
        }
    .the-dat =
        { RANK($rank, form: "gender") ->
            [f] der { SUIT($suit) }-{ RANK($rank) }
           *[other] dem { SUIT($suit) }-{ RANK($rank, form: "oblique") }
        }
card-named = { $name }
    .the = die Karte „{ $name }“
    .the-dat = der Karte „{ $name }“
card = { CARD($card) }
card-face_down = Verdeckte Karte
card-numbered = Karte { $position }
card-gone = Leerer Platz
n-cards =
    { $count ->
        [one] eine Karte
       *[other] { $count } Karten
    }
n-characters =
    { $count ->
        [one] { CHARACTER($character, form: "a") }
       *[other] { $count } { CHARACTER($character, form: "many") }
    }
