#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/search/query.h"

#include <cstdint>
#include <memory>
#include <vector>

namespace orbat {

class Progress;

/// Places in a list of cards, ascending. In a catalogue that is the order of names.
using CardRows = std::vector<std::uint32_t>;

/// The searchable facts of a catalogue, packed so that 100,000 cards are searched between two keystrokes.
/// Safe to use from several threads.
class CardIndex {
public:
    /// With `translate`, `text:` finds rules text in that language as well as in English.
    explicit CardIndex(CataloguePtr catalogue, Translator translate = {});
    CardIndex(const CardIndex&) = delete;
    CardIndex& operator=(const CardIndex&) = delete;
    ~CardIndex();

    [[nodiscard]] const CataloguePtr& catalogue() const;
    /// `deck` is what `in:` looks at; without one it matches nothing.
    [[nodiscard]] CardRows search(const Query& query, const Deck* deck = nullptr) const;
    /// Each card's words are read once at most, however often this or `is:` asks.
    [[nodiscard]] bool hasMark(std::uint32_t row, CardMark mark) const;
    /// Reads and words every card's rules now, so that the first `text:` or `is:` need not. False if it was cancelled.
    bool prepareText(const Progress& progress) const;

private:
    struct Columns;
    std::unique_ptr<Columns> m_columns;
};

/// Searches one deck's cards.
class DeckSearch {
public:
    DeckSearch(Deck deck, const Catalogue& catalogue, Translator translate = {});

    /// For each entry of `pile`, whether its card matches. An unknown card matches nothing.
    [[nodiscard]] std::vector<bool> matches(const Query& query, const Pile& pile) const;
    /// How many cards of the main pile match, copies counted.
    [[nodiscard]] int count(const Query& query) const;

private:
    Deck m_deck;
    CardIndex m_index;
};

} // namespace orbat
