#include "app/desktop/table/hoi/field/tile_marks.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"
#include "app/render/card_painter.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"

#include <QPainter>

namespace orbat::hoi::ui {
namespace {

constexpr QRgb litColor = 0xFF35C46A;
constexpr QRgb hintColor = 0xFFFFB020;
constexpr QRgb noteColor = 0xFFFFE58A;
constexpr QRgb byHandColor = 0xFFC2410C;
constexpr int smallestReadableFace = 98;

Token tokenBehind(Condition condition) {
    switch (condition) {
    case Condition::Pinned:
        return Token::Pin;
    case Condition::Suppressed:
        return Token::Suppression;
    case Condition::Damaged:
        return Token::Damage;
    default:
        return Token::Kill;
    }
}

} // namespace

QString areaName(Area area) {
    switch (area) {
    case Area::Hand:
        return worded(msg("Table", "Hand"));
    case Area::Deck:
        return worded(msg("Table", "Deck"));
    case Area::Side:
        return worded(msg("Table", "Side cards"));
    case Area::Front:
        return worded(orbat::nameOf(Line::Front));
    case Area::Reserve:
        return worded(orbat::nameOf(Line::Reserve));
    case Area::InPlay:
        return worded(msg("Table", "In play"));
    case Area::Seen:
        return worded(msg("Table", "Seen"));
    case Area::Slots:
        return worded(msg("Table", "Slots"));
    case Area::Orders:
    case Area::Choices:
        break;
    }
    return {};
}

TileMarks::TileMarks(QPainter& painter, const QRectF& face, const QPalette& palette, const QFont& font)
    : m_painter(painter), m_face(face), m_palette(palette), m_font(font) {
    m_font.setBold(true);
}

void TileMarks::fillRounded(const QRectF& rect, const QColor& color) const {
    const double radius = m_face.width() * cardCornerRatio + std::max(0.0, rect.height() - m_face.height()) / 2;
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(color);
    m_painter.drawRoundedRect(rect, radius, radius);
}

void TileMarks::write(const QRectF& rect, const QString& text, const QColor& color, int pixels) const {
    constexpr int flags = Qt::AlignCenter | Qt::TextWordWrap;
    QFont font = m_font;
    for (font.setPixelSize(pixels); pixels > 7; font.setPixelSize(--pixels)) {
        const QRectF needed = QFontMetricsF(font).boundingRect(rect, flags, text);
        if (needed.width() <= rect.width() && needed.height() <= rect.height() + 2)
            break;
    }
    m_painter.setFont(font);
    m_painter.setPen(color);
    const bool fits = QFontMetricsF(font).boundingRect(rect, flags, text).height() <= rect.height() + 2;
    m_painter.drawText(rect.adjusted(0, -1, 0, 1), fits ? flags : Qt::AlignHCenter | Qt::TextWordWrap, text);
}

void TileMarks::glow(bool hinted, bool hovered) const {
    QColor color = QColor(hinted ? hintColor : litColor).lighter(hovered ? 125 : 100);
    fillRounded(m_face.adjusted(-2.5, -2.5, 2.5, 2.5), color);
    color.setAlpha(110);
    fillRounded(m_face.adjusted(-4, -4, 4, 4), color);
}

void TileMarks::faintGlow() const {
    fillRounded(m_face.adjusted(-1.5, -1.5, 1.5, 1.5), QColor(litColor));
}

void TileMarks::shadow() const {
    fillRounded(m_face.adjusted(-0.5, 1, 1.5, 2.5), QColor(0, 0, 0, 70));
}

void TileMarks::namePlate(const Card& card) const {
    if (m_face.width() >= smallestReadableFace || m_face.width() < 52)
        return;
    const QRectF plate(m_face.left(), m_face.bottom() - 24, m_face.width(), 24);
    fillRounded(plate, frameColor(card.kind).darker(170));
    write(plate.adjusted(2, 0, -2, 0), qs(card.name), Qt::white, 10);
    QRectF symbol(m_face.left() + 2, m_face.top() + m_face.height() * 0.52 - 13, 20, 15);
    for (const UnitType type : card.types) {
        m_painter.fillRect(symbol, Qt::white);
        paintSymbol(m_painter, symbol.adjusted(1, -2, -1, 2), symbolOf(type), Qt::black);
        symbol.translate(21, 0);
    }
}

void TileMarks::dim(bool spent) const {
    fillRounded(m_face, QColor(20, 22, 20, 105));
    if (spent)
        write({m_face.topLeft(), QSizeF(m_face.width(), m_face.height() * 0.45)}, QStringLiteral("✓"), Qt::white,
              qRound(m_face.width() / 2.5));
}

void TileMarks::condition(Condition condition) const {
    if (condition == Condition::Ready)
        return;
    const Token token = tokenBehind(condition);
    const QColor color = tokenColor(token).darker(115);
    fillRounded(m_face, QColor(0, 0, 0, condition == Condition::Killed ? 150 : 50));
    const double size = std::clamp(m_face.width() * 0.3, 15.0, 34.0);
    const QRectF disc(m_face.center().x() - size / 2,
                      m_face.top() + (m_face.width() < smallestReadableFace ? 1 : m_face.height() * 0.1), size, size);
    m_painter.setPen(QPen(color, 1.5));
    m_painter.setBrush(Qt::white);
    m_painter.drawEllipse(disc);
    paintSymbol(m_painter, disc.adjusted(size / 7, size / 7, -size / 7, -size / 7), symbolOf(token), color);
    const QRectF band(m_face.left(), disc.bottom() + 1, m_face.width(), 15);
    m_painter.fillRect(band, color);
    write(band, conditionTitle(condition), Qt::white, 11);
}

void TileMarks::copies(int count) const {
    if (count == 0)
        return;
    const QRectF badge(m_face.right() - 28, m_face.bottom() - 42, 30, 17);
    fillRounded(badge, QColor(25, 25, 25, 235));
    write(badge, QStringLiteral("×%1").arg(count), Qt::white, 12);
}

void TileMarks::price(int amount) const {
    const double size = std::clamp(m_face.width() * 0.24, 18.0, 34.0);
    const QRectF badge(m_face.left() - 1, m_face.top() - 1, size, size);
    fillRounded(badge, QColor(noteColor));
    write(badge, QString::number(amount), Qt::black, qRound(size * 0.75));
}

void TileMarks::usable() const {
    const QRectF badge(m_face.right() - 28, m_face.top() - 2, 31, 15);
    fillRounded(badge, QColor(litColor));
    write(badge, worded(msg("Table", "Use")), Qt::black, 11);
}

void TileMarks::byHand() const {
    const QRectF disc(m_face.right() - 14, m_face.top() + 15, 17, 17);
    m_painter.setPen(QPen(Qt::white, 1.5));
    m_painter.setBrush(QColor(byHandColor));
    m_painter.drawEllipse(disc);
    write(disc, QStringLiteral("!"), Qt::white, 13);
}

void TileMarks::caption(const QString& text) const {
    if (text.isEmpty())
        return;
    const double height = text.size() > 12 ? 26 : 17;
    const QRectF band(m_face.left() - 2, m_face.bottom() - 24 - height, m_face.width() + 4, height);
    fillRounded(band, QColor(noteColor));
    write(band.adjusted(1, 0, -1, 0), text, Qt::black, 11);
}

void TileMarks::hintPointer() const {
    const QPointF tip(m_face.center().x(), m_face.top() + 9);
    m_painter.setPen(QPen(Qt::black, 1));
    m_painter.setBrush(QColor(hintColor));
    m_painter.drawPolygon(QPolygonF({tip, tip + QPointF(-12, -12.5), tip + QPointF(12, -12.5)}));
}

void TileMarks::focusFrame() const {
    m_painter.setBrush(Qt::NoBrush);
    for (const QPen& pen : {QPen(Qt::white, 3), QPen(Qt::black, 3, Qt::DotLine)}) {
        m_painter.setPen(pen);
        m_painter.drawRoundedRect(m_face.adjusted(-2, -2, 2, 2), 5, 5);
    }
}

void TileMarks::emptySlot(UnitClass wanted, bool optional) const {
    const Colors colors = Colors::of(m_palette);
    const QColor ink = optional ? colors.muted : m_palette.color(QPalette::Text);
    m_painter.setPen(QPen(ink, optional ? 1 : 2, optional ? Qt::DashLine : Qt::SolidLine));
    m_painter.setBrush(QColor(0, 0, 0, 22));
    m_painter.drawRoundedRect(m_face, 6, 6);
    const double width = m_face.width();
    const double height = m_face.height();
    paintSymbol(m_painter, {m_face.left() + width * 0.22, m_face.top() + height * 0.14, width * 0.56, height * 0.34},
                symbolOf(wanted), ink, colors.table);
    write({m_face.left(), m_face.top() + height * 0.52, width, height * 0.2}, worded(orbat::nameOf(wanted)), ink, 13);
    if (optional)
        write({m_face.left(), m_face.top() + height * 0.72, width, height * 0.2}, worded(msg("Table", "optional")), ink,
              11);
}

} // namespace orbat::hoi::ui
