#include "database/formats/sets/zip_extras.h"

#include "core/cards/card_limits.h"
#include "core/decks/deck_edits.h"
#include "core/support/try.h"
#include "database/formats/io/json_file.h"
#include "database/formats/io/refusals.h"
#include "database/formats/io/zip_file.h"
#include "database/formats/sets/fitted_text.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>

namespace orbat {
namespace {

constexpr int releaseFormatVersion = 1;
constexpr int mostDecksInRelease = 200;

Message tooManyDecks() {
    return msg("Releases", "There are more than %1 decks, which is the limit.").arg(mostDecksInRelease);
}

std::string lineOfJson(const QJsonValue& value) {
    return fittedLine(value.toString().toStdString(), 2 * cardLimits::nameLength);
}

Result<> readRelease(SetContents& contents, const QByteArray& bytes, const std::string& fileName) {
    ORBAT_TRY(const QJsonDocument document, parseJson(std::string_view(bytes.data(), bytes.size()), fileName));
    if (document[u"format"].toInt() != releaseFormatVersion)
        return fail({fileName}, msg("Releases", "This release is in a format that this Orbat does not know."),
                    msg("Releases", "Update Orbat."));
    ReleaseNote& release = contents.release.emplace(
        ReleaseNote{document[u"version"].toString().toStdString(),
                    fittedText(document[u"note"].toString().toStdString(), cardLimits::textLength),
                    QDateTime::fromString(document[u"date"].toString(), Qt::ISODateWithMs)});
    if (const Result<> named = checkVersionName(release.version); !named)
        return fail({fileName}, named.error().front().cause);
    for (const QJsonValue field : document[u"custom_fields"].toArray())
        release.customFields.insert(field.toString().toStdString());

    const QJsonArray decks = document[u"decks"].toArray();
    if (decks.size() > mostDecksInRelease)
        return fail({fileName}, tooManyDecks());
    for (const QJsonValue json : decks) {
        if (json[u"cards"].toArray().size() > limits::cardsInDeck)
            return tooManyCards({fileName}, limits::cardsInDeck);
        Deck deck = deckOfListJson(json.toObject());
        for (DeckEntry& entry : deck.main) // The set may get another id here.
            entry.card.set =
                entry.card.set == document[u"set"].toString().toStdString() ? contents.set.id : entry.card.set;
        contents.decks.push_back({deck.name, std::move(deck)});
    }
    return {};
}

} // namespace

Result<QByteArray> releaseDocument(const std::string& setId, const ReleaseNote& release, std::span<const Deck> decks) {
    if (std::ssize(decks) > mostDecksInRelease)
        return fail(tooManyDecks());
    QJsonArray fields;
    for (const std::string& name : release.customFields)
        fields.append(QString::fromStdString(name));
    QJsonArray lists;
    for (const Deck& deck : decks)
        lists.append(deckListJson(deck));
    return QJsonDocument(QJsonObject{{"format", releaseFormatVersion},
                                     {"set", QString::fromStdString(setId)},
                                     {"version", QString::fromStdString(release.version)},
                                     {"note", QString::fromStdString(release.note)},
                                     {"date", release.madeAt.toUTC().toString(Qt::ISODateWithMs)},
                                     {"custom_fields", fields},
                                     {"decks", lists}})
        .toJson();
}

Result<> readZipExtras(SetContents& contents, ZipReader& zip, const QString& folder) {
    if (const QString entry = QDir::cleanPath(folder + u'/' + themeEntry);
        zip.contains(entry) && contents.set.theme == themeEntry.data()) {
        ORBAT_TRY(const QByteArray theme, zip.read(entry, limits::documentBytes));
        contents.set.theme = QString::fromUtf8(theme).toStdString();
    }
    if (const QString entry = QDir::cleanPath(folder + u'/' + releaseEntry); zip.contains(entry)) {
        ORBAT_TRY(const QByteArray release, zip.read(entry, limits::documentBytes));
        return readRelease(contents, release, zip.nameOf(entry));
    }
    return {};
}

QJsonObject deckListJson(const Deck& deck) {
    QJsonArray cards;
    for (const DeckEntry& entry : deck.main)
        cards.append(QJsonObject{{"name", QString::fromStdString(entry.name)},
                                 {"set", QString::fromStdString(entry.card.set)},
                                 {"id", QString::fromStdString(entry.card.id)},
                                 {"count", entry.count}});
    return {
        {"name", QString::fromStdString(deck.name)}, {"format", QString::fromStdString(deck.format)}, {"cards", cards}};
}

Deck deckOfListJson(const QJsonObject& json) {
    Deck deck{lineOfJson(json[u"name"])};
    if (const std::string format = lineOfJson(json[u"format"]); !format.empty())
        deck.format = format;
    for (const QJsonValue card : json[u"cards"].toArray())
        deck.main.push_back({lineOfJson(card[u"name"]),
                             {lineOfJson(card[u"set"]), lineOfJson(card[u"id"])},
                             std::clamp(card[u"count"].toInt(), 0, mostCopiesInDeck)});
    deck.main = mergedPile(std::move(deck.main));
    return deck;
}

Result<> checkVersionName(const std::string& version) {
    constexpr int longest = 40;
    if (version.empty() || fittedLine(version, longest) != version)
        return fail(msg("Releases", "A version is one line of 1 to %1 characters, such as 1.0.").arg(longest));
    return {};
}

} // namespace orbat
