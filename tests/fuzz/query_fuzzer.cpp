#include "core/search/card_index.h"
#include "core/search/query_editing.h"
#include "core/search/search_fields.h"
#include "tests/support/deck_samples.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    static const CardIndex index(test::sampleCatalogue());
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    const auto require = [](bool holds) {
        if (!holds)
            std::abort();
    };

    require(completeQuery(text, size, *index.catalogue()).replaces.end <= size);
    if (const std::optional<Query> partial = parseUnfinishedQuery(text))
        require(index.search(*partial).size() <= index.catalogue()->size());

    const auto query = parseQuery(text);
    if (!query) {
        require(query.error().span.begin <= query.error().span.end && query.error().span.end <= size);
        return 0;
    }
    if (const std::optional<QueryError> unknown = findUnknownValue(*query, *index.catalogue()))
        require(unknown->span.end <= size);
    // A query and its opposite share out the cards between them.
    if (const auto opposite = parseQuery("-(" + std::string(text) + " )"))
        require(index.search(*query).size() + index.search(*opposite).size() == index.catalogue()->size());
    if (!hasFilter(*query, SearchField::Faction, "axis")) {
        if (const auto filtered = parseQuery(toggleFilter(text, SearchField::Faction, "axis")))
            require(hasFilter(*filtered, SearchField::Faction, "axis"));
    }
    return 0;
}
