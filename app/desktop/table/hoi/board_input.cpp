#include "app/common/text.h"
#include "app/desktop/match/common/match_controller.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/table/hoi/field/card_tile.h"
#include "app/desktop/table/hoi/field/field_widget.h"
#include "app/desktop/table/hoi/hoi_board.h"
#include "app/desktop/table/hoi/newsreel.h"
#include "app/desktop/table/hoi/panels/call_panel.h"
#include "app/desktop/table/hoi/sandbox/sandbox_tools.h"
#include "app/desktop/table/hoi/scene/gestures.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/table/stakes.h"

#include <QKeyEvent>
#include <QMenu>

namespace orbat::hoi::ui {

void HoiBoard::activate(CardTile* tile) {
    const TableCard& card = tile->card();
    if (card.token) {
        ownAide().selectToken(static_cast<std::size_t>(card.index));
        redraw();
    } else if (card.hinted) {
        attempt(m_controller.hintedAction<Action>(), card.serial);
    } else if (clickOpensMenu(aide(), card)) {
        showMenu(tile);
    } else if (aide().isAsking() || !m_news->skip()) {
        attempt(meaningOfClick(aide(), card), card.serial);
    }
}

void HoiBoard::attempt(std::optional<Action> action, Serial serial) {
    if (!action)
        return;
    if (aide().drafts(*action)) {
        const std::optional<Refusal> refusal = ownAide().changeDraft(*action, serial);
        m_news->dismiss();
        redraw();
        if (refusal)
            m_controller.refuse(*refusal);
    } else if (const auto orders = aide().ordersFor(*action)) {
        decide({.orders = *orders});
    } else if (m_controller.isReplay()) {
        m_controller.play(*action); // It says how to take over.
    } else if (aide().isAsking()) {
        m_controller.refuse(orders.error());
    }
}

void HoiBoard::decide(const Choice& choice) {
    const Message warning = warningFor(aide().sight(), aide().known(), actionsOf(choice.orders));
    if (warning.empty())
        return carryOut(choice);
    // The button may appear under the pointer, where the second half of a double click would press it.
    const QDeadlineTimer doubleClick(2 * m_controller.animationTime());
    const auto goAhead = [this, choice, doubleClick] {
        if (doubleClick.hasExpired())
            carryOut(choice);
    };
    m_callPanel->warn(worded(warning), goAhead, [this] { redraw(); });
}

void HoiBoard::carryOut(const Choice& choice) {
    m_news->dismiss();
    m_seenCards.clear();
    m_workByHand = false;
    choose(ownAide(), choice);
    redraw();
}

void HoiBoard::changeHabits(const std::function<void(Habits&)>& change) {
    Habits habits = aide().habits();
    change(habits);
    ownAide().setHabits(std::move(habits));
    redraw();
}

void HoiBoard::showMenu(CardTile* tile) {
    const TableCard& card = tile->card();
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    std::vector<Action> moves = card.moves;
    std::ranges::copy_if(card.clicks, std::back_inserter(moves), [&](Action click) {
        return !aide().drafts(click) && std::ranges::count(card.moves, click) == 0;
    });
    putLikeliestFirst(moves);
    for (const Action action : moves)
        menu->addAction(asButtonText(worded(game().describe(aide().sight().view(aide().known()), action))), this,
                        [this, action] {
                            if (const auto orders = aide().ordersFor(action))
                                decide({.orders = *orders});
                        });
    addHabits(*menu, card);
    m_sandbox->addEdits(*menu, card);
    if (card.face && m_desk.session.catalogue()->find(card.face->ref()) != nullptr) {
        menu->addSeparator();
        menu->addAction(icon("edit"), tr("Open in the card editor"), this,
                        [this, ref = card.face->ref()] { m_desk.navigator.go(request::EditCard{ref}); });
    }
    // The menu's moves belong to this position, so it closes after any move.
    connect(&m_controller, &MatchController::recorded, menu, &QMenu::close);
    if (menu->isEmpty())
        return menu->deleteLater();
    enlarge(nullptr);
    menu->popup(tile->mapToGlobal(tile->rect().center()));
    if (!moves.empty())
        menu->setActiveAction(menu->actions().constFirst());
}

void HoiBoard::addHabits(QMenu& menu, const TableCard& card) {
    if (!card.own || card.id == noCard || m_controller.isReplay())
        return;
    const CardFacts& facts = game().facts(card.id);
    const Habits& habits = aide().habits();
    const auto add = [&](const QString& text, bool checked, const std::function<void(Habits&)>& change) {
        QAction* action = menu.addAction(text, this, [this, change] { changeHabits(change); });
        action->setCheckable(true);
        action->setChecked(checked);
    };
    menu.addSeparator();
    if (card.place != noPlace && aide().shown().battle().forces[m_viewer].members.has(card.place) &&
        facts.ranges != 0) {
        const auto addOrder = [&](const QString& text, FireOrder order) {
            add(text, order == habits.orderOf(card.place),
                [place = card.place, order](Habits& changed) { changed.firing[place] = order; });
        };
        addOrder(tr("Fire at the best range"), {});
        for (const Range range : allOf<Range>())
            if (facts.actsAt(range))
                addOrder(worded(msg("Table", "Fires: %1").arg(orbat::nameOf(range))), {.range = range});
        addOrder(worded(msg("Call", "Hold fire")), {.holds = true});
    }
    if ((card.spot.area == Area::Hand && facts.kind == Kind::Hq) || facts.reactsTo(Trigger::Used))
        add(tr("Stop when this card can be played or used"), !habits.skipped.contains(card.id),
            [id = card.id](Habits& changed) {
                if (changed.skipped.erase(id) == 0)
                    changed.skipped.insert(id);
            });
}

void HoiBoard::delegateStep() {
    const auto moment = [this] {
        const Frame frame = source().frame(m_viewer);
        const State& now = frame.seen();
        return std::tuple(now.step, now.toAct, now.round, now.battle.range);
    };
    m_news->dismiss();
    m_controller.hold(false);
    m_controller.delegateWhile([moment, begun = moment()] { return moment() == begun; });
}

void HoiBoard::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (event->isAutoRepeat() || (event->modifiers() & (Qt::ControlModifier | Qt::AltModifier)))
        return GameBoard::keyPressEvent(event);
    if (key == Qt::Key_Space) {
        if (m_news->skip())
            m_settling.setRemainingTime(m_controller.animationTime());
        else if (m_settling.hasExpired())
            m_callPanel->press(0);
    } else if (key == Qt::Key_Escape) {
        ownAide().cancel();
        m_news->dismiss();
        redraw();
    } else if (key == Qt::Key_D && aide().isAsking()) {
        attempt(Action::done());
    } else if (key >= Qt::Key_1 && key <= Qt::Key_9) {
        m_callPanel->press(static_cast<std::size_t>(key - Qt::Key_0));
    } else {
        GameBoard::keyPressEvent(event);
    }
}

} // namespace orbat::hoi::ui
