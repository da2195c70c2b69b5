#include "app/desktop/faces/card_delegate.h"
#include "app/desktop/widgets/banner.h"
#include "tests/app/desktop/importing/importing_window.h"
#include "tests/support/builder_driver.h"

#include <QSpinBox>
#include <QTableView>
#include <QTextBrowser>

using namespace orbat;

class UnplayedMarksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void thePreviewMarksSentencesAndMakesTextsAbilities() {
        const test::ImportingWindow window;
        const ImportDialog* dialog = window.preview(window.write(
            "odd.csv",
            "Name;Types;Ability;Text\nGhost;tank;Teleport to the moon.;\nStaff;tank;;Your other tanks get +1 armor."));
        QCOMPARE(dialog->findChild<Banner*>("unplayed")->text(), "Not played: “Teleport to the moon.”");
        const auto isMarked = [dialog](int row) {
            return dialog->findChild<QTableView*>("importedCards")
                ->model()
                ->index(row, 1)
                .data(Qt::DecorationRole)
                .isValid();
        };
        QVERIFY(isMarked(0) && isMarked(1));
        QVERIFY(dialog->findChild<QAbstractButton*>("textAsAbility")->isVisible());
        window.click(dialog, "textAsAbility");
        window.settledDialog();
        QVERIFY(isMarked(0) && !isMarked(1));
        window.import();
        QCOMPARE(window.session().catalogue()->find({"odd", "staff"})->ability, "Your other tanks get +1 armor.");
    }

    void theBuilderAndTheLabMarkACard() {
        const test::BuilderDriver builder;
        const test::Window& window = builder.window;
        const Card ghost{.set = "odd",
                         .id = "ghost",
                         .name = "Ghost",
                         .types = {UnitType::Tank},
                         .ability = "Teleport to the moon."};
        test::must(window.session().library().cards().apply({{{"odd", "Odd"}}, {ghost}}));
        window.session().refresh();
        builder.click("newDeckButton");
        builder.add("blitzkrieg kind:doctrine");
        QVERIFY(!builder.gallery()->currentIndex().data(CardDelegate::WarningRole).toBool());
        builder.add("is:unplayed");
        QVERIFY(builder.gallery()->currentIndex().data(CardDelegate::WarningRole).toBool());
        const auto rows = builder.list()->findItems("Ghost", Qt::MatchRecursive);
        QVERIFY(rows.size() == 1 && rows.front()->toolTip(0).contains("Teleport"));
        QTRY_VERIFY(window.find<QTextBrowser>("cardLegend")->toPlainText().contains("Not played – Teleport"));

        window->showPage(Page::Lab);
        window.find<QSpinBox>("labGames")->setValue(2);
        builder.press(Qt::Key_F5);
        QTRY_VERIFY_WITH_TIMEOUT(window->findChild<Banner*>("unplayed") != nullptr, 60'000);
        for (const Banner* note : window->findChildren<Banner*>("unplayed"))
            QVERIFY(note->text().contains("Ghost"));
    }
};

ORBAT_TEST(UnplayedMarksTest)
#include "unplayed_marks_test.moc"
