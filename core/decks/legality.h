#pragma once

#include "core/cards/catalogue.h"
#include "core/decks/deck_edits.h"
#include "core/decks/format.h"
#include "core/text/message.h"

#include <optional>
#include <string>
#include <vector>

namespace orbat {

enum class DeckRule : std::uint8_t {
    DeckSize,
    CopyLimit,
    SingleFaction,
    DoctrineRequired,
    NotDeckable,
    Banned,
    UnknownCard
};

template <>
struct Spellings<DeckRule> {
    static constexpr auto words = spellings("deck-size", "copy-limit", "single-faction", "doctrine-required",
                                            "not-deckable", "banned", "unknown-card");
};

/// "1.2"; empty for an unknown card, which no rule of the game foresees.
std::string_view ruleNumber(DeckRule rule);

/// Edits that end a problem, for `applyEdits`.
struct DeckFix {
    Message label{};
    DeckEdits edits{};
};

struct DeckProblem {
    DeckRule rule = DeckRule::DeckSize;
    Message message{};
    Pile cards{};
    std::vector<DeckFix> fixes{};
    bool undecided = false; // It is about drafts, which may turn out to be fine.

    /// The message, and the number of its rule.
    [[nodiscard]] Message describe() const;
};

/// `Unknown` is for a deck whose only trouble is its drafts.
enum class Verdict : std::uint8_t { Legal, Illegal, Unknown };

template <>
struct Spellings<Verdict> {
    static constexpr auto words = spellings("legal", "illegal", "unknown");
};

struct Legality {
    int cards = 0;
    std::vector<DeckProblem> problems{};

    [[nodiscard]] bool legal() const { return problems.empty(); }
    [[nodiscard]] Verdict verdict() const;
};

/// "Not legal in Standard: 2 problems"
Message describeVerdict(const Legality& legality, const Format& format);

/// For where a deck is used in spite of a problem.
Message illegalDeckNote(const Deck& deck, const Message& cause);

/// Fixes and nearest names take a look at the whole catalogue, so callers that check many decks leave them out.
enum class Advice : std::uint8_t { None, Fixes };

/// Every way in which the main pile breaks rules 1.1 to 1.6.
Legality checkDeck(const Deck& deck, const Format& format, const Catalogue& catalogue, Advice advice = Advice::Fixes);

/// How many cards of this name a deck may hold: 0 if the format keeps the card out, none if there is no limit.
/// The format's restriction comes first, then the limit in the card's ability, then the usual one.
std::optional<int> copiesAllowed(const Card& card, const Format& format, std::span<const CardSet> sets);
/// Whether that is more than 0, without reading the card's words.
bool formatAdmits(const Card& card, const Format& format);

/// Whether a card may join a deck of that faction (1.3).
bool factionFits(const Card& card, std::string_view faction, const Format& format);

/// The faction with most cards in the main pile, or neutral if it has only neutral cards.
std::string deckFaction(const Deck& deck, const Catalogue& catalogue);

} // namespace orbat
