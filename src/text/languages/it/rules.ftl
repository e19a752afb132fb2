### Model-written.

rules-title = Come si gioca
rules-table = Mescola le 16 carte e forma un anello quadrato, cinque per lato, col giallo in su (finestra quadrata). Metti le { $n } carote al centro. Da due a quattro giocatori scelgono un coniglio. Comincia chi ha il naso più piccolo, poi in senso orario.
rules-flip = Chi comincia gira una carta sul lato arancione (finestra rotonda). Tutti i conigli partono da lì. Non dà carote.
rules-twin = Trova la carta gialla con la stessa figura: la gemella. Mettici il segnalino, il ciuffo di carota: è la meta. Chi ha girato la carta tira per primo.
rules-roll = Al tuo turno tira un dado o due, a scelta. Poi scegli un verso e salta esattamente quel numero di carte. Se dove arrivi non c’è nulla, tocca al prossimo.
rules-again = Se arrivi da un altro coniglio, puoi tirare e saltare ancora. O restare, e tocca al prossimo.
rules-carrot = Se arrivi proprio sulla meta, prendi una carota dal centro. Gira quella carta e sposta il ciuffo sulla gemella gialla della nuova figura. I conigli restano sulle loro carte. Dopo eventuali carote fortunate, tocca al prossimo.
rules-lucky = Sulla gemella c’è già un coniglio? Carota fortunata! Il suo giocatore ne prende subito una dal centro, gira anche quella carta e sposta il ciuffo sulla gemella dopo. Può succedere più volte di fila.
rules-end = Finite le { $n } carote, vince chi ne ha di più. In caso di parità, si vince insieme.
rules-details = Da sapere
rules-dice = Il dado mostra 1, 2 o 3. Con dadi normali, 4 vale 1, 5 vale 2 e 6 vale 3. Somma i due dadi e salta il totale in un solo verso, anche se superi la meta. La carta da cui parti non conta.
rules-path = Ogni carta è un salto, gialla o arancione, con o senza conigli. Conta solo quella d’arrivo, dove c’è posto per tutti. Le arancioni non si rigirano mai, e nessuno sbircia sotto le gialle.
rules-extra = Solo arrivare sulla carta di un altro coniglio dà un tiro extra: uno solo, anche con più conigli. Vale ogni carta, anche quella di partenza, ma partire insieme non conta. Scegli di nuovo dadi e verso, e un tiro extra può darne un altro.
rules-shared = Con più conigli sulla gemella fortunata, la carota va solo a chi è lì da più tempo: il primo in ordine di turno dopo chi ha appena saltato.
rules-next = La carota fortunata non è un turno e non dà tiri. Quando il ciuffo è su una carta senza conigli, gioca chi viene dopo chi ha saltato, chiunque abbia avuto fortuna.
rules-last = Si gioca fino all’ultima carota, anche se si sa già chi vince. Si gira anche la sua carta, ma non dà una nuova meta. Il ciuffo è solo un segnalino e non vale mai come carota.
rules-house = Varianti
rules-ours = Questi due giochi sono nostri, non del regolamento. Le 16 carte partono gialle e le altre regole non cambiano.
rules-short = Gioco breve: metti solo { word-carrots } al centro. Si chiude appena finiscono, senza carota fortunata dopo l’ultima.
rules-together = Insieme: metti { word-carrots } al centro. Ogni carota vinta, fortunata o no, va in un solo cestino. Quando ci sono tutte, vincono tutti. Il giardiniere aspetta accanto all’anello, davanti a un sentiero di { $stones } sassi.
rules-gardener = Ogni volta che arrivi su una carta arancione vuota, il giardiniere avanza di un sasso. Se arriva al sasso { $stones } prima che il cestino sia pieno, è finita e nessuno vince.
rules-friend = Un amico sulla carta lo tiene fermo, e puoi tirare ancora. Non si muove nemmeno all’inizio, se rinunci a un tiro extra o se si gira una carta sotto un coniglio.
