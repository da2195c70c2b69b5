#include "app/desktop/match/common/rules_page.h"
#include "app/desktop/widgets/chart.h"
#include "tests/app/desktop/table/seated.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QScopeGuard>

#include <set>

using namespace orbat;
using namespace orbat::hoi;
using namespace orbat::hoi::ui;

class TableTest : public QObject {
    Q_OBJECT

    static auto litUnitIn(const test::Seated& table, Area area) {
        return [&table, area](const TableCard& card) {
            return card.spot.area == area && card.isLit() && table.match().game().facts(card.id).kind == Kind::Unit;
        };
    }

private Q_SLOTS:
    void oneClickStartsAGoldfishGameThatIsClickedToVDay() {
        test::Seated table;
        const StoredDeck deck = table.session().decks().front();
        table.find<QLineEdit>("seed")->setText("7");
        table.go(request::PlayDeck{deck.id});
        table.wait();
        QCOMPARE(table.match().player(1), PlayerKind::Goldfish);
        while (!table.match().outcome())
            table.followHint();
        QTRY_VERIFY(table.page().findChild<QLabel*>("result"));
        const Outcome outcome = *table.match().outcome();
        QCOMPARE(table.find<QLabel>("result")->text(), "Victory");
        QVERIFY(table.find<QLabel>("result-detail")
                    ->text()
                    .startsWith(QString("V-Day came in round %1,").arg(outcome.rounds)));
        QCOMPARE(table.page().findChild<Chart*>()->chartData().categories.size(), outcome.rounds);
        table.press("back-to-deck");
        QVERIFY(!table.page().isVisible());
    }

    void theGuidedGameTeachesABattleAndIsWonByFollowingIt() {
        test::Seated table;
        table.press("start-guide");
        test::Seated::waitUntil([&] { return table.page().controller() != nullptr; });
        table.wait();
        std::set<Step> steps;
        std::set<QString> lessons;
        while (!table.match().outcome()) {

            steps.insert(table.view().step());
            lessons.insert(table.find<Banner>("lesson")->text());
            table.followHint();
        }
        QCOMPARE(table.match().outcome()->winner, Seat{0});
        QVERIFY(steps.contains(Step::Commit) && steps.contains(Step::Fire));
        QVERIFY(lessons.size() >= 8);
        QTRY_VERIFY(table.page().findChild<QLabel*>("result"));
        QVERIFY(table.find<QLabel>("result-detail")->text().startsWith("V-Day came"));
    }

    void aRefusalSaysWhyAndLinksToItsRule() {
        test::Seated table;
        table.begin("goldfish");
        table.playUntil(Step::Draw);
        const std::size_t moves = table.match().length();
        table.click(table.tile([](const TableCard& card) { return card.spot.area == Area::InPlay; }));
        QCOMPARE(table.match().length(), moves);
        const Refusal refusal = *table.match().whyNot(Action::attack(table.view().assets(0).doctrines[0].card));
        QCOMPARE(table.note().toStdString(), refusal.reason.english());
        table.press("note-rule");
        QVERIFY(table.find<RulesPage>()->isVisible());
        QCOMPARE(table.find<RulesPage>()->markedRule().toStdString(), std::string(refusal.rule));
    }

    void aRuleLinkFollowsThePalette() {
        test::Seated table;
        table.begin("goldfish");
        const QPalette before = QApplication::palette();
        const auto restore = qScopeGuard([&] { QApplication::setPalette(before); });
        auto* prompt = table.find<QLabel>("prompt");
        prompt->grab();
        QPalette changed = before;
        changed.setColor(QPalette::Link, Qt::magenta);
        QApplication::setPalette(changed);
        QCoreApplication::processEvents();
        const QImage picture = prompt->grab().toImage();
        int magenta = 0;
        for (int y = 0; y < picture.height(); ++y)
            for (int x = 0; x < picture.width(); ++x)
                magenta += int{picture.pixel(x, y) == QColor(Qt::magenta).rgb()};
        QVERIFY(magenta > 0);
    }

    void aCardKeepsItsTileFromTheHandToTheField() {
        test::Seated table;
        table.begin("goldfish");
        table.playUntil(Step::Armament);
        CardTile* unit = table.tile(litUnitIn(table, Area::Hand));
        table.click(unit);
        QCOMPARE(table.tile([](const TableCard& card) { return card.spot.area == Area::Front; }), unit);
    }

    void aDragChoosesTheLine() {
        test::Seated table;
        table.begin("goldfish");
        table.playUntil(Step::Armament);
        table.drag(table.tile(litUnitIn(table, Area::Hand)), table.field().areaRect({Area::Reserve, 0}).center());
        QCOMPARE(table.view().army(0).reserve().size(), 1);
        table.drag(table.tile(litUnitIn(table, Area::Reserve)), table.field().areaRect({Area::Front, 0}).center());
        QCOMPARE(table.view().army(0).front.size(), 1);
        QVERIFY(table.view().army(0).reserve().empty());
    }

    void theKeyboardAloneDoes() {
        test::Seated table;
        table.begin("goldfish");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Right);
        while (table.view().round() == 0) {
            QVERIFY(!QApplication::focusWidget()->accessibleName().isEmpty());
            QVERIFY(qobject_cast<CardTile*>(QApplication::focusWidget()));
            QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return);
            table.wait();
        }
        QCOMPARE(table.view().step(), Step::Draw);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_D);
        table.wait();
        QCOMPARE(table.view().step(), Step::Armament);
    }

    void aTokenShowsWhatItWouldDoBeforeItIsPlaced() {
        test::Seated table;
        table.begin("human");
        table.playUntil(Step::PlaceToken);
        QCOMPARE(table.view().step(), Step::PlaceToken);
        int lit = 0;
        for (const CardTile* tile : table.field().tiles()) {
            const TableCard& card = tile->card();
            if (!card.isLit())
                continue;
            ++lit;
            const Condition result = table.view().preview(card.place)->result;
            QCOMPARE(card.caption, result == card.condition ? "No effect" : "→ " + conditionTitle(result));
        }
        QCOMPARE(lit, table.view().targets().units.size());
    }

    void cardsStayInsideTheTableAndTheWindowFits() {
        test::Seated table;
        table.begin("standard");
        while (!table.match().outcome() && table.view().round() < 4) {
            for (const CardTile* tile : table.field().tiles())
                QVERIFY(table.field().rect().contains(tile->place()) && tile->place().width() >= 24);
            QCOMPARE(table->size(), QSize(1280, 720));
            table.press("delegate");
        }
    }

    void anIllegalDeckIsPlayedUnderABanner() {
        test::Seated table;
        table.begin("goldfish");
        QVERIFY(!table.find<Banner>("illegal-deck")->isVisible());
        Deck deck = table.session().decks().front().deck;
        deck.name = "<b>Thin</b>";
        for (DeckEntry& entry : deck.main)
            entry.count = 1;
        const DeckId id = test::must(table.session().library().decks().add(deck));
        table.session().refresh();
        table.go(request::PlayDeck{id});
        table.wait();
        QVERIFY(table.find<Banner>("illegal-deck")->text().contains("“<b>Thin</b>” is not legal"));
        QVERIFY(table.controller().canAct());
    }
};

ORBAT_TEST(TableTest)
#include "table_test.moc"
