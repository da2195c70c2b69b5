#include "app/render/print/print_memory.h"

#include "app/common/text.h"
#include "core/decks/deck_edits.h"
#include "core/support/try.h"
#include "core/text/folding.h"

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
        record.m_printed[card["card"].toString().toStdString()] = {
            {card["look"].toString().toStdString(), card["context"].toString().toStdString()}, card["copies"].toInt()};
    return record;
}

Result<> PrintRecord::store(const Library& library) const {
    QJsonArray stored;
    for (const auto& [key, printed] : m_printed)
        stored.append(QJsonObject{{"card", qs(key)},
                                  {"look", qs(printed.look.card)},
                                  {"context", qs(printed.look.context)},
                                  {"copies", printed.copies}});
    return library.settings().set(recordGroup, m_name, storedText({{"cards", stored}}));
}

int PrintRecord::Printed::copiesLike(const FaceLook& now) const {
    // Records of version 1 have no context, so only the card is compared.
    return look.card == now.card && (look.context.empty() || look.context == now.context) ? copies : 0;
}

Pile PrintRecord::stillToPrint(const Pile& cards, FaceLooks& looks) const {
    Pile wanted = mergedPile(cards);
    for (DeckEntry& entry : wanted) {
        if (const auto printed = m_printed.find(cardKey(entry)); printed != m_printed.end())
            entry.count -= printed->second.copiesLike(looks.of(*cardOfEntry(looks.catalogue(), entry)));
    }
    std::erase_if(wanted, [](const DeckEntry& entry) { return entry.count <= 0; });
    return wanted;
}

Result<> PrintRecord::notePrinted(const Library& library, const Pile& cards, FaceLooks& looks,
                                  bool onTopOfEarlier) const {
    std::vector<std::pair<std::string, Printed>> added;
    for (const DeckEntry& entry : mergedPile(cards))
        added.emplace_back(cardKey(entry), Printed{looks.of(*cardOfEntry(looks.catalogue(), entry)), entry.count});
    return library.transaction([&]() -> Result<> {
        ORBAT_TRY(PrintRecord latest, load(library, m_name)); // Another program may have printed in the meantime.
        for (const auto& [key, run] : added) {
            const int earlier = latest.m_printed[key].copiesLike(run.look);
            latest.m_printed[key] = {run.look, onTopOfEarlier ? earlier + run.copies : std::max(earlier, run.copies)};
        }
        return latest.store(library);
    });
}

} // namespace orbat
