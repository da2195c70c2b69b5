#include "core/cards/abilities/grammar/rules.h"
#include "core/cards/triggers.h"

namespace orbat::grammar {
namespace conditions {

inline constexpr Term resources[] = {
    {"factory*", Resource::Factory},
    {"infrastructure*", Resource::Infrastructure},
    {"supply", Resource::Supply},
    {"tech* level*?", Resource::Tech},
};

inline constexpr Term comparatives[] = {
    {"more|higher|greater / a higher", Relation::More},
    {"fewer|less|lower / a lower", Relation::Less},
    {"at least as many|much / no fewer|less", Relation::AtLeast},
    {"no more", Relation::AtMost},
    {"as many|much / the same number|amount of", Relation::Equal},
};

inline constexpr Term relations[] = {
    {"at least", Relation::AtLeast},
    {"at most", Relation::AtMost},
    {"exactly / equal to / the same as", Relation::Equal},
    {"other than", Relation::Unequal},
    {"more|greater|higher than", Relation::More},
    {"less|fewer|lower than", Relation::Less},
};

inline constexpr Term standings[] = {
    {"ahead|leading|winning / in the lead", Relation::More},
    {"behind|trailing|losing", Relation::Less},
    {"tied", Relation::Equal},
};

inline constexpr Term openEnds[] = {
    {"or more|greater|higher|above|better", Relation::AtLeast},
    {"or fewer|less|lower|below", Relation::AtMost},
};

inline constexpr Term tokensHeld[] = {
    {"pin token", 1 << static_cast<int>(Condition::Pinned)},
    {"suppression token", 1 << static_cast<int>(Condition::Suppressed)},
    {"damage token", 1 << static_cast<int>(Condition::Damaged)},
};

inline constexpr Term deeds[] = {
    {"breakthrough*", Trigger::Breakthrough}, {"attack*", Trigger::Attack}, {"battle* won", Trigger::BattleWon}};

using Holds = Say<"has|have|control*|own*|hold*">;
using Unspent = Means<Tag::Measured, Measured::Unspent, "unspent|unused|available|remaining|left|leftover|ready">;

struct Stock : seq<opt<Say<"point*|level* of">>, opt<sor<Owner, Means<Tag::Side, Party::Opponent, "enemy">>>,
                   opt<Unspent>, sor<VictoryPoints, ResourceName>, not_at<Number<>, Cards>,
                   Say<"card*|facility*|point*?">, NotBefore<"in your? hand">, opt<Unspent>,
                   opt<Say<"that?">, Player, Holds, opt<Unspent>>, opt<Say<"in play">>> {};
struct Times : Part<Tag::Event, Part<Tag::Past>, OneOf<Tag::Happening, deeds>,
                    opt<Say<"that?">, Player, Say<"has|have? scored|made|achieved">>, PeriodName> {};

struct AnyCountable
    : Part<
          Tag::Quantity,
          sor<seq<Say<"the? time* that?">, Event, opt<PeriodName>>, Times,
              Means<Tag::Measured, Measured::Reached, "the? card*|unit* affected this way / card* drawn this way">,
              Means<Tag::Measured, Measured::Round, "the? round* so far / round* played / round* that has|have passed">,
              Stock, PastEvent, Cards>> {};

struct AnyValue
    : sor<Part<Tag::Quantity, Means<Tag::Measured, Measured::Round, "the current? round number / the current? round">,
               NotBefore<"so far">>,
          seq<Say<"the total? number|amount of">, Countable>, seq<Before<"your|their|the">, Countable>> {};

using Denied = Flag<Tag::Not, "not|never / no longer">;
using Some = sor<Limit, Part<Tag::Limit, Means<Tag::Amount, 1, "a|an|any">>>;
/// "at least 2 tech", "tech level 2", "another tank"
struct HowMany : sor<seq<Some, Say<"of?">, Countable, opt<OneOf<Tag::Relation, openEnds>>>,
                     seq<Say<"a?">, Part<Tag::Quantity, ResourceName>, Say<"of?">, Limit>,
                     seq<Part<Tag::Limit, Means<Tag::Amount, 0, "an empty">>,
                         Part<Tag::Quantity, Part<Tag::Cards, Means<Tag::Where, Where::Hand, "hand">>>>,
                     Countable> {};
struct Comparison
    : seq<OneOf<Tag::Relation, comparatives>, Countable, Say<"than|as">,
          sor<seq<Part<Tag::Object, Player>, Say<"do|does|has|have|control*?">, not_at<Countable>>, Countable>> {};

struct Having
    : Part<Tag::Have,
           sor<seq<Player, opt<Say<"do|does">, Denied>, Say<"already?">, Holds, Say<"reached?">>, Say<"there is|are">>,
           sor<Comparison, HowMany>> {};
struct Standing
    : Part<Tag::Have, Player, Say<"is|are">, OneOf<Tag::Relation, standings>, Part<Tag::Quantity, Part<Tag::Vp>>,
           opt<Say<"on|in vp / on|in victory? points">>, Part<Tag::Object>> {};
/// "your hand is empty", "your front line has 3 units"
struct Filled : Part<Tag::Have, Part<Tag::Quantity, Before<"your|their|the">, Cards>,
                     sor<Part<Tag::Limit, Means<Tag::Amount, 0, "is empty">>,
                         seq<Say<"has|holds|contains">, Limit, Say<"card*|unit*">>>> {};
struct Outnumbered : Part<Tag::Have, Player, Means<Tag::Relation, Relation::Less, "is|are outnumbered">,
                          Part<Tag::Quantity, Part<Tag::Cards, Valued<Tag::Kind, Kind::Unit>,
                                                   opt<Means<Tag::Line, Line::Battle, "in this|the battle">>>>,
                          Part<Tag::Object>> {};
struct Fighting : Part<Tag::Have, Player, Say<"is|are">, opt<Denied>,
                       Part<Tag::Quantity,
                            Part<Tag::Cards, sor<Means<Tag::Stance, Stance::Attacking, "attacking / the attacker">,
                                                 Means<Tag::Stance, Stance::Defending, "defending / the defender">>>>> {
};
struct OnlyOne
    : Part<Tag::Have, Part<Tag::Aside, ThisCard>, Say<"is">, Part<Tag::Limit, Means<Tag::Amount, 0, "the|your only">>,
           Part<Tag::Others>, Part<Tag::Quantity, Cards>> {};
struct RoundIs
    : Part<Tag::Have, Part<Tag::Quantity, Means<Tag::Measured, Measured::Round, "it|this is round|turn">>, Limit> {};
struct Compared : sor<Part<Tag::Have, Value, Say<"is|are">, Limit, NotBefore<"of">>,
                      Part<Tag::Compare, Value, Say<"is|are">, OneOf<Tag::Relation, relations>, Value>> {};

struct Features
    : Part<Tag::Cards,
           sor<seq<Say<"the?">, TraitName, Say<"trait|keyword?">>,
               Part<Tag::Bound, Limit, Means<Tag::Stat, Stat::Armor, "armor">, opt<OneOf<Tag::Relation, openEnds>>>>> {
};
using Against = opt<sor<Part<Tag::Foe, Say<"against?">, Cards>, Part<Tag::Company, Say<"with|alongside">, Cards>,
                        Flag<Tag::Alone, "alone">>>;
struct Described : seq<Part<Tag::Object, Description>, opt<Before<"against|with|alongside|alone|a|an">, Against>> {};
struct Being
    : Part<Tag::Is, Cards,
           sor<seq<Say<"is|are|was|were|remain*|stay* already?">, opt<Denied>, Described>,
               seq<opt<Say<"do|does">, Denied>, Say<"has|have">, Part<Tag::Object, Features>>,
               seq<Say<"has a">, Part<Tag::Object, Part<Tag::Cards, OneOf<Tag::State, tokensHeld>>>, opt<Say<"on it">>>,
               Part<Tag::Object, Part<Tag::Cards, Part<Tag::Bound, Means<Tag::Stat, Stat::Cost, "cost*">, Limit>>>>> {};

struct Happened
    : Part<Tag::Compare,
           sor<seq<Event, sor<PeriodName, Flag<Tag::ThisWay, "in? this way / as a result">>, Say<"yet|already?">>,
               seq<Flag<Tag::Past, "it has">, opt<Denied>, Say<"happened">, PeriodName, Say<"that">, Event>>> {};
/// Without a subject it is about the cards that the sentence is about: "while defending".
struct OneTest : sor<Happened, RoundIs, Compared, Standing, Outnumbered, Fighting, OnlyOne, Having, Filled,
                     seq<not_at<Cards, Say<"is|are|was|were destroyed|killed">>, Being>,
                     Part<Tag::Compare, not_at<Description, not_at<Cards>, Before<",|.|:|;">>, Event>,
                     Part<Tag::Is, opt<Denied>, Described>> {};
/// "If you have 2 tech and 3 tanks" has a second test without a verb.
struct FurtherTest
    : sor<seq<not_at<HowMany, Before<",|:|.|;|and|or|then">>, OneTest>, Part<Tag::Have, Part<Tag::Then>, HowMany>> {};
struct AnyTest
    : Part<Tag::Condition, OneTest,
           sor<seq<star<Say<",">, Part<Tag::Have, Part<Tag::Then>, HowMany>>, plus<Say<"and if?">, FurtherTest>>,
               star<Flag<Tag::Either, "or if?">, FurtherTest>>> {};

} // namespace conditions

bool readCountable(Reader& in) {
    return matches<conditions::AnyCountable>(in);
}
bool readValue(Reader& in) {
    return matches<conditions::AnyValue>(in);
}
bool readCondition(Reader& in) {
    return matches<conditions::AnyTest>(in);
}
bool readResource(Reader& in) {
    return matches<OneOf<Tag::Resource, conditions::resources>>(in);
}

} // namespace orbat::grammar
