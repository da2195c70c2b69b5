#include "database/formats/sets/set_file.h"

#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/sets/card_ids.h"
#include "database/formats/sets/card_rows.h"
#include "database/formats/sets/set_identity.h"
#include "database/formats/sets/set_pictures.h"
#include "database/formats/yaml/card_yaml.h"

#include <QFileInfo>

namespace orbat {
namespace {

/// An id that is only made from a name must not replace a stored card of another name.
void spareOtherCards(CardYaml& yaml, const Catalogue& catalogue) {
    std::vector<Card*> clashing;
    CardIds ids(catalogue, yaml.set.id);
    for (std::size_t index = 0; index < yaml.cards.size(); ++index) {
        Card& card = yaml.cards[index];
        const Card* stored = yaml.idsGiven[index] ? nullptr : catalogue.find({yaml.set.id, card.id});
        if (stored && fold(stored->name) != fold(card.name))
            clashing.push_back(&card);
        else
            ids.reserve(card.id);
    }
    for (Card* card : clashing)
        card->id = ids.idFor(card->name);
}

Result<SetContents> readYamlSet(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                const PictureLoader& load) {
    ORBAT_TRY(const std::string text, decodeText(viewOf(bytes), fileName));
    bytes = {};
    ORBAT_TRY(CardYaml yaml,
              readCardYaml(text, fileName, {reading.setId, reading.catalogue.sets(), &reading.progress}));
    joinStoredSet(yaml.set, yaml.writtenSetId, yaml.writtenSetName, reading.catalogue);
    spareOtherCards(yaml, reading.catalogue);
    SetContents contents{std::move(yaml.set), std::move(yaml.cards)};
    const auto placeOf = [&](std::size_t card, Field) { return Location{fileName, yaml.lines[card]}; };
    ORBAT_CHECK(loadPictures(contents, load, placeOf, reading.progress));
    return contents;
}

Result<SetContents> readSpreadsheetSet(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                       const PictureLoader& load) {
    ORBAT_TRY(CardRows rows, readCardRows(std::move(bytes), fileName, reading));
    ORBAT_CHECK(completeCardRows(rows, reading));
    SetContents contents{std::move(rows.set), std::move(rows.cards), {}, std::move(rows.warnings)};
    ORBAT_CHECK(loadPictures(
        contents, load, [&](std::size_t card, Field field) { return rows.place(card, field); }, reading.progress));
    return contents;
}

/// The card file nearest the top of an archive; YAML if there is a choice.
Result<QString> cardFileIn(const ZipReader& zip, const std::string& fileName) {
    std::multimap<std::pair<qsizetype, bool>, QString> candidates;
    for (const QString& entry : zip.entries()) {
        const bool litter = entry.startsWith(u"__MACOSX/") || QFileInfo(entry).fileName().startsWith(u'.');
        if (!litter && (isYamlName(entry) || isSpreadsheetName(entry)))
            candidates.emplace(std::pair(entry.count(u'/'), !isYamlName(entry)), entry);
    }
    if (candidates.empty() || candidates.count(candidates.begin()->first) > 1)
        return fail({fileName}, msg("Files", "The archive must hold exactly one YAML file or spreadsheet of cards."));
    return candidates.begin()->second;
}

Result<SetContents> readZippedSet(const QString& path, const SetReading& reading) {
    ORBAT_TRY(const QByteArray archive, readFile(path, limits::unzippedBytes));
    ORBAT_TRY(ZipReader zip, ZipReader::open(archive, displayName(path)));
    ORBAT_TRY(const QString cardFile, cardFileIn(zip, displayName(path)));
    const PictureLoader load = [&](const QString& written) -> Result<std::optional<QByteArray>> {
        const std::optional<QString> entry = containedPath(QFileInfo(cardFile).path() + u'/' + written);
        if (!entry || !zip.contains(*entry))
            return std::nullopt;
        return zip.read(*entry, limits::pictureBytes);
    };
    ORBAT_TRY(QByteArray bytes, zip.read(cardFile, limits::cardFileBytes));
    return isYamlName(cardFile) ? readYamlSet(std::move(bytes), zip.nameOf(cardFile), reading, load)
                                : readSpreadsheetSet(std::move(bytes), zip.nameOf(cardFile), reading, load);
}

} // namespace

Result<SetContents> readSetFile(const QString& path, const SetReading& reading) {
    if (extensionOf(path) == u"zip")
        return readZippedSet(path, reading);
    const PictureLoader load =
        [folder = QFileInfo(path).absolutePath()](const QString& written) -> Result<std::optional<QByteArray>> {
        const std::optional<QString> file = findLocalFile(folder, written);
        if (!file)
            return std::nullopt;
        return readFile(*file, limits::pictureBytes);
    };
    ORBAT_TRY(QByteArray bytes, readFile(path, limits::cardFileBytes));
    if (isYamlName(path))
        return readYamlSet(std::move(bytes), displayName(path), reading, load);
    // Excel saves "Unicode text", with tabs, as .txt.
    if (isSpreadsheetName(path) || extensionOf(path) == u"txt")
        return readSpreadsheetSet(std::move(bytes), displayName(path), reading, load);
    return unknownExtension({displayName(path)}, ".yaml, .csv, .tsv, .xlsx, .ods, .zip, .json");
}

} // namespace orbat
