### Model-written.

title = سباق الأرانب
close = إغلاق
done = تم
colour =
    { $rabbit ->
        [red] الأحمر
        [blue] الأزرق
        [white] الأبيض
       *[purple] البنفسجي
    }
motif =
    { $motif ->
        [snail] الحلزون
        [ladybird] الدعسوقة
        [butterfly] الفراشة
        [bee] النحلة
        [frog] الضفدع
        [hedgehog] القنفذ
        [bird] العصفور
        [mouse] الفأر
        [caterpillar] الدودة
        [mushroom] الفُطر
        [sunflower] زهرة الشمس
        [tulip] زهرة التوليب
        [clover] البرسيم
        [apple] التفاحة
        [strawberry] الفراولة
       *[pear] الإجاصة
    }
number =
    { $n ->
        [1] واحد
        [2] اثنان
        [3] ثلاثة
        [4] أربعة
        [5] خمسة
        [6] ستة
        [7] سبعة
        [8] ثمانية
        [9] تسعة
        [10] عشرة
       *[other] { $n }
    }
labelled = { $who }: { $what }
word-other =
    { $motif ->
        [snail] الآخَر
        [frog] الآخَر
        [hedgehog] الآخَر
        [bird] الآخَر
        [mouse] الآخَر
        [mushroom] الآخَر
        [clover] الآخَر
       *[other] الأخرى
    }
# A speech engine would read a figure in the wrong gender, so spoken counts are written out.
word-count =
    { $n ->
        [3] ثلاث
        [4] أربع
        [5] خمس
        [6] ست
        [7] سبع
        [8] ثماني
        [9] تسع
        [10] عشر
       *[other] { $n }
    }
word-carrots =
    { $n ->
        [zero] { $n } جزرة
        [one] جزرة واحدة
        [two] جزرتان
        [few] { $n } جزرات
        [many] { $n } جزرة
       *[other] { $n } جزرة
    }
word-carrots-said =
    { $n ->
        [few] { word-count } جزرات
       *[other] { word-carrots }
    }
word-carrots-object =
    { $n ->
        [two] جزرتين
       *[other] { word-carrots-said }
    }
word-hops =
    { $n ->
        [zero] { $n } قفزة
        [one] قفزة واحدة
        [two] قفزتان
        [few] { word-count } قفزات
        [many] { $n } قفزة
       *[other] { $n } قفزة
    }
word-way =
    { $way ->
        [clockwise] مع عقارب الساعة
       *[anticlockwise] عكس عقارب الساعة
    }
word-dice =
    { $n ->
        [1] بنرد واحد
       *[other] بنردين
    }
word-children =
    { $n ->
        [one] طفل واحد
        [two] طفلين
        [few] { $n } أطفال
        [many] { $n } طفلًا
       *[other] { $n } طفل
    }
