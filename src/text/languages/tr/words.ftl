### Model-written.

title = Koş Tavşan
close = Kapat
done = Tamam
colour =
    { $rabbit ->
        [red] Kırmızı
        [blue] Mavi
        [white] Beyaz
       *[purple] Mor
    }
motif =
    { $motif ->
        [snail] salyangoz
        [ladybird] uğur böceği
        [butterfly] kelebek
        [bee] arı
        [frog] kurbağa
        [hedgehog] kirpi
        [bird] kuş
        [mouse] fare
        [caterpillar] tırtıl
        [mushroom] mantar
        [sunflower] ayçiçeği
        [tulip] lale
        [clover] yonca
        [apple] elma
        [strawberry] çilek
       *[pear] armut
    }
number =
    { $n ->
        [1] Bir
        [2] İki
        [3] Üç
        [4] Dört
        [5] Beş
        [6] Altı
        [7] Yedi
        [8] Sekiz
        [9] Dokuz
        [10] On
       *[other] { $n }
    }
labelled = { $who }: { $what }
# A noun stays singular after a number.
word-carrots = { $n } havuç
word-hops = { $n } zıplayış
word-way =
    { $way ->
        [clockwise] saat yönünde
       *[anticlockwise] saat yönünün tersine
    }
word-dice =
    { $n ->
        [1] Bir zar
       *[other] İki zar
    }
