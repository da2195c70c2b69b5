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

    [[nodiscard]] lab::Study study(std::int64_t games) const {
        return {.catalogue = cards, .format = format, .games = games};
    }
};

} // namespace orbat::test
