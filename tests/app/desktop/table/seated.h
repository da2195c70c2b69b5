#pragma once

#include "app/desktop/match/page/table_page.h"
#include "app/desktop/table/hoi/field/card_tile.h"
#include "app/desktop/table/hoi/field/field_widget.h"
#include "app/desktop/widgets/banner.h"
#include "core/games/hoi/match/match.h"
#include "tests/support/window.h"

#include "app/desktop/table/hoi/hoi_board.h"
#include <QAction>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace orbat::test {

/// A player in front of the real window, with mouse and keyboard.
class Seated : public Window {
public:
    Seated() {
        (*this)->desk().settings.setValue("table/pace", "instant");
        (*this)->showPage(Page::Table);
    }

    void begin(const QString& against, const QString& button = "start-game") {
        find<QComboBox>("own-deck")->setCurrentText("Red Steamroller");
        find<QComboBox>("other-deck")->setCurrentText("Desert Rats");
        const PlayerKind opponent = parseWord<PlayerKind>(against.toStdString()).value();
        find<QAbstractButton>("against-" + (typeOf(opponent).isBot() ? "expert" : against))->click();
        auto* bots = find<QComboBox>("bot");
        bots->setCurrentIndex(std::max(0, bots->findData(static_cast<int>(opponent))));
        find<QLineEdit>("seed")->setText("7");
        press(button);
    }

    [[nodiscard]] TablePage& page() const { return *find<TablePage>(); }
    [[nodiscard]] MatchController& controller() const { return *page().controller(); }
    [[nodiscard]] const hoi::CardMatch& match() const {
        return static_cast<const hoi::CardMatch&>(controller().match());
    }
    [[nodiscard]] hoi::View view() const { return match().view(controller().viewer()); }
    [[nodiscard]] hoi::ui::FieldWidget& field() const { return *find<hoi::ui::FieldWidget>(); }
    [[nodiscard]] hoi::ui::HoiBoard& board() const { return *page().findChildren<hoi::ui::HoiBoard*>().constLast(); }
    [[nodiscard]] const hoi::Aide& aide() const { return board().aide(); }
    [[nodiscard]] QString prompt() const { return find<QLabel>("prompt")->text(); }
    [[nodiscard]] QString label(const QString& button) const { return find<QPushButton>(button)->accessibleName(); }
    [[nodiscard]] QString note() const { return find<Banner>("table-note")->text(); }

    template <class Wanted>
    [[nodiscard]] hoi::ui::CardTile* tile(Wanted wanted) const {
        for (hoi::ui::CardTile* tile : field().tiles())
            if (wanted(tile->card()))
                return tile;
        return nullptr;
    }

    /// Until the bots and forced steps are through.
    void wait() const {
        waitUntil([&] { return page().controller() == nullptr || board().isAtRest(); });
    }

    template <class Condition>
    static void waitUntil(Condition holds) {
        const QDeadlineTimer deadline(60'000);
        do {
            QCoreApplication::processEvents();
            QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
            if (deadline.hasExpired())
                qFatal("The table is stuck.");
        } while (!holds());
    }

    void click(QWidget* widget) const {
        if (widget == nullptr || !widget->isVisible() || !widget->isEnabled())
            qFatal("There is nothing to click.");
        QTest::mouseClick(widget, Qt::LeftButton);
        ++inputs;
        wait();
    }

    void press(const QString& button) const { click(find<QPushButton>(button)); }

    void type(Qt::Key key) const {
        QWidget* popup = QApplication::activePopupWidget();
        QWidget* focus = QApplication::focusWidget();
        QTest::keyClick(popup != nullptr ? popup : focus != nullptr ? focus : &field(), key);
        ++inputs;
        wait();
    }
    void trigger(const QString& action) const {
        page().findChild<QAction*>(action)->trigger();
        wait();
    }

    void drag(hoi::ui::CardTile* tile, QPoint toInField) const {
        QTest::mousePress(tile, Qt::LeftButton);
        QTest::mouseMove(tile, tile->mapFromParent(toInField));
        QTest::mouseRelease(tile, Qt::LeftButton, {}, tile->mapFromParent(toInField));
        ++inputs;
        wait();
    }

    /// The button of the prompt whose label begins so; null if there is none.
    [[nodiscard]] QPushButton* answer(const QString& start) const {
        for (QPushButton* button : find<QLabel>("prompt")->parentWidget()->findChildren<QPushButton*>())
            if (button->isVisible() && button->accessibleName().startsWith(start))
                return button;
        return nullptr;
    }
    void goAheadIfAsked() const {
        if (QPushButton* button = answer("Do it anyway"))
            click(button);
    }
    /// Asks for a hint and clicks whatever it lights.
    void followHint() const {
        if (controller().hintedMove().empty())
            QTest::keyClick(&field(), Qt::Key_H);
        waitUntil([&] { return !controller().hintedMove().empty(); });
        QWidget* lit = tile([](const hoi::ui::TableCard& card) { return card.hinted; });
        for (QPushButton* button : find<QLabel>("prompt")->parentWidget()->findChildren<QPushButton*>())
            if (button->isVisible() && button->property("hinted").toBool())
                lit = button;
        click(lit);
        goAheadIfAsked();
    }
    void skipStep() const { trigger("delegate"); }
    void playUntil(hoi::Step step) const {
        while (view().step() != step && !match().outcome())
            skipStep();
    }

    mutable int inputs = 0; // Clicks, drags and keys so far.
};

} // namespace orbat::test
