#pragma once

#include "core/cards/effect.h"

#include <optional>
#include <string>
#include <vector>

// What a card does, as parts that combine freely. The grammar makes these from a designer's words, and `abilityOf`
// from a structured `Effect`. The engine, the bots and the wording know nothing else.
// A part that is not used keeps its default, so that two abilities that mean the same are equal.

namespace orbat {

/// As the ability's owner sees it.
enum class Whose : std::uint8_t { Own, Enemy, Both };

/// A scale from best to worst (3.4), so conditions compare with `<`.
enum class Condition : std::uint8_t { Ready, Pinned, Suppressed, Damaged, Killed };

/// Both ends count.
struct Bounds {
    int least = 0;
    int most = 999;

    [[nodiscard]] constexpr bool hold(int value) const { return least <= value && value <= most; }
    bool operator==(const Bounds&) const = default;
};

/// The part that a unit has in the present battle.
enum class Stance : std::uint8_t { Any, Attacking, Defending };

/// A card passes if it meets every part.
struct CardFilter {
    std::optional<Kind> kind{};        // `Unit` whenever a type or a condition is named.
    TypeMask types = 0;                // It has one of these; 0 for any.
    TypeMask notTypes = 0;             // It has none of these.
    std::vector<std::string> traits{}; // It has all of these, by id.
    std::vector<std::string> notTraits{};
    std::string faction{}; // An id.
    std::string name{};    // Its name holds these words, whatever their case and punctuation.
    Bounds cost{};         // All its printed resources together.
    Bounds tech{};
    Bounds armor{};
    // The rest can only hold for cards on the field.
    std::uint8_t conditions = 0; // One bit for each `Condition` that will do; 0 for any.
    std::optional<bool> faceDown{};
    Line line = Line::Any;
    Stance stance = Stance::Any;
    bool others = false; // Not the card that has the ability.

    bool operator==(const CardFilter&) const = default;
};

enum class Where : std::uint8_t {
    Play, // Also for a change of a price and a ban on playing, which reach the cards wherever they are.
    Hand,
    Deck,    // All of it. Choosing there is a search, and the deck is shuffled afterwards.
    DeckTop, // Its first `count` cards, with `Picking::Exactly` and no filter.
    Discards,
    LookedAt, // What a `Look` at the top of a deck has shown, less what was taken since: "one of them", "the rest".
};

enum class Pointer : std::uint8_t {
    Matching, // Whatever `whose`, `where`, the filter and the picking say.
    This,     // The card that has the ability, on the field or in the discards.
    Subject,  // The card that the trigger is about: "Whenever a tank of yours is damaged, repair it."
    Other,    // The trigger's second unit: the victim, or the one that struck.
    Chosen,   // The cards on the field that the last deed with a `Matching` selection reached: "it", "them".
};

/// `Exactly` and `Random` take as many as there are, if those are fewer.
enum class Picking : std::uint8_t { All, Exactly, UpTo, Random };

/// Some cards. Any pointer but `Matching` uses only the filter, which can narrow it to nothing: "if it is a tank".
struct Selection {
    Pointer pointer = Pointer::Matching;
    Whose whose = Whose::Own; // `Both` only with `Picking::All`.
    Where where = Where::Play;
    CardFilter filter{};
    Picking picking = Picking::All;
    int count = 0;

    bool operator==(const Selection&) const = default;
};

enum class Measured : std::uint8_t {
    Number,     // `number`
    Cards,      // How many `cards` there are. An enemy's hand and deck are counted whole, without a filter.
    Owned,      // The `resource` that `whose` has, spent or not.
    Unspent,    // The same, not spent.
    Vp,         // Of `whose`.
    Round,      // Its number, from 1.
    Happenings, // How often `happening` was set off in `period`, for the player or the cards that `cards` names: a side
                // with at most one kind or one class of units, or any pointer but `Matching`.
    Reached,    // How many cards the last deed reached: "that many", "for each card discarded this way".
};

enum class Period : std::uint8_t { ThisRound, LastRound, ThisBattle };

struct Quantity {
    Measured measured = Measured::Number;
    int number = 0;
    Whose whose = Whose::Own;
    Resource resource = Resource::Factory;
    Selection cards{};
    Trigger happening{};
    Period period = Period::ThisRound;

    bool operator==(const Quantity&) const = default;
};

enum class Relation : std::uint8_t { AtLeast, AtMost, Equal, Unequal, More, Less };

struct Comparing {
    Quantity left{};
    Relation relation = Relation::AtLeast;
    Quantity right{};

    bool operator==(const Comparing&) const = default;
};

/// The "if" of an ability. "While this defends" compares the count of `This` with that stance to 1.
struct Requirement {
    std::vector<Comparing> parts{};
    bool anyWillDo = false; // "or" in place of "and".

    bool operator==(const Requirement&) const = default;
};

/// "For each": a deed's amount, or its count of chosen cards, is multiplied by this.
struct Multiplier {
    Quantity of{};
    int every = 1; // "for every 2 tanks", rounded down
    int most = 0;  // "up to 3": the largest product, without its sign; 0 for any.

    bool operator==(const Multiplier&) const = default;
};

/// Which price a `Cost` deed changes.
enum class PriceOf : std::uint8_t { Playing, Repairing, Resupplying, UsingDoctrine, Drawing };

/// What a `Forbid` deed forbids. The last two are for a player, and the others for units.
enum class Ban : std::uint8_t {
    Attacking,
    Defending,
    Acting,
    Moving,
    BeingRevealed, // By an ability. It still turns up when it acts, attacks or takes a token.
    BeingRepaired,
    BeingResupplied,
    BeingPinned, // For these four, a token that would land so lands as nothing.
    BeingSuppressed,
    BeingDamaged,
    BeingKilled,
    BeingChosen, // By the enemy's abilities.
    Playing,     // The selected cards.
    Drawing,
};

/// The piercing of a token whose deed names none.
inline constexpr int ignoresArmor = 99;
/// The amount of a `Cost` deed that makes something free.
inline constexpr int wholePrice = -999;

/// One operation. `operations.h` says which of these parts each uses.
struct Deed {
    Operation operation{};
    Whose player = Whose::Own; // Whom it is for, or who picks its cards. `Both` only where nothing is on the field.
    Selection cards{};
    int amount = 1;
    std::optional<Multiplier> per{};
    Resource resource = Resource::Factory;
    Token token = Token::Pin;
    int piercing = ignoresArmor;
    std::string trait{};
    UnitClass slot = UnitClass::Any;
    Line line = Line::Any; // Where `Move` and `Deploy` lead; `Any` is the other line, or the front if it has room.
    Ban ban = Ban::Attacking;
    Duration duration = Duration::Instant;
    std::optional<CardFilter> against{}; // Armor counts only against such firers, and piercing against such targets.

    PriceOf price = PriceOf::Playing;
    std::optional<Resource> priceIn{}; // None for the resource that such a price is usually in.
    int minimum = 0;                   // A cut stops here.
    bool nextOnly = false;             // It ends once it has been used: "the next tank that you deploy".

    bool operator==(const Deed&) const = default;
};

struct Clause;
using Clauses = std::vector<Clause>;

struct Clause {
    enum class Form : std::uint8_t {
        Do,     // `deed`
        If,     // Two branches: if `requirement` holds, and otherwise. "Instead" is written so too.
        May,    // Three: what `deed.player` may do, if it can be done in full; "if you do"; "if you don't".
        Choose, // One for each option, of which `deed.player` picks one.
        Coin,   // Two: heads and tails.
    };

    Form form = Form::Do;
    Deed deed{};
    Requirement requirement{};
    std::vector<Clauses> branches{};

    bool operator==(const Clause&) const = default;
};

enum class Often : std::uint8_t { AtWill, OncePerBattle, OncePerRound, OncePerGame };

/// With `Trigger::InPlay`, the clauses are lasting deeds of `Duration::InPlay` on `This` or on all that match, alone or
/// in `If`s that are judged anew all the time. Only such an ability changes its own card's price or copy limit.
struct Ability {
    Trigger trigger{};
    /// For a trigger about a player: `whose`, or `This` for "with this doctrine". For one about a card: `This`, or
    /// `whose` and a filter.
    Selection about{};
    std::optional<CardFilter> other{}; // What the trigger's second unit must be: "destroys a tank".
    std::optional<Phase> phase{};      // Of `PhaseStart` and `PhaseEnd`, or the only one in which it may be `Used`.
    std::optional<Range> range{};      // Of `RangeStart` or `Fires`; none for each.
    std::vector<Deed> costs{};         // Of `Used`. All must be possible in full.
    Often often = Often::AtWill;
    Clauses clauses{};

    bool operator==(const Ability&) const = default;
};

} // namespace orbat
