#include "core/cards/fields/field.h"

#include "core/cards/fields/field_members.h"
#include "core/cards/wording/names.h"
#include "core/text/folding.h"

#include <array>
#include <utility>

namespace orbat {

Message nameOf(Field field) {
    switch (field) {
    case Field::Id:
        return msg("Field", "Id");
    case Field::Name:
        return msg("Field", "Name");
    case Field::Kind:
        return msg("Field", "Kind");
    case Field::Faction:
        return msg("Field", "Faction");
    case Field::Types:
        return msg("Field", "Types");
    case Field::Factory:
        return nameOf(Resource::Factory);
    case Field::Infrastructure:
        return nameOf(Resource::Infrastructure);
    case Field::Supply:
        return nameOf(Resource::Supply);
    case Field::Tech:
        return nameOf(Resource::Tech);
    case Field::Armor:
        return msg("Field", "Armor");
    case Field::Traits:
        return msg("Field", "Traits");
    case Field::Attacks:
        return msg("Field", "Attacks");
    case Field::Provides:
        return msg("Field", "Provides");
    case Field::UseCost:
        return msg("Field", "Use cost");
    case Field::Attacker:
        return msg("Field", "Attacker");
    case Field::Defender:
        return msg("Field", "Defender");
    case Field::Breakthrough:
        return msg("Field", "Breakthrough");
    case Field::Phases:
        return msg("Field", "Phases");
    case Field::Persistent:
        return msg("Field", "Persistent");
    case Field::Effects:
        return msg("Field", "Effects");
    case Field::Deck:
        return msg("Field", "Copies");
    case Field::Side:
        return msg("Field", "Side card");
    case Field::Text:
        return msg("Field", "Text");
    case Field::Flavor:
        return msg("Field", "Flavor");
    case Field::Art:
        return msg("Field", "Art");
    case Field::Face:
        return msg("Field", "Whole face");
    case Field::Silhouette:
        return msg("Field", "Silhouette");
    case Field::Tabletop:
        return Message::verbatim("Tabletop Simulator");
    case Field::Custom:
        break;
    }
    return msg("Field", "Custom fields");
}

std::optional<Field> findField(std::string_view header) {
    using Alias = std::pair<std::string_view, Field>;
    static constexpr auto aliases = std::to_array<Alias>({
        {"card-id", Field::Id},           {"card-name", Field::Name},
        {"type", Field::Types},           {"unit-type", Field::Types},
        {"unit-types", Field::Types},     {"factories", Field::Factory},
        {"factory-cost", Field::Factory}, {"infrastructure-cost", Field::Infrastructure},
        {"supplies", Field::Supply},      {"supply-cost", Field::Supply},
        {"tech-level", Field::Tech},      {"armour", Field::Armor},
        {"trait", Field::Traits},         {"attack", Field::Attacks},
        {"usecost", Field::UseCost},      {"phase", Field::Phases},
        {"effect", Field::Effects},       {"side-card", Field::Side},
        {"flavour", Field::Flavor},       {"flavor-text", Field::Flavor},
        {"flavour-text", Field::Flavor},
    });
    const std::string word = slug(header);
    for (const auto& [alias, field] : aliases) {
        if (alias == word)
            return field;
    }
    return parseWord<Field>(word);
}

bool usesField(Kind kind, Field field) {
    switch (field) {
    case Field::Factory:
    case Field::Infrastructure:
    case Field::Supply:
    case Field::Tech:
    case Field::Traits:
    case Field::Effects:
        return kind != Kind::Draft;
    case Field::Types:
    case Field::Armor:
    case Field::Attacks:
        return kind == Kind::Unit;
    case Field::Provides:
    case Field::Side:
        return kind == Kind::Economy;
    case Field::UseCost:
    case Field::Attacker:
    case Field::Defender:
    case Field::Breakthrough:
        return kind == Kind::Doctrine;
    case Field::Phases:
    case Field::Persistent:
        return kind == Kind::Hq;
    default:
        return true;
    }
}

bool isNumberField(Field field) {
    return field >= Field::Factory && field <= Field::Armor;
}

bool sameField(const Card& left, const Card& right, Field field) {
    return visitField(
        field, [](const auto& one, const auto& other) { return one == other; }, left, right);
}

void copyField(const Card& from, Card& to, Field field) {
    visitField(
        field, [](const auto& source, auto& target) { target = source; }, from, to);
}

void clearUnusedFields(Card& card) {
    const Card blank;
    for (const Field field : allOf<Field>()) {
        if (!usesField(card.kind, field))
            copyField(blank, card, field);
    }
}

} // namespace orbat
