#pragma once

#include "core/cards/abilities/playable/ability_check.h"
#include "core/cards/abilities/playable/deeds.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"
#include "core/cards/wording/ability_text.h"
#include "core/support/random.h"

namespace orbat::test {

/// Playable abilities that between them use every trigger, operation and form. Each part is drawn blindly, and drawn
/// again until the check admits it.
class RandomAbilities {
public:
    explicit RandomAbilities(std::uint64_t seed) : m_random(seed) {}

    Ability next(const Card& card) {
        m_card = &card;
        for (;;) {
            Ability ability = occasion();
            m_sofar = ability;
            m_sofar.costs.clear();
            for (Deed& cost : ability.costs)
                cost = admitted(true, [&] { return deed(oneIn(2) ? Operation::Pay : any(allOf<Operation>())); });
            ability.clauses = clauses(0);
            if (!checkAbility(ability, card))
                return ability;
        }
    }

    /// Writes `count` abilities into the card's `ability`, a line each. A draft has none.
    void give(Card& card, int count = 1) {
        card.ability.clear();
        for (int i = 0; i < count && card.kind != Kind::Draft; ++i) {
            const std::string text = abilityText(next(card), card).english();
            if (text.size() > 600)
                --i;
            else
                card.ability += (i == 0 ? "" : "\n") + text;
        }
    }

private:
    int between(int least, int most) {
        return least + static_cast<int>(m_random.below(static_cast<std::size_t>(most - least + 1)));
    }
    bool oneIn(int times) { return between(1, times) == 1; }
    template <class Choices>
    typename Choices::value_type any(const Choices& choices) {
        return choices[m_random.below(choices.size())];
    }
    template <class Enum>
    Enum upTo(Enum last) {
        return static_cast<Enum>(between(0, static_cast<int>(last)));
    }
    std::string trait() { return std::string(spell(any(allOf<Trait>()))); }

    Bounds bounds() {
        const int least = between(0, 2);
        return oneIn(2) ? Bounds{least + 1} : Bounds{least, least + between(0, 2)};
    }

    CardFilter filter() {
        constexpr int seldom = 25;
        CardFilter made;
        if (!oneIn(5))
            made.kind = oneIn(6) ? upTo(Kind::Hq) : Kind::Unit;
        if (oneIn(4))
            made.types = oneIn(4) ? static_cast<TypeMask>(between(1, 31)) : maskOf(any(allOf<UnitClass>()));
        if (oneIn(seldom))
            made.notTypes = maskOf(any(allOf<UnitType>()));
        if (oneIn(seldom))
            made.traits = {trait()};
        if (oneIn(seldom))
            made.notTraits = {trait()};
        if (oneIn(seldom))
            made.faction = any(builtInFactions);
        if (oneIn(seldom))
            made.name = any(spellings("Rifle", "T-34", "Sd.Kfz. 251"));
        for (Bounds* part : {&made.cost, &made.tech, &made.armor})
            *part = oneIn(seldom) ? bounds() : Bounds{};
        if (oneIn(10))
            made.conditions = static_cast<std::uint8_t>(between(1, 14));
        if (oneIn(seldom))
            made.faceDown = oneIn(2);
        if (oneIn(5))
            made.line = upTo(Line::Battle);
        if (oneIn(10))
            made.stance = upTo(Stance::Defending);
        made.others = oneIn(10);
        return normalised(made);
    }

    Selection selection(bool picks) {
        if (oneIn(3))
            return {.pointer = upTo(Pointer::Chosen), .filter = oneIn(picks ? 8 : 2) ? filter() : CardFilter{}};
        Selection made{.whose = upTo(Whose::Both), .where = oneIn(2) ? Where::Play : upTo(Where::LookedAt)};
        if (made.where == Where::Play || oneIn(2))
            made.filter = filter();
        if (made.where == Where::LookedAt)
            made.whose = Whose::Own;
        made.picking = picks ? upTo(Picking::Random) : Picking::All;
        made.count = made.picking == Picking::All ? 0 : between(1, 3);
        return made;
    }

    Quantity quantity() {
        Quantity made{.measured = oneIn(3) ? Measured::Cards : upTo(Measured::Reached)};
        if (made.measured == Measured::Number)
            made.number = between(0, 3);
        if (made.measured == Measured::Cards || made.measured == Measured::Happenings)
            made.cards = selection(false);
        if (made.measured >= Measured::Owned && made.measured <= Measured::Vp)
            made.whose = upTo(Whose::Enemy);
        if (made.measured == Measured::Owned || made.measured == Measured::Unspent)
            made.resource = any(allOf<Resource>());
        if (made.measured == Measured::Happenings) {
            made.happening = any(allOf<Trigger>());
            made.period = upTo(Period::ThisBattle);
        }
        return made;
    }

    Deed deed(Operation operation) {
        Deed made{.operation = operation,
                  .player = oneIn(3) ? upTo(Whose::Both) : Whose::Own,
                  .cards = selection(true),
                  .amount = oneIn(30) ? wholePrice : between(1, 3) * (oneIn(3) ? -1 : 1),
                  .resource = any(allOf<Resource>()),
                  .token = upTo(Token::Kill),
                  .piercing = oneIn(2) ? ignoresArmor : between(0, 4),
                  .trait = trait(),
                  .slot = any(allOf<UnitClass>()),
                  .line = upTo(Line::Reserve),
                  .ban = upTo(Ban::Drawing),
                  .duration = m_sofar.trigger == Trigger::InPlay ? Duration::InPlay : any(allOf<Duration>()),
                  .price = upTo(PriceOf::Drawing),
                  .minimum = oneIn(4) ? 1 : 0,
                  .nextOnly = oneIn(4)};
        if (oneIn(8))
            made.per = {quantity(), oneIn(3) ? 2 : 1, oneIn(3) ? 3 : 0};
        if (oneIn(5))
            made.against = filter();
        if (oneIn(4))
            made.priceIn = any(allOf<Resource>());
        return normalised(withoutUnusedParts(made), *m_card);
    }

    /// Whether the check admits a clause after the deeds so far. A last one keeps a mere choice from being refused.
    [[nodiscard]] bool admits(const Clause& clause) const {
        Ability tried = m_sofar;
        tried.clauses.push_back(clause);
        if (clause.deed.operation == Operation::Select && tried.trigger != Trigger::InPlay)
            tried.clauses.emplace_back();
        return !checkClauses(tried, *m_card);
    }

    template <class Draw>
    Deed admitted(bool asCost, Draw draw) {
        Deed made;
        for (int tries = 0; tries < 40; ++tries) {
            made = draw();
            Ability paying{.trigger = Trigger::Used, .costs = {made}, .clauses = {{}}};
            if (asCost ? !checkClauses(paying, *m_card) : admits({.deed = made}))
                break;
        }
        if (!asCost)
            m_sofar.clauses.push_back({.deed = made});
        return made;
    }

    Requirement requirement() {
        Requirement made;
        const Deed filler{.operation = Operation::AddSlot,
                          .duration = m_sofar.trigger == Trigger::InPlay ? Duration::InPlay : Duration::Round};
        for (int tries = 0, wanted = oneIn(4) ? 2 : 1; tries < 40 && std::ssize(made.parts) < wanted; ++tries) {
            const Comparing part = normalised(
                Comparing{quantity(), upTo(Relation::Less), oneIn(5) ? quantity() : Quantity{.number = between(0, 3)}});
            if (!staysInPlay(*m_card) || admits({Clause::Form::If, {}, {{part}}, {{{.deed = filler}}, {}}}))
                made.parts.push_back(part);
        }
        made.anyWillDo = made.parts.size() > 1 && oneIn(2);
        return made;
    }

    Clause clause(int depth) {
        const bool standing = m_sofar.trigger == Trigger::InPlay;
        Clause made{oneIn(3 + 4 * depth) && depth < 2 ? upTo(standing ? Clause::Form::If : Clause::Form::Coin)
                                                      : Clause::Form::Do};
        if (made.form == Clause::Form::Do) {
            Operation operation = any(allOf<Operation>());
            while (standing && !shapeOf(operation).lasting)
                operation = any(allOf<Operation>());
            made.deed = admitted(false, [&] { return deed(operation); });
            return made;
        }
        if (made.form == Clause::Form::If)
            made.requirement = requirement();
        else if (made.form != Clause::Form::Coin && oneIn(5))
            made.deed.player = Whose::Enemy;
        made.branches.resize(made.form == Clause::Form::May || (made.form == Clause::Form::Choose && oneIn(3)) ? 3 : 2);
        for (Clauses& branch : made.branches) {
            if (&branch == &made.branches.front() || made.form == Clause::Form::Choose || oneIn(2))
                branch = clauses(depth + 1);
        }
        return made;
    }

    Clauses clauses(int depth) {
        Clauses made{clause(depth)};
        while (made.size() < 3 && oneIn(3 + 2 * depth))
            made.push_back(clause(depth));
        return made;
    }

    Ability occasion() {
        const std::array usual{Trigger::Play, Trigger::InPlay, Trigger::Used};
        const Trigger trigger = oneIn(3) ? any(usual) : any(allOf<Trigger>());
        for (int tries = 0; tries < 20; ++tries) {
            Ability made{.trigger = trigger, .often = oneIn(4) ? upTo(Often::OncePerGame) : Often::AtWill};
            const TriggerRow& row = rowOf(trigger);
            if (row.about != About::Nothing)
                made.about = oneIn(2) ? Selection{.pointer = Pointer::This}
                                      : Selection{.whose = upTo(Whose::Both),
                                                  .filter = row.about == About::Card ? filter() : CardFilter{}};
            if (const CardFilter other = filter(); oneIn(4) && other != CardFilter{.kind = Kind::Unit})
                made.other = other;
            if (oneIn(3))
                made.phase = any(allOf<Phase>());
            if (oneIn(4))
                made.range = any(allOf<Range>());
            made.costs.resize(trigger == Trigger::Used ? static_cast<std::size_t>(between(0, 2)) : 0);
            if (!checkOccasion(made, *m_card)) {
                return made;
            }
        }
        return {};
    }

    Random m_random;
    const Card* m_card = nullptr;
    Ability m_sofar; // The occasion, with the deeds so far in one list.
};

} // namespace orbat::test
