#include "core/cards/checks/card_checks.h"
#include "core/cards/fields/cells.h"
#include "core/lab/balance/balance.h"
#include "tests/support/militia_set.h"
#include "tests/support/starter_field.h"
#include "tests/support/test.h"

using namespace orbat;
using namespace orbat::lab;

class BalanceTest : public QObject {
    Q_OBJECT

    test::StarterField m_field;
    Progress m_progress;

    Result<Balance> balance(const CardChanges& set, std::int64_t games = test::gamesToBalanceMilitia) {
        test::must(m_field.library.cards().apply(set));
        Study study = m_field.study(games);
        study.catalogue = m_field.catalogue();
        return balanceSet(study, "militia", std::span(m_field.decks).last(3), m_progress);
    }

private Q_SLOTS:
    void leavesAFairSetAlone() {
        const Balance fair = test::must(balance(test::militiaSet()));
        QVERIFY2(fair.repricings().empty() && fair.exhaustive, fair.report().answer.english().c_str());
        QVERIFY(!fair.appraisals.empty());
        QCOMPARE(fair.standings.front().faction, "militia");
        QVERIFY(fair.standings.front().againstRivals.has_value());
        QVERIFY(fair.method.games <= test::gamesToBalanceMilitia);
    }

    void findsAPlantedBargainAndAPlantedDud() {
        const Balance found = test::must(balance(test::withBargainAndDud(test::militiaSet())));
        const std::vector<Repricing> edits = found.repricings();
        QCOMPARE(edits.size(), 2U);
        QCOMPARE(edits[0].edit.before.name, "Bargain");
        QVERIFY(edits[0].edit.after.cost.factory > 1 && edits[0].gain.clearlyBelow(0));
        QCOMPARE(edits[1].edit.before.name, "Dud");
        QVERIFY(edits[1].edit.after.cost.factory < 4 && edits[1].gain.clearlyAbove(0));
        QVERIFY(found.report().answer.english().ends_with("Bargain is a bargain, Dud is a dud."));
        QCOMPARE(*found.edited()->find(edits[1].edit.before.ref()), edits[1].edit.after);
    }

    void aCardThatIsNotPlayedAsWrittenGetsNoVerdict() {
        CardChanges set = test::withBargainAndDud(test::militiaSet());
        std::ranges::find(set.cards, "Bargain", &Card::name)->ability = "Teleport to the moon.";
        const Balance found = test::must(balance(set, 2000));
        QVERIFY(found.unplayed.has("Bargain"));
        for (const Appraisal& appraisal : found.appraisals)
            QVERIFY(appraisal.card->name != "Bargain");
        QVERIFY(std::ranges::count(found.standings.front().deck.main, "Bargain", &DeckEntry::name) == 0);
    }

    void everyEditIsOfOneFieldAndLeavesASoundCard() {
        int edits = 0;
        for (const Card* card : m_field.cards->cardsOf("starter")) {
            for (const Turn turn : {Turn::Weaker, Turn::Stronger}) {
                const std::vector<Dial> dials = dialsOf(*card, turn);
                if (const std::optional<CardEdit> tolerable = tolerableEdit(*card, turn))
                    QCOMPARE(dials.at(0).at(0).after, tolerable->after);
                for (const Dial& dial : dials) {
                    for (const CardEdit& edit : dial) {
                        const std::vector<FieldChange> changes = diffCards(edit.before, edit.after);
                        QVERIFY2(changes.size() == 1 && changes[0].field == edit.field, card->name.c_str());
                        QVERIFY(checkCard(edit.after, m_field.cards->sets()).empty());
                        ++edits;
                    }
                }
            }
        }
        QVERIFY(edits > 1000);
    }

    void refusesASetWithNothingToPlay() {
        CardChanges drafts = test::militiaSet();
        for (Card& card : drafts.cards)
            card = {.set = card.set, .id = card.id, .name = card.name, .kind = Kind::Draft};
        const test::StarterField field;
        test::must(field.library.cards().apply(drafts));
        Study study = field.study(100);
        study.catalogue = field.catalogue();
        VERIFY_FAILS(balanceSet(study, "militia", field.decks, m_progress), "has no card that plays as written");
    }
};

ORBAT_TEST(BalanceTest)
#include "balance_test.moc"
