#include "app/desktop/match/common/rules_page.h"
#include "app/desktop/widgets/chart.h"
#include "tests/app/desktop/table/seated.h"
#include "tests/support/test.h"
#include <QMenu>
#include <QToolButton>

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
            return card.spot.area == area && !card.clicks.empty() &&
                   table.match().game().facts(card.id).kind == Kind::Unit;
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
        QVERIFY(steps.contains(Step::Battle) && steps.contains(Step::Repair));
        QVERIFY(lessons.size() >= 7);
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
        table.drag(table.tile(litUnitIn(table, Area::Hand)),
                   table.field().places().areas.at({Area::Reserve, 0}).center());
        QCOMPARE(table.view().army(0).reserve().size(), 1);
        table.drag(table.tile(litUnitIn(table, Area::Reserve)),
                   table.field().places().areas.at({Area::Front, 0}).center());
        QCOMPARE(table.view().army(0).front.size(), 1);
        QVERIFY(table.view().army(0).reserve().empty());
    }

    void theKeyboardAloneDoes() {
        test::Seated table;
        table.begin("goldfish");
        table.type(Qt::Key_Right);
        table.type(Qt::Key_Return);
        table.type(Qt::Key_Up);
        for (int column = 0; column < 4; ++column)
            table.type(Qt::Key_Right);
        for (int marks = 0; marks < 4; ++marks) {
            table.type(Qt::Key_Return);
            QVERIFY(QApplication::focusWidget()->accessibleName().contains("marked"));
            table.type(Qt::Key_Left);
        }
        table.type(Qt::Key_Space);
        QCOMPARE(table.view().step(), Step::Draw);
        table.type(Qt::Key_D);
        QCOMPARE(table.view().step(), Step::Armament);
        table.type(Qt::Key_Space);
        QVERIFY(table.view().step() != Step::Armament);
    }

    void aHintGivesItsReason() {
        test::Seated table;
        table.begin("standard");
        table.type(Qt::Key_H);
        QTRY_VERIFY(table.note().contains("cards of your deck fit its front slots"));
    }

    void theOddsOfTheNextDrawAreOneClickAway() {
        test::Seated table;
        table.begin("goldfish");
        table.playUntil(Step::Draw);
        int units = 0;
        table.view().forEachInDeck(
            [&](CardId card) { units += int{table.match().game().facts(card).kind == Kind::Unit}; });
        table.click(table.find<QToolButton>("draw-odds"));
        const auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        const QString line =
            QString("Unit\t%1 % (%2)").arg(qRound(100.0 * units / table.view().deckSize(0))).arg(units);
        QCOMPARE(std::ranges::count(menu->actions(), line, &QAction::text), 1);
    }

    void theOpponentsCardIsShownLargeAndTheGameWaitsForIt() {
        test::Seated table;
        table.begin("standard");
        table.playUntil(Step::Draw);
        table.trigger("pace-slow");
        auto* spotlight = table.find<LargeCard>("spotlight");
        test::Seated::waitUntil([&] {
            if (table.aide().isAsking())
                QTest::keyClick(&table.field(), Qt::Key_D);
            return spotlight->isVisible();
        });
        QVERIFY(table.controller().isHeld() && spotlight->width() >= 200);
        const std::string name = spotlight->face().card()->name;
        const std::vector<LogLine> lines = table.match().log(0, table.match().position());
        QVERIFY(std::ranges::any_of(lines, [&](const LogLine& line) {
            return line.actor == 1 && line.text.english().find(name) != std::string::npos;
        }));
        QTest::keyClick(&table.field(), Qt::Key_Space);
        QVERIFY(!table.controller().isHeld() && !spotlight->isVisible());
    }

    void theReviewLeadsBackToACostlyDecision() {
        test::Seated table;
        table.begin("standard");
        table.playUntil(Step::Draw);
        while (!table.match().outcome()) { // It never plays a card.
            table.type(Qt::Key_D);
            table.goAheadIfAsked();
        }
        QTRY_VERIFY_WITH_TIMEOUT(table.page().findChild<QPushButton*>("retry-1"), 120'000);
        const QList<double> chances = table.find<Chart>("win-chances")->chartData().series[0].values;
        QVERIFY(chances.first() > 0.2 && chances.last() < 0.1);
        table.press("retry-1");
        QVERIFY(!table.match().outcome() && table.aide().isAsking());
        QCOMPARE(table.view().step(), Step::Armament);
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
#include "app/desktop/faces/card_face.h"
#include "app/desktop/table/hoi/panels/large_card.h"
#include "table_test.moc"
