#pragma once

#include "core/bots/play_out.h"
#include "core/cards/checks/card_checks.h"
#include "core/games/hoi/bots/standard_bot.h"
#include "tests/support/random_abilities.h"

#include <algorithm>

namespace orbat::test {

/// Invents a deck of 60 cards, and the cards for it. Unlike `RandomCards` it follows a designer's rules of thumb, so
/// that its games are contests: doctrines suit the units, and prices roughly follow strength. Abilities are random.
class DeckInventor {
public:
    /// So many cards in a hundred get an ability in words.
    DeckInventor(std::uint64_t seed, int abilityPercent)
        : m_random(seed), m_abilities(seed), m_set("invented-" + std::to_string(seed)),
          m_abilityPercent(abilityPercent) {}

    /// Both seats have the deck.
    CardSetup mirror() {
        m_theme = {anyType(), anyType(), anyType(), UnitType::Infantry};
        side({.id = "roads", .kind = Kind::Economy, .provides = {.factory = -1, .infrastructure = 1}});
        side({.id = "research", .kind = Kind::Economy, .cost = {.infrastructure = 3}, .provides = {.tech = 1}});
        add({.kind = Kind::Economy, .cost = {.infrastructure = 1}, .provides = {.factory = 1}}, between(7, 13));
        fill(between(0, 3), [this] { return economy(); });
        fill(between(6, 10), [this] { return doctrine(); });
        fill(between(3, 8), [this] { return hq(); });
        fill(60 - countCards(m_setup.decks[0].main), [this] { return unit(); });
        m_setup.decks[1] = m_setup.decks[0];
        return m_setup;
    }

private:
    int between(int least, int most) {
        return least + static_cast<int>(m_random.below(static_cast<std::size_t>(most - least + 1)));
    }
    bool oneIn(int times) { return between(1, times) == 1; }
    template <class Item>
    Item any(std::initializer_list<Item> items) {
        return items.begin()[m_random.below(items.size())];
    }
    UnitType anyType() {
        using enum UnitType;
        return any({Infantry, Infantry, Infantry, Tank, Tank, Tank, Support, Bomber, Fighter});
    }
    UnitType themeType() { return m_theme[m_random.below(m_theme.size())]; }

    void side(Card card) {
        card.set = "invented";
        card.name = card.id;
        m_setup.format.sideCards.push_back(card.ref());
        m_setup.cards.push_back(std::move(card));
    }

    void add(Card card, int copies) {
        card.set = m_set;
        card.name = card.id = "card-" + std::to_string(m_setup.cards.size());
        m_setup.decks[0].main.push_back({card.name, card.ref(), copies});
        m_setup.cards.push_back(std::move(card));
    }

    template <class Invent>
    void fill(int cards, Invent invent) {
        while (cards > 0) {
            Card card = invent();
            card.name = card.id = "card";
            if (!checkValues(card).empty())
                continue;
            if (between(1, 100) <= m_abilityPercent || (card.kind == Kind::Hq && card.effects.empty()))
                m_abilities.give(card);
            const int copies = std::min(cards, between(1, card.kind == Kind::Hq ? 3 : 4));
            add(std::move(card), copies);
            cards -= copies;
        }
    }

    Card economy() {
        Card card{.kind = Kind::Economy, .provides = {.factory = between(0, 2), .supply = between(0, 2)}};
        card.cost = {.factory = between(0, 2), .infrastructure = std::clamp(card.provides.total(), 1, 3)};
        if (oneIn(3)) {
            card.traits.emplace_back(spell(Trait::FieldFactory));
            card.cost = {.supply = 1 + card.provides.total()};
        }
        return card;
    }

    Effect barrage(Trigger trigger, int targets) {
        const Token token = oneIn(5) ? Token::Damage : Token::Suppression;
        return {.trigger = trigger,
                .operation = Operation::GiveToken,
                .token = token,
                .piercing = between(2, 5),
                .selector = {.side = Side::Enemy, .line = Line::Front, .count = targets}};
    }

    Card doctrine() {
        using enum UnitClass;
        Card card{.kind = Kind::Doctrine, .cost = {.supply = any({1, 1, 1, 2})}};
        if (m_doctrines++ > 1 && oneIn(6)) {
            card.defender = {{Ground, Any}, {Ground, Any}};
            return card;
        }
        const int slots = any({1, 2, 2, 2, 2, 3, 3, 3, 4});
        for (int slot = 0; slot < slots; ++slot) {
            const auto type = static_cast<UnitClass>(themeType());
            const UnitClass wide = type == Bomber || type == Fighter ? Air : Ground;
            card.attacker.front.push_back(any({type, type, type, wide}));
            if (slot < 3)
                card.defender.front.push_back(slot > 0 && (wide == Air || oneIn(2)) ? Any : wide);
        }
        for (int extra = between(0, 2); extra > 0; --extra)
            card.attacker.extra.push_back(any({Any, Any, Ground, Air}));
        if (oneIn(5))
            card.defender.extra.push_back(Any);
        card.useCost.supply = any({0, 1, 1, 1, 2});
        card.breakthrough.push_back({.amount = std::max(1, slots + any({-1, 0, 0, 0, 1}))});
        if (!oneIn(3))
            card.effects.push_back(barrage(Trigger::Attack, slots > 2 ? between(1, 2) : 1));
        return card;
    }

    Card hq() {
        using enum Operation;
        Card card{.kind = Kind::Hq, .cost = {.supply = between(0, 2)}};
        Effect effect = defaultEffect(any({GiveToken, GiveToken, Draw, Repair, Resupply, Piercing, Armor, Vp, Vp}));
        effect.amount = between(1, 2);
        if (effect.operation == GiveToken) {
            effect = barrage(Trigger::Play, between(2, 5));
            card.cost.supply = effect.selector.count - between(0, 1);
            card.phases = {Phase::Battle};
        } else if (effect.operation == Draw) {
            card.phases = {Phase::Draw, Phase::Armament};
        } else if (effect.operation == Repair || effect.operation == Resupply) {
            effect.selector.count = std::exchange(effect.amount, 1) + 1;
            card.phases = {Phase::Repair};
        } else if (effect.operation == Vp) { // It gets an ability in words instead.
            card.phases = {any({Phase::Draw, Phase::Armament, Phase::Armament, Phase::Battle, Phase::Combat})};
            card.persistent = oneIn(3);
            return card;
        } else {
            card.phases = {Phase::Battle, Phase::Combat};
        }
        card.effects.push_back(effect);
        return card;
    }

    Card unit() {
        using enum Token;
        Card card{.tech = any({0, 0, 0, 0, 1, 1, 2}), .types = {oneIn(6) ? anyType() : themeType()}};
        if (const UnitType second = anyType(); oneIn(12) && second != card.types[0])
            card.types.push_back(second);
        card.armor = card.types[0] == UnitType::Tank ? between(1, 5) : any({1, 1, 1, 2});
        int points = 1 + 4 * (card.armor - 1) - 3 * card.tech + between(-3, 3);
        for (int attacks = any({1, 1, 2}); attacks > 0; --attacks) {
            Attack attack{any({Range::Artillery, Range::Battle, Range::Battle, Range::Close}),
                          attacks == 1 ? any({Suppression, Damage, Damage, Damage, Kill})
                                       : any({Pin, Pin, Suppression, Damage, Cover, Swap})};
            if (attack.token != Cover && attack.token != Swap) {
                attack.inverse = oneIn(8);
                attack.piercing = between(1, 5);
                if (oneIn(5))
                    attack.targets = {any({UnitClass::Ground, UnitClass::Ground, UnitClass::Tank, UnitClass::Air})};
                points += 2 * static_cast<int>(attack.token) + attack.piercing + 3 - 2 * static_cast<int>(attack.range);
            }
            card.attacks.push_back(attack);
        }
        for (int traits = any({0, 0, 1, 1, 2}); traits > 0; --traits)
            if (const auto trait = static_cast<Trait>(between(0, static_cast<int>(Trait::Hidden)));
                !card.hasTrait(trait))
                card.traits.emplace_back(spell(trait));
        if (card.types[0] == UnitType::Support && card.traits.empty())
            card.traits.emplace_back(spell(any({Trait::Artillery, Trait::AntiAir})));
        card.cost.factory = std::max(1, (points + 6) / 7);
        return card;
    }

    Random m_random;
    RandomAbilities m_abilities;
    std::string m_set;
    int m_abilityPercent;
    std::array<UnitType, 4> m_theme{};
    int m_doctrines = 0;
    CardSetup m_setup;
};

/// Training takes its decks from seeds at or above this, so those below are new to the expert.
inline constexpr std::uint64_t firstTrainingSeed = 1'000'000;

/// Whether standard bots decide nine games in ten, and not before the sixth round. Random abilities often make a deck
/// a stalemate, or a lottery for the card that wins at once.
inline bool isContest(const hoi::Game& game) {
    const hoi::StandardBot bot(game);
    Random unused;
    int others = 0;
    for (std::uint64_t seed = 0; seed < 20 && others <= 2; ++seed) {
        hoi::State state = game.start(seed);
        const Outcome outcome = playOut(game, state, bot, bot, unused);
        others += int{!outcome.winner || outcome.rounds < 6};
    }
    return others <= 2;
}

/// Mirror matches that the expert never saw, in which about a third of the cards have an ability.
inline std::vector<hoi::Game> inventedMirrors(std::size_t count, bool contestsOnly) {
    std::vector<hoi::Game> games;
    for (std::uint64_t seed = 0; games.size() < count; ++seed)
        if (hoi::Game game = hoi::Game::create(DeckInventor(seed, 30).mirror()).value();
            !contestsOnly || isContest(game))
            games.push_back(std::move(game));
    return games;
}

} // namespace orbat::test
