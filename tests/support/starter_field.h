#pragma once

#include "core/lab/studies/study.h"
#include "tests/support/scratch_library.h"

namespace orbat::test {

/// The built-in cards and decks, ready for the lab.
struct StarterField : ScratchLibrary {
    CataloguePtr cards = catalogue();
    Format format = must(library.formats().get(std::string(standardFormat)));
    std::vector<Deck> decks;

    StarterField() {
        for (StoredDeck& stored : must(library.decks().all()))
            decks.push_back(std::move(stored.deck));
    }

    /// With the standard bot unless another is named, as it is the quickest that plays sensibly.
    [[nodiscard]] lab::Study study(std::int64_t games, PlayerKind bot = PlayerKind::Standard) const {
        return {.catalogue = cards, .format = format, .bot = bot, .games = games};
    }
};

} // namespace orbat::test
