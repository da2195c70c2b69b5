<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru_RU">
<context>
    <name>Abilities</name>
    <message>
        <source>This number must be from %1 to %2.</source>
        <translation>Это число должно быть от %1 до %2.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could replace.</source>
        <translation>Перед этим нет ничего, что можно заменить.</translation>
    </message>
    <message>
        <source>It is not clear which part this replaces.</source>
        <translation>Неясно, какую часть это заменяет.</translation>
    </message>
    <message>
        <source>“Instead” needs a condition.</source>
        <translation>Для «instead» нужно условие.</translation>
    </message>
    <message>
        <source>This needs a moment at which it happens.</source>
        <translation>Нужен момент, когда это происходит.</translation>
    </message>
    <message>
        <source>This happens at once, so it cannot last or wait.</source>
        <translation>Это происходит сразу, поэтому не может длиться или ждать.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could follow.</source>
        <translation>Перед этим нет ничего, за чем оно могло бы следовать.</translation>
    </message>
    <message>
        <source>An ability does at most %1 things.</source>
        <translation>Максимум действий в способности: %1.</translation>
    </message>
    <message>
        <source>Say by how much it changes, as in “+1” or “1 less”.</source>
        <translation>Укажите, на сколько это меняется, например «+1» или «1 less».</translation>
    </message>
    <message>
        <source>Say where the card comes from.</source>
        <translation>Укажите, откуда берётся карта.</translation>
    </message>
    <message>
        <source>An ability can only deploy a card “for free”.</source>
        <translation>Способность может выставить карту только бесплатно: «for free».</translation>
    </message>
    <message>
        <source>A card never changes sides.</source>
        <translation>Карта никогда не переходит к другой стороне.</translation>
    </message>
    <message>
        <source>There is no number of cards here that this could point at.</source>
        <translation>Здесь нет числа карт, на которое это могло бы указывать.</translation>
    </message>
    <message>
        <source>An ability cannot step in before something happens.</source>
        <translation>Способность не может вмешаться до того, как событие произойдёт.</translation>
    </message>
    <message>
        <source>A trigger can only be about cards in play, one at a time.</source>
        <translation>Триггер может относиться только к картам в игре, по одной за раз.</translation>
    </message>
    <message>
        <source>Orbat cannot play these words in this place.</source>
        <translation>Orbat не может разыграть эти слова в этом месте.</translation>
    </message>
    <message>
        <source>There is nothing before this that it could limit.</source>
        <translation>Перед этим нет ничего, что можно ограничить.</translation>
    </message>
    <message>
        <source>The card’s own phases say when it is played, and they say otherwise.</source>
        <translation>Когда играть карту, задают её фазы, а в них указано иное.</translation>
    </message>
    <message>
        <source>The card’s own fields say otherwise.</source>
        <translation>В полях самой карты указано иное.</translation>
    </message>
    <message>
        <source>An ability happens all at once, so this part cannot wait for a later moment.</source>
        <translation>Способность срабатывает вся сразу, поэтому эту часть нельзя отложить.</translation>
    </message>
    <message>
        <source>Nothing comes of this.</source>
        <translation>Это ничего не даёт.</translation>
    </message>
    <message>
        <source>Here a condition is judged only once. Write “if”, or give it a sentence of its own.</source>
        <translation>Здесь условие проверяется лишь раз. Напишите «if» или вынесите его в отдельное предложение.</translation>
    </message>
    <message>
        <source>A card has at most %1 abilities.</source>
        <translation>Максимум способностей у карты: %1.</translation>
    </message>
    <message>
        <source>Two triggers cannot share one limit.</source>
        <translation>У двух триггеров не может быть общего лимита.</translation>
    </message>
    <message>
        <source>Orbat remembers what happened only by side, and by one kind or type of card.</source>
        <translation>Orbat помнит события только по стороне и по одному виду или типу карт.</translation>
    </message>
    <message>
        <source>This has not happened yet, and Orbat cannot wait for it here.</source>
        <translation>Это ещё не произошло, а ждать этого здесь Orbat не может.</translation>
    </message>
    <message>
        <source>A condition cannot mix “and” with “or”.</source>
        <translation>В условии нельзя смешивать «and» и «or».</translation>
    </message>
    <message>
        <source>Say which player this is about.</source>
        <translation>Укажите, о каком игроке речь.</translation>
    </message>
    <message>
        <source>No card can be all of that.</source>
        <translation>Ни одна карта не может быть всем этим сразу.</translation>
    </message>
    <message>
        <source>There is no card here that this could point at.</source>
        <translation>Здесь нет карты, на которую это могло бы указывать.</translation>
    </message>
    <message>
        <source>This cannot be tied to that phase.</source>
        <translation>Это нельзя привязать к такой фазе.</translation>
    </message>
    <message>
        <source>This cannot be tied to a range.</source>
        <translation>Это нельзя привязать к дистанции.</translation>
    </message>
    <message>
        <source>Orbat does not know when this label makes the ability happen.</source>
        <translation>Orbat не знает, когда срабатывает способность с такой меткой.</translation>
    </message>
    <message>
        <source>Only units have a type, armor or a condition.</source>
        <translation>Тип, броня и состояние есть только у отрядов.</translation>
    </message>
    <message>
        <source>This happens to both players at once.</source>
        <translation>Это происходит с обоими игроками сразу.</translation>
    </message>
    <message>
        <source>This happens to a player, and not to a card.</source>
        <translation>Это происходит с игроком, а не с картой.</translation>
    </message>
    <message>
        <source>A defence doctrine is never attacked with.</source>
        <translation>По доктрине обороны не атакуют.</translation>
    </message>
    <message>
        <source>Only a defence doctrine is defended with.</source>
        <translation>Обороняются только по доктрине обороны.</translation>
    </message>
    <message>
        <source>This only happens to units.</source>
        <translation>Это происходит только с отрядами.</translation>
    </message>
    <message>
        <source>That can only be said of cards on the field.</source>
        <translation>Так можно сказать только о картах на поле.</translation>
    </message>
    <message>
        <source>Conditions and choices go at most %1 deep.</source>
        <translation>Максимальная вложенность условий и выборов: %1.</translation>
    </message>
    <message>
        <source>A choice or a coin needs a moment at which it happens.</source>
        <translation>Для выбора или броска монеты нужен момент, когда он происходит.</translation>
    </message>
    <message>
        <source>A condition has at most %1 parts.</source>
        <translation>Максимум частей в условии: %1.</translation>
    </message>
    <message>
        <source>Only one player can make this choice.</source>
        <translation>Этот выбор может сделать только один игрок.</translation>
    </message>
    <message>
        <source>A choice has from 2 to %1 options.</source>
        <translation>Вариантов выбора должно быть от 2 до %1.</translation>
    </message>
    <message>
        <source>Orbat cannot pick again among cards that were picked.</source>
        <translation>Orbat не может снова выбирать среди уже выбранных карт.</translation>
    </message>
    <message>
        <source>Say whose cards these are.</source>
        <translation>Укажите, чьи это карты.</translation>
    </message>
    <message>
        <source>The top of a deck is a number of cards, of any kind.</source>
        <translation>Верх колоды — это некоторое число карт любого вида.</translation>
    </message>
    <message>
        <source>Only whole groups of cards can be counted.</source>
        <translation>Считать можно только целые группы карт.</translation>
    </message>
    <message>
        <source>Your opponent’s hand and deck are secret, but for their size.</source>
        <translation>Рука и колода соперника скрыты, известен лишь их размер.</translation>
    </message>
    <message>
        <source>Tech is never spent.</source>
        <translation>Технологии не расходуются.</translation>
    </message>
    <message>
        <source>This condition is always the same.</source>
        <translation>Это условие всегда даёт один результат.</translation>
    </message>
    <message>
        <source>This card is no unit.</source>
        <translation>Эта карта — не отряд.</translation>
    </message>
    <message>
        <source>This count is always the same.</source>
        <translation>Этот подсчёт всегда даёт один результат.</translation>
    </message>
    <message>
        <source>That cannot be done to cards in this place.</source>
        <translation>С картами в этом месте так поступить нельзя.</translation>
    </message>
    <message>
        <source>That can only be done with your own cards.</source>
        <translation>Это можно делать только со своими картами.</translation>
    </message>
    <message>
        <source>Say how many cards you search for.</source>
        <translation>Укажите, сколько карт вы ищете.</translation>
    </message>
    <message>
        <source>You can see your own cards anyway.</source>
        <translation>Свои карты вы и так видите.</translation>
    </message>
    <message>
        <source>This cannot be limited to those cards.</source>
        <translation>Это нельзя ограничить такими картами.</translation>
    </message>
    <message>
        <source>That can only be done to units.</source>
        <translation>Это можно делать только с отрядами.</translation>
    </message>
    <message>
        <source>Only a doctrine has a cost to use.</source>
        <translation>Плата за применение есть только у доктрины.</translation>
    </message>
    <message>
        <source>By then, that card is in the discards.</source>
        <translation>К тому времени эта карта уже в сбросе.</translation>
    </message>
    <message>
        <source>An active HQ does not stay in play.</source>
        <translation>Активный штаб не остаётся в игре.</translation>
    </message>
    <message>
        <source>Those units are in no battle at that moment.</source>
        <translation>В этот момент эти отряды не в бою.</translation>
    </message>
    <message>
        <source>Say for how long this holds.</source>
        <translation>Укажите, как долго это действует.</translation>
    </message>
    <message>
        <source>A rule for playing this card needs a sentence of its own.</source>
        <translation>Правилу розыгрыша этой карты нужно отдельное предложение.</translation>
    </message>
    <message>
        <source>A price cannot change for only one battle.</source>
        <translation>Цена не может меняться только на один бой.</translation>
    </message>
    <message>
        <source>A part of this does not go with its verb.</source>
        <translation>Часть этой фразы не сочетается с её глаголом.</translation>
    </message>
    <message>
        <source>Only units fire and are fired at.</source>
        <translation>Стреляют и попадают под огонь только отряды.</translation>
    </message>
    <message>
        <source>A cost must be a fixed amount of something of your own.</source>
        <translation>Платой должно быть точное количество чего-то вашего.</translation>
    </message>
    <message>
        <source>This does not happen again and again, so it needs no limit.</source>
        <translation>Это не повторяется, поэтому лимит не нужен.</translation>
    </message>
    <message>
        <source>An ability that you use needs a cost, or a limit such as “once per round”.</source>
        <translation>Применяемой способности нужна плата или лимит, например «once per round».</translation>
    </message>
    <message>
        <source>This trigger has no such second unit.</source>
        <translation>У этого триггера нет такого второго отряда.</translation>
    </message>
    <message>
        <source>An active HQ is gone once it has been played. Only a persistent one can wait for this.</source>
        <translation>Активный штаб уходит после розыгрыша. Дождаться этого может только постоянный.</translation>
    </message>
    <message>
        <source>Something is missing after this word.</source>
        <translation>После этого слова чего-то не хватает.</translation>
    </message>
    <message>
        <source>Orbat cannot read “%1” here.</source>
        <translation>Orbat не может прочитать здесь «%1».</translation>
    </message>
    <message>
        <source>An ability has at most %1 characters.</source>
        <translation>Максимум символов в способности: %1.</translation>
    </message>
</context>
<context>
    <name>AddStoredDeck</name>
    <message>
        <source>Keep “%1”</source>
        <translation>Сохранить «%1»</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Колода не сохранена</translation>
    </message>
</context>
<context>
    <name>Aids</name>
    <message>
        <source>Tokens</source>
        <translation>Жетоны</translation>
    </message>
    <message>
        <source>Rules summary</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>Print both pages on one sheet at 100 %, as you would print cards with backs. Then turn the sheet over.</source>
        <translation>Напечатайте обе страницы на одном листе в масштабе 100 %, как карты с рубашками. Затем переверните лист.</translation>
    </message>
    <message>
        <source>Hold this side up to a light. The cross on the other side cuts each scale at the offset to enter, in millimetres.</source>
        <translation>Посмотрите эту сторону на просвет. Крест на обороте пересечёт каждую шкалу на нужном смещении в миллиметрах.</translation>
    </message>
    <message>
        <source>Initiative</source>
        <translation>Инициатива</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>ПО</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Победные очки</translation>
    </message>
    <message>
        <source>Legal in %1.</source>
        <translation>Допустима в формате %1.</translation>
    </message>
    <message>
        <source>Not yet known to be legal in %1.</source>
        <translation>Допустимость в формате %1 пока неизвестна.</translation>
    </message>
    <message>
        <source>Not legal in %1.</source>
        <translation>Недопустима в формате %1.</translation>
    </message>
    <message>
        <source>Starts in play. Turn it sideways while it is spent.</source>
        <translation>В игре с начала партии. Потратив, поверните набок.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>Start with 5 factories, 3 infrastructure and one doctrine from your deck in play. Draw 10 cards and shuffle 4 back. A coin gives the initiative, which changes hands every round.</source>
        <translation>В начале у вас в игре 5 заводов, 3 ед. инфраструктуры и одна доктрина из колоды. Возьмите 10 карт и замешайте 4 обратно. Инициативу решает монета; каждый раунд она переходит.</translation>
    </message>
    <message>
        <source>Spent resources come back. Ready a damaged unit for its cost, or a pinned or suppressed one for 1 supply. A factory can always be spent as supply.</source>
        <translation>Потраченные ресурсы возвращаются. Восстановите повреждённый отряд за его цену, скованный или подавленный — за 1 ед. снабжения. Завод всегда можно потратить как снабжение.</translation>
    </message>
    <message>
        <source>Each card costs 1 infrastructure, up to a hand of 10. Discard as you like.</source>
        <translation>Карта стоит 1 ед. инфраструктуры, в руке не больше 10. Сбрасывать можно свободно.</translation>
    </message>
    <message>
        <source>Play cards and buy side cards. Each tech level that you lack adds 1 to the cost. New resources arrive spent. The front and reserve lines hold 8 cards each; rearrange them until the round&apos;s first attack.</source>
        <translation>Играйте карты и покупайте карты рынка. Каждый недостающий уровень технологий: +1 к цене. Новые ресурсы приходят потраченными. На передовой и в резерве по 8 карт; переставляйте их до первой атаки раунда.</translation>
    </message>
    <message>
        <source>Pay to use a doctrine and fill its front slots with ready front-line units. The defender fills theirs with ready or pinned ones, or lets the attack break through. Extra slots are optional and may take reserves. A support unit may fill an infantry slot, but needs an infantry unit with it. Each doctrine and unit attacks once a round.</source>
        <translation>Оплатите доктрину и займите её основные слоты готовыми отрядами с передовой. Защитник занимает свои готовыми или скованными либо допускает прорыв. Доп. слоты необязательны, в них можно ввести резерв. Поддержка может занять слот пехоты, если с ней есть пехота. Доктрина и отряд атакуют раз в раунд.</translation>
    </message>
    <message>
        <source>At artillery, battle and close range in turn, the attacker and then the defender choose ready units to act. These make their attacks of that range and become pinned. Each player places the tokens aimed at their own units, spread over as many as possible, and all land together.</source>
        <translation>На дальней, средней и ближней дистанции атакующий, а затем защитник выбирают готовые отряды. Те проводят атаки этой дистанции и становятся скованными. Жетоны по своим отрядам игрок распределяет сам, как можно шире; все срабатывают разом.</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>For each point that piercing falls short, a token drops a step: kill, damage, pin, nothing. Suppression drops to nothing. Damage kills a damaged unit.</source>
        <translation>За каждую недостающую единицу пробития жетон слабеет на ступень: уничтожение, урон, сковывание, ничего. Подавление пропадает. Урон добивает повреждённый отряд.</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>The first to %1 VP wins. If both decks are empty at the end of a round, it is a draw.</source>
        <translation>Побеждает первый, кто наберёт %1 ПО. Если в конце раунда обе колоды пусты — ничья.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Классические правила</translation>
    </message>
    <message>
        <source>No tech and no lines. Reserves come from the hand, free. Only armor of 4 or more counts: it drops a token one step unless the piercing is 4 or more.</source>
        <translation>Нет технологий и линий. Резервы вводятся с руки бесплатно. Действует только броня от 4: она ослабляет жетон на ступень, если пробитие меньше 4.</translation>
    </message>
    <message>
        <source>Piercing. Symbols after it limit the targets.</source>
        <translation>Пробитие. Значки после него ограничивают цели.</translation>
    </message>
</context>
<context>
    <name>Battle</name>
    <message>
        <source>Blue</source>
        <translation>Синие</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красные</translation>
    </message>
    <message>
        <source>Low joker</source>
        <translation>Младший джокер</translation>
    </message>
    <message>
        <source>High joker</source>
        <translation>Старший джокер</translation>
    </message>
    <message>
        <source>A 2 identifies a static or demoralized company, with a toss.</source>
        <translation>Двойка опознаёт пассивную или деморализованную роту, с броском монеты.</translation>
    </message>
    <message>
        <source>A 7 identifies a static or demoralized battalion or battery, with a toss.</source>
        <translation>Семёрка опознаёт пассивный или деморализованный батальон либо батарею, с броском монеты.</translation>
    </message>
    <message>
        <source>A 10 restores or identifies a unit in sight of your general or the objective.</source>
        <translation>Десятка восстанавливает или опознаёт отряд в поле зрения вашего генерала или ключевой точки.</translation>
    </message>
    <message>
        <source>A jack adds an unseen card to your rout deck.</source>
        <translation>Валет кладёт карту вслепую в вашу колоду разгрома.</translation>
    </message>
    <message>
        <source>A queen adds the top discard to your rout deck.</source>
        <translation>Дама кладёт верхнюю карту сброса в вашу колоду разгрома.</translation>
    </message>
    <message>
        <source>A king draws a card, or three into an empty hand.</source>
        <translation>Король даёт карту, а при пустой руке — три.</translation>
    </message>
    <message>
        <source>An ace restores or identifies a unit in sight of your general or the objective, and draws a card for your hand or rout deck.</source>
        <translation>Туз восстанавливает или опознаёт отряд в поле зрения вашего генерала или ключевой точки и даёт карту в руку или в колоду разгрома.</translation>
    </message>
    <message>
        <source>The low joker draws a card and adds the top discard to your rout deck.</source>
        <translation>Младший джокер даёт карту и кладёт верхнюю карту сброса в вашу колоду разгрома.</translation>
    </message>
    <message>
        <source>The high joker takes any discard into your hand and adds an unseen card to your rout deck.</source>
        <translation>Старший джокер даёт в руку любую карту сброса и кладёт карту вслепую в вашу колоду разгрома.</translation>
    </message>
    <message>
        <source>penny</source>
        <translation>пенни</translation>
    </message>
    <message>
        <source>nickel</source>
        <translation>никель</translation>
    </message>
    <message>
        <source>dime</source>
        <translation>дайм</translation>
    </message>
    <message>
        <source>quarter</source>
        <translation>четвертак</translation>
    </message>
    <message>
        <source>Battalion</source>
        <translation>Батальон</translation>
    </message>
    <message>
        <source>Battery</source>
        <translation>Батарея</translation>
    </message>
    <message>
        <source>Cavalry troop</source>
        <translation>Эскадрон</translation>
    </message>
    <message>
        <source>Company</source>
        <translation>Рота</translation>
    </message>
    <message>
        <source>%1 #%2 (%3)</source>
        <translation>%1 №%2 (%3)</translation>
    </message>
    <message>
        <source>strength %1</source>
        <translation>сила %1</translation>
    </message>
    <message>
        <source>facing %1</source>
        <translation>фронтом на %1</translation>
    </message>
    <message>
        <source>locked with #%1</source>
        <translation>в схватке с №%1</translation>
    </message>
    <message>
        <source>static</source>
        <translation>пассивен</translation>
    </message>
    <message>
        <source>invigorated</source>
        <translation>воодушевлён</translation>
    </message>
    <message>
        <source>demoralized</source>
        <translation>деморализован</translation>
    </message>
    <message>
        <source>broken</source>
        <translation>разбит</translation>
    </message>
    <message>
        <source>gone</source>
        <translation>уничтожен</translation>
    </message>
    <message>
        <source>north</source>
        <translation>север</translation>
    </message>
    <message>
        <source>east</source>
        <translation>восток</translation>
    </message>
    <message>
        <source>south</source>
        <translation>юг</translation>
    </message>
    <message>
        <source>west</source>
        <translation>запад</translation>
    </message>
    <message>
        <source>Hill: blocks sight.</source>
        <translation>Холм: закрывает обзор.</translation>
    </message>
    <message>
        <source>Woods: block sight, and cost %1 to enter.</source>
        <translation>Лес: закрывает обзор, вход стоит %1.</translation>
    </message>
    <message>
        <source>Village: blocks sight.</source>
        <translation>Деревня: закрывает обзор.</translation>
    </message>
    <message>
        <source>Lake: cannot be entered.</source>
        <translation>Озеро: непроходимо.</translation>
    </message>
    <message>
        <source>Wetland: costs %1 to enter.</source>
        <translation>Болото: вход стоит %1.</translation>
    </message>
    <message>
        <source>Open ground.</source>
        <translation>Открытая местность.</translation>
    </message>
    <message>
        <source>%1: score %2, hand %3, rout deck %4</source>
        <translation>%1: счёт %2, рука %3, колода разгрома %4</translation>
    </message>
    <message>
        <source>Play a command card from your hand.</source>
        <translation>Сыграйте с руки карту командования.</translation>
    </message>
    <message>
        <source>Play the card that you drew, or keep it.</source>
        <translation>Сыграйте взятую карту или оставьте её себе.</translation>
    </message>
    <message>
        <source>Play a card, or add an unseen one to your rout deck.</source>
        <translation>Сыграйте карту или положите одну вслепую в колоду разгрома.</translation>
    </message>
    <message>
        <source>Keep the card that you drew, or add it to your rout deck.</source>
        <translation>Оставьте взятую карту себе или положите в колоду разгрома.</translation>
    </message>
    <message numerus="yes">
        <source>Give orders for %n point(s), or end the command.</source>
        <translation>
            <numerusform>Отдайте приказы на %n очко или завершите командование.</numerusform>
            <numerusform>Отдайте приказы на %n очка или завершите командование.</numerusform>
            <numerusform>Отдайте приказы на %n очков или завершите командование.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 pulled %2. Pull again, or accept it.</source>
        <translation>%1 вытягивает %2. Тяните снова или примите карту.</translation>
    </message>
    <message>
        <source>Your troop may break off, or stay and fight.</source>
        <translation>Ваш эскадрон может выйти из боя или сражаться дальше.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Both hands are empty: Panic begins.</source>
        <translation>Обе руки пусты: начинается Паника.</translation>
    </message>
    <message>
        <source>The last round is over.</source>
        <translation>Последний раунд окончен.</translation>
    </message>
    <message>
        <source>An army has no unbroken unit left.</source>
        <translation>В одной из армий разбиты все отряды.</translation>
    </message>
    <message>
        <source>It is a draw, at %1 each.</source>
        <translation>Ничья, у обоих по %1.</translation>
    </message>
    <message>
        <source>%1 wins, %2 to %3.</source>
        <translation>%1 побеждают со счётом %2:%3.</translation>
    </message>
    <message>
        <source>Keep the card</source>
        <translation>Оставить карту</translation>
    </message>
    <message>
        <source>End the command</source>
        <translation>Завершить командование</translation>
    </message>
    <message>
        <source>Accept the card</source>
        <translation>Принять карту</translation>
    </message>
    <message>
        <source>Stay and fight</source>
        <translation>Сражаться дальше</translation>
    </message>
    <message>
        <source>Skip the bonus</source>
        <translation>Пропустить бонус</translation>
    </message>
    <message>
        <source>Play %1</source>
        <translation>Сыграть: %1</translation>
    </message>
    <message>
        <source>Add to the rout deck</source>
        <translation>В колоду разгрома</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Взять: %1</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Перейти на %1</translation>
    </message>
    <message>
        <source>Turn %1</source>
        <translation>Повернуть на %1</translation>
    </message>
    <message>
        <source>Fire at %1</source>
        <translation>Обстрелять: %1</translation>
    </message>
    <message>
        <source>Charge %1</source>
        <translation>Атаковать: %1</translation>
    </message>
    <message>
        <source>Identify</source>
        <translation>Опознать</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Pull again</source>
        <translation>Тянуть снова</translation>
    </message>
    <message>
        <source>Break off</source>
        <translation>Выйти из боя</translation>
    </message>
    <message>
        <source>Only a card&apos;s bonus restores a broken unit.</source>
        <translation>Разбитый отряд восстанавливает только бонус карты.</translation>
    </message>
    <message>
        <source>That unit is invigorated already.</source>
        <translation>Этот отряд уже воодушевлён.</translation>
    </message>
    <message>
        <source>Only a card of its own suit restores a demoralized unit.</source>
        <translation>Деморализованный отряд восстанавливает только карта его масти.</translation>
    </message>
    <message numerus="yes">
        <source>That takes %n point(s).</source>
        <translation>
            <numerusform>Для этого нужно %n очко.</numerusform>
            <numerusform>Для этого нужно %n очка.</numerusform>
            <numerusform>Для этого нужно %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>No unit can enter that square.</source>
        <translation>Эта клетка непроходима.</translation>
    </message>
    <message>
        <source>That square is taken.</source>
        <translation>Эта клетка занята.</translation>
    </message>
    <message>
        <source>That is too far: the unit has %1 of its move of %2 left.</source>
        <translation>Слишком далеко: запас хода отряда — %1 из %2.</translation>
    </message>
    <message>
        <source>Only an invigorated unit attacks.</source>
        <translation>Атакует только воодушевлённый отряд.</translation>
    </message>
    <message>
        <source>That unit has attacked in this round.</source>
        <translation>Этот отряд уже атаковал в этом раунде.</translation>
    </message>
    <message>
        <source>Choose an enemy unit.</source>
        <translation>Выберите отряд врага.</translation>
    </message>
    <message>
        <source>That unit is locked in close combat.</source>
        <translation>Этот отряд связан рукопашной.</translation>
    </message>
    <message>
        <source>A unit attacks only to its front.</source>
        <translation>Отряд атакует только перед собой.</translation>
    </message>
    <message>
        <source>A charge goes into the square straight ahead.</source>
        <translation>Натиск возможен только на клетку прямо впереди.</translation>
    </message>
    <message>
        <source>That unit does not fire.</source>
        <translation>Этот отряд не стреляет.</translation>
    </message>
    <message>
        <source>The target is %1 steps away, and the range is %2.</source>
        <translation>Шагов до цели: %1, а дальность — %2.</translation>
    </message>
    <message>
        <source>The target is out of sight.</source>
        <translation>Цель не видна.</translation>
    </message>
    <message>
        <source>Choose one of your units.</source>
        <translation>Выберите свой отряд.</translation>
    </message>
    <message>
        <source>A static or broken unit takes no orders.</source>
        <translation>Пассивный или разбитый отряд не принимает приказов.</translation>
    </message>
    <message>
        <source>%1 does not activate a unit with this coin: %2.</source>
        <translation>%1 не активирует отряд с такой монетой: %2.</translation>
    </message>
    <message>
        <source>Choose another facing.</source>
        <translation>Выберите другое направление.</translation>
    </message>
    <message>
        <source>%1 fires at %2.</source>
        <translation>%1 стреляет, цель — %2.</translation>
    </message>
    <message>
        <source>The shot misses.</source>
        <translation>Промах.</translation>
    </message>
    <message>
        <source>%1 charges %2.</source>
        <translation>%1 идёт в атаку, цель — %2.</translation>
    </message>
    <message>
        <source>%1 and %2 fight on.</source>
        <translation>%1 и %2 продолжают бой.</translation>
    </message>
    <message>
        <source>Its unused move raises its strength to %1.</source>
        <translation>Остаток хода повышает силу до %1.</translation>
    </message>
    <message>
        <source>%1 moves to %2.</source>
        <translation>%1 переходит на %2.</translation>
    </message>
    <message>
        <source>%1 cannot flee, and stands as a static unit.</source>
        <translation>%1 не может бежать и остаётся на месте как пассивный отряд.</translation>
    </message>
    <message>
        <source>%1 flees to %2.</source>
        <translation>%1 бежит на %2.</translation>
    </message>
    <message>
        <source>%1 retreats to %2.</source>
        <translation>%1 отступает на %2.</translation>
    </message>
    <message>
        <source>%1 loses %2 strength.</source>
        <translation>%1 теряет %2 ед. силы.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>%1: отряд %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 now has %n coin(s).</source>
        <translation>
            <numerusform>%1: теперь %n монета.</numerusform>
            <numerusform>%1: теперь %n монеты.</numerusform>
            <numerusform>%1: теперь %n монет.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 is identified (%2), and the toss leaves it %3.</source>
        <translation>%1: отряд опознан (%2) и после броска %3.</translation>
    </message>
    <message>
        <source>%1 turns %2.</source>
        <translation>%1 поворачивает на %2.</translation>
    </message>
    <message>
        <source>The discards are shuffled into a new deck.</source>
        <translation>Сброс перемешан в новую колоду.</translation>
    </message>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 берут %n карту.</numerusform>
            <numerusform>%1 берут %n карты.</numerusform>
            <numerusform>%1 берут %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 берут: %2.</translation>
    </message>
    <message>
        <source>%1 adds a card to the rout deck.</source>
        <translation>%1 кладут карту в колоду разгрома.</translation>
    </message>
    <message>
        <source>%1 adds %2 to the rout deck.</source>
        <translation>%1 кладут в колоду разгрома: %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the discards.</source>
        <translation>%1 берут из сброса: %2.</translation>
    </message>
    <message>
        <source>%1 pulls %2.</source>
        <translation>%1 вытягивает: %2.</translation>
    </message>
    <message>
        <source>%1 keeps the card.</source>
        <translation>%1 оставляют карту себе.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>%1 plays %2.</source>
        <translation>%1 играют: %2.</translation>
    </message>
    <message numerus="yes">
        <source>%1 commands with %2: %n point(s).</source>
        <translation>
            <numerusform>%1 командуют картой %2: %n очко.</numerusform>
            <numerusform>%1 командуют картой %2: %n очка.</numerusform>
            <numerusform>%1 командуют картой %2: %n очков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Your hand</source>
        <translation>Ваша рука</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s)</source>
        <translation>
            <numerusform>%n очко</numerusform>
            <numerusform>%n очка</numerusform>
            <numerusform>%n очков</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 makes a last stand.</source>
        <translation>%1 стоит насмерть.</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 сдаётся.</translation>
    </message>
    <message numerus="yes">
        <source>%n point(s) to spend</source>
        <translation>
            <numerusform>%n очко в запасе</numerusform>
            <numerusform>%n очка в запасе</numerusform>
            <numerusform>%n очков в запасе</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>BattleRules</name>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Both sides share 52 cards and two jokers. From low to high, the suits and their coins are clubs (penny), diamonds (nickel), hearts (dime) and spades (quarter).</source>
        <translation>У сторон общие 52 карты и два джокера. Масти и их монеты от младшей к старшей: трефы (пенни), бубны (никель), червы (дайм) и пики (четвертак).</translation>
    </message>
    <message>
        <source>A command card is worth its number in points: a jack 11, a queen 12, a king 14, an ace 15, the jokers 16 and 17. It activates units with a coin of its suit, and a spade activates all.</source>
        <translation>Карта командования даёт очки по номиналу: валет 11, дама 12, король 14, туз 15, джокеры 16 и 17. Она активирует отряды с монетой своей масти, а пики — все.</translation>
    </message>
    <message>
        <source>Jokers command as spades, and act after them.</source>
        <translation>Джокеры командуют как пики и действуют после них.</translation>
    </message>
    <message>
        <source>The bonus comes first. A command card is discarded when its orders are done.</source>
        <translation>Сначала применяется бонус. Когда приказы выполнены, карта командования сбрасывается.</translation>
    </message>
    <message>
        <source>A card pulled in combat gives no bonus and is discarded. There, an ace or a joker counts 1.</source>
        <translation>Карта, вытянутая в бою, не даёт бонуса и сбрасывается. Туз и джокер в бою считаются за 1.</translation>
    </message>
    <message>
        <source>A joker never costs morale.</source>
        <translation>Джокер никогда не бьёт по морали.</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Отряды</translation>
    </message>
    <message>
        <source>Dominoes are battalions and batteries; dice are cavalry troops and companies. The pips are a unit&apos;s strength, and without any it is gone.</source>
        <translation>Костяшки домино — батальоны и батареи, кубики — эскадроны и роты. Точки — сила отряда; без них он уничтожен.</translation>
    </message>
    <message>
        <source>A coin heads up shows an invigorated unit, the only kind that attacks; tails up, a demoralized one. A unit without a coin is static, and one in flight is broken.</source>
        <translation>Монета орлом вверх означает воодушевлённый отряд (только такие атакуют), решкой — деморализованный. Отряд без монеты пассивен, а бегущий — разбит.</translation>
    </message>
    <message>
        <source>Static and broken units take no orders.</source>
        <translation>Пассивные и разбитые отряды не принимают приказов.</translation>
    </message>
    <message>
        <source>For as many points as it has strength, a card of its own suit restores a demoralized unit, and any card identifies a static one, which tosses a coin of that card&apos;s suit. A broken unit needs a bonus.</source>
        <translation>За столько очков, какова сила отряда, карта его масти восстанавливает деморализованный отряд, а любая карта опознаёт пассивный: он бросает монету масти этой карты. Разбитому отряду нужен бонус.</translation>
    </message>
    <message>
        <source>A static unit that is identified faces the enemy.</source>
        <translation>Опознанный пассивный отряд встаёт фронтом к врагу.</translation>
    </message>
    <message>
        <source>Units attack what is in front of them. A failed pull may be taken again: once against a flank, twice against the rear. A static unit has only flanks.</source>
        <translation>Отряды атакуют то, что перед ними. Неудачную карту можно перетянуть: раз при атаке во фланг, дважды — в тыл. У пассивного отряда есть только фланги.</translation>
    </message>
    <message>
        <source>The front is the quarter ahead, diagonals included; the rear is the quarter behind, without them. In close combat a pull fails if it costs strength or morale.</source>
        <translation>Фронт — четверть поля впереди, включая диагонали; тыл — четверть позади, без них. В рукопашной карта неудачна, если стоит силы или морали.</translation>
    </message>
    <message>
        <source>Fire</source>
        <translation>Стрельба</translation>
    </message>
    <message>
        <source>The firer pulls a card. The target loses as much strength as the card falls short of the firer&apos;s.</source>
        <translation>Стрелок тянет карту. Цель теряет столько силы, на сколько карта меньше силы стрелка.</translation>
    </message>
    <message>
        <source>After a loss the target pulls a card too. A suit above its own is a morale hit.</source>
        <translation>Понеся потери, цель тоже тянет карту. Масть старше её собственной — удар по морали.</translation>
    </message>
    <message>
        <source>Close combat</source>
        <translation>Рукопашная</translation>
    </message>
    <message>
        <source>Attacker and defender each pull a card for themselves. A higher suit than the unit&apos;s is a morale hit. A value under the enemy&apos;s strength costs 1 strength. A value equal to the unit&apos;s own restores it, or earns an invigorated unit a spare coin.</source>
        <translation>Атакующий и защитник тянут по карте, каждый для себя. Масть старше масти отряда — удар по морали. Номинал меньше силы врага отнимает 1 ед. силы. Номинал, равный собственной силе, восстанавливает отряд, а воодушевлённому даёт запасную монету.</translation>
    </message>
    <message>
        <source>In the first round of its charge, a troop is stronger by the move that it has not used.</source>
        <translation>В первом раунде натиска эскадрон сильнее на неиспользованный остаток хода.</translation>
    </message>
    <message>
        <source>The pair is locked until one breaks or is gone, and the other advances into its square. After any round against foot, a troop may break off and retreat half its move.</source>
        <translation>Пара связана боем, пока один не будет разбит или уничтожен; тогда другой занимает его клетку. После любого раунда против пеших эскадрон может выйти из боя и отступить на половину хода.</translation>
    </message>
    <message>
        <source>No other unit attacks a locked one.</source>
        <translation>Связанный боем отряд другие не атакуют.</translation>
    </message>
    <message>
        <source>A demoralized unit retreats from a charge, and fights only if it cannot.</source>
        <translation>Деморализованный отряд отступает от натиска и сражается, только если отступить не может.</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>While both hold cards, each side must play one a round. The lower suit commands first; in one suit, the lower value.</source>
        <translation>Пока карты есть у обеих сторон, каждая обязана играть по одной за раунд. Первой командует младшая масть, а в одной масти — младший номинал.</translation>
    </message>
    <message>
        <source>Both choose in secret.</source>
        <translation>Обе стороны выбирают втайне.</translation>
    </message>
    <message>
        <source>A side with no cards draws one, to play or keep. The other side then either plays a card or adds an unseen one to its rout deck.</source>
        <translation>Сторона без карт берёт одну и играет её или оставляет себе. Затем другая сторона играет карту или кладёт одну вслепую в свою колоду разгрома.</translation>
    </message>
    <message>
        <source>When a round would begin with both hands empty, Chaos gives way to Panic.</source>
        <translation>Если к началу раунда обе руки пусты, Хаос сменяется Паникой.</translation>
    </message>
    <message>
        <source>A scenario file may change these numbers.</source>
        <translation>Файл сценария может менять эти числа.</translation>
    </message>
    <message>
        <source>Orbat&apos;s house rules</source>
        <translation>Домашние правила Orbat</translation>
    </message>
    <message>
        <source>House rule: the field is 10 squares by 8, with one unit to a square, a general&apos;s square for each side and one objective. Nobody sees past a hill, woods or a village, or enters a lake. Woods and wetland cost 2 to enter.</source>
        <translation>Домашнее правило: поле — 10 на 8 клеток, по одному отряду на клетку; у каждой стороны есть клетка генерала, ключевая точка одна. Холм, лес и деревня закрывают обзор, озеро непроходимо. Вход в лес и болото стоит 2.</translation>
    </message>
    <message>
        <source>House rule: each side has seven cards and nine units on its two back rows: four battalions, a battery, two troops and two companies. Two of them start static.</source>
        <translation>Домашнее правило: у каждой стороны семь карт и девять отрядов в двух задних рядах: четыре батальона, батарея, два эскадрона и две роты. Два отряда вначале пассивны.</translation>
    </message>
    <message>
        <source>House rule: a step in any of the four directions, a turn, a shot or a charge costs a point. Each round a unit may attack once and move 1 (battery), 2 (battalion), 3 (company) or 5 (troop). Batteries fire 5 steps, other foot 2, troops not at all. Locked pairs that have not fought do so as the round ends.</source>
        <translation>Домашнее правило: шаг в любую из четырёх сторон, поворот, выстрел или натиск стоят очко. За раунд отряд может раз атаковать и пройти 1 (батарея), 2 (батальон), 3 (рота) или 5 (эскадрон). Батареи стреляют на 5 шагов, прочие пешие — на 2, эскадроны не стреляют. Связанные пары, которые ещё не бились, бьются в конце раунда.</translation>
    </message>
    <message>
        <source>House rule: when the deck runs out, the discards are shuffled to replace it.</source>
        <translation>Домашнее правило: когда колода кончается, её заменяет перемешанный сброс.</translation>
    </message>
    <message>
        <source>House rule: play stops at Panic, after round 30, or when an army has no unbroken unit. The higher score wins: unbroken strength, 5 for an unbroken unit on the objective, and 1 for each rout card.</source>
        <translation>Домашнее правило: игра кончается с Паникой, после 30-го раунда или когда в армии разбиты все отряды. Побеждает больший счёт: сила неразбитых отрядов, 5 за неразбитый отряд на ключевой точке и 1 за каждую карту разгрома.</translation>
    </message>
    <message>
        <source>An unofficial practice table for the Chaos phase of James LaFond&apos;s game. Its other chapters were not available, so the house rules of section 6 are Orbat&apos;s own.</source>
        <translation>Неофициальный тренировочный стол для фазы Хаоса из игры Джеймса Лафонда. Остальные её главы были недоступны, поэтому домашние правила раздела 6 придуманы для Orbat.</translation>
    </message>
    <message>
        <source>A morale hit removes a spare coin, or else demoralizes an invigorated unit and breaks any other. A broken die is gone. A broken domino runs from all enemies for its whole move, at the usual cost of terrain. If it cannot, it stands as a static unit.</source>
        <translation>Удар по морали снимает запасную монету, а без неё деморализует воодушевлённый отряд и разбивает любой другой. Разбитый кубик уничтожен. Разбитая костяшка бежит от всех врагов на весь ход, с обычными затратами на местность. Если не может — остаётся на месте как пассивный отряд.</translation>
    </message>
    <message>
        <source>A unit without a coin counts as clubs. Each step of a flight must lead further from every enemy on the field, and the steps must use up the move exactly.</source>
        <translation>Отряд без монеты считается трефовым. Каждый шаг бегства должен уводить дальше от каждого врага на поле, и шаги должны израсходовать ход без остатка.</translation>
    </message>
    <message>
        <source>The three apply in that order, and both cards use the strengths from before the pulls. A pull of the unit&apos;s own strength is a last stand: it neither breaks the unit nor takes its last pip. A static unit restored this way gets a penny.</source>
        <translation>Эти три правила действуют по порядку, и для обеих карт берётся сила до вытягивания. Карта, равная силе самого отряда, значит, что он стоит насмерть: она не разбивает его и не отнимает последнюю точку. Восстановленный так пассивный отряд получает пенни.</translation>
    </message>
    <message>
        <source>It retreats as much of its move as it can, at the usual cost of terrain. Each step leads away from the attacker, and from the other enemies too if that way is no shorter. Breaking off goes the same way. A static unit stands, and a broken one flees again.</source>
        <translation>Он отступает как можно дальше в пределах хода, с обычными затратами на местность. Каждый шаг ведёт прочь от атакующего, а также от других врагов, если такой путь не короче. Выход из боя происходит так же. Пассивный отряд стоит, а разбитый снова бежит.</translation>
    </message>
    <message>
        <source>House rule: a side may concede whenever it has a decision to make.</source>
        <translation>Домашнее правило: сторона может сдаться всякий раз, когда решение за ней.</translation>
    </message>
</context>
<context>
    <name>Blitzkrieg</name>
    <message numerus="yes">
        <source>%1 draw %n token(s).</source>
        <translation>
            <numerusform>%1 берут %n жетон.</numerusform>
            <numerusform>%1 берут %n жетона.</numerusform>
            <numerusform>%1 берут %n жетонов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 draw %2.</source>
        <translation>%1 берут: %2.</translation>
    </message>
    <message>
        <source>%1 are bombed: a token goes back to their bag.</source>
        <translation>%1 под бомбёжкой: жетон возвращается в мешок.</translation>
    </message>
    <message>
        <source>%1 are bombed: %2 goes back to their bag.</source>
        <translation>%1 под бомбёжкой: жетон «%2» возвращается в мешок.</translation>
    </message>
    <message numerus="yes">
        <source>%1 put %n special weapon(s) into their bag.</source>
        <translation>
            <numerusform>%1 кладут в мешок %n жетон спецоружия.</numerusform>
            <numerusform>%1 кладут в мешок %n жетона спецоружия.</numerusform>
            <numerusform>%1 кладут в мешок %n жетонов спецоружия.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 take a special weapon into their reserve.</source>
        <translation>%1 берут спецоружие в резерв.</translation>
    </message>
    <message>
        <source>%1: the marker moves from %2 to %3.</source>
        <translation>%1: маркер сдвигается с «%2» на «%3».</translation>
    </message>
    <message>
        <source>%1 score %2 VP, and have %3.</source>
        <translation>%1 получают %2 ПО, всего %3.</translation>
    </message>
    <message>
        <source>That token is not in your reserve.</source>
        <translation>Этого жетона нет в вашем резерве.</translation>
    </message>
    <message>
        <source>There is no such space.</source>
        <translation>Такой ячейки нет.</translation>
    </message>
    <message>
        <source>That space is taken.</source>
        <translation>Эта ячейка занята.</translation>
    </message>
    <message>
        <source>That theatre is closed.</source>
        <translation>Этот театр закрыт.</translation>
    </message>
    <message>
        <source>A blitz continues in the same theatre.</source>
        <translation>Блиц продолжается в том же театре.</translation>
    </message>
    <message>
        <source>The spy has no enemy token to copy yet.</source>
        <translation>Шпиону пока нечего копировать у врага.</translation>
    </message>
    <message>
        <source>The campaign above it must be filled first.</source>
        <translation>Сначала нужно заполнить кампанию выше.</translation>
    </message>
    <message>
        <source>An army needs land.</source>
        <translation>Армии нужна суша.</translation>
    </message>
    <message>
        <source>A navy needs sea.</source>
        <translation>Флоту нужно море.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Choose another open theatre for the strategic advantage.</source>
        <translation>Выберите для стратегического преимущества другой открытый театр.</translation>
    </message>
    <message>
        <source>Resolve a free space of the theatre that you won, or pass.</source>
        <translation>Примените свободную ячейку выигранного театра или пасуйте.</translation>
    </message>
    <message>
        <source>Place a token from your reserve.</source>
        <translation>Выставьте жетон из резерва.</translation>
    </message>
    <message>
        <source>Axis</source>
        <translation>Страны Оси</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Союзники</translation>
    </message>
    <message>
        <source>Army %1</source>
        <translation>Армия %1</translation>
    </message>
    <message>
        <source>Navy %1</source>
        <translation>Флот %1</translation>
    </message>
    <message>
        <source>Air force %1</source>
        <translation>Авиация %1</translation>
    </message>
    <message>
        <source>%1 (blitz)</source>
        <translation>%1 (блиц)</translation>
    </message>
    <message>
        <source>%1 (elite)</source>
        <translation>%1 (элита)</translation>
    </message>
    <message>
        <source>%1 (task force)</source>
        <translation>%1 (опергруппа)</translation>
    </message>
    <message>
        <source>%1 (bombing)</source>
        <translation>%1 (бомбёжка)</translation>
    </message>
    <message>
        <source>Nuclear bomb %1</source>
        <translation>Атомная бомба %1</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Генерал</translation>
    </message>
    <message>
        <source>Admiral</source>
        <translation>Адмирал</translation>
    </message>
    <message>
        <source>Spy</source>
        <translation>Шпион</translation>
    </message>
    <message>
        <source>Scientist</source>
        <translation>Учёный</translation>
    </message>
    <message>
        <source>After a blitz token you may place another token in the same theatre.</source>
        <translation>После жетона блица можно выставить ещё один жетон в том же театре.</translation>
    </message>
    <message>
        <source>A general is an army worth 1, and 1 more for each of your other armies and air forces in the theatre.</source>
        <translation>Генерал — армия силой 1, плюс 1 за каждую другую вашу армию и авиацию в театре.</translation>
    </message>
    <message>
        <source>An admiral is a navy worth 1, and 1 more for each of your other navies and air forces in the theatre.</source>
        <translation>Адмирал — флот силой 1, плюс 1 за каждый другой ваш флот и авиацию в театре.</translation>
    </message>
    <message>
        <source>A task force does not resolve its space.</source>
        <translation>Опергруппа не применяет эффект своей ячейки.</translation>
    </message>
    <message>
        <source>A bombing unit also bombs the enemy&apos;s reserve.</source>
        <translation>Жетон с бомбёжкой ещё и бомбит резерв врага.</translation>
    </message>
    <message>
        <source>The nuclear bomb is an army that sets you back 2 in every other open theatre.</source>
        <translation>Атомная бомба — армия, которая отбрасывает вас на 2 во всех остальных открытых театрах.</translation>
    </message>
    <message>
        <source>The spy has the value, type and ability of the enemy&apos;s latest token.</source>
        <translation>Шпион копирует силу, тип и способность последнего жетона врага.</translation>
    </message>
    <message>
        <source>The scientist is worth 0 and takes any free space of an open theatre, in any campaign.</source>
        <translation>Учёный имеет силу 0 и занимает любую свободную ячейку открытого театра в любой кампании.</translation>
    </message>
    <message>
        <source>Land</source>
        <translation>Суша</translation>
    </message>
    <message>
        <source>Sea</source>
        <translation>Море</translation>
    </message>
    <message>
        <source>Land and sea</source>
        <translation>Суша и море</translation>
    </message>
    <message>
        <source>Production</source>
        <translation>Производство</translation>
    </message>
    <message>
        <source>Improved production</source>
        <translation>Улучшенное производство</translation>
    </message>
    <message>
        <source>Bombing</source>
        <translation>Бомбёжка</translation>
    </message>
    <message>
        <source>Research</source>
        <translation>Исследование</translation>
    </message>
    <message>
        <source>Improved research</source>
        <translation>Улучшенное исследование</translation>
    </message>
    <message>
        <source>Research industry</source>
        <translation>Опытное производство</translation>
    </message>
    <message>
        <source>Tactical advantage %1</source>
        <translation>Тактическое преимущество %1</translation>
    </message>
    <message>
        <source>Strategic advantage %1</source>
        <translation>Стратегическое преимущество %1</translation>
    </message>
    <message>
        <source>Propaganda %1</source>
        <translation>Пропаганда %1</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n token(s).</source>
        <translation>
            <numerusform>Возьмите %n жетон.</numerusform>
            <numerusform>Возьмите %n жетона.</numerusform>
            <numerusform>Возьмите %n жетонов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A random token of the enemy&apos;s reserve goes back to their bag.</source>
        <translation>Случайный жетон из резерва врага возвращается в его мешок.</translation>
    </message>
    <message numerus="yes">
        <source>Put %n special weapon(s) into your bag.</source>
        <translation>
            <numerusform>Положите в мешок %n жетон спецоружия.</numerusform>
            <numerusform>Положите в мешок %n жетона спецоружия.</numerusform>
            <numerusform>Положите в мешок %n жетонов спецоружия.</numerusform>
        </translation>
    </message>
    <message>
        <source>Take a special weapon into your reserve.</source>
        <translation>Возьмите спецоружие в резерв.</translation>
    </message>
    <message>
        <source>Move this theatre&apos;s marker by %1.</source>
        <translation>Сдвиньте маркер этого театра на %1.</translation>
    </message>
    <message>
        <source>Move the marker of another open theatre by %1.</source>
        <translation>Сдвиньте маркер другого открытого театра на %1.</translation>
    </message>
    <message>
        <source>Score %1 VP.</source>
        <translation>Получите %1 ПО.</translation>
    </message>
    <message>
        <source>%1: %2 VP, reserve %3, bag %4</source>
        <translation>%1: %2 ПО, резерв %3, мешок %4</translation>
    </message>
    <message>
        <source>%1 win, because %2 cannot place a token.</source>
        <translation>%1 побеждают: %2 не могут выставить жетон.</translation>
    </message>
    <message>
        <source>%1 win, with %2 VP against %3.</source>
        <translation>%1 побеждают: %2 ПО против %3.</translation>
    </message>
    <message>
        <source>Place %1 on %2</source>
        <translation>Выставить «%1» на %2</translation>
    </message>
    <message>
        <source>Advance %1 in %2</source>
        <translation>%2: продвинуться на %1</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>Пас</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Закрыт</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 ПО</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>Your reserve</source>
        <translation>Ваш резерв</translation>
    </message>
    <message>
        <source>%1 place %2 on %3.</source>
        <translation>%1 выставляют «%2» на %3.</translation>
    </message>
    <message>
        <source>The spy copies %1.</source>
        <translation>Шпион копирует жетон «%1».</translation>
    </message>
    <message>
        <source>The task force ignores the space.</source>
        <translation>Опергруппа игнорирует ячейку.</translation>
    </message>
    <message>
        <source>%1 win the theatre: %2.</source>
        <translation>%1 выигрывают театр: %2.</translation>
    </message>
    <message>
        <source>%1: campaign %2 closes.</source>
        <translation>%1: кампания %2 завершена.</translation>
    </message>
    <message>
        <source>The Allies have one last turn.</source>
        <translation>У Союзников последний ход.</translation>
    </message>
    <message>
        <source>The Allies win with %1 VP against %2, because they reached the goal first.</source>
        <translation>Союзники побеждают (%1 ПО против %2), так как первыми достигли цели.</translation>
    </message>
    <message>
        <source>%1 concede.</source>
        <translation>%1 сдаются.</translation>
    </message>
</context>
<context>
    <name>BlitzkriegRules</name>
    <message>
        <source>Setup and turn</source>
        <translation>Подготовка и ход</translation>
    </message>
    <message>
        <source>Both sides begin with a hidden reserve of three tokens from their own bags. The special weapons lie face down as the research pile. The Axis move first.</source>
        <translation>Обе стороны начинают со скрытым резервом из трёх жетонов из своих мешков. Спецоружие лежит лицом вниз в стопке исследований. Первыми ходят страны Оси.</translation>
    </message>
    <message>
        <source>On your turn, put a token from your reserve on the board and carry out its space. Then move the theatre&apos;s marker your way by the token&apos;s value, and draw a token.</source>
        <translation>В свой ход выставьте жетон из резерва на поле и примените его ячейку. Затем сдвиньте маркер театра к себе на силу жетона и возьмите жетон.</translation>
    </message>
    <message>
        <source>In each theatre only the highest unfilled campaign takes tokens. An army needs a space with land and a navy one with sea; an air force goes on either.</source>
        <translation>В каждом театре жетоны ставят только в верхнюю незаполненную кампанию. Армии нужна ячейка с сушей, флоту — с морем; авиации годится любая.</translation>
    </message>
    <message>
        <source>You must place a token.</source>
        <translation>Выставлять жетон обязательно.</translation>
    </message>
    <message>
        <source>If none of yours fits anywhere, you lose.</source>
        <translation>Если ни один ваш жетон никуда не подходит, вы проиграли.</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>Ячейки</translation>
    </message>
    <message>
        <source>Production draws you a token, improved production two.</source>
        <translation>Производство даёт вам жетон, улучшенное — два.</translation>
    </message>
    <message>
        <source>Bombing takes a random token out of the enemy&apos;s reserve.</source>
        <translation>Бомбёжка убирает случайный жетон из резерва врага.</translation>
    </message>
    <message>
        <source>It goes back to their bag, and you do not see it.</source>
        <translation>Он возвращается в мешок врага, и вы его не видите.</translation>
    </message>
    <message>
        <source>Research adds a random special weapon to your bag, improved research two. Research industry adds one to your reserve.</source>
        <translation>Исследование добавляет в ваш мешок случайный жетон спецоружия, улучшенное — два. Опытное производство добавляет один в ваш резерв.</translation>
    </message>
    <message>
        <source>You see a weapon only when it reaches your reserve.</source>
        <translation>Вы видите оружие, только когда оно попадает в ваш резерв.</translation>
    </message>
    <message>
        <source>A tactical advantage moves this theatre&apos;s marker by its number.</source>
        <translation>Тактическое преимущество сдвигает маркер этого театра на указанное число.</translation>
    </message>
    <message>
        <source>A strategic advantage moves the marker of another open theatre by its number, but stops short of the last space.</source>
        <translation>Стратегическое преимущество сдвигает маркер другого открытого театра на указанное число, но не на последнее деление.</translation>
    </message>
    <message>
        <source>Propaganda scores its number in victory points (VP).</source>
        <translation>Пропаганда приносит указанное число победных очков (ПО).</translation>
    </message>
    <message>
        <source>Tokens</source>
        <translation>Жетоны</translation>
    </message>
    <message>
        <source>You still draw only one token at the end of the turn.</source>
        <translation>В конце хода вы всё равно берёте только один жетон.</translation>
    </message>
    <message>
        <source>Special weapons are not counted.</source>
        <translation>Спецоружие не учитывается.</translation>
    </message>
    <message>
        <source>An elite token is simply strong.</source>
        <translation>Элитный жетон просто силён.</translation>
    </message>
    <message>
        <source>Those markers stop short of the last space.</source>
        <translation>Эти маркеры не доходят до последнего деления.</translation>
    </message>
    <message>
        <source>A copied general or admiral is counted afresh, for the spy&apos;s side and theatre.</source>
        <translation>Силу скопированного генерала или адмирала считают заново, для стороны и театра шпиона.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Подсчёт очков</translation>
    </message>
    <message>
        <source>A full campaign pays its VP to the side ahead in the theatre, with 1 more from the first bonus mark on and 2 more from the second. With the marker in the centre, it pays both sides.</source>
        <translation>Заполненная кампания приносит свои ПО стороне, ведущей в театре: на 1 больше начиная с первой бонусной отметки и на 2 — со второй. Если маркер в центре, очки получают обе стороны.</translation>
    </message>
    <message>
        <source>Push a marker to the end of its track and the theatre is yours and closed. You score all its remaining campaigns, and may carry out its free spaces in the order you like.</source>
        <translation>Доведите маркер до конца шкалы — и театр ваш и закрыт. Вы получаете очки за все оставшиеся в нём кампании и можете применить его свободные ячейки в любом порядке.</translation>
    </message>
    <message>
        <source>The bonus of 2 is added once.</source>
        <translation>Бонус 2 добавляется один раз.</translation>
    </message>
    <message>
        <source>A board file sets the VP needed, the first reserve, the theatres and the tokens.</source>
        <translation>Файл поля задаёт нужное число ПО, начальный резерв, театры и жетоны.</translation>
    </message>
    <message>
        <source>An unofficial practice table for Paolo Mori&apos;s game. The built-in board and tokens follow a fan&apos;s record, unchecked against a printed copy, and have 16 of the 18 special weapons.</source>
        <translation>Неофициальный тренировочный стол для игры Паоло Мори. Встроенные поле и жетоны взяты из записей поклонника и не сверены с печатным изданием; в них 16 жетонов спецоружия из 18.</translation>
    </message>
    <message>
        <source>Ending your turn with 25 VP or more ends the game, though the Allies always finish the round. If the Allies got to 25 while the Axis had fewer, they win, whatever is scored later. Otherwise more VP win, and a tie goes to the Allies.</source>
        <translation>Если к концу хода у вас 25 ПО или больше, игра кончается, но Союзники всегда доигрывают раунд. Если Союзники набрали 25, когда у стран Оси было меньше, они побеждают, сколько бы ни было набрано потом. Иначе побеждает тот, у кого больше ПО; при равенстве — Союзники.</translation>
    </message>
    <message>
        <source>The game also ends when no theatre is open. If one campaign takes both sides to 25, neither was first. Allies who were first do not lose by 1.4.</source>
        <translation>Игра также кончается, когда открытых театров нет. Если одна кампания доводит до 25 обе стороны, первой не считается ни одна. Союзники, успевшие первыми, не проигрывают по правилу 1.4.</translation>
    </message>
    <message>
        <source>You may concede whenever you have a decision to make.</source>
        <translation>Можно сдаться всякий раз, когда решение за вами.</translation>
    </message>
</context>
<context>
    <name>Boards</name>
    <message>
        <source>This is not a file for this game.</source>
        <translation>Этот файл не для этой игры.</translation>
    </message>
    <message>
        <source>Such a file has the line “game: %1”.</source>
        <translation>В нужном файле есть строка «game: %1».</translation>
    </message>
    <message>
        <source>“%1” must list from 1 to %2 entries, not %3.</source>
        <translation>В «%1» должно быть записей от 1 до %2, а не %3.</translation>
    </message>
    <message>
        <source>“%1” must have from 1 to %2 characters.</source>
        <translation>В «%1» должно быть символов от 1 до %2.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor built in.</source>
        <translation>«%1» — не файл и не встроенный вариант.</translation>
    </message>
    <message>
        <source>Built in: %1.</source>
        <translation>Встроенные: %1.</translation>
    </message>
    <message>
        <source>Only tactical, strategic and propaganda spaces have an amount.</source>
        <translation>Величина есть только у ячеек tactical, strategic и propaganda.</translation>
    </message>
    <message>
        <source>The bonus marks must be two rising numbers, such as [5, 10].</source>
        <translation>Бонусные отметки — два числа по возрастанию, например [5, 10].</translation>
    </message>
    <message>
        <source>A token with the ability “%1” has no type or value of its own.</source>
        <translation>У жетона со способностью «%1» нет своего типа и силы.</translation>
    </message>
    <message>
        <source>“%1” holds more than %2 tokens.</source>
        <translation>В «%1» жетонов больше, чем %2.</translation>
    </message>
    <message>
        <source>The board has %1 spaces; the most is %2.</source>
        <translation>Ячеек на поле: %1, а максимум — %2.</translation>
    </message>
    <message>
        <source>“%1” has too few tokens for a reserve of %2.</source>
        <translation>В «%1» слишком мало жетонов для резерва размером %2.</translation>
    </message>
    <message>
        <source>No token of “%1” fits a space of any first campaign.</source>
        <translation>Ни один жетон из «%1» не подходит к ячейкам первых кампаний.</translation>
    </message>
    <message>
        <source>The file has %1 different tokens; the most is %2.</source>
        <translation>Разных жетонов в файле: %1, а максимум — %2.</translation>
    </message>
    <message>
        <source>The map must be a list of rows, each on a line that begins with a dash.</source>
        <translation>Карта местности — это список рядов, каждый на строке, начинающейся с дефиса.</translation>
    </message>
    <message>
        <source>“%1” must be a square from a1 to %2.</source>
        <translation>«%1» должно быть клеткой от a1 до %2.</translation>
    </message>
    <message>
        <source>Square %1 is a lake.</source>
        <translation>Клетка %1 — озеро.</translation>
    </message>
    <message>
        <source>This row has an unknown kind of terrain.</source>
        <translation>В этом ряду неизвестный вид местности.</translation>
    </message>
    <message>
        <source>Use . for open ground, H hill, W woods, V village, L lake and M wetland.</source>
        <translation>Обозначения: . — открытая местность, H — холм, W — лес, V — деревня, L — озеро, M — болото.</translation>
    </message>
    <message>
        <source>A row must have from 1 to %1 squares.</source>
        <translation>Клеток в ряду должно быть от 1 до %1.</translation>
    </message>
    <message>
        <source>The first row is %1 squares long, and this one %2.</source>
        <translation>Клеток в первом ряду: %1, а в этом — %2.</translation>
    </message>
    <message>
        <source>Square %1 has a unit already.</source>
        <translation>На клетке %1 уже есть отряд.</translation>
    </message>
</context>
<context>
    <name>Call</name>
    <message numerus="yes">
        <source>Mark %n card(s) to return to your deck.</source>
        <translation>
            <numerusform>Отметьте %n карту для возврата в колоду.</numerusform>
            <numerusform>Отметьте %n карты для возврата в колоду.</numerusform>
            <numerusform>Отметьте %n карт для возврата в колоду.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s)</source>
        <translation>
            <numerusform>Вернуть %n карту</numerusform>
            <numerusform>Вернуть %n карты</numerusform>
            <numerusform>Вернуть %n карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mark %n more card(s).</source>
        <translation>
            <numerusform>Отметьте ещё %n карту.</numerusform>
            <numerusform>Отметьте ещё %n карты.</numerusform>
            <numerusform>Отметьте ещё %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Click a unit to take it in or leave it out.</source>
        <translation>Щёлкните отряд, чтобы включить или исключить его.</translation>
    </message>
    <message>
        <source>Restore all: %1</source>
        <translation>Восстановить все: %1</translation>
    </message>
    <message numerus="yes">
        <source>Restore %n unit(s): %1</source>
        <translation>
            <numerusform>Восстановить %n отряд: %1</numerusform>
            <numerusform>Восстановить %n отряда: %1</numerusform>
            <numerusform>Восстановить %n отрядов: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Restore none</source>
        <translation>Не восстанавливать</translation>
    </message>
    <message>
        <source>That leaves too little to attack with %1.</source>
        <translation>Тогда не хватит на атаку по доктрине «%1».</translation>
    </message>
    <message>
        <source>Click your deck to draw one at a time.</source>
        <translation>Щёлкайте колоду, чтобы брать по одной.</translation>
    </message>
    <message>
        <source>Your hand is full. Right-click a card to discard it.</source>
        <translation>Ваша рука полна. Сбросьте карту правым щелчком.</translation>
    </message>
    <message numerus="yes">
        <source>Draw up to %n card(s) and go on</source>
        <translation>
            <numerusform>Взять до %n карты и продолжить</numerusform>
            <numerusform>Взять до %n карт и продолжить</numerusform>
            <numerusform>Взять до %n карт и продолжить</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw no more</source>
        <translation>Больше не брать</translation>
    </message>
    <message>
        <source>A unit in your reserve line is needed at the front for %1.</source>
        <translation>Для доктрины «%1» на передовой нужен отряд из вашего резерва.</translation>
    </message>
    <message>
        <source>Click a unit to move it.</source>
        <translation>Щёлкните отряд, чтобы переместить его.</translation>
    </message>
    <message>
        <source>Attack: +%1 VP if unblocked</source>
        <translation>Атаковать: +%1 ПО, если нет блока</translation>
    </message>
    <message>
        <source>Attack</source>
        <translation>Атаковать</translation>
    </message>
    <message>
        <source>Attack with %1?</source>
        <translation>Атаковать по доктрине «%1»?</translation>
    </message>
    <message>
        <source>Defend: stop %1 VP</source>
        <translation>Обороняться: не отдать %1 ПО</translation>
    </message>
    <message>
        <source>Click units to change the force.</source>
        <translation>Щёлкайте отряды, чтобы изменить группу.</translation>
    </message>
    <message>
        <source>Click units to change the force, or the enemies that it hits first.</source>
        <translation>Щёлкайте отряды, чтобы изменить группу или врагов, по которым она ударит сначала.</translation>
    </message>
    <message>
        <source>Esc cancels.</source>
        <translation>Esc — отмена.</translation>
    </message>
    <message>
        <source>No attack: skip %1 VP</source>
        <translation>Без атаки: упустить %1 ПО</translation>
    </message>
    <message>
        <source>Let it through: %1 VP (%2 → %3)</source>
        <translation>Пропустить: %1 ПО (%2 → %3)</translation>
    </message>
    <message numerus="yes">
        <source>Fire with %n unit(s)</source>
        <translation>
            <numerusform>Огонь: %n отряд</numerusform>
            <numerusform>Огонь: %n отряда</numerusform>
            <numerusform>Огонь: %n отрядов</numerusform>
        </translation>
    </message>
    <message>
        <source>Hold fire</source>
        <translation>Не стрелять</translation>
    </message>
    <message numerus="yes">
        <source>Bring up %n reserve(s)</source>
        <translation>
            <numerusform>Ввести %n отряд резерва</numerusform>
            <numerusform>Ввести %n отряда резерва</numerusform>
            <numerusform>Ввести %n отрядов резерва</numerusform>
        </translation>
    </message>
    <message>
        <source>Fight on</source>
        <translation>Продолжить бой</translation>
    </message>
    <message>
        <source>Ask again at the next range</source>
        <translation>Спросить на следующей дистанции</translation>
    </message>
    <message>
        <source>You can play or use %1 now.</source>
        <translation>Сейчас можно сыграть или применить: %1.</translation>
    </message>
    <message>
        <source>Next range: %1.</source>
        <translation>Следующая дистанция: %1.</translation>
    </message>
    <message>
        <source>The battle is about to begin.</source>
        <translation>Бой вот-вот начнётся.</translation>
    </message>
    <message numerus="yes">
        <source>%1 range: you place %n token(s).</source>
        <translation>
            <numerusform>%1 дистанция: разместите %n жетон.</numerusform>
            <numerusform>%1 дистанция: разместите %n жетона.</numerusform>
            <numerusform>%1 дистанция: разместите %n жетонов.</numerusform>
        </translation>
    </message>
    <message>
        <source>To move a token, click it and then a unit.</source>
        <translation>Чтобы перенести жетон, щёлкните его, а затем отряд.</translation>
    </message>
    <message numerus="yes">
        <source>Place them: lose %n unit(s)</source>
        <translation>
            <numerusform>Разместить: потерять %n отряд</numerusform>
            <numerusform>Разместить: потерять %n отряда</numerusform>
            <numerusform>Разместить: потерять %n отрядов</numerusform>
        </translation>
    </message>
    <message>
        <source>Place them</source>
        <translation>Разместить</translation>
    </message>
    <message>
        <source>Do not stop for it again</source>
        <translation>Больше об этом не спрашивать</translation>
    </message>
    <message>
        <source>This loses the game.</source>
        <translation>Так вы проиграете партию.</translation>
    </message>
    <message>
        <source>Nothing can block %1. You would skip %2 free VP.</source>
        <translation>Доктрину «%1» нечем блокировать. Вы упустите верный выигрыш: %2 ПО.</translation>
    </message>
    <message>
        <source>You could no longer pay for %1, which nothing can block now: %2 VP.</source>
        <translation>Вам не хватит на доктрину «%1», которую сейчас нечем блокировать: %2 ПО.</translation>
    </message>
    <message numerus="yes">
        <source>%n killed</source>
        <translation>
            <numerusform>%n уничтожен</numerusform>
            <numerusform>%n уничтожено</numerusform>
            <numerusform>%n уничтожено</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n damaged</source>
        <translation>
            <numerusform>%n повреждён</numerusform>
            <numerusform>%n повреждено</numerusform>
            <numerusform>%n повреждено</numerusform>
        </translation>
    </message>
    <message>
        <source>unharmed</source>
        <translation>без потерь</translation>
    </message>
    <message>
        <source>yours %1; theirs %2.</source>
        <translation>у вас %1; у врага %2.</translation>
    </message>
    <message>
        <source>it breaks through.</source>
        <translation>будет прорыв.</translation>
    </message>
    <message>
        <source>Forecast: %1</source>
        <translation>Прогноз: %1</translation>
    </message>
    <message>
        <source>Forecast, %2 % likely: %1</source>
        <translation>Прогноз (шанс %2 %): %1</translation>
    </message>
    <message>
        <source>Draw a card and go on</source>
        <translation>Взять карту и продолжить</translation>
    </message>
</context>
<context>
    <name>CardChecks</name>
    <message>
        <source>“%1” is given twice.</source>
        <translation>«%1» указано дважды.</translation>
    </message>
    <message>
        <source>The card has no name.</source>
        <translation>У карты нет названия.</translation>
    </message>
    <message>
        <source>The card has no id.</source>
        <translation>У карты нет ID.</translation>
    </message>
    <message>
        <source>A custom field cannot be called “%1”.</source>
        <translation>Своё поле не может называться «%1».</translation>
    </message>
    <message>
        <source>Tech is never spent, so it cannot be a cost.</source>
        <translation>Технологии не тратятся и не могут быть ценой.</translation>
    </message>
    <message>
        <source>%1 is only for cards of the kind “%2”.</source>
        <translation>«%1» — только для карт вида «%2».</translation>
    </message>
    <message>
        <source>A unit needs a type.</source>
        <translation>Отряду нужен тип.</translation>
    </message>
    <message>
        <source>A unit makes at most %1 tokens at one range.</source>
        <translation>Максимум жетонов отряда на одной дистанции: %1.</translation>
    </message>
    <message>
        <source>%1 needs a front slot.</source>
        <translation>%1: нужен основной слот.</translation>
    </message>
    <message>
        <source>Cards of the kind “%1” have no field “%2”.</source>
        <translation>У карт вида «%1» нет поля «%2».</translation>
    </message>
    <message>
        <source>Clear it, or change the kind.</source>
        <translation>Очистите его или смените вид.</translation>
    </message>
    <message>
        <source>Without a phase, this HQ can never be played.</source>
        <translation>Без фазы этот штаб нельзя сыграть.</translation>
    </message>
    <message>
        <source>This card does nothing yet.</source>
        <translation>Эта карта пока ничего не делает.</translation>
    </message>
    <message>
        <source>Only units and economy cards cost more without tech.</source>
        <translation>Без технологий дорожают только отряды и карты экономики.</translation>
    </message>
    <message>
        <source>Without slots, this doctrine can never be used.</source>
        <translation>Без слотов эту доктрину нельзя применить.</translation>
    </message>
    <message>
        <source>Without attacker slots, this doctrine never breaks through.</source>
        <translation>Без слотов атакующего эта доктрина не даст прорыва.</translation>
    </message>
    <message>
        <source>This effect cannot be played with “%1: %2” on this card.</source>
        <translation>На этой карте такой эффект несовместим с «%1: %2».</translation>
    </message>
    <message>
        <source>An amount of 0 does nothing.</source>
        <translation>Величина 0 ничего не даёт.</translation>
    </message>
    <message>
        <source>The trait “%1” cannot be granted.</source>
        <translation>Свойство «%1» нельзя выдать.</translation>
    </message>
    <message>
        <source>This effect has a setting that “%1” does not use.</source>
        <translation>У эффекта есть параметр, который для «%1» не нужен.</translation>
    </message>
    <message>
        <source>%1 is longer than %2 characters.</source>
        <translation>%1: символов больше, чем %2.</translation>
    </message>
    <message>
        <source>%1 must be from %2 to %3, not %4.</source>
        <translation>%1: нужно от %2 до %3, а не %4.</translation>
    </message>
    <message>
        <source>%1: at most %2 are allowed, not %3.</source>
        <translation>%1: допустимо максимум %2, а не %3.</translation>
    </message>
    <message>
        <source>%1 must be one line, without tabs.</source>
        <translation>%1: нужна одна строка без табуляций.</translation>
    </message>
    <message>
        <source>%1 holds an invisible control character.</source>
        <translation>%1: есть невидимый управляющий символ.</translation>
    </message>
    <message>
        <source>A set can declare more.</source>
        <translation>В наборе можно объявить свои.</translation>
    </message>
    <message>
        <source>Unknown trait “%1”.</source>
        <translation>Неизвестное свойство «%1».</translation>
    </message>
    <message>
        <source>“%1” cannot be an id.</source>
        <translation>«%1» не годится как ID.</translation>
    </message>
    <message>
        <source>Use small letters, digits and hyphens.</source>
        <translation>Используйте строчные латинские буквы, цифры и дефисы.</translation>
    </message>
    <message>
        <source>“%1” is built in and cannot be declared again.</source>
        <translation>«%1» уже встроено, объявить заново нельзя.</translation>
    </message>
    <message>
        <source>Unknown faction “%1”.</source>
        <translation>Неизвестная фракция «%1».</translation>
    </message>
    <message>
        <source>The faction “%1” cannot have an ability.</source>
        <translation>У фракции «%1» не может быть способности.</translation>
    </message>
    <message>
        <source>Give the ability to a trait.</source>
        <translation>Дайте способность свойству.</translation>
    </message>
    <message>
        <source>This effect cannot have both that trigger and that duration.</source>
        <translation>У этого эффекта не может быть одновременно такого триггера и такой длительности.</translation>
    </message>
    <message>
        <source>A breakthrough has no battle.</source>
        <translation>При прорыве нет боя.</translation>
    </message>
</context>
<context>
    <name>CardCommands</name>
    <message>
        <source>The change was not saved</source>
        <translation>Изменение не сохранено</translation>
    </message>
    <message>
        <source>Add “%1”</source>
        <translation>Добавить «%1»</translation>
    </message>
    <message>
        <source>%1 (copy)</source>
        <translation>%1 (копия)</translation>
    </message>
    <message numerus="yes">
        <source>%1: %n card(s)</source>
        <translation>
            <numerusform>%1: %n карта</numerusform>
            <numerusform>%1: %n карты</numerusform>
            <numerusform>%1: %n карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
            <numerusform>и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>No deck is affected.</source>
        <translation>Колоды не затронуты.</translation>
    </message>
    <message>
        <source>These decks will show unknown cards:</source>
        <translation>В этих колодах появятся неизвестные карты:</translation>
    </message>
    <message>
        <source>The format “%1” will lack a side card.</source>
        <translation>Формат «%1» лишится карты рынка.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete “%1”?</source>
        <translation>Удалить «%1»?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)?</source>
        <translation>
            <numerusform>Удалить %n карту?</numerusform>
            <numerusform>Удалить %n карты?</numerusform>
            <numerusform>Удалить %n карт?</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Delete %n card(s)</source>
        <translation>
            <numerusform>Удалить %n карту</numerusform>
            <numerusform>Удалить %n карты</numerusform>
            <numerusform>Удалить %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Merge into “%1”</source>
        <translation>Объединить с «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Take it off %n card(s)?</source>
        <translation>
            <numerusform>Убрать с %n карты?</numerusform>
            <numerusform>Убрать с %n карт?</numerusform>
            <numerusform>Убрать с %n карт?</numerusform>
        </translation>
    </message>
    <message>
        <source>Effects that name it are removed too.</source>
        <translation>Эффекты с его упоминанием тоже будут удалены.</translation>
    </message>
    <message numerus="yes">
        <source>Delete “%1” with its %n card(s)?</source>
        <translation>
            <numerusform>Удалить «%1» вместе с %n картой?</numerusform>
            <numerusform>Удалить «%1» вместе с %n картами?</numerusform>
            <numerusform>Удалить «%1» вместе с %n картами?</numerusform>
        </translation>
    </message>
    <message>
        <source>Delete “%1”</source>
        <translation>Удалить «%1»</translation>
    </message>
    <message>
        <source>Change priority</source>
        <translation>Изменить приоритет</translation>
    </message>
</context>
<context>
    <name>CardFace</name>
    <message>
        <source>This card is not in the library.</source>
        <translation>Этой карты нет в библиотеке.</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Плата</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Оборона</translation>
    </message>
    <message>
        <source>The picture is missing.</source>
        <translation>Нет изображения.</translation>
    </message>
    <message>
        <source>The picture has a print shop’s size, so its outer 3 mm count as bleed.</source>
        <translation>У изображения типографский размер, поэтому крайние 3 мм считаются вылетом.</translation>
    </message>
    <message>
        <source>Set face_bleed to 3 to confirm that, or to 0 to show all of it.</source>
        <translation>Задайте face_bleed равным 3, чтобы подтвердить это, или 0, чтобы показать его целиком.</translation>
    </message>
</context>
<context>
    <name>Cells</name>
    <message>
        <source>An attack needs a range and a token.</source>
        <translation>Атаке нужны дистанция и жетон.</translation>
    </message>
    <message>
        <source>For example: %1</source>
        <translation>Например: %1</translation>
    </message>
    <message>
        <source>“%1” is out of place here.</source>
        <translation>«%1» здесь не к месту.</translation>
    </message>
    <message>
        <source>“%1” is no number of units.</source>
        <translation>«%1» — не число отрядов.</translation>
    </message>
    <message>
        <source>Write a number from 1, or “all”.</source>
        <translation>Укажите число от 1 или «all».</translation>
    </message>
    <message>
        <source>Unknown value “%1”.</source>
        <translation>Неизвестное значение «%1».</translation>
    </message>
    <message>
        <source>This effect does not say what happens.</source>
        <translation>В эффекте не сказано, что происходит.</translation>
    </message>
    <message>
        <source>Unknown effect “%1”.</source>
        <translation>Неизвестный эффект «%1».</translation>
    </message>
    <message>
        <source>The effect “%1” has no setting “%2”.</source>
        <translation>У эффекта «%1» нет параметра «%2».</translation>
    </message>
    <message>
        <source>Make it an effect of its own.</source>
        <translation>Сделайте это отдельным эффектом.</translation>
    </message>
    <message>
        <source>“%1” names no resource.</source>
        <translation>В «%1» не указан ресурс.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number.</source>
        <translation>«%1» — не целое число.</translation>
    </message>
    <message>
        <source>Orbat cannot play “%1”</source>
        <translation>Orbat не может разыграть «%1»</translation>
    </message>
    <message>
        <source>Reword it, or move it to a column “ability”, where it is kept and marked as not played.</source>
        <translation>Перефразируйте это или перенесите в столбец «ability»: там текст сохранится с пометкой «не разыгрывается».</translation>
    </message>
    <message>
        <source>With its sign, “%1” says that the card provides %2, but “provides” says %3.</source>
        <translation>Со своим знаком «%1» означает, что карта даёт %2, но в «provides» указано %3.</translation>
    </message>
    <message>
        <source>Write a cost without a sign.</source>
        <translation>Пишите цену без знака.</translation>
    </message>
</context>
<context>
    <name>Cli</name>
    <message>
        <source>Back the library up now</source>
        <translation>Создать резервную копию библиотеки</translation>
    </message>
    <message>
        <source>Only list the backups</source>
        <translation>Только перечислить копии</translation>
    </message>
    <message>
        <source>The last good backup is %1.</source>
        <translation>Последняя исправная копия: %1.</translation>
    </message>
    <message>
        <source>Check the library for damage</source>
        <translation>Проверить целостность библиотеки</translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation>Восстановлено: %1.</translation>
    </message>
    <message>
        <source>Set the library aside and put a backup in its place</source>
        <translation>Отложить библиотеку и заменить её резервной копией</translation>
    </message>
    <message>
        <source>A backup; by default the last good one</source>
        <translation>Резервная копия; по умолчанию последняя исправная</translation>
    </message>
    <message>
        <source>Usage: %1</source>
        <translation>Использование: %1</translation>
    </message>
    <message>
        <source>Show the version</source>
        <translation>Показать версию</translation>
    </message>
    <message>
        <source>“orbat-cli COMMAND --help” explains a command. Exit codes: 0 done or yes, 1 no, 2 bad input.</source>
        <translation>«orbat-cli COMMAND --help» описывает команду. Коды выхода: 0 — готово или да, 1 — нет, 2 — ошибка ввода.</translation>
    </message>
    <message>
        <source>“%1” is not a value for --%2.</source>
        <translation>«%1» — недопустимое значение для --%2.</translation>
    </message>
    <message>
        <source>Give a whole number from %1 to %2.</source>
        <translation>Укажите целое число от %1 до %2.</translation>
    </message>
    <message>
        <source>Give a number from %1 to %2.</source>
        <translation>Укажите число от %1 до %2.</translation>
    </message>
    <message>
        <source>“%1” is neither a file nor a deck in the library.</source>
        <translation>«%1» — не файл и не колода из библиотеки.</translation>
    </message>
    <message>
        <source>“orbat-cli decks” lists the decks.</source>
        <translation>Список колод: «orbat-cli decks».</translation>
    </message>
    <message>
        <source>See “orbat-cli %1 --help”.</source>
        <translation>См. «orbat-cli %1 --help».</translation>
    </message>
    <message>
        <source>“%1” has no option %2.</source>
        <translation>У «%1» нет параметра %2.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>Не указано: %1.</translation>
    </message>
    <message>
        <source>“%1” is one argument too many.</source>
        <translation>«%1» — лишний аргумент.</translation>
    </message>
    <message>
        <source>Put quotes round a name with spaces.</source>
        <translation>Название с пробелами берите в кавычки.</translation>
    </message>
    <message>
        <source>The library; by default ORBAT_LIBRARY, or the one in your data folder</source>
        <translation>Библиотека; по умолчанию ORBAT_LIBRARY или та, что в вашей папке данных</translation>
    </message>
    <message>
        <source>Print JSON</source>
        <translation>Вывести JSON</translation>
    </message>
    <message>
        <source>Show this help</source>
        <translation>Показать эту справку</translation>
    </message>
    <message>
        <source>--%1 takes no value.</source>
        <translation>--%1 не принимает значения.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Команды «%1» нет.</translation>
    </message>
    <message>
        <source>“orbat-cli --help” lists the commands.</source>
        <translation>Список команд: «orbat-cli --help».</translation>
    </message>
    <message>
        <source>Standard output could not be written.</source>
        <translation>Не удалось записать в стандартный вывод.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so %2 is used.</source>
        <translation>В библиотеке нет формата «%1», поэтому используется %2.</translation>
    </message>
    <message>
        <source>The value of --%1 is empty.</source>
        <translation>Значение --%1 пусто.</translation>
    </message>
    <message>
        <source>Name a copy of the library, or start a new one with --new.</source>
        <translation>Укажите копию библиотеки или создайте новую с --new.</translation>
    </message>
    <message>
        <source>Name a backup or use --new, but not both.</source>
        <translation>Укажите либо резервную копию, либо --new.</translation>
    </message>
    <message>
        <source>Started a new library.</source>
        <translation>Создана новая библиотека.</translation>
    </message>
    <message>
        <source>Start a new library instead</source>
        <translation>Вместо этого создать новую библиотеку</translation>
    </message>
    <message>
        <source>The code page of a deck file that is not Unicode, such as 1250</source>
        <translation>Кодовая страница файла колоды не в Юникоде, например 1250</translation>
    </message>
    <message>
        <source>Today’s backup was not made. The earlier backups are kept.</source>
        <translation>Сегодняшняя резервная копия не создана. Прежние сохранены.</translation>
    </message>
    <message>
        <source>The output would replace the file that it is made from.</source>
        <translation>Результат заменил бы файл, из которого он создаётся.</translation>
    </message>
    <message>
        <source>One output would replace the other.</source>
        <translation>Один выходной файл заменил бы другой.</translation>
    </message>
    <message>
        <source>The library has no deck “%1”.</source>
        <translation>В библиотеке нет колоды «%1».</translation>
    </message>
</context>
<context>
    <name>Columns</name>
    <message>
        <source>Custom field</source>
        <translation>Своё поле</translation>
    </message>
    <message>
        <source>Copies in a deck</source>
        <translation>Копии в колоде</translation>
    </message>
    <message>
        <source>Cost, by the card’s kind</source>
        <translation>Цена по виду карты</translation>
    </message>
    <message>
        <source>Attacks at artillery range</source>
        <translation>Атаки на дальней дистанции</translation>
    </message>
    <message>
        <source>Attacks at battle range</source>
        <translation>Атаки на средней дистанции</translation>
    </message>
    <message>
        <source>Attacks at close range</source>
        <translation>Атаки на ближней дистанции</translation>
    </message>
    <message>
        <source>Range of the attacks</source>
        <translation>Дистанция атак</translation>
    </message>
    <message>
        <source>Piercing of the attacks</source>
        <translation>Пробитие атак</translation>
    </message>
    <message>
        <source>Target of the attacks</source>
        <translation>Цель атак</translation>
    </message>
    <message>
        <source>Count of the attacks’ tokens</source>
        <translation>Число жетонов атак</translation>
    </message>
    <message>
        <source>Factories provided</source>
        <translation>Даёт заводы</translation>
    </message>
    <message>
        <source>Infrastructure provided</source>
        <translation>Даёт инфраструктуру</translation>
    </message>
    <message>
        <source>Supply provided</source>
        <translation>Даёт снабжение</translation>
    </message>
    <message>
        <source>Tech provided</source>
        <translation>Даёт технологии</translation>
    </message>
    <message>
        <source>Attacker’s extra slots</source>
        <translation>Доп. слоты атаки</translation>
    </message>
    <message>
        <source>Defender’s extra slots</source>
        <translation>Доп. слоты обороны</translation>
    </message>
    <message>
        <source>VP for a breakthrough</source>
        <translation>ПО за прорыв</translation>
    </message>
    <message>
        <source>Has the type in the heading</source>
        <translation>Имеет тип из заголовка</translation>
    </message>
    <message>
        <source>Its attacks are inverse</source>
        <translation>Атакует прицельно</translation>
    </message>
    <message>
        <source>Has the trait in the heading</source>
        <translation>Имеет свойство из заголовка</translation>
    </message>
    <message>
        <source>Has the phase in the heading</source>
        <translation>Имеет фазу из заголовка</translation>
    </message>
</context>
<context>
    <name>Condition</name>
    <message>
        <source>ready</source>
        <translation>готов</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>скован</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>подавлен</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>повреждён</translation>
    </message>
    <message>
        <source>killed</source>
        <translation>уничтожен</translation>
    </message>
</context>
<context>
    <name>DeckCode</name>
    <message>
        <source>Copy the whole code again.</source>
        <translation>Скопируйте весь код ещё раз.</translation>
    </message>
    <message>
        <source>This is no deck code: one begins with “%1”.</source>
        <translation>Это не код колоды: код начинается с «%1».</translation>
    </message>
    <message>
        <source>The deck code is mistyped: its character %1, “%2”, is in no code.</source>
        <translation>В коде колоды опечатка: символа «%2» (позиция %1) в кодах не бывает.</translation>
    </message>
    <message>
        <source>A code has the digits 0 and 1, but never the letters I, L, O and U.</source>
        <translation>В коде бывают цифры 0 и 1, но не бывает букв I, L, O и U.</translation>
    </message>
    <message>
        <source>A deck code has at most %1 characters.</source>
        <translation>Предел символов в коде колоды: %1.</translation>
    </message>
    <message>
        <source>The deck code is mistyped or incomplete.</source>
        <translation>Код колоды неполон или содержит опечатку.</translation>
    </message>
    <message>
        <source>The deck code was made by a newer Orbat.</source>
        <translation>Код колоды создан в более новой версии Orbat.</translation>
    </message>
    <message>
        <source>Update Orbat, or ask for the deck as a list.</source>
        <translation>Обновите Orbat или попросите колоду в виде списка.</translation>
    </message>
    <message>
        <source>The deck has cards of the set “%1”, which the library lacks.</source>
        <translation>В колоде есть карты набора «%1», которого нет в библиотеке.</translation>
    </message>
    <message>
        <source>Import that set first, or ask for the deck as a list.</source>
        <translation>Сначала импортируйте этот набор или попросите колоду в виде списка.</translation>
    </message>
    <message numerus="yes">
        <source>The library’s set “%1” lacks %n card(s) of the deck, or has renamed (it|them).</source>
        <translation>
            <numerusform>В наборе «%1» в библиотеке отсутствует или переименована %n карта колоды.</numerusform>
            <numerusform>В наборе «%1» в библиотеке отсутствуют или переименованы %n карты колоды.</numerusform>
            <numerusform>В наборе «%1» в библиотеке отсутствуют или переименованы %n карт колоды.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import the set as the code’s maker has it, or ask for the deck as a list.</source>
        <translation>Импортируйте набор в том виде, в каком он у автора кода, или попросите колоду в виде списка.</translation>
    </message>
    <message>
        <source>The library lacks a card of the deck, or has renamed it.</source>
        <translation>Одной из карт колоды нет в библиотеке, или она переименована.</translation>
    </message>
    <message>
        <source>A code holds only known cards. Remove that one, or share the deck as a list.</source>
        <translation>В код входят только известные карты. Уберите эту карту или поделитесь колодой в виде списка.</translation>
    </message>
    <message>
        <source>The deck has no cards.</source>
        <translation>В колоде нет карт.</translation>
    </message>
    <message>
        <source>The deck has too many different cards for a code.</source>
        <translation>В колоде слишком много разных карт для кода.</translation>
    </message>
    <message>
        <source>Share it as a list.</source>
        <translation>Поделитесь ею в виде списка.</translation>
    </message>
    <message>
        <source>Only the first deck code is read; the rest of the text is left out.</source>
        <translation>Прочитан только первый код колоды; остальной текст пропущен.</translation>
    </message>
    <message>
        <source>Some of the deck’s cards have changed: their numbers or abilities are not those that the code’s maker had. This library’s are used.</source>
        <translation>Некоторые карты колоды изменились: их числа или способности не те, что были у автора кода. Взяты карты из этой библиотеки.</translation>
    </message>
</context>
<context>
    <name>DeckLimit</name>
    <message>
        <source>Limited</source>
        <translation>Ограничено</translation>
    </message>
    <message>
        <source>Unlimited</source>
        <translation>Без ограничений</translation>
    </message>
    <message>
        <source>Never in a deck</source>
        <translation>Не для колоды</translation>
    </message>
</context>
<context>
    <name>Decks</name>
    <message>
        <source>Several sets have “%1”; the one from “%2” is used. To choose, add a set’s id in brackets.</source>
        <translation>Карта «%1» есть в нескольких наборах; взята из «%2». Чтобы выбрать, добавьте ID набора в скобках.</translation>
    </message>
    <message>
        <source>The library has no card “%1”.</source>
        <translation>В библиотеке нет карты «%1».</translation>
    </message>
    <message>
        <source>%1 (maybe)</source>
        <translation>%1 (кандидат)</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>Добавить %1 × %2</translation>
    </message>
    <message>
        <source>Remove %1 × %2</source>
        <translation>Убрать %1 × %2</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>Взять «%1»</translation>
    </message>
    <message numerus="yes">
        <source>Remove %n cop(y|ies)</source>
        <translation>
            <numerusform>Убрать %n копию</numerusform>
            <numerusform>Убрать %n копии</numerusform>
            <numerusform>Убрать %n копий</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and needs at least %1.</source>
        <translation>
            <numerusform>В колоде %n карта, а нужно не меньше %1.</numerusform>
            <numerusform>В колоде %n карты, а нужно не меньше %1.</numerusform>
            <numerusform>В колоде %n карт, а нужно не меньше %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n card(s) and may have at most %1.</source>
        <translation>
            <numerusform>В колоде %n карта, а можно не больше %1.</numerusform>
            <numerusform>В колоде %n карты, а можно не больше %1.</numerusform>
            <numerusform>В колоде %n карт, а можно не больше %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n cop(y|ies) of “%1”; the limit is %2.</source>
        <translation>
            <numerusform>В колоде %n копия «%1», а предел — %2.</numerusform>
            <numerusform>В колоде %n копии «%1», а предел — %2.</numerusform>
            <numerusform>В колоде %n копий «%1», а предел — %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep %1</source>
        <translation>Оставить: %1</translation>
    </message>
    <message>
        <source>A deck has one faction, but this one mixes %1.</source>
        <translation>В колоде должна быть одна фракция, а здесь смешаны: %1.</translation>
    </message>
    <message numerus="yes">
        <source>The deck needs at least %n doctrine(s).</source>
        <translation>
            <numerusform>Колоде нужна хотя бы %n доктрина.</numerusform>
            <numerusform>Колоде нужны хотя бы %n доктрины.</numerusform>
            <numerusform>Колоде нужно хотя бы %n доктрин.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” never goes in a deck.</source>
        <translation>Карту «%1» не кладут в колоду.</translation>
    </message>
    <message>
        <source>“%1” is banned in %2.</source>
        <translation>Карта «%1» запрещена в формате %2.</translation>
    </message>
    <message>
        <source>“%1” is from the set “%2”, which %3 does not allow.</source>
        <translation>Карта «%1» — из набора «%2», не разрешённого в формате %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (is a draft|are drafts): kind, faction and copy limit are not known yet.</source>
        <translation>
            <numerusform>%n карта — черновик: вид, фракция и предел копий пока неизвестны.</numerusform>
            <numerusform>%n карты — черновики: вид, фракция и предел копий пока неизвестны.</numerusform>
            <numerusform>%n карт — черновики: вид, фракция и предел копий пока неизвестны.</numerusform>
        </translation>
    </message>
    <message>
        <source>Whether the deck has enough doctrines depends on them.</source>
        <translation>От них зависит, хватает ли колоде доктрин.</translation>
    </message>
    <message>
        <source>(Rule %1)</source>
        <translation>(Правило %1)</translation>
    </message>
    <message>
        <source>Legal in %1</source>
        <translation>Допустима в формате %1</translation>
    </message>
    <message>
        <source>Legality in %1 is not known yet</source>
        <translation>Допустимость в формате %1 пока неизвестна</translation>
    </message>
    <message numerus="yes">
        <source>Not legal in %1: %n problem(s)</source>
        <translation>
            <numerusform>Недопустима в формате %1: %n ошибка</numerusform>
            <numerusform>Недопустима в формате %1: %n ошибки</numerusform>
            <numerusform>Недопустима в формате %1: %n ошибок</numerusform>
        </translation>
    </message>
    <message>
        <source>Unknown cards</source>
        <translation>Неизвестные карты</translation>
    </message>
    <message>
        <source>Cost %1</source>
        <translation>Цена %1</translation>
    </message>
    <message>
        <source>Doctrines</source>
        <translation>Доктрины</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Отряды</translation>
    </message>
    <message>
        <source>HQs</source>
        <translation>Штабы</translation>
    </message>
    <message>
        <source>Drafts</source>
        <translation>Черновики</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Piercing against armor</source>
        <translation>Пробитие и броня</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Пробитие</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>Units by type</source>
        <translation>Отряды по типам</translation>
    </message>
    <message>
        <source>Units by range</source>
        <translation>Отряды по дистанциям</translation>
    </message>
    <message>
        <source>The set “%1” has no “%2”, so the one from “%3” is used.</source>
        <translation>В наборе «%1» нет карты «%2», поэтому она взята из «%3».</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>Did you mean %1?</source>
        <translation>Может быть, %1?</translation>
    </message>
    <message>
        <source>The deck’s units cannot fill the slots of “%1”.</source>
        <translation>Отряды колоды не могут занять слоты доктрины «%1».</translation>
    </message>
    <message>
        <source>A support unit needs its own infantry unit beside it. Support: %1, infantry: %2.</source>
        <translation>Каждому отряду поддержки нужен свой отряд пехоты. Поддержка: %1, пехота: %2.</translation>
    </message>
    <message numerus="yes">
        <source>The deck has %n economy card(s). With fewer than %1, production will hardly grow.</source>
        <translation>
            <numerusform>В колоде %n карта экономики. Если их меньше %1, производство почти не растёт.</numerusform>
            <numerusform>В колоде %n карты экономики. Если их меньше %1, производство почти не растёт.</numerusform>
            <numerusform>В колоде %n карт экономики. Если их меньше %1, производство почти не растёт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (needs|need) tech, and (costs|cost) up to %1 more without it.</source>
        <translation>
            <numerusform>%n карта требует технологий; наценка без них — до %1.</numerusform>
            <numerusform>%n карты требуют технологий; наценка без них — до %1.</numerusform>
            <numerusform>%n карт требуют технологий; наценка без них — до %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Tech from the side starts at a cost of %1.</source>
        <translation>Минимальная цена технологий на рынке: %1.</translation>
    </message>
    <message>
        <source>The format has no tech card at the side.</source>
        <translation>В этом формате на рынке нет технологий.</translation>
    </message>
    <message>
        <source>The library has no format “%1”, so the deck is checked against %2.</source>
        <translation>В библиотеке нет формата «%1», поэтому колода проверена по формату %2.</translation>
    </message>
    <message>
        <source>The format’s side card “%1” is not in the library.</source>
        <translation>Карты рынка «%1» из этого формата нет в библиотеке.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Фракция</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Legality</source>
        <translation>Допустимость</translation>
    </message>
    <message>
        <source>List the library’s decks</source>
        <translation>Перечислить колоды библиотеки</translation>
    </message>
    <message>
        <source>Both have the same cards.</source>
        <translation>Состав одинаков.</translation>
    </message>
    <message>
        <source>List the cards by which two decks differ</source>
        <translation>Показать, какими картами различаются две колоды</translation>
    </message>
    <message>
        <source>--export and -o go together.</source>
        <translation>--export и -o указываются вместе.</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>List the library’s formats</source>
        <translation>Перечислить форматы библиотеки</translation>
    </message>
    <message>
        <source>First add or update the format in a YAML file</source>
        <translation>Сначала добавить или обновить формат из файла YAML</translation>
    </message>
    <message>
        <source>Write this format as YAML</source>
        <translation>Записать этот формат в YAML</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Файл для записи</translation>
    </message>
    <message>
        <source>There is already a deck named “%1”.</source>
        <translation>Колода «%1» уже есть.</translation>
    </message>
    <message>
        <source>Use --name or --replace.</source>
        <translation>Укажите --name или --replace.</translation>
    </message>
    <message>
        <source>Before it was replaced</source>
        <translation>До замены</translation>
    </message>
    <message>
        <source>A deck needs a name.</source>
        <translation>Колоде нужно название.</translation>
    </message>
    <message numerus="yes">
        <source>Saved “%1” with %n card(s).</source>
        <translation>
            <numerusform>Колода «%1» сохранена: %n карта.</numerusform>
            <numerusform>Колода «%1» сохранена: %n карты.</numerusform>
            <numerusform>Колода «%1» сохранена: %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Put a deck into the library</source>
        <translation>Добавить колоду в библиотеку</translation>
    </message>
    <message>
        <source>The name to save it under</source>
        <translation>Название, под которым её сохранить</translation>
    </message>
    <message>
        <source>Replace a deck of that name, keeping the old list as a version</source>
        <translation>Заменить одноимённую колоду, сохранив старый список как версию</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Набор</translation>
    </message>
    <message numerus="yes">
        <source>%1 of %n card(s)</source>
        <translation>
            <numerusform>%1 из %n карты</numerusform>
            <numerusform>%1 из %n карт</numerusform>
            <numerusform>%1 из %n карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>“in:” needs a deck. Name one with --deck.</source>
        <translation>Для «in:» нужна колода. Укажите её через --deck.</translation>
    </message>
    <message>
        <source>Find cards, sorted by name</source>
        <translation>Найти карты и отсортировать по названию</translation>
    </message>
    <message>
        <source>Words of a name, and terms such as %1</source>
        <translation>Слова из названия и условия вроде %1</translation>
    </message>
    <message>
        <source>Show at most this many cards</source>
        <translation>Показать не больше стольких карт</translation>
    </message>
    <message>
        <source>The deck that in:deck means</source>
        <translation>Колода, к которой относится in:deck</translation>
    </message>
    <message numerus="yes">
        <source>%n warning(s)</source>
        <translation>
            <numerusform>%n предупреждение</numerusform>
            <numerusform>%n предупреждения</numerusform>
            <numerusform>%n предупреждений</numerusform>
        </translation>
    </message>
    <message>
        <source>Check that a deck is legal; exit 1 if it is not</source>
        <translation>Проверить допустимость колоды; код 1, если она недопустима</translation>
    </message>
    <message>
        <source>The format to check against, instead of the deck’s own</source>
        <translation>Формат для проверки вместо формата колоды</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Технологии</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Атаки</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Add a copy</source>
        <translation>Добавить копию</translation>
    </message>
    <message>
        <source>Remove a copy</source>
        <translation>Убрать копию</translation>
    </message>
    <message>
        <source>Remove all copies</source>
        <translation>Убрать все копии</translation>
    </message>
    <message>
        <source>Set the number…</source>
        <translation>Задать количество…</translation>
    </message>
    <message>
        <source>To the maybe pile</source>
        <translation>В кандидаты</translation>
    </message>
    <message>
        <source>To the deck</source>
        <translation>В колоду</translation>
    </message>
    <message>
        <source>Edit the card</source>
        <translation>Изменить карту</translation>
    </message>
    <message>
        <source>Try it in the sandbox</source>
        <translation>Испытать в песочнице</translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s) to return (rule 2.3).</source>
        <translation>
            <numerusform>Выберите %n карту для возврата (правило 2.3).</numerusform>
            <numerusform>Выберите %n карты для возврата (правило 2.3).</numerusform>
            <numerusform>Выберите %n карт для возврата (правило 2.3).</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) left in the deck.</source>
        <translation>
            <numerusform>В колоде осталась %n карта.</numerusform>
            <numerusform>В колоде осталось %n карты.</numerusform>
            <numerusform>В колоде осталось %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced the format “%1”.</source>
        <translation>Формат «%1» заменён.</translation>
    </message>
    <message>
        <source>Added the format “%1”.</source>
        <translation>Формат «%1» добавлен.</translation>
    </message>
    <message>
        <source>“%1” could mean several cards; “%2” is used.</source>
        <translation>«%1» может означать несколько карт; взята «%2».</translation>
    </message>
    <message>
        <source>The library has no card “%1” of the set “%2”.</source>
        <translation>В библиотеке нет карты «%1» из набора «%2».</translation>
    </message>
    <message>
        <source>The deck has %1 different cards. Orbat plays a game only if both decks and the side have at most %2.</source>
        <translation>Разных карт в колоде: %1. Orbat ведёт партию, только если в обеих колодах и на рынке их не больше %2.</translation>
    </message>
    <message>
        <source>The deck’s abilities give or take away %1 declared traits. Orbat plays a game only if those of both decks change at most %2.</source>
        <translation>Объявленных свойств, которые дают или отнимают способности колоды: %1. Orbat ведёт партию, только если в обеих колодах их не больше %2.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects. Orbat plays a deck with at most %2.</source>
        <translation>Длительных эффектов у разных карт колоды: %1. Orbat играет колодой, где их не больше %2.</translation>
    </message>
    <message>
        <source>The deck’s different cards have %1 lasting effects on single units. Orbat plays a game only if both decks have at most %2.</source>
        <translation>Длительных эффектов на отдельные отряды у разных карт колоды: %1. Orbat ведёт партию, только если в обеих колодах их не больше %2.</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Партий пока нет</translation>
    </message>
    <message numerus="yes">
        <source>%n win(s)</source>
        <translation>
            <numerusform>%n победа</numerusform>
            <numerusform>%n победы</numerusform>
            <numerusform>%n побед</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n defeat(s)</source>
        <translation>
            <numerusform>%n поражение</numerusform>
            <numerusform>%n поражения</numerusform>
            <numerusform>%n поражений</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n draw(s)</source>
        <translation>
            <numerusform>%n ничья</numerusform>
            <numerusform>%n ничьи</numerusform>
            <numerusform>%n ничьих</numerusform>
        </translation>
    </message>
    <message>
        <source>The tag “%1” is longer than %2 letters.</source>
        <translation>Тег «%1» слишком длинный; предел букв — %2.</translation>
    </message>
    <message>
        <source>Put a comma between two tags.</source>
        <translation>Разделяйте теги запятой.</translation>
    </message>
    <message>
        <source>A deck can have at most %1 tags.</source>
        <translation>Предел тегов у колоды: %1.</translation>
    </message>
    <message>
        <source>Won–lost</source>
        <translation>Победы–поражения</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>Теги</translation>
    </message>
    <message>
        <source>Only the decks with all these tags</source>
        <translation>Только колоды со всеми этими тегами</translation>
    </message>
    <message>
        <source>“%1” has no tag “%2”.</source>
        <translation>У колоды «%1» нет тега «%2».</translation>
    </message>
    <message>
        <source>“%1” has no tags.</source>
        <translation>У колоды «%1» нет тегов.</translation>
    </message>
    <message>
        <source>Give a deck tags, or take them off</source>
        <translation>Добавить колоде теги или снять их</translation>
    </message>
    <message>
        <source>A deck in the library</source>
        <translation>Колода из библиотеки</translation>
    </message>
    <message>
        <source>The tags to add</source>
        <translation>Добавляемые теги</translation>
    </message>
    <message>
        <source>Take these tags off</source>
        <translation>Снять эти теги</translation>
    </message>
    <message>
        <source>A deck file, a deck code, or the name of a deck in the library</source>
        <translation>Файл колоды, код колоды или название колоды из библиотеки</translation>
    </message>
    <message>
        <source>Nothing was pasted</source>
        <translation>Ничего не вставлено</translation>
    </message>
    <message>
        <source>New deck</source>
        <translation>Новая колода</translation>
    </message>
    <message>
        <source>Make a deck of this text?</source>
        <translation>Создать колоду из этого текста?</translation>
    </message>
    <message>
        <source>It names no card of your library.</source>
        <translation>В нём нет ни одной карты из вашей библиотеки.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Колода не сохранена</translation>
    </message>
</context>
<context>
    <name>Duel</name>
    <message>
        <source>%1 (attacker)</source>
        <translation>%1 (атака)</translation>
    </message>
    <message>
        <source>%1 (defender)</source>
        <translation>%1 (оборона)</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>Show the exact outcomes of one unit attacking another</source>
        <translation>Показать точные исходы атаки одного отряда на другой</translation>
    </message>
    <message>
        <source>A unit’s name or id</source>
        <translation>Название или ID отряда</translation>
    </message>
    <message>
        <source>The format whose rules apply</source>
        <translation>Формат, правила которого действуют</translation>
    </message>
</context>
<context>
    <name>EditStoredDeck</name>
    <message>
        <source>Before advice %1</source>
        <translation>До совета %1</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Колода не сохранена</translation>
    </message>
</context>
<context>
    <name>Effect</name>
    <message>
        <source>When played</source>
        <translation>При розыгрыше</translation>
    </message>
    <message>
        <source>Each round</source>
        <translation>Каждый раунд</translation>
    </message>
    <message>
        <source>When you attack</source>
        <translation>При вашей атаке</translation>
    </message>
    <message>
        <source>When you defend</source>
        <translation>При вашей обороне</translation>
    </message>
    <message>
        <source>When you break through</source>
        <translation>При вашем прорыве</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Победные очки</translation>
    </message>
    <message>
        <source>Draw cards</source>
        <translation>Взять карты</translation>
    </message>
    <message>
        <source>Discard cards</source>
        <translation>Сбросить карты</translation>
    </message>
    <message>
        <source>Search the deck</source>
        <translation>Найти в колоде</translation>
    </message>
    <message>
        <source>Add resources</source>
        <translation>Добавить ресурсы</translation>
    </message>
    <message>
        <source>Remove resources</source>
        <translation>Убрать ресурсы</translation>
    </message>
    <message>
        <source>Exhaust resources</source>
        <translation>Истощить ресурсы</translation>
    </message>
    <message>
        <source>Refresh resources</source>
        <translation>Вернуть ресурсы</translation>
    </message>
    <message>
        <source>Give a token</source>
        <translation>Наложить жетон</translation>
    </message>
    <message>
        <source>Repair units</source>
        <translation>Починить отряды</translation>
    </message>
    <message>
        <source>Resupply units</source>
        <translation>Снабдить отряды</translation>
    </message>
    <message>
        <source>Reveal units</source>
        <translation>Раскрыть отряды</translation>
    </message>
    <message>
        <source>Change cost</source>
        <translation>Изменить цену</translation>
    </message>
    <message>
        <source>Change armor</source>
        <translation>Изменить броню</translation>
    </message>
    <message>
        <source>Change piercing</source>
        <translation>Изменить пробитие</translation>
    </message>
    <message>
        <source>Grant a trait</source>
        <translation>Дать свойство</translation>
    </message>
    <message>
        <source>Add a slot</source>
        <translation>Добавить слот</translation>
    </message>
    <message>
        <source>Reserves from the hand</source>
        <translation>Резервы с руки</translation>
    </message>
    <message>
        <source>Swap with the hand</source>
        <translation>Замена с руки</translation>
    </message>
    <message>
        <source>Own</source>
        <translation>Своя</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Вражеская</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Где угодно</translation>
    </message>
    <message>
        <source>Front line</source>
        <translation>Передовая</translation>
    </message>
    <message>
        <source>Reserve line</source>
        <translation>Резерв</translation>
    </message>
    <message>
        <source>In the battle</source>
        <translation>В бою</translation>
    </message>
    <message>
        <source>At once</source>
        <translation>Сразу</translation>
    </message>
    <message>
        <source>One battle</source>
        <translation>Один бой</translation>
    </message>
    <message>
        <source>This round</source>
        <translation>Этот раунд</translation>
    </message>
    <message>
        <source>While in play</source>
        <translation>Пока в игре</translation>
    </message>
    <message>
        <source>Destroy units</source>
        <translation>Уничтожить отряды</translation>
    </message>
    <message>
        <source>Ready units</source>
        <translation>Привести в готовность</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Вернуть в руку</translation>
    </message>
    <message>
        <source>Shuffle into the deck</source>
        <translation>Замешать в колоду</translation>
    </message>
    <message>
        <source>Put on top of the deck</source>
        <translation>Положить на колоду</translation>
    </message>
    <message>
        <source>Put under the deck</source>
        <translation>Положить под колоду</translation>
    </message>
    <message>
        <source>Deploy for free</source>
        <translation>Выставить бесплатно</translation>
    </message>
    <message>
        <source>Move units</source>
        <translation>Перевести отряды</translation>
    </message>
    <message>
        <source>Hide units</source>
        <translation>Скрыть отряды</translation>
    </message>
    <message>
        <source>Withdraw units</source>
        <translation>Вывести из боя</translation>
    </message>
    <message>
        <source>Attack again</source>
        <translation>Атаковать снова</translation>
    </message>
    <message>
        <source>Look at the enemy’s hand</source>
        <translation>Посмотреть руку врага</translation>
    </message>
    <message>
        <source>Choose units</source>
        <translation>Выбрать отряды</translation>
    </message>
    <message>
        <source>Shuffle the deck</source>
        <translation>Перемешать колоду</translation>
    </message>
    <message>
        <source>Resources for this round</source>
        <translation>Ресурсы на этот раунд</translation>
    </message>
    <message>
        <source>Pay resources</source>
        <translation>Заплатить ресурсы</translation>
    </message>
    <message>
        <source>Take the initiative</source>
        <translation>Взять инициативу</translation>
    </message>
    <message>
        <source>Win the game</source>
        <translation>Выиграть партию</translation>
    </message>
    <message>
        <source>Take a trait away</source>
        <translation>Отнять свойство</translation>
    </message>
    <message>
        <source>Forbid attacking</source>
        <translation>Запретить атаку</translation>
    </message>
    <message>
        <source>Limit copies</source>
        <translation>Ограничить копии</translation>
    </message>
    <message>
        <source>When used</source>
        <translation>При применении</translation>
    </message>
    <message>
        <source>At the end of each round</source>
        <translation>В конце каждого раунда</translation>
    </message>
    <message>
        <source>At the start of a phase</source>
        <translation>В начале фазы</translation>
    </message>
    <message>
        <source>At the end of a phase</source>
        <translation>В конце фазы</translation>
    </message>
    <message>
        <source>Before each range</source>
        <translation>Перед каждой дистанцией</translation>
    </message>
    <message>
        <source>When a battle ends</source>
        <translation>В конце боя</translation>
    </message>
    <message>
        <source>When you win a battle</source>
        <translation>При вашей победе в бою</translation>
    </message>
    <message>
        <source>When you lose a battle</source>
        <translation>При вашем поражении в бою</translation>
    </message>
    <message>
        <source>When you draw a card</source>
        <translation>Когда вы берёте карту</translation>
    </message>
    <message>
        <source>When you gain VP</source>
        <translation>Когда вы получаете ПО</translation>
    </message>
    <message>
        <source>When this is played</source>
        <translation>При розыгрыше этой карты</translation>
    </message>
    <message>
        <source>When this is discarded</source>
        <translation>При сбросе этой карты</translation>
    </message>
    <message>
        <source>When this attacks</source>
        <translation>Когда эта карта атакует</translation>
    </message>
    <message>
        <source>When this defends</source>
        <translation>Когда эта карта обороняется</translation>
    </message>
    <message>
        <source>When this breaks through</source>
        <translation>При прорыве этой карты</translation>
    </message>
    <message>
        <source>After this attacks</source>
        <translation>После атаки этой карты</translation>
    </message>
    <message>
        <source>After this defends</source>
        <translation>После обороны этой карты</translation>
    </message>
    <message>
        <source>When this survives a battle</source>
        <translation>Когда этот отряд выживает в бою</translation>
    </message>
    <message>
        <source>When this fires</source>
        <translation>Когда этот отряд стреляет</translation>
    </message>
    <message>
        <source>After this fires</source>
        <translation>После выстрела этого отряда</translation>
    </message>
    <message>
        <source>When this swaps</source>
        <translation>При замене этого отряда</translation>
    </message>
    <message>
        <source>When this moves</source>
        <translation>При перемещении этой карты</translation>
    </message>
    <message>
        <source>When this is hit</source>
        <translation>При попадании в этот отряд</translation>
    </message>
    <message>
        <source>When this is pinned</source>
        <translation>При сковывании этого отряда</translation>
    </message>
    <message>
        <source>When this is suppressed</source>
        <translation>При подавлении этого отряда</translation>
    </message>
    <message>
        <source>When this is damaged</source>
        <translation>При повреждении этого отряда</translation>
    </message>
    <message>
        <source>When this is destroyed</source>
        <translation>При уничтожении этой карты</translation>
    </message>
    <message>
        <source>When this hits a unit</source>
        <translation>Когда этот отряд попадает в другой</translation>
    </message>
    <message>
        <source>When this pins a unit</source>
        <translation>Когда этот отряд сковывает другой</translation>
    </message>
    <message>
        <source>When this suppresses a unit</source>
        <translation>Когда этот отряд подавляет другой</translation>
    </message>
    <message>
        <source>When this damages a unit</source>
        <translation>Когда этот отряд повреждает другой</translation>
    </message>
    <message>
        <source>When this destroys a unit</source>
        <translation>Когда этот отряд уничтожает другой</translation>
    </message>
    <message>
        <source>When this is revealed</source>
        <translation>При раскрытии этого отряда</translation>
    </message>
    <message>
        <source>When this is repaired</source>
        <translation>При ремонте этого отряда</translation>
    </message>
    <message>
        <source>When this is resupplied</source>
        <translation>При снабжении этого отряда</translation>
    </message>
    <message>
        <source>This round and the next</source>
        <translation>Этот и следующий раунд</translation>
    </message>
    <message>
        <source>The next round</source>
        <translation>Следующий раунд</translation>
    </message>
    <message>
        <source>For good</source>
        <translation>Навсегда</translation>
    </message>
</context>
<context>
    <name>Export</name>
    <message numerus="yes">
        <source>Wrote %n card(s) to %1.</source>
        <translation>
            <numerusform>В %1 записана %n карта.</numerusform>
            <numerusform>В %1 записано %n карты.</numerusform>
            <numerusform>В %1 записано %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a deck in another format</source>
        <translation>Записать колоду в другом формате</translation>
    </message>
    <message>
        <source>Where you will upload the pictures of a Tabletop Simulator deck</source>
        <translation>Куда вы загрузите изображения колоды для Tabletop Simulator</translation>
    </message>
    <message numerus="yes">
        <source>Would write %n card(s) to %1.</source>
        <translation>
            <numerusform>В %1 была бы записана %n карта.</numerusform>
            <numerusform>В %1 было бы записано %n карты.</numerusform>
            <numerusform>В %1 было бы записано %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Write a set to a file</source>
        <translation>Записать набор в файл</translation>
    </message>
    <message>
        <source>The set to write</source>
        <translation>Набор для записи</translation>
    </message>
    <message>
        <source>Leave out pictures and drafts, to share with other players of a mod</source>
        <translation>Без изображений и черновиков, чтобы поделиться с другими игроками мода</translation>
    </message>
    <message>
        <source>It is kept in the deck.</source>
        <translation>Она остаётся в колоде.</translation>
    </message>
    <message>
        <source>The file to write</source>
        <translation>Файл для записи</translation>
    </message>
    <message>
        <source>Give either -o FILE or --code.</source>
        <translation>Укажите либо -o ФАЙЛ, либо --code.</translation>
    </message>
    <message>
        <source>Print a short deck code, in place of writing a file</source>
        <translation>Вывести короткий код колоды вместо записи файла</translation>
    </message>
</context>
<context>
    <name>Faction</name>
    <message>
        <source>Axis</source>
        <translation>Ось</translation>
    </message>
    <message>
        <source>Allies</source>
        <translation>Союзники</translation>
    </message>
    <message>
        <source>Comintern</source>
        <translation>Коминтерн</translation>
    </message>
    <message>
        <source>Neutral</source>
        <translation>Нейтральные</translation>
    </message>
</context>
<context>
    <name>Field</name>
    <message>
        <source>Piercing</source>
        <translation>Пробитие</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Число</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>Величина</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>ID</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Фракция</translation>
    </message>
    <message>
        <source>Types</source>
        <translation>Типы</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Attacks</source>
        <translation>Атаки</translation>
    </message>
    <message>
        <source>Provides</source>
        <translation>Даёт</translation>
    </message>
    <message>
        <source>Use cost</source>
        <translation>Плата</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Оборона</translation>
    </message>
    <message>
        <source>Breakthrough</source>
        <translation>Прорыв</translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Фазы</translation>
    </message>
    <message>
        <source>Persistent</source>
        <translation>Постоянный</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>Эффекты</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>Side card</source>
        <translation>Карта рынка</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>Flavor</source>
        <translation>Цитата</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>Рисунок</translation>
    </message>
    <message>
        <source>Whole face</source>
        <translation>Во всю карту</translation>
    </message>
    <message>
        <source>Silhouette</source>
        <translation>Силуэт</translation>
    </message>
    <message>
        <source>Custom fields</source>
        <translation>Свои поля</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Stays in play</source>
        <translation>Остаётся в игре</translation>
    </message>
    <message>
        <source>Ability</source>
        <translation>Способность</translation>
    </message>
    <message>
        <source>Formats may offer it from the side</source>
        <translation>Форматы могут предлагать её на рынке</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Вылет</translation>
    </message>
    <message>
        <source>Tabletop Simulator</source>
        <translation>Tabletop Simulator</translation>
    </message>
    <message>
        <source>Framing</source>
        <translation>Кадрирование</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>There are no cards in it.</source>
        <translation>В ней нет карт.</translation>
    </message>
    <message>
        <source>“%1” is not a number of copies.</source>
        <translation>«%1» — не число копий.</translation>
    </message>
    <message>
        <source>Write a whole number, such as 3.</source>
        <translation>Укажите целое число, например 3.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 characters.</source>
        <translation>Текст слишком длинный; предел символов — %1.</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>Это папка, а не файл.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Такой папки нет.</translation>
    </message>
    <message>
        <source>Check its name and folder.</source>
        <translation>Проверьте имя и папку.</translation>
    </message>
    <message>
        <source>The file cannot be written: %1.</source>
        <translation>Не удаётся записать файл: %1.</translation>
    </message>
    <message>
        <source>Check the free space and your permissions, or choose another folder.</source>
        <translation>Проверьте свободное место и права доступа или выберите другую папку.</translation>
    </message>
    <message>
        <source>The folder cannot be made.</source>
        <translation>Не удаётся создать папку.</translation>
    </message>
    <message>
        <source>The picture is damaged.</source>
        <translation>Изображение повреждено.</translation>
    </message>
    <message>
        <source>This is not a PNG, JPEG, WebP, GIF or BMP picture.</source>
        <translation>Это не изображение PNG, JPEG, WebP, GIF или BMP.</translation>
    </message>
    <message>
        <source>The picture has %1 × %2 pixels; the limit is %3 a side and %4 million in all.</source>
        <translation>Размер изображения — %1 × %2 пикс.; предел — %3 по стороне и %4 млн всего.</translation>
    </message>
    <message>
        <source>The nesting is deeper than the limit of %1 levels.</source>
        <translation>Слишком глубокая вложенность; предел уровней — %1.</translation>
    </message>
    <message>
        <source>There are more than %1 cards, which is the limit.</source>
        <translation>Слишком много карт; предел — %1.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>Чтение остановлено, ошибок: %1.</translation>
    </message>
    <message>
        <source>This is not valid %1: %2</source>
        <translation>Это некорректный %1: %2</translation>
    </message>
    <message>
        <source>The file&apos;s extension names no format that fits here.</source>
        <translation>Расширение файла не соответствует ни одному подходящему формату.</translation>
    </message>
    <message>
        <source>Use one of: %1.</source>
        <translation>Допустимы: %1.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text.</source>
        <translation>Сохраните его как текст в UTF-8.</translation>
    </message>
    <message>
        <source>This is larger than the limit of %1 MB.</source>
        <translation>Размер превышает предел в %1 МБ.</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>Такого файла нет.</translation>
    </message>
    <message>
        <source>The file cannot be read: %1.</source>
        <translation>Не удаётся прочитать файл: %1.</translation>
    </message>
    <message>
        <source>The archive has more than %1 files, which is the limit.</source>
        <translation>В архиве слишком много файлов; предел — %1.</translation>
    </message>
    <message>
        <source>Unzipped, this is larger than the limit of %1 MB.</source>
        <translation>После распаковки размер превышает предел в %1 МБ.</translation>
    </message>
    <message>
        <source>No column is headed “name”.</source>
        <translation>Нет столбца с заголовком «name».</translation>
    </message>
    <message>
        <source>Give the column of card names that heading, or map it to that field.</source>
        <translation>Дайте этот заголовок столбцу с названиями карт или сопоставьте его с этим полем.</translation>
    </message>
    <message>
        <source>It is left out.</source>
        <translation>Он пропущен.</translation>
    </message>
    <message>
        <source>“%1” repeats column %2.</source>
        <translation>«%1» повторяет столбец %2.</translation>
    </message>
    <message>
        <source>Rename or remove one of them.</source>
        <translation>Переименуйте или удалите один из них.</translation>
    </message>
    <message>
        <source>“%1” is kept as a custom field.</source>
        <translation>«%1» сохранён как своё поле.</translation>
    </message>
    <message>
        <source>The file names two sets, “%1” and “%2”.</source>
        <translation>В файле указаны два набора: «%1» и «%2».</translation>
    </message>
    <message>
        <source>Choose one set for all its cards, or split the file.</source>
        <translation>Выберите один набор для всех карт или разделите файл.</translation>
    </message>
    <message>
        <source>This column has no heading.</source>
        <translation>У этого столбца нет заголовка.</translation>
    </message>
    <message>
        <source>Put quotation marks around cells that hold the separator.</source>
        <translation>Ячейки с разделителем берите в кавычки.</translation>
    </message>
    <message>
        <source>The card in row %1 has the id “%2” too.</source>
        <translation>У карты в строке %1 тоже ID «%2».</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>Набора «%1» нет.</translation>
    </message>
    <message>
        <source>The picture “%1” is missing.</source>
        <translation>Нет изображения «%1».</translation>
    </message>
    <message>
        <source>The archive must hold exactly one YAML file or spreadsheet of cards.</source>
        <translation>В архиве должен быть ровно один файл YAML или таблица с картами.</translation>
    </message>
    <message>
        <source>A quotation mark opens here and is never closed.</source>
        <translation>Здесь открыта и не закрыта кавычка.</translation>
    </message>
    <message>
        <source>Close it, and double each quotation mark inside the cell.</source>
        <translation>Закройте её и удвойте все кавычки внутри ячейки.</translation>
    </message>
    <message>
        <source>There are more than %1 columns, which is the limit.</source>
        <translation>Слишком много столбцов; предел — %1.</translation>
    </message>
    <message>
        <source>The table is past the limit of %1 rows or %2 cells.</source>
        <translation>Таблица превышает предел строк (%1) или ячеек (%2).</translation>
    </message>
    <message>
        <source>Orbat cannot read this kind of spreadsheet.</source>
        <translation>Orbat не читает таблицы такого вида.</translation>
    </message>
    <message>
        <source>A YAML file is not a deck list.</source>
        <translation>Файл YAML — не список колоды.</translation>
    </message>
    <message>
        <source>Name a deck or a list of cards. To check a file of cards, use “orbat-cli import --dry-run”.</source>
        <translation>Укажите колоду или список карт. Чтобы проверить файл карт, используйте «orbat-cli import --dry-run».</translation>
    </message>
    <message>
        <source>No column is headed “count”, so each row is one copy.</source>
        <translation>Нет столбца с заголовком «count», поэтому каждая строка — одна копия.</translation>
    </message>
    <message>
        <source>This is a library or another database, which is never overwritten.</source>
        <translation>Это библиотека или другая база данных, а они никогда не перезаписываются.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Выберите другое имя.</translation>
    </message>
    <message>
        <source>The text is longer than the limit of %1 bytes.</source>
        <translation>Текст превышает предел в %1 байт.</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>XML that declares entities is past Orbat’s limits.</source>
        <translation>XML с объявлениями сущностей выходит за пределы Orbat.</translation>
    </message>
    <message>
        <source>Remove each &lt;!ENTITY&gt; line, and write its text out where it is used.</source>
        <translation>Удалите каждую строку &lt;!ENTITY&gt; и впишите её текст там, где он используется.</translation>
    </message>
    <message>
        <source>Export the set as .yaml or .zip instead.</source>
        <translation>Экспортируйте набор в .yaml или .zip.</translation>
    </message>
    <message>
        <source>The set’s theme is larger than the limit of %1 MB.</source>
        <translation>Тема набора превышает предел в %1 МБ.</translation>
    </message>
    <message>
        <source>Attacks go in one column, “attacks”, written as “%1”.</source>
        <translation>Атаки записываются в одном столбце, «attacks», в виде «%1».</translation>
    </message>
    <message>
        <source>This is rich text (RTF), not plain text.</source>
        <translation>Это форматированный текст (RTF), а не простой.</translation>
    </message>
    <message>
        <source>Save it as plain text, or copy the list and paste it into Orbat.</source>
        <translation>Сохраните его как простой текст или скопируйте список и вставьте в Orbat.</translation>
    </message>
    <message>
        <source>This is a PDF, not plain text.</source>
        <translation>Это PDF, а не простой текст.</translation>
    </message>
    <message>
        <source>A deck list has a line for each card, with its count and its name.</source>
        <translation>В списке колоды на каждую карту — строка с числом копий и названием.</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>Текст</translation>
    </message>
    <message>
        <source>“%1” and any other card with 0 copies are left out.</source>
        <translation>«%1» и другие карты с 0 копий пропущены.</translation>
    </message>
    <message>
        <source>The column “%1” is taken as the number of copies.</source>
        <translation>Столбец «%1» принят за число копий.</translation>
    </message>
    <message>
        <source>Head it “count” if that is right, or “id” if it numbers the cards.</source>
        <translation>Назовите его «count», если это так, или «id», если он нумерует карты.</translation>
    </message>
    <message>
        <source>“%1” and any other card without a count are taken as 1 copy.</source>
        <translation>Для «%1» и других карт без числа копий взято по 1 копии.</translation>
    </message>
    <message>
        <source>This is not a Cockatrice, OCTGN or MTGO deck.</source>
        <translation>Это не колода Cockatrice, OCTGN или MTGO.</translation>
    </message>
    <message>
        <source>There are more than %1 lines, which is the limit.</source>
        <translation>Слишком много строк; предел — %1.</translation>
    </message>
    <message numerus="yes">
        <source>The %n card(s) after the blank line (is|are) taken as part of the deck.</source>
        <translation>
            <numerusform>%n карта после пустой строки считается частью колоды.</numerusform>
            <numerusform>%n карты после пустой строки считаются частью колоды.</numerusform>
            <numerusform>%n карт после пустой строки считаются частью колоды.</numerusform>
        </translation>
    </message>
    <message>
        <source>For a sideboard, write “Sideboard” above this line.</source>
        <translation>Если это сайдборд, напишите «Sideboard» над этой строкой.</translation>
    </message>
    <message>
        <source>The row has several numbers; %1 is taken as its count.</source>
        <translation>В строке несколько чисел; за число копий принято %1.</translation>
    </message>
    <message>
        <source>To choose, put the headings “count” and “name” above the columns.</source>
        <translation>Чтобы выбрать самим, поставьте над столбцами заголовки «count» и «name».</translation>
    </message>
    <message>
        <source>“%1” is taken as the deck’s name.</source>
        <translation>«%1» принято за название колоды.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as the deck’s notes.</source>
        <translation>«%1» и подобные строки приняты за заметки к колоде.</translation>
    </message>
    <message>
        <source>“%1” and lines like it are taken as headings.</source>
        <translation>«%1» и подобные строки приняты за заголовки.</translation>
    </message>
    <message>
        <source>If it is a card, write its count.</source>
        <translation>Если это карта, укажите число копий.</translation>
    </message>
    <message>
        <source>There are more than %1 lists and objects, which is the limit.</source>
        <translation>Слишком много списков и объектов; предел — %1.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, and does not replace it.</source>
        <translation>Это изображение создано не в Orbat, поэтому не заменяется.</translation>
    </message>
    <message>
        <source>Choose another name, or delete the picture first.</source>
        <translation>Выберите другое имя или сначала удалите изображение.</translation>
    </message>
    <message>
        <source>The picture is cut short.</source>
        <translation>Файл изображения обрывается.</translation>
    </message>
    <message>
        <source>Copy or download it again.</source>
        <translation>Скопируйте или скачайте его заново.</translation>
    </message>
    <message>
        <source>There are more than %1 XML elements, which is the limit.</source>
        <translation>Слишком много элементов XML; предел — %1.</translation>
    </message>
    <message>
        <source>The file is protected by a password.</source>
        <translation>Файл защищён паролем.</translation>
    </message>
    <message>
        <source>Save a copy without one.</source>
        <translation>Сохраните копию без пароля.</translation>
    </message>
    <message>
        <source>The file begins as Unicode text, but here it is damaged or in another encoding.</source>
        <translation>Файл начинается как текст в Юникоде, но здесь он повреждён или в другой кодировке.</translation>
    </message>
    <message>
        <source>This text is not in the encoding “%1”.</source>
        <translation>Этот текст не в кодировке «%1».</translation>
    </message>
    <message>
        <source>This is not a text file, or it is UTF-16 without a byte order mark.</source>
        <translation>Это не текстовый файл, или это UTF-16 без метки порядка байтов.</translation>
    </message>
    <message>
        <source>This text is not UTF-8, and the file does not say what its encoding is.</source>
        <translation>Этот текст не в UTF-8, а кодировка в файле не указана.</translation>
    </message>
    <message>
        <source>There is no encoding named “%1”.</source>
        <translation>Кодировки «%1» нет.</translation>
    </message>
    <message>
        <source>Use one such as: %1.</source>
        <translation>Подойдут, например: %1.</translation>
    </message>
    <message>
        <source>Choose its encoding in the window or name it with --encoding, such as windows-1252 (Western), windows-1250 (Central European) or windows-1251 (Cyrillic); for the names in a zip, 850 or 866. Or save it as UTF-8.</source>
        <translation>Выберите кодировку в окне или укажите её через --encoding, например windows-1252 (западная), windows-1250 (центральноевропейская) или windows-1251 (кириллица); для имён в zip — 850 или 866. Или сохраните файл в UTF-8.</translation>
    </message>
    <message>
        <source>Western European (Windows-1252)</source>
        <translation>Западноевропейская (Windows-1252)</translation>
    </message>
    <message>
        <source>Central European (Windows-1250)</source>
        <translation>Центральноевропейская (Windows-1250)</translation>
    </message>
    <message>
        <source>Cyrillic (Windows-1251)</source>
        <translation>Кириллица (Windows-1251)</translation>
    </message>
    <message>
        <source>Greek (Windows-1253)</source>
        <translation>Греческая (Windows-1253)</translation>
    </message>
    <message>
        <source>Turkish (Windows-1254)</source>
        <translation>Турецкая (Windows-1254)</translation>
    </message>
    <message>
        <source>Baltic (Windows-1257)</source>
        <translation>Балтийская (Windows-1257)</translation>
    </message>
    <message>
        <source>Western European (Mac Roman)</source>
        <translation>Западноевропейская (Mac Roman)</translation>
    </message>
    <message>
        <source>Western European (ISO 8859-15)</source>
        <translation>Западноевропейская (ISO 8859-15)</translation>
    </message>
    <message>
        <source>Central European (ISO 8859-2)</source>
        <translation>Центральноевропейская (ISO 8859-2)</translation>
    </message>
    <message>
        <source>Cyrillic (KOI8-R)</source>
        <translation>Кириллица (KOI8-R)</translation>
    </message>
    <message>
        <source>Western European (DOS and zip, 850)</source>
        <translation>Западноевропейская (DOS и zip, 850)</translation>
    </message>
    <message>
        <source>Central European (DOS and zip, 852)</source>
        <translation>Центральноевропейская (DOS и zip, 852)</translation>
    </message>
    <message>
        <source>Cyrillic (DOS and zip, 866)</source>
        <translation>Кириллица (DOS и zip, 866)</translation>
    </message>
    <message>
        <source>Japanese (Shift JIS)</source>
        <translation>Японская (Shift JIS)</translation>
    </message>
    <message>
        <source>Simplified Chinese (GB 18030)</source>
        <translation>Китайская упрощённая (GB 18030)</translation>
    </message>
    <message>
        <source>Traditional Chinese (Big5)</source>
        <translation>Китайская традиционная (Big5)</translation>
    </message>
    <message>
        <source>Korean (Windows-949)</source>
        <translation>Корейская (Windows-949)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16LE)</source>
        <translation>Юникод без метки порядка байтов (UTF-16LE)</translation>
    </message>
    <message>
        <source>Unicode without a byte order mark (UTF-16BE)</source>
        <translation>Юникод без метки порядка байтов (UTF-16BE)</translation>
    </message>
    <message>
        <source>A tag has more than %1 attributes, which is the limit.</source>
        <translation>У тега слишком много атрибутов; предел — %1.</translation>
    </message>
    <message>
        <source>The archive is damaged or incomplete.</source>
        <translation>Архив повреждён или неполон.</translation>
    </message>
    <message>
        <source>The name of “%1” in the archive is not UTF-8, and its encoding is not known.</source>
        <translation>Имя «%1» в архиве не в UTF-8, и его кодировка неизвестна.</translation>
    </message>
    <message>
        <source>The card’s name is struck out.</source>
        <translation>Название карты зачёркнуто.</translation>
    </message>
    <message>
        <source>The set’s theme is too large for a spreadsheet, so it is left out.</source>
        <translation>Тема набора слишком велика для таблицы и пропущена.</translation>
    </message>
    <message>
        <source>The theme travels with the set in a .zip.</source>
        <translation>Тема передаётся вместе с набором в .zip.</translation>
    </message>
    <message>
        <source>The picture of “%1” is damaged in the library, so it is left out.</source>
        <translation>Изображение «%1» в библиотеке повреждено и пропущено.</translation>
    </message>
    <message>
        <source>Import the picture again, or restore a backup.</source>
        <translation>Импортируйте изображение заново или восстановите резервную копию.</translation>
    </message>
    <message>
        <source>Orbat did not make this picture, so it stays as it is.</source>
        <translation>Это изображение создано не в Orbat, поэтому остаётся как есть.</translation>
    </message>
    <message>
        <source>Delete it to get the card’s face there.</source>
        <translation>Удалите его, чтобы на его месте появилось лицо карты.</translation>
    </message>
    <message>
        <source>One file with all the pictures, to send to others.</source>
        <translation>Один файл со всеми изображениями, чтобы отправить другим.</translation>
    </message>
    <message>
        <source>Text that is easy to edit and to keep in git.</source>
        <translation>Текст, который удобно править и хранить в git.</translation>
    </message>
    <message>
        <source>One card a row, for Excel or LibreOffice.</source>
        <translation>По карте в строке, для Excel или LibreOffice.</translation>
    </message>
    <message>
        <source>One card a row, with commas.</source>
        <translation>По карте в строке, через запятые.</translation>
    </message>
    <message>
        <source>One card a row, with tabs.</source>
        <translation>По карте в строке, через табуляцию.</translation>
    </message>
    <message>
        <source>A card database with a picture of each card.</source>
        <translation>База карт с изображением каждой.</translation>
    </message>
    <message>
        <source>Several pictures are named like “%1”, so it gets none of them.</source>
        <translation>Несколько изображений названы как «%1», поэтому карта не получит ни одного.</translation>
    </message>
    <message>
        <source>Name the right one as its art.</source>
        <translation>Укажите нужное как её рисунок.</translation>
    </message>
    <message numerus="yes">
        <source>Matched %n picture(s) to cards by name.</source>
        <translation>
            <numerusform>По названию с картами сопоставлено %n изображение.</numerusform>
            <numerusform>По названию с картами сопоставлены %n изображения.</numerusform>
            <numerusform>По названию с картами сопоставлено %n изображений.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It names %n picture(s) of %1 MB in all, and the limit for one import is %2 MB. The largest is “%3”, with %4 MB.</source>
        <translation>
            <numerusform>Указано %n изображение общим размером %1 МБ, а предел одного импорта — %2 МБ. Самое большое — «%3», %4 МБ.</numerusform>
            <numerusform>Указаны %n изображения общим размером %1 МБ, а предел одного импорта — %2 МБ. Самое большое — «%3», %4 МБ.</numerusform>
            <numerusform>Указано %n изображений общим размером %1 МБ, а предел одного импорта — %2 МБ. Самое большое — «%3», %4 МБ.</numerusform>
        </translation>
    </message>
    <message>
        <source>Make the pictures smaller, or import the cards in several parts.</source>
        <translation>Уменьшите изображения или импортируйте карты по частям.</translation>
    </message>
    <message>
        <source>The picture “%1” is outside the file’s folder, so it is left out.</source>
        <translation>Изображение «%1» лежит вне папки файла и пропущено.</translation>
    </message>
    <message>
        <source>If you want it, allow its folder: with --pictures FOLDER, or in the preview.</source>
        <translation>Если оно нужно, разрешите его папку: через --pictures FOLDER или в предпросмотре.</translation>
    </message>
    <message>
        <source>This quotation mark is read as part of the text.</source>
        <translation>Эта кавычка прочитана как часть текста.</translation>
    </message>
    <message>
        <source>This quotation mark makes one cell of lines that look like rows.</source>
        <translation>Эта кавычка объединяет в одну ячейку текст, похожий на строки таблицы.</translation>
    </message>
    <message>
        <source>If they are rows, put the text in quotation marks and double those inside it.</source>
        <translation>Если это строки таблицы, возьмите текст в кавычки и удвойте кавычки внутри него.</translation>
    </message>
    <message>
        <source>“%1” looks like a spreadsheet’s error, and is read as text.</source>
        <translation>«%1» похоже на ошибку таблицы и прочитано как текст.</translation>
    </message>
    <message>
        <source>The cell shows the error %1.</source>
        <translation>В ячейке ошибка %1.</translation>
    </message>
    <message>
        <source>Mend its formula, or type its value.</source>
        <translation>Исправьте формулу или введите значение.</translation>
    </message>
    <message>
        <source>This formula has not been calculated yet.</source>
        <translation>Эта формула ещё не вычислена.</translation>
    </message>
    <message>
        <source>Open the file in a spreadsheet program, recalculate it and save it.</source>
        <translation>Откройте файл в редакторе таблиц, пересчитайте и сохраните.</translation>
    </message>
    <message>
        <source>Save it as xlsx, ods or CSV.</source>
        <translation>Сохраните его как xlsx, ods или CSV.</translation>
    </message>
    <message>
        <source>This formula is read as 0, but the file asks to be calculated again.</source>
        <translation>Эта формула прочитана как 0, но файл требует пересчёта.</translation>
    </message>
    <message numerus="yes">
        <source>Struck-out text is left out of %n cell(s), from here on.</source>
        <translation>
            <numerusform>Начиная отсюда зачёркнутый текст пропущен в %n ячейке.</numerusform>
            <numerusform>Начиная отсюда зачёркнутый текст пропущен в %n ячейках.</numerusform>
            <numerusform>Начиная отсюда зачёркнутый текст пропущен в %n ячейках.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n hidden row(s) (is|are) read too, from here on.</source>
        <translation>
            <numerusform>Начиная отсюда прочитана и %n скрытая строка.</numerusform>
            <numerusform>Начиная отсюда прочитаны и %n скрытые строки.</numerusform>
            <numerusform>Начиная отсюда прочитано и %n скрытых строк.</numerusform>
        </translation>
    </message>
    <message>
        <source>Strike out or delete a row to leave it out.</source>
        <translation>Чтобы пропустить строку, зачеркните или удалите её.</translation>
    </message>
    <message>
        <source>There are %1 number formats or more, which is the limit.</source>
        <translation>Достигнут предел числовых форматов: %1.</translation>
    </message>
    <message>
        <source>Files that Orbat reads</source>
        <translation>Файлы, которые читает Orbat</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Все файлы</translation>
    </message>
    <message numerus="yes">
        <source>(%n time(s))</source>
        <translation>
            <numerusform>(%n раз)</numerusform>
            <numerusform>(%n раза)</numerusform>
            <numerusform>(%n раз)</numerusform>
        </translation>
    </message>
    <message>
        <source>Read as “%1”</source>
        <translation>Читать как «%1»</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>Галерея</translation>
    </message>
    <message>
        <source>One web page with every face, which needs no server.</source>
        <translation>Одна веб-страница со всеми картами; сервер не нужен.</translation>
    </message>
    <message>
        <source>The file is taken as a new edition of the set “%1”.</source>
        <translation>Файл принят за новую редакцию набора «%1».</translation>
    </message>
    <message>
        <source>The set “%1” has quite other cards, so these go into a new set, “%2”.</source>
        <translation>В наборе «%1» совсем другие карты, поэтому эти попадут в новый набор «%2».</translation>
    </message>
    <message>
        <source>To put them into “%1”, choose that set.</source>
        <translation>Чтобы поместить их в «%1», выберите этот набор.</translation>
    </message>
    <message>
        <source>The picture “%1” is taken for “%2”.</source>
        <translation>Изображение «%1» взято для «%2».</translation>
    </message>
    <message>
        <source>“%1” under “%2” is read as %3.</source>
        <translation>«%1» в столбце «%2» прочитано как %3.</translation>
    </message>
    <message>
        <source>Orbat has no word “%1” under “%2”.</source>
        <translation>Orbat не знает слова «%1» в столбце «%2».</translation>
    </message>
    <message>
        <source>“%1” under “%2” seems to be short for “%3”.</source>
        <translation>«%1» в столбце «%2» похоже на сокращение от «%3».</translation>
    </message>
    <message>
        <source>Read such letters as initials</source>
        <translation>Читать такие буквы как сокращения</translation>
    </message>
    <message>
        <source>The number in “%1” could be the piercing or a count.</source>
        <translation>Число в «%1» может означать пробитие или количество.</translation>
    </message>
    <message>
        <source>Read such a number as the piercing</source>
        <translation>Читать такое число как пробитие</translation>
    </message>
    <message>
        <source>Read such a number as a count of tokens</source>
        <translation>Читать такое число как количество жетонов</translation>
    </message>
    <message>
        <source>Its cells do not read as “%1”. To see why, map the column to that.</source>
        <translation>Его ячейки не читаются как «%1». Чтобы узнать почему, назначьте столбцу это поле.</translation>
    </message>
    <message>
        <source>Plain words under “%1” are taken as the card’s ability.</source>
        <translation>Обычный текст в столбце «%1» принят за способность карты.</translation>
    </message>
    <message>
        <source>Keep such words as the ability, marked as not played</source>
        <translation>Сохранять такой текст как способность с пометкой «не разыгрывается»</translation>
    </message>
    <message>
        <source>“%1” has the number that “%2” had.</source>
        <translation>У «%1» тот номер, который был у «%2».</translation>
    </message>
    <message>
        <source>It is the same card, with a new name</source>
        <translation>Это та же карта с новым названием</translation>
    </message>
    <message>
        <source>It is another card</source>
        <translation>Это другая карта</translation>
    </message>
    <message>
        <source>Keep both cards</source>
        <translation>Оставить обе карты</translation>
    </message>
    <message>
        <source>Leave out the later row</source>
        <translation>Пропустить нижнюю строку</translation>
    </message>
    <message>
        <source>No column is read as “%1”, so the card has none.</source>
        <translation>Ни один столбец не прочитан как «%1», поэтому у карты этого нет.</translation>
    </message>
    <message>
        <source>By the cells that it fills in, the row is of the kind “%1”.</source>
        <translation>Судя по заполненным ячейкам, это строка вида «%1».</translation>
    </message>
    <message>
        <source>Nothing in the row says what kind of card it is.</source>
        <translation>Ничто в строке не указывает на вид карты.</translation>
    </message>
    <message>
        <source>Add a column “kind”.</source>
        <translation>Добавьте столбец «kind».</translation>
    </message>
    <message>
        <source>On an economy card, “%1” is read as what it provides.</source>
        <translation>У карты экономики «%1» читается как то, что она даёт.</translation>
    </message>
    <message>
        <source>A doctrine’s two costs are read as those to play it and to use it.</source>
        <translation>Две цены доктрины прочитаны как цена розыгрыша и плата за применение.</translation>
    </message>
    <message>
        <source>This table has names, but nothing else of a card.</source>
        <translation>В этой таблице есть названия, но нет других данных карт.</translation>
    </message>
    <message>
        <source>This table has no column of kinds.</source>
        <translation>В этой таблице нет столбца видов.</translation>
    </message>
    <message>
        <source>Its cards are of the kind “%1”</source>
        <translation>Её карты — вида «%1»</translation>
    </message>
    <message>
        <source>Judge each row by its cells</source>
        <translation>Определять по ячейкам каждой строки</translation>
    </message>
    <message>
        <source>The file names several sets, so its cards go into one set that has the file’s name.</source>
        <translation>В файле названо несколько наборов, поэтому его карты попадут в один набор с именем файла.</translation>
    </message>
    <message>
        <source>The tab’s name is taken as the faction of its cards.</source>
        <translation>Название листа принято за фракцию его карт.</translation>
    </message>
    <message>
        <source>“%1” names the faction of the cards.</source>
        <translation>«%1» указывает фракцию карт.</translation>
    </message>
    <message>
        <source>The row “%1” is no card.</source>
        <translation>Строка «%1» — не карта.</translation>
    </message>
    <message>
        <source>The row “%1” is a heading.</source>
        <translation>Строка «%1» — заголовок.</translation>
    </message>
    <message>
        <source>The row cannot be read, so “%1” stays as it was.</source>
        <translation>Строку не удаётся прочитать, поэтому «%1» остаётся без изменений.</translation>
    </message>
    <message>
        <source>“%1” is no number of copies, so the deck gets none.</source>
        <translation>«%1» — не число копий, поэтому в колоду не попадёт ни одной.</translation>
    </message>
    <message>
        <source>This table is read as a deck.</source>
        <translation>Эта таблица прочитана как колода.</translation>
    </message>
    <message>
        <source>The copies add up to more than %1 cards, so they make no deck.</source>
        <translation>Копий в сумме больше %1, поэтому колоды из них не получится.</translation>
    </message>
    <message>
        <source>This tab is read as a list of factions.</source>
        <translation>Этот лист прочитан как список фракций.</translation>
    </message>
    <message>
        <source>This tab is read as a list of traits.</source>
        <translation>Этот лист прочитан как список свойств.</translation>
    </message>
    <message>
        <source>“%1” needs no trait: any doctrine without attacker slots is one of defence.</source>
        <translation>Для «%1» свойство не нужно: любая доктрина без слотов атаки — доктрина обороны.</translation>
    </message>
    <message>
        <source>Create the faction “%1”</source>
        <translation>Создать фракцию «%1»</translation>
    </message>
    <message>
        <source>Create the trait “%1”</source>
        <translation>Создать свойство «%1»</translation>
    </message>
    <message>
        <source>This tab has no column of names, so it is left out.</source>
        <translation>На этом листе нет столбца названий, поэтому он пропущен.</translation>
    </message>
    <message>
        <source>The column “%1” is read as “%2”.</source>
        <translation>Столбец «%1» прочитан как «%2».</translation>
    </message>
    <message>
        <source>If another program has it open, close it there.</source>
        <translation>Если файл открыт в другой программе, закройте его там.</translation>
    </message>
    <message>
        <source>Windows does not allow this name.</source>
        <translation>Windows не допускает такого имени.</translation>
    </message>
    <message>
        <source>Leave out &lt; &gt; : &quot; | ? *, and do not use a device’s name, such as CON or AUX.</source>
        <translation>Уберите знаки &lt; &gt; : &quot; | ? * и не используйте имя устройства, например CON или AUX.</translation>
    </message>
</context>
<context>
    <name>Formats</name>
    <message>
        <source>Minimum cards</source>
        <translation>Минимум карт</translation>
    </message>
    <message>
        <source>Maximum cards</source>
        <translation>Максимум карт</translation>
    </message>
    <message>
        <source>Copies of a card</source>
        <translation>Копий одной карты</translation>
    </message>
    <message>
        <source>Minimum doctrines</source>
        <translation>Минимум доктрин</translation>
    </message>
    <message>
        <source>One faction in a deck</source>
        <translation>Одна фракция в колоде</translation>
    </message>
    <message>
        <source>Victory points to win</source>
        <translation>Очков для победы</translation>
    </message>
    <message>
        <source>Active HQs at once</source>
        <translation>Активных штабов сразу</translation>
    </message>
    <message>
        <source>Rounds before a simulated game is a draw</source>
        <translation>Раундов до ничьей в симуляции</translation>
    </message>
    <message>
        <source>The opening hand may be redrawn once</source>
        <translation>Стартовую руку можно раз пересдать</translation>
    </message>
    <message>
        <source>An empty deck loses</source>
        <translation>Пустая колода — поражение</translation>
    </message>
    <message>
        <source>An idle round discards the top card</source>
        <translation>За раунд простоя сбрасывается верхняя карта</translation>
    </message>
    <message>
        <source>Classic: at most 16 cards on the field</source>
        <translation>Классика: не больше 16 карт на поле</translation>
    </message>
    <message>
        <source>Classic: front-line effects reach every unit</source>
        <translation>Классика: эффекты передовой действуют на всех</translation>
    </message>
    <message>
        <source>A format needs a name.</source>
        <translation>Формату нужно название.</translation>
    </message>
    <message>
        <source>The minimum of %1 cards is above the maximum of %2.</source>
        <translation>Минимум карт (%1) больше максимума (%2).</translation>
    </message>
    <message>
        <source>A deck of %1 cards cannot hold %2 doctrines.</source>
        <translation>В колоде карт (%1) меньше, чем нужно доктрин (%2).</translation>
    </message>
    <message>
        <source>A format can have %1 side cards at most.</source>
        <translation>Максимум карт рынка в формате: %1.</translation>
    </message>
    <message>
        <source>A format can ban or restrict %1 cards at most.</source>
        <translation>Максимум запрещённых и ограниченных карт в формате: %1.</translation>
    </message>
    <message>
        <source>“%1” is listed twice.</source>
        <translation>«%1» указано дважды.</translation>
    </message>
    <message>
        <source>The initiative changes hands every round</source>
        <translation>Инициатива переходит каждый раунд</translation>
    </message>
    <message>
        <source>Added resources arrive spent</source>
        <translation>Новые ресурсы приходят потраченными</translation>
    </message>
    <message>
        <source>A spent resource is removed first</source>
        <translation>Сначала теряется потраченный ресурс</translation>
    </message>
    <message>
        <source>A card may be discarded from a line</source>
        <translation>Карту можно сбросить из линии</translation>
    </message>
    <message>
        <source>A doctrine is used once a round at most</source>
        <translation>Доктрина применяется не чаще раза в раунд</translation>
    </message>
    <message>
        <source>A unit attacks once a round at most</source>
        <translation>Отряд атакует не чаще раза в раунд</translation>
    </message>
    <message>
        <source>A breakthrough pins the attackers</source>
        <translation>Прорыв сковывает атакующих</translation>
    </message>
    <message>
        <source>Hidden attackers are revealed at once</source>
        <translation>Скрытые атакующие раскрываются сразу</translation>
    </message>
</context>
<context>
    <name>Friends</name>
    <message>
        <source>“%1” has no cards.</source>
        <translation>В колоде «%1» нет карт.</translation>
    </message>
    <message>
        <source>“%1” has no id and set of its own.</source>
        <translation>У карты «%1» нет собственных ID и набора.</translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is legal in %2.</source>
        <translation>
            <numerusform>В колоде «%1» %n карта, и она допустима в формате «%2».</numerusform>
            <numerusform>В колоде «%1» %n карты, и она допустима в формате «%2».</numerusform>
            <numerusform>В колоде «%1» %n карт, и она допустима в формате «%2».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>“%1” has %n card(s), and is not legal in %2 (rule %3).</source>
        <translation>
            <numerusform>В колоде «%1» %n карта, и она недопустима в формате «%2» (правило %3).</numerusform>
            <numerusform>В колоде «%1» %n карты, и она недопустима в формате «%2» (правило %3).</numerusform>
            <numerusform>В колоде «%1» %n карт, и она недопустима в формате «%2» (правило %3).</numerusform>
        </translation>
    </message>
    <message>
        <source>Orbat plays all of its text.</source>
        <translation>Orbat разыгрывает весь её текст.</translation>
    </message>
    <message numerus="yes">
        <source>Orbat does not play some text on %n card(s). You carry that out by hand.</source>
        <translation>
            <numerusform>Orbat не разыгрывает часть текста у %n карты. Её вы выполняете вручную.</numerusform>
            <numerusform>Orbat не разыгрывает часть текста у %n карт. Её вы выполняете вручную.</numerusform>
            <numerusform>Orbat не разыгрывает часть текста у %n карт. Её вы выполняете вручную.</numerusform>
        </translation>
    </message>
    <message>
        <source>This is not an unfinished game with a friend.</source>
        <translation>Это не файл незаконченной партии с другом.</translation>
    </message>
    <message>
        <source>“%1” is not an address with a port.</source>
        <translation>«%1» — не адрес с портом.</translation>
    </message>
    <message>
        <source>Write it like 192.168.1.20:47400.</source>
        <translation>Запишите его так: 192.168.1.20:47400.</translation>
    </message>
    <message>
        <source>This is not an invitation, or not all of one.</source>
        <translation>Это не приглашение или только его часть.</translation>
    </message>
    <message>
        <source>Paste the whole line that begins with “orbat://”.</source>
        <translation>Вставьте всю строку, которая начинается с «orbat://».</translation>
    </message>
    <message>
        <source>The cards are past the limits for a game with a friend.</source>
        <translation>Карты превышают пределы для партии с другом.</translation>
    </message>
    <message>
        <source>Each player may bring %1 MB of text, and %2 factions and traits.</source>
        <translation>Пределы на игрока: текста — %1 МБ, фракций и свойств — %2.</translation>
    </message>
    <message>
        <source>A message is damaged.</source>
        <translation>Сообщение повреждено.</translation>
    </message>
    <message>
        <source>A message came out of turn.</source>
        <translation>Сообщение пришло не в свой черёд.</translation>
    </message>
    <message>
        <source>A game with a friend has no hints.</source>
        <translation>В партии с другом нет подсказок.</translation>
    </message>
    <message>
        <source>This is the other side’s file of the game.</source>
        <translation>Это файл партии другой стороны.</translation>
    </message>
    <message>
        <source>Use “%1 --resume”.</source>
        <translation>Используйте «%1 --resume».</translation>
    </message>
    <message>
        <source>The library has no unfinished game with that invitation.</source>
        <translation>В библиотеке нет незаконченной партии с этим приглашением.</translation>
    </message>
    <message>
        <source>Give either the arguments of a new game, or --resume.</source>
        <translation>Укажите либо аргументы новой партии, либо --resume.</translation>
    </message>
    <message>
        <source>Go on with an unfinished game</source>
        <translation>Продолжить незаконченную партию</translation>
    </message>
    <message>
        <source>How long to wait for a friend who is gone; %1 by default</source>
        <translation>Сколько ждать отключившегося друга; по умолчанию %1</translation>
    </message>
    <message>
        <source>Add your friend’s cards to the library afterwards</source>
        <translation>После партии добавить карты друга в библиотеку</translation>
    </message>
    <message>
        <source>Invite a friend, and play them in the terminal</source>
        <translation>Пригласить друга и сыграть с ним в терминале</translation>
    </message>
    <message>
        <source>Where to listen; port 0 takes a free one</source>
        <translation>Где ждать подключения; порт 0 — любой свободный</translation>
    </message>
    <message>
        <source>What the invitation names, for a tunnel or a forwarded port</source>
        <translation>Адрес в приглашении — для туннеля или проброшенного порта</translation>
    </message>
    <message>
        <source>Accept a friend’s invitation, and play them in the terminal</source>
        <translation>Принять приглашение друга и сыграть с ним в терминале</translation>
    </message>
    <message>
        <source>The line that your friend sent</source>
        <translation>Строка, которую прислал друг</translation>
    </message>
    <message>
        <source>Call this address in place of the invitation’s</source>
        <translation>Подключиться к этому адресу вместо указанного в приглашении</translation>
    </message>
    <message>
        <source>Your friend has not come back.</source>
        <translation>Друг не вернулся.</translation>
    </message>
    <message>
        <source>The game so far is kept. To go on: orbat-cli %1 --resume %2</source>
        <translation>Партия сохранена. Чтобы продолжить: orbat-cli %1 --resume %2</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else:</source>
        <translation>Отправьте это приглашение другу и больше никому:</translation>
    </message>
    <message>
        <source>Answer with %1 or %2.</source>
        <translation>Ответьте %1 или %2.</translation>
    </message>
    <message>
        <source>Your library has all of these cards already.</source>
        <translation>Все эти карты уже есть в вашей библиотеке.</translation>
    </message>
    <message numerus="yes">
        <source>Added %n card(s) to your library, in: %1</source>
        <translation>
            <numerusform>В библиотеку добавлена %n карта, в наборы: %1</numerusform>
            <numerusform>В библиотеку добавлено %n карты, в наборы: %1</numerusform>
            <numerusform>В библиотеку добавлено %n карт, в наборы: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>The rematch begins.</source>
        <translation>Начинается реванш.</translation>
    </message>
    <message>
        <source>There is no rematch.</source>
        <translation>Реванша не будет.</translation>
    </message>
    <message>
        <source>The decision is taken back.</source>
        <translation>Решение отменено.</translation>
    </message>
    <message>
        <source>Nothing is taken back.</source>
        <translation>Ничего не отменено.</translation>
    </message>
    <message>
        <source>You ask for a rematch.</source>
        <translation>Вы предлагаете реванш.</translation>
    </message>
    <message>
        <source>Your friend asks for a rematch.</source>
        <translation>Друг предлагает реванш.</translation>
    </message>
    <message>
        <source>You ask to take back your last decision.</source>
        <translation>Вы просите отменить своё последнее решение.</translation>
    </message>
    <message>
        <source>Your friend asks to take back their last decision.</source>
        <translation>Друг просит отменить своё последнее решение.</translation>
    </message>
    <message>
        <source>You: %1</source>
        <translation>Вы: %1</translation>
    </message>
    <message>
        <source>Your friend is away, and did not get that.</source>
        <translation>Друг не на связи и этого не получил.</translation>
    </message>
    <message>
        <source>You nudge your friend.</source>
        <translation>Вы окликаете друга.</translation>
    </message>
    <message>
        <source>Your friend is here.</source>
        <translation>Друг на связи.</translation>
    </message>
    <message>
        <source>What your friend’s Orbat sent was refused: %1</source>
        <translation>Данные от Orbat друга отклонены: %1</translation>
    </message>
    <message>
        <source>Your friend: %1</source>
        <translation>Друг: %1</translation>
    </message>
    <message>
        <source>Your friend nudges you.</source>
        <translation>Друг окликает вас.</translation>
    </message>
    <message>
        <source>Your friend has left the table.</source>
        <translation>Друг вышел из-за стола.</translation>
    </message>
    <message>
        <source>Another guest has the seat.</source>
        <translation>Место занято другим гостем.</translation>
    </message>
    <message>
        <source>If that was you, join from the same library. If not, ask for a new invitation.</source>
        <translation>Если это были вы, подключитесь из той же библиотеки. Если нет, попросите новое приглашение.</translation>
    </message>
    <message>
        <source>You have joined this game in another Orbat.</source>
        <translation>Вы подключились к этой партии из другого Orbat.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat refused what this one sent: %1</source>
        <translation>Orbat друга отклонил данные от вашего: %1</translation>
    </message>
    <message>
        <source>Your friend’s deck cannot be played: %1</source>
        <translation>Колодой друга нельзя играть: %1</translation>
    </message>
    <message>
        <source>%1 against a friend’s %2</source>
        <translation>%1 — %2 (друг)</translation>
    </message>
    <message>
        <source>Your friend’s computer cannot be reached.</source>
        <translation>Не удаётся связаться с компьютером друга.</translation>
    </message>
    <message>
        <source>See that they are hosting, and that no firewall or router is in the way.</source>
        <translation>Проверьте, что он создал партию и что не мешает брандмауэр или роутер.</translation>
    </message>
    <message>
        <source>The invitation was not accepted.</source>
        <translation>Приглашение не принято.</translation>
    </message>
    <message>
        <source>It may be mistyped, or its game is no longer hosted. Ask for a new one.</source>
        <translation>Возможно, в нём опечатка или партия уже закрыта. Попросите новое.</translation>
    </message>
    <message>
        <source>Your friend has %1, and you have %2.</source>
        <translation>У друга %1, а у вас %2.</translation>
    </message>
    <message>
        <source>You both need the same version.</source>
        <translation>Вам обоим нужна одна и та же версия.</translation>
    </message>
    <message>
        <source>Your friend’s Orbat has stopped answering.</source>
        <translation>Orbat друга перестал отвечать.</translation>
    </message>
    <message>
        <source>A message was damaged on its way, or is too large.</source>
        <translation>Сообщение повреждено в пути или слишком велико.</translation>
    </message>
    <message>
        <source>The connection to your friend was lost.</source>
        <translation>Связь с другом потеряна.</translation>
    </message>
    <message>
        <source>Orbat cannot listen on %1: %2.</source>
        <translation>Orbat не может принимать подключения на %1: %2.</translation>
    </message>
    <message>
        <source>Close the program that uses the port, or choose another address or port.</source>
        <translation>Закройте программу, которая занимает порт, или выберите другой адрес или порт.</translation>
    </message>
    <message>
        <source>Only your friend can take out a card that you cannot see.</source>
        <translation>Карту, которой вы не видите, может достать только друг.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>“%1” is not a unit.</source>
        <translation>«%1» — не отряд.</translation>
    </message>
    <message>
        <source>Only units can fight a duel.</source>
        <translation>В дуэли участвуют только отряды.</translation>
    </message>
    <message>
        <source>“%1” is more than the engine can hold.</source>
        <translation>«%1» превышает возможности движка.</translation>
    </message>
    <message>
        <source>“%1” has unknown cards: %2.</source>
        <translation>В колоде «%1» есть неизвестные карты: %2.</translation>
    </message>
    <message>
        <source>Import them, or take them out of the deck.</source>
        <translation>Импортируйте их или уберите из колоды.</translation>
    </message>
    <message>
        <source>“%1” has draft cards: %2.</source>
        <translation>В колоде «%1» есть черновики: %2.</translation>
    </message>
    <message>
        <source>Enter their numbers, or take them out of the deck.</source>
        <translation>Введите их параметры или уберите их из колоды.</translation>
    </message>
    <message>
        <source>A deck may have at most %1 cards.</source>
        <translation>Максимум карт в колоде: %1.</translation>
    </message>
    <message>
        <source>A game may have at most %1 different cards.</source>
        <translation>Максимум разных карт в партии: %1.</translation>
    </message>
    <message>
        <source>“%1” cannot be played: %2</source>
        <translation>«%1» нельзя сыграть: %2</translation>
    </message>
    <message>
        <source>The side card “%1” of the format “%2” is missing, or is no economy card.</source>
        <translation>Карта рынка «%1» формата «%2» отсутствует или не является картой экономики.</translation>
    </message>
    <message>
        <source>Goldfish</source>
        <translation>Манекен</translation>
    </message>
    <message>
        <source>Player %1</source>
        <translation>Игрок %1</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>пробитие %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>цели: %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>прицельно</translation>
    </message>
    <message>
        <source>a hidden unit</source>
        <translation>скрытый отряд</translation>
    </message>
    <message>
        <source>The abilities in a game may give or take away at most %1 declared traits.</source>
        <translation>Максимум объявленных свойств, которые способности в партии могут давать или отнимать: %1.</translation>
    </message>
    <message>
        <source>The cards of this game have more abilities than the engine can hold.</source>
        <translation>У карт этой партии больше способностей, чем вмещает движок.</translation>
    </message>
    <message>
        <source>The abilities in a game may ask about at most %1 different things that have happened.</source>
        <translation>Максимум разных прошлых событий, которые могут проверять способности в партии: %1.</translation>
    </message>
    <message>
        <source>The different cards of a deck may have at most %1 lasting effects and %2 abilities with a limit on their use, and those of both decks %3 lasting effects on single units.</source>
        <translation>У разных карт колоды длительных эффектов может быть не больше %1, а способностей с лимитом применения — не больше %2; у карт обеих колод длительных эффектов на отдельные отряды — не больше %3.</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Your resources are back. Units that fought need supply to be ready again, and damaged ones need factories.</source>
        <translation>Ресурсы вернулись. Сражавшимся отрядам для готовности нужно снабжение, а повреждённым — заводы.</translation>
    </message>
    <message>
        <source>Spend your resources, shown on the left: they come back every round. Green outlines mark what you can play. Click a dark card to learn why you cannot.</source>
        <translation>Тратьте ресурсы (они слева): каждый раунд они возвращаются. Зелёная рамка отмечает, что можно сыграть. Щёлкните тёмную карту, чтобы узнать, почему нельзя.</translation>
    </message>
    <message>
        <source>Only the front line can start an attack or a defence; the reserve line reinforces. Click a unit to move it, or just go on.</source>
        <translation>Начать атаку или оборону может только передовая; резерв даёт подкрепления. Щёлкните отряд, чтобы переместить его, или идите дальше.</translation>
    </message>
    <message>
        <source>A card&apos;s effect asks you to choose. Click one of the lit cards.</source>
        <translation>Эффект карты требует выбора. Щёлкните одну из подсвеченных карт.</translation>
    </message>
    <message>
        <source>Units of your reserve line may fill the slots that are left.</source>
        <translation>Оставшиеся слоты могут занять отряды из резерва.</translation>
    </message>
    <message>
        <source>You hold an HQ card that can be played before this range.</source>
        <translation>У вас есть карта штаба, которую можно сыграть перед этой дистанцией.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges. Each unit fires at one of them only, and is then pinned. Both sides&apos; tokens land together.</source>
        <translation>Бой проходит три дистанции. Отряд стреляет только на одной из них и становится скованным. Жетоны обеих сторон срабатывают разом.</translation>
    </message>
    <message>
        <source>This unit may trade places with another before the tokens land.</source>
        <translation>Этот отряд может поменяться местами с другим, пока жетоны не сработали.</translation>
    </message>
    <message>
        <source>Welcome! The first to %1 victory points (VP) wins. You score by attacking with a doctrine, so pick one to start with. A light bulb always marks a good move.</source>
        <translation>Добро пожаловать! Побеждает тот, кто первым наберёт %1 ПО (победных очков). Очки приносят атаки по доктрине, так что выберите стартовую. Лампочка всегда отмечает хороший ход.</translation>
    </message>
    <message>
        <source>Keep six of these ten: four are marked to go back, and a click changes a mark. Economy cards make you richer, and units fill your doctrine&apos;s slots. Point at any card to read it.</source>
        <translation>Оставьте шесть карт из десяти: четыре отмечены для возврата, щелчок меняет отметку. Карты экономики дают ресурсы, а отряды занимают слоты доктрины. Наведите указатель на карту, чтобы прочитать её.</translation>
    </message>
    <message>
        <source>A round has four phases, shown in the middle. Each card that you draw costs 1 infrastructure. Space presses the large button.</source>
        <translation>В раунде четыре фазы, они показаны посередине. Каждая взятая карта стоит 1 ед. инфраструктуры. Пробел нажимает большую кнопку.</translation>
    </message>
    <message>
        <source>Your doctrine, on the left, says which units an attack still needs. “Take back” undoes any move, and “Log” tells why each thing happened.</source>
        <translation>Ваша доктрина слева показывает, каких отрядов ещё не хватает для атаки. «Вернуть ход» отменяет любой ход, а «Журнал» объясняет, почему что произошло.</translation>
    </message>
    <message>
        <source>You can attack! The units with a thick frame are your force. If the enemy cannot or will not defend, you break through and gain what the doctrine promises.</source>
        <translation>Можно атаковать! Отряды в толстой рамке — ваша группа. Если враг не может или не хочет обороняться, вы совершаете прорыв и получаете то, что обещает доктрина.</translation>
    </message>
    <message>
        <source>You are attacked, and a defence stands ready. Any defence stops the breakthrough, but your units may be hurt: the forecast in the middle says how.</source>
        <translation>Вас атакуют, и оборона уже готова. Любая оборона останавливает прорыв, но ваши отряды могут пострадать: прогноз посередине покажет как.</translation>
    </message>
    <message>
        <source>Every solid slot needs a fitting unit. Dashed slots are optional.</source>
        <translation>Каждому слоту со сплошной рамкой нужен подходящий отряд. Пунктирные слоты необязательны.</translation>
    </message>
    <message>
        <source>A battle runs through three ranges, and your units fire by themselves. You choose who takes the enemy&apos;s tokens: the arrows show a good way. Armor above a token&apos;s piercing weakens it.</source>
        <translation>Бой проходит три дистанции, и ваши отряды стреляют сами. Вы выбираете, кто примет жетоны врага: стрелки показывают хороший вариант. Если броня выше пробития жетона, он слабеет.</translation>
    </message>
</context>
<context>
    <name>Import</name>
    <message>
        <source>Added</source>
        <translation>Добавлена</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>Изменена</translation>
    </message>
    <message>
        <source>Unchanged</source>
        <translation>Без изменений</translation>
    </message>
    <message numerus="yes">
        <source>New deck “%1” with %n card(s).</source>
        <translation>
            <numerusform>Новая колода «%1»: %n карта.</numerusform>
            <numerusform>Новая колода «%1»: %n карты.</numerusform>
            <numerusform>Новая колода «%1»: %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards in “%1”: %2 added, %3 changed, %4 unchanged.</source>
        <translation>Карты в «%1»: добавлено %2, изменено %3, без изменений %4.</translation>
    </message>
    <message>
        <source>Show what would happen, and change nothing</source>
        <translation>Показать, что произойдёт, ничего не меняя</translation>
    </message>
    <message>
        <source>%1 needs two parts with “=” between them.</source>
        <translation>Для %1 нужны две части со знаком «=» между ними.</translation>
    </message>
    <message>
        <source>Fetching pictures from: %1</source>
        <translation>Загрузка изображений с: %1</translation>
    </message>
    <message numerus="yes">
        <source>The picture is missing for %n card(s).</source>
        <translation>
            <numerusform>Нет изображения для %n карты.</numerusform>
            <numerusform>Нет изображения для %n карт.</numerusform>
            <numerusform>Нет изображения для %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Import again with --locate URL=FILE, or with --fetch to download from: %1</source>
        <translation>Повторите импорт с --locate URL=FILE или с --fetch, чтобы скачать с: %1</translation>
    </message>
    <message numerus="yes">
        <source>%n draft(s) to transcribe.</source>
        <translation>
            <numerusform>Нужно заполнить %n черновик.</numerusform>
            <numerusform>Нужно заполнить %n черновика.</numerusform>
            <numerusform>Нужно заполнить %n черновиков.</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing was changed.</source>
        <translation>Ничего не изменено.</translation>
    </message>
    <message>
        <source>Add or update cards, all or nothing</source>
        <translation>Добавить или обновить карты: все или ни одной</translation>
    </message>
    <message>
        <source>The set to put the cards in, whatever the file says</source>
        <translation>Набор для карт, что бы ни было указано в файле</translation>
    </message>
    <message>
        <source>Read a column as a field, as “custom” or as “ignore”, from now on</source>
        <translation>Впредь читать столбец как поле, как «custom» или как «ignore»</translation>
    </message>
    <message>
        <source>Tabletop Simulator’s data folder, if it is not in its usual place</source>
        <translation>Папка данных Tabletop Simulator, если она не на обычном месте</translation>
    </message>
    <message>
        <source>Use a file for a missing picture</source>
        <translation>Взять недостающее изображение из файла</translation>
    </message>
    <message>
        <source>Download missing pictures</source>
        <translation>Скачать недостающие изображения</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Подробности</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>The deck was not imported</source>
        <translation>Колода не импортирована</translation>
    </message>
    <message>
        <source>The column “%1” is mapped to “%2”, as chosen in an earlier import.</source>
        <translation>Столбец «%1» сопоставлен с «%2», как выбрано при прошлом импорте.</translation>
    </message>
    <message>
        <source>Import their set first, or keep the list as it is with “orbat-cli save”.</source>
        <translation>Сначала импортируйте их набор или сохраните список как есть командой «orbat-cli save».</translation>
    </message>
    <message>
        <source>If the rows are new cards, name their set with --set.</source>
        <translation>Если строки — новые карты, укажите их набор через --set.</translation>
    </message>
    <message>
        <source>This reads as a deck list, but the library has none of its cards, such as “%1”.</source>
        <translation>Это похоже на список колоды, но в библиотеке нет ни одной из его карт, например «%1».</translation>
    </message>
    <message>
        <source>The library has no side card “%1”.</source>
        <translation>В библиотеке нет карты рынка «%1».</translation>
    </message>
    <message>
        <source>This is a deck list, which has no set or columns to choose.</source>
        <translation>Это список колоды: в нём не выбирают ни набор, ни столбцы.</translation>
    </message>
    <message>
        <source>Import it without such a choice.</source>
        <translation>Импортируйте его без такого выбора.</translation>
    </message>
    <message numerus="yes">
        <source>Kept %n card(s) that “%1” has transcribed differently.</source>
        <translation>
            <numerusform>Оставлена %n карта, введённая в «%1» иначе.</numerusform>
            <numerusform>Оставлены %n карты, введённые в «%1» иначе.</numerusform>
            <numerusform>Оставлено %n карт, введённых в «%1» иначе.</numerusform>
        </translation>
    </message>
    <message>
        <source>To replace them, import again and choose that set.</source>
        <translation>Чтобы заменить их, повторите импорт и выберите этот набор.</translation>
    </message>
    <message>
        <source>A picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Фракции</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) would play as an ability.</source>
        <translation>
            <numerusform>Текст %n карты разыгрывался бы как способность.</numerusform>
            <numerusform>Текст %n карт разыгрывался бы как способность.</numerusform>
            <numerusform>Текст %n карт разыгрывался бы как способность.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” (%2) was changed on both sides. In Orbat: %3. In the file: %4.</source>
        <translation>«%1» (%2): изменено с обеих сторон. В Orbat: %3. В файле: %4.</translation>
    </message>
    <message>
        <source>Changed in the set: %1.</source>
        <translation>Изменено в наборе: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Edits made in Orbat are kept on %n card(s).</source>
        <translation>
            <numerusform>Правки, сделанные в Orbat, сохранены у %n карты.</numerusform>
            <numerusform>Правки, сделанные в Orbat, сохранены у %n карт.</numerusform>
            <numerusform>Правки, сделанные в Orbat, сохранены у %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Not brought back: %n card(s) deleted in Orbat.</source>
        <translation>
            <numerusform>Не возвращена %n карта, удалённая в Orbat.</numerusform>
            <numerusform>Не возвращены %n карты, удалённые в Orbat.</numerusform>
            <numerusform>Не возвращено %n карт, удалённых в Orbat.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has|have) sentences that are not played.</source>
        <translation>
            <numerusform>У %n карты есть предложения, которые не разыгрываются.</numerusform>
            <numerusform>У %n карт есть предложения, которые не разыгрываются.</numerusform>
            <numerusform>У %n карт есть предложения, которые не разыгрываются.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) (has a rule|have rules) in text that is not played.</source>
        <translation>
            <numerusform>У %n карты есть правило в тексте, который не разыгрывается.</numerusform>
            <numerusform>У %n карт есть правила в тексте, который не разыгрывается.</numerusform>
            <numerusform>У %n карт есть правила в тексте, который не разыгрывается.</numerusform>
        </translation>
    </message>
    <message>
        <source>Both the file and the library have changed since the file was read.</source>
        <translation>С момента чтения файла изменились и он, и библиотека.</translation>
    </message>
    <message>
        <source>Read it again.</source>
        <translation>Прочитайте его заново.</translation>
    </message>
    <message>
        <source>The whole card</source>
        <translation>Вся карта</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Удалена</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Reminder</source>
        <translation>Памятка</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>The name “%1” moves from the id “%2” to “%3”. Decks go by ids, so they do not follow it.</source>
        <translation>Название «%1» переходит от ID «%2» к «%3». Колоды опираются на ID и за названием не следуют.</translation>
    </message>
    <message>
        <source>If the rows were numbered afresh, give each card its old id again.</source>
        <translation>Если строки пронумерованы заново, верните каждой карте прежний ID.</translation>
    </message>
    <message>
        <source>Not played on “%1”: “%2”</source>
        <translation>Не разыгрывается у «%1»: «%2»</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>Так сработает: «%1»</translation>
    </message>
    <message>
        <source>To follow them there, import again with --fetch --allow-host %1</source>
        <translation>Чтобы перейти туда, повторите импорт с --fetch --allow-host %1</translation>
    </message>
    <message>
        <source>Orbat’s is kept; --overwrite takes all that the file says.</source>
        <translation>Оставлено значение из Orbat; с --overwrite всё берётся из файла.</translation>
    </message>
    <message>
        <source>To make it so, import again with --text-as-ability.</source>
        <translation>Для этого повторите импорт с --text-as-ability.</translation>
    </message>
    <message>
        <source>Cards, a Tabletop Simulator save, or a deck list</source>
        <translation>Карты, сохранение Tabletop Simulator или список колоды</translation>
    </message>
    <message>
        <source>The code page of a file that is not Unicode, such as windows-1250</source>
        <translation>Кодовая страница файла не в Юникоде, например windows-1250</translation>
    </message>
    <message>
        <source>Allow pictures from this folder too, and match them to cards by name</source>
        <translation>Разрешить изображения и из этой папки, сопоставив их с картами по названию</translation>
    </message>
    <message>
        <source>Make a card’s text its ability, if all of it would play</source>
        <translation>Сделать текст карты способностью, если он весь разыгрывается</translation>
    </message>
    <message>
        <source>With --fetch: follow redirects to this host</source>
        <translation>С --fetch: следовать перенаправлениям на этот сервер</translation>
    </message>
    <message>
        <source>Unicode (UTF-8)</source>
        <translation>Юникод (UTF-8)</translation>
    </message>
    <message numerus="yes">
        <source>The deck “%1” is updated, and has %n card(s) in the file.</source>
        <translation>
            <numerusform>Колода «%1» обновляется; в файле у неё %n карта.</numerusform>
            <numerusform>Колода «%1» обновляется; в файле у неё %n карты.</numerusform>
            <numerusform>Колода «%1» обновляется; в файле у неё %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Removed %n card(s) that the file lacks: %1.</source>
        <translation>
            <numerusform>Удалена %n карта, которой нет в файле: %1.</numerusform>
            <numerusform>Удалены %n карты, которых нет в файле: %1.</numerusform>
            <numerusform>Удалено %n карт, которых нет в файле: %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The file lacks %n card(s) of the set: %1.</source>
        <translation>
            <numerusform>В файле нет %n карты набора: %1.</numerusform>
            <numerusform>В файле нет %n карт набора: %1.</numerusform>
            <numerusform>В файле нет %n карт набора: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>This looks like a new edition of the set “%1”.</source>
        <translation>Похоже, это новая редакция набора «%1».</translation>
    </message>
    <message numerus="yes">
        <source>%n removed.</source>
        <translation>
            <numerusform>Удалено: %n.</numerusform>
            <numerusform>Удалено: %n.</numerusform>
            <numerusform>Удалено: %n.</numerusform>
        </translation>
    </message>
    <message>
        <source>With --lenient, Orbat mends what it can and makes drafts of the other rows.</source>
        <translation>С --lenient Orbat исправит, что сможет, а из остальных строк сделает черновики.</translation>
    </message>
    <message>
        <source>Such a row is kept as a draft.</source>
        <translation>Такая строка сохраняется как черновик.</translation>
    </message>
    <message>
        <source>To update that set, import the file with --set %1.</source>
        <translation>Чтобы обновить этот набор, импортируйте файл с --set %1.</translation>
    </message>
    <message>
        <source>They stay, unless you import with --remove-missing.</source>
        <translation>Они останутся, если не импортировать с --remove-missing.</translation>
    </message>
    <message>
        <source>Take every proposed fix, and make a draft of a row that still cannot be read</source>
        <translation>Принять все предложенные исправления, а из всё ещё нечитаемой строки сделать черновик</translation>
    </message>
    <message>
        <source>Replace the edits made in Orbat, and bring deleted cards back</source>
        <translation>Заменить правки, сделанные в Orbat, и вернуть удалённые карты</translation>
    </message>
    <message>
        <source>Also remove the set’s cards that the file lacks</source>
        <translation>Также удалить карты набора, которых нет в файле</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) will be kept as (a draft|drafts), with (its|their) cells.</source>
        <translation>
            <numerusform>%n строка сохранится как черновик вместе с ячейками.</numerusform>
            <numerusform>%n строки сохранятся как черновики вместе с ячейками.</numerusform>
            <numerusform>%n строк сохранятся как черновики вместе с ячейками.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Kind</name>
    <message>
        <source>Unit</source>
        <translation>Отряд</translation>
    </message>
    <message>
        <source>Economy</source>
        <translation>Экономика</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Доктрина</translation>
    </message>
    <message>
        <source>HQ</source>
        <translation>Штаб</translation>
    </message>
    <message>
        <source>Draft</source>
        <translation>Черновик</translation>
    </message>
    <message>
        <source>Defence doctrine</source>
        <translation>Доктрина обороны</translation>
    </message>
    <message>
        <source>Persistent HQ</source>
        <translation>Постоянный штаб</translation>
    </message>
</context>
<context>
    <name>Lab</name>
    <message>
        <source>The library has too few cards that this deck may take to complete it.</source>
        <translation>В библиотеке слишком мало подходящих карт, чтобы дополнить колоду.</translation>
    </message>
    <message>
        <source>Swap %1 × %2 for %3</source>
        <translation>Заменить %1 × %2 на %3</translation>
    </message>
    <message>
        <source>Cut %1 × %2</source>
        <translation>Убрать %1 × %2</translation>
    </message>
    <message>
        <source>Add %1 × %2</source>
        <translation>Добавить %1 × %2</translation>
    </message>
    <message>
        <source>Advice for %1</source>
        <translation>Советы для колоды «%1»</translation>
    </message>
    <message>
        <source>The deck is unfinished. All figures are for the deck with the cards that complete it.</source>
        <translation>Колода не закончена. Все цифры даны с учётом дополняющих карт.</translation>
    </message>
    <message>
        <source>Cards that complete it</source>
        <translation>Дополняющие карты</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>Before any swap</source>
        <translation>До замен</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Победы</translation>
    </message>
    <message>
        <source>Each gain in win rate was measured in fresh games that had no part in finding it.</source>
        <translation>Прирост доли побед измерен в новых партиях, не участвовавших в поиске.</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Изменение</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>Прирост</translation>
    </message>
    <message>
        <source>All of them together</source>
        <translation>Все вместе</translation>
    </message>
    <message>
        <source>“%1” has unknown or draft cards: %2.</source>
        <translation>В колоде «%1» есть неизвестные карты или черновики: %2.</translation>
    </message>
    <message>
        <source>Ask for 1 to %1 things at once.</source>
        <translation>Задайте условий от 1 до %1.</translation>
    </message>
    <message>
        <source>It is impossible to find %1 cards among %2.</source>
        <translation>Нельзя найти больше карт (%1), чем просмотрено (%2).</translation>
    </message>
    <message>
        <source>The starting doctrine must be a doctrine of the deck.</source>
        <translation>Стартовая доктрина должна быть в колоде.</translation>
    </message>
    <message>
        <source>What you want</source>
        <translation>Что нужно</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>В колоде</translation>
    </message>
    <message>
        <source>“%1” is not a count and a search.</source>
        <translation>«%1» — не число с запросом.</translation>
    </message>
    <message>
        <source>Write it like 2:type:tank.</source>
        <translation>Пишите так: 2:type:tank.</translation>
    </message>
    <message>
        <source>It is impossible to see %1 cards of a deck of %2.</source>
        <translation>Нельзя увидеть больше карт (%1), чем есть в колоде (%2).</translation>
    </message>
    <message>
        <source>Exact odds for %1</source>
        <translation>Точные шансы колоды «%1»</translation>
    </message>
    <message>
        <source>%1 starts in play, and counts.</source>
        <translation>Карта «%1» в игре с начала и учитывается.</translation>
    </message>
    <message>
        <source>Chance by cards seen</source>
        <translation>Шанс по числу увиденных карт</translation>
    </message>
    <message>
        <source>Ten cards are dealt, the best six for this question are kept, and draws follow.</source>
        <translation>Сдаётся десять карт, остаются шесть лучших для этого вопроса, затем идёт добор.</translation>
    </message>
    <message>
        <source>Cards seen</source>
        <translation>Увидено карт</translation>
    </message>
    <message>
        <source>Draws</source>
        <translation>Добрано</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Шанс</translation>
    </message>
    <message>
        <source>This question has too many cases to work out exactly.</source>
        <translation>В этом вопросе слишком много вариантов для точного расчёта.</translation>
    </message>
    <message>
        <source>Ask for fewer things at once.</source>
        <translation>Задайте меньше условий.</translation>
    </message>
    <message>
        <source>Games: %1, played by the %2 bot. Format: %3. Seed: %4. Ranges are 95 % intervals.</source>
        <translation>Партий: %1, бот: %2. Формат: %3. Сид: %4. Диапазоны — интервалы 95 %.</translation>
    </message>
    <message>
        <source>“%1” is not a shard.</source>
        <translation>«%1» — не номер части.</translation>
    </message>
    <message>
        <source>Write I/N, with I from 1 to N and N up to %1.</source>
        <translation>Пишите I/N, где I от 1 до N, а N не больше %1.</translation>
    </message>
    <message>
        <source>There are no shards to merge.</source>
        <translation>Нет частей для объединения.</translation>
    </message>
    <message>
        <source>This shard is from another run than %1.</source>
        <translation>Эта часть не из того же прогона, что %1.</translation>
    </message>
    <message>
        <source>Shards must share their decks, cards, format, bots, seed, counts and version of Orbat.</source>
        <translation>У частей должны совпадать колоды, карты, формат, боты, сид, количества и версия Orbat.</translation>
    </message>
    <message>
        <source>Shard %1 is repeated: it is in %2 too.</source>
        <translation>Часть %1 повторяется: она есть и в %2.</translation>
    </message>
    <message>
        <source>Of %1 shards, these are missing: %2.</source>
        <translation>Всего частей: %1; не хватает: %2.</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation>Взята</translation>
    </message>
    <message>
        <source>Played</source>
        <translation>Сыграна</translation>
    </message>
    <message>
        <source>Stranded</source>
        <translation>Застряла</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Balance of %1</source>
        <translation>Баланс набора «%1»</translation>
    </message>
    <message>
        <source>Win rate of the decks that hold it</source>
        <translation>Доля побед колод с этой картой</translation>
    </message>
    <message>
        <source>A card that is in no deck is tried in one of its faction.</source>
        <translation>Карта, которой нет в колодах, проверяется в колоде своей фракции.</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>All decks</source>
        <translation>Все колоды</translation>
    </message>
    <message>
        <source>%1 before and after its edit</source>
        <translation>«%1» до и после правки</translation>
    </message>
    <message>
        <source>The edit made the card stronger.</source>
        <translation>Правка усилила карту.</translation>
    </message>
    <message>
        <source>The edit made the card weaker.</source>
        <translation>Правка ослабила карту.</translation>
    </message>
    <message>
        <source>These games show no clear change.</source>
        <translation>В этих партиях явной разницы нет.</translation>
    </message>
    <message>
        <source>Cards of %1</source>
        <translation>Карты колоды «%1»</translation>
    </message>
    <message>
        <source>There is no set “%1”.</source>
        <translation>Набора «%1» нет.</translation>
    </message>
    <message>
        <source>A set report needs from 1 to %1 playable cards.</source>
        <translation>Для отчёта по набору нужно играбельных карт от 1 до %1.</translation>
    </message>
    <message>
        <source>“%1” is no longer in the library.</source>
        <translation>«%1» больше нет в библиотеке.</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Reaches V-Day</source>
        <translation>Доходит до победы</translation>
    </message>
    <message>
        <source>V-Day round</source>
        <translation>Раунд победы</translation>
    </message>
    <message>
        <source>First attack</source>
        <translation>Первая атака</translation>
    </message>
    <message>
        <source>When it happens</source>
        <translation>Когда это случается</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>V-Day</source>
        <translation>День победы</translation>
    </message>
    <message>
        <source>Resources by round</source>
        <translation>Ресурсы по раундам</translation>
    </message>
    <message>
        <source>Means over the games that lasted so long.</source>
        <translation>Средние по партиям, дошедшим до этого раунда.</translation>
    </message>
    <message>
        <source>Factories used</source>
        <translation>Заводы: расход</translation>
    </message>
    <message>
        <source>Factories wasted</source>
        <translation>Заводы: простой</translation>
    </message>
    <message>
        <source>Infrastructure used</source>
        <translation>Инфраструктура: расход</translation>
    </message>
    <message>
        <source>Infrastructure wasted</source>
        <translation>Инфраструктура: простой</translation>
    </message>
    <message>
        <source>Supply used</source>
        <translation>Снабжение: расход</translation>
    </message>
    <message>
        <source>Supply wasted</source>
        <translation>Снабжение: простой</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Стартовая доктрина</translation>
    </message>
    <message>
        <source>A game without a V-Day counts with its whole length.</source>
        <translation>Партия без Дня победы учитывается с полной длиной.</translation>
    </message>
    <message>
        <source>Doctrine</source>
        <translation>Доктрина</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Раунды</translation>
    </message>
    <message>
        <source>The fastest starting doctrine is %1.</source>
        <translation>Самая быстрая стартовая доктрина — «%1».</translation>
    </message>
    <message>
        <source>The fastest starting doctrines, too close to tell apart: %1.</source>
        <translation>Самые быстрые стартовые доктрины, почти наравне: %1.</translation>
    </message>
    <message>
        <source>%1 against a goldfish</source>
        <translation>«%1» против манекена</translation>
    </message>
    <message>
        <source>Losses</source>
        <translation>Поражения</translation>
    </message>
    <message>
        <source>Decided</source>
        <translation>С победителем</translation>
    </message>
    <message>
        <source>Going first</source>
        <translation>Первый ход</translation>
    </message>
    <message>
        <source>Matchups</source>
        <translation>Матчапы</translation>
    </message>
    <message>
        <source>Opponent</source>
        <translation>Соперник</translation>
    </message>
    <message>
        <source>All opponents</source>
        <translation>Все соперники</translation>
    </message>
    <message>
        <source>Matchups of %1</source>
        <translation>Матчапы колоды «%1»</translation>
    </message>
    <message>
        <source>Ahead of: %1.</source>
        <translation>Сильнее, чем: %1.</translation>
    </message>
    <message>
        <source>Behind: %1.</source>
        <translation>Слабее, чем: %1.</translation>
    </message>
    <message>
        <source>Too close to tell: %1.</source>
        <translation>Почти наравне: %1.</translation>
    </message>
    <message>
        <source>All against all</source>
        <translation>Все против всех</translation>
    </message>
    <message>
        <source>How often the deck of the row wins.</source>
        <translation>Как часто побеждает колода из строки.</translation>
    </message>
    <message>
        <source>Against the other decks</source>
        <translation>Против других колод</translation>
    </message>
    <message>
        <source>Decided in the mirror</source>
        <translation>С победителем в зеркале</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>The field</source>
        <translation>Все колоды</translation>
    </message>
    <message>
        <source>Choose from %1 to %2 decks.</source>
        <translation>Выберите колоды: от %1 до %2.</translation>
    </message>
    <message>
        <source>A typical loss</source>
        <translation>Типичное поражение</translation>
    </message>
    <message>
        <source>A typical win</source>
        <translation>Типичная победа</translation>
    </message>
    <message>
        <source>A typical undecided game</source>
        <translation>Типичная партия без победителя</translation>
    </message>
    <message>
        <source>Choose at least one opponent.</source>
        <translation>Выберите хотя бы одного соперника.</translation>
    </message>
    <message>
        <source>This shard is from a newer version of Orbat.</source>
        <translation>Эта часть создана более новой версией Orbat.</translation>
    </message>
    <message>
        <source>This is not a shard, or its figures do not add up.</source>
        <translation>Это не часть прогона, или её цифры не сходятся.</translation>
    </message>
    <message>
        <source>Make it again with “simulate --shard I/N --json”.</source>
        <translation>Создайте её заново: «simulate --shard I/N --json».</translation>
    </message>
    <message>
        <source>“%1” cannot be locked, as it is not in the deck.</source>
        <translation>«%1» нельзя закрепить: этой карты нет в колоде.</translation>
    </message>
    <message>
        <source>There is no bot “%1”.</source>
        <translation>Бота «%1» нет.</translation>
    </message>
    <message>
        <source>Give either --seen or --opening.</source>
        <translation>Укажите либо --seen, либо --opening.</translation>
    </message>
    <message>
        <source>%1 needs %2.</source>
        <translation>Для %1 требуется %2.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>There is no report “%1”.</source>
        <translation>Отчёта «%1» нет.</translation>
    </message>
    <message>
        <source>Give exactly one, in quotes if it has spaces.</source>
        <translation>Укажите ровно одно название; с пробелами — в кавычках.</translation>
    </message>
    <message>
        <source>Name one bot, or two as in --bots standard,random.</source>
        <translation>Укажите одного бота или двух: --bots standard,random.</translation>
    </message>
    <message>
        <source>Give one or two decks, or --game with a board game and no deck.</source>
        <translation>Укажите одну или две колоды либо --game с настольной игрой без колод.</translation>
    </message>
    <message>
        <source>%1 wins</source>
        <translation>Побеждает %1</translation>
    </message>
    <message>
        <source>Drawn games</source>
        <translation>Ничьи</translation>
    </message>
    <message>
        <source>Stopped at the round cap</source>
        <translation>Прервано по лимиту раундов</translation>
    </message>
    <message>
        <source>Won as %1</source>
        <translation>Победы стороны «%1»</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Share (95 % interval)</source>
        <translation>Доля (интервал 95 %)</translation>
    </message>
    <message>
        <source>Games: %1. Mean rounds: %2. Seed: %3.</source>
        <translation>Партий: %1. Раундов в среднем: %2. Сид: %3.</translation>
    </message>
    <message>
        <source>To merge shards, save each with --json.</source>
        <translation>Чтобы объединить части, сохраните каждую с --json.</translation>
    </message>
    <message>
        <source>Type the name of a card that you have edited.</source>
        <translation>Введите название карты, которую вы правили.</translation>
    </message>
    <message>
        <source>A report&apos;s file name must end in .csv or .pdf.</source>
        <translation>Имя файла отчёта должно кончаться на .csv или .pdf.</translation>
    </message>
    <message>
        <source>%1 pt</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 п. п.</translation>
    </message>
    <message>
        <source>Shares are of games; a stranded card is still in the hand at the end. The effect is how much more often the deck wins when the card is among the ten dealt.</source>
        <translation>Доли даны от числа партий; застрявшая карта осталась в руке к концу. Эффект показывает, насколько чаще колода побеждает, когда карта есть среди десяти сданных.</translation>
    </message>
    <message>
        <source>“Going first” is how much more often the deck wins when it starts with the initiative.</source>
        <translation>«Первый ход» показывает, насколько чаще колода побеждает, начиная с инициативой.</translation>
    </message>
    <message>
        <source>“%1” has never been edited in a way that changes its play.</source>
        <translation>Карту «%1» ни разу не меняли так, чтобы это сказалось на игре.</translation>
    </message>
    <message>
        <source>These cards have been changed in the deck since.</source>
        <translation>С тех пор эти карты в колоде изменились.</translation>
    </message>
    <message>
        <source>It took %1 games, not %2: each card that is tried must meet each opponent in both seats.</source>
        <translation>Понадобилось партий: %1, а не %2. Каждая проверяемая карта должна встретить каждого соперника на обоих местах.</translation>
    </message>
    <message>
        <source>%1 (asked for: at most %2)</source>
        <translation>%1 (запрошено: не больше %2)</translation>
    </message>
    <message>
        <source>%1 (asked for: %2 for each pairing)</source>
        <translation>%1 (запрошено: по %2 на пару)</translation>
    </message>
    <message>
        <source>These figures leave out sentences that are not played, on: %1.</source>
        <translation>В этих цифрах не учтены неразыгрываемые предложения карт: %1.</translation>
    </message>
    <message>
        <source>These figures leave out rules that are only text and no ability, on: %1.</source>
        <translation>В этих цифрах не учтены правила, записанные текстом, а не способностью, у карт: %1.</translation>
    </message>
    <message>
        <source>Such cards get no verdict and no advice.</source>
        <translation>Для таких карт нет ни оценки, ни советов.</translation>
    </message>
    <message>
        <source>The edit cannot be judged: before or after it, a part of the card is not played.</source>
        <translation>Правку нельзя оценить: до или после неё часть карты не разыгрывается.</translation>
    </message>
    <message>
        <source>Propose swaps that win more, and complete an unfinished deck</source>
        <translation>Предложить замены, дающие больше побед, и дополнить незаконченную колоду</translation>
    </message>
    <message>
        <source>Cards that must stay</source>
        <translation>Карты, которые должны остаться</translation>
    </message>
    <message>
        <source>Write the improved deck</source>
        <translation>Записать улучшенную колоду</translation>
    </message>
    <message>
        <source>Also write the report to a file</source>
        <translation>Также записать отчёт в файл</translation>
    </message>
    <message>
        <source>The same seed gives the same result; by default 1</source>
        <translation>Тот же сид даёт тот же результат; по умолчанию 1</translation>
    </message>
    <message>
        <source>By default one for each core; the result is the same for any number</source>
        <translation>По умолчанию по одному на ядро; результат от числа не зависит</translation>
    </message>
    <message>
        <source>Limit the search bot to N steps a decision: quicker, and weaker</source>
        <translation>Ограничить бота с перебором N шагами на решение: быстрее, но слабее</translation>
    </message>
    <message>
        <source>The format to play by; by default the deck’s</source>
        <translation>Формат игры; по умолчанию как у колоды</translation>
    </message>
    <message>
        <source>Who plays: %1</source>
        <translation>Кто играет: %1</translation>
    </message>
    <message>
        <source>The opponents; by default the built-in decks</source>
        <translation>Соперники; по умолчанию встроенные колоды</translation>
    </message>
    <message>
        <source>Work out the exact chance of drawing what you want</source>
        <translation>Вычислить точный шанс взять нужные карты</translation>
    </message>
    <message>
        <source>At least N cards that match the search</source>
        <translation>Не меньше N карт, подходящих под запрос</translation>
    </message>
    <message>
        <source>Among K cards of the shuffled deck</source>
        <translation>Среди K карт перемешанной колоды</translation>
    </message>
    <message>
        <source>A curve by cards seen instead, with the real opening</source>
        <translation>Вместо этого кривая по числу увиденных карт, с настоящей стартовой раздачей</translation>
    </message>
    <message>
        <source>The starting doctrine of that opening</source>
        <translation>Стартовая доктрина для этой раздачи</translation>
    </message>
    <message>
        <source>Measure a deck, a set or a card</source>
        <translation>Оценить колоду, набор или карту</translation>
    </message>
    <message>
        <source>What the report is about</source>
        <translation>Предмет отчёта</translation>
    </message>
    <message>
        <source>For “edit”: compare with the card N edits ago; by default 1</source>
        <translation>Для «edit»: сравнить с картой N правок назад; по умолчанию 1</translation>
    </message>
    <message>
        <source>Play games between bots, seats alternating</source>
        <translation>Сыграть партии между ботами, чередуя места</translation>
    </message>
    <message>
        <source>Two decks, or one to play a goldfish</source>
        <translation>Две колоды или одна для игры с манекеном</translation>
    </message>
    <message>
        <source>How many games to play</source>
        <translation>Сколько партий сыграть</translation>
    </message>
    <message>
        <source>blitzkrieg or battle, in place of decks</source>
        <translation>blitzkrieg или battle вместо колод</translation>
    </message>
    <message>
        <source>That game’s board or scenario</source>
        <translation>Поле или сценарий этой игры</translation>
    </message>
    <message>
        <source>Play only part I of N, for “merge”</source>
        <translation>Сыграть только часть I из N, для «merge»</translation>
    </message>
    <message>
        <source>Save game N of the run as a replay</source>
        <translation>Сохранить партию N из прогона как повтор</translation>
    </message>
    <message>
        <source>The file of that replay</source>
        <translation>Файл этого повтора</translation>
    </message>
    <message>
        <source>Join the shards of a simulation into its result</source>
        <translation>Объединить части симуляции в итог</translation>
    </message>
    <message>
        <source>What each “simulate --shard I/N --json” printed</source>
        <translation>Вывод каждого «simulate --shard I/N --json»</translation>
    </message>
    <message>
        <source>%1 (no verdict)</source>
        <translation>%1 (без оценки)</translation>
    </message>
    <message>
        <source>No change has shown a gain yet.</source>
        <translation>Пока ни одно изменение не дало прироста.</translation>
    </message>
    <message>
        <source>First advice, not yet confirmed: %1.</source>
        <translation>Первый совет, ещё не подтверждённый: %1.</translation>
    </message>
    <message>
        <source>No swap was found that clearly lifts %1 above its %2 of wins.</source>
        <translation>Не найдено замены, которая явно поднимает долю побед колоды «%1» выше нынешних %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n change(s) (lifts|lift) %1 from %2 of wins by %3.</source>
        <translation>
            <numerusform>%n изменение поднимает долю побед колоды «%1» (сейчас %2) на %3.</numerusform>
            <numerusform>%n изменения поднимают долю побед колоды «%1» (сейчас %2) на %3.</numerusform>
            <numerusform>%n изменений поднимают долю побед колоды «%1» (сейчас %2) на %3.</numerusform>
        </translation>
    </message>
    <message>
        <source>More games can find smaller gains.</source>
        <translation>Чем больше партий, тем меньший прирост можно заметить.</translation>
    </message>
    <message numerus="yes">
        <source>Complete the deck with %n card(s)</source>
        <translation>
            <numerusform>Дополнить колоду %n картой</numerusform>
            <numerusform>Дополнить колоду %n картами</numerusform>
            <numerusform>Дополнить колоду %n картами</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain from all changes together</source>
        <translation>Прирост от всех изменений вместе</translation>
    </message>
    <message>
        <source>A set can be balanced if it has at most %1 cards for decks.</source>
        <translation>Набор можно сбалансировать, если карт для колод в нём не больше %1.</translation>
    </message>
    <message>
        <source>Copy a part of it into a set of its own.</source>
        <translation>Скопируйте его часть в отдельный набор.</translation>
    </message>
    <message>
        <source>“%1” has no card that plays as written and that %2 allows in a deck.</source>
        <translation>В наборе «%1» нет карты, которая разыгрывается как написано и допустима в колоде формата %2.</translation>
    </message>
    <message>
        <source>Finish its drafts and abilities, or choose another format.</source>
        <translation>Доделайте его черновики и способности или выберите другой формат.</translation>
    </message>
    <message>
        <source>A set and its opponents can have at most %1 factions between them.</source>
        <translation>У набора и его соперников вместе может быть не больше %1 фракций.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks, and %3 against those built for other factions.</source>
        <translation>Лучшая колода, собранная для фракции «%1», выигрывает %2 партий у выбранных колод и %3 у собранных для других фракций.</translation>
    </message>
    <message>
        <source>The best deck built for %1 wins %2 against the chosen decks.</source>
        <translation>Лучшая колода, собранная для фракции «%1», выигрывает %2 партий у выбранных колод.</translation>
    </message>
    <message>
        <source>the faction %1 is too strong</source>
        <translation>фракция «%1» слишком сильна</translation>
    </message>
    <message>
        <source>the faction %1 is too weak</source>
        <translation>фракция «%1» слишком слаба</translation>
    </message>
    <message>
        <source>%1 is a bargain</source>
        <translation>карта «%1» слишком выгодна</translation>
    </message>
    <message>
        <source>%1 is a dud</source>
        <translation>карта «%1» не стоит своей цены</translation>
    </message>
    <message>
        <source>%1 is not fair: %2.</source>
        <translation>Набор «%1» не сбалансирован: %2.</translation>
    </message>
    <message>
        <source>These games find %1 fair: no faction and no card’s price is clearly far out.</source>
        <translation>Судя по этим партиям, набор «%1» сбалансирован: ни фракции, ни цены карт явно не выбиваются.</translation>
    </message>
    <message>
        <source>Nothing unfair has been found in %1 so far.</source>
        <translation>В наборе «%1» пока не найдено нарушений баланса.</translation>
    </message>
    <message>
        <source>cost it %1</source>
        <translation>отнимают у неё %1</translation>
    </message>
    <message>
        <source>gain it %1</source>
        <translation>дают ей %1</translation>
    </message>
    <message>
        <source>In a strong deck, %1 copies %2. After this edit they %3.</source>
        <translation>В сильной колоде копии этой карты (%1 шт.) %2. После этой правки они %3.</translation>
    </message>
    <message>
        <source>In an ordinary deck, %1 copies %2. After this edit they %3.</source>
        <translation>В обычной колоде копии этой карты (%1 шт.) %2. После этой правки они %3.</translation>
    </message>
    <message>
        <source>The best deck built for each faction</source>
        <translation>Лучшая колода, собранная для каждой фракции</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Фракция</translation>
    </message>
    <message>
        <source>Cards from this set</source>
        <translation>Карт из этого набора</translation>
    </message>
    <message>
        <source>Wins against the chosen decks</source>
        <translation>Победы над выбранными колодами</translation>
    </message>
    <message>
        <source>Wins against the other built decks</source>
        <translation>Победы над другими собранными</translation>
    </message>
    <message>
        <source>The most and least valuable cards</source>
        <translation>Самые ценные и наименее ценные карты</translation>
    </message>
    <message numerus="yes">
        <source>Of %n card(s) sifted. A card’s worth is what %1 copies add to a deck’s win rate in place of cards of their sort: a strong deck’s for the best cards, and an ordinary one’s for the worst. It is unfair only if it stays clearly off even at the price beside it.</source>
        <translation>
            <numerusform>Из %n просмотренной карты. Ценность карты — это то, сколько её копии (%1 шт.) добавляют к доле побед колоды, заменяя похожие карты: сильной колоды для лучших карт и обычной для худших. Карта нарушает баланс, только если явно выбивается даже при цене, указанной рядом.</numerusform>
            <numerusform>Из %n просмотренных карт. Ценность карты — это то, сколько её копии (%1 шт.) добавляют к доле побед колоды, заменяя похожие карты: сильной колоды для лучших карт и обычной для худших. Карта нарушает баланс, только если явно выбивается даже при цене, указанной рядом.</numerusform>
            <numerusform>Из %n просмотренных карт. Ценность карты — это то, сколько её копии (%1 шт.) добавляют к доле побед колоды, заменяя похожие карты: сильной колоды для лучших карт и обычной для худших. Карта нарушает баланс, только если явно выбивается даже при цене, указанной рядом.</numerusform>
        </translation>
    </message>
    <message>
        <source>Worth</source>
        <translation>Ценность</translation>
    </message>
    <message>
        <source>Also tried with</source>
        <translation>Проверено также с</translation>
    </message>
    <message>
        <source>Worth then</source>
        <translation>Ценность тогда</translation>
    </message>
    <message>
        <source>The games ran out before every suspect was tried. Run it again with the edits made, or with more games.</source>
        <translation>Партии закончились раньше, чем были проверены все подозрительные карты. Запустите снова после правок или с большим числом партий.</translation>
    </message>
    <message>
        <source>%1 cost</source>
        <translation>Цена (%1)</translation>
    </message>
    <message>
        <source>%1: %2 from %3 to %4</source>
        <translation>%1: %2 с %3 на %4</translation>
    </message>
    <message>
        <source>Infantry</source>
        <translation>Пехота</translation>
    </message>
    <message>
        <source>Guns</source>
        <translation>Орудия</translation>
    </message>
    <message>
        <source>Tanks</source>
        <translation>Танки</translation>
    </message>
    <message>
        <source>Aircraft</source>
        <translation>Самолёты</translation>
    </message>
    <message>
        <source>No legal deck can be made of the cards that %1 allows this faction.</source>
        <translation>Из карт, которые формат %1 разрешает этой фракции, нельзя собрать допустимую колоду.</translation>
    </message>
    <message numerus="yes">
        <source>A deck needs from %1 to %2 cards, and %n doctrine(s) among them.</source>
        <translation>
            <numerusform>В колоде должно быть от %1 до %2 карт, из них %n доктрина.</numerusform>
            <numerusform>В колоде должно быть от %1 до %2 карт, из них %n доктрины.</numerusform>
            <numerusform>В колоде должно быть от %1 до %2 карт, из них %n доктрин.</numerusform>
        </translation>
    </message>
    <message>
        <source>The library has no card of a faction “%1”.</source>
        <translation>В библиотеке нет карт фракции «%1».</translation>
    </message>
    <message>
        <source>No legal deck can hold these locked cards. Lock fewer, or others.</source>
        <translation>Ни одна допустимая колода не вместит эти закреплённые карты. Закрепите меньше карт или другие.</translation>
    </message>
    <message>
        <source>“%1” belongs to %2, so it cannot be in a deck of %3.</source>
        <translation>«%1» относится к фракции «%2» и не может быть в колоде фракции «%3».</translation>
    </message>
    <message>
        <source>Their cards</source>
        <translation>Их карты</translation>
    </message>
    <message>
        <source>Decks for %1</source>
        <translation>Колоды для фракции «%1»</translation>
    </message>
    <message>
        <source>The best deck so far is %1, which wins %2 of its games.</source>
        <translation>Пока лучшая колода — «%1»: она выигрывает %2 партий.</translation>
    </message>
    <message>
        <source>The best deck found is %1, which wins %2 of its games.</source>
        <translation>Лучшая найденная колода — «%1»: она выигрывает %2 партий.</translation>
    </message>
    <message>
        <source>%1 opens with all that you want in %2 of its games.</source>
        <translation>Колода «%1» начинает со всеми нужными картами в %2 партий.</translation>
    </message>
    <message>
        <source>The standard bot sifted the candidates in %1 more.</source>
        <translation>Дополнительных партий, в которых обычный бот отсеивал кандидатов: %1.</translation>
    </message>
    <message>
        <source>%1.%2</source>
        <extracomment>A number with one decimal.</extracomment>
        <translation>%1,%2</translation>
    </message>
    <message>
        <source>%1 points</source>
        <extracomment>Percentage points.</extracomment>
        <translation>%1 процентного пункта</translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation>%1 (от %2 до %3)</translation>
    </message>
    <message>
        <source>Card effects in %1</source>
        <translation>Эффект карт в наборе «%1»</translation>
    </message>
    <message>
        <source>Their decks win clearly more when these are dealt: %1.</source>
        <translation>Колоды побеждают явно чаще, когда сданы эти карты: %1.</translation>
    </message>
    <message>
        <source>Their decks win clearly less when these are dealt: %1.</source>
        <translation>Колоды побеждают явно реже, когда сданы эти карты: %1.</translation>
    </message>
    <message>
        <source>No card of %1 clearly decides games by being dealt.</source>
        <translation>Ни одна карта набора «%1» явно не решает исход партий, когда сдана.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) of %1 clearly (changes|change) a game by being dealt.</source>
        <translation>
            <numerusform>%n карта набора «%1» явно влияет на партию, когда сдана.</numerusform>
            <numerusform>%n карты набора «%1» явно влияют на партию, когда сданы.</numerusform>
            <numerusform>%n карт набора «%1» явно влияют на партию, когда сданы.</numerusform>
        </translation>
    </message>
    <message>
        <source>These games do not tell %1 and %2 apart.</source>
        <translation>Эти партии не выявили разницы между «%1» и «%2».</translation>
    </message>
    <message>
        <source>%1 wins %2 more often than %3 (%4 to %5).</source>
        <translation>«%1» побеждает на %2 чаще, чем «%3» (от %4 до %5).</translation>
    </message>
    <message>
        <source>Cards that differ</source>
        <translation>Различия в картах</translation>
    </message>
    <message>
        <source>Wins against each opponent</source>
        <translation>Победы над каждым соперником</translation>
    </message>
    <message>
        <source>The replays are those of %1.</source>
        <translation>Повторы относятся к колоде «%1».</translation>
    </message>
    <message>
        <source>%1 and %2 compared</source>
        <translation>Сравнение: «%1» и «%2»</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>против «%1»</translation>
    </message>
    <message>
        <source>it has no doctrine to attack with</source>
        <translation>у неё нет доктрины для атаки</translation>
    </message>
    <message>
        <source>it cannot fill its doctrines</source>
        <translation>она не может заполнить свои доктрины</translation>
    </message>
    <message>
        <source>%1 lacks: %2</source>
        <translation>в «%1» не хватает: %2</translation>
    </message>
    <message>
        <source>it does not get its units out of the hand</source>
        <translation>ей не удаётся сыграть отряды из руки</translation>
    </message>
    <message>
        <source>%1 stays there</source>
        <translation>«%1» остаётся в руке</translation>
    </message>
    <message>
        <source>it runs out of supply to attack with</source>
        <translation>ей не хватает снабжения для атаки</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>для «%1»</translation>
    </message>
    <message>
        <source>it cannot break through before the game runs out</source>
        <translation>она не успевает прорваться до конца партии</translation>
    </message>
    <message>
        <source>it runs out of cards</source>
        <translation>у неё заканчиваются карты</translation>
    </message>
    <message>
        <source>it cannot defend against air</source>
        <translation>она не может защититься от авиации</translation>
    </message>
    <message>
        <source>it runs out of supply to restore its defenders</source>
        <translation>ей не хватает снабжения, чтобы восстановить защитников</translation>
    </message>
    <message>
        <source>its defenders are put out of action</source>
        <translation>её защитников выводят из строя</translation>
    </message>
    <message>
        <source>by %1</source>
        <translation>из-за «%1»</translation>
    </message>
    <message>
        <source>it cannot pierce the enemy’s armor</source>
        <translation>она не может пробить броню врага</translation>
    </message>
    <message>
        <source>that of %1</source>
        <translation>броня «%1»</translation>
    </message>
    <message>
        <source>its units are destroyed in battle</source>
        <translation>её отряды гибнут в бою</translation>
    </message>
    <message>
        <source>it fields too few units to defend</source>
        <translation>она выставляет слишком мало отрядов для обороны</translation>
    </message>
    <message>
        <source>it holds its units back and is outraced</source>
        <translation>она придерживает отряды, и её опережают</translation>
    </message>
    <message>
        <source>the enemy scores without attacking</source>
        <translation>враг набирает очки без атак</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>с помощью «%1»</translation>
    </message>
    <message>
        <source>How it loses</source>
        <translation>Как она проигрывает</translation>
    </message>
    <message>
        <source>Each game that it did not win counts once, under its main cause. Rare causes are left out.</source>
        <translation>Каждая невыигранная партия учтена один раз, по главной причине. Редкие причины опущены.</translation>
    </message>
    <message>
        <source>Because</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Most often</source>
        <translation>Чаще всего</translation>
    </message>
    <message>
        <source>Of those games</source>
        <translation>Доля этих партий</translation>
    </message>
    <message>
        <source>A game that shows it</source>
        <translation>Пример партии</translation>
    </message>
    <message>
        <source>%1 never reaches V-Day, even unopposed.</source>
        <translation>Колода «%1» не доходит до Дня победы даже без сопротивления.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in round %2 on average.</source>
        <translation>Без сопротивления колода «%1» доходит до Дня победы в среднем в раунде %2.</translation>
    </message>
    <message>
        <source>Unopposed, %1 reaches V-Day in %3 of its games, in round %2 on average.</source>
        <translation>Без сопротивления колода «%1» доходит до Дня победы в %3 партий, в среднем в раунде %2.</translation>
    </message>
    <message>
        <source>%1’s infantry slots</source>
        <translation>слоты пехоты в «%1»</translation>
    </message>
    <message>
        <source>%1’s support slots</source>
        <translation>слоты поддержки в «%1»</translation>
    </message>
    <message>
        <source>%1’s tank slots</source>
        <translation>слоты танков в «%1»</translation>
    </message>
    <message>
        <source>%1’s bomber slots</source>
        <translation>слоты бомбардировщиков в «%1»</translation>
    </message>
    <message>
        <source>%1’s fighter slots</source>
        <translation>слоты истребителей в «%1»</translation>
    </message>
    <message>
        <source>%1’s ground slots</source>
        <translation>наземные слоты в «%1»</translation>
    </message>
    <message>
        <source>%1’s air slots</source>
        <translation>слоты авиации в «%1»</translation>
    </message>
    <message>
        <source>%1’s slots</source>
        <translation>слоты в «%1»</translation>
    </message>
    <message>
        <source>Round that fills %1</source>
        <translation>Раунд, когда заполнены %1</translation>
    </message>
    <message>
        <source>fills %1 %2 rounds sooner</source>
        <translation>заполняет %1 на %2 раунда раньше</translation>
    </message>
    <message>
        <source>Round of the first attack</source>
        <translation>Раунд первой атаки</translation>
    </message>
    <message>
        <source>first attacks %2 rounds sooner</source>
        <translation>начинает атаковать на %2 раунда раньше</translation>
    </message>
    <message>
        <source>Units after round %1</source>
        <translation>Отрядов после раунда %1</translation>
    </message>
    <message>
        <source>has %2 more units after round %1</source>
        <translation>имеет на %2 отряда больше после раунда %1</translation>
    </message>
    <message>
        <source>Cards drawn by round %1</source>
        <translation>Взято карт к раунду %1</translation>
    </message>
    <message>
        <source>draws %2 more cards by round %1</source>
        <translation>берёт на %2 карты больше к раунду %1</translation>
    </message>
    <message>
        <source>Factories after round %1</source>
        <translation>Заводов после раунда %1</translation>
    </message>
    <message>
        <source>has %2 more factories after round %1</source>
        <translation>имеет на %2 завода больше после раунда %1</translation>
    </message>
    <message>
        <source>Factories left unspent by round %1</source>
        <translation>Не потрачено заводов к раунду %1</translation>
    </message>
    <message>
        <source>leaves %2 fewer factories unspent by round %1</source>
        <translation>оставляет непотраченными на %2 завода меньше к раунду %1</translation>
    </message>
    <message>
        <source>VP scored with %1</source>
        <translation>ПО, набранные с помощью «%1»</translation>
    </message>
    <message>
        <source>scores %2 more VP a game with %1</source>
        <translation>набирает с помощью «%1» на %2 ПО больше за партию</translation>
    </message>
    <message>
        <source>Enemy units destroyed</source>
        <translation>Уничтожено отрядов врага</translation>
    </message>
    <message>
        <source>destroys %2 more units a game</source>
        <translation>уничтожает на %2 отряда больше за партию</translation>
    </message>
    <message>
        <source>Units lost</source>
        <translation>Потеряно отрядов</translation>
    </message>
    <message>
        <source>loses %2 fewer units a game</source>
        <translation>теряет на %2 отряда меньше за партию</translation>
    </message>
    <message>
        <source>Hits that its armor weakened</source>
        <translation>Попадания, ослабленные её бронёй</translation>
    </message>
    <message>
        <source>blunts %2 more hits a game with its armor</source>
        <translation>ослабляет бронёй на %2 попадания больше за партию</translation>
    </message>
    <message>
        <source>Spent on repair and resupply</source>
        <translation>Траты на ремонт и снабжение</translation>
    </message>
    <message>
        <source>spends %2 less a game on repair and resupply</source>
        <translation>тратит на ремонт и снабжение на %2 меньше за партию</translation>
    </message>
    <message>
        <source>VP given up to air attacks</source>
        <translation>ПО, отданные при атаках с воздуха</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to air attacks</source>
        <translation>отдаёт при атаках с воздуха на %2 ПО меньше за партию</translation>
    </message>
    <message>
        <source>VP given up to attacks on land</source>
        <translation>ПО, отданные при наземных атаках</translation>
    </message>
    <message>
        <source>gives up %2 fewer VP a game to attacks on land</source>
        <translation>отдаёт при наземных атаках на %2 ПО меньше за партию</translation>
    </message>
    <message>
        <source>No single thing in its play changed clearly in these games.</source>
        <translation>В этих партиях ни один отдельный показатель её игры явно не изменился.</translation>
    </message>
    <message>
        <source>It %1.</source>
        <translation>Колода %1.</translation>
    </message>
    <message>
        <source>It %1, and %2.</source>
        <translation>Колода %1 и %2.</translation>
    </message>
    <message>
        <source>It never broke through.</source>
        <translation>Она ни разу не прорвалась.</translation>
    </message>
    <message>
        <source>It first attacks in round %1, and scores %2 VP a game with %3.</source>
        <translation>Она начинает атаковать в раунде %1 и набирает %2 ПО за партию с помощью «%3».</translation>
    </message>
    <message>
        <source>What changes in its play</source>
        <translation>Что меняется в её игре</translation>
    </message>
    <message>
        <source>Means for a game. Only clear changes are listed.</source>
        <translation>Средние за партию. Показаны только явные изменения.</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games.</source>
        <translation>Колода «%1» выигрывает %2 партий.</translation>
    </message>
    <message>
        <source>%1 wins %2 of its games, and most often falls short because %3.</source>
        <translation>Колода «%1» выигрывает %2 партий, а уступает чаще всего потому, что %3.</translation>
    </message>
    <message>
        <source>These decks are not even: %1 wins %2 of its games, and %3 only %4.</source>
        <translation>Эти колоды не равны: «%1» выигрывает %2 партий, а «%3» — лишь %4.</translation>
    </message>
    <message>
        <source>No deck is clearly outside 45 to 55 %: %1 wins most, with %2, and %3 least, with %4.</source>
        <translation>Ни одна колода явно не выходит за 45–55%: чаще всех побеждает «%1» (%2), реже всех — «%3» (%4).</translation>
    </message>
    <message>
        <source>Say how a set’s factions fare, and propose edits to its unfair cards</source>
        <translation>Показать, как играют фракции набора, и предложить правки карт, нарушающих баланс</translation>
    </message>
    <message>
        <source>The id of a set in the library</source>
        <translation>Идентификатор набора в библиотеке</translation>
    </message>
    <message>
        <source>Write the set with the edits made</source>
        <translation>Записать набор с внесёнными правками</translation>
    </message>
    <message>
        <source>Find strong legal decks for a faction, from nothing</source>
        <translation>Найти с нуля сильные допустимые колоды для фракции</translation>
    </message>
    <message>
        <source>The faction to build for</source>
        <translation>Фракция, для которой собирать</translation>
    </message>
    <message>
        <source>Cards to build around; “5 Tiger I” gives the copies</source>
        <translation>Карты для основы колоды; «5 Tiger I» задаёт число копий</translation>
    </message>
    <message>
        <source>Write the best deck</source>
        <translation>Записать лучшую колоду</translation>
    </message>
    <message>
        <source>Play two decks on the same seeds, and say which wins more and why</source>
        <translation>Сыграть двумя колодами на одних сидах и показать, какая побеждает чаще и почему</translation>
    </message>
    <message>
        <source>“%1” has no version “%2”.</source>
        <translation>У «%1» нет версии «%2».</translation>
    </message>
    <message>
        <source>It has no kept versions. Keep one on the builder’s Versions page.</source>
        <translation>У неё нет сохранённых версий. Сохраните версию на странице «Версии» при сборке колоды.</translation>
    </message>
    <message>
        <source>Its versions are %1.</source>
        <translation>Её версии: %1.</translation>
    </message>
    <message>
        <source>Games for each pairing of decks; by default %1 with the expert bot</source>
        <translation>Партий на каждую пару колод; по умолчанию %1 с ботом-экспертом</translation>
    </message>
    <message>
        <source>The most games in all; by default %1 with the expert bot</source>
        <translation>Наибольшее общее число партий; по умолчанию %1 с ботом-экспертом</translation>
    </message>
    <message>
        <source>There is nothing to compare the deck with.</source>
        <translation>Колоду не с чем сравнить.</translation>
    </message>
    <message>
        <source>Keep a version of it on the builder’s Versions page, or make another deck.</source>
        <translation>Сохраните её версию на странице «Версии» при сборке колоды или создайте другую колоду.</translation>
    </message>
    <message>
        <source>%1. Wins %2</source>
        <translation>%1. Побед: %2</translation>
    </message>
    <message>
        <source>%1. Win rate %2</source>
        <translation>%1. Доля побед %2</translation>
    </message>
    <message>
        <source>A deck file or code, a deck in the library, or NAME@VERSION for a kept version</source>
        <translation>Файл или код колоды, колода из библиотеки либо НАЗВАНИЕ@ВЕРСИЯ для сохранённой версии</translation>
    </message>
</context>
<context>
    <name>Landing</name>
    <message>
        <source>nothing</source>
        <translation>ничего</translation>
    </message>
    <message>
        <source>a pin</source>
        <translation>сковывание</translation>
    </message>
    <message>
        <source>suppression</source>
        <translation>подавление</translation>
    </message>
    <message>
        <source>damage</source>
        <translation>урон</translation>
    </message>
    <message>
        <source>a kill</source>
        <translation>уничтожение</translation>
    </message>
</context>
<context>
    <name>Legend</name>
    <message>
        <source>Only its picture is known until its numbers are entered.</source>
        <translation>Пока параметры не введены, известно только изображение.</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Прицельно</translation>
    </message>
    <message>
        <source>The first range of a battle.</source>
        <translation>Первая дистанция боя.</translation>
    </message>
    <message>
        <source>The second range of a battle.</source>
        <translation>Вторая дистанция боя.</translation>
    </message>
    <message>
        <source>The last range of a battle.</source>
        <translation>Последняя дистанция боя.</translation>
    </message>
    <message>
        <source>An attack with this sign hits only such units.</source>
        <translation>Атака с этим значком бьёт только по таким отрядам.</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Пробитие %1</translation>
    </message>
    <message>
        <source>Full effect against this much armor, or less.</source>
        <translation>Полный эффект против такой или меньшей брони.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Броня %1</translation>
    </message>
    <message>
        <source>A token drops a step (kill, damage, pin, nothing) for each point of piercing that it lacks.</source>
        <translation>Жетон слабеет на ступень (уничтожение, урон, сковывание, ничего) за каждую недостающую единицу пробития.</translation>
    </message>
    <message>
        <source>May also fill an infantry slot, with an infantry unit beside it.</source>
        <translation>Может занять и слот пехоты, если рядом есть отряд пехоты.</translation>
    </message>
    <message>
        <source>Fills a doctrine’s slots of this type.</source>
        <translation>Занимает слоты доктрины этого типа.</translation>
    </message>
    <message>
        <source>Its slots replace those that an attack asks of you, if they show the same types.</source>
        <translation>Её слоты заменяют те, что требует от вас атака, если типы совпадают.</translation>
    </message>
    <message>
        <source>To attack</source>
        <translation>Для атаки</translation>
    </message>
    <message>
        <source>To defend</source>
        <translation>Для обороны</translation>
    </message>
    <message>
        <source>An attack breaks through if nobody defends.</source>
        <translation>Атака даёт прорыв, если никто не обороняется.</translation>
    </message>
    <message>
        <source>The cost of each use.</source>
        <translation>Плата за каждое применение.</translation>
    </message>
    <message>
        <source>Stays in play, and takes a place on the reserve line.</source>
        <translation>Остаётся в игре и занимает место в резерве.</translation>
    </message>
    <message>
        <source>Is discarded when its effect ends.</source>
        <translation>Сбрасывается, когда эффект кончается.</translation>
    </message>
    <message>
        <source>It can be played in this phase.</source>
        <translation>Можно сыграть в этой фазе.</translation>
    </message>
    <message>
        <source>For the rest of the game.</source>
        <translation>До конца партии.</translation>
    </message>
    <message>
        <source>The cost to play it.</source>
        <translation>Цена розыгрыша.</translation>
    </message>
    <message>
        <source>Tech %1</source>
        <translation>Технологии %1</translation>
    </message>
    <message>
        <source>It costs 1 more for each level of tech that you lack.</source>
        <translation>Стоит на 1 больше за каждый недостающий уровень технологий.</translation>
    </message>
    <message>
        <source>Fits a deck of any faction.</source>
        <translation>Подходит колоде любой фракции.</translation>
    </message>
    <message>
        <source>A deck has cards of one faction, and neutral ones.</source>
        <translation>В колоде — карты одной фракции и нейтральные.</translation>
    </message>
    <message>
        <source>A deck may hold any number.</source>
        <translation>В колоде может быть сколько угодно.</translation>
    </message>
    <message>
        <source>It is bought from the side, not drawn.</source>
        <translation>Покупается на рынке, а не берётся из колоды.</translation>
    </message>
    <message>
        <source>Not played</source>
        <translation>Не разыгрывается</translation>
    </message>
    <message>
        <source>Plays as</source>
        <translation>Разыгрывается как</translation>
    </message>
</context>
<context>
    <name>Library</name>
    <message>
        <source>This is a folder.</source>
        <translation>Это папка.</translation>
    </message>
    <message>
        <source>Name a file in it, such as library.sqlite.</source>
        <translation>Укажите файл в ней, например library.sqlite.</translation>
    </message>
    <message>
        <source>That deck is not in the library.</source>
        <translation>Этой колоды нет в библиотеке.</translation>
    </message>
    <message>
        <source>There is no format “%1”.</source>
        <translation>Формата «%1» нет.</translation>
    </message>
    <message>
        <source>The standard format cannot be deleted.</source>
        <translation>Стандартный формат нельзя удалить.</translation>
    </message>
    <message>
        <source>That game is not in the library.</source>
        <translation>Этой партии нет в библиотеке.</translation>
    </message>
    <message>
        <source>The set “%1” of the card “%2” is not in the library.</source>
        <translation>Набора «%1» карты «%2» нет в библиотеке.</translation>
    </message>
    <message>
        <source>There is no library here.</source>
        <translation>Здесь нет библиотеки.</translation>
    </message>
    <message>
        <source>The library is damaged, or is not a library (%1).</source>
        <translation>Библиотека повреждена, или это не библиотека (%1).</translation>
    </message>
    <message>
        <source>It was left untouched. “orbat-cli restore” sets it aside and brings back the last good backup.</source>
        <translation>Она не тронута. «orbat-cli restore» отложит её и вернёт последнюю исправную копию.</translation>
    </message>
    <message>
        <source>Another program is writing to the library.</source>
        <translation>В библиотеку пишет другая программа.</translation>
    </message>
    <message>
        <source>Nothing was changed. Try again in a moment.</source>
        <translation>Ничего не изменено. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>The library cannot be opened for writing.</source>
        <translation>Не удаётся открыть библиотеку для записи.</translation>
    </message>
    <message>
        <source>Nothing was changed. Check that the file and its folder are not read-only.</source>
        <translation>Ничего не изменено. Проверьте, что файл и его папка доступны для записи.</translation>
    </message>
    <message>
        <source>The disk is full or failed (%1).</source>
        <translation>Диск заполнен или неисправен (%1).</translation>
    </message>
    <message>
        <source>Nothing was changed. Free some space and try again.</source>
        <translation>Ничего не изменено. Освободите место и повторите.</translation>
    </message>
    <message>
        <source>The library refused the change (%1).</source>
        <translation>Библиотека отклонила изменение (%1).</translation>
    </message>
    <message>
        <source>This cannot be written.</source>
        <translation>Запись невозможна.</translation>
    </message>
    <message>
        <source>Check that the folder is not read-only and that the disk has room.</source>
        <translation>Проверьте, что папка доступна для записи и на диске есть место.</translation>
    </message>
    <message>
        <source>This is another program’s database, not an Orbat library.</source>
        <translation>Это база данных другой программы, а не библиотека Orbat.</translation>
    </message>
    <message>
        <source>It was left untouched. Choose another file.</source>
        <translation>Она не тронута. Выберите другой файл.</translation>
    </message>
    <message>
        <source>A newer Orbat wrote this library (schema %1; this one reads up to %2).</source>
        <translation>Библиотека записана более новой версией Orbat (схема %1; эта версия читает до %2).</translation>
    </message>
    <message>
        <source>It was left untouched. Update Orbat to open it.</source>
        <translation>Она не тронута. Обновите Orbat, чтобы открыть её.</translation>
    </message>
    <message>
        <source>There are no backups yet.</source>
        <translation>Резервных копий пока нет.</translation>
    </message>
    <message>
        <source>The library is sound.</source>
        <translation>Библиотека в порядке.</translation>
    </message>
    <message>
        <source>There is no good backup.</source>
        <translation>Исправной резервной копии нет.</translation>
    </message>
    <message>
        <source>The library as it was is kept as %1.</source>
        <translation>Прежняя библиотека сохранена как %1.</translation>
    </message>
    <message>
        <source>Nothing was changed. “orbat-cli backup --list” lists the backups.</source>
        <translation>Ничего не изменено. «orbat-cli backup --list» выводит резервные копии.</translation>
    </message>
    <message>
        <source>This is not a backup of a library, or it is damaged.</source>
        <translation>Это не резервная копия библиотеки, или она повреждена.</translation>
    </message>
    <message>
        <source>Another program has just added “%1”.</source>
        <translation>Другая программа только что добавила «%1».</translation>
    </message>
    <message>
        <source>A picture of “%1” is no longer in the library.</source>
        <translation>Изображения для «%1» больше нет в библиотеке.</translation>
    </message>
    <message>
        <source>Nothing was changed. Choose the picture again.</source>
        <translation>Ничего не изменено. Выберите изображение заново.</translation>
    </message>
    <message>
        <source>Another program has just replaced the library’s file.</source>
        <translation>Другая программа только что заменила файл библиотеки.</translation>
    </message>
    <message>
        <source>The library is missing, but it has backups.</source>
        <translation>Библиотека не найдена, но есть резервные копии.</translation>
    </message>
    <message>
        <source>“orbat-cli restore” brings back %1. “orbat-cli restore --new” starts a new library.</source>
        <translation>«orbat-cli restore» восстановит %1. «orbat-cli restore --new» создаст новую библиотеку.</translation>
    </message>
    <message>
        <source>None of them is whole. “orbat-cli restore --new” starts a new library.</source>
        <translation>Исправных среди них нет. «orbat-cli restore --new» создаст новую библиотеку.</translation>
    </message>
    <message>
        <source>This is the library itself, not a backup of it.</source>
        <translation>Это сама библиотека, а не её резервная копия.</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message numerus="yes">
        <source>%1 draws %n card(s).</source>
        <translation>
            <numerusform>%1 берёт %n карту.</numerusform>
            <numerusform>%1 берёт %n карты.</numerusform>
            <numerusform>%1 берёт %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 chooses %2.</source>
        <translation>%1 выбирает «%2».</translation>
    </message>
    <message>
        <source>%1 chooses a doctrine.</source>
        <translation>%1 выбирает доктрину.</translation>
    </message>
    <message>
        <source>%1 returns %2.</source>
        <translation>%1 возвращает «%2».</translation>
    </message>
    <message>
        <source>%1 returns a card.</source>
        <translation>%1 возвращает карту.</translation>
    </message>
    <message>
        <source>%1 shuffles the hand back.</source>
        <translation>%1 замешивает руку в колоду.</translation>
    </message>
    <message>
        <source>%1 starts with %2.</source>
        <translation>%1 начинает с доктриной «%2».</translation>
    </message>
    <message>
        <source>Round %2: %1 has the initiative</source>
        <translation>Раунд %2: инициативой владеет %1</translation>
    </message>
    <message>
        <source>%1 repairs %2 for %3.</source>
        <translation>%1 чинит «%2» за %3.</translation>
    </message>
    <message>
        <source>%1 resupplies %2 for %3.</source>
        <translation>%1 снабжает «%2» за %3.</translation>
    </message>
    <message>
        <source>%1 draws %2.</source>
        <translation>%1 берёт «%2».</translation>
    </message>
    <message>
        <source>%1 draws a card.</source>
        <translation>%1 берёт карту.</translation>
    </message>
    <message>
        <source>%1 discards %2.</source>
        <translation>%1 сбрасывает «%2».</translation>
    </message>
    <message>
        <source>%1 was idle, and loses %2 from the deck.</source>
        <translation>%1 за простой теряет из колоды «%2».</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the front line for %3.</source>
        <translation>%1 выставляет «%2» на передовую за %3.</translation>
    </message>
    <message>
        <source>%1 deploys %2 to the reserve line for %3.</source>
        <translation>%1 выставляет «%2» в резерв за %3.</translation>
    </message>
    <message>
        <source>%1 plays %2 for %3.</source>
        <translation>%1 играет «%2» за %3.</translation>
    </message>
    <message>
        <source>%1 buys %2 for %3.</source>
        <translation>%1 покупает «%2» за %3.</translation>
    </message>
    <message>
        <source>%1 moves %2 to the front line.</source>
        <translation>%1 переводит «%2» на передовую.</translation>
    </message>
    <message>
        <source>%1 moves %2 to the reserve line.</source>
        <translation>%1 переводит «%2» в резерв.</translation>
    </message>
    <message>
        <source>%1 discards %2, whose effect has ended.</source>
        <translation>%1 сбрасывает «%2»: эффект закончился.</translation>
    </message>
    <message>
        <source>%1 has no doctrine that can be paid for and filled.</source>
        <translation>%1 не может оплатить и заполнить ни одну доктрину.</translation>
    </message>
    <message>
        <source>%1 attacks with %2</source>
        <translation>%1 атакует по доктрине «%2»</translation>
    </message>
    <message>
        <source>%1 attacks with %2 for %3</source>
        <translation>%1 атакует по доктрине «%2» за %3</translation>
    </message>
    <message>
        <source>%1 defends.</source>
        <translation>%1 обороняется.</translation>
    </message>
    <message>
        <source>%1 defends with %2 for %3.</source>
        <translation>%1 обороняется по доктрине «%2» за %3.</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the reserve line.</source>
        <translation>%1 вводит «%2» из резерва.</translation>
    </message>
    <message>
        <source>%1 commits %2.</source>
        <translation>%1 вводит в бой «%2».</translation>
    </message>
    <message>
        <source>%1 brings up %2 from the hand.</source>
        <translation>%1 вводит «%2» с руки.</translation>
    </message>
    <message>
        <source>%1 cannot fill the defender’s front slots.</source>
        <translation>%1 не может занять основные слоты обороны.</translation>
    </message>
    <message>
        <source>%1 breaks through with %2.</source>
        <translation>%1 совершает прорыв по доктрине «%2».</translation>
    </message>
    <message>
        <source>Range: %1</source>
        <translation>Дистанция: %1</translation>
    </message>
    <message>
        <source>%2 (%1) fires: %3.</source>
        <translation>%2 (%1) стреляет: %3.</translation>
    </message>
    <message>
        <source>%2 (%1) is Unreliable, and fails to fire.</source>
        <translation>%2 (%1): ненадёжный отряд даёт осечку.</translation>
    </message>
    <message>
        <source>%2 (%1) is Untrained, and is damaged by acting.</source>
        <translation>%2 (%1): необученный отряд действует и получает повреждение.</translation>
    </message>
    <message>
        <source>%1 reveals %2.</source>
        <translation>%1 раскрывает «%2».</translation>
    </message>
    <message>
        <source>%2 (%1) gives cover.</source>
        <translation>%2 (%1) даёт прикрытие.</translation>
    </message>
    <message>
        <source>%1 swaps %2 in for %3.</source>
        <translation>%1 вводит «%2» вместо «%3».</translation>
    </message>
    <message>
        <source>%2 (%1) finds no target: %3.</source>
        <translation>%2 (%1) не находит цели: %3.</translation>
    </message>
    <message>
        <source>%1 loses %2.</source>
        <translation>%1 теряет %2.</translation>
    </message>
    <message>
        <source>%1 takes %2 into the hand.</source>
        <translation>%1 забирает «%2» в руку.</translation>
    </message>
    <message>
        <source>The battle ends with no breakthrough.</source>
        <translation>Бой окончен без прорыва.</translation>
    </message>
    <message>
        <source>Armor %6 against piercing %7 turns %8 from %4 into %3: %2 (%1) is %5.</source>
        <translation>Броня %6 против пробития %7 ослабляет жетон от «%4» (%8 → %3). %2 (%1): отряд %5.</translation>
    </message>
    <message>
        <source>%2 (%1) takes %3 from %4, and is %5.</source>
        <translation>%2 (%1) получает от «%4»: %3. Отряд %5.</translation>
    </message>
    <message>
        <source>%2 (%1): %3</source>
        <translation>%2 (%1): %3</translation>
    </message>
    <message>
        <source>%1 gains %2 VP, and has %3.</source>
        <translation>%1 получает %2 ПО, всего %3.</translation>
    </message>
    <message>
        <source>%1 loses %2 VP, and has %3.</source>
        <translation>%1 теряет %2 ПО, остаётся %3.</translation>
    </message>
    <message>
        <source>%1 takes %2 from the deck.</source>
        <translation>%1 берёт из колоды «%2».</translation>
    </message>
    <message>
        <source>%1 takes a card from the deck.</source>
        <translation>%1 берёт карту из колоды.</translation>
    </message>
    <message>
        <source>%1 gains %2.</source>
        <translation>%1 получает %2.</translation>
    </message>
    <message>
        <source>%1 must spend %2.</source>
        <translation>%1 вынужденно тратит %2.</translation>
    </message>
    <message>
        <source>%1 will lack %2 next round.</source>
        <translation>%1 в следующем раунде недополучит %2.</translation>
    </message>
    <message>
        <source>%1 gets back %2.</source>
        <translation>%1 возвращает себе %2.</translation>
    </message>
    <message>
        <source>%1 makes %2 ready with %3.</source>
        <translation>%1 приводит «%2» в готовность картой «%3».</translation>
    </message>
    <message>
        <source>V-Day: %1 wins</source>
        <translation>День победы: побеждает %1</translation>
    </message>
    <message>
        <source>%1 wins: the opponent’s deck is empty</source>
        <translation>%1 побеждает: колода соперника пуста</translation>
    </message>
    <message>
        <source>A draw: both decks are empty</source>
        <translation>Ничья: обе колоды пусты</translation>
    </message>
    <message>
        <source>A draw: the last round is over</source>
        <translation>Ничья: последний раунд окончен</translation>
    </message>
    <message>
        <source>%1 does not attack.</source>
        <translation>%1 не атакует.</translation>
    </message>
    <message>
        <source>%1 lets the attack through.</source>
        <translation>%1 пропускает атаку.</translation>
    </message>
    <message>
        <source>%1 loses the unit %2.</source>
        <translation>%1 теряет отряд %2.</translation>
    </message>
    <message>
        <source>A draw: the game has reached %1 moves</source>
        <translation>Ничья: достигнут предел ходов (%1)</translation>
    </message>
    <message>
        <source>%1 concedes.</source>
        <translation>%1 сдаётся.</translation>
    </message>
    <message>
        <source>%1 can no longer fill the front slots, and does not defend.</source>
        <translation>%1 больше не может занять основные слоты и не обороняется.</translation>
    </message>
    <message>
        <source>%1 no longer has a force, so the attack is called off.</source>
        <translation>%1 остаётся без группы, и атака отменяется.</translation>
    </message>
    <message>
        <source>%1 chooses: %2</source>
        <translation>%1 выбирает: %2</translation>
    </message>
    <message>
        <source>%1 flips a coin: heads.</source>
        <translation>%1 бросает монету: орёл.</translation>
    </message>
    <message>
        <source>%1 flips a coin: tails.</source>
        <translation>%1 бросает монету: решка.</translation>
    </message>
    <message>
        <source>This chain has set off %1 abilities and counts as endless. It sets off no more.</source>
        <translation>Запущено способностей в цепочке: %1. Она считается бесконечной и новых не запускает.</translation>
    </message>
    <message>
        <source>%1 looks at a card in a hand.</source>
        <translation>%1 смотрит карту в руке.</translation>
    </message>
    <message>
        <source>%1 looks at a card of a deck.</source>
        <translation>%1 смотрит карту колоды.</translation>
    </message>
    <message>
        <source>%1 looks at a card.</source>
        <translation>%1 смотрит карту.</translation>
    </message>
    <message>
        <source>%1 sees %2 in their deck.</source>
        <translation>%1 видит «%2» в своей колоде.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s deck.</source>
        <translation>%1 видит «%2» в колоде соперника.</translation>
    </message>
    <message>
        <source>%1 sees %2 in the opponent’s hand.</source>
        <translation>%1 видит «%2» в руке соперника.</translation>
    </message>
    <message>
        <source>%1 looks at %2.</source>
        <translation>%1 смотрит «%2».</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>карта</translation>
    </message>
    <message>
        <source>%1 puts %2 into the deck.</source>
        <translation>%1 кладёт «%2» в колоду.</translation>
    </message>
    <message>
        <source>%1 discards %2 from the deck.</source>
        <translation>%1 сбрасывает «%2» из колоды.</translation>
    </message>
    <message>
        <source>%1 destroys %2.</source>
        <translation>«%1» уничтожает «%2».</translation>
    </message>
    <message>
        <source>%1 turns %2 face down.</source>
        <translation>«%1» переворачивает «%2» лицом вниз.</translation>
    </message>
    <message>
        <source>%1 takes %2 out of the battle.</source>
        <translation>«%1» выводит «%2» из боя.</translation>
    </message>
    <message>
        <source>%1 lets %2 attack again.</source>
        <translation>«%1» позволяет «%2» атаковать снова.</translation>
    </message>
    <message>
        <source>%1 reaches %2.</source>
        <translation>«%1» действует на «%2».</translation>
    </message>
    <message>
        <source>%1 shuffles the deck.</source>
        <translation>%1 перемешивает колоду.</translation>
    </message>
    <message>
        <source>%1 has %2 more for this round.</source>
        <translation>%1 получает на этот раунд ещё %2.</translation>
    </message>
    <message>
        <source>%1 pays %2.</source>
        <translation>%1 платит %2.</translation>
    </message>
    <message>
        <source>%1 wins by an ability</source>
        <translation>%1 побеждает благодаря способности</translation>
    </message>
    <message>
        <source>You choose a doctrine.</source>
        <translation>Вы выбираете доктрину.</translation>
    </message>
    <message>
        <source>You choose %2.</source>
        <translation>Вы выбираете «%2».</translation>
    </message>
    <message numerus="yes">
        <source>You draw %n card(s).</source>
        <translation>
            <numerusform>Вы берёте %n карту.</numerusform>
            <numerusform>Вы берёте %n карты.</numerusform>
            <numerusform>Вы берёте %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>You return a card.</source>
        <translation>Вы возвращаете карту.</translation>
    </message>
    <message>
        <source>You return %2.</source>
        <translation>Вы возвращаете «%2».</translation>
    </message>
    <message>
        <source>You shuffle your hand back.</source>
        <translation>Вы замешиваете руку в колоду.</translation>
    </message>
    <message>
        <source>You start with %2.</source>
        <translation>Вы начинаете с доктриной «%2».</translation>
    </message>
    <message>
        <source>Round %2: you have the initiative</source>
        <translation>Раунд %2: инициатива у вас</translation>
    </message>
    <message>
        <source>You repair %2 for %3.</source>
        <translation>Вы чините «%2» за %3.</translation>
    </message>
    <message>
        <source>You resupply %2 for %3.</source>
        <translation>Вы снабжаете «%2» за %3.</translation>
    </message>
    <message>
        <source>You draw a card.</source>
        <translation>Вы берёте карту.</translation>
    </message>
    <message>
        <source>You draw %2.</source>
        <translation>Вы берёте «%2».</translation>
    </message>
    <message>
        <source>You discard %2.</source>
        <translation>Вы сбрасываете «%2».</translation>
    </message>
    <message>
        <source>You were idle, and lose %2 from your deck.</source>
        <translation>За простой вы теряете из колоды «%2».</translation>
    </message>
    <message>
        <source>You discard %2, whose effect has ended.</source>
        <translation>Вы сбрасываете «%2»: эффект закончился.</translation>
    </message>
    <message>
        <source>You lose the unit %2.</source>
        <translation>Вы теряете отряд «%2».</translation>
    </message>
    <message>
        <source>You deploy %2 to the front line for %3.</source>
        <translation>Вы выставляете «%2» на передовую за %3.</translation>
    </message>
    <message>
        <source>You deploy %2 to the reserve line for %3.</source>
        <translation>Вы выставляете «%2» в резерв за %3.</translation>
    </message>
    <message>
        <source>You play %2 for %3.</source>
        <translation>Вы играете «%2» за %3.</translation>
    </message>
    <message>
        <source>You buy %2 for %3.</source>
        <translation>Вы покупаете «%2» за %3.</translation>
    </message>
    <message>
        <source>You move %2 to the front line.</source>
        <translation>Вы переводите «%2» на передовую.</translation>
    </message>
    <message>
        <source>You move %2 to the reserve line.</source>
        <translation>Вы переводите «%2» в резерв.</translation>
    </message>
    <message>
        <source>You cannot fill the defender’s front slots.</source>
        <translation>Вы не можете занять основные слоты обороны.</translation>
    </message>
    <message>
        <source>You let the attack through.</source>
        <translation>Вы пропускаете атаку.</translation>
    </message>
    <message>
        <source>You have no doctrine that can be paid for and filled.</source>
        <translation>Вы не можете оплатить и заполнить ни одну доктрину.</translation>
    </message>
    <message>
        <source>You do not attack.</source>
        <translation>Вы не атакуете.</translation>
    </message>
    <message>
        <source>You attack with %2</source>
        <translation>Вы атакуете по доктрине «%2»</translation>
    </message>
    <message>
        <source>You attack with %2 for %3</source>
        <translation>Вы атакуете по доктрине «%2» за %3</translation>
    </message>
    <message>
        <source>You defend.</source>
        <translation>Вы обороняетесь.</translation>
    </message>
    <message>
        <source>You defend with %2 for %3.</source>
        <translation>Вы обороняетесь по доктрине «%2» за %3.</translation>
    </message>
    <message>
        <source>You bring up %2 from the reserve line.</source>
        <translation>Вы вводите «%2» из резерва.</translation>
    </message>
    <message>
        <source>You bring up %2 from your hand.</source>
        <translation>Вы вводите «%2» с руки.</translation>
    </message>
    <message>
        <source>You commit %2.</source>
        <translation>Вы вводите в бой «%2».</translation>
    </message>
    <message>
        <source>You break through with %2.</source>
        <translation>Вы совершаете прорыв по доктрине «%2».</translation>
    </message>
    <message>
        <source>You reveal %2.</source>
        <translation>Вы раскрываете «%2».</translation>
    </message>
    <message>
        <source>You swap %2 in for %3.</source>
        <translation>Вы вводите «%2» вместо «%3».</translation>
    </message>
    <message>
        <source>%2 (%1) is unharmed by %3: armor %4 against piercing %5.</source>
        <translation>%2 (%1) выдерживает огонь «%3»: броня %4 против пробития %5.</translation>
    </message>
    <message>
        <source>%2 (%1) is hit by %3, with no effect.</source>
        <translation>%2 (%1) получает попадание от «%3», без эффекта.</translation>
    </message>
    <message>
        <source>You take %2 into your hand.</source>
        <translation>Вы забираете «%2» в руку.</translation>
    </message>
    <message>
        <source>You can no longer fill the front slots, and do not defend.</source>
        <translation>Вы больше не можете занять основные слоты и не обороняетесь.</translation>
    </message>
    <message>
        <source>You no longer have a force, so the attack is called off.</source>
        <translation>Вы остаётесь без группы, и атака отменяется.</translation>
    </message>
    <message>
        <source>You choose: %2</source>
        <translation>Вы выбираете: %2</translation>
    </message>
    <message>
        <source>You flip a coin: heads.</source>
        <translation>Вы бросаете монету: орёл.</translation>
    </message>
    <message>
        <source>You flip a coin: tails.</source>
        <translation>Вы бросаете монету: решка.</translation>
    </message>
    <message>
        <source>You look at a card in a hand.</source>
        <translation>Вы смотрите карту в руке.</translation>
    </message>
    <message>
        <source>You look at a card of a deck.</source>
        <translation>Вы смотрите карту колоды.</translation>
    </message>
    <message>
        <source>You look at a card.</source>
        <translation>Вы смотрите карту.</translation>
    </message>
    <message>
        <source>You see %2 in your deck.</source>
        <translation>Вы видите «%2» в своей колоде.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s deck.</source>
        <translation>Вы видите «%2» в колоде соперника.</translation>
    </message>
    <message>
        <source>You see %2 in the opponent’s hand.</source>
        <translation>Вы видите «%2» в руке соперника.</translation>
    </message>
    <message>
        <source>You look at %2.</source>
        <translation>Вы смотрите «%2».</translation>
    </message>
    <message>
        <source>You put %2 into your deck.</source>
        <translation>Вы кладёте «%2» в колоду.</translation>
    </message>
    <message>
        <source>You discard %2 from your deck.</source>
        <translation>Вы сбрасываете «%2» из колоды.</translation>
    </message>
    <message>
        <source>You shuffle your deck.</source>
        <translation>Вы перемешиваете колоду.</translation>
    </message>
    <message>
        <source>You gain %2 VP, and have %3.</source>
        <translation>Вы получаете %2 ПО, всего %3.</translation>
    </message>
    <message>
        <source>You lose %2 VP, and have %3.</source>
        <translation>Вы теряете %2 ПО, остаётся %3.</translation>
    </message>
    <message>
        <source>You take a card from your deck.</source>
        <translation>Вы берёте карту из колоды.</translation>
    </message>
    <message>
        <source>You take %2 from your deck.</source>
        <translation>Вы берёте из колоды «%2».</translation>
    </message>
    <message>
        <source>You gain %2.</source>
        <translation>Вы получаете %2.</translation>
    </message>
    <message>
        <source>You lose %2.</source>
        <translation>Вы теряете %2.</translation>
    </message>
    <message>
        <source>You must spend %2.</source>
        <translation>Вы вынужденно тратите %2.</translation>
    </message>
    <message>
        <source>You will lack %2 next round.</source>
        <translation>В следующем раунде вы недополучите %2.</translation>
    </message>
    <message>
        <source>You have %2 more for this round.</source>
        <translation>Вы получаете на этот раунд ещё %2.</translation>
    </message>
    <message>
        <source>You pay %2.</source>
        <translation>Вы платите %2.</translation>
    </message>
    <message>
        <source>You get back %2.</source>
        <translation>Вы возвращаете себе %2.</translation>
    </message>
    <message>
        <source>You make %2 ready with %3.</source>
        <translation>Вы приводите «%2» в готовность картой «%3».</translation>
    </message>
    <message>
        <source>V-Day: you win</source>
        <translation>День победы: вы побеждаете</translation>
    </message>
    <message>
        <source>You win by an ability</source>
        <translation>Вы побеждаете благодаря способности</translation>
    </message>
    <message>
        <source>You win: the opponent’s deck is empty</source>
        <translation>Вы побеждаете: колода соперника пуста</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>у вас</translation>
    </message>
</context>
<context>
    <name>Main</name>
    <message>
        <source>A workshop for Hearts of Iron: The Card Game</source>
        <translation>Мастерская для Hearts of Iron: The Card Game</translation>
    </message>
    <message>
        <source>The page to start on</source>
        <translation>Начальная страница</translation>
    </message>
    <message>
        <source>The appearance, for this run</source>
        <translation>Оформление на этот запуск</translation>
    </message>
    <message>
        <source>The language, for this run</source>
        <translation>Язык на этот запуск</translation>
    </message>
    <message>
        <source>Decks, cards or games to open</source>
        <translation>Колоды, карты или партии, которые нужно открыть</translation>
    </message>
    <message>
        <source>The backup was not restored</source>
        <translation>Резервная копия не восстановлена</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
</context>
<context>
    <name>Match</name>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Only a sandbox can be edited.</source>
        <translation>Править можно только песочницу.</translation>
    </message>
    <message>
        <source>Move %1, “%2”, cannot be played: %3</source>
        <translation>Ход %1, «%2», невозможен: %3</translation>
    </message>
    <message>
        <source>The saved game was damaged or edited.</source>
        <translation>Сохранённая партия повреждена или изменена.</translation>
    </message>
    <message>
        <source>%1 (rule %2)</source>
        <translation>%1 (правило %2)</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>В этой игре нет такого хода.</translation>
    </message>
    <message>
        <source>The game has no cards.</source>
        <translation>В партии нет карт.</translation>
    </message>
    <message>
        <source>Only one player can be a goldfish.</source>
        <translation>Манекеном может быть только один игрок.</translation>
    </message>
    <message>
        <source>The position comes from another version of Orbat.</source>
        <translation>Позиция создана другой версией Orbat.</translation>
    </message>
    <message>
        <source>The position is damaged, or belongs to another game.</source>
        <translation>Позиция повреждена или относится к другой игре.</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>End the repair phase</source>
        <translation>Завершить ремонт</translation>
    </message>
    <message>
        <source>End the draw phase</source>
        <translation>Завершить добор</translation>
    </message>
    <message>
        <source>End the armament phase</source>
        <translation>Завершить вооружение</translation>
    </message>
    <message>
        <source>Keep the lines as they are</source>
        <translation>Оставить линии как есть</translation>
    </message>
    <message>
        <source>End the battle phase</source>
        <translation>Завершить сражение</translation>
    </message>
    <message>
        <source>Let the attack through</source>
        <translation>Пропустить атаку</translation>
    </message>
    <message>
        <source>Confirm the force</source>
        <translation>Подтвердить состав</translation>
    </message>
    <message>
        <source>Do not swap</source>
        <translation>Без замены</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Готово</translation>
    </message>
    <message>
        <source>On %1: lands as %2, leaving it %3</source>
        <translation>На «%1»: итог — %2, отряд %3</translation>
    </message>
    <message>
        <source>Choose %1</source>
        <translation>Выбрать «%1»</translation>
    </message>
    <message>
        <source>Buy %1 for %2</source>
        <translation>Купить «%1» за %2</translation>
    </message>
    <message>
        <source>Play %1 for %2</source>
        <translation>Сыграть «%1» за %2</translation>
    </message>
    <message>
        <source>Deploy %1 to the front line for %2</source>
        <translation>Выставить «%1» на передовую за %2</translation>
    </message>
    <message>
        <source>Deploy %1 to the reserve line for %2</source>
        <translation>Выставить «%1» в резерв за %2</translation>
    </message>
    <message>
        <source>Commit %1 to slot %2 (%3)</source>
        <translation>Ввести «%1» в слот %2 (%3)</translation>
    </message>
    <message>
        <source>Commit %1 from the hand to slot %2 (%3)</source>
        <translation>Ввести «%1» с руки в слот %2 (%3)</translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation>Начать с «%1»</translation>
    </message>
    <message>
        <source>Return %1</source>
        <translation>Вернуть «%1»</translation>
    </message>
    <message>
        <source>Take a new hand</source>
        <translation>Пересдать руку</translation>
    </message>
    <message>
        <source>Repair %1 for %2</source>
        <translation>Починить «%1» за %2</translation>
    </message>
    <message>
        <source>Resupply %1 for %2</source>
        <translation>Снабдить «%1» за %2</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Взять карту</translation>
    </message>
    <message>
        <source>Discard %1</source>
        <translation>Сбросить «%1»</translation>
    </message>
    <message>
        <source>Move %1 to the reserve line</source>
        <translation>Перевести «%1» в резерв</translation>
    </message>
    <message>
        <source>Move %1 to the front line</source>
        <translation>Перевести «%1» на передовую</translation>
    </message>
    <message>
        <source>Trade the places of %1 and %2</source>
        <translation>Поменять местами «%1» и «%2»</translation>
    </message>
    <message>
        <source>Attack with %1</source>
        <translation>Атаковать: %1</translation>
    </message>
    <message>
        <source>Defend</source>
        <translation>Обороняться</translation>
    </message>
    <message>
        <source>Defend with %1</source>
        <translation>Обороняться: %1</translation>
    </message>
    <message>
        <source>Act with %1</source>
        <translation>Задействовать «%1»</translation>
    </message>
    <message>
        <source>Swap in %1</source>
        <translation>Ввести на замену «%1»</translation>
    </message>
    <message>
        <source>Swap in %1 from the hand</source>
        <translation>Ввести на замену «%1» с руки</translation>
    </message>
    <message>
        <source>Take %1</source>
        <translation>Взять «%1»</translation>
    </message>
    <message>
        <source>No, leave it</source>
        <translation>Нет, не нужно</translation>
    </message>
    <message>
        <source>Use %1: %2</source>
        <translation>Применить «%1»: %2</translation>
    </message>
    <message>
        <source>Discard %1 from its line</source>
        <translation>Сбросить «%1» из линии</translation>
    </message>
    <message>
        <source>On %1: no effect</source>
        <translation>На «%1»: без эффекта</translation>
    </message>
</context>
<context>
    <name>Pages</name>
    <message>
        <source>Decks</source>
        <translation>Колоды</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Playtest</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Lab</source>
        <translation>Анализ</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Other games</source>
        <translation>Другие игры</translation>
    </message>
</context>
<context>
    <name>Period</name>
    <message>
        <source>this round</source>
        <translation>в этом раунде</translation>
    </message>
</context>
<context>
    <name>Phase</name>
    <message>
        <source>Repair</source>
        <translation>Ремонт</translation>
    </message>
    <message>
        <source>Draw</source>
        <translation>Добор</translation>
    </message>
    <message>
        <source>Armament</source>
        <translation>Вооружение</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Сражение</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Бой</translation>
    </message>
</context>
<context>
    <name>Play</name>
    <message>
        <source>Type a number, or one of: %1</source>
        <translation>Введите номер или одно из: %1</translation>
    </message>
    <message>
        <source>There is no rule %1.</source>
        <translation>Правила %1 нет.</translation>
    </message>
    <message>
        <source>No card in this game has that name.</source>
        <translation>В этой партии нет карты с таким названием.</translation>
    </message>
    <message numerus="yes">
        <source>The game is unfinished after %n move(s).</source>
        <translation>
            <numerusform>Партия не окончена, сделан %n ход.</numerusform>
            <numerusform>Партия не окончена, сделано %n хода.</numerusform>
            <numerusform>Партия не окончена, сделано %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Player %1 won in round %2.</source>
        <translation>Игрок %1 победил в раунде %2.</translation>
    </message>
    <message>
        <source>The game was drawn in round %1.</source>
        <translation>Партия закончилась вничью в раунде %1.</translation>
    </message>
    <message>
        <source>--players names more players than the game has.</source>
        <translation>В --players больше игроков, чем в игре.</translation>
    </message>
    <message>
        <source>There is no player called “%1”.</source>
        <translation>Игрока «%1» нет.</translation>
    </message>
    <message>
        <source>Give exactly one of DECK, --game and --resume.</source>
        <translation>Укажите ровно одно из: DECK, --game, --resume.</translation>
    </message>
    <message>
        <source>--%1 does not apply to this game.</source>
        <translation>--%1 не относится к этой игре.</translation>
    </message>
    <message>
        <source>Seed: %1</source>
        <translation>Сид: %1</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Ваша колода</translation>
    </message>
    <message>
        <source>The game: hoi, blitzkrieg or battle</source>
        <translation>Игра: hoi, blitzkrieg или battle</translation>
    </message>
    <message>
        <source>The board or scenario</source>
        <translation>Поле или сценарий</translation>
    </message>
    <message numerus="yes">
        <source>Checked %n move(s).</source>
        <translation>
            <numerusform>Проверен %n ход.</numerusform>
            <numerusform>Проверено %n хода.</numerusform>
            <numerusform>Проверено %n ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A saved game</source>
        <translation>Сохранённая партия</translation>
    </message>
    <message>
        <source>One rule or section</source>
        <translation>Одно правило или раздел</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Взять карту бесплатно</translation>
    </message>
    <message>
        <source>Set the victory points</source>
        <translation>Задать победные очки</translation>
    </message>
    <message>
        <source>Set one of: %1</source>
        <translation>Задать одно из: %1</translation>
    </message>
    <message>
        <source>Make a unit one of: %1</source>
        <translation>Задать отряду одно из состояний: %1</translation>
    </message>
    <message>
        <source>Move a card to the other line</source>
        <translation>Перевести карту в другую линию</translation>
    </message>
    <message>
        <source>Turn a Hidden unit over</source>
        <translation>Перевернуть скрытый отряд</translation>
    </message>
    <message>
        <source>Take a card off its line and out of the game</source>
        <translation>Убрать карту из линии и из игры</translation>
    </message>
    <message>
        <source>Put a copy into one of: %1</source>
        <translation>Положить копию в одно из мест: %1</translation>
    </message>
    <message>
        <source>Take a copy from there out of the game</source>
        <translation>Убрать копию оттуда из игры</translation>
    </message>
    <message>
        <source>You are seat %1. A place is the number after #, and “card NAME” gives a card’s SET/ID.</source>
        <translation>Ваш номер игрока — %1. Место карты — число после #, а «card NAME» покажет её SET/ID.</translation>
    </message>
    <message>
        <source>Not played by Orbat: “%1”</source>
        <translation>Orbat не разыгрывает: «%1»</translation>
    </message>
    <message>
        <source>In an edit: %1</source>
        <translation>В правке: %1</translation>
    </message>
    <message>
        <source>Play a game in the terminal</source>
        <translation>Сыграть партию в терминале</translation>
    </message>
    <message>
        <source>The opponent’s deck; without it, a goldfish</source>
        <translation>Колода соперника; без неё — манекен</translation>
    </message>
    <message>
        <source>Who plays each side: %1</source>
        <translation>Кто играет за каждую сторону: %1</translation>
    </message>
    <message>
        <source>The format, if not the deck’s own</source>
        <translation>Формат, если не тот, что у колоды</translation>
    </message>
    <message>
        <source>Fix the shuffle</source>
        <translation>Зафиксировать перемешивание</translation>
    </message>
    <message>
        <source>Go on with a saved game</source>
        <translation>Продолжить сохранённую партию</translation>
    </message>
    <message>
        <source>Save the game as it is played</source>
        <translation>Сохранять партию по ходу игры</translation>
    </message>
    <message>
        <source>Check a saved game move by move and print its end</source>
        <translation>Проверить сохранённую партию ход за ходом и вывести её итог</translation>
    </message>
    <message>
        <source>Print the whole log too</source>
        <translation>Вывести и весь журнал</translation>
    </message>
    <message>
        <source>Print a game’s rules as Markdown</source>
        <translation>Вывести правила игры в Markdown</translation>
    </message>
    <message>
        <source>This game is not counted in the deck’s record.</source>
        <translation>Эта партия не учитывается в результатах колоды.</translation>
    </message>
</context>
<context>
    <name>Players</name>
    <message>
        <source>%1 (the default)</source>
        <translation>%1 (по умолчанию)</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>You</source>
        <translation>Вы</translation>
    </message>
    <message>
        <source>Random bot</source>
        <translation>Случайный бот</translation>
    </message>
    <message>
        <source>Weak: plays at random</source>
        <translation>Слабый: играет наугад</translation>
    </message>
    <message>
        <source>Standard bot</source>
        <translation>Обычный бот</translation>
    </message>
    <message>
        <source>Search bot</source>
        <translation>Бот с перебором</translation>
    </message>
    <message>
        <source>Novice bot</source>
        <translation>Бот-новичок</translation>
    </message>
    <message>
        <source>Novice: often misjudges</source>
        <translation>Новичок: часто ошибается</translation>
    </message>
    <message>
        <source>Standard: plays by rules of thumb</source>
        <translation>Обычный: играет по простым правилам</translation>
    </message>
    <message>
        <source>Regular bot</source>
        <translation>Опытный бот</translation>
    </message>
    <message>
        <source>Regular: slips now and then</source>
        <translation>Опытный: иногда ошибается</translation>
    </message>
    <message>
        <source>Expert bot</source>
        <translation>Бот-эксперт</translation>
    </message>
    <message>
        <source>Expert: weighs every move</source>
        <translation>Эксперт: взвешивает каждый ход</translation>
    </message>
    <message>
        <source>Master: thinks far ahead</source>
        <translation>Мастер: думает далеко вперёд</translation>
    </message>
    <message>
        <source>Your friend</source>
        <translation>Друг</translation>
    </message>
</context>
<context>
    <name>Price</name>
    <message>
        <source>nothing</source>
        <translation>0 ресурсов</translation>
    </message>
    <message>
        <source>%1 for good</source>
        <translation>%1 навсегда</translation>
    </message>
</context>
<context>
    <name>PrintCommands</name>
    <message>
        <source>Name either a deck or a set, or choose cards with --query or --card.</source>
        <translation>Укажите колоду или набор либо выберите карты через --query или --card.</translation>
    </message>
    <message>
        <source>Say where to print, with either -o FILE.pdf or --printer NAME.</source>
        <translation>Укажите, куда печатать: -o FILE.pdf или --printer NAME.</translation>
    </message>
    <message>
        <source>--changed needs a deck or a set.</source>
        <translation>Для --changed нужна колода или набор.</translation>
    </message>
    <message>
        <source>A print shop fixes the size, bleed and resolution, so leave those out.</source>
        <translation>Размер, вылет и разрешение задаёт типография, не указывайте их.</translation>
    </message>
    <message>
        <source>The theme “%1” is valid.</source>
        <translation>Тема «%1» корректна.</translation>
    </message>
    <message>
        <source>One of each card of a set, in place of a deck</source>
        <translation>По одной копии каждой карты набора вместо колоды</translation>
    </message>
    <message>
        <source>Leave out the copies that this deck has</source>
        <translation>Пропустить копии, которые есть в этой колоде</translation>
    </message>
    <message>
        <source>Only the cards that match a search</source>
        <translation>Только карты, подходящие под запрос</translation>
    </message>
    <message>
        <source>Add a card, or set its count; 0 leaves it out</source>
        <translation>Добавить карту или задать число копий; 0 убирает её</translation>
    </message>
    <message>
        <source>The PDF to write</source>
        <translation>PDF для записи</translation>
    </message>
    <message>
        <source>Send the pages to a printer, or to “default”</source>
        <translation>Отправить страницы на указанный принтер или на «default»</translation>
    </message>
    <message>
        <source>This many of every card</source>
        <translation>По столько копий каждой карты</translation>
    </message>
    <message>
        <source>Only these pages, such as 1-3,7</source>
        <translation>Только эти страницы, например 1-3,7</translation>
    </message>
    <message>
        <source>The last page first</source>
        <translation>Начать с последней страницы</translation>
    </message>
    <message>
        <source>The most pixels to an inch that pictures get (300)</source>
        <translation>Максимум пикселей на дюйм для изображений (300)</translation>
    </message>
    <message>
        <source>a4 (default), letter, a3, legal, or WIDTHxHEIGHT in mm</source>
        <translation>a4 (по умолчанию), letter, a3, legal или ШИРИНАxВЫСОТА в мм</translation>
    </message>
    <message>
        <source>auto (default: the most cards), portrait or landscape</source>
        <translation>auto (по умолчанию: больше всего карт), portrait или landscape</translation>
    </message>
    <message>
        <source>standard (63x88, default), poker (63.5x88.9), or WIDTHxHEIGHT in mm</source>
        <translation>standard (63x88, по умолчанию), poker (63.5x88.9) или ШИРИНАxВЫСОТА в мм</translation>
    </message>
    <message>
        <source>The least distance from the paper’s edge to a card (4)</source>
        <translation>Наименьшее расстояние от края бумаги до карты (4)</translation>
    </message>
    <message>
        <source>Space between cards</source>
        <translation>Зазор между картами</translation>
    </message>
    <message>
        <source>How far each card extends beyond its cut</source>
        <translation>Насколько карта выходит за линию реза</translation>
    </message>
    <message>
        <source>marks (default), lines or none</source>
        <translation>marks (по умолчанию), lines или none</translation>
    </message>
    <message>
        <source>Add the backs</source>
        <translation>Добавить рубашки</translation>
    </message>
    <message>
        <source>Backs for long-edge (default) or short-edge duplex, or to fold</source>
        <translation>Рубашки для дуплекса long-edge (по умолчанию) или short-edge либо для сгиба (fold)</translation>
    </message>
    <message>
        <source>Move the backs right and down, in mm</source>
        <translation>Сдвинуть рубашки вправо и вниз, в мм</translation>
    </message>
    <message>
        <source>Print the sheet that shows the offset, in place of cards</source>
        <translation>Напечатать вместо карт лист, показывающий сдвиг</translation>
    </message>
    <message>
        <source>default, ink-saver, full-art, or a theme file</source>
        <translation>default, ink-saver, full-art или файл темы</translation>
    </message>
    <message>
        <source>Short for --theme ink-saver</source>
        <translation>То же, что --theme ink-saver</translation>
    </message>
    <message>
        <source>all, or some of side-cards, resources, tokens, track, rules, deck-sheet</source>
        <translation>all или что-то из: side-cards, resources, tokens, track, rules, deck-sheet</translation>
    </message>
    <message>
        <source>The format of the extras, if not the deck’s</source>
        <translation>Формат для дополнений, если не тот, что у колоды</translation>
    </message>
    <message>
        <source>Start from saved settings</source>
        <translation>Взять за основу сохранённые настройки</translation>
    </message>
    <message>
        <source>Save these settings</source>
        <translation>Сохранить эти настройки</translation>
    </message>
    <message>
        <source>Make proxy sheets, as a PDF or on a printer</source>
        <translation>Сделать листы прокси-карт в PDF или на принтере</translation>
    </message>
    <message>
        <source>A folder for a PNG of each card, or a .png or .jpg file for one picture of them all</source>
        <translation>Папка для PNG каждой карты либо файл .png или .jpg для общего изображения</translation>
    </message>
    <message>
        <source>The resolution (300)</source>
        <translation>Разрешение (300)</translation>
    </message>
    <message>
        <source>The size that a print shop wants: mpc or game-crafter</source>
        <translation>Размер для типографии: mpc или game-crafter</translation>
    </message>
    <message>
        <source>Make pictures of cards, or one of a whole deck</source>
        <translation>Сделать изображения карт или одно для всей колоды</translation>
    </message>
    <message>
        <source>Check a theme, give it to a set, or write it out to edit</source>
        <translation>Проверить тему, назначить её набору или записать для правки</translation>
    </message>
    <message>
        <source>The set that gets the theme; without THEME, the set whose theme is meant</source>
        <translation>Набор, который получит тему; без THEME — набор, чья тема имеется в виду</translation>
    </message>
    <message>
        <source>The theme file to write</source>
        <translation>Файл темы для записи</translation>
    </message>
    <message>
        <source>--since needs a set.</source>
        <translation>Для --since нужен набор.</translation>
    </message>
    <message>
        <source>With --set: only the cards added or changed since this release</source>
        <translation>С --set: только карты, добавленные или изменённые после этого выпуска</translation>
    </message>
</context>
<context>
    <name>Printing</name>
    <message>
        <source>Chosen cards</source>
        <translation>Выбранные карты</translation>
    </message>
    <message>
        <source>Nothing has changed since the last print.</source>
        <translation>С прошлой печати ничего не изменилось.</translation>
    </message>
    <message>
        <source>Only what changed since the last print</source>
        <translation>Только изменения с прошлой печати</translation>
    </message>
    <message>
        <source>Rounded corners</source>
        <translation>Скруглённые углы</translation>
    </message>
    <message numerus="yes">
        <source>Wrote %n file(s) to %1.</source>
        <translation>
            <numerusform>В %1 записан %n файл.</numerusform>
            <numerusform>В %1 записано %n файла.</numerusform>
            <numerusform>В %1 записано %n файлов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Calibration page</source>
        <translation>Лист калибровки</translation>
    </message>
    <message>
        <source>Offset across</source>
        <translation>Сдвиг вправо</translation>
    </message>
    <message>
        <source>Offset down</source>
        <translation>Сдвиг вниз</translation>
    </message>
    <message>
        <source>The library is still being read.</source>
        <translation>Библиотека ещё загружается.</translation>
    </message>
    <message>
        <source>and %1 more</source>
        <translation>и ещё %1</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancelled. The pictures written so far are complete.</source>
        <translation>Отменено. Уже записанные изображения целы.</translation>
    </message>
    <message>
        <source>A picture of %1 × %2 pixels is too large.</source>
        <translation>Изображение %1 × %2 пикс. слишком велико.</translation>
    </message>
    <message>
        <source>Choose a lower resolution or fewer cards.</source>
        <translation>Уменьшите разрешение или число карт.</translation>
    </message>
    <message>
        <source>There is not enough memory for the picture.</source>
        <translation>Для изображения не хватает памяти.</translation>
    </message>
    <message>
        <source>There is nothing to print.</source>
        <translation>Печатать нечего.</translation>
    </message>
    <message numerus="yes">
        <source>%n page(s)</source>
        <translation>
            <numerusform>%n страница</numerusform>
            <numerusform>%n страницы</numerusform>
            <numerusform>%n страниц</numerusform>
        </translation>
    </message>
    <message>
        <source>The printer or file did not take the pages.</source>
        <translation>Принтер или файл не принял страницы.</translation>
    </message>
    <message>
        <source>The text is too long for the card, and is cut short.</source>
        <translation>Текст не помещается на карте и обрезан.</translation>
    </message>
    <message>
        <source>The picture has less than %1 dpi at this size, and will look soft.</source>
        <translation>При таком размере у изображения меньше %1 dpi, оно будет нечётким.</translation>
    </message>
    <message>
        <source>There is no preset “%1”.</source>
        <translation>Профиля «%1» нет.</translation>
    </message>
    <message>
        <source>There is no printer “%1”.</source>
        <translation>Принтера «%1» нет.</translation>
    </message>
    <message>
        <source>No printer is set up. Write a PDF instead.</source>
        <translation>Принтер не настроен. Сохраните PDF.</translation>
    </message>
    <message>
        <source>“%1” is not a length from %2 to %3 mm.</source>
        <translation>«%1» — не длина от %2 до %3 мм.</translation>
    </message>
    <message>
        <source>Give two lengths, across and down, such as 1.5,-0.5.</source>
        <translation>Укажите два сдвига, вправо и вниз, например 1.5,-0.5.</translation>
    </message>
    <message>
        <source>“%1” is not one of the choices.</source>
        <translation>«%1» нет среди вариантов.</translation>
    </message>
    <message>
        <source>Print at 100 % / actual size</source>
        <translation>Печатайте в масштабе 100 % / в реальном размере</translation>
    </message>
    <message>
        <source>A card of %1 mm does not fit on paper of %2 mm.</source>
        <translation>Карта %1 мм не помещается на бумаге %2 мм.</translation>
    </message>
    <message>
        <source>Choose larger paper, a smaller card, or less margin and bleed. Cards are never scaled.</source>
        <translation>Выберите бумагу больше, карту меньше или уменьшите поля и вылет. Карты не масштабируются.</translation>
    </message>
    <message>
        <source>The address “%1” does not begin with https:// or http://.</source>
        <translation>Адрес «%1» не начинается с https:// или http://.</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>мм</translation>
    </message>
    <message>
        <source>Another picture has this name, so the deck gets no thumbnail.</source>
        <translation>Это имя занято другим изображением, поэтому у колоды не будет миниатюры.</translation>
    </message>
    <message>
        <source>This picture is one of yours, so it stays, and the new one has a number after its name.</source>
        <translation>Это ваше изображение, поэтому оно остаётся, а к имени нового добавлен номер.</translation>
    </message>
    <message>
        <source>The printer “%1” did not take the job: %2</source>
        <translation>Принтер «%1» не принял задание: %2</translation>
    </message>
    <message>
        <source>Nothing was printed. Check the printer, or write a PDF instead.</source>
        <translation>Ничего не напечатано. Проверьте принтер или сохраните PDF.</translation>
    </message>
    <message>
        <source>None of the chosen pages exists: the last page is %1.</source>
        <translation>Ни одной из выбранных страниц нет: последняя страница — %1.</translation>
    </message>
    <message>
        <source>“%1” is not a list of pages, such as 1-3,7.</source>
        <translation>«%1» — не список страниц вроде 1-3,7.</translation>
    </message>
    <message>
        <source>No installed font has these letters, so they print as boxes: %1</source>
        <translation>Этих букв нет в установленных шрифтах, вместо них напечатаются квадраты: %1</translation>
    </message>
    <message>
        <source>The pages to print are not a list such as 1-3,7.</source>
        <translation>Страницы для печати заданы не списком вроде 1-3,7.</translation>
    </message>
    <message>
        <source>“%1” is not a whole number from %2 to %3.</source>
        <translation>«%1» — не целое число от %2 до %3.</translation>
    </message>
    <message>
        <source>The deck’s pictures are only on this computer, so other players will not see them.</source>
        <translation>Изображения колоды есть только на этом компьютере, и другие игроки их не увидят.</translation>
    </message>
    <message>
        <source>Load the deck in Tabletop Simulator and choose Cloud Manager ▸ Upload All, or export it again with a web address.</source>
        <translation>Загрузите колоду в Tabletop Simulator и выберите Cloud Manager ▸ Upload All или экспортируйте её заново с веб-адресом.</translation>
    </message>
    <message>
        <source>Its own back belongs to a sheet that is not used here, so it gets the deck’s back.</source>
        <translation>Её рубашка относится к листу, который здесь не используется, поэтому она получит рубашку колоды.</translation>
    </message>
    <message>
        <source>The set’s version on each card</source>
        <translation>Версия набора на каждой карте</translation>
    </message>
</context>
<context>
    <name>Problem</name>
    <message>
        <source>Use one of: %1.</source>
        <translation>Допустимы: %1.</translation>
    </message>
    <message>
        <source>Did you mean “%1”?</source>
        <translation>Может быть, «%1»?</translation>
    </message>
    <message>
        <source>Cancelled. Nothing was changed.</source>
        <translation>Отменено. Ничего не изменено.</translation>
    </message>
    <message>
        <source>sheet “%1”</source>
        <translation>лист «%1»</translation>
    </message>
    <message>
        <source>row %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>строка %1</translation>
    </message>
    <message>
        <source>column %1</source>
        <translation>столбец %1</translation>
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
        <translation>Выберите стартовую доктрину.</translation>
    </message>
    <message numerus="yes">
        <source>Return %n card(s) to your deck.</source>
        <translation>
            <numerusform>Верните в колоду %n карту.</numerusform>
            <numerusform>Верните в колоду %n карты.</numerusform>
            <numerusform>Верните в колоду %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Repair damaged units, and resupply pinned and suppressed ones.</source>
        <translation>Почините повреждённые отряды, снабдите скованные и подавленные.</translation>
    </message>
    <message>
        <source>Draw cards for 1 infrastructure each. Economy cards need infrastructure too.</source>
        <translation>Берите карты по 1 ед. инфраструктуры. Она нужна и для карт экономики.</translation>
    </message>
    <message>
        <source>Play units, economy cards and doctrines. Keep what your attacks will cost.</source>
        <translation>Играйте отряды, экономику и доктрины. Оставьте ресурсы на атаки.</translation>
    </message>
    <message>
        <source>This is your last chance to move cards between the lines.</source>
        <translation>Последняя возможность переставить карты между линиями.</translation>
    </message>
    <message>
        <source>Choose a doctrine to attack with.</source>
        <translation>Выберите доктрину для атаки.</translation>
    </message>
    <message>
        <source>Defend against %1, or let it through.</source>
        <translation>Обороняйтесь от атаки «%1» или пропустите её.</translation>
    </message>
    <message>
        <source>Fill every front slot. Extra slots are optional.</source>
        <translation>Займите все основные слоты. Дополнительные необязательны.</translation>
    </message>
    <message>
        <source>You may fill the extra slots with reserves.</source>
        <translation>Дополнительные слоты можно занять резервами.</translation>
    </message>
    <message>
        <source>Range: %1. Choose the units that act; each acts once in a battle.</source>
        <translation>Дистанция: %1. Выберите отряды; каждый действует раз за бой.</translation>
    </message>
    <message>
        <source>%1 may trade places with another of your units.</source>
        <translation>«%1» может поменяться местами с другим вашим отрядом.</translation>
    </message>
    <message>
        <source>Place a token from %1: %2.</source>
        <translation>Разместите жетон от «%1»: %2.</translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Сбросьте %n карту.</numerusform>
            <numerusform>Сбросьте %n карты.</numerusform>
            <numerusform>Сбросьте %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Take up to %n card(s).</source>
        <translation>
            <numerusform>Возьмите до %n карты.</numerusform>
            <numerusform>Возьмите до %n карт.</numerusform>
            <numerusform>Возьмите до %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n unit(s).</source>
        <translation>
            <numerusform>Выберите %n отряд.</numerusform>
            <numerusform>Выберите %n отряда.</numerusform>
            <numerusform>Выберите %n отрядов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Do you want to?</source>
        <translation>Хотите это сделать?</translation>
    </message>
    <message>
        <source>Choose one.</source>
        <translation>Выберите одно.</translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n card(s).</source>
        <translation>
            <numerusform>Выберите до %n карты.</numerusform>
            <numerusform>Выберите до %n карт.</numerusform>
            <numerusform>Выберите до %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose %n card(s).</source>
        <translation>
            <numerusform>Выберите %n карту.</numerusform>
            <numerusform>Выберите %n карты.</numerusform>
            <numerusform>Выберите %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard up to %n card(s).</source>
        <translation>
            <numerusform>Сбросьте до %n карты.</numerusform>
            <numerusform>Сбросьте до %n карт.</numerusform>
            <numerusform>Сбросьте до %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Choose up to %n unit(s).</source>
        <translation>
            <numerusform>Выберите до %n отряда.</numerusform>
            <numerusform>Выберите до %n отрядов.</numerusform>
            <numerusform>Выберите до %n отрядов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Choose the next card to put back. The last one goes on top.</source>
        <translation>Выберите, какую карту вернуть следующей. Последняя ляжет сверху.</translation>
    </message>
    <message>
        <source>Next range: %1. You may play a combat HQ or use an ability first.</source>
        <translation>Следующая дистанция: %1. Сначала можно сыграть боевой штаб или применить способность.</translation>
    </message>
</context>
<context>
    <name>Range</name>
    <message>
        <source>Artillery</source>
        <translation>Дальняя</translation>
    </message>
    <message>
        <source>Battle</source>
        <translation>Средняя</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Ближняя</translation>
    </message>
</context>
<context>
    <name>Reason</name>
    <message>
        <source>Of the choices that it tried in its head, this gave the best chance of winning.</source>
        <translation>Из просчитанных вариантов этот дал наибольший шанс на победу.</translation>
    </message>
    <message>
        <source>It completes your force for %1, which is worth %2 VP.</source>
        <translation>Это завершает группу для доктрины «%1», которая приносит %2 ПО.</translation>
    </message>
    <message>
        <source>It lets you block %1, which would give them %2 VP.</source>
        <translation>Это позволит блокировать доктрину «%1», которая дала бы сопернику %2 ПО.</translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to attack with %1.</source>
        <translation>
            <numerusform>Тогда для атаки по доктрине «%1» не будет хватать лишь %n отряда.</numerusform>
            <numerusform>Тогда для атаки по доктрине «%1» не будет хватать лишь %n отрядов.</numerusform>
            <numerusform>Тогда для атаки по доктрине «%1» не будет хватать лишь %n отрядов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then you lack only %n more unit(s) to block %1.</source>
        <translation>
            <numerusform>Тогда, чтобы блокировать доктрину «%1», не будет хватать лишь %n отряда.</numerusform>
            <numerusform>Тогда, чтобы блокировать доктрину «%1», не будет хватать лишь %n отрядов.</numerusform>
            <numerusform>Тогда, чтобы блокировать доктрину «%1», не будет хватать лишь %n отрядов.</numerusform>
        </translation>
    </message>
    <message>
        <source>Only a ready unit can attack and fire.</source>
        <translation>Атаковать и стрелять может только готовый отряд.</translation>
    </message>
    <message>
        <source>A higher tech level makes every card that needs it cheaper, from now on.</source>
        <translation>Более высокий уровень технологий впредь удешевляет все карты, которым он нужен.</translation>
    </message>
    <message>
        <source>It gives you %1 to spend in every round to come.</source>
        <translation>Это даёт %1 на расходы в каждом следующем раунде.</translation>
    </message>
    <message>
        <source>It gives you one more attack in every round, worth %1 VP.</source>
        <translation>Это даёт ещё одну атаку в каждом раунде, на %1 ПО.</translation>
    </message>
    <message>
        <source>A spare unit fills an extra slot or the place of one that is hit, and unspent factories are wasted.</source>
        <translation>Запасной отряд займёт дополнительный слот или заменит пострадавший, а непотраченные заводы пропадают зря.</translation>
    </message>
    <message>
        <source>A defence would cost more than it saves. %1</source>
        <translation>Оборона обойдётся дороже, чем сбережёт. %1</translation>
    </message>
    <message>
        <source>An attack would leave your units worse off than it is worth. %1</source>
        <translation>Атака не стоит потерь, которые понесут ваши отряды. %1</translation>
    </message>
    <message>
        <source>That keeps the infrastructure to play %1.</source>
        <translation>Так останется инфраструктура, чтобы сыграть «%1».</translation>
    </message>
    <message>
        <source>Nothing else that you can do now is worth its price.</source>
        <translation>Всё остальное, что можно сейчас сделать, не стоит своей цены.</translation>
    </message>
    <message>
        <source>It costs more than you can pay in the first round.</source>
        <translation>Она стоит больше, чем вы сможете заплатить в первом раунде.</translation>
    </message>
    <message>
        <source>You hold another copy.</source>
        <translation>У вас в руке есть ещё одна копия.</translation>
    </message>
    <message>
        <source>The other cards do more for you in the first rounds.</source>
        <translation>В первых раундах другие карты полезнее.</translation>
    </message>
    <message numerus="yes">
        <source>It is worth %1 VP, and %n card(s) of your deck fit its front slots.</source>
        <translation>
            <numerusform>Она приносит %1 ПО, а к её основным слотам подходит %n карта вашей колоды.</numerusform>
            <numerusform>Она приносит %1 ПО, а к её основным слотам подходят %n карты вашей колоды.</numerusform>
            <numerusform>Она приносит %1 ПО, а к её основным слотам подходят %n карт вашей колоды.</numerusform>
        </translation>
    </message>
    <message>
        <source>Infrastructure that you do not spend in this round is wasted.</source>
        <translation>Инфраструктура, не потраченная в этом раунде, пропадает зря.</translation>
    </message>
    <message>
        <source>Nothing in sight can block it: %1 VP.</source>
        <translation>Не видно ничего, чем это можно блокировать: %1 ПО.</translation>
    </message>
    <message>
        <source>They must give up %1 VP or risk their units. %2</source>
        <translation>Сопернику придётся отдать %1 ПО или рискнуть отрядами. %2</translation>
    </message>
    <message>
        <source>Any defence keeps them from %1 VP. %2</source>
        <translation>Любая оборона не даст сопернику получить %1 ПО. %2</translation>
    </message>
    <message>
        <source>There the token costs them most.</source>
        <translation>Там жетон навредит сопернику больше всего.</translation>
    </message>
    <message>
        <source>The token does nothing to that unit.</source>
        <translation>Этому отряду жетон ничего не сделает.</translation>
    </message>
    <message>
        <source>There the token costs you least.</source>
        <translation>Там жетон навредит вам меньше всего.</translation>
    </message>
</context>
<context>
    <name>Recovery</name>
    <message>
        <source>Orbat can set it aside, untouched, and restore the backup of %1.</source>
        <translation>Orbat может отложить её, не меняя, и восстановить копию от %1.</translation>
    </message>
    <message>
        <source>There is no good backup. Orbat can set it aside, untouched, and start a new library.</source>
        <translation>Исправной копии нет. Orbat может отложить библиотеку, не меняя её, и создать новую.</translation>
    </message>
    <message>
        <source>The library is damaged</source>
        <translation>Библиотека повреждена</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Start anew</source>
        <translation>Начать заново</translation>
    </message>
    <message>
        <source>The library cannot be opened</source>
        <translation>Не удаётся открыть библиотеку</translation>
    </message>
    <message>
        <source>None of its backups is whole.</source>
        <translation>Исправных резервных копий нет.</translation>
    </message>
    <message>
        <source>If you have moved it, cancel and put it back. Otherwise Orbat can restore the backup of %1.</source>
        <translation>Если вы её переместили, нажмите «Отмена» и верните её на место. Иначе Orbat может восстановить копию от %1.</translation>
    </message>
    <message>
        <source>The library is missing</source>
        <translation>Библиотека не найдена</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>The game is over.</source>
        <translation>Партия окончена.</translation>
    </message>
    <message>
        <source>Units are repaired and resupplied in the repair phase.</source>
        <translation>Отряды чинят и снабжают в фазе ремонта.</translation>
    </message>
    <message>
        <source>Cards are drawn and discarded in the draw phase.</source>
        <translation>Карты берут и сбрасывают в фазе добора.</translation>
    </message>
    <message>
        <source>This card is played in the armament phase.</source>
        <translation>Эту карту играют в фазе вооружения.</translation>
    </message>
    <message>
        <source>Cards change lines from the armament phase until the attacks begin.</source>
        <translation>Менять линии можно с фазы вооружения до начала атак.</translation>
    </message>
    <message>
        <source>Attacks are made in the battle phase, one at a time.</source>
        <translation>Атаки проводят в фазе сражения, по одной.</translation>
    </message>
    <message>
        <source>That cannot be done now.</source>
        <translation>Сейчас это невозможно.</translation>
    </message>
    <message>
        <source>That costs %1, and you have %2 to pay with.</source>
        <translation>Это стоит %1, а у вас %2.</translation>
    </message>
    <message>
        <source>%1 is played only in these phases: %2.</source>
        <translation>«%1» играют только в этих фазах: %2.</translation>
    </message>
    <message>
        <source>%1 is not in your hand.</source>
        <translation>Карты «%1» нет у вас в руке.</translation>
    </message>
    <message>
        <source>%1 is not in your deck.</source>
        <translation>Карты «%1» нет в вашей колоде.</translation>
    </message>
    <message>
        <source>You have no such unit.</source>
        <translation>У вас нет такого отряда.</translation>
    </message>
    <message>
        <source>%1 is not a doctrine.</source>
        <translation>«%1» — не доктрина.</translation>
    </message>
    <message>
        <source>This format allows no new hand.</source>
        <translation>В этом формате нет пересдачи.</translation>
    </message>
    <message>
        <source>A new hand is allowed once, before any card is returned.</source>
        <translation>Пересдать руку можно один раз, до возврата карт.</translation>
    </message>
    <message>
        <source>%1 is ready already.</source>
        <translation>Отряд «%1» уже готов.</translation>
    </message>
    <message>
        <source>Your hand is full.</source>
        <translation>Ваша рука полна.</translation>
    </message>
    <message>
        <source>Your deck is empty.</source>
        <translation>Ваша колода пуста.</translation>
    </message>
    <message>
        <source>Fill the front slots before you play an HQ.</source>
        <translation>Займите основные слоты, прежде чем играть штаб.</translation>
    </message>
    <message>
        <source>You have as many active HQs as the format allows.</source>
        <translation>У вас уже максимум активных штабов для этого формата.</translation>
    </message>
    <message>
        <source>That line is full.</source>
        <translation>Эта линия заполнена.</translation>
    </message>
    <message>
        <source>%1 removes resources that you do not have.</source>
        <translation>«%1» забирает ресурсы, которых у вас нет.</translation>
    </message>
    <message>
        <source>%1 is not a side card of this format.</source>
        <translation>«%1» — не карта рынка этого формата.</translation>
    </message>
    <message>
        <source>The classic rules have no tech cards.</source>
        <translation>В классических правилах нет карт технологий.</translation>
    </message>
    <message>
        <source>An HQ stays in the reserve line.</source>
        <translation>Штаб остаётся в резерве.</translation>
    </message>
    <message>
        <source>A trade takes a card from each line.</source>
        <translation>Для обмена нужно по карте из каждой линии.</translation>
    </message>
    <message>
        <source>This game has no such move.</source>
        <translation>В этой игре нет такого хода.</translation>
    </message>
    <message>
        <source>You do not have %1 in play.</source>
        <translation>У вас в игре нет карты «%1».</translation>
    </message>
    <message>
        <source>%1 has been used this round.</source>
        <translation>Доктрина «%1» уже применялась в этом раунде.</translation>
    </message>
    <message>
        <source>%1 is a defence doctrine, and cannot attack.</source>
        <translation>«%1» — доктрина обороны, атаковать ею нельзя.</translation>
    </message>
    <message>
        <source>%1 is not a defence doctrine.</source>
        <translation>«%1» — не доктрина обороны.</translation>
    </message>
    <message>
        <source>%1 shows other types of front slot than the attack asks for.</source>
        <translation>У доктрины «%1» не те типы основных слотов, которых требует атака.</translation>
    </message>
    <message>
        <source>That slot is filled.</source>
        <translation>Этот слот занят.</translation>
    </message>
    <message>
        <source>%1 does not fight.</source>
        <translation>«%1» не сражается.</translation>
    </message>
    <message>
        <source>%1 has joined this battle already.</source>
        <translation>Отряд «%1» уже в этом бою.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units attack.</source>
        <translation>Отряд «%1» %2, а атакуют только готовые.</translation>
    </message>
    <message>
        <source>%1 has attacked this round.</source>
        <translation>Отряд «%1» уже атаковал в этом раунде.</translation>
    </message>
    <message>
        <source>%1 is an Obstacle, and never attacks.</source>
        <translation>«%1» — заграждение и никогда не атакует.</translation>
    </message>
    <message>
        <source>%1 is %2, and cannot defend.</source>
        <translation>Отряд «%1» %2 и не может обороняться.</translation>
    </message>
    <message>
        <source>%1 is not of the type that the slot asks for.</source>
        <translation>Отряд «%1» не того типа, который нужен слоту.</translation>
    </message>
    <message>
        <source>%1 is not in the front line. Reserves come later.</source>
        <translation>Отряд «%1» не на передовой. Резервы вводят позже.</translation>
    </message>
    <message>
        <source>Under the classic rules, reserves come from the hand.</source>
        <translation>По классическим правилам резервы вводят с руки.</translation>
    </message>
    <message>
        <source>%1 is in the front line, and only reserves can join now.</source>
        <translation>Отряд «%1» на передовой, а сейчас вводят только резервы.</translation>
    </message>
    <message>
        <source>Each support unit needs its own infantry unit in the force.</source>
        <translation>Каждому отряду поддержки нужен свой отряд пехоты в группе.</translation>
    </message>
    <message>
        <source>With %1 there, the other front slots could not be filled.</source>
        <translation>Если поставить туда «%1», остальные основные слоты не занять.</translation>
    </message>
    <message>
        <source>No card of yours allows this reserve from the hand.</source>
        <translation>Ни одна ваша карта не позволяет ввести этот резерв с руки.</translation>
    </message>
    <message>
        <source>No card of yours allows a swap with the hand.</source>
        <translation>Ни одна ваша карта не позволяет замену с руки.</translation>
    </message>
    <message>
        <source>The field is full.</source>
        <translation>Поле заполнено.</translation>
    </message>
    <message>
        <source>That unit is not in this battle.</source>
        <translation>Этот отряд не участвует в бою.</translation>
    </message>
    <message>
        <source>%1 is acting already.</source>
        <translation>Отряд «%1» уже действует.</translation>
    </message>
    <message>
        <source>%1 is %2, and only ready units act.</source>
        <translation>Отряд «%1» %2, а действуют только готовые.</translation>
    </message>
    <message>
        <source>%1 has no attack at this range.</source>
        <translation>У отряда «%1» нет атаки на этой дистанции.</translation>
    </message>
    <message>
        <source>This token cannot hit that type of unit.</source>
        <translation>Этот жетон не бьёт по отрядам такого типа.</translation>
    </message>
    <message>
        <source>A unit that gives cover takes this token.</source>
        <translation>Этот жетон принимает на себя отряд, дающий прикрытие.</translation>
    </message>
    <message>
        <source>With no valid target left, the token replaces the weakest token that it would make worse.</source>
        <translation>Когда допустимых целей нет, жетон заменяет самый слабый из жетонов, чей эффект он усилит.</translation>
    </message>
    <message>
        <source>That unit is no valid target: it has a token from this range, or is no better off than this token would leave it.</source>
        <translation>Недопустимая цель: у отряда уже есть жетон этой дистанции, или хуже от этого жетона ему не станет.</translation>
    </message>
    <message>
        <source>The effect does not reach that card.</source>
        <translation>Эффект не действует на эту карту.</translation>
    </message>
    <message>
        <source>Orbat allows %1 side cards in a round.</source>
        <translation>Предел карт рынка за раунд в Orbat: %1.</translation>
    </message>
    <message>
        <source>An ability forbids that for now.</source>
        <translation>Сейчас это запрещено способностью.</translation>
    </message>
    <message>
        <source>This format does not let you discard a card from a line.</source>
        <translation>В этом формате нельзя сбрасывать карты из линии.</translation>
    </message>
    <message>
        <source>%1 has no such ability to use.</source>
        <translation>У «%1» нет такой применяемой способности.</translation>
    </message>
    <message>
        <source>This ability cannot be used at this moment.</source>
        <translation>Сейчас эту способность применить нельзя.</translation>
    </message>
    <message>
        <source>%1 has used this ability already.</source>
        <translation>Эта способность «%1» уже применялась.</translation>
    </message>
    <message>
        <source>You can use at most %1 abilities in a round.</source>
        <translation>Максимум применений способностей за раунд: %1.</translation>
    </message>
    <message>
        <source>You cannot pay the whole cost of this ability.</source>
        <translation>Вы не можете полностью оплатить эту способность.</translation>
    </message>
    <message>
        <source>This ability would do nothing now.</source>
        <translation>Сейчас эта способность ничего не даст.</translation>
    </message>
    <message>
        <source>That option cannot be paid for. Choose another.</source>
        <translation>Этот вариант нечем оплатить. Выберите другой.</translation>
    </message>
    <message>
        <source>Enough cards are marked. Click a marked one to keep it instead.</source>
        <translation>Отмечено достаточно карт. Щёлкните одну из отмеченных, чтобы оставить её.</translation>
    </message>
    <message>
        <source>This attack has no slots for a defence.</source>
        <translation>У этой атаки нет слотов для обороны.</translation>
    </message>
    <message>
        <source>These front slots are still empty: %1.</source>
        <translation>Эти основные слоты ещё пусты: %1.</translation>
    </message>
    <message>
        <source>%1 is in the reserve line.</source>
        <translation>Отряд «%1» в резерве.</translation>
    </message>
    <message>
        <source>%1 is %2.</source>
        <translation>Отряд «%1» %2.</translation>
    </message>
    <message>
        <source>%1 cannot attack.</source>
        <translation>Отряд «%1» не может атаковать.</translation>
    </message>
    <message>
        <source>%1 cannot defend.</source>
        <translation>Отряд «%1» не может обороняться.</translation>
    </message>
    <message numerus="yes">
        <source>%n infantry as escort(s)</source>
        <translation>
            <numerusform>%n × пехота в охранение</numerusform>
            <numerusform>%n × пехота в охранение</numerusform>
            <numerusform>%n × пехота в охранение</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more infantry to escort your guns.</source>
        <translation>
            <numerusform>Для охранения орудий нужен ещё %n отряд пехоты.</numerusform>
            <numerusform>Для охранения орудий нужно ещё %n отряда пехоты.</numerusform>
            <numerusform>Для охранения орудий нужно ещё %n отрядов пехоты.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You need %n more unit(s): %1.</source>
        <translation>
            <numerusform>Нужен ещё %n отряд: %1.</numerusform>
            <numerusform>Нужно ещё %n отряда: %1.</numerusform>
            <numerusform>Нужно ещё %n отрядов: %1.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Releases</name>
    <message>
        <source>There are more than %1 decks, which is the limit.</source>
        <translation>Колод больше %1, а это предел.</translation>
    </message>
    <message>
        <source>This release is in a format that this Orbat does not know.</source>
        <translation>Формат этого выпуска неизвестен этой версии Orbat.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Обновите Orbat.</translation>
    </message>
    <message>
        <source>A version is one line of 1 to %1 characters, such as 1.0.</source>
        <translation>Версия — это одна строка длиной от 1 до %1 символов, например 1.0.</translation>
    </message>
    <message>
        <source>This is version %1 of “%2”, and the library has the later %3.</source>
        <translation>Это версия %1 набора «%2», а в библиотеке есть более поздняя: %3.</translation>
    </message>
    <message>
        <source>To go back to it, import it without keeping the edits made in Orbat (--overwrite).</source>
        <translation>Чтобы вернуться к ней, импортируйте её, не сохраняя правки, сделанные в Orbat (--overwrite).</translation>
    </message>
    <message>
        <source>Version %1.</source>
        <translation>Версия %1.</translation>
    </message>
    <message>
        <source>A note is plain text of up to %1 characters.</source>
        <translation>Заметка — это простой текст длиной до %1 символов.</translation>
    </message>
    <message>
        <source>The set has no release “%1”.</source>
        <translation>У набора нет выпуска «%1».</translation>
    </message>
    <message>
        <source>Make a release first.</source>
        <translation>Сначала создайте выпуск.</translation>
    </message>
    <message>
        <source>The set has a release “%1” already.</source>
        <translation>У набора уже есть выпуск «%1».</translation>
    </message>
    <message>
        <source>Give this one another version.</source>
        <translation>Укажите для этого выпуска другую версию.</translation>
    </message>
    <message numerus="yes">
        <source>Version %2 of “%1” has %n card(s).</source>
        <translation>
            <numerusform>В версии %2 набора «%1» %n карта.</numerusform>
            <numerusform>В версии %2 набора «%1» %n карты.</numerusform>
            <numerusform>В версии %2 набора «%1» %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Wrote it to %1, with %n deck(s).</source>
        <translation>
            <numerusform>Она записана в %1 вместе с %n колодой.</numerusform>
            <numerusform>Она записана в %1 вместе с %n колодами.</numerusform>
            <numerusform>Она записана в %1 вместе с %n колодами.</numerusform>
        </translation>
    </message>
    <message>
        <source>A custom field to let out, besides those on a face or ticked in the window</source>
        <translation>Своё поле, которое нужно отправить помимо видимых на карте и отмеченных в окне</translation>
    </message>
    <message>
        <source>No card of the set has a custom field “%1”.</source>
        <translation>Ни у одной карты набора нет своего поля «%1».</translation>
    </message>
    <message>
        <source>Name a set as it is now, and write one file for its players</source>
        <translation>Дать имя текущему состоянию набора и записать один файл для игроков</translation>
    </message>
    <message>
        <source>The set’s id or name</source>
        <translation>Идентификатор или название набора</translation>
    </message>
    <message>
        <source>The name of this version, such as 1.0</source>
        <translation>Название этой версии, например 1.0</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Что нового</translation>
    </message>
    <message>
        <source>The decks to send, in place of all that use the set</source>
        <translation>Колоды для отправки вместо всех, где используется набор</translation>
    </message>
    <message>
        <source>Send no deck</source>
        <translation>Не отправлять колоды</translation>
    </message>
    <message>
        <source>Show what changed between two releases of a set</source>
        <translation>Показать, что изменилось между двумя выпусками набора</translation>
    </message>
    <message>
        <source>The earlier version</source>
        <translation>Более ранняя версия</translation>
    </message>
    <message>
        <source>The later version; without it, the set as it is now</source>
        <translation>Более поздняя версия; без неё — текущее состояние набора</translation>
    </message>
    <message>
        <source>No card has changed since version %1.</source>
        <translation>С версии %1 не изменилась ни одна карта.</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>Удалено</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Сейчас</translation>
    </message>
    <message>
        <source>A page holds at most %1 faces.</source>
        <translation>На странице помещается не больше %1 карт.</translation>
    </message>
    <message>
        <source>Cards: %1 added, %2 removed, %3 changed.</source>
        <translation>Карты: добавлено %1, удалено %2, изменено %3.</translation>
    </message>
    <message>
        <source>The set’s look has changed.</source>
        <translation>Оформление набора изменилось.</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Версия %1</translation>
    </message>
    <message>
        <source>Search the cards</source>
        <translation>Поиск карт</translation>
    </message>
</context>
<context>
    <name>Report</name>
    <message>
        <source>%1 %2</source>
        <translation>отряд «%1» %2</translation>
    </message>
    <message>
        <source>no losses</source>
        <translation>без потерь</translation>
    </message>
    <message>
        <source>Your attack with %1 was blocked.</source>
        <translation>Ваша атака по доктрине «%1» заблокирована.</translation>
    </message>
    <message>
        <source>You blocked %1.</source>
        <translation>Вы заблокировали доктрину «%1».</translation>
    </message>
    <message>
        <source>You broke through with %1.</source>
        <translation>Вы совершили прорыв по доктрине «%1».</translation>
    </message>
    <message>
        <source>They broke through with %1.</source>
        <translation>Соперник совершил прорыв по доктрине «%1».</translation>
    </message>
    <message>
        <source>You gain %1 VP.</source>
        <translation>Вы получаете %1 ПО.</translation>
    </message>
    <message>
        <source>They gain %1 VP.</source>
        <translation>Соперник получает %1 ПО.</translation>
    </message>
    <message>
        <source>You could not defend. %1</source>
        <translation>Вы не могли обороняться. %1</translation>
    </message>
    <message>
        <source>Yours: %1.</source>
        <translation>У вас: %1.</translation>
    </message>
    <message>
        <source>Theirs: %1.</source>
        <translation>У соперника: %1.</translation>
    </message>
    <message>
        <source>You won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>Вы выиграли бой. Очков это не даёт: их приносит только прорыв.</translation>
    </message>
    <message>
        <source>They won the battle. That scores nothing: only a breakthrough does.</source>
        <translation>Соперник выиграл бой. Очков это не даёт: их приносит только прорыв.</translation>
    </message>
    <message>
        <source>Nobody won. A win would score nothing: only a breakthrough does.</source>
        <translation>Никто не победил. Победа и не дала бы очков: их приносит только прорыв.</translation>
    </message>
</context>
<context>
    <name>Resource</name>
    <message>
        <source>Factory</source>
        <translation>Завод</translation>
    </message>
    <message>
        <source>Infrastructure</source>
        <translation>Инфраструктура</translation>
    </message>
    <message>
        <source>Supply</source>
        <translation>Снабжение</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Технологии</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Ruling:</source>
        <translation>Трактовка:</translation>
    </message>
    <message>
        <source>Option:</source>
        <translation>Опция:</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Колоды</translation>
    </message>
    <message>
        <source>Build a deck of no fewer than 60 cards and no more than 120.</source>
        <translation>Соберите колоду не меньше чем из 60 и не больше чем из 120 карт.</translation>
    </message>
    <message>
        <source>The original says “60” in one place. Orbat allows the whole range.</source>
        <translation>В одном месте оригинала сказано «60». Orbat допускает весь диапазон.</translation>
    </message>
    <message>
        <source>Factions do not mix. Neutral cards go with any faction, or can make up the whole deck.</source>
        <translation>Фракции не смешиваются. Нейтральные карты подходят любой фракции и могут составить всю колоду.</translation>
    </message>
    <message>
        <source>Every deck needs a doctrine.</source>
        <translation>В каждой колоде нужна доктрина.</translation>
    </message>
    <message>
        <source>Tech cards stay out of the deck. Infrastructure may go in, but you can always buy it instead (6.4).</source>
        <translation>Карты технологий в колоду не кладут. Инфраструктуру класть можно, но её всегда можно и купить (6.4).</translation>
    </message>
    <message>
        <source>A format sets these limits, the cards and sets allowed, the side cards, the rule set and the options. You can make your own.</source>
        <translation>Формат задаёт эти ограничения, разрешённые карты и наборы, карты рынка, вариант правил и опции. Можно создать свой.</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>You begin with 5 factories and 3 infrastructure, and without supply, tech or victory points (VP).</source>
        <translation>Вы начинаете с 5 заводами и 3 ед. инфраструктуры, без снабжения, технологий и победных очков (ПО).</translation>
    </message>
    <message>
        <source>Pick a doctrine from your deck without showing it. It will be in play from the start, at no cost.</source>
        <translation>Втайне выберите доктрину из своей колоды. Она будет в игре с самого начала, бесплатно.</translation>
    </message>
    <message>
        <source>Shuffle and draw 10 cards. Keep 6, and shuffle the others back in.</source>
        <translation>Перемешайте колоду и возьмите 10 карт. Оставьте 6, остальные замешайте обратно.</translation>
    </message>
    <message>
        <source>If the format allows it, you may once shuffle all 10 back and draw anew.</source>
        <translation>Если формат позволяет, можно один раз замешать все 10 и взять новые.</translation>
    </message>
    <message>
        <source>Off by default.</source>
        <translation>По умолчанию выключено.</translation>
    </message>
    <message>
        <source>A coin gives one player the initiative, and both show their doctrines.</source>
        <translation>Монета решает, у кого инициатива, и оба игрока открывают доктрины.</translation>
    </message>
    <message>
        <source>The round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>A round runs through repair, draw, armament and battle. Whoever has the initiative finishes each phase before the other begins it.</source>
        <translation>Раунд состоит из ремонта, добора, вооружения и сражения. Игрок с инициативой завершает каждую фазу, прежде чем её начнёт другой.</translation>
    </message>
    <message>
        <source>The initiative passes to the other player with each new round.</source>
        <translation>С каждым новым раундом инициатива переходит к другому игроку.</translation>
    </message>
    <message>
        <source>The original does not say when it passes.</source>
        <translation>В оригинале не сказано, когда она переходит.</translation>
    </message>
    <message>
        <source>What you spend is gone until the next round. When your supply runs out, factories pay in its place, one for one.</source>
        <translation>Потраченное недоступно до следующего раунда. Когда снабжение кончается, вместо него тратятся заводы, один к одному.</translation>
    </message>
    <message>
        <source>A unit is ready, pinned, suppressed, damaged or killed. Each condition is worse than the one before.</source>
        <translation>Отряд бывает готов, скован, подавлен, повреждён или уничтожен. Каждое состояние хуже предыдущего.</translation>
    </message>
    <message>
        <source>Repair phase</source>
        <translation>Фаза ремонта</translation>
    </message>
    <message>
        <source>You get back all that you spent.</source>
        <translation>Всё потраченное возвращается.</translation>
    </message>
    <message>
        <source>If an effect exhausted more than you had left, the rest stays spent for this round.</source>
        <translation>Если эффект истощил больше, чем у вас оставалось, разница остаётся потраченной на этот раунд.</translation>
    </message>
    <message>
        <source>To make a damaged unit ready, pay its factory cost again, and 1 more for each tech level that you lack.</source>
        <translation>Чтобы повреждённый отряд стал готовым, снова заплатите его цену в заводах и ещё 1 за каждый недостающий уровень технологий.</translation>
    </message>
    <message>
        <source>To make a pinned or suppressed unit ready, pay 1 supply.</source>
        <translation>Чтобы скованный или подавленный отряд стал готовым, заплатите 1 ед. снабжения.</translation>
    </message>
    <message>
        <source>Free Supply covers both conditions, and works by itself.</source>
        <translation>Самоснабжение снимает оба состояния и действует само.</translation>
    </message>
    <message>
        <source>Draw phase</source>
        <translation>Фаза добора</translation>
    </message>
    <message>
        <source>Draw as many cards as you like, or none, for 1 infrastructure each.</source>
        <translation>Возьмите сколько угодно карт, хоть ни одной, по 1 ед. инфраструктуры за каждую.</translation>
    </message>
    <message>
        <source>With 10 cards in hand you draw no more. In this phase you may discard to make room.</source>
        <translation>С 10 картами в руке брать больше нельзя. В этой фазе можно сбрасывать карты, чтобы освободить место.</translation>
    </message>
    <message>
        <source>Armament phase</source>
        <translation>Фаза вооружения</translation>
    </message>
    <message>
        <source>Pay a unit’s cost, and 1 more factory for each tech level that you lack, to put it ready into either line.</source>
        <translation>Заплатите цену отряда и ещё 1 завод за каждый недостающий уровень технологий, чтобы выставить его готовым в любую линию.</translation>
    </message>
    <message>
        <source>It need not wait a round to fight.</source>
        <translation>Он может сражаться в том же раунде.</translation>
    </message>
    <message>
        <source>Each of your two lines, front and reserve, has room for 8 cards. Move or trade cards between them at no cost.</source>
        <translation>В каждой из двух ваших линий, на передовой и в резерве, есть место для 8 карт. Переводить и менять карты между ними можно бесплатно.</translation>
    </message>
    <message>
        <source>After the armament phase each player may rearrange once more. Then the lines are fixed for the round.</source>
        <translation>После фазы вооружения каждый может ещё раз переставить карты. Затем линии закреплены до конца раунда.</translation>
    </message>
    <message>
        <source>Pay an economy card’s cost, and 1 more infrastructure for each tech level that you lack. Its gains and losses are permanent, and you must own what it takes away.</source>
        <translation>Заплатите цену карты экономики и ещё 1 ед. инфраструктуры за каждый недостающий уровень технологий. Её прибавки и потери постоянны, а то, что она забирает, должно у вас быть.</translation>
    </message>
    <message>
        <source>Gains can first be spent next round. Losses come out of spent resources first.</source>
        <translation>Прибавки можно тратить со следующего раунда. Потери сначала берутся из потраченных ресурсов.</translation>
    </message>
    <message>
        <source>Side cards never run out. Buy one to turn a factory into infrastructure, or to raise your tech level. Tech works at once and is not used up.</source>
        <translation>Карты рынка не кончаются. Купите такую, чтобы превратить завод в инфраструктуру или повысить уровень технологий. Технологии действуют сразу и не расходуются.</translation>
    </message>
    <message>
        <source>A Field Factory is an economy card that uses up room in a line. It takes no part in battles.</source>
        <translation>Полевой завод — карта экономики, занимающая место в линии. В боях она не участвует.</translation>
    </message>
    <message>
        <source>The original also gives it a section of its own. Orbat uses the lines.</source>
        <translation>В оригинале для него есть и отдельная зона. Orbat использует линии.</translation>
    </message>
    <message>
        <source>Pay a doctrine’s cost once, and it is yours for the rest of the game.</source>
        <translation>Заплатите цену доктрины один раз — и она ваша до конца партии.</translation>
    </message>
    <message>
        <source>Pay an HQ’s cost in one of the phases on it. A persistent HQ uses up room in the reserve line for good. An active HQ leaves when its effect is over.</source>
        <translation>Заплатите цену штаба в одной из указанных на нём фаз. Постоянный штаб навсегда занимает место в резерве. Активный штаб уходит, когда кончается его эффект.</translation>
    </message>
    <message>
        <source>How many active HQs you may have at once: 1 by default.</source>
        <translation>Сколько активных штабов можно иметь сразу: по умолчанию 1.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>To attack, pay the use cost of one of your doctrines, and put a ready front-line unit into each of the attacker’s front slots.</source>
        <translation>Чтобы атаковать, внесите плату за применение одной из своих доктрин и поставьте по готовому отряду с передовой в каждый основной слот атаки.</translation>
    </message>
    <message>
        <source>A doctrine card serves once a round, and a unit attacks once a round.</source>
        <translation>Карта доктрины применяется раз в раунд, и отряд атакует раз в раунд.</translation>
    </message>
    <message>
        <source>One of a unit’s types must match the slot. Ground means infantry, support or tank, and air means bomber or fighter.</source>
        <translation>Один из типов отряда должен подходить к слоту. Наземные — это пехота, поддержка и танки, авиация — бомбардировщики и истребители.</translation>
    </message>
    <message>
        <source>Support units also fit infantry slots, but a force needs one infantry unit for each of them.</source>
        <translation>Поддержка подходит и к слотам пехоты, но на каждый такой отряд в группе нужен отряд пехоты.</translation>
    </message>
    <message>
        <source>None is needed for a unit with a second type, in a support slot, or in an air slot.</source>
        <translation>Он не нужен отряду со вторым типом, в слоте поддержки или в слоте авиации.</translation>
    </message>
    <message>
        <source>To defend, put a ready or pinned front-line unit into each of the defender’s front slots. You may let the attack through instead.</source>
        <translation>Чтобы обороняться, поставьте по готовому или скованному отряду с передовой в каждый основной слот обороны. Вместо этого можно пропустить атаку.</translation>
    </message>
    <message>
        <source>Extra slots may stay empty. Fill them from the front line along with the front slots, or afterwards from the reserve line, the attacker first.</source>
        <translation>Дополнительные слоты могут пустовать. Займите их с передовой вместе с основными или затем из резерва, начиная с атакующего.</translation>
    </message>
    <message>
        <source>A defence doctrine cannot attack. Pay its use cost to defend with its slots instead, if its front slots name the same types as those that you face, in any number.</source>
        <translation>Доктрина обороны не атакует. Внесите плату за её применение, чтобы обороняться её слотами, если её основные слоты тех же типов, что требует атака, в любом количестве.</translation>
    </message>
    <message>
        <source>An attack that nobody defends breaks through, and the doctrine pays out, usually in VP.</source>
        <translation>Атака без обороны даёт прорыв, и доктрина приносит награду, обычно ПО.</translation>
    </message>
    <message>
        <source>Units that break through stay ready. Winning a battle is no breakthrough.</source>
        <translation>Прорвавшиеся отряды остаются готовыми. Победа в бою — не прорыв.</translation>
    </message>
    <message>
        <source>Combat</source>
        <translation>Бой</translation>
    </message>
    <message>
        <source>A battle closes from artillery range through battle range to close range. At each, first the attacker and then the defender name ready units to act. Those fire all that they have for the range, and are pinned.</source>
        <translation>Бой идёт от дальней (артиллерийской) дистанции через среднюю к ближней. На каждой сначала атакующий, затем защитник назначают готовые отряды. Те стреляют всем, что у них есть для этой дистанции, и становятся скованными.</translation>
    </message>
    <message>
        <source>Within a range both sides fire before any token lands, so even a unit that dies gets its shot.</source>
        <translation>На дистанции обе стороны стреляют до срабатывания жетонов, поэтому выстрелить успевает и погибающий отряд.</translation>
    </message>
    <message>
        <source>Tokens take effect one after another: two damage tokens kill.</source>
        <translation>Жетоны срабатывают по очереди: два жетона урона уничтожают.</translation>
    </message>
    <message>
        <source>Each point of armor above a token’s piercing weakens it: a kill to damage, damage to a pin, a pin or suppression to nothing. Spare piercing is wasted.</source>
        <translation>Каждая единица брони сверх пробития ослабляет жетон: уничтожение до урона, урон до сковывания, а сковывание и подавление пропадают. Лишнее пробитие ничего не даёт.</translation>
    </message>
    <message>
        <source>A token can only make a unit’s condition worse. A damaged unit that is damaged again is killed.</source>
        <translation>Жетон может только ухудшить состояние отряда. Повреждённый отряд, снова получив урон, уничтожен.</translation>
    </message>
    <message>
        <source>You place the tokens fired at your own units, but an inverse token is placed by whoever fired it. Inverse tokens go first, then those that name a type, then all others.</source>
        <translation>Жетоны по своим отрядам размещаете вы, а прицельный жетон — тот, кто стрелял. Сначала идут прицельные, затем жетоны с указанным типом, затем остальные.</translation>
    </message>
    <message>
        <source>In each group the attacker’s go first, from the strongest down.</source>
        <translation>В каждой группе первыми идут жетоны атакующего, от сильного к слабому.</translation>
    </message>
    <message>
        <source>A token must go to a valid target if there is one. You may choose one whose armor will stop it.</source>
        <translation>Жетон нужно положить на допустимую цель, если она есть. Можно выбрать ту, чья броня его остановит.</translation>
    </message>
    <message>
        <source>Without a valid target, a token goes to a unit that it really would harm, and there replaces the weakest token of the range.</source>
        <translation>Без допустимой цели жетон идёт на отряд, которому действительно навредит, и заменяет на нём самый слабый жетон этой дистанции.</translation>
    </message>
    <message>
        <source>If it can harm nobody, it is lost.</source>
        <translation>Если навредить некому, он пропадает.</translation>
    </message>
    <message>
        <source>A unit that acts with cover draws all enemy tokens of that range onto itself. If several do, the placing player chooses.</source>
        <translation>Отряд, действующий с прикрытием, принимает на себя все вражеские жетоны этой дистанции. Если таких несколько, выбирает размещающий игрок.</translation>
    </message>
    <message>
        <source>Tokens that cannot hit its type are placed as usual.</source>
        <translation>Жетоны, не бьющие по его типу, размещаются как обычно.</translation>
    </message>
    <message>
        <source>A unit that acts with swap may, before tokens land, trade places with a unit from either of your lines that could fill its slot. Some cards allow the hand as well.</source>
        <translation>Отряд, действующий с заменой, до срабатывания жетонов может поменяться с отрядом из любой вашей линии, подходящим к его слоту. Некоторые карты разрешают и замену с руки.</translation>
    </message>
    <message>
        <source>Its own tokens still land. If it leaves for the hand damaged, it is discarded.</source>
        <translation>Его жетоны всё равно срабатывают. Если он уходит в руку повреждённым, он сбрасывается.</translation>
    </message>
    <message>
        <source>When close range is over, discard the killed. The others return to their lines as they are.</source>
        <translation>После ближней дистанции сбросьте уничтоженные отряды. Остальные возвращаются в свои линии как есть.</translation>
    </message>
    <message>
        <source>Traits</source>
        <translation>Свойства</translation>
    </message>
    <message>
        <source>Frail: what would land on it as damage kills it.</source>
        <translation>Хрупкий: то, что дало бы ему урон, уничтожает его.</translation>
    </message>
    <message>
        <source>Anti-Air: it may defend in an air slot.</source>
        <translation>ПВО: может обороняться в слоте авиации.</translation>
    </message>
    <message>
        <source>Artillery: it may take a front slot while in the reserve line.</source>
        <translation>Артиллерия: может занять основной слот из резерва.</translation>
    </message>
    <message>
        <source>Rapid Reserves: it may take a front slot while in the reserve line.</source>
        <translation>Быстрый резерв: может занять основной слот из резерва.</translation>
    </message>
    <message>
        <source>Free Supply: resupplying it costs nothing (4.3).</source>
        <translation>Самоснабжение: снабжается бесплатно (4.3).</translation>
    </message>
    <message>
        <source>Obstacle: it only ever defends, and cannot enter an attack as a reserve or by a swap.</source>
        <translation>Заграждение: только обороняется и не может вступить в атаку ни как резерв, ни заменой.</translation>
    </message>
    <message>
        <source>Unreliable: flip a coin when it acts. Tails means no tokens, but it still counts as having acted.</source>
        <translation>Ненадёжный: когда он действует, бросьте монету. Решка — жетонов нет, но действие засчитано.</translation>
    </message>
    <message>
        <source>Victory or Valhalla: once it is damaged, only a kill harms it further.</source>
        <translation>Победа или Вальхалла: после повреждения ему вредит только уничтожение.</translation>
    </message>
    <message>
        <source>Untrained: it is damaged the moment that it acts.</source>
        <translation>Необученный: становится повреждённым, как только действует.</translation>
    </message>
    <message>
        <source>This does not kill a Frail unit.</source>
        <translation>Хрупкий отряд от этого не гибнет.</translation>
    </message>
    <message>
        <source>Hidden: it is deployed face down, and fires inverse tokens from there. Acting, taking a token or attacking turns it face up.</source>
        <translation>Скрытый: выставляется лицом вниз и из этого положения стреляет прицельно. Действие, полученный жетон или атака раскрывают его.</translation>
    </message>
    <message>
        <source>Field Factory: it stands in a line (6.5).</source>
        <translation>Полевой завод: стоит в линии (6.5).</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>Конец игры</translation>
    </message>
    <message>
        <source>Reach V-Day on the VP track, and you win on the spot.</source>
        <translation>Дойдите до Дня победы на шкале ПО — и вы сразу побеждаете.</translation>
    </message>
    <message>
        <source>V-Day is at 10 VP by default.</source>
        <translation>По умолчанию День победы — это 10 ПО.</translation>
    </message>
    <message>
        <source>A round that ends with no card in either deck ends the game in a draw. To settle it, play a new game to 1 VP.</source>
        <translation>Если в конце раунда обе колоды пусты, партия кончается вничью. Чтобы выявить победителя, сыграйте новую до 1 ПО.</translation>
    </message>
    <message>
        <source>A goldfish never runs out of cards.</source>
        <translation>У манекена карты не кончаются.</translation>
    </message>
    <message>
        <source>If the format says so, you lose when a round begins with only your deck empty.</source>
        <translation>Если так задано форматом, вы проигрываете, когда в начале раунда пуста только ваша колода.</translation>
    </message>
    <message>
        <source>If the format says so, a round in which you neither draw nor play from your hand costs you the top card of your deck.</source>
        <translation>Если так задано форматом, за раунд, в котором вы не брали карт и не играли с руки, вы теряете верхнюю карту колоды.</translation>
    </message>
    <message>
        <source>A simulated game stops at the round cap, and is counted as capped rather than drawn.</source>
        <translation>Симуляция партии останавливается на лимите раундов и считается прерванной, а не ничьей.</translation>
    </message>
    <message>
        <source>The cap is 60 rounds by default.</source>
        <translation>По умолчанию лимит — 60 раундов.</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Классические правила</translation>
    </message>
    <message>
        <source>There is no tech: nobody buys it, and nobody pays for lacking it.</source>
        <translation>Технологий нет: их не покупают и не платят за их нехватку.</translation>
    </message>
    <message>
        <source>Every unit on the field can fill any slot that fits it, wherever it stands.</source>
        <translation>Любой отряд на поле может занять любой подходящий слот, где бы он ни стоял.</translation>
    </message>
    <message>
        <source>Cards still stand in two rows, which matter only to effects that name a line.</source>
        <translation>Карты по-прежнему стоят в два ряда, но это важно только для эффектов, где названа линия.</translation>
    </message>
    <message>
        <source>The field holds 16 cards by default, or 32. Effects on the front line can be made to reach all units.</source>
        <translation>На поле помещается 16 карт (по умолчанию) или 32. Эффекты передовой можно распространить на все отряды.</translation>
    </message>
    <message>
        <source>Reserves are units from your hand, and cost nothing.</source>
        <translation>Резервы — это отряды с руки, они бесплатны.</translation>
    </message>
    <message>
        <source>After the battle they go back to the hand, or to the discards if damaged.</source>
        <translation>После боя они возвращаются в руку, а повреждённые идут в сброс.</translation>
    </message>
    <message>
        <source>Only armor of 4 or more counts. It weakens a token by one step, unless the token has piercing of 4 or more.</source>
        <translation>Действует только броня от 4. Она ослабляет жетон на одну ступень, если его пробитие меньше 4.</translation>
    </message>
    <message>
        <source>Two players build economies and armies from their decks, and attack with doctrines. An attack that is not defended earns victory points; one that is becomes a battle. Wear the defence down until you break through to V-Day.</source>
        <translation>Два игрока строят из своих колод экономику и армию и атакуют по доктринам. Атака без обороны приносит победные очки, а встретив оборону, становится боем. Изматывайте оборону, пока не прорвётесь ко Дню победы.</translation>
    </message>
    <message>
        <source>At most 99 in a round, so that a card that costs nothing has an end.</source>
        <translation>Не более 99 за раунд, чтобы и у бесплатной карты был предел.</translation>
    </message>
    <message>
        <source>Where a card allows reserves from the hand, they follow 11.3. Effects can bring a force to 12 slots at most.</source>
        <translation>Если карта разрешает резервы с руки, действует правило 11.3. Эффекты могут довести силы не более чем до 12 слотов.</translation>
    </message>
    <message>
        <source>An attacker turns up as it is committed, unless the format lets it ambush too. An enemy effect that picks units by type or trait passes over face-down ones. An inverse token limited to a type shows its placer which of them it may hit.</source>
        <translation>Атакующий отряд раскрывается при вводе в бой, если формат не разрешает засаду и ему. Вражеский эффект, выбирающий отряды по типу или свойству, пропускает лежащие лицом вниз. Прицельный жетон, ограниченный типом, показывает тому, кто его кладёт, какие из них можно поразить.</translation>
    </message>
    <message>
        <source>Abilities</source>
        <translation>Способности</translation>
    </message>
    <message>
        <source>A card does what its ability says, as far as that is possible. Where one ability forbids what a rule or another ability allows, it is forbidden.</source>
        <translation>Карта делает то, что сказано в её способности, насколько это возможно. Если способность запрещает то, что разрешает правило или другая способность, действует запрет.</translation>
    </message>
    <message>
        <source>The original has no rules for abilities, so all of this section is Orbat’s ruling.</source>
        <translation>В оригинале нет правил для способностей, поэтому весь этот раздел — трактовка Orbat.</translation>
    </message>
    <message>
        <source>A card’s abilities work while it is in play. A unit attacks or defends when it joins a force. A battle is won by the force that has lost fewer units. A unit that acts is not “pinned” for any ability.</source>
        <translation>Способности карты действуют, пока она в игре. Отряд атакует или обороняется, когда входит в группу. Бой выигрывает группа, потерявшая меньше отрядов. Действующий отряд не считается «скованным» ни для какой способности.</translation>
    </message>
    <message>
        <source>A reserve from the hand is in play but was not deployed. A killed unit answers only to what happens to itself, and its lasting abilities hold until it is discarded.</source>
        <translation>Резерв с руки находится в игре, но не считается выставленным. Уничтоженный отряд реагирует только на то, что происходит с ним самим, а его длительные способности действуют, пока он не сброшен.</translation>
    </message>
    <message>
        <source>Abilities happen one at a time, in the order in which they were set off, and each ends before the next begins. When several are set off at once, those of the player whom it happened to come first. A player’s order is: the doctrine in use, other doctrines, economy cards, HQs and Field Factories, then units, each by its place. One card’s abilities keep the order in which they are written.</source>
        <translation>Способности срабатывают по одной, в порядке запуска, и каждая завершается до начала следующей. Если запущено сразу несколько, первыми идут способности игрока, с которым произошло событие. Порядок у игрока таков: применяемая доктрина, другие доктрины, карты экономики, штабы и полевые заводы, затем отряды, по их местам. Способности одной карты идут в порядке записи.</translation>
    </message>
    <message>
        <source>An ability that has been set off happens even if its card leaves play first. Its “if” is judged when its turn comes.</source>
        <translation>Запущенная способность срабатывает, даже если её карта успела покинуть игру. Её «если» проверяется, когда до неё доходит очередь.</translation>
    </message>
    <message>
        <source>Abilities that answer a unit’s firing happen before its tokens are placed, and can change their piercing. All others wait until the last token of the range has landed. Those for the end of a battle happen before the killed are discarded.</source>
        <translation>Способности, реагирующие на выстрел отряда, срабатывают до размещения его жетонов и могут менять их пробитие. Остальные ждут, пока не сработает последний жетон дистанции. Способности конца боя срабатывают до сброса уничтоженных.</translation>
    </message>
    <message>
        <source>At most %1 in a round, so that an ability that costs nothing has an end.</source>
        <translation>Не более %1 за раунд, чтобы и у бесплатной способности был предел.</translation>
    </message>
    <message>
        <source>“Once a round”, a battle or a game counts for each copy of a card. A card that leaves the field and comes back is a new card.</source>
        <translation>«Раз за раунд», бой или партию считается для каждой копии карты отдельно. Карта, покинувшая поле и вернувшаяся, считается новой.</translation>
    </message>
    <message>
        <source>A lasting effect on all units of some sort also reaches those that come later. One on chosen units, or on “other” units for a time, stays with those. The “while” and “for each” of a card in play are judged anew all the time, except while tokens land.</source>
        <translation>Длительный эффект на все отряды какого-то рода действует и на появившиеся позже. Эффект на выбранные отряды или временный эффект на «другие» отряды остаётся только на них. «Пока» и «за каждый» у карты в игре проверяются постоянно, кроме времени срабатывания жетонов.</translation>
    </message>
    <message>
        <source>Traits are settled before numbers, and losing a trait beats gaining it. Armor never falls below 0. What counts against one type of unit does not count against an ability’s token.</source>
        <translation>Свойства определяются раньше чисел, а потеря свойства важнее его получения. Броня не опускается ниже 0. То, что действует против одного типа отрядов, не действует против жетона способности.</translation>
    </message>
    <message>
        <source>If abilities keep setting each other off, the chain counts as endless after %1 of them. Those still happen, but they set off no more.</source>
        <translation>Если способности продолжают запускать друг друга, цепочка считается бесконечной, когда их число достигает %1. Они ещё срабатывают, но новых не запускают.</translation>
    </message>
    <message>
        <source>A face-down unit turns up when one of its abilities happens or is used. What it does when deployed, and what it gives to other cards, waits until it turns up. What it gives to itself works at once.</source>
        <translation>Отряд, лежащий лицом вниз, раскрывается, когда его способность срабатывает или применяется. То, что он делает при выставлении и что даёт другим картам, ждёт его раскрытия. То, что он даёт себе, действует сразу.</translation>
    </message>
    <message>
        <source>To every count, trigger and random pick, a face-down unit is a Hidden unit and nothing more: it has no type, name or cost.</source>
        <translation>Для любого подсчёта, триггера и случайного выбора отряд лицом вниз — просто скрытый отряд: у него нет типа, названия и цены.</translation>
    </message>
    <message>
        <source>An ability’s token ignores armor unless it names a piercing. An economy card that leaves play takes back what it added, and a side card goes back to the side.</source>
        <translation>Жетон способности игнорирует броню, если в ней не указано пробитие. Карта экономики, покидая игру, забирает то, что добавила, а карта рынка возвращается на рынок.</translation>
    </message>
    <message>
        <source>A card from the field returns to a full hand, up to %1 cards, and is discarded beyond that. A card from the deck or the discards stays where it is if the hand is full.</source>
        <translation>Карта с поля возвращается и в полную руку, пока число карт в ней не достигнет %1, а сверх этого сбрасывается. Карта из колоды или сброса при полной руке остаётся на месте.</translation>
    </message>
    <message>
        <source>All changes to a price are added up first. Then each cut with a minimum takes what it can. No price falls below 0, and resources gained for a round are lost at its end.</source>
        <translation>Сначала складываются все изменения цены. Затем каждая скидка с минимумом снимает сколько может. Цена не опускается ниже 0, а ресурсы, полученные на раунд, пропадают в его конце.</translation>
    </message>
    <message>
        <source>If you must choose more cards than there are, you take those that there are. Choosing from the opponent’s hand shows you that hand. A deck is shuffled after it has been searched, and cards that were only looked at go back in their order.</source>
        <translation>Если нужно выбрать больше карт, чем есть, берите сколько есть. Выбирая из руки соперника, вы её видите. После поиска колода перемешивается, а карты, которые только просмотрели, возвращаются в прежнем порядке.</translation>
    </message>
    <message>
        <source>Orbat marks a sentence that it cannot play, and plays none of it. In a game with such a card, a player may carry the sentence out by hand.</source>
        <translation>Orbat помечает предложение, которое не может разыграть, и пропускает его целиком. В партии с такой картой игрок может выполнить его вручную.</translation>
    </message>
    <message>
        <source>Up to 5 cards may share a name, whichever sets they come from. Cards marked unlimited are exempt, and an ability can give its card another limit.</source>
        <translation>Карт с одним названием может быть до 5, из каких бы наборов они ни были. Исключение — карты с пометкой «без ограничений», а способность может задать своей карте другой лимит.</translation>
    </message>
    <message>
        <source>It can stay with one player instead.</source>
        <translation>Вместо этого она может оставаться у одного игрока.</translation>
    </message>
    <message>
        <source>Gains can be ready to spend at once, and losses can come out of unspent resources first.</source>
        <translation>Можно разрешить тратить прибавки сразу, а потери сначала брать из непотраченных ресурсов.</translation>
    </message>
    <message>
        <source>A combat HQ can be played before you decide whether to defend, while you commit units or reserves, and before each range. If the front slots can then no longer be filled, an attack is called off and a defence lets it through. An attack with no living unit does not break through.</source>
        <translation>Боевой штаб можно сыграть до решения об обороне, при вводе отрядов или резервов и перед каждой дистанцией. Если после этого основные слоты уже не занять, атакующий отменяет атаку, а защитник пропускает её. Атака без живых отрядов не даёт прорыва.</translation>
    </message>
    <message>
        <source>If the format says so, you may discard one of your cards from a line to make room.</source>
        <translation>Если так задано форматом, можно сбросить свою карту из линии, чтобы освободить место.</translation>
    </message>
    <message>
        <source>Either limit can be lifted. A doctrine then serves at most 99 times a round.</source>
        <translation>Любое из двух ограничений можно снять. Тогда доктрина применяется не более 99 раз за раунд.</translation>
    </message>
    <message>
        <source>A breakthrough can pin the units that make it.</source>
        <translation>Прорыв может сковывать совершившие его отряды.</translation>
    </message>
    <message>
        <source>Valid is a living unit in the battle, of a type that the token hits, with no token from this range, and which the token would harm but for armor. Suppression needs a ready unit. A token that lands as damage may also join a single one that did. A unit that would ignore the damage (9.8) is no valid target for it.</source>
        <translation>Допустимая цель — живой отряд в этом бою, подходящего жетону типа, без жетона этой дистанции, которому жетон навредил бы, не будь брони. Для подавления нужен готовый отряд. Жетон, дающий урон, можно также добавить к одному такому же. Отряд, который проигнорировал бы урон (9.8), для него не допустимая цель.</translation>
    </message>
    <message>
        <source>You may concede at any of your decisions.</source>
        <translation>Можно сдаться при любом своём решении.</translation>
    </message>
    <message>
        <source>You may use an ability with a cost whenever you could play some HQ (6.7), unless it names a phase. You must be able to pay all of the cost, and it must be able to do something. The same goes for the cost in “you may”. You cannot choose an option that begins with a payment that you cannot make, unless all do.</source>
        <translation>Способность с ценой можно применить всякий раз, когда вы могли бы сыграть какой-либо штаб (6.7), если в ней не названа фаза. Вы должны быть в состоянии уплатить всю цену, а способность — хоть что-то сделать. То же относится к цене в «можете». Нельзя выбрать вариант, который начинается с непосильной для вас платы, если только не все варианты таковы.</translation>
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
        <translation>ваши отряды</translation>
    </message>
    <message>
        <source>all enemy units</source>
        <translation>все отряды врага</translation>
    </message>
    <message>
        <source>your %1 units</source>
        <translation>ваши отряды «%1»</translation>
    </message>
    <message>
        <source>all enemy %1 units</source>
        <translation>все отряды врага «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n of your units</source>
        <translation>
            <numerusform>%n ваш отряд</numerusform>
            <numerusform>%n ваших отряда</numerusform>
            <numerusform>%n ваших отрядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy unit(s)</source>
        <translation>
            <numerusform>%n отряд врага</numerusform>
            <numerusform>%n отряда врага</numerusform>
            <numerusform>%n отрядов врага</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 units</source>
        <translation>
            <numerusform>%n ваш отряд «%1»</numerusform>
            <numerusform>%n ваших отряда «%1»</numerusform>
            <numerusform>%n ваших отрядов «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 unit(s)</source>
        <translation>
            <numerusform>%n отряд врага «%1»</numerusform>
            <numerusform>%n отряда врага «%1»</numerusform>
            <numerusform>%n отрядов врага «%1»</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 in the front line</source>
        <translation>%1 на передовой</translation>
    </message>
    <message>
        <source>%1 in the reserve line</source>
        <translation>%1 в резерве</translation>
    </message>
    <message>
        <source>%1 in the battle</source>
        <translation>%1 в бою</translation>
    </message>
    <message>
        <source>your cards</source>
        <translation>ваши карты</translation>
    </message>
    <message>
        <source>enemy cards</source>
        <translation>карты врага</translation>
    </message>
    <message>
        <source>your %1 cards</source>
        <translation>ваши карты «%1»</translation>
    </message>
    <message>
        <source>enemy %1 cards</source>
        <translation>карты врага «%1»</translation>
    </message>
    <message>
        <source>while this is in play</source>
        <translation>пока эта карта в игре</translation>
    </message>
    <message>
        <source>for one battle</source>
        <translation>на один бой</translation>
    </message>
    <message>
        <source>this round</source>
        <translation>в этом раунде</translation>
    </message>
    <message>
        <source>Suppress %1 (piercing %2).</source>
        <translation>Подавите %1 (пробитие %2).</translation>
    </message>
    <message>
        <source>Damage %1 (piercing %2).</source>
        <translation>Повредите %1 (пробитие %2).</translation>
    </message>
    <message>
        <source>Kill %1 (piercing %2).</source>
        <translation>Уничтожьте %1 (пробитие %2).</translation>
    </message>
    <message>
        <source>Pin %1 (piercing %2).</source>
        <translation>Скуйте %1 (пробитие %2).</translation>
    </message>
    <message>
        <source>Lose %1 VP.</source>
        <translation>Потеряйте %1 ПО.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 VP.</source>
        <translation>Соперник теряет %1 ПО.</translation>
    </message>
    <message>
        <source>Gain %1 VP.</source>
        <translation>Получите %1 ПО.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 VP.</source>
        <translation>Соперник получает %1 ПО.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %n card(s).</source>
        <translation>
            <numerusform>Возьмите %n карту.</numerusform>
            <numerusform>Возьмите %n карты.</numerusform>
            <numerusform>Возьмите %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent draws %n card(s).</source>
        <translation>
            <numerusform>Соперник берёт %n карту.</numerusform>
            <numerusform>Соперник берёт %n карты.</numerusform>
            <numerusform>Соперник берёт %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Discard %n card(s).</source>
        <translation>
            <numerusform>Сбросьте %n карту.</numerusform>
            <numerusform>Сбросьте %n карты.</numerusform>
            <numerusform>Сбросьте %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your opponent discards %n card(s).</source>
        <translation>
            <numerusform>Соперник сбрасывает %n карту.</numerusform>
            <numerusform>Соперник сбрасывает %n карты.</numerusform>
            <numerusform>Соперник сбрасывает %n карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n %1 card(s).</source>
        <translation>
            <numerusform>Найдите в колоде до %n карты «%1».</numerusform>
            <numerusform>Найдите в колоде до %n карт «%1».</numerusform>
            <numerusform>Найдите в колоде до %n карт «%1».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Search your deck for up to %n card(s).</source>
        <translation>
            <numerusform>Найдите в колоде до %n карты.</numerusform>
            <numerusform>Найдите в колоде до %n карт.</numerusform>
            <numerusform>Найдите в колоде до %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Gain %1 for good.</source>
        <translation>Навсегда получите %1.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for good.</source>
        <translation>Соперник навсегда получает %1.</translation>
    </message>
    <message>
        <source>Lose %1 for good.</source>
        <translation>Навсегда потеряйте %1.</translation>
    </message>
    <message>
        <source>Your opponent loses %1 for good.</source>
        <translation>Соперник навсегда теряет %1.</translation>
    </message>
    <message>
        <source>Exhaust %1.</source>
        <translation>Истощите %1.</translation>
    </message>
    <message>
        <source>Your opponent exhausts %1.</source>
        <translation>Соперник истощает %1.</translation>
    </message>
    <message>
        <source>Refresh %1.</source>
        <translation>Верните себе %1.</translation>
    </message>
    <message>
        <source>Your opponent refreshes %1.</source>
        <translation>Соперник возвращает себе %1.</translation>
    </message>
    <message>
        <source>Repair %1.</source>
        <translation>Почините %1.</translation>
    </message>
    <message>
        <source>Resupply %1.</source>
        <translation>Снабдите %1.</translation>
    </message>
    <message>
        <source>Reveal %1.</source>
        <translation>Раскройте %1.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 less %3.</source>
        <translation>%1 дешевле на %2 (%3).</translation>
    </message>
    <message>
        <source>Make %1 cost %2 more %3.</source>
        <translation>%1 дороже на %2 (%3).</translation>
    </message>
    <message>
        <source>Give %1 %2 armor %3.</source>
        <translation>Броня %2 на %1 (%3).</translation>
    </message>
    <message>
        <source>Give %1 %2 piercing %3.</source>
        <translation>Пробитие %2 на %1 (%3).</translation>
    </message>
    <message>
        <source>Give %1 %2 %3.</source>
        <translation>Наделите %1 свойством «%2» (%3).</translation>
    </message>
    <message>
        <source>Your forces have an extra slot for any unit %1.</source>
        <translation>У ваших групп есть доп. слот для любого отряда (%1).</translation>
    </message>
    <message>
        <source>Your forces have an extra %1 slot %2.</source>
        <translation>У ваших групп есть доп. слот «%1» (%2).</translation>
    </message>
    <message numerus="yes">
        <source>You may bring up to %n free reserve(s) from your hand %1.</source>
        <translation>
            <numerusform>Можно бесплатно ввести с руки до %n отряда резерва (%1).</numerusform>
            <numerusform>Можно бесплатно ввести с руки до %n отрядов резерва (%1).</numerusform>
            <numerusform>Можно бесплатно ввести с руки до %n отрядов резерва (%1).</numerusform>
        </translation>
    </message>
    <message>
        <source>Your units may Swap with your hand %1.</source>
        <translation>Вашим отрядам доступна Замена с руки (%1).</translation>
    </message>
    <message>
        <source>When you attack with this doctrine</source>
        <translation>При атаке по этой доктрине</translation>
    </message>
    <message>
        <source>When you defend with this doctrine</source>
        <translation>При обороне по этой доктрине</translation>
    </message>
    <message>
        <source>piercing %1</source>
        <translation>пробитие %1</translation>
    </message>
    <message>
        <source>against %1</source>
        <translation>цели: %1</translation>
    </message>
    <message>
        <source>inverse</source>
        <translation>прицельно</translation>
    </message>
    <message>
        <source>Front: %1.</source>
        <translation>Осн.: %1.</translation>
    </message>
    <message>
        <source>Extra: %1.</source>
        <translation>Доп.: %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n factor(y|ies)</source>
        <translation>
            <numerusform>%n завод</numerusform>
            <numerusform>%n завода</numerusform>
            <numerusform>%n заводов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n infrastructure</source>
        <translation>
            <numerusform>%n ед. инфраструктуры</numerusform>
            <numerusform>%n ед. инфраструктуры</numerusform>
            <numerusform>%n ед. инфраструктуры</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n supply</source>
        <translation>
            <numerusform>%n ед. снабжения</numerusform>
            <numerusform>%n ед. снабжения</numerusform>
            <numerusform>%n ед. снабжения</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n tech</source>
        <translation>
            <numerusform>%n уровень технологий</numerusform>
            <numerusform>%n уровня технологий</numerusform>
            <numerusform>%n уровней технологий</numerusform>
        </translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Бесплатно</translation>
    </message>
    <message>
        <source>Discard %1.</source>
        <translation>Сбросьте: %1.</translation>
    </message>
    <message>
        <source>Search your deck for %1.</source>
        <translation>Найдите в колоде: %1.</translation>
    </message>
    <message>
        <source>Give %1 %2.</source>
        <translation>Положите на %1 %2.</translation>
    </message>
    <message>
        <source>Pin %1.</source>
        <translation>Скуйте %1.</translation>
    </message>
    <message>
        <source>Suppress %1.</source>
        <translation>Подавите %1.</translation>
    </message>
    <message>
        <source>Damage %1.</source>
        <translation>Повредите %1.</translation>
    </message>
    <message>
        <source>Make %1 cost %2 %3.</source>
        <translation>%1: цена — %2 (%3).</translation>
    </message>
    <message>
        <source>Let %1 Swap with your hand %2.</source>
        <translation>Разрешите Замену с руки: %1 (%2).</translation>
    </message>
    <message>
        <source>Destroy %1.</source>
        <translation>Уничтожьте: %1.</translation>
    </message>
    <message>
        <source>Ready %1.</source>
        <translation>Приведите в готовность %1.</translation>
    </message>
    <message>
        <source>Return %1 to the hand.</source>
        <translation>Верните в руку: %1.</translation>
    </message>
    <message>
        <source>Shuffle %1 into the deck.</source>
        <translation>Замешайте в колоду: %1.</translation>
    </message>
    <message>
        <source>Put %1 on top of the deck.</source>
        <translation>Положите на верх колоды: %1.</translation>
    </message>
    <message>
        <source>Put %1 on the bottom of the deck.</source>
        <translation>Положите под низ колоды: %1.</translation>
    </message>
    <message>
        <source>Deploy %1 to %2 for free.</source>
        <translation>Бесплатно выставьте %2: %1.</translation>
    </message>
    <message>
        <source>Deploy %1 for free.</source>
        <translation>Бесплатно выставьте: %1.</translation>
    </message>
    <message>
        <source>Move %1 to %2.</source>
        <translation>Переведите %2: %1.</translation>
    </message>
    <message>
        <source>Hide %1.</source>
        <translation>Скройте %1.</translation>
    </message>
    <message>
        <source>Withdraw %1 from the battle.</source>
        <translation>Выведите из боя %1.</translation>
    </message>
    <message>
        <source>Let %1 attack again this round.</source>
        <translation>Разрешите ещё одну атаку в этом раунде: %1.</translation>
    </message>
    <message>
        <source>Look at %1.</source>
        <translation>Посмотрите: %1.</translation>
    </message>
    <message>
        <source>Choose %1.</source>
        <translation>Выберите: %1.</translation>
    </message>
    <message>
        <source>Shuffle your deck.</source>
        <translation>Перемешайте свою колоду.</translation>
    </message>
    <message>
        <source>Your opponent shuffles their deck.</source>
        <translation>Соперник перемешивает свою колоду.</translation>
    </message>
    <message>
        <source>Gain %1 for this round.</source>
        <translation>Получите %1 на этот раунд.</translation>
    </message>
    <message>
        <source>Your opponent gains %1 for this round.</source>
        <translation>Соперник получает %1 на этот раунд.</translation>
    </message>
    <message>
        <source>Pay %1.</source>
        <translation>Заплатите %1.</translation>
    </message>
    <message>
        <source>Your opponent pays %1.</source>
        <translation>Соперник платит %1.</translation>
    </message>
    <message>
        <source>You have the initiative next round.</source>
        <translation>В следующем раунде инициатива у вас.</translation>
    </message>
    <message>
        <source>Your opponent has the initiative next round.</source>
        <translation>В следующем раунде инициатива у соперника.</translation>
    </message>
    <message>
        <source>You win the game.</source>
        <translation>Вы выигрываете партию.</translation>
    </message>
    <message>
        <source>Your opponent wins the game.</source>
        <translation>Соперник выигрывает партию.</translation>
    </message>
    <message>
        <source>Make %1 lose %2 %3.</source>
        <translation>Лишите %1 свойства «%2» (%3).</translation>
    </message>
    <message>
        <source>Stop %1 from %2 %3.</source>
        <translation>%1: под запретом %2 (%3).</translation>
    </message>
    <message numerus="yes">
        <source>A deck may have up to %n cop(y|ies) of this card.</source>
        <translation>
            <numerusform>В колоде может быть до %n копии этой карты.</numerusform>
            <numerusform>В колоде может быть до %n копий этой карты.</numerusform>
            <numerusform>В колоде может быть до %n копий этой карты.</numerusform>
        </translation>
    </message>
    <message>
        <source>A deck may have any number of copies of this card.</source>
        <translation>В колоде может быть сколько угодно копий этой карты.</translation>
    </message>
    <message>
        <source>%1 attacks</source>
        <translation>%1 атакует</translation>
    </message>
    <message>
        <source>%1 defends</source>
        <translation>%1 обороняется</translation>
    </message>
    <message>
        <source>%1 breaks through</source>
        <translation>%1 совершает прорыв</translation>
    </message>
    <message>
        <source>%1 wins a battle</source>
        <translation>%1 выигрывает бой</translation>
    </message>
    <message>
        <source>%1 loses a battle</source>
        <translation>%1 проигрывает бой</translation>
    </message>
    <message>
        <source>%1 draws a card</source>
        <translation>%1 берёт карту</translation>
    </message>
    <message>
        <source>%1 gains VP</source>
        <translation>%1 получает ПО</translation>
    </message>
    <message>
        <source>%1 is played</source>
        <translation>%1 разыгрывается</translation>
    </message>
    <message>
        <source>%1 is discarded</source>
        <translation>%1 сбрасывается</translation>
    </message>
    <message>
        <source>%1 finishes attacking</source>
        <translation>%1 завершает атаку</translation>
    </message>
    <message>
        <source>%1 finishes defending</source>
        <translation>%1 завершает оборону</translation>
    </message>
    <message>
        <source>%1 survives a battle</source>
        <translation>%1 выживает в бою</translation>
    </message>
    <message>
        <source>%1 fires</source>
        <translation>%1 стреляет</translation>
    </message>
    <message>
        <source>%1 finishes firing</source>
        <translation>%1 завершает стрельбу</translation>
    </message>
    <message>
        <source>%1 swaps</source>
        <translation>%1 совершает замену</translation>
    </message>
    <message>
        <source>%1 moves</source>
        <translation>%1 перемещается</translation>
    </message>
    <message>
        <source>%1 is hit</source>
        <translation>%1 получает попадание</translation>
    </message>
    <message>
        <source>%1 is pinned</source>
        <translation>%1 сковывается</translation>
    </message>
    <message>
        <source>%1 is suppressed</source>
        <translation>%1 подавляется</translation>
    </message>
    <message>
        <source>%1 is damaged</source>
        <translation>%1 получает повреждение</translation>
    </message>
    <message>
        <source>%1 is destroyed</source>
        <translation>%1 уничтожается</translation>
    </message>
    <message>
        <source>%1 hits %2</source>
        <translation>%1 попадает в %2</translation>
    </message>
    <message>
        <source>%1 pins %2</source>
        <translation>%1 сковывает %2</translation>
    </message>
    <message>
        <source>%1 suppresses %2</source>
        <translation>%1 подавляет %2</translation>
    </message>
    <message>
        <source>%1 damages %2</source>
        <translation>%1 повреждает %2</translation>
    </message>
    <message>
        <source>%1 destroys %2</source>
        <translation>%1 уничтожает %2</translation>
    </message>
    <message>
        <source>%1 is revealed</source>
        <translation>%1 раскрывается</translation>
    </message>
    <message>
        <source>%1 is repaired</source>
        <translation>%1 проходит ремонт</translation>
    </message>
    <message>
        <source>%1 is resupplied</source>
        <translation>%1 получает снабжение</translation>
    </message>
    <message>
        <source>your side</source>
        <translation>ваша сторона</translation>
    </message>
    <message>
        <source>your opponent</source>
        <translation>соперник</translation>
    </message>
    <message>
        <source>a player</source>
        <translation>игрок</translation>
    </message>
    <message>
        <source>%1 with %2</source>
        <translation>%1 с «%2»</translation>
    </message>
    <message>
        <source>%1 by %2</source>
        <translation>%1 (источник: %2)</translation>
    </message>
    <message>
        <source>factories</source>
        <translation>заводы</translation>
    </message>
    <message>
        <source>infrastructure</source>
        <translation>инфраструктура</translation>
    </message>
    <message>
        <source>supply</source>
        <translation>снабжение</translation>
    </message>
    <message>
        <source>tech</source>
        <translation>технологии</translation>
    </message>
    <message>
        <source>VP</source>
        <translation>ПО</translation>
    </message>
    <message>
        <source>unspent %1</source>
        <translation>%1 в остатке</translation>
    </message>
    <message>
        <source>your %1</source>
        <translation>%1 у вас</translation>
    </message>
    <message>
        <source>your opponent’s %1</source>
        <translation>%1 у соперника</translation>
    </message>
    <message>
        <source>last round</source>
        <translation>в прошлом раунде</translation>
    </message>
    <message>
        <source>this battle</source>
        <translation>в этом бою</translation>
    </message>
    <message>
        <source>the rounds so far</source>
        <translation>раунды с начала партии</translation>
    </message>
    <message>
        <source>the times that %1 %2</source>
        <translation>случаи %2, когда %1</translation>
    </message>
    <message>
        <source>the cards affected this way</source>
        <translation>затронутые этим карты</translation>
    </message>
    <message>
        <source>the round number</source>
        <translation>номер раунда</translation>
    </message>
    <message>
        <source>the number of %1</source>
        <translation>количество (%1)</translation>
    </message>
    <message>
        <source>at least %1</source>
        <translation>минимум %1</translation>
    </message>
    <message>
        <source>at most %1</source>
        <translation>максимум %1</translation>
    </message>
    <message>
        <source>exactly %1</source>
        <translation>ровно %1</translation>
    </message>
    <message>
        <source>other than %1</source>
        <translation>не ровно %1</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>больше чем %1</translation>
    </message>
    <message>
        <source>less than %1</source>
        <translation>меньше чем %1</translation>
    </message>
    <message>
        <source>it has happened %1 that %2</source>
        <translation>%1 было событие «%2»</translation>
    </message>
    <message>
        <source>it has not happened %1 that %2</source>
        <translation>%1 не было события «%2»</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 ПО</translation>
    </message>
    <message>
        <source>you have %1</source>
        <translation>у вас %1</translation>
    </message>
    <message>
        <source>your opponent has %1</source>
        <translation>у соперника %1</translation>
    </message>
    <message>
        <source>%1 is %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 или %2</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 и %2</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>при розыгрыше</translation>
    </message>
    <message>
        <source>to repair</source>
        <translation>при ремонте</translation>
    </message>
    <message>
        <source>to resupply</source>
        <translation>при снабжении</translation>
    </message>
    <message>
        <source>to use</source>
        <translation>при применении</translation>
    </message>
    <message>
        <source>to draw</source>
        <translation>при доборе</translation>
    </message>
    <message>
        <source>until the end of the next round</source>
        <translation>до конца следующего раунда</translation>
    </message>
    <message>
        <source>next round</source>
        <translation>в следующем раунде</translation>
    </message>
    <message>
        <source>for good</source>
        <translation>навсегда</translation>
    </message>
    <message>
        <source>the next time</source>
        <translation>в следующий раз</translation>
    </message>
    <message>
        <source>(minimum %1)</source>
        <translation>(минимум %1)</translation>
    </message>
    <message>
        <source>attacking</source>
        <translation>атака</translation>
    </message>
    <message>
        <source>defending</source>
        <translation>оборона</translation>
    </message>
    <message>
        <source>acting</source>
        <translation>действие</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>перемещение</translation>
    </message>
    <message>
        <source>being revealed</source>
        <translation>раскрытие</translation>
    </message>
    <message>
        <source>being repaired</source>
        <translation>ремонт</translation>
    </message>
    <message>
        <source>being resupplied</source>
        <translation>снабжение</translation>
    </message>
    <message>
        <source>being pinned</source>
        <translation>сковывание</translation>
    </message>
    <message>
        <source>being suppressed</source>
        <translation>подавление</translation>
    </message>
    <message>
        <source>being damaged</source>
        <translation>повреждение</translation>
    </message>
    <message>
        <source>being killed</source>
        <translation>уничтожение</translation>
    </message>
    <message>
        <source>being chosen by the enemy</source>
        <translation>выбор врагом</translation>
    </message>
    <message>
        <source>being played</source>
        <translation>розыгрыш</translation>
    </message>
    <message>
        <source>being drawn</source>
        <translation>добор</translation>
    </message>
    <message>
        <source>nothing</source>
        <translation>ноль</translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s)</source>
        <translation>
            <numerusform>%n жетон «%1»</numerusform>
            <numerusform>%n жетона «%1»</numerusform>
            <numerusform>%n жетонов «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 token(s) (piercing %2)</source>
        <translation>
            <numerusform>%n жетон «%1» (пробитие %2)</numerusform>
            <numerusform>%n жетона «%1» (пробитие %2)</numerusform>
            <numerusform>%n жетонов «%1» (пробитие %2)</numerusform>
        </translation>
    </message>
    <message>
        <source>the front line</source>
        <translation>на передовую</translation>
    </message>
    <message>
        <source>the reserve line</source>
        <translation>в резерв</translation>
    </message>
    <message>
        <source>the other line</source>
        <translation>в другую линию</translation>
    </message>
    <message>
        <source>Stop this from being played.</source>
        <translation>Эту карту нельзя сыграть.</translation>
    </message>
    <message>
        <source>[%1]</source>
        <translation>[%1]</translation>
    </message>
    <message>
        <source>If %1</source>
        <translation>Если %1</translation>
    </message>
    <message>
        <source>Otherwise</source>
        <translation>Иначе</translation>
    </message>
    <message>
        <source>If you wish</source>
        <translation>По вашему желанию</translation>
    </message>
    <message>
        <source>If your opponent wishes</source>
        <translation>По желанию соперника</translation>
    </message>
    <message>
        <source>If so</source>
        <translation>Если да</translation>
    </message>
    <message>
        <source>If not</source>
        <translation>Если нет</translation>
    </message>
    <message>
        <source>Choose one</source>
        <translation>Выберите одно</translation>
    </message>
    <message>
        <source>One of these, as your opponent wishes</source>
        <translation>Одно на выбор соперника</translation>
    </message>
    <message>
        <source>Or</source>
        <translation>Или</translation>
    </message>
    <message>
        <source>Flip a coin.</source>
        <translation>Бросьте монету.</translation>
    </message>
    <message>
        <source>Heads</source>
        <translation>Орёл</translation>
    </message>
    <message>
        <source>Tails</source>
        <translation>Решка</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Pay %1</source>
        <translation>Заплатите %1</translation>
    </message>
    <message>
        <source>Cost: %1 Effect: %2</source>
        <translation>Плата: %1 Эффект: %2</translation>
    </message>
    <message>
        <source>your %1 phase</source>
        <translation>вашей фазы «%1»</translation>
    </message>
    <message>
        <source>your opponent’s %1 phase</source>
        <translation>фазы «%1» соперника</translation>
    </message>
    <message>
        <source>each player’s %1 phase</source>
        <translation>фазы «%1» каждого игрока</translation>
    </message>
    <message>
        <source>At the start of %1</source>
        <translation>В начале %1</translation>
    </message>
    <message>
        <source>At the end of %1</source>
        <translation>В конце %1</translation>
    </message>
    <message>
        <source>Before %1 range</source>
        <translation>Перед дистанцией «%1»</translation>
    </message>
    <message>
        <source>When you break through with any doctrine</source>
        <translation>При вашем прорыве по любой доктрине</translation>
    </message>
    <message>
        <source>When %1 at %2 range</source>
        <translation>Когда %1 на дистанции «%2»</translation>
    </message>
    <message>
        <source>When %1</source>
        <translation>Когда %1</translation>
    </message>
    <message>
        <source>Each player</source>
        <translation>Каждый игрок</translation>
    </message>
    <message>
        <source>By your opponent’s choice</source>
        <translation>По выбору соперника</translation>
    </message>
    <message>
        <source>For each of %1</source>
        <translation>За каждую единицу (%1)</translation>
    </message>
    <message>
        <source>For every %1 of %2</source>
        <translation>За каждые %1 ед. (%2)</translation>
    </message>
    <message>
        <source>%1, to a maximum of %2</source>
        <translation>%1, но не больше %2</translation>
    </message>
    <message>
        <source>Only once per battle.</source>
        <translation>Только раз за бой.</translation>
    </message>
    <message>
        <source>Only once per round.</source>
        <translation>Только раз за раунд.</translation>
    </message>
    <message>
        <source>Only once per game.</source>
        <translation>Только раз за партию.</translation>
    </message>
    <message>
        <source>Only in the %1 phase.</source>
        <translation>Только в фазе «%1».</translation>
    </message>
    <message>
        <source>enemy units</source>
        <translation>отряды врага</translation>
    </message>
    <message>
        <source>enemy %1 units</source>
        <translation>отряды врага «%1»</translation>
    </message>
    <message>
        <source>units</source>
        <translation>отряды</translation>
    </message>
    <message>
        <source>%1 units</source>
        <translation>отряды «%1»</translation>
    </message>
    <message>
        <source>cards</source>
        <translation>карты</translation>
    </message>
    <message>
        <source>%1 cards</source>
        <translation>карты «%1»</translation>
    </message>
    <message>
        <source>all units</source>
        <translation>все отряды</translation>
    </message>
    <message>
        <source>all %1 units</source>
        <translation>все отряды «%1»</translation>
    </message>
    <message>
        <source>all cards</source>
        <translation>все карты</translation>
    </message>
    <message>
        <source>all %1 cards</source>
        <translation>все карты «%1»</translation>
    </message>
    <message numerus="yes">
        <source>%n of your cards</source>
        <translation>
            <numerusform>%n ваша карта</numerusform>
            <numerusform>%n ваши карты</numerusform>
            <numerusform>%n ваших карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n of your %1 cards</source>
        <translation>
            <numerusform>%n ваша карта «%1»</numerusform>
            <numerusform>%n ваши карты «%1»</numerusform>
            <numerusform>%n ваших карт «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy card(s)</source>
        <translation>
            <numerusform>%n карта врага</numerusform>
            <numerusform>%n карты врага</numerusform>
            <numerusform>%n карт врага</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n enemy %1 card(s)</source>
        <translation>
            <numerusform>%n карта врага «%1»</numerusform>
            <numerusform>%n карты врага «%1»</numerusform>
            <numerusform>%n карт врага «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n unit(s)</source>
        <translation>
            <numerusform>%n отряд</numerusform>
            <numerusform>%n отряда</numerusform>
            <numerusform>%n отрядов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 unit(s)</source>
        <translation>
            <numerusform>%n отряд «%1»</numerusform>
            <numerusform>%n отряда «%1»</numerusform>
            <numerusform>%n отрядов «%1»</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n %1 card(s)</source>
        <translation>
            <numerusform>%n карта «%1»</numerusform>
            <numerusform>%n карты «%1»</numerusform>
            <numerusform>%n карт «%1»</numerusform>
        </translation>
    </message>
    <message>
        <source>one of your units</source>
        <translation>ваш отряд</translation>
    </message>
    <message>
        <source>one of your %1 units</source>
        <translation>ваш отряд «%1»</translation>
    </message>
    <message>
        <source>one of your cards</source>
        <translation>ваша карта</translation>
    </message>
    <message>
        <source>one of your %1 cards</source>
        <translation>ваша карта «%1»</translation>
    </message>
    <message>
        <source>an enemy unit</source>
        <translation>отряд врага</translation>
    </message>
    <message>
        <source>an enemy %1 unit</source>
        <translation>отряд врага «%1»</translation>
    </message>
    <message>
        <source>an enemy card</source>
        <translation>карта врага</translation>
    </message>
    <message>
        <source>an enemy %1 card</source>
        <translation>карта врага «%1»</translation>
    </message>
    <message>
        <source>a unit</source>
        <translation>отряд</translation>
    </message>
    <message>
        <source>any %1 unit</source>
        <translation>любой отряд «%1»</translation>
    </message>
    <message>
        <source>a card</source>
        <translation>карта</translation>
    </message>
    <message>
        <source>any %1 card</source>
        <translation>любая карта «%1»</translation>
    </message>
    <message>
        <source>ready</source>
        <translation>готов</translation>
    </message>
    <message>
        <source>pinned</source>
        <translation>скован</translation>
    </message>
    <message>
        <source>suppressed</source>
        <translation>подавлен</translation>
    </message>
    <message>
        <source>damaged</source>
        <translation>повреждён</translation>
    </message>
    <message>
        <source>other</source>
        <translation>кроме этой карты</translation>
    </message>
    <message>
        <source>face-down</source>
        <translation>лицом вниз</translation>
    </message>
    <message>
        <source>face-up</source>
        <translation>лицом вверх</translation>
    </message>
    <message>
        <source>non-%1</source>
        <translation>не %1</translation>
    </message>
    <message>
        <source>from %1 to %2</source>
        <translation>от %1 до %2</translation>
    </message>
    <message>
        <source>%1 named “%2”</source>
        <translation>%1 с названием «%2»</translation>
    </message>
    <message>
        <source>%1 without %2</source>
        <translation>%1 без свойства «%2»</translation>
    </message>
    <message>
        <source>%1 with cost %2</source>
        <translation>%1 с ценой %2</translation>
    </message>
    <message>
        <source>%1 with tech %2</source>
        <translation>%1 с уровнем технологий %2</translation>
    </message>
    <message>
        <source>%1 with armor %2</source>
        <translation>%1 с бронёй %2</translation>
    </message>
    <message>
        <source>this</source>
        <translation>это</translation>
    </message>
    <message>
        <source>the triggering card</source>
        <translation>источник срабатывания</translation>
    </message>
    <message>
        <source>the other unit</source>
        <translation>второй отряд</translation>
    </message>
    <message>
        <source>the chosen cards</source>
        <translation>выбранные карты</translation>
    </message>
    <message>
        <source>your hand</source>
        <translation>ваша рука</translation>
    </message>
    <message>
        <source>your opponent’s hand</source>
        <translation>рука соперника</translation>
    </message>
    <message>
        <source>your deck</source>
        <translation>ваша колода</translation>
    </message>
    <message>
        <source>your opponent’s deck</source>
        <translation>колода соперника</translation>
    </message>
    <message>
        <source>your discards</source>
        <translation>ваш сброс</translation>
    </message>
    <message>
        <source>your opponent’s discards</source>
        <translation>сброс соперника</translation>
    </message>
    <message>
        <source>the cards looked at</source>
        <translation>просмотренные карты</translation>
    </message>
    <message numerus="yes">
        <source>the top %n card(s) of %1</source>
        <translation>
            <numerusform>%n верхняя карта (%1)</numerusform>
            <numerusform>%n верхние карты (%1)</numerusform>
            <numerusform>%n верхних карт (%1)</numerusform>
        </translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>максимум %1</translation>
    </message>
    <message>
        <source>%1 among %2</source>
        <translation>%1 (откуда: %2)</translation>
    </message>
    <message>
        <source>%1 from %2</source>
        <translation>%1 (откуда: %2)</translation>
    </message>
    <message>
        <source>%1 in play</source>
        <translation>%1 в игре</translation>
    </message>
    <message>
        <source>%1 at random</source>
        <translation>%1 наугад</translation>
    </message>
    <message>
        <source>the %1</source>
        <translation>%1</translation>
    </message>
    <message>
        <source>the %1 in %2</source>
        <translation>%1 (где: %2)</translation>
    </message>
    <message>
        <source>%1 is</source>
        <translation>%1 находится</translation>
    </message>
    <message>
        <source>%1 is not</source>
        <translation>%1 не находится</translation>
    </message>
    <message>
        <source>%1 is not %2</source>
        <translation>%1 — не %2</translation>
    </message>
</context>
<context>
    <name>Sandbox</name>
    <message>
        <source>There is no room for it there.</source>
        <translation>Там нет места.</translation>
    </message>
    <message>
        <source>There is no such card there.</source>
        <translation>Там нет такой карты.</translation>
    </message>
    <message>
        <source>A card of this kind cannot go there.</source>
        <translation>Карту этого вида туда поместить нельзя.</translation>
    </message>
    <message>
        <source>Only a Hidden unit can lie face down.</source>
        <translation>Лицом вниз может лежать только скрытый отряд.</translation>
    </message>
    <message>
        <source>Only a unit has a condition.</source>
        <translation>Состояние есть только у отряда.</translation>
    </message>
    <message>
        <source>The number must be from 0 to %1.</source>
        <translation>Число должно быть от 0 до %1.</translation>
    </message>
    <message>
        <source>This game has no such edit.</source>
        <translation>В этой игре нет такой правки.</translation>
    </message>
    <message>
        <source>A position cannot be edited during setup, an ability, a swap or the placing of tokens, or after the end.</source>
        <translation>Позицию нельзя править во время подготовки, способности, замены или размещения жетонов, а также после конца партии.</translation>
    </message>
    <message>
        <source>By hand: %1 gets %2.</source>
        <translation>Вручную: %1 получает «%2».</translation>
    </message>
    <message>
        <source>By hand: %1 loses %2.</source>
        <translation>Вручную: %1 теряет «%2».</translation>
    </message>
    <message>
        <source>By hand: %1 is %2.</source>
        <translation>Вручную: отряд «%1» %2.</translation>
    </message>
    <message>
        <source>By hand: %1 is turned over.</source>
        <translation>Вручную: «%1» переворачивается.</translation>
    </message>
    <message>
        <source>By hand: %1 changes lines.</source>
        <translation>Вручную: «%1» переходит в другую линию.</translation>
    </message>
    <message>
        <source>By hand: %1 draws a card.</source>
        <translation>Вручную: %1 берёт карту.</translation>
    </message>
    <message>
        <source>By hand: %1 draws %2.</source>
        <translation>Вручную: %1 берёт «%2».</translation>
    </message>
    <message>
        <source>By hand: %1 has %2 VP.</source>
        <translation>Вручную: %1 имеет %2 ПО.</translation>
    </message>
    <message>
        <source>By hand: %1 has %2.</source>
        <translation>Вручную: %1 имеет %2.</translation>
    </message>
</context>
<context>
    <name>SavedGame</name>
    <message>
        <source>“%1” is missing or has a wrong value.</source>
        <translation>«%1» отсутствует или имеет неверное значение.</translation>
    </message>
    <message>
        <source>Orbat knows no game called “%1”.</source>
        <translation>Orbat не знает игры «%1».</translation>
    </message>
    <message>
        <source>The game was played under version %1 of the rules, and this Orbat has version %2.</source>
        <translation>Партия сыграна по правилам версии %1, а в этом Orbat версия %2.</translation>
    </message>
    <message>
        <source>Open it with the version of Orbat that saved it.</source>
        <translation>Откройте её в той версии Orbat, в которой она сохранена.</translation>
    </message>
    <message>
        <source>This is not a saved game.</source>
        <translation>Это не сохранённая партия.</translation>
    </message>
    <message>
        <source>The game was saved in format %1 by a newer Orbat.</source>
        <translation>Партия сохранена более новой версией Orbat в формате %1.</translation>
    </message>
    <message>
        <source>Its moves are legal, but the game has been changed since it was saved.</source>
        <translation>Ходы допустимы, но партия изменена после сохранения.</translation>
    </message>
    <message>
        <source>If that is meant, remove “checksum” from the file.</source>
        <translation>Если так и задумано, удалите «checksum» из файла.</translation>
    </message>
    <message>
        <source>This game has no old ruling called “%1”.</source>
        <translation>В этой игре нет старой трактовки «%1».</translation>
    </message>
    <message>
        <source>The game was played with “%1”, which this Orbat cannot play.</source>
        <translation>Партия сыграна с «%1», а эта версия Orbat такого не поддерживает.</translation>
    </message>
    <message>
        <source>This game with a friend is not over, so it has no replay yet.</source>
        <translation>Эта партия с другом не окончена, поэтому повтора пока нет.</translation>
    </message>
    <message>
        <source>Resume it from the saved games, or with “host --resume” or “join --resume”.</source>
        <translation>Продолжите её из сохранённых партий либо командой «host --resume» или «join --resume».</translation>
    </message>
</context>
<context>
    <name>Search</name>
    <message>
        <source>This quotation mark is never closed.</source>
        <translation>Эта кавычка не закрыта.</translation>
    </message>
    <message>
        <source>There is no field “%1”.</source>
        <translation>Поля «%1» нет.</translation>
    </message>
    <message>
        <source>“%1” needs a whole number, as in %1&gt;=2.</source>
        <translation>Для «%1» нужно целое число, например %1&gt;=2.</translation>
    </message>
    <message>
        <source>“%1” is not a number, so it takes a colon.</source>
        <translation>«%1» — не число, после него нужно двоеточие.</translation>
    </message>
    <message>
        <source>“%1” needs a value.</source>
        <translation>Для «%1» нужно значение.</translation>
    </message>
    <message>
        <source>“%1” has no value “%2”.</source>
        <translation>У «%1» нет значения «%2».</translation>
    </message>
    <message>
        <source>This bracket was never opened.</source>
        <translation>Эта скобка не была открыта.</translation>
    </message>
    <message>
        <source>“or” needs something on both sides.</source>
        <translation>По обе стороны от «or» должно что-то стоять.</translation>
    </message>
    <message>
        <source>A search can be nested %1 levels deep at most.</source>
        <translation>Максимальная вложенность запроса: %1.</translation>
    </message>
    <message>
        <source>“-” goes right before what it leaves out.</source>
        <translation>«-» ставится вплотную перед тем, что исключает.</translation>
    </message>
    <message>
        <source>These brackets are empty.</source>
        <translation>Эти скобки пусты.</translation>
    </message>
    <message>
        <source>This bracket is never closed.</source>
        <translation>Эта скобка не закрыта.</translation>
    </message>
    <message>
        <source>A search can be %1 bytes long at most.</source>
        <translation>Максимальная длина запроса в байтах: %1.</translation>
    </message>
</context>
<context>
    <name>StaffPainter</name>
    <message>
        <source>Loses strength</source>
        <translation>Теряет силу</translation>
    </message>
    <message>
        <source>Morale hit</source>
        <translation>Удар по морали</translation>
    </message>
    <message>
        <source>Broken or gone</source>
        <translation>Разбит или уничтожен</translation>
    </message>
    <message>
        <source>Gains morale</source>
        <translation>Мораль растёт</translation>
    </message>
    <message>
        <source>front</source>
        <translation>фронт</translation>
    </message>
    <message>
        <source>flank</source>
        <translation>фланг</translation>
    </message>
    <message>
        <source>rear</source>
        <translation>тыл</translation>
    </message>
    <message>
        <source>The target will give way without a fight.</source>
        <translation>Цель отступит без боя.</translation>
    </message>
    <message>
        <source>The field, armies, movement and scoring follow Orbat&apos;s house rules.</source>
        <translation>Поле, армии, движение и счёт — по домашним правилам Orbat.</translation>
    </message>
    <message>
        <source>Target</source>
        <translation>Цель</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Атакующий</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Hand %1, rout deck %2</source>
        <translation>Рука %1, разгром %2</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Average loss</source>
        <translation>Средние потери</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>%1 pips + %2 flag + %3 rout</source>
        <translation>точки %1 + флаг %2 + разгром %3</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>The library has no deck.</source>
        <translation>В библиотеке нет колод.</translation>
    </message>
    <message>
        <source>Build or import one first.</source>
        <translation>Сначала соберите или импортируйте колоду.</translation>
    </message>
    <message>
        <source>%1 of %2 VP</source>
        <translation>%1 из %2 ПО</translation>
    </message>
    <message>
        <source>Hand %1</source>
        <translation>Рука %1</translation>
    </message>
    <message>
        <source>Deck %1</source>
        <translation>Колода %1</translation>
    </message>
    <message>
        <source>Attacker</source>
        <translation>Атака</translation>
    </message>
    <message>
        <source>Defender</source>
        <translation>Оборона</translation>
    </message>
    <message>
        <source>In hand: %1</source>
        <translation>В руке: %1</translation>
    </message>
    <message>
        <source>“%1” is not legal: %2</source>
        <translation>Колода «%1» недопустима: %2</translation>
    </message>
    <message>
        <source>The library is still being read. Try again in a moment.</source>
        <translation>Библиотека ещё загружается. Повторите чуть позже.</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Правило %1</translation>
    </message>
    <message>
        <source>This is a replay. Choose “Play on from here” to take over.</source>
        <translation>Это повтор. Чтобы вступить в игру, выберите «Играть отсюда».</translation>
    </message>
    <message>
        <source>It is not your turn to decide.</source>
        <translation>Сейчас решаете не вы.</translation>
    </message>
    <message>
        <source>Round %1</source>
        <translation>Раунд %1</translation>
    </message>
    <message>
        <source>Hand</source>
        <translation>Рука</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Рынок</translation>
    </message>
    <message>
        <source>Discards</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Без эффекта</translation>
    </message>
    <message>
        <source>Pinned: it can defend, but neither attack nor fire, until it is resupplied.</source>
        <translation>Скован: может обороняться, но не атакует и не стреляет, пока не получит снабжение.</translation>
    </message>
    <message>
        <source>Suppressed: it cannot fight until it is resupplied.</source>
        <translation>Подавлен: не сражается, пока не получит снабжение.</translation>
    </message>
    <message>
        <source>Damaged: it cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Повреждён: не сражается до ремонта, а новый урон уничтожит его.</translation>
    </message>
    <message>
        <source>It has attacked this round.</source>
        <translation>Уже атаковал в этом раунде.</translation>
    </message>
    <message>
        <source>Armor %1</source>
        <translation>Броня %1</translation>
    </message>
    <message>
        <source>Piercing %1</source>
        <translation>Пробитие %1</translation>
    </message>
    <message>
        <source>Changed by an effect: %1</source>
        <translation>Изменено эффектом: %1</translation>
    </message>
    <message>
        <source>Fires</source>
        <translation>Стреляет</translation>
    </message>
    <message>
        <source>Cannot attack</source>
        <translation>Не может атаковать</translation>
    </message>
    <message>
        <source>Cannot defend</source>
        <translation>Не может обороняться</translation>
    </message>
    <message>
        <source>Cannot act</source>
        <translation>Не может действовать</translation>
    </message>
    <message>
        <source>Cannot move</source>
        <translation>Не может перемещаться</translation>
    </message>
    <message>
        <source>Cannot be revealed</source>
        <translation>Нельзя раскрыть</translation>
    </message>
    <message>
        <source>Cannot be repaired</source>
        <translation>Нельзя починить</translation>
    </message>
    <message>
        <source>Cannot be resupplied</source>
        <translation>Нельзя снабдить</translation>
    </message>
    <message>
        <source>Cannot be pinned</source>
        <translation>Нельзя сковать</translation>
    </message>
    <message>
        <source>Cannot be suppressed</source>
        <translation>Нельзя подавить</translation>
    </message>
    <message>
        <source>Cannot be damaged</source>
        <translation>Нельзя повредить</translation>
    </message>
    <message>
        <source>Cannot be killed</source>
        <translation>Нельзя уничтожить</translation>
    </message>
    <message>
        <source>Cannot be chosen</source>
        <translation>Нельзя выбрать</translation>
    </message>
    <message>
        <source>Not %1</source>
        <translation>Без свойства «%1»</translation>
    </message>
    <message>
        <source>Swaps with the hand</source>
        <translation>Замена с руки</translation>
    </message>
    <message>
        <source>Not played by Orbat, on %1: “%2” Carry it out by hand.</source>
        <translation>Orbat не разыгрывает у карты «%1»: «%2» Выполните это вручную.</translation>
    </message>
    <message>
        <source>Seen, from the top: %1</source>
        <translation>Просмотрены, начиная сверху: %1</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>В игре</translation>
    </message>
    <message>
        <source>Seen</source>
        <translation>Просмотрено</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>On top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Fires: %1</source>
        <translation>Огонь: %1</translation>
    </message>
    <message>
        <source>%1 VP</source>
        <translation>%1 ПО</translation>
    </message>
    <message>
        <source>Has attacked</source>
        <translation>Уже атаковал</translation>
    </message>
    <message>
        <source>May be killed</source>
        <translation>Может погибнуть</translation>
    </message>
    <message>
        <source>May be damaged</source>
        <translation>Возможен урон</translation>
    </message>
    <message>
        <source>Holds fire</source>
        <translation>Не стреляет</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>Вступает</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>Выбрано</translation>
    </message>
    <message>
        <source>For defence</source>
        <translation>Для обороны</translation>
    </message>
    <message>
        <source>Attacking now</source>
        <translation>Идёт атака</translation>
    </message>
    <message>
        <source>Can be filled</source>
        <translation>Отрядов хватает</translation>
    </message>
    <message>
        <source>Used this round</source>
        <translation>Уже применена</translation>
    </message>
    <message>
        <source>May be filled</source>
        <translation>Может хватить</translation>
    </message>
    <message>
        <source>Needs %1</source>
        <translation>Нужно: %1</translation>
    </message>
    <message>
        <source>Cannot be paid for</source>
        <translation>Нечем оплатить</translation>
    </message>
    <message>
        <source>Cannot be blocked</source>
        <translation>Блок невозможен</translation>
    </message>
    <message>
        <source>To block: %1</source>
        <translation>Для блока: %1</translation>
    </message>
    <message>
        <source>May be blocked</source>
        <translation>Возможен блок</translation>
    </message>
    <message>
        <source>They can block it</source>
        <translation>У врага есть блок</translation>
    </message>
    <message>
        <source>You can block it</source>
        <translation>У вас есть блок</translation>
    </message>
    <message>
        <source>Return</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>It costs %1 now, and not the printed %2.</source>
        <translation>Сейчас стоит %1, а не %2, как напечатано.</translation>
    </message>
    <message numerus="yes">
        <source>You lack %n tech level(s) for it.</source>
        <translation>
            <numerusform>Для неё не хватает %n уровня технологий.</numerusform>
            <numerusform>Для неё не хватает %n уровней технологий.</numerusform>
            <numerusform>Для неё не хватает %n уровней технологий.</numerusform>
        </translation>
    </message>
    <message>
        <source>Playing it ends your draw phase.</source>
        <translation>Если сыграть её, ваша фаза добора закончится.</translation>
    </message>
    <message>
        <source>No attack then</source>
        <translation>Тогда без атаки</translation>
    </message>
</context>
<context>
    <name>Tabletop</name>
    <message>
        <source>The save has several piles; the largest is used. Import it to get them all.</source>
        <translation>В сохранении несколько стопок; взята самая большая. Импортируйте его, чтобы получить все.</translation>
    </message>
    <message>
        <source>This is not a Tabletop Simulator save: it has no “ObjectStates”.</source>
        <translation>Это не сохранение Tabletop Simulator: в нём нет «ObjectStates».</translation>
    </message>
    <message>
        <source>It has moved to another host: %1</source>
        <translation>Перемещено на другой сервер: %1</translation>
    </message>
    <message>
        <source>It cannot be fetched: %1</source>
        <translation>Не удаётся скачать: %1</translation>
    </message>
    <message>
        <source>“%1” lies outside its sheet.</source>
        <translation>«%1» выходит за пределы своего листа.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %n card(s) with no sheet, such as the built-in playing cards.</source>
        <translation>
            <numerusform>Пропущена %n карта без листа (например, встроенные игральные).</numerusform>
            <numerusform>Пропущено %n карты без листа (например, встроенные игральные).</numerusform>
            <numerusform>Пропущено %n карт без листа (например, встроенные игральные).</numerusform>
        </translation>
    </message>
    <message>
        <source>It redirects to something that is not on the web: %1</source>
        <translation>Перенаправление ведёт не на веб-адрес: %1</translation>
    </message>
    <message>
        <source>The host redirects it in a loop, and never sends the picture.</source>
        <translation>Сервер перенаправляет по кругу и не отдаёт изображение.</translation>
    </message>
    <message numerus="yes">
        <source>It timed out: the host sent nothing for %n second(s).</source>
        <translation>
            <numerusform>Время вышло: сервер ничего не присылал %n секунду.</numerusform>
            <numerusform>Время вышло: сервер ничего не присылал %n секунды.</numerusform>
            <numerusform>Время вышло: сервер ничего не присылал %n секунд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Try again later.</source>
        <translation>Повторите позже.</translation>
    </message>
    <message>
        <source>This is not a web address, so it cannot be fetched.</source>
        <translation>Это не веб-адрес, поэтому скачать нельзя.</translation>
    </message>
    <message>
        <source>Ask the mod’s author for the picture, and locate it on disk.</source>
        <translation>Попросите изображение у автора мода и укажите его на диске.</translation>
    </message>
    <message>
        <source>Its cards’ pictures are larger than the limit of %1 MB in all.</source>
        <translation>Общий размер изображений карт превышает предел в %1 МБ.</translation>
    </message>
</context>
<context>
    <name>Themes</name>
    <message>
        <source>This is not an SVG drawing.</source>
        <translation>Это не рисунок SVG.</translation>
    </message>
    <message>
        <source>The element “%1” links to something or moves, so it cannot be on a card.</source>
        <translation>Элемент «%1» содержит ссылку или анимацию и не может быть на карте.</translation>
    </message>
    <message>
        <source>Save the drawing as plain shapes.</source>
        <translation>Сохраните рисунок простыми фигурами.</translation>
    </message>
    <message>
        <source>There is no icon “%1”.</source>
        <translation>Значка «%1» нет.</translation>
    </message>
    <message>
        <source>“%1” is not in the theme&apos;s folder.</source>
        <translation>«%1» нет в папке темы.</translation>
    </message>
    <message>
        <source>The set “%1” has the theme “%2”.</source>
        <translation>У набора «%1» тема «%2».</translation>
    </message>
    <message>
        <source>The theme of the set “%1” is broken: %2</source>
        <translation>Тема набора «%1» повреждена: %2</translation>
    </message>
    <message>
        <source>The font “%1” is not installed.</source>
        <translation>Шрифт «%1» не установлен.</translation>
    </message>
    <message>
        <source>There is no theme “%1”.</source>
        <translation>Темы «%1» нет.</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Обычная</translation>
    </message>
    <message>
        <source>Ink saver</source>
        <translation>Экономная</translation>
    </message>
    <message>
        <source>Full art</source>
        <translation>Рисунок во всю карту</translation>
    </message>
    <message>
        <source>The theme uses this picture.</source>
        <translation>Это изображение используется в теме.</translation>
    </message>
    <message>
        <source>This is a picture, which a theme does not replace.</source>
        <translation>Это изображение, и тема его не заменяет.</translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>Панель</translation>
    </message>
    <message>
        <source>Type line</source>
        <translation>Строка типа</translation>
    </message>
    <message>
        <source>Attacks, slots or phases</source>
        <translation>Атаки, слоты или фазы</translation>
    </message>
    <message>
        <source>Rules text</source>
        <translation>Текст правил</translation>
    </message>
    <message>
        <source>Faction’s emblem</source>
        <translation>Эмблема фракции</translation>
    </message>
    <message>
        <source>Words</source>
        <translation>Надпись</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>A face has at most %1 boxes.</source>
        <translation>Блоков на лицевой стороне может быть не больше %1.</translation>
    </message>
    <message>
        <source>A box’s place is four lengths: left, top, width and height.</source>
        <translation>Положение блока — это четыре длины: слева, сверху, ширина и высота.</translation>
    </message>
    <message>
        <source>This is not a TrueType or OpenType font.</source>
        <translation>Это не шрифт TrueType или OpenType.</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Ink</source>
        <translation>Чернила</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source>Corners</source>
        <translation>Углы</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Прямые</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Срезанные</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Скруглённые</translation>
    </message>
    <message>
        <source>Notched</source>
        <translation>С выемкой</translation>
    </message>
    <message>
        <source>Height of the art</source>
        <translation>Высота рисунка</translation>
    </message>
    <message>
        <source>Border of all kinds</source>
        <translation>Кайма всех видов</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Заголовок</translation>
    </message>
    <message>
        <source>Subtitle</source>
        <translation>Подзаголовок</translation>
    </message>
    <message>
        <source>Emblem</source>
        <translation>Эмблема</translation>
    </message>
    <message>
        <source>Whole back</source>
        <translation>Вся рубашка</translation>
    </message>
    <message>
        <source>Titles</source>
        <translation>Заголовки</translation>
    </message>
    <message>
        <source>A font from a file travels with the set. Any other must be installed on each player’s computer.</source>
        <translation>Шрифт из файла передаётся вместе с набором. Любой другой должен быть установлен на компьютере каждого игрока.</translation>
    </message>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>In its box</source>
        <translation>В своём блоке</translation>
    </message>
    <message>
        <source>Over the whole card</source>
        <translation>Во всю карту</translation>
    </message>
    <message>
        <source>Strength of the art</source>
        <translation>Плотность рисунка</translation>
    </message>
    <message>
        <source>Strength of the paper</source>
        <translation>Плотность фона</translation>
    </message>
    <message>
        <source>Lines in place of tints, to save ink</source>
        <translation>Линии вместо заливок: экономия чернил</translation>
    </message>
    <message>
        <source>Other icons</source>
        <translation>Другие значки</translation>
    </message>
    <message>
        <source>Icon</source>
        <translation>Значок</translation>
    </message>
</context>
<context>
    <name>Token</name>
    <message>
        <source>Pin</source>
        <translation>Сковывание</translation>
    </message>
    <message>
        <source>Suppression</source>
        <translation>Подавление</translation>
    </message>
    <message>
        <source>Damage</source>
        <translation>Урон</translation>
    </message>
    <message>
        <source>Kill</source>
        <translation>Уничтожение</translation>
    </message>
    <message>
        <source>Cover</source>
        <translation>Прикрытие</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>Замена</translation>
    </message>
    <message>
        <source>A pinned unit cannot attack or fire, but can still defend.</source>
        <translation>Скованный отряд не атакует и не стреляет, но может обороняться.</translation>
    </message>
    <message>
        <source>A suppressed unit cannot fight until it is resupplied.</source>
        <translation>Подавленный отряд не сражается, пока не получит снабжение.</translation>
    </message>
    <message>
        <source>A damaged unit cannot fight until it is repaired, and more damage kills it.</source>
        <translation>Повреждённый отряд не сражается до ремонта, а новый урон уничтожает его.</translation>
    </message>
    <message>
        <source>A killed unit is discarded.</source>
        <translation>Уничтоженный отряд сбрасывается.</translation>
    </message>
    <message>
        <source>This unit takes every enemy token of the range that may hit it.</source>
        <translation>Отряд принимает на себя все вражеские жетоны этой дистанции, способные в него попасть.</translation>
    </message>
    <message>
        <source>This unit may trade places with a friendly unit that fits its slot.</source>
        <translation>Отряд может поменяться местами со своим отрядом, подходящим к его слоту.</translation>
    </message>
    <message>
        <source>The firing player chooses the target.</source>
        <translation>Цель выбирает стреляющий игрок.</translation>
    </message>
</context>
<context>
    <name>Trait</name>
    <message>
        <source>Frail</source>
        <translation>Хрупкий</translation>
    </message>
    <message>
        <source>Anti-Air</source>
        <translation>ПВО</translation>
    </message>
    <message>
        <source>Artillery</source>
        <translation>Артиллерия</translation>
    </message>
    <message>
        <source>Rapid Reserves</source>
        <translation>Быстрый резерв</translation>
    </message>
    <message>
        <source>Free Supply</source>
        <translation>Самоснабжение</translation>
    </message>
    <message>
        <source>Obstacle</source>
        <translation>Заграждение</translation>
    </message>
    <message>
        <source>Unreliable</source>
        <translation>Ненадёжный</translation>
    </message>
    <message>
        <source>Victory or Valhalla</source>
        <translation>Победа или Вальхалла</translation>
    </message>
    <message>
        <source>Untrained</source>
        <translation>Необученный</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>Скрытый</translation>
    </message>
    <message>
        <source>Field Factory</source>
        <translation>Полевой завод</translation>
    </message>
    <message>
        <source>Damage kills it.</source>
        <translation>Урон уничтожает его.</translation>
    </message>
    <message>
        <source>Fills an air slot on defence.</source>
        <translation>В обороне занимает слот авиации.</translation>
    </message>
    <message>
        <source>Fills a front slot from the reserve line.</source>
        <translation>Занимает основной слот из резерва.</translation>
    </message>
    <message>
        <source>Is resupplied for free.</source>
        <translation>Снабжается бесплатно.</translation>
    </message>
    <message>
        <source>Never joins an attack.</source>
        <translation>Не участвует в атаках.</translation>
    </message>
    <message>
        <source>Fires only if it wins a coin flip.</source>
        <translation>Стреляет, только если выпал орёл.</translation>
    </message>
    <message>
        <source>Ignores damage while damaged.</source>
        <translation>Пока повреждён, игнорирует урон.</translation>
    </message>
    <message>
        <source>Acting leaves it damaged.</source>
        <translation>Действуя, получает повреждение.</translation>
    </message>
    <message>
        <source>Enters face down; its tokens are inverse until it is revealed.</source>
        <translation>Входит лицом вниз; пока не раскрыт, стреляет прицельно.</translation>
    </message>
    <message>
        <source>Takes a place on a line and never fights.</source>
        <translation>Занимает место в линии и не сражается.</translation>
    </message>
</context>
<context>
    <name>Transcription</name>
    <message>
        <source>Tesseract cannot read names, as its data for English is missing.</source>
        <translation>Tesseract не может читать названия: нет данных для английского языка.</translation>
    </message>
    <message>
        <source>Install it (on Debian, tesseract-ocr-eng), or set TESSDATA_PREFIX to the folder that holds eng.traineddata.</source>
        <translation>Установите их (в Debian — tesseract-ocr-eng) или укажите в TESSDATA_PREFIX папку с eng.traineddata.</translation>
    </message>
    <message>
        <source>Tesseract crashed while it read this card&apos;s name.</source>
        <translation>Tesseract аварийно завершился при чтении названия этой карты.</translation>
    </message>
    <message>
        <source>Tesseract ended with code %1, and gave neither words nor a reason.</source>
        <translation>Tesseract завершился с кодом %1, не выдав ни слов, ни причины.</translation>
    </message>
    <message>
        <source>Tesseract failed: %1</source>
        <translation>Сбой Tesseract: %1</translation>
    </message>
    <message>
        <source>Tesseract cannot be started from %1: %2</source>
        <translation>Не удаётся запустить Tesseract из %1: %2</translation>
    </message>
    <message>
        <source>Tesseract did not answer within %1 seconds.</source>
        <translation>Tesseract не ответил за %1 с.</translation>
    </message>
</context>
<context>
    <name>UnitType</name>
    <message>
        <source>Infantry</source>
        <translation>Пехота</translation>
    </message>
    <message>
        <source>Support</source>
        <translation>Поддержка</translation>
    </message>
    <message>
        <source>Tank</source>
        <translation>Танк</translation>
    </message>
    <message>
        <source>Bomber</source>
        <translation>Бомбардировщик</translation>
    </message>
    <message>
        <source>Fighter</source>
        <translation>Истребитель</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>Наземные</translation>
    </message>
    <message>
        <source>Air</source>
        <translation>Авиация</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Любой</translation>
    </message>
</context>
<context>
    <name>Unplayed</name>
    <message>
        <source>Not played: %1</source>
        <translation>Не разыгрывается: %1</translation>
    </message>
    <message>
        <source>Its text reads like a rule, but only a card’s ability is played.</source>
        <translation>Её текст похож на правило, но разыгрывается только способность карты.</translation>
    </message>
</context>
<context>
    <name>WarPainter</name>
    <message>
        <source>Next draw from your bag of %1</source>
        <translation>Следующий жетон (в мешке: %1)</translation>
    </message>
    <message>
        <source>Research pile: %1</source>
        <translation>Стопка исследований: %1</translation>
    </message>
</context>
<context>
    <name>Yaml</name>
    <message>
        <source>The card on line %1 has the id “%2” too.</source>
        <translation>У карты в строке %1 тоже ID «%2».</translation>
    </message>
    <message>
        <source>Give each an id of its own.</source>
        <translation>Дайте каждой свой ID.</translation>
    </message>
    <message>
        <source>An alias refers to a value that it is part of.</source>
        <translation>Псевдоним ссылается на значение, в которое сам входит.</translation>
    </message>
    <message>
        <source>There are more than %1 values.</source>
        <translation>Значений больше, чем %1.</translation>
    </message>
    <message>
        <source>A second document begins here.</source>
        <translation>Здесь начинается второй документ.</translation>
    </message>
    <message>
        <source>Give it a file of its own.</source>
        <translation>Вынесите его в отдельный файл.</translation>
    </message>
    <message>
        <source>A quote or bracket here or below is never closed.</source>
        <translation>Здесь или ниже не закрыта кавычка или скобка.</translation>
    </message>
    <message>
        <source>This is not valid YAML (%1).</source>
        <translation>Это некорректный YAML (%1).</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>Файл пуст.</translation>
    </message>
    <message>
        <source>This</source>
        <translation>Это место</translation>
    </message>
    <message>
        <source>“%1”</source>
        <translation>«%1»</translation>
    </message>
    <message>
        <source>This file has format %1, and this Orbat reads up to format %2.</source>
        <translation>У файла формат %1, а этот Orbat читает форматы до %2.</translation>
    </message>
    <message>
        <source>Update Orbat.</source>
        <translation>Обновите Orbat.</translation>
    </message>
    <message>
        <source>Unknown key “%1”.</source>
        <translation>Неизвестный ключ «%1».</translation>
    </message>
    <message>
        <source>%1 must hold keys with values.</source>
        <translation>%1 должно содержать ключи со значениями.</translation>
    </message>
    <message>
        <source>Write “key: value”, with a space after the colon.</source>
        <translation>Пишите «ключ: значение», с пробелом после двоеточия.</translation>
    </message>
    <message>
        <source>“%1” is missing.</source>
        <translation>Отсутствует «%1».</translation>
    </message>
    <message>
        <source>%1 must be a single value.</source>
        <translation>%1 должно содержать одно значение.</translation>
    </message>
    <message>
        <source>If it is text, put it in quotes.</source>
        <translation>Если это текст, возьмите его в кавычки.</translation>
    </message>
    <message>
        <source>%1 must be a colour such as &quot;#c03020&quot;, in quotes.</source>
        <translation>%1 должно содержать цвет в кавычках, например &quot;#c03020&quot;.</translation>
    </message>
    <message>
        <source>Reading stopped after %1 problems.</source>
        <translation>Чтение остановлено, ошибок: %1.</translation>
    </message>
    <message>
        <source>There is a character here that YAML does not allow, such as a control character.</source>
        <translation>Здесь есть символ, недопустимый в YAML, например управляющий.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Удалите его.</translation>
    </message>
    <message>
        <source>Check the indentation. Put text in quotes if it holds a colon, comma or #, or begins with a sign such as ! &amp; * or @.</source>
        <translation>Проверьте отступы. Берите текст в кавычки, если в нём есть двоеточие, запятая или # либо он начинается со знака вроде ! &amp; * или @.</translation>
    </message>
    <message>
        <source>If it is part of the text, put the whole text in quotes.</source>
        <translation>Если это часть текста, возьмите весь текст в кавычки.</translation>
    </message>
    <message>
        <source>There are more than %1 values, with those that aliases stand for.</source>
        <translation>Значений больше %1, считая те, что стоят за псевдонимами.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a tag, and drops it.</source>
        <translation>YAML принимает «%1» за тег и отбрасывает.</translation>
    </message>
    <message>
        <source>YAML takes “%1” for a comment, and drops it.</source>
        <translation>YAML принимает «%1» за комментарий и отбрасывает.</translation>
    </message>
    <message>
        <source>If it is a comment, put a space after the #.</source>
        <translation>Если это комментарий, поставьте пробел после #.</translation>
    </message>
    <message>
        <source>YAML takes “&amp;%1” for an anchor, and drops it.</source>
        <translation>YAML принимает «&amp;%1» за якорь и отбрасывает.</translation>
    </message>
    <message>
        <source>YAML takes “*%1” for an alias, but no anchor has that name.</source>
        <translation>YAML принимает «*%1» за псевдоним, но якоря с таким именем нет.</translation>
    </message>
    <message>
        <source>There are more than %1 tag directives.</source>
        <translation>Директив тегов больше %1.</translation>
    </message>
</context>
<context>
    <name>orbat::AbilityEditor</name>
    <message>
        <source>Plain English, which Orbat plays. Ctrl+Space lists the words that can come next.</source>
        <translation>Обычный английский текст, который Orbat разыгрывает. Ctrl+Пробел покажет, какие слова могут идти дальше.</translation>
    </message>
    <message>
        <source>This repeats what the card’s fields say.</source>
        <translation>Это повторяет то, что указано в полях карты.</translation>
    </message>
    <message>
        <source>Plays as: %1</source>
        <translation>Разыгрывается как: %1</translation>
    </message>
    <message>
        <source>Not played: “%1”</source>
        <translation>Не разыгрывается: «%1»</translation>
    </message>
    <message>
        <source>Not played.</source>
        <translation>Не разыгрывается.</translation>
    </message>
    <message>
        <source>This would play: “%1”</source>
        <translation>Так сработает: «%1»</translation>
    </message>
    <message>
        <source>Use it</source>
        <translation>Подставить</translation>
    </message>
</context>
<context>
    <name>orbat::ArtPanel</name>
    <message>
        <source>Choose art…</source>
        <translation>Выбрать рисунок…</translation>
    </message>
    <message>
        <source>Paste art</source>
        <translation>Вставить рисунок</translation>
    </message>
    <message>
        <source>Use the picture as the whole face</source>
        <translation>Изображение во всю карту</translation>
    </message>
    <message>
        <source>Remove art</source>
        <translation>Убрать рисунок</translation>
    </message>
    <message>
        <source>Copy a picture first.</source>
        <translation>Сначала скопируйте изображение.</translation>
    </message>
    <message>
        <source>The picture cannot be used</source>
        <translation>Изображение не подходит</translation>
    </message>
    <message>
        <source>How much bleed the picture already has on each side. Orbat knows the print shops&apos; sizes by itself.</source>
        <translation>Какой вылет уже есть у изображения с каждой стороны. Типографские размеры Orbat распознаёт сам.</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Drop a picture here to use it as art. Drag to move it, and turn the wheel to zoom.</source>
        <translation>Перетащите сюда изображение, чтобы сделать его рисунком. Двигайте его мышью, а масштаб меняйте колёсиком.</translation>
    </message>
    <message>
        <source>Zoom in on the art</source>
        <translation>Увеличить рисунок</translation>
    </message>
    <message>
        <source>Zoom out of the art</source>
        <translation>Уменьшить рисунок</translation>
    </message>
    <message>
        <source>Centre the art again</source>
        <translation>Вернуть рисунок в центр</translation>
    </message>
</context>
<context>
    <name>orbat::BackupsDialog</name>
    <message>
        <source>Backups</source>
        <translation>Резервные копии</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>Создана</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Причина</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Размер</translation>
    </message>
    <message>
        <source>Back up now</source>
        <translation>Создать копию</translation>
    </message>
    <message>
        <source>Check the library</source>
        <translation>Проверить библиотеку</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Orbat backs the library up on each day that you use it, and keeps the last %1 copies in %2.</source>
        <translation>Orbat копирует библиотеку в каждый день работы и хранит последние копии (%1) в %2.</translation>
    </message>
    <message>
        <source>Daily</source>
        <translation>Ежедневная</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>По запросу</translation>
    </message>
    <message>
        <source>Before an upgrade</source>
        <translation>Перед обновлением</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Копирование…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Go back to the backup of %1?</source>
        <translation>Вернуться к копии от %1?</translation>
    </message>
    <message>
        <source>The library as it is now is set aside, not deleted.</source>
        <translation>Нынешняя библиотека будет отложена, а не удалена.</translation>
    </message>
    <message>
        <source>Set aside</source>
        <translation>Отложена</translation>
    </message>
    <message>
        <source>No backup was made, and the earlier ones are kept.</source>
        <translation>Резервная копия не создана, прежние сохранены.</translation>
    </message>
</context>
<context>
    <name>orbat::BoxCanvas</name>
    <message>
        <source>Set</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Card face</source>
        <translation>Лицевая сторона карты</translation>
    </message>
    <message>
        <source>Drag a box or its edges. Arrow keys move it, and with Shift they resize it.</source>
        <translation>Перетаскивайте блок или его края. Стрелки двигают его, а с Shift меняют размер.</translation>
    </message>
    <message>
        <source>Move a box</source>
        <translation>Переместить блок</translation>
    </message>
</context>
<context>
    <name>orbat::BoxPanel</name>
    <message>
        <source>Boxes</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Change the same box on every kind</source>
        <translation>Менять этот блок у всех видов</translation>
    </message>
    <message>
        <source>Add a box</source>
        <translation>Добавить блок</translation>
    </message>
    <message>
        <source>Draw it earlier, under the others</source>
        <translation>Рисовать раньше, под остальными</translation>
    </message>
    <message>
        <source>Draw it later, over the others</source>
        <translation>Рисовать позже, над остальными</translation>
    </message>
    <message>
        <source>Remove the box</source>
        <translation>Удалить блок</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> мм</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Подпись</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>Изображение</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Буквы</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Alignment</source>
        <translation>Выравнивание</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Centred</source>
        <translation>По центру</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Font</source>
        <translation>Шрифт</translation>
    </message>
    <message>
        <source>As titles</source>
        <translation>Как заголовки</translation>
    </message>
    <message>
        <source>As rules text</source>
        <translation>Как текст правил</translation>
    </message>
    <message>
        <source>Bold</source>
        <translation>Полужирный</translation>
    </message>
    <message>
        <source>From the left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>From the top</source>
        <translation>Сверху</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Номер</translation>
    </message>
    <message>
        <source>Artist</source>
        <translation>Художник</translation>
    </message>
    <message>
        <source>Rarity</source>
        <translation>Редкость</translation>
    </message>
    <message>
        <source>Another field</source>
        <translation>Другое поле</translation>
    </message>
    <message>
        <source>Fixed words</source>
        <translation>Постоянная надпись</translation>
    </message>
    <message>
        <source>Playtest card</source>
        <translation>Тестовая карта</translation>
    </message>
    <message>
        <source>Picture or emblem…</source>
        <translation>Изображение или эмблема…</translation>
    </message>
</context>
<context>
    <name>orbat::CanvasBoard</name>
    <message>
        <source>To move: %1</source>
        <translation>Ход: %1</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>Счёт</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Rule %1</source>
        <translation>Правило %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardFace</name>
    <message>
        <source>No card</source>
        <translation>Нет карты</translation>
    </message>
</context>
<context>
    <name>orbat::CardForm</name>
    <message>
        <source>“%1” repeats what the card does. As the ability, the rule is printed once.</source>
        <translation>«%1» повторяет то, что карта делает. Как способность правило печатается один раз.</translation>
    </message>
    <message>
        <source>“%1” is not played here, but would play as the ability.</source>
        <translation>«%1» здесь не разыгрывается, но сработает как способность.</translation>
    </message>
    <message>
        <source>“%1” reads like a rule, but is not played here.</source>
        <translation>«%1» похоже на правило, но здесь не разыгрывается.</translation>
    </message>
    <message>
        <source>Make it the ability</source>
        <translation>Сделать способностью</translation>
    </message>
</context>
<context>
    <name>orbat::CardHistoryDialog</name>
    <message>
        <source>History of “%1”</source>
        <translation>История «%1»</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Версии</translation>
    </message>
    <message>
        <source>What this version changed</source>
        <translation>Что изменила эта версия</translation>
    </message>
    <message>
        <source>What restoring it would change</source>
        <translation>Что изменит возврат к ней</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Встроенная</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Created</source>
        <translation>Создание</translation>
    </message>
    <message>
        <source>Edited</source>
        <translation>Правка</translation>
    </message>
    <message>
        <source>Picture %1</source>
        <translation>Изображение %1</translation>
    </message>
</context>
<context>
    <name>orbat::CardNameBox</name>
    <message>
        <source>A card’s name</source>
        <translation>Название карты</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Добавить</translation>
    </message>
</context>
<context>
    <name>orbat::CardPage</name>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>Изменить «%1»</translation>
    </message>
    <message>
        <source>No cards to show. Add one with New card, or import a file.</source>
        <translation>Карт нет. Нажмите «Новая карта» или импортируйте файл.</translation>
    </message>
    <message>
        <source>“%1” is not saved until its problems are fixed.</source>
        <translation>Карта «%1» не сохранится, пока в ней есть ошибки.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Отменить изменения</translation>
    </message>
</context>
<context>
    <name>orbat::CardPreview</name>
    <message>
        <source>What the card means</source>
        <translation>Что означает карта</translation>
    </message>
</context>
<context>
    <name>orbat::CardsWorkspace</name>
    <message>
        <source>New card…</source>
        <translation>Новая карта…</translation>
    </message>
    <message>
        <source>Copy…</source>
        <translation>Копировать…</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>History…</source>
        <translation>История…</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>Открыть в песочнице</translation>
    </message>
    <message>
        <source>Analyse in the lab</source>
        <translation>Проанализировать</translation>
    </message>
    <message>
        <source>Print selected cards</source>
        <translation>Печать выбранных карт</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Import a file…</source>
        <translation>Импорт файла…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Импорт из Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Export set…</source>
        <translation>Экспорт набора…</translation>
    </message>
    <message>
        <source>Print set</source>
        <translation>Печать набора</translation>
    </message>
    <message>
        <source>My cards</source>
        <translation>Мои карты</translation>
    </message>
    <message>
        <source>New card</source>
        <translation>Новая карта</translation>
    </message>
    <message numerus="yes">
        <source>Copy %n card(s)</source>
        <translation>
            <numerusform>Копировать %n карту</numerusform>
            <numerusform>Копировать %n карты</numerusform>
            <numerusform>Копировать %n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>The history cannot be read</source>
        <translation>Не удаётся прочитать историю</translation>
    </message>
    <message>
        <source>Restore “%1”</source>
        <translation>Восстановить «%1»</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Form</source>
        <translation>Форма</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Transcribe (%1)</source>
        <translation>Заполнить (%1)</translation>
    </message>
    <message>
        <source>Make the set’s texts abilities</source>
        <translation>Сделать тексты набора способностями</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability</source>
        <translation>
            <numerusform>Сделать текст %n карты способностью</numerusform>
            <numerusform>Сделать тексты %n карт способностями</numerusform>
            <numerusform>Сделать тексты %n карт способностями</numerusform>
        </translation>
    </message>
    <message>
        <source>No card of this set has a text that would play as it stands.</source>
        <translation>В этом наборе нет карт, чей текст разыгрывался бы как есть.</translation>
    </message>
    <message numerus="yes">
        <source>The text of %n card(s) is now (its|their) ability.</source>
        <translation>
            <numerusform>Текст %n карты стал способностью.</numerusform>
            <numerusform>Тексты %n карт стали способностями.</numerusform>
            <numerusform>Тексты %n карт стали способностями.</numerusform>
        </translation>
    </message>
    <message>
        <source>Look…</source>
        <translation>Оформление…</translation>
    </message>
    <message>
        <source>Releases…</source>
        <translation>Выпуски…</translation>
    </message>
</context>
<context>
    <name>orbat::ChangelogView</name>
    <message>
        <source>Changed cards</source>
        <translation>Изменённые карты</translation>
    </message>
    <message>
        <source>Not in %1</source>
        <translation>%1: карты нет</translation>
    </message>
    <message>
        <source>the set as it is now</source>
        <translation>текущий набор</translation>
    </message>
</context>
<context>
    <name>orbat::ChartsPage</name>
    <message>
        <source>Click a bar to see only its cards in the deck.</source>
        <translation>Щёлкните столбец, чтобы видеть в колоде только его карты.</translation>
    </message>
</context>
<context>
    <name>orbat::ClashList</name>
    <message>
        <source>Clashes</source>
        <translation>Конфликты</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Field</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>In Orbat</source>
        <translation>В Orbat</translation>
    </message>
    <message>
        <source>In the file</source>
        <translation>В файле</translation>
    </message>
    <message>
        <source>These were changed both in Orbat and in the file. Orbat’s value stays unless you tick the row.</source>
        <translation>Это изменено и в Orbat, и в файле. Если не отметить строку, останется значение из Orbat.</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionModel</name>
    <message>
        <source>Maybe</source>
        <translation>Кандидаты</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionPage</name>
    <message>
        <source>Show as a table</source>
        <translation>Показать таблицей</translation>
    </message>
    <message>
        <source>Order, columns and size</source>
        <translation>Порядок, столбцы и размер</translation>
    </message>
    <message>
        <source>Sort by</source>
        <translation>Сортировка</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Карты крупнее</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Карты мельче</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Коллекция</translation>
    </message>
    <message>
        <source>No card matches. Esc clears the search.</source>
        <translation>Ничего не найдено. Esc очищает поиск.</translation>
    </message>
    <message>
        <source>Down goes to the cards. Enter adds one, − removes it, M is for maybe.</source>
        <translation>Стрелка вниз — к картам. Enter добавляет карту, − убирает, M — в кандидаты.</translation>
    </message>
</context>
<context>
    <name>orbat::CollectionTable</name>
    <message>
        <source>Descending</source>
        <translation>По убыванию</translation>
    </message>
</context>
<context>
    <name>orbat::ColumnMapper</name>
    <message>
        <source>Choose what each column holds. Orbat remembers your choices for these headings.</source>
        <translation>Укажите, что в каждом столбце. Orbat запомнит выбор для этих заголовков.</translation>
    </message>
</context>
<context>
    <name>orbat::CommandPalette</name>
    <message>
        <source>Deck</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Command palette</source>
        <translation>Палитра команд</translation>
    </message>
    <message>
        <source>Type a command, a deck or a card</source>
        <translation>Введите команду, колоду или карту</translation>
    </message>
</context>
<context>
    <name>orbat::DeckActions</name>
    <message>
        <source>New deck</source>
        <translation>Новая колода</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Дублировать</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Delete the deck</source>
        <translation>Удалить колоду</translation>
    </message>
    <message>
        <source>Import a deck list…</source>
        <translation>Импорт списка колоды…</translation>
    </message>
    <message>
        <source>Paste into this deck</source>
        <translation>Вставить в эту колоду</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Играть</translation>
    </message>
    <message>
        <source>Test in the lab</source>
        <translation>Проанализировать</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печать</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Форматы…</translation>
    </message>
    <message>
        <source>The deck was not opened</source>
        <translation>Колода не открыта</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Колода не сохранена</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Переименовать</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>The deck was not renamed</source>
        <translation>Колода не переименована</translation>
    </message>
    <message>
        <source>The deck was not deleted</source>
        <translation>Колода не удалена</translation>
    </message>
    <message>
        <source>Tags…</source>
        <translation>Теги…</translation>
    </message>
    <message>
        <source>Paste a list or a code as a new deck</source>
        <translation>Вставить список или код как новую колоду</translation>
    </message>
    <message>
        <source>Words to sort your decks by, with commas between them, such as “league, to print”:</source>
        <translation>Слова для сортировки колод, через запятую, например «лига, в печать»:</translation>
    </message>
    <message>
        <source>Tags of “%1”</source>
        <translation>Теги колоды «%1»</translation>
    </message>
</context>
<context>
    <name>orbat::DeckBuilder</name>
    <message>
        <source>Decks</source>
        <translation>Колоды</translation>
    </message>
    <message>
        <source>Collection</source>
        <translation>Коллекция</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Графики</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Пробная рука</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Версии</translation>
    </message>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>Find cards</source>
        <translation>Найти карты</translation>
    </message>
    <message>
        <source>Go to the deck list</source>
        <translation>К списку колоды</translation>
    </message>
    <message>
        <source>Keep a version…</source>
        <translation>Сохранить версию…</translation>
    </message>
    <message>
        <source>“%1” was deleted.</source>
        <translation>Колода «%1» удалена.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>The deck is not saved yet. %1</source>
        <translation>Колода ещё не сохранена. %1</translation>
    </message>
    <message>
        <source>Stacks</source>
        <translation>Стопки</translation>
    </message>
    <message>
        <source>Add cards by name</source>
        <translation>Добавить карты по названию</translation>
    </message>
</context>
<context>
    <name>orbat::DeckDocument</name>
    <message>
        <source>Change from elsewhere</source>
        <translation>Внешнее изменение</translation>
    </message>
    <message>
        <source>Move %1</source>
        <translation>Переместить «%1»</translation>
    </message>
    <message>
        <source>Edit the notes</source>
        <translation>Изменить заметки</translation>
    </message>
    <message>
        <source>Change the tags</source>
        <translation>Изменить теги</translation>
    </message>
</context>
<context>
    <name>orbat::DeckHeader</name>
    <message>
        <source>Deck</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>More for this deck</source>
        <translation>Действия с колодой</translation>
    </message>
    <message>
        <source>Change the format</source>
        <translation>Сменить формат</translation>
    </message>
    <message>
        <source>Formats…</source>
        <translation>Форматы…</translation>
    </message>
</context>
<context>
    <name>orbat::DeckList</name>
    <message>
        <source>Cards in the deck</source>
        <translation>Карты в колоде</translation>
    </message>
    <message>
        <source>Maybe</source>
        <translation>Кандидаты</translation>
    </message>
    <message>
        <source>Drag cards here from the collection, or paste a deck list.</source>
        <translation>Перетащите сюда карты из коллекции или вставьте список колоды.</translation>
    </message>
</context>
<context>
    <name>orbat::DeckPane</name>
    <message>
        <source>Grouping</source>
        <translation>Группировка</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>По виду</translation>
    </message>
    <message>
        <source>By type</source>
        <translation>По типу</translation>
    </message>
    <message>
        <source>By cost</source>
        <translation>По цене</translation>
    </message>
    <message>
        <source>By faction</source>
        <translation>По фракции</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>Показать все</translation>
    </message>
</context>
<context>
    <name>orbat::DeckShelf</name>
    <message>
        <source>Deleted decks</source>
        <translation>Удалённые колоды</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Вернуть</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Колоды</translation>
    </message>
    <message>
        <source>Click a deck to open it, and double-click to build on it.</source>
        <translation>Щелчок открывает колоду, двойной щелчок — её сборку.</translation>
    </message>
    <message>
        <source>Show the decks with a tag</source>
        <translation>Показать колоды с тегом</translation>
    </message>
    <message>
        <source>The tags of the open deck</source>
        <translation>Теги открытой колоды</translation>
    </message>
    <message>
        <source>All decks (%1)</source>
        <translation>Все колоды (%1)</translation>
    </message>
</context>
<context>
    <name>orbat::EncodingPicker</name>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>The file’s text</source>
        <translation>Текст файла</translation>
    </message>
    <message>
        <source>This file is not Unicode. Choose the encoding in which its letters look right.</source>
        <translation>Этот файл не в Юникоде. Выберите кодировку, в которой буквы выглядят правильно.</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
</context>
<context>
    <name>orbat::EndScreen</name>
    <message>
        <source>Draw</source>
        <translation>Ничья</translation>
    </message>
    <message>
        <source>Victory for %1</source>
        <translation>Победа: %1</translation>
    </message>
    <message>
        <source>Victory</source>
        <translation>Победа</translation>
    </message>
    <message>
        <source>Defeat</source>
        <translation>Поражение</translation>
    </message>
</context>
<context>
    <name>orbat::FieldEditor</name>
    <message>
        <source>Range</source>
        <translation>Дистанция</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Жетон</translation>
    </message>
    <message>
        <source>Targets: %1</source>
        <translation>Цели: %1</translation>
    </message>
    <message>
        <source>Inverse</source>
        <translation>Прицельно</translation>
    </message>
    <message>
        <source>Add attack</source>
        <translation>Добавить атаку</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Add field</source>
        <translation>Добавить поле</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Все</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>Эффект</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Когда</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Срок</translation>
    </message>
    <message>
        <source>Resource</source>
        <translation>Ресурс</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Свойство</translation>
    </message>
    <message>
        <source>Slot</source>
        <translation>Слот</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>Сторона</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>Линия</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>With trait</source>
        <translation>Со свойством</translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation>Добавить эффект</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Выше</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Front slots</source>
        <translation>Осн. слоты</translation>
    </message>
    <message>
        <source>Extra slots</source>
        <translation>Доп. слоты</translation>
    </message>
    <message>
        <source>None that fit. Declare your own under Sets.</source>
        <translation>Подходящих нет. Объявите свои в «Наборах».</translation>
    </message>
    <message>
        <source>For a player</source>
        <translation>Для игрока</translation>
    </message>
    <message>
        <source>On units</source>
        <translation>На отряды</translation>
    </message>
    <message>
        <source>Lasting</source>
        <translation>Длительные</translation>
    </message>
    <message>
        <source>General</source>
        <translation>Общие</translation>
    </message>
    <message>
        <source>About you</source>
        <translation>О вас</translation>
    </message>
    <message>
        <source>About this card</source>
        <translation>Об этой карте</translation>
    </message>
</context>
<context>
    <name>orbat::FieldTicks</name>
    <message>
        <source>%1 (on the face)</source>
        <translation>%1 (на карте)</translation>
    </message>
    <message>
        <source>Custom fields to send</source>
        <translation>Свои поля для отправки</translation>
    </message>
    <message>
        <source>Custom fields stay with you, unless you tick them:</source>
        <translation>Свои поля останутся у вас, если их не отметить:</translation>
    </message>
</context>
<context>
    <name>orbat::FilterBar</name>
    <message>
        <source>Faction</source>
        <translation>Фракция</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>Тип</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Цена</translation>
    </message>
    <message>
        <source>Trait</source>
        <translation>Свойство</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>Дистанция</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Жетон</translation>
    </message>
    <message>
        <source>Armor</source>
        <translation>Броня</translation>
    </message>
    <message>
        <source>Piercing</source>
        <translation>Пробитие</translation>
    </message>
    <message>
        <source>Tech</source>
        <translation>Технологии</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>In the deck</source>
        <translation>В колоде</translation>
    </message>
</context>
<context>
    <name>orbat::FindingList</name>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
            <numerusform>И ещё %n.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1, and %n more</source>
        <translation>
            <numerusform>%1 и ещё %n</numerusform>
            <numerusform>%1 и ещё %n</numerusform>
            <numerusform>%1 и ещё %n</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep as drafts</source>
        <translation>Оставить черновиками</translation>
    </message>
</context>
<context>
    <name>orbat::FolderExportDialog</name>
    <message>
        <source>Folder</source>
        <translation>Папка</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
</context>
<context>
    <name>orbat::FormatEditor</name>
    <message>
        <source>Formats</source>
        <translation>Форматы</translation>
    </message>
    <message>
        <source>New from this one</source>
        <translation>Новый на его основе</translation>
    </message>
    <message>
        <source>New format</source>
        <translation>Новый формат</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Import a format</source>
        <translation>Импорт формата</translation>
    </message>
    <message>
        <source>The format was not imported</source>
        <translation>Формат не импортирован</translation>
    </message>
    <message>
        <source>The format was not saved</source>
        <translation>Формат не сохранён</translation>
    </message>
    <message>
        <source>Discard the changes to the formats?</source>
        <translation>Не сохранять изменения форматов?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
    <message>
        <source>Delete the format “%1”?</source>
        <translation>Удалить формат «%1»?</translation>
    </message>
    <message>
        <source>Decks that will be judged as Standard instead: %1</source>
        <translation>Колод, которые будут проверяться по формату Standard: %1</translation>
    </message>
</context>
<context>
    <name>orbat::FormatForm</name>
    <message>
        <source>Allow every set, future ones too</source>
        <translation>Разрешить все наборы, включая будущие</translation>
    </message>
    <message>
        <source>Standard (2.0)</source>
        <translation>Стандартные (2.0)</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классические</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>Ограничения</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>Bans</source>
        <translation>Запреты</translation>
    </message>
    <message>
        <source>A card is banned, or held to a number of copies, by its name in every set.</source>
        <translation>Карта запрещается или ограничивается по названию во всех наборах.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Карты рынка</translation>
    </message>
    <message>
        <source>Players can always buy these, without drawing them.</source>
        <translation>Их всегда можно купить, не добирая из колоды.</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Опции</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Убрать</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>Запрещена</translation>
    </message>
</context>
<context>
    <name>orbat::FriendDialog</name>
    <message>
        <source>Host a game</source>
        <translation>Создать партию</translation>
    </message>
    <message>
        <source>Join a game</source>
        <translation>Подключиться к партии</translation>
    </message>
    <message>
        <source>Make an invitation</source>
        <translation>Создать приглашение</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Подключиться</translation>
    </message>
    <message>
        <source>All networks of this computer</source>
        <translation>Все сети этого компьютера</translation>
    </message>
    <message>
        <source>Only this computer, for an SSH tunnel</source>
        <translation>Только этот компьютер, для туннеля SSH</translation>
    </message>
    <message>
        <source>Any free one</source>
        <translation>Любой свободный</translation>
    </message>
    <message>
        <source>Only for a forwarded port or a tunnel, such as example.org:47400</source>
        <translation>Только для проброшенного порта или туннеля, например example.org:47400</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Ваша колода:</translation>
    </message>
    <message>
        <source>Format:</source>
        <translation>Формат:</translation>
    </message>
    <message>
        <source>Listen on:</source>
        <translation>Ждать подключения:</translation>
    </message>
    <message>
        <source>Port:</source>
        <translation>Порт:</translation>
    </message>
    <message>
        <source>Outside address:</source>
        <translation>Внешний адрес:</translation>
    </message>
    <message>
        <source>Your friend must be able to reach this computer: on the same network, over a VPN, or through a forwarded port or a tunnel. Orbat listens only until you leave the game.</source>
        <translation>Этот компьютер должен быть доступен другу: в той же сети, через VPN, проброшенный порт или туннель. Orbat принимает подключения, только пока вы не вышли из партии.</translation>
    </message>
    <message>
        <source>Paste the line that your friend sent</source>
        <translation>Вставьте строку, которую прислал друг</translation>
    </message>
    <message>
        <source>Only for a tunnel of your own, such as localhost:47400</source>
        <translation>Только для вашего туннеля, например localhost:47400</translation>
    </message>
    <message>
        <source>Invitation:</source>
        <translation>Приглашение:</translation>
    </message>
    <message>
        <source>Other address:</source>
        <translation>Другой адрес:</translation>
    </message>
    <message>
        <source>The host’s Orbat runs the rules, so it gets your whole deck and knows your hand. It does not show them to your friend.</source>
        <translation>Партию ведёт Orbat её создателя, поэтому он получает всю вашу колоду и знает вашу руку. Другу он их не показывает.</translation>
    </message>
    <message>
        <source>Send this invitation to your friend, and to nobody else</source>
        <translation>Отправьте это приглашение другу и больше никому</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Ваша колода</translation>
    </message>
    <message>
        <source>Your friend’s deck</source>
        <translation>Колода друга</translation>
    </message>
    <message>
        <source>It offers: %1</source>
        <translation>Адреса в приглашении: %1</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Начать партию</translation>
    </message>
    <message>
        <source>Waiting for your friend to join…</source>
        <translation>Ждём, когда подключится друг…</translation>
    </message>
    <message>
        <source>Calling your friend…</source>
        <translation>Подключение к другу…</translation>
    </message>
    <message>
        <source>Waiting for your friend to start the game too…</source>
        <translation>Ждём, когда друг тоже начнёт партию…</translation>
    </message>
    <message>
        <source>Your friend is ready.</source>
        <translation>Друг готов.</translation>
    </message>
    <message>
        <source>The cards are dealt once you have both started the game.</source>
        <translation>Карты будут сданы, когда вы оба начнёте партию.</translation>
    </message>
</context>
<context>
    <name>orbat::FriendNotes</name>
    <message>
        <source>The game so far is kept.</source>
        <translation>Партия сохранена.</translation>
    </message>
    <message>
        <source>The game is kept, and goes on when your friend is back.</source>
        <translation>Партия сохранена и продолжится, когда друг вернётся.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>Согласиться</translation>
    </message>
    <message>
        <source>Never mind</source>
        <translation>Отозвать</translation>
    </message>
    <message>
        <source>Decline</source>
        <translation>Отказать</translation>
    </message>
</context>
<context>
    <name>orbat::FriendTools</name>
    <message>
        <source>Chat (T)</source>
        <translation>Чат (T)</translation>
    </message>
    <message>
        <source>Chat</source>
        <translation>Чат</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Партия не сохранена</translation>
    </message>
    <message>
        <source>Ask to take back</source>
        <translation>Попросить вернуть ход</translation>
    </message>
    <message>
        <source>Nudge your friend</source>
        <translation>Окликнуть друга</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Реванш</translation>
    </message>
    <message>
        <source>Add their cards to my library</source>
        <translation>Добавить его карты в мою библиотеку</translation>
    </message>
    <message>
        <source>Copy the invitation</source>
        <translation>Копировать приглашение</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Друг</translation>
    </message>
    <message>
        <source>Your friend is away</source>
        <translation>Друг не на связи</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Your friend is deciding…</source>
        <translation>Друг думает…</translation>
    </message>
    <message>
        <source>It is your turn in the game with your friend.</source>
        <translation>Ваш ход в партии с другом.</translation>
    </message>
    <message>
        <source>Add the cards without all their pictures?</source>
        <translation>Добавить карты без части изображений?</translation>
    </message>
    <message>
        <source>Some pictures have not arrived from your friend yet.</source>
        <translation>Некоторые изображения от друга ещё не получены.</translation>
    </message>
    <message>
        <source>Add them</source>
        <translation>Добавить</translation>
    </message>
    <message>
        <source>No cards were added</source>
        <translation>Карты не добавлены</translation>
    </message>
</context>
<context>
    <name>orbat::GameBoard</name>
    <message numerus="yes">
        <source>The game lasted %n round(s).</source>
        <translation>
            <numerusform>Партия длилась %n раунд.</numerusform>
            <numerusform>Партия длилась %n раунда.</numerusform>
            <numerusform>Партия длилась %n раундов.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 conceded in round %2.</source>
        <translation>%1: сдача в раунде %2.</translation>
    </message>
</context>
<context>
    <name>orbat::GameStarter</name>
    <message>
        <source>Start the game</source>
        <translation>Начать партию</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>Открыть…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Сохранить копию…</translation>
    </message>
    <message>
        <source>The file cannot be played</source>
        <translation>По этому файлу нельзя играть</translation>
    </message>
    <message>
        <source>The file was not saved</source>
        <translation>Файл не сохранён</translation>
    </message>
    <message>
        <source>Change %1 in a text editor. Each new game reads it again.</source>
        <translation>Правьте %1 в текстовом редакторе. Каждая новая партия читает его заново.</translation>
    </message>
    <message>
        <source>Board</source>
        <translation>Поле</translation>
    </message>
    <message>
        <source>Scenario</source>
        <translation>Сценарий</translation>
    </message>
</context>
<context>
    <name>orbat::GameView</name>
    <message>
        <source>The bot would choose: %1</source>
        <translation>Бот выбрал бы: %1</translation>
    </message>
    <message>
        <source>Do that</source>
        <translation>Так и сделать</translation>
    </message>
</context>
<context>
    <name>orbat::GoldfishSummary</name>
    <message>
        <source>Open in the lab</source>
        <translation>Открыть в анализе</translation>
    </message>
    <message>
        <source>Goldfish: no result</source>
        <translation>Манекен: нет результата</translation>
    </message>
    <message>
        <source>The deck has cards that cannot be played.</source>
        <translation>В колоде есть карты, которые нельзя сыграть.</translation>
    </message>
    <message>
        <source>Goldfish: never reaches V-Day</source>
        <translation>Манекен: победы нет</translation>
    </message>
    <message>
        <source>Goldfish: V-Day in round %1</source>
        <translation>Манекен: победа в раунде %1</translation>
    </message>
    <message>
        <source>First attack in round %1.</source>
        <translation>Первая атака в раунде %1.</translation>
    </message>
    <message>
        <source>Finishes %1 of games.</source>
        <translation>Доводит до победы %1 партий.</translation>
    </message>
    <message>
        <source>It needs a doctrine and units to fill it.</source>
        <translation>Нужны доктрина и отряды для неё.</translation>
    </message>
    <message>
        <source>Some rules are not played.</source>
        <translation>Некоторые правила не разыгрываются.</translation>
    </message>
    <message>
        <source>Games of the expert bot against an opponent who does nothing.</source>
        <translation>Партии бота-эксперта против соперника, который ничего не делает.</translation>
    </message>
</context>
<context>
    <name>orbat::GridPage</name>
    <message>
        <source>Nothing was changed</source>
        <translation>Ничего не изменено</translation>
    </message>
    <message numerus="yes">
        <source>Show all %n problem(s)</source>
        <translation>
            <numerusform>Показать %n ошибку</numerusform>
            <numerusform>Показать все %n ошибки</numerusform>
            <numerusform>Показать все %n ошибок</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Edit %n card(s)</source>
        <translation>
            <numerusform>Изменить %n карту</numerusform>
            <numerusform>Изменить %n карты</numerusform>
            <numerusform>Изменить %n карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n card(s) changed.</source>
        <translation>
            <numerusform>Изменена %n карта.</numerusform>
            <numerusform>Изменено %n карты.</numerusform>
            <numerusform>Изменено %n карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>The pasted cells run past the last column. Copy them with their header row.</source>
        <translation>Вставляемые ячейки выходят за последний столбец. Скопируйте их со строкой заголовков.</translation>
    </message>
    <message>
        <source>Add to numbers</source>
        <translation>Прибавить к числам</translation>
    </message>
    <message>
        <source>Add to each selected number:</source>
        <translation>Прибавить к каждому выбранному числу:</translation>
    </message>
    <message>
        <source>Only custom fields can be renamed.</source>
        <translation>Переименовать можно только свои поля.</translation>
    </message>
    <message>
        <source>Spreadsheet</source>
        <translation>Таблица</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Вставить</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>Очистить</translation>
    </message>
    <message>
        <source>Fill down</source>
        <translation>Заполнить вниз</translation>
    </message>
    <message>
        <source>Add to numbers…</source>
        <translation>Прибавить к числам…</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Найти и заменить</translation>
    </message>
    <message>
        <source>Add field…</source>
        <translation>Добавить поле…</translation>
    </message>
    <message>
        <source>Rename field…</source>
        <translation>Переименовать поле…</translation>
    </message>
    <message>
        <source>Select column</source>
        <translation>Выделить столбец</translation>
    </message>
    <message>
        <source>Sort by column</source>
        <translation>Сортировать по столбцу</translation>
    </message>
    <message>
        <source>Nothing was found.</source>
        <translation>Ничего не найдено.</translation>
    </message>
</context>
<context>
    <name>orbat::HandPage</name>
    <message>
        <source>Shuffle them back</source>
        <translation>Замешать обратно</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Взять карту</translation>
    </message>
    <message>
        <source>Sample hand</source>
        <translation>Пробная рука</translation>
    </message>
    <message>
        <source>Deal again</source>
        <translation>Сдать заново</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Стартовая доктрина</translation>
    </message>
</context>
<context>
    <name>orbat::ImportDialog</name>
    <message>
        <source>Offer to reload this file when it changes</source>
        <translation>Предлагать перезагрузку при изменении файла</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Импорт</translation>
    </message>
    <message>
        <source>Into the set:</source>
        <translation>В набор:</translation>
    </message>
    <message>
        <source>Read again</source>
        <translation>Перечитать</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Колоды</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Ошибки</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Чтение…</translation>
    </message>
    <message>
        <source>As the file says</source>
        <translation>Как в файле</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Нет изображений</translation>
    </message>
    <message>
        <source>Nothing can be imported yet. Mend the problems, then read the file again.</source>
        <translation>Импорт пока невозможен. Исправьте ошибки и перечитайте файл.</translation>
    </message>
    <message>
        <source>Find missing pictures</source>
        <translation>Найти изображения</translation>
    </message>
    <message>
        <source>Map columns</source>
        <translation>Сопоставить столбцы</translation>
    </message>
    <message>
        <source>Warnings</source>
        <translation>Предупреждения</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Импорт…</translation>
    </message>
    <message>
        <source>Nothing was imported</source>
        <translation>Ничего не импортировано</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Импорт %1</translation>
    </message>
    <message>
        <source>Keep the edits made in Orbat</source>
        <translation>Сохранить правки, сделанные в Orbat</translation>
    </message>
    <message>
        <source>Make text that would play the ability</source>
        <translation>Сделать разыгрываемый текст способностью</translation>
    </message>
    <message>
        <source>Picture folder…</source>
        <translation>Папка изображений…</translation>
    </message>
    <message>
        <source>Allow pictures from another folder too, and match them to cards by name</source>
        <translation>Разрешить изображения и из другой папки, сопоставив их с картами по названию</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Кодировка</translation>
    </message>
    <message>
        <source>Clashes</source>
        <translation>Конфликты</translation>
    </message>
    <message>
        <source>Nothing can be imported until the file’s encoding is chosen.</source>
        <translation>Импорт невозможен, пока не выбрана кодировка файла.</translation>
    </message>
    <message numerus="yes">
        <source>Make the text of %n card(s) (its|their) ability, so that it is played</source>
        <translation>
            <numerusform>Сделать текст %n карты способностью, чтобы он разыгрывался</numerusform>
            <numerusform>Сделать тексты %n карт способностями, чтобы они разыгрывались</numerusform>
            <numerusform>Сделать тексты %n карт способностями, чтобы они разыгрывались</numerusform>
        </translation>
    </message>
    <message>
        <source>Allow a picture folder…</source>
        <translation>Разрешить папку изображений…</translation>
    </message>
    <message>
        <source>Where the file clashes with a new edit, the edit was kept</source>
        <translation>Там, где файл расходится с новой правкой, оставлена правка</translation>
    </message>
    <message>
        <source>A fix applies to every cell with that problem, and Orbat remembers it. Without one, the row becomes a draft that keeps its cells.</source>
        <translation>Исправление применяется ко всем ячейкам с этой проблемой, и Orbat его запоминает. Без него строка станет черновиком и сохранит свои ячейки.</translation>
    </message>
    <message>
        <source>How Orbat has understood the file. Change what is wrong here, or under Columns.</source>
        <translation>Так Orbat понял файл. Исправьте неверное здесь или на вкладке «Столбцы».</translation>
    </message>
    <message>
        <source>Readings</source>
        <translation>Прочтение</translation>
    </message>
    <message>
        <source>Not in the file</source>
        <translation>Нет в файле</translation>
    </message>
    <message>
        <source>Update that set</source>
        <translation>Обновить этот набор</translation>
    </message>
    <message>
        <source>Apply all fixes</source>
        <translation>Исправить всё</translation>
    </message>
</context>
<context>
    <name>orbat::JobBar</name>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Stopping…</source>
        <translation>Остановка…</translation>
    </message>
</context>
<context>
    <name>orbat::LabelsTable</name>
    <message>
        <source>Reminder text</source>
        <translation>Пояснение</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Цвет</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
</context>
<context>
    <name>orbat::LegalityPanel</name>
    <message>
        <source>Problems and warnings</source>
        <translation>Ошибки и предупреждения</translation>
    </message>
    <message>
        <source>The other factions’ cards go to the maybe pile.</source>
        <translation>Карты других фракций уйдут в кандидаты.</translation>
    </message>
    <message>
        <source>Transcribe…</source>
        <translation>Заполнить…</translation>
    </message>
</context>
<context>
    <name>orbat::LibraryBanner</name>
    <message>
        <source>The library’s file was deleted or moved. Orbat has written it again, and nothing is lost.</source>
        <translation>Файл библиотеки был удалён или перемещён. Orbat записал его заново, ничего не потеряно.</translation>
    </message>
    <message>
        <source>Another program wrote another library over this one. Orbat has reopened it and kept the edit that you were making. If something is missing, look in the backups.</source>
        <translation>Другая программа записала поверх этой библиотеки другую. Orbat открыл её заново и сохранил вашу текущую правку. Если чего-то не хватает, поищите в резервных копиях.</translation>
    </message>
    <message>
        <source>Another program replaced the library with a copy that has all your changes. Orbat has reopened it.</source>
        <translation>Другая программа заменила библиотеку копией со всеми вашими изменениями. Orbat открыл её заново.</translation>
    </message>
    <message>
        <source>Another program replaced the library. Orbat has reopened it and kept the edit that you were making. The library as it was is set aside among the backups.</source>
        <translation>Другая программа заменила библиотеку. Orbat открыл её заново и сохранил вашу текущую правку. Прежняя библиотека отложена в резервные копии.</translation>
    </message>
    <message>
        <source>Nothing can be saved for now. %1 Orbat keeps trying.</source>
        <translation>Пока ничего не удаётся сохранить. %1 Orbat продолжает попытки.</translation>
    </message>
    <message>
        <source>Today’s backup was not made. %1 The earlier backups are kept.</source>
        <translation>Сегодняшняя резервная копия не создана. %1 Прежние копии сохранены.</translation>
    </message>
    <message>
        <source>The backup was restored.</source>
        <translation>Резервная копия восстановлена.</translation>
    </message>
    <message>
        <source>The backup was restored. The library as it was is set aside among the backups.</source>
        <translation>Резервная копия восстановлена. Прежняя библиотека отложена в резервные копии.</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Резервные копии…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>orbat::LinkWatcher</name>
    <message>
        <source>The linked file “%1” has changed.</source>
        <translation>Привязанный файл «%1» изменился.</translation>
    </message>
    <message>
        <source>Reload…</source>
        <translation>Перезагрузить…</translation>
    </message>
    <message>
        <source>Unlink</source>
        <translation>Отвязать</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Не сейчас</translation>
    </message>
    <message>
        <source>The file is still linked</source>
        <translation>Файл всё ещё привязан</translation>
    </message>
</context>
<context>
    <name>orbat::LogView</name>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
    <message>
        <source>Choose a line to rewind to it.</source>
        <translation>Выберите строку, чтобы отмотать к ней.</translation>
    </message>
    <message>
        <source>Rewind to here</source>
        <translation>Отмотать сюда</translation>
    </message>
    <message>
        <source>Copy the log</source>
        <translation>Копировать журнал</translation>
    </message>
</context>
<context>
    <name>orbat::MainWindow</name>
    <message>
        <source>The library could not be read</source>
        <translation>Не удалось прочитать библиотеку</translation>
    </message>
    <message>
        <source>Your changes were not saved</source>
        <translation>Изменения не сохранены</translation>
    </message>
    <message>
        <source>The game could not be opened</source>
        <translation>Не удалось открыть партию</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Всё равно закрыть</translation>
    </message>
</context>
<context>
    <name>orbat::MissingCardsList</name>
    <message>
        <source>Cards to remove</source>
        <translation>Карты для удаления</translation>
    </message>
    <message>
        <source>Tick all</source>
        <translation>Отметить все</translation>
    </message>
    <message>
        <source>The set has these cards, and the file does not. Tick those to remove.</source>
        <translation>Эти карты есть в наборе, но их нет в файле. Отметьте те, что нужно удалить.</translation>
    </message>
</context>
<context>
    <name>orbat::MissingSheetsPane</name>
    <message>
        <source>Fetch missing pictures…</source>
        <translation>Скачать недостающие…</translation>
    </message>
    <message>
        <source>Missing pictures</source>
        <translation>Недостающие изображения</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>Адрес</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Locate on disk…</source>
        <translation>Найти на диске…</translation>
    </message>
    <message>
        <source>You can import without them. Load the mod in Tabletop Simulator once and import again to add them later.</source>
        <translation>Можно импортировать и без них. Чтобы добавить их позже, загрузите мод в Tabletop Simulator и повторите импорт.</translation>
    </message>
    <message>
        <source>Download the missing pictures?</source>
        <translation>Скачать недостающие изображения?</translation>
    </message>
    <message>
        <source>Orbat will connect to these hosts and no others:</source>
        <translation>Orbat подключится только к этим серверам:</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Скачать</translation>
    </message>
    <message>
        <source>Some pictures were not fetched</source>
        <translation>Часть изображений не скачана</translation>
    </message>
    <message>
        <source>Downloading…</source>
        <translation>Скачивание…</translation>
    </message>
    <message>
        <source>Follow the pictures that have moved?</source>
        <translation>Скачать перемещённые изображения с новых адресов?</translation>
    </message>
    <message>
        <source>Orbat would connect to these hosts too:</source>
        <translation>Orbat подключится и к этим серверам:</translation>
    </message>
</context>
<context>
    <name>orbat::NewCardDialog</name>
    <message>
        <source>Set</source>
        <translation>Набор</translation>
    </message>
</context>
<context>
    <name>orbat::NotesPage</name>
    <message>
        <source>Notes</source>
        <translation>Заметки</translation>
    </message>
    <message>
        <source>How the deck wins, what it fears, what to try next…</source>
        <translation>Как колода побеждает, чего боится, что попробовать…</translation>
    </message>
</context>
<context>
    <name>orbat::PagePreview</name>
    <message>
        <source>Preview of the pages</source>
        <translation>Предпросмотр страниц</translation>
    </message>
</context>
<context>
    <name>orbat::PngExportDialog</name>
    <message>
        <source>A PNG for each card</source>
        <translation>PNG для каждой карты</translation>
    </message>
    <message>
        <source>Also the back</source>
        <translation>И рубашку</translation>
    </message>
    <message>
        <source>As on the sheets</source>
        <translation>Как на листах</translation>
    </message>
    <message>
        <source>Size and bleed</source>
        <translation>Размер и вылет</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>Разрешение</translation>
    </message>
    <message>
        <source>%1 × %2 pixels</source>
        <translation>%1 × %2 пикс.</translation>
    </message>
</context>
<context>
    <name>orbat::PrintCardList</name>
    <message>
        <source>Cards to print</source>
        <translation>Карты для печати</translation>
    </message>
    <message>
        <source>Add a card</source>
        <translation>Добавить карту</translation>
    </message>
    <message>
        <source>One copy fewer</source>
        <translation>На копию меньше</translation>
    </message>
    <message>
        <source>One copy more</source>
        <translation>На копию больше</translation>
    </message>
    <message>
        <source>Leave out</source>
        <translation>Исключить</translation>
    </message>
    <message>
        <source>One copy of each</source>
        <translation>По одной копии</translation>
    </message>
</context>
<context>
    <name>orbat::PrintListModel</name>
    <message>
        <source>Copies</source>
        <translation>Копии</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Карта</translation>
    </message>
</context>
<context>
    <name>orbat::PrintOutputs</name>
    <message>
        <source>The cards were not printed or saved</source>
        <translation>Карты не напечатаны и не сохранены</translation>
    </message>
    <message>
        <source>Sent to the printer.</source>
        <translation>Отправлено на принтер.</translation>
    </message>
    <message>
        <source>Saved, with warnings</source>
        <translation>Сохранено с предупреждениями</translation>
    </message>
    <message>
        <source>Painting the cards…</source>
        <translation>Отрисовка карт…</translation>
    </message>
</context>
<context>
    <name>orbat::PrintPresetBar</name>
    <message>
        <source>Presets</source>
        <translation>Профили</translation>
    </message>
    <message>
        <source>Save as a preset</source>
        <translation>Сохранить как профиль</translation>
    </message>
    <message>
        <source>Delete the preset</source>
        <translation>Удалить профиль</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>Библиотека не изменена</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
</context>
<context>
    <name>orbat::PrintSettingsForm</name>
    <message>
        <source>Paper</source>
        <translation>Бумага</translation>
    </message>
    <message>
        <source>Orientation</source>
        <translation>Ориентация</translation>
    </message>
    <message>
        <source>Most cards</source>
        <translation>Больше карт</translation>
    </message>
    <message>
        <source>Portrait</source>
        <translation>Книжная</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>Альбомная</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Размер карты</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Bleed</source>
        <translation>Вылет</translation>
    </message>
    <message>
        <source>Gap</source>
        <translation>Зазор</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>Поля</translation>
    </message>
    <message>
        <source>Cutting</source>
        <translation>Резка</translation>
    </message>
    <message>
        <source>Cut marks</source>
        <translation>Метки реза</translation>
    </message>
    <message>
        <source>Full lines</source>
        <translation>Сплошные линии</translation>
    </message>
    <message>
        <source>No guides</source>
        <translation>Без разметки</translation>
    </message>
    <message>
        <source>Other size</source>
        <translation>Другой размер</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ширина</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Высота</translation>
    </message>
    <message>
        <source>Backs</source>
        <translation>Рубашки</translation>
    </message>
    <message>
        <source>No backs</source>
        <translation>Без рубашек</translation>
    </message>
    <message>
        <source>Duplex, long edge</source>
        <translation>Дуплекс, длинный край</translation>
    </message>
    <message>
        <source>Duplex, short edge</source>
        <translation>Дуплекс, короткий край</translation>
    </message>
    <message>
        <source>Folded</source>
        <translation>Со сгибом</translation>
    </message>
    <message>
        <source>Also print</source>
        <translation>Также печатать</translation>
    </message>
    <message>
        <source>Side cards</source>
        <translation>Карты рынка</translation>
    </message>
    <message>
        <source>Starting resources</source>
        <translation>Начальные ресурсы</translation>
    </message>
    <message>
        <source>VP track</source>
        <translation>Шкала ПО</translation>
    </message>
    <message>
        <source>Deck list and legality</source>
        <translation>Список и допустимость</translation>
    </message>
    <message>
        <source>%L1 × %L2 mm</source>
        <translation>%L1 × %L2 мм</translation>
    </message>
    <message>
        <source>More makes a larger PDF. Text and symbols are sharp at any setting.</source>
        <translation>Чем выше, тем больше PDF. Текст и значки чёткие при любом значении.</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>Изображения</translation>
    </message>
</context>
<context>
    <name>orbat::PrintSourcePanel</name>
    <message>
        <source>A deck</source>
        <translation>Колоду</translation>
    </message>
    <message>
        <source>A set</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Only new and changed cards</source>
        <translation>Только новые и изменённые</translation>
    </message>
    <message>
        <source>Leave out the copies that another deck has</source>
        <translation>Пропустить копии, которые есть в другой колоде</translation>
    </message>
    <message>
        <source>Print</source>
        <translation>Печатать</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Minus</source>
        <translation>Кроме</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>The library was not changed</source>
        <translation>Библиотека не изменена</translation>
    </message>
    <message>
        <source>No other deck</source>
        <translation>Колода не выбрана</translation>
    </message>
</context>
<context>
    <name>orbat::PrintWorkspace</name>
    <message>
        <source>Save PDF…</source>
        <translation>Сохранить PDF…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Печать…</translation>
    </message>
    <message>
        <source>A PNG for each card…</source>
        <translation>PNG для каждой карты…</translation>
    </message>
    <message>
        <source>One picture of all cards…</source>
        <translation>Одно изображение всех карт…</translation>
    </message>
    <message>
        <source>Deck for Tabletop Simulator…</source>
        <translation>Колода для Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Уменьшить</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Увеличить</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>The set’s look…</source>
        <translation>Оформление набора…</translation>
    </message>
</context>
<context>
    <name>orbat::QuickEntryBox</name>
    <message>
        <source>Add cards by name</source>
        <translation>Добавить карты по названию</translation>
    </message>
    <message>
        <source>Add cards: 4 partisan, Enter</source>
        <translation>Добавить карты: 4 partisan, Enter</translation>
    </message>
    <message>
        <source>A number and a part of a name add that card. With a minus, as in “-1 factory”, they remove it.</source>
        <translation>Число и часть названия добавляют карту. С минусом, например «-1 factory», — убирают её.</translation>
    </message>
    <message>
        <source>Cards with such a name</source>
        <translation>Карты с таким названием</translation>
    </message>
    <message>
        <source>This is a deck code. Enter opens it as a new deck.</source>
        <translation>Это код колоды. Enter откроет его как новую колоду.</translation>
    </message>
    <message>
        <source>0 copies add nothing. To remove copies, begin with a minus.</source>
        <translation>0 копий ничего не добавят. Чтобы убрать копии, начните с минуса.</translation>
    </message>
    <message>
        <source>The deck has no card like “%1”.</source>
        <translation>В колоде нет карты, похожей на «%1».</translation>
    </message>
    <message>
        <source>The library has no card like “%1”.</source>
        <translation>В библиотеке нет карты, похожей на «%1».</translation>
    </message>
    <message>
        <source>No card is called “%1”. If you mean one of these, choose it with ↓ and Enter.</source>
        <translation>Карты с названием «%1» нет. Если нужна одна из этих, выберите её клавишами ↓ и Enter.</translation>
    </message>
    <message>
        <source>“%1” could be several cards. Choose one with ↓ and Enter.</source>
        <translation>Под «%1» подходит несколько карт. Выберите одну клавишами ↓ и Enter.</translation>
    </message>
</context>
<context>
    <name>orbat::ReleasesDialog</name>
    <message>
        <source>Releases of “%1”</source>
        <translation>Выпуски набора «%1»</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>What is new</source>
        <translation>Что нового</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Выпустить</translation>
    </message>
    <message>
        <source>Releases</source>
        <translation>Выпуски</translation>
    </message>
    <message>
        <source>New release</source>
        <translation>Новый выпуск</translation>
    </message>
    <message>
        <source>Changes since</source>
        <translation>Изменения после</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Удалить…</translation>
    </message>
    <message>
        <source>Print these cards</source>
        <translation>Печать этих карт</translation>
    </message>
    <message>
        <source>Save the changelog…</source>
        <translation>Сохранить список…</translation>
    </message>
    <message>
        <source>Send to players…</source>
        <translation>Отправить игрокам…</translation>
    </message>
    <message>
        <source>The releases cannot be read</source>
        <translation>Не удаётся прочитать выпуски</translation>
    </message>
    <message>
        <source>The set as it is now</source>
        <translation>Текущее состояние набора</translation>
    </message>
    <message>
        <source>A release names the set as it is now. You can send it to your players as one file, and later show and print only what has changed.</source>
        <translation>Выпуск даёт имя текущему состоянию набора. Его можно отправить игрокам одним файлом, а потом показывать и печатать только то, что изменилось.</translation>
    </message>
    <message>
        <source>This is the first release.</source>
        <translation>Это первый выпуск.</translation>
    </message>
    <message>
        <source>Nothing was released</source>
        <translation>Выпуск не создан</translation>
    </message>
    <message>
        <source>Delete the release “%1”?</source>
        <translation>Удалить выпуск «%1»?</translation>
    </message>
    <message>
        <source>The set’s cards stay as they are. This cannot be undone.</source>
        <translation>Карты набора останутся как есть. Это действие нельзя отменить.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The release was not deleted</source>
        <translation>Выпуск не удалён</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Файл не записан</translation>
    </message>
    <message>
        <source>Wrote the changelog to %1.</source>
        <translation>Список изменений записан в %1.</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Запись…</translation>
    </message>
</context>
<context>
    <name>orbat::ReplaceBar</name>
    <message>
        <source>Match case</source>
        <translation>Учитывать регистр</translation>
    </message>
    <message>
        <source>In selection</source>
        <translation>В выделенном</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Заменить на</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Далее</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Заменить все</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>orbat::RulesPage</name>
    <message>
        <source>Search the rules</source>
        <translation>Поиск по правилам</translation>
    </message>
    <message>
        <source>Sections</source>
        <translation>Разделы</translation>
    </message>
    <message>
        <source>No rule has these words.</source>
        <translation>Правил с такими словами нет.</translation>
    </message>
</context>
<context>
    <name>orbat::SavedGamesList</name>
    <message>
        <source>Saved games</source>
        <translation>Сохранённые партии</translation>
    </message>
    <message>
        <source>Games save themselves as you play, and appear here.</source>
        <translation>Партии сохраняются сами по ходу игры и появляются здесь.</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Партия</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Состояние</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранена</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Открыть файл…</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Окончена</translation>
    </message>
    <message>
        <source>In progress</source>
        <translation>Идёт</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n saved game(s)?</source>
        <translation>
            <numerusform>Удалить %n сохранённую партию?</numerusform>
            <numerusform>Удалить %n сохранённые партии?</numerusform>
            <numerusform>Удалить %n сохранённых партий?</numerusform>
        </translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Это нельзя отменить.</translation>
    </message>
    <message>
        <source>Nothing was deleted</source>
        <translation>Ничего не удалено</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Песочница</translation>
    </message>
</context>
<context>
    <name>orbat::SearchBox</name>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>A name, or %1</source>
        <translation>Название или %1</translation>
    </message>
    <message>
        <source>Words match names, traits and types. Combine them with “and”, “or”, “not” and brackets.</source>
        <translation>Слова ищутся в названиях, свойствах и типах. Сочетайте их с помощью «and», «or», «not» и скобок.</translation>
    </message>
</context>
<context>
    <name>orbat::SendReleaseDialog</name>
    <message>
        <source>Send version %1</source>
        <translation>Отправка версии %1</translation>
    </message>
    <message>
        <source>Decks to send</source>
        <translation>Колоды для отправки</translation>
    </message>
    <message>
        <source>Save the file…</source>
        <translation>Сохранить файл…</translation>
    </message>
    <message>
        <source>One file holds the cards, their art and their look. A player who opens it in Orbat gets the set, or has their copy brought up to date.</source>
        <translation>В одном файле — карты, их рисунки и оформление. Открыв его в Orbat, игрок получит набор или обновит свою копию.</translation>
    </message>
    <message>
        <source>These decks go with it, without their notes:</source>
        <translation>Эти колоды будут приложены, без заметок:</translation>
    </message>
    <message>
        <source>The release was written, but not all of it</source>
        <translation>Выпуск записан, но не полностью</translation>
    </message>
    <message>
        <source>Writing…</source>
        <translation>Запись…</translation>
    </message>
</context>
<context>
    <name>orbat::SetExportDialog</name>
    <message>
        <source>Transcriptions only: no pictures and no drafts</source>
        <translation>Только данные карт: без изображений и черновиков</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>Export “%1”</source>
        <translation>Экспорт «%1»</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>The file was not written</source>
        <translation>Файл не записан</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Идёт экспорт…</translation>
    </message>
    <message>
        <source>The set was exported, but not all of it</source>
        <translation>Набор экспортирован не полностью</translation>
    </message>
</context>
<context>
    <name>orbat::SetsPage</name>
    <message>
        <source>New set</source>
        <translation>Новый набор</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Factions</source>
        <translation>Фракции</translation>
    </message>
    <message>
        <source>Add faction</source>
        <translation>Добавить фракцию</translation>
    </message>
    <message>
        <source>Add trait</source>
        <translation>Добавить свойство</translation>
    </message>
    <message>
        <source>Sets</source>
        <translation>Наборы</translation>
    </message>
    <message>
        <source>Raise priority</source>
        <translation>Повысить приоритет</translation>
    </message>
    <message>
        <source>Lower priority</source>
        <translation>Понизить приоритет</translation>
    </message>
    <message>
        <source>Copy set</source>
        <translation>Копировать набор</translation>
    </message>
    <message>
        <source>Delete set</source>
        <translation>Удалить набор</translation>
    </message>
    <message>
        <source>When a deck list names a card that several sets have, the highest set wins.</source>
        <translation>Если карта из списка колоды есть в нескольких наборах, берётся верхний.</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Описание</translation>
    </message>
    <message numerus="yes">
        <source>%n card(s)</source>
        <translation>
            <numerusform>%n карта</numerusform>
            <numerusform>%n карты</numerusform>
            <numerusform>%n карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Built in</source>
        <translation>Встроенный</translation>
    </message>
    <message>
        <source>Edit “%1”</source>
        <translation>Изменить «%1»</translation>
    </message>
    <message>
        <source>Design the look…</source>
        <translation>Оформление…</translation>
    </message>
</context>
<context>
    <name>orbat::ShareMenu</name>
    <message>
        <source>Share</source>
        <translation>Поделиться</translation>
    </message>
    <message>
        <source>Copy the deck code</source>
        <translation>Копировать код колоды</translation>
    </message>
    <message>
        <source>Copy the deck list</source>
        <translation>Копировать список колоды</translation>
    </message>
    <message>
        <source>The deck list is on the clipboard.</source>
        <translation>Список колоды в буфере обмена.</translation>
    </message>
    <message>
        <source>Save the deck list…</source>
        <translation>Сохранить список колоды…</translation>
    </message>
    <message>
        <source>Save a picture…</source>
        <translation>Сохранить изображение…</translation>
    </message>
    <message>
        <source>Save for Tabletop Simulator…</source>
        <translation>Сохранить для Tabletop Simulator…</translation>
    </message>
    <message>
        <source>The deck has no code</source>
        <translation>У колоды нет кода</translation>
    </message>
    <message>
        <source>The deck code is on the clipboard. Your friend pastes it on the Decks page.</source>
        <translation>Код колоды в буфере обмена. Друг может вставить его на странице «Колоды».</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Колода не сохранена</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Сохранено как %1</translation>
    </message>
</context>
<context>
    <name>orbat::StacksPage</name>
    <message>
        <source>Click a card to read it. + and − change its copies.</source>
        <translation>Щёлкните карту, чтобы прочитать её. + и − меняют число копий.</translation>
    </message>
</context>
<context>
    <name>orbat::StacksView</name>
    <message>
        <source>The deck’s cards by cost</source>
        <translation>Карты колоды по цене</translation>
    </message>
    <message>
        <source>The deck has no cards yet.</source>
        <translation>В колоде пока нет карт.</translation>
    </message>
</context>
<context>
    <name>orbat::TablePage</name>
    <message>
        <source>The game cannot be opened</source>
        <translation>Не удаётся открыть партию</translation>
    </message>
    <message>
        <source>All games</source>
        <translation>Все партии</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Итог</translation>
    </message>
    <message>
        <source>Take back</source>
        <translation>Вернуть ход</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>New shuffle</source>
        <translation>Новая раздача</translation>
    </message>
    <message>
        <source>Same shuffle</source>
        <translation>Та же раздача</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>See the table</source>
        <translation>Показать стол</translation>
    </message>
    <message>
        <source>Save this position…</source>
        <translation>Сохранить позицию…</translation>
    </message>
    <message>
        <source>Save the game as a file…</source>
        <translation>Сохранить партию в файл…</translation>
    </message>
    <message>
        <source>Turn into a sandbox</source>
        <translation>Превратить в песочницу</translation>
    </message>
    <message>
        <source>Watch from the other side</source>
        <translation>Смотреть с другой стороны</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Ещё</translation>
    </message>
    <message>
        <source>Sandbox</source>
        <translation>Песочница</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Rewound</source>
        <translation>Отмотано</translation>
    </message>
    <message>
        <source>The game was not saved</source>
        <translation>Партия не сохранена</translation>
    </message>
    <message>
        <source>Leave it anyway</source>
        <translation>Всё равно выйти</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>Save this position</source>
        <translation>Сохранить позицию</translation>
    </message>
    <message>
        <source>Name:</source>
        <translation>Название:</translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation>%1 — %2</translation>
    </message>
    <message>
        <source>Concede…</source>
        <translation>Сдаться…</translation>
    </message>
    <message>
        <source>Concede this game?</source>
        <translation>Сдать эту партию?</translation>
    </message>
    <message>
        <source>It ends at once, as a win for %1.</source>
        <translation>Она сразу закончится. Победитель: %1.</translation>
    </message>
    <message>
        <source>Concede</source>
        <translation>Сдаться</translation>
    </message>
    <message>
        <source>Pace</source>
        <translation>Темп</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Медленный</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Обычный</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Быстрый</translation>
    </message>
    <message>
        <source>Instant, with no animations</source>
        <translation>Мгновенный, без анимации</translation>
    </message>
    <message>
        <source>Show the pages</source>
        <translation>Показать страницы</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Журнал</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopExportDialog</name>
    <message>
        <source>Deck for Tabletop Simulator</source>
        <translation>Колода для Tabletop Simulator</translation>
    </message>
    <message>
        <source>Put it among the game&apos;s saved objects</source>
        <translation>Поместить в сохранённые объекты игры</translation>
    </message>
    <message>
        <source>Web address</source>
        <translation>Веб-адрес</translation>
    </message>
    <message>
        <source>Replace “%1”?</source>
        <translation>Заменить «%1»?</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Заменить</translation>
    </message>
    <message>
        <source>Other players cannot see pictures that are only on this computer. To play online, choose Cloud Manager ▸ Upload All in the game, or give the address that you will upload the sheets to.</source>
        <translation>Другие игроки не видят изображений, которые есть только на этом компьютере. Для игры по сети выберите в игре Cloud Manager ▸ Upload All или укажите адрес, куда вы загрузите листы.</translation>
    </message>
</context>
<context>
    <name>orbat::TabletopPicker</name>
    <message>
        <source>Preview</source>
        <translation>Предпросмотр</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator</source>
        <translation>Импорт из Tabletop Simulator</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Поиск</translation>
    </message>
    <message>
        <source>Mods and saves</source>
        <translation>Моды и сохранения</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранено</translation>
    </message>
    <message>
        <source>Choose folder…</source>
        <translation>Выбрать папку…</translation>
    </message>
    <message>
        <source>Choose file…</source>
        <translation>Выбрать файл…</translation>
    </message>
    <message>
        <source>Mod</source>
        <translation>Мод</translation>
    </message>
    <message>
        <source>Saved game</source>
        <translation>Сохранение</translation>
    </message>
    <message>
        <source>Saved object</source>
        <translation>Сохранённый объект</translation>
    </message>
    <message>
        <source>No mods or saves were found. Choose the folder that holds “Mods” and “Saves”, or a single file.</source>
        <translation>Моды и сохранения не найдены. Выберите папку, в которой лежат «Mods» и «Saves», или отдельный файл.</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeBox</name>
    <message>
        <source>Each set&apos;s own</source>
        <translation>Своя у каждого набора</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>Из файла…</translation>
    </message>
    <message>
        <source>Broken theme</source>
        <translation>Повреждённая тема</translation>
    </message>
    <message>
        <source>Open a theme</source>
        <translation>Открыть тему</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>Тема не подходит</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeDraft</name>
    <message>
        <source>Add a box</source>
        <translation>Добавить блок</translation>
    </message>
    <message>
        <source>Remove a box</source>
        <translation>Удалить блок</translation>
    </message>
    <message>
        <source>Change the order of boxes</source>
        <translation>Изменить порядок блоков</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeEditor</name>
    <message>
        <source>Look of “%1”</source>
        <translation>Оформление набора «%1»</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>Взять за основу</translation>
    </message>
    <message>
        <source>A theme file…</source>
        <translation>Файл темы…</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Сохранить в файл…</translation>
    </message>
    <message>
        <source>The theme was not saved</source>
        <translation>Тема не сохранена</translation>
    </message>
    <message>
        <source>Show it on</source>
        <translation>Показать на карте</translation>
    </message>
    <message>
        <source>Faces</source>
        <translation>Стороны карт</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Рубашка</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Блоки</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>Рамка</translation>
    </message>
    <message>
        <source>All cards</source>
        <translation>Все карты</translation>
    </message>
    <message>
        <source>Emblems</source>
        <translation>Эмблемы</translation>
    </message>
    <message>
        <source>The theme cannot be used</source>
        <translation>Тему нельзя использовать</translation>
    </message>
    <message>
        <source>Change theme</source>
        <translation>Изменить тему</translation>
    </message>
    <message>
        <source>Discard your changes to the look?</source>
        <translation>Не сохранять изменения оформления?</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>Не сохранять</translation>
    </message>
</context>
<context>
    <name>orbat::ThemeForm</name>
    <message>
        <source>Automatic</source>
        <translation>Авто</translation>
    </message>
    <message>
        <source>Remove the picture</source>
        <translation>Убрать изображение</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Выбрать…</translation>
    </message>
    <message>
        <source>Replace…</source>
        <translation>Заменить…</translation>
    </message>
    <message>
        <source>Use a font file, which then travels with the set</source>
        <translation>Взять файл шрифта: он будет передаваться вместе с набором</translation>
    </message>
    <message>
        <source>The file cannot be used</source>
        <translation>Файл нельзя использовать</translation>
    </message>
</context>
<context>
    <name>orbat::Timeline</name>
    <message>
        <source>Play on from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Switch to the other branch</source>
        <translation>Перейти на другую ветку</translation>
    </message>
    <message>
        <source>Go to the start</source>
        <translation>В начало</translation>
    </message>
    <message>
        <source>Step back</source>
        <translation>Шаг назад</translation>
    </message>
    <message>
        <source>Play back or pause</source>
        <translation>Пуск или пауза</translation>
    </message>
    <message>
        <source>Step forward</source>
        <translation>Шаг вперёд</translation>
    </message>
    <message>
        <source>Go to the latest move</source>
        <translation>К последнему ходу</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>Ход</translation>
    </message>
</context>
<context>
    <name>orbat::TraitAbilityPane</name>
    <message>
        <source>The ability of every card with “%1”, read as on “%2”</source>
        <translation>Способность каждой карты со свойством «%1» на примере «%2»</translation>
    </message>
    <message>
        <source>The ability of every card with “%1”, read as on a unit</source>
        <translation>Способность каждой карты со свойством «%1» на примере отряда</translation>
    </message>
</context>
<context>
    <name>orbat::TranscriptionPage</name>
    <message>
        <source>Transcribed</source>
        <translation>Заполнено</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Объединить</translation>
    </message>
    <message>
        <source>Save and next</source>
        <translation>Сохранить и далее</translation>
    </message>
    <message>
        <source>The first letters of a word will do: “%1” is “%2”.</source>
        <translation>Хватит первых букв слова: «%1» — это «%2».</translation>
    </message>
    <message>
        <source>%1 of %2 transcribed</source>
        <translation>Заполнено %1 из %2</translation>
    </message>
    <message>
        <source>This set has no drafts left. Export it as transcriptions to spare other players the work.</source>
        <translation>В наборе не осталось черновиков. Экспортируйте данные карт, чтобы избавить других игроков от этой работы.</translation>
    </message>
    <message>
        <source>“%1” is transcribed already. If this is the same card, merge them (%2).</source>
        <translation>Карта «%1» уже заполнена. Если это она же, объедините их (%2).</translation>
    </message>
    <message>
        <source>Transcribe “%1”</source>
        <translation>Заполнить «%1»</translation>
    </message>
    <message>
        <source>Merged into “%1”.</source>
        <translation>Объединено с «%1».</translation>
    </message>
    <message>
        <source>This card has no picture. Import its save again to locate or fetch it.</source>
        <translation>У этой карты нет изображения. Снова импортируйте её сохранение, чтобы найти или загрузить его.</translation>
    </message>
    <message>
        <source>Tab moves on, Enter saves, Page Down skips. The values start as those of the last card of the same kind.</source>
        <translation>Tab — дальше, Enter — сохранить, Page Down — пропустить. Начальные значения берутся у последней карты того же вида.</translation>
    </message>
</context>
<context>
    <name>orbat::TryPanel</name>
    <message>
        <source>Duels are for units. Any card can be tried in the sandbox.</source>
        <translation>Дуэли — для отрядов. Любую карту можно испытать в песочнице.</translation>
    </message>
    <message>
        <source>Attacking</source>
        <translation>В атаке</translation>
    </message>
    <message>
        <source>Defending</source>
        <translation>В обороне</translation>
    </message>
    <message>
        <source>Role in the duel</source>
        <translation>Роль в дуэли</translation>
    </message>
    <message>
        <source>Standard rules</source>
        <translation>Стандартные правила</translation>
    </message>
    <message>
        <source>Classic rules</source>
        <translation>Классические правила</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Try it</source>
        <translation>Испытать</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Против</translation>
    </message>
    <message>
        <source>Enemy</source>
        <translation>Враг</translation>
    </message>
    <message>
        <source>This unit</source>
        <translation>Этот отряд</translation>
    </message>
    <message>
        <source>Open in the sandbox</source>
        <translation>Открыть в песочнице</translation>
    </message>
    <message>
        <source>Remove the opponent</source>
        <translation>Убрать соперника</translation>
    </message>
    <message>
        <source>Add an opponent by name</source>
        <translation>Добавить соперника по названию</translation>
    </message>
    <message>
        <source>Not played in full: %1</source>
        <translation>Разыгрывается не полностью: %1</translation>
    </message>
</context>
<context>
    <name>orbat::VersionsPage</name>
    <message>
        <source>Versions</source>
        <translation>Версии</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Версия</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Saved</source>
        <translation>Сохранена</translation>
    </message>
    <message>
        <source>Go back to this version</source>
        <translation>Вернуться к этой версии</translation>
    </message>
    <message>
        <source>Differences</source>
        <translation>Различия</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>До</translation>
    </message>
    <message>
        <source>After</source>
        <translation>После</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Разница</translation>
    </message>
    <message>
        <source>Keep this version</source>
        <translation>Сохранить версию</translation>
    </message>
    <message>
        <source>A name for the deck as it is now</source>
        <translation>Название для нынешнего состава колоды</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнить</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Версия %1</translation>
    </message>
    <message>
        <source>The version was not saved</source>
        <translation>Версия не сохранена</translation>
    </message>
    <message>
        <source>Go back to “%1”</source>
        <translation>Вернуться к «%1»</translation>
    </message>
    <message>
        <source>Cards in: %1. Cards out: %2.</source>
        <translation>Добавлено карт: %1. Убрано: %2.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Delete the version “%1”?</source>
        <translation>Удалить версию «%1»?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Это нельзя отменить.</translation>
    </message>
    <message>
        <source>The deck was not saved</source>
        <translation>Колода не сохранена</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Переименовать…</translation>
    </message>
    <message>
        <source>Choose a version or a deck</source>
        <translation>Выберите версию или колоду</translation>
    </message>
    <message>
        <source>Rename the version</source>
        <translation>Переименовать версию</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Название</translation>
    </message>
    <message>
        <source>Keep a version to see what changes from here on, or choose another deck.</source>
        <translation>Сохраните версию, чтобы видеть дальнейшие изменения, или выберите другую колоду.</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Результаты</translation>
    </message>
    <message>
        <source>No record yet. Each game that you finish against a bot or a person counts.</source>
        <translation>Результатов пока нет. Учитывается каждая доигранная партия с ботом или человеком.</translation>
    </message>
    <message>
        <source>Record: %1.</source>
        <translation>Результаты: %1.</translation>
    </message>
    <message>
        <source>Record: %1. The deck has not played with its present cards yet.</source>
        <translation>Результаты: %1. В нынешнем составе колода ещё не играла.</translation>
    </message>
    <message>
        <source>Record: %1. With its present cards: %2.</source>
        <translation>Результаты: %1. В нынешнем составе: %2.</translation>
    </message>
</context>
<context>
    <name>orbat::WindowMenus</name>
    <message>
        <source>Your changes were not saved</source>
        <translation>Изменения не сохранены</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Правка</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Файл</translation>
    </message>
    <message>
        <source>Open or import…</source>
        <translation>Открыть или импортировать…</translation>
    </message>
    <message>
        <source>Import from Tabletop Simulator…</source>
        <translation>Импорт из Tabletop Simulator…</translation>
    </message>
    <message>
        <source>Backups…</source>
        <translation>Резервные копии…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Вид</translation>
    </message>
    <message>
        <source>Command palette…</source>
        <translation>Палитра команд…</translation>
    </message>
    <message>
        <source>Appearance</source>
        <translation>Оформление</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлое</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмное</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Справка</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Руководство</translation>
    </message>
    <message>
        <source>Guided first game</source>
        <translation>Обучающая партия</translation>
    </message>
    <message>
        <source>About Orbat</source>
        <translation>Об Orbat</translation>
    </message>
    <message>
        <source>An unofficial workshop for Hearts of Iron: The Card Game. The built-in cards and the translations are model-written.</source>
        <translation>Неофициальная мастерская для Hearts of Iron: The Card Game. Встроенные карты и переводы написаны языковой моделью.</translation>
    </message>
    <message>
        <source>Free software under the MIT licence, built with Qt %1.</source>
        <translation>Свободная программа под лицензией MIT, собрана с Qt %1.</translation>
    </message>
    <message>
        <source>Library: %1</source>
        <translation>Библиотека: %1</translation>
    </message>
    <message>
        <source>Open the window anew in that language?</source>
        <translation>Открыть окно заново на этом языке?</translation>
    </message>
    <message>
        <source>Your work is saved. The undo history and the lab’s reports are cleared.</source>
        <translation>Ваша работа будет сохранена. История отмены и отчёты лаборатории будут очищены.</translation>
    </message>
    <message>
        <source>Open anew</source>
        <translation>Открыть заново</translation>
    </message>
</context>
<context>
    <name>orbat::battle::FieldBoard</name>
    <message>
        <source>Fire</source>
        <translation>Огонь</translation>
    </message>
    <message>
        <source>Charge</source>
        <translation>Натиск</translation>
    </message>
    <message>
        <source>Fire or charge?</source>
        <translation>Огонь или натиск?</translation>
    </message>
    <message>
        <source>Move left: %1 of %2. Range: %3.</source>
        <translation>Запас хода: %1 из %2. Дальность: %3.</translation>
    </message>
    <message>
        <source>The objective: holding it scores %1.</source>
        <translation>Ключевая точка: очков за удержание — %1.</translation>
    </message>
    <message>
        <source>The general&apos;s square (%1).</source>
        <translation>Клетка генерала (%1).</translation>
    </message>
    <message>
        <source>Activates every unit with a coin.</source>
        <translation>Активирует все отряды с монетой.</translation>
    </message>
    <message>
        <source>Activates units with this coin: %1.</source>
        <translation>Активирует отряды с монетой: %1.</translation>
    </message>
    <message>
        <source>Goal: have the higher score when play stops.</source>
        <translation>Цель: набрать больше очков к концу партии.</translation>
    </message>
    <message>
        <source>Your score is the pips of your unbroken units, plus %1 while one of them holds the flag, plus %2 for each card in your rout deck.</source>
        <translation>Ваш счёт — это точки ваших неразбитых отрядов, плюс %1, пока один из них удерживает флаг, плюс %2 за каждую карту в вашей колоде разгрома.</translation>
    </message>
    <message>
        <source>Each card that you play gives points to move and attack with the units of its suit.</source>
        <translation>Каждая сыгранная карта даёт очки на движение и атаки отрядов её масти.</translation>
    </message>
    <message>
        <source>Play stops when both hands are empty, when an army is broken, or after round %1.</source>
        <translation>Партия кончается, когда обе руки пусты, когда одна из армий разбита или после раунда %1.</translation>
    </message>
    <message>
        <source>Point at a unit, a square, a card or the scores to read about them.</source>
        <translation>Наведите указатель на отряд, клетку, карту или счёт, чтобы прочитать о них.</translation>
    </message>
</context>
<context>
    <name>orbat::blitzkrieg::WarBoard</name>
    <message>
        <source>Goal: be the first to reach %1 victory points (VP).</source>
        <translation>Цель: первым набрать %1 ПО (победных очков).</translation>
    </message>
    <message>
        <source>Each token that you place pulls its theatre’s marker your way.</source>
        <translation>Каждый выложенный жетон сдвигает маркер своего театра в вашу сторону.</translation>
    </message>
    <message>
        <source>When a row of spaces is full, the side ahead there scores the number in front of the row, and the +1 or +2 that the marker has reached.</source>
        <translation>Когда ряд ячеек заполнен, лидирующая там сторона получает число очков, указанное перед рядом, и +1 или +2, до которых дошёл маркер.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::BattleStrip</name>
    <message>
        <source>The slots of both forces. Solid ones must be filled, and dashed ones may be.</source>
        <translation>Слоты обеих групп. Сплошные нужно занять, пунктирные — по желанию.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CallPanel</name>
    <message>
        <source>Go back</source>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Do it anyway</source>
        <translation>Всё равно сделать</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::CardTile</name>
    <message>
        <source>marked</source>
        <translation>отмечена</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::EndReport</name>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Победные очки</translation>
    </message>
    <message>
        <source>Resources owned</source>
        <translation>Всего ресурсов</translation>
    </message>
    <message>
        <source>Resources left unspent</source>
        <translation>Непотраченные ресурсы</translation>
    </message>
    <message>
        <source>Cards that sat in hand</source>
        <translation>Залежавшиеся в руке карты</translation>
    </message>
    <message>
        <source>None: every card was played in the round in which it came.</source>
        <translation>Таких нет: каждая карта сыграна в том же раунде, когда пришла.</translation>
    </message>
    <message numerus="yes">
        <source>%n round(s)</source>
        <translation>
            <numerusform>%n раунд</numerusform>
            <numerusform>%n раунда</numerusform>
            <numerusform>%n раундов</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::FieldWidget</name>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>The arrow keys go from card to card, Enter plays one, and Space goes on.</source>
        <translation>Стрелки переходят от карты к карте, Enter играет карту, а пробел ведёт дальше.</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Herald</name>
    <message>
        <source>%1: +%2 VP</source>
        <translation>%1: +%2 ПО</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::HoiBoard</name>
    <message>
        <source>Move %1 of %2. Step through the game with the buttons under the log.</source>
        <translation>Ход %1 из %2. Листайте партию кнопками под журналом.</translation>
    </message>
    <message>
        <source>Open in the card editor</source>
        <translation>Открыть в редакторе карт</translation>
    </message>
    <message>
        <source>Back to the deck</source>
        <translation>Назад к колоде</translation>
    </message>
    <message>
        <source>Sudden death</source>
        <translation>До первого очка</translation>
    </message>
    <message>
        <source>V-Day came in round %1, at %2 to %3 VP.</source>
        <translation>День победы настал в раунде %1 при счёте %2:%3.</translation>
    </message>
    <message>
        <source>The game ended without a V-Day in round %1, at %2 to %3 VP.</source>
        <translation>Партия окончилась без Дня победы в раунде %1 при счёте %2:%3.</translation>
    </message>
    <message>
        <source>Fire at the best range</source>
        <translation>Стрелять на лучшей дистанции</translation>
    </message>
    <message>
        <source>Stop when this card can be played or used</source>
        <translation>Останавливаться, когда эту карту можно сыграть или применить</translation>
    </message>
    <message>
        <source>Stop at every step</source>
        <translation>Останавливаться на каждом шаге</translation>
    </message>
    <message>
        <source>Show the side cards</source>
        <translation>Показывать карты рынка</translation>
    </message>
    <message>
        <source>Let the bot take this step</source>
        <translation>Поручить этот шаг боту</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Your deck</source>
        <translation>Ваша колода</translation>
    </message>
    <message>
        <source>Waiting for your friend…</source>
        <translation>Ждём вашего друга…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Lobby</name>
    <message>
        <source>Random; the same number deals the same cards</source>
        <translation>Случайный; то же число — та же раздача</translation>
    </message>
    <message>
        <source>A goldfish, who never acts</source>
        <translation>Манекен, который бездействует</translation>
    </message>
    <message>
        <source>A bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Myself, playing both sides</source>
        <translation>Я за обе стороны</translation>
    </message>
    <message>
        <source>Your deck:</source>
        <translation>Ваша колода:</translation>
    </message>
    <message>
        <source>Opponent:</source>
        <translation>Соперник:</translation>
    </message>
    <message>
        <source>Their deck:</source>
        <translation>Его колода:</translation>
    </message>
    <message>
        <source>Bot:</source>
        <translation>Бот:</translation>
    </message>
    <message>
        <source>Seed:</source>
        <translation>Сид:</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Начать партию</translation>
    </message>
    <message>
        <source>Open a sandbox</source>
        <translation>Открыть песочницу</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Новая партия</translation>
    </message>
    <message>
        <source>Play the guided game</source>
        <translation>Пройти обучение</translation>
    </message>
    <message>
        <source>Read the rules</source>
        <translation>Читать правила</translation>
    </message>
    <message>
        <source>New to the game?</source>
        <translation>Впервые в игре?</translation>
    </message>
    <message>
        <source>A short first game explains each step as it comes, and marks a good move.</source>
        <translation>Короткая первая партия объяснит каждый шаг и подскажет хороший ход.</translation>
    </message>
    <message>
        <source>Play a friend</source>
        <translation>Игра с другом</translation>
    </message>
    <message>
        <source>One of you hosts, and sends the other an invitation. You each bring your own cards.</source>
        <translation>Один из вас создаёт партию и отправляет другому приглашение. Каждый играет своими картами.</translation>
    </message>
    <message>
        <source>Host…</source>
        <translation>Создать…</translation>
    </message>
    <message>
        <source>Join…</source>
        <translation>Подключиться…</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::Newsreel</name>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlaceCardDialog</name>
    <message>
        <source>Place cards</source>
        <translation>Разместить карты</translation>
    </message>
    <message>
        <source>Player</source>
        <translation>Игрок</translation>
    </message>
    <message>
        <source>Where</source>
        <translation>Куда</translation>
    </message>
    <message>
        <source>Place</source>
        <translation>Разместить</translation>
    </message>
    <message>
        <source>Showing %1 of %2</source>
        <translation>Показано %1 из %2</translation>
    </message>
    <message>
        <source>In play</source>
        <translation>В игру</translation>
    </message>
    <message>
        <source>Top of the deck</source>
        <translation>На верх колоды</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::PlayerPlate</name>
    <message>
        <source>Next draw</source>
        <translation>Что придёт</translation>
    </message>
    <message>
        <source>Discards %1</source>
        <translation>Сброс %1</translation>
    </message>
    <message>
        <source>Has the initiative</source>
        <translation>Владеет инициативой</translation>
    </message>
    <message>
        <source>Resources are shown as unspent / owned.</source>
        <translation>Ресурсы показаны так: не потрачено / всего.</translation>
    </message>
    <message>
        <source>%1 % (%2)</source>
        <translation>%1 % (%2)</translation>
    </message>
    <message>
        <source>By kind</source>
        <translation>По виду</translation>
    </message>
    <message>
        <source>By card</source>
        <translation>По картам</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ResourcesDialog</name>
    <message>
        <source>Resources</source>
        <translation>Ресурсы</translation>
    </message>
    <message>
        <source>Owned</source>
        <translation>Всего</translation>
    </message>
    <message>
        <source>Unspent</source>
        <translation>Не потрачено</translation>
    </message>
    <message>
        <source>Victory points</source>
        <translation>Победные очки</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::ReviewPanel</name>
    <message>
        <source>Reviewing your decisions…</source>
        <translation>Идёт разбор ваших решений…</translation>
    </message>
    <message>
        <source>Your chance of winning, at each of your decisions</source>
        <translation>Ваш шанс на победу при каждом вашем решении</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Шанс на победу</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>Раунд</translation>
    </message>
    <message>
        <source>The review found no decision with a clearly better move.</source>
        <translation>Разбор не нашёл решений, где был явно лучший ход.</translation>
    </message>
    <message>
        <source>Your costliest decisions</source>
        <translation>Решения, которые обошлись дороже всего</translation>
    </message>
    <message>
        <source>Each move was judged by what you could know then, and not by how the cards fell.</source>
        <translation>Каждый ход оценён по тому, что вы могли тогда знать, а не по тому, как легли карты.</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Setup</source>
        <translation>Подготовка</translation>
    </message>
    <message>
        <source>%1: %2 % instead of %3 %</source>
        <translation>%1: %2 % вместо %3 %</translation>
    </message>
    <message>
        <source>You chose: %1</source>
        <translation>Ваш выбор: %1</translation>
    </message>
    <message>
        <source>Better: %1</source>
        <translation>Лучше: %1</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::SandboxTools</name>
    <message>
        <source>Place cards…</source>
        <translation>Разместить карты…</translation>
    </message>
    <message>
        <source>Resources…</source>
        <translation>Ресурсы…</translation>
    </message>
    <message>
        <source>Turn over</source>
        <translation>Перевернуть</translation>
    </message>
    <message>
        <source>To the other line</source>
        <translation>В другую линию</translation>
    </message>
    <message>
        <source>Remove from the game</source>
        <translation>Убрать из игры</translation>
    </message>
    <message>
        <source>To the hand</source>
        <translation>В руку</translation>
    </message>
    <message>
        <source>Right-click a card to change or remove it.</source>
        <translation>Щёлкните карту правой кнопкой, чтобы изменить или убрать её.</translation>
    </message>
    <message>
        <source>Draw a card</source>
        <translation>Взять карту</translation>
    </message>
    <message>
        <source>Take %1 from the discards</source>
        <translation>Взять «%1» из сброса</translation>
    </message>
    <message>
        <source>Return to the hand</source>
        <translation>Вернуть в руку</translation>
    </message>
    <message>
        <source>To the discards</source>
        <translation>В сброс</translation>
    </message>
    <message>
        <source>Draw a card, free</source>
        <translation>Взять карту бесплатно</translation>
    </message>
</context>
<context>
    <name>orbat::hoi::ui::TableNotices</name>
    <message numerus="yes">
        <source>Orbat does not play all the text of %n card(s) in this game, marked “!”. Carry it out by hand, with the buttons below or a right-click on a card.</source>
        <translation>
            <numerusform>В этой партии Orbat не разыгрывает часть текста у %n карты с пометкой «!». Выполните её вручную: кнопками ниже или правым щелчком по карте.</numerusform>
            <numerusform>В этой партии Orbat не разыгрывает часть текста у %n карт с пометкой «!». Выполните её вручную: кнопками ниже или правым щелчком по карте.</numerusform>
            <numerusform>В этой партии Orbat не разыгрывает часть текста у %n карт с пометкой «!». Выполните её вручную: кнопками ниже или правым щелчком по карте.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>Скрыть</translation>
    </message>
</context>
<context>
    <name>orbat::lab::AnswerPage</name>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Playing games…</source>
        <translation>Идут партии…</translation>
    </message>
    <message>
        <source>Cancelled. These figures are from the games played so far.</source>
        <translation>Отменено. Цифры — по уже сыгранным партиям.</translation>
    </message>
    <message>
        <source>This report is not about the deck and the cards as they are now.</source>
        <translation>Этот отчёт не отражает нынешнее состояние колоды и карт.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabControls</name>
    <message>
        <source>Deck</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Opponents</source>
        <translation>Соперники</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Bot</source>
        <translation>Бот</translation>
    </message>
    <message>
        <source>Format</source>
        <translation>Формат</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>Сид</translation>
    </message>
    <message>
        <source>The deck&apos;s</source>
        <translation>Как у колоды</translation>
    </message>
    <message>
        <source>Decks</source>
        <translation>Колоды</translation>
    </message>
    <message>
        <source>Games at most</source>
        <translation>Максимум партий</translation>
    </message>
    <message>
        <source>Games a pairing</source>
        <translation>Партий на пару</translation>
    </message>
    <message>
        <source>The expert bot’s answers hold best for their time. The standard bot is quicker but misjudges decks, and the search bot is far slower.</source>
        <translation>Бот-эксперт даёт самые надёжные ответы за своё время. Обычный бот быстрее, но ошибается в оценке колод, а бот с перебором намного медленнее.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::LabWorkspace</name>
    <message>
        <source>Questions</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Запустить</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>Export as PDF…</source>
        <translation>Экспорт в PDF…</translation>
    </message>
    <message>
        <source>Export as CSV…</source>
        <translation>Экспорт в CSV…</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Экспорт</translation>
    </message>
    <message>
        <source>The report was not saved</source>
        <translation>Отчёт не сохранён</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Сохранено: %1</translation>
    </message>
    <message>
        <source>How good is this deck?</source>
        <translation>Насколько сильна колода?</translation>
    </message>
    <message>
        <source>How can it be better?</source>
        <translation>Как её улучшить?</translation>
    </message>
    <message>
        <source>Is this set fair?</source>
        <translation>Есть ли в наборе баланс?</translation>
    </message>
    <message>
        <source>Paste a deck list or code</source>
        <translation>Вставить список или код колоды</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalList</name>
    <message>
        <source>The deck has changed</source>
        <translation>Колода изменилась</translation>
    </message>
    <message>
        <source>Applied</source>
        <translation>Применено</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Применить</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Открыть</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Сохранить</translation>
    </message>
    <message>
        <source>The card has changed</source>
        <translation>Карта изменилась</translation>
    </message>
    <message>
        <source>The card was not saved</source>
        <translation>Карта не сохранена</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ProposalTile</name>
    <message>
        <source>Wins %1</source>
        <translation>Побед: %1</translation>
    </message>
    <message>
        <source>Win rate %1</source>
        <translation>Доля побед %1</translation>
    </message>
</context>
<context>
    <name>orbat::lab::Question</name>
    <message>
        <source>The exact chance of holding what you want. Type searches as in the builder.</source>
        <translation>Точный шанс получить нужные карты. Запросы — как при сборке колоды.</translation>
    </message>
    <message>
        <source>Starting doctrine</source>
        <translation>Стартовая доктрина</translation>
    </message>
    <message>
        <source>At least</source>
        <translation>Минимум</translation>
    </message>
    <message>
        <source>Add a search</source>
        <translation>Добавить запрос</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Запрос</translation>
    </message>
    <message>
        <source>Looks for swaps, cuts and additions that win more, and completes an unfinished deck.</source>
        <translation>Ищет, что заменить, убрать и добавить ради побед, и дополняет незаконченную колоду.</translation>
    </message>
    <message>
        <source>Locked cards</source>
        <translation>Закреплённые карты</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Набор</translation>
    </message>
    <message>
        <source>Did an edit make a card stronger? Its decks play the same games with both versions.</source>
        <translation>Усилила ли правка карту? Её колоды играют одни и те же партии с обеими версиями.</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Карта</translation>
    </message>
    <message>
        <source>Compare with</source>
        <translation>Сравнить с</translation>
    </message>
    <message>
        <source>How fast is the deck against an opponent who does nothing, and which doctrine should it start with?</source>
        <translation>Насколько быстра колода против бездействующего соперника и с какой доктрины начинать?</translation>
    </message>
    <message>
        <source>All against all. A cell has colour only if its whole interval is on one side of 50 %.</source>
        <translation>Все против всех. Ячейка окрашена, только если весь её интервал по одну сторону от 50 %.</translation>
    </message>
    <message>
        <source>One edit</source>
        <translation>Одна правка</translation>
    </message>
    <message>
        <source>Balance</source>
        <translation>Баланс</translation>
    </message>
    <message>
        <source>Builds decks for the set to see how its factions fare, then looks for bargains and duds, and proposes an edit for each. It takes a minute or two.</source>
        <translation>Собирает колоды из набора, чтобы узнать, как играют его фракции, затем ищет слишком выгодные и невыгодные карты и предлагает правку для каждой. Это занимает минуту-две.</translation>
    </message>
    <message>
        <source>Deck against deck</source>
        <translation>Колода на колоду</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Каждая карта</translation>
    </message>
    <message>
        <source>How often is each card of a set played, and does being dealt it win games?</source>
        <translation>Как часто играют каждую карту набора и приносит ли она победы, когда сдана?</translation>
    </message>
    <message>
        <source>Swap cards</source>
        <translation>Замена карт</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Сравнение</translation>
    </message>
    <message>
        <source>Is the deck better than a kept version of it, or than another deck? Both play the same games.</source>
        <translation>Лучше ли колода своей сохранённой версии или другой колоды? Обе играют одни и те же партии.</translation>
    </message>
    <message>
        <source>Version: %1</source>
        <translation>Версия: %1</translation>
    </message>
    <message>
        <source>Build a new deck</source>
        <translation>Новая колода</translation>
    </message>
    <message>
        <source>A card, or “5 Tiger I”</source>
        <translation>Карта или «5 Tiger I»</translation>
    </message>
    <message>
        <source>Faction</source>
        <translation>Фракция</translation>
    </message>
    <message>
        <source>Build around</source>
        <translation>Основа</translation>
    </message>
    <message>
        <source>Draw odds</source>
        <translation>Шансы добора</translation>
    </message>
    <message>
        <source>Against opponents</source>
        <translation>Против соперников</translation>
    </message>
    <message>
        <source>Whom does it beat, how does it lose, and which of its cards win games?</source>
        <translation>Кого она обыгрывает, как проигрывает и какие её карты приносят победы?</translation>
    </message>
    <message>
        <source>Unopposed</source>
        <translation>Без сопротивления</translation>
    </message>
    <message>
        <source>Finds strong legal decks of a faction from nothing, in up to four styles. It takes up to a minute.</source>
        <translation>Находит с нуля сильные допустимые колоды фракции, до четырёх стилей. Это занимает до минуты.</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReplayPicker</name>
    <message>
        <source>Replay</source>
        <translation>Повтор</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Номер партии</translation>
    </message>
    <message>
        <source>Replay this game</source>
        <translation>Пересмотреть партию</translation>
    </message>
</context>
<context>
    <name>orbat::lab::ReportView</name>
    <message>
        <source>Report</source>
        <translation>Отчёт</translation>
    </message>
</context>
<context>
    <name>orbat::lab::TickList</name>
    <message>
        <source>Tick All</source>
        <translation>Отметить все</translation>
    </message>
    <message>
        <source>Tick None</source>
        <translation>Снять все</translation>
    </message>
</context>
</TS>
