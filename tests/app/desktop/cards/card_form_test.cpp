#include "app/desktop/cards/art/art_panel.h"
#include "app/desktop/cards/art/framed_face.h"
#include "app/desktop/faces/card_face.h"
#include "app/desktop/widgets/banner.h"
#include "core/cards/fields/cells.h"
#include "core/decks/deck_edits.h"
#include "database/formats/io/pictures.h"
#include "tests/app/desktop/cards/editor_window.h"
#include "tests/support/random_cards.h"

#include <QCheckBox>
#include <QClipboard>
#include <QComboBox>
#include <QDropEvent>
#include <QLineEdit>
#include <QListWidget>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QSpinBox>
#include <QTableWidget>
#include <QToolButton>
#include <QTreeWidget>

using namespace orbat;
using test::EditorWindow;
using test::typeKeys;

class CardFormTest : public QObject {
    Q_OBJECT

    static void rename(const EditorWindow& window, const QString& name) {
        window.find<CardForm>("cardForm")->focusField(Field::Name);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backspace);
        typeKeys(name);
    }

    static Result<> save(const EditorWindow& window) {
        Workspace* cards = window->showPage(Page::Cards);
        return cards->saveWork().and_then(
            [cards] { return cards->unfinishedWork().empty() ? Result<>() : fail(cards->unfinishedWork()); });
    }

private Q_SLOTS:
    void editsShowAtOnceAndSaveThemselves() {
        const EditorWindow window;
        rename(window, "Zulu");
        QCOMPARE(window.find<ArtPanel>()->findChild<CardFace*>()->card()->name, "Zulu");
        QTRY_COMPARE(window.stored("alpha").name, "Zulu");
        typeKeys(" Guard");
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.stored("alpha").name, "Alpha");
        QCOMPARE(window.inForm<QLineEdit>("name")->text(), "Alpha");
    }

    void aRedoDuringAnEditKeepsBoth() {
        const EditorWindow window;
        window.inForm<QSpinBox>("armor")->setValue(5);
        VERIFY_OK(save(window));
        window.undo();
        window.go(request::EditCard{{"mine", "bravo"}});
        window.inForm<QSpinBox>("armor")->setValue(7);
        window->desk().cardUndo.redo();
        VERIFY_OK(save(window));
        QCOMPARE(window.stored("alpha").armor, 5);
        QCOMPARE(window.stored("bravo").armor, 7);
    }

    void aProblemShowsAtItsFieldAndTheEditWaits() {
        const EditorWindow window;
        window.inForm<QSpinBox>("armor")->setValue(5);
        rename(window, "");
        QCOMPARE(window.inForm<Banner>("nameEditorNotes")->text(), "The card has no name.");
        VERIFY_FAILS(save(window), "Alpha: The card has no name.");
        QCOMPARE(window.stored("alpha").armor, 1);

        window.go(request::EditCard{{"mine", "bravo"}});
        window.go(request::EditCard{{"mine", "alpha"}});
        rename(window, "Mended");
        VERIFY_OK(save(window));
        QCOMPARE(window.stored("alpha").armor, 5);
    }

    void aCardWithAProblemHoldsUpNeitherUndoNorAnotherPage() {
        const EditorWindow window;
        rename(window, "");
        window.go(request::EditCard{{"mine", "bravo"}});
        window.inForm<QSpinBox>("armor")->setValue(7);
        VERIFY_FAILS(save(window), "Alpha");
        QCOMPARE(window.stored("bravo").armor, 7);
        QTest::keyClick(&window.widget(), Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(window.stored("bravo").armor, 1);
        window->showPage(Page::Decks);
        QVERIFY(window->findChild<QMessageBox*>() == nullptr);
        test::withDialog(
            window, [&] { QVERIFY(!window->close()); }, [](QDialog&) {});
    }

    void theWheelPassesOverAControlWithoutTheFocus() {
        const EditorWindow window;
        auto* armor = window.inForm<QSpinBox>("armor");
        const auto turnWheel = [armor] {
            QWheelEvent wheel({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(armor, &wheel);
            return armor->value();
        };
        QCOMPARE(turnWheel(), 1);
        armor->setFocus();
        QCOMPARE(turnWheel(), 2);
    }

    void showingACardNeverChangesIt() {
        const EditorWindow window;
        test::RandomCards random(5);
        CardForm& form = *window.find<CardForm>("cardForm");
        for (int i = 0; i < 40; ++i) {
            Card card = random.next();
            form.setCard(card, {});
            // Any edit makes the attacks, effects and other editors store what they show.
            for (QSpinBox* box : form.findChildren<QSpinBox*>()) {
                if (box->isVisible() && box->isEnabled())
                    Q_EMIT box->valueChanged(box->value());
            }
            QVERIFY2(form.card() == card, card.id.c_str());
        }
    }

    void theEffectBuilderOffersOnlyWhatCanBePlayed() {
        const EditorWindow window;
        window.go(request::EditCard{{"mine", "depot"}});
        QWidget* effects = window.inForm<QWidget>("effectsEditor");
        QTest::keyClicks(effects->findChild<QComboBox*>("operation"), "Ch");
        QTest::keyClick(effects->findChild<QComboBox*>("operation"), Qt::Key_Down);
        auto* duration = effects->findChild<QComboBox*>("duration");
        QCOMPARE(duration->findData("in-play"), -1);
        window.inForm<QCheckBox>("persistent")->click();
        QTest::keyClicks(duration, "W");
        VERIFY_OK(save(window));
        QCOMPARE(cellText(window.stored("depot"), Field::Effects), "armor: 1, duration: in-play");
        window.inForm<QCheckBox>("persistent")->click();
        VERIFY_OK(save(window));
        QCOMPARE(cellText(window.stored("depot"), Field::Effects), "armor: 1, duration: round");
    }

    void changingTheKindBackLosesNothing() {
        const EditorWindow window;
        const Card before = window.stored("alpha");
        QTest::keyClick(window.inForm<QComboBox>("kind"), Qt::Key_Down);
        VERIFY_OK(save(window));
        QVERIFY(window.stored("alpha").kind == Kind::Economy && window.stored("alpha").attacks.empty());
        QTest::keyClick(window.inForm<QComboBox>("kind"), Qt::Key_Up);
        VERIFY_OK(save(window));
        QVERIFY(window.stored("alpha") == before);
    }

    void decksSurviveARenameAndAreNamedBeforeADelete() {
        const EditorWindow window;
        const DeckId deck = test::must(
            window.session().library().decks().add({.name = "Raid", .main = {entryFor(window.stored("alpha"), 3)}}));
        rename(window, "Zulu");
        VERIFY_OK(save(window));
        QCOMPARE(test::must(window.session().library().decks().get(deck)).deck.main.at(0).name, "Zulu");
        window.withDialog("deleteCards", [](QDialog& dialog) {
            auto& box = static_cast<QMessageBox&>(dialog);
            QVERIFY2(box.informativeText().contains("Raid: 3 card"), qPrintable(box.informativeText()));
            box.buttons().constFirst()->click();
        });
        QCOMPARE(window.stored("alpha").name, "");
        QCOMPARE(window.inForm<QLineEdit>("name")->text(), "Bravo");
        window.undo();
        QCOMPARE(window.stored("alpha").name, "Zulu");
    }

    void aBuiltInCardIsCopiedToTheUsersSet() {
        const EditorWindow window;
        window.go(request::EditCard{{"starter", "factory"}});
        window.withDialog("copyCards", [](QDialog&) { typeKeys("Alpha\n"); });
        QVERIFY(window.stored("alpha-2").provides == window.stored("factory", "starter").provides);
        QCOMPARE(window.find<CardForm>("cardForm")->card().id, "alpha-2");
    }

    void historyShowsChangesAndRestores() {
        const EditorWindow window;
        window.inForm<QSpinBox>("armor")->setValue(4);
        window.withDialog("cardHistory", [](QDialog& dialog) {
            const auto* changes = dialog.findChild<QTableWidget*>();
            QCOMPARE(changes->rowCount(), 1);
            QCOMPARE(changes->verticalHeaderItem(0)->text() + changes->item(0, 0)->text() + changes->item(0, 1)->text(),
                     "Armor14");
            dialog.findChild<QListWidget*>()->setCurrentRow(1);
            dialog.findChild<QPushButton*>("restore")->click();
        });
        QCOMPARE(window.stored("alpha").armor, 1);
        QCOMPARE(window.inForm<QSpinBox>("armor")->value(), 1);
    }

    void artIsDroppedPastedAndRemoved() {
        const EditorWindow window;
        QImage picture(400, 400, QImage::Format_RGB32);
        picture.fill(Qt::darkGreen);
        QMimeData file;
        file.setUrls({QUrl::fromLocalFile(window.write("art.jpg", encodePicture(picture)))});
        QDragEnterEvent enter({9, 9}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QDropEvent drop({9, 9}, Qt::CopyAction, &file, Qt::LeftButton, {});
        QApplication::sendEvent(window.find<ArtPanel>(), &enter);
        QApplication::sendEvent(window.find<ArtPanel>(), &drop);
        const std::string dropped = window.stored("alpha").art;
        QVERIFY(!dropped.empty());

        window.go(request::EditCard{{"mine", "bravo"}});
        QApplication::clipboard()->setImage(picture);
        window.find<QAction>("pasteArt")->trigger();
        QCOMPARE(window.stored("bravo").art, dropped);

        window.find<QAction>("deleteArt")->trigger();
        QCOMPARE(window.stored("bravo").art, "");
        window.undo();
        QCOMPARE(window.stored("bravo").art, dropped);
    }

    void artIsPannedAndZoomedOnTheFaceAndStaysWhole() {
        const EditorWindow window;
        QImage picture(400, 800, QImage::Format_RGB32);
        picture.fill(Qt::darkBlue);
        QApplication::clipboard()->setImage(picture);
        window.find<QAction>("pasteArt")->trigger();
        const std::string original = window.stored("alpha").art;

        auto* face = window.find<FramedFace>();
        const QPoint from = face->rect().center() - QPoint(0, 40);
        QTest::mousePress(face, Qt::LeftButton, {}, from);
        QTest::mouseMove(face, from + QPoint(30, 500));
        QTest::mouseRelease(face, Qt::LeftButton, {}, from + QPoint(30, 500));
        QVERIFY(
            (window.stored("alpha").framing == Framing{1, 0.5, 0})); // It is as wide as its box, and stops at its top.

        window.find<QAction>("addArt")->trigger();
        QTRY_COMPARE(window.stored("alpha").framing.zoom, 1.1);
        QCOMPARE(window.stored("alpha").art, original);
        window.find<QAction>("cropArt")->trigger();
        QVERIFY(window.stored("alpha").framing == Framing{});
        window.undo();
        QCOMPARE(window.stored("alpha").framing.zoom, 1.1);
    }

    void aWholeFaceSaysItsBleed() {
        const EditorWindow window;
        QImage picture(69, 94, QImage::Format_RGB32);
        picture.fill(Qt::darkRed);
        QApplication::clipboard()->setImage(picture);
        window.find<QAction>("pasteArt")->trigger();
        auto* bleed = window.find<ArtPanel>()->findChild<QDoubleSpinBox*>("faceBleed");
        QVERIFY(!bleed->isVisible());
        window.find<QAction>("cardsArt")->trigger();
        QVERIFY(bleed->isVisible());
        bleed->setValue(3.175);
        QVERIFY(window.stored("alpha").faceBleed == 3.175);
        window.find<QAction>("deleteArt")->trigger();
        QVERIFY(!window.stored("alpha").faceBleed);
    }

    void tryItFollowsTheForm() {
        const EditorWindow window;
        window.find<QLineEdit>("opponent")->setFocus();
        QTest::keyClicks(window.find<QLineEdit>("opponent"), "bravo");
        QTest::keyClick(window.find<QLineEdit>("opponent"), Qt::Key_Return);
        const auto firstRow = [&] {
            const QTreeWidgetItem* item = window.find<QTreeWidget>("duels")->topLevelItem(0);
            return QStringList{item->text(0), item->text(1), item->text(2), item->text(3)}.join(' ');
        };
        QCOMPARE(firstRow(), "Bravo damaged damaged 100");
        window.inForm<QSpinBox>("armor")->setValue(3);
        window.inForm<QCheckBox>("unreliable")->click();
        QVERIFY2(firstRow().endsWith("pinned 50"), qPrintable(firstRow()));
    }

    void setsTheirOrderAndTheirTraitsCanBeEditedAndUndone() {
        const EditorWindow window;
        const auto firstSet = [&] { return window.session().catalogue()->sets().front(); };
        window.show(EditorWindow::Sets);
        QWidget* traits = window.find<QWidget>("declaredTraits");
        test::withDialog(
            window, [&] { traits->findChild<QToolButton*>("add")->click(); },
            [](QDialog&) { typeKeys("Ski Troops\n"); });
        window.show(EditorWindow::Form);
        window.inForm<QCheckBox>("ski-troops")->click();
        window.show(EditorWindow::Sets);
        QVERIFY(window.stored("alpha").hasTrait("ski-troops"));

        test::withDialog(
            window, [&] { traits->findChild<QToolButton*>("delete")->click(); },
            [](QDialog& dialog) { static_cast<QMessageBox&>(dialog).buttons().constFirst()->click(); });
        QVERIFY(firstSet().traits.empty() && window.stored("alpha").traits.empty());
        window.find<QToolButton>("down")->click();
        QCOMPARE(firstSet().id, "starter");
        window.undo();
        window.undo();
        QCOMPARE(firstSet().traits.at(0).name, "Ski Troops");
        QVERIFY(window.stored("alpha").hasTrait("ski-troops"));
    }
};

ORBAT_TEST(CardFormTest)
#include "card_form_test.moc"
