#include "app/desktop/table/hoi/hoi_board.h"

#include "app/common/text.h"
#include "app/desktop/match/common/match_controller.h"
#include "app/desktop/match/page/table_page.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/table/hoi/end_report.h"
#include "app/desktop/table/hoi/field/battle_strip.h"
#include "app/desktop/table/hoi/field/card_tile.h"
#include "app/desktop/table/hoi/field/field_widget.h"
#include "app/desktop/table/hoi/lessons.h"
#include "app/desktop/table/hoi/newsreel.h"
#include "app/desktop/table/hoi/panels/call_panel.h"
#include "app/desktop/table/hoi/panels/large_card.h"
#include "app/desktop/table/hoi/panels/player_plate.h"
#include "app/desktop/table/hoi/review_panel.h"
#include "app/desktop/table/hoi/sandbox/sandbox_tools.h"
#include "app/desktop/table/hoi/scene/gestures.h"
#include "app/desktop/table/hoi/table_notices.h"
#include "app/desktop/widgets/banner.h"
#include "core/games/hoi/match/card_notes.h"
#include "core/games/hoi/match/match.h"
#include "core/games/hoi/match/openings.h"
#include "core/games/hoi/table/reasons.h"
#include "core/games/hoi/table/stakes.h"

#include <QAction>
#include <QBoxLayout>
#include <QSettings>
#include <QTabWidget>

#include <utility>

namespace orbat::hoi::ui {
namespace {

QString lastLine(const Match& match, Seat viewer) {
    for (std::size_t position = match.position() + 1; position-- > 0;)
        if (const std::vector<LogLine> lines = match.log(viewer, position, position); !lines.empty())
            return worded(lines.back().text);
    return {};
}

} // namespace

HoiBoard::HoiBoard(Desk& desk, CardImages& images, MatchController& controller, QWidget* parent)
    : GameBoard(parent), m_desk(desk), m_images(images), m_controller(controller),
      m_shown(controller.match().position()), m_lesson(new Banner), m_sandbox(new SandboxTools(desk, controller)),
      m_field(new FieldWidget(images)), m_plates{new PlayerPlate(true, m_field), new PlayerPlate(false, m_field)},
      m_strip(new BattleStrip(m_field)), m_callPanel(new CallPanel(m_field)), m_news(new Newsreel(images, m_field)),
      m_enlarged(new LargeCard(images, m_field)) {
    m_lesson->setObjectName("lesson");
    m_lesson->setMinimumHeight(2 * fontMetrics().height() + 14);
    m_enlarged->setObjectName("enlarged");
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    if (controller.isAssisted()) // Friends have been told of both decks before they began.
        column->addWidget(new TableNotices(*source().sharedGame(), !controller.isReplay()));
    column->addWidget(m_sandbox);
    column->addWidget(m_lesson);
    column->addWidget(m_field, 1);
    setFocusProxy(m_field);
    addOptions();

    m_dispatching.setSingleShot(true);
    connect(&m_dispatching, &QTimer::timeout, this, &HoiBoard::dispatch);
    connect(m_field, &FieldWidget::activated, this, &HoiBoard::activate);
    connect(m_field, &FieldWidget::menuRequested, this, &HoiBoard::showMenu);
    connect(m_field, &FieldWidget::looked, this, &HoiBoard::enlarge);
    connect(m_field, &FieldWidget::arranged, this, &HoiBoard::arrangePanels);
    connect(m_field, &FieldWidget::dropped, this,
            [this](CardTile* tile, std::optional<Spot> spot, const TableCard* under) {
                if (spot)
                    attempt(meaningOfDrop(aide(), tile->card(), *spot, under), tile->card().serial);
            });
    connect(m_callPanel, &CallPanel::chosen, this, &HoiBoard::decide);
    connect(m_callPanel, &CallPanel::ruleRequested, this, &GameBoard::ruleRequested);
    connect(m_news, &Newsreel::eased, this, [this] { redraw(); });
    connect(&controller, &MatchController::refused, this, [this] {
        if (!aide().isAsking()) {
            ownAide().recall();
            redraw();
        }
    });
}

void HoiBoard::addOptions() {
    const auto add = [this](const QString& name, const QString& text, const QKeySequence& keys) {
        QAction* action = addAction(text, keys);
        action->setObjectName(name);
        return action;
    };
    const auto addSwitch = [&](const QString& name, const QString& text, const QKeySequence& keys, bool usually) {
        QAction* action = add(name, text, keys);
        action->setCheckable(true);
        action->setChecked(m_desk.settings.value("table/" + name, usually).toBool());
        connect(action, &QAction::triggered, this, [this, name](bool on) {
            m_desk.settings.setValue("table/" + name, on);
            changeHabits([this](Habits& habits) { habits.stopsAlways = m_everyStop->isChecked(); });
        });
        return action;
    };
    m_everyStop = addSwitch("every-stop", tr("Stop at every step"), Qt::Key_F, false);
    m_sideCards = addSwitch("side-cards", tr("Show the side cards"), Qt::Key_S, true);
    m_delegate = add("delegate", tr("Let the bot take this step"), Qt::Key_A);
    connect(m_delegate, &QAction::triggered, this, &HoiBoard::delegateStep);
}

const FrameSource& HoiBoard::source() const {
    return dynamic_cast<const FrameSource&>(m_controller.match());
}

QString HoiBoard::seatName(Seat seat) const {
    const std::string& deck = game().setup().decks[seat].name;
    return deck.empty() ? worded(game().nameOf(seat)) : qs(deck);
}

bool HoiBoard::isAtRest() const {
    return !m_controller.isBusy() && !aide().hasDispatch();
}

Aide::Turn HoiBoard::turnOf(Seat seat, const Frame& frame) const {
    const Match& match = m_controller.match();
    if (!m_controller.canAct() || seat != m_controller.viewer())
        return Aide::Turn::Elsewhere;
    // With one legal move, the match stops only so that the position can be edited.
    const bool waits = !match.atEnd() || match.record().sandbox || m_workByHand || frame.legalActions().size() == 1;
    return waits ? Aide::Turn::Player : Aide::Turn::PlayerOrHabit;
}

void HoiBoard::refresh() {
    const Match& match = m_controller.match();
    const std::size_t position = match.position();
    const std::size_t before = std::exchange(m_shown, position);
    const bool live = match.atEnd() && !m_controller.isReplay();
    if (position < before || (!live && position != before)) {
        m_news->dismiss();
        m_seenCards.clear();
    }
    m_viewer = m_controller.viewer();
    Events events;
    // Someone who plays both sides has an aide for each, and the one that is not looking must keep up.
    for (const Seat seat : {opponentOf(m_viewer), m_viewer}) {
        if (seat != m_viewer && !m_aides[seat])
            continue;
        const Frame frame = source().frame(seat, before + 1);
        const std::shared_ptr<const Game> played = source().sharedGame();
        if (!m_aides[seat]) {
            m_aides[seat] = std::make_unique<Aide>(played, seat);
            m_aides[seat]->setHabits({.stopsAlways = m_everyStop->isChecked()});
        }
        for (const Event& event : frame.events()) {
            if (const auto* saw = event.as<event::Saw>(); saw && event.seat == seat && seat == m_viewer)
                m_seenCards.push_back(saw->card.card);
            m_workByHand |= !sentencesByHand(*played, cardToReadIn(event)).empty();
        }
        m_aides[seat]->see(played, frame, position, turnOf(seat, frame));
        if (seat != m_viewer)
            m_news->overhear(frame.view(*played), frame.events());
        events = frame.events();
    }
    m_news->tell(aide().shown(), events, m_controller.pace(), live);
    m_sandbox->refresh();
    redraw(events);
}

void HoiBoard::redraw(std::span<const Event> events) {
    const bool asking = aide().isAsking();
    const std::optional<Action> hint = asking ? m_controller.hintedAction<Action>() : std::nullopt;
    if (std::exchange(m_followedHint, hint) != hint && hint)
        ownAide().follow(*hint);
    if (asking && !m_call)
        m_settling.setRemainingTime(m_controller.animationTime());
    m_call = asking ? std::optional(callOf(aide())) : std::nullopt;

    const View view = aide().shown();
    for (PlayerPlate* plate : m_plates)
        plate->present(view);
    m_strip->present(view, m_call && m_call->forecast ? worded(wordForecast(*m_call->forecast, m_viewer)) : QString());
    const Choice* hinted = hint ? choiceFor(aide(), *m_call, *hint) : nullptr;
    Scene scene = sceneOf(aide(), {m_call ? &*m_call : nullptr, hinted != nullptr ? std::nullopt : hint, m_seenCards,
                                   m_sideCards->isChecked()});
    m_strip->setVisible(scene.arrows.empty()); // Aimed tokens need all of its room.
    m_field->present(game(), events, std::move(scene), m_controller.animationTime());
    showCall(hinted);
    m_delegate->setEnabled(asking);
    m_delegate->setVisible(m_controller.isAssisted());
    m_controller.hold(m_news->isShowing());
    if (aide().hasDispatch() && !m_news->isShowing())
        m_dispatching.start(0);
}

void HoiBoard::showCall(const Choice* hinted) {
    const Match& match = m_controller.match();
    if (m_call)
        m_callPanel->ask(*m_call, hinted);
    else if (match.outcome())
        m_callPanel->tell(howItEnded(match));
    else if (!m_controller.isAssisted() && match.toAct() != m_viewer)
        m_callPanel->tell(QString(lastLine(match, m_viewer) + u'\n' + tr("Waiting for your friend…")).trimmed());
    else if (match.atEnd() && !m_controller.isReplay())
        m_callPanel->tell(lastLine(match, m_viewer));
    else
        m_callPanel->tell(tr("Move %1 of %2. Step through the game with the buttons under the log.")
                              .arg(match.position())
                              .arg(match.length()));
    if (!isGuided(match.record()) || !m_call)
        return;
    m_lesson->showMessage(Tone::Info, lessonFor(aide().sight().view(aide().known())));
    if (!m_followedHint && !aide().hasDispatch())
        m_controller.requestHint(true);
}

void HoiBoard::dispatch() {
    if (m_news->isShowing())
        return;
    if (const std::optional<Aide::Dispatch> next = ownAide().dispatch();
        next && !m_controller.play(Move::of(next->order.action),
                                   next->chosen ? Match::Chooser::Player : Match::Chooser::Table)) {
        ownAide().recall();
        redraw();
    }
}

void HoiBoard::arrangePanels() {
    const FieldLayout& places = m_field->places();
    for (std::size_t side = 0; side < m_plates.size(); ++side)
        m_plates[side]->setGeometry(places.plates[side]);
    m_strip->setGeometry(places.strip);
    m_callPanel->settle(places.call);
    if (m_callPanel->height() > places.call.height())
        m_callPanel->raise();
    m_news->place(places.lines);
    m_enlarged->raise();
}

void HoiBoard::enlarge(const CardTile* tile) {
    const bool isReadable = tile != nullptr && tile->card().spot.area == Area::Choices && tile->place().width() >= 150;
    if (tile == nullptr || !tile->card().face || isReadable) {
        m_field->setToolTip(tile != nullptr ? asRichText(tile->card().notes.join(u'\n')) : QString());
        return m_enlarged->hide();
    }
    m_field->setToolTip({});
    const TableCard& card = tile->card();
    QStringList notes = card.notes;
    if (const std::optional<Action> action = meaningOfClick(aide(), card);
        action && aide().isAsking() && !card.isOnALine() && card.spot.area != Area::InPlay && card.cue == Cue::None)
        if (const auto orders = aide().ordersFor(*action); !orders)
            notes.prepend(worded(cite(orders.error())));

    // Beside the card, or above it if it is in the hand, and never over the buttons.
    constexpr int gap = 8;
    const QRect room(0, 0, m_field->width(), m_callPanel->y() - 2);
    const QRect from = tile->place();
    m_enlarged->present(*card.face, notes.join(u'\n'), room.size());
    const QSize size = m_enlarged->size();
    QPoint corner(from.right() + gap + size.width() <= room.right() ? from.right() + gap
                                                                    : from.left() - gap - size.width(),
                  from.center().y() - size.height() / 2);
    if (from.top() > room.bottom())
        corner.setX(std::clamp(from.center().x() - size.width() / 2, 0, room.width() - size.width()));
    m_enlarged->move(corner.x(), std::clamp(corner.y(), 0, room.height() - size.height()));
}

QString HoiBoard::reasonForHint() const {
    const std::optional<Action> hint = m_controller.hintedAction<Action>();
    return hint ? worded(reasonFor(aide().sight(), aide().known(), *hint)) : QString();
}

/// Over the viewer's reserve line, close to the hand and the buttons.
QRect HoiBoard::noteArea() const {
    const QRect lines = m_field->places().lines.translated(m_field->pos());
    if (aide().known().round == 0) // Under the cards to choose from.
        return {lines.left(), m_field->y() + m_callPanel->y(), m_callPanel->x() - lines.left() - 8, 1};
    const int width = std::min(lines.width(), 450);
    return {lines.right() - width + 1, lines.bottom() - lines.height() / 5 - 4, width, 1};
}

QWidget* HoiBoard::makeReport() {
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    if (const auto* match = dynamic_cast<const CardMatch*>(&m_controller.match());
        match && !game().isGoldfish(opponentOf(m_viewer)))
        tabs->addTab(new ReviewPanel(*match, m_controller), tr("Review"));
    tabs->addTab(new EndReport(game(), source().frame(m_viewer, 0), m_images), tr("Your deck"));
    tabs->setTabBarAutoHide(true);
    return tabs;
}

QList<QAction*> HoiBoard::endActions() {
    QList<QAction*> actions;
    const auto add = [&](const QString& name, const QString& iconName, const QString& text, Request request) {
        actions << new QAction(icon(iconName), text, this);
        actions.last()->setObjectName(name);
        connect(actions.last(), &QAction::triggered, this,
                [this, request = std::move(request)] { m_desk.navigator.go(request); });
    };
    for (const StoredDeck& stored : m_desk.session.decks()) {
        if (stored.deck.name != game().setup().decks[m_controller.viewer()].name)
            continue;
        add("back-to-deck", "deck", tr("Back to the deck"), request::EditDeck{stored.id});
        break;
    }
    if (!m_controller.match().outcome()->winner &&
        m_controller.match().player(opponentOf(m_viewer)) != PlayerKind::Friend) {
        SavedGame again = m_controller.match().record();
        again.cards = suddenDeath(*again.cards);
        again.rulings() = {};
        again.moves.clear();
        again.takenOver = false;
        again.seed = freshSeed();
        add("sudden-death", "flag", tr("Sudden death"),
            request::OpenGame{std::make_shared<SavedGame>(std::move(again)), false});
    }
    return actions;
}

QString HoiBoard::outcomeDetail(const Outcome& outcome) const {
    const int first = aide().shown().assets(m_controller.viewer()).victoryPoints;
    const int second = aide().shown().assets(opponentOf(m_controller.viewer())).victoryPoints;
    if (std::max(first, second) >= game().options().victoryPoints)
        return tr("V-Day came in round %1, at %2 to %3 VP.").arg(outcome.rounds).arg(first).arg(second);
    return tr("The game ended without a V-Day in round %1, at %2 to %3 VP.").arg(outcome.rounds).arg(first).arg(second);
}

} // namespace orbat::hoi::ui
