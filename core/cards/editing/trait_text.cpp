#include "core/cards/editing/trait_text.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/editing/print_only_rules.h"
#include "core/cards/wording/names.h"

namespace orbat {

Message traitText(std::string_view id, const Card& bearer, std::span<const CardSet> sets) {
    const Label* trait = findDeclaredTrait(sets, id, bearer.set);
    if (trait == nullptr || trait->ability.empty())
        return traitReminder(id, sets);
    const bool addsNothing =
        trait->reminder.empty() || trait->reminder == trait->ability || readsLikeRule(trait->reminder);
    return Message::verbatim(addsNothing ? trait->ability : trait->ability + ' ' + trait->reminder);
}

} // namespace orbat
