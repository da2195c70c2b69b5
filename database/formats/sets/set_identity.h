#pragma once

#include "core/cards/catalogue.h"
#include "core/text/message.h"

namespace orbat {

/// The id as the library spells it, whatever its case and punctuation; as it is, if there is no such set.
std::string storedSetId(const Catalogue& catalogue, const std::string& id);

/// The nearest id to an unknown one.
Message suggestSet(const Catalogue& catalogue, std::string_view id);

/// Prepares a file's `set` for merging into the library's set of that id, if there is one. The id gets the library's
/// spelling. The name is cleared unless the file wrote one, and so are all details if the file is of another set.
/// `writtenId` and `writtenName` are what the file itself says, and may be empty.
void joinStoredSet(CardSet& set, const std::string& writtenId, const std::string& writtenName,
                   const Catalogue& catalogue);

} // namespace orbat
