#include "core/cards/abilities/grammar/rules.h"
#include "core/cards/operations.h"

// Clauses that tell a player what to do: "draw a card", "your opponent loses 1 VP".

namespace orbat::grammar {
namespace orders {

/// The operation for a resource. With VP, each means gaining or losing them.
inline constexpr Term goodsVerbs[] = {
    {"gain*|get*|score*|earn*|receive*|take*|add*|produce*|generate*|provide* / gives|grants|earns|provides you / provides you with / is|are worth / give|earn you",
     Operation::Lend},
    {"lose*|exhaust*", Operation::Exhaust},
    {"pay*|spend*", Operation::Pay},
    {"refresh*|recover*|restore*|regain*|ready*|untap*|refund* / get*|take* back", Operation::Refresh},
    {"remove*|destroy*|discard*|sacrifice*", Operation::Remove},
};

inline constexpr Term cardVerbs[] = {
    {"repair*", Operation::Repair},
    {"resupply|resupplies|unpin*|unsuppress*|rally* / unpin and|or unsuppress / "
     "remove* all|any|the? pin*|suppression and|or pin*|suppression token*? from",
     Operation::Resupply},
    {"ready*|restore* / fully repair*|restore* / repair* and resupply|unpin / remove* all tokens from",
     Operation::Restore},
    {"reveal*|show* / show* you", Operation::Reveal},
    {"hide*|conceal* / re hide", Operation::Hide},
    {"destroy*|eliminate*", Operation::Destroy},
    {"discard*", Operation::Discard},
    {"choose*|select*|pick*|target", Operation::Select},
    {"look*|peek* at / examine*|inspect* / take*|have a look|peek at", Operation::Look},
};

inline constexpr Term tokenVerbs[] = {
    {"pin* down?", Token::Pin}, {"suppress*", Token::Suppression}, {"damage*", Token::Damage}, {"kill*", Token::Kill}};

inline constexpr Term arrivals[] = {
    {"pinned", Token::Pin}, {"suppressed", Token::Suppression}, {"damaged", Token::Damage}};

inline constexpr Term tokensRemoved[] = {
    {"pin* token*|marker*?", 1 << static_cast<int>(Condition::Pinned)},
    {"suppression token*|marker*?", 1 << static_cast<int>(Condition::Suppressed)},
};

template <Operation Done, class... Rules>
using Does = Valued<Tag::Operation, Done, Rules...>;
template <Operation Done, class... Rules>
using Leads = Valued<Tag::Destination, Done, Rules...>;

using Whose = sor<Owner, seq<Say<"the?">, opt<Means<Tag::Side, Party::Opponent, "enemy">>>>;
using Deck = seq<Whose, Say<"deck*">>;
using AnyOrder = opt<Say<"in any order / in any order you like|want|choose|wish / in the same order">>;
struct AnyDestination
    : seq<Say<"back?">,
          sor<Leads<Operation::Return, Say<"to|into|in">, Whose, Say<"hand*">>,
              Leads<Operation::PutOnBottom,
                    sor<seq<Say<"on|to|at to? the? bottom">, opt<Say<"of">, Deck>>, seq<Say<"under">, Deck>>, AnyOrder>,
              Leads<Operation::PutOnTop, Say<"on|to to? the? top">, opt<Say<"of">, Deck>, AnyOrder>,
              Leads<Operation::ShuffleIn, Say<"into|to|in">, Deck>,
              Leads<Operation::Discard, Say<"into|to|in|on">, Whose, Say<"discard pile? / discards|graveyard">>,
              Leads<Operation::Move, Say<"to|into|in|on to?">, Whose,
                    sor<LineName, Say<"other|opposite line / its other line">>>,
              Leads<Operation::Move, Say<"between the|your? lines / from 1 line to the other">>,
              Leads<Operation::Deploy, Say<"into|to play / on|to to? the field|battlefield">,
                    opt<Say<"in|on">, Whose, LineName>>>> {};
using PutBack = Leads<Operation::PutOnTop, sor<Say<"back">, Before<"in any order">>, AnyOrder>;

struct AnyObjects : seq<Cards, star<sor<Say<",? and">, Flag<Tag::Either, "or">>, Cards, not_at<Predicate>,
                                    not_at<Destination>, NotBefore<"instead|if">>> {};

struct Good
    : Part<Tag::Item, opt<Say<"up to">>,
           sor<Amount, Flag<Tag::Everything, "all">, at<sor<VictoryPoints, ResourceName>, Say<"equal to">>>,
           opt<Say<"of?">, sor<Owner, Means<Tag::Side, Party::Opponent, "enemy">>>,
           opt<sor<Say<"spent|used|exhausted|unspent|available">, Means<Tag::Duration, Duration::Round, "temporary">,
                   Means<Tag::Duration, Duration::Game, "permanent">>>,
           sor<VictoryPoints, seq<ResourceName, Say<"card*?">>>, NotBefore<"from your hand|discard*|deck">,
           opt<Say<"to|from your economy|resources|total / to spend / back">>, opt<Say<"from">, Player>, Adjuncts> {};

struct Draw : seq<Does<Operation::Draw, Say<"draw*">>, sor<Amount, Before<"cards equal to">>,
                  sor<seq<Say<"free|new? card* / new 1">, opt<Say<"from your|their deck / from the top of your deck">>>,
                      Before<"instead|.|,|;|and|for|if|per|at|when|each|then|or">>> {};

struct Arriving : opt<Say<",?">,
                      Part<Tag::Arrives, sor<Does<Operation::Hide, Say<"face down / hidden">>,
                                             seq<OneOf<Tag::Token, arrivals>, Does<Operation::GiveToken>>,
                                             seq<Say<"with">, Tokens, opt<Say<"on it|them">>>>>,
                      Before<".|,|;|and|for|without|instead|to|in|on">> {};

using Pronoun = Say<"it|them / that|those card*">;
/// What designers spell out after a search, though it goes without saying.
struct SearchTail
    : sor<seq<Say<",? and? then? / . then?">,
              sor<seq<Say<"reveal|show">, Pronoun, opt<Say<"to your opponent">>>,
                  seq<Say<"put|add|take|place">, Pronoun, Say<"into|to|in your? hand">>>>,
          seq<Say<",? and? then?">, Say<"shuffle / shuffle your|the deck / shuffle afterwards">, Before<".|,|;">>> {};
struct Search : seq<Does<Operation::Search, Say<"search* your|the deck for / search for / look through your deck for">>,
                    Objects, star<SearchTail>,
                    opt<Say<",? and? then? / . then?">, Say<"deploy|put|play">, Pronoun, Arriving,
                        sor<Destination, Leads<Operation::Deploy>>, Adjuncts, Arriving, star<SearchTail>>> {};
/// The words of other card games for looking at the top of a deck, and for discarding from there.
struct Jargon
    : seq<sor<Does<Operation::Discard, Say<"mill*">>, seq<Does<Operation::Look, Say<"scry">>, Part<Tag::Scry>>>,
          Part<Tag::Cards, Valued<Tag::Where, Where::DeckTop>, sor<Limit, Say<"a">>, Say<"card*?">>> {};
struct Salvage : seq<Say<"search your discard pile for / search your discards for">, Does<Operation::Return>,
                     Valued<Tag::Where, Where::Discards>, Objects, star<SearchTail>> {};

using OneDamage = seq<Means<Tag::Token, Token::Damage, "damage">, Does<Operation::GiveToken>>;
struct Dealing : seq<Say<"deal*|place*|put*|give*|apply*|inflict*|assign*|add*">, sor<Tokens, OneDamage>, Adjuncts,
                     Say<"each? to|on to?">, opt<Say<"each of">, at<Limit>>, Objects> {};
struct Counter : seq<Say<"put*|place*|add* a">, Gifts,
                     Means<Tag::Duration, Duration::Game, "counter|marker|token on|to">, Objects> {};
struct Removing : seq<Say<"remove* a|the|all|1|any?">,
                      sor<seq<Does<Operation::Resupply>, OneOf<Tag::State, tokensRemoved>>,
                          Does<Operation::Repair, Say<"damage token*|marker*?">>>,
                      Say<"from">, Objects> {};

struct Sent : Part<Tag::Item, Objects, sor<Destination, PutBack>, Adjuncts, Arriving> {};
struct ShufflingBack
    : seq<Say<"shuffle*">, Objects, Leads<Operation::ShuffleIn, Say<"back in?">>, Before<".|,|;|and">> {};
struct Sending
    : seq<Say<"put*|return*|move*|take*|add*|place*|shuffle*|send*|bring*|pull*|withdraw*|recover*|shift*|push*|force*">,
          Sent, star<Say<",? and / ,">, Sent>> {};
struct Deploying : seq<Say<"deploy*|play*">, Objects, Adjuncts, Arriving, sor<Destination, Leads<Operation::Deploy>>,
                       Does<Operation::Deploy>, Adjuncts, Arriving> {};

struct PriceChange
    : seq<sor<Flag<Tag::Fewer, "reduce*|lower*|decrease*">, Flag<Tag::Extra, "increase*|raise*">>,
          Does<Operation::Cost>,
          sor<seq<Say<"the">, opt<PriceVerb>, opt<ResourceName>, Say<"cost* of|to">, opt<PriceVerb>, opt<Objects>>,
              seq<sor<Part<Tag::Cards, Means<Tag::Referent, Referent::It, "its|their">>, seq<Cards, Say<"'s">>>,
                  opt<PriceVerb>, Say<"cost*">>>,
          Say<"by">, Number<>, opt<ResourceName>> {};
struct StatChange
    : seq<sor<Flag<Tag::Fewer, "reduce*|lower*|decrease*">, Flag<Tag::Extra, "increase*|raise*">>,
          sor<seq<Say<"the">, sor<Does<Operation::Armor, Say<"armor">>, Does<Operation::Piercing, Say<"piercing">>>,
                  Say<"of">, Objects>,
              seq<sor<Part<Tag::Cards, Means<Tag::Referent, Referent::It, "its|their">>, seq<Cards, Say<"'s">>>,
                  sor<Does<Operation::Armor, Say<"armor">>, Does<Operation::Piercing, Say<"piercing">>>>>,
          Say<"by">, Number<>> {};

struct Causing : sor<seq<Say<"give*|grant*">, Objects, Gifts>,
                     seq<Say<"make*">, Objects, sor<seq<Say<"cost">, Price>, seq<Flag<Tag::Lose, "lose">, Gifts>>>,
                     seq<Say<"stop*|prevent*">, Objects, Say<"from">, Bans>,
                     seq<Say<"let">, Objects,
                         sor<Does<Operation::AttackAgain, Say<"attack again">>,
                             Does<Operation::HandSwap, Say<"swap with your hand">>>>,
                     seq<Say<"use|attack with?">, Objects,
                         Does<Operation::AttackAgain, Say<"again / a second time / 1 more|additional|extra time">>>,
                     seq<Say<"give*|grant*">, Gifts, Say<"to">, Objects>, PriceChange, StatChange> {};

struct OnCards
    : sor<seq<OneOf<Tag::Token, tokenVerbs>, Does<Operation::GiveToken>, Objects>,
          seq<Does<Operation::Withdraw, Say<"withdraw*|retreat*">>, Objects, opt<Say<"from the|this? battle|combat">>>,
          seq<Does<Operation::Withdraw, Say<"remove*">>, Part<Tag::InCombat>, Objects,
              opt<Flag<Tag::Line, "from the|this? battle|combat">>>,
          seq<Does<Operation::Hide, Say<"hide*">>, Objects, Say<"again">>,
          seq<OneOf<Tag::Operation, cardVerbs>, Objects, not_at<Predicate>, opt<Say<"to you">>>,
          seq<Does<Operation::Select, Say<"take*">>, Objects,
              Before<",? and|then put*|place*|add*|deploy*|return*|shuffle*">>,
          seq<Does<Operation::Return, Say<"keep*">>, Objects, opt<Say<"in your hand">>, Part<Tag::Keep>>,
          Does<Operation::Destroy, Say<"discard|destroy|sacrifice">, Before<"at the? end / after|when|if">>,
          seq<Does<Operation::Destroy, Say<"sacrifice*|scrap*">>, Part<Tag::Own>, Objects>,
          seq<Say<"turn*|flip*">, Objects,
              sor<Does<Operation::Hide, Say<"face down again?">>, Does<Operation::Reveal, Say<"face up">>>>,
          seq<Does<Operation::Return, Say<"take* back / recover*|retrieve*">>, Valued<Tag::Where, Where::Discards>,
              Objects>> {};

struct OnGame : sor<seq<Does<Operation::Shuffle, Say<"shuffle*">>, sor<Deck, Before<".">>, not_at<Destination>>,
                    Does<Operation::TakeInitiative, Say<"take*|gain*|seize*|get*|keep*|has|have the? initiative">>,
                    Does<Operation::Win, Say<"win* the game">>,
                    seq<Does<Operation::Win, Say<"lose* the game">>, Part<Tag::Reversed>>> {};

/// "Your opponent has 1 less factory this round"
struct Short
    : seq<Say<"has|have">, Number<>,
          sor<Does<Operation::Exhaust, Say<"less|fewer">>, Does<Operation::Lend, Say<"more|extra|additional">>>,
          ResourceName, opt<Say<"to spend / available">>, at<Lasting>> {};

/// "cannot play HQs", "pay 1 less to repair tanks"
struct Barred
    : seq<Does<Operation::Forbid>, sor<Means<Tag::Ban, Ban::Drawing, "draw any? card*?">,
                                       seq<Means<Tag::Ban, Ban::Playing, "play|deploy">, Objects>,
                                       seq<Means<Tag::Ban, Ban::BeingRepaired, "repair">, opt<Objects>>,
                                       seq<Means<Tag::Ban, Ban::BeingResupplied, "resupply|unpin">, opt<Objects>>,
                                       seq<Means<Tag::Ban, Ban::Attacking, "attack">, opt<Say<"with">, Objects>>,
                                       seq<Means<Tag::Ban, Ban::Defending, "defend">, opt<Say<"with">, Objects>>,
                                       seq<Means<Tag::Ban, Ban::Moving, "move">, Objects>>> {};
struct Paying
    : seq<Say<"pay*|spend*">, at<Say<"an?">, opt<Number<>>, opt<ResourceName>, Say<"less|fewer|more|extra|additional">>,
          Price, opt<Say<"for?">, Objects>, NotBefore<"to">> {};

struct Verb
    : sor<Draw, Jargon, Search, Salvage, Dealing, Counter, Removing, OnGame,
          seq<Say<"can|may not / is|are not allowed to">, Barred>, Short, Paying, ShufflingBack, Sending, Deploying,
          seq<OneOf<Tag::Operation, goodsVerbs>, Goods>, seq<Flag<Tag::Steal, "steal*">, Goods>, Causing, OnCards,
          seq<at<sor<Number<Tag::Change, Word::Sort::Signed>, seq<Number<>, VictoryPoints>>>, Goods>> {};

/// A card can be the subject of what its owner does: "this deals 1 damage to a tank".
using Source = seq<
    sor<ThisCard, Say<"it">>,
    Before<
        "deals|produces|provides|generates|adds|gives|grants|removes|pins|damages|suppresses|destroys|scores|places|repairs|reveals">>;
struct AnyOrderClause
    : Part<Tag::Act,
           sor<seq<Player, Say<"each|then?">, opt<Say<"must|will then? either? / has|have|get*|need* to either?">>>,
               seq<Say<"make|have|force">, Player, Say<"to?">>,
               Part<Tag::Aside, sor<ThisCard, Say<"it">>, Say<"lets|allows you to?">>, Part<Tag::Aside, Source>,
               Part<Tag::Imperative>>,
           Part<Tag::Do, opt<Means<Tag::Duration, Duration::Game, "permanently">>,
                opt<Means<Tag::Picking, Picking::Random, "randomly">>,
                opt<Say<"choose* and">, Before<"discard*|destroy*|pin*">>, Verb, Adjuncts>> {};

struct NobodyMay : Part<Tag::Act, Means<Tag::Player, Party::Both, "neither|no player|side / no 1 / nobody">,
                        Part<Tag::Do, Say<"can|may">, Barred, Adjuncts>> {};

} // namespace orders

bool readOrder(Reader& in) {
    return matches<sor<orders::AnyOrderClause, orders::NobodyMay>>(in);
}
bool readObjects(Reader& in) {
    return matches<orders::AnyObjects>(in);
}
bool readGoods(Reader& in) {
    return matches<
        seq<orders::Good,
            star<sor<Flag<Tag::Apart, ",? plus / , and">, Say<"and / ,">, Flag<Tag::Either, "or">>, orders::Good>>>(in);
}
bool readDestination(Reader& in) {
    return matches<orders::AnyDestination>(in);
}

} // namespace orbat::grammar
