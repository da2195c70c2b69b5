#pragma once

#include "core/cards/catalogue.h"
#include "core/text/message.h"

namespace orbat {

/// The id as the library spells it, whatever its case and punctuation; as it is, if there is no such set.
std::string storedSetId(const Catalogue& catalogue, const std::string& id);

/// The nearest id to an unknown one.
Message suggestSet(const Catalogue& catalogue, std::string_view id);

/// If the library has `set`, spells its id that way, and clears the details that must not replace the stored ones: a
/// name that was made up, and all that describes another set. The file itself gave `writtenId` and `writtenName`.
void joinStoredSet(CardSet& set, const std::string& writtenId, const std::string& writtenName,
                   const Catalogue& catalogue);

} // namespace orbat
