#include "app/desktop/print/panels/page_preview.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"

#include <QPainter>
#include <QScrollBar>
#include <QWheelEvent>

#include <cmath>

namespace orbat {
namespace {

constexpr int pageSpacing = 16;
constexpr int pageCaption = 24;
constexpr double zoomStep = 1.3;
constexpr int mostZoomSteps = 4;
constexpr QSize largestPreview{3000, 3000};

} // namespace

PagePreview::PagePreview(PictureSource pictures, QWidget* parent)
    : QAbstractScrollArea(parent), m_cards({}, std::move(pictures)) {
    setAccessibleName(tr("Preview of the pages"));
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn); // A bar that came and went would resize the pages.
    setMinimumWidth(220);
    verticalScrollBar()->setSingleStep(40);
    horizontalScrollBar()->setSingleStep(40);
    m_pool.setMaxThreadCount(1);
}

void PagePreview::setDocument(std::shared_ptr<const PrintDocument> document) {
    if (!document || !m_document || document->layout().page != m_document->layout().page)
        m_pages.clear();
    m_document = std::move(document);
    setAccessibleDescription(m_document ? worded(m_document->summary()) : QString());
    layOutPages();
}

void PagePreview::zoomBy(int steps) {
    QScrollBar* bar = verticalScrollBar();
    const double place = bar->value() / static_cast<double>(bar->maximum() + bar->pageStep());
    m_zoom = std::clamp(m_zoom + steps, -mostZoomSteps, mostZoomSteps);
    layOutPages();
    bar->setValue(qRound(place * (bar->maximum() + bar->pageStep())));
}

void PagePreview::layOutPages() {
    const QSize view = viewport()->size();
    QSize content;
    if (m_document) {
        // A sheet's two sides lie next to each other.
        const int together = m_document->settings().duplex() ? 2 : 1;
        const QSizeF room((view.width() - pageSpacing) / static_cast<double>(together) - pageSpacing - 1,
                          height() - 2 * pageSpacing - pageCaption);
        m_pageSize = (m_document->layout().page.scaled(room.expandedTo({40, 40}), Qt::KeepAspectRatio) *
                      std::pow(zoomStep, m_zoom))
                         .toSize();
        const QSize cell = m_pageSize + QSize(pageSpacing, pageSpacing + pageCaption);
        m_columns = std::clamp((view.width() - pageSpacing) / cell.width() / together * together, together,
                               m_document->pageCount());
        const int rows = (m_document->pageCount() + m_columns - 1) / m_columns;
        content = {m_columns * cell.width() + pageSpacing, rows * cell.height() + pageSpacing};
    }
    horizontalScrollBar()->setRange(0, std::max(0, content.width() - view.width()));
    horizontalScrollBar()->setPageStep(view.width());
    verticalScrollBar()->setRange(0, std::max(0, content.height() - view.height()));
    verticalScrollBar()->setPageStep(view.height());
    viewport()->update();
}

QRect PagePreview::pageRect(int page) const {
    const QSize cell = m_pageSize + QSize(pageSpacing, pageSpacing + pageCaption);
    const int left = std::max(pageSpacing, (viewport()->width() - m_columns * cell.width() + pageSpacing) / 2);
    return {{left + page % m_columns * cell.width() - horizontalScrollBar()->value(),
             pageSpacing + page / m_columns * cell.height() - verticalScrollBar()->value()},
            m_pageSize};
}

std::vector<int> PagePreview::pagesInView() const {
    std::vector<int> pages;
    for (int page = 0; m_document && page < m_document->pageCount(); ++page) {
        if (pageRect(page).adjusted(0, 0, 0, pageCaption).intersects(viewport()->rect()))
            pages.push_back(page);
    }
    return pages;
}

bool PagePreview::isCurrent(int page) const {
    const auto painted = m_pages.find(page);
    return painted != m_pages.end() && painted->second.document == m_document &&
           painted->second.image.size() == pagePixels();
}

QSize PagePreview::pagePixels() const {
    const QSize pixels = (m_pageSize * devicePixelRatio()).expandedTo({1, 1});
    return pixels.boundedTo(pixels.scaled(largestPreview, Qt::KeepAspectRatio)).expandedTo({1, 1});
}

bool PagePreview::upToDate() const {
    const std::vector<int> pages = pagesInView();
    return std::all_of(pages.begin(), pages.end(), [this](int page) { return isCurrent(page); });
}

void PagePreview::paintEvent(QPaintEvent* /*event*/) {
    const Colors colors = Colors::of(palette());
    QPainter painter(viewport());
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.fillRect(viewport()->rect(), colors.table);
    painter.setPen(palette().color(QPalette::Text));
    const std::vector<int> pages = pagesInView();
    for (const int page : pages) {
        const QRect area = pageRect(page);
        painter.fillRect(area.adjusted(-1, -1, 2, 3), QColor(0, 0, 0, 50));
        if (const auto painted = m_pages.find(page); painted != m_pages.end())
            painter.drawImage(area, painted->second.image);
        else
            painter.fillRect(area, Qt::white);
        painter.drawText(QRect(area.left(), area.bottom() + 4, area.width(), pageCaption), Qt::AlignCenter,
                         QString::number(page + 1));
        if (!m_painting && !isCurrent(page))
            paintInBackground(page);
    }
    std::erase_if(m_pages, [&](const auto& painted) {
        return pages.empty() || painted.first < pages.front() - m_columns || painted.first > pages.back() + m_columns;
    });
}

void PagePreview::paintInBackground(int page) {
    m_painting = true;
    m_pool.start([this, page, document = m_document, pixels = pagePixels()] {
        QImage image(pixels, QImage::Format_RGB32);
        image.fill(Qt::white);
        if (document->prepare(m_cards)) {
            QPainter painter(&image);
            painter.scale(pixels.width() / document->layout().page.width(),
                          pixels.height() / document->layout().page.height());
            document->paintPage(painter, page, m_cards);
        }
        QMetaObject::invokeMethod(this, [this, page, painted = Painted{image, document}] {
            m_pages[page] = painted;
            m_painting = false;
            viewport()->update();
        });
    });
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/) {
    layOutPages();
}

void PagePreview::wheelEvent(QWheelEvent* event) {
    if (!event->modifiers().testFlag(Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
        return;
    }
    m_wheelAngle += event->angleDelta().y();
    zoomBy(m_wheelAngle / QWheelEvent::DefaultDeltasPerStep);
    m_wheelAngle %= QWheelEvent::DefaultDeltasPerStep;
}

} // namespace orbat
