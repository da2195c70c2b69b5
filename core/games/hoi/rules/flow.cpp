#include "core/games/hoi/rules/field.h"
#include "core/games/hoi/rules/legality.h"
#include "core/games/hoi/rules/referee.h"

namespace orbat::hoi {

State Game::start(std::uint64_t seed, Events* log) const {
    State state;
    Referee(*this, state, log).begin(seed);
    return state;
}

void Game::apply(State& state, Action action, Events* log) const {
    Referee(*this, state, log).apply(action);
}

void Referee::begin(std::uint64_t seed) {
    constexpr Stock startingResources = Stock::of(5, 3, 0); // 2.1
    for (const Seat seat : {Seat{0}, Seat{1}}) {
        player(seat).deck = DrawPile(m_game.deckList(seat), deriveSeed(seed, seat));
        assets(seat).owned = assets(seat).available = startingResources;
        while (assets(seat).memories.size() < m_game.tables().memories.size())
            assets(seat).memories.push_back({});
    }
    m_state.coins = Random(deriveSeed(seed, 2));
    advance();
}

void Referee::apply(Action action) {
    const Seat seat = m_state.toAct;
    m_state.upset = false;
    ++m_state.actionsInRound;
    // A case that returns leaves the player in the same step, unless an ability steps in.
    const auto stay = [this] {
        if (!m_state.pending.empty() || isStale()) [[unlikely]]
            advance();
    };
    switch (action.verb) {
    case Verb::Restore:
        restore(action.subject);
        return stay();
    case Verb::Draw:
        pay(seat, priceToDraw(m_game, m_state, seat));
        useUpDiscounts(seat, PriceOf::Drawing, noCard);
        draw(seat, DrawCause::Paid);
        return stay();
    case Verb::Trade:
        move(seat, action.subject);
        [[fallthrough]];
    case Verb::Move:
        move(seat, action.verb == Verb::Trade ? action.detail : action.subject);
        return stay();
    case Verb::Commit:
        commit(action.subject, action.detail);
        return stay();
    case Verb::CommitFromHand:
        commitFromHand(action.subject, action.detail);
        return stay();
    case Verb::Fire:
        return force(seat).acting.add(action.subject);
    case Verb::Mulligan:
        return mulligan();
    case Verb::Discard:
        if (m_state.step == Step::Draw) {
            discard(seat, action.subject, DiscardCause::Chosen);
            return stay();
        }
        [[fallthrough]];
    case Verb::Take:
        take(action.subject);
        break;
    case Verb::Use:
    case Verb::UseCard:
        use(userOf(m_state, seat, action), action.detail);
        break;
    case Verb::Option:
        chooseOption(action.subject);
        break;
    case Verb::Scrap:
        scrap(seat, action.subject);
        break;
    case Verb::Done:
        tellPass(false);
        endStep();
        break;
    case Verb::Choose:
        chooseDoctrine(action.subject);
        break;
    case Verb::Return:
        putBack(action.subject);
        break;
    case Verb::Play:
        play(action.subject, static_cast<Row>(action.detail));
        break;
    case Verb::Buy:
        buy(action.subject, static_cast<Row>(action.detail));
        break;
    case Verb::Attack:
        attack(action.subject);
        break;
    case Verb::Defend:
        defend(action.subject);
        break;
    case Verb::Swap:
        swapWith(action.subject);
        break;
    case Verb::SwapFromHand:
        swapWithHand(action.subject);
        break;
    case Verb::Target:
        if (m_state.step == Step::Pick)
            pick(action.subject);
        else
            placeToken(action.subject);
        break;
    }
    advance();
}

void Referee::advance() {
    while (!m_state.outcome) {
        // The tokens of a range land together, and only then do abilities answer (12.4).
        const bool landing = m_state.stage == Stage::PlaceTokens && !m_state.battle.shots.empty();
        if (isStale() && !landing) [[unlikely]]
            refresh();
        if (m_state.pending.empty())
            m_state.chain = 0;
        if (m_state.pending.empty() || landing ? runStage() : runAbility())
            return;
    }
}

bool Referee::runStage() {
    switch (m_state.stage) {
    case Stage::ChooseDoctrine:
        return offer(Step::ChooseDoctrine);
    case Stage::ReturnCards:
        return offer(Step::ReturnCards);
    case Stage::Repair:
        return offer(Step::Repair);
    case Stage::Draw:
        return offer(Step::Draw);
    case Stage::Armament:
        return offer(Step::Armament);
    case Stage::Rearrange:
        return offer(Step::Rearrange);
    case Stage::Battle:
        return offer(Step::Battle);
    case Stage::Commit:
        return offerCommitment();
    case Stage::Respond:
        return offer(Step::Respond);
    case Stage::Reserves:
        return offer(Step::Reserves);
    case Stage::Prepare:
        return offer(Step::Prepare);
    case Stage::Fire:
        return offer(Step::Fire);
    case Stage::Swap:
        return offerSwap();
    case Stage::PlaceTokens:
        return offerToken();
    case Stage::Reveal:
        revealDoctrines();
        break;
    case Stage::RoundStart:
        startRound();
        break;
    case Stage::RepairStart:
        startRepair();
        break;
    case Stage::RoundEnd:
        endRound();
        break;
    case Stage::BattleEnd:
        endBattle();
        break;
    case Stage::NextRange:
        startRange(m_state.battle.fighting ? indexOf(m_state.battle.range) + 1 : 0);
        break;
    case Stage::Act:
        actAll();
        break;
    }
    return false;
}

bool Referee::ask(Step step, Seat seat) {
    m_state.step = step;
    m_state.toAct = seat;
    return true;
}

/// Asks, unless there is nothing to decide: then the step ends as if by `Done`.
bool Referee::offer(Step step) {
    const Seat seat = m_state.turn;
    ask(step, seat);
    if (m_state.begun || (!m_game.isGoldfish(seat) && Legality(m_game, m_state).hasChoice()))
        return m_state.begun = true;
    tellPass(true);
    endStep();
    return false;
}

/// That a pass was forced is kept secret where it would tell the opponent about a hand or about face-down units.
void Referee::tellPass(bool forced) {
    const Seat seat = m_state.turn;
    if (!m_log || m_game.isGoldfish(seat))
        return;
    if (m_state.step == Step::Respond)
        record(
            {seat, event::Passed{true, forced, forced && (army(seat).faceDown.any() || !player(seat).hand.empty())}});
    else if (m_state.step == Step::Battle && std::ranges::none_of(assets(seat).doctrines, [this](const Stack& stack) {
                 return stack.used > 0 && m_game.facts(stack.card).canAttack();
             }))
        record({seat, event::Passed{false, forced, forced}});
}

void Referee::enter(Stage stage, Seat turn) {
    m_state.stage = stage;
    m_state.turn = turn;
    m_state.begun = false;
}

/// For what both players do one after the other (3.1).
void Referee::passTurn(Seat first, Stage again, Stage next) {
    enter(m_state.turn == first ? again : next, opponentOf(m_state.turn));
}

/// One player's part of a phase ends, and whatever comes next begins.
void Referee::passPhase(Phase phase, Stage again, Stage next) {
    constexpr TriggerMask ofPhases = bitOf(Trigger::PhaseStart) | bitOf(Trigger::PhaseEnd) | bitOf(Trigger::RoundEnd);
    if ((m_game.tables().triggers & ofPhases) == 0) [[likely]]
        return passTurn(m_state.initiative, again, next);
    if (m_state.stage != Stage::Rearrange)
        setOff({Trigger::PhaseEnd, m_state.turn, noRef, noRef, phase});
    passTurn(m_state.initiative, again, next);
    const Stage stage = m_state.stage;
    if (stage == Stage::RoundEnd) {
        for (const Seat seat : {m_state.initiative, opponentOf(m_state.initiative)})
            setOff({Trigger::RoundEnd, seat});
    } else if (stage != Stage::RepairStart && stage != Stage::Rearrange) {
        setOff({Trigger::PhaseStart, m_state.turn, noRef, noRef,
                stage == Stage::Draw       ? Phase::Draw
                : stage == Stage::Armament ? Phase::Armament
                                           : Phase::Battle});
    }
}

void Referee::endStep() {
    const Seat attacker = m_state.battle.attacker;
    switch (m_state.step) {
    case Step::ChooseDoctrine:
        return dealOpeningHand();
    case Step::ReturnCards:
        return endOpening();
    case Step::Repair:
        return passPhase(Phase::Repair, Stage::RepairStart, Stage::Draw);
    case Step::Draw:
        return passPhase(Phase::Draw, Stage::Draw, Stage::Armament);
    case Step::Armament:
        return passPhase(Phase::Armament, Stage::Armament, Stage::Rearrange);
    case Step::Rearrange:
        return passPhase(Phase::Armament, Stage::Rearrange, Stage::Battle);
    case Step::Battle:
        return passPhase(Phase::Battle, Stage::Battle, Stage::RoundEnd);
    case Step::Respond:
        return breakThrough();
    case Step::Commit:
        return endCommitment();
    case Step::Reserves:
        if (m_state.turn == attacker)
            return enter(Stage::Reserves, opponentOf(attacker));
        for (const Seat seat : {attacker, opponentOf(attacker)})
            setOff({Trigger::PhaseStart, seat, noRef, noRef, Phase::Combat});
        return enter(Stage::NextRange, attacker);
    case Step::Prepare:
        return passTurn(attacker, Stage::Prepare, Stage::Fire);
    case Step::Fire:
        return passTurn(attacker, Stage::Fire, Stage::Act);
    case Step::Discard:
    case Step::Search:
    case Step::Pick:
        return endDeed();
    case Step::Option:
        return takeBranch(1);
    case Step::Swap:
    case Step::PlaceToken:
    case Step::Over:
        return;
    }
}

void Referee::checkVictory(Seat seat) {
    if (assets(seat).victoryPoints >= m_game.options().victoryPoints) // 10.1
        finish(seat, Ending::VictoryDay);
}

void Referee::finish(std::optional<Seat> winner, Ending ending) {
    m_state.outcome = Outcome{winner, ending == Ending::RoundCap, m_state.round};
    m_state.step = Step::Over;
    returnLookedAt();
    m_state.pending.clear();
    m_state.resolution = {};
    tell(winner.value_or(0), [&] { return event::GameEnded{ending}; });
}

void Referee::record(const Event& event) {
    m_log->push_back(event);
}

} // namespace orbat::hoi
