#include "database/importing/import_baseline.h"

#include "core/support/try.h"
#include "database/formats/io/picture_source.h"
#include "database/formats/sets/set_cells.h"
#include "database/formats/sets/zip_extras.h"
#include "database/formats/yaml/card_json.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>

namespace orbat {
namespace {

// In both groups, a setting's name is the set's id.
constexpr const char* baselinesGroup = "import-baselines"; // JSON
constexpr const char* sourcesGroup = "import-sources";

QString keyOfColumn(SetColumn column) {
    return QString::fromStdString(std::string(spell(column)));
}

} // namespace

std::string themeDigest(const std::string& theme) {
    constexpr std::string_view prefix = "sha256:";
    return theme.empty() || theme.starts_with(prefix)
               ? theme
               : std::string(prefix) + pictureKey(QByteArray::fromStdString(theme));
}

Result<std::optional<ImportBaseline>> readBaseline(const Library& library, const std::string& setId) {
    ORBAT_TRY(const std::string text, library.settings().get(baselinesGroup, setId));
    const QJsonObject json = QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
    if (json.isEmpty())
        return std::nullopt;

    ImportBaseline baseline{{}, {json[u"revision"].toInteger()}};
    for (const SetColumn column : allOf<SetColumn>())
        ORBAT_CHECK(setSetCell(baseline.set, column, json[keyOfColumn(column)].toString().toStdString()));
    for (const QJsonValue id : json[u"deleted"].toArray())
        baseline.mark.deleted.insert(id.toString().toStdString());
    for (const QJsonValue card : json[u"cards"].toArray()) {
        ORBAT_TRY(baseline.differing.emplace_back(), cardFromJson(card.toObject()));
    }
    for (const QJsonValue deck : json[u"decks"].toArray())
        baseline.decks.push_back(
            {{deck[u"key"].toString().toStdString(), deckOfListJson(deck.toObject())}, deck[u"id"].toInteger()});
    return baseline;
}

std::string baselineText(const ImportBaseline& baseline) {
    QJsonArray deleted;
    for (const std::string& id : baseline.mark.deleted)
        deleted.append(QString::fromStdString(id));
    QJsonArray cards;
    for (const Card& card : baseline.differing)
        cards.append(cardToJson(card));
    QJsonArray decks;
    for (const ImportedDeck& deck : baseline.decks) {
        QJsonObject json = deckListJson(deck.given.deck);
        json[u"key"] = QString::fromStdString(deck.given.key);
        json[u"id"] = qint64{deck.id};
        decks.append(json);
    }
    QJsonObject json{
        {"revision", qint64{baseline.mark.revision}}, {"deleted", deleted}, {"cards", cards}, {"decks", decks}};
    for (const SetColumn column : allOf<SetColumn>())
        json[keyOfColumn(column)] = QString::fromStdString(setCellText(baseline.set, column));
    return QJsonDocument(json).toJson(QJsonDocument::Compact).toStdString();
}

Result<std::string> swapBaseline(const Library& library, const std::string& setId, const std::string& text) {
    ORBAT_TRY(std::string former, library.settings().get(baselinesGroup, setId));
    if (former != text)
        ORBAT_CHECK(library.settings().set(baselinesGroup, setId, text));
    return former;
}

Result<std::map<std::string, QString>> importSources(const Library& library) {
    ORBAT_TRY(const auto stored, library.settings().group(sourcesGroup));
    std::map<std::string, QString> sources;
    for (const auto& [set, path] : stored)
        sources[set] = QString::fromStdString(path);
    return sources;
}

Result<> noteImportSource(const Library& library, const std::string& setId, const QString& path) {
    return library.settings().set(sourcesGroup, setId, QFileInfo(path).absoluteFilePath().toStdString());
}

} // namespace orbat
