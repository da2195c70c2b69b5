#pragma once

#include "app/render/print/print_document.h"

#include <QAbstractScrollArea>
#include <QThreadPool>

#include <map>

namespace orbat {

/// A document's pages side by side. Those in view are painted in the background, by the code that prints them.
class PagePreview : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit PagePreview(PictureSource pictures, QWidget* parent = nullptr);

    /// May be null. The pages of the document before stay in view until the new ones are painted.
    void setDocument(std::shared_ptr<const PrintDocument> document);
    void zoomBy(int steps);

    /// In the viewport.
    [[nodiscard]] QRect pageRect(int page) const;
    /// Whether the pages in view are those of the present document and size.
    [[nodiscard]] bool upToDate() const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    struct Painted {
        QImage image;
        std::shared_ptr<const PrintDocument> document;
    };
    [[nodiscard]] std::vector<int> pagesInView() const;
    [[nodiscard]] bool isCurrent(int page) const;
    [[nodiscard]] QSize pagePixels() const;
    void layOutPages();
    void paintInBackground(int page);

    std::shared_ptr<const PrintDocument> m_document;
    std::map<int, Painted> m_pages;
    int m_zoom = 0; // At 0 a whole page fits.
    int m_wheelAngle = 0;
    QSize m_pageSize;
    int m_columns = 1;
    bool m_painting = false;
    CardPainter m_cards; // Used by the pool's thread alone.
    QThreadPool m_pool;
};

} // namespace orbat
