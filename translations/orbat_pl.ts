<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl_PL">
<context>
    <name>Abilities</name>
    <message>
        <source>This number must be from %1 to %2.</source>
        <translation>Ta liczba musi wynosić od %1 do %2.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could replace.</source>
        <translation>Wcześniej nie ma niczego, co można by tym zastąpić.</translation>
    </message>
    <message>
        <source>It is not clear which part this replaces.</source>
        <translation>Nie wiadomo, którą część to zastępuje.</translation>
    </message>
    <message>
        <source>“Instead” needs a condition.</source>
        <translation>„Instead” wymaga warunku.</translation>
    </message>
    <message>
        <source>This needs a moment at which it happens.</source>
        <translation>Trzeba podać moment, w którym to się dzieje.</translation>
    </message>
    <message>
        <source>This happens at once, so it cannot last or wait.</source>
        <translation>To dzieje się natychmiast, więc nie może trwać ani czekać.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could follow.</source>
        <translation>Wcześniej nie ma niczego, po czym mogłoby to nastąpić.</translation>
    </message>
    <message>
        <source>An ability does at most %1 things.</source>
        <translation>Limit czynności w jednej zdolności to %1.</translation>
    </message>
    <message>
        <source>Say by how much it changes, as in “+1” or “1 less”.</source>
        <translation>Podaj, o ile to się zmienia, np. „+1” lub „1 less”.</translation>
    </message>
    <message>
        <source>Say where the card comes from.</source>
        <translation>Podaj, skąd pochodzi karta.</translation>
    </message>
    <message>
        <source>An ability can only deploy a card “for free”.</source>
        <translation>Zdolność może wystawić kartę tylko za darmo („for free”).</translation>
    </message>
    <message>
        <source>A card never changes sides.</source>
        <translation>Karta nigdy nie zmienia strony.</translation>
    </message>
    <message>
        <source>There is no number of cards here that this could point at.</source>
        <translation>Nie ma tu liczby kart, do której mogłoby się to odnosić.</translation>
    </message>
    <message>
        <source>An ability cannot step in before something happens.</source>
        <translation>Zdolność nie może zadziałać, zanim coś się stanie.</translation>
    </message>
    <message>
        <source>A trigger can only be about cards in play, one at a time.</source>
        <translation>Wyzwalacz może dotyczyć tylko kart w grze, po jednej naraz.</translation>
    </message>
    <message>
        <source>Orbat cannot play these words in this place.</source>
        <translation>Orbat nie potrafi rozegrać tych słów w tym miejscu.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could limit.</source>
        <translation>Wcześniej nie ma niczego, co można by tym ograniczyć.</translation>
    </message>
    <message>
        <source>The card’s own phases say when it is played, and they say otherwise.</source>
        <translation>O tym, kiedy zagrywa się kartę, decydują jej fazy, a te mówią co innego.</translation>
    </message>
    <message>
        <source>The card’s own fields say otherwise.</source>
        <translation>Pola samej karty mówią co innego.</translation>
    </message>
    <message>
        <source>An ability happens all at once, so this part cannot wait for a later moment.</source>
        <translation>Zdolność działa w całości naraz, więc ta część nie może czekać na później.</translation>
    </message>
    <message>
        <source>Nothing comes of this.</source>
        <translation>Nic z tego nie wynika.</translation>
    </message>
    <message>
        <source>Here a condition is judged only once. Write “if”, or give it a sentence of its own.</source>
        <translation>Tutaj warunek sprawdza się tylko raz. Napisz „if” albo przenieś to do osobnego zdania.</translation>
    </message>
    <message>
        <source>A card has at most %1 abilities.</source>
        <translation>Limit zdolności na karcie to %1.</translation>
    </message>
    <message>
        <source>Two triggers cannot share one limit.</source>
        <translation>Dwa wyzwalacze nie mogą mieć wspólnego limitu.</translation>
    </message>
    <message>
        <source>Orbat remembers what happened only by side, and by one kind or type of card.</source>
        <translation>Orbat pamięta zdarzenia tylko według strony i jednego rodzaju lub typu karty.</translation>
    </message>
    <message>
        <source>This has not happened yet, and Orbat cannot wait for it here.</source>
        <translation>To się jeszcze nie stało, a Orbat nie może tu na to czekać.</translation>
    </message>
    <message>
        <source>A condition cannot mix “and” with “or”.</source>
        <translation>Warunek nie może łączyć „and” z „or”.</translation>
    </message>
    <message>
        <source>Say which player this is about.</source>
        <translation>Podaj, o którego gracza chodzi.</translation>
    </message>
    <message>
        <source>No card can be all of that.</source>
        <translation>Żadna karta nie spełnia tego wszystkiego naraz.</translation>
    </message>
    <message>
        <source>There is no card here that this could point at.</source>
        <translation>Nie ma tu karty, do której mogłoby się to odnosić.</translation>
    </message>
    <message>
        <source>This cannot be tied to that phase.</source>
        <translation>Nie można tego powiązać z tą fazą.</translation>
    </message>
    <message>
        <source>This cannot be tied to a range.</source>
        <translation>Nie można tego powiązać z dystansem.</translation>
    </message>
    <message>
        <source>Orbat does not know when this label makes the ability happen.</source>
        <translation>Orbat nie wie, kiedy ta etykieta uruchamia zdolność.</translation>
    </message>
    <message>
        <source>Only units have a type, armor or a condition.</source>
        <translation>Tylko jednostki mają typ, pancerz lub stan.</translation>
    </message>
    <message>
        <source>This happens to both players at once.</source>
        <translation>To spotyka obu graczy naraz.</translation>
    </message>
    <message>
        <source>This happens to a player, and not to a card.</source>
        <translation>To spotyka gracza, a nie kartę.</translation>
    </message>
    <message>
        <source>A defence doctrine is never attacked with.</source>
        <translation>Doktryną obronną nigdy się nie atakuje.</translation>
    </message>
    <message>
        <source>Only a defence doctrine is defended with.</source>
        <translation>Bronić się można tylko doktryną obronną.</translation>
    </message>
    <message>
        <source>This only happens to units.</source>
        <translation>To spotyka tylko jednostki.</translation>
    </message>
    <message>
        <source>That can only be said of cards on the field.</source>
        <translation>To można powiedzieć tylko o kartach na polu bitwy.</translation>
    </message>
    <message>
        <source>Conditions and choices go at most %1 deep.</source>
        <translation>Warunki i wybory można zagnieżdżać najwyżej do poziomu %1.</translation>
    </message>
    <message>
        <source>A choice or a coin needs a moment at which it happens.</source>
        <translation>Wybór lub rzut monetą wymaga momentu, w którym następuje.</translation>
    </message>
    <message>
        <source>A condition has at most %1 parts.</source>
        <translation>Limit części warunku to %1.</translation>
    </message>
    <message>
        <source>Only one player can make this choice.</source>
        <translation>Tego wyboru może dokonać tylko jeden gracz.</translation>
    </message>
    <message>
        <source>A choice has from 2 to %1 options.</source>
        <translation>Wybór ma od 2 do %1 opcji.</translation>
    </message>
    <message>
        <source>Orbat cannot pick again among cards that were picked.</source>
        <translation>Orbat nie potrafi ponownie wybierać spośród już wybranych kart.</translation>
    </message>
    <message>
        <source>Say whose cards these are.</source>
        <translation>Podaj, czyje to karty.</translation>
    </message>
    <message>
        <source>The top of a deck is a number of cards, of any kind.</source>
        <translation>Wierzch talii to pewna liczba kart dowolnego rodzaju.</translation>
    </message>
    <message>
        <source>Only whole groups of cards can be counted.</source>
        <translation>Liczyć można tylko całe grupy kart.</translation>
    </message>
    <message>
        <source>Your opponent’s hand and deck are secret, but for their size.</source>
        <translation>Ręka i talia przeciwnika są tajne, poza liczbą kart.</translation>
    </message>
    <message>
        <source>Tech is never spent.</source>
        <translation>Technologii nigdy się nie wydaje.</translation>
    </message>
    <message>
        <source>This condition is always the same.</source>
        <translation>Ten warunek ma zawsze ten sam wynik.</translation>
    </message>
    <message>
        <source>This card is no unit.</source>
        <translation>Ta karta nie jest jednostką.</translation>
    </message>
    <message>
        <source>This count is always the same.</source>
        <translation>Ta liczba jest zawsze taka sama.</translation>
    </message>
    <message>
        <source>That cannot be done to cards in this place.</source>
        <translation>Nie można tego zrobić z kartami w tym miejscu.</translation>
    </message>
    <message>
        <source>That can only be done with your own cards.</source>
        <translation>Można to zrobić tylko z własnymi kartami.</translation>
    </message>
    <message>
        <source>Say how many cards you search for.</source>
        <translation>Podaj, ilu kart szukasz.</translation>
    </message>
    <message>
        <source>You can see your own cards anyway.</source>
        <translation>Własne karty i tak widzisz.</translation>
    </message>
    <message>
        <source>This cannot be limited to those cards.</source>
        <translation>Nie można tego ograniczyć do tych kart.</translation>
    </message>
    <message>
        <source>That can only be done to units.</source>
        <translation>Można to zrobić tylko z jednostkami.</translation>
    </message>
    <message>
        <source>Only a doctrine has a cost to use.</source>
        <translation>Tylko doktryna ma koszt użycia.</translation>
    </message>
    <message>
        <source>By then, that card is in the discards.</source>
        <translation>Ta karta będzie już wtedy na stosie odrzuconych.</translation>
    </message>
    <message>
        <source>An active HQ does not stay in play.</source>
        <translation>Sztab aktywny nie zostaje w grze.</translation>
    </message>
    <message>
        <source>Those units are in no battle at that moment.</source>
        <translation>W tym momencie te jednostki nie biorą udziału w bitwie.</translation>
    </message>
    <message>
        <source>Say for how long this holds.</source>
        <translation>Podaj, jak długo to obowiązuje.</translation>
    </message>
    <message>
        <source>A rule for playing this card needs a sentence of its own.</source>
        <translation>Zasada zagrywania tej karty wymaga osobnego zdania.</translation>
    </message>
    <message>
        <source>A price cannot change for only one battle.</source>
        <translation>Koszt nie może się zmienić tylko na jedną bitwę.</translation>
    </message>
    <message>
        <source>A part of this does not go with its verb.</source>
        <translation>Część tego zdania nie pasuje do czasownika.</translation>
    </message>
    <message>
        <source>Only units fire and are fired at.</source>
        <translation>Tylko jednostki strzelają i są ostrzeliwane.</translation>
    </message>
    <message>
        <source>A cost must be a fixed amount of something of your own.</source>
        <translation>Kosztem musi być stała ilość czegoś, co należy do ciebie.</translation>
    </message>
    <message>
        <source>This does not happen again and again, so it needs no limit.</source>
        <translation>To się nie powtarza, więc nie potrzebuje limitu.</translation>
    </message>
    <message>
        <source>An ability that you use needs a cost, or a limit such as “once per round”.</source>
        <translation>Zdolność, której używasz, wymaga kosztu albo limitu, np. „once per round”.</translation>
    </message>
    <message>
        <source>This trigger has no such second unit.</source>
        <translation>Ten wyzwalacz nie ma takiej drugiej jednostki.</translation>
    </message>
    <message>
        <source>An active HQ is gone once it has been played. Only a persistent one can wait for this.</source>
        <translation>Sztab aktywny odchodzi po zagraniu. Czekać na to może tylko sztab stały.</translation>
    </message>
    <message>
        <source>Something is missing after this word.</source>
        <translation>Po tym słowie czegoś brakuje.</translation>
    </message>
    <message>
        <source>Orbat cannot read “%1” here.</source>
        <translation>Orbat nie rozumie tutaj „%1”.</translation>
    </message>
    <message>
        <source>An ability has at most %1 characters.</source>
        <translation>Limit znaków w zdolności to %1.</translation>
    </message>
</context>
<context>
    <name>AddStoredDeck</name>
    <message>
        <source>Keep “%1”</source>
        <translation>Zachowaj „%1”</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Nie zapisano talii</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>Tokens</source>
        <translation>Żetony</translation>
    </message>
    <message>
        <source>Rules summary</source>
        <translation>Skrót zasad</translation>
    </message>
    <message>
        <source>Print both pages on one sheet at 100 %, as you would print cards with backs. Then turn the sheet over.</source>
        <translation>Wydrukuj obie strony na jednym arkuszu w skali 100%, tak jak karty z rewersami. Potem odwróć arkusz.</translation>
    </message>
    <message>
        <source>Hold this side up to a light. The cross on the other side cuts each scale at the offset to enter, in millimetres.</source>
        <translation>Spójrz na tę stronę pod światło. Krzyżyk z drugiej strony wskazuje na każdej podziałce przesunięcie do wpisania, w milimetrach.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Inicjatywa</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>PZ</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Punkty zwycięstwa</translation>
    </message>
    <message>
        <source>Legal in %1.</source>
        <translation>Legalna w formacie %1.</translation>
    </message>
    <message>
        <source>Not yet known to be legal in %1.</source>
        <translation>Legalność w formacie %1 nie jest jeszcze znana.</translation>
    </message>
    <message>
        <source>Not legal in %1.</source>
        <translation>Nielegalna w formacie %1.</translation>
    </message>
    <message>
        <source>Starts in play. Turn it sideways while it is spent.</source>
        <translation>Zaczyna w grze. Po wydaniu obróć ją bokiem.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Przygotowanie</translation>
    </message>
    <message>
        <source>Start with 5 factories, 3 infrastructure and one doctrine from your deck in play. Draw 10 cards and shuffle 4 back. A coin gives the initiative, which changes hands every round.</source>
        <translation>Zaczynasz z 5 fabrykami, 3 pkt infrastruktury i jedną doktryną z talii w grze. Dobierz 10 kart i wtasuj 4 z powrotem. Rzut monetą daje inicjatywę, która przechodzi co rundę.</translation>
    </message>
    <message>
        <source>Spent resources come back. Ready a damaged unit for its cost, or a pinned or suppressed one for 1 supply. A factory can always be spent as supply.</source>
        <translation>Wydane zasoby wracają. Przywróć gotowość jednostce uszkodzonej za jej koszt, a przygwożdżonej lub stłumionej za 1 zaopatrzenie. Fabrykę zawsze można wydać jako zaopatrzenie.</translation>
    </message>
    <message>
        <source>Each card costs 1 infrastructure, up to a hand of 10. Discard as you like.</source>
        <translation>Każda karta kosztuje 1 infrastrukturę, do 10 kart na ręce. Odrzucaj do woli.</translation>
    </message>
    <message>
        <source>Play cards and buy side cards. Each tech level that you lack adds 1 to the cost. New resources arrive spent. The front and reserve lines hold 8 cards each; rearrange them until the round&apos;s first attack.</source>
        <translation>Zagrywaj karty i kupuj karty poboczne. Każdy brakujący poziom technologii zwiększa koszt o 1. Nowe zasoby wchodzą wydane. Linie frontu i rezerw mieszczą po 8 kart; przestawiaj je do pierwszego ataku w rundzie.</translation>
    </message>
    <message>
        <source>Pay to use a doctrine and fill its front slots with ready front-line units. The defender fills theirs with ready or pinned ones, or lets the attack break through. Extra slots are optional and may take reserves. A support unit may fill an infantry slot, but needs an infantry unit with it. Each doctrine and unit attacks once a round.</source>
        <translation>Opłać użycie doktryny i obsadź jej główne sloty gotowymi jednostkami z frontu. Obrońca obsadza swoje gotowymi lub przygwożdżonymi albo pozwala na przełamanie. Sloty dodatkowe są opcjonalne i przyjmują rezerwy. Wsparcie może zająć slot piechoty, ale musi mu towarzyszyć piechota. Każda doktryna i jednostka atakuje raz na rundę.</translation>
    </message>
    <message>
        <source>At artillery, battle and close range in turn, the attacker and then the defender choose ready units to act. These make their attacks of that range and become pinned. Each player places the tokens aimed at their own units, spread over as many as possible, and all land together.</source>
        <translation>Kolejno na dystansie artyleryjskim, bojowym i bliskim atakujący, a potem obrońca wybierają gotowe jednostki do działania. Wykonują one ataki tego dystansu i zostają przygwożdżone. Każdy rozdziela żetony wymierzone w jego jednostki na jak najwięcej z nich; wszystkie trafiają naraz.</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Pancerz</translation>
    </message>
    <message>
        <source>For each point that piercing falls short, a token drops a step: kill, damage, pin, nothing. Suppression drops to nothing. Damage kills a damaged unit.</source>
        <translation>Za każdy brakujący punkt przebicia żeton słabnie o stopień: zniszczenie, uszkodzenie, przygwożdżenie, nic. Stłumienie przepada. Uszkodzenie niszczy uszkodzoną jednostkę.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Zwycięstwo</translation>
    </message>
    <message>
        <source>The first to %1 VP wins. If both decks are empty at the end of a round, it is a draw.</source>
        <translation>Wygrywa, kto pierwszy zdobędzie %1 PZ. Jeśli na koniec rundy obie talie są puste, jest remis.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Zasady klasyczne</translation>
    </message>
    <message>
        <source>No tech and no lines. Reserves come from the hand, free. Only armor of 4 or more counts: it drops a token one step unless the piercing is 4 or more.</source>
        <translation>Bez technologii i linii. Rezerwy wchodzą z ręki, za darmo. Liczy się tylko pancerz 4 lub więcej: osłabia żeton o stopień, chyba że przebicie wynosi 4 lub więcej.</translation>
    </message>
    <message>
        <source>Piercing. Symbols after it limit the targets.</source>
        <translation>Przebicie. Symbole za nim ograniczają cele.</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Low joker</source>
        <translation>Niski joker</translation>
    </message>
    <message>
        <source>High joker</source>
        <translation>Wysoki joker</translation>
    </message>
    <message>
        <source>A 2 identifies a static or demoralized company, with a toss.</source>
        <translation>Dwójka identyfikuje statyczną lub zdemoralizowaną kompanię, z rzutem monetą.</translation>
    </message>
    <message>
        <source>A 7 identifies a static or demoralized battalion or battery, with a toss.</source>
        <translation>Siódemka identyfikuje statyczny lub zdemoralizowany batalion albo baterię, z rzutem monetą.</translation>
    </message>
    <message>
        <source>A 10 restores or identifies a unit in sight of your general or the objective.</source>
        <translation>Dziesiątka zbiera lub identyfikuje oddział w polu widzenia twojego generała lub celu bitwy.</translation>
    </message>
    <message>
        <source>A jack adds an unseen card to your rout deck.</source>
        <translation>Walet dodaje zakrytą kartę do twojej talii pogromu.</translation>
    </message>
    <message>
        <source>A queen adds the top discard to your rout deck.</source>
        <translation>Dama dodaje wierzchnią odrzuconą kartę do twojej talii pogromu.</translation>
    </message>
    <message>
        <source>A king draws a card, or three into an empty hand.</source>
        <translation>Król dobiera kartę, a na pustą rękę trzy.</translation>
    </message>
    <message>
        <source>An ace restores or identifies a unit in sight of your general or the objective, and draws a card for your hand or rout deck.</source>
        <translation>As zbiera lub identyfikuje oddział w polu widzenia twojego generała lub celu bitwy oraz dobiera kartę na rękę lub do talii pogromu.</translation>
    </message>
    <message>
        <source>The low joker draws a card and adds the top discard to your rout deck.</source>
        <translation>Niski joker dobiera kartę i dodaje wierzchnią odrzuconą kartę do twojej talii pogromu.</translation>
    </message>
    <message>
        <source>The high joker takes any discard into your hand and adds an unseen card to your rout deck.</source>
        <translation>Wysoki joker bierze na rękę dowolną odrzuconą kartę i dodaje zakrytą kartę do twojej talii pogromu.</translation>
    </message>
    <message>
        <source>penny</source>
        <translation>1 cent</translation>
    </message>
    <message>
        <source>nickel</source>
        <translation>5 centów</translation>
    </message>
    <message>
        <source>dime</source>
        <translation>10 centów</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>25 centów</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Batalion</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Bateria</translation>
    </message>
    <message>
        <source>Cavalry troop</source>
        <translation>Szwadron</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Kompania</translation>
    </message>
    <message>
        <source>%1 #%2 (%3)</source>
        <translation>%1 nr %2 (%3)</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>siła %1</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>frontem na %1</translation>
    </message>
    <message>
        <source>locked with #%1</source>
        <translation>w zwarciu z nr %1</translation>
    </message>
    <message>
        <source>static</source>
        <translation>statyczny</translation>
    </message>
    <message>
        <source>invigorated</source>
        <translation>zmotywowany</translation>
    </message>
    <message>
        <source>demoralized</source>
        <translation>zdemoralizowany</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>rozbity</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>wyeliminowany</translation>
    </message>
    <message>
        <source>north</source>
        <translation>północ</translation>
    </message>
    <message>
        <source>east</source>
        <translation>wschód</translation>
    </message>
    <message>
        <source>south</source>
        <translation>południe</translation>
    </message>
    <message>
        <source>west</source>
        <translation>zachód</translation>
    </message>
    <message>
        <source>Hill: blocks sight.</source>
        <translation>Wzgórze: zasłania widok.</translation>
    </message>
    <message>
        <source>Woods: block sight, and cost %1 to enter.</source>
        <translation>Las: zasłania widok, a wejście kosztuje %1.</translation>
    </message>
    <message>
        <source>Village: blocks sight.</source>
        <translation>Wieś: zasłania widok.</translation>
    </message>
    <message>
        <source>Lake: cannot be entered.</source>
        <translation>Jezioro: nie można na nie wejść.</translation>
    </message>
    <message>
        <source>Wetland: costs %1 to enter.</source>
        <translation>Mokradła: wejście kosztuje %1.</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Otwarty teren.</translation>
    </message>
    <message>
        <source>%1: score %2, hand %3, rout deck %4</source>
        <translation>%1: wynik %2, ręka %3, talia pogromu %4</translation>
    </message>
    <message>
        <source>Play a command card from your hand.</source>
        <translation>Zagraj z ręki kartę dowodzenia.</translation>
    </message>
    <message>
        <source>Play the card that you drew, or keep it.</source>
        <translation>Zagraj dobraną kartę albo ją zachowaj.</translation>
    </message>
    <message>
        <source>Play a card, or add an unseen one to your rout deck.</source>
        <translation>Zagraj kartę albo dodaj zakrytą do swojej talii pogromu.</translation>
    </message>
    <message>
        <source>Keep the card that you drew, or add it to your rout deck.</source>
        <translation>Zachowaj dobraną kartę albo dodaj ją do swojej talii pogromu.</translation>
    </message>
    <message numerus="yes">
        <source>Give orders for %n point(s), or end the command.</source>
        <translation>
            <numerusform>Wydaj rozkazy za %n punkt albo zakończ dowodzenie.</numerusform>
            <numerusform>Wydaj rozkazy za %n punkty albo zakończ dowodzenie.</numerusform>
            <numerusform>Wydaj rozkazy za %n punktów albo zakończ dowodzenie.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pulled %2. Pull again, or accept it.</source>
        <translation>%1 ciągnie: %2. Ciągnij ponownie albo przyjmij kartę.</translation>
    </message>
    <message>
        <source>Your troop may break off, or stay and fight.</source>
        <translation>Twój szwadron może się oderwać albo zostać i walczyć.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Gra skończona.</translation>
    </message>
    <message>
        <source>Both hands are empty: Panic begins.</source>
        <translation>Obie ręce są puste: zaczyna się Panika.</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>Ostatnia runda dobiegła końca.</translation>
    </message>
    <message>
        <source>An army has no unbroken unit left.</source>
        <translation>Jedna z armii nie ma już nierozbitych oddziałów.</translation>
    </message>
    <message>
        <source>It is a draw, at %1 each.</source>
        <translation>Remis, po %1.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3.</source>
        <translation>%1 wygrywa %2 do %3.</translation>
    </message>
    <message>
        <source>Keep the card</source>
        <translation>Zachowaj kartę</translation>
    </message>
    <message>
        <source>End the command</source>
        <translation>Zakończ dowodzenie</translation>
    </message>
    <message>
        <source>Accept the card</source>
        <translation>Przyjmij kartę</translation>
    </message>
    <message>
        <source>Stay and fight</source>
        <translation>Zostań i walcz</translation>
    </message>
    <message>
        <source>Skip the bonus</source>
        <translation>Pomiń premię</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Zagraj: %1</translation>
    </message>
    <message>
        <source>Add to the rout deck</source>
        <translation>Dodaj do talii pogromu</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Weź: %1</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Idź na %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Zwrot na %1</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Ostrzał: %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Szarża: %1</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Zidentyfikuj</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Zbierz</translation>
    </message>
    <message>
        <source>Pull again</source>
        <translation>Ciągnij ponownie</translation>
    </message>
    <message>
        <source>Break off</source>
        <translation>Oderwij się</translation>
    </message>
    <message>
        <source>Only a card&apos;s bonus restores a broken unit.</source>
        <translation>Rozbity oddział można zebrać tylko premią karty.</translation>
    </message>
    <message>
        <source>That unit is invigorated already.</source>
        <translation>Ten oddział jest już zmotywowany.</translation>
    </message>
    <message>
        <source>Only a card of its own suit restores a demoralized unit.</source>
        <translation>Zdemoralizowany oddział zbiera tylko karta w jego kolorze.</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n point(s).</source>
        <translation>
            <numerusform>To kosztuje %n punkt.</numerusform>
            <numerusform>To kosztuje %n punkty.</numerusform>
            <numerusform>To kosztuje %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>No unit can enter that square.</source>
        <translation>Na to pole nie wejdzie żaden oddział.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>To pole jest zajęte.</translation>
    </message>
    <message>
        <source>That is too far: the unit has %1 of its move of %2 left.</source>
        <translation>Za daleko: oddziałowi zostało %1 z %2 pkt ruchu.</translation>
    </message>
    <message>
        <source>Only an invigorated unit attacks.</source>
        <translation>Atakuje tylko oddział zmotywowany.</translation>
    </message>
    <message>
        <source>That unit has attacked in this round.</source>
        <translation>Ten oddział już atakował w tej rundzie.</translation>
    </message>
    <message>
        <source>Choose an enemy unit.</source>
        <translation>Wybierz wrogi oddział.</translation>
    </message>
    <message>
        <source>That unit is locked in close combat.</source>
        <translation>Ten oddział walczy w zwarciu.</translation>
    </message>
    <message>
        <source>A unit attacks only to its front.</source>
        <translation>Oddział atakuje tylko przed siebie.</translation>
    </message>
    <message>
        <source>A charge goes into the square straight ahead.</source>
        <translation>Szarżuje się na pole na wprost.</translation>
    </message>
    <message>
        <source>That unit does not fire.</source>
        <translation>Ten oddział nie strzela.</translation>
    </message>
    <message>
        <source>The target is %1 steps away, and the range is %2.</source>
        <translation>Odległość do celu wynosi %1, a zasięg %2.</translation>
    </message>
    <message>
        <source>The target is out of sight.</source>
        <translation>Cel jest poza polem widzenia.</translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation>Wybierz jeden ze swoich oddziałów.</translation>
    </message>
    <message>
        <source>A static or broken unit takes no orders.</source>
        <translation>Oddział statyczny lub rozbity nie przyjmuje rozkazów.</translation>
    </message>
    <message>
        <source>%1 does not activate a unit with this coin: %2.</source>
        <translation>%1 nie aktywuje oddziału z tą monetą: %2.</translation>
    </message>
    <message>
        <source>Choose another facing.</source>
        <translation>Wybierz inny kierunek.</translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation>%1 strzela, cel: %2.</translation>
    </message>
    <message>
        <source>The shot misses.</source>
        <translation>Pudło.</translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation>%1 szarżuje, cel: %2.</translation>
    </message>
    <message>
        <source>%1 and %2 fight on.</source>
        <translation>%1 i %2 walczą dalej.</translation>
    </message>
    <message>
        <source>Its unused move raises its strength to %1.</source>
        <translation>Niewykorzystany ruch podnosi jego siłę do %1.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 przechodzi na %2.</translation>
    </message>
    <message>
        <source>%1 cannot flee, and stands as a static unit.</source>
        <translation>%1 nie może uciec i staje jako oddział statyczny.</translation>
    </message>
    <message>
        <source>%1 flees to %2.</source>
        <translation>%1 ucieka na %2.</translation>
    </message>
    <message>
        <source>%1 retreats to %2.</source>
        <translation>%1 wycofuje się na %2.</translation>
    </message>
    <message>
        <source>%1 loses %2 strength.</source>
        <translation>%1 traci %2 pkt siły.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1: oddział %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n coin(s).</source>
        <translation>
            <numerusform>%1 ma teraz %n monetę.</numerusform>
            <numerusform>%1 ma teraz %n monety.</numerusform>
            <numerusform>%1 ma teraz %n monet.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is identified (%2), and the toss leaves it %3.</source>
        <translation>%1: oddział zidentyfikowany (%2), po rzucie %3.</translation>
    </message>
    <message>
        <source>%1 turns %2.</source>
        <translation>%1 obraca się na %2.</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <translation>Odrzucone karty zostają potasowane w nową talię.</translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 dobiera %n kartę.</numerusform>
            <numerusform>%1 dobiera %n karty.</numerusform>
            <numerusform>%1 dobiera %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 dobiera: %2.</translation>
    </message>
    <message>
        <source>%1 adds a card to the rout deck.</source>
        <translation>%1 dodaje kartę do talii pogromu.</translation>
    </message>
    <message>
        <source>%1 adds %2 to the rout deck.</source>
        <translation>%1 dodaje do talii pogromu: %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the discards.</source>
        <translation>%1 bierze z odrzuconych: %2.</translation>
    </message>
    <message>
        <source>%1 pulls %2.</source>
        <translation>%1 ciągnie: %2.</translation>
    </message>
    <message>
        <source>%1 keeps the card.</source>
        <translation>%1 zachowuje kartę.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 zagrywa: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 commands with %2: %n point(s).</source>
        <translation>
            <numerusform>%1 dowodzi kartą %2: %n punkt.</numerusform>
            <numerusform>%1 dowodzi kartą %2: %n punkty.</numerusform>
            <numerusform>%1 dowodzi kartą %2: %n punktów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Twoja ręka</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punkt</numerusform>
            <numerusform>%n punkty</numerusform>
            <numerusform>%n punktów</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 makes a last stand.</source>
        <translation>%1 broni się do ostatka.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 poddaje się.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n punkt do wydania</numerusform>
            <numerusform>%n punkty do wydania</numerusform>
            <numerusform>%n punktów do wydania</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleRules</name>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Both sides share 52 cards and two jokers. From low to high, the suits and their coins are clubs (penny), diamonds (nickel), hearts (dime) and spades (quarter).</source>
        <translation>Obie strony dzielą 52 karty i dwa jokery. Kolory i ich monety to, od najniższego: trefl (1 cent), karo (5 centów), kier (10 centów) i pik (25 centów).</translation>
    </message>
    <message>
        <source>A command card is worth its number in points: a jack 11, a queen 12, a king 14, an ace 15, the jokers 16 and 17. It activates units with a coin of its suit, and a spade activates all.</source>
        <translation>Karta dowodzenia daje tyle punktów, ile wynosi jej wartość: walet 11, dama 12, król 14, as 15, jokery 16 i 17. Aktywuje oddziały z monetą swojego koloru, a pik aktywuje wszystkie.</translation>
    </message>
    <message>
        <source>Jokers command as spades, and act after them.</source>
        <translation>Jokery dowodzą jak piki i działają po nich.</translation>
    </message>
    <message>
        <source>The bonus comes first. A command card is discarded when its orders are done.</source>
        <translation>Najpierw rozpatruje się premię. Kartę dowodzenia odrzuca się po wykonaniu jej rozkazów.</translation>
    </message>
    <message>
        <source>A card pulled in combat gives no bonus and is discarded. There, an ace or a joker counts 1.</source>
        <translation>Karta ciągnięta w walce nie daje premii i jest odrzucana. As i joker liczą się wtedy za 1.</translation>
    </message>
    <message>
        <source>A joker never costs morale.</source>
        <translation>Joker nigdy nie obniża morale.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Oddziały</translation>
    </message>
    <message>
        <source>Dominoes are battalions and batteries; dice are cavalry troops and companies. The pips are a unit&apos;s strength, and without any it is gone.</source>
        <translation>Kamienie domina to bataliony i baterie; kostki to szwadrony i kompanie. Oczka oznaczają siłę oddziału, a bez nich jest on wyeliminowany.</translation>
    </message>
    <message>
        <source>A coin heads up shows an invigorated unit, the only kind that attacks; tails up, a demoralized one. A unit without a coin is static, and one in flight is broken.</source>
        <translation>Moneta orłem do góry oznacza oddział zmotywowany, a tylko taki atakuje; reszką do góry – zdemoralizowany. Oddział bez monety jest statyczny, a uciekający – rozbity.</translation>
    </message>
    <message>
        <source>Static and broken units take no orders.</source>
        <translation>Oddziały statyczne i rozbite nie przyjmują rozkazów.</translation>
    </message>
    <message>
        <source>For as many points as it has strength, a card of its own suit restores a demoralized unit, and any card identifies a static one, which tosses a coin of that card&apos;s suit. A broken unit needs a bonus.</source>
        <translation>Za tyle punktów, ile oddział ma siły, karta w jego kolorze zbiera oddział zdemoralizowany, a dowolna karta identyfikuje statyczny, który rzuca monetą koloru tej karty. Oddział rozbity wymaga premii.</translation>
    </message>
    <message>
        <source>A static unit that is identified faces the enemy.</source>
        <translation>Zidentyfikowany oddział statyczny staje frontem do wroga.</translation>
    </message>
    <message>
        <source>Units attack what is in front of them. A failed pull may be taken again: once against a flank, twice against the rear. A static unit has only flanks.</source>
        <translation>Oddziały atakują to, co mają przed sobą. Nieudane ciągnięcie można powtórzyć: raz przy ataku na flankę, dwa razy na tyły. Oddział statyczny ma same flanki.</translation>
    </message>
    <message>
        <source>The front is the quarter ahead, diagonals included; the rear is the quarter behind, without them. In close combat a pull fails if it costs strength or morale.</source>
        <translation>Front to ćwiartka z przodu wraz z przekątnymi; tyły to ćwiartka z tyłu, bez nich. W zwarciu ciągnięcie jest nieudane, jeśli kosztuje siłę lub morale.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Ostrzał</translation>
    </message>
    <message>
        <source>The firer pulls a card. The target loses as much strength as the card falls short of the firer&apos;s.</source>
        <translation>Strzelający ciągnie kartę. Cel traci tyle siły, o ile karta jest niższa od siły strzelającego.</translation>
    </message>
    <message>
        <source>After a loss the target pulls a card too. A suit above its own is a morale hit.</source>
        <translation>Po stracie cel także ciągnie kartę. Kolor wyższy niż jego własny to cios w morale.</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Walka w zwarciu</translation>
    </message>
    <message>
        <source>Attacker and defender each pull a card for themselves. A higher suit than the unit&apos;s is a morale hit. A value under the enemy&apos;s strength costs 1 strength. A value equal to the unit&apos;s own restores it, or earns an invigorated unit a spare coin.</source>
        <translation>Atakujący i obrońca ciągną po karcie dla siebie. Kolor wyższy niż kolor oddziału to cios w morale. Wartość poniżej siły wroga kosztuje 1 pkt siły. Wartość równa własnej sile zbiera oddział, a zmotywowanemu daje zapasową monetę.</translation>
    </message>
    <message>
        <source>In the first round of its charge, a troop is stronger by the move that it has not used.</source>
        <translation>W pierwszej rundzie szarży szwadron jest silniejszy o niewykorzystany ruch.</translation>
    </message>
    <message>
        <source>The pair is locked until one breaks or is gone, and the other advances into its square. After any round against foot, a troop may break off and retreat half its move.</source>
        <translation>Para pozostaje w zwarciu, aż jeden oddział zostanie rozbity lub wyeliminowany, a drugi wejdzie na jego pole. Po każdej rundzie walki z pieszymi szwadron może się oderwać i wycofać o połowę ruchu.</translation>
    </message>
    <message>
        <source>No other unit attacks a locked one.</source>
        <translation>Żaden inny oddział nie atakuje oddziału w zwarciu.</translation>
    </message>
    <message>
        <source>A demoralized unit retreats from a charge, and fights only if it cannot.</source>
        <translation>Oddział zdemoralizowany wycofuje się przed szarżą i walczy tylko wtedy, gdy nie może tego zrobić.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Impet</translation>
    </message>
    <message>
        <source>While both hold cards, each side must play one a round. The lower suit commands first; in one suit, the lower value.</source>
        <translation>Dopóki obie strony mają karty, każda musi zagrać jedną na rundę. Najpierw dowodzi niższy kolor, a w tym samym kolorze – niższa wartość.</translation>
    </message>
    <message>
        <source>Both choose in secret.</source>
        <translation>Obie strony wybierają w tajemnicy.</translation>
    </message>
    <message>
        <source>A side with no cards draws one, to play or keep. The other side then either plays a card or adds an unseen one to its rout deck.</source>
        <translation>Strona bez kart dobiera jedną i zagrywa ją lub zachowuje. Druga strona zagrywa wtedy kartę albo dodaje zakrytą do swojej talii pogromu.</translation>
    </message>
    <message>
        <source>When a round would begin with both hands empty, Chaos gives way to Panic.</source>
        <translation>Gdy runda miałaby się zacząć przy obu pustych rękach, Chaos ustępuje Panice.</translation>
    </message>
    <message>
        <source>A scenario file may change these numbers.</source>
        <translation>Plik scenariusza może zmienić te liczby.</translation>
    </message>
    <message>
        <source>Orbat&apos;s house rules</source>
        <translation>Zasady domowe Orbata</translation>
    </message>
    <message>
        <source>House rule: the field is 10 squares by 8, with one unit to a square, a general&apos;s square for each side and one objective. Nobody sees past a hill, woods or a village, or enters a lake. Woods and wetland cost 2 to enter.</source>
        <translation>Zasada domowa: pole bitwy ma 10 na 8 pól, po jednym oddziale na polu, pole generała dla każdej strony i jeden cel bitwy. Nikt nie widzi przez wzgórze, las ani wieś i nie wchodzi do jeziora. Wejście do lasu i na mokradła kosztuje 2.</translation>
    </message>
    <message>
        <source>House rule: each side has seven cards and nine units on its two back rows: four battalions, a battery, two troops and two companies. Two of them start static.</source>
        <translation>Zasada domowa: każda strona ma siedem kart i dziewięć oddziałów w dwóch tylnych rzędach: cztery bataliony, baterię, dwa szwadrony i dwie kompanie. Dwa z nich zaczynają jako statyczne.</translation>
    </message>
    <message>
        <source>House rule: a step in any of the four directions, a turn, a shot or a charge costs a point. Each round a unit may attack once and move 1 (battery), 2 (battalion), 3 (company) or 5 (troop). Batteries fire 5 steps, other foot 2, troops not at all. Locked pairs that have not fought do so as the round ends.</source>
        <translation>Zasada domowa: krok w jednym z czterech kierunków, zwrot, strzał lub szarża kosztuje punkt. W każdej rundzie oddział może raz zaatakować i ruszyć się o 1 (bateria), 2 (batalion), 3 (kompania) lub 5 (szwadron). Baterie strzelają na 5 kroków, inni piesi na 2, szwadrony wcale. Pary w zwarciu, które nie walczyły, walczą na koniec rundy.</translation>
    </message>
    <message>
        <source>House rule: when the deck runs out, the discards are shuffled to replace it.</source>
        <translation>Zasada domowa: gdy talia się wyczerpie, odrzucone karty tasuje się w nową.</translation>
    </message>
    <message>
        <source>House rule: play stops at Panic, after round 30, or when an army has no unbroken unit. The higher score wins: unbroken strength, 5 for an unbroken unit on the objective, and 1 for each rout card.</source>
        <translation>Zasada domowa: gra kończy się z Paniką, po rundzie 30 albo gdy armia nie ma nierozbitych oddziałów. Wygrywa wyższy wynik: siła nierozbitych oddziałów, 5 za nierozbity oddział na celu bitwy i 1 za każdą kartę pogromu.</translation>
    </message>
    <message>
        <source>An unofficial practice table for the Chaos phase of James LaFond&apos;s game. Its other chapters were not available, so the house rules of section 6 are Orbat&apos;s own.</source>
        <translation>Nieoficjalny stół treningowy do fazy Chaosu z gry Jamesa LaFonda. Pozostałe rozdziały nie były dostępne, więc zasady domowe z części 6 pochodzą od Orbata.</translation>
    </message>
    <message>
        <source>A morale hit removes a spare coin, or else demoralizes an invigorated unit and breaks any other. A broken die is gone. A broken domino runs from all enemies for its whole move, at the usual cost of terrain. If it cannot, it stands as a static unit.</source>
        <translation>Cios w morale zabiera zapasową monetę, a gdy jej nie ma, demoralizuje oddział zmotywowany i rozbija każdy inny. Rozbita kostka jest wyeliminowana. Rozbite domino ucieka od wszystkich wrogów o cały swój ruch, ze zwykłym kosztem terenu. Jeśli nie może, staje jako oddział statyczny.</translation>
    </message>
    <message>
        <source>A unit without a coin counts as clubs. Each step of a flight must lead further from every enemy on the field, and the steps must use up the move exactly.</source>
        <translation>Oddział bez monety liczy się jako trefl. Każdy krok ucieczki musi oddalać od każdego wroga na polu bitwy, a kroki muszą dokładnie wyczerpać ruch.</translation>
    </message>
    <message>
        <source>The three apply in that order, and both cards use the strengths from before the pulls. A pull of the unit&apos;s own strength is a last stand: it neither breaks the unit nor takes its last pip. A static unit restored this way gets a penny.</source>
        <translation>Te trzy skutki stosuje się w tej kolejności, a dla obu kart liczą się siły sprzed ciągnięcia. Karta równa własnej sile oddziału to obrona do ostatka: nie rozbija go ani nie zabiera mu ostatniego oczka. Zebrany w ten sposób oddział statyczny dostaje 1 cent.</translation>
    </message>
    <message>
        <source>It retreats as much of its move as it can, at the usual cost of terrain. Each step leads away from the attacker, and from the other enemies too if that way is no shorter. Breaking off goes the same way. A static unit stands, and a broken one flees again.</source>
        <translation>Wycofuje się o tyle swojego ruchu, ile zdoła, ze zwykłym kosztem terenu. Każdy krok oddala go od atakującego, a także od innych wrogów, jeśli taka droga nie jest krótsza. Oderwanie się przebiega tak samo. Oddział statyczny stoi, a rozbity znów ucieka.</translation>
    </message>
    <message>
        <source>House rule: a side may concede whenever it has a decision to make.</source>
        <translation>Zasada domowa: strona może się poddać, ilekroć ma podjąć decyzję.</translation>
    </message>
</context>
<context>
    <name>Blitzkrieg</name>
    <message numerus="yes">
        <source>%1 draw %n token(s).</source>
        <translation>
            <numerusform>%1 dobierają %n żeton.</numerusform>
            <numerusform>%1 dobierają %n żetony.</numerusform>
            <numerusform>%1 dobierają %n żetonów.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draw %2.</source>
        <translation>%1 dobierają: %2.</translation>
    </message>
    <message>
        <source>%1 are bombed: a token goes back to their bag.</source>
        <translation>%1 pod bombami: żeton wraca do woreczka.</translation>
    </message>
    <message>
        <source>%1 are bombed: %2 goes back to their bag.</source>
        <translation>%1 pod bombami: żeton „%2” wraca do woreczka.</translation>
    </message>
    <message numerus="yes">
        <source>%1 put %n special weapon(s) into their bag.</source>
        <translation>
            <numerusform>%1 wkładają do woreczka %n broń specjalną.</numerusform>
            <numerusform>%1 wkładają do woreczka %n bronie specjalne.</numerusform>
            <numerusform>%1 wkładają do woreczka %n broni specjalnych.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 take a special weapon into their reserve.</source>
        <translation>%1 biorą broń specjalną do rezerwy.</translation>
    </message>
    <message>
        <source>%1: the marker moves from %2 to %3.</source>
        <translation>%1: znacznik przesuwa się z „%2” na „%3”.</translation>
    </message>
    <message>
        <source>%1 score %2 VP, and have %3.</source>
        <translation>%1 zdobywają %2 PZ i mają %3.</translation>
    </message>
    <message>
        <source>That token is not in your reserve.</source>
        <translation>Tego żetonu nie ma w twojej rezerwie.</translation>
    </message>
    <message>
        <source>There is no such space.</source>
        <translation>Nie ma takiego pola.</translation>
    </message>
    <message>
        <source>That space is taken.</source>
        <translation>To pole jest zajęte.</translation>
    </message>
    <message>
        <source>That theatre is closed.</source>
        <translation>Ten teatr jest zamknięty.</translation>
    </message>
    <message>
        <source>A blitz continues in the same theatre.</source>
        <translation>Blitz trwa w tym samym teatrze.</translation>
    </message>
    <message>
        <source>The spy has no enemy token to copy yet.</source>
        <translation>Szpieg nie ma jeszcze wrogiego żetonu do skopiowania.</translation>
    </message>
    <message>
        <source>The campaign above it must be filled first.</source>
        <translation>Najpierw trzeba zapełnić kampanię powyżej.</translation>
    </message>
    <message>
        <source>An army needs land.</source>
        <translation>Armia potrzebuje lądu.</translation>
    </message>
    <message>
        <source>A navy needs sea.</source>
        <translation>Flota potrzebuje morza.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Gra skończona.</translation>
    </message>
    <message>
        <source>Choose another open theatre for the strategic advantage.</source>
        <translation>Wybierz inny otwarty teatr dla przewagi strategicznej.</translation>
    </message>
    <message>
        <source>Resolve a free space of the theatre that you won, or pass.</source>
        <translation>Rozpatrz wolne pole zdobytego teatru albo spasuj.</translation>
    </message>
    <message>
        <source>Place a token from your reserve.</source>
        <translation>Wyłóż żeton ze swojej rezerwy.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Państwa Osi</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alianci</translation>
    </message>
    <message>
        <source>Army %1</source>
        <translation>Armia %1</translation>
    </message>
    <message>
        <source>Navy %1</source>
        <translation>Flota %1</translation>
    </message>
    <message>
        <source>Air force %1</source>
        <translation>Lotnictwo %1</translation>
    </message>
    <message>
        <source>%1 (blitz)</source>
        <translation>%1 (blitz)</translation>
    </message>
    <message>
        <source>%1 (elite)</source>
        <translation>%1 (elita)</translation>
    </message>
    <message>
        <source>%1 (task force)</source>
        <translation>%1 (grupa operacyjna)</translation>
    </message>
    <message>
        <source>%1 (bombing)</source>
        <translation>%1 (bombardowanie)</translation>
    </message>
    <message>
        <source>Nuclear bomb %1</source>
        <translation>Bomba atomowa %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Generał</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Admirał</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Szpieg</translation>
    </message>
    <message>
        <source>Scientist</source>
        <translation>Naukowiec</translation>
    </message>
    <message>
        <source>After a blitz token you may place another token in the same theatre.</source>
        <translation>Po żetonie blitzu możesz wyłożyć kolejny żeton w tym samym teatrze.</translation>
    </message>
    <message>
        <source>A general is an army worth 1, and 1 more for each of your other armies and air forces in the theatre.</source>
        <translation>Generał to armia o wartości 1, plus 1 za każdy inny twój żeton armii i lotnictwa w tym teatrze.</translation>
    </message>
    <message>
        <source>An admiral is a navy worth 1, and 1 more for each of your other navies and air forces in the theatre.</source>
        <translation>Admirał to flota o wartości 1, plus 1 za każdy inny twój żeton floty i lotnictwa w tym teatrze.</translation>
    </message>
    <message>
        <source>A task force does not resolve its space.</source>
        <translation>Grupa operacyjna nie rozpatruje swojego pola.</translation>
    </message>
    <message>
        <source>A bombing unit also bombs the enemy&apos;s reserve.</source>
        <translation>Jednostka bombardująca bombarduje też rezerwę wroga.</translation>
    </message>
    <message>
        <source>The nuclear bomb is an army that sets you back 2 in every other open theatre.</source>
        <translation>Bomba atomowa to armia, która cofa cię o 2 w każdym innym otwartym teatrze.</translation>
    </message>
    <message>
        <source>The spy has the value, type and ability of the enemy&apos;s latest token.</source>
        <translation>Szpieg ma wartość, typ i zdolność ostatniego żetonu wroga.</translation>
    </message>
    <message>
        <source>The scientist is worth 0 and takes any free space of an open theatre, in any campaign.</source>
        <translation>Naukowiec ma wartość 0 i zajmuje dowolne wolne pole otwartego teatru, w dowolnej kampanii.</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Ląd</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Morze</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>Ląd i morze</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produkcja</translation>
    </message>
    <message>
        <source>Improved production</source>
        <translation>Ulepszona produkcja</translation>
    </message>
    <message>
        <source>Bombing</source>
        <translation>Bombardowanie</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Badania</translation>
    </message>
    <message>
        <source>Improved research</source>
        <translation>Ulepszone badania</translation>
    </message>
    <message>
        <source>Research industry</source>
        <translation>Przemysł badawczy</translation>
    </message>
    <message>
        <source>Tactical advantage %1</source>
        <translation>Przewaga taktyczna %1</translation>
    </message>
    <message>
        <source>Strategic advantage %1</source>
        <translation>Przewaga strategiczna %1</translation>
    </message>
    <message>
        <source>Propaganda %1</source>
        <translation>Propaganda %1</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n token(s).</source>
        <translation>
            <numerusform>Dobierz %n żeton.</numerusform>
            <numerusform>Dobierz %n żetony.</numerusform>
            <numerusform>Dobierz %n żetonów.</numerusform>
        </translation>
    </message>
    <message>
        <source>A random token of the enemy&apos;s reserve goes back to their bag.</source>
        <translation>Losowy żeton z rezerwy wroga wraca do jego woreczka.</translation>
    </message>
    <message numerus="yes">
        <source>Put %n special weapon(s) into your bag.</source>
        <translation>
            <numerusform>Włóż do woreczka %n broń specjalną.</numerusform>
            <numerusform>Włóż do woreczka %n bronie specjalne.</numerusform>
            <numerusform>Włóż do woreczka %n broni specjalnych.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a special weapon into your reserve.</source>
        <translation>Weź broń specjalną do rezerwy.</translation>
    </message>
    <message>
        <source>Move this theatre&apos;s marker by %1.</source>
        <translation>Przesuń znacznik tego teatru o %1.</translation>
    </message>
    <message>
        <source>Move the marker of another open theatre by %1.</source>
        <translation>Przesuń znacznik innego otwartego teatru o %1.</translation>
    </message>
    <message>
        <source>Score %1 VP.</source>
        <translation>Zdobądź %1 PZ.</translation>
    </message>
    <message>
        <source>%1: %2 VP, reserve %3, bag %4</source>
        <translation>%1: %2 PZ, rezerwa %3, woreczek %4</translation>
    </message>
    <message>
        <source>%1 win, because %2 cannot place a token.</source>
        <translation>%1 wygrywają, bo %2 nie mogą wyłożyć żetonu.</translation>
    </message>
    <message>
        <source>%1 win, with %2 VP against %3.</source>
        <translation>%1 wygrywają: %2 PZ do %3.</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>Wyłóż „%1” na %2</translation>
    </message>
    <message>
        <source>Advance %1 in %2</source>
        <translation>%2: przesuń o %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pas</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Zamknięty</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 PZ</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Your reserve</source>
        <translation>Twoja rezerwa</translation>
    </message>
    <message>
        <source>%1 place %2 on %3.</source>
        <translation>%1 wykładają „%2” na %3.</translation>
    </message>
    <message>
        <source>The spy copies %1.</source>
        <translation>Szpieg kopiuje żeton „%1”.</translation>
    </message>
    <message>
        <source>The task force ignores the space.</source>
        <translation>Grupa operacyjna pomija pole.</translation>
    </message>
    <message>
        <source>%1 win the theatre: %2.</source>
        <translation>%1 zdobywają teatr: %2.</translation>
    </message>
    <message>
        <source>%1: campaign %2 closes.</source>
        <translation>%1: kampania %2 się kończy.</translation>
    </message>
    <message>
        <source>The Allies have one last turn.</source>
        <translation>Alianci mają ostatnią turę.</translation>
    </message>
    <message>
        <source>The Allies win with %1 VP against %2, because they reached the goal first.</source>
        <translation>Alianci wygrywają (%1 PZ do %2), bo pierwsi osiągnęli cel.</translation>
    </message>
    <message>
        <source>%1 concede.</source>
        <translation>%1 poddają się.</translation>
    </message>
</context>
<context>
    <name>BlitzkriegRules</name>
    <message>
        <source>Setup and turn</source>
        <translation>Przygotowanie i tura</translation>
    </message>
    <message>
        <source>Both sides begin with a hidden reserve of three tokens from their own bags. The special weapons lie face down as the research pile. The Axis move first.</source>
        <translation>Obie strony zaczynają z ukrytą rezerwą trzech żetonów z własnych woreczków. Bronie specjalne leżą zakryte jako stos badań. Zaczynają Państwa Osi.</translation>
    </message>
    <message>
        <source>On your turn, put a token from your reserve on the board and carry out its space. Then move the theatre&apos;s marker your way by the token&apos;s value, and draw a token.</source>
        <translation>W swojej turze wyłóż żeton z rezerwy na planszę i rozpatrz jego pole. Potem przesuń znacznik teatru w swoją stronę o wartość żetonu i dobierz żeton.</translation>
    </message>
    <message>
        <source>In each theatre only the highest unfilled campaign takes tokens. An army needs a space with land and a navy one with sea; an air force goes on either.</source>
        <translation>W każdym teatrze żetony przyjmuje tylko najwyższa niezapełniona kampania. Armia potrzebuje pola z lądem, a flota z morzem; lotnictwo pasuje na oba.</translation>
    </message>
    <message>
        <source>You must place a token.</source>
        <translation>Musisz wyłożyć żeton.</translation>
    </message>
    <message>
        <source>If none of yours fits anywhere, you lose.</source>
        <translation>Jeśli żaden z twoich nigdzie nie pasuje, przegrywasz.</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Pola</translation>
    </message>
    <message>
        <source>Production draws you a token, improved production two.</source>
        <translation>Produkcja pozwala dobrać żeton, a ulepszona produkcja dwa.</translation>
    </message>
    <message>
        <source>Bombing takes a random token out of the enemy&apos;s reserve.</source>
        <translation>Bombardowanie usuwa losowy żeton z rezerwy wroga.</translation>
    </message>
    <message>
        <source>It goes back to their bag, and you do not see it.</source>
        <translation>Wraca on do jego woreczka, a ty go nie widzisz.</translation>
    </message>
    <message>
        <source>Research adds a random special weapon to your bag, improved research two. Research industry adds one to your reserve.</source>
        <translation>Badania dodają losową broń specjalną do twojego woreczka, a ulepszone badania dwie. Przemysł badawczy dodaje jedną do twojej rezerwy.</translation>
    </message>
    <message>
        <source>You see a weapon only when it reaches your reserve.</source>
        <translation>Broń widzisz dopiero wtedy, gdy trafi do twojej rezerwy.</translation>
    </message>
    <message>
        <source>A tactical advantage moves this theatre&apos;s marker by its number.</source>
        <translation>Przewaga taktyczna przesuwa znacznik tego teatru o swoją wartość.</translation>
    </message>
    <message>
        <source>A strategic advantage moves the marker of another open theatre by its number, but stops short of the last space.</source>
        <translation>Przewaga strategiczna przesuwa o swoją wartość znacznik innego otwartego teatru, ale zatrzymuje go przed ostatnim polem.</translation>
    </message>
    <message>
        <source>Propaganda scores its number in victory points (VP).</source>
        <translation>Propaganda daje tyle punktów zwycięstwa (PZ), ile wynosi jej wartość.</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Żetony</translation>
    </message>
    <message>
        <source>You still draw only one token at the end of the turn.</source>
        <translation>Na koniec tury nadal dobierasz tylko jeden żeton.</translation>
    </message>
    <message>
        <source>Special weapons are not counted.</source>
        <translation>Bronie specjalne się nie liczą.</translation>
    </message>
    <message>
        <source>An elite token is simply strong.</source>
        <translation>Żeton elitarny jest po prostu silny.</translation>
    </message>
    <message>
        <source>Those markers stop short of the last space.</source>
        <translation>Te znaczniki zatrzymują się przed ostatnim polem.</translation>
    </message>
    <message>
        <source>A copied general or admiral is counted afresh, for the spy&apos;s side and theatre.</source>
        <translation>Wartość skopiowanego generała lub admirała liczy się od nowa, dla strony i teatru szpiega.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Punktacja</translation>
    </message>
    <message>
        <source>A full campaign pays its VP to the side ahead in the theatre, with 1 more from the first bonus mark on and 2 more from the second. With the marker in the centre, it pays both sides.</source>
        <translation>Zapełniona kampania daje swoje PZ stronie prowadzącej w teatrze, o 1 więcej od pierwszego progu premii i o 2 więcej od drugiego. Gdy znacznik jest pośrodku, punktują obie strony.</translation>
    </message>
    <message>
        <source>Push a marker to the end of its track and the theatre is yours and closed. You score all its remaining campaigns, and may carry out its free spaces in the order you like.</source>
        <translation>Przesuń znacznik na koniec toru, a teatr będzie twój i zamknięty. Punktujesz wszystkie jego pozostałe kampanie i możesz rozpatrzyć jego wolne pola w dowolnej kolejności.</translation>
    </message>
    <message>
        <source>The bonus of 2 is added once.</source>
        <translation>Premię 2 dolicza się raz.</translation>
    </message>
    <message>
        <source>A board file sets the VP needed, the first reserve, the theatres and the tokens.</source>
        <translation>Plik planszy określa wymagane PZ, początkową rezerwę, teatry i żetony.</translation>
    </message>
    <message>
        <source>An unofficial practice table for Paolo Mori&apos;s game. The built-in board and tokens follow a fan&apos;s record, unchecked against a printed copy, and have 16 of the 18 special weapons.</source>
        <translation>Nieoficjalny stół treningowy do gry Paola Moriego. Wbudowana plansza i żetony opierają się na fanowskim spisie, nieporównanym z wydaniem drukowanym, i zawierają 16 z 18 broni specjalnych.</translation>
    </message>
    <message>
        <source>Ending your turn with 25 VP or more ends the game, though the Allies always finish the round. If the Allies got to 25 while the Axis had fewer, they win, whatever is scored later. Otherwise more VP win, and a tie goes to the Allies.</source>
        <translation>Zakończenie tury z co najmniej 25 PZ kończy grę, ale Alianci zawsze dogrywają rundę. Jeśli Alianci doszli do 25, gdy Państwa Osi miały mniej, wygrywają bez względu na późniejsze punkty. W przeciwnym razie wygrywa strona z większą liczbą PZ, a przy remisie – Alianci.</translation>
    </message>
    <message>
        <source>The game also ends when no theatre is open. If one campaign takes both sides to 25, neither was first. Allies who were first do not lose by 1.4.</source>
        <translation>Gra kończy się też wtedy, gdy żaden teatr nie jest otwarty. Jeśli jedna kampania doprowadzi obie strony do 25, żadna nie była pierwsza. Alianci, którzy byli pierwsi, nie przegrywają z powodu zasady 1.4.</translation>
    </message>
    <message>
        <source>You may concede whenever you have a decision to make.</source>
        <translation>Możesz się poddać, ilekroć masz podjąć decyzję.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>This is not a file for this game.</source>
        <translation>To nie jest plik do tej gry.</translation>
    </message>
    <message>
        <source>Such a file has the line “game: %1”.</source>
        <translation>Taki plik ma wiersz „game: %1”.</translation>
    </message>
    <message>
        <source>“%1” must list from 1 to %2 entries, not %3.</source>
        <translation>Liczba pozycji w „%1” musi wynosić od 1 do %2, a nie %3.</translation>
    </message>
    <message>
        <source>“%1” must have from 1 to %2 characters.</source>
        <translation>„%1” musi mieć od 1 do %2 znaków.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor built in.</source>
        <translation>„%1” nie jest plikiem ani nazwą wbudowaną.</translation>
    </message>
    <message>
        <source>Built in: %1.</source>
        <translation>Wbudowane: %1.</translation>
    </message>
    <message>
        <source>Only tactical, strategic and propaganda spaces have an amount.</source>
        <translation>Wartość mają tylko pola tactical, strategic i propaganda.</translation>
    </message>
    <message>
        <source>The bonus marks must be two rising numbers, such as [5, 10].</source>
        <translation>Progi premii muszą być dwiema rosnącymi liczbami, np. [5, 10].</translation>
    </message>
    <message>
        <source>A token with the ability “%1” has no type or value of its own.</source>
        <translation>Żeton ze zdolnością „%1” nie ma własnego typu ani wartości.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 tokens.</source>
        <translation>„%1” zawiera więcej niż %2 żetonów.</translation>
    </message>
    <message>
        <source>The board has %1 spaces; the most is %2.</source>
        <translation>Liczba pól planszy to %1, a limit to %2.</translation>
    </message>
    <message>
        <source>“%1” has too few tokens for a reserve of %2.</source>
        <translation>„%1” ma za mało żetonów na rezerwę liczącą %2.</translation>
    </message>
    <message>
        <source>No token of “%1” fits a space of any first campaign.</source>
        <translation>Żaden żeton z „%1” nie pasuje na pole żadnej z pierwszych kampanii.</translation>
    </message>
    <message>
        <source>The file has %1 different tokens; the most is %2.</source>
        <translation>Liczba różnych żetonów w pliku to %1, a limit to %2.</translation>
    </message>
    <message>
        <source>The map must be a list of rows, each on a line that begins with a dash.</source>
        <translation>Mapa musi być listą rzędów, każdy w wierszu zaczynającym się od myślnika.</translation>
    </message>
    <message>
        <source>“%1” must be a square from a1 to %2.</source>
        <translation>„%1” musi być polem od a1 do %2.</translation>
    </message>
    <message>
        <source>Square %1 is a lake.</source>
        <translation>Pole %1 to jezioro.</translation>
    </message>
    <message>
        <source>This row has an unknown kind of terrain.</source>
        <translation>Ten rząd zawiera nieznany rodzaj terenu.</translation>
    </message>
    <message>
        <source>Use . for open ground, H hill, W woods, V village, L lake and M wetland.</source>
        <translation>Użyj znaków: . otwarty teren, H wzgórze, W las, V wieś, L jezioro, M mokradła.</translation>
    </message>
    <message>
        <source>A row must have from 1 to %1 squares.</source>
        <translation>Rząd musi mieć od 1 do %1 pól.</translation>
    </message>
    <message>
        <source>The first row is %1 squares long, and this one %2.</source>
        <translation>Pierwszy rząd ma długość %1, a ten %2.</translation>
    </message>
    <message>
        <source>Square %1 has a unit already.</source>
        <translation>Na polu %1 stoi już oddział.</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message numerus="yes">
        <source>Mark %n card(s) to return to your deck.</source>
        <translation>
            <numerusform>Zaznacz %n kartę do zwrotu do talii.</numerusform>
            <numerusform>Zaznacz %n karty do zwrotu do talii.</numerusform>
            <numerusform>Zaznacz %n kart do zwrotu do talii.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s)</source>
        <translation>
            <numerusform>Zwróć %n kartę</numerusform>
            <numerusform>Zwróć %n karty</numerusform>
            <numerusform>Zwróć %n kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more card(s).</source>
        <translation>
            <numerusform>Zaznacz jeszcze %n kartę.</numerusform>
            <numerusform>Zaznacz jeszcze %n karty.</numerusform>
            <numerusform>Zaznacz jeszcze %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a unit to take it in or leave it out.</source>
        <translation>Kliknij jednostkę, aby ją dodać lub pominąć.</translation>
    </message>
    <message>
        <source>Restore all: %1</source>
        <translation>Przywróć wszystkie: %1</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n unit(s): %1</source>
        <translation>
            <numerusform>Przywróć %n jednostkę: %1</numerusform>
            <numerusform>Przywróć %n jednostki: %1</numerusform>
            <numerusform>Przywróć %n jednostek: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore none</source>
        <translation>Nie przywracaj</translation>
    </message>
    <message>
        <source>That leaves too little to attack with %1.</source>
        <translation>Zostanie za mało na atak doktryną „%1”.</translation>
    </message>
    <message>
        <source>Click your deck to draw one at a time.</source>
        <translation>Klikaj talię, aby dobierać po jednej.</translation>
    </message>
    <message>
        <source>Your hand is full. Right-click a card to discard it.</source>
        <translation>Masz pełną rękę. Kliknij kartę prawym przyciskiem, aby ją odrzucić.</translation>
    </message>
    <message numerus="yes">
        <source>Draw up to %n card(s) and go on</source>
        <translation>
            <numerusform>Dobierz do %n karty i idź dalej</numerusform>
            <numerusform>Dobierz do %n kart i idź dalej</numerusform>
            <numerusform>Dobierz do %n kart i idź dalej</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw no more</source>
        <translation>Nie dobieraj więcej</translation>
    </message>
    <message>
        <source>A unit in your reserve line is needed at the front for %1.</source>
        <translation>Doktryna „%1” potrzebuje na froncie jednostki z twojej linii rezerw.</translation>
    </message>
    <message>
        <source>Click a unit to move it.</source>
        <translation>Kliknij jednostkę, aby ją przenieść.</translation>
    </message>
    <message>
        <source>Attack: +%1 VP if unblocked</source>
        <translation>Atakuj: +%1 PZ, jeśli bez bloku</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atakuj</translation>
    </message>
    <message>
        <source>Attack with %1?</source>
        <translation>Zaatakować doktryną „%1”?</translation>
    </message>
    <message>
        <source>Defend: stop %1 VP</source>
        <translation>Broń się: nie oddaj %1 PZ</translation>
    </message>
    <message>
        <source>Click units to change the force.</source>
        <translation>Klikaj jednostki, aby zmienić zgrupowanie.</translation>
    </message>
    <message>
        <source>Click units to change the force, or the enemies that it hits first.</source>
        <translation>Klikaj jednostki, aby zmienić zgrupowanie lub wrogów, w których uderzy najpierw.</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc anuluje.</translation>
    </message>
    <message>
        <source>No attack: skip %1 VP</source>
        <translation>Bez ataku: odpuść %1 PZ</translation>
    </message>
    <message>
        <source>Let it through: %1 VP (%2 → %3)</source>
        <translation>Przepuść: %1 PZ (%2 → %3)</translation>
    </message>
    <message numerus="yes">
        <source>Fire with %n unit(s)</source>
        <translation>
            <numerusform>Strzelaj %n jednostką</numerusform>
            <numerusform>Strzelaj %n jednostkami</numerusform>
            <numerusform>Strzelaj %n jednostkami</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Wstrzymaj ogień</translation>
    </message>
    <message numerus="yes">
        <source>Bring up %n reserve(s)</source>
        <translation>
            <numerusform>Wprowadź %n rezerwę</numerusform>
            <numerusform>Wprowadź %n rezerwy</numerusform>
            <numerusform>Wprowadź %n rezerw</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Walcz dalej</translation>
    </message>
    <message>
        <source>Ask again at the next range</source>
        <translation>Zapytaj przy następnym dystansie</translation>
    </message>
    <message>
        <source>You can play or use %1 now.</source>
        <translation>Możesz teraz zagrać lub użyć: %1.</translation>
    </message>
    <message>
        <source>Next range: %1.</source>
        <translation>Następny dystans: %1.</translation>
    </message>
    <message>
        <source>The battle is about to begin.</source>
        <translation>Zaraz zacznie się bitwa.</translation>
    </message>
    <message numerus="yes">
        <source>%1 range: you place %n token(s).</source>
        <translation>
            <numerusform>Dystans: %1. Przydzielasz %n żeton.</numerusform>
            <numerusform>Dystans: %1. Przydzielasz %n żetony.</numerusform>
            <numerusform>Dystans: %1. Przydzielasz %n żetonów.</numerusform>
        </translation>
    </message>
    <message>
        <source>To move a token, click it and then a unit.</source>
        <translation>Aby przenieść żeton, kliknij go, a potem jednostkę.</translation>
    </message>
    <message numerus="yes">
        <source>Place them: lose %n unit(s)</source>
        <translation>
            <numerusform>Przydziel: stracisz %n jednostkę</numerusform>
            <numerusform>Przydziel: stracisz %n jednostki</numerusform>
            <numerusform>Przydziel: stracisz %n jednostek</numerusform>
        </translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Przydziel</translation>
    </message>
    <message>
        <source>Do not stop for it again</source>
        <translation>Nie pytaj o to więcej</translation>
    </message>
    <message>
        <source>This loses the game.</source>
        <translation>To oznacza przegraną.</translation>
    </message>
    <message>
        <source>Nothing can block %1. You would skip %2 free VP.</source>
        <translation>Nic nie zablokuje doktryny „%1”. Odpuścisz pewny zysk: %2 PZ.</translation>
    </message>
    <message>
        <source>You could no longer pay for %1, which nothing can block now: %2 VP.</source>
        <translation>Zabraknie ci na doktrynę „%1”, której teraz nic nie zablokuje: %2 PZ.</translation>
    </message>
    <message numerus="yes">
        <source>%n killed</source>
        <translation>
            <numerusform>%n zniszczona</numerusform>
            <numerusform>%n zniszczone</numerusform>
            <numerusform>%n zniszczonych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged</source>
        <translation>
            <numerusform>%n uszkodzona</numerusform>
            <numerusform>%n uszkodzone</numerusform>
            <numerusform>%n uszkodzonych</numerusform>
        </translation>
    </message>
    <message>
        <source>unharmed</source>
        <translation>bez strat</translation>
    </message>
    <message>
        <source>yours %1; theirs %2.</source>
        <translation>u ciebie %1; u wroga %2.</translation>
    </message>
    <message>
        <source>it breaks through.</source>
        <translation>przełamanie.</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Prognoza: %1</translation>
    </message>
    <message>
        <source>Forecast, %2 % likely: %1</source>
        <translation>Prognoza (szansa %2 %): %1</translation>
    </message>
    <message>
        <source>Draw a card and go on</source>
        <translation>Dobierz kartę i graj dalej</translation>
    </message>
</context>
<context>
    <name>CardChecks</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1” podano dwa razy.</translation>
    </message>
    <message>
        <source>The card has no name.</source>
        <translation>Karta nie ma nazwy.</translation>
    </message>
    <message>
        <source>The card has no id.</source>
        <translation>Karta nie ma identyfikatora.</translation>
    </message>
    <message>
        <source>A custom field cannot be called “%1”.</source>
        <translation>Własne pole nie może się nazywać „%1”.</translation>
    </message>
    <message>
        <source>Tech is never spent, so it cannot be a cost.</source>
        <translation>Technologii się nie wydaje, więc nie może być kosztem.</translation>
    </message>
    <message>
        <source>%1 is only for cards of the kind “%2”.</source>
        <translation>Cecha „%1” jest tylko dla kart rodzaju „%2”.</translation>
    </message>
    <message>
        <source>A unit needs a type.</source>
        <translation>Jednostka musi mieć typ.</translation>
    </message>
    <message>
        <source>A unit makes at most %1 tokens at one range.</source>
        <translation>Limit żetonów jednostki na jednym dystansie to %1.</translation>
    </message>
    <message>
        <source>%1 needs a front slot.</source>
        <translation>%1 potrzebuje slotu głównego.</translation>
    </message>
    <message>
        <source>Cards of the kind “%1” have no field “%2”.</source>
        <translation>Karty rodzaju „%1” nie mają pola „%2”.</translation>
    </message>
    <message>
        <source>Clear it, or change the kind.</source>
        <translation>Wyczyść je albo zmień rodzaj.</translation>
    </message>
    <message>
        <source>Without a phase, this HQ can never be played.</source>
        <translation>Bez fazy tego sztabu nigdy nie da się zagrać.</translation>
    </message>
    <message>
        <source>This card does nothing yet.</source>
        <translation>Ta karta jeszcze nic nie robi.</translation>
    </message>
    <message>
        <source>Only units and economy cards cost more without tech.</source>
        <translation>Bez technologii drożeją tylko jednostki i karty gospodarki.</translation>
    </message>
    <message>
        <source>Without slots, this doctrine can never be used.</source>
        <translation>Bez slotów tej doktryny nigdy nie da się użyć.</translation>
    </message>
    <message>
        <source>Without attacker slots, this doctrine never breaks through.</source>
        <translation>Bez slotów atakującego ta doktryna nigdy nie da przełamania.</translation>
    </message>
    <message>
        <source>This effect cannot be played with “%1: %2” on this card.</source>
        <translation>Tego efektu nie da się zagrać z „%1: %2” na tej karcie.</translation>
    </message>
    <message>
        <source>An amount of 0 does nothing.</source>
        <translation>Wartość 0 nic nie robi.</translation>
    </message>
    <message>
        <source>The trait “%1” cannot be granted.</source>
        <translation>Cechy „%1” nie można nadać.</translation>
    </message>
    <message>
        <source>This effect has a setting that “%1” does not use.</source>
        <translation>Ten efekt ma ustawienie, którego „%1” nie używa.</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters.</source>
        <translation>Pole „%1” przekracza limit znaków: %2.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>Pole „%1” musi mieć wartość od %2 do %3, a nie %4.</translation>
    </message>
    <message>
        <source>%1: at most %2 are allowed, not %3.</source>
        <translation>%1: limit to %2, a jest %3.</translation>
    </message>
    <message>
        <source>%1 must be one line, without tabs.</source>
        <translation>Pole „%1” musi być jednym wierszem, bez tabulatorów.</translation>
    </message>
    <message>
        <source>%1 holds an invisible control character.</source>
        <translation>Pole „%1” zawiera niewidoczny znak sterujący.</translation>
    </message>
    <message>
        <source>A set can declare more.</source>
        <translation>Zestaw może zadeklarować kolejne.</translation>
    </message>
    <message>
        <source>Unknown trait “%1”.</source>
        <translation>Nieznana cecha „%1”.</translation>
    </message>
    <message>
        <source>“%1” cannot be an id.</source>
        <translation>„%1” nie może być identyfikatorem.</translation>
    </message>
    <message>
        <source>Use small letters, digits and hyphens.</source>
        <translation>Użyj małych liter, cyfr i łączników.</translation>
    </message>
    <message>
        <source>“%1” is built in and cannot be declared again.</source>
        <translation>„%1” to nazwa wbudowana i nie można jej zadeklarować ponownie.</translation>
    </message>
    <message>
        <source>Unknown faction “%1”.</source>
        <translation>Nieznana frakcja „%1”.</translation>
    </message>
    <message>
        <source>The faction “%1” cannot have an ability.</source>
        <translation>Frakcja „%1” nie może mieć zdolności.</translation>
    </message>
    <message>
        <source>Give the ability to a trait.</source>
        <translation>Nadaj tę zdolność cesze.</translation>
    </message>
    <message>
        <source>This effect cannot have both that trigger and that duration.</source>
        <translation>Ten efekt nie może mieć jednocześnie tego wyzwalacza i tego czasu trwania.</translation>
    </message>
    <message>
        <source>A breakthrough has no battle.</source>
        <translation>Przy przełamaniu nie ma bitwy.</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>The change was not saved</source>
        <translation>Nie zapisano zmiany</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Dodaj „%1”</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (kopia)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n card(s)</source>
        <translation>
            <numerusform>%1: %n karta</numerusform>
            <numerusform>%1: %n karty</numerusform>
            <numerusform>%1: %n kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>i jeszcze %n</numerusform>
            <numerusform>i jeszcze %n</numerusform>
            <numerusform>i jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>No deck is affected.</source>
        <translation>Nie wpłynie to na żadną talię.</translation>
    </message>
    <message>
        <source>These decks will show unknown cards:</source>
        <translation>W tych taliach pojawią się nieznane karty:</translation>
    </message>
    <message>
        <source>The format “%1” will lack a side card.</source>
        <translation>W formacie „%1” zabraknie karty pobocznej.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Usunąć „%1”?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)?</source>
        <translation>
            <numerusform>Usunąć %n kartę?</numerusform>
            <numerusform>Usunąć %n karty?</numerusform>
            <numerusform>Usunąć %n kart?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)</source>
        <translation>
            <numerusform>Usuń %n kartę</numerusform>
            <numerusform>Usuń %n karty</numerusform>
            <numerusform>Usuń %n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge into “%1”</source>
        <translation>Scal z „%1”</translation>
    </message>
    <message numerus="yes">
        <source>Take it off %n card(s)?</source>
        <translation>
            <numerusform>Usunąć ją z %n karty?</numerusform>
            <numerusform>Usunąć ją z %n kart?</numerusform>
            <numerusform>Usunąć ją z %n kart?</numerusform>
        </translation>
    </message>
    <message>
        <source>Effects that name it are removed too.</source>
        <translation>Efekty, które ją wymieniają, też zostaną usunięte.</translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” with its %n card(s)?</source>
        <translation>
            <numerusform>Usunąć „%1” wraz z %n kartą?</numerusform>
            <numerusform>Usunąć „%1” wraz z %n kartami?</numerusform>
            <numerusform>Usunąć „%1” wraz z %n kartami?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Usuń „%1”</translation>
    </message>
    <message>
        <source>Change priority</source>
        <translation>Zmień priorytet</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>This card is not in the library.</source>
        <translation>Tej karty nie ma w bibliotece.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Użycie</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atakujący</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Obrońca</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>Brak obrazu.</translation>
    </message>
    <message>
        <source>The picture has a print shop’s size, so its outer 3 mm count as bleed.</source>
        <translation>Obraz ma rozmiar drukarniany, więc jego zewnętrzne 3 mm liczą się jako spad.</translation>
    </message>
    <message>
        <source>Set face_bleed to 3 to confirm that, or to 0 to show all of it.</source>
        <translation>Ustaw face_bleed na 3, aby to potwierdzić, albo na 0, aby pokazać całość.</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>An attack needs a range and a token.</source>
        <translation>Atak wymaga dystansu i żetonu.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Na przykład: %1</translation>
    </message>
    <message>
        <source>“%1” is out of place here.</source>
        <translation>„%1” tu nie pasuje.</translation>
    </message>
    <message>
        <source>“%1” is no number of units.</source>
        <translation>„%1” nie jest liczbą jednostek.</translation>
    </message>
    <message>
        <source>Write a number from 1, or “all”.</source>
        <translation>Wpisz liczbę od 1 albo „all”.</translation>
    </message>
    <message>
        <source>Unknown value “%1”.</source>
        <translation>Nieznana wartość „%1”.</translation>
    </message>
    <message>
        <source>This effect does not say what happens.</source>
        <translation>Ten efekt nie mówi, co się dzieje.</translation>
    </message>
    <message>
        <source>Unknown effect “%1”.</source>
        <translation>Nieznany efekt „%1”.</translation>
    </message>
    <message>
        <source>The effect “%1” has no setting “%2”.</source>
        <translation>Efekt „%1” nie ma ustawienia „%2”.</translation>
    </message>
    <message>
        <source>Make it an effect of its own.</source>
        <translation>Zrób z tego osobny efekt.</translation>
    </message>
    <message>
        <source>“%1” names no resource.</source>
        <translation>„%1” nie wskazuje żadnego zasobu.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1” nie jest liczbą całkowitą.</translation>
    </message>
    <message>
        <source>Orbat cannot play “%1”</source>
        <translation>Orbat nie potrafi rozegrać „%1”</translation>
    </message>
    <message>
        <source>Reword it, or move it to a column “ability”, where it is kept and marked as not played.</source>
        <translation>Przeredaguj to albo przenieś do kolumny „ability”, gdzie zostanie zachowane i oznaczone jako nierozgrywane.</translation>
    </message>
    <message>
        <source>With its sign, “%1” says that the card provides %2, but “provides” says %3.</source>
        <translation>Przez swój znak „%1” mówi, że karta daje %2, ale „provides” podaje %3.</translation>
    </message>
    <message>
        <source>Write a cost without a sign.</source>
        <translation>Koszt zapisz bez znaku.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Back the library up now</source>
        <translation>Utwórz teraz kopię zapasową biblioteki</translation>
    </message>
    <message>
        <source>Only list the backups</source>
        <translation>Tylko wypisz kopie zapasowe</translation>
    </message>
    <message>
        <source>The last good backup is %1.</source>
        <translation>Ostatnia dobra kopia zapasowa to %1.</translation>
    </message>
    <message>
        <source>Check the library for damage</source>
        <translation>Sprawdź, czy biblioteka nie jest uszkodzona</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>Przywrócono %1.</translation>
    </message>
    <message>
        <source>Set the library aside and put a backup in its place</source>
        <translation>Odłóż bibliotekę i wstaw w jej miejsce kopię zapasową</translation>
    </message>
    <message>
        <source>A backup; by default the last good one</source>
        <translation>Kopia zapasowa; domyślnie ostatnia dobra</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Użycie: %1</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Pokaż wersję</translation>
    </message>
    <message>
        <source>“orbat-cli COMMAND --help” explains a command. Exit codes: 0 done or yes, 1 no, 2 bad input.</source>
        <translation>„orbat-cli COMMAND --help” objaśnia polecenie. Kody wyjścia: 0 gotowe lub tak, 1 nie, 2 błędne dane.</translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2.</source>
        <translation>„%1” nie jest poprawną wartością dla --%2.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Podaj liczbę całkowitą od %1 do %2.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Podaj liczbę od %1 do %2.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a deck in the library.</source>
        <translation>„%1” nie jest plikiem ani talią z biblioteki.</translation>
    </message>
    <message>
        <source>“orbat-cli decks” lists the decks.</source>
        <translation>„orbat-cli decks” wypisuje talie.</translation>
    </message>
    <message>
        <source>See “orbat-cli %1 --help”.</source>
        <translation>Zobacz „orbat-cli %1 --help”.</translation>
    </message>
    <message>
        <source>“%1” has no option %2.</source>
        <translation>„%1” nie ma opcji %2.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Brakuje: %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>„%1” to o jeden argument za dużo.</translation>
    </message>
    <message>
        <source>Put quotes round a name with spaces.</source>
        <translation>Nazwę ze spacjami ujmij w cudzysłów.</translation>
    </message>
    <message>
        <source>The library; by default ORBAT_LIBRARY, or the one in your data folder</source>
        <translation>Biblioteka; domyślnie ORBAT_LIBRARY albo ta w twoim folderze danych</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Wypisz JSON</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Pokaż tę pomoc</translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation>--%1 nie przyjmuje wartości.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Nie ma polecenia „%1”.</translation>
    </message>
    <message>
        <source>“orbat-cli --help” lists the commands.</source>
        <translation>„orbat-cli --help” wypisuje polecenia.</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>Nie udało się pisać na standardowe wyjście.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so %2 is used.</source>
        <translation>W bibliotece nie ma formatu „%1”, więc używany jest %2.</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>Wartość --%1 jest pusta.</translation>
    </message>
    <message>
        <source>Name a copy of the library, or start a new one with --new.</source>
        <translation>Podaj kopię biblioteki albo załóż nową opcją --new.</translation>
    </message>
    <message>
        <source>Name a backup or use --new, but not both.</source>
        <translation>Podaj kopię zapasową albo użyj --new, ale nie obu naraz.</translation>
    </message>
    <message>
        <source>Started a new library.</source>
        <translation>Założono nową bibliotekę.</translation>
    </message>
    <message>
        <source>Start a new library instead</source>
        <translation>Zamiast tego załóż nową bibliotekę</translation>
    </message>
    <message>
        <source>The code page of a deck file that is not Unicode, such as 1250</source>
        <translation>Strona kodowa pliku talii, który nie jest w Unicode, np. 1250</translation>
    </message>
    <message>
        <source>Today’s backup was not made. The earlier backups are kept.</source>
        <translation>Nie utworzono dzisiejszej kopii zapasowej. Wcześniejsze kopie zostają.</translation>
    </message>
    <message>
        <source>The output would replace the file that it is made from.</source>
        <translation>Plik wynikowy zastąpiłby plik, z którego powstaje.</translation>
    </message>
    <message>
        <source>One output would replace the other.</source>
        <translation>Jeden plik wynikowy zastąpiłby drugi.</translation>
    </message>
    <message>
        <source>The library has no deck “%1”.</source>
        <translation>W bibliotece nie ma talii „%1”.</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Custom field</source>
        <translation>Własne pole</translation>
    </message>
    <message>
        <source>Copies in a deck</source>
        <translation>Kopie w talii</translation>
    </message>
    <message>
        <source>Cost, by the card’s kind</source>
        <translation>Koszt według rodzaju karty</translation>
    </message>
    <message>
        <source>Attacks at artillery range</source>
        <translation>Ataki na dystansie artyleryjskim</translation>
    </message>
    <message>
        <source>Attacks at battle range</source>
        <translation>Ataki na dystansie bojowym</translation>
    </message>
    <message>
        <source>Attacks at close range</source>
        <translation>Ataki na bliskim dystansie</translation>
    </message>
    <message>
        <source>Range of the attacks</source>
        <translation>Dystans ataków</translation>
    </message>
    <message>
        <source>Piercing of the attacks</source>
        <translation>Przebicie ataków</translation>
    </message>
    <message>
        <source>Target of the attacks</source>
        <translation>Cel ataków</translation>
    </message>
    <message>
        <source>Count of the attacks’ tokens</source>
        <translation>Liczba żetonów ataków</translation>
    </message>
    <message>
        <source>Factories provided</source>
        <translation>Daje fabryki</translation>
    </message>
    <message>
        <source>Infrastructure provided</source>
        <translation>Daje infrastrukturę</translation>
    </message>
    <message>
        <source>Supply provided</source>
        <translation>Daje zaopatrzenie</translation>
    </message>
    <message>
        <source>Tech provided</source>
        <translation>Daje technologię</translation>
    </message>
    <message>
        <source>Attacker’s extra slots</source>
        <translation>Dodatkowe sloty atakującego</translation>
    </message>
    <message>
        <source>Defender’s extra slots</source>
        <translation>Dodatkowe sloty obrońcy</translation>
    </message>
    <message>
        <source>VP for a breakthrough</source>
        <translation>PZ za przełamanie</translation>
    </message>
    <message>
        <source>Has the type in the heading</source>
        <translation>Ma typ z nagłówka</translation>
    </message>
    <message>
        <source>Its attacks are inverse</source>
        <translation>Jej ataki są celowane</translation>
    </message>
    <message>
        <source>Has the trait in the heading</source>
        <translation>Ma cechę z nagłówka</translation>
    </message>
    <message>
        <source>Has the phase in the heading</source>
        <translation>Ma fazę z nagłówka</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>ready</source>
        <translation>gotowa</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>przygwożdżona</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>stłumiona</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>uszkodzona</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>zniszczona</translation>
    </message>
</context>
<context>
    <name>DeckCode</name>
    <message>
        <source>Copy the whole code again.</source>
        <translation>Skopiuj cały kod jeszcze raz.</translation>
    </message>
    <message>
        <source>This is no deck code: one begins with “%1”.</source>
        <translation>To nie jest kod talii: kod zaczyna się od „%1”.</translation>
    </message>
    <message>
        <source>The deck code is mistyped: its character %1, “%2”, is in no code.</source>
        <translation>W kodzie talii jest literówka: znak nr %1, „%2”, nie występuje w kodach.</translation>
    </message>
    <message>
        <source>A code has the digits 0 and 1, but never the letters I, L, O and U.</source>
        <translation>W kodzie bywają cyfry 0 i 1, ale nigdy litery I, L, O ani U.</translation>
    </message>
    <message>
        <source>A deck code has at most %1 characters.</source>
        <translation>Limit znaków w kodzie talii to %1.</translation>
    </message>
    <message>
        <source>The deck code is mistyped or incomplete.</source>
        <translation>Kod talii ma literówkę lub jest niepełny.</translation>
    </message>
    <message>
        <source>The deck code was made by a newer Orbat.</source>
        <translation>Kod talii pochodzi z nowszej wersji Orbata.</translation>
    </message>
    <message>
        <source>Update Orbat, or ask for the deck as a list.</source>
        <translation>Zaktualizuj Orbata albo poproś o talię w postaci listy.</translation>
    </message>
    <message>
        <source>The deck has cards of the set “%1”, which the library lacks.</source>
        <translation>Talia ma karty z zestawu „%1”, którego nie ma w bibliotece.</translation>
    </message>
    <message>
        <source>Import that set first, or ask for the deck as a list.</source>
        <translation>Najpierw zaimportuj ten zestaw albo poproś o talię w postaci listy.</translation>
    </message>
    <message numerus="yes">
        <source>The library’s set “%1” lacks %n card(s) of the deck, or has renamed (it|them).</source>
        <translation>
            <numerusform>W zestawie „%1” w bibliotece brakuje %n karty z talii albo zmieniono jej nazwę.</numerusform>
            <numerusform>W zestawie „%1” w bibliotece brakuje %n kart z talii albo zmieniono ich nazwy.</numerusform>
            <numerusform>W zestawie „%1” w bibliotece brakuje %n kart z talii albo zmieniono ich nazwy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the set as the code’s maker has it, or ask for the deck as a list.</source>
        <translation>Zaimportuj zestaw w wersji, którą ma autor kodu, albo poproś o talię w postaci listy.</translation>
    </message>
    <message>
        <source>The library lacks a card of the deck, or has renamed it.</source>
        <translation>W bibliotece brakuje karty z talii albo zmieniono jej nazwę.</translation>
    </message>
    <message>
        <source>A code holds only known cards. Remove that one, or share the deck as a list.</source>
        <translation>Kod mieści tylko znane karty. Usuń tę kartę albo udostępnij talię jako listę.</translation>
    </message>
    <message>
        <source>The deck has no cards.</source>
        <translation>Talia nie ma kart.</translation>
    </message>
    <message>
        <source>The deck has too many different cards for a code.</source>
        <translation>Talia ma za dużo różnych kart, by zmieścić się w kodzie.</translation>
    </message>
    <message>
        <source>Share it as a list.</source>
        <translation>Udostępnij ją jako listę.</translation>
    </message>
    <message>
        <source>Only the first deck code is read; the rest of the text is left out.</source>
        <translation>Odczytano tylko pierwszy kod talii; resztę tekstu pominięto.</translation>
    </message>
    <message>
        <source>Some of the deck’s cards have changed: their numbers or abilities are not those that the code’s maker had. This library’s are used.</source>
        <translation>Niektóre karty talii się zmieniły: mają inne wartości lub zdolności niż u autora kodu. Użyto kart z tej biblioteki.</translation>
    </message>
</context>
<context>
    <name>DeckLimit</name>
    <message>
        <source>Limited</source>
        <translation>Z limitem</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Bez limitu</translation>
    </message>
    <message>
        <source>Never in a deck</source>
        <translation>Nigdy w talii</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>Several sets have “%1”; the one from “%2” is used. To choose, add a set’s id in brackets.</source>
        <translation>„%1” jest w kilku zestawach; użyto karty z „%2”. Aby wybrać, dopisz w nawiasie identyfikator zestawu.</translation>
    </message>
    <message>
        <source>The library has no card “%1”.</source>
        <translation>W bibliotece nie ma karty „%1”.</translation>
    </message>
    <message>
        <source>%1 (maybe)</source>
        <translation>%1 (może)</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>Dodaj %1 × %2</translation>
    </message>
    <message>
        <source>Remove %1 × %2</source>
        <translation>Usuń %1 × %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Użyj „%1”</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n cop(y|ies)</source>
        <translation>
            <numerusform>Usuń %n kopię</numerusform>
            <numerusform>Usuń %n kopie</numerusform>
            <numerusform>Usuń %n kopii</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and needs at least %1.</source>
        <translation>
            <numerusform>Talia ma %n kartę, a musi mieć co najmniej %1.</numerusform>
            <numerusform>Talia ma %n karty, a musi mieć co najmniej %1.</numerusform>
            <numerusform>Talia ma %n kart, a musi mieć co najmniej %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and may have at most %1.</source>
        <translation>
            <numerusform>Talia ma %n kartę, a może mieć najwyżej %1.</numerusform>
            <numerusform>Talia ma %n karty, a może mieć najwyżej %1.</numerusform>
            <numerusform>Talia ma %n kart, a może mieć najwyżej %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n cop(y|ies) of “%1”; the limit is %2.</source>
        <translation>
            <numerusform>Talia ma %n kopię „%1”; limit to %2.</numerusform>
            <numerusform>Talia ma %n kopie „%1”; limit to %2.</numerusform>
            <numerusform>Talia ma %n kopii „%1”; limit to %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Zostaw: %1</translation>
    </message>
    <message>
        <source>A deck has one faction, but this one mixes %1.</source>
        <translation>Talia ma jedną frakcję, a ta łączy kilka: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The deck needs at least %n doctrine(s).</source>
        <translation>
            <numerusform>Talia musi mieć co najmniej %n doktrynę.</numerusform>
            <numerusform>Talia musi mieć co najmniej %n doktryny.</numerusform>
            <numerusform>Talia musi mieć co najmniej %n doktryn.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” never goes in a deck.</source>
        <translation>Karty „%1” nie wkłada się do talii.</translation>
    </message>
    <message>
        <source>“%1” is banned in %2.</source>
        <translation>Karta „%1” jest zakazana w formacie %2.</translation>
    </message>
    <message>
        <source>“%1” is from the set “%2”, which %3 does not allow.</source>
        <translation>Karta „%1” pochodzi z zestawu „%2”, którego format %3 nie dopuszcza.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (is a draft|are drafts): kind, faction and copy limit are not known yet.</source>
        <translation>
            <numerusform>%n karta to szkic: rodzaj, frakcja i limit kopii nie są jeszcze znane.</numerusform>
            <numerusform>%n karty to szkice: rodzaj, frakcja i limit kopii nie są jeszcze znane.</numerusform>
            <numerusform>%n kart to szkice: rodzaj, frakcja i limit kopii nie są jeszcze znane.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether the deck has enough doctrines depends on them.</source>
        <translation>Od nich zależy, czy talia ma dość doktryn.</translation>
    </message>
    <message>
        <source>(Rule %1)</source>
        <translation>(Zasada %1)</translation>
    </message>
    <message>
        <source>Legal in %1</source>
        <translation>Legalna w formacie %1</translation>
    </message>
    <message>
        <source>Legality in %1 is not known yet</source>
        <translation>Legalność w formacie %1 jeszcze nieznana</translation>
    </message>
    <message numerus="yes">
        <source>Not legal in %1: %n problem(s)</source>
        <translation>
            <numerusform>Nielegalna w formacie %1: %n problem</numerusform>
            <numerusform>Nielegalna w formacie %1: %n problemy</numerusform>
            <numerusform>Nielegalna w formacie %1: %n problemów</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown cards</source>
        <translation>Nieznane karty</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Koszt %1</translation>
    </message>
    <message>
        <source>Doctrines</source>
        <translation>Doktryny</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Jednostki</translation>
    </message>
    <message>
        <source>HQs</source>
        <translation>Sztaby</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Szkice</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Koszt</translation>
    </message>
    <message>
        <source>Piercing against armor</source>
        <translation>Przebicie a pancerz</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Przebicie</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Pancerz</translation>
    </message>
    <message>
        <source>Units by type</source>
        <translation>Jednostki wg typu</translation>
    </message>
    <message>
        <source>Units by range</source>
        <translation>Jednostki wg dystansu</translation>
    </message>
    <message>
        <source>The set “%1” has no “%2”, so the one from “%3” is used.</source>
        <translation>W zestawie „%1” nie ma „%2”, więc użyto karty z „%3”.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Czy chodziło o %1?</translation>
    </message>
    <message>
        <source>The deck’s units cannot fill the slots of “%1”.</source>
        <translation>Jednostki z talii nie obsadzą slotów doktryny „%1”.</translation>
    </message>
    <message>
        <source>A support unit needs its own infantry unit beside it. Support: %1, infantry: %2.</source>
        <translation>Jednostka wsparcia potrzebuje obok własnej jednostki piechoty. Wsparcie: %1, piechota: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n economy card(s). With fewer than %1, production will hardly grow.</source>
        <translation>
            <numerusform>Talia ma %n kartę gospodarki. Przy mniej niż %1 produkcja prawie nie wzrośnie.</numerusform>
            <numerusform>Talia ma %n karty gospodarki. Przy mniej niż %1 produkcja prawie nie wzrośnie.</numerusform>
            <numerusform>Talia ma %n kart gospodarki. Przy mniej niż %1 produkcja prawie nie wzrośnie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (needs|need) tech, and (costs|cost) up to %1 more without it.</source>
        <translation>
            <numerusform>%n karta wymaga technologii i bez niej kosztuje nawet o %1 więcej.</numerusform>
            <numerusform>%n karty wymagają technologii i bez niej kosztują nawet o %1 więcej.</numerusform>
            <numerusform>%n kart wymaga technologii i bez niej kosztuje nawet o %1 więcej.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tech from the side starts at a cost of %1.</source>
        <translation>Najniższy koszt technologii z kart pobocznych: %1.</translation>
    </message>
    <message>
        <source>The format has no tech card at the side.</source>
        <translation>Format nie ma pobocznej karty technologii.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so the deck is checked against %2.</source>
        <translation>W bibliotece nie ma formatu „%1”, więc talia jest sprawdzana według formatu %2.</translation>
    </message>
    <message>
        <source>The format’s side card “%1” is not in the library.</source>
        <translation>Karty pobocznej „%1” z tego formatu nie ma w bibliotece.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Legality</source>
        <translation>Legalność</translation>
    </message>
    <message>
        <source>List the library’s decks</source>
        <translation>Wypisz talie z biblioteki</translation>
    </message>
    <message>
        <source>Both have the same cards.</source>
        <translation>Obie mają te same karty.</translation>
    </message>
    <message>
        <source>List the cards by which two decks differ</source>
        <translation>Wypisz karty, którymi różnią się dwie talie</translation>
    </message>
    <message>
        <source>--export and -o go together.</source>
        <translation>--export i -o podaje się razem.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>List the library’s formats</source>
        <translation>Wypisz formaty z biblioteki</translation>
    </message>
    <message>
        <source>First add or update the format in a YAML file</source>
        <translation>Najpierw dodaj lub zaktualizuj format z pliku YAML</translation>
    </message>
    <message>
        <source>Write this format as YAML</source>
        <translation>Zapisz ten format jako YAML</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Plik do zapisania</translation>
    </message>
    <message>
        <source>There is already a deck named “%1”.</source>
        <translation>Talia o nazwie „%1” już istnieje.</translation>
    </message>
    <message>
        <source>Use --name or --replace.</source>
        <translation>Użyj --name albo --replace.</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>Przed zastąpieniem</translation>
    </message>
    <message>
        <source>A deck needs a name.</source>
        <translation>Talia musi mieć nazwę.</translation>
    </message>
    <message numerus="yes">
        <source>Saved “%1” with %n card(s).</source>
        <translation>
            <numerusform>Zapisano „%1” z %n kartą.</numerusform>
            <numerusform>Zapisano „%1” z %n kartami.</numerusform>
            <numerusform>Zapisano „%1” z %n kartami.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a deck into the library</source>
        <translation>Dodaj talię do biblioteki</translation>
    </message>
    <message>
        <source>The name to save it under</source>
        <translation>Nazwa, pod którą ją zapisać</translation>
    </message>
    <message>
        <source>Replace a deck of that name, keeping the old list as a version</source>
        <translation>Zastąp talię o tej nazwie, zachowując starą listę jako wersję</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Zestaw</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n card(s)</source>
        <translation>
            <numerusform>%1 z %n karty</numerusform>
            <numerusform>%1 z %n kart</numerusform>
            <numerusform>%1 z %n kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n karta</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>“in:” needs a deck. Name one with --deck.</source>
        <translation>„in:” wymaga talii. Wskaż ją opcją --deck.</translation>
    </message>
    <message>
        <source>Find cards, sorted by name</source>
        <translation>Znajdź karty, posortowane według nazwy</translation>
    </message>
    <message>
        <source>Words of a name, and terms such as %1</source>
        <translation>Słowa z nazwy oraz warunki, np. %1</translation>
    </message>
    <message>
        <source>Show at most this many cards</source>
        <translation>Pokaż najwyżej tyle kart</translation>
    </message>
    <message>
        <source>The deck that in:deck means</source>
        <translation>Talia, której dotyczy in:deck</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n ostrzeżenie</numerusform>
            <numerusform>%n ostrzeżenia</numerusform>
            <numerusform>%n ostrzeżeń</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that a deck is legal; exit 1 if it is not</source>
        <translation>Sprawdź legalność talii; kod wyjścia 1, jeśli jest nielegalna</translation>
    </message>
    <message>
        <source>The format to check against, instead of the deck’s own</source>
        <translation>Format do sprawdzenia, zamiast formatu talii</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Tech.</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataki</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>Dodaj kopię</translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>Usuń kopię</translation>
    </message>
    <message>
        <source>Remove all copies</source>
        <translation>Usuń wszystkie kopie</translation>
    </message>
    <message>
        <source>Set the number…</source>
        <translation>Ustaw liczbę…</translation>
    </message>
    <message>
        <source>To the maybe pile</source>
        <translation>Na stos „Może”</translation>
    </message>
    <message>
        <source>To the deck</source>
        <translation>Do talii</translation>
    </message>
    <message>
        <source>Edit the card</source>
        <translation>Edytuj kartę</translation>
    </message>
    <message>
        <source>Try it in the sandbox</source>
        <translation>Wypróbuj w piaskownicy</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to return (rule 2.3).</source>
        <translation>
            <numerusform>Wybierz %n kartę do zwrotu (zasada 2.3).</numerusform>
            <numerusform>Wybierz %n karty do zwrotu (zasada 2.3).</numerusform>
            <numerusform>Wybierz %n kart do zwrotu (zasada 2.3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck.</source>
        <translation>
            <numerusform>W talii została %n karta.</numerusform>
            <numerusform>W talii zostały %n karty.</numerusform>
            <numerusform>W talii zostało %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced the format “%1”.</source>
        <translation>Zastąpiono format „%1”.</translation>
    </message>
    <message>
        <source>Added the format “%1”.</source>
        <translation>Dodano format „%1”.</translation>
    </message>
    <message>
        <source>“%1” could mean several cards; “%2” is used.</source>
        <translation>„%1” może oznaczać kilka kart; użyto „%2”.</translation>
    </message>
    <message>
        <source>The library has no card “%1” of the set “%2”.</source>
        <translation>W bibliotece nie ma karty „%1” z zestawu „%2”.</translation>
    </message>
    <message>
        <source>The deck has %1 different cards. Orbat plays a game only if both decks and the side have at most %2.</source>
        <translation>Liczba różnych kart w talii: %1. Orbat rozegra grę tylko wtedy, gdy w obu taliach i kartach pobocznych jest ich najwyżej %2.</translation>
    </message>
    <message>
        <source>The deck’s abilities give or take away %1 declared traits. Orbat plays a game only if those of both decks change at most %2.</source>
        <translation>Liczba zadeklarowanych cech, które nadają lub odbierają zdolności talii: %1. Orbat rozegra grę tylko wtedy, gdy zdolności obu talii zmieniają ich najwyżej %2.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects. Orbat plays a deck with at most %2.</source>
        <translation>Liczba trwałych efektów na różnych kartach talii: %1. Orbat gra talią, która ma ich najwyżej %2.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects on single units. Orbat plays a game only if both decks have at most %2.</source>
        <translation>Liczba trwałych efektów dla pojedynczych jednostek na różnych kartach talii: %1. Orbat rozegra grę tylko wtedy, gdy obie talie mają ich najwyżej %2.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Jeszcze bez gier</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n wygrana</numerusform>
            <numerusform>%n wygrane</numerusform>
            <numerusform>%n wygranych</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n defeat(s)</source>
        <translation>
            <numerusform>%n porażka</numerusform>
            <numerusform>%n porażki</numerusform>
            <numerusform>%n porażek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n remis</numerusform>
            <numerusform>%n remisy</numerusform>
            <numerusform>%n remisów</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” is longer than %2 letters.</source>
        <translation>Tag „%1” przekracza limit liter (%2).</translation>
    </message>
    <message>
        <source>Put a comma between two tags.</source>
        <translation>Oddziel tagi przecinkiem.</translation>
    </message>
    <message>
        <source>A deck can have at most %1 tags.</source>
        <translation>Limit tagów talii to %1.</translation>
    </message>
    <message>
        <source>Won–lost</source>
        <translation>Wygrane–porażki</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Tagi</translation>
    </message>
    <message>
        <source>Only the decks with all these tags</source>
        <translation>Tylko talie ze wszystkimi tymi tagami</translation>
    </message>
    <message>
        <source>“%1” has no tag “%2”.</source>
        <translation>„%1” nie ma tagu „%2”.</translation>
    </message>
    <message>
        <source>“%1” has no tags.</source>
        <translation>„%1” nie ma tagów.</translation>
    </message>
    <message>
        <source>Give a deck tags, or take them off</source>
        <translation>Dodaj tagi do talii lub je usuń</translation>
    </message>
    <message>
        <source>A deck in the library</source>
        <translation>Talia z biblioteki</translation>
    </message>
    <message>
        <source>The tags to add</source>
        <translation>Tagi do dodania</translation>
    </message>
    <message>
        <source>Take these tags off</source>
        <translation>Usuń te tagi</translation>
    </message>
    <message>
        <source>A deck file, a deck code, or the name of a deck in the library</source>
        <translation>Plik talii, kod talii lub nazwa talii z biblioteki</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>Niczego nie wklejono</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nowa talia</translation>
    </message>
    <message>
        <source>Make a deck of this text?</source>
        <translation>Utworzyć talię z tego tekstu?</translation>
    </message>
    <message>
        <source>It names no card of your library.</source>
        <translation>Nie wymienia żadnej karty z twojej biblioteki.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Nie zapisano talii</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>%1 (attacker)</source>
        <translation>%1 (atakuje)</translation>
    </message>
    <message>
        <source>%1 (defender)</source>
        <translation>%1 (broni się)</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Szansa</translation>
    </message>
    <message>
        <source>Show the exact outcomes of one unit attacking another</source>
        <translation>Pokaż dokładne wyniki ataku jednej jednostki na drugą</translation>
    </message>
    <message>
        <source>A unit’s name or id</source>
        <translation>Nazwa lub identyfikator jednostki</translation>
    </message>
    <message>
        <source>The format whose rules apply</source>
        <translation>Format, którego zasady obowiązują</translation>
    </message>
</context>
<context>
    <name>EditStoredDeck</name>
    <message>
        <source>Before advice %1</source>
        <translation>Przed poradą %1</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Nie zapisano talii</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>When played</source>
        <translation>Po zagraniu</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Co rundę</translation>
    </message>
    <message>
        <source>When you attack</source>
        <translation>Gdy atakujesz</translation>
    </message>
    <message>
        <source>When you defend</source>
        <translation>Gdy się bronisz</translation>
    </message>
    <message>
        <source>When you break through</source>
        <translation>Przy twoim przełamaniu</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Punkty zwycięstwa</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Dobierz karty</translation>
    </message>
    <message>
        <source>Discard cards</source>
        <translation>Odrzuć karty</translation>
    </message>
    <message>
        <source>Search the deck</source>
        <translation>Przeszukaj talię</translation>
    </message>
    <message>
        <source>Add resources</source>
        <translation>Dodaj zasoby</translation>
    </message>
    <message>
        <source>Remove resources</source>
        <translation>Usuń zasoby</translation>
    </message>
    <message>
        <source>Exhaust resources</source>
        <translation>Wyczerp zasoby</translation>
    </message>
    <message>
        <source>Refresh resources</source>
        <translation>Odnów zasoby</translation>
    </message>
    <message>
        <source>Give a token</source>
        <translation>Nałóż żeton</translation>
    </message>
    <message>
        <source>Repair units</source>
        <translation>Napraw jednostki</translation>
    </message>
    <message>
        <source>Resupply units</source>
        <translation>Zaopatrz jednostki</translation>
    </message>
    <message>
        <source>Reveal units</source>
        <translation>Odkryj jednostki</translation>
    </message>
    <message>
        <source>Change cost</source>
        <translation>Zmień koszt</translation>
    </message>
    <message>
        <source>Change armor</source>
        <translation>Zmień pancerz</translation>
    </message>
    <message>
        <source>Change piercing</source>
        <translation>Zmień przebicie</translation>
    </message>
    <message>
        <source>Grant a trait</source>
        <translation>Nadaj cechę</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>Dodaj slot</translation>
    </message>
    <message>
        <source>Reserves from the hand</source>
        <translation>Rezerwy z ręki</translation>
    </message>
    <message>
        <source>Swap with the hand</source>
        <translation>Zamiana z ręką</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Własna</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Wroga</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Gdziekolwiek</translation>
    </message>
    <message>
        <source>Front line</source>
        <translation>Linia frontu</translation>
    </message>
    <message>
        <source>Reserve line</source>
        <translation>Linia rezerw</translation>
    </message>
    <message>
        <source>In the battle</source>
        <translation>W bitwie</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Natychmiast</translation>
    </message>
    <message>
        <source>One battle</source>
        <translation>Jedna bitwa</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Ta runda</translation>
    </message>
    <message>
        <source>While in play</source>
        <translation>Dopóki w grze</translation>
    </message>
    <message>
        <source>Destroy units</source>
        <translation>Zniszcz jednostki</translation>
    </message>
    <message>
        <source>Ready units</source>
        <translation>Przywróć gotowość</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Zwróć na rękę</translation>
    </message>
    <message>
        <source>Shuffle into the deck</source>
        <translation>Wtasuj do talii</translation>
    </message>
    <message>
        <source>Put on top of the deck</source>
        <translation>Połóż na wierzchu talii</translation>
    </message>
    <message>
        <source>Put under the deck</source>
        <translation>Połóż na spodzie talii</translation>
    </message>
    <message>
        <source>Deploy for free</source>
        <translation>Wystaw za darmo</translation>
    </message>
    <message>
        <source>Move units</source>
        <translation>Przenieś jednostki</translation>
    </message>
    <message>
        <source>Hide units</source>
        <translation>Zakryj jednostki</translation>
    </message>
    <message>
        <source>Withdraw units</source>
        <translation>Wycofaj jednostki</translation>
    </message>
    <message>
        <source>Attack again</source>
        <translation>Zaatakuj ponownie</translation>
    </message>
    <message>
        <source>Look at the enemy’s hand</source>
        <translation>Obejrzyj rękę wroga</translation>
    </message>
    <message>
        <source>Choose units</source>
        <translation>Wybierz jednostki</translation>
    </message>
    <message>
        <source>Shuffle the deck</source>
        <translation>Potasuj talię</translation>
    </message>
    <message>
        <source>Resources for this round</source>
        <translation>Zasoby na tę rundę</translation>
    </message>
    <message>
        <source>Pay resources</source>
        <translation>Zapłać zasobami</translation>
    </message>
    <message>
        <source>Take the initiative</source>
        <translation>Przejmij inicjatywę</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Wygraj grę</translation>
    </message>
    <message>
        <source>Take a trait away</source>
        <translation>Odbierz cechę</translation>
    </message>
    <message>
        <source>Forbid attacking</source>
        <translation>Zabroń atakowania</translation>
    </message>
    <message>
        <source>Limit copies</source>
        <translation>Ogranicz kopie</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Po użyciu</translation>
    </message>
    <message>
        <source>At the end of each round</source>
        <translation>Na koniec każdej rundy</translation>
    </message>
    <message>
        <source>At the start of a phase</source>
        <translation>Na początku fazy</translation>
    </message>
    <message>
        <source>At the end of a phase</source>
        <translation>Na końcu fazy</translation>
    </message>
    <message>
        <source>Before each range</source>
        <translation>Przed każdym dystansem</translation>
    </message>
    <message>
        <source>When a battle ends</source>
        <translation>Gdy bitwa się kończy</translation>
    </message>
    <message>
        <source>When you win a battle</source>
        <translation>Gdy wygrywasz bitwę</translation>
    </message>
    <message>
        <source>When you lose a battle</source>
        <translation>Gdy przegrywasz bitwę</translation>
    </message>
    <message>
        <source>When you draw a card</source>
        <translation>Gdy dobierasz kartę</translation>
    </message>
    <message>
        <source>When you gain VP</source>
        <translation>Gdy zyskujesz PZ</translation>
    </message>
    <message>
        <source>When this is played</source>
        <translation>Gdy ta karta zostaje zagrana</translation>
    </message>
    <message>
        <source>When this is discarded</source>
        <translation>Gdy ta karta zostaje odrzucona</translation>
    </message>
    <message>
        <source>When this attacks</source>
        <translation>Gdy ta karta atakuje</translation>
    </message>
    <message>
        <source>When this defends</source>
        <translation>Gdy ta karta się broni</translation>
    </message>
    <message>
        <source>When this breaks through</source>
        <translation>Gdy ta karta dokonuje przełamania</translation>
    </message>
    <message>
        <source>After this attacks</source>
        <translation>Po ataku tej karty</translation>
    </message>
    <message>
        <source>After this defends</source>
        <translation>Po obronie tej karty</translation>
    </message>
    <message>
        <source>When this survives a battle</source>
        <translation>Gdy ta karta przetrwa bitwę</translation>
    </message>
    <message>
        <source>When this fires</source>
        <translation>Gdy ta karta strzela</translation>
    </message>
    <message>
        <source>After this fires</source>
        <translation>Po strzale tej karty</translation>
    </message>
    <message>
        <source>When this swaps</source>
        <translation>Gdy ta karta się zamienia</translation>
    </message>
    <message>
        <source>When this moves</source>
        <translation>Gdy ta karta się przemieszcza</translation>
    </message>
    <message>
        <source>When this is hit</source>
        <translation>Gdy ta karta zostaje trafiona</translation>
    </message>
    <message>
        <source>When this is pinned</source>
        <translation>Gdy ta karta zostaje przygwożdżona</translation>
    </message>
    <message>
        <source>When this is suppressed</source>
        <translation>Gdy ta karta zostaje stłumiona</translation>
    </message>
    <message>
        <source>When this is damaged</source>
        <translation>Gdy ta karta zostaje uszkodzona</translation>
    </message>
    <message>
        <source>When this is destroyed</source>
        <translation>Gdy ta karta zostaje zniszczona</translation>
    </message>
    <message>
        <source>When this hits a unit</source>
        <translation>Gdy ta karta trafia jednostkę</translation>
    </message>
    <message>
        <source>When this pins a unit</source>
        <translation>Gdy ta karta przygważdża jednostkę</translation>
    </message>
    <message>
        <source>When this suppresses a unit</source>
        <translation>Gdy ta karta tłumi jednostkę</translation>
    </message>
    <message>
        <source>When this damages a unit</source>
        <translation>Gdy ta karta uszkadza jednostkę</translation>
    </message>
    <message>
        <source>When this destroys a unit</source>
        <translation>Gdy ta karta niszczy jednostkę</translation>
    </message>
    <message>
        <source>When this is revealed</source>
        <translation>Gdy ta karta zostaje odkryta</translation>
    </message>
    <message>
        <source>When this is repaired</source>
        <translation>Gdy ta karta zostaje naprawiona</translation>
    </message>
    <message>
        <source>When this is resupplied</source>
        <translation>Gdy ta karta zostaje zaopatrzona</translation>
    </message>
    <message>
        <source>This round and the next</source>
        <translation>Ta runda i następna</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>Następna runda</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>Na stałe</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>Wrote %n card(s) to %1.</source>
        <translation>
            <numerusform>Zapisano %n kartę do %1.</numerusform>
            <numerusform>Zapisano %n karty do %1.</numerusform>
            <numerusform>Zapisano %n kart do %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a deck in another format</source>
        <translation>Zapisz talię w innym formacie</translation>
    </message>
    <message>
        <source>Where you will upload the pictures of a Tabletop Simulator deck</source>
        <translation>Adres, pod który prześlesz obrazy talii do Tabletop Simulatora</translation>
    </message>
    <message numerus="yes">
        <source>Would write %n card(s) to %1.</source>
        <translation>
            <numerusform>Zapisano by %n kartę do %1.</numerusform>
            <numerusform>Zapisano by %n karty do %1.</numerusform>
            <numerusform>Zapisano by %n kart do %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a set to a file</source>
        <translation>Zapisz zestaw do pliku</translation>
    </message>
    <message>
        <source>The set to write</source>
        <translation>Zestaw do zapisania</translation>
    </message>
    <message>
        <source>Leave out pictures and drafts, to share with other players of a mod</source>
        <translation>Pomiń obrazy i szkice, aby udostępnić zestaw innym graczom moda</translation>
    </message>
    <message>
        <source>It is kept in the deck.</source>
        <translation>Zostaje w talii.</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Plik do zapisania</translation>
    </message>
    <message>
        <source>Give either -o FILE or --code.</source>
        <translation>Podaj albo -o PLIK, albo --code.</translation>
    </message>
    <message>
        <source>Print a short deck code, in place of writing a file</source>
        <translation>Wypisz krótki kod talii, zamiast zapisywać plik</translation>
    </message>
</context>
<context>
    <name>Faction</name>
    <message>
        <source>Axis</source>
        <translation>Oś</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alianci</translation>
    </message>
    <message>
        <source>Comintern</source>
        <translation>Komintern</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutralna</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Piercing</source>
        <translation>Przebicie</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Liczba</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Wartość</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typy</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Pancerz</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataki</translation>
    </message>
    <message>
        <source>Provides</source>
        <translation>Daje</translation>
    </message>
    <message>
        <source>Use cost</source>
        <translation>Koszt użycia</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atakujący</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Obrońca</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Przełamanie</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fazy</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>Stały</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efekty</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Side card</source>
        <translation>Karta poboczna</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation>Tekst fabularny</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Ilustracja</translation>
    </message>
    <message>
        <source>Whole face</source>
        <translation>Cały awers</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Sylwetka</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>Własne pola</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Koszt</translation>
    </message>
    <message>
        <source>Stays in play</source>
        <translation>Zostaje w grze</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Zdolność</translation>
    </message>
    <message>
        <source>Formats may offer it from the side</source>
        <translation>Formaty mogą ją oferować jako poboczną</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Spad</translation>
    </message>
    <message>
        <source>Tabletop Simulator</source>
        <translation>Tabletop Simulator</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Kadr</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There are no cards in it.</source>
        <translation>Nie ma tu żadnych kart.</translation>
    </message>
    <message>
        <source>“%1” is not a number of copies.</source>
        <translation>„%1” nie jest liczbą kopii.</translation>
    </message>
    <message>
        <source>Write a whole number, such as 3.</source>
        <translation>Wpisz liczbę całkowitą, np. 3.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>Tekst przekracza limit %1 znaków.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>To folder, a nie plik.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Nie ma takiego folderu.</translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation>Sprawdź nazwę i folder.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Nie można zapisać pliku: %1.</translation>
    </message>
    <message>
        <source>Check the free space and your permissions, or choose another folder.</source>
        <translation>Sprawdź wolne miejsce i uprawnienia albo wybierz inny folder.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Nie można utworzyć folderu.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Obraz jest uszkodzony.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
        <translation>To nie jest obraz PNG, JPEG, WebP, GIF ani BMP.</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels; the limit is %3 a side and %4 million in all.</source>
        <translation>Obraz ma %1 × %2 px; limit to %3 na bok i %4 mln łącznie.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>Zagnieżdżenie przekracza limit %1 poziomów.</translation>
    </message>
    <message>
        <source>There are more than %1 cards, which is the limit.</source>
        <translation>Przekroczono limit %1 kart.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>Odczyt przerwano po %1 problemach.</translation>
    </message>
    <message>
        <source>This is not valid %1: %2</source>
        <translation>To nie jest poprawny %1: %2</translation>
    </message>
    <message>
        <source>The file&apos;s extension names no format that fits here.</source>
        <translation>Rozszerzenie pliku nie wskazuje żadnego pasującego tu formatu.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Użyj jednego z: %1.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text.</source>
        <translation>Zapisz go jako tekst UTF-8.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MB.</source>
        <translation>Rozmiar przekracza limit %1 MB.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Nie ma takiego pliku.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Nie można odczytać pliku: %1.</translation>
    </message>
    <message>
        <source>The archive has more than %1 files, which is the limit.</source>
        <translation>Archiwum przekracza limit %1 plików.</translation>
    </message>
    <message>
        <source>Unzipped, this is larger than the limit of %1 MB.</source>
        <translation>Rozmiar po rozpakowaniu przekracza limit %1 MB.</translation>
    </message>
    <message>
        <source>No column is headed “name”.</source>
        <translation>Żadna kolumna nie ma nagłówka „name”.</translation>
    </message>
    <message>
        <source>Give the column of card names that heading, or map it to that field.</source>
        <translation>Nadaj ten nagłówek kolumnie z nazwami kart albo przypisz ją do tego pola.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Zostanie pominięta.</translation>
    </message>
    <message>
        <source>“%1” repeats column %2.</source>
        <translation>„%1” powtarza kolumnę %2.</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>Zmień nazwę jednej z nich albo ją usuń.</translation>
    </message>
    <message>
        <source>“%1” is kept as a custom field.</source>
        <translation>„%1” zostaje zachowane jako własne pole.</translation>
    </message>
    <message>
        <source>The file names two sets, “%1” and “%2”.</source>
        <translation>Plik wymienia dwa zestawy: „%1” i „%2”.</translation>
    </message>
    <message>
        <source>Choose one set for all its cards, or split the file.</source>
        <translation>Wybierz jeden zestaw dla wszystkich kart albo podziel plik.</translation>
    </message>
    <message>
        <source>This column has no heading.</source>
        <translation>Ta kolumna nie ma nagłówka.</translation>
    </message>
    <message>
        <source>Put quotation marks around cells that hold the separator.</source>
        <translation>Komórki zawierające separator ujmij w cudzysłów.</translation>
    </message>
    <message>
        <source>The card in row %1 has the id “%2” too.</source>
        <translation>Karta w wierszu %1 też ma identyfikator „%2”.</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>Nie ma zestawu „%1”.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing.</source>
        <translation>Brakuje obrazu „%1”.</translation>
    </message>
    <message>
        <source>The archive must hold exactly one YAML file or spreadsheet of cards.</source>
        <translation>Archiwum musi zawierać dokładnie jeden plik YAML lub arkusz z kartami.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Tu otwiera się cudzysłów, który nie został zamknięty.</translation>
    </message>
    <message>
        <source>Close it, and double each quotation mark inside the cell.</source>
        <translation>Zamknij go, a każdy cudzysłów wewnątrz komórki podwój.</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit.</source>
        <translation>Przekroczono limit %1 kolumn.</translation>
    </message>
    <message>
        <source>The table is past the limit of %1 rows or %2 cells.</source>
        <translation>Tabela przekracza limit %1 wierszy lub %2 komórek.</translation>
    </message>
    <message>
        <source>Orbat cannot read this kind of spreadsheet.</source>
        <translation>Orbat nie odczyta arkusza tego rodzaju.</translation>
    </message>
    <message>
        <source>A YAML file is not a deck list.</source>
        <translation>Plik YAML nie jest listą talii.</translation>
    </message>
    <message>
        <source>Name a deck or a list of cards. To check a file of cards, use “orbat-cli import --dry-run”.</source>
        <translation>Podaj talię lub listę kart. Aby sprawdzić plik kart, użyj „orbat-cli import --dry-run”.</translation>
    </message>
    <message>
        <source>No column is headed “count”, so each row is one copy.</source>
        <translation>Żadna kolumna nie ma nagłówka „count”, więc każdy wiersz to jedna kopia.</translation>
    </message>
    <message>
        <source>This is a library or another database, which is never overwritten.</source>
        <translation>To biblioteka lub inna baza danych, a takich nigdy się nie nadpisuje.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wybierz inną nazwę.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 bytes.</source>
        <translation>Tekst przekracza limit %1 bajtów.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>XML that declares entities is past Orbat’s limits.</source>
        <translation>XML deklarujący encje wykracza poza limity Orbata.</translation>
    </message>
    <message>
        <source>Remove each &lt;!ENTITY&gt; line, and write its text out where it is used.</source>
        <translation>Usuń każdy wiersz &lt;!ENTITY&gt; i wpisz jego tekst tam, gdzie jest używany.</translation>
    </message>
    <message>
        <source>Export the set as .yaml or .zip instead.</source>
        <translation>Wyeksportuj zestaw jako .yaml lub .zip.</translation>
    </message>
    <message>
        <source>The set’s theme is larger than the limit of %1 MB.</source>
        <translation>Motyw zestawu przekracza limit %1 MB.</translation>
    </message>
    <message>
        <source>Attacks go in one column, “attacks”, written as “%1”.</source>
        <translation>Ataki wpisuje się w jednej kolumnie, „attacks”, w postaci „%1”.</translation>
    </message>
    <message>
        <source>This is rich text (RTF), not plain text.</source>
        <translation>To tekst sformatowany (RTF), a nie zwykły tekst.</translation>
    </message>
    <message>
        <source>Save it as plain text, or copy the list and paste it into Orbat.</source>
        <translation>Zapisz go jako zwykły tekst albo skopiuj listę i wklej ją do Orbata.</translation>
    </message>
    <message>
        <source>This is a PDF, not plain text.</source>
        <translation>To PDF, a nie zwykły tekst.</translation>
    </message>
    <message>
        <source>A deck list has a line for each card, with its count and its name.</source>
        <translation>Lista talii ma po jednym wierszu na kartę, z liczbą kopii i nazwą.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Tekst</translation>
    </message>
    <message>
        <source>“%1” and any other card with 0 copies are left out.</source>
        <translation>Pominięto „%1” i wszystkie inne karty z liczbą kopii 0.</translation>
    </message>
    <message>
        <source>The column “%1” is taken as the number of copies.</source>
        <translation>Kolumnę „%1” uznano za liczbę kopii.</translation>
    </message>
    <message>
        <source>Head it “count” if that is right, or “id” if it numbers the cards.</source>
        <translation>Nazwij ją „count”, jeśli to prawda, albo „id”, jeśli numeruje karty.</translation>
    </message>
    <message>
        <source>“%1” and any other card without a count are taken as 1 copy.</source>
        <translation>Dla „%1” i wszystkich innych kart bez liczby przyjęto 1 kopię.</translation>
    </message>
    <message>
        <source>This is not a Cockatrice, OCTGN or MTGO deck.</source>
        <translation>To nie jest talia Cockatrice, OCTGN ani MTGO.</translation>
    </message>
    <message>
        <source>There are more than %1 lines, which is the limit.</source>
        <translation>Liczba wierszy przekracza limit %1.</translation>
    </message>
    <message numerus="yes">
        <source>The %n card(s) after the blank line (is|are) taken as part of the deck.</source>
        <translation>
            <numerusform>%n kartę po pustym wierszu uznano za część talii.</numerusform>
            <numerusform>%n karty po pustym wierszu uznano za część talii.</numerusform>
            <numerusform>%n kart po pustym wierszu uznano za część talii.</numerusform>
        </translation>
    </message>
    <message>
        <source>For a sideboard, write “Sideboard” above this line.</source>
        <translation>Jeśli to karty zapasowe, wpisz nad tym wierszem „Sideboard”.</translation>
    </message>
    <message>
        <source>The row has several numbers; %1 is taken as its count.</source>
        <translation>Wiersz ma kilka liczb; za liczbę kopii przyjęto %1.</translation>
    </message>
    <message>
        <source>To choose, put the headings “count” and “name” above the columns.</source>
        <translation>Aby wybrać, wpisz nad kolumnami nagłówki „count” i „name”.</translation>
    </message>
    <message>
        <source>“%1” is taken as the deck’s name.</source>
        <translation>„%1” uznano za nazwę talii.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as the deck’s notes.</source>
        <translation>„%1” i podobne wiersze uznano za notatki talii.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as headings.</source>
        <translation>„%1” i podobne wiersze uznano za nagłówki.</translation>
    </message>
    <message>
        <source>If it is a card, write its count.</source>
        <translation>Jeśli to karta, dopisz liczbę kopii.</translation>
    </message>
    <message>
        <source>There are more than %1 lists and objects, which is the limit.</source>
        <translation>Liczba list i obiektów przekracza limit %1.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, and does not replace it.</source>
        <translation>Orbat nie utworzył tego obrazu, więc go nie zastąpi.</translation>
    </message>
    <message>
        <source>Choose another name, or delete the picture first.</source>
        <translation>Wybierz inną nazwę albo najpierw usuń obraz.</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>Obraz jest ucięty.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Skopiuj lub pobierz go ponownie.</translation>
    </message>
    <message>
        <source>There are more than %1 XML elements, which is the limit.</source>
        <translation>Liczba elementów XML przekracza limit %1.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>Plik jest chroniony hasłem.</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>Zapisz kopię bez hasła.</translation>
    </message>
    <message>
        <source>The file begins as Unicode text, but here it is damaged or in another encoding.</source>
        <translation>Plik zaczyna się jako tekst Unicode, ale tutaj jest uszkodzony albo ma inne kodowanie.</translation>
    </message>
    <message>
        <source>This text is not in the encoding “%1”.</source>
        <translation>Ten tekst nie jest w kodowaniu „%1”.</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 without a byte order mark.</source>
        <translation>To nie jest plik tekstowy albo jest to UTF-16 bez znacznika BOM.</translation>
    </message>
    <message>
        <source>This text is not UTF-8, and the file does not say what its encoding is.</source>
        <translation>Ten tekst nie jest w UTF-8, a plik nie podaje swojego kodowania.</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”.</source>
        <translation>Nie ma kodowania o nazwie „%1”.</translation>
    </message>
    <message>
        <source>Use one such as: %1.</source>
        <translation>Użyj na przykład jednego z tych: %1.</translation>
    </message>
    <message>
        <source>Choose its encoding in the window or name it with --encoding, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic); for the names in a zip, 850 or 866. Or save it as UTF-8.</source>
        <translation>Wybierz kodowanie w oknie albo podaj je opcją --encoding, np. windows-1252 (zachodnie), windows-1250 (środkowoeuropejskie) lub windows-1251 (cyrylica); dla nazw w archiwum zip – 850 lub 866. Możesz też zapisać plik w UTF-8.</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Zachodnioeuropejskie (Windows-1252)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Środkowoeuropejskie (Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cyrylica (Windows-1251)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Greckie (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Tureckie (Windows-1254)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Bałtyckie (Windows-1257)</translation>
    </message>
    <message>
        <source>Western European (Mac Roman)</source>
        <translation>Zachodnioeuropejskie (Mac Roman)</translation>
    </message>
    <message>
        <source>Western European (ISO 8859-15)</source>
        <translation>Zachodnioeuropejskie (ISO 8859-15)</translation>
    </message>
    <message>
        <source>Central European (ISO 8859-2)</source>
        <translation>Środkowoeuropejskie (ISO 8859-2)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cyrylica (KOI8-R)</translation>
    </message>
    <message>
        <source>Western European (DOS and zip, 850)</source>
        <translation>Zachodnioeuropejskie (DOS i zip, 850)</translation>
    </message>
    <message>
        <source>Central European (DOS and zip, 852)</source>
        <translation>Środkowoeuropejskie (DOS i zip, 852)</translation>
    </message>
    <message>
        <source>Cyrillic (DOS and zip, 866)</source>
        <translation>Cyrylica (DOS i zip, 866)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japońskie (Shift JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB 18030)</source>
        <translation>Chińskie uproszczone (GB 18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chińskie tradycyjne (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Koreańskie (Windows-949)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16LE)</source>
        <translation>Unicode bez znacznika BOM (UTF-16LE)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16BE)</source>
        <translation>Unicode bez znacznika BOM (UTF-16BE)</translation>
    </message>
    <message>
        <source>A tag has more than %1 attributes, which is the limit.</source>
        <translation>Liczba atrybutów znacznika przekracza limit %1.</translation>
    </message>
    <message>
        <source>The archive is damaged or incomplete.</source>
        <translation>Archiwum jest uszkodzone lub niekompletne.</translation>
    </message>
    <message>
        <source>The name of “%1” in the archive is not UTF-8, and its encoding is not known.</source>
        <translation>Nazwa „%1” w archiwum nie jest w UTF-8, a jej kodowanie jest nieznane.</translation>
    </message>
    <message>
        <source>The card’s name is struck out.</source>
        <translation>Nazwa karty jest przekreślona.</translation>
    </message>
    <message>
        <source>The set’s theme is too large for a spreadsheet, so it is left out.</source>
        <translation>Motyw zestawu jest za duży na arkusz, więc go pominięto.</translation>
    </message>
    <message>
        <source>The theme travels with the set in a .zip.</source>
        <translation>Motyw jest dołączany do zestawu w pliku .zip.</translation>
    </message>
    <message>
        <source>The picture of “%1” is damaged in the library, so it is left out.</source>
        <translation>Obraz karty „%1” w bibliotece jest uszkodzony, więc go pominięto.</translation>
    </message>
    <message>
        <source>Import the picture again, or restore a backup.</source>
        <translation>Zaimportuj obraz ponownie albo przywróć kopię zapasową.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, so it stays as it is.</source>
        <translation>Orbat nie utworzył tego obrazu, więc zostaje on bez zmian.</translation>
    </message>
    <message>
        <source>Delete it to get the card’s face there.</source>
        <translation>Usuń go, aby w jego miejscu powstał awers karty.</translation>
    </message>
    <message>
        <source>One file with all the pictures, to send to others.</source>
        <translation>Jeden plik ze wszystkimi obrazami, do wysłania innym.</translation>
    </message>
    <message>
        <source>Text that is easy to edit and to keep in git.</source>
        <translation>Tekst łatwy do edycji i do trzymania w gicie.</translation>
    </message>
    <message>
        <source>One card a row, for Excel or LibreOffice.</source>
        <translation>Jedna karta w wierszu, do Excela lub LibreOffice.</translation>
    </message>
    <message>
        <source>One card a row, with commas.</source>
        <translation>Jedna karta w wierszu, z przecinkami.</translation>
    </message>
    <message>
        <source>One card a row, with tabs.</source>
        <translation>Jedna karta w wierszu, z tabulatorami.</translation>
    </message>
    <message>
        <source>A card database with a picture of each card.</source>
        <translation>Baza kart z obrazem każdej z nich.</translation>
    </message>
    <message>
        <source>Several pictures are named like “%1”, so it gets none of them.</source>
        <translation>Kilka obrazów nazywa się jak „%1”, więc karta nie dostaje żadnego.</translation>
    </message>
    <message>
        <source>Name the right one as its art.</source>
        <translation>Wskaż właściwy jako jej ilustrację.</translation>
    </message>
    <message numerus="yes">
        <source>Matched %n picture(s) to cards by name.</source>
        <translation>
            <numerusform>Dopasowano %n obraz do kart według nazwy.</numerusform>
            <numerusform>Dopasowano %n obrazy do kart według nazwy.</numerusform>
            <numerusform>Dopasowano %n obrazów do kart według nazwy.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It names %n picture(s) of %1 MB in all, and the limit for one import is %2 MB. The largest is “%3”, with %4 MB.</source>
        <translation>
            <numerusform>Plik wskazuje %n obraz o rozmiarze %1 MB, a limit jednego importu to %2 MB. Największy to „%3” (%4 MB).</numerusform>
            <numerusform>Plik wskazuje %n obrazy o łącznym rozmiarze %1 MB, a limit jednego importu to %2 MB. Największy to „%3” (%4 MB).</numerusform>
            <numerusform>Plik wskazuje %n obrazów o łącznym rozmiarze %1 MB, a limit jednego importu to %2 MB. Największy to „%3” (%4 MB).</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the pictures smaller, or import the cards in several parts.</source>
        <translation>Zmniejsz obrazy albo zaimportuj karty w kilku częściach.</translation>
    </message>
    <message>
        <source>The picture “%1” is outside the file’s folder, so it is left out.</source>
        <translation>Obraz „%1” leży poza folderem pliku, więc go pominięto.</translation>
    </message>
    <message>
        <source>If you want it, allow its folder: with --pictures FOLDER, or in the preview.</source>
        <translation>Jeśli go chcesz, zezwól na jego folder: opcją --pictures FOLDER albo w podglądzie.</translation>
    </message>
    <message>
        <source>This quotation mark is read as part of the text.</source>
        <translation>Ten cudzysłów odczytano jako część tekstu.</translation>
    </message>
    <message>
        <source>This quotation mark makes one cell of lines that look like rows.</source>
        <translation>Ten cudzysłów łączy w jedną komórkę linie, które wyglądają na wiersze.</translation>
    </message>
    <message>
        <source>If they are rows, put the text in quotation marks and double those inside it.</source>
        <translation>Jeśli to wiersze, ujmij tekst w cudzysłowy, a te w jego środku podwój.</translation>
    </message>
    <message>
        <source>“%1” looks like a spreadsheet’s error, and is read as text.</source>
        <translation>„%1” wygląda na błąd arkusza i zostaje odczytane jako tekst.</translation>
    </message>
    <message>
        <source>The cell shows the error %1.</source>
        <translation>Komórka pokazuje błąd %1.</translation>
    </message>
    <message>
        <source>Mend its formula, or type its value.</source>
        <translation>Popraw jej formułę albo wpisz wartość.</translation>
    </message>
    <message>
        <source>This formula has not been calculated yet.</source>
        <translation>Ta formuła nie została jeszcze obliczona.</translation>
    </message>
    <message>
        <source>Open the file in a spreadsheet program, recalculate it and save it.</source>
        <translation>Otwórz plik w arkuszu kalkulacyjnym, przelicz go i zapisz.</translation>
    </message>
    <message>
        <source>Save it as xlsx, ods or CSV.</source>
        <translation>Zapisz go jako xlsx, ods lub CSV.</translation>
    </message>
    <message>
        <source>This formula is read as 0, but the file asks to be calculated again.</source>
        <translation>Tę formułę odczytano jako 0, ale plik wymaga ponownego przeliczenia.</translation>
    </message>
    <message numerus="yes">
        <source>Struck-out text is left out of %n cell(s), from here on.</source>
        <translation>
            <numerusform>Od tego miejsca pominięto przekreślony tekst w %n komórce.</numerusform>
            <numerusform>Od tego miejsca pominięto przekreślony tekst w %n komórkach.</numerusform>
            <numerusform>Od tego miejsca pominięto przekreślony tekst w %n komórkach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) (is|are) read too, from here on.</source>
        <translation>
            <numerusform>Od tego miejsca odczytano też %n ukryty wiersz.</numerusform>
            <numerusform>Od tego miejsca odczytano też %n ukryte wiersze.</numerusform>
            <numerusform>Od tego miejsca odczytano też %n ukrytych wierszy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Strike out or delete a row to leave it out.</source>
        <translation>Przekreśl lub usuń wiersz, aby go pominąć.</translation>
    </message>
    <message>
        <source>There are %1 number formats or more, which is the limit.</source>
        <translation>Liczba formatów liczb osiąga lub przekracza limit %1.</translation>
    </message>
    <message>
        <source>Files that Orbat reads</source>
        <translation>Pliki, które odczytuje Orbat</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Wszystkie pliki</translation>
    </message>
    <message numerus="yes">
        <source>(%n time(s))</source>
        <translation>
            <numerusform>(%n raz)</numerusform>
            <numerusform>(%n razy)</numerusform>
            <numerusform>(%n razy)</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as “%1”</source>
        <translation>Odczytaj jako „%1”</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galeria</translation>
    </message>
    <message>
        <source>One web page with every face, which needs no server.</source>
        <translation>Jedna strona WWW ze wszystkimi awersami, która nie wymaga serwera.</translation>
    </message>
    <message>
        <source>The file is taken as a new edition of the set “%1”.</source>
        <translation>Plik uznano za nową edycję zestawu „%1”.</translation>
    </message>
    <message>
        <source>The set “%1” has quite other cards, so these go into a new set, “%2”.</source>
        <translation>Zestaw „%1” ma zupełnie inne karty, więc te trafią do nowego zestawu „%2”.</translation>
    </message>
    <message>
        <source>To put them into “%1”, choose that set.</source>
        <translation>Aby trafiły do „%1”, wybierz ten zestaw.</translation>
    </message>
    <message>
        <source>The picture “%1” is taken for “%2”.</source>
        <translation>Obraz „%1” przypisano do „%2”.</translation>
    </message>
    <message>
        <source>“%1” under “%2” is read as %3.</source>
        <translation>„%1” w kolumnie „%2” odczytano jako %3.</translation>
    </message>
    <message>
        <source>Orbat has no word “%1” under “%2”.</source>
        <translation>Orbat nie zna słowa „%1” w kolumnie „%2”.</translation>
    </message>
    <message>
        <source>“%1” under “%2” seems to be short for “%3”.</source>
        <translation>„%1” w kolumnie „%2” wygląda na skrót od „%3”.</translation>
    </message>
    <message>
        <source>Read such letters as initials</source>
        <translation>Odczytuj takie litery jako skróty</translation>
    </message>
    <message>
        <source>The number in “%1” could be the piercing or a count.</source>
        <translation>Liczba w „%1” może oznaczać przebicie albo liczbę żetonów.</translation>
    </message>
    <message>
        <source>Read such a number as the piercing</source>
        <translation>Odczytuj taką liczbę jako przebicie</translation>
    </message>
    <message>
        <source>Read such a number as a count of tokens</source>
        <translation>Odczytuj taką liczbę jako liczbę żetonów</translation>
    </message>
    <message>
        <source>Its cells do not read as “%1”. To see why, map the column to that.</source>
        <translation>Jej komórek nie da się odczytać jako „%1”. Aby zobaczyć dlaczego, przypisz kolumnę do tego pola.</translation>
    </message>
    <message>
        <source>Plain words under “%1” are taken as the card’s ability.</source>
        <translation>Zwykły tekst w kolumnie „%1” uznano za zdolność karty.</translation>
    </message>
    <message>
        <source>Keep such words as the ability, marked as not played</source>
        <translation>Zachowuj taki tekst jako zdolność oznaczoną jako nierozgrywana</translation>
    </message>
    <message>
        <source>“%1” has the number that “%2” had.</source>
        <translation>„%1” ma numer, który miała karta „%2”.</translation>
    </message>
    <message>
        <source>It is the same card, with a new name</source>
        <translation>To ta sama karta pod nową nazwą</translation>
    </message>
    <message>
        <source>It is another card</source>
        <translation>To inna karta</translation>
    </message>
    <message>
        <source>Keep both cards</source>
        <translation>Zachowaj obie karty</translation>
    </message>
    <message>
        <source>Leave out the later row</source>
        <translation>Pomiń późniejszy wiersz</translation>
    </message>
    <message>
        <source>No column is read as “%1”, so the card has none.</source>
        <translation>Żadnej kolumny nie odczytano jako „%1”, więc karta tego nie ma.</translation>
    </message>
    <message>
        <source>By the cells that it fills in, the row is of the kind “%1”.</source>
        <translation>Sądząc po wypełnionych komórkach, to wiersz rodzaju „%1”.</translation>
    </message>
    <message>
        <source>Nothing in the row says what kind of card it is.</source>
        <translation>Nic w wierszu nie wskazuje rodzaju karty.</translation>
    </message>
    <message>
        <source>Add a column “kind”.</source>
        <translation>Dodaj kolumnę „kind”.</translation>
    </message>
    <message>
        <source>On an economy card, “%1” is read as what it provides.</source>
        <translation>Na karcie gospodarki „%1” odczytano jako to, co ona daje.</translation>
    </message>
    <message>
        <source>A doctrine’s two costs are read as those to play it and to use it.</source>
        <translation>Dwa koszty doktryny odczytano jako koszt zagrania i koszt użycia.</translation>
    </message>
    <message>
        <source>This table has names, but nothing else of a card.</source>
        <translation>Ta tabela ma nazwy, ale żadnych innych danych kart.</translation>
    </message>
    <message>
        <source>This table has no column of kinds.</source>
        <translation>Ta tabela nie ma kolumny rodzajów.</translation>
    </message>
    <message>
        <source>Its cards are of the kind “%1”</source>
        <translation>Jej karty są rodzaju „%1”</translation>
    </message>
    <message>
        <source>Judge each row by its cells</source>
        <translation>Oceń każdy wiersz po komórkach</translation>
    </message>
    <message>
        <source>The file names several sets, so its cards go into one set that has the file’s name.</source>
        <translation>Plik wymienia kilka zestawów, więc jego karty trafią do jednego zestawu o nazwie pliku.</translation>
    </message>
    <message>
        <source>The tab’s name is taken as the faction of its cards.</source>
        <translation>Nazwę arkusza uznano za frakcję jego kart.</translation>
    </message>
    <message>
        <source>“%1” names the faction of the cards.</source>
        <translation>„%1” wskazuje frakcję kart.</translation>
    </message>
    <message>
        <source>The row “%1” is no card.</source>
        <translation>Wiersz „%1” nie jest kartą.</translation>
    </message>
    <message>
        <source>The row “%1” is a heading.</source>
        <translation>Wiersz „%1” to nagłówek.</translation>
    </message>
    <message>
        <source>The row cannot be read, so “%1” stays as it was.</source>
        <translation>Nie da się odczytać wiersza, więc „%1” zostaje bez zmian.</translation>
    </message>
    <message>
        <source>“%1” is no number of copies, so the deck gets none.</source>
        <translation>„%1” nie jest liczbą kopii, więc talia nie dostanie żadnej.</translation>
    </message>
    <message>
        <source>This table is read as a deck.</source>
        <translation>Tę tabelę odczytano jako talię.</translation>
    </message>
    <message>
        <source>The copies add up to more than %1 cards, so they make no deck.</source>
        <translation>Łączna liczba kopii przekracza %1, więc nie tworzą one talii.</translation>
    </message>
    <message>
        <source>This tab is read as a list of factions.</source>
        <translation>Ten arkusz odczytano jako listę frakcji.</translation>
    </message>
    <message>
        <source>This tab is read as a list of traits.</source>
        <translation>Ten arkusz odczytano jako listę cech.</translation>
    </message>
    <message>
        <source>“%1” needs no trait: any doctrine without attacker slots is one of defence.</source>
        <translation>„%1” nie wymaga cechy: każda doktryna bez slotów atakującego jest obronna.</translation>
    </message>
    <message>
        <source>Create the faction “%1”</source>
        <translation>Utwórz frakcję „%1”</translation>
    </message>
    <message>
        <source>Create the trait “%1”</source>
        <translation>Utwórz cechę „%1”</translation>
    </message>
    <message>
        <source>This tab has no column of names, so it is left out.</source>
        <translation>Ten arkusz nie ma kolumny nazw, więc go pominięto.</translation>
    </message>
    <message>
        <source>The column “%1” is read as “%2”.</source>
        <translation>Kolumnę „%1” odczytano jako „%2”.</translation>
    </message>
    <message>
        <source>If another program has it open, close it there.</source>
        <translation>Jeśli plik jest otwarty w innym programie, zamknij go tam.</translation>
    </message>
    <message>
        <source>Windows does not allow this name.</source>
        <translation>Windows nie dopuszcza tej nazwy.</translation>
    </message>
    <message>
        <source>Leave out &lt; &gt; : &quot; | ? *, and do not use a device’s name, such as CON or AUX.</source>
        <translation>Pomiń znaki &lt; &gt; : &quot; | ? * i nie używaj nazwy urządzenia, takiej jak CON lub AUX.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Minimum cards</source>
        <translation>Minimum kart</translation>
    </message>
    <message>
        <source>Maximum cards</source>
        <translation>Maksimum kart</translation>
    </message>
    <message>
        <source>Copies of a card</source>
        <translation>Kopie jednej karty</translation>
    </message>
    <message>
        <source>Minimum doctrines</source>
        <translation>Minimum doktryn</translation>
    </message>
    <message>
        <source>One faction in a deck</source>
        <translation>Jedna frakcja w talii</translation>
    </message>
    <message>
        <source>Victory points to win</source>
        <translation>Punkty zwycięstwa do wygranej</translation>
    </message>
    <message>
        <source>Active HQs at once</source>
        <translation>Aktywne sztaby naraz</translation>
    </message>
    <message>
        <source>Rounds before a simulated game is a draw</source>
        <translation>Rundy do remisu w symulowanej grze</translation>
    </message>
    <message>
        <source>The opening hand may be redrawn once</source>
        <translation>Rękę startową można raz wymienić</translation>
    </message>
    <message>
        <source>An empty deck loses</source>
        <translation>Pusta talia oznacza przegraną</translation>
    </message>
    <message>
        <source>An idle round discards the top card</source>
        <translation>Bezczynna runda odrzuca wierzchnią kartę</translation>
    </message>
    <message>
        <source>Classic: at most 16 cards on the field</source>
        <translation>Klasyczne: najwyżej 16 kart na polu bitwy</translation>
    </message>
    <message>
        <source>Classic: front-line effects reach every unit</source>
        <translation>Klasyczne: efekty frontu obejmują każdą jednostkę</translation>
    </message>
    <message>
        <source>A format needs a name.</source>
        <translation>Format musi mieć nazwę.</translation>
    </message>
    <message>
        <source>The minimum of %1 cards is above the maximum of %2.</source>
        <translation>Minimum kart (%1) jest większe niż maksimum (%2).</translation>
    </message>
    <message>
        <source>A deck of %1 cards cannot hold %2 doctrines.</source>
        <translation>Talia z %1 kart nie pomieści %2 doktryn.</translation>
    </message>
    <message>
        <source>A format can have %1 side cards at most.</source>
        <translation>Limit kart pobocznych w formacie to %1.</translation>
    </message>
    <message>
        <source>A format can ban or restrict %1 cards at most.</source>
        <translation>Limit kart zakazanych lub ograniczonych w formacie to %1.</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>„%1” występuje na liście dwa razy.</translation>
    </message>
    <message>
        <source>The initiative changes hands every round</source>
        <translation>Inicjatywa przechodzi co rundę</translation>
    </message>
    <message>
        <source>Added resources arrive spent</source>
        <translation>Dodane zasoby są od razu wydane</translation>
    </message>
    <message>
        <source>A spent resource is removed first</source>
        <translation>Najpierw usuwa się zasób wydany</translation>
    </message>
    <message>
        <source>A card may be discarded from a line</source>
        <translation>Kartę można odrzucić z linii</translation>
    </message>
    <message>
        <source>A doctrine is used once a round at most</source>
        <translation>Doktryny używa się najwyżej raz na rundę</translation>
    </message>
    <message>
        <source>A unit attacks once a round at most</source>
        <translation>Jednostka atakuje najwyżej raz na rundę</translation>
    </message>
    <message>
        <source>A breakthrough pins the attackers</source>
        <translation>Przełamanie przygważdża atakujących</translation>
    </message>
    <message>
        <source>Hidden attackers are revealed at once</source>
        <translation>Ukrytych atakujących odkrywa się od razu</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>“%1” has no cards.</source>
        <translation>„%1” nie ma kart.</translation>
    </message>
    <message>
        <source>“%1” has no id and set of its own.</source>
        <translation>„%1” nie ma własnego identyfikatora i zestawu.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is legal in %2.</source>
        <translation>
            <numerusform>Talia „%1” ma %n kartę i jest legalna w formacie %2.</numerusform>
            <numerusform>Talia „%1” ma %n karty i jest legalna w formacie %2.</numerusform>
            <numerusform>Talia „%1” ma %n kart i jest legalna w formacie %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is not legal in %2 (rule %3).</source>
        <translation>
            <numerusform>Talia „%1” ma %n kartę i jest nielegalna w formacie %2 (zasada %3).</numerusform>
            <numerusform>Talia „%1” ma %n karty i jest nielegalna w formacie %2 (zasada %3).</numerusform>
            <numerusform>Talia „%1” ma %n kart i jest nielegalna w formacie %2 (zasada %3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Orbat plays all of its text.</source>
        <translation>Orbat rozgrywa cały jej tekst.</translation>
    </message>
    <message numerus="yes">
        <source>Orbat does not play some text on %n card(s). You carry that out by hand.</source>
        <translation>
            <numerusform>Orbat nie rozgrywa części tekstu na %n karcie. Wykonujecie to ręcznie.</numerusform>
            <numerusform>Orbat nie rozgrywa części tekstu na %n kartach. Wykonujecie to ręcznie.</numerusform>
            <numerusform>Orbat nie rozgrywa części tekstu na %n kartach. Wykonujecie to ręcznie.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an unfinished game with a friend.</source>
        <translation>To nie jest niedokończona gra ze znajomym.</translation>
    </message>
    <message>
        <source>“%1” is not an address with a port.</source>
        <translation>„%1” nie jest adresem z portem.</translation>
    </message>
    <message>
        <source>Write it like 192.168.1.20:47400.</source>
        <translation>Zapisz go tak: 192.168.1.20:47400.</translation>
    </message>
    <message>
        <source>This is not an invitation, or not all of one.</source>
        <translation>To nie jest zaproszenie albo jest ono niepełne.</translation>
    </message>
    <message>
        <source>Paste the whole line that begins with “orbat://”.</source>
        <translation>Wklej cały wiersz zaczynający się od „orbat://”.</translation>
    </message>
    <message>
        <source>The cards are past the limits for a game with a friend.</source>
        <translation>Karty przekraczają limity gry ze znajomym.</translation>
    </message>
    <message>
        <source>Each player may bring %1 MB of text, and %2 factions and traits.</source>
        <translation>Limity na gracza: tekst – %1 MB, frakcje i cechy – %2.</translation>
    </message>
    <message>
        <source>A message is damaged.</source>
        <translation>Wiadomość jest uszkodzona.</translation>
    </message>
    <message>
        <source>A message came out of turn.</source>
        <translation>Wiadomość przyszła poza kolejnością.</translation>
    </message>
    <message>
        <source>A game with a friend has no hints.</source>
        <translation>W grze ze znajomym nie ma podpowiedzi.</translation>
    </message>
    <message>
        <source>This is the other side’s file of the game.</source>
        <translation>To plik gry drugiej strony.</translation>
    </message>
    <message>
        <source>Use “%1 --resume”.</source>
        <translation>Użyj „%1 --resume”.</translation>
    </message>
    <message>
        <source>The library has no unfinished game with that invitation.</source>
        <translation>W bibliotece nie ma niedokończonej gry z tym zaproszeniem.</translation>
    </message>
    <message>
        <source>Give either the arguments of a new game, or --resume.</source>
        <translation>Podaj albo argumenty nowej gry, albo --resume.</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Wznów niedokończoną grę</translation>
    </message>
    <message>
        <source>How long to wait for a friend who is gone; %1 by default</source>
        <translation>Jak długo czekać na nieobecnego znajomego; domyślnie %1</translation>
    </message>
    <message>
        <source>Add your friend’s cards to the library afterwards</source>
        <translation>Po grze dodaj karty znajomego do biblioteki</translation>
    </message>
    <message>
        <source>Invite a friend, and play them in the terminal</source>
        <translation>Zaproś znajomego i zagraj z nim w terminalu</translation>
    </message>
    <message>
        <source>Where to listen; port 0 takes a free one</source>
        <translation>Gdzie nasłuchiwać; port 0 oznacza dowolny wolny</translation>
    </message>
    <message>
        <source>What the invitation names, for a tunnel or a forwarded port</source>
        <translation>Adres podany w zaproszeniu, dla tunelu lub przekierowanego portu</translation>
    </message>
    <message>
        <source>Accept a friend’s invitation, and play them in the terminal</source>
        <translation>Przyjmij zaproszenie znajomego i zagraj z nim w terminalu</translation>
    </message>
    <message>
        <source>The line that your friend sent</source>
        <translation>Wiersz przysłany przez znajomego</translation>
    </message>
    <message>
        <source>Call this address in place of the invitation’s</source>
        <translation>Połącz się z tym adresem zamiast z adresem z zaproszenia</translation>
    </message>
    <message>
        <source>Your friend has not come back.</source>
        <translation>Znajomy nie wrócił.</translation>
    </message>
    <message>
        <source>The game so far is kept. To go on: orbat-cli %1 --resume %2</source>
        <translation>Dotychczasowa gra jest zachowana. Aby ją wznowić: orbat-cli %1 --resume %2</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else:</source>
        <translation>Wyślij to zaproszenie znajomemu i nikomu więcej:</translation>
    </message>
    <message>
        <source>Answer with %1 or %2.</source>
        <translation>Odpowiedz %1 lub %2.</translation>
    </message>
    <message>
        <source>Your library has all of these cards already.</source>
        <translation>Masz już wszystkie te karty w bibliotece.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s) to your library, in: %1</source>
        <translation>
            <numerusform>Dodano do biblioteki %n kartę, w zestawach: %1</numerusform>
            <numerusform>Dodano do biblioteki %n karty, w zestawach: %1</numerusform>
            <numerusform>Dodano do biblioteki %n kart, w zestawach: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The rematch begins.</source>
        <translation>Zaczyna się rewanż.</translation>
    </message>
    <message>
        <source>There is no rematch.</source>
        <translation>Rewanżu nie będzie.</translation>
    </message>
    <message>
        <source>The decision is taken back.</source>
        <translation>Decyzję cofnięto.</translation>
    </message>
    <message>
        <source>Nothing is taken back.</source>
        <translation>Niczego nie cofnięto.</translation>
    </message>
    <message>
        <source>You ask for a rematch.</source>
        <translation>Prosisz o rewanż.</translation>
    </message>
    <message>
        <source>Your friend asks for a rematch.</source>
        <translation>Znajomy prosi o rewanż.</translation>
    </message>
    <message>
        <source>You ask to take back your last decision.</source>
        <translation>Prosisz o cofnięcie swojej ostatniej decyzji.</translation>
    </message>
    <message>
        <source>Your friend asks to take back their last decision.</source>
        <translation>Znajomy prosi o cofnięcie swojej ostatniej decyzji.</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Ty: %1</translation>
    </message>
    <message>
        <source>Your friend is away, and did not get that.</source>
        <translation>Znajomy jest nieobecny i tego nie dostał.</translation>
    </message>
    <message>
        <source>You nudge your friend.</source>
        <translation>Szturchasz znajomego.</translation>
    </message>
    <message>
        <source>Your friend is here.</source>
        <translation>Znajomy jest przy stole.</translation>
    </message>
    <message>
        <source>What your friend’s Orbat sent was refused: %1</source>
        <translation>Odrzucono to, co przysłał Orbat znajomego: %1</translation>
    </message>
    <message>
        <source>Your friend: %1</source>
        <translation>Znajomy: %1</translation>
    </message>
    <message>
        <source>Your friend nudges you.</source>
        <translation>Znajomy cię szturcha.</translation>
    </message>
    <message>
        <source>Your friend has left the table.</source>
        <translation>Znajomy odszedł od stołu.</translation>
    </message>
    <message>
        <source>Another guest has the seat.</source>
        <translation>Miejsce zajmuje inny gość.</translation>
    </message>
    <message>
        <source>If that was you, join from the same library. If not, ask for a new invitation.</source>
        <translation>Jeśli to ty, dołącz z tej samej biblioteki. Jeśli nie, poproś o nowe zaproszenie.</translation>
    </message>
    <message>
        <source>You have joined this game in another Orbat.</source>
        <translation>Dołączono do tej gry z innego Orbata.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat refused what this one sent: %1</source>
        <translation>Orbat znajomego odrzucił to, co wysłał twój: %1</translation>
    </message>
    <message>
        <source>Your friend’s deck cannot be played: %1</source>
        <translation>Talią znajomego nie da się grać: %1</translation>
    </message>
    <message>
        <source>%1 against a friend’s %2</source>
        <translation>%1 kontra %2 (znajomy)</translation>
    </message>
    <message>
        <source>Your friend’s computer cannot be reached.</source>
        <translation>Nie można połączyć się z komputerem znajomego.</translation>
    </message>
    <message>
        <source>See that they are hosting, and that no firewall or router is in the way.</source>
        <translation>Sprawdź, czy założył grę i czy nie przeszkadza zapora lub router.</translation>
    </message>
    <message>
        <source>The invitation was not accepted.</source>
        <translation>Zaproszenie nie zostało przyjęte.</translation>
    </message>
    <message>
        <source>It may be mistyped, or its game is no longer hosted. Ask for a new one.</source>
        <translation>Może mieć literówkę albo gra nie jest już dostępna. Poproś o nowe.</translation>
    </message>
    <message>
        <source>Your friend has %1, and you have %2.</source>
        <translation>Znajomy ma %1, a ty masz %2.</translation>
    </message>
    <message>
        <source>You both need the same version.</source>
        <translation>Potrzebujecie tej samej wersji.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat has stopped answering.</source>
        <translation>Orbat znajomego przestał odpowiadać.</translation>
    </message>
    <message>
        <source>A message was damaged on its way, or is too large.</source>
        <translation>Wiadomość została uszkodzona po drodze albo jest za duża.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>Utracono połączenie ze znajomym.</translation>
    </message>
    <message>
        <source>Orbat cannot listen on %1: %2.</source>
        <translation>Orbat nie może nasłuchiwać na %1: %2.</translation>
    </message>
    <message>
        <source>Close the program that uses the port, or choose another address or port.</source>
        <translation>Zamknij program, który używa tego portu, albo wybierz inny adres lub port.</translation>
    </message>
    <message>
        <source>Only your friend can take out a card that you cannot see.</source>
        <translation>Kartę, której nie widzisz, może wyjąć tylko znajomy.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>“%1” is not a unit.</source>
        <translation>„%1” nie jest jednostką.</translation>
    </message>
    <message>
        <source>Only units can fight a duel.</source>
        <translation>Pojedynkować się mogą tylko jednostki.</translation>
    </message>
    <message>
        <source>“%1” is more than the engine can hold.</source>
        <translation>„%1” przekracza możliwości silnika.</translation>
    </message>
    <message>
        <source>“%1” has unknown cards: %2.</source>
        <translation>„%1” zawiera nieznane karty: %2.</translation>
    </message>
    <message>
        <source>Import them, or take them out of the deck.</source>
        <translation>Zaimportuj je albo wyjmij z talii.</translation>
    </message>
    <message>
        <source>“%1” has draft cards: %2.</source>
        <translation>„%1” zawiera szkice kart: %2.</translation>
    </message>
    <message>
        <source>Enter their numbers, or take them out of the deck.</source>
        <translation>Wpisz ich wartości albo wyjmij je z talii.</translation>
    </message>
    <message>
        <source>A deck may have at most %1 cards.</source>
        <translation>Limit kart w talii to %1.</translation>
    </message>
    <message>
        <source>A game may have at most %1 different cards.</source>
        <translation>Limit różnych kart w grze to %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2</source>
        <translation>Nie można grać kartą „%1”: %2</translation>
    </message>
    <message>
        <source>The side card “%1” of the format “%2” is missing, or is no economy card.</source>
        <translation>Karty pobocznej „%1” z formatu „%2” brakuje albo nie jest ona kartą gospodarki.</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>Manekin</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Gracz %1</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>przebicie %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>cele: %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>celowany</translation>
    </message>
    <message>
        <source>a hidden unit</source>
        <translation>ukryta jednostka</translation>
    </message>
    <message>
        <source>The abilities in a game may give or take away at most %1 declared traits.</source>
        <translation>Limit zadeklarowanych cech, które zdolności w grze mogą nadawać lub odbierać, to %1.</translation>
    </message>
    <message>
        <source>The cards of this game have more abilities than the engine can hold.</source>
        <translation>Karty tej gry mają więcej zdolności, niż mieści silnik.</translation>
    </message>
    <message>
        <source>The abilities in a game may ask about at most %1 different things that have happened.</source>
        <translation>Limit różnych minionych zdarzeń, o które mogą pytać zdolności w grze, to %1.</translation>
    </message>
    <message>
        <source>The different cards of a deck may have at most %1 lasting effects and %2 abilities with a limit on their use, and those of both decks %3 lasting effects on single units.</source>
        <translation>Limity dla różnych kart talii: trwałe efekty – %1, zdolności z limitem użyć – %2; dla kart obu talii: trwałe efekty dla pojedynczych jednostek – %3.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Your resources are back. Units that fought need supply to be ready again, and damaged ones need factories.</source>
        <translation>Twoje zasoby wróciły. Jednostki, które walczyły, potrzebują zaopatrzenia, by odzyskać gotowość, a uszkodzone – fabryk.</translation>
    </message>
    <message>
        <source>Spend your resources, shown on the left: they come back every round. Green outlines mark what you can play. Click a dark card to learn why you cannot.</source>
        <translation>Wydawaj zasoby pokazane po lewej: wracają co rundę. Zielone obwódki oznaczają to, co możesz zagrać. Kliknij ciemną kartę, aby poznać powód, dla którego nie możesz.</translation>
    </message>
    <message>
        <source>Only the front line can start an attack or a defence; the reserve line reinforces. Click a unit to move it, or just go on.</source>
        <translation>Atak i obronę zaczyna tylko linia frontu; linia rezerw daje posiłki. Kliknij jednostkę, aby ją przenieść, albo po prostu przejdź dalej.</translation>
    </message>
    <message>
        <source>A card&apos;s effect asks you to choose. Click one of the lit cards.</source>
        <translation>Efekt karty wymaga wyboru. Kliknij jedną z podświetlonych kart.</translation>
    </message>
    <message>
        <source>Units of your reserve line may fill the slots that are left.</source>
        <translation>Jednostki z linii rezerw mogą obsadzić pozostałe sloty.</translation>
    </message>
    <message>
        <source>You hold an HQ card that can be played before this range.</source>
        <translation>Masz kartę sztabu, którą można zagrać przed tym dystansem.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges. Each unit fires at one of them only, and is then pinned. Both sides&apos; tokens land together.</source>
        <translation>Bitwa toczy się na trzech dystansach. Każda jednostka strzela tylko na jednym z nich, po czym jest przygwożdżona. Żetony obu stron trafiają naraz.</translation>
    </message>
    <message>
        <source>This unit may trade places with another before the tokens land.</source>
        <translation>Ta jednostka może zamienić się miejscami z inną, zanim żetony trafią.</translation>
    </message>
    <message>
        <source>Welcome! The first to %1 victory points (VP) wins. You score by attacking with a doctrine, so pick one to start with. A light bulb always marks a good move.</source>
        <translation>Witaj! Wygrywa ten, kto pierwszy zdobędzie %1 PZ (punktów zwycięstwa). Punkty dają ataki doktryną, więc wybierz jedną na początek. Żarówka zawsze wskazuje dobry ruch.</translation>
    </message>
    <message>
        <source>Keep six of these ten: four are marked to go back, and a click changes a mark. Economy cards make you richer, and units fill your doctrine&apos;s slots. Point at any card to read it.</source>
        <translation>Zatrzymaj sześć z tych dziesięciu kart: cztery są zaznaczone do zwrotu, a kliknięcie zmienia zaznaczenie. Karty gospodarki dają zasoby, a jednostki obsadzają sloty doktryny. Wskaż dowolną kartę, aby ją przeczytać.</translation>
    </message>
    <message>
        <source>A round has four phases, shown in the middle. Each card that you draw costs 1 infrastructure. Space presses the large button.</source>
        <translation>Runda ma cztery fazy, pokazane pośrodku. Każda dobrana karta kosztuje 1 infrastrukturę. Spacja naciska duży przycisk.</translation>
    </message>
    <message>
        <source>Your doctrine, on the left, says which units an attack still needs. “Take back” undoes any move, and “Log” tells why each thing happened.</source>
        <translation>Twoja doktryna, po lewej, pokazuje, jakich jednostek brakuje jeszcze do ataku. „Cofnij” cofa dowolny ruch, a „Dziennik” wyjaśnia, dlaczego coś się stało.</translation>
    </message>
    <message>
        <source>You can attack! The units with a thick frame are your force. If the enemy cannot or will not defend, you break through and gain what the doctrine promises.</source>
        <translation>Możesz atakować! Jednostki w grubej ramce to twoje zgrupowanie. Jeśli wróg nie może lub nie chce się bronić, dokonujesz przełamania i zyskujesz to, co obiecuje doktryna.</translation>
    </message>
    <message>
        <source>You are attacked, and a defence stands ready. Any defence stops the breakthrough, but your units may be hurt: the forecast in the middle says how.</source>
        <translation>Wróg atakuje, a obrona jest już gotowa. Każda obrona powstrzymuje przełamanie, ale twoje jednostki mogą ucierpieć: prognoza pośrodku pokazuje, jak bardzo.</translation>
    </message>
    <message>
        <source>Every solid slot needs a fitting unit. Dashed slots are optional.</source>
        <translation>Każdy slot z ciągłą ramką wymaga pasującej jednostki. Sloty z przerywaną są opcjonalne.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges, and your units fire by themselves. You choose who takes the enemy&apos;s tokens: the arrows show a good way. Armor above a token&apos;s piercing weakens it.</source>
        <translation>Bitwa toczy się na trzech dystansach, a twoje jednostki strzelają same. Ty wybierasz, kto przyjmie żetony wroga: strzałki pokazują dobry przydział. Pancerz wyższy niż przebicie żetonu osłabia ten żeton.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Added</source>
        <translation>Dodane</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Zmienione</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Bez zmian</translation>
    </message>
    <message numerus="yes">
        <source>New deck “%1” with %n card(s).</source>
        <translation>
            <numerusform>Nowa talia „%1” z %n kartą.</numerusform>
            <numerusform>Nowa talia „%1” z %n kartami.</numerusform>
            <numerusform>Nowa talia „%1” z %n kartami.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards in “%1”: %2 added, %3 changed, %4 unchanged.</source>
        <translation>Karty w „%1”: dodane %2, zmienione %3, bez zmian %4.</translation>
    </message>
    <message>
        <source>Show what would happen, and change nothing</source>
        <translation>Pokaż, co by się stało, i niczego nie zmieniaj</translation>
    </message>
    <message>
        <source>%1 needs two parts with “=” between them.</source>
        <translation>%1 wymaga dwóch części rozdzielonych znakiem „=”.</translation>
    </message>
    <message>
        <source>Fetching pictures from: %1</source>
        <translation>Pobieranie obrazów z: %1</translation>
    </message>
    <message numerus="yes">
        <source>The picture is missing for %n card(s).</source>
        <translation>
            <numerusform>Brakuje obrazu dla %n karty.</numerusform>
            <numerusform>Brakuje obrazu dla %n kart.</numerusform>
            <numerusform>Brakuje obrazu dla %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import again with --locate URL=FILE, or with --fetch to download from: %1</source>
        <translation>Zaimportuj ponownie z --locate URL=FILE albo z --fetch, aby pobrać z: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) to transcribe.</source>
        <translation>
            <numerusform>%n szkic do przepisania.</numerusform>
            <numerusform>%n szkice do przepisania.</numerusform>
            <numerusform>%n szkiców do przepisania.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Niczego nie zmieniono.</translation>
    </message>
    <message>
        <source>Add or update cards, all or nothing</source>
        <translation>Dodaj lub zaktualizuj karty: wszystkie albo żadną</translation>
    </message>
    <message>
        <source>The set to put the cards in, whatever the file says</source>
        <translation>Zestaw, do którego trafią karty, bez względu na treść pliku</translation>
    </message>
    <message>
        <source>Read a column as a field, as “custom” or as “ignore”, from now on</source>
        <translation>Od teraz czytaj kolumnę jako pole, jako „custom” albo jako „ignore”</translation>
    </message>
    <message>
        <source>Tabletop Simulator’s data folder, if it is not in its usual place</source>
        <translation>Folder danych Tabletop Simulatora, jeśli nie jest w zwykłym miejscu</translation>
    </message>
    <message>
        <source>Use a file for a missing picture</source>
        <translation>Użyj pliku w miejsce brakującego obrazu</translation>
    </message>
    <message>
        <source>Download missing pictures</source>
        <translation>Pobierz brakujące obrazy</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Szczegóły</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>The deck was not imported</source>
        <translation>Nie zaimportowano talii</translation>
    </message>
    <message>
        <source>The column “%1” is mapped to “%2”, as chosen in an earlier import.</source>
        <translation>Kolumna „%1” jest przypisana do „%2”, jak wybrano przy wcześniejszym imporcie.</translation>
    </message>
    <message>
        <source>Import their set first, or keep the list as it is with “orbat-cli save”.</source>
        <translation>Najpierw zaimportuj ich zestaw albo zachowaj listę bez zmian poleceniem „orbat-cli save”.</translation>
    </message>
    <message>
        <source>If the rows are new cards, name their set with --set.</source>
        <translation>Jeśli wiersze to nowe karty, podaj ich zestaw opcją --set.</translation>
    </message>
    <message>
        <source>This reads as a deck list, but the library has none of its cards, such as “%1”.</source>
        <translation>To wygląda na listę talii, ale w bibliotece nie ma żadnej z jej kart, na przykład „%1”.</translation>
    </message>
    <message>
        <source>The library has no side card “%1”.</source>
        <translation>W bibliotece nie ma karty pobocznej „%1”.</translation>
    </message>
    <message>
        <source>This is a deck list, which has no set or columns to choose.</source>
        <translation>To lista talii, więc nie ma zestawu ani kolumn do wyboru.</translation>
    </message>
    <message>
        <source>Import it without such a choice.</source>
        <translation>Zaimportuj ją bez takiego wyboru.</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n card(s) that “%1” has transcribed differently.</source>
        <translation>
            <numerusform>Zachowano %n kartę przepisaną inaczej w „%1”.</numerusform>
            <numerusform>Zachowano %n karty przepisane inaczej w „%1”.</numerusform>
            <numerusform>Zachowano %n kart przepisanych inaczej w „%1”.</numerusform>
        </translation>
    </message>
    <message>
        <source>To replace them, import again and choose that set.</source>
        <translation>Aby je zastąpić, zaimportuj ponownie i wybierz ten zestaw.</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Opis</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Frakcje</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) would play as an ability.</source>
        <translation>
            <numerusform>Tekst %n karty działałby jako zdolność.</numerusform>
            <numerusform>Tekst %n kart działałby jako zdolność.</numerusform>
            <numerusform>Tekst %n kart działałby jako zdolność.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” (%2) was changed on both sides. In Orbat: %3. In the file: %4.</source>
        <translation>„%1” (%2) zmieniono po obu stronach. W Orbacie: %3. W pliku: %4.</translation>
    </message>
    <message>
        <source>Changed in the set: %1.</source>
        <translation>Zmiany w zestawie: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Edits made in Orbat are kept on %n card(s).</source>
        <translation>
            <numerusform>Zmiany wprowadzone w Orbacie zachowano na %n karcie.</numerusform>
            <numerusform>Zmiany wprowadzone w Orbacie zachowano na %n kartach.</numerusform>
            <numerusform>Zmiany wprowadzone w Orbacie zachowano na %n kartach.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not brought back: %n card(s) deleted in Orbat.</source>
        <translation>
            <numerusform>Nie przywrócono %n karty usuniętej w Orbacie.</numerusform>
            <numerusform>Nie przywrócono %n kart usuniętych w Orbacie.</numerusform>
            <numerusform>Nie przywrócono %n kart usuniętych w Orbacie.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has|have) sentences that are not played.</source>
        <translation>
            <numerusform>%n karta ma nierozgrywane zdania.</numerusform>
            <numerusform>%n karty mają nierozgrywane zdania.</numerusform>
            <numerusform>%n kart ma nierozgrywane zdania.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has a rule|have rules) in text that is not played.</source>
        <translation>
            <numerusform>%n karta ma zasadę w nierozgrywanym tekście.</numerusform>
            <numerusform>%n karty mają zasady w nierozgrywanym tekście.</numerusform>
            <numerusform>%n kart ma zasady w nierozgrywanym tekście.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both the file and the library have changed since the file was read.</source>
        <translation>Od odczytu pliku zmienił się i on, i biblioteka.</translation>
    </message>
    <message>
        <source>Read it again.</source>
        <translation>Odczytaj go ponownie.</translation>
    </message>
    <message>
        <source>The whole card</source>
        <translation>Cała karta</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Usunięta</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Objaśnienie</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>The name “%1” moves from the id “%2” to “%3”. Decks go by ids, so they do not follow it.</source>
        <translation>Nazwa „%1” przechodzi z id „%2” na „%3”. Talie opierają się na id, więc za nią nie pójdą.</translation>
    </message>
    <message>
        <source>If the rows were numbered afresh, give each card its old id again.</source>
        <translation>Jeśli wiersze ponumerowano od nowa, przywróć każdej karcie jej dawne id.</translation>
    </message>
    <message>
        <source>Not played on “%1”: “%2”</source>
        <translation>Nierozgrywane na karcie „%1”: „%2”</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>To by zadziałało: „%1”</translation>
    </message>
    <message>
        <source>To follow them there, import again with --fetch --allow-host %1</source>
        <translation>Aby pobrać je stamtąd, zaimportuj ponownie z --fetch --allow-host %1</translation>
    </message>
    <message>
        <source>Orbat’s is kept; --overwrite takes all that the file says.</source>
        <translation>Zostaje wersja z Orbata; --overwrite przyjmuje wszystko z pliku.</translation>
    </message>
    <message>
        <source>To make it so, import again with --text-as-ability.</source>
        <translation>Aby tak się stało, zaimportuj ponownie z --text-as-ability.</translation>
    </message>
    <message>
        <source>Cards, a Tabletop Simulator save, or a deck list</source>
        <translation>Karty, zapis Tabletop Simulatora lub lista talii</translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode, such as windows-1250</source>
        <translation>Strona kodowa pliku, który nie jest w Unicode, np. windows-1250</translation>
    </message>
    <message>
        <source>Allow pictures from this folder too, and match them to cards by name</source>
        <translation>Zezwól też na obrazy z tego folderu i dopasuj je do kart według nazwy</translation>
    </message>
    <message>
        <source>Make a card’s text its ability, if all of it would play</source>
        <translation>Zmień tekst karty w jej zdolność, jeśli cały da się rozegrać</translation>
    </message>
    <message>
        <source>With --fetch: follow redirects to this host</source>
        <translation>Z --fetch: podążaj za przekierowaniami na ten serwer</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message numerus="yes">
        <source>The deck “%1” is updated, and has %n card(s) in the file.</source>
        <translation>
            <numerusform>Talia „%1” jest aktualizowana; w pliku ma %n kartę.</numerusform>
            <numerusform>Talia „%1” jest aktualizowana; w pliku ma %n karty.</numerusform>
            <numerusform>Talia „%1” jest aktualizowana; w pliku ma %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n card(s) that the file lacks: %1.</source>
        <translation>
            <numerusform>Usunięto %n kartę, której nie ma w pliku: %1.</numerusform>
            <numerusform>Usunięto %n karty, których nie ma w pliku: %1.</numerusform>
            <numerusform>Usunięto %n kart, których nie ma w pliku: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file lacks %n card(s) of the set: %1.</source>
        <translation>
            <numerusform>W pliku brakuje %n karty zestawu: %1.</numerusform>
            <numerusform>W pliku brakuje %n kart zestawu: %1.</numerusform>
            <numerusform>W pliku brakuje %n kart zestawu: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a new edition of the set “%1”.</source>
        <translation>To wygląda na nową edycję zestawu „%1”.</translation>
    </message>
    <message numerus="yes">
        <source>%n removed.</source>
        <translation>
            <numerusform>Usunięto: %n.</numerusform>
            <numerusform>Usunięto: %n.</numerusform>
            <numerusform>Usunięto: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>With --lenient, Orbat mends what it can and makes drafts of the other rows.</source>
        <translation>Z opcją --lenient Orbat poprawia, co może, a z pozostałych wierszy robi szkice.</translation>
    </message>
    <message>
        <source>Such a row is kept as a draft.</source>
        <translation>Taki wiersz zostaje zachowany jako szkic.</translation>
    </message>
    <message>
        <source>To update that set, import the file with --set %1.</source>
        <translation>Aby zaktualizować ten zestaw, zaimportuj plik z opcją --set %1.</translation>
    </message>
    <message>
        <source>They stay, unless you import with --remove-missing.</source>
        <translation>Zostaną, chyba że zaimportujesz z opcją --remove-missing.</translation>
    </message>
    <message>
        <source>Take every proposed fix, and make a draft of a row that still cannot be read</source>
        <translation>Przyjmij wszystkie proponowane poprawki, a z wiersza nadal nieczytelnego zrób szkic</translation>
    </message>
    <message>
        <source>Replace the edits made in Orbat, and bring deleted cards back</source>
        <translation>Zastąp zmiany wprowadzone w Orbacie i przywróć usunięte karty</translation>
    </message>
    <message>
        <source>Also remove the set’s cards that the file lacks</source>
        <translation>Usuń też karty zestawu, których nie ma w pliku</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be kept as (a draft|drafts), with (its|their) cells.</source>
        <translation>
            <numerusform>%n wiersz zostanie zachowany jako szkic, razem z komórkami.</numerusform>
            <numerusform>%n wiersze zostaną zachowane jako szkice, razem z komórkami.</numerusform>
            <numerusform>%n wierszy zostanie zachowanych jako szkice, razem z komórkami.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>Unit</source>
        <translation>Jednostka</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Gospodarka</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doktryna</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>Sztab</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Szkic</translation>
    </message>
    <message>
        <source>Defence doctrine</source>
        <translation>Doktryna obronna</translation>
    </message>
    <message>
        <source>Persistent HQ</source>
        <translation>Sztab stały</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The library has too few cards that this deck may take to complete it.</source>
        <translation>W bibliotece jest za mało dozwolonych kart, aby uzupełnić tę talię.</translation>
    </message>
    <message>
        <source>Swap %1 × %2 for %3</source>
        <translation>Zamień %1 × %2 na %3</translation>
    </message>
    <message>
        <source>Cut %1 × %2</source>
        <translation>Usuń %1 × %2</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>Dodaj %1 × %2</translation>
    </message>
    <message>
        <source>Advice for %1</source>
        <translation>Porady dla talii %1</translation>
    </message>
    <message>
        <source>The deck is unfinished. All figures are for the deck with the cards that complete it.</source>
        <translation>Talia jest nieukończona. Wszystkie liczby dotyczą talii z kartami, które ją uzupełniają.</translation>
    </message>
    <message>
        <source>Cards that complete it</source>
        <translation>Karty uzupełniające</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Before any swap</source>
        <translation>Przed zamianami</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Each gain in win rate was measured in fresh games that had no part in finding it.</source>
        <translation>Każdy wzrost odsetka wygranych zmierzono w nowych grach, które nie służyły do jego znalezienia.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Zysk</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>Wszystkie razem</translation>
    </message>
    <message>
        <source>“%1” has unknown or draft cards: %2.</source>
        <translation>„%1” zawiera nieznane karty lub szkice: %2.</translation>
    </message>
    <message>
        <source>Ask for 1 to %1 things at once.</source>
        <translation>Pytaj o 1–%1 rzeczy naraz.</translation>
    </message>
    <message>
        <source>It is impossible to find %1 cards among %2.</source>
        <translation>Nie da się znaleźć %1 kart wśród %2.</translation>
    </message>
    <message>
        <source>The starting doctrine must be a doctrine of the deck.</source>
        <translation>Doktryna startowa musi być doktryną z talii.</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>Czego szukasz</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Zapytanie</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Co najmniej</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>W talii</translation>
    </message>
    <message>
        <source>“%1” is not a count and a search.</source>
        <translation>„%1” to nie liczba z zapytaniem.</translation>
    </message>
    <message>
        <source>Write it like 2:type:tank.</source>
        <translation>Zapisz to tak: 2:type:tank.</translation>
    </message>
    <message>
        <source>It is impossible to see %1 cards of a deck of %2.</source>
        <translation>Nie da się zobaczyć %1 kart z talii liczącej %2.</translation>
    </message>
    <message>
        <source>Exact odds for %1</source>
        <translation>Dokładne szanse dla talii %1</translation>
    </message>
    <message>
        <source>%1 starts in play, and counts.</source>
        <translation>%1 zaczyna w grze i jest wliczana.</translation>
    </message>
    <message>
        <source>Chance by cards seen</source>
        <translation>Szansa wg liczby widzianych kart</translation>
    </message>
    <message>
        <source>Ten cards are dealt, the best six for this question are kept, and draws follow.</source>
        <translation>Rozdaje się dziesięć kart, zostaje sześć najlepszych dla tego pytania, a potem dobiera się kolejne.</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>Widziane karty</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Dobrania</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Szansa</translation>
    </message>
    <message>
        <source>This question has too many cases to work out exactly.</source>
        <translation>To pytanie ma zbyt wiele przypadków, by obliczyć je dokładnie.</translation>
    </message>
    <message>
        <source>Ask for fewer things at once.</source>
        <translation>Pytaj o mniej rzeczy naraz.</translation>
    </message>
    <message>
        <source>Games: %1, played by the %2 bot. Format: %3. Seed: %4. Ranges are 95 % intervals.</source>
        <translation>Gry: %1, bot: %2. Format: %3. Ziarno: %4. Zakresy to 95-procentowe przedziały ufności.</translation>
    </message>
    <message>
        <source>“%1” is not a shard.</source>
        <translation>„%1” nie oznacza części.</translation>
    </message>
    <message>
        <source>Write I/N, with I from 1 to N and N up to %1.</source>
        <translation>Wpisz I/N, gdzie I wynosi od 1 do N, a N najwyżej %1.</translation>
    </message>
    <message>
        <source>There are no shards to merge.</source>
        <translation>Nie ma części do scalenia.</translation>
    </message>
    <message>
        <source>This shard is from another run than %1.</source>
        <translation>Ta część pochodzi z innego przebiegu niż %1.</translation>
    </message>
    <message>
        <source>Shards must share their decks, cards, format, bots, seed, counts and version of Orbat.</source>
        <translation>Części muszą mieć te same talie, karty, format, boty, ziarno, liczby i wersję Orbata.</translation>
    </message>
    <message>
        <source>Shard %1 is repeated: it is in %2 too.</source>
        <translation>Część %1 się powtarza: jest też w %2.</translation>
    </message>
    <message>
        <source>Of %1 shards, these are missing: %2.</source>
        <translation>Z %1 części brakuje tych: %2.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Dobrana</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Zagrana</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Zalega</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wpływ</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Koszt</translation>
    </message>
    <message>
        <source>Balance of %1</source>
        <translation>Balans zestawu %1</translation>
    </message>
    <message>
        <source>Win rate of the decks that hold it</source>
        <translation>Odsetek wygranych talii z tą kartą</translation>
    </message>
    <message>
        <source>A card that is in no deck is tried in one of its faction.</source>
        <translation>Kartę spoza wszystkich talii testuje się w talii jej frakcji.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Przed</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Wszystkie talie</translation>
    </message>
    <message>
        <source>%1 before and after its edit</source>
        <translation>%1 przed edycją i po niej</translation>
    </message>
    <message>
        <source>The edit made the card stronger.</source>
        <translation>Edycja wzmocniła kartę.</translation>
    </message>
    <message>
        <source>The edit made the card weaker.</source>
        <translation>Edycja osłabiła kartę.</translation>
    </message>
    <message>
        <source>These games show no clear change.</source>
        <translation>Te gry nie wykazują wyraźnej zmiany.</translation>
    </message>
    <message>
        <source>Cards of %1</source>
        <translation>Karty talii %1</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>Nie ma zestawu „%1”.</translation>
    </message>
    <message>
        <source>A set report needs from 1 to %1 playable cards.</source>
        <translation>Raport o zestawie wymaga od 1 do %1 grywalnych kart.</translation>
    </message>
    <message>
        <source>“%1” is no longer in the library.</source>
        <translation>„%1” nie ma już w bibliotece.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Reaches V-Day</source>
        <translation>Osiąga Dzień Zwycięstwa</translation>
    </message>
    <message>
        <source>V-Day round</source>
        <translation>Runda zwycięstwa</translation>
    </message>
    <message>
        <source>First attack</source>
        <translation>Pierwszy atak</translation>
    </message>
    <message>
        <source>When it happens</source>
        <translation>Kiedy to następuje</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>V-Day</source>
        <translation>Dzień Zwycięstwa</translation>
    </message>
    <message>
        <source>Resources by round</source>
        <translation>Zasoby wg rund</translation>
    </message>
    <message>
        <source>Means over the games that lasted so long.</source>
        <translation>Średnie z gier, które trwały tak długo.</translation>
    </message>
    <message>
        <source>Factories used</source>
        <translation>Fabryki użyte</translation>
    </message>
    <message>
        <source>Factories wasted</source>
        <translation>Fabryki zmarnowane</translation>
    </message>
    <message>
        <source>Infrastructure used</source>
        <translation>Infrastruktura użyta</translation>
    </message>
    <message>
        <source>Infrastructure wasted</source>
        <translation>Infrastruktura zmarnowana</translation>
    </message>
    <message>
        <source>Supply used</source>
        <translation>Zaopatrzenie użyte</translation>
    </message>
    <message>
        <source>Supply wasted</source>
        <translation>Zaopatrzenie zmarnowane</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Doktryna startowa</translation>
    </message>
    <message>
        <source>A game without a V-Day counts with its whole length.</source>
        <translation>Gra bez Dnia Zwycięstwa liczy się z całą swoją długością.</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doktryna</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rundy</translation>
    </message>
    <message>
        <source>The fastest starting doctrine is %1.</source>
        <translation>Najszybsza doktryna startowa to %1.</translation>
    </message>
    <message>
        <source>The fastest starting doctrines, too close to tell apart: %1.</source>
        <translation>Najszybsze doktryny startowe, zbyt bliskie, by je rozróżnić: %1.</translation>
    </message>
    <message>
        <source>%1 against a goldfish</source>
        <translation>%1 kontra manekin</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Przegrane</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Rozstrzygnięte</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>Pierwszy ruch</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>Starcia</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Przeciwnik</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Wszyscy przeciwnicy</translation>
    </message>
    <message>
        <source>Matchups of %1</source>
        <translation>Starcia talii %1</translation>
    </message>
    <message>
        <source>Ahead of: %1.</source>
        <translation>Lepsza niż: %1.</translation>
    </message>
    <message>
        <source>Behind: %1.</source>
        <translation>Gorsza niż: %1.</translation>
    </message>
    <message>
        <source>Too close to tell: %1.</source>
        <translation>Bez wyraźnej różnicy: %1.</translation>
    </message>
    <message>
        <source>All against all</source>
        <translation>Każdy z każdym</translation>
    </message>
    <message>
        <source>How often the deck of the row wins.</source>
        <translation>Jak często wygrywa talia z wiersza.</translation>
    </message>
    <message>
        <source>Against the other decks</source>
        <translation>Przeciw pozostałym taliom</translation>
    </message>
    <message>
        <source>Decided in the mirror</source>
        <translation>Rozstrzygnięte w grze lustrzanej</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Cała stawka</translation>
    </message>
    <message>
        <source>Choose from %1 to %2 decks.</source>
        <translation>Wybierz od %1 do %2 talii.</translation>
    </message>
    <message>
        <source>A typical loss</source>
        <translation>Typowa przegrana</translation>
    </message>
    <message>
        <source>A typical win</source>
        <translation>Typowa wygrana</translation>
    </message>
    <message>
        <source>A typical undecided game</source>
        <translation>Typowa gra nierozstrzygnięta</translation>
    </message>
    <message>
        <source>Choose at least one opponent.</source>
        <translation>Wybierz co najmniej jednego przeciwnika.</translation>
    </message>
    <message>
        <source>This shard is from a newer version of Orbat.</source>
        <translation>Ta część pochodzi z nowszej wersji Orbata.</translation>
    </message>
    <message>
        <source>This is not a shard, or its figures do not add up.</source>
        <translation>To nie jest część symulacji albo jej liczby się nie zgadzają.</translation>
    </message>
    <message>
        <source>Make it again with “simulate --shard I/N --json”.</source>
        <translation>Utwórz ją ponownie poleceniem „simulate --shard I/N --json”.</translation>
    </message>
    <message>
        <source>“%1” cannot be locked, as it is not in the deck.</source>
        <translation>Nie można zablokować „%1”, bo nie ma jej w talii.</translation>
    </message>
    <message>
        <source>There is no bot “%1”.</source>
        <translation>Nie ma bota „%1”.</translation>
    </message>
    <message>
        <source>Give either --seen or --opening.</source>
        <translation>Podaj albo --seen, albo --opening.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 wymaga %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>There is no report “%1”.</source>
        <translation>Nie ma raportu „%1”.</translation>
    </message>
    <message>
        <source>Give exactly one, in quotes if it has spaces.</source>
        <translation>Podaj dokładnie jedną nazwę, w cudzysłowie, jeśli ma spacje.</translation>
    </message>
    <message>
        <source>Name one bot, or two as in --bots standard,random.</source>
        <translation>Podaj jednego bota albo dwa, np. --bots standard,random.</translation>
    </message>
    <message>
        <source>Give one or two decks, or --game with a board game and no deck.</source>
        <translation>Podaj jedną lub dwie talie albo --game z grą planszową i bez talii.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Wygrane: %1</translation>
    </message>
    <message>
        <source>Drawn games</source>
        <translation>Remisy</translation>
    </message>
    <message>
        <source>Stopped at the round cap</source>
        <translation>Przerwane na limicie rund</translation>
    </message>
    <message>
        <source>Won as %1</source>
        <translation>Wygrane jako %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Share (95 % interval)</source>
        <translation>Odsetek (przedział 95%)</translation>
    </message>
    <message>
        <source>Games: %1. Mean rounds: %2. Seed: %3.</source>
        <translation>Gry: %1. Średnio rund: %2. Ziarno: %3.</translation>
    </message>
    <message>
        <source>To merge shards, save each with --json.</source>
        <translation>Aby scalić części, zapisz każdą z opcją --json.</translation>
    </message>
    <message>
        <source>Type the name of a card that you have edited.</source>
        <translation>Wpisz nazwę edytowanej wcześniej karty.</translation>
    </message>
    <message>
        <source>A report&apos;s file name must end in .csv or .pdf.</source>
        <translation>Nazwa pliku raportu musi kończyć się na .csv lub .pdf.</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 p.p.</translation>
    </message>
    <message>
        <source>Shares are of games; a stranded card is still in the hand at the end. The effect is how much more often the deck wins when the card is among the ten dealt.</source>
        <translation>Odsetki dotyczą gier; karta zalegająca to taka, która na końcu wciąż jest na ręce. Wpływ mówi, o ile częściej talia wygrywa, gdy karta jest wśród dziesięciu rozdanych.</translation>
    </message>
    <message>
        <source>“Going first” is how much more often the deck wins when it starts with the initiative.</source>
        <translation>„Pierwszy ruch” mówi, o ile częściej talia wygrywa, gdy zaczyna z inicjatywą.</translation>
    </message>
    <message>
        <source>“%1” has never been edited in a way that changes its play.</source>
        <translation>Karty „%1” nigdy nie zmieniono w sposób wpływający na grę.</translation>
    </message>
    <message>
        <source>These cards have been changed in the deck since.</source>
        <translation>Te karty zostały od tamtej pory zmienione w talii.</translation>
    </message>
    <message>
        <source>It took %1 games, not %2: each card that is tried must meet each opponent in both seats.</source>
        <translation>Liczba gier wyniosła %1, a nie %2: każda badana karta musi zmierzyć się z każdym przeciwnikiem na obu miejscach.</translation>
    </message>
    <message>
        <source>%1 (asked for: at most %2)</source>
        <translation>%1 (żądano najwyżej %2)</translation>
    </message>
    <message>
        <source>%1 (asked for: %2 for each pairing)</source>
        <translation>%1 (żądano %2 na każdą parę)</translation>
    </message>
    <message>
        <source>These figures leave out sentences that are not played, on: %1.</source>
        <translation>Te liczby nie uwzględniają nierozgrywanych zdań na kartach: %1.</translation>
    </message>
    <message>
        <source>These figures leave out rules that are only text and no ability, on: %1.</source>
        <translation>Te liczby nie uwzględniają zasad, które są tylko tekstem, a nie zdolnością, na kartach: %1.</translation>
    </message>
    <message>
        <source>Such cards get no verdict and no advice.</source>
        <translation>Takie karty nie dostają oceny ani porad.</translation>
    </message>
    <message>
        <source>The edit cannot be judged: before or after it, a part of the card is not played.</source>
        <translation>Nie można ocenić zmiany: przed nią lub po niej część karty nie jest rozgrywana.</translation>
    </message>
    <message>
        <source>Propose swaps that win more, and complete an unfinished deck</source>
        <translation>Zaproponuj wymiany dające więcej wygranych i uzupełnij niedokończoną talię</translation>
    </message>
    <message>
        <source>Cards that must stay</source>
        <translation>Karty, które muszą zostać</translation>
    </message>
    <message>
        <source>Write the improved deck</source>
        <translation>Zapisz ulepszoną talię</translation>
    </message>
    <message>
        <source>Also write the report to a file</source>
        <translation>Zapisz raport także do pliku</translation>
    </message>
    <message>
        <source>The same seed gives the same result; by default 1</source>
        <translation>To samo ziarno daje ten sam wynik; domyślnie 1</translation>
    </message>
    <message>
        <source>By default one for each core; the result is the same for any number</source>
        <translation>Domyślnie po jednym na rdzeń; wynik nie zależy od tej liczby</translation>
    </message>
    <message>
        <source>Limit the search bot to N steps a decision: quicker, and weaker</source>
        <translation>Ogranicz bota przeszukującego do N kroków na decyzję: szybciej, ale słabiej</translation>
    </message>
    <message>
        <source>The format to play by; by default the deck’s</source>
        <translation>Format gry; domyślnie format talii</translation>
    </message>
    <message>
        <source>Who plays: %1</source>
        <translation>Kto gra: %1</translation>
    </message>
    <message>
        <source>The opponents; by default the built-in decks</source>
        <translation>Przeciwnicy; domyślnie talie wbudowane</translation>
    </message>
    <message>
        <source>Work out the exact chance of drawing what you want</source>
        <translation>Oblicz dokładną szansę dobrania tego, czego chcesz</translation>
    </message>
    <message>
        <source>At least N cards that match the search</source>
        <translation>Co najmniej N kart pasujących do wyszukiwania</translation>
    </message>
    <message>
        <source>Among K cards of the shuffled deck</source>
        <translation>Wśród K kart potasowanej talii</translation>
    </message>
    <message>
        <source>A curve by cards seen instead, with the real opening</source>
        <translation>Zamiast tego krzywa według liczby widzianych kart, z prawdziwym otwarciem</translation>
    </message>
    <message>
        <source>The starting doctrine of that opening</source>
        <translation>Doktryna startowa tego otwarcia</translation>
    </message>
    <message>
        <source>Measure a deck, a set or a card</source>
        <translation>Zbadaj talię, zestaw lub kartę</translation>
    </message>
    <message>
        <source>What the report is about</source>
        <translation>Czego dotyczy raport</translation>
    </message>
    <message>
        <source>For “edit”: compare with the card N edits ago; by default 1</source>
        <translation>Dla „edit”: porównaj z kartą sprzed N zmian; domyślnie 1</translation>
    </message>
    <message>
        <source>Play games between bots, seats alternating</source>
        <translation>Rozegraj gry między botami, zamieniając je miejscami</translation>
    </message>
    <message>
        <source>Two decks, or one to play a goldfish</source>
        <translation>Dwie talie albo jedna do gry z manekinem</translation>
    </message>
    <message>
        <source>How many games to play</source>
        <translation>Ile gier rozegrać</translation>
    </message>
    <message>
        <source>blitzkrieg or battle, in place of decks</source>
        <translation>blitzkrieg lub battle, zamiast talii</translation>
    </message>
    <message>
        <source>That game’s board or scenario</source>
        <translation>Plansza lub scenariusz tej gry</translation>
    </message>
    <message>
        <source>Play only part I of N, for “merge”</source>
        <translation>Rozegraj tylko część I z N, dla „merge”</translation>
    </message>
    <message>
        <source>Save game N of the run as a replay</source>
        <translation>Zapisz grę N z przebiegu jako powtórkę</translation>
    </message>
    <message>
        <source>The file of that replay</source>
        <translation>Plik tej powtórki</translation>
    </message>
    <message>
        <source>Join the shards of a simulation into its result</source>
        <translation>Scal części symulacji w jej wynik</translation>
    </message>
    <message>
        <source>What each “simulate --shard I/N --json” printed</source>
        <translation>To, co wypisało każde „simulate --shard I/N --json”</translation>
    </message>
    <message>
        <source>%1 (no verdict)</source>
        <translation>%1 (bez oceny)</translation>
    </message>
    <message>
        <source>No change has shown a gain yet.</source>
        <translation>Żadna zmiana nie dała jeszcze zysku.</translation>
    </message>
    <message>
        <source>First advice, not yet confirmed: %1.</source>
        <translation>Pierwsza porada, jeszcze niepotwierdzona: %1.</translation>
    </message>
    <message>
        <source>No swap was found that clearly lifts %1 above its %2 of wins.</source>
        <translation>Nie znaleziono zamiany, która wyraźnie podnosi wynik talii %1 ponad obecne %2 wygranych.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) (lifts|lift) %1 from %2 of wins by %3.</source>
        <translation>
            <numerusform>%n zmiana podnosi odsetek wygranych talii %1 z %2 o %3.</numerusform>
            <numerusform>%n zmiany podnoszą odsetek wygranych talii %1 z %2 o %3.</numerusform>
            <numerusform>%n zmian podnosi odsetek wygranych talii %1 z %2 o %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>More games can find smaller gains.</source>
        <translation>Więcej gier pozwala wykryć mniejsze zyski.</translation>
    </message>
    <message numerus="yes">
        <source>Complete the deck with %n card(s)</source>
        <translation>
            <numerusform>Uzupełnij talię o %n kartę</numerusform>
            <numerusform>Uzupełnij talię o %n karty</numerusform>
            <numerusform>Uzupełnij talię o %n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain from all changes together</source>
        <translation>Zysk ze wszystkich zmian razem</translation>
    </message>
    <message>
        <source>A set can be balanced if it has at most %1 cards for decks.</source>
        <translation>Zestaw można zbalansować, jeśli liczba jego kart do talii nie przekracza %1.</translation>
    </message>
    <message>
        <source>Copy a part of it into a set of its own.</source>
        <translation>Skopiuj jego część do osobnego zestawu.</translation>
    </message>
    <message>
        <source>“%1” has no card that plays as written and that %2 allows in a deck.</source>
        <translation>„%1” nie ma karty, która działa zgodnie z tekstem i jest dozwolona w talii w formacie %2.</translation>
    </message>
    <message>
        <source>Finish its drafts and abilities, or choose another format.</source>
        <translation>Dokończ jego szkice i zdolności albo wybierz inny format.</translation>
    </message>
    <message>
        <source>A set and its opponents can have at most %1 factions between them.</source>
        <translation>Łączna liczba frakcji zestawu i jego przeciwników nie może przekraczać %1.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks, and %3 against those built for other factions.</source>
        <translation>Najlepsza talia zbudowana dla frakcji %1 wygrywa %2 gier z wybranymi taliami i %3 z taliami zbudowanymi dla innych frakcji.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks.</source>
        <translation>Najlepsza talia zbudowana dla frakcji %1 wygrywa %2 gier z wybranymi taliami.</translation>
    </message>
    <message>
        <source>the faction %1 is too strong</source>
        <translation>frakcja %1 jest za silna</translation>
    </message>
    <message>
        <source>the faction %1 is too weak</source>
        <translation>frakcja %1 jest za słaba</translation>
    </message>
    <message>
        <source>%1 is a bargain</source>
        <translation>karta %1 jest zbyt opłacalna</translation>
    </message>
    <message>
        <source>%1 is a dud</source>
        <translation>karta %1 jest nieopłacalna</translation>
    </message>
    <message>
        <source>%1 is not fair: %2.</source>
        <translation>Zestaw %1 nie jest zbalansowany: %2.</translation>
    </message>
    <message>
        <source>These games find %1 fair: no faction and no card’s price is clearly far out.</source>
        <translation>Według tych gier zestaw %1 jest zbalansowany: żadna frakcja ani koszt żadnej karty wyraźnie nie odstaje.</translation>
    </message>
    <message>
        <source>Nothing unfair has been found in %1 so far.</source>
        <translation>W zestawie %1 nie znaleziono dotąd zaburzeń balansu.</translation>
    </message>
    <message>
        <source>cost it %1</source>
        <translation>odbierają jej %1</translation>
    </message>
    <message>
        <source>gain it %1</source>
        <translation>dają jej %1</translation>
    </message>
    <message>
        <source>In a strong deck, %1 copies %2. After this edit they %3.</source>
        <translation>W silnej talii kopie tej karty (%1) %2. Po tej zmianie %3.</translation>
    </message>
    <message>
        <source>In an ordinary deck, %1 copies %2. After this edit they %3.</source>
        <translation>W przeciętnej talii kopie tej karty (%1) %2. Po tej zmianie %3.</translation>
    </message>
    <message>
        <source>The best deck built for each faction</source>
        <translation>Najlepsza talia zbudowana dla każdej frakcji</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Cards from this set</source>
        <translation>Karty z tego zestawu</translation>
    </message>
    <message>
        <source>Wins against the chosen decks</source>
        <translation>Wygrane z wybranymi taliami</translation>
    </message>
    <message>
        <source>Wins against the other built decks</source>
        <translation>Wygrane z innymi zbudowanymi</translation>
    </message>
    <message>
        <source>The most and least valuable cards</source>
        <translation>Najbardziej i najmniej wartościowe karty</translation>
    </message>
    <message numerus="yes">
        <source>Of %n card(s) sifted. A card’s worth is what %1 copies add to a deck’s win rate in place of cards of their sort: a strong deck’s for the best cards, and an ordinary one’s for the worst. It is unfair only if it stays clearly off even at the price beside it.</source>
        <translation>
            <numerusform>Spośród %n przesianej karty. Wartość karty to tyle, ile jej kopie (%1) dodają do odsetka wygranych talii, zastępując podobne karty: talii silnej w przypadku najlepszych kart, a przeciętnej w przypadku najgorszych. Karta zaburza balans tylko wtedy, gdy wyraźnie odstaje nawet przy koszcie podanym obok.</numerusform>
            <numerusform>Spośród %n przesianych kart. Wartość karty to tyle, ile jej kopie (%1) dodają do odsetka wygranych talii, zastępując podobne karty: talii silnej w przypadku najlepszych kart, a przeciętnej w przypadku najgorszych. Karta zaburza balans tylko wtedy, gdy wyraźnie odstaje nawet przy koszcie podanym obok.</numerusform>
            <numerusform>Spośród %n przesianych kart. Wartość karty to tyle, ile jej kopie (%1) dodają do odsetka wygranych talii, zastępując podobne karty: talii silnej w przypadku najlepszych kart, a przeciętnej w przypadku najgorszych. Karta zaburza balans tylko wtedy, gdy wyraźnie odstaje nawet przy koszcie podanym obok.</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Wartość</translation>
    </message>
    <message>
        <source>Also tried with</source>
        <translation>Sprawdzono też z</translation>
    </message>
    <message>
        <source>Worth then</source>
        <translation>Wartość wtedy</translation>
    </message>
    <message>
        <source>The games ran out before every suspect was tried. Run it again with the edits made, or with more games.</source>
        <translation>Gry skończyły się, zanim sprawdzono wszystkie podejrzane karty. Uruchom ponownie po wprowadzeniu zmian albo z większą liczbą gier.</translation>
    </message>
    <message>
        <source>%1 cost</source>
        <translation>Koszt (%1)</translation>
    </message>
    <message>
        <source>%1: %2 from %3 to %4</source>
        <translation>%1: %2 z %3 na %4</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Piechota</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Działa</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>Czołgi</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Samoloty</translation>
    </message>
    <message>
        <source>No legal deck can be made of the cards that %1 allows this faction.</source>
        <translation>Z kart, na które format %1 pozwala tej frakcji, nie da się zbudować legalnej talii.</translation>
    </message>
    <message numerus="yes">
        <source>A deck needs from %1 to %2 cards, and %n doctrine(s) among them.</source>
        <translation>
            <numerusform>Talia musi mieć od %1 do %2 kart, w tym %n doktrynę.</numerusform>
            <numerusform>Talia musi mieć od %1 do %2 kart, w tym %n doktryny.</numerusform>
            <numerusform>Talia musi mieć od %1 do %2 kart, w tym %n doktryn.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library has no card of a faction “%1”.</source>
        <translation>W bibliotece nie ma kart frakcji „%1”.</translation>
    </message>
    <message>
        <source>No legal deck can hold these locked cards. Lock fewer, or others.</source>
        <translation>Żadna legalna talia nie pomieści tych zablokowanych kart. Zablokuj mniej kart albo inne.</translation>
    </message>
    <message>
        <source>“%1” belongs to %2, so it cannot be in a deck of %3.</source>
        <translation>„%1” należy do frakcji %2, więc nie może być w talii frakcji %3.</translation>
    </message>
    <message>
        <source>Their cards</source>
        <translation>Ich karty</translation>
    </message>
    <message>
        <source>Decks for %1</source>
        <translation>Talie dla frakcji %1</translation>
    </message>
    <message>
        <source>The best deck so far is %1, which wins %2 of its games.</source>
        <translation>Najlepsza dotąd talia to %1; wygrywa %2 gier.</translation>
    </message>
    <message>
        <source>The best deck found is %1, which wins %2 of its games.</source>
        <translation>Najlepsza znaleziona talia to %1; wygrywa %2 gier.</translation>
    </message>
    <message>
        <source>%1 opens with all that you want in %2 of its games.</source>
        <translation>Talia %1 ma na starcie wszystko, czego szukasz, w %2 gier.</translation>
    </message>
    <message>
        <source>The standard bot sifted the candidates in %1 more.</source>
        <translation>Dodatkowe gry, w których bot standardowy przesiał kandydatów: %1.</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <extracomment>A number with one decimal.</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 punktu procentowego</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (od %2 do %3)</translation>
    </message>
    <message>
        <source>Card effects in %1</source>
        <translation>Wpływ kart w zestawie %1</translation>
    </message>
    <message>
        <source>Their decks win clearly more when these are dealt: %1.</source>
        <translation>Talie wygrywają wyraźnie częściej, gdy rozdano te karty: %1.</translation>
    </message>
    <message>
        <source>Their decks win clearly less when these are dealt: %1.</source>
        <translation>Talie wygrywają wyraźnie rzadziej, gdy rozdano te karty: %1.</translation>
    </message>
    <message>
        <source>No card of %1 clearly decides games by being dealt.</source>
        <translation>Rozdanie żadnej karty zestawu %1 nie rozstrzyga wyraźnie gier.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of %1 clearly (changes|change) a game by being dealt.</source>
        <translation>
            <numerusform>Rozdanie %n karty zestawu %1 wyraźnie wpływa na grę.</numerusform>
            <numerusform>Rozdanie %n kart zestawu %1 wyraźnie wpływa na grę.</numerusform>
            <numerusform>Rozdanie %n kart zestawu %1 wyraźnie wpływa na grę.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games do not tell %1 and %2 apart.</source>
        <translation>Te gry nie wykazują różnicy między %1 a %2.</translation>
    </message>
    <message>
        <source>%1 wins %2 more often than %3 (%4 to %5).</source>
        <translation>%1 wygrywa o %2 częściej niż %3 (od %4 do %5).</translation>
    </message>
    <message>
        <source>Cards that differ</source>
        <translation>Karty, którymi się różnią</translation>
    </message>
    <message>
        <source>Wins against each opponent</source>
        <translation>Wygrane z każdym przeciwnikiem</translation>
    </message>
    <message>
        <source>The replays are those of %1.</source>
        <translation>Powtórki dotyczą talii %1.</translation>
    </message>
    <message>
        <source>%1 and %2 compared</source>
        <translation>Porównanie: %1 i %2</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>przeciw „%1”</translation>
    </message>
    <message>
        <source>it has no doctrine to attack with</source>
        <translation>nie ma doktryny do ataku</translation>
    </message>
    <message>
        <source>it cannot fill its doctrines</source>
        <translation>nie może obsadzić swoich doktryn</translation>
    </message>
    <message>
        <source>%1 lacks: %2</source>
        <translation>w „%1” brakuje: %2</translation>
    </message>
    <message>
        <source>it does not get its units out of the hand</source>
        <translation>nie udaje się jej zagrać jednostek z ręki</translation>
    </message>
    <message>
        <source>%1 stays there</source>
        <translation>„%1” zostaje na ręce</translation>
    </message>
    <message>
        <source>it runs out of supply to attack with</source>
        <translation>brakuje jej zaopatrzenia do ataku</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>na „%1”</translation>
    </message>
    <message>
        <source>it cannot break through before the game runs out</source>
        <translation>nie udaje się jej przełamanie przed końcem gry</translation>
    </message>
    <message>
        <source>it runs out of cards</source>
        <translation>kończą się jej karty</translation>
    </message>
    <message>
        <source>it cannot defend against air</source>
        <translation>nie może się obronić przed lotnictwem</translation>
    </message>
    <message>
        <source>it runs out of supply to restore its defenders</source>
        <translation>brakuje jej zaopatrzenia, by przywrócić obrońców</translation>
    </message>
    <message>
        <source>its defenders are put out of action</source>
        <translation>jej obrońcy są wyłączani z walki</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>przez „%1”</translation>
    </message>
    <message>
        <source>it cannot pierce the enemy’s armor</source>
        <translation>nie może przebić pancerza wroga</translation>
    </message>
    <message>
        <source>that of %1</source>
        <translation>pancerz „%1”</translation>
    </message>
    <message>
        <source>its units are destroyed in battle</source>
        <translation>jej jednostki giną w bitwie</translation>
    </message>
    <message>
        <source>it fields too few units to defend</source>
        <translation>wystawia za mało jednostek do obrony</translation>
    </message>
    <message>
        <source>it holds its units back and is outraced</source>
        <translation>wstrzymuje jednostki i daje się wyprzedzić</translation>
    </message>
    <message>
        <source>the enemy scores without attacking</source>
        <translation>wróg punktuje bez atakowania</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>dzięki „%1”</translation>
    </message>
    <message>
        <source>How it loses</source>
        <translation>Jak przegrywa</translation>
    </message>
    <message>
        <source>Each game that it did not win counts once, under its main cause. Rare causes are left out.</source>
        <translation>Każda niewygrana gra liczy się raz, według głównej przyczyny. Rzadkie przyczyny pominięto.</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Przyczyna</translation>
    </message>
    <message>
        <source>Most often</source>
        <translation>Najczęściej</translation>
    </message>
    <message>
        <source>Of those games</source>
        <translation>Odsetek tych gier</translation>
    </message>
    <message>
        <source>A game that shows it</source>
        <translation>Przykładowa gra</translation>
    </message>
    <message>
        <source>%1 never reaches V-Day, even unopposed.</source>
        <translation>Talia %1 nigdy nie osiąga Dnia Zwycięstwa, nawet bez oporu.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in round %2 on average.</source>
        <translation>Bez oporu talia %1 osiąga Dzień Zwycięstwa średnio w rundzie %2.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in %3 of its games, in round %2 on average.</source>
        <translation>Bez oporu talia %1 osiąga Dzień Zwycięstwa w %3 gier, średnio w rundzie %2.</translation>
    </message>
    <message>
        <source>%1’s infantry slots</source>
        <translation>sloty piechoty w „%1”</translation>
    </message>
    <message>
        <source>%1’s support slots</source>
        <translation>sloty wsparcia w „%1”</translation>
    </message>
    <message>
        <source>%1’s tank slots</source>
        <translation>sloty czołgów w „%1”</translation>
    </message>
    <message>
        <source>%1’s bomber slots</source>
        <translation>sloty bombowców w „%1”</translation>
    </message>
    <message>
        <source>%1’s fighter slots</source>
        <translation>sloty myśliwców w „%1”</translation>
    </message>
    <message>
        <source>%1’s ground slots</source>
        <translation>sloty lądowe w „%1”</translation>
    </message>
    <message>
        <source>%1’s air slots</source>
        <translation>sloty lotnictwa w „%1”</translation>
    </message>
    <message>
        <source>%1’s slots</source>
        <translation>sloty w „%1”</translation>
    </message>
    <message>
        <source>Round that fills %1</source>
        <translation>Runda, w której obsadza %1</translation>
    </message>
    <message>
        <source>fills %1 %2 rounds sooner</source>
        <translation>obsadza %1 o %2 rundy wcześniej</translation>
    </message>
    <message>
        <source>Round of the first attack</source>
        <translation>Runda pierwszego ataku</translation>
    </message>
    <message>
        <source>first attacks %2 rounds sooner</source>
        <translation>zaczyna atakować o %2 rundy wcześniej</translation>
    </message>
    <message>
        <source>Units after round %1</source>
        <translation>Jednostki po rundzie %1</translation>
    </message>
    <message>
        <source>has %2 more units after round %1</source>
        <translation>ma o %2 jednostki więcej po rundzie %1</translation>
    </message>
    <message>
        <source>Cards drawn by round %1</source>
        <translation>Karty dobrane do rundy %1</translation>
    </message>
    <message>
        <source>draws %2 more cards by round %1</source>
        <translation>dobiera o %2 karty więcej do rundy %1</translation>
    </message>
    <message>
        <source>Factories after round %1</source>
        <translation>Fabryki po rundzie %1</translation>
    </message>
    <message>
        <source>has %2 more factories after round %1</source>
        <translation>ma o %2 fabryki więcej po rundzie %1</translation>
    </message>
    <message>
        <source>Factories left unspent by round %1</source>
        <translation>Fabryki niewykorzystane do rundy %1</translation>
    </message>
    <message>
        <source>leaves %2 fewer factories unspent by round %1</source>
        <translation>marnuje o %2 fabryki mniej do rundy %1</translation>
    </message>
    <message>
        <source>VP scored with %1</source>
        <translation>PZ zdobyte dzięki „%1”</translation>
    </message>
    <message>
        <source>scores %2 more VP a game with %1</source>
        <translation>zdobywa dzięki „%1” o %2 PZ więcej na grę</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Zniszczone jednostki wroga</translation>
    </message>
    <message>
        <source>destroys %2 more units a game</source>
        <translation>niszczy o %2 jednostki więcej na grę</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Stracone jednostki</translation>
    </message>
    <message>
        <source>loses %2 fewer units a game</source>
        <translation>traci o %2 jednostki mniej na grę</translation>
    </message>
    <message>
        <source>Hits that its armor weakened</source>
        <translation>Trafienia osłabione przez jej pancerz</translation>
    </message>
    <message>
        <source>blunts %2 more hits a game with its armor</source>
        <translation>osłabia pancerzem o %2 trafienia więcej na grę</translation>
    </message>
    <message>
        <source>Spent on repair and resupply</source>
        <translation>Wydatki na naprawy i zaopatrywanie</translation>
    </message>
    <message>
        <source>spends %2 less a game on repair and resupply</source>
        <translation>wydaje na naprawy i zaopatrywanie o %2 mniej na grę</translation>
    </message>
    <message>
        <source>VP given up to air attacks</source>
        <translation>PZ oddane w atakach z powietrza</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to air attacks</source>
        <translation>oddaje w atakach z powietrza o %2 PZ mniej na grę</translation>
    </message>
    <message>
        <source>VP given up to attacks on land</source>
        <translation>PZ oddane w atakach lądowych</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to attacks on land</source>
        <translation>oddaje w atakach lądowych o %2 PZ mniej na grę</translation>
    </message>
    <message>
        <source>No single thing in its play changed clearly in these games.</source>
        <translation>W tych grach żaden pojedynczy element jej gry nie zmienił się wyraźnie.</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Talia %1.</translation>
    </message>
    <message>
        <source>It %1, and %2.</source>
        <translation>Talia %1 oraz %2.</translation>
    </message>
    <message>
        <source>It never broke through.</source>
        <translation>Ani razu nie dokonała przełamania.</translation>
    </message>
    <message>
        <source>It first attacks in round %1, and scores %2 VP a game with %3.</source>
        <translation>Zaczyna atakować w rundzie %1 i zdobywa %2 PZ na grę dzięki „%3”.</translation>
    </message>
    <message>
        <source>What changes in its play</source>
        <translation>Co się zmienia w jej grze</translation>
    </message>
    <message>
        <source>Means for a game. Only clear changes are listed.</source>
        <translation>Średnie na grę. Podano tylko wyraźne zmiany.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Wskaźnik</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games.</source>
        <translation>Talia %1 wygrywa %2 gier.</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games, and most often falls short because %3.</source>
        <translation>Talia %1 wygrywa %2 gier, a zawodzi najczęściej dlatego, że %3.</translation>
    </message>
    <message>
        <source>These decks are not even: %1 wins %2 of its games, and %3 only %4.</source>
        <translation>Te talie nie są wyrównane: %1 wygrywa %2 gier, a %3 tylko %4.</translation>
    </message>
    <message>
        <source>No deck is clearly outside 45 to 55 %: %1 wins most, with %2, and %3 least, with %4.</source>
        <translation>Żadna talia nie wychodzi wyraźnie poza 45–55%: najczęściej wygrywa %1 (%2), a najrzadziej %3 (%4).</translation>
    </message>
    <message>
        <source>Say how a set’s factions fare, and propose edits to its unfair cards</source>
        <translation>Pokaż, jak radzą sobie frakcje zestawu, i zaproponuj zmiany kart zaburzających balans</translation>
    </message>
    <message>
        <source>The id of a set in the library</source>
        <translation>Identyfikator zestawu w bibliotece</translation>
    </message>
    <message>
        <source>Write the set with the edits made</source>
        <translation>Zapisz zestaw z wprowadzonymi zmianami</translation>
    </message>
    <message>
        <source>Find strong legal decks for a faction, from nothing</source>
        <translation>Znajdź od zera silne legalne talie dla frakcji</translation>
    </message>
    <message>
        <source>The faction to build for</source>
        <translation>Frakcja, dla której budować</translation>
    </message>
    <message>
        <source>Cards to build around; “5 Tiger I” gives the copies</source>
        <translation>Karty, wokół których budować; „5 Tiger I” podaje liczbę kopii</translation>
    </message>
    <message>
        <source>Write the best deck</source>
        <translation>Zapisz najlepszą talię</translation>
    </message>
    <message>
        <source>Play two decks on the same seeds, and say which wins more and why</source>
        <translation>Zagraj dwiema taliami na tych samych ziarnach i pokaż, która wygrywa częściej i dlaczego</translation>
    </message>
    <message>
        <source>“%1” has no version “%2”.</source>
        <translation>„%1” nie ma wersji „%2”.</translation>
    </message>
    <message>
        <source>It has no kept versions. Keep one on the builder’s Versions page.</source>
        <translation>Nie ma zachowanych wersji. Zachowaj wersję na stronie „Wersje” w edytorze talii.</translation>
    </message>
    <message>
        <source>Its versions are %1.</source>
        <translation>Jej wersje: %1.</translation>
    </message>
    <message>
        <source>Games for each pairing of decks; by default %1 with the expert bot</source>
        <translation>Liczba gier na każdą parę talii; domyślnie %1 z botem ekspertem</translation>
    </message>
    <message>
        <source>The most games in all; by default %1 with the expert bot</source>
        <translation>Największa łączna liczba gier; domyślnie %1 z botem ekspertem</translation>
    </message>
    <message>
        <source>There is nothing to compare the deck with.</source>
        <translation>Nie ma z czym porównać talii.</translation>
    </message>
    <message>
        <source>Keep a version of it on the builder’s Versions page, or make another deck.</source>
        <translation>Zachowaj jej wersję na stronie „Wersje” w edytorze talii albo utwórz inną talię.</translation>
    </message>
    <message>
        <source>%1. Wins %2</source>
        <translation>%1. Wygrywa %2</translation>
    </message>
    <message>
        <source>%1. Win rate %2</source>
        <translation>%1. Odsetek wygranych %2</translation>
    </message>
    <message>
        <source>A deck file or code, a deck in the library, or NAME@VERSION for a kept version</source>
        <translation>Plik lub kod talii, talia z biblioteki albo NAZWA@WERSJA dla zachowanej wersji</translation>
    </message>
</context>
<context>
    <name>Landing</name>
    <message>
        <source>nothing</source>
        <translation>nic</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>przygwożdżenie</translation>
    </message>
    <message>
        <source>suppression</source>
        <translation>stłumienie</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>uszkodzenie</translation>
    </message>
    <message>
        <source>a kill</source>
        <translation>zniszczenie</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Only its picture is known until its numbers are entered.</source>
        <translation>Do czasu wpisania wartości znany jest tylko jej obraz.</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Celowany</translation>
    </message>
    <message>
        <source>The first range of a battle.</source>
        <translation>Pierwszy dystans bitwy.</translation>
    </message>
    <message>
        <source>The second range of a battle.</source>
        <translation>Drugi dystans bitwy.</translation>
    </message>
    <message>
        <source>The last range of a battle.</source>
        <translation>Ostatni dystans bitwy.</translation>
    </message>
    <message>
        <source>An attack with this sign hits only such units.</source>
        <translation>Atak z tym znakiem trafia tylko takie jednostki.</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Przebicie %1</translation>
    </message>
    <message>
        <source>Full effect against this much armor, or less.</source>
        <translation>Pełny efekt przeciw takiemu lub słabszemu pancerzowi.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Pancerz %1</translation>
    </message>
    <message>
        <source>A token drops a step (kill, damage, pin, nothing) for each point of piercing that it lacks.</source>
        <translation>Żeton słabnie o stopień (zniszczenie, uszkodzenie, przygwożdżenie, nic) za każdy brakujący punkt przebicia.</translation>
    </message>
    <message>
        <source>May also fill an infantry slot, with an infantry unit beside it.</source>
        <translation>Może też zająć slot piechoty, jeśli ma obok jednostkę piechoty.</translation>
    </message>
    <message>
        <source>Fills a doctrine’s slots of this type.</source>
        <translation>Zajmuje sloty doktryny tego typu.</translation>
    </message>
    <message>
        <source>Its slots replace those that an attack asks of you, if they show the same types.</source>
        <translation>Jej sloty zastępują te, których wymaga od ciebie atak, jeśli mają te same typy.</translation>
    </message>
    <message>
        <source>To attack</source>
        <translation>Do ataku</translation>
    </message>
    <message>
        <source>To defend</source>
        <translation>Do obrony</translation>
    </message>
    <message>
        <source>An attack breaks through if nobody defends.</source>
        <translation>Atak daje przełamanie, jeśli nikt się nie broni.</translation>
    </message>
    <message>
        <source>The cost of each use.</source>
        <translation>Koszt każdego użycia.</translation>
    </message>
    <message>
        <source>Stays in play, and takes a place on the reserve line.</source>
        <translation>Zostaje w grze i zajmuje miejsce na linii rezerw.</translation>
    </message>
    <message>
        <source>Is discarded when its effect ends.</source>
        <translation>Odrzuca się go, gdy jego efekt się skończy.</translation>
    </message>
    <message>
        <source>It can be played in this phase.</source>
        <translation>Można go zagrać w tej fazie.</translation>
    </message>
    <message>
        <source>For the rest of the game.</source>
        <translation>Do końca gry.</translation>
    </message>
    <message>
        <source>The cost to play it.</source>
        <translation>Koszt zagrania.</translation>
    </message>
    <message>
        <source>Tech %1</source>
        <translation>Technologia %1</translation>
    </message>
    <message>
        <source>It costs 1 more for each level of tech that you lack.</source>
        <translation>Kosztuje o 1 więcej za każdy brakujący poziom technologii.</translation>
    </message>
    <message>
        <source>Fits a deck of any faction.</source>
        <translation>Pasuje do talii każdej frakcji.</translation>
    </message>
    <message>
        <source>A deck has cards of one faction, and neutral ones.</source>
        <translation>Talia zawiera karty jednej frakcji oraz neutralne.</translation>
    </message>
    <message>
        <source>A deck may hold any number.</source>
        <translation>Talia może mieć dowolną liczbę kopii.</translation>
    </message>
    <message>
        <source>It is bought from the side, not drawn.</source>
        <translation>Kupuje się ją z kart pobocznych, a nie dobiera.</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nierozgrywane</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Działa jako</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>This is a folder.</source>
        <translation>To jest folder.</translation>
    </message>
    <message>
        <source>Name a file in it, such as library.sqlite.</source>
        <translation>Wskaż w nim plik, np. library.sqlite.</translation>
    </message>
    <message>
        <source>That deck is not in the library.</source>
        <translation>Tej talii nie ma w bibliotece.</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>Nie ma formatu „%1”.</translation>
    </message>
    <message>
        <source>The standard format cannot be deleted.</source>
        <translation>Formatu standardowego nie można usunąć.</translation>
    </message>
    <message>
        <source>That game is not in the library.</source>
        <translation>Tej gry nie ma w bibliotece.</translation>
    </message>
    <message>
        <source>The set “%1” of the card “%2” is not in the library.</source>
        <translation>Zestawu „%1” karty „%2” nie ma w bibliotece.</translation>
    </message>
    <message>
        <source>There is no library here.</source>
        <translation>Nie ma tu biblioteki.</translation>
    </message>
    <message>
        <source>The library is damaged, or is not a library (%1).</source>
        <translation>Biblioteka jest uszkodzona albo to nie biblioteka (%1).</translation>
    </message>
    <message>
        <source>It was left untouched. “orbat-cli restore” sets it aside and brings back the last good backup.</source>
        <translation>Pozostała nietknięta. „orbat-cli restore” odkłada ją i przywraca ostatnią dobrą kopię zapasową.</translation>
    </message>
    <message>
        <source>Another program is writing to the library.</source>
        <translation>Inny program zapisuje do biblioteki.</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again in a moment.</source>
        <translation>Niczego nie zmieniono. Spróbuj za chwilę.</translation>
    </message>
    <message>
        <source>The library cannot be opened for writing.</source>
        <translation>Nie można otworzyć biblioteki do zapisu.</translation>
    </message>
    <message>
        <source>Nothing was changed. Check that the file and its folder are not read-only.</source>
        <translation>Niczego nie zmieniono. Sprawdź, czy plik i jego folder nie są tylko do odczytu.</translation>
    </message>
    <message>
        <source>The disk is full or failed (%1).</source>
        <translation>Dysk jest pełny lub uległ awarii (%1).</translation>
    </message>
    <message>
        <source>Nothing was changed. Free some space and try again.</source>
        <translation>Niczego nie zmieniono. Zwolnij miejsce i spróbuj ponownie.</translation>
    </message>
    <message>
        <source>The library refused the change (%1).</source>
        <translation>Biblioteka odrzuciła zmianę (%1).</translation>
    </message>
    <message>
        <source>This cannot be written.</source>
        <translation>Nie można tego zapisać.</translation>
    </message>
    <message>
        <source>Check that the folder is not read-only and that the disk has room.</source>
        <translation>Sprawdź, czy folder nie jest tylko do odczytu i czy na dysku jest miejsce.</translation>
    </message>
    <message>
        <source>This is another program’s database, not an Orbat library.</source>
        <translation>To baza danych innego programu, a nie biblioteka Orbata.</translation>
    </message>
    <message>
        <source>It was left untouched. Choose another file.</source>
        <translation>Pozostała nietknięta. Wybierz inny plik.</translation>
    </message>
    <message>
        <source>A newer Orbat wrote this library (schema %1; this one reads up to %2).</source>
        <translation>Tę bibliotekę zapisał nowszy Orbat (schemat %1; ten czyta do %2).</translation>
    </message>
    <message>
        <source>It was left untouched. Update Orbat to open it.</source>
        <translation>Pozostała nietknięta. Zaktualizuj Orbata, aby ją otworzyć.</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>Nie ma jeszcze kopii zapasowych.</translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation>Biblioteka jest w porządku.</translation>
    </message>
    <message>
        <source>There is no good backup.</source>
        <translation>Nie ma dobrej kopii zapasowej.</translation>
    </message>
    <message>
        <source>The library as it was is kept as %1.</source>
        <translation>Dotychczasową bibliotekę zachowano jako %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. “orbat-cli backup --list” lists the backups.</source>
        <translation>Niczego nie zmieniono. „orbat-cli backup --list” wyświetla kopie zapasowe.</translation>
    </message>
    <message>
        <source>This is not a backup of a library, or it is damaged.</source>
        <translation>To nie jest kopia zapasowa biblioteki albo jest uszkodzona.</translation>
    </message>
    <message>
        <source>Another program has just added “%1”.</source>
        <translation>Inny program właśnie dodał „%1”.</translation>
    </message>
    <message>
        <source>A picture of “%1” is no longer in the library.</source>
        <translation>Obrazu karty „%1” nie ma już w bibliotece.</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose the picture again.</source>
        <translation>Niczego nie zmieniono. Wybierz obraz ponownie.</translation>
    </message>
    <message>
        <source>Another program has just replaced the library’s file.</source>
        <translation>Inny program właśnie zastąpił plik biblioteki.</translation>
    </message>
    <message>
        <source>The library is missing, but it has backups.</source>
        <translation>Brakuje biblioteki, ale są jej kopie zapasowe.</translation>
    </message>
    <message>
        <source>“orbat-cli restore” brings back %1. “orbat-cli restore --new” starts a new library.</source>
        <translation>„orbat-cli restore” przywraca %1. „orbat-cli restore --new” zakłada nową bibliotekę.</translation>
    </message>
    <message>
        <source>None of them is whole. “orbat-cli restore --new” starts a new library.</source>
        <translation>Żadna z nich nie jest cała. „orbat-cli restore --new” zakłada nową bibliotekę.</translation>
    </message>
    <message>
        <source>This is the library itself, not a backup of it.</source>
        <translation>To sama biblioteka, a nie jej kopia zapasowa.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 dobiera %n kartę.</numerusform>
            <numerusform>%1 dobiera %n karty.</numerusform>
            <numerusform>%1 dobiera %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses %2.</source>
        <translation>%1 wybiera „%2”.</translation>
    </message>
    <message>
        <source>%1 chooses a doctrine.</source>
        <translation>%1 wybiera doktrynę.</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 zwraca „%2”.</translation>
    </message>
    <message>
        <source>%1 returns a card.</source>
        <translation>%1 zwraca kartę.</translation>
    </message>
    <message>
        <source>%1 shuffles the hand back.</source>
        <translation>%1 wtasowuje rękę do talii.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 zaczyna z doktryną „%2”.</translation>
    </message>
    <message>
        <source>Round %2: %1 has the initiative</source>
        <translation>Runda %2: inicjatywę ma %1</translation>
    </message>
    <message>
        <source>%1 repairs %2 for %3.</source>
        <translation>%1 naprawia „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>%1 resupplies %2 for %3.</source>
        <translation>%1 zaopatruje „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 dobiera „%2”.</translation>
    </message>
    <message>
        <source>%1 draws a card.</source>
        <translation>%1 dobiera kartę.</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>%1 odrzuca „%2”.</translation>
    </message>
    <message>
        <source>%1 was idle, and loses %2 from the deck.</source>
        <translation>%1 za bezczynność traci z talii „%2”.</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the front line for %3.</source>
        <translation>%1 wystawia „%2” na linię frontu (koszt: %3).</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the reserve line for %3.</source>
        <translation>%1 wystawia „%2” na linię rezerw (koszt: %3).</translation>
    </message>
    <message>
        <source>%1 plays %2 for %3.</source>
        <translation>%1 zagrywa „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>%1 buys %2 for %3.</source>
        <translation>%1 kupuje „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>%1 moves %2 to the front line.</source>
        <translation>%1 przenosi „%2” na linię frontu.</translation>
    </message>
    <message>
        <source>%1 moves %2 to the reserve line.</source>
        <translation>%1 przenosi „%2” na linię rezerw.</translation>
    </message>
    <message>
        <source>%1 discards %2, whose effect has ended.</source>
        <translation>%1 odrzuca „%2”: efekt się skończył.</translation>
    </message>
    <message>
        <source>%1 has no doctrine that can be paid for and filled.</source>
        <translation>%1 nie ma doktryny, którą da się opłacić i obsadzić.</translation>
    </message>
    <message>
        <source>%1 attacks with %2</source>
        <translation>%1 atakuje doktryną „%2”</translation>
    </message>
    <message>
        <source>%1 attacks with %2 for %3</source>
        <translation>%1 atakuje doktryną „%2” (koszt: %3)</translation>
    </message>
    <message>
        <source>%1 defends.</source>
        <translation>%1 broni się.</translation>
    </message>
    <message>
        <source>%1 defends with %2 for %3.</source>
        <translation>%1 broni się doktryną „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the reserve line.</source>
        <translation>%1 wprowadza „%2” z linii rezerw.</translation>
    </message>
    <message>
        <source>%1 commits %2.</source>
        <translation>%1 posyła do walki „%2”.</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the hand.</source>
        <translation>%1 wprowadza „%2” z ręki.</translation>
    </message>
    <message>
        <source>%1 cannot fill the defender’s front slots.</source>
        <translation>%1 nie może obsadzić głównych slotów obrońcy.</translation>
    </message>
    <message>
        <source>%1 breaks through with %2.</source>
        <translation>%1 dokonuje przełamania doktryną „%2”.</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Dystans: %1</translation>
    </message>
    <message>
        <source>%2 (%1) fires: %3.</source>
        <translation>%2 (%1) strzela: %3.</translation>
    </message>
    <message>
        <source>%2 (%1) is Unreliable, and fails to fire.</source>
        <translation>%2 (%1): jednostka jest Zawodna i nie strzela.</translation>
    </message>
    <message>
        <source>%2 (%1) is Untrained, and is damaged by acting.</source>
        <translation>%2 (%1): jednostka jest Niewyszkolona i działając, ulega uszkodzeniu.</translation>
    </message>
    <message>
        <source>%1 reveals %2.</source>
        <translation>%1 odkrywa „%2”.</translation>
    </message>
    <message>
        <source>%2 (%1) gives cover.</source>
        <translation>%2 (%1) daje osłonę.</translation>
    </message>
    <message>
        <source>%1 swaps %2 in for %3.</source>
        <translation>%1 wprowadza „%2” w miejsce „%3”.</translation>
    </message>
    <message>
        <source>%2 (%1) finds no target: %3.</source>
        <translation>%2 (%1) nie znajduje celu: %3.</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1 traci: %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 into the hand.</source>
        <translation>%1 bierze „%2” na rękę.</translation>
    </message>
    <message>
        <source>The battle ends with no breakthrough.</source>
        <translation>Bitwa kończy się bez przełamania.</translation>
    </message>
    <message>
        <source>Armor %6 against piercing %7 turns %8 from %4 into %3: %2 (%1) is %5.</source>
        <translation>Pancerz %6 przeciw przebiciu %7 zmienia %8 od „%4” w %3. %2 (%1): jednostka %5.</translation>
    </message>
    <message>
        <source>%2 (%1) takes %3 from %4, and is %5.</source>
        <translation>%2 (%1) otrzymuje %3 od „%4”: jednostka %5.</translation>
    </message>
    <message>
        <source>%2 (%1): %3</source>
        <translation>%2 (%1): %3</translation>
    </message>
    <message>
        <source>%1 gains %2 VP, and has %3.</source>
        <translation>%1 zyskuje %2 PZ i ma %3.</translation>
    </message>
    <message>
        <source>%1 loses %2 VP, and has %3.</source>
        <translation>%1 traci %2 PZ i ma %3.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the deck.</source>
        <translation>%1 bierze z talii „%2”.</translation>
    </message>
    <message>
        <source>%1 takes a card from the deck.</source>
        <translation>%1 bierze kartę z talii.</translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation>%1 zyskuje: %2.</translation>
    </message>
    <message>
        <source>%1 must spend %2.</source>
        <translation>%1 musi wydać: %2.</translation>
    </message>
    <message>
        <source>%1 will lack %2 next round.</source>
        <translation>%1 w następnej rundzie dostanie mniej: %2.</translation>
    </message>
    <message>
        <source>%1 gets back %2.</source>
        <translation>%1 odzyskuje: %2.</translation>
    </message>
    <message>
        <source>%1 makes %2 ready with %3.</source>
        <translation>%1 przywraca gotowość „%2” kartą „%3”.</translation>
    </message>
    <message>
        <source>V-Day: %1 wins</source>
        <translation>Dzień Zwycięstwa: wygrywa %1</translation>
    </message>
    <message>
        <source>%1 wins: the opponent’s deck is empty</source>
        <translation>Wygrywa %1: talia przeciwnika jest pusta</translation>
    </message>
    <message>
        <source>A draw: both decks are empty</source>
        <translation>Remis: obie talie są puste</translation>
    </message>
    <message>
        <source>A draw: the last round is over</source>
        <translation>Remis: ostatnia runda dobiegła końca</translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation>%1 nie atakuje.</translation>
    </message>
    <message>
        <source>%1 lets the attack through.</source>
        <translation>%1 przepuszcza atak.</translation>
    </message>
    <message>
        <source>%1 loses the unit %2.</source>
        <translation>%1 traci jednostkę %2.</translation>
    </message>
    <message>
        <source>A draw: the game has reached %1 moves</source>
        <translation>Remis: gra osiągnęła limit ruchów (%1)</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 poddaje się.</translation>
    </message>
    <message>
        <source>%1 can no longer fill the front slots, and does not defend.</source>
        <translation>%1 nie może już obsadzić slotów głównych i nie broni się.</translation>
    </message>
    <message>
        <source>%1 no longer has a force, so the attack is called off.</source>
        <translation>%1 nie ma już zgrupowania, więc atak zostaje odwołany.</translation>
    </message>
    <message>
        <source>%1 chooses: %2</source>
        <translation>%1 wybiera: %2</translation>
    </message>
    <message>
        <source>%1 flips a coin: heads.</source>
        <translation>%1 rzuca monetą: orzeł.</translation>
    </message>
    <message>
        <source>%1 flips a coin: tails.</source>
        <translation>%1 rzuca monetą: reszka.</translation>
    </message>
    <message>
        <source>This chain has set off %1 abilities and counts as endless. It sets off no more.</source>
        <translation>Ten łańcuch wyzwolił %1 zdolności i liczy się jako nieskończony. Kolejnych już nie wyzwoli.</translation>
    </message>
    <message>
        <source>%1 looks at a card in a hand.</source>
        <translation>%1 ogląda kartę z ręki.</translation>
    </message>
    <message>
        <source>%1 looks at a card of a deck.</source>
        <translation>%1 ogląda kartę z talii.</translation>
    </message>
    <message>
        <source>%1 looks at a card.</source>
        <translation>%1 ogląda kartę.</translation>
    </message>
    <message>
        <source>%1 sees %2 in their deck.</source>
        <translation>%1 widzi „%2” w swojej talii.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s deck.</source>
        <translation>%1 widzi „%2” w talii przeciwnika.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s hand.</source>
        <translation>%1 widzi „%2” na ręce przeciwnika.</translation>
    </message>
    <message>
        <source>%1 looks at %2.</source>
        <translation>%1 ogląda „%2”.</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>nieznana karta</translation>
    </message>
    <message>
        <source>%1 puts %2 into the deck.</source>
        <translation>%1 wkłada „%2” do talii.</translation>
    </message>
    <message>
        <source>%1 discards %2 from the deck.</source>
        <translation>%1 odrzuca „%2” z talii.</translation>
    </message>
    <message>
        <source>%1 destroys %2.</source>
        <translation>„%1” niszczy „%2”.</translation>
    </message>
    <message>
        <source>%1 turns %2 face down.</source>
        <translation>„%1” zakrywa „%2”.</translation>
    </message>
    <message>
        <source>%1 takes %2 out of the battle.</source>
        <translation>„%1” wycofuje „%2” z bitwy.</translation>
    </message>
    <message>
        <source>%1 lets %2 attack again.</source>
        <translation>„%1” pozwala „%2” zaatakować ponownie.</translation>
    </message>
    <message>
        <source>%1 reaches %2.</source>
        <translation>„%1” działa na „%2”.</translation>
    </message>
    <message>
        <source>%1 shuffles the deck.</source>
        <translation>%1 tasuje talię.</translation>
    </message>
    <message>
        <source>%1 has %2 more for this round.</source>
        <translation>%1 dostaje na tę rundę: %2.</translation>
    </message>
    <message>
        <source>%1 pays %2.</source>
        <translation>%1 płaci: %2.</translation>
    </message>
    <message>
        <source>%1 wins by an ability</source>
        <translation>%1 wygrywa dzięki zdolności</translation>
    </message>
    <message>
        <source>You choose a doctrine.</source>
        <translation>Wybierasz doktrynę.</translation>
    </message>
    <message>
        <source>You choose %2.</source>
        <translation>Wybierasz „%2”.</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n card(s).</source>
        <translation>
            <numerusform>Dobierasz %n kartę.</numerusform>
            <numerusform>Dobierasz %n karty.</numerusform>
            <numerusform>Dobierasz %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>You return a card.</source>
        <translation>Zwracasz kartę.</translation>
    </message>
    <message>
        <source>You return %2.</source>
        <translation>Zwracasz „%2”.</translation>
    </message>
    <message>
        <source>You shuffle your hand back.</source>
        <translation>Wtasowujesz rękę do talii.</translation>
    </message>
    <message>
        <source>You start with %2.</source>
        <translation>Zaczynasz z doktryną „%2”.</translation>
    </message>
    <message>
        <source>Round %2: you have the initiative</source>
        <translation>Runda %2: masz inicjatywę</translation>
    </message>
    <message>
        <source>You repair %2 for %3.</source>
        <translation>Naprawiasz „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>You resupply %2 for %3.</source>
        <translation>Zaopatrujesz „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>You draw a card.</source>
        <translation>Dobierasz kartę.</translation>
    </message>
    <message>
        <source>You draw %2.</source>
        <translation>Dobierasz „%2”.</translation>
    </message>
    <message>
        <source>You discard %2.</source>
        <translation>Odrzucasz „%2”.</translation>
    </message>
    <message>
        <source>You were idle, and lose %2 from your deck.</source>
        <translation>Za bezczynność tracisz z talii „%2”.</translation>
    </message>
    <message>
        <source>You discard %2, whose effect has ended.</source>
        <translation>Odrzucasz „%2”: efekt się skończył.</translation>
    </message>
    <message>
        <source>You lose the unit %2.</source>
        <translation>Tracisz jednostkę „%2”.</translation>
    </message>
    <message>
        <source>You deploy %2 to the front line for %3.</source>
        <translation>Wystawiasz „%2” na linię frontu (koszt: %3).</translation>
    </message>
    <message>
        <source>You deploy %2 to the reserve line for %3.</source>
        <translation>Wystawiasz „%2” na linię rezerw (koszt: %3).</translation>
    </message>
    <message>
        <source>You play %2 for %3.</source>
        <translation>Zagrywasz „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>You buy %2 for %3.</source>
        <translation>Kupujesz „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>You move %2 to the front line.</source>
        <translation>Przenosisz „%2” na linię frontu.</translation>
    </message>
    <message>
        <source>You move %2 to the reserve line.</source>
        <translation>Przenosisz „%2” na linię rezerw.</translation>
    </message>
    <message>
        <source>You cannot fill the defender’s front slots.</source>
        <translation>Nie możesz obsadzić głównych slotów obrońcy.</translation>
    </message>
    <message>
        <source>You let the attack through.</source>
        <translation>Przepuszczasz atak.</translation>
    </message>
    <message>
        <source>You have no doctrine that can be paid for and filled.</source>
        <translation>Nie masz doktryny, którą da się opłacić i obsadzić.</translation>
    </message>
    <message>
        <source>You do not attack.</source>
        <translation>Nie atakujesz.</translation>
    </message>
    <message>
        <source>You attack with %2</source>
        <translation>Atakujesz doktryną „%2”</translation>
    </message>
    <message>
        <source>You attack with %2 for %3</source>
        <translation>Atakujesz doktryną „%2” (koszt: %3)</translation>
    </message>
    <message>
        <source>You defend.</source>
        <translation>Bronisz się.</translation>
    </message>
    <message>
        <source>You defend with %2 for %3.</source>
        <translation>Bronisz się doktryną „%2” (koszt: %3).</translation>
    </message>
    <message>
        <source>You bring up %2 from the reserve line.</source>
        <translation>Wprowadzasz „%2” z linii rezerw.</translation>
    </message>
    <message>
        <source>You bring up %2 from your hand.</source>
        <translation>Wprowadzasz „%2” z ręki.</translation>
    </message>
    <message>
        <source>You commit %2.</source>
        <translation>Posyłasz do walki „%2”.</translation>
    </message>
    <message>
        <source>You break through with %2.</source>
        <translation>Dokonujesz przełamania doktryną „%2”.</translation>
    </message>
    <message>
        <source>You reveal %2.</source>
        <translation>Odkrywasz „%2”.</translation>
    </message>
    <message>
        <source>You swap %2 in for %3.</source>
        <translation>Wprowadzasz „%2” w miejsce „%3”.</translation>
    </message>
    <message>
        <source>%2 (%1) is unharmed by %3: armor %4 against piercing %5.</source>
        <translation>%2 (%1) wychodzi bez szwanku z ostrzału „%3”: pancerz %4 przeciw przebiciu %5.</translation>
    </message>
    <message>
        <source>%2 (%1) is hit by %3, with no effect.</source>
        <translation>%2 (%1) otrzymuje trafienie od „%3”, bez efektu.</translation>
    </message>
    <message>
        <source>You take %2 into your hand.</source>
        <translation>Bierzesz „%2” na rękę.</translation>
    </message>
    <message>
        <source>You can no longer fill the front slots, and do not defend.</source>
        <translation>Nie możesz już obsadzić slotów głównych i nie bronisz się.</translation>
    </message>
    <message>
        <source>You no longer have a force, so the attack is called off.</source>
        <translation>Nie masz już zgrupowania, więc atak zostaje odwołany.</translation>
    </message>
    <message>
        <source>You choose: %2</source>
        <translation>Wybierasz: %2</translation>
    </message>
    <message>
        <source>You flip a coin: heads.</source>
        <translation>Rzucasz monetą: orzeł.</translation>
    </message>
    <message>
        <source>You flip a coin: tails.</source>
        <translation>Rzucasz monetą: reszka.</translation>
    </message>
    <message>
        <source>You look at a card in a hand.</source>
        <translation>Oglądasz kartę z ręki.</translation>
    </message>
    <message>
        <source>You look at a card of a deck.</source>
        <translation>Oglądasz kartę z talii.</translation>
    </message>
    <message>
        <source>You look at a card.</source>
        <translation>Oglądasz kartę.</translation>
    </message>
    <message>
        <source>You see %2 in your deck.</source>
        <translation>Widzisz „%2” w swojej talii.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s deck.</source>
        <translation>Widzisz „%2” w talii przeciwnika.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s hand.</source>
        <translation>Widzisz „%2” na ręce przeciwnika.</translation>
    </message>
    <message>
        <source>You look at %2.</source>
        <translation>Oglądasz „%2”.</translation>
    </message>
    <message>
        <source>You put %2 into your deck.</source>
        <translation>Wkładasz „%2” do talii.</translation>
    </message>
    <message>
        <source>You discard %2 from your deck.</source>
        <translation>Odrzucasz „%2” z talii.</translation>
    </message>
    <message>
        <source>You shuffle your deck.</source>
        <translation>Tasujesz talię.</translation>
    </message>
    <message>
        <source>You gain %2 VP, and have %3.</source>
        <translation>Zyskujesz %2 PZ i masz %3.</translation>
    </message>
    <message>
        <source>You lose %2 VP, and have %3.</source>
        <translation>Tracisz %2 PZ i masz %3.</translation>
    </message>
    <message>
        <source>You take a card from your deck.</source>
        <translation>Bierzesz kartę z talii.</translation>
    </message>
    <message>
        <source>You take %2 from your deck.</source>
        <translation>Bierzesz z talii „%2”.</translation>
    </message>
    <message>
        <source>You gain %2.</source>
        <translation>Zyskujesz: %2.</translation>
    </message>
    <message>
        <source>You lose %2.</source>
        <translation>Tracisz: %2.</translation>
    </message>
    <message>
        <source>You must spend %2.</source>
        <translation>Musisz wydać: %2.</translation>
    </message>
    <message>
        <source>You will lack %2 next round.</source>
        <translation>W następnej rundzie dostaniesz mniej: %2.</translation>
    </message>
    <message>
        <source>You have %2 more for this round.</source>
        <translation>Dostajesz na tę rundę: %2.</translation>
    </message>
    <message>
        <source>You pay %2.</source>
        <translation>Płacisz: %2.</translation>
    </message>
    <message>
        <source>You get back %2.</source>
        <translation>Odzyskujesz: %2.</translation>
    </message>
    <message>
        <source>You make %2 ready with %3.</source>
        <translation>Przywracasz gotowość „%2” kartą „%3”.</translation>
    </message>
    <message>
        <source>V-Day: you win</source>
        <translation>Dzień Zwycięstwa: wygrywasz</translation>
    </message>
    <message>
        <source>You win by an ability</source>
        <translation>Wygrywasz dzięki zdolności</translation>
    </message>
    <message>
        <source>You win: the opponent’s deck is empty</source>
        <translation>Wygrywasz: talia przeciwnika jest pusta</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>u ciebie</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A workshop for Hearts of Iron: The Card Game</source>
        <translation>Warsztat do gry Hearts of Iron: The Card Game</translation>
    </message>
    <message>
        <source>The page to start on</source>
        <translation>Strona początkowa</translation>
    </message>
    <message>
        <source>The appearance, for this run</source>
        <translation>Wygląd na czas tego uruchomienia</translation>
    </message>
    <message>
        <source>The language, for this run</source>
        <translation>Język na czas tego uruchomienia</translation>
    </message>
    <message>
        <source>Decks, cards or games to open</source>
        <translation>Talie, karty lub gry do otwarcia</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>Nie przywrócono kopii zapasowej</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Podręcznik</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Spis treści</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>The game is over.</source>
        <translation>Gra skończona.</translation>
    </message>
    <message>
        <source>Only a sandbox can be edited.</source>
        <translation>Edytować można tylko piaskownicę.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be played: %3</source>
        <translation>Nie można wykonać ruchu %1, „%2”: %3</translation>
    </message>
    <message>
        <source>The saved game was damaged or edited.</source>
        <translation>Zapis gry został uszkodzony lub zmieniony.</translation>
    </message>
    <message>
        <source>%1 (rule %2)</source>
        <translation>%1 (zasada %2)</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>W tej grze nie ma takiego ruchu.</translation>
    </message>
    <message>
        <source>The game has no cards.</source>
        <translation>Gra nie ma kart.</translation>
    </message>
    <message>
        <source>Only one player can be a goldfish.</source>
        <translation>Tylko jeden gracz może być manekinem.</translation>
    </message>
    <message>
        <source>The position comes from another version of Orbat.</source>
        <translation>Pozycja pochodzi z innej wersji Orbata.</translation>
    </message>
    <message>
        <source>The position is damaged, or belongs to another game.</source>
        <translation>Pozycja jest uszkodzona albo należy do innej gry.</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>End the repair phase</source>
        <translation>Zakończ fazę napraw</translation>
    </message>
    <message>
        <source>End the draw phase</source>
        <translation>Zakończ fazę dobierania</translation>
    </message>
    <message>
        <source>End the armament phase</source>
        <translation>Zakończ fazę zbrojeń</translation>
    </message>
    <message>
        <source>Keep the lines as they are</source>
        <translation>Zostaw linie bez zmian</translation>
    </message>
    <message>
        <source>End the battle phase</source>
        <translation>Zakończ fazę bitwy</translation>
    </message>
    <message>
        <source>Let the attack through</source>
        <translation>Przepuść atak</translation>
    </message>
    <message>
        <source>Confirm the force</source>
        <translation>Zatwierdź zgrupowanie</translation>
    </message>
    <message>
        <source>Do not swap</source>
        <translation>Nie zamieniaj</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>On %1: lands as %2, leaving it %3</source>
        <translation>Na „%1”: trafia jako %2, jednostka będzie %3</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>Wybierz „%1”</translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation>Kup „%1” (koszt: %2)</translation>
    </message>
    <message>
        <source>Play %1 for %2</source>
        <translation>Zagraj „%1” (koszt: %2)</translation>
    </message>
    <message>
        <source>Deploy %1 to the front line for %2</source>
        <translation>Wystaw „%1” na linię frontu (koszt: %2)</translation>
    </message>
    <message>
        <source>Deploy %1 to the reserve line for %2</source>
        <translation>Wystaw „%1” na linię rezerw (koszt: %2)</translation>
    </message>
    <message>
        <source>Commit %1 to slot %2 (%3)</source>
        <translation>Poślij „%1” do slotu %2 (%3)</translation>
    </message>
    <message>
        <source>Commit %1 from the hand to slot %2 (%3)</source>
        <translation>Poślij „%1” z ręki do slotu %2 (%3)</translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation>Zacznij z „%1”</translation>
    </message>
    <message>
        <source>Return %1</source>
        <translation>Zwróć „%1”</translation>
    </message>
    <message>
        <source>Take a new hand</source>
        <translation>Weź nową rękę</translation>
    </message>
    <message>
        <source>Repair %1 for %2</source>
        <translation>Napraw „%1” (koszt: %2)</translation>
    </message>
    <message>
        <source>Resupply %1 for %2</source>
        <translation>Zaopatrz „%1” (koszt: %2)</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Dobierz kartę</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Odrzuć „%1”</translation>
    </message>
    <message>
        <source>Move %1 to the reserve line</source>
        <translation>Przenieś „%1” na linię rezerw</translation>
    </message>
    <message>
        <source>Move %1 to the front line</source>
        <translation>Przenieś „%1” na linię frontu</translation>
    </message>
    <message>
        <source>Trade the places of %1 and %2</source>
        <translation>Zamień miejscami „%1” i „%2”</translation>
    </message>
    <message>
        <source>Attack with %1</source>
        <translation>Atakuj doktryną „%1”</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Broń się</translation>
    </message>
    <message>
        <source>Defend with %1</source>
        <translation>Broń się doktryną „%1”</translation>
    </message>
    <message>
        <source>Act with %1</source>
        <translation>Działaj jednostką „%1”</translation>
    </message>
    <message>
        <source>Swap in %1</source>
        <translation>Zamień na „%1”</translation>
    </message>
    <message>
        <source>Swap in %1 from the hand</source>
        <translation>Zamień na „%1” z ręki</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Weź „%1”</translation>
    </message>
    <message>
        <source>No, leave it</source>
        <translation>Nie, pomiń</translation>
    </message>
    <message>
        <source>Use %1: %2</source>
        <translation>Użyj „%1”: %2</translation>
    </message>
    <message>
        <source>Discard %1 from its line</source>
        <translation>Odrzuć „%1” z linii</translation>
    </message>
    <message>
        <source>On %1: no effect</source>
        <translation>Na „%1”: bez efektu</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Decks</source>
        <translation>Talie</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Rozgrywka</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Analizy</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Druk</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Inne gry</translation>
    </message>
</context>
<context>
    <name>Period</name>
    <message>
        <source>this round</source>
        <translation>w tej rundzie</translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Repair</source>
        <translation>Naprawy</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Dobieranie</translation>
    </message>
    <message>
        <source>Armament</source>
        <translation>Zbrojenia</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bitwa</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Walka</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Type a number, or one of: %1</source>
        <translation>Wpisz numer albo jedno z: %1</translation>
    </message>
    <message>
        <source>There is no rule %1.</source>
        <translation>Nie ma zasady %1.</translation>
    </message>
    <message>
        <source>No card in this game has that name.</source>
        <translation>Żadna karta w tej grze tak się nie nazywa.</translation>
    </message>
    <message numerus="yes">
        <source>The game is unfinished after %n move(s).</source>
        <translation>
            <numerusform>Gra jest nieukończona po %n ruchu.</numerusform>
            <numerusform>Gra jest nieukończona po %n ruchach.</numerusform>
            <numerusform>Gra jest nieukończona po %n ruchach.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 won in round %2.</source>
        <translation>Gracz %1 wygrał w rundzie %2.</translation>
    </message>
    <message>
        <source>The game was drawn in round %1.</source>
        <translation>Gra zakończyła się remisem w rundzie %1.</translation>
    </message>
    <message>
        <source>--players names more players than the game has.</source>
        <translation>--players wymienia więcej graczy, niż jest w tej grze.</translation>
    </message>
    <message>
        <source>There is no player called “%1”.</source>
        <translation>Nie ma gracza o nazwie „%1”.</translation>
    </message>
    <message>
        <source>Give exactly one of DECK, --game and --resume.</source>
        <translation>Podaj dokładnie jedno z: DECK, --game, --resume.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this game.</source>
        <translation>--%1 nie dotyczy tej gry.</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Ziarno: %1</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Twoja talia</translation>
    </message>
    <message>
        <source>The game: hoi, blitzkrieg or battle</source>
        <translation>Gra: hoi, blitzkrieg albo battle</translation>
    </message>
    <message>
        <source>The board or scenario</source>
        <translation>Plansza lub scenariusz</translation>
    </message>
    <message numerus="yes">
        <source>Checked %n move(s).</source>
        <translation>
            <numerusform>Sprawdzono %n ruch.</numerusform>
            <numerusform>Sprawdzono %n ruchy.</numerusform>
            <numerusform>Sprawdzono %n ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved game</source>
        <translation>Zapisana gra</translation>
    </message>
    <message>
        <source>One rule or section</source>
        <translation>Jedna zasada lub część</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Dobierz kartę za darmo</translation>
    </message>
    <message>
        <source>Set the victory points</source>
        <translation>Ustaw punkty zwycięstwa</translation>
    </message>
    <message>
        <source>Set one of: %1</source>
        <translation>Ustaw jeden z zasobów: %1</translation>
    </message>
    <message>
        <source>Make a unit one of: %1</source>
        <translation>Nadaj jednostce jeden ze stanów: %1</translation>
    </message>
    <message>
        <source>Move a card to the other line</source>
        <translation>Przenieś kartę na drugą linię</translation>
    </message>
    <message>
        <source>Turn a Hidden unit over</source>
        <translation>Odwróć jednostkę Ukrytą</translation>
    </message>
    <message>
        <source>Take a card off its line and out of the game</source>
        <translation>Zdejmij kartę z linii i usuń ją z gry</translation>
    </message>
    <message>
        <source>Put a copy into one of: %1</source>
        <translation>Umieść kopię w jednej ze stref: %1</translation>
    </message>
    <message>
        <source>Take a copy from there out of the game</source>
        <translation>Usuń stamtąd kopię z gry</translation>
    </message>
    <message>
        <source>You are seat %1. A place is the number after #, and “card NAME” gives a card’s SET/ID.</source>
        <translation>Twoje miejsce to %1. Pozycja karty to liczba po #, a „card NAME” podaje SET/ID karty.</translation>
    </message>
    <message>
        <source>Not played by Orbat: “%1”</source>
        <translation>Orbat nie rozgrywa: „%1”</translation>
    </message>
    <message>
        <source>In an edit: %1</source>
        <translation>W edycji: %1</translation>
    </message>
    <message>
        <source>Play a game in the terminal</source>
        <translation>Zagraj w terminalu</translation>
    </message>
    <message>
        <source>The opponent’s deck; without it, a goldfish</source>
        <translation>Talia przeciwnika; bez niej – manekin</translation>
    </message>
    <message>
        <source>Who plays each side: %1</source>
        <translation>Kto gra każdą ze stron: %1</translation>
    </message>
    <message>
        <source>The format, if not the deck’s own</source>
        <translation>Format, jeśli inny niż format talii</translation>
    </message>
    <message>
        <source>Fix the shuffle</source>
        <translation>Ustal wynik tasowania</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Kontynuuj zapisaną grę</translation>
    </message>
    <message>
        <source>Save the game as it is played</source>
        <translation>Zapisuj grę na bieżąco</translation>
    </message>
    <message>
        <source>Check a saved game move by move and print its end</source>
        <translation>Sprawdź zapisaną grę ruch po ruchu i wypisz jej koniec</translation>
    </message>
    <message>
        <source>Print the whole log too</source>
        <translation>Wypisz też cały dziennik</translation>
    </message>
    <message>
        <source>Print a game’s rules as Markdown</source>
        <translation>Wypisz zasady gry w formacie Markdown</translation>
    </message>
    <message>
        <source>This game is not counted in the deck’s record.</source>
        <translation>Ta gra nie liczy się do bilansu talii.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>%1 (the default)</source>
        <translation>%1 (domyślnie)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 lub %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Ty</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot losowy</translation>
    </message>
    <message>
        <source>Weak: plays at random</source>
        <translation>Słaby: gra losowo</translation>
    </message>
    <message>
        <source>Standard bot</source>
        <translation>Bot standardowy</translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation>Bot przeszukujący</translation>
    </message>
    <message>
        <source>Novice bot</source>
        <translation>Bot nowicjusz</translation>
    </message>
    <message>
        <source>Novice: often misjudges</source>
        <translation>Nowicjusz: często się myli</translation>
    </message>
    <message>
        <source>Standard: plays by rules of thumb</source>
        <translation>Standardowy: gra według prostych reguł</translation>
    </message>
    <message>
        <source>Regular bot</source>
        <translation>Bot doświadczony</translation>
    </message>
    <message>
        <source>Regular: slips now and then</source>
        <translation>Doświadczony: czasem się myli</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Bot ekspert</translation>
    </message>
    <message>
        <source>Expert: weighs every move</source>
        <translation>Ekspert: rozważa każdy ruch</translation>
    </message>
    <message>
        <source>Master: thinks far ahead</source>
        <translation>Mistrz: planuje daleko naprzód</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Znajomy</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>nothing</source>
        <translation>0</translation>
    </message>
    <message>
        <source>%1 for good</source>
        <translation>%1 na stałe</translation>
    </message>
</context>
<context>
    <name>PrintCommands</name>
    <message>
        <source>Name either a deck or a set, or choose cards with --query or --card.</source>
        <translation>Wskaż talię albo zestaw lub wybierz karty opcją --query bądź --card.</translation>
    </message>
    <message>
        <source>Say where to print, with either -o FILE.pdf or --printer NAME.</source>
        <translation>Podaj, gdzie drukować: -o FILE.pdf albo --printer NAME.</translation>
    </message>
    <message>
        <source>--changed needs a deck or a set.</source>
        <translation>--changed wymaga talii lub zestawu.</translation>
    </message>
    <message>
        <source>A print shop fixes the size, bleed and resolution, so leave those out.</source>
        <translation>Drukarnia narzuca rozmiar, spad i rozdzielczość, więc ich nie podawaj.</translation>
    </message>
    <message>
        <source>The theme “%1” is valid.</source>
        <translation>Motyw „%1” jest poprawny.</translation>
    </message>
    <message>
        <source>One of each card of a set, in place of a deck</source>
        <translation>Po jednej z każdej karty zestawu, zamiast talii</translation>
    </message>
    <message>
        <source>Leave out the copies that this deck has</source>
        <translation>Pomiń kopie, które ma ta talia</translation>
    </message>
    <message>
        <source>Only the cards that match a search</source>
        <translation>Tylko karty pasujące do wyszukiwania</translation>
    </message>
    <message>
        <source>Add a card, or set its count; 0 leaves it out</source>
        <translation>Dodaj kartę lub ustaw liczbę jej kopii; 0 ją pomija</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>Plik PDF do zapisania</translation>
    </message>
    <message>
        <source>Send the pages to a printer, or to “default”</source>
        <translation>Wyślij strony na drukarkę albo na „default”</translation>
    </message>
    <message>
        <source>This many of every card</source>
        <translation>Tyle kopii każdej karty</translation>
    </message>
    <message>
        <source>Only these pages, such as 1-3,7</source>
        <translation>Tylko te strony, np. 1-3,7</translation>
    </message>
    <message>
        <source>The last page first</source>
        <translation>Od ostatniej strony</translation>
    </message>
    <message>
        <source>The most pixels to an inch that pictures get (300)</source>
        <translation>Największa liczba pikseli na cal w obrazach (300)</translation>
    </message>
    <message>
        <source>a4 (default), letter, a3, legal, or WIDTHxHEIGHT in mm</source>
        <translation>a4 (domyślnie), letter, a3, legal albo WIDTHxHEIGHT w mm</translation>
    </message>
    <message>
        <source>auto (default: the most cards), portrait or landscape</source>
        <translation>auto (domyślnie: najwięcej kart), portrait lub landscape</translation>
    </message>
    <message>
        <source>standard (63x88, default), poker (63.5x88.9), or WIDTHxHEIGHT in mm</source>
        <translation>standard (63x88, domyślnie), poker (63.5x88.9) albo WIDTHxHEIGHT w mm</translation>
    </message>
    <message>
        <source>The least distance from the paper’s edge to a card (4)</source>
        <translation>Najmniejsza odległość karty od krawędzi papieru (4)</translation>
    </message>
    <message>
        <source>Space between cards</source>
        <translation>Odstęp między kartami</translation>
    </message>
    <message>
        <source>How far each card extends beyond its cut</source>
        <translation>O ile każda karta wystaje poza linię cięcia</translation>
    </message>
    <message>
        <source>marks (default), lines or none</source>
        <translation>marks (domyślnie), lines lub none</translation>
    </message>
    <message>
        <source>Add the backs</source>
        <translation>Dodaj rewersy</translation>
    </message>
    <message>
        <source>Backs for long-edge (default) or short-edge duplex, or to fold</source>
        <translation>Rewersy do druku dwustronnego long-edge (domyślnie) lub short-edge albo do złożenia (fold)</translation>
    </message>
    <message>
        <source>Move the backs right and down, in mm</source>
        <translation>Przesuń rewersy w prawo i w dół, w mm</translation>
    </message>
    <message>
        <source>Print the sheet that shows the offset, in place of cards</source>
        <translation>Zamiast kart wydrukuj arkusz pokazujący przesunięcie</translation>
    </message>
    <message>
        <source>default, ink-saver, full-art, or a theme file</source>
        <translation>default, ink-saver, full-art albo plik motywu</translation>
    </message>
    <message>
        <source>Short for --theme ink-saver</source>
        <translation>Skrót od --theme ink-saver</translation>
    </message>
    <message>
        <source>all, or some of side-cards, resources, tokens, track, rules, deck-sheet</source>
        <translation>all albo wybrane spośród side-cards, resources, tokens, track, rules, deck-sheet</translation>
    </message>
    <message>
        <source>The format of the extras, if not the deck’s</source>
        <translation>Format dodatków, jeśli inny niż format talii</translation>
    </message>
    <message>
        <source>Start from saved settings</source>
        <translation>Zacznij od zapisanych ustawień</translation>
    </message>
    <message>
        <source>Save these settings</source>
        <translation>Zapisz te ustawienia</translation>
    </message>
    <message>
        <source>Make proxy sheets, as a PDF or on a printer</source>
        <translation>Utwórz arkusze kart zastępczych, jako PDF lub na drukarce</translation>
    </message>
    <message>
        <source>A folder for a PNG of each card, or a .png or .jpg file for one picture of them all</source>
        <translation>Folder na pliki PNG poszczególnych kart albo plik .png lub .jpg na jeden obraz ze wszystkimi</translation>
    </message>
    <message>
        <source>The resolution (300)</source>
        <translation>Rozdzielczość (300)</translation>
    </message>
    <message>
        <source>The size that a print shop wants: mpc or game-crafter</source>
        <translation>Rozmiar wymagany przez drukarnię: mpc lub game-crafter</translation>
    </message>
    <message>
        <source>Make pictures of cards, or one of a whole deck</source>
        <translation>Utwórz obrazy kart albo jeden obraz całej talii</translation>
    </message>
    <message>
        <source>Check a theme, give it to a set, or write it out to edit</source>
        <translation>Sprawdź motyw, nadaj go zestawowi albo zapisz do edycji</translation>
    </message>
    <message>
        <source>The set that gets the theme; without THEME, the set whose theme is meant</source>
        <translation>Zestaw, który dostaje motyw; bez THEME – zestaw, o którego motyw chodzi</translation>
    </message>
    <message>
        <source>The theme file to write</source>
        <translation>Plik motywu do zapisania</translation>
    </message>
    <message>
        <source>--since needs a set.</source>
        <translation>--since wymaga zestawu.</translation>
    </message>
    <message>
        <source>With --set: only the cards added or changed since this release</source>
        <translation>Z --set: tylko karty dodane lub zmienione od tego wydania</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Chosen cards</source>
        <translation>Wybrane karty</translation>
    </message>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation>Od ostatniego wydruku nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>Only what changed since the last print</source>
        <translation>Tylko zmiany od ostatniego wydruku</translation>
    </message>
    <message>
        <source>Rounded corners</source>
        <translation>Zaokrąglone rogi</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>Zapisano %n plik do %1.</numerusform>
            <numerusform>Zapisano %n pliki do %1.</numerusform>
            <numerusform>Zapisano %n plików do %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibration page</source>
        <translation>Strona kalibracyjna</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Przesuń w bok</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Przesuń w dół</translation>
    </message>
    <message>
        <source>The library is still being read.</source>
        <translation>Trwa jeszcze odczyt biblioteki.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>i jeszcze %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n karta</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. The pictures written so far are complete.</source>
        <translation>Anulowano. Zapisane dotąd obrazy są kompletne.</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large.</source>
        <translation>Obraz %1 × %2 px jest za duży.</translation>
    </message>
    <message>
        <source>Choose a lower resolution or fewer cards.</source>
        <translation>Wybierz niższą rozdzielczość lub mniej kart.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>Za mało pamięci na ten obraz.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Nie ma nic do wydrukowania.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n strona</numerusform>
            <numerusform>%n strony</numerusform>
            <numerusform>%n stron</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer or file did not take the pages.</source>
        <translation>Nie udało się przekazać stron do drukarki lub pliku.</translation>
    </message>
    <message>
        <source>The text is too long for the card, and is cut short.</source>
        <translation>Tekst nie mieści się na karcie i został ucięty.</translation>
    </message>
    <message>
        <source>The picture has less than %1 dpi at this size, and will look soft.</source>
        <translation>Przy tym rozmiarze obraz ma mniej niż %1 dpi i będzie nieostry.</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>Nie ma profilu „%1”.</translation>
    </message>
    <message>
        <source>There is no printer “%1”.</source>
        <translation>Nie ma drukarki „%1”.</translation>
    </message>
    <message>
        <source>No printer is set up. Write a PDF instead.</source>
        <translation>Nie skonfigurowano drukarki. Zapisz plik PDF.</translation>
    </message>
    <message>
        <source>“%1” is not a length from %2 to %3 mm.</source>
        <translation>„%1” nie jest długością od %2 do %3 mm.</translation>
    </message>
    <message>
        <source>Give two lengths, across and down, such as 1.5,-0.5.</source>
        <translation>Podaj dwie długości, w bok i w dół, np. 1.5,-0.5.</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices.</source>
        <translation>„%1” nie jest jedną z dostępnych opcji.</translation>
    </message>
    <message>
        <source>Print at 100 % / actual size</source>
        <translation>Drukuj w skali 100% / w rozmiarze rzeczywistym</translation>
    </message>
    <message>
        <source>A card of %1 mm does not fit on paper of %2 mm.</source>
        <translation>Karta %1 mm nie mieści się na papierze %2 mm.</translation>
    </message>
    <message>
        <source>Choose larger paper, a smaller card, or less margin and bleed. Cards are never scaled.</source>
        <translation>Wybierz większy papier, mniejszą kartę albo mniejszy margines i spad. Karty nigdy nie są skalowane.</translation>
    </message>
    <message>
        <source>The address “%1” does not begin with https:// or http://.</source>
        <translation>Adres „%1” nie zaczyna się od https:// ani http://.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Another picture has this name, so the deck gets no thumbnail.</source>
        <translation>Inny obraz ma tę nazwę, więc talia nie dostanie miniatury.</translation>
    </message>
    <message>
        <source>This picture is one of yours, so it stays, and the new one has a number after its name.</source>
        <translation>To jeden z twoich obrazów, więc zostaje, a nowy ma numer po nazwie.</translation>
    </message>
    <message>
        <source>The printer “%1” did not take the job: %2</source>
        <translation>Drukarka „%1” nie przyjęła zadania: %2</translation>
    </message>
    <message>
        <source>Nothing was printed. Check the printer, or write a PDF instead.</source>
        <translation>Niczego nie wydrukowano. Sprawdź drukarkę albo zapisz PDF.</translation>
    </message>
    <message>
        <source>None of the chosen pages exists: the last page is %1.</source>
        <translation>Żadna z wybranych stron nie istnieje: ostatnia strona to %1.</translation>
    </message>
    <message>
        <source>“%1” is not a list of pages, such as 1-3,7.</source>
        <translation>„%1” nie jest listą stron, taką jak 1-3,7.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they print as boxes: %1</source>
        <translation>Żadna zainstalowana czcionka nie ma tych liter, więc wydrukują się jako prostokąty: %1</translation>
    </message>
    <message>
        <source>The pages to print are not a list such as 1-3,7.</source>
        <translation>Strony do wydruku nie są listą taką jak 1-3,7.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1” nie jest liczbą całkowitą od %2 do %3.</translation>
    </message>
    <message>
        <source>The deck’s pictures are only on this computer, so other players will not see them.</source>
        <translation>Obrazy talii są tylko na tym komputerze, więc inni gracze ich nie zobaczą.</translation>
    </message>
    <message>
        <source>Load the deck in Tabletop Simulator and choose Cloud Manager ▸ Upload All, or export it again with a web address.</source>
        <translation>Wczytaj talię w Tabletop Simulatorze i wybierz Cloud Manager ▸ Upload All albo wyeksportuj ją ponownie z adresem internetowym.</translation>
    </message>
    <message>
        <source>Its own back belongs to a sheet that is not used here, so it gets the deck’s back.</source>
        <translation>Jej własny rewers należy do nieużywanego tu arkusza, więc dostaje rewers talii.</translation>
    </message>
    <message>
        <source>The set’s version on each card</source>
        <translation>Wersja zestawu na każdej karcie</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Use one of: %1.</source>
        <translation>Użyj jednego z: %1.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Czy chodziło o „%1”?</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Anulowano. Niczego nie zmieniono.</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>arkusz „%1”</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>wiersz %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>wiersz %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>kolumna %1</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Choose the doctrine that you start with.</source>
        <translation>Wybierz doktrynę, z którą zaczynasz.</translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s) to your deck.</source>
        <translation>
            <numerusform>Zwróć do talii %n kartę.</numerusform>
            <numerusform>Zwróć do talii %n karty.</numerusform>
            <numerusform>Zwróć do talii %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair damaged units, and resupply pinned and suppressed ones.</source>
        <translation>Napraw jednostki uszkodzone, a przygwożdżone i stłumione zaopatrz.</translation>
    </message>
    <message>
        <source>Draw cards for 1 infrastructure each. Economy cards need infrastructure too.</source>
        <translation>Dobieraj karty, każdą za 1 infrastrukturę. Karty gospodarki też jej wymagają.</translation>
    </message>
    <message>
        <source>Play units, economy cards and doctrines. Keep what your attacks will cost.</source>
        <translation>Zagrywaj jednostki, karty gospodarki i doktryny. Zostaw zasoby na ataki.</translation>
    </message>
    <message>
        <source>This is your last chance to move cards between the lines.</source>
        <translation>To ostatnia okazja, by przenieść karty między liniami.</translation>
    </message>
    <message>
        <source>Choose a doctrine to attack with.</source>
        <translation>Wybierz doktrynę do ataku.</translation>
    </message>
    <message>
        <source>Defend against %1, or let it through.</source>
        <translation>Broń się przed „%1” albo przepuść atak.</translation>
    </message>
    <message>
        <source>Fill every front slot. Extra slots are optional.</source>
        <translation>Obsadź wszystkie sloty główne. Dodatkowe są opcjonalne.</translation>
    </message>
    <message>
        <source>You may fill the extra slots with reserves.</source>
        <translation>Możesz obsadzić sloty dodatkowe rezerwami.</translation>
    </message>
    <message>
        <source>Range: %1. Choose the units that act; each acts once in a battle.</source>
        <translation>Dystans: %1. Wybierz jednostki do działania; każda działa raz na bitwę.</translation>
    </message>
    <message>
        <source>%1 may trade places with another of your units.</source>
        <translation>„%1” może zamienić się miejscami z inną twoją jednostką.</translation>
    </message>
    <message>
        <source>Place a token from %1: %2.</source>
        <translation>Przydziel żeton od „%1”: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Odrzuć %n kartę.</numerusform>
            <numerusform>Odrzuć %n karty.</numerusform>
            <numerusform>Odrzuć %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n card(s).</source>
        <translation>
            <numerusform>Weź najwyżej %n kartę.</numerusform>
            <numerusform>Weź najwyżej %n karty.</numerusform>
            <numerusform>Weź najwyżej %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n unit(s).</source>
        <translation>
            <numerusform>Wybierz %n jednostkę.</numerusform>
            <numerusform>Wybierz %n jednostki.</numerusform>
            <numerusform>Wybierz %n jednostek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do you want to?</source>
        <translation>Czy chcesz to zrobić?</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Wybierz jedno.</translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n card(s).</source>
        <translation>
            <numerusform>Wybierz najwyżej %n kartę.</numerusform>
            <numerusform>Wybierz najwyżej %n karty.</numerusform>
            <numerusform>Wybierz najwyżej %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s).</source>
        <translation>
            <numerusform>Wybierz %n kartę.</numerusform>
            <numerusform>Wybierz %n karty.</numerusform>
            <numerusform>Wybierz %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard up to %n card(s).</source>
        <translation>
            <numerusform>Odrzuć najwyżej %n kartę.</numerusform>
            <numerusform>Odrzuć najwyżej %n karty.</numerusform>
            <numerusform>Odrzuć najwyżej %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n unit(s).</source>
        <translation>
            <numerusform>Wybierz najwyżej %n jednostkę.</numerusform>
            <numerusform>Wybierz najwyżej %n jednostki.</numerusform>
            <numerusform>Wybierz najwyżej %n jednostek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the next card to put back. The last one goes on top.</source>
        <translation>Wybierz następną kartę do odłożenia. Ostatnia trafi na wierzch.</translation>
    </message>
    <message>
        <source>Next range: %1. You may play a combat HQ or use an ability first.</source>
        <translation>Następny dystans: %1. Najpierw możesz zagrać sztab bojowy lub użyć zdolności.</translation>
    </message>
</context>
<context>
    <name>Range</name>
    <message>
        <source>Artillery</source>
        <translation>Artyleryjski</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bojowy</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Bliski</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Of the choices that it tried in its head, this gave the best chance of winning.</source>
        <translation>Ze sprawdzonych w myślach możliwości ta dawała największą szansę wygranej.</translation>
    </message>
    <message>
        <source>It completes your force for %1, which is worth %2 VP.</source>
        <translation>To uzupełnia zgrupowanie dla doktryny „%1”, wartej %2 PZ.</translation>
    </message>
    <message>
        <source>It lets you block %1, which would give them %2 VP.</source>
        <translation>To pozwala zablokować doktrynę „%1”, która dałaby przeciwnikowi %2 PZ.</translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to attack with %1.</source>
        <translation>
            <numerusform>Wtedy do ataku doktryną „%1” zabraknie ci już tylko %n jednostki.</numerusform>
            <numerusform>Wtedy do ataku doktryną „%1” zabraknie ci już tylko %n jednostek.</numerusform>
            <numerusform>Wtedy do ataku doktryną „%1” zabraknie ci już tylko %n jednostek.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to block %1.</source>
        <translation>
            <numerusform>Wtedy do zablokowania doktryny „%1” zabraknie ci już tylko %n jednostki.</numerusform>
            <numerusform>Wtedy do zablokowania doktryny „%1” zabraknie ci już tylko %n jednostek.</numerusform>
            <numerusform>Wtedy do zablokowania doktryny „%1” zabraknie ci już tylko %n jednostek.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a ready unit can attack and fire.</source>
        <translation>Tylko gotowa jednostka może atakować i strzelać.</translation>
    </message>
    <message>
        <source>A higher tech level makes every card that needs it cheaper, from now on.</source>
        <translation>Wyższy poziom technologii obniża odtąd koszt każdej karty, która go wymaga.</translation>
    </message>
    <message>
        <source>It gives you %1 to spend in every round to come.</source>
        <translation>To daje do wydania w każdej kolejnej rundzie: %1.</translation>
    </message>
    <message>
        <source>It gives you one more attack in every round, worth %1 VP.</source>
        <translation>To daje w każdej rundzie dodatkowy atak, wart %1 PZ.</translation>
    </message>
    <message>
        <source>A spare unit fills an extra slot or the place of one that is hit, and unspent factories are wasted.</source>
        <translation>Zapasowa jednostka obsadzi slot dodatkowy lub zastąpi trafioną, a niewydane fabryki się marnują.</translation>
    </message>
    <message>
        <source>A defence would cost more than it saves. %1</source>
        <translation>Obrona kosztowałaby więcej, niż ocali. %1</translation>
    </message>
    <message>
        <source>An attack would leave your units worse off than it is worth. %1</source>
        <translation>Atak nie jest wart strat, które poniosłyby twoje jednostki. %1</translation>
    </message>
    <message>
        <source>That keeps the infrastructure to play %1.</source>
        <translation>Dzięki temu zostanie infrastruktura na zagranie „%1”.</translation>
    </message>
    <message>
        <source>Nothing else that you can do now is worth its price.</source>
        <translation>Nic innego, co możesz teraz zrobić, nie jest warte swojej ceny.</translation>
    </message>
    <message>
        <source>It costs more than you can pay in the first round.</source>
        <translation>Kosztuje więcej, niż zdołasz zapłacić w pierwszej rundzie.</translation>
    </message>
    <message>
        <source>You hold another copy.</source>
        <translation>Masz na ręce jeszcze jedną kopię.</translation>
    </message>
    <message>
        <source>The other cards do more for you in the first rounds.</source>
        <translation>Pozostałe karty dadzą ci więcej w pierwszych rundach.</translation>
    </message>
    <message numerus="yes">
        <source>It is worth %1 VP, and %n card(s) of your deck fit its front slots.</source>
        <translation>
            <numerusform>Jest warta %1 PZ, a do jej slotów głównych pasuje %n karta z twojej talii.</numerusform>
            <numerusform>Jest warta %1 PZ, a do jej slotów głównych pasują %n karty z twojej talii.</numerusform>
            <numerusform>Jest warta %1 PZ, a do jej slotów głównych pasuje %n kart z twojej talii.</numerusform>
        </translation>
    </message>
    <message>
        <source>Infrastructure that you do not spend in this round is wasted.</source>
        <translation>Infrastruktura niewydana w tej rundzie się marnuje.</translation>
    </message>
    <message>
        <source>Nothing in sight can block it: %1 VP.</source>
        <translation>Nie widać niczego, co mogłoby to zablokować: %1 PZ.</translation>
    </message>
    <message>
        <source>They must give up %1 VP or risk their units. %2</source>
        <translation>Przeciwnik musi oddać %1 PZ albo narazić swoje jednostki. %2</translation>
    </message>
    <message>
        <source>Any defence keeps them from %1 VP. %2</source>
        <translation>Każda obrona pozbawi przeciwnika %1 PZ. %2</translation>
    </message>
    <message>
        <source>There the token costs them most.</source>
        <translation>Tam żeton najbardziej zaszkodzi przeciwnikowi.</translation>
    </message>
    <message>
        <source>The token does nothing to that unit.</source>
        <translation>Tej jednostce żeton nic nie zrobi.</translation>
    </message>
    <message>
        <source>There the token costs you least.</source>
        <translation>Tam żeton najmniej ci zaszkodzi.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Orbat can set it aside, untouched, and restore the backup of %1.</source>
        <translation>Orbat może odłożyć ją nietkniętą i przywrócić kopię zapasową z %1.</translation>
    </message>
    <message>
        <source>There is no good backup. Orbat can set it aside, untouched, and start a new library.</source>
        <translation>Nie ma dobrej kopii zapasowej. Orbat może odłożyć bibliotekę nietkniętą i założyć nową.</translation>
    </message>
    <message>
        <source>The library is damaged</source>
        <translation>Biblioteka jest uszkodzona</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Zacznij od nowa</translation>
    </message>
    <message>
        <source>The library cannot be opened</source>
        <translation>Nie można otworzyć biblioteki</translation>
    </message>
    <message>
        <source>None of its backups is whole.</source>
        <translation>Żadna z jej kopii zapasowych nie jest cała.</translation>
    </message>
    <message>
        <source>If you have moved it, cancel and put it back. Otherwise Orbat can restore the backup of %1.</source>
        <translation>Jeśli została przeniesiona, anuluj i odłóż ją na miejsce. W przeciwnym razie Orbat może przywrócić kopię zapasową z %1.</translation>
    </message>
    <message>
        <source>The library is missing</source>
        <translation>Brakuje biblioteki</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is over.</source>
        <translation>Gra skończona.</translation>
    </message>
    <message>
        <source>Units are repaired and resupplied in the repair phase.</source>
        <translation>Jednostki naprawia się i zaopatruje w fazie napraw.</translation>
    </message>
    <message>
        <source>Cards are drawn and discarded in the draw phase.</source>
        <translation>Karty dobiera się i odrzuca w fazie dobierania.</translation>
    </message>
    <message>
        <source>This card is played in the armament phase.</source>
        <translation>Tę kartę zagrywa się w fazie zbrojeń.</translation>
    </message>
    <message>
        <source>Cards change lines from the armament phase until the attacks begin.</source>
        <translation>Karty zmieniają linie od fazy zbrojeń do rozpoczęcia ataków.</translation>
    </message>
    <message>
        <source>Attacks are made in the battle phase, one at a time.</source>
        <translation>Ataki wykonuje się w fazie bitwy, po jednym naraz.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Teraz nie można tego zrobić.</translation>
    </message>
    <message>
        <source>That costs %1, and you have %2 to pay with.</source>
        <translation>Koszt: %1. Masz do wydania: %2.</translation>
    </message>
    <message>
        <source>%1 is played only in these phases: %2.</source>
        <translation>Kartę „%1” zagrywa się tylko w tych fazach: %2.</translation>
    </message>
    <message>
        <source>%1 is not in your hand.</source>
        <translation>Nie masz na ręce karty „%1”.</translation>
    </message>
    <message>
        <source>%1 is not in your deck.</source>
        <translation>Nie masz w talii karty „%1”.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Nie masz takiej jednostki.</translation>
    </message>
    <message>
        <source>%1 is not a doctrine.</source>
        <translation>„%1” nie jest doktryną.</translation>
    </message>
    <message>
        <source>This format allows no new hand.</source>
        <translation>Ten format nie pozwala na wymianę ręki.</translation>
    </message>
    <message>
        <source>A new hand is allowed once, before any card is returned.</source>
        <translation>Rękę można wymienić raz, przed zwróceniem jakiejkolwiek karty.</translation>
    </message>
    <message>
        <source>%1 is ready already.</source>
        <translation>Jednostka „%1” jest już gotowa.</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>Masz pełną rękę.</translation>
    </message>
    <message>
        <source>Your deck is empty.</source>
        <translation>Twoja talia jest pusta.</translation>
    </message>
    <message>
        <source>Fill the front slots before you play an HQ.</source>
        <translation>Obsadź sloty główne, zanim zagrasz sztab.</translation>
    </message>
    <message>
        <source>You have as many active HQs as the format allows.</source>
        <translation>Masz już tyle aktywnych sztabów, na ile pozwala format.</translation>
    </message>
    <message>
        <source>That line is full.</source>
        <translation>Ta linia jest pełna.</translation>
    </message>
    <message>
        <source>%1 removes resources that you do not have.</source>
        <translation>„%1” zabiera zasoby, których nie masz.</translation>
    </message>
    <message>
        <source>%1 is not a side card of this format.</source>
        <translation>„%1” nie jest kartą poboczną tego formatu.</translation>
    </message>
    <message>
        <source>The classic rules have no tech cards.</source>
        <translation>W zasadach klasycznych nie ma kart technologii.</translation>
    </message>
    <message>
        <source>An HQ stays in the reserve line.</source>
        <translation>Sztab zostaje na linii rezerw.</translation>
    </message>
    <message>
        <source>A trade takes a card from each line.</source>
        <translation>Do zamiany potrzeba po jednej karcie z każdej linii.</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>W tej grze nie ma takiego ruchu.</translation>
    </message>
    <message>
        <source>You do not have %1 in play.</source>
        <translation>Nie masz w grze karty „%1”.</translation>
    </message>
    <message>
        <source>%1 has been used this round.</source>
        <translation>Doktryny „%1” już użyto w tej rundzie.</translation>
    </message>
    <message>
        <source>%1 is a defence doctrine, and cannot attack.</source>
        <translation>„%1” to doktryna obronna i nie może atakować.</translation>
    </message>
    <message>
        <source>%1 is not a defence doctrine.</source>
        <translation>„%1” nie jest doktryną obronną.</translation>
    </message>
    <message>
        <source>%1 shows other types of front slot than the attack asks for.</source>
        <translation>„%1” ma sloty główne innych typów, niż wymaga atak.</translation>
    </message>
    <message>
        <source>That slot is filled.</source>
        <translation>Ten slot jest zajęty.</translation>
    </message>
    <message>
        <source>%1 does not fight.</source>
        <translation>„%1” nie walczy.</translation>
    </message>
    <message>
        <source>%1 has joined this battle already.</source>
        <translation>„%1” już bierze udział w tej bitwie.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units attack.</source>
        <translation>Jednostka „%1” jest %2, a atakują tylko gotowe.</translation>
    </message>
    <message>
        <source>%1 has attacked this round.</source>
        <translation>Jednostka „%1” już atakowała w tej rundzie.</translation>
    </message>
    <message>
        <source>%1 is an Obstacle, and never attacks.</source>
        <translation>„%1” to Przeszkoda i nigdy nie atakuje.</translation>
    </message>
    <message>
        <source>%1 is %2, and cannot defend.</source>
        <translation>Jednostka „%1” jest %2 i nie może się bronić.</translation>
    </message>
    <message>
        <source>%1 is not of the type that the slot asks for.</source>
        <translation>„%1” nie ma typu, którego wymaga slot.</translation>
    </message>
    <message>
        <source>%1 is not in the front line. Reserves come later.</source>
        <translation>„%1” nie stoi na linii frontu. Rezerwy wchodzą później.</translation>
    </message>
    <message>
        <source>Under the classic rules, reserves come from the hand.</source>
        <translation>W zasadach klasycznych rezerwy wchodzą z ręki.</translation>
    </message>
    <message>
        <source>%1 is in the front line, and only reserves can join now.</source>
        <translation>„%1” stoi na linii frontu, a teraz dołączyć mogą tylko rezerwy.</translation>
    </message>
    <message>
        <source>Each support unit needs its own infantry unit in the force.</source>
        <translation>Każda jednostka wsparcia potrzebuje w zgrupowaniu własnej jednostki piechoty.</translation>
    </message>
    <message>
        <source>With %1 there, the other front slots could not be filled.</source>
        <translation>Z „%1” w tym miejscu nie dałoby się obsadzić pozostałych slotów głównych.</translation>
    </message>
    <message>
        <source>No card of yours allows this reserve from the hand.</source>
        <translation>Żadna twoja karta nie pozwala na tę rezerwę z ręki.</translation>
    </message>
    <message>
        <source>No card of yours allows a swap with the hand.</source>
        <translation>Żadna twoja karta nie pozwala na zamianę z ręką.</translation>
    </message>
    <message>
        <source>The field is full.</source>
        <translation>Pole bitwy jest pełne.</translation>
    </message>
    <message>
        <source>That unit is not in this battle.</source>
        <translation>Ta jednostka nie bierze udziału w tej bitwie.</translation>
    </message>
    <message>
        <source>%1 is acting already.</source>
        <translation>„%1” już działa.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units act.</source>
        <translation>Jednostka „%1” jest %2, a działają tylko gotowe.</translation>
    </message>
    <message>
        <source>%1 has no attack at this range.</source>
        <translation>„%1” nie ma ataku na tym dystansie.</translation>
    </message>
    <message>
        <source>This token cannot hit that type of unit.</source>
        <translation>Ten żeton nie może trafić jednostki tego typu.</translation>
    </message>
    <message>
        <source>A unit that gives cover takes this token.</source>
        <translation>Ten żeton przyjmuje jednostka dająca osłonę.</translation>
    </message>
    <message>
        <source>With no valid target left, the token replaces the weakest token that it would make worse.</source>
        <translation>Gdy nie ma już prawidłowego celu, żeton zastępuje najsłabszy żeton, którego skutek by pogorszył.</translation>
    </message>
    <message>
        <source>That unit is no valid target: it has a token from this range, or is no better off than this token would leave it.</source>
        <translation>Ta jednostka nie jest prawidłowym celem: ma już żeton z tego dystansu albo ten żeton nie pogorszyłby jej stanu.</translation>
    </message>
    <message>
        <source>The effect does not reach that card.</source>
        <translation>Efekt nie obejmuje tej karty.</translation>
    </message>
    <message>
        <source>Orbat allows %1 side cards in a round.</source>
        <translation>Limit kart pobocznych na rundę w Orbacie: %1.</translation>
    </message>
    <message>
        <source>An ability forbids that for now.</source>
        <translation>Na razie zabrania tego zdolność.</translation>
    </message>
    <message>
        <source>This format does not let you discard a card from a line.</source>
        <translation>Ten format nie pozwala odrzucać kart z linii.</translation>
    </message>
    <message>
        <source>%1 has no such ability to use.</source>
        <translation>„%1” nie ma takiej zdolności do użycia.</translation>
    </message>
    <message>
        <source>This ability cannot be used at this moment.</source>
        <translation>Tej zdolności nie można teraz użyć.</translation>
    </message>
    <message>
        <source>%1 has used this ability already.</source>
        <translation>Karta „%1” już użyła tej zdolności.</translation>
    </message>
    <message>
        <source>You can use at most %1 abilities in a round.</source>
        <translation>W jednej rundzie możesz użyć najwyżej %1 zdolności.</translation>
    </message>
    <message>
        <source>You cannot pay the whole cost of this ability.</source>
        <translation>Nie możesz zapłacić pełnego kosztu tej zdolności.</translation>
    </message>
    <message>
        <source>This ability would do nothing now.</source>
        <translation>Ta zdolność nic by teraz nie dała.</translation>
    </message>
    <message>
        <source>That option cannot be paid for. Choose another.</source>
        <translation>Tej opcji nie da się opłacić. Wybierz inną.</translation>
    </message>
    <message>
        <source>Enough cards are marked. Click a marked one to keep it instead.</source>
        <translation>Zaznaczono już dość kart. Kliknij jedną z zaznaczonych, aby ją zatrzymać.</translation>
    </message>
    <message>
        <source>This attack has no slots for a defence.</source>
        <translation>Ten atak nie ma slotów dla obrony.</translation>
    </message>
    <message>
        <source>These front slots are still empty: %1.</source>
        <translation>Te sloty główne są jeszcze puste: %1.</translation>
    </message>
    <message>
        <source>%1 is in the reserve line.</source>
        <translation>„%1” stoi na linii rezerw.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>Jednostka „%1” jest %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack.</source>
        <translation>„%1” nie może atakować.</translation>
    </message>
    <message>
        <source>%1 cannot defend.</source>
        <translation>„%1” nie może się bronić.</translation>
    </message>
    <message numerus="yes">
        <source>%n infantry as escort(s)</source>
        <translation>
            <numerusform>%n × piechota do eskorty</numerusform>
            <numerusform>%n × piechota do eskorty</numerusform>
            <numerusform>%n × piechota do eskorty</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more infantry to escort your guns.</source>
        <translation>
            <numerusform>Potrzebujesz jeszcze %n jednostki piechoty do eskorty dział.</numerusform>
            <numerusform>Potrzebujesz jeszcze %n jednostek piechoty do eskorty dział.</numerusform>
            <numerusform>Potrzebujesz jeszcze %n jednostek piechoty do eskorty dział.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more unit(s): %1.</source>
        <translation>
            <numerusform>Potrzebujesz jeszcze %n jednostki: %1.</numerusform>
            <numerusform>Potrzebujesz jeszcze %n jednostek: %1.</numerusform>
            <numerusform>Potrzebujesz jeszcze %n jednostek: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Releases</name>
    <message>
        <source>There are more than %1 decks, which is the limit.</source>
        <translation>Liczba talii przekracza limit, który wynosi %1.</translation>
    </message>
    <message>
        <source>This release is in a format that this Orbat does not know.</source>
        <translation>To wydanie ma format, którego ta wersja Orbata nie zna.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Zaktualizuj Orbata.</translation>
    </message>
    <message>
        <source>A version is one line of 1 to %1 characters, such as 1.0.</source>
        <translation>Wersja to jeden wiersz o długości od 1 do %1 znaków, np. 1.0.</translation>
    </message>
    <message>
        <source>This is version %1 of “%2”, and the library has the later %3.</source>
        <translation>To wersja %1 zestawu „%2”, a w bibliotece jest późniejsza: %3.</translation>
    </message>
    <message>
        <source>To go back to it, import it without keeping the edits made in Orbat (--overwrite).</source>
        <translation>Aby do niej wrócić, zaimportuj ją bez zachowywania zmian wprowadzonych w Orbacie (--overwrite).</translation>
    </message>
    <message>
        <source>Version %1.</source>
        <translation>Wersja %1.</translation>
    </message>
    <message>
        <source>A note is plain text of up to %1 characters.</source>
        <translation>Notatka to zwykły tekst o długości do %1 znaków.</translation>
    </message>
    <message>
        <source>The set has no release “%1”.</source>
        <translation>Zestaw nie ma wydania „%1”.</translation>
    </message>
    <message>
        <source>Make a release first.</source>
        <translation>Najpierw utwórz wydanie.</translation>
    </message>
    <message>
        <source>The set has a release “%1” already.</source>
        <translation>Zestaw ma już wydanie „%1”.</translation>
    </message>
    <message>
        <source>Give this one another version.</source>
        <translation>Nadaj temu wydaniu inną wersję.</translation>
    </message>
    <message numerus="yes">
        <source>Version %2 of “%1” has %n card(s).</source>
        <translation>
            <numerusform>Wersja %2 zestawu „%1” ma %n kartę.</numerusform>
            <numerusform>Wersja %2 zestawu „%1” ma %n karty.</numerusform>
            <numerusform>Wersja %2 zestawu „%1” ma %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote it to %1, with %n deck(s).</source>
        <translation>
            <numerusform>Zapisano ją w %1 wraz z %n talią.</numerusform>
            <numerusform>Zapisano ją w %1 wraz z %n taliami.</numerusform>
            <numerusform>Zapisano ją w %1 wraz z %n taliami.</numerusform>
        </translation>
    </message>
    <message>
        <source>A custom field to let out, besides those on a face or ticked in the window</source>
        <translation>Własne pole do udostępnienia, oprócz tych na awersie i zaznaczonych w oknie</translation>
    </message>
    <message>
        <source>No card of the set has a custom field “%1”.</source>
        <translation>Żadna karta zestawu nie ma własnego pola „%1”.</translation>
    </message>
    <message>
        <source>Name a set as it is now, and write one file for its players</source>
        <translation>Nazwij obecny stan zestawu i zapisz jeden plik dla graczy</translation>
    </message>
    <message>
        <source>The set’s id or name</source>
        <translation>Identyfikator lub nazwa zestawu</translation>
    </message>
    <message>
        <source>The name of this version, such as 1.0</source>
        <translation>Nazwa tej wersji, np. 1.0</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Co nowego</translation>
    </message>
    <message>
        <source>The decks to send, in place of all that use the set</source>
        <translation>Talie do wysłania zamiast wszystkich, które używają zestawu</translation>
    </message>
    <message>
        <source>Send no deck</source>
        <translation>Nie wysyłaj talii</translation>
    </message>
    <message>
        <source>Show what changed between two releases of a set</source>
        <translation>Pokaż, co się zmieniło między dwoma wydaniami zestawu</translation>
    </message>
    <message>
        <source>The earlier version</source>
        <translation>Wcześniejsza wersja</translation>
    </message>
    <message>
        <source>The later version; without it, the set as it is now</source>
        <translation>Późniejsza wersja; bez niej obecny stan zestawu</translation>
    </message>
    <message>
        <source>No card has changed since version %1.</source>
        <translation>Od wersji %1 nie zmieniła się żadna karta.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Usunięte</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Teraz</translation>
    </message>
    <message>
        <source>A page holds at most %1 faces.</source>
        <translation>Strona mieści najwyżej %1 awersów.</translation>
    </message>
    <message>
        <source>Cards: %1 added, %2 removed, %3 changed.</source>
        <translation>Karty: dodano %1, usunięto %2, zmieniono %3.</translation>
    </message>
    <message>
        <source>The set’s look has changed.</source>
        <translation>Wygląd zestawu się zmienił.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n karta</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Wersja %1</translation>
    </message>
    <message>
        <source>Search the cards</source>
        <translation>Szukaj kart</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 (jednostka %2)</translation>
    </message>
    <message>
        <source>no losses</source>
        <translation>bez strat</translation>
    </message>
    <message>
        <source>Your attack with %1 was blocked.</source>
        <translation>Twój atak doktryną „%1” został zablokowany.</translation>
    </message>
    <message>
        <source>You blocked %1.</source>
        <translation>Udało ci się zablokować doktrynę „%1”.</translation>
    </message>
    <message>
        <source>You broke through with %1.</source>
        <translation>Udało ci się przełamanie doktryną „%1”.</translation>
    </message>
    <message>
        <source>They broke through with %1.</source>
        <translation>Przeciwnik dokonał przełamania doktryną „%1”.</translation>
    </message>
    <message>
        <source>You gain %1 VP.</source>
        <translation>Zyskujesz %1 PZ.</translation>
    </message>
    <message>
        <source>They gain %1 VP.</source>
        <translation>Przeciwnik zyskuje %1 PZ.</translation>
    </message>
    <message>
        <source>You could not defend. %1</source>
        <translation>Obrona nie była możliwa. %1</translation>
    </message>
    <message>
        <source>Yours: %1.</source>
        <translation>U ciebie: %1.</translation>
    </message>
    <message>
        <source>Theirs: %1.</source>
        <translation>U przeciwnika: %1.</translation>
    </message>
    <message>
        <source>You won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>Wygrywasz bitwę. To nie daje punktów: daje je tylko przełamanie.</translation>
    </message>
    <message>
        <source>They won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>Przeciwnik wygrywa bitwę. To nie daje punktów: daje je tylko przełamanie.</translation>
    </message>
    <message>
        <source>Nobody won. A win would score nothing: only a breakthrough does.</source>
        <translation>Nikt nie wygrał. Wygrana i tak nie dałaby punktów: daje je tylko przełamanie.</translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>Factory</source>
        <translation>Fabryka</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastruktura</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Zaopatrzenie</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Technologia</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Ruling:</source>
        <translation>Interpretacja:</translation>
    </message>
    <message>
        <source>Option:</source>
        <translation>Opcja:</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Talie</translation>
    </message>
    <message>
        <source>Build a deck of no fewer than 60 cards and no more than 120.</source>
        <translation>Zbuduj talię liczącą od 60 do 120 kart.</translation>
    </message>
    <message>
        <source>The original says “60” in one place. Orbat allows the whole range.</source>
        <translation>Oryginał w jednym miejscu podaje „60”. Orbat dopuszcza cały zakres.</translation>
    </message>
    <message>
        <source>Factions do not mix. Neutral cards go with any faction, or can make up the whole deck.</source>
        <translation>Frakcji się nie łączy. Karty neutralne pasują do każdej frakcji i mogą też tworzyć całą talię.</translation>
    </message>
    <message>
        <source>Every deck needs a doctrine.</source>
        <translation>Każda talia musi mieć doktrynę.</translation>
    </message>
    <message>
        <source>Tech cards stay out of the deck. Infrastructure may go in, but you can always buy it instead (6.4).</source>
        <translation>Kart technologii nie wkłada się do talii. Infrastrukturę można włożyć, ale zawsze da się ją też kupić (6.4).</translation>
    </message>
    <message>
        <source>A format sets these limits, the cards and sets allowed, the side cards, the rule set and the options. You can make your own.</source>
        <translation>Format określa te limity, dozwolone karty i zestawy, karty poboczne, wariant zasad i opcje. Możesz stworzyć własny.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Przygotowanie</translation>
    </message>
    <message>
        <source>You begin with 5 factories and 3 infrastructure, and without supply, tech or victory points (VP).</source>
        <translation>Zaczynasz z 5 fabrykami i 3 punktami infrastruktury, bez zaopatrzenia, technologii i punktów zwycięstwa (PZ).</translation>
    </message>
    <message>
        <source>Pick a doctrine from your deck without showing it. It will be in play from the start, at no cost.</source>
        <translation>Wybierz doktrynę ze swojej talii, nie pokazując jej. Będzie w grze od początku, za darmo.</translation>
    </message>
    <message>
        <source>Shuffle and draw 10 cards. Keep 6, and shuffle the others back in.</source>
        <translation>Potasuj talię i dobierz 10 kart. Zachowaj 6, a resztę wtasuj z powrotem.</translation>
    </message>
    <message>
        <source>If the format allows it, you may once shuffle all 10 back and draw anew.</source>
        <translation>Jeśli format na to pozwala, możesz raz wtasować wszystkie 10 i dobrać nowe.</translation>
    </message>
    <message>
        <source>Off by default.</source>
        <translation>Domyślnie wyłączona.</translation>
    </message>
    <message>
        <source>A coin gives one player the initiative, and both show their doctrines.</source>
        <translation>Rzut monetą daje jednemu z graczy inicjatywę, po czym obaj pokazują doktryny.</translation>
    </message>
    <message>
        <source>The round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>A round runs through repair, draw, armament and battle. Whoever has the initiative finishes each phase before the other begins it.</source>
        <translation>Runda składa się z faz napraw, dobierania, zbrojeń i bitwy. Gracz z inicjatywą kończy każdą fazę, zanim drugi ją zacznie.</translation>
    </message>
    <message>
        <source>The initiative passes to the other player with each new round.</source>
        <translation>Z każdą nową rundą inicjatywa przechodzi na drugiego gracza.</translation>
    </message>
    <message>
        <source>The original does not say when it passes.</source>
        <translation>Oryginał nie mówi, kiedy przechodzi.</translation>
    </message>
    <message>
        <source>What you spend is gone until the next round. When your supply runs out, factories pay in its place, one for one.</source>
        <translation>To, co wydasz, jest niedostępne do następnej rundy. Gdy skończy ci się zaopatrzenie, płacisz zamiast niego fabrykami, jeden do jednego.</translation>
    </message>
    <message>
        <source>A unit is ready, pinned, suppressed, damaged or killed. Each condition is worse than the one before.</source>
        <translation>Jednostka jest gotowa, przygwożdżona, stłumiona, uszkodzona albo zniszczona. Każdy stan jest gorszy od poprzedniego.</translation>
    </message>
    <message>
        <source>Repair phase</source>
        <translation>Faza napraw</translation>
    </message>
    <message>
        <source>You get back all that you spent.</source>
        <translation>Odzyskujesz wszystkie wydane zasoby.</translation>
    </message>
    <message>
        <source>If an effect exhausted more than you had left, the rest stays spent for this round.</source>
        <translation>Jeśli efekt wyczerpał więcej, niż ci zostało, reszta pozostaje wydana w tej rundzie.</translation>
    </message>
    <message>
        <source>To make a damaged unit ready, pay its factory cost again, and 1 more for each tech level that you lack.</source>
        <translation>Aby przywrócić gotowość jednostce uszkodzonej, zapłać ponownie jej koszt w fabrykach i o 1 więcej za każdy brakujący poziom technologii.</translation>
    </message>
    <message>
        <source>To make a pinned or suppressed unit ready, pay 1 supply.</source>
        <translation>Aby przywrócić gotowość jednostce przygwożdżonej lub stłumionej, zapłać 1 zaopatrzenie.</translation>
    </message>
    <message>
        <source>Free Supply covers both conditions, and works by itself.</source>
        <translation>Darmowe zaopatrzenie obejmuje oba stany i działa samo.</translation>
    </message>
    <message>
        <source>Draw phase</source>
        <translation>Faza dobierania</translation>
    </message>
    <message>
        <source>Draw as many cards as you like, or none, for 1 infrastructure each.</source>
        <translation>Dobierz dowolnie wiele kart, albo żadnej, płacąc za każdą 1 infrastrukturę.</translation>
    </message>
    <message>
        <source>With 10 cards in hand you draw no more. In this phase you may discard to make room.</source>
        <translation>Mając 10 kart na ręce, nie dobierasz więcej. W tej fazie możesz odrzucać karty, aby zrobić miejsce.</translation>
    </message>
    <message>
        <source>Armament phase</source>
        <translation>Faza zbrojeń</translation>
    </message>
    <message>
        <source>Pay a unit’s cost, and 1 more factory for each tech level that you lack, to put it ready into either line.</source>
        <translation>Zapłać koszt jednostki i 1 fabrykę więcej za każdy brakujący poziom technologii, aby wystawić ją gotową na dowolną linię.</translation>
    </message>
    <message>
        <source>It need not wait a round to fight.</source>
        <translation>Nie musi czekać rundy, aby walczyć.</translation>
    </message>
    <message>
        <source>Each of your two lines, front and reserve, has room for 8 cards. Move or trade cards between them at no cost.</source>
        <translation>Każda z twoich dwóch linii, frontu i rezerw, mieści 8 kart. Karty przenosisz i zamieniasz między nimi za darmo.</translation>
    </message>
    <message>
        <source>After the armament phase each player may rearrange once more. Then the lines are fixed for the round.</source>
        <translation>Po fazie zbrojeń każdy gracz może jeszcze raz przestawić karty. Potem linie są ustalone do końca rundy.</translation>
    </message>
    <message>
        <source>Pay an economy card’s cost, and 1 more infrastructure for each tech level that you lack. Its gains and losses are permanent, and you must own what it takes away.</source>
        <translation>Zapłać koszt karty gospodarki i 1 infrastrukturę więcej za każdy brakujący poziom technologii. Jej zyski i straty są trwałe, a to, co zabiera, musisz posiadać.</translation>
    </message>
    <message>
        <source>Gains can first be spent next round. Losses come out of spent resources first.</source>
        <translation>Zyski można wydać dopiero w następnej rundzie. Straty odejmuje się najpierw od zasobów wydanych.</translation>
    </message>
    <message>
        <source>Side cards never run out. Buy one to turn a factory into infrastructure, or to raise your tech level. Tech works at once and is not used up.</source>
        <translation>Karty poboczne nigdy się nie kończą. Kup jedną, aby zamienić fabrykę w infrastrukturę albo podnieść poziom technologii. Technologia działa od razu i się nie zużywa.</translation>
    </message>
    <message>
        <source>A Field Factory is an economy card that uses up room in a line. It takes no part in battles.</source>
        <translation>Fabryka polowa to karta gospodarki, która zajmuje miejsce na linii. Nie bierze udziału w bitwach.</translation>
    </message>
    <message>
        <source>The original also gives it a section of its own. Orbat uses the lines.</source>
        <translation>Oryginał daje jej też osobną strefę. Orbat używa linii.</translation>
    </message>
    <message>
        <source>Pay a doctrine’s cost once, and it is yours for the rest of the game.</source>
        <translation>Zapłać raz koszt doktryny, a będzie twoja do końca gry.</translation>
    </message>
    <message>
        <source>Pay an HQ’s cost in one of the phases on it. A persistent HQ uses up room in the reserve line for good. An active HQ leaves when its effect is over.</source>
        <translation>Zapłać koszt sztabu w jednej z podanych na nim faz. Sztab stały na zawsze zajmuje miejsce na linii rezerw. Sztab aktywny odchodzi, gdy jego efekt się skończy.</translation>
    </message>
    <message>
        <source>How many active HQs you may have at once: 1 by default.</source>
        <translation>Ile aktywnych sztabów możesz mieć naraz: domyślnie 1.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Atakowanie</translation>
    </message>
    <message>
        <source>To attack, pay the use cost of one of your doctrines, and put a ready front-line unit into each of the attacker’s front slots.</source>
        <translation>Aby zaatakować, zapłać koszt użycia jednej ze swoich doktryn i obsadź każdy główny slot atakującego gotową jednostką z linii frontu.</translation>
    </message>
    <message>
        <source>A doctrine card serves once a round, and a unit attacks once a round.</source>
        <translation>Karty doktryny używa się raz na rundę, a jednostka atakuje raz na rundę.</translation>
    </message>
    <message>
        <source>One of a unit’s types must match the slot. Ground means infantry, support or tank, and air means bomber or fighter.</source>
        <translation>Jeden z typów jednostki musi pasować do slotu. Ląd to piechota, wsparcie lub czołg, a lotnictwo to bombowiec lub myśliwiec.</translation>
    </message>
    <message>
        <source>Support units also fit infantry slots, but a force needs one infantry unit for each of them.</source>
        <translation>Jednostki wsparcia pasują też do slotów piechoty, ale zgrupowanie musi mieć jedną jednostkę piechoty na każdą z nich.</translation>
    </message>
    <message>
        <source>None is needed for a unit with a second type, in a support slot, or in an air slot.</source>
        <translation>Nie potrzebuje jej jednostka z drugim typem, w slocie wsparcia ani w slocie lotnictwa.</translation>
    </message>
    <message>
        <source>To defend, put a ready or pinned front-line unit into each of the defender’s front slots. You may let the attack through instead.</source>
        <translation>Aby się bronić, obsadź każdy główny slot obrońcy gotową lub przygwożdżoną jednostką z linii frontu. Możesz też przepuścić atak.</translation>
    </message>
    <message>
        <source>Extra slots may stay empty. Fill them from the front line along with the front slots, or afterwards from the reserve line, the attacker first.</source>
        <translation>Sloty dodatkowe mogą zostać puste. Obsadza się je z linii frontu razem z głównymi albo później z linii rezerw, zaczynając od atakującego.</translation>
    </message>
    <message>
        <source>A defence doctrine cannot attack. Pay its use cost to defend with its slots instead, if its front slots name the same types as those that you face, in any number.</source>
        <translation>Doktryna obronna nie może atakować. Zapłać jej koszt użycia, aby bronić się jej slotami, o ile jej sloty główne mają te same typy co wymagane od ciebie, w dowolnej liczbie.</translation>
    </message>
    <message>
        <source>An attack that nobody defends breaks through, and the doctrine pays out, usually in VP.</source>
        <translation>Atak, przed którym nikt się nie broni, daje przełamanie, a doktryna przynosi nagrodę, zwykle w PZ.</translation>
    </message>
    <message>
        <source>Units that break through stay ready. Winning a battle is no breakthrough.</source>
        <translation>Jednostki, które dokonały przełamania, pozostają gotowe. Wygrana bitwa nie jest przełamaniem.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Walka</translation>
    </message>
    <message>
        <source>A battle closes from artillery range through battle range to close range. At each, first the attacker and then the defender name ready units to act. Those fire all that they have for the range, and are pinned.</source>
        <translation>Bitwa przechodzi od dystansu artyleryjskiego przez bojowy do bliskiego. Na każdym najpierw atakujący, a potem obrońca wskazują gotowe jednostki do działania. Strzelają one wszystkim, co mają na ten dystans, i zostają przygwożdżone.</translation>
    </message>
    <message>
        <source>Within a range both sides fire before any token lands, so even a unit that dies gets its shot.</source>
        <translation>Na danym dystansie obie strony strzelają, zanim trafi jakikolwiek żeton, więc nawet ginąca jednostka oddaje strzał.</translation>
    </message>
    <message>
        <source>Tokens take effect one after another: two damage tokens kill.</source>
        <translation>Żetony działają jeden po drugim: dwa żetony uszkodzenia niszczą.</translation>
    </message>
    <message>
        <source>Each point of armor above a token’s piercing weakens it: a kill to damage, damage to a pin, a pin or suppression to nothing. Spare piercing is wasted.</source>
        <translation>Każdy punkt pancerza ponad przebicie żetonu osłabia go: zniszczenie do uszkodzenia, uszkodzenie do przygwożdżenia, a przygwożdżenie i stłumienie do zera. Nadmiar przebicia przepada.</translation>
    </message>
    <message>
        <source>A token can only make a unit’s condition worse. A damaged unit that is damaged again is killed.</source>
        <translation>Żeton może tylko pogorszyć stan jednostki. Jednostka uszkodzona po raz drugi zostaje zniszczona.</translation>
    </message>
    <message>
        <source>You place the tokens fired at your own units, but an inverse token is placed by whoever fired it. Inverse tokens go first, then those that name a type, then all others.</source>
        <translation>Żetony wystrzelone w twoje jednostki przydzielasz ty, ale żeton celowany przydziela ten, kto go wystrzelił. Najpierw idą żetony celowane, potem te z podanym typem, a na końcu pozostałe.</translation>
    </message>
    <message>
        <source>In each group the attacker’s go first, from the strongest down.</source>
        <translation>W każdej grupie pierwsze są żetony atakującego, od najsilniejszego.</translation>
    </message>
    <message>
        <source>A token must go to a valid target if there is one. You may choose one whose armor will stop it.</source>
        <translation>Żeton musi trafić na prawidłowy cel, jeśli taki jest. Możesz wybrać taki, którego pancerz go zatrzyma.</translation>
    </message>
    <message>
        <source>Without a valid target, a token goes to a unit that it really would harm, and there replaces the weakest token of the range.</source>
        <translation>Gdy nie ma prawidłowego celu, żeton trafia na jednostkę, której naprawdę zaszkodzi, i zastępuje na niej najsłabszy żeton z tego dystansu.</translation>
    </message>
    <message>
        <source>If it can harm nobody, it is lost.</source>
        <translation>Jeśli nikomu nie może zaszkodzić, przepada.</translation>
    </message>
    <message>
        <source>A unit that acts with cover draws all enemy tokens of that range onto itself. If several do, the placing player chooses.</source>
        <translation>Jednostka działająca z osłoną ściąga na siebie wszystkie wrogie żetony z tego dystansu. Jeśli jest ich kilka, wybiera gracz przydzielający.</translation>
    </message>
    <message>
        <source>Tokens that cannot hit its type are placed as usual.</source>
        <translation>Żetony, które nie mogą trafić jej typu, przydziela się jak zwykle.</translation>
    </message>
    <message>
        <source>A unit that acts with swap may, before tokens land, trade places with a unit from either of your lines that could fill its slot. Some cards allow the hand as well.</source>
        <translation>Jednostka działająca z zamianą może, zanim żetony trafią, zamienić się miejscami z jednostką z dowolnej twojej linii, która pasuje do jej slotu. Niektóre karty pozwalają też na zamianę z ręką.</translation>
    </message>
    <message>
        <source>Its own tokens still land. If it leaves for the hand damaged, it is discarded.</source>
        <translation>Jej własne żetony i tak trafiają. Jeśli ma wrócić na rękę uszkodzona, zostaje odrzucona.</translation>
    </message>
    <message>
        <source>When close range is over, discard the killed. The others return to their lines as they are.</source>
        <translation>Po bliskim dystansie odrzuć jednostki zniszczone. Pozostałe wracają na swoje linie w obecnym stanie.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Cechy</translation>
    </message>
    <message>
        <source>Frail: what would land on it as damage kills it.</source>
        <translation>Krucha: to, co trafiłoby ją jako uszkodzenie, niszczy ją.</translation>
    </message>
    <message>
        <source>Anti-Air: it may defend in an air slot.</source>
        <translation>Przeciwlotnicza: może bronić się w slocie lotnictwa.</translation>
    </message>
    <message>
        <source>Artillery: it may take a front slot while in the reserve line.</source>
        <translation>Artyleria: może zająć slot główny, stojąc na linii rezerw.</translation>
    </message>
    <message>
        <source>Rapid Reserves: it may take a front slot while in the reserve line.</source>
        <translation>Szybkie rezerwy: może zająć slot główny, stojąc na linii rezerw.</translation>
    </message>
    <message>
        <source>Free Supply: resupplying it costs nothing (4.3).</source>
        <translation>Darmowe zaopatrzenie: jej zaopatrzenie nic nie kosztuje (4.3).</translation>
    </message>
    <message>
        <source>Obstacle: it only ever defends, and cannot enter an attack as a reserve or by a swap.</source>
        <translation>Przeszkoda: tylko się broni i nie może wejść do ataku jako rezerwa ani przez zamianę.</translation>
    </message>
    <message>
        <source>Unreliable: flip a coin when it acts. Tails means no tokens, but it still counts as having acted.</source>
        <translation>Zawodna: gdy działa, rzuć monetą. Reszka oznacza brak żetonów, ale działanie i tak się liczy.</translation>
    </message>
    <message>
        <source>Victory or Valhalla: once it is damaged, only a kill harms it further.</source>
        <translation>Zwycięstwo lub Walhalla: gdy jest uszkodzona, szkodzi jej już tylko zniszczenie.</translation>
    </message>
    <message>
        <source>Untrained: it is damaged the moment that it acts.</source>
        <translation>Niewyszkolona: zostaje uszkodzona w chwili, gdy działa.</translation>
    </message>
    <message>
        <source>This does not kill a Frail unit.</source>
        <translation>Nie niszczy to jednostki Kruchej.</translation>
    </message>
    <message>
        <source>Hidden: it is deployed face down, and fires inverse tokens from there. Acting, taking a token or attacking turns it face up.</source>
        <translation>Ukryta: wystawia się ją zakrytą i strzela wtedy żetonami celowanymi. Działanie, przyjęcie żetonu lub atak ją odkrywa.</translation>
    </message>
    <message>
        <source>Field Factory: it stands in a line (6.5).</source>
        <translation>Fabryka polowa: stoi na linii (6.5).</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Koniec gry</translation>
    </message>
    <message>
        <source>Reach V-Day on the VP track, and you win on the spot.</source>
        <translation>Dotrzyj do Dnia Zwycięstwa na torze PZ, a natychmiast wygrasz.</translation>
    </message>
    <message>
        <source>V-Day is at 10 VP by default.</source>
        <translation>Dzień Zwycięstwa to domyślnie 10 PZ.</translation>
    </message>
    <message>
        <source>A round that ends with no card in either deck ends the game in a draw. To settle it, play a new game to 1 VP.</source>
        <translation>Runda, po której obie talie są puste, kończy grę remisem. Aby go rozstrzygnąć, rozegrajcie nową grę do 1 PZ.</translation>
    </message>
    <message>
        <source>A goldfish never runs out of cards.</source>
        <translation>Manekinowi karty nigdy się nie kończą.</translation>
    </message>
    <message>
        <source>If the format says so, you lose when a round begins with only your deck empty.</source>
        <translation>Jeśli format tak stanowi, przegrywasz, gdy na początku rundy tylko twoja talia jest pusta.</translation>
    </message>
    <message>
        <source>If the format says so, a round in which you neither draw nor play from your hand costs you the top card of your deck.</source>
        <translation>Jeśli format tak stanowi, runda, w której nie dobierasz ani nie zagrywasz z ręki, kosztuje cię wierzchnią kartę talii.</translation>
    </message>
    <message>
        <source>A simulated game stops at the round cap, and is counted as capped rather than drawn.</source>
        <translation>Gra symulowana zatrzymuje się na limicie rund i liczy się jako przerwana, a nie jako remis.</translation>
    </message>
    <message>
        <source>The cap is 60 rounds by default.</source>
        <translation>Domyślny limit to 60 rund.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Zasady klasyczne</translation>
    </message>
    <message>
        <source>There is no tech: nobody buys it, and nobody pays for lacking it.</source>
        <translation>Nie ma technologii: nikt jej nie kupuje i nikt nie płaci za jej brak.</translation>
    </message>
    <message>
        <source>Every unit on the field can fill any slot that fits it, wherever it stands.</source>
        <translation>Każda jednostka na polu bitwy może zająć dowolny pasujący slot, gdziekolwiek stoi.</translation>
    </message>
    <message>
        <source>Cards still stand in two rows, which matter only to effects that name a line.</source>
        <translation>Karty nadal stoją w dwóch rzędach, które liczą się tylko dla efektów wymieniających linię.</translation>
    </message>
    <message>
        <source>The field holds 16 cards by default, or 32. Effects on the front line can be made to reach all units.</source>
        <translation>Pole bitwy mieści domyślnie 16 kart, albo 32. Efekty dotyczące linii frontu można rozszerzyć na wszystkie jednostki.</translation>
    </message>
    <message>
        <source>Reserves are units from your hand, and cost nothing.</source>
        <translation>Rezerwy to jednostki z ręki i nic nie kosztują.</translation>
    </message>
    <message>
        <source>After the battle they go back to the hand, or to the discards if damaged.</source>
        <translation>Po bitwie wracają na rękę, a jeśli są uszkodzone – na stos odrzuconych.</translation>
    </message>
    <message>
        <source>Only armor of 4 or more counts. It weakens a token by one step, unless the token has piercing of 4 or more.</source>
        <translation>Liczy się tylko pancerz 4 lub więcej. Osłabia żeton o jeden stopień, chyba że żeton ma przebicie 4 lub więcej.</translation>
    </message>
    <message>
        <source>Two players build economies and armies from their decks, and attack with doctrines. An attack that is not defended earns victory points; one that is becomes a battle. Wear the defence down until you break through to V-Day.</source>
        <translation>Dwóch graczy buduje ze swoich talii gospodarki i armie oraz atakuje doktrynami. Atak bez obrony daje punkty zwycięstwa; atak odpierany staje się bitwą. Wykrusz obronę, aż przebijesz się do Dnia Zwycięstwa.</translation>
    </message>
    <message>
        <source>At most 99 in a round, so that a card that costs nothing has an end.</source>
        <translation>Najwyżej 99 na rundę, aby darmowa karta miała swój kres.</translation>
    </message>
    <message>
        <source>Where a card allows reserves from the hand, they follow 11.3. Effects can bring a force to 12 slots at most.</source>
        <translation>Jeśli karta pozwala na rezerwy z ręki, obowiązuje zasada 11.3. Efekty mogą powiększyć siły najwyżej do 12 slotów.</translation>
    </message>
    <message>
        <source>An attacker turns up as it is committed, unless the format lets it ambush too. An enemy effect that picks units by type or trait passes over face-down ones. An inverse token limited to a type shows its placer which of them it may hit.</source>
        <translation>Jednostkę atakującą odkrywa się, gdy idzie do walki, chyba że format także jej pozwala na zasadzkę. Wrogi efekt wybierający jednostki według typu lub cechy pomija zakryte. Żeton celowany ograniczony do typu pokazuje kładącemu, które z nich może trafić.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Zdolności</translation>
    </message>
    <message>
        <source>A card does what its ability says, as far as that is possible. Where one ability forbids what a rule or another ability allows, it is forbidden.</source>
        <translation>Karta robi to, co mówi jej zdolność, na ile to możliwe. Gdy jedna zdolność zabrania tego, na co pozwala zasada lub inna zdolność, obowiązuje zakaz.</translation>
    </message>
    <message>
        <source>The original has no rules for abilities, so all of this section is Orbat’s ruling.</source>
        <translation>Oryginał nie ma zasad dotyczących zdolności, więc cała ta część jest interpretacją Orbata.</translation>
    </message>
    <message>
        <source>A card’s abilities work while it is in play. A unit attacks or defends when it joins a force. A battle is won by the force that has lost fewer units. A unit that acts is not “pinned” for any ability.</source>
        <translation>Zdolności karty działają, dopóki jest ona w grze. Jednostka atakuje lub broni się, gdy dołącza do zgrupowania. Bitwę wygrywa zgrupowanie, które straciło mniej jednostek. Jednostka, która działa, nie zostaje przez to „przygwożdżona” dla żadnej zdolności.</translation>
    </message>
    <message>
        <source>A reserve from the hand is in play but was not deployed. A killed unit answers only to what happens to itself, and its lasting abilities hold until it is discarded.</source>
        <translation>Rezerwa z ręki jest w grze, ale nie została wystawiona. Zniszczona jednostka reaguje tylko na to, co spotyka ją samą, a jej trwałe zdolności obowiązują, dopóki nie zostanie odrzucona.</translation>
    </message>
    <message>
        <source>Abilities happen one at a time, in the order in which they were set off, and each ends before the next begins. When several are set off at once, those of the player whom it happened to come first. A player’s order is: the doctrine in use, other doctrines, economy cards, HQs and Field Factories, then units, each by its place. One card’s abilities keep the order in which they are written.</source>
        <translation>Zdolności rozpatruje się po jednej, w kolejności wyzwolenia, a każda kończy się przed rozpoczęciem następnej. Gdy kilka wyzwala się naraz, pierwsze są zdolności gracza, którego spotkało zdarzenie. Kolejność u gracza: używana doktryna, inne doktryny, karty gospodarki, sztaby i Fabryki polowe, a potem jednostki, wszystkie według miejsca. Zdolności jednej karty zachowują kolejność, w jakiej je zapisano.</translation>
    </message>
    <message>
        <source>An ability that has been set off happens even if its card leaves play first. Its “if” is judged when its turn comes.</source>
        <translation>Wyzwolona zdolność działa, nawet jeśli jej karta wcześniej opuści grę. Jej warunek „jeśli” sprawdza się, gdy przyjdzie jej kolej.</translation>
    </message>
    <message>
        <source>Abilities that answer a unit’s firing happen before its tokens are placed, and can change their piercing. All others wait until the last token of the range has landed. Those for the end of a battle happen before the killed are discarded.</source>
        <translation>Zdolności reagujące na strzał jednostki działają przed przydzieleniem jej żetonów i mogą zmienić ich przebicie. Wszystkie inne czekają, aż trafi ostatni żeton na tym dystansie. Zdolności na koniec bitwy działają przed odrzuceniem jednostek zniszczonych.</translation>
    </message>
    <message>
        <source>At most %1 in a round, so that an ability that costs nothing has an end.</source>
        <translation>Najwyżej %1 na rundę, aby darmowa zdolność miała swój kres.</translation>
    </message>
    <message>
        <source>“Once a round”, a battle or a game counts for each copy of a card. A card that leaves the field and comes back is a new card.</source>
        <translation>„Raz na rundę”, bitwę lub grę liczy się osobno dla każdej kopii karty. Karta, która opuszcza pole bitwy i wraca, jest nową kartą.</translation>
    </message>
    <message>
        <source>A lasting effect on all units of some sort also reaches those that come later. One on chosen units, or on “other” units for a time, stays with those. The “while” and “for each” of a card in play are judged anew all the time, except while tokens land.</source>
        <translation>Trwały efekt dla wszystkich jednostek danego rodzaju obejmuje też te, które pojawią się później. Efekt dla wybranych jednostek albo czasowy dla „innych” jednostek pozostaje przy nich. „Dopóki” i „za każdą” na karcie w grze sprawdza się stale na nowo, poza chwilą, gdy trafiają żetony.</translation>
    </message>
    <message>
        <source>Traits are settled before numbers, and losing a trait beats gaining it. Armor never falls below 0. What counts against one type of unit does not count against an ability’s token.</source>
        <translation>Cechy ustala się przed liczbami, a utrata cechy ma pierwszeństwo przed jej zyskaniem. Pancerz nigdy nie spada poniżej 0. To, co działa przeciw jednemu typowi jednostek, nie działa przeciw żetonowi ze zdolności.</translation>
    </message>
    <message>
        <source>If abilities keep setting each other off, the chain counts as endless after %1 of them. Those still happen, but they set off no more.</source>
        <translation>Jeśli zdolności wciąż wyzwalają się nawzajem, po %1 z nich łańcuch liczy się jako nieskończony. Te jeszcze działają, ale nie wyzwalają kolejnych.</translation>
    </message>
    <message>
        <source>A face-down unit turns up when one of its abilities happens or is used. What it does when deployed, and what it gives to other cards, waits until it turns up. What it gives to itself works at once.</source>
        <translation>Zakrytą jednostkę odkrywa się, gdy jedna z jej zdolności zadziała lub zostanie użyta. To, co robi po wystawieniu, i to, co daje innym kartom, czeka do jej odkrycia. To, co daje sobie, działa od razu.</translation>
    </message>
    <message>
        <source>To every count, trigger and random pick, a face-down unit is a Hidden unit and nothing more: it has no type, name or cost.</source>
        <translation>Przy każdym liczeniu, wyzwalaczu i losowaniu zakryta jednostka jest tylko jednostką Ukrytą: nie ma typu, nazwy ani kosztu.</translation>
    </message>
    <message>
        <source>An ability’s token ignores armor unless it names a piercing. An economy card that leaves play takes back what it added, and a side card goes back to the side.</source>
        <translation>Żeton ze zdolności ignoruje pancerz, chyba że podaje ona przebicie. Karta gospodarki, która opuszcza grę, zabiera to, co dodała, a karta poboczna wraca do kart pobocznych.</translation>
    </message>
    <message>
        <source>A card from the field returns to a full hand, up to %1 cards, and is discarded beyond that. A card from the deck or the discards stays where it is if the hand is full.</source>
        <translation>Karta z pola bitwy wraca także na pełną rękę, do %1 kart, a powyżej tej liczby jest odrzucana. Karta z talii lub stosu odrzuconych zostaje na miejscu, jeśli ręka jest pełna.</translation>
    </message>
    <message>
        <source>All changes to a price are added up first. Then each cut with a minimum takes what it can. No price falls below 0, and resources gained for a round are lost at its end.</source>
        <translation>Najpierw sumuje się wszystkie zmiany kosztu. Potem każda obniżka z minimum odejmuje tyle, ile może. Żaden koszt nie spada poniżej 0, a zasoby zyskane na rundę przepadają z jej końcem.</translation>
    </message>
    <message>
        <source>If you must choose more cards than there are, you take those that there are. Choosing from the opponent’s hand shows you that hand. A deck is shuffled after it has been searched, and cards that were only looked at go back in their order.</source>
        <translation>Jeśli musisz wybrać więcej kart, niż jest, bierzesz te, które są. Wybierając z ręki przeciwnika, widzisz tę rękę. Talię tasuje się po przeszukaniu, a karty tylko obejrzane wracają w tej samej kolejności.</translation>
    </message>
    <message>
        <source>Orbat marks a sentence that it cannot play, and plays none of it. In a game with such a card, a player may carry the sentence out by hand.</source>
        <translation>Orbat oznacza zdanie, którego nie potrafi rozegrać, i pomija je w całości. W grze z taką kartą gracz może wykonać to zdanie ręcznie.</translation>
    </message>
    <message>
        <source>Up to 5 cards may share a name, whichever sets they come from. Cards marked unlimited are exempt, and an ability can give its card another limit.</source>
        <translation>Tę samą nazwę może mieć do 5 kart, bez względu na zestaw. Nie dotyczy to kart oznaczonych jako „bez limitu”, a zdolność może nadać swojej karcie inny limit.</translation>
    </message>
    <message>
        <source>It can stay with one player instead.</source>
        <translation>Może też zostawać u jednego gracza.</translation>
    </message>
    <message>
        <source>Gains can be ready to spend at once, and losses can come out of unspent resources first.</source>
        <translation>Zyski mogą być dostępne od razu, a straty mogą być odejmowane najpierw od zasobów niewydanych.</translation>
    </message>
    <message>
        <source>A combat HQ can be played before you decide whether to defend, while you commit units or reserves, and before each range. If the front slots can then no longer be filled, an attack is called off and a defence lets it through. An attack with no living unit does not break through.</source>
        <translation>Sztab bojowy można zagrać przed decyzją o obronie, podczas posyłania do walki jednostek lub rezerw oraz przed każdym dystansem. Jeśli potem nie da się już obsadzić slotów głównych, atak zostaje odwołany, a obrona go przepuszcza. Atak bez ocalałej jednostki nie daje przełamania.</translation>
    </message>
    <message>
        <source>If the format says so, you may discard one of your cards from a line to make room.</source>
        <translation>Jeśli format tak stanowi, możesz odrzucić swoją kartę z linii, aby zrobić miejsce.</translation>
    </message>
    <message>
        <source>Either limit can be lifted. A doctrine then serves at most 99 times a round.</source>
        <translation>Każdy z tych limitów można znieść. Doktryny używa się wtedy najwyżej 99 razy na rundę.</translation>
    </message>
    <message>
        <source>A breakthrough can pin the units that make it.</source>
        <translation>Przełamanie może przygważdżać jednostki, które go dokonują.</translation>
    </message>
    <message>
        <source>Valid is a living unit in the battle, of a type that the token hits, with no token from this range, and which the token would harm but for armor. Suppression needs a ready unit. A token that lands as damage may also join a single one that did. A unit that would ignore the damage (9.8) is no valid target for it.</source>
        <translation>Prawidłowy cel to niezniszczona jednostka w bitwie, typu trafianego przez żeton, bez żetonu z tego dystansu, której żeton by zaszkodził, gdyby nie pancerz. Stłumienie wymaga jednostki gotowej. Żeton trafiający jako uszkodzenie może też dołączyć do jednego takiego żetonu. Jednostka, która zignorowałaby uszkodzenie (9.8), nie jest dla niego prawidłowym celem.</translation>
    </message>
    <message>
        <source>You may concede at any of your decisions.</source>
        <translation>Możesz się poddać przy każdej swojej decyzji.</translation>
    </message>
    <message>
        <source>You may use an ability with a cost whenever you could play some HQ (6.7), unless it names a phase. You must be able to pay all of the cost, and it must be able to do something. The same goes for the cost in “you may”. You cannot choose an option that begins with a payment that you cannot make, unless all do.</source>
        <translation>Zdolności z kosztem możesz użyć zawsze, gdy wolno ci zagrać jakiś sztab (6.7), chyba że wskazuje ona fazę. Musisz móc opłacić cały koszt, a zdolność musi móc coś zdziałać. To samo dotyczy kosztu w „możesz”. Nie możesz wybrać opcji zaczynającej się od zapłaty, na którą cię nie stać, chyba że takie są wszystkie.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>your units</source>
        <translation>swoje jednostki</translation>
    </message>
    <message>
        <source>all enemy units</source>
        <translation>wszystkie wrogie jednostki</translation>
    </message>
    <message>
        <source>your %1 units</source>
        <translation>swoje jednostki „%1”</translation>
    </message>
    <message>
        <source>all enemy %1 units</source>
        <translation>wszystkie wrogie jednostki „%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n of your units</source>
        <translation>
            <numerusform>%n swoją jednostkę</numerusform>
            <numerusform>%n swoje jednostki</numerusform>
            <numerusform>%n swoich jednostek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy unit(s)</source>
        <translation>
            <numerusform>%n wrogą jednostkę</numerusform>
            <numerusform>%n wrogie jednostki</numerusform>
            <numerusform>%n wrogich jednostek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 units</source>
        <translation>
            <numerusform>%n swoją jednostkę „%1”</numerusform>
            <numerusform>%n swoje jednostki „%1”</numerusform>
            <numerusform>%n swoich jednostek „%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 unit(s)</source>
        <translation>
            <numerusform>%n wrogą jednostkę „%1”</numerusform>
            <numerusform>%n wrogie jednostki „%1”</numerusform>
            <numerusform>%n wrogich jednostek „%1”</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the front line</source>
        <translation>%1 na linii frontu</translation>
    </message>
    <message>
        <source>%1 in the reserve line</source>
        <translation>%1 na linii rezerw</translation>
    </message>
    <message>
        <source>%1 in the battle</source>
        <translation>%1 w bitwie</translation>
    </message>
    <message>
        <source>your cards</source>
        <translation>swoich kart</translation>
    </message>
    <message>
        <source>enemy cards</source>
        <translation>wrogich kart</translation>
    </message>
    <message>
        <source>your %1 cards</source>
        <translation>swoich kart „%1”</translation>
    </message>
    <message>
        <source>enemy %1 cards</source>
        <translation>wrogich kart „%1”</translation>
    </message>
    <message>
        <source>while this is in play</source>
        <translation>dopóki ta karta jest w grze</translation>
    </message>
    <message>
        <source>for one battle</source>
        <translation>na jedną bitwę</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>w tej rundzie</translation>
    </message>
    <message>
        <source>Suppress %1 (piercing %2).</source>
        <translation>Stłum %1 (przebicie %2).</translation>
    </message>
    <message>
        <source>Damage %1 (piercing %2).</source>
        <translation>Uszkodź %1 (przebicie %2).</translation>
    </message>
    <message>
        <source>Kill %1 (piercing %2).</source>
        <translation>Zniszcz %1 (przebicie %2).</translation>
    </message>
    <message>
        <source>Pin %1 (piercing %2).</source>
        <translation>Przygwoźdź %1 (przebicie %2).</translation>
    </message>
    <message>
        <source>Lose %1 VP.</source>
        <translation>Tracisz %1 PZ.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 VP.</source>
        <translation>Przeciwnik traci %1 PZ.</translation>
    </message>
    <message>
        <source>Gain %1 VP.</source>
        <translation>Zyskaj %1 PZ.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 VP.</source>
        <translation>Przeciwnik zyskuje %1 PZ.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s).</source>
        <translation>
            <numerusform>Dobierz %n kartę.</numerusform>
            <numerusform>Dobierz %n karty.</numerusform>
            <numerusform>Dobierz %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent draws %n card(s).</source>
        <translation>
            <numerusform>Przeciwnik dobiera %n kartę.</numerusform>
            <numerusform>Przeciwnik dobiera %n karty.</numerusform>
            <numerusform>Przeciwnik dobiera %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Odrzuć %n kartę.</numerusform>
            <numerusform>Odrzuć %n karty.</numerusform>
            <numerusform>Odrzuć %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent discards %n card(s).</source>
        <translation>
            <numerusform>Przeciwnik odrzuca %n kartę.</numerusform>
            <numerusform>Przeciwnik odrzuca %n karty.</numerusform>
            <numerusform>Przeciwnik odrzuca %n kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n %1 card(s).</source>
        <translation>
            <numerusform>Wyszukaj w talii najwyżej %n kartę „%1”.</numerusform>
            <numerusform>Wyszukaj w talii najwyżej %n karty „%1”.</numerusform>
            <numerusform>Wyszukaj w talii najwyżej %n kart „%1”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n card(s).</source>
        <translation>
            <numerusform>Wyszukaj w talii najwyżej %n kartę.</numerusform>
            <numerusform>Wyszukaj w talii najwyżej %n karty.</numerusform>
            <numerusform>Wyszukaj w talii najwyżej %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain %1 for good.</source>
        <translation>Zyskaj na stałe: %1.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for good.</source>
        <translation>Przeciwnik zyskuje na stałe: %1.</translation>
    </message>
    <message>
        <source>Lose %1 for good.</source>
        <translation>Tracisz na stałe: %1.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 for good.</source>
        <translation>Przeciwnik traci na stałe: %1.</translation>
    </message>
    <message>
        <source>Exhaust %1.</source>
        <translation>Wyczerp: %1.</translation>
    </message>
    <message>
        <source>Your opponent exhausts %1.</source>
        <translation>Przeciwnik wyczerpuje: %1.</translation>
    </message>
    <message>
        <source>Refresh %1.</source>
        <translation>Odnów: %1.</translation>
    </message>
    <message>
        <source>Your opponent refreshes %1.</source>
        <translation>Przeciwnik odnawia: %1.</translation>
    </message>
    <message>
        <source>Repair %1.</source>
        <translation>Napraw %1.</translation>
    </message>
    <message>
        <source>Resupply %1.</source>
        <translation>Zaopatrz %1.</translation>
    </message>
    <message>
        <source>Reveal %1.</source>
        <translation>Odkryj %1.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 less %3.</source>
        <translation>Zmniejsz koszt %1 o %2 (%3).</translation>
    </message>
    <message>
        <source>Make %1 cost %2 more %3.</source>
        <translation>Zwiększ koszt %1 o %2 (%3).</translation>
    </message>
    <message>
        <source>Give %1 %2 armor %3.</source>
        <translation>Nałóż %2 do pancerza na %1 (%3).</translation>
    </message>
    <message>
        <source>Give %1 %2 piercing %3.</source>
        <translation>Nałóż %2 do przebicia na %1 (%3).</translation>
    </message>
    <message>
        <source>Give %1 %2 %3.</source>
        <translation>Nałóż cechę „%2” na %1 (%3).</translation>
    </message>
    <message>
        <source>Your forces have an extra slot for any unit %1.</source>
        <translation>Twoje zgrupowania mają dodatkowy slot na dowolną jednostkę (%1).</translation>
    </message>
    <message>
        <source>Your forces have an extra %1 slot %2.</source>
        <translation>Twoje zgrupowania mają dodatkowy slot „%1” (%2).</translation>
    </message>
    <message numerus="yes">
        <source>You may bring up to %n free reserve(s) from your hand %1.</source>
        <translation>
            <numerusform>Możesz za darmo wprowadzić z ręki najwyżej %n jednostkę rezerwy (%1).</numerusform>
            <numerusform>Możesz za darmo wprowadzić z ręki najwyżej %n jednostki rezerwy (%1).</numerusform>
            <numerusform>Możesz za darmo wprowadzić z ręki najwyżej %n jednostek rezerwy (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Your units may Swap with your hand %1.</source>
        <translation>Twoje jednostki mogą używać Zamiany z ręką (%1).</translation>
    </message>
    <message>
        <source>When you attack with this doctrine</source>
        <translation>Gdy atakujesz tą doktryną</translation>
    </message>
    <message>
        <source>When you defend with this doctrine</source>
        <translation>Gdy bronisz się tą doktryną</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>przebicie %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>cele: %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>celowany</translation>
    </message>
    <message>
        <source>Front: %1.</source>
        <translation>Główne: %1.</translation>
    </message>
    <message>
        <source>Extra: %1.</source>
        <translation>Dodatkowe: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n factor(y|ies)</source>
        <translation>
            <numerusform>%n fabryka</numerusform>
            <numerusform>%n fabryki</numerusform>
            <numerusform>%n fabryk</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n infrastructure</source>
        <translation>
            <numerusform>%n infrastruktura</numerusform>
            <numerusform>%n infrastruktury</numerusform>
            <numerusform>%n infrastruktury</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n supply</source>
        <translation>
            <numerusform>%n zaopatrzenie</numerusform>
            <numerusform>%n zaopatrzenia</numerusform>
            <numerusform>%n zaopatrzenia</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tech</source>
        <translation>
            <numerusform>%n technologia</numerusform>
            <numerusform>%n technologie</numerusform>
            <numerusform>%n technologii</numerusform>
        </translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Za darmo</translation>
    </message>
    <message>
        <source>Discard %1.</source>
        <translation>Odrzuć %1.</translation>
    </message>
    <message>
        <source>Search your deck for %1.</source>
        <translation>Wyszukaj w talii %1.</translation>
    </message>
    <message>
        <source>Give %1 %2.</source>
        <translation>Nałóż %2 na %1.</translation>
    </message>
    <message>
        <source>Pin %1.</source>
        <translation>Przygwoźdź %1.</translation>
    </message>
    <message>
        <source>Suppress %1.</source>
        <translation>Stłum %1.</translation>
    </message>
    <message>
        <source>Damage %1.</source>
        <translation>Uszkodź %1.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 %3.</source>
        <translation>Ustal koszt %1 na %2 (%3).</translation>
    </message>
    <message>
        <source>Let %1 Swap with your hand %2.</source>
        <translation>Nałóż prawo Zamiany z ręką na %1 (%2).</translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation>Zniszcz %1.</translation>
    </message>
    <message>
        <source>Ready %1.</source>
        <translation>Postaw w gotowości %1.</translation>
    </message>
    <message>
        <source>Return %1 to the hand.</source>
        <translation>Zwróć na rękę %1.</translation>
    </message>
    <message>
        <source>Shuffle %1 into the deck.</source>
        <translation>Wtasuj do talii %1.</translation>
    </message>
    <message>
        <source>Put %1 on top of the deck.</source>
        <translation>Połóż na wierzchu talii %1.</translation>
    </message>
    <message>
        <source>Put %1 on the bottom of the deck.</source>
        <translation>Połóż na spodzie talii %1.</translation>
    </message>
    <message>
        <source>Deploy %1 to %2 for free.</source>
        <translation>Wystaw za darmo %1 na %2.</translation>
    </message>
    <message>
        <source>Deploy %1 for free.</source>
        <translation>Wystaw za darmo %1.</translation>
    </message>
    <message>
        <source>Move %1 to %2.</source>
        <translation>Przenieś %1 na %2.</translation>
    </message>
    <message>
        <source>Hide %1.</source>
        <translation>Zakryj %1.</translation>
    </message>
    <message>
        <source>Withdraw %1 from the battle.</source>
        <translation>Wycofaj z bitwy %1.</translation>
    </message>
    <message>
        <source>Let %1 attack again this round.</source>
        <translation>Dopuść %1 do ponownego ataku w tej rundzie.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Obejrzyj %1.</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>Wybierz %1.</translation>
    </message>
    <message>
        <source>Shuffle your deck.</source>
        <translation>Potasuj swoją talię.</translation>
    </message>
    <message>
        <source>Your opponent shuffles their deck.</source>
        <translation>Przeciwnik tasuje swoją talię.</translation>
    </message>
    <message>
        <source>Gain %1 for this round.</source>
        <translation>Zyskaj na tę rundę: %1.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for this round.</source>
        <translation>Przeciwnik zyskuje na tę rundę: %1.</translation>
    </message>
    <message>
        <source>Pay %1.</source>
        <translation>Zapłać: %1.</translation>
    </message>
    <message>
        <source>Your opponent pays %1.</source>
        <translation>Przeciwnik płaci: %1.</translation>
    </message>
    <message>
        <source>You have the initiative next round.</source>
        <translation>W następnej rundzie masz inicjatywę.</translation>
    </message>
    <message>
        <source>Your opponent has the initiative next round.</source>
        <translation>W następnej rundzie inicjatywę ma przeciwnik.</translation>
    </message>
    <message>
        <source>You win the game.</source>
        <translation>Wygrywasz grę.</translation>
    </message>
    <message>
        <source>Your opponent wins the game.</source>
        <translation>Przeciwnik wygrywa grę.</translation>
    </message>
    <message>
        <source>Make %1 lose %2 %3.</source>
        <translation>Pozbaw %1 cechy „%2” (%3).</translation>
    </message>
    <message>
        <source>Stop %1 from %2 %3.</source>
        <translation>Nałóż blokadę %2 na %1 (%3).</translation>
    </message>
    <message numerus="yes">
        <source>A deck may have up to %n cop(y|ies) of this card.</source>
        <translation>
            <numerusform>Talia może mieć najwyżej %n kopię tej karty.</numerusform>
            <numerusform>Talia może mieć najwyżej %n kopie tej karty.</numerusform>
            <numerusform>Talia może mieć najwyżej %n kopii tej karty.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck may have any number of copies of this card.</source>
        <translation>Talia może mieć dowolną liczbę kopii tej karty.</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 atakuje</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 się broni</translation>
    </message>
    <message>
        <source>%1 breaks through</source>
        <translation>%1 dokonuje przełamania</translation>
    </message>
    <message>
        <source>%1 wins a battle</source>
        <translation>%1 wygrywa bitwę</translation>
    </message>
    <message>
        <source>%1 loses a battle</source>
        <translation>%1 przegrywa bitwę</translation>
    </message>
    <message>
        <source>%1 draws a card</source>
        <translation>%1 dobiera kartę</translation>
    </message>
    <message>
        <source>%1 gains VP</source>
        <translation>%1 zyskuje PZ</translation>
    </message>
    <message>
        <source>%1 is played</source>
        <translation>%1 zostaje zagrana</translation>
    </message>
    <message>
        <source>%1 is discarded</source>
        <translation>%1 zostaje odrzucona</translation>
    </message>
    <message>
        <source>%1 finishes attacking</source>
        <translation>%1 kończy atak</translation>
    </message>
    <message>
        <source>%1 finishes defending</source>
        <translation>%1 kończy obronę</translation>
    </message>
    <message>
        <source>%1 survives a battle</source>
        <translation>%1 wychodzi z bitwy niezniszczona</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 strzela</translation>
    </message>
    <message>
        <source>%1 finishes firing</source>
        <translation>%1 kończy strzelać</translation>
    </message>
    <message>
        <source>%1 swaps</source>
        <translation>%1 się zamienia</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 się przemieszcza</translation>
    </message>
    <message>
        <source>%1 is hit</source>
        <translation>%1 zostaje trafiona</translation>
    </message>
    <message>
        <source>%1 is pinned</source>
        <translation>%1 zostaje przygwożdżona</translation>
    </message>
    <message>
        <source>%1 is suppressed</source>
        <translation>%1 zostaje stłumiona</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 zostaje uszkodzona</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 zostaje zniszczona</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 trafia cel (%2)</translation>
    </message>
    <message>
        <source>%1 pins %2</source>
        <translation>%1 przygważdża cel (%2)</translation>
    </message>
    <message>
        <source>%1 suppresses %2</source>
        <translation>%1 tłumi cel (%2)</translation>
    </message>
    <message>
        <source>%1 damages %2</source>
        <translation>%1 uszkadza cel (%2)</translation>
    </message>
    <message>
        <source>%1 destroys %2</source>
        <translation>%1 niszczy cel (%2)</translation>
    </message>
    <message>
        <source>%1 is revealed</source>
        <translation>%1 zostaje odkryta</translation>
    </message>
    <message>
        <source>%1 is repaired</source>
        <translation>%1 zostaje naprawiona</translation>
    </message>
    <message>
        <source>%1 is resupplied</source>
        <translation>%1 zostaje zaopatrzona</translation>
    </message>
    <message>
        <source>your side</source>
        <translation>twoja strona</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>przeciwnik</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>dowolny gracz</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 (sprawca: %2)</translation>
    </message>
    <message>
        <source>factories</source>
        <translation>fabryki</translation>
    </message>
    <message>
        <source>infrastructure</source>
        <translation>punkty infrastruktury</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>punkty zaopatrzenia</translation>
    </message>
    <message>
        <source>tech</source>
        <translation>poziomy technologii</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>PZ</translation>
    </message>
    <message>
        <source>unspent %1</source>
        <translation>niewydane %1</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>twoje %1</translation>
    </message>
    <message>
        <source>your opponent’s %1</source>
        <translation>%1 przeciwnika</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>w poprzedniej rundzie</translation>
    </message>
    <message>
        <source>this battle</source>
        <translation>w tej bitwie</translation>
    </message>
    <message>
        <source>the rounds so far</source>
        <translation>dotychczasowe rundy</translation>
    </message>
    <message>
        <source>the times that %1 %2</source>
        <translation>przypadki %2, gdy %1</translation>
    </message>
    <message>
        <source>the cards affected this way</source>
        <translation>karty objęte tym działaniem</translation>
    </message>
    <message>
        <source>the round number</source>
        <translation>numer rundy</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>liczba (%1)</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>co najmniej %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>najwyżej %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>dokładnie %1</translation>
    </message>
    <message>
        <source>other than %1</source>
        <translation>mniej lub więcej niż %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>więcej niż %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>mniej niż %1</translation>
    </message>
    <message>
        <source>it has happened %1 that %2</source>
        <translation>%1 zdarzyło się, że %2</translation>
    </message>
    <message>
        <source>it has not happened %1 that %2</source>
        <translation>%1 nie zdarzyło się, że %2</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 PZ</translation>
    </message>
    <message>
        <source>you have %1</source>
        <translation>twój stan to %1</translation>
    </message>
    <message>
        <source>your opponent has %1</source>
        <translation>stan przeciwnika to %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 jest %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 lub %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 i %2</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>przy zagraniu</translation>
    </message>
    <message>
        <source>to repair</source>
        <translation>przy naprawie</translation>
    </message>
    <message>
        <source>to resupply</source>
        <translation>przy zaopatrywaniu</translation>
    </message>
    <message>
        <source>to use</source>
        <translation>przy użyciu</translation>
    </message>
    <message>
        <source>to draw</source>
        <translation>przy dobieraniu</translation>
    </message>
    <message>
        <source>until the end of the next round</source>
        <translation>do końca następnej rundy</translation>
    </message>
    <message>
        <source>next round</source>
        <translation>w następnej rundzie</translation>
    </message>
    <message>
        <source>for good</source>
        <translation>na stałe</translation>
    </message>
    <message>
        <source>the next time</source>
        <translation>następnym razem</translation>
    </message>
    <message>
        <source>(minimum %1)</source>
        <translation>(minimum %1)</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>w ataku</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>w obronie</translation>
    </message>
    <message>
        <source>acting</source>
        <translation>działania</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>ruchu</translation>
    </message>
    <message>
        <source>being revealed</source>
        <translation>odkrycia</translation>
    </message>
    <message>
        <source>being repaired</source>
        <translation>naprawy</translation>
    </message>
    <message>
        <source>being resupplied</source>
        <translation>zaopatrywania</translation>
    </message>
    <message>
        <source>being pinned</source>
        <translation>przygwożdżenia</translation>
    </message>
    <message>
        <source>being suppressed</source>
        <translation>stłumienia</translation>
    </message>
    <message>
        <source>being damaged</source>
        <translation>uszkodzenia</translation>
    </message>
    <message>
        <source>being killed</source>
        <translation>zniszczenia</translation>
    </message>
    <message>
        <source>being chosen by the enemy</source>
        <translation>wybierania przez wroga</translation>
    </message>
    <message>
        <source>being played</source>
        <translation>zagrywania</translation>
    </message>
    <message>
        <source>being drawn</source>
        <translation>dobierania</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>zero</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s)</source>
        <translation>
            <numerusform>%n żeton „%1”</numerusform>
            <numerusform>%n żetony „%1”</numerusform>
            <numerusform>%n żetonów „%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s) (piercing %2)</source>
        <translation>
            <numerusform>%n żeton „%1” (przebicie %2)</numerusform>
            <numerusform>%n żetony „%1” (przebicie %2)</numerusform>
            <numerusform>%n żetonów „%1” (przebicie %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>the front line</source>
        <translation>linię frontu</translation>
    </message>
    <message>
        <source>the reserve line</source>
        <translation>linię rezerw</translation>
    </message>
    <message>
        <source>the other line</source>
        <translation>drugą linię</translation>
    </message>
    <message>
        <source>Stop this from being played.</source>
        <translation>Tej karty nie można zagrać.</translation>
    </message>
    <message>
        <source>[%1]</source>
        <translation>[%1]</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>Jeśli %1</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>W przeciwnym razie</translation>
    </message>
    <message>
        <source>If you wish</source>
        <translation>Jeśli chcesz</translation>
    </message>
    <message>
        <source>If your opponent wishes</source>
        <translation>Jeśli przeciwnik chce</translation>
    </message>
    <message>
        <source>If so</source>
        <translation>Jeśli tak</translation>
    </message>
    <message>
        <source>If not</source>
        <translation>Jeśli nie</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Wybierz jedno</translation>
    </message>
    <message>
        <source>One of these, as your opponent wishes</source>
        <translation>Jedno z tych, według wyboru przeciwnika</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Albo</translation>
    </message>
    <message>
        <source>Flip a coin.</source>
        <translation>Rzuć monetą.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Orzeł</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Reszka</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Akcja</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Zapłać (%1)</translation>
    </message>
    <message>
        <source>Cost: %1 Effect: %2</source>
        <translation>Koszt: %1 Efekt: %2</translation>
    </message>
    <message>
        <source>your %1 phase</source>
        <translation>twojej fazy „%1”</translation>
    </message>
    <message>
        <source>your opponent’s %1 phase</source>
        <translation>fazy „%1” przeciwnika</translation>
    </message>
    <message>
        <source>each player’s %1 phase</source>
        <translation>fazy „%1” każdego gracza</translation>
    </message>
    <message>
        <source>At the start of %1</source>
        <translation>Na początku %1</translation>
    </message>
    <message>
        <source>At the end of %1</source>
        <translation>Na końcu %1</translation>
    </message>
    <message>
        <source>Before %1 range</source>
        <translation>Przed dystansem „%1”</translation>
    </message>
    <message>
        <source>When you break through with any doctrine</source>
        <translation>Przy twoim przełamaniu dowolną doktryną</translation>
    </message>
    <message>
        <source>When %1 at %2 range</source>
        <translation>Gdy %1 na dystansie „%2”</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Gdy %1</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Każdy gracz</translation>
    </message>
    <message>
        <source>By your opponent’s choice</source>
        <translation>Według wyboru przeciwnika</translation>
    </message>
    <message>
        <source>For each of %1</source>
        <translation>Tyle razy, ile wynosi liczba (%1)</translation>
    </message>
    <message>
        <source>For every %1 of %2</source>
        <translation>Raz na każde %1 z liczby (%2)</translation>
    </message>
    <message>
        <source>%1, to a maximum of %2</source>
        <translation>%1, maksymalnie %2</translation>
    </message>
    <message>
        <source>Only once per battle.</source>
        <translation>Tylko raz na bitwę.</translation>
    </message>
    <message>
        <source>Only once per round.</source>
        <translation>Tylko raz na rundę.</translation>
    </message>
    <message>
        <source>Only once per game.</source>
        <translation>Tylko raz na grę.</translation>
    </message>
    <message>
        <source>Only in the %1 phase.</source>
        <translation>Tylko w fazie „%1”.</translation>
    </message>
    <message>
        <source>enemy units</source>
        <translation>wrogie jednostki</translation>
    </message>
    <message>
        <source>enemy %1 units</source>
        <translation>wrogie jednostki „%1”</translation>
    </message>
    <message>
        <source>units</source>
        <translation>jednostki</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>jednostki „%1”</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>karty</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>karty „%1”</translation>
    </message>
    <message>
        <source>all units</source>
        <translation>wszystkie jednostki</translation>
    </message>
    <message>
        <source>all %1 units</source>
        <translation>wszystkie jednostki „%1”</translation>
    </message>
    <message>
        <source>all cards</source>
        <translation>wszystkie karty</translation>
    </message>
    <message>
        <source>all %1 cards</source>
        <translation>wszystkie karty „%1”</translation>
    </message>
    <message numerus="yes">
        <source>%n of your cards</source>
        <translation>
            <numerusform>%n swoją kartę</numerusform>
            <numerusform>%n swoje karty</numerusform>
            <numerusform>%n swoich kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 cards</source>
        <translation>
            <numerusform>%n swoją kartę „%1”</numerusform>
            <numerusform>%n swoje karty „%1”</numerusform>
            <numerusform>%n swoich kart „%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy card(s)</source>
        <translation>
            <numerusform>%n wrogą kartę</numerusform>
            <numerusform>%n wrogie karty</numerusform>
            <numerusform>%n wrogich kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 card(s)</source>
        <translation>
            <numerusform>%n wrogą kartę „%1”</numerusform>
            <numerusform>%n wrogie karty „%1”</numerusform>
            <numerusform>%n wrogich kart „%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n jednostkę</numerusform>
            <numerusform>%n jednostki</numerusform>
            <numerusform>%n jednostek</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 unit(s)</source>
        <translation>
            <numerusform>%n jednostkę „%1”</numerusform>
            <numerusform>%n jednostki „%1”</numerusform>
            <numerusform>%n jednostek „%1”</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n kartę</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 card(s)</source>
        <translation>
            <numerusform>%n kartę „%1”</numerusform>
            <numerusform>%n karty „%1”</numerusform>
            <numerusform>%n kart „%1”</numerusform>
        </translation>
    </message>
    <message>
        <source>one of your units</source>
        <translation>twoja jednostka</translation>
    </message>
    <message>
        <source>one of your %1 units</source>
        <translation>twoja jednostka „%1”</translation>
    </message>
    <message>
        <source>one of your cards</source>
        <translation>twoja karta</translation>
    </message>
    <message>
        <source>one of your %1 cards</source>
        <translation>twoja karta „%1”</translation>
    </message>
    <message>
        <source>an enemy unit</source>
        <translation>wroga jednostka</translation>
    </message>
    <message>
        <source>an enemy %1 unit</source>
        <translation>wroga jednostka „%1”</translation>
    </message>
    <message>
        <source>an enemy card</source>
        <translation>wroga karta</translation>
    </message>
    <message>
        <source>an enemy %1 card</source>
        <translation>wroga karta „%1”</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>jednostka</translation>
    </message>
    <message>
        <source>any %1 unit</source>
        <translation>jednostka „%1”</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>karta</translation>
    </message>
    <message>
        <source>any %1 card</source>
        <translation>karta „%1”</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>gotowa</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>przygwożdżona</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>stłumiona</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>uszkodzona</translation>
    </message>
    <message>
        <source>other</source>
        <translation>inna</translation>
    </message>
    <message>
        <source>face-down</source>
        <translation>zakryta</translation>
    </message>
    <message>
        <source>face-up</source>
        <translation>odkryta</translation>
    </message>
    <message>
        <source>non-%1</source>
        <translation>nie-%1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>od %1 do %2</translation>
    </message>
    <message>
        <source>%1 named “%2”</source>
        <translation>%1 o nazwie „%2”</translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation>%1 bez cechy „%2”</translation>
    </message>
    <message>
        <source>%1 with cost %2</source>
        <translation>%1 o koszcie %2</translation>
    </message>
    <message>
        <source>%1 with tech %2</source>
        <translation>%1 o technologii %2</translation>
    </message>
    <message>
        <source>%1 with armor %2</source>
        <translation>%1 o pancerzu %2</translation>
    </message>
    <message>
        <source>this</source>
        <translation>„ta karta”</translation>
    </message>
    <message>
        <source>the triggering card</source>
        <translation>„karta wyzwalająca”</translation>
    </message>
    <message>
        <source>the other unit</source>
        <translation>„druga jednostka”</translation>
    </message>
    <message>
        <source>the chosen cards</source>
        <translation>wybrane karty</translation>
    </message>
    <message>
        <source>your hand</source>
        <translation>zawartość twojej ręki</translation>
    </message>
    <message>
        <source>your opponent’s hand</source>
        <translation>zawartość ręki przeciwnika</translation>
    </message>
    <message>
        <source>your deck</source>
        <translation>twoja talia</translation>
    </message>
    <message>
        <source>your opponent’s deck</source>
        <translation>talia przeciwnika</translation>
    </message>
    <message>
        <source>your discards</source>
        <translation>twój stos odrzuconych</translation>
    </message>
    <message>
        <source>your opponent’s discards</source>
        <translation>stos odrzuconych przeciwnika</translation>
    </message>
    <message>
        <source>the cards looked at</source>
        <translation>obejrzane karty</translation>
    </message>
    <message numerus="yes">
        <source>the top %n card(s) of %1</source>
        <translation>
            <numerusform>%n wierzchnią kartę (%1)</numerusform>
            <numerusform>%n wierzchnie karty (%1)</numerusform>
            <numerusform>%n wierzchnich kart (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>najwyżej %1</translation>
    </message>
    <message>
        <source>%1 among %2</source>
        <translation>%1 (spośród: %2)</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 (źródło: %2)</translation>
    </message>
    <message>
        <source>%1 in play</source>
        <translation>%1 w grze</translation>
    </message>
    <message>
        <source>%1 at random</source>
        <translation>losowo %1</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>%1 – %2</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 jest</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 nie jest</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 nie jest %2</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>There is no room for it there.</source>
        <translation>Nie ma tam na nią miejsca.</translation>
    </message>
    <message>
        <source>There is no such card there.</source>
        <translation>Nie ma tam takiej karty.</translation>
    </message>
    <message>
        <source>A card of this kind cannot go there.</source>
        <translation>Karta tego rodzaju nie może tam trafić.</translation>
    </message>
    <message>
        <source>Only a Hidden unit can lie face down.</source>
        <translation>Zakryta może leżeć tylko jednostka Ukryta.</translation>
    </message>
    <message>
        <source>Only a unit has a condition.</source>
        <translation>Tylko jednostka ma stan.</translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation>Liczba musi wynosić od 0 do %1.</translation>
    </message>
    <message>
        <source>This game has no such edit.</source>
        <translation>W tej grze nie ma takiej edycji.</translation>
    </message>
    <message>
        <source>A position cannot be edited during setup, an ability, a swap or the placing of tokens, or after the end.</source>
        <translation>Pozycji nie można edytować podczas przygotowania, działania zdolności, zamiany lub przydzielania żetonów ani po końcu gry.</translation>
    </message>
    <message>
        <source>By hand: %1 gets %2.</source>
        <translation>Ręcznie: %1 dostaje „%2”.</translation>
    </message>
    <message>
        <source>By hand: %1 loses %2.</source>
        <translation>Ręcznie: %1 traci „%2”.</translation>
    </message>
    <message>
        <source>By hand: %1 is %2.</source>
        <translation>Ręcznie: jednostka „%1” jest %2.</translation>
    </message>
    <message>
        <source>By hand: %1 is turned over.</source>
        <translation>Ręcznie: odwrócono „%1”.</translation>
    </message>
    <message>
        <source>By hand: %1 changes lines.</source>
        <translation>Ręcznie: „%1” zmienia linię.</translation>
    </message>
    <message>
        <source>By hand: %1 draws a card.</source>
        <translation>Ręcznie: %1 dobiera kartę.</translation>
    </message>
    <message>
        <source>By hand: %1 draws %2.</source>
        <translation>Ręcznie: %1 dobiera „%2”.</translation>
    </message>
    <message>
        <source>By hand: %1 has %2 VP.</source>
        <translation>Ręcznie: %1 ma %2 PZ.</translation>
    </message>
    <message>
        <source>By hand: %1 has %2.</source>
        <translation>Ręcznie: %1 ma teraz: %2.</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>Brakuje „%1” albo ma błędną wartość.</translation>
    </message>
    <message>
        <source>Orbat knows no game called “%1”.</source>
        <translation>Orbat nie zna gry o nazwie „%1”.</translation>
    </message>
    <message>
        <source>The game was played under version %1 of the rules, and this Orbat has version %2.</source>
        <translation>Grę rozegrano według zasad w wersji %1, a ten Orbat ma wersję %2.</translation>
    </message>
    <message>
        <source>Open it with the version of Orbat that saved it.</source>
        <translation>Otwórz ją w tej wersji Orbata, która ją zapisała.</translation>
    </message>
    <message>
        <source>This is not a saved game.</source>
        <translation>To nie jest zapis gry.</translation>
    </message>
    <message>
        <source>The game was saved in format %1 by a newer Orbat.</source>
        <translation>Grę zapisał nowszy Orbat w formacie %1.</translation>
    </message>
    <message>
        <source>Its moves are legal, but the game has been changed since it was saved.</source>
        <translation>Ruchy są legalne, ale grę zmieniono po zapisaniu.</translation>
    </message>
    <message>
        <source>If that is meant, remove “checksum” from the file.</source>
        <translation>Jeśli to zamierzone, usuń z pliku „checksum”.</translation>
    </message>
    <message>
        <source>This game has no old ruling called “%1”.</source>
        <translation>Ta gra nie ma dawnej interpretacji o nazwie „%1”.</translation>
    </message>
    <message>
        <source>The game was played with “%1”, which this Orbat cannot play.</source>
        <translation>W tej grze użyto „%1”, czego ten Orbat nie potrafi rozegrać.</translation>
    </message>
    <message>
        <source>This game with a friend is not over, so it has no replay yet.</source>
        <translation>Ta gra ze znajomym jeszcze trwa, więc nie ma powtórki.</translation>
    </message>
    <message>
        <source>Resume it from the saved games, or with “host --resume” or “join --resume”.</source>
        <translation>Wznów ją z zapisanych gier albo poleceniem „host --resume” lub „join --resume”.</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Ten cudzysłów nie został zamknięty.</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>Nie ma pola „%1”.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number, as in %1&gt;=2.</source>
        <translation>„%1” wymaga liczby całkowitej, np. %1&gt;=2.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it takes a colon.</source>
        <translation>„%1” nie jest liczbą, więc wymaga dwukropka.</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>„%1” wymaga wartości.</translation>
    </message>
    <message>
        <source>“%1” has no value “%2”.</source>
        <translation>„%1” nie ma wartości „%2”.</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Ten nawias nie został otwarty.</translation>
    </message>
    <message>
        <source>“or” needs something on both sides.</source>
        <translation>„or” wymaga czegoś po obu stronach.</translation>
    </message>
    <message>
        <source>A search can be nested %1 levels deep at most.</source>
        <translation>Limit poziomów zagnieżdżenia zapytania to %1.</translation>
    </message>
    <message>
        <source>“-” goes right before what it leaves out.</source>
        <translation>„-” stawia się tuż przed tym, co wyklucza.</translation>
    </message>
    <message>
        <source>These brackets are empty.</source>
        <translation>Te nawiasy są puste.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Ten nawias nie został zamknięty.</translation>
    </message>
    <message>
        <source>A search can be %1 bytes long at most.</source>
        <translation>Zapytanie może mieć najwyżej %1 B.</translation>
    </message>
</context>
<context>
    <name>StaffPainter</name>
    <message>
        <source>Loses strength</source>
        <translation>Traci siłę</translation>
    </message>
    <message>
        <source>Morale hit</source>
        <translation>Cios w morale</translation>
    </message>
    <message>
        <source>Broken or gone</source>
        <translation>Rozbity lub usunięty</translation>
    </message>
    <message>
        <source>Gains morale</source>
        <translation>Zyskuje morale</translation>
    </message>
    <message>
        <source>front</source>
        <translation>front</translation>
    </message>
    <message>
        <source>flank</source>
        <translation>flanka</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>tyły</translation>
    </message>
    <message>
        <source>The target will give way without a fight.</source>
        <translation>Cel ustąpi bez walki.</translation>
    </message>
    <message>
        <source>The field, armies, movement and scoring follow Orbat&apos;s house rules.</source>
        <translation>Pole bitwy, armie, ruch i punktacja według zasad domowych Orbata.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cel</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atakujący</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Odrzucone</translation>
    </message>
    <message>
        <source>Hand %1, rout deck %2</source>
        <translation>Ręka %1, talia pogromu %2</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Average loss</source>
        <translation>Średnia strata</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>%1 pips + %2 flag + %3 rout</source>
        <translation>oczka %1 + flaga %2 + pogrom %3</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The library has no deck.</source>
        <translation>W bibliotece nie ma żadnej talii.</translation>
    </message>
    <message>
        <source>Build or import one first.</source>
        <translation>Najpierw ją zbuduj lub zaimportuj.</translation>
    </message>
    <message>
        <source>%1 of %2 VP</source>
        <translation>%1 z %2 PZ</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Ręka %1</translation>
    </message>
    <message>
        <source>Deck %1</source>
        <translation>Talia %1</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atakujący</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Obrońca</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>Na ręce: %1</translation>
    </message>
    <message>
        <source>“%1” is not legal: %2</source>
        <translation>Talia „%1” jest nielegalna: %2</translation>
    </message>
    <message>
        <source>The library is still being read. Try again in a moment.</source>
        <translation>Trwa jeszcze odczyt biblioteki. Spróbuj za chwilę.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Zasada %1</translation>
    </message>
    <message>
        <source>This is a replay. Choose “Play on from here” to take over.</source>
        <translation>To powtórka. Wybierz „Graj od tego miejsca”, aby przejąć grę.</translation>
    </message>
    <message>
        <source>It is not your turn to decide.</source>
        <translation>Teraz nie ty decydujesz.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runda %1</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Ręka</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Poboczne</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Odrzucone</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Bez efektu</translation>
    </message>
    <message>
        <source>Pinned: it can defend, but neither attack nor fire, until it is resupplied.</source>
        <translation>Przygwożdżona: może się bronić, ale nie atakuje ani nie strzela, dopóki nie zostanie zaopatrzona.</translation>
    </message>
    <message>
        <source>Suppressed: it cannot fight until it is resupplied.</source>
        <translation>Stłumiona: nie może walczyć, dopóki nie zostanie zaopatrzona.</translation>
    </message>
    <message>
        <source>Damaged: it cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Uszkodzona: nie może walczyć do czasu naprawy, a kolejne uszkodzenie ją niszczy.</translation>
    </message>
    <message>
        <source>It has attacked this round.</source>
        <translation>Już atakowała w tej rundzie.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Pancerz %1</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Przebicie %1</translation>
    </message>
    <message>
        <source>Changed by an effect: %1</source>
        <translation>Zmienione przez efekt: %1</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Strzela</translation>
    </message>
    <message>
        <source>Cannot attack</source>
        <translation>Nie może atakować</translation>
    </message>
    <message>
        <source>Cannot defend</source>
        <translation>Nie może się bronić</translation>
    </message>
    <message>
        <source>Cannot act</source>
        <translation>Nie może działać</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>Nie może się ruszać</translation>
    </message>
    <message>
        <source>Cannot be revealed</source>
        <translation>Nie można odkryć</translation>
    </message>
    <message>
        <source>Cannot be repaired</source>
        <translation>Nie można naprawić</translation>
    </message>
    <message>
        <source>Cannot be resupplied</source>
        <translation>Nie można zaopatrzyć</translation>
    </message>
    <message>
        <source>Cannot be pinned</source>
        <translation>Nie można przygwoździć</translation>
    </message>
    <message>
        <source>Cannot be suppressed</source>
        <translation>Nie można stłumić</translation>
    </message>
    <message>
        <source>Cannot be damaged</source>
        <translation>Nie można uszkodzić</translation>
    </message>
    <message>
        <source>Cannot be killed</source>
        <translation>Nie można zniszczyć</translation>
    </message>
    <message>
        <source>Cannot be chosen</source>
        <translation>Nie można wybrać</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>Bez cechy „%1”</translation>
    </message>
    <message>
        <source>Swaps with the hand</source>
        <translation>Zamiana z ręką</translation>
    </message>
    <message>
        <source>Not played by Orbat, on %1: “%2” Carry it out by hand.</source>
        <translation>Orbat nie rozgrywa na karcie „%1”: „%2” Wykonaj to ręcznie.</translation>
    </message>
    <message>
        <source>Seen, from the top: %1</source>
        <translation>Widziane, od wierzchu: %1</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>W grze</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Widziane</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Użyj</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Na wierzchu</translation>
    </message>
    <message>
        <source>Fires: %1</source>
        <translation>Ogień: %1</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 PZ</translation>
    </message>
    <message>
        <source>Has attacked</source>
        <translation>Już atakowała</translation>
    </message>
    <message>
        <source>May be killed</source>
        <translation>Może zginąć</translation>
    </message>
    <message>
        <source>May be damaged</source>
        <translation>Grozi uszkodzenie</translation>
    </message>
    <message>
        <source>Holds fire</source>
        <translation>Nie strzela</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Dołącza</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Wybrana</translation>
    </message>
    <message>
        <source>For defence</source>
        <translation>Do obrony</translation>
    </message>
    <message>
        <source>Attacking now</source>
        <translation>Teraz atakuje</translation>
    </message>
    <message>
        <source>Can be filled</source>
        <translation>Da się obsadzić</translation>
    </message>
    <message>
        <source>Used this round</source>
        <translation>Już użyta</translation>
    </message>
    <message>
        <source>May be filled</source>
        <translation>Może ma obsadę</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Brak: %1</translation>
    </message>
    <message>
        <source>Cannot be paid for</source>
        <translation>Brak zasobów</translation>
    </message>
    <message>
        <source>Cannot be blocked</source>
        <translation>Blok niemożliwy</translation>
    </message>
    <message>
        <source>To block: %1</source>
        <translation>Do bloku: %1</translation>
    </message>
    <message>
        <source>May be blocked</source>
        <translation>Możliwy blok</translation>
    </message>
    <message>
        <source>They can block it</source>
        <translation>Wróg ma blok</translation>
    </message>
    <message>
        <source>You can block it</source>
        <translation>Masz blok</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Do zwrotu</translation>
    </message>
    <message>
        <source>It costs %1 now, and not the printed %2.</source>
        <translation>Koszt teraz: %1, a nie wydrukowany: %2.</translation>
    </message>
    <message numerus="yes">
        <source>You lack %n tech level(s) for it.</source>
        <translation>
            <numerusform>Brakuje ci do niej %n poziomu technologii.</numerusform>
            <numerusform>Brakuje ci do niej %n poziomów technologii.</numerusform>
            <numerusform>Brakuje ci do niej %n poziomów technologii.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing it ends your draw phase.</source>
        <translation>Zagranie jej kończy twoją fazę dobierania.</translation>
    </message>
    <message>
        <source>No attack then</source>
        <translation>Wtedy bez ataku</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>The save has several piles; the largest is used. Import it to get them all.</source>
        <translation>Zapis ma kilka stosów; użyto największego. Zaimportuj go, aby dostać wszystkie.</translation>
    </message>
    <message>
        <source>This is not a Tabletop Simulator save: it has no “ObjectStates”.</source>
        <translation>To nie jest zapis z Tabletop Simulatora: nie ma w nim „ObjectStates”.</translation>
    </message>
    <message>
        <source>It has moved to another host: %1</source>
        <translation>Przeniesiono go na inny serwer: %1</translation>
    </message>
    <message>
        <source>It cannot be fetched: %1</source>
        <translation>Nie można go pobrać: %1</translation>
    </message>
    <message>
        <source>“%1” lies outside its sheet.</source>
        <translation>„%1” leży poza swoim arkuszem.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n card(s) with no sheet, such as the built-in playing cards.</source>
        <translation>
            <numerusform>Pominięto %n kartę bez arkusza, np. z wbudowanych kart do gry.</numerusform>
            <numerusform>Pominięto %n karty bez arkusza, np. wbudowane karty do gry.</numerusform>
            <numerusform>Pominięto %n kart bez arkusza, np. wbudowane karty do gry.</numerusform>
        </translation>
    </message>
    <message>
        <source>It redirects to something that is not on the web: %1</source>
        <translation>Przekierowuje do czegoś, czego nie ma w sieci: %1</translation>
    </message>
    <message>
        <source>The host redirects it in a loop, and never sends the picture.</source>
        <translation>Serwer przekierowuje w kółko i nigdy nie wysyła obrazu.</translation>
    </message>
    <message numerus="yes">
        <source>It timed out: the host sent nothing for %n second(s).</source>
        <translation>
            <numerusform>Upłynął limit czasu: serwer nic nie wysłał przez %n sekundę.</numerusform>
            <numerusform>Upłynął limit czasu: serwer nic nie wysłał przez %n sekundy.</numerusform>
            <numerusform>Upłynął limit czasu: serwer nic nie wysłał przez %n sekund.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Spróbuj ponownie później.</translation>
    </message>
    <message>
        <source>This is not a web address, so it cannot be fetched.</source>
        <translation>To nie jest adres internetowy, więc nie można z niego pobrać.</translation>
    </message>
    <message>
        <source>Ask the mod’s author for the picture, and locate it on disk.</source>
        <translation>Poproś autora moda o obraz i wskaż go na dysku.</translation>
    </message>
    <message>
        <source>Its cards’ pictures are larger than the limit of %1 MB in all.</source>
        <translation>Obrazy jego kart przekraczają łącznie limit %1 MB.</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>This is not an SVG drawing.</source>
        <translation>To nie jest rysunek SVG.</translation>
    </message>
    <message>
        <source>The element “%1” links to something or moves, so it cannot be on a card.</source>
        <translation>Element „%1” do czegoś się odwołuje lub się porusza, więc nie może być na karcie.</translation>
    </message>
    <message>
        <source>Save the drawing as plain shapes.</source>
        <translation>Zapisz rysunek jako zwykłe kształty.</translation>
    </message>
    <message>
        <source>There is no icon “%1”.</source>
        <translation>Nie ma ikony „%1”.</translation>
    </message>
    <message>
        <source>“%1” is not in the theme&apos;s folder.</source>
        <translation>„%1” nie ma w folderze motywu.</translation>
    </message>
    <message>
        <source>The set “%1” has the theme “%2”.</source>
        <translation>Zestaw „%1” ma motyw „%2”.</translation>
    </message>
    <message>
        <source>The theme of the set “%1” is broken: %2</source>
        <translation>Motyw zestawu „%1” jest uszkodzony: %2</translation>
    </message>
    <message>
        <source>The font “%1” is not installed.</source>
        <translation>Czcionka „%1” nie jest zainstalowana.</translation>
    </message>
    <message>
        <source>There is no theme “%1”.</source>
        <translation>Nie ma motywu „%1”.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Domyślny</translation>
    </message>
    <message>
        <source>Ink saver</source>
        <translation>Oszczędny</translation>
    </message>
    <message>
        <source>Full art</source>
        <translation>Pełna ilustracja</translation>
    </message>
    <message>
        <source>The theme uses this picture.</source>
        <translation>Motyw używa tego obrazu.</translation>
    </message>
    <message>
        <source>This is a picture, which a theme does not replace.</source>
        <translation>To obraz, a motyw nie zastępuje obrazów.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Type line</source>
        <translation>Wiersz typu</translation>
    </message>
    <message>
        <source>Attacks, slots or phases</source>
        <translation>Ataki, sloty lub fazy</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>Tekst zasad</translation>
    </message>
    <message>
        <source>Faction’s emblem</source>
        <translation>Emblemat frakcji</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Napis</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>A face has at most %1 boxes.</source>
        <translation>Największa liczba bloków na awersie to %1.</translation>
    </message>
    <message>
        <source>A box’s place is four lengths: left, top, width and height.</source>
        <translation>Położenie bloku to cztery długości: od lewej, od góry, szerokość i wysokość.</translation>
    </message>
    <message>
        <source>This is not a TrueType or OpenType font.</source>
        <translation>To nie jest czcionka TrueType ani OpenType.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tusz</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Rogi</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Proste</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Ścięte</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Zaokrąglone</translation>
    </message>
    <message>
        <source>Notched</source>
        <translation>Wcięte</translation>
    </message>
    <message>
        <source>Height of the art</source>
        <translation>Wysokość ilustracji</translation>
    </message>
    <message>
        <source>Border of all kinds</source>
        <translation>Obrzeże (każdy rodzaj)</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Tytuł</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Podtytuł</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblemat</translation>
    </message>
    <message>
        <source>Whole back</source>
        <translation>Cały rewers</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Tytuły</translation>
    </message>
    <message>
        <source>A font from a file travels with the set. Any other must be installed on each player’s computer.</source>
        <translation>Czcionka z pliku jest przekazywana razem z zestawem. Każda inna musi być zainstalowana na komputerze każdego gracza.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>In its box</source>
        <translation>W swoim bloku</translation>
    </message>
    <message>
        <source>Over the whole card</source>
        <translation>Na całej karcie</translation>
    </message>
    <message>
        <source>Strength of the art</source>
        <translation>Krycie ilustracji</translation>
    </message>
    <message>
        <source>Strength of the paper</source>
        <translation>Krycie papieru</translation>
    </message>
    <message>
        <source>Lines in place of tints, to save ink</source>
        <translation>Linie zamiast teł, by oszczędzać tusz</translation>
    </message>
    <message>
        <source>Other icons</source>
        <translation>Inne ikony</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Ikona</translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>Pin</source>
        <translation>Przygwożdżenie</translation>
    </message>
    <message>
        <source>Suppression</source>
        <translation>Stłumienie</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Uszkodzenie</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Zniszczenie</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Osłona</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Zamiana</translation>
    </message>
    <message>
        <source>A pinned unit cannot attack or fire, but can still defend.</source>
        <translation>Przygwożdżona jednostka nie atakuje ani nie strzela, ale może się bronić.</translation>
    </message>
    <message>
        <source>A suppressed unit cannot fight until it is resupplied.</source>
        <translation>Stłumiona jednostka nie może walczyć, dopóki nie zostanie zaopatrzona.</translation>
    </message>
    <message>
        <source>A damaged unit cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Uszkodzona jednostka nie może walczyć do czasu naprawy, a kolejne uszkodzenie ją niszczy.</translation>
    </message>
    <message>
        <source>A killed unit is discarded.</source>
        <translation>Zniszczoną jednostkę się odrzuca.</translation>
    </message>
    <message>
        <source>This unit takes every enemy token of the range that may hit it.</source>
        <translation>Ta jednostka przyjmuje każdy wrogi żeton z tego dystansu, który może ją trafić.</translation>
    </message>
    <message>
        <source>This unit may trade places with a friendly unit that fits its slot.</source>
        <translation>Ta jednostka może zamienić się miejscami z własną jednostką pasującą do jej slotu.</translation>
    </message>
    <message>
        <source>The firing player chooses the target.</source>
        <translation>Cel wybiera gracz strzelający.</translation>
    </message>
</context>
<context>
    <name>Trait</name>
    <message>
        <source>Frail</source>
        <translation>Krucha</translation>
    </message>
    <message>
        <source>Anti-Air</source>
        <translation>Przeciwlotnicza</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artyleria</translation>
    </message>
    <message>
        <source>Rapid Reserves</source>
        <translation>Szybkie rezerwy</translation>
    </message>
    <message>
        <source>Free Supply</source>
        <translation>Darmowe zaopatrzenie</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Przeszkoda</translation>
    </message>
    <message>
        <source>Unreliable</source>
        <translation>Zawodna</translation>
    </message>
    <message>
        <source>Victory or Valhalla</source>
        <translation>Zwycięstwo lub Walhalla</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Niewyszkolona</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Ukryta</translation>
    </message>
    <message>
        <source>Field Factory</source>
        <translation>Fabryka polowa</translation>
    </message>
    <message>
        <source>Damage kills it.</source>
        <translation>Uszkodzenie ją niszczy.</translation>
    </message>
    <message>
        <source>Fills an air slot on defence.</source>
        <translation>W obronie zajmuje slot lotnictwa.</translation>
    </message>
    <message>
        <source>Fills a front slot from the reserve line.</source>
        <translation>Zajmuje slot główny z linii rezerw.</translation>
    </message>
    <message>
        <source>Is resupplied for free.</source>
        <translation>Zaopatruje się ją za darmo.</translation>
    </message>
    <message>
        <source>Never joins an attack.</source>
        <translation>Nigdy nie bierze udziału w ataku.</translation>
    </message>
    <message>
        <source>Fires only if it wins a coin flip.</source>
        <translation>Strzela tylko po wygranym rzucie monetą.</translation>
    </message>
    <message>
        <source>Ignores damage while damaged.</source>
        <translation>Uszkodzona ignoruje uszkodzenia.</translation>
    </message>
    <message>
        <source>Acting leaves it damaged.</source>
        <translation>Działanie ją uszkadza.</translation>
    </message>
    <message>
        <source>Enters face down; its tokens are inverse until it is revealed.</source>
        <translation>Wchodzi zakryta; do odkrycia jej żetony są celowane.</translation>
    </message>
    <message>
        <source>Takes a place on a line and never fights.</source>
        <translation>Zajmuje miejsce na linii i nigdy nie walczy.</translation>
    </message>
</context>
<context>
    <name>Transcription</name>
    <message>
        <source>Tesseract cannot read names, as its data for English is missing.</source>
        <translation>Tesseract nie może odczytać nazw, bo brakuje mu danych języka angielskiego.</translation>
    </message>
    <message>
        <source>Install it (on Debian, tesseract-ocr-eng), or set TESSDATA_PREFIX to the folder that holds eng.traineddata.</source>
        <translation>Zainstaluj je (w Debianie tesseract-ocr-eng) albo ustaw TESSDATA_PREFIX na folder z plikiem eng.traineddata.</translation>
    </message>
    <message>
        <source>Tesseract crashed while it read this card&apos;s name.</source>
        <translation>Tesseract uległ awarii podczas odczytu nazwy tej karty.</translation>
    </message>
    <message>
        <source>Tesseract ended with code %1, and gave neither words nor a reason.</source>
        <translation>Tesseract zakończył się kodem %1 i nie podał ani słów, ani przyczyny.</translation>
    </message>
    <message>
        <source>Tesseract failed: %1</source>
        <translation>Błąd Tesseracta: %1</translation>
    </message>
    <message>
        <source>Tesseract cannot be started from %1: %2</source>
        <translation>Nie można uruchomić Tesseracta z %1: %2</translation>
    </message>
    <message>
        <source>Tesseract did not answer within %1 seconds.</source>
        <translation>Tesseract nie odpowiedział w ciągu %1 s.</translation>
    </message>
</context>
<context>
    <name>UnitType</name>
    <message>
        <source>Infantry</source>
        <translation>Piechota</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Wsparcie</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Czołg</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bombowiec</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Myśliwiec</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Ląd</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Lotnictwo</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Dowolny</translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message>
        <source>Not played: %1</source>
        <translation>Nierozgrywane: %1</translation>
    </message>
    <message>
        <source>Its text reads like a rule, but only a card’s ability is played.</source>
        <translation>Jej tekst wygląda na zasadę, ale rozgrywana jest tylko zdolność karty.</translation>
    </message>
</context>
<context>
    <name>WarPainter</name>
    <message>
        <source>Next draw from your bag of %1</source>
        <translation>Następny żeton z woreczka (%1)</translation>
    </message>
    <message>
        <source>Research pile: %1</source>
        <translation>Stos badań: %1</translation>
    </message>
</context>
<context>
    <name>Yaml</name>
    <message>
        <source>The card on line %1 has the id “%2” too.</source>
        <translation>Karta w wierszu %1 też ma identyfikator „%2”.</translation>
    </message>
    <message>
        <source>Give each an id of its own.</source>
        <translation>Nadaj każdej własny identyfikator.</translation>
    </message>
    <message>
        <source>An alias refers to a value that it is part of.</source>
        <translation>Alias odwołuje się do wartości, której jest częścią.</translation>
    </message>
    <message>
        <source>There are more than %1 values.</source>
        <translation>Jest więcej niż %1 wartości.</translation>
    </message>
    <message>
        <source>A second document begins here.</source>
        <translation>Tu zaczyna się drugi dokument.</translation>
    </message>
    <message>
        <source>Give it a file of its own.</source>
        <translation>Przenieś go do osobnego pliku.</translation>
    </message>
    <message>
        <source>A quote or bracket here or below is never closed.</source>
        <translation>Cudzysłów lub nawias w tym miejscu albo niżej nie został zamknięty.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>To nie jest poprawny YAML (%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Plik jest pusty.</translation>
    </message>
    <message>
        <source>This</source>
        <translation>To</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1”</translation>
    </message>
    <message>
        <source>This file has format %1, and this Orbat reads up to format %2.</source>
        <translation>Ten plik ma format %1, a ten Orbat czyta formaty do %2.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Zaktualizuj Orbata.</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>Nieznany klucz „%1”.</translation>
    </message>
    <message>
        <source>%1 must hold keys with values.</source>
        <translation>%1 musi zawierać klucze z wartościami.</translation>
    </message>
    <message>
        <source>Write “key: value”, with a space after the colon.</source>
        <translation>Pisz „klucz: wartość”, ze spacją po dwukropku.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Brakuje „%1”.</translation>
    </message>
    <message>
        <source>%1 must be a single value.</source>
        <translation>%1 musi być pojedynczą wartością.</translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation>Jeśli to tekst, ujmij go w cudzysłów.</translation>
    </message>
    <message>
        <source>%1 must be a colour such as &quot;#c03020&quot;, in quotes.</source>
        <translation>%1 musi być kolorem, np. &quot;#c03020&quot;, w cudzysłowie.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>Odczyt przerwano po %1 problemach.</translation>
    </message>
    <message>
        <source>There is a character here that YAML does not allow, such as a control character.</source>
        <translation>Jest tu znak niedozwolony w YAML, na przykład znak sterujący.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Usuń go.</translation>
    </message>
    <message>
        <source>Check the indentation. Put text in quotes if it holds a colon, comma or #, or begins with a sign such as ! &amp; * or @.</source>
        <translation>Sprawdź wcięcia. Ujmij tekst w cudzysłów, jeśli zawiera dwukropek, przecinek lub # albo zaczyna się znakiem takim jak ! &amp; * lub @.</translation>
    </message>
    <message>
        <source>If it is part of the text, put the whole text in quotes.</source>
        <translation>Jeśli to część tekstu, ujmij cały tekst w cudzysłów.</translation>
    </message>
    <message>
        <source>There are more than %1 values, with those that aliases stand for.</source>
        <translation>Liczba wartości, wraz z tymi, które oznaczają aliasy, przekracza %1.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a tag, and drops it.</source>
        <translation>YAML uznaje „%1” za znacznik i go pomija.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a comment, and drops it.</source>
        <translation>YAML uznaje „%1” za komentarz i go pomija.</translation>
    </message>
    <message>
        <source>If it is a comment, put a space after the #.</source>
        <translation>Jeśli to komentarz, wstaw spację po #.</translation>
    </message>
    <message>
        <source>YAML takes “&amp;%1” for an anchor, and drops it.</source>
        <translation>YAML uznaje „&amp;%1” za kotwicę i ją pomija.</translation>
    </message>
    <message>
        <source>YAML takes “*%1” for an alias, but no anchor has that name.</source>
        <translation>YAML uznaje „*%1” za alias, ale żadna kotwica nie ma takiej nazwy.</translation>
    </message>
    <message>
        <source>There are more than %1 tag directives.</source>
        <translation>Liczba dyrektyw znaczników przekracza %1.</translation>
    </message>
</context>
<context>
    <name>orbat::AbilityEditor</name>
    <message>
        <source>Plain English, which Orbat plays. Ctrl+Space lists the words that can come next.</source>
        <translation>Zwykły angielski, który Orbat rozgrywa. Ctrl+Spacja pokazuje możliwe następne słowa.</translation>
    </message>
    <message>
        <source>This repeats what the card’s fields say.</source>
        <translation>To powtarza treść pól karty.</translation>
    </message>
    <message>
        <source>Plays as: %1</source>
        <translation>Działa jako: %1</translation>
    </message>
    <message>
        <source>Not played: “%1”</source>
        <translation>Nierozgrywane: „%1”</translation>
    </message>
    <message>
        <source>Not played.</source>
        <translation>Nierozgrywane.</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>To by zadziałało: „%1”</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Użyj</translation>
    </message>
</context>
<context>
    <name>orbat::ArtPanel</name>
    <message>
        <source>Choose art…</source>
        <translation>Wybierz obraz…</translation>
    </message>
    <message>
        <source>Paste art</source>
        <translation>Wklej obraz</translation>
    </message>
    <message>
        <source>Use the picture as the whole face</source>
        <translation>Użyj obrazu jako całego awersu</translation>
    </message>
    <message>
        <source>Remove art</source>
        <translation>Usuń obraz</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <translation>Najpierw skopiuj obraz.</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>Nie można użyć obrazu</translation>
    </message>
    <message>
        <source>How much bleed the picture already has on each side. Orbat knows the print shops&apos; sizes by itself.</source>
        <translation>Ile spadu obraz ma już z każdej strony. Rozmiary drukarni Orbat rozpoznaje sam.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>Drop a picture here to use it as art. Drag to move it, and turn the wheel to zoom.</source>
        <translation>Upuść tu obraz, aby użyć go jako ilustracji. Przeciągnij, aby go przesunąć, a kółkiem zmień powiększenie.</translation>
    </message>
    <message>
        <source>Zoom in on the art</source>
        <translation>Powiększ ilustrację</translation>
    </message>
    <message>
        <source>Zoom out of the art</source>
        <translation>Pomniejsz ilustrację</translation>
    </message>
    <message>
        <source>Centre the art again</source>
        <translation>Wyśrodkuj ilustrację</translation>
    </message>
</context>
<context>
    <name>orbat::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>Kopie zapasowe</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Utworzono</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Powód</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Rozmiar</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Utwórz kopię</translation>
    </message>
    <message>
        <source>Check the library</source>
        <translation>Sprawdź bibliotekę</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Orbat backs the library up on each day that you use it, and keeps the last %1 copies in %2.</source>
        <translation>Orbat tworzy kopię zapasową biblioteki każdego dnia, w którym go używasz, i trzyma ostatnie kopie (%1) w %2.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Codzienna</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Na żądanie</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Przed aktualizacją</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Tworzenie kopii…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Sprawdzanie…</translation>
    </message>
    <message>
        <source>Go back to the backup of %1?</source>
        <translation>Wrócić do kopii zapasowej z %1?</translation>
    </message>
    <message>
        <source>The library as it is now is set aside, not deleted.</source>
        <translation>Obecna biblioteka zostanie odłożona, a nie usunięta.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Odłożona</translation>
    </message>
    <message>
        <source>No backup was made, and the earlier ones are kept.</source>
        <translation>Nie utworzono kopii zapasowej, a wcześniejsze zostają.</translation>
    </message>
</context>
<context>
    <name>orbat::BoxCanvas</name>
    <message>
        <source>Set</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Card face</source>
        <translation>Awers karty</translation>
    </message>
    <message>
        <source>Drag a box or its edges. Arrow keys move it, and with Shift they resize it.</source>
        <translation>Przeciągnij blok lub jego krawędzie. Strzałki go przesuwają, a z Shift zmieniają rozmiar.</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>Przesuń blok</translation>
    </message>
</context>
<context>
    <name>orbat::BoxPanel</name>
    <message>
        <source>Boxes</source>
        <translation>Bloki</translation>
    </message>
    <message>
        <source>Change the same box on every kind</source>
        <translation>Zmieniaj ten blok w każdym rodzaju</translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation>Dodaj blok</translation>
    </message>
    <message>
        <source>Draw it earlier, under the others</source>
        <translation>Rysuj wcześniej, pod innymi</translation>
    </message>
    <message>
        <source>Draw it later, over the others</source>
        <translation>Rysuj później, nad innymi</translation>
    </message>
    <message>
        <source>Remove the box</source>
        <translation>Usuń blok</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etykieta</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Obraz</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Litery</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Wyrównanie</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Do lewej</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Do środka</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Do prawej</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Czcionka</translation>
    </message>
    <message>
        <source>As titles</source>
        <translation>Jak tytuły</translation>
    </message>
    <message>
        <source>As rules text</source>
        <translation>Jak tekst zasad</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Pogrubienie</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Od lewej</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Od góry</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numer</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Ilustrator</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rzadkość</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Inne pole</translation>
    </message>
    <message>
        <source>Fixed words</source>
        <translation>Stały napis</translation>
    </message>
    <message>
        <source>Playtest card</source>
        <translation>Karta testowa</translation>
    </message>
    <message>
        <source>Picture or emblem…</source>
        <translation>Obraz lub emblemat…</translation>
    </message>
</context>
<context>
    <name>orbat::CanvasBoard</name>
    <message>
        <source>To move: %1</source>
        <translation>Ruch: %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Zasada %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardFace</name>
    <message>
        <source>No card</source>
        <translation>Brak karty</translation>
    </message>
</context>
<context>
    <name>orbat::CardForm</name>
    <message>
        <source>“%1” repeats what the card does. As the ability, the rule is printed once.</source>
        <translation>„%1” powtarza to, co robi karta. Jako zdolność zasada drukuje się raz.</translation>
    </message>
    <message>
        <source>“%1” is not played here, but would play as the ability.</source>
        <translation>„%1” nie jest tu rozgrywane, ale działałoby jako zdolność.</translation>
    </message>
    <message>
        <source>“%1” reads like a rule, but is not played here.</source>
        <translation>„%1” wygląda na zasadę, ale nie jest tu rozgrywane.</translation>
    </message>
    <message>
        <source>Make it the ability</source>
        <translation>Zmień w zdolność</translation>
    </message>
</context>
<context>
    <name>orbat::CardHistoryDialog</name>
    <message>
        <source>History of “%1”</source>
        <translation>Historia „%1”</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Wersje</translation>
    </message>
    <message>
        <source>What this version changed</source>
        <translation>Co zmieniła ta wersja</translation>
    </message>
    <message>
        <source>What restoring it would change</source>
        <translation>Co zmieni jej przywrócenie</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Porównanie</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Przed</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Wbudowana</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Zaimportowana</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Utworzona</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Edytowana</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Obraz %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardNameBox</name>
    <message>
        <source>A card’s name</source>
        <translation>Nazwa karty</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Dodaj</translation>
    </message>
</context>
<context>
    <name>orbat::CardPage</name>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>Edytuj „%1”</translation>
    </message>
    <message>
        <source>No cards to show. Add one with New card, or import a file.</source>
        <translation>Brak kart do pokazania. Dodaj jedną przyciskiem „Nowa karta” albo zaimportuj plik.</translation>
    </message>
    <message>
        <source>“%1” is not saved until its problems are fixed.</source>
        <translation>Karta „%1” nie zostanie zapisana, dopóki nie usuniesz jej problemów.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Odrzuć zmiany</translation>
    </message>
</context>
<context>
    <name>orbat::CardPreview</name>
    <message>
        <source>What the card means</source>
        <translation>Co oznacza karta</translation>
    </message>
</context>
<context>
    <name>orbat::CardsWorkspace</name>
    <message>
        <source>New card…</source>
        <translation>Nowa karta…</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Kopiuj…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historia…</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>Otwórz w piaskownicy</translation>
    </message>
    <message>
        <source>Analyse in the lab</source>
        <translation>Zbadaj w Analizach</translation>
    </message>
    <message>
        <source>Print selected cards</source>
        <translation>Drukuj zaznaczone karty</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importuj plik…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Importuj z Tabletop Simulatora…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>Export set…</source>
        <translation>Eksportuj zestaw…</translation>
    </message>
    <message>
        <source>Print set</source>
        <translation>Drukuj zestaw</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Moje karty</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nowa karta</translation>
    </message>
    <message numerus="yes">
        <source>Copy %n card(s)</source>
        <translation>
            <numerusform>Kopiuj %n kartę</numerusform>
            <numerusform>Kopiuj %n karty</numerusform>
            <numerusform>Kopiuj %n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Nie można odczytać historii</translation>
    </message>
    <message>
        <source>Restore “%1”</source>
        <translation>Przywróć „%1”</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formularz</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Arkusz</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Zestawy</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Widok</translation>
    </message>
    <message>
        <source>Transcribe (%1)</source>
        <translation>Przepisz (%1)</translation>
    </message>
    <message>
        <source>Make the set’s texts abilities</source>
        <translation>Zmień teksty zestawu w zdolności</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability</source>
        <translation>
            <numerusform>Zmień tekst %n karty w zdolność</numerusform>
            <numerusform>Zmień tekst %n kart w zdolności</numerusform>
            <numerusform>Zmień tekst %n kart w zdolności</numerusform>
        </translation>
    </message>
    <message>
        <source>No card of this set has a text that would play as it stands.</source>
        <translation>Żadna karta tego zestawu nie ma tekstu, który dałoby się rozegrać bez zmian.</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) is now (its|their) ability.</source>
        <translation>
            <numerusform>Tekst %n karty jest teraz jej zdolnością.</numerusform>
            <numerusform>Tekst %n kart jest teraz ich zdolnością.</numerusform>
            <numerusform>Tekst %n kart jest teraz ich zdolnością.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look…</source>
        <translation>Wygląd…</translation>
    </message>
    <message>
        <source>Releases…</source>
        <translation>Wydania…</translation>
    </message>
</context>
<context>
    <name>orbat::ChangelogView</name>
    <message>
        <source>Changed cards</source>
        <translation>Zmienione karty</translation>
    </message>
    <message>
        <source>Not in %1</source>
        <translation>%1: brak karty</translation>
    </message>
    <message>
        <source>the set as it is now</source>
        <translation>obecny zestaw</translation>
    </message>
</context>
<context>
    <name>orbat::ChartsPage</name>
    <message>
        <source>Click a bar to see only its cards in the deck.</source>
        <translation>Kliknij słupek, aby zobaczyć w talii tylko jego karty.</translation>
    </message>
</context>
<context>
    <name>orbat::ClashList</name>
    <message>
        <source>Clashes</source>
        <translation>Konflikty</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Pole</translation>
    </message>
    <message>
        <source>In Orbat</source>
        <translation>W Orbacie</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>W pliku</translation>
    </message>
    <message>
        <source>These were changed both in Orbat and in the file. Orbat’s value stays unless you tick the row.</source>
        <translation>Te pola zmieniono i w Orbacie, i w pliku. Wartość z Orbata zostaje, chyba że zaznaczysz wiersz.</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionModel</name>
    <message>
        <source>Maybe</source>
        <translation>Może</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionPage</name>
    <message>
        <source>Show as a table</source>
        <translation>Pokaż jako tabelę</translation>
    </message>
    <message>
        <source>Order, columns and size</source>
        <translation>Kolejność, kolumny i rozmiar</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortuj według</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Większe karty</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Mniejsze karty</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Kolekcja</translation>
    </message>
    <message>
        <source>No card matches. Esc clears the search.</source>
        <translation>Żadna karta nie pasuje. Esc czyści wyszukiwanie.</translation>
    </message>
    <message>
        <source>Down goes to the cards. Enter adds one, − removes it, M is for maybe.</source>
        <translation>Strzałka w dół przechodzi do kart. Enter dodaje, − usuwa, M to „Może”.</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionTable</name>
    <message>
        <source>Descending</source>
        <translation>Malejąco</translation>
    </message>
</context>
<context>
    <name>orbat::ColumnMapper</name>
    <message>
        <source>Choose what each column holds. Orbat remembers your choices for these headings.</source>
        <translation>Wybierz, co zawiera każda kolumna. Orbat zapamięta twój wybór dla tych nagłówków.</translation>
    </message>
</context>
<context>
    <name>orbat::CommandPalette</name>
    <message>
        <source>Deck</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>Paleta poleceń</translation>
    </message>
    <message>
        <source>Type a command, a deck or a card</source>
        <translation>Wpisz polecenie, talię lub kartę</translation>
    </message>
</context>
<context>
    <name>orbat::DeckActions</name>
    <message>
        <source>New deck</source>
        <translation>Nowa talia</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Powiel</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Zmień nazwę…</translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation>Usuń talię</translation>
    </message>
    <message>
        <source>Import a deck list…</source>
        <translation>Importuj listę talii…</translation>
    </message>
    <message>
        <source>Paste into this deck</source>
        <translation>Wklej do tej talii</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Graj</translation>
    </message>
    <message>
        <source>Test in the lab</source>
        <translation>Analizuj</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drukuj</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Formaty…</translation>
    </message>
    <message>
        <source>The deck was not opened</source>
        <translation>Nie otwarto talii</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Nie zapisano talii</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Zmień nazwę</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>The deck was not renamed</source>
        <translation>Nie zmieniono nazwy talii</translation>
    </message>
    <message>
        <source>The deck was not deleted</source>
        <translation>Nie usunięto talii</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Tagi…</translation>
    </message>
    <message>
        <source>Paste a list or a code as a new deck</source>
        <translation>Wklej listę lub kod jako nową talię</translation>
    </message>
    <message>
        <source>Words to sort your decks by, with commas between them, such as “league, to print”:</source>
        <translation>Słowa do porządkowania talii, oddzielone przecinkami, np. „liga, do druku”:</translation>
    </message>
    <message>
        <source>Tags of “%1”</source>
        <translation>Tagi talii „%1”</translation>
    </message>
</context>
<context>
    <name>orbat::DeckBuilder</name>
    <message>
        <source>Decks</source>
        <translation>Talie</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Kolekcja</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Wykresy</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Próbna ręka</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Wersje</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notatki</translation>
    </message>
    <message>
        <source>Find cards</source>
        <translation>Znajdź karty</translation>
    </message>
    <message>
        <source>Go to the deck list</source>
        <translation>Przejdź do listy talii</translation>
    </message>
    <message>
        <source>Keep a version…</source>
        <translation>Zachowaj wersję…</translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>Usunięto „%1”.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>The deck is not saved yet. %1</source>
        <translation>Talia nie jest jeszcze zapisana. %1</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stosy</translation>
    </message>
    <message>
        <source>Add cards by name</source>
        <translation>Dodaj karty po nazwie</translation>
    </message>
</context>
<context>
    <name>orbat::DeckDocument</name>
    <message>
        <source>Change from elsewhere</source>
        <translation>Zmiana z zewnątrz</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Przenieś „%1”</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>Edytuj notatki</translation>
    </message>
    <message>
        <source>Change the tags</source>
        <translation>Zmień tagi</translation>
    </message>
</context>
<context>
    <name>orbat::DeckHeader</name>
    <message>
        <source>Deck</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>More for this deck</source>
        <translation>Więcej dla tej talii</translation>
    </message>
    <message>
        <source>Change the format</source>
        <translation>Zmień format</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Formaty…</translation>
    </message>
</context>
<context>
    <name>orbat::DeckList</name>
    <message>
        <source>Cards in the deck</source>
        <translation>Karty w talii</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>Może</translation>
    </message>
    <message>
        <source>Drag cards here from the collection, or paste a deck list.</source>
        <translation>Przeciągnij tu karty z kolekcji albo wklej listę talii.</translation>
    </message>
</context>
<context>
    <name>orbat::DeckPane</name>
    <message>
        <source>Grouping</source>
        <translation>Grupowanie</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Wg rodzaju</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Wg typu</translation>
    </message>
    <message>
        <source>By cost</source>
        <translation>Wg kosztu</translation>
    </message>
    <message>
        <source>By faction</source>
        <translation>Wg frakcji</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Pokaż wszystko</translation>
    </message>
</context>
<context>
    <name>orbat::DeckShelf</name>
    <message>
        <source>Deleted decks</source>
        <translation>Usunięte talie</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Talie</translation>
    </message>
    <message>
        <source>Click a deck to open it, and double-click to build on it.</source>
        <translation>Kliknij talię, aby ją otworzyć, albo dwukrotnie, aby ją rozbudować.</translation>
    </message>
    <message>
        <source>Show the decks with a tag</source>
        <translation>Pokaż talie z danym tagiem</translation>
    </message>
    <message>
        <source>The tags of the open deck</source>
        <translation>Tagi otwartej talii</translation>
    </message>
    <message>
        <source>All decks (%1)</source>
        <translation>Wszystkie talie (%1)</translation>
    </message>
</context>
<context>
    <name>orbat::EncodingPicker</name>
    <message>
        <source>Encoding</source>
        <translation>Kodowanie</translation>
    </message>
    <message>
        <source>The file’s text</source>
        <translation>Tekst pliku</translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its letters look right.</source>
        <translation>Ten plik nie jest w Unicode. Wybierz kodowanie, w którym jego litery wyglądają poprawnie.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
</context>
<context>
    <name>orbat::EndScreen</name>
    <message>
        <source>Draw</source>
        <translation>Remis</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Zwycięstwo: %1</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Zwycięstwo</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Porażka</translation>
    </message>
</context>
<context>
    <name>orbat::FieldEditor</name>
    <message>
        <source>Range</source>
        <translation>Dystans</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Żeton</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Cele: %1</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Celowany</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>Dodaj atak</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wartość</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Dodaj pole</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efekt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Kiedy</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Zasób</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Cecha</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Slot</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Strona</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linia</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>With trait</source>
        <translation>Z cechą</translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation>Dodaj efekt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>W górę</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Brak</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Dodaj…</translation>
    </message>
    <message>
        <source>Front slots</source>
        <translation>Sloty główne</translation>
    </message>
    <message>
        <source>Extra slots</source>
        <translation>Sloty dodatkowe</translation>
    </message>
    <message>
        <source>None that fit. Declare your own under Sets.</source>
        <translation>Żadna nie pasuje. Zadeklaruj własne w Zestawach.</translation>
    </message>
    <message>
        <source>For a player</source>
        <translation>Dla gracza</translation>
    </message>
    <message>
        <source>On units</source>
        <translation>Na jednostki</translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation>Trwałe</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Ogólne</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>O tobie</translation>
    </message>
    <message>
        <source>About this card</source>
        <translation>O tej karcie</translation>
    </message>
</context>
<context>
    <name>orbat::FieldTicks</name>
    <message>
        <source>%1 (on the face)</source>
        <translation>%1 (na awersie)</translation>
    </message>
    <message>
        <source>Custom fields to send</source>
        <translation>Własne pola do wysłania</translation>
    </message>
    <message>
        <source>Custom fields stay with you, unless you tick them:</source>
        <translation>Własne pola zostają u ciebie, chyba że je zaznaczysz:</translation>
    </message>
</context>
<context>
    <name>orbat::FilterBar</name>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Koszt</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Cecha</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Dystans</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Żeton</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Pancerz</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Przebicie</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Technologia</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>W talii</translation>
    </message>
</context>
<context>
    <name>orbat::FindingList</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>I jeszcze %n.</numerusform>
            <numerusform>I jeszcze %n.</numerusform>
            <numerusform>I jeszcze %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 i jeszcze %n</numerusform>
            <numerusform>%1 i jeszcze %n</numerusform>
            <numerusform>%1 i jeszcze %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep as drafts</source>
        <translation>Zachowaj jako szkice</translation>
    </message>
</context>
<context>
    <name>orbat::FolderExportDialog</name>
    <message>
        <source>Folder</source>
        <translation>Folder</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
</context>
<context>
    <name>orbat::FormatEditor</name>
    <message>
        <source>Formats</source>
        <translation>Formaty</translation>
    </message>
    <message>
        <source>New from this one</source>
        <translation>Nowy na bazie tego</translation>
    </message>
    <message>
        <source>New format</source>
        <translation>Nowy format</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importuj…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Import a format</source>
        <translation>Importuj format</translation>
    </message>
    <message>
        <source>The format was not imported</source>
        <translation>Nie zaimportowano formatu</translation>
    </message>
    <message>
        <source>The format was not saved</source>
        <translation>Nie zapisano formatu</translation>
    </message>
    <message>
        <source>Discard the changes to the formats?</source>
        <translation>Odrzucić zmiany w formatach?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
    <message>
        <source>Delete the format “%1”?</source>
        <translation>Usunąć format „%1”?</translation>
    </message>
    <message>
        <source>Decks that will be judged as Standard instead: %1</source>
        <translation>Talie, które będą odtąd sprawdzane w formacie Standard: %1</translation>
    </message>
</context>
<context>
    <name>orbat::FormatForm</name>
    <message>
        <source>Allow every set, future ones too</source>
        <translation>Dopuść wszystkie zestawy, także przyszłe</translation>
    </message>
    <message>
        <source>Standard (2.0)</source>
        <translation>Standardowe (2.0)</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klasyczne</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limity</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Bans</source>
        <translation>Zakazy</translation>
    </message>
    <message>
        <source>A card is banned, or held to a number of copies, by its name in every set.</source>
        <translation>Zakaz lub limit kopii dotyczy kart o danej nazwie we wszystkich zestawach.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Karty poboczne</translation>
    </message>
    <message>
        <source>Players can always buy these, without drawing them.</source>
        <translation>Gracze zawsze mogą je kupić, bez dobierania.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opcje</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Zestawy</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Zakazana</translation>
    </message>
</context>
<context>
    <name>orbat::FriendDialog</name>
    <message>
        <source>Host a game</source>
        <translation>Załóż grę</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Dołącz do gry</translation>
    </message>
    <message>
        <source>Make an invitation</source>
        <translation>Utwórz zaproszenie</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Dołącz</translation>
    </message>
    <message>
        <source>All networks of this computer</source>
        <translation>Wszystkie sieci tego komputera</translation>
    </message>
    <message>
        <source>Only this computer, for an SSH tunnel</source>
        <translation>Tylko ten komputer, dla tunelu SSH</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Dowolny wolny</translation>
    </message>
    <message>
        <source>Only for a forwarded port or a tunnel, such as example.org:47400</source>
        <translation>Tylko dla przekierowanego portu lub tunelu, np. example.org:47400</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Twoja talia:</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Format:</translation>
    </message>
    <message>
        <source>Listen on:</source>
        <translation>Nasłuchuj na:</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Port:</translation>
    </message>
    <message>
        <source>Outside address:</source>
        <translation>Adres zewnętrzny:</translation>
    </message>
    <message>
        <source>Your friend must be able to reach this computer: on the same network, over a VPN, or through a forwarded port or a tunnel. Orbat listens only until you leave the game.</source>
        <translation>Znajomy musi mieć połączenie z tym komputerem: w tej samej sieci, przez VPN, przekierowany port lub tunel. Orbat nasłuchuje tylko do chwili, gdy opuścisz grę.</translation>
    </message>
    <message>
        <source>Paste the line that your friend sent</source>
        <translation>Wklej wiersz przysłany przez znajomego</translation>
    </message>
    <message>
        <source>Only for a tunnel of your own, such as localhost:47400</source>
        <translation>Tylko dla własnego tunelu, np. localhost:47400</translation>
    </message>
    <message>
        <source>Invitation:</source>
        <translation>Zaproszenie:</translation>
    </message>
    <message>
        <source>Other address:</source>
        <translation>Inny adres:</translation>
    </message>
    <message>
        <source>The host’s Orbat runs the rules, so it gets your whole deck and knows your hand. It does not show them to your friend.</source>
        <translation>Zasad pilnuje Orbat gospodarza, więc dostaje całą twoją talię i zna twoją rękę. Nie pokazuje ich znajomemu.</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else</source>
        <translation>Wyślij to zaproszenie znajomemu i nikomu więcej</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Twoja talia</translation>
    </message>
    <message>
        <source>Your friend’s deck</source>
        <translation>Talia znajomego</translation>
    </message>
    <message>
        <source>It offers: %1</source>
        <translation>Adresy w zaproszeniu: %1</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Rozpocznij grę</translation>
    </message>
    <message>
        <source>Waiting for your friend to join…</source>
        <translation>Czekanie, aż znajomy dołączy…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Łączenie ze znajomym…</translation>
    </message>
    <message>
        <source>Waiting for your friend to start the game too…</source>
        <translation>Czekanie, aż znajomy też rozpocznie grę…</translation>
    </message>
    <message>
        <source>Your friend is ready.</source>
        <translation>Znajomy jest gotowy.</translation>
    </message>
    <message>
        <source>The cards are dealt once you have both started the game.</source>
        <translation>Karty zostaną rozdane, gdy obie strony rozpoczną grę.</translation>
    </message>
</context>
<context>
    <name>orbat::FriendNotes</name>
    <message>
        <source>The game so far is kept.</source>
        <translation>Dotychczasowa gra jest zachowana.</translation>
    </message>
    <message>
        <source>The game is kept, and goes on when your friend is back.</source>
        <translation>Gra jest zachowana i potoczy się dalej, gdy znajomy wróci.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Spróbuj ponownie</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Zgódź się</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Wycofaj prośbę</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Odmów</translation>
    </message>
</context>
<context>
    <name>orbat::FriendTools</name>
    <message>
        <source>Chat (T)</source>
        <translation>Czat (T)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Czat</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Nie zapisano gry</translation>
    </message>
    <message>
        <source>Ask to take back</source>
        <translation>Poproś o cofnięcie</translation>
    </message>
    <message>
        <source>Nudge your friend</source>
        <translation>Szturchnij znajomego</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Rewanż</translation>
    </message>
    <message>
        <source>Add their cards to my library</source>
        <translation>Dodaj jego karty do mojej biblioteki</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Kopiuj zaproszenie</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Znajomy</translation>
    </message>
    <message>
        <source>Your friend is away</source>
        <translation>Znajomy jest nieobecny</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Twój ruch</translation>
    </message>
    <message>
        <source>Your friend is deciding…</source>
        <translation>Znajomy się zastanawia…</translation>
    </message>
    <message>
        <source>It is your turn in the game with your friend.</source>
        <translation>Twój ruch w grze ze znajomym.</translation>
    </message>
    <message>
        <source>Add the cards without all their pictures?</source>
        <translation>Dodać karty bez części obrazów?</translation>
    </message>
    <message>
        <source>Some pictures have not arrived from your friend yet.</source>
        <translation>Niektóre obrazy jeszcze nie dotarły od znajomego.</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Dodaj je</translation>
    </message>
    <message>
        <source>No cards were added</source>
        <translation>Nie dodano kart</translation>
    </message>
</context>
<context>
    <name>orbat::GameBoard</name>
    <message numerus="yes">
        <source>The game lasted %n round(s).</source>
        <translation>
            <numerusform>Gra trwała %n rundę.</numerusform>
            <numerusform>Gra trwała %n rundy.</numerusform>
            <numerusform>Gra trwała %n rund.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 conceded in round %2.</source>
        <translation>%1 poddaje się w rundzie %2.</translation>
    </message>
</context>
<context>
    <name>orbat::GameStarter</name>
    <message>
        <source>Start the game</source>
        <translation>Rozpocznij grę</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Otwórz…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Zapisz kopię…</translation>
    </message>
    <message>
        <source>The file cannot be played</source>
        <translation>Z tym plikiem nie da się grać</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Nie zapisano pliku</translation>
    </message>
    <message>
        <source>Change %1 in a text editor. Each new game reads it again.</source>
        <translation>Zmień %1 w edytorze tekstu. Każda nowa gra wczytuje go ponownie.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plansza</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scenariusz</translation>
    </message>
</context>
<context>
    <name>orbat::GameView</name>
    <message>
        <source>The bot would choose: %1</source>
        <translation>Bot wybrałby: %1</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Zrób tak</translation>
    </message>
</context>
<context>
    <name>orbat::GoldfishSummary</name>
    <message>
        <source>Open in the lab</source>
        <translation>Otwórz w Analizach</translation>
    </message>
    <message>
        <source>Goldfish: no result</source>
        <translation>Manekin: brak wyniku</translation>
    </message>
    <message>
        <source>The deck has cards that cannot be played.</source>
        <translation>Talia ma karty, którymi nie da się grać.</translation>
    </message>
    <message>
        <source>Goldfish: never reaches V-Day</source>
        <translation>Manekin: nigdy nie zwycięża</translation>
    </message>
    <message>
        <source>Goldfish: V-Day in round %1</source>
        <translation>Manekin: zwycięstwo w rundzie %1</translation>
    </message>
    <message>
        <source>First attack in round %1.</source>
        <translation>Pierwszy atak w rundzie %1.</translation>
    </message>
    <message>
        <source>Finishes %1 of games.</source>
        <translation>Kończy %1 gier.</translation>
    </message>
    <message>
        <source>It needs a doctrine and units to fill it.</source>
        <translation>Potrzebuje doktryny i jednostek do jej obsadzenia.</translation>
    </message>
    <message>
        <source>Some rules are not played.</source>
        <translation>Niektóre zasady nie są rozgrywane.</translation>
    </message>
    <message>
        <source>Games of the expert bot against an opponent who does nothing.</source>
        <translation>Gry bota eksperta z przeciwnikiem, który nic nie robi.</translation>
    </message>
</context>
<context>
    <name>orbat::GridPage</name>
    <message>
        <source>Nothing was changed</source>
        <translation>Niczego nie zmieniono</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n problem(s)</source>
        <translation>
            <numerusform>Pokaż %n problem</numerusform>
            <numerusform>Pokaż wszystkie %n problemy</numerusform>
            <numerusform>Pokaż wszystkie %n problemów</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %n card(s)</source>
        <translation>
            <numerusform>Edytuj %n kartę</numerusform>
            <numerusform>Edytuj %n karty</numerusform>
            <numerusform>Edytuj %n kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation>
            <numerusform>Zmieniono %n kartę.</numerusform>
            <numerusform>Zmieniono %n karty.</numerusform>
            <numerusform>Zmieniono %n kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted cells run past the last column. Copy them with their header row.</source>
        <translation>Wklejane komórki wychodzą poza ostatnią kolumnę. Skopiuj je z wierszem nagłówków.</translation>
    </message>
    <message>
        <source>Add to numbers</source>
        <translation>Dodaj do liczb</translation>
    </message>
    <message>
        <source>Add to each selected number:</source>
        <translation>Dodaj do każdej zaznaczonej liczby:</translation>
    </message>
    <message>
        <source>Only custom fields can be renamed.</source>
        <translation>Nazwę można zmienić tylko własnym polom.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Arkusz</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Wklej</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Wyczyść</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Wypełnij w dół</translation>
    </message>
    <message>
        <source>Add to numbers…</source>
        <translation>Dodaj do liczb…</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Znajdź i zamień</translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>Dodaj pole…</translation>
    </message>
    <message>
        <source>Rename field…</source>
        <translation>Zmień nazwę pola…</translation>
    </message>
    <message>
        <source>Select column</source>
        <translation>Zaznacz kolumnę</translation>
    </message>
    <message>
        <source>Sort by column</source>
        <translation>Sortuj wg kolumny</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Niczego nie znaleziono.</translation>
    </message>
</context>
<context>
    <name>orbat::HandPage</name>
    <message>
        <source>Shuffle them back</source>
        <translation>Wtasuj je</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Dobierz kartę</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Próbna ręka</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Rozdaj znów</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Doktryna startowa</translation>
    </message>
</context>
<context>
    <name>orbat::ImportDialog</name>
    <message>
        <source>Offer to reload this file when it changes</source>
        <translation>Proponuj ponowne wczytanie, gdy plik się zmieni</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importuj</translation>
    </message>
    <message>
        <source>Into the set:</source>
        <translation>Do zestawu:</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Wczytaj ponownie</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Talie</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemy</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wczytywanie…</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Jak w pliku</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Brakujące obrazy</translation>
    </message>
    <message>
        <source>Nothing can be imported yet. Mend the problems, then read the file again.</source>
        <translation>Nie da się jeszcze nic zaimportować. Usuń problemy i wczytaj plik ponownie.</translation>
    </message>
    <message>
        <source>Find missing pictures</source>
        <translation>Znajdź brakujące obrazy</translation>
    </message>
    <message>
        <source>Map columns</source>
        <translation>Przypisz kolumny</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Ostrzeżenia</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importowanie…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Niczego nie zaimportowano</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importuj %1</translation>
    </message>
    <message>
        <source>Keep the edits made in Orbat</source>
        <translation>Zachowaj zmiany wprowadzone w Orbacie</translation>
    </message>
    <message>
        <source>Make text that would play the ability</source>
        <translation>Zmień w zdolność tekst, który da się rozegrać</translation>
    </message>
    <message>
        <source>Picture folder…</source>
        <translation>Folder obrazów…</translation>
    </message>
    <message>
        <source>Allow pictures from another folder too, and match them to cards by name</source>
        <translation>Zezwól też na obrazy z innego folderu i dopasuj je do kart według nazwy</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodowanie</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Konflikty</translation>
    </message>
    <message>
        <source>Nothing can be imported until the file’s encoding is chosen.</source>
        <translation>Nie można nic zaimportować, dopóki nie wybierzesz kodowania pliku.</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability, so that it is played</source>
        <translation>
            <numerusform>Zmień tekst %n karty w zdolność, aby był rozgrywany</numerusform>
            <numerusform>Zmień tekst %n kart w zdolności, aby był rozgrywany</numerusform>
            <numerusform>Zmień tekst %n kart w zdolności, aby był rozgrywany</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow a picture folder…</source>
        <translation>Zezwól na folder obrazów…</translation>
    </message>
    <message>
        <source>Where the file clashes with a new edit, the edit was kept</source>
        <translation>Tam, gdzie plik koliduje z nową zmianą, zachowano zmianę</translation>
    </message>
    <message>
        <source>A fix applies to every cell with that problem, and Orbat remembers it. Without one, the row becomes a draft that keeps its cells.</source>
        <translation>Poprawka dotyczy każdej komórki z tym problemem, a Orbat ją zapamiętuje. Bez niej wiersz staje się szkicem, który zachowuje swoje komórki.</translation>
    </message>
    <message>
        <source>How Orbat has understood the file. Change what is wrong here, or under Columns.</source>
        <translation>Tak Orbat zrozumiał plik. Błędy popraw tutaj albo w zakładce „Kolumny”.</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Odczyt</translation>
    </message>
    <message>
        <source>Not in the file</source>
        <translation>Brak w pliku</translation>
    </message>
    <message>
        <source>Update that set</source>
        <translation>Zaktualizuj ten zestaw</translation>
    </message>
    <message>
        <source>Apply all fixes</source>
        <translation>Popraw wszystko</translation>
    </message>
</context>
<context>
    <name>orbat::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Zatrzymywanie…</translation>
    </message>
</context>
<context>
    <name>orbat::LabelsTable</name>
    <message>
        <source>Reminder text</source>
        <translation>Objaśnienie</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Kolor</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopiuj</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
</context>
<context>
    <name>orbat::LegalityPanel</name>
    <message>
        <source>Problems and warnings</source>
        <translation>Problemy i ostrzeżenia</translation>
    </message>
    <message>
        <source>The other factions’ cards go to the maybe pile.</source>
        <translation>Karty innych frakcji trafią na stos „Może”.</translation>
    </message>
    <message>
        <source>Transcribe…</source>
        <translation>Przepisz…</translation>
    </message>
</context>
<context>
    <name>orbat::LibraryBanner</name>
    <message>
        <source>The library’s file was deleted or moved. Orbat has written it again, and nothing is lost.</source>
        <translation>Plik biblioteki usunięto lub przeniesiono. Orbat zapisał go ponownie i nic nie przepadło.</translation>
    </message>
    <message>
        <source>Another program wrote another library over this one. Orbat has reopened it and kept the edit that you were making. If something is missing, look in the backups.</source>
        <translation>Inny program nadpisał tę bibliotekę inną. Orbat otworzył ją ponownie i zachował twoją bieżącą zmianę. Jeśli czegoś brakuje, zajrzyj do kopii zapasowych.</translation>
    </message>
    <message>
        <source>Another program replaced the library with a copy that has all your changes. Orbat has reopened it.</source>
        <translation>Inny program zastąpił bibliotekę kopią, która ma wszystkie twoje zmiany. Orbat otworzył ją ponownie.</translation>
    </message>
    <message>
        <source>Another program replaced the library. Orbat has reopened it and kept the edit that you were making. The library as it was is set aside among the backups.</source>
        <translation>Inny program zastąpił bibliotekę. Orbat otworzył ją ponownie i zachował twoją bieżącą zmianę. Poprzednią bibliotekę odłożono do kopii zapasowych.</translation>
    </message>
    <message>
        <source>Nothing can be saved for now. %1 Orbat keeps trying.</source>
        <translation>Na razie nie można nic zapisać. %1 Orbat wciąż próbuje.</translation>
    </message>
    <message>
        <source>Today’s backup was not made. %1 The earlier backups are kept.</source>
        <translation>Nie utworzono dzisiejszej kopii zapasowej. %1 Wcześniejsze kopie zostają.</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Przywrócono kopię zapasową.</translation>
    </message>
    <message>
        <source>The backup was restored. The library as it was is set aside among the backups.</source>
        <translation>Przywrócono kopię zapasową. Poprzednią bibliotekę odłożono do kopii zapasowych.</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Kopie zapasowe…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>orbat::LinkWatcher</name>
    <message>
        <source>The linked file “%1” has changed.</source>
        <translation>Powiązany plik „%1” się zmienił.</translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation>Wczytaj ponownie…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Odłącz</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nie teraz</translation>
    </message>
    <message>
        <source>The file is still linked</source>
        <translation>Plik jest nadal powiązany</translation>
    </message>
</context>
<context>
    <name>orbat::LogView</name>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
    <message>
        <source>Choose a line to rewind to it.</source>
        <translation>Wybierz wiersz, aby się do niego cofnąć.</translation>
    </message>
    <message>
        <source>Rewind to here</source>
        <translation>Cofnij do tego miejsca</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Kopiuj dziennik</translation>
    </message>
</context>
<context>
    <name>orbat::MainWindow</name>
    <message>
        <source>The library could not be read</source>
        <translation>Nie udało się odczytać biblioteki</translation>
    </message>
    <message>
        <source>Your changes were not saved</source>
        <translation>Nie zapisano twoich zmian</translation>
    </message>
    <message>
        <source>The game could not be opened</source>
        <translation>Nie udało się otworzyć gry</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Zamknij mimo to</translation>
    </message>
</context>
<context>
    <name>orbat::MissingCardsList</name>
    <message>
        <source>Cards to remove</source>
        <translation>Karty do usunięcia</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Zaznacz wszystko</translation>
    </message>
    <message>
        <source>The set has these cards, and the file does not. Tick those to remove.</source>
        <translation>Te karty są w zestawie, ale nie ma ich w pliku. Zaznacz te do usunięcia.</translation>
    </message>
</context>
<context>
    <name>orbat::MissingSheetsPane</name>
    <message>
        <source>Fetch missing pictures…</source>
        <translation>Pobierz brakujące obrazy…</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Brakujące obrazy</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adres</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Locate on disk…</source>
        <translation>Wskaż na dysku…</translation>
    </message>
    <message>
        <source>You can import without them. Load the mod in Tabletop Simulator once and import again to add them later.</source>
        <translation>Możesz importować bez nich. Aby dodać je później, wczytaj raz mod w Tabletop Simulatorze i zaimportuj ponownie.</translation>
    </message>
    <message>
        <source>Download the missing pictures?</source>
        <translation>Pobrać brakujące obrazy?</translation>
    </message>
    <message>
        <source>Orbat will connect to these hosts and no others:</source>
        <translation>Orbat połączy się tylko z tymi serwerami:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Pobierz</translation>
    </message>
    <message>
        <source>Some pictures were not fetched</source>
        <translation>Nie pobrano niektórych obrazów</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Pobieranie…</translation>
    </message>
    <message>
        <source>Follow the pictures that have moved?</source>
        <translation>Pobrać przeniesione obrazy z nowych adresów?</translation>
    </message>
    <message>
        <source>Orbat would connect to these hosts too:</source>
        <translation>Orbat połączyłby się także z tymi serwerami:</translation>
    </message>
</context>
<context>
    <name>orbat::NewCardDialog</name>
    <message>
        <source>Set</source>
        <translation>Zestaw</translation>
    </message>
</context>
<context>
    <name>orbat::NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>Notatki</translation>
    </message>
    <message>
        <source>How the deck wins, what it fears, what to try next…</source>
        <translation>Jak talia wygrywa, czego się boi, co jeszcze wypróbować…</translation>
    </message>
</context>
<context>
    <name>orbat::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Podgląd stron</translation>
    </message>
</context>
<context>
    <name>orbat::PngExportDialog</name>
    <message>
        <source>A PNG for each card</source>
        <translation>PNG dla każdej karty</translation>
    </message>
    <message>
        <source>Also the back</source>
        <translation>Także rewers</translation>
    </message>
    <message>
        <source>As on the sheets</source>
        <translation>Jak na arkuszach</translation>
    </message>
    <message>
        <source>Size and bleed</source>
        <translation>Rozmiar i spad</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Rozdzielczość</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 px</translation>
    </message>
</context>
<context>
    <name>orbat::PrintCardList</name>
    <message>
        <source>Cards to print</source>
        <translation>Karty do druku</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Dodaj kartę</translation>
    </message>
    <message>
        <source>One copy fewer</source>
        <translation>O kopię mniej</translation>
    </message>
    <message>
        <source>One copy more</source>
        <translation>O kopię więcej</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>One copy of each</source>
        <translation>Po jednej kopii</translation>
    </message>
</context>
<context>
    <name>orbat::PrintListModel</name>
    <message>
        <source>Copies</source>
        <translation>Kopie</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karta</translation>
    </message>
</context>
<context>
    <name>orbat::PrintOutputs</name>
    <message>
        <source>The cards were not printed or saved</source>
        <translation>Kart nie wydrukowano ani nie zapisano</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Wysłano do drukarki.</translation>
    </message>
    <message>
        <source>Saved, with warnings</source>
        <translation>Zapisano, z ostrzeżeniami</translation>
    </message>
    <message>
        <source>Painting the cards…</source>
        <translation>Rysowanie kart…</translation>
    </message>
</context>
<context>
    <name>orbat::PrintPresetBar</name>
    <message>
        <source>Presets</source>
        <translation>Profile</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Zapisz jako profil</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Usuń profil</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>Nie zmieniono biblioteki</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
</context>
<context>
    <name>orbat::PrintSettingsForm</name>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientacja</translation>
    </message>
    <message>
        <source>Most cards</source>
        <translation>Najwięcej kart</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Pionowa</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Pozioma</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Rozmiar karty</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Spad</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Odstęp</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margines</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>Cięcie</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Znaczniki cięcia</translation>
    </message>
    <message>
        <source>Full lines</source>
        <translation>Pełne linie</translation>
    </message>
    <message>
        <source>No guides</source>
        <translation>Bez linii</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Inny rozmiar</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Szerokość</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Wysokość</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Rewersy</translation>
    </message>
    <message>
        <source>No backs</source>
        <translation>Bez rewersów</translation>
    </message>
    <message>
        <source>Duplex, long edge</source>
        <translation>Dupleks, długi bok</translation>
    </message>
    <message>
        <source>Duplex, short edge</source>
        <translation>Dupleks, krótki bok</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Składane</translation>
    </message>
    <message>
        <source>Also print</source>
        <translation>Drukuj też</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Karty poboczne</translation>
    </message>
    <message>
        <source>Starting resources</source>
        <translation>Zasoby startowe</translation>
    </message>
    <message>
        <source>VP track</source>
        <translation>Tor PZ</translation>
    </message>
    <message>
        <source>Deck list and legality</source>
        <translation>Lista talii i legalność</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 mm</translation>
    </message>
    <message>
        <source>More makes a larger PDF. Text and symbols are sharp at any setting.</source>
        <translation>Większa wartość daje większy PDF. Tekst i symbole są ostre przy każdym ustawieniu.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Obrazy</translation>
    </message>
</context>
<context>
    <name>orbat::PrintSourcePanel</name>
    <message>
        <source>A deck</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>A set</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>Only new and changed cards</source>
        <translation>Tylko nowe i zmienione karty</translation>
    </message>
    <message>
        <source>Leave out the copies that another deck has</source>
        <translation>Pomiń kopie, które ma inna talia</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drukuj</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>Nie zmieniono biblioteki</translation>
    </message>
    <message>
        <source>No other deck</source>
        <translation>Bez innej talii</translation>
    </message>
</context>
<context>
    <name>orbat::PrintWorkspace</name>
    <message>
        <source>Save PDF…</source>
        <translation>Zapisz PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drukuj…</translation>
    </message>
    <message>
        <source>A PNG for each card…</source>
        <translation>PNG dla każdej karty…</translation>
    </message>
    <message>
        <source>One picture of all cards…</source>
        <translation>Jeden obraz wszystkich kart…</translation>
    </message>
    <message>
        <source>Deck for Tabletop Simulator…</source>
        <translation>Talia do Tabletop Simulatora…</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Pomniejsz</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Powiększ</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>The set’s look…</source>
        <translation>Wygląd zestawu…</translation>
    </message>
</context>
<context>
    <name>orbat::QuickEntryBox</name>
    <message>
        <source>Add cards by name</source>
        <translation>Dodaj karty po nazwie</translation>
    </message>
    <message>
        <source>Add cards: 4 partisan, Enter</source>
        <translation>Dodaj karty: 4 partisan, Enter</translation>
    </message>
    <message>
        <source>A number and a part of a name add that card. With a minus, as in “-1 factory”, they remove it.</source>
        <translation>Liczba i część nazwy dodają kartę. Z minusem, np. „-1 factory”, usuwają ją.</translation>
    </message>
    <message>
        <source>Cards with such a name</source>
        <translation>Karty o takiej nazwie</translation>
    </message>
    <message>
        <source>This is a deck code. Enter opens it as a new deck.</source>
        <translation>To kod talii. Enter otworzy go jako nową talię.</translation>
    </message>
    <message>
        <source>0 copies add nothing. To remove copies, begin with a minus.</source>
        <translation>0 kopii niczego nie dodaje. Aby usunąć kopie, zacznij od minusa.</translation>
    </message>
    <message>
        <source>The deck has no card like “%1”.</source>
        <translation>W talii nie ma karty podobnej do „%1”.</translation>
    </message>
    <message>
        <source>The library has no card like “%1”.</source>
        <translation>W bibliotece nie ma karty podobnej do „%1”.</translation>
    </message>
    <message>
        <source>No card is called “%1”. If you mean one of these, choose it with ↓ and Enter.</source>
        <translation>Żadna karta nie nazywa się „%1”. Jeśli chodzi o jedną z tych, wybierz ją klawiszami ↓ i Enter.</translation>
    </message>
    <message>
        <source>“%1” could be several cards. Choose one with ↓ and Enter.</source>
        <translation>„%1” pasuje do kilku kart. Wybierz jedną klawiszami ↓ i Enter.</translation>
    </message>
</context>
<context>
    <name>orbat::ReleasesDialog</name>
    <message>
        <source>Releases of “%1”</source>
        <translation>Wydania zestawu „%1”</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Co nowego</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Wydaj</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Wydania</translation>
    </message>
    <message>
        <source>New release</source>
        <translation>Nowe wydanie</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Zmiany od</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Usuń…</translation>
    </message>
    <message>
        <source>Print these cards</source>
        <translation>Drukuj te karty</translation>
    </message>
    <message>
        <source>Save the changelog…</source>
        <translation>Zapisz listę zmian…</translation>
    </message>
    <message>
        <source>Send to players…</source>
        <translation>Wyślij graczom…</translation>
    </message>
    <message>
        <source>The releases cannot be read</source>
        <translation>Nie można odczytać wydań</translation>
    </message>
    <message>
        <source>The set as it is now</source>
        <translation>Obecny stan zestawu</translation>
    </message>
    <message>
        <source>A release names the set as it is now. You can send it to your players as one file, and later show and print only what has changed.</source>
        <translation>Wydanie nadaje nazwę obecnemu stanowi zestawu. Możesz wysłać je graczom jako jeden plik, a później pokazać i wydrukować tylko to, co się zmieniło.</translation>
    </message>
    <message>
        <source>This is the first release.</source>
        <translation>To pierwsze wydanie.</translation>
    </message>
    <message>
        <source>Nothing was released</source>
        <translation>Nie utworzono wydania</translation>
    </message>
    <message>
        <source>Delete the release “%1”?</source>
        <translation>Usunąć wydanie „%1”?</translation>
    </message>
    <message>
        <source>The set’s cards stay as they are. This cannot be undone.</source>
        <translation>Karty zestawu pozostaną bez zmian. Tego nie można cofnąć.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>The release was not deleted</source>
        <translation>Nie usunięto wydania</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Nie zapisano pliku</translation>
    </message>
    <message>
        <source>Wrote the changelog to %1.</source>
        <translation>Zapisano listę zmian w %1.</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Zapisywanie…</translation>
    </message>
</context>
<context>
    <name>orbat::ReplaceBar</name>
    <message>
        <source>Match case</source>
        <translation>Wielkość liter</translation>
    </message>
    <message>
        <source>In selection</source>
        <translation>W zaznaczeniu</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Zamień na</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zamień</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Zamień wszystko</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>orbat::RulesPage</name>
    <message>
        <source>Search the rules</source>
        <translation>Szukaj w zasadach</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Części</translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation>Żadna zasada nie zawiera tych słów.</translation>
    </message>
</context>
<context>
    <name>orbat::SavedGamesList</name>
    <message>
        <source>Saved games</source>
        <translation>Zapisane gry</translation>
    </message>
    <message>
        <source>Games save themselves as you play, and appear here.</source>
        <translation>Gry zapisują się same w trakcie rozgrywki i pojawiają się tutaj.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Stan</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Zapisano</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Otwórz plik…</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Zakończona</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>W toku</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n saved game(s)?</source>
        <translation>
            <numerusform>Usunąć %n zapisaną grę?</numerusform>
            <numerusform>Usunąć %n zapisane gry?</numerusform>
            <numerusform>Usunąć %n zapisanych gier?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Tego nie można cofnąć.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Niczego nie usunięto</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Piaskownica</translation>
    </message>
</context>
<context>
    <name>orbat::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>A name, or %1</source>
        <translation>Nazwa albo %1</translation>
    </message>
    <message>
        <source>Words match names, traits and types. Combine them with “and”, “or”, “not” and brackets.</source>
        <translation>Słowa pasują do nazw, cech i typów. Łącz je za pomocą „and”, „or”, „not” i nawiasów.</translation>
    </message>
</context>
<context>
    <name>orbat::SendReleaseDialog</name>
    <message>
        <source>Send version %1</source>
        <translation>Wyślij wersję %1</translation>
    </message>
    <message>
        <source>Decks to send</source>
        <translation>Talie do wysłania</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Zapisz plik…</translation>
    </message>
    <message>
        <source>One file holds the cards, their art and their look. A player who opens it in Orbat gets the set, or has their copy brought up to date.</source>
        <translation>Jeden plik zawiera karty, ich ilustracje i wygląd. Gracz, który otworzy go w Orbacie, dostanie zestaw albo zaktualizuje swoją kopię.</translation>
    </message>
    <message>
        <source>These decks go with it, without their notes:</source>
        <translation>Te talie zostaną dołączone, bez notatek:</translation>
    </message>
    <message>
        <source>The release was written, but not all of it</source>
        <translation>Wydanie zapisano, ale nie w całości</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Zapisywanie…</translation>
    </message>
</context>
<context>
    <name>orbat::SetExportDialog</name>
    <message>
        <source>Transcriptions only: no pictures and no drafts</source>
        <translation>Tylko przepisane dane: bez obrazów i szkiców</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>Eksportuj „%1”</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Nie zapisano pliku</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Eksportowanie…</translation>
    </message>
    <message>
        <source>The set was exported, but not all of it</source>
        <translation>Zestaw wyeksportowano, ale nie w całości</translation>
    </message>
</context>
<context>
    <name>orbat::SetsPage</name>
    <message>
        <source>New set</source>
        <translation>Nowy zestaw</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Frakcje</translation>
    </message>
    <message>
        <source>Add faction</source>
        <translation>Dodaj frakcję</translation>
    </message>
    <message>
        <source>Add trait</source>
        <translation>Dodaj cechę</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Zestawy</translation>
    </message>
    <message>
        <source>Raise priority</source>
        <translation>Podnieś priorytet</translation>
    </message>
    <message>
        <source>Lower priority</source>
        <translation>Obniż priorytet</translation>
    </message>
    <message>
        <source>Copy set</source>
        <translation>Kopiuj zestaw</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Usuń zestaw</translation>
    </message>
    <message>
        <source>When a deck list names a card that several sets have, the highest set wins.</source>
        <translation>Gdy lista talii wymienia kartę obecną w kilku zestawach, wygrywa zestaw położony najwyżej.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Opis</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n karta</numerusform>
            <numerusform>%n karty</numerusform>
            <numerusform>%n kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Wbudowany</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>Edytuj „%1”</translation>
    </message>
    <message>
        <source>Design the look…</source>
        <translation>Zaprojektuj wygląd…</translation>
    </message>
</context>
<context>
    <name>orbat::ShareMenu</name>
    <message>
        <source>Share</source>
        <translation>Udostępnij</translation>
    </message>
    <message>
        <source>Copy the deck code</source>
        <translation>Kopiuj kod talii</translation>
    </message>
    <message>
        <source>Copy the deck list</source>
        <translation>Kopiuj listę talii</translation>
    </message>
    <message>
        <source>The deck list is on the clipboard.</source>
        <translation>Lista talii jest w schowku.</translation>
    </message>
    <message>
        <source>Save the deck list…</source>
        <translation>Zapisz listę talii…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Zapisz obraz…</translation>
    </message>
    <message>
        <source>Save for Tabletop Simulator…</source>
        <translation>Zapisz dla Tabletop Simulator…</translation>
    </message>
    <message>
        <source>The deck has no code</source>
        <translation>Talia nie ma kodu</translation>
    </message>
    <message>
        <source>The deck code is on the clipboard. Your friend pastes it on the Decks page.</source>
        <translation>Kod talii jest w schowku. Znajomy może go wkleić na stronie Talie.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Nie zapisano talii</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Zapisano jako %1</translation>
    </message>
</context>
<context>
    <name>orbat::StacksPage</name>
    <message>
        <source>Click a card to read it. + and − change its copies.</source>
        <translation>Kliknij kartę, aby ją przeczytać. + i − zmieniają liczbę jej kopii.</translation>
    </message>
</context>
<context>
    <name>orbat::StacksView</name>
    <message>
        <source>The deck’s cards by cost</source>
        <translation>Karty talii według kosztu</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>Talia nie ma jeszcze kart.</translation>
    </message>
</context>
<context>
    <name>orbat::TablePage</name>
    <message>
        <source>The game cannot be opened</source>
        <translation>Nie można otworzyć gry</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Wszystkie gry</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>New shuffle</source>
        <translation>Nowe tasowanie</translation>
    </message>
    <message>
        <source>Same shuffle</source>
        <translation>To samo tasowanie</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Pokaż stół</translation>
    </message>
    <message>
        <source>Save this position…</source>
        <translation>Zapisz tę pozycję…</translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation>Zapisz grę do pliku…</translation>
    </message>
    <message>
        <source>Turn into a sandbox</source>
        <translation>Zmień w piaskownicę</translation>
    </message>
    <message>
        <source>Watch from the other side</source>
        <translation>Oglądaj z drugiej strony</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Więcej</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Piaskownica</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>Cofnięto</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Nie zapisano gry</translation>
    </message>
    <message>
        <source>Leave it anyway</source>
        <translation>Wyjdź mimo to</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Zapisano %1</translation>
    </message>
    <message>
        <source>Save this position</source>
        <translation>Zapisz tę pozycję</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nazwa:</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 kontra %2</translation>
    </message>
    <message>
        <source>Concede…</source>
        <translation>Poddaj się…</translation>
    </message>
    <message>
        <source>Concede this game?</source>
        <translation>Poddać tę grę?</translation>
    </message>
    <message>
        <source>It ends at once, as a win for %1.</source>
        <translation>Gra od razu się kończy, a wygrywa %1.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Poddaj się</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Wolne</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalne</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Szybkie</translation>
    </message>
    <message>
        <source>Instant, with no animations</source>
        <translation>Natychmiastowe, bez animacji</translation>
    </message>
    <message>
        <source>Show the pages</source>
        <translation>Pokaż strony</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Dziennik</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopExportDialog</name>
    <message>
        <source>Deck for Tabletop Simulator</source>
        <translation>Talia do Tabletop Simulatora</translation>
    </message>
    <message>
        <source>Put it among the game&apos;s saved objects</source>
        <translation>Umieść wśród zapisanych obiektów gry</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Adres WWW</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>Zastąpić „%1”?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Other players cannot see pictures that are only on this computer. To play online, choose Cloud Manager ▸ Upload All in the game, or give the address that you will upload the sheets to.</source>
        <translation>Inni gracze nie widzą obrazów, które są tylko na tym komputerze. Aby grać przez sieć, wybierz w grze Cloud Manager ▸ Upload All albo podaj adres, pod który prześlesz arkusze.</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopPicker</name>
    <message>
        <source>Preview</source>
        <translation>Podgląd</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator</source>
        <translation>Importuj z Tabletop Simulatora</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Szukaj</translation>
    </message>
    <message>
        <source>Mods and saves</source>
        <translation>Mody i zapisy</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Rodzaj</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Zapisano</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Wybierz folder…</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Wybierz plik…</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Zapisana gra</translation>
    </message>
    <message>
        <source>Saved object</source>
        <translation>Zapisany obiekt</translation>
    </message>
    <message>
        <source>No mods or saves were found. Choose the folder that holds “Mods” and “Saves”, or a single file.</source>
        <translation>Nie znaleziono modów ani zapisów. Wybierz folder zawierający „Mods” i „Saves” albo pojedynczy plik.</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeBox</name>
    <message>
        <source>Each set&apos;s own</source>
        <translation>Według zestawu</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Z pliku…</translation>
    </message>
    <message>
        <source>Broken theme</source>
        <translation>Uszkodzony motyw</translation>
    </message>
    <message>
        <source>Open a theme</source>
        <translation>Otwórz motyw</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>Nie można użyć motywu</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeDraft</name>
    <message>
        <source>Add a box</source>
        <translation>Dodaj blok</translation>
    </message>
    <message>
        <source>Remove a box</source>
        <translation>Usuń blok</translation>
    </message>
    <message>
        <source>Change the order of boxes</source>
        <translation>Zmień kolejność bloków</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeEditor</name>
    <message>
        <source>Look of “%1”</source>
        <translation>Wygląd zestawu „%1”</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Zacznij od</translation>
    </message>
    <message>
        <source>A theme file…</source>
        <translation>Plik motywu…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Zapisz jako plik…</translation>
    </message>
    <message>
        <source>The theme was not saved</source>
        <translation>Nie zapisano motywu</translation>
    </message>
    <message>
        <source>Show it on</source>
        <translation>Pokaż na karcie</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Strony kart</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rewers</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Bloki</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Ramka</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Wszystkie</translation>
    </message>
    <message>
        <source>Emblems</source>
        <translation>Emblematy</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>Nie można użyć motywu</translation>
    </message>
    <message>
        <source>Change theme</source>
        <translation>Zmień motyw</translation>
    </message>
    <message>
        <source>Discard your changes to the look?</source>
        <translation>Odrzucić zmiany wyglądu?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Odrzuć</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Usuń obraz</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wybierz…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Zastąp…</translation>
    </message>
    <message>
        <source>Use a font file, which then travels with the set</source>
        <translation>Użyj pliku czcionki, który będzie przekazywany z zestawem</translation>
    </message>
    <message>
        <source>The file cannot be used</source>
        <translation>Nie można użyć pliku</translation>
    </message>
</context>
<context>
    <name>orbat::Timeline</name>
    <message>
        <source>Play on from here</source>
        <translation>Graj od tego miejsca</translation>
    </message>
    <message>
        <source>Switch to the other branch</source>
        <translation>Przełącz na drugą gałąź</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Przejdź na początek</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Krok wstecz</translation>
    </message>
    <message>
        <source>Play back or pause</source>
        <translation>Odtwórz lub wstrzymaj</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Krok naprzód</translation>
    </message>
    <message>
        <source>Go to the latest move</source>
        <translation>Przejdź do ostatniego ruchu</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ruch</translation>
    </message>
</context>
<context>
    <name>orbat::TraitAbilityPane</name>
    <message>
        <source>The ability of every card with “%1”, read as on “%2”</source>
        <translation>Zdolność każdej karty z cechą „%1”, odczytana jak na karcie „%2”</translation>
    </message>
    <message>
        <source>The ability of every card with “%1”, read as on a unit</source>
        <translation>Zdolność każdej karty z cechą „%1”, odczytana jak na jednostce</translation>
    </message>
</context>
<context>
    <name>orbat::TranscriptionPage</name>
    <message>
        <source>Transcribed</source>
        <translation>Przepisane</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Poprzednia</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Scal</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>Zapisz i dalej</translation>
    </message>
    <message>
        <source>The first letters of a word will do: “%1” is “%2”.</source>
        <translation>Wystarczą pierwsze litery słowa: „%1” to „%2”.</translation>
    </message>
    <message>
        <source>%1 of %2 transcribed</source>
        <translation>Przepisano %1 z %2</translation>
    </message>
    <message>
        <source>This set has no drafts left. Export it as transcriptions to spare other players the work.</source>
        <translation>W tym zestawie nie ma już szkiców. Wyeksportuj przepisane dane, aby oszczędzić pracy innym graczom.</translation>
    </message>
    <message>
        <source>“%1” is transcribed already. If this is the same card, merge them (%2).</source>
        <translation>Karta „%1” jest już przepisana. Jeśli to ta sama karta, scal je (%2).</translation>
    </message>
    <message>
        <source>Transcribe “%1”</source>
        <translation>Przepisz „%1”</translation>
    </message>
    <message>
        <source>Merged into “%1”.</source>
        <translation>Scalono z „%1”.</translation>
    </message>
    <message>
        <source>This card has no picture. Import its save again to locate or fetch it.</source>
        <translation>Ta karta nie ma obrazu. Zaimportuj ponownie jej zapis, aby go wskazać lub pobrać.</translation>
    </message>
    <message>
        <source>Tab moves on, Enter saves, Page Down skips. The values start as those of the last card of the same kind.</source>
        <translation>Tab przechodzi dalej, Enter zapisuje, Page Down pomija. Wartości początkowe pochodzą z ostatniej karty tego samego rodzaju.</translation>
    </message>
</context>
<context>
    <name>orbat::TryPanel</name>
    <message>
        <source>Duels are for units. Any card can be tried in the sandbox.</source>
        <translation>Pojedynki są dla jednostek. Każdą kartę można wypróbować w piaskownicy.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>W ataku</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>W obronie</translation>
    </message>
    <message>
        <source>Role in the duel</source>
        <translation>Rola w pojedynku</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Zasady standardowe</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Zasady klasyczne</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Wypróbuj</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Przeciwnik</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Wróg</translation>
    </message>
    <message>
        <source>This unit</source>
        <translation>Ta jednostka</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>Otwórz w piaskownicy</translation>
    </message>
    <message>
        <source>Remove the opponent</source>
        <translation>Usuń przeciwnika</translation>
    </message>
    <message>
        <source>Add an opponent by name</source>
        <translation>Dodaj przeciwnika po nazwie</translation>
    </message>
    <message>
        <source>Not played in full: %1</source>
        <translation>Nie w pełni rozgrywane: %1</translation>
    </message>
</context>
<context>
    <name>orbat::VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>Wersje</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Wersja</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Zapisano</translation>
    </message>
    <message>
        <source>Go back to this version</source>
        <translation>Wróć do tej wersji</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Różnice</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Przed</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Po</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Zmiana</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Zachowaj tę wersję</translation>
    </message>
    <message>
        <source>A name for the deck as it is now</source>
        <translation>Nazwa dla obecnego stanu talii</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Porównaj</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Wersja %1</translation>
    </message>
    <message>
        <source>The version was not saved</source>
        <translation>Nie zapisano wersji</translation>
    </message>
    <message>
        <source>Go back to “%1”</source>
        <translation>Wróć do „%1”</translation>
    </message>
    <message>
        <source>Cards in: %1. Cards out: %2.</source>
        <translation>Karty dodane: %1. Karty usunięte: %2.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Delete the version “%1”?</source>
        <translation>Usunąć wersję „%1”?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Tego nie można cofnąć.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Nie zapisano talii</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Zmień nazwę…</translation>
    </message>
    <message>
        <source>Choose a version or a deck</source>
        <translation>Wybierz wersję lub talię</translation>
    </message>
    <message>
        <source>Rename the version</source>
        <translation>Zmień nazwę wersji</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nazwa</translation>
    </message>
    <message>
        <source>Keep a version to see what changes from here on, or choose another deck.</source>
        <translation>Zachowaj wersję, aby widzieć dalsze zmiany, albo wybierz inną talię.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Bilans</translation>
    </message>
    <message>
        <source>No record yet. Each game that you finish against a bot or a person counts.</source>
        <translation>Nie ma jeszcze bilansu. Liczy się każda dokończona gra z botem lub człowiekiem.</translation>
    </message>
    <message>
        <source>Record: %1.</source>
        <translation>Bilans: %1.</translation>
    </message>
    <message>
        <source>Record: %1. The deck has not played with its present cards yet.</source>
        <translation>Bilans: %1. W obecnym składzie talia jeszcze nie grała.</translation>
    </message>
    <message>
        <source>Record: %1. With its present cards: %2.</source>
        <translation>Bilans: %1. W obecnym składzie: %2.</translation>
    </message>
</context>
<context>
    <name>orbat::WindowMenus</name>
    <message>
        <source>Your changes were not saved</source>
        <translation>Nie zapisano twoich zmian</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Edycja</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Plik</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>Otwórz lub importuj…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Importuj z Tabletop Simulatora…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Kopie zapasowe…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Widok</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>Paleta poleceń…</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Po&amp;moc</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Podręcznik</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Samouczek</translation>
    </message>
    <message>
        <source>About Orbat</source>
        <translation>O programie Orbat</translation>
    </message>
    <message>
        <source>An unofficial workshop for Hearts of Iron: The Card Game. The built-in cards and the translations are model-written.</source>
        <translation>Nieoficjalny warsztat do gry Hearts of Iron: The Card Game. Wbudowane karty i tłumaczenia napisał model językowy.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Wolne oprogramowanie na licencji MIT, zbudowane z użyciem Qt %1.</translation>
    </message>
    <message>
        <source>Library: %1</source>
        <translation>Biblioteka: %1</translation>
    </message>
    <message>
        <source>Open the window anew in that language?</source>
        <translation>Otworzyć okno ponownie w tym języku?</translation>
    </message>
    <message>
        <source>Your work is saved. The undo history and the lab’s reports are cleared.</source>
        <translation>Twoja praca zostanie zapisana. Historia cofania i raporty laboratorium zostaną wyczyszczone.</translation>
    </message>
    <message>
        <source>Open anew</source>
        <translation>Otwórz ponownie</translation>
    </message>
</context>
<context>
    <name>orbat::battle::FieldBoard</name>
    <message>
        <source>Fire</source>
        <translation>Ostrzał</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Szarża</translation>
    </message>
    <message>
        <source>Fire or charge?</source>
        <translation>Ostrzał czy szarża?</translation>
    </message>
    <message>
        <source>Move left: %1 of %2. Range: %3.</source>
        <translation>Pozostały ruch: %1 z %2. Zasięg: %3.</translation>
    </message>
    <message>
        <source>The objective: holding it scores %1.</source>
        <translation>Cel bitwy: utrzymanie go daje %1 pkt.</translation>
    </message>
    <message>
        <source>The general&apos;s square (%1).</source>
        <translation>Pole generała (%1).</translation>
    </message>
    <message>
        <source>Activates every unit with a coin.</source>
        <translation>Aktywuje każdy oddział z monetą.</translation>
    </message>
    <message>
        <source>Activates units with this coin: %1.</source>
        <translation>Aktywuje oddziały z tą monetą: %1.</translation>
    </message>
    <message>
        <source>Goal: have the higher score when play stops.</source>
        <translation>Cel: mieć wyższy wynik na koniec gry.</translation>
    </message>
    <message>
        <source>Your score is the pips of your unbroken units, plus %1 while one of them holds the flag, plus %2 for each card in your rout deck.</source>
        <translation>Twój wynik to oczka twoich nierozbitych oddziałów, plus %1, gdy jeden z nich trzyma flagę, plus %2 za każdą kartę w twojej talii pogromu.</translation>
    </message>
    <message>
        <source>Each card that you play gives points to move and attack with the units of its suit.</source>
        <translation>Każda zagrana karta daje punkty na ruch i atak oddziałami w jej kolorze.</translation>
    </message>
    <message>
        <source>Play stops when both hands are empty, when an army is broken, or after round %1.</source>
        <translation>Gra kończy się, gdy obie ręce są puste, gdy jedna z armii jest rozbita albo po rundzie %1.</translation>
    </message>
    <message>
        <source>Point at a unit, a square, a card or the scores to read about them.</source>
        <translation>Wskaż oddział, pole, kartę lub wynik, aby o nich przeczytać.</translation>
    </message>
</context>
<context>
    <name>orbat::blitzkrieg::WarBoard</name>
    <message>
        <source>Goal: be the first to reach %1 victory points (VP).</source>
        <translation>Cel: zdobyć %1 PZ (punktów zwycięstwa) przed przeciwnikiem.</translation>
    </message>
    <message>
        <source>Each token that you place pulls its theatre’s marker your way.</source>
        <translation>Każdy położony żeton przesuwa znacznik swojego teatru w twoją stronę.</translation>
    </message>
    <message>
        <source>When a row of spaces is full, the side ahead there scores the number in front of the row, and the +1 or +2 that the marker has reached.</source>
        <translation>Gdy rząd pól się zapełni, prowadząca tam strona zdobywa tyle punktów, ile podano przed rzędem, oraz +1 lub +2, do których dotarł znacznik.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::BattleStrip</name>
    <message>
        <source>The slots of both forces. Solid ones must be filled, and dashed ones may be.</source>
        <translation>Sloty obu zgrupowań. Te z ciągłą ramką trzeba obsadzić, a te z przerywaną można.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CallPanel</name>
    <message>
        <source>Go back</source>
        <translation>Wróć</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Wykonaj mimo to</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CardTile</name>
    <message>
        <source>marked</source>
        <translation>zaznaczona</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::EndReport</name>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Punkty zwycięstwa</translation>
    </message>
    <message>
        <source>Resources owned</source>
        <translation>Posiadane zasoby</translation>
    </message>
    <message>
        <source>Resources left unspent</source>
        <translation>Niewydane zasoby</translation>
    </message>
    <message>
        <source>Cards that sat in hand</source>
        <translation>Karty zalegające na ręce</translation>
    </message>
    <message>
        <source>None: every card was played in the round in which it came.</source>
        <translation>Brak: każdą kartę zagrano w rundzie, w której trafiła na rękę.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n runda</numerusform>
            <numerusform>%n rundy</numerusform>
            <numerusform>%n rund</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::FieldWidget</name>
    <message>
        <source>Table</source>
        <translation>Stół</translation>
    </message>
    <message>
        <source>The arrow keys go from card to card, Enter plays one, and Space goes on.</source>
        <translation>Strzałki przechodzą między kartami, Enter zagrywa kartę, a spacja prowadzi dalej.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Herald</name>
    <message>
        <source>%1: +%2 VP</source>
        <translation>%1: +%2 PZ</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::HoiBoard</name>
    <message>
        <source>Move %1 of %2. Step through the game with the buttons under the log.</source>
        <translation>Ruch %1 z %2. Przeglądaj grę przyciskami pod dziennikiem.</translation>
    </message>
    <message>
        <source>Open in the card editor</source>
        <translation>Otwórz w edytorze kart</translation>
    </message>
    <message>
        <source>Back to the deck</source>
        <translation>Wróć do talii</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Nagła śmierć</translation>
    </message>
    <message>
        <source>V-Day came in round %1, at %2 to %3 VP.</source>
        <translation>Dzień Zwycięstwa nadszedł w rundzie %1, przy wyniku %2 do %3 PZ.</translation>
    </message>
    <message>
        <source>The game ended without a V-Day in round %1, at %2 to %3 VP.</source>
        <translation>Gra skończyła się bez Dnia Zwycięstwa w rundzie %1, przy wyniku %2 do %3 PZ.</translation>
    </message>
    <message>
        <source>Fire at the best range</source>
        <translation>Strzelaj na najlepszym dystansie</translation>
    </message>
    <message>
        <source>Stop when this card can be played or used</source>
        <translation>Zatrzymuj, gdy tę kartę można zagrać lub jej użyć</translation>
    </message>
    <message>
        <source>Stop at every step</source>
        <translation>Zatrzymuj na każdym kroku</translation>
    </message>
    <message>
        <source>Show the side cards</source>
        <translation>Pokazuj karty poboczne</translation>
    </message>
    <message>
        <source>Let the bot take this step</source>
        <translation>Niech bot wykona ten krok</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Przegląd</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Twoja talia</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Czekam na znajomego…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Lobby</name>
    <message>
        <source>Random; the same number deals the same cards</source>
        <translation>Losowe; ta sama liczba rozdaje te same karty</translation>
    </message>
    <message>
        <source>A goldfish, who never acts</source>
        <translation>Manekin, który nic nie robi</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Myself, playing both sides</source>
        <translation>Ja, po obu stronach</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Twoja talia:</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Przeciwnik:</translation>
    </message>
    <message>
        <source>Their deck:</source>
        <translation>Jego talia:</translation>
    </message>
    <message>
        <source>Bot:</source>
        <translation>Bot:</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Ziarno:</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Rozpocznij grę</translation>
    </message>
    <message>
        <source>Open a sandbox</source>
        <translation>Otwórz piaskownicę</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Play the guided game</source>
        <translation>Rozegraj samouczek</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Przeczytaj zasady</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <translation>Grasz pierwszy raz?</translation>
    </message>
    <message>
        <source>A short first game explains each step as it comes, and marks a good move.</source>
        <translation>Krótka pierwsza gra objaśnia na bieżąco każdy krok i wskazuje dobry ruch.</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Zagraj ze znajomym</translation>
    </message>
    <message>
        <source>One of you hosts, and sends the other an invitation. You each bring your own cards.</source>
        <translation>Jedna osoba zakłada grę i wysyła drugiej zaproszenie. Każdy gra własnymi kartami.</translation>
    </message>
    <message>
        <source>Host…</source>
        <translation>Załóż grę…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Dołącz…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Newsreel</name>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlaceCardDialog</name>
    <message>
        <source>Place cards</source>
        <translation>Umieść karty</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Gracz</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Gdzie</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Umieść</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>Pokazano %1 z %2</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>W grze</translation>
    </message>
    <message>
        <source>Top of the deck</source>
        <translation>Wierzch talii</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlayerPlate</name>
    <message>
        <source>Next draw</source>
        <translation>Co dobiorę</translation>
    </message>
    <message>
        <source>Discards %1</source>
        <translation>Odrzucone %1</translation>
    </message>
    <message>
        <source>Has the initiative</source>
        <translation>Ma inicjatywę</translation>
    </message>
    <message>
        <source>Resources are shown as unspent / owned.</source>
        <translation>Zasoby są pokazane jako niewydane / posiadane.</translation>
    </message>
    <message>
        <source>%1 % (%2)</source>
        <translation>%1 % (%2)</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Wg rodzaju</translation>
    </message>
    <message>
        <source>By card</source>
        <translation>Wg karty</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ResourcesDialog</name>
    <message>
        <source>Resources</source>
        <translation>Zasoby</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Posiadane</translation>
    </message>
    <message>
        <source>Unspent</source>
        <translation>Niewydane</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Punkty zwycięstwa</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ReviewPanel</name>
    <message>
        <source>Reviewing your decisions…</source>
        <translation>Trwa przegląd twoich decyzji…</translation>
    </message>
    <message>
        <source>Your chance of winning, at each of your decisions</source>
        <translation>Twoja szansa wygranej przy każdej z twoich decyzji</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Szansa wygranej</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runda</translation>
    </message>
    <message>
        <source>The review found no decision with a clearly better move.</source>
        <translation>Przegląd nie wykazał decyzji, przy której był wyraźnie lepszy ruch.</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <translation>Twoje najkosztowniejsze decyzje</translation>
    </message>
    <message>
        <source>Each move was judged by what you could know then, and not by how the cards fell.</source>
        <translation>Każdy ruch oceniono według tego, co można było wtedy wiedzieć, a nie tego, jak ułożyły się karty.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Graj od tego miejsca</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Przygotowanie</translation>
    </message>
    <message>
        <source>%1: %2 % instead of %3 %</source>
        <translation>%1: %2 % zamiast %3 %</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Twój wybór: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Lepiej: %1</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::SandboxTools</name>
    <message>
        <source>Place cards…</source>
        <translation>Umieść karty…</translation>
    </message>
    <message>
        <source>Resources…</source>
        <translation>Zasoby…</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Odwróć</translation>
    </message>
    <message>
        <source>To the other line</source>
        <translation>Na drugą linię</translation>
    </message>
    <message>
        <source>Remove from the game</source>
        <translation>Usuń z gry</translation>
    </message>
    <message>
        <source>To the hand</source>
        <translation>Na rękę</translation>
    </message>
    <message>
        <source>Right-click a card to change or remove it.</source>
        <translation>Kliknij kartę prawym przyciskiem, aby ją zmienić lub usunąć.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Dobierz kartę</translation>
    </message>
    <message>
        <source>Take %1 from the discards</source>
        <translation>Weź „%1” z odrzuconych</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Zwróć na rękę</translation>
    </message>
    <message>
        <source>To the discards</source>
        <translation>Do odrzuconych</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Dobierz kartę za darmo</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::TableNotices</name>
    <message numerus="yes">
        <source>Orbat does not play all the text of %n card(s) in this game, marked “!”. Carry it out by hand, with the buttons below or a right-click on a card.</source>
        <translation>
            <numerusform>Orbat nie rozgrywa w tej grze części tekstu %n karty oznaczonej „!”. Wykonaj ją ręcznie, przyciskami poniżej lub klikając kartę prawym przyciskiem.</numerusform>
            <numerusform>Orbat nie rozgrywa w tej grze części tekstu %n kart oznaczonych „!”. Wykonaj ją ręcznie, przyciskami poniżej lub klikając kartę prawym przyciskiem.</numerusform>
            <numerusform>Orbat nie rozgrywa w tej grze części tekstu %n kart oznaczonych „!”. Wykonaj ją ręcznie, przyciskami poniżej lub klikając kartę prawym przyciskiem.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ukryj</translation>
    </message>
</context>
<context>
    <name>orbat::lab::AnswerPage</name>
    <message>
        <source>Run</source>
        <translation>Uruchom</translation>
    </message>
    <message>
        <source>Playing games…</source>
        <translation>Rozgrywanie gier…</translation>
    </message>
    <message>
        <source>Cancelled. These figures are from the games played so far.</source>
        <translation>Anulowano. Te liczby pochodzą z rozegranych dotąd gier.</translation>
    </message>
    <message>
        <source>This report is not about the deck and the cards as they are now.</source>
        <translation>Ten raport nie dotyczy talii i kart w ich obecnej postaci.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabControls</name>
    <message>
        <source>Deck</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Przeciwnicy</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Ziarno</translation>
    </message>
    <message>
        <source>The deck&apos;s</source>
        <translation>Jak w talii</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Talie</translation>
    </message>
    <message>
        <source>Games at most</source>
        <translation>Limit gier</translation>
    </message>
    <message>
        <source>Games a pairing</source>
        <translation>Gier na parę</translation>
    </message>
    <message>
        <source>The expert bot’s answers hold best for their time. The standard bot is quicker but misjudges decks, and the search bot is far slower.</source>
        <translation>Bot ekspert daje najpewniejsze odpowiedzi w stosunku do czasu. Bot standardowy jest szybszy, ale źle ocenia talie, a przeszukujący jest dużo wolniejszy.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabWorkspace</name>
    <message>
        <source>Questions</source>
        <translation>Pytania</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Uruchom</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>Eksportuj jako PDF…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Eksportuj jako CSV…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Eksportuj</translation>
    </message>
    <message>
        <source>The report was not saved</source>
        <translation>Nie zapisano raportu</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Zapisano %1</translation>
    </message>
    <message>
        <source>How good is this deck?</source>
        <translation>Jak dobra jest ta talia?</translation>
    </message>
    <message>
        <source>How can it be better?</source>
        <translation>Jak ją ulepszyć?</translation>
    </message>
    <message>
        <source>Is this set fair?</source>
        <translation>Czy zestaw ma balans?</translation>
    </message>
    <message>
        <source>Paste a deck list or code</source>
        <translation>Wklej listę lub kod talii</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalList</name>
    <message>
        <source>The deck has changed</source>
        <translation>Talia się zmieniła</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Zastosowano</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Zastosuj</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Testowanie…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Otwórz</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Zachowaj</translation>
    </message>
    <message>
        <source>The card has changed</source>
        <translation>Karta się zmieniła</translation>
    </message>
    <message>
        <source>The card was not saved</source>
        <translation>Nie zapisano karty</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalTile</name>
    <message>
        <source>Wins %1</source>
        <translation>Wygrywa %1</translation>
    </message>
    <message>
        <source>Win rate %1</source>
        <translation>Odsetek wygranych %1</translation>
    </message>
</context>
<context>
    <name>orbat::lab::Question</name>
    <message>
        <source>The exact chance of holding what you want. Type searches as in the builder.</source>
        <translation>Dokładna szansa, że masz na ręce to, czego szukasz. Zapytania wpisuj jak w edytorze talii.</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Doktryna startowa</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Co najmniej</translation>
    </message>
    <message>
        <source>Add a search</source>
        <translation>Dodaj zapytanie</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Zapytanie</translation>
    </message>
    <message>
        <source>Looks for swaps, cuts and additions that win more, and completes an unfinished deck.</source>
        <translation>Szuka zamian, cięć i dodatków dających więcej wygranych oraz uzupełnia nieukończoną talię.</translation>
    </message>
    <message>
        <source>Locked cards</source>
        <translation>Zablokowane karty</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Zestaw</translation>
    </message>
    <message>
        <source>Did an edit make a card stronger? Its decks play the same games with both versions.</source>
        <translation>Czy edycja wzmocniła kartę? Jej talie rozgrywają te same gry z obiema wersjami.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karta</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Porównaj z</translation>
    </message>
    <message>
        <source>How fast is the deck against an opponent who does nothing, and which doctrine should it start with?</source>
        <translation>Jak szybka jest talia przeciw komuś, kto nic nie robi, i z którą doktryną powinna zaczynać?</translation>
    </message>
    <message>
        <source>All against all. A cell has colour only if its whole interval is on one side of 50 %.</source>
        <translation>Każdy z każdym. Komórka ma kolor tylko wtedy, gdy cały jej przedział leży po jednej stronie 50%.</translation>
    </message>
    <message>
        <source>One edit</source>
        <translation>Jedna zmiana</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balans</translation>
    </message>
    <message>
        <source>Builds decks for the set to see how its factions fare, then looks for bargains and duds, and proposes an edit for each. It takes a minute or two.</source>
        <translation>Buduje talie z zestawu, by sprawdzić, jak radzą sobie jego frakcje, potem szuka kart zbyt opłacalnych i nieopłacalnych i dla każdej proponuje zmianę. Trwa to minutę lub dwie.</translation>
    </message>
    <message>
        <source>Deck against deck</source>
        <translation>Talia kontra talia</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Każda karta</translation>
    </message>
    <message>
        <source>How often is each card of a set played, and does being dealt it win games?</source>
        <translation>Jak często zagrywa się każdą kartę zestawu i czy jej rozdanie pomaga wygrać?</translation>
    </message>
    <message>
        <source>Swap cards</source>
        <translation>Zamień karty</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Porównaj</translation>
    </message>
    <message>
        <source>Is the deck better than a kept version of it, or than another deck? Both play the same games.</source>
        <translation>Czy talia jest lepsza od swojej zachowanej wersji albo od innej talii? Obie rozgrywają te same gry.</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Wersja: %1</translation>
    </message>
    <message>
        <source>Build a new deck</source>
        <translation>Zbuduj nową talię</translation>
    </message>
    <message>
        <source>A card, or “5 Tiger I”</source>
        <translation>Karta albo „5 Tiger I”</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Frakcja</translation>
    </message>
    <message>
        <source>Build around</source>
        <translation>Buduj wokół</translation>
    </message>
    <message>
        <source>Draw odds</source>
        <translation>Szanse dobrania</translation>
    </message>
    <message>
        <source>Against opponents</source>
        <translation>Z przeciwnikami</translation>
    </message>
    <message>
        <source>Whom does it beat, how does it lose, and which of its cards win games?</source>
        <translation>Z kim wygrywa, jak przegrywa i które jej karty dają zwycięstwa?</translation>
    </message>
    <message>
        <source>Unopposed</source>
        <translation>Bez oporu</translation>
    </message>
    <message>
        <source>Finds strong legal decks of a faction from nothing, in up to four styles. It takes up to a minute.</source>
        <translation>Znajduje od zera silne legalne talie frakcji, najwyżej w czterech stylach. Trwa to do minuty.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReplayPicker</name>
    <message>
        <source>Replay</source>
        <translation>Powtórka</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Numer gry</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Odtwórz tę grę</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReportView</name>
    <message>
        <source>Report</source>
        <translation>Raport</translation>
    </message>
</context>
<context>
    <name>orbat::lab::TickList</name>
    <message>
        <source>Tick All</source>
        <translation>Zaznacz wszystko</translation>
    </message>
    <message>
        <source>Tick None</source>
        <translation>Odznacz wszystko</translation>
    </message>
</context>
</TS>
