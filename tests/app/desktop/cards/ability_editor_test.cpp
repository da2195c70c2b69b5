#include "app/desktop/widgets/banner.h"
#include "core/cards/abilities/card_abilities.h"
#include "core/cards/fields/cells.h"
#include "core/cards/operations.h"
#include "core/cards/triggers.h"
#include "tests/app/desktop/cards/editor_window.h"

#include <QComboBox>
#include <QListView>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QToolButton>

#include <set>

using namespace orbat;
using test::EditorWindow;

class AbilityEditorTest : public QObject {
    Q_OBJECT

    /// As a keyboard does: to the list of completions while it is open.
    static void press(QWidget* box, Qt::Key key, Qt::KeyboardModifiers modifiers = {}) {
        QWidget* list = QApplication::activePopupWidget();
        QTest::keyClick(list != nullptr ? list : box, key, modifiers);
    }

    static QPlainTextEdit* typeAbility(const EditorWindow& window, const QString& words) {
        auto* box = window.inForm<QPlainTextEdit>("ability");
        window.find<CardForm>("cardForm")->focusField(Field::Ability);
        QTest::keyClicks(box, words);
        return box;
    }

    static QStringList readings(const QPlainTextEdit* box) {
        QStringList lines;
        for (const Banner* line : box->parentWidget()->findChildren<Banner*>("reading")) {
            if (!line->isHidden())
                lines << line->text();
        }
        return lines;
    }

    static QStringList underlined(const QPlainTextEdit* box) {
        QStringList words;
        for (const QTextEdit::ExtraSelection& mark : box->extraSelections()) {
            if (mark.format.underlineStyle() == QTextCharFormat::WaveUnderline)
                words << mark.cursor.selectedText();
        }
        return words;
    }

    static QPushButton* shownButton(const EditorWindow& window, const QString& name) {
        const QList<QPushButton*> buttons = window->findChildren<QPushButton*>(name);
        const auto shown = std::ranges::find_if(buttons, &QWidget::isVisible);
        return shown != buttons.end() ? *shown : nullptr;
    }

    static void edit(const EditorWindow& window, const std::string& id, const std::function<void(Card&)>& change) {
        Card card = window.stored(id);
        change(card);
        window.put({.cards = {card}});
    }

private Q_SLOTS:
    void eachSentenceIsReadAsItIsTyped() {
        const EditorWindow window;
        const QPlainTextEdit* box = typeAbility(window, "When this dies, draw two cards. Your tanks juggle.");
        const QStringList lines = readings(box);
        QCOMPARE(lines.size(), 2);
        QVERIFY2(lines[0].startsWith("Plays as") && lines[0].contains("2 cards"), qPrintable(lines[0]));
        QVERIFY(lines[1].startsWith("Not played"));
        QCOMPARE(underlined(box), QStringList{"juggle"});
        QTRY_COMPARE(window.stored("alpha").ability, "When this dies, draw two cards. Your tanks juggle.");
        QTRY_COMPARE(box->parentWidget()->visibleRegion().boundingRect().height(), box->parentWidget()->height());
        QCOMPARE(box->textCursor().position(), box->toPlainText().size());
        QVERIFY(window.find<QListView>("cardList")->currentIndex().data(Qt::ToolTipRole).toString().contains("juggle"));
    }

    void oneClickTakesTheNearestSentence() {
        const EditorWindow window;
        edit(window, "alpha", [](Card& card) {
            card.ability = "When this attacks, look at your opponent’s hand. When this is destroyed, darw a card.";
        });
        QCOMPARE(underlined(window.inForm<QPlainTextEdit>("ability")), QStringList{"darw"});
        QTRY_VERIFY(shownButton(window, "useNearest"));
        QTest::mouseClick(shownButton(window, "useNearest"), Qt::LeftButton);
        QTRY_COMPARE(window.stored("alpha").ability,
                     "When this attacks, look at your opponent’s hand. When this is destroyed, draw a card.");
        QCOMPARE(underlined(window.inForm<QPlainTextEdit>("ability")), QStringList());
    }

    void tabCompletesAWordAndElseMovesOn() {
        const EditorWindow window;
        QPlainTextEdit* box = typeAbility(window, "When this is destroye");
        press(box, Qt::Key_Tab);
        QCOMPARE(box->toPlainText(), "When this is destroyed");
        QTest::keyClicks(box, ", draw a ");
        QVERIFY(!QApplication::activePopupWidget());
        press(box, Qt::Key_Space, Qt::ControlModifier);
        QVERIFY(QApplication::activePopupWidget());
        press(box, Qt::Key_Escape);
        QTest::keyClicks(box, "card.");
        press(box, Qt::Key_Tab);
        QCOMPARE(box->toPlainText(), "When this is destroyed, draw a card.");
        QVERIFY(window->focusWidget() != box);
    }

    void theReadingFollowsTheCardsName() {
        const EditorWindow window;
        const QPlainTextEdit* box = typeAbility(window, "When Zulu is destroyed, draw a card.");
        const QStringList before = readings(box);
        window.find<CardForm>("cardForm")->focusField(Field::Name);
        QTest::keyClicks(window->focusWidget(), "Zulu");
        QVERIFY(readings(box) != before && readings(box).front().startsWith("Plays as"));
    }

    void aTextIsOfferedAsTheAbility() {
        const EditorWindow window;
        auto* text = window.inForm<QPlainTextEdit>("text");
        QTest::keyClicks(text, "Built in Kharkov.");
        QVERIFY(!shownButton(window, "makeAbility"));
        text->selectAll();
        QTest::keyClicks(text, "Your other tanks get +1 armor.");
        QTest::mouseClick(shownButton(window, "makeAbility"), Qt::LeftButton);
        QTRY_COMPARE(window.stored("alpha").ability, "Your other tanks get +1 armor.");
        QCOMPARE(window.stored("alpha").text, "");
    }

    void aWholeSetIsMadeToPlayInOneStep() {
        const EditorWindow window;
        edit(window, "alpha", [](Card& card) { setCustomValue(card, "Ability", "When this dies, draw a card."); });
        edit(window, "bravo", [](Card& card) { card.text = "Your other tanks get +1 armor."; });
        edit(window, "charlie", [](Card& card) { card.text = "You may teleport this."; });
        window.find<QAction>("makeAbilities")->trigger();
        QVERIFY(!window.stored("alpha").ability.empty() && window.stored("alpha").custom.empty());
        QVERIFY(!window.stored("bravo").ability.empty() && window.stored("charlie").ability.empty());
        window.undo();
        QVERIFY(window.stored("alpha").ability.empty() && window.stored("bravo").ability.empty());
    }

    void aTraitGetsItsAbilityOnTheSetsPage() {
        const EditorWindow window;
        window.put({.sets = {{.id = "mine", .name = "Mine", .traits = {{"ski", "Ski"}, {"elite", "Elite"}}}}});
        window.show(EditorWindow::Sets);
        auto* box = window.find<QPlainTextEdit>("traitAbility");
        QTest::keyClicks(box, "When this attacks, draw a card.");
        QVERIFY(readings(box).front().startsWith("Plays as"));

        auto* traits = window.find<QWidget>("declaredTraits")->findChild<QTableView*>();
        QTest::mouseClick(traits->viewport(), Qt::LeftButton, {},
                          traits->visualRect(traits->model()->index(1, 0)).center());
        QCOMPARE(box->toPlainText(), "");
        QCOMPARE(window.session().catalogue()->findTrait("ski")->ability, "When this attacks, draw a card.");
        QTest::keyClicks(box, "Juggle.");
        QTRY_COMPARE(window.session().catalogue()->findTrait("elite")->ability, "Juggle.");
        window.undo();
        QCOMPARE(box->toPlainText(), "");
    }

    void theEffectBuilderGivesAUnitATrigger() {
        const EditorWindow window;
        QWidget* effects = window.inForm<QWidget>("effectsEditor");
        QTest::mouseClick(effects->findChild<QToolButton*>("add"), Qt::LeftButton);
        auto* trigger = effects->findChild<QComboBox*>("trigger");
        for (int step = 0; step < trigger->count() && trigger->currentText() != u"When this is destroyed"; ++step)
            QTest::keyClick(trigger, Qt::Key_Down);
        QTRY_COMPARE(cellText(window.stored("alpha"), Field::Effects), "draw: 1, when: destroyed");

        Card worded = window.stored("bravo");
        worded.ability = "When this is destroyed, draw a card.";
        QVERIFY(abilitiesOf(window.stored("alpha"), {}) == abilitiesOf(worded, {}));
    }

    void everyOperationThatTheBuilderOffersMakesASoundCard() {
        const EditorWindow window;
        for (const char* id : {"alpha", "depot"}) {
            window.go(request::EditCard{{"mine", id}});
            QWidget* effects = window.inForm<QWidget>("effectsEditor");
            if (window.stored(id).effects.empty())
                QTest::mouseClick(effects->findChild<QToolButton*>("add"), Qt::LeftButton);
            auto* operation = effects->findChild<QComboBox*>("operation");
            QTest::keyClick(operation, Qt::Key_Home);
            const CardForm* form = window.find<CardForm>("cardForm");
            std::set<Operation> made;
            while (made.insert(form->card().effects.at(0).operation).second) {
                QVERIFY2(form->problems().empty(), qPrintable(operation->currentText()));
                QTest::keyClick(operation, Qt::Key_Down);
            }
            QVERIFY(made.size() > 25);
        }
    }
};

ORBAT_TEST(AbilityEditorTest)
#include "ability_editor_test.moc"
