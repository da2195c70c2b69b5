#pragma once

#include "core/cards/card_limits.h"
#include "core/cards/checks/card_checks.h"
#include "core/cards/checks/playable_effects.h"
#include "core/cards/fields/cells.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"
#include "core/support/random.h"

#include <string>

namespace orbat::test {

/// Valid cards that between them use the whole vocabulary, with text that is awkward in every file format.
class RandomCards {
public:
    explicit RandomCards(std::uint64_t seed) : m_random(seed) {}

    Card next() {
        Card card{.set = "random", .id = "card-" + std::to_string(++m_made), .name = text(false)};
        card.kind = any(allOf<Kind>());
        card.faction = any(builtInFactions);
        card.deck = any(allOf<DeckLimit>());
        card.side = oneIn(4);
        card.persistent = oneIn(2);
        card.cost = {between(0, 4), between(0, 1), between(0, 2)};
        card.useCost = {between(0, 1), 0, between(0, 2)};
        card.provides = {between(-1, 2), between(0, 1), between(0, 2), between(0, 1)};
        card.tech = between(0, cardLimits::tech);
        card.armor = between(0, cardLimits::armor);
        card.types = some(allOf<UnitType>(), between(1, cardLimits::types));
        card.phases = some(allOf<Phase>(), between(1, 3));
        for (int i = between(0, 4); i > 0; --i) {
            card.attacks.push_back({any(allOf<Range>()), any(allOf<Token>()), oneIn(3),
                                    between(0, cardLimits::piercing), between(1, 2),
                                    some(allOf<UnitClass>(), between(0, 2))});
        }
        if (!oneIn(4))
            card.attacker = slots();
        card.defender = slots();
        for (const Trait trait : some(allOf<Trait>(), between(0, 3))) {
            if (card.kind == rowOf(trait).kind)
                card.traits.emplace_back(spell(trait));
        }
        clearUnusedFields(card);
        for (int i = between(0, 2); i > 0 && card.kind != Kind::Draft; --i) {
            card.effects.push_back(effect(card, EffectList::Effects));
            if (card.kind == Kind::Doctrine)
                card.breakthrough.push_back(effect(card, EffectList::Breakthrough));
        }
        clearUnusedFields(card);
        card.text = oneIn(2) ? text(true) : "";
        card.flavor = oneIn(2) ? text(true) : "";
        for (int i = between(0, 2); i > 0; --i)
            setCustomValue(card, "note " + text(false), text(true));
        if (oneIn(5))
            card.tabletop = {"file:///C|/my sheets/a;b.png",
                             oneIn(2) ? "back.png" : "",
                             10,
                             7,
                             between(0, 69),
                             m_made % 2 == 0,
                             m_made % 3 == 0,
                             m_made % 5};
        if (m_made % 7 == 0)
            card.faceBleed = m_made % 2 == 0 ? 0 : 3.175;
        return card;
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

    template <class Choices>
    std::vector<typename Choices::value_type> some(const Choices& choices, int count) {
        std::vector<typename Choices::value_type> left(choices.begin(), choices.end());
        std::vector<typename Choices::value_type> taken;
        for (; count > 0; --count) {
            taken.push_back(any(left));
            std::erase(left, taken.back());
        }
        return taken;
    }

    std::string text(bool lines) {
        static constexpr auto pieces =
            spellings("Rifle", "null", "no", "007", "1e3", "=1+1", "#1", "a: b", "a, b;", "- x", "\"q\"", "it's", "[{",
                      "\\n", "Łódź", "Т-34", "戦車", "<b>&amp;", "%1", "*a", "~", "x:\u00A0y", "x\u2028y", "---");
        std::string made(any(pieces));
        for (int i = between(0, 2); i > 0; --i)
            made.append(lines && oneIn(3) ? "\n" : " ").append(any(pieces));
        return made;
    }

    Slots slots() { return {some(allOf<UnitClass>(), between(1, 3)), some(allOf<UnitClass>(), between(0, 2))}; }

    std::string grantable() {
        const Trait trait = any(allOf<Trait>());
        return std::string(spell(rowOf(trait).granted != Granted::Never ? trait : Trait::Frail));
    }

    Effect effect(const Card& card, EffectList list) {
        Effect made = anyEffect();
        while (!whyUnplayable(card, list, made).empty())
            made = anyEffect();
        return made;
    }

    Effect anyEffect() {
        Effect made = defaultEffect(any(allOf<Operation>()));
        made.trigger = oneIn(2) ? Trigger::Play : any(allOf<Trigger>());
        made.duration = oneIn(3) ? Duration::InPlay : any(allOf<Duration>());
        made.amount = between(1, 3) * (shapeOf(made.operation).negative && oneIn(2) ? -1 : 1);
        made.resource = any(playableResources(made.operation));
        made.token = any(playableTokens());
        made.piercing = between(0, 4);
        made.trait = grantable();
        made.slot = any(allOf<UnitClass>());
        if (shapeOf(made.operation).side)
            made.selector.side = any(allOf<Side>());
        made.selector = {
            made.selector.side,          any(allOf<Line>()), oneIn(2) ? UnitClass::Any : any(allOf<UnitClass>()),
            oneIn(4) ? grantable() : "", std::nullopt,       between(0, 2)};
        if (oneIn(2))
            made.selector.kind = made.selector.type == UnitClass::Any ? static_cast<Kind>(between(0, 3)) : Kind::Unit;
        return withoutUnusedParts(made);
    }

    Random m_random;
    int m_made = 0;
};

} // namespace orbat::test
