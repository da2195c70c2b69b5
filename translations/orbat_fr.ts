<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr_FR">
<context>
    <name>Aids</name>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print both pages on one sheet at 100 %, as you would print cards with backs. Then turn the sheet over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold this side up to a light. The cross on the other side cuts each scale at the offset to enter, in millimetres.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not yet known to be legal in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not legal in %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starts in play. Turn it sideways while it is spent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with 5 factories, 3 infrastructure and one doctrine from your deck in play. Draw 10 cards and shuffle 4 back. A coin gives the initiative, which changes hands every round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spent resources come back. Ready a damaged unit for its cost, or a pinned or suppressed one for 1 supply. A factory can always be spent as supply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each card costs 1 infrastructure, up to a hand of 10. Discard as you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play cards and buy side cards. Each tech level that you lack adds 1 to the cost. New resources arrive spent. The front and reserve lines hold 8 cards each; rearrange them until the round&apos;s first attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay to use a doctrine and fill its front slots with ready front-line units. The defender fills theirs with ready or pinned ones, or lets the attack break through. Extra slots are optional and may take reserves. A support unit may fill an infantry slot, but needs an infantry unit with it. Each doctrine and unit attacks once a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At artillery, battle and close range in turn, the attacker and then the defender choose ready units to act. These make their attacks of that range and become pinned. Each player places the tokens aimed at their own units, spread over as many as possible, and all land together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For each point that piercing falls short, a token drops a step: kill, damage, pin, nothing. Suppression drops to nothing. Damage kills a damaged unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first to %1 VP wins. If both decks are empty at the end of a round, it is a draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tech and no lines. Reserves come from the hand, free. Only armor of 4 or more counts: it drops a token one step unless the piercing is 4 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piercing. Symbols after it limit the targets.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>Blue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Low joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 2 identifies a static or demoralized company, with a toss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 7 identifies a static or demoralized battalion or battery, with a toss.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A 10 restores or identifies a unit in sight of your general or the objective.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A jack adds an unseen card to your rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A queen adds the top discard to your rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A king draws a card, or three into an empty hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An ace restores or identifies a unit in sight of your general or the objective, and draws a card for your hand or rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The low joker draws a card and adds the top discard to your rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The high joker takes any discard into your hand and adds an unseen card to your rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>penny</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nickel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>dime</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>quarter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cavalry troop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Company</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 #%2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>locked with #%1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>static</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>invigorated</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>demoralized</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>broken</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>north</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>east</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>south</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>west</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hill: blocks sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Woods: block sight, and cost %1 to enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Village: blocks sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lake: cannot be entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wetland: costs %1 to enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: score %2, hand %3, rout deck %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a command card from your hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the card that you drew, or keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play a card, or add an unseen one to your rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the card that you drew, or add it to your rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Give orders for %n point(s), or end the command.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pulled %2. Pull again, or accept it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your troop may break off, or stay and fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both hands are empty: Panic begins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army has no unbroken unit left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is a draw, at %1 each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the command</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stay and fight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the rout deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identify</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pull again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Break off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a card&apos;s bonus restores a broken unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That unit is invigorated already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a card of its own suit restores a demoralized unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>That takes %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No unit can enter that square.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is too far: the unit has %1 of its move of %2 left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only an invigorated unit attacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That unit has attacked in this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose an enemy unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That unit is locked in close combat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit attacks only to its front.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A charge goes into the square straight ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That unit does not fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is %1 steps away, and the range is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target is out of sight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A static or broken unit takes no orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not activate a unit with this coin: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another facing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The shot misses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 and %2 fight on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its unused move raises its strength to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot flee, and stands as a static unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 flees to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 retreats to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses %2 strength.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n coin(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is identified (%2), and the toss leaves it %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 turns %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 adds a card to the rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 adds %2 to the rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 from the discards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pulls %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 keeps the card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 commands with %2: %n point(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleRules</name>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides share 52 cards and two jokers. From low to high, the suits and their coins are clubs (penny), diamonds (nickel), hearts (dime) and spades (quarter).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A command card is worth its number in points: a jack 11, a queen 12, a king 14, an ace 15, the jokers 16 and 17. It activates units with a coin of its suit, and a spade activates all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jokers command as spades, and act after them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bonus comes first. A command card is discarded when its orders are done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card pulled in combat gives no bonus and is discarded. There, an ace or a joker counts 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A joker never costs morale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dominoes are battalions and batteries; dice are cavalry troops and companies. The pips are a unit&apos;s strength, and without any it is gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coin heads up shows an invigorated unit, the only kind that attacks; tails up, a demoralized one. A unit without a coin is static, and one in flight is broken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Static and broken units take no orders.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A morale hit removes a spare coin, or else demoralizes an invigorated unit and breaks any other. A broken die is gone. A broken domino flees its whole move or, if it cannot, stands as a static unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit without a coin counts as clubs. Each step of a flight or retreat leads away from the attacker; only lakes, units and the edge stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For as many points as it has strength, a card of its own suit restores a demoralized unit, and any card identifies a static one, which tosses a coin of that card&apos;s suit. A broken unit needs a bonus.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A static unit that is identified faces the enemy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units attack what is in front of them. A failed pull may be taken again: once against a flank, twice against the rear. A static unit has only flanks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The front is the quarter ahead, diagonals included; the rear is the quarter behind, without them. In close combat a pull fails if it costs strength or morale.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The firer pulls a card. The target loses as much strength as the card falls short of the firer&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a loss the target pulls a card too. A suit above its own is a morale hit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker and defender each pull a card for themselves. A higher suit than the unit&apos;s is a morale hit. A value under the enemy&apos;s strength costs 1 strength. A value equal to the unit&apos;s own restores it, or earns an invigorated unit a spare coin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The three apply in that order, and both cards use the strengths from before the pulls. A static unit restored this way gets a penny.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the first round of its charge, a troop is stronger by the move that it has not used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The pair is locked until one breaks or is gone, and the other advances into its square. After any round against foot, a troop may break off and retreat half its move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other unit attacks a locked one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A demoralized unit retreats from a charge, and fights only if it cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It retreats as much of its move as it can. A static unit stands, and a broken one flees again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While both hold cards, each side must play one a round. The lower suit commands first; in one suit, the lower value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both choose in secret.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A side with no cards draws one, to play or keep. The other side then either plays a card or adds an unseen one to its rout deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a round would begin with both hands empty, Chaos gives way to Panic.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A scenario file may change these numbers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbat&apos;s house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rule: the field is 10 squares by 8, with one unit to a square, a general&apos;s square for each side and one objective. Nobody sees past a hill, woods or a village, or enters a lake. Woods and wetland cost 2 to enter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rule: each side has seven cards and nine units on its two back rows: four battalions, a battery, two troops and two companies. Two of them start static.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rule: a step in any of the four directions, a turn, a shot or a charge costs a point. Each round a unit may attack once and move 1 (battery), 2 (battalion), 3 (company) or 5 (troop). Batteries fire 5 steps, other foot 2, troops not at all. Locked pairs that have not fought do so as the round ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rule: when the deck runs out, the discards are shuffled to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rule: play stops at Panic, after round 30, or when an army has no unbroken unit. The higher score wins: unbroken strength, 5 for an unbroken unit on the objective, and 1 for each rout card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unofficial practice table for the Chaos phase of James LaFond&apos;s game. Its other chapters were not available, so the house rules of section 6 are Orbat&apos;s own.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Blitzkrieg</name>
    <message numerus="yes">
        <source>%1 draw %n token(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draw %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are bombed: a token goes back to their bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 are bombed: %2 goes back to their bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 put %n special weapon(s) into their bag.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 take a special weapon into their reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the marker moves from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 score %2 VP, and have %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That token is not in your reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That space is taken.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That theatre is closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A blitz continues in the same theatre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spy has no enemy token to copy yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The campaign above it must be filled first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An army needs land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A navy needs sea.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another open theatre for the strategic advantage.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolve a free space of the theatre that you won, or pass.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a token from your reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Army %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Navy %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air force %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (blitz)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (elite)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (task force)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (bombing)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nuclear bomb %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>General</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scientist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After a blitz token you may place another token in the same theatre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A general is an army worth 1, and 1 more for each of your other armies and air forces in the theatre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An admiral is a navy worth 1, and 1 more for each of your other navies and air forces in the theatre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A task force does not resolve its space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bombing unit also bombs the enemy&apos;s reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nuclear bomb is an army that sets you back 2 in every other open theatre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spy has the value, type and ability of the enemy&apos;s latest token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The scientist is worth 0 and takes any free space of an open theatre, in any campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improved production</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bombing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improved research</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Research industry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tactical advantage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategic advantage %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propaganda %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Draw %n token(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>A random token of the enemy&apos;s reserve goes back to their bag.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Put %n special weapon(s) into your bag.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Take a special weapon into your reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move this theatre&apos;s marker by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the marker of another open theatre by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score %1 VP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: %2 VP, reserve %3, bag %4</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win, because %2 cannot place a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win, with %2 VP against %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advance %1 in %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pass</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Closed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your reserve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 place %2 on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The spy copies %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The task force ignores the space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 win the theatre: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: campaign %2 closes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The Allies have one last turn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BlitzkriegRules</name>
    <message>
        <source>Setup and turn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both sides begin with a hidden reserve of three tokens from their own bags. The special weapons lie face down as the research pile. The Axis move first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On your turn, put a token from your reserve on the board and carry out its space. Then move the theatre&apos;s marker your way by the token&apos;s value, and draw a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each theatre only the highest unfilled campaign takes tokens. An army needs a space with land and a navy one with sea; an air force goes on either.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You must place a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If none of yours fits anywhere, you lose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Production draws you a token, improved production two.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bombing takes a random token out of the enemy&apos;s reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It goes back to their bag, and you do not see it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Research adds a random special weapon to your bag, improved research two. Research industry adds one to your reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You see a weapon only when it reaches your reserve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A tactical advantage moves this theatre&apos;s marker by its number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A strategic advantage moves the marker of another open theatre by its number, but stops short of the last space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Propaganda scores its number in victory points (VP).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You still draw only one token at the end of the turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Special weapons are not counted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An elite token is simply strong.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those markers stop short of the last space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copied general or admiral is counted afresh, for the spy&apos;s side and theatre.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A full campaign pays its VP to the side ahead in the theatre, with 1 more from the first bonus mark on and 2 more from the second. With the marker in the centre, it pays both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Push a marker to the end of its track and the theatre is yours and closed. You score all its remaining campaigns, and may carry out its free spaces in the order you like.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bonus of 2 is added once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ending your turn with 25 VP or more ends the game, though the Allies always finish the round. More VP win; a tie goes to the Allies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game also ends when no theatre is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A board file sets the VP needed, the first reserve, the theatres and the tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unofficial practice table for Paolo Mori&apos;s game. The built-in board and tokens follow a fan&apos;s record, unchecked against a printed copy, and have 16 of the 18 special weapons.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>This is not a file for this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such a file has the line “game: %1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must list from 1 to %2 entries, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must have from 1 to %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a file nor built in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only tactical, strategic and propaganda spaces have an amount.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bonus marks must be two rising numbers, such as [5, 10].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token with the ability “%1” has no type or value of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” holds more than %2 tokens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board has %1 spaces; the most is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has too few tokens for a reserve of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No token of “%1” fits a space of any first campaign.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has %1 different tokens; the most is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The map must be a list of rows, each on a line that begins with a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” must be a square from a1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1 is a lake.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This row has an unknown kind of terrain.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use . for open ground, H hill, W woods, V village, L lake and M wetland.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A row must have from 1 to %1 squares.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first row is %1 squares long, and this one %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Square %1 has a unit already.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardChecks</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card has no name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card has no id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A custom field cannot be called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tech is never spent, so it cannot be a cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is only for cards of the kind “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit needs a type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit makes at most %1 tokens at one range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs a front slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards of the kind “%1” have no field “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear it, or change the kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a phase, this HQ can never be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card does nothing yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only units and economy cards cost more without tech.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without slots, this doctrine can never be used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without attacker slots, this doctrine never breaks through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This effect cannot be played with “%1: %2” on this card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An amount of 0 does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The trait “%1” cannot be granted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This effect has a setting that “%1” does not use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A hidden unit cannot have effects, which would give it away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: at most %2 are allowed, not %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be one line, without tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 holds an invisible control character.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set can declare more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown trait “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be an id.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use small letters, digits and hyphens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is built in and cannot be declared again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown faction “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>The change was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1: %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No deck is affected.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These decks will show unknown cards:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format “%1” will lack a side card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Merge into “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Take it off %n card(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Effects that name it are removed too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” with its %n card(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change priority</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>This card is not in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>An attack needs a range and a token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is out of place here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no number of units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a number from 1, or “all”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown value “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This effect does not say what happens.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown effect “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effect “%1” has no setting “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it an effect of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” names no resource.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Back the library up now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only list the backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last good backup is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the library for damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a copy of the library, or move the library away to start anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the library aside and put a backup in its place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A backup; by default the last good one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“orbat-cli COMMAND --help” explains a command. Exit codes: 0 done or yes, 1 no, 2 bad input.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a deck in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“orbat-cli decks” lists the decks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See “orbat-cli %1 --help”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no option %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put quotes round a name with spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library; by default ORBAT_LIBRARY, or the one in your data folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“orbat-cli --help” lists the commands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>ready</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pinned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>killed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DeckLimit</name>
    <message>
        <source>Limited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never in a deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>Several sets have “%1”; the one from “%2” is used. To choose, add a set’s id in brackets.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no card “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (maybe)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Remove %n cop(y|ies)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and needs at least %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and may have at most %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n cop(y|ies) of “%1”; the limit is %2.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck has one faction, but this one mixes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The deck needs at least %n doctrine(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” never goes in a deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is banned in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is from the set “%2”, which %3 does not allow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (is a draft|are drafts): kind, faction and copy limit are not known yet.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Whether the deck has enough doctrines depends on them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(Rule %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legal in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legality in %1 is not known yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Not legal in %1: %n problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doctrines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HQs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piercing against armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units by type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units by range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set “%1” has no “%2”, so the one from “%3” is used.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck’s units cannot fill the slots of “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A support unit needs its own infantry unit beside it. Support: %1, infantry: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n economy card(s). With fewer than %1, production will hardly grow.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (needs|need) tech, and (costs|cost) up to %1 more without it.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Tech from the side starts at a cost of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format has no tech card at the side.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library has no format “%1”, so the deck is checked against %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format’s side card “%1” is not in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Legality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the library’s decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Both have the same cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck file, or the name of a deck in the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the cards by which two decks differ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--export and -o go together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the library’s formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First add or update the format in a YAML file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write this format as YAML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a deck named “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use --name or --replace.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved “%1” with %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Put a deck into the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name to save it under</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace a deck of that name, keeping the old list as a version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>“in:” needs a deck. Name one with --deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find cards, sorted by name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words of a name, and terms such as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show at most this many cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck that in:deck means</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Check that a deck is legal; exit 1 if it is not</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format to check against, instead of the deck’s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the number…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the maybe pile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it in the sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to return (rule 2.3).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>%1 (attacker)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (defender)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the exact outcomes of one unit attacking another</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit’s name or id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format whose rules apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>When played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you defend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you break through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhaust resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give a token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resupply units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change piercing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grant a trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserves from the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap with the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserve line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>While in play</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message>
        <source>The library has no card “%1”. It is kept in the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n card(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Write a deck in another format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>.txt, .cod, .o8d, .csv, or .json for Tabletop Simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where you will upload the pictures of a Tabletop Simulator deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Would write %n card(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Write a set to a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set to write</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>.yaml, .csv, .tsv, .xlsx, .zip, or .xml for Cockatrice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out pictures and drafts, to share with other players of a mod</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Faction</name>
    <message>
        <source>Axis</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Allies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comintern</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Piercing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Id</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Faction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Types</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Provides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Phases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>This is not a Cockatrice or OCTGN deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no cards in it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a file of cards, not a deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number of copies.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a whole number, such as 3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the free space and your permissions, or choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has more than %1 values, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels; the limit is %3 a side and %4 million in all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 cards, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file&apos;s extension names no format that fits here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as UTF-8 text.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is not in UTF-8, UTF-16 or Windows-1252.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive is damaged, incomplete or locked by a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive has more than %1 files, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unzipped, this is larger than the limit of %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No column is headed “name”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give the column of card names that heading, or map it to that field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” repeats column %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is kept as a custom field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file names two sets, “%1” and “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose one set for all its cards, or split the file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This column has no heading.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put quotation marks around cells that hold the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card in row %1 has the id “%2” too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture “%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The archive must hold exactly one YAML file or spreadsheet of cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close it, and double each quotation mark inside the cell.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The table is past the limit of %1 rows or %2 cells.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save it as xlsx, ods or CSV, without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbat cannot read this kind of spreadsheet.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Minimum cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximum cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies of a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimum doctrines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One faction in a deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory points to win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active HQs at once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds before a simulated game is a draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opening hand may be redrawn once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An empty deck loses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An idle round discards the top card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic: at most 16 cards on the field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic: front-line effects reach every unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A format needs a name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The minimum of %1 cards is above the maximum of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck of %1 cards cannot hold %2 doctrines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A format can have %1 side cards at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A format can ban or restrict %1 cards at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The effects in a game may name at most %1 declared traits.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only units can fight a duel.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is more than the engine can hold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has unknown cards: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import them, or take them out of the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has draft cards: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter their numbers, or take them out of the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck may have at most %1 cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck may have at most %1 different doctrines, %2 different economy cards, %3 lasting effects and %4 triggered effects.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game may have at most %1 different cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side card “%1” of the format “%2” is missing, or is no economy card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hidden unit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Welcome! The first to %1 victory points (VP) wins. You score by attacking with a doctrine, so pick one to start with. An amber arrow always marks a good move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep six of these ten. Green economy cards make you richer; red units fill your doctrine&apos;s slots. Point at any card to read it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your resources are back. Units that fought need supply to be ready again, and damaged ones need factories.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round has four phases, shown on the left. Drawing is optional: when going on is the better move, a light bulb appears on the button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spend your resources, shown on the left: they come back every round. Green outlines mark what you can play. Click a dark card to learn why you cannot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your doctrine shows the units that an attack needs: put them on the front line. “Take back” undoes any move, and the log on the right tells why each thing happened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the front line can start an attack or a defence; the reserve line reinforces. Click a unit to move it, or just go on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can attack! If the enemy cannot or will not defend, you break through and gain what the doctrine promises.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card&apos;s effect asks you to choose. Click one of the lit cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You are attacked. Any defence stops the breakthrough, but your units may be hurt. Letting it through gives the enemy the doctrine&apos;s reward.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill every solid slot with a fitting unit: click it, or drag it there. Dashed slots are optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units of your reserve line may fill the slots that are left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You hold an HQ card that can be played before this range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A battle runs through three ranges. Each unit fires at one of them only, and is then pinned. Both sides&apos; tokens land together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This unit may trade places with another before the tokens land.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You choose which unit takes this token, and each shows what would become of it. Armor above the token&apos;s piercing weakens it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>This is neither a file of cards nor a list of cards that the library has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Added</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>New deck “%1” with %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cards in “%1”: %2 added, %3 changed, %4 unchanged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show what would happen, and change nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs two parts with “=” between them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fetching pictures from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The picture is missing for %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Import again with --locate URL=FILE, or with --fetch to download from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) to transcribe.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add or update cards, all or nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YAML, CSV, TSV, xlsx, ods, zip, a Tabletop Simulator save, or a deck list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set to put the cards in, whatever the file says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read a column as a field, as “custom” or as “ignore”, from now on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tabletop Simulator’s data folder, if it is not in its usual place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use a file for a missing picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download missing pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck was not imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Economy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HQ</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defence doctrine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Persistent HQ</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The library has too few cards that this deck may take to complete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap %1 × %2 for %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck is unfinished. All figures are for the deck with the cards that complete it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards that complete it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before any swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No swap was found that clearly wins more. More games can find smaller gains.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gain in win rate was measured in fresh games that had no part in finding it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has unknown or draft cards: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for 1 to %1 things at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is impossible to find %1 cards among %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting doctrine must be a doctrine of the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you want</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a count and a search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write it like 2:type:tank.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is impossible to see %1 cards of a deck of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exact odds for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts in play, and counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance by cards seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ten cards are dealt, the best six for this question are kept, and draws follow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draws</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This question has too many cases to work out exactly.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask for fewer things at once.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: %1, played by the %2 bot. Format: %3. Seed: %4. Ranges are 95 % intervals.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a shard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write I/N, with I from 1 to N and N up to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no shards to merge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shard is from another run than %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shards must share their decks, cards, format, bots, seed, counts and version of Orbat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shard %1 is repeated: it is in %2 too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of %1 shards, these are missing: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shares are of games; a stranded card is still in the hand at the end. The effect is the win rate with the card among the ten dealt, less that without.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Balance of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too strong for their cost: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too weak for their cost: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card is clearly too strong or too weak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win rate of the decks that hold it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card that is in no deck is tried in one of its faction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 before and after its edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit made the card stronger.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The edit made the card weaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These games show no clear change.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set report needs from 1 to %1 playable cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reaches V-Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V-Day round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When it happens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V-Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Means over the games that lasted so long.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factories used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factories wasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infrastructure used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infrastructure wasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supply used</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supply wasted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game without a V-Day counts with its whole length.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fastest starting doctrine is %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The fastest starting doctrines, too close to tell apart: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against a goldfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Losses</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going first is the win rate with the first initiative, less that without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matchups of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ahead of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Behind: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too close to tell: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All against all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How often the deck of the row wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against the other decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decided in the mirror</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose from %1 to %2 decks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typical loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typical win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A typical undecided game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose at least one opponent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This shard is from a newer version of Orbat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a shard, or its figures do not add up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it again with “simulate --shard I/N --json”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” cannot be locked, as it is not in the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Proposes swaps that win more, and completes an unfinished deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck file, or a deck in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards that must stay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games in all. Default: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Writes the improved deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also writes the report as .csv or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same result. Default: 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default: one for each core. The result is the same for any number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits the search bot to N steps a decision: quicker, and weaker.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format to play by. Default: the deck&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays: random, standard (the default) or search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponents. Default: the built-in decks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no bot “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give either --seen or --opening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Works out the exact chance of drawing what you want</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least N cards that match the search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Among K cards of the shuffled deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A curve by cards seen instead, with the real opening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The starting doctrine of that opening.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has never been edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no report “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give exactly one, in quotes if it has spaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measures a deck, a set or a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What the report is about.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games for each pairing of decks. Default: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For “edit”: compares with the card N edits ago. Default: 1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name one bot, or two as in --bots standard,random.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give one or two decks, or --game with a board game and no deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped at the round cap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share (95 % interval)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games: %1. Mean rounds: %2. Seed: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To merge shards, save each with --json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays games between bots, seats alternating</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two decks, or one to play a goldfish.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many games to play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blitzkrieg or battle, in place of decks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game&apos;s board or scenario.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays only part I of N, for “merge”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves game N of the run as a replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file of that replay.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joins the shards of a simulation into its result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What each “simulate --shard I/N --json” printed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the name of a card that you have edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A report&apos;s file name must end in .csv or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pt</source>
        <extracomment>Percentage points.</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Landing</name>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>suppression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a kill</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Only its picture is known until its numbers are entered.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first range of a battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The second range of a battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last range of a battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attack with this sign hits only such units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full effect against this much armor, or less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token drops a step (kill, damage, pin, nothing) for each point of piercing that it lacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>May also fill an infantry slot, with an infantry unit beside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a doctrine’s slots of this type.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its slots replace those that an attack asks of you, if they show the same types.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To defend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attack breaks through if nobody defends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost of each use.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays in play, and takes a place on the reserve line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is discarded when its effect ends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It can be played in this phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For the rest of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cost to play it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tech %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It costs 1 more for each level of tech that you lack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fits a deck of any faction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck has cards of one faction, and neutral ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deck may hold any number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is bought from the side, not drawn.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>This is a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a file in it, such as library.sqlite.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That deck is not in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The standard format cannot be deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is not in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set “%1” of the card “%2” is not in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no library here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is damaged, or is not a library (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was left untouched. “orbat-cli restore” sets it aside and brings back the last good backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another program is writing to the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library cannot be opened for writing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Check that the file and its folder are not read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The disk is full or failed (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was changed. Free some space and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library refused the change (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the folder is not read-only and that the disk has room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is another program’s database, not an Orbat library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was left untouched. Choose another file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A newer Orbat wrote this library (schema %1; this one reads up to %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was left untouched. Update Orbat to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no good backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library as it was is kept as %1.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 chooses a doctrine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 returns a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shuffles the hand back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %2: %1 has the initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 repairs %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 resupplies %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 draws a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 was idle, and loses %2 from the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 deploys %2 to the front line for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 deploys %2 to the reserve line for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 plays %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 buys %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves %2 to the front line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 moves %2 to the reserve line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 discards %2, whose effect has ended.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no doctrine that can be paid for and filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attacks with %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 attacks with %2 for %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defends.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 defends with %2 for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 brings up %2 from the reserve line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 commits %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 brings up %2 from the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cannot fill the defender’s front slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 breaks through with %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 (%1) fires: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 (%1) is Unreliable, and fails to fire.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 (%1) is Untrained, and is damaged by acting.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reveals %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 (%1) gives cover.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 swaps %2 in for %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 (%1) finds no target: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 into the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The battle ends with no breakthrough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor %6 against piercing %7 turns %8 from %4 into %3: %2 (%1) is %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 (%1) takes %3 from %4, and is %5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%2 (%1): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gains %2 VP, and has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 loses %2 VP, and has %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes %2 from the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 takes a card from the deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must spend %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 will lack %2 next round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 gets back %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 makes %2 ready with %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V-Day: %1 wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 wins: the opponent’s deck is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw: both decks are empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A draw: the last round is over</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A workshop for Hearts of Iron: The Card Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The page to start on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The appearance, for this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language, for this run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks, cards or games to open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today’s backup was not made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Contents</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a sandbox can be edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game may have at most %1 moves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be played: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The saved game was damaged or edited.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (rule %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game has no cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only one player can be a goldfish.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>End the repair phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the draw phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the armament phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the lines as they are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End the battle phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Let the attack through</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the force</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On %1: lands as %2, leaving it %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy %1 to the front line for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deploy %1 to the reserve line for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit %1 to slot %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Commit %1 from the hand to slot %2 (%3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Return %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take a new hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resupply %1 for %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 to the reserve line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 to the front line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trade the places of %1 and %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attack with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Act with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap in %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap in %1 from the hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other games</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Repair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armament</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Type a number, or one of: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no rule %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card in this game has that name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>The game is unfinished after %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 won in round %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was drawn in round %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--players names more players than the game has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no player called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give exactly one of DECK, --game and --resume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--%1 does not apply to this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays a game in the terminal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The opponent&apos;s deck; without it, a goldfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who plays each side: human, random, standard or search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format, if not the deck&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game: hoi, blitzkrieg or battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The board or scenario</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixes the shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes on with a saved game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saves the game as it is played</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Checked %n move(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Checks a saved game move by move and prints its end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A saved game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints the whole log too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prints a game&apos;s rules as Markdown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One rule or section</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PrintCommands</name>
    <message>
        <source>A deck file, or the name of a deck in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of each card of a set, in place of a deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the copies that this deck has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the cards that match a search.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a card, or set its count; 0 leaves it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name either a deck or a set, or choose cards with --query or --card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Say where to print, with either -o FILE.pdf or --printer NAME.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>--changed needs a deck or a set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PDF to write.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send the pages to a printer, or to “default”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This many of every card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a4 (default), letter, a3, legal, or WIDTHxHEIGHT in mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>auto (default: the most cards), portrait or landscape.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>standard (63x88, default), poker (63.5x88.9), or WIDTHxHEIGHT in mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The least distance from the paper&apos;s edge to a card (4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space between cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far each card extends beyond its cut.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>marks (default), lines or none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the backs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backs for long-edge (default) or short-edge duplex, or to fold.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move the backs right and down, in mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print the sheet that shows the offset, in place of cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>default, ink-saver, full-art, or a theme file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Short for --theme ink-saver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all, or some of side-cards, resources, tokens, track, rules, deck-sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format of the extras, if not the deck&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from saved settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save these settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes proxy sheets, as a PDF or on a printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A print shop fixes the size, bleed and resolution, so leave those out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder for a PNG of each card, or a .png or .jpg file for one picture of them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The resolution (300).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The size that a print shop wants: mpc or game-crafter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Makes pictures of cards, or one of a whole deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme “%1” is valid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks a theme, gives it to a set, or writes it out to edit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set that gets the theme; without THEME, the set whose theme is meant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme file to write.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Chosen cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only what changed since the last print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounded corners</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Calibration page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is still being read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. The pictures written so far are complete.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a lower resolution or fewer cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The printer or file did not take the pages.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is too long for the card, and is cut short.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture has less than %1 dpi at this size, and will look soft.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no printer “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No printer is set up. Write a PDF instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a length from %2 to %3 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give two lengths, across and down, such as 1.5,-0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not one of the choices.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print at 100 % / actual size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card of %1 mm does not fit on paper of %2 mm.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose larger paper, a smaller card, or less margin and bleed. Cards are never scaled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The address “%1” does not begin with https:// or http://.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Use one of: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>row %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>column %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the doctrine that you start with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s) to your deck.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Repair damaged units, and resupply pinned and suppressed ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw cards for 1 infrastructure each. Economy cards need infrastructure too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play units, economy cards and doctrines. Keep what your attacks will cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is your last chance to move cards between the lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a doctrine to attack with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defend against %1, or let it through.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill every front slot. Extra slots are optional.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You may fill the extra slots with reserves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next range: %1. You may play a combat HQ first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range: %1. Choose the units that act; each acts once in a battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 may trade places with another of your units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place a token from %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n unit(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Range</name>
    <message>
        <source>Artillery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Orbat can set it aside, untouched, and restore the backup of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no good backup. Orbat can set it aside, untouched, and start a new library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is damaged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units are repaired and resupplied in the repair phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards are drawn and discarded in the draw phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card is played in the armament phase.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards change lines from the armament phase until the attacks begin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacks are made in the battle phase, one at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That costs %1, and you have %2 to pay with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is played only in these phases: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in your hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in your deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a doctrine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This format allows no new hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new hand is allowed once, before any card is returned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is ready already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your deck is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the front slots before you play an HQ.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have as many active HQs as the format allows.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That line is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 removes resources that you do not have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a side card of this format.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic rules have no tech cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An HQ stays in the reserve line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A trade takes a card from each line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have %1 in play.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has been used this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is a defence doctrine, and cannot attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not a defence doctrine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 shows other types of front slot than the attack asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ready front-line units cannot fill the front slots of %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your ready and pinned front-line units cannot fill the front slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That slot is filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has joined this battle already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has attacked this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is an Obstacle, and never attacks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, and cannot defend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not of the type that the slot asks for.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is not in the front line. Reserves come later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under the classic rules, reserves come from the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is in the front line, and only reserves can join now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each support unit needs its own infantry unit in the force.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With %1 there, the other front slots could not be filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every front slot must be filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card of yours allows this reserve from the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card of yours allows a swap with the hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That unit is not in this battle.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is acting already.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units act.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no attack at this range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This token cannot hit that type of unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that gives cover takes this token.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With no valid target left, the token replaces the weakest token that it would make worse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That unit is no valid target: it has a token from this range, or is no better off than this token would leave it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The effect does not reach that card.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>Factory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tech</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Ruling:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Option:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build a deck of no fewer than 60 cards and no more than 120.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original says “60” in one place. Orbat allows the whole range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Up to 5 cards may share a name, whichever sets they come from. Cards marked unlimited are exempt.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factions do not mix. Neutral cards go with any faction, or can make up the whole deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every deck needs a doctrine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tech cards stay out of the deck. Infrastructure may go in, but you can always buy it instead (6.4).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A format sets these limits, the cards and sets allowed, the side cards, the rule set and the options. You can make your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You begin with 5 factories and 3 infrastructure, and without supply, tech or victory points (VP).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a doctrine from your deck without showing it. It will be in play from the start, at no cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shuffle and draw 10 cards. Keep 6, and shuffle the others back in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the format allows it, you may once shuffle all 10 back and draw anew.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A coin gives one player the initiative, and both show their doctrines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round runs through repair, draw, armament and battle. Whoever has the initiative finishes each phase before the other begins it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The initiative passes to the other player with each new round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original does not say when it passes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What you spend is gone until the next round. When your supply runs out, factories pay in its place, one for one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit is ready, pinned, suppressed, damaged or killed. Each condition is worse than the one before.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You get back all that you spent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If an effect exhausted more than you had left, the rest stays spent for this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make a damaged unit ready, pay its factory cost again, and 1 more for each tech level that you lack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To make a pinned or suppressed unit ready, pay 1 supply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free Supply covers both conditions, and works by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw as many cards as you like, or none, for 1 infrastructure each.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With 10 cards in hand you draw no more. In this phase you may discard to make room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armament phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay a unit’s cost, and 1 more factory for each tech level that you lack, to put it ready into either line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It need not wait a round to fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each of your two lines, front and reserve, has room for 8 cards. Move or trade cards between them at no cost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the armament phase each player may rearrange once more. Then the lines are fixed for the round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay an economy card’s cost, and 1 more infrastructure for each tech level that you lack. Its gains and losses are permanent, and you must own what it takes away.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gains can first be spent next round. Losses come out of spent resources first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side cards never run out. Buy one to turn a factory into infrastructure, or to raise your tech level. Tech works at once and is not used up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A Field Factory is an economy card that uses up room in a line. It takes no part in battles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The original also gives it a section of its own. Orbat uses the lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay a doctrine’s cost once, and it is yours for the rest of the game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pay an HQ’s cost in one of the phases on it. A persistent HQ uses up room in the reserve line for good. An active HQ leaves when its effect is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A combat HQ can be played when you are attacked, once your front slots are filled, with your reserves, and before each range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many active HQs you may have at once: 1 by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To attack, pay the use cost of one of your doctrines, and put a ready front-line unit into each of the attacker’s front slots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A doctrine card serves once a round, and a unit attacks once a round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One of a unit’s types must match the slot. Ground means infantry, support or tank, and air means bomber or fighter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support units also fit infantry slots, but a force needs one infantry unit for each of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None is needed for a unit with a second type, in a support slot, or in an air slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To defend, put a ready or pinned front-line unit into each of the defender’s front slots. You may let the attack through instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra slots may stay empty. Fill them from the front line along with the front slots, or afterwards from the reserve line, the attacker first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a card allows reserves from the hand, they follow 11.3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A defence doctrine cannot attack. Pay its use cost to defend with its slots instead, if its front slots name the same types as those that you face, in any number.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attack that nobody defends breaks through, and the doctrine pays out, usually in VP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Units that break through stay ready. Winning a battle is no breakthrough.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Combat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A battle closes from artillery range through battle range to close range. At each, first the attacker and then the defender name ready units to act. Those fire all that they have for the range, and are pinned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Within a range both sides fire before any token lands, so even a unit that dies gets its shot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens take effect one after another: two damage tokens kill.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each point of armor above a token’s piercing weakens it: a kill to damage, damage to a pin, a pin or suppression to nothing. Spare piercing is wasted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token can only make a unit’s condition worse. A damaged unit that is damaged again is killed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You place the tokens fired at your own units, but an inverse token is placed by whoever fired it. Inverse tokens go first, then those that name a type, then all others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In each group the attacker’s go first, from the strongest down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A token must go to a valid target if there is one. You may choose one whose armor will stop it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Valid is a living unit in the battle, of a type that the token hits, with no token from this range, and which the token would harm but for armor. Suppression needs a ready unit. A token that lands as damage may also join a single one that did.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Without a valid target, a token goes to a unit that it really would harm, and there replaces the weakest token of the range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it can harm nobody, it is lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that acts with cover draws all enemy tokens of that range onto itself. If several do, the placing player chooses.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tokens that cannot hit its type are placed as usual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A unit that acts with swap may, before tokens land, trade places with a unit from either of your lines that could fill its slot. Some cards allow the hand as well.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its own tokens still land. If it leaves for the hand damaged, it is discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When close range is over, discard the killed. The others return to their lines as they are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Traits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frail: what would land on it as damage kills it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anti-Air: it may defend in an air slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery: it may take a front slot while in the reserve line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rapid Reserves: it may take a front slot while in the reserve line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free Supply: resupplying it costs nothing (4.3).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obstacle: it only ever defends, and cannot enter an attack as a reserve or by a swap.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreliable: flip a coin when it acts. Tails means no tokens, but it still counts as having acted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory or Valhalla: once it is damaged, only a kill harms it further.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untrained: it is damaged the moment that it acts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This does not kill a Frail unit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden: it is deployed face down, and fires inverse tokens from there. Acting, taking a token or attacking turns it face up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An attacker turns up as it is committed. An enemy effect that picks units by type or trait passes over face-down ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field Factory: it stands in a line (6.5).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach V-Day on the VP track, and you win on the spot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V-Day is at 10 VP by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A round that ends with no card in either deck ends the game in a draw. To settle it, play a new game to 1 VP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A goldfish never runs out of cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the format says so, you lose when a round begins with only your deck empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If the format says so, a round in which you neither draw nor play from your hand costs you the top card of your deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated game stops at the round cap, and is counted as capped rather than drawn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cap is 60 rounds by default.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no tech: nobody buys it, and nobody pays for lacking it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every unit on the field can fill any slot that fits it, wherever it stands.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards still stand in two rows, which matter only to effects that name a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field holds 16 cards by default, or 32. Effects on the front line can be made to reach all units.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reserves are units from your hand, and cost nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After the battle they go back to the hand, or to the discards if damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only armor of 4 or more counts. It weakens a token by one step, unless the token has piercing of 4 or more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two players build economies and armies from their decks, and attack with doctrines. An attack that is not defended earns victory points; one that is becomes a battle. Wear the defence down until you break through to V-Day.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesText</name>
    <message>
        <source>%1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all enemy units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your %1 units</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all enemy %1 units</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n of your units</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy unit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 units</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 unit(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the front line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the reserve line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 in the battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enemy cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your %1 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>enemy %1 cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>while this is in play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>for one battle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppress %1 (piercing %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage %1 (piercing %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill %1 (piercing %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pin %1 (piercing %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose %1 VP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent loses %1 VP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gain %1 VP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent gains %1 VP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent draws %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent discards %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n %1 card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n card(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Gain %1 for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent gains %1 for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose %1 for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent loses %1 for good.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exhaust %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent exhausts %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Refresh %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your opponent refreshes %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repair %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resupply %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reveal %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 cost %2 less %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 cost %2 more %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 %2 armor %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 %2 piercing %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give %1 %2 %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your forces have an extra slot for any unit %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your forces have an extra %1 slot %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>You may bring up to %n free reserve(s) from your hand %1.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Your units may Swap with your hand %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you attack with this doctrine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When you defend with this doctrine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Breakthrough: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>against %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>inverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n factor(y|ies)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n infrastructure</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n supply</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tech</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>There is no room for it there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no such card there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card of this kind cannot go there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a Hidden unit can lie face down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a unit has a condition.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox: %1 gets %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox: %1 loses %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox: %1 is %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox: %1 is turned over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox: %1 changes lines.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox: %1 has %2 VP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox: %1 has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A position cannot be edited during setup, a battle or an effect, or after the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game has no such edit.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbat knows no game called “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was played under version %1 of the rules, and this Orbat has version %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open it with the version of Orbat that saved it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a saved game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was saved in format %1 by a newer Orbat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its moves are legal, but the game has been changed since it was saved.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If that is meant, remove “checksum” from the file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a whole number, as in %1&gt;=2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not a number, so it takes a colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” has no value “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“or” needs something on both sides.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search can be nested %1 levels deep at most.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“-” goes right before what it leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These brackets are empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A search can be %1 bytes long at most.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StaffPainter</name>
    <message>
        <source>Loses strength</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Morale hit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken or gone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gains morale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>front</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>flank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The target will give way without a fight.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The field, armies, movement and scoring follow Orbat&apos;s house rules.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Target</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand %1, rout deck %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average loss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The library has no deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build or import one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 VP</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defender</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not legal: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library is still being read. Try again in a moment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is a replay. Choose “Play on from here” to take over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not your turn to decide.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Doctrines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>optional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pinned: it can defend, but neither attack nor fire, until it is resupplied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppressed: it cannot fight until it is resupplied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damaged: it cannot fight until it is repaired, and more damage kills it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has attacked this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed by an effect: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 lands on %2 as %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has been used this round.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>The save has several piles; the largest is used. Import it to get them all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a Tabletop Simulator save: it has no “ObjectStates”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has moved to another host: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It cannot be fetched: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” lies outside its sheet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n card(s) with no sheet, such as the built-in playing cards.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>This is not an SVG drawing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The element “%1” links to something or moves, so it cannot be on a card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the drawing as plain shapes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no icon “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not in the theme&apos;s folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set “%1” has the theme “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme of the set “%1” is broken: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The font “%1” is not installed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no theme “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Default</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ink saver</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full art</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>Pin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suppression</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kill</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cover</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Swap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A pinned unit cannot attack or fire, but can still defend.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A suppressed unit cannot fight until it is resupplied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A damaged unit cannot fight until it is repaired, and more damage kills it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A killed unit is discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This unit takes every enemy token of the range that may hit it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This unit may trade places with a friendly unit that fits its slot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The firing player chooses the target.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Trait</name>
    <message>
        <source>Frail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anti-Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rapid Reserves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free Supply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreliable</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory or Valhalla</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field Factory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage kills it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills an air slot on defence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills a front slot from the reserve line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Is resupplied for free.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Never joins an attack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fires only if it wins a coin flip.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ignores damage while damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Acting leaves it damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enters face down; its tokens are inverse until it is revealed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes a place on a line and never fights.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UnitType</name>
    <message>
        <source>Infantry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Support</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tank</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Air</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>WarPainter</name>
    <message>
        <source>Next draw from your bag of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Research pile: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Yaml</name>
    <message>
        <source>There are more than %1 cards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card on line %1 has the id “%2” too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give each an id of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Values are nested more than %1 deep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One value is longer than %1 MB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write a long list without brackets, each item after a dash.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An alias refers to a value that it is part of.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The aliases stand for more than %1 values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A second document begins here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not a text file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A quote or bracket here or below is never closed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the indentation, and put text that holds a colon, comma or # in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has format %1, and this Orbat reads up to format %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must hold keys with values.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Write “key: value”, with a space after the colon.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a single value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 must be a colour such as &quot;#c03020&quot;, in quotes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::ArtPanel</name>
    <message>
        <source>Drop a picture here to use it as art.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose art…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crop art…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use the picture as the whole face</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove art</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the library</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbat backs the library up on each day that you use it, and keeps the last %1 copies in %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to the backup of %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library as it is now is set aside, not deleted.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CanvasBoard</name>
    <message>
        <source>To move: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CardFace</name>
    <message>
        <source>No card</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CardHistoryDialog</name>
    <message>
        <source>History of “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this version changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What restoring it would change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Created</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CardNameBox</name>
    <message>
        <source>A card’s name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CardPage</name>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No cards to show. Add one with New card, or import a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is not saved until its problems are fixed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CardPreview</name>
    <message>
        <source>What the card means</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CardsWorkspace</name>
    <message>
        <source>New card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Analyse in the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print selected cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export set…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>My cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New card</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Copy %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe (%1)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::ChartsPage</name>
    <message>
        <source>Click a bar to see only its cards in the deck.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CollectionModel</name>
    <message>
        <source>Maybe</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CollectionPage</name>
    <message>
        <source>Double-click or Enter adds a card, − removes it, M is for maybe.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show as a table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order, columns and size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No card matches. Esc clears the search.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CollectionTable</name>
    <message>
        <source>Descending</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::ColumnMapper</name>
    <message>
        <source>Choose what each column holds. Orbat remembers your choices for these headings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Custom field</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CommandPalette</name>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a command, a deck or a card</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CropArea</name>
    <message>
        <source>Part of the picture to keep</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::CropDialog</name>
    <message>
        <source>Crop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Art window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any shape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the frame or its corners, or use the arrow keys, + and −.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::DeckActions</name>
    <message>
        <source>New deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a deck list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the deck list…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the deck list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck list is on the clipboard.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste as a new deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste into this deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test in the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck was not opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck was not renamed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck was not deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a deck list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck lists</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the deck list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::DeckBuilder</name>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Collection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the deck list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a version…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck is not saved yet. %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::DeckDocument</name>
    <message>
        <source>Change from elsewhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::DeckHeader</name>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More for this deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::DeckList</name>
    <message>
        <source>Cards in the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag cards here from the collection, or paste a deck list.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::DeckPane</name>
    <message>
        <source>Grouping</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By faction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::DeckShelf</name>
    <message>
        <source>Deleted decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a deck to open it, and double-click to build on it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::EndScreen</name>
    <message>
        <source>Draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::FieldEditor</name>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duration</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resource</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Formats may offer it from the side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stays in play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Front slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra slots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None that fit. Declare your own under Sets.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::FilterBar</name>
    <message>
        <source>Faction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cost</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Token</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Armor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tech</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::FolderExportDialog</name>
    <message>
        <source>Folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::FormatEditor</name>
    <message>
        <source>Formats</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New from this one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format was not imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The format was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard the changes to the formats?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::FormatForm</name>
    <message>
        <source>Allow every set, future ones too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard (2.0)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Limits</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card is banned, or held to a number of copies, by its name in every set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players can always buy these, without drawing them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Banned</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::GameBoard</name>
    <message numerus="yes">
        <source>The game lasted %n round(s).</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orbat::GameStarter</name>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file cannot be played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change %1 in a text editor. Each new game reads it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Board</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::GameView</name>
    <message>
        <source>The bot would choose: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do that</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::GoldfishSummary</name>
    <message>
        <source>Open in the lab</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games of the standard bot against an opponent who does nothing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goldfish: no result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck has cards that cannot be played.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goldfish: never reaches V-Day</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goldfish: V-Day in round %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First attack in round %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishes %1 of games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It needs a doctrine and units to fill it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::GridPage</name>
    <message>
        <source>Nothing was changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Show all %n problem(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted cells run past the last column. Copy them with their header row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to each selected number:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only custom fields can be renamed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to numbers…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename field…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sort by column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::HandPage</name>
    <message>
        <source>Shuffle them back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::ImportDialog</name>
    <message>
        <source>Offer to reload this file when it changes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Into the set:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problems</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing can be imported yet. Mend the problems, then read the file again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find missing pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Map columns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not linked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::LabelsTable</name>
    <message>
        <source>Reminder text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::LegalityPanel</name>
    <message>
        <source>Problems and warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The other factions’ cards go to the maybe pile.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::LinkWatcher</name>
    <message>
        <source>The linked file “%1” has changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file is still linked</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::LogView</name>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a line to rewind to it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewind to here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::MainWindow</name>
    <message>
        <source>The library could not be read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your changes were not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game could not be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::MissingSheetsPane</name>
    <message>
        <source>Fetch missing pictures…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate on disk…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can import without them. Load the mod in Tabletop Simulator once and import again to add them later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the missing pictures?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orbat will connect to these hosts and no others:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some pictures were not fetched</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::NewCardDialog</name>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::NotesPage</name>
    <message>
        <source>Notes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How the deck wins, what it fears, what to try next…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::PngExportDialog</name>
    <message>
        <source>A PNG for each card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also the back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As on the sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Size and bleed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::PrintCardList</name>
    <message>
        <source>Cards to print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One copy fewer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One copy more</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One copy of each</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::PrintListModel</name>
    <message>
        <source>Copies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::PrintOutputs</name>
    <message>
        <source>The cards were not printed or saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved, with warnings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Painting the cards…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::PrintPresetBar</name>
    <message>
        <source>Presets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::PrintSettingsForm</name>
    <message>
        <source>Paper</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gap</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No guides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Width</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No backs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplex, long edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplex, short edge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>VP track</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck list and legality</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::PrintSourcePanel</name>
    <message>
        <source>A deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only new and changed cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out the copies that another deck has</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::PrintWorkspace</name>
    <message>
        <source>Save PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A PNG for each card…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One picture of all cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck for Tabletop Simulator…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Themes of sets…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::ReplaceBar</name>
    <message>
        <source>Match case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In selection</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::RulesPage</name>
    <message>
        <source>Search the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sections</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::SavedGamesList</name>
    <message>
        <source>Saved games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games save themselves as you play, and appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Delete %n saved game(s)?</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::SearchBox</name>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name, or %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Words match names. Combine them with “or”, “-” and brackets.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::SetExportDialog</name>
    <message>
        <source>Transcriptions only: no pictures and no drafts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One file with all the pictures, to send to others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text that is easy to edit and to keep in git.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card a row, for Excel or LibreOffice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card a row, with commas.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One card a row, with tabs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A card database with a picture of each card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::SetThemeDialog</name>
    <message>
        <source>Themes of sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a file to edit…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change theme</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::SetsPage</name>
    <message>
        <source>New set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Factions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add faction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add trait</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Raise priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower priority</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When a deck list names a card that several sets have, the highest set wins.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Built in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The set&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::TablePage</name>
    <message>
        <source>The game cannot be opened</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Same shuffle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>See the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this position…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn into a sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch from the other side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave it anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game as a file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this position</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::TabletopExportDialog</name>
    <message>
        <source>Deck for Tabletop Simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put it among the game&apos;s saved objects</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Web address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other players cannot see pictures that are only on this computer. To play online, give the address that you will upload the sheets to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::TabletopPicker</name>
    <message>
        <source>Preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mods and saves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mod</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved object</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mods or saves were found. Choose the folder that holds “Mods” and “Saves”, or a single file.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::ThemeBox</name>
    <message>
        <source>Each set&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Broken theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Themes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::Timeline</name>
    <message>
        <source>Play on from here</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch to the other branch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play back or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the latest move</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::TranscriptionPage</name>
    <message>
        <source>Transcribed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tab moves on, Enter saves, Page Down skips. The values start as the last card&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first letters of a word will do: “%1” is “%2”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of %2 transcribed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This set has no drafts left. Export it as transcriptions to spare other players the work.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“%1” is transcribed already. If this is the same card, merge them (%2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Transcribe “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged into “%1”.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::TryPanel</name>
    <message>
        <source>Duels are for units. Any card can be tried in the sandbox.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Defending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role in the duel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the opponent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add an opponent by name</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to this version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Before</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name for the deck as it is now</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The version was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back to “%1”</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards in: %1. Cards out: %2.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::WindowMenus</name>
    <message>
        <source>Your changes were not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Orbat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unofficial workshop for Hearts of Iron: The Card Game. The built-in cards and the translations are model-written.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Library: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks, cards and games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::battle::FieldBoard</name>
    <message>
        <source>Fire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Charge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fire or charge?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move left: %1 of %2. Range: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The objective: holding it scores %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The general&apos;s square (%1).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activates every unit with a coin.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Activates units with this coin: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a unit, a square or a card to read about it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CardTile</name>
    <message>
        <source>Empty slot: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::EndReport</name>
    <message>
        <source>Round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources owned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources left unspent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards that sat in hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: every card was played in the round in which it came.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::FieldWidget</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The arrow keys go from card to card, and Enter plays one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Herald</name>
    <message>
        <source>%1: +%2 VP</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::HoiBoard</name>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %1 of %2. Step through the game with the buttons under the log.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the card editor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>V-Day came in round %1, at %2 to %3 VP.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game ended without a V-Day in round %1, at %2 to %3 VP.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Lobby</name>
    <message>
        <source>Standard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong: thinks ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weak: plays at random</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random; the same number deals the same cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A goldfish, who never acts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Myself, playing both sides</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their deck:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a sandbox</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the guided game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New to the game?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A short first game explains each step as it comes, and marks a good move.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PhaseTrack</name>
    <message>
        <source>Setup</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlaceCardDialog</name>
    <message>
        <source>Place cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Top of the deck</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlayerPanel</name>
    <message>
        <source>Has the initiative</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources are shown as unspent / owned. Click for the discards and the economy.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PromptBar</name>
    <message>
        <source>Click your deck to draw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a lit card, or drag it to a line.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a lit doctrine.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a unit to see what its tokens would do.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do it for me</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The bot takes this step for you</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ResourcesDialog</name>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Owned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unspent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::SandboxTools</name>
    <message>
        <source>Place cards…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-click a card to change or remove it. Edits are made between battles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To the other line</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::TokenStrip</name>
    <message>
        <source>Tokens to place</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::lab::AnswerPage</name>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playing games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled. These figures are from the games played so far.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabControls</name>
    <message>
        <source>Standard bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The search bot is stronger, and thousands of times slower.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The deck&apos;s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Decks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games in all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games for each pairing of decks</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabWorkspace</name>
    <message>
        <source>Questions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalList</name>
    <message>
        <source>The deck was not saved</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Complete the deck with %n card(s)</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The deck has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Applied</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::lab::Question</name>
    <message>
        <source>Odds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The exact chance of holding what you want. Type searches as in the builder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At least</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advisor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looks for swaps, cuts and additions that win more, and completes an unfinished deck.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locked cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set balance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cards of a set are too strong or too weak for their cost?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Did an edit make a card stronger? Its decks play the same games with both versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How fast is the deck against an opponent who does nothing, and which doctrine should it start with?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which decks does it beat? Any of the games can be replayed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which of its cards win games, and which stay in the hand?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All against all. A cell has colour only if its whole interval is on one side of 50 %.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReplayPicker</name>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Game number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReportView</name>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>orbat::lab::TickList</name>
    <message>
        <source>Tick All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tick None</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
