#include "core/cards/abilities/grammar/rules.h"
#include "core/cards/traits.h"

namespace orbat::grammar {
namespace nouns {

constexpr int bit(Condition condition) {
    return 1 << static_cast<int>(condition);
}

inline constexpr Term players[] = {
    {"you", Party::You},
    {"your|the|an|each|target? opponent / the|your enemy player? / the? other|enemy|opposing player", Party::Opponent},
    {"each|every|a|any|either player / both|all? players / each side / both sides / you and your opponent each|both?",
     Party::Both},
    {"they|them / that player|opponent / he or she", Party::They},
    {"its|their owner|controller / that unit 's owner|controller", Party::Owner},
    {"the? attacker / the? attacking player", Party::Attacker},
    {"the? defender / the? defending player", Party::Defender},
};

inline constexpr Term owners[] = {
    {"your own?", Party::You},
    {"your|the|an|each|target? opponent*|enemy 's / your opponents / the? other|enemy player 's", Party::Opponent},
    {"each|either|any|a player 's / both|all players 's", Party::Both},
    {"their own? / his or her / that player 's", Party::They},
    {"its|their|the? owner*|controller 's", Party::Owner},
    {"the attacker 's", Party::Attacker},
    {"the defender 's", Party::Defender},
};

inline constexpr Term sides[] = {{"friendly", Party::You},
                                 {"enemy|opposing|hostile|opponent", Party::Opponent},
                                 {"friendly and|or enemy", Party::Both}};

inline constexpr Term holders[] = {
    {"that|which? you control|own|have|hold / belonging to you / of yours / of your own / on your side / under your control",
     Party::You},
    {"that|which? your|the|an opponent|enemy controls|owns|has|holds / on the enemy side / controlled by your opponent / belonging to your opponent / of your opponent 's",
     Party::Opponent},
    {"that|which? they control|own|have|hold / of theirs / that player controls", Party::They},
    {"on either|each|both side* / of either player / ,? including your own / ,? including yours / ,? yours and your opponent 's / ,? friendly and|or enemy / ,? friend or|and foe",
     Party::Both},
};

inline constexpr Term types[] = {
    {"infantry|infantries", UnitClass::Infantry},
    {"support*", UnitClass::Support},
    {"tank*", UnitClass::Tank},
    {"bomber*", UnitClass::Bomber},
    {"fighter*", UnitClass::Fighter},
    {"ground|land", UnitClass::Ground},
    {"air|aircraft|plane*", UnitClass::Air},
};

inline constexpr Term kinds[] = {
    {"unit*|troops|targets", Kind::Unit}, {"economy", Kind::Economy}, {"doctrine*", Kind::Doctrine}, {"hq*", Kind::Hq}};

inline constexpr Term states[] = {
    {"ready|unpinned", bit(Condition::Ready)},
    {"pinned", bit(Condition::Pinned)},
    {"suppressed", bit(Condition::Suppressed)},
    {"damaged", bit(Condition::Damaged)},
    {"undamaged", bit(Condition::Ready) | bit(Condition::Pinned) | bit(Condition::Suppressed)},
};

inline constexpr Term faces[] = {{"face down", Face::Down}, {"hidden", Face::Hidden}, {"face up / revealed", Face::Up}};
inline constexpr Term stances[] = {{"attacking", Stance::Attacking}, {"defending", Stance::Defending}};
inline constexpr Term fighters[] = {{"attacker*", Stance::Attacking}, {"defender*", Stance::Defending}};
inline constexpr Term lines[] = {{"front line*?", Line::Front}, {"reserve* line*? / back|rear line", Line::Reserve}};
inline constexpr Term piles[] = {
    {"hand*", Where::Hand},
    {"deck*|library", Where::Deck},
    {"discard pile* / discards|discard|graveyard", Where::Discards},
};

inline constexpr Term stats[] = {
    {"factory|printed|deployment|deploy|supply|total? cost", Stat::Cost},
    {"tech level|requirement?", Stat::Tech},
    {"armor rating|value?", Stat::Armor},
};

inline constexpr Term relations[] = {
    {"at least / no|not fewer|less than", Relation::AtLeast},
    {"at most / up to / no|not more|greater|higher than", Relation::AtMost},
    {"exactly|only / equal to", Relation::Equal},
    {"other than", Relation::Unequal},
    {"more|greater|higher than / over|above", Relation::More},
    {"fewer|less|lower than / under|below", Relation::Less},
};
inline constexpr Term openEnds[] = {
    {"or more|greater|higher|above|later|better / +", Relation::AtLeast},
    {"or fewer|less|lower|below|earlier", Relation::AtMost},
};

inline constexpr Term referents[] = {
    {"it|him|her|he|she", Referent::It},
    {"them|they|both / each|all|both of them / them all|both", Referent::They},
    {"the|its target unit? / that 1", Referent::That},
    {"the triggering card|unit", Referent::Subject},
    {"the other unit / the|its attacker|killer|victim|firer / the firing unit / "
     "the enemy? unit that destroyed|killed|damaged|hit|pinned|suppressed it|this",
     Referent::Other},
    {"the chosen card*|unit*", Referent::Chosen},
    {"the rest|other*|remainder / the rest of them / the other 1|2|3|4 / the remaining|other card* / the cards looked at",
     Referent::Rest},
};

/// Words with a capital that are no part of a card's name. Some name a class of cards that Orbat does not know.
constexpr std::string_view noNames =
    "a an the all any each this that it they them you your their if when while and or of in on at to from for with "
    "enemy friendly other another target get gets gain gains has have is are can may cost costs lose loses armor "
    "piercing vp victory supply line front reserve hand deck round turn battle phase token pin damage kill suppression "
    "cover swap elite veteran heavy light medium naval ship ships armored motorized mechanized german soviet russian "
    "british american us french italian japanese polish chinese finnish";

template <std::size_t LeastWords>
struct Labelled {
    static bool read(Reader& in) {
        const auto trait = in.names().trait(in.ahead());
        return trait && trait->words >= LeastWords && in.take(trait->words, Tag::Trait);
    }
};

struct FactionName {
    static bool read(Reader& in) {
        const auto faction = in.names().faction(in.ahead());
        return faction && in.take(faction->words, Tag::Faction);
    }
};

template <std::size_t LeastWords, Tag Made, auto Value>
struct OwnName {
    static bool read(Reader& in) {
        const std::size_t count = in.names().ownName(in.ahead());
        return count >= LeastWords && in.take(count, Made, static_cast<int>(Value));
    }
};

struct QuotedName {
    static bool read(Reader& in) {
        return !in.ahead().empty() && in.ahead().front().sort == Word::Sort::Quoted && in.take(1, Tag::Name);
    }
};

/// How many of the next words read as a proper name: "Panzer IV", "T-34s".
std::size_t properName(const Reader& in) {
    const std::span<const Word> words = in.ahead();
    std::size_t count = 0;
    for (; count < words.size(); ++count) {
        const Word& word = words[count];
        const std::string_view next = count + 1 < words.size() ? std::string_view(words[count + 1].text) : "";
        const bool touches =
            count > 0 && word.begin <= words[count - 1].end && !word.letters.empty() && word.sort != Word::Sort::Mark;
        const bool numbers = count > 0 && word.sort == Word::Sort::Number && !isListed(next, "armor piercing damage");
        const bool noun = isListed(word.text, "unit units card cards tank tanks infantry support bomber bombers "
                                              "fighter fighters doctrine doctrines hq hqs economy air ground");
        const bool proper = word.capital && word.sort == Word::Sort::Plain && !noun && !isListed(word.text, noNames) &&
                            !in.names().trait(words.subspan(count));
        if (!touches && !numbers && !proper && (count == 0 || word.text != "·"))
            break;
    }
    return count;
}

/// A capital shows a name only within a clause. Before "units" it may as well be a trait that no set declares.
struct BareName {
    static bool read(Reader& in) {
        const std::span<const Word> words = in.ahead();
        const std::size_t count = properName(in);
        if (count == 0)
            return false;
        const bool sure = in.names().isInOwnName(words.front()) ||
                          std::ranges::count(words.first(count), Word::Sort::Number, &Word::sort) > 0;
        const bool doubtful = in.opensClause() || (count < words.size() && isListed(words[count].text, "unit units"));
        return (sure || !doubtful) && in.take(count, Tag::Name);
    }
};

struct NameAfterNamed {
    static bool read(Reader& in) { return in.take(properName(in), Tag::Name); }
};

/// "Rommel" on the card "Erwin Rommel", or "the Rangers" on "Army Rangers".
template <bool Definite>
struct ShortOwnName {
    static bool read(Reader& in) {
        const std::span<const Word> name = in.ahead().first(properName(in));
        const bool own = std::ranges::all_of(name, [&](const Word& word) { return in.names().isInOwnName(word); });
        return own && !name.empty() && (Definite || !name.back().text.ends_with('s')) &&
               in.take(name.size(), Tag::Referent, static_cast<int>(Referent::This));
    }
};

using Or = Say<"or / and / and or or">;
/// A comma joins only a list that goes on to an "or".
template <class Rule>
struct Listed : seq<Rule, sor<seq<plus<Say<",">, Rule>, Say<",?">, Or, Rule>, star<Or, Rule>>> {};

struct OpenEnd : OneOf<Tag::Relation, openEnds> {};
struct AnyLimit : Part<Tag::Limit, sor<seq<Say<"from|between">, Number<>, Say<"to|and">, Number<>>,
                                       seq<OneOf<Tag::Relation, relations>, Number<>>, seq<Number<>, opt<OpenEnd>>,
                                       Means<Tag::Amount, 0, "no">>> {};

struct StatName : OneOf<Tag::Stat, stats> {};
struct StatBound
    : Part<Tag::Bound, sor<seq<Say<"a|an?">, StatName, Say<"of|is?">, Limit>, seq<Limit, StatName, opt<OpenEnd>>>> {};
struct Costing : Part<Tag::Bound, Means<Tag::Stat, Stat::Cost, "costing / that|which cost*">, Limit,
                      Say<"factory*|supply?">, opt<OpenEnd>> {};
struct TechLevel
    : Part<Tag::Bound,
           sor<seq<Means<Tag::Stat, Stat::Tech, "tech level?">, Limit>,
               seq<Part<Tag::Limit, Means<Tag::Amount, 0, "base">>, Means<Tag::Stat, Stat::Tech, "tech">>>> {};

struct States : Listed<OneOf<Tag::State, states>> {};
struct Faced : OneOf<Tag::Face, faces> {};
struct Stanced : OneOf<Tag::Stance, stances> {};
struct SideWord : OneOf<Tag::Side, sides> {};
struct Pile : OneOf<Tag::Where, piles> {};

struct PlainAdjective : sor<SideWord, Flag<Tag::Others, "other|different">,
                            Means<Tag::Picking, Picking::Random, "random / randomly chosen">, States, Faced, Stanced,
                            seq<LineName, NotBefore<"slot*">>, TechLevel,
                            Means<Tag::Where, Where::Discards, "destroyed|killed|dead|fallen|discarded">,
                            Means<Tag::Line, Line::Battle, "surviving|participating|committed">,
                            Flag<Tag::Permanent, "persistent|passive">,
                            Part<Tag::Not, Say<"non">, sor<TypeName, TraitName>>, FactionName> {};
struct Adjective : sor<Labelled<2>, seq<OwnName<2, Tag::Name, 0>, Before<"card*|unit*">>, PlainAdjective,
                       seq<not_at<TypeName>, TraitName>, QuotedName, BareName> {};

using CardWord = Flag<Tag::CardWord, "card*">;
struct Noun : seq<sor<seq<Listed<TypeName>, opt<Say<"unit*|troops">>, opt<CardWord>>,
                      seq<OneOf<Tag::Kind, kinds>, opt<CardWord>>, CardWord, OneOf<Tag::Stance, fighters>>,
                  Part<Tag::Head>> {};
/// "your artillery", "each Sherman", "all enemies"
struct OddNoun
    : seq<sor<OwnName<2, Tag::Name, 0>, seq<TraitName, Say<"gun*|piece*?">>, QuotedName, BareName>, Part<Tag::Head>> {};
struct Enemies : seq<star<not_at<SideWord>, PlainAdjective>, Means<Tag::Side, Party::Opponent, "enemy*">,
                     NotBefore<"'s|player">, Valued<Tag::Kind, Kind::Unit>, Part<Tag::Head>> {};
struct Copies : seq<opt<Flag<Tag::Others, "other">>, Say<"copy* of">, Valued<Tag::Name, 1, ThisCard>, Part<Tag::Head>> {
};
struct Nominal : sor<Copies, seq<OwnName<2, Tag::Name, 0>, NotBefore<"card*|unit*">, Part<Tag::Head>>,
                     seq<star<Adjective>, Noun>, seq<star<PlainAdjective>, OddNoun>, Enemies> {};

using ThisOrIt = Part<Tag::Aside, sor<ThisCard, Say<"it">>>;
struct InBattle
    : seq<sor<seq<Flag<Tag::WithThis, "in this|its battle|combat|attack|force / "
                                      "in the same battle|combat|force|attack">,
                  opt<Say<"as">, ThisOrIt>>,
              seq<Flag<Tag::WithThis,
                       "fighting? alongside / in? battle|combat|fighting with|against / fighting|facing">,
                  ThisOrIt>,
              Say<"in|from the|a|that? battle|combat / in the|that attack / committed to the battle / "
                  "in the battle? arena / that|which took|take*|taking? part in the|that|this? battle|attack? / involved in the|this battle|attack / that|which survived / that|which fought / that|which fought in it / that|which fought in the|that battle">>,
          NotBefore<"range|phase">, Valued<Tag::Line, Line::Battle>> {};
struct Whose : sor<Owner, Means<Tag::Side, Party::Both, "both">, seq<Say<"the|a|an?">, opt<SideWord>>> {};
struct Place : sor<InBattle,
                   Means<Tag::Where, Where::Play,
                         "in play / on|from the field|battlefield|board / anywhere / "
                         "in|on|from either|any line / in|on both lines">,
                   seq<Say<"in|on|from|at">, Whose, sor<LineName, Pile, Means<Tag::Where, Where::Play, "lines|field">>>,
                   seq<Say<"in">, Whose, Stanced, Say<"force">>,
                   seq<Means<Tag::Where, Where::DeckTop, "from|off the? top of">, Whose, Say<"deck">>> {};

struct TraitList : seq<Say<"the?">, TraitName, Say<"trait|keyword?">> {};
struct Feature
    : sor<seq<Say<"with / that|which has|have / of|whose">, StatBound>, Costing,
          seq<Say<"with">, sor<QuotedName, NameAfterNamed>, Say<"in its|their|the name*">>,
          seq<Say<"with / that|which has|have">, TraitList>,
          Part<Tag::Not, Say<"without / that|which lack*">, TraitList>,
          seq<Say<"named|called / with the name">, sor<QuotedName, OwnName<1, Tag::Name, 0>, NameAfterNamed>>,
          Part<Tag::Others, Say<"other than / except|besides">, ThisCard>> {};
using FoughtWith =
    seq<Means<Tag::Side, Party::You, "that|which? you attacked|defended with">, Valued<Tag::Line, Line::Battle>>;
struct Taking
    : seq<Stanced, sor<seq<Flag<Tag::WithThis, "with|alongside|under|against|using">, ThisOrIt>, not_at<Cards>>> {};
struct Picked : sor<Means<Tag::Picking, Picking::Random, "at random / chosen at random">,
                    Means<Tag::Picker, Party::You, "of your choice|choosing / your choice">,
                    Means<Tag::Picker, Party::They, "of their choice|choosing / their choice">,
                    Means<Tag::Picker, Party::Opponent, "of your opponent 's choice / chosen by your opponent">> {};
struct Qualifier : sor<Picked, OneOf<Tag::Side, holders>, Feature, Taking, FoughtWith,
                       seq<Say<"that|which|who is|are">, sor<States, Faced, Stanced>>> {};
/// One place at most, so that the second in "from your hand on the front line" is left for the verb.
struct Qualifiers : seq<star<Qualifier>, opt<Say<"that|which is|are / currently?">, Place, star<Qualifier>>> {};

using One = Part<Tag::Limit, Means<Tag::Amount, 1, "a|an|any|target / a|1 single|target">>;
struct Determiner
    : sor<Means<Tag::Picking, Picking::All, "all|each|every">, Means<Tag::Picking, Picking::UpTo, "any number">,
          Flag<Tag::ThatMany, "that many">, seq<Say<"any?">, Limit, Say<"target|additional|extra|more|different?">>,
          seq<Part<Tag::Limit, Means<Tag::Amount, 1, "another 1? / a second / an additional|extra">>,
              Part<Tag::Others>>,
          One> {};

struct This
    : sor<OwnName<2, Tag::Referent, Referent::This>, seq<Say<"this|the">, OwnName<2, Tag::Referent, Referent::This>>,
          seq<NotBefore<"this round|turn|battle|way|phase|combat|game|ability|effect">,
              Means<
                  Tag::Referent, Referent::This,
                  "this card|unit|doctrine|hq|infantry|tank|bomber|fighter|aircraft|plane|factory|gun|squad|vehicle|crew|team|battery|bunker|mine|minefield? / these troops|men|soldiers|lads|guns / "
                  "this support|infantry|tank unit? / this field factory / this economy card / itself">>> {};
struct Pointing
    : sor<seq<This, NotBefore<"card*|unit*">, opt<Say<"from play / from the field">>>, OneOf<Tag::Referent, referents>,
          seq<Means<Tag::Referent, Referent::That, "that|those|these / the same|chosen|targeted|target">, Nominal>> {};
struct TopOfDeck : seq<Means<Tag::Where, Where::DeckTop, "the? top">, opt<Limit>, Say<"card*">,
                       opt<Say<"of|from">, Whose, Say<"deck">>> {};
struct SomeOfThem
    : seq<sor<seq<Determiner, opt<Nominal, Qualifiers>>, seq<Nominal, Before<"in it / among|revealed">>>, opt<Picked>,
          Part<Tag::Among,
               Part<Tag::Cards, sor<seq<sor<Say<"of|among|from / from among">, seq<Say<"in">, Before<"it">>>, Pointing>,
                                    Means<Tag::Referent, Referent::They, "revealed|seen this way">>>>,
          opt<Picked>> {};
struct Described
    : seq<opt<Determiner, Say<"of?">>,
          opt<sor<Owner, seq<NotBefore<"the enemy can|may|must|get*|gain*|lose*|has">, Flag<Tag::The, "the">>>>,
          Nominal, Qualifiers> {};
/// "your hand", "the enemy front line"
struct Whole : seq<sor<Owner, seq<Say<"the?">, SideWord, NotBefore<"discard*">>>, Say<"entire|whole?">,
                   sor<Pile, seq<LineName, Valued<Tag::Kind, Kind::Unit>>>, Valued<Tag::Picking, Picking::All>> {};
/// "Put one into your hand."
struct Elided
    : seq<sor<Limit, Means<Tag::Picking, Picking::UpTo, "any number">>, Before<"into|to|on|in|back|instead|and|,|.|;">,
          Part<Tag::Among, Part<Tag::Cards, Valued<Tag::Referent, Referent::They>>>> {};
struct NamedThis : seq<NotBefore<"a|an|all|the|your|enemy">, not_at<Noun>, not_at<Number<>>,
                       sor<OwnName<1, Tag::Referent, Referent::This>, ShortOwnName<false>>, not_at<Nominal>> {};
struct TheNamed : seq<Say<"the">, ShortOwnName<true>, not_at<Nominal>> {};
/// "The other tanks" is no pronoun, though "the other" is.
struct LongerThanPronoun : seq<Before<"the other">, NotBefore<"the other unit|card*">, Described> {};

struct AnyCards
    : Part<Tag::Cards,
           sor<LongerThanPronoun, Pointing, TopOfDeck, SomeOfThem, NamedThis, TheNamed, Described, Whole, Elided>> {};

struct Quality : sor<Place, Feature, seq<Say<"a|an|any?">, Nominal>, Taking, Labelled<2>, PlainAdjective, TraitName> {};

} // namespace nouns

bool readCards(Reader& in) {
    return matches<nouns::AnyCards>(in);
}
bool readDescription(Reader& in) {
    // In "attacking pinned units", it is not the attacker that is pinned.
    using WithObject = seq<nouns::Stanced, sor<nouns::States, nouns::Faced>, nouns::Noun>;
    return matches<
        Part<Tag::Cards, not_at<WithObject>, nouns::Quality, star<NotBefore<"hidden|your">, nouns::Quality>>>(in);
}
bool readPlayer(Reader& in) {
    return matches<seq<OneOf<Tag::Player, nouns::players>, NotBefore<"'s">>>(in);
}
bool readOwner(Reader& in) {
    return matches<seq<OneOf<Tag::Side, nouns::owners>, NotBefore<"opponent">>>(in);
}
bool readLimit(Reader& in) {
    return matches<nouns::AnyLimit>(in);
}
bool readTrait(Reader& in) {
    for (const TraitRow& row : traitRows)
        in.expect(row.name.pattern());
    return matches<nouns::Labelled<1>>(in);
}
bool readType(Reader& in) {
    return matches<OneOf<Tag::Type, nouns::types>>(in);
}
bool readLine(Reader& in) {
    return matches<OneOf<Tag::Line, nouns::lines>>(in);
}
bool readThis(Reader& in) {
    return matches<sor<nouns::This, nouns::NamedThis, nouns::TheNamed>>(in);
}

} // namespace orbat::grammar
