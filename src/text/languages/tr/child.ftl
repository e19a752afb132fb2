### Model-written.

rabbit-name =
    { $rabbit ->
        [red] Kiraz
        [blue] Maviş
        [white] Pamuk
       *[purple] Menekşe
    }
say-hello = Merhaba, { $who }!
say-why = Haydi, pikniğimiz için havuç bulalım!
say-watch = Bak, { $who } nasıl yapıyor!
say-watch-goal = İşte bir havuç. Haydi zar atalım!
say-watch-landed = Tam havucun üstüne!
say-watch-over = Şimdi oynayalım!
say-flip = { $who }, istediğin kartı çevir!
say-turned = Bak, { motif }!
say-seek = Öteki { motif } nerede?
say-not-that = Yine ara! Öteki { motif } nerede?
    .or = Bu değil. Öteki { motif } nerede?
say-goal = Havuç, { motif } kartında!
say-roll = { $who }, bir zar mı, iki zar mı?
    .or = Sıra sende, { $who }! Bir zar mı, iki mi?
    .or-2 = Sıra sende, { $who }! Kaç zar?
say-roll-first = { $who }, zar at!
    .or = Sıra sende, { $who }!
say-rolling = Haydi!
say-sum = { $a } ile { $b }, toplam { $sum }!
say-single = { number }!
say-way = Hangi yöne?
    .or = Nereye zıplayacaksın?
    .or-2 = Bu yana mı, şu yana mı?
say-count = Kartlara tek tek dokun!
    .or = Zıplayışlarını say!
say-count-again = Teker teker. Sıradaki karta dokun!
    .or = Az kaldı! Hemen yandaki karta dokun.
say-how-many = Kaç tane?
    .or = Kaç nokta var?
say-count-together = Birlikte sayalım!
say-land = Nereye varırsın?
say-how-far = { $who }, havuç ne kadar uzakta?
say-so-far = Evet, { word-hops }!
say-who-more = Kimde daha çok var, kaç tane fazla?
say-so-many-more = Evet, { $who }! { word-carrots } fazla.
say-carrot = { $who } için bir havuç!
    .or = Nefis! Aferin, { $who }!
    .or-2 = { $who } havucu buldu!
say-lucky = Zaten orada! { $who } için bir havuç!
    .or = Ne şans! { $who } için bir havuç!
say-turn-over = Kartı çevir!
    .or = Kartın altında ne var?
say-again = Bir arkadaş! Yine zar at, { $who }!
    .or = Merhaba, tavşan! Yine zar at, { $who }!
say-turn-of = { $who } oynuyor.
    .or = İşte { $who } geliyor.
say-close = Az kaldı, { $who }!
    .or = Çok yakın, { $who }!
say-past = Üstünden atladın, { $who }!
say-keep-going = Devam, { $who }!
say-to-go = { number }! { $left } tane kaldı!
say-full = { number }! Sepet doldu!
say-step = Bahçıvan bir adım atıyor.
    .or = Bahçıvan geliyor.
say-last = Bu son havuç!
say-tie = Başa baş!
    .or = Havuçlar eşit!
say-comeback = { $who } yetişti!
say-long-way = Haydi uzun yoldan!
say-new-hat = { $who } yeni bir şey takmış!
say-picnic = Piknik zamanı! Haydi sayalım.
say-longest = En uzun sıra!
say-as-long = Aynı uzunlukta!
say-share = Herkes paylaşır!
say-scamper = Merhaba, bahçıvan! Çabuk, zıplayalım!
say-won-together = Birlikte başardık! Herkes kazandı!
say-got-away =
    { $n ->
        [0] Ne kovalamacaydı! Hoşça kal, bahçıvan!
       *[other] Ne kovalamacaydı! { word-carrots } topladık. Hoşça kal, bahçıvan!
    }
say-won =
    { $count ->
        [1] { $who } kazandı! Hepiniz çok güzel zıpladınız!
       *[other] { $who } birlikte kazandı! Hepiniz çok güzel zıpladınız!
    }
teach-flip = Bir karta dokun ve onu çevir!
teach-twin = Her resmin sarı bir ikizi var. Öteki { motif } nerede?
teach-roll = Havuca zıpla! Yakınsa bir zara, uzaksa iki zara dokun.
teach-first = Havuca zıpla! Zar atmak için dokun.
teach-hop = İki yöne de zıplayabilirsin. Gitmek istediğin yere dokun!
teach-count = Yanındaki karta dokun, sonra sıradakine, ve say!
teach-number = Sayıya dokun!
teach-land = Gözünle say, sonra varacağın yere dokun!
teach-turn = Tam üstüne geldin! Çevirmek için karta dokun.
teach-lucky = Havuç oturduğun yerde çıktı! Çevirmek için karta dokun.
teach-again = Başka bir tavşanla buluşunca yine zar atabilirsin!
teach-together = Bahçıvan gelmeden sepeti dolduralım! Bir karta dokun.
teach-gardener = Turuncu kartta yalnız durursan bahçıvan bir adım atar.
teach-grown-up = Havucu almak için tam üstüne gelin. İki yöne de gidebilirsiniz. Bir tavşanla buluşan yine zar atar.
hint-can-reach = { word-dice } havuca ulaştırabilir!
hint-can-meet = { word-dice } ile bir arkadaşa ulaşıp yine zar atabilirsin!
hint-far-away = Havuç uzakta. İki zar daha uzağa götürür!
hint-carrot = Bu yoldan tam havuca varırsın!
hint-extra-roll = Orada bir arkadaş var, yine zar atarsın!
hint-closer = Bu yol havuca öteki yoldan daha çok yaklaştırır!
hint-gardener = Böylece bahçıvan yerinde kalır!
hint-in-reach = Sonra oradan havuca ulaşabilirsin!
hint-either-way = İki yol da aynı yakınlıkta. Bunu dene!
say-nose = Burnu en küçük olan başlar. Kimin burnu en küçük?
say-begins-first = { $who } başlar
say-draw-lots = Kura çek
say-flat = Tableti düz koyun ve karşılıklı oturun!
say-side-by-side = Yan yana oturun!
say-kind-short = { word-carrots } için kısa bir yarış!
say-kind-whole = Bütün havuçlar için büyük yarış!
say-kind-together = Hep birlikte! Bahçıvan gelmeden { word-carrots }.
say-woken = Günaydın, { $who }! Bu tavşanla bir çocuk mu oynuyor? Öyleyse robota dokun.
say-to-bed = İyi geceler, { $who }!
say-two-needed = İki tavşan gerek. Önce başka birini uyandır!
say-who-computer = Bu tavşanı bilgisayar oynatıyor!
say-who-plays = Bu tavşanı kim oynatıyor? Resmine dokun!
say-who-hello = Merhaba!
say-good-night = İyi geceler. Tatlı rüyalar!
say-gift-waits = Bahçen için bir hediye var!
say-challenge =
    { $bot ->
        [nearest] Akıllı tilki seninle oynamak istiyor!
       *[perfect] Bilge baykuş seninle oynamak istiyor!
    }
say-garden-gift = { garden-gift }!
say-garden-choose = { $who }, bahçene bir hediye seç!
say-garden-place = Nereye koyalım? Çimenlere dokun.
say-garden-water = Dokunup sula da büyüsün!
say-garden-suits = Sana çok yakıştı!
say-garden-welcome = İşte bahçen! Bir şeye dokun, onunla oyna.
say-garden-empty = İşte bahçen! Her oyun ona bir hediye getirir.
say-garden-peekaboo = Ce-e!
say-garden-grows = Bak, büyüyor!
say-garden-grows-later = Yine geldiğinde biraz daha büyüyecek.
say-garden-grown = Kocaman oldu!
say-garden-have = Bende { word-carrots } var.
say-garden-want = { word-carrots } istiyorum, lütfen!
say-garden-basket = Sepete dokun.
say-garden-basket-tick = Sepete dokun. Havuçlarım yetince tamam işaretine dokun.
say-garden-hungry = Hâlâ açım!
say-garden-too-many = Ay, bu çok fazla! Yeniden sayalım.
say-garden-thanks = { word-carrots }! Teşekkürler!
