#include "app/render/face/face.h"

#include "app/common/text.h"
#include "app/render/face/figures.h"
#include "app/render/face/scenery.h"
#include "app/render/face/text_box.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"

#include <QPainter>

namespace orbat {
namespace {

constexpr double headerHeight = 80;
constexpr double typeLineHeight = 58;
constexpr double footerHeight = 30;
constexpr double leastArtHeight = 140;
constexpr QMarginsF textPadding{20, 12, 20, 12};

struct FaceLayout {
    QRectF header;
    QRectF panel; // Holds the art and all below it but the footer.
    QRectF art;
    QRectF typeLine;
    QRectF figures;
    QRectF text;
    QRectF footer;
};

FaceLayout layOutFace(const Canvas& canvas, const Card& card, double artHeight) {
    const double border = canvas.theme.border * 10;
    const QRectF inner = canvas.card.adjusted(border, border, -border, -border + 4);
    FaceLayout layout;
    layout.header = {inner.topLeft(), QSizeF(inner.width(), headerHeight)};
    layout.panel = inner.adjusted(0, headerHeight + 12, 0, -footerHeight);
    const auto below = [](const QRectF& above, double height) {
        return QRectF(above.bottomLeft(), QSizeF(above.width(), height));
    };
    layout.art = {layout.panel.topLeft(), QSizeF(inner.width(), artHeight)};
    layout.typeLine = below(layout.art, typeLineHeight);
    layout.figures = below(layout.typeLine, figuresHeight(card));
    layout.text = QRectF(layout.figures.bottomLeft(), layout.panel.bottomRight()).marginsRemoved(textPadding);
    layout.footer = below(layout.panel, footerHeight + 4);
    return layout;
}

/// What a card costs, or none of the resource that its kind is paid in.
std::vector<Resource> shownResources(const Resources& cost, Kind kind) {
    std::vector<Resource> shown;
    for (const Resource resource : allOf<Resource>()) {
        if (cost[resource] != 0)
            shown.push_back(resource);
    }
    if (shown.empty())
        shown.push_back(kind == Kind::Unit      ? Resource::Factory
                        : kind == Kind::Economy ? Resource::Infrastructure
                                                : Resource::Supply);
    return shown;
}

/// A card that is drawn from its fields, as opposed to one that is a picture.
class ComposedFace {
public:
    ComposedFace(Canvas& canvas, const Card& card, const Catalogue& catalogue)
        : m_canvas(canvas), m_theme(canvas.theme), m_frame(m_theme.frame(card.kind)), m_card(card),
          m_catalogue(catalogue) {}

    void draw() {
        const double usualArt = m_frame.artHeight * 10 + m_canvas.card.height() - designSize.height();
        const QSizeF room = layOutFace(m_canvas, m_card, usualArt).text.size();
        const TextBlock text = fitCardText(m_card, m_catalogue, m_theme, room, usualArt - leastArtHeight);
        const double spare = room.height() - text.height();
        m_layout = layOutFace(m_canvas, m_card,
                              std::max(leastArtHeight, usualArt + (fullArt() ? spare : std::min(spare, 0.0))));

        drawGround();
        drawHeader();
        drawTypeLine();
        drawFigures(m_canvas, m_card, m_layout.figures);
        if (!text.draw(m_canvas.painter, m_layout.text, m_theme.ink, m_theme.faint))
            m_canvas.report.textClipped = true;
        drawFooter();
    }

private:
    [[nodiscard]] bool fullArt() const { return m_theme.art == ArtPlacement::Full; }
    [[nodiscard]] QColor typeLineColor() const {
        return m_theme.outlines ? m_theme.paper : blend(m_theme.paper, m_frame.color, 0.17);
    }

    [[nodiscard]] QColor factionTint() const {
        if (const auto own = m_theme.factions.find(m_card.faction); own != m_theme.factions.end())
            return own->second;
        const Label* declared = m_catalogue.findFaction(m_card.faction);
        return declared && !declared->color.empty() ? QColor(qs(declared->color)) : m_theme.faint;
    }

    void drawArt(const QRectF& area) {
        if (!m_card.art.empty()) {
            QPainter& painter = m_canvas.painter;
            const double opacity = painter.opacity();
            painter.setOpacity(opacity * m_theme.artOpacity);
            // Over a whole card, a wide picture would be blown up and have its subject behind the text.
            const QRectF aboveText(area.topLeft(), QPointF(area.right(), m_layout.art.bottom()));
            const Result<double> density = m_canvas.tools.pictures.drawCropped(painter, m_card.art, area, aboveText);
            painter.setOpacity(opacity);
            if (density) {
                m_canvas.report.picturePixelsAcross = *density * m_canvas.card.width();
                return;
            }
            m_canvas.report.problems.push_back(density.error().front());
        }
        drawScenery(m_canvas, m_card, area, m_layout.art, factionTint());
    }

    void drawGround() {
        QPainter& painter = m_canvas.painter;
        const QPainterPath panel = panelShape(m_layout.panel, m_frame.corners, 22);
        painter.fillRect(m_canvas.bled, m_frame.color);
        if (fullArt())
            drawArt(m_canvas.bled);
        if (!m_frame.picture.isEmpty())
            m_canvas.cover(m_frame.picture, {m_frame.ink, m_frame.color});
        if (fullArt()) {
            const QRectF& bled = m_canvas.bled;
            for (const QRectF& band : {QRectF(bled.topLeft(), QPointF(bled.right(), m_layout.panel.top())),
                                       QRectF(QPointF(bled.left(), m_layout.typeLine.top()), bled.bottomRight())})
                m_canvas.fill(panelShape(band, Corners::Square, 0), m_frame.color, m_theme.panelOpacity * 0.85);
        }

        painter.save();
        painter.setClipPath(panel, Qt::IntersectClip);
        const QRectF paper(fullArt() ? m_layout.typeLine.topLeft() : m_layout.panel.topLeft(),
                           m_layout.panel.bottomRight());
        m_canvas.fill(panelShape(paper, Corners::Square, 0), m_theme.paper, m_theme.panelOpacity);
        if (!fullArt())
            drawArt(m_layout.art);
        m_canvas.fill(panelShape(m_layout.typeLine, Corners::Square, 0), typeLineColor(), m_theme.panelOpacity);
        painter.restore();

        // The line also hides the clip's edge, which is jagged in pixels.
        const QColor edge = m_theme.outlines ? m_theme.ink : blend(m_frame.color, Qt::black, 0.4);
        m_canvas.rule(m_layout.typeLine.topLeft(), m_layout.typeLine.topRight(), edge, 3);
        if (m_theme.outlines)
            m_canvas.rule(m_layout.typeLine.bottomLeft(), m_layout.typeLine.bottomRight(), edge);
        if (!fullArt())
            m_canvas.stroke(panel, edge, m_theme.outlines ? 3 : 5);
    }

    /// A number beside its icon, on a plate of the frame's shape.
    void drawBadge(const QRectF& plate, int number, const QString& symbol) {
        const QPainterPath shape = panelShape(plate, m_frame.corners, plate.height() * 0.15);
        m_canvas.fill(shape, m_theme.paper);
        m_canvas.stroke(shape, m_theme.outlines ? m_theme.ink : blend(m_frame.color, Qt::black, 0.4), 2.5);
        const double icon = plate.width() * 0.4;
        const QRectF room = plate.adjusted(plate.width() * 0.08, 0, -plate.width() * 0.1, 0);
        m_canvas.line(room.adjusted(0, 0, -icon, 0), QString::number(number),
                      m_canvas.titleFont(qRound(plate.height() * 0.86)), m_theme.ink, Qt::AlignHCenter);
        m_canvas.symbol(symbol, {room.right() - icon, room.top(), icon, room.height()}, {m_theme.ink, m_theme.paper});
    }

    void drawHeader() {
        QRectF name = m_layout.header.adjusted(4, 0, -66, 0);
        if (m_card.kind != Kind::Draft) {
            const std::vector<Resource> resources = shownResources(m_card.cost, m_card.kind);
            const QSizeF size = resources.size() == 1 ? QSizeF(108, headerHeight) : QSizeF(80, 64);
            QRectF plate(QPointF(m_layout.header.left(), name.center().y() - size.height() / 2), size);
            for (const Resource resource : resources) {
                drawBadge(plate, m_card.cost[resource], symbolOf(resource));
                name.setLeft(plate.right() + 16);
                plate.translate(size.width() + 6, 0);
            }
        }
        drawName(name);
        drawFactionMark(squareAt({m_layout.header.right() - 28, name.center().y()}, 54));
        if (m_card.tech > 0)
            drawBadge({m_layout.art.topLeft() + QPointF(16, 16), QSizeF(90, 64)}, m_card.tech,
                      symbolOf(Resource::Tech));
    }

    void drawName(const QRectF& area) {
        const QString name = qs(m_card.name).simplified();
        const QFont large = m_canvas.titleFont(56);
        if (textWidth(name, large) * 0.7 <= area.width() || (name.size() < 28 && !name.contains(' '))) {
            m_canvas.line(area, name, large, m_frame.ink);
            return;
        }
        const QRectF room = area.adjusted(0, -10, 0, 10);
        constexpr std::array sizes{42, 36, 28, 21};
        for (const int size : sizes) {
            const TextBlock block({{{}, name}}, m_canvas.titleFont(size), room.width());
            if (!block.fits(room.height()) && size != sizes.back())
                continue;
            const double spare = std::max(0.0, room.height() - block.height());
            if (!block.draw(m_canvas.painter, room.adjusted(0, spare / 2, 0, 0), m_frame.ink, m_frame.ink))
                m_canvas.report.textClipped = true;
            return;
        }
    }

    void drawFactionMark(const QRectF& area) {
        const std::string own = "faction-" + m_card.faction;
        const QString symbol = m_theme.icons.contains(own) ? qs(own) : factionSymbol(m_card.faction);
        m_canvas.symbol(symbol, area, {m_frame.ink, m_frame.color});
        if (symbol == factionSymbol({})) {
            const QString name = worded(factionName(m_card.faction, m_catalogue.sets()));
            const QString initial = name.left(!name.isEmpty() && name.front().isHighSurrogate() ? 2 : 1).toUpper();
            m_canvas.line(area, initial, m_canvas.titleFont(36), m_frame.color, Qt::AlignHCenter);
        }
    }

    void drawTypeLine() {
        QRectF room = m_layout.typeLine.adjusted(16, 0, -16, 0);
        const auto addSymbol = [&](const QString& name, QSizeF size, const QColor& paper) {
            m_canvas.symbol(name, {QPointF(room.left(), room.center().y() - size.height() / 2), size},
                            {m_theme.ink, paper});
            room.setLeft(room.left() + size.width() + 8);
        };
        QString words = worded(typeLine(m_card));
        if (m_card.kind == Kind::Unit) {
            QStringList types;
            for (const UnitType type : m_card.types) {
                addSymbol(symbolOf(type), {60, 45}, m_theme.paper);
                types << worded(nameOf(type));
            }
            words = types.join(" · ");
            room.setRight(room.right() - 112);
            drawArmor();
        } else {
            addSymbol(symbolOf(m_card.kind), {38, 38}, typeLineColor());
            if (m_card.kind == Kind::Hq && m_card.persistent)
                addSymbol("persistent", {44, 44}, typeLineColor());
            if (m_card.kind == Kind::Doctrine)
                room.setRight(drawUseCost(room));
        }
        m_canvas.line(room.adjusted(4, 0, 0, 0), words, m_canvas.titleFont(34), m_theme.ink);
    }

    void drawArmor() {
        const QRectF shield = squareAt({m_layout.typeLine.right() - 66, m_layout.typeLine.top() - 6}, 108);
        const Inks inks = m_theme.outlines ? Inks{m_theme.paper, m_theme.ink} : Inks{m_theme.ink, m_theme.paper};
        m_canvas.symbol("armor", shield.adjusted(-6, -5, 6, 6), {inks.paper, inks.ink});
        m_canvas.symbol("armor", shield, inks);
        m_canvas.line(shield.translated(0, -2), QString::number(m_card.armor), m_canvas.titleFont(76), inks.paper,
                      Qt::AlignHCenter);
    }

    /// Gives its left edge.
    double drawUseCost(const QRectF& room) {
        const std::vector<Resource> resources = shownResources(m_card.useCost, m_card.kind);
        const double left = room.right() - 78 * static_cast<double>(resources.size());
        QRectF plate(left + 6, room.center().y() - 23, 72, 48);
        for (const Resource resource : resources) {
            drawBadge(plate, m_card.useCost[resource], symbolOf(resource));
            plate.translate(78, 0);
        }
        m_canvas.line({left - 94, room.top(), 90, room.height()}, worded(msg("CardFace", "Use")),
                      m_canvas.titleFont(28, QFont::Normal), m_theme.ink, Qt::AlignRight);
        return left - 100;
    }

    /// Who and where the card is from. No rule depends on it, so a long name may be cut short.
    void drawFooter() {
        const CardSet* set = m_catalogue.findSet(m_card.set);
        const QFont font = m_canvas.titleFont(20, QFont::Normal);
        const QRectF room = m_layout.footer.adjusted(20, 0, -20, 0);
        drawLine(m_canvas.painter, room.adjusted(0, 0, -room.width() * 0.62, 0),
                 worded(factionName(m_card.faction, m_catalogue.sets())), font, m_frame.ink);
        drawLine(m_canvas.painter, room.adjusted(room.width() * 0.4, 0, 0, 0), qs(set ? set->name : m_card.set), font,
                 m_frame.ink, Qt::AlignRight);
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const FrameStyle& m_frame;
    const Card& m_card;
    const Catalogue& m_catalogue;
    FaceLayout m_layout;
};

} // namespace

void drawFace(Canvas& canvas, const Card& card, const Catalogue& catalogue) {
    if (!card.face.empty()) {
        canvas.painter.fillRect(canvas.bled, Qt::white);
        const Result<double> density =
            canvas.tools.pictures.drawWhole(canvas.painter, card.face, canvas.card, canvas.bled);
        if (density) {
            canvas.report.picturePixelsAcross = *density * canvas.card.width();
            return;
        }
        canvas.report.problems.push_back(density.error().front());
    }
    ComposedFace(canvas, card, catalogue).draw();
}

} // namespace orbat
