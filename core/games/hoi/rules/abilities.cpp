#include "core/games/hoi/rules/allowances.h"
#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

void Referee::use(Ref card, std::size_t index) {
    Assets& own = assets(card.seat);
    own.uses = static_cast<std::uint8_t>(own.uses + 1);
    enqueue(m_game.facts(card.card).abilities[index], Occasion::of(card), 1);
}

/// Takes the first pending ability one instruction further.
bool Referee::runAbility() {
    Resolution& now = m_state.resolution;
    if (m_state.choicesLeft > 0)
        return goOnPicking();
    const AbilityFacts& ability = m_game.ability(m_state.pending[0].ability);
    if ((!now.begun && !beginAbility(ability)) || now.next == ability.end) {
        endAbility();
        return false;
    }
    const Instruction& instruction = instructionNow(m_game, m_state);
    const Seat owner = occasion().owner();
    const Seat actor = instruction.actor == Side::Own ? owner : opponentOf(owner);
    switch (instruction.code) {
    case Instruction::Code::Do:
        if (startDeed(m_game.effect(instruction.effect)))
            return true;
        if (now.next == ability.end && !m_state.outcome)
            endAbility();
        return false;
    case Instruction::Code::Jump:
        now.next = instruction.after;
        return false;
    case Instruction::Code::If:
        takeBranch(reckoner().holds(instruction.requirement) ? 0 : 1);
        return false;
    case Instruction::Code::Coin: {
        const bool heads = m_state.coins.coin();
        tell(owner, [&] { return event::FlippedCoin{heads}; });
        takeBranch(heads ? 0 : 1);
        return false;
    }
    case Instruction::Code::May:
        if (!m_game.isGoldfish(actor) && reckoner().canDo(instruction.effect, instruction.endEffect))
            return ask(Step::Option, actor);
        takeBranch(1);
        return false;
    case Instruction::Code::Choose:
        break;
    }
    if (!m_game.isGoldfish(actor))
        return ask(Step::Option, actor);
    takeBranch(0);
    return false;
}

/// False if nothing is left to do. An ability whose "if" fails is not used, and so keeps its card face down.
bool Referee::beginAbility(const AbilityFacts& ability) {
    const PendingAbility pending = m_state.pending[0];
    const Ref source = pending.occasion.source;
    Player& owner = player(source.seat);
    if ((ability.gate && !reckoner().holds(*ability.gate)) ||
        (ability.often != Often::AtWill && hasBeenUsed(m_game, owner, pending.ability, source)))
        return false;
    const Place place = placeOf(m_state, source);
    if (ability.often != Often::AtWill) {
        Usage* usage = std::ranges::find(owner.usages, pending.ability, &Usage::ability);
        if (usage == owner.usages.end() && owner.usages.full()) // Only in a forged frame.
            return false;
        if (usage == owner.usages.end())
            owner.usages.push_back({pending.ability, 0, 0});
        if (place != noPlace)
            usage->places |= Places::only(place).bits();
        else if (source.place == noPlace)
            ++usage->offTheLines;
    }
    m_state.upset = m_state.resolution.begun = true;
    m_state.resolution.next = ability.begin;
    if (place != noPlace)
        reveal(source.seat, place);
    if (ability.announced)
        tell(source.seat, [&] { return event::AbilityBegan{mention(source), pending.ability}; });
    if (ability.trigger != Trigger::InPlay)
        return true;
    startStandingEffects(ability, source.seat);
    return false;
}

void Referee::endAbility() {
    returnLookedAt();
    m_state.upset |= m_state.resolution.begun;
    m_state.resolution = {};
    if (--m_state.pending[0].times == 0)
        m_state.pending.eraseAt(0);
}

void Referee::takeBranch(std::size_t index) {
    m_state.resolution.next = instructionNow(m_game, m_state).branches[index].begin;
}

void Referee::chooseOption(std::size_t index) {
    tell(m_state.toAct, [&] {
        return event::ChoseOption{mention(occasion().source), m_state.resolution.next, static_cast<int>(index)};
    });
    takeBranch(index);
}

bool Referee::startDeed(const EffectFacts& effect) {
    Resolution& now = m_state.resolution;
    const Seat seat = effect.reaches(occasion().owner());
    const bool chooses = effect.scope != Scope::Player && effect.cards.pointer == Pointer::Matching;
    if (chooses && !effect.secondHalf)
        now.chosen = {};
    switch (effect.scope) {
    case Scope::Player:
        countReached(affectPlayer(effect, seat, reckoner().amountOf(effect)));
        break;
    case Scope::Modifier:
        now.chosen[seat] = effect.changesPieces ? reckoner().eligibleFor(effect) - army(seat).faceDown : Places();
        if (const int strength = reckoner().timesOf(effect); strength > 0)
            addModifier(occasion().owner(), instructionNow(m_game, m_state).effect, strength);
        break;
    case Scope::Field:
        if (startOnField(effect, seat))
            return true;
        break;
    case Scope::Pile:
        if (startOnPile(effect, seat))
            return true;
        break;
    case Scope::Personal:
        break;
    }
    if (!m_state.outcome)
        endDeed();
    return false;
}

/// Asks only where there is a choice to make.
bool Referee::startOnField(const EffectFacts& effect, Seat seat) {
    const Ref pointed = reckoner().pointedAt(effect.cards.pointer);
    if (pointed.card != noCard && pointed.seat == seat && placeOf(m_state, pointed) == noPlace) {
        affectCardOffTheLines(effect, pointed);
        return false;
    }
    Places cards = reckoner().eligibleFor(effect);
    const int count = effect.picking == Picking::All ? cards.size() : reckoner().countOf(effect);
    const Seat picker = effect.picker(occasion().owner());
    if (effect.picks() && count > 0 && cards.size() > (effect.picking == Picking::UpTo ? 0 : count) &&
        !m_game.isGoldfish(picker)) {
        m_state.aim = {cards};
        return askToPick(count, Step::Pick, picker);
    }
    const int amount = reckoner().amountOf(effect);
    const int strength = reckoner().timesOf(effect);
    for (int left = std::min(count, cards.size()); left > 0; --left) {
        Places rest = cards;
        for (auto skipped =
                 effect.picking == Picking::Random ? m_state.coins.below(static_cast<std::size_t>(cards.size())) : 0;
             skipped > 0; --skipped)
            ++rest;
        cards.remove(rest.first());
        affectPiece(effect, seat, rest.first(), effect.lasting ? strength : amount);
    }
    return false;
}

bool Referee::askToPick(int count, Step step, Seat picker) {
    m_state.choicesLeft = static_cast<std::uint8_t>(count);
    return ask(step, picker);
}

/// One pick may leave nothing for the next.
bool Referee::goOnPicking() {
    const EffectFacts& effect = effectNow(m_game, m_state);
    bool any = effect.operation == Operation::Search && effect.picking == Picking::UpTo;
    if (m_state.step == Step::Pick)
        any = (m_state.aim = aimNow(m_game, m_state)).units.any();
    else if (!any)
        reckoner().forEachOnOffer(effect, [&any](CardId /*card*/) { any = true; });
    if (!any)
        endDeed();
    return any;
}

void Referee::pick(Place place) {
    const EffectFacts& effect = effectNow(m_game, m_state);
    m_state.resolution.picked.add(place);
    affectPiece(effect, effect.reaches(occasion().owner()), place,
                effect.lasting ? reckoner().timesOf(effect) : reckoner().amountOf(effect));
    countChoice();
}

void Referee::take(CardId card) {
    const EffectFacts& effect = effectNow(m_game, m_state);
    affectCard(effect, effect.reaches(occasion().owner()), card);
    countChoice();
}

void Referee::countChoice() {
    if (--m_state.choicesLeft == 0)
        endDeed();
}

void Referee::countReached(int cards) {
    std::uint8_t& reaching = m_state.resolution.reaching;
    reaching = static_cast<std::uint8_t>(std::clamp(reaching + cards, 0, 255));
}

void Referee::endDeed() {
    Resolution& now = m_state.resolution;
    const EffectFacts& effect = effectNow(m_game, m_state);
    if (effect.scope == Scope::Pile && effect.cards.where == Where::Deck)
        player(effect.reaches(occasion().owner())).deck.shuffle();
    if (!effect.firstHalf)
        now.reached = std::exchange(now.reaching, 0);
    m_state.choicesLeft = 0;
    now.picked = {};
    m_state.changed |= aspect::board;
    ++now.next;
}

} // namespace orbat::hoi
