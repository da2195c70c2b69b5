#include "app/desktop/importing/finding_list.h"
#include "app/desktop/look/box_canvas.h"
#include "app/desktop/look/theme_editor.h"
#include "app/desktop/releases/releases_dialog.h"
#include "app/desktop/widgets/banner.h"
#include "app/render/themes.h"
#include "tests/app/desktop/importing/importing_window.h"
#include "tests/support/test.h"
#include "tests/support/workbook.h"

#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QMenu>

using namespace orbat;
using test::ImportingWindow;

/// From a workbook to a release, in the real window.
class DesignerJourneyTest : public QObject {
    Q_OBJECT

    static void importTalvi(const ImportingWindow& window) {
        window.preview(window.write("Talvi.xlsx", test::talviWorkbook()));
        window.import();
    }

    static Card cardOf(const ImportingWindow& window, const std::string& id) {
        const Card* card = window.session().catalogue()->find({"talvi", id});
        return card ? *card : Card();
    }

    static void drag(QWidget* widget, QPointF from, QPoint by) {
        QTest::mousePress(widget, Qt::LeftButton, {}, from.toPoint());
        QTest::mouseMove(widget, from.toPoint() + by / 2);
        QTest::mouseMove(widget, from.toPoint() + by);
        QTest::mouseRelease(widget, Qt::LeftButton, {}, from.toPoint() + by);
    }

private Q_SLOTS:
    void aWorkbookGoesInWithOneClickAndOutWithOneUndo() {
        const ImportingWindow window;
        const QString summary =
            window.preview(window.write("Talvi.xlsx", test::talviWorkbook()))->findChild<Banner*>()->text();
        QVERIFY2(summary.contains("5 added") && summary.contains("Create the faction “Finland”") &&
                     !summary.contains("draft"),
                 qPrintable(summary));
        window.import();
        QCOMPARE(cardOf(window, "pak-36").faction, "finland");
        QVERIFY(window.deckNamed("Talvi"));
        window->desk().cardUndo.undo();
        QVERIFY(!window.session().catalogue()->findSet("talvi") && !window.deckNamed("Talvi"));
    }

    void oneClickAppliesAFixToAllItsCells() {
        const ImportingWindow window;
        ImportDialog* dialog =
            window.preview(window.write("Talvi.csv", "Name,Type,Close\nA,Tank,Damage 2\nB,Tank,Kill 3\nC,Tnak,Pin P1"));
        QVERIFY(dialog->findChild<Banner*>()->text().contains("3 rows will be kept as drafts"));
        QCOMPARE(dialog->findChildren<QPushButton*>("applyFix").size(), 2);
        window.click(dialog, "applyFix");
        QVERIFY(window.settledDialog()->findChild<Banner*>()->text().contains("1 row will be kept as a draft"));
        window.click(dialog, "applyAllFixes");
        window.import();
        QCOMPARE(cardOf(window, "b").attacks.at(0).piercing, 3);
        QVERIFY(cardOf(window, "c").types == std::vector{UnitType::Tank});
        QVERIFY(!window.preview(window.path("Talvi.csv"))->findChild<QPushButton*>("applyFix")); // It remembers them.
    }

    void aNewEditionIsOfferedAsAnUpdateAndRemovesOnRequest() {
        const ImportingWindow window;
        window.preview(window.write("Talvi.xlsx", test::talviWorkbook("T-06|Sled|Finland|Support|1|1||||||||3\n")));
        window.import();
        ImportDialog* dialog = window.preview(window.write("Talvi v2.xlsx", test::talviWorkbook()));
        window.click(dialog, "updateAlike");
        window.settledDialog()->findChild<QListWidget*>("missingCards")->item(0)->setCheckState(Qt::Checked);
        window.import();
        QVERIFY(cardOf(window, "sled").name.empty() && !window.session().catalogue()->findSet("talvi-v2"));
        QCOMPARE(countCards(window.deckNamed("Talvi")->deck.main), 9);
        window->desk().cardUndo.undo();
        QCOMPARE(cardOf(window, "sled").name, "Sled");
        QCOMPARE(countCards(window.deckNamed("Talvi")->deck.main), 12);
    }

    void boxesAreAddedDraggedResizedAndUndone() {
        const ImportingWindow window;
        importTalvi(window);
        window.find<QAction>("setLook")->trigger();
        auto* editor = window.settledDialog<ThemeEditor>();
        auto* canvas = editor->findChild<BoxCanvas*>();
        ThemeDraft& draft = editor->draft();
        const auto added = [&](Kind kind) { return draft.theme().frame(kind).boxes.back(); };

        QMenu* menu = editor->findChild<QPushButton*>("addBox")->menu();
        Q_EMIT menu->aboutToShow();
        menu->findChild<QAction*>("No.")->trigger();
        const QRectF first = added(Kind::Unit).area;
        drag(canvas, canvas->placeOf(draft.boxIndex()).center(), {0, -300});
        QVERIFY(added(Kind::Unit).area.top() < first.top() - 300 && added(Kind::Unit).area.size() == first.size());
        drag(canvas, canvas->placeOf(draft.boxIndex()).bottomRight(), {40, 20});
        QVERIFY(added(Kind::Unit).area.width() > first.width() + 40);
        QVERIFY(added(Kind::Hq) == added(Kind::Unit));
        draft.history().undo();
        draft.history().undo();
        QCOMPARE(added(Kind::Hq).area, first);

        editor->findChild<QDoubleSpinBox*>("boxSize")->setValue(3);
        window.click(editor, "saveTheme");
        const Theme stored = test::must(resolveTheme(window.session().catalogue()->findSet("talvi")->theme));
        QCOMPARE(stored.frame(Kind::Doctrine).boxes.back().field, "No.");
        QCOMPARE(stored.frame(Kind::Doctrine).boxes.back().size, 30);
        window->desk().cardUndo.undo();
        QCOMPARE(window.session().catalogue()->findSet("talvi")->theme, "");
    }

    void aReleaseShowsWhatChangedSinceTheLast() {
        const ImportingWindow window;
        importTalvi(window);
        test::must(window.session().library().releases().add("talvi", {"0.9"}));
        Card edited = cardOf(window, "pak-36");
        edited.armor = 2;
        test::must(window->desk().cardUndo.apply({.cards = {edited}}, {}));
        QCOMPARE(window.session().catalogue()->versions().at("talvi"), "0.9+");

        window.find<QAction>("setReleases")->trigger();
        auto* dialog = window.settledDialog<ReleasesDialog>();
        QCOMPARE(dialog->findChild<QLineEdit*>("releaseVersion")->text(), "0.10");
        window.click(dialog, "makeRelease");
        QCOMPARE(window.settledDialog<ReleasesDialog>()->findChild<QLabel*>("changedFields")->text(), "Armor: 1 → 2");
        QCOMPARE(window.session().catalogue()->versions().at("talvi"), "0.10");
        QVERIFY(dialog->findChild<QPushButton*>("sendRelease")->isEnabled());
        window.click(dialog, "printChanged");
        QTRY_VERIFY(window.find<QLabel>("printSummary")->text().startsWith("1 card"));
    }
};

ORBAT_TEST(DesignerJourneyTest)

#include "designer_journey_test.moc"
