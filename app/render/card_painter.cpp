#include "app/render/card_painter.h"

#include "app/common/text.h"
#include "app/render/face/face.h"
#include "app/render/themes.h"
#include "core/support/try.h"

#include <QFontDatabase>
#include <QPainter>
#include <QPainterPath>

#include <set>

namespace orbat {
namespace {

/// Sets a painter up for one card, in design units, and restores it afterwards.
class CardScope {
public:
    CardScope(QPainter& painter, const QRectF& area, CardEdge edge) : m_painter(painter) {
        const double scale = std::min(area.width() / designSize.width(), area.height() / designSize.height());
        const double bleed = edge.bleed / scale;
        m_card = QRectF({}, area.size() / scale);
        m_bled = m_card.adjusted(-bleed, -bleed, bleed, bleed);

        painter.save();
        painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
        painter.translate(area.topLeft());
        painter.scale(scale, scale);
        painter.setPen(Qt::NoPen);
        QPainterPath outline;
        const double radius = edge.rounded && edge.bleed <= 0 ? designSize.width() * cardCornerRatio : 0;
        outline.addRoundedRect(m_bled, radius, radius);
        painter.setClipPath(outline, Qt::IntersectClip);
    }
    ~CardScope() { m_painter.restore(); }
    CardScope(const CardScope&) = delete;
    CardScope& operator=(const CardScope&) = delete;

    Canvas canvas(const Theme& theme, FaceTools& tools) const { return {m_painter, theme, tools, m_card, m_bled}; }

private:
    QPainter& m_painter;
    QRectF m_card;
    QRectF m_bled;
};

} // namespace

CardPainter::CardPainter(CataloguePtr catalogue, PictureSource pictures)
    : m_tools(std::make_unique<FaceTools>(std::move(pictures))) {
    setCatalogue(std::move(catalogue));
}

CardPainter::~CardPainter() = default;

void CardPainter::setCatalogue(CataloguePtr catalogue) {
    if (!catalogue)
        catalogue = std::make_shared<const Catalogue>();
    if (m_catalogue && m_catalogue != catalogue && m_catalogue->sets() != catalogue->sets()) {
        m_tools->themes.clear();
        m_tools->pictures.releaseAll();
    }
    m_catalogue = std::move(catalogue);
}

Result<> CardPainter::overrideTheme(const std::string& theme) {
    if (theme == m_tools->themeForAll)
        return {};
    ORBAT_CHECK(resolveTheme(theme));
    m_tools->themeForAll = theme;
    m_tools->themes.clear();
    m_tools->pictures.releaseAll();
    return {};
}

const Result<Theme>& CardPainter::loadTheme(std::string_view set) {
    const CardSet* own = m_tools->themeForAll.empty() ? m_catalogue->findSet(set) : nullptr;
    const std::string_view owner = own ? std::string_view(own->id) : std::string_view();
    auto known = m_tools->themes.find(owner);
    if (known == m_tools->themes.end())
        known = m_tools->themes.emplace(owner, resolveTheme(own ? own->theme : m_tools->themeForAll)).first;
    return known->second;
}

const Theme& CardPainter::themeOf(std::string_view set) {
    const Result<Theme>& theme = loadTheme(set);
    return theme ? *theme : defaultTheme();
}

FaceReport CardPainter::paintFace(QPainter& painter, const QRectF& area, const Card& card, CardEdge edge) {
    if (area.isEmpty())
        return {};
    const CardScope scope(painter, area, edge);
    Canvas canvas = scope.canvas(themeOf(card.set), *m_tools);
    if (const Result<Theme>& theme = loadTheme(card.set); !theme)
        canvas.report.problems.push_back({{},
                                          msg("Themes", "The theme of the set “%1” is broken: %2")
                                              .arg(card.set)
                                              .arg(theme.error().front().describe())});
    for (const std::string& family : std::set{canvas.theme.titleFont, canvas.theme.bodyFont}) {
        const bool usual = family == defaultTheme().titleFont || family == defaultTheme().bodyFont;
        if (!usual && !QFontDatabase::hasFamily(qs(family)))
            canvas.report.problems.push_back({{}, msg("Themes", "The font “%1” is not installed.").arg(family)});
    }
    drawFace(canvas, card, *m_catalogue);
    return std::move(canvas.report);
}

void CardPainter::paintBack(QPainter& painter, const QRectF& area, std::string_view set, CardEdge edge) {
    if (area.isEmpty())
        return;
    const CardScope scope(painter, area, edge);
    Canvas canvas = scope.canvas(themeOf(set), *m_tools);
    drawBack(canvas);
}

QImage CardPainter::faceImage(const Card& card, QSize pixels) {
    return cardImage(pixels, true, [&](QPainter& painter, const QRectF& area) {
        paintFace(painter, area, card, {0, false});
    });
}

QImage CardPainter::backImage(std::string_view set, QSize pixels) {
    return cardImage(pixels, true, [&](QPainter& painter, const QRectF& area) {
        paintBack(painter, area, set, {0, false});
    });
}

void CardPainter::releasePicture(const std::string& key) {
    m_tools->pictures.release(key);
}

QImage cardImage(QSize pixels, bool rounded, const std::function<void(QPainter&, const QRectF&)>& paint) {
    QImage image(pixels, rounded ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    if (image.isNull())
        return image;
    image.fill(Qt::white);
    const QRectF area = image.rect();
    QPainter painter(&image);
    paint(painter, area);
    if (rounded) { // A clip would have jagged edges.
        QPainterPath corners;
        corners.addRect(area);
        corners.addRoundedRect(area, area.width() * cardCornerRatio, area.width() * cardCornerRatio);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setCompositionMode(QPainter::CompositionMode_DestinationOut);
        painter.fillPath(corners, Qt::black);
    }
    return image;
}

Card unknownCard(const std::string& name) {
    Card card;
    card.name = name;
    card.kind = Kind::Draft;
    card.text = worded(msg("CardFace", "This card is not in the library.")).toStdString();
    return card;
}

} // namespace orbat
