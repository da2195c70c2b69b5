<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Abilities</name>
    <message>
        <source>This number must be from %1 to %2.</source>
        <translation>Ce nombre doit être compris entre %1 et %2.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could replace.</source>
        <translation>Rien ne précède que cela puisse remplacer.</translation>
    </message>
    <message>
        <source>It is not clear which part this replaces.</source>
        <translation>On ne voit pas quelle partie cela remplace.</translation>
    </message>
    <message>
        <source>“Instead” needs a condition.</source>
        <translation>«&#xa0;Instead&#xa0;» exige une condition.</translation>
    </message>
    <message>
        <source>This needs a moment at which it happens.</source>
        <translation>Il faut un moment où cela se produit.</translation>
    </message>
    <message>
        <source>This happens at once, so it cannot last or wait.</source>
        <translation>Cela se produit aussitôt, et ne peut donc ni durer ni attendre.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could follow.</source>
        <translation>Rien ne précède que cela puisse suivre.</translation>
    </message>
    <message>
        <source>An ability does at most %1 things.</source>
        <translation>Une capacité fait au plus %1 choses.</translation>
    </message>
    <message>
        <source>Say by how much it changes, as in “+1” or “1 less”.</source>
        <translation>Indiquez de combien cela change, comme dans «&#xa0;+1&#xa0;» ou «&#xa0;1 less&#xa0;».</translation>
    </message>
    <message>
        <source>Say where the card comes from.</source>
        <translation>Indiquez d’où vient la carte.</translation>
    </message>
    <message>
        <source>An ability can only deploy a card “for free”.</source>
        <translation>Une capacité ne peut déployer une carte que gratuitement («&#xa0;for free&#xa0;»).</translation>
    </message>
    <message>
        <source>A card never changes sides.</source>
        <translation>Une carte ne change jamais de camp.</translation>
    </message>
    <message>
        <source>There is no number of cards here that this could point at.</source>
        <translation>Il n’y a ici aucun nombre de cartes que cela puisse désigner.</translation>
    </message>
    <message>
        <source>An ability cannot step in before something happens.</source>
        <translation>Une capacité ne peut pas intervenir avant qu’un événement se produise.</translation>
    </message>
    <message>
        <source>A trigger can only be about cards in play, one at a time.</source>
        <translation>Un déclencheur ne peut porter que sur des cartes en jeu, une à la fois.</translation>
    </message>
    <message>
        <source>Orbat cannot play these words in this place.</source>
        <translation>Orbat ne peut pas jouer ces mots à cet endroit.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could limit.</source>
        <translation>Rien ne précède que cela puisse limiter.</translation>
    </message>
    <message>
        <source>The card’s own phases say when it is played, and they say otherwise.</source>
        <translation>Les phases de la carte indiquent quand elle se joue, et elles disent autre chose.</translation>
    </message>
    <message>
        <source>The card’s own fields say otherwise.</source>
        <translation>Les champs de la carte disent autre chose.</translation>
    </message>
    <message>
        <source>An ability happens all at once, so this part cannot wait for a later moment.</source>
        <translation>Une capacité se produit d’un seul coup&#xa0;: cette partie ne peut pas attendre un autre moment.</translation>
    </message>
    <message>
        <source>Nothing comes of this.</source>
        <translation>Cela ne produit rien.</translation>
    </message>
    <message>
        <source>Here a condition is judged only once. Write “if”, or give it a sentence of its own.</source>
        <translation>Ici, une condition n’est évaluée qu’une fois. Écrivez «&#xa0;if&#xa0;», ou faites-en une phrase à part.</translation>
    </message>
    <message>
        <source>A card has at most %1 abilities.</source>
        <translation>Une carte a au plus %1 capacités.</translation>
    </message>
    <message>
        <source>Two triggers cannot share one limit.</source>
        <translation>Deux déclencheurs ne peuvent pas partager une limite.</translation>
    </message>
    <message>
        <source>Orbat remembers what happened only by side, and by one kind or type of card.</source>
        <translation>Orbat ne retient les événements que par camp, et pour une seule catégorie ou un seul type de carte.</translation>
    </message>
    <message>
        <source>This has not happened yet, and Orbat cannot wait for it here.</source>
        <translation>Cela ne s’est pas encore produit, et Orbat ne peut pas l’attendre ici.</translation>
    </message>
    <message>
        <source>A condition cannot mix “and” with “or”.</source>
        <translation>Une condition ne peut pas mêler «&#xa0;and&#xa0;» et «&#xa0;or&#xa0;».</translation>
    </message>
    <message>
        <source>Say which player this is about.</source>
        <translation>Indiquez de quel joueur il s’agit.</translation>
    </message>
    <message>
        <source>No card can be all of that.</source>
        <translation>Aucune carte ne peut être tout cela à la fois.</translation>
    </message>
    <message>
        <source>There is no card here that this could point at.</source>
        <translation>Il n’y a ici aucune carte que cela puisse désigner.</translation>
    </message>
    <message>
        <source>This cannot be tied to that phase.</source>
        <translation>Cela ne peut pas être lié à cette phase.</translation>
    </message>
    <message>
        <source>This cannot be tied to a range.</source>
        <translation>Cela ne peut pas être lié à une portée.</translation>
    </message>
    <message>
        <source>Orbat does not know when this label makes the ability happen.</source>
        <translation>Orbat ne sait pas quand ce libellé déclenche la capacité.</translation>
    </message>
    <message>
        <source>Only units have a type, armor or a condition.</source>
        <translation>Seules les unités ont un type, un blindage ou un état.</translation>
    </message>
    <message>
        <source>This happens to both players at once.</source>
        <translation>Cela arrive aux deux joueurs à la fois.</translation>
    </message>
    <message>
        <source>This happens to a player, and not to a card.</source>
        <translation>Cela arrive à un joueur, et non à une carte.</translation>
    </message>
    <message>
        <source>A defence doctrine is never attacked with.</source>
        <translation>On n’attaque jamais avec une doctrine défensive.</translation>
    </message>
    <message>
        <source>Only a defence doctrine is defended with.</source>
        <translation>On ne défend qu’avec une doctrine défensive.</translation>
    </message>
    <message>
        <source>This only happens to units.</source>
        <translation>Cela n’arrive qu’aux unités.</translation>
    </message>
    <message>
        <source>That can only be said of cards on the field.</source>
        <translation>Cela ne peut se dire que de cartes sur le terrain.</translation>
    </message>
    <message>
        <source>Conditions and choices go at most %1 deep.</source>
        <translation>Conditions et choix s’imbriquent sur %1 niveaux au plus.</translation>
    </message>
    <message>
        <source>A choice or a coin needs a moment at which it happens.</source>
        <translation>Un choix ou un pile ou face exige un moment où il se produit.</translation>
    </message>
    <message>
        <source>A condition has at most %1 parts.</source>
        <translation>Une condition a au plus %1 parties.</translation>
    </message>
    <message>
        <source>Only one player can make this choice.</source>
        <translation>Un seul joueur peut faire ce choix.</translation>
    </message>
    <message>
        <source>A choice has from 2 to %1 options.</source>
        <translation>Un choix compte de 2 à %1 options.</translation>
    </message>
    <message>
        <source>Orbat cannot pick again among cards that were picked.</source>
        <translation>Orbat ne peut pas choisir à nouveau parmi des cartes déjà choisies.</translation>
    </message>
    <message>
        <source>Say whose cards these are.</source>
        <translation>Indiquez à qui sont ces cartes.</translation>
    </message>
    <message>
        <source>The top of a deck is a number of cards, of any kind.</source>
        <translation>Le dessus d’un deck est un nombre de cartes, de toute catégorie.</translation>
    </message>
    <message>
        <source>Only whole groups of cards can be counted.</source>
        <translation>Seuls des groupes entiers de cartes peuvent être comptés.</translation>
    </message>
    <message>
        <source>Your opponent’s hand and deck are secret, but for their size.</source>
        <translation>La main et le deck de votre adversaire sont secrets, sauf leur taille.</translation>
    </message>
    <message>
        <source>Tech is never spent.</source>
        <translation>La techno ne se dépense jamais.</translation>
    </message>
    <message>
        <source>This condition is always the same.</source>
        <translation>Cette condition ne varie jamais.</translation>
    </message>
    <message>
        <source>This card is no unit.</source>
        <translation>Cette carte n’est pas une unité.</translation>
    </message>
    <message>
        <source>This count is always the same.</source>
        <translation>Ce décompte ne varie jamais.</translation>
    </message>
    <message>
        <source>That cannot be done to cards in this place.</source>
        <translation>Cela ne peut pas s’appliquer aux cartes à cet endroit.</translation>
    </message>
    <message>
        <source>That can only be done with your own cards.</source>
        <translation>Cela n’est possible qu’avec vos propres cartes.</translation>
    </message>
    <message>
        <source>Say how many cards you search for.</source>
        <translation>Indiquez combien de cartes vous cherchez.</translation>
    </message>
    <message>
        <source>You can see your own cards anyway.</source>
        <translation>Vous voyez de toute façon vos propres cartes.</translation>
    </message>
    <message>
        <source>This cannot be limited to those cards.</source>
        <translation>Cela ne peut pas être limité à ces cartes.</translation>
    </message>
    <message>
        <source>That can only be done to units.</source>
        <translation>Cela ne peut s’appliquer qu’aux unités.</translation>
    </message>
    <message>
        <source>Only a doctrine has a cost to use.</source>
        <translation>Seule une doctrine a un coût d’usage.</translation>
    </message>
    <message>
        <source>By then, that card is in the discards.</source>
        <translation>À ce moment-là, cette carte est dans la défausse.</translation>
    </message>
    <message>
        <source>An active HQ does not stay in play.</source>
        <translation>Un QG actif ne reste pas en jeu.</translation>
    </message>
    <message>
        <source>Those units are in no battle at that moment.</source>
        <translation>Ces unités ne sont dans aucune bataille à ce moment-là.</translation>
    </message>
    <message>
        <source>Say for how long this holds.</source>
        <translation>Indiquez combien de temps cela dure.</translation>
    </message>
    <message>
        <source>A rule for playing this card needs a sentence of its own.</source>
        <translation>Une règle pour jouer cette carte exige une phrase à part.</translation>
    </message>
    <message>
        <source>A price cannot change for only one battle.</source>
        <translation>Un prix ne peut pas changer pour une seule bataille.</translation>
    </message>
    <message>
        <source>A part of this does not go with its verb.</source>
        <translation>Une partie de ceci ne va pas avec son verbe.</translation>
    </message>
    <message>
        <source>Only units fire and are fired at.</source>
        <translation>Seules les unités tirent et se font tirer dessus.</translation>
    </message>
    <message>
        <source>A cost must be a fixed amount of something of your own.</source>
        <translation>Un coût doit être une quantité fixe de quelque chose qui vous appartient.</translation>
    </message>
    <message>
        <source>This does not happen again and again, so it needs no limit.</source>
        <translation>Cela ne se répète pas, et n’a donc pas besoin de limite.</translation>
    </message>
    <message>
        <source>An ability that you use needs a cost, or a limit such as “once per round”.</source>
        <translation>Une capacité que vous utilisez exige un coût, ou une limite comme «&#xa0;once per round&#xa0;».</translation>
    </message>
    <message>
        <source>This trigger has no such second unit.</source>
        <translation>Ce déclencheur n’a pas de seconde unité de ce genre.</translation>
    </message>
    <message>
        <source>An active HQ is gone once it has been played. Only a persistent one can wait for this.</source>
        <translation>Un QG actif disparaît une fois joué. Seul un QG permanent peut attendre cela.</translation>
    </message>
    <message>
        <source>Something is missing after this word.</source>
        <translation>Il manque quelque chose après ce mot.</translation>
    </message>
    <message>
        <source>Orbat cannot read “%1” here.</source>
        <translation>Orbat ne peut pas lire «&#xa0;%1&#xa0;» ici.</translation>
    </message>
    <message>
        <source>An ability has at most %1 characters.</source>
        <translation>Une capacité compte au plus %1 caractères.</translation>
    </message>
</context>
<context>
    <name>AddStoredDeck</name>
    <message>
        <source>Keep “%1”</source>
        <translation>Garder «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Le deck n’a pas été enregistré</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>Rules summary</source>
        <translation>Résumé des règles</translation>
    </message>
    <message>
        <source>Print both pages on one sheet at 100 %, as you would print cards with backs. Then turn the sheet over.</source>
        <translation>Imprimez les deux pages sur une même feuille à 100&#xa0;%, comme des cartes avec leur dos. Puis retournez la feuille.</translation>
    </message>
    <message>
        <source>Hold this side up to a light. The cross on the other side cuts each scale at the offset to enter, in millimetres.</source>
        <translation>Regardez ce côté à contre-jour. La croix de l’autre côté coupe chaque échelle au décalage à saisir, en millimètres.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Initiative</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
    <message>
        <source>Legal in %1.</source>
        <translation>Légal en %1.</translation>
    </message>
    <message>
        <source>Not yet known to be legal in %1.</source>
        <translation>Légalité en %1 encore inconnue.</translation>
    </message>
    <message>
        <source>Not legal in %1.</source>
        <translation>Non légal en %1.</translation>
    </message>
    <message>
        <source>Starts in play. Turn it sideways while it is spent.</source>
        <translation>Commence en jeu. Inclinez-la tant qu’elle est dépensée.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>Start with 5 factories, 3 infrastructure and one doctrine from your deck in play. Draw 10 cards and shuffle 4 back. A coin gives the initiative, which changes hands every round.</source>
        <translation>Commencez avec 5 usines, 3 infrastructures et une doctrine de votre deck en jeu. Piochez 10 cartes et remélangez-en 4. L’initiative se tire à pile ou face, puis alterne à chaque manche.</translation>
    </message>
    <message>
        <source>Spent resources come back. Ready a damaged unit for its cost, or a pinned or suppressed one for 1 supply. A factory can always be spent as supply.</source>
        <translation>Les ressources dépensées reviennent. Redressez une unité endommagée pour son coût, une clouée ou neutralisée pour 1 ravitaillement. Une usine peut toujours servir de ravitaillement.</translation>
    </message>
    <message>
        <source>Each card costs 1 infrastructure, up to a hand of 10. Discard as you like.</source>
        <translation>Chaque carte coûte 1 infrastructure, jusqu’à 10 en main. Défaussez à volonté.</translation>
    </message>
    <message>
        <source>Play cards and buy side cards. Each tech level that you lack adds 1 to the cost. New resources arrive spent. The front and reserve lines hold 8 cards each; rearrange them until the round&apos;s first attack.</source>
        <translation>Jouez des cartes, achetez des cartes annexes. Chaque niveau de techno manquant ajoute 1 au coût. Les nouvelles ressources arrivent dépensées. Front et réserve ont 8 places chacun&#xa0;; réorganisez-les jusqu’à la première attaque de la manche.</translation>
    </message>
    <message>
        <source>Pay to use a doctrine and fill its front slots with ready front-line units. The defender fills theirs with ready or pinned ones, or lets the attack break through. Extra slots are optional and may take reserves. A support unit may fill an infantry slot, but needs an infantry unit with it. Each doctrine and unit attacks once a round.</source>
        <translation>Payez une doctrine et occupez ses emplacements de front avec des unités prêtes du front. Le défenseur occupe les siens avec des unités prêtes ou clouées, ou laisse percer. L’appoint est facultatif et accepte les réserves. Un soutien peut tenir lieu d’infanterie, s’il en accompagne une. Chaque doctrine et unité attaque une fois par manche.</translation>
    </message>
    <message>
        <source>At artillery, battle and close range in turn, the attacker and then the defender choose ready units to act. These make their attacks of that range and become pinned. Each player places the tokens aimed at their own units, spread over as many as possible, and all land together.</source>
        <translation>À portée d’artillerie, de bataille puis de contact, l’attaquant puis le défenseur font agir des unités prêtes. Elles font leurs attaques de cette portée et sont clouées. Chacun répartit les jetons visant ses unités sur le plus d’unités possible, et tous frappent ensemble.</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>For each point that piercing falls short, a token drops a step: kill, damage, pin, nothing. Suppression drops to nothing. Damage kills a damaged unit.</source>
        <translation>Par point de perforation manquant, un jeton perd un cran&#xa0;: destruction, dégât, clouage, rien. La neutralisation est annulée. Un dégât détruit une unité endommagée.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>The first to %1 VP wins. If both decks are empty at the end of a round, it is a draw.</source>
        <translation>Le premier à %1 PV gagne. Si les deux decks sont vides en fin de manche, la partie est nulle.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Règles classiques</translation>
    </message>
    <message>
        <source>No tech and no lines. Reserves come from the hand, free. Only armor of 4 or more counts: it drops a token one step unless the piercing is 4 or more.</source>
        <translation>Ni techno ni lignes. Les réserves viennent de la main, gratuitement. Seul un blindage de 4 ou plus compte&#xa0;: le jeton perd un cran, sauf perforation de 4 ou plus.</translation>
    </message>
    <message>
        <source>Piercing. Symbols after it limit the targets.</source>
        <translation>Perforation. Les symboles qui suivent limitent les cibles.</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Low joker</source>
        <translation>Petit joker</translation>
    </message>
    <message>
        <source>High joker</source>
        <translation>Grand joker</translation>
    </message>
    <message>
        <source>A 2 identifies a static or demoralized company, with a toss.</source>
        <translation>Un 2 identifie une compagnie statique ou démoralisée, à pile ou face.</translation>
    </message>
    <message>
        <source>A 7 identifies a static or demoralized battalion or battery, with a toss.</source>
        <translation>Un 7 identifie un bataillon ou une batterie statique ou démoralisé, à pile ou face.</translation>
    </message>
    <message>
        <source>A 10 restores or identifies a unit in sight of your general or the objective.</source>
        <translation>Un 10 rallie ou identifie une unité en vue de votre général ou de l’objectif.</translation>
    </message>
    <message>
        <source>A jack adds an unseen card to your rout deck.</source>
        <translation>Un valet ajoute une carte cachée à votre pile de déroute.</translation>
    </message>
    <message>
        <source>A queen adds the top discard to your rout deck.</source>
        <translation>Une dame ajoute le dessus de la défausse à votre pile de déroute.</translation>
    </message>
    <message>
        <source>A king draws a card, or three into an empty hand.</source>
        <translation>Un roi fait piocher une carte, ou trois si la main est vide.</translation>
    </message>
    <message>
        <source>An ace restores or identifies a unit in sight of your general or the objective, and draws a card for your hand or rout deck.</source>
        <translation>Un as rallie ou identifie une unité en vue de votre général ou de l’objectif, et fait piocher une carte pour votre main ou votre pile de déroute.</translation>
    </message>
    <message>
        <source>The low joker draws a card and adds the top discard to your rout deck.</source>
        <translation>Le petit joker fait piocher une carte et ajoute le dessus de la défausse à votre pile de déroute.</translation>
    </message>
    <message>
        <source>The high joker takes any discard into your hand and adds an unseen card to your rout deck.</source>
        <translation>Le grand joker met en main une carte de la défausse au choix et ajoute une carte cachée à votre pile de déroute.</translation>
    </message>
    <message>
        <source>penny</source>
        <translation>1 cent</translation>
    </message>
    <message>
        <source>nickel</source>
        <translation>5 cents</translation>
    </message>
    <message>
        <source>dime</source>
        <translation>10 cents</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>25 cents</translation>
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
        <translation>Escadron</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Compagnie</translation>
    </message>
    <message>
        <source>%1 #%2 (%3)</source>
        <translation>%1 n°&#xa0;%2 (%3)</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>force %1</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>orientation %1</translation>
    </message>
    <message>
        <source>locked with #%1</source>
        <translation>en mêlée avec le n°&#xa0;%1</translation>
    </message>
    <message>
        <source>static</source>
        <translation>statique</translation>
    </message>
    <message>
        <source>invigorated</source>
        <translation>galvanisée</translation>
    </message>
    <message>
        <source>demoralized</source>
        <translation>démoralisée</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>brisée</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>éliminée</translation>
    </message>
    <message>
        <source>north</source>
        <translation>nord</translation>
    </message>
    <message>
        <source>east</source>
        <translation>est</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sud</translation>
    </message>
    <message>
        <source>west</source>
        <translation>ouest</translation>
    </message>
    <message>
        <source>Hill: blocks sight.</source>
        <translation>Colline&#xa0;: bloque la vue.</translation>
    </message>
    <message>
        <source>Woods: block sight, and cost %1 to enter.</source>
        <translation>Bois&#xa0;: bloque la vue&#xa0;; y entrer coûte %1.</translation>
    </message>
    <message>
        <source>Village: blocks sight.</source>
        <translation>Village&#xa0;: bloque la vue.</translation>
    </message>
    <message>
        <source>Lake: cannot be entered.</source>
        <translation>Lac&#xa0;: infranchissable.</translation>
    </message>
    <message>
        <source>Wetland: costs %1 to enter.</source>
        <translation>Marais&#xa0;: y entrer coûte %1.</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Terrain dégagé.</translation>
    </message>
    <message>
        <source>%1: score %2, hand %3, rout deck %4</source>
        <translation>%1&#xa0;: score %2, main %3, pile de déroute %4</translation>
    </message>
    <message>
        <source>Play a command card from your hand.</source>
        <translation>Jouez une carte de commandement de votre main.</translation>
    </message>
    <message>
        <source>Play the card that you drew, or keep it.</source>
        <translation>Jouez la carte piochée, ou gardez-la.</translation>
    </message>
    <message>
        <source>Play a card, or add an unseen one to your rout deck.</source>
        <translation>Jouez une carte, ou ajoutez-en une cachée à votre pile de déroute.</translation>
    </message>
    <message>
        <source>Keep the card that you drew, or add it to your rout deck.</source>
        <translation>Gardez la carte piochée, ou ajoutez-la à votre pile de déroute.</translation>
    </message>
    <message numerus="yes">
        <source>Give orders for %n point(s), or end the command.</source>
        <translation>
            <numerusform>Donnez des ordres pour %n point, ou terminez le commandement.</numerusform>
            <numerusform>Donnez des ordres pour %n points, ou terminez le commandement.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pulled %2. Pull again, or accept it.</source>
        <translation>%1 a tiré %2. Tirez à nouveau, ou acceptez.</translation>
    </message>
    <message>
        <source>Your troop may break off, or stay and fight.</source>
        <translation>Votre escadron peut décrocher, ou rester et combattre.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>Both hands are empty: Panic begins.</source>
        <translation>Les deux mains sont vides&#xa0;: la Panique commence.</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>La dernière manche est terminée.</translation>
    </message>
    <message>
        <source>An army has no unbroken unit left.</source>
        <translation>Une armée n’a plus aucune unité non brisée.</translation>
    </message>
    <message>
        <source>It is a draw, at %1 each.</source>
        <translation>Égalité, %1 partout.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3.</source>
        <translation>%1 gagne, %2 à %3.</translation>
    </message>
    <message>
        <source>Keep the card</source>
        <translation>Garder la carte</translation>
    </message>
    <message>
        <source>End the command</source>
        <translation>Fin des ordres</translation>
    </message>
    <message>
        <source>Accept the card</source>
        <translation>Accepter la carte</translation>
    </message>
    <message>
        <source>Stay and fight</source>
        <translation>Rester et combattre</translation>
    </message>
    <message>
        <source>Skip the bonus</source>
        <translation>Ignorer le bonus</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jouer %1</translation>
    </message>
    <message>
        <source>Add to the rout deck</source>
        <translation>Ajouter à la déroute</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Prendre %1</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Aller en %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Pivoter plein %1</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Tirer sur %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Charger %1</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Identifier</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Rallier</translation>
    </message>
    <message>
        <source>Pull again</source>
        <translation>Autre tirage</translation>
    </message>
    <message>
        <source>Break off</source>
        <translation>Décrocher</translation>
    </message>
    <message>
        <source>Only a card&apos;s bonus restores a broken unit.</source>
        <translation>Seul le bonus d’une carte rallie une unité brisée.</translation>
    </message>
    <message>
        <source>That unit is invigorated already.</source>
        <translation>Cette unité est déjà galvanisée.</translation>
    </message>
    <message>
        <source>Only a card of its own suit restores a demoralized unit.</source>
        <translation>Seule une carte de sa couleur rallie une unité démoralisée.</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n point(s).</source>
        <translation>
            <numerusform>Cela demande %n point.</numerusform>
            <numerusform>Cela demande %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>No unit can enter that square.</source>
        <translation>Aucune unité ne peut entrer dans cette case.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Cette case est occupée.</translation>
    </message>
    <message>
        <source>That is too far: the unit has %1 of its move of %2 left.</source>
        <translation>C’est trop loin&#xa0;: il reste à l’unité %1 de mouvement sur %2.</translation>
    </message>
    <message>
        <source>Only an invigorated unit attacks.</source>
        <translation>Seule une unité galvanisée attaque.</translation>
    </message>
    <message>
        <source>That unit has attacked in this round.</source>
        <translation>Cette unité a déjà attaqué durant cette manche.</translation>
    </message>
    <message>
        <source>Choose an enemy unit.</source>
        <translation>Choisissez une unité ennemie.</translation>
    </message>
    <message>
        <source>That unit is locked in close combat.</source>
        <translation>Cette unité est prise dans une mêlée.</translation>
    </message>
    <message>
        <source>A unit attacks only to its front.</source>
        <translation>Une unité n’attaque que devant elle.</translation>
    </message>
    <message>
        <source>A charge goes into the square straight ahead.</source>
        <translation>Une charge vise la case droit devant.</translation>
    </message>
    <message>
        <source>That unit does not fire.</source>
        <translation>Cette unité ne tire pas.</translation>
    </message>
    <message>
        <source>The target is %1 steps away, and the range is %2.</source>
        <translation>La cible est à %1 pas, et la portée est de %2.</translation>
    </message>
    <message>
        <source>The target is out of sight.</source>
        <translation>La cible est hors de vue.</translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation>Choisissez une de vos unités.</translation>
    </message>
    <message>
        <source>A static or broken unit takes no orders.</source>
        <translation>Une unité statique ou brisée ne reçoit pas d’ordres.</translation>
    </message>
    <message>
        <source>%1 does not activate a unit with this coin: %2.</source>
        <translation>%1 n’active pas une unité portant cette pièce&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Choose another facing.</source>
        <translation>Choisissez une autre orientation.</translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation>%1 tire sur %2.</translation>
    </message>
    <message>
        <source>The shot misses.</source>
        <translation>Le tir échoue.</translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation>%1 charge %2.</translation>
    </message>
    <message>
        <source>%1 and %2 fight on.</source>
        <translation>%1 et %2 poursuivent le combat.</translation>
    </message>
    <message>
        <source>Its unused move raises its strength to %1.</source>
        <translation>Son mouvement inutilisé porte sa force à %1.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 va en %2.</translation>
    </message>
    <message>
        <source>%1 cannot flee, and stands as a static unit.</source>
        <translation>%1 ne peut pas fuir et devient statique.</translation>
    </message>
    <message>
        <source>%1 flees to %2.</source>
        <translation>%1 fuit en %2.</translation>
    </message>
    <message>
        <source>%1 retreats to %2.</source>
        <translation>%1 recule en %2.</translation>
    </message>
    <message>
        <source>%1 loses %2 strength.</source>
        <translation>%1 perd %2 de force.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1&#xa0;: l’unité est %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n coin(s).</source>
        <translation>
            <numerusform>%1 a maintenant %n pièce.</numerusform>
            <numerusform>%1 a maintenant %n pièces.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is identified (%2), and the toss leaves it %3.</source>
        <translation>%1&#xa0;: l’unité est identifiée (%2), et le lancer la laisse %3.</translation>
    </message>
    <message>
        <source>%1 turns %2.</source>
        <translation>%1 pivote plein %2.</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <translation>La défausse est mélangée pour former une nouvelle pioche.</translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 pioche %n carte.</numerusform>
            <numerusform>%1 pioche %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 pioche %2.</translation>
    </message>
    <message>
        <source>%1 adds a card to the rout deck.</source>
        <translation>%1 ajoute une carte à sa pile de déroute.</translation>
    </message>
    <message>
        <source>%1 adds %2 to the rout deck.</source>
        <translation>%1 ajoute %2 à sa pile de déroute.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the discards.</source>
        <translation>%1 prend %2 dans la défausse.</translation>
    </message>
    <message>
        <source>%1 pulls %2.</source>
        <translation>%1 tire la carte %2.</translation>
    </message>
    <message>
        <source>%1 keeps the card.</source>
        <translation>%1 garde la carte.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 joue %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 commands with %2: %n point(s).</source>
        <translation>
            <numerusform>%1 commande avec %2&#xa0;: %n point.</numerusform>
            <numerusform>%1 commande avec %2&#xa0;: %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Votre main</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n points</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 makes a last stand.</source>
        <translation>%1 livre un baroud d’honneur.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 abandonne.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n point à dépenser</numerusform>
            <numerusform>%n points à dépenser</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleRules</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Both sides share 52 cards and two jokers. From low to high, the suits and their coins are clubs (penny), diamonds (nickel), hearts (dime) and spades (quarter).</source>
        <translation>Les deux camps partagent 52 cartes et deux jokers. De la plus faible à la plus forte, les couleurs et leurs pièces sont trèfle (1 cent), carreau (5 cents), cœur (10 cents) et pique (25 cents).</translation>
    </message>
    <message>
        <source>A command card is worth its number in points: a jack 11, a queen 12, a king 14, an ace 15, the jokers 16 and 17. It activates units with a coin of its suit, and a spade activates all.</source>
        <translation>Une carte de commandement vaut son numéro en points&#xa0;: le valet 11, la dame 12, le roi 14, l’as 15, les jokers 16 et 17. Elle active les unités portant une pièce de sa couleur&#xa0;; un pique les active toutes.</translation>
    </message>
    <message>
        <source>Jokers command as spades, and act after them.</source>
        <translation>Les jokers commandent comme des piques, et agissent après eux.</translation>
    </message>
    <message>
        <source>The bonus comes first. A command card is discarded when its orders are done.</source>
        <translation>Le bonus s’applique d’abord. Une carte de commandement est défaussée une fois ses ordres exécutés.</translation>
    </message>
    <message>
        <source>A card pulled in combat gives no bonus and is discarded. There, an ace or a joker counts 1.</source>
        <translation>Une carte tirée au combat ne donne aucun bonus et est défaussée. Un as ou un joker y vaut 1.</translation>
    </message>
    <message>
        <source>A joker never costs morale.</source>
        <translation>Un joker ne coûte jamais de moral.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>Dominoes are battalions and batteries; dice are cavalry troops and companies. The pips are a unit&apos;s strength, and without any it is gone.</source>
        <translation>Les dominos sont les bataillons et les batteries&#xa0;; les dés, les escadrons de cavalerie et les compagnies. Les points indiquent la force d’une unité&#xa0;; à zéro, elle est éliminée.</translation>
    </message>
    <message>
        <source>A coin heads up shows an invigorated unit, the only kind that attacks; tails up, a demoralized one. A unit without a coin is static, and one in flight is broken.</source>
        <translation>Une pièce côté face indique une unité galvanisée, la seule à pouvoir attaquer&#xa0;; côté pile, une unité démoralisée. Une unité sans pièce est statique, et une unité en fuite est brisée.</translation>
    </message>
    <message>
        <source>Static and broken units take no orders.</source>
        <translation>Les unités statiques ou brisées ne reçoivent pas d’ordres.</translation>
    </message>
    <message>
        <source>For as many points as it has strength, a card of its own suit restores a demoralized unit, and any card identifies a static one, which tosses a coin of that card&apos;s suit. A broken unit needs a bonus.</source>
        <translation>Pour autant de points que l’unité a de force, une carte de sa couleur rallie une unité démoralisée, et toute carte identifie une unité statique, qui lance une pièce de la couleur de cette carte. Une unité brisée exige un bonus.</translation>
    </message>
    <message>
        <source>A static unit that is identified faces the enemy.</source>
        <translation>Une unité statique qui est identifiée fait face à l’ennemi.</translation>
    </message>
    <message>
        <source>Units attack what is in front of them. A failed pull may be taken again: once against a flank, twice against the rear. A static unit has only flanks.</source>
        <translation>Les unités attaquent ce qui est devant elles. Un tirage raté peut être refait&#xa0;: une fois contre un flanc, deux fois contre l’arrière. Une unité statique n’a que des flancs.</translation>
    </message>
    <message>
        <source>The front is the quarter ahead, diagonals included; the rear is the quarter behind, without them. In close combat a pull fails if it costs strength or morale.</source>
        <translation>L’avant est le quart situé devant, diagonales comprises&#xa0;; l’arrière, le quart situé derrière, sans elles. En mêlée, un tirage est raté s’il coûte de la force ou du moral.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Tir</translation>
    </message>
    <message>
        <source>The firer pulls a card. The target loses as much strength as the card falls short of the firer&apos;s.</source>
        <translation>Le tireur tire une carte. La cible perd autant de force qu’il manque à la carte pour atteindre celle du tireur.</translation>
    </message>
    <message>
        <source>After a loss the target pulls a card too. A suit above its own is a morale hit.</source>
        <translation>Après une perte, la cible tire aussi une carte. Une couleur supérieure à la sienne est un coup au moral.</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Mêlée</translation>
    </message>
    <message>
        <source>Attacker and defender each pull a card for themselves. A higher suit than the unit&apos;s is a morale hit. A value under the enemy&apos;s strength costs 1 strength. A value equal to the unit&apos;s own restores it, or earns an invigorated unit a spare coin.</source>
        <translation>L’attaquant et le défenseur tirent chacun une carte pour eux-mêmes. Une couleur supérieure à celle de l’unité est un coup au moral. Une valeur inférieure à la force ennemie coûte 1 de force. Une valeur égale à la force de l’unité la rallie ou, si elle est galvanisée, lui donne une pièce en surplus.</translation>
    </message>
    <message>
        <source>In the first round of its charge, a troop is stronger by the move that it has not used.</source>
        <translation>À la première manche de sa charge, un escadron ajoute à sa force son mouvement inutilisé.</translation>
    </message>
    <message>
        <source>The pair is locked until one breaks or is gone, and the other advances into its square. After any round against foot, a troop may break off and retreat half its move.</source>
        <translation>Les deux unités restent en mêlée jusqu’à ce que l’une soit brisée ou éliminée&#xa0;; l’autre avance alors dans sa case. Après toute manche contre des troupes à pied, un escadron peut décrocher et reculer de la moitié de son mouvement.</translation>
    </message>
    <message>
        <source>No other unit attacks a locked one.</source>
        <translation>Aucune autre unité n’attaque une unité en mêlée.</translation>
    </message>
    <message>
        <source>A demoralized unit retreats from a charge, and fights only if it cannot.</source>
        <translation>Une unité démoralisée recule devant une charge, et ne combat que si elle ne le peut pas.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Élan</translation>
    </message>
    <message>
        <source>While both hold cards, each side must play one a round. The lower suit commands first; in one suit, the lower value.</source>
        <translation>Tant que les deux camps ont des cartes, chacun doit en jouer une par manche. La couleur la plus faible commande en premier&#xa0;; à couleur égale, la valeur la plus faible.</translation>
    </message>
    <message>
        <source>Both choose in secret.</source>
        <translation>Les deux choisissent en secret.</translation>
    </message>
    <message>
        <source>A side with no cards draws one, to play or keep. The other side then either plays a card or adds an unseen one to its rout deck.</source>
        <translation>Un camp sans carte en pioche une, à jouer ou à garder. L’autre camp joue alors une carte ou en ajoute une cachée à sa pile de déroute.</translation>
    </message>
    <message>
        <source>When a round would begin with both hands empty, Chaos gives way to Panic.</source>
        <translation>Si une manche doit commencer avec les deux mains vides, le Chaos cède la place à la Panique.</translation>
    </message>
    <message>
        <source>A scenario file may change these numbers.</source>
        <translation>Un fichier de scénario peut changer ces nombres.</translation>
    </message>
    <message>
        <source>Orbat&apos;s house rules</source>
        <translation>Règles maison d’Orbat</translation>
    </message>
    <message>
        <source>House rule: the field is 10 squares by 8, with one unit to a square, a general&apos;s square for each side and one objective. Nobody sees past a hill, woods or a village, or enters a lake. Woods and wetland cost 2 to enter.</source>
        <translation>Règle maison&#xa0;: le terrain fait 10 cases sur 8, avec une unité par case, une case de général par camp et un objectif. Nul ne voit au-delà d’une colline, d’un bois ou d’un village, ni n’entre dans un lac. Entrer dans un bois ou un marais coûte 2.</translation>
    </message>
    <message>
        <source>House rule: each side has seven cards and nine units on its two back rows: four battalions, a battery, two troops and two companies. Two of them start static.</source>
        <translation>Règle maison&#xa0;: chaque camp a sept cartes et neuf unités sur ses deux rangées arrière&#xa0;: quatre bataillons, une batterie, deux escadrons et deux compagnies. Deux d’entre elles commencent statiques.</translation>
    </message>
    <message>
        <source>House rule: a step in any of the four directions, a turn, a shot or a charge costs a point. Each round a unit may attack once and move 1 (battery), 2 (battalion), 3 (company) or 5 (troop). Batteries fire 5 steps, other foot 2, troops not at all. Locked pairs that have not fought do so as the round ends.</source>
        <translation>Règle maison&#xa0;: un pas dans l’une des quatre directions, un pivot, un tir ou une charge coûte un point. À chaque manche, une unité peut attaquer une fois et se déplacer de 1 (batterie), 2 (bataillon), 3 (compagnie) ou 5 (escadron). Les batteries tirent à 5 pas, les autres troupes à pied à 2, les escadrons jamais. Les mêlées qui n’ont pas été résolues le sont en fin de manche.</translation>
    </message>
    <message>
        <source>House rule: when the deck runs out, the discards are shuffled to replace it.</source>
        <translation>Règle maison&#xa0;: quand la pioche est épuisée, la défausse est mélangée pour la remplacer.</translation>
    </message>
    <message>
        <source>House rule: play stops at Panic, after round 30, or when an army has no unbroken unit. The higher score wins: unbroken strength, 5 for an unbroken unit on the objective, and 1 for each rout card.</source>
        <translation>Règle maison&#xa0;: le jeu s’arrête à la Panique, après la manche 30, ou quand une armée n’a plus d’unité non brisée. Le meilleur score l’emporte&#xa0;: la force non brisée, 5 pour une unité non brisée sur l’objectif, et 1 par carte de déroute.</translation>
    </message>
    <message>
        <source>An unofficial practice table for the Chaos phase of James LaFond&apos;s game. Its other chapters were not available, so the house rules of section 6 are Orbat&apos;s own.</source>
        <translation>Une table d’entraînement non officielle pour la phase de Chaos du jeu de James LaFond. Ses autres chapitres n’étant pas disponibles, les règles maison de la section 6 sont propres à Orbat.</translation>
    </message>
    <message>
        <source>A morale hit removes a spare coin, or else demoralizes an invigorated unit and breaks any other. A broken die is gone. A broken domino runs from all enemies for its whole move, at the usual cost of terrain. If it cannot, it stands as a static unit.</source>
        <translation>Un coup au moral retire une pièce en surplus&#xa0;; à défaut, il démoralise une unité galvanisée et brise toute autre. Un dé brisé est éliminé. Un domino brisé fuit tous les ennemis de tout son mouvement, au coût habituel du terrain. S’il ne le peut pas, il devient statique.</translation>
    </message>
    <message>
        <source>A unit without a coin counts as clubs. Each step of a flight must lead further from every enemy on the field, and the steps must use up the move exactly.</source>
        <translation>Une unité sans pièce compte comme trèfle. Chaque pas de fuite doit éloigner de tous les ennemis sur le terrain, et les pas doivent épuiser exactement le mouvement.</translation>
    </message>
    <message>
        <source>The three apply in that order, and both cards use the strengths from before the pulls. A pull of the unit&apos;s own strength is a last stand: it neither breaks the unit nor takes its last pip. A static unit restored this way gets a penny.</source>
        <translation>Les trois s’appliquent dans cet ordre, et les deux cartes utilisent les forces d’avant les tirages. Un tirage égal à la force de l’unité est un baroud d’honneur&#xa0;: il ne la brise pas et ne lui ôte pas son dernier point. Une unité statique ainsi ralliée reçoit une pièce de 1 cent.</translation>
    </message>
    <message>
        <source>It retreats as much of its move as it can, at the usual cost of terrain. Each step leads away from the attacker, and from the other enemies too if that way is no shorter. Breaking off goes the same way. A static unit stands, and a broken one flees again.</source>
        <translation>Elle recule autant que son mouvement le permet, au coût habituel du terrain. Chaque pas éloigne de l’attaquant, et aussi des autres ennemis si ce chemin n’est pas plus court. On décroche de la même façon. Une unité statique reste en place, et une unité brisée fuit à nouveau.</translation>
    </message>
    <message>
        <source>House rule: a side may concede whenever it has a decision to make.</source>
        <translation>Règle maison&#xa0;: un camp peut abandonner chaque fois qu’il a une décision à prendre.</translation>
    </message>
</context>
<context>
    <name>Blitzkrieg</name>
    <message numerus="yes">
        <source>%1 draw %n token(s).</source>
        <translation>
            <numerusform>Le camp %1 pioche %n jeton.</numerusform>
            <numerusform>Le camp %1 pioche %n jetons.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draw %2.</source>
        <translation>Le camp %1 pioche %2.</translation>
    </message>
    <message>
        <source>%1 are bombed: a token goes back to their bag.</source>
        <translation>Le camp %1 est bombardé&#xa0;: un jeton retourne dans son sac.</translation>
    </message>
    <message>
        <source>%1 are bombed: %2 goes back to their bag.</source>
        <translation>Le camp %1 est bombardé&#xa0;: %2 retourne dans son sac.</translation>
    </message>
    <message numerus="yes">
        <source>%1 put %n special weapon(s) into their bag.</source>
        <translation>
            <numerusform>Le camp %1 met %n arme spéciale dans son sac.</numerusform>
            <numerusform>Le camp %1 met %n armes spéciales dans son sac.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 take a special weapon into their reserve.</source>
        <translation>Le camp %1 ajoute une arme spéciale à sa réserve.</translation>
    </message>
    <message>
        <source>%1: the marker moves from %2 to %3.</source>
        <translation>%1&#xa0;: le marqueur passe de %2 à %3.</translation>
    </message>
    <message>
        <source>%1 score %2 VP, and have %3.</source>
        <translation>Le camp %1 marque %2 PV et en a %3.</translation>
    </message>
    <message>
        <source>That token is not in your reserve.</source>
        <translation>Ce jeton n’est pas dans votre réserve.</translation>
    </message>
    <message>
        <source>There is no such space.</source>
        <translation>Cette case n’existe pas.</translation>
    </message>
    <message>
        <source>That space is taken.</source>
        <translation>Cette case est occupée.</translation>
    </message>
    <message>
        <source>That theatre is closed.</source>
        <translation>Ce théâtre est fermé.</translation>
    </message>
    <message>
        <source>A blitz continues in the same theatre.</source>
        <translation>Un blitz se poursuit dans le même théâtre.</translation>
    </message>
    <message>
        <source>The spy has no enemy token to copy yet.</source>
        <translation>L’espion n’a encore aucun jeton ennemi à copier.</translation>
    </message>
    <message>
        <source>The campaign above it must be filled first.</source>
        <translation>La campagne du dessus doit d’abord être remplie.</translation>
    </message>
    <message>
        <source>An army needs land.</source>
        <translation>Une armée exige une case terrestre.</translation>
    </message>
    <message>
        <source>A navy needs sea.</source>
        <translation>Une flotte exige une case maritime.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>Choose another open theatre for the strategic advantage.</source>
        <translation>Choisissez un autre théâtre ouvert pour l’avantage stratégique.</translation>
    </message>
    <message>
        <source>Resolve a free space of the theatre that you won, or pass.</source>
        <translation>Résolvez une case libre du théâtre remporté, ou passez.</translation>
    </message>
    <message>
        <source>Place a token from your reserve.</source>
        <translation>Placez un jeton de votre réserve.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alliés</translation>
    </message>
    <message>
        <source>Army %1</source>
        <translation>Armée %1</translation>
    </message>
    <message>
        <source>Navy %1</source>
        <translation>Flotte %1</translation>
    </message>
    <message>
        <source>Air force %1</source>
        <translation>Aviation %1</translation>
    </message>
    <message>
        <source>%1 (blitz)</source>
        <translation>%1 (blitz)</translation>
    </message>
    <message>
        <source>%1 (elite)</source>
        <translation>%1 (élite)</translation>
    </message>
    <message>
        <source>%1 (task force)</source>
        <translation>%1 (force spéciale)</translation>
    </message>
    <message>
        <source>%1 (bombing)</source>
        <translation>%1 (bombardement)</translation>
    </message>
    <message>
        <source>Nuclear bomb %1</source>
        <translation>Bombe atomique %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Amiral</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Espion</translation>
    </message>
    <message>
        <source>Scientist</source>
        <translation>Scientifique</translation>
    </message>
    <message>
        <source>After a blitz token you may place another token in the same theatre.</source>
        <translation>Après un jeton blitz, vous pouvez placer un autre jeton dans le même théâtre.</translation>
    </message>
    <message>
        <source>A general is an army worth 1, and 1 more for each of your other armies and air forces in the theatre.</source>
        <translation>Un général est une armée valant 1, plus 1 pour chacune de vos autres armées et aviations dans le théâtre.</translation>
    </message>
    <message>
        <source>An admiral is a navy worth 1, and 1 more for each of your other navies and air forces in the theatre.</source>
        <translation>Un amiral est une flotte valant 1, plus 1 pour chacune de vos autres flottes et aviations dans le théâtre.</translation>
    </message>
    <message>
        <source>A task force does not resolve its space.</source>
        <translation>Une force spéciale ne résout pas sa case.</translation>
    </message>
    <message>
        <source>A bombing unit also bombs the enemy&apos;s reserve.</source>
        <translation>Une unité de bombardement bombarde aussi la réserve ennemie.</translation>
    </message>
    <message>
        <source>The nuclear bomb is an army that sets you back 2 in every other open theatre.</source>
        <translation>La bombe atomique est une armée qui vous fait reculer de 2 dans chaque autre théâtre ouvert.</translation>
    </message>
    <message>
        <source>The spy has the value, type and ability of the enemy&apos;s latest token.</source>
        <translation>L’espion a la valeur, le type et la capacité du dernier jeton ennemi.</translation>
    </message>
    <message>
        <source>The scientist is worth 0 and takes any free space of an open theatre, in any campaign.</source>
        <translation>Le scientifique vaut 0 et prend toute case libre d’un théâtre ouvert, dans n’importe quelle campagne.</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Terre</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mer</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>Terre et mer</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Production</translation>
    </message>
    <message>
        <source>Improved production</source>
        <translation>Production améliorée</translation>
    </message>
    <message>
        <source>Bombing</source>
        <translation>Bombardement</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Improved research</source>
        <translation>Recherche améliorée</translation>
    </message>
    <message>
        <source>Research industry</source>
        <translation>Industrie de recherche</translation>
    </message>
    <message>
        <source>Tactical advantage %1</source>
        <translation>Avantage tactique %1</translation>
    </message>
    <message>
        <source>Strategic advantage %1</source>
        <translation>Avantage stratégique %1</translation>
    </message>
    <message>
        <source>Propaganda %1</source>
        <translation>Propagande %1</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n token(s).</source>
        <translation>
            <numerusform>Piochez %n jeton.</numerusform>
            <numerusform>Piochez %n jetons.</numerusform>
        </translation>
    </message>
    <message>
        <source>A random token of the enemy&apos;s reserve goes back to their bag.</source>
        <translation>Un jeton au hasard de la réserve ennemie retourne dans son sac.</translation>
    </message>
    <message numerus="yes">
        <source>Put %n special weapon(s) into your bag.</source>
        <translation>
            <numerusform>Mettez %n arme spéciale dans votre sac.</numerusform>
            <numerusform>Mettez %n armes spéciales dans votre sac.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a special weapon into your reserve.</source>
        <translation>Ajoutez une arme spéciale à votre réserve.</translation>
    </message>
    <message>
        <source>Move this theatre&apos;s marker by %1.</source>
        <translation>Déplacez de %1 le marqueur de ce théâtre.</translation>
    </message>
    <message>
        <source>Move the marker of another open theatre by %1.</source>
        <translation>Déplacez de %1 le marqueur d’un autre théâtre ouvert.</translation>
    </message>
    <message>
        <source>Score %1 VP.</source>
        <translation>Marquez %1 PV.</translation>
    </message>
    <message>
        <source>%1: %2 VP, reserve %3, bag %4</source>
        <translation>%1&#xa0;: %2 PV, réserve %3, sac %4</translation>
    </message>
    <message>
        <source>%1 win, because %2 cannot place a token.</source>
        <translation>Le camp %1 gagne, car le camp %2 ne peut placer aucun jeton.</translation>
    </message>
    <message>
        <source>%1 win, with %2 VP against %3.</source>
        <translation>Le camp %1 gagne, avec %2 PV contre %3.</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>Placer %1 sur %2</translation>
    </message>
    <message>
        <source>Advance %1 in %2</source>
        <translation>Avancer de %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Fermé</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 PV</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Your reserve</source>
        <translation>Votre réserve</translation>
    </message>
    <message>
        <source>%1 place %2 on %3.</source>
        <translation>Le camp %1 place %2 sur %3.</translation>
    </message>
    <message>
        <source>The spy copies %1.</source>
        <translation>L’espion copie %1.</translation>
    </message>
    <message>
        <source>The task force ignores the space.</source>
        <translation>La force spéciale ignore la case.</translation>
    </message>
    <message>
        <source>%1 win the theatre: %2.</source>
        <translation>Le camp %1 remporte le théâtre&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1: campaign %2 closes.</source>
        <translation>%1&#xa0;: la campagne %2 s’achève.</translation>
    </message>
    <message>
        <source>The Allies have one last turn.</source>
        <translation>Les Alliés ont un dernier tour.</translation>
    </message>
    <message>
        <source>The Allies win with %1 VP against %2, because they reached the goal first.</source>
        <translation>Les Alliés gagnent avec %1 PV contre %2, car ils ont atteint l’objectif les premiers.</translation>
    </message>
    <message>
        <source>%1 concede.</source>
        <translation>Le camp %1 abandonne.</translation>
    </message>
</context>
<context>
    <name>BlitzkriegRules</name>
    <message>
        <source>Setup and turn</source>
        <translation>Mise en place et tour</translation>
    </message>
    <message>
        <source>Both sides begin with a hidden reserve of three tokens from their own bags. The special weapons lie face down as the research pile. The Axis move first.</source>
        <translation>Chaque camp commence avec une réserve cachée de trois jetons tirés de son sac. Les armes spéciales, face cachée, forment la pile de recherche. L’Axe commence.</translation>
    </message>
    <message>
        <source>On your turn, put a token from your reserve on the board and carry out its space. Then move the theatre&apos;s marker your way by the token&apos;s value, and draw a token.</source>
        <translation>À votre tour, posez un jeton de votre réserve sur le plateau et résolvez sa case. Déplacez ensuite le marqueur du théâtre vers vous de la valeur du jeton, puis piochez un jeton.</translation>
    </message>
    <message>
        <source>In each theatre only the highest unfilled campaign takes tokens. An army needs a space with land and a navy one with sea; an air force goes on either.</source>
        <translation>Dans chaque théâtre, seule la plus haute campagne non remplie reçoit des jetons. Une armée exige une case terrestre, une flotte une case maritime&#xa0;; une aviation va sur les deux.</translation>
    </message>
    <message>
        <source>You must place a token.</source>
        <translation>Vous devez placer un jeton.</translation>
    </message>
    <message>
        <source>If none of yours fits anywhere, you lose.</source>
        <translation>Si aucun des vôtres ne peut être placé, vous perdez.</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Cases</translation>
    </message>
    <message>
        <source>Production draws you a token, improved production two.</source>
        <translation>La production vous fait piocher un jeton, la production améliorée deux.</translation>
    </message>
    <message>
        <source>Bombing takes a random token out of the enemy&apos;s reserve.</source>
        <translation>Le bombardement retire un jeton au hasard de la réserve ennemie.</translation>
    </message>
    <message>
        <source>It goes back to their bag, and you do not see it.</source>
        <translation>Il retourne dans le sac ennemi sans que vous le voyiez.</translation>
    </message>
    <message>
        <source>Research adds a random special weapon to your bag, improved research two. Research industry adds one to your reserve.</source>
        <translation>La recherche ajoute une arme spéciale au hasard à votre sac, la recherche améliorée deux. L’industrie de recherche en ajoute une à votre réserve.</translation>
    </message>
    <message>
        <source>You see a weapon only when it reaches your reserve.</source>
        <translation>Vous ne voyez une arme que lorsqu’elle arrive dans votre réserve.</translation>
    </message>
    <message>
        <source>A tactical advantage moves this theatre&apos;s marker by its number.</source>
        <translation>Un avantage tactique déplace de sa valeur le marqueur de ce théâtre.</translation>
    </message>
    <message>
        <source>A strategic advantage moves the marker of another open theatre by its number, but stops short of the last space.</source>
        <translation>Un avantage stratégique déplace de sa valeur le marqueur d’un autre théâtre ouvert, mais s’arrête avant la dernière case.</translation>
    </message>
    <message>
        <source>Propaganda scores its number in victory points (VP).</source>
        <translation>La propagande rapporte sa valeur en points de victoire (PV).</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Jetons</translation>
    </message>
    <message>
        <source>You still draw only one token at the end of the turn.</source>
        <translation>Vous ne piochez toujours qu’un jeton à la fin du tour.</translation>
    </message>
    <message>
        <source>Special weapons are not counted.</source>
        <translation>Les armes spéciales ne comptent pas.</translation>
    </message>
    <message>
        <source>An elite token is simply strong.</source>
        <translation>Un jeton d’élite est simplement puissant.</translation>
    </message>
    <message>
        <source>Those markers stop short of the last space.</source>
        <translation>Ces marqueurs s’arrêtent avant la dernière case.</translation>
    </message>
    <message>
        <source>A copied general or admiral is counted afresh, for the spy&apos;s side and theatre.</source>
        <translation>Un général ou un amiral copié est recompté, pour le camp et le théâtre de l’espion.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Décompte</translation>
    </message>
    <message>
        <source>A full campaign pays its VP to the side ahead in the theatre, with 1 more from the first bonus mark on and 2 more from the second. With the marker in the centre, it pays both sides.</source>
        <translation>Une campagne remplie rapporte ses PV au camp qui mène dans le théâtre, plus 1 à partir du premier repère de bonus et plus 2 à partir du second. Si le marqueur est au centre, les deux camps marquent.</translation>
    </message>
    <message>
        <source>Push a marker to the end of its track and the theatre is yours and closed. You score all its remaining campaigns, and may carry out its free spaces in the order you like.</source>
        <translation>Poussez un marqueur au bout de sa piste&#xa0;: le théâtre est à vous et se ferme. Vous marquez toutes ses campagnes restantes et pouvez résoudre ses cases libres dans l’ordre de votre choix.</translation>
    </message>
    <message>
        <source>The bonus of 2 is added once.</source>
        <translation>Le bonus de 2 ne s’ajoute qu’une fois.</translation>
    </message>
    <message>
        <source>A board file sets the VP needed, the first reserve, the theatres and the tokens.</source>
        <translation>Un fichier de plateau fixe les PV requis, la réserve initiale, les théâtres et les jetons.</translation>
    </message>
    <message>
        <source>An unofficial practice table for Paolo Mori&apos;s game. The built-in board and tokens follow a fan&apos;s record, unchecked against a printed copy, and have 16 of the 18 special weapons.</source>
        <translation>Une table d’entraînement non officielle pour le jeu de Paolo Mori. Le plateau et les jetons intégrés suivent le relevé d’un fan, non vérifié sur un exemplaire imprimé, et comptent 16 des 18 armes spéciales.</translation>
    </message>
    <message>
        <source>Ending your turn with 25 VP or more ends the game, though the Allies always finish the round. If the Allies got to 25 while the Axis had fewer, they win, whatever is scored later. Otherwise more VP win, and a tie goes to the Allies.</source>
        <translation>Finir votre tour avec 25 PV ou plus met fin à la partie, mais les Alliés terminent toujours la manche. Si les Alliés ont atteint 25 alors que l’Axe en avait moins, ils gagnent, quels que soient les points marqués ensuite. Sinon, le plus de PV l’emporte&#xa0;; en cas d’égalité, les Alliés gagnent.</translation>
    </message>
    <message>
        <source>The game also ends when no theatre is open. If one campaign takes both sides to 25, neither was first. Allies who were first do not lose by 1.4.</source>
        <translation>La partie prend aussi fin quand aucun théâtre n’est ouvert. Si une même campagne porte les deux camps à 25, aucun n’est le premier. Les Alliés arrivés les premiers ne perdent pas selon 1.4.</translation>
    </message>
    <message>
        <source>You may concede whenever you have a decision to make.</source>
        <translation>Vous pouvez abandonner chaque fois que vous avez une décision à prendre.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>This is not a file for this game.</source>
        <translation>Ce fichier n’est pas destiné à ce jeu.</translation>
    </message>
    <message>
        <source>Such a file has the line “game: %1”.</source>
        <translation>Un tel fichier contient la ligne «&#xa0;game: %1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” must list from 1 to %2 entries, not %3.</source>
        <translation>«&#xa0;%1&#xa0;» doit compter de 1 à %2 entrées, et non %3.</translation>
    </message>
    <message>
        <source>“%1” must have from 1 to %2 characters.</source>
        <translation>«&#xa0;%1&#xa0;» doit compter de 1 à %2 caractères.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor built in.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un fichier ni un élément intégré.</translation>
    </message>
    <message>
        <source>Built in: %1.</source>
        <translation>Intégrés&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Only tactical, strategic and propaganda spaces have an amount.</source>
        <translation>Seules les cases tactical, strategic et propaganda ont une valeur.</translation>
    </message>
    <message>
        <source>The bonus marks must be two rising numbers, such as [5, 10].</source>
        <translation>Les repères de bonus doivent être deux nombres croissants, comme [5, 10].</translation>
    </message>
    <message>
        <source>A token with the ability “%1” has no type or value of its own.</source>
        <translation>Un jeton doté de la capacité «&#xa0;%1&#xa0;» n’a ni type ni valeur propres.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 tokens.</source>
        <translation>«&#xa0;%1&#xa0;» contient plus de %2 jetons.</translation>
    </message>
    <message>
        <source>The board has %1 spaces; the most is %2.</source>
        <translation>Le plateau a %1 cases&#xa0;; le maximum est %2.</translation>
    </message>
    <message>
        <source>“%1” has too few tokens for a reserve of %2.</source>
        <translation>«&#xa0;%1&#xa0;» a trop peu de jetons pour une réserve de %2.</translation>
    </message>
    <message>
        <source>No token of “%1” fits a space of any first campaign.</source>
        <translation>Aucun jeton de «&#xa0;%1&#xa0;» ne convient à une case d’une première campagne.</translation>
    </message>
    <message>
        <source>The file has %1 different tokens; the most is %2.</source>
        <translation>Le fichier a %1 jetons différents&#xa0;; le maximum est %2.</translation>
    </message>
    <message>
        <source>The map must be a list of rows, each on a line that begins with a dash.</source>
        <translation>La carte du terrain doit être une liste de rangées, chacune sur une ligne commençant par un tiret.</translation>
    </message>
    <message>
        <source>“%1” must be a square from a1 to %2.</source>
        <translation>«&#xa0;%1&#xa0;» doit être une case de a1 à %2.</translation>
    </message>
    <message>
        <source>Square %1 is a lake.</source>
        <translation>La case %1 est un lac.</translation>
    </message>
    <message>
        <source>This row has an unknown kind of terrain.</source>
        <translation>Cette rangée contient un terrain inconnu.</translation>
    </message>
    <message>
        <source>Use . for open ground, H hill, W woods, V village, L lake and M wetland.</source>
        <translation>Utilisez . pour un terrain dégagé, H colline, W bois, V village, L lac et M marais.</translation>
    </message>
    <message>
        <source>A row must have from 1 to %1 squares.</source>
        <translation>Une rangée doit compter de 1 à %1 cases.</translation>
    </message>
    <message>
        <source>The first row is %1 squares long, and this one %2.</source>
        <translation>La première rangée compte %1 cases, et celle-ci %2.</translation>
    </message>
    <message>
        <source>Square %1 has a unit already.</source>
        <translation>La case %1 a déjà une unité.</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message numerus="yes">
        <source>Mark %n card(s) to return to your deck.</source>
        <translation>
            <numerusform>Marquez %n carte à remettre dans votre deck.</numerusform>
            <numerusform>Marquez %n cartes à remettre dans votre deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s)</source>
        <translation>
            <numerusform>Remettre %n carte</numerusform>
            <numerusform>Remettre %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more card(s).</source>
        <translation>
            <numerusform>Marquez encore %n carte.</numerusform>
            <numerusform>Marquez encore %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a unit to take it in or leave it out.</source>
        <translation>Cliquez sur une unité pour l’inclure ou l’exclure.</translation>
    </message>
    <message>
        <source>Restore all: %1</source>
        <translation>Tout redresser&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n unit(s): %1</source>
        <translation>
            <numerusform>Redresser %n unité&#xa0;: %1</numerusform>
            <numerusform>Redresser %n unités&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore none</source>
        <translation>Ne rien redresser</translation>
    </message>
    <message>
        <source>That leaves too little to attack with %1.</source>
        <translation>Il restera trop peu pour attaquer avec %1.</translation>
    </message>
    <message>
        <source>Click your deck to draw one at a time.</source>
        <translation>Cliquez sur votre deck pour piocher carte par carte.</translation>
    </message>
    <message>
        <source>Your hand is full. Right-click a card to discard it.</source>
        <translation>Votre main est pleine. Un clic droit sur une carte la défausse.</translation>
    </message>
    <message numerus="yes">
        <source>Draw up to %n card(s) and go on</source>
        <translation>
            <numerusform>Piocher jusqu’à %n carte et continuer</numerusform>
            <numerusform>Piocher jusqu’à %n cartes et continuer</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw no more</source>
        <translation>Ne plus piocher</translation>
    </message>
    <message>
        <source>A unit in your reserve line is needed at the front for %1.</source>
        <translation>Une unité de votre réserve est requise au front pour %1.</translation>
    </message>
    <message>
        <source>Click a unit to move it.</source>
        <translation>Cliquez sur une unité pour la déplacer.</translation>
    </message>
    <message>
        <source>Attack: +%1 VP if unblocked</source>
        <translation>Attaquer&#xa0;: +%1 PV sauf blocage</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>Attack with %1?</source>
        <translation>Attaquer avec %1&#xa0;?</translation>
    </message>
    <message>
        <source>Defend: stop %1 VP</source>
        <translation>Défendre&#xa0;: bloquer %1 PV</translation>
    </message>
    <message>
        <source>Click units to change the force.</source>
        <translation>Cliquez sur les unités pour modifier la force.</translation>
    </message>
    <message>
        <source>Click units to change the force, or the enemies that it hits first.</source>
        <translation>Cliquez sur les unités pour modifier la force, ou les ennemis qu’elle frappe d’abord.</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Échap annule.</translation>
    </message>
    <message>
        <source>No attack: skip %1 VP</source>
        <translation>Ne pas attaquer&#xa0;: renoncer à %1 PV</translation>
    </message>
    <message>
        <source>Let it through: %1 VP (%2 → %3)</source>
        <translation>Laisser passer&#xa0;: %1 PV (%2 → %3)</translation>
    </message>
    <message numerus="yes">
        <source>Fire with %n unit(s)</source>
        <translation>
            <numerusform>Tirer avec %n unité</numerusform>
            <numerusform>Tirer avec %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Ne pas tirer</translation>
    </message>
    <message numerus="yes">
        <source>Bring up %n reserve(s)</source>
        <translation>
            <numerusform>Engager %n réserve</numerusform>
            <numerusform>Engager %n réserves</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Poursuivre le combat</translation>
    </message>
    <message>
        <source>Ask again at the next range</source>
        <translation>Redemander à la prochaine portée</translation>
    </message>
    <message>
        <source>You can play or use %1 now.</source>
        <translation>Vous pouvez jouer ou utiliser %1 maintenant.</translation>
    </message>
    <message>
        <source>Next range: %1.</source>
        <translation>Prochaine portée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The battle is about to begin.</source>
        <translation>La bataille va commencer.</translation>
    </message>
    <message numerus="yes">
        <source>%1 range: you place %n token(s).</source>
        <translation>
            <numerusform>Portée «&#xa0;%1&#xa0;»&#xa0;: vous placez %n jeton.</numerusform>
            <numerusform>Portée «&#xa0;%1&#xa0;»&#xa0;: vous placez %n jetons.</numerusform>
        </translation>
    </message>
    <message>
        <source>To move a token, click it and then a unit.</source>
        <translation>Pour déplacer un jeton, cliquez dessus, puis sur une unité.</translation>
    </message>
    <message numerus="yes">
        <source>Place them: lose %n unit(s)</source>
        <translation>
            <numerusform>Les placer&#xa0;: perdre %n unité</numerusform>
            <numerusform>Les placer&#xa0;: perdre %n unités</numerusform>
        </translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Les placer</translation>
    </message>
    <message>
        <source>Do not stop for it again</source>
        <translation>Ne plus s’arrêter pour cela</translation>
    </message>
    <message>
        <source>This loses the game.</source>
        <translation>Cela vous fait perdre la partie.</translation>
    </message>
    <message>
        <source>Nothing can block %1. You would skip %2 free VP.</source>
        <translation>Rien ne peut bloquer %1. Vous renonceriez à %2 PV sans risque.</translation>
    </message>
    <message>
        <source>You could no longer pay for %1, which nothing can block now: %2 VP.</source>
        <translation>Vous ne pourriez plus payer %1, que rien ne peut bloquer pour l’instant&#xa0;: %2 PV.</translation>
    </message>
    <message numerus="yes">
        <source>%n killed</source>
        <translation>
            <numerusform>%n détruite</numerusform>
            <numerusform>%n détruites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged</source>
        <translation>
            <numerusform>%n endommagée</numerusform>
            <numerusform>%n endommagées</numerusform>
        </translation>
    </message>
    <message>
        <source>unharmed</source>
        <translation>indemnes</translation>
    </message>
    <message>
        <source>yours %1; theirs %2.</source>
        <translation>les vôtres, %1&#xa0;; les siennes, %2.</translation>
    </message>
    <message>
        <source>it breaks through.</source>
        <translation>l’attaque perce.</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Prévision&#xa0;: %1</translation>
    </message>
    <message>
        <source>Forecast, %2 % likely: %1</source>
        <translation>Prévision, probable à %2&#xa0;%&#xa0;: %1</translation>
    </message>
    <message>
        <source>Draw a card and go on</source>
        <translation>Piocher une carte et continuer</translation>
    </message>
</context>
<context>
    <name>CardChecks</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>The card has no name.</source>
        <translation>La carte n’a pas de nom.</translation>
    </message>
    <message>
        <source>The card has no id.</source>
        <translation>La carte n’a pas d’identifiant.</translation>
    </message>
    <message>
        <source>A custom field cannot be called “%1”.</source>
        <translation>Un champ personnalisé ne peut pas s’appeler «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Tech is never spent, so it cannot be a cost.</source>
        <translation>La techno ne se dépense jamais&#xa0;: elle ne peut pas être un coût.</translation>
    </message>
    <message>
        <source>%1 is only for cards of the kind “%2”.</source>
        <translation>Le trait %1 est réservé aux cartes de catégorie «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>A unit needs a type.</source>
        <translation>Une unité doit avoir un type.</translation>
    </message>
    <message>
        <source>A unit makes at most %1 tokens at one range.</source>
        <translation>Une unité produit au plus %1 jetons à une même portée.</translation>
    </message>
    <message>
        <source>%1 needs a front slot.</source>
        <translation>%1&#xa0;: il faut un emplacement de front.</translation>
    </message>
    <message>
        <source>Cards of the kind “%1” have no field “%2”.</source>
        <translation>Les cartes de catégorie «&#xa0;%1&#xa0;» n’ont pas de champ «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Clear it, or change the kind.</source>
        <translation>Videz-le, ou changez de catégorie.</translation>
    </message>
    <message>
        <source>Without a phase, this HQ can never be played.</source>
        <translation>Sans phase, ce QG ne peut jamais être joué.</translation>
    </message>
    <message>
        <source>This card does nothing yet.</source>
        <translation>Cette carte ne fait encore rien.</translation>
    </message>
    <message>
        <source>Only units and economy cards cost more without tech.</source>
        <translation>Seules les unités et les cartes d’économie coûtent plus cher sans techno.</translation>
    </message>
    <message>
        <source>Without slots, this doctrine can never be used.</source>
        <translation>Sans emplacements, cette doctrine ne peut jamais servir.</translation>
    </message>
    <message>
        <source>Without attacker slots, this doctrine never breaks through.</source>
        <translation>Sans emplacements d’attaquant, cette doctrine ne perce jamais.</translation>
    </message>
    <message>
        <source>This effect cannot be played with “%1: %2” on this card.</source>
        <translation>Cet effet ne peut pas être joué avec «&#xa0;%1&#xa0;: %2&#xa0;» sur cette carte.</translation>
    </message>
    <message>
        <source>An amount of 0 does nothing.</source>
        <translation>Une quantité de 0 est sans effet.</translation>
    </message>
    <message>
        <source>The trait “%1” cannot be granted.</source>
        <translation>Le trait «&#xa0;%1&#xa0;» ne peut pas être conféré.</translation>
    </message>
    <message>
        <source>This effect has a setting that “%1” does not use.</source>
        <translation>Cet effet a un réglage que «&#xa0;%1&#xa0;» n’utilise pas.</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters.</source>
        <translation>%1 dépasse %2 caractères.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 doit valoir de %2 à %3, et non %4.</translation>
    </message>
    <message>
        <source>%1: at most %2 are allowed, not %3.</source>
        <translation>%1&#xa0;: le maximum autorisé est %2, et non %3.</translation>
    </message>
    <message>
        <source>%1 must be one line, without tabs.</source>
        <translation>%1 doit tenir sur une ligne, sans tabulations.</translation>
    </message>
    <message>
        <source>%1 holds an invisible control character.</source>
        <translation>%1 contient un caractère de contrôle invisible.</translation>
    </message>
    <message>
        <source>A set can declare more.</source>
        <translation>Une extension peut en déclarer d’autres.</translation>
    </message>
    <message>
        <source>Unknown trait “%1”.</source>
        <translation>Trait inconnu&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot be an id.</source>
        <translation>«&#xa0;%1&#xa0;» ne peut pas être un identifiant.</translation>
    </message>
    <message>
        <source>Use small letters, digits and hyphens.</source>
        <translation>Utilisez des minuscules, des chiffres et des traits d’union.</translation>
    </message>
    <message>
        <source>“%1” is built in and cannot be declared again.</source>
        <translation>«&#xa0;%1&#xa0;» est intégré et ne peut pas être redéclaré.</translation>
    </message>
    <message>
        <source>Unknown faction “%1”.</source>
        <translation>Faction inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The faction “%1” cannot have an ability.</source>
        <translation>La faction «&#xa0;%1&#xa0;» ne peut pas avoir de capacité.</translation>
    </message>
    <message>
        <source>Give the ability to a trait.</source>
        <translation>Donnez la capacité à un trait.</translation>
    </message>
    <message>
        <source>This effect cannot have both that trigger and that duration.</source>
        <translation>Cet effet ne peut pas avoir à la fois ce déclencheur et cette durée.</translation>
    </message>
    <message>
        <source>A breakthrough has no battle.</source>
        <translation>Une percée n’a pas de bataille.</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>The change was not saved</source>
        <translation>La modification n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Ajouter «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copie)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n card(s)</source>
        <translation>
            <numerusform>%1&#xa0;: %n carte</numerusform>
            <numerusform>%1&#xa0;: %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>et %n autre</numerusform>
            <numerusform>et %n autres</numerusform>
        </translation>
    </message>
    <message>
        <source>No deck is affected.</source>
        <translation>Aucun deck n’est concerné.</translation>
    </message>
    <message>
        <source>These decks will show unknown cards:</source>
        <translation>Ces decks afficheront des cartes inconnues&#xa0;:</translation>
    </message>
    <message>
        <source>The format “%1” will lack a side card.</source>
        <translation>Il manquera une carte annexe au format «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)?</source>
        <translation>
            <numerusform>Supprimer %n carte&#xa0;?</numerusform>
            <numerusform>Supprimer %n cartes&#xa0;?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)</source>
        <translation>
            <numerusform>Supprimer %n carte</numerusform>
            <numerusform>Supprimer %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge into “%1”</source>
        <translation>Fusionner avec «&#xa0;%1&#xa0;»</translation>
    </message>
    <message numerus="yes">
        <source>Take it off %n card(s)?</source>
        <translation>
            <numerusform>Retirer cet élément de %n carte&#xa0;?</numerusform>
            <numerusform>Retirer cet élément de %n cartes&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Effects that name it are removed too.</source>
        <translation>Les effets qui le mentionnent sont aussi supprimés.</translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” with its %n card(s)?</source>
        <translation>
            <numerusform>Supprimer «&#xa0;%1&#xa0;» avec %n carte&#xa0;?</numerusform>
            <numerusform>Supprimer «&#xa0;%1&#xa0;» avec ses %n cartes&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Supprimer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Change priority</source>
        <translation>Changer la priorité</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>This card is not in the library.</source>
        <translation>Cette carte n’est pas dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usage</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>L’image est manquante.</translation>
    </message>
    <message>
        <source>The picture has a print shop’s size, so its outer 3 mm count as bleed.</source>
        <translation>L’image est au format d’un imprimeur&#xa0;: ses 3 mm extérieurs comptent donc comme fond perdu.</translation>
    </message>
    <message>
        <source>Set face_bleed to 3 to confirm that, or to 0 to show all of it.</source>
        <translation>Réglez face_bleed sur 3 pour le confirmer, ou sur 0 pour l’afficher en entier.</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>An attack needs a range and a token.</source>
        <translation>Une attaque doit avoir une portée et un jeton.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Par exemple&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is out of place here.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas sa place ici.</translation>
    </message>
    <message>
        <source>“%1” is no number of units.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre d’unités.</translation>
    </message>
    <message>
        <source>Write a number from 1, or “all”.</source>
        <translation>Écrivez un nombre à partir de 1, ou «&#xa0;all&#xa0;».</translation>
    </message>
    <message>
        <source>Unknown value “%1”.</source>
        <translation>Valeur inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This effect does not say what happens.</source>
        <translation>Cet effet ne dit pas ce qui se passe.</translation>
    </message>
    <message>
        <source>Unknown effect “%1”.</source>
        <translation>Effet inconnu&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The effect “%1” has no setting “%2”.</source>
        <translation>L’effet «&#xa0;%1&#xa0;» n’a pas de réglage «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Make it an effect of its own.</source>
        <translation>Faites-en un effet à part.</translation>
    </message>
    <message>
        <source>“%1” names no resource.</source>
        <translation>«&#xa0;%1&#xa0;» ne désigne aucune ressource.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier.</translation>
    </message>
    <message>
        <source>Orbat cannot play “%1”</source>
        <translation>Orbat ne peut pas jouer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Reword it, or move it to a column “ability”, where it is kept and marked as not played.</source>
        <translation>Reformulez ce texte, ou déplacez-le dans une colonne «&#xa0;ability&#xa0;», où il sera conservé et marqué comme non joué.</translation>
    </message>
    <message>
        <source>With its sign, “%1” says that the card provides %2, but “provides” says %3.</source>
        <translation>Avec son signe, «&#xa0;%1&#xa0;» indique que la carte fournit %2, mais «&#xa0;provides&#xa0;» indique %3.</translation>
    </message>
    <message>
        <source>Write a cost without a sign.</source>
        <translation>Écrivez un coût sans signe.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Back the library up now</source>
        <translation>Sauvegarde la bibliothèque maintenant</translation>
    </message>
    <message>
        <source>Only list the backups</source>
        <translation>Liste seulement les sauvegardes</translation>
    </message>
    <message>
        <source>The last good backup is %1.</source>
        <translation>La dernière sauvegarde saine est %1.</translation>
    </message>
    <message>
        <source>Check the library for damage</source>
        <translation>Vérifie l’intégrité de la bibliothèque</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>Restauration effectuée&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Set the library aside and put a backup in its place</source>
        <translation>Met la bibliothèque de côté et la remplace par une sauvegarde</translation>
    </message>
    <message>
        <source>A backup; by default the last good one</source>
        <translation>Une sauvegarde&#xa0;; par défaut, la dernière saine</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Utilisation&#xa0;: %1</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Affiche la version</translation>
    </message>
    <message>
        <source>“orbat-cli COMMAND --help” explains a command. Exit codes: 0 done or yes, 1 no, 2 bad input.</source>
        <translation>«&#xa0;orbat-cli COMMAND --help&#xa0;» explique une commande. Codes de sortie&#xa0;: 0 succès ou oui, 1 non, 2 entrée incorrecte.</translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une valeur de --%2.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Donnez un nombre entier de %1 à %2.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Donnez un nombre de %1 à %2.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a deck in the library.</source>
        <translation>«&#xa0;%1&#xa0;» n’est ni un fichier ni un deck de la bibliothèque.</translation>
    </message>
    <message>
        <source>“orbat-cli decks” lists the decks.</source>
        <translation>«&#xa0;orbat-cli decks&#xa0;» liste les decks.</translation>
    </message>
    <message>
        <source>See “orbat-cli %1 --help”.</source>
        <translation>Voir «&#xa0;orbat-cli %1 --help&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has no option %2.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’option %2.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Il manque %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>«&#xa0;%1&#xa0;» est un argument de trop.</translation>
    </message>
    <message>
        <source>Put quotes round a name with spaces.</source>
        <translation>Mettez entre guillemets un nom contenant des espaces.</translation>
    </message>
    <message>
        <source>The library; by default ORBAT_LIBRARY, or the one in your data folder</source>
        <translation>La bibliothèque&#xa0;; par défaut ORBAT_LIBRARY, ou celle de votre dossier de données</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Affiche du JSON</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Affiche cette aide</translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation>--%1 ne prend pas de valeur.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>La commande «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“orbat-cli --help” lists the commands.</source>
        <translation>«&#xa0;orbat-cli --help&#xa0;» liste les commandes.</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>Impossible d’écrire sur la sortie standard.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so %2 is used.</source>
        <translation>La bibliothèque n’a pas de format «&#xa0;%1&#xa0;»&#xa0;; %2 est donc utilisé.</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>La valeur de --%1 est vide.</translation>
    </message>
    <message>
        <source>Name a copy of the library, or start a new one with --new.</source>
        <translation>Indiquez une copie de la bibliothèque, ou créez-en une nouvelle avec --new.</translation>
    </message>
    <message>
        <source>Name a backup or use --new, but not both.</source>
        <translation>Indiquez une sauvegarde ou utilisez --new, mais pas les deux.</translation>
    </message>
    <message>
        <source>Started a new library.</source>
        <translation>Nouvelle bibliothèque créée.</translation>
    </message>
    <message>
        <source>Start a new library instead</source>
        <translation>Crée plutôt une nouvelle bibliothèque</translation>
    </message>
    <message>
        <source>The code page of a deck file that is not Unicode, such as 1250</source>
        <translation>La page de codes d’un fichier de deck non Unicode, comme 1250</translation>
    </message>
    <message>
        <source>Today’s backup was not made. The earlier backups are kept.</source>
        <translation>La sauvegarde du jour n’a pas été faite. Les précédentes sont conservées.</translation>
    </message>
    <message>
        <source>The output would replace the file that it is made from.</source>
        <translation>La sortie remplacerait le fichier dont elle est tirée.</translation>
    </message>
    <message>
        <source>One output would replace the other.</source>
        <translation>Une sortie remplacerait l’autre.</translation>
    </message>
    <message>
        <source>The library has no deck “%1”.</source>
        <translation>La bibliothèque n’a pas de deck «&#xa0;%1&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Custom field</source>
        <translation>Champ personnalisé</translation>
    </message>
    <message>
        <source>Copies in a deck</source>
        <translation>Exemplaires dans un deck</translation>
    </message>
    <message>
        <source>Cost, by the card’s kind</source>
        <translation>Coût, selon la catégorie de la carte</translation>
    </message>
    <message>
        <source>Attacks at artillery range</source>
        <translation>Attaques à portée d’artillerie</translation>
    </message>
    <message>
        <source>Attacks at battle range</source>
        <translation>Attaques à portée de bataille</translation>
    </message>
    <message>
        <source>Attacks at close range</source>
        <translation>Attaques au contact</translation>
    </message>
    <message>
        <source>Range of the attacks</source>
        <translation>Portée des attaques</translation>
    </message>
    <message>
        <source>Piercing of the attacks</source>
        <translation>Perforation des attaques</translation>
    </message>
    <message>
        <source>Target of the attacks</source>
        <translation>Cible des attaques</translation>
    </message>
    <message>
        <source>Count of the attacks’ tokens</source>
        <translation>Nombre de jetons des attaques</translation>
    </message>
    <message>
        <source>Factories provided</source>
        <translation>Usines fournies</translation>
    </message>
    <message>
        <source>Infrastructure provided</source>
        <translation>Infrastructure fournie</translation>
    </message>
    <message>
        <source>Supply provided</source>
        <translation>Ravitaillement fourni</translation>
    </message>
    <message>
        <source>Tech provided</source>
        <translation>Techno fournie</translation>
    </message>
    <message>
        <source>Attacker’s extra slots</source>
        <translation>Empl. d’appoint de l’attaquant</translation>
    </message>
    <message>
        <source>Defender’s extra slots</source>
        <translation>Empl. d’appoint du défenseur</translation>
    </message>
    <message>
        <source>VP for a breakthrough</source>
        <translation>PV pour une percée</translation>
    </message>
    <message>
        <source>Has the type in the heading</source>
        <translation>A le type de l’en-tête</translation>
    </message>
    <message>
        <source>Its attacks are inverse</source>
        <translation>Ses attaques sont inversées</translation>
    </message>
    <message>
        <source>Has the trait in the heading</source>
        <translation>A le trait de l’en-tête</translation>
    </message>
    <message>
        <source>Has the phase in the heading</source>
        <translation>A la phase de l’en-tête</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>ready</source>
        <translation>prête</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>clouée</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>neutralisée</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>endommagée</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>détruite</translation>
    </message>
</context>
<context>
    <name>DeckCode</name>
    <message>
        <source>Copy the whole code again.</source>
        <translation>Recopiez le code en entier.</translation>
    </message>
    <message>
        <source>This is no deck code: one begins with “%1”.</source>
        <translation>Ce n’est pas un code de deck&#xa0;: un code commence par «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The deck code is mistyped: its character %1, “%2”, is in no code.</source>
        <translation>Le code de deck est mal saisi&#xa0;: son caractère %1, «&#xa0;%2&#xa0;», ne figure dans aucun code.</translation>
    </message>
    <message>
        <source>A code has the digits 0 and 1, but never the letters I, L, O and U.</source>
        <translation>Un code contient les chiffres 0 et 1, mais jamais les lettres I, L, O et U.</translation>
    </message>
    <message>
        <source>A deck code has at most %1 characters.</source>
        <translation>Un code de deck a au plus %1 caractères.</translation>
    </message>
    <message>
        <source>The deck code is mistyped or incomplete.</source>
        <translation>Le code de deck est mal saisi ou incomplet.</translation>
    </message>
    <message>
        <source>The deck code was made by a newer Orbat.</source>
        <translation>Le code de deck a été créé par un Orbat plus récent.</translation>
    </message>
    <message>
        <source>Update Orbat, or ask for the deck as a list.</source>
        <translation>Mettez Orbat à jour, ou demandez le deck sous forme de liste.</translation>
    </message>
    <message>
        <source>The deck has cards of the set “%1”, which the library lacks.</source>
        <translation>Le deck a des cartes de l’extension «&#xa0;%1&#xa0;», absente de la bibliothèque.</translation>
    </message>
    <message>
        <source>Import that set first, or ask for the deck as a list.</source>
        <translation>Importez d’abord cette extension, ou demandez le deck sous forme de liste.</translation>
    </message>
    <message numerus="yes">
        <source>The library’s set “%1” lacks %n card(s) of the deck, or has renamed (it|them).</source>
        <translation>
            <numerusform>Dans l’extension «&#xa0;%1&#xa0;» de la bibliothèque, %n carte du deck manque ou a été renommée.</numerusform>
            <numerusform>Dans l’extension «&#xa0;%1&#xa0;» de la bibliothèque, %n cartes du deck manquent ou ont été renommées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the set as the code’s maker has it, or ask for the deck as a list.</source>
        <translation>Importez l’extension telle que l’a l’auteur du code, ou demandez le deck sous forme de liste.</translation>
    </message>
    <message>
        <source>The library lacks a card of the deck, or has renamed it.</source>
        <translation>Une carte du deck manque dans la bibliothèque, ou y a été renommée.</translation>
    </message>
    <message>
        <source>A code holds only known cards. Remove that one, or share the deck as a list.</source>
        <translation>Un code ne contient que des cartes connues. Retirez celle-ci, ou partagez le deck sous forme de liste.</translation>
    </message>
    <message>
        <source>The deck has no cards.</source>
        <translation>Le deck n’a pas de cartes.</translation>
    </message>
    <message>
        <source>The deck has too many different cards for a code.</source>
        <translation>Le deck a trop de cartes différentes pour un code.</translation>
    </message>
    <message>
        <source>Share it as a list.</source>
        <translation>Partagez-le sous forme de liste.</translation>
    </message>
    <message>
        <source>Only the first deck code is read; the rest of the text is left out.</source>
        <translation>Seul le premier code de deck est lu&#xa0;; le reste du texte est ignoré.</translation>
    </message>
    <message>
        <source>Some of the deck’s cards have changed: their numbers or abilities are not those that the code’s maker had. This library’s are used.</source>
        <translation>Certaines cartes du deck ont changé&#xa0;: leurs valeurs ou capacités ne sont pas celles qu’avait l’auteur du code. Celles de cette bibliothèque sont utilisées.</translation>
    </message>
</context>
<context>
    <name>DeckLimit</name>
    <message>
        <source>Limited</source>
        <translation>Limité</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Illimité</translation>
    </message>
    <message>
        <source>Never in a deck</source>
        <translation>Jamais dans un deck</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>Several sets have “%1”; the one from “%2” is used. To choose, add a set’s id in brackets.</source>
        <translation>Plusieurs extensions ont «&#xa0;%1&#xa0;»&#xa0;; la carte de «&#xa0;%2&#xa0;» est utilisée. Pour choisir, ajoutez l’identifiant d’une extension entre parenthèses.</translation>
    </message>
    <message>
        <source>The library has no card “%1”.</source>
        <translation>La bibliothèque n’a pas de carte «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 (maybe)</source>
        <translation>%1 (peut-être)</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>Ajouter %1 × %2</translation>
    </message>
    <message>
        <source>Remove %1 × %2</source>
        <translation>Retirer %1 × %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Utiliser %1</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n cop(y|ies)</source>
        <translation>
            <numerusform>Retirer %n exemplaire</numerusform>
            <numerusform>Retirer %n exemplaires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and needs at least %1.</source>
        <translation>
            <numerusform>Le deck a %n carte&#xa0;; il en faut au moins %1.</numerusform>
            <numerusform>Le deck a %n cartes&#xa0;; il en faut au moins %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and may have at most %1.</source>
        <translation>
            <numerusform>Le deck a %n carte&#xa0;; le maximum est %1.</numerusform>
            <numerusform>Le deck a %n cartes&#xa0;; le maximum est %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n cop(y|ies) of “%1”; the limit is %2.</source>
        <translation>
            <numerusform>Le deck a %n exemplaire de «&#xa0;%1&#xa0;»&#xa0;; la limite est %2.</numerusform>
            <numerusform>Le deck a %n exemplaires de «&#xa0;%1&#xa0;»&#xa0;; la limite est %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Garder %1</translation>
    </message>
    <message>
        <source>A deck has one faction, but this one mixes %1.</source>
        <translation>Un deck n’a qu’une faction, mais celui-ci mélange %1.</translation>
    </message>
    <message numerus="yes">
        <source>The deck needs at least %n doctrine(s).</source>
        <translation>
            <numerusform>Le deck doit avoir au moins %n doctrine.</numerusform>
            <numerusform>Le deck doit avoir au moins %n doctrines.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” never goes in a deck.</source>
        <translation>«&#xa0;%1&#xa0;» ne va jamais dans un deck.</translation>
    </message>
    <message>
        <source>“%1” is banned in %2.</source>
        <translation>La carte «&#xa0;%1&#xa0;» est bannie en %2.</translation>
    </message>
    <message>
        <source>“%1” is from the set “%2”, which %3 does not allow.</source>
        <translation>«&#xa0;%1&#xa0;» vient de l’extension «&#xa0;%2&#xa0;», que %3 n’autorise pas.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (is a draft|are drafts): kind, faction and copy limit are not known yet.</source>
        <translation>
            <numerusform>%n carte est un brouillon&#xa0;: catégorie, faction et limite d’exemplaires sont encore inconnues.</numerusform>
            <numerusform>%n cartes sont des brouillons&#xa0;: catégorie, faction et limite d’exemplaires sont encore inconnues.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether the deck has enough doctrines depends on them.</source>
        <translation>Le compte des doctrines du deck en dépend.</translation>
    </message>
    <message>
        <source>(Rule %1)</source>
        <translation>(Règle %1)</translation>
    </message>
    <message>
        <source>Legal in %1</source>
        <translation>Légal en %1</translation>
    </message>
    <message>
        <source>Legality in %1 is not known yet</source>
        <translation>Légalité en %1 encore inconnue</translation>
    </message>
    <message numerus="yes">
        <source>Not legal in %1: %n problem(s)</source>
        <translation>
            <numerusform>Non légal en %1&#xa0;: %n problème</numerusform>
            <numerusform>Non légal en %1&#xa0;: %n problèmes</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown cards</source>
        <translation>Cartes inconnues</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Coût %1</translation>
    </message>
    <message>
        <source>Doctrines</source>
        <translation>Doctrines</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unités</translation>
    </message>
    <message>
        <source>HQs</source>
        <translation>QG</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Brouillons</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Piercing against armor</source>
        <translation>Perforation et blindage</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Perforation</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>Units by type</source>
        <translation>Unités par type</translation>
    </message>
    <message>
        <source>Units by range</source>
        <translation>Unités par portée</translation>
    </message>
    <message>
        <source>The set “%1” has no “%2”, so the one from “%3” is used.</source>
        <translation>L’extension «&#xa0;%1&#xa0;» n’a pas «&#xa0;%2&#xa0;»&#xa0;; la carte de «&#xa0;%3&#xa0;» est utilisée.</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Vouliez-vous dire %1&#xa0;?</translation>
    </message>
    <message>
        <source>The deck’s units cannot fill the slots of “%1”.</source>
        <translation>Les unités du deck ne peuvent pas occuper les emplacements de «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A support unit needs its own infantry unit beside it. Support: %1, infantry: %2.</source>
        <translation>Chaque unité de soutien doit être accompagnée de sa propre infanterie. Soutien&#xa0;: %1, infanterie&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n economy card(s). With fewer than %1, production will hardly grow.</source>
        <translation>
            <numerusform>Le deck a %n carte d’économie. En dessous de %1, la production augmentera à peine.</numerusform>
            <numerusform>Le deck a %n cartes d’économie. En dessous de %1, la production augmentera à peine.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (needs|need) tech, and (costs|cost) up to %1 more without it.</source>
        <translation>
            <numerusform>%n carte demande de la techno, et coûte jusqu’à %1 de plus sans elle.</numerusform>
            <numerusform>%n cartes demandent de la techno, et coûtent jusqu’à %1 de plus sans elle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tech from the side starts at a cost of %1.</source>
        <translation>La techno des cartes annexes coûte au moins %1.</translation>
    </message>
    <message>
        <source>The format has no tech card at the side.</source>
        <translation>Le format n’a aucune carte annexe de techno.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so the deck is checked against %2.</source>
        <translation>La bibliothèque n’a pas de format «&#xa0;%1&#xa0;»&#xa0;; le deck est donc vérifié en %2.</translation>
    </message>
    <message>
        <source>The format’s side card “%1” is not in the library.</source>
        <translation>La carte annexe «&#xa0;%1&#xa0;» du format n’est pas dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Legality</source>
        <translation>Légalité</translation>
    </message>
    <message>
        <source>List the library’s decks</source>
        <translation>Liste les decks de la bibliothèque</translation>
    </message>
    <message>
        <source>Both have the same cards.</source>
        <translation>Les deux ont les mêmes cartes.</translation>
    </message>
    <message>
        <source>List the cards by which two decks differ</source>
        <translation>Liste les cartes qui diffèrent entre deux decks</translation>
    </message>
    <message>
        <source>--export and -o go together.</source>
        <translation>--export et -o vont ensemble.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>List the library’s formats</source>
        <translation>Liste les formats de la bibliothèque</translation>
    </message>
    <message>
        <source>First add or update the format in a YAML file</source>
        <translation>Ajoute ou met à jour d’abord le format d’un fichier YAML</translation>
    </message>
    <message>
        <source>Write this format as YAML</source>
        <translation>Écrit ce format en YAML</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Le fichier à écrire</translation>
    </message>
    <message>
        <source>There is already a deck named “%1”.</source>
        <translation>Un deck nommé «&#xa0;%1&#xa0;» existe déjà.</translation>
    </message>
    <message>
        <source>Use --name or --replace.</source>
        <translation>Utilisez --name ou --replace.</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>Avant son remplacement</translation>
    </message>
    <message>
        <source>A deck needs a name.</source>
        <translation>Un deck doit avoir un nom.</translation>
    </message>
    <message numerus="yes">
        <source>Saved “%1” with %n card(s).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» enregistré avec %n carte.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» enregistré avec %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a deck into the library</source>
        <translation>Ajoute un deck à la bibliothèque</translation>
    </message>
    <message>
        <source>The name to save it under</source>
        <translation>Le nom sous lequel l’enregistrer</translation>
    </message>
    <message>
        <source>Replace a deck of that name, keeping the old list as a version</source>
        <translation>Remplace le deck de ce nom, en gardant l’ancienne liste comme version</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Extension</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n card(s)</source>
        <translation>
            <numerusform>%1 sur %n carte</numerusform>
            <numerusform>%1 sur %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>“in:” needs a deck. Name one with --deck.</source>
        <translation>«&#xa0;in:&#xa0;» demande un deck. Indiquez-en un avec --deck.</translation>
    </message>
    <message>
        <source>Find cards, sorted by name</source>
        <translation>Cherche des cartes, triées par nom</translation>
    </message>
    <message>
        <source>Words of a name, and terms such as %1</source>
        <translation>Des mots d’un nom, et des termes comme %1</translation>
    </message>
    <message>
        <source>Show at most this many cards</source>
        <translation>Affiche au plus ce nombre de cartes</translation>
    </message>
    <message>
        <source>The deck that in:deck means</source>
        <translation>Le deck que désigne in:deck</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n avertissement</numerusform>
            <numerusform>%n avertissements</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that a deck is legal; exit 1 if it is not</source>
        <translation>Vérifie qu’un deck est légal&#xa0;; sinon, code de sortie 1</translation>
    </message>
    <message>
        <source>The format to check against, instead of the deck’s own</source>
        <translation>Le format à vérifier, au lieu de celui du deck</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Techno</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>Ajouter un exemplaire</translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>Retirer un exemplaire</translation>
    </message>
    <message>
        <source>Remove all copies</source>
        <translation>Retirer tous les exemplaires</translation>
    </message>
    <message>
        <source>Set the number…</source>
        <translation>Définir le nombre…</translation>
    </message>
    <message>
        <source>To the maybe pile</source>
        <translation>Vers la pile Peut-être</translation>
    </message>
    <message>
        <source>To the deck</source>
        <translation>Vers le deck</translation>
    </message>
    <message>
        <source>Edit the card</source>
        <translation>Modifier la carte</translation>
    </message>
    <message>
        <source>Try it in the sandbox</source>
        <translation>Essayer dans le bac à sable</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to return (rule 2.3).</source>
        <translation>
            <numerusform>Choisissez %n carte à remettre (règle 2.3).</numerusform>
            <numerusform>Choisissez %n cartes à remettre (règle 2.3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck.</source>
        <translation>
            <numerusform>Il reste %n carte dans le deck.</numerusform>
            <numerusform>Il reste %n cartes dans le deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced the format “%1”.</source>
        <translation>Le format «&#xa0;%1&#xa0;» a été remplacé.</translation>
    </message>
    <message>
        <source>Added the format “%1”.</source>
        <translation>Le format «&#xa0;%1&#xa0;» a été ajouté.</translation>
    </message>
    <message>
        <source>“%1” could mean several cards; “%2” is used.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner plusieurs cartes&#xa0;; «&#xa0;%2&#xa0;» est retenue.</translation>
    </message>
    <message>
        <source>The library has no card “%1” of the set “%2”.</source>
        <translation>La bibliothèque n’a pas de carte «&#xa0;%1&#xa0;» de l’extension «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The deck has %1 different cards. Orbat plays a game only if both decks and the side have at most %2.</source>
        <translation>Le deck a %1 cartes différentes. Orbat ne joue une partie que si les deux decks et les cartes annexes en comptent au plus %2.</translation>
    </message>
    <message>
        <source>The deck’s abilities give or take away %1 declared traits. Orbat plays a game only if those of both decks change at most %2.</source>
        <translation>Les capacités du deck confèrent ou retirent %1 traits déclarés. Orbat ne joue une partie que si celles des deux decks en modifient au plus %2.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects. Orbat plays a deck with at most %2.</source>
        <translation>Les différentes cartes du deck ont %1 effets durables. Orbat joue un deck qui en a au plus %2.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects on single units. Orbat plays a game only if both decks have at most %2.</source>
        <translation>Les différentes cartes du deck ont %1 effets durables sur des unités individuelles. Orbat ne joue une partie que si les deux decks en ont au plus %2.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Pas encore de partie</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoire</numerusform>
            <numerusform>%n victoires</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n defeat(s)</source>
        <translation>
            <numerusform>%n défaite</numerusform>
            <numerusform>%n défaites</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n partie nulle</numerusform>
            <numerusform>%n parties nulles</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” is longer than %2 letters.</source>
        <translation>L’étiquette «&#xa0;%1&#xa0;» dépasse %2 lettres.</translation>
    </message>
    <message>
        <source>Put a comma between two tags.</source>
        <translation>Séparez les étiquettes par des virgules.</translation>
    </message>
    <message>
        <source>A deck can have at most %1 tags.</source>
        <translation>Un deck peut avoir au plus %1 étiquettes.</translation>
    </message>
    <message>
        <source>Won–lost</source>
        <translation>Gagnées–perdues</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Étiquettes</translation>
    </message>
    <message>
        <source>Only the decks with all these tags</source>
        <translation>Seulement les decks qui ont toutes ces étiquettes</translation>
    </message>
    <message>
        <source>“%1” has no tag “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas l’étiquette «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” has no tags.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’étiquettes.</translation>
    </message>
    <message>
        <source>Give a deck tags, or take them off</source>
        <translation>Ajouter des étiquettes à un deck, ou en retirer</translation>
    </message>
    <message>
        <source>A deck in the library</source>
        <translation>Un deck de la bibliothèque</translation>
    </message>
    <message>
        <source>The tags to add</source>
        <translation>Les étiquettes à ajouter</translation>
    </message>
    <message>
        <source>Take these tags off</source>
        <translation>Retirer ces étiquettes</translation>
    </message>
    <message>
        <source>A deck file, a deck code, or the name of a deck in the library</source>
        <translation>Un fichier de deck, un code de deck ou le nom d’un deck de la bibliothèque</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>Rien n’a été collé</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nouveau deck</translation>
    </message>
    <message>
        <source>Make a deck of this text?</source>
        <translation>Créer un deck à partir de ce texte&#xa0;?</translation>
    </message>
    <message>
        <source>It names no card of your library.</source>
        <translation>Il ne nomme aucune carte de votre bibliothèque.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Le deck n’a pas été enregistré</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>%1 (attacker)</source>
        <translation>%1 (attaquant)</translation>
    </message>
    <message>
        <source>%1 (defender)</source>
        <translation>%1 (défenseur)</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>Show the exact outcomes of one unit attacking another</source>
        <translation>Affiche les issues exactes de l’attaque d’une unité contre une autre</translation>
    </message>
    <message>
        <source>A unit’s name or id</source>
        <translation>Le nom ou l’identifiant d’une unité</translation>
    </message>
    <message>
        <source>The format whose rules apply</source>
        <translation>Le format dont les règles s’appliquent</translation>
    </message>
</context>
<context>
    <name>EditStoredDeck</name>
    <message>
        <source>Before advice %1</source>
        <translation>Avant le conseil %1</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Le deck n’a pas été enregistré</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>When played</source>
        <translation>Quand elle est jouée</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>À chaque manche</translation>
    </message>
    <message>
        <source>When you attack</source>
        <translation>Quand vous attaquez</translation>
    </message>
    <message>
        <source>When you defend</source>
        <translation>Quand vous défendez</translation>
    </message>
    <message>
        <source>When you break through</source>
        <translation>Quand vous percez</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Piocher des cartes</translation>
    </message>
    <message>
        <source>Discard cards</source>
        <translation>Défausser des cartes</translation>
    </message>
    <message>
        <source>Search the deck</source>
        <translation>Chercher dans le deck</translation>
    </message>
    <message>
        <source>Add resources</source>
        <translation>Ajouter des ressources</translation>
    </message>
    <message>
        <source>Remove resources</source>
        <translation>Retirer des ressources</translation>
    </message>
    <message>
        <source>Exhaust resources</source>
        <translation>Épuiser des ressources</translation>
    </message>
    <message>
        <source>Refresh resources</source>
        <translation>Récupérer des ressources</translation>
    </message>
    <message>
        <source>Give a token</source>
        <translation>Donner un jeton</translation>
    </message>
    <message>
        <source>Repair units</source>
        <translation>Réparer des unités</translation>
    </message>
    <message>
        <source>Resupply units</source>
        <translation>Ravitailler des unités</translation>
    </message>
    <message>
        <source>Reveal units</source>
        <translation>Révéler des unités</translation>
    </message>
    <message>
        <source>Change cost</source>
        <translation>Modifier le coût</translation>
    </message>
    <message>
        <source>Change armor</source>
        <translation>Modifier le blindage</translation>
    </message>
    <message>
        <source>Change piercing</source>
        <translation>Modifier la perforation</translation>
    </message>
    <message>
        <source>Grant a trait</source>
        <translation>Conférer un trait</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>Ajouter un emplacement</translation>
    </message>
    <message>
        <source>Reserves from the hand</source>
        <translation>Réserves depuis la main</translation>
    </message>
    <message>
        <source>Swap with the hand</source>
        <translation>Relève depuis la main</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Ami</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Partout</translation>
    </message>
    <message>
        <source>Front line</source>
        <translation>Ligne de front</translation>
    </message>
    <message>
        <source>Reserve line</source>
        <translation>Ligne de réserve</translation>
    </message>
    <message>
        <source>In the battle</source>
        <translation>Dans la bataille</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Aussitôt</translation>
    </message>
    <message>
        <source>One battle</source>
        <translation>Une bataille</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Cette manche</translation>
    </message>
    <message>
        <source>While in play</source>
        <translation>Tant qu’en jeu</translation>
    </message>
    <message>
        <source>Destroy units</source>
        <translation>Détruire des unités</translation>
    </message>
    <message>
        <source>Ready units</source>
        <translation>Redresser des unités</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Renvoyer en main</translation>
    </message>
    <message>
        <source>Shuffle into the deck</source>
        <translation>Mélanger dans le deck</translation>
    </message>
    <message>
        <source>Put on top of the deck</source>
        <translation>Placer sur le deck</translation>
    </message>
    <message>
        <source>Put under the deck</source>
        <translation>Placer sous le deck</translation>
    </message>
    <message>
        <source>Deploy for free</source>
        <translation>Déployer gratuitement</translation>
    </message>
    <message>
        <source>Move units</source>
        <translation>Déplacer des unités</translation>
    </message>
    <message>
        <source>Hide units</source>
        <translation>Cacher des unités</translation>
    </message>
    <message>
        <source>Withdraw units</source>
        <translation>Replier des unités</translation>
    </message>
    <message>
        <source>Attack again</source>
        <translation>Attaquer à nouveau</translation>
    </message>
    <message>
        <source>Look at the enemy’s hand</source>
        <translation>Regarder la main ennemie</translation>
    </message>
    <message>
        <source>Choose units</source>
        <translation>Choisir des unités</translation>
    </message>
    <message>
        <source>Shuffle the deck</source>
        <translation>Mélanger le deck</translation>
    </message>
    <message>
        <source>Resources for this round</source>
        <translation>Ressources pour cette manche</translation>
    </message>
    <message>
        <source>Pay resources</source>
        <translation>Payer des ressources</translation>
    </message>
    <message>
        <source>Take the initiative</source>
        <translation>Prendre l’initiative</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Gagner la partie</translation>
    </message>
    <message>
        <source>Take a trait away</source>
        <translation>Retirer un trait</translation>
    </message>
    <message>
        <source>Forbid attacking</source>
        <translation>Interdire d’attaquer</translation>
    </message>
    <message>
        <source>Limit copies</source>
        <translation>Limiter les exemplaires</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Quand elle est utilisée</translation>
    </message>
    <message>
        <source>At the end of each round</source>
        <translation>À la fin de chaque manche</translation>
    </message>
    <message>
        <source>At the start of a phase</source>
        <translation>Au début d’une phase</translation>
    </message>
    <message>
        <source>At the end of a phase</source>
        <translation>À la fin d’une phase</translation>
    </message>
    <message>
        <source>Before each range</source>
        <translation>Avant chaque portée</translation>
    </message>
    <message>
        <source>When a battle ends</source>
        <translation>Quand une bataille s’achève</translation>
    </message>
    <message>
        <source>When you win a battle</source>
        <translation>Quand vous gagnez une bataille</translation>
    </message>
    <message>
        <source>When you lose a battle</source>
        <translation>Quand vous perdez une bataille</translation>
    </message>
    <message>
        <source>When you draw a card</source>
        <translation>Quand vous piochez une carte</translation>
    </message>
    <message>
        <source>When you gain VP</source>
        <translation>Quand vous gagnez des PV</translation>
    </message>
    <message>
        <source>When this is played</source>
        <translation>Quand cette carte est jouée</translation>
    </message>
    <message>
        <source>When this is discarded</source>
        <translation>Quand cette carte est défaussée</translation>
    </message>
    <message>
        <source>When this attacks</source>
        <translation>Quand cette carte attaque</translation>
    </message>
    <message>
        <source>When this defends</source>
        <translation>Quand cette carte défend</translation>
    </message>
    <message>
        <source>When this breaks through</source>
        <translation>Quand cette carte perce</translation>
    </message>
    <message>
        <source>After this attacks</source>
        <translation>Après que cette carte a attaqué</translation>
    </message>
    <message>
        <source>After this defends</source>
        <translation>Après que cette carte a défendu</translation>
    </message>
    <message>
        <source>When this survives a battle</source>
        <translation>Quand cette carte survit à une bataille</translation>
    </message>
    <message>
        <source>When this fires</source>
        <translation>Quand cette carte tire</translation>
    </message>
    <message>
        <source>After this fires</source>
        <translation>Après que cette carte a tiré</translation>
    </message>
    <message>
        <source>When this swaps</source>
        <translation>Quand cette carte effectue une relève</translation>
    </message>
    <message>
        <source>When this moves</source>
        <translation>Quand cette carte se déplace</translation>
    </message>
    <message>
        <source>When this is hit</source>
        <translation>Quand cette carte est touchée</translation>
    </message>
    <message>
        <source>When this is pinned</source>
        <translation>Quand cette carte est clouée</translation>
    </message>
    <message>
        <source>When this is suppressed</source>
        <translation>Quand cette carte est neutralisée</translation>
    </message>
    <message>
        <source>When this is damaged</source>
        <translation>Quand cette carte est endommagée</translation>
    </message>
    <message>
        <source>When this is destroyed</source>
        <translation>Quand cette carte est détruite</translation>
    </message>
    <message>
        <source>When this hits a unit</source>
        <translation>Quand cette carte touche une unité</translation>
    </message>
    <message>
        <source>When this pins a unit</source>
        <translation>Quand cette carte cloue une unité</translation>
    </message>
    <message>
        <source>When this suppresses a unit</source>
        <translation>Quand cette carte neutralise une unité</translation>
    </message>
    <message>
        <source>When this damages a unit</source>
        <translation>Quand cette carte endommage une unité</translation>
    </message>
    <message>
        <source>When this destroys a unit</source>
        <translation>Quand cette carte détruit une unité</translation>
    </message>
    <message>
        <source>When this is revealed</source>
        <translation>Quand cette carte est révélée</translation>
    </message>
    <message>
        <source>When this is repaired</source>
        <translation>Quand cette carte est réparée</translation>
    </message>
    <message>
        <source>When this is resupplied</source>
        <translation>Quand cette carte est ravitaillée</translation>
    </message>
    <message>
        <source>This round and the next</source>
        <translation>Cette manche et la suivante</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>La prochaine manche</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>Définitivement</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>Wrote %n card(s) to %1.</source>
        <translation>
            <numerusform>%n carte écrite dans %1.</numerusform>
            <numerusform>%n cartes écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a deck in another format</source>
        <translation>Écrit un deck dans un autre format</translation>
    </message>
    <message>
        <source>Where you will upload the pictures of a Tabletop Simulator deck</source>
        <translation>L’adresse où vous publierez les images d’un deck Tabletop Simulator</translation>
    </message>
    <message numerus="yes">
        <source>Would write %n card(s) to %1.</source>
        <translation>
            <numerusform>%n carte serait écrite dans %1.</numerusform>
            <numerusform>%n cartes seraient écrites dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a set to a file</source>
        <translation>Écrit une extension dans un fichier</translation>
    </message>
    <message>
        <source>The set to write</source>
        <translation>L’extension à écrire</translation>
    </message>
    <message>
        <source>Leave out pictures and drafts, to share with other players of a mod</source>
        <translation>Omet les images et les brouillons, pour partager avec les autres joueurs d’un mod</translation>
    </message>
    <message>
        <source>It is kept in the deck.</source>
        <translation>Elle reste dans le deck.</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Le fichier à écrire</translation>
    </message>
    <message>
        <source>Give either -o FILE or --code.</source>
        <translation>Indiquez soit -o FILE, soit --code.</translation>
    </message>
    <message>
        <source>Print a short deck code, in place of writing a file</source>
        <translation>Afficher un court code de deck au lieu d’écrire un fichier</translation>
    </message>
</context>
<context>
    <name>Faction</name>
    <message>
        <source>Axis</source>
        <translation>Axe</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Alliés</translation>
    </message>
    <message>
        <source>Comintern</source>
        <translation>Komintern</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Neutre</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Piercing</source>
        <translation>Perforation</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Quantité</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Types</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Attaques</translation>
    </message>
    <message>
        <source>Provides</source>
        <translation>Fournit</translation>
    </message>
    <message>
        <source>Use cost</source>
        <translation>Coût d’usage</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Percée</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Phases</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>Permanent</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Effets</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Side card</source>
        <translation>Carte annexe</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation>Ambiance</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Illustration</translation>
    </message>
    <message>
        <source>Whole face</source>
        <translation>Face entière</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Silhouette</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>Champs perso.</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Stays in play</source>
        <translation>Reste en jeu</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Capacité</translation>
    </message>
    <message>
        <source>Formats may offer it from the side</source>
        <translation>Les formats peuvent la proposer en carte annexe</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Fond perdu</translation>
    </message>
    <message>
        <source>Tabletop Simulator</source>
        <translation>Tabletop Simulator</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Cadrage</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There are no cards in it.</source>
        <translation>Il ne contient aucune carte.</translation>
    </message>
    <message>
        <source>“%1” is not a number of copies.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre d’exemplaires.</translation>
    </message>
    <message>
        <source>Write a whole number, such as 3.</source>
        <translation>Écrivez un nombre entier, comme 3.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>Le texte dépasse la limite de %1 caractères.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>C’est un dossier, pas un fichier.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation>Vérifiez son nom et son dossier.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Impossible d’écrire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Check the free space and your permissions, or choose another folder.</source>
        <translation>Vérifiez l’espace libre et vos droits, ou choisissez un autre dossier.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Impossible de créer le dossier.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>L’image est endommagée.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
        <translation>Ce n’est pas une image PNG, JPEG, WebP, GIF ou BMP.</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels; the limit is %3 a side and %4 million in all.</source>
        <translation>L’image fait %1 × %2 pixels&#xa0;; la limite est de %3 par côté et de %4 millions au total.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>L’imbrication dépasse la limite de %1 niveaux.</translation>
    </message>
    <message>
        <source>There are more than %1 cards, which is the limit.</source>
        <translation>La limite de %1 cartes est dépassée.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>Lecture arrêtée après %1 problèmes.</translation>
    </message>
    <message>
        <source>This is not valid %1: %2</source>
        <translation>Ce n’est pas du %1 valide&#xa0;: %2</translation>
    </message>
    <message>
        <source>The file&apos;s extension names no format that fits here.</source>
        <translation>L’extension du fichier ne désigne aucun format utilisable ici.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Utilisez au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text.</source>
        <translation>Enregistrez-le en texte UTF-8.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MB.</source>
        <translation>La limite de %1 Mo est dépassée.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ce fichier n’existe pas.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Impossible de lire le fichier&#xa0;: %1.</translation>
    </message>
    <message>
        <source>The archive has more than %1 files, which is the limit.</source>
        <translation>L’archive dépasse la limite de %1 fichiers.</translation>
    </message>
    <message>
        <source>Unzipped, this is larger than the limit of %1 MB.</source>
        <translation>Une fois décompressé, le contenu dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>No column is headed “name”.</source>
        <translation>Aucune colonne n’a l’en-tête «&#xa0;name&#xa0;».</translation>
    </message>
    <message>
        <source>Give the column of card names that heading, or map it to that field.</source>
        <translation>Donnez cet en-tête à la colonne des noms de cartes, ou associez-la à ce champ.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Ce contenu est ignoré.</translation>
    </message>
    <message>
        <source>“%1” repeats column %2.</source>
        <translation>«&#xa0;%1&#xa0;» répète la colonne %2.</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>Renommez ou supprimez l’une des deux.</translation>
    </message>
    <message>
        <source>“%1” is kept as a custom field.</source>
        <translation>«&#xa0;%1&#xa0;» est conservé comme champ personnalisé.</translation>
    </message>
    <message>
        <source>The file names two sets, “%1” and “%2”.</source>
        <translation>Le fichier nomme deux extensions, «&#xa0;%1&#xa0;» et «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Choose one set for all its cards, or split the file.</source>
        <translation>Choisissez une seule extension pour toutes ses cartes, ou scindez le fichier.</translation>
    </message>
    <message>
        <source>This column has no heading.</source>
        <translation>Cette colonne n’a pas d’en-tête.</translation>
    </message>
    <message>
        <source>Put quotation marks around cells that hold the separator.</source>
        <translation>Mettez entre guillemets les cellules contenant le séparateur.</translation>
    </message>
    <message>
        <source>The card in row %1 has the id “%2” too.</source>
        <translation>La carte de la ligne %1 a aussi l’identifiant «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>L’extension «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing.</source>
        <translation>L’image «&#xa0;%1&#xa0;» est manquante.</translation>
    </message>
    <message>
        <source>The archive must hold exactly one YAML file or spreadsheet of cards.</source>
        <translation>L’archive doit contenir exactement un fichier YAML ou un classeur de cartes.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Un guillemet s’ouvre ici et n’est jamais fermé.</translation>
    </message>
    <message>
        <source>Close it, and double each quotation mark inside the cell.</source>
        <translation>Fermez-le, et doublez chaque guillemet dans la cellule.</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit.</source>
        <translation>La limite de %1 colonnes est dépassée.</translation>
    </message>
    <message>
        <source>The table is past the limit of %1 rows or %2 cells.</source>
        <translation>Le tableau dépasse la limite de %1 lignes ou %2 cellules.</translation>
    </message>
    <message>
        <source>Orbat cannot read this kind of spreadsheet.</source>
        <translation>Orbat ne sait pas lire ce type de classeur.</translation>
    </message>
    <message>
        <source>A YAML file is not a deck list.</source>
        <translation>Un fichier YAML n’est pas une liste de deck.</translation>
    </message>
    <message>
        <source>Name a deck or a list of cards. To check a file of cards, use “orbat-cli import --dry-run”.</source>
        <translation>Indiquez un deck ou une liste de cartes. Pour vérifier un fichier de cartes, utilisez «&#xa0;orbat-cli import --dry-run&#xa0;».</translation>
    </message>
    <message>
        <source>No column is headed “count”, so each row is one copy.</source>
        <translation>Aucune colonne ne s’intitule «&#xa0;count&#xa0;»&#xa0;; chaque ligne compte donc pour un exemplaire.</translation>
    </message>
    <message>
        <source>This is a library or another database, which is never overwritten.</source>
        <translation>C’est une bibliothèque ou une autre base de données&#xa0;: elle n’est jamais écrasée.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Choisissez un autre nom.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 bytes.</source>
        <translation>Le texte dépasse la limite de %1 octets.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>XML that declares entities is past Orbat’s limits.</source>
        <translation>Un XML qui déclare des entités dépasse les limites d’Orbat.</translation>
    </message>
    <message>
        <source>Remove each &lt;!ENTITY&gt; line, and write its text out where it is used.</source>
        <translation>Supprimez chaque ligne &lt;!ENTITY&gt; et écrivez son texte là où il est utilisé.</translation>
    </message>
    <message>
        <source>Export the set as .yaml or .zip instead.</source>
        <translation>Exportez plutôt l’extension en .yaml ou en .zip.</translation>
    </message>
    <message>
        <source>The set’s theme is larger than the limit of %1 MB.</source>
        <translation>Le thème de l’extension dépasse la limite de %1 Mo.</translation>
    </message>
    <message>
        <source>Attacks go in one column, “attacks”, written as “%1”.</source>
        <translation>Les attaques tiennent dans une seule colonne, «&#xa0;attacks&#xa0;», sous la forme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is rich text (RTF), not plain text.</source>
        <translation>C’est du texte enrichi (RTF), et non du texte brut.</translation>
    </message>
    <message>
        <source>Save it as plain text, or copy the list and paste it into Orbat.</source>
        <translation>Enregistrez-le en texte brut, ou copiez la liste et collez-la dans Orbat.</translation>
    </message>
    <message>
        <source>This is a PDF, not plain text.</source>
        <translation>C’est un PDF, et non du texte brut.</translation>
    </message>
    <message>
        <source>A deck list has a line for each card, with its count and its name.</source>
        <translation>Une liste de deck a une ligne par carte, avec sa quantité et son nom.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>“%1” and any other card with 0 copies are left out.</source>
        <translation>«&#xa0;%1&#xa0;» et toute autre carte à 0 exemplaire sont omises.</translation>
    </message>
    <message>
        <source>The column “%1” is taken as the number of copies.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» est lue comme le nombre d’exemplaires.</translation>
    </message>
    <message>
        <source>Head it “count” if that is right, or “id” if it numbers the cards.</source>
        <translation>Intitulez-la «&#xa0;count&#xa0;» si c’est exact, ou «&#xa0;id&#xa0;» si elle numérote les cartes.</translation>
    </message>
    <message>
        <source>“%1” and any other card without a count are taken as 1 copy.</source>
        <translation>«&#xa0;%1&#xa0;» et toute autre carte sans quantité comptent pour 1 exemplaire.</translation>
    </message>
    <message>
        <source>This is not a Cockatrice, OCTGN or MTGO deck.</source>
        <translation>Ce n’est pas un deck Cockatrice, OCTGN ou MTGO.</translation>
    </message>
    <message>
        <source>There are more than %1 lines, which is the limit.</source>
        <translation>La limite de %1 lignes est dépassée.</translation>
    </message>
    <message numerus="yes">
        <source>The %n card(s) after the blank line (is|are) taken as part of the deck.</source>
        <translation>
            <numerusform>%n carte après la ligne vide est comptée dans le deck.</numerusform>
            <numerusform>Les %n cartes après la ligne vide sont comptées dans le deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>For a sideboard, write “Sideboard” above this line.</source>
        <translation>Pour un sideboard, écrivez «&#xa0;Sideboard&#xa0;» au-dessus de cette ligne.</translation>
    </message>
    <message>
        <source>The row has several numbers; %1 is taken as its count.</source>
        <translation>La ligne contient plusieurs nombres&#xa0;; %1 est lu comme sa quantité.</translation>
    </message>
    <message>
        <source>To choose, put the headings “count” and “name” above the columns.</source>
        <translation>Pour choisir, placez les en-têtes «&#xa0;count&#xa0;» et «&#xa0;name&#xa0;» au-dessus des colonnes.</translation>
    </message>
    <message>
        <source>“%1” is taken as the deck’s name.</source>
        <translation>«&#xa0;%1&#xa0;» est lu comme le nom du deck.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as the deck’s notes.</source>
        <translation>«&#xa0;%1&#xa0;» et les lignes semblables sont lues comme les notes du deck.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as headings.</source>
        <translation>«&#xa0;%1&#xa0;» et les lignes semblables sont lues comme des titres.</translation>
    </message>
    <message>
        <source>If it is a card, write its count.</source>
        <translation>Si c’est une carte, écrivez sa quantité.</translation>
    </message>
    <message>
        <source>There are more than %1 lists and objects, which is the limit.</source>
        <translation>La limite de %1 listes et objets est dépassée.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, and does not replace it.</source>
        <translation>Orbat n’a pas créé cette image, et ne la remplace pas.</translation>
    </message>
    <message>
        <source>Choose another name, or delete the picture first.</source>
        <translation>Choisissez un autre nom, ou supprimez d’abord l’image.</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>L’image est tronquée.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Copiez-la ou téléchargez-la à nouveau.</translation>
    </message>
    <message>
        <source>There are more than %1 XML elements, which is the limit.</source>
        <translation>La limite de %1 éléments XML est dépassée.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>Le fichier est protégé par un mot de passe.</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>Enregistrez-en une copie sans mot de passe.</translation>
    </message>
    <message>
        <source>The file begins as Unicode text, but here it is damaged or in another encoding.</source>
        <translation>Le fichier commence comme du texte Unicode, mais il est ici endommagé ou dans un autre encodage.</translation>
    </message>
    <message>
        <source>This text is not in the encoding “%1”.</source>
        <translation>Ce texte n’est pas dans l’encodage «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 without a byte order mark.</source>
        <translation>Ce n’est pas un fichier texte, ou c’est de l’UTF-16 sans indicateur d’ordre des octets.</translation>
    </message>
    <message>
        <source>This text is not UTF-8, and the file does not say what its encoding is.</source>
        <translation>Ce texte n’est pas en UTF-8, et le fichier n’indique pas son encodage.</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”.</source>
        <translation>Aucun encodage ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Use one such as: %1.</source>
        <translation>Utilisez par exemple&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Choose its encoding in the window or name it with --encoding, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic); for the names in a zip, 850 or 866. Or save it as UTF-8.</source>
        <translation>Choisissez son encodage dans la fenêtre ou indiquez-le avec --encoding, par exemple windows-1252 (occidental), windows-1250 (Europe centrale) ou windows-1251 (cyrillique)&#xa0;; pour les noms dans un zip, 850 ou 866. Ou enregistrez-le en UTF-8.</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Europe occidentale (Windows-1252)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Europe centrale (Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cyrillique (Windows-1251)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Grec (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turc (Windows-1254)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Balte (Windows-1257)</translation>
    </message>
    <message>
        <source>Western European (Mac Roman)</source>
        <translation>Europe occidentale (Mac Roman)</translation>
    </message>
    <message>
        <source>Western European (ISO 8859-15)</source>
        <translation>Europe occidentale (ISO 8859-15)</translation>
    </message>
    <message>
        <source>Central European (ISO 8859-2)</source>
        <translation>Europe centrale (ISO 8859-2)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cyrillique (KOI8-R)</translation>
    </message>
    <message>
        <source>Western European (DOS and zip, 850)</source>
        <translation>Europe occidentale (DOS et zip, 850)</translation>
    </message>
    <message>
        <source>Central European (DOS and zip, 852)</source>
        <translation>Europe centrale (DOS et zip, 852)</translation>
    </message>
    <message>
        <source>Cyrillic (DOS and zip, 866)</source>
        <translation>Cyrillique (DOS et zip, 866)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japonais (Shift JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB 18030)</source>
        <translation>Chinois simplifié (GB 18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chinois traditionnel (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Coréen (Windows-949)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16LE)</source>
        <translation>Unicode sans indicateur d’ordre des octets (UTF-16LE)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16BE)</source>
        <translation>Unicode sans indicateur d’ordre des octets (UTF-16BE)</translation>
    </message>
    <message>
        <source>A tag has more than %1 attributes, which is the limit.</source>
        <translation>Une balise dépasse la limite de %1 attributs.</translation>
    </message>
    <message>
        <source>The archive is damaged or incomplete.</source>
        <translation>L’archive est endommagée ou incomplète.</translation>
    </message>
    <message>
        <source>The name of “%1” in the archive is not UTF-8, and its encoding is not known.</source>
        <translation>Le nom de «&#xa0;%1&#xa0;» dans l’archive n’est pas en UTF-8, et son encodage est inconnu.</translation>
    </message>
    <message>
        <source>The card’s name is struck out.</source>
        <translation>Le nom de la carte est barré.</translation>
    </message>
    <message>
        <source>The set’s theme is too large for a spreadsheet, so it is left out.</source>
        <translation>Le thème de l’extension est trop volumineux pour un tableur&#xa0;: il est omis.</translation>
    </message>
    <message>
        <source>The theme travels with the set in a .zip.</source>
        <translation>Le thème accompagne l’extension dans un .zip.</translation>
    </message>
    <message>
        <source>The picture of “%1” is damaged in the library, so it is left out.</source>
        <translation>L’image de «&#xa0;%1&#xa0;» est endommagée dans la bibliothèque&#xa0;: elle est omise.</translation>
    </message>
    <message>
        <source>Import the picture again, or restore a backup.</source>
        <translation>Réimportez l’image, ou restaurez une sauvegarde.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, so it stays as it is.</source>
        <translation>Orbat n’a pas créé cette image&#xa0;: elle reste telle quelle.</translation>
    </message>
    <message>
        <source>Delete it to get the card’s face there.</source>
        <translation>Supprimez-la pour obtenir la face de la carte à sa place.</translation>
    </message>
    <message>
        <source>One file with all the pictures, to send to others.</source>
        <translation>Un seul fichier avec toutes les images, à envoyer à d’autres.</translation>
    </message>
    <message>
        <source>Text that is easy to edit and to keep in git.</source>
        <translation>Du texte facile à modifier et à garder dans git.</translation>
    </message>
    <message>
        <source>One card a row, for Excel or LibreOffice.</source>
        <translation>Une carte par ligne, pour Excel ou LibreOffice.</translation>
    </message>
    <message>
        <source>One card a row, with commas.</source>
        <translation>Une carte par ligne, avec des virgules.</translation>
    </message>
    <message>
        <source>One card a row, with tabs.</source>
        <translation>Une carte par ligne, avec des tabulations.</translation>
    </message>
    <message>
        <source>A card database with a picture of each card.</source>
        <translation>Une base de cartes avec une image de chacune.</translation>
    </message>
    <message>
        <source>Several pictures are named like “%1”, so it gets none of them.</source>
        <translation>Plusieurs images portent un nom proche de «&#xa0;%1&#xa0;»&#xa0;: la carte n’en reçoit aucune.</translation>
    </message>
    <message>
        <source>Name the right one as its art.</source>
        <translation>Indiquez la bonne comme son illustration.</translation>
    </message>
    <message numerus="yes">
        <source>Matched %n picture(s) to cards by name.</source>
        <translation>
            <numerusform>%n image associée à une carte d’après son nom.</numerusform>
            <numerusform>%n images associées à des cartes d’après leur nom.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It names %n picture(s) of %1 MB in all, and the limit for one import is %2 MB. The largest is “%3”, with %4 MB.</source>
        <translation>
            <numerusform>Il cite %n image de %1 Mo au total, et la limite par import est de %2 Mo. La plus lourde est «&#xa0;%3&#xa0;», avec %4 Mo.</numerusform>
            <numerusform>Il cite %n images de %1 Mo au total, et la limite par import est de %2 Mo. La plus lourde est «&#xa0;%3&#xa0;», avec %4 Mo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the pictures smaller, or import the cards in several parts.</source>
        <translation>Réduisez les images, ou importez les cartes en plusieurs fois.</translation>
    </message>
    <message>
        <source>The picture “%1” is outside the file’s folder, so it is left out.</source>
        <translation>L’image «&#xa0;%1&#xa0;» est hors du dossier du fichier&#xa0;: elle est omise.</translation>
    </message>
    <message>
        <source>If you want it, allow its folder: with --pictures FOLDER, or in the preview.</source>
        <translation>Si vous la voulez, autorisez son dossier&#xa0;: avec --pictures FOLDER, ou dans l’aperçu.</translation>
    </message>
    <message>
        <source>This quotation mark is read as part of the text.</source>
        <translation>Ce guillemet est lu comme faisant partie du texte.</translation>
    </message>
    <message>
        <source>This quotation mark makes one cell of lines that look like rows.</source>
        <translation>Ce guillemet réunit en une cellule ce qui ressemble à plusieurs lignes du tableau.</translation>
    </message>
    <message>
        <source>If they are rows, put the text in quotation marks and double those inside it.</source>
        <translation>Si ce sont des lignes du tableau, mettez le texte entre guillemets et doublez ceux qu’il contient.</translation>
    </message>
    <message>
        <source>“%1” looks like a spreadsheet’s error, and is read as text.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à une erreur de tableur, et est lu comme du texte.</translation>
    </message>
    <message>
        <source>The cell shows the error %1.</source>
        <translation>La cellule affiche l’erreur %1.</translation>
    </message>
    <message>
        <source>Mend its formula, or type its value.</source>
        <translation>Corrigez sa formule, ou saisissez sa valeur.</translation>
    </message>
    <message>
        <source>This formula has not been calculated yet.</source>
        <translation>Cette formule n’a pas encore été calculée.</translation>
    </message>
    <message>
        <source>Open the file in a spreadsheet program, recalculate it and save it.</source>
        <translation>Ouvrez le fichier dans un tableur, recalculez-le et enregistrez-le.</translation>
    </message>
    <message>
        <source>Save it as xlsx, ods or CSV.</source>
        <translation>Enregistrez-le en xlsx, ods ou CSV.</translation>
    </message>
    <message>
        <source>This formula is read as 0, but the file asks to be calculated again.</source>
        <translation>Cette formule est lue comme 0, mais le fichier demande à être recalculé.</translation>
    </message>
    <message numerus="yes">
        <source>Struck-out text is left out of %n cell(s), from here on.</source>
        <translation>
            <numerusform>Le texte barré est omis dans %n cellule, à partir d’ici.</numerusform>
            <numerusform>Le texte barré est omis dans %n cellules, à partir d’ici.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) (is|are) read too, from here on.</source>
        <translation>
            <numerusform>%n ligne masquée est lue aussi, à partir d’ici.</numerusform>
            <numerusform>%n lignes masquées sont lues aussi, à partir d’ici.</numerusform>
        </translation>
    </message>
    <message>
        <source>Strike out or delete a row to leave it out.</source>
        <translation>Barrez ou supprimez une ligne pour l’omettre.</translation>
    </message>
    <message>
        <source>There are %1 number formats or more, which is the limit.</source>
        <translation>La limite de %1 formats de nombre est atteinte.</translation>
    </message>
    <message>
        <source>Files that Orbat reads</source>
        <translation>Fichiers lus par Orbat</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Tous les fichiers</translation>
    </message>
    <message numerus="yes">
        <source>(%n time(s))</source>
        <translation>
            <numerusform>(%n fois)</numerusform>
            <numerusform>(%n fois)</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as “%1”</source>
        <translation>Lire comme «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Ignorer</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galerie</translation>
    </message>
    <message>
        <source>One web page with every face, which needs no server.</source>
        <translation>Une page web avec toutes les faces, qui ne demande aucun serveur.</translation>
    </message>
    <message>
        <source>The file is taken as a new edition of the set “%1”.</source>
        <translation>Le fichier est lu comme une nouvelle édition de l’extension «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The set “%1” has quite other cards, so these go into a new set, “%2”.</source>
        <translation>L’extension «&#xa0;%1&#xa0;» a de tout autres cartes&#xa0;: celles-ci vont donc dans une nouvelle extension, «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>To put them into “%1”, choose that set.</source>
        <translation>Pour les mettre dans «&#xa0;%1&#xa0;», choisissez cette extension.</translation>
    </message>
    <message>
        <source>The picture “%1” is taken for “%2”.</source>
        <translation>L’image «&#xa0;%1&#xa0;» est retenue pour «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” under “%2” is read as %3.</source>
        <translation>«&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;» est lu comme %3.</translation>
    </message>
    <message>
        <source>Orbat has no word “%1” under “%2”.</source>
        <translation>Orbat ne connaît pas le mot «&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” under “%2” seems to be short for “%3”.</source>
        <translation>«&#xa0;%1&#xa0;» sous «&#xa0;%2&#xa0;» semble être l’abréviation de «&#xa0;%3&#xa0;».</translation>
    </message>
    <message>
        <source>Read such letters as initials</source>
        <translation>Lire ces lettres comme des initiales</translation>
    </message>
    <message>
        <source>The number in “%1” could be the piercing or a count.</source>
        <translation>Le nombre dans «&#xa0;%1&#xa0;» peut être la perforation ou une quantité.</translation>
    </message>
    <message>
        <source>Read such a number as the piercing</source>
        <translation>Lire un tel nombre comme la perforation</translation>
    </message>
    <message>
        <source>Read such a number as a count of tokens</source>
        <translation>Lire un tel nombre comme une quantité de jetons</translation>
    </message>
    <message>
        <source>Its cells do not read as “%1”. To see why, map the column to that.</source>
        <translation>Ses cellules ne se lisent pas comme «&#xa0;%1&#xa0;». Pour savoir pourquoi, associez la colonne à ce champ.</translation>
    </message>
    <message>
        <source>Plain words under “%1” are taken as the card’s ability.</source>
        <translation>Le texte libre sous «&#xa0;%1&#xa0;» est lu comme la capacité de la carte.</translation>
    </message>
    <message>
        <source>Keep such words as the ability, marked as not played</source>
        <translation>Garder ce texte comme capacité, marquée non jouée</translation>
    </message>
    <message>
        <source>“%1” has the number that “%2” had.</source>
        <translation>«&#xa0;%1&#xa0;» a le numéro qu’avait «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>It is the same card, with a new name</source>
        <translation>C’est la même carte, sous un nouveau nom</translation>
    </message>
    <message>
        <source>It is another card</source>
        <translation>C’est une autre carte</translation>
    </message>
    <message>
        <source>Keep both cards</source>
        <translation>Garder les deux cartes</translation>
    </message>
    <message>
        <source>Leave out the later row</source>
        <translation>Ignorer la seconde ligne</translation>
    </message>
    <message>
        <source>No column is read as “%1”, so the card has none.</source>
        <translation>Aucune colonne n’est lue comme «&#xa0;%1&#xa0;»&#xa0;: la carte n’en a donc pas.</translation>
    </message>
    <message>
        <source>By the cells that it fills in, the row is of the kind “%1”.</source>
        <translation>D’après ses cellules remplies, la ligne est de la catégorie «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Nothing in the row says what kind of card it is.</source>
        <translation>Rien dans la ligne n’indique la catégorie de la carte.</translation>
    </message>
    <message>
        <source>Add a column “kind”.</source>
        <translation>Ajoutez une colonne «&#xa0;kind&#xa0;».</translation>
    </message>
    <message>
        <source>On an economy card, “%1” is read as what it provides.</source>
        <translation>Sur une carte d’économie, «&#xa0;%1&#xa0;» est lu comme ce qu’elle fournit.</translation>
    </message>
    <message>
        <source>A doctrine’s two costs are read as those to play it and to use it.</source>
        <translation>Les deux coûts d’une doctrine sont lus comme celui pour la jouer et celui pour l’utiliser.</translation>
    </message>
    <message>
        <source>This table has names, but nothing else of a card.</source>
        <translation>Ce tableau a des noms, mais rien d’autre d’une carte.</translation>
    </message>
    <message>
        <source>This table has no column of kinds.</source>
        <translation>Ce tableau n’a pas de colonne de catégories.</translation>
    </message>
    <message>
        <source>Its cards are of the kind “%1”</source>
        <translation>Ses cartes sont de la catégorie «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Judge each row by its cells</source>
        <translation>Juger chaque ligne d’après ses cellules</translation>
    </message>
    <message>
        <source>The file names several sets, so its cards go into one set that has the file’s name.</source>
        <translation>Le fichier nomme plusieurs extensions&#xa0;: ses cartes vont donc dans une seule, qui porte le nom du fichier.</translation>
    </message>
    <message>
        <source>The tab’s name is taken as the faction of its cards.</source>
        <translation>Le nom de l’onglet est lu comme la faction de ses cartes.</translation>
    </message>
    <message>
        <source>“%1” names the faction of the cards.</source>
        <translation>«&#xa0;%1&#xa0;» désigne la faction des cartes.</translation>
    </message>
    <message>
        <source>The row “%1” is no card.</source>
        <translation>La ligne «&#xa0;%1&#xa0;» n’est pas une carte.</translation>
    </message>
    <message>
        <source>The row “%1” is a heading.</source>
        <translation>La ligne «&#xa0;%1&#xa0;» est un titre.</translation>
    </message>
    <message>
        <source>The row cannot be read, so “%1” stays as it was.</source>
        <translation>La ligne est illisible&#xa0;: «&#xa0;%1&#xa0;» ne change donc pas.</translation>
    </message>
    <message>
        <source>“%1” is no number of copies, so the deck gets none.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre d’exemplaires&#xa0;: le deck n’en reçoit donc aucun.</translation>
    </message>
    <message>
        <source>This table is read as a deck.</source>
        <translation>Ce tableau est lu comme un deck.</translation>
    </message>
    <message>
        <source>The copies add up to more than %1 cards, so they make no deck.</source>
        <translation>Les exemplaires totalisent plus de %1 cartes&#xa0;: ils ne forment donc pas un deck.</translation>
    </message>
    <message>
        <source>This tab is read as a list of factions.</source>
        <translation>Cet onglet est lu comme une liste de factions.</translation>
    </message>
    <message>
        <source>This tab is read as a list of traits.</source>
        <translation>Cet onglet est lu comme une liste de traits.</translation>
    </message>
    <message>
        <source>“%1” needs no trait: any doctrine without attacker slots is one of defence.</source>
        <translation>«&#xa0;%1&#xa0;» ne demande aucun trait&#xa0;: toute doctrine sans emplacement d’attaquant est défensive.</translation>
    </message>
    <message>
        <source>Create the faction “%1”</source>
        <translation>Créer la faction «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Create the trait “%1”</source>
        <translation>Créer le trait «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This tab has no column of names, so it is left out.</source>
        <translation>Cet onglet n’a pas de colonne de noms&#xa0;: il est donc ignoré.</translation>
    </message>
    <message>
        <source>The column “%1” is read as “%2”.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» est lue comme «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>If another program has it open, close it there.</source>
        <translation>Si un autre programme l’a ouvert, fermez-le dans celui-ci.</translation>
    </message>
    <message>
        <source>Windows does not allow this name.</source>
        <translation>Windows n’autorise pas ce nom.</translation>
    </message>
    <message>
        <source>Leave out &lt; &gt; : &quot; | ? *, and do not use a device’s name, such as CON or AUX.</source>
        <translation>Retirez &lt; &gt; : &quot; | ? * et n’utilisez pas un nom de périphérique, comme CON ou AUX.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Minimum cards</source>
        <translation>Minimum de cartes</translation>
    </message>
    <message>
        <source>Maximum cards</source>
        <translation>Maximum de cartes</translation>
    </message>
    <message>
        <source>Copies of a card</source>
        <translation>Exemplaires par carte</translation>
    </message>
    <message>
        <source>Minimum doctrines</source>
        <translation>Minimum de doctrines</translation>
    </message>
    <message>
        <source>One faction in a deck</source>
        <translation>Une seule faction par deck</translation>
    </message>
    <message>
        <source>Victory points to win</source>
        <translation>PV pour gagner</translation>
    </message>
    <message>
        <source>Active HQs at once</source>
        <translation>QG actifs simultanés</translation>
    </message>
    <message>
        <source>Rounds before a simulated game is a draw</source>
        <translation>Manches avant qu’une simulation soit nulle</translation>
    </message>
    <message>
        <source>The opening hand may be redrawn once</source>
        <translation>La main de départ peut être repiochée une fois</translation>
    </message>
    <message>
        <source>An empty deck loses</source>
        <translation>Un deck vide fait perdre</translation>
    </message>
    <message>
        <source>An idle round discards the top card</source>
        <translation>Une manche inactive défausse la carte du dessus</translation>
    </message>
    <message>
        <source>Classic: at most 16 cards on the field</source>
        <translation>Classique&#xa0;: au plus 16 cartes sur le terrain</translation>
    </message>
    <message>
        <source>Classic: front-line effects reach every unit</source>
        <translation>Classique&#xa0;: les effets de front touchent toute unité</translation>
    </message>
    <message>
        <source>A format needs a name.</source>
        <translation>Un format doit avoir un nom.</translation>
    </message>
    <message>
        <source>The minimum of %1 cards is above the maximum of %2.</source>
        <translation>Le minimum de %1 cartes dépasse le maximum de %2.</translation>
    </message>
    <message>
        <source>A deck of %1 cards cannot hold %2 doctrines.</source>
        <translation>Un deck de %1 cartes ne peut pas contenir %2 doctrines.</translation>
    </message>
    <message>
        <source>A format can have %1 side cards at most.</source>
        <translation>Un format peut avoir au plus %1 cartes annexes.</translation>
    </message>
    <message>
        <source>A format can ban or restrict %1 cards at most.</source>
        <translation>Un format peut bannir ou restreindre au plus %1 cartes.</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>«&#xa0;%1&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>The initiative changes hands every round</source>
        <translation>L’initiative change de main à chaque manche</translation>
    </message>
    <message>
        <source>Added resources arrive spent</source>
        <translation>Les ressources ajoutées arrivent dépensées</translation>
    </message>
    <message>
        <source>A spent resource is removed first</source>
        <translation>Une ressource dépensée est retirée en premier</translation>
    </message>
    <message>
        <source>A card may be discarded from a line</source>
        <translation>Une carte peut être défaussée d’une ligne</translation>
    </message>
    <message>
        <source>A doctrine is used once a round at most</source>
        <translation>Une doctrine sert au plus une fois par manche</translation>
    </message>
    <message>
        <source>A unit attacks once a round at most</source>
        <translation>Une unité attaque au plus une fois par manche</translation>
    </message>
    <message>
        <source>A breakthrough pins the attackers</source>
        <translation>Une percée cloue les attaquants</translation>
    </message>
    <message>
        <source>Hidden attackers are revealed at once</source>
        <translation>Les attaquants cachés sont révélés aussitôt</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>“%1” has no cards.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de cartes.</translation>
    </message>
    <message>
        <source>“%1” has no id and set of its own.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas d’identifiant et d’extension propres.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is legal in %2.</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a %n carte et est légal en %2.</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a %n cartes et est légal en %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is not legal in %2 (rule %3).</source>
        <translation>
            <numerusform>«&#xa0;%1&#xa0;» a %n carte et n’est pas légal en %2 (règle %3).</numerusform>
            <numerusform>«&#xa0;%1&#xa0;» a %n cartes et n’est pas légal en %2 (règle %3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Orbat plays all of its text.</source>
        <translation>Orbat joue tout son texte.</translation>
    </message>
    <message numerus="yes">
        <source>Orbat does not play some text on %n card(s). You carry that out by hand.</source>
        <translation>
            <numerusform>Orbat ne joue pas une partie du texte de %n carte. Vous l’appliquez manuellement.</numerusform>
            <numerusform>Orbat ne joue pas une partie du texte de %n cartes. Vous l’appliquez manuellement.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an unfinished game with a friend.</source>
        <translation>Ce n’est pas une partie inachevée avec un ami.</translation>
    </message>
    <message>
        <source>“%1” is not an address with a port.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une adresse avec un port.</translation>
    </message>
    <message>
        <source>Write it like 192.168.1.20:47400.</source>
        <translation>Écrivez-la sous la forme 192.168.1.20:47400.</translation>
    </message>
    <message>
        <source>This is not an invitation, or not all of one.</source>
        <translation>Ce n’est pas une invitation, ou elle est incomplète.</translation>
    </message>
    <message>
        <source>Paste the whole line that begins with “orbat://”.</source>
        <translation>Collez toute la ligne qui commence par «&#xa0;orbat://&#xa0;».</translation>
    </message>
    <message>
        <source>The cards are past the limits for a game with a friend.</source>
        <translation>Les cartes dépassent les limites d’une partie avec un ami.</translation>
    </message>
    <message>
        <source>Each player may bring %1 MB of text, and %2 factions and traits.</source>
        <translation>Chaque joueur peut apporter %1 Mo de texte, et %2 factions et traits.</translation>
    </message>
    <message>
        <source>A message is damaged.</source>
        <translation>Un message est endommagé.</translation>
    </message>
    <message>
        <source>A message came out of turn.</source>
        <translation>Un message est arrivé au mauvais moment.</translation>
    </message>
    <message>
        <source>A game with a friend has no hints.</source>
        <translation>Il n’y a pas de conseils dans une partie avec un ami.</translation>
    </message>
    <message>
        <source>This is the other side’s file of the game.</source>
        <translation>Ce fichier de la partie est celui de l’autre camp.</translation>
    </message>
    <message>
        <source>Use “%1 --resume”.</source>
        <translation>Utilisez «&#xa0;%1 --resume&#xa0;».</translation>
    </message>
    <message>
        <source>The library has no unfinished game with that invitation.</source>
        <translation>La bibliothèque n’a aucune partie inachevée avec cette invitation.</translation>
    </message>
    <message>
        <source>Give either the arguments of a new game, or --resume.</source>
        <translation>Indiquez soit les arguments d’une nouvelle partie, soit --resume.</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Reprendre une partie inachevée</translation>
    </message>
    <message>
        <source>How long to wait for a friend who is gone; %1 by default</source>
        <translation>Combien de temps attendre un ami absent&#xa0;; %1 par défaut</translation>
    </message>
    <message>
        <source>Add your friend’s cards to the library afterwards</source>
        <translation>Ajouter ensuite les cartes de votre ami à la bibliothèque</translation>
    </message>
    <message>
        <source>Invite a friend, and play them in the terminal</source>
        <translation>Inviter un ami et jouer contre lui dans le terminal</translation>
    </message>
    <message>
        <source>Where to listen; port 0 takes a free one</source>
        <translation>Où écouter&#xa0;; le port 0 en prend un de libre</translation>
    </message>
    <message>
        <source>What the invitation names, for a tunnel or a forwarded port</source>
        <translation>L’adresse qu’indique l’invitation, pour un tunnel ou un port redirigé</translation>
    </message>
    <message>
        <source>Accept a friend’s invitation, and play them in the terminal</source>
        <translation>Accepter l’invitation d’un ami et jouer contre lui dans le terminal</translation>
    </message>
    <message>
        <source>The line that your friend sent</source>
        <translation>La ligne que votre ami a envoyée</translation>
    </message>
    <message>
        <source>Call this address in place of the invitation’s</source>
        <translation>Appeler cette adresse au lieu de celle de l’invitation</translation>
    </message>
    <message>
        <source>Your friend has not come back.</source>
        <translation>Votre ami n’est pas revenu.</translation>
    </message>
    <message>
        <source>The game so far is kept. To go on: orbat-cli %1 --resume %2</source>
        <translation>La partie est conservée en l’état. Pour la reprendre&#xa0;: orbat-cli %1 --resume %2</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else:</source>
        <translation>Envoyez cette invitation à votre ami, et à personne d’autre&#xa0;:</translation>
    </message>
    <message>
        <source>Answer with %1 or %2.</source>
        <translation>Répondez par %1 ou %2.</translation>
    </message>
    <message>
        <source>Your library has all of these cards already.</source>
        <translation>Votre bibliothèque a déjà toutes ces cartes.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s) to your library, in: %1</source>
        <translation>
            <numerusform>%n carte ajoutée à votre bibliothèque, dans&#xa0;: %1</numerusform>
            <numerusform>%n cartes ajoutées à votre bibliothèque, dans&#xa0;: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The rematch begins.</source>
        <translation>La revanche commence.</translation>
    </message>
    <message>
        <source>There is no rematch.</source>
        <translation>Il n’y a pas de revanche.</translation>
    </message>
    <message>
        <source>The decision is taken back.</source>
        <translation>La décision est annulée.</translation>
    </message>
    <message>
        <source>Nothing is taken back.</source>
        <translation>Rien n’est annulé.</translation>
    </message>
    <message>
        <source>You ask for a rematch.</source>
        <translation>Vous demandez une revanche.</translation>
    </message>
    <message>
        <source>Your friend asks for a rematch.</source>
        <translation>Votre ami demande une revanche.</translation>
    </message>
    <message>
        <source>You ask to take back your last decision.</source>
        <translation>Vous demandez à annuler votre dernière décision.</translation>
    </message>
    <message>
        <source>Your friend asks to take back their last decision.</source>
        <translation>Votre ami demande à annuler sa dernière décision.</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Vous&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your friend is away, and did not get that.</source>
        <translation>Votre ami est absent et ne l’a pas reçu.</translation>
    </message>
    <message>
        <source>You nudge your friend.</source>
        <translation>Vous faites signe à votre ami.</translation>
    </message>
    <message>
        <source>Your friend is here.</source>
        <translation>Votre ami est là.</translation>
    </message>
    <message>
        <source>What your friend’s Orbat sent was refused: %1</source>
        <translation>Ce qu’a envoyé l’Orbat de votre ami a été refusé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your friend: %1</source>
        <translation>Votre ami&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your friend nudges you.</source>
        <translation>Votre ami vous fait signe.</translation>
    </message>
    <message>
        <source>Your friend has left the table.</source>
        <translation>Votre ami a quitté la table.</translation>
    </message>
    <message>
        <source>Another guest has the seat.</source>
        <translation>Un autre invité occupe la place.</translation>
    </message>
    <message>
        <source>If that was you, join from the same library. If not, ask for a new invitation.</source>
        <translation>Si c’était vous, rejoignez la partie depuis la même bibliothèque. Sinon, demandez une nouvelle invitation.</translation>
    </message>
    <message>
        <source>You have joined this game in another Orbat.</source>
        <translation>Vous avez rejoint cette partie dans un autre Orbat.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat refused what this one sent: %1</source>
        <translation>L’Orbat de votre ami a refusé ce que celui-ci a envoyé&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your friend’s deck cannot be played: %1</source>
        <translation>Le deck de votre ami ne peut pas être joué&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 against a friend’s %2</source>
        <translation>%1 contre %2, deck d’un ami</translation>
    </message>
    <message>
        <source>Your friend’s computer cannot be reached.</source>
        <translation>L’ordinateur de votre ami est injoignable.</translation>
    </message>
    <message>
        <source>See that they are hosting, and that no firewall or router is in the way.</source>
        <translation>Vérifiez qu’il héberge la partie, et qu’aucun pare-feu ni routeur ne fait obstacle.</translation>
    </message>
    <message>
        <source>The invitation was not accepted.</source>
        <translation>L’invitation n’a pas été acceptée.</translation>
    </message>
    <message>
        <source>It may be mistyped, or its game is no longer hosted. Ask for a new one.</source>
        <translation>Elle est peut-être mal saisie, ou sa partie n’est plus hébergée. Demandez-en une nouvelle.</translation>
    </message>
    <message>
        <source>Your friend has %1, and you have %2.</source>
        <translation>Votre ami a %1, et vous avez %2.</translation>
    </message>
    <message>
        <source>You both need the same version.</source>
        <translation>Il vous faut la même version à tous les deux.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat has stopped answering.</source>
        <translation>L’Orbat de votre ami ne répond plus.</translation>
    </message>
    <message>
        <source>A message was damaged on its way, or is too large.</source>
        <translation>Un message a été endommagé en route, ou est trop volumineux.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>La connexion avec votre ami a été perdue.</translation>
    </message>
    <message>
        <source>Orbat cannot listen on %1: %2.</source>
        <translation>Orbat ne peut pas écouter sur %1&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Close the program that uses the port, or choose another address or port.</source>
        <translation>Fermez le programme qui utilise le port, ou choisissez une autre adresse ou un autre port.</translation>
    </message>
    <message>
        <source>Only your friend can take out a card that you cannot see.</source>
        <translation>Seul votre ami peut retirer une carte que vous ne voyez pas.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>“%1” is not a unit.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une unité.</translation>
    </message>
    <message>
        <source>Only units can fight a duel.</source>
        <translation>Seules les unités peuvent se battre en duel.</translation>
    </message>
    <message>
        <source>“%1” is more than the engine can hold.</source>
        <translation>«&#xa0;%1&#xa0;» dépasse les capacités du moteur.</translation>
    </message>
    <message>
        <source>“%1” has unknown cards: %2.</source>
        <translation>«&#xa0;%1&#xa0;» contient des cartes inconnues&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Import them, or take them out of the deck.</source>
        <translation>Importez-les, ou retirez-les du deck.</translation>
    </message>
    <message>
        <source>“%1” has draft cards: %2.</source>
        <translation>«&#xa0;%1&#xa0;» contient des brouillons&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Enter their numbers, or take them out of the deck.</source>
        <translation>Saisissez leurs valeurs, ou retirez-les du deck.</translation>
    </message>
    <message>
        <source>A deck may have at most %1 cards.</source>
        <translation>Un deck peut avoir au plus %1 cartes.</translation>
    </message>
    <message>
        <source>A game may have at most %1 different cards.</source>
        <translation>Une partie peut avoir au plus %1 cartes différentes.</translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2</source>
        <translation>Impossible de jouer «&#xa0;%1&#xa0;»&#xa0;: %2</translation>
    </message>
    <message>
        <source>The side card “%1” of the format “%2” is missing, or is no economy card.</source>
        <translation>La carte annexe «&#xa0;%1&#xa0;» du format «&#xa0;%2&#xa0;» est manquante, ou n’est pas une carte d’économie.</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>Poisson rouge</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Joueur %1</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>perforation %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contre %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>inversé</translation>
    </message>
    <message>
        <source>a hidden unit</source>
        <translation>une unité cachée</translation>
    </message>
    <message>
        <source>The abilities in a game may give or take away at most %1 declared traits.</source>
        <translation>Les capacités d’une partie peuvent conférer ou retirer au plus %1 traits déclarés.</translation>
    </message>
    <message>
        <source>The cards of this game have more abilities than the engine can hold.</source>
        <translation>Les cartes de cette partie ont plus de capacités que le moteur ne peut en contenir.</translation>
    </message>
    <message>
        <source>The abilities in a game may ask about at most %1 different things that have happened.</source>
        <translation>Les capacités d’une partie peuvent porter sur au plus %1 événements passés différents.</translation>
    </message>
    <message>
        <source>The different cards of a deck may have at most %1 lasting effects and %2 abilities with a limit on their use, and those of both decks %3 lasting effects on single units.</source>
        <translation>Les différentes cartes d’un deck peuvent avoir au plus %1 effets durables et %2 capacités à usage limité, et celles des deux decks %3 effets durables sur des unités individuelles.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Your resources are back. Units that fought need supply to be ready again, and damaged ones need factories.</source>
        <translation>Vos ressources sont de retour. Pour redevenir prêtes, les unités qui ont combattu demandent du ravitaillement, et les endommagées des usines.</translation>
    </message>
    <message>
        <source>Spend your resources, shown on the left: they come back every round. Green outlines mark what you can play. Click a dark card to learn why you cannot.</source>
        <translation>Dépensez vos ressources, affichées à gauche&#xa0;: elles reviennent à chaque manche. Un contour vert signale ce qui est jouable. Cliquez sur une carte sombre pour savoir pourquoi elle ne l’est pas.</translation>
    </message>
    <message>
        <source>Only the front line can start an attack or a defence; the reserve line reinforces. Click a unit to move it, or just go on.</source>
        <translation>Seule la ligne de front peut lancer une attaque ou une défense&#xa0;; la ligne de réserve la renforce. Cliquez sur une unité pour la déplacer, ou continuez.</translation>
    </message>
    <message>
        <source>A card&apos;s effect asks you to choose. Click one of the lit cards.</source>
        <translation>L’effet d’une carte vous demande de choisir. Cliquez sur une des cartes éclairées.</translation>
    </message>
    <message>
        <source>Units of your reserve line may fill the slots that are left.</source>
        <translation>Les unités de votre ligne de réserve peuvent occuper les emplacements restants.</translation>
    </message>
    <message>
        <source>You hold an HQ card that can be played before this range.</source>
        <translation>Vous avez en main un QG jouable avant cette portée.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges. Each unit fires at one of them only, and is then pinned. Both sides&apos; tokens land together.</source>
        <translation>Une bataille passe par trois portées. Chaque unité ne tire qu’à l’une d’elles, puis est clouée. Les jetons des deux camps frappent ensemble.</translation>
    </message>
    <message>
        <source>This unit may trade places with another before the tokens land.</source>
        <translation>Cette unité peut échanger sa place avec une autre avant que les jetons ne frappent.</translation>
    </message>
    <message>
        <source>Welcome! The first to %1 victory points (VP) wins. You score by attacking with a doctrine, so pick one to start with. A light bulb always marks a good move.</source>
        <translation>Bienvenue&#xa0;! Le premier à %1 points de victoire (PV) gagne. On marque en attaquant avec une doctrine&#xa0;: choisissez-en une pour commencer. Une ampoule signale toujours un bon coup.</translation>
    </message>
    <message>
        <source>Keep six of these ten: four are marked to go back, and a click changes a mark. Economy cards make you richer, and units fill your doctrine&apos;s slots. Point at any card to read it.</source>
        <translation>Gardez six de ces dix cartes&#xa0;: quatre sont marquées pour être remises, et un clic change la marque. Les cartes d’économie vous enrichissent, et les unités occupent les emplacements de votre doctrine. Survolez une carte pour la lire.</translation>
    </message>
    <message>
        <source>A round has four phases, shown in the middle. Each card that you draw costs 1 infrastructure. Space presses the large button.</source>
        <translation>Une manche a quatre phases, affichées au centre. Chaque carte piochée coûte 1 infrastructure. La touche Espace actionne le grand bouton.</translation>
    </message>
    <message>
        <source>Your doctrine, on the left, says which units an attack still needs. “Take back” undoes any move, and “Log” tells why each thing happened.</source>
        <translation>Votre doctrine, à gauche, indique les unités qui manquent pour attaquer. «&#xa0;Annuler&#xa0;» revient sur n’importe quel coup, et «&#xa0;Journal&#xa0;» explique chaque événement.</translation>
    </message>
    <message>
        <source>You can attack! The units with a thick frame are your force. If the enemy cannot or will not defend, you break through and gain what the doctrine promises.</source>
        <translation>Vous pouvez attaquer&#xa0;! Les unités au cadre épais forment votre force. Si l’ennemi ne peut pas ou ne veut pas défendre, vous percez et gagnez ce que promet la doctrine.</translation>
    </message>
    <message>
        <source>You are attacked, and a defence stands ready. Any defence stops the breakthrough, but your units may be hurt: the forecast in the middle says how.</source>
        <translation>On vous attaque, et une défense est prête. Toute défense empêche la percée, mais vos unités peuvent en souffrir&#xa0;: la prévision au centre dit à quel point.</translation>
    </message>
    <message>
        <source>Every solid slot needs a fitting unit. Dashed slots are optional.</source>
        <translation>Chaque emplacement en trait plein exige une unité adaptée. Ceux en pointillé sont facultatifs.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges, and your units fire by themselves. You choose who takes the enemy&apos;s tokens: the arrows show a good way. Armor above a token&apos;s piercing weakens it.</source>
        <translation>Une bataille passe par trois portées, et vos unités tirent d’elles-mêmes. Vous choisissez qui reçoit les jetons ennemis&#xa0;: les flèches montrent une bonne répartition. Un blindage supérieur à la perforation d’un jeton l’affaiblit.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Added</source>
        <translation>Ajout</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Modification</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sans changement</translation>
    </message>
    <message numerus="yes">
        <source>New deck “%1” with %n card(s).</source>
        <translation>
            <numerusform>Nouveau deck «&#xa0;%1&#xa0;» de %n carte.</numerusform>
            <numerusform>Nouveau deck «&#xa0;%1&#xa0;» de %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards in “%1”: %2 added, %3 changed, %4 unchanged.</source>
        <translation>Cartes de «&#xa0;%1&#xa0;» — ajoutées&#xa0;: %2, modifiées&#xa0;: %3, inchangées&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Show what would happen, and change nothing</source>
        <translation>Montre ce qui se passerait, sans rien modifier</translation>
    </message>
    <message>
        <source>%1 needs two parts with “=” between them.</source>
        <translation>%1 demande deux parties séparées par «&#xa0;=&#xa0;».</translation>
    </message>
    <message>
        <source>Fetching pictures from: %1</source>
        <translation>Téléchargement des images depuis&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>The picture is missing for %n card(s).</source>
        <translation>
            <numerusform>Il manque l’image de %n carte.</numerusform>
            <numerusform>Il manque l’image de %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import again with --locate URL=FILE, or with --fetch to download from: %1</source>
        <translation>Réimportez avec --locate URL=FILE, ou avec --fetch pour télécharger depuis&#xa0;: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) to transcribe.</source>
        <translation>
            <numerusform>%n brouillon à transcrire.</numerusform>
            <numerusform>%n brouillons à transcrire.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>Add or update cards, all or nothing</source>
        <translation>Ajoute ou met à jour des cartes, en tout ou rien</translation>
    </message>
    <message>
        <source>The set to put the cards in, whatever the file says</source>
        <translation>L’extension où mettre les cartes, quoi qu’en dise le fichier</translation>
    </message>
    <message>
        <source>Read a column as a field, as “custom” or as “ignore”, from now on</source>
        <translation>Lit désormais une colonne comme un champ, comme «&#xa0;custom&#xa0;» ou comme «&#xa0;ignore&#xa0;»</translation>
    </message>
    <message>
        <source>Tabletop Simulator’s data folder, if it is not in its usual place</source>
        <translation>Le dossier de données de Tabletop Simulator, s’il n’est pas à sa place habituelle</translation>
    </message>
    <message>
        <source>Use a file for a missing picture</source>
        <translation>Utilise un fichier pour une image manquante</translation>
    </message>
    <message>
        <source>Download missing pictures</source>
        <translation>Télécharge les images manquantes</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Détails</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>The deck was not imported</source>
        <translation>Le deck n’a pas été importé</translation>
    </message>
    <message>
        <source>The column “%1” is mapped to “%2”, as chosen in an earlier import.</source>
        <translation>La colonne «&#xa0;%1&#xa0;» est associée à «&#xa0;%2&#xa0;», comme choisi lors d’un import précédent.</translation>
    </message>
    <message>
        <source>Import their set first, or keep the list as it is with “orbat-cli save”.</source>
        <translation>Importez d’abord leur extension, ou gardez la liste telle quelle avec «&#xa0;orbat-cli save&#xa0;».</translation>
    </message>
    <message>
        <source>If the rows are new cards, name their set with --set.</source>
        <translation>Si les lignes sont de nouvelles cartes, indiquez leur extension avec --set.</translation>
    </message>
    <message>
        <source>This reads as a deck list, but the library has none of its cards, such as “%1”.</source>
        <translation>Cela ressemble à une liste de deck, mais la bibliothèque n’a aucune de ses cartes, comme «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The library has no side card “%1”.</source>
        <translation>La bibliothèque n’a pas de carte annexe «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This is a deck list, which has no set or columns to choose.</source>
        <translation>C’est une liste de deck&#xa0;: il n’y a ni extension ni colonnes à choisir.</translation>
    </message>
    <message>
        <source>Import it without such a choice.</source>
        <translation>Importez-la sans ce choix.</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n card(s) that “%1” has transcribed differently.</source>
        <translation>
            <numerusform>%n carte conservée, que «&#xa0;%1&#xa0;» a transcrite autrement.</numerusform>
            <numerusform>%n cartes conservées, que «&#xa0;%1&#xa0;» a transcrites autrement.</numerusform>
        </translation>
    </message>
    <message>
        <source>To replace them, import again and choose that set.</source>
        <translation>Pour les remplacer, réimportez en choisissant cette extension.</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Une image</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Factions</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) would play as an ability.</source>
        <translation>
            <numerusform>Le texte de %n carte serait jouable comme capacité.</numerusform>
            <numerusform>Le texte de %n cartes serait jouable comme capacité.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” (%2) was changed on both sides. In Orbat: %3. In the file: %4.</source>
        <translation>«&#xa0;%1&#xa0;» (%2) a changé des deux côtés. Dans Orbat&#xa0;: %3. Dans le fichier&#xa0;: %4.</translation>
    </message>
    <message>
        <source>Changed in the set: %1.</source>
        <translation>Modifié dans l’extension&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Edits made in Orbat are kept on %n card(s).</source>
        <translation>
            <numerusform>Les modifications faites dans Orbat sont conservées sur %n carte.</numerusform>
            <numerusform>Les modifications faites dans Orbat sont conservées sur %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not brought back: %n card(s) deleted in Orbat.</source>
        <translation>
            <numerusform>Non rétablie&#xa0;: %n carte supprimée dans Orbat.</numerusform>
            <numerusform>Non rétablies&#xa0;: %n cartes supprimées dans Orbat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has|have) sentences that are not played.</source>
        <translation>
            <numerusform>%n carte a des phrases non jouées.</numerusform>
            <numerusform>%n cartes ont des phrases non jouées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has a rule|have rules) in text that is not played.</source>
        <translation>
            <numerusform>%n carte a une règle dans un texte non joué.</numerusform>
            <numerusform>%n cartes ont des règles dans un texte non joué.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both the file and the library have changed since the file was read.</source>
        <translation>Le fichier et la bibliothèque ont tous deux changé depuis la lecture du fichier.</translation>
    </message>
    <message>
        <source>Read it again.</source>
        <translation>Relisez-le.</translation>
    </message>
    <message>
        <source>The whole card</source>
        <translation>Toute la carte</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Supprimée</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Rappel</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>The name “%1” moves from the id “%2” to “%3”. Decks go by ids, so they do not follow it.</source>
        <translation>Le nom «&#xa0;%1&#xa0;» passe de l’identifiant «&#xa0;%2&#xa0;» à «&#xa0;%3&#xa0;». Les decks se fondent sur les identifiants, et ne le suivent donc pas.</translation>
    </message>
    <message>
        <source>If the rows were numbered afresh, give each card its old id again.</source>
        <translation>Si les lignes ont été renumérotées, rendez à chaque carte son ancien identifiant.</translation>
    </message>
    <message>
        <source>Not played on “%1”: “%2”</source>
        <translation>Non joué sur «&#xa0;%1&#xa0;»&#xa0;: «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>Ceci serait jouable&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>To follow them there, import again with --fetch --allow-host %1</source>
        <translation>Pour les y suivre, réimportez avec --fetch --allow-host %1</translation>
    </message>
    <message>
        <source>Orbat’s is kept; --overwrite takes all that the file says.</source>
        <translation>La valeur d’Orbat est conservée&#xa0;; --overwrite reprend tout ce que dit le fichier.</translation>
    </message>
    <message>
        <source>To make it so, import again with --text-as-ability.</source>
        <translation>Pour cela, réimportez avec --text-as-ability.</translation>
    </message>
    <message>
        <source>Cards, a Tabletop Simulator save, or a deck list</source>
        <translation>Des cartes, une sauvegarde Tabletop Simulator ou une liste de deck</translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode, such as windows-1250</source>
        <translation>La page de codes d’un fichier non Unicode, comme windows-1250</translation>
    </message>
    <message>
        <source>Allow pictures from this folder too, and match them to cards by name</source>
        <translation>Autorise aussi les images de ce dossier, et les associe aux cartes par leur nom</translation>
    </message>
    <message>
        <source>Make a card’s text its ability, if all of it would play</source>
        <translation>Fait du texte d’une carte sa capacité, s’il est entièrement jouable</translation>
    </message>
    <message>
        <source>With --fetch: follow redirects to this host</source>
        <translation>Avec --fetch&#xa0;: suit les redirections vers cet hôte</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message numerus="yes">
        <source>The deck “%1” is updated, and has %n card(s) in the file.</source>
        <translation>
            <numerusform>Le deck «&#xa0;%1&#xa0;» est mis à jour, et compte %n carte dans le fichier.</numerusform>
            <numerusform>Le deck «&#xa0;%1&#xa0;» est mis à jour, et compte %n cartes dans le fichier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n card(s) that the file lacks: %1.</source>
        <translation>
            <numerusform>%n carte absente du fichier a été retirée&#xa0;: %1.</numerusform>
            <numerusform>%n cartes absentes du fichier ont été retirées&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file lacks %n card(s) of the set: %1.</source>
        <translation>
            <numerusform>Il manque au fichier %n carte de l’extension&#xa0;: %1.</numerusform>
            <numerusform>Il manque au fichier %n cartes de l’extension&#xa0;: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a new edition of the set “%1”.</source>
        <translation>Cela ressemble à une nouvelle édition de l’extension «&#xa0;%1&#xa0;».</translation>
    </message>
    <message numerus="yes">
        <source>%n removed.</source>
        <translation>
            <numerusform>%n retirée.</numerusform>
            <numerusform>%n retirées.</numerusform>
        </translation>
    </message>
    <message>
        <source>With --lenient, Orbat mends what it can and makes drafts of the other rows.</source>
        <translation>Avec --lenient, Orbat corrige ce qu’il peut et fait des autres lignes des brouillons.</translation>
    </message>
    <message>
        <source>Such a row is kept as a draft.</source>
        <translation>Une telle ligne est gardée comme brouillon.</translation>
    </message>
    <message>
        <source>To update that set, import the file with --set %1.</source>
        <translation>Pour mettre à jour cette extension, importez le fichier avec --set %1.</translation>
    </message>
    <message>
        <source>They stay, unless you import with --remove-missing.</source>
        <translation>Elles restent, sauf si vous importez avec --remove-missing.</translation>
    </message>
    <message>
        <source>Take every proposed fix, and make a draft of a row that still cannot be read</source>
        <translation>Applique chaque correction proposée, et fait un brouillon de toute ligne encore illisible</translation>
    </message>
    <message>
        <source>Replace the edits made in Orbat, and bring deleted cards back</source>
        <translation>Remplace les modifications faites dans Orbat, et rétablit les cartes supprimées</translation>
    </message>
    <message>
        <source>Also remove the set’s cards that the file lacks</source>
        <translation>Retire aussi les cartes de l’extension absentes du fichier</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be kept as (a draft|drafts), with (its|their) cells.</source>
        <translation>
            <numerusform>%n ligne sera gardée comme brouillon, avec ses cellules.</numerusform>
            <numerusform>%n lignes seront gardées comme brouillons, avec leurs cellules.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>Unit</source>
        <translation>Unité</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Économie</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doctrine</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>QG</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Brouillon</translation>
    </message>
    <message>
        <source>Defence doctrine</source>
        <translation>Doctrine défensive</translation>
    </message>
    <message>
        <source>Persistent HQ</source>
        <translation>QG permanent</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The library has too few cards that this deck may take to complete it.</source>
        <translation>La bibliothèque a trop peu de cartes admises dans ce deck pour le compléter.</translation>
    </message>
    <message>
        <source>Swap %1 × %2 for %3</source>
        <translation>Remplacer %1 × %2 par %3</translation>
    </message>
    <message>
        <source>Cut %1 × %2</source>
        <translation>Retirer %1 × %2</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>Ajouter %1 × %2</translation>
    </message>
    <message>
        <source>Advice for %1</source>
        <translation>Conseils pour %1</translation>
    </message>
    <message>
        <source>The deck is unfinished. All figures are for the deck with the cards that complete it.</source>
        <translation>Le deck est inachevé. Tous les chiffres valent pour le deck avec les cartes qui le complètent.</translation>
    </message>
    <message>
        <source>Cards that complete it</source>
        <translation>Cartes qui le complètent</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Before any swap</source>
        <translation>Avant tout échange</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victoires</translation>
    </message>
    <message>
        <source>Each gain in win rate was measured in fresh games that had no part in finding it.</source>
        <translation>Chaque gain de taux de victoire a été mesuré sur de nouvelles parties, qui n’ont pas servi à le trouver.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Changement</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Gain</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>Toutes ensemble</translation>
    </message>
    <message>
        <source>“%1” has unknown or draft cards: %2.</source>
        <translation>«&#xa0;%1&#xa0;» contient des cartes inconnues ou des brouillons&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Ask for 1 to %1 things at once.</source>
        <translation>Demandez de 1 à %1 choses à la fois.</translation>
    </message>
    <message>
        <source>It is impossible to find %1 cards among %2.</source>
        <translation>Il est impossible de trouver %1 cartes parmi %2.</translation>
    </message>
    <message>
        <source>The starting doctrine must be a doctrine of the deck.</source>
        <translation>La doctrine de départ doit être une doctrine du deck.</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>Ce que vous voulez</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>Dans le deck</translation>
    </message>
    <message>
        <source>“%1” is not a count and a search.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre suivi d’une recherche.</translation>
    </message>
    <message>
        <source>Write it like 2:type:tank.</source>
        <translation>Écrivez par exemple 2:type:tank.</translation>
    </message>
    <message>
        <source>It is impossible to see %1 cards of a deck of %2.</source>
        <translation>Il est impossible de voir %1 cartes d’un deck de %2.</translation>
    </message>
    <message>
        <source>Exact odds for %1</source>
        <translation>Probabilités exactes pour %1</translation>
    </message>
    <message>
        <source>%1 starts in play, and counts.</source>
        <translation>%1 commence en jeu, et compte.</translation>
    </message>
    <message>
        <source>Chance by cards seen</source>
        <translation>Probabilité selon les cartes vues</translation>
    </message>
    <message>
        <source>Ten cards are dealt, the best six for this question are kept, and draws follow.</source>
        <translation>Dix cartes sont distribuées, les six meilleures pour cette question sont gardées, puis on pioche.</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>Cartes vues</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Pioches</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilité</translation>
    </message>
    <message>
        <source>This question has too many cases to work out exactly.</source>
        <translation>Cette question a trop de cas pour un calcul exact.</translation>
    </message>
    <message>
        <source>Ask for fewer things at once.</source>
        <translation>Demandez moins de choses à la fois.</translation>
    </message>
    <message>
        <source>Games: %1, played by the %2 bot. Format: %3. Seed: %4. Ranges are 95 % intervals.</source>
        <translation>Parties&#xa0;: %1, jouées par le bot %2. Format&#xa0;: %3. Graine&#xa0;: %4. Les fourchettes sont des intervalles à 95&#xa0;%.</translation>
    </message>
    <message>
        <source>“%1” is not a shard.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un fragment.</translation>
    </message>
    <message>
        <source>Write I/N, with I from 1 to N and N up to %1.</source>
        <translation>Écrivez I/N, avec I de 1 à N et N jusqu’à %1.</translation>
    </message>
    <message>
        <source>There are no shards to merge.</source>
        <translation>Il n’y a aucun fragment à fusionner.</translation>
    </message>
    <message>
        <source>This shard is from another run than %1.</source>
        <translation>Ce fragment ne vient pas de la même simulation que %1.</translation>
    </message>
    <message>
        <source>Shards must share their decks, cards, format, bots, seed, counts and version of Orbat.</source>
        <translation>Les fragments doivent avoir les mêmes decks, cartes, format, bots, graine, nombres et version d’Orbat.</translation>
    </message>
    <message>
        <source>Shard %1 is repeated: it is in %2 too.</source>
        <translation>Le fragment %1 est en double&#xa0;: il figure aussi dans %2.</translation>
    </message>
    <message>
        <source>Of %1 shards, these are missing: %2.</source>
        <translation>Sur %1 fragments, il manque&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Piochée</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jouée</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Bloquée</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Balance of %1</source>
        <translation>Équilibrage de %1</translation>
    </message>
    <message>
        <source>Win rate of the decks that hold it</source>
        <translation>Taux de victoire des decks qui la jouent</translation>
    </message>
    <message>
        <source>A card that is in no deck is tried in one of its faction.</source>
        <translation>Une carte absente de tout deck est essayée dans un deck de sa faction.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Tous les decks</translation>
    </message>
    <message>
        <source>%1 before and after its edit</source>
        <translation>%1 avant et après sa modification</translation>
    </message>
    <message>
        <source>The edit made the card stronger.</source>
        <translation>La modification a renforcé la carte.</translation>
    </message>
    <message>
        <source>The edit made the card weaker.</source>
        <translation>La modification a affaibli la carte.</translation>
    </message>
    <message>
        <source>These games show no clear change.</source>
        <translation>Ces parties ne montrent aucun changement net.</translation>
    </message>
    <message>
        <source>Cards of %1</source>
        <translation>Cartes de %1</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>L’extension «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>A set report needs from 1 to %1 playable cards.</source>
        <translation>Un rapport d’extension demande de 1 à %1 cartes jouables.</translation>
    </message>
    <message>
        <source>“%1” is no longer in the library.</source>
        <translation>«&#xa0;%1&#xa0;» n’est plus dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Reaches V-Day</source>
        <translation>Atteint le Jour V</translation>
    </message>
    <message>
        <source>V-Day round</source>
        <translation>Manche du Jour V</translation>
    </message>
    <message>
        <source>First attack</source>
        <translation>Première attaque</translation>
    </message>
    <message>
        <source>When it happens</source>
        <translation>Quand cela arrive</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>V-Day</source>
        <translation>Jour V</translation>
    </message>
    <message>
        <source>Resources by round</source>
        <translation>Ressources par manche</translation>
    </message>
    <message>
        <source>Means over the games that lasted so long.</source>
        <translation>Moyennes sur les parties ayant duré jusque-là.</translation>
    </message>
    <message>
        <source>Factories used</source>
        <translation>Usines utilisées</translation>
    </message>
    <message>
        <source>Factories wasted</source>
        <translation>Usines perdues</translation>
    </message>
    <message>
        <source>Infrastructure used</source>
        <translation>Infrastructure utilisée</translation>
    </message>
    <message>
        <source>Infrastructure wasted</source>
        <translation>Infrastructure perdue</translation>
    </message>
    <message>
        <source>Supply used</source>
        <translation>Ravitaillement utilisé</translation>
    </message>
    <message>
        <source>Supply wasted</source>
        <translation>Ravitaillement perdu</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Doctrine de départ</translation>
    </message>
    <message>
        <source>A game without a V-Day counts with its whole length.</source>
        <translation>Une partie sans Jour V compte pour toute sa durée.</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doctrine</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Manches</translation>
    </message>
    <message>
        <source>The fastest starting doctrine is %1.</source>
        <translation>La doctrine de départ la plus rapide est %1.</translation>
    </message>
    <message>
        <source>The fastest starting doctrines, too close to tell apart: %1.</source>
        <translation>Les doctrines de départ les plus rapides, trop proches pour être départagées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 against a goldfish</source>
        <translation>%1 contre un poisson rouge</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Défaites</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Tranchées</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>Jouer premier</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>Confrontations</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Adversaire</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Tous les adversaires</translation>
    </message>
    <message>
        <source>Matchups of %1</source>
        <translation>Confrontations de %1</translation>
    </message>
    <message>
        <source>Ahead of: %1.</source>
        <translation>Domine&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Behind: %1.</source>
        <translation>Dominé par&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Too close to tell: %1.</source>
        <translation>Trop serré pour conclure&#xa0;: %1.</translation>
    </message>
    <message>
        <source>All against all</source>
        <translation>Tous contre tous</translation>
    </message>
    <message>
        <source>How often the deck of the row wins.</source>
        <translation>Fréquence de victoire du deck de la ligne.</translation>
    </message>
    <message>
        <source>Against the other decks</source>
        <translation>Contre les autres decks</translation>
    </message>
    <message>
        <source>Decided in the mirror</source>
        <translation>Tranchées en miroir</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Toutes les parties</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Le métagame</translation>
    </message>
    <message>
        <source>Choose from %1 to %2 decks.</source>
        <translation>Choisissez de %1 à %2 decks.</translation>
    </message>
    <message>
        <source>A typical loss</source>
        <translation>Une défaite typique</translation>
    </message>
    <message>
        <source>A typical win</source>
        <translation>Une victoire typique</translation>
    </message>
    <message>
        <source>A typical undecided game</source>
        <translation>Une partie indécise typique</translation>
    </message>
    <message>
        <source>Choose at least one opponent.</source>
        <translation>Choisissez au moins un adversaire.</translation>
    </message>
    <message>
        <source>This shard is from a newer version of Orbat.</source>
        <translation>Ce fragment vient d’une version plus récente d’Orbat.</translation>
    </message>
    <message>
        <source>This is not a shard, or its figures do not add up.</source>
        <translation>Ce n’est pas un fragment, ou ses chiffres sont incohérents.</translation>
    </message>
    <message>
        <source>Make it again with “simulate --shard I/N --json”.</source>
        <translation>Recréez-le avec «&#xa0;simulate --shard I/N --json&#xa0;».</translation>
    </message>
    <message>
        <source>“%1” cannot be locked, as it is not in the deck.</source>
        <translation>Impossible de verrouiller «&#xa0;%1&#xa0;», qui n’est pas dans le deck.</translation>
    </message>
    <message>
        <source>There is no bot “%1”.</source>
        <translation>Le bot «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Give either --seen or --opening.</source>
        <translation>Indiquez soit --seen, soit --opening.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 demande %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>There is no report “%1”.</source>
        <translation>Le rapport «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Give exactly one, in quotes if it has spaces.</source>
        <translation>Indiquez-en exactement un, entre guillemets s’il contient des espaces.</translation>
    </message>
    <message>
        <source>Name one bot, or two as in --bots standard,random.</source>
        <translation>Nommez un bot, ou deux comme dans --bots standard,random.</translation>
    </message>
    <message>
        <source>Give one or two decks, or --game with a board game and no deck.</source>
        <translation>Indiquez un ou deux decks, ou --game avec un jeu de plateau et sans deck.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>%1 gagne</translation>
    </message>
    <message>
        <source>Drawn games</source>
        <translation>Parties nulles</translation>
    </message>
    <message>
        <source>Stopped at the round cap</source>
        <translation>Arrêtées à la limite de manches</translation>
    </message>
    <message>
        <source>Won as %1</source>
        <translation>Gagnées par le camp %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Share (95 % interval)</source>
        <translation>Part (intervalle à 95&#xa0;%)</translation>
    </message>
    <message>
        <source>Games: %1. Mean rounds: %2. Seed: %3.</source>
        <translation>Parties&#xa0;: %1. Manches en moyenne&#xa0;: %2. Graine&#xa0;: %3.</translation>
    </message>
    <message>
        <source>To merge shards, save each with --json.</source>
        <translation>Pour fusionner des fragments, enregistrez chacun avec --json.</translation>
    </message>
    <message>
        <source>Type the name of a card that you have edited.</source>
        <translation>Saisissez le nom d’une carte que vous avez modifiée.</translation>
    </message>
    <message>
        <source>A report&apos;s file name must end in .csv or .pdf.</source>
        <translation>Le nom de fichier d’un rapport doit finir par .csv ou .pdf.</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 pt</translation>
    </message>
    <message>
        <source>Shares are of games; a stranded card is still in the hand at the end. The effect is how much more often the deck wins when the card is among the ten dealt.</source>
        <translation>Les pourcentages portent sur les parties&#xa0;; une carte bloquée est encore en main à la fin. L’effet est le surplus de victoires du deck quand la carte figure parmi les dix distribuées.</translation>
    </message>
    <message>
        <source>“Going first” is how much more often the deck wins when it starts with the initiative.</source>
        <translation>«&#xa0;Jouer premier&#xa0;» est le surplus de victoires du deck quand il commence avec l’initiative.</translation>
    </message>
    <message>
        <source>“%1” has never been edited in a way that changes its play.</source>
        <translation>«&#xa0;%1&#xa0;» n’a jamais été modifiée d’une façon qui change son jeu.</translation>
    </message>
    <message>
        <source>These cards have been changed in the deck since.</source>
        <translation>Ces cartes ont été modifiées dans le deck depuis.</translation>
    </message>
    <message>
        <source>It took %1 games, not %2: each card that is tried must meet each opponent in both seats.</source>
        <translation>Il a fallu %1 parties, et non %2&#xa0;: chaque carte essayée doit affronter chaque adversaire aux deux places.</translation>
    </message>
    <message>
        <source>%1 (asked for: at most %2)</source>
        <translation>%1 (demandé&#xa0;: au plus %2)</translation>
    </message>
    <message>
        <source>%1 (asked for: %2 for each pairing)</source>
        <translation>%1 (demandé&#xa0;: %2 par confrontation)</translation>
    </message>
    <message>
        <source>These figures leave out sentences that are not played, on: %1.</source>
        <translation>Ces chiffres ne tiennent pas compte des phrases non jouées, sur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>These figures leave out rules that are only text and no ability, on: %1.</source>
        <translation>Ces chiffres ne tiennent pas compte des règles qui sont un simple texte et non une capacité, sur&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Such cards get no verdict and no advice.</source>
        <translation>Ces cartes ne reçoivent ni verdict ni conseil.</translation>
    </message>
    <message>
        <source>The edit cannot be judged: before or after it, a part of the card is not played.</source>
        <translation>La modification ne peut pas être évaluée&#xa0;: avant ou après, une partie de la carte n’est pas jouée.</translation>
    </message>
    <message>
        <source>Propose swaps that win more, and complete an unfinished deck</source>
        <translation>Propose des échanges qui font gagner davantage, et complète un deck inachevé</translation>
    </message>
    <message>
        <source>Cards that must stay</source>
        <translation>Les cartes qui doivent rester</translation>
    </message>
    <message>
        <source>Write the improved deck</source>
        <translation>Écrit le deck amélioré</translation>
    </message>
    <message>
        <source>Also write the report to a file</source>
        <translation>Écrit aussi le rapport dans un fichier</translation>
    </message>
    <message>
        <source>The same seed gives the same result; by default 1</source>
        <translation>Même graine, même résultat&#xa0;; 1 par défaut</translation>
    </message>
    <message>
        <source>By default one for each core; the result is the same for any number</source>
        <translation>Un par cœur par défaut&#xa0;; le résultat ne dépend pas de leur nombre</translation>
    </message>
    <message>
        <source>Limit the search bot to N steps a decision: quicker, and weaker</source>
        <translation>Limite le bot de recherche à N étapes par décision&#xa0;: plus rapide, et plus faible</translation>
    </message>
    <message>
        <source>The format to play by; by default the deck’s</source>
        <translation>Le format à appliquer&#xa0;; par défaut celui du deck</translation>
    </message>
    <message>
        <source>Who plays: %1</source>
        <translation>Qui joue&#xa0;: %1</translation>
    </message>
    <message>
        <source>The opponents; by default the built-in decks</source>
        <translation>Les adversaires&#xa0;; par défaut les decks intégrés</translation>
    </message>
    <message>
        <source>Work out the exact chance of drawing what you want</source>
        <translation>Calcule la probabilité exacte de piocher ce que vous voulez</translation>
    </message>
    <message>
        <source>At least N cards that match the search</source>
        <translation>Au moins N cartes correspondant à la recherche</translation>
    </message>
    <message>
        <source>Among K cards of the shuffled deck</source>
        <translation>Parmi K cartes du deck mélangé</translation>
    </message>
    <message>
        <source>A curve by cards seen instead, with the real opening</source>
        <translation>Plutôt une courbe selon les cartes vues, avec la vraie main de départ</translation>
    </message>
    <message>
        <source>The starting doctrine of that opening</source>
        <translation>La doctrine de départ pour cette main</translation>
    </message>
    <message>
        <source>Measure a deck, a set or a card</source>
        <translation>Mesure un deck, une extension ou une carte</translation>
    </message>
    <message>
        <source>What the report is about</source>
        <translation>L’objet du rapport</translation>
    </message>
    <message>
        <source>For “edit”: compare with the card N edits ago; by default 1</source>
        <translation>Pour «&#xa0;edit&#xa0;»&#xa0;: compare avec la carte d’il y a N modifications&#xa0;; 1 par défaut</translation>
    </message>
    <message>
        <source>Play games between bots, seats alternating</source>
        <translation>Joue des parties entre bots, en alternant les places</translation>
    </message>
    <message>
        <source>Two decks, or one to play a goldfish</source>
        <translation>Deux decks, ou un seul contre un poisson rouge</translation>
    </message>
    <message>
        <source>How many games to play</source>
        <translation>Le nombre de parties à jouer</translation>
    </message>
    <message>
        <source>blitzkrieg or battle, in place of decks</source>
        <translation>blitzkrieg ou battle, à la place des decks</translation>
    </message>
    <message>
        <source>That game’s board or scenario</source>
        <translation>Le plateau ou le scénario de ce jeu</translation>
    </message>
    <message>
        <source>Play only part I of N, for “merge”</source>
        <translation>Ne joue que le fragment I sur N, pour «&#xa0;merge&#xa0;»</translation>
    </message>
    <message>
        <source>Save game N of the run as a replay</source>
        <translation>Enregistre la partie N de la série comme replay</translation>
    </message>
    <message>
        <source>The file of that replay</source>
        <translation>Le fichier de ce replay</translation>
    </message>
    <message>
        <source>Join the shards of a simulation into its result</source>
        <translation>Fusionne les fragments d’une simulation pour en donner le résultat</translation>
    </message>
    <message>
        <source>What each “simulate --shard I/N --json” printed</source>
        <translation>Ce qu’a affiché chaque «&#xa0;simulate --shard I/N --json&#xa0;»</translation>
    </message>
    <message>
        <source>%1 (no verdict)</source>
        <translation>%1 (sans verdict)</translation>
    </message>
    <message>
        <source>No change has shown a gain yet.</source>
        <translation>Aucun changement n’a encore montré de gain.</translation>
    </message>
    <message>
        <source>First advice, not yet confirmed: %1.</source>
        <translation>Premier conseil, pas encore confirmé&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No swap was found that clearly lifts %1 above its %2 of wins.</source>
        <translation>Aucun échange trouvé ne porte nettement %1 au-dessus de ses %2 de victoires.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) (lifts|lift) %1 from %2 of wins by %3.</source>
        <translation>
            <numerusform>%n changement fait gagner %3 à %1, qui part de %2 de victoires.</numerusform>
            <numerusform>%n changements font gagner %3 à %1, qui part de %2 de victoires.</numerusform>
        </translation>
    </message>
    <message>
        <source>More games can find smaller gains.</source>
        <translation>Plus de parties peuvent révéler des gains plus petits.</translation>
    </message>
    <message numerus="yes">
        <source>Complete the deck with %n card(s)</source>
        <translation>
            <numerusform>Compléter le deck avec %n carte</numerusform>
            <numerusform>Compléter le deck avec %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain from all changes together</source>
        <translation>Gain de tous les changements réunis</translation>
    </message>
    <message>
        <source>A set can be balanced if it has at most %1 cards for decks.</source>
        <translation>Une extension peut être équilibrée si elle a au plus %1 cartes pour les decks.</translation>
    </message>
    <message>
        <source>Copy a part of it into a set of its own.</source>
        <translation>Copiez-en une partie dans une extension à part.</translation>
    </message>
    <message>
        <source>“%1” has no card that plays as written and that %2 allows in a deck.</source>
        <translation>«&#xa0;%1&#xa0;» n’a aucune carte qui se joue comme elle est écrite et que %2 autorise dans un deck.</translation>
    </message>
    <message>
        <source>Finish its drafts and abilities, or choose another format.</source>
        <translation>Terminez ses brouillons et ses capacités, ou choisissez un autre format.</translation>
    </message>
    <message>
        <source>A set and its opponents can have at most %1 factions between them.</source>
        <translation>Une extension et ses adversaires peuvent compter au plus %1 factions en tout.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks, and %3 against those built for other factions.</source>
        <translation>Le meilleur deck construit pour %1 gagne à %2 contre les decks choisis, et à %3 contre ceux construits pour les autres factions.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks.</source>
        <translation>Le meilleur deck construit pour %1 gagne à %2 contre les decks choisis.</translation>
    </message>
    <message>
        <source>the faction %1 is too strong</source>
        <translation>la faction %1 est trop forte</translation>
    </message>
    <message>
        <source>the faction %1 is too weak</source>
        <translation>la faction %1 est trop faible</translation>
    </message>
    <message>
        <source>%1 is a bargain</source>
        <translation>%1 est une aubaine</translation>
    </message>
    <message>
        <source>%1 is a dud</source>
        <translation>%1 ne vaut pas son prix</translation>
    </message>
    <message>
        <source>%1 is not fair: %2.</source>
        <translation>L’extension %1 n’est pas équilibrée&#xa0;: %2.</translation>
    </message>
    <message>
        <source>These games find %1 fair: no faction and no card’s price is clearly far out.</source>
        <translation>D’après ces parties, l’extension %1 est équilibrée&#xa0;: aucune faction ni aucun prix de carte ne présente de grand écart net.</translation>
    </message>
    <message>
        <source>Nothing unfair has been found in %1 so far.</source>
        <translation>Aucun déséquilibre n’a encore été trouvé dans %1.</translation>
    </message>
    <message>
        <source>cost it %1</source>
        <translation>lui coûtent %1</translation>
    </message>
    <message>
        <source>gain it %1</source>
        <translation>lui rapportent %1</translation>
    </message>
    <message>
        <source>In a strong deck, %1 copies %2. After this edit they %3.</source>
        <translation>Dans un deck fort, %1 exemplaires %2. Après cette modification, ils %3.</translation>
    </message>
    <message>
        <source>In an ordinary deck, %1 copies %2. After this edit they %3.</source>
        <translation>Dans un deck ordinaire, %1 exemplaires %2. Après cette modification, ils %3.</translation>
    </message>
    <message>
        <source>The best deck built for each faction</source>
        <translation>Le meilleur deck construit pour chaque faction</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Cards from this set</source>
        <translation>Cartes de cette extension</translation>
    </message>
    <message>
        <source>Wins against the chosen decks</source>
        <translation>Victoires contre les decks choisis</translation>
    </message>
    <message>
        <source>Wins against the other built decks</source>
        <translation>Victoires contre les autres decks construits</translation>
    </message>
    <message>
        <source>The most and least valuable cards</source>
        <translation>Les cartes qui valent le plus et le moins</translation>
    </message>
    <message numerus="yes">
        <source>Of %n card(s) sifted. A card’s worth is what %1 copies add to a deck’s win rate in place of cards of their sort: a strong deck’s for the best cards, and an ordinary one’s for the worst. It is unfair only if it stays clearly off even at the price beside it.</source>
        <translation>
            <numerusform>Sur %n carte examinée. La valeur d’une carte est ce que %1 exemplaires ajoutent au taux de victoire d’un deck, à la place de cartes du même genre&#xa0;: un deck fort pour les meilleures cartes, un deck ordinaire pour les pires. Elle n’est déséquilibrée que si l’écart reste net même au prix indiqué à côté.</numerusform>
            <numerusform>Sur %n cartes examinées. La valeur d’une carte est ce que %1 exemplaires ajoutent au taux de victoire d’un deck, à la place de cartes du même genre&#xa0;: un deck fort pour les meilleures cartes, un deck ordinaire pour les pires. Elle n’est déséquilibrée que si l’écart reste net même au prix indiqué à côté.</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Also tried with</source>
        <translation>Essayée aussi avec</translation>
    </message>
    <message>
        <source>Worth then</source>
        <translation>Valeur alors</translation>
    </message>
    <message>
        <source>The games ran out before every suspect was tried. Run it again with the edits made, or with more games.</source>
        <translation>Les parties n’ont pas suffi pour essayer chaque carte suspecte. Relancez une fois les modifications faites, ou avec plus de parties.</translation>
    </message>
    <message>
        <source>%1 cost</source>
        <translation>Coût (%1)</translation>
    </message>
    <message>
        <source>%1: %2 from %3 to %4</source>
        <translation>%1&#xa0;: %2 de %3 à %4</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infanterie</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Canons</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>Chars</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Avions</translation>
    </message>
    <message>
        <source>No legal deck can be made of the cards that %1 allows this faction.</source>
        <translation>Aucun deck légal ne peut être formé avec les cartes que %1 autorise à cette faction.</translation>
    </message>
    <message numerus="yes">
        <source>A deck needs from %1 to %2 cards, and %n doctrine(s) among them.</source>
        <translation>
            <numerusform>Un deck demande de %1 à %2 cartes, dont %n doctrine.</numerusform>
            <numerusform>Un deck demande de %1 à %2 cartes, dont %n doctrines.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library has no card of a faction “%1”.</source>
        <translation>La bibliothèque n’a aucune carte d’une faction «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No legal deck can hold these locked cards. Lock fewer, or others.</source>
        <translation>Aucun deck légal ne peut contenir ces cartes verrouillées. Verrouillez-en moins, ou d’autres.</translation>
    </message>
    <message>
        <source>“%1” belongs to %2, so it cannot be in a deck of %3.</source>
        <translation>«&#xa0;%1&#xa0;» appartient à la faction %2, et ne peut donc pas figurer dans un deck de la faction %3.</translation>
    </message>
    <message>
        <source>Their cards</source>
        <translation>Leurs cartes</translation>
    </message>
    <message>
        <source>Decks for %1</source>
        <translation>Decks pour %1</translation>
    </message>
    <message>
        <source>The best deck so far is %1, which wins %2 of its games.</source>
        <translation>Le meilleur deck jusqu’ici est %1, qui gagne %2 de ses parties.</translation>
    </message>
    <message>
        <source>The best deck found is %1, which wins %2 of its games.</source>
        <translation>Le meilleur deck trouvé est %1, qui gagne %2 de ses parties.</translation>
    </message>
    <message>
        <source>%1 opens with all that you want in %2 of its games.</source>
        <translation>%1 a tout ce que vous voulez en main de départ dans %2 de ses parties.</translation>
    </message>
    <message>
        <source>The standard bot sifted the candidates in %1 more.</source>
        <translation>Le bot standard a trié les candidats en %1 parties de plus.</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <extracomment>A number with one decimal.</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 pt</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 à %3)</translation>
    </message>
    <message>
        <source>Card effects in %1</source>
        <translation>Effet des cartes dans %1</translation>
    </message>
    <message>
        <source>Their decks win clearly more when these are dealt: %1.</source>
        <translation>Leurs decks gagnent nettement plus quand ces cartes sont distribuées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Their decks win clearly less when these are dealt: %1.</source>
        <translation>Leurs decks gagnent nettement moins quand ces cartes sont distribuées&#xa0;: %1.</translation>
    </message>
    <message>
        <source>No card of %1 clearly decides games by being dealt.</source>
        <translation>Aucune carte de %1 ne décide nettement des parties quand elle est distribuée.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of %1 clearly (changes|change) a game by being dealt.</source>
        <translation>
            <numerusform>%n carte de %1 change nettement une partie quand elle est distribuée.</numerusform>
            <numerusform>%n cartes de %1 changent nettement une partie quand elles sont distribuées.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games do not tell %1 and %2 apart.</source>
        <translation>Ces parties ne départagent pas %1 et %2.</translation>
    </message>
    <message>
        <source>%1 wins %2 more often than %3 (%4 to %5).</source>
        <translation>%1 gagne plus souvent que %3, avec %2 d’écart (de %4 à %5).</translation>
    </message>
    <message>
        <source>Cards that differ</source>
        <translation>Cartes qui diffèrent</translation>
    </message>
    <message>
        <source>Wins against each opponent</source>
        <translation>Victoires contre chaque adversaire</translation>
    </message>
    <message>
        <source>The replays are those of %1.</source>
        <translation>Les replays sont ceux de %1.</translation>
    </message>
    <message>
        <source>%1 and %2 compared</source>
        <translation>Comparaison de %1 et %2</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contre %1</translation>
    </message>
    <message>
        <source>it has no doctrine to attack with</source>
        <translation>il n’a pas de doctrine pour attaquer</translation>
    </message>
    <message>
        <source>it cannot fill its doctrines</source>
        <translation>il ne peut pas remplir ses doctrines</translation>
    </message>
    <message>
        <source>%1 lacks: %2</source>
        <translation>Il manque à %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>it does not get its units out of the hand</source>
        <translation>il n’arrive pas à sortir ses unités de sa main</translation>
    </message>
    <message>
        <source>%1 stays there</source>
        <translation>%1 y reste</translation>
    </message>
    <message>
        <source>it runs out of supply to attack with</source>
        <translation>il manque de ravitaillement pour attaquer</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>pour %1</translation>
    </message>
    <message>
        <source>it cannot break through before the game runs out</source>
        <translation>il ne parvient pas à percer avant la fin de la partie</translation>
    </message>
    <message>
        <source>it runs out of cards</source>
        <translation>il tombe à court de cartes</translation>
    </message>
    <message>
        <source>it cannot defend against air</source>
        <translation>il ne peut pas se défendre contre l’aviation</translation>
    </message>
    <message>
        <source>it runs out of supply to restore its defenders</source>
        <translation>il manque de ravitaillement pour rallier ses défenseurs</translation>
    </message>
    <message>
        <source>its defenders are put out of action</source>
        <translation>ses défenseurs sont mis hors de combat</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>par %1</translation>
    </message>
    <message>
        <source>it cannot pierce the enemy’s armor</source>
        <translation>il ne peut pas perforer le blindage ennemi</translation>
    </message>
    <message>
        <source>that of %1</source>
        <translation>celui de %1</translation>
    </message>
    <message>
        <source>its units are destroyed in battle</source>
        <translation>ses unités sont détruites au combat</translation>
    </message>
    <message>
        <source>it fields too few units to defend</source>
        <translation>il aligne trop peu d’unités pour se défendre</translation>
    </message>
    <message>
        <source>it holds its units back and is outraced</source>
        <translation>il retient ses unités et se fait prendre de vitesse</translation>
    </message>
    <message>
        <source>the enemy scores without attacking</source>
        <translation>l’ennemi marque sans attaquer</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>avec %1</translation>
    </message>
    <message>
        <source>How it loses</source>
        <translation>Comment il perd</translation>
    </message>
    <message>
        <source>Each game that it did not win counts once, under its main cause. Rare causes are left out.</source>
        <translation>Chaque partie non gagnée compte une fois, sous sa cause principale. Les causes rares sont omises.</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Cause</translation>
    </message>
    <message>
        <source>Most often</source>
        <translation>Le plus souvent</translation>
    </message>
    <message>
        <source>Of those games</source>
        <translation>Part de ces parties</translation>
    </message>
    <message>
        <source>A game that shows it</source>
        <translation>Exemple de partie</translation>
    </message>
    <message>
        <source>%1 never reaches V-Day, even unopposed.</source>
        <translation>%1 n’atteint jamais le Jour V, même sans opposition.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in round %2 on average.</source>
        <translation>Sans opposition, %1 atteint le Jour V à la manche %2 en moyenne.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in %3 of its games, in round %2 on average.</source>
        <translation>Sans opposition, %1 atteint le Jour V dans %3 de ses parties, à la manche %2 en moyenne.</translation>
    </message>
    <message>
        <source>%1’s infantry slots</source>
        <translation>les emplacements d’infanterie de %1</translation>
    </message>
    <message>
        <source>%1’s support slots</source>
        <translation>les emplacements de soutien de %1</translation>
    </message>
    <message>
        <source>%1’s tank slots</source>
        <translation>les emplacements de char de %1</translation>
    </message>
    <message>
        <source>%1’s bomber slots</source>
        <translation>les emplacements de bombardier de %1</translation>
    </message>
    <message>
        <source>%1’s fighter slots</source>
        <translation>les emplacements de chasseur de %1</translation>
    </message>
    <message>
        <source>%1’s ground slots</source>
        <translation>les emplacements au sol de %1</translation>
    </message>
    <message>
        <source>%1’s air slots</source>
        <translation>les emplacements aériens de %1</translation>
    </message>
    <message>
        <source>%1’s slots</source>
        <translation>les emplacements de %1</translation>
    </message>
    <message>
        <source>Round that fills %1</source>
        <translation>Manche où il remplit %1</translation>
    </message>
    <message>
        <source>fills %1 %2 rounds sooner</source>
        <translation>remplit %1 avec %2 manches d’avance</translation>
    </message>
    <message>
        <source>Round of the first attack</source>
        <translation>Manche de la première attaque</translation>
    </message>
    <message>
        <source>first attacks %2 rounds sooner</source>
        <translation>lance sa première attaque %2 manches plus tôt</translation>
    </message>
    <message>
        <source>Units after round %1</source>
        <translation>Unités après la manche %1</translation>
    </message>
    <message>
        <source>has %2 more units after round %1</source>
        <translation>a %2 unités de plus après la manche %1</translation>
    </message>
    <message>
        <source>Cards drawn by round %1</source>
        <translation>Cartes piochées jusqu’à la manche %1</translation>
    </message>
    <message>
        <source>draws %2 more cards by round %1</source>
        <translation>pioche %2 cartes de plus jusqu’à la manche %1</translation>
    </message>
    <message>
        <source>Factories after round %1</source>
        <translation>Usines après la manche %1</translation>
    </message>
    <message>
        <source>has %2 more factories after round %1</source>
        <translation>a %2 usines de plus après la manche %1</translation>
    </message>
    <message>
        <source>Factories left unspent by round %1</source>
        <translation>Usines inutilisées jusqu’à la manche %1</translation>
    </message>
    <message>
        <source>leaves %2 fewer factories unspent by round %1</source>
        <translation>laisse %2 usines inutilisées de moins jusqu’à la manche %1</translation>
    </message>
    <message>
        <source>VP scored with %1</source>
        <translation>PV marqués avec %1</translation>
    </message>
    <message>
        <source>scores %2 more VP a game with %1</source>
        <translation>marque %2 PV de plus par partie avec %1</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Unités ennemies détruites</translation>
    </message>
    <message>
        <source>destroys %2 more units a game</source>
        <translation>détruit %2 unités de plus par partie</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unités perdues</translation>
    </message>
    <message>
        <source>loses %2 fewer units a game</source>
        <translation>perd %2 unités de moins par partie</translation>
    </message>
    <message>
        <source>Hits that its armor weakened</source>
        <translation>Coups affaiblis par son blindage</translation>
    </message>
    <message>
        <source>blunts %2 more hits a game with its armor</source>
        <translation>affaiblit %2 coups de plus par partie grâce à son blindage</translation>
    </message>
    <message>
        <source>Spent on repair and resupply</source>
        <translation>Dépenses de réparation et de ravitaillement</translation>
    </message>
    <message>
        <source>spends %2 less a game on repair and resupply</source>
        <translation>dépense %2 de moins par partie en réparation et ravitaillement</translation>
    </message>
    <message>
        <source>VP given up to air attacks</source>
        <translation>PV concédés aux attaques aériennes</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to air attacks</source>
        <translation>concède %2 PV de moins par partie aux attaques aériennes</translation>
    </message>
    <message>
        <source>VP given up to attacks on land</source>
        <translation>PV concédés aux attaques terrestres</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to attacks on land</source>
        <translation>concède %2 PV de moins par partie aux attaques terrestres</translation>
    </message>
    <message>
        <source>No single thing in its play changed clearly in these games.</source>
        <translation>Aucun aspect précis de son jeu n’a nettement changé dans ces parties.</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Il %1.</translation>
    </message>
    <message>
        <source>It %1, and %2.</source>
        <translation>Il %1, et %2.</translation>
    </message>
    <message>
        <source>It never broke through.</source>
        <translation>Il n’a jamais percé.</translation>
    </message>
    <message>
        <source>It first attacks in round %1, and scores %2 VP a game with %3.</source>
        <translation>Il lance sa première attaque à la manche %1, et marque %2 PV par partie avec %3.</translation>
    </message>
    <message>
        <source>What changes in its play</source>
        <translation>Ce qui change dans son jeu</translation>
    </message>
    <message>
        <source>Means for a game. Only clear changes are listed.</source>
        <translation>Moyennes par partie. Seuls les changements nets sont indiqués.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Mesure</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games.</source>
        <translation>%1 gagne %2 de ses parties.</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games, and most often falls short because %3.</source>
        <translation>%1 gagne %2 de ses parties. Sa première cause d’échec&#xa0;: %3.</translation>
    </message>
    <message>
        <source>These decks are not even: %1 wins %2 of its games, and %3 only %4.</source>
        <translation>Ces decks ne sont pas de même force&#xa0;: %1 gagne %2 de ses parties, et %3 seulement %4.</translation>
    </message>
    <message>
        <source>No deck is clearly outside 45 to 55 %: %1 wins most, with %2, and %3 least, with %4.</source>
        <translation>Aucun deck ne sort nettement de la fourchette de 45 à 55&#xa0;%&#xa0;: %1 gagne le plus, avec %2, et %3 le moins, avec %4.</translation>
    </message>
    <message>
        <source>Say how a set’s factions fare, and propose edits to its unfair cards</source>
        <translation>Indique les résultats des factions d’une extension, et propose de modifier ses cartes déséquilibrées</translation>
    </message>
    <message>
        <source>The id of a set in the library</source>
        <translation>L’identifiant d’une extension de la bibliothèque</translation>
    </message>
    <message>
        <source>Write the set with the edits made</source>
        <translation>Écrit l’extension avec les modifications faites</translation>
    </message>
    <message>
        <source>Find strong legal decks for a faction, from nothing</source>
        <translation>Trouve des decks forts et légaux pour une faction, en partant de zéro</translation>
    </message>
    <message>
        <source>The faction to build for</source>
        <translation>La faction pour laquelle construire</translation>
    </message>
    <message>
        <source>Cards to build around; “5 Tiger I” gives the copies</source>
        <translation>Les cartes autour desquelles construire&#xa0;; «&#xa0;5 Tiger I&#xa0;» donne le nombre d’exemplaires</translation>
    </message>
    <message>
        <source>Write the best deck</source>
        <translation>Écrit le meilleur deck</translation>
    </message>
    <message>
        <source>Play two decks on the same seeds, and say which wins more and why</source>
        <translation>Joue deux decks avec les mêmes graines, et indique lequel gagne le plus et pourquoi</translation>
    </message>
    <message>
        <source>“%1” has no version “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de version «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>It has no kept versions. Keep one on the builder’s Versions page.</source>
        <translation>Il n’a aucune version gardée. Gardez-en une sur la page Versions de l’éditeur de decks.</translation>
    </message>
    <message>
        <source>Its versions are %1.</source>
        <translation>Ses versions sont %1.</translation>
    </message>
    <message>
        <source>Games for each pairing of decks; by default %1 with the expert bot</source>
        <translation>Parties par confrontation de decks&#xa0;; par défaut %1 avec le bot expert</translation>
    </message>
    <message>
        <source>The most games in all; by default %1 with the expert bot</source>
        <translation>Le maximum de parties en tout&#xa0;; par défaut %1 avec le bot expert</translation>
    </message>
    <message>
        <source>There is nothing to compare the deck with.</source>
        <translation>Il n’y a rien à quoi comparer le deck.</translation>
    </message>
    <message>
        <source>Keep a version of it on the builder’s Versions page, or make another deck.</source>
        <translation>Gardez-en une version sur la page Versions de l’éditeur de decks, ou créez un autre deck.</translation>
    </message>
    <message>
        <source>%1. Wins %2</source>
        <translation>%1. Gagne à %2</translation>
    </message>
    <message>
        <source>%1. Win rate %2</source>
        <translation>%1. Taux de victoire %2</translation>
    </message>
    <message>
        <source>A deck file or code, a deck in the library, or NAME@VERSION for a kept version</source>
        <translation>Un fichier ou un code de deck, un deck de la bibliothèque, ou NAME@VERSION pour une version conservée</translation>
    </message>
</context>
<context>
    <name>Landing</name>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>un clouage</translation>
    </message>
    <message>
        <source>suppression</source>
        <translation>une neutralisation</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>un dégât</translation>
    </message>
    <message>
        <source>a kill</source>
        <translation>une destruction</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Only its picture is known until its numbers are entered.</source>
        <translation>Seule son image est connue tant que ses valeurs ne sont pas saisies.</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Inversé</translation>
    </message>
    <message>
        <source>The first range of a battle.</source>
        <translation>La première portée d’une bataille.</translation>
    </message>
    <message>
        <source>The second range of a battle.</source>
        <translation>La deuxième portée d’une bataille.</translation>
    </message>
    <message>
        <source>The last range of a battle.</source>
        <translation>La dernière portée d’une bataille.</translation>
    </message>
    <message>
        <source>An attack with this sign hits only such units.</source>
        <translation>Une attaque portant ce symbole ne touche que ces unités.</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Perforation %1</translation>
    </message>
    <message>
        <source>Full effect against this much armor, or less.</source>
        <translation>Plein effet contre un blindage égal ou inférieur.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Blindage %1</translation>
    </message>
    <message>
        <source>A token drops a step (kill, damage, pin, nothing) for each point of piercing that it lacks.</source>
        <translation>Un jeton perd un cran (destruction, dégât, clouage, rien) par point de perforation manquant.</translation>
    </message>
    <message>
        <source>May also fill an infantry slot, with an infantry unit beside it.</source>
        <translation>Peut aussi occuper un emplacement d’infanterie, avec une unité d’infanterie à ses côtés.</translation>
    </message>
    <message>
        <source>Fills a doctrine’s slots of this type.</source>
        <translation>Occupe les emplacements de ce type d’une doctrine.</translation>
    </message>
    <message>
        <source>Its slots replace those that an attack asks of you, if they show the same types.</source>
        <translation>Ses emplacements remplacent ceux qu’une attaque vous impose, s’ils montrent les mêmes types.</translation>
    </message>
    <message>
        <source>To attack</source>
        <translation>Pour attaquer</translation>
    </message>
    <message>
        <source>To defend</source>
        <translation>Pour défendre</translation>
    </message>
    <message>
        <source>An attack breaks through if nobody defends.</source>
        <translation>Une attaque perce si personne ne défend.</translation>
    </message>
    <message>
        <source>The cost of each use.</source>
        <translation>Le coût de chaque utilisation.</translation>
    </message>
    <message>
        <source>Stays in play, and takes a place on the reserve line.</source>
        <translation>Reste en jeu, et prend une place en ligne de réserve.</translation>
    </message>
    <message>
        <source>Is discarded when its effect ends.</source>
        <translation>Va à la défausse quand son effet prend fin.</translation>
    </message>
    <message>
        <source>It can be played in this phase.</source>
        <translation>Jouable durant cette phase.</translation>
    </message>
    <message>
        <source>For the rest of the game.</source>
        <translation>Pour le reste de la partie.</translation>
    </message>
    <message>
        <source>The cost to play it.</source>
        <translation>Le coût pour la jouer.</translation>
    </message>
    <message>
        <source>Tech %1</source>
        <translation>Techno %1</translation>
    </message>
    <message>
        <source>It costs 1 more for each level of tech that you lack.</source>
        <translation>Elle coûte 1 de plus par niveau de techno qui vous manque.</translation>
    </message>
    <message>
        <source>Fits a deck of any faction.</source>
        <translation>Convient à un deck de toute faction.</translation>
    </message>
    <message>
        <source>A deck has cards of one faction, and neutral ones.</source>
        <translation>Un deck contient des cartes d’une seule faction, et des neutres.</translation>
    </message>
    <message>
        <source>A deck may hold any number.</source>
        <translation>Un deck peut en contenir à volonté.</translation>
    </message>
    <message>
        <source>It is bought from the side, not drawn.</source>
        <translation>Carte annexe&#xa0;: elle s’achète, elle ne se pioche pas.</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Non joué</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Se joue ainsi</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>This is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>Name a file in it, such as library.sqlite.</source>
        <translation>Indiquez-y un fichier, comme library.sqlite.</translation>
    </message>
    <message>
        <source>That deck is not in the library.</source>
        <translation>Ce deck n’est pas dans la bibliothèque.</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>Le format «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>The standard format cannot be deleted.</source>
        <translation>Le format standard ne peut pas être supprimé.</translation>
    </message>
    <message>
        <source>That game is not in the library.</source>
        <translation>Cette partie n’est pas dans la bibliothèque.</translation>
    </message>
    <message>
        <source>The set “%1” of the card “%2” is not in the library.</source>
        <translation>L’extension «&#xa0;%1&#xa0;» de la carte «&#xa0;%2&#xa0;» n’est pas dans la bibliothèque.</translation>
    </message>
    <message>
        <source>There is no library here.</source>
        <translation>Il n’y a pas de bibliothèque ici.</translation>
    </message>
    <message>
        <source>The library is damaged, or is not a library (%1).</source>
        <translation>La bibliothèque est endommagée, ou n’en est pas une (%1).</translation>
    </message>
    <message>
        <source>It was left untouched. “orbat-cli restore” sets it aside and brings back the last good backup.</source>
        <translation>Elle n’a pas été modifiée. «&#xa0;orbat-cli restore&#xa0;» la met de côté et restaure la dernière sauvegarde saine.</translation>
    </message>
    <message>
        <source>Another program is writing to the library.</source>
        <translation>Un autre programme écrit dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again in a moment.</source>
        <translation>Rien n’a été modifié. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>The library cannot be opened for writing.</source>
        <translation>Impossible d’ouvrir la bibliothèque en écriture.</translation>
    </message>
    <message>
        <source>Nothing was changed. Check that the file and its folder are not read-only.</source>
        <translation>Rien n’a été modifié. Vérifiez que le fichier et son dossier ne sont pas en lecture seule.</translation>
    </message>
    <message>
        <source>The disk is full or failed (%1).</source>
        <translation>Le disque est plein ou défaillant (%1).</translation>
    </message>
    <message>
        <source>Nothing was changed. Free some space and try again.</source>
        <translation>Rien n’a été modifié. Libérez de l’espace et réessayez.</translation>
    </message>
    <message>
        <source>The library refused the change (%1).</source>
        <translation>La bibliothèque a refusé la modification (%1).</translation>
    </message>
    <message>
        <source>This cannot be written.</source>
        <translation>Écriture impossible.</translation>
    </message>
    <message>
        <source>Check that the folder is not read-only and that the disk has room.</source>
        <translation>Vérifiez que le dossier n’est pas en lecture seule et qu’il reste de la place sur le disque.</translation>
    </message>
    <message>
        <source>This is another program’s database, not an Orbat library.</source>
        <translation>C’est la base de données d’un autre programme, pas une bibliothèque Orbat.</translation>
    </message>
    <message>
        <source>It was left untouched. Choose another file.</source>
        <translation>Elle n’a pas été modifiée. Choisissez un autre fichier.</translation>
    </message>
    <message>
        <source>A newer Orbat wrote this library (schema %1; this one reads up to %2).</source>
        <translation>Un Orbat plus récent a écrit cette bibliothèque (schéma %1&#xa0;; celui-ci lit jusqu’au %2).</translation>
    </message>
    <message>
        <source>It was left untouched. Update Orbat to open it.</source>
        <translation>Elle n’a pas été modifiée. Mettez Orbat à jour pour l’ouvrir.</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>Il n’y a pas encore de sauvegarde.</translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation>La bibliothèque est saine.</translation>
    </message>
    <message>
        <source>There is no good backup.</source>
        <translation>Il n’y a aucune sauvegarde saine.</translation>
    </message>
    <message>
        <source>The library as it was is kept as %1.</source>
        <translation>L’ancienne bibliothèque est conservée sous %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. “orbat-cli backup --list” lists the backups.</source>
        <translation>Rien n’a été modifié. «&#xa0;orbat-cli backup --list&#xa0;» énumère les sauvegardes.</translation>
    </message>
    <message>
        <source>This is not a backup of a library, or it is damaged.</source>
        <translation>Ce n’est pas une sauvegarde de bibliothèque, ou elle est endommagée.</translation>
    </message>
    <message>
        <source>Another program has just added “%1”.</source>
        <translation>Un autre programme vient d’ajouter «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>A picture of “%1” is no longer in the library.</source>
        <translation>Une image de «&#xa0;%1&#xa0;» n’est plus dans la bibliothèque.</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose the picture again.</source>
        <translation>Rien n’a été modifié. Choisissez à nouveau l’image.</translation>
    </message>
    <message>
        <source>Another program has just replaced the library’s file.</source>
        <translation>Un autre programme vient de remplacer le fichier de la bibliothèque.</translation>
    </message>
    <message>
        <source>The library is missing, but it has backups.</source>
        <translation>La bibliothèque est introuvable, mais elle a des sauvegardes.</translation>
    </message>
    <message>
        <source>“orbat-cli restore” brings back %1. “orbat-cli restore --new” starts a new library.</source>
        <translation>«&#xa0;orbat-cli restore&#xa0;» restaure %1. «&#xa0;orbat-cli restore --new&#xa0;» crée une nouvelle bibliothèque.</translation>
    </message>
    <message>
        <source>None of them is whole. “orbat-cli restore --new” starts a new library.</source>
        <translation>Aucune n’est intacte. «&#xa0;orbat-cli restore --new&#xa0;» crée une nouvelle bibliothèque.</translation>
    </message>
    <message>
        <source>This is the library itself, not a backup of it.</source>
        <translation>C’est la bibliothèque elle-même, et non une de ses sauvegardes.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 pioche %n carte.</numerusform>
            <numerusform>%1 pioche %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses %2.</source>
        <translation>%1 choisit %2.</translation>
    </message>
    <message>
        <source>%1 chooses a doctrine.</source>
        <translation>%1 choisit une doctrine.</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 remet %2 dans son deck.</translation>
    </message>
    <message>
        <source>%1 returns a card.</source>
        <translation>%1 remet une carte dans son deck.</translation>
    </message>
    <message>
        <source>%1 shuffles the hand back.</source>
        <translation>%1 remélange sa main dans son deck.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 commence avec %2.</translation>
    </message>
    <message>
        <source>Round %2: %1 has the initiative</source>
        <translation>Manche %2&#xa0;: %1 a l’initiative</translation>
    </message>
    <message>
        <source>%1 repairs %2 for %3.</source>
        <translation>%1 répare %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 resupplies %2 for %3.</source>
        <translation>%1 ravitaille %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 pioche %2.</translation>
    </message>
    <message>
        <source>%1 draws a card.</source>
        <translation>%1 pioche une carte.</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>%1 défausse %2.</translation>
    </message>
    <message>
        <source>%1 was idle, and loses %2 from the deck.</source>
        <translation>%1 n’a rien fait, et perd %2 de son deck.</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the front line for %3.</source>
        <translation>%1 déploie %2 en ligne de front pour %3.</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the reserve line for %3.</source>
        <translation>%1 déploie %2 en ligne de réserve pour %3.</translation>
    </message>
    <message>
        <source>%1 plays %2 for %3.</source>
        <translation>%1 joue %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 buys %2 for %3.</source>
        <translation>%1 achète %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 moves %2 to the front line.</source>
        <translation>%1 déplace %2 en ligne de front.</translation>
    </message>
    <message>
        <source>%1 moves %2 to the reserve line.</source>
        <translation>%1 déplace %2 en ligne de réserve.</translation>
    </message>
    <message>
        <source>%1 discards %2, whose effect has ended.</source>
        <translation>%1 défausse %2, dont l’effet a pris fin.</translation>
    </message>
    <message>
        <source>%1 has no doctrine that can be paid for and filled.</source>
        <translation>%1 n’a aucune doctrine qu’il soit possible de payer et de garnir.</translation>
    </message>
    <message>
        <source>%1 attacks with %2</source>
        <translation>%1 attaque avec %2</translation>
    </message>
    <message>
        <source>%1 attacks with %2 for %3</source>
        <translation>%1 attaque avec %2 pour %3</translation>
    </message>
    <message>
        <source>%1 defends.</source>
        <translation>%1 défend.</translation>
    </message>
    <message>
        <source>%1 defends with %2 for %3.</source>
        <translation>%1 défend avec %2 pour %3.</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the reserve line.</source>
        <translation>%1 engage %2 depuis la ligne de réserve.</translation>
    </message>
    <message>
        <source>%1 commits %2.</source>
        <translation>%1 engage %2.</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the hand.</source>
        <translation>%1 engage %2 depuis sa main.</translation>
    </message>
    <message>
        <source>%1 cannot fill the defender’s front slots.</source>
        <translation>%1 ne peut pas occuper les emplacements de front du défenseur.</translation>
    </message>
    <message>
        <source>%1 breaks through with %2.</source>
        <translation>%1 perce avec %2.</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Portée&#xa0;: %1</translation>
    </message>
    <message>
        <source>%2 (%1) fires: %3.</source>
        <translation>%2 (%1) tire&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%2 (%1) is Unreliable, and fails to fire.</source>
        <translation>%2 (%1) est Peu fiable, et ne tire pas.</translation>
    </message>
    <message>
        <source>%2 (%1) is Untrained, and is damaged by acting.</source>
        <translation>%2 (%1) est Novice, et subit un dégât en agissant.</translation>
    </message>
    <message>
        <source>%1 reveals %2.</source>
        <translation>%1 révèle %2.</translation>
    </message>
    <message>
        <source>%2 (%1) gives cover.</source>
        <translation>%2 (%1) assure la couverture.</translation>
    </message>
    <message>
        <source>%1 swaps %2 in for %3.</source>
        <translation>%1 relève %3 par %2.</translation>
    </message>
    <message>
        <source>%2 (%1) finds no target: %3.</source>
        <translation>%2 (%1) ne trouve aucune cible&#xa0;: %3.</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1 perd %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 into the hand.</source>
        <translation>%1 reprend %2 en main.</translation>
    </message>
    <message>
        <source>The battle ends with no breakthrough.</source>
        <translation>La bataille s’achève sans percée.</translation>
    </message>
    <message>
        <source>Armor %6 against piercing %7 turns %8 from %4 into %3: %2 (%1) is %5.</source>
        <translation>Blindage %6 contre perforation %7&#xa0;: %8 venant de %4 se réduit à %3. L’unité %2 (%1) est %5.</translation>
    </message>
    <message>
        <source>%2 (%1) takes %3 from %4, and is %5.</source>
        <translation>%4 touche %2 (%1). Effet&#xa0;: %3&#xa0;; l’unité est %5.</translation>
    </message>
    <message>
        <source>%2 (%1): %3</source>
        <translation>%2 (%1)&#xa0;: %3</translation>
    </message>
    <message>
        <source>%1 gains %2 VP, and has %3.</source>
        <translation>%1 gagne %2 PV et en a %3.</translation>
    </message>
    <message>
        <source>%1 loses %2 VP, and has %3.</source>
        <translation>%1 perd %2 PV et en a %3.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the deck.</source>
        <translation>%1 prend %2 dans son deck.</translation>
    </message>
    <message>
        <source>%1 takes a card from the deck.</source>
        <translation>%1 prend une carte dans son deck.</translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation>%1 gagne %2.</translation>
    </message>
    <message>
        <source>%1 must spend %2.</source>
        <translation>%1 doit dépenser %2.</translation>
    </message>
    <message>
        <source>%1 will lack %2 next round.</source>
        <translation>%1 aura %2 de moins à la prochaine manche.</translation>
    </message>
    <message>
        <source>%1 gets back %2.</source>
        <translation>%1 récupère %2.</translation>
    </message>
    <message>
        <source>%1 makes %2 ready with %3.</source>
        <translation>%1 redresse %2 grâce à %3.</translation>
    </message>
    <message>
        <source>V-Day: %1 wins</source>
        <translation>Jour V&#xa0;: %1 gagne</translation>
    </message>
    <message>
        <source>%1 wins: the opponent’s deck is empty</source>
        <translation>%1 gagne&#xa0;: le deck adverse est vide</translation>
    </message>
    <message>
        <source>A draw: both decks are empty</source>
        <translation>Partie nulle&#xa0;: les deux decks sont vides</translation>
    </message>
    <message>
        <source>A draw: the last round is over</source>
        <translation>Partie nulle&#xa0;: la dernière manche est terminée</translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation>%1 n’attaque pas.</translation>
    </message>
    <message>
        <source>%1 lets the attack through.</source>
        <translation>%1 laisse passer l’attaque.</translation>
    </message>
    <message>
        <source>%1 loses the unit %2.</source>
        <translation>%1 perd l’unité %2.</translation>
    </message>
    <message>
        <source>A draw: the game has reached %1 moves</source>
        <translation>Partie nulle&#xa0;: elle a atteint %1 coups</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 abandonne.</translation>
    </message>
    <message>
        <source>%1 can no longer fill the front slots, and does not defend.</source>
        <translation>%1 ne peut plus occuper les emplacements de front, et ne défend pas.</translation>
    </message>
    <message>
        <source>%1 no longer has a force, so the attack is called off.</source>
        <translation>%1 n’a plus de force&#xa0;: l’attaque est annulée.</translation>
    </message>
    <message>
        <source>%1 chooses: %2</source>
        <translation>%1 choisit&#xa0;: %2</translation>
    </message>
    <message>
        <source>%1 flips a coin: heads.</source>
        <translation>%1 lance une pièce&#xa0;: face.</translation>
    </message>
    <message>
        <source>%1 flips a coin: tails.</source>
        <translation>%1 lance une pièce&#xa0;: pile.</translation>
    </message>
    <message>
        <source>This chain has set off %1 abilities and counts as endless. It sets off no more.</source>
        <translation>Cette chaîne a déclenché %1 capacités et compte comme infinie. Elle n’en déclenche plus.</translation>
    </message>
    <message>
        <source>%1 looks at a card in a hand.</source>
        <translation>%1 regarde une carte d’une main.</translation>
    </message>
    <message>
        <source>%1 looks at a card of a deck.</source>
        <translation>%1 regarde une carte d’un deck.</translation>
    </message>
    <message>
        <source>%1 looks at a card.</source>
        <translation>%1 regarde une carte.</translation>
    </message>
    <message>
        <source>%1 sees %2 in their deck.</source>
        <translation>%1 voit %2 dans son deck.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s deck.</source>
        <translation>%1 voit %2 dans le deck adverse.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s hand.</source>
        <translation>%1 voit %2 dans la main adverse.</translation>
    </message>
    <message>
        <source>%1 looks at %2.</source>
        <translation>%1 regarde %2.</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>une carte</translation>
    </message>
    <message>
        <source>%1 puts %2 into the deck.</source>
        <translation>%1 met %2 dans le deck.</translation>
    </message>
    <message>
        <source>%1 discards %2 from the deck.</source>
        <translation>%1 défausse %2 depuis le deck.</translation>
    </message>
    <message>
        <source>%1 destroys %2.</source>
        <translation>%1 détruit %2.</translation>
    </message>
    <message>
        <source>%1 turns %2 face down.</source>
        <translation>%1 retourne %2 face cachée.</translation>
    </message>
    <message>
        <source>%1 takes %2 out of the battle.</source>
        <translation>%1 retire %2 de la bataille.</translation>
    </message>
    <message>
        <source>%1 lets %2 attack again.</source>
        <translation>%1 permet à %2 d’attaquer à nouveau.</translation>
    </message>
    <message>
        <source>%1 reaches %2.</source>
        <translation>%1 affecte %2.</translation>
    </message>
    <message>
        <source>%1 shuffles the deck.</source>
        <translation>%1 mélange le deck.</translation>
    </message>
    <message>
        <source>%1 has %2 more for this round.</source>
        <translation>%1 a %2 de plus pour cette manche.</translation>
    </message>
    <message>
        <source>%1 pays %2.</source>
        <translation>%1 paie %2.</translation>
    </message>
    <message>
        <source>%1 wins by an ability</source>
        <translation>%1 gagne grâce à une capacité</translation>
    </message>
    <message>
        <source>You choose a doctrine.</source>
        <translation>Vous choisissez une doctrine.</translation>
    </message>
    <message>
        <source>You choose %2.</source>
        <translation>Vous choisissez %2.</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n card(s).</source>
        <translation>
            <numerusform>Vous piochez %n carte.</numerusform>
            <numerusform>Vous piochez %n cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>You return a card.</source>
        <translation>Vous remettez une carte dans votre deck.</translation>
    </message>
    <message>
        <source>You return %2.</source>
        <translation>Vous remettez %2 dans votre deck.</translation>
    </message>
    <message>
        <source>You shuffle your hand back.</source>
        <translation>Vous remélangez votre main dans votre deck.</translation>
    </message>
    <message>
        <source>You start with %2.</source>
        <translation>Vous commencez avec %2.</translation>
    </message>
    <message>
        <source>Round %2: you have the initiative</source>
        <translation>Manche %2&#xa0;: vous avez l’initiative</translation>
    </message>
    <message>
        <source>You repair %2 for %3.</source>
        <translation>Vous réparez %2 pour %3.</translation>
    </message>
    <message>
        <source>You resupply %2 for %3.</source>
        <translation>Vous ravitaillez %2 pour %3.</translation>
    </message>
    <message>
        <source>You draw a card.</source>
        <translation>Vous piochez une carte.</translation>
    </message>
    <message>
        <source>You draw %2.</source>
        <translation>Vous piochez %2.</translation>
    </message>
    <message>
        <source>You discard %2.</source>
        <translation>Vous défaussez %2.</translation>
    </message>
    <message>
        <source>You were idle, and lose %2 from your deck.</source>
        <translation>Vous n’avez rien fait, et perdez %2 de votre deck.</translation>
    </message>
    <message>
        <source>You discard %2, whose effect has ended.</source>
        <translation>Vous défaussez %2, dont l’effet a pris fin.</translation>
    </message>
    <message>
        <source>You lose the unit %2.</source>
        <translation>Vous perdez l’unité %2.</translation>
    </message>
    <message>
        <source>You deploy %2 to the front line for %3.</source>
        <translation>Vous déployez %2 en ligne de front pour %3.</translation>
    </message>
    <message>
        <source>You deploy %2 to the reserve line for %3.</source>
        <translation>Vous déployez %2 en ligne de réserve pour %3.</translation>
    </message>
    <message>
        <source>You play %2 for %3.</source>
        <translation>Vous jouez %2 pour %3.</translation>
    </message>
    <message>
        <source>You buy %2 for %3.</source>
        <translation>Vous achetez %2 pour %3.</translation>
    </message>
    <message>
        <source>You move %2 to the front line.</source>
        <translation>Vous déplacez %2 en ligne de front.</translation>
    </message>
    <message>
        <source>You move %2 to the reserve line.</source>
        <translation>Vous déplacez %2 en ligne de réserve.</translation>
    </message>
    <message>
        <source>You cannot fill the defender’s front slots.</source>
        <translation>Vous ne pouvez pas occuper les emplacements de front du défenseur.</translation>
    </message>
    <message>
        <source>You let the attack through.</source>
        <translation>Vous laissez passer l’attaque.</translation>
    </message>
    <message>
        <source>You have no doctrine that can be paid for and filled.</source>
        <translation>Vous n’avez aucune doctrine qu’il soit possible de payer et de garnir.</translation>
    </message>
    <message>
        <source>You do not attack.</source>
        <translation>Vous n’attaquez pas.</translation>
    </message>
    <message>
        <source>You attack with %2</source>
        <translation>Vous attaquez avec %2</translation>
    </message>
    <message>
        <source>You attack with %2 for %3</source>
        <translation>Vous attaquez avec %2 pour %3</translation>
    </message>
    <message>
        <source>You defend.</source>
        <translation>Vous défendez.</translation>
    </message>
    <message>
        <source>You defend with %2 for %3.</source>
        <translation>Vous défendez avec %2 pour %3.</translation>
    </message>
    <message>
        <source>You bring up %2 from the reserve line.</source>
        <translation>Vous engagez %2 depuis la ligne de réserve.</translation>
    </message>
    <message>
        <source>You bring up %2 from your hand.</source>
        <translation>Vous engagez %2 depuis votre main.</translation>
    </message>
    <message>
        <source>You commit %2.</source>
        <translation>Vous engagez %2.</translation>
    </message>
    <message>
        <source>You break through with %2.</source>
        <translation>Vous percez avec %2.</translation>
    </message>
    <message>
        <source>You reveal %2.</source>
        <translation>Vous révélez %2.</translation>
    </message>
    <message>
        <source>You swap %2 in for %3.</source>
        <translation>Vous relevez %3 par %2.</translation>
    </message>
    <message>
        <source>%2 (%1) is unharmed by %3: armor %4 against piercing %5.</source>
        <translation>%2 (%1) résiste à %3&#xa0;: blindage %4 contre perforation %5.</translation>
    </message>
    <message>
        <source>%2 (%1) is hit by %3, with no effect.</source>
        <translation>%3 touche %2 (%1), sans effet.</translation>
    </message>
    <message>
        <source>You take %2 into your hand.</source>
        <translation>Vous reprenez %2 en main.</translation>
    </message>
    <message>
        <source>You can no longer fill the front slots, and do not defend.</source>
        <translation>Vous ne pouvez plus occuper les emplacements de front, et ne défendez pas.</translation>
    </message>
    <message>
        <source>You no longer have a force, so the attack is called off.</source>
        <translation>Vous n’avez plus de force&#xa0;: l’attaque est annulée.</translation>
    </message>
    <message>
        <source>You choose: %2</source>
        <translation>Vous choisissez&#xa0;: %2</translation>
    </message>
    <message>
        <source>You flip a coin: heads.</source>
        <translation>Vous lancez une pièce&#xa0;: face.</translation>
    </message>
    <message>
        <source>You flip a coin: tails.</source>
        <translation>Vous lancez une pièce&#xa0;: pile.</translation>
    </message>
    <message>
        <source>You look at a card in a hand.</source>
        <translation>Vous regardez une carte d’une main.</translation>
    </message>
    <message>
        <source>You look at a card of a deck.</source>
        <translation>Vous regardez une carte d’un deck.</translation>
    </message>
    <message>
        <source>You look at a card.</source>
        <translation>Vous regardez une carte.</translation>
    </message>
    <message>
        <source>You see %2 in your deck.</source>
        <translation>Vous voyez %2 dans votre deck.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s deck.</source>
        <translation>Vous voyez %2 dans le deck adverse.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s hand.</source>
        <translation>Vous voyez %2 dans la main adverse.</translation>
    </message>
    <message>
        <source>You look at %2.</source>
        <translation>Vous regardez %2.</translation>
    </message>
    <message>
        <source>You put %2 into your deck.</source>
        <translation>Vous mettez %2 dans votre deck.</translation>
    </message>
    <message>
        <source>You discard %2 from your deck.</source>
        <translation>Vous défaussez %2 depuis votre deck.</translation>
    </message>
    <message>
        <source>You shuffle your deck.</source>
        <translation>Vous mélangez votre deck.</translation>
    </message>
    <message>
        <source>You gain %2 VP, and have %3.</source>
        <translation>Vous gagnez %2 PV et en avez %3.</translation>
    </message>
    <message>
        <source>You lose %2 VP, and have %3.</source>
        <translation>Vous perdez %2 PV et en avez %3.</translation>
    </message>
    <message>
        <source>You take a card from your deck.</source>
        <translation>Vous prenez une carte dans votre deck.</translation>
    </message>
    <message>
        <source>You take %2 from your deck.</source>
        <translation>Vous prenez %2 dans votre deck.</translation>
    </message>
    <message>
        <source>You gain %2.</source>
        <translation>Vous gagnez %2.</translation>
    </message>
    <message>
        <source>You lose %2.</source>
        <translation>Vous perdez %2.</translation>
    </message>
    <message>
        <source>You must spend %2.</source>
        <translation>Vous devez dépenser %2.</translation>
    </message>
    <message>
        <source>You will lack %2 next round.</source>
        <translation>Vous aurez %2 de moins à la prochaine manche.</translation>
    </message>
    <message>
        <source>You have %2 more for this round.</source>
        <translation>Vous avez %2 de plus pour cette manche.</translation>
    </message>
    <message>
        <source>You pay %2.</source>
        <translation>Vous payez %2.</translation>
    </message>
    <message>
        <source>You get back %2.</source>
        <translation>Vous récupérez %2.</translation>
    </message>
    <message>
        <source>You make %2 ready with %3.</source>
        <translation>Vous redressez %2 grâce à %3.</translation>
    </message>
    <message>
        <source>V-Day: you win</source>
        <translation>Jour V&#xa0;: vous gagnez</translation>
    </message>
    <message>
        <source>You win by an ability</source>
        <translation>Vous gagnez grâce à une capacité</translation>
    </message>
    <message>
        <source>You win: the opponent’s deck is empty</source>
        <translation>Vous gagnez&#xa0;: le deck adverse est vide</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>à vous</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A workshop for Hearts of Iron: The Card Game</source>
        <translation>Un atelier pour Hearts of Iron: The Card Game</translation>
    </message>
    <message>
        <source>The page to start on</source>
        <translation>La page de démarrage</translation>
    </message>
    <message>
        <source>The appearance, for this run</source>
        <translation>L’apparence, pour cette session</translation>
    </message>
    <message>
        <source>The language, for this run</source>
        <translation>La langue, pour cette session</translation>
    </message>
    <message>
        <source>Decks, cards or games to open</source>
        <translation>Decks, cartes ou parties à ouvrir</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>La sauvegarde n’a pas été restaurée</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>Only a sandbox can be edited.</source>
        <translation>Seul un bac à sable peut être modifié.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be played: %3</source>
        <translation>Le coup %1, «&#xa0;%2&#xa0;», ne peut pas être joué&#xa0;: %3</translation>
    </message>
    <message>
        <source>The saved game was damaged or edited.</source>
        <translation>La partie enregistrée a été endommagée ou modifiée.</translation>
    </message>
    <message>
        <source>%1 (rule %2)</source>
        <translation>%1 (règle %2)</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>Ce coup n’existe pas dans ce jeu.</translation>
    </message>
    <message>
        <source>The game has no cards.</source>
        <translation>La partie n’a pas de cartes.</translation>
    </message>
    <message>
        <source>Only one player can be a goldfish.</source>
        <translation>Un seul joueur peut être un poisson rouge.</translation>
    </message>
    <message>
        <source>The position comes from another version of Orbat.</source>
        <translation>La position provient d’une autre version d’Orbat.</translation>
    </message>
    <message>
        <source>The position is damaged, or belongs to another game.</source>
        <translation>La position est endommagée, ou appartient à une autre partie.</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>End the repair phase</source>
        <translation>Fin de la réparation</translation>
    </message>
    <message>
        <source>End the draw phase</source>
        <translation>Fin de la pioche</translation>
    </message>
    <message>
        <source>End the armament phase</source>
        <translation>Fin de l’armement</translation>
    </message>
    <message>
        <source>Keep the lines as they are</source>
        <translation>Garder les lignes ainsi</translation>
    </message>
    <message>
        <source>End the battle phase</source>
        <translation>Fin de la phase de bataille</translation>
    </message>
    <message>
        <source>Let the attack through</source>
        <translation>Laisser passer l’attaque</translation>
    </message>
    <message>
        <source>Confirm the force</source>
        <translation>Valider la force</translation>
    </message>
    <message>
        <source>Do not swap</source>
        <translation>Pas de relève</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>On %1: lands as %2, leaving it %3</source>
        <translation>Sur %1&#xa0;: %2&#xa0;; unité %3</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>Choisir %1</translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation>Acheter %1 pour %2</translation>
    </message>
    <message>
        <source>Play %1 for %2</source>
        <translation>Jouer %1 pour %2</translation>
    </message>
    <message>
        <source>Deploy %1 to the front line for %2</source>
        <translation>Déployer %1 en ligne de front pour %2</translation>
    </message>
    <message>
        <source>Deploy %1 to the reserve line for %2</source>
        <translation>Déployer %1 en ligne de réserve pour %2</translation>
    </message>
    <message>
        <source>Commit %1 to slot %2 (%3)</source>
        <translation>Engager %1 à l’emplacement %2 (%3)</translation>
    </message>
    <message>
        <source>Commit %1 from the hand to slot %2 (%3)</source>
        <translation>Engager %1 depuis la main à l’emplacement %2 (%3)</translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation>Commencer avec %1</translation>
    </message>
    <message>
        <source>Return %1</source>
        <translation>Remettre %1</translation>
    </message>
    <message>
        <source>Take a new hand</source>
        <translation>Prendre une autre main</translation>
    </message>
    <message>
        <source>Repair %1 for %2</source>
        <translation>Réparer %1 pour %2</translation>
    </message>
    <message>
        <source>Resupply %1 for %2</source>
        <translation>Ravitailler %1 pour %2</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Piocher une carte</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Défausser %1</translation>
    </message>
    <message>
        <source>Move %1 to the reserve line</source>
        <translation>Déplacer %1 en ligne de réserve</translation>
    </message>
    <message>
        <source>Move %1 to the front line</source>
        <translation>Déplacer %1 en ligne de front</translation>
    </message>
    <message>
        <source>Trade the places of %1 and %2</source>
        <translation>Permuter %1 et %2</translation>
    </message>
    <message>
        <source>Attack with %1</source>
        <translation>Attaquer avec %1</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Défendre</translation>
    </message>
    <message>
        <source>Defend with %1</source>
        <translation>Défendre avec %1</translation>
    </message>
    <message>
        <source>Act with %1</source>
        <translation>Agir avec %1</translation>
    </message>
    <message>
        <source>Swap in %1</source>
        <translation>Relever par %1</translation>
    </message>
    <message>
        <source>Swap in %1 from the hand</source>
        <translation>Relever par %1 depuis la main</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Prendre %1</translation>
    </message>
    <message>
        <source>No, leave it</source>
        <translation>Non, passer</translation>
    </message>
    <message>
        <source>Use %1: %2</source>
        <translation>Utiliser %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Discard %1 from its line</source>
        <translation>Défausser %1 de sa ligne</translation>
    </message>
    <message>
        <source>On %1: no effect</source>
        <translation>Sur %1&#xa0;: sans effet</translation>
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
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Labo</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Autres jeux</translation>
    </message>
</context>
<context>
    <name>Period</name>
    <message>
        <source>this round</source>
        <translation>lors de cette manche</translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Repair</source>
        <translation>Réparation</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Armament</source>
        <translation>Armement</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combat</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Type a number, or one of: %1</source>
        <translation>Saisissez un nombre, ou au choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>There is no rule %1.</source>
        <translation>La règle %1 n’existe pas.</translation>
    </message>
    <message>
        <source>No card in this game has that name.</source>
        <translation>Aucune carte de cette partie ne porte ce nom.</translation>
    </message>
    <message numerus="yes">
        <source>The game is unfinished after %n move(s).</source>
        <translation>
            <numerusform>La partie est inachevée après %n coup.</numerusform>
            <numerusform>La partie est inachevée après %n coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 won in round %2.</source>
        <translation>Le joueur %1 a gagné à la manche %2.</translation>
    </message>
    <message>
        <source>The game was drawn in round %1.</source>
        <translation>Partie nulle à la manche %1.</translation>
    </message>
    <message>
        <source>--players names more players than the game has.</source>
        <translation>--players nomme plus de joueurs que n’en compte le jeu.</translation>
    </message>
    <message>
        <source>There is no player called “%1”.</source>
        <translation>Aucun joueur ne s’appelle «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give exactly one of DECK, --game and --resume.</source>
        <translation>Indiquez un seul élément parmi DECK, --game et --resume.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this game.</source>
        <translation>--%1 ne s’applique pas à ce jeu.</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Graine&#xa0;: %1</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>The game: hoi, blitzkrieg or battle</source>
        <translation>Le jeu&#xa0;: hoi, blitzkrieg ou battle</translation>
    </message>
    <message>
        <source>The board or scenario</source>
        <translation>Le plateau ou le scénario</translation>
    </message>
    <message numerus="yes">
        <source>Checked %n move(s).</source>
        <translation>
            <numerusform>%n coup vérifié.</numerusform>
            <numerusform>%n coups vérifiés.</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved game</source>
        <translation>Une partie enregistrée</translation>
    </message>
    <message>
        <source>One rule or section</source>
        <translation>Une seule règle ou section</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Pioche une carte, gratuitement</translation>
    </message>
    <message>
        <source>Set the victory points</source>
        <translation>Fixe les points de victoire</translation>
    </message>
    <message>
        <source>Set one of: %1</source>
        <translation>Fixe une ressource parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Make a unit one of: %1</source>
        <translation>Donne à une unité un état parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Move a card to the other line</source>
        <translation>Déplace une carte vers l’autre ligne</translation>
    </message>
    <message>
        <source>Turn a Hidden unit over</source>
        <translation>Retourne une unité Cachée</translation>
    </message>
    <message>
        <source>Take a card off its line and out of the game</source>
        <translation>Retire une carte de sa ligne et de la partie</translation>
    </message>
    <message>
        <source>Put a copy into one of: %1</source>
        <translation>Place un exemplaire dans une zone parmi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Take a copy from there out of the game</source>
        <translation>Retire de la partie un exemplaire qui s’y trouve</translation>
    </message>
    <message>
        <source>You are seat %1. A place is the number after #, and “card NAME” gives a card’s SET/ID.</source>
        <translation>Vous êtes le joueur %1. Une place est le nombre après #, et «&#xa0;card NAME&#xa0;» donne le SET/ID d’une carte.</translation>
    </message>
    <message>
        <source>Not played by Orbat: “%1”</source>
        <translation>Non joué par Orbat&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>In an edit: %1</source>
        <translation>Dans une modification&#xa0;: %1</translation>
    </message>
    <message>
        <source>Play a game in the terminal</source>
        <translation>Joue une partie dans le terminal</translation>
    </message>
    <message>
        <source>The opponent’s deck; without it, a goldfish</source>
        <translation>Le deck adverse&#xa0;; à défaut, un poisson rouge</translation>
    </message>
    <message>
        <source>Who plays each side: %1</source>
        <translation>Qui joue chaque camp&#xa0;: %1</translation>
    </message>
    <message>
        <source>The format, if not the deck’s own</source>
        <translation>Le format, si ce n’est pas celui du deck</translation>
    </message>
    <message>
        <source>Fix the shuffle</source>
        <translation>Fixe le mélange</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Reprend une partie enregistrée</translation>
    </message>
    <message>
        <source>Save the game as it is played</source>
        <translation>Enregistre la partie au fil du jeu</translation>
    </message>
    <message>
        <source>Check a saved game move by move and print its end</source>
        <translation>Vérifie une partie enregistrée coup par coup et affiche sa fin</translation>
    </message>
    <message>
        <source>Print the whole log too</source>
        <translation>Affiche aussi tout le journal</translation>
    </message>
    <message>
        <source>Print a game’s rules as Markdown</source>
        <translation>Affiche les règles d’un jeu en Markdown</translation>
    </message>
    <message>
        <source>This game is not counted in the deck’s record.</source>
        <translation>Cette partie ne compte pas dans le bilan du deck.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>%1 (the default)</source>
        <translation>%1 (par défaut)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Vous</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot aléatoire</translation>
    </message>
    <message>
        <source>Weak: plays at random</source>
        <translation>Faible&#xa0;: joue au hasard</translation>
    </message>
    <message>
        <source>Standard bot</source>
        <translation>Bot standard</translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation>Bot de recherche</translation>
    </message>
    <message>
        <source>Novice bot</source>
        <translation>Bot débutant</translation>
    </message>
    <message>
        <source>Novice: often misjudges</source>
        <translation>Débutant&#xa0;: se trompe souvent</translation>
    </message>
    <message>
        <source>Standard: plays by rules of thumb</source>
        <translation>Standard&#xa0;: suit des règles simples</translation>
    </message>
    <message>
        <source>Regular bot</source>
        <translation>Bot confirmé</translation>
    </message>
    <message>
        <source>Regular: slips now and then</source>
        <translation>Confirmé&#xa0;: se trompe parfois</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Bot expert</translation>
    </message>
    <message>
        <source>Expert: weighs every move</source>
        <translation>Expert&#xa0;: pèse chaque coup</translation>
    </message>
    <message>
        <source>Master: thinks far ahead</source>
        <translation>Maître&#xa0;: anticipe loin</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Votre ami</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>nothing</source>
        <translation>rien</translation>
    </message>
    <message>
        <source>%1 for good</source>
        <translation>%1 définitivement</translation>
    </message>
</context>
<context>
    <name>PrintCommands</name>
    <message>
        <source>Name either a deck or a set, or choose cards with --query or --card.</source>
        <translation>Nommez un deck ou une extension, ou choisissez des cartes avec --query ou --card.</translation>
    </message>
    <message>
        <source>Say where to print, with either -o FILE.pdf or --printer NAME.</source>
        <translation>Indiquez où imprimer, avec -o FILE.pdf ou --printer NAME.</translation>
    </message>
    <message>
        <source>--changed needs a deck or a set.</source>
        <translation>--changed demande un deck ou une extension.</translation>
    </message>
    <message>
        <source>A print shop fixes the size, bleed and resolution, so leave those out.</source>
        <translation>L’imprimeur fixe la taille, le fond perdu et la résolution&#xa0;: omettez-les.</translation>
    </message>
    <message>
        <source>The theme “%1” is valid.</source>
        <translation>Le thème «&#xa0;%1&#xa0;» est valide.</translation>
    </message>
    <message>
        <source>One of each card of a set, in place of a deck</source>
        <translation>Un exemplaire de chaque carte d’une extension, au lieu d’un deck</translation>
    </message>
    <message>
        <source>Leave out the copies that this deck has</source>
        <translation>Omet les exemplaires que contient ce deck</translation>
    </message>
    <message>
        <source>Only the cards that match a search</source>
        <translation>Seulement les cartes correspondant à une recherche</translation>
    </message>
    <message>
        <source>Add a card, or set its count; 0 leaves it out</source>
        <translation>Ajoute une carte, ou fixe sa quantité&#xa0;; 0 l’omet</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>Le PDF à écrire</translation>
    </message>
    <message>
        <source>Send the pages to a printer, or to “default”</source>
        <translation>Envoie les pages à une imprimante, ou à «&#xa0;default&#xa0;»</translation>
    </message>
    <message>
        <source>This many of every card</source>
        <translation>Ce nombre d’exemplaires de chaque carte</translation>
    </message>
    <message>
        <source>Only these pages, such as 1-3,7</source>
        <translation>Seulement ces pages, par exemple 1-3,7</translation>
    </message>
    <message>
        <source>The last page first</source>
        <translation>La dernière page en premier</translation>
    </message>
    <message>
        <source>The most pixels to an inch that pictures get (300)</source>
        <translation>Le maximum de pixels par pouce des images (300)</translation>
    </message>
    <message>
        <source>a4 (default), letter, a3, legal, or WIDTHxHEIGHT in mm</source>
        <translation>a4 (par défaut), letter, a3, legal, ou WIDTHxHEIGHT en mm</translation>
    </message>
    <message>
        <source>auto (default: the most cards), portrait or landscape</source>
        <translation>auto (par défaut&#xa0;: le plus de cartes), portrait ou landscape</translation>
    </message>
    <message>
        <source>standard (63x88, default), poker (63.5x88.9), or WIDTHxHEIGHT in mm</source>
        <translation>standard (63x88, par défaut), poker (63.5x88.9), ou WIDTHxHEIGHT en mm</translation>
    </message>
    <message>
        <source>The least distance from the paper’s edge to a card (4)</source>
        <translation>La distance minimale entre le bord du papier et une carte (4)</translation>
    </message>
    <message>
        <source>Space between cards</source>
        <translation>L’espace entre les cartes</translation>
    </message>
    <message>
        <source>How far each card extends beyond its cut</source>
        <translation>De combien chaque carte déborde de sa coupe</translation>
    </message>
    <message>
        <source>marks (default), lines or none</source>
        <translation>marks (par défaut), lines ou none</translation>
    </message>
    <message>
        <source>Add the backs</source>
        <translation>Ajoute les dos</translation>
    </message>
    <message>
        <source>Backs for long-edge (default) or short-edge duplex, or to fold</source>
        <translation>Dos pour un duplex long-edge (par défaut) ou short-edge, ou à plier (fold)</translation>
    </message>
    <message>
        <source>Move the backs right and down, in mm</source>
        <translation>Décale les dos vers la droite et le bas, en mm</translation>
    </message>
    <message>
        <source>Print the sheet that shows the offset, in place of cards</source>
        <translation>Imprime la feuille qui montre le décalage, au lieu des cartes</translation>
    </message>
    <message>
        <source>default, ink-saver, full-art, or a theme file</source>
        <translation>default, ink-saver, full-art, ou un fichier de thème</translation>
    </message>
    <message>
        <source>Short for --theme ink-saver</source>
        <translation>Raccourci pour --theme ink-saver</translation>
    </message>
    <message>
        <source>all, or some of side-cards, resources, tokens, track, rules, deck-sheet</source>
        <translation>all, ou un choix parmi side-cards, resources, tokens, track, rules, deck-sheet</translation>
    </message>
    <message>
        <source>The format of the extras, if not the deck’s</source>
        <translation>Le format des accessoires, si ce n’est pas celui du deck</translation>
    </message>
    <message>
        <source>Start from saved settings</source>
        <translation>Part de réglages enregistrés</translation>
    </message>
    <message>
        <source>Save these settings</source>
        <translation>Enregistre ces réglages</translation>
    </message>
    <message>
        <source>Make proxy sheets, as a PDF or on a printer</source>
        <translation>Crée des planches de proxys, en PDF ou sur une imprimante</translation>
    </message>
    <message>
        <source>A folder for a PNG of each card, or a .png or .jpg file for one picture of them all</source>
        <translation>Un dossier pour un PNG par carte, ou un fichier .png ou .jpg pour une seule image de toutes</translation>
    </message>
    <message>
        <source>The resolution (300)</source>
        <translation>La résolution (300)</translation>
    </message>
    <message>
        <source>The size that a print shop wants: mpc or game-crafter</source>
        <translation>La taille voulue par un imprimeur&#xa0;: mpc ou game-crafter</translation>
    </message>
    <message>
        <source>Make pictures of cards, or one of a whole deck</source>
        <translation>Crée des images de cartes, ou une image de tout un deck</translation>
    </message>
    <message>
        <source>Check a theme, give it to a set, or write it out to edit</source>
        <translation>Vérifie un thème, l’attribue à une extension, ou l’écrit pour le modifier</translation>
    </message>
    <message>
        <source>The set that gets the theme; without THEME, the set whose theme is meant</source>
        <translation>L’extension qui reçoit le thème&#xa0;; sans THEME, celle dont le thème est visé</translation>
    </message>
    <message>
        <source>The theme file to write</source>
        <translation>Le fichier de thème à écrire</translation>
    </message>
    <message>
        <source>--since needs a set.</source>
        <translation>--since demande une extension.</translation>
    </message>
    <message>
        <source>With --set: only the cards added or changed since this release</source>
        <translation>Avec --set&#xa0;: seulement les cartes ajoutées ou modifiées depuis cette publication</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Chosen cards</source>
        <translation>Cartes choisies</translation>
    </message>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation>Rien n’a changé depuis la dernière impression.</translation>
    </message>
    <message>
        <source>Only what changed since the last print</source>
        <translation>Seulement les changements depuis l’impression</translation>
    </message>
    <message>
        <source>Rounded corners</source>
        <translation>Coins arrondis</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>%n fichier écrit dans %1.</numerusform>
            <numerusform>%n fichiers écrits dans %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibration page</source>
        <translation>Page de calibrage</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Décalage X</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Décalage Y</translation>
    </message>
    <message>
        <source>The library is still being read.</source>
        <translation>La bibliothèque est en cours de lecture.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>et %1 de plus</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. The pictures written so far are complete.</source>
        <translation>Annulé. Les images déjà écrites sont complètes.</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large.</source>
        <translation>Une image de %1 × %2 pixels est trop grande.</translation>
    </message>
    <message>
        <source>Choose a lower resolution or fewer cards.</source>
        <translation>Choisissez une résolution plus basse ou moins de cartes.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>La mémoire est insuffisante pour cette image.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Il n’y a rien à imprimer.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n page</numerusform>
            <numerusform>%n pages</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer or file did not take the pages.</source>
        <translation>L’imprimante ou le fichier n’a pas accepté les pages.</translation>
    </message>
    <message>
        <source>The text is too long for the card, and is cut short.</source>
        <translation>Le texte, trop long pour la carte, est tronqué.</translation>
    </message>
    <message>
        <source>The picture has less than %1 dpi at this size, and will look soft.</source>
        <translation>L’image fait moins de %1 ppp à cette taille et paraîtra floue.</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>Le préréglage «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>There is no printer “%1”.</source>
        <translation>L’imprimante «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>No printer is set up. Write a PDF instead.</source>
        <translation>Aucune imprimante n’est configurée. Créez plutôt un PDF.</translation>
    </message>
    <message>
        <source>“%1” is not a length from %2 to %3 mm.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une longueur de %2 à %3 mm.</translation>
    </message>
    <message>
        <source>Give two lengths, across and down, such as 1.5,-0.5.</source>
        <translation>Donnez deux longueurs, horizontale et verticale, comme 1.5,-0.5.</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices.</source>
        <translation>«&#xa0;%1&#xa0;» ne fait pas partie des choix.</translation>
    </message>
    <message>
        <source>Print at 100 % / actual size</source>
        <translation>Imprimez à 100&#xa0;% / taille réelle</translation>
    </message>
    <message>
        <source>A card of %1 mm does not fit on paper of %2 mm.</source>
        <translation>Une carte de %1 mm ne tient pas sur un papier de %2 mm.</translation>
    </message>
    <message>
        <source>Choose larger paper, a smaller card, or less margin and bleed. Cards are never scaled.</source>
        <translation>Choisissez un papier plus grand, une carte plus petite, ou moins de marge et de fond perdu. Les cartes ne sont jamais redimensionnées.</translation>
    </message>
    <message>
        <source>The address “%1” does not begin with https:// or http://.</source>
        <translation>L’adresse «&#xa0;%1&#xa0;» ne commence pas par https:// ou http://.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Another picture has this name, so the deck gets no thumbnail.</source>
        <translation>Une autre image porte ce nom&#xa0;; le deck n’aura donc pas de vignette.</translation>
    </message>
    <message>
        <source>This picture is one of yours, so it stays, and the new one has a number after its name.</source>
        <translation>Cette image est l’une des vôtres&#xa0;: elle reste, et la nouvelle porte un numéro après son nom.</translation>
    </message>
    <message>
        <source>The printer “%1” did not take the job: %2</source>
        <translation>L’imprimante «&#xa0;%1&#xa0;» n’a pas accepté la tâche&#xa0;: %2</translation>
    </message>
    <message>
        <source>Nothing was printed. Check the printer, or write a PDF instead.</source>
        <translation>Rien n’a été imprimé. Vérifiez l’imprimante, ou créez plutôt un PDF.</translation>
    </message>
    <message>
        <source>None of the chosen pages exists: the last page is %1.</source>
        <translation>Aucune des pages choisies n’existe&#xa0;: la dernière est la page %1.</translation>
    </message>
    <message>
        <source>“%1” is not a list of pages, such as 1-3,7.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas une liste de pages, comme 1-3,7.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they print as boxes: %1</source>
        <translation>Aucune police installée n’a ces lettres, qui s’impriment donc en carrés&#xa0;: %1</translation>
    </message>
    <message>
        <source>The pages to print are not a list such as 1-3,7.</source>
        <translation>Les pages à imprimer ne forment pas une liste comme 1-3,7.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre entier compris entre %2 et %3.</translation>
    </message>
    <message>
        <source>The deck’s pictures are only on this computer, so other players will not see them.</source>
        <translation>Les images du deck ne sont que sur cet ordinateur&#xa0;: les autres joueurs ne les verront pas.</translation>
    </message>
    <message>
        <source>Load the deck in Tabletop Simulator and choose Cloud Manager ▸ Upload All, or export it again with a web address.</source>
        <translation>Chargez le deck dans Tabletop Simulator et choisissez Cloud Manager ▸ Upload All, ou réexportez-le avec une adresse web.</translation>
    </message>
    <message>
        <source>Its own back belongs to a sheet that is not used here, so it gets the deck’s back.</source>
        <translation>Son propre dos appartient à une planche inutilisée ici&#xa0;: elle reçoit donc celui du deck.</translation>
    </message>
    <message>
        <source>The set’s version on each card</source>
        <translation>Version de l’extension sur chaque carte</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Use one of: %1.</source>
        <translation>Utilisez au choix&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Vouliez-vous dire «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Annulé. Rien n’a été modifié.</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>feuille «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>ligne %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>colonne %1</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Choose the doctrine that you start with.</source>
        <translation>Choisissez votre doctrine de départ.</translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s) to your deck.</source>
        <translation>
            <numerusform>Remettez %n carte dans votre deck.</numerusform>
            <numerusform>Remettez %n cartes dans votre deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair damaged units, and resupply pinned and suppressed ones.</source>
        <translation>Réparez les unités endommagées, ravitaillez les clouées et les neutralisées.</translation>
    </message>
    <message>
        <source>Draw cards for 1 infrastructure each. Economy cards need infrastructure too.</source>
        <translation>Piochez pour 1 infrastructure par carte. Les cartes d’économie en demandent aussi.</translation>
    </message>
    <message>
        <source>Play units, economy cards and doctrines. Keep what your attacks will cost.</source>
        <translation>Jouez unités, cartes d’économie et doctrines. Gardez de quoi payer vos attaques.</translation>
    </message>
    <message>
        <source>This is your last chance to move cards between the lines.</source>
        <translation>Dernière occasion de déplacer des cartes entre les lignes.</translation>
    </message>
    <message>
        <source>Choose a doctrine to attack with.</source>
        <translation>Choisissez une doctrine pour attaquer.</translation>
    </message>
    <message>
        <source>Defend against %1, or let it through.</source>
        <translation>Défendez contre %1, ou laissez passer.</translation>
    </message>
    <message>
        <source>Fill every front slot. Extra slots are optional.</source>
        <translation>Occupez chaque emplacement de front. L’appoint est facultatif.</translation>
    </message>
    <message>
        <source>You may fill the extra slots with reserves.</source>
        <translation>Vous pouvez placer des réserves aux emplacements d’appoint.</translation>
    </message>
    <message>
        <source>Range: %1. Choose the units that act; each acts once in a battle.</source>
        <translation>Portée&#xa0;: %1. Choisissez les unités qui agissent&#xa0;; chacune agit une fois par bataille.</translation>
    </message>
    <message>
        <source>%1 may trade places with another of your units.</source>
        <translation>%1 peut échanger sa place avec une autre de vos unités.</translation>
    </message>
    <message>
        <source>Place a token from %1: %2.</source>
        <translation>Placez un jeton de %1&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Défaussez %n carte.</numerusform>
            <numerusform>Défaussez %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n card(s).</source>
        <translation>
            <numerusform>Prenez jusqu’à %n carte.</numerusform>
            <numerusform>Prenez jusqu’à %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n unit(s).</source>
        <translation>
            <numerusform>Choisissez %n unité.</numerusform>
            <numerusform>Choisissez %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do you want to?</source>
        <translation>Le voulez-vous&#xa0;?</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Choisissez une option.</translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n card(s).</source>
        <translation>
            <numerusform>Choisissez jusqu’à %n carte.</numerusform>
            <numerusform>Choisissez jusqu’à %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s).</source>
        <translation>
            <numerusform>Choisissez %n carte.</numerusform>
            <numerusform>Choisissez %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard up to %n card(s).</source>
        <translation>
            <numerusform>Défaussez jusqu’à %n carte.</numerusform>
            <numerusform>Défaussez jusqu’à %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n unit(s).</source>
        <translation>
            <numerusform>Choisissez jusqu’à %n unité.</numerusform>
            <numerusform>Choisissez jusqu’à %n unités.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the next card to put back. The last one goes on top.</source>
        <translation>Choisissez la prochaine carte à remettre. La dernière ira sur le dessus.</translation>
    </message>
    <message>
        <source>Next range: %1. You may play a combat HQ or use an ability first.</source>
        <translation>Prochaine portée&#xa0;: %1. Vous pouvez d’abord jouer un QG de combat ou utiliser une capacité.</translation>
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
        <translation>Bataille</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Contact</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Of the choices that it tried in its head, this gave the best chance of winning.</source>
        <translation>Parmi les choix qu’il a essayés de tête, celui-ci donnait la meilleure chance de gagner.</translation>
    </message>
    <message>
        <source>It completes your force for %1, which is worth %2 VP.</source>
        <translation>Cela complète votre force pour %1, qui vaut %2 PV.</translation>
    </message>
    <message>
        <source>It lets you block %1, which would give them %2 VP.</source>
        <translation>Cela vous permet de bloquer %1, qui donnerait %2 PV à l’adversaire.</translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to attack with %1.</source>
        <translation>
            <numerusform>Il ne vous manque alors que %n unité pour attaquer avec %1.</numerusform>
            <numerusform>Il ne vous manque alors que %n unités pour attaquer avec %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to block %1.</source>
        <translation>
            <numerusform>Il ne vous manque alors que %n unité pour bloquer %1.</numerusform>
            <numerusform>Il ne vous manque alors que %n unités pour bloquer %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a ready unit can attack and fire.</source>
        <translation>Seule une unité prête peut attaquer et tirer.</translation>
    </message>
    <message>
        <source>A higher tech level makes every card that needs it cheaper, from now on.</source>
        <translation>Un niveau de techno plus élevé rend désormais moins chère chaque carte qui l’exige.</translation>
    </message>
    <message>
        <source>It gives you %1 to spend in every round to come.</source>
        <translation>Cela vous donne %1 à dépenser à chaque manche à venir.</translation>
    </message>
    <message>
        <source>It gives you one more attack in every round, worth %1 VP.</source>
        <translation>Cela vous donne une attaque de plus par manche, qui vaut %1 PV.</translation>
    </message>
    <message>
        <source>A spare unit fills an extra slot or the place of one that is hit, and unspent factories are wasted.</source>
        <translation>Une unité en plus occupe un emplacement supplémentaire ou remplace une unité touchée, et les usines non dépensées sont perdues.</translation>
    </message>
    <message>
        <source>A defence would cost more than it saves. %1</source>
        <translation>Une défense coûterait plus qu’elle n’épargne. %1</translation>
    </message>
    <message>
        <source>An attack would leave your units worse off than it is worth. %1</source>
        <translation>Une attaque coûterait à vos unités plus qu’elle ne rapporte. %1</translation>
    </message>
    <message>
        <source>That keeps the infrastructure to play %1.</source>
        <translation>Cela garde l’infrastructure nécessaire pour jouer %1.</translation>
    </message>
    <message>
        <source>Nothing else that you can do now is worth its price.</source>
        <translation>Aucune autre action possible maintenant ne vaut son prix.</translation>
    </message>
    <message>
        <source>It costs more than you can pay in the first round.</source>
        <translation>Elle coûte plus que vous ne pouvez payer à la première manche.</translation>
    </message>
    <message>
        <source>You hold another copy.</source>
        <translation>Vous en avez un autre exemplaire en main.</translation>
    </message>
    <message>
        <source>The other cards do more for you in the first rounds.</source>
        <translation>Les autres cartes vous servent davantage dans les premières manches.</translation>
    </message>
    <message numerus="yes">
        <source>It is worth %1 VP, and %n card(s) of your deck fit its front slots.</source>
        <translation>
            <numerusform>Elle vaut %1 PV, et %n carte de votre deck convient à ses emplacements de front.</numerusform>
            <numerusform>Elle vaut %1 PV, et %n cartes de votre deck conviennent à ses emplacements de front.</numerusform>
        </translation>
    </message>
    <message>
        <source>Infrastructure that you do not spend in this round is wasted.</source>
        <translation>L’infrastructure que vous ne dépensez pas dans cette manche est perdue.</translation>
    </message>
    <message>
        <source>Nothing in sight can block it: %1 VP.</source>
        <translation>Rien de visible ne peut la bloquer&#xa0;: %1 PV.</translation>
    </message>
    <message>
        <source>They must give up %1 VP or risk their units. %2</source>
        <translation>L’adversaire doit céder %1 PV ou risquer ses unités. %2</translation>
    </message>
    <message>
        <source>Any defence keeps them from %1 VP. %2</source>
        <translation>Toute défense prive l’adversaire de %1 PV. %2</translation>
    </message>
    <message>
        <source>There the token costs them most.</source>
        <translation>C’est là que le jeton coûte le plus à l’adversaire.</translation>
    </message>
    <message>
        <source>The token does nothing to that unit.</source>
        <translation>Le jeton ne fait rien à cette unité.</translation>
    </message>
    <message>
        <source>There the token costs you least.</source>
        <translation>C’est là que le jeton vous coûte le moins.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Orbat can set it aside, untouched, and restore the backup of %1.</source>
        <translation>Orbat peut la mettre de côté, intacte, et restaurer la sauvegarde du %1.</translation>
    </message>
    <message>
        <source>There is no good backup. Orbat can set it aside, untouched, and start a new library.</source>
        <translation>Il n’y a aucune sauvegarde saine. Orbat peut mettre la bibliothèque de côté, intacte, et en créer une nouvelle.</translation>
    </message>
    <message>
        <source>The library is damaged</source>
        <translation>La bibliothèque est endommagée</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Repartir de zéro</translation>
    </message>
    <message>
        <source>The library cannot be opened</source>
        <translation>Impossible d’ouvrir la bibliothèque</translation>
    </message>
    <message>
        <source>None of its backups is whole.</source>
        <translation>Aucune de ses sauvegardes n’est intacte.</translation>
    </message>
    <message>
        <source>If you have moved it, cancel and put it back. Otherwise Orbat can restore the backup of %1.</source>
        <translation>Si vous l’avez déplacée, annulez et remettez-la en place. Sinon, Orbat peut restaurer la sauvegarde du %1.</translation>
    </message>
    <message>
        <source>The library is missing</source>
        <translation>La bibliothèque est introuvable</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is over.</source>
        <translation>La partie est terminée.</translation>
    </message>
    <message>
        <source>Units are repaired and resupplied in the repair phase.</source>
        <translation>Les unités sont réparées et ravitaillées en phase de réparation.</translation>
    </message>
    <message>
        <source>Cards are drawn and discarded in the draw phase.</source>
        <translation>Les cartes sont piochées et défaussées en phase de pioche.</translation>
    </message>
    <message>
        <source>This card is played in the armament phase.</source>
        <translation>Cette carte se joue en phase d’armement.</translation>
    </message>
    <message>
        <source>Cards change lines from the armament phase until the attacks begin.</source>
        <translation>Les cartes changent de ligne de la phase d’armement jusqu’au début des attaques.</translation>
    </message>
    <message>
        <source>Attacks are made in the battle phase, one at a time.</source>
        <translation>Les attaques ont lieu en phase de bataille, une à la fois.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>C’est impossible pour le moment.</translation>
    </message>
    <message>
        <source>That costs %1, and you have %2 to pay with.</source>
        <translation>Cela coûte %1. Disponible pour payer&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is played only in these phases: %2.</source>
        <translation>%1 ne se joue que durant ces phases&#xa0;: %2.</translation>
    </message>
    <message>
        <source>%1 is not in your hand.</source>
        <translation>%1 n’est pas dans votre main.</translation>
    </message>
    <message>
        <source>%1 is not in your deck.</source>
        <translation>%1 n’est pas dans votre deck.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>Vous n’avez pas cette unité.</translation>
    </message>
    <message>
        <source>%1 is not a doctrine.</source>
        <translation>%1 n’est pas une doctrine.</translation>
    </message>
    <message>
        <source>This format allows no new hand.</source>
        <translation>Ce format ne permet pas de nouvelle main.</translation>
    </message>
    <message>
        <source>A new hand is allowed once, before any card is returned.</source>
        <translation>Une nouvelle main est permise une fois, avant de remettre la moindre carte.</translation>
    </message>
    <message>
        <source>%1 is ready already.</source>
        <translation>L’unité %1 est déjà prête.</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>Votre main est pleine.</translation>
    </message>
    <message>
        <source>Your deck is empty.</source>
        <translation>Votre deck est vide.</translation>
    </message>
    <message>
        <source>Fill the front slots before you play an HQ.</source>
        <translation>Occupez les emplacements de front avant de jouer un QG.</translation>
    </message>
    <message>
        <source>You have as many active HQs as the format allows.</source>
        <translation>Vous avez autant de QG actifs que le format le permet.</translation>
    </message>
    <message>
        <source>That line is full.</source>
        <translation>Cette ligne est pleine.</translation>
    </message>
    <message>
        <source>%1 removes resources that you do not have.</source>
        <translation>%1 retire des ressources que vous n’avez pas.</translation>
    </message>
    <message>
        <source>%1 is not a side card of this format.</source>
        <translation>%1 n’est pas une carte annexe de ce format.</translation>
    </message>
    <message>
        <source>The classic rules have no tech cards.</source>
        <translation>Les règles classiques n’ont pas de cartes de techno.</translation>
    </message>
    <message>
        <source>An HQ stays in the reserve line.</source>
        <translation>Un QG reste en ligne de réserve.</translation>
    </message>
    <message>
        <source>A trade takes a card from each line.</source>
        <translation>Une permutation demande une carte de chaque ligne.</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>Ce coup n’existe pas dans ce jeu.</translation>
    </message>
    <message>
        <source>You do not have %1 in play.</source>
        <translation>Vous n’avez pas %1 en jeu.</translation>
    </message>
    <message>
        <source>%1 has been used this round.</source>
        <translation>%1 a déjà servi durant cette manche.</translation>
    </message>
    <message>
        <source>%1 is a defence doctrine, and cannot attack.</source>
        <translation>%1 est une doctrine défensive et ne peut pas attaquer.</translation>
    </message>
    <message>
        <source>%1 is not a defence doctrine.</source>
        <translation>%1 n’est pas une doctrine défensive.</translation>
    </message>
    <message>
        <source>%1 shows other types of front slot than the attack asks for.</source>
        <translation>%1 montre d’autres types d’emplacements de front que ceux exigés par l’attaque.</translation>
    </message>
    <message>
        <source>That slot is filled.</source>
        <translation>Cet emplacement est occupé.</translation>
    </message>
    <message>
        <source>%1 does not fight.</source>
        <translation>%1 ne combat pas.</translation>
    </message>
    <message>
        <source>%1 has joined this battle already.</source>
        <translation>%1 a déjà rejoint cette bataille.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units attack.</source>
        <translation>L’unité %1 est %2, et seules les unités prêtes attaquent.</translation>
    </message>
    <message>
        <source>%1 has attacked this round.</source>
        <translation>%1 a déjà attaqué durant cette manche.</translation>
    </message>
    <message>
        <source>%1 is an Obstacle, and never attacks.</source>
        <translation>%1 est un Obstacle et n’attaque jamais.</translation>
    </message>
    <message>
        <source>%1 is %2, and cannot defend.</source>
        <translation>L’unité %1 est %2 et ne peut pas défendre.</translation>
    </message>
    <message>
        <source>%1 is not of the type that the slot asks for.</source>
        <translation>%1 n’est pas du type exigé par l’emplacement.</translation>
    </message>
    <message>
        <source>%1 is not in the front line. Reserves come later.</source>
        <translation>%1 n’est pas en ligne de front. Les réserves viennent ensuite.</translation>
    </message>
    <message>
        <source>Under the classic rules, reserves come from the hand.</source>
        <translation>Avec les règles classiques, les réserves viennent de la main.</translation>
    </message>
    <message>
        <source>%1 is in the front line, and only reserves can join now.</source>
        <translation>%1 est en ligne de front, et seules les réserves peuvent maintenant s’engager.</translation>
    </message>
    <message>
        <source>Each support unit needs its own infantry unit in the force.</source>
        <translation>Chaque unité de soutien doit avoir sa propre unité d’infanterie dans la force.</translation>
    </message>
    <message>
        <source>With %1 there, the other front slots could not be filled.</source>
        <translation>Avec %1 à cet endroit, les autres emplacements de front ne pourraient pas être occupés.</translation>
    </message>
    <message>
        <source>No card of yours allows this reserve from the hand.</source>
        <translation>Aucune de vos cartes ne permet cette réserve depuis la main.</translation>
    </message>
    <message>
        <source>No card of yours allows a swap with the hand.</source>
        <translation>Aucune de vos cartes ne permet une relève depuis la main.</translation>
    </message>
    <message>
        <source>The field is full.</source>
        <translation>Le terrain est plein.</translation>
    </message>
    <message>
        <source>That unit is not in this battle.</source>
        <translation>Cette unité n’est pas dans cette bataille.</translation>
    </message>
    <message>
        <source>%1 is acting already.</source>
        <translation>%1 agit déjà.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units act.</source>
        <translation>L’unité %1 est %2, et seules les unités prêtes agissent.</translation>
    </message>
    <message>
        <source>%1 has no attack at this range.</source>
        <translation>%1 n’a pas d’attaque à cette portée.</translation>
    </message>
    <message>
        <source>This token cannot hit that type of unit.</source>
        <translation>Ce jeton ne peut pas toucher ce type d’unité.</translation>
    </message>
    <message>
        <source>A unit that gives cover takes this token.</source>
        <translation>Une unité qui assure la couverture reçoit ce jeton.</translation>
    </message>
    <message>
        <source>With no valid target left, the token replaces the weakest token that it would make worse.</source>
        <translation>Faute de cible valide, le jeton remplace le plus faible des jetons qu’il aggraverait.</translation>
    </message>
    <message>
        <source>That unit is no valid target: it has a token from this range, or is no better off than this token would leave it.</source>
        <translation>Cette unité n’est pas une cible valide&#xa0;: elle a un jeton de cette portée, ou ce jeton n’aggraverait pas son état.</translation>
    </message>
    <message>
        <source>The effect does not reach that card.</source>
        <translation>L’effet n’atteint pas cette carte.</translation>
    </message>
    <message>
        <source>Orbat allows %1 side cards in a round.</source>
        <translation>Orbat autorise %1 cartes annexes par manche.</translation>
    </message>
    <message>
        <source>An ability forbids that for now.</source>
        <translation>Une capacité l’interdit pour le moment.</translation>
    </message>
    <message>
        <source>This format does not let you discard a card from a line.</source>
        <translation>Ce format ne permet pas de défausser une carte d’une ligne.</translation>
    </message>
    <message>
        <source>%1 has no such ability to use.</source>
        <translation>%1 n’a pas de telle capacité à utiliser.</translation>
    </message>
    <message>
        <source>This ability cannot be used at this moment.</source>
        <translation>Cette capacité ne peut pas être utilisée en ce moment.</translation>
    </message>
    <message>
        <source>%1 has used this ability already.</source>
        <translation>%1 a déjà utilisé cette capacité.</translation>
    </message>
    <message>
        <source>You can use at most %1 abilities in a round.</source>
        <translation>Vous pouvez utiliser au plus %1 capacités par manche.</translation>
    </message>
    <message>
        <source>You cannot pay the whole cost of this ability.</source>
        <translation>Vous ne pouvez pas payer tout le coût de cette capacité.</translation>
    </message>
    <message>
        <source>This ability would do nothing now.</source>
        <translation>Cette capacité n’aurait aucun effet maintenant.</translation>
    </message>
    <message>
        <source>That option cannot be paid for. Choose another.</source>
        <translation>Cette option ne peut pas être payée. Choisissez-en une autre.</translation>
    </message>
    <message>
        <source>Enough cards are marked. Click a marked one to keep it instead.</source>
        <translation>Assez de cartes sont marquées. Cliquez sur l’une d’elles pour la garder.</translation>
    </message>
    <message>
        <source>This attack has no slots for a defence.</source>
        <translation>Cette attaque n’a pas d’emplacements pour une défense.</translation>
    </message>
    <message>
        <source>These front slots are still empty: %1.</source>
        <translation>Ces emplacements de front sont encore vides&#xa0;: %1.</translation>
    </message>
    <message>
        <source>%1 is in the reserve line.</source>
        <translation>%1 est en ligne de réserve.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>L’unité %1 est %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack.</source>
        <translation>%1 ne peut pas attaquer.</translation>
    </message>
    <message>
        <source>%1 cannot defend.</source>
        <translation>%1 ne peut pas défendre.</translation>
    </message>
    <message numerus="yes">
        <source>%n infantry as escort(s)</source>
        <translation>
            <numerusform>%n infanterie d’escorte</numerusform>
            <numerusform>%n infanteries d’escorte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more infantry to escort your guns.</source>
        <translation>
            <numerusform>Il vous faut encore %n unité d’infanterie pour escorter vos canons.</numerusform>
            <numerusform>Il vous faut encore %n unités d’infanterie pour escorter vos canons.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more unit(s): %1.</source>
        <translation>
            <numerusform>Il vous faut encore %n unité&#xa0;: %1.</numerusform>
            <numerusform>Il vous faut encore %n unités&#xa0;: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Releases</name>
    <message>
        <source>There are more than %1 decks, which is the limit.</source>
        <translation>La limite de %1 decks est dépassée.</translation>
    </message>
    <message>
        <source>This release is in a format that this Orbat does not know.</source>
        <translation>Cette publication est dans un format que cette version d’Orbat ne connaît pas.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Mettez Orbat à jour.</translation>
    </message>
    <message>
        <source>A version is one line of 1 to %1 characters, such as 1.0.</source>
        <translation>Une version est une ligne de 1 à %1 caractères, comme 1.0.</translation>
    </message>
    <message>
        <source>This is version %1 of “%2”, and the library has the later %3.</source>
        <translation>Ceci est la version %1 de «&#xa0;%2&#xa0;», et la bibliothèque a la version %3, plus récente.</translation>
    </message>
    <message>
        <source>To go back to it, import it without keeping the edits made in Orbat (--overwrite).</source>
        <translation>Pour y revenir, importez-la sans garder les modifications faites dans Orbat (--overwrite).</translation>
    </message>
    <message>
        <source>Version %1.</source>
        <translation>Version %1.</translation>
    </message>
    <message>
        <source>A note is plain text of up to %1 characters.</source>
        <translation>Une note est un texte brut d’au plus %1 caractères.</translation>
    </message>
    <message>
        <source>The set has no release “%1”.</source>
        <translation>L’extension n’a pas de publication «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Make a release first.</source>
        <translation>Créez d’abord une publication.</translation>
    </message>
    <message>
        <source>The set has a release “%1” already.</source>
        <translation>L’extension a déjà une publication «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Give this one another version.</source>
        <translation>Donnez une autre version à celle-ci.</translation>
    </message>
    <message numerus="yes">
        <source>Version %2 of “%1” has %n card(s).</source>
        <translation>
            <numerusform>La version %2 de «&#xa0;%1&#xa0;» compte %n carte.</numerusform>
            <numerusform>La version %2 de «&#xa0;%1&#xa0;» compte %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote it to %1, with %n deck(s).</source>
        <translation>
            <numerusform>Écrite dans %1, avec %n deck.</numerusform>
            <numerusform>Écrite dans %1, avec %n decks.</numerusform>
        </translation>
    </message>
    <message>
        <source>A custom field to let out, besides those on a face or ticked in the window</source>
        <translation>Un champ personnalisé à envoyer, en plus de ceux qui figurent sur une face ou sont cochés dans la fenêtre</translation>
    </message>
    <message>
        <source>No card of the set has a custom field “%1”.</source>
        <translation>Aucune carte de l’extension n’a de champ personnalisé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>Name a set as it is now, and write one file for its players</source>
        <translation>Nomme l’état actuel d’une extension, et écrit un seul fichier pour ses joueurs</translation>
    </message>
    <message>
        <source>The set’s id or name</source>
        <translation>L’identifiant ou le nom de l’extension</translation>
    </message>
    <message>
        <source>The name of this version, such as 1.0</source>
        <translation>Le nom de cette version, comme 1.0</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Nouveautés</translation>
    </message>
    <message>
        <source>The decks to send, in place of all that use the set</source>
        <translation>Les decks à envoyer, au lieu de tous ceux qui utilisent l’extension</translation>
    </message>
    <message>
        <source>Send no deck</source>
        <translation>N’envoie aucun deck</translation>
    </message>
    <message>
        <source>Show what changed between two releases of a set</source>
        <translation>Montre ce qui a changé entre deux publications d’une extension</translation>
    </message>
    <message>
        <source>The earlier version</source>
        <translation>La version la plus ancienne</translation>
    </message>
    <message>
        <source>The later version; without it, the set as it is now</source>
        <translation>La version la plus récente&#xa0;; à défaut, l’état actuel de l’extension</translation>
    </message>
    <message>
        <source>No card has changed since version %1.</source>
        <translation>Aucune carte n’a changé depuis la version %1.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Retrait</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Maintenant</translation>
    </message>
    <message>
        <source>A page holds at most %1 faces.</source>
        <translation>Une page contient au plus %1 faces.</translation>
    </message>
    <message>
        <source>Cards: %1 added, %2 removed, %3 changed.</source>
        <translation>Cartes ajoutées&#xa0;: %1, retirées&#xa0;: %2, modifiées&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The set’s look has changed.</source>
        <translation>L’apparence de l’extension a changé.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Search the cards</source>
        <translation>Rechercher des cartes</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 %2</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>no losses</source>
        <translation>aucune perte</translation>
    </message>
    <message>
        <source>Your attack with %1 was blocked.</source>
        <translation>Votre attaque avec %1 a été bloquée.</translation>
    </message>
    <message>
        <source>You blocked %1.</source>
        <translation>Vous avez bloqué %1.</translation>
    </message>
    <message>
        <source>You broke through with %1.</source>
        <translation>Vous avez percé avec %1.</translation>
    </message>
    <message>
        <source>They broke through with %1.</source>
        <translation>L’adversaire a percé avec %1.</translation>
    </message>
    <message>
        <source>You gain %1 VP.</source>
        <translation>Vous gagnez %1 PV.</translation>
    </message>
    <message>
        <source>They gain %1 VP.</source>
        <translation>L’adversaire gagne %1 PV.</translation>
    </message>
    <message>
        <source>You could not defend. %1</source>
        <translation>Vous n’avez pas pu défendre. %1</translation>
    </message>
    <message>
        <source>Yours: %1.</source>
        <translation>Vos unités&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Theirs: %1.</source>
        <translation>Celles de l’adversaire&#xa0;: %1.</translation>
    </message>
    <message>
        <source>You won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>Vous avez gagné la bataille. Cela ne rapporte rien&#xa0;: seule une percée compte.</translation>
    </message>
    <message>
        <source>They won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>L’adversaire a gagné la bataille. Cela ne rapporte rien&#xa0;: seule une percée compte.</translation>
    </message>
    <message>
        <source>Nobody won. A win would score nothing: only a breakthrough does.</source>
        <translation>Personne n’a gagné. Une victoire ne rapporterait rien&#xa0;: seule une percée compte.</translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>Factory</source>
        <translation>Usine</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infrastructure</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Ravitaillement</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Techno</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Ruling:</source>
        <translation>Précision&#xa0;:</translation>
    </message>
    <message>
        <source>Option:</source>
        <translation>Option&#xa0;:</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Build a deck of no fewer than 60 cards and no more than 120.</source>
        <translation>Construisez un deck d’au moins 60 cartes et d’au plus 120.</translation>
    </message>
    <message>
        <source>The original says “60” in one place. Orbat allows the whole range.</source>
        <translation>L’original dit «&#xa0;60&#xa0;» à un endroit. Orbat autorise toute la fourchette.</translation>
    </message>
    <message>
        <source>Factions do not mix. Neutral cards go with any faction, or can make up the whole deck.</source>
        <translation>Les factions ne se mélangent pas. Les cartes neutres vont avec toute faction, ou peuvent former tout le deck.</translation>
    </message>
    <message>
        <source>Every deck needs a doctrine.</source>
        <translation>Tout deck doit contenir une doctrine.</translation>
    </message>
    <message>
        <source>Tech cards stay out of the deck. Infrastructure may go in, but you can always buy it instead (6.4).</source>
        <translation>Les cartes de techno restent hors du deck. L’infrastructure peut y figurer, mais vous pouvez toujours l’acheter (6.4).</translation>
    </message>
    <message>
        <source>A format sets these limits, the cards and sets allowed, the side cards, the rule set and the options. You can make your own.</source>
        <translation>Un format fixe ces limites, les cartes et extensions autorisées, les cartes annexes, les règles et les options. Vous pouvez créer le vôtre.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>You begin with 5 factories and 3 infrastructure, and without supply, tech or victory points (VP).</source>
        <translation>Vous commencez avec 5 usines et 3 infrastructures, sans ravitaillement, techno ni points de victoire (PV).</translation>
    </message>
    <message>
        <source>Pick a doctrine from your deck without showing it. It will be in play from the start, at no cost.</source>
        <translation>Choisissez une doctrine de votre deck sans la montrer. Elle sera en jeu dès le début, gratuitement.</translation>
    </message>
    <message>
        <source>Shuffle and draw 10 cards. Keep 6, and shuffle the others back in.</source>
        <translation>Mélangez et piochez 10 cartes. Gardez-en 6 et remélangez les autres dans le deck.</translation>
    </message>
    <message>
        <source>If the format allows it, you may once shuffle all 10 back and draw anew.</source>
        <translation>Si le format le permet, vous pouvez une fois remélanger les 10 cartes et repiocher.</translation>
    </message>
    <message>
        <source>Off by default.</source>
        <translation>Désactivé par défaut.</translation>
    </message>
    <message>
        <source>A coin gives one player the initiative, and both show their doctrines.</source>
        <translation>L’initiative se tire à pile ou face, et les deux joueurs montrent leur doctrine.</translation>
    </message>
    <message>
        <source>The round</source>
        <translation>La manche</translation>
    </message>
    <message>
        <source>A round runs through repair, draw, armament and battle. Whoever has the initiative finishes each phase before the other begins it.</source>
        <translation>Une manche enchaîne réparation, pioche, armement et bataille. Le joueur qui a l’initiative termine chaque phase avant que l’autre ne la commence.</translation>
    </message>
    <message>
        <source>The initiative passes to the other player with each new round.</source>
        <translation>L’initiative passe à l’autre joueur à chaque nouvelle manche.</translation>
    </message>
    <message>
        <source>The original does not say when it passes.</source>
        <translation>L’original ne dit pas quand elle change de main.</translation>
    </message>
    <message>
        <source>What you spend is gone until the next round. When your supply runs out, factories pay in its place, one for one.</source>
        <translation>Ce que vous dépensez est indisponible jusqu’à la manche suivante. Quand votre ravitaillement est épuisé, les usines le remplacent, à un pour un.</translation>
    </message>
    <message>
        <source>A unit is ready, pinned, suppressed, damaged or killed. Each condition is worse than the one before.</source>
        <translation>Une unité est prête, clouée, neutralisée, endommagée ou détruite. Chaque état est pire que le précédent.</translation>
    </message>
    <message>
        <source>Repair phase</source>
        <translation>Phase de réparation</translation>
    </message>
    <message>
        <source>You get back all that you spent.</source>
        <translation>Vous récupérez tout ce que vous avez dépensé.</translation>
    </message>
    <message>
        <source>If an effect exhausted more than you had left, the rest stays spent for this round.</source>
        <translation>Si un effet a épuisé plus qu’il ne vous restait, la différence reste dépensée pour cette manche.</translation>
    </message>
    <message>
        <source>To make a damaged unit ready, pay its factory cost again, and 1 more for each tech level that you lack.</source>
        <translation>Pour redresser une unité endommagée, repayez son coût en usines, plus 1 par niveau de techno qui vous manque.</translation>
    </message>
    <message>
        <source>To make a pinned or suppressed unit ready, pay 1 supply.</source>
        <translation>Pour redresser une unité clouée ou neutralisée, payez 1 ravitaillement.</translation>
    </message>
    <message>
        <source>Free Supply covers both conditions, and works by itself.</source>
        <translation>Le trait Autonome couvre les deux états et s’applique de lui-même.</translation>
    </message>
    <message>
        <source>Draw phase</source>
        <translation>Phase de pioche</translation>
    </message>
    <message>
        <source>Draw as many cards as you like, or none, for 1 infrastructure each.</source>
        <translation>Piochez autant de cartes que vous voulez, ou aucune, pour 1 infrastructure chacune.</translation>
    </message>
    <message>
        <source>With 10 cards in hand you draw no more. In this phase you may discard to make room.</source>
        <translation>Avec 10 cartes en main, vous ne piochez plus. Durant cette phase, vous pouvez défausser pour faire de la place.</translation>
    </message>
    <message>
        <source>Armament phase</source>
        <translation>Phase d’armement</translation>
    </message>
    <message>
        <source>Pay a unit’s cost, and 1 more factory for each tech level that you lack, to put it ready into either line.</source>
        <translation>Payez le coût d’une unité, plus 1 usine par niveau de techno qui vous manque, pour la placer, prête, dans l’une des deux lignes.</translation>
    </message>
    <message>
        <source>It need not wait a round to fight.</source>
        <translation>Elle n’a pas à attendre une manche pour combattre.</translation>
    </message>
    <message>
        <source>Each of your two lines, front and reserve, has room for 8 cards. Move or trade cards between them at no cost.</source>
        <translation>Chacune de vos deux lignes, front et réserve, peut accueillir 8 cartes. Déplacez ou permutez gratuitement des cartes entre elles.</translation>
    </message>
    <message>
        <source>After the armament phase each player may rearrange once more. Then the lines are fixed for the round.</source>
        <translation>Après la phase d’armement, chaque joueur peut se réorganiser une dernière fois. Les lignes sont ensuite figées pour la manche.</translation>
    </message>
    <message>
        <source>Pay an economy card’s cost, and 1 more infrastructure for each tech level that you lack. Its gains and losses are permanent, and you must own what it takes away.</source>
        <translation>Payez le coût d’une carte d’économie, plus 1 infrastructure par niveau de techno qui vous manque. Ses gains et ses pertes sont définitifs, et vous devez posséder ce qu’elle retire.</translation>
    </message>
    <message>
        <source>Gains can first be spent next round. Losses come out of spent resources first.</source>
        <translation>Les gains ne sont utilisables qu’à la manche suivante. Les pertes sont d’abord prises sur les ressources dépensées.</translation>
    </message>
    <message>
        <source>Side cards never run out. Buy one to turn a factory into infrastructure, or to raise your tech level. Tech works at once and is not used up.</source>
        <translation>Les cartes annexes sont inépuisables. Achetez-en une pour convertir une usine en infrastructure, ou pour augmenter votre niveau de techno. La techno agit aussitôt et ne se dépense pas.</translation>
    </message>
    <message>
        <source>A Field Factory is an economy card that uses up room in a line. It takes no part in battles.</source>
        <translation>Une Usine de campagne est une carte d’économie qui prend une place dans une ligne. Elle ne participe pas aux batailles.</translation>
    </message>
    <message>
        <source>The original also gives it a section of its own. Orbat uses the lines.</source>
        <translation>L’original lui donne aussi une zone à part. Orbat utilise les lignes.</translation>
    </message>
    <message>
        <source>Pay a doctrine’s cost once, and it is yours for the rest of the game.</source>
        <translation>Payez une fois le coût d’une doctrine&#xa0;: elle est à vous pour le reste de la partie.</translation>
    </message>
    <message>
        <source>Pay an HQ’s cost in one of the phases on it. A persistent HQ uses up room in the reserve line for good. An active HQ leaves when its effect is over.</source>
        <translation>Payez le coût d’un QG durant l’une des phases qu’il indique. Un QG permanent prend définitivement une place en ligne de réserve. Un QG actif quitte le jeu à la fin de son effet.</translation>
    </message>
    <message>
        <source>How many active HQs you may have at once: 1 by default.</source>
        <translation>Nombre de QG actifs permis à la fois&#xa0;: 1 par défaut.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Attaquer</translation>
    </message>
    <message>
        <source>To attack, pay the use cost of one of your doctrines, and put a ready front-line unit into each of the attacker’s front slots.</source>
        <translation>Pour attaquer, payez le coût d’usage d’une de vos doctrines et placez une unité prête de la ligne de front dans chaque emplacement de front de l’attaquant.</translation>
    </message>
    <message>
        <source>A doctrine card serves once a round, and a unit attacks once a round.</source>
        <translation>Une carte de doctrine sert une fois par manche, et une unité attaque une fois par manche.</translation>
    </message>
    <message>
        <source>One of a unit’s types must match the slot. Ground means infantry, support or tank, and air means bomber or fighter.</source>
        <translation>L’un des types de l’unité doit correspondre à l’emplacement. Sol désigne infanterie, soutien ou char&#xa0;; air désigne bombardier ou chasseur.</translation>
    </message>
    <message>
        <source>Support units also fit infantry slots, but a force needs one infantry unit for each of them.</source>
        <translation>Les unités de soutien conviennent aussi aux emplacements d’infanterie, mais la force doit compter une unité d’infanterie pour chacune.</translation>
    </message>
    <message>
        <source>None is needed for a unit with a second type, in a support slot, or in an air slot.</source>
        <translation>Ce n’est pas requis pour une unité ayant un second type, ni dans un emplacement de soutien ou aérien.</translation>
    </message>
    <message>
        <source>To defend, put a ready or pinned front-line unit into each of the defender’s front slots. You may let the attack through instead.</source>
        <translation>Pour défendre, placez une unité prête ou clouée de la ligne de front dans chaque emplacement de front du défenseur. Vous pouvez aussi laisser passer l’attaque.</translation>
    </message>
    <message>
        <source>Extra slots may stay empty. Fill them from the front line along with the front slots, or afterwards from the reserve line, the attacker first.</source>
        <translation>Les emplacements d’appoint peuvent rester vides. Occupez-les depuis la ligne de front en même temps que ceux de front, ou ensuite depuis la ligne de réserve, l’attaquant d’abord.</translation>
    </message>
    <message>
        <source>A defence doctrine cannot attack. Pay its use cost to defend with its slots instead, if its front slots name the same types as those that you face, in any number.</source>
        <translation>Une doctrine défensive ne peut pas attaquer. Payez son coût d’usage pour défendre avec ses emplacements à elle, si ceux de front montrent les mêmes types que ceux qui vous sont imposés, quel qu’en soit le nombre.</translation>
    </message>
    <message>
        <source>An attack that nobody defends breaks through, and the doctrine pays out, usually in VP.</source>
        <translation>Une attaque sans défense est une percée, et la doctrine donne sa récompense, en général des PV.</translation>
    </message>
    <message>
        <source>Units that break through stay ready. Winning a battle is no breakthrough.</source>
        <translation>Les unités qui percent restent prêtes. Gagner une bataille n’est pas une percée.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combat</translation>
    </message>
    <message>
        <source>A battle closes from artillery range through battle range to close range. At each, first the attacker and then the defender name ready units to act. Those fire all that they have for the range, and are pinned.</source>
        <translation>Une bataille passe de la portée d’artillerie à celle de bataille, puis de contact. À chacune, l’attaquant puis le défenseur désignent des unités prêtes qui agissent. Elles tirent tout ce qu’elles ont pour cette portée, et sont clouées.</translation>
    </message>
    <message>
        <source>Within a range both sides fire before any token lands, so even a unit that dies gets its shot.</source>
        <translation>À une même portée, les deux camps tirent avant que les jetons ne frappent&#xa0;: même une unité détruite a donc son tir.</translation>
    </message>
    <message>
        <source>Tokens take effect one after another: two damage tokens kill.</source>
        <translation>Les jetons prennent effet l’un après l’autre&#xa0;: deux jetons de dégât détruisent.</translation>
    </message>
    <message>
        <source>Each point of armor above a token’s piercing weakens it: a kill to damage, damage to a pin, a pin or suppression to nothing. Spare piercing is wasted.</source>
        <translation>Chaque point de blindage au-delà de la perforation d’un jeton l’affaiblit&#xa0;: une destruction devient un dégât, un dégât un clouage, et un clouage ou une neutralisation est annulé. La perforation en excès est perdue.</translation>
    </message>
    <message>
        <source>A token can only make a unit’s condition worse. A damaged unit that is damaged again is killed.</source>
        <translation>Un jeton ne peut qu’aggraver l’état d’une unité. Une unité endommagée qui subit un nouveau dégât est détruite.</translation>
    </message>
    <message>
        <source>You place the tokens fired at your own units, but an inverse token is placed by whoever fired it. Inverse tokens go first, then those that name a type, then all others.</source>
        <translation>Vous placez les jetons tirés sur vos propres unités, mais un jeton inversé est placé par celui qui l’a tiré. Les jetons inversés passent d’abord, puis ceux qui désignent un type, puis tous les autres.</translation>
    </message>
    <message>
        <source>In each group the attacker’s go first, from the strongest down.</source>
        <translation>Dans chaque groupe, ceux de l’attaquant passent d’abord, du plus fort au plus faible.</translation>
    </message>
    <message>
        <source>A token must go to a valid target if there is one. You may choose one whose armor will stop it.</source>
        <translation>Un jeton doit aller sur une cible valide s’il y en a une. Vous pouvez en choisir une dont le blindage l’arrêtera.</translation>
    </message>
    <message>
        <source>Without a valid target, a token goes to a unit that it really would harm, and there replaces the weakest token of the range.</source>
        <translation>Faute de cible valide, un jeton va sur une unité à qui il nuirait réellement, et y remplace le plus faible jeton de la portée.</translation>
    </message>
    <message>
        <source>If it can harm nobody, it is lost.</source>
        <translation>S’il ne peut nuire à personne, il est perdu.</translation>
    </message>
    <message>
        <source>A unit that acts with cover draws all enemy tokens of that range onto itself. If several do, the placing player chooses.</source>
        <translation>Une unité qui agit en couverture attire tous les jetons ennemis de cette portée. S’il y en a plusieurs, le joueur qui place choisit.</translation>
    </message>
    <message>
        <source>Tokens that cannot hit its type are placed as usual.</source>
        <translation>Les jetons qui ne peuvent pas toucher son type sont placés normalement.</translation>
    </message>
    <message>
        <source>A unit that acts with swap may, before tokens land, trade places with a unit from either of your lines that could fill its slot. Some cards allow the hand as well.</source>
        <translation>Une unité qui agit avec relève peut, avant que les jetons ne frappent, échanger sa place avec une unité de l’une de vos lignes pouvant occuper son emplacement. Certaines cartes permettent aussi la main.</translation>
    </message>
    <message>
        <source>Its own tokens still land. If it leaves for the hand damaged, it is discarded.</source>
        <translation>Ses propres jetons frappent quand même. Si elle repart en main endommagée, elle est défaussée.</translation>
    </message>
    <message>
        <source>When close range is over, discard the killed. The others return to their lines as they are.</source>
        <translation>Après la portée de contact, défaussez les unités détruites. Les autres regagnent leur ligne en l’état.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Traits</translation>
    </message>
    <message>
        <source>Frail: what would land on it as damage kills it.</source>
        <translation>Fragile&#xa0;: ce qui lui infligerait un dégât la détruit.</translation>
    </message>
    <message>
        <source>Anti-Air: it may defend in an air slot.</source>
        <translation>Antiaérien&#xa0;: elle peut défendre dans un emplacement aérien.</translation>
    </message>
    <message>
        <source>Artillery: it may take a front slot while in the reserve line.</source>
        <translation>Artillerie&#xa0;: elle peut occuper un emplacement de front depuis la ligne de réserve.</translation>
    </message>
    <message>
        <source>Rapid Reserves: it may take a front slot while in the reserve line.</source>
        <translation>Réserve rapide&#xa0;: elle peut occuper un emplacement de front depuis la ligne de réserve.</translation>
    </message>
    <message>
        <source>Free Supply: resupplying it costs nothing (4.3).</source>
        <translation>Autonome&#xa0;: la ravitailler ne coûte rien (4.3).</translation>
    </message>
    <message>
        <source>Obstacle: it only ever defends, and cannot enter an attack as a reserve or by a swap.</source>
        <translation>Obstacle&#xa0;: elle ne fait que défendre, et ne peut rejoindre une attaque ni en réserve ni par une relève.</translation>
    </message>
    <message>
        <source>Unreliable: flip a coin when it acts. Tails means no tokens, but it still counts as having acted.</source>
        <translation>Peu fiable&#xa0;: lancez une pièce quand elle agit. Sur pile, aucun jeton, mais elle compte comme ayant agi.</translation>
    </message>
    <message>
        <source>Victory or Valhalla: once it is damaged, only a kill harms it further.</source>
        <translation>Victoire ou Valhalla&#xa0;: une fois endommagée, seule une destruction l’affecte encore.</translation>
    </message>
    <message>
        <source>Untrained: it is damaged the moment that it acts.</source>
        <translation>Novice&#xa0;: elle est endommagée dès qu’elle agit.</translation>
    </message>
    <message>
        <source>This does not kill a Frail unit.</source>
        <translation>Cela ne détruit pas une unité Fragile.</translation>
    </message>
    <message>
        <source>Hidden: it is deployed face down, and fires inverse tokens from there. Acting, taking a token or attacking turns it face up.</source>
        <translation>Cachée&#xa0;: elle est déployée face cachée, et tire alors des jetons inversés. Agir, recevoir un jeton ou attaquer la révèle.</translation>
    </message>
    <message>
        <source>Field Factory: it stands in a line (6.5).</source>
        <translation>Usine de campagne&#xa0;: elle se place dans une ligne (6.5).</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Fin de partie</translation>
    </message>
    <message>
        <source>Reach V-Day on the VP track, and you win on the spot.</source>
        <translation>Atteignez le Jour V sur la piste des PV, et vous gagnez sur-le-champ.</translation>
    </message>
    <message>
        <source>V-Day is at 10 VP by default.</source>
        <translation>Le Jour V est à 10 PV par défaut.</translation>
    </message>
    <message>
        <source>A round that ends with no card in either deck ends the game in a draw. To settle it, play a new game to 1 VP.</source>
        <translation>Si les deux decks sont vides à la fin d’une manche, la partie est nulle. Pour vous départager, jouez une nouvelle partie en 1 PV.</translation>
    </message>
    <message>
        <source>A goldfish never runs out of cards.</source>
        <translation>Un poisson rouge n’est jamais à court de cartes.</translation>
    </message>
    <message>
        <source>If the format says so, you lose when a round begins with only your deck empty.</source>
        <translation>Si le format le prévoit, vous perdez quand une manche commence alors que seul votre deck est vide.</translation>
    </message>
    <message>
        <source>If the format says so, a round in which you neither draw nor play from your hand costs you the top card of your deck.</source>
        <translation>Si le format le prévoit, une manche où vous ne piochez pas et ne jouez rien de votre main vous coûte la carte du dessus de votre deck.</translation>
    </message>
    <message>
        <source>A simulated game stops at the round cap, and is counted as capped rather than drawn.</source>
        <translation>Une partie simulée s’arrête à la limite de manches, et compte comme interrompue plutôt que nulle.</translation>
    </message>
    <message>
        <source>The cap is 60 rounds by default.</source>
        <translation>La limite est de 60 manches par défaut.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Règles classiques</translation>
    </message>
    <message>
        <source>There is no tech: nobody buys it, and nobody pays for lacking it.</source>
        <translation>Il n’y a pas de techno&#xa0;: personne n’en achète, et personne ne paie pour en manquer.</translation>
    </message>
    <message>
        <source>Every unit on the field can fill any slot that fits it, wherever it stands.</source>
        <translation>Toute unité sur le terrain peut occuper tout emplacement qui lui convient, où qu’elle soit.</translation>
    </message>
    <message>
        <source>Cards still stand in two rows, which matter only to effects that name a line.</source>
        <translation>Les cartes restent sur deux rangées, qui ne comptent que pour les effets citant une ligne.</translation>
    </message>
    <message>
        <source>The field holds 16 cards by default, or 32. Effects on the front line can be made to reach all units.</source>
        <translation>Le terrain accueille 16 cartes par défaut, ou 32. Les effets sur la ligne de front peuvent être étendus à toutes les unités.</translation>
    </message>
    <message>
        <source>Reserves are units from your hand, and cost nothing.</source>
        <translation>Les réserves sont des unités de votre main, et ne coûtent rien.</translation>
    </message>
    <message>
        <source>After the battle they go back to the hand, or to the discards if damaged.</source>
        <translation>Après la bataille, elles retournent en main, ou à la défausse si elles sont endommagées.</translation>
    </message>
    <message>
        <source>Only armor of 4 or more counts. It weakens a token by one step, unless the token has piercing of 4 or more.</source>
        <translation>Seul un blindage de 4 ou plus compte. Il affaiblit un jeton d’un cran, sauf si celui-ci a une perforation de 4 ou plus.</translation>
    </message>
    <message>
        <source>Two players build economies and armies from their decks, and attack with doctrines. An attack that is not defended earns victory points; one that is becomes a battle. Wear the defence down until you break through to V-Day.</source>
        <translation>Deux joueurs bâtissent économie et armée à partir de leur deck, et attaquent avec des doctrines. Une attaque sans défense rapporte des points de victoire&#xa0;; sinon, elle devient une bataille. Usez la défense jusqu’à percer vers le Jour V.</translation>
    </message>
    <message>
        <source>At most 99 in a round, so that a card that costs nothing has an end.</source>
        <translation>Au plus 99 par manche, pour qu’une carte gratuite ait une fin.</translation>
    </message>
    <message>
        <source>Where a card allows reserves from the hand, they follow 11.3. Effects can bring a force to 12 slots at most.</source>
        <translation>Quand une carte permet des réserves depuis la main, elles suivent la règle 11.3. Les effets peuvent porter une force à 12 emplacements au plus.</translation>
    </message>
    <message>
        <source>An attacker turns up as it is committed, unless the format lets it ambush too. An enemy effect that picks units by type or trait passes over face-down ones. An inverse token limited to a type shows its placer which of them it may hit.</source>
        <translation>Un attaquant est révélé dès qu’il est engagé, sauf si le format lui permet aussi l’embuscade. Un effet ennemi qui choisit des unités par type ou par trait ignore celles qui sont face cachée. Un jeton inversé limité à un type montre à celui qui le place lesquelles il peut frapper.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Capacités</translation>
    </message>
    <message>
        <source>A card does what its ability says, as far as that is possible. Where one ability forbids what a rule or another ability allows, it is forbidden.</source>
        <translation>Une carte fait ce que dit sa capacité, dans la mesure du possible. Quand une capacité interdit ce qu’une règle ou une autre capacité permet, l’interdiction l’emporte.</translation>
    </message>
    <message>
        <source>The original has no rules for abilities, so all of this section is Orbat’s ruling.</source>
        <translation>L’original n’a pas de règles pour les capacités&#xa0;: toute cette section est une précision d’Orbat.</translation>
    </message>
    <message>
        <source>A card’s abilities work while it is in play. A unit attacks or defends when it joins a force. A battle is won by the force that has lost fewer units. A unit that acts is not “pinned” for any ability.</source>
        <translation>Les capacités d’une carte agissent tant qu’elle est en jeu. Une unité attaque ou défend quand elle rejoint une force. Une bataille est gagnée par la force qui a perdu le moins d’unités. Une unité qui agit n’est «&#xa0;clouée&#xa0;» pour aucune capacité.</translation>
    </message>
    <message>
        <source>A reserve from the hand is in play but was not deployed. A killed unit answers only to what happens to itself, and its lasting abilities hold until it is discarded.</source>
        <translation>Une réserve venue de la main est en jeu, mais n’a pas été déployée. Une unité détruite ne réagit qu’à ce qui lui arrive, et ses capacités durables valent jusqu’à ce qu’elle soit défaussée.</translation>
    </message>
    <message>
        <source>Abilities happen one at a time, in the order in which they were set off, and each ends before the next begins. When several are set off at once, those of the player whom it happened to come first. A player’s order is: the doctrine in use, other doctrines, economy cards, HQs and Field Factories, then units, each by its place. One card’s abilities keep the order in which they are written.</source>
        <translation>Les capacités se résolvent une à une, dans l’ordre de leur déclenchement, et chacune s’achève avant que la suivante ne commence. Quand plusieurs se déclenchent à la fois, celles du joueur à qui l’événement est arrivé passent d’abord. Pour un joueur, l’ordre est&#xa0;: la doctrine utilisée, les autres doctrines, les cartes d’économie, les QG et les Usines de campagne, puis les unités, chaque carte selon sa place. Les capacités d’une même carte gardent l’ordre où elles sont écrites.</translation>
    </message>
    <message>
        <source>An ability that has been set off happens even if its card leaves play first. Its “if” is judged when its turn comes.</source>
        <translation>Une capacité déclenchée se résout même si sa carte quitte le jeu entre-temps. Son «&#xa0;si&#xa0;» est évalué quand vient son tour.</translation>
    </message>
    <message>
        <source>Abilities that answer a unit’s firing happen before its tokens are placed, and can change their piercing. All others wait until the last token of the range has landed. Those for the end of a battle happen before the killed are discarded.</source>
        <translation>Les capacités qui réagissent au tir d’une unité se résolvent avant le placement de ses jetons, et peuvent en modifier la perforation. Toutes les autres attendent que le dernier jeton de la portée ait frappé. Celles de fin de bataille se résolvent avant que les unités détruites ne soient défaussées.</translation>
    </message>
    <message>
        <source>At most %1 in a round, so that an ability that costs nothing has an end.</source>
        <translation>Au plus %1 par manche, pour qu’une capacité gratuite ait une fin.</translation>
    </message>
    <message>
        <source>“Once a round”, a battle or a game counts for each copy of a card. A card that leaves the field and comes back is a new card.</source>
        <translation>«&#xa0;Une fois par manche&#xa0;», par bataille ou par partie se compte pour chaque exemplaire d’une carte. Une carte qui quitte le terrain et y revient est une nouvelle carte.</translation>
    </message>
    <message>
        <source>A lasting effect on all units of some sort also reaches those that come later. One on chosen units, or on “other” units for a time, stays with those. The “while” and “for each” of a card in play are judged anew all the time, except while tokens land.</source>
        <translation>Un effet durable sur toutes les unités d’un certain genre touche aussi celles qui arrivent ensuite. Un effet sur des unités choisies, ou sur les «&#xa0;autres&#xa0;» unités pour un temps, reste sur celles-là. Les «&#xa0;tant que&#xa0;» et «&#xa0;pour chaque&#xa0;» d’une carte en jeu sont réévalués en permanence, sauf pendant que les jetons frappent.</translation>
    </message>
    <message>
        <source>Traits are settled before numbers, and losing a trait beats gaining it. Armor never falls below 0. What counts against one type of unit does not count against an ability’s token.</source>
        <translation>Les traits se déterminent avant les nombres, et la perte d’un trait l’emporte sur son gain. Le blindage ne descend jamais sous 0. Ce qui vaut contre un type d’unité ne vaut pas contre le jeton d’une capacité.</translation>
    </message>
    <message>
        <source>If abilities keep setting each other off, the chain counts as endless after %1 of them. Those still happen, but they set off no more.</source>
        <translation>Si des capacités ne cessent de se déclencher entre elles, la chaîne compte comme infinie après %1 d’entre elles. Celles-ci se résolvent encore, mais n’en déclenchent plus.</translation>
    </message>
    <message>
        <source>A face-down unit turns up when one of its abilities happens or is used. What it does when deployed, and what it gives to other cards, waits until it turns up. What it gives to itself works at once.</source>
        <translation>Une unité face cachée est révélée quand une de ses capacités se résout ou est utilisée. Ce qu’elle fait à son déploiement, et ce qu’elle donne à d’autres cartes, attend sa révélation. Ce qu’elle se donne à elle-même agit aussitôt.</translation>
    </message>
    <message>
        <source>To every count, trigger and random pick, a face-down unit is a Hidden unit and nothing more: it has no type, name or cost.</source>
        <translation>Pour tout décompte, déclencheur ou choix au hasard, une unité face cachée est une unité Cachée et rien de plus&#xa0;: elle n’a ni type, ni nom, ni coût.</translation>
    </message>
    <message>
        <source>An ability’s token ignores armor unless it names a piercing. An economy card that leaves play takes back what it added, and a side card goes back to the side.</source>
        <translation>Le jeton d’une capacité ignore le blindage, sauf si elle indique une perforation. Une carte d’économie qui quitte le jeu reprend ce qu’elle avait ajouté, et une carte annexe retourne parmi les cartes annexes.</translation>
    </message>
    <message>
        <source>A card from the field returns to a full hand, up to %1 cards, and is discarded beyond that. A card from the deck or the discards stays where it is if the hand is full.</source>
        <translation>Une carte du terrain retourne dans une main pleine, jusqu’à %1 cartes&#xa0;; au-delà, elle est défaussée. Une carte du deck ou de la défausse reste où elle est si la main est pleine.</translation>
    </message>
    <message>
        <source>All changes to a price are added up first. Then each cut with a minimum takes what it can. No price falls below 0, and resources gained for a round are lost at its end.</source>
        <translation>Toutes les modifications d’un prix sont d’abord additionnées. Puis chaque réduction assortie d’un minimum retire ce qu’elle peut. Aucun prix ne descend sous 0, et les ressources gagnées pour une manche sont perdues à la fin de celle-ci.</translation>
    </message>
    <message>
        <source>If you must choose more cards than there are, you take those that there are. Choosing from the opponent’s hand shows you that hand. A deck is shuffled after it has been searched, and cards that were only looked at go back in their order.</source>
        <translation>Si vous devez choisir plus de cartes qu’il n’y en a, prenez celles qu’il y a. Choisir dans la main adverse vous la montre. Un deck est mélangé après une recherche, et les cartes seulement regardées sont remises dans leur ordre.</translation>
    </message>
    <message>
        <source>Orbat marks a sentence that it cannot play, and plays none of it. In a game with such a card, a player may carry the sentence out by hand.</source>
        <translation>Orbat marque une phrase qu’il ne peut pas jouer, et n’en joue rien. Dans une partie avec une telle carte, un joueur peut appliquer la phrase manuellement.</translation>
    </message>
    <message>
        <source>Up to 5 cards may share a name, whichever sets they come from. Cards marked unlimited are exempt, and an ability can give its card another limit.</source>
        <translation>Jusqu’à 5 cartes peuvent porter le même nom, quelles que soient leurs extensions. Les cartes marquées comme illimitées font exception, et une capacité peut donner une autre limite à sa carte.</translation>
    </message>
    <message>
        <source>It can stay with one player instead.</source>
        <translation>Elle peut aussi rester au même joueur.</translation>
    </message>
    <message>
        <source>Gains can be ready to spend at once, and losses can come out of unspent resources first.</source>
        <translation>Les gains peuvent être utilisables aussitôt, et les pertes être d’abord prises sur les ressources non dépensées.</translation>
    </message>
    <message>
        <source>A combat HQ can be played before you decide whether to defend, while you commit units or reserves, and before each range. If the front slots can then no longer be filled, an attack is called off and a defence lets it through. An attack with no living unit does not break through.</source>
        <translation>Un QG de combat peut être joué avant de décider si vous défendez, pendant que vous engagez des unités ou des réserves, et avant chaque portée. Si les emplacements de front ne peuvent alors plus être occupés, une attaque est annulée, et une défense laisse passer l’attaque. Une attaque sans unité en vie ne perce pas.</translation>
    </message>
    <message>
        <source>If the format says so, you may discard one of your cards from a line to make room.</source>
        <translation>Si le format le prévoit, vous pouvez défausser une de vos cartes d’une ligne pour faire de la place.</translation>
    </message>
    <message>
        <source>Either limit can be lifted. A doctrine then serves at most 99 times a round.</source>
        <translation>Chacune des deux limites peut être levée. Une doctrine sert alors au plus 99 fois par manche.</translation>
    </message>
    <message>
        <source>A breakthrough can pin the units that make it.</source>
        <translation>Une percée peut clouer les unités qui la réalisent.</translation>
    </message>
    <message>
        <source>Valid is a living unit in the battle, of a type that the token hits, with no token from this range, and which the token would harm but for armor. Suppression needs a ready unit. A token that lands as damage may also join a single one that did. A unit that would ignore the damage (9.8) is no valid target for it.</source>
        <translation>Est valide une unité en vie dans la bataille, d’un type que le jeton touche, sans jeton de cette portée, et à qui le jeton nuirait sans le blindage. La neutralisation exige une unité prête. Un jeton qui inflige un dégât peut aussi rejoindre un jeton seul qui en a infligé un. Une unité qui ignorerait le dégât (9.8) n’est pas une cible valide pour lui.</translation>
    </message>
    <message>
        <source>You may concede at any of your decisions.</source>
        <translation>Vous pouvez abandonner à chacune de vos décisions.</translation>
    </message>
    <message>
        <source>You may use an ability with a cost whenever you could play some HQ (6.7), unless it names a phase. You must be able to pay all of the cost, and it must be able to do something. The same goes for the cost in “you may”. You cannot choose an option that begins with a payment that you cannot make, unless all do.</source>
        <translation>Vous pouvez utiliser une capacité à coût chaque fois que vous pourriez jouer un QG (6.7), sauf si elle indique une phase. Vous devez pouvoir payer tout le coût, et elle doit pouvoir produire un effet. Il en va de même pour le coût d’un «&#xa0;vous pouvez&#xa0;». Vous ne pouvez pas choisir une option qui commence par un paiement impossible pour vous, sauf si c’est le cas de toutes.</translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1: %2</source>
        <translation>%1&#xa0;: %2</translation>
    </message>
    <message>
        <source>your units</source>
        <translation>vos unités</translation>
    </message>
    <message>
        <source>all enemy units</source>
        <translation>toutes les unités ennemies</translation>
    </message>
    <message>
        <source>your %1 units</source>
        <translation>vos unités %1</translation>
    </message>
    <message>
        <source>all enemy %1 units</source>
        <translation>toutes les unités %1 ennemies</translation>
    </message>
    <message numerus="yes">
        <source>%n of your units</source>
        <translation>
            <numerusform>%n de vos unités</numerusform>
            <numerusform>%n de vos unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy unit(s)</source>
        <translation>
            <numerusform>%n unité ennemie</numerusform>
            <numerusform>%n unités ennemies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 units</source>
        <translation>
            <numerusform>%n de vos unités %1</numerusform>
            <numerusform>%n de vos unités %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 unit(s)</source>
        <translation>
            <numerusform>%n unité %1 ennemie</numerusform>
            <numerusform>%n unités %1 ennemies</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the front line</source>
        <translation>%1 en ligne de front</translation>
    </message>
    <message>
        <source>%1 in the reserve line</source>
        <translation>%1 en ligne de réserve</translation>
    </message>
    <message>
        <source>%1 in the battle</source>
        <translation>%1 dans la bataille</translation>
    </message>
    <message>
        <source>your cards</source>
        <translation>vos cartes</translation>
    </message>
    <message>
        <source>enemy cards</source>
        <translation>toutes les cartes ennemies</translation>
    </message>
    <message>
        <source>your %1 cards</source>
        <translation>vos cartes %1</translation>
    </message>
    <message>
        <source>enemy %1 cards</source>
        <translation>toutes les cartes %1 ennemies</translation>
    </message>
    <message>
        <source>while this is in play</source>
        <translation>tant que cette carte est en jeu</translation>
    </message>
    <message>
        <source>for one battle</source>
        <translation>le temps d’une bataille</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>pour cette manche</translation>
    </message>
    <message>
        <source>Suppress %1 (piercing %2).</source>
        <translation>Neutralisez %1 (perforation %2).</translation>
    </message>
    <message>
        <source>Damage %1 (piercing %2).</source>
        <translation>Endommagez %1 (perforation %2).</translation>
    </message>
    <message>
        <source>Kill %1 (piercing %2).</source>
        <translation>Détruisez %1 (perforation %2).</translation>
    </message>
    <message>
        <source>Pin %1 (piercing %2).</source>
        <translation>Clouez %1 (perforation %2).</translation>
    </message>
    <message>
        <source>Lose %1 VP.</source>
        <translation>Perdez %1 PV.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 VP.</source>
        <translation>Votre adversaire perd %1 PV.</translation>
    </message>
    <message>
        <source>Gain %1 VP.</source>
        <translation>Gagnez %1 PV.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 VP.</source>
        <translation>Votre adversaire gagne %1 PV.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s).</source>
        <translation>
            <numerusform>Piochez %n carte.</numerusform>
            <numerusform>Piochez %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent draws %n card(s).</source>
        <translation>
            <numerusform>Votre adversaire pioche %n carte.</numerusform>
            <numerusform>Votre adversaire pioche %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Défaussez %n carte.</numerusform>
            <numerusform>Défaussez %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent discards %n card(s).</source>
        <translation>
            <numerusform>Votre adversaire défausse %n carte.</numerusform>
            <numerusform>Votre adversaire défausse %n cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n %1 card(s).</source>
        <translation>
            <numerusform>Cherchez jusqu’à %n carte %1 dans votre deck.</numerusform>
            <numerusform>Cherchez jusqu’à %n cartes %1 dans votre deck.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n card(s).</source>
        <translation>
            <numerusform>Cherchez jusqu’à %n carte dans votre deck.</numerusform>
            <numerusform>Cherchez jusqu’à %n cartes dans votre deck.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain %1 for good.</source>
        <translation>Gagnez définitivement %1.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for good.</source>
        <translation>Votre adversaire gagne définitivement %1.</translation>
    </message>
    <message>
        <source>Lose %1 for good.</source>
        <translation>Perdez définitivement %1.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 for good.</source>
        <translation>Votre adversaire perd définitivement %1.</translation>
    </message>
    <message>
        <source>Exhaust %1.</source>
        <translation>Épuisez %1.</translation>
    </message>
    <message>
        <source>Your opponent exhausts %1.</source>
        <translation>Votre adversaire épuise %1.</translation>
    </message>
    <message>
        <source>Refresh %1.</source>
        <translation>Récupérez %1.</translation>
    </message>
    <message>
        <source>Your opponent refreshes %1.</source>
        <translation>Votre adversaire récupère %1.</translation>
    </message>
    <message>
        <source>Repair %1.</source>
        <translation>Réparez %1.</translation>
    </message>
    <message>
        <source>Resupply %1.</source>
        <translation>Ravitaillez %1.</translation>
    </message>
    <message>
        <source>Reveal %1.</source>
        <translation>Révélez %1.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 less %3.</source>
        <translation>Réduisez de %2 le coût de %1 %3.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 more %3.</source>
        <translation>Augmentez de %2 le coût de %1 %3.</translation>
    </message>
    <message>
        <source>Give %1 %2 armor %3.</source>
        <translation>Donnez %2 en blindage à %1 %3.</translation>
    </message>
    <message>
        <source>Give %1 %2 piercing %3.</source>
        <translation>Donnez %2 en perforation à %1 %3.</translation>
    </message>
    <message>
        <source>Give %1 %2 %3.</source>
        <translation>Donnez le trait %2 à %1 %3.</translation>
    </message>
    <message>
        <source>Your forces have an extra slot for any unit %1.</source>
        <translation>Vos forces ont un emplacement d’appoint de tout type %1.</translation>
    </message>
    <message>
        <source>Your forces have an extra %1 slot %2.</source>
        <translation>Vos forces ont un emplacement d’appoint %1 %2.</translation>
    </message>
    <message numerus="yes">
        <source>You may bring up to %n free reserve(s) from your hand %1.</source>
        <translation>
            <numerusform>Vous pouvez engager jusqu’à %n réserve gratuite depuis votre main %1.</numerusform>
            <numerusform>Vous pouvez engager jusqu’à %n réserves gratuites depuis votre main %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your units may Swap with your hand %1.</source>
        <translation>Vos unités peuvent utiliser la Relève avec votre main %1.</translation>
    </message>
    <message>
        <source>When you attack with this doctrine</source>
        <translation>Quand vous attaquez avec cette doctrine</translation>
    </message>
    <message>
        <source>When you defend with this doctrine</source>
        <translation>Quand vous défendez avec cette doctrine</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>perforation %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contre %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>inversé</translation>
    </message>
    <message>
        <source>Front: %1.</source>
        <translation>Front&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Extra: %1.</source>
        <translation>Appoint&#xa0;: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n factor(y|ies)</source>
        <translation>
            <numerusform>%n usine</numerusform>
            <numerusform>%n usines</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n infrastructure</source>
        <translation>
            <numerusform>%n infrastructure</numerusform>
            <numerusform>%n infrastructures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n supply</source>
        <translation>
            <numerusform>%n ravitaillement</numerusform>
            <numerusform>%n ravitaillements</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tech</source>
        <translation>
            <numerusform>%n techno</numerusform>
            <numerusform>%n technos</numerusform>
        </translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratuit</translation>
    </message>
    <message>
        <source>Discard %1.</source>
        <translation>Défaussez %1.</translation>
    </message>
    <message>
        <source>Search your deck for %1.</source>
        <translation>Cherchez %1 dans votre deck.</translation>
    </message>
    <message>
        <source>Give %1 %2.</source>
        <translation>Donnez %2 à %1.</translation>
    </message>
    <message>
        <source>Pin %1.</source>
        <translation>Clouez %1.</translation>
    </message>
    <message>
        <source>Suppress %1.</source>
        <translation>Neutralisez %1.</translation>
    </message>
    <message>
        <source>Damage %1.</source>
        <translation>Endommagez %1.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 %3.</source>
        <translation>Fixez à %2 le coût de %1 %3.</translation>
    </message>
    <message>
        <source>Let %1 Swap with your hand %2.</source>
        <translation>Permettez à %1 d’utiliser la Relève avec votre main %2.</translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation>Détruisez %1.</translation>
    </message>
    <message>
        <source>Ready %1.</source>
        <translation>Redressez %1.</translation>
    </message>
    <message>
        <source>Return %1 to the hand.</source>
        <translation>Renvoyez %1 en main.</translation>
    </message>
    <message>
        <source>Shuffle %1 into the deck.</source>
        <translation>Mélangez %1 dans le deck.</translation>
    </message>
    <message>
        <source>Put %1 on top of the deck.</source>
        <translation>Placez %1 sur le deck.</translation>
    </message>
    <message>
        <source>Put %1 on the bottom of the deck.</source>
        <translation>Placez %1 sous le deck.</translation>
    </message>
    <message>
        <source>Deploy %1 to %2 for free.</source>
        <translation>Déployez gratuitement %1 sur %2.</translation>
    </message>
    <message>
        <source>Deploy %1 for free.</source>
        <translation>Déployez gratuitement %1.</translation>
    </message>
    <message>
        <source>Move %1 to %2.</source>
        <translation>Déplacez %1 vers %2.</translation>
    </message>
    <message>
        <source>Hide %1.</source>
        <translation>Cachez %1.</translation>
    </message>
    <message>
        <source>Withdraw %1 from the battle.</source>
        <translation>Retirez %1 de la bataille.</translation>
    </message>
    <message>
        <source>Let %1 attack again this round.</source>
        <translation>Permettez à %1 d’attaquer à nouveau durant cette manche.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Regardez %1.</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>Choisissez %1.</translation>
    </message>
    <message>
        <source>Shuffle your deck.</source>
        <translation>Mélangez votre deck.</translation>
    </message>
    <message>
        <source>Your opponent shuffles their deck.</source>
        <translation>Votre adversaire mélange son deck.</translation>
    </message>
    <message>
        <source>Gain %1 for this round.</source>
        <translation>Gagnez %1 pour cette manche.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for this round.</source>
        <translation>Votre adversaire gagne %1 pour cette manche.</translation>
    </message>
    <message>
        <source>Pay %1.</source>
        <translation>Payez %1.</translation>
    </message>
    <message>
        <source>Your opponent pays %1.</source>
        <translation>Votre adversaire paie %1.</translation>
    </message>
    <message>
        <source>You have the initiative next round.</source>
        <translation>Vous avez l’initiative à la prochaine manche.</translation>
    </message>
    <message>
        <source>Your opponent has the initiative next round.</source>
        <translation>Votre adversaire a l’initiative à la prochaine manche.</translation>
    </message>
    <message>
        <source>You win the game.</source>
        <translation>Vous gagnez la partie.</translation>
    </message>
    <message>
        <source>Your opponent wins the game.</source>
        <translation>Votre adversaire gagne la partie.</translation>
    </message>
    <message>
        <source>Make %1 lose %2 %3.</source>
        <translation>Retirez le trait %2 à %1 %3.</translation>
    </message>
    <message>
        <source>Stop %1 from %2 %3.</source>
        <translation>Interdisez à %1 d’être %2 %3.</translation>
    </message>
    <message numerus="yes">
        <source>A deck may have up to %n cop(y|ies) of this card.</source>
        <translation>
            <numerusform>Un deck peut contenir jusqu’à %n exemplaire de cette carte.</numerusform>
            <numerusform>Un deck peut contenir jusqu’à %n exemplaires de cette carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck may have any number of copies of this card.</source>
        <translation>Un deck peut contenir un nombre illimité d’exemplaires de cette carte.</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 attaque</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 défend</translation>
    </message>
    <message>
        <source>%1 breaks through</source>
        <translation>%1 perce</translation>
    </message>
    <message>
        <source>%1 wins a battle</source>
        <translation>%1 gagne une bataille</translation>
    </message>
    <message>
        <source>%1 loses a battle</source>
        <translation>%1 perd une bataille</translation>
    </message>
    <message>
        <source>%1 draws a card</source>
        <translation>%1 pioche une carte</translation>
    </message>
    <message>
        <source>%1 gains VP</source>
        <translation>%1 gagne des PV</translation>
    </message>
    <message>
        <source>%1 is played</source>
        <translation>%1 est jouée</translation>
    </message>
    <message>
        <source>%1 is discarded</source>
        <translation>%1 est défaussée</translation>
    </message>
    <message>
        <source>%1 finishes attacking</source>
        <translation>%1 a fini d’attaquer</translation>
    </message>
    <message>
        <source>%1 finishes defending</source>
        <translation>%1 a fini de défendre</translation>
    </message>
    <message>
        <source>%1 survives a battle</source>
        <translation>%1 survit à une bataille</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 tire</translation>
    </message>
    <message>
        <source>%1 finishes firing</source>
        <translation>%1 a fini de tirer</translation>
    </message>
    <message>
        <source>%1 swaps</source>
        <translation>%1 effectue une relève</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 se déplace</translation>
    </message>
    <message>
        <source>%1 is hit</source>
        <translation>%1 est touchée</translation>
    </message>
    <message>
        <source>%1 is pinned</source>
        <translation>%1 est clouée</translation>
    </message>
    <message>
        <source>%1 is suppressed</source>
        <translation>%1 est neutralisée</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 est endommagée</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 est détruite</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 touche %2</translation>
    </message>
    <message>
        <source>%1 pins %2</source>
        <translation>%1 cloue %2</translation>
    </message>
    <message>
        <source>%1 suppresses %2</source>
        <translation>%1 neutralise %2</translation>
    </message>
    <message>
        <source>%1 damages %2</source>
        <translation>%1 endommage %2</translation>
    </message>
    <message>
        <source>%1 destroys %2</source>
        <translation>%1 détruit %2</translation>
    </message>
    <message>
        <source>%1 is revealed</source>
        <translation>%1 est révélée</translation>
    </message>
    <message>
        <source>%1 is repaired</source>
        <translation>%1 est réparée</translation>
    </message>
    <message>
        <source>%1 is resupplied</source>
        <translation>%1 est ravitaillée</translation>
    </message>
    <message>
        <source>your side</source>
        <translation>votre camp</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>votre adversaire</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>un joueur</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 avec %2</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 par %2</translation>
    </message>
    <message>
        <source>factories</source>
        <translation>usines</translation>
    </message>
    <message>
        <source>infrastructure</source>
        <translation>infrastructures</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>ravitaillements</translation>
    </message>
    <message>
        <source>tech</source>
        <translation>niveaux de techno</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>unspent %1</source>
        <translation>%1 disponibles</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>vos %1</translation>
    </message>
    <message>
        <source>your opponent’s %1</source>
        <translation>les %1 de votre adversaire</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>à la manche précédente</translation>
    </message>
    <message>
        <source>this battle</source>
        <translation>durant cette bataille</translation>
    </message>
    <message>
        <source>the rounds so far</source>
        <translation>les manches jouées jusqu’ici</translation>
    </message>
    <message>
        <source>the times that %1 %2</source>
        <translation>les occurrences de «&#xa0;%1&#xa0;» %2</translation>
    </message>
    <message>
        <source>the cards affected this way</source>
        <translation>les cartes ainsi affectées</translation>
    </message>
    <message>
        <source>the round number</source>
        <translation>le numéro de la manche</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>le total pour %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>au moins %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>au plus %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactement %1</translation>
    </message>
    <message>
        <source>other than %1</source>
        <translation>autre chose que %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>davantage que %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>moins que %1</translation>
    </message>
    <message>
        <source>it has happened %1 that %2</source>
        <translation>l’événement «&#xa0;%2&#xa0;» a eu lieu %1</translation>
    </message>
    <message>
        <source>it has not happened %1 that %2</source>
        <translation>l’événement «&#xa0;%2&#xa0;» n’a pas eu lieu %1</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 PV</translation>
    </message>
    <message>
        <source>you have %1</source>
        <translation>vous avez %1</translation>
    </message>
    <message>
        <source>your opponent has %1</source>
        <translation>votre adversaire a %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 est %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 ou %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 et %2</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>à la mise en jeu</translation>
    </message>
    <message>
        <source>to repair</source>
        <translation>à la réparation</translation>
    </message>
    <message>
        <source>to resupply</source>
        <translation>au ravitaillement</translation>
    </message>
    <message>
        <source>to use</source>
        <translation>à l’usage</translation>
    </message>
    <message>
        <source>to draw</source>
        <translation>à la pioche</translation>
    </message>
    <message>
        <source>until the end of the next round</source>
        <translation>jusqu’à la fin de la prochaine manche</translation>
    </message>
    <message>
        <source>next round</source>
        <translation>pour la prochaine manche</translation>
    </message>
    <message>
        <source>for good</source>
        <translation>définitivement</translation>
    </message>
    <message>
        <source>the next time</source>
        <translation>la prochaine fois</translation>
    </message>
    <message>
        <source>(minimum %1)</source>
        <translation>(minimum %1)</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>en attaque</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>en défense</translation>
    </message>
    <message>
        <source>acting</source>
        <translation>en action</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>en mouvement</translation>
    </message>
    <message>
        <source>being revealed</source>
        <translation>l’objet d’une révélation</translation>
    </message>
    <message>
        <source>being repaired</source>
        <translation>l’objet d’une réparation</translation>
    </message>
    <message>
        <source>being resupplied</source>
        <translation>l’objet d’un ravitaillement</translation>
    </message>
    <message>
        <source>being pinned</source>
        <translation>l’objet d’un clouage</translation>
    </message>
    <message>
        <source>being suppressed</source>
        <translation>l’objet d’une neutralisation</translation>
    </message>
    <message>
        <source>being damaged</source>
        <translation>l’objet d’un dégât</translation>
    </message>
    <message>
        <source>being killed</source>
        <translation>l’objet d’une destruction</translation>
    </message>
    <message>
        <source>being chosen by the enemy</source>
        <translation>l’objet d’un choix ennemi</translation>
    </message>
    <message>
        <source>being played</source>
        <translation>l’objet d’une mise en jeu</translation>
    </message>
    <message>
        <source>being drawn</source>
        <translation>l’objet d’une pioche</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>zéro</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s)</source>
        <translation>
            <numerusform>%n jeton %1</numerusform>
            <numerusform>%n jetons %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s) (piercing %2)</source>
        <translation>
            <numerusform>%n jeton %1 (perforation %2)</numerusform>
            <numerusform>%n jetons %1 (perforation %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>the front line</source>
        <translation>la ligne de front</translation>
    </message>
    <message>
        <source>the reserve line</source>
        <translation>la ligne de réserve</translation>
    </message>
    <message>
        <source>the other line</source>
        <translation>l’autre ligne</translation>
    </message>
    <message>
        <source>Stop this from being played.</source>
        <translation>Cette carte ne peut pas être jouée.</translation>
    </message>
    <message>
        <source>[%1]</source>
        <translation>[%1]</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>Si %1</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Sinon</translation>
    </message>
    <message>
        <source>If you wish</source>
        <translation>Si vous le souhaitez</translation>
    </message>
    <message>
        <source>If your opponent wishes</source>
        <translation>Si votre adversaire le souhaite</translation>
    </message>
    <message>
        <source>If so</source>
        <translation>Si oui</translation>
    </message>
    <message>
        <source>If not</source>
        <translation>Sinon</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Au choix</translation>
    </message>
    <message>
        <source>One of these, as your opponent wishes</source>
        <translation>Au choix de votre adversaire</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Ou</translation>
    </message>
    <message>
        <source>Flip a coin.</source>
        <translation>Lancez une pièce.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Face</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Pile</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Payez %1</translation>
    </message>
    <message>
        <source>Cost: %1 Effect: %2</source>
        <translation>Coût&#xa0;: %1 Effet&#xa0;: %2</translation>
    </message>
    <message>
        <source>your %1 phase</source>
        <translation>votre phase %1</translation>
    </message>
    <message>
        <source>your opponent’s %1 phase</source>
        <translation>la phase %1 de votre adversaire</translation>
    </message>
    <message>
        <source>each player’s %1 phase</source>
        <translation>la phase %1 de chaque joueur</translation>
    </message>
    <message>
        <source>At the start of %1</source>
        <translation>Au début de %1</translation>
    </message>
    <message>
        <source>At the end of %1</source>
        <translation>À la fin de %1</translation>
    </message>
    <message>
        <source>Before %1 range</source>
        <translation>Avant la portée %1</translation>
    </message>
    <message>
        <source>When you break through with any doctrine</source>
        <translation>Quand vous percez avec n’importe quelle doctrine</translation>
    </message>
    <message>
        <source>When %1 at %2 range</source>
        <translation>Quand %1 à la portée %2</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Quand %1</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Chaque joueur</translation>
    </message>
    <message>
        <source>By your opponent’s choice</source>
        <translation>Au choix de votre adversaire</translation>
    </message>
    <message>
        <source>For each of %1</source>
        <translation>Pour chaque élément parmi %1</translation>
    </message>
    <message>
        <source>For every %1 of %2</source>
        <translation>Par tranche de %1 parmi %2</translation>
    </message>
    <message>
        <source>%1, to a maximum of %2</source>
        <translation>%1, jusqu’à un maximum de %2</translation>
    </message>
    <message>
        <source>Only once per battle.</source>
        <translation>Une seule fois par bataille.</translation>
    </message>
    <message>
        <source>Only once per round.</source>
        <translation>Une seule fois par manche.</translation>
    </message>
    <message>
        <source>Only once per game.</source>
        <translation>Une seule fois par partie.</translation>
    </message>
    <message>
        <source>Only in the %1 phase.</source>
        <translation>Seulement durant la phase %1.</translation>
    </message>
    <message>
        <source>enemy units</source>
        <translation>les unités ennemies</translation>
    </message>
    <message>
        <source>enemy %1 units</source>
        <translation>les unités %1 ennemies</translation>
    </message>
    <message>
        <source>units</source>
        <translation>les unités</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>les unités %1</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>les cartes</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>les cartes %1</translation>
    </message>
    <message>
        <source>all units</source>
        <translation>toutes les unités</translation>
    </message>
    <message>
        <source>all %1 units</source>
        <translation>toutes les unités %1</translation>
    </message>
    <message>
        <source>all cards</source>
        <translation>toutes les cartes</translation>
    </message>
    <message>
        <source>all %1 cards</source>
        <translation>toutes les cartes %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of your cards</source>
        <translation>
            <numerusform>%n de vos cartes</numerusform>
            <numerusform>%n de vos cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 cards</source>
        <translation>
            <numerusform>%n de vos cartes %1</numerusform>
            <numerusform>%n de vos cartes %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy card(s)</source>
        <translation>
            <numerusform>%n carte ennemie</numerusform>
            <numerusform>%n cartes ennemies</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 card(s)</source>
        <translation>
            <numerusform>%n carte ennemie %1</numerusform>
            <numerusform>%n cartes ennemies %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unité</numerusform>
            <numerusform>%n unités</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 unit(s)</source>
        <translation>
            <numerusform>%n unité %1</numerusform>
            <numerusform>%n unités %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 card(s)</source>
        <translation>
            <numerusform>%n carte %1</numerusform>
            <numerusform>%n cartes %1</numerusform>
        </translation>
    </message>
    <message>
        <source>one of your units</source>
        <translation>une de vos unités</translation>
    </message>
    <message>
        <source>one of your %1 units</source>
        <translation>une de vos unités %1</translation>
    </message>
    <message>
        <source>one of your cards</source>
        <translation>une de vos cartes</translation>
    </message>
    <message>
        <source>one of your %1 cards</source>
        <translation>une de vos cartes %1</translation>
    </message>
    <message>
        <source>an enemy unit</source>
        <translation>une unité ennemie</translation>
    </message>
    <message>
        <source>an enemy %1 unit</source>
        <translation>une unité ennemie %1</translation>
    </message>
    <message>
        <source>an enemy card</source>
        <translation>une carte ennemie</translation>
    </message>
    <message>
        <source>an enemy %1 card</source>
        <translation>une carte ennemie %1</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>une unité</translation>
    </message>
    <message>
        <source>any %1 unit</source>
        <translation>une unité %1</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>une carte</translation>
    </message>
    <message>
        <source>any %1 card</source>
        <translation>une carte %1</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>à l’état prêt</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>à l’état cloué</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>à l’état neutralisé</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>à l’état endommagé</translation>
    </message>
    <message>
        <source>other</source>
        <translation>(sauf cette carte)</translation>
    </message>
    <message>
        <source>face-down</source>
        <translation>face cachée</translation>
    </message>
    <message>
        <source>face-up</source>
        <translation>face visible</translation>
    </message>
    <message>
        <source>non-%1</source>
        <translation>non-%1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 à %2</translation>
    </message>
    <message>
        <source>%1 named “%2”</source>
        <translation>%1 du nom de «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation>%1 sans %2</translation>
    </message>
    <message>
        <source>%1 with cost %2</source>
        <translation>%1 coûtant %2</translation>
    </message>
    <message>
        <source>%1 with tech %2</source>
        <translation>%1 ayant %2 en techno</translation>
    </message>
    <message>
        <source>%1 with armor %2</source>
        <translation>%1 ayant %2 en blindage</translation>
    </message>
    <message>
        <source>this</source>
        <translation>cette carte</translation>
    </message>
    <message>
        <source>the triggering card</source>
        <translation>la carte déclencheuse</translation>
    </message>
    <message>
        <source>the other unit</source>
        <translation>l’autre unité</translation>
    </message>
    <message>
        <source>the chosen cards</source>
        <translation>toutes les cartes choisies</translation>
    </message>
    <message>
        <source>your hand</source>
        <translation>votre main</translation>
    </message>
    <message>
        <source>your opponent’s hand</source>
        <translation>la main de votre adversaire</translation>
    </message>
    <message>
        <source>your deck</source>
        <translation>votre deck</translation>
    </message>
    <message>
        <source>your opponent’s deck</source>
        <translation>le deck de votre adversaire</translation>
    </message>
    <message>
        <source>your discards</source>
        <translation>votre défausse</translation>
    </message>
    <message>
        <source>your opponent’s discards</source>
        <translation>la défausse de votre adversaire</translation>
    </message>
    <message>
        <source>the cards looked at</source>
        <translation>toutes les cartes regardées</translation>
    </message>
    <message numerus="yes">
        <source>the top %n card(s) of %1</source>
        <translation>
            <numerusform>%n carte du dessus dans %1</numerusform>
            <numerusform>%n cartes du dessus dans %1</numerusform>
        </translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>%1 au plus</translation>
    </message>
    <message>
        <source>%1 among %2</source>
        <translation>%1 parmi %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 depuis %2</translation>
    </message>
    <message>
        <source>%1 in play</source>
        <translation>%1 en jeu</translation>
    </message>
    <message>
        <source>%1 at random</source>
        <translation>%1 au hasard</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>%1 dans %2</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 est</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 n’est pas</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 n’est pas %2</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>There is no room for it there.</source>
        <translation>Il n’y a pas de place à cet endroit.</translation>
    </message>
    <message>
        <source>There is no such card there.</source>
        <translation>Cette carte ne s’y trouve pas.</translation>
    </message>
    <message>
        <source>A card of this kind cannot go there.</source>
        <translation>Une carte de cette catégorie ne peut pas aller là.</translation>
    </message>
    <message>
        <source>Only a Hidden unit can lie face down.</source>
        <translation>Seule une unité Cachée peut être face cachée.</translation>
    </message>
    <message>
        <source>Only a unit has a condition.</source>
        <translation>Seule une unité a un état.</translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation>Le nombre doit être compris entre 0 et %1.</translation>
    </message>
    <message>
        <source>This game has no such edit.</source>
        <translation>Cette modification n’existe pas dans ce jeu.</translation>
    </message>
    <message>
        <source>A position cannot be edited during setup, an ability, a swap or the placing of tokens, or after the end.</source>
        <translation>Une position ne peut pas être modifiée pendant la mise en place, une capacité, une relève ou le placement des jetons, ni après la fin.</translation>
    </message>
    <message>
        <source>By hand: %1 gets %2.</source>
        <translation>Manuellement&#xa0;: %1 reçoit %2.</translation>
    </message>
    <message>
        <source>By hand: %1 loses %2.</source>
        <translation>Manuellement&#xa0;: %1 perd %2.</translation>
    </message>
    <message>
        <source>By hand: %1 is %2.</source>
        <translation>Manuellement&#xa0;: l’unité %1 est %2.</translation>
    </message>
    <message>
        <source>By hand: %1 is turned over.</source>
        <translation>Manuellement&#xa0;: l’unité %1 est retournée.</translation>
    </message>
    <message>
        <source>By hand: %1 changes lines.</source>
        <translation>Manuellement&#xa0;: %1 change de ligne.</translation>
    </message>
    <message>
        <source>By hand: %1 draws a card.</source>
        <translation>Manuellement&#xa0;: %1 pioche une carte.</translation>
    </message>
    <message>
        <source>By hand: %1 draws %2.</source>
        <translation>Manuellement&#xa0;: %1 pioche %2.</translation>
    </message>
    <message>
        <source>By hand: %1 has %2 VP.</source>
        <translation>Manuellement&#xa0;: %1 a %2 PV.</translation>
    </message>
    <message>
        <source>By hand: %1 has %2.</source>
        <translation>Manuellement&#xa0;: %1 a %2.</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>«&#xa0;%1&#xa0;» manque ou a une valeur incorrecte.</translation>
    </message>
    <message>
        <source>Orbat knows no game called “%1”.</source>
        <translation>Orbat ne connaît aucun jeu nommé «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The game was played under version %1 of the rules, and this Orbat has version %2.</source>
        <translation>La partie a été jouée avec la version %1 des règles, et cet Orbat a la version %2.</translation>
    </message>
    <message>
        <source>Open it with the version of Orbat that saved it.</source>
        <translation>Ouvrez-la avec la version d’Orbat qui l’a enregistrée.</translation>
    </message>
    <message>
        <source>This is not a saved game.</source>
        <translation>Ce n’est pas une partie enregistrée.</translation>
    </message>
    <message>
        <source>The game was saved in format %1 by a newer Orbat.</source>
        <translation>La partie a été enregistrée au format %1 par un Orbat plus récent.</translation>
    </message>
    <message>
        <source>Its moves are legal, but the game has been changed since it was saved.</source>
        <translation>Ses coups sont légaux, mais la partie a été modifiée depuis son enregistrement.</translation>
    </message>
    <message>
        <source>If that is meant, remove “checksum” from the file.</source>
        <translation>Si c’est voulu, retirez «&#xa0;checksum&#xa0;» du fichier.</translation>
    </message>
    <message>
        <source>This game has no old ruling called “%1”.</source>
        <translation>Ce jeu n’a pas d’ancienne précision de règle nommée «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The game was played with “%1”, which this Orbat cannot play.</source>
        <translation>La partie a été jouée avec «&#xa0;%1&#xa0;», que cette version d’Orbat ne sait pas jouer.</translation>
    </message>
    <message>
        <source>This game with a friend is not over, so it has no replay yet.</source>
        <translation>Cette partie avec un ami n’est pas terminée&#xa0;: elle n’a pas encore de replay.</translation>
    </message>
    <message>
        <source>Resume it from the saved games, or with “host --resume” or “join --resume”.</source>
        <translation>Reprenez-la depuis les parties enregistrées, ou avec «&#xa0;host --resume&#xa0;» ou «&#xa0;join --resume&#xa0;».</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Ce guillemet n’est jamais fermé.</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>Le champ «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number, as in %1&gt;=2.</source>
        <translation>«&#xa0;%1&#xa0;» demande un nombre entier, comme dans %1&gt;=2.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it takes a colon.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas un nombre&#xa0;: il s’utilise avec un deux-points.</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>«&#xa0;%1&#xa0;» demande une valeur.</translation>
    </message>
    <message>
        <source>“%1” has no value “%2”.</source>
        <translation>«&#xa0;%1&#xa0;» n’a pas de valeur «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Cette parenthèse n’a jamais été ouverte.</translation>
    </message>
    <message>
        <source>“or” needs something on both sides.</source>
        <translation>«&#xa0;or&#xa0;» demande un terme de chaque côté.</translation>
    </message>
    <message>
        <source>A search can be nested %1 levels deep at most.</source>
        <translation>Une recherche peut avoir au plus %1 niveaux d’imbrication.</translation>
    </message>
    <message>
        <source>“-” goes right before what it leaves out.</source>
        <translation>«&#xa0;-&#xa0;» se place juste avant ce qu’il exclut.</translation>
    </message>
    <message>
        <source>These brackets are empty.</source>
        <translation>Ces parenthèses sont vides.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Cette parenthèse n’est jamais fermée.</translation>
    </message>
    <message>
        <source>A search can be %1 bytes long at most.</source>
        <translation>Une recherche peut faire au plus %1 octets.</translation>
    </message>
</context>
<context>
    <name>StaffPainter</name>
    <message>
        <source>Loses strength</source>
        <translation>Perd de la force</translation>
    </message>
    <message>
        <source>Morale hit</source>
        <translation>Coup au moral</translation>
    </message>
    <message>
        <source>Broken or gone</source>
        <translation>Brisée ou éliminée</translation>
    </message>
    <message>
        <source>Gains morale</source>
        <translation>Gagne du moral</translation>
    </message>
    <message>
        <source>front</source>
        <translation>avant</translation>
    </message>
    <message>
        <source>flank</source>
        <translation>flanc</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>arrière</translation>
    </message>
    <message>
        <source>The target will give way without a fight.</source>
        <translation>La cible cédera sans combattre.</translation>
    </message>
    <message>
        <source>The field, armies, movement and scoring follow Orbat&apos;s house rules.</source>
        <translation>Terrain, armées, mouvement et score suivent les règles maison d’Orbat.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Cible</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Hand %1, rout deck %2</source>
        <translation>Main %1, déroute %2</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Average loss</source>
        <translation>Perte moyenne</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>%1 pips + %2 flag + %3 rout</source>
        <translation>%1 pts + %2 drapeau + %3 déroute</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The library has no deck.</source>
        <translation>La bibliothèque n’a aucun deck.</translation>
    </message>
    <message>
        <source>Build or import one first.</source>
        <translation>Construisez-en ou importez-en un d’abord.</translation>
    </message>
    <message>
        <source>%1 of %2 VP</source>
        <translation>%1 PV sur %2</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Main %1</translation>
    </message>
    <message>
        <source>Deck %1</source>
        <translation>Deck %1</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Attaquant</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Défenseur</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>En main&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” is not legal: %2</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas légal&#xa0;: %2</translation>
    </message>
    <message>
        <source>The library is still being read. Try again in a moment.</source>
        <translation>La bibliothèque est en cours de lecture. Réessayez dans un instant.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Règle %1</translation>
    </message>
    <message>
        <source>This is a replay. Choose “Play on from here” to take over.</source>
        <translation>Ceci est un replay. Choisissez «&#xa0;Reprendre d’ici&#xa0;» pour prendre la main.</translation>
    </message>
    <message>
        <source>It is not your turn to decide.</source>
        <translation>Ce n’est pas à vous de décider.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Manche %1</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Main</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Annexes</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sans effet</translation>
    </message>
    <message>
        <source>Pinned: it can defend, but neither attack nor fire, until it is resupplied.</source>
        <translation>Clouée&#xa0;: elle peut défendre, mais ni attaquer ni tirer avant d’être ravitaillée.</translation>
    </message>
    <message>
        <source>Suppressed: it cannot fight until it is resupplied.</source>
        <translation>Neutralisée&#xa0;: elle ne peut pas combattre avant d’être ravitaillée.</translation>
    </message>
    <message>
        <source>Damaged: it cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Endommagée&#xa0;: elle ne peut pas combattre avant d’être réparée, et un nouveau dégât la détruit.</translation>
    </message>
    <message>
        <source>It has attacked this round.</source>
        <translation>Elle a attaqué durant cette manche.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Blindage %1</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Perforation %1</translation>
    </message>
    <message>
        <source>Changed by an effect: %1</source>
        <translation>Modifié par un effet&#xa0;: %1</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Tire</translation>
    </message>
    <message>
        <source>Cannot attack</source>
        <translation>Ne peut pas attaquer</translation>
    </message>
    <message>
        <source>Cannot defend</source>
        <translation>Ne peut pas défendre</translation>
    </message>
    <message>
        <source>Cannot act</source>
        <translation>Ne peut pas agir</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>Ne peut pas se déplacer</translation>
    </message>
    <message>
        <source>Cannot be revealed</source>
        <translation>Ne peut pas être révélée</translation>
    </message>
    <message>
        <source>Cannot be repaired</source>
        <translation>Ne peut pas être réparée</translation>
    </message>
    <message>
        <source>Cannot be resupplied</source>
        <translation>Ne peut pas être ravitaillée</translation>
    </message>
    <message>
        <source>Cannot be pinned</source>
        <translation>Ne peut pas être clouée</translation>
    </message>
    <message>
        <source>Cannot be suppressed</source>
        <translation>Ne peut pas être neutralisée</translation>
    </message>
    <message>
        <source>Cannot be damaged</source>
        <translation>Ne peut pas être endommagée</translation>
    </message>
    <message>
        <source>Cannot be killed</source>
        <translation>Ne peut pas être détruite</translation>
    </message>
    <message>
        <source>Cannot be chosen</source>
        <translation>Ne peut pas être choisie</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>Sans le trait %1</translation>
    </message>
    <message>
        <source>Swaps with the hand</source>
        <translation>Relève depuis la main</translation>
    </message>
    <message>
        <source>Not played by Orbat, on %1: “%2” Carry it out by hand.</source>
        <translation>Non joué par Orbat, sur %1&#xa0;: «&#xa0;%2&#xa0;» Appliquez-le manuellement.</translation>
    </message>
    <message>
        <source>Seen, from the top: %1</source>
        <translation>Vues, depuis le dessus&#xa0;: %1</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Cartes vues</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Utiliser</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Sur le dessus</translation>
    </message>
    <message>
        <source>Fires: %1</source>
        <translation>Tire&#xa0;: %1</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 PV</translation>
    </message>
    <message>
        <source>Has attacked</source>
        <translation>A attaqué</translation>
    </message>
    <message>
        <source>May be killed</source>
        <translation>Risque de perte</translation>
    </message>
    <message>
        <source>May be damaged</source>
        <translation>Risque de dégât</translation>
    </message>
    <message>
        <source>Holds fire</source>
        <translation>Ne tire pas</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Redresser</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Engagée</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Choisie</translation>
    </message>
    <message>
        <source>For defence</source>
        <translation>Pour défendre</translation>
    </message>
    <message>
        <source>Attacking now</source>
        <translation>Attaque en cours</translation>
    </message>
    <message>
        <source>Can be filled</source>
        <translation>Peut être garnie</translation>
    </message>
    <message>
        <source>Used this round</source>
        <translation>Déjà utilisée</translation>
    </message>
    <message>
        <source>May be filled</source>
        <translation>Peut-être garnie</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Il faut %1</translation>
    </message>
    <message>
        <source>Cannot be paid for</source>
        <translation>Trop chère</translation>
    </message>
    <message>
        <source>Cannot be blocked</source>
        <translation>Imblocable</translation>
    </message>
    <message>
        <source>To block: %1</source>
        <translation>Blocage&#xa0;: %1</translation>
    </message>
    <message>
        <source>May be blocked</source>
        <translation>Blocage éventuel</translation>
    </message>
    <message>
        <source>They can block it</source>
        <translation>Il peut bloquer</translation>
    </message>
    <message>
        <source>You can block it</source>
        <translation>Blocage possible</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Remettre</translation>
    </message>
    <message>
        <source>It costs %1 now, and not the printed %2.</source>
        <translation>Elle coûte maintenant %1, au lieu du prix imprimé&#xa0;: %2.</translation>
    </message>
    <message numerus="yes">
        <source>You lack %n tech level(s) for it.</source>
        <translation>
            <numerusform>Il vous manque %n niveau de techno.</numerusform>
            <numerusform>Il vous manque %n niveaux de techno.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing it ends your draw phase.</source>
        <translation>La jouer met fin à votre phase de pioche.</translation>
    </message>
    <message>
        <source>No attack then</source>
        <translation>Plus d’attaque</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>The save has several piles; the largest is used. Import it to get them all.</source>
        <translation>La sauvegarde a plusieurs piles&#xa0;; la plus grande est utilisée. Importez-la pour les obtenir toutes.</translation>
    </message>
    <message>
        <source>This is not a Tabletop Simulator save: it has no “ObjectStates”.</source>
        <translation>Ce n’est pas une sauvegarde Tabletop Simulator&#xa0;: elle n’a pas de «&#xa0;ObjectStates&#xa0;».</translation>
    </message>
    <message>
        <source>It has moved to another host: %1</source>
        <translation>L’image a été déplacée vers un autre hôte&#xa0;: %1</translation>
    </message>
    <message>
        <source>It cannot be fetched: %1</source>
        <translation>Téléchargement impossible&#xa0;: %1</translation>
    </message>
    <message>
        <source>“%1” lies outside its sheet.</source>
        <translation>«&#xa0;%1&#xa0;» se trouve hors de sa planche.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n card(s) with no sheet, such as the built-in playing cards.</source>
        <translation>
            <numerusform>%n carte sans planche ignorée, comme les cartes à jouer intégrées.</numerusform>
            <numerusform>%n cartes sans planche ignorées, comme les cartes à jouer intégrées.</numerusform>
        </translation>
    </message>
    <message>
        <source>It redirects to something that is not on the web: %1</source>
        <translation>L’adresse redirige vers quelque chose qui n’est pas sur le web&#xa0;: %1</translation>
    </message>
    <message>
        <source>The host redirects it in a loop, and never sends the picture.</source>
        <translation>L’hôte redirige en boucle, et n’envoie jamais l’image.</translation>
    </message>
    <message numerus="yes">
        <source>It timed out: the host sent nothing for %n second(s).</source>
        <translation>
            <numerusform>Délai dépassé&#xa0;: l’hôte n’a rien envoyé pendant %n seconde.</numerusform>
            <numerusform>Délai dépassé&#xa0;: l’hôte n’a rien envoyé pendant %n secondes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Réessayez plus tard.</translation>
    </message>
    <message>
        <source>This is not a web address, so it cannot be fetched.</source>
        <translation>Ce n’est pas une adresse web&#xa0;: le téléchargement est impossible.</translation>
    </message>
    <message>
        <source>Ask the mod’s author for the picture, and locate it on disk.</source>
        <translation>Demandez l’image à l’auteur du mod, puis cherchez-la sur le disque.</translation>
    </message>
    <message>
        <source>Its cards’ pictures are larger than the limit of %1 MB in all.</source>
        <translation>Les images de ses cartes dépassent la limite de %1 Mo au total.</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>This is not an SVG drawing.</source>
        <translation>Ce n’est pas un dessin SVG.</translation>
    </message>
    <message>
        <source>The element “%1” links to something or moves, so it cannot be on a card.</source>
        <translation>L’élément «&#xa0;%1&#xa0;» contient un lien ou une animation&#xa0;: il ne peut pas figurer sur une carte.</translation>
    </message>
    <message>
        <source>Save the drawing as plain shapes.</source>
        <translation>Enregistrez le dessin en formes simples.</translation>
    </message>
    <message>
        <source>There is no icon “%1”.</source>
        <translation>L’icône «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>“%1” is not in the theme&apos;s folder.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas dans le dossier du thème.</translation>
    </message>
    <message>
        <source>The set “%1” has the theme “%2”.</source>
        <translation>L’extension «&#xa0;%1&#xa0;» a le thème «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>The theme of the set “%1” is broken: %2</source>
        <translation>Le thème de l’extension «&#xa0;%1&#xa0;» est défectueux&#xa0;: %2</translation>
    </message>
    <message>
        <source>The font “%1” is not installed.</source>
        <translation>La police «&#xa0;%1&#xa0;» n’est pas installée.</translation>
    </message>
    <message>
        <source>There is no theme “%1”.</source>
        <translation>Le thème «&#xa0;%1&#xa0;» n’existe pas.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Par défaut</translation>
    </message>
    <message>
        <source>Ink saver</source>
        <translation>Éco d’encre</translation>
    </message>
    <message>
        <source>Full art</source>
        <translation>Pleine image</translation>
    </message>
    <message>
        <source>The theme uses this picture.</source>
        <translation>Le thème utilise cette image.</translation>
    </message>
    <message>
        <source>This is a picture, which a theme does not replace.</source>
        <translation>C’est une image, qu’un thème ne remplace pas.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panneau</translation>
    </message>
    <message>
        <source>Type line</source>
        <translation>Ligne de type</translation>
    </message>
    <message>
        <source>Attacks, slots or phases</source>
        <translation>Attaques, empl. ou phases</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>Texte de règles</translation>
    </message>
    <message>
        <source>Faction’s emblem</source>
        <translation>Emblème de la faction</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texte</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>A face has at most %1 boxes.</source>
        <translation>Une face a au plus %1 zones.</translation>
    </message>
    <message>
        <source>A box’s place is four lengths: left, top, width and height.</source>
        <translation>La position d’une zone tient en quatre longueurs&#xa0;: gauche, haut, largeur et hauteur.</translation>
    </message>
    <message>
        <source>This is not a TrueType or OpenType font.</source>
        <translation>Ce n’est pas une police TrueType ou OpenType.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Encre</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Coins</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carrés</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Coupés</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Arrondis</translation>
    </message>
    <message>
        <source>Notched</source>
        <translation>Échancrés</translation>
    </message>
    <message>
        <source>Height of the art</source>
        <translation>Hauteur de l’image</translation>
    </message>
    <message>
        <source>Border of all kinds</source>
        <translation>Bordure commune</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Titre</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Sous-titre</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblème</translation>
    </message>
    <message>
        <source>Whole back</source>
        <translation>Dos entier</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Titres</translation>
    </message>
    <message>
        <source>A font from a file travels with the set. Any other must be installed on each player’s computer.</source>
        <translation>Une police issue d’un fichier accompagne l’extension. Toute autre doit être installée sur l’ordinateur de chaque joueur.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papier</translation>
    </message>
    <message>
        <source>In its box</source>
        <translation>Dans sa zone</translation>
    </message>
    <message>
        <source>Over the whole card</source>
        <translation>Sur toute la carte</translation>
    </message>
    <message>
        <source>Strength of the art</source>
        <translation>Opacité de l’image</translation>
    </message>
    <message>
        <source>Strength of the paper</source>
        <translation>Opacité du papier</translation>
    </message>
    <message>
        <source>Lines in place of tints, to save ink</source>
        <translation>Traits sans aplats (éco d’encre)</translation>
    </message>
    <message>
        <source>Other icons</source>
        <translation>Autres icônes</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icône</translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>Pin</source>
        <translation>Clouage</translation>
    </message>
    <message>
        <source>Suppression</source>
        <translation>Neutralisation</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Dégât</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Destruction</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Couverture</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Relève</translation>
    </message>
    <message>
        <source>A pinned unit cannot attack or fire, but can still defend.</source>
        <translation>Une unité clouée ne peut ni attaquer ni tirer, mais peut encore défendre.</translation>
    </message>
    <message>
        <source>A suppressed unit cannot fight until it is resupplied.</source>
        <translation>Une unité neutralisée ne peut pas combattre avant d’être ravitaillée.</translation>
    </message>
    <message>
        <source>A damaged unit cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Une unité endommagée ne peut pas combattre avant d’être réparée, et un nouveau dégât la détruit.</translation>
    </message>
    <message>
        <source>A killed unit is discarded.</source>
        <translation>Une unité détruite est défaussée.</translation>
    </message>
    <message>
        <source>This unit takes every enemy token of the range that may hit it.</source>
        <translation>Cette unité reçoit tous les jetons ennemis de la portée qui peuvent la toucher.</translation>
    </message>
    <message>
        <source>This unit may trade places with a friendly unit that fits its slot.</source>
        <translation>Cette unité peut échanger sa place avec une unité amie adaptée à son emplacement.</translation>
    </message>
    <message>
        <source>The firing player chooses the target.</source>
        <translation>Le joueur qui tire choisit la cible.</translation>
    </message>
</context>
<context>
    <name>Trait</name>
    <message>
        <source>Frail</source>
        <translation>Fragile</translation>
    </message>
    <message>
        <source>Anti-Air</source>
        <translation>Antiaérien</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillerie</translation>
    </message>
    <message>
        <source>Rapid Reserves</source>
        <translation>Réserve rapide</translation>
    </message>
    <message>
        <source>Free Supply</source>
        <translation>Autonome</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstacle</translation>
    </message>
    <message>
        <source>Unreliable</source>
        <translation>Peu fiable</translation>
    </message>
    <message>
        <source>Victory or Valhalla</source>
        <translation>Victoire ou Valhalla</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Novice</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Cachée</translation>
    </message>
    <message>
        <source>Field Factory</source>
        <translation>Usine de campagne</translation>
    </message>
    <message>
        <source>Damage kills it.</source>
        <translation>Un dégât la détruit.</translation>
    </message>
    <message>
        <source>Fills an air slot on defence.</source>
        <translation>Occupe un emplacement aérien en défense.</translation>
    </message>
    <message>
        <source>Fills a front slot from the reserve line.</source>
        <translation>Occupe un emplacement de front depuis la réserve.</translation>
    </message>
    <message>
        <source>Is resupplied for free.</source>
        <translation>Est ravitaillée gratuitement.</translation>
    </message>
    <message>
        <source>Never joins an attack.</source>
        <translation>Ne participe jamais à une attaque.</translation>
    </message>
    <message>
        <source>Fires only if it wins a coin flip.</source>
        <translation>Ne tire que si elle gagne à pile ou face.</translation>
    </message>
    <message>
        <source>Ignores damage while damaged.</source>
        <translation>Endommagée, elle ignore les dégâts.</translation>
    </message>
    <message>
        <source>Acting leaves it damaged.</source>
        <translation>Agir l’endommage.</translation>
    </message>
    <message>
        <source>Enters face down; its tokens are inverse until it is revealed.</source>
        <translation>Arrive face cachée&#xa0;; ses jetons sont inversés jusqu’à sa révélation.</translation>
    </message>
    <message>
        <source>Takes a place on a line and never fights.</source>
        <translation>Prend une place dans une ligne et ne combat jamais.</translation>
    </message>
</context>
<context>
    <name>Transcription</name>
    <message>
        <source>Tesseract cannot read names, as its data for English is missing.</source>
        <translation>Tesseract ne peut pas lire les noms, car ses données pour l’anglais sont absentes.</translation>
    </message>
    <message>
        <source>Install it (on Debian, tesseract-ocr-eng), or set TESSDATA_PREFIX to the folder that holds eng.traineddata.</source>
        <translation>Installez-les (sous Debian, tesseract-ocr-eng), ou faites pointer TESSDATA_PREFIX vers le dossier qui contient eng.traineddata.</translation>
    </message>
    <message>
        <source>Tesseract crashed while it read this card&apos;s name.</source>
        <translation>Tesseract a planté en lisant le nom de cette carte.</translation>
    </message>
    <message>
        <source>Tesseract ended with code %1, and gave neither words nor a reason.</source>
        <translation>Tesseract s’est terminé avec le code %1, sans fournir de mots ni de raison.</translation>
    </message>
    <message>
        <source>Tesseract failed: %1</source>
        <translation>Tesseract a échoué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Tesseract cannot be started from %1: %2</source>
        <translation>Impossible de lancer Tesseract depuis %1&#xa0;: %2</translation>
    </message>
    <message>
        <source>Tesseract did not answer within %1 seconds.</source>
        <translation>Tesseract n’a pas répondu en %1 secondes.</translation>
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
        <translation>Soutien</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Char</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bombardier</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Chasseur</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Air</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Tout type</translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message>
        <source>Not played: %1</source>
        <translation>Non joué&#xa0;: %1</translation>
    </message>
    <message>
        <source>Its text reads like a rule, but only a card’s ability is played.</source>
        <translation>Son texte ressemble à une règle, mais seule la capacité d’une carte est jouée.</translation>
    </message>
</context>
<context>
    <name>WarPainter</name>
    <message>
        <source>Next draw from your bag of %1</source>
        <translation>Prochain tirage (sac&#xa0;: %1)</translation>
    </message>
    <message>
        <source>Research pile: %1</source>
        <translation>Pile de recherche&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>Yaml</name>
    <message>
        <source>The card on line %1 has the id “%2” too.</source>
        <translation>La carte de la ligne %1 a aussi l’identifiant «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>Give each an id of its own.</source>
        <translation>Donnez à chacune son propre identifiant.</translation>
    </message>
    <message>
        <source>An alias refers to a value that it is part of.</source>
        <translation>Un alias renvoie à une valeur dont il fait partie.</translation>
    </message>
    <message>
        <source>There are more than %1 values.</source>
        <translation>Il y a plus de %1 valeurs.</translation>
    </message>
    <message>
        <source>A second document begins here.</source>
        <translation>Un second document commence ici.</translation>
    </message>
    <message>
        <source>Give it a file of its own.</source>
        <translation>Mettez-le dans un fichier à part.</translation>
    </message>
    <message>
        <source>A quote or bracket here or below is never closed.</source>
        <translation>Un guillemet, un crochet ou une accolade, ici ou plus bas, n’est jamais fermé.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>Ce n’est pas du YAML valide (%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Le fichier est vide.</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Ceci</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>This file has format %1, and this Orbat reads up to format %2.</source>
        <translation>Ce fichier est au format %1, et cet Orbat lit jusqu’au format %2.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Mettez Orbat à jour.</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>Clé inconnue&#xa0;: «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 must hold keys with values.</source>
        <translation>%1 doit contenir des clés avec des valeurs.</translation>
    </message>
    <message>
        <source>Write “key: value”, with a space after the colon.</source>
        <translation>Écrivez «&#xa0;clé: valeur&#xa0;», avec une espace après le deux-points.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Il manque «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>%1 must be a single value.</source>
        <translation>%1 doit être une valeur unique.</translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation>Si c’est du texte, mettez-le entre guillemets.</translation>
    </message>
    <message>
        <source>%1 must be a colour such as &quot;#c03020&quot;, in quotes.</source>
        <translation>%1 doit être une couleur comme &quot;#c03020&quot;, entre guillemets.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>Lecture arrêtée après %1 problèmes.</translation>
    </message>
    <message>
        <source>There is a character here that YAML does not allow, such as a control character.</source>
        <translation>Il y a ici un caractère que YAML n’admet pas, comme un caractère de contrôle.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Supprimez-le.</translation>
    </message>
    <message>
        <source>Check the indentation. Put text in quotes if it holds a colon, comma or #, or begins with a sign such as ! &amp; * or @.</source>
        <translation>Vérifiez l’indentation. Mettez le texte entre guillemets s’il contient un deux-points, une virgule ou #, ou s’il commence par un signe comme ! &amp; * ou @.</translation>
    </message>
    <message>
        <source>If it is part of the text, put the whole text in quotes.</source>
        <translation>Si cela fait partie du texte, mettez tout le texte entre guillemets.</translation>
    </message>
    <message>
        <source>There are more than %1 values, with those that aliases stand for.</source>
        <translation>Il y a plus de %1 valeurs, en comptant celles que représentent les alias.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a tag, and drops it.</source>
        <translation>YAML prend «&#xa0;%1&#xa0;» pour une balise, et l’ignore.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a comment, and drops it.</source>
        <translation>YAML prend «&#xa0;%1&#xa0;» pour un commentaire, et l’ignore.</translation>
    </message>
    <message>
        <source>If it is a comment, put a space after the #.</source>
        <translation>Si c’est un commentaire, mettez une espace après le #.</translation>
    </message>
    <message>
        <source>YAML takes “&amp;%1” for an anchor, and drops it.</source>
        <translation>YAML prend «&#xa0;&amp;%1&#xa0;» pour une ancre, et l’ignore.</translation>
    </message>
    <message>
        <source>YAML takes “*%1” for an alias, but no anchor has that name.</source>
        <translation>YAML prend «&#xa0;*%1&#xa0;» pour un alias, mais aucune ancre ne porte ce nom.</translation>
    </message>
    <message>
        <source>There are more than %1 tag directives.</source>
        <translation>Il y a plus de %1 directives de balise.</translation>
    </message>
</context>
<context>
    <name>orbat::AbilityEditor</name>
    <message>
        <source>Plain English, which Orbat plays. Ctrl+Space lists the words that can come next.</source>
        <translation>De l’anglais courant, qu’Orbat joue. Ctrl+Espace liste les mots qui peuvent suivre.</translation>
    </message>
    <message>
        <source>This repeats what the card’s fields say.</source>
        <translation>Cela répète ce que disent les champs de la carte.</translation>
    </message>
    <message>
        <source>Plays as: %1</source>
        <translation>Se joue ainsi&#xa0;: %1</translation>
    </message>
    <message>
        <source>Not played: “%1”</source>
        <translation>Non joué&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Not played.</source>
        <translation>Non joué.</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>Ceci serait jouable&#xa0;: «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Utiliser</translation>
    </message>
</context>
<context>
    <name>orbat::ArtPanel</name>
    <message>
        <source>Choose art…</source>
        <translation>Choisir l’image…</translation>
    </message>
    <message>
        <source>Paste art</source>
        <translation>Coller l’image</translation>
    </message>
    <message>
        <source>Use the picture as the whole face</source>
        <translation>Utiliser l’image comme face entière</translation>
    </message>
    <message>
        <source>Remove art</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <translation>Copiez d’abord une image.</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>L’image est inutilisable</translation>
    </message>
    <message>
        <source>How much bleed the picture already has on each side. Orbat knows the print shops&apos; sizes by itself.</source>
        <translation>Le fond perdu que l’image a déjà de chaque côté. Orbat reconnaît de lui-même les formats des imprimeurs.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Drop a picture here to use it as art. Drag to move it, and turn the wheel to zoom.</source>
        <translation>Déposez une image ici pour en faire l’illustration. Faites-la glisser pour la déplacer, et zoomez avec la molette.</translation>
    </message>
    <message>
        <source>Zoom in on the art</source>
        <translation>Agrandir l’illustration</translation>
    </message>
    <message>
        <source>Zoom out of the art</source>
        <translation>Réduire l’illustration</translation>
    </message>
    <message>
        <source>Centre the art again</source>
        <translation>Recentrer l’illustration</translation>
    </message>
</context>
<context>
    <name>orbat::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>Sauvegardes</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motif</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Sauvegarder</translation>
    </message>
    <message>
        <source>Check the library</source>
        <translation>Vérifier la bibliothèque</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Orbat backs the library up on each day that you use it, and keeps the last %1 copies in %2.</source>
        <translation>Orbat sauvegarde la bibliothèque chaque jour d’utilisation, et garde les %1 dernières copies dans %2.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Quotidienne</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Sur demande</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Avant une mise à jour</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sauvegarde…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Go back to the backup of %1?</source>
        <translation>Revenir à la sauvegarde du %1&#xa0;?</translation>
    </message>
    <message>
        <source>The library as it is now is set aside, not deleted.</source>
        <translation>La bibliothèque actuelle est mise de côté, pas supprimée.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Mise de côté</translation>
    </message>
    <message>
        <source>No backup was made, and the earlier ones are kept.</source>
        <translation>Aucune sauvegarde n’a été faite, et les précédentes sont conservées.</translation>
    </message>
</context>
<context>
    <name>orbat::BoxCanvas</name>
    <message>
        <source>Set</source>
        <translation>Extension</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Card face</source>
        <translation>Face de la carte</translation>
    </message>
    <message>
        <source>Drag a box or its edges. Arrow keys move it, and with Shift they resize it.</source>
        <translation>Faites glisser une zone ou ses bords. Les flèches la déplacent, et avec Maj la redimensionnent.</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>Déplacer une zone</translation>
    </message>
</context>
<context>
    <name>orbat::BoxPanel</name>
    <message>
        <source>Boxes</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Change the same box on every kind</source>
        <translation>Même zone dans toute catégorie</translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation>Ajouter une zone</translation>
    </message>
    <message>
        <source>Draw it earlier, under the others</source>
        <translation>La dessiner plus tôt, sous les autres</translation>
    </message>
    <message>
        <source>Draw it later, over the others</source>
        <translation>La dessiner plus tard, sur les autres</translation>
    </message>
    <message>
        <source>Remove the box</source>
        <translation>Retirer la zone</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Libellé</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alignement</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>À gauche</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Centré</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>À droite</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Police</translation>
    </message>
    <message>
        <source>As titles</source>
        <translation>Comme les titres</translation>
    </message>
    <message>
        <source>As rules text</source>
        <translation>Comme les règles</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Gras</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Depuis la gauche</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Depuis le haut</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Numéro</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artiste</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rareté</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Autre champ</translation>
    </message>
    <message>
        <source>Fixed words</source>
        <translation>Texte fixe</translation>
    </message>
    <message>
        <source>Playtest card</source>
        <translation>Carte de test</translation>
    </message>
    <message>
        <source>Picture or emblem…</source>
        <translation>Image ou emblème…</translation>
    </message>
</context>
<context>
    <name>orbat::CanvasBoard</name>
    <message>
        <source>To move: %1</source>
        <translation>Au trait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Score</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Règle %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardFace</name>
    <message>
        <source>No card</source>
        <translation>Aucune carte</translation>
    </message>
</context>
<context>
    <name>orbat::CardForm</name>
    <message>
        <source>“%1” repeats what the card does. As the ability, the rule is printed once.</source>
        <translation>«&#xa0;%1&#xa0;» répète ce que fait la carte. En tant que capacité, la règle n’est imprimée qu’une fois.</translation>
    </message>
    <message>
        <source>“%1” is not played here, but would play as the ability.</source>
        <translation>«&#xa0;%1&#xa0;» n’est pas joué ici, mais le serait en tant que capacité.</translation>
    </message>
    <message>
        <source>“%1” reads like a rule, but is not played here.</source>
        <translation>«&#xa0;%1&#xa0;» ressemble à une règle, mais n’est pas joué ici.</translation>
    </message>
    <message>
        <source>Make it the ability</source>
        <translation>En faire la capacité</translation>
    </message>
</context>
<context>
    <name>orbat::CardHistoryDialog</name>
    <message>
        <source>History of “%1”</source>
        <translation>Historique de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>What this version changed</source>
        <translation>Ce que cette version a changé</translation>
    </message>
    <message>
        <source>What restoring it would change</source>
        <translation>Ce que sa restauration changerait</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparaison</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégrée</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importée</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Créée</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Modifiée</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Image %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardNameBox</name>
    <message>
        <source>A card’s name</source>
        <translation>Nom d’une carte</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Ajouter</translation>
    </message>
</context>
<context>
    <name>orbat::CardPage</name>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>No cards to show. Add one with New card, or import a file.</source>
        <translation>Aucune carte à afficher. Ajoutez-en une avec Nouvelle carte, ou importez un fichier.</translation>
    </message>
    <message>
        <source>“%1” is not saved until its problems are fixed.</source>
        <translation>«&#xa0;%1&#xa0;» ne sera enregistrée qu’une fois ses problèmes corrigés.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Abandonner les modifications</translation>
    </message>
</context>
<context>
    <name>orbat::CardPreview</name>
    <message>
        <source>What the card means</source>
        <translation>Ce que signifie la carte</translation>
    </message>
</context>
<context>
    <name>orbat::CardsWorkspace</name>
    <message>
        <source>New card…</source>
        <translation>Nouvelle carte…</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Copier…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historique…</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>Ouvrir dans le bac à sable</translation>
    </message>
    <message>
        <source>Analyse in the lab</source>
        <translation>Analyser au labo</translation>
    </message>
    <message>
        <source>Print selected cards</source>
        <translation>Imprimer la sélection</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importer un fichier…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Importer de Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Export set…</source>
        <translation>Exporter l’extension…</translation>
    </message>
    <message>
        <source>Print set</source>
        <translation>Imprimer l’extension</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mes cartes</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nouvelle carte</translation>
    </message>
    <message numerus="yes">
        <source>Copy %n card(s)</source>
        <translation>
            <numerusform>Copier %n carte</numerusform>
            <numerusform>Copier %n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Impossible de lire l’historique</translation>
    </message>
    <message>
        <source>Restore “%1”</source>
        <translation>Restaurer «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Extension</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Fiche</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tableur</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Extensions</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Transcribe (%1)</source>
        <translation>Transcrire (%1)</translation>
    </message>
    <message>
        <source>Make the set’s texts abilities</source>
        <translation>Convertir les textes de l’extension en capacités</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability</source>
        <translation>
            <numerusform>Faire du texte de %n carte sa capacité</numerusform>
            <numerusform>Faire du texte de %n cartes leur capacité</numerusform>
        </translation>
    </message>
    <message>
        <source>No card of this set has a text that would play as it stands.</source>
        <translation>Aucune carte de cette extension n’a de texte jouable tel quel.</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) is now (its|their) ability.</source>
        <translation>
            <numerusform>Le texte de %n carte est maintenant sa capacité.</numerusform>
            <numerusform>Le texte de %n cartes est maintenant leur capacité.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look…</source>
        <translation>Apparence…</translation>
    </message>
    <message>
        <source>Releases…</source>
        <translation>Publications…</translation>
    </message>
</context>
<context>
    <name>orbat::ChangelogView</name>
    <message>
        <source>Changed cards</source>
        <translation>Cartes modifiées</translation>
    </message>
    <message>
        <source>Not in %1</source>
        <translation>Pas dans %1</translation>
    </message>
    <message>
        <source>the set as it is now</source>
        <translation>l’extension actuelle</translation>
    </message>
</context>
<context>
    <name>orbat::ChartsPage</name>
    <message>
        <source>Click a bar to see only its cards in the deck.</source>
        <translation>Cliquez sur une barre pour ne voir que ses cartes dans le deck.</translation>
    </message>
</context>
<context>
    <name>orbat::ClashList</name>
    <message>
        <source>Clashes</source>
        <translation>Conflits</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Champ</translation>
    </message>
    <message>
        <source>In Orbat</source>
        <translation>Dans Orbat</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>Dans le fichier</translation>
    </message>
    <message>
        <source>These were changed both in Orbat and in the file. Orbat’s value stays unless you tick the row.</source>
        <translation>Ces éléments ont été modifiés à la fois dans Orbat et dans le fichier. La valeur d’Orbat reste, sauf si vous cochez la ligne.</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionModel</name>
    <message>
        <source>Maybe</source>
        <translation>Peut-être</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionPage</name>
    <message>
        <source>Show as a table</source>
        <translation>Afficher en tableau</translation>
    </message>
    <message>
        <source>Order, columns and size</source>
        <translation>Tri, colonnes et taille</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Trier par</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Cartes plus grandes</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Cartes plus petites</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Collection</translation>
    </message>
    <message>
        <source>No card matches. Esc clears the search.</source>
        <translation>Aucune carte ne correspond. Échap efface la recherche.</translation>
    </message>
    <message>
        <source>Down goes to the cards. Enter adds one, − removes it, M is for maybe.</source>
        <translation>Bas mène aux cartes. Entrée en ajoute une, − la retire, M la met en «&#xa0;peut-être&#xa0;».</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionTable</name>
    <message>
        <source>Descending</source>
        <translation>Décroissant</translation>
    </message>
</context>
<context>
    <name>orbat::ColumnMapper</name>
    <message>
        <source>Choose what each column holds. Orbat remembers your choices for these headings.</source>
        <translation>Choisissez ce que contient chaque colonne. Orbat retient vos choix pour ces en-têtes.</translation>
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
        <translation>Carte</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>Palette de commandes</translation>
    </message>
    <message>
        <source>Type a command, a deck or a card</source>
        <translation>Saisissez une commande, un deck ou une carte</translation>
    </message>
</context>
<context>
    <name>orbat::DeckActions</name>
    <message>
        <source>New deck</source>
        <translation>Nouveau deck</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation>Supprimer le deck</translation>
    </message>
    <message>
        <source>Import a deck list…</source>
        <translation>Importer une liste…</translation>
    </message>
    <message>
        <source>Paste into this deck</source>
        <translation>Coller dans ce deck</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Test in the lab</source>
        <translation>Tester au labo</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Formats…</translation>
    </message>
    <message>
        <source>The deck was not opened</source>
        <translation>Le deck n’a pas été ouvert</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Le deck n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renommer</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>The deck was not renamed</source>
        <translation>Le deck n’a pas été renommé</translation>
    </message>
    <message>
        <source>The deck was not deleted</source>
        <translation>Le deck n’a pas été supprimé</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Étiquettes…</translation>
    </message>
    <message>
        <source>Paste a list or a code as a new deck</source>
        <translation>Coller une liste ou un code comme nouveau deck</translation>
    </message>
    <message>
        <source>Words to sort your decks by, with commas between them, such as “league, to print”:</source>
        <translation>Des mots pour classer vos decks, séparés par des virgules, comme «&#xa0;ligue, à imprimer&#xa0;»&#xa0;:</translation>
    </message>
    <message>
        <source>Tags of “%1”</source>
        <translation>Étiquettes de «&#xa0;%1&#xa0;»</translation>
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
        <translation>Collection</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Graphiques</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Main test</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>Find cards</source>
        <translation>Chercher des cartes</translation>
    </message>
    <message>
        <source>Go to the deck list</source>
        <translation>Aller à la liste du deck</translation>
    </message>
    <message>
        <source>Keep a version…</source>
        <translation>Garder une version…</translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>«&#xa0;%1&#xa0;» a été supprimé.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>The deck is not saved yet. %1</source>
        <translation>Le deck n’est pas encore enregistré. %1</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Piles</translation>
    </message>
    <message>
        <source>Add cards by name</source>
        <translation>Ajouter des cartes par leur nom</translation>
    </message>
</context>
<context>
    <name>orbat::DeckDocument</name>
    <message>
        <source>Change from elsewhere</source>
        <translation>Modification externe</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Déplacer %1</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>Modifier les notes</translation>
    </message>
    <message>
        <source>Change the tags</source>
        <translation>Modifier les étiquettes</translation>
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
        <translation>Autres actions pour ce deck</translation>
    </message>
    <message>
        <source>Change the format</source>
        <translation>Changer de format</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Formats…</translation>
    </message>
</context>
<context>
    <name>orbat::DeckList</name>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartes du deck</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>Peut-être</translation>
    </message>
    <message>
        <source>Drag cards here from the collection, or paste a deck list.</source>
        <translation>Faites glisser ici des cartes de la collection, ou collez une liste de deck.</translation>
    </message>
</context>
<context>
    <name>orbat::DeckPane</name>
    <message>
        <source>Grouping</source>
        <translation>Regroupement</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Par catégorie</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Par type</translation>
    </message>
    <message>
        <source>By cost</source>
        <translation>Par coût</translation>
    </message>
    <message>
        <source>By faction</source>
        <translation>Par faction</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Tout afficher</translation>
    </message>
</context>
<context>
    <name>orbat::DeckShelf</name>
    <message>
        <source>Deleted decks</source>
        <translation>Decks supprimés</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Récupérer</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Click a deck to open it, and double-click to build on it.</source>
        <translation>Cliquez sur un deck pour l’ouvrir, double-cliquez pour le construire.</translation>
    </message>
    <message>
        <source>Show the decks with a tag</source>
        <translation>Afficher les decks qui ont une étiquette</translation>
    </message>
    <message>
        <source>The tags of the open deck</source>
        <translation>Les étiquettes du deck ouvert</translation>
    </message>
    <message>
        <source>All decks (%1)</source>
        <translation>Tous les decks (%1)</translation>
    </message>
</context>
<context>
    <name>orbat::EncodingPicker</name>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>The file’s text</source>
        <translation>Le texte du fichier</translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its letters look right.</source>
        <translation>Ce fichier n’est pas en Unicode. Choisissez l’encodage où ses lettres s’affichent correctement.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
</context>
<context>
    <name>orbat::EndScreen</name>
    <message>
        <source>Draw</source>
        <translation>Partie nulle</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Victoire&#xa0;: %1</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoire</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Défaite</translation>
    </message>
</context>
<context>
    <name>orbat::FieldEditor</name>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Cibles&#xa0;: %1</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Inversé</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>Ajouter une attaque</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Ajouter un champ</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Effet</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Quand</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Durée</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ressource</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Emplacement</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Camp</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Ligne</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>With trait</source>
        <translation>Avec le trait</translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation>Ajouter un effet</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Monter</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Aucun</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Front slots</source>
        <translation>Empl. de front</translation>
    </message>
    <message>
        <source>Extra slots</source>
        <translation>Empl. d’appoint</translation>
    </message>
    <message>
        <source>None that fit. Declare your own under Sets.</source>
        <translation>Aucun ne convient. Déclarez les vôtres dans Extensions.</translation>
    </message>
    <message>
        <source>For a player</source>
        <translation>Pour un joueur</translation>
    </message>
    <message>
        <source>On units</source>
        <translation>Sur des unités</translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation>Durables</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Général</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>Vous concernant</translation>
    </message>
    <message>
        <source>About this card</source>
        <translation>Concernant cette carte</translation>
    </message>
</context>
<context>
    <name>orbat::FieldTicks</name>
    <message>
        <source>%1 (on the face)</source>
        <translation>%1 (sur la face)</translation>
    </message>
    <message>
        <source>Custom fields to send</source>
        <translation>Champs personnalisés à envoyer</translation>
    </message>
    <message>
        <source>Custom fields stay with you, unless you tick them:</source>
        <translation>Les champs personnalisés restent chez vous, sauf si vous les cochez&#xa0;:</translation>
    </message>
</context>
<context>
    <name>orbat::FilterBar</name>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Catégorie</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coût</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Trait</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Portée</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Jeton</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindage</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Perforation</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Techno</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Extension</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>Dans le deck</translation>
    </message>
</context>
<context>
    <name>orbat::FindingList</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Et %n de plus.</numerusform>
            <numerusform>Et %n de plus.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1, et %n de plus</numerusform>
            <numerusform>%1, et %n de plus</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep as drafts</source>
        <translation>Garder en brouillons</translation>
    </message>
</context>
<context>
    <name>orbat::FolderExportDialog</name>
    <message>
        <source>Folder</source>
        <translation>Dossier</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>orbat::FormatEditor</name>
    <message>
        <source>Formats</source>
        <translation>Formats</translation>
    </message>
    <message>
        <source>New from this one</source>
        <translation>Dupliquer</translation>
    </message>
    <message>
        <source>New format</source>
        <translation>Nouveau format</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importer…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Import a format</source>
        <translation>Importer un format</translation>
    </message>
    <message>
        <source>The format was not imported</source>
        <translation>Le format n’a pas été importé</translation>
    </message>
    <message>
        <source>The format was not saved</source>
        <translation>Le format n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Discard the changes to the formats?</source>
        <translation>Abandonner les modifications des formats&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Delete the format “%1”?</source>
        <translation>Supprimer le format «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Decks that will be judged as Standard instead: %1</source>
        <translation>Decks qui seront alors vérifiés en Standard&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>orbat::FormatForm</name>
    <message>
        <source>Allow every set, future ones too</source>
        <translation>Autoriser toute extension, même future</translation>
    </message>
    <message>
        <source>Standard (2.0)</source>
        <translation>Standard (2.0)</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Limites</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Exemplaires</translation>
    </message>
    <message>
        <source>Bans</source>
        <translation>Interdits</translation>
    </message>
    <message>
        <source>A card is banned, or held to a number of copies, by its name in every set.</source>
        <translation>Une carte est bannie ou limitée en exemplaires par son nom, dans toutes les extensions.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Extension</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Cartes annexes</translation>
    </message>
    <message>
        <source>Players can always buy these, without drawing them.</source>
        <translation>Les joueurs peuvent toujours les acheter, sans les piocher.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Options</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Retirer</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Extensions</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Bannie</translation>
    </message>
</context>
<context>
    <name>orbat::FriendDialog</name>
    <message>
        <source>Host a game</source>
        <translation>Héberger une partie</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Rejoindre une partie</translation>
    </message>
    <message>
        <source>Make an invitation</source>
        <translation>Créer une invitation</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Rejoindre</translation>
    </message>
    <message>
        <source>All networks of this computer</source>
        <translation>Tous les réseaux de cet ordinateur</translation>
    </message>
    <message>
        <source>Only this computer, for an SSH tunnel</source>
        <translation>Cet ordinateur seulement, pour un tunnel SSH</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Un port libre</translation>
    </message>
    <message>
        <source>Only for a forwarded port or a tunnel, such as example.org:47400</source>
        <translation>Seulement pour un port redirigé ou un tunnel, comme example.org:47400</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Votre deck&#xa0;:</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Format&#xa0;:</translation>
    </message>
    <message>
        <source>Listen on:</source>
        <translation>Écouter sur&#xa0;:</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Port&#xa0;:</translation>
    </message>
    <message>
        <source>Outside address:</source>
        <translation>Adresse externe&#xa0;:</translation>
    </message>
    <message>
        <source>Your friend must be able to reach this computer: on the same network, over a VPN, or through a forwarded port or a tunnel. Orbat listens only until you leave the game.</source>
        <translation>Votre ami doit pouvoir joindre cet ordinateur&#xa0;: sur le même réseau, par un VPN, ou via un port redirigé ou un tunnel. Orbat cesse d’écouter dès que vous quittez la partie.</translation>
    </message>
    <message>
        <source>Paste the line that your friend sent</source>
        <translation>Collez la ligne que votre ami a envoyée</translation>
    </message>
    <message>
        <source>Only for a tunnel of your own, such as localhost:47400</source>
        <translation>Seulement pour votre propre tunnel, comme localhost:47400</translation>
    </message>
    <message>
        <source>Invitation:</source>
        <translation>Invitation&#xa0;:</translation>
    </message>
    <message>
        <source>Other address:</source>
        <translation>Autre adresse&#xa0;:</translation>
    </message>
    <message>
        <source>The host’s Orbat runs the rules, so it gets your whole deck and knows your hand. It does not show them to your friend.</source>
        <translation>L’Orbat de l’hôte applique les règles&#xa0;: il reçoit donc tout votre deck et connaît votre main. Il ne les montre pas à votre ami.</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else</source>
        <translation>Envoyez cette invitation à votre ami, et à personne d’autre</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>Your friend’s deck</source>
        <translation>Le deck de votre ami</translation>
    </message>
    <message>
        <source>It offers: %1</source>
        <translation>Elle propose&#xa0;: %1</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Waiting for your friend to join…</source>
        <translation>En attente de l’arrivée de votre ami…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Connexion à votre ami…</translation>
    </message>
    <message>
        <source>Waiting for your friend to start the game too…</source>
        <translation>Votre ami doit encore lancer la partie de son côté…</translation>
    </message>
    <message>
        <source>Your friend is ready.</source>
        <translation>Votre ami est prêt.</translation>
    </message>
    <message>
        <source>The cards are dealt once you have both started the game.</source>
        <translation>Les cartes sont distribuées dès que vous avez tous deux lancé la partie.</translation>
    </message>
</context>
<context>
    <name>orbat::FriendNotes</name>
    <message>
        <source>The game so far is kept.</source>
        <translation>La partie est conservée en l’état.</translation>
    </message>
    <message>
        <source>The game is kept, and goes on when your friend is back.</source>
        <translation>La partie est conservée, et reprendra au retour de votre ami.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Accepter</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Retirer la demande</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Refuser</translation>
    </message>
</context>
<context>
    <name>orbat::FriendTools</name>
    <message>
        <source>Chat (T)</source>
        <translation>Discussion (T)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Discussion</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>La partie n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Ask to take back</source>
        <translation>Demander à annuler</translation>
    </message>
    <message>
        <source>Nudge your friend</source>
        <translation>Faire signe à votre ami</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Add their cards to my library</source>
        <translation>Ajouter ses cartes à ma bibliothèque</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copier l’invitation</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Ami</translation>
    </message>
    <message>
        <source>Your friend is away</source>
        <translation>Votre ami est absent</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Your friend is deciding…</source>
        <translation>Votre ami réfléchit…</translation>
    </message>
    <message>
        <source>It is your turn in the game with your friend.</source>
        <translation>C’est à vous de jouer dans la partie avec votre ami.</translation>
    </message>
    <message>
        <source>Add the cards without all their pictures?</source>
        <translation>Ajouter les cartes sans toutes leurs images&#xa0;?</translation>
    </message>
    <message>
        <source>Some pictures have not arrived from your friend yet.</source>
        <translation>Certaines images de votre ami ne sont pas encore arrivées.</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Les ajouter</translation>
    </message>
    <message>
        <source>No cards were added</source>
        <translation>Aucune carte n’a été ajoutée</translation>
    </message>
</context>
<context>
    <name>orbat::GameBoard</name>
    <message numerus="yes">
        <source>The game lasted %n round(s).</source>
        <translation>
            <numerusform>La partie a duré %n manche.</numerusform>
            <numerusform>La partie a duré %n manches.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 conceded in round %2.</source>
        <translation>%1 a abandonné à la manche %2.</translation>
    </message>
</context>
<context>
    <name>orbat::GameStarter</name>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Ouvrir…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Enregistrer une copie…</translation>
    </message>
    <message>
        <source>The file cannot be played</source>
        <translation>Ce fichier ne peut pas être joué</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Le fichier n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Change %1 in a text editor. Each new game reads it again.</source>
        <translation>Modifiez %1 dans un éditeur de texte. Il est relu à chaque nouvelle partie.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Plateau</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Scénario</translation>
    </message>
</context>
<context>
    <name>orbat::GameView</name>
    <message>
        <source>The bot would choose: %1</source>
        <translation>Le bot choisirait&#xa0;: %1</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Jouer ce coup</translation>
    </message>
</context>
<context>
    <name>orbat::GoldfishSummary</name>
    <message>
        <source>Open in the lab</source>
        <translation>Ouvrir au labo</translation>
    </message>
    <message>
        <source>Goldfish: no result</source>
        <translation>Poisson rouge&#xa0;: aucun résultat</translation>
    </message>
    <message>
        <source>The deck has cards that cannot be played.</source>
        <translation>Le deck contient des cartes injouables.</translation>
    </message>
    <message>
        <source>Goldfish: never reaches V-Day</source>
        <translation>Poisson rouge&#xa0;: jamais de Jour V</translation>
    </message>
    <message>
        <source>Goldfish: V-Day in round %1</source>
        <translation>Poisson rouge&#xa0;: Jour V manche %1</translation>
    </message>
    <message>
        <source>First attack in round %1.</source>
        <translation>Première attaque à la manche %1.</translation>
    </message>
    <message>
        <source>Finishes %1 of games.</source>
        <translation>Conclut %1 des parties.</translation>
    </message>
    <message>
        <source>It needs a doctrine and units to fill it.</source>
        <translation>Il lui faut une doctrine et des unités pour la garnir.</translation>
    </message>
    <message>
        <source>Some rules are not played.</source>
        <translation>Certaines règles ne sont pas jouées.</translation>
    </message>
    <message>
        <source>Games of the expert bot against an opponent who does nothing.</source>
        <translation>Parties du bot expert contre un adversaire qui ne fait rien.</translation>
    </message>
</context>
<context>
    <name>orbat::GridPage</name>
    <message>
        <source>Nothing was changed</source>
        <translation>Rien n’a été modifié</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n problem(s)</source>
        <translation>
            <numerusform>Afficher %n problème</numerusform>
            <numerusform>Afficher les %n problèmes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %n card(s)</source>
        <translation>
            <numerusform>Modifier %n carte</numerusform>
            <numerusform>Modifier %n cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation>
            <numerusform>%n carte modifiée.</numerusform>
            <numerusform>%n cartes modifiées.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted cells run past the last column. Copy them with their header row.</source>
        <translation>Les cellules collées dépassent la dernière colonne. Copiez-les avec leur ligne d’en-tête.</translation>
    </message>
    <message>
        <source>Add to numbers</source>
        <translation>Ajouter aux nombres</translation>
    </message>
    <message>
        <source>Add to each selected number:</source>
        <translation>Ajouter à chaque nombre sélectionné&#xa0;:</translation>
    </message>
    <message>
        <source>Only custom fields can be renamed.</source>
        <translation>Seuls les champs personnalisés peuvent être renommés.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tableur</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Coller</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Effacer</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Recopier en bas</translation>
    </message>
    <message>
        <source>Add to numbers…</source>
        <translation>Additionner…</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Chercher/remplacer</translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>Ajouter un champ…</translation>
    </message>
    <message>
        <source>Rename field…</source>
        <translation>Renommer le champ…</translation>
    </message>
    <message>
        <source>Select column</source>
        <translation>Sélectionner la colonne</translation>
    </message>
    <message>
        <source>Sort by column</source>
        <translation>Trier par colonne</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Aucun résultat.</translation>
    </message>
</context>
<context>
    <name>orbat::HandPage</name>
    <message>
        <source>Shuffle them back</source>
        <translation>Les remélanger</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Main test</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Redistribuer</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Doctrine de départ</translation>
    </message>
</context>
<context>
    <name>orbat::ImportDialog</name>
    <message>
        <source>Offer to reload this file when it changes</source>
        <translation>Proposer de recharger ce fichier s’il change</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importer</translation>
    </message>
    <message>
        <source>Into the set:</source>
        <translation>Dans l’extension&#xa0;:</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Relire</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lecture…</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Selon le fichier</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Images manquantes</translation>
    </message>
    <message>
        <source>Nothing can be imported yet. Mend the problems, then read the file again.</source>
        <translation>Rien ne peut encore être importé. Corrigez les problèmes, puis relisez le fichier.</translation>
    </message>
    <message>
        <source>Find missing pictures</source>
        <translation>Trouver les images manquantes</translation>
    </message>
    <message>
        <source>Map columns</source>
        <translation>Associer les colonnes</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avertissements</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importation…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Rien n’a été importé</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importer %1</translation>
    </message>
    <message>
        <source>Keep the edits made in Orbat</source>
        <translation>Garder les modifications faites dans Orbat</translation>
    </message>
    <message>
        <source>Make text that would play the ability</source>
        <translation>Convertir le texte jouable en capacité</translation>
    </message>
    <message>
        <source>Picture folder…</source>
        <translation>Dossier d’images…</translation>
    </message>
    <message>
        <source>Allow pictures from another folder too, and match them to cards by name</source>
        <translation>Autoriser aussi les images d’un autre dossier, et les associer aux cartes par leur nom</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Encodage</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Conflits</translation>
    </message>
    <message>
        <source>Nothing can be imported until the file’s encoding is chosen.</source>
        <translation>Rien ne peut être importé tant que l’encodage du fichier n’est pas choisi.</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability, so that it is played</source>
        <translation>
            <numerusform>Faire du texte de %n carte sa capacité, pour qu’il soit joué</numerusform>
            <numerusform>Faire du texte de %n cartes leur capacité, pour qu’il soit joué</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow a picture folder…</source>
        <translation>Autoriser un dossier d’images…</translation>
    </message>
    <message>
        <source>Where the file clashes with a new edit, the edit was kept</source>
        <translation>En cas de conflit entre le fichier et une nouvelle modification, celle-ci a été conservée</translation>
    </message>
    <message>
        <source>A fix applies to every cell with that problem, and Orbat remembers it. Without one, the row becomes a draft that keeps its cells.</source>
        <translation>Une correction s’applique à chaque cellule qui a ce problème, et Orbat la retient. Sans correction, la ligne devient un brouillon qui garde ses cellules.</translation>
    </message>
    <message>
        <source>How Orbat has understood the file. Change what is wrong here, or under Columns.</source>
        <translation>Voici comment Orbat a compris le fichier. Corrigez ce qui est faux ici, ou sous Colonnes.</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lectures</translation>
    </message>
    <message>
        <source>Not in the file</source>
        <translation>Absentes du fichier</translation>
    </message>
    <message>
        <source>Update that set</source>
        <translation>Mettre à jour l’extension</translation>
    </message>
    <message>
        <source>Apply all fixes</source>
        <translation>Tout corriger</translation>
    </message>
</context>
<context>
    <name>orbat::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Arrêt…</translation>
    </message>
</context>
<context>
    <name>orbat::LabelsTable</name>
    <message>
        <source>Reminder text</source>
        <translation>Texte de rappel</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Couleur</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
</context>
<context>
    <name>orbat::LegalityPanel</name>
    <message>
        <source>Problems and warnings</source>
        <translation>Problèmes et avertissements</translation>
    </message>
    <message>
        <source>The other factions’ cards go to the maybe pile.</source>
        <translation>Les cartes des autres factions vont dans la pile Peut-être.</translation>
    </message>
    <message>
        <source>Transcribe…</source>
        <translation>Transcrire…</translation>
    </message>
</context>
<context>
    <name>orbat::LibraryBanner</name>
    <message>
        <source>The library’s file was deleted or moved. Orbat has written it again, and nothing is lost.</source>
        <translation>Le fichier de la bibliothèque a été supprimé ou déplacé. Orbat l’a réécrit, et rien n’est perdu.</translation>
    </message>
    <message>
        <source>Another program wrote another library over this one. Orbat has reopened it and kept the edit that you were making. If something is missing, look in the backups.</source>
        <translation>Un autre programme a écrasé cette bibliothèque avec une autre. Orbat l’a rouverte et a gardé votre modification en cours. S’il manque quelque chose, regardez dans les sauvegardes.</translation>
    </message>
    <message>
        <source>Another program replaced the library with a copy that has all your changes. Orbat has reopened it.</source>
        <translation>Un autre programme a remplacé la bibliothèque par une copie qui contient toutes vos modifications. Orbat l’a rouverte.</translation>
    </message>
    <message>
        <source>Another program replaced the library. Orbat has reopened it and kept the edit that you were making. The library as it was is set aside among the backups.</source>
        <translation>Un autre programme a remplacé la bibliothèque. Orbat l’a rouverte et a gardé votre modification en cours. L’ancienne bibliothèque est mise de côté parmi les sauvegardes.</translation>
    </message>
    <message>
        <source>Nothing can be saved for now. %1 Orbat keeps trying.</source>
        <translation>Rien ne peut être enregistré pour le moment. %1 Orbat continue d’essayer.</translation>
    </message>
    <message>
        <source>Today’s backup was not made. %1 The earlier backups are kept.</source>
        <translation>La sauvegarde du jour n’a pas été faite. %1 Les précédentes sont conservées.</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>La sauvegarde a été restaurée.</translation>
    </message>
    <message>
        <source>The backup was restored. The library as it was is set aside among the backups.</source>
        <translation>La sauvegarde a été restaurée. L’ancienne bibliothèque est mise de côté parmi les sauvegardes.</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sauvegardes…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>orbat::LinkWatcher</name>
    <message>
        <source>The linked file “%1” has changed.</source>
        <translation>Le fichier lié «&#xa0;%1&#xa0;» a changé.</translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation>Recharger…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Délier</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Plus tard</translation>
    </message>
    <message>
        <source>The file is still linked</source>
        <translation>Le fichier est toujours lié</translation>
    </message>
</context>
<context>
    <name>orbat::LogView</name>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
    <message>
        <source>Choose a line to rewind to it.</source>
        <translation>Choisissez une ligne pour y revenir.</translation>
    </message>
    <message>
        <source>Rewind to here</source>
        <translation>Revenir ici</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Copier le journal</translation>
    </message>
</context>
<context>
    <name>orbat::MainWindow</name>
    <message>
        <source>The library could not be read</source>
        <translation>Impossible de lire la bibliothèque</translation>
    </message>
    <message>
        <source>Your changes were not saved</source>
        <translation>Vos modifications n’ont pas été enregistrées</translation>
    </message>
    <message>
        <source>The game could not be opened</source>
        <translation>Impossible d’ouvrir la partie</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Fermer quand même</translation>
    </message>
</context>
<context>
    <name>orbat::MissingCardsList</name>
    <message>
        <source>Cards to remove</source>
        <translation>Cartes à retirer</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>The set has these cards, and the file does not. Tick those to remove.</source>
        <translation>L’extension a ces cartes, mais pas le fichier. Cochez celles à retirer.</translation>
    </message>
</context>
<context>
    <name>orbat::MissingSheetsPane</name>
    <message>
        <source>Fetch missing pictures…</source>
        <translation>Télécharger les images…</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Images manquantes</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Adresse</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Locate on disk…</source>
        <translation>Chercher sur le disque…</translation>
    </message>
    <message>
        <source>You can import without them. Load the mod in Tabletop Simulator once and import again to add them later.</source>
        <translation>Vous pouvez importer sans elles. Pour les ajouter plus tard, chargez une fois le mod dans Tabletop Simulator et réimportez.</translation>
    </message>
    <message>
        <source>Download the missing pictures?</source>
        <translation>Télécharger les images manquantes&#xa0;?</translation>
    </message>
    <message>
        <source>Orbat will connect to these hosts and no others:</source>
        <translation>Orbat ne se connectera qu’à ces hôtes&#xa0;:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Télécharger</translation>
    </message>
    <message>
        <source>Some pictures were not fetched</source>
        <translation>Certaines images n’ont pas été téléchargées</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Téléchargement…</translation>
    </message>
    <message>
        <source>Follow the pictures that have moved?</source>
        <translation>Suivre les images déplacées&#xa0;?</translation>
    </message>
    <message>
        <source>Orbat would connect to these hosts too:</source>
        <translation>Orbat se connecterait aussi à ces hôtes&#xa0;:</translation>
    </message>
</context>
<context>
    <name>orbat::NewCardDialog</name>
    <message>
        <source>Set</source>
        <translation>Extension</translation>
    </message>
</context>
<context>
    <name>orbat::NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>Notes</translation>
    </message>
    <message>
        <source>How the deck wins, what it fears, what to try next…</source>
        <translation>Comment le deck gagne, ce qu’il craint, quoi essayer ensuite…</translation>
    </message>
</context>
<context>
    <name>orbat::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Aperçu des pages</translation>
    </message>
</context>
<context>
    <name>orbat::PngExportDialog</name>
    <message>
        <source>A PNG for each card</source>
        <translation>Un PNG par carte</translation>
    </message>
    <message>
        <source>Also the back</source>
        <translation>Avec le dos</translation>
    </message>
    <message>
        <source>As on the sheets</source>
        <translation>Comme sur les planches</translation>
    </message>
    <message>
        <source>Size and bleed</source>
        <translation>Taille et fond perdu</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Résolution</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 pixels</translation>
    </message>
</context>
<context>
    <name>orbat::PrintCardList</name>
    <message>
        <source>Cards to print</source>
        <translation>Cartes à imprimer</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Ajouter une carte</translation>
    </message>
    <message>
        <source>One copy fewer</source>
        <translation>Un exemplaire de moins</translation>
    </message>
    <message>
        <source>One copy more</source>
        <translation>Un exemplaire de plus</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omettre</translation>
    </message>
    <message>
        <source>One copy of each</source>
        <translation>Une de chaque</translation>
    </message>
</context>
<context>
    <name>orbat::PrintListModel</name>
    <message>
        <source>Copies</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
</context>
<context>
    <name>orbat::PrintOutputs</name>
    <message>
        <source>The cards were not printed or saved</source>
        <translation>Les cartes n’ont été ni imprimées ni enregistrées</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Envoyé à l’imprimante.</translation>
    </message>
    <message>
        <source>Saved, with warnings</source>
        <translation>Enregistré, avec des avertissements</translation>
    </message>
    <message>
        <source>Painting the cards…</source>
        <translation>Rendu des cartes…</translation>
    </message>
</context>
<context>
    <name>orbat::PrintPresetBar</name>
    <message>
        <source>Presets</source>
        <translation>Préréglages</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Enregistrer comme préréglage</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Supprimer le préréglage</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>La bibliothèque n’a pas été modifiée</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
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
        <translation>Orientation</translation>
    </message>
    <message>
        <source>Most cards</source>
        <translation>Max. de cartes</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Portrait</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Paysage</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Taille de carte</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Fond perdu</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Marge</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>Découpe</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Traits de coupe</translation>
    </message>
    <message>
        <source>Full lines</source>
        <translation>Lignes entières</translation>
    </message>
    <message>
        <source>No guides</source>
        <translation>Sans repères</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Autre taille</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Largeur</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Hauteur</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>No backs</source>
        <translation>Sans dos</translation>
    </message>
    <message>
        <source>Duplex, long edge</source>
        <translation>Duplex, bord long</translation>
    </message>
    <message>
        <source>Duplex, short edge</source>
        <translation>Duplex, bord court</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>À plier</translation>
    </message>
    <message>
        <source>Also print</source>
        <translation>Imprimer aussi</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Cartes annexes</translation>
    </message>
    <message>
        <source>Starting resources</source>
        <translation>Ressources de départ</translation>
    </message>
    <message>
        <source>VP track</source>
        <translation>Piste des PV</translation>
    </message>
    <message>
        <source>Deck list and legality</source>
        <translation>Liste du deck et légalité</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 mm</translation>
    </message>
    <message>
        <source>More makes a larger PDF. Text and symbols are sharp at any setting.</source>
        <translation>Une valeur plus élevée alourdit le PDF. Le texte et les symboles sont nets quel que soit le réglage.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Images</translation>
    </message>
</context>
<context>
    <name>orbat::PrintSourcePanel</name>
    <message>
        <source>A deck</source>
        <translation>Un deck</translation>
    </message>
    <message>
        <source>A set</source>
        <translation>Une extension</translation>
    </message>
    <message>
        <source>Only new and changed cards</source>
        <translation>Cartes nouvelles ou modifiées</translation>
    </message>
    <message>
        <source>Leave out the copies that another deck has</source>
        <translation>Omettre les exemplaires d’un autre deck</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimer</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Deck</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Moins</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Extension</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>La bibliothèque n’a pas été modifiée</translation>
    </message>
    <message>
        <source>No other deck</source>
        <translation>Aucun autre deck</translation>
    </message>
</context>
<context>
    <name>orbat::PrintWorkspace</name>
    <message>
        <source>Save PDF…</source>
        <translation>Créer un PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimer…</translation>
    </message>
    <message>
        <source>A PNG for each card…</source>
        <translation>Un PNG par carte…</translation>
    </message>
    <message>
        <source>One picture of all cards…</source>
        <translation>Une image de toutes les cartes…</translation>
    </message>
    <message>
        <source>Deck for Tabletop Simulator…</source>
        <translation>Deck pour Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Zoom arrière</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Zoom avant</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>The set’s look…</source>
        <translation>Apparence de l’extension…</translation>
    </message>
</context>
<context>
    <name>orbat::QuickEntryBox</name>
    <message>
        <source>Add cards by name</source>
        <translation>Ajouter des cartes par leur nom</translation>
    </message>
    <message>
        <source>Add cards: 4 partisan, Enter</source>
        <translation>Ajouter des cartes&#xa0;: 4 partisan, Entrée</translation>
    </message>
    <message>
        <source>A number and a part of a name add that card. With a minus, as in “-1 factory”, they remove it.</source>
        <translation>Un nombre et une partie d’un nom ajoutent cette carte. Avec un signe moins, comme dans «&#xa0;-1 factory&#xa0;», ils la retirent.</translation>
    </message>
    <message>
        <source>Cards with such a name</source>
        <translation>Cartes dont le nom correspond</translation>
    </message>
    <message>
        <source>This is a deck code. Enter opens it as a new deck.</source>
        <translation>C’est un code de deck. Entrée l’ouvre comme nouveau deck.</translation>
    </message>
    <message>
        <source>0 copies add nothing. To remove copies, begin with a minus.</source>
        <translation>0 exemplaire n’ajoute rien. Pour en retirer, commencez par un signe moins.</translation>
    </message>
    <message>
        <source>The deck has no card like “%1”.</source>
        <translation>Le deck n’a aucune carte ressemblant à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>The library has no card like “%1”.</source>
        <translation>La bibliothèque n’a aucune carte ressemblant à «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>No card is called “%1”. If you mean one of these, choose it with ↓ and Enter.</source>
        <translation>Aucune carte ne s’appelle «&#xa0;%1&#xa0;». Si vous pensez à l’une de celles-ci, choisissez-la avec ↓ et Entrée.</translation>
    </message>
    <message>
        <source>“%1” could be several cards. Choose one with ↓ and Enter.</source>
        <translation>«&#xa0;%1&#xa0;» peut désigner plusieurs cartes. Choisissez-en une avec ↓ et Entrée.</translation>
    </message>
</context>
<context>
    <name>orbat::ReleasesDialog</name>
    <message>
        <source>Releases of “%1”</source>
        <translation>Publications de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Nouveautés</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Publier</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Publications</translation>
    </message>
    <message>
        <source>New release</source>
        <translation>Nouvelle publication</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Changements depuis</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Supprimer…</translation>
    </message>
    <message>
        <source>Print these cards</source>
        <translation>Imprimer ces cartes</translation>
    </message>
    <message>
        <source>Save the changelog…</source>
        <translation>Enregistrer le journal…</translation>
    </message>
    <message>
        <source>Send to players…</source>
        <translation>Envoyer aux joueurs…</translation>
    </message>
    <message>
        <source>The releases cannot be read</source>
        <translation>Impossible de lire les publications</translation>
    </message>
    <message>
        <source>The set as it is now</source>
        <translation>L’extension actuelle</translation>
    </message>
    <message>
        <source>A release names the set as it is now. You can send it to your players as one file, and later show and print only what has changed.</source>
        <translation>Une publication donne un nom à l’état actuel de l’extension. Vous pouvez l’envoyer à vos joueurs en un seul fichier, puis n’afficher et n’imprimer que ce qui a changé.</translation>
    </message>
    <message>
        <source>This is the first release.</source>
        <translation>C’est la première publication.</translation>
    </message>
    <message>
        <source>Nothing was released</source>
        <translation>Rien n’a été publié</translation>
    </message>
    <message>
        <source>Delete the release “%1”?</source>
        <translation>Supprimer la publication «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>The set’s cards stay as they are. This cannot be undone.</source>
        <translation>Les cartes de l’extension restent telles quelles. Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>The release was not deleted</source>
        <translation>La publication n’a pas été supprimée</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Le fichier n’a pas été écrit</translation>
    </message>
    <message>
        <source>Wrote the changelog to %1.</source>
        <translation>Journal des changements écrit dans %1.</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
</context>
<context>
    <name>orbat::ReplaceBar</name>
    <message>
        <source>Match case</source>
        <translation>Même casse</translation>
    </message>
    <message>
        <source>In selection</source>
        <translation>Dans la sélection</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Remplacer par</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Tout remplacer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>orbat::RulesPage</name>
    <message>
        <source>Search the rules</source>
        <translation>Chercher dans les règles</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation>Aucune règle ne contient ces mots.</translation>
    </message>
</context>
<context>
    <name>orbat::SavedGamesList</name>
    <message>
        <source>Saved games</source>
        <translation>Parties enregistrées</translation>
    </message>
    <message>
        <source>Games save themselves as you play, and appear here.</source>
        <translation>Les parties s’enregistrent au fil du jeu et apparaissent ici.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partie</translation>
    </message>
    <message>
        <source>State</source>
        <translation>État</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Enregistrée</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Ouvrir un fichier…</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminée</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En cours</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n saved game(s)?</source>
        <translation>
            <numerusform>Supprimer %n partie enregistrée&#xa0;?</numerusform>
            <numerusform>Supprimer %n parties enregistrées&#xa0;?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Cette action est irréversible.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Rien n’a été supprimé</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Bac à sable</translation>
    </message>
</context>
<context>
    <name>orbat::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>A name, or %1</source>
        <translation>Un nom, ou %1</translation>
    </message>
    <message>
        <source>Words match names, traits and types. Combine them with “and”, “or”, “not” and brackets.</source>
        <translation>Les mots portent sur les noms, les traits et les types. Combinez-les avec «&#xa0;and&#xa0;», «&#xa0;or&#xa0;», «&#xa0;not&#xa0;» et des parenthèses.</translation>
    </message>
</context>
<context>
    <name>orbat::SendReleaseDialog</name>
    <message>
        <source>Send version %1</source>
        <translation>Envoyer la version %1</translation>
    </message>
    <message>
        <source>Decks to send</source>
        <translation>Decks à envoyer</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Enregistrer le fichier…</translation>
    </message>
    <message>
        <source>One file holds the cards, their art and their look. A player who opens it in Orbat gets the set, or has their copy brought up to date.</source>
        <translation>Un seul fichier contient les cartes, leurs illustrations et leur apparence. Un joueur qui l’ouvre dans Orbat reçoit l’extension, ou voit sa copie mise à jour.</translation>
    </message>
    <message>
        <source>These decks go with it, without their notes:</source>
        <translation>Ces decks l’accompagnent, sans leurs notes&#xa0;:</translation>
    </message>
    <message>
        <source>The release was written, but not all of it</source>
        <translation>La publication a été écrite, mais pas en entier</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Écriture…</translation>
    </message>
</context>
<context>
    <name>orbat::SetExportDialog</name>
    <message>
        <source>Transcriptions only: no pictures and no drafts</source>
        <translation>Transcriptions seules&#xa0;: ni images ni brouillons</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>Exporter «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Le fichier n’a pas été écrit</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportation…</translation>
    </message>
    <message>
        <source>The set was exported, but not all of it</source>
        <translation>L’extension a été exportée, mais pas en entier</translation>
    </message>
</context>
<context>
    <name>orbat::SetsPage</name>
    <message>
        <source>New set</source>
        <translation>Nouvelle extension</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Factions</translation>
    </message>
    <message>
        <source>Add faction</source>
        <translation>Ajouter une faction</translation>
    </message>
    <message>
        <source>Add trait</source>
        <translation>Ajouter un trait</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Extensions</translation>
    </message>
    <message>
        <source>Raise priority</source>
        <translation>Monter en priorité</translation>
    </message>
    <message>
        <source>Lower priority</source>
        <translation>Baisser en priorité</translation>
    </message>
    <message>
        <source>Copy set</source>
        <translation>Copier l’extension</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Supprimer l’extension</translation>
    </message>
    <message>
        <source>When a deck list names a card that several sets have, the highest set wins.</source>
        <translation>Quand une liste de deck cite une carte de plusieurs extensions, la plus haute l’emporte.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Description</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carte</numerusform>
            <numerusform>%n cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Intégrée</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>Modifier «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Design the look…</source>
        <translation>Créer l’apparence…</translation>
    </message>
</context>
<context>
    <name>orbat::ShareMenu</name>
    <message>
        <source>Share</source>
        <translation>Partager</translation>
    </message>
    <message>
        <source>Copy the deck code</source>
        <translation>Copier le code du deck</translation>
    </message>
    <message>
        <source>Copy the deck list</source>
        <translation>Copier la liste du deck</translation>
    </message>
    <message>
        <source>The deck list is on the clipboard.</source>
        <translation>La liste du deck est dans le presse-papiers.</translation>
    </message>
    <message>
        <source>Save the deck list…</source>
        <translation>Enregistrer la liste du deck…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Enregistrer une image…</translation>
    </message>
    <message>
        <source>Save for Tabletop Simulator…</source>
        <translation>Enregistrer pour Tabletop Simulator…</translation>
    </message>
    <message>
        <source>The deck has no code</source>
        <translation>Le deck n’a pas de code</translation>
    </message>
    <message>
        <source>The deck code is on the clipboard. Your friend pastes it on the Decks page.</source>
        <translation>Le code du deck est dans le presse-papiers. Votre ami le colle sur la page Decks.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Le deck n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Enregistré sous %1</translation>
    </message>
</context>
<context>
    <name>orbat::StacksPage</name>
    <message>
        <source>Click a card to read it. + and − change its copies.</source>
        <translation>Cliquez sur une carte pour la lire. + et − changent son nombre d’exemplaires.</translation>
    </message>
</context>
<context>
    <name>orbat::StacksView</name>
    <message>
        <source>The deck’s cards by cost</source>
        <translation>Les cartes du deck par coût</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>Le deck n’a pas encore de cartes.</translation>
    </message>
</context>
<context>
    <name>orbat::TablePage</name>
    <message>
        <source>The game cannot be opened</source>
        <translation>Impossible d’ouvrir la partie</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Conseil</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>New shuffle</source>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Same shuffle</source>
        <translation>Même donne</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Relancer</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Voir la table</translation>
    </message>
    <message>
        <source>Save this position…</source>
        <translation>Enregistrer cette position…</translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation>Enregistrer la partie dans un fichier…</translation>
    </message>
    <message>
        <source>Turn into a sandbox</source>
        <translation>Passer en bac à sable</translation>
    </message>
    <message>
        <source>Watch from the other side</source>
        <translation>Regarder depuis l’autre camp</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Bac à sable</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Replay</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>Retour arrière</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>La partie n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Leave it anyway</source>
        <translation>Quitter quand même</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>Save this position</source>
        <translation>Enregistrer cette position</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nom&#xa0;:</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contre %2</translation>
    </message>
    <message>
        <source>Concede…</source>
        <translation>Abandonner…</translation>
    </message>
    <message>
        <source>Concede this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>It ends at once, as a win for %1.</source>
        <translation>Elle prend fin aussitôt, sur une victoire pour %1.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Abandonner</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Rythme</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lent</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rapide</translation>
    </message>
    <message>
        <source>Instant, with no animations</source>
        <translation>Instantané, sans animations</translation>
    </message>
    <message>
        <source>Show the pages</source>
        <translation>Afficher les pages</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Journal</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopExportDialog</name>
    <message>
        <source>Deck for Tabletop Simulator</source>
        <translation>Deck pour Tabletop Simulator</translation>
    </message>
    <message>
        <source>Put it among the game&apos;s saved objects</source>
        <translation>Le placer parmi les objets sauvegardés du jeu</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Adresse web</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>Remplacer «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Remplacer</translation>
    </message>
    <message>
        <source>Other players cannot see pictures that are only on this computer. To play online, choose Cloud Manager ▸ Upload All in the game, or give the address that you will upload the sheets to.</source>
        <translation>Les autres joueurs ne voient pas les images qui ne sont que sur cet ordinateur. Pour jouer en ligne, choisissez Cloud Manager ▸ Upload All dans le jeu, ou indiquez l’adresse où vous enverrez les planches.</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopPicker</name>
    <message>
        <source>Preview</source>
        <translation>Aperçu</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator</source>
        <translation>Importer de Tabletop Simulator</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Rechercher</translation>
    </message>
    <message>
        <source>Mods and saves</source>
        <translation>Mods et sauvegardes</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Type</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Choisir un dossier…</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Choisir un fichier…</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Partie sauvegardée</translation>
    </message>
    <message>
        <source>Saved object</source>
        <translation>Objet sauvegardé</translation>
    </message>
    <message>
        <source>No mods or saves were found. Choose the folder that holds “Mods” and “Saves”, or a single file.</source>
        <translation>Aucun mod ni sauvegarde trouvé. Choisissez le dossier contenant «&#xa0;Mods&#xa0;» et «&#xa0;Saves&#xa0;», ou un seul fichier.</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeBox</name>
    <message>
        <source>Each set&apos;s own</source>
        <translation>Selon l’extension</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Depuis un fichier…</translation>
    </message>
    <message>
        <source>Broken theme</source>
        <translation>Thème défectueux</translation>
    </message>
    <message>
        <source>Open a theme</source>
        <translation>Ouvrir un thème</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>Le thème est inutilisable</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeDraft</name>
    <message>
        <source>Add a box</source>
        <translation>Ajouter une zone</translation>
    </message>
    <message>
        <source>Remove a box</source>
        <translation>Retirer la zone</translation>
    </message>
    <message>
        <source>Change the order of boxes</source>
        <translation>Changer l’ordre des zones</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeEditor</name>
    <message>
        <source>Look of “%1”</source>
        <translation>Apparence de «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>A theme file…</source>
        <translation>Un fichier de thème…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Enregistrer en fichier…</translation>
    </message>
    <message>
        <source>The theme was not saved</source>
        <translation>Le thème n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Show it on</source>
        <translation>Aperçu sur</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Faces</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Dos</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Zones</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Cadre</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Toutes</translation>
    </message>
    <message>
        <source>Emblems</source>
        <translation>Emblèmes</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>Le thème est inutilisable</translation>
    </message>
    <message>
        <source>Change theme</source>
        <translation>Changer de thème</translation>
    </message>
    <message>
        <source>Discard your changes to the look?</source>
        <translation>Abandonner vos modifications de l’apparence&#xa0;?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Abandonner</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Retirer l’image</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Choisir…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Remplacer…</translation>
    </message>
    <message>
        <source>Use a font file, which then travels with the set</source>
        <translation>Utiliser un fichier de police, qui accompagnera l’extension</translation>
    </message>
    <message>
        <source>The file cannot be used</source>
        <translation>Le fichier est inutilisable</translation>
    </message>
</context>
<context>
    <name>orbat::Timeline</name>
    <message>
        <source>Play on from here</source>
        <translation>Reprendre d’ici</translation>
    </message>
    <message>
        <source>Switch to the other branch</source>
        <translation>Passer à l’autre variante</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Aller au début</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Play back or pause</source>
        <translation>Lecture ou pause</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Go to the latest move</source>
        <translation>Aller au dernier coup</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Coup</translation>
    </message>
</context>
<context>
    <name>orbat::TraitAbilityPane</name>
    <message>
        <source>The ability of every card with “%1”, read as on “%2”</source>
        <translation>La capacité de toute carte avec «&#xa0;%1&#xa0;», lue comme sur «&#xa0;%2&#xa0;»</translation>
    </message>
    <message>
        <source>The ability of every card with “%1”, read as on a unit</source>
        <translation>La capacité de toute carte avec «&#xa0;%1&#xa0;», lue comme sur une unité</translation>
    </message>
</context>
<context>
    <name>orbat::TranscriptionPage</name>
    <message>
        <source>Transcribed</source>
        <translation>Transcrites</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Précédente</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionner</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>Valider et continuer</translation>
    </message>
    <message>
        <source>The first letters of a word will do: “%1” is “%2”.</source>
        <translation>Les premières lettres d’un mot suffisent&#xa0;: «&#xa0;%1&#xa0;» vaut «&#xa0;%2&#xa0;».</translation>
    </message>
    <message>
        <source>%1 of %2 transcribed</source>
        <translation>Transcrites&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>This set has no drafts left. Export it as transcriptions to spare other players the work.</source>
        <translation>Cette extension n’a plus de brouillons. Exportez ses transcriptions pour épargner ce travail aux autres joueurs.</translation>
    </message>
    <message>
        <source>“%1” is transcribed already. If this is the same card, merge them (%2).</source>
        <translation>«&#xa0;%1&#xa0;» est déjà transcrite. S’il s’agit de la même carte, fusionnez-les (%2).</translation>
    </message>
    <message>
        <source>Transcribe “%1”</source>
        <translation>Transcrire «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Merged into “%1”.</source>
        <translation>Fusionnée avec «&#xa0;%1&#xa0;».</translation>
    </message>
    <message>
        <source>This card has no picture. Import its save again to locate or fetch it.</source>
        <translation>Cette carte n’a pas d’image. Réimportez sa sauvegarde pour la localiser ou la télécharger.</translation>
    </message>
    <message>
        <source>Tab moves on, Enter saves, Page Down skips. The values start as those of the last card of the same kind.</source>
        <translation>Tab avance, Entrée enregistre, Page suivante passe. Les valeurs de départ sont celles de la dernière carte de la même catégorie.</translation>
    </message>
</context>
<context>
    <name>orbat::TryPanel</name>
    <message>
        <source>Duels are for units. Any card can be tried in the sandbox.</source>
        <translation>Les duels sont réservés aux unités. Toute carte peut être essayée dans le bac à sable.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>En attaque</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>En défense</translation>
    </message>
    <message>
        <source>Role in the duel</source>
        <translation>Rôle dans le duel</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Règles standard</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Règles classiques</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Règles</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Essayer</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contre</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Ennemi</translation>
    </message>
    <message>
        <source>This unit</source>
        <translation>Cette unité</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>Ouvrir dans le bac à sable</translation>
    </message>
    <message>
        <source>Remove the opponent</source>
        <translation>Retirer l’adversaire</translation>
    </message>
    <message>
        <source>Add an opponent by name</source>
        <translation>Ajouter un adversaire par nom</translation>
    </message>
    <message>
        <source>Not played in full: %1</source>
        <translation>Non joué en entier&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>orbat::VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>Versions</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Version</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Go back to this version</source>
        <translation>Revenir à cette version</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Différences</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Avant</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Après</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Écart</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Garder cette version</translation>
    </message>
    <message>
        <source>A name for the deck as it is now</source>
        <translation>Un nom pour l’état actuel du deck</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>The version was not saved</source>
        <translation>La version n’a pas été enregistrée</translation>
    </message>
    <message>
        <source>Go back to “%1”</source>
        <translation>Revenir à «&#xa0;%1&#xa0;»</translation>
    </message>
    <message>
        <source>Cards in: %1. Cards out: %2.</source>
        <translation>Cartes ajoutées&#xa0;: %1. Cartes retirées&#xa0;: %2.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Delete the version “%1”?</source>
        <translation>Supprimer la version «&#xa0;%1&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Cette action est irréversible.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Le deck n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renommer…</translation>
    </message>
    <message>
        <source>Choose a version or a deck</source>
        <translation>Choisir une version ou un deck</translation>
    </message>
    <message>
        <source>Rename the version</source>
        <translation>Renommer la version</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nom</translation>
    </message>
    <message>
        <source>Keep a version to see what changes from here on, or choose another deck.</source>
        <translation>Gardez une version pour voir ce qui change ensuite, ou choisissez un autre deck.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Bilan</translation>
    </message>
    <message>
        <source>No record yet. Each game that you finish against a bot or a person counts.</source>
        <translation>Pas encore de bilan. Chaque partie que vous terminez contre un bot ou une personne compte.</translation>
    </message>
    <message>
        <source>Record: %1.</source>
        <translation>Bilan&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Record: %1. The deck has not played with its present cards yet.</source>
        <translation>Bilan&#xa0;: %1. Le deck n’a pas encore joué avec ses cartes actuelles.</translation>
    </message>
    <message>
        <source>Record: %1. With its present cards: %2.</source>
        <translation>Bilan&#xa0;: %1. Avec ses cartes actuelles&#xa0;: %2.</translation>
    </message>
</context>
<context>
    <name>orbat::WindowMenus</name>
    <message>
        <source>Your changes were not saved</source>
        <translation>Vos modifications n’ont pas été enregistrées</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>Éditio&amp;n</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Fichier</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>Ouvrir ou importer…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Importer de Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Sauvegardes…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>Affic&amp;hage</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>Palette de commandes…</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Comme le système</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claire</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Aide</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manuel</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Première partie guidée</translation>
    </message>
    <message>
        <source>About Orbat</source>
        <translation>À propos d’Orbat</translation>
    </message>
    <message>
        <source>An unofficial workshop for Hearts of Iron: The Card Game. The built-in cards and the translations are model-written.</source>
        <translation>Un atelier non officiel pour Hearts of Iron: The Card Game. Les cartes intégrées et les traductions sont écrites par un modèle d’IA.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Logiciel libre sous licence MIT, réalisé avec Qt %1.</translation>
    </message>
    <message>
        <source>Library: %1</source>
        <translation>Bibliothèque&#xa0;: %1</translation>
    </message>
    <message>
        <source>Open the window anew in that language?</source>
        <translation>Rouvrir la fenêtre dans cette langue&#xa0;?</translation>
    </message>
    <message>
        <source>Your work is saved. The undo history and the lab’s reports are cleared.</source>
        <translation>Votre travail est enregistré. L’historique d’annulation et les rapports du labo sont effacés.</translation>
    </message>
    <message>
        <source>Open anew</source>
        <translation>Rouvrir</translation>
    </message>
</context>
<context>
    <name>orbat::battle::FieldBoard</name>
    <message>
        <source>Fire</source>
        <translation>Tirer</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Charger</translation>
    </message>
    <message>
        <source>Fire or charge?</source>
        <translation>Tirer ou charger&#xa0;?</translation>
    </message>
    <message>
        <source>Move left: %1 of %2. Range: %3.</source>
        <translation>Mouvement restant&#xa0;: %1 sur %2. Portée&#xa0;: %3.</translation>
    </message>
    <message>
        <source>The objective: holding it scores %1.</source>
        <translation>L’objectif&#xa0;: le tenir rapporte %1.</translation>
    </message>
    <message>
        <source>The general&apos;s square (%1).</source>
        <translation>La case du général (%1).</translation>
    </message>
    <message>
        <source>Activates every unit with a coin.</source>
        <translation>Active toute unité portant une pièce.</translation>
    </message>
    <message>
        <source>Activates units with this coin: %1.</source>
        <translation>Active les unités portant cette pièce&#xa0;: %1.</translation>
    </message>
    <message>
        <source>Goal: have the higher score when play stops.</source>
        <translation>But&#xa0;: avoir le meilleur score quand le jeu s’arrête.</translation>
    </message>
    <message>
        <source>Your score is the pips of your unbroken units, plus %1 while one of them holds the flag, plus %2 for each card in your rout deck.</source>
        <translation>Votre score est la somme des points de vos unités non brisées, plus %1 tant que l’une d’elles tient le drapeau, plus %2 par carte de votre pile de déroute.</translation>
    </message>
    <message>
        <source>Each card that you play gives points to move and attack with the units of its suit.</source>
        <translation>Chaque carte jouée donne des points pour déplacer les unités de sa couleur et attaquer avec elles.</translation>
    </message>
    <message>
        <source>Play stops when both hands are empty, when an army is broken, or after round %1.</source>
        <translation>Le jeu s’arrête quand les deux mains sont vides, quand une armée est brisée, ou après la manche %1.</translation>
    </message>
    <message>
        <source>Point at a unit, a square, a card or the scores to read about them.</source>
        <translation>Survolez une unité, une case, une carte ou les scores pour en savoir plus.</translation>
    </message>
</context>
<context>
    <name>orbat::blitzkrieg::WarBoard</name>
    <message>
        <source>Goal: be the first to reach %1 victory points (VP).</source>
        <translation>But&#xa0;: atteindre le premier %1 points de victoire (PV).</translation>
    </message>
    <message>
        <source>Each token that you place pulls its theatre’s marker your way.</source>
        <translation>Chaque jeton que vous placez tire vers vous le marqueur de son théâtre.</translation>
    </message>
    <message>
        <source>When a row of spaces is full, the side ahead there scores the number in front of the row, and the +1 or +2 that the marker has reached.</source>
        <translation>Quand une rangée de cases est pleine, le camp qui y mène marque le nombre placé devant la rangée, ainsi que le +1 ou +2 atteint par le marqueur.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::BattleStrip</name>
    <message>
        <source>The slots of both forces. Solid ones must be filled, and dashed ones may be.</source>
        <translation>Les emplacements des deux forces. Ceux en trait plein doivent être occupés&#xa0;; ceux en pointillé sont facultatifs.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CallPanel</name>
    <message>
        <source>Go back</source>
        <translation>Revenir</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Le faire quand même</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CardTile</name>
    <message>
        <source>marked</source>
        <translation>marquée</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::EndReport</name>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
    <message>
        <source>Resources owned</source>
        <translation>Ressources possédées</translation>
    </message>
    <message>
        <source>Resources left unspent</source>
        <translation>Ressources non dépensées</translation>
    </message>
    <message>
        <source>Cards that sat in hand</source>
        <translation>Cartes restées en main</translation>
    </message>
    <message>
        <source>None: every card was played in the round in which it came.</source>
        <translation>Aucune&#xa0;: chaque carte a été jouée dès la manche de son arrivée.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n manche</numerusform>
            <numerusform>%n manches</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::FieldWidget</name>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>The arrow keys go from card to card, Enter plays one, and Space goes on.</source>
        <translation>Les flèches passent de carte en carte, Entrée en joue une, et Espace continue.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Herald</name>
    <message>
        <source>%1: +%2 VP</source>
        <translation>%1&#xa0;: +%2 PV</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::HoiBoard</name>
    <message>
        <source>Move %1 of %2. Step through the game with the buttons under the log.</source>
        <translation>Coup %1 sur %2. Parcourez la partie avec les boutons sous le journal.</translation>
    </message>
    <message>
        <source>Open in the card editor</source>
        <translation>Ouvrir dans l’éditeur de cartes</translation>
    </message>
    <message>
        <source>Back to the deck</source>
        <translation>Retour au deck</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Mort subite</translation>
    </message>
    <message>
        <source>V-Day came in round %1, at %2 to %3 VP.</source>
        <translation>Jour V atteint à la manche %1, par %2 PV à %3.</translation>
    </message>
    <message>
        <source>The game ended without a V-Day in round %1, at %2 to %3 VP.</source>
        <translation>La partie s’est achevée sans Jour V à la manche %1, sur %2 PV à %3.</translation>
    </message>
    <message>
        <source>Fire at the best range</source>
        <translation>Tirer à la meilleure portée</translation>
    </message>
    <message>
        <source>Stop when this card can be played or used</source>
        <translation>S’arrêter quand cette carte peut être jouée ou utilisée</translation>
    </message>
    <message>
        <source>Stop at every step</source>
        <translation>S’arrêter à chaque étape</translation>
    </message>
    <message>
        <source>Show the side cards</source>
        <translation>Afficher les cartes annexes</translation>
    </message>
    <message>
        <source>Let the bot take this step</source>
        <translation>Laisser le bot jouer cette étape</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Votre deck</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>En attente de votre ami…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Lobby</name>
    <message>
        <source>Random; the same number deals the same cards</source>
        <translation>Aléatoire&#xa0;; même nombre, même donne</translation>
    </message>
    <message>
        <source>A goldfish, who never acts</source>
        <translation>Un poisson rouge, qui n’agit jamais</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Un bot</translation>
    </message>
    <message>
        <source>Myself, playing both sides</source>
        <translation>Moi-même, pour les deux camps</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Votre deck&#xa0;:</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Adversaire&#xa0;:</translation>
    </message>
    <message>
        <source>Their deck:</source>
        <translation>Son deck&#xa0;:</translation>
    </message>
    <message>
        <source>Bot:</source>
        <translation>Bot&#xa0;:</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Graine&#xa0;:</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Lancer la partie</translation>
    </message>
    <message>
        <source>Open a sandbox</source>
        <translation>Bac à sable</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Play the guided game</source>
        <translation>Jouer la partie guidée</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Lire les règles</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <translation>Vous débutez&#xa0;?</translation>
    </message>
    <message>
        <source>A short first game explains each step as it comes, and marks a good move.</source>
        <translation>Une courte première partie explique chaque étape et indique un bon coup.</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Jouer contre un ami</translation>
    </message>
    <message>
        <source>One of you hosts, and sends the other an invitation. You each bring your own cards.</source>
        <translation>L’un de vous héberge la partie et envoie une invitation à l’autre. Chacun apporte ses propres cartes.</translation>
    </message>
    <message>
        <source>Host…</source>
        <translation>Héberger…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Rejoindre…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Newsreel</name>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlaceCardDialog</name>
    <message>
        <source>Place cards</source>
        <translation>Placer des cartes</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Joueur</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Où</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Placer</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>Affichées&#xa0;: %1 sur %2</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En jeu</translation>
    </message>
    <message>
        <source>Top of the deck</source>
        <translation>Dessus du deck</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlayerPlate</name>
    <message>
        <source>Next draw</source>
        <translation>Prochaine carte</translation>
    </message>
    <message>
        <source>Discards %1</source>
        <translation>Défausse %1</translation>
    </message>
    <message>
        <source>Has the initiative</source>
        <translation>A l’initiative</translation>
    </message>
    <message>
        <source>Resources are shown as unspent / owned.</source>
        <translation>Les ressources sont affichées ainsi&#xa0;: disponibles / possédées.</translation>
    </message>
    <message>
        <source>%1 % (%2)</source>
        <translation>%1&#xa0;% (%2)</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Par catégorie</translation>
    </message>
    <message>
        <source>By card</source>
        <translation>Par carte</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ResourcesDialog</name>
    <message>
        <source>Resources</source>
        <translation>Ressources</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Possédées</translation>
    </message>
    <message>
        <source>Unspent</source>
        <translation>Disponibles</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Points de victoire</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ReviewPanel</name>
    <message>
        <source>Reviewing your decisions…</source>
        <translation>Analyse de vos décisions…</translation>
    </message>
    <message>
        <source>Your chance of winning, at each of your decisions</source>
        <translation>Vos chances de gagner, à chacune de vos décisions</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Manche</translation>
    </message>
    <message>
        <source>The review found no decision with a clearly better move.</source>
        <translation>L’analyse n’a trouvé aucune décision où un autre coup était nettement meilleur.</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <translation>Vos décisions les plus coûteuses</translation>
    </message>
    <message>
        <source>Each move was judged by what you could know then, and not by how the cards fell.</source>
        <translation>Chaque coup a été jugé d’après ce que vous pouviez savoir alors, et non d’après les cartes sorties.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Reprendre d’ici</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Mise en place</translation>
    </message>
    <message>
        <source>%1: %2 % instead of %3 %</source>
        <translation>%1&#xa0;: %2&#xa0;% au lieu de %3&#xa0;%</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Votre choix&#xa0;: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mieux&#xa0;: %1</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::SandboxTools</name>
    <message>
        <source>Place cards…</source>
        <translation>Placer des cartes…</translation>
    </message>
    <message>
        <source>Resources…</source>
        <translation>Ressources…</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Retourner</translation>
    </message>
    <message>
        <source>To the other line</source>
        <translation>Vers l’autre ligne</translation>
    </message>
    <message>
        <source>Remove from the game</source>
        <translation>Retirer de la partie</translation>
    </message>
    <message>
        <source>To the hand</source>
        <translation>En main</translation>
    </message>
    <message>
        <source>Right-click a card to change or remove it.</source>
        <translation>Faites un clic droit sur une carte pour la modifier ou la retirer.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Piocher une carte</translation>
    </message>
    <message>
        <source>Take %1 from the discards</source>
        <translation>Prendre %1 dans la défausse</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Renvoyer en main</translation>
    </message>
    <message>
        <source>To the discards</source>
        <translation>À la défausse</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Piocher une carte gratuitement</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::TableNotices</name>
    <message numerus="yes">
        <source>Orbat does not play all the text of %n card(s) in this game, marked “!”. Carry it out by hand, with the buttons below or a right-click on a card.</source>
        <translation>
            <numerusform>Orbat ne joue pas tout le texte de %n carte de cette partie, marquée «&#xa0;!&#xa0;». Appliquez-le manuellement, avec les boutons ci-dessous ou un clic droit sur une carte.</numerusform>
            <numerusform>Orbat ne joue pas tout le texte de %n cartes de cette partie, marquées «&#xa0;!&#xa0;». Appliquez-le manuellement, avec les boutons ci-dessous ou un clic droit sur une carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Masquer</translation>
    </message>
</context>
<context>
    <name>orbat::lab::AnswerPage</name>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Playing games…</source>
        <translation>Parties en cours…</translation>
    </message>
    <message>
        <source>Cancelled. These figures are from the games played so far.</source>
        <translation>Annulé. Ces chiffres viennent des parties déjà jouées.</translation>
    </message>
    <message>
        <source>This report is not about the deck and the cards as they are now.</source>
        <translation>Ce rapport ne porte pas sur le deck et les cartes dans leur état actuel.</translation>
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
        <translation>Adversaires</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Parties</translation>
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
        <translation>Graine</translation>
    </message>
    <message>
        <source>The deck&apos;s</source>
        <translation>Celui du deck</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Decks</translation>
    </message>
    <message>
        <source>Games at most</source>
        <translation>Parties au plus</translation>
    </message>
    <message>
        <source>Games a pairing</source>
        <translation>Parties par confrontation</translation>
    </message>
    <message>
        <source>The expert bot’s answers hold best for their time. The standard bot is quicker but misjudges decks, and the search bot is far slower.</source>
        <translation>Le bot expert donne les réponses les plus fiables pour le temps passé. Le bot standard est plus rapide mais juge mal les decks, et le bot de recherche est bien plus lent.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabWorkspace</name>
    <message>
        <source>Questions</source>
        <translation>Questions</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lancer</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>Exporter en PDF…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exporter en CSV…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exporter</translation>
    </message>
    <message>
        <source>The report was not saved</source>
        <translation>Le rapport n’a pas été enregistré</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Enregistré&#xa0;: %1</translation>
    </message>
    <message>
        <source>How good is this deck?</source>
        <translation>Que vaut ce deck&#xa0;?</translation>
    </message>
    <message>
        <source>How can it be better?</source>
        <translation>Comment l’améliorer&#xa0;?</translation>
    </message>
    <message>
        <source>Is this set fair?</source>
        <translation>Extension équilibrée&#xa0;?</translation>
    </message>
    <message>
        <source>Paste a deck list or code</source>
        <translation>Coller une liste ou un code de deck</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalList</name>
    <message>
        <source>The deck has changed</source>
        <translation>Le deck a changé</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Appliqué</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Appliquer</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Test en cours…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Ouvrir</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Garder</translation>
    </message>
    <message>
        <source>The card has changed</source>
        <translation>La carte a changé</translation>
    </message>
    <message>
        <source>The card was not saved</source>
        <translation>La carte n’a pas été enregistrée</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalTile</name>
    <message>
        <source>Wins %1</source>
        <translation>Gagne à %1</translation>
    </message>
    <message>
        <source>Win rate %1</source>
        <translation>Taux de victoire %1</translation>
    </message>
</context>
<context>
    <name>orbat::lab::Question</name>
    <message>
        <source>The exact chance of holding what you want. Type searches as in the builder.</source>
        <translation>La probabilité exacte d’avoir en main ce que vous voulez. Saisissez les recherches comme dans l’éditeur de decks.</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Doctrine de départ</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Au moins</translation>
    </message>
    <message>
        <source>Add a search</source>
        <translation>Ajouter une recherche</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Recherche</translation>
    </message>
    <message>
        <source>Looks for swaps, cuts and additions that win more, and completes an unfinished deck.</source>
        <translation>Cherche les échanges, retraits et ajouts qui font gagner plus, et complète un deck inachevé.</translation>
    </message>
    <message>
        <source>Locked cards</source>
        <translation>Cartes verrouillées</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Extension</translation>
    </message>
    <message>
        <source>Did an edit make a card stronger? Its decks play the same games with both versions.</source>
        <translation>Une modification a-t-elle renforcé une carte&#xa0;? Ses decks jouent les mêmes parties avec les deux versions.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carte</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparer à</translation>
    </message>
    <message>
        <source>How fast is the deck against an opponent who does nothing, and which doctrine should it start with?</source>
        <translation>À quelle vitesse le deck bat-il un adversaire qui ne fait rien, et avec quelle doctrine commencer&#xa0;?</translation>
    </message>
    <message>
        <source>All against all. A cell has colour only if its whole interval is on one side of 50 %.</source>
        <translation>Tous contre tous. Une case n’est colorée que si tout son intervalle est du même côté de 50&#xa0;%.</translation>
    </message>
    <message>
        <source>One edit</source>
        <translation>Une modification</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Équilibrage</translation>
    </message>
    <message>
        <source>Builds decks for the set to see how its factions fare, then looks for bargains and duds, and proposes an edit for each. It takes a minute or two.</source>
        <translation>Construit des decks pour l’extension afin de juger ses factions, puis cherche les aubaines et les cartes trop chères, et propose une modification pour chacune. Cela prend une ou deux minutes.</translation>
    </message>
    <message>
        <source>Deck against deck</source>
        <translation>Deck contre deck</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Chaque carte</translation>
    </message>
    <message>
        <source>How often is each card of a set played, and does being dealt it win games?</source>
        <translation>À quelle fréquence chaque carte d’une extension est-elle jouée, et la recevoir fait-il gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Swap cards</source>
        <translation>Échanger des cartes</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparer</translation>
    </message>
    <message>
        <source>Is the deck better than a kept version of it, or than another deck? Both play the same games.</source>
        <translation>Le deck est-il meilleur qu’une de ses versions gardées, ou qu’un autre deck&#xa0;? Les deux jouent les mêmes parties.</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Version&#xa0;: %1</translation>
    </message>
    <message>
        <source>Build a new deck</source>
        <translation>Construire un deck</translation>
    </message>
    <message>
        <source>A card, or “5 Tiger I”</source>
        <translation>Une carte, ou «&#xa0;5 Tiger I&#xa0;»</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Faction</translation>
    </message>
    <message>
        <source>Build around</source>
        <translation>Autour de</translation>
    </message>
    <message>
        <source>Draw odds</source>
        <translation>Chances de pioche</translation>
    </message>
    <message>
        <source>Against opponents</source>
        <translation>Face aux adversaires</translation>
    </message>
    <message>
        <source>Whom does it beat, how does it lose, and which of its cards win games?</source>
        <translation>Qui bat-il, comment perd-il, et lesquelles de ses cartes font gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Unopposed</source>
        <translation>Sans opposition</translation>
    </message>
    <message>
        <source>Finds strong legal decks of a faction from nothing, in up to four styles. It takes up to a minute.</source>
        <translation>Trouve des decks forts et légaux d’une faction en partant de zéro, dans quatre styles au plus. Cela prend jusqu’à une minute.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReplayPicker</name>
    <message>
        <source>Replay</source>
        <translation>Revoir</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Numéro de partie</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Revoir cette partie</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReportView</name>
    <message>
        <source>Report</source>
        <translation>Rapport</translation>
    </message>
</context>
<context>
    <name>orbat::lab::TickList</name>
    <message>
        <source>Tick All</source>
        <translation>Tout cocher</translation>
    </message>
    <message>
        <source>Tick None</source>
        <translation>Tout décocher</translation>
    </message>
</context>
</TS>
