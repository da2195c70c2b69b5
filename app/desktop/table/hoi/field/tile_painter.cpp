#include "app/desktop/table/hoi/field/tile_painter.h"

#include "app/common/text.h"
#include "app/desktop/faces/symbol_icon.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/style/icons.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"
#include "core/games/hoi/text/names.h"

#include <QPainter>
#include <QPainterPath>
#include <QTextLayout>

namespace orbat::hoi::ui {
namespace {

// A tile is printed matter, so it looks the same in both themes.
constexpr QRgb tilePaper = 0xFFF6F1E2;
constexpr QRgb tileInk = 0xFF1D1F1B;
constexpr QRgb faintInk = 0xFFB9B3A0;
constexpr QRgb changedGround = 0xFFFFE58A;
constexpr QRgb hintColor = 0xFFE040C8;
constexpr QRgb orderColor = 0xFF1F6FD0;
constexpr double lineHeight = 15;

QColor cueColor(Cue cue) {
    return cue == Cue::Play ? QColor(0x22B455) : cue == Cue::Harm ? QColor(0xF03B2E) : QColor(0x2F86EB);
}

/// Darker with each step down.
QColor conditionColor(Condition condition) {
    switch (condition) {
    case Condition::Pinned:
        return {0x8F, 0x6A, 0x14};
    case Condition::Suppressed:
        return {0x5B, 0x3C, 0x94};
    case Condition::Damaged:
        return {0x8E, 0x17, 0x0E};
    default:
        return {0x14, 0x14, 0x14};
    }
}

/// Fades a card into the table.
QColor veilOf(const QPalette& palette) {
    QColor veil = Colors::of(palette).table;
    veil.setAlpha(90);
    return veil;
}

Token tokenBehind(Condition condition) {
    return condition == Condition::Pinned       ? Token::Pin
           : condition == Condition::Suppressed ? Token::Suppression
           : condition == Condition::Damaged    ? Token::Damage
                                                : Token::Kill;
}

} // namespace

QColor sideColor(const QPalette& palette, bool own) {
    return Colors::of(palette).series(own ? 0 : 1);
}

TilePainter::TilePainter(QPainter& painter, const QRectF& place, const TableCard& card, const QPalette& palette,
                         const QFont& font)
    : m_painter(painter), m_place(place), m_card(card), m_palette(palette), m_font(font) {
    m_font.setPixelSize(card.isOnALine() && place.width() >= 150 ? textPixels + 2 : textPixels);
    m_font.setBold(true);
}

void TilePainter::fill(const QRectF& rect, const QColor& color, double radius) const {
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(rect, radius, radius);
}

double TilePainter::write(const QRectF& rect, const QString& text, const QColor& color, Qt::Alignment alignment,
                          bool bold) const {
    constexpr int narrowest = 80; // Letters are squeezed a little before words are cut.
    QFont font = m_font;
    font.setBold(bold);
    QString shown = text;
    double width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > rect.width()) {
        font.setStretch(width * 0.88 <= rect.width() ? 88 : narrowest);
        shown = QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width() + 1);
        width = QFontMetricsF(font).horizontalAdvance(shown);
    }
    m_painter.setFont(font);
    m_painter.setPen(color);
    m_painter.drawText(rect, static_cast<int>(alignment | Qt::AlignVCenter) | Qt::TextDontClip, shown);
    return width;
}

void TilePainter::writeName(const QRectF& rect, const QString& name) const {
    QTextLayout text(name, m_font);
    text.beginLayout();
    QTextLine first = text.createLine();
    first.setLineWidth(rect.width());
    text.endLayout();
    const double half = rect.height() / 2;
    if (half < lineHeight - 3 || !first.isValid() || first.textLength() == name.size()) {
        write(rect, name, Qt::white);
        return;
    }
    write(rect.adjusted(0, 0.5, 0, 0.5 - half), name.left(first.textLength()).trimmed(), Qt::white);
    write(rect.adjusted(0, half - 0.5, 0, -0.5), name.mid(first.textLength()), Qt::white);
}

void TilePainter::surround(bool hovered) const {
    const auto ring = [this](double width, const QColor& color) {
        fill(m_place.adjusted(-width, -width, width, width), color, (m_card.token ? m_place.height() / 2 : 4) + width);
    };
    const auto dashes = [this](double width) {
        const double radius = m_card.token ? m_place.height() / 2 : 5;
        m_painter.setPen(QPen(cueColor(Cue::Choose), width, Qt::DashLine));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(m_place.adjusted(-2, -2, 2, 2), radius, radius);
    };
    if (m_card.hinted)
        ring(4, QColor(hintColor));
    else if (m_card.cue == Cue::Harm || (m_card.cue == Cue::Play && !m_card.marked))
        ring(hovered ? 3.5 : 2.5, cueColor(m_card.cue).lighter(hovered ? 115 : 100));
    else if (m_card.marked)
        ring(3.5, m_card.own ? QColor(orderColor).lighter(hovered ? 120 : 100) : sideColor(m_palette, false));
    else if (m_card.cue == Cue::Choose)
        dashes(hovered ? 3 : 2);
    else if (!m_card.token)
        fill(m_place.adjusted(0, 1, 1, 2), QColor(0, 0, 0, 70));
}

void TilePainter::unit() const {
    const double footerHeight = m_font.pixelSize() + 4;
    const QString name = m_card.face ? qs(m_card.face->name) : worded(orbat::nameOf(Trait::Hidden));
    const bool wraps = m_place.height() >= 86 && QFontMetricsF(m_font).horizontalAdvance(name) > 1.1 * m_place.width();
    const double nameHeight = wraps ? 2 * m_font.pixelSize() + 3 : footerHeight + 1;
    const QRectF head(m_place.topLeft(), QSizeF(m_place.width(), nameHeight));
    const QRectF body = m_place.adjusted(0, nameHeight, 0, -footerHeight);
    const Kind kind = m_card.face ? m_card.face->kind : Kind::Unit;
    QPainterPath outline;
    outline.addRoundedRect(m_place, 4, 4);
    m_painter.save();
    m_painter.setClipPath(outline);
    m_painter.fillRect(m_place, m_card.face ? QColor(tilePaper) : QColor(0x59, 0x60, 0x52));
    m_painter.fillRect(head, kind != Kind::Unit ? frameColor(kind).darker(140)
                                                : sideColor({Qt::white}, m_card.own).darker(175));
    writeName(head.adjusted(m_card.inForce ? 16 : 3, 0, -3, 0), name);
    if (!m_card.face) {
        stampSymbol(m_painter, body.adjusted(0, 6, 0, -2), QStringLiteral("emblem"), QColor(tilePaper),
                    QColor(0x59, 0x60, 0x52));
    } else if (kind == Kind::Unit) {
        const double left = std::max(30.0, body.width() - 6.1 * m_font.pixelSize());
        traits({body.left() + 2, body.top() + 2, left - 5, body.height() - 2});
        ranges(body.adjusted(left, 1, -1, 0));
    } else {
        const double width = std::min(body.width() - 8, 2 * (body.height() - 8));
        stampSilhouette(m_painter, {body.center().x() - width / 2, body.center().y() - width / 4, width, width / 2},
                        silhouetteOf(*m_card.face), frameColor(kind).darker(140), QColor(tilePaper));
    }
    wear({body.topLeft(), m_place.bottomRight()});
    footer({body.bottomLeft(), m_place.bottomRight()});
    m_painter.restore();
}

/// Its type and its armor, under its silhouette where there is room.
void TilePainter::traits(const QRectF& area) const {
    const bool wide = area.width() >= 3.3 * m_font.pixelSize();
    const double size = std::min({area.height() / 2, 2.0 * m_font.pixelSize(), wide ? area.width() / 2 : area.width()});
    const QRectF type(area.left(), wide ? area.bottom() - size : area.top(), wide ? area.width() - size : area.width(),
                      size);
    const QRectF armor(wide ? type.right() : area.center().x() - size / 2, area.bottom() - size, size, size);
    if (wide) {
        const double width = std::min(area.width(), 2 * (area.height() - size));
        const QRectF picture(area.center().x() - width / 2, type.top() - width / 2, width, width / 2);
        stampSilhouette(m_painter, picture, silhouetteOf(*m_card.face), QColor(0x4A, 0x4D, 0x45), QColor(tilePaper));
    }
    const auto types = static_cast<double>(m_card.face->types.size());
    QRectF symbol(type.topLeft(), QSizeF(type.width() / std::max(1.0, types), type.height()));
    for (const UnitType each : m_card.face->types) {
        stampSymbol(m_painter, symbol.adjusted(0, 0, -1, 0), symbolOf(each), QColor(tileInk), QColor(tilePaper));
        symbol.translate(symbol.width(), 0);
    }
    if (m_card.armorChanged)
        fill(armor.adjusted(-1, 0, 1, 0), QColor(changedGround));
    stampSymbol(m_painter, armor, QStringLiteral("armor"), QColor(tileInk), QColor(tileInk));
    write(armor.translated(0, -1), QString::number(m_card.face->armor),
          m_card.armorChanged ? QColor(changedGround) : QColor(Qt::white));
}

void TilePainter::ranges(const QRectF& area) const {
    const double height = area.height() / 3;
    const double symbol = std::min(height - 1, m_font.pixelSize() + 2.0);
    QRectF row(area.topLeft(), QSizeF(area.width(), height));
    for (const Range range : allOf<Range>()) {
        const auto attacks = std::ranges::count(m_card.face->attacks, range, &Attack::range);
        stampSymbol(m_painter, {row.left(), row.center().y() - symbol / 2, symbol, symbol}, symbolOf(range),
                    QColor(attacks > 0 ? tileInk : faintInk), QColor(tilePaper));
        QRectF room = row.adjusted(symbol + 3, 0, 0, 0);
        for (const Attack& attack : m_card.face->attacks)
            if (attack.range == range && room.width() > 0)
                room.adjust(attackChip(room, attack) + 2, 0, 0, 0);
        if (attacks == 0)
            m_painter.fillRect(QRectF(room.left() + 1, std::round(room.center().y()), 7, 1), QColor(faintInk));
        row.translate(0, height);
    }
}

/// Such as "2×", the token's symbol and its piercing. Returns its width.
double TilePainter::attackChip(const QRectF& room, const Attack& attack) const {
    const double symbol = std::min(room.height() - 1, m_font.pixelSize() + 2.0);
    const QColor ink(tileInk);
    if (room.width() < symbol + (isHarmful(attack.token) ? 7 : 0)) {
        write(room, QStringLiteral("+"), ink, Qt::AlignLeft);
        return room.width();
    }
    double used =
        attack.count > 1 ? write(room, QStringLiteral("%1×").arg(attack.count), ink, Qt::AlignLeft, false) : 0;
    stampSymbol(m_painter, {room.left() + used, room.center().y() - symbol / 2, symbol, symbol}, symbolOf(attack.token),
                tokenColor(attack.token), QColor(tilePaper));
    used += symbol + 1;
    if (!isHarmful(attack.token))
        return used;
    const QString piercing = QString::number(attack.piercing);
    const QRectF number(room.left() + used, room.top(), QFontMetricsF(m_font).horizontalAdvance(piercing) + 1,
                        room.height());
    if (m_card.piercingChanged)
        fill(number.adjusted(-1, 1, 1, -1), QColor(changedGround), 2);
    write(number, piercing, ink);
    used += number.width();
    if (!attack.targets.empty() || attack.inverse)
        used += write(room.adjusted(used, 0, 4, 0), QStringLiteral("*"), ink, Qt::AlignLeft);
    return used;
}

/// A stain that deepens with the condition, then hatching, then a cross.
void TilePainter::wear(const QRectF& body) const {
    const int steps = static_cast<int>(m_card.condition);
    if (steps == 0)
        return;
    QColor stain = conditionColor(m_card.condition);
    stain.setAlpha(std::array{0, 40, 72, 104, 170}[static_cast<std::size_t>(steps)]);
    m_painter.fillRect(body, stain);
    if (m_card.condition >= Condition::Suppressed)
        m_painter.fillRect(
            body, QBrush(stain, m_card.condition == Condition::Suppressed ? Qt::BDiagPattern : Qt::DiagCrossPattern));
    if (m_card.condition == Condition::Killed) {
        m_painter.setPen(QPen(QColor(0xE0, 0x30, 0x20), 4));
        m_painter.drawLine(m_place.topLeft(), m_place.bottomRight());
        m_painter.drawLine(m_place.topRight(), m_place.bottomLeft());
    }
}

void TilePainter::footer(const QRectF& band) const {
    QRectF rest = band;
    if (m_card.condition != Condition::Ready) {
        m_painter.fillRect(band, conditionColor(m_card.condition));
        stampSymbol(m_painter, {band.left() + 2, band.top() + 1, band.height() - 2, band.height() - 2},
                    symbolOf(tokenBehind(m_card.condition)), Qt::white, conditionColor(m_card.condition));
        rest.adjust(band.height() + 2, 0, 0, 0);
    }
    if (!m_card.tag.text.isEmpty()) {
        tag(rest);
    } else if (m_card.condition != Condition::Ready) {
        write(rest, conditionTitle(m_card.condition), Qt::white);
    } else if (m_card.face) {
        QStringList words;
        for (const UnitType type : m_card.face->types)
            words << worded(orbat::nameOf(type));
        m_painter.fillRect(band, QColor(0, 0, 0, 22));
        write(band.adjusted(2, 0, -2, 0), words.isEmpty() ? worded(orbat::nameOf(m_card.face->kind)) : words.join(u'/'),
              QColor(tileInk), Qt::AlignCenter, false);
    }
}

void TilePainter::tag(const QRectF& band) const {
    const Tag::Kind kind = m_card.tag.kind;
    const QColor ground(kind == Tag::Kind::Order     ? orderColor
                        : kind == Tag::Kind::Outcome ? tileInk
                        : kind == Tag::Kind::Change  ? changedGround
                                                     : 0xFFB8440A);
    m_painter.fillRect(band, ground);
    write(band.adjusted(2, 0, -2, 0), m_card.tag.text, kind == Tag::Kind::Change ? QColor(tileInk) : QColor(Qt::white));
}

double TilePainter::price(QPointF anchor, bool leftwards) const {
    constexpr double height = 18;
    std::vector<std::pair<Resource, QString>> parts;
    for (const Resource resource : allOf<Resource>()) {
        const int lost = m_card.spot.area == Area::InPlay ? 0 : std::min(0, m_card.face->provides[resource]);
        if ((*m_card.price)[resource] > 0)
            parts.emplace_back(resource, QString::number((*m_card.price)[resource]));
        if (lost < 0)
            parts.emplace_back(resource, QStringLiteral("−%1").arg(-lost));
    }
    double width = 0;
    for (const auto& [resource, text] : parts)
        width += QFontMetricsF(m_font).horizontalAdvance(text) + height + 1;
    if (parts.empty())
        return 0;
    QRectF room(anchor.x() - (leftwards ? width + 3 : 0), anchor.y(), width + 3, height);
    fill(room, QColor(tileInk));
    room.adjust(4, 0, 0, 0);
    for (const auto& [resource, text] : parts) {
        room.adjust(write(room, text, Qt::white, Qt::AlignLeft) + 1, 0, 0, 0);
        stampSymbol(m_painter, {room.left(), room.top() + 2, height - 4, height - 4}, symbolOf(resource), Qt::white,
                    QColor(tileInk));
        room.adjust(height, 0, 0, 0);
    }
    return width + 5;
}

void TilePainter::bar() const {
    const QRectF head(m_place.topLeft(), QSizeF(m_place.width(), std::min(m_place.height(), 21.0)));
    const QColor frame = frameColor(m_card.face->kind).darker(130);
    const bool stacked = m_card.spot.area == Area::Side && m_place.height() >= 36;
    fill(m_place, QColor(tilePaper));
    fill(head, frame);
    QRectF name = head.adjusted(5, 0, -4, 0);
    if (m_card.points > 0)
        name.adjust(
            0, 0,
            -5 - write(name, worded(msg("Table", "%1 VP").arg(m_card.points)), QColor(changedGround), Qt::AlignRight),
            0);
    QRectF line(m_place.left() + 5, head.bottom() + 1, m_place.width() - 8, lineHeight + 1);
    double priceWidth = 0;
    if (m_card.price && line.bottom() <= m_place.bottom() + 2)
        priceWidth = price({m_place.right() - 2, std::min(line.top(), m_place.bottom() - 19)}, true);
    else if (m_card.price && m_card.spot.area == Area::Side)
        name.adjust(0, 0, -price({m_place.right() - 1, head.top() + 1}, true), 0);
    write(name, (m_card.copies > 0 ? QStringLiteral("%1× ").arg(m_card.copies) : QString()) + qs(m_card.face->name),
          Qt::white, Qt::AlignLeft);
    const Colors onPaper = Colors::of({Qt::white});
    for (const Standing& standing : m_card.standings) {
        if (line.bottom() <= m_place.bottom() + 2)
            write(line.adjusted(0, 0, -std::exchange(priceWidth, 0), 0), standing.text,
                  standing.good ? onPaper.ink(*standing.good ? Tone::Good : Tone::Bad) : onPaper.muted, Qt::AlignLeft,
                  standing.good.has_value());
        line.translate(0, line.height());
    }
    for (const Resource resource : allOf<Resource>()) {
        if (const int gain = m_card.face->provides[resource]; gain > 0 && stacked) {
            line.adjust(write(line, QStringLiteral("+%1").arg(gain), QColor(tileInk), Qt::AlignLeft) + 2, 0, 0, 0);
            stampSymbol(m_painter, {line.topLeft(), QSizeF(lineHeight, lineHeight)}, symbolOf(resource),
                        QColor(tileInk), QColor(tilePaper));
            line.adjust(lineHeight + 4, 0, 0, 0);
        }
    }
    if (!m_card.tag.text.isEmpty() && stacked)
        tag({m_place.left(), head.bottom(), m_place.width() - priceWidth - 2, m_place.height() - head.height()});
}

void TilePainter::token() const {
    const Shot& shot = *m_card.token;
    m_painter.setPen(QPen(tokenColor(shot.token), 2));
    m_painter.setBrush(Qt::white);
    m_painter.drawRoundedRect(m_place.adjusted(1, 1, -1, -1), m_place.height() / 2 - 1, m_place.height() / 2 - 1);
    stampSymbol(m_painter, {m_place.left() + 6, m_place.center().y() - 9, 18, 18}, symbolOf(shot.token),
                tokenColor(shot.token));
    write(m_place.adjusted(24, 0, -5, 0),
          QString::number(shot.piercing) + (shot.count > 1 ? QStringLiteral("×%1").arg(shot.count) : QString()),
          QColor(tileInk));
}

void TilePainter::onFace() const {
    constexpr double readableWidth = 130;
    QRectF band(m_place.left(), m_place.bottom() - 2 * lineHeight, m_place.width(), 2 * lineHeight);
    if (m_card.face && m_place.width() < readableWidth) {
        const QColor frame = frameColor(m_card.face->kind);
        if (m_card.price) // It would hide the beginning of the printed name.
            fill({m_place.topLeft(), QSizeF(m_place.width(), m_place.height() / 7.5)}, frame);
        fill(band, frame.darker(170));
        writeName(band.adjusted(3, 1, -3, -1), qs(m_card.face->name));
    }
    if (m_card.price)
        price(m_place.topLeft(), false);
    if (!m_card.tag.text.isEmpty())
        tag({band.left(), band.top() - lineHeight - 5, band.width(), lineHeight + 5});
    if (m_card.copies > 0) {
        const QRectF badge(m_place.right() - 32, m_place.bottom() - 20, 32, 20);
        fill(badge, QColor(tileInk));
        write(badge, m_card.face ? QStringLiteral("×%1").arg(m_card.copies) : QString::number(m_card.copies),
              Qt::white);
    }
}

void TilePainter::badges(bool focused) const {
    if (m_card.faded || (m_card.marked && m_card.spot.area == Area::Choices))
        fill(m_place, veilOf(m_palette));
    QPointF corner(m_place.right() + 3, m_place.top() - 4);
    const auto badge = [&](double width, const QColor& color) {
        const QRectF rect(corner.x() - width, corner.y(), width, 16);
        fill(rect, color, 8);
        corner.rx() -= width + 1;
        return rect;
    };
    if (m_card.hinted)
        icon("hint").paint(&m_painter, badge(20, QColor(hintColor)).toRect(), Qt::AlignCenter, QIcon::Selected);
    if (const QString use = worded(msg("Table", "Use")); m_card.usable)
        write(badge(QFontMetricsF(m_font).horizontalAdvance(use) + 10, cueColor(Cue::Play)), use, Qt::black);
    if (m_card.byHand)
        write(badge(16, QColor(0xB8, 0x44, 0x0A)), QStringLiteral("!"), Qt::white);
    if (m_card.inForce) {
        const QRectF disc(m_place.left() - 4, m_place.top() - 4, 19, 19);
        const QColor ground = m_card.own ? QColor(orderColor) : sideColor({Qt::white}, false);
        fill(disc, ground, disc.width() / 2);
        stampSymbol(m_painter, disc.adjusted(3, 3, -3, -3), symbolOf(Phase::Battle), Qt::white, ground);
    }
    if (!focused)
        return;
    m_painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 3), QPen(Qt::black, 3, Qt::DotLine)}) {
        m_painter.setPen(pen);
        m_painter.drawRoundedRect(m_place.adjusted(-2, -2, 2, 2), 5, 5);
    }
}

} // namespace orbat::hoi::ui
