// The fixed spellings of actions and edits. Seats, places and slots count from 1, and a card always comes last.

#include "core/games/hoi/game.h"
#include "core/text/folding.h"

#include <charconv>
#include <limits>
#include <utility>

namespace orbat::hoi {
namespace {

/// Reads words from the left. After one failure, `finished` stays false.
class Scanner {
public:
    Scanner(const Game& game, std::string_view text) : m_game(game), m_rest(trimmed(text)) {}

    [[nodiscard]] bool atEnd() const { return m_rest.empty(); }
    [[nodiscard]] bool finished() const { return m_fine && atEnd(); }

    template <class Enum>
    Enum word() {
        const std::optional<Enum> value = parseWord<Enum>(next());
        m_fine = m_fine && value;
        return value.value_or(Enum{});
    }
    /// Takes the next word only if it is one of `Enum`.
    template <class Enum>
    std::optional<Enum> optionalWord() {
        const std::optional<Enum> value = parseWord<Enum>(m_rest.substr(0, m_rest.find(' ')));
        if (value)
            next();
        return value;
    }
    int number(int least, int most) {
        const std::string_view digits = next();
        int value = 0;
        const auto read = std::from_chars(digits.data(), digits.data() + digits.size(), value);
        m_fine = m_fine && read.ec == std::errc() && read.ptr == digits.data() + digits.size() && value >= least &&
                 value <= most;
        return m_fine ? value : least;
    }
    std::uint8_t ordinal(std::size_t count) {
        return static_cast<std::uint8_t>(number(1, static_cast<int>(count)) - 1);
    }
    CardId card() {
        const std::optional<CardId> card = m_game.parseCard(std::exchange(m_rest, {}));
        m_fine = m_fine && card;
        return card.value_or(0);
    }

private:
    std::string_view next() {
        const std::string_view word = m_rest.substr(0, m_rest.find(' '));
        m_rest = trimmed(m_rest.substr(word.size()));
        return word;
    }

    const Game& m_game;
    std::string_view m_rest;
    bool m_fine = true;
};

std::string spaced(std::string_view word) {
    return ' ' + std::string(word);
}

std::string spacedNumber(int number) {
    return spaced(std::to_string(number));
}

} // namespace

std::string Game::spellCard(CardId id) const {
    return id < cardCount() ? card(id).set + '/' + card(id).id : "?";
}

std::optional<CardId> Game::parseCard(std::string_view text) const {
    for (std::size_t index = 0; index < cardCount(); ++index) {
        const Card& each = m_setup->cards[index];
        if (text.size() == each.set.size() + 1 + each.id.size() && text.starts_with(each.set) &&
            text.ends_with(each.id) && text[each.set.size()] == '/')
            return static_cast<CardId>(index);
    }
    return std::nullopt;
}

std::string Game::spell(Action action) const {
    const Verb verb = action.verb;
    if (!isVerb(verb))
        return "?";
    std::string text(orbat::spell(verb));
    if (namesPlace(verb) || verb == Verb::Option)
        text += spacedNumber(action.subject + 1);
    if (verb == Verb::Trade || verb == Verb::Commit || verb == Verb::CommitFromHand || verb == Verb::Use ||
        verb == Verb::UseCard)
        text += spacedNumber(action.detail + 1);
    else if ((verb == Verb::Play || verb == Verb::Buy) && facts(action.subject).choosesRow())
        text += spaced(orbat::spell(action.detail == 0 ? Row::Front : Row::Reserve));
    if (namesCard(verb) && action != Action::defend())
        text += spaced(spellCard(action.subject));
    return text;
}

std::optional<Action> Game::parse(std::string_view text) const {
    Scanner scanner(*this, text);
    Action action{scanner.word<Verb>()};
    const Verb verb = action.verb;
    if (namesPlace(verb) || verb == Verb::Option)
        action.subject = scanner.ordinal(capacity::places);
    if (verb == Verb::Trade)
        action.detail = scanner.ordinal(capacity::places);
    else if (verb == Verb::Commit || verb == Verb::CommitFromHand)
        action.detail = scanner.ordinal(capacity::slots);
    else if (verb == Verb::Use || verb == Verb::UseCard)
        action.detail = scanner.ordinal(std::numeric_limits<std::uint8_t>::max());
    else if (verb == Verb::Play || verb == Verb::Buy)
        action.detail = static_cast<std::uint8_t>(scanner.optionalWord<Row>().value_or(Row::Front));
    if (namesCard(verb))
        action.subject = verb == Verb::Defend && scanner.atEnd() ? noCard : scanner.card();
    return scanner.finished() ? std::optional(action) : std::nullopt;
}

std::string Game::spellEdit(const Edit& edit) const {
    std::string head = std::string(orbat::spell(edit.kind)) + spacedNumber(edit.seat + 1);
    switch (edit.kind) {
    case Edit::Kind::Add:
    case Edit::Kind::Remove:
        return head + spaced(orbat::spell(edit.zone)) + spaced(spellCard(edit.card));
    case Edit::Kind::SetCondition:
        return head + spacedNumber(edit.place + 1) + spaced(orbat::spell(edit.condition));
    case Edit::Kind::SetResource:
        return head + spaced(orbat::spell(edit.resource)) + spacedNumber(edit.amount) + spacedNumber(edit.available);
    case Edit::Kind::SetVp:
        return head + spacedNumber(edit.amount);
    case Edit::Kind::Draw:
        return head;
    default:
        return head + spacedNumber(edit.place + 1);
    }
}

std::optional<Edit> Game::parseEdit(std::string_view text) const {
    Scanner scanner(*this, text);
    Edit edit{scanner.word<Edit::Kind>(), scanner.ordinal(2)};
    switch (edit.kind) {
    case Edit::Kind::Add:
    case Edit::Kind::Remove:
        edit.zone = scanner.word<Zone>();
        edit.card = scanner.card();
        break;
    case Edit::Kind::SetResource:
        edit.resource = scanner.word<Resource>();
        edit.amount = scanner.number(0, capacity::resource);
        edit.available = scanner.number(0, capacity::resource);
        break;
    case Edit::Kind::SetVp:
        edit.amount = scanner.number(0, capacity::resource);
        break;
    case Edit::Kind::Draw:
        break;
    default:
        edit.place = scanner.ordinal(capacity::places);
    }
    if (edit.kind == Edit::Kind::SetCondition)
        edit.condition = scanner.word<Condition>();
    return scanner.finished() ? std::optional(edit) : std::nullopt;
}

} // namespace orbat::hoi
