#include "core/cards/wording/ability_text.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/fields/phrases.h"
#include "core/cards/wording/rules_text.h"
#include "tests/support/ability_cards.h"
#include "tests/support/random_abilities.h"
#include "tests/support/random_cards.h"
#include "tests/support/test.h"

#include <QFile>
#include <QRegularExpression>

#include <set>

using namespace orbat;
using namespace orbat::test::bearers;

class AbilityTextTest : public QObject {
    Q_OBJECT

    static bool compilesTo(const std::string& words, const Card& card, const Ability& ability) {
        const std::vector<Passage> passages = readAbilityText(words, card, {});
        return passages.size() == 1 && passages[0].abilities == std::vector{ability};
    }

    static bool plays(const std::string& words, const Card& card) {
        const std::vector<Passage> passages = readAbilityText(words, card, {});
        return !passages.empty() &&
               std::ranges::none_of(passages, [](const Passage& one) { return one.abilities.empty(); });
    }

    static std::string nearest(const std::string& words) {
        return readAbilityText(words, activeHq, {}, Suggest::Yes).at(0).objection.value().nearest;
    }

    static Card withWords(Card card, std::string words) {
        card.ability = std::move(words);
        return card;
    }

private Q_SLOTS:
    void everyAbilityCompilesBack() {
        test::RandomAbilities random(13);
        std::set<Trigger> triggers;
        std::set<Operation> operations;
        for (std::size_t i = 0; i < 2500; ++i) {
            const Card& card = i % 2 == 0 ? unit : *all[i / 2 % all.size()];
            const Ability ability = random.next(card);
            const std::string words = abilityText(ability, card).english();
            QVERIFY2(compilesTo(words, card, ability), (card.name + ": " + words).c_str());
            triggers.insert(ability.trigger);
            forEachDeed(ability.clauses, [&](const Deed& deed) { operations.insert(deed.operation); });
        }
        QCOMPARE(triggers.size(), allOf<Trigger>().size());
        QCOMPARE(operations.size(), allOf<Operation>().size());
    }

    void everyEffectCompilesBack() {
        test::RandomCards random(14);
        for (int i = 0; i < 600; ++i) {
            const Card card = random.next();
            for (const bool onBreakthrough : {false, !card.isDefenceDoctrine()}) {
                for (const Effect& effect : onBreakthrough ? card.breakthrough : card.effects) {
                    const Ability ability = abilityOf(effect, card, onBreakthrough);
                    const std::string words = abilityText(ability, card).english();
                    QVERIFY2(compilesTo(words, card, ability), (card.name + ": " + words).c_str());
                }
            }
        }
    }

    void aRuleIsPrintedAndPlayedOnce() {
        Card card = withWords(doctrine, "On a breakthrough, score two VP and draw a card.\nWhistle.");
        card.breakthrough = *typedEffects("vp: 2; vp: 2; draw: 1");
        QCOMPARE(Message::joined(rulesText(card), "\n").english(), "Breakthrough: Gain 2 VP.\n" + card.ability);
        const std::vector<Ability> abilities = abilitiesOf(card, {});
        QVERIFY(abilities.size() == 2 && abilities[0].clauses.size() == 2 && abilities[1].clauses.size() == 1);
        QVERIFY(unplayedSentences(card, {}) == std::vector<std::string>{"Whistle."});
        const std::string leftOut[] = {card.ability.substr(0, card.ability.find('\n'))};
        QCOMPARE(abilitiesOf(card, {}, leftOut).size(), 3U);
    }

    void offersTheNearestSentence() {
        QCOMPARE(nearest("Destory an enemy tank."), "Destroy an enemy tank.");
        QCOMPARE(nearest("Pin two enemy submarines."), "Pin two enemy units.");
        QCOMPARE(nearest("Gain 500 VP."), "Gain 99 VP.");
        QCOMPARE(nearest("Deploy a tank from your hand."), "Deploy a tank from your hand for free.");
        QCOMPARE(nearest("Draw a card if the moon is full."), "Draw a card.");
        QCOMPARE(nearest("Each round, draw a card."), "Draw a card.");
    }

    void completesWhatTheGrammarAccepts() {
        const std::string text = "Draw a card. When this is de and so on";
        const AbilityCompletions found = completionsAt(text, text.find(" and"), unit, {});
        QCOMPARE(found.begin, text.find("de and"));
        QVERIFY(std::ranges::count(found.words, "destroyed") == 1 && std::ranges::count(found.words, "deck") == 0);
        QVERIFY(std::ranges::count(completionsAt("Gain 2 ", 7, unit, {}).words, "VP") == 1);
        QVERIFY(std::ranges::count(completionsAt("Give this Fr", 12, unit, {}).words, "Frail") == 1);
        QVERIFY(completionsAt("Whistle a ", 10, unit, {}).words.empty());
    }

    void tellsACopyLimit() {
        QCOMPARE(ownCopyLimit(withWords(unit, "Draw a card.\nMax. two copies per deck."), {}), 2);
        QCOMPARE(ownCopyLimit(withWords(activeHq, "Your deck may hold any number of copies of Orders."), {}), 0);
        QVERIFY(!ownCopyLimit(withWords(unit, "Shuffle your deck."), {}));
    }

    void refusesWhatIsPastALimit() {
        const auto repeated = [](std::string_view words, int times) {
            std::string text;
            for (int i = 0; i < times; ++i)
                text += words;
            return text;
        };
        QVERIFY(plays(repeated("Draw a card. ", 8), unit) && !plays(repeated("Draw a card. ", 9), unit));
        QVERIFY(plays("Choose one: draw 1" + repeated("; or draw 2", 5), unit));
        QVERIFY(!plays("Choose one: draw 1" + repeated("; or draw 2", 6), unit));
        QVERIFY(!plays("Draw a card." + repeated(" ", 2000), unit));
        // With backtracking that is not remembered, or a stack that is not bounded, these would never end.
        for (const std::string& words :
             {repeated("you may ", 240) + "draw 1", repeated("each player may ", 22) + "draw 1",
              repeated("If you wish: [", 130), repeated("pin a unit against a unit or ", 60),
              repeated("if 1 of them is ", 120)})
            QVERIFY(readAbilityText(words, unit, {}, Suggest::Yes).at(0).objection);
    }

    void theManualsExamplesPlay() {
        QFile page(ORBAT_SOURCE_DIR "/docs/manual/abilities.md");
        QVERIFY(page.open(QIODevice::ReadOnly));
        const std::map<QString, std::vector<const Card*>> cards{{"any card", {all.begin(), all.end()}},
                                                                {"a unit", {&unit}},
                                                                {"a persistent HQ", {&persistentHq}},
                                                                {"a doctrine", {&doctrine}},
                                                                {"a field factory", {&fieldFactory}}};
        int examples = 0;
        for (const auto& row :
             QRegularExpression(R"(\| ([^|\n]+) \| `([^`]+)` \|)").globalMatch(QString::fromUtf8(page.readAll()))) {
            for (const Card* card : cards.at(row.captured(1)))
                QVERIFY2(plays(row.captured(2).toStdString(), *card),
                         (card->name + ": " + row.captured(2).toStdString()).c_str());
            ++examples;
        }
        QVERIFY(examples > 30);
    }
};

ORBAT_TEST(AbilityTextTest)
#include "ability_text_test.moc"
