#include "core/search/card_facts.h"

#include "core/cards/fields/field.h"

namespace orbat {

CardFacts::CardFacts(const Card& card) : m_kind(card.kind), m_types(card.typeMask()) {
    for (const Attack& attack : card.attacks) {
        m_ranges |= 1U << static_cast<unsigned>(attack.range);
        m_tokens |= 1U << static_cast<unsigned>(attack.token);
    }
    const auto set = [this](SearchField field, int value) {
        m_numbers[placeOf(field)] = static_cast<std::int16_t>(value);
    };
    for (const SearchRow& row : searchRows) {
        if (const FieldRow* field = row.cardField)
            set(row.key, usesField(card.kind, field->key) ? card.*std::get<int Card::*>(field->member) : absent);
    }
    set(SearchField::Cost, card.kind != Kind::Draft ? card.cost.total() : absent);
    set(SearchField::Piercing, card.bestPiercing().value_or(absent));
}

} // namespace orbat
