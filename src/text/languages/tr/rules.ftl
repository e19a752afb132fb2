### Model-written.

rules-title = Nasıl oynanır
rules-table = 16 kartı karıştırıp sarı yüzü (kare pencere) üstte, her kenarda beş kart olan kare bir halka dizin. Ortaya { $n } havucu koyun. İki ila dört oyuncu birer tavşan seçer. Burnu en küçük olan başlar, sıra saat yönünde döner.
rules-flip = İlk oyuncu bir kartın turuncu yüzünü (yuvarlak pencere) çevirir. Bütün tavşanlar o kartta başlar. Bu kart havuç vermez.
rules-twin = Aynı resimli sarı kartı, yani ikizini bulun. Üstüne işareti, yani havuç ucunu koyun: hedef orasıdır. Kartı çeviren oyuncu ilk zarı da atar.
rules-roll = Sıran gelince ister bir, ister iki zar at. Sonra halkada bir yön seç ve tam o kadar kart zıpla. Vardığın yer boşsa sıra sonraki oyuncuya geçer.
rules-again = Başka bir tavşanın kartına varırsan yine zar atıp zıplayabilirsin. Ya da orada kalırsın ve sıra geçer.
rules-carrot = Tam hedefe varırsan ortadan bir havuç al. O kartı çevir, havuç ucunu yeni resmin sarı ikizine taşı. Tavşanlar kartlarında kalır. Varsa şans havuçlarından sonra sıra geçer.
rules-lucky = O ikizde zaten bir tavşan mı var? Şans havucu! Oyuncusu hemen ortadan bir havuç alır, o kartı da çevirir ve ucu sonraki ikize taşır. Bu art arda birkaç kez olabilir.
rules-end = { $n } havucun hepsi bitince en çok havucu olan kazanır. Eşitlik varsa birlikte kazanırlar.
rules-details = Ayrıntılar
rules-dice = Zar 1, 2 ya da 3 gösterir. Sıradan zarda 4’ü 1, 5’i 2, 6’yı 3 sayın. İki zarı toplayın ve hedefi geçseniz bile sayının tamamını tek yönde zıplayın. Başladığınız kart sayılmaz.
rules-path = Sarı ya da turuncu, tavşanlı ya da boş, her kart bir zıplayıştır. Yalnızca vardığınız kart önemlidir; üstünde kaç tavşan olsa olur. Turuncu kartlar geri çevrilmez, sarıların altına bakılmaz.
rules-extra = Ek atışı yalnızca başka bir tavşanın kartına varmak kazandırır: kaç tavşan olursa olsun tek atış. Başlangıç kartı dahil her kart olur, ama birlikte başlamak atış kazandırmaz. Zar ve yön yeniden seçilir; ek atış bir yenisini kazandırabilir.
rules-shared = Şanslı ikizde birkaç tavşan varsa havucu yalnızca en uzun süredir orada olan alır. Bu, az önce zıplayan oyuncudan sonra sırası ilk gelendir.
rules-next = Şans havucu sıra sayılmaz ve atış kazandırmaz. Uç, tavşansız bir karta gelince, şans havuçlarını kim almış olursa olsun, zıplayandan sonraki oyuncu devam eder.
rules-last = Kazanan belli olsa da son havuca dek oynayın. Onun kartı da çevrilir, ama yeni hedef göstermez. Havuç ucu yalnızca işarettir, havuç sayılmaz.
rules-house = Ev kuralları
rules-ours = Bu iki oyun kural kitabının değil, bizimdir. 16 kartın hepsi sarı başlar, öteki kurallar aynı kalır.
rules-short = Kısa oyun: ortaya yalnızca { word-carrots } koyun. Bunlar bittiği an oyun biter; sonuncunun ardından şans havucu gelmez.
rules-together = Birlikte: ortaya { word-carrots } koyun. Şansla olsun olmasın, kazanılan her havuç tek sepete gider. Hepsi sepete girince herkes kazanır. Bahçıvan halkanın yanında, { $stones } taşlık bir patikanın başında bekler.
rules-gardener = Turuncu bir karta her yalnız varışınızda bahçıvan bir taş ilerler. Sepet dolmadan { $stones }. taşa varırsa oyun biter ve kimse kazanmaz.
rules-friend = Kartta bir arkadaş varsa bahçıvan durur, siz de yine zar atabilirsiniz. Başlangıçta, ek atıştan vazgeçince ya da bir tavşanın altındaki kart çevrilince de ilerlemez.
