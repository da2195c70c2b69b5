#include "core/decks/deck_record.h"

#include <vector>

namespace orbat {

std::string DeckRecord::figures() const {
    return std::to_string(wins) + "–" + std::to_string(losses) + (draws > 0 ? "–" + std::to_string(draws) : "");
}

Message DeckRecord::describe() const {
    if (games() == 0)
        return msg("Decks", "No games yet");
    std::vector<Message> parts{msgPlural("Decks", "%n win(s)").count(wins),
                               msgPlural("Decks", "%n defeat(s)").count(losses)};
    if (draws > 0)
        parts.push_back(msgPlural("Decks", "%n draw(s)").count(draws));
    return Message::joined(std::move(parts));
}

} // namespace orbat
