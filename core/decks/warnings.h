#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"
#include "core/text/message.h"

#include <vector>

namespace orbat {

enum class Caution : std::uint8_t {
    UnfillableDoctrine,
    SupportWithoutInfantry,
    TechCost,
    LowEconomy,
    MissingSideCard,
    UnknownFormat,
    AmbiguousName,
    GuessedLayout,
    EngineLimit,
    UnplayedText,
    PrintOnlyRule,
    ChangedCards
};

template <>
struct Spellings<Caution> {
    static constexpr auto words =
        spellings("unfillable-doctrine", "support-without-infantry", "tech-cost", "low-economy", "missing-side-card",
                  "unknown-format", "ambiguous-name", "guessed-layout", "engine-limit", "unplayed-text",
                  "print-only-rule", "changed-cards");
};

/// Something that the rules allow but a player would want to know.
struct DeckWarning {
    Caution caution = Caution::LowEconomy;
    Message message{};
    Pile cards{};
};

/// For a deck that names a format which the library lacks, and is judged by `instead`.
DeckWarning unknownFormatWarning(const Deck& deck, const Format& instead);

/// While a deck holds drafts, nothing is said about what it lacks: they may supply it.
std::vector<DeckWarning> deckWarnings(const Deck& deck, const Format& format, const Catalogue& catalogue);

} // namespace orbat
