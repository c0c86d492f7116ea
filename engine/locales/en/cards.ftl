character-baby = Baby
    .a = a Baby
    .many = Babies
character-cow = Cow
    .a = a Cow
    .many = Cows
character-daddy = Daddy
    .a = a Daddy
    .many = Daddies
character-granny = Granny
    .a = a Granny
    .many = Grannies
character-hippo = Hippo
    .a = a Hippo
    .many = Hippos
character-jellyfish = Jellyfish
    .a = a Jellyfish
    .many = Jellyfish
character-koala = Koala
    .a = a Koala
    .many = Koalas
character-lion = Lion
    .a = a Lion
    .many = Lions
character-mommy = Mommy
    .a = a Mommy
    .many = Mommies
character-penguin = Penguin
    .a = a Penguin
    .many = Penguins
character-sloth = Sloth
    .a = a Sloth
    .many = Sloths
character-walrus = Walrus
    .a = a Walrus
    .many = Walruses
color-blue = Blue
    .lower = blue
color-green = Green
    .lower = green
color-red = Red
    .lower = red
color-yellow = Yellow
    .lower = yellow
rank-ace = Ace
rank-2 = 2
rank-3 = 3
rank-4 = 4
rank-5 = 5
rank-6 = 6
rank-7 = 7
rank-8 = 8
rank-9 = 9
rank-10 = 10
rank-jack = Jack
rank-queen = Queen
rank-king = King
suit-clubs = Clubs
suit-diamonds = Diamonds
suit-hearts = Hearts
suit-spades = Spades
# What CARD() says. An attribute is one of its forms.
card-kids = { COLOR($color) } { CHARACTER($character) }
    .the = the { COLOR($color, form: "lower") } { CHARACTER($character) }
card-standard = { RANK($rank) } of { SUIT($suit) }
    .the = the { RANK($rank) } of { SUIT($suit) }
# For a deck whose catalog lacks the form.
card-named = { $name }
    .the = the { $name }
card = { CARD($card) }
card-face_down = Face-down card
card-numbered = Card { $position }
card-gone = Empty place
n-cards =
    { $count ->
        [one] one card
       *[other] { $count } cards
    }
n-characters =
    { $count ->
        [one] { CHARACTER($character, form: "a") }
       *[other] { $count } { CHARACTER($character, form: "many") }
    }
