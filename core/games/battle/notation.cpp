#include "core/games/battle/names.h"
#include "core/text/folding.h"

#include <charconv>
#include <sstream>

namespace orbat::battle {
namespace {

/// A number counted from 1, as an index below `count`.
std::optional<std::uint8_t> parseIndex(std::string_view text, std::size_t count) {
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc() || end != text.data() + text.size() || number < 1 || number > count)
        return std::nullopt;
    return static_cast<std::uint8_t>(number - 1);
}

std::optional<std::uint8_t> parseTarget(Verb verb, const std::string& word) {
    switch (verb) {
    case Verb::Play:
    case Verb::Take:
        for (CardId card = 0; card < cardCount; ++card)
            if (fold(cardCode(card)) == word)
                return card;
        return std::nullopt;
    case Verb::Move:
        return parseSquare(word);
    case Verb::Turn:
        if (const std::optional<Facing> facing = parseWord<Facing>(word))
            return static_cast<std::uint8_t>(*facing);
        return std::nullopt;
    default:
        return parseIndex(word, most::units);
    }
}

constexpr bool namesTarget(Verb verb) {
    return verb == Verb::Play || (verb >= Verb::Take && verb <= Verb::Charge);
}

Message passText(Phase phase) {
    switch (phase) {
    case Phase::Drawn:
    case Phase::AceCard:
        return msg("Battle", "Keep the card");
    case Phase::Orders:
        return msg("Battle", "End the command");
    case Phase::Repull:
        return msg("Battle", "Accept the card");
    case Phase::BreakOff:
        return msg("Battle", "Stay and fight");
    default:
        return msg("Battle", "Skip the bonus");
    }
}

} // namespace

std::string cardCode(CardId card) {
    if (isJoker(card))
        return card == lowJoker ? "LJ" : card == highJoker ? "HJ" : "?";
    return std::string(rankSign(card)) + "CDHS"[static_cast<std::size_t>(suitOf(card))];
}

std::string squareCode(Square square) {
    return static_cast<char>('a' + columnOf(square)) + std::to_string(rowOf(square) + 1);
}

std::optional<Square> parseSquare(std::string_view text) {
    const std::string folded = fold(text);
    const std::optional<std::uint8_t> row =
        folded.empty() ? std::nullopt : parseIndex(std::string_view(folded).substr(1), mostRows);
    const Square square = row ? squareAt(folded[0] - 'a', *row) : noSquare;
    return square == noSquare ? std::nullopt : std::optional(square);
}

std::string Game::spell(Action action) const {
    if (action.verb > Verb::Pass || (action.verb == Verb::Turn && action.target >= facings.size()))
        return "?";
    std::string text(orbat::spell(action.verb));
    if (namesUnit(action.verb))
        text += " " + std::to_string(action.unit + 1);
    if (action.verb == Verb::Play || action.verb == Verb::Take)
        return text + " " + cardCode(action.target);
    if (action.verb == Verb::Move)
        return text + " " + squareCode(action.target);
    if (action.verb == Verb::Turn)
        return (text + " ").append(orbat::spell(facings[action.target]));
    return namesTarget(action.verb) ? text + " " + std::to_string(action.target + 1) : text;
}

std::optional<Action> Game::parse(std::string_view text) const {
    std::istringstream words(fold(text));
    const auto next = [&] {
        std::string word;
        words >> word;
        return word;
    };
    const std::optional<Verb> verb = parseWord<Verb>(next());
    if (!verb)
        return std::nullopt;
    const std::optional<std::uint8_t> none = std::uint8_t{0};
    const std::optional<std::uint8_t> unit = namesUnit(*verb) ? parseIndex(next(), most::units) : none;
    const std::optional<std::uint8_t> target = namesTarget(*verb) ? parseTarget(*verb, next()) : none;
    if (!unit || !target || !next().empty())
        return std::nullopt;
    return Action{*verb, *unit, *target};
}

Message Game::describe(const View& view, Action action) const {
    const Position& position = view.position();
    const auto byUnit = [&](Message deed) {
        return Message::joined({unitName(position, action.unit), std::move(deed)}, ": ");
    };
    switch (action.verb) {
    case Verb::Play:
        return msg("Battle", "Play %1").arg(cardName(action.target));
    case Verb::Rout:
        return msg("Battle", "Add to the rout deck");
    case Verb::Take:
        return msg("Battle", "Take %1").arg(cardName(action.target));
    case Verb::Move:
        return byUnit(msg("Battle", "Move to %1").arg(squareCode(action.target)));
    case Verb::Turn:
        return byUnit(msg("Battle", "Turn %1").arg(facingName(facings[action.target])));
    case Verb::Fire:
        return byUnit(msg("Battle", "Fire at %1").arg(unitName(position, action.target)));
    case Verb::Charge:
        return byUnit(msg("Battle", "Charge %1").arg(unitName(position, action.target)));
    case Verb::Bonus:
    case Verb::Rally: {
        const bool tossed =
            position.units[action.unit].coins == 0 || (action.verb == Verb::Bonus && rankOf(position.command()) < 10);
        return byUnit(tossed ? msg("Battle", "Identify") : msg("Battle", "Restore"));
    }
    case Verb::Repull:
        return msg("Battle", "Pull again");
    case Verb::BreakOff:
        return msg("Battle", "Break off");
    case Verb::Pass:
        break;
    }
    return passText(position.phase);
}

} // namespace orbat::battle
