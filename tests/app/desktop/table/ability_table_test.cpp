#include "app/desktop/faces/card_face.h"
#include "app/desktop/table/hoi/panels/large_card.h"
#include "database/formats/games/saved_game_file.h"
#include "tests/app/desktop/table/seated.h"
#include "tests/support/ability_games.h"
#include "tests/support/dialogs.h"
#include "tests/support/test.h"

#include <QLabel>
#include <QMenu>
#include <QTreeWidget>

using namespace orbat;
using namespace orbat::hoi;
using namespace orbat::hoi::ui;

namespace {

/// The first seat's armament phase, after some edits.
struct AbilityTable : test::Seated {
    AbilityTable(std::initializer_list<const char*> edits) {
        SavedGame game = test::abilityOpening();
        for (const char* edit : edits)
            game.moves.push_back(std::string(editPrefix) + edit);
        if (!page().open(game))
            qFatal("The position cannot be set up.");
        wait();
    }

    [[nodiscard]] CardTile* card(const char* name, Area area, Seat seat = 0) const {
        return tile([&](const TableCard& shown) {
            return shown.spot == Spot{area, seat} && shown.id != noCard && match().game().card(shown.id).name == name;
        });
    }
    [[nodiscard]] int count(Area area) const {
        return static_cast<int>(
            std::ranges::count(field().tiles(), area, [](const CardTile* shown) { return shown->card().spot.area; }));
    }
    [[nodiscard]] int points(Seat seat = 0) const { return view().assets(seat).victoryPoints; }

    static void rightClick(CardTile* shown) { Q_EMIT shown->customContextMenuRequested({}); }
    /// Takes the entry of the open menu that begins so.
    void choose(const QString& start) const {
        auto* menu = qobject_cast<QMenu*>(QApplication::activePopupWidget());
        for (QAction* action : menu != nullptr ? menu->actions() : QList<QAction*>()) {
            if (action->text().startsWith(start)) {
                menu->setActiveAction(action); // Qt 6.8 ignores a click until the mouse has moved in the menu.
                QTest::keyClick(menu, Qt::Key_Return);
                return wait();
            }
        }
        qFatal("No menu offers “%s”.", qPrintable(start));
    }
};

} // namespace

class AbilityTableTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPaidAbilityIsMarkedAndShowsItsPriceBeforeItIsUsed() {
        const AbilityTable table({"add 1 front t/medics", "add 1 in-play t/bank"});
        CardTile* medics = table.card("Medics", Area::Front);
        QVERIFY(medics->card().usable && medics->card().cue == Cue::Play);
        table.click(medics);
        QCOMPARE(table.view().handSize(0), 0);
        table.choose("Use Medics: Pay 1 supply");
        QCOMPARE(table.view().handSize(0), 1);

        test::regainFocus(table);
        table.card("Bank", Area::InPlay)->setFocus();
        table.type(Qt::Key_Return);
        table.type(Qt::Key_Return);
        QCOMPARE(table.points(), 1);
    }

    void anAbilityThatCannotBePaidSaysWhy() {
        const AbilityTable table({"add 1 in-play t/bank", "resource 1 factory 0 0"});
        const std::size_t moves = table.match().length();
        QVERIFY(!table.card("Bank", Area::InPlay)->card().usable);
        table.click(table.card("Bank", Area::InPlay));
        QCOMPARE(table.match().length(), moves);
        QVERIFY(!table.note().isEmpty());
    }

    void eachOptionHasAButtonAndAKey() {
        const AbilityTable table({"add 1 hand t/council", "add 1 hand t/council"});
        table.click(table.card("Council", Area::Hand));
        QVERIFY(table.find<QPushButton>("other-2")->text().contains("1 VP"));
        QCOMPARE(table->size(), QSize(1280, 720));
        table.field().setFocus();
        table.type(Qt::Key_2);
        QCOMPARE(table.points(), 1);
        QVERIFY(!table.find<QPushButton>("other-2")->isVisible());
    }

    void youMayIsAnsweredEitherWay() {
        for (const bool yes : {false, true}) {
            const AbilityTable table({"add 1 hand t/gamble", "add 1 hand t/rifles", "add 1 hand t/medics"});
            table.click(table.card("Gamble", Area::Hand));
            table.press(yes ? "other-1" : "other-2");
            if (yes)
                table.click(table.card("Rifles", Area::Hand));
            QCOMPARE(table.points(), yes ? 2 : 0);
            QCOMPARE(table.view().handSize(0), yes ? 1 : 2);
        }
    }

    void upToStopsEarly() {
        const AbilityTable table({"add 1 hand t/barrage", "add 2 front t/rifles", "add 2 front t/medics"});
        table.click(table.card("Barrage", Area::Hand));
        table.click(table.card("Medics", Area::Front, 1));
        table.type(Qt::Key_D);
        QCOMPARE(table.view().army(1).in(Condition::Pinned).size(), 1);
        QCOMPARE(table.view().step(), Step::Armament);
    }

    void anHqIsPickedLikeAUnit() {
        const AbilityTable table({"add 1 hand t/sabotage", "add 2 reserve t/depot", "add 2 reserve t/depot"});
        table.click(table.card("Sabotage", Area::Hand));
        table.click(table.card("Depot", Area::Reserve, 1));
        QCOMPARE(table.view().army(1).occupied.size(), 1);
    }

    void theDiscardsAreLaidOutToChooseFrom() {
        const AbilityTable table({"add 1 hand t/salvage", "add 1 discards t/rifles", "add 1 discards t/rifles",
                                  "add 1 discards t/medics", "add 1 discards t/bank"});
        table.click(table.card("Salvage", Area::Hand));
        QCOMPARE(table.count(Area::Choices), 2);
        QCOMPARE(table.card("Rifles", Area::Choices)->card().copies, 2);
        table.click(table.card("Medics", Area::Choices));
        QVERIFY(table.card("Medics", Area::Hand));
    }

    void theTopOfTheDeckIsLaidOutInOrder() {
        const AbilityTable table(
            {"add 1 hand t/scouts", "add 1 deck t/rifles", "add 1 deck t/bank", "add 1 deck t/spy"});
        table.click(table.card("Scouts", Area::Hand));
        QCOMPARE(table.count(Area::Choices), 3);
        QCOMPARE(table.card("Spy", Area::Choices)->card().tag.text, "On top");
        table.click(table.card("Bank", Area::Choices));
        QVERIFY(table.card("Bank", Area::Hand));
    }

    void aHandThatIsLookedAtStaysOnShowUntilTheNextMove() {
        const AbilityTable table(
            {"add 1 hand t/spy", "add 1 hand t/rifles", "add 2 hand t/bank", "add 2 hand t/alarm"});
        table.click(table.card("Spy", Area::Hand));
        QVERIFY(table.card("Bank", Area::Seen) && table.card("Alarm", Area::Seen));
        table.click(table.card("Rifles", Area::Hand));
        QCOMPARE(table.count(Area::Seen), 0);
    }

    void aCombatHqIsPlayedBeforeDefending() {
        const AbilityTable table({"add 1 front t/rifles", "add 2 front t/rifles", "add 2 hand t/alarm"});
        while (table.view().step() != Step::Battle || table.view().seat() != 0)
            table.type(Qt::Key_D);
        table.click(table.card("Raid", Area::InPlay));
        table.press("main");
        table.playUntil(Step::Respond);
        QCOMPARE(table.card("Alarm", Area::Hand, 1)->card().cue, Cue::Play);
        table.click(table.card("Alarm", Area::Hand, 1));
        QCOMPARE(table.view().step(), Step::Respond);
        QVERIFY(table.match().record().moves.back().starts_with("play t/alarm"));
    }

    void aCardIsDiscardedFromItsLineOnlyThroughItsMenu() {
        const AbilityTable table({"add 1 front t/rifles"});
        table.click(table.card("Rifles", Area::Front));
        QCOMPARE(table.view().army(0).reserve().size(), 1);
        AbilityTable::rightClick(table.card("Rifles", Area::Reserve));
        table.choose("Discard Rifles");
        QVERIFY(table.view().army(0).occupied.empty());
    }

    void numbersTraitsAndBansShowOnTheUnit() {
        const AbilityTable table({"add 1 front t/rifles", "add 2 front t/rifles", "add 1 reserve t/depot"});
        QCOMPARE(table.card("Rifles", Area::Front)->card().tag.text, "Veteran");
        QCOMPARE(table.card("Rifles", Area::Front)->card().face->armor, 2);
        table.card("Rifles", Area::Front)->setFocus();
        QCOMPARE(table.find<LargeCard>("enlarged")->face().card()->armor, 2);
        QCOMPARE(table.card("Rifles", Area::Front, 1)->card().tag.text, "Cannot attack");
    }

    void aSentenceThatIsNotPlayedIsMarkedAndCarriedOutByHand() {
        const AbilityTable table({"add 1 hand t/band", "add 1 hand t/rifles"});
        QVERIFY(table.find<Banner>("by-hand")->isVisible());
        QVERIFY(!table.card("Rifles", Area::Hand)->card().byHand);
        CardTile* band = table.card("Band", Area::Hand);
        QVERIFY(band->card().byHand && band->accessibleDescription().contains("“Whistle a march.”"));
        table.click(band);
        QCOMPARE(table.points(), 1);
        QVERIFY(std::ranges::any_of(table.match().log(1), [](const LogLine& line) {
            return line.text.english().find("“Whistle a march.”") != std::string::npos;
        }));

        QMenu* menu = table.find<QPushButton>("to-the-hand")->menu();
        menu->popup({});
        table.choose("Take Band from the discards");
        AbilityTable::rightClick(table.tile([](const TableCard& card) { return card.spot.area == Area::Deck; }));
        table.choose("Draw a card, free");
        QCOMPARE(table.view().handSize(0), 3);
        QCOMPARE(table->size(), QSize(1280, 720));

        const SavedGame saved = test::must(readSavedGame(writeSavedGame(table.match().record()), {}));
        QVERIFY(!saved.sandbox);
        QCOMPARE(saved.moves.back(), "edit draw 1");
    }

    void aStepWithNoOtherMoveWaitsForWhatIsDoneByHand() {
        const AbilityTable table({"add 1 hand t/band"});
        table.click(table.card("Band", Area::Hand));
        QCOMPARE(table.match().legalMoves().size(), 1U);
        for (const int points : {2, 3}) {
            QCOMPARE(table.match().record().moves.back(), points == 2 ? "play t/band" : "edit vp 1 2");
            QVERIFY(table.controller().canAct() && table.controller().play(Edit::setVp(0, points)));
            table.wait();
        }
    }

    void aGameWithoutSuchCardsCannotBeEdited() {
        test::Seated table;
        table.begin("goldfish");
        QVERIFY(!table.find<Banner>("by-hand")->isVisible() && !table.find<QPushButton>("to-the-hand")->isVisible());
    }

    void concedingAsksFirstAndIsSaved() {
        test::Seated table;
        table.begin("standard");
        test::withDialog(
            table, [&] { table.trigger("concede"); }, [](QDialog& /*dialog*/) {});
        QVERIFY(!table.match().outcome());
        test::withDialog(
            table, [&] { table.trigger("concede"); }, test::goAhead);
        QTRY_VERIFY(table.page().findChild<QLabel*>("result"));
        QCOMPARE(table.find<QLabel>("result")->text(), "Defeat");
        QCOMPARE(table.find<QLabel>("result-detail")->text(), "Red Steamroller conceded in round 1.");
        table.trigger("leave");
        QCOMPARE(table.find<QTreeWidget>("saved-games")->topLevelItem(0)->text(1), "Finished");
    }

    void aRestartPlaysByTodaysRules() {
        const test::Seated table;
        QVERIFY(table.page().open(
            test::must(readSavedGameFile(ORBAT_SOURCE_DIR "/tests/compatibility/format-1/hoi.orbatgame")),
            TablePage::Mode::Replay));
        QVERIFY(table.match().record().rulings().lateCombatHqs);
        table.trigger("restart-same");
        QVERIFY(table.match().record().rulings() == OldRulings());
    }
};

ORBAT_TEST(AbilityTableTest)
#include "ability_table_test.moc"
