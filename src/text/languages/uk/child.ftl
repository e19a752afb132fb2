### Model-written.

rabbit-name =
    { $rabbit ->
        [red] Вишенька
        [blue] Волошка
        [white] Сніжинка
       *[purple] Фіалка
    }
say-hello = Привіт, { $who }!
say-why = Шукаймо морквинки для пікніка!
say-watch = Дивись, як це робить { $who }!
say-watch-goal = Ось морквинка. Кидаймо!
say-watch-landed = Просто на морквинку!
say-watch-over = А тепер граймо!
say-flip = { $who }, переверни картку!
say-turned = Це { motif }!
say-seek = Де { word-other } { motif }?
say-not-that = Шукай далі! Де { word-other } { motif }?
    .or = Не зовсім. Де { word-other } { motif }?
say-goal = Морквинка там, де { motif }!
say-roll = { $who }, один кубик чи два?
    .or = Твій хід, { $who }! Один кубик чи два?
    .or-2 = { $who }, скільки кубиків?
say-roll-first = { $who }, кидай!
    .or = Твій хід, { $who }!
say-rolling = Ну ж бо!
say-sum = { $a } і { $b } буде { $sum }!
say-single = { number }!
say-way = У який бік?
    .or = Куди стрибнеш?
    .or-2 = Сюди чи туди?
say-count = Торкайся карток по черзі!
    .or = Лічи свої стрибки!
say-count-again = По одній картці. Торкнися наступної!
    .or = Майже! Торкнися сусідньої картки.
say-how-many = Скільки?
    .or = Скільки крапок?
say-count-together = Полічімо разом!
say-land = Де ти опинишся?
say-how-far = { $who }, скільки стрибків до морквинки?
say-so-far = Так, { word-hops }!
say-who-more = У кого більше і на скільки?
say-so-many-more = Так, { $who }! На { word-carrots-object } більше.
say-carrot = { $who } бере морквинку!
    .or = Смакота! Молодець, { $who }!
    .or-2 = Хрум! { $who } має морквинку!
say-lucky = Уже тут! { $who } бере морквинку!
    .or = Пощастило! { $who } має морквинку!
say-turn-over = Переверни картку!
    .or = Що під карткою?
say-again = Друг! Кидай ще раз, { $who }!
    .or = Привіт, зайчику! Кидай ще, { $who }!
say-turn-of = Ходить { $who }.
    .or = А ось і { $who }.
say-close = Близько, { $who }!
    .or = Ще трішки, { $who }!
say-past = Ой, { $who } перестрибує її!
say-keep-going = Стрибай далі, { $who }!
say-to-go = { number }! Треба ще { $left }!
say-full = { number }! Кошик повний!
say-step = Садівник робить крок.
    .or = Ось іде садівник.
say-last = Це остання морквинка!
say-tie = Ніс у ніс!
    .or = Морквинок порівну!
say-comeback = { $who } вже не відстає!
say-long-way = Гайда довгим шляхом!
say-new-hat = { $who } має обновку!
say-picnic = Час на пікнік! Полічімо.
say-longest = Найдовший рядок!
say-as-long = Однакові!
say-share = І всі діляться!
say-scamper = Привіт, садівнику! Мерщій тікаймо!
say-won-together = Разом ми змогли! Виграли всі!
say-got-away =
    { $n ->
        [0] Оце гонитва! Па-па, садівнику!
       *[other] Оце гонитва! Маємо { word-carrots-object }. Па-па, садівнику!
    }
say-won =
    { $count ->
        [1] { $who } перемагає! Усі гарно стрибали!
       *[other] { $who } перемагають разом! Усі гарно стрибали!
    }
teach-flip = Торкнися картки, щоб перевернути її!
teach-twin = Кожен малюнок має жовту пару. Де { word-other } { motif }?
teach-roll = Стрибай до морквинки! Близько — бери один кубик, далеко — два.
teach-first = Стрибай до морквинки! Торкнися кубика.
teach-hop = Можна в обидва боки. Торкнися там, де хочеш стати!
teach-count = Торкнися картки поруч, потім наступної, і лічи!
teach-number = Торкнися числа!
teach-land = Полічи очима й торкнися там, де станеш!
teach-turn = Точно в ціль! Торкнися картки, щоб перевернути її.
teach-lucky = Морквинка виросла на твоїй картці! Торкнися й переверни її.
teach-again = Зустрінеш іншого зайчика — можеш кинути ще раз!
teach-together = Наповнімо кошик, поки не прийшов садівник! Торкнися картки.
teach-gardener = Станеш на помаранчеву картку без друга — садівник ступить крок.
teach-grown-up = Станьте точно на морквинку, щоб узяти її. Можна в обидва боки. Зустріли зайчика — кидайте ще.
hint-can-reach = { word-dice } можна дістатися морквинки!
hint-can-meet = { word-dice } можна зустріти друга й кинути ще раз!
hint-far-away = Морквинка далеко. З двома кубиками стрибнеш далі!
hint-carrot = Так потрапиш просто на морквинку!
hint-extra-roll = Там друг, тож кинеш ще раз!
hint-closer = У цей бік станеш ближче до морквинки!
hint-gardener = Так садівник не рушить!
hint-in-reach = Звідти потім можна дістатися морквинки!
hint-either-way = Обидва шляхи рівні. Спробуй цей!
say-nose = Починає найменший носик. У кого він найменший?
say-begins-first = Починає { $who }
say-draw-lots = Жереб
say-flat = Покладіть планшет на стіл і сядьте навпроти!
say-side-by-side = Сядьте поруч!
say-kind-short = Короткі гонки за { word-carrots-object }!
say-kind-whole = Великі гонки за всі морквинки!
say-kind-together = Усі разом! { word-carrots }, поки не прийшов садівник.
say-woken = Доброго ранку, { $who }! Цим зайчиком грає дитина? Торкнися робота.
say-to-bed = Добраніч, { $who }!
say-two-needed = Треба двоє зайчиків. Спершу розбуди іншого!
say-who-computer = Цим зайчиком грає комп’ютер!
say-who-plays = Хто грає цим зайчиком? Обери свій малюнок!
say-who-hello = Привіт!
say-good-night = Добраніч. Гарних снів!
say-gift-waits = Є подарунок для твого садка!
say-challenge =
    { $bot ->
        [nearest] Хитрий лис хоче пограти з тобою!
       *[perfect] Мудра сова хоче пограти з тобою!
    }
say-garden-gift = { garden-gift }!
say-garden-choose = { $who }, обери подарунок у садок!
say-garden-place = Куди поставимо? Торкнися трави.
say-garden-water = Торкнися рослинки, щоб полити, і вона підросте!
say-garden-suits = Тобі личить!
say-garden-welcome = Твій садок! Торкнися чогось і пограйся.
say-garden-empty = Твій садок! Після кожної гри тут буде подарунок.
say-garden-peekaboo = Ку-ку!
say-garden-grows = Дивись, росте!
say-garden-grows-later = Прийдеш знову — вона ще підросте.
say-garden-grown = Вона вже велика!
say-garden-have = Я маю { word-carrots-object }.
say-garden-want = Дай, будь ласка, { word-carrots-object }!
say-garden-basket = Торкнися кошика.
say-garden-basket-tick = Торкайся кошика, а коли мені досить — галочки.
say-garden-hungry = Я ще хочу їсти!
say-garden-too-many = Ой, забагато! Полічімо ще раз.
say-garden-thanks = Дякую за { word-carrots-object }!
