#include "core/cards/abilities/grammar/rules.h"
#include "core/cards/operations.h"

// Clauses whose subject is some cards: "your tanks get +1 armor and cannot be pinned".

namespace orbat::grammar {
namespace statements {

inline constexpr Term stats[] = {{"armor", Operation::Armor}, {"piercing", Operation::Piercing}};

inline constexpr Term tokens[] = {
    {"pin*", Token::Pin},
    {"suppression*|suppress", Token::Suppression},
    {"damage", Token::Damage},
    {"kill*", Token::Kill},
};

inline constexpr Term tokensTaken[] = {
    {"pinned", Token::Pin}, {"suppressed", Token::Suppression}, {"damaged", Token::Damage}};

inline constexpr Term fates[] = {
    {"destroyed|killed|eliminated", Operation::Destroy},
    {"discarded", Operation::Discard},
    {"repaired", Operation::Repair},
    {"resupplied|unpinned", Operation::Resupply},
    {"revealed / turned face up", Operation::Reveal},
    {"hidden again? / turned face down", Operation::Hide},
    {"ready|readied", Operation::Restore},
    {"withdrawn|removed from the? battle|combat", Operation::Withdraw},
};

inline constexpr Term priceVerbs[] = {
    {"play*|deploy*|build*|buy*|playing|deploying|building|played|deployed|deployment", PriceOf::Playing},
    {"repair*|repairing|repaired", PriceOf::Repairing},
    {"resupply|resupplies|resupplying|resupplied|unpin*|unpinning|unpinned", PriceOf::Resupplying},
    {"use*|using|used|activate", PriceOf::UsingDoctrine},
    {"draw*|drawing|drawn", PriceOf::Drawing},
};

inline constexpr Term activeBans[] = {
    {"attack|attacking / join an attack / be used to attack / be used in|for an? attack* / be used on the offensive / take part in an? attack*",
     Ban::Attacking},
    {"defend|defending / be used to defend / be used in|for a? defense", Ban::Defending},
    {"act|acting|fire|firing|shoot", Ban::Acting},
    {"unpin|resupply|recover", Ban::BeingResupplied},
    {"move|moving / move|moving between the? lines / change lines", Ban::Moving},
};

inline constexpr Term passiveBans[] = {
    {"revealed / revealed by enemy? abilities|effects|hqs / revealed by card effects", Ban::BeingRevealed},
    {"repaired", Ban::BeingRepaired},
    {"resupplied|unpinned", Ban::BeingResupplied},
    {"pinned / pinned by enemy? tokens", Ban::BeingPinned},
    {"suppressed / suppressed by enemy? tokens", Ban::BeingSuppressed},
    {"damaged again|further?", Ban::BeingDamaged},
    {"killed|destroyed", Ban::BeingKilled},
    {"moved / moved between the? lines", Ban::Moving},
    {"chosen|targeted by the enemy / chosen|targeted by your opponent / chosen|targeted by enemy card? abilities|effects|cards / "
     "chosen|targeted by your opponent 's abilities|effects|cards / the target of enemy abilities|effects|cards",
     Ban::BeingChosen},
    {"played|deployed", Ban::Playing},
    {"drawn", Ban::Drawing},
};

inline constexpr Term immunities[] = {
    {"pin*|pinning token*?", Ban::BeingPinned},
    {"suppression token*?", Ban::BeingSuppressed},
    {"damage token*?", Ban::BeingDamaged},
    {"kill* token*?", Ban::BeingKilled},
};

template <Operation Done>
using Does = Valued<Tag::Operation, Done>;
using And = sor<Flag<Tag::Apart, ",? plus / , and">, Say<"and / ,">, Flag<Tag::Either, "or">>;

struct AnyTokens : seq<Amount, Say<"x?">, Say<"inverse?">, opt<WithPiercing>, OneOf<Tag::Token, tokens>,
                       Say<"token*|marker*|counter*|hit*?">, Does<Operation::GiveToken>> {};

struct Bonus : sor<seq<Amount, opt<Flag<Tag::Fewer, "less|fewer">>, opt<Say<"to its|their? / point* of">>,
                       OneOf<Tag::Operation, stats>, Say<"rating?">,
                       opt<Say<"on|to|for|with all? of? its|their? attacks|tokens">>>,
                   seq<OneOf<Tag::Operation, stats>, Number<Tag::Change, Word::Sort::Signed>>,
                   seq<OneOf<Tag::Operation, stats>, Before<"equal to">, Part<Tag::Extra>>> {};
/// The "piercing" of "+1 armor and piercing".
struct SameBonus : Part<Tag::Item, OneOf<Tag::Operation, stats>, not_at<Number<Tag::Change, Word::Sort::Signed>>,
                        Part<Tag::Same>, Adjuncts> {};
struct Gift : Part<Tag::Item,
                   sor<Tokens, Bonus,
                       seq<Say<"the|a|an?">, TraitName, Say<"trait|keyword|ability|unit*|piece*?">,
                           Does<Operation::GrantTrait>>>,
                   Adjuncts> {};

/// One item for each ban. What follows the last holds for all.
template <class Rule>
struct BanList : seq<Does<Operation::Forbid>, Part<Tag::Item, Rule, Adjuncts>,
                     star<Say<",? or|nor|and / ,">, Part<Tag::Item, Rule, not_at<Cards>, Adjuncts>>> {};
struct MovingTo : seq<Means<Tag::Ban, Ban::Moving, "move|retreat back? to|into / be moved back? to|into">,
                      Say<"the|your|their?">, LineName> {};
struct Leaving : seq<Means<Tag::Ban, Ban::Moving, "leave / move out of / be moved out of">, Say<"the|your|their?">,
                     Part<Tag::Object, LineName>> {};
struct AnyBan
    : sor<MovingTo, Leaving, OneOf<Tag::Ban, activeBans>, seq<Say<"be|being|become?">, OneOf<Tag::Ban, passiveBans>>> {
};
struct AnyBans : BanList<AnyBan> {};

using Less = sor<Flag<Tag::Fewer, "less|fewer">, Flag<Tag::Extra, "more|extra|additional">>;
struct Difference : sor<seq<Amount, opt<Less>, opt<ResourceName>, opt<Less>>,
                        seq<Flag<Tag::Everything, "nothing|no">, opt<ResourceName>>> {};
struct ToDo : seq<Say<"to">, PriceVerb, star<Say<"or|and to?">, PriceVerb, not_at<Cards>>> {};
using Usual = Say<"instead of the? usual|normal? 1 / rather than the? usual|normal? 1 / than usual|normal">;
struct AnyPrice : seq<Does<Operation::Cost>, Difference, opt<Usual>, Adjuncts, opt<ToDo>, opt<Usual>,
                      opt<Flag<Tag::Next, "the next time">>, Adjuncts> {};
struct Cheaper
    : seq<Does<Operation::Cost>, Say<"is|are">, Number<>, opt<ResourceName>,
          sor<Flag<Tag::Fewer, "cheaper">, Flag<Tag::Extra, "dearer / more expensive">>, opt<ToDo>, Adjuncts> {};
struct Gratis : seq<Does<Operation::Cost>, Flag<Tag::Everything, "is|are free">, opt<ToDo>, Adjuncts> {};

using Be = Say<"is|are|become*|get*|be then?">;
using StatName = seq<OneOf<Tag::Operation, stats>, Say<"rating|value?">>;
struct Changed : seq<Say<"is|are?">,
                     sor<Flag<Tag::Extra, "increased|raised|increases|rises|improved|boosted / goes up">,
                         Flag<Tag::Fewer, "reduced|lowered|decreased|decreases|drops|falls / goes down">>,
                     Say<"by">, sor<Number<>, Part<Tag::Per, Value>>> {};
struct Permission
    : sor<Means<Tag::Operation, Operation::AttackAgain,
                "attack again / attack a second time / attack 1 more|additional|extra time / be used again / "
                "be used a second time">,
          seq<Means<Tag::Operation, Operation::HandSwap, "swap places? with|from">,
              Say<"your|the hand / a|any? card*|unit* in|from your|the? hand">>,
          Means<Tag::Operation, Operation::Resupply, "act|fire again / act|fire a second time">,
          seq<Say<"attack|defend|fight">,
              Means<Tag::Operation, Operation::GrantTrait, "as if|though it|they were|was in|on the front line">>,
          seq<Say<"attack|defend|fight|act / attack or|and defend / fill a? front line? slot* / be played|used|committed">,
              Means<Tag::Operation, Operation::GrantTrait, "from the|your? reserve* line?">,
              opt<Say<"as if|though it|they were|was in|on the front line / as a? front line unit*">>>> {};

struct Verb
    : sor<seq<Say<"get*|gain*|receive*|take*|suffer*">, Gifts>, seq<Flag<Tag::Has, "has|have">, Gifts>,
          seq<Say<"get*|gain*|has|have">, Number<Tag::Change, Word::Sort::Signed>, Before<"instead">, Part<Tag::Then>>,
          seq<Flag<Tag::Lose, "lose* / no longer has|have / do|does not have / is|are not / is|are no longer">, Gifts>,
          seq<Say<"cost* you?">, Price>, Gratis, Cheaper,
          seq<Say<"can|may|do|does|will not / can|may|will? never / can|may no longer / is|are not allowed|able to / is|are unable to">,
              Bans>,
          seq<Say<"has|have its|their">, StatName, Changed, Adjuncts>,
          seq<Means<Tag::Operation, Operation::Resupply, "unpins|resupplies itself?">, not_at<Cards>, Adjuncts>,
          seq<Means<Tag::Operation, Operation::Repair, "repairs itself">, Adjuncts>,
          seq<Say<"is|are? immune to / is|are unaffected by / is|are not affected by / ignore* all?">,
              BanList<OneOf<Tag::Ban, immunities>>>,
          seq<Means<Tag::Operation, Operation::Piercing, "ignore* enemy? armor">, Valued<Tag::Change, ignoresArmor>,
              Adjuncts>,
          seq<Means<Tag::Operation, Operation::Piercing, "ignore* the armor of">, Valued<Tag::Change, ignoresArmor>,
              Part<Tag::Against, Cards>, Adjuncts>,
          seq<Say<"may|can">, Does<Operation::Forbid>,
              sor<seq<Flag<Tag::Only, "only">, AnyBan, Before<"if|while|when">>,
                  seq<AnyBan, Part<Tag::Only>, Before<"only if|while">>,
                  Means<Tag::Ban, Ban::Attacking, "only defend / only be used to defend">,
                  Means<Tag::Ban, Ban::Defending, "only attack">>,
              Adjuncts>,
          seq<Say<"may|can attack / may|can be used">, Does<Operation::AttackAgain>,
              Flag<Tag::Twice, "twice per|each|a round|turn / twice in a|1 round|turn">>,
          seq<Say<"may|can / is|are allowed|able to">, Permission, Adjuncts>,
          seq<Say<"may|can be">, Does<Operation::Cost>, PriceVerb,
              sor<Flag<Tag::Everything, "for free / at no cost">, seq<Say<"for">, Difference>>, Adjuncts>,
          seq<sor<Be,
                  Say<"enter*|arrive* play? / come* into play / come* in / enter* the field|battlefield / is deployed">>,
              sor<seq<OneOf<Tag::Token, tokensTaken>, Does<Operation::GiveToken>>, OneOf<Tag::Operation, fates>,
                  Means<Tag::Operation, Operation::Hide, "face down">>,
              Adjuncts>,
          seq<Say<"is|are|become* / count* as">, Gifts>,
          seq<Say<"return*|move*|go*|retreat* / is|are returned|moved|put|shuffled">, Destination, Adjuncts>,
          seq<Means<Tag::Operation, Operation::Withdraw,
                    "withdraw*|retreat* / withdraw*|retreat* from the? battle|combat / leave* the battle">>,
          Means<Tag::Operation, Operation::Destroy, "die*">> {};
struct AnyPredicate
    : Part<Tag::Do, Say<"each|all|both|then?">, opt<Say<"will|must">, NotBefore<"not|never">>,
           opt<Flag<Tag::Instead, "instead">>, opt<Means<Tag::Duration, Duration::Game, "permanently">>, Verb> {};

/// "The next tank that you deploy this round", "repairing your tanks", "repairs"
struct Priced : sor<seq<opt<sor<Flag<Tag::Next, "the|your next">, Flag<Tag::First, "the|your first">,
                                Means<Tag::First, 1, "the|your second">, Means<Tag::First, 2, "the|your third">>>,
                        Cards, opt<Say<"that?">, opt<Player>, PriceVerb>,
                        opt<sor<Means<Tag::Often, Often::OncePerRound, "in? each|every|per round|turn">, Lasting>>>,
                    seq<PriceVerb, Cards>,
                    seq<opt<Owner>, opt<Flag<Tag::First, "the? first">>, PriceVerb, opt<Say<"to|of|for|on">, Cards>,
                        opt<Means<Tag::Often, Often::OncePerRound, "in? each|every|per round|turn">>>> {};

struct Subjects
    : seq<opt<Say<"all? the? attacks|tokens made? of|by|from">>, Cards, star<Say<",? and / ,">, Cards>,
          opt<Say<"that|which has|have? already? attacked">, opt<PeriodName>, Before<"may|can attack again">>,
          opt<Say<"'s">, opt<RangeName>, Say<"attacks|tokens">>> {};
using ItsAttacks = seq<Part<Tag::Cards, Means<Tag::Referent, Referent::It, "all? of? its|their">>, opt<RangeName>,
                       Say<"attacks|tokens">>;
struct Predicates : seq<Predicate, star<Say<",? and|but">, Predicate>> {};

using Possessor = sor<Part<Tag::Cards, Means<Tag::Referent, Referent::It, "its|their">>, seq<Cards, Say<"'s">>>;
using CostName = seq<opt<PriceVerb>, opt<ResourceName>, Does<Operation::Cost>, Say<"cost*">>;
/// "Its armor drops by 1", "the cost of your tanks is reduced by 1"
struct OfAValue : Part<Tag::Do,
                       sor<seq<Possessor, sor<StatName, CostName>>,
                           seq<Say<"the">, sor<StatName, CostName>, Say<"of|to">, opt<PriceVerb>, Objects>>,
                       Changed, opt<ResourceName>, Adjuncts> {};
/// "It costs 1 less to repair your tanks", "pin tokens have no effect on this"
struct Impersonal
    : Part<Tag::Do,
           sor<seq<Say<"it costs|takes you?">, Price, Objects, opt<Usual>, Adjuncts>,
               seq<BanList<OneOf<Tag::Ban, immunities>>, Say<"has|have no effect on / do|does not affect">, Objects>>> {
};

/// "No tanks can attack"
struct NoneCan : Part<Tag::Do, Say<"no">, Cards, Say<"can|may">, Bans, Part<Tag::Everything>> {};

struct AnyStatement : Part<Tag::Act, sor<OfAValue, Impersonal, NoneCan, seq<sor<ItsAttacks, Subjects>, Predicates>,
                                         seq<Priced, Before<"cost*|is|are">, Predicate>,
                                         seq<NotBefore<"return|move|withdraw|retreat">, Predicates>,
                                         Part<Tag::Do, at<Number<Tag::Change, Word::Sort::Signed>>, Gifts>>> {};

} // namespace statements

bool readStatement(Reader& in) {
    return matches<statements::AnyStatement>(in);
}
bool readPredicate(Reader& in) {
    return matches<statements::AnyPredicate>(in);
}
bool readGifts(Reader& in) {
    return matches<seq<statements::Gift,
                       star<statements::And, not_at<Cards, Predicate>, sor<statements::Gift, statements::SameBonus>>>>(
        in);
}
bool readTokens(Reader& in) {
    return matches<statements::AnyTokens>(in);
}
bool readPrice(Reader& in) {
    return matches<statements::AnyPrice>(in);
}
bool readPriceVerb(Reader& in) {
    return matches<OneOf<Tag::Price, statements::priceVerbs>>(in);
}
bool readBans(Reader& in) {
    return matches<statements::AnyBans>(in);
}

} // namespace orbat::grammar
