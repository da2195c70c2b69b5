#pragma once

#include "core/games/hoi/battle.h"
#include "core/games/hoi/lasting.h"

#include <bitset>
#include <vector>

// The parts of `core/cards/ability.h` in the form that play needs: no strings, and a list in place of a tree.

namespace orbat::hoi {

using RequirementId = std::uint16_t;

struct FilterFacts {
    std::bitset<std::size_t{noCard} + 1> cards{}; // Those whose printed values pass.
    TypeMask types = maskOf(UnitClass::Any);
    TraitMask required = 0; // These two hold only traits that can change.
    TraitMask excluded = 0;
    Bounds armor{};
    std::uint8_t conditions = 0;
    std::optional<bool> faceDown{};
    Line line = Line::Any;
    Stance stance = Stance::Any;
    bool others = false;
    bool takesUnits = false;
    bool unitsOnly = false;
    bool byTypeAlone = false; // Its types, line and stance say all.
    bool telling = false;     // Whether a face-down unit passes would tell what it is.

    /// For the parts that a card has wherever it is.
    [[nodiscard]] bool passes(CardId card, TraitMask traits, int cardArmor) const {
        return cards[card] && (traits & required) == required && (traits & excluded) == 0 && armor.hold(cardArmor);
    }
    bool operator==(const FilterFacts&) const = default;
};

struct SelectionFacts {
    Pointer pointer = Pointer::Matching;
    Whose whose = Whose::Own;
    Where where = Where::Play;
    FilterFacts filter{};
};

struct QuantityFacts {
    Measured measured = Measured::Number;
    int number = 0;
    Whose whose = Whose::Own;
    Resource resource = Resource::Factory;
    SelectionFacts cards{};
    std::size_t memory = 0;
    Period period = Period::ThisRound;
};

struct RequirementFacts {
    struct Part {
        QuantityFacts left;
        Relation relation;
        QuantityFacts right;
    };
    std::vector<Part> parts{};
    bool anyWillDo = false;
    std::uint8_t aspects = 0;
};

/// An in-play effect holds while each of these comes out as wanted.
struct Guard {
    RequirementId requirement;
    bool wanted;
};

/// What a deed works on.
enum class Scope : std::uint8_t {
    Player,
    Field,    // Cards on the lines, or one that a pointer names. A lasting deed leaves a `Mark`.
    Pile,     // Cards in a hand, a deck or the discards, or doctrines in play.
    Modifier, // A lasting deed on all that match.
    Personal, // An in-play deed on its own card, which holds wherever that is, face down too.
};

/// A `Deed` for one side of the table. One for both sides becomes two.
struct EffectFacts {
    AbilityId ability = 0;
    Operation operation = Operation::Vp;
    Scope scope = Scope::Player;
    Side side = Side::Own;
    Side actor = Side::Own; // Who picks.
    Duration duration = Duration::Instant;
    Picking picking = Picking::All;
    int count = 0;
    int amount = 0;
    int piercing = 0;
    Resource resource = Resource::Factory;
    Token token = Token::Pin;
    UnitClass slot = UnitClass::Any;
    Line line = Line::Any;
    Ban ban = Ban::Attacking;
    PriceOf price = PriceOf::Playing;
    std::optional<Resource> priceIn{};
    int minimum = 0;
    bool nextOnly = false;
    bool lasting = false;
    bool changesPieces = false;
    std::uint8_t restless = 0; // The aspects with which it changes (12.7).
    std::uint8_t influence = 0;
    bool firstHalf = false;  // The next effect is the same deed for the other side,
    bool secondHalf = false; // and this is that one.
    TraitMask trait = 0;     // To give or take.
    TraitMask needs = 0;     // See `AbilityFacts`.
    SelectionFacts cards{};
    std::optional<FilterFacts> against{};
    std::optional<QuantityFacts> per{};
    int every = 1;
    int most = 0;
    std::vector<Guard> guards{};

    [[nodiscard]] Seat reaches(Seat owner) const { return side == Side::Own ? owner : opponentOf(owner); }
    [[nodiscard]] Seat picker(Seat owner) const { return actor == Side::Own ? owner : opponentOf(owner); }
    [[nodiscard]] bool picks() const { return picking == Picking::Exactly || picking == Picking::UpTo; }
    /// The token that a `GiveToken` effect gives.
    [[nodiscard]] Shot shot(Ref source) const {
        return {token,  static_cast<std::uint8_t>(piercing), cards.filter.types, 1, false, source.seat, source.card,
                noPlace};
    }
};

/// Instructions from `begin` up to `end`.
struct Branch {
    std::uint16_t begin = 0;
    std::uint16_t end = 0;
    Clauses written{};          // For wording an option.
    EffectId firstEffect = 0;   // An option's effects begin with these,
    EffectId endOfPayments = 0; // which pay.
};

/// One clause. Its branches follow it in the list, each closed by a jump to `after`.
struct Instruction {
    enum class Code : std::uint8_t { Do, If, May, Choose, Coin, Jump };

    Code code = Code::Do;
    Side actor = Side::Own;
    EffectId effect = 0;    // To do. For `May`, the first of those that must be possible,
    EffectId endEffect = 0; // up to this one.
    RequirementId requirement = 0;
    std::uint16_t after = 0;
    std::vector<Branch> branches{}; // For `May`: if the player does, and if not.
};

struct AbilityFacts {
    Trigger trigger = Trigger::Play;
    SelectionFacts about{};
    std::optional<FilterFacts> other{};
    std::optional<Phase> phase{};
    std::optional<Range> range{};
    Often often = Often::AtWill;
    TraitMask needs = 0; // The ability of a trait that can come and go works only while its card has that.
    bool tellsCopiesApart = false;
    bool announced = false;              // It gets a line of its own in the log.
    std::optional<RequirementId> gate{}; // All of it stands under this "if".
    std::uint16_t begin = 0;             // Its instructions, the costs first.
    std::uint16_t end = 0;
    EffectId firstEffect = 0; // Its effects, the costs first.
    EffectId endOfCosts = 0;
    EffectId endEffect = 0;
    Ability written{};

    /// Whether it is the payoff of its own doctrine (7.7).
    [[nodiscard]] bool isPayoff() const { return trigger == Trigger::Breakthrough && about.pointer == Pointer::This; }
};

/// What a `Memory` counts.
struct MemoryFacts {
    Trigger trigger;
    FilterFacts filter;

    bool operator==(const MemoryFacts&) const = default;
};

/// One bit for each `Trigger`.
using TriggerMask = std::uint64_t;
static_assert(Spellings<Trigger>::words.size() <= 64);

constexpr TriggerMask bitOf(Trigger trigger) {
    return TriggerMask{1} << indexOf(trigger);
}

/// The abilities of all the cards of one game.
struct AbilityTables {
    std::vector<AbilityFacts> abilities;
    std::vector<Instruction> instructions;
    std::vector<EffectFacts> effects;
    std::vector<RequirementFacts> requirements;
    std::vector<MemoryFacts> memories;
    std::vector<std::string> traitIds; // By their bits in a `TraitMask`.

    // What any of them does, so that a game pays only for what its cards use.
    TriggerMask triggers = 0;
    TriggerMask enemyTriggers = 0; // Those that answer to the other player too.
    TriggerMask doctrineWatches = 0;
    TriggerMask economyTriggers = 0; // Those of economy cards,
    TriggerMask placedTriggers = 0;  // and of cards on the lines.
    bool reachesSingleUnits = false; // By a mark or a personal effect.
    std::uint8_t restless = 0;
    bool dependsOnTarget = false;
    bool bans = false;
    bool hides = false;
};

} // namespace orbat::hoi
