#pragma once

#include "core/cards/catalogue.h"
#include "core/text/message.h"
#include "database/formats/sets/set_file.h"

namespace orbat {

/// The id as the library spells it, whatever its case and punctuation; as it is, if there is no such set.
std::string storedSetId(const Catalogue& catalogue, const std::string& id);

/// The id of the set that a person means by its id or name.
Result<std::string> findSetId(const Catalogue& catalogue, const std::string& typed);

/// The nearest id to an unknown one.
Message suggestSet(const Catalogue& catalogue, std::string_view id);

/// Calls its argument with the id, which may be empty, and the name of each of a file's cards.
using CardNames = std::function<void(const std::function<void(const std::string& id, const std::string& name)>&)>;

/// Decides which set a file goes into. On entry `contents.set` has the id and name that the file itself gives, if any.
///
/// A file that gives none goes by its own name, unless that is the name of a set with quite other cards. Details that
/// must not replace a stored set's are cleared. Returns the catalogue to read the file's cards against.
Result<const Catalogue*> settleSet(SetContents& contents, const CardNames& cards, const std::string& fileName,
                                   const SetReading& reading, Findings& findings, bool isHome);

} // namespace orbat
