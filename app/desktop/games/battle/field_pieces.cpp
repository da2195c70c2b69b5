#include "app/desktop/games/battle/field_pieces.h"

#include "app/common/text.h"
#include "core/games/battle/names.h"

#include <array>

namespace orbat::battle {
namespace {

QString suitGlyph(Suit suit) {
    return qs(spellings("clubs", "diamonds", "hearts", "spades")[static_cast<std::size_t>(suit)]);
}

QColor suitColor(Suit suit) {
    return {suit == Suit::Diamonds || suit == Suit::Hearts ? 0xb3261eU : 0x1c1d21U};
}

void paintPips(const Easel& easel, QPointF centre, double pitch, int pips, const QColor& color) {
    const auto pair = [&](double x, double y) {
        easel.disc(centre + QPointF(x, y) * pitch, 0.39 * pitch, color);
        easel.disc(centre - QPointF(x, y) * pitch, 0.39 * pitch, color);
    };
    if (pips % 2 == 1)
        pair(0, 0);
    if (pips >= 2)
        pair(1, -1);
    if (pips >= 4)
        pair(1, 1);
    if (pips >= 6)
        pair(1, 0);
}

/// About the origin, facing up. Blue's pieces are solid and Red's ivory, so that colour is never the only sign.
void paintCounter(const Easel& easel, const Unit& unit) {
    const QColor side = sideColor(unit.owner);
    const QColor fill = unit.owner == blue ? side : QColor(0xfdf6e7);
    const QColor pips = unit.owner == blue ? QColor(Qt::white) : side;
    const QRectF body = isDomino(unit.kind) ? QRectF(-22, -11, 44, 22) : QRectF(-13, -13, 26, 26);
    if (unit.status != Status::Static) {
        easel.painter.setPen(QPen(Qt::white, 0.8));
        easel.painter.setBrush(side);
        easel.painter.drawPolygon(QPolygonF{{-8, body.top()}, {0, body.top() - 9}, {8, body.top()}});
    }
    easel.box(grown(body, 1.6), faded(easel.dark ? Qt::white : Qt::black, 0.35), Qt::NoPen, 5);
    easel.box(body, fill, QPen(side, 1.8), 4);
    if (isDomino(unit.kind)) {
        easel.painter.setPen(QPen(faded(pips, 0.6), 1));
        easel.painter.drawLine(QLineF(0, -8, 0, 8));
        paintPips(easel, {-11, 0}, 5.6, unit.strength / 2, pips);
        paintPips(easel, {11, 0}, 5.6, unit.strength - unit.strength / 2, pips);
    } else {
        paintPips(easel, {}, 6.8, unit.strength, pips);
    }
    if (unit.status == Status::Broken) {
        easel.box(body, faded(Qt::gray, 0.55), Qt::NoPen, 4);
        easel.painter.setPen(QPen(Qt::black, 2));
        easel.painter.drawPolyline(QPolygonF{{3, -13}, {-4, -4}, {4, 3}, {-3, 13}});
    }
}

void paintCoins(const Easel& easel, const Unit& unit) {
    constexpr std::array<QRgb, 4> metals{0xe2a271, 0xd3d6d9, 0xeef1f5, 0xf0d77e};
    const QColor metal(metals[static_cast<std::size_t>(unit.suit)]);
    const bool heads = unit.status == Status::Invigorated;
    const QPointF centre(18, 18);
    for (int spare = std::min(3, unit.coins - 1); spare > 0; --spare)
        easel.disc(centre - QPointF(5.5 * spare, 0), 8.5, metal, QPen(QColor(0x3a3a3a), 1));
    easel.disc(centre, 8.5, heads ? metal : QColor(0x26272b), QPen(heads ? QColor(0x3a3a3a) : metal, 1));
    easel.glyph(suitGlyph(unit.suit), centre, 11.5, heads ? suitColor(unit.suit) : QColor(Qt::white));
}

/// The map symbols: crossed for foot, a stroke for horse, a dot for guns; a company has one bar on top, a battalion
/// two.
void paintSymbol(const Easel& easel, const Unit& unit) {
    const QRectF frame(12.5, -24.5, 13, 9);
    const QPen pen(QColor(0x1c1d21), 1);
    easel.box(frame, QColor(0xfdf6e7), pen, 0);
    if (unit.kind == UnitKind::Battery)
        return easel.disc(frame.center(), 2.2, pen.color());
    easel.painter.drawLine(frame.bottomLeft(), frame.topRight());
    if (unit.kind != UnitKind::Troop)
        easel.painter.drawLine(frame.topLeft(), frame.bottomRight());
    easel.painter.setPen(QPen(easel.ink, 1));
    for (const double x : unit.kind == UnitKind::Battalion ? QList{17.5, 20.5} : QList{19.0})
        easel.painter.drawLine(QLineF(x, -27, x, -25.5));
}

} // namespace

QColor sideColor(Seat seat) {
    return {seat == blue ? 0x2459a6U : 0xb5302aU};
}

QColor sideInk(Seat seat, bool dark) {
    return dark ? QColor(seat == blue ? 0x86b2f5U : 0xf58f86U) : sideColor(seat);
}

void paintTerrain(const Easel& easel, const QRectF& area, Terrain terrain, bool odd) {
    // By terrain: the ground and its glyph by day, then by night.
    constexpr std::array<std::array<QRgb, 4>, 6> colors{{{0xe9e7cd, 0, 0x394034, 0},
                                                         {0xdcc292, 0x8a6a34, 0x5d4f32, 0xc2a56a},
                                                         {0xb4cc98, 0x557f45, 0x27472c, 0x679a5e},
                                                         {0xdcc9ba, 0x8c6350, 0x574842, 0xbc9c88},
                                                         {0x9cc5de, 0x4f88ad, 0x20435c, 0x5c94b8},
                                                         {0xc3d8c8, 0x4c7f72, 0x2f4c49, 0x7fb0a2}}};
    const std::array<QRgb, 4>& set = colors[static_cast<std::size_t>(terrain)];
    const QColor ground = easel.themed(set[0], set[2]);
    easel.painter.fillRect(area, ground.darker(easel.dark ? 125 : 110));
    easel.painter.fillRect(grown(area, -0.4), odd && terrain == Terrain::Open ? ground.darker(103) : ground);
    if (terrain != Terrain::Open)
        easel.glyph(qs(spell(terrain)), area.center(), 0.74 * area.width(), easel.themed(set[1], set[3]));
}

void paintUnit(const Easel& easel, const QRectF& area, const Unit& unit, UnitId id) {
    QPainter& painter = easel.painter;
    painter.save();
    painter.translate(area.center());
    painter.scale(area.width() / 56, area.width() / 56);
    painter.save();
    painter.rotate(unit.status == Status::Static ? 45 : 90 * static_cast<int>(unit.facing));
    paintCounter(easel, unit);
    painter.restore();

    if (id != noUnit) {
        const QRectF tag(-26.5, 14.5, 16, 12);
        easel.box(tag, faded(easel.paper, 0.9), Qt::NoPen, 3);
        easel.text(tag, QString::number(id + 1), {10, sideInk(unit.owner, easel.dark), true, Qt::AlignHCenter});
    }
    paintSymbol(easel, unit);
    if (unit.coins > 0)
        paintCoins(easel, unit);
    painter.restore();
}

void paintCard(const Easel& easel, const QRectF& area, CardId card) {
    QPainter& painter = easel.painter;
    painter.save();
    painter.translate(area.topLeft());
    painter.scale(area.height() / 66, area.height() / 66);
    const QRectF face(0, 0, 47, 66);
    easel.box(face, QColor(0xfffdf7), QPen(QColor(0x77746a), 1), 4);
    if (card == noCard) {
        easel.box(grown(face, -4), QColor(0x5b6350), Qt::NoPen, 2);
        easel.glyph("flag", face.center(), 22, QColor(0xc9cdb5));
    } else {
        const QColor color = suitColor(card == highJoker ? Suit::Hearts : suitOf(card));
        const QString glyph = isJoker(card) ? QStringLiteral("joker") : suitGlyph(suitOf(card));
        easel.text({3, 2, 26, 19}, isJoker(card) ? QString::number(commandPoints(card)) : qs(rankSign(card)),
                   {17, color, true});
        easel.glyph(glyph, {8.5, 27}, 10, color);
        easel.glyph(glyph, {28, 46}, 27, color);
        if (!bonusText(card).empty())
            easel.glyph("star", {38, 10}, 10, QColor(0xc58a12));
    }
    painter.restore();
}

} // namespace orbat::battle
