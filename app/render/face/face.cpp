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
constexpr double factionBandHeight = 18;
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

/// The resources in a cost. A free card shows 0 of the one that its kind is usually paid in.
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
          m_catalogue(catalogue), m_text(layOut()) {}

    [[nodiscard]] PictureRequest artRequest() const {
        const QRectF area = artArea();
        // Over a whole card, a wide picture would be blown up and have its subject behind the text.
        const QRectF aboveText(area.topLeft(), QPointF(area.right(), m_layout.art.bottom()));
        return {m_card.art, PictureRequest::Fit::Art, area, aboveText, m_canvas.density};
    }

    void draw() {
        drawGround();
        drawHeader();
        drawTypeLine();
        drawFigures(m_canvas, m_card, m_layout.figures);
        m_canvas.block(m_layout.text, m_text, m_theme.ink, m_theme.faint);
        drawFooter();
    }

private:
    /// Shares the height between the art and the text, and gives the text as it fits.
    TextBlock layOut() {
        const double usualArt = m_frame.artHeight * 10 + m_canvas.card.height() - designSize.height();
        const QSizeF room = layOutFace(m_canvas, m_card, usualArt).text.size();
        TextBlock text = fitCardText(m_card, m_catalogue, m_theme, room, usualArt - leastArtHeight);
        const double spare = room.height() - text.height();
        m_layout = layOutFace(m_canvas, m_card,
                              std::max(leastArtHeight, usualArt + (fullArt() ? spare : std::min(spare, 0.0))));
        return text;
    }

    [[nodiscard]] bool fullArt() const { return m_theme.art == ArtPlacement::Full; }
    [[nodiscard]] QRectF artArea() const { return fullArt() ? m_canvas.bled : m_layout.art; }
    [[nodiscard]] QColor typeLineColor() const {
        return m_theme.outlines ? m_theme.paper : blend(m_theme.paper, m_frame.color, 0.17);
    }

    /// The faction's colour tints the scenery. A picture is left as it is, and gets a band in that colour.
    void drawArt() {
        QPainter& painter = m_canvas.painter;
        const QColor faction = factionColor(m_card.faction, m_theme, m_catalogue);
        const double opacity = painter.opacity();
        painter.setOpacity(opacity * m_theme.artOpacity);
        const std::optional<double> pixels = m_card.art.empty() ? std::nullopt : m_canvas.picture(artRequest());
        painter.setOpacity(opacity);
        if (!pixels) {
            drawScenery(m_canvas, m_card, artArea(), m_layout.art, faction.isValid() ? faction : m_theme.faint);
            return;
        }
        m_canvas.report.picturePixelsAcross = *pixels;
        if (faction.isValid() && !m_theme.outlines)
            painter.fillRect(QRectF(artArea().left(), m_layout.art.bottom() - factionBandHeight, artArea().width(),
                                    factionBandHeight),
                             faction);
    }

    void drawGround() {
        QPainter& painter = m_canvas.painter;
        const QPainterPath panel = panelShape(m_layout.panel, m_frame.corners, 22);
        painter.fillRect(m_canvas.bled, m_frame.color);
        if (fullArt())
            drawArt();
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
            drawArt();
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
            m_canvas.block(room.adjusted(0, spare / 2, 0, 0), block, m_frame.ink, m_frame.ink);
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
        const QString faction = worded(factionName(m_card.faction, m_catalogue.sets()));
        const QString origin = qs(set ? set->name : m_card.set);
        drawLine(m_canvas.painter, room.adjusted(0, 0, -room.width() * 0.62, 0), faction, font, m_frame.ink);
        drawLine(m_canvas.painter, room.adjusted(room.width() * 0.4, 0, 0, 0), origin, font, m_frame.ink,
                 Qt::AlignRight);
        m_canvas.report.missingLetters << lettersWithoutGlyph(faction + ' ' + origin, font);
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const FrameStyle& m_frame;
    const Card& m_card;
    const Catalogue& m_catalogue;
    FaceLayout m_layout;
    TextBlock m_text; // Must be declared after `m_layout`, because its initialiser `layOut` writes to that.
};

} // namespace

void drawFace(Canvas& canvas, const Card& card, const Catalogue& catalogue) {
    if (!card.face.empty()) {
        canvas.painter.fillRect(canvas.bled, Qt::white);
        if (const std::optional<double> pixels = canvas.picture(canvas.wholeCard(card.face, card.faceBleed))) {
            canvas.report.picturePixelsAcross = *pixels;
            return;
        }
    }
    ComposedFace(canvas, card, catalogue).draw();
}

std::optional<PictureRequest> pictureOnFace(Canvas& canvas, const Card& card, const Catalogue& catalogue) {
    if (!card.face.empty())
        return canvas.wholeCard(card.face, card.faceBleed);
    return card.art.empty() ? std::nullopt : std::optional(ComposedFace(canvas, card, catalogue).artRequest());
}

QColor factionColor(const std::string& faction, const Theme& theme, const Catalogue& catalogue) {
    if (const auto own = theme.factions.find(faction); own != theme.factions.end())
        return own->second;
    const Label* declared = catalogue.findFaction(faction);
    return declared && !declared->color.empty() ? QColor(qs(declared->color)) : QColor();
}

} // namespace orbat
