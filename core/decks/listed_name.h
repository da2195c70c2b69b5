#pragma once

#include "core/cards/catalogue.h"

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// A card's name, apart from what deck lists write around it.
struct ListedName {
    std::string_view name{};
    std::string_view set{};               // A set's id, name or code, or "set/id".
    std::vector<std::string_view> tags{}; // Categories, such as "Maybeboard{noDeck}".
    /// The name ends in what looks like a mark. "Panzer IV *F*" is a foil Panzer IV, and never "Panzer IV F".
    bool endsInMark = false;
};

/// Each way to read a text such as "Tiger (base) 12 *F* [Tanks]", from the whole text down to the shortest name.
/// Brackets may belong to a name, so only the catalogue can tell which way is right. They point into `text`.
std::vector<ListedName> waysToRead(std::string_view text, const Catalogue& catalogue);

/// The first way that names a card; null if none does.
const ListedName* knownWay(std::span<const ListedName> ways, const Catalogue& catalogue);

/// The set with that id or name, however it is typed.
const CardSet* findNamedSet(const Catalogue& catalogue, std::string_view idOrName);

/// "set" or "set/id".
CardRef parseSourceHint(std::string_view hint);

/// Without spaces of any kind at either end.
std::string_view withoutGaps(std::string_view text);

} // namespace orbat
