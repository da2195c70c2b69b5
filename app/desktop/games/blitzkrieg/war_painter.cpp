#include "app/desktop/games/blitzkrieg/war_painter.h"

#include "app/common/text.h"
#include "app/desktop/games/blitzkrieg/war_pieces.h"
#include "core/games/blitzkrieg/names.h"

#include <algorithm>
#include <cmath>

namespace orbat::blitzkrieg {

void WarPainter::paint() const {
    m_easel.panel(m_layout.score);
    for (const Seat seat : {axis, allies})
        paintScore(seat);
    for (std::size_t theatre = 0; theatre < m_layout.theatres.size(); ++theatre)
        paintTheatre(theatre);
    paintBag();
    paintReserves();
    paintNote();
}

void WarPainter::paintScore(Seat seat) const {
    const QRectF row(m_layout.score.left() + 10, m_layout.score.top() + 4 + 19 * seat, m_layout.score.width() - 20, 19);
    const QColor color = sideInk(seat, m_easel.dark);
    const int goal = m_game.board().pointsToWin;
    const int score = m_position.score[seat];
    const int foreseen = m_highlights.foreseen ? m_highlights.foreseen->score[seat] : score;
    paintChip(m_easel, squareAround({row.left() + 6, row.center().y()}, 12), seat, color, Qt::NoPen);
    m_easel.text({row.left() + 18, row.top(), 90, row.height()}, worded(sideName(seat)),
                 {13, {}, m_position.active == seat});
    m_easel.text(row, worded(msg("Blitzkrieg", "%1 VP").arg(std::to_string(score) + " / " + std::to_string(goal))),
                 {13, {}, true, Qt::AlignRight});

    const QRectF bar = row.adjusted(112, 4, -100, -4);
    const double pitch = bar.width() / goal;
    for (int point = 0; point < goal; ++point) {
        const QRectF cell(bar.left() + point * pitch, bar.top(),
                          pitch - std::min(pitch / 3, point % 5 == 4 ? 6.0 : 2.0), bar.height());
        m_easel.box(cell,
                    point < score      ? color
                    : point < foreseen ? m_easel.light
                                       : faded(m_easel.ink, 0.1),
                    Qt::NoPen, 2);
    }
}

void WarPainter::paintTheatre(std::size_t index) const {
    const WarLayout::TheatreArea& area = m_layout.theatres[index];
    const Theatre& theatre = m_game.board().theatres[index];
    const int marker = m_position.markers[index];
    m_easel.panel(area.panel);
    if (hasBit(m_highlights.litTheatres, index))
        m_easel.box(grown(area.panel, -1), faded(m_easel.light, 0.1), QPen(m_easel.light, 2.5), 7);

    const QRectF title(area.panel.left() + 10, area.panel.top() + 4, area.panel.width() - 20, 20);
    const bool open = m_game.isOpen(m_position, index);
    m_easel.text(title, qs(theatreCode(index)), {13, m_easel.muted, true});
    m_easel.text(title.adjusted(17, 0, -78, 0), qs(theatre.name), {13, open ? m_easel.ink : m_easel.muted, true});
    if (marker != 0 || !open)
        m_easel.text(
            {title.right() - 76, title.top(), 76, title.height()},
            worded(open ? markerName(marker) : msg("Blitzkrieg", "Closed")),
            {12, open ? sideInk(marker > 0 ? axis : allies, m_easel.dark) : m_easel.muted, true, Qt::AlignRight});
    paintTrack(index);

    const SpaceSet front = m_game.front(m_position);
    for (std::size_t campaign = 0; campaign < area.campaigns.size(); ++campaign) {
        const QRectF& row = area.campaigns[campaign];
        const SpaceSet sites = m_game.layout().campaigns[index][campaign];
        const bool current = (front & sites) != 0;
        if (current)
            m_easel.box(row, faded(m_easel.ink, 0.07));
        const QPointF centre(row.left() + 20, row.center().y());
        const bool unscored = (m_position.free & sites) != 0;
        m_easel.disc(centre, 13, current ? m_easel.ink : QColor(Qt::transparent),
                     QPen(unscored ? m_easel.muted : m_easel.line, 1.2));
        m_easel.text(squareAround(centre, 24), QString::number(theatre.campaigns[campaign].points),
                     {15,
                      current    ? m_easel.paper
                      : unscored ? m_easel.ink
                                 : m_easel.line,
                      true, Qt::AlignHCenter});
        for (const std::uint8_t site : BitsOf(sites))
            paintSite(site, current);
    }
}

void WarPainter::paintTrack(std::size_t index) const {
    const QRectF& track = m_layout.theatres[index].track;
    const int end = m_game.board().theatres[index].track;
    const double pitch = track.width() / (2 * end + 1);
    const auto centreOf = [&](double marker) {
        return QPointF(track.center().x() - marker * pitch, track.center().y());
    };
    for (int step = -end; step <= end; ++step) {
        const int lead = std::abs(step);
        const int bonus = m_game.bonus(index, lead);
        const QColor color = sideInk(step > 0 ? axis : allies, m_easel.dark);
        const QRectF cell(centreOf(step).x() - pitch / 2 + 0.6, track.top(), pitch - 1.2, track.height());
        m_easel.box(cell,
                    step == 0 ? m_easel.themed(0xc2574a, 0xc2574a) : faded(color, lead == end ? 1 : 0.2 + 0.2 * bonus),
                    Qt::NoPen, 1.5);
        const QRectF below(cell.center().x() - 10, track.bottom() + 2, 20, 12);
        if (lead == end)
            paintChip(m_easel, squareAround(below.center(), 8), step > 0 ? axis : allies, color, Qt::NoPen);
        else if (lead > 0 && bonus > m_game.bonus(index, lead - 1))
            m_easel.text(below, u'+' + QString::number(bonus), {10, m_easel.muted, true, Qt::AlignHCenter});
    }
    const QPointF marker =
        centreOf(std::lerp(double{1} * m_before.markers[index], double{1} * m_position.markers[index], m_glide));
    if (m_highlights.foreseen && m_highlights.foreseen->markers[index] != m_position.markers[index]) {
        const QPointF next = centreOf(m_highlights.foreseen->markers[index]);
        m_easel.painter.setPen(QPen(m_easel.light, 3));
        m_easel.painter.drawLine(marker, next);
        m_easel.box({next.x() - 4, next.y() - 11, 8, 22}, m_easel.light, QPen(m_easel.paper, 1.5), 3);
    }
    m_easel.box({marker.x() - 4, marker.y() - 11, 8, 22}, m_easel.ink, QPen(m_easel.paper, 1.5), 3);
}

void WarPainter::paintSite(std::uint8_t site, bool inPlay) const {
    const QRectF& area = m_layout.spaces[site];
    const bool lit = hasBit(m_highlights.litSpaces, site);
    const Piece& piece = m_position.pieces[site];
    const Piece& shown = m_highlights.foreseen ? m_highlights.foreseen->pieces[site] : piece;
    m_easel.painter.setOpacity(piece.kind != noKind            ? 0.25
                               : inPlay || lit                 ? 1
                               : hasBit(m_position.free, site) ? 0.55
                                                               : 0.2);
    paintSpace(m_easel, area, m_game.layout().sites[site].space);
    m_easel.text({area.left() + 2, area.bottom() - 14, area.width(), 10}, qs(spaceCode(m_game, site)), {8});
    m_easel.painter.setOpacity(piece.kind == noKind ? 0.75 : 1);
    if (shown.kind != noKind) {
        const double lift = piece.kind != noKind && m_before.pieces[site].kind == noKind ? 10 * (1 - m_glide) : 0;
        paintToken(m_easel, grown(area, lift), m_game.token(shown.kind), shown.owner, shown.value);
    }
    m_easel.painter.setOpacity(1);
    if (lit)
        m_easel.box(grown(area, 0.5), Qt::transparent, QPen(m_easel.light, 2.5));
    else if (piece.kind != noKind && site == m_position.lastSpace)
        paintChip(m_easel, grown(area, 2), piece.owner, Qt::transparent, QPen(m_easel.ink, 1.3, Qt::DashLine));
}

void WarPainter::paintBag() const {
    const QRectF& panel = m_layout.bag;
    const QRectF title(panel.left() + 10, panel.top() + 4, panel.width() - 20, 20);
    m_easel.panel(panel);
    m_easel.text(title, tr("Next draw from your bag of %1").arg(m_view.bagSize(m_view.seat())), {13, {}, true});
    const QRectF foot(title.left(), panel.bottom() - 20, title.width(), 17);
    m_easel.text(foot, tr("Research pile: %1").arg(m_view.researchLeft()), {11, m_easel.muted});

    const std::vector<DrawChance> chances = nextDraw(m_view);
    const QRectF grid(QPointF(panel.left() + 6, title.bottom() + 2), QPointF(panel.right() - 6, foot.top()));
    constexpr double shape = 1.12; // Height over width of a cell, which shows a token above its chance.
    const auto count = static_cast<double>(chances.size());
    const auto pitchWith = [&](int across) {
        return std::min(grid.width() / across, grid.height() / (shape * std::max(1.0, std::ceil(count / across))));
    };
    int columns = 5;
    for (int across = 6; across <= 16; ++across)
        columns = pitchWith(across) > pitchWith(columns) ? across : columns;
    const double pitch = pitchWith(columns);
    const double width = grid.width() / columns;
    for (int index = 0; const DrawChance& draw : chances) {
        const int row = index / columns;
        const QRectF cell(grid.left() + (index++ % columns) * width, grid.top() + row * shape * pitch, width,
                          shape * pitch);
        const QRectF face = squareAround({cell.center().x(), cell.top() + 0.4 * pitch}, 0.72 * pitch);
        m_easel.painter.setOpacity(draw.certain > 0 ? 1 : 0.7);
        paintToken(m_easel, face, m_game.token(draw.kind), m_view.seat());
        m_easel.painter.setOpacity(1);
        if (draw.certain != 1) {
            const QPointF corner = face.topRight() + QPointF(0, 4);
            m_easel.disc(corner, 0.13 * pitch + 1, m_easel.paper, m_easel.line);
            m_easel.text(squareAround(corner, 20),
                         draw.certain == 0 ? QStringLiteral("?") : QString::number(draw.certain),
                         {0.12 * pitch + 4, {}, true, Qt::AlignHCenter});
        }
        m_easel.text({QPointF(cell.left(), face.bottom() + 1), cell.bottomRight()}, chanceText(draw.chance),
                     {std::min(12.0, 0.26 * pitch), {}, false, Qt::AlignHCenter});
    }
}

void WarPainter::paintReserves() const {
    m_easel.panel(m_layout.reserve);
    const QRectF label(m_layout.reserve.left() + 10, m_layout.reserve.top() + 13, 104, 20);
    m_easel.text(label, worded(msg("Blitzkrieg", "Your reserve")), {13, {}, true});
    m_easel.text(label.translated(0, 19), worded(sideName(m_view.seat())), {12, sideInk(m_view.seat(), m_easel.dark)});
    const std::vector<Kind> tokens = reserveTokens(m_view);
    for (int slot = 0; const Kind kind : tokens) {
        const QRectF area = m_layout.reserveSlot(slot, static_cast<int>(tokens.size()));
        if (slot++ == m_highlights.chosenSlot)
            paintChip(m_easel, grown(area, 2.5), m_view.seat(), faded(m_easel.light, 0.4), QPen(m_easel.light, 3));
        paintToken(m_easel, area, m_game.token(kind), m_view.seat());
    }

    const Seat enemy = opponentOf(m_view.seat());
    const QRectF inside = m_layout.enemy.adjusted(10, 4, -10, -4);
    m_easel.panel(m_layout.enemy);
    m_easel.text({inside.topLeft(), QSizeF(inside.width(), 20)}, worded(standingText(m_view, enemy)),
                 {12, m_easel.muted});
    const double pitch = std::min(34.0, inside.width() / std::max(1, m_view.reserveSize(enemy)));
    for (int slot = 0; slot < m_view.reserveSize(enemy); ++slot) {
        const QRectF area(inside.left() + slot * pitch, inside.top() + 24, 0.88 * pitch, 0.88 * pitch);
        paintChip(m_easel, area, enemy, sideColor(enemy), Qt::NoPen);
        m_easel.glyph("unknown", area.center(), 0.5 * pitch, Qt::white);
    }
}

void WarPainter::paintNote() const {
    if (m_highlights.note.isEmpty())
        return;
    constexpr double width = 270;
    constexpr double margin = 9;
    const auto styleOf = [&](qsizetype line) { return Lettering{12, m_easel.paper, line == 0}; };
    double height = 2 * margin - 3;
    for (qsizetype line = 0; line < m_highlights.note.size(); ++line)
        height += m_easel.heightOf(m_highlights.note[line], width - 2 * margin, styleOf(line)) + 3;

    // Beside the panel that it speaks of, whose marker and spaces must stay in view.
    const QRectF& anchor = m_highlights.noteAnchor;
    QRectF card(anchor.right() + 4, anchor.bottom() - height, width, height);
    if (card.right() > m_layout.whole.right())
        card.moveRight(anchor.left() - 4);
    if (anchor.top() > m_layout.reserve.top() - 1)
        card.moveBottomLeft({std::min(anchor.left(), m_layout.whole.right() - width - 4), m_layout.reserve.top() - 4});
    card.moveTop(std::max(card.top(), 4.0));
    m_easel.box(card.translated(1, 2), faded(Qt::black, 0.25));
    m_easel.box(card, m_easel.ink);
    QRectF rest = grown(card, -margin).adjusted(0, 0, 0, margin);
    for (qsizetype line = 0; line < m_highlights.note.size(); ++line)
        rest.setTop(rest.top() + m_easel.paragraph(rest, m_highlights.note[line], styleOf(line)) + 3);
}

} // namespace orbat::blitzkrieg
