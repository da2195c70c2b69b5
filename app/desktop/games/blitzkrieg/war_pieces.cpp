#include "app/desktop/games/blitzkrieg/war_pieces.h"

#include "app/common/text.h"
#include "core/games/blitzkrieg/state.h"

#include <QPainterPath>

namespace orbat::blitzkrieg {
namespace {

QString abilityGlyph(Ability ability) {
    constexpr auto glyphs =
        spellings("", "blitz", "star", "anchor", "elite", "task-force", "bomb", "nuclear", "spy", "flask");
    return qs(glyphs[static_cast<std::size_t>(ability)]);
}

QString effectGlyph(Effect effect) {
    constexpr auto glyphs =
        spellings("", "factory", "factory", "bomb", "flask", "flask", "factory", "tactical", "strategic", "propaganda");
    return qs(glyphs[static_cast<std::size_t>(effect)]);
}

/// Pieces are drawn 48 units wide about the origin, and scaled into place.
void enterPiece(QPainter& painter, const QRectF& area) {
    painter.save();
    painter.translate(area.center());
    painter.scale(area.width() / 48, area.width() / 48);
}

} // namespace

QColor sideColor(Seat seat) {
    return {seat == axis ? 0x515a68U : 0x3f7a38U};
}

QColor sideInk(Seat seat, bool dark) {
    return dark ? QColor(seat == axis ? 0xb4bdcbU : 0x86c77cU) : sideColor(seat);
}

void paintChip(const Easel& easel, const QRectF& area, Seat seat, const QColor& fill, const QPen& edge) {
    easel.box(area, fill, edge, area.width() * (seat == axis ? 0.12 : 0.5));
}

void paintToken(const Easel& easel, const QRectF& area, const Token& token, Seat seat, std::optional<int> worth) {
    enterPiece(easel.painter, area);
    const QRectF body = squareAround({}, 45);
    const QColor mark = token.special ? QColor(0x2b2410) : QColor(Qt::white);
    paintChip(easel, body.translated(0.5, 2), seat, faded(Qt::black, 0.3), Qt::NoPen);
    paintChip(easel, body, seat, sideColor(seat),
              QPen(easel.dark ? sideInk(seat, true) : sideColor(seat).darker(150), 1.2));
    if (token.special)
        paintChip(easel, grown(body, -3), seat, QColor(0xf0c64a), Qt::NoPen);

    const QString ability = abilityGlyph(token.ability);
    const bool leader = token.ability == Ability::General || token.ability == Ability::Admiral;
    const bool hasValue = worth || (!leader && token.arm != Arm::None);
    if (token.arm == Arm::None) {
        easel.glyph(ability, {0, hasValue ? -8.0 : 0.0}, hasValue ? 20 : 27, mark);
    } else {
        easel.glyph(qs(spell(token.arm)), {0, -8.5}, token.arm == Arm::Air ? 21 : 26, mark);
        if (!ability.isEmpty())
            easel.glyph(ability, {hasValue ? -7.0 : 0.0, 10}, hasValue ? 12 : 15, mark);
    }
    if (hasValue)
        easel.text({token.arm == Arm::None || ability.isEmpty() ? -11.0 : -5.0, 1, 22, 18},
                   QString::number(worth.value_or(token.value)), {17, mark, true, Qt::AlignHCenter});
    easel.painter.restore();
}

void paintSpace(const Easel& easel, const QRectF& area, const Space& space) {
    enterPiece(easel.painter, area);
    const QRectF body = squareAround({}, 48);
    const QColor land = easel.themed(0xe6d3a3, 0x6a5a35);
    const QColor sea = easel.themed(0xa9cfe4, 0x28536e);
    const QColor mark = easel.themed(0x2f3136, 0xf0ece0);
    easel.box(body, space.ground == Ground::Sea ? sea : land);
    if (space.ground == Ground::Both) {
        easel.painter.save();
        easel.painter.setClipRect(QRectF(-24, 0, 48, 24));
        easel.box(body, sea);
        easel.painter.restore();
    }
    // Waves and a ridge tell sea from land without colour.
    QPainterPath hem;
    if (space.ground != Ground::Land) {
        hem.moveTo(-20, 19);
        for (double x = -20; x < 20; x += 8)
            hem.quadTo(x + 4, 23.5, x + 8, 19);
    }
    if (space.ground != Ground::Sea) {
        hem.moveTo(-20, -18);
        for (double x = -20; x < 20; x += 8) {
            hem.lineTo(x + 4, -21.5);
            hem.lineTo(x + 8, -18);
        }
    }
    easel.painter.strokePath(hem, QPen(faded(mark, 0.35), 1.2));

    const bool doubled = space.effect == Effect::ImprovedProduction || space.effect == Effect::ImprovedResearch;
    const bool paired = doubled || takesAmount(space.effect) || space.effect == Effect::ResearchIndustry;
    if (space.effect != Effect::None)
        easel.glyph(effectGlyph(space.effect), {paired ? -9.0 : 0.0, -3}, paired ? 23 : 26, mark);
    if (space.effect == Effect::ResearchIndustry)
        easel.glyph("flask", {12, -2}, 20, mark);
    else if (paired)
        easel.text({3, -13, 20, 21}, doubled ? QStringLiteral("×2") : QString::number(space.amount),
                   {doubled ? 13.0 : 19.0, mark, true, Qt::AlignHCenter});
    easel.painter.restore();
}

} // namespace orbat::blitzkrieg
