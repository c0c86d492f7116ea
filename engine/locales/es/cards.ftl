character-baby = Bebé
    .gender = m
    .a = un bebé
    .the = el bebé
    .many = bebés
character-cow = Vaca
    .gender = f
    .a = una vaca
    .the = la vaca
    .many = vacas
character-daddy = Papá
    .gender = m
    .a = un papá
    .the = el papá
    .many = papás
character-granny = Abuela
    .gender = f
    .a = una abuela
    .the = la abuela
    .many = abuelas
character-hippo = Hipopótamo
    .gender = m
    .a = un hipopótamo
    .the = el hipopótamo
    .many = hipopótamos
character-jellyfish = Medusa
    .gender = f
    .a = una medusa
    .the = la medusa
    .many = medusas
character-koala = Koala
    .gender = m
    .a = un koala
    .the = el koala
    .many = koalas
character-lion = León
    .gender = m
    .a = un león
    .the = el león
    .many = leones
character-mommy = Mamá
    .gender = f
    .a = una mamá
    .the = la mamá
    .many = mamás
character-penguin = Pingüino
    .gender = m
    .a = un pingüino
    .the = el pingüino
    .many = pingüinos
character-sloth = Perezoso
    .gender = m
    .a = un perezoso
    .the = el perezoso
    .many = perezosos
character-walrus = Morsa
    .gender = f
    .a = una morsa
    .the = la morsa
    .many = morsas
color-blue = Azul
    .m = azul
    .f = azul
color-green = Verde
    .m = verde
    .f = verde
color-red = Rojo
    .m = rojo
    .f = roja
color-yellow = Amarillo
    .m = amarillo
    .f = amarilla
rank-ace = As
    .the = el as
rank-2 = 2
    .the = el 2
rank-3 = 3
    .the = el 3
rank-4 = 4
    .the = el 4
rank-5 = 5
    .the = el 5
rank-6 = 6
    .the = el 6
rank-7 = 7
    .the = el 7
rank-8 = 8
    .the = el 8
rank-9 = 9
    .the = el 9
rank-10 = 10
    .the = el 10
rank-jack = Jota
    .the = la jota
rank-queen = Reina
    .the = la reina
rank-king = Rey
    .the = el rey
suit-clubs = tréboles
suit-diamonds = diamantes
suit-hearts = corazones
suit-spades = picas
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
    .the = la carta «{ $name }»
card = { CARD($card) }
card-face_down = Carta boca abajo
card-numbered = Carta { $position }
card-gone = Hueco
n-cards =
    { $count ->
        [one] una carta
       *[other] { $count } cartas
    }
n-characters =
    { $count ->
        [one] { CHARACTER($character, form: "a") }
       *[other] { $count } { CHARACTER($character, form: "many") }
    }
