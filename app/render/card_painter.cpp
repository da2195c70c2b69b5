#include "app/render/card_painter.h"

#include "app/common/text.h"
#include "app/render/face/face.h"
#include "app/render/themes.h"
#include "core/support/try.h"

#include <QFontDatabase>
#include <QPainter>
#include <QPainterPath>

#include <cmath>
#include <set>

namespace orbat {
namespace {

/// The painter's units to one unit of the design.
double designScale(const QRectF& area) {
    return std::min(area.width() / designSize.width(), area.height() / designSize.height());
}

/// `painter` is still in its own units.
Canvas canvasFor(QPainter& painter, const QRectF& area, CardEdge edge, const Theme& theme, FaceTools& tools) {
    const double scale = designScale(area);
    const double bleed = edge.bleed / scale;
    const QRectF card({}, area.size() / scale);
    double density = scale * std::hypot(painter.deviceTransform().m11(), painter.deviceTransform().m12());
    if (!drawsPixels(painter))
        density *= static_cast<double>(tools.pictureDpi) / painter.device()->logicalDpiX();
    return {painter, theme, tools, card, card.adjusted(-bleed, -bleed, bleed, bleed), density};
}

/// Sets a canvas's painter up for one card, in design units, and restores it afterwards.
class CardScope {
public:
    CardScope(const Canvas& canvas, const QRectF& area, CardEdge edge) : m_painter(canvas.painter) {
        m_painter.save();
        m_painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing | QPainter::SmoothPixmapTransform);
        m_painter.translate(area.topLeft());
        m_painter.scale(designScale(area), designScale(area));
        m_painter.setPen(Qt::NoPen);
        QPainterPath outline;
        const double radius = edge.rounded && edge.bleed <= 0 ? designSize.width() * cardCornerRatio : 0;
        outline.addRoundedRect(canvas.bled, radius, radius);
        m_painter.setClipPath(outline, Qt::IntersectClip);
    }
    ~CardScope() { m_painter.restore(); }
    CardScope(const CardScope&) = delete;
    CardScope& operator=(const CardScope&) = delete;

private:
    QPainter& m_painter;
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
    if (known == m_tools->themes.end()) {
        known = m_tools->themes.emplace(owner, resolveTheme(own ? own->theme : m_tools->themeForAll)).first;
        if (known->second)
            installFonts(*known->second);
    }
    return known->second;
}

void CardPainter::previewTheme(const Theme& theme) {
    const auto before = m_tools->themes.find("");
    if (before == m_tools->themes.end() || !before->second || before->second->fontFiles != theme.fontFiles)
        installFonts(theme);
    m_tools->themeForAll = defaultThemeId; // Only so that no set's own is looked for.
    m_tools->themes.insert_or_assign({}, theme);
}

void CardPainter::setLive(bool live) {
    m_tools->pictures.setLive(live);
}

void CardPainter::setMarksVersion(bool marks) {
    m_tools->marksVersion = marks;
}

const Theme& CardPainter::themeOf(std::string_view set) {
    const Result<Theme>& theme = loadTheme(set);
    return theme ? *theme : defaultTheme();
}

void CardPainter::setPictureDpi(int dpi) {
    m_tools->pictureDpi = dpi;
}

FaceReport CardPainter::paintFace(QPainter& painter, const QRectF& area, const Card& card, CardEdge edge) {
    if (area.isEmpty())
        return {};
    Canvas canvas = canvasFor(painter, area, edge, themeOf(card.set), *m_tools);
    const CardScope scope(canvas, area, edge);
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
    Canvas canvas = canvasFor(painter, area, edge, themeOf(set), *m_tools);
    const CardScope scope(canvas, area, edge);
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

void CardPainter::prefetchPicture(QPainter& painter, const QRectF& area, const Card& card, CardEdge edge) {
    Canvas canvas = canvasFor(painter, area, edge, themeOf(card.set), *m_tools);
    if (const std::optional<PictureRequest> request = pictureOnFace(canvas, card, *m_catalogue))
        m_tools->pictures.prefetch(*request);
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
