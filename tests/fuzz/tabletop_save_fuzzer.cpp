#include "database/formats/io/text_file.h"
#include "database/formats/tabletop/tabletop_save.h"

#include <algorithm>
#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    const Result<TabletopSave> save =
        decodeText({reinterpret_cast<const char*>(data), size}, "fuzz").and_then([](std::string text) {
            return parseTabletopSave(std::move(text), "fuzz");
        });
    if (!save)
        return 0;
    for (const CardDesign& design : save->designs) {
        if (design.cell.empty() || design.cell.columns < 1 || design.cell.rows < 1 || design.cell.slot < 0)
            std::abort();
    }
    for (const TabletopPile& pile : save->piles) {
        if (pile.cards.empty() || *std::ranges::max_element(pile.cards) >= save->designs.size())
            std::abort();
    }
    return 0;
}
