#include "core/cards/abilities/grammar/rules.h"

namespace orbat::grammar {
namespace adjuncts {

inline constexpr Term durations[] = {
    {"for 1|the|this|that battle|combat|attack / for the rest|duration|remainder of the|this|that battle|combat|attack / "
     "until the? end of the|this|that? battle|combat|attack / this battle|combat|attack / "
     "during|in this|that|the battle|combat|attack / until the|this battle ends / until the|this battle is over / for the current battle / "
     "for|in|during the|your|its|their next battle|attack / for|in|during the|your|its|their next battle|attack this round",
     Duration::Battle},
    {"this|that round|turn / for the current round|turn / on|in|during? the round|turn that? it is|was deployed|played / until the|this round is over / for|during|in this round|turn / for the|1 round|turn / until the? end of the|this|your? round|turn / "
     "for the rest|remainder of the|this round|turn / until the|this round ends / until the|your? next round|turn / "
     "until the start|beginning of the|your next round|turn / until your|the next repair phase / "
     "until the? end of the|this battle phase / for the rest of the|this battle phase / for|during? this battle phase",
     Duration::Round},
    {"until the? end of the|your|their? next round|turn / for? this round and the? next / for 2 rounds / "
     "until the end of your opponent 's next round|turn",
     Duration::UntilNextRound},
    {"next round|turn / during|in|for|on the|their|your? next round|turn / "
     "during|in the|their|your|its next repair|draw phase / during|in|on your opponent 's next round|turn",
     Duration::NextRound},
    {"for good / permanently / for the rest|remainder of the game", Duration::Game},
};

inline constexpr Term ways[] = {
    {"for free / at|for no extra|additional|factory|supply? cost / without spending|paying anything / without having to pay / free of charge|cost / without paying / without paying its|their|the|any cost* / "
     "without paying its|their factory|supply|repair cost* / without paying for it|them / without spending|paying any? infrastructure|supply|factory*",
     0},
};

struct AnyDuration : sor<seq<OneOf<Tag::Duration, durations>, Say<"only?">>,
                         Valued<Tag::Duration, Duration::InPlay, Say<"while / for? as long as">, ThisCard,
                                Say<"is|remains|stays">, Say<"in play / on the field">>> {};

struct AnyPer
    : Part<Tag::Per,
           sor<seq<Say<"for each|every / per">, opt<Number<>>, Say<"of?">, Countable>, seq<Say<"equal to">, Value>>> {};

struct AnyPiercing : seq<Say<",?">, sor<seq<Say<"with|at|of? a? piercing of?">, Number<Tag::Piercing>>,
                                        seq<Say<"with|at|of?">, Number<Tag::Piercing>, Say<"piercing">>,
                                        Means<Tag::Piercing, ignoresArmor,
                                              "ignoring its|their? armor / regardless of its|their? armor / "
                                              "that|which ignore* armor">>> {};

struct AnyCap
    : seq<Say<",?">,
          sor<seq<Say<"down? to|with a minimum cost? of / minimum cost? of|:? / down to / but? never|not below / "
                      "but? never|not|no less than">,
                  Number<Tag::Minimum>, opt<Say<"factory*|supply|infrastructure">>>,
              seq<Say<"up? to a maximum of / maximum of|:? / up to / at most / but? no more than">,
                  sor<Number<Tag::Most>, Number<Tag::Most, Word::Sort::Signed>>,
                  Say<"vp|card*|armor|piercing|supply|factory*?">, Before<".|,|;|:|]|and|this|until">>>> {};

using Extra = Flag<Tag::Extra, "additional|extra|more|bonus|further">;
struct AnyAmount
    : sor<seq<Say<"an? additional|extra / a further">, sor<Number<>, Number<Tag::Change, Word::Sort::Signed>>,
              Part<Tag::Extra>>,
          seq<sor<Number<>, Number<Tag::Change, Word::Sort::Signed>, Means<Tag::Amount, 1, "a|an|another">>,
              opt<Extra>>,
          seq<Flag<Tag::ThatMany, "that many|much / the same number|amount of?">, Valued<Tag::Amount, 1>>> {};

/// The bonus counts only against some units.
struct Against : Part<Tag::Against,
                      Say<"against attacks|tokens|hits from / against / when|while firing|shooting at|on / "
                          "when targeting|hitting / when it|they fire*|shoot* at|on / when it|they attack*|target*">,
                      Cards> {};

struct Adjunct
    : sor<Flag<
              Tag::WithThis,
              "in attacks|battles|defenses made|fought? with this doctrine / when|while attacking|defending with this doctrine / when|while you attack|defend with this doctrine">,
          Flag<Tag::Action, "at any time">, seq<Say<"at|in|during|on the|its|their?">, RangeName, Say<"attacks?">>,
          Flag<Tag::Aside, "right|straight away / at once / as well / too / afterwards|afterward">, Lasting, ForEach,
          Against, WithPiercing, Cap, OneOf<Tag::Free, ways>,
          Means<Tag::Picking, Picking::Random, "at random / randomly">> {};

} // namespace adjuncts

bool readAdjuncts(Reader& in) {
    return matches<star<adjuncts::Adjunct>>(in);
}
bool readDuration(Reader& in) {
    return matches<adjuncts::AnyDuration>(in);
}
bool readPer(Reader& in) {
    return matches<adjuncts::AnyPer>(in);
}
bool readPiercing(Reader& in) {
    return matches<adjuncts::AnyPiercing>(in);
}
bool readAmount(Reader& in) {
    return matches<adjuncts::AnyAmount>(in);
}
bool readCap(Reader& in) {
    return matches<adjuncts::AnyCap>(in);
}

} // namespace orbat::grammar
