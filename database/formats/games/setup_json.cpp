#include "database/formats/games/setup_json.h"

#include "core/support/try.h"
#include "database/formats/formats/format_yaml.h"
#include "database/formats/games/json_fields.h"
#include "database/formats/io/limits.h"
#include "database/formats/tabletop/sheet_url.h"
#include "database/formats/yaml/card_json.h"

#include <set>

namespace orbat {
namespace {

QJsonArray labelsToJson(const std::vector<Label>& labels) {
    QJsonArray json;
    for (const Label& label : labels) {
        QJsonObject item{{"id", label.id.c_str()},
                         {"name", label.name.c_str()},
                         {"reminder", label.reminder.c_str()},
                         {"color", label.color.c_str()}};
        if (!label.ability.empty())
            item["ability"] = QString::fromStdString(label.ability);
        json.append(item);
    }
    return json;
}

std::vector<Label> labelsFromJson(JsonFields& fields, const QJsonObject& set, const char* key) {
    std::vector<Label> labels;
    for (const QJsonObject& label : fields.objects(set, key))
        labels.push_back({fields.text(label, "id"), fields.text(label, "name"), fields.text(label, "reminder"),
                          fields.text(label, "color"), label.contains("ability") ? fields.text(label, "ability") : ""});
    return labels;
}

QJsonObject deckToJson(const Deck& deck) {
    QJsonArray entries;
    for (const DeckEntry& entry : deck.main)
        entries.append(QJsonObject{{"set", entry.card.set.c_str()},
                                   {"id", entry.card.id.c_str()},
                                   {"name", entry.name.c_str()},
                                   {"count", entry.count}});
    return {{"name", deck.name.c_str()}, {"cards", entries}};
}

Deck deckFromJson(JsonFields& fields, const QJsonObject& json, const std::string& format) {
    Deck deck{.name = fields.text(json, "name"), .format = format};
    int room = limits::cardsInDeck;
    for (const QJsonObject& entry : fields.objects(json, "cards")) {
        const int count = fields.number(entry, "count", 0, room);
        room -= std::clamp(count, 0, room);
        deck.main.push_back({fields.text(entry, "name"), {fields.text(entry, "set"), fields.text(entry, "id")}, count});
    }
    return deck;
}

/// The same moves would lead elsewhere without a sentence that was played when they were made.
Result<> checkAllIsStillPlayed(const CardSetup& setup) {
    const std::set<std::string_view> unplayedThen(setup.unplayed.begin(), setup.unplayed.end());
    for (const std::string& sentence : unplayedIn(setup))
        if (!unplayedThen.contains(sentence))
            return fail(msg("SavedGame", "The game was played with “%1”, which this Orbat cannot play.").arg(sentence),
                        msg("SavedGame", "Open it with the version of Orbat that saved it."));
    return {};
}

} // namespace

QJsonObject setupToJson(const CardSetup& setup) {
    QJsonArray sets;
    for (const CardSet& set : setup.sets) {
        QJsonObject json{{"id", set.id.c_str()},
                         {"name", set.name.c_str()},
                         {"factions", labelsToJson(set.factions)},
                         {"traits", labelsToJson(set.traits)}};
        if (!set.theme.empty())
            json["look"] = set.theme.c_str();
        sets.append(json);
    }
    QJsonArray cards;
    for (Card card : setup.cards) {
        card.tabletop = withoutLocalPaths(card.tabletop); // Players send each other their games.
        cards.append(cardToJson(card));
    }
    return {{"format", QString::fromStdString(writeFormat(setup.format))},
            {"decks", QJsonArray{deckToJson(setup.decks[0]), deckToJson(setup.decks[1])}},
            {"sets", sets},
            {"cards", cards},
            {"unplayed", textsToJson(setup.unplayed)}};
}

Result<CardSetup> setupFromJson(const QJsonObject& json) {
    JsonFields fields;
    const std::string format = fields.text(json, "format");
    const std::vector<QJsonObject> decks = fields.objects(json, "decks");
    const std::vector<QJsonObject> cards = fields.objects(json, "cards");
    fields.expect(decks.size() == 2, "decks");
    ORBAT_CHECK(fields.result());

    CardSetup setup;
    ORBAT_TRY(setup.format, readFormat(format, "format"));
    for (std::size_t seat = 0; seat < decks.size(); ++seat)
        setup.decks[seat] = deckFromJson(fields, decks[seat], setup.format.id);
    for (const QJsonObject& set : fields.objects(json, "sets"))
        setup.sets.push_back({.id = fields.text(set, "id"),
                              .name = fields.text(set, "name"),
                              .theme = set.contains("look") ? fields.text(set, "look") : "",
                              .factions = labelsFromJson(fields, set, "factions"),
                              .traits = labelsFromJson(fields, set, "traits")});
    if (json.contains("unplayed"))
        setup.unplayed = fields.texts(json, "unplayed");
    ORBAT_CHECK(fields.result());
    for (const QJsonObject& card : cards) {
        ORBAT_TRY(setup.cards.emplace_back(), cardFromJson(card, card["name"].toString().toStdString()));
    }
    ORBAT_CHECK(checkAllIsStillPlayed(setup));
    return setup;
}

} // namespace orbat
