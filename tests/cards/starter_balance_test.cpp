#include "core/lab/runs/simulate.h"
#include "core/lab/studies/matchups.h"
#include "core/lab/studies/series.h"
#include "tests/support/starter_field.h"
#include "tests/support/test.h"

using namespace orbat;
using namespace orbat::lab;

class StarterBalanceTest : public QObject {
    Q_OBJECT

    test::StarterField m_field;
    Progress m_progress;

private Q_SLOTS:
    /// Each deck should win 45 to 55 %. So few games can be 3.5 points out.
    void meetsItsTargets() {
        const Report report =
            test::must(fieldReport(m_field.study(100, PlayerKind::Expert), m_field.decks, m_progress));
        const auto figure = [](const Section& section, const Row& row, std::string_view key) {
            const auto column = std::find_if(section.columns.begin(), section.columns.end(),
                                             [key](const Column& each) { return each.key == key; });
            return numberIn(row.cells.at(static_cast<std::size_t>(column - section.columns.begin()))).value();
        };
        const Section& standings = *report.find("standings");
        QCOMPARE(standings.rows.size(), 9U);
        for (const Row& deck : standings.rows) {
            const std::string name = std::get<Message>(deck.cells.front()).english();
            QVERIFY2(std::abs(figure(standings, deck, "win_rate") - 0.5) <= 0.085, name.c_str());
            QVERIFY2(figure(standings, deck, "decided") >= 0.9, name.c_str());
            QVERIFY2(figure(standings, deck, "mirror_decided") >= 0.9, name.c_str());
        }
        const Section& overall = *report.find("overall");
        QVERIFY(std::abs(figure(overall, overall.rows.front(), "going_first")) < 0.08);
    }

    /// Any change to the rules, the standard bot or the starter cards changes this. If it was meant, take the new
    /// value, and measure the figures in docs/benchmarks/lab.md again.
    void aFixedRunHasItsFingerprint() {
        const std::vector<Pairing> pairings =
            test::must(pairWithEach(m_field.study(0), m_field.decks.front(), m_field.decks));
        const GamePlayer play = [&](std::int64_t index, const Progress& progress, std::vector<std::string>* /*moves*/) {
            return pairings[static_cast<std::size_t>(index) % pairings.size()].play(index, progress);
        };
        for (const int threads : {1, 3})
            QCOMPARE(QString::number(simulate(play, {0, 900}, threads, m_progress).value().fingerprint, 16),
                     "760b1473e9994afa");
    }
};

ORBAT_TEST(StarterBalanceTest)
#include "starter_balance_test.moc"
