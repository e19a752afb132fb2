### Model-written.

## The rules

rules-title = Zo speel je
rules-table = Schud de 16 kaarten en leg ze in een vierkante ring, vijf per zijde, met de gele kant (vierkant venster) boven. Leg de { $n } wortels in het midden. Twee tot vier spelers kiezen elk een konijn. Wie de kleinste neus heeft, begint; daarna gaat het met de klok mee.
rules-flip = Wie begint, draait een kaart naar keuze om, met de oranje kant (rond venster) boven. Daar starten alle konijnen. Die kaart levert geen wortel op.
rules-twin = Zoek de gele kaart met hetzelfde plaatje: de tweeling. Zet de wortelpunt erop als teken, dat is het doel. Wie de kaart omdraaide, gooit ook als eerste.
rules-roll = Ben je aan de beurt, gooi dan met één of twee dobbelstenen. Kies daarna een richting en spring precies zoveel kaarten. Staat daar niets, dan is de volgende aan de beurt.
rules-again = Land je op de kaart van een ander konijn, dan mag je nog eens gooien en springen. Of je blijft staan, en dan is de volgende aan de beurt.
rules-carrot = Land je precies op het doel, pak dan één wortel uit het midden. Draai die kaart om en zet de wortelpunt op de gele tweeling van het nieuwe plaatje. Alle konijnen blijven op hun kaart. Na eventuele gelukswortels is de volgende aan de beurt.
rules-lucky = Zit er al een konijn op die tweeling? Gelukswortel! Die speler pakt meteen een wortel uit het midden, draait ook die kaart om en zet de punt op de volgende tweeling. Dat kan een paar keer achter elkaar gebeuren.
rules-end = Zijn alle { $n } wortels op, dan wint wie de meeste heeft. Bij gelijkspel win je samen.
rules-details = Goed om te weten
rules-dice = Op een dobbelsteen staat 1, 2 of 3. Bij gewone dobbelstenen telt 4 als 1, 5 als 2 en 6 als 3. Tel twee dobbelstenen op en spring het hele aantal in één richting, ook als je zo voorbij het doel komt. De kaart waarop je staat, telt niet mee.
rules-path = Elke kaart is één sprong, geel of oranje, met of zonder konijnen. Alleen de kaart waarop je landt doet iets, en daar passen alle konijnen op. Oranje kaarten draai je nooit terug, en niemand gluurt onder de gele.
rules-extra = Een extra worp krijg je alleen als je op de kaart van een ander konijn landt: eentje, hoeveel er ook zitten. Dat geldt ook op de startkaart, maar samen starten telt niet. Je kiest opnieuw dobbelstenen en richting, en een extra worp kan er weer een opleveren.
rules-shared = Zitten er meer konijnen op de nieuwe tweeling, dan krijgt alleen wie er het langst zit een gelukswortel. Dat is degene van hen die het eerst aan de beurt komt na de speler die net sprong.
rules-next = Een gelukswortel is geen beurt en geeft geen worp. Zodra de punt op een kaart zonder konijn staat, gaat het verder met de speler na degene die sprong, wie de gelukswortels ook kreeg.
rules-last = Speel door tot de laatste wortel, ook als de winnaar al vaststaat. Ook die kaart draai je om, maar er komt geen nieuw doel. De wortelpunt wijst alleen het doel aan en telt nooit als wortel.
rules-house = Huisregels
rules-ours = Deze twee spellen zijn van ons, niet uit de originele spelregels. Alle 16 kaarten beginnen geel en alle andere regels blijven gelijk.
rules-short = Kort spel: leg maar { word-carrots } in het midden. Zijn ze op, dan is het spel meteen uit; na de laatste volgt geen gelukswortel meer.
rules-together = Samen: leg { word-carrots } in het midden. Elke gewonnen wortel, ook een gelukswortel, gaat in dezelfde mand. Zitten ze er allemaal in, dan wint iedereen. De tuinman wacht naast de kaarten voor een pad van { $stones } stenen.
rules-gardener = Elke keer dat je in je eentje op een oranje kaart landt, loopt de tuinman één steen verder. Is hij bij steen { $stones } voordat de mand vol is, dan is het spel uit en wint niemand.
rules-friend = Zit er een vriendje op de kaart, dan blijft de tuinman staan en mag je zoals altijd nog eens gooien. Hij loopt ook niet bij de start, als je geen extra worp neemt of als een kaart onder een konijn wordt omgedraaid.
