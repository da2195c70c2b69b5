#pragma once

#include "core/cards/catalogue.h"
#include "core/text/problem.h"
#include "database/formats/io/picture_source.h"

#include <QImage>
#include <QRectF>
#include <QStringList>

#include <memory>

class QPainter;

namespace orbat {

struct Theme;
struct FaceTools;

/// The proportions that faces are designed for, in millimetres.
inline constexpr QSizeF standardCardSize{63, 88};
/// A card's corner radius as a part of its width.
inline constexpr double cardCornerRatio = 3.0 / 63;

/// The pixels to an inch that pictures have on paper, unless more are asked for.
inline constexpr int usualPictureDpi = 300;

constexpr int cardHeightFor(int width) {
    return (width * 88 + 31) / 63;
}

/// How a card ends. Bleed is in the painter's units, on every side, and leaves no corners to round.
struct CardEdge {
    double bleed = 0;
    bool rounded = true;
};

/// What went less than well on a face. It is painted all the same.
struct FaceReport {
    bool textClipped = false;
    double picturePixelsAcross = 0; // The picture's pixels to the width of the card; 0 without one.
    Problems problems{};            // A missing or unreadable picture, or a broken theme.
    QStringList missingLetters{};   // Those that no font has.

    // For editors, in the units of `designSize`:
    std::vector<QRectF> boxes{}; // Where each box of the card's frame came to lie.
    QRectF picture{};            // Where all of the card's picture lies,
    QRectF pictureWindow{};      // and the place that shows a part of it.
};

/// Paints every card and back, as vectors, for the screen, paper and pictures alike.
///
/// Needs a `QGuiApplication` for its fonts. It keeps caches, so use one on one thread at a time.
class CardPainter {
public:
    /// The catalogue gives the sets' names, themes, factions and traits. Either argument may be empty.
    explicit CardPainter(CataloguePtr catalogue = {}, PictureSource pictures = {});
    ~CardPainter();
    CardPainter(const CardPainter&) = delete;
    CardPainter& operator=(const CardPainter&) = delete;

    [[nodiscard]] const Catalogue& catalogue() const { return *m_catalogue; }
    void setCatalogue(CataloguePtr catalogue);
    /// Uses one theme (see `resolveTheme`) for the cards of every set; empty gives each set its own again.
    Result<> overrideTheme(const std::string& theme);
    /// The same for a theme that is being edited.
    void previewTheme(const Theme& theme);
    const Theme& themeOf(std::string_view set);
    /// Keeps pictures small and decoded, so that a face can be repainted as it is dragged.
    void setLive(bool live);
    /// Puts the set's version on every face, even if its theme has no box for it.
    void setMarksVersion(bool marks);
    /// For a PDF or a printer. On an image, pictures get the image's own resolution.
    void setPictureDpi(int dpi);

    /// `card` need not be in the catalogue. `area` is the card as cut, in any proportions.
    FaceReport paintFace(QPainter& painter, const QRectF& area, const Card& card, CardEdge edge = {});
    void paintBack(QPainter& painter, const QRectF& area, std::string_view set = {}, CardEdge edge = {});

    /// With transparent corners.
    QImage faceImage(const Card& card, QSize pixels);
    QImage backImage(std::string_view set, QSize pixels);

    /// Starts to decode the picture that `paintFace` will need for a PDF or printer, given the same arguments.
    void prefetchPicture(QPainter& painter, const QRectF& area, const Card& card, CardEdge edge = {});
    /// A PDF or printer gets each picture once because the painter keeps it. Call this after a picture's last use.
    void releasePicture(const std::string& key);

private:
    const Result<Theme>& loadTheme(std::string_view set);

    CataloguePtr m_catalogue;
    std::unique_ptr<FaceTools> m_tools;
};

/// An image of what `paint` draws on the whole of it, which may have a card's corners cut away.
QImage cardImage(QSize pixels, bool rounded, const std::function<void(QPainter&, const QRectF&)>& paint);

/// The face of a deck's entry that the library has no card for.
Card unknownCard(const std::string& name);

} // namespace orbat
