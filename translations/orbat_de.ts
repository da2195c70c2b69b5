<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE">
<context>
    <name>Abilities</name>
    <message>
        <source>This number must be from %1 to %2.</source>
        <translation>Diese Zahl muss zwischen %1 und %2 liegen.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could replace.</source>
        <translation>Davor steht nichts, was dies ersetzen könnte.</translation>
    </message>
    <message>
        <source>It is not clear which part this replaces.</source>
        <translation>Es ist unklar, welchen Teil dies ersetzt.</translation>
    </message>
    <message>
        <source>“Instead” needs a condition.</source>
        <translation>„Instead“ braucht eine Bedingung.</translation>
    </message>
    <message>
        <source>This needs a moment at which it happens.</source>
        <translation>Dies braucht einen Zeitpunkt, zu dem es geschieht.</translation>
    </message>
    <message>
        <source>This happens at once, so it cannot last or wait.</source>
        <translation>Dies geschieht sofort und kann weder andauern noch warten.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could follow.</source>
        <translation>Davor steht nichts, worauf dies folgen könnte.</translation>
    </message>
    <message>
        <source>An ability does at most %1 things.</source>
        <translation>Eine Fähigkeit tut höchstens %1 Dinge.</translation>
    </message>
    <message>
        <source>Say by how much it changes, as in “+1” or “1 less”.</source>
        <translation>Gib an, um wie viel es sich ändert, etwa „+1“ oder „1 less“.</translation>
    </message>
    <message>
        <source>Say where the card comes from.</source>
        <translation>Gib an, woher die Karte kommt.</translation>
    </message>
    <message>
        <source>An ability can only deploy a card “for free”.</source>
        <translation>Eine Fähigkeit kann eine Karte nur kostenlos („for free“) aufstellen.</translation>
    </message>
    <message>
        <source>A card never changes sides.</source>
        <translation>Eine Karte wechselt nie die Seite.</translation>
    </message>
    <message>
        <source>There is no number of cards here that this could point at.</source>
        <translation>Hier gibt es keine Kartenzahl, auf die sich dies beziehen könnte.</translation>
    </message>
    <message>
        <source>An ability cannot step in before something happens.</source>
        <translation>Eine Fähigkeit kann nicht eingreifen, bevor etwas geschieht.</translation>
    </message>
    <message>
        <source>A trigger can only be about cards in play, one at a time.</source>
        <translation>Ein Auslöser kann nur Karten im Spiel betreffen, und nur einzeln.</translation>
    </message>
    <message>
        <source>Orbat cannot play these words in this place.</source>
        <translation>Orbat kann diese Wörter an dieser Stelle nicht ausführen.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could limit.</source>
        <translation>Davor steht nichts, was dies begrenzen könnte.</translation>
    </message>
    <message>
        <source>The card’s own phases say when it is played, and they say otherwise.</source>
        <translation>Wann die Karte gespielt wird, bestimmen ihre Phasen, und die sagen etwas anderes.</translation>
    </message>
    <message>
        <source>The card’s own fields say otherwise.</source>
        <translation>Die Felder der Karte sagen etwas anderes.</translation>
    </message>
    <message>
        <source>An ability happens all at once, so this part cannot wait for a later moment.</source>
        <translation>Eine Fähigkeit geschieht auf einmal, daher kann dieser Teil nicht auf später warten.</translation>
    </message>
    <message>
        <source>Nothing comes of this.</source>
        <translation>Dies bewirkt nichts.</translation>
    </message>
    <message>
        <source>Here a condition is judged only once. Write “if”, or give it a sentence of its own.</source>
        <translation>Hier wird eine Bedingung nur einmal geprüft. Schreibe „if“ oder mache einen eigenen Satz daraus.</translation>
    </message>
    <message>
        <source>A card has at most %1 abilities.</source>
        <translation>Eine Karte hat höchstens %1 Fähigkeiten.</translation>
    </message>
    <message>
        <source>Two triggers cannot share one limit.</source>
        <translation>Zwei Auslöser können sich kein Limit teilen.</translation>
    </message>
    <message>
        <source>Orbat remembers what happened only by side, and by one kind or type of card.</source>
        <translation>Orbat merkt sich Geschehenes nur nach Seite und nach einer Kartenart oder einem Typ.</translation>
    </message>
    <message>
        <source>This has not happened yet, and Orbat cannot wait for it here.</source>
        <translation>Dies ist noch nicht geschehen, und Orbat kann hier nicht darauf warten.</translation>
    </message>
    <message>
        <source>A condition cannot mix “and” with “or”.</source>
        <translation>Eine Bedingung kann „and“ und „or“ nicht mischen.</translation>
    </message>
    <message>
        <source>Say which player this is about.</source>
        <translation>Gib an, um welchen Spieler es geht.</translation>
    </message>
    <message>
        <source>No card can be all of that.</source>
        <translation>Keine Karte kann all das sein.</translation>
    </message>
    <message>
        <source>There is no card here that this could point at.</source>
        <translation>Hier gibt es keine Karte, auf die sich dies beziehen könnte.</translation>
    </message>
    <message>
        <source>This cannot be tied to that phase.</source>
        <translation>Dies lässt sich nicht an diese Phase knüpfen.</translation>
    </message>
    <message>
        <source>This cannot be tied to a range.</source>
        <translation>Dies lässt sich nicht an eine Distanz knüpfen.</translation>
    </message>
    <message>
        <source>Orbat does not know when this label makes the ability happen.</source>
        <translation>Orbat weiß nicht, wann dieses Stichwort die Fähigkeit auslöst.</translation>
    </message>
    <message>
        <source>Only units have a type, armor or a condition.</source>
        <translation>Nur Einheiten haben Typ, Panzerung oder Zustand.</translation>
    </message>
    <message>
        <source>This happens to both players at once.</source>
        <translation>Dies geschieht beiden Spielern zugleich.</translation>
    </message>
    <message>
        <source>This happens to a player, and not to a card.</source>
        <translation>Dies geschieht einem Spieler, nicht einer Karte.</translation>
    </message>
    <message>
        <source>A defence doctrine is never attacked with.</source>
        <translation>Mit einer Abwehrdoktrin wird nie angegriffen.</translation>
    </message>
    <message>
        <source>Only a defence doctrine is defended with.</source>
        <translation>Verteidigt wird nur mit einer Abwehrdoktrin.</translation>
    </message>
    <message>
        <source>This only happens to units.</source>
        <translation>Dies geschieht nur Einheiten.</translation>
    </message>
    <message>
        <source>That can only be said of cards on the field.</source>
        <translation>Das lässt sich nur von Karten auf dem Feld sagen.</translation>
    </message>
    <message>
        <source>Conditions and choices go at most %1 deep.</source>
        <translation>Bedingungen und Auswahlen sind höchstens %1 Ebenen tief.</translation>
    </message>
    <message>
        <source>A choice or a coin needs a moment at which it happens.</source>
        <translation>Eine Auswahl oder ein Münzwurf braucht einen Zeitpunkt.</translation>
    </message>
    <message>
        <source>A condition has at most %1 parts.</source>
        <translation>Eine Bedingung hat höchstens %1 Teile.</translation>
    </message>
    <message>
        <source>Only one player can make this choice.</source>
        <translation>Nur ein Spieler kann diese Wahl treffen.</translation>
    </message>
    <message>
        <source>A choice has from 2 to %1 options.</source>
        <translation>Eine Auswahl hat 2 bis %1 Optionen.</translation>
    </message>
    <message>
        <source>Orbat cannot pick again among cards that were picked.</source>
        <translation>Orbat kann unter schon gewählten Karten nicht erneut wählen.</translation>
    </message>
    <message>
        <source>Say whose cards these are.</source>
        <translation>Gib an, wessen Karten das sind.</translation>
    </message>
    <message>
        <source>The top of a deck is a number of cards, of any kind.</source>
        <translation>Oben vom Deck kommt eine Anzahl Karten, gleich welcher Art.</translation>
    </message>
    <message>
        <source>Only whole groups of cards can be counted.</source>
        <translation>Nur ganze Gruppen von Karten lassen sich zählen.</translation>
    </message>
    <message>
        <source>Your opponent’s hand and deck are secret, but for their size.</source>
        <translation>Hand und Deck deines Gegners sind bis auf ihre Größe geheim.</translation>
    </message>
    <message>
        <source>Tech is never spent.</source>
        <translation>Tech wird nie ausgegeben.</translation>
    </message>
    <message>
        <source>This condition is always the same.</source>
        <translation>Diese Bedingung ergibt immer dasselbe.</translation>
    </message>
    <message>
        <source>This card is no unit.</source>
        <translation>Diese Karte ist keine Einheit.</translation>
    </message>
    <message>
        <source>This count is always the same.</source>
        <translation>Diese Anzahl ist immer gleich.</translation>
    </message>
    <message>
        <source>That cannot be done to cards in this place.</source>
        <translation>Das geht nicht mit Karten an diesem Ort.</translation>
    </message>
    <message>
        <source>That can only be done with your own cards.</source>
        <translation>Das geht nur mit deinen eigenen Karten.</translation>
    </message>
    <message>
        <source>Say how many cards you search for.</source>
        <translation>Gib an, wie viele Karten du suchst.</translation>
    </message>
    <message>
        <source>You can see your own cards anyway.</source>
        <translation>Deine eigenen Karten siehst du ohnehin.</translation>
    </message>
    <message>
        <source>This cannot be limited to those cards.</source>
        <translation>Dies lässt sich nicht auf diese Karten beschränken.</translation>
    </message>
    <message>
        <source>That can only be done to units.</source>
        <translation>Das geht nur mit Einheiten.</translation>
    </message>
    <message>
        <source>Only a doctrine has a cost to use.</source>
        <translation>Nur eine Doktrin hat Einsatzkosten.</translation>
    </message>
    <message>
        <source>By then, that card is in the discards.</source>
        <translation>Dann liegt diese Karte schon auf der Ablage.</translation>
    </message>
    <message>
        <source>An active HQ does not stay in play.</source>
        <translation>Ein aktives HQ bleibt nicht im Spiel.</translation>
    </message>
    <message>
        <source>Those units are in no battle at that moment.</source>
        <translation>Diese Einheiten sind zu dem Zeitpunkt in keiner Schlacht.</translation>
    </message>
    <message>
        <source>Say for how long this holds.</source>
        <translation>Gib an, wie lange dies gilt.</translation>
    </message>
    <message>
        <source>A rule for playing this card needs a sentence of its own.</source>
        <translation>Eine Regel zum Ausspielen dieser Karte braucht einen eigenen Satz.</translation>
    </message>
    <message>
        <source>A price cannot change for only one battle.</source>
        <translation>Ein Preis kann sich nicht für nur eine Schlacht ändern.</translation>
    </message>
    <message>
        <source>A part of this does not go with its verb.</source>
        <translation>Ein Teil davon passt nicht zum Verb.</translation>
    </message>
    <message>
        <source>Only units fire and are fired at.</source>
        <translation>Nur Einheiten feuern und werden beschossen.</translation>
    </message>
    <message>
        <source>A cost must be a fixed amount of something of your own.</source>
        <translation>Kosten müssen eine feste Menge von etwas sein, das dir gehört.</translation>
    </message>
    <message>
        <source>This does not happen again and again, so it needs no limit.</source>
        <translation>Dies geschieht nicht immer wieder und braucht daher kein Limit.</translation>
    </message>
    <message>
        <source>An ability that you use needs a cost, or a limit such as “once per round”.</source>
        <translation>Eine Fähigkeit, die du nutzt, braucht Kosten oder ein Limit wie „once per round“.</translation>
    </message>
    <message>
        <source>This trigger has no such second unit.</source>
        <translation>Dieser Auslöser hat keine solche zweite Einheit.</translation>
    </message>
    <message>
        <source>An active HQ is gone once it has been played. Only a persistent one can wait for this.</source>
        <translation>Ein aktives HQ ist nach dem Ausspielen weg. Nur ein dauerhaftes kann darauf warten.</translation>
    </message>
    <message>
        <source>Something is missing after this word.</source>
        <translation>Nach diesem Wort fehlt etwas.</translation>
    </message>
    <message>
        <source>Orbat cannot read “%1” here.</source>
        <translation>Orbat kann „%1“ hier nicht lesen.</translation>
    </message>
    <message>
        <source>An ability has at most %1 characters.</source>
        <translation>Eine Fähigkeit hat höchstens %1 Zeichen.</translation>
    </message>
</context>
<context>
    <name>AddStoredDeck</name>
    <message>
        <source>Keep “%1”</source>
        <translation>„%1“ behalten</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Das Deck wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>Tokens</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Rules summary</source>
        <translation>Kurzregeln</translation>
    </message>
    <message>
        <source>Print both pages on one sheet at 100 %, as you would print cards with backs. Then turn the sheet over.</source>
        <translation>Drucke beide Seiten mit 100 % auf ein Blatt, so wie Karten mit Rückseiten. Drehe das Blatt dann um.</translation>
    </message>
    <message>
        <source>Hold this side up to a light. The cross on the other side cuts each scale at the offset to enter, in millimetres.</source>
        <translation>Halte diese Seite gegen das Licht. Das Kreuz der anderen Seite schneidet jede Skala beim einzugebenden Versatz in Millimetern.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>SP</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>Legal in %1.</source>
        <translation>Zulässig in %1.</translation>
    </message>
    <message>
        <source>Not yet known to be legal in %1.</source>
        <translation>Zulässigkeit in %1 noch unklar.</translation>
    </message>
    <message>
        <source>Not legal in %1.</source>
        <translation>Nicht zulässig in %1.</translation>
    </message>
    <message>
        <source>Starts in play. Turn it sideways while it is spent.</source>
        <translation>Beginnt im Spiel. Drehe sie quer, solange sie ausgegeben ist.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>Start with 5 factories, 3 infrastructure and one doctrine from your deck in play. Draw 10 cards and shuffle 4 back. A coin gives the initiative, which changes hands every round.</source>
        <translation>Beginne mit 5 Fabriken, 3 Infrastruktur und einer Doktrin aus deinem Deck im Spiel. Ziehe 10 Karten und mische 4 zurück. Eine Münze vergibt die Initiative, die jede Runde wechselt.</translation>
    </message>
    <message>
        <source>Spent resources come back. Ready a damaged unit for its cost, or a pinned or suppressed one for 1 supply. A factory can always be spent as supply.</source>
        <translation>Ausgegebene Ressourcen kehren zurück. Mache eine beschädigte Einheit für ihre Kosten bereit, eine gebundene oder niedergehaltene für 1 Nachschub. Fabriken zählen stets auch als Nachschub.</translation>
    </message>
    <message>
        <source>Each card costs 1 infrastructure, up to a hand of 10. Discard as you like.</source>
        <translation>Jede Karte kostet 1 Infrastruktur, bis zu 10 Handkarten. Wirf beliebig ab.</translation>
    </message>
    <message>
        <source>Play cards and buy side cards. Each tech level that you lack adds 1 to the cost. New resources arrive spent. The front and reserve lines hold 8 cards each; rearrange them until the round&apos;s first attack.</source>
        <translation>Spiele Karten und kaufe Vorratskarten. Jede fehlende Tech-Stufe kostet 1 mehr. Neue Ressourcen gelten als ausgegeben. Front- und Reservelinie fassen je 8 Karten; stelle sie bis zum ersten Angriff der Runde um.</translation>
    </message>
    <message>
        <source>Pay to use a doctrine and fill its front slots with ready front-line units. The defender fills theirs with ready or pinned ones, or lets the attack break through. Extra slots are optional and may take reserves. A support unit may fill an infantry slot, but needs an infantry unit with it. Each doctrine and unit attacks once a round.</source>
        <translation>Bezahle den Einsatz einer Doktrin und besetze ihre Frontplätze mit bereiten Einheiten der Frontlinie. Der Verteidiger besetzt seine mit bereiten oder gebundenen oder lässt den Durchbruch zu. Zusatzplätze sind optional und nehmen auch Reserven auf. Unterstützung darf auf Infanterieplätze, braucht aber eine Infanterie dabei. Jede Doktrin und Einheit greift einmal pro Runde an.</translation>
    </message>
    <message>
        <source>At artillery, battle and close range in turn, the attacker and then the defender choose ready units to act. These make their attacks of that range and become pinned. Each player places the tokens aimed at their own units, spread over as many as possible, and all land together.</source>
        <translation>Auf Artillerie-, Gefechts- und Nahdistanz wählt erst der Angreifer, dann der Verteidiger bereite Einheiten, die handeln. Sie führen ihre Angriffe dieser Distanz aus und sind dann gebunden. Jeder verteilt die Marker gegen seine Einheiten auf möglichst viele; alle wirken zugleich.</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>For each point that piercing falls short, a token drops a step: kill, damage, pin, nothing. Suppression drops to nothing. Damage kills a damaged unit.</source>
        <translation>Je fehlendem Punkt Durchschlag sinkt ein Marker eine Stufe: Vernichtung, Schaden, Bindung, nichts. Niederhalten verfällt. Schaden vernichtet eine beschädigte Einheit.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>The first to %1 VP wins. If both decks are empty at the end of a round, it is a draw.</source>
        <translation>Wer zuerst %1 SP hat, gewinnt. Sind am Rundenende beide Decks leer, endet es unentschieden.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Klassische Regeln</translation>
    </message>
    <message>
        <source>No tech and no lines. Reserves come from the hand, free. Only armor of 4 or more counts: it drops a token one step unless the piercing is 4 or more.</source>
        <translation>Keine Tech, keine Linien. Reserven kommen gratis von der Hand. Nur Panzerung ab 4 zählt: Sie senkt einen Marker um eine Stufe, außer bei Durchschlag ab 4.</translation>
    </message>
    <message>
        <source>Piercing. Symbols after it limit the targets.</source>
        <translation>Durchschlag. Symbole dahinter beschränken die Ziele.</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Low joker</source>
        <translation>Kleiner Joker</translation>
    </message>
    <message>
        <source>High joker</source>
        <translation>Großer Joker</translation>
    </message>
    <message>
        <source>A 2 identifies a static or demoralized company, with a toss.</source>
        <translation>Eine 2 identifiziert per Münzwurf eine statische oder demoralisierte Kompanie.</translation>
    </message>
    <message>
        <source>A 7 identifies a static or demoralized battalion or battery, with a toss.</source>
        <translation>Eine 7 identifiziert per Münzwurf ein Bataillon oder eine Batterie, wenn statisch oder demoralisiert.</translation>
    </message>
    <message>
        <source>A 10 restores or identifies a unit in sight of your general or the objective.</source>
        <translation>Eine 10 sammelt oder identifiziert eine Einheit in Sicht deines Generals oder des Zielpunkts.</translation>
    </message>
    <message>
        <source>A jack adds an unseen card to your rout deck.</source>
        <translation>Ein Bube legt eine Karte ungesehen auf deinen Fluchtstapel.</translation>
    </message>
    <message>
        <source>A queen adds the top discard to your rout deck.</source>
        <translation>Eine Dame legt die oberste Karte der Ablage auf deinen Fluchtstapel.</translation>
    </message>
    <message>
        <source>A king draws a card, or three into an empty hand.</source>
        <translation>Ein König zieht eine Karte, bei leerer Hand drei.</translation>
    </message>
    <message>
        <source>An ace restores or identifies a unit in sight of your general or the objective, and draws a card for your hand or rout deck.</source>
        <translation>Ein Ass sammelt oder identifiziert eine Einheit in Sicht deines Generals oder des Zielpunkts und zieht eine Karte für deine Hand oder deinen Fluchtstapel.</translation>
    </message>
    <message>
        <source>The low joker draws a card and adds the top discard to your rout deck.</source>
        <translation>Der kleine Joker zieht eine Karte und legt die oberste Karte der Ablage auf deinen Fluchtstapel.</translation>
    </message>
    <message>
        <source>The high joker takes any discard into your hand and adds an unseen card to your rout deck.</source>
        <translation>Der große Joker holt eine beliebige Karte der Ablage auf deine Hand und legt eine Karte ungesehen auf deinen Fluchtstapel.</translation>
    </message>
    <message>
        <source>penny</source>
        <translation>Penny</translation>
    </message>
    <message>
        <source>nickel</source>
        <translation>Nickel</translation>
    </message>
    <message>
        <source>dime</source>
        <translation>Dime</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>Quarter</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Bataillon</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batterie</translation>
    </message>
    <message>
        <source>Cavalry troop</source>
        <translation>Schwadron</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Kompanie</translation>
    </message>
    <message>
        <source>%1 #%2 (%3)</source>
        <translation>%1 Nr. %2 (%3)</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>Stärke %1</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>Front nach %1</translation>
    </message>
    <message>
        <source>locked with #%1</source>
        <translation>im Nahkampf mit Nr. %1</translation>
    </message>
    <message>
        <source>static</source>
        <translation>statisch</translation>
    </message>
    <message>
        <source>invigorated</source>
        <translation>motiviert</translation>
    </message>
    <message>
        <source>demoralized</source>
        <translation>demoralisiert</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>gebrochen</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>aufgerieben</translation>
    </message>
    <message>
        <source>north</source>
        <translation>Norden</translation>
    </message>
    <message>
        <source>east</source>
        <translation>Osten</translation>
    </message>
    <message>
        <source>south</source>
        <translation>Süden</translation>
    </message>
    <message>
        <source>west</source>
        <translation>Westen</translation>
    </message>
    <message>
        <source>Hill: blocks sight.</source>
        <translation>Hügel: blockiert die Sicht.</translation>
    </message>
    <message>
        <source>Woods: block sight, and cost %1 to enter.</source>
        <translation>Wald: blockiert die Sicht, Betreten kostet %1.</translation>
    </message>
    <message>
        <source>Village: blocks sight.</source>
        <translation>Dorf: blockiert die Sicht.</translation>
    </message>
    <message>
        <source>Lake: cannot be entered.</source>
        <translation>See: unpassierbar.</translation>
    </message>
    <message>
        <source>Wetland: costs %1 to enter.</source>
        <translation>Sumpf: Betreten kostet %1.</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Offenes Gelände.</translation>
    </message>
    <message>
        <source>%1: score %2, hand %3, rout deck %4</source>
        <translation>%1: Punkte %2, Hand %3, Fluchtstapel %4</translation>
    </message>
    <message>
        <source>Play a command card from your hand.</source>
        <translation>Spiele eine Befehlskarte von deiner Hand.</translation>
    </message>
    <message>
        <source>Play the card that you drew, or keep it.</source>
        <translation>Spiele die gezogene Karte oder behalte sie.</translation>
    </message>
    <message>
        <source>Play a card, or add an unseen one to your rout deck.</source>
        <translation>Spiele eine Karte oder lege eine ungesehen auf deinen Fluchtstapel.</translation>
    </message>
    <message>
        <source>Keep the card that you drew, or add it to your rout deck.</source>
        <translation>Behalte die gezogene Karte oder lege sie auf deinen Fluchtstapel.</translation>
    </message>
    <message numerus="yes">
        <source>Give orders for %n point(s), or end the command.</source>
        <translation>
            <numerusform>Gib Befehle für %n Punkt oder beende das Kommando.</numerusform>
            <numerusform>Gib Befehle für %n Punkte oder beende das Kommando.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pulled %2. Pull again, or accept it.</source>
        <translation>%1 hat %2 aufgedeckt. Decke neu auf oder nimm die Karte an.</translation>
    </message>
    <message>
        <source>Your troop may break off, or stay and fight.</source>
        <translation>Deine Schwadron darf sich lösen oder weiterkämpfen.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>Both hands are empty: Panic begins.</source>
        <translation>Beide Hände sind leer: Die Panik beginnt.</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>Die letzte Runde ist vorbei.</translation>
    </message>
    <message>
        <source>An army has no unbroken unit left.</source>
        <translation>Eine Armee hat keine ungebrochene Einheit mehr.</translation>
    </message>
    <message>
        <source>It is a draw, at %1 each.</source>
        <translation>Unentschieden mit je %1.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3.</source>
        <translation>%1 gewinnt %2 zu %3.</translation>
    </message>
    <message>
        <source>Keep the card</source>
        <translation>Karte behalten</translation>
    </message>
    <message>
        <source>End the command</source>
        <translation>Kommando beenden</translation>
    </message>
    <message>
        <source>Accept the card</source>
        <translation>Karte annehmen</translation>
    </message>
    <message>
        <source>Stay and fight</source>
        <translation>Weiterkämpfen</translation>
    </message>
    <message>
        <source>Skip the bonus</source>
        <translation>Auf Bonus verzichten</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>%1 spielen</translation>
    </message>
    <message>
        <source>Add to the rout deck</source>
        <translation>Auf den Fluchtstapel</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Nach %1 ziehen</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Nach %1 drehen</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Auf %1 feuern</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Sturm auf %1</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Identifizieren</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Pull again</source>
        <translation>Neu aufdecken</translation>
    </message>
    <message>
        <source>Break off</source>
        <translation>Sich lösen</translation>
    </message>
    <message>
        <source>Only a card&apos;s bonus restores a broken unit.</source>
        <translation>Nur der Bonus einer Karte sammelt eine gebrochene Einheit.</translation>
    </message>
    <message>
        <source>That unit is invigorated already.</source>
        <translation>Diese Einheit ist schon motiviert.</translation>
    </message>
    <message>
        <source>Only a card of its own suit restores a demoralized unit.</source>
        <translation>Nur eine Karte ihrer eigenen Farbe sammelt eine demoralisierte Einheit.</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n point(s).</source>
        <translation>
            <numerusform>Das kostet %n Punkt.</numerusform>
            <numerusform>Das kostet %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>No unit can enter that square.</source>
        <translation>Keine Einheit kann dieses Feld betreten.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>That is too far: the unit has %1 of its move of %2 left.</source>
        <translation>Das ist zu weit: Die Einheit hat noch %1 von %2 Bewegung.</translation>
    </message>
    <message>
        <source>Only an invigorated unit attacks.</source>
        <translation>Nur eine motivierte Einheit greift an.</translation>
    </message>
    <message>
        <source>That unit has attacked in this round.</source>
        <translation>Diese Einheit hat in dieser Runde schon angegriffen.</translation>
    </message>
    <message>
        <source>Choose an enemy unit.</source>
        <translation>Wähle eine feindliche Einheit.</translation>
    </message>
    <message>
        <source>That unit is locked in close combat.</source>
        <translation>Diese Einheit steckt im Nahkampf.</translation>
    </message>
    <message>
        <source>A unit attacks only to its front.</source>
        <translation>Eine Einheit greift nur nach vorn an.</translation>
    </message>
    <message>
        <source>A charge goes into the square straight ahead.</source>
        <translation>Ein Sturmangriff geht auf das Feld direkt voraus.</translation>
    </message>
    <message>
        <source>That unit does not fire.</source>
        <translation>Diese Einheit feuert nicht.</translation>
    </message>
    <message>
        <source>The target is %1 steps away, and the range is %2.</source>
        <translation>Das Ziel ist %1 Schritte entfernt, die Reichweite ist %2.</translation>
    </message>
    <message>
        <source>The target is out of sight.</source>
        <translation>Das Ziel ist außer Sicht.</translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation>Wähle eine deiner Einheiten.</translation>
    </message>
    <message>
        <source>A static or broken unit takes no orders.</source>
        <translation>Statische und gebrochene Einheiten nehmen keine Befehle an.</translation>
    </message>
    <message>
        <source>%1 does not activate a unit with this coin: %2.</source>
        <translation>%1 aktiviert keine Einheit mit dieser Münze: %2.</translation>
    </message>
    <message>
        <source>Choose another facing.</source>
        <translation>Wähle eine andere Richtung.</translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation>%1 feuert auf %2.</translation>
    </message>
    <message>
        <source>The shot misses.</source>
        <translation>Der Schuss geht fehl.</translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation>%1 stürmt auf %2 zu.</translation>
    </message>
    <message>
        <source>%1 and %2 fight on.</source>
        <translation>%1 und %2 kämpfen weiter.</translation>
    </message>
    <message>
        <source>Its unused move raises its strength to %1.</source>
        <translation>Die ungenutzte Bewegung hebt die Stärke auf %1.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 zieht nach %2.</translation>
    </message>
    <message>
        <source>%1 cannot flee, and stands as a static unit.</source>
        <translation>%1 kann nicht fliehen und bleibt statisch stehen.</translation>
    </message>
    <message>
        <source>%1 flees to %2.</source>
        <translation>%1 flieht nach %2.</translation>
    </message>
    <message>
        <source>%1 retreats to %2.</source>
        <translation>%1 weicht nach %2 zurück.</translation>
    </message>
    <message>
        <source>%1 loses %2 strength.</source>
        <translation>%1 verliert %2 Stärke.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n coin(s).</source>
        <translation>
            <numerusform>%1 hat jetzt %n Münze.</numerusform>
            <numerusform>%1 hat jetzt %n Münzen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is identified (%2), and the toss leaves it %3.</source>
        <translation>%1 wird identifiziert (%2) und ist nach dem Münzwurf %3.</translation>
    </message>
    <message>
        <source>%1 turns %2.</source>
        <translation>%1 dreht sich nach %2.</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <translation>Die Ablage wird zu einem neuen Stapel gemischt.</translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 zieht %n Karte.</numerusform>
            <numerusform>%1 zieht %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 zieht %2.</translation>
    </message>
    <message>
        <source>%1 adds a card to the rout deck.</source>
        <translation>%1 legt eine Karte auf den Fluchtstapel.</translation>
    </message>
    <message>
        <source>%1 adds %2 to the rout deck.</source>
        <translation>%1 legt auf den Fluchtstapel: %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the discards.</source>
        <translation>%1 nimmt aus der Ablage: %2.</translation>
    </message>
    <message>
        <source>%1 pulls %2.</source>
        <translation>%1 deckt auf: %2.</translation>
    </message>
    <message>
        <source>%1 keeps the card.</source>
        <translation>%1 behält die Karte.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 spielt %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 commands with %2: %n point(s).</source>
        <translation>
            <numerusform>%1 befiehlt mit %2: %n Punkt.</numerusform>
            <numerusform>%1 befiehlt mit %2: %n Punkte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Deine Hand</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n Punkt</numerusform>
            <numerusform>%n Punkte</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 makes a last stand.</source>
        <translation>%1 leistet letzten Widerstand.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 gibt auf.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n Punkt übrig</numerusform>
            <numerusform>%n Punkte übrig</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleRules</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Both sides share 52 cards and two jokers. From low to high, the suits and their coins are clubs (penny), diamonds (nickel), hearts (dime) and spades (quarter).</source>
        <translation>Beide Seiten teilen sich 52 Karten und zwei Joker. Die Farben und ihre Münzen sind aufsteigend Kreuz (Penny), Karo (Nickel), Herz (Dime) und Pik (Quarter).</translation>
    </message>
    <message>
        <source>A command card is worth its number in points: a jack 11, a queen 12, a king 14, an ace 15, the jokers 16 and 17. It activates units with a coin of its suit, and a spade activates all.</source>
        <translation>Eine Befehlskarte bringt ihren Wert in Punkten: Bube 11, Dame 12, König 14, Ass 15, die Joker 16 und 17. Sie aktiviert Einheiten mit einer Münze ihrer Farbe; Pik aktiviert alle.</translation>
    </message>
    <message>
        <source>Jokers command as spades, and act after them.</source>
        <translation>Joker befehlen wie Pik und kommen danach an die Reihe.</translation>
    </message>
    <message>
        <source>The bonus comes first. A command card is discarded when its orders are done.</source>
        <translation>Der Bonus kommt zuerst. Eine Befehlskarte wird abgeworfen, wenn ihre Befehle ausgeführt sind.</translation>
    </message>
    <message>
        <source>A card pulled in combat gives no bonus and is discarded. There, an ace or a joker counts 1.</source>
        <translation>Eine im Kampf aufgedeckte Karte gibt keinen Bonus und wird abgeworfen. Ass und Joker zählen dabei 1.</translation>
    </message>
    <message>
        <source>A joker never costs morale.</source>
        <translation>Ein Joker kostet nie Moral.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Dominoes are battalions and batteries; dice are cavalry troops and companies. The pips are a unit&apos;s strength, and without any it is gone.</source>
        <translation>Dominosteine sind Bataillone und Batterien, Würfel sind Schwadronen und Kompanien. Die Augen sind die Stärke einer Einheit; ohne Augen ist sie aufgerieben.</translation>
    </message>
    <message>
        <source>A coin heads up shows an invigorated unit, the only kind that attacks; tails up, a demoralized one. A unit without a coin is static, and one in flight is broken.</source>
        <translation>Eine Münze mit Kopf oben zeigt eine motivierte Einheit, und nur solche greifen an; Zahl oben eine demoralisierte. Eine Einheit ohne Münze ist statisch, eine fliehende gebrochen.</translation>
    </message>
    <message>
        <source>Static and broken units take no orders.</source>
        <translation>Statische und gebrochene Einheiten nehmen keine Befehle an.</translation>
    </message>
    <message>
        <source>For as many points as it has strength, a card of its own suit restores a demoralized unit, and any card identifies a static one, which tosses a coin of that card&apos;s suit. A broken unit needs a bonus.</source>
        <translation>Für so viele Punkte, wie die Einheit Stärke hat, sammelt eine Karte ihrer Farbe eine demoralisierte Einheit, und jede Karte identifiziert eine statische, die eine Münze der Kartenfarbe wirft. Eine gebrochene Einheit braucht einen Bonus.</translation>
    </message>
    <message>
        <source>A static unit that is identified faces the enemy.</source>
        <translation>Eine statische Einheit blickt nach dem Identifizieren zum Feind.</translation>
    </message>
    <message>
        <source>Units attack what is in front of them. A failed pull may be taken again: once against a flank, twice against the rear. A static unit has only flanks.</source>
        <translation>Einheiten greifen an, was vor ihnen liegt. Nach einem Fehlschlag darf neu aufgedeckt werden: einmal gegen die Flanke, zweimal gegen den Rücken. Eine statische Einheit hat nur Flanken.</translation>
    </message>
    <message>
        <source>The front is the quarter ahead, diagonals included; the rear is the quarter behind, without them. In close combat a pull fails if it costs strength or morale.</source>
        <translation>Die Front ist das vordere Viertel samt Diagonalen, der Rücken das hintere ohne sie. Im Nahkampf ist eine Karte ein Fehlschlag, wenn sie Stärke oder Moral kostet.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Feuer</translation>
    </message>
    <message>
        <source>The firer pulls a card. The target loses as much strength as the card falls short of the firer&apos;s.</source>
        <translation>Der Schütze deckt eine Karte auf. Das Ziel verliert so viel Stärke, wie die Karte unter der Stärke des Schützen liegt.</translation>
    </message>
    <message>
        <source>After a loss the target pulls a card too. A suit above its own is a morale hit.</source>
        <translation>Nach einem Verlust deckt auch das Ziel eine Karte auf. Eine höhere Farbe als seine eigene ist ein Moraltreffer.</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Nahkampf</translation>
    </message>
    <message>
        <source>Attacker and defender each pull a card for themselves. A higher suit than the unit&apos;s is a morale hit. A value under the enemy&apos;s strength costs 1 strength. A value equal to the unit&apos;s own restores it, or earns an invigorated unit a spare coin.</source>
        <translation>Angreifer und Verteidiger decken je eine Karte für sich auf. Eine höhere Farbe als die der Einheit ist ein Moraltreffer. Ein Wert unter der Stärke des Feindes kostet 1 Stärke. Ein Wert gleich der eigenen Stärke sammelt die Einheit oder bringt einer motivierten eine Zusatzmünze.</translation>
    </message>
    <message>
        <source>In the first round of its charge, a troop is stronger by the move that it has not used.</source>
        <translation>In der ersten Runde ihres Sturmangriffs ist eine Schwadron um ihre ungenutzte Bewegung stärker.</translation>
    </message>
    <message>
        <source>The pair is locked until one breaks or is gone, and the other advances into its square. After any round against foot, a troop may break off and retreat half its move.</source>
        <translation>Beide bleiben im Nahkampf, bis eine Einheit bricht oder aufgerieben ist; die andere rückt auf deren Feld vor. Nach jeder Runde gegen Fußtruppen darf sich eine Schwadron lösen und um ihre halbe Bewegung zurückweichen.</translation>
    </message>
    <message>
        <source>No other unit attacks a locked one.</source>
        <translation>Keine andere Einheit greift eine im Nahkampf an.</translation>
    </message>
    <message>
        <source>A demoralized unit retreats from a charge, and fights only if it cannot.</source>
        <translation>Eine demoralisierte Einheit weicht vor einem Sturmangriff zurück und kämpft nur, wenn sie das nicht kann.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Schwung</translation>
    </message>
    <message>
        <source>While both hold cards, each side must play one a round. The lower suit commands first; in one suit, the lower value.</source>
        <translation>Solange beide Karten haben, muss jede Seite pro Runde eine spielen. Die niedrigere Farbe befiehlt zuerst, bei gleicher Farbe der niedrigere Wert.</translation>
    </message>
    <message>
        <source>Both choose in secret.</source>
        <translation>Beide wählen geheim.</translation>
    </message>
    <message>
        <source>A side with no cards draws one, to play or keep. The other side then either plays a card or adds an unseen one to its rout deck.</source>
        <translation>Eine Seite ohne Karten zieht eine und spielt oder behält sie. Die andere spielt dann eine Karte oder legt eine ungesehen auf ihren Fluchtstapel.</translation>
    </message>
    <message>
        <source>When a round would begin with both hands empty, Chaos gives way to Panic.</source>
        <translation>Würde eine Runde mit zwei leeren Händen beginnen, weicht das Chaos der Panik.</translation>
    </message>
    <message>
        <source>A scenario file may change these numbers.</source>
        <translation>Eine Szenariodatei kann diese Zahlen ändern.</translation>
    </message>
    <message>
        <source>Orbat&apos;s house rules</source>
        <translation>Orbats Hausregeln</translation>
    </message>
    <message>
        <source>House rule: the field is 10 squares by 8, with one unit to a square, a general&apos;s square for each side and one objective. Nobody sees past a hill, woods or a village, or enters a lake. Woods and wetland cost 2 to enter.</source>
        <translation>Hausregel: Das Schlachtfeld hat 10 mal 8 Felder, mit einer Einheit pro Feld, einem Generalsfeld je Seite und einem Zielpunkt. Niemand sieht durch Hügel, Wald oder Dorf oder betritt einen See. Wald und Sumpf zu betreten kostet 2.</translation>
    </message>
    <message>
        <source>House rule: each side has seven cards and nine units on its two back rows: four battalions, a battery, two troops and two companies. Two of them start static.</source>
        <translation>Hausregel: Jede Seite hat sieben Karten und neun Einheiten auf ihren zwei hinteren Reihen: vier Bataillone, eine Batterie, zwei Schwadronen und zwei Kompanien. Zwei davon beginnen statisch.</translation>
    </message>
    <message>
        <source>House rule: a step in any of the four directions, a turn, a shot or a charge costs a point. Each round a unit may attack once and move 1 (battery), 2 (battalion), 3 (company) or 5 (troop). Batteries fire 5 steps, other foot 2, troops not at all. Locked pairs that have not fought do so as the round ends.</source>
        <translation>Hausregel: Ein Schritt in eine der vier Richtungen, eine Drehung, ein Schuss oder ein Sturmangriff kostet einen Punkt. Pro Runde darf eine Einheit einmal angreifen und 1 (Batterie), 2 (Bataillon), 3 (Kompanie) oder 5 (Schwadron) weit ziehen. Batterien feuern 5 Schritte weit, andere Fußtruppen 2, Schwadronen gar nicht. Nahkampfpaare, die noch nicht gekämpft haben, tun es am Rundenende.</translation>
    </message>
    <message>
        <source>House rule: when the deck runs out, the discards are shuffled to replace it.</source>
        <translation>Hausregel: Ist der Stapel leer, wird die Ablage zu einem neuen gemischt.</translation>
    </message>
    <message>
        <source>House rule: play stops at Panic, after round 30, or when an army has no unbroken unit. The higher score wins: unbroken strength, 5 for an unbroken unit on the objective, and 1 for each rout card.</source>
        <translation>Hausregel: Die Partie endet bei Panik, nach Runde 30 oder wenn eine Armee keine ungebrochene Einheit hat. Die höhere Punktzahl gewinnt: ungebrochene Stärke, 5 für eine ungebrochene Einheit auf dem Zielpunkt und 1 je Karte im Fluchtstapel.</translation>
    </message>
    <message>
        <source>An unofficial practice table for the Chaos phase of James LaFond&apos;s game. Its other chapters were not available, so the house rules of section 6 are Orbat&apos;s own.</source>
        <translation>Ein inoffizieller Übungstisch für die Chaos-Phase von James LaFonds Spiel. Die übrigen Kapitel lagen nicht vor, daher stammen die Hausregeln in Abschnitt 6 von Orbat.</translation>
    </message>
    <message>
        <source>A morale hit removes a spare coin, or else demoralizes an invigorated unit and breaks any other. A broken die is gone. A broken domino runs from all enemies for its whole move, at the usual cost of terrain. If it cannot, it stands as a static unit.</source>
        <translation>Ein Moraltreffer entfernt eine Zusatzmünze; sonst demoralisiert er eine motivierte Einheit und bricht jede andere. Ein gebrochener Würfel ist aufgerieben. Ein gebrochener Dominostein flieht seine volle Bewegung weit vor allen Feinden, zu den üblichen Geländekosten. Kann er das nicht, bleibt er statisch stehen.</translation>
    </message>
    <message>
        <source>A unit without a coin counts as clubs. Each step of a flight must lead further from every enemy on the field, and the steps must use up the move exactly.</source>
        <translation>Eine Einheit ohne Münze zählt als Kreuz. Jeder Schritt einer Flucht muss weiter von jedem Feind auf dem Schlachtfeld wegführen, und die Schritte müssen die Bewegung genau aufbrauchen.</translation>
    </message>
    <message>
        <source>The three apply in that order, and both cards use the strengths from before the pulls. A pull of the unit&apos;s own strength is a last stand: it neither breaks the unit nor takes its last pip. A static unit restored this way gets a penny.</source>
        <translation>Die drei gelten in dieser Reihenfolge, und für beide Karten zählen die Stärken vor dem Aufdecken. Eine Karte mit der eigenen Stärke der Einheit ist ein letzter Widerstand: Sie bricht die Einheit nicht und nimmt ihr nicht das letzte Auge. Eine so wiederhergestellte statische Einheit erhält einen Penny.</translation>
    </message>
    <message>
        <source>It retreats as much of its move as it can, at the usual cost of terrain. Each step leads away from the attacker, and from the other enemies too if that way is no shorter. Breaking off goes the same way. A static unit stands, and a broken one flees again.</source>
        <translation>Sie weicht so weit zurück, wie ihre Bewegung es zulässt, zu den üblichen Geländekosten. Jeder Schritt führt vom Angreifer weg, und auch von den anderen Feinden, wenn dieser Weg nicht kürzer ist. Für das Lösen gilt dasselbe. Eine statische Einheit bleibt stehen, eine gebrochene flieht erneut.</translation>
    </message>
    <message>
        <source>House rule: a side may concede whenever it has a decision to make.</source>
        <translation>Hausregel: Eine Seite darf aufgeben, wann immer sie etwas zu entscheiden hat.</translation>
    </message>
</context>
<context>
    <name>Blitzkrieg</name>
    <message numerus="yes">
        <source>%1 draw %n token(s).</source>
        <translation>
            <numerusform>%1 ziehen %n Plättchen.</numerusform>
            <numerusform>%1 ziehen %n Plättchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draw %2.</source>
        <translation>%1 ziehen %2.</translation>
    </message>
    <message>
        <source>%1 are bombed: a token goes back to their bag.</source>
        <translation>%1 werden bombardiert: Ein Plättchen geht zurück in ihren Beutel.</translation>
    </message>
    <message>
        <source>%1 are bombed: %2 goes back to their bag.</source>
        <translation>%1 werden bombardiert: %2 geht zurück in ihren Beutel.</translation>
    </message>
    <message numerus="yes">
        <source>%1 put %n special weapon(s) into their bag.</source>
        <translation>
            <numerusform>%1 legen %n Spezialwaffe in ihren Beutel.</numerusform>
            <numerusform>%1 legen %n Spezialwaffen in ihren Beutel.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 take a special weapon into their reserve.</source>
        <translation>%1 nehmen eine Spezialwaffe in ihre Reserve.</translation>
    </message>
    <message>
        <source>%1: the marker moves from %2 to %3.</source>
        <translation>%1: Der Marker zieht von %2 auf %3.</translation>
    </message>
    <message>
        <source>%1 score %2 VP, and have %3.</source>
        <translation>%1 erhalten %2 SP und haben %3.</translation>
    </message>
    <message>
        <source>That token is not in your reserve.</source>
        <translation>Dieses Plättchen ist nicht in deiner Reserve.</translation>
    </message>
    <message>
        <source>There is no such space.</source>
        <translation>Dieses Feld gibt es nicht.</translation>
    </message>
    <message>
        <source>That space is taken.</source>
        <translation>Dieses Feld ist besetzt.</translation>
    </message>
    <message>
        <source>That theatre is closed.</source>
        <translation>Dieser Schauplatz ist geschlossen.</translation>
    </message>
    <message>
        <source>A blitz continues in the same theatre.</source>
        <translation>Ein Blitz geht auf demselben Schauplatz weiter.</translation>
    </message>
    <message>
        <source>The spy has no enemy token to copy yet.</source>
        <translation>Der Spion kann noch kein feindliches Plättchen kopieren.</translation>
    </message>
    <message>
        <source>The campaign above it must be filled first.</source>
        <translation>Erst muss der Feldzug darüber voll sein.</translation>
    </message>
    <message>
        <source>An army needs land.</source>
        <translation>Eine Armee braucht Land.</translation>
    </message>
    <message>
        <source>A navy needs sea.</source>
        <translation>Eine Flotte braucht See.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>Choose another open theatre for the strategic advantage.</source>
        <translation>Wähle einen anderen offenen Schauplatz für den strategischen Vorteil.</translation>
    </message>
    <message>
        <source>Resolve a free space of the theatre that you won, or pass.</source>
        <translation>Führe ein freies Feld des gewonnenen Schauplatzes aus oder passe.</translation>
    </message>
    <message>
        <source>Place a token from your reserve.</source>
        <translation>Lege ein Plättchen aus deiner Reserve.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Achsenmächte</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alliierte</translation>
    </message>
    <message>
        <source>Army %1</source>
        <translation>Armee %1</translation>
    </message>
    <message>
        <source>Navy %1</source>
        <translation>Flotte %1</translation>
    </message>
    <message>
        <source>Air force %1</source>
        <translation>Luftflotte %1</translation>
    </message>
    <message>
        <source>%1 (blitz)</source>
        <translation>%1 (Blitz)</translation>
    </message>
    <message>
        <source>%1 (elite)</source>
        <translation>%1 (Elite)</translation>
    </message>
    <message>
        <source>%1 (task force)</source>
        <translation>%1 (Kampfgruppe)</translation>
    </message>
    <message>
        <source>%1 (bombing)</source>
        <translation>%1 (Bomber)</translation>
    </message>
    <message>
        <source>Nuclear bomb %1</source>
        <translation>Atombombe %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Admiral</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Spion</translation>
    </message>
    <message>
        <source>Scientist</source>
        <translation>Forscher</translation>
    </message>
    <message>
        <source>After a blitz token you may place another token in the same theatre.</source>
        <translation>Nach einem Blitz-Plättchen darfst du ein weiteres auf denselben Schauplatz legen.</translation>
    </message>
    <message>
        <source>A general is an army worth 1, and 1 more for each of your other armies and air forces in the theatre.</source>
        <translation>Ein General ist eine Armee mit Wert 1, plus 1 für jede deiner anderen Armeen und Luftflotten auf dem Schauplatz.</translation>
    </message>
    <message>
        <source>An admiral is a navy worth 1, and 1 more for each of your other navies and air forces in the theatre.</source>
        <translation>Ein Admiral ist eine Flotte mit Wert 1, plus 1 für jede deiner anderen Flotten und Luftflotten auf dem Schauplatz.</translation>
    </message>
    <message>
        <source>A task force does not resolve its space.</source>
        <translation>Eine Kampfgruppe führt ihr Feld nicht aus.</translation>
    </message>
    <message>
        <source>A bombing unit also bombs the enemy&apos;s reserve.</source>
        <translation>Eine Bomber-Einheit bombardiert zusätzlich die feindliche Reserve.</translation>
    </message>
    <message>
        <source>The nuclear bomb is an army that sets you back 2 in every other open theatre.</source>
        <translation>Die Atombombe ist eine Armee, die dich auf jedem anderen offenen Schauplatz um 2 zurückwirft.</translation>
    </message>
    <message>
        <source>The spy has the value, type and ability of the enemy&apos;s latest token.</source>
        <translation>Der Spion hat Wert, Typ und Fähigkeit des letzten feindlichen Plättchens.</translation>
    </message>
    <message>
        <source>The scientist is worth 0 and takes any free space of an open theatre, in any campaign.</source>
        <translation>Der Forscher hat Wert 0 und darf auf jedes freie Feld eines offenen Schauplatzes, in jedem Feldzug.</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Land</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>See</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>Land und See</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Produktion</translation>
    </message>
    <message>
        <source>Improved production</source>
        <translation>Verbesserte Produktion</translation>
    </message>
    <message>
        <source>Bombing</source>
        <translation>Bombardierung</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Forschung</translation>
    </message>
    <message>
        <source>Improved research</source>
        <translation>Verbesserte Forschung</translation>
    </message>
    <message>
        <source>Research industry</source>
        <translation>Forschungsindustrie</translation>
    </message>
    <message>
        <source>Tactical advantage %1</source>
        <translation>Taktischer Vorteil %1</translation>
    </message>
    <message>
        <source>Strategic advantage %1</source>
        <translation>Strategischer Vorteil %1</translation>
    </message>
    <message>
        <source>Propaganda %1</source>
        <translation>Propaganda %1</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n token(s).</source>
        <translation>
            <numerusform>Ziehe %n Plättchen.</numerusform>
            <numerusform>Ziehe %n Plättchen.</numerusform>
        </translation>
    </message>
    <message>
        <source>A random token of the enemy&apos;s reserve goes back to their bag.</source>
        <translation>Ein zufälliges Plättchen der feindlichen Reserve geht zurück in den Beutel.</translation>
    </message>
    <message numerus="yes">
        <source>Put %n special weapon(s) into your bag.</source>
        <translation>
            <numerusform>Lege %n Spezialwaffe in deinen Beutel.</numerusform>
            <numerusform>Lege %n Spezialwaffen in deinen Beutel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a special weapon into your reserve.</source>
        <translation>Nimm eine Spezialwaffe in deine Reserve.</translation>
    </message>
    <message>
        <source>Move this theatre&apos;s marker by %1.</source>
        <translation>Ziehe den Marker dieses Schauplatzes um %1.</translation>
    </message>
    <message>
        <source>Move the marker of another open theatre by %1.</source>
        <translation>Ziehe den Marker eines anderen offenen Schauplatzes um %1.</translation>
    </message>
    <message>
        <source>Score %1 VP.</source>
        <translation>Erhalte %1 SP.</translation>
    </message>
    <message>
        <source>%1: %2 VP, reserve %3, bag %4</source>
        <translation>%1: %2 SP, Reserve %3, Beutel %4</translation>
    </message>
    <message>
        <source>%1 win, because %2 cannot place a token.</source>
        <translation>%1 gewinnen, weil %2 kein Plättchen legen können.</translation>
    </message>
    <message>
        <source>%1 win, with %2 VP against %3.</source>
        <translation>%1 gewinnen mit %2 zu %3 SP.</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>%1 auf %2 legen</translation>
    </message>
    <message>
        <source>Advance %1 in %2</source>
        <translation>%2: um %1 vorrücken</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passen</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 SP</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Your reserve</source>
        <translation>Deine Reserve</translation>
    </message>
    <message>
        <source>%1 place %2 on %3.</source>
        <translation>%1 legen %2 auf %3.</translation>
    </message>
    <message>
        <source>The spy copies %1.</source>
        <translation>Der Spion kopiert %1.</translation>
    </message>
    <message>
        <source>The task force ignores the space.</source>
        <translation>Die Kampfgruppe ignoriert das Feld.</translation>
    </message>
    <message>
        <source>%1 win the theatre: %2.</source>
        <translation>%1 gewinnen den Schauplatz: %2.</translation>
    </message>
    <message>
        <source>%1: campaign %2 closes.</source>
        <translation>%1: Feldzug %2 endet.</translation>
    </message>
    <message>
        <source>The Allies have one last turn.</source>
        <translation>Die Alliierten haben einen letzten Zug.</translation>
    </message>
    <message>
        <source>The Allies win with %1 VP against %2, because they reached the goal first.</source>
        <translation>Die Alliierten gewinnen mit %1 zu %2 SP, weil sie das Ziel zuerst erreicht haben.</translation>
    </message>
    <message>
        <source>%1 concede.</source>
        <translation>%1 geben auf.</translation>
    </message>
</context>
<context>
    <name>BlitzkriegRules</name>
    <message>
        <source>Setup and turn</source>
        <translation>Aufbau und Zug</translation>
    </message>
    <message>
        <source>Both sides begin with a hidden reserve of three tokens from their own bags. The special weapons lie face down as the research pile. The Axis move first.</source>
        <translation>Beide Seiten beginnen mit einer verdeckten Reserve von drei Plättchen aus dem eigenen Beutel. Die Spezialwaffen liegen verdeckt als Forschungsstapel bereit. Die Achsenmächte beginnen.</translation>
    </message>
    <message>
        <source>On your turn, put a token from your reserve on the board and carry out its space. Then move the theatre&apos;s marker your way by the token&apos;s value, and draw a token.</source>
        <translation>Lege in deinem Zug ein Plättchen aus deiner Reserve auf den Plan und führe sein Feld aus. Ziehe dann den Marker des Schauplatzes um den Wert des Plättchens in deine Richtung und ziehe ein Plättchen nach.</translation>
    </message>
    <message>
        <source>In each theatre only the highest unfilled campaign takes tokens. An army needs a space with land and a navy one with sea; an air force goes on either.</source>
        <translation>Auf jedem Schauplatz nimmt nur der oberste nicht volle Feldzug Plättchen auf. Eine Armee braucht ein Feld mit Land, eine Flotte eines mit See; eine Luftflotte passt auf beide.</translation>
    </message>
    <message>
        <source>You must place a token.</source>
        <translation>Du musst ein Plättchen legen.</translation>
    </message>
    <message>
        <source>If none of yours fits anywhere, you lose.</source>
        <translation>Passt keines von deinen irgendwo, verlierst du.</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Felder</translation>
    </message>
    <message>
        <source>Production draws you a token, improved production two.</source>
        <translation>Bei Produktion ziehst du ein Plättchen, bei verbesserter Produktion zwei.</translation>
    </message>
    <message>
        <source>Bombing takes a random token out of the enemy&apos;s reserve.</source>
        <translation>Bombardierung entfernt ein zufälliges Plättchen aus der feindlichen Reserve.</translation>
    </message>
    <message>
        <source>It goes back to their bag, and you do not see it.</source>
        <translation>Es geht zurück in den Beutel des Feindes, ohne dass du es siehst.</translation>
    </message>
    <message>
        <source>Research adds a random special weapon to your bag, improved research two. Research industry adds one to your reserve.</source>
        <translation>Forschung legt eine zufällige Spezialwaffe in deinen Beutel, verbesserte Forschung zwei. Forschungsindustrie legt eine in deine Reserve.</translation>
    </message>
    <message>
        <source>You see a weapon only when it reaches your reserve.</source>
        <translation>Du siehst eine Waffe erst, wenn sie in deine Reserve kommt.</translation>
    </message>
    <message>
        <source>A tactical advantage moves this theatre&apos;s marker by its number.</source>
        <translation>Ein taktischer Vorteil zieht den Marker dieses Schauplatzes um seine Zahl.</translation>
    </message>
    <message>
        <source>A strategic advantage moves the marker of another open theatre by its number, but stops short of the last space.</source>
        <translation>Ein strategischer Vorteil zieht den Marker eines anderen offenen Schauplatzes um seine Zahl, aber nicht auf das letzte Feld.</translation>
    </message>
    <message>
        <source>Propaganda scores its number in victory points (VP).</source>
        <translation>Propaganda bringt ihre Zahl in Siegpunkten (SP).</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Plättchen</translation>
    </message>
    <message>
        <source>You still draw only one token at the end of the turn.</source>
        <translation>Am Ende des Zuges ziehst du trotzdem nur ein Plättchen.</translation>
    </message>
    <message>
        <source>Special weapons are not counted.</source>
        <translation>Spezialwaffen zählen nicht mit.</translation>
    </message>
    <message>
        <source>An elite token is simply strong.</source>
        <translation>Ein Elite-Plättchen ist einfach stark.</translation>
    </message>
    <message>
        <source>Those markers stop short of the last space.</source>
        <translation>Diese Marker halten vor dem letzten Feld.</translation>
    </message>
    <message>
        <source>A copied general or admiral is counted afresh, for the spy&apos;s side and theatre.</source>
        <translation>Ein kopierter General oder Admiral wird für Seite und Schauplatz des Spions neu berechnet.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wertung</translation>
    </message>
    <message>
        <source>A full campaign pays its VP to the side ahead in the theatre, with 1 more from the first bonus mark on and 2 more from the second. With the marker in the centre, it pays both sides.</source>
        <translation>Ein voller Feldzug bringt seine SP der Seite, die auf dem Schauplatz führt, ab der ersten Bonusmarke 1 mehr, ab der zweiten 2 mehr. Steht der Marker in der Mitte, erhalten sie beide Seiten.</translation>
    </message>
    <message>
        <source>Push a marker to the end of its track and the theatre is yours and closed. You score all its remaining campaigns, and may carry out its free spaces in the order you like.</source>
        <translation>Schiebst du einen Marker ans Ende seiner Leiste, gehört der Schauplatz dir und ist geschlossen. Du wertest alle übrigen Feldzüge dort und darfst seine freien Felder in beliebiger Reihenfolge ausführen.</translation>
    </message>
    <message>
        <source>The bonus of 2 is added once.</source>
        <translation>Den Bonus von 2 gibt es einmal.</translation>
    </message>
    <message>
        <source>A board file sets the VP needed, the first reserve, the theatres and the tokens.</source>
        <translation>Eine Spielplandatei legt die nötigen SP, die Startreserve, die Schauplätze und die Plättchen fest.</translation>
    </message>
    <message>
        <source>An unofficial practice table for Paolo Mori&apos;s game. The built-in board and tokens follow a fan&apos;s record, unchecked against a printed copy, and have 16 of the 18 special weapons.</source>
        <translation>Ein inoffizieller Übungstisch für Paolo Moris Spiel. Der mitgelieferte Plan und die Plättchen folgen den Notizen eines Fans, ohne Abgleich mit einem gedruckten Exemplar, und enthalten 16 der 18 Spezialwaffen.</translation>
    </message>
    <message>
        <source>Ending your turn with 25 VP or more ends the game, though the Allies always finish the round. If the Allies got to 25 while the Axis had fewer, they win, whatever is scored later. Otherwise more VP win, and a tie goes to the Allies.</source>
        <translation>Beendest du deinen Zug mit mindestens 25 SP, endet die Partie; die Alliierten spielen die Runde aber immer zu Ende. Haben die Alliierten 25 erreicht, als die Achsenmächte weniger hatten, gewinnen sie, egal was danach gewertet wird. Sonst gewinnt, wer mehr SP hat, bei Gleichstand die Alliierten.</translation>
    </message>
    <message>
        <source>The game also ends when no theatre is open. If one campaign takes both sides to 25, neither was first. Allies who were first do not lose by 1.4.</source>
        <translation>Die Partie endet auch, wenn kein Schauplatz mehr offen ist. Bringt ein Feldzug beide Seiten auf 25, war keine zuerst dort. Alliierte, die zuerst dort waren, verlieren nicht nach 1.4.</translation>
    </message>
    <message>
        <source>You may concede whenever you have a decision to make.</source>
        <translation>Du darfst aufgeben, wann immer du etwas zu entscheiden hast.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>This is not a file for this game.</source>
        <translation>Dies ist keine Datei für dieses Spiel.</translation>
    </message>
    <message>
        <source>Such a file has the line “game: %1”.</source>
        <translation>Eine solche Datei hat die Zeile „game: %1“.</translation>
    </message>
    <message>
        <source>“%1” must list from 1 to %2 entries, not %3.</source>
        <translation>„%1“ muss 1 bis %2 Einträge haben, nicht %3.</translation>
    </message>
    <message>
        <source>“%1” must have from 1 to %2 characters.</source>
        <translation>„%1“ muss 1 bis %2 Zeichen haben.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor built in.</source>
        <translation>„%1“ ist weder eine Datei noch mitgeliefert.</translation>
    </message>
    <message>
        <source>Built in: %1.</source>
        <translation>Mitgeliefert: %1.</translation>
    </message>
    <message>
        <source>Only tactical, strategic and propaganda spaces have an amount.</source>
        <translation>Nur taktische, strategische und Propaganda-Felder haben einen Betrag.</translation>
    </message>
    <message>
        <source>The bonus marks must be two rising numbers, such as [5, 10].</source>
        <translation>Die Bonusmarken müssen zwei steigende Zahlen sein, etwa [5, 10].</translation>
    </message>
    <message>
        <source>A token with the ability “%1” has no type or value of its own.</source>
        <translation>Ein Plättchen mit der Fähigkeit „%1“ hat keinen eigenen Typ oder Wert.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 tokens.</source>
        <translation>„%1“ enthält mehr als %2 Plättchen.</translation>
    </message>
    <message>
        <source>The board has %1 spaces; the most is %2.</source>
        <translation>Der Spielplan hat %1 Felder; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>“%1” has too few tokens for a reserve of %2.</source>
        <translation>„%1“ hat zu wenige Plättchen für eine Reserve von %2.</translation>
    </message>
    <message>
        <source>No token of “%1” fits a space of any first campaign.</source>
        <translation>Kein Plättchen von „%1“ passt auf ein Feld eines ersten Feldzugs.</translation>
    </message>
    <message>
        <source>The file has %1 different tokens; the most is %2.</source>
        <translation>Die Datei hat %1 verschiedene Plättchen; erlaubt sind %2.</translation>
    </message>
    <message>
        <source>The map must be a list of rows, each on a line that begins with a dash.</source>
        <translation>Die Karte muss eine Liste von Reihen sein, jede in einer Zeile, die mit einem Strich beginnt.</translation>
    </message>
    <message>
        <source>“%1” must be a square from a1 to %2.</source>
        <translation>„%1“ muss ein Feld von a1 bis %2 sein.</translation>
    </message>
    <message>
        <source>Square %1 is a lake.</source>
        <translation>Feld %1 ist ein See.</translation>
    </message>
    <message>
        <source>This row has an unknown kind of terrain.</source>
        <translation>Diese Reihe enthält ein unbekanntes Gelände.</translation>
    </message>
    <message>
        <source>Use . for open ground, H hill, W woods, V village, L lake and M wetland.</source>
        <translation>Verwende . für offenes Gelände, H Hügel, W Wald, V Dorf, L See und M Sumpf.</translation>
    </message>
    <message>
        <source>A row must have from 1 to %1 squares.</source>
        <translation>Eine Reihe muss 1 bis %1 Felder haben.</translation>
    </message>
    <message>
        <source>The first row is %1 squares long, and this one %2.</source>
        <translation>Die erste Reihe ist %1 Felder lang, diese %2.</translation>
    </message>
    <message>
        <source>Square %1 has a unit already.</source>
        <translation>Auf Feld %1 steht schon eine Einheit.</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message numerus="yes">
        <source>Mark %n card(s) to return to your deck.</source>
        <translation>
            <numerusform>Markiere %n Karte, die ins Deck zurückgeht.</numerusform>
            <numerusform>Markiere %n Karten, die ins Deck zurückgehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s)</source>
        <translation>
            <numerusform>%n Karte zurücklegen</numerusform>
            <numerusform>%n Karten zurücklegen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more card(s).</source>
        <translation>
            <numerusform>Markiere noch %n Karte.</numerusform>
            <numerusform>Markiere noch %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a unit to take it in or leave it out.</source>
        <translation>Ein Klick wählt eine Einheit aus oder ab.</translation>
    </message>
    <message>
        <source>Restore all: %1</source>
        <translation>Alle sammeln: %1</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n unit(s): %1</source>
        <translation>
            <numerusform>%n Einheit sammeln: %1</numerusform>
            <numerusform>%n Einheiten sammeln: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore none</source>
        <translation>Keine sammeln</translation>
    </message>
    <message>
        <source>That leaves too little to attack with %1.</source>
        <translation>Dann bleibt zu wenig für den Angriff mit %1.</translation>
    </message>
    <message>
        <source>Click your deck to draw one at a time.</source>
        <translation>Klicke auf dein Deck, um einzeln zu ziehen.</translation>
    </message>
    <message>
        <source>Your hand is full. Right-click a card to discard it.</source>
        <translation>Deine Hand ist voll. Wirf per Rechtsklick eine Karte ab.</translation>
    </message>
    <message numerus="yes">
        <source>Draw up to %n card(s) and go on</source>
        <translation>
            <numerusform>Bis zu %n Karte ziehen und weiter</numerusform>
            <numerusform>Bis zu %n Karten ziehen und weiter</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw no more</source>
        <translation>Nicht mehr ziehen</translation>
    </message>
    <message>
        <source>A unit in your reserve line is needed at the front for %1.</source>
        <translation>Für %1 muss eine Einheit deiner Reservelinie an die Front.</translation>
    </message>
    <message>
        <source>Click a unit to move it.</source>
        <translation>Ein Klick verlegt eine Einheit.</translation>
    </message>
    <message>
        <source>Attack: +%1 VP if unblocked</source>
        <translation>Angreifen: ohne Abwehr +%1 SP</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>Attack with %1?</source>
        <translation>Mit %1 angreifen?</translation>
    </message>
    <message>
        <source>Defend: stop %1 VP</source>
        <translation>Verteidigen: %1 SP verhindern</translation>
    </message>
    <message>
        <source>Click units to change the force.</source>
        <translation>Klicke auf Einheiten, um den Verband zu ändern.</translation>
    </message>
    <message>
        <source>Click units to change the force, or the enemies that it hits first.</source>
        <translation>Klicke auf Einheiten, um den Verband oder seine ersten Ziele zu ändern.</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc bricht ab.</translation>
    </message>
    <message>
        <source>No attack: skip %1 VP</source>
        <translation>Kein Angriff: auf %1 SP verzichten</translation>
    </message>
    <message>
        <source>Let it through: %1 VP (%2 → %3)</source>
        <translation>Durchlassen: %1 SP (%2 → %3)</translation>
    </message>
    <message numerus="yes">
        <source>Fire with %n unit(s)</source>
        <translation>
            <numerusform>Mit %n Einheit feuern</numerusform>
            <numerusform>Mit %n Einheiten feuern</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Nicht feuern</translation>
    </message>
    <message numerus="yes">
        <source>Bring up %n reserve(s)</source>
        <translation>
            <numerusform>%n Reserve heranführen</numerusform>
            <numerusform>%n Reserven heranführen</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Weiterkämpfen</translation>
    </message>
    <message>
        <source>Ask again at the next range</source>
        <translation>Bei der nächsten Distanz wieder fragen</translation>
    </message>
    <message>
        <source>You can play or use %1 now.</source>
        <translation>Du kannst jetzt %1 spielen oder nutzen.</translation>
    </message>
    <message>
        <source>Next range: %1.</source>
        <translation>Nächste Distanz: %1.</translation>
    </message>
    <message>
        <source>The battle is about to begin.</source>
        <translation>Die Schlacht beginnt gleich.</translation>
    </message>
    <message numerus="yes">
        <source>%1 range: you place %n token(s).</source>
        <translation>
            <numerusform>Distanz %1: Du legst %n Marker.</numerusform>
            <numerusform>Distanz %1: Du legst %n Marker.</numerusform>
        </translation>
    </message>
    <message>
        <source>To move a token, click it and then a unit.</source>
        <translation>Zum Umlegen klicke auf einen Marker, dann auf eine Einheit.</translation>
    </message>
    <message numerus="yes">
        <source>Place them: lose %n unit(s)</source>
        <translation>
            <numerusform>Legen: %n Einheit verlieren</numerusform>
            <numerusform>Legen: %n Einheiten verlieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Marker legen</translation>
    </message>
    <message>
        <source>Do not stop for it again</source>
        <translation>Dafür nicht mehr anhalten</translation>
    </message>
    <message>
        <source>This loses the game.</source>
        <translation>Damit verlierst du die Partie.</translation>
    </message>
    <message>
        <source>Nothing can block %1. You would skip %2 free VP.</source>
        <translation>Nichts kann %1 abwehren. Du würdest %2 sichere SP verschenken.</translation>
    </message>
    <message>
        <source>You could no longer pay for %1, which nothing can block now: %2 VP.</source>
        <translation>Du könntest %1 nicht mehr bezahlen, was jetzt nicht abzuwehren ist: %2 SP.</translation>
    </message>
    <message numerus="yes">
        <source>%n killed</source>
        <translation>
            <numerusform>%n vernichtet</numerusform>
            <numerusform>%n vernichtet</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged</source>
        <translation>
            <numerusform>%n beschädigt</numerusform>
            <numerusform>%n beschädigt</numerusform>
        </translation>
    </message>
    <message>
        <source>unharmed</source>
        <translation>unversehrt</translation>
    </message>
    <message>
        <source>yours %1; theirs %2.</source>
        <translation>eigene: %1; feindliche: %2.</translation>
    </message>
    <message>
        <source>it breaks through.</source>
        <translation>Der Angriff bricht durch.</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Prognose: %1</translation>
    </message>
    <message>
        <source>Forecast, %2 % likely: %1</source>
        <translation>Prognose, zu %2 %: %1</translation>
    </message>
    <message>
        <source>Draw a card and go on</source>
        <translation>Eine Karte ziehen und weiter</translation>
    </message>
</context>
<context>
    <name>CardChecks</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation>„%1“ ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>The card has no name.</source>
        <translation>Die Karte hat keinen Namen.</translation>
    </message>
    <message>
        <source>The card has no id.</source>
        <translation>Die Karte hat keine ID.</translation>
    </message>
    <message>
        <source>A custom field cannot be called “%1”.</source>
        <translation>Ein eigenes Feld darf nicht „%1“ heißen.</translation>
    </message>
    <message>
        <source>Tech is never spent, so it cannot be a cost.</source>
        <translation>Tech wird nie ausgegeben und kann daher nicht zu den Kosten gehören.</translation>
    </message>
    <message>
        <source>%1 is only for cards of the kind “%2”.</source>
        <translation>„%1“ gibt es nur bei Karten der Art „%2“.</translation>
    </message>
    <message>
        <source>A unit needs a type.</source>
        <translation>Eine Einheit braucht einen Typ.</translation>
    </message>
    <message>
        <source>A unit makes at most %1 tokens at one range.</source>
        <translation>Eine Einheit erzeugt höchstens %1 Marker auf einer Distanz.</translation>
    </message>
    <message>
        <source>%1 needs a front slot.</source>
        <translation>„%1“ braucht einen Frontplatz.</translation>
    </message>
    <message>
        <source>Cards of the kind “%1” have no field “%2”.</source>
        <translation>Karten der Art „%1“ haben kein Feld „%2“.</translation>
    </message>
    <message>
        <source>Clear it, or change the kind.</source>
        <translation>Leere es oder ändere die Art.</translation>
    </message>
    <message>
        <source>Without a phase, this HQ can never be played.</source>
        <translation>Ohne Phase kann dieses HQ nie gespielt werden.</translation>
    </message>
    <message>
        <source>This card does nothing yet.</source>
        <translation>Diese Karte tut noch nichts.</translation>
    </message>
    <message>
        <source>Only units and economy cards cost more without tech.</source>
        <translation>Nur Einheiten und Wirtschaftskarten kosten ohne Tech mehr.</translation>
    </message>
    <message>
        <source>Without slots, this doctrine can never be used.</source>
        <translation>Ohne Plätze kann diese Doktrin nie eingesetzt werden.</translation>
    </message>
    <message>
        <source>Without attacker slots, this doctrine never breaks through.</source>
        <translation>Ohne Angreiferplätze bricht diese Doktrin nie durch.</translation>
    </message>
    <message>
        <source>This effect cannot be played with “%1: %2” on this card.</source>
        <translation>Dieser Effekt ist mit „%1: %2“ auf dieser Karte nicht spielbar.</translation>
    </message>
    <message>
        <source>An amount of 0 does nothing.</source>
        <translation>Ein Betrag von 0 bewirkt nichts.</translation>
    </message>
    <message>
        <source>The trait “%1” cannot be granted.</source>
        <translation>Das Merkmal „%1“ kann nicht verliehen werden.</translation>
    </message>
    <message>
        <source>This effect has a setting that “%1” does not use.</source>
        <translation>Dieser Effekt hat eine Einstellung, die „%1“ nicht nutzt.</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters.</source>
        <translation>%1: länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1: Erlaubt ist %2 bis %3, nicht %4.</translation>
    </message>
    <message>
        <source>%1: at most %2 are allowed, not %3.</source>
        <translation>%1: Höchstens %2 sind erlaubt, nicht %3.</translation>
    </message>
    <message>
        <source>%1 must be one line, without tabs.</source>
        <translation>%1: nur eine Zeile, ohne Tabulatoren.</translation>
    </message>
    <message>
        <source>%1 holds an invisible control character.</source>
        <translation>%1: enthält ein unsichtbares Steuerzeichen.</translation>
    </message>
    <message>
        <source>A set can declare more.</source>
        <translation>Ein Set kann weitere festlegen.</translation>
    </message>
    <message>
        <source>Unknown trait “%1”.</source>
        <translation>Unbekanntes Merkmal „%1“.</translation>
    </message>
    <message>
        <source>“%1” cannot be an id.</source>
        <translation>„%1“ ist keine gültige ID.</translation>
    </message>
    <message>
        <source>Use small letters, digits and hyphens.</source>
        <translation>Verwende Kleinbuchstaben, Ziffern und Bindestriche.</translation>
    </message>
    <message>
        <source>“%1” is built in and cannot be declared again.</source>
        <translation>„%1“ ist vorgegeben und kann nicht neu festgelegt werden.</translation>
    </message>
    <message>
        <source>Unknown faction “%1”.</source>
        <translation>Unbekannte Fraktion „%1“.</translation>
    </message>
    <message>
        <source>The faction “%1” cannot have an ability.</source>
        <translation>Die Fraktion „%1“ kann keine Fähigkeit haben.</translation>
    </message>
    <message>
        <source>Give the ability to a trait.</source>
        <translation>Gib die Fähigkeit einem Merkmal.</translation>
    </message>
    <message>
        <source>This effect cannot have both that trigger and that duration.</source>
        <translation>Dieser Effekt kann nicht zugleich diesen Auslöser und diese Dauer haben.</translation>
    </message>
    <message>
        <source>A breakthrough has no battle.</source>
        <translation>Bei einem Durchbruch gibt es keine Schlacht.</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>The change was not saved</source>
        <translation>Die Änderung wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (Kopie)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n card(s)</source>
        <translation>
            <numerusform>%1: %n Karte</numerusform>
            <numerusform>%1: %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiteres</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>No deck is affected.</source>
        <translation>Kein Deck ist betroffen.</translation>
    </message>
    <message>
        <source>These decks will show unknown cards:</source>
        <translation>Diese Decks werden unbekannte Karten zeigen:</translation>
    </message>
    <message>
        <source>The format “%1” will lack a side card.</source>
        <translation>Dem Format „%1“ wird eine Vorratskarte fehlen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>„%1“ löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)?</source>
        <translation>
            <numerusform>%n Karte löschen?</numerusform>
            <numerusform>%n Karten löschen?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)</source>
        <translation>
            <numerusform>%n Karte löschen</numerusform>
            <numerusform>%n Karten löschen</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge into “%1”</source>
        <translation>Mit „%1“ vereinen</translation>
    </message>
    <message numerus="yes">
        <source>Take it off %n card(s)?</source>
        <translation>
            <numerusform>Von %n Karte entfernen?</numerusform>
            <numerusform>Von %n Karten entfernen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Effects that name it are removed too.</source>
        <translation>Effekte, die es nennen, werden ebenfalls entfernt.</translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” with its %n card(s)?</source>
        <translation>
            <numerusform>„%1“ samt %n Karte löschen?</numerusform>
            <numerusform>„%1“ samt %n Karten löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>„%1“ löschen</translation>
    </message>
    <message>
        <source>Change priority</source>
        <translation>Priorität ändern</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>This card is not in the library.</source>
        <translation>Diese Karte ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Einsatz</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>Das Bild fehlt.</translation>
    </message>
    <message>
        <source>The picture has a print shop’s size, so its outer 3 mm count as bleed.</source>
        <translation>Das Bild hat das Format einer Druckerei, daher zählen die äußeren 3 mm als Beschnitt.</translation>
    </message>
    <message>
        <source>Set face_bleed to 3 to confirm that, or to 0 to show all of it.</source>
        <translation>Setze face_bleed auf 3, um das zu bestätigen, oder auf 0, um alles zu zeigen.</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>An attack needs a range and a token.</source>
        <translation>Ein Angriff braucht eine Distanz und einen Marker.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Zum Beispiel: %1</translation>
    </message>
    <message>
        <source>“%1” is out of place here.</source>
        <translation>„%1“ gehört nicht hierher.</translation>
    </message>
    <message>
        <source>“%1” is no number of units.</source>
        <translation>„%1“ ist keine Anzahl von Einheiten.</translation>
    </message>
    <message>
        <source>Write a number from 1, or “all”.</source>
        <translation>Schreibe eine Zahl ab 1 oder „all“.</translation>
    </message>
    <message>
        <source>Unknown value “%1”.</source>
        <translation>Unbekannter Wert „%1“.</translation>
    </message>
    <message>
        <source>This effect does not say what happens.</source>
        <translation>Dieser Effekt sagt nicht, was geschieht.</translation>
    </message>
    <message>
        <source>Unknown effect “%1”.</source>
        <translation>Unbekannter Effekt „%1“.</translation>
    </message>
    <message>
        <source>The effect “%1” has no setting “%2”.</source>
        <translation>Der Effekt „%1“ hat keine Einstellung „%2“.</translation>
    </message>
    <message>
        <source>Make it an effect of its own.</source>
        <translation>Mache daraus einen eigenen Effekt.</translation>
    </message>
    <message>
        <source>“%1” names no resource.</source>
        <translation>„%1“ nennt keine Ressource.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>„%1“ ist keine ganze Zahl.</translation>
    </message>
    <message>
        <source>Orbat cannot play “%1”</source>
        <translation>Orbat kann „%1“ nicht ausführen</translation>
    </message>
    <message>
        <source>Reword it, or move it to a column “ability”, where it is kept and marked as not played.</source>
        <translation>Formuliere es um oder verschiebe es in eine Spalte „ability“, wo es erhalten bleibt und als nicht ausgeführt markiert wird.</translation>
    </message>
    <message>
        <source>With its sign, “%1” says that the card provides %2, but “provides” says %3.</source>
        <translation>Mit Vorzeichen besagt „%1“, dass die Karte %2 liefert, aber „provides“ sagt %3.</translation>
    </message>
    <message>
        <source>Write a cost without a sign.</source>
        <translation>Schreibe Kosten ohne Vorzeichen.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Back the library up now</source>
        <translation>Die Bibliothek jetzt sichern</translation>
    </message>
    <message>
        <source>Only list the backups</source>
        <translation>Die Sicherungen nur auflisten</translation>
    </message>
    <message>
        <source>The last good backup is %1.</source>
        <translation>Die letzte intakte Sicherung ist %1.</translation>
    </message>
    <message>
        <source>Check the library for damage</source>
        <translation>Die Bibliothek auf Schäden prüfen</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>%1 wiederhergestellt.</translation>
    </message>
    <message>
        <source>Set the library aside and put a backup in its place</source>
        <translation>Die Bibliothek beiseitelegen und durch eine Sicherung ersetzen</translation>
    </message>
    <message>
        <source>A backup; by default the last good one</source>
        <translation>Eine Sicherung; standardmäßig die letzte intakte</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Aufruf: %1</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Die Version anzeigen</translation>
    </message>
    <message>
        <source>“orbat-cli COMMAND --help” explains a command. Exit codes: 0 done or yes, 1 no, 2 bad input.</source>
        <translation>„orbat-cli COMMAND --help“ erklärt einen Befehl. Exit-Codes: 0 erledigt oder ja, 1 nein, 2 fehlerhafte Eingabe.</translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2.</source>
        <translation>„%1“ ist kein Wert für --%2.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Gib eine ganze Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Gib eine Zahl von %1 bis %2 an.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a deck in the library.</source>
        <translation>„%1“ ist weder eine Datei noch ein Deck der Bibliothek.</translation>
    </message>
    <message>
        <source>“orbat-cli decks” lists the decks.</source>
        <translation>„orbat-cli decks“ listet die Decks auf.</translation>
    </message>
    <message>
        <source>See “orbat-cli %1 --help”.</source>
        <translation>Siehe „orbat-cli %1 --help“.</translation>
    </message>
    <message>
        <source>“%1” has no option %2.</source>
        <translation>„%1“ hat keine Option %2.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>Put quotes round a name with spaces.</source>
        <translation>Setze Namen mit Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The library; by default ORBAT_LIBRARY, or the one in your data folder</source>
        <translation>Die Bibliothek; standardmäßig ORBAT_LIBRARY oder die in deinem Datenordner</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>JSON ausgeben</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Diese Hilfe anzeigen</translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation>--%1 nimmt keinen Wert an.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>“orbat-cli --help” lists the commands.</source>
        <translation>„orbat-cli --help“ listet die Befehle auf.</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>Die Standardausgabe konnte nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so %2 is used.</source>
        <translation>Die Bibliothek hat kein Format „%1“, daher gilt %2.</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>Der Wert von --%1 ist leer.</translation>
    </message>
    <message>
        <source>Name a copy of the library, or start a new one with --new.</source>
        <translation>Nenne eine Kopie der Bibliothek oder lege mit --new eine neue an.</translation>
    </message>
    <message>
        <source>Name a backup or use --new, but not both.</source>
        <translation>Nenne eine Sicherung oder nutze --new, aber nicht beides.</translation>
    </message>
    <message>
        <source>Started a new library.</source>
        <translation>Neue Bibliothek angelegt.</translation>
    </message>
    <message>
        <source>Start a new library instead</source>
        <translation>Stattdessen eine neue Bibliothek anlegen</translation>
    </message>
    <message>
        <source>The code page of a deck file that is not Unicode, such as 1250</source>
        <translation>Die Codepage einer Deckdatei, die nicht Unicode ist, etwa 1250</translation>
    </message>
    <message>
        <source>Today’s backup was not made. The earlier backups are kept.</source>
        <translation>Die heutige Sicherung wurde nicht erstellt. Die früheren bleiben erhalten.</translation>
    </message>
    <message>
        <source>The output would replace the file that it is made from.</source>
        <translation>Die Ausgabe würde die Datei ersetzen, aus der sie entsteht.</translation>
    </message>
    <message>
        <source>One output would replace the other.</source>
        <translation>Eine Ausgabe würde die andere ersetzen.</translation>
    </message>
    <message>
        <source>The library has no deck “%1”.</source>
        <translation>Die Bibliothek hat kein Deck „%1“.</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Custom field</source>
        <translation>Eigenes Feld</translation>
    </message>
    <message>
        <source>Copies in a deck</source>
        <translation>Exemplare in einem Deck</translation>
    </message>
    <message>
        <source>Cost, by the card’s kind</source>
        <translation>Kosten, je nach Art der Karte</translation>
    </message>
    <message>
        <source>Attacks at artillery range</source>
        <translation>Angriffe auf Artilleriedistanz</translation>
    </message>
    <message>
        <source>Attacks at battle range</source>
        <translation>Angriffe auf Gefechtsdistanz</translation>
    </message>
    <message>
        <source>Attacks at close range</source>
        <translation>Angriffe auf Nahdistanz</translation>
    </message>
    <message>
        <source>Range of the attacks</source>
        <translation>Distanz der Angriffe</translation>
    </message>
    <message>
        <source>Piercing of the attacks</source>
        <translation>Durchschlag der Angriffe</translation>
    </message>
    <message>
        <source>Target of the attacks</source>
        <translation>Ziel der Angriffe</translation>
    </message>
    <message>
        <source>Count of the attacks’ tokens</source>
        <translation>Markerzahl der Angriffe</translation>
    </message>
    <message>
        <source>Factories provided</source>
        <translation>Gelieferte Fabriken</translation>
    </message>
    <message>
        <source>Infrastructure provided</source>
        <translation>Gelieferte Infrastruktur</translation>
    </message>
    <message>
        <source>Supply provided</source>
        <translation>Gelieferter Nachschub</translation>
    </message>
    <message>
        <source>Tech provided</source>
        <translation>Gelieferte Tech</translation>
    </message>
    <message>
        <source>Attacker’s extra slots</source>
        <translation>Zusatzplätze des Angreifers</translation>
    </message>
    <message>
        <source>Defender’s extra slots</source>
        <translation>Zusatzplätze des Verteidigers</translation>
    </message>
    <message>
        <source>VP for a breakthrough</source>
        <translation>SP für einen Durchbruch</translation>
    </message>
    <message>
        <source>Has the type in the heading</source>
        <translation>Hat den Typ aus der Überschrift</translation>
    </message>
    <message>
        <source>Its attacks are inverse</source>
        <translation>Ihre Angriffe sind invers</translation>
    </message>
    <message>
        <source>Has the trait in the heading</source>
        <translation>Hat das Merkmal aus der Überschrift</translation>
    </message>
    <message>
        <source>Has the phase in the heading</source>
        <translation>Hat die Phase aus der Überschrift</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>gebunden</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>niedergehalten</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>vernichtet</translation>
    </message>
</context>
<context>
    <name>DeckCode</name>
    <message>
        <source>Copy the whole code again.</source>
        <translation>Kopiere noch einmal den ganzen Code.</translation>
    </message>
    <message>
        <source>This is no deck code: one begins with “%1”.</source>
        <translation>Das ist kein Deckcode: Ein solcher beginnt mit „%1“.</translation>
    </message>
    <message>
        <source>The deck code is mistyped: its character %1, “%2”, is in no code.</source>
        <translation>Der Deckcode hat einen Tippfehler: Sein Zeichen %1, „%2“, kommt in keinem Code vor.</translation>
    </message>
    <message>
        <source>A code has the digits 0 and 1, but never the letters I, L, O and U.</source>
        <translation>Ein Code enthält die Ziffern 0 und 1, aber nie die Buchstaben I, L, O und U.</translation>
    </message>
    <message>
        <source>A deck code has at most %1 characters.</source>
        <translation>Ein Deckcode hat höchstens %1 Zeichen.</translation>
    </message>
    <message>
        <source>The deck code is mistyped or incomplete.</source>
        <translation>Der Deckcode hat einen Tippfehler oder ist unvollständig.</translation>
    </message>
    <message>
        <source>The deck code was made by a newer Orbat.</source>
        <translation>Der Deckcode stammt aus einem neueren Orbat.</translation>
    </message>
    <message>
        <source>Update Orbat, or ask for the deck as a list.</source>
        <translation>Aktualisiere Orbat oder bitte um das Deck als Liste.</translation>
    </message>
    <message>
        <source>The deck has cards of the set “%1”, which the library lacks.</source>
        <translation>Das Deck enthält Karten des Sets „%1“, das in der Bibliothek fehlt.</translation>
    </message>
    <message>
        <source>Import that set first, or ask for the deck as a list.</source>
        <translation>Importiere zuerst dieses Set oder bitte um das Deck als Liste.</translation>
    </message>
    <message numerus="yes">
        <source>The library’s set “%1” lacks %n card(s) of the deck, or has renamed (it|them).</source>
        <translation>
            <numerusform>Im Set „%1“ der Bibliothek fehlt %n Karte des Decks, oder sie wurde umbenannt.</numerusform>
            <numerusform>Im Set „%1“ der Bibliothek fehlen %n Karten des Decks, oder sie wurden umbenannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the set as the code’s maker has it, or ask for the deck as a list.</source>
        <translation>Importiere das Set in der Fassung, mit der der Code erstellt wurde, oder bitte um das Deck als Liste.</translation>
    </message>
    <message>
        <source>The library lacks a card of the deck, or has renamed it.</source>
        <translation>In der Bibliothek fehlt eine Karte des Decks, oder sie wurde umbenannt.</translation>
    </message>
    <message>
        <source>A code holds only known cards. Remove that one, or share the deck as a list.</source>
        <translation>Ein Code enthält nur bekannte Karten. Entferne diese Karte oder teile das Deck als Liste.</translation>
    </message>
    <message>
        <source>The deck has no cards.</source>
        <translation>Das Deck hat keine Karten.</translation>
    </message>
    <message>
        <source>The deck has too many different cards for a code.</source>
        <translation>Das Deck hat zu viele verschiedene Karten für einen Code.</translation>
    </message>
    <message>
        <source>Share it as a list.</source>
        <translation>Teile es als Liste.</translation>
    </message>
    <message>
        <source>Only the first deck code is read; the rest of the text is left out.</source>
        <translation>Nur der erste Deckcode wird gelesen; der übrige Text wird weggelassen.</translation>
    </message>
    <message>
        <source>Some of the deck’s cards have changed: their numbers or abilities are not those that the code’s maker had. This library’s are used.</source>
        <translation>Einige Karten des Decks haben sich geändert: Ihre Werte oder Fähigkeiten sind anders als beim Erstellen des Codes. Es gelten die dieser Bibliothek.</translation>
    </message>
</context>
<context>
    <name>DeckLimit</name>
    <message>
        <source>Limited</source>
        <translation>Begrenzt</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Unbegrenzt</translation>
    </message>
    <message>
        <source>Never in a deck</source>
        <translation>Nie im Deck</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>Several sets have “%1”; the one from “%2” is used. To choose, add a set’s id in brackets.</source>
        <translation>Mehrere Sets haben „%1“; die Karte aus „%2“ wird verwendet. Zum Wählen setze die ID eines Sets in Klammern dazu.</translation>
    </message>
    <message>
        <source>The library has no card “%1”.</source>
        <translation>Die Bibliothek hat keine Karte „%1“.</translation>
    </message>
    <message>
        <source>%1 (maybe)</source>
        <translation>%1 (Merkliste)</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>%1 × %2 hinzufügen</translation>
    </message>
    <message>
        <source>Remove %1 × %2</source>
        <translation>%1 × %2 entfernen</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n cop(y|ies)</source>
        <translation>
            <numerusform>%n Exemplar entfernen</numerusform>
            <numerusform>%n Exemplare entfernen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and needs at least %1.</source>
        <translation>
            <numerusform>Das Deck hat %n Karte und braucht mindestens %1.</numerusform>
            <numerusform>Das Deck hat %n Karten und braucht mindestens %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and may have at most %1.</source>
        <translation>
            <numerusform>Das Deck hat %n Karte und darf höchstens %1 haben.</numerusform>
            <numerusform>Das Deck hat %n Karten und darf höchstens %1 haben.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n cop(y|ies) of “%1”; the limit is %2.</source>
        <translation>
            <numerusform>Das Deck hat %n Exemplar von „%1“; das Limit ist %2.</numerusform>
            <numerusform>Das Deck hat %n Exemplare von „%1“; das Limit ist %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>%1 behalten</translation>
    </message>
    <message>
        <source>A deck has one faction, but this one mixes %1.</source>
        <translation>Ein Deck hat eine Fraktion, doch dieses mischt %1.</translation>
    </message>
    <message numerus="yes">
        <source>The deck needs at least %n doctrine(s).</source>
        <translation>
            <numerusform>Das Deck braucht mindestens %n Doktrin.</numerusform>
            <numerusform>Das Deck braucht mindestens %n Doktrinen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” never goes in a deck.</source>
        <translation>„%1“ gehört nie in ein Deck.</translation>
    </message>
    <message>
        <source>“%1” is banned in %2.</source>
        <translation>„%1“ ist in %2 verboten.</translation>
    </message>
    <message>
        <source>“%1” is from the set “%2”, which %3 does not allow.</source>
        <translation>„%1“ stammt aus dem Set „%2“, das %3 nicht erlaubt.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (is a draft|are drafts): kind, faction and copy limit are not known yet.</source>
        <translation>
            <numerusform>%n Karte ist ein Entwurf: Art, Fraktion und Limit sind noch unbekannt.</numerusform>
            <numerusform>%n Karten sind Entwürfe: Art, Fraktion und Limit sind noch unbekannt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether the deck has enough doctrines depends on them.</source>
        <translation>Davon hängt ab, ob das Deck genug Doktrinen hat.</translation>
    </message>
    <message>
        <source>(Rule %1)</source>
        <translation>(Regel %1)</translation>
    </message>
    <message>
        <source>Legal in %1</source>
        <translation>Zulässig in %1</translation>
    </message>
    <message>
        <source>Legality in %1 is not known yet</source>
        <translation>Zulässigkeit in %1 noch unklar</translation>
    </message>
    <message numerus="yes">
        <source>Not legal in %1: %n problem(s)</source>
        <translation>
            <numerusform>Unzulässig in %1: %n Problem</numerusform>
            <numerusform>Unzulässig in %1: %n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown cards</source>
        <translation>Unbekannte Karten</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Kosten %1</translation>
    </message>
    <message>
        <source>Doctrines</source>
        <translation>Doktrinen</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>HQs</source>
        <translation>HQs</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Entwürfe</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Piercing against armor</source>
        <translation>Durchschlag gegen Panzerung</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Durchschlag</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Units by type</source>
        <translation>Einheiten nach Typ</translation>
    </message>
    <message>
        <source>Units by range</source>
        <translation>Einheiten nach Distanz</translation>
    </message>
    <message>
        <source>The set “%1” has no “%2”, so the one from “%3” is used.</source>
        <translation>Das Set „%1“ hat kein „%2“, daher wird die Karte aus „%3“ verwendet.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Meintest du %1?</translation>
    </message>
    <message>
        <source>The deck’s units cannot fill the slots of “%1”.</source>
        <translation>Die Einheiten des Decks können die Plätze von „%1“ nicht besetzen.</translation>
    </message>
    <message>
        <source>A support unit needs its own infantry unit beside it. Support: %1, infantry: %2.</source>
        <translation>Jede Unterstützung braucht eine eigene Infanterie neben sich. Unterstützung: %1, Infanterie: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n economy card(s). With fewer than %1, production will hardly grow.</source>
        <translation>
            <numerusform>Das Deck hat %n Wirtschaftskarte. Mit weniger als %1 wächst die Produktion kaum.</numerusform>
            <numerusform>Das Deck hat %n Wirtschaftskarten. Mit weniger als %1 wächst die Produktion kaum.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (needs|need) tech, and (costs|cost) up to %1 more without it.</source>
        <translation>
            <numerusform>%n Karte braucht Tech und kostet sonst bis zu %1 mehr.</numerusform>
            <numerusform>%n Karten brauchen Tech und kosten sonst bis zu %1 mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tech from the side starts at a cost of %1.</source>
        <translation>Tech aus dem Vorrat kostet ab %1.</translation>
    </message>
    <message>
        <source>The format has no tech card at the side.</source>
        <translation>Das Format hat keine Tech-Karte im Vorrat.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so the deck is checked against %2.</source>
        <translation>Die Bibliothek hat kein Format „%1“, daher wird das Deck nach %2 geprüft.</translation>
    </message>
    <message>
        <source>The format’s side card “%1” is not in the library.</source>
        <translation>Die Vorratskarte „%1“ des Formats ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Legality</source>
        <translation>Zulässigkeit</translation>
    </message>
    <message>
        <source>List the library’s decks</source>
        <translation>Die Decks der Bibliothek auflisten</translation>
    </message>
    <message>
        <source>Both have the same cards.</source>
        <translation>Beide haben dieselben Karten.</translation>
    </message>
    <message>
        <source>List the cards by which two decks differ</source>
        <translation>Die Karten auflisten, in denen sich zwei Decks unterscheiden</translation>
    </message>
    <message>
        <source>--export and -o go together.</source>
        <translation>--export und -o gehören zusammen.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>List the library’s formats</source>
        <translation>Die Formate der Bibliothek auflisten</translation>
    </message>
    <message>
        <source>First add or update the format in a YAML file</source>
        <translation>Zuerst das Format aus einer YAML-Datei hinzufügen oder aktualisieren</translation>
    </message>
    <message>
        <source>Write this format as YAML</source>
        <translation>Dieses Format als YAML schreiben</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>There is already a deck named “%1”.</source>
        <translation>Es gibt schon ein Deck namens „%1“.</translation>
    </message>
    <message>
        <source>Use --name or --replace.</source>
        <translation>Verwende --name oder --replace.</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>Vor dem Ersetzen</translation>
    </message>
    <message>
        <source>A deck needs a name.</source>
        <translation>Ein Deck braucht einen Namen.</translation>
    </message>
    <message numerus="yes">
        <source>Saved “%1” with %n card(s).</source>
        <translation>
            <numerusform>„%1“ mit %n Karte gespeichert.</numerusform>
            <numerusform>„%1“ mit %n Karten gespeichert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a deck into the library</source>
        <translation>Ein Deck in die Bibliothek aufnehmen</translation>
    </message>
    <message>
        <source>The name to save it under</source>
        <translation>Der Name, unter dem es gespeichert wird</translation>
    </message>
    <message>
        <source>Replace a deck of that name, keeping the old list as a version</source>
        <translation>Ein gleichnamiges Deck ersetzen; die alte Liste bleibt als Version</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n card(s)</source>
        <translation>
            <numerusform>%1 von %n Karte</numerusform>
            <numerusform>%1 von %n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>“in:” needs a deck. Name one with --deck.</source>
        <translation>„in:“ braucht ein Deck. Gib eines mit --deck an.</translation>
    </message>
    <message>
        <source>Find cards, sorted by name</source>
        <translation>Karten suchen, nach Namen sortiert</translation>
    </message>
    <message>
        <source>Words of a name, and terms such as %1</source>
        <translation>Wörter eines Namens und Suchbegriffe wie %1</translation>
    </message>
    <message>
        <source>Show at most this many cards</source>
        <translation>Höchstens so viele Karten zeigen</translation>
    </message>
    <message>
        <source>The deck that in:deck means</source>
        <translation>Das Deck, das in:deck meint</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that a deck is legal; exit 1 if it is not</source>
        <translation>Prüfen, ob ein Deck zulässig ist; sonst Exit-Code 1</translation>
    </message>
    <message>
        <source>The format to check against, instead of the deck’s own</source>
        <translation>Das Format für die Prüfung, statt dem des Decks</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Tech</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>Exemplar hinzufügen</translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>Exemplar entfernen</translation>
    </message>
    <message>
        <source>Remove all copies</source>
        <translation>Alle Exemplare entfernen</translation>
    </message>
    <message>
        <source>Set the number…</source>
        <translation>Anzahl festlegen…</translation>
    </message>
    <message>
        <source>To the maybe pile</source>
        <translation>Auf die Merkliste</translation>
    </message>
    <message>
        <source>To the deck</source>
        <translation>Ins Deck</translation>
    </message>
    <message>
        <source>Edit the card</source>
        <translation>Karte bearbeiten</translation>
    </message>
    <message>
        <source>Try it in the sandbox</source>
        <translation>In der Sandbox testen</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to return (rule 2.3).</source>
        <translation>
            <numerusform>Wähle %n Karte zum Zurücklegen (Regel 2.3).</numerusform>
            <numerusform>Wähle %n Karten zum Zurücklegen (Regel 2.3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck.</source>
        <translation>
            <numerusform>Noch %n Karte im Deck.</numerusform>
            <numerusform>Noch %n Karten im Deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced the format “%1”.</source>
        <translation>Das Format „%1“ wurde ersetzt.</translation>
    </message>
    <message>
        <source>Added the format “%1”.</source>
        <translation>Das Format „%1“ wurde hinzugefügt.</translation>
    </message>
    <message>
        <source>“%1” could mean several cards; “%2” is used.</source>
        <translation>„%1“ könnte mehrere Karten meinen; verwendet wird „%2“.</translation>
    </message>
    <message>
        <source>The library has no card “%1” of the set “%2”.</source>
        <translation>Die Bibliothek hat keine Karte „%1“ aus dem Set „%2“.</translation>
    </message>
    <message>
        <source>The deck has %1 different cards. Orbat plays a game only if both decks and the side have at most %2.</source>
        <translation>Das Deck hat %1 verschiedene Karten. Orbat spielt eine Partie nur, wenn beide Decks und der Vorrat höchstens %2 haben.</translation>
    </message>
    <message>
        <source>The deck’s abilities give or take away %1 declared traits. Orbat plays a game only if those of both decks change at most %2.</source>
        <translation>Die Fähigkeiten des Decks verleihen oder entziehen %1 selbst festgelegte Merkmale. Orbat spielt eine Partie nur, wenn die beider Decks höchstens %2 ändern.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects. Orbat plays a deck with at most %2.</source>
        <translation>Die verschiedenen Karten des Decks haben %1 anhaltende Effekte. Orbat spielt ein Deck mit höchstens %2.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects on single units. Orbat plays a game only if both decks have at most %2.</source>
        <translation>Die verschiedenen Karten des Decks haben %1 anhaltende Effekte auf einzelne Einheiten. Orbat spielt eine Partie nur, wenn beide Decks höchstens %2 haben.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Noch keine Partien</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n Sieg</numerusform>
            <numerusform>%n Siege</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n defeat(s)</source>
        <translation>
            <numerusform>%n Niederlage</numerusform>
            <numerusform>%n Niederlagen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n Unentschieden</numerusform>
            <numerusform>%n Unentschieden</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” is longer than %2 letters.</source>
        <translation>Das Schlagwort „%1“ ist länger als %2 Zeichen.</translation>
    </message>
    <message>
        <source>Put a comma between two tags.</source>
        <translation>Trenne Schlagwörter mit einem Komma.</translation>
    </message>
    <message>
        <source>A deck can have at most %1 tags.</source>
        <translation>Ein Deck kann höchstens %1 Schlagwörter haben.</translation>
    </message>
    <message>
        <source>Won–lost</source>
        <translation>Siege–Niederlagen</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Schlagwörter</translation>
    </message>
    <message>
        <source>Only the decks with all these tags</source>
        <translation>Nur die Decks mit all diesen Schlagwörtern</translation>
    </message>
    <message>
        <source>“%1” has no tag “%2”.</source>
        <translation>„%1“ hat kein Schlagwort „%2“.</translation>
    </message>
    <message>
        <source>“%1” has no tags.</source>
        <translation>„%1“ hat keine Schlagwörter.</translation>
    </message>
    <message>
        <source>Give a deck tags, or take them off</source>
        <translation>Einem Deck Schlagwörter geben oder sie entfernen</translation>
    </message>
    <message>
        <source>A deck in the library</source>
        <translation>Ein Deck in der Bibliothek</translation>
    </message>
    <message>
        <source>The tags to add</source>
        <translation>Die hinzuzufügenden Schlagwörter</translation>
    </message>
    <message>
        <source>Take these tags off</source>
        <translation>Diese Schlagwörter entfernen</translation>
    </message>
    <message>
        <source>A deck file, a deck code, or the name of a deck in the library</source>
        <translation>Eine Deckdatei, ein Deckcode oder der Name eines Decks in der Bibliothek</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>Es wurde nichts eingefügt</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Neues Deck</translation>
    </message>
    <message>
        <source>Make a deck of this text?</source>
        <translation>Aus diesem Text ein Deck machen?</translation>
    </message>
    <message>
        <source>It names no card of your library.</source>
        <translation>Er nennt keine Karte deiner Bibliothek.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Das Deck wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>%1 (attacker)</source>
        <translation>%1 (Angreifer)</translation>
    </message>
    <message>
        <source>%1 (defender)</source>
        <translation>%1 (Verteidiger)</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Show the exact outcomes of one unit attacking another</source>
        <translation>Die exakten Ausgänge zeigen, wenn eine Einheit eine andere angreift</translation>
    </message>
    <message>
        <source>A unit’s name or id</source>
        <translation>Name oder ID einer Einheit</translation>
    </message>
    <message>
        <source>The format whose rules apply</source>
        <translation>Das Format, dessen Regeln gelten</translation>
    </message>
</context>
<context>
    <name>EditStoredDeck</name>
    <message>
        <source>Before advice %1</source>
        <translation>Vor Rat %1</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Das Deck wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>When played</source>
        <translation>Beim Ausspielen</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Jede Runde</translation>
    </message>
    <message>
        <source>When you attack</source>
        <translation>Wenn du angreifst</translation>
    </message>
    <message>
        <source>When you defend</source>
        <translation>Wenn du verteidigst</translation>
    </message>
    <message>
        <source>When you break through</source>
        <translation>Wenn du durchbrichst</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Karten ziehen</translation>
    </message>
    <message>
        <source>Discard cards</source>
        <translation>Karten abwerfen</translation>
    </message>
    <message>
        <source>Search the deck</source>
        <translation>Deck durchsuchen</translation>
    </message>
    <message>
        <source>Add resources</source>
        <translation>Ressourcen hinzufügen</translation>
    </message>
    <message>
        <source>Remove resources</source>
        <translation>Ressourcen entfernen</translation>
    </message>
    <message>
        <source>Exhaust resources</source>
        <translation>Ressourcen erschöpfen</translation>
    </message>
    <message>
        <source>Refresh resources</source>
        <translation>Ressourcen auffrischen</translation>
    </message>
    <message>
        <source>Give a token</source>
        <translation>Marker geben</translation>
    </message>
    <message>
        <source>Repair units</source>
        <translation>Einheiten reparieren</translation>
    </message>
    <message>
        <source>Resupply units</source>
        <translation>Einheiten versorgen</translation>
    </message>
    <message>
        <source>Reveal units</source>
        <translation>Einheiten aufdecken</translation>
    </message>
    <message>
        <source>Change cost</source>
        <translation>Kosten ändern</translation>
    </message>
    <message>
        <source>Change armor</source>
        <translation>Panzerung ändern</translation>
    </message>
    <message>
        <source>Change piercing</source>
        <translation>Durchschlag ändern</translation>
    </message>
    <message>
        <source>Grant a trait</source>
        <translation>Merkmal verleihen</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>Platz hinzufügen</translation>
    </message>
    <message>
        <source>Reserves from the hand</source>
        <translation>Reserven von der Hand</translation>
    </message>
    <message>
        <source>Swap with the hand</source>
        <translation>Tausch mit der Hand</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Eigene</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Feind</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Überall</translation>
    </message>
    <message>
        <source>Front line</source>
        <translation>Frontlinie</translation>
    </message>
    <message>
        <source>Reserve line</source>
        <translation>Reservelinie</translation>
    </message>
    <message>
        <source>In the battle</source>
        <translation>In der Schlacht</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>One battle</source>
        <translation>Eine Schlacht</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Diese Runde</translation>
    </message>
    <message>
        <source>While in play</source>
        <translation>Solange im Spiel</translation>
    </message>
    <message>
        <source>Destroy units</source>
        <translation>Einheiten zerstören</translation>
    </message>
    <message>
        <source>Ready units</source>
        <translation>Einheiten bereit machen</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Auf die Hand zurück</translation>
    </message>
    <message>
        <source>Shuffle into the deck</source>
        <translation>Ins Deck mischen</translation>
    </message>
    <message>
        <source>Put on top of the deck</source>
        <translation>Oben aufs Deck legen</translation>
    </message>
    <message>
        <source>Put under the deck</source>
        <translation>Unter das Deck legen</translation>
    </message>
    <message>
        <source>Deploy for free</source>
        <translation>Kostenlos aufstellen</translation>
    </message>
    <message>
        <source>Move units</source>
        <translation>Einheiten verlegen</translation>
    </message>
    <message>
        <source>Hide units</source>
        <translation>Einheiten verdecken</translation>
    </message>
    <message>
        <source>Withdraw units</source>
        <translation>Einheiten abziehen</translation>
    </message>
    <message>
        <source>Attack again</source>
        <translation>Erneut angreifen</translation>
    </message>
    <message>
        <source>Look at the enemy’s hand</source>
        <translation>Feindliche Hand ansehen</translation>
    </message>
    <message>
        <source>Choose units</source>
        <translation>Einheiten wählen</translation>
    </message>
    <message>
        <source>Shuffle the deck</source>
        <translation>Deck mischen</translation>
    </message>
    <message>
        <source>Resources for this round</source>
        <translation>Ressourcen für diese Runde</translation>
    </message>
    <message>
        <source>Pay resources</source>
        <translation>Ressourcen zahlen</translation>
    </message>
    <message>
        <source>Take the initiative</source>
        <translation>Initiative übernehmen</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Partie gewinnen</translation>
    </message>
    <message>
        <source>Take a trait away</source>
        <translation>Merkmal entziehen</translation>
    </message>
    <message>
        <source>Forbid attacking</source>
        <translation>Angriff verbieten</translation>
    </message>
    <message>
        <source>Limit copies</source>
        <translation>Exemplare begrenzen</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Bei Nutzung</translation>
    </message>
    <message>
        <source>At the end of each round</source>
        <translation>Am Ende jeder Runde</translation>
    </message>
    <message>
        <source>At the start of a phase</source>
        <translation>Zu Beginn einer Phase</translation>
    </message>
    <message>
        <source>At the end of a phase</source>
        <translation>Am Ende einer Phase</translation>
    </message>
    <message>
        <source>Before each range</source>
        <translation>Vor jeder Distanz</translation>
    </message>
    <message>
        <source>When a battle ends</source>
        <translation>Wenn eine Schlacht endet</translation>
    </message>
    <message>
        <source>When you win a battle</source>
        <translation>Wenn du eine Schlacht gewinnst</translation>
    </message>
    <message>
        <source>When you lose a battle</source>
        <translation>Wenn du eine Schlacht verlierst</translation>
    </message>
    <message>
        <source>When you draw a card</source>
        <translation>Wenn du eine Karte ziehst</translation>
    </message>
    <message>
        <source>When you gain VP</source>
        <translation>Wenn du SP erhältst</translation>
    </message>
    <message>
        <source>When this is played</source>
        <translation>Wenn diese Karte ausgespielt wird</translation>
    </message>
    <message>
        <source>When this is discarded</source>
        <translation>Wenn diese Karte abgeworfen wird</translation>
    </message>
    <message>
        <source>When this attacks</source>
        <translation>Wenn diese Karte angreift</translation>
    </message>
    <message>
        <source>When this defends</source>
        <translation>Wenn diese Karte verteidigt</translation>
    </message>
    <message>
        <source>When this breaks through</source>
        <translation>Wenn diese Karte durchbricht</translation>
    </message>
    <message>
        <source>After this attacks</source>
        <translation>Nachdem diese Karte angegriffen hat</translation>
    </message>
    <message>
        <source>After this defends</source>
        <translation>Nachdem diese Karte verteidigt hat</translation>
    </message>
    <message>
        <source>When this survives a battle</source>
        <translation>Wenn diese Karte eine Schlacht übersteht</translation>
    </message>
    <message>
        <source>When this fires</source>
        <translation>Wenn diese Karte feuert</translation>
    </message>
    <message>
        <source>After this fires</source>
        <translation>Nachdem diese Karte gefeuert hat</translation>
    </message>
    <message>
        <source>When this swaps</source>
        <translation>Wenn diese Karte tauscht</translation>
    </message>
    <message>
        <source>When this moves</source>
        <translation>Wenn diese Karte verlegt wird</translation>
    </message>
    <message>
        <source>When this is hit</source>
        <translation>Wenn diese Karte getroffen wird</translation>
    </message>
    <message>
        <source>When this is pinned</source>
        <translation>Wenn diese Karte gebunden wird</translation>
    </message>
    <message>
        <source>When this is suppressed</source>
        <translation>Wenn diese Karte niedergehalten wird</translation>
    </message>
    <message>
        <source>When this is damaged</source>
        <translation>Wenn diese Karte beschädigt wird</translation>
    </message>
    <message>
        <source>When this is destroyed</source>
        <translation>Wenn diese Karte zerstört wird</translation>
    </message>
    <message>
        <source>When this hits a unit</source>
        <translation>Wenn diese Karte eine Einheit trifft</translation>
    </message>
    <message>
        <source>When this pins a unit</source>
        <translation>Wenn diese Karte eine Einheit bindet</translation>
    </message>
    <message>
        <source>When this suppresses a unit</source>
        <translation>Wenn diese Karte eine Einheit niederhält</translation>
    </message>
    <message>
        <source>When this damages a unit</source>
        <translation>Wenn diese Karte eine Einheit beschädigt</translation>
    </message>
    <message>
        <source>When this destroys a unit</source>
        <translation>Wenn diese Karte eine Einheit zerstört</translation>
    </message>
    <message>
        <source>When this is revealed</source>
        <translation>Wenn diese Karte aufgedeckt wird</translation>
    </message>
    <message>
        <source>When this is repaired</source>
        <translation>Wenn diese Karte repariert wird</translation>
    </message>
    <message>
        <source>When this is resupplied</source>
        <translation>Wenn diese Karte versorgt wird</translation>
    </message>
    <message>
        <source>This round and the next</source>
        <translation>Diese und nächste Runde</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>Nächste Runde</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>Dauerhaft</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>Wrote %n card(s) to %1.</source>
        <translation>
            <numerusform>%n Karte nach %1 geschrieben.</numerusform>
            <numerusform>%n Karten nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a deck in another format</source>
        <translation>Ein Deck in einem anderen Dateiformat schreiben</translation>
    </message>
    <message>
        <source>Where you will upload the pictures of a Tabletop Simulator deck</source>
        <translation>Wohin du die Bilder eines Decks für Tabletop Simulator hochlädst</translation>
    </message>
    <message numerus="yes">
        <source>Would write %n card(s) to %1.</source>
        <translation>
            <numerusform>Würde %n Karte nach %1 schreiben.</numerusform>
            <numerusform>Würde %n Karten nach %1 schreiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a set to a file</source>
        <translation>Ein Set in eine Datei schreiben</translation>
    </message>
    <message>
        <source>The set to write</source>
        <translation>Das zu schreibende Set</translation>
    </message>
    <message>
        <source>Leave out pictures and drafts, to share with other players of a mod</source>
        <translation>Bilder und Entwürfe weglassen, zum Teilen mit anderen Spielern einer Mod</translation>
    </message>
    <message>
        <source>It is kept in the deck.</source>
        <translation>Sie bleibt im Deck.</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Die zu schreibende Datei</translation>
    </message>
    <message>
        <source>Give either -o FILE or --code.</source>
        <translation>Gib entweder -o FILE oder --code an.</translation>
    </message>
    <message>
        <source>Print a short deck code, in place of writing a file</source>
        <translation>Einen kurzen Deckcode ausgeben, statt eine Datei zu schreiben</translation>
    </message>
</context>
<context>
    <name>Faction</name>
    <message>
        <source>Axis</source>
        <translation>Achse</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alliierte</translation>
    </message>
    <message>
        <source>Comintern</source>
        <translation>Komintern</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutral</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Piercing</source>
        <translation>Durchschlag</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Typen</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Angriffe</translation>
    </message>
    <message>
        <source>Provides</source>
        <translation>Liefert</translation>
    </message>
    <message>
        <source>Use cost</source>
        <translation>Einsatzkosten</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Durchbruch</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>Dauerhaft</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effekte</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplare</translation>
    </message>
    <message>
        <source>Side card</source>
        <translation>Vorratskarte</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation>Zitat</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Whole face</source>
        <translation>Ganze Vorderseite</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Silhouette</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>Eigene Felder</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Stays in play</source>
        <translation>Bleibt im Spiel</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Fähigkeit</translation>
    </message>
    <message>
        <source>Formats may offer it from the side</source>
        <translation>Formate dürfen sie im Vorrat anbieten</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Beschnitt</translation>
    </message>
    <message>
        <source>Tabletop Simulator</source>
        <translation>Tabletop Simulator</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Bildausschnitt</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There are no cards in it.</source>
        <translation>Es enthält keine Karten.</translation>
    </message>
    <message>
        <source>“%1” is not a number of copies.</source>
        <translation>„%1“ ist keine Anzahl von Exemplaren.</translation>
    </message>
    <message>
        <source>Write a whole number, such as 3.</source>
        <translation>Schreibe eine ganze Zahl, etwa 3.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>Der Text ist länger als die erlaubten %1 Zeichen.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Dies ist ein Ordner, keine Datei.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation>Prüfe Namen und Ordner.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Die Datei kann nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>Check the free space and your permissions, or choose another folder.</source>
        <translation>Prüfe den freien Speicher und deine Rechte oder wähle einen anderen Ordner.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Der Ordner kann nicht angelegt werden.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Das Bild ist beschädigt.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
        <translation>Dies ist kein PNG-, JPEG-, WebP-, GIF- oder BMP-Bild.</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels; the limit is %3 a side and %4 million in all.</source>
        <translation>Das Bild hat %1 × %2 Pixel; erlaubt sind %3 je Seite und %4 Millionen insgesamt.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>Die Verschachtelung ist tiefer als die erlaubten %1 Ebenen.</translation>
    </message>
    <message>
        <source>There are more than %1 cards, which is the limit.</source>
        <translation>Es sind mehr als die erlaubten %1 Karten.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>Das Lesen wurde nach %1 Problemen beendet.</translation>
    </message>
    <message>
        <source>This is not valid %1: %2</source>
        <translation>Dies ist kein gültiges %1: %2</translation>
    </message>
    <message>
        <source>The file&apos;s extension names no format that fits here.</source>
        <translation>Die Dateiendung nennt kein Format, das hier passt.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text.</source>
        <translation>Speichere sie als UTF-8-Text.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MB.</source>
        <translation>Dies ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Diese Datei gibt es nicht.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Die Datei kann nicht gelesen werden: %1.</translation>
    </message>
    <message>
        <source>The archive has more than %1 files, which is the limit.</source>
        <translation>Das Archiv hat mehr als die erlaubten %1 Dateien.</translation>
    </message>
    <message>
        <source>Unzipped, this is larger than the limit of %1 MB.</source>
        <translation>Entpackt ist dies größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>No column is headed “name”.</source>
        <translation>Keine Spalte hat die Überschrift „name“.</translation>
    </message>
    <message>
        <source>Give the column of card names that heading, or map it to that field.</source>
        <translation>Gib der Spalte mit den Kartennamen diese Überschrift oder ordne sie diesem Feld zu.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Sie wird ausgelassen.</translation>
    </message>
    <message>
        <source>“%1” repeats column %2.</source>
        <translation>„%1“ wiederholt Spalte %2.</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>Benenne eine davon um oder entferne sie.</translation>
    </message>
    <message>
        <source>“%1” is kept as a custom field.</source>
        <translation>„%1“ bleibt als eigenes Feld erhalten.</translation>
    </message>
    <message>
        <source>The file names two sets, “%1” and “%2”.</source>
        <translation>Die Datei nennt zwei Sets, „%1“ und „%2“.</translation>
    </message>
    <message>
        <source>Choose one set for all its cards, or split the file.</source>
        <translation>Wähle ein Set für alle Karten oder teile die Datei.</translation>
    </message>
    <message>
        <source>This column has no heading.</source>
        <translation>Diese Spalte hat keine Überschrift.</translation>
    </message>
    <message>
        <source>Put quotation marks around cells that hold the separator.</source>
        <translation>Setze Zellen, die das Trennzeichen enthalten, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>The card in row %1 has the id “%2” too.</source>
        <translation>Auch die Karte in Zeile %1 hat die ID „%2“.</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>Es gibt kein Set „%1“.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing.</source>
        <translation>Das Bild „%1“ fehlt.</translation>
    </message>
    <message>
        <source>The archive must hold exactly one YAML file or spreadsheet of cards.</source>
        <translation>Das Archiv muss genau eine YAML-Datei oder Tabelle mit Karten enthalten.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Hier öffnet ein Anführungszeichen, das nie geschlossen wird.</translation>
    </message>
    <message>
        <source>Close it, and double each quotation mark inside the cell.</source>
        <translation>Schließe es und verdopple jedes Anführungszeichen in der Zelle.</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit.</source>
        <translation>Es sind mehr als die erlaubten %1 Spalten.</translation>
    </message>
    <message>
        <source>The table is past the limit of %1 rows or %2 cells.</source>
        <translation>Die Tabelle überschreitet das Limit von %1 Zeilen oder %2 Zellen.</translation>
    </message>
    <message>
        <source>Orbat cannot read this kind of spreadsheet.</source>
        <translation>Orbat kann diese Art von Tabelle nicht lesen.</translation>
    </message>
    <message>
        <source>A YAML file is not a deck list.</source>
        <translation>Eine YAML-Datei ist keine Deckliste.</translation>
    </message>
    <message>
        <source>Name a deck or a list of cards. To check a file of cards, use “orbat-cli import --dry-run”.</source>
        <translation>Nenne ein Deck oder eine Kartenliste. Eine Kartendatei prüfst du mit „orbat-cli import --dry-run“.</translation>
    </message>
    <message>
        <source>No column is headed “count”, so each row is one copy.</source>
        <translation>Keine Spalte heißt „count“, daher ist jede Zeile ein Exemplar.</translation>
    </message>
    <message>
        <source>This is a library or another database, which is never overwritten.</source>
        <translation>Dies ist eine Bibliothek oder eine andere Datenbank und wird nie überschrieben.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wähle einen anderen Namen.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 bytes.</source>
        <translation>Der Text ist länger als die erlaubten %1 Bytes.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>XML that declares entities is past Orbat’s limits.</source>
        <translation>XML, das Entitäten deklariert, überschreitet Orbats Grenzen.</translation>
    </message>
    <message>
        <source>Remove each &lt;!ENTITY&gt; line, and write its text out where it is used.</source>
        <translation>Entferne jede &lt;!ENTITY&gt;-Zeile und schreibe ihren Text dort aus, wo er verwendet wird.</translation>
    </message>
    <message>
        <source>Export the set as .yaml or .zip instead.</source>
        <translation>Exportiere das Set stattdessen als .yaml oder .zip.</translation>
    </message>
    <message>
        <source>The set’s theme is larger than the limit of %1 MB.</source>
        <translation>Das Design des Sets ist größer als die erlaubten %1 MB.</translation>
    </message>
    <message>
        <source>Attacks go in one column, “attacks”, written as “%1”.</source>
        <translation>Angriffe stehen in einer einzigen Spalte, „attacks“, geschrieben wie „%1“.</translation>
    </message>
    <message>
        <source>This is rich text (RTF), not plain text.</source>
        <translation>Das ist formatierter Text (RTF), kein reiner Text.</translation>
    </message>
    <message>
        <source>Save it as plain text, or copy the list and paste it into Orbat.</source>
        <translation>Speichere ihn als reinen Text oder kopiere die Liste und füge sie in Orbat ein.</translation>
    </message>
    <message>
        <source>This is a PDF, not plain text.</source>
        <translation>Das ist ein PDF, kein reiner Text.</translation>
    </message>
    <message>
        <source>A deck list has a line for each card, with its count and its name.</source>
        <translation>Eine Deckliste hat für jede Karte eine Zeile mit Anzahl und Namen.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>“%1” and any other card with 0 copies are left out.</source>
        <translation>„%1“ und alle anderen Karten mit 0 Exemplaren werden weggelassen.</translation>
    </message>
    <message>
        <source>The column “%1” is taken as the number of copies.</source>
        <translation>Die Spalte „%1“ gilt als Anzahl der Exemplare.</translation>
    </message>
    <message>
        <source>Head it “count” if that is right, or “id” if it numbers the cards.</source>
        <translation>Nenne sie „count“, wenn das stimmt, oder „id“, wenn sie die Karten nummeriert.</translation>
    </message>
    <message>
        <source>“%1” and any other card without a count are taken as 1 copy.</source>
        <translation>„%1“ und alle anderen Karten ohne Anzahl gelten als 1 Exemplar.</translation>
    </message>
    <message>
        <source>This is not a Cockatrice, OCTGN or MTGO deck.</source>
        <translation>Das ist kein Deck aus Cockatrice, OCTGN oder MTGO.</translation>
    </message>
    <message>
        <source>There are more than %1 lines, which is the limit.</source>
        <translation>Die Grenze von %1 Zeilen ist überschritten.</translation>
    </message>
    <message numerus="yes">
        <source>The %n card(s) after the blank line (is|are) taken as part of the deck.</source>
        <translation>
            <numerusform>%n Karte nach der Leerzeile gilt als Teil des Decks.</numerusform>
            <numerusform>Die %n Karten nach der Leerzeile gelten als Teil des Decks.</numerusform>
        </translation>
    </message>
    <message>
        <source>For a sideboard, write “Sideboard” above this line.</source>
        <translation>Schreibe für ein Sideboard „Sideboard“ über diese Zeile.</translation>
    </message>
    <message>
        <source>The row has several numbers; %1 is taken as its count.</source>
        <translation>Die Zeile hat mehrere Zahlen; %1 gilt als ihre Anzahl.</translation>
    </message>
    <message>
        <source>To choose, put the headings “count” and “name” above the columns.</source>
        <translation>Um selbst zu wählen, setze die Überschriften „count“ und „name“ über die Spalten.</translation>
    </message>
    <message>
        <source>“%1” is taken as the deck’s name.</source>
        <translation>„%1“ gilt als Name des Decks.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as the deck’s notes.</source>
        <translation>„%1“ und ähnliche Zeilen gelten als Notizen zum Deck.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as headings.</source>
        <translation>„%1“ und ähnliche Zeilen gelten als Überschriften.</translation>
    </message>
    <message>
        <source>If it is a card, write its count.</source>
        <translation>Wenn es eine Karte ist, schreibe ihre Anzahl dazu.</translation>
    </message>
    <message>
        <source>There are more than %1 lists and objects, which is the limit.</source>
        <translation>Die Grenze von %1 Listen und Objekten ist überschritten.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, and does not replace it.</source>
        <translation>Orbat hat dieses Bild nicht erstellt und ersetzt es nicht.</translation>
    </message>
    <message>
        <source>Choose another name, or delete the picture first.</source>
        <translation>Wähle einen anderen Namen oder lösche zuerst das Bild.</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>Das Bild ist unvollständig.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Kopiere es erneut oder lade es noch einmal herunter.</translation>
    </message>
    <message>
        <source>There are more than %1 XML elements, which is the limit.</source>
        <translation>Die Grenze von %1 XML-Elementen ist überschritten.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>Die Datei ist durch ein Passwort geschützt.</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>Speichere eine Kopie ohne Passwort.</translation>
    </message>
    <message>
        <source>The file begins as Unicode text, but here it is damaged or in another encoding.</source>
        <translation>Die Datei beginnt als Unicode-Text, ist hier aber beschädigt oder anders kodiert.</translation>
    </message>
    <message>
        <source>This text is not in the encoding “%1”.</source>
        <translation>Dieser Text hat nicht die Kodierung „%1“.</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 without a byte order mark.</source>
        <translation>Das ist keine Textdatei, oder es ist UTF-16 ohne Byte-Order-Mark.</translation>
    </message>
    <message>
        <source>This text is not UTF-8, and the file does not say what its encoding is.</source>
        <translation>Dieser Text ist nicht UTF-8, und die Datei nennt ihre Kodierung nicht.</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”.</source>
        <translation>Es gibt keine Kodierung namens „%1“.</translation>
    </message>
    <message>
        <source>Use one such as: %1.</source>
        <translation>Verwende zum Beispiel: %1.</translation>
    </message>
    <message>
        <source>Choose its encoding in the window or name it with --encoding, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic); for the names in a zip, 850 or 866. Or save it as UTF-8.</source>
        <translation>Wähle die Kodierung im Fenster oder nenne sie mit --encoding, etwa windows-1252 (westlich), windows-1250 (mitteleuropäisch) oder windows-1251 (kyrillisch); für die Namen in einem ZIP 850 oder 866. Oder speichere die Datei als UTF-8.</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Westeuropäisch (Windows-1252)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Mitteleuropäisch (Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Kyrillisch (Windows-1251)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griechisch (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Türkisch (Windows-1254)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Baltisch (Windows-1257)</translation>
    </message>
    <message>
        <source>Western European (Mac Roman)</source>
        <translation>Westeuropäisch (Mac Roman)</translation>
    </message>
    <message>
        <source>Western European (ISO 8859-15)</source>
        <translation>Westeuropäisch (ISO 8859-15)</translation>
    </message>
    <message>
        <source>Central European (ISO 8859-2)</source>
        <translation>Mitteleuropäisch (ISO 8859-2)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Kyrillisch (KOI8-R)</translation>
    </message>
    <message>
        <source>Western European (DOS and zip, 850)</source>
        <translation>Westeuropäisch (DOS und ZIP, 850)</translation>
    </message>
    <message>
        <source>Central European (DOS and zip, 852)</source>
        <translation>Mitteleuropäisch (DOS und ZIP, 852)</translation>
    </message>
    <message>
        <source>Cyrillic (DOS and zip, 866)</source>
        <translation>Kyrillisch (DOS und ZIP, 866)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japanisch (Shift JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB 18030)</source>
        <translation>Vereinfachtes Chinesisch (GB 18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Traditionelles Chinesisch (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Koreanisch (Windows-949)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16LE)</source>
        <translation>Unicode ohne Byte-Order-Mark (UTF-16LE)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16BE)</source>
        <translation>Unicode ohne Byte-Order-Mark (UTF-16BE)</translation>
    </message>
    <message>
        <source>A tag has more than %1 attributes, which is the limit.</source>
        <translation>Ein Tag überschreitet die Grenze von %1 Attributen.</translation>
    </message>
    <message>
        <source>The archive is damaged or incomplete.</source>
        <translation>Das Archiv ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>The name of “%1” in the archive is not UTF-8, and its encoding is not known.</source>
        <translation>Der Name von „%1“ im Archiv ist nicht UTF-8, und seine Kodierung ist unbekannt.</translation>
    </message>
    <message>
        <source>The card’s name is struck out.</source>
        <translation>Der Name der Karte ist durchgestrichen.</translation>
    </message>
    <message>
        <source>The set’s theme is too large for a spreadsheet, so it is left out.</source>
        <translation>Das Design des Sets ist zu groß für eine Tabelle und wird weggelassen.</translation>
    </message>
    <message>
        <source>The theme travels with the set in a .zip.</source>
        <translation>In einer .zip-Datei bleibt das Design beim Set.</translation>
    </message>
    <message>
        <source>The picture of “%1” is damaged in the library, so it is left out.</source>
        <translation>Das Bild von „%1“ ist in der Bibliothek beschädigt und wird weggelassen.</translation>
    </message>
    <message>
        <source>Import the picture again, or restore a backup.</source>
        <translation>Importiere das Bild erneut oder stelle eine Sicherung wieder her.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, so it stays as it is.</source>
        <translation>Orbat hat dieses Bild nicht erstellt, daher bleibt es, wie es ist.</translation>
    </message>
    <message>
        <source>Delete it to get the card’s face there.</source>
        <translation>Lösche es, um dort die Vorderseite der Karte zu erhalten.</translation>
    </message>
    <message>
        <source>One file with all the pictures, to send to others.</source>
        <translation>Eine Datei mit allen Bildern, zum Weitergeben.</translation>
    </message>
    <message>
        <source>Text that is easy to edit and to keep in git.</source>
        <translation>Text, der sich leicht bearbeiten und in Git verwalten lässt.</translation>
    </message>
    <message>
        <source>One card a row, for Excel or LibreOffice.</source>
        <translation>Eine Karte pro Zeile, für Excel oder LibreOffice.</translation>
    </message>
    <message>
        <source>One card a row, with commas.</source>
        <translation>Eine Karte pro Zeile, mit Kommas.</translation>
    </message>
    <message>
        <source>One card a row, with tabs.</source>
        <translation>Eine Karte pro Zeile, mit Tabulatoren.</translation>
    </message>
    <message>
        <source>A card database with a picture of each card.</source>
        <translation>Eine Kartendatenbank mit einem Bild jeder Karte.</translation>
    </message>
    <message>
        <source>Several pictures are named like “%1”, so it gets none of them.</source>
        <translation>Mehrere Bilder heißen wie „%1“, daher erhält die Karte keines davon.</translation>
    </message>
    <message>
        <source>Name the right one as its art.</source>
        <translation>Gib das richtige als ihr Bild an.</translation>
    </message>
    <message numerus="yes">
        <source>Matched %n picture(s) to cards by name.</source>
        <translation>
            <numerusform>%n Bild nach Namen einer Karte zugeordnet.</numerusform>
            <numerusform>%n Bilder nach Namen Karten zugeordnet.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It names %n picture(s) of %1 MB in all, and the limit for one import is %2 MB. The largest is “%3”, with %4 MB.</source>
        <translation>
            <numerusform>Die Datei nennt %n Bild mit insgesamt %1 MB, die Grenze für einen Import ist %2 MB. Das größte ist „%3“ mit %4 MB.</numerusform>
            <numerusform>Die Datei nennt %n Bilder mit insgesamt %1 MB, die Grenze für einen Import ist %2 MB. Das größte ist „%3“ mit %4 MB.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the pictures smaller, or import the cards in several parts.</source>
        <translation>Verkleinere die Bilder oder importiere die Karten in mehreren Teilen.</translation>
    </message>
    <message>
        <source>The picture “%1” is outside the file’s folder, so it is left out.</source>
        <translation>Das Bild „%1“ liegt außerhalb des Ordners der Datei und wird weggelassen.</translation>
    </message>
    <message>
        <source>If you want it, allow its folder: with --pictures FOLDER, or in the preview.</source>
        <translation>Wenn du es willst, erlaube seinen Ordner: mit --pictures FOLDER oder in der Vorschau.</translation>
    </message>
    <message>
        <source>This quotation mark is read as part of the text.</source>
        <translation>Dieses Anführungszeichen wird als Teil des Textes gelesen.</translation>
    </message>
    <message>
        <source>This quotation mark makes one cell of lines that look like rows.</source>
        <translation>Dieses Anführungszeichen fasst Text, der wie mehrere Zeilen aussieht, zu einer Zelle zusammen.</translation>
    </message>
    <message>
        <source>If they are rows, put the text in quotation marks and double those inside it.</source>
        <translation>Wenn es Zeilen sind, setze den Text in Anführungszeichen und verdopple die darin.</translation>
    </message>
    <message>
        <source>“%1” looks like a spreadsheet’s error, and is read as text.</source>
        <translation>„%1“ sieht wie ein Fehler einer Tabellenkalkulation aus und wird als Text gelesen.</translation>
    </message>
    <message>
        <source>The cell shows the error %1.</source>
        <translation>Die Zelle zeigt den Fehler %1.</translation>
    </message>
    <message>
        <source>Mend its formula, or type its value.</source>
        <translation>Korrigiere ihre Formel oder gib ihren Wert ein.</translation>
    </message>
    <message>
        <source>This formula has not been calculated yet.</source>
        <translation>Diese Formel wurde noch nicht berechnet.</translation>
    </message>
    <message>
        <source>Open the file in a spreadsheet program, recalculate it and save it.</source>
        <translation>Öffne die Datei in einer Tabellenkalkulation, berechne sie neu und speichere sie.</translation>
    </message>
    <message>
        <source>Save it as xlsx, ods or CSV.</source>
        <translation>Speichere sie als xlsx, ods oder CSV.</translation>
    </message>
    <message>
        <source>This formula is read as 0, but the file asks to be calculated again.</source>
        <translation>Diese Formel wird als 0 gelesen, aber die Datei verlangt eine Neuberechnung.</translation>
    </message>
    <message numerus="yes">
        <source>Struck-out text is left out of %n cell(s), from here on.</source>
        <translation>
            <numerusform>Durchgestrichener Text wird ab hier in %n Zelle weggelassen.</numerusform>
            <numerusform>Durchgestrichener Text wird ab hier in %n Zellen weggelassen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) (is|are) read too, from here on.</source>
        <translation>
            <numerusform>Ab hier wird auch %n ausgeblendete Zeile gelesen.</numerusform>
            <numerusform>Ab hier werden auch %n ausgeblendete Zeilen gelesen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Strike out or delete a row to leave it out.</source>
        <translation>Streiche eine Zeile durch oder lösche sie, um sie wegzulassen.</translation>
    </message>
    <message>
        <source>There are %1 number formats or more, which is the limit.</source>
        <translation>Die Grenze von %1 Zahlenformaten ist erreicht.</translation>
    </message>
    <message>
        <source>Files that Orbat reads</source>
        <translation>Dateien, die Orbat liest</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle Dateien</translation>
    </message>
    <message numerus="yes">
        <source>(%n time(s))</source>
        <translation>
            <numerusform>(%n-mal)</numerusform>
            <numerusform>(%n-mal)</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as “%1”</source>
        <translation>Als „%1“ lesen</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>One web page with every face, which needs no server.</source>
        <translation>Eine Webseite mit allen Vorderseiten, die keinen Server braucht.</translation>
    </message>
    <message>
        <source>The file is taken as a new edition of the set “%1”.</source>
        <translation>Die Datei gilt als neue Ausgabe des Sets „%1“.</translation>
    </message>
    <message>
        <source>The set “%1” has quite other cards, so these go into a new set, “%2”.</source>
        <translation>Das Set „%1“ hat ganz andere Karten, daher kommen diese in ein neues Set, „%2“.</translation>
    </message>
    <message>
        <source>To put them into “%1”, choose that set.</source>
        <translation>Sollen sie in „%1“, wähle dieses Set.</translation>
    </message>
    <message>
        <source>The picture “%1” is taken for “%2”.</source>
        <translation>Das Bild „%1“ wird für „%2“ verwendet.</translation>
    </message>
    <message>
        <source>“%1” under “%2” is read as %3.</source>
        <translation>„%1“ unter „%2“ wird als %3 gelesen.</translation>
    </message>
    <message>
        <source>Orbat has no word “%1” under “%2”.</source>
        <translation>Orbat kennt unter „%2“ kein Wort „%1“.</translation>
    </message>
    <message>
        <source>“%1” under “%2” seems to be short for “%3”.</source>
        <translation>„%1“ unter „%2“ steht wohl kurz für „%3“.</translation>
    </message>
    <message>
        <source>Read such letters as initials</source>
        <translation>Solche Buchstaben als Anfangsbuchstaben lesen</translation>
    </message>
    <message>
        <source>The number in “%1” could be the piercing or a count.</source>
        <translation>Die Zahl in „%1“ kann der Durchschlag oder eine Anzahl sein.</translation>
    </message>
    <message>
        <source>Read such a number as the piercing</source>
        <translation>Eine solche Zahl als Durchschlag lesen</translation>
    </message>
    <message>
        <source>Read such a number as a count of tokens</source>
        <translation>Eine solche Zahl als Markerzahl lesen</translation>
    </message>
    <message>
        <source>Its cells do not read as “%1”. To see why, map the column to that.</source>
        <translation>Ihre Zellen lassen sich nicht als „%1“ lesen. Ordne die Spalte so zu, um den Grund zu sehen.</translation>
    </message>
    <message>
        <source>Plain words under “%1” are taken as the card’s ability.</source>
        <translation>Freier Text unter „%1“ gilt als Fähigkeit der Karte.</translation>
    </message>
    <message>
        <source>Keep such words as the ability, marked as not played</source>
        <translation>Solchen Text als Fähigkeit behalten, als nicht ausgeführt markiert</translation>
    </message>
    <message>
        <source>“%1” has the number that “%2” had.</source>
        <translation>„%1“ hat die Nummer, die „%2“ hatte.</translation>
    </message>
    <message>
        <source>It is the same card, with a new name</source>
        <translation>Es ist dieselbe Karte mit neuem Namen</translation>
    </message>
    <message>
        <source>It is another card</source>
        <translation>Es ist eine andere Karte</translation>
    </message>
    <message>
        <source>Keep both cards</source>
        <translation>Beide Karten behalten</translation>
    </message>
    <message>
        <source>Leave out the later row</source>
        <translation>Die spätere Zeile weglassen</translation>
    </message>
    <message>
        <source>No column is read as “%1”, so the card has none.</source>
        <translation>Keine Spalte wird als „%1“ gelesen, daher fehlt der Karte diese Angabe.</translation>
    </message>
    <message>
        <source>By the cells that it fills in, the row is of the kind “%1”.</source>
        <translation>Nach ihren ausgefüllten Zellen ist die Zeile von der Art „%1“.</translation>
    </message>
    <message>
        <source>Nothing in the row says what kind of card it is.</source>
        <translation>Nichts in der Zeile sagt, welche Art von Karte es ist.</translation>
    </message>
    <message>
        <source>Add a column “kind”.</source>
        <translation>Füge eine Spalte „kind“ hinzu.</translation>
    </message>
    <message>
        <source>On an economy card, “%1” is read as what it provides.</source>
        <translation>Bei einer Wirtschaftskarte wird „%1“ als das gelesen, was sie liefert.</translation>
    </message>
    <message>
        <source>A doctrine’s two costs are read as those to play it and to use it.</source>
        <translation>Die zwei Kosten einer Doktrin gelten als die fürs Ausspielen und die fürs Nutzen.</translation>
    </message>
    <message>
        <source>This table has names, but nothing else of a card.</source>
        <translation>Diese Tabelle hat Namen, aber sonst nichts von einer Karte.</translation>
    </message>
    <message>
        <source>This table has no column of kinds.</source>
        <translation>Diese Tabelle hat keine Spalte für die Art.</translation>
    </message>
    <message>
        <source>Its cards are of the kind “%1”</source>
        <translation>Ihre Karten sind von der Art „%1“</translation>
    </message>
    <message>
        <source>Judge each row by its cells</source>
        <translation>Jede Zeile nach ihren Zellen beurteilen</translation>
    </message>
    <message>
        <source>The file names several sets, so its cards go into one set that has the file’s name.</source>
        <translation>Die Datei nennt mehrere Sets, daher kommen ihre Karten in ein Set mit dem Namen der Datei.</translation>
    </message>
    <message>
        <source>The tab’s name is taken as the faction of its cards.</source>
        <translation>Der Name des Blatts gilt als Fraktion seiner Karten.</translation>
    </message>
    <message>
        <source>“%1” names the faction of the cards.</source>
        <translation>„%1“ nennt die Fraktion der Karten.</translation>
    </message>
    <message>
        <source>The row “%1” is no card.</source>
        <translation>Die Zeile „%1“ ist keine Karte.</translation>
    </message>
    <message>
        <source>The row “%1” is a heading.</source>
        <translation>Die Zeile „%1“ ist eine Überschrift.</translation>
    </message>
    <message>
        <source>The row cannot be read, so “%1” stays as it was.</source>
        <translation>Die Zeile ist nicht lesbar, daher bleibt „%1“ unverändert.</translation>
    </message>
    <message>
        <source>“%1” is no number of copies, so the deck gets none.</source>
        <translation>„%1“ ist keine Anzahl, daher erhält das Deck kein Exemplar.</translation>
    </message>
    <message>
        <source>This table is read as a deck.</source>
        <translation>Diese Tabelle wird als Deck gelesen.</translation>
    </message>
    <message>
        <source>The copies add up to more than %1 cards, so they make no deck.</source>
        <translation>Die Exemplare ergeben mehr als %1 Karten und bilden daher kein Deck.</translation>
    </message>
    <message>
        <source>This tab is read as a list of factions.</source>
        <translation>Dieses Blatt wird als Liste von Fraktionen gelesen.</translation>
    </message>
    <message>
        <source>This tab is read as a list of traits.</source>
        <translation>Dieses Blatt wird als Liste von Merkmalen gelesen.</translation>
    </message>
    <message>
        <source>“%1” needs no trait: any doctrine without attacker slots is one of defence.</source>
        <translation>„%1“ braucht kein Merkmal: Jede Doktrin ohne Angreiferplätze ist eine Abwehrdoktrin.</translation>
    </message>
    <message>
        <source>Create the faction “%1”</source>
        <translation>Die Fraktion „%1“ anlegen</translation>
    </message>
    <message>
        <source>Create the trait “%1”</source>
        <translation>Das Merkmal „%1“ anlegen</translation>
    </message>
    <message>
        <source>This tab has no column of names, so it is left out.</source>
        <translation>Dieses Blatt hat keine Namensspalte und wird daher weggelassen.</translation>
    </message>
    <message>
        <source>The column “%1” is read as “%2”.</source>
        <translation>Die Spalte „%1“ wird als „%2“ gelesen.</translation>
    </message>
    <message>
        <source>If another program has it open, close it there.</source>
        <translation>Falls ein anderes Programm die Datei geöffnet hat, schließe sie dort.</translation>
    </message>
    <message>
        <source>Windows does not allow this name.</source>
        <translation>Windows erlaubt diesen Namen nicht.</translation>
    </message>
    <message>
        <source>Leave out &lt; &gt; : &quot; | ? *, and do not use a device’s name, such as CON or AUX.</source>
        <translation>Lass &lt; &gt; : &quot; | ? * weg und verwende keinen Gerätenamen wie CON oder AUX.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Minimum cards</source>
        <translation>Karten mindestens</translation>
    </message>
    <message>
        <source>Maximum cards</source>
        <translation>Karten höchstens</translation>
    </message>
    <message>
        <source>Copies of a card</source>
        <translation>Exemplare je Karte</translation>
    </message>
    <message>
        <source>Minimum doctrines</source>
        <translation>Doktrinen mindestens</translation>
    </message>
    <message>
        <source>One faction in a deck</source>
        <translation>Eine Fraktion pro Deck</translation>
    </message>
    <message>
        <source>Victory points to win</source>
        <translation>Siegpunkte zum Sieg</translation>
    </message>
    <message>
        <source>Active HQs at once</source>
        <translation>Aktive HQs zugleich</translation>
    </message>
    <message>
        <source>Rounds before a simulated game is a draw</source>
        <translation>Runden bis zum Remis in Simulationen</translation>
    </message>
    <message>
        <source>The opening hand may be redrawn once</source>
        <translation>Die Starthand darf einmal neu gezogen werden</translation>
    </message>
    <message>
        <source>An empty deck loses</source>
        <translation>Ein leeres Deck verliert</translation>
    </message>
    <message>
        <source>An idle round discards the top card</source>
        <translation>Eine untätige Runde kostet die oberste Karte</translation>
    </message>
    <message>
        <source>Classic: at most 16 cards on the field</source>
        <translation>Klassisch: höchstens 16 Karten auf dem Feld</translation>
    </message>
    <message>
        <source>Classic: front-line effects reach every unit</source>
        <translation>Klassisch: Fronteffekte erreichen jede Einheit</translation>
    </message>
    <message>
        <source>A format needs a name.</source>
        <translation>Ein Format braucht einen Namen.</translation>
    </message>
    <message>
        <source>The minimum of %1 cards is above the maximum of %2.</source>
        <translation>Das Minimum von %1 Karten liegt über dem Maximum von %2.</translation>
    </message>
    <message>
        <source>A deck of %1 cards cannot hold %2 doctrines.</source>
        <translation>Ein Deck mit %1 Karten kann keine %2 Doktrinen enthalten.</translation>
    </message>
    <message>
        <source>A format can have %1 side cards at most.</source>
        <translation>Ein Format kann höchstens %1 Vorratskarten haben.</translation>
    </message>
    <message>
        <source>A format can ban or restrict %1 cards at most.</source>
        <translation>Ein Format kann höchstens %1 Karten verbieten oder beschränken.</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>„%1“ ist doppelt aufgeführt.</translation>
    </message>
    <message>
        <source>The initiative changes hands every round</source>
        <translation>Die Initiative wechselt jede Runde</translation>
    </message>
    <message>
        <source>Added resources arrive spent</source>
        <translation>Neue Ressourcen gelten zunächst als ausgegeben</translation>
    </message>
    <message>
        <source>A spent resource is removed first</source>
        <translation>Ausgegebene Ressourcen werden zuerst entfernt</translation>
    </message>
    <message>
        <source>A card may be discarded from a line</source>
        <translation>Karten dürfen aus einer Linie abgeworfen werden</translation>
    </message>
    <message>
        <source>A doctrine is used once a round at most</source>
        <translation>Eine Doktrin dient höchstens einmal pro Runde</translation>
    </message>
    <message>
        <source>A unit attacks once a round at most</source>
        <translation>Eine Einheit greift höchstens einmal pro Runde an</translation>
    </message>
    <message>
        <source>A breakthrough pins the attackers</source>
        <translation>Ein Durchbruch bindet die Angreifer</translation>
    </message>
    <message>
        <source>Hidden attackers are revealed at once</source>
        <translation>Verdeckte Angreifer werden sofort aufgedeckt</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>“%1” has no cards.</source>
        <translation>„%1“ hat keine Karten.</translation>
    </message>
    <message>
        <source>“%1” has no id and set of its own.</source>
        <translation>„%1“ hat keine eigene ID und kein eigenes Set.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is legal in %2.</source>
        <translation>
            <numerusform>„%1“ hat %n Karte und ist in %2 zulässig.</numerusform>
            <numerusform>„%1“ hat %n Karten und ist in %2 zulässig.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is not legal in %2 (rule %3).</source>
        <translation>
            <numerusform>„%1“ hat %n Karte und ist in %2 nicht zulässig (Regel %3).</numerusform>
            <numerusform>„%1“ hat %n Karten und ist in %2 nicht zulässig (Regel %3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Orbat plays all of its text.</source>
        <translation>Orbat führt alle Kartentexte des Decks aus.</translation>
    </message>
    <message numerus="yes">
        <source>Orbat does not play some text on %n card(s). You carry that out by hand.</source>
        <translation>
            <numerusform>Auf %n Karte steht Text, den Orbat nicht ausführt. Du führst ihn manuell aus.</numerusform>
            <numerusform>Auf %n Karten steht Text, den Orbat nicht ausführt. Du führst ihn manuell aus.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an unfinished game with a friend.</source>
        <translation>Das ist keine unbeendete Partie mit einem Freund.</translation>
    </message>
    <message>
        <source>“%1” is not an address with a port.</source>
        <translation>„%1“ ist keine Adresse mit Port.</translation>
    </message>
    <message>
        <source>Write it like 192.168.1.20:47400.</source>
        <translation>Schreibe sie so: 192.168.1.20:47400.</translation>
    </message>
    <message>
        <source>This is not an invitation, or not all of one.</source>
        <translation>Das ist keine Einladung, oder sie ist unvollständig.</translation>
    </message>
    <message>
        <source>Paste the whole line that begins with “orbat://”.</source>
        <translation>Füge die ganze Zeile ein, die mit „orbat://“ beginnt.</translation>
    </message>
    <message>
        <source>The cards are past the limits for a game with a friend.</source>
        <translation>Die Karten überschreiten die Grenzen für eine Partie mit einem Freund.</translation>
    </message>
    <message>
        <source>Each player may bring %1 MB of text, and %2 factions and traits.</source>
        <translation>Jeder Spieler darf %1 MB Text sowie %2 Fraktionen und Merkmale mitbringen.</translation>
    </message>
    <message>
        <source>A message is damaged.</source>
        <translation>Eine Nachricht ist beschädigt.</translation>
    </message>
    <message>
        <source>A message came out of turn.</source>
        <translation>Eine Nachricht kam außer der Reihe.</translation>
    </message>
    <message>
        <source>A game with a friend has no hints.</source>
        <translation>In einer Partie mit einem Freund gibt es keine Tipps.</translation>
    </message>
    <message>
        <source>This is the other side’s file of the game.</source>
        <translation>Das ist die Partiedatei der anderen Seite.</translation>
    </message>
    <message>
        <source>Use “%1 --resume”.</source>
        <translation>Verwende „%1 --resume“.</translation>
    </message>
    <message>
        <source>The library has no unfinished game with that invitation.</source>
        <translation>Die Bibliothek hat keine unbeendete Partie mit dieser Einladung.</translation>
    </message>
    <message>
        <source>Give either the arguments of a new game, or --resume.</source>
        <translation>Gib entweder die Argumente einer neuen Partie oder --resume an.</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Eine unbeendete Partie fortsetzen</translation>
    </message>
    <message>
        <source>How long to wait for a friend who is gone; %1 by default</source>
        <translation>Wie lange auf einen abwesenden Freund gewartet wird; standardmäßig %1</translation>
    </message>
    <message>
        <source>Add your friend’s cards to the library afterwards</source>
        <translation>Die Karten deines Freundes danach in die Bibliothek aufnehmen</translation>
    </message>
    <message>
        <source>Invite a friend, and play them in the terminal</source>
        <translation>Einen Freund einladen und im Terminal gegen ihn spielen</translation>
    </message>
    <message>
        <source>Where to listen; port 0 takes a free one</source>
        <translation>Wo auf Verbindungen gewartet wird; Port 0 wählt einen freien</translation>
    </message>
    <message>
        <source>What the invitation names, for a tunnel or a forwarded port</source>
        <translation>Die Adresse in der Einladung, für einen Tunnel oder eine Portweiterleitung</translation>
    </message>
    <message>
        <source>Accept a friend’s invitation, and play them in the terminal</source>
        <translation>Die Einladung eines Freundes annehmen und im Terminal gegen ihn spielen</translation>
    </message>
    <message>
        <source>The line that your friend sent</source>
        <translation>Die Zeile, die dein Freund geschickt hat</translation>
    </message>
    <message>
        <source>Call this address in place of the invitation’s</source>
        <translation>Mit dieser Adresse verbinden statt mit der aus der Einladung</translation>
    </message>
    <message>
        <source>Your friend has not come back.</source>
        <translation>Dein Freund ist nicht zurückgekommen.</translation>
    </message>
    <message>
        <source>The game so far is kept. To go on: orbat-cli %1 --resume %2</source>
        <translation>Die bisherige Partie bleibt erhalten. Zum Fortsetzen: orbat-cli %1 --resume %2</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else:</source>
        <translation>Schicke diese Einladung deinem Freund und sonst niemandem:</translation>
    </message>
    <message>
        <source>Answer with %1 or %2.</source>
        <translation>Antworte mit %1 oder %2.</translation>
    </message>
    <message>
        <source>Your library has all of these cards already.</source>
        <translation>Deine Bibliothek hat all diese Karten schon.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s) to your library, in: %1</source>
        <translation>
            <numerusform>%n Karte in deine Bibliothek aufgenommen, in: %1</numerusform>
            <numerusform>%n Karten in deine Bibliothek aufgenommen, in: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The rematch begins.</source>
        <translation>Die Revanche beginnt.</translation>
    </message>
    <message>
        <source>There is no rematch.</source>
        <translation>Es gibt keine Revanche.</translation>
    </message>
    <message>
        <source>The decision is taken back.</source>
        <translation>Die Entscheidung wird zurückgenommen.</translation>
    </message>
    <message>
        <source>Nothing is taken back.</source>
        <translation>Nichts wird zurückgenommen.</translation>
    </message>
    <message>
        <source>You ask for a rematch.</source>
        <translation>Du bittest um eine Revanche.</translation>
    </message>
    <message>
        <source>Your friend asks for a rematch.</source>
        <translation>Dein Freund bittet um eine Revanche.</translation>
    </message>
    <message>
        <source>You ask to take back your last decision.</source>
        <translation>Du bittest darum, deine letzte Entscheidung zurückzunehmen.</translation>
    </message>
    <message>
        <source>Your friend asks to take back their last decision.</source>
        <translation>Dein Freund möchte seine letzte Entscheidung zurücknehmen.</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Du: %1</translation>
    </message>
    <message>
        <source>Your friend is away, and did not get that.</source>
        <translation>Dein Freund ist abwesend und hat das nicht erhalten.</translation>
    </message>
    <message>
        <source>You nudge your friend.</source>
        <translation>Du stupst deinen Freund an.</translation>
    </message>
    <message>
        <source>Your friend is here.</source>
        <translation>Dein Freund ist da.</translation>
    </message>
    <message>
        <source>What your friend’s Orbat sent was refused: %1</source>
        <translation>Was das Orbat deines Freundes gesendet hat, wurde abgelehnt: %1</translation>
    </message>
    <message>
        <source>Your friend: %1</source>
        <translation>Dein Freund: %1</translation>
    </message>
    <message>
        <source>Your friend nudges you.</source>
        <translation>Dein Freund stupst dich an.</translation>
    </message>
    <message>
        <source>Your friend has left the table.</source>
        <translation>Dein Freund hat den Tisch verlassen.</translation>
    </message>
    <message>
        <source>Another guest has the seat.</source>
        <translation>Ein anderer Gast hat den Platz.</translation>
    </message>
    <message>
        <source>If that was you, join from the same library. If not, ask for a new invitation.</source>
        <translation>Wenn du das warst, tritt mit derselben Bibliothek bei. Sonst bitte um eine neue Einladung.</translation>
    </message>
    <message>
        <source>You have joined this game in another Orbat.</source>
        <translation>Du bist dieser Partie in einem anderen Orbat beigetreten.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat refused what this one sent: %1</source>
        <translation>Das Orbat deines Freundes hat abgelehnt, was deines gesendet hat: %1</translation>
    </message>
    <message>
        <source>Your friend’s deck cannot be played: %1</source>
        <translation>Das Deck deines Freundes ist nicht spielbar: %1</translation>
    </message>
    <message>
        <source>%1 against a friend’s %2</source>
        <translation>%1 gegen %2 eines Freundes</translation>
    </message>
    <message>
        <source>Your friend’s computer cannot be reached.</source>
        <translation>Der Computer deines Freundes ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>See that they are hosting, and that no firewall or router is in the way.</source>
        <translation>Prüfe, ob er die Partie hostet und keine Firewall und kein Router im Weg ist.</translation>
    </message>
    <message>
        <source>The invitation was not accepted.</source>
        <translation>Die Einladung wurde nicht akzeptiert.</translation>
    </message>
    <message>
        <source>It may be mistyped, or its game is no longer hosted. Ask for a new one.</source>
        <translation>Vielleicht hat sie einen Tippfehler, oder ihre Partie wird nicht mehr gehostet. Bitte um eine neue.</translation>
    </message>
    <message>
        <source>Your friend has %1, and you have %2.</source>
        <translation>Dein Freund hat %1, und du hast %2.</translation>
    </message>
    <message>
        <source>You both need the same version.</source>
        <translation>Ihr braucht beide dieselbe Version.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat has stopped answering.</source>
        <translation>Das Orbat deines Freundes antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>A message was damaged on its way, or is too large.</source>
        <translation>Eine Nachricht wurde unterwegs beschädigt oder ist zu groß.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>Die Verbindung zu deinem Freund ist abgebrochen.</translation>
    </message>
    <message>
        <source>Orbat cannot listen on %1: %2.</source>
        <translation>Orbat kann auf %1 keine Verbindungen annehmen: %2.</translation>
    </message>
    <message>
        <source>Close the program that uses the port, or choose another address or port.</source>
        <translation>Schließe das Programm, das den Port belegt, oder wähle eine andere Adresse oder einen anderen Port.</translation>
    </message>
    <message>
        <source>Only your friend can take out a card that you cannot see.</source>
        <translation>Eine Karte, die du nicht sehen kannst, kann nur dein Freund herausnehmen.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>“%1” is not a unit.</source>
        <translation>„%1“ ist keine Einheit.</translation>
    </message>
    <message>
        <source>Only units can fight a duel.</source>
        <translation>Nur Einheiten können sich duellieren.</translation>
    </message>
    <message>
        <source>“%1” is more than the engine can hold.</source>
        <translation>„%1“ übersteigt die Kapazität der Engine.</translation>
    </message>
    <message>
        <source>“%1” has unknown cards: %2.</source>
        <translation>„%1“ hat unbekannte Karten: %2.</translation>
    </message>
    <message>
        <source>Import them, or take them out of the deck.</source>
        <translation>Importiere sie oder nimm sie aus dem Deck.</translation>
    </message>
    <message>
        <source>“%1” has draft cards: %2.</source>
        <translation>„%1“ enthält Entwürfe: %2.</translation>
    </message>
    <message>
        <source>Enter their numbers, or take them out of the deck.</source>
        <translation>Trage ihre Werte ein oder nimm sie aus dem Deck.</translation>
    </message>
    <message>
        <source>A deck may have at most %1 cards.</source>
        <translation>Ein Deck darf höchstens %1 Karten haben.</translation>
    </message>
    <message>
        <source>A game may have at most %1 different cards.</source>
        <translation>Eine Partie darf höchstens %1 verschiedene Karten haben.</translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2</source>
        <translation>„%1“ ist nicht spielbar: %2</translation>
    </message>
    <message>
        <source>The side card “%1” of the format “%2” is missing, or is no economy card.</source>
        <translation>Die Vorratskarte „%1“ des Formats „%2“ fehlt oder ist keine Wirtschaftskarte.</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>Goldfisch</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Spieler %1</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>Durchschlag %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>invers</translation>
    </message>
    <message>
        <source>a hidden unit</source>
        <translation>eine verdeckte Einheit</translation>
    </message>
    <message>
        <source>The abilities in a game may give or take away at most %1 declared traits.</source>
        <translation>Die Fähigkeiten einer Partie dürfen höchstens %1 selbst festgelegte Merkmale verleihen oder entziehen.</translation>
    </message>
    <message>
        <source>The cards of this game have more abilities than the engine can hold.</source>
        <translation>Die Karten dieser Partie haben mehr Fähigkeiten, als die Engine fassen kann.</translation>
    </message>
    <message>
        <source>The abilities in a game may ask about at most %1 different things that have happened.</source>
        <translation>Die Fähigkeiten einer Partie dürfen nach höchstens %1 verschiedenen vergangenen Ereignissen fragen.</translation>
    </message>
    <message>
        <source>The different cards of a deck may have at most %1 lasting effects and %2 abilities with a limit on their use, and those of both decks %3 lasting effects on single units.</source>
        <translation>Die verschiedenen Karten eines Decks dürfen höchstens %1 anhaltende Effekte und %2 Fähigkeiten mit Nutzungslimit haben, die beider Decks %3 anhaltende Effekte auf einzelne Einheiten.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Your resources are back. Units that fought need supply to be ready again, and damaged ones need factories.</source>
        <translation>Deine Ressourcen sind zurück. Einheiten, die gekämpft haben, brauchen Nachschub, um wieder bereit zu sein, beschädigte brauchen Fabriken.</translation>
    </message>
    <message>
        <source>Spend your resources, shown on the left: they come back every round. Green outlines mark what you can play. Click a dark card to learn why you cannot.</source>
        <translation>Gib deine Ressourcen (links) aus: Sie kehren jede Runde zurück. Grün umrandet ist, was du spielen kannst. Klicke auf eine dunkle Karte, um zu erfahren, warum es nicht geht.</translation>
    </message>
    <message>
        <source>Only the front line can start an attack or a defence; the reserve line reinforces. Click a unit to move it, or just go on.</source>
        <translation>Nur die Frontlinie kann Angriff oder Verteidigung eröffnen; die Reservelinie verstärkt. Klicke auf eine Einheit, um sie zu verlegen, oder mach einfach weiter.</translation>
    </message>
    <message>
        <source>A card&apos;s effect asks you to choose. Click one of the lit cards.</source>
        <translation>Ein Karteneffekt verlangt eine Wahl. Klicke auf eine der hervorgehobenen Karten.</translation>
    </message>
    <message>
        <source>Units of your reserve line may fill the slots that are left.</source>
        <translation>Einheiten deiner Reservelinie dürfen die übrigen Plätze besetzen.</translation>
    </message>
    <message>
        <source>You hold an HQ card that can be played before this range.</source>
        <translation>Du hast eine HQ-Karte, die vor dieser Distanz gespielt werden kann.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges. Each unit fires at one of them only, and is then pinned. Both sides&apos; tokens land together.</source>
        <translation>Eine Schlacht durchläuft drei Distanzen. Jede Einheit feuert nur auf einer davon und ist dann gebunden. Die Marker beider Seiten wirken zugleich.</translation>
    </message>
    <message>
        <source>This unit may trade places with another before the tokens land.</source>
        <translation>Diese Einheit darf mit einer anderen tauschen, bevor die Marker wirken.</translation>
    </message>
    <message>
        <source>Welcome! The first to %1 victory points (VP) wins. You score by attacking with a doctrine, so pick one to start with. A light bulb always marks a good move.</source>
        <translation>Willkommen! Wer zuerst %1 Siegpunkte (SP) hat, gewinnt. Du punktest, indem du mit einer Doktrin angreifst, also wähle eine für den Start. Eine Glühbirne zeigt immer einen guten Zug.</translation>
    </message>
    <message>
        <source>Keep six of these ten: four are marked to go back, and a click changes a mark. Economy cards make you richer, and units fill your doctrine&apos;s slots. Point at any card to read it.</source>
        <translation>Behalte sechs dieser zehn Karten: Vier sind zum Zurücklegen markiert, ein Klick ändert die Markierung. Wirtschaftskarten machen dich reicher, Einheiten besetzen die Plätze deiner Doktrin. Zeige auf eine Karte, um sie zu lesen.</translation>
    </message>
    <message>
        <source>A round has four phases, shown in the middle. Each card that you draw costs 1 infrastructure. Space presses the large button.</source>
        <translation>Eine Runde hat vier Phasen, die in der Mitte stehen. Jede Karte, die du ziehst, kostet 1 Infrastruktur. Die Leertaste drückt die große Schaltfläche.</translation>
    </message>
    <message>
        <source>Your doctrine, on the left, says which units an attack still needs. “Take back” undoes any move, and “Log” tells why each thing happened.</source>
        <translation>Deine Doktrin links zeigt, welche Einheiten für einen Angriff noch fehlen. „Zurücknehmen“ macht jeden Zug rückgängig, und „Protokoll“ erklärt, warum etwas geschehen ist.</translation>
    </message>
    <message>
        <source>You can attack! The units with a thick frame are your force. If the enemy cannot or will not defend, you break through and gain what the doctrine promises.</source>
        <translation>Du kannst angreifen! Die Einheiten mit dickem Rahmen sind dein Verband. Kann oder will der Gegner nicht verteidigen, brichst du durch und erhältst, was die Doktrin verspricht.</translation>
    </message>
    <message>
        <source>You are attacked, and a defence stands ready. Any defence stops the breakthrough, but your units may be hurt: the forecast in the middle says how.</source>
        <translation>Du wirst angegriffen, und eine Verteidigung steht bereit. Jede Verteidigung verhindert den Durchbruch, aber deine Einheiten können Schaden nehmen: Die Prognose in der Mitte zeigt, welchen.</translation>
    </message>
    <message>
        <source>Every solid slot needs a fitting unit. Dashed slots are optional.</source>
        <translation>Jeder durchgezogen umrandete Platz braucht eine passende Einheit. Gestrichelte Plätze sind optional.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges, and your units fire by themselves. You choose who takes the enemy&apos;s tokens: the arrows show a good way. Armor above a token&apos;s piercing weakens it.</source>
        <translation>Eine Schlacht durchläuft drei Distanzen, und deine Einheiten feuern von selbst. Du wählst, wer die Marker des Gegners erhält: Die Pfeile zeigen eine gute Verteilung. Ist die Panzerung höher als der Durchschlag eines Markers, schwächt sie ihn ab.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Added</source>
        <translation>Neu</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Unverändert</translation>
    </message>
    <message numerus="yes">
        <source>New deck “%1” with %n card(s).</source>
        <translation>
            <numerusform>Neues Deck „%1“ mit %n Karte.</numerusform>
            <numerusform>Neues Deck „%1“ mit %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards in “%1”: %2 added, %3 changed, %4 unchanged.</source>
        <translation>Karten in „%1“: %2 neu, %3 geändert, %4 unverändert.</translation>
    </message>
    <message>
        <source>Show what would happen, and change nothing</source>
        <translation>Zeigen, was geschähe, und nichts ändern</translation>
    </message>
    <message>
        <source>%1 needs two parts with “=” between them.</source>
        <translation>%1 braucht zwei Teile mit „=“ dazwischen.</translation>
    </message>
    <message>
        <source>Fetching pictures from: %1</source>
        <translation>Bilder werden geladen von: %1</translation>
    </message>
    <message numerus="yes">
        <source>The picture is missing for %n card(s).</source>
        <translation>
            <numerusform>Für %n Karte fehlt das Bild.</numerusform>
            <numerusform>Für %n Karten fehlt das Bild.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import again with --locate URL=FILE, or with --fetch to download from: %1</source>
        <translation>Importiere erneut mit --locate URL=FILE oder mit --fetch zum Herunterladen von: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) to transcribe.</source>
        <translation>
            <numerusform>%n Entwurf zu erfassen.</numerusform>
            <numerusform>%n Entwürfe zu erfassen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>Add or update cards, all or nothing</source>
        <translation>Karten hinzufügen oder aktualisieren, ganz oder gar nicht</translation>
    </message>
    <message>
        <source>The set to put the cards in, whatever the file says</source>
        <translation>Das Set für die Karten, egal was die Datei sagt</translation>
    </message>
    <message>
        <source>Read a column as a field, as “custom” or as “ignore”, from now on</source>
        <translation>Eine Spalte künftig als Feld, als „custom“ oder als „ignore“ lesen</translation>
    </message>
    <message>
        <source>Tabletop Simulator’s data folder, if it is not in its usual place</source>
        <translation>Der Datenordner von Tabletop Simulator, falls er nicht am üblichen Ort liegt</translation>
    </message>
    <message>
        <source>Use a file for a missing picture</source>
        <translation>Eine Datei für ein fehlendes Bild verwenden</translation>
    </message>
    <message>
        <source>Download missing pictures</source>
        <translation>Fehlende Bilder herunterladen</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>The deck was not imported</source>
        <translation>Das Deck wurde nicht importiert</translation>
    </message>
    <message>
        <source>The column “%1” is mapped to “%2”, as chosen in an earlier import.</source>
        <translation>Die Spalte „%1“ ist „%2“ zugeordnet, wie bei einem früheren Import gewählt.</translation>
    </message>
    <message>
        <source>Import their set first, or keep the list as it is with “orbat-cli save”.</source>
        <translation>Importiere zuerst ihr Set oder behalte die Liste mit „orbat-cli save“, wie sie ist.</translation>
    </message>
    <message>
        <source>If the rows are new cards, name their set with --set.</source>
        <translation>Wenn die Zeilen neue Karten sind, nenne ihr Set mit --set.</translation>
    </message>
    <message>
        <source>This reads as a deck list, but the library has none of its cards, such as “%1”.</source>
        <translation>Dies liest sich wie eine Deckliste, aber die Bibliothek hat keine ihrer Karten, etwa „%1“.</translation>
    </message>
    <message>
        <source>The library has no side card “%1”.</source>
        <translation>Die Bibliothek hat keine Vorratskarte „%1“.</translation>
    </message>
    <message>
        <source>This is a deck list, which has no set or columns to choose.</source>
        <translation>Dies ist eine Deckliste; bei ihr gibt es weder Set noch Spalten zu wählen.</translation>
    </message>
    <message>
        <source>Import it without such a choice.</source>
        <translation>Importiere sie ohne diese Angabe.</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n card(s) that “%1” has transcribed differently.</source>
        <translation>
            <numerusform>%n Karte behalten, die in „%1“ anders erfasst ist.</numerusform>
            <numerusform>%n Karten behalten, die in „%1“ anders erfasst sind.</numerusform>
        </translation>
    </message>
    <message>
        <source>To replace them, import again and choose that set.</source>
        <translation>Um sie zu ersetzen, importiere erneut und wähle dieses Set.</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Ein Bild</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Fraktionen</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) would play as an ability.</source>
        <translation>
            <numerusform>Der Text von %n Karte ließe sich als Fähigkeit ausführen.</numerusform>
            <numerusform>Der Text von %n Karten ließe sich als Fähigkeit ausführen.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” (%2) was changed on both sides. In Orbat: %3. In the file: %4.</source>
        <translation>„%1“ (%2) wurde auf beiden Seiten geändert. In Orbat: %3. In der Datei: %4.</translation>
    </message>
    <message>
        <source>Changed in the set: %1.</source>
        <translation>Im Set geändert: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Edits made in Orbat are kept on %n card(s).</source>
        <translation>
            <numerusform>Änderungen aus Orbat bleiben bei %n Karte erhalten.</numerusform>
            <numerusform>Änderungen aus Orbat bleiben bei %n Karten erhalten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not brought back: %n card(s) deleted in Orbat.</source>
        <translation>
            <numerusform>Nicht zurückgeholt: %n in Orbat gelöschte Karte.</numerusform>
            <numerusform>Nicht zurückgeholt: %n in Orbat gelöschte Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has|have) sentences that are not played.</source>
        <translation>
            <numerusform>%n Karte hat Sätze, die nicht ausgeführt werden.</numerusform>
            <numerusform>%n Karten haben Sätze, die nicht ausgeführt werden.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has a rule|have rules) in text that is not played.</source>
        <translation>
            <numerusform>%n Karte hat eine Regel in Text, der nicht ausgeführt wird.</numerusform>
            <numerusform>%n Karten haben Regeln in Text, der nicht ausgeführt wird.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both the file and the library have changed since the file was read.</source>
        <translation>Datei und Bibliothek haben sich beide geändert, seit die Datei gelesen wurde.</translation>
    </message>
    <message>
        <source>Read it again.</source>
        <translation>Lies sie erneut ein.</translation>
    </message>
    <message>
        <source>The whole card</source>
        <translation>Die ganze Karte</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Gelöscht</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Erinnerungstext</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>The name “%1” moves from the id “%2” to “%3”. Decks go by ids, so they do not follow it.</source>
        <translation>Der Name „%1“ wechselt von der ID „%2“ zu „%3“. Decks richten sich nach IDs und folgen ihm daher nicht.</translation>
    </message>
    <message>
        <source>If the rows were numbered afresh, give each card its old id again.</source>
        <translation>Wenn die Zeilen neu nummeriert wurden, gib jeder Karte wieder ihre alte ID.</translation>
    </message>
    <message>
        <source>Not played on “%1”: “%2”</source>
        <translation>Nicht ausgeführt bei „%1“: „%2“</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>Ausführbar wäre: „%1“</translation>
    </message>
    <message>
        <source>To follow them there, import again with --fetch --allow-host %1</source>
        <translation>Um ihnen dorthin zu folgen, importiere erneut mit --fetch --allow-host %1</translation>
    </message>
    <message>
        <source>Orbat’s is kept; --overwrite takes all that the file says.</source>
        <translation>Orbats Wert bleibt; --overwrite übernimmt alles aus der Datei.</translation>
    </message>
    <message>
        <source>To make it so, import again with --text-as-ability.</source>
        <translation>Importiere dazu erneut mit --text-as-ability.</translation>
    </message>
    <message>
        <source>Cards, a Tabletop Simulator save, or a deck list</source>
        <translation>Karten, ein Spielstand aus Tabletop Simulator oder eine Deckliste</translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode, such as windows-1250</source>
        <translation>Die Codepage einer Datei, die nicht Unicode ist, etwa windows-1250</translation>
    </message>
    <message>
        <source>Allow pictures from this folder too, and match them to cards by name</source>
        <translation>Auch Bilder aus diesem Ordner erlauben und nach Namen den Karten zuordnen</translation>
    </message>
    <message>
        <source>Make a card’s text its ability, if all of it would play</source>
        <translation>Den Text einer Karte zu ihrer Fähigkeit machen, wenn er ganz ausführbar ist</translation>
    </message>
    <message>
        <source>With --fetch: follow redirects to this host</source>
        <translation>Mit --fetch: Weiterleitungen zu diesem Host folgen</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message numerus="yes">
        <source>The deck “%1” is updated, and has %n card(s) in the file.</source>
        <translation>
            <numerusform>Das Deck „%1“ wird aktualisiert und hat in der Datei %n Karte.</numerusform>
            <numerusform>Das Deck „%1“ wird aktualisiert und hat in der Datei %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n card(s) that the file lacks: %1.</source>
        <translation>
            <numerusform>%n Karte entfernt, die in der Datei fehlt: %1.</numerusform>
            <numerusform>%n Karten entfernt, die in der Datei fehlen: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file lacks %n card(s) of the set: %1.</source>
        <translation>
            <numerusform>In der Datei fehlt %n Karte des Sets: %1.</numerusform>
            <numerusform>In der Datei fehlen %n Karten des Sets: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a new edition of the set “%1”.</source>
        <translation>Das sieht nach einer neuen Ausgabe des Sets „%1“ aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n removed.</source>
        <translation>
            <numerusform>%n entfernt.</numerusform>
            <numerusform>%n entfernt.</numerusform>
        </translation>
    </message>
    <message>
        <source>With --lenient, Orbat mends what it can and makes drafts of the other rows.</source>
        <translation>Mit --lenient korrigiert Orbat, was es kann, und macht aus den übrigen Zeilen Entwürfe.</translation>
    </message>
    <message>
        <source>Such a row is kept as a draft.</source>
        <translation>Eine solche Zeile bleibt als Entwurf erhalten.</translation>
    </message>
    <message>
        <source>To update that set, import the file with --set %1.</source>
        <translation>Um dieses Set zu aktualisieren, importiere die Datei mit --set %1.</translation>
    </message>
    <message>
        <source>They stay, unless you import with --remove-missing.</source>
        <translation>Sie bleiben, außer du importierst mit --remove-missing.</translation>
    </message>
    <message>
        <source>Take every proposed fix, and make a draft of a row that still cannot be read</source>
        <translation>Jede vorgeschlagene Korrektur übernehmen und aus weiterhin unlesbaren Zeilen Entwürfe machen</translation>
    </message>
    <message>
        <source>Replace the edits made in Orbat, and bring deleted cards back</source>
        <translation>Die in Orbat gemachten Änderungen ersetzen und gelöschte Karten zurückholen</translation>
    </message>
    <message>
        <source>Also remove the set’s cards that the file lacks</source>
        <translation>Auch die Karten des Sets entfernen, die in der Datei fehlen</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be kept as (a draft|drafts), with (its|their) cells.</source>
        <translation>
            <numerusform>%n Zeile bleibt mit ihren Zellen als Entwurf erhalten.</numerusform>
            <numerusform>%n Zeilen bleiben mit ihren Zellen als Entwürfe erhalten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>Unit</source>
        <translation>Einheit</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Wirtschaft</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doktrin</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>HQ</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Entwurf</translation>
    </message>
    <message>
        <source>Defence doctrine</source>
        <translation>Abwehrdoktrin</translation>
    </message>
    <message>
        <source>Persistent HQ</source>
        <translation>Dauerhaftes HQ</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The library has too few cards that this deck may take to complete it.</source>
        <translation>Die Bibliothek hat zu wenige erlaubte Karten, um dieses Deck zu vervollständigen.</translation>
    </message>
    <message>
        <source>Swap %1 × %2 for %3</source>
        <translation>%1 × %2 durch %3 ersetzen</translation>
    </message>
    <message>
        <source>Cut %1 × %2</source>
        <translation>%1 × %2 streichen</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>%1 × %2 hinzufügen</translation>
    </message>
    <message>
        <source>Advice for %1</source>
        <translation>Rat für %1</translation>
    </message>
    <message>
        <source>The deck is unfinished. All figures are for the deck with the cards that complete it.</source>
        <translation>Das Deck ist unfertig. Alle Zahlen gelten für das Deck samt den ergänzten Karten.</translation>
    </message>
    <message>
        <source>Cards that complete it</source>
        <translation>Ergänzte Karten</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Before any swap</source>
        <translation>Vor jedem Tausch</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Siege</translation>
    </message>
    <message>
        <source>Each gain in win rate was measured in fresh games that had no part in finding it.</source>
        <translation>Jeder Zuwachs der Siegquote wurde in neuen Partien gemessen, die an der Suche nicht beteiligt waren.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Zuwachs</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>“%1” has unknown or draft cards: %2.</source>
        <translation>„%1“ hat unbekannte Karten oder Entwürfe: %2.</translation>
    </message>
    <message>
        <source>Ask for 1 to %1 things at once.</source>
        <translation>Frage nach 1 bis %1 Dingen zugleich.</translation>
    </message>
    <message>
        <source>It is impossible to find %1 cards among %2.</source>
        <translation>%1 Karten lassen sich nicht unter %2 finden.</translation>
    </message>
    <message>
        <source>The starting doctrine must be a doctrine of the deck.</source>
        <translation>Die Startdoktrin muss eine Doktrin des Decks sein.</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>Was du suchst</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>Im Deck</translation>
    </message>
    <message>
        <source>“%1” is not a count and a search.</source>
        <translation>„%1“ ist keine Anzahl mit Suche.</translation>
    </message>
    <message>
        <source>Write it like 2:type:tank.</source>
        <translation>Schreibe es wie 2:type:tank.</translation>
    </message>
    <message>
        <source>It is impossible to see %1 cards of a deck of %2.</source>
        <translation>Aus einem Deck mit %2 Karten lassen sich keine %1 sehen.</translation>
    </message>
    <message>
        <source>Exact odds for %1</source>
        <translation>Exakte Chancen für %1</translation>
    </message>
    <message>
        <source>%1 starts in play, and counts.</source>
        <translation>%1 beginnt im Spiel und zählt mit.</translation>
    </message>
    <message>
        <source>Chance by cards seen</source>
        <translation>Chance nach gesehenen Karten</translation>
    </message>
    <message>
        <source>Ten cards are dealt, the best six for this question are kept, and draws follow.</source>
        <translation>Zehn Karten werden ausgeteilt, die sechs besten für diese Frage behalten, dann wird nachgezogen.</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>Gesehene Karten</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Nachgezogen</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>This question has too many cases to work out exactly.</source>
        <translation>Diese Frage hat zu viele Fälle für eine exakte Berechnung.</translation>
    </message>
    <message>
        <source>Ask for fewer things at once.</source>
        <translation>Frage nach weniger Dingen zugleich.</translation>
    </message>
    <message>
        <source>Games: %1, played by the %2 bot. Format: %3. Seed: %4. Ranges are 95 % intervals.</source>
        <translation>Partien: %1, gespielt vom Bot „%2“. Format: %3. Seed: %4. Spannen sind 95-%-Intervalle.</translation>
    </message>
    <message>
        <source>“%1” is not a shard.</source>
        <translation>„%1“ ist kein Teillauf.</translation>
    </message>
    <message>
        <source>Write I/N, with I from 1 to N and N up to %1.</source>
        <translation>Schreibe I/N, mit I von 1 bis N und N bis %1.</translation>
    </message>
    <message>
        <source>There are no shards to merge.</source>
        <translation>Es gibt keine Teilläufe zum Zusammenführen.</translation>
    </message>
    <message>
        <source>This shard is from another run than %1.</source>
        <translation>Dieser Teillauf stammt aus einem anderen Lauf als %1.</translation>
    </message>
    <message>
        <source>Shards must share their decks, cards, format, bots, seed, counts and version of Orbat.</source>
        <translation>Teilläufe müssen in Decks, Karten, Format, Bots, Seed, Anzahlen und Orbat-Version übereinstimmen.</translation>
    </message>
    <message>
        <source>Shard %1 is repeated: it is in %2 too.</source>
        <translation>Teillauf %1 ist doppelt: Er steht auch in %2.</translation>
    </message>
    <message>
        <source>Of %1 shards, these are missing: %2.</source>
        <translation>Von %1 Teilläufen fehlen diese: %2.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Gezogen</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Gespielt</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Ungespielt</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Wirkung</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Balance of %1</source>
        <translation>Balance von %1</translation>
    </message>
    <message>
        <source>Win rate of the decks that hold it</source>
        <translation>Siegquote der Decks mit dieser Karte</translation>
    </message>
    <message>
        <source>A card that is in no deck is tried in one of its faction.</source>
        <translation>Eine Karte, die in keinem Deck ist, wird in einem ihrer Fraktion getestet.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Alle Decks</translation>
    </message>
    <message>
        <source>%1 before and after its edit</source>
        <translation>%1 vor und nach der Änderung</translation>
    </message>
    <message>
        <source>The edit made the card stronger.</source>
        <translation>Die Änderung hat die Karte gestärkt.</translation>
    </message>
    <message>
        <source>The edit made the card weaker.</source>
        <translation>Die Änderung hat die Karte geschwächt.</translation>
    </message>
    <message>
        <source>These games show no clear change.</source>
        <translation>Diese Partien zeigen keinen klaren Unterschied.</translation>
    </message>
    <message>
        <source>Cards of %1</source>
        <translation>Karten von %1</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>Es gibt kein Set „%1“.</translation>
    </message>
    <message>
        <source>A set report needs from 1 to %1 playable cards.</source>
        <translation>Ein Set-Bericht braucht 1 bis %1 spielbare Karten.</translation>
    </message>
    <message>
        <source>“%1” is no longer in the library.</source>
        <translation>„%1“ ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Reaches V-Day</source>
        <translation>Erreicht den V-Day</translation>
    </message>
    <message>
        <source>V-Day round</source>
        <translation>V-Day-Runde</translation>
    </message>
    <message>
        <source>First attack</source>
        <translation>Erster Angriff</translation>
    </message>
    <message>
        <source>When it happens</source>
        <translation>Wann es geschieht</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>V-Day</source>
        <translation>V-Day</translation>
    </message>
    <message>
        <source>Resources by round</source>
        <translation>Ressourcen je Runde</translation>
    </message>
    <message>
        <source>Means over the games that lasted so long.</source>
        <translation>Mittelwerte der Partien, die so lange dauerten.</translation>
    </message>
    <message>
        <source>Factories used</source>
        <translation>Fabriken genutzt</translation>
    </message>
    <message>
        <source>Factories wasted</source>
        <translation>Fabriken ungenutzt</translation>
    </message>
    <message>
        <source>Infrastructure used</source>
        <translation>Infrastruktur genutzt</translation>
    </message>
    <message>
        <source>Infrastructure wasted</source>
        <translation>Infrastruktur ungenutzt</translation>
    </message>
    <message>
        <source>Supply used</source>
        <translation>Nachschub genutzt</translation>
    </message>
    <message>
        <source>Supply wasted</source>
        <translation>Nachschub ungenutzt</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Startdoktrin</translation>
    </message>
    <message>
        <source>A game without a V-Day counts with its whole length.</source>
        <translation>Eine Partie ohne V-Day zählt mit ihrer ganzen Länge.</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doktrin</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runden</translation>
    </message>
    <message>
        <source>The fastest starting doctrine is %1.</source>
        <translation>Die schnellste Startdoktrin ist %1.</translation>
    </message>
    <message>
        <source>The fastest starting doctrines, too close to tell apart: %1.</source>
        <translation>Die schnellsten Startdoktrinen, praktisch gleichauf: %1.</translation>
    </message>
    <message>
        <source>%1 against a goldfish</source>
        <translation>%1 gegen einen Goldfisch</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Niederlagen</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Entschieden</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>Startvorteil</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>Paarungen</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Alle Gegner</translation>
    </message>
    <message>
        <source>Matchups of %1</source>
        <translation>Paarungen von %1</translation>
    </message>
    <message>
        <source>Ahead of: %1.</source>
        <translation>Besser als: %1.</translation>
    </message>
    <message>
        <source>Behind: %1.</source>
        <translation>Schlechter als: %1.</translation>
    </message>
    <message>
        <source>Too close to tell: %1.</source>
        <translation>Zu knapp für ein Urteil: %1.</translation>
    </message>
    <message>
        <source>All against all</source>
        <translation>Jeder gegen jeden</translation>
    </message>
    <message>
        <source>How often the deck of the row wins.</source>
        <translation>Wie oft das Deck der Zeile gewinnt.</translation>
    </message>
    <message>
        <source>Against the other decks</source>
        <translation>Gegen die anderen Decks</translation>
    </message>
    <message>
        <source>Decided in the mirror</source>
        <translation>Entschieden im Spiegelduell</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Das Teilnehmerfeld</translation>
    </message>
    <message>
        <source>Choose from %1 to %2 decks.</source>
        <translation>Wähle %1 bis %2 Decks.</translation>
    </message>
    <message>
        <source>A typical loss</source>
        <translation>Eine typische Niederlage</translation>
    </message>
    <message>
        <source>A typical win</source>
        <translation>Ein typischer Sieg</translation>
    </message>
    <message>
        <source>A typical undecided game</source>
        <translation>Eine typische Partie ohne Sieger</translation>
    </message>
    <message>
        <source>Choose at least one opponent.</source>
        <translation>Wähle mindestens einen Gegner.</translation>
    </message>
    <message>
        <source>This shard is from a newer version of Orbat.</source>
        <translation>Dieser Teillauf stammt aus einer neueren Version von Orbat.</translation>
    </message>
    <message>
        <source>This is not a shard, or its figures do not add up.</source>
        <translation>Dies ist kein Teillauf, oder seine Zahlen gehen nicht auf.</translation>
    </message>
    <message>
        <source>Make it again with “simulate --shard I/N --json”.</source>
        <translation>Erzeuge ihn neu mit „simulate --shard I/N --json“.</translation>
    </message>
    <message>
        <source>“%1” cannot be locked, as it is not in the deck.</source>
        <translation>„%1“ kann nicht fixiert werden, da die Karte nicht im Deck ist.</translation>
    </message>
    <message>
        <source>There is no bot “%1”.</source>
        <translation>Es gibt keinen Bot „%1“.</translation>
    </message>
    <message>
        <source>Give either --seen or --opening.</source>
        <translation>Gib entweder --seen oder --opening an.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 braucht %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>There is no report “%1”.</source>
        <translation>Es gibt keinen Bericht „%1“.</translation>
    </message>
    <message>
        <source>Give exactly one, in quotes if it has spaces.</source>
        <translation>Gib genau einen Namen an, bei Leerzeichen in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Name one bot, or two as in --bots standard,random.</source>
        <translation>Nenne einen Bot oder zwei, wie in --bots standard,random.</translation>
    </message>
    <message>
        <source>Give one or two decks, or --game with a board game and no deck.</source>
        <translation>Gib ein oder zwei Decks an, oder --game mit einem Brettspiel und ohne Deck.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Siege: %1</translation>
    </message>
    <message>
        <source>Drawn games</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Stopped at the round cap</source>
        <translation>Am Rundenlimit beendet</translation>
    </message>
    <message>
        <source>Won as %1</source>
        <translation>Siege als %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Share (95 % interval)</source>
        <translation>Anteil (95-%-Intervall)</translation>
    </message>
    <message>
        <source>Games: %1. Mean rounds: %2. Seed: %3.</source>
        <translation>Partien: %1. Runden im Mittel: %2. Seed: %3.</translation>
    </message>
    <message>
        <source>To merge shards, save each with --json.</source>
        <translation>Speichere jeden Teillauf mit --json, um sie zusammenzuführen.</translation>
    </message>
    <message>
        <source>Type the name of a card that you have edited.</source>
        <translation>Gib den Namen einer Karte ein, die du bearbeitet hast.</translation>
    </message>
    <message>
        <source>A report&apos;s file name must end in .csv or .pdf.</source>
        <translation>Der Dateiname eines Berichts muss auf .csv oder .pdf enden.</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 Pp.</translation>
    </message>
    <message>
        <source>Shares are of games; a stranded card is still in the hand at the end. The effect is how much more often the deck wins when the card is among the ten dealt.</source>
        <translation>Anteile beziehen sich auf Partien; eine ungespielte Karte ist am Ende noch auf der Hand. Die Wirkung gibt an, wie viel öfter das Deck gewinnt, wenn die Karte unter den ersten zehn ist.</translation>
    </message>
    <message>
        <source>“Going first” is how much more often the deck wins when it starts with the initiative.</source>
        <translation>Der Startvorteil gibt an, wie viel öfter das Deck gewinnt, wenn es mit der Initiative beginnt.</translation>
    </message>
    <message>
        <source>“%1” has never been edited in a way that changes its play.</source>
        <translation>„%1“ wurde nie so bearbeitet, dass sich die Karte anders spielt.</translation>
    </message>
    <message>
        <source>These cards have been changed in the deck since.</source>
        <translation>Diese Karten wurden seither im Deck geändert.</translation>
    </message>
    <message>
        <source>It took %1 games, not %2: each card that is tried must meet each opponent in both seats.</source>
        <translation>Es brauchte %1 Partien statt %2: Jede getestete Karte muss auf beiden Sitzen gegen jeden Gegner antreten.</translation>
    </message>
    <message>
        <source>%1 (asked for: at most %2)</source>
        <translation>%1 (verlangt: höchstens %2)</translation>
    </message>
    <message>
        <source>%1 (asked for: %2 for each pairing)</source>
        <translation>%1 (verlangt: %2 je Paarung)</translation>
    </message>
    <message>
        <source>These figures leave out sentences that are not played, on: %1.</source>
        <translation>In diesen Zahlen fehlen nicht ausgeführte Sätze, bei: %1.</translation>
    </message>
    <message>
        <source>These figures leave out rules that are only text and no ability, on: %1.</source>
        <translation>In diesen Zahlen fehlen Regeln, die nur Text und keine Fähigkeit sind, bei: %1.</translation>
    </message>
    <message>
        <source>Such cards get no verdict and no advice.</source>
        <translation>Solche Karten erhalten kein Urteil und keine Empfehlung.</translation>
    </message>
    <message>
        <source>The edit cannot be judged: before or after it, a part of the card is not played.</source>
        <translation>Die Änderung lässt sich nicht beurteilen: Davor oder danach wird ein Teil der Karte nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Propose swaps that win more, and complete an unfinished deck</source>
        <translation>Kartenwechsel für mehr Siege vorschlagen und ein unfertiges Deck vervollständigen</translation>
    </message>
    <message>
        <source>Cards that must stay</source>
        <translation>Karten, die bleiben müssen</translation>
    </message>
    <message>
        <source>Write the improved deck</source>
        <translation>Das verbesserte Deck schreiben</translation>
    </message>
    <message>
        <source>Also write the report to a file</source>
        <translation>Den Bericht auch in eine Datei schreiben</translation>
    </message>
    <message>
        <source>The same seed gives the same result; by default 1</source>
        <translation>Derselbe Seed ergibt dasselbe Ergebnis; standardmäßig 1</translation>
    </message>
    <message>
        <source>By default one for each core; the result is the same for any number</source>
        <translation>Standardmäßig einer je Kern; das Ergebnis ist bei jeder Anzahl gleich</translation>
    </message>
    <message>
        <source>Limit the search bot to N steps a decision: quicker, and weaker</source>
        <translation>Den Such-Bot auf N Schritte je Entscheidung begrenzen: schneller und schwächer</translation>
    </message>
    <message>
        <source>The format to play by; by default the deck’s</source>
        <translation>Das zu spielende Format; standardmäßig das des Decks</translation>
    </message>
    <message>
        <source>Who plays: %1</source>
        <translation>Wer spielt: %1</translation>
    </message>
    <message>
        <source>The opponents; by default the built-in decks</source>
        <translation>Die Gegner; standardmäßig die mitgelieferten Decks</translation>
    </message>
    <message>
        <source>Work out the exact chance of drawing what you want</source>
        <translation>Die genaue Chance berechnen, das Gewünschte zu ziehen</translation>
    </message>
    <message>
        <source>At least N cards that match the search</source>
        <translation>Mindestens N Karten, die zur Suche passen</translation>
    </message>
    <message>
        <source>Among K cards of the shuffled deck</source>
        <translation>Unter K Karten des gemischten Decks</translation>
    </message>
    <message>
        <source>A curve by cards seen instead, with the real opening</source>
        <translation>Stattdessen eine Kurve nach gesehenen Karten, mit der echten Eröffnung</translation>
    </message>
    <message>
        <source>The starting doctrine of that opening</source>
        <translation>Die Startdoktrin dieser Eröffnung</translation>
    </message>
    <message>
        <source>Measure a deck, a set or a card</source>
        <translation>Ein Deck, ein Set oder eine Karte messen</translation>
    </message>
    <message>
        <source>What the report is about</source>
        <translation>Worum es im Bericht geht</translation>
    </message>
    <message>
        <source>For “edit”: compare with the card N edits ago; by default 1</source>
        <translation>Für „edit“: mit der Karte vor N Änderungen vergleichen; standardmäßig 1</translation>
    </message>
    <message>
        <source>Play games between bots, seats alternating</source>
        <translation>Partien zwischen Bots spielen, mit wechselnden Sitzen</translation>
    </message>
    <message>
        <source>Two decks, or one to play a goldfish</source>
        <translation>Zwei Decks, oder eines gegen einen Goldfisch</translation>
    </message>
    <message>
        <source>How many games to play</source>
        <translation>Anzahl der Partien</translation>
    </message>
    <message>
        <source>blitzkrieg or battle, in place of decks</source>
        <translation>blitzkrieg oder battle, anstelle von Decks</translation>
    </message>
    <message>
        <source>That game’s board or scenario</source>
        <translation>Spielplan oder Szenario dieses Spiels</translation>
    </message>
    <message>
        <source>Play only part I of N, for “merge”</source>
        <translation>Nur Teil I von N spielen, für „merge“</translation>
    </message>
    <message>
        <source>Save game N of the run as a replay</source>
        <translation>Partie N des Laufs als Replay speichern</translation>
    </message>
    <message>
        <source>The file of that replay</source>
        <translation>Die Datei dieses Replays</translation>
    </message>
    <message>
        <source>Join the shards of a simulation into its result</source>
        <translation>Die Teilläufe einer Simulation zu ihrem Ergebnis zusammenführen</translation>
    </message>
    <message>
        <source>What each “simulate --shard I/N --json” printed</source>
        <translation>Die Ausgabe jedes „simulate --shard I/N --json“</translation>
    </message>
    <message>
        <source>%1 (no verdict)</source>
        <translation>%1 (kein Urteil)</translation>
    </message>
    <message>
        <source>No change has shown a gain yet.</source>
        <translation>Bisher hat keine Änderung einen Zuwachs gezeigt.</translation>
    </message>
    <message>
        <source>First advice, not yet confirmed: %1.</source>
        <translation>Erster Rat, noch unbestätigt: %1.</translation>
    </message>
    <message>
        <source>No swap was found that clearly lifts %1 above its %2 of wins.</source>
        <translation>Kein Tausch gefunden, der %1 klar über seine Siegquote von %2 hebt.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) (lifts|lift) %1 from %2 of wins by %3.</source>
        <translation>
            <numerusform>%n Änderung hebt die Siegquote von %1 (%2) um %3.</numerusform>
            <numerusform>%n Änderungen heben die Siegquote von %1 (%2) um %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>More games can find smaller gains.</source>
        <translation>Mehr Partien können kleinere Zuwächse finden.</translation>
    </message>
    <message numerus="yes">
        <source>Complete the deck with %n card(s)</source>
        <translation>
            <numerusform>Das Deck mit %n Karte vervollständigen</numerusform>
            <numerusform>Das Deck mit %n Karten vervollständigen</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain from all changes together</source>
        <translation>Zuwachs aller Änderungen zusammen</translation>
    </message>
    <message>
        <source>A set can be balanced if it has at most %1 cards for decks.</source>
        <translation>Ein Set lässt sich ausbalancieren, wenn es höchstens %1 Karten für Decks hat.</translation>
    </message>
    <message>
        <source>Copy a part of it into a set of its own.</source>
        <translation>Kopiere einen Teil davon in ein eigenes Set.</translation>
    </message>
    <message>
        <source>“%1” has no card that plays as written and that %2 allows in a deck.</source>
        <translation>„%1“ hat keine Karte, die sich wie geschrieben spielt und die %2 in einem Deck erlaubt.</translation>
    </message>
    <message>
        <source>Finish its drafts and abilities, or choose another format.</source>
        <translation>Stelle seine Entwürfe und Fähigkeiten fertig oder wähle ein anderes Format.</translation>
    </message>
    <message>
        <source>A set and its opponents can have at most %1 factions between them.</source>
        <translation>Ein Set und seine Gegner dürfen zusammen höchstens %1 Fraktionen haben.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks, and %3 against those built for other factions.</source>
        <translation>Das beste für %1 gebaute Deck gewinnt %2 gegen die gewählten Decks und %3 gegen die für andere Fraktionen gebauten.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks.</source>
        <translation>Das beste für %1 gebaute Deck gewinnt %2 gegen die gewählten Decks.</translation>
    </message>
    <message>
        <source>the faction %1 is too strong</source>
        <translation>die Fraktion %1 ist zu stark</translation>
    </message>
    <message>
        <source>the faction %1 is too weak</source>
        <translation>die Fraktion %1 ist zu schwach</translation>
    </message>
    <message>
        <source>%1 is a bargain</source>
        <translation>%1 ist ein Schnäppchen</translation>
    </message>
    <message>
        <source>%1 is a dud</source>
        <translation>%1 ist eine Niete</translation>
    </message>
    <message>
        <source>%1 is not fair: %2.</source>
        <translation>%1 ist nicht fair: %2.</translation>
    </message>
    <message>
        <source>These games find %1 fair: no faction and no card’s price is clearly far out.</source>
        <translation>Nach diesen Partien ist %1 fair: Keine Fraktion und kein Kartenpreis liegt klar weit daneben.</translation>
    </message>
    <message>
        <source>Nothing unfair has been found in %1 so far.</source>
        <translation>In %1 wurde bisher nichts Unfaires gefunden.</translation>
    </message>
    <message>
        <source>cost it %1</source>
        <translation>%1 Verlust</translation>
    </message>
    <message>
        <source>gain it %1</source>
        <translation>%1 Zuwachs</translation>
    </message>
    <message>
        <source>In a strong deck, %1 copies %2. After this edit they %3.</source>
        <translation>In einem starken Deck bringen %1 Exemplare %2. Nach dieser Änderung bringen sie %3.</translation>
    </message>
    <message>
        <source>In an ordinary deck, %1 copies %2. After this edit they %3.</source>
        <translation>In einem gewöhnlichen Deck bringen %1 Exemplare %2. Nach dieser Änderung bringen sie %3.</translation>
    </message>
    <message>
        <source>The best deck built for each faction</source>
        <translation>Das beste gebaute Deck jeder Fraktion</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Cards from this set</source>
        <translation>Karten aus diesem Set</translation>
    </message>
    <message>
        <source>Wins against the chosen decks</source>
        <translation>Siege gegen die gewählten Decks</translation>
    </message>
    <message>
        <source>Wins against the other built decks</source>
        <translation>Siege gegen die anderen gebauten Decks</translation>
    </message>
    <message>
        <source>The most and least valuable cards</source>
        <translation>Die Karten mit dem höchsten und geringsten Wert</translation>
    </message>
    <message numerus="yes">
        <source>Of %n card(s) sifted. A card’s worth is what %1 copies add to a deck’s win rate in place of cards of their sort: a strong deck’s for the best cards, and an ordinary one’s for the worst. It is unfair only if it stays clearly off even at the price beside it.</source>
        <translation>
            <numerusform>Aus %n gesichteten Karte. Der Wert einer Karte ist das, was %1 Exemplare anstelle gleichartiger Karten zur Siegquote eines Decks beitragen: eines starken Decks bei den besten Karten, eines gewöhnlichen bei den schlechtesten. Unfair ist sie nur, wenn sie selbst zum Preis daneben klar abweicht.</numerusform>
            <numerusform>Aus %n gesichteten Karten. Der Wert einer Karte ist das, was %1 Exemplare anstelle gleichartiger Karten zur Siegquote eines Decks beitragen: eines starken Decks bei den besten Karten, eines gewöhnlichen bei den schlechtesten. Unfair ist sie nur, wenn sie selbst zum Preis daneben klar abweicht.</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Also tried with</source>
        <translation>Auch getestet mit</translation>
    </message>
    <message>
        <source>Worth then</source>
        <translation>Wert damit</translation>
    </message>
    <message>
        <source>The games ran out before every suspect was tried. Run it again with the edits made, or with more games.</source>
        <translation>Die Partien reichten nicht, um jede verdächtige Karte zu testen. Starte erneut, mit den Änderungen oder mit mehr Partien.</translation>
    </message>
    <message>
        <source>%1 cost</source>
        <translation>Kosten (%1)</translation>
    </message>
    <message>
        <source>%1: %2 from %3 to %4</source>
        <translation>%1: %2 von %3 auf %4</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Geschütze</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Flugzeuge</translation>
    </message>
    <message>
        <source>No legal deck can be made of the cards that %1 allows this faction.</source>
        <translation>Aus den Karten, die %1 dieser Fraktion erlaubt, lässt sich kein zulässiges Deck bauen.</translation>
    </message>
    <message numerus="yes">
        <source>A deck needs from %1 to %2 cards, and %n doctrine(s) among them.</source>
        <translation>
            <numerusform>Ein Deck braucht %1 bis %2 Karten, darunter %n Doktrin.</numerusform>
            <numerusform>Ein Deck braucht %1 bis %2 Karten, darunter %n Doktrinen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library has no card of a faction “%1”.</source>
        <translation>Die Bibliothek hat keine Karte einer Fraktion „%1“.</translation>
    </message>
    <message>
        <source>No legal deck can hold these locked cards. Lock fewer, or others.</source>
        <translation>Kein zulässiges Deck kann diese fixierten Karten enthalten. Fixiere weniger oder andere.</translation>
    </message>
    <message>
        <source>“%1” belongs to %2, so it cannot be in a deck of %3.</source>
        <translation>„%1“ gehört zu %2 und kann daher nicht in ein Deck von %3.</translation>
    </message>
    <message>
        <source>Their cards</source>
        <translation>Ihre Karten</translation>
    </message>
    <message>
        <source>Decks for %1</source>
        <translation>Decks für %1</translation>
    </message>
    <message>
        <source>The best deck so far is %1, which wins %2 of its games.</source>
        <translation>Das bisher beste Deck ist %1; es gewinnt %2 seiner Partien.</translation>
    </message>
    <message>
        <source>The best deck found is %1, which wins %2 of its games.</source>
        <translation>Das beste gefundene Deck ist %1; es gewinnt %2 seiner Partien.</translation>
    </message>
    <message>
        <source>%1 opens with all that you want in %2 of its games.</source>
        <translation>%1 hat in %2 seiner Partien alles Gewünschte auf der Starthand.</translation>
    </message>
    <message>
        <source>The standard bot sifted the candidates in %1 more.</source>
        <translation>Der Standard-Bot hat die Kandidaten in %1 weiteren Partien gesichtet.</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <extracomment>A number with one decimal.</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 Punkte</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (%2 bis %3)</translation>
    </message>
    <message>
        <source>Card effects in %1</source>
        <translation>Wirkung der Karten in %1</translation>
    </message>
    <message>
        <source>Their decks win clearly more when these are dealt: %1.</source>
        <translation>Ihre Decks gewinnen klar öfter, wenn diese Karten ausgeteilt werden: %1.</translation>
    </message>
    <message>
        <source>Their decks win clearly less when these are dealt: %1.</source>
        <translation>Ihre Decks gewinnen klar seltener, wenn diese Karten ausgeteilt werden: %1.</translation>
    </message>
    <message>
        <source>No card of %1 clearly decides games by being dealt.</source>
        <translation>Keine Karte aus %1 entscheidet klar Partien, wenn sie ausgeteilt wird.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of %1 clearly (changes|change) a game by being dealt.</source>
        <translation>
            <numerusform>%n Karte aus %1 verändert eine Partie klar, wenn sie ausgeteilt wird.</numerusform>
            <numerusform>%n Karten aus %1 verändern eine Partie klar, wenn sie ausgeteilt werden.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games do not tell %1 and %2 apart.</source>
        <translation>Diese Partien zeigen keinen Unterschied zwischen %1 und %2.</translation>
    </message>
    <message>
        <source>%1 wins %2 more often than %3 (%4 to %5).</source>
        <translation>%1 gewinnt um %2 öfter als %3 (%4 bis %5).</translation>
    </message>
    <message>
        <source>Cards that differ</source>
        <translation>Abweichende Karten</translation>
    </message>
    <message>
        <source>Wins against each opponent</source>
        <translation>Siege gegen jeden Gegner</translation>
    </message>
    <message>
        <source>The replays are those of %1.</source>
        <translation>Die Replays sind die von %1.</translation>
    </message>
    <message>
        <source>%1 and %2 compared</source>
        <translation>%1 und %2 im Vergleich</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>it has no doctrine to attack with</source>
        <translation>es hat keine Doktrin zum Angreifen</translation>
    </message>
    <message>
        <source>it cannot fill its doctrines</source>
        <translation>es kann seine Doktrinen nicht besetzen</translation>
    </message>
    <message>
        <source>%1 lacks: %2</source>
        <translation>Bei %1 fehlt: %2</translation>
    </message>
    <message>
        <source>it does not get its units out of the hand</source>
        <translation>es bekommt seine Einheiten nicht von der Hand</translation>
    </message>
    <message>
        <source>%1 stays there</source>
        <translation>%1 bleibt dort</translation>
    </message>
    <message>
        <source>it runs out of supply to attack with</source>
        <translation>ihm geht der Nachschub zum Angreifen aus</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>für %1</translation>
    </message>
    <message>
        <source>it cannot break through before the game runs out</source>
        <translation>es bricht nicht vor dem Ende der Partie durch</translation>
    </message>
    <message>
        <source>it runs out of cards</source>
        <translation>ihm gehen die Karten aus</translation>
    </message>
    <message>
        <source>it cannot defend against air</source>
        <translation>es kann Luftangriffe nicht abwehren</translation>
    </message>
    <message>
        <source>it runs out of supply to restore its defenders</source>
        <translation>ihm geht der Nachschub aus, um seine Verteidiger zu sammeln</translation>
    </message>
    <message>
        <source>its defenders are put out of action</source>
        <translation>seine Verteidiger werden außer Gefecht gesetzt</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>von %1</translation>
    </message>
    <message>
        <source>it cannot pierce the enemy’s armor</source>
        <translation>es durchschlägt die feindliche Panzerung nicht</translation>
    </message>
    <message>
        <source>that of %1</source>
        <translation>die von %1</translation>
    </message>
    <message>
        <source>its units are destroyed in battle</source>
        <translation>seine Einheiten werden in der Schlacht zerstört</translation>
    </message>
    <message>
        <source>it fields too few units to defend</source>
        <translation>es stellt zu wenige Einheiten zur Verteidigung auf</translation>
    </message>
    <message>
        <source>it holds its units back and is outraced</source>
        <translation>es hält seine Einheiten zurück und wird überholt</translation>
    </message>
    <message>
        <source>the enemy scores without attacking</source>
        <translation>der Feind punktet, ohne anzugreifen</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>mit %1</translation>
    </message>
    <message>
        <source>How it loses</source>
        <translation>Wie es verliert</translation>
    </message>
    <message>
        <source>Each game that it did not win counts once, under its main cause. Rare causes are left out.</source>
        <translation>Jede nicht gewonnene Partie zählt einmal, unter ihrer Hauptursache. Seltene Ursachen fehlen.</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>Most often</source>
        <translation>Am häufigsten</translation>
    </message>
    <message>
        <source>Of those games</source>
        <translation>Anteil dieser Partien</translation>
    </message>
    <message>
        <source>A game that shows it</source>
        <translation>Beispielpartie</translation>
    </message>
    <message>
        <source>%1 never reaches V-Day, even unopposed.</source>
        <translation>%1 erreicht den V-Day nie, selbst ohne Gegenwehr.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in round %2 on average.</source>
        <translation>Ohne Gegenwehr erreicht %1 den V-Day im Mittel in Runde %2.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in %3 of its games, in round %2 on average.</source>
        <translation>Ohne Gegenwehr erreicht %1 den V-Day in %3 seiner Partien, im Mittel in Runde %2.</translation>
    </message>
    <message>
        <source>%1’s infantry slots</source>
        <translation>die Infanterieplätze von %1</translation>
    </message>
    <message>
        <source>%1’s support slots</source>
        <translation>die Unterstützungsplätze von %1</translation>
    </message>
    <message>
        <source>%1’s tank slots</source>
        <translation>die Panzerplätze von %1</translation>
    </message>
    <message>
        <source>%1’s bomber slots</source>
        <translation>die Bomberplätze von %1</translation>
    </message>
    <message>
        <source>%1’s fighter slots</source>
        <translation>die Jägerplätze von %1</translation>
    </message>
    <message>
        <source>%1’s ground slots</source>
        <translation>die Bodenplätze von %1</translation>
    </message>
    <message>
        <source>%1’s air slots</source>
        <translation>die Luftplätze von %1</translation>
    </message>
    <message>
        <source>%1’s slots</source>
        <translation>die Plätze von %1</translation>
    </message>
    <message>
        <source>Round that fills %1</source>
        <translation>Runde, in der es %1 besetzt</translation>
    </message>
    <message>
        <source>fills %1 %2 rounds sooner</source>
        <translation>besetzt %1 um %2 Runden früher</translation>
    </message>
    <message>
        <source>Round of the first attack</source>
        <translation>Runde des ersten Angriffs</translation>
    </message>
    <message>
        <source>first attacks %2 rounds sooner</source>
        <translation>greift %2 Runden früher erstmals an</translation>
    </message>
    <message>
        <source>Units after round %1</source>
        <translation>Einheiten nach Runde %1</translation>
    </message>
    <message>
        <source>has %2 more units after round %1</source>
        <translation>hat %2 Einheiten mehr nach Runde %1</translation>
    </message>
    <message>
        <source>Cards drawn by round %1</source>
        <translation>Gezogene Karten bis Runde %1</translation>
    </message>
    <message>
        <source>draws %2 more cards by round %1</source>
        <translation>zieht %2 Karten mehr bis Runde %1</translation>
    </message>
    <message>
        <source>Factories after round %1</source>
        <translation>Fabriken nach Runde %1</translation>
    </message>
    <message>
        <source>has %2 more factories after round %1</source>
        <translation>hat %2 Fabriken mehr nach Runde %1</translation>
    </message>
    <message>
        <source>Factories left unspent by round %1</source>
        <translation>Ungenutzte Fabriken bis Runde %1</translation>
    </message>
    <message>
        <source>leaves %2 fewer factories unspent by round %1</source>
        <translation>lässt %2 Fabriken weniger bis Runde %1 ungenutzt</translation>
    </message>
    <message>
        <source>VP scored with %1</source>
        <translation>Mit %1 erzielte SP</translation>
    </message>
    <message>
        <source>scores %2 more VP a game with %1</source>
        <translation>erzielt mit %1 pro Partie %2 SP mehr</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Zerstörte feindliche Einheiten</translation>
    </message>
    <message>
        <source>destroys %2 more units a game</source>
        <translation>zerstört pro Partie %2 Einheiten mehr</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Verlorene Einheiten</translation>
    </message>
    <message>
        <source>loses %2 fewer units a game</source>
        <translation>verliert pro Partie %2 Einheiten weniger</translation>
    </message>
    <message>
        <source>Hits that its armor weakened</source>
        <translation>Durch seine Panzerung geschwächte Treffer</translation>
    </message>
    <message>
        <source>blunts %2 more hits a game with its armor</source>
        <translation>schwächt mit seiner Panzerung pro Partie %2 Treffer mehr ab</translation>
    </message>
    <message>
        <source>Spent on repair and resupply</source>
        <translation>Ausgaben für Reparatur und Versorgung</translation>
    </message>
    <message>
        <source>spends %2 less a game on repair and resupply</source>
        <translation>gibt pro Partie %2 weniger für Reparatur und Versorgung aus</translation>
    </message>
    <message>
        <source>VP given up to air attacks</source>
        <translation>Durch Luftangriffe abgegebene SP</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to air attacks</source>
        <translation>gibt pro Partie %2 SP weniger durch Luftangriffe ab</translation>
    </message>
    <message>
        <source>VP given up to attacks on land</source>
        <translation>Durch Landangriffe abgegebene SP</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to attacks on land</source>
        <translation>gibt pro Partie %2 SP weniger durch Landangriffe ab</translation>
    </message>
    <message>
        <source>No single thing in its play changed clearly in these games.</source>
        <translation>An seinem Spiel hat sich in diesen Partien nichts Einzelnes klar geändert.</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Es %1.</translation>
    </message>
    <message>
        <source>It %1, and %2.</source>
        <translation>Es %1 und %2.</translation>
    </message>
    <message>
        <source>It never broke through.</source>
        <translation>Es ist nie durchgebrochen.</translation>
    </message>
    <message>
        <source>It first attacks in round %1, and scores %2 VP a game with %3.</source>
        <translation>Es greift erstmals in Runde %1 an und erzielt mit %3 pro Partie %2 SP.</translation>
    </message>
    <message>
        <source>What changes in its play</source>
        <translation>Was sich an seinem Spiel ändert</translation>
    </message>
    <message>
        <source>Means for a game. Only clear changes are listed.</source>
        <translation>Mittelwerte pro Partie. Nur klare Änderungen sind aufgeführt.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Messgröße</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games.</source>
        <translation>%1 gewinnt %2 seiner Partien.</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games, and most often falls short because %3.</source>
        <translation>%1 gewinnt %2 seiner Partien. Wenn nicht, liegt es meist daran: %3.</translation>
    </message>
    <message>
        <source>These decks are not even: %1 wins %2 of its games, and %3 only %4.</source>
        <translation>Diese Decks sind nicht gleich stark: %1 gewinnt %2 seiner Partien, %3 nur %4.</translation>
    </message>
    <message>
        <source>No deck is clearly outside 45 to 55 %: %1 wins most, with %2, and %3 least, with %4.</source>
        <translation>Kein Deck liegt klar außerhalb von 45 bis 55 %: %1 gewinnt mit %2 am meisten, %3 mit %4 am wenigsten.</translation>
    </message>
    <message>
        <source>Say how a set’s factions fare, and propose edits to its unfair cards</source>
        <translation>Zeigen, wie die Fraktionen eines Sets abschneiden, und Änderungen an unfairen Karten vorschlagen</translation>
    </message>
    <message>
        <source>The id of a set in the library</source>
        <translation>Die ID eines Sets in der Bibliothek</translation>
    </message>
    <message>
        <source>Write the set with the edits made</source>
        <translation>Das Set mit den Änderungen schreiben</translation>
    </message>
    <message>
        <source>Find strong legal decks for a faction, from nothing</source>
        <translation>Starke zulässige Decks für eine Fraktion von Grund auf finden</translation>
    </message>
    <message>
        <source>The faction to build for</source>
        <translation>Die Fraktion, für die gebaut wird</translation>
    </message>
    <message>
        <source>Cards to build around; “5 Tiger I” gives the copies</source>
        <translation>Karten, um die herum gebaut wird; „5 Tiger I“ gibt die Anzahl an</translation>
    </message>
    <message>
        <source>Write the best deck</source>
        <translation>Das beste Deck schreiben</translation>
    </message>
    <message>
        <source>Play two decks on the same seeds, and say which wins more and why</source>
        <translation>Zwei Decks mit denselben Seeds spielen und sagen, welches öfter gewinnt und warum</translation>
    </message>
    <message>
        <source>“%1” has no version “%2”.</source>
        <translation>„%1“ hat keine Version „%2“.</translation>
    </message>
    <message>
        <source>It has no kept versions. Keep one on the builder’s Versions page.</source>
        <translation>Es hat keine gesicherten Versionen. Sichere eine im Deckbau auf der Seite „Versionen“.</translation>
    </message>
    <message>
        <source>Its versions are %1.</source>
        <translation>Seine Versionen sind %1.</translation>
    </message>
    <message>
        <source>Games for each pairing of decks; by default %1 with the expert bot</source>
        <translation>Partien je Paarung von Decks; standardmäßig %1 mit dem Experten-Bot</translation>
    </message>
    <message>
        <source>The most games in all; by default %1 with the expert bot</source>
        <translation>Höchstzahl der Partien insgesamt; standardmäßig %1 mit dem Experten-Bot</translation>
    </message>
    <message>
        <source>There is nothing to compare the deck with.</source>
        <translation>Es gibt nichts, womit sich das Deck vergleichen lässt.</translation>
    </message>
    <message>
        <source>Keep a version of it on the builder’s Versions page, or make another deck.</source>
        <translation>Sichere eine Version davon im Deckbau auf der Seite „Versionen“ oder lege ein weiteres Deck an.</translation>
    </message>
    <message>
        <source>%1. Wins %2</source>
        <translation>%1. Gewinnt %2</translation>
    </message>
    <message>
        <source>%1. Win rate %2</source>
        <translation>%1. Siegquote %2</translation>
    </message>
    <message>
        <source>A deck file or code, a deck in the library, or NAME@VERSION for a kept version</source>
        <translation>Eine Deckdatei oder ein Deckcode, ein Deck in der Bibliothek oder NAME@VERSION für eine gesicherte Version</translation>
    </message>
</context>
<context>
    <name>Landing</name>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>suppression</source>
        <translation>Niederhalten</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>a kill</source>
        <translation>Vernichtung</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Only its picture is known until its numbers are entered.</source>
        <translation>Bis ihre Werte eingetragen sind, ist nur ihr Bild bekannt.</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Invers</translation>
    </message>
    <message>
        <source>The first range of a battle.</source>
        <translation>Die erste Distanz einer Schlacht.</translation>
    </message>
    <message>
        <source>The second range of a battle.</source>
        <translation>Die zweite Distanz einer Schlacht.</translation>
    </message>
    <message>
        <source>The last range of a battle.</source>
        <translation>Die letzte Distanz einer Schlacht.</translation>
    </message>
    <message>
        <source>An attack with this sign hits only such units.</source>
        <translation>Ein Angriff mit diesem Zeichen trifft nur solche Einheiten.</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Durchschlag %1</translation>
    </message>
    <message>
        <source>Full effect against this much armor, or less.</source>
        <translation>Volle Wirkung bis zu dieser Panzerung.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Panzerung %1</translation>
    </message>
    <message>
        <source>A token drops a step (kill, damage, pin, nothing) for each point of piercing that it lacks.</source>
        <translation>Je fehlendem Punkt Durchschlag sinkt ein Marker eine Stufe (Vernichtung, Schaden, Bindung, nichts).</translation>
    </message>
    <message>
        <source>May also fill an infantry slot, with an infantry unit beside it.</source>
        <translation>Darf mit einer Infanterie an der Seite auch einen Infanterieplatz besetzen.</translation>
    </message>
    <message>
        <source>Fills a doctrine’s slots of this type.</source>
        <translation>Besetzt Doktrinplätze dieses Typs.</translation>
    </message>
    <message>
        <source>Its slots replace those that an attack asks of you, if they show the same types.</source>
        <translation>Ihre Plätze ersetzen die, die ein Angriff von dir verlangt, wenn sie dieselben Typen zeigen.</translation>
    </message>
    <message>
        <source>To attack</source>
        <translation>Zum Angriff</translation>
    </message>
    <message>
        <source>To defend</source>
        <translation>Zur Verteidigung</translation>
    </message>
    <message>
        <source>An attack breaks through if nobody defends.</source>
        <translation>Ein Angriff bricht durch, wenn niemand verteidigt.</translation>
    </message>
    <message>
        <source>The cost of each use.</source>
        <translation>Die Kosten jedes Einsatzes.</translation>
    </message>
    <message>
        <source>Stays in play, and takes a place on the reserve line.</source>
        <translation>Bleibt im Spiel und belegt eine Stelle in der Reservelinie.</translation>
    </message>
    <message>
        <source>Is discarded when its effect ends.</source>
        <translation>Wird abgeworfen, wenn der Effekt endet.</translation>
    </message>
    <message>
        <source>It can be played in this phase.</source>
        <translation>Kann in dieser Phase gespielt werden.</translation>
    </message>
    <message>
        <source>For the rest of the game.</source>
        <translation>Für den Rest der Partie.</translation>
    </message>
    <message>
        <source>The cost to play it.</source>
        <translation>Die Kosten zum Ausspielen.</translation>
    </message>
    <message>
        <source>Tech %1</source>
        <translation>Tech %1</translation>
    </message>
    <message>
        <source>It costs 1 more for each level of tech that you lack.</source>
        <translation>Kostet 1 mehr für jede Tech-Stufe, die dir fehlt.</translation>
    </message>
    <message>
        <source>Fits a deck of any faction.</source>
        <translation>Passt in Decks jeder Fraktion.</translation>
    </message>
    <message>
        <source>A deck has cards of one faction, and neutral ones.</source>
        <translation>Ein Deck hat Karten einer Fraktion sowie neutrale.</translation>
    </message>
    <message>
        <source>A deck may hold any number.</source>
        <translation>Ein Deck darf beliebig viele enthalten.</translation>
    </message>
    <message>
        <source>It is bought from the side, not drawn.</source>
        <translation>Wird aus dem Vorrat gekauft, nicht gezogen.</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Nicht ausgeführt</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Ausgeführt als</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>This is a folder.</source>
        <translation>Dies ist ein Ordner.</translation>
    </message>
    <message>
        <source>Name a file in it, such as library.sqlite.</source>
        <translation>Gib eine Datei darin an, etwa library.sqlite.</translation>
    </message>
    <message>
        <source>That deck is not in the library.</source>
        <translation>Dieses Deck ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>Es gibt kein Format „%1“.</translation>
    </message>
    <message>
        <source>The standard format cannot be deleted.</source>
        <translation>Das Standardformat kann nicht gelöscht werden.</translation>
    </message>
    <message>
        <source>That game is not in the library.</source>
        <translation>Diese Partie ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>The set “%1” of the card “%2” is not in the library.</source>
        <translation>Das Set „%1“ der Karte „%2“ ist nicht in der Bibliothek.</translation>
    </message>
    <message>
        <source>There is no library here.</source>
        <translation>Hier gibt es keine Bibliothek.</translation>
    </message>
    <message>
        <source>The library is damaged, or is not a library (%1).</source>
        <translation>Die Bibliothek ist beschädigt oder gar keine Bibliothek (%1).</translation>
    </message>
    <message>
        <source>It was left untouched. “orbat-cli restore” sets it aside and brings back the last good backup.</source>
        <translation>Sie blieb unberührt. „orbat-cli restore“ legt sie beiseite und holt die letzte intakte Sicherung zurück.</translation>
    </message>
    <message>
        <source>Another program is writing to the library.</source>
        <translation>Ein anderes Programm schreibt gerade in die Bibliothek.</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again in a moment.</source>
        <translation>Nichts wurde geändert. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>The library cannot be opened for writing.</source>
        <translation>Die Bibliothek kann nicht zum Schreiben geöffnet werden.</translation>
    </message>
    <message>
        <source>Nothing was changed. Check that the file and its folder are not read-only.</source>
        <translation>Nichts wurde geändert. Prüfe, ob die Datei oder ihr Ordner schreibgeschützt ist.</translation>
    </message>
    <message>
        <source>The disk is full or failed (%1).</source>
        <translation>Der Datenträger ist voll oder defekt (%1).</translation>
    </message>
    <message>
        <source>Nothing was changed. Free some space and try again.</source>
        <translation>Nichts wurde geändert. Schaffe Platz und versuche es erneut.</translation>
    </message>
    <message>
        <source>The library refused the change (%1).</source>
        <translation>Die Bibliothek hat die Änderung abgelehnt (%1).</translation>
    </message>
    <message>
        <source>This cannot be written.</source>
        <translation>Dies kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Check that the folder is not read-only and that the disk has room.</source>
        <translation>Prüfe, ob der Ordner beschreibbar ist und der Datenträger Platz hat.</translation>
    </message>
    <message>
        <source>This is another program’s database, not an Orbat library.</source>
        <translation>Dies ist die Datenbank eines anderen Programms, keine Orbat-Bibliothek.</translation>
    </message>
    <message>
        <source>It was left untouched. Choose another file.</source>
        <translation>Sie blieb unberührt. Wähle eine andere Datei.</translation>
    </message>
    <message>
        <source>A newer Orbat wrote this library (schema %1; this one reads up to %2).</source>
        <translation>Ein neueres Orbat hat diese Bibliothek geschrieben (Schema %1; dieses liest bis %2).</translation>
    </message>
    <message>
        <source>It was left untouched. Update Orbat to open it.</source>
        <translation>Sie blieb unberührt. Aktualisiere Orbat, um sie zu öffnen.</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>Es gibt noch keine Sicherungen.</translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation>Die Bibliothek ist intakt.</translation>
    </message>
    <message>
        <source>There is no good backup.</source>
        <translation>Es gibt keine intakte Sicherung.</translation>
    </message>
    <message>
        <source>The library as it was is kept as %1.</source>
        <translation>Die bisherige Bibliothek bleibt als %1 erhalten.</translation>
    </message>
    <message>
        <source>Nothing was changed. “orbat-cli backup --list” lists the backups.</source>
        <translation>Nichts wurde geändert. „orbat-cli backup --list“ listet die Sicherungen auf.</translation>
    </message>
    <message>
        <source>This is not a backup of a library, or it is damaged.</source>
        <translation>Dies ist keine Sicherung einer Bibliothek, oder sie ist beschädigt.</translation>
    </message>
    <message>
        <source>Another program has just added “%1”.</source>
        <translation>Ein anderes Programm hat gerade „%1“ hinzugefügt.</translation>
    </message>
    <message>
        <source>A picture of “%1” is no longer in the library.</source>
        <translation>Ein Bild von „%1“ ist nicht mehr in der Bibliothek.</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose the picture again.</source>
        <translation>Nichts wurde geändert. Wähle das Bild erneut.</translation>
    </message>
    <message>
        <source>Another program has just replaced the library’s file.</source>
        <translation>Ein anderes Programm hat gerade die Datei der Bibliothek ersetzt.</translation>
    </message>
    <message>
        <source>The library is missing, but it has backups.</source>
        <translation>Die Bibliothek fehlt, aber es gibt Sicherungen.</translation>
    </message>
    <message>
        <source>“orbat-cli restore” brings back %1. “orbat-cli restore --new” starts a new library.</source>
        <translation>„orbat-cli restore“ stellt %1 wieder her. „orbat-cli restore --new“ legt eine neue Bibliothek an.</translation>
    </message>
    <message>
        <source>None of them is whole. “orbat-cli restore --new” starts a new library.</source>
        <translation>Keine davon ist intakt. „orbat-cli restore --new“ legt eine neue Bibliothek an.</translation>
    </message>
    <message>
        <source>This is the library itself, not a backup of it.</source>
        <translation>Das ist die Bibliothek selbst, keine Sicherung davon.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 zieht %n Karte.</numerusform>
            <numerusform>%1 zieht %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses %2.</source>
        <translation>%1 wählt %2.</translation>
    </message>
    <message>
        <source>%1 chooses a doctrine.</source>
        <translation>%1 wählt eine Doktrin.</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 legt %2 zurück.</translation>
    </message>
    <message>
        <source>%1 returns a card.</source>
        <translation>%1 legt eine Karte zurück.</translation>
    </message>
    <message>
        <source>%1 shuffles the hand back.</source>
        <translation>%1 mischt die Hand zurück.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 beginnt mit %2.</translation>
    </message>
    <message>
        <source>Round %2: %1 has the initiative</source>
        <translation>Runde %2: %1 hat die Initiative</translation>
    </message>
    <message>
        <source>%1 repairs %2 for %3.</source>
        <translation>%1 repariert %2 für %3.</translation>
    </message>
    <message>
        <source>%1 resupplies %2 for %3.</source>
        <translation>%1 versorgt %2 für %3.</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 zieht %2.</translation>
    </message>
    <message>
        <source>%1 draws a card.</source>
        <translation>%1 zieht eine Karte.</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>%1 wirft %2 ab.</translation>
    </message>
    <message>
        <source>%1 was idle, and loses %2 from the deck.</source>
        <translation>%1 war untätig und verliert %2 aus dem Deck.</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the front line for %3.</source>
        <translation>%1 stellt %2 für %3 in die Frontlinie.</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the reserve line for %3.</source>
        <translation>%1 stellt %2 für %3 in die Reservelinie.</translation>
    </message>
    <message>
        <source>%1 plays %2 for %3.</source>
        <translation>%1 spielt %2 für %3.</translation>
    </message>
    <message>
        <source>%1 buys %2 for %3.</source>
        <translation>%1 kauft %2 für %3.</translation>
    </message>
    <message>
        <source>%1 moves %2 to the front line.</source>
        <translation>%1 verlegt %2 in die Frontlinie.</translation>
    </message>
    <message>
        <source>%1 moves %2 to the reserve line.</source>
        <translation>%1 verlegt %2 in die Reservelinie.</translation>
    </message>
    <message>
        <source>%1 discards %2, whose effect has ended.</source>
        <translation>%1 wirft %2 ab, da der Effekt vorbei ist.</translation>
    </message>
    <message>
        <source>%1 has no doctrine that can be paid for and filled.</source>
        <translation>%1 kann keine Doktrin bezahlen und besetzen.</translation>
    </message>
    <message>
        <source>%1 attacks with %2</source>
        <translation>%1 greift mit %2 an</translation>
    </message>
    <message>
        <source>%1 attacks with %2 for %3</source>
        <translation>%1 greift mit %2 für %3 an</translation>
    </message>
    <message>
        <source>%1 defends.</source>
        <translation>%1 verteidigt.</translation>
    </message>
    <message>
        <source>%1 defends with %2 for %3.</source>
        <translation>%1 verteidigt mit %2 für %3.</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the reserve line.</source>
        <translation>%1 führt %2 aus der Reservelinie heran.</translation>
    </message>
    <message>
        <source>%1 commits %2.</source>
        <translation>%1 setzt %2 ein.</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the hand.</source>
        <translation>%1 führt %2 von der Hand heran.</translation>
    </message>
    <message>
        <source>%1 cannot fill the defender’s front slots.</source>
        <translation>%1 kann die Frontplätze des Verteidigers nicht besetzen.</translation>
    </message>
    <message>
        <source>%1 breaks through with %2.</source>
        <translation>%1 bricht mit %2 durch.</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Distanz: %1</translation>
    </message>
    <message>
        <source>%2 (%1) fires: %3.</source>
        <translation>%2 (%1) feuert: %3.</translation>
    </message>
    <message>
        <source>%2 (%1) is Unreliable, and fails to fire.</source>
        <translation>%2 (%1) ist unzuverlässig und feuert nicht.</translation>
    </message>
    <message>
        <source>%2 (%1) is Untrained, and is damaged by acting.</source>
        <translation>%2 (%1) ist ungeübt und wird beim Handeln beschädigt.</translation>
    </message>
    <message>
        <source>%1 reveals %2.</source>
        <translation>%1 deckt %2 auf.</translation>
    </message>
    <message>
        <source>%2 (%1) gives cover.</source>
        <translation>%2 (%1) gibt Deckung.</translation>
    </message>
    <message>
        <source>%1 swaps %2 in for %3.</source>
        <translation>%1 wechselt %2 für %3 ein.</translation>
    </message>
    <message>
        <source>%2 (%1) finds no target: %3.</source>
        <translation>%2 (%1) findet kein Ziel: %3.</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1 verliert %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 into the hand.</source>
        <translation>%1 nimmt %2 auf die Hand.</translation>
    </message>
    <message>
        <source>The battle ends with no breakthrough.</source>
        <translation>Die Schlacht endet ohne Durchbruch.</translation>
    </message>
    <message>
        <source>Armor %6 against piercing %7 turns %8 from %4 into %3: %2 (%1) is %5.</source>
        <translation>Panzerung %6 gegen Durchschlag %7: Aus %8 durch %4 wird %3. %2 (%1) ist %5.</translation>
    </message>
    <message>
        <source>%2 (%1) takes %3 from %4, and is %5.</source>
        <translation>%2 (%1) erleidet %3 durch %4 und ist %5.</translation>
    </message>
    <message>
        <source>%2 (%1): %3</source>
        <translation>%2 (%1): %3</translation>
    </message>
    <message>
        <source>%1 gains %2 VP, and has %3.</source>
        <translation>%1 erhält %2 SP und hat %3.</translation>
    </message>
    <message>
        <source>%1 loses %2 VP, and has %3.</source>
        <translation>%1 verliert %2 SP und hat %3.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the deck.</source>
        <translation>%1 nimmt %2 aus dem Deck.</translation>
    </message>
    <message>
        <source>%1 takes a card from the deck.</source>
        <translation>%1 nimmt eine Karte aus dem Deck.</translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation>%1 erhält %2.</translation>
    </message>
    <message>
        <source>%1 must spend %2.</source>
        <translation>%1 muss %2 ausgeben.</translation>
    </message>
    <message>
        <source>%1 will lack %2 next round.</source>
        <translation>%1 hat nächste Runde %2 weniger.</translation>
    </message>
    <message>
        <source>%1 gets back %2.</source>
        <translation>%1 erhält %2 zurück.</translation>
    </message>
    <message>
        <source>%1 makes %2 ready with %3.</source>
        <translation>%1 macht %2 durch %3 bereit.</translation>
    </message>
    <message>
        <source>V-Day: %1 wins</source>
        <translation>V-Day: %1 gewinnt</translation>
    </message>
    <message>
        <source>%1 wins: the opponent’s deck is empty</source>
        <translation>%1 gewinnt: Das gegnerische Deck ist leer</translation>
    </message>
    <message>
        <source>A draw: both decks are empty</source>
        <translation>Unentschieden: Beide Decks sind leer</translation>
    </message>
    <message>
        <source>A draw: the last round is over</source>
        <translation>Unentschieden: Die letzte Runde ist vorbei</translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation>%1 greift nicht an.</translation>
    </message>
    <message>
        <source>%1 lets the attack through.</source>
        <translation>%1 lässt den Angriff durch.</translation>
    </message>
    <message>
        <source>%1 loses the unit %2.</source>
        <translation>%1 verliert die Einheit %2.</translation>
    </message>
    <message>
        <source>A draw: the game has reached %1 moves</source>
        <translation>Unentschieden: Die Partie hat %1 Züge erreicht</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 gibt auf.</translation>
    </message>
    <message>
        <source>%1 can no longer fill the front slots, and does not defend.</source>
        <translation>%1 kann die Frontplätze nicht mehr besetzen und verteidigt nicht.</translation>
    </message>
    <message>
        <source>%1 no longer has a force, so the attack is called off.</source>
        <translation>%1 hat keinen Verband mehr, der Angriff wird abgebrochen.</translation>
    </message>
    <message>
        <source>%1 chooses: %2</source>
        <translation>%1 wählt: %2</translation>
    </message>
    <message>
        <source>%1 flips a coin: heads.</source>
        <translation>%1 wirft eine Münze: Kopf.</translation>
    </message>
    <message>
        <source>%1 flips a coin: tails.</source>
        <translation>%1 wirft eine Münze: Zahl.</translation>
    </message>
    <message>
        <source>This chain has set off %1 abilities and counts as endless. It sets off no more.</source>
        <translation>Diese Kette hat %1 Fähigkeiten ausgelöst und gilt als endlos. Sie löst keine weiteren aus.</translation>
    </message>
    <message>
        <source>%1 looks at a card in a hand.</source>
        <translation>%1 sieht sich eine Handkarte an.</translation>
    </message>
    <message>
        <source>%1 looks at a card of a deck.</source>
        <translation>%1 sieht sich eine Karte eines Decks an.</translation>
    </message>
    <message>
        <source>%1 looks at a card.</source>
        <translation>%1 sieht sich eine Karte an.</translation>
    </message>
    <message>
        <source>%1 sees %2 in their deck.</source>
        <translation>%1 sieht %2 im eigenen Deck.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s deck.</source>
        <translation>%1 sieht %2 im gegnerischen Deck.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s hand.</source>
        <translation>%1 sieht %2 auf der gegnerischen Hand.</translation>
    </message>
    <message>
        <source>%1 looks at %2.</source>
        <translation>%1 sieht sich %2 an.</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>eine Karte</translation>
    </message>
    <message>
        <source>%1 puts %2 into the deck.</source>
        <translation>%1 legt %2 ins Deck.</translation>
    </message>
    <message>
        <source>%1 discards %2 from the deck.</source>
        <translation>%1 wirft %2 aus dem Deck ab.</translation>
    </message>
    <message>
        <source>%1 destroys %2.</source>
        <translation>%1 zerstört %2.</translation>
    </message>
    <message>
        <source>%1 turns %2 face down.</source>
        <translation>%1 verdeckt %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 out of the battle.</source>
        <translation>%1 zieht %2 aus der Schlacht ab.</translation>
    </message>
    <message>
        <source>%1 lets %2 attack again.</source>
        <translation>%1 lässt %2 erneut angreifen.</translation>
    </message>
    <message>
        <source>%1 reaches %2.</source>
        <translation>%1 wirkt auf %2.</translation>
    </message>
    <message>
        <source>%1 shuffles the deck.</source>
        <translation>%1 mischt das Deck.</translation>
    </message>
    <message>
        <source>%1 has %2 more for this round.</source>
        <translation>%1 hat diese Runde %2 mehr.</translation>
    </message>
    <message>
        <source>%1 pays %2.</source>
        <translation>%1 zahlt %2.</translation>
    </message>
    <message>
        <source>%1 wins by an ability</source>
        <translation>%1 gewinnt durch eine Fähigkeit</translation>
    </message>
    <message>
        <source>You choose a doctrine.</source>
        <translation>Du wählst eine Doktrin.</translation>
    </message>
    <message>
        <source>You choose %2.</source>
        <translation>Du wählst %2.</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n card(s).</source>
        <translation>
            <numerusform>Du ziehst %n Karte.</numerusform>
            <numerusform>Du ziehst %n Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>You return a card.</source>
        <translation>Du legst eine Karte zurück.</translation>
    </message>
    <message>
        <source>You return %2.</source>
        <translation>Du legst %2 zurück.</translation>
    </message>
    <message>
        <source>You shuffle your hand back.</source>
        <translation>Du mischst deine Hand zurück.</translation>
    </message>
    <message>
        <source>You start with %2.</source>
        <translation>Du beginnst mit %2.</translation>
    </message>
    <message>
        <source>Round %2: you have the initiative</source>
        <translation>Runde %2: Du hast die Initiative</translation>
    </message>
    <message>
        <source>You repair %2 for %3.</source>
        <translation>Du reparierst %2 für %3.</translation>
    </message>
    <message>
        <source>You resupply %2 for %3.</source>
        <translation>Du versorgst %2 für %3.</translation>
    </message>
    <message>
        <source>You draw a card.</source>
        <translation>Du ziehst eine Karte.</translation>
    </message>
    <message>
        <source>You draw %2.</source>
        <translation>Du ziehst %2.</translation>
    </message>
    <message>
        <source>You discard %2.</source>
        <translation>Du wirfst %2 ab.</translation>
    </message>
    <message>
        <source>You were idle, and lose %2 from your deck.</source>
        <translation>Du warst untätig und verlierst %2 aus deinem Deck.</translation>
    </message>
    <message>
        <source>You discard %2, whose effect has ended.</source>
        <translation>Du wirfst %2 ab, da der Effekt vorbei ist.</translation>
    </message>
    <message>
        <source>You lose the unit %2.</source>
        <translation>Du verlierst die Einheit %2.</translation>
    </message>
    <message>
        <source>You deploy %2 to the front line for %3.</source>
        <translation>Du stellst %2 für %3 in die Frontlinie.</translation>
    </message>
    <message>
        <source>You deploy %2 to the reserve line for %3.</source>
        <translation>Du stellst %2 für %3 in die Reservelinie.</translation>
    </message>
    <message>
        <source>You play %2 for %3.</source>
        <translation>Du spielst %2 für %3.</translation>
    </message>
    <message>
        <source>You buy %2 for %3.</source>
        <translation>Du kaufst %2 für %3.</translation>
    </message>
    <message>
        <source>You move %2 to the front line.</source>
        <translation>Du verlegst %2 in die Frontlinie.</translation>
    </message>
    <message>
        <source>You move %2 to the reserve line.</source>
        <translation>Du verlegst %2 in die Reservelinie.</translation>
    </message>
    <message>
        <source>You cannot fill the defender’s front slots.</source>
        <translation>Du kannst die Frontplätze des Verteidigers nicht besetzen.</translation>
    </message>
    <message>
        <source>You let the attack through.</source>
        <translation>Du lässt den Angriff durch.</translation>
    </message>
    <message>
        <source>You have no doctrine that can be paid for and filled.</source>
        <translation>Du kannst keine Doktrin bezahlen und besetzen.</translation>
    </message>
    <message>
        <source>You do not attack.</source>
        <translation>Du greifst nicht an.</translation>
    </message>
    <message>
        <source>You attack with %2</source>
        <translation>Du greifst mit %2 an</translation>
    </message>
    <message>
        <source>You attack with %2 for %3</source>
        <translation>Du greifst mit %2 für %3 an</translation>
    </message>
    <message>
        <source>You defend.</source>
        <translation>Du verteidigst.</translation>
    </message>
    <message>
        <source>You defend with %2 for %3.</source>
        <translation>Du verteidigst mit %2 für %3.</translation>
    </message>
    <message>
        <source>You bring up %2 from the reserve line.</source>
        <translation>Du führst %2 aus der Reservelinie heran.</translation>
    </message>
    <message>
        <source>You bring up %2 from your hand.</source>
        <translation>Du führst %2 von der Hand heran.</translation>
    </message>
    <message>
        <source>You commit %2.</source>
        <translation>Du setzt %2 ein.</translation>
    </message>
    <message>
        <source>You break through with %2.</source>
        <translation>Du brichst mit %2 durch.</translation>
    </message>
    <message>
        <source>You reveal %2.</source>
        <translation>Du deckst %2 auf.</translation>
    </message>
    <message>
        <source>You swap %2 in for %3.</source>
        <translation>Du wechselst %2 für %3 ein.</translation>
    </message>
    <message>
        <source>%2 (%1) is unharmed by %3: armor %4 against piercing %5.</source>
        <translation>%3 kann %2 (%1) nichts anhaben: Panzerung %4 gegen Durchschlag %5.</translation>
    </message>
    <message>
        <source>%2 (%1) is hit by %3, with no effect.</source>
        <translation>%2 (%1) wird von %3 getroffen, ohne Wirkung.</translation>
    </message>
    <message>
        <source>You take %2 into your hand.</source>
        <translation>Du nimmst %2 auf die Hand.</translation>
    </message>
    <message>
        <source>You can no longer fill the front slots, and do not defend.</source>
        <translation>Du kannst die Frontplätze nicht mehr besetzen und verteidigst nicht.</translation>
    </message>
    <message>
        <source>You no longer have a force, so the attack is called off.</source>
        <translation>Du hast keinen Verband mehr, der Angriff wird abgebrochen.</translation>
    </message>
    <message>
        <source>You choose: %2</source>
        <translation>Du wählst: %2</translation>
    </message>
    <message>
        <source>You flip a coin: heads.</source>
        <translation>Du wirfst eine Münze: Kopf.</translation>
    </message>
    <message>
        <source>You flip a coin: tails.</source>
        <translation>Du wirfst eine Münze: Zahl.</translation>
    </message>
    <message>
        <source>You look at a card in a hand.</source>
        <translation>Du siehst dir eine Handkarte an.</translation>
    </message>
    <message>
        <source>You look at a card of a deck.</source>
        <translation>Du siehst dir eine Karte eines Decks an.</translation>
    </message>
    <message>
        <source>You look at a card.</source>
        <translation>Du siehst dir eine Karte an.</translation>
    </message>
    <message>
        <source>You see %2 in your deck.</source>
        <translation>Du siehst %2 in deinem Deck.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s deck.</source>
        <translation>Du siehst %2 im gegnerischen Deck.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s hand.</source>
        <translation>Du siehst %2 auf der gegnerischen Hand.</translation>
    </message>
    <message>
        <source>You look at %2.</source>
        <translation>Du siehst dir %2 an.</translation>
    </message>
    <message>
        <source>You put %2 into your deck.</source>
        <translation>Du legst %2 in dein Deck.</translation>
    </message>
    <message>
        <source>You discard %2 from your deck.</source>
        <translation>Du wirfst %2 aus deinem Deck ab.</translation>
    </message>
    <message>
        <source>You shuffle your deck.</source>
        <translation>Du mischst dein Deck.</translation>
    </message>
    <message>
        <source>You gain %2 VP, and have %3.</source>
        <translation>Du erhältst %2 SP und hast %3.</translation>
    </message>
    <message>
        <source>You lose %2 VP, and have %3.</source>
        <translation>Du verlierst %2 SP und hast %3.</translation>
    </message>
    <message>
        <source>You take a card from your deck.</source>
        <translation>Du nimmst eine Karte aus deinem Deck.</translation>
    </message>
    <message>
        <source>You take %2 from your deck.</source>
        <translation>Du nimmst %2 aus deinem Deck.</translation>
    </message>
    <message>
        <source>You gain %2.</source>
        <translation>Du erhältst %2.</translation>
    </message>
    <message>
        <source>You lose %2.</source>
        <translation>Du verlierst %2.</translation>
    </message>
    <message>
        <source>You must spend %2.</source>
        <translation>Du musst %2 ausgeben.</translation>
    </message>
    <message>
        <source>You will lack %2 next round.</source>
        <translation>Du hast nächste Runde %2 weniger.</translation>
    </message>
    <message>
        <source>You have %2 more for this round.</source>
        <translation>Du hast diese Runde %2 mehr.</translation>
    </message>
    <message>
        <source>You pay %2.</source>
        <translation>Du zahlst %2.</translation>
    </message>
    <message>
        <source>You get back %2.</source>
        <translation>Du erhältst %2 zurück.</translation>
    </message>
    <message>
        <source>You make %2 ready with %3.</source>
        <translation>Du machst %2 durch %3 bereit.</translation>
    </message>
    <message>
        <source>V-Day: you win</source>
        <translation>V-Day: Du gewinnst</translation>
    </message>
    <message>
        <source>You win by an ability</source>
        <translation>Du gewinnst durch eine Fähigkeit</translation>
    </message>
    <message>
        <source>You win: the opponent’s deck is empty</source>
        <translation>Du gewinnst: Das gegnerische Deck ist leer</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>deine Seite</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A workshop for Hearts of Iron: The Card Game</source>
        <translation>Eine Werkstatt für Hearts of Iron: The Card Game</translation>
    </message>
    <message>
        <source>The page to start on</source>
        <translation>Die Startseite</translation>
    </message>
    <message>
        <source>The appearance, for this run</source>
        <translation>Das Erscheinungsbild für diesen Start</translation>
    </message>
    <message>
        <source>The language, for this run</source>
        <translation>Die Sprache für diesen Start</translation>
    </message>
    <message>
        <source>Decks, cards or games to open</source>
        <translation>Zu öffnende Decks, Karten oder Partien</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>Die Sicherung wurde nicht wiederhergestellt</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>Only a sandbox can be edited.</source>
        <translation>Nur eine Sandbox lässt sich bearbeiten.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be played: %3</source>
        <translation>Zug %1, „%2“, ist nicht spielbar: %3</translation>
    </message>
    <message>
        <source>The saved game was damaged or edited.</source>
        <translation>Der Spielstand wurde beschädigt oder bearbeitet.</translation>
    </message>
    <message>
        <source>%1 (rule %2)</source>
        <translation>%1 (Regel %2)</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>Diesen Zug gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>The game has no cards.</source>
        <translation>Die Partie hat keine Karten.</translation>
    </message>
    <message>
        <source>Only one player can be a goldfish.</source>
        <translation>Nur ein Spieler kann ein Goldfisch sein.</translation>
    </message>
    <message>
        <source>The position comes from another version of Orbat.</source>
        <translation>Die Stellung stammt aus einer anderen Version von Orbat.</translation>
    </message>
    <message>
        <source>The position is damaged, or belongs to another game.</source>
        <translation>Die Stellung ist beschädigt oder gehört zu einem anderen Spiel.</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>End the repair phase</source>
        <translation>Reparaturphase beenden</translation>
    </message>
    <message>
        <source>End the draw phase</source>
        <translation>Ziehphase beenden</translation>
    </message>
    <message>
        <source>End the armament phase</source>
        <translation>Rüstungsphase beenden</translation>
    </message>
    <message>
        <source>Keep the lines as they are</source>
        <translation>Linien so lassen</translation>
    </message>
    <message>
        <source>End the battle phase</source>
        <translation>Schlachtphase beenden</translation>
    </message>
    <message>
        <source>Let the attack through</source>
        <translation>Angriff durchlassen</translation>
    </message>
    <message>
        <source>Confirm the force</source>
        <translation>Verband bestätigen</translation>
    </message>
    <message>
        <source>Do not swap</source>
        <translation>Nicht tauschen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>On %1: lands as %2, leaving it %3</source>
        <translation>Auf %1: bewirkt %2, danach %3</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>%1 wählen</translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation>%1 für %2 kaufen</translation>
    </message>
    <message>
        <source>Play %1 for %2</source>
        <translation>%1 für %2 spielen</translation>
    </message>
    <message>
        <source>Deploy %1 to the front line for %2</source>
        <translation>%1 für %2 in die Frontlinie stellen</translation>
    </message>
    <message>
        <source>Deploy %1 to the reserve line for %2</source>
        <translation>%1 für %2 in die Reservelinie stellen</translation>
    </message>
    <message>
        <source>Commit %1 to slot %2 (%3)</source>
        <translation>%1 auf Platz %2 (%3) einsetzen</translation>
    </message>
    <message>
        <source>Commit %1 from the hand to slot %2 (%3)</source>
        <translation>%1 von der Hand auf Platz %2 (%3) einsetzen</translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation>Mit %1 beginnen</translation>
    </message>
    <message>
        <source>Return %1</source>
        <translation>%1 zurücklegen</translation>
    </message>
    <message>
        <source>Take a new hand</source>
        <translation>Neue Hand ziehen</translation>
    </message>
    <message>
        <source>Repair %1 for %2</source>
        <translation>%1 für %2 reparieren</translation>
    </message>
    <message>
        <source>Resupply %1 for %2</source>
        <translation>%1 für %2 versorgen</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>%1 abwerfen</translation>
    </message>
    <message>
        <source>Move %1 to the reserve line</source>
        <translation>%1 in die Reservelinie verlegen</translation>
    </message>
    <message>
        <source>Move %1 to the front line</source>
        <translation>%1 in die Frontlinie verlegen</translation>
    </message>
    <message>
        <source>Trade the places of %1 and %2</source>
        <translation>%1 und %2 vertauschen</translation>
    </message>
    <message>
        <source>Attack with %1</source>
        <translation>Mit %1 angreifen</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Verteidigen</translation>
    </message>
    <message>
        <source>Defend with %1</source>
        <translation>Mit %1 verteidigen</translation>
    </message>
    <message>
        <source>Act with %1</source>
        <translation>Mit %1 handeln</translation>
    </message>
    <message>
        <source>Swap in %1</source>
        <translation>%1 einwechseln</translation>
    </message>
    <message>
        <source>Swap in %1 from the hand</source>
        <translation>%1 von der Hand einwechseln</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>%1 nehmen</translation>
    </message>
    <message>
        <source>No, leave it</source>
        <translation>Nein, verzichten</translation>
    </message>
    <message>
        <source>Use %1: %2</source>
        <translation>%1 nutzen: %2</translation>
    </message>
    <message>
        <source>Discard %1 from its line</source>
        <translation>%1 aus der Linie abwerfen</translation>
    </message>
    <message>
        <source>On %1: no effect</source>
        <translation>Auf %1: keine Wirkung</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Testspiel</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labor</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Mehr Spiele</translation>
    </message>
</context>
<context>
    <name>Period</name>
    <message>
        <source>this round</source>
        <translation>in dieser Runde</translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Repair</source>
        <translation>Reparatur</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Ziehen</translation>
    </message>
    <message>
        <source>Armament</source>
        <translation>Rüstung</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Schlacht</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Type a number, or one of: %1</source>
        <translation>Gib eine Zahl ein oder: %1</translation>
    </message>
    <message>
        <source>There is no rule %1.</source>
        <translation>Es gibt keine Regel %1.</translation>
    </message>
    <message>
        <source>No card in this game has that name.</source>
        <translation>Keine Karte dieser Partie heißt so.</translation>
    </message>
    <message numerus="yes">
        <source>The game is unfinished after %n move(s).</source>
        <translation>
            <numerusform>Die Partie ist nach %n Zug nicht beendet.</numerusform>
            <numerusform>Die Partie ist nach %n Zügen nicht beendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 won in round %2.</source>
        <translation>Spieler %1 gewann in Runde %2.</translation>
    </message>
    <message>
        <source>The game was drawn in round %1.</source>
        <translation>Die Partie endete in Runde %1 unentschieden.</translation>
    </message>
    <message>
        <source>--players names more players than the game has.</source>
        <translation>--players nennt mehr Spieler, als das Spiel hat.</translation>
    </message>
    <message>
        <source>There is no player called “%1”.</source>
        <translation>Es gibt keinen Spieler namens „%1“.</translation>
    </message>
    <message>
        <source>Give exactly one of DECK, --game and --resume.</source>
        <translation>Gib genau eines von DECK, --game und --resume an.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this game.</source>
        <translation>--%1 gilt nicht für dieses Spiel.</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Seed: %1</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Dein Deck</translation>
    </message>
    <message>
        <source>The game: hoi, blitzkrieg or battle</source>
        <translation>Das Spiel: hoi, blitzkrieg oder battle</translation>
    </message>
    <message>
        <source>The board or scenario</source>
        <translation>Spielplan oder Szenario</translation>
    </message>
    <message numerus="yes">
        <source>Checked %n move(s).</source>
        <translation>
            <numerusform>%n Zug geprüft.</numerusform>
            <numerusform>%n Züge geprüft.</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved game</source>
        <translation>Eine gespeicherte Partie</translation>
    </message>
    <message>
        <source>One rule or section</source>
        <translation>Eine Regel oder ein Abschnitt</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Kostenlos eine Karte ziehen</translation>
    </message>
    <message>
        <source>Set the victory points</source>
        <translation>Die Siegpunkte festlegen</translation>
    </message>
    <message>
        <source>Set one of: %1</source>
        <translation>Eines davon festlegen: %1</translation>
    </message>
    <message>
        <source>Make a unit one of: %1</source>
        <translation>Den Zustand einer Einheit festlegen: %1</translation>
    </message>
    <message>
        <source>Move a card to the other line</source>
        <translation>Eine Karte in die andere Linie verlegen</translation>
    </message>
    <message>
        <source>Turn a Hidden unit over</source>
        <translation>Eine Einheit mit „Verdeckt“ umdrehen</translation>
    </message>
    <message>
        <source>Take a card off its line and out of the game</source>
        <translation>Eine Karte aus ihrer Linie und aus dem Spiel nehmen</translation>
    </message>
    <message>
        <source>Put a copy into one of: %1</source>
        <translation>Ein Exemplar an einen dieser Orte legen: %1</translation>
    </message>
    <message>
        <source>Take a copy from there out of the game</source>
        <translation>Ein Exemplar von dort aus dem Spiel nehmen</translation>
    </message>
    <message>
        <source>You are seat %1. A place is the number after #, and “card NAME” gives a card’s SET/ID.</source>
        <translation>Du hast Sitz %1. Eine Stelle (PLACE) ist die Zahl nach #, und „card NAME“ nennt SET/ID einer Karte.</translation>
    </message>
    <message>
        <source>Not played by Orbat: “%1”</source>
        <translation>Von Orbat nicht ausgeführt: „%1“</translation>
    </message>
    <message>
        <source>In an edit: %1</source>
        <translation>Beim Bearbeiten: %1</translation>
    </message>
    <message>
        <source>Play a game in the terminal</source>
        <translation>Eine Partie im Terminal spielen</translation>
    </message>
    <message>
        <source>The opponent’s deck; without it, a goldfish</source>
        <translation>Das Deck des Gegners; ohne Angabe ein Goldfisch</translation>
    </message>
    <message>
        <source>Who plays each side: %1</source>
        <translation>Wer welche Seite spielt: %1</translation>
    </message>
    <message>
        <source>The format, if not the deck’s own</source>
        <translation>Das Format, wenn nicht das des Decks</translation>
    </message>
    <message>
        <source>Fix the shuffle</source>
        <translation>Die Mischung festlegen</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Eine gespeicherte Partie fortsetzen</translation>
    </message>
    <message>
        <source>Save the game as it is played</source>
        <translation>Die Partie laufend speichern</translation>
    </message>
    <message>
        <source>Check a saved game move by move and print its end</source>
        <translation>Eine gespeicherte Partie Zug für Zug prüfen und ihr Ende ausgeben</translation>
    </message>
    <message>
        <source>Print the whole log too</source>
        <translation>Auch das ganze Protokoll ausgeben</translation>
    </message>
    <message>
        <source>Print a game’s rules as Markdown</source>
        <translation>Die Regeln eines Spiels als Markdown ausgeben</translation>
    </message>
    <message>
        <source>This game is not counted in the deck’s record.</source>
        <translation>Diese Partie zählt nicht zur Bilanz des Decks.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>%1 (the default)</source>
        <translation>%1 (Standard)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Du</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Zufalls-Bot</translation>
    </message>
    <message>
        <source>Weak: plays at random</source>
        <translation>Schwach: spielt zufällig</translation>
    </message>
    <message>
        <source>Standard bot</source>
        <translation>Standard-Bot</translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation>Such-Bot</translation>
    </message>
    <message>
        <source>Novice bot</source>
        <translation>Anfänger-Bot</translation>
    </message>
    <message>
        <source>Novice: often misjudges</source>
        <translation>Anfänger: verschätzt sich oft</translation>
    </message>
    <message>
        <source>Standard: plays by rules of thumb</source>
        <translation>Standard: spielt nach Faustregeln</translation>
    </message>
    <message>
        <source>Regular bot</source>
        <translation>Geübter Bot</translation>
    </message>
    <message>
        <source>Regular: slips now and then</source>
        <translation>Geübt: patzt ab und zu</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Experten-Bot</translation>
    </message>
    <message>
        <source>Expert: weighs every move</source>
        <translation>Experte: wägt jeden Zug ab</translation>
    </message>
    <message>
        <source>Master: thinks far ahead</source>
        <translation>Meister: denkt weit voraus</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Dein Freund</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>nothing</source>
        <translation>0 Ressourcen</translation>
    </message>
    <message>
        <source>%1 for good</source>
        <translation>%1 dauerhaft</translation>
    </message>
</context>
<context>
    <name>PrintCommands</name>
    <message>
        <source>Name either a deck or a set, or choose cards with --query or --card.</source>
        <translation>Gib entweder ein Deck oder ein Set an oder wähle Karten mit --query oder --card.</translation>
    </message>
    <message>
        <source>Say where to print, with either -o FILE.pdf or --printer NAME.</source>
        <translation>Gib das Druckziel an, mit -o FILE.pdf oder --printer NAME.</translation>
    </message>
    <message>
        <source>--changed needs a deck or a set.</source>
        <translation>--changed braucht ein Deck oder ein Set.</translation>
    </message>
    <message>
        <source>A print shop fixes the size, bleed and resolution, so leave those out.</source>
        <translation>Eine Druckerei gibt Größe, Beschnitt und Auflösung vor, lass sie also weg.</translation>
    </message>
    <message>
        <source>The theme “%1” is valid.</source>
        <translation>Das Design „%1“ ist gültig.</translation>
    </message>
    <message>
        <source>One of each card of a set, in place of a deck</source>
        <translation>Jede Karte eines Sets einmal, anstelle eines Decks</translation>
    </message>
    <message>
        <source>Leave out the copies that this deck has</source>
        <translation>Die Exemplare weglassen, die dieses Deck hat</translation>
    </message>
    <message>
        <source>Only the cards that match a search</source>
        <translation>Nur die Karten, die zu einer Suche passen</translation>
    </message>
    <message>
        <source>Add a card, or set its count; 0 leaves it out</source>
        <translation>Eine Karte hinzufügen oder ihre Anzahl festlegen; 0 lässt sie weg</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>Das zu schreibende PDF</translation>
    </message>
    <message>
        <source>Send the pages to a printer, or to “default”</source>
        <translation>Die Seiten an einen Drucker oder an „default“ senden</translation>
    </message>
    <message>
        <source>This many of every card</source>
        <translation>So viele von jeder Karte</translation>
    </message>
    <message>
        <source>Only these pages, such as 1-3,7</source>
        <translation>Nur diese Seiten, etwa 1-3,7</translation>
    </message>
    <message>
        <source>The last page first</source>
        <translation>Die letzte Seite zuerst</translation>
    </message>
    <message>
        <source>The most pixels to an inch that pictures get (300)</source>
        <translation>Höchstauflösung der Bilder in Pixeln pro Zoll (300)</translation>
    </message>
    <message>
        <source>a4 (default), letter, a3, legal, or WIDTHxHEIGHT in mm</source>
        <translation>a4 (Standard), letter, a3, legal oder BREITExHÖHE in mm</translation>
    </message>
    <message>
        <source>auto (default: the most cards), portrait or landscape</source>
        <translation>auto (Standard: die meisten Karten), portrait oder landscape</translation>
    </message>
    <message>
        <source>standard (63x88, default), poker (63.5x88.9), or WIDTHxHEIGHT in mm</source>
        <translation>standard (63x88, Vorgabe), poker (63.5x88.9) oder BREITExHÖHE in mm</translation>
    </message>
    <message>
        <source>The least distance from the paper’s edge to a card (4)</source>
        <translation>Mindestabstand vom Papierrand zu einer Karte (4)</translation>
    </message>
    <message>
        <source>Space between cards</source>
        <translation>Abstand zwischen den Karten</translation>
    </message>
    <message>
        <source>How far each card extends beyond its cut</source>
        <translation>Wie weit jede Karte über ihre Schnittkante reicht</translation>
    </message>
    <message>
        <source>marks (default), lines or none</source>
        <translation>marks (Standard), lines oder none</translation>
    </message>
    <message>
        <source>Add the backs</source>
        <translation>Die Rückseiten hinzufügen</translation>
    </message>
    <message>
        <source>Backs for long-edge (default) or short-edge duplex, or to fold</source>
        <translation>Rückseiten für Duplex mit long-edge (Standard) oder short-edge, oder zum Falten (fold)</translation>
    </message>
    <message>
        <source>Move the backs right and down, in mm</source>
        <translation>Die Rückseiten nach rechts und unten verschieben, in mm</translation>
    </message>
    <message>
        <source>Print the sheet that shows the offset, in place of cards</source>
        <translation>Statt Karten die Seite drucken, die den Versatz zeigt</translation>
    </message>
    <message>
        <source>default, ink-saver, full-art, or a theme file</source>
        <translation>default, ink-saver, full-art oder eine Designdatei</translation>
    </message>
    <message>
        <source>Short for --theme ink-saver</source>
        <translation>Kurz für --theme ink-saver</translation>
    </message>
    <message>
        <source>all, or some of side-cards, resources, tokens, track, rules, deck-sheet</source>
        <translation>all oder eine Auswahl aus side-cards, resources, tokens, track, rules, deck-sheet</translation>
    </message>
    <message>
        <source>The format of the extras, if not the deck’s</source>
        <translation>Das Format der Extras, wenn nicht das des Decks</translation>
    </message>
    <message>
        <source>Start from saved settings</source>
        <translation>Von gespeicherten Einstellungen ausgehen</translation>
    </message>
    <message>
        <source>Save these settings</source>
        <translation>Diese Einstellungen speichern</translation>
    </message>
    <message>
        <source>Make proxy sheets, as a PDF or on a printer</source>
        <translation>Proxy-Bögen erstellen, als PDF oder auf einem Drucker</translation>
    </message>
    <message>
        <source>A folder for a PNG of each card, or a .png or .jpg file for one picture of them all</source>
        <translation>Ein Ordner für ein PNG je Karte, oder eine .png- oder .jpg-Datei für ein Bild von allen</translation>
    </message>
    <message>
        <source>The resolution (300)</source>
        <translation>Die Auflösung (300)</translation>
    </message>
    <message>
        <source>The size that a print shop wants: mpc or game-crafter</source>
        <translation>Die Größe, die eine Druckerei verlangt: mpc oder game-crafter</translation>
    </message>
    <message>
        <source>Make pictures of cards, or one of a whole deck</source>
        <translation>Bilder von Karten oder eines von einem ganzen Deck erstellen</translation>
    </message>
    <message>
        <source>Check a theme, give it to a set, or write it out to edit</source>
        <translation>Ein Design prüfen, einem Set geben oder zum Bearbeiten ausgeben</translation>
    </message>
    <message>
        <source>The set that gets the theme; without THEME, the set whose theme is meant</source>
        <translation>Das Set, das das Design erhält; ohne THEME das Set, dessen Design gemeint ist</translation>
    </message>
    <message>
        <source>The theme file to write</source>
        <translation>Die zu schreibende Designdatei</translation>
    </message>
    <message>
        <source>--since needs a set.</source>
        <translation>--since braucht ein Set.</translation>
    </message>
    <message>
        <source>With --set: only the cards added or changed since this release</source>
        <translation>Mit --set: nur die seit diesem Release neuen oder geänderten Karten</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Chosen cards</source>
        <translation>Gewählte Karten</translation>
    </message>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation>Seit dem letzten Druck hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>Only what changed since the last print</source>
        <translation>Nur Änderungen seit dem letzten Druck</translation>
    </message>
    <message>
        <source>Rounded corners</source>
        <translation>Runde Ecken</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%n Datei nach %1 geschrieben.</numerusform>
            <numerusform>%n Dateien nach %1 geschrieben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibration page</source>
        <translation>Kalibrierseite</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Versatz rechts</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Versatz unten</translation>
    </message>
    <message>
        <source>The library is still being read.</source>
        <translation>Die Bibliothek wird noch gelesen.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>und %1 weitere</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. The pictures written so far are complete.</source>
        <translation>Abgebrochen. Die bisher geschriebenen Bilder sind vollständig.</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large.</source>
        <translation>Ein Bild mit %1 × %2 Pixeln ist zu groß.</translation>
    </message>
    <message>
        <source>Choose a lower resolution or fewer cards.</source>
        <translation>Wähle eine geringere Auflösung oder weniger Karten.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>Der Speicher reicht für das Bild nicht aus.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Es gibt nichts zu drucken.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n Seite</numerusform>
            <numerusform>%n Seiten</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer or file did not take the pages.</source>
        <translation>Der Drucker oder die Datei hat die Seiten nicht angenommen.</translation>
    </message>
    <message>
        <source>The text is too long for the card, and is cut short.</source>
        <translation>Der Text ist zu lang für die Karte und wird gekürzt.</translation>
    </message>
    <message>
        <source>The picture has less than %1 dpi at this size, and will look soft.</source>
        <translation>Das Bild hat in dieser Größe weniger als %1 dpi und wird unscharf wirken.</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>Es gibt keine Vorlage „%1“.</translation>
    </message>
    <message>
        <source>There is no printer “%1”.</source>
        <translation>Es gibt keinen Drucker „%1“.</translation>
    </message>
    <message>
        <source>No printer is set up. Write a PDF instead.</source>
        <translation>Kein Drucker ist eingerichtet. Erstelle stattdessen ein PDF.</translation>
    </message>
    <message>
        <source>“%1” is not a length from %2 to %3 mm.</source>
        <translation>„%1“ ist keine Länge von %2 bis %3 mm.</translation>
    </message>
    <message>
        <source>Give two lengths, across and down, such as 1.5,-0.5.</source>
        <translation>Gib zwei Längen an, nach rechts und nach unten, etwa 1.5,-0.5.</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices.</source>
        <translation>„%1“ steht nicht zur Wahl.</translation>
    </message>
    <message>
        <source>Print at 100 % / actual size</source>
        <translation>Mit 100 % / in Originalgröße drucken</translation>
    </message>
    <message>
        <source>A card of %1 mm does not fit on paper of %2 mm.</source>
        <translation>Eine Karte von %1 mm passt nicht auf Papier von %2 mm.</translation>
    </message>
    <message>
        <source>Choose larger paper, a smaller card, or less margin and bleed. Cards are never scaled.</source>
        <translation>Wähle größeres Papier, eine kleinere Karte oder weniger Rand und Beschnitt. Karten werden nie skaliert.</translation>
    </message>
    <message>
        <source>The address “%1” does not begin with https:// or http://.</source>
        <translation>Die Adresse „%1“ beginnt nicht mit https:// oder http://.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Another picture has this name, so the deck gets no thumbnail.</source>
        <translation>Ein anderes Bild trägt diesen Namen, daher erhält das Deck kein Vorschaubild.</translation>
    </message>
    <message>
        <source>This picture is one of yours, so it stays, and the new one has a number after its name.</source>
        <translation>Dieses Bild stammt von dir und bleibt daher; das neue hat eine Zahl hinter dem Namen.</translation>
    </message>
    <message>
        <source>The printer “%1” did not take the job: %2</source>
        <translation>Der Drucker „%1“ hat den Auftrag nicht angenommen: %2</translation>
    </message>
    <message>
        <source>Nothing was printed. Check the printer, or write a PDF instead.</source>
        <translation>Nichts wurde gedruckt. Prüfe den Drucker oder erstelle stattdessen ein PDF.</translation>
    </message>
    <message>
        <source>None of the chosen pages exists: the last page is %1.</source>
        <translation>Keine der gewählten Seiten existiert: Die letzte Seite ist %1.</translation>
    </message>
    <message>
        <source>“%1” is not a list of pages, such as 1-3,7.</source>
        <translation>„%1“ ist keine Seitenliste wie 1-3,7.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they print as boxes: %1</source>
        <translation>Keine installierte Schrift hat diese Zeichen, daher werden sie als Kästchen gedruckt: %1</translation>
    </message>
    <message>
        <source>The pages to print are not a list such as 1-3,7.</source>
        <translation>Die zu druckenden Seiten sind keine Liste wie 1-3,7.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>„%1“ ist keine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>The deck’s pictures are only on this computer, so other players will not see them.</source>
        <translation>Die Bilder des Decks liegen nur auf diesem Computer, daher sehen andere Spieler sie nicht.</translation>
    </message>
    <message>
        <source>Load the deck in Tabletop Simulator and choose Cloud Manager ▸ Upload All, or export it again with a web address.</source>
        <translation>Lade das Deck in Tabletop Simulator und wähle Cloud Manager ▸ Upload All, oder exportiere es erneut mit einer Webadresse.</translation>
    </message>
    <message>
        <source>Its own back belongs to a sheet that is not used here, so it gets the deck’s back.</source>
        <translation>Ihre eigene Rückseite gehört zu einem hier nicht verwendeten Bogen, daher erhält sie die des Decks.</translation>
    </message>
    <message>
        <source>The set’s version on each card</source>
        <translation>Set-Version auf jeder Karte</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Use one of: %1.</source>
        <translation>Zur Wahl stehen: %1.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Meintest du „%1“?</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Abgebrochen. Nichts wurde geändert.</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>Blatt „%1“</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>Spalte %1</translation>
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
        <translation>Wähle die Doktrin, mit der du beginnst.</translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s) to your deck.</source>
        <translation>
            <numerusform>Lege %n Karte zurück in dein Deck.</numerusform>
            <numerusform>Lege %n Karten zurück in dein Deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair damaged units, and resupply pinned and suppressed ones.</source>
        <translation>Repariere beschädigte Einheiten und versorge gebundene und niedergehaltene.</translation>
    </message>
    <message>
        <source>Draw cards for 1 infrastructure each. Economy cards need infrastructure too.</source>
        <translation>Ziehe Karten für je 1 Infrastruktur. Auch Wirtschaftskarten brauchen Infrastruktur.</translation>
    </message>
    <message>
        <source>Play units, economy cards and doctrines. Keep what your attacks will cost.</source>
        <translation>Spiele Einheiten, Wirtschaftskarten und Doktrinen. Spare genug für deine Angriffe.</translation>
    </message>
    <message>
        <source>This is your last chance to move cards between the lines.</source>
        <translation>Letzte Gelegenheit, Karten zwischen den Linien zu verlegen.</translation>
    </message>
    <message>
        <source>Choose a doctrine to attack with.</source>
        <translation>Wähle eine Doktrin für den Angriff.</translation>
    </message>
    <message>
        <source>Defend against %1, or let it through.</source>
        <translation>Verteidige gegen %1 oder lass den Angriff durch.</translation>
    </message>
    <message>
        <source>Fill every front slot. Extra slots are optional.</source>
        <translation>Besetze jeden Frontplatz. Zusatzplätze sind optional.</translation>
    </message>
    <message>
        <source>You may fill the extra slots with reserves.</source>
        <translation>Du darfst die Zusatzplätze mit Reserven besetzen.</translation>
    </message>
    <message>
        <source>Range: %1. Choose the units that act; each acts once in a battle.</source>
        <translation>Distanz: %1. Wähle die Einheiten, die handeln; jede handelt einmal pro Schlacht.</translation>
    </message>
    <message>
        <source>%1 may trade places with another of your units.</source>
        <translation>%1 darf mit einer anderen deiner Einheiten tauschen.</translation>
    </message>
    <message>
        <source>Place a token from %1: %2.</source>
        <translation>Lege einen Marker von %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Wirf %n Karte ab.</numerusform>
            <numerusform>Wirf %n Karten ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n card(s).</source>
        <translation>
            <numerusform>Nimm bis zu %n Karte.</numerusform>
            <numerusform>Nimm bis zu %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n unit(s).</source>
        <translation>
            <numerusform>Wähle %n Einheit.</numerusform>
            <numerusform>Wähle %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do you want to?</source>
        <translation>Möchtest du?</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Wähle eines.</translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n card(s).</source>
        <translation>
            <numerusform>Wähle bis zu %n Karte.</numerusform>
            <numerusform>Wähle bis zu %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s).</source>
        <translation>
            <numerusform>Wähle %n Karte.</numerusform>
            <numerusform>Wähle %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard up to %n card(s).</source>
        <translation>
            <numerusform>Wirf bis zu %n Karte ab.</numerusform>
            <numerusform>Wirf bis zu %n Karten ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n unit(s).</source>
        <translation>
            <numerusform>Wähle bis zu %n Einheit.</numerusform>
            <numerusform>Wähle bis zu %n Einheiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the next card to put back. The last one goes on top.</source>
        <translation>Wähle die nächste Karte zum Zurücklegen. Die letzte liegt oben.</translation>
    </message>
    <message>
        <source>Next range: %1. You may play a combat HQ or use an ability first.</source>
        <translation>Nächste Distanz: %1. Du darfst vorher ein Kampf-HQ spielen oder eine Fähigkeit nutzen.</translation>
    </message>
</context>
<context>
    <name>Range</name>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Gefecht</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Nah</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Of the choices that it tried in its head, this gave the best chance of winning.</source>
        <translation>Von den durchgespielten Möglichkeiten bot diese die beste Siegchance.</translation>
    </message>
    <message>
        <source>It completes your force for %1, which is worth %2 VP.</source>
        <translation>Das vervollständigt deinen Verband für %1 im Wert von %2 SP.</translation>
    </message>
    <message>
        <source>It lets you block %1, which would give them %2 VP.</source>
        <translation>Damit kannst du %1 abwehren, was dem Gegner sonst %2 SP brächte.</translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to attack with %1.</source>
        <translation>
            <numerusform>Dann fehlt dir nur noch %n Einheit, um mit %1 anzugreifen.</numerusform>
            <numerusform>Dann fehlen dir nur noch %n Einheiten, um mit %1 anzugreifen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to block %1.</source>
        <translation>
            <numerusform>Dann fehlt dir nur noch %n Einheit, um %1 abzuwehren.</numerusform>
            <numerusform>Dann fehlen dir nur noch %n Einheiten, um %1 abzuwehren.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a ready unit can attack and fire.</source>
        <translation>Nur eine bereite Einheit kann angreifen und feuern.</translation>
    </message>
    <message>
        <source>A higher tech level makes every card that needs it cheaper, from now on.</source>
        <translation>Eine höhere Tech-Stufe macht ab jetzt jede Karte billiger, die sie braucht.</translation>
    </message>
    <message>
        <source>It gives you %1 to spend in every round to come.</source>
        <translation>Damit hast du in jeder kommenden Runde %1 mehr zum Ausgeben.</translation>
    </message>
    <message>
        <source>It gives you one more attack in every round, worth %1 VP.</source>
        <translation>Das bringt dir in jeder Runde einen weiteren Angriff im Wert von %1 SP.</translation>
    </message>
    <message>
        <source>A spare unit fills an extra slot or the place of one that is hit, and unspent factories are wasted.</source>
        <translation>Eine zusätzliche Einheit besetzt einen Zusatzplatz oder ersetzt eine getroffene, und ungenutzte Fabriken verfallen.</translation>
    </message>
    <message>
        <source>A defence would cost more than it saves. %1</source>
        <translation>Eine Verteidigung würde mehr kosten, als sie rettet. %1</translation>
    </message>
    <message>
        <source>An attack would leave your units worse off than it is worth. %1</source>
        <translation>Ein Angriff würde deinen Einheiten mehr schaden, als er einbringt. %1</translation>
    </message>
    <message>
        <source>That keeps the infrastructure to play %1.</source>
        <translation>So bleibt die Infrastruktur, um %1 zu spielen.</translation>
    </message>
    <message>
        <source>Nothing else that you can do now is worth its price.</source>
        <translation>Nichts, was du jetzt noch tun kannst, ist seinen Preis wert.</translation>
    </message>
    <message>
        <source>It costs more than you can pay in the first round.</source>
        <translation>Die Karte kostet mehr, als du in der ersten Runde zahlen kannst.</translation>
    </message>
    <message>
        <source>You hold another copy.</source>
        <translation>Du hast ein weiteres Exemplar auf der Hand.</translation>
    </message>
    <message>
        <source>The other cards do more for you in the first rounds.</source>
        <translation>Die anderen Karten nützen dir in den ersten Runden mehr.</translation>
    </message>
    <message numerus="yes">
        <source>It is worth %1 VP, and %n card(s) of your deck fit its front slots.</source>
        <translation>
            <numerusform>Sie bringt %1 SP, und %n Karte deines Decks passt auf ihre Frontplätze.</numerusform>
            <numerusform>Sie bringt %1 SP, und %n Karten deines Decks passen auf ihre Frontplätze.</numerusform>
        </translation>
    </message>
    <message>
        <source>Infrastructure that you do not spend in this round is wasted.</source>
        <translation>Infrastruktur, die du in dieser Runde nicht ausgibst, verfällt.</translation>
    </message>
    <message>
        <source>Nothing in sight can block it: %1 VP.</source>
        <translation>Nichts Sichtbares kann den Angriff abwehren: %1 SP.</translation>
    </message>
    <message>
        <source>They must give up %1 VP or risk their units. %2</source>
        <translation>Der Gegner muss %1 SP zulassen oder seine Einheiten riskieren. %2</translation>
    </message>
    <message>
        <source>Any defence keeps them from %1 VP. %2</source>
        <translation>Jede Verteidigung verwehrt dem Gegner %1 SP. %2</translation>
    </message>
    <message>
        <source>There the token costs them most.</source>
        <translation>Dort schadet der Marker dem Gegner am meisten.</translation>
    </message>
    <message>
        <source>The token does nothing to that unit.</source>
        <translation>Der Marker kann dieser Einheit nichts anhaben.</translation>
    </message>
    <message>
        <source>There the token costs you least.</source>
        <translation>Dort schadet dir der Marker am wenigsten.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Orbat can set it aside, untouched, and restore the backup of %1.</source>
        <translation>Orbat kann sie unberührt beiseitelegen und die Sicherung vom %1 wiederherstellen.</translation>
    </message>
    <message>
        <source>There is no good backup. Orbat can set it aside, untouched, and start a new library.</source>
        <translation>Es gibt keine intakte Sicherung. Orbat kann die Bibliothek unberührt beiseitelegen und eine neue anlegen.</translation>
    </message>
    <message>
        <source>The library is damaged</source>
        <translation>Die Bibliothek ist beschädigt</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Neu beginnen</translation>
    </message>
    <message>
        <source>The library cannot be opened</source>
        <translation>Die Bibliothek kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>None of its backups is whole.</source>
        <translation>Keine ihrer Sicherungen ist intakt.</translation>
    </message>
    <message>
        <source>If you have moved it, cancel and put it back. Otherwise Orbat can restore the backup of %1.</source>
        <translation>Wenn du sie verschoben hast, brich ab und lege sie zurück. Sonst kann Orbat die Sicherung vom %1 wiederherstellen.</translation>
    </message>
    <message>
        <source>The library is missing</source>
        <translation>Die Bibliothek fehlt</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is over.</source>
        <translation>Die Partie ist vorbei.</translation>
    </message>
    <message>
        <source>Units are repaired and resupplied in the repair phase.</source>
        <translation>Einheiten werden in der Reparaturphase repariert und versorgt.</translation>
    </message>
    <message>
        <source>Cards are drawn and discarded in the draw phase.</source>
        <translation>Karten werden in der Ziehphase gezogen und abgeworfen.</translation>
    </message>
    <message>
        <source>This card is played in the armament phase.</source>
        <translation>Diese Karte wird in der Rüstungsphase gespielt.</translation>
    </message>
    <message>
        <source>Cards change lines from the armament phase until the attacks begin.</source>
        <translation>Karten wechseln die Linie ab der Rüstungsphase, bis die Angriffe beginnen.</translation>
    </message>
    <message>
        <source>Attacks are made in the battle phase, one at a time.</source>
        <translation>Angriffe erfolgen in der Schlachtphase, einer nach dem anderen.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Das geht jetzt nicht.</translation>
    </message>
    <message>
        <source>That costs %1, and you have %2 to pay with.</source>
        <translation>Das kostet %1, und du hast dafür %2.</translation>
    </message>
    <message>
        <source>%1 is played only in these phases: %2.</source>
        <translation>%1 wird nur in diesen Phasen gespielt: %2.</translation>
    </message>
    <message>
        <source>%1 is not in your hand.</source>
        <translation>%1 ist nicht auf deiner Hand.</translation>
    </message>
    <message>
        <source>%1 is not in your deck.</source>
        <translation>%1 ist nicht in deinem Deck.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Eine solche Einheit hast du nicht.</translation>
    </message>
    <message>
        <source>%1 is not a doctrine.</source>
        <translation>%1 ist keine Doktrin.</translation>
    </message>
    <message>
        <source>This format allows no new hand.</source>
        <translation>Dieses Format erlaubt keine neue Hand.</translation>
    </message>
    <message>
        <source>A new hand is allowed once, before any card is returned.</source>
        <translation>Eine neue Hand gibt es einmal, bevor eine Karte zurückgelegt ist.</translation>
    </message>
    <message>
        <source>%1 is ready already.</source>
        <translation>%1 ist schon bereit.</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>Deine Hand ist voll.</translation>
    </message>
    <message>
        <source>Your deck is empty.</source>
        <translation>Dein Deck ist leer.</translation>
    </message>
    <message>
        <source>Fill the front slots before you play an HQ.</source>
        <translation>Besetze die Frontplätze, bevor du ein HQ spielst.</translation>
    </message>
    <message>
        <source>You have as many active HQs as the format allows.</source>
        <translation>Du hast so viele aktive HQs, wie das Format erlaubt.</translation>
    </message>
    <message>
        <source>That line is full.</source>
        <translation>Diese Linie ist voll.</translation>
    </message>
    <message>
        <source>%1 removes resources that you do not have.</source>
        <translation>%1 entfernt Ressourcen, die du nicht hast.</translation>
    </message>
    <message>
        <source>%1 is not a side card of this format.</source>
        <translation>%1 ist keine Vorratskarte dieses Formats.</translation>
    </message>
    <message>
        <source>The classic rules have no tech cards.</source>
        <translation>Die klassischen Regeln haben keine Tech-Karten.</translation>
    </message>
    <message>
        <source>An HQ stays in the reserve line.</source>
        <translation>Ein HQ bleibt in der Reservelinie.</translation>
    </message>
    <message>
        <source>A trade takes a card from each line.</source>
        <translation>Zum Vertauschen braucht es eine Karte aus jeder Linie.</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>Diesen Zug gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>You do not have %1 in play.</source>
        <translation>Du hast %1 nicht im Spiel.</translation>
    </message>
    <message>
        <source>%1 has been used this round.</source>
        <translation>%1 wurde in dieser Runde schon eingesetzt.</translation>
    </message>
    <message>
        <source>%1 is a defence doctrine, and cannot attack.</source>
        <translation>%1 ist eine Abwehrdoktrin und kann nicht angreifen.</translation>
    </message>
    <message>
        <source>%1 is not a defence doctrine.</source>
        <translation>%1 ist keine Abwehrdoktrin.</translation>
    </message>
    <message>
        <source>%1 shows other types of front slot than the attack asks for.</source>
        <translation>%1 zeigt andere Typen von Frontplätzen, als der Angriff verlangt.</translation>
    </message>
    <message>
        <source>That slot is filled.</source>
        <translation>Dieser Platz ist besetzt.</translation>
    </message>
    <message>
        <source>%1 does not fight.</source>
        <translation>%1 kämpft nicht.</translation>
    </message>
    <message>
        <source>%1 has joined this battle already.</source>
        <translation>%1 ist schon in dieser Schlacht.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units attack.</source>
        <translation>%1 ist %2, und nur bereite Einheiten greifen an.</translation>
    </message>
    <message>
        <source>%1 has attacked this round.</source>
        <translation>%1 hat in dieser Runde schon angegriffen.</translation>
    </message>
    <message>
        <source>%1 is an Obstacle, and never attacks.</source>
        <translation>%1 ist ein Hindernis und greift nie an.</translation>
    </message>
    <message>
        <source>%1 is %2, and cannot defend.</source>
        <translation>%1 ist %2 und kann nicht verteidigen.</translation>
    </message>
    <message>
        <source>%1 is not of the type that the slot asks for.</source>
        <translation>%1 hat nicht den Typ, den der Platz verlangt.</translation>
    </message>
    <message>
        <source>%1 is not in the front line. Reserves come later.</source>
        <translation>%1 steht nicht in der Frontlinie. Reserven kommen später.</translation>
    </message>
    <message>
        <source>Under the classic rules, reserves come from the hand.</source>
        <translation>Nach den klassischen Regeln kommen Reserven von der Hand.</translation>
    </message>
    <message>
        <source>%1 is in the front line, and only reserves can join now.</source>
        <translation>%1 steht in der Frontlinie; jetzt können nur Reserven dazukommen.</translation>
    </message>
    <message>
        <source>Each support unit needs its own infantry unit in the force.</source>
        <translation>Jede Unterstützung braucht eine eigene Infanterie im Verband.</translation>
    </message>
    <message>
        <source>With %1 there, the other front slots could not be filled.</source>
        <translation>Mit %1 dort ließen sich die anderen Frontplätze nicht besetzen.</translation>
    </message>
    <message>
        <source>No card of yours allows this reserve from the hand.</source>
        <translation>Keine deiner Karten erlaubt diese Reserve von der Hand.</translation>
    </message>
    <message>
        <source>No card of yours allows a swap with the hand.</source>
        <translation>Keine deiner Karten erlaubt einen Tausch mit der Hand.</translation>
    </message>
    <message>
        <source>The field is full.</source>
        <translation>Das Feld ist voll.</translation>
    </message>
    <message>
        <source>That unit is not in this battle.</source>
        <translation>Diese Einheit ist nicht in dieser Schlacht.</translation>
    </message>
    <message>
        <source>%1 is acting already.</source>
        <translation>%1 handelt bereits.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units act.</source>
        <translation>%1 ist %2, und nur bereite Einheiten handeln.</translation>
    </message>
    <message>
        <source>%1 has no attack at this range.</source>
        <translation>%1 hat auf dieser Distanz keinen Angriff.</translation>
    </message>
    <message>
        <source>This token cannot hit that type of unit.</source>
        <translation>Dieser Marker kann diesen Einheitentyp nicht treffen.</translation>
    </message>
    <message>
        <source>A unit that gives cover takes this token.</source>
        <translation>Eine Einheit, die Deckung gibt, erhält diesen Marker.</translation>
    </message>
    <message>
        <source>With no valid target left, the token replaces the weakest token that it would make worse.</source>
        <translation>Ohne gültiges Ziel ersetzt der Marker den schwächsten Marker, den er verschlimmern würde.</translation>
    </message>
    <message>
        <source>That unit is no valid target: it has a token from this range, or is no better off than this token would leave it.</source>
        <translation>Diese Einheit ist kein gültiges Ziel: Sie hat einen Marker dieser Distanz, oder dieser Marker würde ihren Zustand nicht verschlechtern.</translation>
    </message>
    <message>
        <source>The effect does not reach that card.</source>
        <translation>Der Effekt erreicht diese Karte nicht.</translation>
    </message>
    <message>
        <source>Orbat allows %1 side cards in a round.</source>
        <translation>Orbat erlaubt %1 Vorratskarten pro Runde.</translation>
    </message>
    <message>
        <source>An ability forbids that for now.</source>
        <translation>Eine Fähigkeit verbietet das zurzeit.</translation>
    </message>
    <message>
        <source>This format does not let you discard a card from a line.</source>
        <translation>In diesem Format darfst du keine Karte aus einer Linie abwerfen.</translation>
    </message>
    <message>
        <source>%1 has no such ability to use.</source>
        <translation>%1 hat keine solche nutzbare Fähigkeit.</translation>
    </message>
    <message>
        <source>This ability cannot be used at this moment.</source>
        <translation>Diese Fähigkeit lässt sich gerade nicht nutzen.</translation>
    </message>
    <message>
        <source>%1 has used this ability already.</source>
        <translation>%1 hat diese Fähigkeit schon genutzt.</translation>
    </message>
    <message>
        <source>You can use at most %1 abilities in a round.</source>
        <translation>Du kannst höchstens %1 Fähigkeiten pro Runde nutzen.</translation>
    </message>
    <message>
        <source>You cannot pay the whole cost of this ability.</source>
        <translation>Du kannst die Kosten dieser Fähigkeit nicht ganz zahlen.</translation>
    </message>
    <message>
        <source>This ability would do nothing now.</source>
        <translation>Diese Fähigkeit würde jetzt nichts bewirken.</translation>
    </message>
    <message>
        <source>That option cannot be paid for. Choose another.</source>
        <translation>Diese Option ist nicht bezahlbar. Wähle eine andere.</translation>
    </message>
    <message>
        <source>Enough cards are marked. Click a marked one to keep it instead.</source>
        <translation>Es sind genug Karten markiert. Klicke auf eine markierte, um sie doch zu behalten.</translation>
    </message>
    <message>
        <source>This attack has no slots for a defence.</source>
        <translation>Dieser Angriff hat keine Plätze für eine Verteidigung.</translation>
    </message>
    <message>
        <source>These front slots are still empty: %1.</source>
        <translation>Diese Frontplätze sind noch leer: %1.</translation>
    </message>
    <message>
        <source>%1 is in the reserve line.</source>
        <translation>%1 steht in der Reservelinie.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1 ist %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack.</source>
        <translation>%1 kann nicht angreifen.</translation>
    </message>
    <message>
        <source>%1 cannot defend.</source>
        <translation>%1 kann nicht verteidigen.</translation>
    </message>
    <message numerus="yes">
        <source>%n infantry as escort(s)</source>
        <translation>
            <numerusform>%n Infanterie als Begleitung</numerusform>
            <numerusform>%n Infanterie als Begleitung</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more infantry to escort your guns.</source>
        <translation>
            <numerusform>Du brauchst noch %n Infanterieeinheit als Begleitung für deine Geschütze.</numerusform>
            <numerusform>Du brauchst noch %n Infanterieeinheiten als Begleitung für deine Geschütze.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more unit(s): %1.</source>
        <translation>
            <numerusform>Du brauchst noch %n Einheit: %1.</numerusform>
            <numerusform>Du brauchst noch %n Einheiten: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Releases</name>
    <message>
        <source>There are more than %1 decks, which is the limit.</source>
        <translation>Es sind mehr als die erlaubten %1 Decks.</translation>
    </message>
    <message>
        <source>This release is in a format that this Orbat does not know.</source>
        <translation>Dieses Release hat ein Format, das dieses Orbat nicht kennt.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Aktualisiere Orbat.</translation>
    </message>
    <message>
        <source>A version is one line of 1 to %1 characters, such as 1.0.</source>
        <translation>Eine Version ist eine Zeile mit 1 bis %1 Zeichen, etwa 1.0.</translation>
    </message>
    <message>
        <source>This is version %1 of “%2”, and the library has the later %3.</source>
        <translation>Dies ist Version %1 von „%2“, und die Bibliothek hat die neuere %3.</translation>
    </message>
    <message>
        <source>To go back to it, import it without keeping the edits made in Orbat (--overwrite).</source>
        <translation>Um zu ihr zurückzukehren, importiere sie, ohne die in Orbat gemachten Änderungen zu behalten (--overwrite).</translation>
    </message>
    <message>
        <source>Version %1.</source>
        <translation>Version %1.</translation>
    </message>
    <message>
        <source>A note is plain text of up to %1 characters.</source>
        <translation>Eine Notiz ist reiner Text mit bis zu %1 Zeichen.</translation>
    </message>
    <message>
        <source>The set has no release “%1”.</source>
        <translation>Das Set hat kein Release „%1“.</translation>
    </message>
    <message>
        <source>Make a release first.</source>
        <translation>Erstelle zuerst ein Release.</translation>
    </message>
    <message>
        <source>The set has a release “%1” already.</source>
        <translation>Das Set hat schon ein Release „%1“.</translation>
    </message>
    <message>
        <source>Give this one another version.</source>
        <translation>Gib diesem eine andere Version.</translation>
    </message>
    <message numerus="yes">
        <source>Version %2 of “%1” has %n card(s).</source>
        <translation>
            <numerusform>Version %2 von „%1“ hat %n Karte.</numerusform>
            <numerusform>Version %2 von „%1“ hat %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote it to %1, with %n deck(s).</source>
        <translation>
            <numerusform>Nach %1 geschrieben, mit %n Deck.</numerusform>
            <numerusform>Nach %1 geschrieben, mit %n Decks.</numerusform>
        </translation>
    </message>
    <message>
        <source>A custom field to let out, besides those on a face or ticked in the window</source>
        <translation>Ein eigenes Feld, das mitgesendet wird, neben denen auf einer Vorderseite und den im Fenster angehakten</translation>
    </message>
    <message>
        <source>No card of the set has a custom field “%1”.</source>
        <translation>Keine Karte des Sets hat ein eigenes Feld „%1“.</translation>
    </message>
    <message>
        <source>Name a set as it is now, and write one file for its players</source>
        <translation>Den jetzigen Stand eines Sets benennen und eine Datei für seine Spieler schreiben</translation>
    </message>
    <message>
        <source>The set’s id or name</source>
        <translation>ID oder Name des Sets</translation>
    </message>
    <message>
        <source>The name of this version, such as 1.0</source>
        <translation>Der Name dieser Version, etwa 1.0</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Was neu ist</translation>
    </message>
    <message>
        <source>The decks to send, in place of all that use the set</source>
        <translation>Die zu sendenden Decks, statt aller, die das Set nutzen</translation>
    </message>
    <message>
        <source>Send no deck</source>
        <translation>Kein Deck senden</translation>
    </message>
    <message>
        <source>Show what changed between two releases of a set</source>
        <translation>Zeigen, was sich zwischen zwei Releases eines Sets geändert hat</translation>
    </message>
    <message>
        <source>The earlier version</source>
        <translation>Die frühere Version</translation>
    </message>
    <message>
        <source>The later version; without it, the set as it is now</source>
        <translation>Die spätere Version; ohne sie der jetzige Stand des Sets</translation>
    </message>
    <message>
        <source>No card has changed since version %1.</source>
        <translation>Seit Version %1 hat sich keine Karte geändert.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Entfernt</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Jetzt</translation>
    </message>
    <message>
        <source>A page holds at most %1 faces.</source>
        <translation>Eine Seite fasst höchstens %1 Vorderseiten.</translation>
    </message>
    <message>
        <source>Cards: %1 added, %2 removed, %3 changed.</source>
        <translation>Karten: %1 hinzugefügt, %2 entfernt, %3 geändert.</translation>
    </message>
    <message>
        <source>The set’s look has changed.</source>
        <translation>Das Aussehen des Sets hat sich geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Search the cards</source>
        <translation>Karten durchsuchen</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>no losses</source>
        <translation>keine Verluste</translation>
    </message>
    <message>
        <source>Your attack with %1 was blocked.</source>
        <translation>Dein Angriff mit %1 wurde abgewehrt.</translation>
    </message>
    <message>
        <source>You blocked %1.</source>
        <translation>Du hast %1 abgewehrt.</translation>
    </message>
    <message>
        <source>You broke through with %1.</source>
        <translation>Du bist mit %1 durchgebrochen.</translation>
    </message>
    <message>
        <source>They broke through with %1.</source>
        <translation>Der Gegner ist mit %1 durchgebrochen.</translation>
    </message>
    <message>
        <source>You gain %1 VP.</source>
        <translation>Du erhältst %1 SP.</translation>
    </message>
    <message>
        <source>They gain %1 VP.</source>
        <translation>Der Gegner erhält %1 SP.</translation>
    </message>
    <message>
        <source>You could not defend. %1</source>
        <translation>Du konntest nicht verteidigen. %1</translation>
    </message>
    <message>
        <source>Yours: %1.</source>
        <translation>Bei dir: %1.</translation>
    </message>
    <message>
        <source>Theirs: %1.</source>
        <translation>Beim Gegner: %1.</translation>
    </message>
    <message>
        <source>You won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>Du hast die Schlacht gewonnen. Punkte bringt aber nur ein Durchbruch.</translation>
    </message>
    <message>
        <source>They won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>Der Gegner hat die Schlacht gewonnen. Punkte bringt aber nur ein Durchbruch.</translation>
    </message>
    <message>
        <source>Nobody won. A win would score nothing: only a breakthrough does.</source>
        <translation>Niemand hat gewonnen. Auch ein Sieg brächte keine Punkte, nur ein Durchbruch.</translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>Factory</source>
        <translation>Fabrik</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastruktur</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Tech</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Ruling:</source>
        <translation>Auslegung:</translation>
    </message>
    <message>
        <source>Option:</source>
        <translation>Option:</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Build a deck of no fewer than 60 cards and no more than 120.</source>
        <translation>Baue ein Deck aus mindestens 60 und höchstens 120 Karten.</translation>
    </message>
    <message>
        <source>The original says “60” in one place. Orbat allows the whole range.</source>
        <translation>Das Original nennt an einer Stelle „60“. Orbat erlaubt die ganze Spanne.</translation>
    </message>
    <message>
        <source>Factions do not mix. Neutral cards go with any faction, or can make up the whole deck.</source>
        <translation>Fraktionen werden nicht gemischt. Neutrale Karten passen zu jeder Fraktion oder bilden das ganze Deck.</translation>
    </message>
    <message>
        <source>Every deck needs a doctrine.</source>
        <translation>Jedes Deck braucht eine Doktrin.</translation>
    </message>
    <message>
        <source>Tech cards stay out of the deck. Infrastructure may go in, but you can always buy it instead (6.4).</source>
        <translation>Tech-Karten gehören nicht ins Deck. Infrastruktur darf hinein, du kannst sie aber auch jederzeit kaufen (6.4).</translation>
    </message>
    <message>
        <source>A format sets these limits, the cards and sets allowed, the side cards, the rule set and the options. You can make your own.</source>
        <translation>Ein Format bestimmt diese Grenzen, die erlaubten Karten und Sets, die Vorratskarten, das Regelwerk und die Optionen. Du kannst eigene erstellen.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>You begin with 5 factories and 3 infrastructure, and without supply, tech or victory points (VP).</source>
        <translation>Du beginnst mit 5 Fabriken und 3 Infrastruktur, ohne Nachschub, Tech oder Siegpunkte (SP).</translation>
    </message>
    <message>
        <source>Pick a doctrine from your deck without showing it. It will be in play from the start, at no cost.</source>
        <translation>Wähle verdeckt eine Doktrin aus deinem Deck. Sie ist von Anfang an kostenlos im Spiel.</translation>
    </message>
    <message>
        <source>Shuffle and draw 10 cards. Keep 6, and shuffle the others back in.</source>
        <translation>Mische und ziehe 10 Karten. Behalte 6 und mische die anderen zurück.</translation>
    </message>
    <message>
        <source>If the format allows it, you may once shuffle all 10 back and draw anew.</source>
        <translation>Wenn das Format es erlaubt, darfst du einmal alle 10 zurückmischen und neu ziehen.</translation>
    </message>
    <message>
        <source>Off by default.</source>
        <translation>Standardmäßig aus.</translation>
    </message>
    <message>
        <source>A coin gives one player the initiative, and both show their doctrines.</source>
        <translation>Eine Münze gibt einem Spieler die Initiative, und beide zeigen ihre Doktrin.</translation>
    </message>
    <message>
        <source>The round</source>
        <translation>Die Runde</translation>
    </message>
    <message>
        <source>A round runs through repair, draw, armament and battle. Whoever has the initiative finishes each phase before the other begins it.</source>
        <translation>Eine Runde besteht aus Reparatur, Ziehen, Rüstung und Schlacht. Wer die Initiative hat, beendet jede Phase, bevor der andere sie beginnt.</translation>
    </message>
    <message>
        <source>The initiative passes to the other player with each new round.</source>
        <translation>Mit jeder neuen Runde geht die Initiative an den anderen Spieler.</translation>
    </message>
    <message>
        <source>The original does not say when it passes.</source>
        <translation>Das Original sagt nicht, wann sie wechselt.</translation>
    </message>
    <message>
        <source>What you spend is gone until the next round. When your supply runs out, factories pay in its place, one for one.</source>
        <translation>Was du ausgibst, ist bis zur nächsten Runde weg. Geht dein Nachschub aus, zahlen Fabriken eins zu eins an seiner Stelle.</translation>
    </message>
    <message>
        <source>A unit is ready, pinned, suppressed, damaged or killed. Each condition is worse than the one before.</source>
        <translation>Eine Einheit ist bereit, gebunden, niedergehalten, beschädigt oder vernichtet. Jeder Zustand ist schlechter als der vorige.</translation>
    </message>
    <message>
        <source>Repair phase</source>
        <translation>Reparaturphase</translation>
    </message>
    <message>
        <source>You get back all that you spent.</source>
        <translation>Du erhältst alles zurück, was du ausgegeben hast.</translation>
    </message>
    <message>
        <source>If an effect exhausted more than you had left, the rest stays spent for this round.</source>
        <translation>Hat ein Effekt mehr erschöpft, als du übrig hattest, bleibt der Rest für diese Runde ausgegeben.</translation>
    </message>
    <message>
        <source>To make a damaged unit ready, pay its factory cost again, and 1 more for each tech level that you lack.</source>
        <translation>Um eine beschädigte Einheit bereit zu machen, zahle erneut ihre Fabrikkosten und 1 mehr je fehlender Tech-Stufe.</translation>
    </message>
    <message>
        <source>To make a pinned or suppressed unit ready, pay 1 supply.</source>
        <translation>Um eine gebundene oder niedergehaltene Einheit bereit zu machen, zahle 1 Nachschub.</translation>
    </message>
    <message>
        <source>Free Supply covers both conditions, and works by itself.</source>
        <translation>Selbstversorger gilt für beide Zustände und wirkt von selbst.</translation>
    </message>
    <message>
        <source>Draw phase</source>
        <translation>Ziehphase</translation>
    </message>
    <message>
        <source>Draw as many cards as you like, or none, for 1 infrastructure each.</source>
        <translation>Ziehe beliebig viele Karten, auch keine, für je 1 Infrastruktur.</translation>
    </message>
    <message>
        <source>With 10 cards in hand you draw no more. In this phase you may discard to make room.</source>
        <translation>Mit 10 Handkarten ziehst du nicht weiter. In dieser Phase darfst du abwerfen, um Platz zu schaffen.</translation>
    </message>
    <message>
        <source>Armament phase</source>
        <translation>Rüstungsphase</translation>
    </message>
    <message>
        <source>Pay a unit’s cost, and 1 more factory for each tech level that you lack, to put it ready into either line.</source>
        <translation>Zahle die Kosten einer Einheit und 1 Fabrik mehr je fehlender Tech-Stufe, um sie bereit in eine der Linien zu stellen.</translation>
    </message>
    <message>
        <source>It need not wait a round to fight.</source>
        <translation>Sie muss keine Runde warten, um zu kämpfen.</translation>
    </message>
    <message>
        <source>Each of your two lines, front and reserve, has room for 8 cards. Move or trade cards between them at no cost.</source>
        <translation>Deine beiden Linien, Front und Reserve, fassen je 8 Karten. Verlege oder vertausche Karten kostenlos zwischen ihnen.</translation>
    </message>
    <message>
        <source>After the armament phase each player may rearrange once more. Then the lines are fixed for the round.</source>
        <translation>Nach der Rüstungsphase darf jeder noch einmal umstellen. Dann stehen die Linien für die Runde fest.</translation>
    </message>
    <message>
        <source>Pay an economy card’s cost, and 1 more infrastructure for each tech level that you lack. Its gains and losses are permanent, and you must own what it takes away.</source>
        <translation>Zahle die Kosten einer Wirtschaftskarte und 1 Infrastruktur mehr je fehlender Tech-Stufe. Ihre Gewinne und Verluste sind dauerhaft, und du musst besitzen, was sie wegnimmt.</translation>
    </message>
    <message>
        <source>Gains can first be spent next round. Losses come out of spent resources first.</source>
        <translation>Gewinne sind erst nächste Runde verfügbar. Verluste treffen zuerst ausgegebene Ressourcen.</translation>
    </message>
    <message>
        <source>Side cards never run out. Buy one to turn a factory into infrastructure, or to raise your tech level. Tech works at once and is not used up.</source>
        <translation>Vorratskarten gehen nie aus. Kaufe eine, um eine Fabrik in Infrastruktur umzuwandeln oder deine Tech-Stufe zu erhöhen. Tech wirkt sofort und wird nicht verbraucht.</translation>
    </message>
    <message>
        <source>A Field Factory is an economy card that uses up room in a line. It takes no part in battles.</source>
        <translation>Eine Feldfabrik ist eine Wirtschaftskarte, die eine Stelle in einer Linie belegt. Sie nimmt nicht an Schlachten teil.</translation>
    </message>
    <message>
        <source>The original also gives it a section of its own. Orbat uses the lines.</source>
        <translation>Das Original gibt ihr auch einen eigenen Bereich. Orbat nutzt die Linien.</translation>
    </message>
    <message>
        <source>Pay a doctrine’s cost once, and it is yours for the rest of the game.</source>
        <translation>Zahle die Kosten einer Doktrin einmal, und sie gehört dir für den Rest der Partie.</translation>
    </message>
    <message>
        <source>Pay an HQ’s cost in one of the phases on it. A persistent HQ uses up room in the reserve line for good. An active HQ leaves when its effect is over.</source>
        <translation>Zahle die Kosten eines HQs in einer der darauf genannten Phasen. Ein dauerhaftes HQ belegt für immer eine Stelle in der Reservelinie. Ein aktives HQ geht, wenn sein Effekt vorbei ist.</translation>
    </message>
    <message>
        <source>How many active HQs you may have at once: 1 by default.</source>
        <translation>Wie viele aktive HQs du zugleich haben darfst: standardmäßig 1.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Angreifen</translation>
    </message>
    <message>
        <source>To attack, pay the use cost of one of your doctrines, and put a ready front-line unit into each of the attacker’s front slots.</source>
        <translation>Zahle zum Angreifen die Einsatzkosten einer deiner Doktrinen und stelle auf jeden Frontplatz des Angreifers eine bereite Einheit der Frontlinie.</translation>
    </message>
    <message>
        <source>A doctrine card serves once a round, and a unit attacks once a round.</source>
        <translation>Eine Doktrinkarte dient einmal pro Runde, und eine Einheit greift einmal pro Runde an.</translation>
    </message>
    <message>
        <source>One of a unit’s types must match the slot. Ground means infantry, support or tank, and air means bomber or fighter.</source>
        <translation>Einer der Typen einer Einheit muss zum Platz passen. Boden heißt Infanterie, Unterstützung oder Panzer, Luft heißt Bomber oder Jäger.</translation>
    </message>
    <message>
        <source>Support units also fit infantry slots, but a force needs one infantry unit for each of them.</source>
        <translation>Unterstützung passt auch auf Infanterieplätze, doch ein Verband braucht für jede davon eine Infanterie.</translation>
    </message>
    <message>
        <source>None is needed for a unit with a second type, in a support slot, or in an air slot.</source>
        <translation>Für eine Einheit mit zweitem Typ, auf einem Unterstützungsplatz oder auf einem Luftplatz ist keine nötig.</translation>
    </message>
    <message>
        <source>To defend, put a ready or pinned front-line unit into each of the defender’s front slots. You may let the attack through instead.</source>
        <translation>Stelle zum Verteidigen auf jeden Frontplatz des Verteidigers eine bereite oder gebundene Einheit der Frontlinie. Du darfst den Angriff auch durchlassen.</translation>
    </message>
    <message>
        <source>Extra slots may stay empty. Fill them from the front line along with the front slots, or afterwards from the reserve line, the attacker first.</source>
        <translation>Zusatzplätze dürfen leer bleiben. Besetze sie zusammen mit den Frontplätzen aus der Frontlinie oder danach aus der Reservelinie, der Angreifer zuerst.</translation>
    </message>
    <message>
        <source>A defence doctrine cannot attack. Pay its use cost to defend with its slots instead, if its front slots name the same types as those that you face, in any number.</source>
        <translation>Eine Abwehrdoktrin kann nicht angreifen. Zahle ihre Einsatzkosten, um stattdessen mit ihren Plätzen zu verteidigen, wenn ihre Frontplätze dieselben Typen nennen wie die verlangten, in beliebiger Zahl.</translation>
    </message>
    <message>
        <source>An attack that nobody defends breaks through, and the doctrine pays out, usually in VP.</source>
        <translation>Ein Angriff, den niemand abwehrt, bricht durch, und die Doktrin zahlt ihren Lohn, meist in SP.</translation>
    </message>
    <message>
        <source>Units that break through stay ready. Winning a battle is no breakthrough.</source>
        <translation>Einheiten, die durchbrechen, bleiben bereit. Eine gewonnene Schlacht ist kein Durchbruch.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Kampf</translation>
    </message>
    <message>
        <source>A battle closes from artillery range through battle range to close range. At each, first the attacker and then the defender name ready units to act. Those fire all that they have for the range, and are pinned.</source>
        <translation>Eine Schlacht führt von der Artillerie- über die Gefechts- zur Nahdistanz. Auf jeder nennt erst der Angreifer, dann der Verteidiger bereite Einheiten, die handeln. Sie feuern alles, was sie für diese Distanz haben, und sind dann gebunden.</translation>
    </message>
    <message>
        <source>Within a range both sides fire before any token lands, so even a unit that dies gets its shot.</source>
        <translation>Auf einer Distanz feuern beide Seiten, bevor ein Marker wirkt; auch eine Einheit, die fällt, kommt also zum Schuss.</translation>
    </message>
    <message>
        <source>Tokens take effect one after another: two damage tokens kill.</source>
        <translation>Marker wirken nacheinander: Zwei Schadensmarker vernichten.</translation>
    </message>
    <message>
        <source>Each point of armor above a token’s piercing weakens it: a kill to damage, damage to a pin, a pin or suppression to nothing. Spare piercing is wasted.</source>
        <translation>Jeder Punkt Panzerung über dem Durchschlag eines Markers schwächt ihn: Vernichtung zu Schaden, Schaden zu Bindung, Bindung oder Niederhalten zu nichts. Überschüssiger Durchschlag verfällt.</translation>
    </message>
    <message>
        <source>A token can only make a unit’s condition worse. A damaged unit that is damaged again is killed.</source>
        <translation>Ein Marker kann den Zustand einer Einheit nur verschlechtern. Eine beschädigte Einheit, die erneut beschädigt wird, ist vernichtet.</translation>
    </message>
    <message>
        <source>You place the tokens fired at your own units, but an inverse token is placed by whoever fired it. Inverse tokens go first, then those that name a type, then all others.</source>
        <translation>Du verteilst die Marker gegen deine eigenen Einheiten; einen inversen Marker legt aber, wer ihn abgefeuert hat. Inverse Marker kommen zuerst, dann solche, die einen Typ nennen, dann alle anderen.</translation>
    </message>
    <message>
        <source>In each group the attacker’s go first, from the strongest down.</source>
        <translation>In jeder Gruppe kommen die des Angreifers zuerst, vom stärksten abwärts.</translation>
    </message>
    <message>
        <source>A token must go to a valid target if there is one. You may choose one whose armor will stop it.</source>
        <translation>Ein Marker muss auf ein gültiges Ziel, wenn es eines gibt. Du darfst eines wählen, dessen Panzerung ihn aufhält.</translation>
    </message>
    <message>
        <source>Without a valid target, a token goes to a unit that it really would harm, and there replaces the weakest token of the range.</source>
        <translation>Ohne gültiges Ziel geht ein Marker auf eine Einheit, der er wirklich schaden würde, und ersetzt dort den schwächsten Marker der Distanz.</translation>
    </message>
    <message>
        <source>If it can harm nobody, it is lost.</source>
        <translation>Kann er niemandem schaden, verfällt er.</translation>
    </message>
    <message>
        <source>A unit that acts with cover draws all enemy tokens of that range onto itself. If several do, the placing player chooses.</source>
        <translation>Eine Einheit, die mit Deckung handelt, zieht alle feindlichen Marker dieser Distanz auf sich. Tun das mehrere, wählt der verteilende Spieler.</translation>
    </message>
    <message>
        <source>Tokens that cannot hit its type are placed as usual.</source>
        <translation>Marker, die ihren Typ nicht treffen können, werden wie üblich verteilt.</translation>
    </message>
    <message>
        <source>A unit that acts with swap may, before tokens land, trade places with a unit from either of your lines that could fill its slot. Some cards allow the hand as well.</source>
        <translation>Eine Einheit, die mit Tausch handelt, darf, bevor Marker wirken, mit einer Einheit aus einer deiner Linien tauschen, die ihren Platz besetzen könnte. Manche Karten erlauben auch die Hand.</translation>
    </message>
    <message>
        <source>Its own tokens still land. If it leaves for the hand damaged, it is discarded.</source>
        <translation>Ihre eigenen Marker wirken trotzdem. Geht sie beschädigt auf die Hand, wird sie abgeworfen.</translation>
    </message>
    <message>
        <source>When close range is over, discard the killed. The others return to their lines as they are.</source>
        <translation>Wirf nach der Nahdistanz die vernichteten Einheiten ab. Die anderen kehren in ihre Linien zurück, wie sie sind.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Frail: what would land on it as damage kills it.</source>
        <translation>Anfällig: Was als Schaden auf sie wirken würde, vernichtet sie.</translation>
    </message>
    <message>
        <source>Anti-Air: it may defend in an air slot.</source>
        <translation>Flugabwehr: Sie darf auf einem Luftplatz verteidigen.</translation>
    </message>
    <message>
        <source>Artillery: it may take a front slot while in the reserve line.</source>
        <translation>Artillerie: Sie darf aus der Reservelinie einen Frontplatz besetzen.</translation>
    </message>
    <message>
        <source>Rapid Reserves: it may take a front slot while in the reserve line.</source>
        <translation>Schnelle Reserve: Sie darf aus der Reservelinie einen Frontplatz besetzen.</translation>
    </message>
    <message>
        <source>Free Supply: resupplying it costs nothing (4.3).</source>
        <translation>Selbstversorger: Sie zu versorgen kostet nichts (4.3).</translation>
    </message>
    <message>
        <source>Obstacle: it only ever defends, and cannot enter an attack as a reserve or by a swap.</source>
        <translation>Hindernis: Sie verteidigt nur und kann auch nicht als Reserve oder durch Tausch in einen Angriff kommen.</translation>
    </message>
    <message>
        <source>Unreliable: flip a coin when it acts. Tails means no tokens, but it still counts as having acted.</source>
        <translation>Unzuverlässig: Wirf eine Münze, wenn sie handelt. Bei Zahl gibt es keine Marker, doch sie hat trotzdem gehandelt.</translation>
    </message>
    <message>
        <source>Victory or Valhalla: once it is damaged, only a kill harms it further.</source>
        <translation>Sieg oder Walhall: Ist sie beschädigt, schadet ihr nur noch Vernichtung.</translation>
    </message>
    <message>
        <source>Untrained: it is damaged the moment that it acts.</source>
        <translation>Ungeübt: Sie wird beschädigt, sobald sie handelt.</translation>
    </message>
    <message>
        <source>This does not kill a Frail unit.</source>
        <translation>Das vernichtet eine anfällige Einheit nicht.</translation>
    </message>
    <message>
        <source>Hidden: it is deployed face down, and fires inverse tokens from there. Acting, taking a token or attacking turns it face up.</source>
        <translation>Verdeckt: Sie wird verdeckt aufgestellt und feuert von dort inverse Marker. Handelt sie, erhält sie einen Marker oder greift sie an, wird sie aufgedeckt.</translation>
    </message>
    <message>
        <source>Field Factory: it stands in a line (6.5).</source>
        <translation>Feldfabrik: Sie steht in einer Linie (6.5).</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Das Ende</translation>
    </message>
    <message>
        <source>Reach V-Day on the VP track, and you win on the spot.</source>
        <translation>Erreichst du auf der SP-Leiste den V-Day, gewinnst du sofort.</translation>
    </message>
    <message>
        <source>V-Day is at 10 VP by default.</source>
        <translation>Der V-Day liegt standardmäßig bei 10 SP.</translation>
    </message>
    <message>
        <source>A round that ends with no card in either deck ends the game in a draw. To settle it, play a new game to 1 VP.</source>
        <translation>Endet eine Runde mit zwei leeren Decks, ist die Partie unentschieden. Spielt zur Entscheidung eine neue Partie bis 1 SP.</translation>
    </message>
    <message>
        <source>A goldfish never runs out of cards.</source>
        <translation>Einem Goldfisch gehen die Karten nie aus.</translation>
    </message>
    <message>
        <source>If the format says so, you lose when a round begins with only your deck empty.</source>
        <translation>Wenn das Format es vorsieht, verlierst du, wenn zu Beginn einer Runde nur dein Deck leer ist.</translation>
    </message>
    <message>
        <source>If the format says so, a round in which you neither draw nor play from your hand costs you the top card of your deck.</source>
        <translation>Wenn das Format es vorsieht, kostet dich eine Runde, in der du weder ziehst noch von der Hand spielst, die oberste Karte deines Decks.</translation>
    </message>
    <message>
        <source>A simulated game stops at the round cap, and is counted as capped rather than drawn.</source>
        <translation>Eine simulierte Partie endet am Rundenlimit und zählt als abgebrochen, nicht als unentschieden.</translation>
    </message>
    <message>
        <source>The cap is 60 rounds by default.</source>
        <translation>Das Limit liegt standardmäßig bei 60 Runden.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Klassische Regeln</translation>
    </message>
    <message>
        <source>There is no tech: nobody buys it, and nobody pays for lacking it.</source>
        <translation>Es gibt keine Tech: Niemand kauft sie, und niemand zahlt für ihr Fehlen.</translation>
    </message>
    <message>
        <source>Every unit on the field can fill any slot that fits it, wherever it stands.</source>
        <translation>Jede Einheit auf dem Feld kann jeden passenden Platz besetzen, wo sie auch steht.</translation>
    </message>
    <message>
        <source>Cards still stand in two rows, which matter only to effects that name a line.</source>
        <translation>Die Karten stehen weiter in zwei Reihen, die nur für Effekte zählen, die eine Linie nennen.</translation>
    </message>
    <message>
        <source>The field holds 16 cards by default, or 32. Effects on the front line can be made to reach all units.</source>
        <translation>Das Feld fasst standardmäßig 16 Karten, sonst 32. Effekte auf die Frontlinie können auf alle Einheiten ausgedehnt werden.</translation>
    </message>
    <message>
        <source>Reserves are units from your hand, and cost nothing.</source>
        <translation>Reserven sind Einheiten von deiner Hand und kosten nichts.</translation>
    </message>
    <message>
        <source>After the battle they go back to the hand, or to the discards if damaged.</source>
        <translation>Nach der Schlacht kehren sie auf die Hand zurück, beschädigte kommen auf die Ablage.</translation>
    </message>
    <message>
        <source>Only armor of 4 or more counts. It weakens a token by one step, unless the token has piercing of 4 or more.</source>
        <translation>Nur Panzerung ab 4 zählt. Sie schwächt einen Marker um eine Stufe, außer er hat Durchschlag ab 4.</translation>
    </message>
    <message>
        <source>Two players build economies and armies from their decks, and attack with doctrines. An attack that is not defended earns victory points; one that is becomes a battle. Wear the defence down until you break through to V-Day.</source>
        <translation>Zwei Spieler bauen aus ihren Decks Wirtschaft und Armee auf und greifen mit Doktrinen an. Ein Angriff ohne Verteidigung bringt Siegpunkte, einer mit Verteidigung wird zur Schlacht. Zermürbe die Abwehr, bis du zum V-Day durchbrichst.</translation>
    </message>
    <message>
        <source>At most 99 in a round, so that a card that costs nothing has an end.</source>
        <translation>Höchstens 99 pro Runde, damit auch eine kostenlose Karte ein Ende hat.</translation>
    </message>
    <message>
        <source>Where a card allows reserves from the hand, they follow 11.3. Effects can bring a force to 12 slots at most.</source>
        <translation>Erlaubt eine Karte Reserven aus der Hand, gilt für sie 11.3. Effekte können eine Streitmacht auf höchstens 12 Plätze bringen.</translation>
    </message>
    <message>
        <source>An attacker turns up as it is committed, unless the format lets it ambush too. An enemy effect that picks units by type or trait passes over face-down ones. An inverse token limited to a type shows its placer which of them it may hit.</source>
        <translation>Ein Angreifer wird beim Einsetzen aufgedeckt, außer das Format erlaubt auch ihm den Hinterhalt. Ein feindlicher Effekt, der Einheiten nach Typ oder Merkmal wählt, übergeht verdeckte. Ein inverser Marker, der auf einen Typ beschränkt ist, zeigt dem, der ihn legt, welche davon er treffen darf.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Fähigkeiten</translation>
    </message>
    <message>
        <source>A card does what its ability says, as far as that is possible. Where one ability forbids what a rule or another ability allows, it is forbidden.</source>
        <translation>Eine Karte tut, was ihre Fähigkeit sagt, soweit das möglich ist. Verbietet eine Fähigkeit, was eine Regel oder eine andere Fähigkeit erlaubt, ist es verboten.</translation>
    </message>
    <message>
        <source>The original has no rules for abilities, so all of this section is Orbat’s ruling.</source>
        <translation>Das Original hat keine Regeln für Fähigkeiten, daher ist dieser ganze Abschnitt Orbats Auslegung.</translation>
    </message>
    <message>
        <source>A card’s abilities work while it is in play. A unit attacks or defends when it joins a force. A battle is won by the force that has lost fewer units. A unit that acts is not “pinned” for any ability.</source>
        <translation>Die Fähigkeiten einer Karte wirken, solange sie im Spiel ist. Eine Einheit greift an oder verteidigt, wenn sie einem Verband beitritt. Eine Schlacht gewinnt der Verband, der weniger Einheiten verloren hat. Eine Einheit, die handelt, gilt für keine Fähigkeit als „gebunden“.</translation>
    </message>
    <message>
        <source>A reserve from the hand is in play but was not deployed. A killed unit answers only to what happens to itself, and its lasting abilities hold until it is discarded.</source>
        <translation>Eine Reserve von der Hand ist im Spiel, wurde aber nicht aufgestellt. Eine vernichtete Einheit reagiert nur auf das, was ihr selbst geschieht, und ihre anhaltenden Fähigkeiten gelten, bis sie abgeworfen wird.</translation>
    </message>
    <message>
        <source>Abilities happen one at a time, in the order in which they were set off, and each ends before the next begins. When several are set off at once, those of the player whom it happened to come first. A player’s order is: the doctrine in use, other doctrines, economy cards, HQs and Field Factories, then units, each by its place. One card’s abilities keep the order in which they are written.</source>
        <translation>Fähigkeiten geschehen einzeln in der Reihenfolge ihrer Auslösung, und jede endet, bevor die nächste beginnt. Werden mehrere zugleich ausgelöst, kommen die des betroffenen Spielers zuerst. Für einen Spieler gilt die Reihenfolge: die eingesetzte Doktrin, andere Doktrinen, Wirtschaftskarten, HQs und Feldfabriken, dann Einheiten, jeweils nach ihrer Stelle. Die Fähigkeiten einer Karte behalten die Reihenfolge, in der sie geschrieben stehen.</translation>
    </message>
    <message>
        <source>An ability that has been set off happens even if its card leaves play first. Its “if” is judged when its turn comes.</source>
        <translation>Eine ausgelöste Fähigkeit geschieht auch dann, wenn ihre Karte vorher das Spiel verlässt. Ihr „falls“ wird geprüft, wenn sie an der Reihe ist.</translation>
    </message>
    <message>
        <source>Abilities that answer a unit’s firing happen before its tokens are placed, and can change their piercing. All others wait until the last token of the range has landed. Those for the end of a battle happen before the killed are discarded.</source>
        <translation>Fähigkeiten, die auf das Feuern einer Einheit reagieren, geschehen, bevor deren Marker verteilt werden, und können ihren Durchschlag ändern. Alle anderen warten, bis der letzte Marker der Distanz gewirkt hat. Die für das Ende einer Schlacht geschehen, bevor die vernichteten Einheiten abgeworfen werden.</translation>
    </message>
    <message>
        <source>At most %1 in a round, so that an ability that costs nothing has an end.</source>
        <translation>Höchstens %1 pro Runde, damit auch eine kostenlose Fähigkeit ein Ende hat.</translation>
    </message>
    <message>
        <source>“Once a round”, a battle or a game counts for each copy of a card. A card that leaves the field and comes back is a new card.</source>
        <translation>„Einmal pro Runde“, Schlacht oder Partie zählt für jedes Exemplar einer Karte. Eine Karte, die das Feld verlässt und zurückkehrt, ist eine neue Karte.</translation>
    </message>
    <message>
        <source>A lasting effect on all units of some sort also reaches those that come later. One on chosen units, or on “other” units for a time, stays with those. The “while” and “for each” of a card in play are judged anew all the time, except while tokens land.</source>
        <translation>Ein anhaltender Effekt auf alle Einheiten einer Sorte erfasst auch später hinzukommende. Einer auf gewählte Einheiten oder befristet auf „andere“ Einheiten bleibt bei diesen. „Solange“ und „je“ einer Karte im Spiel werden ständig neu geprüft, außer während Marker wirken.</translation>
    </message>
    <message>
        <source>Traits are settled before numbers, and losing a trait beats gaining it. Armor never falls below 0. What counts against one type of unit does not count against an ability’s token.</source>
        <translation>Merkmale werden vor Zahlen bestimmt, und der Verlust eines Merkmals geht seinem Erhalt vor. Panzerung fällt nie unter 0. Was gegen einen Einheitentyp zählt, zählt nicht gegen den Marker einer Fähigkeit.</translation>
    </message>
    <message>
        <source>If abilities keep setting each other off, the chain counts as endless after %1 of them. Those still happen, but they set off no more.</source>
        <translation>Lösen sich Fähigkeiten immer wieder gegenseitig aus, gilt die Kette nach %1 davon als endlos. Diese geschehen noch, lösen aber keine weiteren aus.</translation>
    </message>
    <message>
        <source>A face-down unit turns up when one of its abilities happens or is used. What it does when deployed, and what it gives to other cards, waits until it turns up. What it gives to itself works at once.</source>
        <translation>Eine verdeckte Einheit wird aufgedeckt, wenn eine ihrer Fähigkeiten geschieht oder genutzt wird. Was sie beim Aufstellen tut und was sie anderen Karten gibt, wartet bis zum Aufdecken. Was sie sich selbst gibt, wirkt sofort.</translation>
    </message>
    <message>
        <source>To every count, trigger and random pick, a face-down unit is a Hidden unit and nothing more: it has no type, name or cost.</source>
        <translation>Für jede Zählung, jeden Auslöser und jede Zufallswahl ist eine verdeckte Einheit nur eine Einheit mit „Verdeckt“: Sie hat weder Typ noch Namen oder Kosten.</translation>
    </message>
    <message>
        <source>An ability’s token ignores armor unless it names a piercing. An economy card that leaves play takes back what it added, and a side card goes back to the side.</source>
        <translation>Der Marker einer Fähigkeit ignoriert Panzerung, außer sie nennt einen Durchschlag. Eine Wirtschaftskarte, die das Spiel verlässt, nimmt mit, was sie hinzugefügt hat, und eine Vorratskarte geht zurück in den Vorrat.</translation>
    </message>
    <message>
        <source>A card from the field returns to a full hand, up to %1 cards, and is discarded beyond that. A card from the deck or the discards stays where it is if the hand is full.</source>
        <translation>Eine Karte vom Feld kehrt auch auf eine volle Hand zurück, bis zu %1 Karten; darüber hinaus wird sie abgeworfen. Eine Karte aus Deck oder Ablage bleibt bei voller Hand, wo sie ist.</translation>
    </message>
    <message>
        <source>All changes to a price are added up first. Then each cut with a minimum takes what it can. No price falls below 0, and resources gained for a round are lost at its end.</source>
        <translation>Zuerst werden alle Änderungen eines Preises zusammengezählt. Dann zieht jede Senkung mit Mindestwert ab, was sie kann. Kein Preis fällt unter 0, und für eine Runde erhaltene Ressourcen verfallen an deren Ende.</translation>
    </message>
    <message>
        <source>If you must choose more cards than there are, you take those that there are. Choosing from the opponent’s hand shows you that hand. A deck is shuffled after it has been searched, and cards that were only looked at go back in their order.</source>
        <translation>Musst du mehr Karten wählen, als es gibt, nimmst du die vorhandenen. Wählst du aus der gegnerischen Hand, siehst du diese Hand. Ein Deck wird nach dem Durchsuchen gemischt, und nur angesehene Karten gehen in ihrer Reihenfolge zurück.</translation>
    </message>
    <message>
        <source>Orbat marks a sentence that it cannot play, and plays none of it. In a game with such a card, a player may carry the sentence out by hand.</source>
        <translation>Orbat markiert einen Satz, den es nicht ausführen kann, und führt nichts davon aus. In einer Partie mit einer solchen Karte darf ein Spieler den Satz manuell ausführen.</translation>
    </message>
    <message>
        <source>Up to 5 cards may share a name, whichever sets they come from. Cards marked unlimited are exempt, and an ability can give its card another limit.</source>
        <translation>Bis zu 5 Karten dürfen denselben Namen tragen, egal aus welchen Sets. Unbegrenzte Karten sind ausgenommen, und eine Fähigkeit kann ihrer Karte ein anderes Limit geben.</translation>
    </message>
    <message>
        <source>It can stay with one player instead.</source>
        <translation>Sie kann stattdessen bei einem Spieler bleiben.</translation>
    </message>
    <message>
        <source>Gains can be ready to spend at once, and losses can come out of unspent resources first.</source>
        <translation>Gewinne können sofort verfügbar sein, und Verluste können zuerst nicht ausgegebene Ressourcen treffen.</translation>
    </message>
    <message>
        <source>A combat HQ can be played before you decide whether to defend, while you commit units or reserves, and before each range. If the front slots can then no longer be filled, an attack is called off and a defence lets it through. An attack with no living unit does not break through.</source>
        <translation>Ein Kampf-HQ ist spielbar, bevor du entscheidest, ob du verteidigst, während du Einheiten oder Reserven einsetzt, und vor jeder Distanz. Lassen sich die Frontplätze danach nicht mehr besetzen, wird ein Angriff abgebrochen, und eine Verteidigung lässt ihn durch. Ein Angriff ohne überlebende Einheit bricht nicht durch.</translation>
    </message>
    <message>
        <source>If the format says so, you may discard one of your cards from a line to make room.</source>
        <translation>Wenn das Format es vorsieht, darfst du eine deiner Karten aus einer Linie abwerfen, um Platz zu schaffen.</translation>
    </message>
    <message>
        <source>Either limit can be lifted. A doctrine then serves at most 99 times a round.</source>
        <translation>Beide Grenzen lassen sich einzeln aufheben. Eine Doktrin dient dann höchstens 99-mal pro Runde.</translation>
    </message>
    <message>
        <source>A breakthrough can pin the units that make it.</source>
        <translation>Ein Durchbruch kann die Einheiten binden, die ihn erzielen.</translation>
    </message>
    <message>
        <source>Valid is a living unit in the battle, of a type that the token hits, with no token from this range, and which the token would harm but for armor. Suppression needs a ready unit. A token that lands as damage may also join a single one that did. A unit that would ignore the damage (9.8) is no valid target for it.</source>
        <translation>Gültig ist eine nicht vernichtete Einheit in der Schlacht, deren Typ der Marker trifft, die keinen Marker dieser Distanz hat und der er ohne Panzerung schaden würde. Niederhalten braucht eine bereite Einheit. Ein Marker, der als Schaden wirkt, darf auch zu einem einzelnen solchen hinzukommen. Eine Einheit, die den Schaden ignorieren würde (9.8), ist dafür kein gültiges Ziel.</translation>
    </message>
    <message>
        <source>You may concede at any of your decisions.</source>
        <translation>Du darfst bei jeder deiner Entscheidungen aufgeben.</translation>
    </message>
    <message>
        <source>You may use an ability with a cost whenever you could play some HQ (6.7), unless it names a phase. You must be able to pay all of the cost, and it must be able to do something. The same goes for the cost in “you may”. You cannot choose an option that begins with a payment that you cannot make, unless all do.</source>
        <translation>Eine Fähigkeit mit Kosten darfst du immer dann nutzen, wenn du irgendein HQ spielen könntest (6.7), außer sie nennt eine Phase. Du musst die ganzen Kosten zahlen können, und sie muss etwas bewirken können. Dasselbe gilt für die Kosten bei „du darfst“. Eine Option, die mit einer Zahlung beginnt, die du nicht leisten kannst, darfst du nur wählen, wenn das für alle gilt.</translation>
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
        <translation>deine Einheiten</translation>
    </message>
    <message>
        <source>all enemy units</source>
        <translation>alle Feindeinheiten</translation>
    </message>
    <message>
        <source>your %1 units</source>
        <translation>deine Einheiten (%1)</translation>
    </message>
    <message>
        <source>all enemy %1 units</source>
        <translation>alle Feindeinheiten (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n of your units</source>
        <translation>
            <numerusform>%n deiner Einheiten</numerusform>
            <numerusform>%n deiner Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy unit(s)</source>
        <translation>
            <numerusform>%n Feindeinheit</numerusform>
            <numerusform>%n Feindeinheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 units</source>
        <translation>
            <numerusform>%n deiner Einheiten (%1)</numerusform>
            <numerusform>%n deiner Einheiten (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 unit(s)</source>
        <translation>
            <numerusform>%n Feindeinheit (%1)</numerusform>
            <numerusform>%n Feindeinheiten (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the front line</source>
        <translation>%1 in der Frontlinie</translation>
    </message>
    <message>
        <source>%1 in the reserve line</source>
        <translation>%1 in der Reservelinie</translation>
    </message>
    <message>
        <source>%1 in the battle</source>
        <translation>%1 in der Schlacht</translation>
    </message>
    <message>
        <source>your cards</source>
        <translation>deine Karten</translation>
    </message>
    <message>
        <source>enemy cards</source>
        <translation>feindliche Karten</translation>
    </message>
    <message>
        <source>your %1 cards</source>
        <translation>deine Karten (%1)</translation>
    </message>
    <message>
        <source>enemy %1 cards</source>
        <translation>feindliche Karten (%1)</translation>
    </message>
    <message>
        <source>while this is in play</source>
        <translation>solange dies im Spiel ist</translation>
    </message>
    <message>
        <source>for one battle</source>
        <translation>eine Schlacht lang</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>diese Runde lang</translation>
    </message>
    <message>
        <source>Suppress %1 (piercing %2).</source>
        <translation>Halte %1 nieder (Durchschlag %2).</translation>
    </message>
    <message>
        <source>Damage %1 (piercing %2).</source>
        <translation>Beschädige %1 (Durchschlag %2).</translation>
    </message>
    <message>
        <source>Kill %1 (piercing %2).</source>
        <translation>Vernichte %1 (Durchschlag %2).</translation>
    </message>
    <message>
        <source>Pin %1 (piercing %2).</source>
        <translation>Binde %1 (Durchschlag %2).</translation>
    </message>
    <message>
        <source>Lose %1 VP.</source>
        <translation>Verliere %1 SP.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 VP.</source>
        <translation>Dein Gegner verliert %1 SP.</translation>
    </message>
    <message>
        <source>Gain %1 VP.</source>
        <translation>Erhalte %1 SP.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 VP.</source>
        <translation>Dein Gegner erhält %1 SP.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s).</source>
        <translation>
            <numerusform>Ziehe %n Karte.</numerusform>
            <numerusform>Ziehe %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent draws %n card(s).</source>
        <translation>
            <numerusform>Dein Gegner zieht %n Karte.</numerusform>
            <numerusform>Dein Gegner zieht %n Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Wirf %n Karte ab.</numerusform>
            <numerusform>Wirf %n Karten ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent discards %n card(s).</source>
        <translation>
            <numerusform>Dein Gegner wirft %n Karte ab.</numerusform>
            <numerusform>Dein Gegner wirft %n Karten ab.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n %1 card(s).</source>
        <translation>
            <numerusform>Suche bis zu %n Karte (%1) aus deinem Deck.</numerusform>
            <numerusform>Suche bis zu %n Karten (%1) aus deinem Deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n card(s).</source>
        <translation>
            <numerusform>Suche bis zu %n Karte aus deinem Deck.</numerusform>
            <numerusform>Suche bis zu %n Karten aus deinem Deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain %1 for good.</source>
        <translation>Erhalte dauerhaft %1.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for good.</source>
        <translation>Dein Gegner erhält dauerhaft %1.</translation>
    </message>
    <message>
        <source>Lose %1 for good.</source>
        <translation>Verliere dauerhaft %1.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 for good.</source>
        <translation>Dein Gegner verliert dauerhaft %1.</translation>
    </message>
    <message>
        <source>Exhaust %1.</source>
        <translation>Erschöpfe %1.</translation>
    </message>
    <message>
        <source>Your opponent exhausts %1.</source>
        <translation>Dein Gegner erschöpft %1.</translation>
    </message>
    <message>
        <source>Refresh %1.</source>
        <translation>Frische %1 auf.</translation>
    </message>
    <message>
        <source>Your opponent refreshes %1.</source>
        <translation>Dein Gegner frischt %1 auf.</translation>
    </message>
    <message>
        <source>Repair %1.</source>
        <translation>Repariere %1.</translation>
    </message>
    <message>
        <source>Resupply %1.</source>
        <translation>Versorge %1.</translation>
    </message>
    <message>
        <source>Reveal %1.</source>
        <translation>Decke %1 auf.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 less %3.</source>
        <translation>Verbillige %1 um %2, %3.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 more %3.</source>
        <translation>Verteuere %1 um %2, %3.</translation>
    </message>
    <message>
        <source>Give %1 %2 armor %3.</source>
        <translation>%2 Panzerung für %1, %3.</translation>
    </message>
    <message>
        <source>Give %1 %2 piercing %3.</source>
        <translation>%2 Durchschlag für %1, %3.</translation>
    </message>
    <message>
        <source>Give %1 %2 %3.</source>
        <translation>„%2“ für %1, %3.</translation>
    </message>
    <message>
        <source>Your forces have an extra slot for any unit %1.</source>
        <translation>Deine Verbände haben einen beliebigen Zusatzplatz, %1.</translation>
    </message>
    <message>
        <source>Your forces have an extra %1 slot %2.</source>
        <translation>Deine Verbände haben einen Zusatzplatz (%1), %2.</translation>
    </message>
    <message numerus="yes">
        <source>You may bring up to %n free reserve(s) from your hand %1.</source>
        <translation>
            <numerusform>Du darfst bis zu %n Reserve gratis von der Hand einsetzen, %1.</numerusform>
            <numerusform>Du darfst bis zu %n Reserven gratis von der Hand einsetzen, %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your units may Swap with your hand %1.</source>
        <translation>Deine Einheiten dürfen mit deiner Hand tauschen, %1.</translation>
    </message>
    <message>
        <source>When you attack with this doctrine</source>
        <translation>Wenn du mit dieser Doktrin angreifst</translation>
    </message>
    <message>
        <source>When you defend with this doctrine</source>
        <translation>Wenn du mit dieser Doktrin verteidigst</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>Durchschlag %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>gegen %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>invers</translation>
    </message>
    <message>
        <source>Front: %1.</source>
        <translation>Front: %1.</translation>
    </message>
    <message>
        <source>Extra: %1.</source>
        <translation>Zusatz: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n factor(y|ies)</source>
        <translation>
            <numerusform>%n Fabrik</numerusform>
            <numerusform>%n Fabriken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n infrastructure</source>
        <translation>
            <numerusform>%n Infrastruktur</numerusform>
            <numerusform>%n Infrastruktur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n supply</source>
        <translation>
            <numerusform>%n Nachschub</numerusform>
            <numerusform>%n Nachschub</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tech</source>
        <translation>
            <numerusform>%n Tech</numerusform>
            <numerusform>%n Tech</numerusform>
        </translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Kostenlos</translation>
    </message>
    <message>
        <source>Discard %1.</source>
        <translation>Wirf %1 ab.</translation>
    </message>
    <message>
        <source>Search your deck for %1.</source>
        <translation>Suche %1 aus deinem Deck.</translation>
    </message>
    <message>
        <source>Give %1 %2.</source>
        <translation>Lege %2 auf %1.</translation>
    </message>
    <message>
        <source>Pin %1.</source>
        <translation>Binde %1.</translation>
    </message>
    <message>
        <source>Suppress %1.</source>
        <translation>Halte %1 nieder.</translation>
    </message>
    <message>
        <source>Damage %1.</source>
        <translation>Beschädige %1.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 %3.</source>
        <translation>Lass %1 %2 kosten, %3.</translation>
    </message>
    <message>
        <source>Let %1 Swap with your hand %2.</source>
        <translation>Tausch mit deiner Hand ist für %1 erlaubt, %2.</translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation>Zerstöre %1.</translation>
    </message>
    <message>
        <source>Ready %1.</source>
        <translation>Mache %1 bereit.</translation>
    </message>
    <message>
        <source>Return %1 to the hand.</source>
        <translation>Schicke %1 auf die Hand zurück.</translation>
    </message>
    <message>
        <source>Shuffle %1 into the deck.</source>
        <translation>Mische %1 ins Deck.</translation>
    </message>
    <message>
        <source>Put %1 on top of the deck.</source>
        <translation>Lege %1 oben auf das Deck.</translation>
    </message>
    <message>
        <source>Put %1 on the bottom of the deck.</source>
        <translation>Lege %1 unter das Deck.</translation>
    </message>
    <message>
        <source>Deploy %1 to %2 for free.</source>
        <translation>Stelle %1 kostenlos in %2.</translation>
    </message>
    <message>
        <source>Deploy %1 for free.</source>
        <translation>Stelle %1 kostenlos auf.</translation>
    </message>
    <message>
        <source>Move %1 to %2.</source>
        <translation>Verlege %1 in %2.</translation>
    </message>
    <message>
        <source>Hide %1.</source>
        <translation>Verdecke %1.</translation>
    </message>
    <message>
        <source>Withdraw %1 from the battle.</source>
        <translation>Ziehe %1 aus der Schlacht ab.</translation>
    </message>
    <message>
        <source>Let %1 attack again this round.</source>
        <translation>Lass %1 in dieser Runde erneut angreifen.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Sieh dir %1 an.</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>Wähle %1.</translation>
    </message>
    <message>
        <source>Shuffle your deck.</source>
        <translation>Mische dein Deck.</translation>
    </message>
    <message>
        <source>Your opponent shuffles their deck.</source>
        <translation>Dein Gegner mischt sein Deck.</translation>
    </message>
    <message>
        <source>Gain %1 for this round.</source>
        <translation>Erhalte %1 für diese Runde.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for this round.</source>
        <translation>Dein Gegner erhält %1 für diese Runde.</translation>
    </message>
    <message>
        <source>Pay %1.</source>
        <translation>Zahle %1.</translation>
    </message>
    <message>
        <source>Your opponent pays %1.</source>
        <translation>Dein Gegner zahlt %1.</translation>
    </message>
    <message>
        <source>You have the initiative next round.</source>
        <translation>Du hast nächste Runde die Initiative.</translation>
    </message>
    <message>
        <source>Your opponent has the initiative next round.</source>
        <translation>Dein Gegner hat nächste Runde die Initiative.</translation>
    </message>
    <message>
        <source>You win the game.</source>
        <translation>Du gewinnst die Partie.</translation>
    </message>
    <message>
        <source>Your opponent wins the game.</source>
        <translation>Dein Gegner gewinnt die Partie.</translation>
    </message>
    <message>
        <source>Make %1 lose %2 %3.</source>
        <translation>Lass %1 „%2“ verlieren, %3.</translation>
    </message>
    <message>
        <source>Stop %1 from %2 %3.</source>
        <translation>Lass %1 nicht %2 werden, %3.</translation>
    </message>
    <message numerus="yes">
        <source>A deck may have up to %n cop(y|ies) of this card.</source>
        <translation>
            <numerusform>Ein Deck darf bis zu %n Exemplar dieser Karte enthalten.</numerusform>
            <numerusform>Ein Deck darf bis zu %n Exemplare dieser Karte enthalten.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck may have any number of copies of this card.</source>
        <translation>Ein Deck darf beliebig viele Exemplare dieser Karte enthalten.</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 angreift</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 verteidigt</translation>
    </message>
    <message>
        <source>%1 breaks through</source>
        <translation>%1 durchbricht</translation>
    </message>
    <message>
        <source>%1 wins a battle</source>
        <translation>%1 eine Schlacht gewinnt</translation>
    </message>
    <message>
        <source>%1 loses a battle</source>
        <translation>%1 eine Schlacht verliert</translation>
    </message>
    <message>
        <source>%1 draws a card</source>
        <translation>%1 eine Karte zieht</translation>
    </message>
    <message>
        <source>%1 gains VP</source>
        <translation>%1 SP erhält</translation>
    </message>
    <message>
        <source>%1 is played</source>
        <translation>%1 ausgespielt wird</translation>
    </message>
    <message>
        <source>%1 is discarded</source>
        <translation>%1 abgeworfen wird</translation>
    </message>
    <message>
        <source>%1 finishes attacking</source>
        <translation>%1 angegriffen hat</translation>
    </message>
    <message>
        <source>%1 finishes defending</source>
        <translation>%1 verteidigt hat</translation>
    </message>
    <message>
        <source>%1 survives a battle</source>
        <translation>%1 eine Schlacht übersteht</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 feuert</translation>
    </message>
    <message>
        <source>%1 finishes firing</source>
        <translation>%1 gefeuert hat</translation>
    </message>
    <message>
        <source>%1 swaps</source>
        <translation>%1 tauscht</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 verlegt wird</translation>
    </message>
    <message>
        <source>%1 is hit</source>
        <translation>%1 getroffen wird</translation>
    </message>
    <message>
        <source>%1 is pinned</source>
        <translation>%1 gebunden wird</translation>
    </message>
    <message>
        <source>%1 is suppressed</source>
        <translation>%1 niedergehalten wird</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 beschädigt wird</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 zerstört wird</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 %2 trifft</translation>
    </message>
    <message>
        <source>%1 pins %2</source>
        <translation>%1 %2 bindet</translation>
    </message>
    <message>
        <source>%1 suppresses %2</source>
        <translation>%1 %2 niederhält</translation>
    </message>
    <message>
        <source>%1 damages %2</source>
        <translation>%1 %2 beschädigt</translation>
    </message>
    <message>
        <source>%1 destroys %2</source>
        <translation>%1 %2 zerstört</translation>
    </message>
    <message>
        <source>%1 is revealed</source>
        <translation>%1 aufgedeckt wird</translation>
    </message>
    <message>
        <source>%1 is repaired</source>
        <translation>%1 repariert wird</translation>
    </message>
    <message>
        <source>%1 is resupplied</source>
        <translation>%1 versorgt wird</translation>
    </message>
    <message>
        <source>your side</source>
        <translation>deine Seite</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>dein Gegner</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>ein Spieler</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 (mit: %2)</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 (durch %2)</translation>
    </message>
    <message>
        <source>factories</source>
        <translation>Fabriken</translation>
    </message>
    <message>
        <source>infrastructure</source>
        <translation>Infrastruktur</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>Nachschub</translation>
    </message>
    <message>
        <source>tech</source>
        <translation>Tech</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>SP</translation>
    </message>
    <message>
        <source>unspent %1</source>
        <translation>%1 (nicht ausgegeben)</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>%1 bei dir</translation>
    </message>
    <message>
        <source>your opponent’s %1</source>
        <translation>%1 beim Gegner</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>letzte Runde</translation>
    </message>
    <message>
        <source>this battle</source>
        <translation>diese Schlacht</translation>
    </message>
    <message>
        <source>the rounds so far</source>
        <translation>die bisherigen Runden</translation>
    </message>
    <message>
        <source>the times that %1 %2</source>
        <translation>die Fälle, in denen %1 (Zeitraum: %2)</translation>
    </message>
    <message>
        <source>the cards affected this way</source>
        <translation>die so betroffenen Karten</translation>
    </message>
    <message>
        <source>the round number</source>
        <translation>die Rundenzahl</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>die Anzahl (%1)</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>mindestens %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>höchstens %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>genau %1</translation>
    </message>
    <message>
        <source>other than %1</source>
        <translation>nicht genau %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>mehr als %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>weniger als %1</translation>
    </message>
    <message>
        <source>it has happened %1 that %2</source>
        <translation>es vorkam, dass %2 (Zeitraum: %1)</translation>
    </message>
    <message>
        <source>it has not happened %1 that %2</source>
        <translation>es nicht vorkam, dass %2 (Zeitraum: %1)</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 SP</translation>
    </message>
    <message>
        <source>you have %1</source>
        <translation>du %1 hast</translation>
    </message>
    <message>
        <source>your opponent has %1</source>
        <translation>dein Gegner %1 hat</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 %2 ist</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 und %2</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>beim Ausspielen</translation>
    </message>
    <message>
        <source>to repair</source>
        <translation>beim Reparieren</translation>
    </message>
    <message>
        <source>to resupply</source>
        <translation>beim Versorgen</translation>
    </message>
    <message>
        <source>to use</source>
        <translation>beim Einsatz</translation>
    </message>
    <message>
        <source>to draw</source>
        <translation>beim Ziehen</translation>
    </message>
    <message>
        <source>until the end of the next round</source>
        <translation>bis zum Ende der nächsten Runde</translation>
    </message>
    <message>
        <source>next round</source>
        <translation>in der nächsten Runde</translation>
    </message>
    <message>
        <source>for good</source>
        <translation>dauerhaft</translation>
    </message>
    <message>
        <source>the next time</source>
        <translation>beim nächsten Mal</translation>
    </message>
    <message>
        <source>(minimum %1)</source>
        <translation>(Minimum %1)</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>am Angriff beteiligt</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>an der Verteidigung beteiligt</translation>
    </message>
    <message>
        <source>acting</source>
        <translation>tätig</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>verlegt</translation>
    </message>
    <message>
        <source>being revealed</source>
        <translation>aufgedeckt</translation>
    </message>
    <message>
        <source>being repaired</source>
        <translation>repariert</translation>
    </message>
    <message>
        <source>being resupplied</source>
        <translation>versorgt</translation>
    </message>
    <message>
        <source>being pinned</source>
        <translation>gebunden</translation>
    </message>
    <message>
        <source>being suppressed</source>
        <translation>niedergehalten</translation>
    </message>
    <message>
        <source>being damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>being killed</source>
        <translation>vernichtet</translation>
    </message>
    <message>
        <source>being chosen by the enemy</source>
        <translation>vom Feind gewählt</translation>
    </message>
    <message>
        <source>being played</source>
        <translation>ausgespielt</translation>
    </message>
    <message>
        <source>being drawn</source>
        <translation>gezogen</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>nichts</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s)</source>
        <translation>
            <numerusform>%n Marker (%1)</numerusform>
            <numerusform>%n Marker (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s) (piercing %2)</source>
        <translation>
            <numerusform>%n Marker (%1, Durchschlag %2)</numerusform>
            <numerusform>%n Marker (%1, Durchschlag %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>the front line</source>
        <translation>die Frontlinie</translation>
    </message>
    <message>
        <source>the reserve line</source>
        <translation>die Reservelinie</translation>
    </message>
    <message>
        <source>the other line</source>
        <translation>die andere Linie</translation>
    </message>
    <message>
        <source>Stop this from being played.</source>
        <translation>Diese Karte kann nicht ausgespielt werden.</translation>
    </message>
    <message>
        <source>[%1]</source>
        <translation>[%1]</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>Falls %1</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sonst</translation>
    </message>
    <message>
        <source>If you wish</source>
        <translation>Wenn du willst</translation>
    </message>
    <message>
        <source>If your opponent wishes</source>
        <translation>Wenn dein Gegner will</translation>
    </message>
    <message>
        <source>If so</source>
        <translation>Wenn ja</translation>
    </message>
    <message>
        <source>If not</source>
        <translation>Wenn nicht</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Wähle eines</translation>
    </message>
    <message>
        <source>One of these, as your opponent wishes</source>
        <translation>Eines davon, nach Wahl deines Gegners</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Oder</translation>
    </message>
    <message>
        <source>Flip a coin.</source>
        <translation>Wirf eine Münze.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Kopf</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Zahl</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Zahle %1</translation>
    </message>
    <message>
        <source>Cost: %1 Effect: %2</source>
        <translation>Kosten: %1 Effekt: %2</translation>
    </message>
    <message>
        <source>your %1 phase</source>
        <translation>deiner Phase „%1“</translation>
    </message>
    <message>
        <source>your opponent’s %1 phase</source>
        <translation>der Phase „%1“ deines Gegners</translation>
    </message>
    <message>
        <source>each player’s %1 phase</source>
        <translation>der Phase „%1“ jedes Spielers</translation>
    </message>
    <message>
        <source>At the start of %1</source>
        <translation>Zu Beginn %1</translation>
    </message>
    <message>
        <source>At the end of %1</source>
        <translation>Am Ende %1</translation>
    </message>
    <message>
        <source>Before %1 range</source>
        <translation>Vor der Distanz „%1“</translation>
    </message>
    <message>
        <source>When you break through with any doctrine</source>
        <translation>Wenn du mit einer beliebigen Doktrin durchbrichst</translation>
    </message>
    <message>
        <source>When %1 at %2 range</source>
        <translation>Wenn auf der Distanz „%2“ %1</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Wenn %1</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Jeder Spieler</translation>
    </message>
    <message>
        <source>By your opponent’s choice</source>
        <translation>Nach Wahl deines Gegners</translation>
    </message>
    <message>
        <source>For each of %1</source>
        <translation>Je einmal für %1</translation>
    </message>
    <message>
        <source>For every %1 of %2</source>
        <translation>Einmal je %1 (gezählt: %2)</translation>
    </message>
    <message>
        <source>%1, to a maximum of %2</source>
        <translation>%1, höchstens %2</translation>
    </message>
    <message>
        <source>Only once per battle.</source>
        <translation>Nur einmal pro Schlacht.</translation>
    </message>
    <message>
        <source>Only once per round.</source>
        <translation>Nur einmal pro Runde.</translation>
    </message>
    <message>
        <source>Only once per game.</source>
        <translation>Nur einmal pro Partie.</translation>
    </message>
    <message>
        <source>Only in the %1 phase.</source>
        <translation>Nur in der Phase „%1“.</translation>
    </message>
    <message>
        <source>enemy units</source>
        <translation>Feindeinheiten</translation>
    </message>
    <message>
        <source>enemy %1 units</source>
        <translation>Feindeinheiten (%1)</translation>
    </message>
    <message>
        <source>units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>Einheiten (%1)</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>Karten (%1)</translation>
    </message>
    <message>
        <source>all units</source>
        <translation>alle Einheiten</translation>
    </message>
    <message>
        <source>all %1 units</source>
        <translation>alle Einheiten (%1)</translation>
    </message>
    <message>
        <source>all cards</source>
        <translation>alle Karten</translation>
    </message>
    <message>
        <source>all %1 cards</source>
        <translation>alle Karten (%1)</translation>
    </message>
    <message numerus="yes">
        <source>%n of your cards</source>
        <translation>
            <numerusform>%n deiner Karten</numerusform>
            <numerusform>%n deiner Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 cards</source>
        <translation>
            <numerusform>%n deiner Karten (%1)</numerusform>
            <numerusform>%n deiner Karten (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy card(s)</source>
        <translation>
            <numerusform>%n feindliche Karte</numerusform>
            <numerusform>%n feindliche Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 card(s)</source>
        <translation>
            <numerusform>%n feindliche Karte (%1)</numerusform>
            <numerusform>%n feindliche Karten (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n Einheit</numerusform>
            <numerusform>%n Einheiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 unit(s)</source>
        <translation>
            <numerusform>%n Einheit (%1)</numerusform>
            <numerusform>%n Einheiten (%1)</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 card(s)</source>
        <translation>
            <numerusform>%n Karte (%1)</numerusform>
            <numerusform>%n Karten (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>one of your units</source>
        <translation>eine deiner Einheiten</translation>
    </message>
    <message>
        <source>one of your %1 units</source>
        <translation>eine deiner Einheiten (%1)</translation>
    </message>
    <message>
        <source>one of your cards</source>
        <translation>eine deiner Karten</translation>
    </message>
    <message>
        <source>one of your %1 cards</source>
        <translation>eine deiner Karten (%1)</translation>
    </message>
    <message>
        <source>an enemy unit</source>
        <translation>eine Feindeinheit</translation>
    </message>
    <message>
        <source>an enemy %1 unit</source>
        <translation>eine Feindeinheit (%1)</translation>
    </message>
    <message>
        <source>an enemy card</source>
        <translation>eine feindliche Karte</translation>
    </message>
    <message>
        <source>an enemy %1 card</source>
        <translation>eine feindliche Karte (%1)</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>eine Einheit</translation>
    </message>
    <message>
        <source>any %1 unit</source>
        <translation>eine Einheit (%1)</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>eine Karte</translation>
    </message>
    <message>
        <source>any %1 card</source>
        <translation>eine Karte (%1)</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>bereit</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>gebunden</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>niedergehalten</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>beschädigt</translation>
    </message>
    <message>
        <source>other</source>
        <translation>andere</translation>
    </message>
    <message>
        <source>face-down</source>
        <translation>verdeckt</translation>
    </message>
    <message>
        <source>face-up</source>
        <translation>offen</translation>
    </message>
    <message>
        <source>non-%1</source>
        <translation>nicht %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>von %1 bis %2</translation>
    </message>
    <message>
        <source>%1 named “%2”</source>
        <translation>%1 namens „%2“</translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation>%1 ohne „%2“</translation>
    </message>
    <message>
        <source>%1 with cost %2</source>
        <translation>%1 mit Kosten %2</translation>
    </message>
    <message>
        <source>%1 with tech %2</source>
        <translation>%1 mit Tech %2</translation>
    </message>
    <message>
        <source>%1 with armor %2</source>
        <translation>%1 mit Panzerung %2</translation>
    </message>
    <message>
        <source>this</source>
        <translation>diese Karte</translation>
    </message>
    <message>
        <source>the triggering card</source>
        <translation>die auslösende Karte</translation>
    </message>
    <message>
        <source>the other unit</source>
        <translation>die andere Einheit</translation>
    </message>
    <message>
        <source>the chosen cards</source>
        <translation>die gewählten Karten</translation>
    </message>
    <message>
        <source>your hand</source>
        <translation>deine Hand</translation>
    </message>
    <message>
        <source>your opponent’s hand</source>
        <translation>die gegnerische Hand</translation>
    </message>
    <message>
        <source>your deck</source>
        <translation>dein Deck</translation>
    </message>
    <message>
        <source>your opponent’s deck</source>
        <translation>das gegnerische Deck</translation>
    </message>
    <message>
        <source>your discards</source>
        <translation>deine Ablage</translation>
    </message>
    <message>
        <source>your opponent’s discards</source>
        <translation>die gegnerische Ablage</translation>
    </message>
    <message>
        <source>the cards looked at</source>
        <translation>die angesehenen Karten</translation>
    </message>
    <message numerus="yes">
        <source>the top %n card(s) of %1</source>
        <translation>
            <numerusform>die oberste Karte (%1)</numerusform>
            <numerusform>die obersten %n Karten (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>%1 among %2</source>
        <translation>%1 (Auswahl: %2)</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 (Quelle: %2)</translation>
    </message>
    <message>
        <source>%1 in play</source>
        <translation>%1 im Spiel</translation>
    </message>
    <message>
        <source>%1 at random</source>
        <translation>%1 (zufällig)</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>%1 (Ort: %2)</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 im Einsatz ist</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 nicht im Einsatz ist</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 nicht %2 ist</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>There is no room for it there.</source>
        <translation>Dort ist kein Platz dafür.</translation>
    </message>
    <message>
        <source>There is no such card there.</source>
        <translation>Dort gibt es keine solche Karte.</translation>
    </message>
    <message>
        <source>A card of this kind cannot go there.</source>
        <translation>Eine Karte dieser Art kann nicht dorthin.</translation>
    </message>
    <message>
        <source>Only a Hidden unit can lie face down.</source>
        <translation>Nur eine Einheit mit „Verdeckt“ kann verdeckt liegen.</translation>
    </message>
    <message>
        <source>Only a unit has a condition.</source>
        <translation>Nur eine Einheit hat einen Zustand.</translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation>Die Zahl muss zwischen 0 und %1 liegen.</translation>
    </message>
    <message>
        <source>This game has no such edit.</source>
        <translation>Diese Änderung gibt es in diesem Spiel nicht.</translation>
    </message>
    <message>
        <source>A position cannot be edited during setup, an ability, a swap or the placing of tokens, or after the end.</source>
        <translation>Eine Stellung lässt sich nicht während des Aufbaus, einer Fähigkeit, eines Tauschs oder des Verteilens von Markern bearbeiten, und nicht nach dem Ende.</translation>
    </message>
    <message>
        <source>By hand: %1 gets %2.</source>
        <translation>Manuell: %1 erhält %2.</translation>
    </message>
    <message>
        <source>By hand: %1 loses %2.</source>
        <translation>Manuell: %1 verliert %2.</translation>
    </message>
    <message>
        <source>By hand: %1 is %2.</source>
        <translation>Manuell: %1 ist %2.</translation>
    </message>
    <message>
        <source>By hand: %1 is turned over.</source>
        <translation>Manuell: %1 wird umgedreht.</translation>
    </message>
    <message>
        <source>By hand: %1 changes lines.</source>
        <translation>Manuell: %1 wechselt die Linie.</translation>
    </message>
    <message>
        <source>By hand: %1 draws a card.</source>
        <translation>Manuell: %1 zieht eine Karte.</translation>
    </message>
    <message>
        <source>By hand: %1 draws %2.</source>
        <translation>Manuell: %1 zieht %2.</translation>
    </message>
    <message>
        <source>By hand: %1 has %2 VP.</source>
        <translation>Manuell: %1 hat %2 SP.</translation>
    </message>
    <message>
        <source>By hand: %1 has %2.</source>
        <translation>Manuell: %1 hat %2.</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>„%1“ fehlt oder hat einen falschen Wert.</translation>
    </message>
    <message>
        <source>Orbat knows no game called “%1”.</source>
        <translation>Orbat kennt kein Spiel namens „%1“.</translation>
    </message>
    <message>
        <source>The game was played under version %1 of the rules, and this Orbat has version %2.</source>
        <translation>Die Partie wurde nach Version %1 der Regeln gespielt, dieses Orbat hat Version %2.</translation>
    </message>
    <message>
        <source>Open it with the version of Orbat that saved it.</source>
        <translation>Öffne sie mit der Version von Orbat, die sie gespeichert hat.</translation>
    </message>
    <message>
        <source>This is not a saved game.</source>
        <translation>Dies ist kein Spielstand.</translation>
    </message>
    <message>
        <source>The game was saved in format %1 by a newer Orbat.</source>
        <translation>Die Partie wurde von einem neueren Orbat im Format %1 gespeichert.</translation>
    </message>
    <message>
        <source>Its moves are legal, but the game has been changed since it was saved.</source>
        <translation>Die Züge sind gültig, doch die Partie wurde seit dem Speichern verändert.</translation>
    </message>
    <message>
        <source>If that is meant, remove “checksum” from the file.</source>
        <translation>Ist das gewollt, entferne „checksum“ aus der Datei.</translation>
    </message>
    <message>
        <source>This game has no old ruling called “%1”.</source>
        <translation>Dieses Spiel hat keine alte Auslegung namens „%1“.</translation>
    </message>
    <message>
        <source>The game was played with “%1”, which this Orbat cannot play.</source>
        <translation>Die Partie wurde mit „%1“ gespielt, was dieses Orbat nicht ausführen kann.</translation>
    </message>
    <message>
        <source>This game with a friend is not over, so it has no replay yet.</source>
        <translation>Diese Partie mit einem Freund ist nicht vorbei und hat daher noch kein Replay.</translation>
    </message>
    <message>
        <source>Resume it from the saved games, or with “host --resume” or “join --resume”.</source>
        <translation>Setze sie über die gespeicherten Partien fort oder mit „host --resume“ oder „join --resume“.</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>Es gibt kein Feld „%1“.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number, as in %1&gt;=2.</source>
        <translation>„%1“ braucht eine ganze Zahl, wie in %1&gt;=2.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it takes a colon.</source>
        <translation>„%1“ ist keine Zahl und braucht daher einen Doppelpunkt.</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>„%1“ braucht einen Wert.</translation>
    </message>
    <message>
        <source>“%1” has no value “%2”.</source>
        <translation>„%1“ hat keinen Wert „%2“.</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Diese Klammer wurde nie geöffnet.</translation>
    </message>
    <message>
        <source>“or” needs something on both sides.</source>
        <translation>„or“ braucht etwas auf beiden Seiten.</translation>
    </message>
    <message>
        <source>A search can be nested %1 levels deep at most.</source>
        <translation>Eine Suche darf höchstens %1 Ebenen tief verschachtelt sein.</translation>
    </message>
    <message>
        <source>“-” goes right before what it leaves out.</source>
        <translation>„-“ steht direkt vor dem, was es ausschließt.</translation>
    </message>
    <message>
        <source>These brackets are empty.</source>
        <translation>Diese Klammern sind leer.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Diese Klammer wird nie geschlossen.</translation>
    </message>
    <message>
        <source>A search can be %1 bytes long at most.</source>
        <translation>Eine Suche darf höchstens %1 Byte lang sein.</translation>
    </message>
</context>
<context>
    <name>StaffPainter</name>
    <message>
        <source>Loses strength</source>
        <translation>Verliert Stärke</translation>
    </message>
    <message>
        <source>Morale hit</source>
        <translation>Moraltreffer</translation>
    </message>
    <message>
        <source>Broken or gone</source>
        <translation>Bricht oder fällt</translation>
    </message>
    <message>
        <source>Gains morale</source>
        <translation>Gewinnt Moral</translation>
    </message>
    <message>
        <source>front</source>
        <translation>Front</translation>
    </message>
    <message>
        <source>flank</source>
        <translation>Flanke</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>Rücken</translation>
    </message>
    <message>
        <source>The target will give way without a fight.</source>
        <translation>Das Ziel wird kampflos weichen.</translation>
    </message>
    <message>
        <source>The field, armies, movement and scoring follow Orbat&apos;s house rules.</source>
        <translation>Feld, Armeen, Bewegung und Wertung folgen Orbats Hausregeln.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Ziel</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Hand %1, rout deck %2</source>
        <translation>Hand %1, Fluchtstapel %2</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Average loss</source>
        <translation>Mittlerer Verlust</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>%1 pips + %2 flag + %3 rout</source>
        <translation>%1 Augen + %2 Fahne + %3 Flucht</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The library has no deck.</source>
        <translation>Die Bibliothek hat kein Deck.</translation>
    </message>
    <message>
        <source>Build or import one first.</source>
        <translation>Baue oder importiere zuerst eines.</translation>
    </message>
    <message>
        <source>%1 of %2 VP</source>
        <translation>%1 von %2 SP</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Hand %1</translation>
    </message>
    <message>
        <source>Deck %1</source>
        <translation>Deck %1</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Angreifer</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Verteidiger</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>Auf der Hand: %1</translation>
    </message>
    <message>
        <source>“%1” is not legal: %2</source>
        <translation>„%1“ ist nicht zulässig: %2</translation>
    </message>
    <message>
        <source>The library is still being read. Try again in a moment.</source>
        <translation>Die Bibliothek wird noch gelesen. Versuche es gleich noch einmal.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
    <message>
        <source>This is a replay. Choose “Play on from here” to take over.</source>
        <translation>Dies ist ein Replay. Wähle „Ab hier weiterspielen“, um zu übernehmen.</translation>
    </message>
    <message>
        <source>It is not your turn to decide.</source>
        <translation>Du bist nicht an der Reihe.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Runde %1</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Hand</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Vorrat</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Wirkungslos</translation>
    </message>
    <message>
        <source>Pinned: it can defend, but neither attack nor fire, until it is resupplied.</source>
        <translation>Gebunden: kann verteidigen, aber bis zur Versorgung weder angreifen noch feuern.</translation>
    </message>
    <message>
        <source>Suppressed: it cannot fight until it is resupplied.</source>
        <translation>Niedergehalten: kann bis zur Versorgung nicht kämpfen.</translation>
    </message>
    <message>
        <source>Damaged: it cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Beschädigt: kann bis zur Reparatur nicht kämpfen; weiterer Schaden vernichtet sie.</translation>
    </message>
    <message>
        <source>It has attacked this round.</source>
        <translation>Hat in dieser Runde angegriffen.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Panzerung %1</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Durchschlag %1</translation>
    </message>
    <message>
        <source>Changed by an effect: %1</source>
        <translation>Durch einen Effekt geändert: %1</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Feuert</translation>
    </message>
    <message>
        <source>Cannot attack</source>
        <translation>Kann nicht angreifen</translation>
    </message>
    <message>
        <source>Cannot defend</source>
        <translation>Kann nicht verteidigen</translation>
    </message>
    <message>
        <source>Cannot act</source>
        <translation>Kann nicht handeln</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>Nicht verlegbar</translation>
    </message>
    <message>
        <source>Cannot be revealed</source>
        <translation>Nicht aufdeckbar</translation>
    </message>
    <message>
        <source>Cannot be repaired</source>
        <translation>Nicht reparierbar</translation>
    </message>
    <message>
        <source>Cannot be resupplied</source>
        <translation>Nicht versorgbar</translation>
    </message>
    <message>
        <source>Cannot be pinned</source>
        <translation>Kann nicht gebunden werden</translation>
    </message>
    <message>
        <source>Cannot be suppressed</source>
        <translation>Kann nicht niedergehalten werden</translation>
    </message>
    <message>
        <source>Cannot be damaged</source>
        <translation>Kann nicht beschädigt werden</translation>
    </message>
    <message>
        <source>Cannot be killed</source>
        <translation>Kann nicht vernichtet werden</translation>
    </message>
    <message>
        <source>Cannot be chosen</source>
        <translation>Nicht wählbar</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>Ohne „%1“</translation>
    </message>
    <message>
        <source>Swaps with the hand</source>
        <translation>Tauscht mit der Hand</translation>
    </message>
    <message>
        <source>Not played by Orbat, on %1: “%2” Carry it out by hand.</source>
        <translation>Von Orbat nicht ausgeführt, bei %1: „%2“ Führe es manuell aus.</translation>
    </message>
    <message>
        <source>Seen, from the top: %1</source>
        <translation>Gesehen, von oben: %1</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Gesehen</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>Fires: %1</source>
        <translation>Feuert: %1</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 SP</translation>
    </message>
    <message>
        <source>Has attacked</source>
        <translation>Hat angegriffen</translation>
    </message>
    <message>
        <source>May be killed</source>
        <translation>Evtl. vernichtet</translation>
    </message>
    <message>
        <source>May be damaged</source>
        <translation>Evtl. beschädigt</translation>
    </message>
    <message>
        <source>Holds fire</source>
        <translation>Feuert nicht</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Sammeln</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Kommt dazu</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Gewählt</translation>
    </message>
    <message>
        <source>For defence</source>
        <translation>Zur Abwehr</translation>
    </message>
    <message>
        <source>Attacking now</source>
        <translation>Greift jetzt an</translation>
    </message>
    <message>
        <source>Can be filled</source>
        <translation>Besetzbar</translation>
    </message>
    <message>
        <source>Used this round</source>
        <translation>Schon eingesetzt</translation>
    </message>
    <message>
        <source>May be filled</source>
        <translation>Evtl. besetzbar</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Braucht %1</translation>
    </message>
    <message>
        <source>Cannot be paid for</source>
        <translation>Nicht bezahlbar</translation>
    </message>
    <message>
        <source>Cannot be blocked</source>
        <translation>Nicht abwehrbar</translation>
    </message>
    <message>
        <source>To block: %1</source>
        <translation>Zur Abwehr: %1</translation>
    </message>
    <message>
        <source>May be blocked</source>
        <translation>Evtl. abwehrbar</translation>
    </message>
    <message>
        <source>They can block it</source>
        <translation>Feind hat Abwehr</translation>
    </message>
    <message>
        <source>You can block it</source>
        <translation>Du hast Abwehr</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Zurücklegen</translation>
    </message>
    <message>
        <source>It costs %1 now, and not the printed %2.</source>
        <translation>Kostet jetzt %1; aufgedruckt: %2.</translation>
    </message>
    <message numerus="yes">
        <source>You lack %n tech level(s) for it.</source>
        <translation>
            <numerusform>Dafür fehlt dir %n Tech-Stufe.</numerusform>
            <numerusform>Dafür fehlen dir %n Tech-Stufen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing it ends your draw phase.</source>
        <translation>Ausspielen beendet deine Ziehphase.</translation>
    </message>
    <message>
        <source>No attack then</source>
        <translation>Kostet Angriff</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>The save has several piles; the largest is used. Import it to get them all.</source>
        <translation>Der Spielstand hat mehrere Stapel; der größte wird verwendet. Importiere ihn, um alle zu erhalten.</translation>
    </message>
    <message>
        <source>This is not a Tabletop Simulator save: it has no “ObjectStates”.</source>
        <translation>Dies ist kein Spielstand von Tabletop Simulator: „ObjectStates“ fehlt.</translation>
    </message>
    <message>
        <source>It has moved to another host: %1</source>
        <translation>Es ist auf einen anderen Host umgezogen: %1</translation>
    </message>
    <message>
        <source>It cannot be fetched: %1</source>
        <translation>Es kann nicht geladen werden: %1</translation>
    </message>
    <message>
        <source>“%1” lies outside its sheet.</source>
        <translation>„%1“ liegt außerhalb des Bogens.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n card(s) with no sheet, such as the built-in playing cards.</source>
        <translation>
            <numerusform>%n Karte ohne Bogen übersprungen, etwa eine eingebaute Spielkarte.</numerusform>
            <numerusform>%n Karten ohne Bogen übersprungen, etwa die eingebauten Spielkarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>It redirects to something that is not on the web: %1</source>
        <translation>Es leitet auf etwas weiter, das nicht im Web liegt: %1</translation>
    </message>
    <message>
        <source>The host redirects it in a loop, and never sends the picture.</source>
        <translation>Der Host leitet im Kreis weiter und sendet das Bild nie.</translation>
    </message>
    <message numerus="yes">
        <source>It timed out: the host sent nothing for %n second(s).</source>
        <translation>
            <numerusform>Zeitüberschreitung: Der Host hat %n Sekunde lang nichts gesendet.</numerusform>
            <numerusform>Zeitüberschreitung: Der Host hat %n Sekunden lang nichts gesendet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Versuche es später erneut.</translation>
    </message>
    <message>
        <source>This is not a web address, so it cannot be fetched.</source>
        <translation>Das ist keine Webadresse und lässt sich daher nicht herunterladen.</translation>
    </message>
    <message>
        <source>Ask the mod’s author for the picture, and locate it on disk.</source>
        <translation>Bitte den Autor der Mod um das Bild und suche es dann lokal.</translation>
    </message>
    <message>
        <source>Its cards’ pictures are larger than the limit of %1 MB in all.</source>
        <translation>Die Bilder der Karten überschreiten zusammen die Grenze von %1 MB.</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>This is not an SVG drawing.</source>
        <translation>Dies ist keine SVG-Zeichnung.</translation>
    </message>
    <message>
        <source>The element “%1” links to something or moves, so it cannot be on a card.</source>
        <translation>Das Element „%1“ verweist auf etwas oder bewegt sich und darf daher nicht auf eine Karte.</translation>
    </message>
    <message>
        <source>Save the drawing as plain shapes.</source>
        <translation>Speichere die Zeichnung als einfache Formen.</translation>
    </message>
    <message>
        <source>There is no icon “%1”.</source>
        <translation>Es gibt kein Symbol „%1“.</translation>
    </message>
    <message>
        <source>“%1” is not in the theme&apos;s folder.</source>
        <translation>„%1“ liegt nicht im Ordner des Designs.</translation>
    </message>
    <message>
        <source>The set “%1” has the theme “%2”.</source>
        <translation>Das Set „%1“ hat das Design „%2“.</translation>
    </message>
    <message>
        <source>The theme of the set “%1” is broken: %2</source>
        <translation>Das Design des Sets „%1“ ist defekt: %2</translation>
    </message>
    <message>
        <source>The font “%1” is not installed.</source>
        <translation>Die Schrift „%1“ ist nicht installiert.</translation>
    </message>
    <message>
        <source>There is no theme “%1”.</source>
        <translation>Es gibt kein Design „%1“.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Ink saver</source>
        <translation>Tintensparend</translation>
    </message>
    <message>
        <source>Full art</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>The theme uses this picture.</source>
        <translation>Das Design verwendet dieses Bild.</translation>
    </message>
    <message>
        <source>This is a picture, which a theme does not replace.</source>
        <translation>Das ist ein Bild, und ein Design ersetzt es nicht.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Fläche</translation>
    </message>
    <message>
        <source>Type line</source>
        <translation>Typzeile</translation>
    </message>
    <message>
        <source>Attacks, slots or phases</source>
        <translation>Angriffe, Plätze oder Phasen</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>Regeltext</translation>
    </message>
    <message>
        <source>Faction’s emblem</source>
        <translation>Emblem der Fraktion</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Text</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>A face has at most %1 boxes.</source>
        <translation>Eine Vorderseite hat höchstens %1 Boxen.</translation>
    </message>
    <message>
        <source>A box’s place is four lengths: left, top, width and height.</source>
        <translation>Die Lage einer Box besteht aus vier Längen: links, oben, Breite und Höhe.</translation>
    </message>
    <message>
        <source>This is not a TrueType or OpenType font.</source>
        <translation>Dies ist keine TrueType- oder OpenType-Schrift.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Schriftfarbe</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Ecken</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Eckig</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Abgeschrägt</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Rund</translation>
    </message>
    <message>
        <source>Notched</source>
        <translation>Gekerbt</translation>
    </message>
    <message>
        <source>Height of the art</source>
        <translation>Bildhöhe</translation>
    </message>
    <message>
        <source>Border of all kinds</source>
        <translation>Rand aller Arten</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Untertitel</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblem</translation>
    </message>
    <message>
        <source>Whole back</source>
        <translation>Ganze Rückseite</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titel</translation>
    </message>
    <message>
        <source>A font from a file travels with the set. Any other must be installed on each player’s computer.</source>
        <translation>Eine Schrift aus einer Datei wird mit dem Set weitergegeben. Jede andere muss auf dem Computer jedes Spielers installiert sein.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>In its box</source>
        <translation>In seiner Box</translation>
    </message>
    <message>
        <source>Over the whole card</source>
        <translation>Über die ganze Karte</translation>
    </message>
    <message>
        <source>Strength of the art</source>
        <translation>Deckkraft des Bilds</translation>
    </message>
    <message>
        <source>Strength of the paper</source>
        <translation>Deckkraft des Papiers</translation>
    </message>
    <message>
        <source>Lines in place of tints, to save ink</source>
        <translation>Linien statt Flächen, spart Tinte</translation>
    </message>
    <message>
        <source>Other icons</source>
        <translation>Andere Symbole</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Symbol</translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>Pin</source>
        <translation>Bindung</translation>
    </message>
    <message>
        <source>Suppression</source>
        <translation>Niederhalten</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Schaden</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Vernichtung</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Deckung</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Tausch</translation>
    </message>
    <message>
        <source>A pinned unit cannot attack or fire, but can still defend.</source>
        <translation>Eine gebundene Einheit kann weder angreifen noch feuern, aber verteidigen.</translation>
    </message>
    <message>
        <source>A suppressed unit cannot fight until it is resupplied.</source>
        <translation>Eine niedergehaltene Einheit kann bis zur Versorgung nicht kämpfen.</translation>
    </message>
    <message>
        <source>A damaged unit cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Eine beschädigte Einheit kann bis zur Reparatur nicht kämpfen; weiterer Schaden vernichtet sie.</translation>
    </message>
    <message>
        <source>A killed unit is discarded.</source>
        <translation>Eine vernichtete Einheit wird abgeworfen.</translation>
    </message>
    <message>
        <source>This unit takes every enemy token of the range that may hit it.</source>
        <translation>Diese Einheit erhält jeden feindlichen Marker der Distanz, der sie treffen kann.</translation>
    </message>
    <message>
        <source>This unit may trade places with a friendly unit that fits its slot.</source>
        <translation>Diese Einheit darf mit einer eigenen tauschen, die auf ihren Platz passt.</translation>
    </message>
    <message>
        <source>The firing player chooses the target.</source>
        <translation>Wer feuert, wählt das Ziel.</translation>
    </message>
</context>
<context>
    <name>Trait</name>
    <message>
        <source>Frail</source>
        <translation>Anfällig</translation>
    </message>
    <message>
        <source>Anti-Air</source>
        <translation>Flugabwehr</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Rapid Reserves</source>
        <translation>Schnelle Reserve</translation>
    </message>
    <message>
        <source>Free Supply</source>
        <translation>Selbstversorger</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Hindernis</translation>
    </message>
    <message>
        <source>Unreliable</source>
        <translation>Unzuverlässig</translation>
    </message>
    <message>
        <source>Victory or Valhalla</source>
        <translation>Sieg oder Walhall</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Ungeübt</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Verdeckt</translation>
    </message>
    <message>
        <source>Field Factory</source>
        <translation>Feldfabrik</translation>
    </message>
    <message>
        <source>Damage kills it.</source>
        <translation>Schaden vernichtet sie.</translation>
    </message>
    <message>
        <source>Fills an air slot on defence.</source>
        <translation>Verteidigt auch auf Luftplätzen.</translation>
    </message>
    <message>
        <source>Fills a front slot from the reserve line.</source>
        <translation>Besetzt Frontplätze aus der Reservelinie.</translation>
    </message>
    <message>
        <source>Is resupplied for free.</source>
        <translation>Wird kostenlos versorgt.</translation>
    </message>
    <message>
        <source>Never joins an attack.</source>
        <translation>Greift nie mit an.</translation>
    </message>
    <message>
        <source>Fires only if it wins a coin flip.</source>
        <translation>Feuert nur nach gewonnenem Münzwurf.</translation>
    </message>
    <message>
        <source>Ignores damage while damaged.</source>
        <translation>Ignoriert Schaden, solange beschädigt.</translation>
    </message>
    <message>
        <source>Acting leaves it damaged.</source>
        <translation>Wird beim Handeln beschädigt.</translation>
    </message>
    <message>
        <source>Enters face down; its tokens are inverse until it is revealed.</source>
        <translation>Kommt verdeckt ins Spiel; ihre Marker sind bis zum Aufdecken invers.</translation>
    </message>
    <message>
        <source>Takes a place on a line and never fights.</source>
        <translation>Steht in einer Linie und kämpft nie.</translation>
    </message>
</context>
<context>
    <name>Transcription</name>
    <message>
        <source>Tesseract cannot read names, as its data for English is missing.</source>
        <translation>Tesseract kann keine Namen lesen, da seine Daten für Englisch fehlen.</translation>
    </message>
    <message>
        <source>Install it (on Debian, tesseract-ocr-eng), or set TESSDATA_PREFIX to the folder that holds eng.traineddata.</source>
        <translation>Installiere sie (unter Debian tesseract-ocr-eng) oder setze TESSDATA_PREFIX auf den Ordner mit eng.traineddata.</translation>
    </message>
    <message>
        <source>Tesseract crashed while it read this card&apos;s name.</source>
        <translation>Tesseract ist beim Lesen dieses Kartennamens abgestürzt.</translation>
    </message>
    <message>
        <source>Tesseract ended with code %1, and gave neither words nor a reason.</source>
        <translation>Tesseract endete mit Code %1 und lieferte weder Wörter noch einen Grund.</translation>
    </message>
    <message>
        <source>Tesseract failed: %1</source>
        <translation>Tesseract ist fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>Tesseract cannot be started from %1: %2</source>
        <translation>Tesseract lässt sich nicht aus %1 starten: %2</translation>
    </message>
    <message>
        <source>Tesseract did not answer within %1 seconds.</source>
        <translation>Tesseract hat nicht innerhalb von %1 Sekunden geantwortet.</translation>
    </message>
</context>
<context>
    <name>UnitType</name>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Unterstützung</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Panzer</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bomber</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Jäger</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Boden</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Luft</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message>
        <source>Not played: %1</source>
        <translation>Nicht ausgeführt: %1</translation>
    </message>
    <message>
        <source>Its text reads like a rule, but only a card’s ability is played.</source>
        <translation>Ihr Text liest sich wie eine Regel, aber nur die Fähigkeit einer Karte wird ausgeführt.</translation>
    </message>
</context>
<context>
    <name>WarPainter</name>
    <message>
        <source>Next draw from your bag of %1</source>
        <translation>Nächstes aus deinem Beutel (%1)</translation>
    </message>
    <message>
        <source>Research pile: %1</source>
        <translation>Forschungsstapel: %1</translation>
    </message>
</context>
<context>
    <name>Yaml</name>
    <message>
        <source>The card on line %1 has the id “%2” too.</source>
        <translation>Auch die Karte in Zeile %1 hat die ID „%2“.</translation>
    </message>
    <message>
        <source>Give each an id of its own.</source>
        <translation>Gib jeder eine eigene ID.</translation>
    </message>
    <message>
        <source>An alias refers to a value that it is part of.</source>
        <translation>Ein Alias verweist auf einen Wert, zu dem er selbst gehört.</translation>
    </message>
    <message>
        <source>There are more than %1 values.</source>
        <translation>Es sind mehr als %1 Werte.</translation>
    </message>
    <message>
        <source>A second document begins here.</source>
        <translation>Hier beginnt ein zweites Dokument.</translation>
    </message>
    <message>
        <source>Give it a file of its own.</source>
        <translation>Gib ihm eine eigene Datei.</translation>
    </message>
    <message>
        <source>A quote or bracket here or below is never closed.</source>
        <translation>Ein Anführungszeichen oder eine Klammer hier oder weiter unten wird nie geschlossen.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>Dies ist kein gültiges YAML (%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Die Datei ist leer.</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Dies</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>This file has format %1, and this Orbat reads up to format %2.</source>
        <translation>Diese Datei hat Format %1, dieses Orbat liest bis Format %2.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Aktualisiere Orbat.</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>Unbekannter Schlüssel „%1“.</translation>
    </message>
    <message>
        <source>%1 must hold keys with values.</source>
        <translation>%1 muss Schlüssel mit Werten enthalten.</translation>
    </message>
    <message>
        <source>Write “key: value”, with a space after the colon.</source>
        <translation>Schreibe „Schlüssel: Wert“, mit Leerzeichen nach dem Doppelpunkt.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>„%1“ fehlt.</translation>
    </message>
    <message>
        <source>%1 must be a single value.</source>
        <translation>%1 muss ein einzelner Wert sein.</translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation>Ist es Text, setze ihn in Anführungszeichen.</translation>
    </message>
    <message>
        <source>%1 must be a colour such as &quot;#c03020&quot;, in quotes.</source>
        <translation>%1 muss eine Farbe wie &quot;#c03020&quot; sein, in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>Das Lesen wurde nach %1 Problemen beendet.</translation>
    </message>
    <message>
        <source>There is a character here that YAML does not allow, such as a control character.</source>
        <translation>Hier steht ein Zeichen, das YAML nicht erlaubt, etwa ein Steuerzeichen.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Entferne es.</translation>
    </message>
    <message>
        <source>Check the indentation. Put text in quotes if it holds a colon, comma or #, or begins with a sign such as ! &amp; * or @.</source>
        <translation>Prüfe die Einrückung. Setze Text in Anführungszeichen, wenn er einen Doppelpunkt, ein Komma oder # enthält oder mit einem Zeichen wie ! &amp; * oder @ beginnt.</translation>
    </message>
    <message>
        <source>If it is part of the text, put the whole text in quotes.</source>
        <translation>Wenn es zum Text gehört, setze den ganzen Text in Anführungszeichen.</translation>
    </message>
    <message>
        <source>There are more than %1 values, with those that aliases stand for.</source>
        <translation>Es gibt mehr als %1 Werte, einschließlich derer, für die Aliasse stehen.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a tag, and drops it.</source>
        <translation>YAML hält „%1“ für ein Tag und verwirft es.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a comment, and drops it.</source>
        <translation>YAML hält „%1“ für einen Kommentar und verwirft es.</translation>
    </message>
    <message>
        <source>If it is a comment, put a space after the #.</source>
        <translation>Wenn es ein Kommentar ist, setze ein Leerzeichen hinter das #.</translation>
    </message>
    <message>
        <source>YAML takes “&amp;%1” for an anchor, and drops it.</source>
        <translation>YAML hält „&amp;%1“ für einen Anker und verwirft es.</translation>
    </message>
    <message>
        <source>YAML takes “*%1” for an alias, but no anchor has that name.</source>
        <translation>YAML hält „*%1“ für einen Alias, aber kein Anker heißt so.</translation>
    </message>
    <message>
        <source>There are more than %1 tag directives.</source>
        <translation>Es gibt mehr als %1 Tag-Direktiven.</translation>
    </message>
</context>
<context>
    <name>orbat::AbilityEditor</name>
    <message>
        <source>Plain English, which Orbat plays. Ctrl+Space lists the words that can come next.</source>
        <translation>Einfaches Englisch, das Orbat ausführt. Strg+Leertaste zeigt die Wörter, die folgen können.</translation>
    </message>
    <message>
        <source>This repeats what the card’s fields say.</source>
        <translation>Das wiederholt, was die Felder der Karte sagen.</translation>
    </message>
    <message>
        <source>Plays as: %1</source>
        <translation>Ausgeführt als: %1</translation>
    </message>
    <message>
        <source>Not played: “%1”</source>
        <translation>Nicht ausgeführt: „%1“</translation>
    </message>
    <message>
        <source>Not played.</source>
        <translation>Nicht ausgeführt.</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>Ausführbar wäre: „%1“</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>orbat::ArtPanel</name>
    <message>
        <source>Choose art…</source>
        <translation>Bild wählen…</translation>
    </message>
    <message>
        <source>Paste art</source>
        <translation>Bild einfügen</translation>
    </message>
    <message>
        <source>Use the picture as the whole face</source>
        <translation>Bild als ganze Vorderseite verwenden</translation>
    </message>
    <message>
        <source>Remove art</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <translation>Kopiere zuerst ein Bild.</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>Das Bild kann nicht verwendet werden</translation>
    </message>
    <message>
        <source>How much bleed the picture already has on each side. Orbat knows the print shops&apos; sizes by itself.</source>
        <translation>Wie viel Beschnitt das Bild auf jeder Seite schon hat. Die Formate der Druckereien erkennt Orbat selbst.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Drop a picture here to use it as art. Drag to move it, and turn the wheel to zoom.</source>
        <translation>Lege hier ein Bild ab, um es als Kartenbild zu nutzen. Ziehen verschiebt es, das Mausrad zoomt.</translation>
    </message>
    <message>
        <source>Zoom in on the art</source>
        <translation>Bild vergrößern</translation>
    </message>
    <message>
        <source>Zoom out of the art</source>
        <translation>Bild verkleinern</translation>
    </message>
    <message>
        <source>Centre the art again</source>
        <translation>Bild wieder zentrieren</translation>
    </message>
</context>
<context>
    <name>orbat::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>Sicherungen</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Anlass</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Jetzt sichern</translation>
    </message>
    <message>
        <source>Check the library</source>
        <translation>Bibliothek prüfen</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Orbat backs the library up on each day that you use it, and keeps the last %1 copies in %2.</source>
        <translation>Orbat sichert die Bibliothek an jedem Tag, an dem du es nutzt, und behält die letzten %1 Kopien in %2.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Täglich</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Auf Wunsch</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Vor einem Upgrade</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Wird gesichert…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Go back to the backup of %1?</source>
        <translation>Zur Sicherung vom %1 zurückkehren?</translation>
    </message>
    <message>
        <source>The library as it is now is set aside, not deleted.</source>
        <translation>Die jetzige Bibliothek wird beiseitegelegt, nicht gelöscht.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Beiseitegelegt</translation>
    </message>
    <message>
        <source>No backup was made, and the earlier ones are kept.</source>
        <translation>Es wurde keine Sicherung erstellt; die früheren bleiben erhalten.</translation>
    </message>
</context>
<context>
    <name>orbat::BoxCanvas</name>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Card face</source>
        <translation>Vorderseite der Karte</translation>
    </message>
    <message>
        <source>Drag a box or its edges. Arrow keys move it, and with Shift they resize it.</source>
        <translation>Ziehe eine Box oder ihre Ränder. Pfeiltasten verschieben sie, mit Umschalt ändern sie die Größe.</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>Box verschieben</translation>
    </message>
</context>
<context>
    <name>orbat::BoxPanel</name>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Change the same box on every kind</source>
        <translation>Dieselbe Box bei jeder Art ändern</translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation>Box hinzufügen</translation>
    </message>
    <message>
        <source>Draw it earlier, under the others</source>
        <translation>Früher zeichnen, unter den anderen</translation>
    </message>
    <message>
        <source>Draw it later, over the others</source>
        <translation>Später zeichnen, über den anderen</translation>
    </message>
    <message>
        <source>Remove the box</source>
        <translation>Box entfernen</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Beschriftung</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Bild</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Zentriert</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Schrift</translation>
    </message>
    <message>
        <source>As titles</source>
        <translation>Wie Titel</translation>
    </message>
    <message>
        <source>As rules text</source>
        <translation>Wie Regeltext</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Fett</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Von links</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Von oben</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Nummer</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Künstler</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Seltenheit</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Anderes Feld</translation>
    </message>
    <message>
        <source>Fixed words</source>
        <translation>Fester Text</translation>
    </message>
    <message>
        <source>Playtest card</source>
        <translation>Testkarte</translation>
    </message>
    <message>
        <source>Picture or emblem…</source>
        <translation>Bild oder Emblem…</translation>
    </message>
</context>
<context>
    <name>orbat::CanvasBoard</name>
    <message>
        <source>To move: %1</source>
        <translation>Am Zug: %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Punkte</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regel %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardFace</name>
    <message>
        <source>No card</source>
        <translation>Keine Karte</translation>
    </message>
</context>
<context>
    <name>orbat::CardForm</name>
    <message>
        <source>“%1” repeats what the card does. As the ability, the rule is printed once.</source>
        <translation>„%1“ wiederholt, was die Karte tut. Als Fähigkeit wird die Regel nur einmal gedruckt.</translation>
    </message>
    <message>
        <source>“%1” is not played here, but would play as the ability.</source>
        <translation>„%1“ wird hier nicht ausgeführt, wäre aber als Fähigkeit ausführbar.</translation>
    </message>
    <message>
        <source>“%1” reads like a rule, but is not played here.</source>
        <translation>„%1“ liest sich wie eine Regel, wird hier aber nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Make it the ability</source>
        <translation>Zur Fähigkeit machen</translation>
    </message>
</context>
<context>
    <name>orbat::CardHistoryDialog</name>
    <message>
        <source>History of “%1”</source>
        <translation>Verlauf von „%1“</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>What this version changed</source>
        <translation>Was diese Version geändert hat</translation>
    </message>
    <message>
        <source>What restoring it would change</source>
        <translation>Was das Wiederherstellen ändern würde</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Vergleich</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importiert</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Erstellt</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Bearbeitet</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Bild %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardNameBox</name>
    <message>
        <source>A card’s name</source>
        <translation>Name einer Karte</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
</context>
<context>
    <name>orbat::CardPage</name>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
    <message>
        <source>No cards to show. Add one with New card, or import a file.</source>
        <translation>Keine Karten. Lege mit „Neue Karte“ eine an oder importiere eine Datei.</translation>
    </message>
    <message>
        <source>“%1” is not saved until its problems are fixed.</source>
        <translation>„%1“ wird erst gespeichert, wenn die Probleme behoben sind.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
</context>
<context>
    <name>orbat::CardPreview</name>
    <message>
        <source>What the card means</source>
        <translation>Was die Karte bedeutet</translation>
    </message>
</context>
<context>
    <name>orbat::CardsWorkspace</name>
    <message>
        <source>New card…</source>
        <translation>Neue Karte…</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Kopieren…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Verlauf…</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>In der Sandbox öffnen</translation>
    </message>
    <message>
        <source>Analyse in the lab</source>
        <translation>Im Labor analysieren</translation>
    </message>
    <message>
        <source>Print selected cards</source>
        <translation>Gewählte Karten drucken</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Datei importieren…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Aus Tabletop Simulator importieren…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Import</translation>
    </message>
    <message>
        <source>Export set…</source>
        <translation>Set exportieren…</translation>
    </message>
    <message>
        <source>Print set</source>
        <translation>Set drucken</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Meine Karten</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Neue Karte</translation>
    </message>
    <message numerus="yes">
        <source>Copy %n card(s)</source>
        <translation>
            <numerusform>%n Karte kopieren</numerusform>
            <numerusform>%n Karten kopieren</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Der Verlauf kann nicht gelesen werden</translation>
    </message>
    <message>
        <source>Restore “%1”</source>
        <translation>„%1“ wiederherstellen</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formular</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Transcribe (%1)</source>
        <translation>Erfassen (%1)</translation>
    </message>
    <message>
        <source>Make the set’s texts abilities</source>
        <translation>Texte des Sets zu Fähigkeiten machen</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability</source>
        <translation>
            <numerusform>Text von %n Karte zur Fähigkeit machen</numerusform>
            <numerusform>Texte von %n Karten zu Fähigkeiten machen</numerusform>
        </translation>
    </message>
    <message>
        <source>No card of this set has a text that would play as it stands.</source>
        <translation>Keine Karte dieses Sets hat einen Text, der so ausführbar wäre.</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) is now (its|their) ability.</source>
        <translation>
            <numerusform>Der Text von %n Karte ist jetzt ihre Fähigkeit.</numerusform>
            <numerusform>Die Texte von %n Karten sind jetzt ihre Fähigkeiten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look…</source>
        <translation>Aussehen…</translation>
    </message>
    <message>
        <source>Releases…</source>
        <translation>Releases…</translation>
    </message>
</context>
<context>
    <name>orbat::ChangelogView</name>
    <message>
        <source>Changed cards</source>
        <translation>Geänderte Karten</translation>
    </message>
    <message>
        <source>Not in %1</source>
        <translation>Nicht in: %1</translation>
    </message>
    <message>
        <source>the set as it is now</source>
        <translation>jetziger Stand des Sets</translation>
    </message>
</context>
<context>
    <name>orbat::ChartsPage</name>
    <message>
        <source>Click a bar to see only its cards in the deck.</source>
        <translation>Klicke auf einen Balken, um im Deck nur seine Karten zu sehen.</translation>
    </message>
</context>
<context>
    <name>orbat::ClashList</name>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Feld</translation>
    </message>
    <message>
        <source>In Orbat</source>
        <translation>In Orbat</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>In der Datei</translation>
    </message>
    <message>
        <source>These were changed both in Orbat and in the file. Orbat’s value stays unless you tick the row.</source>
        <translation>Dies wurde in Orbat und in der Datei geändert. Orbats Wert bleibt, außer du hakst die Zeile an.</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionModel</name>
    <message>
        <source>Maybe</source>
        <translation>Merkliste</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionPage</name>
    <message>
        <source>Show as a table</source>
        <translation>Als Tabelle zeigen</translation>
    </message>
    <message>
        <source>Order, columns and size</source>
        <translation>Reihenfolge, Spalten und Größe</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Sortieren nach</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Größere Karten</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Kleinere Karten</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>No card matches. Esc clears the search.</source>
        <translation>Keine Karte passt. Esc leert die Suche.</translation>
    </message>
    <message>
        <source>Down goes to the cards. Enter adds one, − removes it, M is for maybe.</source>
        <translation>Pfeil ab führt zu den Karten. Enter fügt eine hinzu, − entfernt sie, M setzt sie auf die Merkliste.</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionTable</name>
    <message>
        <source>Descending</source>
        <translation>Absteigend</translation>
    </message>
</context>
<context>
    <name>orbat::ColumnMapper</name>
    <message>
        <source>Choose what each column holds. Orbat remembers your choices for these headings.</source>
        <translation>Wähle, was jede Spalte enthält. Orbat merkt sich deine Wahl für diese Überschriften.</translation>
    </message>
</context>
<context>
    <name>orbat::CommandPalette</name>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>Befehlspalette</translation>
    </message>
    <message>
        <source>Type a command, a deck or a card</source>
        <translation>Befehl, Deck oder Karte eingeben</translation>
    </message>
</context>
<context>
    <name>orbat::DeckActions</name>
    <message>
        <source>New deck</source>
        <translation>Neues Deck</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplizieren</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation>Deck löschen</translation>
    </message>
    <message>
        <source>Import a deck list…</source>
        <translation>Deckliste importieren…</translation>
    </message>
    <message>
        <source>Paste into this deck</source>
        <translation>In dieses Deck einfügen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Test in the lab</source>
        <translation>Im Labor testen</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Formate…</translation>
    </message>
    <message>
        <source>The deck was not opened</source>
        <translation>Das Deck wurde nicht geöffnet</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Das Deck wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The deck was not renamed</source>
        <translation>Das Deck wurde nicht umbenannt</translation>
    </message>
    <message>
        <source>The deck was not deleted</source>
        <translation>Das Deck wurde nicht gelöscht</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Schlagwörter…</translation>
    </message>
    <message>
        <source>Paste a list or a code as a new deck</source>
        <translation>Liste oder Code als neues Deck einfügen</translation>
    </message>
    <message>
        <source>Words to sort your decks by, with commas between them, such as “league, to print”:</source>
        <translation>Wörter zum Ordnen deiner Decks, durch Kommas getrennt, etwa „Liga, zu drucken“:</translation>
    </message>
    <message>
        <source>Tags of “%1”</source>
        <translation>Schlagwörter von „%1“</translation>
    </message>
</context>
<context>
    <name>orbat::DeckBuilder</name>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Sammlung</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Diagramme</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Probehand</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>Find cards</source>
        <translation>Karten suchen</translation>
    </message>
    <message>
        <source>Go to the deck list</source>
        <translation>Zur Deckliste</translation>
    </message>
    <message>
        <source>Keep a version…</source>
        <translation>Version sichern…</translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>„%1“ wurde gelöscht.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>The deck is not saved yet. %1</source>
        <translation>Das Deck ist noch nicht gespeichert. %1</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Stapel</translation>
    </message>
    <message>
        <source>Add cards by name</source>
        <translation>Karten nach Namen hinzufügen</translation>
    </message>
</context>
<context>
    <name>orbat::DeckDocument</name>
    <message>
        <source>Change from elsewhere</source>
        <translation>Änderung von außerhalb</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>%1 verschieben</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>Notizen bearbeiten</translation>
    </message>
    <message>
        <source>Change the tags</source>
        <translation>Schlagwörter ändern</translation>
    </message>
</context>
<context>
    <name>orbat::DeckHeader</name>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Format</translation>
    </message>
    <message>
        <source>More for this deck</source>
        <translation>Mehr zu diesem Deck</translation>
    </message>
    <message>
        <source>Change the format</source>
        <translation>Format ändern</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Formate…</translation>
    </message>
</context>
<context>
    <name>orbat::DeckList</name>
    <message>
        <source>Cards in the deck</source>
        <translation>Karten im Deck</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>Merkliste</translation>
    </message>
    <message>
        <source>Drag cards here from the collection, or paste a deck list.</source>
        <translation>Ziehe Karten aus der Sammlung hierher oder füge eine Deckliste ein.</translation>
    </message>
</context>
<context>
    <name>orbat::DeckPane</name>
    <message>
        <source>Grouping</source>
        <translation>Gruppierung</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Nach Typ</translation>
    </message>
    <message>
        <source>By cost</source>
        <translation>Nach Kosten</translation>
    </message>
    <message>
        <source>By faction</source>
        <translation>Nach Fraktion</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Alle zeigen</translation>
    </message>
</context>
<context>
    <name>orbat::DeckShelf</name>
    <message>
        <source>Deleted decks</source>
        <translation>Gelöschte Decks</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Zurückholen</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Click a deck to open it, and double-click to build on it.</source>
        <translation>Ein Klick öffnet ein Deck, mit Doppelklick baust du daran weiter.</translation>
    </message>
    <message>
        <source>Show the decks with a tag</source>
        <translation>Die Decks mit einem Schlagwort zeigen</translation>
    </message>
    <message>
        <source>The tags of the open deck</source>
        <translation>Die Schlagwörter des geöffneten Decks</translation>
    </message>
    <message>
        <source>All decks (%1)</source>
        <translation>Alle Decks (%1)</translation>
    </message>
</context>
<context>
    <name>orbat::EncodingPicker</name>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>The file’s text</source>
        <translation>Der Text der Datei</translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its letters look right.</source>
        <translation>Diese Datei ist nicht Unicode. Wähle die Kodierung, in der ihre Buchstaben richtig aussehen.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
</context>
<context>
    <name>orbat::EndScreen</name>
    <message>
        <source>Draw</source>
        <translation>Unentschieden</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Sieg für %1</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Sieg</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Niederlage</translation>
    </message>
</context>
<context>
    <name>orbat::FieldEditor</name>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Ziele: %1</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Invers</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>Neuer Angriff</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Neues Feld</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effekt</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Platz</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Linie</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>With trait</source>
        <translation>Mit Merkmal</translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation>Neuer Effekt</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Nach oben</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ohne</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Neu…</translation>
    </message>
    <message>
        <source>Front slots</source>
        <translation>Frontplätze</translation>
    </message>
    <message>
        <source>Extra slots</source>
        <translation>Zusatzplätze</translation>
    </message>
    <message>
        <source>None that fit. Declare your own under Sets.</source>
        <translation>Keine passenden. Lege eigene unter „Sets“ fest.</translation>
    </message>
    <message>
        <source>For a player</source>
        <translation>Für einen Spieler</translation>
    </message>
    <message>
        <source>On units</source>
        <translation>Auf Einheiten</translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation>Anhaltend</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>Betrifft dich</translation>
    </message>
    <message>
        <source>About this card</source>
        <translation>Betrifft diese Karte</translation>
    </message>
</context>
<context>
    <name>orbat::FieldTicks</name>
    <message>
        <source>%1 (on the face)</source>
        <translation>%1 (auf der Vorderseite)</translation>
    </message>
    <message>
        <source>Custom fields to send</source>
        <translation>Zu sendende eigene Felder</translation>
    </message>
    <message>
        <source>Custom fields stay with you, unless you tick them:</source>
        <translation>Eigene Felder bleiben bei dir, außer du hakst sie an:</translation>
    </message>
</context>
<context>
    <name>orbat::FilterBar</name>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Typ</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Merkmal</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Distanz</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Marker</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Panzerung</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Durchschlag</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Tech</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>Im Deck</translation>
    </message>
</context>
<context>
    <name>orbat::FindingList</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Und %n weitere.</numerusform>
            <numerusform>Und %n weitere.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 und %n weitere</numerusform>
            <numerusform>%1 und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep as drafts</source>
        <translation>Als Entwürfe behalten</translation>
    </message>
</context>
<context>
    <name>orbat::FolderExportDialog</name>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>orbat::FormatEditor</name>
    <message>
        <source>Formats</source>
        <translation>Formate</translation>
    </message>
    <message>
        <source>New from this one</source>
        <translation>Neu aus diesem</translation>
    </message>
    <message>
        <source>New format</source>
        <translation>Neues Format</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Import a format</source>
        <translation>Format importieren</translation>
    </message>
    <message>
        <source>The format was not imported</source>
        <translation>Das Format wurde nicht importiert</translation>
    </message>
    <message>
        <source>The format was not saved</source>
        <translation>Das Format wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Discard the changes to the formats?</source>
        <translation>Die Änderungen an den Formaten verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
    <message>
        <source>Delete the format “%1”?</source>
        <translation>Das Format „%1“ löschen?</translation>
    </message>
    <message>
        <source>Decks that will be judged as Standard instead: %1</source>
        <translation>Decks, die stattdessen nach Standard geprüft werden: %1</translation>
    </message>
</context>
<context>
    <name>orbat::FormatForm</name>
    <message>
        <source>Allow every set, future ones too</source>
        <translation>Alle Sets erlauben, auch künftige</translation>
    </message>
    <message>
        <source>Standard (2.0)</source>
        <translation>Standard (2.0)</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limits</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Bans</source>
        <translation>Verbote</translation>
    </message>
    <message>
        <source>A card is banned, or held to a number of copies, by its name in every set.</source>
        <translation>Verbote und Limits gelten nach Kartennamen in jedem Set.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Vorratskarten</translation>
    </message>
    <message>
        <source>Players can always buy these, without drawing them.</source>
        <translation>Diese Karten kann man jederzeit kaufen, ohne sie zu ziehen.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Verboten</translation>
    </message>
</context>
<context>
    <name>orbat::FriendDialog</name>
    <message>
        <source>Host a game</source>
        <translation>Partie hosten</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Partie beitreten</translation>
    </message>
    <message>
        <source>Make an invitation</source>
        <translation>Einladung erstellen</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Beitreten</translation>
    </message>
    <message>
        <source>All networks of this computer</source>
        <translation>Alle Netzwerke dieses Computers</translation>
    </message>
    <message>
        <source>Only this computer, for an SSH tunnel</source>
        <translation>Nur dieser Computer, für einen SSH-Tunnel</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Beliebiger freier</translation>
    </message>
    <message>
        <source>Only for a forwarded port or a tunnel, such as example.org:47400</source>
        <translation>Nur für Portweiterleitung oder Tunnel, etwa example.org:47400</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Dein Deck:</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Format:</translation>
    </message>
    <message>
        <source>Listen on:</source>
        <translation>Erreichbar über:</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Port:</translation>
    </message>
    <message>
        <source>Outside address:</source>
        <translation>Externe Adresse:</translation>
    </message>
    <message>
        <source>Your friend must be able to reach this computer: on the same network, over a VPN, or through a forwarded port or a tunnel. Orbat listens only until you leave the game.</source>
        <translation>Dein Freund muss diesen Computer erreichen können: im selben Netzwerk, über ein VPN, eine Portweiterleitung oder einen Tunnel. Orbat nimmt nur Verbindungen an, bis du die Partie verlässt.</translation>
    </message>
    <message>
        <source>Paste the line that your friend sent</source>
        <translation>Füge die Zeile ein, die dein Freund geschickt hat</translation>
    </message>
    <message>
        <source>Only for a tunnel of your own, such as localhost:47400</source>
        <translation>Nur für einen eigenen Tunnel, etwa localhost:47400</translation>
    </message>
    <message>
        <source>Invitation:</source>
        <translation>Einladung:</translation>
    </message>
    <message>
        <source>Other address:</source>
        <translation>Andere Adresse:</translation>
    </message>
    <message>
        <source>The host’s Orbat runs the rules, so it gets your whole deck and knows your hand. It does not show them to your friend.</source>
        <translation>Das Orbat des Gastgebers führt die Regeln aus, erhält also dein ganzes Deck und kennt deine Hand. Es zeigt deinem Freund beides nicht.</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else</source>
        <translation>Schicke diese Einladung deinem Freund und sonst niemandem</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Dein Deck</translation>
    </message>
    <message>
        <source>Your friend’s deck</source>
        <translation>Das Deck deines Freundes</translation>
    </message>
    <message>
        <source>It offers: %1</source>
        <translation>Sie nennt: %1</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Waiting for your friend to join…</source>
        <translation>Warten, bis dein Freund beitritt…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Verbindung zu deinem Freund wird aufgebaut…</translation>
    </message>
    <message>
        <source>Waiting for your friend to start the game too…</source>
        <translation>Warten, bis auch dein Freund die Partie startet…</translation>
    </message>
    <message>
        <source>Your friend is ready.</source>
        <translation>Dein Freund ist bereit.</translation>
    </message>
    <message>
        <source>The cards are dealt once you have both started the game.</source>
        <translation>Die Karten werden ausgeteilt, sobald ihr beide die Partie gestartet habt.</translation>
    </message>
</context>
<context>
    <name>orbat::FriendNotes</name>
    <message>
        <source>The game so far is kept.</source>
        <translation>Die bisherige Partie bleibt erhalten.</translation>
    </message>
    <message>
        <source>The game is kept, and goes on when your friend is back.</source>
        <translation>Die Partie bleibt erhalten und geht weiter, wenn dein Freund zurück ist.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Erneut versuchen</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Zustimmen</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Doch nicht</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Ablehnen</translation>
    </message>
</context>
<context>
    <name>orbat::FriendTools</name>
    <message>
        <source>Chat (T)</source>
        <translation>Chat (T)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Chat</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Die Partie wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Ask to take back</source>
        <translation>Um Rücknahme bitten</translation>
    </message>
    <message>
        <source>Nudge your friend</source>
        <translation>Freund anstupsen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Add their cards to my library</source>
        <translation>Seine Karten in meine Bibliothek aufnehmen</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Einladung kopieren</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Freund</translation>
    </message>
    <message>
        <source>Your friend is away</source>
        <translation>Dein Freund ist abwesend</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Du bist dran</translation>
    </message>
    <message>
        <source>Your friend is deciding…</source>
        <translation>Dein Freund überlegt…</translation>
    </message>
    <message>
        <source>It is your turn in the game with your friend.</source>
        <translation>Du bist in der Partie mit deinem Freund an der Reihe.</translation>
    </message>
    <message>
        <source>Add the cards without all their pictures?</source>
        <translation>Die Karten aufnehmen, obwohl Bilder fehlen?</translation>
    </message>
    <message>
        <source>Some pictures have not arrived from your friend yet.</source>
        <translation>Einige Bilder deines Freundes sind noch nicht angekommen.</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>No cards were added</source>
        <translation>Es wurden keine Karten aufgenommen</translation>
    </message>
</context>
<context>
    <name>orbat::GameBoard</name>
    <message numerus="yes">
        <source>The game lasted %n round(s).</source>
        <translation>
            <numerusform>Die Partie dauerte %n Runde.</numerusform>
            <numerusform>Die Partie dauerte %n Runden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 conceded in round %2.</source>
        <translation>%1 hat in Runde %2 aufgegeben.</translation>
    </message>
</context>
<context>
    <name>orbat::GameStarter</name>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Öffnen…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Kopie speichern…</translation>
    </message>
    <message>
        <source>The file cannot be played</source>
        <translation>Die Datei ist nicht spielbar</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Die Datei wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Change %1 in a text editor. Each new game reads it again.</source>
        <translation>Ändere %1 in einem Texteditor. Jede neue Partie liest die Datei neu.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Spielplan</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Szenario</translation>
    </message>
</context>
<context>
    <name>orbat::GameView</name>
    <message>
        <source>The bot would choose: %1</source>
        <translation>Der Bot würde wählen: %1</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Übernehmen</translation>
    </message>
</context>
<context>
    <name>orbat::GoldfishSummary</name>
    <message>
        <source>Open in the lab</source>
        <translation>Im Labor öffnen</translation>
    </message>
    <message>
        <source>Goldfish: no result</source>
        <translation>Goldfisch: kein Ergebnis</translation>
    </message>
    <message>
        <source>The deck has cards that cannot be played.</source>
        <translation>Das Deck hat Karten, die nicht spielbar sind.</translation>
    </message>
    <message>
        <source>Goldfish: never reaches V-Day</source>
        <translation>Goldfisch: erreicht nie den V-Day</translation>
    </message>
    <message>
        <source>Goldfish: V-Day in round %1</source>
        <translation>Goldfisch: V-Day in Runde %1</translation>
    </message>
    <message>
        <source>First attack in round %1.</source>
        <translation>Erster Angriff in Runde %1.</translation>
    </message>
    <message>
        <source>Finishes %1 of games.</source>
        <translation>Beendet %1 der Partien.</translation>
    </message>
    <message>
        <source>It needs a doctrine and units to fill it.</source>
        <translation>Es braucht eine Doktrin und Einheiten dafür.</translation>
    </message>
    <message>
        <source>Some rules are not played.</source>
        <translation>Einige Regeln werden nicht ausgeführt.</translation>
    </message>
    <message>
        <source>Games of the expert bot against an opponent who does nothing.</source>
        <translation>Partien des Experten-Bots gegen einen Gegner, der nichts tut.</translation>
    </message>
</context>
<context>
    <name>orbat::GridPage</name>
    <message>
        <source>Nothing was changed</source>
        <translation>Nichts wurde geändert</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n problem(s)</source>
        <translation>
            <numerusform>%n Problem zeigen</numerusform>
            <numerusform>Alle %n Probleme zeigen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %n card(s)</source>
        <translation>
            <numerusform>%n Karte bearbeiten</numerusform>
            <numerusform>%n Karten bearbeiten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation>
            <numerusform>%n Karte geändert.</numerusform>
            <numerusform>%n Karten geändert.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted cells run past the last column. Copy them with their header row.</source>
        <translation>Die eingefügten Zellen reichen über die letzte Spalte hinaus. Kopiere sie samt Kopfzeile.</translation>
    </message>
    <message>
        <source>Add to numbers</source>
        <translation>Zu Zahlen addieren</translation>
    </message>
    <message>
        <source>Add to each selected number:</source>
        <translation>Zu jeder gewählten Zahl addieren:</translation>
    </message>
    <message>
        <source>Only custom fields can be renamed.</source>
        <translation>Nur eigene Felder lassen sich umbenennen.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabelle</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Einfügen</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Leeren</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Nach unten füllen</translation>
    </message>
    <message>
        <source>Add to numbers…</source>
        <translation>Addieren…</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>Neues Feld…</translation>
    </message>
    <message>
        <source>Rename field…</source>
        <translation>Feld umbenennen…</translation>
    </message>
    <message>
        <source>Select column</source>
        <translation>Spalte auswählen</translation>
    </message>
    <message>
        <source>Sort by column</source>
        <translation>Nach Spalte sortieren</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Nichts gefunden.</translation>
    </message>
</context>
<context>
    <name>orbat::HandPage</name>
    <message>
        <source>Shuffle them back</source>
        <translation>Zurückmischen</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Probehand</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Neu geben</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Startdoktrin</translation>
    </message>
</context>
<context>
    <name>orbat::ImportDialog</name>
    <message>
        <source>Offer to reload this file when it changes</source>
        <translation>Neuladen anbieten, wenn sich diese Datei ändert</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Into the set:</source>
        <translation>In das Set:</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Neu einlesen</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Wird gelesen…</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Wie in der Datei</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Fehlende Bilder</translation>
    </message>
    <message>
        <source>Nothing can be imported yet. Mend the problems, then read the file again.</source>
        <translation>Noch lässt sich nichts importieren. Behebe die Probleme und lies die Datei neu ein.</translation>
    </message>
    <message>
        <source>Find missing pictures</source>
        <translation>Fehlende Bilder suchen</translation>
    </message>
    <message>
        <source>Map columns</source>
        <translation>Spalten zuordnen</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Warnungen</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Wird importiert…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Nichts wurde importiert</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message>
        <source>Keep the edits made in Orbat</source>
        <translation>Änderungen aus Orbat behalten</translation>
    </message>
    <message>
        <source>Make text that would play the ability</source>
        <translation>Ausführbaren Text zur Fähigkeit machen</translation>
    </message>
    <message>
        <source>Picture folder…</source>
        <translation>Bilderordner…</translation>
    </message>
    <message>
        <source>Allow pictures from another folder too, and match them to cards by name</source>
        <translation>Auch Bilder aus einem anderen Ordner erlauben und nach Namen den Karten zuordnen</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Kodierung</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Konflikte</translation>
    </message>
    <message>
        <source>Nothing can be imported until the file’s encoding is chosen.</source>
        <translation>Der Import ist erst möglich, wenn die Kodierung der Datei gewählt ist.</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability, so that it is played</source>
        <translation>
            <numerusform>Text von %n Karte zur Fähigkeit machen, damit er ausgeführt wird</numerusform>
            <numerusform>Texte von %n Karten zu Fähigkeiten machen, damit sie ausgeführt werden</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow a picture folder…</source>
        <translation>Bilderordner erlauben…</translation>
    </message>
    <message>
        <source>Where the file clashes with a new edit, the edit was kept</source>
        <translation>Wo die Datei einer neuen Änderung widerspricht, blieb die Änderung erhalten</translation>
    </message>
    <message>
        <source>A fix applies to every cell with that problem, and Orbat remembers it. Without one, the row becomes a draft that keeps its cells.</source>
        <translation>Eine Korrektur gilt für jede Zelle mit diesem Problem, und Orbat merkt sie sich. Ohne sie wird die Zeile ein Entwurf, der seine Zellen behält.</translation>
    </message>
    <message>
        <source>How Orbat has understood the file. Change what is wrong here, or under Columns.</source>
        <translation>So hat Orbat die Datei verstanden. Ändere Falsches hier oder unter „Spalten“.</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lesarten</translation>
    </message>
    <message>
        <source>Not in the file</source>
        <translation>Nicht in der Datei</translation>
    </message>
    <message>
        <source>Update that set</source>
        <translation>Dieses Set aktualisieren</translation>
    </message>
    <message>
        <source>Apply all fixes</source>
        <translation>Alles korrigieren</translation>
    </message>
</context>
<context>
    <name>orbat::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Wird gestoppt…</translation>
    </message>
</context>
<context>
    <name>orbat::LabelsTable</name>
    <message>
        <source>Reminder text</source>
        <translation>Erinnerungstext</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farbe</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
</context>
<context>
    <name>orbat::LegalityPanel</name>
    <message>
        <source>Problems and warnings</source>
        <translation>Probleme und Warnungen</translation>
    </message>
    <message>
        <source>The other factions’ cards go to the maybe pile.</source>
        <translation>Die Karten der anderen Fraktionen kommen auf die Merkliste.</translation>
    </message>
    <message>
        <source>Transcribe…</source>
        <translation>Erfassen…</translation>
    </message>
</context>
<context>
    <name>orbat::LibraryBanner</name>
    <message>
        <source>The library’s file was deleted or moved. Orbat has written it again, and nothing is lost.</source>
        <translation>Die Datei der Bibliothek wurde gelöscht oder verschoben. Orbat hat sie neu geschrieben, nichts ist verloren.</translation>
    </message>
    <message>
        <source>Another program wrote another library over this one. Orbat has reopened it and kept the edit that you were making. If something is missing, look in the backups.</source>
        <translation>Ein anderes Programm hat diese Bibliothek mit einer anderen überschrieben. Orbat hat sie neu geöffnet und deine laufende Änderung behalten. Wenn etwas fehlt, sieh in den Sicherungen nach.</translation>
    </message>
    <message>
        <source>Another program replaced the library with a copy that has all your changes. Orbat has reopened it.</source>
        <translation>Ein anderes Programm hat die Bibliothek durch eine Kopie mit all deinen Änderungen ersetzt. Orbat hat sie neu geöffnet.</translation>
    </message>
    <message>
        <source>Another program replaced the library. Orbat has reopened it and kept the edit that you were making. The library as it was is set aside among the backups.</source>
        <translation>Ein anderes Programm hat die Bibliothek ersetzt. Orbat hat sie neu geöffnet und deine laufende Änderung behalten. Der vorige Stand liegt bei den Sicherungen.</translation>
    </message>
    <message>
        <source>Nothing can be saved for now. %1 Orbat keeps trying.</source>
        <translation>Zurzeit lässt sich nichts speichern. %1 Orbat versucht es weiter.</translation>
    </message>
    <message>
        <source>Today’s backup was not made. %1 The earlier backups are kept.</source>
        <translation>Die heutige Sicherung wurde nicht erstellt. %1 Die früheren Sicherungen bleiben erhalten.</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Die Sicherung wurde wiederhergestellt.</translation>
    </message>
    <message>
        <source>The backup was restored. The library as it was is set aside among the backups.</source>
        <translation>Die Sicherung wurde wiederhergestellt. Der vorige Stand der Bibliothek liegt bei den Sicherungen.</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sicherungen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>orbat::LinkWatcher</name>
    <message>
        <source>The linked file “%1” has changed.</source>
        <translation>Die verknüpfte Datei „%1“ hat sich geändert.</translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation>Neu laden…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Trennen</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Nicht jetzt</translation>
    </message>
    <message>
        <source>The file is still linked</source>
        <translation>Die Datei ist noch verknüpft</translation>
    </message>
</context>
<context>
    <name>orbat::LogView</name>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
    <message>
        <source>Choose a line to rewind to it.</source>
        <translation>Wähle eine Zeile, um dorthin zurückzuspulen.</translation>
    </message>
    <message>
        <source>Rewind to here</source>
        <translation>Hierher zurückspulen</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Protokoll kopieren</translation>
    </message>
</context>
<context>
    <name>orbat::MainWindow</name>
    <message>
        <source>The library could not be read</source>
        <translation>Die Bibliothek konnte nicht gelesen werden</translation>
    </message>
    <message>
        <source>Your changes were not saved</source>
        <translation>Deine Änderungen wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>The game could not be opened</source>
        <translation>Die Partie konnte nicht geöffnet werden</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Trotzdem schließen</translation>
    </message>
</context>
<context>
    <name>orbat::MissingCardsList</name>
    <message>
        <source>Cards to remove</source>
        <translation>Zu entfernende Karten</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>The set has these cards, and the file does not. Tick those to remove.</source>
        <translation>Das Set hat diese Karten, die Datei nicht. Hake die an, die entfernt werden sollen.</translation>
    </message>
</context>
<context>
    <name>orbat::MissingSheetsPane</name>
    <message>
        <source>Fetch missing pictures…</source>
        <translation>Fehlende Bilder laden…</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Fehlende Bilder</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Locate on disk…</source>
        <translation>Lokal suchen…</translation>
    </message>
    <message>
        <source>You can import without them. Load the mod in Tabletop Simulator once and import again to add them later.</source>
        <translation>Du kannst ohne sie importieren. Um sie später zu ergänzen, lade die Mod einmal in Tabletop Simulator und importiere erneut.</translation>
    </message>
    <message>
        <source>Download the missing pictures?</source>
        <translation>Die fehlenden Bilder herunterladen?</translation>
    </message>
    <message>
        <source>Orbat will connect to these hosts and no others:</source>
        <translation>Orbat verbindet sich nur mit diesen Hosts:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Some pictures were not fetched</source>
        <translation>Einige Bilder wurden nicht geladen</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Wird heruntergeladen…</translation>
    </message>
    <message>
        <source>Follow the pictures that have moved?</source>
        <translation>Den umgezogenen Bildern folgen?</translation>
    </message>
    <message>
        <source>Orbat would connect to these hosts too:</source>
        <translation>Orbat würde sich auch mit diesen Hosts verbinden:</translation>
    </message>
</context>
<context>
    <name>orbat::NewCardDialog</name>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
</context>
<context>
    <name>orbat::NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>Notizen</translation>
    </message>
    <message>
        <source>How the deck wins, what it fears, what to try next…</source>
        <translation>Wie das Deck gewinnt, was es fürchtet, was als Nächstes zu testen ist…</translation>
    </message>
</context>
<context>
    <name>orbat::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Seitenvorschau</translation>
    </message>
</context>
<context>
    <name>orbat::PngExportDialog</name>
    <message>
        <source>A PNG for each card</source>
        <translation>Ein PNG je Karte</translation>
    </message>
    <message>
        <source>Also the back</source>
        <translation>Auch die Rückseite</translation>
    </message>
    <message>
        <source>As on the sheets</source>
        <translation>Wie auf den Bögen</translation>
    </message>
    <message>
        <source>Size and bleed</source>
        <translation>Größe und Beschnitt</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Auflösung</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 Pixel</translation>
    </message>
</context>
<context>
    <name>orbat::PrintCardList</name>
    <message>
        <source>Cards to print</source>
        <translation>Zu druckende Karten</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Karte hinzufügen</translation>
    </message>
    <message>
        <source>One copy fewer</source>
        <translation>Ein Exemplar weniger</translation>
    </message>
    <message>
        <source>One copy more</source>
        <translation>Ein Exemplar mehr</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Weglassen</translation>
    </message>
    <message>
        <source>One copy of each</source>
        <translation>Je ein Exemplar</translation>
    </message>
</context>
<context>
    <name>orbat::PrintListModel</name>
    <message>
        <source>Copies</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
</context>
<context>
    <name>orbat::PrintOutputs</name>
    <message>
        <source>The cards were not printed or saved</source>
        <translation>Die Karten wurden nicht gedruckt oder gespeichert</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>An den Drucker gesendet.</translation>
    </message>
    <message>
        <source>Saved, with warnings</source>
        <translation>Gespeichert, mit Warnungen</translation>
    </message>
    <message>
        <source>Painting the cards…</source>
        <translation>Karten werden gezeichnet…</translation>
    </message>
</context>
<context>
    <name>orbat::PrintPresetBar</name>
    <message>
        <source>Presets</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Vorlage löschen</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>Die Bibliothek wurde nicht geändert</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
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
        <translation>Ausrichtung</translation>
    </message>
    <message>
        <source>Most cards</source>
        <translation>Meiste Karten</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Hochformat</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Querformat</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Kartengröße</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Beschnitt</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Abstand</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Rand</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>Schnitt</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Schnittmarken</translation>
    </message>
    <message>
        <source>Full lines</source>
        <translation>Ganze Linien</translation>
    </message>
    <message>
        <source>No guides</source>
        <translation>Keine Hilfen</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Andere Größe</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Breite</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Höhe</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Rückseiten</translation>
    </message>
    <message>
        <source>No backs</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Duplex, long edge</source>
        <translation>Duplex, lange Kante</translation>
    </message>
    <message>
        <source>Duplex, short edge</source>
        <translation>Duplex, kurze Kante</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Gefaltet</translation>
    </message>
    <message>
        <source>Also print</source>
        <translation>Auch drucken</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Vorratskarten</translation>
    </message>
    <message>
        <source>Starting resources</source>
        <translation>Startressourcen</translation>
    </message>
    <message>
        <source>VP track</source>
        <translation>SP-Leiste</translation>
    </message>
    <message>
        <source>Deck list and legality</source>
        <translation>Deckliste und Zulässigkeit</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 mm</translation>
    </message>
    <message>
        <source>More makes a larger PDF. Text and symbols are sharp at any setting.</source>
        <translation>Mehr ergibt ein größeres PDF. Text und Symbole sind bei jeder Einstellung scharf.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Bilder</translation>
    </message>
</context>
<context>
    <name>orbat::PrintSourcePanel</name>
    <message>
        <source>A deck</source>
        <translation>Ein Deck</translation>
    </message>
    <message>
        <source>A set</source>
        <translation>Ein Set</translation>
    </message>
    <message>
        <source>Only new and changed cards</source>
        <translation>Nur neue und geänderte Karten</translation>
    </message>
    <message>
        <source>Leave out the copies that another deck has</source>
        <translation>Die Exemplare weglassen, die ein anderes Deck hat</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Drucken</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Abzüglich</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>Die Bibliothek wurde nicht geändert</translation>
    </message>
    <message>
        <source>No other deck</source>
        <translation>Kein anderes Deck</translation>
    </message>
</context>
<context>
    <name>orbat::PrintWorkspace</name>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Drucken…</translation>
    </message>
    <message>
        <source>A PNG for each card…</source>
        <translation>Ein PNG je Karte…</translation>
    </message>
    <message>
        <source>One picture of all cards…</source>
        <translation>Ein Bild aller Karten…</translation>
    </message>
    <message>
        <source>Deck for Tabletop Simulator…</source>
        <translation>Deck für Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>The set’s look…</source>
        <translation>Aussehen des Sets…</translation>
    </message>
</context>
<context>
    <name>orbat::QuickEntryBox</name>
    <message>
        <source>Add cards by name</source>
        <translation>Karten nach Namen hinzufügen</translation>
    </message>
    <message>
        <source>Add cards: 4 partisan, Enter</source>
        <translation>Hinzufügen: 4 partisan, Enter</translation>
    </message>
    <message>
        <source>A number and a part of a name add that card. With a minus, as in “-1 factory”, they remove it.</source>
        <translation>Eine Zahl und ein Teil des Namens fügen die Karte hinzu. Mit einem Minus, wie in „-1 factory“, entfernen sie sie.</translation>
    </message>
    <message>
        <source>Cards with such a name</source>
        <translation>Karten mit passendem Namen</translation>
    </message>
    <message>
        <source>This is a deck code. Enter opens it as a new deck.</source>
        <translation>Das ist ein Deckcode. Enter öffnet ihn als neues Deck.</translation>
    </message>
    <message>
        <source>0 copies add nothing. To remove copies, begin with a minus.</source>
        <translation>0 Exemplare fügen nichts hinzu. Zum Entfernen beginne mit einem Minus.</translation>
    </message>
    <message>
        <source>The deck has no card like “%1”.</source>
        <translation>Das Deck hat keine Karte wie „%1“.</translation>
    </message>
    <message>
        <source>The library has no card like “%1”.</source>
        <translation>Die Bibliothek hat keine Karte wie „%1“.</translation>
    </message>
    <message>
        <source>No card is called “%1”. If you mean one of these, choose it with ↓ and Enter.</source>
        <translation>Keine Karte heißt „%1“. Wenn du eine von diesen meinst, wähle sie mit ↓ und Enter.</translation>
    </message>
    <message>
        <source>“%1” could be several cards. Choose one with ↓ and Enter.</source>
        <translation>„%1“ passt auf mehrere Karten. Wähle eine mit ↓ und Enter.</translation>
    </message>
</context>
<context>
    <name>orbat::ReleasesDialog</name>
    <message>
        <source>Releases of “%1”</source>
        <translation>Releases von „%1“</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Was neu ist</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Veröffentlichen</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Releases</translation>
    </message>
    <message>
        <source>New release</source>
        <translation>Neues Release</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Änderungen seit</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Print these cards</source>
        <translation>Diese Karten drucken</translation>
    </message>
    <message>
        <source>Save the changelog…</source>
        <translation>Änderungsliste speichern…</translation>
    </message>
    <message>
        <source>Send to players…</source>
        <translation>An Spieler senden…</translation>
    </message>
    <message>
        <source>The releases cannot be read</source>
        <translation>Die Releases sind nicht lesbar</translation>
    </message>
    <message>
        <source>The set as it is now</source>
        <translation>Jetziger Stand des Sets</translation>
    </message>
    <message>
        <source>A release names the set as it is now. You can send it to your players as one file, and later show and print only what has changed.</source>
        <translation>Ein Release benennt den jetzigen Stand des Sets. Du kannst es deinen Spielern als eine Datei senden und später nur zeigen und drucken, was sich geändert hat.</translation>
    </message>
    <message>
        <source>This is the first release.</source>
        <translation>Dies ist das erste Release.</translation>
    </message>
    <message>
        <source>Nothing was released</source>
        <translation>Nichts wurde veröffentlicht</translation>
    </message>
    <message>
        <source>Delete the release “%1”?</source>
        <translation>Das Release „%1“ löschen?</translation>
    </message>
    <message>
        <source>The set’s cards stay as they are. This cannot be undone.</source>
        <translation>Die Karten des Sets bleiben, wie sie sind. Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The release was not deleted</source>
        <translation>Das Release wurde nicht gelöscht</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Die Datei wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>Wrote the changelog to %1.</source>
        <translation>Änderungsliste nach %1 geschrieben.</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>orbat::ReplaceBar</name>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>In selection</source>
        <translation>In Auswahl</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>orbat::RulesPage</name>
    <message>
        <source>Search the rules</source>
        <translation>Regeln durchsuchen</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Abschnitte</translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation>Keine Regel enthält diese Wörter.</translation>
    </message>
</context>
<context>
    <name>orbat::SavedGamesList</name>
    <message>
        <source>Saved games</source>
        <translation>Gespeicherte Partien</translation>
    </message>
    <message>
        <source>Games save themselves as you play, and appear here.</source>
        <translation>Partien werden beim Spielen automatisch gespeichert und erscheinen hier.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Datei öffnen…</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Läuft</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n saved game(s)?</source>
        <translation>
            <numerusform>%n gespeicherte Partie löschen?</numerusform>
            <numerusform>%n gespeicherte Partien löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Nichts wurde gelöscht</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
</context>
<context>
    <name>orbat::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>A name, or %1</source>
        <translation>Ein Name oder %1</translation>
    </message>
    <message>
        <source>Words match names, traits and types. Combine them with “and”, “or”, “not” and brackets.</source>
        <translation>Wörter suchen in Namen, Merkmalen und Typen. Kombiniere sie mit „and“, „or“, „not“ und Klammern.</translation>
    </message>
</context>
<context>
    <name>orbat::SendReleaseDialog</name>
    <message>
        <source>Send version %1</source>
        <translation>Version %1 senden</translation>
    </message>
    <message>
        <source>Decks to send</source>
        <translation>Zu sendende Decks</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Datei speichern…</translation>
    </message>
    <message>
        <source>One file holds the cards, their art and their look. A player who opens it in Orbat gets the set, or has their copy brought up to date.</source>
        <translation>Eine Datei enthält die Karten, ihre Bilder und ihr Aussehen. Wer sie in Orbat öffnet, erhält das Set oder bringt seine Kopie auf den neuen Stand.</translation>
    </message>
    <message>
        <source>These decks go with it, without their notes:</source>
        <translation>Diese Decks werden mitgesendet, ohne ihre Notizen:</translation>
    </message>
    <message>
        <source>The release was written, but not all of it</source>
        <translation>Das Release wurde geschrieben, aber nicht vollständig</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Wird geschrieben…</translation>
    </message>
</context>
<context>
    <name>orbat::SetExportDialog</name>
    <message>
        <source>Transcriptions only: no pictures and no drafts</source>
        <translation>Nur erfasste Werte: keine Bilder, keine Entwürfe</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>„%1“ exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Die Datei wurde nicht geschrieben</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Wird exportiert…</translation>
    </message>
    <message>
        <source>The set was exported, but not all of it</source>
        <translation>Das Set wurde exportiert, aber nicht vollständig</translation>
    </message>
</context>
<context>
    <name>orbat::SetsPage</name>
    <message>
        <source>New set</source>
        <translation>Neues Set</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Fraktionen</translation>
    </message>
    <message>
        <source>Add faction</source>
        <translation>Neue Fraktion</translation>
    </message>
    <message>
        <source>Add trait</source>
        <translation>Neues Merkmal</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>Raise priority</source>
        <translation>Priorität erhöhen</translation>
    </message>
    <message>
        <source>Lower priority</source>
        <translation>Priorität senken</translation>
    </message>
    <message>
        <source>Copy set</source>
        <translation>Set kopieren</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Set löschen</translation>
    </message>
    <message>
        <source>When a deck list names a card that several sets have, the highest set wins.</source>
        <translation>Nennt eine Deckliste eine Karte, die mehrere Sets haben, gilt das oberste Set.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n Karte</numerusform>
            <numerusform>%n Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Mitgeliefert</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>„%1“ bearbeiten</translation>
    </message>
    <message>
        <source>Design the look…</source>
        <translation>Aussehen gestalten…</translation>
    </message>
</context>
<context>
    <name>orbat::ShareMenu</name>
    <message>
        <source>Share</source>
        <translation>Teilen</translation>
    </message>
    <message>
        <source>Copy the deck code</source>
        <translation>Deckcode kopieren</translation>
    </message>
    <message>
        <source>Copy the deck list</source>
        <translation>Deckliste kopieren</translation>
    </message>
    <message>
        <source>The deck list is on the clipboard.</source>
        <translation>Die Deckliste ist in der Zwischenablage.</translation>
    </message>
    <message>
        <source>Save the deck list…</source>
        <translation>Deckliste speichern…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Bild speichern…</translation>
    </message>
    <message>
        <source>Save for Tabletop Simulator…</source>
        <translation>Für Tabletop Simulator speichern…</translation>
    </message>
    <message>
        <source>The deck has no code</source>
        <translation>Das Deck hat keinen Code</translation>
    </message>
    <message>
        <source>The deck code is on the clipboard. Your friend pastes it on the Decks page.</source>
        <translation>Der Deckcode ist in der Zwischenablage. Dein Freund fügt ihn auf der Seite „Decks“ ein.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Das Deck wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
</context>
<context>
    <name>orbat::StacksPage</name>
    <message>
        <source>Click a card to read it. + and − change its copies.</source>
        <translation>Klicke auf eine Karte, um sie zu lesen. + und − ändern ihre Anzahl.</translation>
    </message>
</context>
<context>
    <name>orbat::StacksView</name>
    <message>
        <source>The deck’s cards by cost</source>
        <translation>Die Karten des Decks nach Kosten</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>Das Deck hat noch keine Karten.</translation>
    </message>
</context>
<context>
    <name>orbat::TablePage</name>
    <message>
        <source>The game cannot be opened</source>
        <translation>Die Partie kann nicht geöffnet werden</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Alle Partien</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Zurücknehmen</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>New shuffle</source>
        <translation>Neu gemischt</translation>
    </message>
    <message>
        <source>Same shuffle</source>
        <translation>Gleich gemischt</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Neustart</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Tisch ansehen</translation>
    </message>
    <message>
        <source>Save this position…</source>
        <translation>Diese Stellung speichern…</translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation>Partie als Datei speichern…</translation>
    </message>
    <message>
        <source>Turn into a sandbox</source>
        <translation>In Sandbox umwandeln</translation>
    </message>
    <message>
        <source>Watch from the other side</source>
        <translation>Von der anderen Seite zusehen</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Mehr</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Sandbox</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>Zurückgespult</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Die Partie wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Leave it anyway</source>
        <translation>Trotzdem verlassen</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>Save this position</source>
        <translation>Diese Stellung speichern</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 gegen %2</translation>
    </message>
    <message>
        <source>Concede…</source>
        <translation>Aufgeben…</translation>
    </message>
    <message>
        <source>Concede this game?</source>
        <translation>Diese Partie aufgeben?</translation>
    </message>
    <message>
        <source>It ends at once, as a win for %1.</source>
        <translation>Sie endet sofort als Sieg für %1.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Aufgeben</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsam</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Schnell</translation>
    </message>
    <message>
        <source>Instant, with no animations</source>
        <translation>Sofort, ohne Animationen</translation>
    </message>
    <message>
        <source>Show the pages</source>
        <translation>Seiten zeigen</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Protokoll</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopExportDialog</name>
    <message>
        <source>Deck for Tabletop Simulator</source>
        <translation>Deck für Tabletop Simulator</translation>
    </message>
    <message>
        <source>Put it among the game&apos;s saved objects</source>
        <translation>Bei den gespeicherten Objekten des Spiels ablegen</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Webadresse</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>„%1“ ersetzen?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Other players cannot see pictures that are only on this computer. To play online, choose Cloud Manager ▸ Upload All in the game, or give the address that you will upload the sheets to.</source>
        <translation>Andere Spieler sehen keine Bilder, die nur auf diesem Computer liegen. Um online zu spielen, wähle im Spiel Cloud Manager ▸ Upload All oder gib die Adresse an, unter der du die Bögen hochladen wirst.</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopPicker</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator</source>
        <translation>Aus Tabletop Simulator importieren</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Mods and saves</source>
        <translation>Mods und Spielstände</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Art</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Datei wählen…</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Spielstand</translation>
    </message>
    <message>
        <source>Saved object</source>
        <translation>Gespeichertes Objekt</translation>
    </message>
    <message>
        <source>No mods or saves were found. Choose the folder that holds “Mods” and “Saves”, or a single file.</source>
        <translation>Keine Mods oder Spielstände gefunden. Wähle den Ordner mit „Mods“ und „Saves“ oder eine einzelne Datei.</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeBox</name>
    <message>
        <source>Each set&apos;s own</source>
        <translation>Je nach Set</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Aus Datei…</translation>
    </message>
    <message>
        <source>Broken theme</source>
        <translation>Defektes Design</translation>
    </message>
    <message>
        <source>Open a theme</source>
        <translation>Design öffnen</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>Das Design kann nicht verwendet werden</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeDraft</name>
    <message>
        <source>Add a box</source>
        <translation>Box hinzufügen</translation>
    </message>
    <message>
        <source>Remove a box</source>
        <translation>Box entfernen</translation>
    </message>
    <message>
        <source>Change the order of boxes</source>
        <translation>Reihenfolge der Boxen ändern</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeEditor</name>
    <message>
        <source>Look of “%1”</source>
        <translation>Aussehen von „%1“</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>A theme file…</source>
        <translation>Eine Designdatei…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Als Datei speichern…</translation>
    </message>
    <message>
        <source>The theme was not saved</source>
        <translation>Das Design wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Show it on</source>
        <translation>Zeigen an</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Kartenseiten</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Rückseite</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Boxen</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Rahmen</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Alle Karten</translation>
    </message>
    <message>
        <source>Emblems</source>
        <translation>Embleme</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>Das Design ist nicht verwendbar</translation>
    </message>
    <message>
        <source>Change theme</source>
        <translation>Design ändern</translation>
    </message>
    <message>
        <source>Discard your changes to the look?</source>
        <translation>Deine Änderungen am Aussehen verwerfen?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Verwerfen</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Bild entfernen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Ersetzen…</translation>
    </message>
    <message>
        <source>Use a font file, which then travels with the set</source>
        <translation>Eine Schriftdatei nutzen, die dann mit dem Set weitergegeben wird</translation>
    </message>
    <message>
        <source>The file cannot be used</source>
        <translation>Die Datei ist nicht verwendbar</translation>
    </message>
</context>
<context>
    <name>orbat::Timeline</name>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>Switch to the other branch</source>
        <translation>Zum anderen Zweig wechseln</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Zum Anfang</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Schritt zurück</translation>
    </message>
    <message>
        <source>Play back or pause</source>
        <translation>Abspielen oder anhalten</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Schritt vor</translation>
    </message>
    <message>
        <source>Go to the latest move</source>
        <translation>Zum letzten Zug</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Zug</translation>
    </message>
</context>
<context>
    <name>orbat::TraitAbilityPane</name>
    <message>
        <source>The ability of every card with “%1”, read as on “%2”</source>
        <translation>Die Fähigkeit jeder Karte mit „%1“, gelesen wie auf „%2“</translation>
    </message>
    <message>
        <source>The ability of every card with “%1”, read as on a unit</source>
        <translation>Die Fähigkeit jeder Karte mit „%1“, gelesen wie auf einer Einheit</translation>
    </message>
</context>
<context>
    <name>orbat::TranscriptionPage</name>
    <message>
        <source>Transcribed</source>
        <translation>Erfasst</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Vereinen</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>Speichern und weiter</translation>
    </message>
    <message>
        <source>The first letters of a word will do: “%1” is “%2”.</source>
        <translation>Die ersten Buchstaben eines Wortes genügen: „%1“ ist „%2“.</translation>
    </message>
    <message>
        <source>%1 of %2 transcribed</source>
        <translation>%1 von %2 erfasst</translation>
    </message>
    <message>
        <source>This set has no drafts left. Export it as transcriptions to spare other players the work.</source>
        <translation>Dieses Set hat keine Entwürfe mehr. Exportiere die erfassten Werte, um anderen Spielern die Arbeit zu ersparen.</translation>
    </message>
    <message>
        <source>“%1” is transcribed already. If this is the same card, merge them (%2).</source>
        <translation>„%1“ ist schon erfasst. Ist dies dieselbe Karte, vereine beide (%2).</translation>
    </message>
    <message>
        <source>Transcribe “%1”</source>
        <translation>„%1“ erfassen</translation>
    </message>
    <message>
        <source>Merged into “%1”.</source>
        <translation>Mit „%1“ vereint.</translation>
    </message>
    <message>
        <source>This card has no picture. Import its save again to locate or fetch it.</source>
        <translation>Diese Karte hat kein Bild. Importiere ihren Spielstand erneut, um es zu suchen oder herunterzuladen.</translation>
    </message>
    <message>
        <source>Tab moves on, Enter saves, Page Down skips. The values start as those of the last card of the same kind.</source>
        <translation>Tab geht weiter, Enter speichert, Bild ab überspringt. Vorbelegt sind die Werte der letzten Karte derselben Art.</translation>
    </message>
</context>
<context>
    <name>orbat::TryPanel</name>
    <message>
        <source>Duels are for units. Any card can be tried in the sandbox.</source>
        <translation>Duelle gibt es nur für Einheiten. In der Sandbox lässt sich jede Karte testen.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Im Angriff</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>In der Abwehr</translation>
    </message>
    <message>
        <source>Role in the duel</source>
        <translation>Rolle im Duell</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Standardregeln</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Klassische Regeln</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regeln</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Testen</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Gegen</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Feind</translation>
    </message>
    <message>
        <source>This unit</source>
        <translation>Diese Einheit</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>In der Sandbox öffnen</translation>
    </message>
    <message>
        <source>Remove the opponent</source>
        <translation>Gegner entfernen</translation>
    </message>
    <message>
        <source>Add an opponent by name</source>
        <translation>Gegner per Name hinzufügen</translation>
    </message>
    <message>
        <source>Not played in full: %1</source>
        <translation>Nicht ganz ausgeführt: %1</translation>
    </message>
</context>
<context>
    <name>orbat::VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Gespeichert</translation>
    </message>
    <message>
        <source>Go back to this version</source>
        <translation>Zu dieser Version zurück</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Unterschiede</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Vorher</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Nachher</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Version sichern</translation>
    </message>
    <message>
        <source>A name for the deck as it is now</source>
        <translation>Ein Name für den jetzigen Stand</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>The version was not saved</source>
        <translation>Die Version wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Go back to “%1”</source>
        <translation>Zurück zu „%1“</translation>
    </message>
    <message>
        <source>Cards in: %1. Cards out: %2.</source>
        <translation>Karten hinzu: %1. Karten entfernt: %2.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Delete the version “%1”?</source>
        <translation>Die Version „%1“ löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Das Deck wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Umbenennen…</translation>
    </message>
    <message>
        <source>Choose a version or a deck</source>
        <translation>Wähle eine Version oder ein Deck</translation>
    </message>
    <message>
        <source>Rename the version</source>
        <translation>Version umbenennen</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Keep a version to see what changes from here on, or choose another deck.</source>
        <translation>Speichere eine Version, um zu sehen, was sich ab jetzt ändert, oder wähle ein anderes Deck.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Bilanz</translation>
    </message>
    <message>
        <source>No record yet. Each game that you finish against a bot or a person counts.</source>
        <translation>Noch keine Bilanz. Es zählt jede Partie, die du gegen einen Bot oder einen Menschen zu Ende spielst.</translation>
    </message>
    <message>
        <source>Record: %1.</source>
        <translation>Bilanz: %1.</translation>
    </message>
    <message>
        <source>Record: %1. The deck has not played with its present cards yet.</source>
        <translation>Bilanz: %1. Mit seinen jetzigen Karten hat das Deck noch nicht gespielt.</translation>
    </message>
    <message>
        <source>Record: %1. With its present cards: %2.</source>
        <translation>Bilanz: %1. Mit seinen jetzigen Karten: %2.</translation>
    </message>
</context>
<context>
    <name>orbat::WindowMenus</name>
    <message>
        <source>Your changes were not saved</source>
        <translation>Deine Änderungen wurden nicht gespeichert</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>Öffnen oder importieren…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Aus Tabletop Simulator importieren…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sicherungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>Befehlspalette…</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Erscheinungsbild</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Einführungspartie</translation>
    </message>
    <message>
        <source>About Orbat</source>
        <translation>Über Orbat</translation>
    </message>
    <message>
        <source>An unofficial workshop for Hearts of Iron: The Card Game. The built-in cards and the translations are model-written.</source>
        <translation>Eine inoffizielle Werkstatt für Hearts of Iron: The Card Game. Die mitgelieferten Karten und die Übersetzungen hat ein KI-Modell geschrieben.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Freie Software unter der MIT-Lizenz, erstellt mit Qt %1.</translation>
    </message>
    <message>
        <source>Library: %1</source>
        <translation>Bibliothek: %1</translation>
    </message>
    <message>
        <source>Open the window anew in that language?</source>
        <translation>Das Fenster in dieser Sprache neu öffnen?</translation>
    </message>
    <message>
        <source>Your work is saved. The undo history and the lab’s reports are cleared.</source>
        <translation>Deine Arbeit wird gespeichert. Der Rückgängig-Verlauf und die Berichte des Labors werden geleert.</translation>
    </message>
    <message>
        <source>Open anew</source>
        <translation>Neu öffnen</translation>
    </message>
</context>
<context>
    <name>orbat::battle::FieldBoard</name>
    <message>
        <source>Fire</source>
        <translation>Feuern</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Stürmen</translation>
    </message>
    <message>
        <source>Fire or charge?</source>
        <translation>Feuern oder stürmen?</translation>
    </message>
    <message>
        <source>Move left: %1 of %2. Range: %3.</source>
        <translation>Restbewegung: %1 von %2. Reichweite: %3.</translation>
    </message>
    <message>
        <source>The objective: holding it scores %1.</source>
        <translation>Der Zielpunkt: Ihn zu halten bringt %1.</translation>
    </message>
    <message>
        <source>The general&apos;s square (%1).</source>
        <translation>Das Generalsfeld (%1).</translation>
    </message>
    <message>
        <source>Activates every unit with a coin.</source>
        <translation>Aktiviert jede Einheit mit einer Münze.</translation>
    </message>
    <message>
        <source>Activates units with this coin: %1.</source>
        <translation>Aktiviert Einheiten mit dieser Münze: %1.</translation>
    </message>
    <message>
        <source>Goal: have the higher score when play stops.</source>
        <translation>Ziel: Habe am Ende der Partie mehr Punkte.</translation>
    </message>
    <message>
        <source>Your score is the pips of your unbroken units, plus %1 while one of them holds the flag, plus %2 for each card in your rout deck.</source>
        <translation>Deine Punkte sind die Augen deiner ungebrochenen Einheiten, plus %1, solange eine davon die Fahne hält, plus %2 je Karte in deinem Fluchtstapel.</translation>
    </message>
    <message>
        <source>Each card that you play gives points to move and attack with the units of its suit.</source>
        <translation>Jede Karte, die du spielst, gibt Punkte, um mit den Einheiten ihrer Farbe zu ziehen und anzugreifen.</translation>
    </message>
    <message>
        <source>Play stops when both hands are empty, when an army is broken, or after round %1.</source>
        <translation>Die Partie endet, wenn beide Hände leer sind, wenn eine Armee gebrochen ist oder nach Runde %1.</translation>
    </message>
    <message>
        <source>Point at a unit, a square, a card or the scores to read about them.</source>
        <translation>Zeige auf eine Einheit, ein Feld, eine Karte oder die Punkte, um mehr darüber zu lesen.</translation>
    </message>
</context>
<context>
    <name>orbat::blitzkrieg::WarBoard</name>
    <message>
        <source>Goal: be the first to reach %1 victory points (VP).</source>
        <translation>Ziel: Erreiche zuerst %1 Siegpunkte (SP).</translation>
    </message>
    <message>
        <source>Each token that you place pulls its theatre’s marker your way.</source>
        <translation>Jedes Plättchen, das du legst, zieht den Marker seines Schauplatzes in deine Richtung.</translation>
    </message>
    <message>
        <source>When a row of spaces is full, the side ahead there scores the number in front of the row, and the +1 or +2 that the marker has reached.</source>
        <translation>Ist eine Reihe von Feldern voll, erhält die dort führende Seite die Zahl vor der Reihe als Punkte, dazu die +1 oder +2, die der Marker erreicht hat.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::BattleStrip</name>
    <message>
        <source>The slots of both forces. Solid ones must be filled, and dashed ones may be.</source>
        <translation>Die Plätze beider Verbände. Durchgezogen umrandete müssen besetzt werden, gestrichelte sind optional.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CallPanel</name>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Trotzdem tun</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CardTile</name>
    <message>
        <source>marked</source>
        <translation>markiert</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::EndReport</name>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
    <message>
        <source>Resources owned</source>
        <translation>Ressourcen im Besitz</translation>
    </message>
    <message>
        <source>Resources left unspent</source>
        <translation>Ungenutzte Ressourcen</translation>
    </message>
    <message>
        <source>Cards that sat in hand</source>
        <translation>Karten, die auf der Hand blieben</translation>
    </message>
    <message>
        <source>None: every card was played in the round in which it came.</source>
        <translation>Keine: Jede Karte wurde in der Runde gespielt, in der sie kam.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n Runde</numerusform>
            <numerusform>%n Runden</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::FieldWidget</name>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>The arrow keys go from card to card, Enter plays one, and Space goes on.</source>
        <translation>Die Pfeiltasten gehen von Karte zu Karte, Enter spielt eine, und mit der Leertaste geht es weiter.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Herald</name>
    <message>
        <source>%1: +%2 VP</source>
        <translation>%1: +%2 SP</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::HoiBoard</name>
    <message>
        <source>Move %1 of %2. Step through the game with the buttons under the log.</source>
        <translation>Zug %1 von %2. Gehe die Partie mit den Schaltflächen unter dem Protokoll durch.</translation>
    </message>
    <message>
        <source>Open in the card editor</source>
        <translation>Im Karteneditor öffnen</translation>
    </message>
    <message>
        <source>Back to the deck</source>
        <translation>Zurück zum Deck</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Sudden Death</translation>
    </message>
    <message>
        <source>V-Day came in round %1, at %2 to %3 VP.</source>
        <translation>Der V-Day kam in Runde %1, bei %2 zu %3 SP.</translation>
    </message>
    <message>
        <source>The game ended without a V-Day in round %1, at %2 to %3 VP.</source>
        <translation>Die Partie endete in Runde %1 ohne V-Day, bei %2 zu %3 SP.</translation>
    </message>
    <message>
        <source>Fire at the best range</source>
        <translation>Auf der besten Distanz feuern</translation>
    </message>
    <message>
        <source>Stop when this card can be played or used</source>
        <translation>Anhalten, wenn diese Karte spielbar oder nutzbar ist</translation>
    </message>
    <message>
        <source>Stop at every step</source>
        <translation>Bei jedem Schritt anhalten</translation>
    </message>
    <message>
        <source>Show the side cards</source>
        <translation>Vorratskarten zeigen</translation>
    </message>
    <message>
        <source>Let the bot take this step</source>
        <translation>Diesen Schritt dem Bot überlassen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Dein Deck</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Warten auf deinen Freund…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Lobby</name>
    <message>
        <source>Random; the same number deals the same cards</source>
        <translation>Zufällig; gleiche Zahl, gleiche Karten</translation>
    </message>
    <message>
        <source>A goldfish, who never acts</source>
        <translation>Ein Goldfisch, der nie handelt</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Ein Bot</translation>
    </message>
    <message>
        <source>Myself, playing both sides</source>
        <translation>Ich selbst, auf beiden Seiten</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Dein Deck:</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Gegner:</translation>
    </message>
    <message>
        <source>Their deck:</source>
        <translation>Gegnerdeck:</translation>
    </message>
    <message>
        <source>Bot:</source>
        <translation>Bot:</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Seed:</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Partie starten</translation>
    </message>
    <message>
        <source>Open a sandbox</source>
        <translation>Sandbox öffnen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Neue Partie</translation>
    </message>
    <message>
        <source>Play the guided game</source>
        <translation>Einführung spielen</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Regeln lesen</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <translation>Neu im Spiel?</translation>
    </message>
    <message>
        <source>A short first game explains each step as it comes, and marks a good move.</source>
        <translation>Eine kurze erste Partie erklärt jeden Schritt und zeigt einen guten Zug.</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Gegen einen Freund spielen</translation>
    </message>
    <message>
        <source>One of you hosts, and sends the other an invitation. You each bring your own cards.</source>
        <translation>Einer von euch hostet und schickt dem anderen eine Einladung. Jeder bringt seine eigenen Karten mit.</translation>
    </message>
    <message>
        <source>Host…</source>
        <translation>Hosten…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Beitreten…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Newsreel</name>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlaceCardDialog</name>
    <message>
        <source>Place cards</source>
        <translation>Karten platzieren</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Spieler</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Wohin</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Platzieren</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>%1 von %2 angezeigt</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>Im Spiel</translation>
    </message>
    <message>
        <source>Top of the deck</source>
        <translation>Oben auf dem Deck</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlayerPlate</name>
    <message>
        <source>Next draw</source>
        <translation>Nächste Karte</translation>
    </message>
    <message>
        <source>Discards %1</source>
        <translation>Ablage %1</translation>
    </message>
    <message>
        <source>Has the initiative</source>
        <translation>Hat die Initiative</translation>
    </message>
    <message>
        <source>Resources are shown as unspent / owned.</source>
        <translation>Ressourcen werden als verfügbar / gesamt angezeigt.</translation>
    </message>
    <message>
        <source>%1 % (%2)</source>
        <translation>%1 % (%2)</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Nach Art</translation>
    </message>
    <message>
        <source>By card</source>
        <translation>Nach Karte</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ResourcesDialog</name>
    <message>
        <source>Resources</source>
        <translation>Ressourcen</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Im Besitz</translation>
    </message>
    <message>
        <source>Unspent</source>
        <translation>Verfügbar</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Siegpunkte</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ReviewPanel</name>
    <message>
        <source>Reviewing your decisions…</source>
        <translation>Deine Entscheidungen werden analysiert…</translation>
    </message>
    <message>
        <source>Your chance of winning, at each of your decisions</source>
        <translation>Deine Siegchance bei jeder deiner Entscheidungen</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Runde</translation>
    </message>
    <message>
        <source>The review found no decision with a clearly better move.</source>
        <translation>Die Analyse fand keine Entscheidung mit einem klar besseren Zug.</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <translation>Deine teuersten Entscheidungen</translation>
    </message>
    <message>
        <source>Each move was judged by what you could know then, and not by how the cards fell.</source>
        <translation>Jeder Zug wurde danach bewertet, was du damals wissen konntest, und nicht danach, wie die Karten fielen.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Ab hier weiterspielen</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Aufbau</translation>
    </message>
    <message>
        <source>%1: %2 % instead of %3 %</source>
        <translation>%1: %2 % statt %3 %</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Deine Wahl: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Besser: %1</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::SandboxTools</name>
    <message>
        <source>Place cards…</source>
        <translation>Karten platzieren…</translation>
    </message>
    <message>
        <source>Resources…</source>
        <translation>Ressourcen…</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Umdrehen</translation>
    </message>
    <message>
        <source>To the other line</source>
        <translation>In die andere Linie</translation>
    </message>
    <message>
        <source>Remove from the game</source>
        <translation>Aus dem Spiel entfernen</translation>
    </message>
    <message>
        <source>To the hand</source>
        <translation>Auf die Hand</translation>
    </message>
    <message>
        <source>Right-click a card to change or remove it.</source>
        <translation>Per Rechtsklick änderst oder entfernst du eine Karte.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Karte ziehen</translation>
    </message>
    <message>
        <source>Take %1 from the discards</source>
        <translation>%1 von der Ablage nehmen</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Auf die Hand zurück</translation>
    </message>
    <message>
        <source>To the discards</source>
        <translation>Auf die Ablage</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Kostenlos eine Karte ziehen</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::TableNotices</name>
    <message numerus="yes">
        <source>Orbat does not play all the text of %n card(s) in this game, marked “!”. Carry it out by hand, with the buttons below or a right-click on a card.</source>
        <translation>
            <numerusform>Orbat führt in dieser Partie bei %n Karte, markiert mit „!“, nicht den ganzen Text aus. Führe ihn manuell aus, mit den Schaltflächen unten oder per Rechtsklick auf eine Karte.</numerusform>
            <numerusform>Orbat führt in dieser Partie bei %n Karten, markiert mit „!“, nicht den ganzen Text aus. Führe ihn manuell aus, mit den Schaltflächen unten oder per Rechtsklick auf eine Karte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>orbat::lab::AnswerPage</name>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Playing games…</source>
        <translation>Partien laufen…</translation>
    </message>
    <message>
        <source>Cancelled. These figures are from the games played so far.</source>
        <translation>Abgebrochen. Diese Zahlen stammen aus den bisher gespielten Partien.</translation>
    </message>
    <message>
        <source>This report is not about the deck and the cards as they are now.</source>
        <translation>Dieser Bericht gilt nicht für den jetzigen Stand des Decks und der Karten.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabControls</name>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Gegner</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partien</translation>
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
        <translation>Seed</translation>
    </message>
    <message>
        <source>The deck&apos;s</source>
        <translation>Das des Decks</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Games at most</source>
        <translation>Partien höchstens</translation>
    </message>
    <message>
        <source>Games a pairing</source>
        <translation>Partien je Paarung</translation>
    </message>
    <message>
        <source>The expert bot’s answers hold best for their time. The standard bot is quicker but misjudges decks, and the search bot is far slower.</source>
        <translation>Der Experten-Bot liefert für seine Rechenzeit die verlässlichsten Antworten. Der Standard-Bot ist schneller, schätzt Decks aber falsch ein, und der Such-Bot ist viel langsamer.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabWorkspace</name>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>Als PDF exportieren…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Als CSV exportieren…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Export</translation>
    </message>
    <message>
        <source>The report was not saved</source>
        <translation>Der Bericht wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>%1 gespeichert</translation>
    </message>
    <message>
        <source>How good is this deck?</source>
        <translation>Wie gut ist dieses Deck?</translation>
    </message>
    <message>
        <source>How can it be better?</source>
        <translation>Wie wird es besser?</translation>
    </message>
    <message>
        <source>Is this set fair?</source>
        <translation>Ist dieses Set fair?</translation>
    </message>
    <message>
        <source>Paste a deck list or code</source>
        <translation>Deckliste oder Deckcode einfügen</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalList</name>
    <message>
        <source>The deck has changed</source>
        <translation>Das Deck hat sich geändert</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Übernommen</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test läuft…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>The card has changed</source>
        <translation>Die Karte hat sich geändert</translation>
    </message>
    <message>
        <source>The card was not saved</source>
        <translation>Die Karte wurde nicht gespeichert</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalTile</name>
    <message>
        <source>Wins %1</source>
        <translation>Gewinnt %1</translation>
    </message>
    <message>
        <source>Win rate %1</source>
        <translation>Siegquote %1</translation>
    </message>
</context>
<context>
    <name>orbat::lab::Question</name>
    <message>
        <source>The exact chance of holding what you want. Type searches as in the builder.</source>
        <translation>Die exakte Chance, das Gewünschte auf der Hand zu haben. Suche wie beim Deckbau.</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Startdoktrin</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Mindestens</translation>
    </message>
    <message>
        <source>Add a search</source>
        <translation>Suche hinzufügen</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Suche</translation>
    </message>
    <message>
        <source>Looks for swaps, cuts and additions that win more, and completes an unfinished deck.</source>
        <translation>Sucht Karten zum Tauschen, Streichen und Ergänzen für mehr Siege und vervollständigt ein unfertiges Deck.</translation>
    </message>
    <message>
        <source>Locked cards</source>
        <translation>Fixierte Karten</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Did an edit make a card stronger? Its decks play the same games with both versions.</source>
        <translation>Hat eine Änderung eine Karte gestärkt? Ihre Decks spielen dieselben Partien mit beiden Versionen.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Vergleichen mit</translation>
    </message>
    <message>
        <source>How fast is the deck against an opponent who does nothing, and which doctrine should it start with?</source>
        <translation>Wie schnell ist das Deck gegen einen Gegner, der nichts tut, und mit welcher Doktrin sollte es beginnen?</translation>
    </message>
    <message>
        <source>All against all. A cell has colour only if its whole interval is on one side of 50 %.</source>
        <translation>Jeder gegen jeden. Eine Zelle ist nur farbig, wenn ihr ganzes Intervall auf einer Seite von 50 % liegt.</translation>
    </message>
    <message>
        <source>One edit</source>
        <translation>Eine Änderung</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>Builds decks for the set to see how its factions fare, then looks for bargains and duds, and proposes an edit for each. It takes a minute or two.</source>
        <translation>Baut Decks für das Set, um zu sehen, wie seine Fraktionen abschneiden, sucht dann Schnäppchen und Nieten und schlägt für jede dieser Karten eine Änderung vor. Das dauert ein bis zwei Minuten.</translation>
    </message>
    <message>
        <source>Deck against deck</source>
        <translation>Deck gegen Deck</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Jede Karte</translation>
    </message>
    <message>
        <source>How often is each card of a set played, and does being dealt it win games?</source>
        <translation>Wie oft wird jede Karte eines Sets gespielt, und bringt es Siege, sie ausgeteilt zu bekommen?</translation>
    </message>
    <message>
        <source>Swap cards</source>
        <translation>Karten tauschen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vergleichen</translation>
    </message>
    <message>
        <source>Is the deck better than a kept version of it, or than another deck? Both play the same games.</source>
        <translation>Ist das Deck besser als eine gesicherte Version davon oder als ein anderes Deck? Beide spielen dieselben Partien.</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Version: %1</translation>
    </message>
    <message>
        <source>Build a new deck</source>
        <translation>Neues Deck bauen</translation>
    </message>
    <message>
        <source>A card, or “5 Tiger I”</source>
        <translation>Eine Karte oder „5 Tiger I“</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Fraktion</translation>
    </message>
    <message>
        <source>Build around</source>
        <translation>Kernkarten</translation>
    </message>
    <message>
        <source>Draw odds</source>
        <translation>Ziehchancen</translation>
    </message>
    <message>
        <source>Against opponents</source>
        <translation>Gegen Gegner</translation>
    </message>
    <message>
        <source>Whom does it beat, how does it lose, and which of its cards win games?</source>
        <translation>Wen schlägt es, wie verliert es, und welche seiner Karten gewinnen Partien?</translation>
    </message>
    <message>
        <source>Unopposed</source>
        <translation>Ohne Gegenwehr</translation>
    </message>
    <message>
        <source>Finds strong legal decks of a faction from nothing, in up to four styles. It takes up to a minute.</source>
        <translation>Findet von Grund auf starke zulässige Decks einer Fraktion, in bis zu vier Stilen. Das dauert bis zu einer Minute.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReplayPicker</name>
    <message>
        <source>Replay</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Partienummer</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Diese Partie abspielen</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReportView</name>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
</context>
<context>
    <name>orbat::lab::TickList</name>
    <message>
        <source>Tick All</source>
        <translation>Alle wählen</translation>
    </message>
    <message>
        <source>Tick None</source>
        <translation>Keine wählen</translation>
    </message>
</context>
</TS>
