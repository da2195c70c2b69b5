#include "core/cards/abilities/grammar/rules.h"
#include "core/cards/operations.h"

// How clauses join, and what opens a sentence.

namespace orbat::grammar {
namespace sentences {

inline constexpr Term riders[] = {
    {"if you|they do|did|pay|paid so? / if so / when you do / if your opponent does", Rider::IfDone},
    {"if you|they do|did|can not / if not / if your opponent does|can not / if they refuse / if there is|are none / if you|they have none / if you|they do not have any",
     Rider::IfNotDone},
    {"otherwise|else / or else", Rider::Otherwise},
    {"on|if? a? heads / if it is|lands heads / if it|the coin? comes up heads / if it|the coin? lands on heads / if you get|flip heads / if you win the flip",
     Rider::Heads},
    {"on|if? a? tails / if it is|lands tails / if it|the coin? comes up tails / if it|the coin? lands on tails / if you get|flip tails / if you lose the flip",
     Rider::Tails},
};

inline constexpr Term oftens[] = {
    {"once per|each|a|every round|turn / once during|in each|every|a round|turn", Often::OncePerRound},
    {"once per|each|a|every battle|combat", Often::OncePerBattle},
    {"once per|each|a game", Often::OncePerGame},
};
inline constexpr Term spans[] = {
    {"in? each|every|a|per round|turn", Often::OncePerRound},
    {"in? each|every|a|per battle|combat", Often::OncePerBattle},
    {"in? each|a|the|per game", Often::OncePerGame},
};

inline constexpr Term restatements[] = {
    {"persistent|passive hq?", Restatement::Persistent},
    {"active hq?", Restatement::Active},
    {"defense doctrine?", Restatement::DefenceDoctrine},
};

/// A label with one of the first words is part of the rule. One with any of the second may be.
constexpr std::string_view bindingWords =
    "if when while unless until against only once per each every pay spend discard sacrifice exhaust tap cost during "
    "after before at on upon choose may not next first instead without requires you your this";
constexpr std::string_view gameWords =
    "attack attacking attacker defend defending defender defense deploy deployed play played destroyed killed death "
    "damaged pinned suppressed revealed hidden breakthrough round turn phase battle combat repair draw armament front "
    "reserve tech victory defeat win heads tails range supply factory";

/// A name for the ability, which says nothing: "Ambush —".
struct Label {
    static bool read(Reader& in) {
        constexpr std::size_t longest = 5;
        const std::span<const Word> words = in.ahead();
        bool ofTheGame = false;
        for (std::size_t i = 0; i < words.size() && i <= longest; ++i) {
            const Word& word = words[i];
            if (i > 0 && isListed(word.text, ": -"))
                return in.take(i + 1, Tag::Label, ofTheGame ? 1 : 0);
            if (isListed(word.text, bindingWords) &&
                !(i > 0 && word.capital && words[i - 1].capital && word.text != "only"))
                return false;
            if (word.sort != Word::Sort::Plain && word.sort != Word::Sort::Quoted && word.text != "'s")
                return false;
            ofTheGame = ofTheGame || isListed(word.text, gameWords) || isListed(word.text, bindingWords);
        }
        return false;
    }
};

bool readRun(Reader& in);
bool readChain(Reader& in);
bool readBody(Reader& in);
using Run = Shared<readRun>;
using Chain = Shared<readChain>;
using Body = Shared<readBody>;

using Pause = Say<",|:|-?">;
using Colon = Say<":|-">;
using Instead =
    Flag<Tag::Instead,
         "instead / instead of discarding it|them / rather than discarding it|them / instead of your|the discard pile">;
using RiderWords = OneOf<Tag::Rider, riders>;

/// "Gain 2 instead" repeats the last deed with another number.
struct Repeat : Part<Tag::Act, Part<Tag::Do, Say<"it|they|this|you? gain*|get*|draw*|lose*|deal*|score*?">, Amount,
                                    opt<sor<VictoryPoints, Say<"card*">>>, Before<"instead|if">, Part<Tag::Then>>> {};
struct Act : sor<Allowance, Order, Statement, Repeat> {};

using IfWord = Say<"only? if|while / for? as|so long as / provided that?">;
struct Ransom : Part<Tag::Unless, Say<",? unless">,
                     at<Player, Say<"pay*|spend*|discard*|destroy*|sacrifice*|lose*|pin*|return*">>, Order> {};
using RoundNumber = Part<Tag::Quantity, Means<Tag::Measured, Measured::Round, "round*|turn*">>;
/// "From round 5 on", "in the first 3 rounds"
struct InRounds
    : Part<Tag::Condition,
           Part<Tag::Have, sor<seq<sor<Means<Tag::Relation, Relation::AtLeast, "from / starting in|from|on">,
                                       Means<Tag::Relation, Relation::Less, "before|until">,
                                       Means<Tag::Relation, Relation::More, "after">>,
                                   RoundNumber, Part<Tag::Limit, Number<>>, Say<"on|onward|onwards?">>,
                               seq<Means<Tag::Relation, Relation::AtMost, "in|during|for the first">,
                                   Part<Tag::Limit, Number<>>, RoundNumber>>>> {};
/// "Tech 2:"
struct AtTech
    : Part<Tag::Condition, Part<Tag::Have, Say<"at|with?">, Part<Tag::Quantity, Before<"tech">, ResourceName>, Limit>> {
};
struct Conditional : sor<Part<Tag::If, sor<AtTech, InRounds>, Say<",|:|-">, Run>,
                         Part<Tag::If, IfWord, Test, Pause, Say<"then?">, opt<Instead, Pause>, Run>,
                         Part<Tag::Chain, Ransom, Say<",">, Run>, Part<Tag::Unless, Say<"unless">, Test, Pause, Run>> {
};

using Purpose = Part<Tag::Purpose, Say<"in order? to / to">, Run>;
/// "Turn 1 infrastructure into 2 supply"
struct Exchange
    : seq<Say<"convert|turn|exchange|trade">, Part<Tag::Chain, Part<Tag::Act, Part<Tag::Do, Part<Tag::Costs>, Goods>>>,
          Part<Tag::Purpose, Say<"into|for|to">,
               Part<Tag::Act, Part<Tag::Do, Valued<Tag::Operation, Operation::Lend>, Goods>>>> {};
struct Giving : seq<Before<"pay|spend|discard|sacrifice|destroy|pin|lose|return|damage|reveal|exhaust">,
                    Part<Tag::Chain, Order, star<Say<"and">, Order>>, Purpose> {};
struct Payment : sor<Giving, Exchange> {};
struct May : Part<Tag::May,
                  sor<seq<opt<Player>, Say<"may|can / is|are allowed to">, NotBefore<"not">,
                          opt<Say<"choose to / then">>, opt<Instead>, Pause>,
                      seq<Say<"if">, Player, Say<"wish*">, Pause>>,
                  sor<Payment, seq<Chain, Purpose>, Run>> {};
/// "Pay 1 supply to draw a card"
struct Bargain : Part<Tag::May, Payment> {};

struct Choice : Part<Tag::Choice, opt<Say<"either / choose either? to">>, Chain,
                     sor<seq<star<Say<",">, Chain>, plus<Say<", or">, Chain>>, plus<Say<"or to?">, Chain>>> {};
using Bullet = Say<"•">;
/// An item of a list may have several sentences, if another item follows.
struct Item : Part<Tag::Run, Bullet, Body, opt<plus<Say<".">, Body>, Before<". •">>> {};
struct Options : sor<seq<Item, plus<Say<".|;|,? or? .?">, Item>>, seq<Run, plus<Say<"; or?">, Run>>,
                     seq<Part<Tag::Run, Choice>, Before<".|]">>, seq<Run, star<Say<".">, at<Order>, Run>>> {};
struct Choose
    : Part<
          Tag::Choose,
          sor<seq<opt<Player>,
                  Say<"must? choose*|pick*|select* 1? / must? choose*|pick* 1 of the following / choose 1 option|effect">,
                  Say<":|-|.|,">>,
              Means<Tag::Picker, Party::Opponent, "1 of these , as your opponent wishes :">>,
          Options> {};

struct Lead : Part<Tag::Lead,
                   sor<seq<Say<"at|in|during the?">, RangeName, Pause>, seq<ForEach, opt<Cap>, Pause>,
                       seq<Lasting, Pause>, Means<Tag::Picker, Party::Opponent, "by your opponent 's choice :">,
                       Means<Tag::Player, Party::Both, "each player :">>,
                   Run> {};

struct Group : Part<Tag::Run, Say<"[">, Body, star<Say<".">, Body>, Say<"]">> {};
struct Step : sor<Group, Flag<Tag::Coin, "flip|toss a coin">, Choose, Bargain, seq<Before<"permanently">, Act>, Lead,
                  Act, May, Conditional> {};

/// After a statement, "when defending" is a condition. After an order it is a trigger.
struct WhenState
    : Part<Tag::If, sor<Say<"when">, Before<"in|on the|your front|reserve">>,
           Part<Tag::Condition, Part<Tag::Is, opt<Say<"it is / they are">>, NotBefore<"destroyed|killed|discarded">,
                                     Part<Tag::Object, Description>>>,
           Before<".|,|;|and">> {};
struct Suffix : sor<Instead, seq<Say<",? if able|possible / ,? if you|they can">, Before<".|;">>,
                    Part<Tag::If, InRounds>, Part<Tag::If, Say<",? but?">, IfWord, Test>,

                    Ransom, Part<Tag::Unless, Say<",? unless">, Test>> {};
struct AnyChain
    : Part<Tag::Chain,
           sor<seq<Statement, WhenState>, seq<Step, star<Say<"and">, NotBefore<"then">, not_at<RiderWords>, Step>>>,
           star<Suffix>> {};

struct Alternatives : sor<Choice, Chain> {};
struct AnyRun : Part<Tag::Run, Alternatives,
                     star<Say<",? and? then / and / ,? and|but? afterwards / , and|but? / but">, not_at<RiderWords>,
                          Alternatives>> {};

struct Riding : Part<Tag::Riding,
                     sor<seq<RiderWords, Say<",|:|- then? / then">>,
                         seq<NotBefore<"if you|they do|can not / if you|they did|pay|paid">, RiderWords>,
                         Means<Tag::Rider, Rider::Or, "or :?">>,
                     opt<Instead, Pause>, Run> {};
struct AnyBody : seq<sor<Riding, Run>, star<sor<seq<Say<";|,|:|-? and|but?">, at<RiderWords>, Riding>,
                                                seq<Say<"; then|and?">, NotBefore<"or|•">, Run>>>> {};

struct HowOften : OneOf<Tag::Often, oftens> {};
using Span = OneOf<Tag::Often, spans>;
struct During
    : seq<Say<"during|in|at">, Say<"each of / each?">, Say<"your|the|a|every|any?">, PhaseName, NotBefore<"range">> {};

/// "When you have 5 VP", "at the start of round 5"
struct Milestone
    : Part<Tag::Event,
           sor<seq<Part<Tag::Guard, Part<Tag::Condition, Part<Tag::Have, Say<"when|once you have|reach">, Limit,
                                                              Part<Tag::Quantity, VictoryPoints>>>>,
                   Valued<Tag::Happening, Trigger::Scores>>,
               seq<Part<Tag::Guard,
                        Part<Tag::Condition, Part<Tag::Have,
                                                  Part<Tag::Quantity, Means<Tag::Measured, Measured::Round,
                                                                            "at the start|beginning of round|turn">>,
                                                  Limit>>>,
                   Valued<Tag::Happening, Trigger::RoundStart>>>> {};
struct OneWhen
    : sor<Milestone,
          Part<Tag::Event, Means<Tag::Happening, Trigger::RoundEnd, "at the end of any|each|a round|turn in which">,
               Part<Tag::Guard, Test>>,
          seq<NotBefore<"each|every round|turn|battle ,? the first time">, Time>,
          Part<Tag::Event, Say<"while|when you are? / while">,
               sor<Means<Tag::Happening, Trigger::Attacks, "attacking">,
                   Means<Tag::Happening, Trigger::Defends, "defending">>,
               Say<"with|using this doctrine">>,
          Part<Tag::Event, Means<Tag::Happening, Trigger::BreaksThrough, "a|each breakthrough">,
               opt<Say<"with this doctrine">>, Before<"earns|gives|grants|scores / is worth">>,
          Part<Tag::Event, Means<Tag::Happening, Trigger::BreaksThrough, "break through and">>,
          Part<Tag::Event, Means<Tag::Player, Party::You, "each of your / your">,
               Means<Tag::Happening, Trigger::Breakthrough, "breakthrough*">, Part<Tag::Everything>,
               Before<"is|are worth / give*|earn*">,
               at<Say<"is|are? worth|give*|earn* you?">, Number<>, Say<"extra|additional|more">>>,
          seq<Say<"when|once|as / each|every|any time / as soon as">, Event,
              opt<Flag<Tag::FirstTime, "for the first time">, opt<Span>>>,
          seq<Flag<Tag::After, "right? after|upon">, Event>,
          seq<opt<Span, Say<",?">>, Flag<Tag::FirstTime, "the first time">, opt<Span>, Say<"that?">, Event,
              opt<Span>>> {};
struct When : Part<Tag::When, OneWhen, star<sor<seq<Say<",? and|or">, OneWhen>, seq<Say<",? or">, Event>>>> {};

struct Cost
    : sor<seq<Before<"pay|spend|discard|destroy|sacrifice|scrap|pin|suppress|damage|kill|give|return|lose|remove|"
                     "exhaust|reveal|move|shuffle|put|withdraw">,
              Order>,
          Part<Tag::Act, Part<Tag::Do, Part<Tag::Costs>, Goods>>> {};
struct Costs
    : Part<Tag::Costs, sor<seq<Say<"cost :">, Cost, star<Say<".|,|and">, Cost>, Say<".|; effect :">>,
                           seq<Cost, star<Say<",? and / ,">, Cost>, star<Say<",?">, sor<HowOften, During>>, Colon>>> {};

struct Opener
    : sor<seq<When, Pause>, seq<Part<Tag::Guard, IfWord, Test, Say<",|:">>, at<sor<When, HowOften, Costs>>>,
          seq<HowOften, Pause>,
          seq<Means<Tag::Often, Often::OncePerRound, "once">, sor<During, seq<Say<"per|each">, PhaseName>>, Pause>,
          seq<During, Pause>, seq<PhaseName, Colon>, Costs,
          seq<Flag<Tag::Passive, "passive|ongoing|persistent|aura|static|continuous">, Colon>,
          seq<Flag<Tag::Passive, "while in play">, Pause>,
          seq<Flag<Tag::Action, "action|activate|activated|active|order">, sor<Colon, at<HowOften>>>,
          seq<Flag<Tag::Action, "at any time">, Pause>, Say<"effect|ability :">> {};
struct Closer : seq<Say<",?">, sor<seq<Say<"only?">, HowOften>, During, When>> {};

using OnlyIf = Part<Tag::If, Say<"if|while|when">, Test>;
struct Proviso
    : Part<
          Tag::Proviso,
          sor<seq<Say<"use|activate|do this? ability|effect? / usable / limit :? / this? ability|effect? can|may only? be used / "
                      "you may|can only? use|do this ability|effect? / this ability|effect? only? triggers|happens / only?">,
                  plus<Say<",? and? only?">, sor<HowOften, During>>, opt<Say<"and? only?">, OnlyIf>, Say<"only?">>,
              seq<Say<"use|activate this? ability|effect? only">, OnlyIf>, Cap,
              seq<Say<"this can not reduce the|a|its|their cost* below / the? cost* can not go|drop|fall below / "
                      "the? cost* can not be reduced below">,
                  Number<Tag::Minimum>>,
              Means<Tag::Piercing, ignoresArmor, "this damage|token? ignores armor">>> {};
struct PlayOnly : Part<Tag::PlayOnly,
                       sor<seq<Say<"play|deploy|playable / you may|can only? play|deploy">,
                               opt<Part<Tag::Aside, ThisCard>>, Say<"only?">>,
                           seq<opt<Part<Tag::Aside, ThisCard>>, Say<"can|may only? be played|deployed only?">>>,
                       sor<During, OnlyIf>> {};
/// "You can only have one of these in play"
struct Unique
    : Part<
          Tag::PlayOnly,
          Say<"you can|may only have|control / you can|may have|control only / you can|may not have|control more than / limit">,
          Number<>, Part<Tag::Aside, sor<seq<Say<"copy* of / of?">, ThisCard>, Say<"of these">>>,
          Say<"in play / on the field">, opt<Say<"at a|any|1 time / at once">>> {};
struct Toll : Part<Tag::Toll, Say<"as an additional|extra cost / an? additional|extra cost / to play|deploy">,
                   opt<opt<Say<"to play|deploy">>, Part<Tag::Aside, sor<ThisCard, Say<"it">>>>, Say<",|:">,
                   opt<Say<"you must">>, Cost, star<Say<"and">, Cost>> {};
/// A sentence that repeats what the card's fields say.
struct Keywords : seq<sor<TraitName, OneOf<Tag::Restated, restatements>>,
                      star<Say<",|;|and">, sor<TraitName, OneOf<Tag::Restated, restatements>>>> {};

using Stop = Say<".">;
struct Rule
    : seq<star<Opener>, opt<Part<Tag::When, RelativeEvent>>,
          opt<Flag<Tag::Then, "then ,? / afterwards|afterward ,? / after that ,?">>,
          opt<Say<"additionally|but ,? / in addition ,?">>, opt<Instead, Pause>, opt<Bullet>, Body,
          opt<plus<Closer>, opt<Part<Tag::Lead, ForEach, opt<Cap>>>, opt<Say<", but|and? then? / and|then">, Body>>,
          Stop> {};
struct Sentence : Part<Tag::Sentence, opt<Bullet>,
                       sor<Rule, seq<Proviso, Stop>, seq<sor<PlayOnly, Unique, Toll>, Stop>, seq<Keywords, Stop>,
                           seq<Label, Rule>>> {};

bool readRun(Reader& in) {
    return matches<AnyRun>(in);
}
bool readChain(Reader& in) {
    return matches<AnyChain>(in);
}
bool readBody(Reader& in) {
    return matches<Part<Tag::Run, AnyBody>>(in);
}

} // namespace sentences

Parse parseSentence(std::span<const Word> words, std::size_t first, const Names& names, Expecting expecting) {
    Reader in(words, first, names, expecting);
    const bool matched = matches<sentences::Sentence>(in);
    return std::move(in).result(matched);
}

} // namespace orbat::grammar
