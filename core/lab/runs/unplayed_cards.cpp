#include "core/lab/runs/unplayed_cards.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/editing/print_only_rules.h"

namespace orbat::lab {

void UnplayedCards::add(const CardSetup& setup) {
    for (const Card& card : setup.cards) {
        if (!unplayedSentences(card, setup.sets).empty())
            names.insert(card.name);
        if (hasPrintOnlyRule(card, setup.sets))
            printOnly.insert(card.name);
    }
}

Message UnplayedCards::note() const {
    std::vector<Message> sentences;
    const auto list = [&](Message sentence, const std::set<std::string>& cards) {
        std::vector<Message> listed;
        for (const std::string& name : cards)
            listed.push_back(Message::verbatim(name));
        if (!listed.empty())
            sentences.push_back(std::move(sentence).arg(Message::joined(std::move(listed))));
    };
    list(msg("Lab", "These figures leave out sentences that are not played, on: %1."), names);
    list(msg("Lab", "These figures leave out rules that are only text and no ability, on: %1."), printOnly);
    if (sentences.empty())
        return {};
    sentences.push_back(msg("Lab", "Such cards get no verdict and no advice."));
    return Message::joined(std::move(sentences), " ");
}

} // namespace orbat::lab
