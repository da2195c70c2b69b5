<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
<context>
    <name>Abilities</name>
    <message>
        <source>This number must be from %1 to %2.</source>
        <translation>Este número debe estar entre %1 y %2.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could replace.</source>
        <translation>No hay nada antes a lo que esto pueda sustituir.</translation>
    </message>
    <message>
        <source>It is not clear which part this replaces.</source>
        <translation>No está claro a qué parte sustituye esto.</translation>
    </message>
    <message>
        <source>“Instead” needs a condition.</source>
        <translation>«Instead» necesita una condición.</translation>
    </message>
    <message>
        <source>This needs a moment at which it happens.</source>
        <translation>Esto necesita un momento en el que ocurrir.</translation>
    </message>
    <message>
        <source>This happens at once, so it cannot last or wait.</source>
        <translation>Esto ocurre al instante, así que no puede durar ni esperar.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could follow.</source>
        <translation>No hay nada antes a lo que esto pueda seguir.</translation>
    </message>
    <message>
        <source>An ability does at most %1 things.</source>
        <translation>Una habilidad hace %1 cosas como máximo.</translation>
    </message>
    <message>
        <source>Say by how much it changes, as in “+1” or “1 less”.</source>
        <translation>Indica cuánto cambia, como en «+1» o «1 less».</translation>
    </message>
    <message>
        <source>Say where the card comes from.</source>
        <translation>Indica de dónde viene la carta.</translation>
    </message>
    <message>
        <source>An ability can only deploy a card “for free”.</source>
        <translation>Una habilidad solo puede desplegar una carta gratis («for free»).</translation>
    </message>
    <message>
        <source>A card never changes sides.</source>
        <translation>Una carta nunca cambia de bando.</translation>
    </message>
    <message>
        <source>There is no number of cards here that this could point at.</source>
        <translation>Aquí no hay ningún número de cartas al que esto pueda referirse.</translation>
    </message>
    <message>
        <source>An ability cannot step in before something happens.</source>
        <translation>Una habilidad no puede intervenir antes de que algo ocurra.</translation>
    </message>
    <message>
        <source>A trigger can only be about cards in play, one at a time.</source>
        <translation>Un desencadenante solo puede referirse a cartas en juego, de una en una.</translation>
    </message>
    <message>
        <source>Orbat cannot play these words in this place.</source>
        <translation>Orbat no puede jugar estas palabras en este lugar.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could limit.</source>
        <translation>No hay nada antes que esto pueda limitar.</translation>
    </message>
    <message>
        <source>The card’s own phases say when it is played, and they say otherwise.</source>
        <translation>Las fases de la propia carta dicen cuándo se juega, y dicen otra cosa.</translation>
    </message>
    <message>
        <source>The card’s own fields say otherwise.</source>
        <translation>Los campos de la propia carta dicen otra cosa.</translation>
    </message>
    <message>
        <source>An ability happens all at once, so this part cannot wait for a later moment.</source>
        <translation>Una habilidad ocurre toda de una vez, así que esta parte no puede esperar a más tarde.</translation>
    </message>
    <message>
        <source>Nothing comes of this.</source>
        <translation>Esto no tiene ningún efecto.</translation>
    </message>
    <message>
        <source>Here a condition is judged only once. Write “if”, or give it a sentence of its own.</source>
        <translation>Aquí una condición se evalúa solo una vez. Escribe «if» o ponla en una frase aparte.</translation>
    </message>
    <message>
        <source>A card has at most %1 abilities.</source>
        <translation>Una carta tiene %1 habilidades como máximo.</translation>
    </message>
    <message>
        <source>Two triggers cannot share one limit.</source>
        <translation>Dos desencadenantes no pueden compartir un límite.</translation>
    </message>
    <message>
        <source>Orbat remembers what happened only by side, and by one kind or type of card.</source>
        <translation>Orbat solo recuerda lo ocurrido por bando y por una clase o un tipo de carta.</translation>
    </message>
    <message>
        <source>This has not happened yet, and Orbat cannot wait for it here.</source>
        <translation>Esto aún no ha ocurrido, y Orbat no puede esperarlo aquí.</translation>
    </message>
    <message>
        <source>A condition cannot mix “and” with “or”.</source>
        <translation>Una condición no puede mezclar «and» con «or».</translation>
    </message>
    <message>
        <source>Say which player this is about.</source>
        <translation>Indica a qué jugador se refiere.</translation>
    </message>
    <message>
        <source>No card can be all of that.</source>
        <translation>Ninguna carta puede ser todo eso.</translation>
    </message>
    <message>
        <source>There is no card here that this could point at.</source>
        <translation>Aquí no hay ninguna carta a la que esto pueda referirse.</translation>
    </message>
    <message>
        <source>This cannot be tied to that phase.</source>
        <translation>Esto no puede ligarse a esa fase.</translation>
    </message>
    <message>
        <source>This cannot be tied to a range.</source>
        <translation>Esto no puede ligarse a un alcance.</translation>
    </message>
    <message>
        <source>Orbat does not know when this label makes the ability happen.</source>
        <translation>Orbat no sabe cuándo desencadena esta etiqueta la habilidad.</translation>
    </message>
    <message>
        <source>Only units have a type, armor or a condition.</source>
        <translation>Solo las unidades tienen tipo, blindaje o estado.</translation>
    </message>
    <message>
        <source>This happens to both players at once.</source>
        <translation>Esto les ocurre a ambos jugadores a la vez.</translation>
    </message>
    <message>
        <source>This happens to a player, and not to a card.</source>
        <translation>Esto le ocurre a un jugador, no a una carta.</translation>
    </message>
    <message>
        <source>A defence doctrine is never attacked with.</source>
        <translation>Nunca se ataca con una doctrina defensiva.</translation>
    </message>
    <message>
        <source>Only a defence doctrine is defended with.</source>
        <translation>Solo se defiende con una doctrina defensiva.</translation>
    </message>
    <message>
        <source>This only happens to units.</source>
        <translation>Esto solo les ocurre a las unidades.</translation>
    </message>
    <message>
        <source>That can only be said of cards on the field.</source>
        <translation>Eso solo puede decirse de cartas en el campo.</translation>
    </message>
    <message>
        <source>Conditions and choices go at most %1 deep.</source>
        <translation>Las condiciones y elecciones se anidan hasta %1 niveles como máximo.</translation>
    </message>
    <message>
        <source>A choice or a coin needs a moment at which it happens.</source>
        <translation>Una elección o una moneda necesita un momento en el que ocurrir.</translation>
    </message>
    <message>
        <source>A condition has at most %1 parts.</source>
        <translation>Una condición tiene %1 partes como máximo.</translation>
    </message>
    <message>
        <source>Only one player can make this choice.</source>
        <translation>Solo un jugador puede hacer esta elección.</translation>
    </message>
    <message>
        <source>A choice has from 2 to %1 options.</source>
        <translation>Una elección tiene de 2 a %1 opciones.</translation>
    </message>
    <message>
        <source>Orbat cannot pick again among cards that were picked.</source>
        <translation>Orbat no puede volver a elegir entre cartas ya elegidas.</translation>
    </message>
    <message>
        <source>Say whose cards these are.</source>
        <translation>Indica de quién son estas cartas.</translation>
    </message>
    <message>
        <source>The top of a deck is a number of cards, of any kind.</source>
        <translation>La parte superior de un mazo es un número de cartas, de cualquier clase.</translation>
    </message>
    <message>
        <source>Only whole groups of cards can be counted.</source>
        <translation>Solo se pueden contar grupos enteros de cartas.</translation>
    </message>
    <message>
        <source>Your opponent’s hand and deck are secret, but for their size.</source>
        <translation>La mano y el mazo de tu rival son secretos, salvo su tamaño.</translation>
    </message>
    <message>
        <source>Tech is never spent.</source>
        <translation>La tecnología nunca se gasta.</translation>
    </message>
    <message>
        <source>This condition is always the same.</source>
        <translation>Esta condición da siempre lo mismo.</translation>
    </message>
    <message>
        <source>This card is no unit.</source>
        <translation>Esta carta no es una unidad.</translation>
    </message>
    <message>
        <source>This count is always the same.</source>
        <translation>Este recuento da siempre lo mismo.</translation>
    </message>
    <message>
        <source>That cannot be done to cards in this place.</source>
        <translation>Eso no puede hacerse con las cartas de este lugar.</translation>
    </message>
    <message>
        <source>That can only be done with your own cards.</source>
        <translation>Eso solo puede hacerse con tus propias cartas.</translation>
    </message>
    <message>
        <source>Say how many cards you search for.</source>
        <translation>Indica cuántas cartas buscas.</translation>
    </message>
    <message>
        <source>You can see your own cards anyway.</source>
        <translation>Tus propias cartas ya las ves.</translation>
    </message>
    <message>
        <source>This cannot be limited to those cards.</source>
        <translation>Esto no puede limitarse a esas cartas.</translation>
    </message>
    <message>
        <source>That can only be done to units.</source>
        <translation>Eso solo puede hacerse con unidades.</translation>
    </message>
    <message>
        <source>Only a doctrine has a cost to use.</source>
        <translation>Solo las doctrinas tienen coste de uso.</translation>
    </message>
    <message>
        <source>By then, that card is in the discards.</source>
        <translation>Para entonces, esa carta está en los descartes.</translation>
    </message>
    <message>
        <source>An active HQ does not stay in play.</source>
        <translation>Un CG activo no permanece en juego.</translation>
    </message>
    <message>
        <source>Those units are in no battle at that moment.</source>
        <translation>En ese momento, esas unidades no están en ninguna batalla.</translation>
    </message>
    <message>
        <source>Say for how long this holds.</source>
        <translation>Indica cuánto dura esto.</translation>
    </message>
    <message>
        <source>A rule for playing this card needs a sentence of its own.</source>
        <translation>Una regla para jugar esta carta necesita una frase aparte.</translation>
    </message>
    <message>
        <source>A price cannot change for only one battle.</source>
        <translation>Un precio no puede cambiar solo durante una batalla.</translation>
    </message>
    <message>
        <source>A part of this does not go with its verb.</source>
        <translation>Una parte de esto no encaja con su verbo.</translation>
    </message>
    <message>
        <source>Only units fire and are fired at.</source>
        <translation>Solo las unidades disparan y reciben disparos.</translation>
    </message>
    <message>
        <source>A cost must be a fixed amount of something of your own.</source>
        <translation>Un coste debe ser una cantidad fija de algo tuyo.</translation>
    </message>
    <message>
        <source>This does not happen again and again, so it needs no limit.</source>
        <translation>Esto no se repite, así que no necesita límite.</translation>
    </message>
    <message>
        <source>An ability that you use needs a cost, or a limit such as “once per round”.</source>
        <translation>Una habilidad que se usa necesita un coste, o un límite como «once per round».</translation>
    </message>
    <message>
        <source>This trigger has no such second unit.</source>
        <translation>Este desencadenante no tiene esa segunda unidad.</translation>
    </message>
    <message>
        <source>An active HQ is gone once it has been played. Only a persistent one can wait for this.</source>
        <translation>Un CG activo se va una vez jugado. Solo uno persistente puede esperar a esto.</translation>
    </message>
    <message>
        <source>Something is missing after this word.</source>
        <translation>Falta algo tras esta palabra.</translation>
    </message>
    <message>
        <source>Orbat cannot read “%1” here.</source>
        <translation>Orbat no puede leer «%1» aquí.</translation>
    </message>
    <message>
        <source>An ability has at most %1 characters.</source>
        <translation>Una habilidad tiene %1 caracteres como máximo.</translation>
    </message>
</context>
<context>
    <name>AddStoredDeck</name>
    <message>
        <source>Keep “%1”</source>
        <translation>Guardar «%1»</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>No se guardó el mazo</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>Tokens</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>Rules summary</source>
        <translation>Resumen de reglas</translation>
    </message>
    <message>
        <source>Print both pages on one sheet at 100 %, as you would print cards with backs. Then turn the sheet over.</source>
        <translation>Imprime las dos páginas en una hoja al 100 %, igual que las cartas con reverso. Luego da la vuelta a la hoja.</translation>
    </message>
    <message>
        <source>Hold this side up to a light. The cross on the other side cuts each scale at the offset to enter, in millimetres.</source>
        <translation>Mira esta cara al trasluz. La cruz de la otra cara corta cada escala en el desfase que debes introducir, en milímetros.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Iniciativa</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Puntos de victoria</translation>
    </message>
    <message>
        <source>Legal in %1.</source>
        <translation>Legal en %1.</translation>
    </message>
    <message>
        <source>Not yet known to be legal in %1.</source>
        <translation>Aún no se sabe si es legal en %1.</translation>
    </message>
    <message>
        <source>Not legal in %1.</source>
        <translation>No es legal en %1.</translation>
    </message>
    <message>
        <source>Starts in play. Turn it sideways while it is spent.</source>
        <translation>Empieza en juego. Gírala mientras esté gastada.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>Start with 5 factories, 3 infrastructure and one doctrine from your deck in play. Draw 10 cards and shuffle 4 back. A coin gives the initiative, which changes hands every round.</source>
        <translation>Empieza con 5 fábricas, 3 de infraestructura y una doctrina de tu mazo en juego. Roba 10 cartas, devuelve 4 y baraja. Una moneda da la iniciativa, que cambia de manos cada ronda.</translation>
    </message>
    <message>
        <source>Spent resources come back. Ready a damaged unit for its cost, or a pinned or suppressed one for 1 supply. A factory can always be spent as supply.</source>
        <translation>Recuperas los recursos gastados. Deja lista una unidad dañada por su coste, o una fijada o suprimida por 1 suministro. Una fábrica siempre vale como suministro.</translation>
    </message>
    <message>
        <source>Each card costs 1 infrastructure, up to a hand of 10. Discard as you like.</source>
        <translation>Cada carta cuesta 1 de infraestructura, hasta tener 10 en mano. Descarta las que quieras.</translation>
    </message>
    <message>
        <source>Play cards and buy side cards. Each tech level that you lack adds 1 to the cost. New resources arrive spent. The front and reserve lines hold 8 cards each; rearrange them until the round&apos;s first attack.</source>
        <translation>Juega cartas y compra auxiliares. Cada nivel de tecnología que te falte suma 1 al coste. Los recursos nuevos llegan gastados. Cada línea admite 8 cartas; reorganízalas hasta el primer ataque de la ronda.</translation>
    </message>
    <message>
        <source>Pay to use a doctrine and fill its front slots with ready front-line units. The defender fills theirs with ready or pinned ones, or lets the attack break through. Extra slots are optional and may take reserves. A support unit may fill an infantry slot, but needs an infantry unit with it. Each doctrine and unit attacks once a round.</source>
        <translation>Paga el uso de una doctrina y cubre sus puestos frontales con unidades listas de primera línea. El defensor cubre los suyos con listas o fijadas, o permite la ruptura. Los puestos extra son opcionales y admiten reservas. Un apoyo puede cubrir un puesto de infantería si lo acompaña una infantería. Cada doctrina y unidad ataca una vez por ronda.</translation>
    </message>
    <message>
        <source>At artillery, battle and close range in turn, the attacker and then the defender choose ready units to act. These make their attacks of that range and become pinned. Each player places the tokens aimed at their own units, spread over as many as possible, and all land together.</source>
        <translation>En cada alcance (artillería, batalla y corto), el atacante y luego el defensor eligen unidades listas para actuar. Estas hacen sus ataques de ese alcance y quedan fijadas. Cada jugador reparte las fichas enemigas entre el mayor número de unidades propias, y todas impactan a la vez.</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindaje</translation>
    </message>
    <message>
        <source>For each point that piercing falls short, a token drops a step: kill, damage, pin, nothing. Suppression drops to nothing. Damage kills a damaged unit.</source>
        <translation>Por cada punto de perforación que falte, la ficha pierde un grado: baja, daño, fijación, nada. La supresión queda en nada. El daño elimina una unidad dañada.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>The first to %1 VP wins. If both decks are empty at the end of a round, it is a draw.</source>
        <translation>Gana el primero en llegar a %1 PV. Si ambos mazos están vacíos al final de una ronda, hay empate.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Reglas clásicas</translation>
    </message>
    <message>
        <source>No tech and no lines. Reserves come from the hand, free. Only armor of 4 or more counts: it drops a token one step unless the piercing is 4 or more.</source>
        <translation>Sin tecnología ni líneas. Las reservas salen de la mano, gratis. Solo cuenta el blindaje de 4 o más: resta un grado a la ficha, salvo con perforación de 4 o más.</translation>
    </message>
    <message>
        <source>Piercing. Symbols after it limit the targets.</source>
        <translation>Perforación. Los símbolos que la siguen limitan los objetivos.</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Low joker</source>
        <translation>Comodín bajo</translation>
    </message>
    <message>
        <source>High joker</source>
        <translation>Comodín alto</translation>
    </message>
    <message>
        <source>A 2 identifies a static or demoralized company, with a toss.</source>
        <translation>Un 2 identifica una compañía estática o desmoralizada, a cara o cruz.</translation>
    </message>
    <message>
        <source>A 7 identifies a static or demoralized battalion or battery, with a toss.</source>
        <translation>Un 7 identifica un batallón o una batería estáticos o desmoralizados, a cara o cruz.</translation>
    </message>
    <message>
        <source>A 10 restores or identifies a unit in sight of your general or the objective.</source>
        <translation>Un 10 restablece o identifica una unidad a la vista de tu general o del objetivo.</translation>
    </message>
    <message>
        <source>A jack adds an unseen card to your rout deck.</source>
        <translation>Una jota añade una carta sin ver a tu mazo de desbandada.</translation>
    </message>
    <message>
        <source>A queen adds the top discard to your rout deck.</source>
        <translation>Una reina añade el último descarte a tu mazo de desbandada.</translation>
    </message>
    <message>
        <source>A king draws a card, or three into an empty hand.</source>
        <translation>Un rey roba una carta, o tres si la mano está vacía.</translation>
    </message>
    <message>
        <source>An ace restores or identifies a unit in sight of your general or the objective, and draws a card for your hand or rout deck.</source>
        <translation>Un as restablece o identifica una unidad a la vista de tu general o del objetivo, y roba una carta para tu mano o tu mazo de desbandada.</translation>
    </message>
    <message>
        <source>The low joker draws a card and adds the top discard to your rout deck.</source>
        <translation>El comodín bajo roba una carta y añade el último descarte a tu mazo de desbandada.</translation>
    </message>
    <message>
        <source>The high joker takes any discard into your hand and adds an unseen card to your rout deck.</source>
        <translation>El comodín alto lleva un descarte cualquiera a tu mano y añade una carta sin ver a tu mazo de desbandada.</translation>
    </message>
    <message>
        <source>penny</source>
        <translation>1 centavo</translation>
    </message>
    <message>
        <source>nickel</source>
        <translation>5 centavos</translation>
    </message>
    <message>
        <source>dime</source>
        <translation>10 centavos</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>25 centavos</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Batallón</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Batería</translation>
    </message>
    <message>
        <source>Cavalry troop</source>
        <translation>Escuadrón</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Compañía</translation>
    </message>
    <message>
        <source>%1 #%2 (%3)</source>
        <translation>%1 n.º %2 (%3)</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>fuerza %1</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>mirando al %1</translation>
    </message>
    <message>
        <source>locked with #%1</source>
        <translation>trabada con la n.º %1</translation>
    </message>
    <message>
        <source>static</source>
        <translation>estática</translation>
    </message>
    <message>
        <source>invigorated</source>
        <translation>enardecida</translation>
    </message>
    <message>
        <source>demoralized</source>
        <translation>desmoralizada</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>rota</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>eliminada</translation>
    </message>
    <message>
        <source>north</source>
        <translation>norte</translation>
    </message>
    <message>
        <source>east</source>
        <translation>este</translation>
    </message>
    <message>
        <source>south</source>
        <translation>sur</translation>
    </message>
    <message>
        <source>west</source>
        <translation>oeste</translation>
    </message>
    <message>
        <source>Hill: blocks sight.</source>
        <translation>Colina: bloquea la visión.</translation>
    </message>
    <message>
        <source>Woods: block sight, and cost %1 to enter.</source>
        <translation>Bosque: bloquea la visión, y entrar cuesta %1.</translation>
    </message>
    <message>
        <source>Village: blocks sight.</source>
        <translation>Pueblo: bloquea la visión.</translation>
    </message>
    <message>
        <source>Lake: cannot be entered.</source>
        <translation>Lago: no se puede entrar.</translation>
    </message>
    <message>
        <source>Wetland: costs %1 to enter.</source>
        <translation>Pantano: entrar cuesta %1.</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Terreno despejado.</translation>
    </message>
    <message>
        <source>%1: score %2, hand %3, rout deck %4</source>
        <translation>%1: puntos %2, mano %3, desbandada %4</translation>
    </message>
    <message>
        <source>Play a command card from your hand.</source>
        <translation>Juega una carta de mando de tu mano.</translation>
    </message>
    <message>
        <source>Play the card that you drew, or keep it.</source>
        <translation>Juega la carta que has robado, o guárdala.</translation>
    </message>
    <message>
        <source>Play a card, or add an unseen one to your rout deck.</source>
        <translation>Juega una carta, o añade una sin ver a tu mazo de desbandada.</translation>
    </message>
    <message>
        <source>Keep the card that you drew, or add it to your rout deck.</source>
        <translation>Guarda la carta que has robado, o añádela a tu mazo de desbandada.</translation>
    </message>
    <message numerus="yes">
        <source>Give orders for %n point(s), or end the command.</source>
        <translation>
            <numerusform>Da órdenes por %n punto, o termina el mando.</numerusform>
            <numerusform>Da órdenes por %n puntos, o termina el mando.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pulled %2. Pull again, or accept it.</source>
        <translation>%1 ha sacado %2. Saca otra, o acéptala.</translation>
    </message>
    <message>
        <source>Your troop may break off, or stay and fight.</source>
        <translation>Tu escuadrón puede destrabarse, o quedarse y luchar.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Both hands are empty: Panic begins.</source>
        <translation>Ambas manos están vacías: empieza el Pánico.</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>La última ronda ha terminado.</translation>
    </message>
    <message>
        <source>An army has no unbroken unit left.</source>
        <translation>A un ejército no le quedan unidades sin romper.</translation>
    </message>
    <message>
        <source>It is a draw, at %1 each.</source>
        <translation>Empate a %1.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3.</source>
        <translation>Gana %1, por %2 a %3.</translation>
    </message>
    <message>
        <source>Keep the card</source>
        <translation>Guardar la carta</translation>
    </message>
    <message>
        <source>End the command</source>
        <translation>Terminar el mando</translation>
    </message>
    <message>
        <source>Accept the card</source>
        <translation>Aceptar la carta</translation>
    </message>
    <message>
        <source>Stay and fight</source>
        <translation>Quedarse y luchar</translation>
    </message>
    <message>
        <source>Skip the bonus</source>
        <translation>Omitir el bono</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Jugar %1</translation>
    </message>
    <message>
        <source>Add to the rout deck</source>
        <translation>Al mazo de desbandada</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Tomar %1</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Mover a %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Girar al %1</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Disparar a %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Cargar contra %1</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Identificar</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Pull again</source>
        <translation>Sacar otra</translation>
    </message>
    <message>
        <source>Break off</source>
        <translation>Destrabarse</translation>
    </message>
    <message>
        <source>Only a card&apos;s bonus restores a broken unit.</source>
        <translation>Solo el bono de una carta restablece una unidad rota.</translation>
    </message>
    <message>
        <source>That unit is invigorated already.</source>
        <translation>Esa unidad ya está enardecida.</translation>
    </message>
    <message>
        <source>Only a card of its own suit restores a demoralized unit.</source>
        <translation>Solo una carta de su propio palo restablece una unidad desmoralizada.</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n point(s).</source>
        <translation>
            <numerusform>Eso cuesta %n punto.</numerusform>
            <numerusform>Eso cuesta %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No unit can enter that square.</source>
        <translation>Ninguna unidad puede entrar en esa casilla.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
        <source>That is too far: the unit has %1 of its move of %2 left.</source>
        <translation>Demasiado lejos: a la unidad le queda %1 de su movimiento de %2.</translation>
    </message>
    <message>
        <source>Only an invigorated unit attacks.</source>
        <translation>Solo atacan las unidades enardecidas.</translation>
    </message>
    <message>
        <source>That unit has attacked in this round.</source>
        <translation>Esa unidad ya ha atacado en esta ronda.</translation>
    </message>
    <message>
        <source>Choose an enemy unit.</source>
        <translation>Elige una unidad enemiga.</translation>
    </message>
    <message>
        <source>That unit is locked in close combat.</source>
        <translation>Esa unidad está trabada cuerpo a cuerpo.</translation>
    </message>
    <message>
        <source>A unit attacks only to its front.</source>
        <translation>Una unidad solo ataca hacia su frente.</translation>
    </message>
    <message>
        <source>A charge goes into the square straight ahead.</source>
        <translation>La carga va a la casilla que está justo delante.</translation>
    </message>
    <message>
        <source>That unit does not fire.</source>
        <translation>Esa unidad no dispara.</translation>
    </message>
    <message>
        <source>The target is %1 steps away, and the range is %2.</source>
        <translation>El blanco está a %1 pasos, y el alcance es %2.</translation>
    </message>
    <message>
        <source>The target is out of sight.</source>
        <translation>El blanco no está a la vista.</translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation>Elige una de tus unidades.</translation>
    </message>
    <message>
        <source>A static or broken unit takes no orders.</source>
        <translation>Una unidad estática o rota no recibe órdenes.</translation>
    </message>
    <message>
        <source>%1 does not activate a unit with this coin: %2.</source>
        <translation>%1 no activa una unidad con esta moneda: %2.</translation>
    </message>
    <message>
        <source>Choose another facing.</source>
        <translation>Elige otro encaramiento.</translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation>%1 dispara a %2.</translation>
    </message>
    <message>
        <source>The shot misses.</source>
        <translation>El disparo falla.</translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation>%1 carga contra %2.</translation>
    </message>
    <message>
        <source>%1 and %2 fight on.</source>
        <translation>%1 y %2 siguen luchando.</translation>
    </message>
    <message>
        <source>Its unused move raises its strength to %1.</source>
        <translation>El movimiento sin usar eleva su fuerza a %1.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 se mueve a %2.</translation>
    </message>
    <message>
        <source>%1 cannot flee, and stands as a static unit.</source>
        <translation>%1 no puede huir y queda como unidad estática.</translation>
    </message>
    <message>
        <source>%1 flees to %2.</source>
        <translation>%1 huye a %2.</translation>
    </message>
    <message>
        <source>%1 retreats to %2.</source>
        <translation>%1 se retira a %2.</translation>
    </message>
    <message>
        <source>%1 loses %2 strength.</source>
        <translation>%1 pierde %2 de fuerza.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1: la unidad queda %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n coin(s).</source>
        <translation>
            <numerusform>%1 tiene ahora %n moneda.</numerusform>
            <numerusform>%1 tiene ahora %n monedas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is identified (%2), and the toss leaves it %3.</source>
        <translation>%1: la unidad se identifica (%2), y la moneda la deja %3.</translation>
    </message>
    <message>
        <source>%1 turns %2.</source>
        <translation>%1 gira al %2.</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <translation>Los descartes se barajan y forman un mazo nuevo.</translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 roba %n carta.</numerusform>
            <numerusform>%1 roba %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 roba %2.</translation>
    </message>
    <message>
        <source>%1 adds a card to the rout deck.</source>
        <translation>%1 añade una carta al mazo de desbandada.</translation>
    </message>
    <message>
        <source>%1 adds %2 to the rout deck.</source>
        <translation>%1 añade %2 al mazo de desbandada.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the discards.</source>
        <translation>%1 toma %2 de los descartes.</translation>
    </message>
    <message>
        <source>%1 pulls %2.</source>
        <translation>%1 saca %2.</translation>
    </message>
    <message>
        <source>%1 keeps the card.</source>
        <translation>%1 guarda la carta.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 juega %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 commands with %2: %n point(s).</source>
        <translation>
            <numerusform>%1 manda con %2: %n punto.</numerusform>
            <numerusform>%1 manda con %2: %n puntos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Tu mano</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n punto</numerusform>
            <numerusform>%n puntos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 makes a last stand.</source>
        <translation>%1 resiste hasta el final.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 se rinde.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n punto por gastar</numerusform>
            <numerusform>%n puntos por gastar</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleRules</name>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Both sides share 52 cards and two jokers. From low to high, the suits and their coins are clubs (penny), diamonds (nickel), hearts (dime) and spades (quarter).</source>
        <translation>Ambos bandos comparten 52 cartas y dos comodines. De menor a mayor, los palos y sus monedas son tréboles (1 centavo), diamantes (5), corazones (10) y picas (25).</translation>
    </message>
    <message>
        <source>A command card is worth its number in points: a jack 11, a queen 12, a king 14, an ace 15, the jokers 16 and 17. It activates units with a coin of its suit, and a spade activates all.</source>
        <translation>Una carta de mando vale su número en puntos: la jota 11, la reina 12, el rey 14, el as 15 y los comodines 16 y 17. Activa las unidades con una moneda de su palo; las picas las activan todas.</translation>
    </message>
    <message>
        <source>Jokers command as spades, and act after them.</source>
        <translation>Los comodines mandan como picas y actúan después de ellas.</translation>
    </message>
    <message>
        <source>The bonus comes first. A command card is discarded when its orders are done.</source>
        <translation>El bono va primero. La carta de mando se descarta al acabar sus órdenes.</translation>
    </message>
    <message>
        <source>A card pulled in combat gives no bonus and is discarded. There, an ace or a joker counts 1.</source>
        <translation>Una carta sacada en combate no da bono y se descarta. En ese caso, un as o un comodín vale 1.</translation>
    </message>
    <message>
        <source>A joker never costs morale.</source>
        <translation>Un comodín nunca cuesta moral.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>Dominoes are battalions and batteries; dice are cavalry troops and companies. The pips are a unit&apos;s strength, and without any it is gone.</source>
        <translation>Las fichas de dominó son batallones y baterías; los dados, escuadrones de caballería y compañías. Sus puntos son la fuerza de la unidad, que sin ninguno queda eliminada.</translation>
    </message>
    <message>
        <source>A coin heads up shows an invigorated unit, the only kind that attacks; tails up, a demoralized one. A unit without a coin is static, and one in flight is broken.</source>
        <translation>Una moneda de cara indica una unidad enardecida, la única que ataca; de cruz, una desmoralizada. Una unidad sin moneda está estática, y una en fuga está rota.</translation>
    </message>
    <message>
        <source>Static and broken units take no orders.</source>
        <translation>Las unidades estáticas y las rotas no reciben órdenes.</translation>
    </message>
    <message>
        <source>For as many points as it has strength, a card of its own suit restores a demoralized unit, and any card identifies a static one, which tosses a coin of that card&apos;s suit. A broken unit needs a bonus.</source>
        <translation>Por tantos puntos como fuerza tenga la unidad, una carta de su palo restablece una desmoralizada, y cualquier carta identifica una estática, que lanza una moneda del palo de esa carta. Una unidad rota necesita un bono.</translation>
    </message>
    <message>
        <source>A static unit that is identified faces the enemy.</source>
        <translation>Una unidad estática que se identifica encara al enemigo.</translation>
    </message>
    <message>
        <source>Units attack what is in front of them. A failed pull may be taken again: once against a flank, twice against the rear. A static unit has only flanks.</source>
        <translation>Las unidades atacan lo que tienen delante. Si la carta sacada falla, se puede sacar otra: una vez contra un flanco y dos contra la retaguardia. Una unidad estática solo tiene flancos.</translation>
    </message>
    <message>
        <source>The front is the quarter ahead, diagonals included; the rear is the quarter behind, without them. In close combat a pull fails if it costs strength or morale.</source>
        <translation>El frente es el cuadrante delantero, con las diagonales; la retaguardia, el trasero, sin ellas. Cuerpo a cuerpo, una carta falla si cuesta fuerza o moral.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Fuego</translation>
    </message>
    <message>
        <source>The firer pulls a card. The target loses as much strength as the card falls short of the firer&apos;s.</source>
        <translation>El tirador saca una carta. El blanco pierde tanta fuerza como le falte a la carta para igualar la del tirador.</translation>
    </message>
    <message>
        <source>After a loss the target pulls a card too. A suit above its own is a morale hit.</source>
        <translation>Tras una pérdida, el blanco también saca una carta. Un palo superior al suyo es un golpe a la moral.</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Cuerpo a cuerpo</translation>
    </message>
    <message>
        <source>Attacker and defender each pull a card for themselves. A higher suit than the unit&apos;s is a morale hit. A value under the enemy&apos;s strength costs 1 strength. A value equal to the unit&apos;s own restores it, or earns an invigorated unit a spare coin.</source>
        <translation>Atacante y defensor sacan una carta cada uno para sí. Un palo superior al de la unidad es un golpe a la moral. Un valor inferior a la fuerza enemiga cuesta 1 de fuerza. Un valor igual a la fuerza propia la restablece o, si está enardecida, le da una moneda de sobra.</translation>
    </message>
    <message>
        <source>In the first round of its charge, a troop is stronger by the move that it has not used.</source>
        <translation>En la primera ronda de su carga, un escuadrón suma a su fuerza el movimiento que no haya usado.</translation>
    </message>
    <message>
        <source>The pair is locked until one breaks or is gone, and the other advances into its square. After any round against foot, a troop may break off and retreat half its move.</source>
        <translation>Las dos quedan trabadas hasta que una se rompe o es eliminada, y la otra avanza a su casilla. Tras cualquier ronda contra tropas a pie, un escuadrón puede destrabarse y retirarse la mitad de su movimiento.</translation>
    </message>
    <message>
        <source>No other unit attacks a locked one.</source>
        <translation>Ninguna otra unidad ataca a una trabada.</translation>
    </message>
    <message>
        <source>A demoralized unit retreats from a charge, and fights only if it cannot.</source>
        <translation>Una unidad desmoralizada se retira ante una carga, y solo lucha si no puede hacerlo.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Ímpetu</translation>
    </message>
    <message>
        <source>While both hold cards, each side must play one a round. The lower suit commands first; in one suit, the lower value.</source>
        <translation>Mientras ambos tengan cartas, cada bando debe jugar una por ronda. Manda primero el palo más bajo; a igual palo, el valor más bajo.</translation>
    </message>
    <message>
        <source>Both choose in secret.</source>
        <translation>Ambos eligen en secreto.</translation>
    </message>
    <message>
        <source>A side with no cards draws one, to play or keep. The other side then either plays a card or adds an unseen one to its rout deck.</source>
        <translation>Un bando sin cartas roba una, para jugarla o guardarla. El otro juega entonces una carta o añade una sin ver a su mazo de desbandada.</translation>
    </message>
    <message>
        <source>When a round would begin with both hands empty, Chaos gives way to Panic.</source>
        <translation>Cuando una ronda fuera a empezar con ambas manos vacías, el Caos da paso al Pánico.</translation>
    </message>
    <message>
        <source>A scenario file may change these numbers.</source>
        <translation>Un archivo de escenario puede cambiar estas cifras.</translation>
    </message>
    <message>
        <source>Orbat&apos;s house rules</source>
        <translation>Reglas caseras de Orbat</translation>
    </message>
    <message>
        <source>House rule: the field is 10 squares by 8, with one unit to a square, a general&apos;s square for each side and one objective. Nobody sees past a hill, woods or a village, or enters a lake. Woods and wetland cost 2 to enter.</source>
        <translation>Regla casera: el campo mide 10 casillas por 8, con una unidad por casilla, una casilla de general por bando y un objetivo. Nadie ve más allá de una colina, un bosque o un pueblo, ni entra en un lago. Entrar en un bosque o un pantano cuesta 2.</translation>
    </message>
    <message>
        <source>House rule: each side has seven cards and nine units on its two back rows: four battalions, a battery, two troops and two companies. Two of them start static.</source>
        <translation>Regla casera: cada bando tiene siete cartas y nueve unidades en sus dos filas traseras: cuatro batallones, una batería, dos escuadrones y dos compañías. Dos de ellas empiezan estáticas.</translation>
    </message>
    <message>
        <source>House rule: a step in any of the four directions, a turn, a shot or a charge costs a point. Each round a unit may attack once and move 1 (battery), 2 (battalion), 3 (company) or 5 (troop). Batteries fire 5 steps, other foot 2, troops not at all. Locked pairs that have not fought do so as the round ends.</source>
        <translation>Regla casera: un paso en cualquiera de las cuatro direcciones, un giro, un disparo o una carga cuestan un punto. En cada ronda, una unidad puede atacar una vez y mover 1 (batería), 2 (batallón), 3 (compañía) o 5 (escuadrón). Las baterías disparan a 5 pasos, las demás tropas a pie a 2, y los escuadrones no disparan. Las parejas trabadas que no hayan luchado lo hacen al final de la ronda.</translation>
    </message>
    <message>
        <source>House rule: when the deck runs out, the discards are shuffled to replace it.</source>
        <translation>Regla casera: cuando se agota el mazo, se barajan los descartes para reponerlo.</translation>
    </message>
    <message>
        <source>House rule: play stops at Panic, after round 30, or when an army has no unbroken unit. The higher score wins: unbroken strength, 5 for an unbroken unit on the objective, and 1 for each rout card.</source>
        <translation>Regla casera: la partida acaba con el Pánico, tras la ronda 30 o cuando un ejército no tiene unidades sin romper. Gana la puntuación más alta: la fuerza sin romper, 5 por una unidad sin romper en el objetivo y 1 por cada carta de desbandada.</translation>
    </message>
    <message>
        <source>An unofficial practice table for the Chaos phase of James LaFond&apos;s game. Its other chapters were not available, so the house rules of section 6 are Orbat&apos;s own.</source>
        <translation>Una mesa de práctica no oficial para la fase de Caos del juego de James LaFond. Sus demás capítulos no estaban disponibles, por lo que las reglas caseras de la sección 6 son propias de Orbat.</translation>
    </message>
    <message>
        <source>A morale hit removes a spare coin, or else demoralizes an invigorated unit and breaks any other. A broken die is gone. A broken domino runs from all enemies for its whole move, at the usual cost of terrain. If it cannot, it stands as a static unit.</source>
        <translation>Un golpe a la moral quita una moneda de sobra; si no la hay, desmoraliza una unidad enardecida y rompe cualquier otra. Un dado roto queda eliminado. Un dominó roto huye de todos los enemigos con todo su movimiento, pagando el terreno como de costumbre. Si no puede, queda como unidad estática.</translation>
    </message>
    <message>
        <source>A unit without a coin counts as clubs. Each step of a flight must lead further from every enemy on the field, and the steps must use up the move exactly.</source>
        <translation>Una unidad sin moneda cuenta como tréboles. Cada paso de una huida debe alejarla de todos los enemigos del campo, y los pasos deben consumir exactamente el movimiento.</translation>
    </message>
    <message>
        <source>The three apply in that order, and both cards use the strengths from before the pulls. A pull of the unit&apos;s own strength is a last stand: it neither breaks the unit nor takes its last pip. A static unit restored this way gets a penny.</source>
        <translation>Los tres efectos se aplican en ese orden, y ambas cartas usan las fuerzas previas. Sacar un valor igual a la fuerza propia es resistir hasta el final: ni rompe la unidad ni le quita su último punto. Una unidad estática así restablecida recibe una moneda de 1 centavo.</translation>
    </message>
    <message>
        <source>It retreats as much of its move as it can, at the usual cost of terrain. Each step leads away from the attacker, and from the other enemies too if that way is no shorter. Breaking off goes the same way. A static unit stands, and a broken one flees again.</source>
        <translation>Se retira todo lo que pueda de su movimiento, pagando el terreno como de costumbre. Cada paso la aleja del atacante, y también de los demás enemigos si ese camino no es más corto. Destrabarse funciona igual. Una unidad estática aguanta, y una rota vuelve a huir.</translation>
    </message>
    <message>
        <source>House rule: a side may concede whenever it has a decision to make.</source>
        <translation>Regla casera: un bando puede rendirse siempre que tenga que tomar una decisión.</translation>
    </message>
</context>
<context>
    <name>Blitzkrieg</name>
    <message numerus="yes">
        <source>%1 draw %n token(s).</source>
        <translation>
            <numerusform>%1: roba %n ficha.</numerusform>
            <numerusform>%1: roba %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draw %2.</source>
        <translation>%1: roba %2.</translation>
    </message>
    <message>
        <source>%1 are bombed: a token goes back to their bag.</source>
        <translation>%1: sufre un bombardeo, y una ficha vuelve a su bolsa.</translation>
    </message>
    <message>
        <source>%1 are bombed: %2 goes back to their bag.</source>
        <translation>%1: sufre un bombardeo, y %2 vuelve a su bolsa.</translation>
    </message>
    <message numerus="yes">
        <source>%1 put %n special weapon(s) into their bag.</source>
        <translation>
            <numerusform>%1: mete %n arma especial en su bolsa.</numerusform>
            <numerusform>%1: mete %n armas especiales en su bolsa.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 take a special weapon into their reserve.</source>
        <translation>%1: añade un arma especial a su reserva.</translation>
    </message>
    <message>
        <source>%1: the marker moves from %2 to %3.</source>
        <translation>%1: el marcador pasa de %2 a %3.</translation>
    </message>
    <message>
        <source>%1 score %2 VP, and have %3.</source>
        <translation>%1: gana %2 PV y tiene %3.</translation>
    </message>
    <message>
        <source>That token is not in your reserve.</source>
        <translation>Esa ficha no está en tu reserva.</translation>
    </message>
    <message>
        <source>There is no such space.</source>
        <translation>Esa casilla no existe.</translation>
    </message>
    <message>
        <source>That space is taken.</source>
        <translation>Esa casilla está ocupada.</translation>
    </message>
    <message>
        <source>That theatre is closed.</source>
        <translation>Ese teatro está cerrado.</translation>
    </message>
    <message>
        <source>A blitz continues in the same theatre.</source>
        <translation>Un blitz continúa en el mismo teatro.</translation>
    </message>
    <message>
        <source>The spy has no enemy token to copy yet.</source>
        <translation>El espía aún no tiene ficha enemiga que copiar.</translation>
    </message>
    <message>
        <source>The campaign above it must be filled first.</source>
        <translation>Antes hay que completar la campaña de arriba.</translation>
    </message>
    <message>
        <source>An army needs land.</source>
        <translation>Un ejército necesita tierra.</translation>
    </message>
    <message>
        <source>A navy needs sea.</source>
        <translation>Una flota necesita mar.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Choose another open theatre for the strategic advantage.</source>
        <translation>Elige otro teatro abierto para la ventaja estratégica.</translation>
    </message>
    <message>
        <source>Resolve a free space of the theatre that you won, or pass.</source>
        <translation>Resuelve una casilla libre del teatro que has ganado, o pasa.</translation>
    </message>
    <message>
        <source>Place a token from your reserve.</source>
        <translation>Coloca una ficha de tu reserva.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Aliados</translation>
    </message>
    <message>
        <source>Army %1</source>
        <translation>Ejército %1</translation>
    </message>
    <message>
        <source>Navy %1</source>
        <translation>Flota %1</translation>
    </message>
    <message>
        <source>Air force %1</source>
        <translation>Aviación %1</translation>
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
        <translation>%1 (grupo operativo)</translation>
    </message>
    <message>
        <source>%1 (bombing)</source>
        <translation>%1 (bombardeo)</translation>
    </message>
    <message>
        <source>Nuclear bomb %1</source>
        <translation>Bomba nuclear %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Almirante</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Espía</translation>
    </message>
    <message>
        <source>Scientist</source>
        <translation>Científico</translation>
    </message>
    <message>
        <source>After a blitz token you may place another token in the same theatre.</source>
        <translation>Tras una ficha de blitz puedes colocar otra en el mismo teatro.</translation>
    </message>
    <message>
        <source>A general is an army worth 1, and 1 more for each of your other armies and air forces in the theatre.</source>
        <translation>Un general es un ejército que vale 1, más 1 por cada otro ejército o aviación que tengas en el teatro.</translation>
    </message>
    <message>
        <source>An admiral is a navy worth 1, and 1 more for each of your other navies and air forces in the theatre.</source>
        <translation>Un almirante es una flota que vale 1, más 1 por cada otra flota o aviación que tengas en el teatro.</translation>
    </message>
    <message>
        <source>A task force does not resolve its space.</source>
        <translation>Un grupo operativo no resuelve su casilla.</translation>
    </message>
    <message>
        <source>A bombing unit also bombs the enemy&apos;s reserve.</source>
        <translation>Una unidad de bombardeo también bombardea la reserva enemiga.</translation>
    </message>
    <message>
        <source>The nuclear bomb is an army that sets you back 2 in every other open theatre.</source>
        <translation>La bomba nuclear es un ejército que te hace retroceder 2 en todos los demás teatros abiertos.</translation>
    </message>
    <message>
        <source>The spy has the value, type and ability of the enemy&apos;s latest token.</source>
        <translation>El espía tiene el valor, el tipo y la habilidad de la última ficha enemiga.</translation>
    </message>
    <message>
        <source>The scientist is worth 0 and takes any free space of an open theatre, in any campaign.</source>
        <translation>El científico vale 0 y ocupa cualquier casilla libre de un teatro abierto, en cualquier campaña.</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Tierra</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Mar</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>Tierra y mar</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Producción</translation>
    </message>
    <message>
        <source>Improved production</source>
        <translation>Producción mejorada</translation>
    </message>
    <message>
        <source>Bombing</source>
        <translation>Bombardeo</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Investigación</translation>
    </message>
    <message>
        <source>Improved research</source>
        <translation>Investigación mejorada</translation>
    </message>
    <message>
        <source>Research industry</source>
        <translation>Industria de investigación</translation>
    </message>
    <message>
        <source>Tactical advantage %1</source>
        <translation>Ventaja táctica %1</translation>
    </message>
    <message>
        <source>Strategic advantage %1</source>
        <translation>Ventaja estratégica %1</translation>
    </message>
    <message>
        <source>Propaganda %1</source>
        <translation>Propaganda %1</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n token(s).</source>
        <translation>
            <numerusform>Roba %n ficha.</numerusform>
            <numerusform>Roba %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A random token of the enemy&apos;s reserve goes back to their bag.</source>
        <translation>Una ficha al azar de la reserva enemiga vuelve a su bolsa.</translation>
    </message>
    <message numerus="yes">
        <source>Put %n special weapon(s) into your bag.</source>
        <translation>
            <numerusform>Mete %n arma especial en tu bolsa.</numerusform>
            <numerusform>Mete %n armas especiales en tu bolsa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a special weapon into your reserve.</source>
        <translation>Añade un arma especial a tu reserva.</translation>
    </message>
    <message>
        <source>Move this theatre&apos;s marker by %1.</source>
        <translation>Avanza %1 el marcador de este teatro.</translation>
    </message>
    <message>
        <source>Move the marker of another open theatre by %1.</source>
        <translation>Avanza %1 el marcador de otro teatro abierto.</translation>
    </message>
    <message>
        <source>Score %1 VP.</source>
        <translation>Gana %1 PV.</translation>
    </message>
    <message>
        <source>%1: %2 VP, reserve %3, bag %4</source>
        <translation>%1: %2 PV, reserva %3, bolsa %4</translation>
    </message>
    <message>
        <source>%1 win, because %2 cannot place a token.</source>
        <translation>%1: victoria, porque su rival (%2) no puede colocar ficha.</translation>
    </message>
    <message>
        <source>%1 win, with %2 VP against %3.</source>
        <translation>%1: victoria, con %2 PV frente a %3.</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>Colocar %1 en %2</translation>
    </message>
    <message>
        <source>Advance %1 in %2</source>
        <translation>Avanzar %1 en %2</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Pasar</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Cerrado</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 PV</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Your reserve</source>
        <translation>Tu reserva</translation>
    </message>
    <message>
        <source>%1 place %2 on %3.</source>
        <translation>%1: coloca %2 en %3.</translation>
    </message>
    <message>
        <source>The spy copies %1.</source>
        <translation>El espía copia %1.</translation>
    </message>
    <message>
        <source>The task force ignores the space.</source>
        <translation>El grupo operativo ignora la casilla.</translation>
    </message>
    <message>
        <source>%1 win the theatre: %2.</source>
        <translation>%1: gana el teatro %2.</translation>
    </message>
    <message>
        <source>%1: campaign %2 closes.</source>
        <translation>%1: se cierra la campaña %2.</translation>
    </message>
    <message>
        <source>The Allies have one last turn.</source>
        <translation>Los Aliados tienen un último turno.</translation>
    </message>
    <message>
        <source>The Allies win with %1 VP against %2, because they reached the goal first.</source>
        <translation>Los Aliados ganan con %1 PV frente a %2, porque llegaron antes a la meta.</translation>
    </message>
    <message>
        <source>%1 concede.</source>
        <translation>%1: rendición.</translation>
    </message>
</context>
<context>
    <name>BlitzkriegRules</name>
    <message>
        <source>Setup and turn</source>
        <translation>Preparación y turno</translation>
    </message>
    <message>
        <source>Both sides begin with a hidden reserve of three tokens from their own bags. The special weapons lie face down as the research pile. The Axis move first.</source>
        <translation>Ambos bandos empiezan con una reserva oculta de tres fichas de su propia bolsa. Las armas especiales forman, boca abajo, la pila de investigación. Empieza el Eje.</translation>
    </message>
    <message>
        <source>On your turn, put a token from your reserve on the board and carry out its space. Then move the theatre&apos;s marker your way by the token&apos;s value, and draw a token.</source>
        <translation>En tu turno, coloca una ficha de tu reserva en el tablero y resuelve su casilla. Luego mueve hacia tu lado el marcador del teatro tanto como valga la ficha, y roba otra.</translation>
    </message>
    <message>
        <source>In each theatre only the highest unfilled campaign takes tokens. An army needs a space with land and a navy one with sea; an air force goes on either.</source>
        <translation>En cada teatro solo admite fichas la campaña incompleta situada más arriba. Un ejército necesita una casilla con tierra, y una flota, con mar; la aviación va en cualquiera.</translation>
    </message>
    <message>
        <source>You must place a token.</source>
        <translation>Debes colocar una ficha.</translation>
    </message>
    <message>
        <source>If none of yours fits anywhere, you lose.</source>
        <translation>Si ninguna de las tuyas cabe en ningún sitio, pierdes.</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Casillas</translation>
    </message>
    <message>
        <source>Production draws you a token, improved production two.</source>
        <translation>La producción te hace robar una ficha; la mejorada, dos.</translation>
    </message>
    <message>
        <source>Bombing takes a random token out of the enemy&apos;s reserve.</source>
        <translation>El bombardeo quita una ficha al azar de la reserva enemiga.</translation>
    </message>
    <message>
        <source>It goes back to their bag, and you do not see it.</source>
        <translation>Vuelve a su bolsa sin que la veas.</translation>
    </message>
    <message>
        <source>Research adds a random special weapon to your bag, improved research two. Research industry adds one to your reserve.</source>
        <translation>La investigación añade un arma especial al azar a tu bolsa; la mejorada, dos. La industria de investigación añade una a tu reserva.</translation>
    </message>
    <message>
        <source>You see a weapon only when it reaches your reserve.</source>
        <translation>Solo ves un arma cuando llega a tu reserva.</translation>
    </message>
    <message>
        <source>A tactical advantage moves this theatre&apos;s marker by its number.</source>
        <translation>Una ventaja táctica mueve el marcador de este teatro tanto como indique su número.</translation>
    </message>
    <message>
        <source>A strategic advantage moves the marker of another open theatre by its number, but stops short of the last space.</source>
        <translation>Una ventaja estratégica mueve el marcador de otro teatro abierto tanto como indique su número, pero sin llegar a la última casilla.</translation>
    </message>
    <message>
        <source>Propaganda scores its number in victory points (VP).</source>
        <translation>La propaganda da su número en puntos de victoria (PV).</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Fichas</translation>
    </message>
    <message>
        <source>You still draw only one token at the end of the turn.</source>
        <translation>Aun así, solo robas una ficha al final del turno.</translation>
    </message>
    <message>
        <source>Special weapons are not counted.</source>
        <translation>Las armas especiales no cuentan.</translation>
    </message>
    <message>
        <source>An elite token is simply strong.</source>
        <translation>Una ficha de élite es fuerte, sin más.</translation>
    </message>
    <message>
        <source>Those markers stop short of the last space.</source>
        <translation>Esos marcadores no llegan a la última casilla.</translation>
    </message>
    <message>
        <source>A copied general or admiral is counted afresh, for the spy&apos;s side and theatre.</source>
        <translation>Un general o almirante copiado se calcula de nuevo, para el bando y el teatro del espía.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Puntuación</translation>
    </message>
    <message>
        <source>A full campaign pays its VP to the side ahead in the theatre, with 1 more from the first bonus mark on and 2 more from the second. With the marker in the centre, it pays both sides.</source>
        <translation>Una campaña completa da sus PV al bando que domina el teatro, con 1 más desde la primera marca de bonificación y 2 más desde la segunda. Con el marcador en el centro, se los da a ambos.</translation>
    </message>
    <message>
        <source>Push a marker to the end of its track and the theatre is yours and closed. You score all its remaining campaigns, and may carry out its free spaces in the order you like.</source>
        <translation>Lleva un marcador al final de su pista y el teatro será tuyo y se cerrará. Puntúas todas sus campañas restantes y puedes resolver sus casillas libres en el orden que quieras.</translation>
    </message>
    <message>
        <source>The bonus of 2 is added once.</source>
        <translation>La bonificación de 2 se suma una sola vez.</translation>
    </message>
    <message>
        <source>A board file sets the VP needed, the first reserve, the theatres and the tokens.</source>
        <translation>Un archivo de tablero fija los PV necesarios, la reserva inicial, los teatros y las fichas.</translation>
    </message>
    <message>
        <source>An unofficial practice table for Paolo Mori&apos;s game. The built-in board and tokens follow a fan&apos;s record, unchecked against a printed copy, and have 16 of the 18 special weapons.</source>
        <translation>Una mesa de práctica no oficial para el juego de Paolo Mori. El tablero y las fichas incluidos siguen las notas de un aficionado, sin cotejar con un ejemplar impreso, y tienen 16 de las 18 armas especiales.</translation>
    </message>
    <message>
        <source>Ending your turn with 25 VP or more ends the game, though the Allies always finish the round. If the Allies got to 25 while the Axis had fewer, they win, whatever is scored later. Otherwise more VP win, and a tie goes to the Allies.</source>
        <translation>Acabar tu turno con 25 PV o más pone fin a la partida, aunque los Aliados siempre completan la ronda. Si los Aliados llegaron a 25 cuando el Eje tenía menos, ganan, se puntúe lo que se puntúe después. Si no, gana quien tenga más PV; si hay empate, los Aliados.</translation>
    </message>
    <message>
        <source>The game also ends when no theatre is open. If one campaign takes both sides to 25, neither was first. Allies who were first do not lose by 1.4.</source>
        <translation>La partida también acaba cuando no queda ningún teatro abierto. Si una campaña lleva a ambos bandos a 25, ninguno llegó antes. Si los Aliados llegaron antes, no pierden por la regla 1.4.</translation>
    </message>
    <message>
        <source>You may concede whenever you have a decision to make.</source>
        <translation>Puedes rendirte siempre que tengas que tomar una decisión.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>This is not a file for this game.</source>
        <translation>Este archivo no es de este juego.</translation>
    </message>
    <message>
        <source>Such a file has the line “game: %1”.</source>
        <translation>Un archivo así tiene la línea «game: %1».</translation>
    </message>
    <message>
        <source>“%1” must list from 1 to %2 entries, not %3.</source>
        <translation>«%1» debe tener de 1 a %2 entradas, no %3.</translation>
    </message>
    <message>
        <source>“%1” must have from 1 to %2 characters.</source>
        <translation>«%1» debe tener de 1 a %2 caracteres.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor built in.</source>
        <translation>«%1» no es un archivo ni viene incluido.</translation>
    </message>
    <message>
        <source>Built in: %1.</source>
        <translation>Incluidos: %1.</translation>
    </message>
    <message>
        <source>Only tactical, strategic and propaganda spaces have an amount.</source>
        <translation>Solo las casillas tactical, strategic y propaganda tienen cantidad.</translation>
    </message>
    <message>
        <source>The bonus marks must be two rising numbers, such as [5, 10].</source>
        <translation>Las marcas de bonificación deben ser dos números crecientes, como [5, 10].</translation>
    </message>
    <message>
        <source>A token with the ability “%1” has no type or value of its own.</source>
        <translation>Una ficha con la habilidad «%1» no tiene tipo ni valor propios.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 tokens.</source>
        <translation>«%1» contiene más de %2 fichas.</translation>
    </message>
    <message>
        <source>The board has %1 spaces; the most is %2.</source>
        <translation>El tablero tiene %1 casillas; el máximo es %2.</translation>
    </message>
    <message>
        <source>“%1” has too few tokens for a reserve of %2.</source>
        <translation>«%1» no tiene fichas suficientes para una reserva de %2.</translation>
    </message>
    <message>
        <source>No token of “%1” fits a space of any first campaign.</source>
        <translation>Ninguna ficha de «%1» cabe en una casilla de una primera campaña.</translation>
    </message>
    <message>
        <source>The file has %1 different tokens; the most is %2.</source>
        <translation>El archivo tiene %1 fichas distintas; el máximo es %2.</translation>
    </message>
    <message>
        <source>The map must be a list of rows, each on a line that begins with a dash.</source>
        <translation>El mapa debe ser una lista de filas, cada una en una línea que empiece por un guion.</translation>
    </message>
    <message>
        <source>“%1” must be a square from a1 to %2.</source>
        <translation>«%1» debe ser una casilla de a1 a %2.</translation>
    </message>
    <message>
        <source>Square %1 is a lake.</source>
        <translation>La casilla %1 es un lago.</translation>
    </message>
    <message>
        <source>This row has an unknown kind of terrain.</source>
        <translation>Esta fila tiene un tipo de terreno desconocido.</translation>
    </message>
    <message>
        <source>Use . for open ground, H hill, W woods, V village, L lake and M wetland.</source>
        <translation>Usa . para despejado, H colina, W bosque, V pueblo, L lago y M pantano.</translation>
    </message>
    <message>
        <source>A row must have from 1 to %1 squares.</source>
        <translation>Una fila debe tener de 1 a %1 casillas.</translation>
    </message>
    <message>
        <source>The first row is %1 squares long, and this one %2.</source>
        <translation>La primera fila tiene %1 casillas, y esta, %2.</translation>
    </message>
    <message>
        <source>Square %1 has a unit already.</source>
        <translation>La casilla %1 ya tiene una unidad.</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message numerus="yes">
        <source>Mark %n card(s) to return to your deck.</source>
        <translation>
            <numerusform>Marca %n carta para devolverla al mazo.</numerusform>
            <numerusform>Marca %n cartas para devolverlas al mazo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s)</source>
        <translation>
            <numerusform>Devolver %n carta</numerusform>
            <numerusform>Devolver %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more card(s).</source>
        <translation>
            <numerusform>Marca %n carta más.</numerusform>
            <numerusform>Marca %n cartas más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a unit to take it in or leave it out.</source>
        <translation>Haz clic en una unidad para incluirla o quitarla.</translation>
    </message>
    <message>
        <source>Restore all: %1</source>
        <translation>Restablecer todas: %1</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n unit(s): %1</source>
        <translation>
            <numerusform>Restablecer %n unidad: %1</numerusform>
            <numerusform>Restablecer %n unidades: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore none</source>
        <translation>No restablecer ninguna</translation>
    </message>
    <message>
        <source>That leaves too little to attack with %1.</source>
        <translation>No quedará bastante para atacar con %1.</translation>
    </message>
    <message>
        <source>Click your deck to draw one at a time.</source>
        <translation>Haz clic en tu mazo para robar de una en una.</translation>
    </message>
    <message>
        <source>Your hand is full. Right-click a card to discard it.</source>
        <translation>Tu mano está llena. Haz clic derecho en una carta para descartarla.</translation>
    </message>
    <message numerus="yes">
        <source>Draw up to %n card(s) and go on</source>
        <translation>
            <numerusform>Robar hasta %n carta y seguir</numerusform>
            <numerusform>Robar hasta %n cartas y seguir</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw no more</source>
        <translation>No robar más</translation>
    </message>
    <message>
        <source>A unit in your reserve line is needed at the front for %1.</source>
        <translation>Una unidad de tu reserva hace falta en primera línea para %1.</translation>
    </message>
    <message>
        <source>Click a unit to move it.</source>
        <translation>Haz clic en una unidad para moverla.</translation>
    </message>
    <message>
        <source>Attack: +%1 VP if unblocked</source>
        <translation>Atacar: +%1 PV si no hay bloqueo</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Atacar</translation>
    </message>
    <message>
        <source>Attack with %1?</source>
        <translation>¿Atacar con %1?</translation>
    </message>
    <message>
        <source>Defend: stop %1 VP</source>
        <translation>Defender: evitar %1 PV</translation>
    </message>
    <message>
        <source>Click units to change the force.</source>
        <translation>Haz clic en las unidades para cambiar la fuerza.</translation>
    </message>
    <message>
        <source>Click units to change the force, or the enemies that it hits first.</source>
        <translation>Haz clic en las unidades para cambiar la fuerza o los enemigos a los que golpea primero.</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc cancela.</translation>
    </message>
    <message>
        <source>No attack: skip %1 VP</source>
        <translation>No atacar: renunciar a %1 PV</translation>
    </message>
    <message>
        <source>Let it through: %1 VP (%2 → %3)</source>
        <translation>Dejar pasar: %1 PV (%2 → %3)</translation>
    </message>
    <message numerus="yes">
        <source>Fire with %n unit(s)</source>
        <translation>
            <numerusform>Disparar con %n unidad</numerusform>
            <numerusform>Disparar con %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>No disparar</translation>
    </message>
    <message numerus="yes">
        <source>Bring up %n reserve(s)</source>
        <translation>
            <numerusform>Traer %n reserva</numerusform>
            <numerusform>Traer %n reservas</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Seguir luchando</translation>
    </message>
    <message>
        <source>Ask again at the next range</source>
        <translation>Preguntar en el siguiente alcance</translation>
    </message>
    <message>
        <source>You can play or use %1 now.</source>
        <translation>Ahora puedes jugar o usar %1.</translation>
    </message>
    <message>
        <source>Next range: %1.</source>
        <translation>Siguiente alcance: %1.</translation>
    </message>
    <message>
        <source>The battle is about to begin.</source>
        <translation>La batalla va a empezar.</translation>
    </message>
    <message numerus="yes">
        <source>%1 range: you place %n token(s).</source>
        <translation>
            <numerusform>Alcance «%1»: colocas %n ficha.</numerusform>
            <numerusform>Alcance «%1»: colocas %n fichas.</numerusform>
        </translation>
    </message>
    <message>
        <source>To move a token, click it and then a unit.</source>
        <translation>Para mover una ficha, haz clic en ella y luego en una unidad.</translation>
    </message>
    <message numerus="yes">
        <source>Place them: lose %n unit(s)</source>
        <translation>
            <numerusform>Colocarlas: perder %n unidad</numerusform>
            <numerusform>Colocarlas: perder %n unidades</numerusform>
        </translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Colocarlas</translation>
    </message>
    <message>
        <source>Do not stop for it again</source>
        <translation>No volver a parar por esto</translation>
    </message>
    <message>
        <source>This loses the game.</source>
        <translation>Con esto pierdes la partida.</translation>
    </message>
    <message>
        <source>Nothing can block %1. You would skip %2 free VP.</source>
        <translation>Nada puede bloquear %1. Renunciarías a %2 PV gratis.</translation>
    </message>
    <message>
        <source>You could no longer pay for %1, which nothing can block now: %2 VP.</source>
        <translation>Ya no podrías pagar %1, que ahora nada puede bloquear: %2 PV.</translation>
    </message>
    <message numerus="yes">
        <source>%n killed</source>
        <translation>
            <numerusform>%n eliminada</numerusform>
            <numerusform>%n eliminadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged</source>
        <translation>
            <numerusform>%n dañada</numerusform>
            <numerusform>%n dañadas</numerusform>
        </translation>
    </message>
    <message>
        <source>unharmed</source>
        <translation>sin daños</translation>
    </message>
    <message>
        <source>yours %1; theirs %2.</source>
        <translation>las tuyas, %1; las suyas, %2.</translation>
    </message>
    <message>
        <source>it breaks through.</source>
        <translation>hay ruptura.</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Pronóstico: %1</translation>
    </message>
    <message>
        <source>Forecast, %2 % likely: %1</source>
        <translation>Pronóstico, probable al %2&#xa0;%: %1</translation>
    </message>
    <message>
        <source>Draw a card and go on</source>
        <translation>Robar una carta y seguir</translation>
    </message>
</context>
<context>
    <name>CardChecks</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» aparece dos veces.</translation>
    </message>
    <message>
        <source>The card has no name.</source>
        <translation>La carta no tiene nombre.</translation>
    </message>
    <message>
        <source>The card has no id.</source>
        <translation>La carta no tiene id.</translation>
    </message>
    <message>
        <source>A custom field cannot be called “%1”.</source>
        <translation>Un campo propio no puede llamarse «%1».</translation>
    </message>
    <message>
        <source>Tech is never spent, so it cannot be a cost.</source>
        <translation>La tecnología no se gasta, así que no puede ser un coste.</translation>
    </message>
    <message>
        <source>%1 is only for cards of the kind “%2”.</source>
        <translation>El campo %1 es solo para cartas de la clase «%2».</translation>
    </message>
    <message>
        <source>A unit needs a type.</source>
        <translation>Una unidad necesita un tipo.</translation>
    </message>
    <message>
        <source>A unit makes at most %1 tokens at one range.</source>
        <translation>Una unidad genera como máximo %1 fichas en un alcance.</translation>
    </message>
    <message>
        <source>%1 needs a front slot.</source>
        <translation>%1 necesita un puesto frontal.</translation>
    </message>
    <message>
        <source>Cards of the kind “%1” have no field “%2”.</source>
        <translation>Las cartas de la clase «%1» no tienen el campo «%2».</translation>
    </message>
    <message>
        <source>Clear it, or change the kind.</source>
        <translation>Vacíalo o cambia la clase.</translation>
    </message>
    <message>
        <source>Without a phase, this HQ can never be played.</source>
        <translation>Sin una fase, este CG nunca podrá jugarse.</translation>
    </message>
    <message>
        <source>This card does nothing yet.</source>
        <translation>Esta carta aún no hace nada.</translation>
    </message>
    <message>
        <source>Only units and economy cards cost more without tech.</source>
        <translation>Solo las unidades y las cartas de economía cuestan más sin tecnología.</translation>
    </message>
    <message>
        <source>Without slots, this doctrine can never be used.</source>
        <translation>Sin puestos, esta doctrina nunca podrá usarse.</translation>
    </message>
    <message>
        <source>Without attacker slots, this doctrine never breaks through.</source>
        <translation>Sin puestos de atacante, esta doctrina nunca logra una ruptura.</translation>
    </message>
    <message>
        <source>This effect cannot be played with “%1: %2” on this card.</source>
        <translation>Este efecto no puede jugarse con «%1: %2» en esta carta.</translation>
    </message>
    <message>
        <source>An amount of 0 does nothing.</source>
        <translation>Una cantidad de 0 no hace nada.</translation>
    </message>
    <message>
        <source>The trait “%1” cannot be granted.</source>
        <translation>El rasgo «%1» no se puede otorgar.</translation>
    </message>
    <message>
        <source>This effect has a setting that “%1” does not use.</source>
        <translation>Este efecto tiene un ajuste que «%1» no usa.</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters.</source>
        <translation>%1 tiene más de %2 caracteres.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1 debe estar entre %2 y %3, y es %4.</translation>
    </message>
    <message>
        <source>%1: at most %2 are allowed, not %3.</source>
        <translation>%1: se permiten %2 como máximo, no %3.</translation>
    </message>
    <message>
        <source>%1 must be one line, without tabs.</source>
        <translation>%1 debe ocupar una línea, sin tabulaciones.</translation>
    </message>
    <message>
        <source>%1 holds an invisible control character.</source>
        <translation>%1 contiene un carácter de control invisible.</translation>
    </message>
    <message>
        <source>A set can declare more.</source>
        <translation>Un set puede declarar más.</translation>
    </message>
    <message>
        <source>Unknown trait “%1”.</source>
        <translation>Rasgo desconocido: «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be an id.</source>
        <translation>«%1» no puede ser un id.</translation>
    </message>
    <message>
        <source>Use small letters, digits and hyphens.</source>
        <translation>Usa minúsculas, dígitos y guiones.</translation>
    </message>
    <message>
        <source>“%1” is built in and cannot be declared again.</source>
        <translation>«%1» viene incluido y no se puede volver a declarar.</translation>
    </message>
    <message>
        <source>Unknown faction “%1”.</source>
        <translation>Facción desconocida: «%1».</translation>
    </message>
    <message>
        <source>The faction “%1” cannot have an ability.</source>
        <translation>La facción «%1» no puede tener una habilidad.</translation>
    </message>
    <message>
        <source>Give the ability to a trait.</source>
        <translation>Da la habilidad a un rasgo.</translation>
    </message>
    <message>
        <source>This effect cannot have both that trigger and that duration.</source>
        <translation>Este efecto no puede tener a la vez ese desencadenante y esa duración.</translation>
    </message>
    <message>
        <source>A breakthrough has no battle.</source>
        <translation>En una ruptura no hay batalla.</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>The change was not saved</source>
        <translation>No se guardó el cambio</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Añadir «%1»</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (copia)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n card(s)</source>
        <translation>
            <numerusform>%1: %n carta</numerusform>
            <numerusform>%1: %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>y %n más</numerusform>
            <numerusform>y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>No deck is affected.</source>
        <translation>No afecta a ningún mazo.</translation>
    </message>
    <message>
        <source>These decks will show unknown cards:</source>
        <translation>Estos mazos mostrarán cartas desconocidas:</translation>
    </message>
    <message>
        <source>The format “%1” will lack a side card.</source>
        <translation>Al formato «%1» le faltará una carta auxiliar.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>¿Eliminar «%1»?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)?</source>
        <translation>
            <numerusform>¿Eliminar %n carta?</numerusform>
            <numerusform>¿Eliminar %n cartas?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)</source>
        <translation>
            <numerusform>Eliminar %n carta</numerusform>
            <numerusform>Eliminar %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge into “%1”</source>
        <translation>Fusionar con «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Take it off %n card(s)?</source>
        <translation>
            <numerusform>¿Quitar de %n carta?</numerusform>
            <numerusform>¿Quitar de %n cartas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Effects that name it are removed too.</source>
        <translation>También se quitan los efectos que lo nombran.</translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” with its %n card(s)?</source>
        <translation>
            <numerusform>¿Eliminar «%1», con %n carta?</numerusform>
            <numerusform>¿Eliminar «%1», con sus %n cartas?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Eliminar «%1»</translation>
    </message>
    <message>
        <source>Change priority</source>
        <translation>Cambiar la prioridad</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>This card is not in the library.</source>
        <translation>Esta carta no está en la biblioteca.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Uso</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>Falta la imagen.</translation>
    </message>
    <message>
        <source>The picture has a print shop’s size, so its outer 3 mm count as bleed.</source>
        <translation>La imagen tiene un tamaño de imprenta, así que sus 3 mm exteriores cuentan como sangrado.</translation>
    </message>
    <message>
        <source>Set face_bleed to 3 to confirm that, or to 0 to show all of it.</source>
        <translation>Pon face_bleed a 3 para confirmarlo, o a 0 para mostrarla entera.</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>An attack needs a range and a token.</source>
        <translation>Un ataque necesita un alcance y una ficha.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Por ejemplo: %1</translation>
    </message>
    <message>
        <source>“%1” is out of place here.</source>
        <translation>«%1» está fuera de lugar aquí.</translation>
    </message>
    <message>
        <source>“%1” is no number of units.</source>
        <translation>«%1» no es un número de unidades.</translation>
    </message>
    <message>
        <source>Write a number from 1, or “all”.</source>
        <translation>Escribe un número a partir de 1, o «all».</translation>
    </message>
    <message>
        <source>Unknown value “%1”.</source>
        <translation>Valor desconocido: «%1».</translation>
    </message>
    <message>
        <source>This effect does not say what happens.</source>
        <translation>Este efecto no dice qué ocurre.</translation>
    </message>
    <message>
        <source>Unknown effect “%1”.</source>
        <translation>Efecto desconocido: «%1».</translation>
    </message>
    <message>
        <source>The effect “%1” has no setting “%2”.</source>
        <translation>El efecto «%1» no tiene el ajuste «%2».</translation>
    </message>
    <message>
        <source>Make it an effect of its own.</source>
        <translation>Ponlo como un efecto aparte.</translation>
    </message>
    <message>
        <source>“%1” names no resource.</source>
        <translation>«%1» no nombra ningún recurso.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» no es un número entero.</translation>
    </message>
    <message>
        <source>Orbat cannot play “%1”</source>
        <translation>Orbat no puede jugar «%1»</translation>
    </message>
    <message>
        <source>Reword it, or move it to a column “ability”, where it is kept and marked as not played.</source>
        <translation>Redáctalo de otro modo o pásalo a una columna «ability», donde se conserva marcado como no jugado.</translation>
    </message>
    <message>
        <source>With its sign, “%1” says that the card provides %2, but “provides” says %3.</source>
        <translation>Con su signo, «%1» indica que la carta aporta %2, pero «provides» indica %3.</translation>
    </message>
    <message>
        <source>Write a cost without a sign.</source>
        <translation>Escribe los costes sin signo.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Back the library up now</source>
        <translation>Hace ahora una copia de seguridad de la biblioteca</translation>
    </message>
    <message>
        <source>Only list the backups</source>
        <translation>Solo lista las copias de seguridad</translation>
    </message>
    <message>
        <source>The last good backup is %1.</source>
        <translation>La última copia de seguridad válida es %1.</translation>
    </message>
    <message>
        <source>Check the library for damage</source>
        <translation>Comprueba si la biblioteca está dañada</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>Se ha restaurado %1.</translation>
    </message>
    <message>
        <source>Set the library aside and put a backup in its place</source>
        <translation>Aparta la biblioteca y pone en su lugar una copia de seguridad</translation>
    </message>
    <message>
        <source>A backup; by default the last good one</source>
        <translation>Una copia de seguridad; por defecto, la última válida</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Uso: %1</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Muestra la versión</translation>
    </message>
    <message>
        <source>“orbat-cli COMMAND --help” explains a command. Exit codes: 0 done or yes, 1 no, 2 bad input.</source>
        <translation>«orbat-cli COMMAND --help» explica un comando. Códigos de salida: 0 hecho o sí, 1 no, 2 entrada incorrecta.</translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2.</source>
        <translation>«%1» no es un valor de --%2.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Indica un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Indica un número de %1 a %2.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a deck in the library.</source>
        <translation>«%1» no es un archivo ni un mazo de la biblioteca.</translation>
    </message>
    <message>
        <source>“orbat-cli decks” lists the decks.</source>
        <translation>«orbat-cli decks» lista los mazos.</translation>
    </message>
    <message>
        <source>See “orbat-cli %1 --help”.</source>
        <translation>Consulta «orbat-cli %1 --help».</translation>
    </message>
    <message>
        <source>“%1” has no option %2.</source>
        <translation>«%1» no tiene la opción %2.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Falta %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>Sobra el argumento «%1».</translation>
    </message>
    <message>
        <source>Put quotes round a name with spaces.</source>
        <translation>Pon entre comillas los nombres con espacios.</translation>
    </message>
    <message>
        <source>The library; by default ORBAT_LIBRARY, or the one in your data folder</source>
        <translation>La biblioteca; por defecto, ORBAT_LIBRARY o la de tu carpeta de datos</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Muestra JSON</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Muestra esta ayuda</translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation>--%1 no lleva valor.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>No existe el comando «%1».</translation>
    </message>
    <message>
        <source>“orbat-cli --help” lists the commands.</source>
        <translation>«orbat-cli --help» lista los comandos.</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>No se pudo escribir en la salida estándar.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so %2 is used.</source>
        <translation>La biblioteca no tiene el formato «%1», así que se usa %2.</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>El valor de --%1 está vacío.</translation>
    </message>
    <message>
        <source>Name a copy of the library, or start a new one with --new.</source>
        <translation>Indica una copia de la biblioteca o crea una nueva con --new.</translation>
    </message>
    <message>
        <source>Name a backup or use --new, but not both.</source>
        <translation>Indica una copia de seguridad o usa --new, pero no ambas cosas.</translation>
    </message>
    <message>
        <source>Started a new library.</source>
        <translation>Se ha creado una biblioteca nueva.</translation>
    </message>
    <message>
        <source>Start a new library instead</source>
        <translation>Crea una biblioteca nueva en su lugar</translation>
    </message>
    <message>
        <source>The code page of a deck file that is not Unicode, such as 1250</source>
        <translation>La página de códigos de un archivo de mazo que no sea Unicode, como 1250</translation>
    </message>
    <message>
        <source>Today’s backup was not made. The earlier backups are kept.</source>
        <translation>No se ha hecho la copia de seguridad de hoy. Las anteriores se conservan.</translation>
    </message>
    <message>
        <source>The output would replace the file that it is made from.</source>
        <translation>La salida sustituiría al archivo del que procede.</translation>
    </message>
    <message>
        <source>One output would replace the other.</source>
        <translation>Una salida sustituiría a la otra.</translation>
    </message>
    <message>
        <source>The library has no deck “%1”.</source>
        <translation>La biblioteca no tiene ningún mazo «%1».</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Custom field</source>
        <translation>Campo propio</translation>
    </message>
    <message>
        <source>Copies in a deck</source>
        <translation>Copias en un mazo</translation>
    </message>
    <message>
        <source>Cost, by the card’s kind</source>
        <translation>Coste, según la clase de carta</translation>
    </message>
    <message>
        <source>Attacks at artillery range</source>
        <translation>Ataques a alcance de artillería</translation>
    </message>
    <message>
        <source>Attacks at battle range</source>
        <translation>Ataques a alcance de batalla</translation>
    </message>
    <message>
        <source>Attacks at close range</source>
        <translation>Ataques a alcance corto</translation>
    </message>
    <message>
        <source>Range of the attacks</source>
        <translation>Alcance de los ataques</translation>
    </message>
    <message>
        <source>Piercing of the attacks</source>
        <translation>Perforación de los ataques</translation>
    </message>
    <message>
        <source>Target of the attacks</source>
        <translation>Objetivo de los ataques</translation>
    </message>
    <message>
        <source>Count of the attacks’ tokens</source>
        <translation>Número de fichas de los ataques</translation>
    </message>
    <message>
        <source>Factories provided</source>
        <translation>Fábricas que aporta</translation>
    </message>
    <message>
        <source>Infrastructure provided</source>
        <translation>Infraestructura que aporta</translation>
    </message>
    <message>
        <source>Supply provided</source>
        <translation>Suministro que aporta</translation>
    </message>
    <message>
        <source>Tech provided</source>
        <translation>Tecnología que aporta</translation>
    </message>
    <message>
        <source>Attacker’s extra slots</source>
        <translation>Puestos extra del atacante</translation>
    </message>
    <message>
        <source>Defender’s extra slots</source>
        <translation>Puestos extra del defensor</translation>
    </message>
    <message>
        <source>VP for a breakthrough</source>
        <translation>PV por ruptura</translation>
    </message>
    <message>
        <source>Has the type in the heading</source>
        <translation>Tiene el tipo del encabezado</translation>
    </message>
    <message>
        <source>Its attacks are inverse</source>
        <translation>Sus ataques son inversos</translation>
    </message>
    <message>
        <source>Has the trait in the heading</source>
        <translation>Tiene el rasgo del encabezado</translation>
    </message>
    <message>
        <source>Has the phase in the heading</source>
        <translation>Tiene la fase del encabezado</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>ready</source>
        <translation>lista</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>fijada</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>suprimida</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>dañada</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>eliminada</translation>
    </message>
</context>
<context>
    <name>DeckCode</name>
    <message>
        <source>Copy the whole code again.</source>
        <translation>Vuelve a copiar el código entero.</translation>
    </message>
    <message>
        <source>This is no deck code: one begins with “%1”.</source>
        <translation>Esto no es un código de mazo: los códigos empiezan por «%1».</translation>
    </message>
    <message>
        <source>The deck code is mistyped: its character %1, “%2”, is in no code.</source>
        <translation>El código de mazo está mal escrito: su carácter %1, «%2», no aparece en ningún código.</translation>
    </message>
    <message>
        <source>A code has the digits 0 and 1, but never the letters I, L, O and U.</source>
        <translation>Un código lleva las cifras 0 y 1, pero nunca las letras I, L, O ni U.</translation>
    </message>
    <message>
        <source>A deck code has at most %1 characters.</source>
        <translation>Un código de mazo tiene como máximo %1 caracteres.</translation>
    </message>
    <message>
        <source>The deck code is mistyped or incomplete.</source>
        <translation>El código de mazo está mal escrito o incompleto.</translation>
    </message>
    <message>
        <source>The deck code was made by a newer Orbat.</source>
        <translation>El código de mazo se creó con un Orbat más reciente.</translation>
    </message>
    <message>
        <source>Update Orbat, or ask for the deck as a list.</source>
        <translation>Actualiza Orbat o pide el mazo como lista.</translation>
    </message>
    <message>
        <source>The deck has cards of the set “%1”, which the library lacks.</source>
        <translation>El mazo tiene cartas del set «%1», que falta en la biblioteca.</translation>
    </message>
    <message>
        <source>Import that set first, or ask for the deck as a list.</source>
        <translation>Importa antes ese set o pide el mazo como lista.</translation>
    </message>
    <message numerus="yes">
        <source>The library’s set “%1” lacks %n card(s) of the deck, or has renamed (it|them).</source>
        <translation>
            <numerusform>En el set «%1» de la biblioteca falta %n carta del mazo, o ha cambiado de nombre.</numerusform>
            <numerusform>En el set «%1» de la biblioteca faltan %n cartas del mazo, o han cambiado de nombre.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the set as the code’s maker has it, or ask for the deck as a list.</source>
        <translation>Importa el set tal como lo tiene quien creó el código, o pide el mazo como lista.</translation>
    </message>
    <message>
        <source>The library lacks a card of the deck, or has renamed it.</source>
        <translation>En la biblioteca falta una carta del mazo, o ha cambiado de nombre.</translation>
    </message>
    <message>
        <source>A code holds only known cards. Remove that one, or share the deck as a list.</source>
        <translation>Un código solo admite cartas conocidas. Quita esa o comparte el mazo como lista.</translation>
    </message>
    <message>
        <source>The deck has no cards.</source>
        <translation>El mazo no tiene cartas.</translation>
    </message>
    <message>
        <source>The deck has too many different cards for a code.</source>
        <translation>El mazo tiene demasiadas cartas distintas para un código.</translation>
    </message>
    <message>
        <source>Share it as a list.</source>
        <translation>Compártelo como lista.</translation>
    </message>
    <message>
        <source>Only the first deck code is read; the rest of the text is left out.</source>
        <translation>Solo se lee el primer código de mazo; el resto del texto se omite.</translation>
    </message>
    <message>
        <source>Some of the deck’s cards have changed: their numbers or abilities are not those that the code’s maker had. This library’s are used.</source>
        <translation>Algunas cartas del mazo han cambiado: sus valores o habilidades no son los que tenía quien creó el código. Se usan los de esta biblioteca.</translation>
    </message>
</context>
<context>
    <name>DeckLimit</name>
    <message>
        <source>Limited</source>
        <translation>Limitadas</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Ilimitadas</translation>
    </message>
    <message>
        <source>Never in a deck</source>
        <translation>Nunca en un mazo</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>Several sets have “%1”; the one from “%2” is used. To choose, add a set’s id in brackets.</source>
        <translation>Varios sets tienen «%1»; se usa la de «%2». Para elegir, añade el id de un set entre paréntesis.</translation>
    </message>
    <message>
        <source>The library has no card “%1”.</source>
        <translation>La biblioteca no tiene la carta «%1».</translation>
    </message>
    <message>
        <source>%1 (maybe)</source>
        <translation>%1 (quizá)</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>Añadir %1 × %2</translation>
    </message>
    <message>
        <source>Remove %1 × %2</source>
        <translation>Quitar %1 × %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Usar %1</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n cop(y|ies)</source>
        <translation>
            <numerusform>Quitar %n copia</numerusform>
            <numerusform>Quitar %n copias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and needs at least %1.</source>
        <translation>
            <numerusform>El mazo tiene %n carta y necesita al menos %1.</numerusform>
            <numerusform>El mazo tiene %n cartas y necesita al menos %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and may have at most %1.</source>
        <translation>
            <numerusform>El mazo tiene %n carta y admite %1 como máximo.</numerusform>
            <numerusform>El mazo tiene %n cartas y admite %1 como máximo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n cop(y|ies) of “%1”; the limit is %2.</source>
        <translation>
            <numerusform>El mazo tiene %n copia de «%1»; el límite es %2.</numerusform>
            <numerusform>El mazo tiene %n copias de «%1»; el límite es %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Conservar %1</translation>
    </message>
    <message>
        <source>A deck has one faction, but this one mixes %1.</source>
        <translation>Un mazo tiene una sola facción, pero este mezcla %1.</translation>
    </message>
    <message numerus="yes">
        <source>The deck needs at least %n doctrine(s).</source>
        <translation>
            <numerusform>El mazo necesita al menos %n doctrina.</numerusform>
            <numerusform>El mazo necesita al menos %n doctrinas.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” never goes in a deck.</source>
        <translation>«%1» nunca va en un mazo.</translation>
    </message>
    <message>
        <source>“%1” is banned in %2.</source>
        <translation>«%1» está prohibida en %2.</translation>
    </message>
    <message>
        <source>“%1” is from the set “%2”, which %3 does not allow.</source>
        <translation>«%1» es del set «%2», que %3 no permite.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (is a draft|are drafts): kind, faction and copy limit are not known yet.</source>
        <translation>
            <numerusform>%n carta es un borrador: aún no se conocen su clase, facción ni límite de copias.</numerusform>
            <numerusform>%n cartas son borradores: aún no se conocen su clase, facción ni límite de copias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether the deck has enough doctrines depends on them.</source>
        <translation>De ello depende que el mazo tenga doctrinas suficientes.</translation>
    </message>
    <message>
        <source>(Rule %1)</source>
        <translation>(Regla %1)</translation>
    </message>
    <message>
        <source>Legal in %1</source>
        <translation>Legal en %1</translation>
    </message>
    <message>
        <source>Legality in %1 is not known yet</source>
        <translation>Aún no se sabe si es legal en %1</translation>
    </message>
    <message numerus="yes">
        <source>Not legal in %1: %n problem(s)</source>
        <translation>
            <numerusform>No es legal en %1: %n problema</numerusform>
            <numerusform>No es legal en %1: %n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown cards</source>
        <translation>Cartas desconocidas</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Coste %1</translation>
    </message>
    <message>
        <source>Doctrines</source>
        <translation>Doctrinas</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Unidades</translation>
    </message>
    <message>
        <source>HQs</source>
        <translation>CG</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Borradores</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Piercing against armor</source>
        <translation>Perforación y blindaje</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Perforación</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindaje</translation>
    </message>
    <message>
        <source>Units by type</source>
        <translation>Unidades por tipo</translation>
    </message>
    <message>
        <source>Units by range</source>
        <translation>Unidades por alcance</translation>
    </message>
    <message>
        <source>The set “%1” has no “%2”, so the one from “%3” is used.</source>
        <translation>El set «%1» no tiene «%2», así que se usa la de «%3».</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>¿Querías decir %1?</translation>
    </message>
    <message>
        <source>The deck’s units cannot fill the slots of “%1”.</source>
        <translation>Las unidades del mazo no pueden cubrir los puestos de «%1».</translation>
    </message>
    <message>
        <source>A support unit needs its own infantry unit beside it. Support: %1, infantry: %2.</source>
        <translation>Cada unidad de apoyo necesita a su lado su propia infantería. Apoyo: %1, infantería: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n economy card(s). With fewer than %1, production will hardly grow.</source>
        <translation>
            <numerusform>El mazo tiene %n carta de economía. Con menos de %1, la producción apenas crecerá.</numerusform>
            <numerusform>El mazo tiene %n cartas de economía. Con menos de %1, la producción apenas crecerá.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (needs|need) tech, and (costs|cost) up to %1 more without it.</source>
        <translation>
            <numerusform>%n carta necesita tecnología, y sin ella cuesta hasta %1 más.</numerusform>
            <numerusform>%n cartas necesitan tecnología, y sin ella cuestan hasta %1 más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tech from the side starts at a cost of %1.</source>
        <translation>La tecnología auxiliar cuesta a partir de %1.</translation>
    </message>
    <message>
        <source>The format has no tech card at the side.</source>
        <translation>El formato no tiene ninguna carta auxiliar de tecnología.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so the deck is checked against %2.</source>
        <translation>La biblioteca no tiene el formato «%1», así que el mazo se comprueba con %2.</translation>
    </message>
    <message>
        <source>The format’s side card “%1” is not in the library.</source>
        <translation>La carta auxiliar «%1» del formato no está en la biblioteca.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Facción</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Legality</source>
        <translation>Legalidad</translation>
    </message>
    <message>
        <source>List the library’s decks</source>
        <translation>Lista los mazos de la biblioteca</translation>
    </message>
    <message>
        <source>Both have the same cards.</source>
        <translation>Ambos tienen las mismas cartas.</translation>
    </message>
    <message>
        <source>List the cards by which two decks differ</source>
        <translation>Lista las cartas en que difieren dos mazos</translation>
    </message>
    <message>
        <source>--export and -o go together.</source>
        <translation>--export y -o van juntas.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>List the library’s formats</source>
        <translation>Lista los formatos de la biblioteca</translation>
    </message>
    <message>
        <source>First add or update the format in a YAML file</source>
        <translation>Antes añade o actualiza el formato de un archivo YAML</translation>
    </message>
    <message>
        <source>Write this format as YAML</source>
        <translation>Escribe este formato como YAML</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo de salida</translation>
    </message>
    <message>
        <source>There is already a deck named “%1”.</source>
        <translation>Ya hay un mazo llamado «%1».</translation>
    </message>
    <message>
        <source>Use --name or --replace.</source>
        <translation>Usa --name o --replace.</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>Antes de reemplazarlo</translation>
    </message>
    <message>
        <source>A deck needs a name.</source>
        <translation>Un mazo necesita un nombre.</translation>
    </message>
    <message numerus="yes">
        <source>Saved “%1” with %n card(s).</source>
        <translation>
            <numerusform>Se ha guardado «%1» con %n carta.</numerusform>
            <numerusform>Se ha guardado «%1» con %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a deck into the library</source>
        <translation>Añade un mazo a la biblioteca</translation>
    </message>
    <message>
        <source>The name to save it under</source>
        <translation>El nombre con el que se guarda</translation>
    </message>
    <message>
        <source>Replace a deck of that name, keeping the old list as a version</source>
        <translation>Reemplaza el mazo de ese nombre y conserva la lista anterior como versión</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n card(s)</source>
        <translation>
            <numerusform>%1 de %n carta</numerusform>
            <numerusform>%1 de %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>“in:” needs a deck. Name one with --deck.</source>
        <translation>«in:» necesita un mazo. Indícalo con --deck.</translation>
    </message>
    <message>
        <source>Find cards, sorted by name</source>
        <translation>Busca cartas, ordenadas por nombre</translation>
    </message>
    <message>
        <source>Words of a name, and terms such as %1</source>
        <translation>Palabras de un nombre y términos como %1</translation>
    </message>
    <message>
        <source>Show at most this many cards</source>
        <translation>Muestra como máximo este número de cartas</translation>
    </message>
    <message>
        <source>The deck that in:deck means</source>
        <translation>El mazo al que se refiere in:deck</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n aviso</numerusform>
            <numerusform>%n avisos</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that a deck is legal; exit 1 if it is not</source>
        <translation>Comprueba que un mazo es legal; sale con 1 si no lo es</translation>
    </message>
    <message>
        <source>The format to check against, instead of the deck’s own</source>
        <translation>El formato con el que comprobarlo, en vez del suyo</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Tecnología</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>Añadir una copia</translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>Quitar una copia</translation>
    </message>
    <message>
        <source>Remove all copies</source>
        <translation>Quitar todas las copias</translation>
    </message>
    <message>
        <source>Set the number…</source>
        <translation>Fijar la cantidad…</translation>
    </message>
    <message>
        <source>To the maybe pile</source>
        <translation>A la pila «Quizá»</translation>
    </message>
    <message>
        <source>To the deck</source>
        <translation>Al mazo</translation>
    </message>
    <message>
        <source>Edit the card</source>
        <translation>Editar la carta</translation>
    </message>
    <message>
        <source>Try it in the sandbox</source>
        <translation>Probar en la mesa libre</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to return (rule 2.3).</source>
        <translation>
            <numerusform>Elige %n carta para devolver (regla 2.3).</numerusform>
            <numerusform>Elige %n cartas para devolver (regla 2.3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck.</source>
        <translation>
            <numerusform>Queda %n carta en el mazo.</numerusform>
            <numerusform>Quedan %n cartas en el mazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced the format “%1”.</source>
        <translation>Se reemplazó el formato «%1».</translation>
    </message>
    <message>
        <source>Added the format “%1”.</source>
        <translation>Se añadió el formato «%1».</translation>
    </message>
    <message>
        <source>“%1” could mean several cards; “%2” is used.</source>
        <translation>«%1» puede referirse a varias cartas; se usa «%2».</translation>
    </message>
    <message>
        <source>The library has no card “%1” of the set “%2”.</source>
        <translation>La biblioteca no tiene la carta «%1» del set «%2».</translation>
    </message>
    <message>
        <source>The deck has %1 different cards. Orbat plays a game only if both decks and the side have at most %2.</source>
        <translation>El mazo tiene %1 cartas distintas. Orbat solo juega una partida si entre ambos mazos y las auxiliares hay %2 como máximo.</translation>
    </message>
    <message>
        <source>The deck’s abilities give or take away %1 declared traits. Orbat plays a game only if those of both decks change at most %2.</source>
        <translation>Las habilidades del mazo dan o quitan %1 rasgos declarados. Orbat solo juega una partida si las de ambos mazos cambian %2 como máximo.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects. Orbat plays a deck with at most %2.</source>
        <translation>Las distintas cartas del mazo tienen %1 efectos duraderos. Orbat juega mazos con %2 como máximo.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects on single units. Orbat plays a game only if both decks have at most %2.</source>
        <translation>Las distintas cartas del mazo tienen %1 efectos duraderos sobre unidades concretas. Orbat solo juega una partida si entre ambos mazos hay %2 como máximo.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Aún sin partidas</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n defeat(s)</source>
        <translation>
            <numerusform>%n derrota</numerusform>
            <numerusform>%n derrotas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” is longer than %2 letters.</source>
        <translation>La etiqueta «%1» tiene más de %2 letras.</translation>
    </message>
    <message>
        <source>Put a comma between two tags.</source>
        <translation>Separa las etiquetas con comas.</translation>
    </message>
    <message>
        <source>A deck can have at most %1 tags.</source>
        <translation>Un mazo puede tener como máximo %1 etiquetas.</translation>
    </message>
    <message>
        <source>Won–lost</source>
        <translation>Ganadas–perdidas</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Etiquetas</translation>
    </message>
    <message>
        <source>Only the decks with all these tags</source>
        <translation>Solo los mazos con todas estas etiquetas</translation>
    </message>
    <message>
        <source>“%1” has no tag “%2”.</source>
        <translation>«%1» no tiene la etiqueta «%2».</translation>
    </message>
    <message>
        <source>“%1” has no tags.</source>
        <translation>«%1» no tiene etiquetas.</translation>
    </message>
    <message>
        <source>Give a deck tags, or take them off</source>
        <translation>Poner etiquetas a un mazo o quitárselas</translation>
    </message>
    <message>
        <source>A deck in the library</source>
        <translation>Un mazo de la biblioteca</translation>
    </message>
    <message>
        <source>The tags to add</source>
        <translation>Las etiquetas que se añaden</translation>
    </message>
    <message>
        <source>Take these tags off</source>
        <translation>Quitar estas etiquetas</translation>
    </message>
    <message>
        <source>A deck file, a deck code, or the name of a deck in the library</source>
        <translation>Un archivo de mazo, un código de mazo o el nombre de un mazo de la biblioteca</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>No se pegó nada</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Nuevo mazo</translation>
    </message>
    <message>
        <source>Make a deck of this text?</source>
        <translation>¿Crear un mazo con este texto?</translation>
    </message>
    <message>
        <source>It names no card of your library.</source>
        <translation>No nombra ninguna carta de tu biblioteca.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>No se guardó el mazo</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>%1 (attacker)</source>
        <translation>%1 (atacante)</translation>
    </message>
    <message>
        <source>%1 (defender)</source>
        <translation>%1 (defensor)</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Show the exact outcomes of one unit attacking another</source>
        <translation>Muestra los resultados exactos del ataque de una unidad a otra</translation>
    </message>
    <message>
        <source>A unit’s name or id</source>
        <translation>El nombre o el id de una unidad</translation>
    </message>
    <message>
        <source>The format whose rules apply</source>
        <translation>El formato cuyas reglas se aplican</translation>
    </message>
</context>
<context>
    <name>EditStoredDeck</name>
    <message>
        <source>Before advice %1</source>
        <translation>Antes del consejo %1</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>No se guardó el mazo</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>When played</source>
        <translation>Al jugarla</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Cada ronda</translation>
    </message>
    <message>
        <source>When you attack</source>
        <translation>Cuando ataques</translation>
    </message>
    <message>
        <source>When you defend</source>
        <translation>Cuando defiendas</translation>
    </message>
    <message>
        <source>When you break through</source>
        <translation>Cuando logres una ruptura</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Puntos de victoria</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Robar cartas</translation>
    </message>
    <message>
        <source>Discard cards</source>
        <translation>Descartar cartas</translation>
    </message>
    <message>
        <source>Search the deck</source>
        <translation>Buscar en el mazo</translation>
    </message>
    <message>
        <source>Add resources</source>
        <translation>Añadir recursos</translation>
    </message>
    <message>
        <source>Remove resources</source>
        <translation>Quitar recursos</translation>
    </message>
    <message>
        <source>Exhaust resources</source>
        <translation>Agotar recursos</translation>
    </message>
    <message>
        <source>Refresh resources</source>
        <translation>Recuperar recursos</translation>
    </message>
    <message>
        <source>Give a token</source>
        <translation>Poner una ficha</translation>
    </message>
    <message>
        <source>Repair units</source>
        <translation>Reparar unidades</translation>
    </message>
    <message>
        <source>Resupply units</source>
        <translation>Reabastecer unidades</translation>
    </message>
    <message>
        <source>Reveal units</source>
        <translation>Revelar unidades</translation>
    </message>
    <message>
        <source>Change cost</source>
        <translation>Cambiar coste</translation>
    </message>
    <message>
        <source>Change armor</source>
        <translation>Cambiar blindaje</translation>
    </message>
    <message>
        <source>Change piercing</source>
        <translation>Cambiar perforación</translation>
    </message>
    <message>
        <source>Grant a trait</source>
        <translation>Otorgar un rasgo</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>Añadir un puesto</translation>
    </message>
    <message>
        <source>Reserves from the hand</source>
        <translation>Reservas de la mano</translation>
    </message>
    <message>
        <source>Swap with the hand</source>
        <translation>Relevo desde la mano</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Propio</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Front line</source>
        <translation>Primera línea</translation>
    </message>
    <message>
        <source>Reserve line</source>
        <translation>Línea de reserva</translation>
    </message>
    <message>
        <source>In the battle</source>
        <translation>En la batalla</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Al instante</translation>
    </message>
    <message>
        <source>One battle</source>
        <translation>Una batalla</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Esta ronda</translation>
    </message>
    <message>
        <source>While in play</source>
        <translation>Mientras esté en juego</translation>
    </message>
    <message>
        <source>Destroy units</source>
        <translation>Destruir unidades</translation>
    </message>
    <message>
        <source>Ready units</source>
        <translation>Dejar listas unidades</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Devolver a la mano</translation>
    </message>
    <message>
        <source>Shuffle into the deck</source>
        <translation>Barajar en el mazo</translation>
    </message>
    <message>
        <source>Put on top of the deck</source>
        <translation>Poner encima del mazo</translation>
    </message>
    <message>
        <source>Put under the deck</source>
        <translation>Poner debajo del mazo</translation>
    </message>
    <message>
        <source>Deploy for free</source>
        <translation>Desplegar gratis</translation>
    </message>
    <message>
        <source>Move units</source>
        <translation>Mover unidades</translation>
    </message>
    <message>
        <source>Hide units</source>
        <translation>Ocultar unidades</translation>
    </message>
    <message>
        <source>Withdraw units</source>
        <translation>Retirar unidades</translation>
    </message>
    <message>
        <source>Attack again</source>
        <translation>Atacar de nuevo</translation>
    </message>
    <message>
        <source>Look at the enemy’s hand</source>
        <translation>Mirar la mano enemiga</translation>
    </message>
    <message>
        <source>Choose units</source>
        <translation>Elegir unidades</translation>
    </message>
    <message>
        <source>Shuffle the deck</source>
        <translation>Barajar el mazo</translation>
    </message>
    <message>
        <source>Resources for this round</source>
        <translation>Recursos para esta ronda</translation>
    </message>
    <message>
        <source>Pay resources</source>
        <translation>Pagar recursos</translation>
    </message>
    <message>
        <source>Take the initiative</source>
        <translation>Tomar la iniciativa</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Ganar la partida</translation>
    </message>
    <message>
        <source>Take a trait away</source>
        <translation>Quitar un rasgo</translation>
    </message>
    <message>
        <source>Forbid attacking</source>
        <translation>Prohibir atacar</translation>
    </message>
    <message>
        <source>Limit copies</source>
        <translation>Limitar copias</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>Al usarla</translation>
    </message>
    <message>
        <source>At the end of each round</source>
        <translation>Al final de cada ronda</translation>
    </message>
    <message>
        <source>At the start of a phase</source>
        <translation>Al principio de una fase</translation>
    </message>
    <message>
        <source>At the end of a phase</source>
        <translation>Al final de una fase</translation>
    </message>
    <message>
        <source>Before each range</source>
        <translation>Antes de cada alcance</translation>
    </message>
    <message>
        <source>When a battle ends</source>
        <translation>Cuando termine una batalla</translation>
    </message>
    <message>
        <source>When you win a battle</source>
        <translation>Cuando ganes una batalla</translation>
    </message>
    <message>
        <source>When you lose a battle</source>
        <translation>Cuando pierdas una batalla</translation>
    </message>
    <message>
        <source>When you draw a card</source>
        <translation>Cuando robes una carta</translation>
    </message>
    <message>
        <source>When you gain VP</source>
        <translation>Cuando ganes PV</translation>
    </message>
    <message>
        <source>When this is played</source>
        <translation>Cuando se juegue esta carta</translation>
    </message>
    <message>
        <source>When this is discarded</source>
        <translation>Cuando se descarte esta carta</translation>
    </message>
    <message>
        <source>When this attacks</source>
        <translation>Cuando esta carta ataque</translation>
    </message>
    <message>
        <source>When this defends</source>
        <translation>Cuando esta carta defienda</translation>
    </message>
    <message>
        <source>When this breaks through</source>
        <translation>Cuando esta carta logre una ruptura</translation>
    </message>
    <message>
        <source>After this attacks</source>
        <translation>Después de que esta carta ataque</translation>
    </message>
    <message>
        <source>After this defends</source>
        <translation>Después de que esta carta defienda</translation>
    </message>
    <message>
        <source>When this survives a battle</source>
        <translation>Cuando esta carta sobreviva a una batalla</translation>
    </message>
    <message>
        <source>When this fires</source>
        <translation>Cuando esta carta dispare</translation>
    </message>
    <message>
        <source>After this fires</source>
        <translation>Después de que esta carta dispare</translation>
    </message>
    <message>
        <source>When this swaps</source>
        <translation>Cuando esta carta haga un relevo</translation>
    </message>
    <message>
        <source>When this moves</source>
        <translation>Cuando esta carta se mueva</translation>
    </message>
    <message>
        <source>When this is hit</source>
        <translation>Cuando esta carta sea alcanzada</translation>
    </message>
    <message>
        <source>When this is pinned</source>
        <translation>Cuando esta carta quede fijada</translation>
    </message>
    <message>
        <source>When this is suppressed</source>
        <translation>Cuando esta carta quede suprimida</translation>
    </message>
    <message>
        <source>When this is damaged</source>
        <translation>Cuando esta carta quede dañada</translation>
    </message>
    <message>
        <source>When this is destroyed</source>
        <translation>Cuando esta carta sea destruida</translation>
    </message>
    <message>
        <source>When this hits a unit</source>
        <translation>Cuando esta carta alcance a una unidad</translation>
    </message>
    <message>
        <source>When this pins a unit</source>
        <translation>Cuando esta carta fije una unidad</translation>
    </message>
    <message>
        <source>When this suppresses a unit</source>
        <translation>Cuando esta carta suprima una unidad</translation>
    </message>
    <message>
        <source>When this damages a unit</source>
        <translation>Cuando esta carta dañe una unidad</translation>
    </message>
    <message>
        <source>When this destroys a unit</source>
        <translation>Cuando esta carta destruya una unidad</translation>
    </message>
    <message>
        <source>When this is revealed</source>
        <translation>Cuando esta carta sea revelada</translation>
    </message>
    <message>
        <source>When this is repaired</source>
        <translation>Cuando esta carta sea reparada</translation>
    </message>
    <message>
        <source>When this is resupplied</source>
        <translation>Cuando esta carta sea reabastecida</translation>
    </message>
    <message>
        <source>This round and the next</source>
        <translation>Esta ronda y la próxima</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>La próxima ronda</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>Para siempre</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>Wrote %n card(s) to %1.</source>
        <translation>
            <numerusform>Se ha escrito %n carta en %1.</numerusform>
            <numerusform>Se han escrito %n cartas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a deck in another format</source>
        <translation>Escribe un mazo en otro formato</translation>
    </message>
    <message>
        <source>Where you will upload the pictures of a Tabletop Simulator deck</source>
        <translation>Adónde subirás las imágenes de un mazo de Tabletop Simulator</translation>
    </message>
    <message numerus="yes">
        <source>Would write %n card(s) to %1.</source>
        <translation>
            <numerusform>Se escribiría %n carta en %1.</numerusform>
            <numerusform>Se escribirían %n cartas en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a set to a file</source>
        <translation>Escribe un set en un archivo</translation>
    </message>
    <message>
        <source>The set to write</source>
        <translation>El set que se escribe</translation>
    </message>
    <message>
        <source>Leave out pictures and drafts, to share with other players of a mod</source>
        <translation>Omite imágenes y borradores, para compartirlo con otros jugadores de un mod</translation>
    </message>
    <message>
        <source>It is kept in the deck.</source>
        <translation>Se conserva en el mazo.</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>El archivo de salida</translation>
    </message>
    <message>
        <source>Give either -o FILE or --code.</source>
        <translation>Indica -o FILE o bien --code.</translation>
    </message>
    <message>
        <source>Print a short deck code, in place of writing a file</source>
        <translation>Mostrar un código de mazo corto en vez de escribir un archivo</translation>
    </message>
</context>
<context>
    <name>Faction</name>
    <message>
        <source>Axis</source>
        <translation>Eje</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Aliados</translation>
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
        <translation>Perforación</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Cantidad</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>Id</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Facción</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Tipos</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindaje</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Ataques</translation>
    </message>
    <message>
        <source>Provides</source>
        <translation>Aporta</translation>
    </message>
    <message>
        <source>Use cost</source>
        <translation>Coste de uso</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Ruptura</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>Persistente</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Efectos</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Side card</source>
        <translation>Carta auxiliar</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation>Ambientación</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Ilustración</translation>
    </message>
    <message>
        <source>Whole face</source>
        <translation>Cara completa</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Silueta</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>Campos propios</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Stays in play</source>
        <translation>Permanece en juego</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Habilidad</translation>
    </message>
    <message>
        <source>Formats may offer it from the side</source>
        <translation>Los formatos pueden ofrecerla como auxiliar</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Sangrado</translation>
    </message>
    <message>
        <source>Tabletop Simulator</source>
        <translation>Tabletop Simulator</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Encuadre</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There are no cards in it.</source>
        <translation>No contiene cartas.</translation>
    </message>
    <message>
        <source>“%1” is not a number of copies.</source>
        <translation>«%1» no es un número de copias.</translation>
    </message>
    <message>
        <source>Write a whole number, such as 3.</source>
        <translation>Escribe un número entero, como 3.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>El texto supera el límite de %1 caracteres.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Esto es una carpeta, no un archivo.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Esa carpeta no existe.</translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation>Comprueba su nombre y su carpeta.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>No se puede escribir el archivo: %1.</translation>
    </message>
    <message>
        <source>Check the free space and your permissions, or choose another folder.</source>
        <translation>Comprueba el espacio libre y tus permisos, o elige otra carpeta.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>No se puede crear la carpeta.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>La imagen está dañada.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
        <translation>Esto no es una imagen PNG, JPEG, WebP, GIF ni BMP.</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels; the limit is %3 a side and %4 million in all.</source>
        <translation>La imagen tiene %1 × %2 píxeles; el límite es de %3 por lado y %4 millones en total.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>El anidamiento supera el límite de %1 niveles.</translation>
    </message>
    <message>
        <source>There are more than %1 cards, which is the limit.</source>
        <translation>Se supera el límite de %1 cartas.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>La lectura se detuvo tras %1 problemas.</translation>
    </message>
    <message>
        <source>This is not valid %1: %2</source>
        <translation>Esto no es %1 válido: %2</translation>
    </message>
    <message>
        <source>The file&apos;s extension names no format that fits here.</source>
        <translation>La extensión del archivo no indica ningún formato que sirva aquí.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Usa una de estas: %1.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text.</source>
        <translation>Guárdalo como texto UTF-8.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MB.</source>
        <translation>Supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Ese archivo no existe.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>No se puede leer el archivo: %1.</translation>
    </message>
    <message>
        <source>The archive has more than %1 files, which is the limit.</source>
        <translation>El archivo comprimido supera el límite de %1 archivos.</translation>
    </message>
    <message>
        <source>Unzipped, this is larger than the limit of %1 MB.</source>
        <translation>Descomprimido, supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>No column is headed “name”.</source>
        <translation>Ninguna columna tiene el encabezado «name».</translation>
    </message>
    <message>
        <source>Give the column of card names that heading, or map it to that field.</source>
        <translation>Pon ese encabezado a la columna de los nombres de carta, o asígnala a ese campo.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Se omite.</translation>
    </message>
    <message>
        <source>“%1” repeats column %2.</source>
        <translation>«%1» repite la columna %2.</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>Renombra o quita una de las dos.</translation>
    </message>
    <message>
        <source>“%1” is kept as a custom field.</source>
        <translation>«%1» se conserva como campo propio.</translation>
    </message>
    <message>
        <source>The file names two sets, “%1” and “%2”.</source>
        <translation>El archivo nombra dos sets, «%1» y «%2».</translation>
    </message>
    <message>
        <source>Choose one set for all its cards, or split the file.</source>
        <translation>Elige un set para todas sus cartas, o divide el archivo.</translation>
    </message>
    <message>
        <source>This column has no heading.</source>
        <translation>Esta columna no tiene encabezado.</translation>
    </message>
    <message>
        <source>Put quotation marks around cells that hold the separator.</source>
        <translation>Pon entre comillas las celdas que contengan el separador.</translation>
    </message>
    <message>
        <source>The card in row %1 has the id “%2” too.</source>
        <translation>La carta de la fila %1 también tiene el id «%2».</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>No existe el set «%1».</translation>
    </message>
    <message>
        <source>The picture “%1” is missing.</source>
        <translation>Falta la imagen «%1».</translation>
    </message>
    <message>
        <source>The archive must hold exactly one YAML file or spreadsheet of cards.</source>
        <translation>El archivo comprimido debe contener exactamente un YAML o una hoja de cálculo de cartas.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Aquí se abren unas comillas que no se cierran.</translation>
    </message>
    <message>
        <source>Close it, and double each quotation mark inside the cell.</source>
        <translation>Ciérralas y duplica las comillas que haya dentro de la celda.</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit.</source>
        <translation>Se supera el límite de %1 columnas.</translation>
    </message>
    <message>
        <source>The table is past the limit of %1 rows or %2 cells.</source>
        <translation>La tabla supera el límite de %1 filas o %2 celdas.</translation>
    </message>
    <message>
        <source>Orbat cannot read this kind of spreadsheet.</source>
        <translation>Orbat no puede leer este tipo de hoja de cálculo.</translation>
    </message>
    <message>
        <source>A YAML file is not a deck list.</source>
        <translation>Un archivo YAML no es una lista de mazo.</translation>
    </message>
    <message>
        <source>Name a deck or a list of cards. To check a file of cards, use “orbat-cli import --dry-run”.</source>
        <translation>Indica un mazo o una lista de cartas. Para comprobar un archivo de cartas, usa «orbat-cli import --dry-run».</translation>
    </message>
    <message>
        <source>No column is headed “count”, so each row is one copy.</source>
        <translation>Ninguna columna se llama «count», así que cada fila es una copia.</translation>
    </message>
    <message>
        <source>This is a library or another database, which is never overwritten.</source>
        <translation>Es una biblioteca u otra base de datos, y nunca se sobrescribe.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Elige otro nombre.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 bytes.</source>
        <translation>El texto supera el límite de %1 bytes.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>XML that declares entities is past Orbat’s limits.</source>
        <translation>Un XML que declara entidades supera los límites de Orbat.</translation>
    </message>
    <message>
        <source>Remove each &lt;!ENTITY&gt; line, and write its text out where it is used.</source>
        <translation>Quita cada línea &lt;!ENTITY&gt; y escribe su texto donde se usa.</translation>
    </message>
    <message>
        <source>Export the set as .yaml or .zip instead.</source>
        <translation>Exporta el set como .yaml o .zip.</translation>
    </message>
    <message>
        <source>The set’s theme is larger than the limit of %1 MB.</source>
        <translation>El tema del set supera el límite de %1 MB.</translation>
    </message>
    <message>
        <source>Attacks go in one column, “attacks”, written as “%1”.</source>
        <translation>Los ataques van en una sola columna, «attacks», escritos como «%1».</translation>
    </message>
    <message>
        <source>This is rich text (RTF), not plain text.</source>
        <translation>Esto es texto enriquecido (RTF), no texto sin formato.</translation>
    </message>
    <message>
        <source>Save it as plain text, or copy the list and paste it into Orbat.</source>
        <translation>Guárdalo como texto sin formato, o copia la lista y pégala en Orbat.</translation>
    </message>
    <message>
        <source>This is a PDF, not plain text.</source>
        <translation>Esto es un PDF, no texto sin formato.</translation>
    </message>
    <message>
        <source>A deck list has a line for each card, with its count and its name.</source>
        <translation>Una lista de mazo tiene una línea por carta, con su cantidad y su nombre.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>“%1” and any other card with 0 copies are left out.</source>
        <translation>Se omiten «%1» y cualquier otra carta con 0 copias.</translation>
    </message>
    <message>
        <source>The column “%1” is taken as the number of copies.</source>
        <translation>La columna «%1» se toma como el número de copias.</translation>
    </message>
    <message>
        <source>Head it “count” if that is right, or “id” if it numbers the cards.</source>
        <translation>Titúlala «count» si es así, o «id» si numera las cartas.</translation>
    </message>
    <message>
        <source>“%1” and any other card without a count are taken as 1 copy.</source>
        <translation>De «%1» y de cualquier otra carta sin cantidad se toma 1 copia.</translation>
    </message>
    <message>
        <source>This is not a Cockatrice, OCTGN or MTGO deck.</source>
        <translation>Esto no es un mazo de Cockatrice, OCTGN ni MTGO.</translation>
    </message>
    <message>
        <source>There are more than %1 lines, which is the limit.</source>
        <translation>Se supera el límite de %1 líneas.</translation>
    </message>
    <message numerus="yes">
        <source>The %n card(s) after the blank line (is|are) taken as part of the deck.</source>
        <translation>
            <numerusform>Tras la línea en blanco hay %n carta, que se toma como parte del mazo.</numerusform>
            <numerusform>Tras la línea en blanco hay %n cartas, que se toman como parte del mazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>For a sideboard, write “Sideboard” above this line.</source>
        <translation>Para un banquillo, escribe «Sideboard» encima de esta línea.</translation>
    </message>
    <message>
        <source>The row has several numbers; %1 is taken as its count.</source>
        <translation>La fila tiene varios números; se toma %1 como su cantidad.</translation>
    </message>
    <message>
        <source>To choose, put the headings “count” and “name” above the columns.</source>
        <translation>Para elegir, pon los encabezados «count» y «name» sobre las columnas.</translation>
    </message>
    <message>
        <source>“%1” is taken as the deck’s name.</source>
        <translation>«%1» se toma como el nombre del mazo.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as the deck’s notes.</source>
        <translation>«%1» y las líneas parecidas se toman como notas del mazo.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as headings.</source>
        <translation>«%1» y las líneas parecidas se toman como encabezados.</translation>
    </message>
    <message>
        <source>If it is a card, write its count.</source>
        <translation>Si es una carta, escribe su cantidad.</translation>
    </message>
    <message>
        <source>There are more than %1 lists and objects, which is the limit.</source>
        <translation>Se supera el límite de %1 listas y objetos.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, and does not replace it.</source>
        <translation>Orbat no creó esta imagen, y no la sustituye.</translation>
    </message>
    <message>
        <source>Choose another name, or delete the picture first.</source>
        <translation>Elige otro nombre o borra antes la imagen.</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>La imagen está incompleta.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Cópiala o descárgala de nuevo.</translation>
    </message>
    <message>
        <source>There are more than %1 XML elements, which is the limit.</source>
        <translation>Se supera el límite de %1 elementos XML.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>El archivo está protegido con contraseña.</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>Guarda una copia sin ella.</translation>
    </message>
    <message>
        <source>The file begins as Unicode text, but here it is damaged or in another encoding.</source>
        <translation>El archivo empieza como texto Unicode, pero aquí está dañado o en otra codificación.</translation>
    </message>
    <message>
        <source>This text is not in the encoding “%1”.</source>
        <translation>Este texto no está en la codificación «%1».</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 without a byte order mark.</source>
        <translation>Esto no es un archivo de texto, o es UTF-16 sin marca de orden de bytes.</translation>
    </message>
    <message>
        <source>This text is not UTF-8, and the file does not say what its encoding is.</source>
        <translation>Este texto no es UTF-8, y el archivo no indica su codificación.</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”.</source>
        <translation>No existe la codificación «%1».</translation>
    </message>
    <message>
        <source>Use one such as: %1.</source>
        <translation>Usa una como estas: %1.</translation>
    </message>
    <message>
        <source>Choose its encoding in the window or name it with --encoding, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic); for the names in a zip, 850 or 866. Or save it as UTF-8.</source>
        <translation>Elige su codificación en la ventana o indícala con --encoding, como windows-1252 (occidental), windows-1250 (centroeuropea) o windows-1251 (cirílica); para los nombres de un zip, 850 u 866. O guárdalo como UTF-8.</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Europa occidental (Windows-1252)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Europa central (Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Cirílico (Windows-1251)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Griego (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Turco (Windows-1254)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Báltico (Windows-1257)</translation>
    </message>
    <message>
        <source>Western European (Mac Roman)</source>
        <translation>Europa occidental (Mac Roman)</translation>
    </message>
    <message>
        <source>Western European (ISO 8859-15)</source>
        <translation>Europa occidental (ISO 8859-15)</translation>
    </message>
    <message>
        <source>Central European (ISO 8859-2)</source>
        <translation>Europa central (ISO 8859-2)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Cirílico (KOI8-R)</translation>
    </message>
    <message>
        <source>Western European (DOS and zip, 850)</source>
        <translation>Europa occidental (DOS y zip, 850)</translation>
    </message>
    <message>
        <source>Central European (DOS and zip, 852)</source>
        <translation>Europa central (DOS y zip, 852)</translation>
    </message>
    <message>
        <source>Cyrillic (DOS and zip, 866)</source>
        <translation>Cirílico (DOS y zip, 866)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Japonés (Shift JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB 18030)</source>
        <translation>Chino simplificado (GB 18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Chino tradicional (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Coreano (Windows-949)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16LE)</source>
        <translation>Unicode sin marca de orden de bytes (UTF-16LE)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16BE)</source>
        <translation>Unicode sin marca de orden de bytes (UTF-16BE)</translation>
    </message>
    <message>
        <source>A tag has more than %1 attributes, which is the limit.</source>
        <translation>Una etiqueta supera el límite de %1 atributos.</translation>
    </message>
    <message>
        <source>The archive is damaged or incomplete.</source>
        <translation>El archivo comprimido está dañado o incompleto.</translation>
    </message>
    <message>
        <source>The name of “%1” in the archive is not UTF-8, and its encoding is not known.</source>
        <translation>El nombre de «%1» en el archivo comprimido no es UTF-8, y se desconoce su codificación.</translation>
    </message>
    <message>
        <source>The card’s name is struck out.</source>
        <translation>El nombre de la carta está tachado.</translation>
    </message>
    <message>
        <source>The set’s theme is too large for a spreadsheet, so it is left out.</source>
        <translation>El tema del set es demasiado grande para una hoja de cálculo, así que se omite.</translation>
    </message>
    <message>
        <source>The theme travels with the set in a .zip.</source>
        <translation>El tema acompaña al set en un .zip.</translation>
    </message>
    <message>
        <source>The picture of “%1” is damaged in the library, so it is left out.</source>
        <translation>La imagen de «%1» está dañada en la biblioteca, así que se omite.</translation>
    </message>
    <message>
        <source>Import the picture again, or restore a backup.</source>
        <translation>Importa de nuevo la imagen o restaura una copia de seguridad.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, so it stays as it is.</source>
        <translation>Orbat no creó esta imagen, así que se queda como está.</translation>
    </message>
    <message>
        <source>Delete it to get the card’s face there.</source>
        <translation>Bórrala para tener ahí la cara de la carta.</translation>
    </message>
    <message>
        <source>One file with all the pictures, to send to others.</source>
        <translation>Un solo archivo con todas las imágenes, para enviarlo a otros.</translation>
    </message>
    <message>
        <source>Text that is easy to edit and to keep in git.</source>
        <translation>Texto fácil de editar y de guardar en git.</translation>
    </message>
    <message>
        <source>One card a row, for Excel or LibreOffice.</source>
        <translation>Una carta por fila, para Excel o LibreOffice.</translation>
    </message>
    <message>
        <source>One card a row, with commas.</source>
        <translation>Una carta por fila, con comas.</translation>
    </message>
    <message>
        <source>One card a row, with tabs.</source>
        <translation>Una carta por fila, con tabuladores.</translation>
    </message>
    <message>
        <source>A card database with a picture of each card.</source>
        <translation>Una base de datos de cartas con una imagen de cada una.</translation>
    </message>
    <message>
        <source>Several pictures are named like “%1”, so it gets none of them.</source>
        <translation>Varias imágenes se llaman como «%1», así que no recibe ninguna.</translation>
    </message>
    <message>
        <source>Name the right one as its art.</source>
        <translation>Indica la correcta como su ilustración.</translation>
    </message>
    <message numerus="yes">
        <source>Matched %n picture(s) to cards by name.</source>
        <translation>
            <numerusform>Se ha asignado %n imagen a las cartas por su nombre.</numerusform>
            <numerusform>Se han asignado %n imágenes a las cartas por su nombre.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It names %n picture(s) of %1 MB in all, and the limit for one import is %2 MB. The largest is “%3”, with %4 MB.</source>
        <translation>
            <numerusform>Menciona %n imagen de %1 MB en total, y el límite por importación es de %2 MB. La mayor es «%3», con %4 MB.</numerusform>
            <numerusform>Menciona %n imágenes de %1 MB en total, y el límite por importación es de %2 MB. La mayor es «%3», con %4 MB.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the pictures smaller, or import the cards in several parts.</source>
        <translation>Reduce las imágenes o importa las cartas en varias partes.</translation>
    </message>
    <message>
        <source>The picture “%1” is outside the file’s folder, so it is left out.</source>
        <translation>La imagen «%1» está fuera de la carpeta del archivo, así que se omite.</translation>
    </message>
    <message>
        <source>If you want it, allow its folder: with --pictures FOLDER, or in the preview.</source>
        <translation>Si la quieres, permite su carpeta: con --pictures FOLDER o en la vista previa.</translation>
    </message>
    <message>
        <source>This quotation mark is read as part of the text.</source>
        <translation>Estas comillas se leen como parte del texto.</translation>
    </message>
    <message>
        <source>This quotation mark makes one cell of lines that look like rows.</source>
        <translation>Estas comillas unen en una celda líneas que parecen filas.</translation>
    </message>
    <message>
        <source>If they are rows, put the text in quotation marks and double those inside it.</source>
        <translation>Si son filas, pon el texto entre comillas y duplica las que contenga.</translation>
    </message>
    <message>
        <source>“%1” looks like a spreadsheet’s error, and is read as text.</source>
        <translation>«%1» parece un error de hoja de cálculo, y se lee como texto.</translation>
    </message>
    <message>
        <source>The cell shows the error %1.</source>
        <translation>La celda muestra el error %1.</translation>
    </message>
    <message>
        <source>Mend its formula, or type its value.</source>
        <translation>Corrige su fórmula o escribe su valor.</translation>
    </message>
    <message>
        <source>This formula has not been calculated yet.</source>
        <translation>Esta fórmula aún no se ha calculado.</translation>
    </message>
    <message>
        <source>Open the file in a spreadsheet program, recalculate it and save it.</source>
        <translation>Abre el archivo en un programa de hojas de cálculo, recalcúlalo y guárdalo.</translation>
    </message>
    <message>
        <source>Save it as xlsx, ods or CSV.</source>
        <translation>Guárdalo como xlsx, ods o CSV.</translation>
    </message>
    <message>
        <source>This formula is read as 0, but the file asks to be calculated again.</source>
        <translation>Esta fórmula se lee como 0, pero el archivo pide que se recalcule.</translation>
    </message>
    <message numerus="yes">
        <source>Struck-out text is left out of %n cell(s), from here on.</source>
        <translation>
            <numerusform>Se omite el texto tachado de %n celda, a partir de aquí.</numerusform>
            <numerusform>Se omite el texto tachado de %n celdas, a partir de aquí.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) (is|are) read too, from here on.</source>
        <translation>
            <numerusform>También se lee %n fila oculta, a partir de aquí.</numerusform>
            <numerusform>También se leen %n filas ocultas, a partir de aquí.</numerusform>
        </translation>
    </message>
    <message>
        <source>Strike out or delete a row to leave it out.</source>
        <translation>Tacha o borra una fila para omitirla.</translation>
    </message>
    <message>
        <source>There are %1 number formats or more, which is the limit.</source>
        <translation>Hay %1 formatos de número o más, que es el límite.</translation>
    </message>
    <message>
        <source>Files that Orbat reads</source>
        <translation>Archivos que lee Orbat</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Todos los archivos</translation>
    </message>
    <message numerus="yes">
        <source>(%n time(s))</source>
        <translation>
            <numerusform>(%n vez)</numerusform>
            <numerusform>(%n veces)</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as “%1”</source>
        <translation>Leer como «%1»</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Galería</translation>
    </message>
    <message>
        <source>One web page with every face, which needs no server.</source>
        <translation>Una página web con todas las caras, que no necesita servidor.</translation>
    </message>
    <message>
        <source>The file is taken as a new edition of the set “%1”.</source>
        <translation>El archivo se toma como una nueva edición del set «%1».</translation>
    </message>
    <message>
        <source>The set “%1” has quite other cards, so these go into a new set, “%2”.</source>
        <translation>El set «%1» tiene cartas muy distintas, así que estas van a un set nuevo, «%2».</translation>
    </message>
    <message>
        <source>To put them into “%1”, choose that set.</source>
        <translation>Para ponerlas en «%1», elige ese set.</translation>
    </message>
    <message>
        <source>The picture “%1” is taken for “%2”.</source>
        <translation>La imagen «%1» se usa para «%2».</translation>
    </message>
    <message>
        <source>“%1” under “%2” is read as %3.</source>
        <translation>«%1», en la columna «%2», se lee como %3.</translation>
    </message>
    <message>
        <source>Orbat has no word “%1” under “%2”.</source>
        <translation>Orbat no conoce la palabra «%1» en la columna «%2».</translation>
    </message>
    <message>
        <source>“%1” under “%2” seems to be short for “%3”.</source>
        <translation>«%1», en la columna «%2», parece una abreviatura de «%3».</translation>
    </message>
    <message>
        <source>Read such letters as initials</source>
        <translation>Leer esas letras como iniciales</translation>
    </message>
    <message>
        <source>The number in “%1” could be the piercing or a count.</source>
        <translation>El número de «%1» puede ser la perforación o una cantidad.</translation>
    </message>
    <message>
        <source>Read such a number as the piercing</source>
        <translation>Leer esos números como la perforación</translation>
    </message>
    <message>
        <source>Read such a number as a count of tokens</source>
        <translation>Leer esos números como cantidad de fichas</translation>
    </message>
    <message>
        <source>Its cells do not read as “%1”. To see why, map the column to that.</source>
        <translation>Sus celdas no se pueden leer como «%1». Para ver por qué, asigna la columna a ese campo.</translation>
    </message>
    <message>
        <source>Plain words under “%1” are taken as the card’s ability.</source>
        <translation>El texto libre de la columna «%1» se toma como la habilidad de la carta.</translation>
    </message>
    <message>
        <source>Keep such words as the ability, marked as not played</source>
        <translation>Conservar ese texto como habilidad, con la marca de que no se juega</translation>
    </message>
    <message>
        <source>“%1” has the number that “%2” had.</source>
        <translation>«%1» tiene el número que tenía «%2».</translation>
    </message>
    <message>
        <source>It is the same card, with a new name</source>
        <translation>Es la misma carta, con otro nombre</translation>
    </message>
    <message>
        <source>It is another card</source>
        <translation>Es otra carta</translation>
    </message>
    <message>
        <source>Keep both cards</source>
        <translation>Conservar ambas cartas</translation>
    </message>
    <message>
        <source>Leave out the later row</source>
        <translation>Omitir la fila posterior</translation>
    </message>
    <message>
        <source>No column is read as “%1”, so the card has none.</source>
        <translation>Ninguna columna se lee como «%1», así que la carta queda sin ese dato.</translation>
    </message>
    <message>
        <source>By the cells that it fills in, the row is of the kind “%1”.</source>
        <translation>Por las celdas que rellena, la fila es de la clase «%1».</translation>
    </message>
    <message>
        <source>Nothing in the row says what kind of card it is.</source>
        <translation>Nada en la fila indica de qué clase es la carta.</translation>
    </message>
    <message>
        <source>Add a column “kind”.</source>
        <translation>Añade una columna «kind».</translation>
    </message>
    <message>
        <source>On an economy card, “%1” is read as what it provides.</source>
        <translation>En una carta de economía, «%1» se lee como lo que aporta.</translation>
    </message>
    <message>
        <source>A doctrine’s two costs are read as those to play it and to use it.</source>
        <translation>Los dos costes de una doctrina se leen como el de jugarla y el de usarla.</translation>
    </message>
    <message>
        <source>This table has names, but nothing else of a card.</source>
        <translation>Esta tabla tiene nombres, pero ningún otro dato de carta.</translation>
    </message>
    <message>
        <source>This table has no column of kinds.</source>
        <translation>Esta tabla no tiene columna de clases.</translation>
    </message>
    <message>
        <source>Its cards are of the kind “%1”</source>
        <translation>Sus cartas son de la clase «%1»</translation>
    </message>
    <message>
        <source>Judge each row by its cells</source>
        <translation>Decidir cada fila por sus celdas</translation>
    </message>
    <message>
        <source>The file names several sets, so its cards go into one set that has the file’s name.</source>
        <translation>El archivo nombra varios sets, así que sus cartas van a uno solo, con el nombre del archivo.</translation>
    </message>
    <message>
        <source>The tab’s name is taken as the faction of its cards.</source>
        <translation>El nombre de la pestaña se toma como la facción de sus cartas.</translation>
    </message>
    <message>
        <source>“%1” names the faction of the cards.</source>
        <translation>«%1» indica la facción de las cartas.</translation>
    </message>
    <message>
        <source>The row “%1” is no card.</source>
        <translation>La fila «%1» no es una carta.</translation>
    </message>
    <message>
        <source>The row “%1” is a heading.</source>
        <translation>La fila «%1» es un encabezado.</translation>
    </message>
    <message>
        <source>The row cannot be read, so “%1” stays as it was.</source>
        <translation>No se puede leer la fila, así que «%1» queda como estaba.</translation>
    </message>
    <message>
        <source>“%1” is no number of copies, so the deck gets none.</source>
        <translation>«%1» no es un número de copias, así que el mazo no recibe ninguna.</translation>
    </message>
    <message>
        <source>This table is read as a deck.</source>
        <translation>Esta tabla se lee como un mazo.</translation>
    </message>
    <message>
        <source>The copies add up to more than %1 cards, so they make no deck.</source>
        <translation>Las copias suman más de %1 cartas, así que no forman un mazo.</translation>
    </message>
    <message>
        <source>This tab is read as a list of factions.</source>
        <translation>Esta pestaña se lee como una lista de facciones.</translation>
    </message>
    <message>
        <source>This tab is read as a list of traits.</source>
        <translation>Esta pestaña se lee como una lista de rasgos.</translation>
    </message>
    <message>
        <source>“%1” needs no trait: any doctrine without attacker slots is one of defence.</source>
        <translation>«%1» no necesita rasgo: toda doctrina sin puestos de atacante es de defensa.</translation>
    </message>
    <message>
        <source>Create the faction “%1”</source>
        <translation>Crear la facción «%1»</translation>
    </message>
    <message>
        <source>Create the trait “%1”</source>
        <translation>Crear el rasgo «%1»</translation>
    </message>
    <message>
        <source>This tab has no column of names, so it is left out.</source>
        <translation>Esta pestaña no tiene columna de nombres, así que se omite.</translation>
    </message>
    <message>
        <source>The column “%1” is read as “%2”.</source>
        <translation>La columna «%1» se lee como «%2».</translation>
    </message>
    <message>
        <source>If another program has it open, close it there.</source>
        <translation>Si otro programa lo tiene abierto, ciérralo allí.</translation>
    </message>
    <message>
        <source>Windows does not allow this name.</source>
        <translation>Windows no permite este nombre.</translation>
    </message>
    <message>
        <source>Leave out &lt; &gt; : &quot; | ? *, and do not use a device’s name, such as CON or AUX.</source>
        <translation>Omite &lt; &gt; : &quot; | ? * y no uses el nombre de un dispositivo, como CON o AUX.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Minimum cards</source>
        <translation>Mínimo de cartas</translation>
    </message>
    <message>
        <source>Maximum cards</source>
        <translation>Máximo de cartas</translation>
    </message>
    <message>
        <source>Copies of a card</source>
        <translation>Copias de una carta</translation>
    </message>
    <message>
        <source>Minimum doctrines</source>
        <translation>Mínimo de doctrinas</translation>
    </message>
    <message>
        <source>One faction in a deck</source>
        <translation>Una facción por mazo</translation>
    </message>
    <message>
        <source>Victory points to win</source>
        <translation>Puntos de victoria para ganar</translation>
    </message>
    <message>
        <source>Active HQs at once</source>
        <translation>CG activos a la vez</translation>
    </message>
    <message>
        <source>Rounds before a simulated game is a draw</source>
        <translation>Rondas hasta el empate en una simulación</translation>
    </message>
    <message>
        <source>The opening hand may be redrawn once</source>
        <translation>La mano inicial puede cambiarse una vez</translation>
    </message>
    <message>
        <source>An empty deck loses</source>
        <translation>Con el mazo vacío se pierde</translation>
    </message>
    <message>
        <source>An idle round discards the top card</source>
        <translation>Una ronda inactiva descarta la carta superior</translation>
    </message>
    <message>
        <source>Classic: at most 16 cards on the field</source>
        <translation>Clásico: máximo de 16 cartas en el campo</translation>
    </message>
    <message>
        <source>Classic: front-line effects reach every unit</source>
        <translation>Clásico: efectos de primera línea para toda unidad</translation>
    </message>
    <message>
        <source>A format needs a name.</source>
        <translation>Un formato necesita un nombre.</translation>
    </message>
    <message>
        <source>The minimum of %1 cards is above the maximum of %2.</source>
        <translation>El mínimo de %1 cartas supera el máximo de %2.</translation>
    </message>
    <message>
        <source>A deck of %1 cards cannot hold %2 doctrines.</source>
        <translation>En un mazo de %1 cartas no caben %2 doctrinas.</translation>
    </message>
    <message>
        <source>A format can have %1 side cards at most.</source>
        <translation>Un formato puede tener %1 cartas auxiliares como máximo.</translation>
    </message>
    <message>
        <source>A format can ban or restrict %1 cards at most.</source>
        <translation>Un formato puede prohibir o restringir %1 cartas como máximo.</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>«%1» figura dos veces.</translation>
    </message>
    <message>
        <source>The initiative changes hands every round</source>
        <translation>La iniciativa cambia de manos cada ronda</translation>
    </message>
    <message>
        <source>Added resources arrive spent</source>
        <translation>Los recursos añadidos llegan gastados</translation>
    </message>
    <message>
        <source>A spent resource is removed first</source>
        <translation>Se quitan primero los recursos gastados</translation>
    </message>
    <message>
        <source>A card may be discarded from a line</source>
        <translation>Se puede descartar una carta de una línea</translation>
    </message>
    <message>
        <source>A doctrine is used once a round at most</source>
        <translation>Una doctrina se usa como máximo una vez por ronda</translation>
    </message>
    <message>
        <source>A unit attacks once a round at most</source>
        <translation>Una unidad ataca como máximo una vez por ronda</translation>
    </message>
    <message>
        <source>A breakthrough pins the attackers</source>
        <translation>Una ruptura fija a los atacantes</translation>
    </message>
    <message>
        <source>Hidden attackers are revealed at once</source>
        <translation>Las atacantes Ocultas se revelan al instante</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>“%1” has no cards.</source>
        <translation>«%1» no tiene cartas.</translation>
    </message>
    <message>
        <source>“%1” has no id and set of its own.</source>
        <translation>«%1» no tiene id ni set propios.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is legal in %2.</source>
        <translation>
            <numerusform>«%1» tiene %n carta y es legal en %2.</numerusform>
            <numerusform>«%1» tiene %n cartas y es legal en %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is not legal in %2 (rule %3).</source>
        <translation>
            <numerusform>«%1» tiene %n carta y no es legal en %2 (regla %3).</numerusform>
            <numerusform>«%1» tiene %n cartas y no es legal en %2 (regla %3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Orbat plays all of its text.</source>
        <translation>Orbat juega todo su texto.</translation>
    </message>
    <message numerus="yes">
        <source>Orbat does not play some text on %n card(s). You carry that out by hand.</source>
        <translation>
            <numerusform>Orbat no juega parte del texto de %n carta. Esa parte se aplica a mano.</numerusform>
            <numerusform>Orbat no juega parte del texto de %n cartas. Esa parte se aplica a mano.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an unfinished game with a friend.</source>
        <translation>Esto no es una partida sin terminar con un amigo.</translation>
    </message>
    <message>
        <source>“%1” is not an address with a port.</source>
        <translation>«%1» no es una dirección con puerto.</translation>
    </message>
    <message>
        <source>Write it like 192.168.1.20:47400.</source>
        <translation>Escríbela como 192.168.1.20:47400.</translation>
    </message>
    <message>
        <source>This is not an invitation, or not all of one.</source>
        <translation>Esto no es una invitación, o no está entera.</translation>
    </message>
    <message>
        <source>Paste the whole line that begins with “orbat://”.</source>
        <translation>Pega toda la línea que empieza por «orbat://».</translation>
    </message>
    <message>
        <source>The cards are past the limits for a game with a friend.</source>
        <translation>Las cartas superan los límites de una partida con un amigo.</translation>
    </message>
    <message>
        <source>Each player may bring %1 MB of text, and %2 factions and traits.</source>
        <translation>Cada jugador puede traer %1 MB de texto y %2 facciones y rasgos.</translation>
    </message>
    <message>
        <source>A message is damaged.</source>
        <translation>Un mensaje está dañado.</translation>
    </message>
    <message>
        <source>A message came out of turn.</source>
        <translation>Un mensaje llegó fuera de turno.</translation>
    </message>
    <message>
        <source>A game with a friend has no hints.</source>
        <translation>En una partida con un amigo no hay pistas.</translation>
    </message>
    <message>
        <source>This is the other side’s file of the game.</source>
        <translation>Este es el archivo de la partida del otro bando.</translation>
    </message>
    <message>
        <source>Use “%1 --resume”.</source>
        <translation>Usa «%1 --resume».</translation>
    </message>
    <message>
        <source>The library has no unfinished game with that invitation.</source>
        <translation>La biblioteca no tiene ninguna partida sin terminar con esa invitación.</translation>
    </message>
    <message>
        <source>Give either the arguments of a new game, or --resume.</source>
        <translation>Indica los argumentos de una partida nueva o bien --resume.</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Continuar una partida sin terminar</translation>
    </message>
    <message>
        <source>How long to wait for a friend who is gone; %1 by default</source>
        <translation>Cuánto esperar a un amigo ausente; %1 por defecto</translation>
    </message>
    <message>
        <source>Add your friend’s cards to the library afterwards</source>
        <translation>Añadir después las cartas de tu amigo a la biblioteca</translation>
    </message>
    <message>
        <source>Invite a friend, and play them in the terminal</source>
        <translation>Invitar a un amigo y jugar contra él en el terminal</translation>
    </message>
    <message>
        <source>Where to listen; port 0 takes a free one</source>
        <translation>Dónde escuchar; el puerto 0 toma uno libre</translation>
    </message>
    <message>
        <source>What the invitation names, for a tunnel or a forwarded port</source>
        <translation>La dirección que indica la invitación, para un túnel o un puerto redirigido</translation>
    </message>
    <message>
        <source>Accept a friend’s invitation, and play them in the terminal</source>
        <translation>Aceptar la invitación de un amigo y jugar contra él en el terminal</translation>
    </message>
    <message>
        <source>The line that your friend sent</source>
        <translation>La línea que te envió tu amigo</translation>
    </message>
    <message>
        <source>Call this address in place of the invitation’s</source>
        <translation>Conectar con esta dirección en vez de la de la invitación</translation>
    </message>
    <message>
        <source>Your friend has not come back.</source>
        <translation>Tu amigo no ha vuelto.</translation>
    </message>
    <message>
        <source>The game so far is kept. To go on: orbat-cli %1 --resume %2</source>
        <translation>La partida queda guardada hasta aquí. Para continuar: orbat-cli %1 --resume %2</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else:</source>
        <translation>Envía esta invitación a tu amigo, y a nadie más:</translation>
    </message>
    <message>
        <source>Answer with %1 or %2.</source>
        <translation>Responde con %1 o %2.</translation>
    </message>
    <message>
        <source>Your library has all of these cards already.</source>
        <translation>Tu biblioteca ya tiene todas estas cartas.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s) to your library, in: %1</source>
        <translation>
            <numerusform>Se añadió %n carta a tu biblioteca, en: %1</numerusform>
            <numerusform>Se añadieron %n cartas a tu biblioteca, en: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The rematch begins.</source>
        <translation>Empieza la revancha.</translation>
    </message>
    <message>
        <source>There is no rematch.</source>
        <translation>No hay revancha.</translation>
    </message>
    <message>
        <source>The decision is taken back.</source>
        <translation>La decisión se ha deshecho.</translation>
    </message>
    <message>
        <source>Nothing is taken back.</source>
        <translation>No se deshace nada.</translation>
    </message>
    <message>
        <source>You ask for a rematch.</source>
        <translation>Pides la revancha.</translation>
    </message>
    <message>
        <source>Your friend asks for a rematch.</source>
        <translation>Tu amigo pide la revancha.</translation>
    </message>
    <message>
        <source>You ask to take back your last decision.</source>
        <translation>Pides deshacer tu última decisión.</translation>
    </message>
    <message>
        <source>Your friend asks to take back their last decision.</source>
        <translation>Tu amigo pide deshacer su última decisión.</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Tú: %1</translation>
    </message>
    <message>
        <source>Your friend is away, and did not get that.</source>
        <translation>Tu amigo está ausente y no lo ha recibido.</translation>
    </message>
    <message>
        <source>You nudge your friend.</source>
        <translation>Das un toque a tu amigo.</translation>
    </message>
    <message>
        <source>Your friend is here.</source>
        <translation>Tu amigo está aquí.</translation>
    </message>
    <message>
        <source>What your friend’s Orbat sent was refused: %1</source>
        <translation>Se rechazó lo que envió el Orbat de tu amigo: %1</translation>
    </message>
    <message>
        <source>Your friend: %1</source>
        <translation>Tu amigo: %1</translation>
    </message>
    <message>
        <source>Your friend nudges you.</source>
        <translation>Tu amigo te da un toque.</translation>
    </message>
    <message>
        <source>Your friend has left the table.</source>
        <translation>Tu amigo ha dejado la mesa.</translation>
    </message>
    <message>
        <source>Another guest has the seat.</source>
        <translation>Otro invitado ocupa el asiento.</translation>
    </message>
    <message>
        <source>If that was you, join from the same library. If not, ask for a new invitation.</source>
        <translation>Si eras tú, únete desde la misma biblioteca. Si no, pide otra invitación.</translation>
    </message>
    <message>
        <source>You have joined this game in another Orbat.</source>
        <translation>Te has unido a esta partida en otro Orbat.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat refused what this one sent: %1</source>
        <translation>El Orbat de tu amigo rechazó lo que envió este: %1</translation>
    </message>
    <message>
        <source>Your friend’s deck cannot be played: %1</source>
        <translation>No se puede jugar con el mazo de tu amigo: %1</translation>
    </message>
    <message>
        <source>%1 against a friend’s %2</source>
        <translation>%1 contra %2, de un amigo</translation>
    </message>
    <message>
        <source>Your friend’s computer cannot be reached.</source>
        <translation>No se puede conectar con el equipo de tu amigo.</translation>
    </message>
    <message>
        <source>See that they are hosting, and that no firewall or router is in the way.</source>
        <translation>Comprueba que está alojando la partida y que no lo impide un cortafuegos ni un router.</translation>
    </message>
    <message>
        <source>The invitation was not accepted.</source>
        <translation>No se aceptó la invitación.</translation>
    </message>
    <message>
        <source>It may be mistyped, or its game is no longer hosted. Ask for a new one.</source>
        <translation>Puede estar mal escrita, o su partida ya no está alojada. Pide otra.</translation>
    </message>
    <message>
        <source>Your friend has %1, and you have %2.</source>
        <translation>Tu amigo tiene %1 y tú tienes %2.</translation>
    </message>
    <message>
        <source>You both need the same version.</source>
        <translation>Ambos deben tener la misma versión.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat has stopped answering.</source>
        <translation>El Orbat de tu amigo ha dejado de responder.</translation>
    </message>
    <message>
        <source>A message was damaged on its way, or is too large.</source>
        <translation>Un mensaje se dañó por el camino o es demasiado grande.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>Se perdió la conexión con tu amigo.</translation>
    </message>
    <message>
        <source>Orbat cannot listen on %1: %2.</source>
        <translation>Orbat no puede escuchar en %1: %2.</translation>
    </message>
    <message>
        <source>Close the program that uses the port, or choose another address or port.</source>
        <translation>Cierra el programa que usa el puerto, o elige otra dirección u otro puerto.</translation>
    </message>
    <message>
        <source>Only your friend can take out a card that you cannot see.</source>
        <translation>Solo tu amigo puede sacar una carta que tú no puedes ver.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>“%1” is not a unit.</source>
        <translation>«%1» no es una unidad.</translation>
    </message>
    <message>
        <source>Only units can fight a duel.</source>
        <translation>Solo las unidades pueden batirse en duelo.</translation>
    </message>
    <message>
        <source>“%1” is more than the engine can hold.</source>
        <translation>«%1» excede la capacidad del motor.</translation>
    </message>
    <message>
        <source>“%1” has unknown cards: %2.</source>
        <translation>«%1» tiene cartas desconocidas: %2.</translation>
    </message>
    <message>
        <source>Import them, or take them out of the deck.</source>
        <translation>Impórtalas o sácalas del mazo.</translation>
    </message>
    <message>
        <source>“%1” has draft cards: %2.</source>
        <translation>«%1» tiene borradores: %2.</translation>
    </message>
    <message>
        <source>Enter their numbers, or take them out of the deck.</source>
        <translation>Introduce sus valores o sácalos del mazo.</translation>
    </message>
    <message>
        <source>A deck may have at most %1 cards.</source>
        <translation>Un mazo puede tener %1 cartas como máximo.</translation>
    </message>
    <message>
        <source>A game may have at most %1 different cards.</source>
        <translation>Una partida puede tener %1 cartas distintas como máximo.</translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2</source>
        <translation>«%1» no se puede jugar: %2</translation>
    </message>
    <message>
        <source>The side card “%1” of the format “%2” is missing, or is no economy card.</source>
        <translation>La carta auxiliar «%1» del formato «%2» falta o no es de economía.</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>Goldfish</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Jugador %1</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>perforación %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contra %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>inversa</translation>
    </message>
    <message>
        <source>a hidden unit</source>
        <translation>una unidad oculta</translation>
    </message>
    <message>
        <source>The abilities in a game may give or take away at most %1 declared traits.</source>
        <translation>Las habilidades de una partida pueden dar o quitar %1 rasgos declarados como máximo.</translation>
    </message>
    <message>
        <source>The cards of this game have more abilities than the engine can hold.</source>
        <translation>Las cartas de esta partida tienen más habilidades de las que admite el motor.</translation>
    </message>
    <message>
        <source>The abilities in a game may ask about at most %1 different things that have happened.</source>
        <translation>Las habilidades de una partida pueden consultar %1 sucesos distintos como máximo.</translation>
    </message>
    <message>
        <source>The different cards of a deck may have at most %1 lasting effects and %2 abilities with a limit on their use, and those of both decks %3 lasting effects on single units.</source>
        <translation>Las distintas cartas de un mazo pueden tener como máximo %1 efectos duraderos y %2 habilidades de uso limitado, y las de ambos mazos, %3 efectos duraderos sobre unidades concretas.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Your resources are back. Units that fought need supply to be ready again, and damaged ones need factories.</source>
        <translation>Has recuperado tus recursos. Las unidades que lucharon necesitan suministros para volver a estar listas, y las dañadas, fábricas.</translation>
    </message>
    <message>
        <source>Spend your resources, shown on the left: they come back every round. Green outlines mark what you can play. Click a dark card to learn why you cannot.</source>
        <translation>Gasta tus recursos, a la izquierda: vuelven cada ronda. El borde verde marca lo que puedes jugar. Haz clic en una carta oscura para saber por qué no puedes.</translation>
    </message>
    <message>
        <source>Only the front line can start an attack or a defence; the reserve line reinforces. Click a unit to move it, or just go on.</source>
        <translation>Solo la primera línea puede iniciar un ataque o una defensa; la de reserva refuerza. Haz clic en una unidad para moverla, o sigue adelante.</translation>
    </message>
    <message>
        <source>A card&apos;s effect asks you to choose. Click one of the lit cards.</source>
        <translation>El efecto de una carta te pide elegir. Haz clic en una de las cartas iluminadas.</translation>
    </message>
    <message>
        <source>Units of your reserve line may fill the slots that are left.</source>
        <translation>Las unidades de tu línea de reserva pueden cubrir los puestos restantes.</translation>
    </message>
    <message>
        <source>You hold an HQ card that can be played before this range.</source>
        <translation>Tienes una carta de CG que puede jugarse antes de este alcance.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges. Each unit fires at one of them only, and is then pinned. Both sides&apos; tokens land together.</source>
        <translation>Una batalla pasa por tres alcances. Cada unidad dispara solo en uno, y queda fijada. Las fichas de ambos bandos impactan a la vez.</translation>
    </message>
    <message>
        <source>This unit may trade places with another before the tokens land.</source>
        <translation>Esta unidad puede cambiarse por otra antes de que impacten las fichas.</translation>
    </message>
    <message>
        <source>Welcome! The first to %1 victory points (VP) wins. You score by attacking with a doctrine, so pick one to start with. A light bulb always marks a good move.</source>
        <translation>¡Te damos la bienvenida! Gana quien llegue primero a %1 puntos de victoria (PV). Se puntúa atacando con una doctrina, así que elige una para empezar. Una bombilla marca siempre una buena jugada.</translation>
    </message>
    <message>
        <source>Keep six of these ten: four are marked to go back, and a click changes a mark. Economy cards make you richer, and units fill your doctrine&apos;s slots. Point at any card to read it.</source>
        <translation>Quédate con seis de estas diez: hay cuatro marcadas para devolver, y un clic cambia la marca. Las cartas de economía te enriquecen, y las unidades cubren los puestos de tu doctrina. Señala una carta para leerla.</translation>
    </message>
    <message>
        <source>A round has four phases, shown in the middle. Each card that you draw costs 1 infrastructure. Space presses the large button.</source>
        <translation>Una ronda tiene cuatro fases, indicadas en el centro. Cada carta que robas cuesta 1 de infraestructura. La tecla Espacio pulsa el botón grande.</translation>
    </message>
    <message>
        <source>Your doctrine, on the left, says which units an attack still needs. “Take back” undoes any move, and “Log” tells why each thing happened.</source>
        <translation>Tu doctrina, a la izquierda, dice qué unidades faltan para un ataque. «Deshacer» anula cualquier jugada, y «Registro» cuenta por qué pasó cada cosa.</translation>
    </message>
    <message>
        <source>You can attack! The units with a thick frame are your force. If the enemy cannot or will not defend, you break through and gain what the doctrine promises.</source>
        <translation>¡Puedes atacar! Las unidades con marco grueso son tu fuerza. Si el enemigo no puede o no quiere defender, logras una ruptura y ganas lo que promete la doctrina.</translation>
    </message>
    <message>
        <source>You are attacked, and a defence stands ready. Any defence stops the breakthrough, but your units may be hurt: the forecast in the middle says how.</source>
        <translation>Te atacan, y hay una defensa preparada. Cualquier defensa impide la ruptura, pero tus unidades pueden sufrir: el pronóstico del centro dice cuánto.</translation>
    </message>
    <message>
        <source>Every solid slot needs a fitting unit. Dashed slots are optional.</source>
        <translation>Cada puesto de línea continua necesita una unidad adecuada. Los de línea discontinua son opcionales.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges, and your units fire by themselves. You choose who takes the enemy&apos;s tokens: the arrows show a good way. Armor above a token&apos;s piercing weakens it.</source>
        <translation>Una batalla pasa por tres alcances, y tus unidades disparan solas. Tú eliges quién recibe las fichas enemigas: las flechas muestran un buen reparto. Un blindaje superior a la perforación de una ficha la debilita.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Added</source>
        <translation>Añadida</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Cambiada</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Sin cambios</translation>
    </message>
    <message numerus="yes">
        <source>New deck “%1” with %n card(s).</source>
        <translation>
            <numerusform>Nuevo mazo «%1» con %n carta.</numerusform>
            <numerusform>Nuevo mazo «%1» con %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards in “%1”: %2 added, %3 changed, %4 unchanged.</source>
        <translation>Cartas de «%1». Añadidas: %2, cambiadas: %3, sin cambios: %4.</translation>
    </message>
    <message>
        <source>Show what would happen, and change nothing</source>
        <translation>Muestra lo que pasaría, sin cambiar nada</translation>
    </message>
    <message>
        <source>%1 needs two parts with “=” between them.</source>
        <translation>%1 necesita dos partes separadas por «=».</translation>
    </message>
    <message>
        <source>Fetching pictures from: %1</source>
        <translation>Descargando imágenes de: %1</translation>
    </message>
    <message numerus="yes">
        <source>The picture is missing for %n card(s).</source>
        <translation>
            <numerusform>Falta la imagen de %n carta.</numerusform>
            <numerusform>Falta la imagen de %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import again with --locate URL=FILE, or with --fetch to download from: %1</source>
        <translation>Importa de nuevo con --locate URL=FILE, o con --fetch para descargar de: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) to transcribe.</source>
        <translation>
            <numerusform>%n borrador por transcribir.</numerusform>
            <numerusform>%n borradores por transcribir.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>Add or update cards, all or nothing</source>
        <translation>Añade o actualiza cartas, todas o ninguna</translation>
    </message>
    <message>
        <source>The set to put the cards in, whatever the file says</source>
        <translation>El set al que van las cartas, diga lo que diga el archivo</translation>
    </message>
    <message>
        <source>Read a column as a field, as “custom” or as “ignore”, from now on</source>
        <translation>Lee en adelante una columna como un campo, como «custom» o como «ignore»</translation>
    </message>
    <message>
        <source>Tabletop Simulator’s data folder, if it is not in its usual place</source>
        <translation>La carpeta de datos de Tabletop Simulator, si no está en su sitio habitual</translation>
    </message>
    <message>
        <source>Use a file for a missing picture</source>
        <translation>Usa un archivo para una imagen que falta</translation>
    </message>
    <message>
        <source>Download missing pictures</source>
        <translation>Descarga las imágenes que faltan</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detalles</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>The deck was not imported</source>
        <translation>No se importó el mazo</translation>
    </message>
    <message>
        <source>The column “%1” is mapped to “%2”, as chosen in an earlier import.</source>
        <translation>La columna «%1» está asignada a «%2», como se eligió en una importación anterior.</translation>
    </message>
    <message>
        <source>Import their set first, or keep the list as it is with “orbat-cli save”.</source>
        <translation>Importa primero su set, o conserva la lista tal cual con «orbat-cli save».</translation>
    </message>
    <message>
        <source>If the rows are new cards, name their set with --set.</source>
        <translation>Si las filas son cartas nuevas, indica su set con --set.</translation>
    </message>
    <message>
        <source>This reads as a deck list, but the library has none of its cards, such as “%1”.</source>
        <translation>Parece una lista de mazo, pero la biblioteca no tiene ninguna de sus cartas, como «%1».</translation>
    </message>
    <message>
        <source>The library has no side card “%1”.</source>
        <translation>La biblioteca no tiene la carta auxiliar «%1».</translation>
    </message>
    <message>
        <source>This is a deck list, which has no set or columns to choose.</source>
        <translation>Es una lista de mazo: no hay set ni columnas que elegir.</translation>
    </message>
    <message>
        <source>Import it without such a choice.</source>
        <translation>Impórtala sin esa elección.</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n card(s) that “%1” has transcribed differently.</source>
        <translation>
            <numerusform>Se conservó %n carta que «%1» tiene transcrita de otro modo.</numerusform>
            <numerusform>Se conservaron %n cartas que «%1» tiene transcritas de otro modo.</numerusform>
        </translation>
    </message>
    <message>
        <source>To replace them, import again and choose that set.</source>
        <translation>Para reemplazarlas, importa de nuevo y elige ese set.</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Una imagen</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Facciones</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) would play as an ability.</source>
        <translation>
            <numerusform>El texto de %n carta se podría jugar como habilidad.</numerusform>
            <numerusform>El texto de %n cartas se podría jugar como habilidad.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” (%2) was changed on both sides. In Orbat: %3. In the file: %4.</source>
        <translation>«%1» (%2) se cambió en ambos lados. En Orbat: %3. En el archivo: %4.</translation>
    </message>
    <message>
        <source>Changed in the set: %1.</source>
        <translation>Cambios en el set: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Edits made in Orbat are kept on %n card(s).</source>
        <translation>
            <numerusform>Se conservan los cambios hechos en Orbat en %n carta.</numerusform>
            <numerusform>Se conservan los cambios hechos en Orbat en %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not brought back: %n card(s) deleted in Orbat.</source>
        <translation>
            <numerusform>No se recupera %n carta borrada en Orbat.</numerusform>
            <numerusform>No se recuperan %n cartas borradas en Orbat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has|have) sentences that are not played.</source>
        <translation>
            <numerusform>%n carta tiene frases que no se juegan.</numerusform>
            <numerusform>%n cartas tienen frases que no se juegan.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has a rule|have rules) in text that is not played.</source>
        <translation>
            <numerusform>%n carta tiene una regla en un texto que no se juega.</numerusform>
            <numerusform>%n cartas tienen reglas en un texto que no se juega.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both the file and the library have changed since the file was read.</source>
        <translation>Tanto el archivo como la biblioteca han cambiado desde que se leyó el archivo.</translation>
    </message>
    <message>
        <source>Read it again.</source>
        <translation>Léelo de nuevo.</translation>
    </message>
    <message>
        <source>The whole card</source>
        <translation>Toda la carta</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Borrada</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Recordatorio</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>The name “%1” moves from the id “%2” to “%3”. Decks go by ids, so they do not follow it.</source>
        <translation>El nombre «%1» pasa del id «%2» a «%3». Los mazos se guían por los id, así que no lo siguen.</translation>
    </message>
    <message>
        <source>If the rows were numbered afresh, give each card its old id again.</source>
        <translation>Si se han renumerado las filas, devuelve a cada carta su id anterior.</translation>
    </message>
    <message>
        <source>Not played on “%1”: “%2”</source>
        <translation>No se juega en «%1»: «%2»</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>Esto sí se jugaría: «%1»</translation>
    </message>
    <message>
        <source>To follow them there, import again with --fetch --allow-host %1</source>
        <translation>Para seguirlas hasta allí, importa de nuevo con --fetch --allow-host %1</translation>
    </message>
    <message>
        <source>Orbat’s is kept; --overwrite takes all that the file says.</source>
        <translation>Se conserva lo de Orbat; --overwrite toma todo lo que dice el archivo.</translation>
    </message>
    <message>
        <source>To make it so, import again with --text-as-ability.</source>
        <translation>Para ello, importa de nuevo con --text-as-ability.</translation>
    </message>
    <message>
        <source>Cards, a Tabletop Simulator save, or a deck list</source>
        <translation>Cartas, una partida de Tabletop Simulator o una lista de mazo</translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode, such as windows-1250</source>
        <translation>La página de códigos de un archivo que no sea Unicode, como windows-1250</translation>
    </message>
    <message>
        <source>Allow pictures from this folder too, and match them to cards by name</source>
        <translation>Permite también imágenes de esta carpeta y las asigna a las cartas por su nombre</translation>
    </message>
    <message>
        <source>Make a card’s text its ability, if all of it would play</source>
        <translation>Convierte el texto de una carta en su habilidad, si se puede jugar entero</translation>
    </message>
    <message>
        <source>With --fetch: follow redirects to this host</source>
        <translation>Con --fetch: sigue las redirecciones a este servidor</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Unicode (UTF-8)</translation>
    </message>
    <message numerus="yes">
        <source>The deck “%1” is updated, and has %n card(s) in the file.</source>
        <translation>
            <numerusform>El mazo «%1» se actualiza, y tiene %n carta en el archivo.</numerusform>
            <numerusform>El mazo «%1» se actualiza, y tiene %n cartas en el archivo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n card(s) that the file lacks: %1.</source>
        <translation>
            <numerusform>Se quitó %n carta que no está en el archivo: %1.</numerusform>
            <numerusform>Se quitaron %n cartas que no están en el archivo: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file lacks %n card(s) of the set: %1.</source>
        <translation>
            <numerusform>Al archivo le falta %n carta del set: %1.</numerusform>
            <numerusform>Al archivo le faltan %n cartas del set: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a new edition of the set “%1”.</source>
        <translation>Parece una nueva edición del set «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%n removed.</source>
        <translation>
            <numerusform>%n quitada.</numerusform>
            <numerusform>%n quitadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>With --lenient, Orbat mends what it can and makes drafts of the other rows.</source>
        <translation>Con --lenient, Orbat corrige lo que puede y convierte las demás filas en borradores.</translation>
    </message>
    <message>
        <source>Such a row is kept as a draft.</source>
        <translation>Una fila así se conserva como borrador.</translation>
    </message>
    <message>
        <source>To update that set, import the file with --set %1.</source>
        <translation>Para actualizar ese set, importa el archivo con --set %1.</translation>
    </message>
    <message>
        <source>They stay, unless you import with --remove-missing.</source>
        <translation>Se conservan, salvo que importes con --remove-missing.</translation>
    </message>
    <message>
        <source>Take every proposed fix, and make a draft of a row that still cannot be read</source>
        <translation>Acepta todas las correcciones propuestas y convierte en borrador la fila que siga sin poder leerse</translation>
    </message>
    <message>
        <source>Replace the edits made in Orbat, and bring deleted cards back</source>
        <translation>Reemplaza los cambios hechos en Orbat y recupera las cartas eliminadas</translation>
    </message>
    <message>
        <source>Also remove the set’s cards that the file lacks</source>
        <translation>Quita también las cartas del set que no estén en el archivo</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be kept as (a draft|drafts), with (its|their) cells.</source>
        <translation>
            <numerusform>%n fila se conservará como borrador, con sus celdas.</numerusform>
            <numerusform>%n filas se conservarán como borradores, con sus celdas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>Unit</source>
        <translation>Unidad</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Economía</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doctrina</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>CG</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Borrador</translation>
    </message>
    <message>
        <source>Defence doctrine</source>
        <translation>Doctrina defensiva</translation>
    </message>
    <message>
        <source>Persistent HQ</source>
        <translation>CG persistente</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The library has too few cards that this deck may take to complete it.</source>
        <translation>La biblioteca no tiene suficientes cartas válidas para completar este mazo.</translation>
    </message>
    <message>
        <source>Swap %1 × %2 for %3</source>
        <translation>Cambiar %1 × %2 por %3</translation>
    </message>
    <message>
        <source>Cut %1 × %2</source>
        <translation>Quitar %1 × %2</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>Añadir %1 × %2</translation>
    </message>
    <message>
        <source>Advice for %1</source>
        <translation>Consejos para %1</translation>
    </message>
    <message>
        <source>The deck is unfinished. All figures are for the deck with the cards that complete it.</source>
        <translation>El mazo está incompleto. Todas las cifras incluyen las cartas que lo completan.</translation>
    </message>
    <message>
        <source>Cards that complete it</source>
        <translation>Cartas que lo completan</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Before any swap</source>
        <translation>Antes de los cambios</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Each gain in win rate was measured in fresh games that had no part in finding it.</source>
        <translation>Cada mejora en la tasa de victorias se midió en partidas nuevas, distintas de las usadas para hallarla.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Mejora</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>Todos juntos</translation>
    </message>
    <message>
        <source>“%1” has unknown or draft cards: %2.</source>
        <translation>«%1» tiene cartas desconocidas o borradores: %2.</translation>
    </message>
    <message>
        <source>Ask for 1 to %1 things at once.</source>
        <translation>Pide de 1 a %1 cosas a la vez.</translation>
    </message>
    <message>
        <source>It is impossible to find %1 cards among %2.</source>
        <translation>Es imposible encontrar %1 cartas entre %2.</translation>
    </message>
    <message>
        <source>The starting doctrine must be a doctrine of the deck.</source>
        <translation>La doctrina inicial debe ser una doctrina del mazo.</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>Lo que buscas</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>En el mazo</translation>
    </message>
    <message>
        <source>“%1” is not a count and a search.</source>
        <translation>«%1» no es una cantidad y una búsqueda.</translation>
    </message>
    <message>
        <source>Write it like 2:type:tank.</source>
        <translation>Escríbelo así: 2:type:tank.</translation>
    </message>
    <message>
        <source>It is impossible to see %1 cards of a deck of %2.</source>
        <translation>Es imposible ver %1 cartas de un mazo de %2.</translation>
    </message>
    <message>
        <source>Exact odds for %1</source>
        <translation>Probabilidades exactas de %1</translation>
    </message>
    <message>
        <source>%1 starts in play, and counts.</source>
        <translation>%1 empieza en juego, y cuenta.</translation>
    </message>
    <message>
        <source>Chance by cards seen</source>
        <translation>Probabilidad según las cartas vistas</translation>
    </message>
    <message>
        <source>Ten cards are dealt, the best six for this question are kept, and draws follow.</source>
        <translation>Se reparten diez cartas, se conservan las seis mejores para esta pregunta y luego se roba.</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>Cartas vistas</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Robos</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>This question has too many cases to work out exactly.</source>
        <translation>Esta pregunta tiene demasiados casos para un cálculo exacto.</translation>
    </message>
    <message>
        <source>Ask for fewer things at once.</source>
        <translation>Pide menos cosas a la vez.</translation>
    </message>
    <message>
        <source>Games: %1, played by the %2 bot. Format: %3. Seed: %4. Ranges are 95 % intervals.</source>
        <translation>Partidas: %1, jugadas por el bot %2. Formato: %3. Semilla: %4. Los rangos son intervalos del 95 %.</translation>
    </message>
    <message>
        <source>“%1” is not a shard.</source>
        <translation>«%1» no es un fragmento.</translation>
    </message>
    <message>
        <source>Write I/N, with I from 1 to N and N up to %1.</source>
        <translation>Escribe I/N, con I de 1 a N y N hasta %1.</translation>
    </message>
    <message>
        <source>There are no shards to merge.</source>
        <translation>No hay fragmentos que unir.</translation>
    </message>
    <message>
        <source>This shard is from another run than %1.</source>
        <translation>Este fragmento no es de la misma ejecución que %1.</translation>
    </message>
    <message>
        <source>Shards must share their decks, cards, format, bots, seed, counts and version of Orbat.</source>
        <translation>Los fragmentos deben coincidir en mazos, cartas, formato, bots, semilla, cantidades y versión de Orbat.</translation>
    </message>
    <message>
        <source>Shard %1 is repeated: it is in %2 too.</source>
        <translation>El fragmento %1 está repetido: también está en %2.</translation>
    </message>
    <message>
        <source>Of %1 shards, these are missing: %2.</source>
        <translation>De %1 fragmentos, faltan estos: %2.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Robada</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Jugada</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Atascada</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Balance of %1</source>
        <translation>Equilibrio de %1</translation>
    </message>
    <message>
        <source>Win rate of the decks that hold it</source>
        <translation>Tasa de victorias de los mazos que la llevan</translation>
    </message>
    <message>
        <source>A card that is in no deck is tried in one of its faction.</source>
        <translation>Una carta que no está en ningún mazo se prueba en uno de su facción.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Todos los mazos</translation>
    </message>
    <message>
        <source>%1 before and after its edit</source>
        <translation>%1 antes y después de editarla</translation>
    </message>
    <message>
        <source>The edit made the card stronger.</source>
        <translation>La edición ha reforzado la carta.</translation>
    </message>
    <message>
        <source>The edit made the card weaker.</source>
        <translation>La edición ha debilitado la carta.</translation>
    </message>
    <message>
        <source>These games show no clear change.</source>
        <translation>Estas partidas no muestran un cambio claro.</translation>
    </message>
    <message>
        <source>Cards of %1</source>
        <translation>Cartas de %1</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>No existe el set «%1».</translation>
    </message>
    <message>
        <source>A set report needs from 1 to %1 playable cards.</source>
        <translation>Un informe de set necesita de 1 a %1 cartas jugables.</translation>
    </message>
    <message>
        <source>“%1” is no longer in the library.</source>
        <translation>«%1» ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Reaches V-Day</source>
        <translation>Llega al Día V</translation>
    </message>
    <message>
        <source>V-Day round</source>
        <translation>Ronda del Día V</translation>
    </message>
    <message>
        <source>First attack</source>
        <translation>Primer ataque</translation>
    </message>
    <message>
        <source>When it happens</source>
        <translation>Cuándo ocurre</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>V-Day</source>
        <translation>Día V</translation>
    </message>
    <message>
        <source>Resources by round</source>
        <translation>Recursos por ronda</translation>
    </message>
    <message>
        <source>Means over the games that lasted so long.</source>
        <translation>Medias de las partidas que duraron hasta ahí.</translation>
    </message>
    <message>
        <source>Factories used</source>
        <translation>Fábricas usadas</translation>
    </message>
    <message>
        <source>Factories wasted</source>
        <translation>Fábricas sin usar</translation>
    </message>
    <message>
        <source>Infrastructure used</source>
        <translation>Infraestructura usada</translation>
    </message>
    <message>
        <source>Infrastructure wasted</source>
        <translation>Infraestructura sin usar</translation>
    </message>
    <message>
        <source>Supply used</source>
        <translation>Suministro usado</translation>
    </message>
    <message>
        <source>Supply wasted</source>
        <translation>Suministro sin usar</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Doctrina inicial</translation>
    </message>
    <message>
        <source>A game without a V-Day counts with its whole length.</source>
        <translation>Una partida sin Día V cuenta con toda su duración.</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Doctrina</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Rondas</translation>
    </message>
    <message>
        <source>The fastest starting doctrine is %1.</source>
        <translation>La doctrina inicial más rápida es %1.</translation>
    </message>
    <message>
        <source>The fastest starting doctrines, too close to tell apart: %1.</source>
        <translation>Las doctrinas iniciales más rápidas, sin diferencia clara: %1.</translation>
    </message>
    <message>
        <source>%1 against a goldfish</source>
        <translation>%1 contra un goldfish</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Derrotas</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>Decididas</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>Salir primero</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>Enfrentamientos</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Todos los rivales</translation>
    </message>
    <message>
        <source>Matchups of %1</source>
        <translation>Enfrentamientos de %1</translation>
    </message>
    <message>
        <source>Ahead of: %1.</source>
        <translation>Por delante de: %1.</translation>
    </message>
    <message>
        <source>Behind: %1.</source>
        <translation>Por detrás de: %1.</translation>
    </message>
    <message>
        <source>Too close to tell: %1.</source>
        <translation>Sin diferencia clara: %1.</translation>
    </message>
    <message>
        <source>All against all</source>
        <translation>Todos contra todos</translation>
    </message>
    <message>
        <source>How often the deck of the row wins.</source>
        <translation>Con qué frecuencia gana el mazo de la fila.</translation>
    </message>
    <message>
        <source>Against the other decks</source>
        <translation>Contra los demás mazos</translation>
    </message>
    <message>
        <source>Decided in the mirror</source>
        <translation>Decididas en espejo</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Todas las partidas</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>El metajuego</translation>
    </message>
    <message>
        <source>Choose from %1 to %2 decks.</source>
        <translation>Elige de %1 a %2 mazos.</translation>
    </message>
    <message>
        <source>A typical loss</source>
        <translation>Una derrota típica</translation>
    </message>
    <message>
        <source>A typical win</source>
        <translation>Una victoria típica</translation>
    </message>
    <message>
        <source>A typical undecided game</source>
        <translation>Una partida típica sin decidir</translation>
    </message>
    <message>
        <source>Choose at least one opponent.</source>
        <translation>Elige al menos un rival.</translation>
    </message>
    <message>
        <source>This shard is from a newer version of Orbat.</source>
        <translation>Este fragmento es de una versión más reciente de Orbat.</translation>
    </message>
    <message>
        <source>This is not a shard, or its figures do not add up.</source>
        <translation>Esto no es un fragmento, o sus cifras no cuadran.</translation>
    </message>
    <message>
        <source>Make it again with “simulate --shard I/N --json”.</source>
        <translation>Vuelve a generarlo con «simulate --shard I/N --json».</translation>
    </message>
    <message>
        <source>“%1” cannot be locked, as it is not in the deck.</source>
        <translation>«%1» no se puede bloquear porque no está en el mazo.</translation>
    </message>
    <message>
        <source>There is no bot “%1”.</source>
        <translation>No existe el bot «%1».</translation>
    </message>
    <message>
        <source>Give either --seen or --opening.</source>
        <translation>Indica --seen o bien --opening.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>%1 necesita %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>There is no report “%1”.</source>
        <translation>No existe el informe «%1».</translation>
    </message>
    <message>
        <source>Give exactly one, in quotes if it has spaces.</source>
        <translation>Indica exactamente uno, entre comillas si tiene espacios.</translation>
    </message>
    <message>
        <source>Name one bot, or two as in --bots standard,random.</source>
        <translation>Indica un bot, o dos como en --bots standard,random.</translation>
    </message>
    <message>
        <source>Give one or two decks, or --game with a board game and no deck.</source>
        <translation>Indica uno o dos mazos, o --game con un juego de tablero y ningún mazo.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Gana %1</translation>
    </message>
    <message>
        <source>Drawn games</source>
        <translation>Empates</translation>
    </message>
    <message>
        <source>Stopped at the round cap</source>
        <translation>Detenidas en el límite de rondas</translation>
    </message>
    <message>
        <source>Won as %1</source>
        <translation>Ganadas como %1</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Share (95 % interval)</source>
        <translation>Porcentaje (intervalo del 95 %)</translation>
    </message>
    <message>
        <source>Games: %1. Mean rounds: %2. Seed: %3.</source>
        <translation>Partidas: %1. Media de rondas: %2. Semilla: %3.</translation>
    </message>
    <message>
        <source>To merge shards, save each with --json.</source>
        <translation>Para unir fragmentos, guarda cada uno con --json.</translation>
    </message>
    <message>
        <source>Type the name of a card that you have edited.</source>
        <translation>Escribe el nombre de una carta que hayas editado.</translation>
    </message>
    <message>
        <source>A report&apos;s file name must end in .csv or .pdf.</source>
        <translation>El nombre de archivo de un informe debe acabar en .csv o .pdf.</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 pp</translation>
    </message>
    <message>
        <source>Shares are of games; a stranded card is still in the hand at the end. The effect is how much more often the deck wins when the card is among the ten dealt.</source>
        <translation>Los porcentajes son de partidas; una carta atascada sigue en la mano al final. El efecto es cuánto más gana el mazo cuando la carta está entre las diez repartidas.</translation>
    </message>
    <message>
        <source>“Going first” is how much more often the deck wins when it starts with the initiative.</source>
        <translation>«Salir primero» es cuánto más gana el mazo cuando empieza con la iniciativa.</translation>
    </message>
    <message>
        <source>“%1” has never been edited in a way that changes its play.</source>
        <translation>«%1» nunca se ha editado de un modo que cambie su juego.</translation>
    </message>
    <message>
        <source>These cards have been changed in the deck since.</source>
        <translation>Estas cartas han cambiado en el mazo desde entonces.</translation>
    </message>
    <message>
        <source>It took %1 games, not %2: each card that is tried must meet each opponent in both seats.</source>
        <translation>Hicieron falta %1 partidas, no %2: cada carta que se prueba debe enfrentarse a cada rival en ambos asientos.</translation>
    </message>
    <message>
        <source>%1 (asked for: at most %2)</source>
        <translation>%1 (se pidieron %2 como máximo)</translation>
    </message>
    <message>
        <source>%1 (asked for: %2 for each pairing)</source>
        <translation>%1 (se pidieron %2 por emparejamiento)</translation>
    </message>
    <message>
        <source>These figures leave out sentences that are not played, on: %1.</source>
        <translation>Estas cifras omiten frases que no se juegan, en: %1.</translation>
    </message>
    <message>
        <source>These figures leave out rules that are only text and no ability, on: %1.</source>
        <translation>Estas cifras omiten reglas que son solo texto y no habilidad, en: %1.</translation>
    </message>
    <message>
        <source>Such cards get no verdict and no advice.</source>
        <translation>Esas cartas no reciben veredicto ni consejos.</translation>
    </message>
    <message>
        <source>The edit cannot be judged: before or after it, a part of the card is not played.</source>
        <translation>No se puede valorar el cambio: antes o después de él, una parte de la carta no se juega.</translation>
    </message>
    <message>
        <source>Propose swaps that win more, and complete an unfinished deck</source>
        <translation>Propone cambios que ganen más y completa un mazo sin terminar</translation>
    </message>
    <message>
        <source>Cards that must stay</source>
        <translation>Cartas que deben quedarse</translation>
    </message>
    <message>
        <source>Write the improved deck</source>
        <translation>Escribe el mazo mejorado</translation>
    </message>
    <message>
        <source>Also write the report to a file</source>
        <translation>Escribe también el informe en un archivo</translation>
    </message>
    <message>
        <source>The same seed gives the same result; by default 1</source>
        <translation>La misma semilla da el mismo resultado; por defecto, 1</translation>
    </message>
    <message>
        <source>By default one for each core; the result is the same for any number</source>
        <translation>Por defecto, uno por núcleo; el resultado es igual con cualquier número</translation>
    </message>
    <message>
        <source>Limit the search bot to N steps a decision: quicker, and weaker</source>
        <translation>Limita el bot de búsqueda a N pasos por decisión: más rápido y más débil</translation>
    </message>
    <message>
        <source>The format to play by; by default the deck’s</source>
        <translation>El formato de juego; por defecto, el del mazo</translation>
    </message>
    <message>
        <source>Who plays: %1</source>
        <translation>Quién juega: %1</translation>
    </message>
    <message>
        <source>The opponents; by default the built-in decks</source>
        <translation>Los rivales; por defecto, los mazos incluidos</translation>
    </message>
    <message>
        <source>Work out the exact chance of drawing what you want</source>
        <translation>Calcula la probabilidad exacta de robar lo que quieres</translation>
    </message>
    <message>
        <source>At least N cards that match the search</source>
        <translation>Al menos N cartas que coincidan con la búsqueda</translation>
    </message>
    <message>
        <source>Among K cards of the shuffled deck</source>
        <translation>Entre K cartas del mazo barajado</translation>
    </message>
    <message>
        <source>A curve by cards seen instead, with the real opening</source>
        <translation>En su lugar, una curva por cartas vistas, con la apertura real</translation>
    </message>
    <message>
        <source>The starting doctrine of that opening</source>
        <translation>La doctrina inicial de esa apertura</translation>
    </message>
    <message>
        <source>Measure a deck, a set or a card</source>
        <translation>Mide un mazo, un set o una carta</translation>
    </message>
    <message>
        <source>What the report is about</source>
        <translation>De qué trata el informe</translation>
    </message>
    <message>
        <source>For “edit”: compare with the card N edits ago; by default 1</source>
        <translation>Para «edit»: compara con la carta de hace N cambios; por defecto, 1</translation>
    </message>
    <message>
        <source>Play games between bots, seats alternating</source>
        <translation>Juega partidas entre bots, alternando los asientos</translation>
    </message>
    <message>
        <source>Two decks, or one to play a goldfish</source>
        <translation>Dos mazos, o uno para jugar contra un goldfish</translation>
    </message>
    <message>
        <source>How many games to play</source>
        <translation>Cuántas partidas jugar</translation>
    </message>
    <message>
        <source>blitzkrieg or battle, in place of decks</source>
        <translation>blitzkrieg o battle, en lugar de mazos</translation>
    </message>
    <message>
        <source>That game’s board or scenario</source>
        <translation>El tablero o escenario de ese juego</translation>
    </message>
    <message>
        <source>Play only part I of N, for “merge”</source>
        <translation>Juega solo la parte I de N, para «merge»</translation>
    </message>
    <message>
        <source>Save game N of the run as a replay</source>
        <translation>Guarda la partida N de la ejecución como repetición</translation>
    </message>
    <message>
        <source>The file of that replay</source>
        <translation>El archivo de esa repetición</translation>
    </message>
    <message>
        <source>Join the shards of a simulation into its result</source>
        <translation>Une los fragmentos de una simulación en su resultado</translation>
    </message>
    <message>
        <source>What each “simulate --shard I/N --json” printed</source>
        <translation>La salida de cada «simulate --shard I/N --json»</translation>
    </message>
    <message>
        <source>%1 (no verdict)</source>
        <translation>%1 (sin veredicto)</translation>
    </message>
    <message>
        <source>No change has shown a gain yet.</source>
        <translation>Ningún cambio ha mostrado aún una mejora.</translation>
    </message>
    <message>
        <source>First advice, not yet confirmed: %1.</source>
        <translation>Primer consejo, aún sin confirmar: %1.</translation>
    </message>
    <message>
        <source>No swap was found that clearly lifts %1 above its %2 of wins.</source>
        <translation>No se encontró ningún cambio con el que %1 supere claramente su %2 de victorias.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) (lifts|lift) %1 from %2 of wins by %3.</source>
        <translation>
            <numerusform>Con %n cambio, %1 sube %3 desde su %2 de victorias.</numerusform>
            <numerusform>Con %n cambios, %1 sube %3 desde su %2 de victorias.</numerusform>
        </translation>
    </message>
    <message>
        <source>More games can find smaller gains.</source>
        <translation>Con más partidas se pueden detectar mejoras menores.</translation>
    </message>
    <message numerus="yes">
        <source>Complete the deck with %n card(s)</source>
        <translation>
            <numerusform>Completar el mazo con %n carta</numerusform>
            <numerusform>Completar el mazo con %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain from all changes together</source>
        <translation>Mejora con todos los cambios juntos</translation>
    </message>
    <message>
        <source>A set can be balanced if it has at most %1 cards for decks.</source>
        <translation>Un set se puede equilibrar si tiene como máximo %1 cartas para mazos.</translation>
    </message>
    <message>
        <source>Copy a part of it into a set of its own.</source>
        <translation>Copia una parte a un set aparte.</translation>
    </message>
    <message>
        <source>“%1” has no card that plays as written and that %2 allows in a deck.</source>
        <translation>«%1» no tiene ninguna carta que se juegue tal como está escrita y que %2 permita en un mazo.</translation>
    </message>
    <message>
        <source>Finish its drafts and abilities, or choose another format.</source>
        <translation>Termina sus borradores y habilidades, o elige otro formato.</translation>
    </message>
    <message>
        <source>A set and its opponents can have at most %1 factions between them.</source>
        <translation>Un set y sus rivales pueden sumar como máximo %1 facciones.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks, and %3 against those built for other factions.</source>
        <translation>El mejor mazo creado para %1 gana el %2 contra los mazos elegidos y el %3 contra los creados para otras facciones.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks.</source>
        <translation>El mejor mazo creado para %1 gana el %2 contra los mazos elegidos.</translation>
    </message>
    <message>
        <source>the faction %1 is too strong</source>
        <translation>la facción %1 es demasiado fuerte</translation>
    </message>
    <message>
        <source>the faction %1 is too weak</source>
        <translation>la facción %1 es demasiado débil</translation>
    </message>
    <message>
        <source>%1 is a bargain</source>
        <translation>%1 es una ganga</translation>
    </message>
    <message>
        <source>%1 is a dud</source>
        <translation>%1 no vale lo que cuesta</translation>
    </message>
    <message>
        <source>%1 is not fair: %2.</source>
        <translation>%1 no está equilibrado: %2.</translation>
    </message>
    <message>
        <source>These games find %1 fair: no faction and no card’s price is clearly far out.</source>
        <translation>Según estas partidas, %1 está equilibrado: ninguna facción ni el precio de ninguna carta muestran un gran desajuste claro.</translation>
    </message>
    <message>
        <source>Nothing unfair has been found in %1 so far.</source>
        <translation>Por ahora no se ha encontrado ningún desequilibrio en %1.</translation>
    </message>
    <message>
        <source>cost it %1</source>
        <translation>le restan %1</translation>
    </message>
    <message>
        <source>gain it %1</source>
        <translation>le suman %1</translation>
    </message>
    <message>
        <source>In a strong deck, %1 copies %2. After this edit they %3.</source>
        <translation>En un mazo fuerte, %1 copias %2. Tras esta edición, %3.</translation>
    </message>
    <message>
        <source>In an ordinary deck, %1 copies %2. After this edit they %3.</source>
        <translation>En un mazo corriente, %1 copias %2. Tras esta edición, %3.</translation>
    </message>
    <message>
        <source>The best deck built for each faction</source>
        <translation>El mejor mazo creado para cada facción</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Facción</translation>
    </message>
    <message>
        <source>Cards from this set</source>
        <translation>Cartas de este set</translation>
    </message>
    <message>
        <source>Wins against the chosen decks</source>
        <translation>Victorias contra los mazos elegidos</translation>
    </message>
    <message>
        <source>Wins against the other built decks</source>
        <translation>Victorias contra los otros mazos creados</translation>
    </message>
    <message>
        <source>The most and least valuable cards</source>
        <translation>Las cartas más y menos valiosas</translation>
    </message>
    <message numerus="yes">
        <source>Of %n card(s) sifted. A card’s worth is what %1 copies add to a deck’s win rate in place of cards of their sort: a strong deck’s for the best cards, and an ordinary one’s for the worst. It is unfair only if it stays clearly off even at the price beside it.</source>
        <translation>
            <numerusform>De %n carta cribada. El valor de una carta es lo que %1 copias suman a la tasa de victorias de un mazo en lugar de cartas similares: de un mazo fuerte para las mejores cartas, y de uno corriente para las peores. Solo está desequilibrada si sigue claramente desajustada incluso con el precio indicado al lado.</numerusform>
            <numerusform>De %n cartas cribadas. El valor de una carta es lo que %1 copias suman a la tasa de victorias de un mazo en lugar de cartas similares: de un mazo fuerte para las mejores cartas, y de uno corriente para las peores. Solo está desequilibrada si sigue claramente desajustada incluso con el precio indicado al lado.</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Also tried with</source>
        <translation>Probada también con</translation>
    </message>
    <message>
        <source>Worth then</source>
        <translation>Valor así</translation>
    </message>
    <message>
        <source>The games ran out before every suspect was tried. Run it again with the edits made, or with more games.</source>
        <translation>Las partidas se acabaron antes de probar todas las cartas sospechosas. Repítelo con las ediciones hechas, o con más partidas.</translation>
    </message>
    <message>
        <source>%1 cost</source>
        <translation>Coste en %1</translation>
    </message>
    <message>
        <source>%1: %2 from %3 to %4</source>
        <translation>%1: %2 de %3 a %4</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Infantería</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Cañones</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>Tanques</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Aviones</translation>
    </message>
    <message>
        <source>No legal deck can be made of the cards that %1 allows this faction.</source>
        <translation>No se puede formar un mazo legal con las cartas que %1 permite a esta facción.</translation>
    </message>
    <message numerus="yes">
        <source>A deck needs from %1 to %2 cards, and %n doctrine(s) among them.</source>
        <translation>
            <numerusform>Un mazo necesita de %1 a %2 cartas, entre ellas %n doctrina.</numerusform>
            <numerusform>Un mazo necesita de %1 a %2 cartas, entre ellas %n doctrinas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library has no card of a faction “%1”.</source>
        <translation>La biblioteca no tiene ninguna carta de la facción «%1».</translation>
    </message>
    <message>
        <source>No legal deck can hold these locked cards. Lock fewer, or others.</source>
        <translation>Ningún mazo legal admite estas cartas bloqueadas. Bloquea menos, u otras.</translation>
    </message>
    <message>
        <source>“%1” belongs to %2, so it cannot be in a deck of %3.</source>
        <translation>«%1» pertenece a %2, así que no puede ir en un mazo de %3.</translation>
    </message>
    <message>
        <source>Their cards</source>
        <translation>Sus cartas</translation>
    </message>
    <message>
        <source>Decks for %1</source>
        <translation>Mazos para %1</translation>
    </message>
    <message>
        <source>The best deck so far is %1, which wins %2 of its games.</source>
        <translation>El mejor mazo por ahora es %1, que gana el %2 de sus partidas.</translation>
    </message>
    <message>
        <source>The best deck found is %1, which wins %2 of its games.</source>
        <translation>El mejor mazo encontrado es %1, que gana el %2 de sus partidas.</translation>
    </message>
    <message>
        <source>%1 opens with all that you want in %2 of its games.</source>
        <translation>%1 empieza con todo lo que buscas en el %2 de sus partidas.</translation>
    </message>
    <message>
        <source>The standard bot sifted the candidates in %1 more.</source>
        <translation>El bot estándar cribó los candidatos en otras %1.</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <extracomment>A number with one decimal.</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 puntos</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (de %2 a %3)</translation>
    </message>
    <message>
        <source>Card effects in %1</source>
        <translation>Influencia de las cartas de %1</translation>
    </message>
    <message>
        <source>Their decks win clearly more when these are dealt: %1.</source>
        <translation>Sus mazos ganan claramente más cuando salen estas: %1.</translation>
    </message>
    <message>
        <source>Their decks win clearly less when these are dealt: %1.</source>
        <translation>Sus mazos ganan claramente menos cuando salen estas: %1.</translation>
    </message>
    <message>
        <source>No card of %1 clearly decides games by being dealt.</source>
        <translation>Ninguna carta de %1 decide claramente las partidas cuando sale.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of %1 clearly (changes|change) a game by being dealt.</source>
        <translation>
            <numerusform>%n carta de %1 cambia claramente la partida cuando sale.</numerusform>
            <numerusform>%n cartas de %1 cambian claramente la partida cuando salen.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games do not tell %1 and %2 apart.</source>
        <translation>Estas partidas no muestran diferencia entre %1 y %2.</translation>
    </message>
    <message>
        <source>%1 wins %2 more often than %3 (%4 to %5).</source>
        <translation>%1 supera a %3 en %2 de tasa de victorias (de %4 a %5).</translation>
    </message>
    <message>
        <source>Cards that differ</source>
        <translation>Cartas que difieren</translation>
    </message>
    <message>
        <source>Wins against each opponent</source>
        <translation>Victorias contra cada rival</translation>
    </message>
    <message>
        <source>The replays are those of %1.</source>
        <translation>Las repeticiones son las de %1.</translation>
    </message>
    <message>
        <source>%1 and %2 compared</source>
        <translation>Comparación de %1 y %2</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contra %1</translation>
    </message>
    <message>
        <source>it has no doctrine to attack with</source>
        <translation>no tiene doctrina con la que atacar</translation>
    </message>
    <message>
        <source>it cannot fill its doctrines</source>
        <translation>no logra cubrir sus doctrinas</translation>
    </message>
    <message>
        <source>%1 lacks: %2</source>
        <translation>a %1 le falta: %2</translation>
    </message>
    <message>
        <source>it does not get its units out of the hand</source>
        <translation>no logra sacar sus unidades de la mano</translation>
    </message>
    <message>
        <source>%1 stays there</source>
        <translation>%1 se queda en ella</translation>
    </message>
    <message>
        <source>it runs out of supply to attack with</source>
        <translation>se queda sin suministros para atacar</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>para %1</translation>
    </message>
    <message>
        <source>it cannot break through before the game runs out</source>
        <translation>no logra una ruptura antes de que acabe la partida</translation>
    </message>
    <message>
        <source>it runs out of cards</source>
        <translation>se queda sin cartas</translation>
    </message>
    <message>
        <source>it cannot defend against air</source>
        <translation>no puede defenderse de los ataques aéreos</translation>
    </message>
    <message>
        <source>it runs out of supply to restore its defenders</source>
        <translation>se queda sin suministros para restablecer a sus defensores</translation>
    </message>
    <message>
        <source>its defenders are put out of action</source>
        <translation>sus defensores son puestos fuera de combate</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>por %1</translation>
    </message>
    <message>
        <source>it cannot pierce the enemy’s armor</source>
        <translation>no logra perforar el blindaje enemigo</translation>
    </message>
    <message>
        <source>that of %1</source>
        <translation>el de %1</translation>
    </message>
    <message>
        <source>its units are destroyed in battle</source>
        <translation>sus unidades son destruidas en batalla</translation>
    </message>
    <message>
        <source>it fields too few units to defend</source>
        <translation>despliega muy pocas unidades para defenderse</translation>
    </message>
    <message>
        <source>it holds its units back and is outraced</source>
        <translation>retiene sus unidades y se ve adelantado</translation>
    </message>
    <message>
        <source>the enemy scores without attacking</source>
        <translation>el enemigo puntúa sin atacar</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>How it loses</source>
        <translation>Cómo pierde</translation>
    </message>
    <message>
        <source>Each game that it did not win counts once, under its main cause. Rare causes are left out.</source>
        <translation>Cada partida que no ganó cuenta una vez, por su causa principal. Se omiten las causas poco frecuentes.</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Porque</translation>
    </message>
    <message>
        <source>Most often</source>
        <translation>Sobre todo</translation>
    </message>
    <message>
        <source>Of those games</source>
        <translation>De esas partidas</translation>
    </message>
    <message>
        <source>A game that shows it</source>
        <translation>Partida de ejemplo</translation>
    </message>
    <message>
        <source>%1 never reaches V-Day, even unopposed.</source>
        <translation>%1 nunca llega al Día V, ni siquiera sin oposición.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in round %2 on average.</source>
        <translation>Sin oposición, %1 llega al Día V en la ronda %2 de media.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in %3 of its games, in round %2 on average.</source>
        <translation>Sin oposición, %1 llega al Día V en el %3 de sus partidas, en la ronda %2 de media.</translation>
    </message>
    <message>
        <source>%1’s infantry slots</source>
        <translation>los puestos de infantería de %1</translation>
    </message>
    <message>
        <source>%1’s support slots</source>
        <translation>los puestos de apoyo de %1</translation>
    </message>
    <message>
        <source>%1’s tank slots</source>
        <translation>los puestos de tanque de %1</translation>
    </message>
    <message>
        <source>%1’s bomber slots</source>
        <translation>los puestos de bombardero de %1</translation>
    </message>
    <message>
        <source>%1’s fighter slots</source>
        <translation>los puestos de caza de %1</translation>
    </message>
    <message>
        <source>%1’s ground slots</source>
        <translation>los puestos terrestres de %1</translation>
    </message>
    <message>
        <source>%1’s air slots</source>
        <translation>los puestos aéreos de %1</translation>
    </message>
    <message>
        <source>%1’s slots</source>
        <translation>los puestos de %1</translation>
    </message>
    <message>
        <source>Round that fills %1</source>
        <translation>Ronda en que cubre %1</translation>
    </message>
    <message>
        <source>fills %1 %2 rounds sooner</source>
        <translation>cubre %1 %2 rondas antes</translation>
    </message>
    <message>
        <source>Round of the first attack</source>
        <translation>Ronda del primer ataque</translation>
    </message>
    <message>
        <source>first attacks %2 rounds sooner</source>
        <translation>lanza su primer ataque %2 rondas antes</translation>
    </message>
    <message>
        <source>Units after round %1</source>
        <translation>Unidades tras la ronda %1</translation>
    </message>
    <message>
        <source>has %2 more units after round %1</source>
        <translation>tiene %2 unidades más tras la ronda %1</translation>
    </message>
    <message>
        <source>Cards drawn by round %1</source>
        <translation>Cartas robadas hasta la ronda %1</translation>
    </message>
    <message>
        <source>draws %2 more cards by round %1</source>
        <translation>roba %2 cartas más hasta la ronda %1</translation>
    </message>
    <message>
        <source>Factories after round %1</source>
        <translation>Fábricas tras la ronda %1</translation>
    </message>
    <message>
        <source>has %2 more factories after round %1</source>
        <translation>tiene %2 fábricas más tras la ronda %1</translation>
    </message>
    <message>
        <source>Factories left unspent by round %1</source>
        <translation>Fábricas sin gastar hasta la ronda %1</translation>
    </message>
    <message>
        <source>leaves %2 fewer factories unspent by round %1</source>
        <translation>deja %2 fábricas menos sin gastar hasta la ronda %1</translation>
    </message>
    <message>
        <source>VP scored with %1</source>
        <translation>PV logrados con %1</translation>
    </message>
    <message>
        <source>scores %2 more VP a game with %1</source>
        <translation>logra %2 PV más por partida con %1</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Unidades enemigas destruidas</translation>
    </message>
    <message>
        <source>destroys %2 more units a game</source>
        <translation>destruye %2 unidades más por partida</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Unidades perdidas</translation>
    </message>
    <message>
        <source>loses %2 fewer units a game</source>
        <translation>pierde %2 unidades menos por partida</translation>
    </message>
    <message>
        <source>Hits that its armor weakened</source>
        <translation>Impactos debilitados por su blindaje</translation>
    </message>
    <message>
        <source>blunts %2 more hits a game with its armor</source>
        <translation>debilita con su blindaje %2 impactos más por partida</translation>
    </message>
    <message>
        <source>Spent on repair and resupply</source>
        <translation>Gasto en reparar y reabastecer</translation>
    </message>
    <message>
        <source>spends %2 less a game on repair and resupply</source>
        <translation>gasta %2 menos por partida en reparar y reabastecer</translation>
    </message>
    <message>
        <source>VP given up to air attacks</source>
        <translation>PV cedidos por ataques aéreos</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to air attacks</source>
        <translation>cede %2 PV menos por partida por ataques aéreos</translation>
    </message>
    <message>
        <source>VP given up to attacks on land</source>
        <translation>PV cedidos por ataques terrestres</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to attacks on land</source>
        <translation>cede %2 PV menos por partida por ataques terrestres</translation>
    </message>
    <message>
        <source>No single thing in its play changed clearly in these games.</source>
        <translation>Ningún aspecto concreto de su juego cambió claramente en estas partidas.</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>El mazo %1.</translation>
    </message>
    <message>
        <source>It %1, and %2.</source>
        <translation>El mazo %1 y %2.</translation>
    </message>
    <message>
        <source>It never broke through.</source>
        <translation>Nunca logró una ruptura.</translation>
    </message>
    <message>
        <source>It first attacks in round %1, and scores %2 VP a game with %3.</source>
        <translation>Lanza su primer ataque en la ronda %1 y logra %2 PV por partida con %3.</translation>
    </message>
    <message>
        <source>What changes in its play</source>
        <translation>Qué cambia en su juego</translation>
    </message>
    <message>
        <source>Means for a game. Only clear changes are listed.</source>
        <translation>Medias por partida. Solo se muestran los cambios claros.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games.</source>
        <translation>%1 gana el %2 de sus partidas.</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games, and most often falls short because %3.</source>
        <translation>%1 gana el %2 de sus partidas, y cuando falla suele ser porque %3.</translation>
    </message>
    <message>
        <source>These decks are not even: %1 wins %2 of its games, and %3 only %4.</source>
        <translation>Estos mazos no están igualados: %1 gana el %2 de sus partidas, y %3 solo el %4.</translation>
    </message>
    <message>
        <source>No deck is clearly outside 45 to 55 %: %1 wins most, with %2, and %3 least, with %4.</source>
        <translation>Ningún mazo queda claramente fuera del 45 al 55 %: %1 es el que más gana, con el %2, y %3 el que menos, con el %4.</translation>
    </message>
    <message>
        <source>Say how a set’s factions fare, and propose edits to its unfair cards</source>
        <translation>Indica cómo les va a las facciones de un set y propone ediciones para sus cartas desequilibradas</translation>
    </message>
    <message>
        <source>The id of a set in the library</source>
        <translation>El id de un set de la biblioteca</translation>
    </message>
    <message>
        <source>Write the set with the edits made</source>
        <translation>Escribe el set con las ediciones hechas</translation>
    </message>
    <message>
        <source>Find strong legal decks for a faction, from nothing</source>
        <translation>Busca desde cero mazos legales y fuertes para una facción</translation>
    </message>
    <message>
        <source>The faction to build for</source>
        <translation>La facción para la que crear mazos</translation>
    </message>
    <message>
        <source>Cards to build around; “5 Tiger I” gives the copies</source>
        <translation>Cartas en las que basar el mazo; «5 Tiger I» indica las copias</translation>
    </message>
    <message>
        <source>Write the best deck</source>
        <translation>Escribe el mejor mazo</translation>
    </message>
    <message>
        <source>Play two decks on the same seeds, and say which wins more and why</source>
        <translation>Juega dos mazos con las mismas semillas e indica cuál gana más y por qué</translation>
    </message>
    <message>
        <source>“%1” has no version “%2”.</source>
        <translation>«%1» no tiene la versión «%2».</translation>
    </message>
    <message>
        <source>It has no kept versions. Keep one on the builder’s Versions page.</source>
        <translation>No tiene versiones guardadas. Guarda una en la página Versiones del editor de mazos.</translation>
    </message>
    <message>
        <source>Its versions are %1.</source>
        <translation>Sus versiones son %1.</translation>
    </message>
    <message>
        <source>Games for each pairing of decks; by default %1 with the expert bot</source>
        <translation>Partidas por cada pareja de mazos; por defecto, %1 con el bot experto</translation>
    </message>
    <message>
        <source>The most games in all; by default %1 with the expert bot</source>
        <translation>Máximo de partidas en total; por defecto, %1 con el bot experto</translation>
    </message>
    <message>
        <source>There is nothing to compare the deck with.</source>
        <translation>No hay nada con lo que comparar el mazo.</translation>
    </message>
    <message>
        <source>Keep a version of it on the builder’s Versions page, or make another deck.</source>
        <translation>Guarda una versión en la página Versiones del editor de mazos, o crea otro mazo.</translation>
    </message>
    <message>
        <source>%1. Wins %2</source>
        <translation>%1. Gana el %2</translation>
    </message>
    <message>
        <source>%1. Win rate %2</source>
        <translation>%1. Tasa de victorias: %2</translation>
    </message>
    <message>
        <source>A deck file or code, a deck in the library, or NAME@VERSION for a kept version</source>
        <translation>Un archivo o código de mazo, un mazo de la biblioteca, o NAME@VERSION para una versión guardada</translation>
    </message>
</context>
<context>
    <name>Landing</name>
    <message>
        <source>nothing</source>
        <translation>nada</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>una fijación</translation>
    </message>
    <message>
        <source>suppression</source>
        <translation>supresión</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>daño</translation>
    </message>
    <message>
        <source>a kill</source>
        <translation>una baja</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Only its picture is known until its numbers are entered.</source>
        <translation>Solo se conoce su imagen hasta que se introduzcan sus valores.</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Inversa</translation>
    </message>
    <message>
        <source>The first range of a battle.</source>
        <translation>El primer alcance de una batalla.</translation>
    </message>
    <message>
        <source>The second range of a battle.</source>
        <translation>El segundo alcance de una batalla.</translation>
    </message>
    <message>
        <source>The last range of a battle.</source>
        <translation>El último alcance de una batalla.</translation>
    </message>
    <message>
        <source>An attack with this sign hits only such units.</source>
        <translation>Un ataque con este símbolo solo alcanza a esas unidades.</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Perforación %1</translation>
    </message>
    <message>
        <source>Full effect against this much armor, or less.</source>
        <translation>Efecto completo contra este blindaje o uno menor.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Blindaje %1</translation>
    </message>
    <message>
        <source>A token drops a step (kill, damage, pin, nothing) for each point of piercing that it lacks.</source>
        <translation>Una ficha pierde un grado (baja, daño, fijación, nada) por cada punto de perforación que le falte.</translation>
    </message>
    <message>
        <source>May also fill an infantry slot, with an infantry unit beside it.</source>
        <translation>También puede cubrir un puesto de infantería, con una infantería a su lado.</translation>
    </message>
    <message>
        <source>Fills a doctrine’s slots of this type.</source>
        <translation>Cubre los puestos de este tipo de una doctrina.</translation>
    </message>
    <message>
        <source>Its slots replace those that an attack asks of you, if they show the same types.</source>
        <translation>Sus puestos sustituyen a los que te exige un ataque, si muestran los mismos tipos.</translation>
    </message>
    <message>
        <source>To attack</source>
        <translation>Para atacar</translation>
    </message>
    <message>
        <source>To defend</source>
        <translation>Para defender</translation>
    </message>
    <message>
        <source>An attack breaks through if nobody defends.</source>
        <translation>Un ataque logra una ruptura si nadie defiende.</translation>
    </message>
    <message>
        <source>The cost of each use.</source>
        <translation>El coste de cada uso.</translation>
    </message>
    <message>
        <source>Stays in play, and takes a place on the reserve line.</source>
        <translation>Permanece en juego y ocupa sitio en la línea de reserva.</translation>
    </message>
    <message>
        <source>Is discarded when its effect ends.</source>
        <translation>Se descarta cuando acaba su efecto.</translation>
    </message>
    <message>
        <source>It can be played in this phase.</source>
        <translation>Puede jugarse en esta fase.</translation>
    </message>
    <message>
        <source>For the rest of the game.</source>
        <translation>Durante el resto de la partida.</translation>
    </message>
    <message>
        <source>The cost to play it.</source>
        <translation>El coste de jugarla.</translation>
    </message>
    <message>
        <source>Tech %1</source>
        <translation>Tecnología %1</translation>
    </message>
    <message>
        <source>It costs 1 more for each level of tech that you lack.</source>
        <translation>Cuesta 1 más por cada nivel de tecnología que te falte.</translation>
    </message>
    <message>
        <source>Fits a deck of any faction.</source>
        <translation>Sirve en un mazo de cualquier facción.</translation>
    </message>
    <message>
        <source>A deck has cards of one faction, and neutral ones.</source>
        <translation>Un mazo lleva cartas de una facción y neutrales.</translation>
    </message>
    <message>
        <source>A deck may hold any number.</source>
        <translation>Un mazo puede llevar cualquier cantidad.</translation>
    </message>
    <message>
        <source>It is bought from the side, not drawn.</source>
        <translation>No se roba: se compra como carta auxiliar.</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>No se juega</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Se juega como</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>This is a folder.</source>
        <translation>Esto es una carpeta.</translation>
    </message>
    <message>
        <source>Name a file in it, such as library.sqlite.</source>
        <translation>Indica un archivo dentro de ella, como library.sqlite.</translation>
    </message>
    <message>
        <source>That deck is not in the library.</source>
        <translation>Ese mazo no está en la biblioteca.</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>No existe el formato «%1».</translation>
    </message>
    <message>
        <source>The standard format cannot be deleted.</source>
        <translation>El formato estándar no se puede eliminar.</translation>
    </message>
    <message>
        <source>That game is not in the library.</source>
        <translation>Esa partida no está en la biblioteca.</translation>
    </message>
    <message>
        <source>The set “%1” of the card “%2” is not in the library.</source>
        <translation>El set «%1» de la carta «%2» no está en la biblioteca.</translation>
    </message>
    <message>
        <source>There is no library here.</source>
        <translation>Aquí no hay ninguna biblioteca.</translation>
    </message>
    <message>
        <source>The library is damaged, or is not a library (%1).</source>
        <translation>La biblioteca está dañada o no es una biblioteca (%1).</translation>
    </message>
    <message>
        <source>It was left untouched. “orbat-cli restore” sets it aside and brings back the last good backup.</source>
        <translation>No se ha tocado. «orbat-cli restore» la aparta y recupera la última copia de seguridad válida.</translation>
    </message>
    <message>
        <source>Another program is writing to the library.</source>
        <translation>Otro programa está escribiendo en la biblioteca.</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again in a moment.</source>
        <translation>No se ha cambiado nada. Reinténtalo en un momento.</translation>
    </message>
    <message>
        <source>The library cannot be opened for writing.</source>
        <translation>No se puede abrir la biblioteca para escribir.</translation>
    </message>
    <message>
        <source>Nothing was changed. Check that the file and its folder are not read-only.</source>
        <translation>No se ha cambiado nada. Comprueba que el archivo y su carpeta no sean de solo lectura.</translation>
    </message>
    <message>
        <source>The disk is full or failed (%1).</source>
        <translation>El disco está lleno o ha fallado (%1).</translation>
    </message>
    <message>
        <source>Nothing was changed. Free some space and try again.</source>
        <translation>No se ha cambiado nada. Libera espacio y reinténtalo.</translation>
    </message>
    <message>
        <source>The library refused the change (%1).</source>
        <translation>La biblioteca rechazó el cambio (%1).</translation>
    </message>
    <message>
        <source>This cannot be written.</source>
        <translation>Esto no se puede escribir.</translation>
    </message>
    <message>
        <source>Check that the folder is not read-only and that the disk has room.</source>
        <translation>Comprueba que la carpeta no sea de solo lectura y que haya espacio en el disco.</translation>
    </message>
    <message>
        <source>This is another program’s database, not an Orbat library.</source>
        <translation>Esta base de datos es de otro programa, no una biblioteca de Orbat.</translation>
    </message>
    <message>
        <source>It was left untouched. Choose another file.</source>
        <translation>No se ha tocado. Elige otro archivo.</translation>
    </message>
    <message>
        <source>A newer Orbat wrote this library (schema %1; this one reads up to %2).</source>
        <translation>Esta biblioteca es de un Orbat más reciente (esquema %1; este lee hasta el %2).</translation>
    </message>
    <message>
        <source>It was left untouched. Update Orbat to open it.</source>
        <translation>No se ha tocado. Actualiza Orbat para abrirla.</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>Aún no hay copias de seguridad.</translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation>La biblioteca está en buen estado.</translation>
    </message>
    <message>
        <source>There is no good backup.</source>
        <translation>No hay ninguna copia de seguridad válida.</translation>
    </message>
    <message>
        <source>The library as it was is kept as %1.</source>
        <translation>La biblioteca anterior se conserva como %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. “orbat-cli backup --list” lists the backups.</source>
        <translation>No se cambió nada. «orbat-cli backup --list» muestra las copias de seguridad.</translation>
    </message>
    <message>
        <source>This is not a backup of a library, or it is damaged.</source>
        <translation>No es una copia de seguridad de una biblioteca, o está dañada.</translation>
    </message>
    <message>
        <source>Another program has just added “%1”.</source>
        <translation>Otro programa acaba de añadir «%1».</translation>
    </message>
    <message>
        <source>A picture of “%1” is no longer in the library.</source>
        <translation>Una imagen de «%1» ya no está en la biblioteca.</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose the picture again.</source>
        <translation>No se ha cambiado nada. Elige de nuevo la imagen.</translation>
    </message>
    <message>
        <source>Another program has just replaced the library’s file.</source>
        <translation>Otro programa acaba de sustituir el archivo de la biblioteca.</translation>
    </message>
    <message>
        <source>The library is missing, but it has backups.</source>
        <translation>Falta la biblioteca, pero tiene copias de seguridad.</translation>
    </message>
    <message>
        <source>“orbat-cli restore” brings back %1. “orbat-cli restore --new” starts a new library.</source>
        <translation>«orbat-cli restore» recupera %1. «orbat-cli restore --new» crea una biblioteca nueva.</translation>
    </message>
    <message>
        <source>None of them is whole. “orbat-cli restore --new” starts a new library.</source>
        <translation>Ninguna está íntegra. «orbat-cli restore --new» crea una biblioteca nueva.</translation>
    </message>
    <message>
        <source>This is the library itself, not a backup of it.</source>
        <translation>Esta es la propia biblioteca, no una copia de seguridad.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 roba %n carta.</numerusform>
            <numerusform>%1 roba %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses %2.</source>
        <translation>%1 elige %2.</translation>
    </message>
    <message>
        <source>%1 chooses a doctrine.</source>
        <translation>%1 elige una doctrina.</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 devuelve %2.</translation>
    </message>
    <message>
        <source>%1 returns a card.</source>
        <translation>%1 devuelve una carta.</translation>
    </message>
    <message>
        <source>%1 shuffles the hand back.</source>
        <translation>%1 devuelve su mano y baraja.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 empieza con %2.</translation>
    </message>
    <message>
        <source>Round %2: %1 has the initiative</source>
        <translation>Ronda %2: %1 tiene la iniciativa</translation>
    </message>
    <message>
        <source>%1 repairs %2 for %3.</source>
        <translation>%1 repara %2 por %3.</translation>
    </message>
    <message>
        <source>%1 resupplies %2 for %3.</source>
        <translation>%1 reabastece %2 por %3.</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 roba %2.</translation>
    </message>
    <message>
        <source>%1 draws a card.</source>
        <translation>%1 roba una carta.</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>%1 descarta %2.</translation>
    </message>
    <message>
        <source>%1 was idle, and loses %2 from the deck.</source>
        <translation>%1 no ha actuado y pierde %2 del mazo.</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the front line for %3.</source>
        <translation>%1 despliega %2 en primera línea por %3.</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the reserve line for %3.</source>
        <translation>%1 despliega %2 en la línea de reserva por %3.</translation>
    </message>
    <message>
        <source>%1 plays %2 for %3.</source>
        <translation>%1 juega %2 por %3.</translation>
    </message>
    <message>
        <source>%1 buys %2 for %3.</source>
        <translation>%1 compra %2 por %3.</translation>
    </message>
    <message>
        <source>%1 moves %2 to the front line.</source>
        <translation>%1 mueve %2 a primera línea.</translation>
    </message>
    <message>
        <source>%1 moves %2 to the reserve line.</source>
        <translation>%1 mueve %2 a la línea de reserva.</translation>
    </message>
    <message>
        <source>%1 discards %2, whose effect has ended.</source>
        <translation>%1 descarta %2, cuyo efecto ha terminado.</translation>
    </message>
    <message>
        <source>%1 has no doctrine that can be paid for and filled.</source>
        <translation>%1 no tiene ninguna doctrina que pueda pagar y cubrir.</translation>
    </message>
    <message>
        <source>%1 attacks with %2</source>
        <translation>%1 ataca con %2</translation>
    </message>
    <message>
        <source>%1 attacks with %2 for %3</source>
        <translation>%1 ataca con %2 por %3</translation>
    </message>
    <message>
        <source>%1 defends.</source>
        <translation>%1 defiende.</translation>
    </message>
    <message>
        <source>%1 defends with %2 for %3.</source>
        <translation>%1 defiende con %2 por %3.</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the reserve line.</source>
        <translation>%1 trae %2 de la línea de reserva.</translation>
    </message>
    <message>
        <source>%1 commits %2.</source>
        <translation>%1 asigna %2.</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the hand.</source>
        <translation>%1 trae %2 de la mano.</translation>
    </message>
    <message>
        <source>%1 cannot fill the defender’s front slots.</source>
        <translation>%1 no puede cubrir los puestos frontales del defensor.</translation>
    </message>
    <message>
        <source>%1 breaks through with %2.</source>
        <translation>%1 logra una ruptura con %2.</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Alcance: %1</translation>
    </message>
    <message>
        <source>%2 (%1) fires: %3.</source>
        <translation>%2 (%1) dispara: %3.</translation>
    </message>
    <message>
        <source>%2 (%1) is Unreliable, and fails to fire.</source>
        <translation>%2 (%1) es Poco fiable y no llega a disparar.</translation>
    </message>
    <message>
        <source>%2 (%1) is Untrained, and is damaged by acting.</source>
        <translation>%2 (%1) es una unidad Inexperta y se daña al actuar.</translation>
    </message>
    <message>
        <source>%1 reveals %2.</source>
        <translation>%1 revela %2.</translation>
    </message>
    <message>
        <source>%2 (%1) gives cover.</source>
        <translation>%2 (%1) da cobertura.</translation>
    </message>
    <message>
        <source>%1 swaps %2 in for %3.</source>
        <translation>%1 releva a %3 con %2.</translation>
    </message>
    <message>
        <source>%2 (%1) finds no target: %3.</source>
        <translation>%2 (%1) no encuentra objetivo: %3.</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1 pierde %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 into the hand.</source>
        <translation>%1 lleva %2 a su mano.</translation>
    </message>
    <message>
        <source>The battle ends with no breakthrough.</source>
        <translation>La batalla termina sin ruptura.</translation>
    </message>
    <message>
        <source>Armor %6 against piercing %7 turns %8 from %4 into %3: %2 (%1) is %5.</source>
        <translation>Blindaje %6 contra perforación %7 convierte %8 de %4 en %3: la unidad %2 (%1) queda %5.</translation>
    </message>
    <message>
        <source>%2 (%1) takes %3 from %4, and is %5.</source>
        <translation>La unidad %2 (%1) recibe %3 de %4 y queda %5.</translation>
    </message>
    <message>
        <source>%2 (%1): %3</source>
        <translation>%2 (%1): %3</translation>
    </message>
    <message>
        <source>%1 gains %2 VP, and has %3.</source>
        <translation>%1 gana %2 PV y tiene %3.</translation>
    </message>
    <message>
        <source>%1 loses %2 VP, and has %3.</source>
        <translation>%1 pierde %2 PV y tiene %3.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the deck.</source>
        <translation>%1 toma %2 del mazo.</translation>
    </message>
    <message>
        <source>%1 takes a card from the deck.</source>
        <translation>%1 toma una carta del mazo.</translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation>%1 gana %2.</translation>
    </message>
    <message>
        <source>%1 must spend %2.</source>
        <translation>%1 debe gastar %2.</translation>
    </message>
    <message>
        <source>%1 will lack %2 next round.</source>
        <translation>%1 tendrá %2 menos la próxima ronda.</translation>
    </message>
    <message>
        <source>%1 gets back %2.</source>
        <translation>%1 recupera %2.</translation>
    </message>
    <message>
        <source>%1 makes %2 ready with %3.</source>
        <translation>%1 deja lista la unidad %2 con %3.</translation>
    </message>
    <message>
        <source>V-Day: %1 wins</source>
        <translation>Día V: gana %1</translation>
    </message>
    <message>
        <source>%1 wins: the opponent’s deck is empty</source>
        <translation>Gana %1: el mazo rival está vacío</translation>
    </message>
    <message>
        <source>A draw: both decks are empty</source>
        <translation>Empate: ambos mazos están vacíos</translation>
    </message>
    <message>
        <source>A draw: the last round is over</source>
        <translation>Empate: ha terminado la última ronda</translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation>%1 no ataca.</translation>
    </message>
    <message>
        <source>%1 lets the attack through.</source>
        <translation>%1 deja pasar el ataque.</translation>
    </message>
    <message>
        <source>%1 loses the unit %2.</source>
        <translation>%1 pierde la unidad %2.</translation>
    </message>
    <message>
        <source>A draw: the game has reached %1 moves</source>
        <translation>Empate: la partida ha llegado a %1 jugadas</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 se rinde.</translation>
    </message>
    <message>
        <source>%1 can no longer fill the front slots, and does not defend.</source>
        <translation>%1 ya no puede cubrir los puestos frontales y no defiende.</translation>
    </message>
    <message>
        <source>%1 no longer has a force, so the attack is called off.</source>
        <translation>%1 ya no tiene fuerza, así que el ataque se cancela.</translation>
    </message>
    <message>
        <source>%1 chooses: %2</source>
        <translation>%1 elige: %2</translation>
    </message>
    <message>
        <source>%1 flips a coin: heads.</source>
        <translation>%1 lanza una moneda: cara.</translation>
    </message>
    <message>
        <source>%1 flips a coin: tails.</source>
        <translation>%1 lanza una moneda: cruz.</translation>
    </message>
    <message>
        <source>This chain has set off %1 abilities and counts as endless. It sets off no more.</source>
        <translation>Esta cadena ha desencadenado %1 habilidades y cuenta como infinita. No desencadena más.</translation>
    </message>
    <message>
        <source>%1 looks at a card in a hand.</source>
        <translation>%1 mira una carta de una mano.</translation>
    </message>
    <message>
        <source>%1 looks at a card of a deck.</source>
        <translation>%1 mira una carta de un mazo.</translation>
    </message>
    <message>
        <source>%1 looks at a card.</source>
        <translation>%1 mira una carta.</translation>
    </message>
    <message>
        <source>%1 sees %2 in their deck.</source>
        <translation>%1 ve %2 en su mazo.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s deck.</source>
        <translation>%1 ve %2 en el mazo rival.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s hand.</source>
        <translation>%1 ve %2 en la mano rival.</translation>
    </message>
    <message>
        <source>%1 looks at %2.</source>
        <translation>%1 mira %2.</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>una carta</translation>
    </message>
    <message>
        <source>%1 puts %2 into the deck.</source>
        <translation>%1 pone %2 en el mazo.</translation>
    </message>
    <message>
        <source>%1 discards %2 from the deck.</source>
        <translation>%1 descarta %2 del mazo.</translation>
    </message>
    <message>
        <source>%1 destroys %2.</source>
        <translation>%1 destruye %2.</translation>
    </message>
    <message>
        <source>%1 turns %2 face down.</source>
        <translation>%1 pone %2 boca abajo.</translation>
    </message>
    <message>
        <source>%1 takes %2 out of the battle.</source>
        <translation>%1 retira %2 de la batalla.</translation>
    </message>
    <message>
        <source>%1 lets %2 attack again.</source>
        <translation>%1 permite a %2 atacar de nuevo.</translation>
    </message>
    <message>
        <source>%1 reaches %2.</source>
        <translation>%1 afecta a %2.</translation>
    </message>
    <message>
        <source>%1 shuffles the deck.</source>
        <translation>%1 baraja el mazo.</translation>
    </message>
    <message>
        <source>%1 has %2 more for this round.</source>
        <translation>%1 tiene %2 más para esta ronda.</translation>
    </message>
    <message>
        <source>%1 pays %2.</source>
        <translation>%1 paga %2.</translation>
    </message>
    <message>
        <source>%1 wins by an ability</source>
        <translation>%1 gana por una habilidad</translation>
    </message>
    <message>
        <source>You choose a doctrine.</source>
        <translation>Eliges una doctrina.</translation>
    </message>
    <message>
        <source>You choose %2.</source>
        <translation>Eliges %2.</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n card(s).</source>
        <translation>
            <numerusform>Robas %n carta.</numerusform>
            <numerusform>Robas %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>You return a card.</source>
        <translation>Devuelves una carta.</translation>
    </message>
    <message>
        <source>You return %2.</source>
        <translation>Devuelves %2.</translation>
    </message>
    <message>
        <source>You shuffle your hand back.</source>
        <translation>Devuelves tu mano y barajas.</translation>
    </message>
    <message>
        <source>You start with %2.</source>
        <translation>Empiezas con %2.</translation>
    </message>
    <message>
        <source>Round %2: you have the initiative</source>
        <translation>Ronda %2: tienes la iniciativa</translation>
    </message>
    <message>
        <source>You repair %2 for %3.</source>
        <translation>Reparas %2 por %3.</translation>
    </message>
    <message>
        <source>You resupply %2 for %3.</source>
        <translation>Reabasteces %2 por %3.</translation>
    </message>
    <message>
        <source>You draw a card.</source>
        <translation>Robas una carta.</translation>
    </message>
    <message>
        <source>You draw %2.</source>
        <translation>Robas %2.</translation>
    </message>
    <message>
        <source>You discard %2.</source>
        <translation>Descartas %2.</translation>
    </message>
    <message>
        <source>You were idle, and lose %2 from your deck.</source>
        <translation>No has actuado y pierdes %2 de tu mazo.</translation>
    </message>
    <message>
        <source>You discard %2, whose effect has ended.</source>
        <translation>Descartas %2, cuyo efecto ha terminado.</translation>
    </message>
    <message>
        <source>You lose the unit %2.</source>
        <translation>Pierdes la unidad %2.</translation>
    </message>
    <message>
        <source>You deploy %2 to the front line for %3.</source>
        <translation>Despliegas %2 en primera línea por %3.</translation>
    </message>
    <message>
        <source>You deploy %2 to the reserve line for %3.</source>
        <translation>Despliegas %2 en la línea de reserva por %3.</translation>
    </message>
    <message>
        <source>You play %2 for %3.</source>
        <translation>Juegas %2 por %3.</translation>
    </message>
    <message>
        <source>You buy %2 for %3.</source>
        <translation>Compras %2 por %3.</translation>
    </message>
    <message>
        <source>You move %2 to the front line.</source>
        <translation>Mueves %2 a primera línea.</translation>
    </message>
    <message>
        <source>You move %2 to the reserve line.</source>
        <translation>Mueves %2 a la línea de reserva.</translation>
    </message>
    <message>
        <source>You cannot fill the defender’s front slots.</source>
        <translation>No puedes cubrir los puestos frontales del defensor.</translation>
    </message>
    <message>
        <source>You let the attack through.</source>
        <translation>Dejas pasar el ataque.</translation>
    </message>
    <message>
        <source>You have no doctrine that can be paid for and filled.</source>
        <translation>No tienes ninguna doctrina que puedas pagar y cubrir.</translation>
    </message>
    <message>
        <source>You do not attack.</source>
        <translation>No atacas.</translation>
    </message>
    <message>
        <source>You attack with %2</source>
        <translation>Atacas con %2</translation>
    </message>
    <message>
        <source>You attack with %2 for %3</source>
        <translation>Atacas con %2 por %3</translation>
    </message>
    <message>
        <source>You defend.</source>
        <translation>Defiendes.</translation>
    </message>
    <message>
        <source>You defend with %2 for %3.</source>
        <translation>Defiendes con %2 por %3.</translation>
    </message>
    <message>
        <source>You bring up %2 from the reserve line.</source>
        <translation>Traes %2 de la línea de reserva.</translation>
    </message>
    <message>
        <source>You bring up %2 from your hand.</source>
        <translation>Traes %2 de tu mano.</translation>
    </message>
    <message>
        <source>You commit %2.</source>
        <translation>Asignas %2.</translation>
    </message>
    <message>
        <source>You break through with %2.</source>
        <translation>Logras una ruptura con %2.</translation>
    </message>
    <message>
        <source>You reveal %2.</source>
        <translation>Revelas %2.</translation>
    </message>
    <message>
        <source>You swap %2 in for %3.</source>
        <translation>Relevas a %3 con %2.</translation>
    </message>
    <message>
        <source>%2 (%1) is unharmed by %3: armor %4 against piercing %5.</source>
        <translation>%2 (%1) no sufre daños por %3: blindaje %4 contra perforación %5.</translation>
    </message>
    <message>
        <source>%2 (%1) is hit by %3, with no effect.</source>
        <translation>%2 (%1) recibe un impacto de %3, sin efecto.</translation>
    </message>
    <message>
        <source>You take %2 into your hand.</source>
        <translation>Llevas %2 a tu mano.</translation>
    </message>
    <message>
        <source>You can no longer fill the front slots, and do not defend.</source>
        <translation>Ya no puedes cubrir los puestos frontales y no defiendes.</translation>
    </message>
    <message>
        <source>You no longer have a force, so the attack is called off.</source>
        <translation>Ya no tienes fuerza, así que el ataque se cancela.</translation>
    </message>
    <message>
        <source>You choose: %2</source>
        <translation>Eliges: %2</translation>
    </message>
    <message>
        <source>You flip a coin: heads.</source>
        <translation>Lanzas una moneda: cara.</translation>
    </message>
    <message>
        <source>You flip a coin: tails.</source>
        <translation>Lanzas una moneda: cruz.</translation>
    </message>
    <message>
        <source>You look at a card in a hand.</source>
        <translation>Miras una carta de una mano.</translation>
    </message>
    <message>
        <source>You look at a card of a deck.</source>
        <translation>Miras una carta de un mazo.</translation>
    </message>
    <message>
        <source>You look at a card.</source>
        <translation>Miras una carta.</translation>
    </message>
    <message>
        <source>You see %2 in your deck.</source>
        <translation>Ves %2 en tu mazo.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s deck.</source>
        <translation>Ves %2 en el mazo rival.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s hand.</source>
        <translation>Ves %2 en la mano rival.</translation>
    </message>
    <message>
        <source>You look at %2.</source>
        <translation>Miras %2.</translation>
    </message>
    <message>
        <source>You put %2 into your deck.</source>
        <translation>Pones %2 en tu mazo.</translation>
    </message>
    <message>
        <source>You discard %2 from your deck.</source>
        <translation>Descartas %2 de tu mazo.</translation>
    </message>
    <message>
        <source>You shuffle your deck.</source>
        <translation>Barajas tu mazo.</translation>
    </message>
    <message>
        <source>You gain %2 VP, and have %3.</source>
        <translation>Ganas %2 PV y tienes %3.</translation>
    </message>
    <message>
        <source>You lose %2 VP, and have %3.</source>
        <translation>Pierdes %2 PV y tienes %3.</translation>
    </message>
    <message>
        <source>You take a card from your deck.</source>
        <translation>Tomas una carta de tu mazo.</translation>
    </message>
    <message>
        <source>You take %2 from your deck.</source>
        <translation>Tomas %2 de tu mazo.</translation>
    </message>
    <message>
        <source>You gain %2.</source>
        <translation>Ganas %2.</translation>
    </message>
    <message>
        <source>You lose %2.</source>
        <translation>Pierdes %2.</translation>
    </message>
    <message>
        <source>You must spend %2.</source>
        <translation>Debes gastar %2.</translation>
    </message>
    <message>
        <source>You will lack %2 next round.</source>
        <translation>Tendrás %2 menos la próxima ronda.</translation>
    </message>
    <message>
        <source>You have %2 more for this round.</source>
        <translation>Tienes %2 más para esta ronda.</translation>
    </message>
    <message>
        <source>You pay %2.</source>
        <translation>Pagas %2.</translation>
    </message>
    <message>
        <source>You get back %2.</source>
        <translation>Recuperas %2.</translation>
    </message>
    <message>
        <source>You make %2 ready with %3.</source>
        <translation>Dejas lista la unidad %2 con %3.</translation>
    </message>
    <message>
        <source>V-Day: you win</source>
        <translation>Día V: ganas</translation>
    </message>
    <message>
        <source>You win by an ability</source>
        <translation>Ganas por una habilidad</translation>
    </message>
    <message>
        <source>You win: the opponent’s deck is empty</source>
        <translation>Ganas: el mazo rival está vacío</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>tuya</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A workshop for Hearts of Iron: The Card Game</source>
        <translation>Un taller para Hearts of Iron: The Card Game</translation>
    </message>
    <message>
        <source>The page to start on</source>
        <translation>La página inicial</translation>
    </message>
    <message>
        <source>The appearance, for this run</source>
        <translation>El aspecto, para esta ejecución</translation>
    </message>
    <message>
        <source>The language, for this run</source>
        <translation>El idioma, para esta ejecución</translation>
    </message>
    <message>
        <source>Decks, cards or games to open</source>
        <translation>Mazos, cartas o partidas que abrir</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>No se restauró la copia de seguridad</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Índice</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Only a sandbox can be edited.</source>
        <translation>Solo se puede editar una mesa libre.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be played: %3</source>
        <translation>La jugada %1, «%2», no se puede hacer: %3</translation>
    </message>
    <message>
        <source>The saved game was damaged or edited.</source>
        <translation>La partida guardada se ha dañado o editado.</translation>
    </message>
    <message>
        <source>%1 (rule %2)</source>
        <translation>%1 (regla %2)</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>Este juego no tiene esa jugada.</translation>
    </message>
    <message>
        <source>The game has no cards.</source>
        <translation>La partida no tiene cartas.</translation>
    </message>
    <message>
        <source>Only one player can be a goldfish.</source>
        <translation>Solo un jugador puede ser un goldfish.</translation>
    </message>
    <message>
        <source>The position comes from another version of Orbat.</source>
        <translation>La posición procede de otra versión de Orbat.</translation>
    </message>
    <message>
        <source>The position is damaged, or belongs to another game.</source>
        <translation>La posición está dañada o es de otra partida.</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>End the repair phase</source>
        <translation>Terminar la reparación</translation>
    </message>
    <message>
        <source>End the draw phase</source>
        <translation>Terminar el robo</translation>
    </message>
    <message>
        <source>End the armament phase</source>
        <translation>Terminar el armamento</translation>
    </message>
    <message>
        <source>Keep the lines as they are</source>
        <translation>Dejar las líneas como están</translation>
    </message>
    <message>
        <source>End the battle phase</source>
        <translation>Terminar la fase de batalla</translation>
    </message>
    <message>
        <source>Let the attack through</source>
        <translation>Dejar pasar el ataque</translation>
    </message>
    <message>
        <source>Confirm the force</source>
        <translation>Confirmar la fuerza</translation>
    </message>
    <message>
        <source>Do not swap</source>
        <translation>No relevar</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Hecho</translation>
    </message>
    <message>
        <source>On %1: lands as %2, leaving it %3</source>
        <translation>En %1: impacta como %2 y la deja %3</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>Elegir %1</translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation>Comprar %1 por %2</translation>
    </message>
    <message>
        <source>Play %1 for %2</source>
        <translation>Jugar %1 por %2</translation>
    </message>
    <message>
        <source>Deploy %1 to the front line for %2</source>
        <translation>Desplegar %1 en primera línea por %2</translation>
    </message>
    <message>
        <source>Deploy %1 to the reserve line for %2</source>
        <translation>Desplegar %1 en la línea de reserva por %2</translation>
    </message>
    <message>
        <source>Commit %1 to slot %2 (%3)</source>
        <translation>Asignar %1 al puesto %2 (%3)</translation>
    </message>
    <message>
        <source>Commit %1 from the hand to slot %2 (%3)</source>
        <translation>Asignar %1 de la mano al puesto %2 (%3)</translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation>Empezar con %1</translation>
    </message>
    <message>
        <source>Return %1</source>
        <translation>Devolver %1</translation>
    </message>
    <message>
        <source>Take a new hand</source>
        <translation>Robar otra mano</translation>
    </message>
    <message>
        <source>Repair %1 for %2</source>
        <translation>Reparar %1 por %2</translation>
    </message>
    <message>
        <source>Resupply %1 for %2</source>
        <translation>Reabastecer %1 por %2</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Robar una carta</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Descartar %1</translation>
    </message>
    <message>
        <source>Move %1 to the reserve line</source>
        <translation>Mover %1 a la línea de reserva</translation>
    </message>
    <message>
        <source>Move %1 to the front line</source>
        <translation>Mover %1 a primera línea</translation>
    </message>
    <message>
        <source>Trade the places of %1 and %2</source>
        <translation>Intercambiar %1 y %2</translation>
    </message>
    <message>
        <source>Attack with %1</source>
        <translation>Atacar con %1</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Defender</translation>
    </message>
    <message>
        <source>Defend with %1</source>
        <translation>Defender con %1</translation>
    </message>
    <message>
        <source>Act with %1</source>
        <translation>Actuar con %1</translation>
    </message>
    <message>
        <source>Swap in %1</source>
        <translation>Relevar con %1</translation>
    </message>
    <message>
        <source>Swap in %1 from the hand</source>
        <translation>Relevar con %1 de la mano</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Tomar %1</translation>
    </message>
    <message>
        <source>No, leave it</source>
        <translation>No, dejarlo</translation>
    </message>
    <message>
        <source>Use %1: %2</source>
        <translation>Usar %1: %2</translation>
    </message>
    <message>
        <source>Discard %1 from its line</source>
        <translation>Descartar %1 de su línea</translation>
    </message>
    <message>
        <source>On %1: no effect</source>
        <translation>En %1: sin efecto</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Laboratorio</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Otros juegos</translation>
    </message>
</context>
<context>
    <name>Period</name>
    <message>
        <source>this round</source>
        <translation>esta ronda</translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Repair</source>
        <translation>Reparación</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Robo</translation>
    </message>
    <message>
        <source>Armament</source>
        <translation>Armamento</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Type a number, or one of: %1</source>
        <translation>Escribe un número, o una de estas opciones: %1</translation>
    </message>
    <message>
        <source>There is no rule %1.</source>
        <translation>No existe la regla %1.</translation>
    </message>
    <message>
        <source>No card in this game has that name.</source>
        <translation>Ninguna carta de esta partida se llama así.</translation>
    </message>
    <message numerus="yes">
        <source>The game is unfinished after %n move(s).</source>
        <translation>
            <numerusform>La partida sigue sin terminar tras %n jugada.</numerusform>
            <numerusform>La partida sigue sin terminar tras %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 won in round %2.</source>
        <translation>El jugador %1 ganó en la ronda %2.</translation>
    </message>
    <message>
        <source>The game was drawn in round %1.</source>
        <translation>La partida acabó en empate en la ronda %1.</translation>
    </message>
    <message>
        <source>--players names more players than the game has.</source>
        <translation>--players indica más jugadores de los que tiene el juego.</translation>
    </message>
    <message>
        <source>There is no player called “%1”.</source>
        <translation>No hay ningún jugador llamado «%1».</translation>
    </message>
    <message>
        <source>Give exactly one of DECK, --game and --resume.</source>
        <translation>Indica solo uno de estos: DECK, --game o --resume.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this game.</source>
        <translation>--%1 no se aplica a este juego.</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Semilla: %1</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Tu mazo</translation>
    </message>
    <message>
        <source>The game: hoi, blitzkrieg or battle</source>
        <translation>El juego: hoi, blitzkrieg o battle</translation>
    </message>
    <message>
        <source>The board or scenario</source>
        <translation>El tablero o escenario</translation>
    </message>
    <message numerus="yes">
        <source>Checked %n move(s).</source>
        <translation>
            <numerusform>Se ha comprobado %n jugada.</numerusform>
            <numerusform>Se han comprobado %n jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved game</source>
        <translation>Una partida guardada</translation>
    </message>
    <message>
        <source>One rule or section</source>
        <translation>Una regla o sección</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Roba una carta gratis</translation>
    </message>
    <message>
        <source>Set the victory points</source>
        <translation>Establece los puntos de victoria</translation>
    </message>
    <message>
        <source>Set one of: %1</source>
        <translation>Establece uno de estos: %1</translation>
    </message>
    <message>
        <source>Make a unit one of: %1</source>
        <translation>Da a una unidad uno de estos estados: %1</translation>
    </message>
    <message>
        <source>Move a card to the other line</source>
        <translation>Mueve una carta a la otra línea</translation>
    </message>
    <message>
        <source>Turn a Hidden unit over</source>
        <translation>Da la vuelta a una unidad Oculta</translation>
    </message>
    <message>
        <source>Take a card off its line and out of the game</source>
        <translation>Saca una carta de su línea y de la partida</translation>
    </message>
    <message>
        <source>Put a copy into one of: %1</source>
        <translation>Pone una copia en uno de estos lugares: %1</translation>
    </message>
    <message>
        <source>Take a copy from there out of the game</source>
        <translation>Saca de la partida una copia de ese lugar</translation>
    </message>
    <message>
        <source>You are seat %1. A place is the number after #, and “card NAME” gives a card’s SET/ID.</source>
        <translation>Tu asiento es el %1. Una posición es el número que sigue a #, y «card NAME» da el SET/ID de una carta.</translation>
    </message>
    <message>
        <source>Not played by Orbat: “%1”</source>
        <translation>Orbat no juega: «%1»</translation>
    </message>
    <message>
        <source>In an edit: %1</source>
        <translation>En una edición: %1</translation>
    </message>
    <message>
        <source>Play a game in the terminal</source>
        <translation>Juega una partida en el terminal</translation>
    </message>
    <message>
        <source>The opponent’s deck; without it, a goldfish</source>
        <translation>El mazo del rival; si se omite, un goldfish</translation>
    </message>
    <message>
        <source>Who plays each side: %1</source>
        <translation>Quién juega cada bando: %1</translation>
    </message>
    <message>
        <source>The format, if not the deck’s own</source>
        <translation>El formato, si no es el del mazo</translation>
    </message>
    <message>
        <source>Fix the shuffle</source>
        <translation>Fija el orden al barajar</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Continúa una partida guardada</translation>
    </message>
    <message>
        <source>Save the game as it is played</source>
        <translation>Guarda la partida mientras se juega</translation>
    </message>
    <message>
        <source>Check a saved game move by move and print its end</source>
        <translation>Comprueba una partida guardada jugada a jugada y muestra su final</translation>
    </message>
    <message>
        <source>Print the whole log too</source>
        <translation>Muestra también todo el registro</translation>
    </message>
    <message>
        <source>Print a game’s rules as Markdown</source>
        <translation>Muestra las reglas de un juego en Markdown</translation>
    </message>
    <message>
        <source>This game is not counted in the deck’s record.</source>
        <translation>Esta partida no cuenta en el balance del mazo.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>%1 (the default)</source>
        <translation>%1 (por defecto)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Tú</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Bot aleatorio</translation>
    </message>
    <message>
        <source>Weak: plays at random</source>
        <translation>Débil: juega al azar</translation>
    </message>
    <message>
        <source>Standard bot</source>
        <translation>Bot estándar</translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation>Bot de búsqueda</translation>
    </message>
    <message>
        <source>Novice bot</source>
        <translation>Bot novato</translation>
    </message>
    <message>
        <source>Novice: often misjudges</source>
        <translation>Novato: se equivoca a menudo</translation>
    </message>
    <message>
        <source>Standard: plays by rules of thumb</source>
        <translation>Estándar: sigue reglas básicas</translation>
    </message>
    <message>
        <source>Regular bot</source>
        <translation>Bot intermedio</translation>
    </message>
    <message>
        <source>Regular: slips now and then</source>
        <translation>Intermedio: falla a veces</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Bot experto</translation>
    </message>
    <message>
        <source>Expert: weighs every move</source>
        <translation>Experto: sopesa cada jugada</translation>
    </message>
    <message>
        <source>Master: thinks far ahead</source>
        <translation>Maestro: piensa a largo plazo</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Tu amigo</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>nothing</source>
        <translation>0 recursos</translation>
    </message>
    <message>
        <source>%1 for good</source>
        <translation>%1 para siempre</translation>
    </message>
</context>
<context>
    <name>PrintCommands</name>
    <message>
        <source>Name either a deck or a set, or choose cards with --query or --card.</source>
        <translation>Indica un mazo o un set, o elige cartas con --query o --card.</translation>
    </message>
    <message>
        <source>Say where to print, with either -o FILE.pdf or --printer NAME.</source>
        <translation>Indica dónde imprimir, con -o FILE.pdf o con --printer NAME.</translation>
    </message>
    <message>
        <source>--changed needs a deck or a set.</source>
        <translation>--changed necesita un mazo o un set.</translation>
    </message>
    <message>
        <source>A print shop fixes the size, bleed and resolution, so leave those out.</source>
        <translation>La imprenta fija el tamaño, el sangrado y la resolución, así que omítelos.</translation>
    </message>
    <message>
        <source>The theme “%1” is valid.</source>
        <translation>El tema «%1» es válido.</translation>
    </message>
    <message>
        <source>One of each card of a set, in place of a deck</source>
        <translation>Una copia de cada carta de un set, en lugar de un mazo</translation>
    </message>
    <message>
        <source>Leave out the copies that this deck has</source>
        <translation>Omite las copias que tiene este mazo</translation>
    </message>
    <message>
        <source>Only the cards that match a search</source>
        <translation>Solo las cartas que coincidan con una búsqueda</translation>
    </message>
    <message>
        <source>Add a card, or set its count; 0 leaves it out</source>
        <translation>Añade una carta o fija su cantidad; con 0 se omite</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>El PDF de salida</translation>
    </message>
    <message>
        <source>Send the pages to a printer, or to “default”</source>
        <translation>Envía las páginas a una impresora, o a «default»</translation>
    </message>
    <message>
        <source>This many of every card</source>
        <translation>Esta cantidad de cada carta</translation>
    </message>
    <message>
        <source>Only these pages, such as 1-3,7</source>
        <translation>Solo estas páginas, como 1-3,7</translation>
    </message>
    <message>
        <source>The last page first</source>
        <translation>La última página primero</translation>
    </message>
    <message>
        <source>The most pixels to an inch that pictures get (300)</source>
        <translation>El máximo de píxeles por pulgada de las imágenes (300)</translation>
    </message>
    <message>
        <source>a4 (default), letter, a3, legal, or WIDTHxHEIGHT in mm</source>
        <translation>a4 (por defecto), letter, a3, legal o ANCHOxALTO en mm</translation>
    </message>
    <message>
        <source>auto (default: the most cards), portrait or landscape</source>
        <translation>auto (por defecto: el máximo de cartas), portrait o landscape</translation>
    </message>
    <message>
        <source>standard (63x88, default), poker (63.5x88.9), or WIDTHxHEIGHT in mm</source>
        <translation>standard (63x88, por defecto), poker (63.5x88.9) o ANCHOxALTO en mm</translation>
    </message>
    <message>
        <source>The least distance from the paper’s edge to a card (4)</source>
        <translation>La distancia mínima del borde del papel a una carta (4)</translation>
    </message>
    <message>
        <source>Space between cards</source>
        <translation>Espacio entre cartas</translation>
    </message>
    <message>
        <source>How far each card extends beyond its cut</source>
        <translation>Cuánto sobresale cada carta de su corte</translation>
    </message>
    <message>
        <source>marks (default), lines or none</source>
        <translation>marks (por defecto), lines o none</translation>
    </message>
    <message>
        <source>Add the backs</source>
        <translation>Añade los reversos</translation>
    </message>
    <message>
        <source>Backs for long-edge (default) or short-edge duplex, or to fold</source>
        <translation>Reversos para doble cara long-edge (por defecto) o short-edge, o para doblar (fold)</translation>
    </message>
    <message>
        <source>Move the backs right and down, in mm</source>
        <translation>Desplaza los reversos a la derecha y hacia abajo, en mm</translation>
    </message>
    <message>
        <source>Print the sheet that shows the offset, in place of cards</source>
        <translation>Imprime la hoja que muestra el desfase, en lugar de cartas</translation>
    </message>
    <message>
        <source>default, ink-saver, full-art, or a theme file</source>
        <translation>default, ink-saver, full-art o un archivo de tema</translation>
    </message>
    <message>
        <source>Short for --theme ink-saver</source>
        <translation>Abreviatura de --theme ink-saver</translation>
    </message>
    <message>
        <source>all, or some of side-cards, resources, tokens, track, rules, deck-sheet</source>
        <translation>all, o algunos de side-cards, resources, tokens, track, rules, deck-sheet</translation>
    </message>
    <message>
        <source>The format of the extras, if not the deck’s</source>
        <translation>El formato de los extras, si no es el del mazo</translation>
    </message>
    <message>
        <source>Start from saved settings</source>
        <translation>Parte de unos ajustes guardados</translation>
    </message>
    <message>
        <source>Save these settings</source>
        <translation>Guarda estos ajustes</translation>
    </message>
    <message>
        <source>Make proxy sheets, as a PDF or on a printer</source>
        <translation>Crea hojas de proxies, en PDF o en una impresora</translation>
    </message>
    <message>
        <source>A folder for a PNG of each card, or a .png or .jpg file for one picture of them all</source>
        <translation>Una carpeta para un PNG de cada carta, o un archivo .png o .jpg para una imagen de todas</translation>
    </message>
    <message>
        <source>The resolution (300)</source>
        <translation>La resolución (300)</translation>
    </message>
    <message>
        <source>The size that a print shop wants: mpc or game-crafter</source>
        <translation>El tamaño que pide una imprenta: mpc o game-crafter</translation>
    </message>
    <message>
        <source>Make pictures of cards, or one of a whole deck</source>
        <translation>Crea imágenes de cartas, o una de todo un mazo</translation>
    </message>
    <message>
        <source>Check a theme, give it to a set, or write it out to edit</source>
        <translation>Comprueba un tema, lo asigna a un set o lo exporta para editarlo</translation>
    </message>
    <message>
        <source>The set that gets the theme; without THEME, the set whose theme is meant</source>
        <translation>El set que recibe el tema; sin THEME, el set cuyo tema se usa</translation>
    </message>
    <message>
        <source>The theme file to write</source>
        <translation>El archivo de tema de salida</translation>
    </message>
    <message>
        <source>--since needs a set.</source>
        <translation>--since necesita un set.</translation>
    </message>
    <message>
        <source>With --set: only the cards added or changed since this release</source>
        <translation>Con --set: solo las cartas añadidas o cambiadas desde esta publicación</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Chosen cards</source>
        <translation>Cartas elegidas</translation>
    </message>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation>Nada ha cambiado desde la última impresión.</translation>
    </message>
    <message>
        <source>Only what changed since the last print</source>
        <translation>Solo lo cambiado desde la última impresión</translation>
    </message>
    <message>
        <source>Rounded corners</source>
        <translation>Esquinas redondeadas</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>Se ha escrito %n archivo en %1.</numerusform>
            <numerusform>Se han escrito %n archivos en %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibration page</source>
        <translation>Página de calibración</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Desfase horiz.</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Desfase vert.</translation>
    </message>
    <message>
        <source>The library is still being read.</source>
        <translation>Aún se está leyendo la biblioteca.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>y %1 más</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. The pictures written so far are complete.</source>
        <translation>Cancelado. Las imágenes ya escritas están completas.</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large.</source>
        <translation>Una imagen de %1 × %2 píxeles es demasiado grande.</translation>
    </message>
    <message>
        <source>Choose a lower resolution or fewer cards.</source>
        <translation>Elige menos resolución o menos cartas.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>No hay memoria suficiente para la imagen.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>No hay nada que imprimir.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n página</numerusform>
            <numerusform>%n páginas</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer or file did not take the pages.</source>
        <translation>La impresora o el archivo no aceptó las páginas.</translation>
    </message>
    <message>
        <source>The text is too long for the card, and is cut short.</source>
        <translation>El texto no cabe en la carta y se ha recortado.</translation>
    </message>
    <message>
        <source>The picture has less than %1 dpi at this size, and will look soft.</source>
        <translation>La imagen tiene menos de %1 ppp a este tamaño y se verá borrosa.</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>No existe el preajuste «%1».</translation>
    </message>
    <message>
        <source>There is no printer “%1”.</source>
        <translation>No existe la impresora «%1».</translation>
    </message>
    <message>
        <source>No printer is set up. Write a PDF instead.</source>
        <translation>No hay ninguna impresora configurada. Crea un PDF.</translation>
    </message>
    <message>
        <source>“%1” is not a length from %2 to %3 mm.</source>
        <translation>«%1» no es una longitud de %2 a %3 mm.</translation>
    </message>
    <message>
        <source>Give two lengths, across and down, such as 1.5,-0.5.</source>
        <translation>Indica dos longitudes, horizontal y vertical, como 1.5,-0.5.</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices.</source>
        <translation>«%1» no es una de las opciones.</translation>
    </message>
    <message>
        <source>Print at 100 % / actual size</source>
        <translation>Imprime al 100 % / tamaño real</translation>
    </message>
    <message>
        <source>A card of %1 mm does not fit on paper of %2 mm.</source>
        <translation>Una carta de %1 mm no cabe en un papel de %2 mm.</translation>
    </message>
    <message>
        <source>Choose larger paper, a smaller card, or less margin and bleed. Cards are never scaled.</source>
        <translation>Elige un papel mayor, una carta menor, o menos margen y sangrado. Las cartas nunca se escalan.</translation>
    </message>
    <message>
        <source>The address “%1” does not begin with https:// or http://.</source>
        <translation>La dirección «%1» no empieza por https:// ni http://.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Another picture has this name, so the deck gets no thumbnail.</source>
        <translation>Otra imagen tiene este nombre, así que el mazo se queda sin miniatura.</translation>
    </message>
    <message>
        <source>This picture is one of yours, so it stays, and the new one has a number after its name.</source>
        <translation>Esta imagen es tuya, así que se conserva, y la nueva lleva un número tras su nombre.</translation>
    </message>
    <message>
        <source>The printer “%1” did not take the job: %2</source>
        <translation>La impresora «%1» no aceptó el trabajo: %2</translation>
    </message>
    <message>
        <source>Nothing was printed. Check the printer, or write a PDF instead.</source>
        <translation>No se ha impreso nada. Revisa la impresora o crea un PDF.</translation>
    </message>
    <message>
        <source>None of the chosen pages exists: the last page is %1.</source>
        <translation>No existe ninguna de las páginas elegidas: la última es la %1.</translation>
    </message>
    <message>
        <source>“%1” is not a list of pages, such as 1-3,7.</source>
        <translation>«%1» no es una lista de páginas, como 1-3,7.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they print as boxes: %1</source>
        <translation>Ninguna fuente instalada tiene estas letras, así que se imprimen como recuadros: %1</translation>
    </message>
    <message>
        <source>The pages to print are not a list such as 1-3,7.</source>
        <translation>Las páginas que imprimir no son una lista como 1-3,7.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«%1» no es un número entero de %2 a %3.</translation>
    </message>
    <message>
        <source>The deck’s pictures are only on this computer, so other players will not see them.</source>
        <translation>Las imágenes del mazo solo están en este equipo, así que los demás jugadores no las verán.</translation>
    </message>
    <message>
        <source>Load the deck in Tabletop Simulator and choose Cloud Manager ▸ Upload All, or export it again with a web address.</source>
        <translation>Carga el mazo en Tabletop Simulator y elige Cloud Manager ▸ Upload All, o expórtalo de nuevo con una dirección web.</translation>
    </message>
    <message>
        <source>Its own back belongs to a sheet that is not used here, so it gets the deck’s back.</source>
        <translation>Su reverso pertenece a una hoja que no se usa aquí, así que recibe el del mazo.</translation>
    </message>
    <message>
        <source>The set’s version on each card</source>
        <translation>La versión del set en cada carta</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Use one of: %1.</source>
        <translation>Usa una de estas opciones: %1.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>¿Querías decir «%1»?</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Cancelado. No se ha cambiado nada.</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>hoja «%1»</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>fila %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>línea %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>columna %1</translation>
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
        <translation>Elige la doctrina con la que empiezas.</translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s) to your deck.</source>
        <translation>
            <numerusform>Devuelve %n carta a tu mazo.</numerusform>
            <numerusform>Devuelve %n cartas a tu mazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair damaged units, and resupply pinned and suppressed ones.</source>
        <translation>Repara las unidades dañadas y reabastece las fijadas y suprimidas.</translation>
    </message>
    <message>
        <source>Draw cards for 1 infrastructure each. Economy cards need infrastructure too.</source>
        <translation>Roba cartas por 1 de infraestructura cada una. Las de economía también la necesitan.</translation>
    </message>
    <message>
        <source>Play units, economy cards and doctrines. Keep what your attacks will cost.</source>
        <translation>Juega unidades, cartas de economía y doctrinas. Guarda lo que costarán tus ataques.</translation>
    </message>
    <message>
        <source>This is your last chance to move cards between the lines.</source>
        <translation>Es tu última ocasión de mover cartas entre las líneas.</translation>
    </message>
    <message>
        <source>Choose a doctrine to attack with.</source>
        <translation>Elige una doctrina para atacar.</translation>
    </message>
    <message>
        <source>Defend against %1, or let it through.</source>
        <translation>Defiéndete de %1, o deja pasar el ataque.</translation>
    </message>
    <message>
        <source>Fill every front slot. Extra slots are optional.</source>
        <translation>Cubre todos los puestos frontales. Los extra son opcionales.</translation>
    </message>
    <message>
        <source>You may fill the extra slots with reserves.</source>
        <translation>Puedes cubrir los puestos extra con reservas.</translation>
    </message>
    <message>
        <source>Range: %1. Choose the units that act; each acts once in a battle.</source>
        <translation>Alcance: %1. Elige qué unidades actúan; cada una actúa una vez por batalla.</translation>
    </message>
    <message>
        <source>%1 may trade places with another of your units.</source>
        <translation>%1 puede cambiarse por otra de tus unidades.</translation>
    </message>
    <message>
        <source>Place a token from %1: %2.</source>
        <translation>Coloca una ficha de %1: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Descarta %n carta.</numerusform>
            <numerusform>Descarta %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n card(s).</source>
        <translation>
            <numerusform>Toma hasta %n carta.</numerusform>
            <numerusform>Toma hasta %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n unit(s).</source>
        <translation>
            <numerusform>Elige %n unidad.</numerusform>
            <numerusform>Elige %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do you want to?</source>
        <translation>¿Quieres hacerlo?</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Elige una opción.</translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n card(s).</source>
        <translation>
            <numerusform>Elige hasta %n carta.</numerusform>
            <numerusform>Elige hasta %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s).</source>
        <translation>
            <numerusform>Elige %n carta.</numerusform>
            <numerusform>Elige %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard up to %n card(s).</source>
        <translation>
            <numerusform>Descarta hasta %n carta.</numerusform>
            <numerusform>Descarta hasta %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n unit(s).</source>
        <translation>
            <numerusform>Elige hasta %n unidad.</numerusform>
            <numerusform>Elige hasta %n unidades.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the next card to put back. The last one goes on top.</source>
        <translation>Elige la siguiente carta que devolver. La última queda encima.</translation>
    </message>
    <message>
        <source>Next range: %1. You may play a combat HQ or use an ability first.</source>
        <translation>Siguiente alcance: %1. Antes puedes jugar un CG de combate o usar una habilidad.</translation>
    </message>
</context>
<context>
    <name>Range</name>
    <message>
        <source>Artillery</source>
        <translation>Artillería</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Batalla</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Corto</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Of the choices that it tried in its head, this gave the best chance of winning.</source>
        <translation>De las opciones que probó mentalmente, esta daba la mayor probabilidad de ganar.</translation>
    </message>
    <message>
        <source>It completes your force for %1, which is worth %2 VP.</source>
        <translation>Completa tu fuerza para %1, que vale %2 PV.</translation>
    </message>
    <message>
        <source>It lets you block %1, which would give them %2 VP.</source>
        <translation>Te permite bloquear %1, que daría %2 PV al rival.</translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to attack with %1.</source>
        <translation>
            <numerusform>Así solo te falta %n unidad para atacar con %1.</numerusform>
            <numerusform>Así solo te faltan %n unidades para atacar con %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to block %1.</source>
        <translation>
            <numerusform>Así solo te falta %n unidad para bloquear %1.</numerusform>
            <numerusform>Así solo te faltan %n unidades para bloquear %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a ready unit can attack and fire.</source>
        <translation>Solo una unidad lista puede atacar y disparar.</translation>
    </message>
    <message>
        <source>A higher tech level makes every card that needs it cheaper, from now on.</source>
        <translation>Un nivel de tecnología más alto abarata desde ahora todas las cartas que lo necesitan.</translation>
    </message>
    <message>
        <source>It gives you %1 to spend in every round to come.</source>
        <translation>Te da %1 para gastar en cada ronda futura.</translation>
    </message>
    <message>
        <source>It gives you one more attack in every round, worth %1 VP.</source>
        <translation>Te da un ataque más en cada ronda, que vale %1 PV.</translation>
    </message>
    <message>
        <source>A spare unit fills an extra slot or the place of one that is hit, and unspent factories are wasted.</source>
        <translation>Una unidad de sobra cubre un puesto extra o sustituye a otra que sea alcanzada, y las fábricas sin gastar se pierden.</translation>
    </message>
    <message>
        <source>A defence would cost more than it saves. %1</source>
        <translation>Una defensa costaría más de lo que ahorra. %1</translation>
    </message>
    <message>
        <source>An attack would leave your units worse off than it is worth. %1</source>
        <translation>Un ataque no compensaría el daño a tus unidades. %1</translation>
    </message>
    <message>
        <source>That keeps the infrastructure to play %1.</source>
        <translation>Así queda infraestructura para jugar %1.</translation>
    </message>
    <message>
        <source>Nothing else that you can do now is worth its price.</source>
        <translation>Nada más de lo que puedes hacer ahora vale lo que cuesta.</translation>
    </message>
    <message>
        <source>It costs more than you can pay in the first round.</source>
        <translation>Cuesta más de lo que puedes pagar en la primera ronda.</translation>
    </message>
    <message>
        <source>You hold another copy.</source>
        <translation>Tienes otra copia en la mano.</translation>
    </message>
    <message>
        <source>The other cards do more for you in the first rounds.</source>
        <translation>Las otras cartas te sirven más en las primeras rondas.</translation>
    </message>
    <message numerus="yes">
        <source>It is worth %1 VP, and %n card(s) of your deck fit its front slots.</source>
        <translation>
            <numerusform>Vale %1 PV, y %n carta de tu mazo encaja en sus puestos frontales.</numerusform>
            <numerusform>Vale %1 PV, y %n cartas de tu mazo encajan en sus puestos frontales.</numerusform>
        </translation>
    </message>
    <message>
        <source>Infrastructure that you do not spend in this round is wasted.</source>
        <translation>La infraestructura que no gastes en esta ronda se pierde.</translation>
    </message>
    <message>
        <source>Nothing in sight can block it: %1 VP.</source>
        <translation>Nada a la vista puede bloquearlo: %1 PV.</translation>
    </message>
    <message>
        <source>They must give up %1 VP or risk their units. %2</source>
        <translation>El rival debe ceder %1 PV o arriesgar sus unidades. %2</translation>
    </message>
    <message>
        <source>Any defence keeps them from %1 VP. %2</source>
        <translation>Cualquier defensa priva al rival de %1 PV. %2</translation>
    </message>
    <message>
        <source>There the token costs them most.</source>
        <translation>Ahí es donde la ficha más le cuesta al rival.</translation>
    </message>
    <message>
        <source>The token does nothing to that unit.</source>
        <translation>La ficha no le hace nada a esa unidad.</translation>
    </message>
    <message>
        <source>There the token costs you least.</source>
        <translation>Ahí es donde la ficha menos te cuesta.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Orbat can set it aside, untouched, and restore the backup of %1.</source>
        <translation>Orbat puede apartarla, intacta, y restaurar la copia de seguridad del %1.</translation>
    </message>
    <message>
        <source>There is no good backup. Orbat can set it aside, untouched, and start a new library.</source>
        <translation>No hay ninguna copia de seguridad válida. Orbat puede apartarla, intacta, y crear una biblioteca nueva.</translation>
    </message>
    <message>
        <source>The library is damaged</source>
        <translation>La biblioteca está dañada</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Empezar de cero</translation>
    </message>
    <message>
        <source>The library cannot be opened</source>
        <translation>No se puede abrir la biblioteca</translation>
    </message>
    <message>
        <source>None of its backups is whole.</source>
        <translation>Ninguna de sus copias de seguridad está íntegra.</translation>
    </message>
    <message>
        <source>If you have moved it, cancel and put it back. Otherwise Orbat can restore the backup of %1.</source>
        <translation>Si la has movido, cancela y devuélvela a su sitio. Si no, Orbat puede restaurar la copia de seguridad del %1.</translation>
    </message>
    <message>
        <source>The library is missing</source>
        <translation>Falta la biblioteca</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is over.</source>
        <translation>La partida ha terminado.</translation>
    </message>
    <message>
        <source>Units are repaired and resupplied in the repair phase.</source>
        <translation>Las unidades se reparan y reabastecen en la fase de reparación.</translation>
    </message>
    <message>
        <source>Cards are drawn and discarded in the draw phase.</source>
        <translation>Las cartas se roban y descartan en la fase de robo.</translation>
    </message>
    <message>
        <source>This card is played in the armament phase.</source>
        <translation>Esta carta se juega en la fase de armamento.</translation>
    </message>
    <message>
        <source>Cards change lines from the armament phase until the attacks begin.</source>
        <translation>Las cartas cambian de línea desde la fase de armamento hasta que empiezan los ataques.</translation>
    </message>
    <message>
        <source>Attacks are made in the battle phase, one at a time.</source>
        <translation>Los ataques se hacen en la fase de batalla, de uno en uno.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Eso no se puede hacer ahora.</translation>
    </message>
    <message>
        <source>That costs %1, and you have %2 to pay with.</source>
        <translation>Eso cuesta %1, y tienes %2 para pagarlo.</translation>
    </message>
    <message>
        <source>%1 is played only in these phases: %2.</source>
        <translation>%1 solo se juega en estas fases: %2.</translation>
    </message>
    <message>
        <source>%1 is not in your hand.</source>
        <translation>%1 no está en tu mano.</translation>
    </message>
    <message>
        <source>%1 is not in your deck.</source>
        <translation>%1 no está en tu mazo.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>No tienes esa unidad.</translation>
    </message>
    <message>
        <source>%1 is not a doctrine.</source>
        <translation>%1 no es una doctrina.</translation>
    </message>
    <message>
        <source>This format allows no new hand.</source>
        <translation>Este formato no permite cambiar de mano.</translation>
    </message>
    <message>
        <source>A new hand is allowed once, before any card is returned.</source>
        <translation>Se puede cambiar de mano una vez, antes de devolver ninguna carta.</translation>
    </message>
    <message>
        <source>%1 is ready already.</source>
        <translation>La unidad %1 ya está lista.</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>Tu mano está llena.</translation>
    </message>
    <message>
        <source>Your deck is empty.</source>
        <translation>Tu mazo está vacío.</translation>
    </message>
    <message>
        <source>Fill the front slots before you play an HQ.</source>
        <translation>Cubre los puestos frontales antes de jugar un CG.</translation>
    </message>
    <message>
        <source>You have as many active HQs as the format allows.</source>
        <translation>Ya tienes tantos CG activos como permite el formato.</translation>
    </message>
    <message>
        <source>That line is full.</source>
        <translation>Esa línea está llena.</translation>
    </message>
    <message>
        <source>%1 removes resources that you do not have.</source>
        <translation>%1 quita recursos que no tienes.</translation>
    </message>
    <message>
        <source>%1 is not a side card of this format.</source>
        <translation>%1 no es una carta auxiliar de este formato.</translation>
    </message>
    <message>
        <source>The classic rules have no tech cards.</source>
        <translation>Las reglas clásicas no tienen cartas de tecnología.</translation>
    </message>
    <message>
        <source>An HQ stays in the reserve line.</source>
        <translation>Un CG se queda en la línea de reserva.</translation>
    </message>
    <message>
        <source>A trade takes a card from each line.</source>
        <translation>Un intercambio requiere una carta de cada línea.</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>Este juego no tiene esa jugada.</translation>
    </message>
    <message>
        <source>You do not have %1 in play.</source>
        <translation>No tienes %1 en juego.</translation>
    </message>
    <message>
        <source>%1 has been used this round.</source>
        <translation>%1 ya se ha usado esta ronda.</translation>
    </message>
    <message>
        <source>%1 is a defence doctrine, and cannot attack.</source>
        <translation>%1 es una doctrina defensiva y no puede atacar.</translation>
    </message>
    <message>
        <source>%1 is not a defence doctrine.</source>
        <translation>%1 no es una doctrina defensiva.</translation>
    </message>
    <message>
        <source>%1 shows other types of front slot than the attack asks for.</source>
        <translation>%1 muestra tipos de puesto frontal distintos de los que exige el ataque.</translation>
    </message>
    <message>
        <source>That slot is filled.</source>
        <translation>Ese puesto ya está cubierto.</translation>
    </message>
    <message>
        <source>%1 does not fight.</source>
        <translation>%1 no combate.</translation>
    </message>
    <message>
        <source>%1 has joined this battle already.</source>
        <translation>%1 ya participa en esta batalla.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units attack.</source>
        <translation>La unidad %1 está %2, y solo atacan las unidades listas.</translation>
    </message>
    <message>
        <source>%1 has attacked this round.</source>
        <translation>%1 ya ha atacado esta ronda.</translation>
    </message>
    <message>
        <source>%1 is an Obstacle, and never attacks.</source>
        <translation>%1 es un Obstáculo y nunca ataca.</translation>
    </message>
    <message>
        <source>%1 is %2, and cannot defend.</source>
        <translation>La unidad %1 está %2 y no puede defender.</translation>
    </message>
    <message>
        <source>%1 is not of the type that the slot asks for.</source>
        <translation>%1 no es del tipo que exige el puesto.</translation>
    </message>
    <message>
        <source>%1 is not in the front line. Reserves come later.</source>
        <translation>%1 no está en primera línea. Las reservas llegan después.</translation>
    </message>
    <message>
        <source>Under the classic rules, reserves come from the hand.</source>
        <translation>Con las reglas clásicas, las reservas salen de la mano.</translation>
    </message>
    <message>
        <source>%1 is in the front line, and only reserves can join now.</source>
        <translation>%1 está en primera línea, y ahora solo pueden unirse reservas.</translation>
    </message>
    <message>
        <source>Each support unit needs its own infantry unit in the force.</source>
        <translation>Cada unidad de apoyo necesita su propia infantería en la fuerza.</translation>
    </message>
    <message>
        <source>With %1 there, the other front slots could not be filled.</source>
        <translation>Con %1 ahí, no se podrían cubrir los demás puestos frontales.</translation>
    </message>
    <message>
        <source>No card of yours allows this reserve from the hand.</source>
        <translation>Ninguna carta tuya permite esta reserva desde la mano.</translation>
    </message>
    <message>
        <source>No card of yours allows a swap with the hand.</source>
        <translation>Ninguna carta tuya permite un relevo desde la mano.</translation>
    </message>
    <message>
        <source>The field is full.</source>
        <translation>El campo está lleno.</translation>
    </message>
    <message>
        <source>That unit is not in this battle.</source>
        <translation>Esa unidad no está en esta batalla.</translation>
    </message>
    <message>
        <source>%1 is acting already.</source>
        <translation>%1 ya está actuando.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units act.</source>
        <translation>La unidad %1 está %2, y solo actúan las unidades listas.</translation>
    </message>
    <message>
        <source>%1 has no attack at this range.</source>
        <translation>%1 no tiene ataque en este alcance.</translation>
    </message>
    <message>
        <source>This token cannot hit that type of unit.</source>
        <translation>Esta ficha no afecta a ese tipo de unidad.</translation>
    </message>
    <message>
        <source>A unit that gives cover takes this token.</source>
        <translation>Esta ficha la recibe una unidad que da cobertura.</translation>
    </message>
    <message>
        <source>With no valid target left, the token replaces the weakest token that it would make worse.</source>
        <translation>Si no queda objetivo válido, la ficha sustituye a la más débil cuyo efecto agrave.</translation>
    </message>
    <message>
        <source>That unit is no valid target: it has a token from this range, or is no better off than this token would leave it.</source>
        <translation>Esa unidad no es un objetivo válido: tiene una ficha de este alcance, o no está mejor de lo que la dejaría esta.</translation>
    </message>
    <message>
        <source>The effect does not reach that card.</source>
        <translation>El efecto no alcanza a esa carta.</translation>
    </message>
    <message>
        <source>Orbat allows %1 side cards in a round.</source>
        <translation>Orbat permite %1 cartas auxiliares por ronda.</translation>
    </message>
    <message>
        <source>An ability forbids that for now.</source>
        <translation>Una habilidad lo prohíbe por ahora.</translation>
    </message>
    <message>
        <source>This format does not let you discard a card from a line.</source>
        <translation>Este formato no permite descartar una carta de una línea.</translation>
    </message>
    <message>
        <source>%1 has no such ability to use.</source>
        <translation>%1 no tiene esa habilidad.</translation>
    </message>
    <message>
        <source>This ability cannot be used at this moment.</source>
        <translation>Esta habilidad no puede usarse en este momento.</translation>
    </message>
    <message>
        <source>%1 has used this ability already.</source>
        <translation>%1 ya ha usado esta habilidad.</translation>
    </message>
    <message>
        <source>You can use at most %1 abilities in a round.</source>
        <translation>Puedes usar %1 habilidades por ronda como máximo.</translation>
    </message>
    <message>
        <source>You cannot pay the whole cost of this ability.</source>
        <translation>No puedes pagar todo el coste de esta habilidad.</translation>
    </message>
    <message>
        <source>This ability would do nothing now.</source>
        <translation>Esta habilidad no haría nada ahora.</translation>
    </message>
    <message>
        <source>That option cannot be paid for. Choose another.</source>
        <translation>Esa opción no se puede pagar. Elige otra.</translation>
    </message>
    <message>
        <source>Enough cards are marked. Click a marked one to keep it instead.</source>
        <translation>Ya hay bastantes cartas marcadas. Haz clic en una de ellas para quedártela.</translation>
    </message>
    <message>
        <source>This attack has no slots for a defence.</source>
        <translation>Este ataque no tiene puestos para una defensa.</translation>
    </message>
    <message>
        <source>These front slots are still empty: %1.</source>
        <translation>Estos puestos frontales siguen vacíos: %1.</translation>
    </message>
    <message>
        <source>%1 is in the reserve line.</source>
        <translation>%1 está en la línea de reserva.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>La unidad %1 está %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack.</source>
        <translation>%1 no puede atacar.</translation>
    </message>
    <message>
        <source>%1 cannot defend.</source>
        <translation>%1 no puede defender.</translation>
    </message>
    <message numerus="yes">
        <source>%n infantry as escort(s)</source>
        <translation>
            <numerusform>%n infantería de escolta</numerusform>
            <numerusform>%n infanterías de escolta</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more infantry to escort your guns.</source>
        <translation>
            <numerusform>Necesitas %n unidad de infantería más para escoltar tus cañones.</numerusform>
            <numerusform>Necesitas %n unidades de infantería más para escoltar tus cañones.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more unit(s): %1.</source>
        <translation>
            <numerusform>Necesitas %n unidad más: %1.</numerusform>
            <numerusform>Necesitas %n unidades más: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Releases</name>
    <message>
        <source>There are more than %1 decks, which is the limit.</source>
        <translation>Hay más de %1 mazos, que es el límite.</translation>
    </message>
    <message>
        <source>This release is in a format that this Orbat does not know.</source>
        <translation>Esta publicación tiene un formato que este Orbat no conoce.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Actualiza Orbat.</translation>
    </message>
    <message>
        <source>A version is one line of 1 to %1 characters, such as 1.0.</source>
        <translation>Una versión es una línea de 1 a %1 caracteres, como 1.0.</translation>
    </message>
    <message>
        <source>This is version %1 of “%2”, and the library has the later %3.</source>
        <translation>Esta es la versión %1 de «%2», y la biblioteca tiene la %3, que es posterior.</translation>
    </message>
    <message>
        <source>To go back to it, import it without keeping the edits made in Orbat (--overwrite).</source>
        <translation>Para volver a ella, impórtala sin conservar los cambios hechos en Orbat (--overwrite).</translation>
    </message>
    <message>
        <source>Version %1.</source>
        <translation>Versión %1.</translation>
    </message>
    <message>
        <source>A note is plain text of up to %1 characters.</source>
        <translation>Una nota es texto sin formato de hasta %1 caracteres.</translation>
    </message>
    <message>
        <source>The set has no release “%1”.</source>
        <translation>El set no tiene la publicación «%1».</translation>
    </message>
    <message>
        <source>Make a release first.</source>
        <translation>Publica antes una versión.</translation>
    </message>
    <message>
        <source>The set has a release “%1” already.</source>
        <translation>El set ya tiene una publicación «%1».</translation>
    </message>
    <message>
        <source>Give this one another version.</source>
        <translation>Usa otra versión para esta.</translation>
    </message>
    <message numerus="yes">
        <source>Version %2 of “%1” has %n card(s).</source>
        <translation>
            <numerusform>La versión %2 de «%1» tiene %n carta.</numerusform>
            <numerusform>La versión %2 de «%1» tiene %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote it to %1, with %n deck(s).</source>
        <translation>
            <numerusform>Se escribió en %1, con %n mazo.</numerusform>
            <numerusform>Se escribió en %1, con %n mazos.</numerusform>
        </translation>
    </message>
    <message>
        <source>A custom field to let out, besides those on a face or ticked in the window</source>
        <translation>Un campo propio que incluir, además de los que salen en una cara o están marcados en la ventana</translation>
    </message>
    <message>
        <source>No card of the set has a custom field “%1”.</source>
        <translation>Ninguna carta del set tiene el campo propio «%1».</translation>
    </message>
    <message>
        <source>Name a set as it is now, and write one file for its players</source>
        <translation>Pone nombre a un set tal como está ahora y escribe un archivo para sus jugadores</translation>
    </message>
    <message>
        <source>The set’s id or name</source>
        <translation>El id o el nombre del set</translation>
    </message>
    <message>
        <source>The name of this version, such as 1.0</source>
        <translation>El nombre de esta versión, como 1.0</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novedades</translation>
    </message>
    <message>
        <source>The decks to send, in place of all that use the set</source>
        <translation>Los mazos que enviar, en lugar de todos los que usan el set</translation>
    </message>
    <message>
        <source>Send no deck</source>
        <translation>No envía ningún mazo</translation>
    </message>
    <message>
        <source>Show what changed between two releases of a set</source>
        <translation>Muestra qué cambió entre dos publicaciones de un set</translation>
    </message>
    <message>
        <source>The earlier version</source>
        <translation>La versión anterior</translation>
    </message>
    <message>
        <source>The later version; without it, the set as it is now</source>
        <translation>La versión posterior; si se omite, el set tal como está ahora</translation>
    </message>
    <message>
        <source>No card has changed since version %1.</source>
        <translation>Ninguna carta ha cambiado desde la versión %1.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Quitada</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Ahora</translation>
    </message>
    <message>
        <source>A page holds at most %1 faces.</source>
        <translation>En una página caben como máximo %1 caras.</translation>
    </message>
    <message>
        <source>Cards: %1 added, %2 removed, %3 changed.</source>
        <translation>Cartas añadidas: %1; quitadas: %2; cambiadas: %3.</translation>
    </message>
    <message>
        <source>The set’s look has changed.</source>
        <translation>El aspecto del set ha cambiado.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>Search the cards</source>
        <translation>Buscar cartas</translation>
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
        <translation>sin pérdidas</translation>
    </message>
    <message>
        <source>Your attack with %1 was blocked.</source>
        <translation>Tu ataque con %1 fue bloqueado.</translation>
    </message>
    <message>
        <source>You blocked %1.</source>
        <translation>Has bloqueado %1.</translation>
    </message>
    <message>
        <source>You broke through with %1.</source>
        <translation>Has logrado una ruptura con %1.</translation>
    </message>
    <message>
        <source>They broke through with %1.</source>
        <translation>El rival ha logrado una ruptura con %1.</translation>
    </message>
    <message>
        <source>You gain %1 VP.</source>
        <translation>Ganas %1 PV.</translation>
    </message>
    <message>
        <source>They gain %1 VP.</source>
        <translation>El rival gana %1 PV.</translation>
    </message>
    <message>
        <source>You could not defend. %1</source>
        <translation>No has podido defender. %1</translation>
    </message>
    <message>
        <source>Yours: %1.</source>
        <translation>Tus unidades: %1.</translation>
    </message>
    <message>
        <source>Theirs: %1.</source>
        <translation>Las del rival: %1.</translation>
    </message>
    <message>
        <source>You won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>Has ganado la batalla. Eso no puntúa: solo puntúa una ruptura.</translation>
    </message>
    <message>
        <source>They won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>El rival ha ganado la batalla. Eso no puntúa: solo puntúa una ruptura.</translation>
    </message>
    <message>
        <source>Nobody won. A win would score nothing: only a breakthrough does.</source>
        <translation>Nadie ha ganado. Ganar no puntuaría: solo puntúa una ruptura.</translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>Factory</source>
        <translation>Fábrica</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Infraestructura</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Suministro</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Tecnología</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Ruling:</source>
        <translation>Aclaración:</translation>
    </message>
    <message>
        <source>Option:</source>
        <translation>Opción:</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Build a deck of no fewer than 60 cards and no more than 120.</source>
        <translation>Construye un mazo de entre 60 y 120 cartas.</translation>
    </message>
    <message>
        <source>The original says “60” in one place. Orbat allows the whole range.</source>
        <translation>El original dice «60» en un pasaje. Orbat permite todo el intervalo.</translation>
    </message>
    <message>
        <source>Factions do not mix. Neutral cards go with any faction, or can make up the whole deck.</source>
        <translation>Las facciones no se mezclan. Las cartas neutrales van con cualquier facción, o pueden formar todo el mazo.</translation>
    </message>
    <message>
        <source>Every deck needs a doctrine.</source>
        <translation>Todo mazo necesita una doctrina.</translation>
    </message>
    <message>
        <source>Tech cards stay out of the deck. Infrastructure may go in, but you can always buy it instead (6.4).</source>
        <translation>Las cartas de tecnología no van en el mazo. La infraestructura puede ir, pero siempre puedes comprarla (6.4).</translation>
    </message>
    <message>
        <source>A format sets these limits, the cards and sets allowed, the side cards, the rule set and the options. You can make your own.</source>
        <translation>Un formato fija estos límites, las cartas y los sets permitidos, las cartas auxiliares, el reglamento y las opciones. Puedes crear el tuyo.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>You begin with 5 factories and 3 infrastructure, and without supply, tech or victory points (VP).</source>
        <translation>Empiezas con 5 fábricas y 3 de infraestructura, y sin suministros, tecnología ni puntos de victoria (PV).</translation>
    </message>
    <message>
        <source>Pick a doctrine from your deck without showing it. It will be in play from the start, at no cost.</source>
        <translation>Elige una doctrina de tu mazo sin mostrarla. Estará en juego desde el principio, sin coste.</translation>
    </message>
    <message>
        <source>Shuffle and draw 10 cards. Keep 6, and shuffle the others back in.</source>
        <translation>Baraja y roba 10 cartas. Quédate 6, devuelve las demás al mazo y baraja.</translation>
    </message>
    <message>
        <source>If the format allows it, you may once shuffle all 10 back and draw anew.</source>
        <translation>Si el formato lo permite, una vez puedes devolver las 10, barajar y robar de nuevo.</translation>
    </message>
    <message>
        <source>Off by default.</source>
        <translation>Desactivada por defecto.</translation>
    </message>
    <message>
        <source>A coin gives one player the initiative, and both show their doctrines.</source>
        <translation>Una moneda da la iniciativa a un jugador, y ambos muestran sus doctrinas.</translation>
    </message>
    <message>
        <source>The round</source>
        <translation>La ronda</translation>
    </message>
    <message>
        <source>A round runs through repair, draw, armament and battle. Whoever has the initiative finishes each phase before the other begins it.</source>
        <translation>Una ronda consta de reparación, robo, armamento y batalla. Quien tiene la iniciativa termina cada fase antes de que el otro la empiece.</translation>
    </message>
    <message>
        <source>The initiative passes to the other player with each new round.</source>
        <translation>La iniciativa pasa al otro jugador en cada nueva ronda.</translation>
    </message>
    <message>
        <source>The original does not say when it passes.</source>
        <translation>El original no dice cuándo pasa.</translation>
    </message>
    <message>
        <source>What you spend is gone until the next round. When your supply runs out, factories pay in its place, one for one.</source>
        <translation>Lo que gastas no vuelve hasta la ronda siguiente. Si te quedas sin suministros, pagas con fábricas, una por cada uno.</translation>
    </message>
    <message>
        <source>A unit is ready, pinned, suppressed, damaged or killed. Each condition is worse than the one before.</source>
        <translation>Una unidad está lista, fijada, suprimida, dañada o eliminada. Cada estado es peor que el anterior.</translation>
    </message>
    <message>
        <source>Repair phase</source>
        <translation>Fase de reparación</translation>
    </message>
    <message>
        <source>You get back all that you spent.</source>
        <translation>Recuperas todo lo que gastaste.</translation>
    </message>
    <message>
        <source>If an effect exhausted more than you had left, the rest stays spent for this round.</source>
        <translation>Si un efecto agotó más de lo que te quedaba, el resto sigue gastado esta ronda.</translation>
    </message>
    <message>
        <source>To make a damaged unit ready, pay its factory cost again, and 1 more for each tech level that you lack.</source>
        <translation>Para dejar lista una unidad dañada, vuelve a pagar su coste en fábricas, más 1 por cada nivel de tecnología que te falte.</translation>
    </message>
    <message>
        <source>To make a pinned or suppressed unit ready, pay 1 supply.</source>
        <translation>Para dejar lista una unidad fijada o suprimida, paga 1 suministro.</translation>
    </message>
    <message>
        <source>Free Supply covers both conditions, and works by itself.</source>
        <translation>Suministro gratuito cubre ambos estados y se aplica solo.</translation>
    </message>
    <message>
        <source>Draw phase</source>
        <translation>Fase de robo</translation>
    </message>
    <message>
        <source>Draw as many cards as you like, or none, for 1 infrastructure each.</source>
        <translation>Roba las cartas que quieras, o ninguna, por 1 de infraestructura cada una.</translation>
    </message>
    <message>
        <source>With 10 cards in hand you draw no more. In this phase you may discard to make room.</source>
        <translation>Con 10 cartas en mano no robas más. En esta fase puedes descartar para hacer sitio.</translation>
    </message>
    <message>
        <source>Armament phase</source>
        <translation>Fase de armamento</translation>
    </message>
    <message>
        <source>Pay a unit’s cost, and 1 more factory for each tech level that you lack, to put it ready into either line.</source>
        <translation>Paga el coste de una unidad, más 1 fábrica por cada nivel de tecnología que te falte, para ponerla lista en cualquiera de las dos líneas.</translation>
    </message>
    <message>
        <source>It need not wait a round to fight.</source>
        <translation>No tiene que esperar una ronda para luchar.</translation>
    </message>
    <message>
        <source>Each of your two lines, front and reserve, has room for 8 cards. Move or trade cards between them at no cost.</source>
        <translation>En cada una de tus dos líneas, la primera y la de reserva, caben 8 cartas. Mueve o intercambia cartas entre ellas sin coste.</translation>
    </message>
    <message>
        <source>After the armament phase each player may rearrange once more. Then the lines are fixed for the round.</source>
        <translation>Tras la fase de armamento, cada jugador puede reorganizarlas una vez más. Después, las líneas no cambian en toda la ronda.</translation>
    </message>
    <message>
        <source>Pay an economy card’s cost, and 1 more infrastructure for each tech level that you lack. Its gains and losses are permanent, and you must own what it takes away.</source>
        <translation>Paga el coste de una carta de economía, más 1 de infraestructura por cada nivel de tecnología que te falte. Sus ganancias y pérdidas son permanentes, y debes poseer lo que quita.</translation>
    </message>
    <message>
        <source>Gains can first be spent next round. Losses come out of spent resources first.</source>
        <translation>Lo ganado se puede gastar a partir de la ronda siguiente. Las pérdidas salen primero de los recursos gastados.</translation>
    </message>
    <message>
        <source>Side cards never run out. Buy one to turn a factory into infrastructure, or to raise your tech level. Tech works at once and is not used up.</source>
        <translation>Las cartas auxiliares nunca se agotan. Compra una para convertir una fábrica en infraestructura o para subir tu nivel de tecnología. La tecnología funciona al instante y no se gasta.</translation>
    </message>
    <message>
        <source>A Field Factory is an economy card that uses up room in a line. It takes no part in battles.</source>
        <translation>Una Fábrica de campaña es una carta de economía que ocupa sitio en una línea. No participa en las batallas.</translation>
    </message>
    <message>
        <source>The original also gives it a section of its own. Orbat uses the lines.</source>
        <translation>El original también le da una zona propia. Orbat usa las líneas.</translation>
    </message>
    <message>
        <source>Pay a doctrine’s cost once, and it is yours for the rest of the game.</source>
        <translation>Paga una vez el coste de una doctrina y será tuya el resto de la partida.</translation>
    </message>
    <message>
        <source>Pay an HQ’s cost in one of the phases on it. A persistent HQ uses up room in the reserve line for good. An active HQ leaves when its effect is over.</source>
        <translation>Paga el coste de un CG (cuartel general) en una de las fases que indica. Un CG persistente ocupa sitio en la línea de reserva para siempre. Un CG activo se va cuando acaba su efecto.</translation>
    </message>
    <message>
        <source>How many active HQs you may have at once: 1 by default.</source>
        <translation>Cuántos CG activos puedes tener a la vez: 1 por defecto.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>El ataque</translation>
    </message>
    <message>
        <source>To attack, pay the use cost of one of your doctrines, and put a ready front-line unit into each of the attacker’s front slots.</source>
        <translation>Para atacar, paga el coste de uso de una de tus doctrinas y pon una unidad lista de primera línea en cada puesto frontal del atacante.</translation>
    </message>
    <message>
        <source>A doctrine card serves once a round, and a unit attacks once a round.</source>
        <translation>Una carta de doctrina sirve una vez por ronda, y una unidad ataca una vez por ronda.</translation>
    </message>
    <message>
        <source>One of a unit’s types must match the slot. Ground means infantry, support or tank, and air means bomber or fighter.</source>
        <translation>Uno de los tipos de la unidad debe coincidir con el puesto. Terrestre significa infantería, apoyo o tanque; aéreo, bombardero o caza.</translation>
    </message>
    <message>
        <source>Support units also fit infantry slots, but a force needs one infantry unit for each of them.</source>
        <translation>Las unidades de apoyo también sirven en puestos de infantería, pero la fuerza necesita una unidad de infantería por cada una.</translation>
    </message>
    <message>
        <source>None is needed for a unit with a second type, in a support slot, or in an air slot.</source>
        <translation>No hace falta si la unidad tiene un segundo tipo, o está en un puesto de apoyo o aéreo.</translation>
    </message>
    <message>
        <source>To defend, put a ready or pinned front-line unit into each of the defender’s front slots. You may let the attack through instead.</source>
        <translation>Para defender, pon una unidad lista o fijada de primera línea en cada puesto frontal del defensor. También puedes dejar pasar el ataque.</translation>
    </message>
    <message>
        <source>Extra slots may stay empty. Fill them from the front line along with the front slots, or afterwards from the reserve line, the attacker first.</source>
        <translation>Los puestos extra pueden quedar vacíos. Cúbrelos desde la primera línea junto con los frontales, o después desde la línea de reserva, empezando por el atacante.</translation>
    </message>
    <message>
        <source>A defence doctrine cannot attack. Pay its use cost to defend with its slots instead, if its front slots name the same types as those that you face, in any number.</source>
        <translation>Una doctrina defensiva no puede atacar. Paga su coste de uso para defender con sus puestos, si los frontales indican los mismos tipos que los que se te exigen, en cualquier cantidad.</translation>
    </message>
    <message>
        <source>An attack that nobody defends breaks through, and the doctrine pays out, usually in VP.</source>
        <translation>Un ataque del que nadie se defiende logra una ruptura, y la doctrina da su recompensa, normalmente en PV.</translation>
    </message>
    <message>
        <source>Units that break through stay ready. Winning a battle is no breakthrough.</source>
        <translation>Las unidades que logran una ruptura siguen listas. Ganar una batalla no es una ruptura.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Combate</translation>
    </message>
    <message>
        <source>A battle closes from artillery range through battle range to close range. At each, first the attacker and then the defender name ready units to act. Those fire all that they have for the range, and are pinned.</source>
        <translation>Una batalla pasa del alcance de artillería al de batalla y al corto. En cada uno, primero el atacante y luego el defensor eligen unidades listas para actuar. Estas disparan todo lo que tienen para ese alcance y quedan fijadas.</translation>
    </message>
    <message>
        <source>Within a range both sides fire before any token lands, so even a unit that dies gets its shot.</source>
        <translation>En cada alcance, ambos bandos disparan antes de que impacte ninguna ficha, así que hasta una unidad que cae llega a disparar.</translation>
    </message>
    <message>
        <source>Tokens take effect one after another: two damage tokens kill.</source>
        <translation>Las fichas surten efecto una tras otra: dos fichas de daño eliminan.</translation>
    </message>
    <message>
        <source>Each point of armor above a token’s piercing weakens it: a kill to damage, damage to a pin, a pin or suppression to nothing. Spare piercing is wasted.</source>
        <translation>Cada punto de blindaje por encima de la perforación de una ficha la debilita: de baja a daño, de daño a fijación, y de fijación o supresión a nada. La perforación sobrante se pierde.</translation>
    </message>
    <message>
        <source>A token can only make a unit’s condition worse. A damaged unit that is damaged again is killed.</source>
        <translation>Una ficha solo puede empeorar el estado de una unidad. Una unidad dañada que vuelve a sufrir daño queda eliminada.</translation>
    </message>
    <message>
        <source>You place the tokens fired at your own units, but an inverse token is placed by whoever fired it. Inverse tokens go first, then those that name a type, then all others.</source>
        <translation>Tú colocas las fichas disparadas contra tus unidades, pero una ficha inversa la coloca quien la disparó. Primero van las inversas, luego las que indican un tipo y después las demás.</translation>
    </message>
    <message>
        <source>In each group the attacker’s go first, from the strongest down.</source>
        <translation>En cada grupo van primero las del atacante, de la más fuerte a la más débil.</translation>
    </message>
    <message>
        <source>A token must go to a valid target if there is one. You may choose one whose armor will stop it.</source>
        <translation>Una ficha debe ir a un objetivo válido, si lo hay. Puedes elegir uno cuyo blindaje la detenga.</translation>
    </message>
    <message>
        <source>Without a valid target, a token goes to a unit that it really would harm, and there replaces the weakest token of the range.</source>
        <translation>Sin objetivo válido, la ficha va a una unidad a la que perjudique de verdad, y allí sustituye a la ficha más débil de ese alcance.</translation>
    </message>
    <message>
        <source>If it can harm nobody, it is lost.</source>
        <translation>Si no puede perjudicar a nadie, se pierde.</translation>
    </message>
    <message>
        <source>A unit that acts with cover draws all enemy tokens of that range onto itself. If several do, the placing player chooses.</source>
        <translation>Una unidad que actúa con cobertura atrae todas las fichas enemigas de ese alcance. Si hay varias, elige el jugador que las coloca.</translation>
    </message>
    <message>
        <source>Tokens that cannot hit its type are placed as usual.</source>
        <translation>Las fichas que no afectan a su tipo se colocan como de costumbre.</translation>
    </message>
    <message>
        <source>A unit that acts with swap may, before tokens land, trade places with a unit from either of your lines that could fill its slot. Some cards allow the hand as well.</source>
        <translation>Una unidad que actúa con relevo puede, antes de que impacten las fichas, cambiarse por otra de cualquiera de tus líneas que pueda cubrir su puesto. Algunas cartas lo permiten también desde la mano.</translation>
    </message>
    <message>
        <source>Its own tokens still land. If it leaves for the hand damaged, it is discarded.</source>
        <translation>Sus propias fichas impactan igualmente. Si vuelve dañada a la mano, se descarta.</translation>
    </message>
    <message>
        <source>When close range is over, discard the killed. The others return to their lines as they are.</source>
        <translation>Al acabar el alcance corto, descarta las unidades eliminadas. Las demás vuelven a sus líneas tal como estén.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>Frail: what would land on it as damage kills it.</source>
        <translation>Frágil: lo que le impactaría como daño la elimina.</translation>
    </message>
    <message>
        <source>Anti-Air: it may defend in an air slot.</source>
        <translation>Antiaérea: puede defender en un puesto aéreo.</translation>
    </message>
    <message>
        <source>Artillery: it may take a front slot while in the reserve line.</source>
        <translation>Artillería: puede cubrir un puesto frontal desde la línea de reserva.</translation>
    </message>
    <message>
        <source>Rapid Reserves: it may take a front slot while in the reserve line.</source>
        <translation>Reserva rápida: puede cubrir un puesto frontal desde la línea de reserva.</translation>
    </message>
    <message>
        <source>Free Supply: resupplying it costs nothing (4.3).</source>
        <translation>Suministro gratuito: reabastecerla no cuesta nada (4.3).</translation>
    </message>
    <message>
        <source>Obstacle: it only ever defends, and cannot enter an attack as a reserve or by a swap.</source>
        <translation>Obstáculo: solo defiende, y no puede entrar en un ataque como reserva ni como relevo.</translation>
    </message>
    <message>
        <source>Unreliable: flip a coin when it acts. Tails means no tokens, but it still counts as having acted.</source>
        <translation>Poco fiable: lanza una moneda cuando actúe. Si sale cruz no genera fichas, pero cuenta como que ha actuado.</translation>
    </message>
    <message>
        <source>Victory or Valhalla: once it is damaged, only a kill harms it further.</source>
        <translation>Victoria o Valhalla: una vez dañada, solo le afecta una baja.</translation>
    </message>
    <message>
        <source>Untrained: it is damaged the moment that it acts.</source>
        <translation>Inexperta: queda dañada en cuanto actúa.</translation>
    </message>
    <message>
        <source>This does not kill a Frail unit.</source>
        <translation>Esto no elimina una unidad Frágil.</translation>
    </message>
    <message>
        <source>Hidden: it is deployed face down, and fires inverse tokens from there. Acting, taking a token or attacking turns it face up.</source>
        <translation>Oculta: se despliega boca abajo, y así dispara fichas inversas. Se pone boca arriba al actuar, recibir una ficha o atacar.</translation>
    </message>
    <message>
        <source>Field Factory: it stands in a line (6.5).</source>
        <translation>Fábrica de campaña: ocupa sitio en una línea (6.5).</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>El final</translation>
    </message>
    <message>
        <source>Reach V-Day on the VP track, and you win on the spot.</source>
        <translation>Llega al Día V en el marcador de PV y ganarás en el acto.</translation>
    </message>
    <message>
        <source>V-Day is at 10 VP by default.</source>
        <translation>Por defecto, el Día V está en 10 PV.</translation>
    </message>
    <message>
        <source>A round that ends with no card in either deck ends the game in a draw. To settle it, play a new game to 1 VP.</source>
        <translation>Si una ronda acaba sin cartas en ninguno de los mazos, la partida termina en empate. Para desempatar, juega otra a 1 PV.</translation>
    </message>
    <message>
        <source>A goldfish never runs out of cards.</source>
        <translation>Un goldfish nunca se queda sin cartas.</translation>
    </message>
    <message>
        <source>If the format says so, you lose when a round begins with only your deck empty.</source>
        <translation>Si el formato lo indica, pierdes cuando empieza una ronda y solo tu mazo está vacío.</translation>
    </message>
    <message>
        <source>If the format says so, a round in which you neither draw nor play from your hand costs you the top card of your deck.</source>
        <translation>Si el formato lo indica, una ronda en la que no robas ni juegas de tu mano te cuesta la carta superior de tu mazo.</translation>
    </message>
    <message>
        <source>A simulated game stops at the round cap, and is counted as capped rather than drawn.</source>
        <translation>Una partida simulada se detiene en el límite de rondas, y cuenta como detenida, no como empate.</translation>
    </message>
    <message>
        <source>The cap is 60 rounds by default.</source>
        <translation>Por defecto, el límite es de 60 rondas.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Reglas clásicas</translation>
    </message>
    <message>
        <source>There is no tech: nobody buys it, and nobody pays for lacking it.</source>
        <translation>No hay tecnología: nadie la compra ni paga por no tenerla.</translation>
    </message>
    <message>
        <source>Every unit on the field can fill any slot that fits it, wherever it stands.</source>
        <translation>Toda unidad en el campo puede cubrir cualquier puesto que le corresponda, esté donde esté.</translation>
    </message>
    <message>
        <source>Cards still stand in two rows, which matter only to effects that name a line.</source>
        <translation>Las cartas siguen en dos filas, que solo importan para los efectos que nombran una línea.</translation>
    </message>
    <message>
        <source>The field holds 16 cards by default, or 32. Effects on the front line can be made to reach all units.</source>
        <translation>En el campo caben 16 cartas por defecto, o 32. Se puede hacer que los efectos sobre la primera línea alcancen a todas las unidades.</translation>
    </message>
    <message>
        <source>Reserves are units from your hand, and cost nothing.</source>
        <translation>Las reservas son unidades de tu mano y no cuestan nada.</translation>
    </message>
    <message>
        <source>After the battle they go back to the hand, or to the discards if damaged.</source>
        <translation>Tras la batalla vuelven a la mano, o van a los descartes si están dañadas.</translation>
    </message>
    <message>
        <source>Only armor of 4 or more counts. It weakens a token by one step, unless the token has piercing of 4 or more.</source>
        <translation>Solo cuenta el blindaje de 4 o más. Debilita una ficha un grado, salvo que esta tenga perforación de 4 o más.</translation>
    </message>
    <message>
        <source>Two players build economies and armies from their decks, and attack with doctrines. An attack that is not defended earns victory points; one that is becomes a battle. Wear the defence down until you break through to V-Day.</source>
        <translation>Dos jugadores levantan economías y ejércitos con sus mazos, y atacan con doctrinas. Un ataque sin defensa da puntos de victoria; con ella, se convierte en batalla. Desgasta la defensa hasta abrirte paso al Día V.</translation>
    </message>
    <message>
        <source>At most 99 in a round, so that a card that costs nothing has an end.</source>
        <translation>Como máximo 99 por ronda, para que una carta gratuita tenga fin.</translation>
    </message>
    <message>
        <source>Where a card allows reserves from the hand, they follow 11.3. Effects can bring a force to 12 slots at most.</source>
        <translation>Si una carta permite reservas desde la mano, siguen la regla 11.3. Los efectos pueden llevar una fuerza a 12 puestos como máximo.</translation>
    </message>
    <message>
        <source>An attacker turns up as it is committed, unless the format lets it ambush too. An enemy effect that picks units by type or trait passes over face-down ones. An inverse token limited to a type shows its placer which of them it may hit.</source>
        <translation>Una unidad atacante se revela al asignarla, salvo que el formato también le permita emboscar. Un efecto enemigo que elige unidades por tipo o rasgo ignora las que están boca abajo. Una ficha inversa limitada a un tipo muestra a quien la coloca a cuáles de ellas puede alcanzar.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Habilidades</translation>
    </message>
    <message>
        <source>A card does what its ability says, as far as that is possible. Where one ability forbids what a rule or another ability allows, it is forbidden.</source>
        <translation>Una carta hace lo que dice su habilidad, en la medida de lo posible. Si una habilidad prohíbe lo que permite una regla u otra habilidad, queda prohibido.</translation>
    </message>
    <message>
        <source>The original has no rules for abilities, so all of this section is Orbat’s ruling.</source>
        <translation>El original no tiene reglas para las habilidades, así que toda esta sección es una aclaración de Orbat.</translation>
    </message>
    <message>
        <source>A card’s abilities work while it is in play. A unit attacks or defends when it joins a force. A battle is won by the force that has lost fewer units. A unit that acts is not “pinned” for any ability.</source>
        <translation>Las habilidades de una carta funcionan mientras está en juego. Una unidad ataca o defiende cuando se une a una fuerza. Gana la batalla la fuerza que haya perdido menos unidades. Una unidad que actúa no está «fijada» para ninguna habilidad.</translation>
    </message>
    <message>
        <source>A reserve from the hand is in play but was not deployed. A killed unit answers only to what happens to itself, and its lasting abilities hold until it is discarded.</source>
        <translation>Una reserva de la mano está en juego, pero no se ha desplegado. Una unidad eliminada solo responde a lo que le ocurre a ella misma, y sus habilidades duraderas siguen vigentes hasta que se descarta.</translation>
    </message>
    <message>
        <source>Abilities happen one at a time, in the order in which they were set off, and each ends before the next begins. When several are set off at once, those of the player whom it happened to come first. A player’s order is: the doctrine in use, other doctrines, economy cards, HQs and Field Factories, then units, each by its place. One card’s abilities keep the order in which they are written.</source>
        <translation>Las habilidades ocurren de una en una, en el orden en que se desencadenaron, y cada una acaba antes de que empiece la siguiente. Si se desencadenan varias a la vez, van primero las del jugador al que le ocurrió el suceso. El orden de un jugador es: la doctrina en uso, las demás doctrinas, las cartas de economía, los CG y las Fábricas de campaña, y luego las unidades, cada cual según su posición. Las habilidades de una carta siguen el orden en que están escritas.</translation>
    </message>
    <message>
        <source>An ability that has been set off happens even if its card leaves play first. Its “if” is judged when its turn comes.</source>
        <translation>Una habilidad ya desencadenada ocurre aunque su carta deje antes el juego. Su «si» se evalúa cuando le llega el turno.</translation>
    </message>
    <message>
        <source>Abilities that answer a unit’s firing happen before its tokens are placed, and can change their piercing. All others wait until the last token of the range has landed. Those for the end of a battle happen before the killed are discarded.</source>
        <translation>Las habilidades que responden al disparo de una unidad ocurren antes de colocar sus fichas, y pueden cambiar su perforación. Las demás esperan a que impacte la última ficha del alcance. Las del final de una batalla ocurren antes de descartar las unidades eliminadas.</translation>
    </message>
    <message>
        <source>At most %1 in a round, so that an ability that costs nothing has an end.</source>
        <translation>Como máximo %1 por ronda, para que una habilidad gratuita tenga fin.</translation>
    </message>
    <message>
        <source>“Once a round”, a battle or a game counts for each copy of a card. A card that leaves the field and comes back is a new card.</source>
        <translation>«Una vez por ronda», por batalla o por partida cuenta para cada copia de una carta. Una carta que deja el campo y vuelve es una carta nueva.</translation>
    </message>
    <message>
        <source>A lasting effect on all units of some sort also reaches those that come later. One on chosen units, or on “other” units for a time, stays with those. The “while” and “for each” of a card in play are judged anew all the time, except while tokens land.</source>
        <translation>Un efecto duradero sobre todas las unidades de cierta clase afecta también a las que lleguen después. Uno sobre unidades elegidas, o sobre «otras» unidades durante un tiempo, se queda con esas. Los «mientras» y «por cada» de una carta en juego se reevalúan continuamente, salvo mientras impactan las fichas.</translation>
    </message>
    <message>
        <source>Traits are settled before numbers, and losing a trait beats gaining it. Armor never falls below 0. What counts against one type of unit does not count against an ability’s token.</source>
        <translation>Los rasgos se resuelven antes que los números, y perder un rasgo prevalece sobre ganarlo. El blindaje nunca baja de 0. Lo que cuenta contra un tipo de unidad no cuenta contra la ficha de una habilidad.</translation>
    </message>
    <message>
        <source>If abilities keep setting each other off, the chain counts as endless after %1 of them. Those still happen, but they set off no more.</source>
        <translation>Si las habilidades no dejan de desencadenarse entre sí, la cadena cuenta como infinita al llegar a %1. Esas ocurren igualmente, pero no desencadenan más.</translation>
    </message>
    <message>
        <source>A face-down unit turns up when one of its abilities happens or is used. What it does when deployed, and what it gives to other cards, waits until it turns up. What it gives to itself works at once.</source>
        <translation>Una unidad boca abajo se revela cuando una de sus habilidades ocurre o se usa. Lo que hace al desplegarse y lo que da a otras cartas espera a que se revele. Lo que se da a sí misma funciona al instante.</translation>
    </message>
    <message>
        <source>To every count, trigger and random pick, a face-down unit is a Hidden unit and nothing more: it has no type, name or cost.</source>
        <translation>Para todo recuento, desencadenante y elección al azar, una unidad boca abajo es una unidad Oculta y nada más: no tiene tipo, nombre ni coste.</translation>
    </message>
    <message>
        <source>An ability’s token ignores armor unless it names a piercing. An economy card that leaves play takes back what it added, and a side card goes back to the side.</source>
        <translation>La ficha de una habilidad ignora el blindaje, salvo que indique una perforación. Una carta de economía que deja el juego se lleva lo que añadió, y una carta auxiliar vuelve con las auxiliares.</translation>
    </message>
    <message>
        <source>A card from the field returns to a full hand, up to %1 cards, and is discarded beyond that. A card from the deck or the discards stays where it is if the hand is full.</source>
        <translation>Una carta del campo vuelve a una mano llena, hasta %1 cartas, y por encima de eso se descarta. Una carta del mazo o de los descartes se queda donde está si la mano está llena.</translation>
    </message>
    <message>
        <source>All changes to a price are added up first. Then each cut with a minimum takes what it can. No price falls below 0, and resources gained for a round are lost at its end.</source>
        <translation>Primero se suman todos los cambios de un precio. Luego, cada rebaja con un mínimo quita lo que pueda. Ningún precio baja de 0, y los recursos ganados para una ronda se pierden al acabar esta.</translation>
    </message>
    <message>
        <source>If you must choose more cards than there are, you take those that there are. Choosing from the opponent’s hand shows you that hand. A deck is shuffled after it has been searched, and cards that were only looked at go back in their order.</source>
        <translation>Si debes elegir más cartas de las que hay, tomas las que haya. Elegir de la mano del rival te muestra esa mano. Un mazo se baraja tras buscar en él, y las cartas que solo se han mirado vuelven en su orden.</translation>
    </message>
    <message>
        <source>Orbat marks a sentence that it cannot play, and plays none of it. In a game with such a card, a player may carry the sentence out by hand.</source>
        <translation>Orbat marca las frases que no puede jugar, y no juega nada de ellas. En una partida con una carta así, un jugador puede aplicar la frase a mano.</translation>
    </message>
    <message>
        <source>Up to 5 cards may share a name, whichever sets they come from. Cards marked unlimited are exempt, and an ability can give its card another limit.</source>
        <translation>Puede haber hasta 5 cartas con el mismo nombre, sean del set que sean. Las marcadas como ilimitadas quedan exentas, y una habilidad puede dar otro límite a su carta.</translation>
    </message>
    <message>
        <source>It can stay with one player instead.</source>
        <translation>También puede conservarla siempre un mismo jugador.</translation>
    </message>
    <message>
        <source>Gains can be ready to spend at once, and losses can come out of unspent resources first.</source>
        <translation>Lo ganado puede estar disponible al instante, y las pérdidas pueden salir primero de los recursos sin gastar.</translation>
    </message>
    <message>
        <source>A combat HQ can be played before you decide whether to defend, while you commit units or reserves, and before each range. If the front slots can then no longer be filled, an attack is called off and a defence lets it through. An attack with no living unit does not break through.</source>
        <translation>Un CG de combate puede jugarse antes de decidir si defiendes, mientras asignas unidades o reservas y antes de cada alcance. Si entonces ya no pueden cubrirse los puestos frontales, un ataque se cancela y una defensa lo deja pasar. Un ataque sin unidades vivas no logra una ruptura.</translation>
    </message>
    <message>
        <source>If the format says so, you may discard one of your cards from a line to make room.</source>
        <translation>Si el formato lo indica, puedes descartar una de tus cartas de una línea para hacer sitio.</translation>
    </message>
    <message>
        <source>Either limit can be lifted. A doctrine then serves at most 99 times a round.</source>
        <translation>Ambos límites pueden levantarse. Una doctrina sirve entonces 99 veces por ronda como máximo.</translation>
    </message>
    <message>
        <source>A breakthrough can pin the units that make it.</source>
        <translation>Una ruptura puede fijar a las unidades que la logran.</translation>
    </message>
    <message>
        <source>Valid is a living unit in the battle, of a type that the token hits, with no token from this range, and which the token would harm but for armor. Suppression needs a ready unit. A token that lands as damage may also join a single one that did. A unit that would ignore the damage (9.8) is no valid target for it.</source>
        <translation>Es válida una unidad viva que esté en la batalla, de un tipo al que afecte la ficha, sin fichas de este alcance y a la que la ficha perjudicaría de no ser por el blindaje. La supresión requiere una unidad lista. Una ficha que impacta como daño también puede sumarse a una única ficha que haya hecho lo mismo. Una unidad que ignoraría el daño (9.8) no es un objetivo válido para ella.</translation>
    </message>
    <message>
        <source>You may concede at any of your decisions.</source>
        <translation>Puedes rendirte en cualquiera de tus decisiones.</translation>
    </message>
    <message>
        <source>You may use an ability with a cost whenever you could play some HQ (6.7), unless it names a phase. You must be able to pay all of the cost, and it must be able to do something. The same goes for the cost in “you may”. You cannot choose an option that begins with a payment that you cannot make, unless all do.</source>
        <translation>Puedes usar una habilidad con coste siempre que pudieras jugar algún CG (6.7), salvo que indique una fase. Debes poder pagar todo el coste, y la habilidad debe poder hacer algo. Lo mismo vale para el coste de un «puedes». No puedes elegir una opción que empiece con un pago que no puedas hacer, salvo que todas empiecen así.</translation>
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
        <translation>tus unidades</translation>
    </message>
    <message>
        <source>all enemy units</source>
        <translation>todas las unidades enemigas</translation>
    </message>
    <message>
        <source>your %1 units</source>
        <translation>tus unidades de tipo %1</translation>
    </message>
    <message>
        <source>all enemy %1 units</source>
        <translation>todas las unidades enemigas de tipo %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of your units</source>
        <translation>
            <numerusform>%n de tus unidades</numerusform>
            <numerusform>%n de tus unidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy unit(s)</source>
        <translation>
            <numerusform>%n unidad enemiga</numerusform>
            <numerusform>%n unidades enemigas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 units</source>
        <translation>
            <numerusform>%n de tus unidades de tipo %1</numerusform>
            <numerusform>%n de tus unidades de tipo %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 unit(s)</source>
        <translation>
            <numerusform>%n unidad enemiga de tipo %1</numerusform>
            <numerusform>%n unidades enemigas de tipo %1</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the front line</source>
        <translation>%1 en primera línea</translation>
    </message>
    <message>
        <source>%1 in the reserve line</source>
        <translation>%1 en la línea de reserva</translation>
    </message>
    <message>
        <source>%1 in the battle</source>
        <translation>%1 en la batalla</translation>
    </message>
    <message>
        <source>your cards</source>
        <translation>tus cartas</translation>
    </message>
    <message>
        <source>enemy cards</source>
        <translation>las cartas enemigas</translation>
    </message>
    <message>
        <source>your %1 cards</source>
        <translation>tus cartas de tipo %1</translation>
    </message>
    <message>
        <source>enemy %1 cards</source>
        <translation>las cartas enemigas de tipo %1</translation>
    </message>
    <message>
        <source>while this is in play</source>
        <translation>mientras esta carta esté en juego</translation>
    </message>
    <message>
        <source>for one battle</source>
        <translation>durante una batalla</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>esta ronda</translation>
    </message>
    <message>
        <source>Suppress %1 (piercing %2).</source>
        <translation>Suprime %1 (perforación %2).</translation>
    </message>
    <message>
        <source>Damage %1 (piercing %2).</source>
        <translation>Daña %1 (perforación %2).</translation>
    </message>
    <message>
        <source>Kill %1 (piercing %2).</source>
        <translation>Elimina %1 (perforación %2).</translation>
    </message>
    <message>
        <source>Pin %1 (piercing %2).</source>
        <translation>Fija %1 (perforación %2).</translation>
    </message>
    <message>
        <source>Lose %1 VP.</source>
        <translation>Pierdes %1 PV.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 VP.</source>
        <translation>Tu rival pierde %1 PV.</translation>
    </message>
    <message>
        <source>Gain %1 VP.</source>
        <translation>Ganas %1 PV.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 VP.</source>
        <translation>Tu rival gana %1 PV.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s).</source>
        <translation>
            <numerusform>Roba %n carta.</numerusform>
            <numerusform>Roba %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent draws %n card(s).</source>
        <translation>
            <numerusform>Tu rival roba %n carta.</numerusform>
            <numerusform>Tu rival roba %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Descarta %n carta.</numerusform>
            <numerusform>Descarta %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent discards %n card(s).</source>
        <translation>
            <numerusform>Tu rival descarta %n carta.</numerusform>
            <numerusform>Tu rival descarta %n cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n %1 card(s).</source>
        <translation>
            <numerusform>Busca en tu mazo hasta %n carta de tipo %1.</numerusform>
            <numerusform>Busca en tu mazo hasta %n cartas de tipo %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n card(s).</source>
        <translation>
            <numerusform>Busca en tu mazo hasta %n carta.</numerusform>
            <numerusform>Busca en tu mazo hasta %n cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain %1 for good.</source>
        <translation>Ganas %1 para siempre.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for good.</source>
        <translation>Tu rival gana %1 para siempre.</translation>
    </message>
    <message>
        <source>Lose %1 for good.</source>
        <translation>Pierdes %1 para siempre.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 for good.</source>
        <translation>Tu rival pierde %1 para siempre.</translation>
    </message>
    <message>
        <source>Exhaust %1.</source>
        <translation>Agota %1.</translation>
    </message>
    <message>
        <source>Your opponent exhausts %1.</source>
        <translation>Tu rival agota %1.</translation>
    </message>
    <message>
        <source>Refresh %1.</source>
        <translation>Recupera %1.</translation>
    </message>
    <message>
        <source>Your opponent refreshes %1.</source>
        <translation>Tu rival recupera %1.</translation>
    </message>
    <message>
        <source>Repair %1.</source>
        <translation>Repara %1.</translation>
    </message>
    <message>
        <source>Resupply %1.</source>
        <translation>Reabastece %1.</translation>
    </message>
    <message>
        <source>Reveal %1.</source>
        <translation>Revela %1.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 less %3.</source>
        <translation>Haz que %1 cuesten %2 menos %3.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 more %3.</source>
        <translation>Haz que %1 cuesten %2 más %3.</translation>
    </message>
    <message>
        <source>Give %1 %2 armor %3.</source>
        <translation>Da %2 de blindaje a %1 %3.</translation>
    </message>
    <message>
        <source>Give %1 %2 piercing %3.</source>
        <translation>Da %2 de perforación a %1 %3.</translation>
    </message>
    <message>
        <source>Give %1 %2 %3.</source>
        <translation>Da el rasgo %2 a %1 %3.</translation>
    </message>
    <message>
        <source>Your forces have an extra slot for any unit %1.</source>
        <translation>Tus fuerzas tienen un puesto extra para cualquier unidad %1.</translation>
    </message>
    <message>
        <source>Your forces have an extra %1 slot %2.</source>
        <translation>Tus fuerzas tienen un puesto extra de tipo %1 %2.</translation>
    </message>
    <message numerus="yes">
        <source>You may bring up to %n free reserve(s) from your hand %1.</source>
        <translation>
            <numerusform>Puedes traer de tu mano hasta %n reserva gratis %1.</numerusform>
            <numerusform>Puedes traer de tu mano hasta %n reservas gratis %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your units may Swap with your hand %1.</source>
        <translation>Tus unidades pueden usar Relevo con tu mano %1.</translation>
    </message>
    <message>
        <source>When you attack with this doctrine</source>
        <translation>Cuando ataques con esta doctrina</translation>
    </message>
    <message>
        <source>When you defend with this doctrine</source>
        <translation>Cuando defiendas con esta doctrina</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>perforación %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>contra %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>inversa</translation>
    </message>
    <message>
        <source>Front: %1.</source>
        <translation>Frente: %1.</translation>
    </message>
    <message>
        <source>Extra: %1.</source>
        <translation>Extra: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n factor(y|ies)</source>
        <translation>
            <numerusform>%n fábrica</numerusform>
            <numerusform>%n fábricas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n infrastructure</source>
        <translation>
            <numerusform>%n de infraestructura</numerusform>
            <numerusform>%n de infraestructura</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n supply</source>
        <translation>
            <numerusform>%n suministro</numerusform>
            <numerusform>%n suministros</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tech</source>
        <translation>
            <numerusform>%n de tecnología</numerusform>
            <numerusform>%n de tecnología</numerusform>
        </translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Gratis</translation>
    </message>
    <message>
        <source>Discard %1.</source>
        <translation>Descarta %1.</translation>
    </message>
    <message>
        <source>Search your deck for %1.</source>
        <translation>Busca en tu mazo %1.</translation>
    </message>
    <message>
        <source>Give %1 %2.</source>
        <translation>Pon %2 a %1.</translation>
    </message>
    <message>
        <source>Pin %1.</source>
        <translation>Fija %1.</translation>
    </message>
    <message>
        <source>Suppress %1.</source>
        <translation>Suprime %1.</translation>
    </message>
    <message>
        <source>Damage %1.</source>
        <translation>Daña %1.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 %3.</source>
        <translation>Pon el coste de %1 en %2 %3.</translation>
    </message>
    <message>
        <source>Let %1 Swap with your hand %2.</source>
        <translation>Permite a %1 usar Relevo con tu mano %2.</translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation>Destruye %1.</translation>
    </message>
    <message>
        <source>Ready %1.</source>
        <translation>Pasa %1 al estado «lista».</translation>
    </message>
    <message>
        <source>Return %1 to the hand.</source>
        <translation>Devuelve %1 a la mano.</translation>
    </message>
    <message>
        <source>Shuffle %1 into the deck.</source>
        <translation>Pon %1 en el mazo y barájalo.</translation>
    </message>
    <message>
        <source>Put %1 on top of the deck.</source>
        <translation>Pon %1 encima del mazo.</translation>
    </message>
    <message>
        <source>Put %1 on the bottom of the deck.</source>
        <translation>Pon %1 debajo del mazo.</translation>
    </message>
    <message>
        <source>Deploy %1 to %2 for free.</source>
        <translation>Despliega gratis %1 en %2.</translation>
    </message>
    <message>
        <source>Deploy %1 for free.</source>
        <translation>Despliega gratis %1.</translation>
    </message>
    <message>
        <source>Move %1 to %2.</source>
        <translation>Mueve %1 a %2.</translation>
    </message>
    <message>
        <source>Hide %1.</source>
        <translation>Oculta %1.</translation>
    </message>
    <message>
        <source>Withdraw %1 from the battle.</source>
        <translation>Retira %1 de la batalla.</translation>
    </message>
    <message>
        <source>Let %1 attack again this round.</source>
        <translation>Permite a %1 atacar de nuevo esta ronda.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Mira %1.</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>Elige %1.</translation>
    </message>
    <message>
        <source>Shuffle your deck.</source>
        <translation>Baraja tu mazo.</translation>
    </message>
    <message>
        <source>Your opponent shuffles their deck.</source>
        <translation>Tu rival baraja su mazo.</translation>
    </message>
    <message>
        <source>Gain %1 for this round.</source>
        <translation>Ganas %1 para esta ronda.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for this round.</source>
        <translation>Tu rival gana %1 para esta ronda.</translation>
    </message>
    <message>
        <source>Pay %1.</source>
        <translation>Paga %1.</translation>
    </message>
    <message>
        <source>Your opponent pays %1.</source>
        <translation>Tu rival paga %1.</translation>
    </message>
    <message>
        <source>You have the initiative next round.</source>
        <translation>Tienes la iniciativa la próxima ronda.</translation>
    </message>
    <message>
        <source>Your opponent has the initiative next round.</source>
        <translation>Tu rival tiene la iniciativa la próxima ronda.</translation>
    </message>
    <message>
        <source>You win the game.</source>
        <translation>Ganas la partida.</translation>
    </message>
    <message>
        <source>Your opponent wins the game.</source>
        <translation>Tu rival gana la partida.</translation>
    </message>
    <message>
        <source>Make %1 lose %2 %3.</source>
        <translation>Quita el rasgo %2 a %1 %3.</translation>
    </message>
    <message>
        <source>Stop %1 from %2 %3.</source>
        <translation>Prohíbe a %1 ser «%2» %3.</translation>
    </message>
    <message numerus="yes">
        <source>A deck may have up to %n cop(y|ies) of this card.</source>
        <translation>
            <numerusform>Un mazo puede tener hasta %n copia de esta carta.</numerusform>
            <numerusform>Un mazo puede tener hasta %n copias de esta carta.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck may have any number of copies of this card.</source>
        <translation>Un mazo puede tener cualquier número de copias de esta carta.</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 ataque</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 defienda</translation>
    </message>
    <message>
        <source>%1 breaks through</source>
        <translation>%1 logre una ruptura</translation>
    </message>
    <message>
        <source>%1 wins a battle</source>
        <translation>%1 gane una batalla</translation>
    </message>
    <message>
        <source>%1 loses a battle</source>
        <translation>%1 pierda una batalla</translation>
    </message>
    <message>
        <source>%1 draws a card</source>
        <translation>%1 robe una carta</translation>
    </message>
    <message>
        <source>%1 gains VP</source>
        <translation>%1 gane PV</translation>
    </message>
    <message>
        <source>%1 is played</source>
        <translation>%1 sea jugada</translation>
    </message>
    <message>
        <source>%1 is discarded</source>
        <translation>%1 sea descartada</translation>
    </message>
    <message>
        <source>%1 finishes attacking</source>
        <translation>%1 termine de atacar</translation>
    </message>
    <message>
        <source>%1 finishes defending</source>
        <translation>%1 termine de defender</translation>
    </message>
    <message>
        <source>%1 survives a battle</source>
        <translation>%1 sobreviva a una batalla</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 dispare</translation>
    </message>
    <message>
        <source>%1 finishes firing</source>
        <translation>%1 termine de disparar</translation>
    </message>
    <message>
        <source>%1 swaps</source>
        <translation>%1 haga un relevo</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 se mueva</translation>
    </message>
    <message>
        <source>%1 is hit</source>
        <translation>%1 sea alcanzada</translation>
    </message>
    <message>
        <source>%1 is pinned</source>
        <translation>%1 quede fijada</translation>
    </message>
    <message>
        <source>%1 is suppressed</source>
        <translation>%1 quede suprimida</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 quede dañada</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 sea destruida</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 alcance a %2</translation>
    </message>
    <message>
        <source>%1 pins %2</source>
        <translation>%1 fije a %2</translation>
    </message>
    <message>
        <source>%1 suppresses %2</source>
        <translation>%1 suprima a %2</translation>
    </message>
    <message>
        <source>%1 damages %2</source>
        <translation>%1 dañe a %2</translation>
    </message>
    <message>
        <source>%1 destroys %2</source>
        <translation>%1 destruya a %2</translation>
    </message>
    <message>
        <source>%1 is revealed</source>
        <translation>%1 sea revelada</translation>
    </message>
    <message>
        <source>%1 is repaired</source>
        <translation>%1 sea reparada</translation>
    </message>
    <message>
        <source>%1 is resupplied</source>
        <translation>%1 sea reabastecida</translation>
    </message>
    <message>
        <source>your side</source>
        <translation>tu bando</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>tu rival</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>un jugador</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 por %2</translation>
    </message>
    <message>
        <source>factories</source>
        <translation>fábricas</translation>
    </message>
    <message>
        <source>infrastructure</source>
        <translation>puntos de infraestructura</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>suministros</translation>
    </message>
    <message>
        <source>tech</source>
        <translation>niveles de tecnología</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>PV</translation>
    </message>
    <message>
        <source>unspent %1</source>
        <translation>%1 sin gastar</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>tus %1</translation>
    </message>
    <message>
        <source>your opponent’s %1</source>
        <translation>%1 de tu rival</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>la ronda pasada</translation>
    </message>
    <message>
        <source>this battle</source>
        <translation>en esta batalla</translation>
    </message>
    <message>
        <source>the rounds so far</source>
        <translation>las rondas transcurridas</translation>
    </message>
    <message>
        <source>the times that %1 %2</source>
        <translation>las veces que %2 se haya dado el caso de que %1</translation>
    </message>
    <message>
        <source>the cards affected this way</source>
        <translation>las cartas afectadas de este modo</translation>
    </message>
    <message>
        <source>the round number</source>
        <translation>la cifra de la ronda</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>la cantidad de %1</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>al menos %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>como máximo %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>exactamente %1</translation>
    </message>
    <message>
        <source>other than %1</source>
        <translation>algo distinto de %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>it has happened %1 that %2</source>
        <translation>%1 se ha dado el caso de que %2</translation>
    </message>
    <message>
        <source>it has not happened %1 that %2</source>
        <translation>%1 no se ha dado el caso de que %2</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 PV</translation>
    </message>
    <message>
        <source>you have %1</source>
        <translation>tienes %1</translation>
    </message>
    <message>
        <source>your opponent has %1</source>
        <translation>tu rival tiene %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 cuenta como %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>al jugar</translation>
    </message>
    <message>
        <source>to repair</source>
        <translation>al reparar</translation>
    </message>
    <message>
        <source>to resupply</source>
        <translation>al reabastecer</translation>
    </message>
    <message>
        <source>to use</source>
        <translation>al usar</translation>
    </message>
    <message>
        <source>to draw</source>
        <translation>al robar</translation>
    </message>
    <message>
        <source>until the end of the next round</source>
        <translation>hasta el final de la próxima ronda</translation>
    </message>
    <message>
        <source>next round</source>
        <translation>la próxima ronda</translation>
    </message>
    <message>
        <source>for good</source>
        <translation>para siempre</translation>
    </message>
    <message>
        <source>the next time</source>
        <translation>la próxima vez</translation>
    </message>
    <message>
        <source>(minimum %1)</source>
        <translation>(mínimo %1)</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>atacante</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>defensora</translation>
    </message>
    <message>
        <source>acting</source>
        <translation>unidad que actúa</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>movida</translation>
    </message>
    <message>
        <source>being revealed</source>
        <translation>revelada</translation>
    </message>
    <message>
        <source>being repaired</source>
        <translation>reparada</translation>
    </message>
    <message>
        <source>being resupplied</source>
        <translation>reabastecida</translation>
    </message>
    <message>
        <source>being pinned</source>
        <translation>fijada</translation>
    </message>
    <message>
        <source>being suppressed</source>
        <translation>suprimida</translation>
    </message>
    <message>
        <source>being damaged</source>
        <translation>dañada</translation>
    </message>
    <message>
        <source>being killed</source>
        <translation>eliminada</translation>
    </message>
    <message>
        <source>being chosen by the enemy</source>
        <translation>elegida por el enemigo</translation>
    </message>
    <message>
        <source>being played</source>
        <translation>jugada</translation>
    </message>
    <message>
        <source>being drawn</source>
        <translation>robada</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>0</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s)</source>
        <translation>
            <numerusform>%n ficha de %1</numerusform>
            <numerusform>%n fichas de %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s) (piercing %2)</source>
        <translation>
            <numerusform>%n ficha de %1 (perforación %2)</numerusform>
            <numerusform>%n fichas de %1 (perforación %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>the front line</source>
        <translation>la primera línea</translation>
    </message>
    <message>
        <source>the reserve line</source>
        <translation>la línea de reserva</translation>
    </message>
    <message>
        <source>the other line</source>
        <translation>la otra línea</translation>
    </message>
    <message>
        <source>Stop this from being played.</source>
        <translation>Esta carta no puede jugarse.</translation>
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
        <translation>En caso contrario</translation>
    </message>
    <message>
        <source>If you wish</source>
        <translation>Si quieres</translation>
    </message>
    <message>
        <source>If your opponent wishes</source>
        <translation>Si tu rival quiere</translation>
    </message>
    <message>
        <source>If so</source>
        <translation>Si es así</translation>
    </message>
    <message>
        <source>If not</source>
        <translation>Si no</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Elige una opción</translation>
    </message>
    <message>
        <source>One of these, as your opponent wishes</source>
        <translation>Una de estas opciones, a elección de tu rival</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>O bien</translation>
    </message>
    <message>
        <source>Flip a coin.</source>
        <translation>Lanza una moneda.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Cara</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Cruz</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Paga %1</translation>
    </message>
    <message>
        <source>Cost: %1 Effect: %2</source>
        <translation>Coste: %1 Efecto: %2</translation>
    </message>
    <message>
        <source>your %1 phase</source>
        <translation>tu fase de %1</translation>
    </message>
    <message>
        <source>your opponent’s %1 phase</source>
        <translation>la fase de %1 de tu rival</translation>
    </message>
    <message>
        <source>each player’s %1 phase</source>
        <translation>la fase de %1 de cada jugador</translation>
    </message>
    <message>
        <source>At the start of %1</source>
        <translation>Al principio de %1</translation>
    </message>
    <message>
        <source>At the end of %1</source>
        <translation>Al final de %1</translation>
    </message>
    <message>
        <source>Before %1 range</source>
        <translation>Antes del alcance «%1»</translation>
    </message>
    <message>
        <source>When you break through with any doctrine</source>
        <translation>Cuando logres una ruptura con cualquier doctrina</translation>
    </message>
    <message>
        <source>When %1 at %2 range</source>
        <translation>Cuando %1 en el alcance «%2»</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Cuando %1</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Cada jugador</translation>
    </message>
    <message>
        <source>By your opponent’s choice</source>
        <translation>A elección de tu rival</translation>
    </message>
    <message>
        <source>For each of %1</source>
        <translation>Por cada 1 de %1</translation>
    </message>
    <message>
        <source>For every %1 of %2</source>
        <translation>Por cada %1 de %2</translation>
    </message>
    <message>
        <source>%1, to a maximum of %2</source>
        <translation>%1, hasta un máximo de %2</translation>
    </message>
    <message>
        <source>Only once per battle.</source>
        <translation>Solo una vez por batalla.</translation>
    </message>
    <message>
        <source>Only once per round.</source>
        <translation>Solo una vez por ronda.</translation>
    </message>
    <message>
        <source>Only once per game.</source>
        <translation>Solo una vez por partida.</translation>
    </message>
    <message>
        <source>Only in the %1 phase.</source>
        <translation>Solo en la fase de %1.</translation>
    </message>
    <message>
        <source>enemy units</source>
        <translation>las unidades enemigas</translation>
    </message>
    <message>
        <source>enemy %1 units</source>
        <translation>las unidades enemigas de tipo %1</translation>
    </message>
    <message>
        <source>units</source>
        <translation>las unidades</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>las unidades de tipo %1</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>las cartas</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>las cartas de tipo %1</translation>
    </message>
    <message>
        <source>all units</source>
        <translation>todas las unidades</translation>
    </message>
    <message>
        <source>all %1 units</source>
        <translation>todas las unidades de tipo %1</translation>
    </message>
    <message>
        <source>all cards</source>
        <translation>todas las cartas</translation>
    </message>
    <message>
        <source>all %1 cards</source>
        <translation>todas las cartas de tipo %1</translation>
    </message>
    <message numerus="yes">
        <source>%n of your cards</source>
        <translation>
            <numerusform>%n de tus cartas</numerusform>
            <numerusform>%n de tus cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 cards</source>
        <translation>
            <numerusform>%n de tus cartas de tipo %1</numerusform>
            <numerusform>%n de tus cartas de tipo %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy card(s)</source>
        <translation>
            <numerusform>%n carta enemiga</numerusform>
            <numerusform>%n cartas enemigas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 card(s)</source>
        <translation>
            <numerusform>%n carta enemiga de tipo %1</numerusform>
            <numerusform>%n cartas enemigas de tipo %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n unidad</numerusform>
            <numerusform>%n unidades</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 unit(s)</source>
        <translation>
            <numerusform>%n unidad de tipo %1</numerusform>
            <numerusform>%n unidades de tipo %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 card(s)</source>
        <translation>
            <numerusform>%n carta de tipo %1</numerusform>
            <numerusform>%n cartas de tipo %1</numerusform>
        </translation>
    </message>
    <message>
        <source>one of your units</source>
        <translation>una de tus unidades</translation>
    </message>
    <message>
        <source>one of your %1 units</source>
        <translation>una de tus unidades de tipo %1</translation>
    </message>
    <message>
        <source>one of your cards</source>
        <translation>una de tus cartas</translation>
    </message>
    <message>
        <source>one of your %1 cards</source>
        <translation>una de tus cartas de tipo %1</translation>
    </message>
    <message>
        <source>an enemy unit</source>
        <translation>una unidad enemiga</translation>
    </message>
    <message>
        <source>an enemy %1 unit</source>
        <translation>una unidad enemiga de tipo %1</translation>
    </message>
    <message>
        <source>an enemy card</source>
        <translation>una carta enemiga</translation>
    </message>
    <message>
        <source>an enemy %1 card</source>
        <translation>una carta enemiga de tipo %1</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>una unidad</translation>
    </message>
    <message>
        <source>any %1 unit</source>
        <translation>una unidad de tipo %1</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>una carta</translation>
    </message>
    <message>
        <source>any %1 card</source>
        <translation>una carta de tipo %1</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>«lista»</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>«fijada»</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>«suprimida»</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>«dañada»</translation>
    </message>
    <message>
        <source>other</source>
        <translation>«otra»</translation>
    </message>
    <message>
        <source>face-down</source>
        <translation>«boca abajo»</translation>
    </message>
    <message>
        <source>face-up</source>
        <translation>«boca arriba»</translation>
    </message>
    <message>
        <source>non-%1</source>
        <translation>«no %1»</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>de %1 a %2</translation>
    </message>
    <message>
        <source>%1 named “%2”</source>
        <translation>%1 de nombre «%2»</translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation>%1 sin %2</translation>
    </message>
    <message>
        <source>%1 with cost %2</source>
        <translation>%1 con coste %2</translation>
    </message>
    <message>
        <source>%1 with tech %2</source>
        <translation>%1 con tecnología %2</translation>
    </message>
    <message>
        <source>%1 with armor %2</source>
        <translation>%1 con blindaje %2</translation>
    </message>
    <message>
        <source>this</source>
        <translation>esta carta</translation>
    </message>
    <message>
        <source>the triggering card</source>
        <translation>la carta desencadenante</translation>
    </message>
    <message>
        <source>the other unit</source>
        <translation>la otra unidad</translation>
    </message>
    <message>
        <source>the chosen cards</source>
        <translation>las cartas elegidas</translation>
    </message>
    <message>
        <source>your hand</source>
        <translation>tu mano</translation>
    </message>
    <message>
        <source>your opponent’s hand</source>
        <translation>la mano de tu rival</translation>
    </message>
    <message>
        <source>your deck</source>
        <translation>tu mazo</translation>
    </message>
    <message>
        <source>your opponent’s deck</source>
        <translation>el mazo de tu rival</translation>
    </message>
    <message>
        <source>your discards</source>
        <translation>tus descartes</translation>
    </message>
    <message>
        <source>your opponent’s discards</source>
        <translation>los descartes de tu rival</translation>
    </message>
    <message>
        <source>the cards looked at</source>
        <translation>las cartas miradas</translation>
    </message>
    <message numerus="yes">
        <source>the top %n card(s) of %1</source>
        <translation>
            <numerusform>la carta superior en %1</numerusform>
            <numerusform>las %n cartas superiores en %1</numerusform>
        </translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>%1 among %2</source>
        <translation>%1 de entre %2</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 desde %2</translation>
    </message>
    <message>
        <source>%1 in play</source>
        <translation>%1 en juego</translation>
    </message>
    <message>
        <source>%1 at random</source>
        <translation>%1 al azar</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 está</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 no está</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 no cuenta como %2</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>There is no room for it there.</source>
        <translation>Ahí no hay sitio para ella.</translation>
    </message>
    <message>
        <source>There is no such card there.</source>
        <translation>Esa carta no está ahí.</translation>
    </message>
    <message>
        <source>A card of this kind cannot go there.</source>
        <translation>Una carta de esta clase no puede ir ahí.</translation>
    </message>
    <message>
        <source>Only a Hidden unit can lie face down.</source>
        <translation>Solo una unidad Oculta puede estar boca abajo.</translation>
    </message>
    <message>
        <source>Only a unit has a condition.</source>
        <translation>Solo las unidades tienen estado.</translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation>El número debe estar entre 0 y %1.</translation>
    </message>
    <message>
        <source>This game has no such edit.</source>
        <translation>Este juego no admite esa edición.</translation>
    </message>
    <message>
        <source>A position cannot be edited during setup, an ability, a swap or the placing of tokens, or after the end.</source>
        <translation>Una posición no puede editarse durante la preparación, una habilidad, un relevo o la colocación de fichas, ni tras el final.</translation>
    </message>
    <message>
        <source>By hand: %1 gets %2.</source>
        <translation>A mano: %1 recibe %2.</translation>
    </message>
    <message>
        <source>By hand: %1 loses %2.</source>
        <translation>A mano: %1 pierde %2.</translation>
    </message>
    <message>
        <source>By hand: %1 is %2.</source>
        <translation>A mano: la unidad %1 queda %2.</translation>
    </message>
    <message>
        <source>By hand: %1 is turned over.</source>
        <translation>A mano: se da la vuelta a %1.</translation>
    </message>
    <message>
        <source>By hand: %1 changes lines.</source>
        <translation>A mano: %1 cambia de línea.</translation>
    </message>
    <message>
        <source>By hand: %1 draws a card.</source>
        <translation>A mano: %1 roba una carta.</translation>
    </message>
    <message>
        <source>By hand: %1 draws %2.</source>
        <translation>A mano: %1 roba %2.</translation>
    </message>
    <message>
        <source>By hand: %1 has %2 VP.</source>
        <translation>A mano: %1 tiene %2 PV.</translation>
    </message>
    <message>
        <source>By hand: %1 has %2.</source>
        <translation>A mano: %1 tiene %2.</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>«%1» falta o tiene un valor incorrecto.</translation>
    </message>
    <message>
        <source>Orbat knows no game called “%1”.</source>
        <translation>Orbat no conoce ningún juego llamado «%1».</translation>
    </message>
    <message>
        <source>The game was played under version %1 of the rules, and this Orbat has version %2.</source>
        <translation>La partida se jugó con la versión %1 de las reglas, y este Orbat tiene la %2.</translation>
    </message>
    <message>
        <source>Open it with the version of Orbat that saved it.</source>
        <translation>Ábrela con la versión de Orbat que la guardó.</translation>
    </message>
    <message>
        <source>This is not a saved game.</source>
        <translation>Esto no es una partida guardada.</translation>
    </message>
    <message>
        <source>The game was saved in format %1 by a newer Orbat.</source>
        <translation>Un Orbat más reciente guardó la partida en el formato %1.</translation>
    </message>
    <message>
        <source>Its moves are legal, but the game has been changed since it was saved.</source>
        <translation>Sus jugadas son legales, pero la partida se ha modificado después de guardarla.</translation>
    </message>
    <message>
        <source>If that is meant, remove “checksum” from the file.</source>
        <translation>Si es intencionado, quita «checksum» del archivo.</translation>
    </message>
    <message>
        <source>This game has no old ruling called “%1”.</source>
        <translation>Este juego no tiene ninguna aclaración antigua llamada «%1».</translation>
    </message>
    <message>
        <source>The game was played with “%1”, which this Orbat cannot play.</source>
        <translation>La partida se jugó con «%1», que este Orbat no puede jugar.</translation>
    </message>
    <message>
        <source>This game with a friend is not over, so it has no replay yet.</source>
        <translation>Esta partida con un amigo no ha terminado, así que aún no tiene repetición.</translation>
    </message>
    <message>
        <source>Resume it from the saved games, or with “host --resume” or “join --resume”.</source>
        <translation>Reanúdala desde las partidas guardadas, o con «host --resume» o «join --resume».</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Estas comillas no se cierran.</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>No existe el campo «%1».</translation>
    </message>
    <message>
        <source>“%1” needs a whole number, as in %1&gt;=2.</source>
        <translation>«%1» necesita un número entero, como en %1&gt;=2.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it takes a colon.</source>
        <translation>«%1» no es un número, así que lleva dos puntos.</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>«%1» necesita un valor.</translation>
    </message>
    <message>
        <source>“%1” has no value “%2”.</source>
        <translation>«%1» no tiene el valor «%2».</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Este paréntesis no se ha abierto.</translation>
    </message>
    <message>
        <source>“or” needs something on both sides.</source>
        <translation>«or» necesita algo a ambos lados.</translation>
    </message>
    <message>
        <source>A search can be nested %1 levels deep at most.</source>
        <translation>Una búsqueda admite %1 niveles de anidamiento como máximo.</translation>
    </message>
    <message>
        <source>“-” goes right before what it leaves out.</source>
        <translation>«-» va justo antes de lo que excluye.</translation>
    </message>
    <message>
        <source>These brackets are empty.</source>
        <translation>Estos paréntesis están vacíos.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Este paréntesis no se cierra.</translation>
    </message>
    <message>
        <source>A search can be %1 bytes long at most.</source>
        <translation>Una búsqueda puede tener %1 bytes como máximo.</translation>
    </message>
</context>
<context>
    <name>StaffPainter</name>
    <message>
        <source>Loses strength</source>
        <translation>Pierde fuerza</translation>
    </message>
    <message>
        <source>Morale hit</source>
        <translation>Golpe a la moral</translation>
    </message>
    <message>
        <source>Broken or gone</source>
        <translation>Rota o eliminada</translation>
    </message>
    <message>
        <source>Gains morale</source>
        <translation>Gana moral</translation>
    </message>
    <message>
        <source>front</source>
        <translation>frente</translation>
    </message>
    <message>
        <source>flank</source>
        <translation>flanco</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>retaguardia</translation>
    </message>
    <message>
        <source>The target will give way without a fight.</source>
        <translation>El blanco cederá sin luchar.</translation>
    </message>
    <message>
        <source>The field, armies, movement and scoring follow Orbat&apos;s house rules.</source>
        <translation>El campo, los ejércitos, el movimiento y la puntuación siguen las reglas caseras de Orbat.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Descartes</translation>
    </message>
    <message>
        <source>Hand %1, rout deck %2</source>
        <translation>Mano %1, desbandada %2</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Average loss</source>
        <translation>Pérdida media</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>%1 pips + %2 flag + %3 rout</source>
        <translation>%1 pts + %2 bandera + %3 desbandada</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The library has no deck.</source>
        <translation>La biblioteca no tiene ningún mazo.</translation>
    </message>
    <message>
        <source>Build or import one first.</source>
        <translation>Primero crea o importa uno.</translation>
    </message>
    <message>
        <source>%1 of %2 VP</source>
        <translation>%1 de %2 PV</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Mano %1</translation>
    </message>
    <message>
        <source>Deck %1</source>
        <translation>Mazo %1</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Atacante</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Defensor</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>En mano: %1</translation>
    </message>
    <message>
        <source>“%1” is not legal: %2</source>
        <translation>«%1» no es legal: %2</translation>
    </message>
    <message>
        <source>The library is still being read. Try again in a moment.</source>
        <translation>Aún se está leyendo la biblioteca. Reinténtalo en un momento.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
    <message>
        <source>This is a replay. Choose “Play on from here” to take over.</source>
        <translation>Esto es una repetición. Elige «Jugar desde aquí» para tomar el control.</translation>
    </message>
    <message>
        <source>It is not your turn to decide.</source>
        <translation>No te toca decidir.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Ronda %1</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Mano</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Auxiliares</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Descartes</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sin efecto</translation>
    </message>
    <message>
        <source>Pinned: it can defend, but neither attack nor fire, until it is resupplied.</source>
        <translation>Fijada: puede defender, pero no atacar ni disparar, hasta que se reabastezca.</translation>
    </message>
    <message>
        <source>Suppressed: it cannot fight until it is resupplied.</source>
        <translation>Suprimida: no puede luchar hasta que se reabastezca.</translation>
    </message>
    <message>
        <source>Damaged: it cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Dañada: no puede luchar hasta que se repare, y otro daño la elimina.</translation>
    </message>
    <message>
        <source>It has attacked this round.</source>
        <translation>Ya ha atacado esta ronda.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Blindaje %1</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Perforación %1</translation>
    </message>
    <message>
        <source>Changed by an effect: %1</source>
        <translation>Modificada por un efecto: %1</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Dispara</translation>
    </message>
    <message>
        <source>Cannot attack</source>
        <translation>No puede atacar</translation>
    </message>
    <message>
        <source>Cannot defend</source>
        <translation>No puede defender</translation>
    </message>
    <message>
        <source>Cannot act</source>
        <translation>No puede actuar</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>No puede moverse</translation>
    </message>
    <message>
        <source>Cannot be revealed</source>
        <translation>No puede ser revelada</translation>
    </message>
    <message>
        <source>Cannot be repaired</source>
        <translation>No puede ser reparada</translation>
    </message>
    <message>
        <source>Cannot be resupplied</source>
        <translation>No puede ser reabastecida</translation>
    </message>
    <message>
        <source>Cannot be pinned</source>
        <translation>No puede ser fijada</translation>
    </message>
    <message>
        <source>Cannot be suppressed</source>
        <translation>No puede ser suprimida</translation>
    </message>
    <message>
        <source>Cannot be damaged</source>
        <translation>No puede ser dañada</translation>
    </message>
    <message>
        <source>Cannot be killed</source>
        <translation>No puede ser eliminada</translation>
    </message>
    <message>
        <source>Cannot be chosen</source>
        <translation>No puede ser elegida</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>Sin %1</translation>
    </message>
    <message>
        <source>Swaps with the hand</source>
        <translation>Relevo desde la mano</translation>
    </message>
    <message>
        <source>Not played by Orbat, on %1: “%2” Carry it out by hand.</source>
        <translation>Orbat no juega esto de %1: «%2» Aplícalo a mano.</translation>
    </message>
    <message>
        <source>Seen, from the top: %1</source>
        <translation>Vistas, desde arriba: %1</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Vistas</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Usar</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Encima</translation>
    </message>
    <message>
        <source>Fires: %1</source>
        <translation>Dispara: %1</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 PV</translation>
    </message>
    <message>
        <source>Has attacked</source>
        <translation>Ya ha atacado</translation>
    </message>
    <message>
        <source>May be killed</source>
        <translation>Posible baja</translation>
    </message>
    <message>
        <source>May be damaged</source>
        <translation>Posible daño</translation>
    </message>
    <message>
        <source>Holds fire</source>
        <translation>No dispara</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Se une</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Elegida</translation>
    </message>
    <message>
        <source>For defence</source>
        <translation>Para defender</translation>
    </message>
    <message>
        <source>Attacking now</source>
        <translation>Atacando</translation>
    </message>
    <message>
        <source>Can be filled</source>
        <translation>Se puede cubrir</translation>
    </message>
    <message>
        <source>Used this round</source>
        <translation>Usada esta ronda</translation>
    </message>
    <message>
        <source>May be filled</source>
        <translation>Quizá se cubra</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Necesita %1</translation>
    </message>
    <message>
        <source>Cannot be paid for</source>
        <translation>Faltan recursos</translation>
    </message>
    <message>
        <source>Cannot be blocked</source>
        <translation>Imbloqueable</translation>
    </message>
    <message>
        <source>To block: %1</source>
        <translation>Bloquear con: %1</translation>
    </message>
    <message>
        <source>May be blocked</source>
        <translation>Quizá bloqueable</translation>
    </message>
    <message>
        <source>They can block it</source>
        <translation>Pueden bloquear</translation>
    </message>
    <message>
        <source>You can block it</source>
        <translation>Puedes bloquear</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Devolver</translation>
    </message>
    <message>
        <source>It costs %1 now, and not the printed %2.</source>
        <translation>Ahora cuesta %1, y no lo impreso: %2.</translation>
    </message>
    <message numerus="yes">
        <source>You lack %n tech level(s) for it.</source>
        <translation>
            <numerusform>Te falta %n nivel de tecnología.</numerusform>
            <numerusform>Te faltan %n niveles de tecnología.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing it ends your draw phase.</source>
        <translation>Jugarla termina tu fase de robo.</translation>
    </message>
    <message>
        <source>No attack then</source>
        <translation>Impide atacar</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>The save has several piles; the largest is used. Import it to get them all.</source>
        <translation>La partida tiene varias pilas; se usa la mayor. Impórtala para obtenerlas todas.</translation>
    </message>
    <message>
        <source>This is not a Tabletop Simulator save: it has no “ObjectStates”.</source>
        <translation>Esto no es una partida de Tabletop Simulator: no tiene «ObjectStates».</translation>
    </message>
    <message>
        <source>It has moved to another host: %1</source>
        <translation>Se ha trasladado a otro servidor: %1</translation>
    </message>
    <message>
        <source>It cannot be fetched: %1</source>
        <translation>No se puede descargar: %1</translation>
    </message>
    <message>
        <source>“%1” lies outside its sheet.</source>
        <translation>«%1» queda fuera de su hoja.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n card(s) with no sheet, such as the built-in playing cards.</source>
        <translation>
            <numerusform>Se ha omitido %n carta sin hoja, como los naipes incluidos en el juego.</numerusform>
            <numerusform>Se han omitido %n cartas sin hoja, como los naipes incluidos en el juego.</numerusform>
        </translation>
    </message>
    <message>
        <source>It redirects to something that is not on the web: %1</source>
        <translation>Redirige a algo que no está en la web: %1</translation>
    </message>
    <message>
        <source>The host redirects it in a loop, and never sends the picture.</source>
        <translation>El servidor la redirige en bucle y nunca envía la imagen.</translation>
    </message>
    <message numerus="yes">
        <source>It timed out: the host sent nothing for %n second(s).</source>
        <translation>
            <numerusform>Tiempo agotado: el servidor no envió nada en %n segundo.</numerusform>
            <numerusform>Tiempo agotado: el servidor no envió nada en %n segundos.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Inténtalo más tarde.</translation>
    </message>
    <message>
        <source>This is not a web address, so it cannot be fetched.</source>
        <translation>Esto no es una dirección web, así que no se puede descargar.</translation>
    </message>
    <message>
        <source>Ask the mod’s author for the picture, and locate it on disk.</source>
        <translation>Pide la imagen al autor del mod y búscala en el disco.</translation>
    </message>
    <message>
        <source>Its cards’ pictures are larger than the limit of %1 MB in all.</source>
        <translation>Las imágenes de sus cartas superan el límite de %1 MB en total.</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>This is not an SVG drawing.</source>
        <translation>Esto no es un dibujo SVG.</translation>
    </message>
    <message>
        <source>The element “%1” links to something or moves, so it cannot be on a card.</source>
        <translation>El elemento «%1» enlaza con algo o se mueve, así que no puede ir en una carta.</translation>
    </message>
    <message>
        <source>Save the drawing as plain shapes.</source>
        <translation>Guarda el dibujo como formas simples.</translation>
    </message>
    <message>
        <source>There is no icon “%1”.</source>
        <translation>No existe el icono «%1».</translation>
    </message>
    <message>
        <source>“%1” is not in the theme&apos;s folder.</source>
        <translation>«%1» no está en la carpeta del tema.</translation>
    </message>
    <message>
        <source>The set “%1” has the theme “%2”.</source>
        <translation>El set «%1» tiene el tema «%2».</translation>
    </message>
    <message>
        <source>The theme of the set “%1” is broken: %2</source>
        <translation>El tema del set «%1» tiene errores: %2</translation>
    </message>
    <message>
        <source>The font “%1” is not installed.</source>
        <translation>La fuente «%1» no está instalada.</translation>
    </message>
    <message>
        <source>There is no theme “%1”.</source>
        <translation>No existe el tema «%1».</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Ink saver</source>
        <translation>Ahorro de tinta</translation>
    </message>
    <message>
        <source>Full art</source>
        <translation>Arte completo</translation>
    </message>
    <message>
        <source>The theme uses this picture.</source>
        <translation>El tema usa esta imagen.</translation>
    </message>
    <message>
        <source>This is a picture, which a theme does not replace.</source>
        <translation>Esto es una imagen, y un tema no la sustituye.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Panel</translation>
    </message>
    <message>
        <source>Type line</source>
        <translation>Línea de tipo</translation>
    </message>
    <message>
        <source>Attacks, slots or phases</source>
        <translation>Ataques, puestos o fases</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>Texto de reglas</translation>
    </message>
    <message>
        <source>Faction’s emblem</source>
        <translation>Emblema de la facción</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Texto</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>A face has at most %1 boxes.</source>
        <translation>Una cara tiene como máximo %1 recuadros.</translation>
    </message>
    <message>
        <source>A box’s place is four lengths: left, top, width and height.</source>
        <translation>La posición de un recuadro son cuatro medidas: izquierda, arriba, ancho y alto.</translation>
    </message>
    <message>
        <source>This is not a TrueType or OpenType font.</source>
        <translation>No es una fuente TrueType ni OpenType.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Tinta</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Esquinas</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Rectas</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Cortadas</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Redondas</translation>
    </message>
    <message>
        <source>Notched</source>
        <translation>Con muesca</translation>
    </message>
    <message>
        <source>Height of the art</source>
        <translation>Alto de la ilustración</translation>
    </message>
    <message>
        <source>Border of all kinds</source>
        <translation>Borde (toda clase)</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Subtítulo</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Emblema</translation>
    </message>
    <message>
        <source>Whole back</source>
        <translation>Dorso completo</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Títulos</translation>
    </message>
    <message>
        <source>A font from a file travels with the set. Any other must be installed on each player’s computer.</source>
        <translation>Una fuente tomada de un archivo acompaña al set. Cualquier otra debe estar instalada en el equipo de cada jugador.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>In its box</source>
        <translation>En su recuadro</translation>
    </message>
    <message>
        <source>Over the whole card</source>
        <translation>En toda la carta</translation>
    </message>
    <message>
        <source>Strength of the art</source>
        <translation>Intensidad de ilustración</translation>
    </message>
    <message>
        <source>Strength of the paper</source>
        <translation>Intensidad del papel</translation>
    </message>
    <message>
        <source>Lines in place of tints, to save ink</source>
        <translation>Líneas sin fondos, para ahorrar tinta</translation>
    </message>
    <message>
        <source>Other icons</source>
        <translation>Otros iconos</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Icono</translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>Pin</source>
        <translation>Fijación</translation>
    </message>
    <message>
        <source>Suppression</source>
        <translation>Supresión</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Daño</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Baja</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Relevo</translation>
    </message>
    <message>
        <source>A pinned unit cannot attack or fire, but can still defend.</source>
        <translation>Una unidad fijada no puede atacar ni disparar, pero sí defender.</translation>
    </message>
    <message>
        <source>A suppressed unit cannot fight until it is resupplied.</source>
        <translation>Una unidad suprimida no puede luchar hasta que se reabastezca.</translation>
    </message>
    <message>
        <source>A damaged unit cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Una unidad dañada no puede luchar hasta que se repare, y otro daño la elimina.</translation>
    </message>
    <message>
        <source>A killed unit is discarded.</source>
        <translation>Una unidad eliminada se descarta.</translation>
    </message>
    <message>
        <source>This unit takes every enemy token of the range that may hit it.</source>
        <translation>Esta unidad recibe todas las fichas enemigas de ese alcance que puedan afectarle.</translation>
    </message>
    <message>
        <source>This unit may trade places with a friendly unit that fits its slot.</source>
        <translation>Esta unidad puede cambiarse por una unidad propia que sirva para su puesto.</translation>
    </message>
    <message>
        <source>The firing player chooses the target.</source>
        <translation>El jugador que dispara elige el objetivo.</translation>
    </message>
</context>
<context>
    <name>Trait</name>
    <message>
        <source>Frail</source>
        <translation>Frágil</translation>
    </message>
    <message>
        <source>Anti-Air</source>
        <translation>Antiaérea</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Artillería</translation>
    </message>
    <message>
        <source>Rapid Reserves</source>
        <translation>Reserva rápida</translation>
    </message>
    <message>
        <source>Free Supply</source>
        <translation>Suministro gratuito</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Obstáculo</translation>
    </message>
    <message>
        <source>Unreliable</source>
        <translation>Poco fiable</translation>
    </message>
    <message>
        <source>Victory or Valhalla</source>
        <translation>Victoria o Valhalla</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Inexperta</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Oculta</translation>
    </message>
    <message>
        <source>Field Factory</source>
        <translation>Fábrica de campaña</translation>
    </message>
    <message>
        <source>Damage kills it.</source>
        <translation>El daño la elimina.</translation>
    </message>
    <message>
        <source>Fills an air slot on defence.</source>
        <translation>Cubre un puesto aéreo en defensa.</translation>
    </message>
    <message>
        <source>Fills a front slot from the reserve line.</source>
        <translation>Cubre un puesto frontal desde la reserva.</translation>
    </message>
    <message>
        <source>Is resupplied for free.</source>
        <translation>Se reabastece gratis.</translation>
    </message>
    <message>
        <source>Never joins an attack.</source>
        <translation>Nunca se une a un ataque.</translation>
    </message>
    <message>
        <source>Fires only if it wins a coin flip.</source>
        <translation>Solo dispara si gana a cara o cruz.</translation>
    </message>
    <message>
        <source>Ignores damage while damaged.</source>
        <translation>Ignora el daño mientras está dañada.</translation>
    </message>
    <message>
        <source>Acting leaves it damaged.</source>
        <translation>Queda dañada al actuar.</translation>
    </message>
    <message>
        <source>Enters face down; its tokens are inverse until it is revealed.</source>
        <translation>Entra boca abajo; sus fichas son inversas hasta que se revela.</translation>
    </message>
    <message>
        <source>Takes a place on a line and never fights.</source>
        <translation>Ocupa sitio en una línea y nunca lucha.</translation>
    </message>
</context>
<context>
    <name>Transcription</name>
    <message>
        <source>Tesseract cannot read names, as its data for English is missing.</source>
        <translation>Tesseract no puede leer nombres porque le faltan los datos de inglés.</translation>
    </message>
    <message>
        <source>Install it (on Debian, tesseract-ocr-eng), or set TESSDATA_PREFIX to the folder that holds eng.traineddata.</source>
        <translation>Instálalos (en Debian, tesseract-ocr-eng), o indica en TESSDATA_PREFIX la carpeta que contiene eng.traineddata.</translation>
    </message>
    <message>
        <source>Tesseract crashed while it read this card&apos;s name.</source>
        <translation>Tesseract se cerró inesperadamente al leer el nombre de esta carta.</translation>
    </message>
    <message>
        <source>Tesseract ended with code %1, and gave neither words nor a reason.</source>
        <translation>Tesseract terminó con el código %1, sin dar palabras ni motivo.</translation>
    </message>
    <message>
        <source>Tesseract failed: %1</source>
        <translation>Tesseract ha fallado: %1</translation>
    </message>
    <message>
        <source>Tesseract cannot be started from %1: %2</source>
        <translation>No se puede iniciar Tesseract desde %1: %2</translation>
    </message>
    <message>
        <source>Tesseract did not answer within %1 seconds.</source>
        <translation>Tesseract no respondió en %1 segundos.</translation>
    </message>
</context>
<context>
    <name>UnitType</name>
    <message>
        <source>Infantry</source>
        <translation>Infantería</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Apoyo</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Tanque</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Bombardero</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Caza</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Terrestre</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Aéreo</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message>
        <source>Not played: %1</source>
        <translation>No se juega: %1</translation>
    </message>
    <message>
        <source>Its text reads like a rule, but only a card’s ability is played.</source>
        <translation>Su texto parece una regla, pero solo se juega la habilidad de una carta.</translation>
    </message>
</context>
<context>
    <name>WarPainter</name>
    <message>
        <source>Next draw from your bag of %1</source>
        <translation>Próximo robo de tu bolsa de %1</translation>
    </message>
    <message>
        <source>Research pile: %1</source>
        <translation>Pila de investigación: %1</translation>
    </message>
</context>
<context>
    <name>Yaml</name>
    <message>
        <source>The card on line %1 has the id “%2” too.</source>
        <translation>La carta de la línea %1 también tiene el id «%2».</translation>
    </message>
    <message>
        <source>Give each an id of its own.</source>
        <translation>Da a cada una su propio id.</translation>
    </message>
    <message>
        <source>An alias refers to a value that it is part of.</source>
        <translation>Un alias se refiere a un valor del que forma parte.</translation>
    </message>
    <message>
        <source>There are more than %1 values.</source>
        <translation>Hay más de %1 valores.</translation>
    </message>
    <message>
        <source>A second document begins here.</source>
        <translation>Aquí empieza un segundo documento.</translation>
    </message>
    <message>
        <source>Give it a file of its own.</source>
        <translation>Ponlo en un archivo aparte.</translation>
    </message>
    <message>
        <source>A quote or bracket here or below is never closed.</source>
        <translation>Aquí o más abajo hay comillas, corchetes o llaves sin cerrar.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>Esto no es YAML válido (%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>El archivo está vacío.</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Esto</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>This file has format %1, and this Orbat reads up to format %2.</source>
        <translation>Este archivo tiene el formato %1, y este Orbat lee hasta el %2.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Actualiza Orbat.</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>Clave desconocida: «%1».</translation>
    </message>
    <message>
        <source>%1 must hold keys with values.</source>
        <translation>%1 debe contener claves con valores.</translation>
    </message>
    <message>
        <source>Write “key: value”, with a space after the colon.</source>
        <translation>Escribe «clave: valor», con un espacio tras los dos puntos.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Falta «%1».</translation>
    </message>
    <message>
        <source>%1 must be a single value.</source>
        <translation>%1 debe ser un solo valor.</translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation>Si es texto, ponlo entre comillas.</translation>
    </message>
    <message>
        <source>%1 must be a colour such as &quot;#c03020&quot;, in quotes.</source>
        <translation>%1 debe ser un color como &quot;#c03020&quot;, entre comillas.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>La lectura se detuvo tras %1 problemas.</translation>
    </message>
    <message>
        <source>There is a character here that YAML does not allow, such as a control character.</source>
        <translation>Aquí hay un carácter que YAML no permite, como un carácter de control.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Quítalo.</translation>
    </message>
    <message>
        <source>Check the indentation. Put text in quotes if it holds a colon, comma or #, or begins with a sign such as ! &amp; * or @.</source>
        <translation>Revisa la sangría. Pon el texto entre comillas si contiene dos puntos, una coma o #, o si empieza por un signo como ! &amp; * o @.</translation>
    </message>
    <message>
        <source>If it is part of the text, put the whole text in quotes.</source>
        <translation>Si es parte del texto, pon todo el texto entre comillas.</translation>
    </message>
    <message>
        <source>There are more than %1 values, with those that aliases stand for.</source>
        <translation>Hay más de %1 valores, contando los que representan los alias.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a tag, and drops it.</source>
        <translation>YAML toma «%1» por una etiqueta y lo descarta.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a comment, and drops it.</source>
        <translation>YAML toma «%1» por un comentario y lo descarta.</translation>
    </message>
    <message>
        <source>If it is a comment, put a space after the #.</source>
        <translation>Si es un comentario, pon un espacio tras el #.</translation>
    </message>
    <message>
        <source>YAML takes “&amp;%1” for an anchor, and drops it.</source>
        <translation>YAML toma «&amp;%1» por un ancla y lo descarta.</translation>
    </message>
    <message>
        <source>YAML takes “*%1” for an alias, but no anchor has that name.</source>
        <translation>YAML toma «*%1» por un alias, pero no hay ningún ancla con ese nombre.</translation>
    </message>
    <message>
        <source>There are more than %1 tag directives.</source>
        <translation>Hay más de %1 directivas de etiqueta.</translation>
    </message>
</context>
<context>
    <name>orbat::AbilityEditor</name>
    <message>
        <source>Plain English, which Orbat plays. Ctrl+Space lists the words that can come next.</source>
        <translation>Inglés sencillo, que Orbat juega. Ctrl+Espacio muestra las palabras que pueden seguir.</translation>
    </message>
    <message>
        <source>This repeats what the card’s fields say.</source>
        <translation>Esto repite lo que dicen los campos de la carta.</translation>
    </message>
    <message>
        <source>Plays as: %1</source>
        <translation>Se juega como: %1</translation>
    </message>
    <message>
        <source>Not played: “%1”</source>
        <translation>No se juega: «%1»</translation>
    </message>
    <message>
        <source>Not played.</source>
        <translation>No se juega.</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>Esto sí se jugaría: «%1»</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Usarlo</translation>
    </message>
</context>
<context>
    <name>orbat::ArtPanel</name>
    <message>
        <source>Choose art…</source>
        <translation>Elegir imagen…</translation>
    </message>
    <message>
        <source>Paste art</source>
        <translation>Pegar imagen</translation>
    </message>
    <message>
        <source>Use the picture as the whole face</source>
        <translation>Usar la imagen como cara completa</translation>
    </message>
    <message>
        <source>Remove art</source>
        <translation>Quitar imagen</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <translation>Primero copia una imagen.</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>No se puede usar la imagen</translation>
    </message>
    <message>
        <source>How much bleed the picture already has on each side. Orbat knows the print shops&apos; sizes by itself.</source>
        <translation>Cuánto sangrado tiene ya la imagen por cada lado. Orbat reconoce por sí solo los tamaños de las imprentas.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Drop a picture here to use it as art. Drag to move it, and turn the wheel to zoom.</source>
        <translation>Suelta aquí una imagen para usarla como ilustración. Arrástrala para moverla y gira la rueda para hacer zoom.</translation>
    </message>
    <message>
        <source>Zoom in on the art</source>
        <translation>Acercar la ilustración</translation>
    </message>
    <message>
        <source>Zoom out of the art</source>
        <translation>Alejar la ilustración</translation>
    </message>
    <message>
        <source>Centre the art again</source>
        <translation>Volver a centrar la ilustración</translation>
    </message>
</context>
<context>
    <name>orbat::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>Copias de seguridad</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Motivo</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Crear copia ahora</translation>
    </message>
    <message>
        <source>Check the library</source>
        <translation>Comprobar biblioteca</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Orbat backs the library up on each day that you use it, and keeps the last %1 copies in %2.</source>
        <translation>Orbat hace una copia de la biblioteca cada día que lo usas, y conserva las %1 últimas en %2.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Diaria</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>A petición</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Antes de actualizar</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Creando la copia…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Go back to the backup of %1?</source>
        <translation>¿Volver a la copia del %1?</translation>
    </message>
    <message>
        <source>The library as it is now is set aside, not deleted.</source>
        <translation>La biblioteca actual se aparta, no se elimina.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Apartada</translation>
    </message>
    <message>
        <source>No backup was made, and the earlier ones are kept.</source>
        <translation>No se ha hecho ninguna copia de seguridad, y las anteriores se conservan.</translation>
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
        <translation>Versión</translation>
    </message>
    <message>
        <source>Card face</source>
        <translation>Cara de la carta</translation>
    </message>
    <message>
        <source>Drag a box or its edges. Arrow keys move it, and with Shift they resize it.</source>
        <translation>Arrastra un recuadro o sus bordes. Las flechas lo mueven y, con Mayús, cambian su tamaño.</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>Mover un recuadro</translation>
    </message>
</context>
<context>
    <name>orbat::BoxPanel</name>
    <message>
        <source>Boxes</source>
        <translation>Recuadros</translation>
    </message>
    <message>
        <source>Change the same box on every kind</source>
        <translation>Cambiarlo en todas las clases</translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation>Añadir recuadro</translation>
    </message>
    <message>
        <source>Draw it earlier, under the others</source>
        <translation>Dibujarlo antes, debajo de los demás</translation>
    </message>
    <message>
        <source>Draw it later, over the others</source>
        <translation>Dibujarlo después, encima de los demás</translation>
    </message>
    <message>
        <source>Remove the box</source>
        <translation>Quitar el recuadro</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Imagen</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letra</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Alineación</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>Centrada</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Fuente</translation>
    </message>
    <message>
        <source>As titles</source>
        <translation>La de títulos</translation>
    </message>
    <message>
        <source>As rules text</source>
        <translation>La de reglas</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Negrita</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Desde la izquierda</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Desde arriba</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Artista</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Rareza</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Otro campo</translation>
    </message>
    <message>
        <source>Fixed words</source>
        <translation>Texto fijo</translation>
    </message>
    <message>
        <source>Playtest card</source>
        <translation>Carta de prueba</translation>
    </message>
    <message>
        <source>Picture or emblem…</source>
        <translation>Imagen o emblema…</translation>
    </message>
</context>
<context>
    <name>orbat::CanvasBoard</name>
    <message>
        <source>To move: %1</source>
        <translation>Turno: %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Regla %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardFace</name>
    <message>
        <source>No card</source>
        <translation>Sin carta</translation>
    </message>
</context>
<context>
    <name>orbat::CardForm</name>
    <message>
        <source>“%1” repeats what the card does. As the ability, the rule is printed once.</source>
        <translation>«%1» repite lo que hace la carta. Como habilidad, la regla se imprime una sola vez.</translation>
    </message>
    <message>
        <source>“%1” is not played here, but would play as the ability.</source>
        <translation>«%1» no se juega aquí, pero se jugaría como habilidad.</translation>
    </message>
    <message>
        <source>“%1” reads like a rule, but is not played here.</source>
        <translation>«%1» parece una regla, pero aquí no se juega.</translation>
    </message>
    <message>
        <source>Make it the ability</source>
        <translation>Convertir en habilidad</translation>
    </message>
</context>
<context>
    <name>orbat::CardHistoryDialog</name>
    <message>
        <source>History of “%1”</source>
        <translation>Historial de «%1»</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>What this version changed</source>
        <translation>Qué cambió esta versión</translation>
    </message>
    <message>
        <source>What restoring it would change</source>
        <translation>Qué cambiaría al restaurarla</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Comparación</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluida</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importada</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Creada</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Editada</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Imagen %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardNameBox</name>
    <message>
        <source>A card’s name</source>
        <translation>Nombre de una carta</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Añadir</translation>
    </message>
</context>
<context>
    <name>orbat::CardPage</name>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>Editar «%1»</translation>
    </message>
    <message>
        <source>No cards to show. Add one with New card, or import a file.</source>
        <translation>No hay cartas que mostrar. Añade una con Nueva carta, o importa un archivo.</translation>
    </message>
    <message>
        <source>“%1” is not saved until its problems are fixed.</source>
        <translation>«%1» no se guardará hasta que se corrijan sus problemas.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Descartar cambios</translation>
    </message>
</context>
<context>
    <name>orbat::CardPreview</name>
    <message>
        <source>What the card means</source>
        <translation>Qué significa la carta</translation>
    </message>
</context>
<context>
    <name>orbat::CardsWorkspace</name>
    <message>
        <source>New card…</source>
        <translation>Nueva carta…</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Copiar…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>Historial…</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>Abrir en la mesa libre</translation>
    </message>
    <message>
        <source>Analyse in the lab</source>
        <translation>Analizar en el laboratorio</translation>
    </message>
    <message>
        <source>Print selected cards</source>
        <translation>Imprimir la selección</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Importar un archivo…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Importar de Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Export set…</source>
        <translation>Exportar set…</translation>
    </message>
    <message>
        <source>Print set</source>
        <translation>Imprimir set</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Mis cartas</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Nueva carta</translation>
    </message>
    <message numerus="yes">
        <source>Copy %n card(s)</source>
        <translation>
            <numerusform>Copiar %n carta</numerusform>
            <numerusform>Copiar %n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>No se puede leer el historial</translation>
    </message>
    <message>
        <source>Restore “%1”</source>
        <translation>Restaurar «%1»</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Formulario</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Transcribe (%1)</source>
        <translation>Transcribir (%1)</translation>
    </message>
    <message>
        <source>Make the set’s texts abilities</source>
        <translation>Convertir los textos del set en habilidades</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability</source>
        <translation>
            <numerusform>Convertir el texto de %n carta en su habilidad</numerusform>
            <numerusform>Convertir el texto de %n cartas en su habilidad</numerusform>
        </translation>
    </message>
    <message>
        <source>No card of this set has a text that would play as it stands.</source>
        <translation>Ninguna carta de este set tiene un texto que pueda jugarse tal cual.</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) is now (its|their) ability.</source>
        <translation>
            <numerusform>El texto de %n carta es ahora su habilidad.</numerusform>
            <numerusform>El texto de %n cartas es ahora su habilidad.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look…</source>
        <translation>Aspecto…</translation>
    </message>
    <message>
        <source>Releases…</source>
        <translation>Publicaciones…</translation>
    </message>
</context>
<context>
    <name>orbat::ChangelogView</name>
    <message>
        <source>Changed cards</source>
        <translation>Cartas cambiadas</translation>
    </message>
    <message>
        <source>Not in %1</source>
        <translation>No está en %1</translation>
    </message>
    <message>
        <source>the set as it is now</source>
        <translation>el set actual</translation>
    </message>
</context>
<context>
    <name>orbat::ChartsPage</name>
    <message>
        <source>Click a bar to see only its cards in the deck.</source>
        <translation>Haz clic en una barra para ver solo sus cartas en el mazo.</translation>
    </message>
</context>
<context>
    <name>orbat::ClashList</name>
    <message>
        <source>Clashes</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Campo</translation>
    </message>
    <message>
        <source>In Orbat</source>
        <translation>En Orbat</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>En el archivo</translation>
    </message>
    <message>
        <source>These were changed both in Orbat and in the file. Orbat’s value stays unless you tick the row.</source>
        <translation>Esto se cambió tanto en Orbat como en el archivo. Se conserva el valor de Orbat salvo que marques la fila.</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionModel</name>
    <message>
        <source>Maybe</source>
        <translation>Quizá</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionPage</name>
    <message>
        <source>Show as a table</source>
        <translation>Ver como tabla</translation>
    </message>
    <message>
        <source>Order, columns and size</source>
        <translation>Orden, columnas y tamaño</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Ordenar por</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Cartas más grandes</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Cartas más pequeñas</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>No card matches. Esc clears the search.</source>
        <translation>Ninguna carta coincide. Esc borra la búsqueda.</translation>
    </message>
    <message>
        <source>Down goes to the cards. Enter adds one, − removes it, M is for maybe.</source>
        <translation>Abajo pasa a las cartas. Intro añade una, − la quita y M la manda a «Quizá».</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionTable</name>
    <message>
        <source>Descending</source>
        <translation>Descendente</translation>
    </message>
</context>
<context>
    <name>orbat::ColumnMapper</name>
    <message>
        <source>Choose what each column holds. Orbat remembers your choices for these headings.</source>
        <translation>Elige qué contiene cada columna. Orbat recordará tu elección para estos encabezados.</translation>
    </message>
</context>
<context>
    <name>orbat::CommandPalette</name>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>Paleta de comandos</translation>
    </message>
    <message>
        <source>Type a command, a deck or a card</source>
        <translation>Escribe un comando, un mazo o una carta</translation>
    </message>
</context>
<context>
    <name>orbat::DeckActions</name>
    <message>
        <source>New deck</source>
        <translation>Nuevo mazo</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation>Eliminar el mazo</translation>
    </message>
    <message>
        <source>Import a deck list…</source>
        <translation>Importar una lista…</translation>
    </message>
    <message>
        <source>Paste into this deck</source>
        <translation>Pegar en este mazo</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Test in the lab</source>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Formatos…</translation>
    </message>
    <message>
        <source>The deck was not opened</source>
        <translation>No se abrió el mazo</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>No se guardó el mazo</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Renombrar</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>The deck was not renamed</source>
        <translation>No se renombró el mazo</translation>
    </message>
    <message>
        <source>The deck was not deleted</source>
        <translation>No se eliminó el mazo</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Etiquetas…</translation>
    </message>
    <message>
        <source>Paste a list or a code as a new deck</source>
        <translation>Pegar una lista o un código como mazo nuevo</translation>
    </message>
    <message>
        <source>Words to sort your decks by, with commas between them, such as “league, to print”:</source>
        <translation>Palabras para clasificar tus mazos, separadas por comas, como «liga, para imprimir»:</translation>
    </message>
    <message>
        <source>Tags of “%1”</source>
        <translation>Etiquetas de «%1»</translation>
    </message>
</context>
<context>
    <name>orbat::DeckBuilder</name>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Colección</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Mano inicial</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Notas</translation>
    </message>
    <message>
        <source>Find cards</source>
        <translation>Buscar cartas</translation>
    </message>
    <message>
        <source>Go to the deck list</source>
        <translation>Ir a la lista del mazo</translation>
    </message>
    <message>
        <source>Keep a version…</source>
        <translation>Guardar una versión…</translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>Se ha eliminado «%1».</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>The deck is not saved yet. %1</source>
        <translation>El mazo aún no se ha guardado. %1</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Pilas</translation>
    </message>
    <message>
        <source>Add cards by name</source>
        <translation>Añadir cartas por nombre</translation>
    </message>
</context>
<context>
    <name>orbat::DeckDocument</name>
    <message>
        <source>Change from elsewhere</source>
        <translation>Cambio externo</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Mover %1</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>Editar las notas</translation>
    </message>
    <message>
        <source>Change the tags</source>
        <translation>Cambiar las etiquetas</translation>
    </message>
</context>
<context>
    <name>orbat::DeckHeader</name>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>More for this deck</source>
        <translation>Más opciones del mazo</translation>
    </message>
    <message>
        <source>Change the format</source>
        <translation>Cambiar el formato</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Formatos…</translation>
    </message>
</context>
<context>
    <name>orbat::DeckList</name>
    <message>
        <source>Cards in the deck</source>
        <translation>Cartas del mazo</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>Quizá</translation>
    </message>
    <message>
        <source>Drag cards here from the collection, or paste a deck list.</source>
        <translation>Arrastra aquí cartas de la colección, o pega una lista de mazo.</translation>
    </message>
</context>
<context>
    <name>orbat::DeckPane</name>
    <message>
        <source>Grouping</source>
        <translation>Agrupación</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Por clase</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>Por tipo</translation>
    </message>
    <message>
        <source>By cost</source>
        <translation>Por coste</translation>
    </message>
    <message>
        <source>By faction</source>
        <translation>Por facción</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Ver todas</translation>
    </message>
</context>
<context>
    <name>orbat::DeckShelf</name>
    <message>
        <source>Deleted decks</source>
        <translation>Mazos eliminados</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Recuperar</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Click a deck to open it, and double-click to build on it.</source>
        <translation>Haz clic en un mazo para abrirlo, y doble clic para trabajar en él.</translation>
    </message>
    <message>
        <source>Show the decks with a tag</source>
        <translation>Mostrar los mazos con una etiqueta</translation>
    </message>
    <message>
        <source>The tags of the open deck</source>
        <translation>Las etiquetas del mazo abierto</translation>
    </message>
    <message>
        <source>All decks (%1)</source>
        <translation>Todos los mazos (%1)</translation>
    </message>
</context>
<context>
    <name>orbat::EncodingPicker</name>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>The file’s text</source>
        <translation>El texto del archivo</translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its letters look right.</source>
        <translation>Este archivo no es Unicode. Elige la codificación con la que sus letras se vean bien.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
</context>
<context>
    <name>orbat::EndScreen</name>
    <message>
        <source>Draw</source>
        <translation>Empate</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Victoria: %1</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Victoria</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Derrota</translation>
    </message>
</context>
<context>
    <name>orbat::FieldEditor</name>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Objetivos: %1</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Inversa</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>Añadir ataque</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Añadir campo</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Todas</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Efecto</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Cuándo</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Recurso</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Puesto</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Bando</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Línea</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>With trait</source>
        <translation>Con rasgo</translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation>Añadir efecto</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Front slots</source>
        <translation>Puestos frontales</translation>
    </message>
    <message>
        <source>Extra slots</source>
        <translation>Puestos extra</translation>
    </message>
    <message>
        <source>None that fit. Declare your own under Sets.</source>
        <translation>Ninguno aplicable. Declara los tuyos en Sets.</translation>
    </message>
    <message>
        <source>For a player</source>
        <translation>Para un jugador</translation>
    </message>
    <message>
        <source>On units</source>
        <translation>Sobre unidades</translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation>Duraderos</translation>
    </message>
    <message>
        <source>General</source>
        <translation>General</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>Sobre ti</translation>
    </message>
    <message>
        <source>About this card</source>
        <translation>Sobre esta carta</translation>
    </message>
</context>
<context>
    <name>orbat::FieldTicks</name>
    <message>
        <source>%1 (on the face)</source>
        <translation>%1 (en la cara)</translation>
    </message>
    <message>
        <source>Custom fields to send</source>
        <translation>Campos propios que enviar</translation>
    </message>
    <message>
        <source>Custom fields stay with you, unless you tick them:</source>
        <translation>Los campos propios no se envían, salvo que los marques:</translation>
    </message>
</context>
<context>
    <name>orbat::FilterBar</name>
    <message>
        <source>Faction</source>
        <translation>Facción</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Tipo</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Coste</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Rasgo</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Alcance</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Ficha</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Blindaje</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Perforación</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Tecnología</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>En el mazo</translation>
    </message>
</context>
<context>
    <name>orbat::FindingList</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 y %n más</numerusform>
            <numerusform>%1 y %n más</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep as drafts</source>
        <translation>Dejar como borradores</translation>
    </message>
</context>
<context>
    <name>orbat::FolderExportDialog</name>
    <message>
        <source>Folder</source>
        <translation>Carpeta</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>orbat::FormatEditor</name>
    <message>
        <source>Formats</source>
        <translation>Formatos</translation>
    </message>
    <message>
        <source>New from this one</source>
        <translation>Nuevo desde este</translation>
    </message>
    <message>
        <source>New format</source>
        <translation>Nuevo formato</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importar…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Import a format</source>
        <translation>Importar un formato</translation>
    </message>
    <message>
        <source>The format was not imported</source>
        <translation>No se importó el formato</translation>
    </message>
    <message>
        <source>The format was not saved</source>
        <translation>No se guardó el formato</translation>
    </message>
    <message>
        <source>Discard the changes to the formats?</source>
        <translation>¿Descartar los cambios en los formatos?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
    <message>
        <source>Delete the format “%1”?</source>
        <translation>¿Eliminar el formato «%1»?</translation>
    </message>
    <message>
        <source>Decks that will be judged as Standard instead: %1</source>
        <translation>Mazos que pasarán a comprobarse como Estándar: %1</translation>
    </message>
</context>
<context>
    <name>orbat::FormatForm</name>
    <message>
        <source>Allow every set, future ones too</source>
        <translation>Permitir todos los sets, incluso futuros</translation>
    </message>
    <message>
        <source>Standard (2.0)</source>
        <translation>Estándar (2.0)</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásicas</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Límites</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Bans</source>
        <translation>Prohibiciones</translation>
    </message>
    <message>
        <source>A card is banned, or held to a number of copies, by its name in every set.</source>
        <translation>Una carta se prohíbe, o se limita a un número de copias, por su nombre en todos los sets.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Cartas auxiliares</translation>
    </message>
    <message>
        <source>Players can always buy these, without drawing them.</source>
        <translation>Los jugadores siempre pueden comprarlas, sin robarlas.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Opciones</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Prohibida</translation>
    </message>
</context>
<context>
    <name>orbat::FriendDialog</name>
    <message>
        <source>Host a game</source>
        <translation>Alojar una partida</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Unirse a una partida</translation>
    </message>
    <message>
        <source>Make an invitation</source>
        <translation>Crear una invitación</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Unirse</translation>
    </message>
    <message>
        <source>All networks of this computer</source>
        <translation>Todas las redes de este equipo</translation>
    </message>
    <message>
        <source>Only this computer, for an SSH tunnel</source>
        <translation>Solo este equipo, para un túnel SSH</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Cualquiera libre</translation>
    </message>
    <message>
        <source>Only for a forwarded port or a tunnel, such as example.org:47400</source>
        <translation>Solo para un puerto redirigido o un túnel, como example.org:47400</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Tu mazo:</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Formato:</translation>
    </message>
    <message>
        <source>Listen on:</source>
        <translation>Escuchar en:</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Puerto:</translation>
    </message>
    <message>
        <source>Outside address:</source>
        <translation>Dirección externa:</translation>
    </message>
    <message>
        <source>Your friend must be able to reach this computer: on the same network, over a VPN, or through a forwarded port or a tunnel. Orbat listens only until you leave the game.</source>
        <translation>Tu amigo debe poder conectar con este equipo: en la misma red, por VPN, o mediante un puerto redirigido o un túnel. Orbat solo escucha hasta que sales de la partida.</translation>
    </message>
    <message>
        <source>Paste the line that your friend sent</source>
        <translation>Pega la línea que te envió tu amigo</translation>
    </message>
    <message>
        <source>Only for a tunnel of your own, such as localhost:47400</source>
        <translation>Solo para un túnel propio, como localhost:47400</translation>
    </message>
    <message>
        <source>Invitation:</source>
        <translation>Invitación:</translation>
    </message>
    <message>
        <source>Other address:</source>
        <translation>Otra dirección:</translation>
    </message>
    <message>
        <source>The host’s Orbat runs the rules, so it gets your whole deck and knows your hand. It does not show them to your friend.</source>
        <translation>El Orbat del anfitrión aplica las reglas, así que recibe todo tu mazo y conoce tu mano. No se los muestra a tu amigo.</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else</source>
        <translation>Envía esta invitación a tu amigo, y a nadie más</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Tu mazo</translation>
    </message>
    <message>
        <source>Your friend’s deck</source>
        <translation>El mazo de tu amigo</translation>
    </message>
    <message>
        <source>It offers: %1</source>
        <translation>Ofrece: %1</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Waiting for your friend to join…</source>
        <translation>Esperando a que tu amigo se una…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Conectando con tu amigo…</translation>
    </message>
    <message>
        <source>Waiting for your friend to start the game too…</source>
        <translation>Esperando a que tu amigo también empiece la partida…</translation>
    </message>
    <message>
        <source>Your friend is ready.</source>
        <translation>Tu amigo está listo.</translation>
    </message>
    <message>
        <source>The cards are dealt once you have both started the game.</source>
        <translation>Las cartas se reparten cuando ambos hayan empezado la partida.</translation>
    </message>
</context>
<context>
    <name>orbat::FriendNotes</name>
    <message>
        <source>The game so far is kept.</source>
        <translation>La partida queda guardada hasta aquí.</translation>
    </message>
    <message>
        <source>The game is kept, and goes on when your friend is back.</source>
        <translation>La partida queda guardada y seguirá cuando vuelva tu amigo.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Retirar la petición</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Rechazar</translation>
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
        <translation>No se guardó la partida</translation>
    </message>
    <message>
        <source>Ask to take back</source>
        <translation>Pedir deshacer</translation>
    </message>
    <message>
        <source>Nudge your friend</source>
        <translation>Dar un toque a tu amigo</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revancha</translation>
    </message>
    <message>
        <source>Add their cards to my library</source>
        <translation>Añadir sus cartas a mi biblioteca</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Copiar la invitación</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Amigo</translation>
    </message>
    <message>
        <source>Your friend is away</source>
        <translation>Tu amigo está ausente</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Your friend is deciding…</source>
        <translation>Tu amigo está decidiendo…</translation>
    </message>
    <message>
        <source>It is your turn in the game with your friend.</source>
        <translation>Te toca en la partida con tu amigo.</translation>
    </message>
    <message>
        <source>Add the cards without all their pictures?</source>
        <translation>¿Añadir las cartas sin todas sus imágenes?</translation>
    </message>
    <message>
        <source>Some pictures have not arrived from your friend yet.</source>
        <translation>Aún no han llegado algunas imágenes de tu amigo.</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Añadirlas</translation>
    </message>
    <message>
        <source>No cards were added</source>
        <translation>No se añadió ninguna carta</translation>
    </message>
</context>
<context>
    <name>orbat::GameBoard</name>
    <message numerus="yes">
        <source>The game lasted %n round(s).</source>
        <translation>
            <numerusform>La partida duró %n ronda.</numerusform>
            <numerusform>La partida duró %n rondas.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 conceded in round %2.</source>
        <translation>%1 se rindió en la ronda %2.</translation>
    </message>
</context>
<context>
    <name>orbat::GameStarter</name>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Abrir…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Guardar copia…</translation>
    </message>
    <message>
        <source>The file cannot be played</source>
        <translation>No se puede jugar con este archivo</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>No se guardó el archivo</translation>
    </message>
    <message>
        <source>Change %1 in a text editor. Each new game reads it again.</source>
        <translation>Modifica %1 en un editor de texto. Cada partida nueva lo vuelve a leer.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Tablero</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Escenario</translation>
    </message>
</context>
<context>
    <name>orbat::GameView</name>
    <message>
        <source>The bot would choose: %1</source>
        <translation>El bot elegiría: %1</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Hacerlo</translation>
    </message>
</context>
<context>
    <name>orbat::GoldfishSummary</name>
    <message>
        <source>Open in the lab</source>
        <translation>Abrir en el laboratorio</translation>
    </message>
    <message>
        <source>Goldfish: no result</source>
        <translation>Goldfish: sin resultado</translation>
    </message>
    <message>
        <source>The deck has cards that cannot be played.</source>
        <translation>El mazo tiene cartas que no se pueden jugar.</translation>
    </message>
    <message>
        <source>Goldfish: never reaches V-Day</source>
        <translation>Goldfish: nunca llega al Día V</translation>
    </message>
    <message>
        <source>Goldfish: V-Day in round %1</source>
        <translation>Goldfish: Día V en la ronda %1</translation>
    </message>
    <message>
        <source>First attack in round %1.</source>
        <translation>Primer ataque en la ronda %1.</translation>
    </message>
    <message>
        <source>Finishes %1 of games.</source>
        <translation>Termina el %1 de las partidas.</translation>
    </message>
    <message>
        <source>It needs a doctrine and units to fill it.</source>
        <translation>Necesita una doctrina y unidades que la cubran.</translation>
    </message>
    <message>
        <source>Some rules are not played.</source>
        <translation>Algunas reglas no se juegan.</translation>
    </message>
    <message>
        <source>Games of the expert bot against an opponent who does nothing.</source>
        <translation>Partidas del bot experto contra un rival que no hace nada.</translation>
    </message>
</context>
<context>
    <name>orbat::GridPage</name>
    <message>
        <source>Nothing was changed</source>
        <translation>No se ha cambiado nada</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n problem(s)</source>
        <translation>
            <numerusform>Ver %n problema</numerusform>
            <numerusform>Ver los %n problemas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %n card(s)</source>
        <translation>
            <numerusform>Editar %n carta</numerusform>
            <numerusform>Editar %n cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation>
            <numerusform>%n carta modificada.</numerusform>
            <numerusform>%n cartas modificadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted cells run past the last column. Copy them with their header row.</source>
        <translation>Las celdas pegadas rebasan la última columna. Cópialas con su fila de encabezados.</translation>
    </message>
    <message>
        <source>Add to numbers</source>
        <translation>Sumar a los números</translation>
    </message>
    <message>
        <source>Add to each selected number:</source>
        <translation>Sumar a cada número seleccionado:</translation>
    </message>
    <message>
        <source>Only custom fields can be renamed.</source>
        <translation>Solo se pueden renombrar los campos propios.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Pegar</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Borrar</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Rellenar abajo</translation>
    </message>
    <message>
        <source>Add to numbers…</source>
        <translation>Sumar…</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Buscar y reemplazar</translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>Añadir campo…</translation>
    </message>
    <message>
        <source>Rename field…</source>
        <translation>Renombrar campo…</translation>
    </message>
    <message>
        <source>Select column</source>
        <translation>Seleccionar columna</translation>
    </message>
    <message>
        <source>Sort by column</source>
        <translation>Ordenar por columna</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>No se ha encontrado nada.</translation>
    </message>
</context>
<context>
    <name>orbat::HandPage</name>
    <message>
        <source>Shuffle them back</source>
        <translation>Devolver y barajar</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Robar una carta</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Mano inicial</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Repartir otra</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Doctrina inicial</translation>
    </message>
</context>
<context>
    <name>orbat::ImportDialog</name>
    <message>
        <source>Offer to reload this file when it changes</source>
        <translation>Ofrecer recargar este archivo cuando cambie</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Into the set:</source>
        <translation>Al set:</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Volver a leer</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Según el archivo</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Imágenes que faltan</translation>
    </message>
    <message>
        <source>Nothing can be imported yet. Mend the problems, then read the file again.</source>
        <translation>Aún no se puede importar nada. Corrige los problemas y vuelve a leer el archivo.</translation>
    </message>
    <message>
        <source>Find missing pictures</source>
        <translation>Buscar imágenes que faltan</translation>
    </message>
    <message>
        <source>Map columns</source>
        <translation>Asignar columnas</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importando…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>No se importó nada</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>Keep the edits made in Orbat</source>
        <translation>Conservar los cambios hechos en Orbat</translation>
    </message>
    <message>
        <source>Make text that would play the ability</source>
        <translation>Convertir el texto jugable en habilidad</translation>
    </message>
    <message>
        <source>Picture folder…</source>
        <translation>Carpeta de imágenes…</translation>
    </message>
    <message>
        <source>Allow pictures from another folder too, and match them to cards by name</source>
        <translation>Permitir también imágenes de otra carpeta y asignarlas a las cartas por su nombre</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Conflictos</translation>
    </message>
    <message>
        <source>Nothing can be imported until the file’s encoding is chosen.</source>
        <translation>No se puede importar nada hasta elegir la codificación del archivo.</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability, so that it is played</source>
        <translation>
            <numerusform>Convertir el texto de %n carta en su habilidad, para que se juegue</numerusform>
            <numerusform>Convertir el texto de %n cartas en su habilidad, para que se juegue</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow a picture folder…</source>
        <translation>Permitir una carpeta de imágenes…</translation>
    </message>
    <message>
        <source>Where the file clashes with a new edit, the edit was kept</source>
        <translation>Donde el archivo choca con un cambio nuevo, se ha conservado el cambio</translation>
    </message>
    <message>
        <source>A fix applies to every cell with that problem, and Orbat remembers it. Without one, the row becomes a draft that keeps its cells.</source>
        <translation>Una corrección se aplica a todas las celdas con ese problema, y Orbat la recuerda. Sin ella, la fila pasa a ser un borrador que conserva sus celdas.</translation>
    </message>
    <message>
        <source>How Orbat has understood the file. Change what is wrong here, or under Columns.</source>
        <translation>Cómo ha entendido Orbat el archivo. Cambia lo que esté mal aquí o en Columnas.</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Lecturas</translation>
    </message>
    <message>
        <source>Not in the file</source>
        <translation>No incluidas</translation>
    </message>
    <message>
        <source>Update that set</source>
        <translation>Actualizar ese set</translation>
    </message>
    <message>
        <source>Apply all fixes</source>
        <translation>Corregir todo</translation>
    </message>
</context>
<context>
    <name>orbat::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Deteniendo…</translation>
    </message>
</context>
<context>
    <name>orbat::LabelsTable</name>
    <message>
        <source>Reminder text</source>
        <translation>Recordatorio</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Copiar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
</context>
<context>
    <name>orbat::LegalityPanel</name>
    <message>
        <source>Problems and warnings</source>
        <translation>Problemas y avisos</translation>
    </message>
    <message>
        <source>The other factions’ cards go to the maybe pile.</source>
        <translation>Las cartas de las demás facciones van a la pila «Quizá».</translation>
    </message>
    <message>
        <source>Transcribe…</source>
        <translation>Transcribir…</translation>
    </message>
</context>
<context>
    <name>orbat::LibraryBanner</name>
    <message>
        <source>The library’s file was deleted or moved. Orbat has written it again, and nothing is lost.</source>
        <translation>El archivo de la biblioteca se borró o se movió. Orbat lo ha vuelto a escribir y no se ha perdido nada.</translation>
    </message>
    <message>
        <source>Another program wrote another library over this one. Orbat has reopened it and kept the edit that you were making. If something is missing, look in the backups.</source>
        <translation>Otro programa escribió otra biblioteca encima de esta. Orbat la ha reabierto y ha conservado el cambio que estabas haciendo. Si falta algo, mira en las copias de seguridad.</translation>
    </message>
    <message>
        <source>Another program replaced the library with a copy that has all your changes. Orbat has reopened it.</source>
        <translation>Otro programa sustituyó la biblioteca por una copia que tiene todos tus cambios. Orbat la ha reabierto.</translation>
    </message>
    <message>
        <source>Another program replaced the library. Orbat has reopened it and kept the edit that you were making. The library as it was is set aside among the backups.</source>
        <translation>Otro programa sustituyó la biblioteca. Orbat la ha reabierto y ha conservado el cambio que estabas haciendo. La biblioteca anterior queda apartada entre las copias de seguridad.</translation>
    </message>
    <message>
        <source>Nothing can be saved for now. %1 Orbat keeps trying.</source>
        <translation>Por ahora no se puede guardar nada. %1 Orbat sigue intentándolo.</translation>
    </message>
    <message>
        <source>Today’s backup was not made. %1 The earlier backups are kept.</source>
        <translation>No se ha hecho la copia de seguridad de hoy. %1 Las anteriores se conservan.</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Se ha restaurado la copia de seguridad.</translation>
    </message>
    <message>
        <source>The backup was restored. The library as it was is set aside among the backups.</source>
        <translation>Se ha restaurado la copia de seguridad. La biblioteca anterior queda apartada entre las copias de seguridad.</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Copias de seguridad…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>orbat::LinkWatcher</name>
    <message>
        <source>The linked file “%1” has changed.</source>
        <translation>El archivo vinculado «%1» ha cambiado.</translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation>Recargar…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Desvincular</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>The file is still linked</source>
        <translation>El archivo sigue vinculado</translation>
    </message>
</context>
<context>
    <name>orbat::LogView</name>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>Choose a line to rewind to it.</source>
        <translation>Elige una línea para retroceder hasta ella.</translation>
    </message>
    <message>
        <source>Rewind to here</source>
        <translation>Retroceder hasta aquí</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Copiar el registro</translation>
    </message>
</context>
<context>
    <name>orbat::MainWindow</name>
    <message>
        <source>The library could not be read</source>
        <translation>No se pudo leer la biblioteca</translation>
    </message>
    <message>
        <source>Your changes were not saved</source>
        <translation>No se guardaron tus cambios</translation>
    </message>
    <message>
        <source>The game could not be opened</source>
        <translation>No se pudo abrir la partida</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Cerrar igualmente</translation>
    </message>
</context>
<context>
    <name>orbat::MissingCardsList</name>
    <message>
        <source>Cards to remove</source>
        <translation>Cartas que quitar</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Marcar todo</translation>
    </message>
    <message>
        <source>The set has these cards, and the file does not. Tick those to remove.</source>
        <translation>El set tiene estas cartas, pero el archivo no. Marca las que quieras quitar.</translation>
    </message>
</context>
<context>
    <name>orbat::MissingSheetsPane</name>
    <message>
        <source>Fetch missing pictures…</source>
        <translation>Descargar las que faltan…</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Imágenes que faltan</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Dirección</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Locate on disk…</source>
        <translation>Buscar en el disco…</translation>
    </message>
    <message>
        <source>You can import without them. Load the mod in Tabletop Simulator once and import again to add them later.</source>
        <translation>Puedes importar sin ellas. Para añadirlas después, carga el mod una vez en Tabletop Simulator y vuelve a importar.</translation>
    </message>
    <message>
        <source>Download the missing pictures?</source>
        <translation>¿Descargar las imágenes que faltan?</translation>
    </message>
    <message>
        <source>Orbat will connect to these hosts and no others:</source>
        <translation>Orbat se conectará solo a estos servidores:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Descargar</translation>
    </message>
    <message>
        <source>Some pictures were not fetched</source>
        <translation>Algunas imágenes no se descargaron</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Descargando…</translation>
    </message>
    <message>
        <source>Follow the pictures that have moved?</source>
        <translation>¿Seguir las imágenes que se han trasladado?</translation>
    </message>
    <message>
        <source>Orbat would connect to these hosts too:</source>
        <translation>Orbat se conectaría también a estos servidores:</translation>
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
        <translation>Notas</translation>
    </message>
    <message>
        <source>How the deck wins, what it fears, what to try next…</source>
        <translation>Cómo gana el mazo, qué teme, qué probar después…</translation>
    </message>
</context>
<context>
    <name>orbat::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Vista previa de las páginas</translation>
    </message>
</context>
<context>
    <name>orbat::PngExportDialog</name>
    <message>
        <source>A PNG for each card</source>
        <translation>Un PNG por carta</translation>
    </message>
    <message>
        <source>Also the back</source>
        <translation>También el reverso</translation>
    </message>
    <message>
        <source>As on the sheets</source>
        <translation>Como en las hojas</translation>
    </message>
    <message>
        <source>Size and bleed</source>
        <translation>Tamaño y sangrado</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Resolución</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 píxeles</translation>
    </message>
</context>
<context>
    <name>orbat::PrintCardList</name>
    <message>
        <source>Cards to print</source>
        <translation>Cartas para imprimir</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Añadir una carta</translation>
    </message>
    <message>
        <source>One copy fewer</source>
        <translation>Una copia menos</translation>
    </message>
    <message>
        <source>One copy more</source>
        <translation>Una copia más</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Omitir</translation>
    </message>
    <message>
        <source>One copy of each</source>
        <translation>Una de cada</translation>
    </message>
</context>
<context>
    <name>orbat::PrintListModel</name>
    <message>
        <source>Copies</source>
        <translation>Copias</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
</context>
<context>
    <name>orbat::PrintOutputs</name>
    <message>
        <source>The cards were not printed or saved</source>
        <translation>Las cartas no se imprimieron ni se guardaron</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Enviado a la impresora.</translation>
    </message>
    <message>
        <source>Saved, with warnings</source>
        <translation>Guardado, con avisos</translation>
    </message>
    <message>
        <source>Painting the cards…</source>
        <translation>Dibujando las cartas…</translation>
    </message>
</context>
<context>
    <name>orbat::PrintPresetBar</name>
    <message>
        <source>Presets</source>
        <translation>Preajustes</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Guardar como preajuste</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Eliminar el preajuste</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>No se modificó la biblioteca</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
</context>
<context>
    <name>orbat::PrintSettingsForm</name>
    <message>
        <source>Paper</source>
        <translation>Papel</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Orientación</translation>
    </message>
    <message>
        <source>Most cards</source>
        <translation>Más cartas</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Vertical</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Horizontal</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Sangrado</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Margen</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>Corte</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Marcas de corte</translation>
    </message>
    <message>
        <source>Full lines</source>
        <translation>Líneas enteras</translation>
    </message>
    <message>
        <source>No guides</source>
        <translation>Sin guías</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Otro tamaño</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Reversos</translation>
    </message>
    <message>
        <source>No backs</source>
        <translation>Sin reversos</translation>
    </message>
    <message>
        <source>Duplex, long edge</source>
        <translation>Dúplex, borde largo</translation>
    </message>
    <message>
        <source>Duplex, short edge</source>
        <translation>Dúplex, borde corto</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Plegados</translation>
    </message>
    <message>
        <source>Also print</source>
        <translation>Imprimir también</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Cartas auxiliares</translation>
    </message>
    <message>
        <source>Starting resources</source>
        <translation>Recursos iniciales</translation>
    </message>
    <message>
        <source>VP track</source>
        <translation>Marcador de PV</translation>
    </message>
    <message>
        <source>Deck list and legality</source>
        <translation>Lista y legalidad</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 mm</translation>
    </message>
    <message>
        <source>More makes a larger PDF. Text and symbols are sharp at any setting.</source>
        <translation>Un valor mayor da un PDF más grande. El texto y los símbolos salen nítidos con cualquiera.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Imágenes</translation>
    </message>
</context>
<context>
    <name>orbat::PrintSourcePanel</name>
    <message>
        <source>A deck</source>
        <translation>Un mazo</translation>
    </message>
    <message>
        <source>A set</source>
        <translation>Un set</translation>
    </message>
    <message>
        <source>Only new and changed cards</source>
        <translation>Solo nuevas y modificadas</translation>
    </message>
    <message>
        <source>Leave out the copies that another deck has</source>
        <translation>Omitir las copias que tiene otro mazo</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Imprimir</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>No se modificó la biblioteca</translation>
    </message>
    <message>
        <source>No other deck</source>
        <translation>Ningún otro mazo</translation>
    </message>
</context>
<context>
    <name>orbat::PrintWorkspace</name>
    <message>
        <source>Save PDF…</source>
        <translation>Guardar PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>A PNG for each card…</source>
        <translation>Un PNG por carta…</translation>
    </message>
    <message>
        <source>One picture of all cards…</source>
        <translation>Una imagen con todas…</translation>
    </message>
    <message>
        <source>Deck for Tabletop Simulator…</source>
        <translation>Mazo para Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Acercar</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>The set’s look…</source>
        <translation>Aspecto del set…</translation>
    </message>
</context>
<context>
    <name>orbat::QuickEntryBox</name>
    <message>
        <source>Add cards by name</source>
        <translation>Añadir cartas por nombre</translation>
    </message>
    <message>
        <source>Add cards: 4 partisan, Enter</source>
        <translation>Añadir cartas: 4 partisan, Intro</translation>
    </message>
    <message>
        <source>A number and a part of a name add that card. With a minus, as in “-1 factory”, they remove it.</source>
        <translation>Un número y parte de un nombre añaden esa carta. Con un signo menos, como en «-1 factory», la quitan.</translation>
    </message>
    <message>
        <source>Cards with such a name</source>
        <translation>Cartas con un nombre así</translation>
    </message>
    <message>
        <source>This is a deck code. Enter opens it as a new deck.</source>
        <translation>Esto es un código de mazo. Intro lo abre como mazo nuevo.</translation>
    </message>
    <message>
        <source>0 copies add nothing. To remove copies, begin with a minus.</source>
        <translation>0 copias no añaden nada. Para quitar copias, empieza con un signo menos.</translation>
    </message>
    <message>
        <source>The deck has no card like “%1”.</source>
        <translation>El mazo no tiene ninguna carta parecida a «%1».</translation>
    </message>
    <message>
        <source>The library has no card like “%1”.</source>
        <translation>La biblioteca no tiene ninguna carta parecida a «%1».</translation>
    </message>
    <message>
        <source>No card is called “%1”. If you mean one of these, choose it with ↓ and Enter.</source>
        <translation>Ninguna carta se llama «%1». Si te refieres a una de estas, elígela con ↓ e Intro.</translation>
    </message>
    <message>
        <source>“%1” could be several cards. Choose one with ↓ and Enter.</source>
        <translation>«%1» puede referirse a varias cartas. Elige una con ↓ e Intro.</translation>
    </message>
</context>
<context>
    <name>orbat::ReleasesDialog</name>
    <message>
        <source>Releases of “%1”</source>
        <translation>Publicaciones de «%1»</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Novedades</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Publicar</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Publicaciones</translation>
    </message>
    <message>
        <source>New release</source>
        <translation>Nueva publicación</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Cambios desde</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Eliminar…</translation>
    </message>
    <message>
        <source>Print these cards</source>
        <translation>Imprimir estas cartas</translation>
    </message>
    <message>
        <source>Save the changelog…</source>
        <translation>Guardar historial…</translation>
    </message>
    <message>
        <source>Send to players…</source>
        <translation>Enviar a jugadores…</translation>
    </message>
    <message>
        <source>The releases cannot be read</source>
        <translation>No se pueden leer las publicaciones</translation>
    </message>
    <message>
        <source>The set as it is now</source>
        <translation>El set actual</translation>
    </message>
    <message>
        <source>A release names the set as it is now. You can send it to your players as one file, and later show and print only what has changed.</source>
        <translation>Una publicación pone nombre al set tal como está ahora. Puedes enviarla a tus jugadores en un solo archivo y, más adelante, ver e imprimir solo lo que haya cambiado.</translation>
    </message>
    <message>
        <source>This is the first release.</source>
        <translation>Esta es la primera publicación.</translation>
    </message>
    <message>
        <source>Nothing was released</source>
        <translation>No se publicó nada</translation>
    </message>
    <message>
        <source>Delete the release “%1”?</source>
        <translation>¿Eliminar la publicación «%1»?</translation>
    </message>
    <message>
        <source>The set’s cards stay as they are. This cannot be undone.</source>
        <translation>Las cartas del set quedan como están. Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>The release was not deleted</source>
        <translation>No se eliminó la publicación</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>No se escribió el archivo</translation>
    </message>
    <message>
        <source>Wrote the changelog to %1.</source>
        <translation>El historial de cambios se escribió en %1.</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
</context>
<context>
    <name>orbat::ReplaceBar</name>
    <message>
        <source>Match case</source>
        <translation>Distinguir mayús.</translation>
    </message>
    <message>
        <source>In selection</source>
        <translation>En la selección</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Reemplazar por</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Reemplazar todo</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>orbat::RulesPage</name>
    <message>
        <source>Search the rules</source>
        <translation>Buscar en las reglas</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Secciones</translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation>Ninguna regla contiene esas palabras.</translation>
    </message>
</context>
<context>
    <name>orbat::SavedGamesList</name>
    <message>
        <source>Saved games</source>
        <translation>Partidas guardadas</translation>
    </message>
    <message>
        <source>Games save themselves as you play, and appear here.</source>
        <translation>Las partidas se guardan solas mientras juegas, y aparecen aquí.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Partida</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Estado</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Abrir archivo…</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>En curso</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n saved game(s)?</source>
        <translation>
            <numerusform>¿Eliminar %n partida guardada?</numerusform>
            <numerusform>¿Eliminar %n partidas guardadas?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Esto no se puede deshacer.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>No se eliminó nada</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Mesa libre</translation>
    </message>
</context>
<context>
    <name>orbat::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>A name, or %1</source>
        <translation>Un nombre, o %1</translation>
    </message>
    <message>
        <source>Words match names, traits and types. Combine them with “and”, “or”, “not” and brackets.</source>
        <translation>Las palabras se buscan en nombres, rasgos y tipos. Combínalas con «and», «or», «not» y paréntesis.</translation>
    </message>
</context>
<context>
    <name>orbat::SendReleaseDialog</name>
    <message>
        <source>Send version %1</source>
        <translation>Enviar la versión %1</translation>
    </message>
    <message>
        <source>Decks to send</source>
        <translation>Mazos que enviar</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Guardar archivo…</translation>
    </message>
    <message>
        <source>One file holds the cards, their art and their look. A player who opens it in Orbat gets the set, or has their copy brought up to date.</source>
        <translation>Un solo archivo contiene las cartas, sus ilustraciones y su aspecto. Quien lo abra en Orbat recibe el set, o se le actualiza su copia.</translation>
    </message>
    <message>
        <source>These decks go with it, without their notes:</source>
        <translation>Lo acompañan estos mazos, sin sus notas:</translation>
    </message>
    <message>
        <source>The release was written, but not all of it</source>
        <translation>La publicación se escribió, pero no entera</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Escribiendo…</translation>
    </message>
</context>
<context>
    <name>orbat::SetExportDialog</name>
    <message>
        <source>Transcriptions only: no pictures and no drafts</source>
        <translation>Solo transcripciones: sin imágenes ni borradores</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>Exportar «%1»</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>No se escribió el archivo</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The set was exported, but not all of it</source>
        <translation>El set se ha exportado, pero no entero</translation>
    </message>
</context>
<context>
    <name>orbat::SetsPage</name>
    <message>
        <source>New set</source>
        <translation>Nuevo set</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Facciones</translation>
    </message>
    <message>
        <source>Add faction</source>
        <translation>Añadir facción</translation>
    </message>
    <message>
        <source>Add trait</source>
        <translation>Añadir rasgo</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Sets</translation>
    </message>
    <message>
        <source>Raise priority</source>
        <translation>Subir prioridad</translation>
    </message>
    <message>
        <source>Lower priority</source>
        <translation>Bajar prioridad</translation>
    </message>
    <message>
        <source>Copy set</source>
        <translation>Copiar set</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Eliminar set</translation>
    </message>
    <message>
        <source>When a deck list names a card that several sets have, the highest set wins.</source>
        <translation>Si una lista de mazo nombra una carta que está en varios sets, prevalece el de más arriba.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n carta</numerusform>
            <numerusform>%n cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Incluido</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>Editar «%1»</translation>
    </message>
    <message>
        <source>Design the look…</source>
        <translation>Diseñar aspecto…</translation>
    </message>
</context>
<context>
    <name>orbat::ShareMenu</name>
    <message>
        <source>Share</source>
        <translation>Compartir</translation>
    </message>
    <message>
        <source>Copy the deck code</source>
        <translation>Copiar el código del mazo</translation>
    </message>
    <message>
        <source>Copy the deck list</source>
        <translation>Copiar la lista del mazo</translation>
    </message>
    <message>
        <source>The deck list is on the clipboard.</source>
        <translation>La lista del mazo está en el portapapeles.</translation>
    </message>
    <message>
        <source>Save the deck list…</source>
        <translation>Guardar la lista del mazo…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Guardar una imagen…</translation>
    </message>
    <message>
        <source>Save for Tabletop Simulator…</source>
        <translation>Guardar para Tabletop Simulator…</translation>
    </message>
    <message>
        <source>The deck has no code</source>
        <translation>El mazo no tiene código</translation>
    </message>
    <message>
        <source>The deck code is on the clipboard. Your friend pastes it on the Decks page.</source>
        <translation>El código del mazo está en el portapapeles. Tu amigo debe pegarlo en la página Mazos.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>No se guardó el mazo</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Guardado como %1</translation>
    </message>
</context>
<context>
    <name>orbat::StacksPage</name>
    <message>
        <source>Click a card to read it. + and − change its copies.</source>
        <translation>Haz clic en una carta para leerla. + y − cambian su número de copias.</translation>
    </message>
</context>
<context>
    <name>orbat::StacksView</name>
    <message>
        <source>The deck’s cards by cost</source>
        <translation>Las cartas del mazo por coste</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>El mazo aún no tiene cartas.</translation>
    </message>
</context>
<context>
    <name>orbat::TablePage</name>
    <message>
        <source>The game cannot be opened</source>
        <translation>No se puede abrir la partida</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>New shuffle</source>
        <translation>Otro reparto</translation>
    </message>
    <message>
        <source>Same shuffle</source>
        <translation>Mismo reparto</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Ver la mesa</translation>
    </message>
    <message>
        <source>Save this position…</source>
        <translation>Guardar esta posición…</translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation>Guardar la partida en un archivo…</translation>
    </message>
    <message>
        <source>Turn into a sandbox</source>
        <translation>Convertir en mesa libre</translation>
    </message>
    <message>
        <source>Watch from the other side</source>
        <translation>Ver desde el otro lado</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Mesa libre</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Repetición</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>Rebobinada</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>No se guardó la partida</translation>
    </message>
    <message>
        <source>Leave it anyway</source>
        <translation>Salir igualmente</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>Save this position</source>
        <translation>Guardar esta posición</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Nombre:</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 contra %2</translation>
    </message>
    <message>
        <source>Concede…</source>
        <translation>Rendirse…</translation>
    </message>
    <message>
        <source>Concede this game?</source>
        <translation>¿Rendirte en esta partida?</translation>
    </message>
    <message>
        <source>It ends at once, as a win for %1.</source>
        <translation>Termina al instante, con victoria para %1.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Rendirse</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Ritmo</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Lento</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Rápido</translation>
    </message>
    <message>
        <source>Instant, with no animations</source>
        <translation>Instantáneo, sin animaciones</translation>
    </message>
    <message>
        <source>Show the pages</source>
        <translation>Mostrar las páginas</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Registro</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopExportDialog</name>
    <message>
        <source>Deck for Tabletop Simulator</source>
        <translation>Mazo para Tabletop Simulator</translation>
    </message>
    <message>
        <source>Put it among the game&apos;s saved objects</source>
        <translation>Ponerlo entre los objetos guardados del juego</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Dirección web</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>¿Reemplazar «%1»?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Reemplazar</translation>
    </message>
    <message>
        <source>Other players cannot see pictures that are only on this computer. To play online, choose Cloud Manager ▸ Upload All in the game, or give the address that you will upload the sheets to.</source>
        <translation>Los demás jugadores no ven las imágenes que solo están en este equipo. Para jugar en línea, elige Cloud Manager ▸ Upload All en el juego, o indica la dirección a la que subirás las hojas.</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopPicker</name>
    <message>
        <source>Preview</source>
        <translation>Vista previa</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator</source>
        <translation>Importar de Tabletop Simulator</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Mods and saves</source>
        <translation>Mods y partidas</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardado</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Elegir carpeta…</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Elegir archivo…</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Mod</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Partida guardada</translation>
    </message>
    <message>
        <source>Saved object</source>
        <translation>Objeto guardado</translation>
    </message>
    <message>
        <source>No mods or saves were found. Choose the folder that holds “Mods” and “Saves”, or a single file.</source>
        <translation>No se han encontrado mods ni partidas. Elige la carpeta que contiene «Mods» y «Saves», o un solo archivo.</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeBox</name>
    <message>
        <source>Each set&apos;s own</source>
        <translation>El de cada set</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>De un archivo…</translation>
    </message>
    <message>
        <source>Broken theme</source>
        <translation>Tema con errores</translation>
    </message>
    <message>
        <source>Open a theme</source>
        <translation>Abrir un tema</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>No se puede usar el tema</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeDraft</name>
    <message>
        <source>Add a box</source>
        <translation>Añadir un recuadro</translation>
    </message>
    <message>
        <source>Remove a box</source>
        <translation>Quitar un recuadro</translation>
    </message>
    <message>
        <source>Change the order of boxes</source>
        <translation>Cambiar el orden de los recuadros</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeEditor</name>
    <message>
        <source>Look of “%1”</source>
        <translation>Aspecto de «%1»</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Partir de</translation>
    </message>
    <message>
        <source>A theme file…</source>
        <translation>Un archivo de tema…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Guardar en archivo…</translation>
    </message>
    <message>
        <source>The theme was not saved</source>
        <translation>No se guardó el tema</translation>
    </message>
    <message>
        <source>Show it on</source>
        <translation>Ver en</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Caras</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Dorso</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Recuadros</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Marco</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>General</translation>
    </message>
    <message>
        <source>Emblems</source>
        <translation>Emblemas</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>No se puede usar el tema</translation>
    </message>
    <message>
        <source>Change theme</source>
        <translation>Cambiar el tema</translation>
    </message>
    <message>
        <source>Discard your changes to the look?</source>
        <translation>¿Descartar tus cambios en el aspecto?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Descartar</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeForm</name>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Quitar la imagen</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Elegir…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Use a font file, which then travels with the set</source>
        <translation>Usar un archivo de fuente, que acompañará al set</translation>
    </message>
    <message>
        <source>The file cannot be used</source>
        <translation>No se puede usar el archivo</translation>
    </message>
</context>
<context>
    <name>orbat::Timeline</name>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Switch to the other branch</source>
        <translation>Cambiar a la otra rama</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>Ir al principio</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Paso atrás</translation>
    </message>
    <message>
        <source>Play back or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Paso adelante</translation>
    </message>
    <message>
        <source>Go to the latest move</source>
        <translation>Ir a la última jugada</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Jugada</translation>
    </message>
</context>
<context>
    <name>orbat::TraitAbilityPane</name>
    <message>
        <source>The ability of every card with “%1”, read as on “%2”</source>
        <translation>La habilidad de toda carta con «%1», leída como en «%2»</translation>
    </message>
    <message>
        <source>The ability of every card with “%1”, read as on a unit</source>
        <translation>La habilidad de toda carta con «%1», leída como en una unidad</translation>
    </message>
</context>
<context>
    <name>orbat::TranscriptionPage</name>
    <message>
        <source>Transcribed</source>
        <translation>Transcritas</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Fusionar</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>Guardar y seguir</translation>
    </message>
    <message>
        <source>The first letters of a word will do: “%1” is “%2”.</source>
        <translation>Bastan las primeras letras de cada palabra: «%1» es «%2».</translation>
    </message>
    <message>
        <source>%1 of %2 transcribed</source>
        <translation>Transcritas: %1 de %2</translation>
    </message>
    <message>
        <source>This set has no drafts left. Export it as transcriptions to spare other players the work.</source>
        <translation>A este set no le quedan borradores. Expórtalo como transcripciones para ahorrar el trabajo a otros jugadores.</translation>
    </message>
    <message>
        <source>“%1” is transcribed already. If this is the same card, merge them (%2).</source>
        <translation>«%1» ya está transcrita. Si es la misma carta, fusiónalas (%2).</translation>
    </message>
    <message>
        <source>Transcribe “%1”</source>
        <translation>Transcribir «%1»</translation>
    </message>
    <message>
        <source>Merged into “%1”.</source>
        <translation>Fusionada con «%1».</translation>
    </message>
    <message>
        <source>This card has no picture. Import its save again to locate or fetch it.</source>
        <translation>Esta carta no tiene imagen. Importa de nuevo su partida para localizarla o descargarla.</translation>
    </message>
    <message>
        <source>Tab moves on, Enter saves, Page Down skips. The values start as those of the last card of the same kind.</source>
        <translation>Tab avanza, Intro guarda y Av Pág salta. Se parte de los valores de la última carta de la misma clase.</translation>
    </message>
</context>
<context>
    <name>orbat::TryPanel</name>
    <message>
        <source>Duels are for units. Any card can be tried in the sandbox.</source>
        <translation>Los duelos son para unidades. Cualquier carta puede probarse en la mesa libre.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Ataca</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>Defiende</translation>
    </message>
    <message>
        <source>Role in the duel</source>
        <translation>Papel en el duelo</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Reglas estándar</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Reglas clásicas</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Reglas</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Probar</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Contra</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Enemigo</translation>
    </message>
    <message>
        <source>This unit</source>
        <translation>Esta unidad</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>Abrir en la mesa libre</translation>
    </message>
    <message>
        <source>Remove the opponent</source>
        <translation>Quitar el rival</translation>
    </message>
    <message>
        <source>Add an opponent by name</source>
        <translation>Añadir un rival por nombre</translation>
    </message>
    <message>
        <source>Not played in full: %1</source>
        <translation>No se juega por completo: %1</translation>
    </message>
</context>
<context>
    <name>orbat::VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>Versiones</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Guardada</translation>
    </message>
    <message>
        <source>Go back to this version</source>
        <translation>Volver a esta versión</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Diferencias</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>Antes</translation>
    </message>
    <message>
        <source>After</source>
        <translation>Después</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambio</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Guardar esta versión</translation>
    </message>
    <message>
        <source>A name for the deck as it is now</source>
        <translation>Un nombre para el mazo tal como está</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versión %1</translation>
    </message>
    <message>
        <source>The version was not saved</source>
        <translation>No se guardó la versión</translation>
    </message>
    <message>
        <source>Go back to “%1”</source>
        <translation>Volver a «%1»</translation>
    </message>
    <message>
        <source>Cards in: %1. Cards out: %2.</source>
        <translation>Entran: %1. Salen: %2.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Delete the version “%1”?</source>
        <translation>¿Eliminar la versión «%1»?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>No se puede deshacer.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>No se guardó el mazo</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Renombrar…</translation>
    </message>
    <message>
        <source>Choose a version or a deck</source>
        <translation>Elige una versión o un mazo</translation>
    </message>
    <message>
        <source>Rename the version</source>
        <translation>Renombrar la versión</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Keep a version to see what changes from here on, or choose another deck.</source>
        <translation>Guarda una versión para ver qué cambia a partir de ahora, o elige otro mazo.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Balance</translation>
    </message>
    <message>
        <source>No record yet. Each game that you finish against a bot or a person counts.</source>
        <translation>Aún no hay balance. Cuenta cada partida que termines contra un bot o una persona.</translation>
    </message>
    <message>
        <source>Record: %1.</source>
        <translation>Balance: %1.</translation>
    </message>
    <message>
        <source>Record: %1. The deck has not played with its present cards yet.</source>
        <translation>Balance: %1. El mazo aún no ha jugado con sus cartas actuales.</translation>
    </message>
    <message>
        <source>Record: %1. With its present cards: %2.</source>
        <translation>Balance: %1. Con sus cartas actuales: %2.</translation>
    </message>
</context>
<context>
    <name>orbat::WindowMenus</name>
    <message>
        <source>Your changes were not saved</source>
        <translation>No se guardaron tus cambios</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>Abrir o importar…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Importar de Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Copias de seguridad…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>Paleta de comandos…</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>Ay&amp;uda</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Primera partida guiada</translation>
    </message>
    <message>
        <source>About Orbat</source>
        <translation>Acerca de Orbat</translation>
    </message>
    <message>
        <source>An unofficial workshop for Hearts of Iron: The Card Game. The built-in cards and the translations are model-written.</source>
        <translation>Un taller no oficial para Hearts of Iron: The Card Game. Las cartas incluidas y las traducciones las ha escrito un modelo de IA.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Software libre con licencia MIT, creado con Qt %1.</translation>
    </message>
    <message>
        <source>Library: %1</source>
        <translation>Biblioteca: %1</translation>
    </message>
    <message>
        <source>Open the window anew in that language?</source>
        <translation>¿Volver a abrir la ventana en ese idioma?</translation>
    </message>
    <message>
        <source>Your work is saved. The undo history and the lab’s reports are cleared.</source>
        <translation>Tu trabajo se guarda. Se borran el historial de deshacer y los informes del laboratorio.</translation>
    </message>
    <message>
        <source>Open anew</source>
        <translation>Volver a abrir</translation>
    </message>
</context>
<context>
    <name>orbat::battle::FieldBoard</name>
    <message>
        <source>Fire</source>
        <translation>Disparar</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Cargar</translation>
    </message>
    <message>
        <source>Fire or charge?</source>
        <translation>¿Disparar o cargar?</translation>
    </message>
    <message>
        <source>Move left: %1 of %2. Range: %3.</source>
        <translation>Movimiento restante: %1 de %2. Alcance: %3.</translation>
    </message>
    <message>
        <source>The objective: holding it scores %1.</source>
        <translation>El objetivo: ocuparlo puntúa %1.</translation>
    </message>
    <message>
        <source>The general&apos;s square (%1).</source>
        <translation>La casilla del general (%1).</translation>
    </message>
    <message>
        <source>Activates every unit with a coin.</source>
        <translation>Activa todas las unidades con moneda.</translation>
    </message>
    <message>
        <source>Activates units with this coin: %1.</source>
        <translation>Activa las unidades con esta moneda: %1.</translation>
    </message>
    <message>
        <source>Goal: have the higher score when play stops.</source>
        <translation>Objetivo: tener la puntuación más alta cuando acabe el juego.</translation>
    </message>
    <message>
        <source>Your score is the pips of your unbroken units, plus %1 while one of them holds the flag, plus %2 for each card in your rout deck.</source>
        <translation>Tu puntuación son los puntos de tus unidades no rotas, más %1 mientras una de ellas tenga la bandera, más %2 por cada carta de tu mazo de desbandada.</translation>
    </message>
    <message>
        <source>Each card that you play gives points to move and attack with the units of its suit.</source>
        <translation>Cada carta que juegas da puntos para mover y atacar con las unidades de su palo.</translation>
    </message>
    <message>
        <source>Play stops when both hands are empty, when an army is broken, or after round %1.</source>
        <translation>El juego acaba cuando ambas manos están vacías, cuando un ejército está roto o tras la ronda %1.</translation>
    </message>
    <message>
        <source>Point at a unit, a square, a card or the scores to read about them.</source>
        <translation>Señala una unidad, una casilla, una carta o las puntuaciones para saber más.</translation>
    </message>
</context>
<context>
    <name>orbat::blitzkrieg::WarBoard</name>
    <message>
        <source>Goal: be the first to reach %1 victory points (VP).</source>
        <translation>Objetivo: ser el primero en llegar a %1 puntos de victoria (PV).</translation>
    </message>
    <message>
        <source>Each token that you place pulls its theatre’s marker your way.</source>
        <translation>Cada ficha que colocas atrae hacia ti el marcador de su teatro.</translation>
    </message>
    <message>
        <source>When a row of spaces is full, the side ahead there scores the number in front of the row, and the +1 or +2 that the marker has reached.</source>
        <translation>Cuando se llena una fila de casillas, el bando que va ganando allí anota el número que precede a la fila, más el +1 o +2 que haya alcanzado el marcador.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::BattleStrip</name>
    <message>
        <source>The slots of both forces. Solid ones must be filled, and dashed ones may be.</source>
        <translation>Los puestos de ambas fuerzas. Los de línea continua deben cubrirse; los de línea discontinua son opcionales.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CallPanel</name>
    <message>
        <source>Go back</source>
        <translation>Volver</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Hacerlo igualmente</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CardTile</name>
    <message>
        <source>marked</source>
        <translation>marcada</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::EndReport</name>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Puntos de victoria</translation>
    </message>
    <message>
        <source>Resources owned</source>
        <translation>Recursos totales</translation>
    </message>
    <message>
        <source>Resources left unspent</source>
        <translation>Recursos sin gastar</translation>
    </message>
    <message>
        <source>Cards that sat in hand</source>
        <translation>Cartas retenidas en mano</translation>
    </message>
    <message>
        <source>None: every card was played in the round in which it came.</source>
        <translation>Ninguna: todas se jugaron en la ronda en que llegaron.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n ronda</numerusform>
            <numerusform>%n rondas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::FieldWidget</name>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>The arrow keys go from card to card, Enter plays one, and Space goes on.</source>
        <translation>Las flechas pasan de carta en carta, Intro juega una y Espacio continúa.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Herald</name>
    <message>
        <source>%1: +%2 VP</source>
        <translation>%1: +%2 PV</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::HoiBoard</name>
    <message>
        <source>Move %1 of %2. Step through the game with the buttons under the log.</source>
        <translation>Jugada %1 de %2. Recorre la partida con los botones bajo el registro.</translation>
    </message>
    <message>
        <source>Open in the card editor</source>
        <translation>Abrir en el editor de cartas</translation>
    </message>
    <message>
        <source>Back to the deck</source>
        <translation>Volver al mazo</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>Muerte súbita</translation>
    </message>
    <message>
        <source>V-Day came in round %1, at %2 to %3 VP.</source>
        <translation>El Día V llegó en la ronda %1, con %2 a %3 PV.</translation>
    </message>
    <message>
        <source>The game ended without a V-Day in round %1, at %2 to %3 VP.</source>
        <translation>La partida acabó sin Día V en la ronda %1, con %2 a %3 PV.</translation>
    </message>
    <message>
        <source>Fire at the best range</source>
        <translation>Disparar en el mejor alcance</translation>
    </message>
    <message>
        <source>Stop when this card can be played or used</source>
        <translation>Parar cuando esta carta se pueda jugar o usar</translation>
    </message>
    <message>
        <source>Stop at every step</source>
        <translation>Parar en cada paso</translation>
    </message>
    <message>
        <source>Show the side cards</source>
        <translation>Mostrar las cartas auxiliares</translation>
    </message>
    <message>
        <source>Let the bot take this step</source>
        <translation>Dejar este paso al bot</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Tu mazo</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Esperando a tu amigo…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Lobby</name>
    <message>
        <source>Random; the same number deals the same cards</source>
        <translation>Al azar; el mismo número reparte igual</translation>
    </message>
    <message>
        <source>A goldfish, who never acts</source>
        <translation>Un goldfish, que nunca actúa</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Un bot</translation>
    </message>
    <message>
        <source>Myself, playing both sides</source>
        <translation>Yo, con ambos bandos</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Tu mazo:</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Rival:</translation>
    </message>
    <message>
        <source>Their deck:</source>
        <translation>Su mazo:</translation>
    </message>
    <message>
        <source>Bot:</source>
        <translation>Bot:</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Semilla:</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Empezar la partida</translation>
    </message>
    <message>
        <source>Open a sandbox</source>
        <translation>Abrir mesa libre</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Play the guided game</source>
        <translation>Jugar la partida guiada</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Leer las reglas</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <translation>¿Es tu primera vez?</translation>
    </message>
    <message>
        <source>A short first game explains each step as it comes, and marks a good move.</source>
        <translation>Una primera partida corta explica cada paso y señala una buena jugada.</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Jugar contra un amigo</translation>
    </message>
    <message>
        <source>One of you hosts, and sends the other an invitation. You each bring your own cards.</source>
        <translation>Uno aloja la partida y envía una invitación al otro. Cada cual trae sus propias cartas.</translation>
    </message>
    <message>
        <source>Host…</source>
        <translation>Alojar…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Unirse…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Newsreel</name>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlaceCardDialog</name>
    <message>
        <source>Place cards</source>
        <translation>Colocar cartas</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Jugador</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Dónde</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Colocar</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>Se muestran %1 de %2</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>En juego</translation>
    </message>
    <message>
        <source>Top of the deck</source>
        <translation>Encima del mazo</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlayerPlate</name>
    <message>
        <source>Next draw</source>
        <translation>Próximo robo</translation>
    </message>
    <message>
        <source>Discards %1</source>
        <translation>Descartes %1</translation>
    </message>
    <message>
        <source>Has the initiative</source>
        <translation>Tiene la iniciativa</translation>
    </message>
    <message>
        <source>Resources are shown as unspent / owned.</source>
        <translation>Los recursos se muestran como sin gastar / totales.</translation>
    </message>
    <message>
        <source>%1 % (%2)</source>
        <translation>%1&#xa0;% (%2)</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>Por clase</translation>
    </message>
    <message>
        <source>By card</source>
        <translation>Por carta</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ResourcesDialog</name>
    <message>
        <source>Resources</source>
        <translation>Recursos</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Total</translation>
    </message>
    <message>
        <source>Unspent</source>
        <translation>Sin gastar</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Puntos de victoria</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ReviewPanel</name>
    <message>
        <source>Reviewing your decisions…</source>
        <translation>Analizando tus decisiones…</translation>
    </message>
    <message>
        <source>Your chance of winning, at each of your decisions</source>
        <translation>Tu probabilidad de ganar en cada una de tus decisiones</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Ronda</translation>
    </message>
    <message>
        <source>The review found no decision with a clearly better move.</source>
        <translation>El análisis no encontró ninguna decisión con una jugada claramente mejor.</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <translation>Tus decisiones más costosas</translation>
    </message>
    <message>
        <source>Each move was judged by what you could know then, and not by how the cards fell.</source>
        <translation>Cada jugada se juzgó por lo que podías saber entonces, y no por cómo salieron las cartas.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Jugar desde aquí</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Preparación</translation>
    </message>
    <message>
        <source>%1: %2 % instead of %3 %</source>
        <translation>%1: %2&#xa0;% en vez de %3&#xa0;%</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Elegiste: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Mejor: %1</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::SandboxTools</name>
    <message>
        <source>Place cards…</source>
        <translation>Colocar cartas…</translation>
    </message>
    <message>
        <source>Resources…</source>
        <translation>Recursos…</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Dar la vuelta</translation>
    </message>
    <message>
        <source>To the other line</source>
        <translation>A la otra línea</translation>
    </message>
    <message>
        <source>Remove from the game</source>
        <translation>Retirar de la partida</translation>
    </message>
    <message>
        <source>To the hand</source>
        <translation>A la mano</translation>
    </message>
    <message>
        <source>Right-click a card to change or remove it.</source>
        <translation>Haz clic derecho en una carta para cambiarla o quitarla.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Robar una carta</translation>
    </message>
    <message>
        <source>Take %1 from the discards</source>
        <translation>Tomar %1 de los descartes</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Devolver a la mano</translation>
    </message>
    <message>
        <source>To the discards</source>
        <translation>A los descartes</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Robar una carta gratis</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::TableNotices</name>
    <message numerus="yes">
        <source>Orbat does not play all the text of %n card(s) in this game, marked “!”. Carry it out by hand, with the buttons below or a right-click on a card.</source>
        <translation>
            <numerusform>Orbat no juega todo el texto de %n carta de esta partida, marcada con «!». Aplícalo a mano, con los botones de abajo o con clic derecho en una carta.</numerusform>
            <numerusform>Orbat no juega todo el texto de %n cartas de esta partida, marcadas con «!». Aplícalo a mano, con los botones de abajo o con clic derecho en una carta.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Ocultar</translation>
    </message>
</context>
<context>
    <name>orbat::lab::AnswerPage</name>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Playing games…</source>
        <translation>Jugando partidas…</translation>
    </message>
    <message>
        <source>Cancelled. These figures are from the games played so far.</source>
        <translation>Cancelado. Estas cifras son de las partidas jugadas hasta ahora.</translation>
    </message>
    <message>
        <source>This report is not about the deck and the cards as they are now.</source>
        <translation>Este informe no corresponde al mazo y las cartas tal como están ahora.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabControls</name>
    <message>
        <source>Deck</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Rivales</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Bot</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Formato</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Semilla</translation>
    </message>
    <message>
        <source>The deck&apos;s</source>
        <translation>El del mazo</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Mazos</translation>
    </message>
    <message>
        <source>Games at most</source>
        <translation>Máximo de partidas</translation>
    </message>
    <message>
        <source>Games a pairing</source>
        <translation>Partidas por emparejamiento</translation>
    </message>
    <message>
        <source>The expert bot’s answers hold best for their time. The standard bot is quicker but misjudges decks, and the search bot is far slower.</source>
        <translation>El bot experto da las respuestas más fiables para lo que tarda. El estándar es más rápido, pero valora mal los mazos, y el de búsqueda es mucho más lento.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabWorkspace</name>
    <message>
        <source>Questions</source>
        <translation>Preguntas</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>Exportar a PDF…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Exportar a CSV…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>The report was not saved</source>
        <translation>No se guardó el informe</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se ha guardado %1</translation>
    </message>
    <message>
        <source>How good is this deck?</source>
        <translation>¿Es bueno este mazo?</translation>
    </message>
    <message>
        <source>How can it be better?</source>
        <translation>¿Cómo mejorarlo?</translation>
    </message>
    <message>
        <source>Is this set fair?</source>
        <translation>¿Es equilibrado el set?</translation>
    </message>
    <message>
        <source>Paste a deck list or code</source>
        <translation>Pegar una lista o un código de mazo</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalList</name>
    <message>
        <source>The deck has changed</source>
        <translation>El mazo ha cambiado</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Aplicado</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Aplicar</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Probando…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Guardar</translation>
    </message>
    <message>
        <source>The card has changed</source>
        <translation>La carta ha cambiado</translation>
    </message>
    <message>
        <source>The card was not saved</source>
        <translation>No se guardó la carta</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalTile</name>
    <message>
        <source>Wins %1</source>
        <translation>Gana el %1</translation>
    </message>
    <message>
        <source>Win rate %1</source>
        <translation>Victorias: %1</translation>
    </message>
</context>
<context>
    <name>orbat::lab::Question</name>
    <message>
        <source>The exact chance of holding what you want. Type searches as in the builder.</source>
        <translation>La probabilidad exacta de tener lo que buscas. Escribe las búsquedas como en el editor de mazos.</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Doctrina inicial</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Al menos</translation>
    </message>
    <message>
        <source>Add a search</source>
        <translation>Añadir búsqueda</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Búsqueda</translation>
    </message>
    <message>
        <source>Looks for swaps, cuts and additions that win more, and completes an unfinished deck.</source>
        <translation>Busca qué cambiar, quitar o añadir para ganar más, y completa un mazo incompleto.</translation>
    </message>
    <message>
        <source>Locked cards</source>
        <translation>Cartas bloqueadas</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Set</translation>
    </message>
    <message>
        <source>Did an edit make a card stronger? Its decks play the same games with both versions.</source>
        <translation>¿Ha reforzado una edición la carta? Sus mazos juegan las mismas partidas con ambas versiones.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Carta</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Comparar con</translation>
    </message>
    <message>
        <source>How fast is the deck against an opponent who does nothing, and which doctrine should it start with?</source>
        <translation>¿Cómo de rápido es el mazo contra un rival que no hace nada, y con qué doctrina debería empezar?</translation>
    </message>
    <message>
        <source>All against all. A cell has colour only if its whole interval is on one side of 50 %.</source>
        <translation>Todos contra todos. Una celda solo tiene color si todo su intervalo queda a un lado del 50 %.</translation>
    </message>
    <message>
        <source>One edit</source>
        <translation>Una edición</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Equilibrio</translation>
    </message>
    <message>
        <source>Builds decks for the set to see how its factions fare, then looks for bargains and duds, and proposes an edit for each. It takes a minute or two.</source>
        <translation>Crea mazos con el set para ver cómo les va a sus facciones; luego busca gangas y cartas que no valen lo que cuestan, y propone una edición para cada una. Tarda uno o dos minutos.</translation>
    </message>
    <message>
        <source>Deck against deck</source>
        <translation>Mazo contra mazo</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Cada carta</translation>
    </message>
    <message>
        <source>How often is each card of a set played, and does being dealt it win games?</source>
        <translation>¿Cuánto se juega cada carta de un set? ¿Se ganan más partidas cuando sale?</translation>
    </message>
    <message>
        <source>Swap cards</source>
        <translation>Cambiar cartas</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Comparar</translation>
    </message>
    <message>
        <source>Is the deck better than a kept version of it, or than another deck? Both play the same games.</source>
        <translation>¿Es mejor el mazo que una de sus versiones guardadas, o que otro mazo? Ambos juegan las mismas partidas.</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Versión: %1</translation>
    </message>
    <message>
        <source>Build a new deck</source>
        <translation>Crear un mazo</translation>
    </message>
    <message>
        <source>A card, or “5 Tiger I”</source>
        <translation>Una carta, o «5 Tiger I»</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Facción</translation>
    </message>
    <message>
        <source>Build around</source>
        <translation>Basado en</translation>
    </message>
    <message>
        <source>Draw odds</source>
        <translation>Probabilidades</translation>
    </message>
    <message>
        <source>Against opponents</source>
        <translation>Contra rivales</translation>
    </message>
    <message>
        <source>Whom does it beat, how does it lose, and which of its cards win games?</source>
        <translation>¿A quién vence, cómo pierde y cuáles de sus cartas ganan partidas?</translation>
    </message>
    <message>
        <source>Unopposed</source>
        <translation>Sin oposición</translation>
    </message>
    <message>
        <source>Finds strong legal decks of a faction from nothing, in up to four styles. It takes up to a minute.</source>
        <translation>Busca desde cero mazos legales y fuertes de una facción, en hasta cuatro estilos. Tarda hasta un minuto.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReplayPicker</name>
    <message>
        <source>Replay</source>
        <translation>Reproducir</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Partida n.º</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Reproducir esta partida</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReportView</name>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
</context>
<context>
    <name>orbat::lab::TickList</name>
    <message>
        <source>Tick All</source>
        <translation>Marcar todo</translation>
    </message>
    <message>
        <source>Tick None</source>
        <translation>Desmarcar todo</translation>
    </message>
</context>
</TS>
