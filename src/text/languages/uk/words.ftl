### Model-written.

title = Заячі гонки
close = Закрити
done = Готово
colour =
    { $rabbit ->
        [red] Червоний
        [blue] Синій
        [white] Білий
       *[purple] Фіолетовий
    }
motif =
    { $motif ->
        [snail] равлик
        [ladybird] сонечко
        [butterfly] метелик
        [bee] бджілка
        [frog] жабка
        [hedgehog] їжачок
        [bird] пташка
        [mouse] мишка
        [caterpillar] гусінь
        [mushroom] гриб
        [sunflower] соняшник
        [tulip] тюльпан
        [clover] конюшина
        [apple] яблуко
        [strawberry] полуниця
       *[pear] груша
    }
number =
    { $n ->
        [1] Один
        [2] Два
        [3] Три
        [4] Чотири
        [5] П’ять
        [6] Шість
        [7] Сім
        [8] Вісім
        [9] Дев’ять
        [10] Десять
       *[other] { $n }
    }
labelled = { $who }: { $what }
word-carrots =
    { $n ->
        [one] { $n } морквинка
        [few] { $n } морквинки
        [many] { $n } морквинок
       *[other] { $n } морквинки
    }
word-hops =
    { $n ->
        [one] { $n } стрибок
        [few] { $n } стрибки
        [many] { $n } стрибків
       *[other] { $n } стрибка
    }
word-way =
    { $way ->
        [clockwise] за годинниковою стрілкою
       *[anticlockwise] проти годинникової стрілки
    }
word-dice =
    { $n ->
        [1] З одним кубиком
       *[other] З двома кубиками
    }
word-carrots-object =
    { $n ->
        [1] одну морквинку
        [2] дві морквинки
        [one] { $n } морквинку
        [few] { $n } морквинки
        [many] { $n } морквинок
       *[other] { $n } морквинки
    }
word-other =
    { $motif ->
        [snail] ще один
        [butterfly] ще один
        [hedgehog] ще один
        [mushroom] ще один
        [sunflower] ще один
        [tulip] ще один
        [ladybird] ще одне
        [apple] ще одне
       *[other] ще одна
    }
