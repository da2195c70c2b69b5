#include "app/render/print/print_memory.h"

#include "app/common/text.h"
#include "core/decks/deck_edits.h"
#include "core/support/try.h"
#include "core/text/folding.h"
#include "database/formats/yaml/card_json.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace orbat {
namespace {

constexpr int printMemoryVersion = 1;
constexpr const char* presetGroup = "print-presets";
constexpr const char* recordGroup = "printed";

std::string storedText(QJsonObject object) {
    object["format"] = printMemoryVersion;
    return QJsonDocument(object).toJson(QJsonDocument::Compact).toStdString();
}

QJsonObject storedObject(const std::string& text) {
    return QJsonDocument::fromJson(QByteArray::fromStdString(text)).object();
}

/// Differs when anything on the card's face does.
std::string lookOf(const Catalogue& catalogue, const DeckEntry& entry) {
    Card card = *cardOfEntry(catalogue, entry);
    card.custom = {};
    card.tabletop = {};
    card.deck = DeckLimit::Limited;
    card.side = false;
    const QByteArray fields = QJsonDocument(cardToJson(card)).toJson(QJsonDocument::Compact);
    return QCryptographicHash::hash(fields, QCryptographicHash::Sha256).left(8).toHex().toStdString();
}

} // namespace

std::string encodePrintSettings(const PrintSettings& settings) {
    QJsonObject object;
    for (const auto& [name, value] : printOptions(settings))
        object[name] = value;
    return storedText(object);
}

PrintSettings decodePrintSettings(const std::string& stored) {
    PrintSettings settings;
    const QJsonObject object = storedObject(stored);
    for (auto option = object.begin(); option != object.end(); ++option)
        std::ignore = setPrintOption(settings, option.key(), option.value().toString());
    return settings;
}

Result<std::map<std::string, PrintSettings>> printPresets(const Library& library) {
    ORBAT_TRY(const auto stored, library.settings().group(presetGroup));
    std::map<std::string, PrintSettings> presets;
    for (const auto& [name, text] : stored)
        presets[name] = decodePrintSettings(text);
    return presets;
}

Result<PrintSettings> printPreset(const Library& library, const std::string& name) {
    ORBAT_TRY(const auto presets, printPresets(library));
    if (presets.contains(name))
        return presets.at(name);
    std::vector<std::string_view> names;
    for (const auto& [known, settings] : presets) {
        if (fold(known) == fold(name))
            return settings;
        names.push_back(known);
    }
    return fail(msg("Printing", "There is no preset “%1”.").arg(name),
                names.empty() ? Message() : suggestWord(name, names));
}

Result<> savePrintPreset(const Library& library, const std::string& name, const PrintSettings& settings) {
    return library.settings().set(presetGroup, name, encodePrintSettings(settings));
}

Result<> removePrintPreset(const Library& library, const std::string& name) {
    return library.settings().remove(presetGroup, name);
}

Result<PrintRecord> PrintRecord::ofDeck(const Library& library, const Deck& deck) {
    ORBAT_TRY(const std::vector<StoredDeck> decks, library.decks().all());
    for (const StoredDeck& stored : decks) {
        if (stored.deck.name == deck.name)
            return load(library, "deck " + std::to_string(stored.id));
    }
    return load(library, "file " + fold(deck.name));
}

Result<PrintRecord> PrintRecord::ofSet(const Library& library, const std::string& set) {
    return load(library, "set " + set);
}

Result<PrintRecord> PrintRecord::load(const Library& library, const std::string& name) {
    ORBAT_TRY(const std::string stored, library.settings().get(recordGroup, name));
    PrintRecord record;
    record.m_name = name;
    const QJsonArray cards = storedObject(stored).value("cards").toArray();
    for (const QJsonValue card : cards)
        record.m_printed[card["card"].toString().toStdString()] = {card["look"].toString().toStdString(),
                                                                   card["copies"].toInt()};
    return record;
}

Pile PrintRecord::stillToPrint(const Pile& cards, const Catalogue& catalogue) const {
    Pile wanted = mergedPile(cards);
    for (DeckEntry& entry : wanted) {
        const auto printed = m_printed.find(cardKey(entry));
        if (printed != m_printed.end() && printed->second.look == lookOf(catalogue, entry))
            entry.count -= printed->second.copies;
    }
    std::erase_if(wanted, [](const DeckEntry& entry) { return entry.count <= 0; });
    return wanted;
}

Result<> PrintRecord::notePrinted(const Library& library, const Pile& cards, const Catalogue& catalogue,
                                  bool onTopOfEarlier) {
    for (const DeckEntry& entry : mergedPile(cards)) {
        Printed& printed = m_printed[cardKey(entry)];
        const std::string look = lookOf(catalogue, entry);
        const int earlier = printed.look == look ? printed.copies : 0;
        printed = {look, onTopOfEarlier ? earlier + entry.count : std::max(earlier, entry.count)};
    }
    QJsonArray stored;
    for (const auto& [key, printed] : m_printed)
        stored.append(QJsonObject{{"card", qs(key)}, {"look", qs(printed.look)}, {"copies", printed.copies}});
    return library.settings().set(recordGroup, m_name, storedText({{"cards", stored}}));
}

} // namespace orbat
