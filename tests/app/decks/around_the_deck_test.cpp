#include "app/desktop/decks/pages/stacks_view.h"
#include "app/desktop/outputs/export_dialogs.h"
#include "core/decks/deck_diff.h"
#include "tests/support/builder_driver.h"
#include "tests/support/cli.h"
#include "tests/support/dialogs.h"
#include "tests/support/test.h"

#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QInputDialog>
#include <QJsonArray>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPushButton>

using namespace orbat;

class AroundTheDeckTest : public QObject {
    Q_OBJECT

    std::unique_ptr<test::BuilderDriver> m_builder;

    template <class T>
    [[nodiscard]] T* find(const QString& name = {}) const {
        return m_builder->window.find<T>(name);
    }
    [[nodiscard]] const Deck& deck() const { return m_builder->document().deck(); }
    [[nodiscard]] QString cards() const {
        QStringList lines;
        for (const DeckEntry& entry : deck().main)
            lines << QString::fromStdString(std::to_string(entry.count) + ' ' + entry.name);
        return lines.join(", ");
    }
    void enter(const QString& line) const {
        m_builder->press(Qt::Key_I, Qt::ControlModifier);
        m_builder->press(Qt::Key_Escape);
        QTest::keyClicks(QApplication::focusWidget(), line);
        m_builder->press(Qt::Key_Return);
    }
    void tag(const QString& text) const {
        test::withDialog(
            m_builder->window, [&] { m_builder->click("tagDeckButton"); },
            [&](QDialog& dialog) {
                dynamic_cast<QInputDialog&>(dialog).setTextValue(text);
                dialog.accept();
            });
    }

private Q_SLOTS:
    void initTestCase() { m_builder = std::make_unique<test::BuilderDriver>(); }
    void init() {
        m_builder->window->showPage(Page::Decks);
        m_builder->trigger("newDeck");
        m_builder->activate();
    }

    void quickEntryAddsOnlyWhatIsCertain() {
        enter("4 partisan");
        QCOMPARE(cards(), "4 Partisan Brigade");
        QVERIFY(find<QLineEdit>("quickEntry")->text().isEmpty());
        for (const auto& [line, note] : {std::pair{"2 zeppelin", "no card like “zeppelin”"},
                                         {"2 partizan", "If you mean"},
                                         {"2 rifle", "several cards"}}) {
            enter(line);
            QCOMPARE(cards(), "4 Partisan Brigade");
            QVERIFY(find<QLabel>("quickEntryNote")->isVisible());
            QVERIFY(find<QLabel>("quickEntryNote")->text().contains(note));
        }
        m_builder->press(Qt::Key_Down);
        m_builder->press(Qt::Key_Return);
        QCOMPARE(cards(), "4 Partisan Brigade, 2 Guards Rifles");
        enter("-9 part");
        QCOMPARE(cards(), "2 Guards Rifles");
        m_builder->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(cards(), "4 Partisan Brigade, 2 Guards Rifles");
    }

    void stacksGoByCostAndChangeCopies() {
        m_builder->window.go(request::EditDeck{m_builder->window.session().decks().front().id});
        m_builder->showTab("Stacks");
        auto* stacks = find<StacksView>();
        QCOMPARE(stacks->places().size(), deck().main.size());
        int cost = 0;
        QPoint corner;
        for (const StacksView::Place& place : stacks->places()) {
            const int own = m_builder->document().catalogue().find(place.card.card)->cost.total();
            QVERIFY(own >= std::exchange(cost, own));
            QVERIFY(place.face.left() > corner.x() ||
                    (place.face.left() == corner.x() && place.face.top() > corner.y()));
            corner = place.face.topLeft();
            QVERIFY(stacks->viewport()->rect().contains(place.title));
        }
        const StacksView::Place third = stacks->places()[2];
        QTest::mouseClick(stacks->viewport(), Qt::LeftButton, {}, StacksView::buttonsOf(third).rectOf(1).center());
        QCOMPARE(copiesIn(deck().main, third.card), third.card.count + 1);
        QTest::keyClick(stacks, Qt::Key_Down);
        const DeckEntry fourth = stacks->places()[3].card;
        QTest::keyClick(stacks, Qt::Key_Delete);
        QCOMPARE(copiesIn(deck().main, fourth), 0);
        QCOMPARE(stacks->places().size(), deck().main.size());
    }

    void tagsFilterTheShelf() {
        m_builder->showTab("Decks");
        tag("league, to print");
        m_builder->trigger("duplicateDeck");
        tag("League");
        auto* filter = find<QComboBox>("tagFilter");
        QTRY_COMPARE(filter->itemText(2), "to print (1)");
        QTest::keyClick(filter, Qt::Key_Down);
        QCOMPARE(find<QListWidget>("deckShelf")->count(), 2);
        QTest::keyClick(filter, Qt::Key_Down);
        QCOMPARE(find<QListWidget>("deckShelf")->count(), 1);
        m_builder->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(m_builder->document().tags(), (Tags{"league", "to print"}));
        QTRY_COMPARE(find<QListWidget>("deckShelf")->count(), 2);
    }

    void aSharedCodeOpensInTheBuilderAndTheLab() {
        enter("4 partisan");
        const Deck shared = deck();
        m_builder->press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
        const QString code = QGuiApplication::clipboard()->text();
        QVERIFY(code.startsWith("DECK1"));
        const auto decks = [&] { return m_builder->window.session().decks().size(); };
        const std::size_t before = decks();
        m_builder->trigger("pasteDeck");
        QVERIFY(deck().name.starts_with("Comintern "));
        QVERIFY(diffDecks(shared, deck()).empty());
        enter(code);
        m_builder->window.go(request::OpenFiles{{m_builder->window.write("From Ada.txt", code.toUtf8())}});
        QTRY_COMPARE(deck().name, "From Ada");
        QCOMPARE(decks(), before + 3);

        m_builder->window->showPage(Page::Lab);
        m_builder->trigger("labPaste");
        QVERIFY(diffDecks(
                    shared,
                    m_builder->window.session().findDeck(find<QComboBox>("labDeck")->currentData().toLongLong())->deck)
                    .empty());
        QGuiApplication::clipboard()->setText(code.chopped(1));
        m_builder->trigger("labPaste");
        QCOMPARE(decks(), before + 4);
        find<QMessageBox>()->close();
    }

    void shareWritesAPictureAndATabletopDeck() {
        enter("4 partisan");
        QCOMPARE(find<QPushButton>("shareDeckButton")->menu(), find<QMenu>("shareDeck"));
        m_builder->trigger("sharePicture");
        find<QFileDialog>()->findChild<QLineEdit*>("fileNameEdit")->setText(m_builder->window.path("deck.png"));
        static_cast<QDialog*>(find<QFileDialog>())->accept();
        QTRY_VERIFY_WITH_TIMEOUT(!QImage(m_builder->window.path("deck.png")).isNull(), 30'000);

        m_builder->trigger("shareTabletop");
        find<QLineEdit>("exportFolder")->setText(m_builder->window.path("tts"));
        const QString saved = find<TabletopExportDialog>()->path();
        find<TabletopExportDialog>()->accept();
        QTRY_VERIFY_WITH_TIMEOUT(QFile::exists(saved), 60'000);
        QVERIFY(m_builder->window.read("tts/" + QFileInfo(saved).fileName()).contains("Partisan Brigade"));
    }

    void aCodeIsADeckOnTheCommandLine() {
        const test::Cli cli;
        const QString code = cli.run({"convert", "Desert Rats", "--code", "--json"}).json()["code"].toString();
        QCOMPARE(cli.run({"convert", code, "--code"}).out, code + '\n');
        QCOMPARE(cli.run({"validate", code}).exit, 0);
        QCOMPARE(cli.run({"diff", code, "Desert Rats", "--json"}).json()["changes"], QJsonValue(QJsonArray()));
        QCOMPARE(cli.run({"simulate", code, code, "--games", "2"}).exit, 0);
        QCOMPARE(cli.run({"import", cli.write("code.txt", code.toUtf8()), "--json"}).json().value("decks")[0]["cards"],
                 60);
        const test::CliRun mistyped = cli.run({"save", code.chopped(1)});
        QCOMPARE(mistyped.exit, 2);
        QVERIFY(mistyped.err.contains("mistyped or incomplete"));
        QCOMPARE(cli.run({"convert", code}).exit, 2);
    }
};

ORBAT_TEST(AroundTheDeckTest)
#include "around_the_deck_test.moc"
