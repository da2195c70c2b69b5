#include "core/games/blitzkrieg/names.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat::blitzkrieg {

std::string tokenCode(const Game& game, Kind kind) {
    const Token& token = game.token(kind);
    std::string code = token.ability == Ability::None ? std::string() : std::string(spell(token.ability));
    if (token.arm != Arm::None && token.ability != Ability::General && token.ability != Ability::Admiral)
        code += (code.empty() ? "" : "-") + std::string(spell(token.arm)) + "-" + std::to_string(token.value);
    // A board may have the same token both in a bag and in the research pile.
    const Token ordinary{token.arm, token.value, token.ability, false};
    const std::vector<Token>& kinds = game.layout().kinds;
    return token.special && std::binary_search(kinds.begin(), kinds.end(), ordinary) ? "special-" + code : code;
}

std::string theatreCode(std::size_t theatre) {
    return {static_cast<char>('A' + theatre)};
}

std::string spaceCode(const Game& game, std::size_t space) {
    const std::size_t theatre = game.layout().sites[space].theatre;
    return theatreCode(theatre) + std::to_string(space + 1 - *BitsOf(game.layout().theatres[theatre]));
}

std::string Game::spell(Action action) const {
    const bool onBoard = action.target < m_layout.sites.size();
    if (action.verb == Verb::Place && onBoard && action.kind < m_layout.kinds.size())
        return "place " + tokenCode(*this, action.kind) + " " + spaceCode(*this, action.target);
    if (action.verb == Verb::Advance && action.target < m_board.theatres.size())
        return "advance " + theatreCode(action.target);
    if (action.verb == Verb::Resolve && onBoard)
        return "resolve " + spaceCode(*this, action.target);
    return action == Action::pass() ? "pass" : "?";
}

std::optional<Action> Game::parse(std::string_view text) const {
    const std::string wanted = fold(text);
    const auto spelt = [&](Action action) { return fold(spell(action)) == wanted; };
    if (spelt(Action::pass()))
        return Action::pass();
    const std::string place = wanted.substr(wanted.rfind(' ') + 1);
    if (place.empty() || place[0] < 'a' || place[0] >= 'a' + static_cast<int>(m_board.theatres.size()))
        return std::nullopt;
    const auto theatre = static_cast<std::uint8_t>(place[0] - 'a');
    if (spelt(Action::advance(theatre)))
        return Action::advance(theatre);
    for (const std::uint8_t space : BitsOf(m_layout.theatres[theatre])) {
        if (spaceCode(*this, space).substr(1) != place.substr(1))
            continue;
        if (spelt(Action::resolve(space)))
            return Action::resolve(space);
        for (Kind kind = 0; kind < m_layout.kinds.size(); ++kind)
            if (wanted == "place " + tokenCode(*this, kind) + " " + place)
                return Action::place(kind, space);
    }
    return std::nullopt;
}

Message Game::describe(const View& view, Action action) const {
    switch (action.verb) {
    case Verb::Place: {
        Message text =
            msg("Blitzkrieg", "Place %1 on %2").arg(tokenName(token(action.kind))).arg(spaceName(*this, action.target));
        const Message effect = effectName(m_layout.sites[action.target].space);
        return effect.empty() ? text : Message::joined({text, effect}, ": ");
    }
    case Verb::Advance:
        return msg("Blitzkrieg", "Advance %1 in %2")
            .arg(view.position().strategicAmount)
            .arg(m_board.theatres[action.target].name);
    case Verb::Resolve:
        return Message::joined({spaceName(*this, action.target), effectName(m_layout.sites[action.target].space)},
                               ": ");
    case Verb::Pass:
        break;
    }
    return msg("Blitzkrieg", "Pass");
}

} // namespace orbat::blitzkrieg
