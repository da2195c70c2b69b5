#include "core/games/hoi/duel.h"
#include "tests/core/games/hoi/scenario.h"

namespace orbat::test {

using hoi::Step;

class DuelTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theLongerRangeStrikesFirst() {
        QCOMPARE(duel("gun", "rifles"), "pinned/damaged 1");
        QCOMPARE(duel("rifles", "gun"), "damaged/pinned 1");
        QCOMPARE(duel("rifles", "rifles"), "damaged/damaged 1");
    }

    void aUnitActsEvenWhereArmorStopsIt() { QCOMPARE(duel("gun", "tank"), "killed/pinned 1"); }

    void aUnitWaitsForAnAttackThatMayHit() {
        const QString flak = unitWith(
            "flak", "",
            {"range: artillery, token: kill, target: air", "range: battle, token: cover", "range: close, token: pin"});
        QCOMPARE(duel("flak", "dummy", {flak}), "pinned/pinned 1");
        QCOMPARE(duel("dummy", "dummy"), "ready/ready 1");
    }

    void coinsSplitTheOutcomes() {
        const QString dud = unitWith("dud", "traits: [unreliable]", {"range: close, token: kill"});
        QCOMPARE(duel("dud", "dud", {dud}),
                 "pinned/pinned 0.25, pinned/killed 0.25, killed/pinned 0.25, killed/killed 0.25");
        QCOMPARE(duel("gun", "dud", {dud}), "pinned/damaged 1");
    }

    void anyUnitCanTakeEitherSide() {
        const QString mines = unitWith("mines", "traits: [obstacle, hidden, untrained], types: [support]",
                                       {"range: close, token: damage"});
        QCOMPARE(duel("mines", "mines", {mines}), "killed/killed 1");
    }

    void classicArmorDiffers() { QCOMPARE(duel("gun", "tank", {}, RuleSet::Classic), "pinned/damaged 1"); }

    void onlyUnitsDuel() { QVERIFY(duel("tank", "melee").startsWith("“melee” is not a unit.")); }

private:
    static QString duel(const char* attacker, const char* defender, const QStringList& cards = {},
                        RuleSet rules = RuleSet::Standard) {
        const Scenario game({.cards = cards}, 0);
        const auto outcomes = hoi::duel(game.game.card(game.id(attacker)), game.game.card(game.id(defender)), rules);
        if (!outcomes)
            return QString::fromStdString(describe(outcomes.error()).english());
        QStringList words;
        for (const hoi::DuelOutcome& each : *outcomes)
            words << QString("%1/%2 %3")
                         .arg(spell(each.attacker).data(), spell(each.defender).data())
                         .arg(each.probability);
        return words.join(", ");
    }
};

ORBAT_TEST(DuelTest)

} // namespace orbat::test

#include "duel_test.moc"
