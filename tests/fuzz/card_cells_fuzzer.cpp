#include "core/cards/checks/card_checks.h"
#include "core/cards/editing/card_edits.h"
#include "core/cards/editing/shorthand.h"
#include "core/cards/fields/cells.h"
#include "core/cards/wording/rules_text.h"

#include <cstdlib>

// The input is tried in every field of every kind. A cell that makes a valid card must survive being written again.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    const std::string_view text(reinterpret_cast<const char*>(data), size);
    for (const Field field : allOf<Field>()) {
        const std::string typed = size % 2 == 0 ? std::string(text) : expandShorthand(field, text);
        for (const Kind kind : allOf<Kind>()) {
            Card card = starterCard(kind);
            card.id = card.name = "a";
            if (!usesField(kind, field))
                continue;
            if (!setCell(card, field, typed))
                break;
            if (!checkCard(card, {}).empty())
                continue;
            Card again = card;
            if (!setCell(again, field, cellText(card, field)) || again != card || fullText(card).empty())
                std::abort();
        }
    }
    return 0;
}
