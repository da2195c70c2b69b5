#include "database/importing/sheet_cutting.h"

#include "core/support/try.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/text_file.h"
#include "database/formats/sets/set_pictures.h"
#include "database/formats/tabletop/tabletop_folder.h"

namespace orbat {
namespace {

/// Cell edges can fall between pixels, so each is rounded by itself and no error adds up along a row.
QRect cellRect(const SheetCell& cell, QSize sheet) {
    const auto corner = [&](int column, int row) {
        return QPoint(qRound(static_cast<double>(sheet.width()) * column / cell.columns),
                      qRound(static_cast<double>(sheet.height()) * row / cell.rows));
    };
    const int column = cell.slot % cell.columns;
    const int row = cell.slot / cell.columns;
    return {corner(column, row), corner(column + 1, row + 1) - QPoint(1, 1)};
}

/// Returns the size of the pictures that it has added.
Result<std::int64_t> cutSheet(const QString& path, std::span<Card* const> cards, SetContents& contents,
                              Progress& progress) {
    ORBAT_TRY(const QByteArray bytes, readFile(path, limits::pictureBytes));
    ORBAT_TRY(const QImage sheet, decodePicture(bytes, displayName(path)));
    if (const Result<> whole = checkPictureIsWhole(bytes, displayName(path)); !whole)
        contents.warnings.push_back(whole.error().front());
    std::int64_t added = 0;
    for (auto next = cards.begin(); next != cards.end() && !progress.cancelled(); ++next, progress.advance()) {
        Card& card = **next;
        const QRect cell = cellRect(card.tabletop, sheet.size());
        if (cell.isEmpty() || !sheet.rect().contains(cell)) {
            contents.warnings.push_back(
                {{displayName(path)}, msg("Tabletop", "“%1” lies outside its sheet.").arg(card.name)});
            continue;
        }
        const QByteArray face = cell == sheet.rect() ? bytes : encodePicture(sheet.copy(cell));
        card.face = pictureKey(face);
        added += contents.pictures.emplace(card.face, face).second ? face.size() : 0;
    }
    return added;
}

} // namespace

Result<std::vector<MissingSheet>> cutSheets(SetContents& contents, const ImportRequest& request, Progress& progress) {
    std::map<QString, std::vector<Card*>> bySheet;
    std::int64_t wanting = 0;
    for (Card& card : contents.cards) {
        if (!card.tabletop.empty() && card.face.empty() && card.art.empty()) {
            bySheet[QString::fromStdString(card.tabletop.faceUrl)].push_back(&card);
            ++wanting;
        }
    }
    const SheetFinder finder(request.path, request.tabletopFolders, request.pictureFolders);
    std::vector<MissingSheet> missing;
    std::int64_t totalBytes = 0;
    progress.start(wanting);
    for (const auto& [url, cards] : bySheet) {
        const auto located = request.sheets.find(url);
        const FoundFile file = located == request.sheets.end() ? finder.find(url) : FoundFile{located->second};
        if (file.outside && sheetHosts({url}).isEmpty()) {
            contents.picturesOutside = true;
            contents.warnings.push_back(pictureIsOutside({displayName(request.path)}, url.toStdString()));
        }
        const Result<std::int64_t> added =
            file.path.isEmpty() ? fail(Problems()) : cutSheet(file.path, cards, contents, progress);
        if (progress.cancelled())
            return cancelledFailure();
        if (!added) {
            contents.warnings.insert(contents.warnings.end(), added.error().begin(), added.error().end());
            missing.push_back({url, static_cast<int>(cards.size())});
            progress.advance(std::ssize(cards));
        }
        totalBytes += added.value_or(0);
        if (totalBytes > limits::unzippedBytes)
            return fail({displayName(request.path)},
                        msg("Tabletop", "Its cards’ pictures are larger than the limit of %1 MB in all.")
                            .arg(limits::unzippedBytes / limits::mebibyte));
    }
    return missing;
}

} // namespace orbat
