#pragma once

#include "core/cards/abilities/grammar/words.h"

#include <algorithm>
#include <utility>

// The tree that the grammar makes of a sentence. It says what was written; `../meaning` says what that does.

namespace orbat::grammar {

/// The comment names the type of a node's value, or else its children.
enum class Tag : std::uint8_t {
    Sentence,
    Aside, // Words that only repeat what their parent says.
    // What opens or limits an ability.
    Label,     // 1 if it has a word of the game, and so may mean something.
    When,      // `Event`s, of which any will do.
    After,     // "After this attacks" is later than "when this attacks".
    FirstTime, // "The first time that"
    Often,     // `Often`
    Phase,     // `Phase`
    Passive,
    Action,
    Costs,    // `Act`s
    Guard,    // A `Condition` for all that follows.
    Toll,     // "As an additional cost": `Act`s.
    Proviso,  // A sentence that only limits the one before it.
    PlayOnly, // When the card may be played: `Phase`s or a `Condition`.
    Restated, // `Restatement`
    // How steps are joined.
    Run,    // One after another.
    Chain,  // Steps that share the `If`, `Unless` or `Instead` that follows them.
    Choice, // Steps with "or" between them.
    Choose, // "Choose one:", with a `Player` and a `Run` for each option.
    If,     // A `Condition`, and a `Run` if it leads.
    Unless,
    May,
    Purpose, // "... to draw a card"
    Coin,
    Riding, // A `Rider` and its `Run`.
    Rider,  // `Rider`
    Lead,   // A `Per`, `Duration`, `Picker` or `Player` for all of a `Run`.
    Instead,
    Then,
    // One verb or several, with their subject.
    Act,
    Do,
    Item, // One of the things that a verb gives or takes.
    Imperative,
    Operation,   // `Operation`
    Destination, // `Operation`, with a `Side` or `Line`.
    Lose,
    Steal,
    Scry,
    Same, // It has the amount of the item before it.
    Keep,
    Twice,
    Only,    // "Can only attack if": a ban that holds unless.
    Arrives, // "Deploy it face down": an `Operation` for the same cards.
    Has,
    Own,    // The verb takes only the player's own cards.
    Either, // It has "or" before it.
    Amount, // A number without a sign.
    Change, // A number with one.
    Apart,  // "Plus": what follows holds only for the later item.
    Extra,
    Fewer,
    Everything,
    Resource, // `Resource`
    Vp,
    Token,    // `Token`
    Piercing, // The number.
    Slot,     // `UnitClass`
    Ban,      // `Ban`
    Price,    // `PriceOf`
    Next,
    First,
    Free,
    Duration, // `Duration`
    Per,      // A `Quantity`, perhaps after an `Amount`.
    Against,  // `Cards`
    Minimum,  // The number.
    Most,     // The number.
    Picker,   // `Party`
    Player,   // `Party`
    // A noun phrase.
    Cards,
    Referent, // `Referent`
    Among,    // The `Cards` of "one of them".
    Limit,    // An `Amount` or two, perhaps with a `Relation`.
    Relation, // `Relation`
    Picking,  // `Picking`
    ThatMany,
    The,
    Head, // It follows the noun, which tells one from many.
    CardWord,
    Side, // `Party`
    Others,
    Kind,      // `Kind`
    Type,      // `UnitClass`
    Trait,     // Its words name it.
    Faction,   // Likewise.
    Name,      // Likewise.
    Not,       // The `Type`s or `Trait`s that it lacks; without any, it denies a test.
    State,     // A bit for each `Condition`.
    Face,      // `Face`
    Line,      // `Line`
    Stance,    // `Stance`
    Where,     // `Where`
    Bound,     // A `Stat` and a `Limit`.
    Stat,      // `Stat`
    WithThis,  // "In this battle": the card itself is in it.
    Permanent, // "Persistent HQ"
    // Counts and conditions.
    Quantity,
    Measured,  // `Measured`
    Condition, // Tests, with an `Either` if one will do.
    Have,
    Is,
    Compare,
    Event,
    Happening, // `Trigger`
    Reversed,  // It happens to the other player: "you are attacked".
    Object,    // `Cards`
    Company,   // `Cards` on the same side of the battle.
    Foe,       // `Cards` on the other side.
    Alone,
    InCombat,
    Range,  // `Range`
    Period, // `Period`
    Past,
    Would,    // "Would be destroyed"
    Relative, // "Any unit that attacks": the sentence goes on about that unit.
    ThisWay,
};

enum class Party : std::uint8_t { You, Opponent, Both, They, Owner, Attacker, Defender };
enum class Referent : std::uint8_t { This, It, They, That, Subject, Other, Chosen, Rest };
enum class Rider : std::uint8_t { IfDone, IfNotDone, Otherwise, Heads, Tails, Or };
enum class Restatement : std::uint8_t { Persistent, Active, DefenceDoctrine };
/// "Hidden" is face down on the field, and the trait elsewhere.
enum class Face : std::uint8_t { Up, Down, Hidden };
enum class Stat : std::uint8_t { Cost, Tech, Armor };

struct Node {
    Tag tag = Tag::Sentence;
    int value = 0;
    std::size_t begin = 0; // In words.
    std::size_t end = 0;
    std::vector<Node> children{};

    /// The first child with that tag, or null.
    [[nodiscard]] const Node* find(Tag wanted) const {
        for (const Node& child : children) {
            if (child.tag == wanted)
                return &child;
        }
        return nullptr;
    }
    [[nodiscard]] std::vector<const Node*> all(Tag wanted) const {
        std::vector<const Node*> found;
        for (const Node& child : children) {
            if (child.tag == wanted)
                found.push_back(&child);
        }
        return found;
    }
    [[nodiscard]] bool has(Tag wanted) const { return find(wanted) != nullptr; }
    /// The same, at any depth.
    [[nodiscard]] bool holds(Tag wanted) const {
        return std::ranges::any_of(children,
                                   [&](const Node& child) { return child.tag == wanted || child.holds(wanted); });
    }
    template <class Value>
    [[nodiscard]] Value as() const {
        return static_cast<Value>(value);
    }
    template <class Value>
    [[nodiscard]] std::optional<Value> valueOf(Tag wanted) const {
        const Node* child = find(wanted);
        return child != nullptr ? std::optional(child->as<Value>()) : std::nullopt;
    }
};

/// A word that the grammar would have accepted.
struct Expected {
    std::string word;
    bool usual = false; // The first of its synonyms.
};

struct Parse {
    std::optional<Node> sentence{};
    std::size_t furthest = 0;         // The first word that no rule got past.
    std::vector<Expected> expected{}; // In its place, if asked for.
};

enum class Expecting : std::uint8_t { No, Yes };

/// Reads the sentence that begins at `first`, in a time that is about linear in its length.
Parse parseSentence(std::span<const Word> words, std::size_t first, const Names& names,
                    Expecting expecting = Expecting::No);

} // namespace orbat::grammar
