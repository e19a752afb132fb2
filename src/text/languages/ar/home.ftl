### Model-written.

home-play = نلعب
home-resume = نكمل
home-who-begins = من يبدأ؟
home-flat = على الطاولة
home-online = لعب عن بُعد
home-garden = حديقتي
home-menu = القائمة
home-go = الرئيسية
kind = أي لعبة؟
kind-short = لعبة قصيرة
kind-whole = لعبة كاملة
kind-together = معًا
seat-role-child = طفل
seat-role-computer = حاسوب
seat-role-off = نائم
seat-awake = صاحٍ
seat-more = الاسم والمستوى
