### Model-written.

rules-title = Jak grać
rules-table = Potasujcie 16 kart i ułóżcie je w kwadratową ramkę, po pięć na bok, żółtym do góry (kwadratowe okienko). Na środku połóżcie { word-carrots-object }. Gracze (od dwóch do czterech) biorą po zajączku. Zaczyna ten, kto ma najmniejszy nos, dalej zgodnie z ruchem zegara.
rules-flip = Pierwszy gracz odwraca dowolną kartę na pomarańczową stronę (okrągłe okienko). Z niej startują wszystkie zajączki. Nie daje marchewki.
rules-twin = Znajdźcie żółtą kartę z tym samym obrazkiem: jej parę. Postawcie na niej znacznik, natkę: to cel. Kto odwrócił kartę, ten rzuca pierwszy.
rules-roll = W swojej turze rzuć jedną lub dwiema kostkami. Wybierz kierunek i skocz dokładnie o tyle kart. Jeśli nic tam nie stoi, gra następna osoba.
rules-again = Na karcie z innym zajączkiem możesz rzucić i skoczyć jeszcze raz. Albo zostać, a wtedy gra następna osoba.
rules-carrot = Gdy staniesz dokładnie na celu, weź marchewkę ze środka. Odwróć tę kartę i przenieś natkę na żółtą parę nowego obrazka. Zajączki zostają na miejscach. Po ewentualnych szczęśliwych marchewkach gra następna osoba.
rules-lucky = Na tej parze już stoi zajączek? Szczęśliwa marchewka! Jego gracz od razu bierze marchewkę ze środka, odwraca i tę kartę, a natkę przenosi na kolejną parę. Może tak być kilka razy z rzędu.
rules-end = Gdy rozdacie wszystkie { word-carrots-object }, wygrywa ten, kto ma najwięcej. Przy remisie wygrana jest wspólna.
rules-details = Warto wiedzieć
rules-dice = Kostka pokazuje 1, 2 lub 3. Na zwykłej licz 4 jako 1, 5 jako 2, a 6 jako 3. Dwie kostki zsumuj i skocz o całość w jedną stronę, nawet za cel. Karty, z której ruszasz, nie licz.
rules-path = Każda karta to jeden skok: żółta czy pomarańczowa, z zajączkami czy bez. Liczy się tylko ta, na której stajesz; mieści dowolnie wiele zajączków. Pomarańczowych się nie odwraca, pod żółte się nie zagląda.
rules-extra = Dodatkowy rzut daje tylko stanięcie na karcie z innym zajączkiem: jeden, ilu by ich tam było. Karta może być dowolna, też startowa, ale wspólny start rzutu nie daje. Kostki i kierunek wybierasz od nowa, a dodatkowy rzut może dać kolejny.
rules-shared = Jeśli na szczęśliwej parze stoi kilka zajączków, marchewkę dostaje ten, który jest tam najdłużej. To pierwszy z nich w kolejce po graczu, który właśnie skakał.
rules-next = Szczęśliwa marchewka to nie tura i nie daje rzutu. Gdy natka stanie na wolnej karcie, gra osoba po tej, która skakała, bez względu na to, kto miał szczęście.
rules-last = Grajcie do ostatniej marchewki, nawet gdy zwycięzca jest pewny. Jej kartę też się odwraca, ale nowego celu nie ma. Natka to tylko znacznik, a nie marchewka.
rules-house = Zasady domowe
rules-ours = Te dwie gry są nasze, nie z instrukcji. Wszystkie 16 kart leży żółtym do góry, reszta zasad bez zmian.
rules-short = Krótka gra: połóżcie na środku tylko { word-carrots-object }. Gra kończy się, gdy znikną, więc po ostatniej nie ma już szczęśliwej.
rules-together = Razem: połóżcie na środku { word-carrots-object }. Każda zdobyta, też szczęśliwa, trafia do jednego koszyka. Gdy są w nim wszystkie, wszyscy wygrywają. Ogrodnik czeka obok, przed ścieżką z { $stones } kamieni.
rules-gardener = Ilekroć zajączek staje sam na pomarańczowej karcie, ogrodnik idzie o jeden kamień. Jeśli dojdzie do kamienia { $stones }, zanim koszyk będzie pełny, gra się kończy i nikt nie wygrywa.
rules-friend = Gdy na karcie jest przyjaciel, ogrodnik stoi, a ty jak zwykle możesz rzucić znowu. Nie rusza się też na starcie, gdy rezygnujesz z rzutu ani gdy odwraca się kartę pod zajączkiem.
