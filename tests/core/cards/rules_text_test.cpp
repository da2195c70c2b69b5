#include "core/cards/wording/rules_text.h"

#include "core/cards/fields/phrases.h"
#include "tests/support/random_cards.h"
#include "tests/support/test.h"

#include <map>

using namespace orbat;

class RulesTextTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void wordsEffects() {
        const std::vector<CardSet> sets{{.traits = {{"ski", "Ski %1"}}}};
        for (const auto& [cell, text] : std::map<std::string, std::string>{
                 {"vp: -2, side: enemy", "Your opponent loses 2 VP."},
                 {"draw: 1, when: round-start", "Each round: Draw 1 card."},
                 {"search: 2, kind: unit, type: tank", "Search your deck for up to 2 Tank cards."},
                 {"add: 2", "Gain 2 factories for good."},
                 {"token: damage, piercing: 2, side: enemy, line: front, count: 1",
                  "Damage 1 enemy unit in the front line (piercing 2)."},
                 {"repair: 2, trait: ski", "Repair 2 of your Ski %1 units."},
                 {"cost: -1, kind: hq, duration: in-play", "Make your HQ cards cost 1 less while this is in play."},
                 {"armor: -1, side: enemy, duration: battle", "Give all enemy units −1 armor for one battle."},
             })
            QCOMPARE(effectText(typedEffects(cell)->at(0), sets).english(), text);
    }

    void differentEffectsNeverReadAlike() {
        test::RandomCards random(4);
        std::map<std::string, Effect> seen;
        for (int i = 0; i < 5000; ++i) {
            for (Effect effect : random.next().effects) {
                if (effect.selector.type != UnitClass::Any)
                    effect.selector.kind.reset(); // Only units have types.
                if (effect.operation == Operation::Withdraw && effect.selector.line == Line::Battle)
                    effect.selector.line = Line::Any; // Only those in the battle can leave it.
                const auto entry = seen.emplace(effectText(effect).english(), effect).first;
                QVERIFY2(entry->second == effect, entry->first.c_str());
            }
        }
        QVERIFY(seen.size() > 1000);
    }

    void spellsOutAWholeCard() {
        const Card card{.faction = "axis",
                        .cost = {3},
                        .tech = 1,
                        .armor = 3,
                        .types = {UnitType::Tank},
                        .traits = {"unreliable"},
                        .attacks = *typedAttacks("battle 2x kill p3 vs tank inverse"),
                        .text = "Heavy."};
        QCOMPARE(Message::joined(fullText(card), "\n").english(),
                 "Unit — Tank · Axis\nCost: 3 factories\nTech: 1\nArmor: 3\nTraits: Unreliable\n"
                 "Battle: 2 × Kill, piercing 3, against Tank, inverse\nHeavy.");
        QCOMPARE(providesText({-1, 2}).english(), "+2 infrastructure, −1 factory");
    }
};

ORBAT_TEST(RulesTextTest)
#include "rules_text_test.moc"
