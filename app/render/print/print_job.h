#pragma once

#include "app/render/card_painter.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"

#include <optional>

namespace orbat {

/// What to print, apart from how.
struct PrintJob {
    std::string title{};
    Pile cards{};
    std::optional<Deck> deck{}; // The whole deck that the cards are from, for its sheet.
    Format format{};            // Gives the side cards, the length of the track and the rules.
};

/// One of each card, by kind and name.
Pile pileOfSet(const Catalogue& catalogue, std::string_view set);

/// Units first, unknown cards last, and otherwise in the order that it had.
Pile sortedByKind(Pile pile, const Catalogue& catalogue);

/// The card of an entry, or a stand-in with its name. It lives as long as the pointer does.
std::shared_ptr<const Card> cardOfEntry(const Catalogue& catalogue, const DeckEntry& entry);

/// The set that most of the cards are from. A pile gets that set's back throughout, as mixed backs would mark cards.
std::string backSetOf(const Pile& pile);

/// Fails for a pile without cards, or with more than a deck may hold.
Result<> checkPileSize(const Pile& pile);

/// Gathers what went less than well on many faces into a few warnings.
class FaceWarnings {
public:
    /// `cardWidth` is in millimetres; 0 if the cards are not meant for paper.
    explicit FaceWarnings(double cardWidth = 0) : m_cardWidth(cardWidth) {}

    void add(const Card& card, const FaceReport& report);
    void note(const Message& cause, const std::string& name);
    [[nodiscard]] Problems problems() const;

private:
    struct Group {
        Message cause;
        std::vector<std::string> names;
    };

    double m_cardWidth;
    std::vector<Group> m_groups;
    std::vector<std::string> m_withBoxes; // The cards with letters that no font has.
    QStringList m_missingLetters;
};

} // namespace orbat
