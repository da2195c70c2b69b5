#pragma once

#include "core/cards/catalogue.h"
#include "database/formats/io/picture_source.h"

#include <QObject>
#include <QPixmap>

#include <memory>

class QPainter;

namespace orbat {

/// Card faces for the screen: rendered in the background, at the device's resolution, and cached within a bound.
///
/// Call `paint` from a paint event and repaint on `ready`. A card need not be saved, or in the catalogue at all.
class CardImages : public QObject {
    Q_OBJECT

public:
    explicit CardImages(PictureSource pictures, QObject* parent = nullptr);
    ~CardImages() override;

    void setCatalogue(CataloguePtr catalogue);
    [[nodiscard]] CataloguePtr catalogue() const;
    /// For when the source has gained a picture that a face may have lacked.
    void renderAnew();

    /// Never waits: until the face is rendered, it draws an earlier one or a plain frame with the name.
    /// The painter may be scaled or rotated. Use `fitCard` for an area of other proportions.
    void paint(QPainter& painter, const QRectF& area, const Card& card);
    void paintBack(QPainter& painter, const QRectF& area, const std::string& set = {});

    /// Whether all that was asked for has been rendered and announced.
    [[nodiscard]] bool idle() const;
    void setMemoryBound(qsizetype bytes);
    [[nodiscard]] qsizetype memoryUsed() const;

Q_SIGNALS:
    /// Some faces are new or have changed. Several that finish together are announced once.
    void ready();

private:
    class Store;
    std::unique_ptr<Store> m_store;
};

/// The largest card that fits in the middle of `area`.
QRectF fitCard(const QRectF& area);

} // namespace orbat
