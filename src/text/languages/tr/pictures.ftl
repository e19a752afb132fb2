### Model-written.

picture =
    { $picture ->
        [lion] aslan
        [whale] balina
        [car] araba
        [unicorn] tek boynuzlu at
        [dinosaur] dinozor
        [icecream] dondurma
        [rocket] roket
        [panda] panda
        [sun] güneş
        [octopus] ahtapot
        [tractor] traktör
        [castle] şato
        [rainbow] gökkuşağı
        [penguin] penguen
        [banana] muz
        [train] tren
        [crab] yengeç
        [elephant] fil
        [watermelon] karpuz
        [boat] tekne
        [pizza] pizza
        [umbrella] şemsiye
        [fish] balık
        [snowman] kardan adam
        [cherries] kiraz
        [giraffe] zürafa
        [plane] uçak
        [cake] pasta
        [bicycle] bisiklet
        [guitar] gitar
        [boot] çizme
        [key] anahtar
        [snake] yılan
        [cow] inek
        [monkey] maymun
        [pig] domuz
        [grandma-bun] topuzlu nine
        [grandpa-moustache] bıyıklı dede
        [woman-long-hair] uzun saçlı kadın
        [man-beard] sakallı adam
        [grandma-curls] kıvırcık saçlı nine
        [grandpa-cap] kasketli dede
        [woman-scarf] başörtülü kadın
        [man-glasses] gözlüklü adam
       *[other] { motif }
    }
