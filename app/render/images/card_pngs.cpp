#include "app/render/images/card_pngs.h"

#include "app/common/text.h"
#include "app/render/print/sheet_layout.h"
#include "app/render/themes.h"
#include "core/decks/deck_edits.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/made_pictures.h"

#include <QDir>
#include <QPainter>

#include <map>
#include <set>

namespace orbat {
namespace {

/// Hands out paths in a folder that differ even where letter case and accents do not count, and that replace none of
/// the user's pictures.
class PngPaths {
public:
    PngPaths(const QString& folder, const Theme& theme) : m_folder(folder), m_theme(theme) {}

    QString take(const std::string& wanted) {
        const QString stem = safeFileName(wanted);
        for (int& number = m_lastNumber[fold(stem.toStdString())];;) {
            const QString name =
                (++number == 1 ? stem : QStringLiteral("%1 (%2)").arg(stem, QString::number(number))) + ".png";
            if (!m_taken.insert(fold(name.toStdString())).second)
                continue;
            if (const QString path = m_folder.filePath(name); mayWritePicture(path) && !isPictureOf(m_theme, path))
                return path;
            m_spared.push_back(name.toStdString());
        }
    }

    [[nodiscard]] const std::vector<std::string>& spared() const { return m_spared; }

private:
    QDir m_folder;
    const Theme& m_theme;
    std::set<std::string> m_taken;
    std::map<std::string, int> m_lastNumber;
    std::vector<std::string> m_spared;
};

QImage pngImage(const PngShape& shape, const std::function<void(QPainter&, const QRectF&, CardEdge)>& paint) {
    const bool rounded = shape.rounded && shape.bleed <= 0;
    QImage image = cardImage(shape.pixels, rounded, [&](QPainter& painter, const QRectF& area) {
        paint(painter, area.adjusted(shape.bleed, shape.bleed, -shape.bleed, -shape.bleed), {shape.bleed, false});
    });
    const int dotsPerMeter = qRound(shape.dpi / millimetresPerInch * 1000);
    image.setDotsPerMeterX(dotsPerMeter);
    image.setDotsPerMeterY(dotsPerMeter);
    return image;
}

} // namespace

PngShape PngShape::atResolution(double dpi, QSizeF card, double bleed) {
    const double scale = dpi / millimetresPerInch;
    return {((card + QSizeF(2 * bleed, 2 * bleed)) * scale).toSize(), bleed * scale, dpi};
}

Result<WrittenFiles> writeCardPngs(const Pile& pile, const QString& folder, const PngShape& shape, bool withBack,
                                   CardPainter& cards, Progress& progress) {
    const Pile different = mergedPile(pile);
    if (different.empty())
        return fail(msg("Files", "There are no cards in it."));
    if (std::int64_t{shape.pixels.width()} * shape.pixels.height() > limits::picturePixels)
        return tooManyPixels(shape.pixels);
    ORBAT_CHECK(makeFolder(folder));

    WrittenFiles written;
    PngPaths paths(folder, cards.themeOf(backSetOf(pile)));
    const auto write = [&](const std::string& name, const QImage& image) {
        written.paths << paths.take(name);
        return writePicture(image, written.paths.last());
    };
    if (withBack) {
        ORBAT_CHECK(write("back", pngImage(shape, [&](QPainter& painter, const QRectF& area, CardEdge edge) {
                              cards.paintBack(painter, area, backSetOf(pile), edge);
                          })));
    }
    constexpr double leastPrintDpi = 200;
    FaceWarnings warnings(
        shape.dpi < leastPrintDpi ? 0 : (shape.pixels.width() - 2 * shape.bleed) / shape.dpi * millimetresPerInch);
    progress.start(std::ssize(different));
    for (const DeckEntry& entry : different) {
        if (progress.cancelled())
            return fail(msg("Printing", "Cancelled. The pictures written so far are complete."));
        const std::shared_ptr<const Card> card = cardOfEntry(cards.catalogue(), entry);
        ORBAT_CHECK(write(card->name, pngImage(shape, [&](QPainter& painter, const QRectF& area, CardEdge edge) {
                              warnings.add(*card, cards.paintFace(painter, area, *card, edge));
                          })));
        progress.advance();
    }
    for (const std::string& name : paths.spared())
        warnings.note(
            msg("Printing", "This picture is one of yours, so it stays, and the new one has a number after its name."),
            name);
    written.warnings = warnings.problems();
    return written;
}

Failure tooManyPixels(QSize pixels) {
    return fail(msg("Printing", "A picture of %1 × %2 pixels is too large.").arg(pixels.width()).arg(pixels.height()),
                msg("Printing", "Choose a lower resolution or fewer cards."));
}

} // namespace orbat
