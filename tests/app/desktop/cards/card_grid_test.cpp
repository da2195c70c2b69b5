#include "app/desktop/cards/model/set_cards_model.h"
#include "app/desktop/widgets/banner.h"
#include "core/cards/fields/cells.h"
#include "tests/app/desktop/cards/editor_window.h"

#include <QClipboard>
#include <QLineEdit>
#include <QPushButton>
#include <QTableView>

using namespace orbat;

class CardGridTest : public QObject {
    Q_OBJECT

    struct Grid : test::EditorWindow {
        Grid() {
            show(EditorWindow::Grid);
            table->setFocus();
        }

        [[nodiscard]] QModelIndex cell(int row, Field field) const {
            auto* model = static_cast<SetCardsModel*>(table->model());
            int column = 0;
            while (model->column(column).field != field)
                ++column;
            return model->index(row, column);
        }
        void select(Field field, int first, int last) const {
            table->setCurrentIndex(cell(first, field));
            table->selectionModel()->select({cell(first, field), cell(last, field)},
                                            QItemSelectionModel::ClearAndSelect);
        }
        void paste(const QString& text) const {
            QApplication::clipboard()->setText(text);
            QTest::keyClick(table, Qt::Key_V, Qt::ControlModifier);
        }

        QTableView* table = find<QTableView>("cardGrid");
    };

private Q_SLOTS:
    void typingChangesEverySelectedCardInOneStep() {
        const Grid grid;
        grid.select(Field::Armor, 0, 3);
        test::typeKeys("3\n");
        QTRY_COMPARE(grid.stored("charlie").armor, 3);
        QCOMPARE(grid.stored("alpha").armor, 3);
        QCOMPARE(grid.stored("depot").armor, 1);
        grid.withDialog("addToNumbers", [](QDialog&) { test::typeKeys("2\n"); });
        QCOMPARE(grid.stored("bravo").armor, 5);
        grid.undo();
        grid.undo();
        QCOMPARE(grid.stored("alpha").armor + grid.stored("charlie").armor, 2);
    }

    void aLargePasteIsWrittenInTheBackgroundAndUndoneWhole() {
        const Grid grid;
        QString block = "name\tarmor\n";
        for (int card = 0; card < 2100; ++card)
            block += QString("Levy %1\t2\n").arg(card);
        grid.paste(block);
        QTRY_COMPARE_WITH_TIMEOUT(grid.table->model()->rowCount(), 2104, 60'000);
        QCOMPARE(grid.stored("levy-2099").armor, 2);
        grid.undo();
        QTRY_COMPARE_WITH_TIMEOUT(grid.table->model()->rowCount(), 4, 60'000);
    }

    void aRefusedCellKeepsItsText() {
        const Grid grid;
        grid.select(Field::Types, 1, 1);
        test::typeKeys("tnak\n");
        QTRY_VERIFY(grid.find<Banner>("gridProblems")
                        ->text()
                        .contains("row 2: Types: Unknown value “tnak”. Did you mean “tank”?"));
        QCOMPARE(grid.cell(1, Field::Types).data(), "tnak");
        QCOMPARE(cellText(grid.stored("bravo"), Field::Types), "infantry");
    }

    void closingTheWindowKeepsAHalfTypedCell() {
        Grid grid;
        grid.select(Field::Flavor, 0, 0);
        test::typeKeys("Onward");
        grid.restart();
        QCOMPARE(grid.stored("alpha").flavor, "Onward");
    }

    void tabStaysInTheTableAndControlTabLeavesIt() {
        const Grid grid;
        QTest::keyClick(grid.table, Qt::Key_Tab);
        QVERIFY(grid.table->hasFocus());
        QTest::keyClick(grid.table, Qt::Key_Tab, Qt::ControlModifier);
        QVERIFY(!grid.table->hasFocus());
    }

    void aRenamedCardKeepsItsRow() {
        const Grid grid;
        grid.select(Field::Name, 0, 0);
        test::typeKeys("Zulu\n");
        QTRY_COMPARE(grid.cell(0, Field::Name).data(), "Zulu");
    }

    void pastesABlockFromASpreadsheet() {
        const Grid grid;
        grid.select(Field::Name, 3, 3);
        grid.paste("Dump\tEconomy\t\t\t2,0\r\n\"Tank \"\"Hunter\"\"\"\tunit\tAXIS\ttank\t3\r\n");
        QVERIFY(grid.stored("depot").name == "Dump" && grid.stored("depot").kind == Kind::Economy);
        QCOMPARE(grid.stored("tank-hunter").name, "Tank \"Hunter\"");
        QCOMPARE(grid.stored("tank-hunter").cost.factory, 3);

        grid.paste("custom:Type\tset\tName\tText\nweak\tother\tBRAVO\t\"Two\nlines\"\n");
        QCOMPARE(grid.stored("bravo").text, "Two\nlines");
        QCOMPARE(grid.cell(1, Field::Custom).data(), "weak");
        QVERIFY(grid.stored("bravo").custom == (std::vector<CustomField>{{"Type", "weak"}}));
    }

    void aPastedRowSkipsTheRowsBetweenSelectedOnes() {
        const Grid grid;
        grid.select(Field::Factory, 0, 0);
        grid.table->selectionModel()->select(grid.cell(2, Field::Factory), QItemSelectionModel::Select);
        grid.paste("7\t4\n");
        QVERIFY(grid.stored("alpha").cost.factory == 7 && grid.stored("charlie").cost.factory == 7);
        QVERIFY(grid.stored("bravo").cost.factory != 7);
    }

    void oneBadCellStopsAWholePaste() {
        const Grid grid;
        grid.select(Field::Armor, 0, 0);
        grid.paste("4\n40\n");
        QVERIFY(grid.find<Banner>("gridProblems")->text().contains("row 2: Armor must be from 0 to 9"));
        QCOMPARE(grid.stored("alpha").armor, 1);
    }

    void copiedCellsComeBackUnchanged() {
        const Grid grid;
        Card alpha = grid.stored("alpha");
        Card charlie = grid.stored("charlie");
        alpha.text = "=1+1\t\"é\"\nand more";
        charlie.text = "old";
        grid.put({.cards = {alpha, charlie}});
        grid.select(Field::Text, 0, 1);
        QTest::keyClick(grid.table, Qt::Key_C, Qt::ControlModifier);
        grid.select(Field::Text, 1, 1);
        QTest::keyClick(grid.table, Qt::Key_V, Qt::ControlModifier);
        QCOMPARE(grid.stored("bravo").text, alpha.text);
        QCOMPARE(grid.stored("charlie").text, "");
    }

    void findsAndReplaces() {
        const Grid grid;
        grid.find<QAction>("replaceCells")->trigger();
        test::typeKeys("DAMAGE\n");
        QCOMPARE(grid.table->currentIndex(), grid.cell(0, Field::Attacks));
        test::typeKeys("\tkill");
        grid.find<QPushButton>("replaceAll")->click();
        QCOMPARE(cellText(grid.stored("charlie"), Field::Attacks), "close kill p1");
    }

    void customFieldsAreAddedFilledAndRenamed() {
        const Grid grid;
        grid.withDialog("addColumn", [](QDialog&) { test::typeKeys("Rarity\n"); });
        grid.table->setFocus();
        test::typeKeys("rare\n");
        QTRY_COMPARE(std::string(customValue(grid.stored("alpha"), "Rarity")), "rare");
        grid.select(Field::Custom, 0, 2);
        QTest::keyClick(grid.table, Qt::Key_D, Qt::ControlModifier);
        grid.withDialog("renameColumn", [](QDialog&) { test::typeKeys("Tier\n"); });
        QVERIFY(grid.stored("charlie").custom == (std::vector<CustomField>{{"Tier", "rare"}}));
    }

    void searchNarrowsTheRows() {
        const Grid grid;
        QTest::keyClicks(grid.find<QLineEdit>("cardFilter"), "-bravo");
        QCOMPARE(grid.table->model()->rowCount(), 3);
    }
};

ORBAT_TEST(CardGridTest)
#include "card_grid_test.moc"
