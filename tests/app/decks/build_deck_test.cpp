#include "app/desktop/decks/formats/format_editor.h"
#include "tests/support/builder_driver.h"
#include "tests/support/test.h"

#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QPushButton>

using namespace orbat;

class BuildDeckTest : public QObject {
    Q_OBJECT

    static void makeFormatThatBans(const test::BuilderDriver& builder, const QString& card) {
        builder.trigger("editFormats");
        auto* editor = builder.window.find<FormatEditor>();
        builder.click("addFormat");
        QTest::keyClicks(builder.window.find<QLineEdit>("formatName"), "Club");
        editor->findChild<QTabWidget*>()->setCurrentIndex(1);
        auto* name = builder.window.find<QWidget>("formatBansName")->findChild<QLineEdit*>();
        name->setText(card);
        QTest::keyClick(name, Qt::Key_Return);
        QVERIFY(editor->isVisible());
        QTest::mouseClick(editor->findChild<QDialogButtonBox*>()->button(QDialogButtonBox::Save), Qt::LeftButton);
        builder.activate();
    }

private Q_SLOTS:
    void theFirstStartShowsTheStarterDecks() {
        const test::BuilderDriver builder;
        auto* shelf = builder.window.find<QListWidget>("deckShelf");
        QVERIFY(shelf->isVisible());
        QCOMPARE(shelf->count(), 9);
        QCOMPARE(builder.verdict(), "Legal in Standard");
        QTest::mouseClick(shelf->viewport(), Qt::LeftButton, {}, shelf->visualItemRect(shelf->item(4)).center());
        QCOMPARE(builder.window.find<QComboBox>("deckChoice")->currentText(), shelf->item(4)->text());
    }

    void fromNothingThroughEveryProblemToALegalDeckThatLasts() {
        test::BuilderDriver builder;
        builder.click("newDeckButton");
        QCOMPARE(builder.rows(), QStringList{"Maybe: 0"});
        QCOMPARE(builder.verdict(), "Not legal in Standard: 2 problems");

        builder.add("faction:allies type:infantry", 6);
        QCOMPARE(builder.fixes(), (QStringList{"deck-size", "copy-limit", "doctrine-required"}));
        builder.add("faction:axis type:tank");
        builder.add("research facility");
        builder.add("armament factory");
        QGuiApplication::clipboard()->setText("2 Factroy");
        builder.trigger("pasteCards");
        makeFormatThatBans(builder, "armament factory");
        auto* formats = builder.window.find<QComboBox>("deckFormat");
        QTest::keyClicks(formats, "Clu");
        builder.settle();

        QStringList open{"deck-size",    "copy-limit", "single-faction", "doctrine-required",
                         "not-deckable", "banned",     "unknown-card"};
        QCOMPARE(builder.verdict(), "Not legal in Club: 7 problems");
        while (!open.isEmpty()) {
            QStringList offered = builder.fixes();
            offered.sort();
            QStringList expected = open;
            expected.sort();
            QCOMPARE(offered, expected);
            builder.click("fix-" + open.takeLast());
        }
        QCOMPARE(builder.verdict(), "Legal in Club");
        const QStringList rows = builder.rows();
        QVERIFY(rows.contains("Units: 5") && rows.contains("54 × Factory") && rows.contains("Maybe: 1"));

        builder.window.restart();
        QCOMPARE(builder.window.find<QComboBox>("deckChoice")->currentText(), "New deck");
        QCOMPARE(builder.verdict(), "Legal in Club");
        QCOMPARE(builder.rows(), rows);
    }
};

ORBAT_TEST(BuildDeckTest)
#include "build_deck_test.moc"
