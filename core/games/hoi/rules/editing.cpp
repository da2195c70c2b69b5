#include "core/games/hoi/rules/referee.h"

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
    const Assets& assets = player.assets;
    return player.hand.size() + assets.discards.size() + assets.activeHqs.size() + assets.inPlay.size() +
           static_cast<std::size_t>(player.deck.size() + player.army.occupied.size());
}

/// Makes one edit to a state that is thrown away if it is refused.
class Editor {
public:
    Editor(const Game& game, State& state, const Edit& edit)
        : m_game(game), m_referee(game, state, nullptr), m_edit(edit), m_player(state.players[edit.seat]),
          m_army(m_player.army), m_assets(m_player.assets) {}

    /// The card that the edit was about, once it has run. A sandbox keeps no secrets but its draws.
    [[nodiscard]] Mention subject() const {
        if (m_edit.kind == Edit::Kind::Draw)
            return {m_subject.card, m_subject.serial, m_edit.seat, Sight::Hidden};
        const bool inHand = m_edit.zone == Zone::Hand && m_edit.card != noCard;
        return {m_subject.card, inHand ? noSerial : m_subject.serial, m_edit.seat};
    }

    std::optional<Refusal> run() {
        switch (m_edit.kind) {
        case Edit::Kind::Add:
            return m_edit.card < m_game.cardCount() ? add() : notThere();
        case Edit::Kind::Remove:
            return m_edit.card < m_game.cardCount() ? remove() : notThere();
        case Edit::Kind::SetResource:
        case Edit::Kind::SetVp:
            return setNumber();
        case Edit::Kind::Draw:
            return draw();
        default:
            return m_army.occupied.has(m_edit.place) ? changePiece(m_edit.place) : notThere();
        }
    }

private:
    [[nodiscard]] Row row() const { return m_edit.zone == Zone::Front ? Row::Front : Row::Reserve; }

    std::optional<Refusal> draw() {
        if (m_player.deck.empty())
            return notThere();
        if (m_player.hand.size() >= handLimit)
            return Refusal{"5.2", noRoom().reason};
        m_player.hand.add(m_subject = m_player.issue(m_player.deck.draw()));
        return std::nullopt;
    }

    std::optional<Refusal> add() {
        const CardId card = m_edit.card;
        if (m_game.facts(card).kind == Kind::Draft)
            return misplaced();
        if (cardsOwned(m_player) >= capacity::deck || !m_game.hasRoomFor(m_edit.seat, card))
            return noRoom();
        m_subject = m_edit.zone == Zone::Deck ? Copy{card} : m_player.issue(card);
        switch (m_edit.zone) {
        case Zone::Hand:
            if (m_player.hand.size() >= handLimit)
                return Refusal{"5.2", noRoom().reason};
            m_player.hand.add(m_subject);
            return std::nullopt;
        case Zone::Deck:
            m_player.deck.stack(card);
            return std::nullopt;
        case Zone::Discards:
            m_assets.discards.add(m_subject);
            return std::nullopt;
        default:
            return putIntoPlay(card);
        }
    }

    std::optional<Refusal> putIntoPlay(CardId card) {
        const CardFacts& facts = m_game.facts(card);
        if (facts.takesPlace == (m_edit.zone == Zone::InPlay) || (m_edit.zone == Zone::Front && !facts.choosesRow()))
            return misplaced();
        if (facts.takesPlace) {
            if (m_army.row(row()).size() >= m_game.rowCapacity() || m_army.occupied == Places::all())
                return Refusal{"6.2", noRoom().reason};
            if (m_army.faceDown.has(m_referee.field(m_edit.seat, m_subject, row())))
                return std::nullopt;
        } else if (facts.kind == Kind::Doctrine) {
            m_assets.addDoctrine(m_subject);
        } else if (facts.kind == Kind::Economy) {
            m_assets.inPlay.add(m_subject);
        } else if (std::cmp_less(m_assets.activeHqs.size(), m_game.options().activeHqs)) {
            m_assets.activeHqs.add(m_subject);
        } else {
            return Refusal{"6.7", noRoom().reason};
        }
        startStandingEffects(card);
        return std::nullopt;
    }

    std::optional<Refusal> remove() {
        const CardId card = m_edit.card;
        m_subject = {card};
        const auto removeFrom = [&](auto& cards) {
            const bool there = cards.contains(card);
            if (there)
                m_subject = cards.take(card);
            return there;
        };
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
            if ((found = m_assets.inPlay.contains(card)))
                m_subject = m_referee.takeOutOfPlay(
                    m_edit.seat,
                    static_cast<std::size_t>(std::ranges::find(m_assets.inPlay, card) - m_assets.inPlay.begin()));
            else if ((found = removeFrom(m_assets.activeHqs)))
                m_referee.endStandingEffects({card, m_edit.seat, noPlace, m_subject.serial});
            break;
        case Zone::Front:
        case Zone::Reserve:
            for (const Place place : m_army.row(row()))
                if (m_army[place].card == card)
                    return lift(place);
        }
        return found ? std::nullopt : std::optional(notThere());
    }

    void flip(Place unit) {
        if (!m_army.faceDown.has(unit))
            return m_referee.turnDown(m_edit.seat, unit);
        m_army.faceDown.remove(unit);
        m_player.unannounced.remove(unit);
        startStandingEffects(m_army[unit].card);
    }

    std::optional<Refusal> lift(Place place) {
        m_subject = m_army.copyAt(place);
        m_referee.lift(m_edit.seat, place);
        return std::nullopt;
    }

    std::optional<Refusal> changePiece(Place place) {
        const Piece piece = m_army[place];
        m_subject = m_army.copyAt(place);
        if (m_edit.kind == Edit::Kind::Lift)
            return lift(place);
        if (m_edit.kind == Edit::Kind::Shift) {
            if (!m_game.facts(piece.card).choosesRow() || m_army.borrowed.has(place))
                return misplaced();
            if (m_army.row(m_army.front.has(place) ? Row::Reserve : Row::Front).size() >= m_game.rowCapacity())
                return Refusal{"6.2", noRoom().reason};
            m_referee.shift(m_edit.seat, place);
        } else if (m_edit.kind == Edit::Kind::Flip) {
            if (!piece.has(Trait::Hidden) && !m_army.faceDown.has(place))
                return Refusal{"9.10", msg("Sandbox", "Only a Hidden unit can lie face down.")};
            flip(place);
        } else if (!m_army.units.has(place)) {
            return Refusal{"3.4", msg("Sandbox", "Only a unit has a condition.")};
        } else if (m_edit.condition == Condition::Killed) {
            m_assets.discards.add(m_subject);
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
    void startStandingEffects(CardId card) {
        const CardFacts& facts = m_game.facts(card);
        for (const AbilityId id : facts.abilities)
            if (m_game.ability(id).trigger == Trigger::InPlay || facts.isActiveHq())
                m_referee.startStandingEffects(m_game.ability(id), m_edit.seat);
    }

    const Game& m_game;
    Referee m_referee;
    const Edit& m_edit;
    Player& m_player;
    Army& m_army;
    Assets& m_assets;
    Copy m_subject;
};

bool isEditable(const State& state) {
    return state.round > 0 && !state.outcome && state.pending.empty() && state.step != Step::Swap &&
           state.step != Step::PlaceToken;
}

} // namespace

std::optional<Refusal> Game::applyEdit(State& state, const Edit& edit, Events* log) const {
    if (!isEditable(state) || edit.seat > 1)
        return Refusal{
            {},
            msg("Sandbox",
                "A position cannot be edited during setup, an ability, a swap or the placing of tokens, or after the end.")};
    State edited = state;
    Editor editor(*this, edited, edit);
    if (std::optional<Refusal> refusal = editor.run())
        return refusal;
    if (log)
        log->push_back({edit.seat, event::Edited{editor.subject(), edit}});
    state = edited;
    state.changed = aspect::all;
    state.upset = true;
    Referee referee(*this, state, log);
    referee.refresh();
    referee.checkVictory(edit.seat);
    if (state.battle.underway)
        referee.advance();
    return std::nullopt;
}

} // namespace orbat::hoi
