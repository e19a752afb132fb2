### Model-written.

title = Bieg zajęcy
close = Zamknij
done = Gotowe
colour =
    { $rabbit ->
        [red] Czerwony
        [blue] Niebieski
        [white] Biały
       *[purple] Fioletowy
    }
motif =
    { $motif ->
        [snail] ślimak
        [ladybird] biedronka
        [butterfly] motyl
        [bee] pszczoła
        [frog] żaba
        [hedgehog] jeż
        [bird] ptak
        [mouse] mysz
        [caterpillar] gąsienica
        [mushroom] grzyb
        [sunflower] słonecznik
        [tulip] tulipan
        [clover] koniczyna
        [apple] jabłko
        [strawberry] truskawka
       *[pear] gruszka
    }
number =
    { $n ->
        [1] Jeden
        [2] Dwa
        [3] Trzy
        [4] Cztery
        [5] Pięć
        [6] Sześć
        [7] Siedem
        [8] Osiem
        [9] Dziewięć
        [10] Dziesięć
       *[other] { $n }
    }
labelled = { $who }: { $what }
word-carrots =
    { $n ->
        [one] { $n } marchewka
        [few] { $n } marchewki
        [many] { $n } marchewek
       *[other] { $n } marchewki
    }
word-hops =
    { $n ->
        [one] { $n } skok
        [few] { $n } skoki
        [many] { $n } skoków
       *[other] { $n } skoku
    }
word-way =
    { $way ->
        [clockwise] zgodnie z ruchem zegara
       *[anticlockwise] przeciwnie do ruchu zegara
    }
word-dice =
    { $n ->
        [1] Z jedną kostką
       *[other] Z dwiema kostkami
    }
word-carrots-object =
    { $n ->
        [one] jedną marchewkę
        [2] dwie marchewki
        [few] { $n } marchewki
        [many] { $n } marchewek
       *[other] { $n } marchewki
    }
word-other =
    { $motif ->
        [snail] drugi
        [butterfly] drugi
        [hedgehog] drugi
        [bird] drugi
        [mushroom] drugi
        [sunflower] drugi
        [tulip] drugi
        [apple] drugie
       *[other] druga
    }
