#pragma once

#include "app/desktop/match/page/table_page.h"
#include "app/desktop/table/hoi/field/card_tile.h"
#include "app/desktop/table/hoi/field/field_widget.h"
#include "app/desktop/widgets/banner.h"
#include "core/games/hoi/match/match.h"
#include "tests/support/window.h"

#include <QAction>
#include <QComboBox>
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
        waitUntil([&] { return page().controller() == nullptr || !controller().isBusy(); });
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
        wait();
    }

    void press(const QString& button) const { click(find<QPushButton>(button)); }

    void trigger(const QString& action) const {
        page().findChild<QAction*>(action)->trigger();
        wait();
    }

    void drag(hoi::ui::CardTile* tile, QPoint toInField) const {
        QTest::mousePress(tile, Qt::LeftButton);
        QTest::mouseMove(tile, tile->mapFromParent(toInField));
        QTest::mouseRelease(tile, Qt::LeftButton, {}, tile->mapFromParent(toInField));
        wait();
    }

    /// Asks for a hint and clicks whatever it lights.
    void followHint() const {
        if (controller().hintedMove().empty())
            QTest::keyClick(&field(), Qt::Key_H);
        waitUntil([&] { return !controller().hintedMove().empty(); });
        if (hoi::ui::CardTile* hinted = tile([](const hoi::ui::TableCard& card) { return card.hinted; }))
            click(hinted);
        else if (const hoi::Action hint = *controller().hintedAction<hoi::Action>(); hint.verb == hoi::Verb::Option)
            press("option-" + QString::number(hint.subject + 1));
        else
            press(hint == hoi::Action::done() ? "done" : "other-move");
    }

    void playUntil(hoi::Step step) const {
        while (view().step() != step && !match().outcome())
            press("delegate");
    }
};

} // namespace orbat::test
