### Model-written.

game-skip = تخطي
settings-own-voice = صوت اللعبة نفسها
notice-no-voice = ليس في هذا الجهاز صوت للغة { $language }، لذا تُنطق أدوار ذلك الطفل بلغة الصفحة.
