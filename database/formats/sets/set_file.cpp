#include "database/formats/sets/set_file.h"

#include "core/support/try.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/picture_source.h"
#include "database/formats/io/pictures.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/sets/card_rows.h"
#include "database/formats/yaml/card_yaml.h"

#include <QDir>
#include <QFileInfo>

#include <algorithm>

namespace orbat {
namespace {

/// The bytes at a path that a card file gives; none if nothing is there.
using PictureLoader = std::function<Result<std::optional<QByteArray>>(const QString& written)>;
using CardPlace = std::function<Location(std::size_t card, Field field)>;

bool isYamlName(const QString& path) {
    return extensionOf(path) == u"yaml" || extensionOf(path) == u"yml";
}

bool isSpreadsheetName(const QString& path) {
    return QStringList{"csv", "tsv", "tab", "xlsx", "xlsm", "xls", "ods"}.contains(extensionOf(path));
}

/// Turns the cards' paths into keys. A missing picture is a warning, since the card is still of use.
Result<> loadPictures(SetContents& contents, const PictureLoader& load, const CardPlace& placeOf, Progress& progress) {
    std::map<std::string, std::string> keys;
    std::int64_t totalBytes = 0;
    Problems problems;
    const auto keyOf = [&](const std::string& written, const Location& where) -> Result<std::string> {
        ORBAT_TRY(const std::optional<QByteArray> bytes, load(QString::fromStdString(written)));
        if (!bytes) {
            if (std::ssize(contents.warnings) < limits::problemsReported)
                contents.warnings.push_back({where, msg("Files", "The picture “%1” is missing.").arg(written)});
            return std::string();
        }
        ORBAT_CHECK(measurePicture(*bytes, written));
        totalBytes += bytes->size();
        return contents.pictures.emplace(pictureKey(*bytes), *bytes).first->first;
    };
    progress.start(std::ssize(contents.cards));
    for (std::size_t index = 0; index < contents.cards.size() && std::ssize(problems) < limits::problemsReported;
         ++index) {
        for (const Field field : {Field::Art, Field::Face}) {
            std::string& picture = field == Field::Art ? contents.cards[index].art : contents.cards[index].face;
            if (picture.empty())
                continue;
            const auto [known, isNew] = keys.try_emplace(picture);
            if (const Result<std::string> key = isNew ? keyOf(picture, placeOf(index, field)) : known->second)
                picture = known->second = *key;
            else
                problems.push_back({placeOf(index, field), describe(key.error())});
        }
        if (totalBytes > limits::unzippedBytes)
            return tooLarge({placeOf(index, Field::Art).file}, limits::unzippedBytes);
        if (progress.cancelled())
            return cancelledFailure();
        progress.advance();
    }
    return problems.empty() ? Result<>() : fail(std::move(problems));
}

/// The items of `cards:` if it is written the usual way, one dash a line. Far quicker than parsing them.
int countListedCards(std::string_view text) {
    constexpr std::string_view key = "cards:";
    std::string_view dash; // With its indentation.
    int cards = 0;
    for (bool inList = false; !text.empty();) {
        const std::string_view line = text.substr(0, text.find('\n'));
        text.remove_prefix(std::min(line.size() + 1, text.size()));
        const std::size_t indent = line.find_first_not_of(' ');
        if (indent == line.npos || line[indent] == '#')
            continue;
        if (indent == 0 && line[0] != '-')
            inList = line.starts_with(key);
        else if (inList && dash.empty() && line[indent] == '-')
            dash = line.substr(0, indent + 1);
        cards += inList && !dash.empty() && line.starts_with(dash) ? 1 : 0;
    }
    return cards;
}

Result<SetContents> readYamlSet(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                const PictureLoader& load) {
    ORBAT_TRY(const std::string text, decodeText(viewOf(bytes), fileName));
    bytes = {};
    if (countListedCards(text) > limits::cardsInFile)
        return tooManyCards({fileName}, limits::cardsInFile);
    ORBAT_TRY(CardYaml yaml,
              readCardYaml(text, fileName, {reading.setId, reading.catalogue.sets(), &reading.progress}));
    SetContents contents{std::move(yaml.set), std::move(yaml.cards)};
    ORBAT_CHECK(loadPictures(
        contents, load,
        [&](std::size_t card, Field) {
            return Location{fileName, yaml.lines[card]};
        },
        reading.progress));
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
