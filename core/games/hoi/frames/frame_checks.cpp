#include "core/games/hoi/frames/frame_checks.h"

#include "core/support/fields.h"

#include <algorithm>

namespace orbat::hoi {

namespace {

class Inspector {
public:
    Inspector(const Game& game, const State& state)
        : m_game(game), m_tables(game.tables()), m_state(state), m_battle(state.battle) {}

    [[nodiscard]] bool position(Seat viewer) const {
        const std::optional<Outcome>& outcome = m_state.outcome;
        if (!isSeat(viewer) || !isSeat(m_state.toAct) || !isSeat(m_state.initiative) || !isSeat(m_battle.attacker) ||
            m_state.round < 0 || !fine(m_state.round))
            return false;
        if (outcome && (!isSeat(outcome->winner.value_or(0)) || outcome->rounds != m_state.round))
            return false;
        return player(viewer, true) && player(opponentOf(viewer), false) && force(0) && force(1) &&
               allFine(m_state.pending) && allFine(m_battle.shots) && step() && course();
    }

    [[nodiscard]] bool event(const Event& event) const {
        const auto fields = [this](const auto& what) {
            return std::apply([this](const auto&... field) { return (this->fine(field) && ...); }, fieldsOf(what));
        };
        if (const auto* began = event.as<event::AbilityBegan>();
            began && (!isIndex(began->ability, m_tables.abilities) || !isCard(began->card.card)))
            return false;
        if (const auto* chose = event.as<event::ChoseOption>();
            chose &&
            (!isIndex(chose->instruction, m_tables.instructions) || !isCard(chose->card.card) ||
             !isIndex(chose->option, m_tables.instructions[static_cast<std::size_t>(chose->instruction)].branches)))
            return false;
        return isSeat(event.seat) && std::visit(fields, event.what);
    }

private:
    static bool isIndex(int index, const auto& table) { return index >= 0 && index < std::ssize(table); }
    static bool isSeat(Seat seat) { return seat <= 1; }
    [[nodiscard]] bool isCard(CardId card) const { return card < m_game.cardCount(); }
    [[nodiscard]] bool isCardOrNone(CardId card) const { return isCard(card) || card == noCard; }
    [[nodiscard]] bool allCards(const auto& cards) const {
        return std::all_of(cards.begin(), cards.end(), [this](CardId card) { return isCard(card); });
    }
    [[nodiscard]] bool allFine(const auto& values) const {
        return std::all_of(values.begin(), values.end(), [this](const auto& value) { return this->fine(value); });
    }

    // One check for each type that a field can have. Reading has kept flags and enums within their types.
    template <class T>
    requires std::is_enum_v<T> || std::is_same_v<T, bool> || std::is_same_v<T, Landing>
    static bool fine(T /*value*/) { return true; }
    static bool fine(int number) { return number > -1'000'000 && number < 1'000'000; }
    static bool fine(Stock stock) {
        return std::min({stock.factory, stock.infrastructure, stock.supply, stock.tech}) >= 0 &&
               std::max({stock.factory, stock.infrastructure, stock.supply, stock.tech}) <= capacity::resource + 1;
    }
    static bool fine(const RoundSummary& round) {
        return fine(round.owned) && fine(round.unspent) && fine(round.victoryPoints);
    }
    [[nodiscard]] bool fine(Modifier modifier) const {
        return modifier.effect < m_tables.effects.size() && modifier.strength >= 0;
    }
    [[nodiscard]] bool fine(const Mark& mark) const { return mark.effect < m_tables.effects.size(); }
    [[nodiscard]] bool fine(Usage usage) const { return usage.ability < m_tables.abilities.size(); }
    [[nodiscard]] bool fine(const PendingAbility& pending) const {
        const Ref source = pending.occasion.source;
        return pending.ability < m_tables.abilities.size() && pending.occasion == Occasion::of(source) &&
               isCard(source.card) && isSeat(source.seat) &&
               (source.place < capacity::places || source.place == noPlace);
    }
    [[nodiscard]] bool fine(const Mention& mention) const {
        return isCardOrNone(mention.card) && isSeat(mention.owner);
    }
    [[nodiscard]] bool fine(const Edit& edit) const {
        return isSeat(edit.seat) && isCardOrNone(edit.card) && fine(edit.amount);
    }
    [[nodiscard]] bool fine(const Shot& shot) const {
        return isHarmful(shot.token) && isSeat(shot.firer) && isCard(shot.source) &&
               shot.targets <= maskOf(UnitClass::Any) && (shot.from < capacity::places || shot.from == noPlace);
    }

    [[nodiscard]] bool player(Seat seat, bool own) const {
        const Player& player = m_state.players[seat];
        const Assets& assets = player.assets;
        for (const Place place : player.army.occupied) {
            const Piece& piece = player.army[place];
            const bool concealed = !own && player.army.faceDown.has(place);
            if ((concealed ? piece.card != noCard : !isCard(piece.card)) ||
                piece.types != m_game.facts(piece.card).types ||
                player.army.units.has(place) != (concealed || m_game.facts(piece.card).kind == Kind::Unit) ||
                std::cmp_greater(std::bit_width(piece.traits), m_tables.traitIds.size()) ||
                piece.bans >= bitOf(Ban::Playing))
                return false;
        }
        // The table plays on from a frame to foresee a move, so each pile must have room for what can come to it.
        const std::size_t cards =
            player.hand.size() + assets.inPlay.size() + assets.activeHqs.size() + assets.discards.size() +
            static_cast<std::size_t>(player.deck.size() + (player.army.occupied - player.bought).size());
        if (cards > capacity::deck || !allFine(player.comingModifiers) ||
            ((player.peculiar | player.unannounced | player.bought) - player.army.occupied).any())
            return false;
        bool deckIsFine = true;
        int listed = 0;
        player.deck.forEach([&](CardId card) {
            deckIsFine = deckIsFine && isCard(card);
            ++listed;
        });
        return deckIsFine && (!own || listed == player.deck.size()) && doctrines(assets) && fine(assets.owned) &&
               fine(assets.available) && fine(assets.victoryPoints) && allFine(assets.modifiers) &&
               allFine(player.marks) && (player.watching - player.army.occupied).empty() && allFine(player.usages) &&
               assets.memories.size() == m_tables.memories.size() && allCards(assets.inPlay) &&
               allCards(assets.activeHqs) && allCards(assets.discards) && isCardOrNone(player.secretDoctrine.card) &&
               std::ranges::all_of(player.hand, [&](CardId card) { return own ? isCard(card) : isCardOrNone(card); });
    }

    /// Each doctrine in play is counted in one stack.
    [[nodiscard]] bool doctrines(const Assets& assets) const {
        const auto isDoctrine = [this](CardId card) { return m_game.facts(card).kind == Kind::Doctrine; };
        std::ptrdiff_t stacked = 0;
        for (const Stack& stack : assets.doctrines) {
            if (!isDoctrine(stack.card) || findStack(assets.doctrines, stack.card) != &stack || stack.copies == 0 ||
                std::ranges::count(assets.inPlay, stack.card) != stack.copies)
                return false;
            stacked += stack.copies;
        }
        return stacked == std::ranges::count_if(assets.inPlay, isDoctrine);
    }

    [[nodiscard]] bool force(Seat seat) const {
        const Force& force = m_battle.forces[seat];
        Places inSlots;
        for (const Slot& slot : force.slots) {
            if (slot.filled() && !(m_state.players[seat].army.units - inSlots).has(slot.unit))
                return false;
            if (slot.filled())
                inSlots.add(slot.unit);
        }
        return inSlots == force.members && isCardOrNone(force.doctrine) &&
               ((force.acting | force.covering | force.swapping) - inSlots).empty();
    }

    [[nodiscard]] const Instruction& instruction() const { return m_tables.instructions[m_state.resolution.next]; }
    [[nodiscard]] bool asks() const {
        return !m_state.pending.empty() && m_state.resolution.next < m_tables.instructions.size();
    }

    [[nodiscard]] bool step() const {
        if (!isSeat(m_state.resolution.lookedAtDeck) || !allCards(m_state.resolution.lookedAt))
            return false;
        if (m_state.outcome.has_value() != (m_state.step == Step::Over))
            return false;
        if (m_battle.underway && !isCard(m_battle.forces[m_battle.attacker].doctrine))
            return false;
        switch (m_state.step) {
        case Step::Swap:
            return (m_battle.forces[m_state.toAct].members - m_battle.forces[m_state.toAct].swapping)
                .has(m_battle.swapper);
        case Step::PlaceToken:
            return !m_battle.shots.empty();
        case Step::Discard:
        case Step::Search:
        case Step::Pick:
            return asks() && instruction().code == Instruction::Code::Do;
        case Step::Option:
            return asks() && !instruction().branches.empty();
        default:
            return true;
        }
    }

    /// The table plays on from any step that no ability asks, so the stage and the battle must be those of the step.
    [[nodiscard]] bool course() const {
        const Step step = m_state.step;
        if (step == Step::Over || isAskedByAbility(step))
            return true;
        // No ability is under way. Cards to return are counted like its choices.
        if (!m_state.pending.empty() || m_state.resolution != Resolution() ||
            (m_state.choicesLeft > 0 && step != Step::ReturnCards))
            return false;
        const bool placing = step == Step::PlaceToken;
        const bool inBattle = placing || step == Step::Respond || step == Step::Commit || step == Step::Reserves ||
                              step == Step::Prepare || step == Step::Fire || step == Step::Swap;
        const bool undefended = step == Step::Respond || (step == Step::Commit && m_state.toAct == m_battle.attacker);
        const auto isUnformed = [this](Seat seat) { return m_battle.forces[seat].slots.empty(); };
        // A stage that offers a step has its name.
        return (placing ? m_state.stage == Stage::PlaceTokens : spell(m_state.stage) == spell(step)) &&
               m_battle.underway == inBattle && (inBattle || (isUnformed(0) && isUnformed(1))) &&
               (!undefended || isUnformed(m_battle.defender())) &&
               (step != Step::Respond || m_state.toAct == m_battle.defender()) &&
               (m_battle.shots.empty() || placing || step == Step::Swap);
    }

    const Game& m_game;
    const AbilityTables& m_tables;
    const State& m_state;
    const Battle& m_battle;
};

} // namespace

bool makesSense(const Game& game, const State& seen, Seat viewer, const Events& events) {
    const Inspector inspector(game, seen);
    return inspector.position(viewer) &&
           std::ranges::all_of(events, [&](const Event& event) { return inspector.event(event); });
}

} // namespace orbat::hoi
