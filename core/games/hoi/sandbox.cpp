#include "core/games/hoi/sandbox.h"

#include "core/cards/wording/rules_text.h"
#include "core/games/hoi/rules/referee.h"
#include "core/games/hoi/text/names.h"

namespace orbat::hoi {
namespace {

Refusal noRoom() {
    return {{}, msg("Sandbox", "There is no room for it there.")};
}

Refusal notThere() {
    return {{}, msg("Sandbox", "There is no such card there.")};
}

Refusal misplaced() {
    return {{}, msg("Sandbox", "A card of this kind cannot go there.")};
}

std::size_t cardsOwned(const Player& player) {
    std::size_t cards = player.hand.size() + player.assets.discards.size() + player.assets.activeHqs.size() +
                        static_cast<std::size_t>(player.deck.size() + player.army.occupied.size());
    for (const Stack& stack : player.assets.doctrines)
        cards += stack.copies;
    for (const Stack& stack : player.assets.economy)
        cards += stack.copies;
    return cards;
}

/// Makes one edit to a state that is thrown away if it is refused.
class Editor {
public:
    Editor(const Game& game, State& state, const Edit& edit)
        : m_game(game), m_referee(game, state, nullptr), m_edit(edit), m_player(state.players[edit.seat]),
          m_army(m_player.army), m_assets(m_player.assets) {}

    std::optional<Refusal> run() {
        switch (m_edit.kind) {
        case Edit::Kind::Add:
            return m_edit.card < m_game.cardCount() ? add() : notThere();
        case Edit::Kind::Remove:
            return m_edit.card < m_game.cardCount() ? remove() : notThere();
        case Edit::Kind::SetResource:
        case Edit::Kind::SetVp:
            return setNumber();
        default:
            return m_army.occupied.has(m_edit.place) ? changePiece(m_edit.place) : notThere();
        }
    }

private:
    [[nodiscard]] Row row() const { return m_edit.zone == Zone::Front ? Row::Front : Row::Reserve; }

    std::optional<Refusal> add() {
        const CardId card = m_edit.card;
        if (m_game.facts(card).kind == Kind::Draft)
            return misplaced();
        if (cardsOwned(m_player) >= capacity::deck || !hasRoomForKind(card))
            return noRoom();
        switch (m_edit.zone) {
        case Zone::Hand:
            if (m_player.hand.size() >= handLimit)
                return Refusal{"5.2", noRoom().reason};
            m_player.hand.push_back(card);
            return std::nullopt;
        case Zone::Deck:
            return m_player.deck.stack(card) ? std::nullopt : std::optional(noRoom());
        case Zone::Discards:
            m_assets.discards.push_back(card);
            return std::nullopt;
        default:
            return putIntoPlay(card);
        }
    }

    /// Wherever a card starts, it may come into play later.
    [[nodiscard]] bool hasRoomForKind(CardId card) const {
        const Kind kind = m_game.facts(card).kind;
        if (kind != Kind::Doctrine && kind != Kind::Economy)
            return true;
        std::array<bool, capacity::cards> owned{};
        const auto note = [&](CardId other) { owned[other] = m_game.facts(other).kind == kind; };
        note(card);
        m_player.deck.forEach(note);
        std::for_each(m_player.hand.begin(), m_player.hand.end(), note);
        for (const Stack& stack : m_assets.doctrines)
            note(stack.card);
        for (const Stack& stack : m_assets.economy)
            note(stack.card);
        return std::cmp_less_equal(std::count(owned.begin(), owned.end(), true),
                                   kind == Kind::Doctrine ? capacity::doctrines : capacity::economyCards);
    }

    std::optional<Refusal> putIntoPlay(CardId card) {
        const CardFacts& facts = m_game.facts(card);
        if (facts.takesPlace == (m_edit.zone == Zone::InPlay) || (m_edit.zone == Zone::Front && !facts.choosesRow()))
            return misplaced();
        if (facts.takesPlace) {
            if (m_army.row(row()).size() >= m_game.rowCapacity())
                return Refusal{"6.2", noRoom().reason};
            m_referee.field(m_edit.seat, card, row());
        } else if (facts.kind == Kind::Doctrine) {
            addCopy(m_assets.doctrines, card);
        } else if (facts.kind == Kind::Economy) {
            addCopy(m_assets.economy, card);
        } else if (std::cmp_less(m_assets.activeHqs.size(), m_game.options().activeHqs)) {
            m_assets.activeHqs.push_back(card);
        } else {
            return Refusal{"6.7", noRoom().reason};
        }
        forEachStandingEffect(card, &Referee::addModifier);
        return std::nullopt;
    }

    std::optional<Refusal> remove() {
        const CardId card = m_edit.card;
        const auto removeFrom = [card](auto& cards) { return cards.contains(card) && (removeCopy(cards, card), true); };
        bool found = false;
        switch (m_edit.zone) {
        case Zone::Hand:
            found = removeFrom(m_player.hand);
            break;
        case Zone::Discards:
            found = removeFrom(m_assets.discards);
            break;
        case Zone::Deck:
            found = m_player.deck.contains(card);
            if (found)
                m_player.deck.take(card);
            break;
        case Zone::InPlay:
            found = unstack(m_assets.doctrines) || unstack(m_assets.economy) || removeFrom(m_assets.activeHqs);
            if (found)
                forEachStandingEffect(card, &Referee::removeModifier);
            break;
        case Zone::Front:
        case Zone::Reserve:
            for (const Place place : m_army.row(row()))
                if (m_army[place].card == card)
                    return lift(place);
        }
        return found ? std::nullopt : std::optional(notThere());
    }

    template <class Stacks>
    bool unstack(Stacks& stacks) {
        Stack* stack = findStack(stacks, m_edit.card);
        if (!stack)
            return false;
        stack->used = std::min(stack->used, --stack->copies);
        if (stack->copies == 0)
            stacks.eraseAt(static_cast<std::size_t>(stack - stacks.begin()));
        return true;
    }

    std::optional<Refusal> lift(Place place) {
        const CardId card = m_army[place].card;
        m_army.remove(place);
        forEachStandingEffect(card, &Referee::removeModifier);
        return std::nullopt;
    }

    std::optional<Refusal> changePiece(Place place) {
        const Piece piece = m_army[place];
        if (m_edit.kind == Edit::Kind::Lift)
            return lift(place);
        if (m_edit.kind == Edit::Kind::Shift) {
            if (!m_game.facts(piece.card).choosesRow())
                return misplaced();
            if (m_army.row(m_army.front.has(place) ? Row::Reserve : Row::Front).size() >= m_game.rowCapacity())
                return Refusal{"6.2", noRoom().reason};
            m_referee.shift(m_edit.seat, place);
        } else if (m_edit.kind == Edit::Kind::Flip) {
            if (!piece.has(Trait::Hidden))
                return Refusal{"9.10", msg("Sandbox", "Only a Hidden unit can lie face down.")};
            m_army.faceDown.set(place, !m_army.faceDown.has(place));
        } else if (!m_army.units.has(place)) {
            return Refusal{"3.4", msg("Sandbox", "Only a unit has a condition.")};
        } else if (m_edit.condition == Condition::Killed) {
            m_assets.discards.push_back(piece.card);
            return lift(place);
        } else {
            m_army.setCondition(place, m_edit.condition);
        }
        return std::nullopt;
    }

    std::optional<Refusal> setNumber() {
        const int amount = m_edit.amount;
        if (amount < 0 || amount > capacity::resource || m_edit.available < 0)
            return Refusal{{}, msg("Sandbox", "The number must be from 0 to %1.").arg(capacity::resource)};
        if (m_edit.kind == Edit::Kind::SetVp) {
            m_assets.victoryPoints = amount;
            return std::nullopt;
        }
        m_assets.owned[m_edit.resource] = static_cast<std::int16_t>(amount);
        m_assets.available[m_edit.resource] =
            static_cast<std::int16_t>(m_edit.resource == Resource::Tech ? amount : std::min(amount, m_edit.available));
        return std::nullopt;
    }

    /// The effects that hold for as long as the card is in play.
    void forEachStandingEffect(CardId card, void (Referee::*change)(Seat, EffectId)) {
        const CardFacts& facts = m_game.facts(card);
        for (EffectId id = facts.firstEffect; id < facts.firstBreakthrough; ++id)
            if (const EffectFacts& effect = m_game.effect(id);
                effect.duration == Duration::InPlay || (effect.lasting() && facts.isActiveHq()))
                (m_referee.*change)(m_edit.seat, id);
    }

    const Game& m_game;
    Referee m_referee;
    const Edit& m_edit;
    Player& m_player;
    Army& m_army;
    Assets& m_assets;
};

/// `before` is the state that the edit is made to.
Message wordEdit(const Game& game, const State& before, const Edit& edit) {
    const Army& army = before.players[edit.seat].army;
    const auto about = [&](Message text) { return std::move(text).arg(game.nameOf(edit.seat)); };
    const Message card = cardName(game, army.occupied.has(edit.place) ? army[edit.place].card : edit.card);
    switch (edit.kind) {
    case Edit::Kind::Add:
        return about(msg("Sandbox", "Sandbox: %1 gets %2.")).arg(card);
    case Edit::Kind::Remove:
    case Edit::Kind::Lift:
        return about(msg("Sandbox", "Sandbox: %1 loses %2.")).arg(card);
    case Edit::Kind::SetCondition:
        return msg("Sandbox", "Sandbox: %1 is %2.").arg(card).arg(nameOf(edit.condition));
    case Edit::Kind::Flip:
        return msg("Sandbox", "Sandbox: %1 is turned over.").arg(card);
    case Edit::Kind::Shift:
        return msg("Sandbox", "Sandbox: %1 changes lines.").arg(card);
    case Edit::Kind::SetVp:
        return about(msg("Sandbox", "Sandbox: %1 has %2 VP.")).arg(edit.amount);
    case Edit::Kind::SetResource:
        break;
    }
    return about(msg("Sandbox", "Sandbox: %1 has %2.")).arg(resourceText(edit.resource, edit.amount));
}

} // namespace

bool isEditable(const State& state) {
    return state.step >= Step::Repair && state.step <= Step::Battle;
}

std::optional<Refusal> applyEdit(const Game& game, State& state, const Edit& edit, EventLog* log) {
    if (!isEditable(state) || edit.seat > 1)
        return Refusal{
            {}, msg("Sandbox", "A position cannot be edited during setup, a battle or an effect, or after the end.")};
    State edited = state;
    if (std::optional<Refusal> refusal = Editor(game, edited, edit).run())
        return refusal;
    if (log)
        log->push_back({wordEdit(game, state, edit)});
    state = edited;
    Referee(game, state, log).checkVictory(edit.seat);
    return std::nullopt;
}

std::optional<Refusal> applySpeltEdit(const Game& game, State& state, std::string_view text, EventLog* log) {
    const std::optional<Edit> edit = parseEdit(game, text);
    return edit ? applyEdit(game, state, *edit, log) : Refusal{{}, msg("Sandbox", "This game has no such edit.")};
}

} // namespace orbat::hoi
