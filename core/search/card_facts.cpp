#include "core/search/card_facts.h"

namespace orbat {

CardFacts::CardFacts(const Card& card) : m_kind(card.kind), m_types(card.typeMask()) {
    for (const Attack& attack : card.attacks) {
        m_ranges |= 1U << static_cast<unsigned>(attack.range);
        m_tokens |= 1U << static_cast<unsigned>(attack.token);
    }
    const auto set = [this](SearchField field, int value) {
        m_numbers[slotOf(field)] = static_cast<std::int16_t>(value);
    };
    if (card.kind != Kind::Draft) {
        set(SearchField::Cost, card.cost.total());
        set(SearchField::Tech, card.tech);
    }
    if (card.kind == Kind::Unit)
        set(SearchField::Armor, card.armor);
    if (const std::optional<int> piercing = card.bestPiercing())
        set(SearchField::Piercing, *piercing);
}

} // namespace orbat
