#include "app/render/face/figures.h"

#include "app/common/text.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"

#include <QPainter>

namespace orbat {
namespace {

constexpr double rangeRowHeight = 60;
constexpr double slotRowHeight = 108;
constexpr double sidePadding = 18;

QColor ruleColor(const Theme& theme) {
    return blend(theme.paper, theme.ink, theme.outlines ? 0.45 : 0.18);
}

QColor unlitColor(const Theme& theme) {
    return blend(theme.paper, theme.ink, 0.27);
}

/// Icons and words side by side, measured first so that they can shrink together.
class Strip {
public:
    explicit Strip(Canvas& canvas) : m_canvas(canvas) {}

    [[nodiscard]] double width() const { return m_width; }
    void gap(double width) { m_width += width; }
    void symbol(const QString& name, QSizeF size, const QColor& ink) {
        m_parts.push_back({{QPointF(m_width, -size.height() / 2), size}, name, {}, {}, ink});
        m_width += size.width();
    }
    void text(const QString& words, const QFont& font, const QColor& ink) {
        const double width = textWidth(words, font);
        m_parts.push_back({{m_width, -1, width + 1, 2}, {}, words, font, ink});
        m_width += width;
    }
    /// Writes on the symbol that came last.
    void inscribe(const QString& words, const QFont& font, const QColor& ink, double rightInset) {
        m_parts.push_back({m_parts.back().area.adjusted(0, 0, -rightInset, 0), {}, words, font, ink});
    }

    void draw(const QRectF& area, bool centred) {
        const double scale = std::min(1.0, area.width() / m_width);
        QPainter& painter = m_canvas.painter;
        const QTransform before = painter.transform();
        painter.translate(centred ? area.center().x() - m_width * scale / 2 : area.left(), area.center().y());
        painter.scale(scale, scale);
        for (const Part& part : m_parts) {
            if (part.symbol.isEmpty())
                m_canvas.line(part.area, part.words, part.font, part.ink, Qt::AlignHCenter);
            else
                m_canvas.symbol(part.symbol, part.area, {part.ink, m_canvas.theme.paper});
        }
        painter.setTransform(before);
    }

private:
    struct Part {
        QRectF area;
        QString symbol;
        QString words;
        QFont font;
        QColor ink;
    };
    Canvas& m_canvas;
    std::vector<Part> m_parts;
    double m_width = 0;
};

Strip attackStrip(Canvas& canvas, const Card& card, Range range, bool named) {
    const Theme& theme = canvas.theme;
    Strip strip(canvas);
    for (const Attack& attack : card.attacks) {
        if (attack.range != range)
            continue;
        strip.gap(strip.width() > 0 ? 24 : 0);
        if (attack.count > 1) {
            strip.text(QStringLiteral("%1×").arg(attack.count), canvas.titleFont(44), theme.ink);
            strip.gap(4);
        }
        strip.symbol(symbolOf(attack.token), {50, 50}, theme.colorOf(attack.token));
        if (named) {
            strip.gap(8);
            strip.text(worded(nameOf(attack.token)), canvas.titleFont(32), theme.ink);
            strip.gap(5);
        }
        if (attack.token != Token::Cover && attack.token != Token::Swap) {
            strip.gap(4);
            strip.symbol("piercing", {54, 54}, blend(theme.paper, theme.ink, 0.18));
            strip.inscribe(QString::number(attack.piercing), canvas.titleFont(40), theme.ink, 12);
        }
        if (attack.inverse) {
            strip.gap(5);
            strip.symbol("inverse", {42, 42}, theme.ink);
        }
        for (const UnitClass target : attack.targets) {
            strip.gap(6);
            strip.symbol(symbolOf(target), {50, 38}, theme.ink);
        }
    }
    return strip;
}

void drawAttacks(Canvas& canvas, const Card& card, const QRectF& area) {
    const Theme& theme = canvas.theme;
    QRectF row(area.topLeft(), QSizeF(area.width(), rangeRowHeight));
    for (const Range range : allOf<Range>()) {
        const QRectF room = row.adjusted(172, 0, -sidePadding, 0);
        Strip named = attackStrip(canvas, card, range, true);
        const QColor label = named.width() > 0 ? theme.ink : unlitColor(theme);
        canvas.symbol(symbolOf(range), squareAt({row.left() + sidePadding + 15, row.center().y()}, 30),
                      {label, theme.paper});
        canvas.line({row.left() + 56, row.top(), 106, row.height()}, worded(nameOf(range)),
                    canvas.titleFont(28, QFont::Normal), label);
        if (named.width() * 0.9 > room.width())
            attackStrip(canvas, card, range, false).draw(room, false);
        else if (named.width() > 0)
            named.draw(room, false);
        canvas.rule(row.bottomLeft(), row.bottomRight(), ruleColor(theme));
        row.translate(0, rangeRowHeight);
    }
}

/// Front slots are solid; extra ones follow a plus sign, fainter and in a dashed box.
void drawSlots(Canvas& canvas, const Message& side, const Slots& wanted, const QRectF& row) {
    const Theme& theme = canvas.theme;
    canvas.line({row.left() + sidePadding, row.top(), 112, row.height()}, worded(side), canvas.titleFont(28),
                theme.ink);

    const QRectF room = row.adjusted(138, 0, -sidePadding, 0);
    const double plus = wanted.extra.empty() ? 0 : 34;
    const double pitch =
        std::min(92.0, (room.width() - plus) /
                           static_cast<double>(std::max<std::size_t>(1, wanted.front.size() + wanted.extra.size())));
    const double middle = row.center().y() - 10;
    double left = room.left();
    const auto drawAll = [&](const std::vector<UnitClass>& classes, const QColor& ink) {
        for (const UnitClass unitClass : classes) {
            canvas.symbol(symbolOf(unitClass), {left + 3, middle - 30, pitch - 6, 60}, {ink, theme.paper});
            canvas.line({left + 2, middle + std::min(30.0, pitch * 0.36) + 3, pitch - 4, 22}, worded(nameOf(unitClass)),
                        canvas.titleFont(20, QFont::Normal), ink, Qt::AlignHCenter);
            left += pitch;
        }
    };
    drawAll(wanted.front, theme.ink);
    if (!wanted.extra.empty()) {
        canvas.line({left, middle - 20, plus - 4, 40}, QStringLiteral("+"), canvas.titleFont(40), theme.faint,
                    Qt::AlignHCenter);
        left += plus;
        const QRectF box(left - 3, row.top() + 7, pitch * static_cast<double>(wanted.extra.size()) + 6,
                         row.height() - 13);
        canvas.painter.strokePath(panelShape(box, Corners::Square, 0), QPen(theme.faint, 2, Qt::DashLine));
        drawAll(wanted.extra, theme.faint);
    }
    canvas.rule(row.bottomLeft(), row.bottomRight(), ruleColor(theme));
}

void drawProvides(Canvas& canvas, const Resources& provides, const QRectF& area) {
    const Theme& theme = canvas.theme;
    std::vector<Resource> changed;
    for (const bool gains : {true, false}) {
        for (const Resource resource : allOf<Resource>()) {
            if (provides[resource] != 0 && (provides[resource] > 0) == gains)
                changed.push_back(resource);
        }
    }
    const QRectF room = area.adjusted(sidePadding, 8, -sidePadding, -10);
    QRectF cell(room.topLeft(), QSizeF(room.width() / static_cast<double>(changed.size()), room.height()));
    for (const Resource resource : changed) {
        const int amount = provides[resource];
        const QColor ink = amount > 0 ? theme.ink : theme.colorOf(Token::Damage);
        Strip strip(canvas);
        strip.text((amount > 0 ? QStringLiteral("+") : QStringLiteral("−")) + QString::number(std::abs(amount)),
                   canvas.titleFont(84), ink);
        strip.gap(10);
        strip.symbol(symbolOf(resource), {72, 72}, ink);
        strip.draw(cell.adjusted(6, 0, -6, -30), true);
        canvas.line({cell.left() + 4, cell.bottom() - 32, cell.width() - 8, 32}, worded(nameOf(resource)),
                    canvas.titleFont(28, QFont::Normal), ink, Qt::AlignHCenter);
        cell.translate(cell.width(), 0);
    }
    canvas.rule(area.bottomLeft(), area.bottomRight(), ruleColor(theme));
}

void drawPhases(Canvas& canvas, const std::vector<Phase>& phases, const QRectF& area) {
    const Theme& theme = canvas.theme;
    const QRectF room = area.adjusted(10, 10, -10, -10);
    QRectF cell(room.topLeft(), QSizeF(room.width() / allOf<Phase>().size(), room.height()));
    for (const Phase phase : allOf<Phase>()) {
        const bool lit = std::find(phases.begin(), phases.end(), phase) != phases.end();
        const bool filled = lit && !theme.outlines;
        const Inks inks =
            filled ? Inks{theme.paper, theme.ink} : Inks{lit ? theme.ink : unlitColor(theme), theme.paper};
        const QPainterPath tile = panelShape(cell.adjusted(3, 0, -3, 0), Corners::Round, 6);
        if (filled)
            canvas.fill(tile, theme.ink);
        else if (lit)
            canvas.stroke(tile, theme.ink, 3);
        canvas.symbol(symbolOf(phase), squareAt({cell.center().x(), cell.top() + 31}, 44), inks);
        canvas.line({cell.left() + 8, cell.bottom() - 31, cell.width() - 16, 26}, worded(nameOf(phase)),
                    canvas.titleFont(22), inks.ink, Qt::AlignHCenter);
        cell.translate(cell.width(), 0);
    }
    canvas.rule(area.bottomLeft(), area.bottomRight(), ruleColor(theme));
}

} // namespace

double figuresHeight(const Card& card) {
    switch (card.kind) {
    case Kind::Unit:
        return 3 * rangeRowHeight;
    case Kind::Doctrine:
        return (card.isDefenceDoctrine() ? 1 : 2) * slotRowHeight;
    case Kind::Economy:
        return card.provides == Resources{} ? 0 : 136;
    case Kind::Hq:
        return 108;
    case Kind::Draft:
        break;
    }
    return 0;
}

double mostFiguresHeight(Kind kind) {
    return figuresHeight({.kind = kind, .provides = {1}, .attacker = {{UnitClass::Any}}});
}

void drawFigures(Canvas& canvas, const Card& card, const QRectF& area) {
    if (area.height() <= 0)
        return;
    if (card.kind == Kind::Unit) {
        drawAttacks(canvas, card, area);
    } else if (card.kind == Kind::Economy) {
        drawProvides(canvas, card.provides, area);
    } else if (card.kind == Kind::Hq) {
        drawPhases(canvas, card.phases, area);
    } else {
        if (!card.isDefenceDoctrine())
            drawSlots(canvas, msg("CardFace", "Attacker"), card.attacker, area.adjusted(0, 0, 0, -slotRowHeight));
        drawSlots(canvas, msg("CardFace", "Defender"), card.defender,
                  area.adjusted(0, area.height() - slotRowHeight, 0, 0));
    }
}

} // namespace orbat
