#include "core/engine/players.h"

#include <algorithm>
#include <utility>

namespace orbat {

const PlayerType& typeOf(PlayerKind kind) {
    return *std::ranges::find(playerTypes, kind, &PlayerType::kind);
}

std::vector<PlayerKind> allBots() {
    std::vector<PlayerKind> bots;
    for (const PlayerType& type : playerTypes)
        if (type.isBot())
            bots.push_back(type.kind);
    return bots;
}

std::vector<PlayerKind> botsUsualFirst() {
    std::vector<PlayerKind> bots = allBots();
    std::rotate(bots.begin(), std::ranges::find(bots, usualBot), bots.end());
    return bots;
}

std::vector<PlayerKind> humanAndBots() {
    std::vector<PlayerKind> kinds = allBots();
    kinds.insert(kinds.begin(), PlayerKind::Human);
    return kinds;
}

std::vector<std::string_view> wordsOf(const std::vector<PlayerKind>& kinds) {
    std::vector<std::string_view> words(kinds.size());
    std::ranges::transform(kinds, words.begin(), spell<PlayerKind>);
    return words;
}

Message listOf(const std::vector<PlayerKind>& kinds, std::optional<PlayerKind> byDefault) {
    std::vector<Message> words(kinds.size());
    std::ranges::transform(kinds, words.begin(), [&](PlayerKind kind) {
        return kind == byDefault ? msg("Players", "%1 (the default)").arg(spell(kind)) : Message::verbatim(spell(kind));
    });
    Message last = std::move(words.back());
    words.pop_back();
    return msg("Players", "%1 or %2").arg(Message::joined(std::move(words))).arg(std::move(last));
}

} // namespace orbat
