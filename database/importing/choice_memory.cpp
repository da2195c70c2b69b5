#include "database/importing/choice_memory.h"

#include "core/support/try.h"
#include "core/text/folding.h"

namespace orbat {
namespace {

constexpr const char* mappingGroup = "column-mapping";
constexpr const char* fixesGroup = "import-fixes";

} // namespace

Result<HeaderMapping> withRememberedChoices(HeaderMapping chosen, const Library& library) {
    ORBAT_TRY(const auto remembered, library.settings().group(mappingGroup));
    for (const auto& [heading, word] : remembered) {
        if (const Result<ColumnTarget> target = parseTarget(word))
            chosen.emplace(heading, *target);
    }
    return chosen;
}

Result<> rememberChoices(const Library& library, const HeaderMapping& chosen) {
    for (const auto& [heading, target] : chosen)
        ORBAT_CHECK(library.settings().set(mappingGroup, heading, std::string(spellTarget(target))));
    return {};
}

Result<FixChoices> withRememberedChoices(FixChoices chosen, const Library& library) {
    ORBAT_TRY(FixChoices remembered, library.settings().group(fixesGroup));
    chosen.merge(remembered);
    return chosen;
}

Result<> rememberChoices(const Library& library, const FixChoices& chosen) {
    for (const auto& [key, word] : chosen) // A problem that was left open is asked about again.
        ORBAT_CHECK(word == fixes::none ? library.settings().remove(fixesGroup, key)
                                        : library.settings().set(fixesGroup, key, word));
    return {};
}

std::vector<Message> describeRememberedChoices(const std::vector<SheetColumn>& columns, const HeaderMapping& all,
                                               const HeaderMapping& chosen) {
    std::vector<Message> notes;
    for (const SheetColumn& column : columns) {
        const std::string heading = fold(column.heading);
        if (column.basis == SheetColumn::Basis::Choice && all.contains(heading) && !chosen.contains(heading) &&
            column.target != mapColumns({column.heading}, {}).front().target)
            notes.push_back(msg("Import", "The column “%1” is mapped to “%2”, as chosen in an earlier import.")
                                .arg(column.heading)
                                .arg(spellTarget(column.target)));
    }
    return notes;
}

} // namespace orbat
