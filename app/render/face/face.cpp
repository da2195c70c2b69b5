#include "app/render/face/face.h"

#include "app/common/text.h"
#include "app/render/face/figures.h"
#include "app/render/face/scenery.h"
#include "app/render/face/text_box.h"
#include "app/render/symbols.h"
#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"

#include "app/render/face/face_layout.h"
#include "core/cards/fields/designer_words.h"
#include <QPainter>

namespace orbat {
namespace {

constexpr double factionBandHeight = 18;
// The heights that these are designed for. In a box of another height they are scaled.
constexpr double costHeight = 80;
constexpr double typeLineHeight = 58;
constexpr double useCostPitch = 78;

/// The resources in a cost. A free card shows 0 of the one that its kind is usually paid in.
std::vector<Resource> shownResources(const Resources& cost, Kind kind) {
    std::vector<Resource> shown;
    for (const Resource resource : allOf<Resource>()) {
        if (cost[resource] != 0)
            shown.push_back(resource);
    }
    return shown.empty() ? std::vector{usualResource(kind)} : shown;
}

bool shareALine(const QRectF& one, const QRectF& other) {
    return one.top() < other.bottom() && other.top() < one.bottom();
}

/// A card that is drawn from its fields, as opposed to one that is a picture.
class ComposedFace {
public:
    ComposedFace(Canvas& canvas, const Card& card, const Catalogue& catalogue)
        : m_canvas(canvas), m_theme(canvas.theme), m_frame(m_theme.frame(card.kind)), m_card(card),
          m_catalogue(catalogue), m_layout(layOutFace(card, catalogue, m_theme, canvas.card.size())),
          m_panel(m_layout.areaOf(BoxContent::Panel)), m_art(m_layout.areaOf(BoxContent::Art)),
          m_type(m_layout.areaOf(BoxContent::Type)) {}

    [[nodiscard]] std::optional<PictureRequest> artRequest() const {
        if (!m_art || m_art->isEmpty() || m_card.art.empty())
            return std::nullopt;
        const QRectF area = artArea();
        // Over a whole card, a wide picture would be blown up and have its subject behind the text.
        const QRectF aboveText(area.topLeft(), QPointF(area.right(), m_art->bottom()));
        return PictureRequest{m_card.art,
                              PictureRequest::Fit::Art,
                              area,
                              aboveText,
                              m_canvas.density,
                              {},
                              m_card.face.empty() ? m_card.framing : Framing()};
    }

    /// False if no box has shown the version.
    bool draw() {
        drawGround();
        for (const FaceBox& box : m_layout.boxes) {
            m_canvas.report.boxes.push_back(box.area);
            if (!box.area.isEmpty() || box.content == BoxContent::Text)
                drawBox(box);
        }
        return m_versionShown;
    }

private:
    [[nodiscard]] bool fullArt() const { return m_theme.art == ArtPlacement::Full && m_art; }
    [[nodiscard]] QRectF artArea() const { return fullArt() ? m_canvas.bled : *m_art; }
    [[nodiscard]] QColor edgeColor() const {
        return m_theme.outlines ? m_theme.ink : blend(m_frame.color, Qt::black, 0.4);
    }
    [[nodiscard]] QColor typeLineColor() const {
        return m_theme.outlines ? m_theme.paper : blend(m_theme.paper, m_frame.color, 0.17);
    }

    [[nodiscard]] QColor inkOf(const FaceBox& box) const {
        const QPointF centre = box.area.center();
        const bool onPaper = box.content == BoxContent::Text ||
                             (m_panel && m_panel->contains(centre) && !(m_art && m_art->contains(centre)));
        return box.color.isValid() ? box.color : onPaper ? m_theme.ink : m_frame.ink;
    }

    /// The faction's colour tints the scenery. A picture is left as it is, and gets a band in that colour.
    void drawArt() {
        QPainter& painter = m_canvas.painter;
        const QColor faction = factionColor(m_card.faction, m_theme, m_catalogue);
        const double opacity = painter.opacity();
        painter.setOpacity(opacity * m_theme.artOpacity);
        const std::optional<PictureRequest> request = artRequest();
        const std::optional<double> pixels = request ? m_canvas.picture(*request) : std::nullopt;
        painter.setOpacity(opacity);
        if (!pixels) {
            if (!m_art->isEmpty())
                drawScenery(m_canvas, m_card, artArea(), *m_art, faction.isValid() ? faction : m_theme.faint);
            return;
        }
        m_canvas.report.picturePixelsAcross = *pixels;
        if (faction.isValid() && !m_theme.outlines)
            painter.fillRect(
                QRectF(artArea().left(), m_art->bottom() - factionBandHeight, artArea().width(), factionBandHeight),
                faction);
    }

    /// The panel, the art and the type line's band lie under all other boxes, and the panel cuts the corners of both.
    void drawGround() {
        QPainter& painter = m_canvas.painter;
        const QRectF& bled = m_canvas.bled;
        painter.fillRect(bled, m_frame.color);
        if (fullArt())
            drawArt();
        if (!m_frame.picture.isEmpty())
            m_canvas.cover(m_frame.picture, {m_frame.ink, m_frame.color});
        if (fullArt()) {
            for (const QRectF& band : {QRectF(bled.topLeft(), QPointF(bled.right(), m_art->top())),
                                       QRectF(QPointF(bled.left(), m_art->bottom()), bled.bottomRight())})
                m_canvas.fill(panelShape(band, Corners::Square, 0), m_frame.color, m_theme.panelOpacity * 0.85);
        }

        const QPainterPath panel = m_panel ? panelShape(*m_panel, m_frame.corners, 22) : QPainterPath();
        const auto inPanel = [&](const QRectF& area, const auto& draw) {
            painter.save();
            if (m_panel && m_panel->adjusted(-1, -1, 1, 1).contains(area))
                painter.setClipPath(panel, Qt::IntersectClip);
            draw();
            painter.restore();
        };
        if (m_panel) {
            const QRectF paper(QPointF(m_panel->left(), fullArt() ? m_art->bottom() : m_panel->top()),
                               m_panel->bottomRight());
            inPanel(*m_panel,
                    [&] { m_canvas.fill(panelShape(paper, Corners::Square, 0), m_theme.paper, m_theme.panelOpacity); });
        }
        if (m_art && !fullArt())
            inPanel(*m_art, [this] { drawArt(); });
        if (m_type) {
            inPanel(*m_type, [this] {
                m_canvas.fill(panelShape(*m_type, Corners::Square, 0), typeLineColor(), m_theme.panelOpacity);
            });
            m_canvas.rule(m_type->topLeft(), m_type->topRight(), edgeColor(), 3);
            if (m_theme.outlines)
                m_canvas.rule(m_type->bottomLeft(), m_type->bottomRight(), edgeColor());
        }
        if (m_panel && !fullArt()) // The line also hides the clip's edge, which is jagged in pixels.
            m_canvas.stroke(panel, edgeColor(), m_theme.outlines ? 3 : 5);
    }

    void drawBox(const FaceBox& box) {
        const QRectF& area = box.area;
        switch (box.content) {
        case BoxContent::Panel:
        case BoxContent::Art:
            return;
        case BoxContent::Type:
            return drawScaled(area, area.height() / typeLineHeight,
                              [&](const QRectF& local) { drawTypeLine(local, area.height() / typeLineHeight); });
        case BoxContent::Figures:
            return drawScaled(area, m_layout.figuresScale,
                              [this](const QRectF& local) { drawFigures(m_canvas, m_card, local); });
        case BoxContent::Text:
            return m_canvas.block(area, *m_layout.text, inkOf(box), box.color.isValid() ? box.color : m_theme.faint);
        case BoxContent::Cost:
            return drawCost(area);
        case BoxContent::Name:
            return drawName(box);
        case BoxContent::FactionMark:
            return drawFactionMark(area);
        case BoxContent::Tech:
            return m_card.tech > 0 ? drawBadge(area, m_card.tech, symbolOf(Resource::Tech)) : void();
        case BoxContent::Armor:
            return m_card.kind == Kind::Unit ? drawArmor(area) : void();
        case BoxContent::UseCost:
            return m_card.kind == Kind::Doctrine ? drawScaled(area, area.height() / typeLineHeight,
                                                              [this](const QRectF& local) { drawUseCost(local); })
                                                 : void();
        case BoxContent::Field:
            return drawField(box);
        case BoxContent::Picture:
            return m_canvas.tools.drawings.drawFitted(m_canvas.painter, box.picture, area, {inkOf(box), m_theme.paper});
        }
    }

    /// Gives `draw` the area as it is before scaling.
    void drawScaled(const QRectF& area, double scale, const std::function<void(const QRectF&)>& draw) {
        QPainter& painter = m_canvas.painter;
        const QTransform before = painter.transform();
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        draw({QPointF(), area.size() / scale});
        painter.setTransform(before);
    }

    /// A number beside its icon, on a plate of the frame's shape.
    void drawBadge(const QRectF& plate, int number, const QString& symbol) {
        const QPainterPath shape = panelShape(plate, m_frame.corners, plate.height() * 0.15);
        m_canvas.fill(shape, m_theme.paper);
        m_canvas.stroke(shape, edgeColor(), 2.5);
        const double icon = plate.width() * 0.4;
        const QRectF room = plate.adjusted(plate.width() * 0.08, 0, -plate.width() * 0.1, 0);
        m_canvas.line(room.adjusted(0, 0, -icon, 0), QString::number(number),
                      m_canvas.titleFont(qRound(plate.height() * 0.86)), m_theme.ink, Qt::AlignHCenter);
        m_canvas.symbol(symbol, {room.right() - icon, room.top(), icon, room.height()}, {m_theme.ink, m_theme.paper});
    }

    /// One resource fills the box. Several get smaller plates, which run on towards the middle of the card.
    [[nodiscard]] std::vector<QRectF> costPlates(const QRectF& area) const {
        const std::size_t count = m_card.kind == Kind::Draft ? 0 : shownResources(m_card.cost, m_card.kind).size();
        const double scale = area.height() / costHeight;
        const double pitch = 86 * scale;
        const bool onRight = area.center().x() > m_canvas.card.center().x();
        QRectF plate(onRight ? area.right() + 6 * scale - pitch * static_cast<double>(count) : area.left(),
                     area.center().y() - 32 * scale, 80 * scale, 64 * scale);
        std::vector<QRectF> plates;
        for (; plates.size() < count; plate.translate(pitch, 0))
            plates.push_back(count == 1 ? area : plate);
        return plates;
    }

    void drawCost(const QRectF& area) {
        const std::vector<Resource> resources = shownResources(m_card.cost, m_card.kind);
        const std::vector<QRectF> plates = costPlates(area);
        for (std::size_t index = 0; index < plates.size(); ++index)
            drawBadge(plates[index], m_card.cost[resources[index]], symbolOf(resources[index]));
    }

    void drawName(const FaceBox& box) {
        QRectF area = box.area;
        const QRectF* cost = m_layout.areaOf(BoxContent::Cost);
        if (const std::vector<QRectF> plates =
                cost && shareALine(*cost, area) ? costPlates(*cost) : std::vector<QRectF>();
            plates.size() > 1) {
            if (cost->center().x() < area.center().x())
                area.setLeft(std::max(area.left(), plates.back().right() + 16));
            else
                area.setRight(std::min(area.right(), plates.front().left() - 16));
        }

        const QString name = qs(m_card.name).simplified();
        const BoxLetters letters = lettersOf(box, m_theme);
        if (textWidth(name, letters.font()) * 0.7 <= area.width() || (name.size() < 28 && !name.contains(' ')))
            return m_canvas.line(area, name, letters.font(), inkOf(box), letters.alignment);
        const QRectF room = area.adjusted(0, -10, 0, 10);
        constexpr std::array shares{42.0 / 56, 36.0 / 56, 28.0 / 56, 21.0 / 56};
        for (const double share : shares) {
            const TextBlock block({{{}, name}}, letters.font(share), room.width(), letters.alignment);
            if (block.fits(room.height()) || share == shares.back())
                return m_canvas.block(room.adjusted(0, std::max(0.0, room.height() - block.height()) / 2, 0, 0), block,
                                      inkOf(box), inkOf(box));
        }
    }

    void drawFactionMark(const QRectF& area) {
        const std::string own = "faction-" + m_card.faction;
        const QString symbol = m_theme.icons.contains(own) ? qs(own) : factionSymbol(m_card.faction);
        m_canvas.symbol(symbol, area, {m_frame.ink, m_frame.color});
        if (symbol == factionSymbol({})) {
            const QString name = worded(factionName(m_card.faction, m_catalogue.sets()));
            const QString initial = name.left(!name.isEmpty() && name.front().isHighSurrogate() ? 2 : 1).toUpper();
            m_canvas.line(area, initial, m_canvas.titleFont(qRound(std::min(area.width(), area.height()) * 2 / 3)),
                          m_frame.color, Qt::AlignHCenter);
        }
    }

    /// Where the words of the type line must end, to keep clear of the armor or the use cost.
    [[nodiscard]] double endOfTypeWords() const {
        double end = m_type->right();
        const QRectF* other = m_card.kind == Kind::Unit       ? m_layout.areaOf(BoxContent::Armor)
                              : m_card.kind == Kind::Doctrine ? m_layout.areaOf(BoxContent::UseCost)
                                                              : nullptr;
        if (other && shareALine(*other, *m_type) && other->center().x() > m_type->center().x()) {
            const auto morePlates = static_cast<double>(shownResources(m_card.useCost, m_card.kind).size() - 1);
            end = other->left() -
                  (m_card.kind == Kind::Unit ? 8 : morePlates * useCostPitch * other->height() / typeLineHeight);
        }
        return end;
    }

    void drawTypeLine(const QRectF& area, double scale) {
        QRectF room = area.adjusted(16, 0, -16, 0);
        room.setRight(std::min(room.right(), (endOfTypeWords() - m_type->left()) / scale));
        const auto addSymbol = [&](const QString& name, QSizeF size, const QColor& paper) {
            m_canvas.symbol(name, {QPointF(room.left(), room.center().y() - size.height() / 2), size},
                            {m_theme.ink, paper});
            room.setLeft(room.left() + size.width() + 8);
        };
        QStringList words;
        for (const UnitType type : m_card.types) {
            addSymbol(symbolOf(type), {60, 45}, m_theme.paper);
            words << worded(nameOf(type));
        }
        if (m_card.kind != Kind::Unit) {
            addSymbol(symbolOf(m_card.kind), {38, 38}, typeLineColor());
            words = QStringList{worded(typeLine(m_card))};
        }
        if (m_card.kind == Kind::Hq && m_card.persistent)
            addSymbol("persistent", {44, 44}, typeLineColor());
        m_canvas.line(room.adjusted(4, 0, 0, 0), words.join(" · "), m_canvas.titleFont(34), m_theme.ink);
    }

    void drawArmor(const QRectF& area) {
        constexpr double side = 108;
        drawScaled(area, std::min(area.width(), area.height()) / side, [this](const QRectF& local) {
            const QRectF shield = squareAt(local.center(), side);
            const Inks inks = m_theme.outlines ? Inks{m_theme.paper, m_theme.ink} : Inks{m_theme.ink, m_theme.paper};
            m_canvas.symbol("armor", shield.adjusted(-6, -5, 6, 6), {inks.paper, inks.ink});
            m_canvas.symbol("armor", shield, inks);
            m_canvas.line(shield.translated(0, -2), QString::number(m_card.armor), m_canvas.titleFont(76), inks.paper,
                          Qt::AlignHCenter);
        });
    }

    /// It ends at the box's right edge, and grows to the left.
    void drawUseCost(const QRectF& room) {
        const std::vector<Resource> resources = shownResources(m_card.useCost, m_card.kind);
        const double left = room.right() - useCostPitch * static_cast<double>(resources.size());
        QRectF plate(left + 6, room.center().y() - 23, 72, 48);
        for (const Resource resource : resources) {
            drawBadge(plate, m_card.useCost[resource], symbolOf(resource));
            plate.translate(useCostPitch, 0);
        }
        m_canvas.line({left - 94, room.top(), 90, room.height()}, worded(msg("CardFace", "Use")),
                      m_canvas.titleFont(28, QFont::Normal), m_theme.ink, Qt::AlignRight);
    }

    /// No rule depends on a field of one line, so a long one may be cut short.
    void drawField(const FaceBox& box) {
        QString value = qs(fieldOnFace(box.field, m_card, m_catalogue));
        const auto isVersion = [](const FaceBox& other) {
            return other.content == BoxContent::Field && other.field == "version";
        };
        if (box.field == "set" && m_canvas.tools.marksVersion && std::ranges::none_of(m_layout.boxes, isVersion)) {
            value = (value + ' ' + qs(fieldOnFace("version", m_card, m_catalogue))).trimmed();
            m_versionShown = true;
        }
        m_versionShown = m_versionShown || isVersion(box);
        if (value.isEmpty() && !box.field.empty())
            return;

        const QString words = (qs(box.label) + ' ' + value).trimmed();
        const BoxLetters letters = lettersOf(box, m_theme);
        if (box.area.height() > 2.3 * box.size)
            return m_canvas.block(
                box.area, TextBlock({{{}, words, false, true}}, letters.font(), box.area.width(), letters.alignment),
                inkOf(box), inkOf(box));
        drawLine(m_canvas.painter, box.area, words, letters.font(), inkOf(box), letters.alignment);
        m_canvas.report.missingLetters << lettersWithoutGlyph(words, letters.font());
    }

    Canvas& m_canvas;
    const Theme& m_theme;
    const FrameStyle& m_frame;
    const Card& m_card;
    const Catalogue& m_catalogue;
    FaceLayout m_layout;
    const QRectF* m_panel; // Each of these three is null if the frame lacks it.
    const QRectF* m_art;
    const QRectF* m_type;
    bool m_versionShown = false;
};

/// For a face that has no box to show it in.
void drawVersionPlate(Canvas& canvas, const QString& version) {
    const QFont font = canvas.titleFont(20, QFont::Normal);
    const double width = std::min(textWidth(version, font), 200.0) + 16;
    const QRectF plate(canvas.card.right() - 36 - width, canvas.card.bottom() - 48, width, 28);
    canvas.fill(panelShape(plate, Corners::Round, 4), Qt::white, 0.85);
    drawLine(canvas.painter, plate.adjusted(8, 0, -8, 0), version, font, Qt::black);
}

} // namespace

void drawFace(Canvas& canvas, const Card& card, const Catalogue& catalogue) {
    std::optional<double> pixels;
    if (!card.face.empty()) {
        canvas.painter.fillRect(canvas.bled, Qt::white);
        pixels = canvas.picture(canvas.wholeCard(card.face, card.faceBleed, card.framing));
        canvas.report.picturePixelsAcross = pixels.value_or(0);
    }
    const bool versionShown = !pixels && ComposedFace(canvas, card, catalogue).draw();
    if (const std::string version =
            canvas.tools.marksVersion && !versionShown ? fieldOnFace("version", card, catalogue) : "";
        !version.empty())
        drawVersionPlate(canvas, qs(version));
}

std::optional<PictureRequest> pictureOnFace(Canvas& canvas, const Card& card, const Catalogue& catalogue) {
    if (!card.face.empty())
        return canvas.wholeCard(card.face, card.faceBleed, card.framing);
    return card.art.empty() ? std::nullopt : ComposedFace(canvas, card, catalogue).artRequest();
}

QColor factionColor(const std::string& faction, const Theme& theme, const Catalogue& catalogue) {
    if (const auto own = theme.factions.find(faction); own != theme.factions.end())
        return own->second;
    const Label* declared = catalogue.findFaction(faction);
    return declared && !declared->color.empty() ? QColor(qs(declared->color)) : QColor();
}

} // namespace orbat
