#include "core/cards/abilities/card_abilities.h"
#include "core/cards/abilities/playable/ability_check.h"
#include "core/cards/card_limits.h"
#include "core/cards/wording/ability_text.h"
#include "tests/support/ability_cards.h"

#include <cstdlib>

/// The first byte picks the card, and the rest is its words.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    using test::bearers::sets;
    if (size == 0)
        return 0;
    const Card& card = *test::bearers::all[data[0] % test::bearers::all.size()];
    const std::string_view text(reinterpret_cast<const char*>(data) + 1, size - 1);
    const auto require = [](bool holds) {
        if (!holds)
            std::abort();
    };

    require(completionsAt(text, text.size() / 2, card, sets).begin <= text.size() / 2);
    std::size_t end = 0;
    for (const Passage& passage : readAbilityText(text, card, sets, data[0] == '!' ? Suggest::Yes : Suggest::No)) {
        require(end <= passage.begin && passage.begin <= passage.end && passage.end <= text.size());
        end = passage.end;
        if (const auto& objection = passage.objection) {
            require(passage.abilities.empty() && !objection->cause.empty());
            require(passage.begin <= objection->begin && objection->begin <= objection->end &&
                    objection->end <= passage.end);
            for (const Passage& nearest : readAbilityText(objection->nearest, card, sets))
                require(!nearest.objection);
        }
        for (const Ability& ability : passage.abilities) {
            require(!checkAbility(ability, card));
            const std::string printed = abilityText(ability, card, sets).english();
            const std::vector<Passage> again = readAbilityText(printed, card, sets);
            require(printed.size() > cardLimits::abilityLength ||
                    (again.size() == 1 && again[0].abilities == std::vector{ability}));
        }
    }
    return 0;
}
