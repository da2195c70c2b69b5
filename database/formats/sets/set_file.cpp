#include "database/formats/sets/set_file.h"

#include "core/cards/editing/print_only_rules.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/text_file.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/known_formats.h"
#include "database/formats/sets/card_ids.h"
#include "database/formats/sets/set_formats.h"
#include "database/formats/sets/set_identity.h"
#include "database/formats/sets/set_readers.h"
#include "database/formats/sets/sheets/sheet_cards.h"
#include "database/formats/sets/zip_extras.h"
#include "database/formats/yaml/card_yaml.h"

#include <QFileInfo>

#include <QDir>
#include <algorithm>
#include <utility>

namespace orbat {
namespace {

/// A card that is given no id updates the stored card of its name, and never one of another name.
void spareOtherCards(CardYaml& yaml, const Catalogue& catalogue) {
    std::vector<Card*> clashing;
    CardIds ids(catalogue, yaml.set.id);
    for (std::size_t index = 0; index < yaml.cards.size(); ++index) {
        Card& card = yaml.cards[index];
        const Card* stored = catalogue.find({yaml.set.id, card.id});
        const auto inThisSet = [&](const CatalogueCardPtr& namesake) { return namesake->card.set == yaml.set.id; };
        if (!yaml.idsGiven[index] && (stored ? fold(stored->name) != fold(card.name)
                                             : std::ranges::any_of(catalogue.named(card.name), inThisSet)))
            clashing.push_back(&card);
        else
            ids.reserve(card.id);
    }
    for (Card* card : clashing)
        card->id = ids.idFor(card->name);
}

void makeTextsAbilities(CardYaml& yaml, const Catalogue& catalogue) {
    std::vector<CardSet> sets = catalogue.sets();
    sets.push_back(yaml.set);
    for (Card& card : yaml.cards) {
        if (const std::optional<PrintOnlyRule> rule = findPrintOnlyRule(card, sets); rule && rule->playsWhole)
            moveToAbility(card, rule->source);
    }
}

/// The card file nearest the top of an archive; YAML if there is a choice.
Result<QString> cardFileIn(const ZipReader& zip, const std::string& fileName) {
    std::multimap<std::pair<qsizetype, bool>, QString> candidates;
    for (const QString& entry : zip.entries()) {
        const bool litter = entry.startsWith(u"__MACOSX/") || QFileInfo(entry).fileName().startsWith(u'.');
        if (!litter && (isYamlName(entry) || isSpreadsheetName(entry)) && formatFor(setFormats(), entry, Access::Read))
            candidates.emplace(std::pair(entry.count(u'/'), !isYamlName(entry)), entry);
    }
    if (candidates.empty() || candidates.count(candidates.begin()->first) > 1)
        return fail({fileName}, msg("Files", "The archive must hold exactly one YAML file or spreadsheet of cards."));
    return candidates.begin()->second;
}

} // namespace

Result<SetContents> readYamlSet(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                const PictureHome& home) {
    ORBAT_TRY(const std::string text, decodeText(viewOf(bytes), fileName, reading.encoding));
    bytes = {};
    ORBAT_TRY(CardYaml yaml,
              readCardYaml(text, fileName, {reading.setId, reading.catalogue.sets(), &reading.progress}));

    SetContents contents{yaml.set};
    contents.set.id = yaml.writtenSetId;
    contents.set.name =
        yaml.writtenSetName.empty() && !reading.catalogue.findSet(storedSetId(reading.catalogue, yaml.set.id))
            ? yaml.writtenSetId
            : yaml.writtenSetName;
    const auto names = [&yaml](const auto& take) {
        for (std::size_t index = 0; index < yaml.cards.size(); ++index)
            take(yaml.idsGiven[index] ? yaml.cards[index].id : std::string(), yaml.cards[index].name);
    };
    Findings findings(reading.leniency, reading.choices);
    ORBAT_TRY(const Catalogue* catalogue, settleSet(contents, names, fileName, reading, findings, home.isRelease));
    contents.findings = findings.take();
    yaml.set = contents.set;
    spareOtherCards(yaml, *catalogue);
    if (reading.textAsAbility)
        makeTextsAbilities(yaml, reading.catalogue);
    contents.cards = std::move(yaml.cards);
    const auto placeOf = [&](std::size_t card, Field) { return Location{fileName, yaml.lines[card]}; };
    ORBAT_CHECK(loadPictures(contents, home, placeOf, reading, PictureSearch::NamedFolders));
    return contents;
}

Result<SetContents> readSpreadsheetSet(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                       const PictureHome& home) {
    ORBAT_TRY(SheetCards sheet, readSheetCards(std::move(bytes), fileName, reading));
    ORBAT_CHECK(loadPictures(sheet.contents, home, sheet.placeOf, reading,
                             sheet.exported ? PictureSearch::NamedFolders : PictureSearch::AlsoBesideFile));
    return std::move(sheet.contents);
}

Result<SetContents> readZippedSet(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                  const PictureHome&) {
    ORBAT_TRY(ZipReader zip, ZipReader::open(std::exchange(bytes, {}), fileName, reading.encoding));
    ORBAT_TRY(const QString cardFile, cardFileIn(zip, fileName));
    ORBAT_TRY(QByteArray cards, zip.read(cardFile, limits::cardFileBytes));
    const PictureHome home{QFileInfo(cardFile).path(), &zip,
                           zip.contains(QDir::cleanPath(QFileInfo(cardFile).path() + u'/' + releaseEntry))};
    ORBAT_TRY(
        SetContents contents,
        formatFor(setFormats(), cardFile, Access::Read)->read(std::move(cards), zip.nameOf(cardFile), reading, home));
    ORBAT_CHECK(readZipExtras(contents, zip, home.folder));
    return contents;
}

Result<SetContents> readSetFile(const QString& path, const SetReading& reading) {
    const SetFormat* format = formatFor(setFormats(), path, Access::Read);
    ORBAT_TRY(QByteArray bytes, readFile(path, format ? format->mostBytes : limits::cardFileBytes));
    if (!format)
        return unknownExtension({displayName(path)},
                                extensionList({Content::Cards, Content::TabletopSave}, Access::Read));
    return format->read(std::move(bytes), displayName(path), reading, {QFileInfo(path).absolutePath()});
}

} // namespace orbat
