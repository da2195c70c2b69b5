#include "app/desktop/games/blitzkrieg/war_board.h"

#include "app/common/text.h"
#include "app/desktop/games/blitzkrieg/war_pieces.h"
#include "app/desktop/style/colors.h"
#include "core/games/blitzkrieg/names.h"
#include "core/games/blitzkrieg/preview.h"

#include <QShortcut>

#include <algorithm>

namespace orbat::blitzkrieg {
namespace {

QString tokenId(int slot) {
    return "token-" + QString::number(slot + 1);
}

QString theatreId(std::size_t theatre) {
    return "theatre-" + qs(theatreCode(theatre));
}

} // namespace

WarBoard::WarBoard(MatchController& controller)
    : CanvasBoard(controller, WarLayout::least),
      m_pass(addButton("board-pass", Qt::Key_E, [this] { this->controller().play(Action::pass()); })) {
    canvas().setAccessibleName(qs(game().board().name));
    for (int slot = 0; slot < 9; ++slot)
        connect(new QShortcut(QKeySequence(Qt::Key_1 + slot), this), &QShortcut::activated, this,
                [this, slot] { chooseToken(slot); });
}

QString WarBoard::seatName(Seat seat) const {
    return worded(sideName(seat));
}

QString WarBoard::outcomeDetail(const Outcome& /*outcome*/) const {
    return worded(resultText(view().position()));
}

QColor WarBoard::seatColor(Seat seat) const {
    return sideInk(seat, Colors::of(palette()).dark);
}

CanvasBoard::Goal WarBoard::goal() const {
    return {
        tr("Goal: be the first to reach %1 victory points (VP).").arg(game().board().pointsToWin),
        {tr("Each token that you place pulls its theatre’s marker your way."),
         tr("When a row of spaces is full, the side ahead there scores the number in front of the row, and the +1 or +2 that the marker has reached.")},
        QStringLiteral("4.1")};
}

QString WarBoard::spaceId(std::size_t site) const {
    return "space-" + qs(spaceCode(game(), site));
}

std::optional<Action> WarBoard::actionOn(std::uint8_t site) const {
    const Phase phase = view().position().phase;
    if (phase == Phase::Strategic)
        return Action::advance(game().layout().sites[site].theatre);
    if (phase == Phase::Spoils)
        return Action::resolve(site);
    if (m_highlights.chosenSlot < 0)
        return std::nullopt;
    return Action::place(reserveTokens(view())[static_cast<std::size_t>(m_highlights.chosenSlot)], site);
}

bool WarBoard::isLegal(std::optional<Action> action) const {
    return action && controller().canAct() && !match().whyNot(*action);
}

void WarBoard::follow() {
    m_highlights.chosenSlot = -1;
    if (!controller().canAct())
        return lead(tokenId(0));
    const Action first = controller().hintedAction<Action>().value_or(match().legalActions().front());
    if (first.verb == Verb::Advance)
        return lead(theatreId(first.target));
    if (first.verb == Verb::Resolve)
        return lead(spaceId(first.target));
    const std::vector<Kind> tokens = reserveTokens(view());
    if (first.verb == Verb::Place)
        m_highlights.chosenSlot =
            static_cast<int>(std::find(tokens.begin(), tokens.end(), first.kind) - tokens.begin());
    lead(first.verb == Verb::Place && !controller().hintedMove().empty()
             ? spaceId(first.target)
             : tokenId(std::max(0, m_highlights.chosenSlot)));
}

void WarBoard::chooseToken(int slot) {
    const Phase phase = view().position().phase;
    if (!controller().canAct() || slot >= view().supply().reserve.size() || phase == Phase::Strategic ||
        phase == Phase::Spoils)
        return;
    m_highlights.chosenSlot = slot;
    rearrange();
    if (m_highlights.litSpaces != 0)
        lead(spaceId(*BitsOf(m_highlights.litSpaces)));
}

void WarBoard::chooseSpace(std::uint8_t site) {
    // Without a token any placement will do: it is there to be refused, with the reason.
    controller().play(actionOn(site).value_or(Action::place(0, site)));
}

QString WarBoard::bagText() const {
    QStringList parts;
    for (const DrawChance& draw : nextDraw(view()))
        parts.append(worded(tokenName(game().token(draw.kind))) + ": " + chanceText(draw.chance));
    return WarPainter::tr("Next draw from your bag of %1").arg(view().supply().bagSize()) + ". " + parts.join(", ");
}

void WarBoard::arrange() {
    m_layout = WarLayout(game(), canvas().extent());
    const Position& position = view().position();
    std::vector<Spot> spots;
    const std::vector<Kind> tokens = reserveTokens(view());
    for (int slot = 0; const Kind kind : tokens) {
        spots.push_back({tokenId(slot), m_layout.reserveSlot(slot, static_cast<int>(tokens.size())),
                         worded(tokenName(game().token(kind))), [this, slot] { chooseToken(slot); }});
        ++slot;
    }
    m_highlights.litTheatres = m_highlights.litSpaces = 0;
    for (std::uint8_t theatre = 0; theatre < m_layout.theatres.size(); ++theatre) {
        const WarLayout::TheatreArea& area = m_layout.theatres[theatre];
        const QString name =
            qs(game().board().theatres[theatre].name) + ": " + worded(markerName(position.markers[theatre]));
        Spot spot{theatreId(theatre),
                  {area.panel.topLeft(), QPointF(area.panel.right(), area.campaigns.front().top())},
                  name};
        if (position.phase == Phase::Strategic) {
            spot.area = area.panel;
            spot.choose = [this, theatre] { controller().play(Action::advance(theatre)); };
        }
        spots.push_back(std::move(spot));
        m_highlights.litTheatres |= isLegal(Action::advance(theatre)) ? bitAt(theatre) : 0;
    }
    for (std::uint8_t site = 0; site < m_layout.spaces.size() && position.phase != Phase::Strategic; ++site) {
        spots.push_back({spaceId(site), m_layout.spaces[site],
                         worded(Message::joined({spaceName(game(), site), spaceText(game(), position, site)}, ": ")),
                         [this, site] { chooseSpace(site); }});
        m_highlights.litSpaces |= isLegal(actionOn(site)) ? bitAt(site) : 0;
    }
    spots.push_back({"bag", m_layout.bag, bagText()});
    spots.push_back({"score", m_layout.score,
                     worded(Message::joined({standingText(view(), axis), standingText(view(), allies)}, "; ")),
                     [this] { Q_EMIT ruleRequested(goal().rule); }});
    canvas().setSpots(std::move(spots));
    offer(m_pass, isLegal(Action::pass()) ? worded(game().describe(view(), Action::pass())) : QString());
    setPrompt(worded(prompt(position)));
}

void WarBoard::foresee(Action action) {
    const Preview result = preview(game(), view(), action);
    m_highlights.foreseen = result.position;
    m_highlights.note = {worded(game().describe(view(), action))};
    // The first line of a placement only repeats the heading.
    for (std::size_t line = action.verb == Verb::Place ? 1 : 0; line < result.lines.size(); ++line)
        m_highlights.note.append(worded(result.lines[line]));
}

QString WarBoard::inspect() {
    const QString& pointed = canvas().pointed();
    const Position& position = view().position();
    m_highlights.foreseen.reset();
    m_highlights.note.clear();
    if (pointed == u"score") {
        m_highlights.note = QStringList{goal().aim} + goal().details;
        m_highlights.noteAnchor = m_layout.theatres.front().panel;
    }
    const std::vector<Kind> tokens = reserveTokens(view());
    for (int slot = 0; const Kind kind : tokens) {
        if (const Token& token = game().token(kind); pointed == tokenId(slot) && !abilityText(token.ability).empty()) {
            m_highlights.note = {worded(tokenName(token)), worded(abilityText(token.ability))};
            m_highlights.noteAnchor = m_layout.reserveSlot(slot, static_cast<int>(tokens.size()));
        }
        ++slot;
    }
    for (std::uint8_t theatre = 0; theatre < m_layout.theatres.size(); ++theatre) {
        if (pointed == theatreId(theatre) && isLegal(Action::advance(theatre))) {
            foresee(Action::advance(theatre));
            m_highlights.noteAnchor = m_layout.theatres[theatre].panel;
        }
    }
    for (std::uint8_t site = 0; site < m_layout.spaces.size(); ++site) {
        if (pointed != spaceId(site))
            continue;
        const Layout::Site& where = game().layout().sites[site];
        const Piece& piece = position.pieces[site];
        m_highlights.noteAnchor = m_layout.theatres[where.theatre].panel;
        if (isLegal(actionOn(site)))
            foresee(*actionOn(site));
        else
            m_highlights.note = {
                qs(spaceCode(game(), site)) + u' ' + worded(spaceText(game(), position, site)),
                worded(piece.kind == noKind ? effectText(where.space) : abilityText(game().token(piece.kind).ability))};
    }
    m_highlights.note.removeAll(QString());
    return m_highlights.note.join(u' ');
}

void WarBoard::draw(Easel& easel) const {
    WarPainter(easel, game(), view(), m_layout, m_highlights, match().stateAt(glideOrigin()).position, glide()).paint();
}

} // namespace orbat::blitzkrieg
