#include "app/desktop/table/hoi/hoi_board.h"

#include "app/common/text.h"
#include "app/desktop/match/common/match_controller.h"
#include "app/desktop/match/page/table_page.h"
#include "app/desktop/style/icons.h"
#include "app/desktop/table/hoi/end_report.h"
#include "app/desktop/table/hoi/field/card_tile.h"
#include "app/desktop/table/hoi/field/field_widget.h"
#include "app/desktop/table/hoi/lessons.h"
#include "app/desktop/table/hoi/panels/card_zoom.h"
#include "app/desktop/table/hoi/panels/phase_track.h"
#include "app/desktop/table/hoi/panels/player_panel.h"
#include "app/desktop/table/hoi/panels/prompt_bar.h"
#include "app/desktop/table/hoi/sandbox/sandbox_tools.h"
#include "app/desktop/table/hoi/scene/gestures.h"
#include "app/desktop/widgets/banner.h"
#include "core/decks/legality.h"
#include "core/games/hoi/match/openings.h"

#include <QBoxLayout>
#include <QMenu>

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

HoiBoard::HoiBoard(Desk& desk, MatchController& controller, QWidget* parent)
    : GameBoard(parent), m_desk(desk), m_controller(controller), m_shown(controller.match().position()),
      m_warning(new Banner), m_byHand(new Banner), m_lesson(new Banner), m_field(new FieldWidget(desk.images)),
      m_opponent(new PlayerPanel), m_player(new PlayerPanel), m_phases(new PhaseTrack), m_prompt(new PromptBar),
      m_sandbox(new SandboxTools(desk, controller)) {
    m_warning->setObjectName("illegal-deck");
    m_byHand->setObjectName("by-hand");
    m_lesson->setObjectName("lesson");
    m_lesson->setMinimumHeight(2 * fontMetrics().height() + 14);
    auto* status = new QWidget;
    status->setFixedWidth(fontMetrics().averageCharWidth() * 24);
    auto* column = new QVBoxLayout(status);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(m_opponent);
    column->addStretch();
    column->addWidget(m_phases);
    column->addStretch();
    column->addWidget(m_sandbox);
    column->addWidget(m_player);

    auto* middle = new QVBoxLayout;
    middle->setSpacing(4);
    middle->addWidget(m_warning);
    middle->addWidget(m_byHand);
    middle->addWidget(m_field, 1);
    middle->addWidget(m_lesson);
    middle->addWidget(m_prompt);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(status);
    layout->addLayout(middle, 1);
    setFocusProxy(m_field);

    connect(m_field, &FieldWidget::activated, this, &HoiBoard::activate);
    connect(m_field, &FieldWidget::menuRequested, this, &HoiBoard::showMenu);
    connect(m_field, &FieldWidget::looked, this, &HoiBoard::zoomIn);
    connect(m_field, &FieldWidget::dropped, this, [this](CardTile* tile, Spot spot, const TableCard* under) {
        attempt(meaningOfDrop(view(), tile->card(), spot, under));
    });
    connect(m_prompt, &PromptBar::chosen, this, &HoiBoard::attempt);
    connect(m_prompt, &PromptBar::delegated, this, &HoiBoard::delegateStep);
    connect(m_prompt, &PromptBar::ruleRequested, this, &GameBoard::ruleRequested);
    warnOfIllegalDecks();
    warnOfUnplayedCards();
}

const CardMatch& HoiBoard::match() const {
    return static_cast<const CardMatch&>(m_controller.match());
}

QString HoiBoard::seatName(Seat seat) const {
    const std::string& deck = game().setup().decks[seat].name;
    return deck.empty() ? worded(game().nameOf(seat)) : qs(deck);
}

void HoiBoard::warnOfIllegalDecks() {
    const CardSetup& setup = game().setup();
    const Catalogue cards(setup.sets, setup.cards);
    std::vector<Message> lines;
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        std::vector<Message> faults;
        for (DeckProblem& problem : checkDeck(setup.decks[seat], setup.format, cards, Advice::None).problems)
            faults.push_back(std::move(problem.message));
        if (faults.size() > 3) {
            faults.resize(3);
            faults.push_back(Message::verbatim("…"));
        }
        if (!faults.empty() && !game().isGoldfish(seat) && (seat == 0 || setup.decks[0] != setup.decks[1]))
            lines.push_back(illegalDeckNote(setup.decks[seat], Message::joined(std::move(faults), " ")));
    }
    if (lines.empty())
        return;
    m_warning->showMessage(Tone::Warning, worded(Message::joined(std::move(lines), "\n")));
    m_warning->addButton(tr("Hide"), [this] { m_warning->hide(); });
}

void HoiBoard::warnOfUnplayedCards() {
    const CardSetup& setup = game().setup();
    const auto cards =
        std::ranges::count_if(setup.cards, [&](const Card& card) { return !setup.unplayedOn(card).empty(); });
    if (cards == 0)
        return;
    m_byHand->showMessage(
        Tone::Warning,
        tr("Orbat does not play all the text of %n card(s) in this game, marked “!”. Carry it out by hand, with the buttons on the left or a right-click on a card.",
           nullptr, static_cast<int>(cards)));
    m_byHand->addButton(tr("Hide"), [this] { m_byHand->hide(); });
}

void HoiBoard::refresh() {
    m_frame = match().frame(m_controller.viewer(), std::exchange(m_shown, match().position()) + 1);
    const View seen = view();
    const std::optional<Action> hint = m_controller.hintedAction<Action>();
    Scene scene = sceneOf(seen, m_controller.canAct() ? m_frame.legalActions() : std::vector<Action>(), hint,
                          match().cardsShownTo(seen.seat()));
    m_player->present(seen, seen.seat());
    m_opponent->present(seen, opponentOf(seen.seat()));
    m_phases->present(seen);
    m_sandbox->refresh();
    refreshPrompt(seen, scene, hint);
    m_field->present(seen, m_frame.events(), std::move(scene), m_controller.animationTime());
}

void HoiBoard::refreshPrompt(const View& view, const Scene& scene, std::optional<Action> hint) {
    if (scene.deciding)
        m_prompt->ask(view, scene, hint);
    else if (view.outcome())
        m_prompt->tell(howItEnded(match()));
    else if (m_controller.isBusy())
        m_prompt->tell(lastLine(match(), view.seat()));
    else
        m_prompt->tell(tr("Move %1 of %2. Step through the game with the buttons under the log.")
                           .arg(match().position())
                           .arg(match().length()));

    if (!isGuided(match().record()) || !scene.deciding)
        return;
    m_lesson->showMessage(Tone::Info, lessonFor(view));

    if (!hint)
        m_controller.requestHint(true);
}

void HoiBoard::attempt(std::optional<Action> action) {
    if (action)
        m_controller.play(*action);
}

void HoiBoard::activate(CardTile* tile) {
    const TableCard& card = tile->card();
    const std::optional<Action> hint = card.hinted ? m_controller.hintedAction<Action>() : std::nullopt;
    if (!hint && clickOpensMenu(view(), card))
        showMenu(tile);
    else
        attempt(hint ? hint : meaningOfClick(view(), card));
}

void HoiBoard::showMenu(CardTile* tile) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const Action action : tile->card().moves)
        menu->addAction(asButtonText(worded(game().describe(view(), action))), this,
                        [this, action] { attempt(action); });
    m_sandbox->addEdits(*menu, tile->card());
    if (tile->face() && m_desk.session.catalogue()->find(tile->face()->ref()) != nullptr) {
        menu->addSeparator();
        menu->addAction(icon("edit"), tr("Open in the card editor"), this,
                        [this, card = tile->face()->ref()] { m_desk.navigator.go(request::EditCard{card}); });
    }
    // The menu's moves belong to this position, so it closes after any move.
    connect(&m_controller, &MatchController::recorded, menu, &QMenu::close);
    if (menu->isEmpty())
        return menu->deleteLater();
    menu->popup(tile->mapToGlobal(tile->rect().center()));
    if (tile->card().isLit())
        menu->setActiveAction(menu->actions().constFirst());
}

void HoiBoard::zoomIn(const CardTile* tile) {
    if (!m_zoom)
        return;
    if (tile == nullptr || !tile->face())
        return m_zoom->hide();
    const TableCard& card = tile->card();
    QStringList notes = card.notes;
    const bool wanted = card.spot.area == Area::Hand || card.spot.area == Area::Side ||
                        card.spot.area == Area::InPlay || view().battle().underway;
    if (const std::optional<Action> action = meaningOfClick(view(), card); action && wanted && m_controller.canAct())
        if (const std::optional<Refusal> refusal = m_frame.whyNot(game(), *action))
            notes.prepend(worded(cite(*refusal)));
    m_zoom->present(*tile->face(), notes);
}

void HoiBoard::delegateStep() {
    const auto moment = [this] {
        const Frame frame = match().frame(m_controller.viewer());
        const View now = frame.view(game());
        return std::tuple(now.step(), now.toAct(), now.round(), now.battle().range);
    };
    m_controller.delegateWhile([moment, begun = moment()] { return moment() == begun; });
}

QRect HoiBoard::noteArea() const {
    const int margin = m_field->width() / 10;
    return m_field->geometry().adjusted(margin, 8, -margin, 0);
}

QWidget* HoiBoard::makeOverlay() {
    return m_zoom = new CardZoom(m_desk.images);
}

QWidget* HoiBoard::makeReport() {
    return new EndReport(game(), match().frame(m_controller.viewer(), 0), m_desk.images);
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
    if (!match().outcome()->winner) {
        SavedGame again = match().record();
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
    const int first = view().assets(m_controller.viewer()).victoryPoints;
    const int second = view().assets(opponentOf(m_controller.viewer())).victoryPoints;
    if (std::max(first, second) >= game().options().victoryPoints)
        return tr("V-Day came in round %1, at %2 to %3 VP.").arg(outcome.rounds).arg(first).arg(second);
    return tr("The game ended without a V-Day in round %1, at %2 to %3 VP.").arg(outcome.rounds).arg(first).arg(second);
}

} // namespace orbat::hoi::ui
