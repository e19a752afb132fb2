### Model-written.

picture =
    { $picture ->
        [lion] lew
        [whale] wieloryb
        [car] auto
        [unicorn] jednorożec
        [dinosaur] dinozaur
        [icecream] lody
        [rocket] rakieta
        [panda] panda
        [sun] słońce
        [octopus] ośmiornica
        [tractor] traktor
        [castle] zamek
        [rainbow] tęcza
        [penguin] pingwin
        [banana] banan
        [train] pociąg
        [crab] krab
        [elephant] słoń
        [watermelon] arbuz
        [boat] łódka
        [pizza] pizza
        [umbrella] parasol
        [fish] ryba
        [snowman] bałwan
        [cherries] wiśnie
        [giraffe] żyrafa
        [plane] samolot
        [cake] tort
        [bicycle] rower
        [guitar] gitara
        [boot] but
        [key] klucz
        [snake] wąż
        [cow] krowa
        [monkey] małpa
        [pig] świnka
        [grandma-bun] babcia z kokiem
        [grandpa-moustache] dziadek z wąsami
        [woman-long-hair] kobieta z długimi włosami
        [man-beard] mężczyzna z brodą
        [grandma-curls] babcia z lokami
        [grandpa-cap] dziadek w czapce
        [woman-scarf] kobieta w chuście
        [man-glasses] mężczyzna w okularach
       *[other] { motif }
    }
