### Model-written.

picture =
    { $picture ->
        [lion] الأسد
        [whale] الحوت
        [car] السيارة
        [unicorn] الحصان ذو القرن
        [dinosaur] الديناصور
        [icecream] المثلجات
        [rocket] الصاروخ
        [panda] الباندا
        [sun] الشمس
        [octopus] الأخطبوط
        [tractor] الجرار
        [castle] القلعة
        [rainbow] قوس قزح
        [penguin] البطريق
        [banana] الموزة
        [train] القطار
        [crab] السلطعون
        [elephant] الفيل
        [watermelon] البطيخة
        [boat] القارب
        [pizza] البيتزا
        [umbrella] المظلة
        [fish] السمكة
        [snowman] رجل الثلج
        [cherries] الكرز
        [giraffe] الزرافة
        [plane] الطائرة
        [cake] الكعكة
        [bicycle] الدراجة
        [guitar] الغيتار
        [boot] الجزمة
        [key] المفتاح
        [snake] الثعبان
        [cow] البقرة
        [monkey] القرد
        [pig] الخنزير
        [grandma-bun] جدة بشعر معقود
        [grandpa-moustache] جد بشارب
        [woman-long-hair] امرأة بشعر طويل
        [man-beard] رجل بلحية
        [grandma-curls] جدة بشعر مجعد
        [grandpa-cap] جد بقبعة
        [woman-scarf] امرأة بحجاب
        [man-glasses] رجل بنظارة
       *[other] { motif }
    }
