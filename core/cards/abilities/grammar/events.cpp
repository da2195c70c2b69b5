#include "core/cards/abilities/grammar/rules.h"
#include "core/cards/triggers.h"

namespace orbat::grammar {
namespace events {

/// What is done to a card.
inline constexpr Term suffered[] = {
    {"destroyed|killed|eliminated|lost / shot down / knocked out", Trigger::IsDestroyed},
    {"damaged / damaged and survives / damaged but not destroyed|killed", Trigger::IsDamaged},
    {"pinned", Trigger::IsPinned},
    {"suppressed", Trigger::IsSuppressed},
    {"hit", Trigger::IsHit},
    {"revealed / turned face up", Trigger::IsRevealed},
    {"repaired", Trigger::IsRepaired},
    {"resupplied|unpinned", Trigger::IsResupplied},
    {"played|deployed|built|bought / put into play / placed on the field", Trigger::Played},
    {"discarded / discarded from your|the? hand", Trigger::Discarded},
    {"moved / moved to the other line / moved between the? lines", Trigger::Moves},
    {"swapped out?", Trigger::Swaps},
    {"attacked / used to defend / committed to a defense", Trigger::Defends},
    {"used to attack / committed to an attack", Trigger::Attacks},
};

/// What a card does by itself.
inline constexpr Term done[] = {
    {"attack*|attacked|attacking / join*|joined an attack / take*|took part in an attack", Trigger::Attacks},
    {"defend*|defended|defending / join*|joined a|the defense / take*|took part in a defense", Trigger::Defends},
    {"break*|broke|broken|breaking through / "
     "achieve*|achieved|score*|scored|make*|made|get* a breakthrough / take*|took part in a breakthrough",
     Trigger::BreaksThrough},
    {"finish*|finished attacking / survive*|survived an attack", Trigger::HasAttacked},
    {"finish*|finished defending", Trigger::HasDefended},
    {"survive*|survived|surviving a|the|this? battle|combat / is alive when the battle ends / is alive at the end of a|the battle / is alive after a|the battle / survive*|survived|fought|fight*",
     Trigger::HasFought},
    {"win*|won a|the battle|combat", Trigger::BattleWon},
    {"lose*|lost a|the battle|combat", Trigger::BattleLost},
    {"fire*|fired|firing|act*|acted|acting|shoots", Trigger::Fires},
    {"finish*|finished firing", Trigger::HasFired},
    {"swap*|swapped|swapping out?", Trigger::Swaps},
    {"move*|moved|moving / move*|moved to the other line / move*|moved between the? lines / change*|changed line*",
     Trigger::Moves},
    {"die*|died|dying", Trigger::IsDestroyed},
    {"take*|took|taken|taking|receive*|received|suffer*|suffered a|any? damage token?", Trigger::IsDamaged},
    {"take*|took|taken|receive*|received a pin token?", Trigger::IsPinned},
    {"take*|took|taken|receive*|received a|any token|hit", Trigger::IsHit},
    {"turn*|turned face up / reveals itself", Trigger::IsRevealed},
    {"enter*|entered play / enter*|entered the field|battlefield / come*|came into play / deploys|arrives",
     Trigger::Played},
};

/// What a unit does to a second one.
inline constexpr Term dealt[] = {
    {"destroy*|destroyed|destroying|kill*|killed|killing|eliminate* / shoot*|shot down / knock*|knocked out",
     Trigger::Destroys},
    {"damage*|damaged|damaging / deal*|dealt damage to? / place*|put*|land* a damage token on", Trigger::Damages},
    {"pin*|pinned|pinning", Trigger::Pins},
    {"suppress*|suppressed|suppressing", Trigger::Suppresses},
    {"hit*|hitting / place*|put*|land* a token on", Trigger::Hits},
    {"swap*|swapped with", Trigger::Swaps},
};

inline constexpr Term playerDoes[] = {
    {"attack*|attacked / attack*|attacked you / declare*|declared|launch*|launched|make*|made an|this attack",
     Trigger::Attack},
    {"defend*|defended / defend*|defended against? an|the attack / choose* to defend / stop*|stopped|repel*|repelled|block* a|an|the enemy? breakthrough|attack",
     Trigger::Defend},
    {"break*|broke|broken through / achieve*|achieved|score*|scored|make*|made|get*|got|gain*|gained|had a breakthrough",
     Trigger::Breakthrough},
    {"win*|won / win*|won a|the|this|that battle|combat", Trigger::BattleWon},
    {"lose*|lost a|the|this|that battle|combat", Trigger::BattleLost},
    {"draw*|drew|drawn / draw*|drew|drawn a|any card*", Trigger::Draws},
    {"score*|scored / gain*|gained|score*|scored|earn*|earned a|any? vp / "
     "gain*|gained|score*|scored|earn*|earned a|any? victory point*",
     Trigger::Scores},
};

/// What the other player does, told from this side.
inline constexpr Term playerMeets[] = {
    {"is|are|was|were|been attacked", Trigger::Attack},
    {"let* an|the|your attack break? through / suffer*|suffered|allow*|allowed a breakthrough / "
     "choose*|decline* not? to not? defend",
     Trigger::Breakthrough},
};

inline constexpr Term playerDoesTo[] = {
    {"deploy*|deployed|play*|played|build*|built|buy*|bought", Trigger::Played},
    {"discard*|discarded", Trigger::Discarded},
    {"repair*|repaired", Trigger::IsRepaired},
    {"resupply|resupplies|resupplied|unpin*|unpinned", Trigger::IsResupplied},
    {"reveal*|revealed", Trigger::IsRevealed},
    {"move*|moved", Trigger::Moves},
    {"lose*|lost", Trigger::IsDestroyed},
    {"destroy*|destroyed|kill*|killed", Trigger::Destroys},
    {"damage*|damaged", Trigger::Damages},
    {"pin*|pinned", Trigger::Pins},
    {"suppress*|suppressed", Trigger::Suppresses},
    {"draw*|drew|drawn", Trigger::Draws},
    {"use*|used", Trigger::Used},
};

inline constexpr Term periods[] = {
    {"already|earlier|yet? this round|turn / so far this round|turn / in|during this round|turn", Period::ThisRound},
    {"last round|turn / in|during the last|previous round|turn / in|during their|your last round|turn",
     Period::LastRound},
    {"this battle|combat / in|during this|that|the battle|combat", Period::ThisBattle},
};

inline constexpr Term phases[] = {
    {"repair phase*|step", Phase::Repair},      {"draw phase*|step", Phase::Draw},
    {"armament phase*|step?", Phase::Armament}, {"battle phase*|step", Phase::Battle},
    {"combat phase*? / battle", Phase::Combat},
};

inline constexpr Term ranges[] = {
    {"artillery range|phase", Range::Artillery}, {"battle range", Range::Battle}, {"close range|combat", Range::Close}};

/// Labels and set phrases that name a trigger without a verb.
inline constexpr Term moments[] = {
    {"on|upon? deploy|deployment|play|arrival / battlecry", Trigger::Played},
    {"on|upon? death|destruction", Trigger::IsDestroyed},
    {"on|upon? reveal", Trigger::IsRevealed},
    {"on|upon? attack / on the attack|offensive", Trigger::Attacks},
    {"on|upon? defense|defend / on the defense|defensive", Trigger::Defends},
    {"on|upon kill", Trigger::Destroys},
    {"on|upon|after? a|each? breakthrough / on|upon|after a breakthrough with this doctrine", Trigger::BreaksThrough},
    {"upkeep", Trigger::RoundStart},
};

using Denied = Flag<Tag::Not, "not|never">;
using Perfect = Flag<Tag::Past, "has|have|had|did">;
struct Be : sor<Flag<Tag::Would, "would be|get">, seq<Flag<Tag::Past, "was|were|got">, opt<Denied>>,
                seq<Perfect, opt<Denied>, Say<"already? been">>, seq<Say<"is|are|become*|get*|being">, opt<Denied>>> {};
struct Helper : seq<opt<sor<Perfect, seq<Say<"do|does">, Before<"not">>>>, opt<Denied>, Say<"already|successfully?">> {
};

struct AtRange : seq<Say<"at|in|during the?">, RangeName> {};
struct Circumstance
    : sor<AtRange, seq<Flag<Tag::InCombat, "in|during a? combat|battle">, NotBefore<"phase">>,
          Flag<Tag::WithThis, "in a|the battle involving|with this unit|card? / in the same battle as this unit|card?">,
          Flag<Tag::Alone, "alone / on its own / by itself">, Flag<Tag::Everything, "with|using any doctrine">,
          seq<Part<Tag::Company, Say<"with|alongside|using / together with">, Cards>,
              star<Part<Tag::Company, Say<"and">, Cards, not_at<Predicate>>>>,
          seq<Say<"to|in|into|on the|your|their?">, LineName>, Part<Tag::Foe, Say<"against">, Cards>,
          seq<Part<Tag::Aside, Say<"from the|your">, LineName>, Before<"to|into the|your front|reserve">>> {};

struct Suffered : OneOf<Tag::Happening, suffered> {};
struct Dealt : OneOf<Tag::Happening, dealt> {};
using By = opt<Part<Tag::Object, Say<"by">, Cards>>;
struct CardVerb
    : sor<seq<Be, Suffered, star<Say<",? or / ,">, Suffered, not_at<Cards>>, By>,
          seq<Say<"survives its">, Flag<Tag::FirstTime, "first">, Means<Tag::Happening, Trigger::HasFought, "battle">>,
          seq<Helper, Dealt, star<Say<"or">, Dealt>, Part<Tag::Object, Cards>>,
          seq<Helper, OneOf<Tag::Happening, done>,
              opt<Before<"a|an|enemy|tank*|infantry|aircraft">, Part<Tag::Foe, Cards>, Before<",|:|.">>>,
          seq<Part<Tag::Would, Say<"would">>, Means<Tag::Happening, Trigger::IsDestroyed, "die">>,
          seq<Valued<Tag::Happening, Trigger::Attacks>,
              Means<Tag::Happening, Trigger::Defends, "enter*|join* a|the? battle|combat / is committed to a? battle">>,
          Means<Tag::Happening, Trigger::Destroys, "gets|scores a kill">,
          Means<Tag::Happening, Trigger::Damages, "deals damage">, Means<Tag::Happening, Trigger::Used, "is used">> {};
struct CardVerbs : seq<CardVerb, star<Say<",? or">, CardVerb>, star<Circumstance>> {};

struct DoesTo : OneOf<Tag::Happening, playerDoesTo> {};
struct PlayerVerb : sor<seq<Helper, Part<Tag::Reversed>, OneOf<Tag::Happening, playerMeets>>,
                        seq<Helper, DoesTo, star<Say<"or">, DoesTo>, Part<Tag::Object, Cards>>,
                        seq<Helper, OneOf<Tag::Happening, playerDoes>>> {};
struct PlayerEvent : seq<sor<Player, Means<Tag::Player, Party::You, "your side">>, PlayerVerb,
                         star<Say<"or">, PlayerVerb>, star<Circumstance>> {};

struct AttackEvent
    : seq<sor<Means<Tag::Player, Party::You,
                    "your|this|the attack / 1 of your attacks / an attack made? with this doctrine">,
              Means<Tag::Player, Party::Opponent, "an enemy attack / your opponent 's attack">>,
          sor<Means<Tag::Happening, Trigger::Breakthrough,
                    "breaks|broke|gets through / is not defended / is|goes undefended / succeeds">,
              seq<Part<Tag::Reversed>, Means<Tag::Happening, Trigger::Defend,
                                             "is|was defended|stopped|blocked / fails / does not break through">>>> {};
using BattleStart = seq<Valued<Tag::Happening, Trigger::RangeStart>, Valued<Tag::Range, Range::Artillery>>;
struct TokenEvent : seq<sor<Say<"a token is placed on|upon">, Say<"your opponent places a token on">>,
                        Valued<Tag::Happening, Trigger::IsHit>, Cards> {};
struct BattleEvent : seq<Say<"a|the|each|any? battle|combat">,
                         sor<Means<Tag::Happening, Trigger::BattleEnd, "ends / is over|finished / has ended">,
                             seq<Say<"begins|starts">, BattleStart>>> {};

/// Without a subject it is about the card itself: "when destroyed".
struct AnyEvent
    : Part<Tag::Event,
           sor<TokenEvent, PlayerEvent, AttackEvent, BattleEvent, seq<Cards, CardVerbs>,
               seq<Suffered, star<Say<"or">, Suffered>, By, not_at<Cards>, star<Circumstance>>, CardVerbs>> {};

struct OfAnyThat
    : Part<Tag::Event, Part<Tag::Relative>, Before<"any|each|every|a|an|enemy|unit*">, Cards,
           sor<seq<Say<"that|which">, CardVerbs>, seq<Suffered, Part<Tag::Object, Say<"by">, Cards>>>, at<Predicate>> {
};

struct Relative : Part<Tag::Event, Cards, Say<"that|which?">, Part<Tag::Past>,
                       sor<seq<Player, Helper, DoesTo, Part<Tag::Object>>, seq<opt<Be>, Suffered, By>,
                           seq<Helper, OneOf<Tag::Happening, done>>,
                           seq<Part<Tag::Object, Part<Tag::Cards, ThisCard>>, Helper, Dealt>>,
                       opt<sor<Flag<Tag::ThisWay, "in? this way">, PeriodName>>> {};

using Turn = seq<opt<sor<Owner, Say<"each|every|the|a">>>, Say<"round|turn">>;

using WhosePhase = seq<opt<Say<"each of">>, opt<sor<Owner, Say<"each|every|the|a">>>,
                       Before<"repair|draw|armament / battle phase*">, PhaseName>;
using AnyBattle = seq<
    Say<"a|the|this|each|every|any? battle|combat">, NotBefore<"phase|range">,
    opt<sor<Flag<
        Tag::WithThis,
        "in which this|it|he|they unit|card|tank? fought|fights|fight|took|takes|take part? / "
        "that? this|it|he|they unit|card|tank? is|are|was|fought|fights in / that? this|it unit|card? takes|took part in / involving this unit|card?">>>>;
using AnyRange = sor<Say<"each|every range">, seq<Say<"the?">, RangeName>>;

struct Start
    : sor<seq<Turn, Valued<Tag::Happening, Trigger::RoundStart>>, seq<AnyBattle, Say<"begins|starts?">, BattleStart>,
          seq<Say<"the? shooting|fighting|firing begins|starts">, BattleStart>,
          seq<AnyRange, Valued<Tag::Happening, Trigger::RangeStart>>,
          seq<WhosePhase, Valued<Tag::Happening, Trigger::PhaseStart>>> {};
struct End : sor<seq<Turn, Valued<Tag::Happening, Trigger::RoundEnd>>,
                 seq<AnyBattle, Valued<Tag::Happening, Trigger::BattleEnd>>,
                 seq<WhosePhase, Valued<Tag::Happening, Trigger::PhaseEnd>>> {};
struct AnyTime
    : Part<Tag::Event,
           sor<seq<Say<"at? the? start|beginning of / before">, Start>, seq<Say<"at? the? end of / after">, End>,
               Means<Tag::Happening, Trigger::RoundStart, "each|every round|turn / at? round|turn start">,
               Means<Tag::Happening, Trigger::RoundEnd, "at? round|turn end">,
               seq<Before<"each|every">, WhosePhase, Valued<Tag::Happening, Trigger::PhaseStart>>,
               seq<Before<"on|upon|after">, OneOf<Tag::Happening, moments>>,
               seq<OneOf<Tag::Happening, moments>, Before<":|-">>>> {};

} // namespace events

bool readEvent(Reader& in) {
    return matches<events::AnyEvent>(in);
}
bool readRelativeEvent(Reader& in) {
    return matches<events::OfAnyThat>(in);
}
bool readPastEvent(Reader& in) {
    return matches<events::Relative>(in);
}
bool readTime(Reader& in) {
    return matches<events::AnyTime>(in);
}
bool readPeriod(Reader& in) {
    return matches<OneOf<Tag::Period, events::periods>>(in);
}
bool readRange(Reader& in) {
    return matches<OneOf<Tag::Range, events::ranges>>(in);
}
bool readPhase(Reader& in) {
    return matches<OneOf<Tag::Phase, events::phases>>(in);
}

} // namespace orbat::grammar
