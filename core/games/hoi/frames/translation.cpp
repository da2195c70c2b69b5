#include "core/games/hoi/frames/translation.h"

#include "core/support/bits.h"
#include "core/support/fields.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace orbat::hoi {
namespace {

using Renumber = std::function<CardId(CardId)>;

template <std::size_t Capacity>
void renumberCopies(Copies<Capacity>& copies, const Renumber& renumber) {
    for (std::size_t index = 0; index < copies.size(); ++index)
        copies.set(index, {renumber(copies[index]), copies.copyAt(index).serial});
}

void renumberCards(Player& player, const Renumber& renumber) {
    for (const Place place : player.army.occupied) {
        Piece piece = player.army[place];
        piece.card = renumber(piece.card);
        player.army.replace(place, piece);
    }
    renumberCopies(player.hand, renumber);
    renumberCopies(player.assets.inPlay, renumber);
    renumberCopies(player.assets.activeHqs, renumber);
    renumberCopies(player.assets.discards, renumber);
    for (Stack& stack : player.assets.doctrines)
        stack.card = renumber(stack.card);
    std::ranges::transform(player.attackedInHand, player.attackedInHand.begin(), renumber);
    player.secretDoctrine.card = renumber(player.secretDoctrine.card);

    std::vector<CardId> deck;
    player.deck.forEach([&](CardId card) { deck.push_back(renumber(card)); });
    std::ranges::sort(deck);
    if (!deck.empty())
        player.deck = DrawPile(deck, 0);
}

/// Visits every place in which a frame can name a card. `noCard` is passed too.
void renumberCards(State& state, Events& events, const Renumber& renumber) {
    const auto renumberShot = [&](Shot& shot) { shot.source = renumber(shot.source); };
    for (Event& event : events) {
        std::visit(
            [&](auto& what) {
                forEachField<Mention>(what, [&](Mention& mention) { mention.card = renumber(mention.card); });
                forEachField<Edit>(what, [&](Edit& edit) { edit.card = renumber(edit.card); });
                forEachField<Shot>(what, renumberShot);
            },
            event.what);
    }
    for (Player& player : state.players)
        renumberCards(player, renumber);
    for (PendingAbility& pending : state.pending)
        pending.occasion.source.card = renumber(pending.occasion.source.card);
    std::ranges::transform(state.resolution.lookedAt, state.resolution.lookedAt.begin(), renumber);
    for (Force& force : state.battle.forces)
        force.doctrine = renumber(force.doctrine);
    std::ranges::for_each(state.battle.shots, renumberShot);
}

/// Leaves out the entries that the part has no id for.
template <class List, class Entry>
void renumberEntries(List& list, std::uint16_t Entry::*id, const std::vector<std::optional<std::uint16_t>>& ids) {
    for (std::size_t index = list.size(); index-- > 0;) {
        if (const std::optional<std::uint16_t> known = ids[list[index].*id])
            list[index].*id = *known;
        else
            list.eraseAt(index);
    }
}

} // namespace

std::vector<CardId> cardsIn(const Frame& frame) {
    std::vector<CardId> cards;
    State state = frame.seen();
    Events events = frame.events();
    renumberCards(state, events, [&](CardId card) {
        if (card != noCard && std::ranges::count(cards, card) == 0)
            cards.push_back(card);
        return card;
    });
    return cards;
}

Translation::Translation(const Game& whole, const Game& part, std::vector<CardId> cards)
    : m_whole(whole), m_part(part), m_cards(std::move(cards)), m_abilities(whole.tables().abilities.size()),
      m_effects(whole.tables().effects.size()), m_instructions(whole.tables().instructions.size()),
      m_memories(whole.tables().memories.size()), m_abilityPlaces(m_cards.size()) {
    for (std::size_t card = 0; card < m_cards.size(); ++card)
        pairAbilities(m_cards[card], static_cast<CardId>(card));
}

/// A unit has more abilities in the whole game if a card that the part lacks can give it a trait.
void Translation::pairAbilities(CardId inWhole, CardId inPart) {
    const std::vector<AbilityId>& all = m_whole.facts(inWhole).abilities;
    std::vector<std::uint8_t>& places = m_abilityPlaces[inPart];
    for (const AbilityId ability : m_part.facts(inPart).abilities) {
        const AbilityFacts& wanted = m_part.ability(ability);
        const auto likeness = [&](const AbilityId& candidate) {
            const AbilityFacts& facts = m_whole.ability(candidate);
            return std::tuple(facts.written == wanted.written, std::ranges::count(places, &candidate - all.data()) == 0,
                              traitsInPart(facts.needs) == wanted.needs);
        };
        const auto best = std::ranges::max_element(all, {}, likeness);
        const bool found = best != all.end() && std::get<0>(likeness(*best));
        places.push_back(static_cast<std::uint8_t>((found ? best : all.end()) - all.begin()));
        if (found)
            pairParts(*best, ability);
    }
}

/// The same words compile to the same run of effects and instructions in any game.
void Translation::pairParts(AbilityId inWhole, AbilityId inPart) {
    m_abilities[inWhole] = inPart;
    const AbilityFacts& from = m_whole.ability(inWhole);
    const AbilityFacts& to = m_part.ability(inPart);
    for (EffectId effect = from.firstEffect, twin = to.firstEffect; effect < from.endEffect; ++effect, ++twin) {
        m_effects[effect] = twin;
        const EffectFacts& facts = m_whole.effect(effect);
        if (facts.per)
            pairMemories(*facts.per, *m_part.effect(twin).per);
        for (std::size_t guard = 0; guard < facts.guards.size(); ++guard)
            pairRequirements(facts.guards[guard].requirement, m_part.effect(twin).guards[guard].requirement);
    }
    for (std::uint16_t step = from.begin, twin = to.begin; step < from.end; ++step, ++twin) {
        m_instructions[step] = twin;
        if (const Instruction& test = m_whole.tables().instructions[step]; test.code == Instruction::Code::If)
            pairRequirements(test.requirement, m_part.tables().instructions[twin].requirement);
    }
}

void Translation::pairRequirements(RequirementId inWhole, RequirementId inPart) {
    const auto& from = m_whole.tables().requirements[inWhole].parts;
    const auto& to = m_part.tables().requirements[inPart].parts;
    for (std::size_t index = 0; index < from.size(); ++index) {
        pairMemories(from[index].left, to[index].left);
        pairMemories(from[index].right, to[index].right);
    }
}

void Translation::pairMemories(const QuantityFacts& inWhole, const QuantityFacts& inPart) {
    if (inWhole.measured == Measured::Happenings)
        m_memories[inWhole.memory] = static_cast<std::uint16_t>(inPart.memory);
}

TraitMask Translation::traitsInPart(TraitMask traits) const {
    const std::vector<std::string>& known = m_part.tables().traitIds;
    TraitMask carried = 0;
    for (const std::size_t bit : BitsOf(traits))
        if (const auto found = std::ranges::find(known, m_whole.tables().traitIds[bit]); found != known.end())
            carried |= TraitMask{1} << (found - known.begin());
    return carried;
}

void Translation::carryOver(Player& player) const {
    for (const Place place : player.army.occupied) {
        Piece piece = player.army[place];
        piece.traits = traitsInPart(piece.traits);
        player.army.replace(place, piece);
    }
    renumberEntries(player.assets.modifiers, &Modifier::effect, m_effects);
    renumberEntries(player.comingModifiers, &Modifier::effect, m_effects);
    renumberEntries(player.marks, &Mark::effect, m_effects);
    renumberEntries(player.usages, &Usage::ability, m_abilities);

    const auto memories = std::exchange(player.assets.memories, {});
    while (player.assets.memories.size() < m_part.tables().memories.size())
        player.assets.memories.push_back({});
    for (std::size_t memory = 0; memory < memories.size(); ++memory)
        if (m_memories[memory])
            player.assets.memories[*m_memories[memory]] = memories[memory];
}

Frame Translation::toPart(const Frame& frame) const {
    State state = frame.seen();
    Events events = frame.events();
    renumberCards(state, events, [this](CardId card) {
        return card == noCard ? noCard : static_cast<CardId>(std::ranges::find(m_cards, card) - m_cards.begin());
    });
    for (Player& player : state.players)
        carryOver(player);
    if (!state.pending.empty())
        state.resolution.next = m_instructions[state.resolution.next].value_or(0);
    renumberEntries(state.pending, &PendingAbility::ability, m_abilities);
    for (Event& event : events) {
        if (auto* began = std::get_if<event::AbilityBegan>(&event.what))
            began->ability = m_abilities[static_cast<std::size_t>(began->ability)].value_or(0);
        if (auto* chose = std::get_if<event::ChoseOption>(&event.what))
            chose->instruction = m_instructions[static_cast<std::size_t>(chose->instruction)].value_or(0);
    }
    return Frame::of(m_part, state, frame.seat(), std::move(events));
}

Action Translation::toWhole(Action action, const View& view) const {
    if (namesCard(action.verb) && action.subject < m_cards.size())
        action.subject = m_cards[action.subject];
    const Army& army = view.army(view.seat());
    const CardId user = action.verb == Verb::UseCard                                    ? action.subject
                        : action.verb == Verb::Use && army.occupied.has(action.subject) ? army[action.subject].card
                                                                                        : noCard;
    if (const auto card = std::ranges::find(m_cards, user); card != m_cards.end()) {
        const std::vector<std::uint8_t>& places = m_abilityPlaces[static_cast<std::size_t>(card - m_cards.begin())];
        if (action.detail < places.size())
            action.detail = places[action.detail];
    }
    return action;
}

Edit Translation::toWhole(Edit edit) const {
    if (edit.card < m_cards.size())
        edit.card = m_cards[edit.card];
    return edit;
}

} // namespace orbat::hoi
