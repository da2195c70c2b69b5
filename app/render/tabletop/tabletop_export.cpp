#include "app/render/tabletop/tabletop_export.h"

#include "app/common/text.h"
#include "app/render/tabletop/saved_object.h"
#include "core/decks/deck_edits.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/io/made_pictures.h"
#include "database/formats/io/text_file.h"

#include <QCryptographicHash>
#include <QDir>
#include <QPainter>
#include <QUrl>

#include <algorithm>
#include <cmath>

namespace orbat {
namespace {

constexpr int mostSheetColumns = 10;
constexpr int mostSheetRows = 7;
constexpr int mostSheetPixels = 4096;
/// The last slot is left to the game, which may show it in place of a hidden card.
constexpr std::size_t cardsOnFullSheet = mostSheetColumns * mostSheetRows - 1;
constexpr QSize sharpestCell{630, 880};

bool isHosted(const std::string& url) {
    const QString scheme = QUrl(qs(url)).scheme();
    return scheme == "http" || scheme == "https";
}

/// What stays of the cell that a card was imported from. Addresses on this computer do not, as the files may be gone.
SheetCell keptCell(const Card& card) {
    const SheetCell& old = card.tabletop;
    if (card.kind != Kind::Draft && card.face.empty()) // It no longer shows that picture.
        return {};
    if (!isHosted(old.faceUrl))
        return {.sideways = old.sideways, .shape = old.shape};
    SheetCell cell = old;
    cell.uniqueBack = old.uniqueBack && isHosted(old.backUrl);
    return cell;
}

/// Writes the pictures beside the saved object, and takes new ones away again unless the export is completed.
class PictureFolder {
public:
    PictureFolder(const QString& objectPath, QString baseUrl) : m_object(objectPath), m_baseUrl(std::move(baseUrl)) {}
    ~PictureFolder() {
        for (const QString& path : m_new)
            QFile::remove(path);
    }
    PictureFolder(const PictureFolder&) = delete;
    PictureFolder& operator=(const PictureFolder&) = delete;

    /// Gives its address. The game caches pictures by address, so the name changes with the content.
    Result<std::string> add(const QImage& image, const QString& role) {
        const QByteArray hash =
            QCryptographicHash::hash(QByteArrayView(image.constBits(), image.sizeInBytes()), QCryptographicHash::Md5);
        const QString stem = qs(slug(m_object.completeBaseName().toStdString())).left(40);
        const QString name =
            QStringLiteral("%1-%2-%3.jpg").arg(stem.isEmpty() ? "deck" : stem, role, hash.left(4).toHex());
        const QString path = m_object.absoluteDir().filePath(name);
        if (!QFile::exists(path))
            m_new << path;
        if (mayWritePicture(path)) // A file of this name that Orbat may not replace is a copy of this picture.
            ORBAT_CHECK(writePicture(image, path));
        m_paths << path;
        m_hasLocalAddresses = m_baseUrl.isEmpty();
        if (m_hasLocalAddresses) // The game takes the path as it is, without escapes.
            return ((path.startsWith('/') ? "file://" : "file:///") + path).toStdString();
        return (m_baseUrl + (m_baseUrl.endsWith('/') ? "" : "/") + QUrl::toPercentEncoding(name)).toStdString();
    }

    /// The game finds it by the object's name, which a picture of the user's may have too.
    Result<> addThumbnail(const QImage& face) {
        const QString path = m_object.absoluteDir().filePath(m_object.completeBaseName() + ".png");
        if (!QFile::exists(path)) {
            m_new << path;
        } else if (!mayWritePicture(path)) {
            m_warnings.push_back({{displayName(path)},
                                  msg("Printing", "Another picture has this name, so the deck gets no thumbnail.")});
            return {};
        }
        QImage thumbnail(256, 256, QImage::Format_ARGB32_Premultiplied);
        thumbnail.fill(Qt::transparent);
        QPainter(&thumbnail).drawImage((thumbnail.width() - face.width()) / 2, 0, face);
        m_paths << path;
        return writePicture(thumbnail, path);
    }

    WrittenFiles complete(Problems warnings) {
        m_new.clear();
        if (m_hasLocalAddresses)
            warnings.push_back(
                {{},
                 msg("Printing", "The deck’s pictures are only on this computer, so other players will not see them."),
                 msg("Printing",
                     "Load the deck in Tabletop Simulator and choose Cloud Manager ▸ Upload All, or export it again with a web address.")});
        warnings.insert(warnings.end(), m_warnings.begin(), m_warnings.end());
        return {QStringList{m_object.filePath()} + m_paths, std::move(warnings)};
    }

private:
    QFileInfo m_object;
    QString m_baseUrl;
    QStringList m_paths;
    QStringList m_new;
    Problems m_warnings;
    bool m_hasLocalAddresses = false;
};

/// The squarest grid with room for that many cards and the reserved slot.
QSize sheetGrid(int cards) {
    const int places = cards + 1;
    const int columns =
        std::max({2, static_cast<int>(std::ceil(std::sqrt(places))), (places + mostSheetRows - 1) / mostSheetRows});
    return {columns, std::max(2, (places + columns - 1) / columns)};
}

Result<> writeSheet(std::span<TabletopCard*> onSheet, const std::string& backSet, PictureFolder& folder,
                    CardPainter& cards, FaceWarnings& warnings, Progress& progress) {
    const QSize grid = sheetGrid(static_cast<int>(onSheet.size()));
    const QSize cell = sharpestCell.boundedTo(
        sharpestCell.scaled(mostSheetPixels / grid.width(), mostSheetPixels / grid.height(), Qt::KeepAspectRatio));
    const auto areaOf = [&](int slot) {
        return QRect({slot % grid.width() * cell.width(), slot / grid.width() * cell.height()}, cell);
    };

    QImage sheet(grid.width() * cell.width(), grid.height() * cell.height(), QImage::Format_RGB32);
    sheet.fill(Qt::black);
    QPainter painter(&sheet);
    int slot = 0;
    for (TabletopCard* card : onSheet) {
        if (progress.cancelled())
            return cancelledFailure();
        warnings.add(*card->card, cards.paintFace(painter, areaOf(slot), *card->card, {0, false}));
        card->cell.columns = grid.width();
        card->cell.rows = grid.height();
        card->cell.slot = slot++;
        progress.advance();
    }
    cards.paintBack(painter, areaOf(grid.width() * grid.height() - 1), backSet, {0, false});
    painter.end();

    ORBAT_TRY(const std::string url, folder.add(sheet, "sheet"));
    for (TabletopCard* card : onSheet)
        card->cell.faceUrl = url;
    return {};
}

/// Cards without a back of their own share one, as mixed backs would mark them: an imported card's, which other players
/// can see, or else a new one.
Result<std::string> sharedBackUrl(const std::vector<TabletopCard>& pile, const std::string& set, PictureFolder& folder,
                                  CardPainter& cards) {
    if (std::ranges::all_of(pile, [](const TabletopCard& card) { return card.cell.uniqueBack; }))
        return std::string();
    for (const TabletopCard& card : pile) {
        if (isHosted(card.cell.backUrl) && !card.cell.uniqueBack)
            return card.cell.backUrl;
    }
    return folder.add(cardImage(sharpestCell, false,
                                [&](QPainter& painter, const QRectF& area) {
                                    cards.paintBack(painter, area, set, {0, false});
                                }),
                      "back");
}

} // namespace

Result<WrittenFiles> writeTabletopDeck(const Deck& deck, CardPainter& cards, const QString& path,
                                       const TabletopOptions& options, Progress& progress) {
    ORBAT_CHECK(checkPileSize(deck.main));
    if (!options.baseUrl.isEmpty() && !isHosted(options.baseUrl.toStdString()))
        return fail(msg("Printing", "The address “%1” does not begin with https:// or http://.")
                        .arg(options.baseUrl.toStdString()));

    std::vector<TabletopCard> pile;
    for (const DeckEntry& entry : mergedPile(deck.main)) {
        const std::shared_ptr<const Card> card = cardOfEntry(cards.catalogue(), entry);
        pile.push_back({card, entry.count, keptCell(*card), entry.card.set});
    }
    std::vector<TabletopCard*> toPaint;
    for (TabletopCard& card : pile) {
        if (card.cell.empty())
            toPaint.push_back(&card);
    }

    PictureFolder folder(path, options.baseUrl);
    FaceWarnings warnings;
    // The object's file is opened first, so that a bad folder is reported under the name that the user gave.
    ORBAT_CHECK(writeFile(path, [&](QIODevice& file) -> Result<> {
        const std::string backSet = backSetOf(deck.main);
        ORBAT_TRY(const std::string backUrl, sharedBackUrl(pile, backSet, folder, cards));
        progress.start(std::ssize(toPaint));
        for (std::size_t first = 0; first < toPaint.size(); first += cardsOnFullSheet) {
            const std::span onSheet =
                std::span(toPaint).subspan(first, std::min(cardsOnFullSheet, toPaint.size() - first));
            ORBAT_CHECK(writeSheet(onSheet, backSet, folder, cards, warnings, progress));
        }
        for (TabletopCard& card : pile) {
            if (card.cell.uniqueBack)
                continue;
            card.cell.backUrl = backUrl;
            if (card.card->tabletop.uniqueBack)
                warnings.note(msg("Printing",
                                  "Its own back belongs to a sheet that is not used here, so it gets the deck’s back."),
                              card.card->name);
        }
        file.write(savedObjectJson(deck, pile, cards.catalogue()));
        return folder.addThumbnail(cards.faceImage(*pile.front().card, {183, 256}));
    }));
    return folder.complete(warnings.problems());
}

} // namespace orbat
