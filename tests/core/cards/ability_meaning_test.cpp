#include "core/cards/abilities/card_abilities.h"
#include "core/cards/operations.h"
#include "core/cards/triggers.h"
#include "core/cards/wording/ability_text.h"
#include "tests/support/ability_cards.h"
#include "tests/support/test.h"

using namespace orbat;
using namespace orbat::test::bearers;

/// A designer's sentence is compared with Orbat's own, which `AbilityTextTest` shows to have only one meaning.
class AbilityMeaningTest : public QObject {
    Q_OBJECT

    struct Case {
        const Card& card;
        std::string words;
        std::string expected;
    };

    /// A line for each ability, and the words at fault between bars.
    static std::string reading(const Card& card, const std::string& words) {
        std::string lines;
        for (const Passage& passage : readAbilityText(words, card, sets)) {
            if (passage.objection)
                lines += "|" +
                         words.substr(passage.objection->begin, passage.objection->end - passage.objection->begin) +
                         "|\n";
            for (const Ability& ability : passage.abilities)
                lines += abilityText(ability, card, sets).english() + '\n';
        }
        return lines.substr(0, lines.size() - 1);
    }

    static void verify(std::initializer_list<Case> cases) {
        std::string wrong;
        for (const Case& one : cases) {
            if (const std::string actual = reading(one.card, one.words); actual != one.expected)
                wrong += '\n' + one.words + "\n  reads " + actual;
        }
        QVERIFY2(wrong.empty(), wrong.c_str());
    }

private Q_SLOTS:
    void aSentenceBecomesItsParts() {
        const Deed pin{.operation = Operation::GiveToken,
                       .cards = {.whose = Whose::Enemy,
                                 .filter = {.kind = Kind::Unit, .types = maskOf(UnitType::Tank), .line = Line::Front},
                                 .picking = Picking::UpTo,
                                 .count = 2},
                       .piercing = 3};
        const Comparing tech{
            {.measured = Measured::Owned, .resource = Resource::Tech}, Relation::AtLeast, {.number = 1}};
        const Ability expected{.trigger = Trigger::IsDamaged,
                               .about = {.pointer = Pointer::This},
                               .often = Often::OncePerRound,
                               .clauses = {{Clause::Form::If, {}, {{tech}}, {{{.deed = pin}}, {}}}}};
        const auto passages = readAbilityText(
            "Once per round, when this is damaged, if you have any tech, pin up to two front-line tanks (piercing 3).",
            unit, {});
        QVERIFY(passages.size() == 1 && passages[0].abilities == std::vector{expected});
    }

    void toleratesHowDesignersType() {
        for (const char* words : {"when this dies draw two cards", "WHENEVER THIS UNIT IS KILLED, DRAW 2 CARDS!",
                                  "When Sd.Kfz. 251 “Hanomag” is destroyed, draw 2 cards.",
                                  "When SdKfz 251 Hanomag dies,\ndraw 2 cards", "When Hanomag dies, you draw 2.",
                                  "• Last Words — When destroyed, draw 2 cards. (You keep them for good measure.)",
                                  "**On death:** Draw 2 card(s).", "If this is destroyed, draw 2 cards.",
                                  "Draw 2 cards when it’s destroyed.", "\"When this is destroyed, draw 2 cards.\""})
            verify({{unit, words, "When this is destroyed: Draw 2 cards."}});
    }

    void theCardSaysWhen() {
        verify({
            {doctrine, "Score 3 victory points.", "Breakthrough: Gain 3 VP."},
            {defenceDoctrine, "The attacker discards a card.",
             "When you defend with this doctrine: Your opponent discards 1 card."},
            {doctrine, "When you attack, draw a card.", "When you attack: Draw 1 card."},
            {doctrine, "Attacking tanks get +1 armour.",
             "When you attack with this doctrine: Give your attacking Tank units +1 armor for one battle."},
            {persistentHq, "Your tanks get +1 armour.", "Give your Tank units +1 armor while this is in play."},
            {activeHq, "Your tanks get +1 armour.", "Give your Tank units +1 armor this round."},
            {combatHq, "Your tanks get +1 armour.", "Give your Tank units +1 armor for one battle."},
            {unit, "When this defends, it gains Frail.", "When this defends: Give this Frail for one battle."},
            {unit, "When this is repaired, it gets +1 armor.", "When this is repaired: Give this +1 armor for good."},
            {activeHq, "Gain 3 supplies and 1 tech.",
             "When played: Gain 3 supply for this round. Gain 1 tech for good."},
            {economy, "Gain 3 supplies.", "Gain 3 supply for good."},
            {economy, "+2 factories.", ""},
            {unit, "Draw a card when damaged.", "When this is damaged: Draw 1 card."},
            {unit, "Gets +1 armor when damaged.", "If this is damaged: Give this +1 armor while this is in play."},
            {unit, "You may pay 2 supply to repair this.", "Pay 2 supply: Repair this."},
            {activeHq, "Pay 2 supply: Draw a card.", "When played: If you wish: Pay 2 supply. If so: Draw 1 card."},
            {unit, "When this attacks, suppress a defender.",
             "Before Artillery range: If this is attacking: Suppress 1 enemy defending unit."},
            {unit, "This has +2 piercing at close range.",
             "Before Close range: If this is in the battle: Give this +2 piercing for one battle."},
        });
    }

    void findsTheSide() {
        verify({
            {activeHq, "Kill a bomber.", "Destroy 1 enemy Bomber unit."},
            {activeHq, "Resupply a bomber.", "Resupply 1 of your Bomber units."},
            {activeHq, "Pin each aircraft.", "Pin all Air units."},
            {activeHq, "Choose a unit. It gains Anti-Air.",
             "When played: Choose 1 of your units. Give the chosen cards Anti-Air this round."},
            {activeHq, "Your opponent destroys a tank.", "By your opponent’s choice: Destroy 1 enemy Tank unit."},
            {activeHq, "Your opponent draws a card and loses 1 VP, then draw a card.",
             "When played: Your opponent draws 1 card. Your opponent loses 1 VP. Draw 1 card."},
            {activeHq, "Each player discards a card.", "When played: Discard 1 card. Your opponent discards 1 card."},
            {activeHq, "Repair your Finland ski troops.", "Repair your Finland Ski Troops units."},
            {fieldFactory, "Your Shermans have Free Supply.",
             "Give your units named “Sherman” Free Supply while this is in play."},
            {activeHq, "Pin all enemy tanks and artillery.",
             "When played: Pin all enemy Tank units. Pin all enemy non-Tank Artillery units."},
        });
    }

    void followsPronouns() {
        verify({
            {unit, "When this pins a tank, damage it.", "When this pins any Tank unit: Damage the other unit."},
            {unit, "When this pins a tank, resupply it.", "When this pins any Tank unit: Resupply this."},
            {persistentHq, "When a friendly bomber dies, return it to your hand.",
             "When one of your Bomber units is destroyed: Return the triggering card to the hand."},
            {activeHq, "Pin a tank. If you have 1 tech, suppress it instead.",
             "When played: If you have at least 1 tech: Suppress 1 enemy Tank unit. Otherwise: Pin 1 enemy Tank unit."},
            {activeHq, "Look at your opponent's hand and choose an HQ. They discard it.",
             "When played: Look at your opponent’s hand. Discard 1 HQ card from your opponent’s hand."},
            {activeHq, "Destroy a unit. If it was a tank, gain 1 VP.",
             "When played: Choose 1 enemy unit. If the number of all Tank units among the chosen cards is at least 1: [Destroy the chosen cards. Gain 1 VP.] Otherwise: Destroy the chosen cards."},
            {activeHq, "Discard up to 3 cards, then draw that many cards.",
             "When played: Discard up to 3 cards from your hand. For each of the cards affected this way: Draw 1 card."},
            {doctrine, "Gain 1 VP, plus 1 VP for each of your tanks.",
             "Breakthrough: Gain 1 VP. For each of your Tank units: Gain 1 VP."},
        });
    }

    void aTriggerHoldsForItsParagraph() {
        verify({
            {unit, "When this fires, draw a card. Gain 1 VP.", "When this fires: Draw 1 card. Gain 1 VP."},
            {unit, "When this fires, draw a card.\nGain 1 VP.", "When this fires: Draw 1 card.\nGain 1 VP."},
            {unit, "When this fires, draw a card. This cannot move.",
             "When this fires: Draw 1 card.\nStop this from moving while this is in play."},
            {activeHq, "Choose one:\n- Draw a card.\n- Pin a tank.",
             "When played: Choose one: Draw 1 card. Or: Pin 1 enemy Tank unit."},
        });
    }

    void playsNoHalf() {
        verify({
            {activeHq, "Draw a card if the moon is full.", "|moon|"},
            {activeHq, "Draw a card (if it snows).", "|snows|"},
            {activeHq, "Pin a tank. If it rains, destroy it instead.", "|rains|"},
            {activeHq, "You may whistle. If you do, gain 1 VP.", "|whistle|"},
            {activeHq, "Choose one:\n• Whistle.\n• Gain 1 VP.", "|Whistle|"},
            {unit, "When this sings, draw a card. Gain 1 VP.", "|sings|"},
            {activeHq, "Whistle. Gain 1 VP.", "|Whistle|\nGain 1 VP."},
            {unit, "Ambush: Pin a tank.", "|Ambush|"},
            {unit, "Against Tanks: This gets +1 armor.", "|Against|"},
            {activeHq, "Pin a tank. At the end of the round, destroy it.", "|At the end of the round|"},
        });
    }

    void refusesWhatItWouldMisread() {
        QVERIFY(reading(unit, "This gets +1 armor when attacking damaged tanks.").starts_with('|'));
        QVERIFY(reading(economy, "This provides 2 supply while you control a bomber.").starts_with('|'));
        QVERIFY(reading(activeHq, "Put 3 pin tokens on enemy tanks.").starts_with('|'));
        QVERIFY(reading(activeHq, "Each player discards 2 cards and draws that many cards.").starts_with('|'));
        for (const char* words : {"Give a tank +3 armor this round. If it survives, gain 1 VP.",
                                  "Give a tank +3 armor this round. If it is destroyed, gain 1 VP."})
            QVERIFY2(reading(activeHq, words).starts_with('|'), words);
        QVERIFY(!reading(activeHq, "Damage a tank. If it dies, gain 1 VP.").starts_with('|'));
    }

    void readsOtherWordsForTheSame() {
        const auto same = [](const Card& card, const std::string& words, const std::string& plain) {
            return reading(card, words) == reading(card, plain) && !reading(card, plain).starts_with('|');
        };
        QVERIFY(same(activeHq, "Damage an enemy tank of your opponent's choice.", "Your opponent damages a tank."));
        QVERIFY(
            same(doctrine, "Force an enemy tank back to the reserve line.", "Move an enemy tank to the reserve line."));
        QVERIFY(same(unit, "When this is repaired, hide it again.", "When this is repaired, hide it."));
        QVERIFY(same(doctrine, "After this battle, draw a card.", "After the battle, draw a card."));
        QVERIFY(same(doctrine, "When you launch this attack, draw a card.",
                     "When you attack with this doctrine, draw a card."));
        QVERIFY(same(unit, "Each round, if this did not fight last round, draw a card.",
                     "Each round, if this has not fought last round, draw a card."));
    }

    void refusesWhatCouldNeverHappen() {
        verify({
            {persistentHq, "When this fires, draw a card.", "|When this fires|"},
            {activeHq, "Each round, draw a card.", "|Each round|"},
            {unit, "Destroy it.", "|it|"},
            {unit, "Draw a card and gain 100 VP.", "|gain 100 VP|"},
            {unit, "Look at the top 11 cards of your deck.", "|Look at the top 11 cards of your deck|"},
            {unit, "When this dies, repair it.", "|repair it|"},
            {persistentHq, "This gets +1 armor.", "|This gets +1 armor|"},
            {activeHq, "Pin a unit in the battle.", "|Pin a unit in the battle|"},
            {activeHq, "Draw a card against tanks.", "|Draw a card against tanks|"},
            {unit, "Action: Draw a card.", "|Action|"},
            {unit, "If your opponent has a tank in their hand, draw a card.",
             "|your opponent has a tank in their hand|"},
        });
    }
};

ORBAT_TEST(AbilityMeaningTest)
#include "ability_meaning_test.moc"
