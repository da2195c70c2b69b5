#pragma once

#include "core/cards/card_set.h"
#include "core/cards/effect.h"
#include "core/text/message.h"

#include <span>
#include <string_view>

namespace orbat {

/// What people call each word of the vocabulary, capitalised to stand alone. Files use `spell` instead.
Message nameOf(Kind kind);
Message nameOf(UnitType type);
Message nameOf(UnitClass unitClass);
Message nameOf(Range range);
Message nameOf(Token token);
Message nameOf(Trait trait);
Message nameOf(DeckLimit limit);
Message nameOf(Phase phase);
Message nameOf(Resource resource);
Message nameOf(Trigger trigger);
Message nameOf(Operation operation);
Message nameOf(Side side);
Message nameOf(Line line);
Message nameOf(Duration duration);

/// The rule behind a word, in one sentence.
Message reminderOf(Trait trait);
Message reminderOf(Token token);
Message inverseReminder();

/// The declaration of a faction or trait in `sets`, which is usually `Catalogue::sets()`; null if there is none.
const Label* declaredFaction(std::string_view id, std::span<const CardSet> sets);
const Label* declaredTrait(std::string_view id, std::span<const CardSet> sets);

/// Built-in names are translated, declared ones are as their set wrote them, and an unknown one shows its id.
Message factionName(std::string_view id, std::span<const CardSet> sets = {});
Message traitName(std::string_view id, std::span<const CardSet> sets = {});
/// Empty if the trait has none.
Message traitReminder(std::string_view id, std::span<const CardSet> sets = {});

} // namespace orbat
