#include "core/decks/legality.h"
#include "core/lab/building/builder.h"
#include "tests/core/lab/planted_cards.h"
#include "tests/support/test.h"

#include <set>

using namespace orbat;
using namespace orbat::lab;

class BuilderTest : public QObject {
    Q_OBJECT

    test::PlantedCards m_lab;
    Progress m_progress;

    [[nodiscard]] Study starterOnly(std::int64_t games) const {
        Study study = m_lab.study(games);
        study.format.sets = {"starter"};
        return study;
    }
    Result<Build> build(const Study& study, const std::string& faction, std::initializer_list<const char*> locks) {
        Pile locked;
        for (const char* lock : locks)
            locked.push_back(test::must(parseLock(*m_lab.cards, lock)));
        return buildDecks(study, faction, locked, m_lab.decks, m_progress);
    }

private Q_SLOTS:
    void findsStrongLegalDecksOfDifferentStylesAroundItsLocks() {
        Study study = starterOnly(16'000);
        study.format.restrictions = {{"Bersaglieri", 0}, {"Factory", 9}};
        const Build found = test::must(build(study, "axis", {"Tiger I", "2 8.8 cm Flak"}));
        QCOMPARE(found.decks.size(), 4U);
        QVERIFY(found.decks.front().winRate.clearlyAbove(0.5));
        std::set<std::string> names;
        for (const BuiltDeck& built : found.decks) {
            QVERIFY(checkDeck(built.deck, study.format, *m_lab.cards).legal());
            QCOMPARE(deckFaction(built.deck, *m_lab.cards), "axis");
            QVERIFY(copiesIn(built.deck.main, m_lab.entry("Tiger I")) >= 3);
            QVERIFY(copiesIn(built.deck.main, m_lab.entry("8.8 cm Flak")) >= 2);
            QVERIFY(names.insert(built.deck.name).second);
        }
    }

    void threadsAndStreamingChangeNothing() {
        Study study = starterOnly(1000);
        study.threads = 1;
        const Build alone = test::must(build(study, "comintern", {"122 mm Howitzer"}));
        int streamed = 0;
        study.threads = 3;
        study.stream = [&](const Report& report) { streamed += int{report.provisional && !report.proposals.empty()}; };
        const Build again = test::must(build(study, "comintern", {"122 mm Howitzer"}));
        QCOMPARE(again.decks.front().deck, alone.decks.front().deck);
        QCOMPARE(again.decks.front().winRate, alone.decks.front().winRate);
        QCOMPARE(streamed, 1);
    }

    void refusesWhatNoLegalDeckCanMeet() {
        Study study = starterOnly(100);
        VERIFY_FAILS(build(study, "axsi", {}), "axis");
        VERIFY_FAILS(build(study, "axis", {"M4 Sherman"}), "belongs to Allies");
        VERIFY_FAILS(build(study, "axis", {"6 Tiger I"}), "No legal deck can hold");
        VERIFY_FAILS(build(study, "axis", {"121 Factory"}), "No legal deck can hold");
        VERIFY_FAILS(build(study, "axis", {"120 Factory"}), "1 doctrine among them");
        VERIFY_FAILS(build(study, "axis", {"Research Facility"}), "never goes in a deck");
        VERIFY_FAILS(build(m_lab.study(100), "neutral", {"Sketch"}), "draft");
        study.format.restrictions = {{"Tiger I", 0}};
        VERIFY_FAILS(build(study, "axis", {"Tiger I"}), "banned");
        study.format.sets = {"planted"};
        study.format.restrictions = {{"Rifles", 1}};
        VERIFY_FAILS(build(study, "neutral", {}), "No legal deck can be made");
    }

    void aCancelledBuildStops() {
        Progress progress;
        progress.cancel();
        VERIFY_FAILS(buildDecks(starterOnly(mostStudyGames), "axis", {}, m_lab.decks, progress), "Cancelled");
    }
};

ORBAT_TEST(BuilderTest)
#include "builder_test.moc"
