#include "core/cards/editing/unplayed.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/editing/print_only_rules.h"

namespace orbat {

bool playsAsWritten(const Card& card, std::span<const CardSet> sets) {
    return unplayedSentences(card, sets).empty() && !hasPrintOnlyRule(card, sets);
}

Message describeUnplayed(std::span<const std::string> sentences) {
    std::vector<Message> quoted;
    for (const std::string& sentence : sentences)
        quoted.push_back(msg("Decks", "“%1”").arg(sentence));
    return msg("Unplayed", "Not played: %1").arg(Message::joined(std::move(quoted), " "));
}

Message printOnlyNote() {
    return msg("Unplayed", "Its text reads like a rule, but only a card’s ability is played.");
}

Message unplayedNote(const Card& card, std::span<const CardSet> sets) {
    if (const std::vector<std::string> sentences = unplayedSentences(card, sets); !sentences.empty())
        return describeUnplayed(sentences);
    return hasPrintOnlyRule(card, sets) ? printOnlyNote() : Message();
}

} // namespace orbat
