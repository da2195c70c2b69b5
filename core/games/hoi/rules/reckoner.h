#pragma once

#include "core/games/hoi/game.h"

namespace orbat::hoi {

/// The cards on a seat's field that stand where a filter asks (11.2).
Places standingAs(const Game& game, const Battle& battle, const Army& army, Seat seat, const FilterFacts& filter);

/// Whether a piece is what a filter asks, wherever it stands.
inline bool isLike(const FilterFacts& filter, const Piece& piece, bool faceDown) {
    if (filter.byTypeAlone)
        return filter.types == maskOf(UnitClass::Any) ? piece.types != 0 || faceDown
                                                      : (piece.types & filter.types) != 0;
    return (faceDown && !filter.telling ? filter.takesUnits : filter.passes(piece.card, piece.traits, piece.armor)) &&
           (filter.conditions == 0 || ((filter.conditions >> indexOf(piece.condition)) & 1U) != 0) &&
           filter.faceDown.value_or(faceDown) == faceDown;
}

/// Answers what one ability asks about a position: whom it reaches, how many there are, and whether its "if" holds.
/// To counts and triggers, a face-down unit is a unit and nothing more (12.9).
class Reckoner {
public:
    /// With `concealed`, the owner's enemy has that army: see `View`.
    Reckoner(const Game& game, const State& state, const Occasion& occasion, const Army* concealed = nullptr)
        : m_game(game), m_state(state), m_occasion(occasion), m_concealed(concealed) {}

    [[nodiscard]] bool holds(RequirementId requirement) const;
    /// What "for each" multiplies an effect by.
    [[nodiscard]] int timesOf(const EffectFacts& effect) const;
    [[nodiscard]] int amountOf(const EffectFacts& effect) const;
    /// How many cards it picks.
    [[nodiscard]] int countOf(const EffectFacts& effect) const;
    /// How many times over this card's in-play effect counts now.
    [[nodiscard]] int strengthOf(const EffectFacts& effect) const;

    /// Whether a card passes a trigger's filter.
    [[nodiscard]] bool passes(const FilterFacts& filter, Ref card) const;
    /// The card that `This`, `Subject` or `Other` means.
    [[nodiscard]] Ref pointedAt(Pointer pointer) const;
    /// The cards on the field that an effect could change.
    [[nodiscard]] Places eligibleFor(const EffectFacts& effect) const;
    /// Visits each card off the lines that an effect could take, copies too.
    template <class Visitor>
    void forEachOnOffer(const EffectFacts& effect, Visitor visit) const {
        const Seat seat = effect.reaches(m_occasion.owner());
        forEachIn(effect.cards.where, seat, [&](CardId card) {
            if (m_game.facts(card).passes(effect.cards.filter, card) && canGo(effect, seat, card))
                visit(card);
        });
    }
    /// Whether there is room for a card where an effect sends it.
    [[nodiscard]] bool canGo(const EffectFacts& effect, Seat seat, CardId card) const;
    /// The line that a `Deploy` effect puts a card in, if it has room.
    [[nodiscard]] std::optional<Row> rowFor(const EffectFacts& effect, Seat seat, CardId card) const;

    /// Whether costs, or what a player may do, can be done in full (12.5).
    [[nodiscard]] bool canDo(EffectId first, EffectId end) const;
    /// An option that asks for a payment is only for who can make it, unless no option can be paid for (12.5).
    [[nodiscard]] bool canChoose(const Instruction& asking, std::size_t option) const;
    /// False if an ability plainly would do nothing.
    [[nodiscard]] bool hasPoint(const AbilityFacts& ability) const;

private:
    [[nodiscard]] const Army& army(Seat seat) const {
        return m_concealed && seat != m_occasion.owner() ? *m_concealed : m_state.players[seat].army;
    }
    [[nodiscard]] int valueOf(const QuantityFacts& quantity) const;
    [[nodiscard]] int valueFor(const QuantityFacts& quantity, Seat seat) const;
    [[nodiscard]] int cardsOf(const SelectionFacts& cards, Seat seat) const;
    [[nodiscard]] Places matching(const FilterFacts& filter, Seat seat, bool blind) const;
    [[nodiscard]] Places selected(const SelectionFacts& cards, Seat seat, bool blind) const;
    [[nodiscard]] bool canDo(const EffectFacts& effect) const;

    template <class Visitor>
    void forEachIn(Where where, Seat seat, Visitor visit) const {
        const Player& player = m_state.players[seat];
        const auto all = [&](const auto& cards) { std::for_each(cards.begin(), cards.end(), visit); };
        switch (where) {
        case Where::Play:
            return all(player.assets.inPlay);
        case Where::Hand:
            return all(player.hand);
        case Where::Discards:
            return all(player.assets.discards);
        case Where::LookedAt:
            if (m_state.resolution.lookedAtDeck == seat)
                all(m_state.resolution.lookedAt);
            return;
        case Where::Deck:
        case Where::DeckTop:
            return player.deck.forEach(visit);
        }
    }

    const Game& m_game;
    const State& m_state;
    const Occasion& m_occasion;
    const Army* m_concealed;
};

} // namespace orbat::hoi
