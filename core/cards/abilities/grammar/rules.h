#pragma once

#include "core/cards/abilities/grammar/reader.h"
#include "core/cards/ability.h"

#include <tao/pegtl/apply_mode.hpp>
#include <tao/pegtl/nothing.hpp>
#include <tao/pegtl/rules.hpp>

// What the grammar is written with: PEGTL's combinators, rules that take words, and rules that make nodes.

namespace orbat::grammar {

using tao::pegtl::at;
using tao::pegtl::not_at;
using tao::pegtl::opt;
using tao::pegtl::plus;
using tao::pegtl::seq;
using tao::pegtl::sor;
using tao::pegtl::star;

/// PEGTL's control. It has no hooks and one mode, so that each rule is compiled once.
template <class Rule>
struct Direct {
    template <tao::pegtl::apply_mode, tao::pegtl::rewind_mode, template <class...> class Action,
              template <class...> class Control>
    static bool match(Reader& in) {
        if constexpr (requires { Rule::read(in); })
            return Rule::read(in);
        else if constexpr (requires { Rule::match(in); })
            return Rule::match(in);
        else
            return Rule::template match<tao::pegtl::apply_mode::nothing, tao::pegtl::rewind_mode::required, Action,
                                        Control>(in);
    }
};

template <class Rule>
bool matches(Reader& in) {
    return Direct<Rule>::template match<tao::pegtl::apply_mode::nothing, tao::pegtl::rewind_mode::required,
                                        tao::pegtl::nothing, Direct>(in);
}

/// A literal as a template argument, in the notation of `Term`.
template <std::size_t Size>
struct Pattern {
    constexpr Pattern(const char (&literal)[Size]) { // NOLINT(google-explicit-constructor)
        for (std::size_t i = 0; i < Size; ++i)
            text[i] = literal[i];
    }

    char text[Size]{};
};

/// Words that only lead from one part to the next.
template <Pattern Words>
struct Say {
    static const Lexicon& lexicon() {
        static const Lexicon made(Words.text);
        return made;
    }
    static bool read(Reader& in) { return in.take(lexicon()); }
};

/// These look at the next words without taking them.
template <Pattern Words>
struct Before {
    static bool read(Reader& in) { return in.sees(Say<Words>::lexicon()); }
};
template <Pattern Words>
struct NotBefore {
    static bool read(Reader& in) { return !in.sees(Say<Words>::lexicon()); }
};

/// A node with a value, whose children are those that `Rules` make.
template <Tag Made, auto Value, class... Rules>
struct Valued {
    static bool read(Reader& in) {
        const Reader::Position start = in.position();
        if (!matches<seq<Rules...>>(in))
            return false;
        in.close(start, Made, static_cast<int>(Value));
        return true;
    }
};
template <Tag Made, class... Rules>
using Part = Valued<Made, 0, Rules...>;
template <Tag Made, auto Value, Pattern Words>
using Means = Valued<Made, Value, Say<Words>>;
template <Tag Made, Pattern Words>
using Flag = Valued<Made, 0, Say<Words>>;

/// A node with the value of the longest of some terms.
template <Tag Made, const auto& Terms>
struct OneOf {
    static bool read(Reader& in) {
        static const Lexicon lexicon(Terms);
        return in.take(lexicon, Made);
    }
};

template <Tag Made = Tag::Amount, Word::Sort Sort = Word::Sort::Number>
struct Number {
    static bool read(Reader& in) { return in.takeNumber(Sort, Made); }
};

/// A rule that a function matches. So rules can use each other across files, and in circles.
template <Reader::Rule Function>
struct Shared {
    static bool read(Reader& in) { return in.remembered(Function); }
};

// noun_phrases.cpp
bool readCards(Reader& in);
bool readDescription(Reader& in);
bool readPlayer(Reader& in);
bool readOwner(Reader& in);
bool readLimit(Reader& in);
bool readTrait(Reader& in);
bool readType(Reader& in);
bool readLine(Reader& in);
bool readThis(Reader& in);
using Cards = Shared<readCards>;             // "up to 2 damaged tanks in your front line"
using Description = Shared<readDescription>; // What follows "is": "a damaged tank", "in the front line".
using Player = Shared<readPlayer>;           // "your opponent"
using Owner = Shared<readOwner>;             // "your opponent's"
using Limit = Shared<readLimit>;             // "at least 2"
using TraitName = Shared<readTrait>;
using TypeName = Shared<readType>;
using LineName = Shared<readLine>;
using ThisCard = Shared<readThis>;

// events.cpp
bool readEvent(Reader& in);
bool readRelativeEvent(Reader& in);
bool readPastEvent(Reader& in);
bool readTime(Reader& in);
bool readPeriod(Reader& in);
bool readPhase(Reader& in);
bool readRange(Reader& in);
using Event = Shared<readEvent>;                 // "an enemy tank is destroyed"
using RelativeEvent = Shared<readRelativeEvent>; // "any unit that attacks"
using PastEvent = Shared<readPastEvent>;         // "cards that you played"
using Time = Shared<readTime>;                   // "at the start of each round"
using PeriodName = Shared<readPeriod>;
using RangeName = Shared<readRange>;
using PhaseName = Shared<readPhase>;

// conditions.cpp
bool readCountable(Reader& in);
bool readValue(Reader& in);
bool readCondition(Reader& in);
bool readResource(Reader& in);
using Countable = Shared<readCountable>; // What follows "for each".
using Value = Shared<readValue>;         // "the number of your tanks"
using Test = Shared<readCondition>;      // What follows "if".
using ResourceName = Shared<readResource>;
using VictoryPoints = Flag<Tag::Vp, "vp / victory point*">;

// adjuncts.cpp
bool readAdjuncts(Reader& in);
bool readDuration(Reader& in);
bool readPer(Reader& in);
bool readPiercing(Reader& in);
bool readAmount(Reader& in);
bool readCap(Reader& in);
using Adjuncts = Shared<readAdjuncts>; // All that may follow a verb's object, in any order.
using Lasting = Shared<readDuration>;
using ForEach = Shared<readPer>;
using WithPiercing = Shared<readPiercing>;
using Amount = Shared<readAmount>; // "2", "+1", "an extra", "that many"
using Cap = Shared<readCap>;       // "to a minimum of 1", "up to 3"

// statements.cpp
bool readStatement(Reader& in);
bool readPredicate(Reader& in);
bool readGifts(Reader& in);
bool readTokens(Reader& in);
bool readPrice(Reader& in);
bool readPriceVerb(Reader& in);
bool readBans(Reader& in);
using Statement = Shared<readStatement>; // "your tanks get +1 armor"
using Predicate = Shared<readPredicate>; // "get +1 armor"
using Gifts = Shared<readGifts>;         // "+1 armor and Frail"
using Tokens = Shared<readTokens>;       // "2 pin tokens"
using Price = Shared<readPrice>;         // "1 less to repair"
using PriceVerb = Shared<readPriceVerb>;
using Bans = Shared<readBans>; // "attack or be repaired"

// orders.cpp
bool readOrder(Reader& in);
bool readObjects(Reader& in);
bool readGoods(Reader& in);
bool readDestination(Reader& in);
using Order = Shared<readOrder>;     // "draw a card"
using Objects = Shared<readObjects>; // "a tank and an infantry"
using Goods = Shared<readGoods>;     // "1 VP and 2 supply"
using Destination = Shared<readDestination>;

// allowances.cpp
bool readAllowance(Reader& in);
using Allowance = Shared<readAllowance>; // "you may bring 2 reserves from your hand"

} // namespace orbat::grammar
