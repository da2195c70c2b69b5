#include "core/cards/abilities/grammar/rules.h"
#include "core/cards/operations.h"

// Clauses that widen a rule of the game: more slots, reserves from the hand, copies in a deck.

namespace orbat::grammar {
namespace allowances {

template <Operation Done>
using Does = Valued<Tag::Operation, Done>;
using YouMay = Say<"you? may|can / you are allowed to">;
using UpTo = seq<opt<Say<"up to">>, Amount>;

struct Slot : seq<Does<Operation::AddSlot>, Amount, opt<TypeName>, Say<"unit|reserve? slot*">,
                  opt<Say<"for">, sor<Say<"any unit">, seq<Say<"a|an?">, TypeName, Say<"unit*?">>>>> {};
struct Slots : sor<seq<Say<"your forces|force|doctrines has|have|get*|gain* / you? has|have|get|gain|add">, Slot,
                       opt<Say<"to|in your force*">>>,
                   seq<YouMay, Say<"bring|commit|add in?">, Does<Operation::AddSlot>, UpTo, opt<TypeName>,
                       Say<"reserve* unit*? / unit*?">, opt<Say<"from your|the reserve* line?">>,
                       opt<Say<"into|to the|a|each? battle|combat">>, Part<Tag::Has>>> {};

using FromHand = Say<"directly|straight? from your|the? hand">;
using AsReserves = Say<"as a? reserve* unit*?">;
struct Reserves
    : seq<opt<YouMay>, Say<"bring|commit|play|use|deploy|put|add|call in?">, Does<Operation::HandReserves>,
          sor<seq<opt<UpTo>, Say<"free? reserve* unit*?">, FromHand>,
              seq<opt<UpTo>, Say<"unit* card*?">,
                  sor<seq<FromHand, opt<Say<"into|to the|this? battle">>, AsReserves>, seq<AsReserves, FromHand>>>>> {};

using Copies = sor<seq<opt<Say<"up to / only / at most / no more than / a maximum of">>, Number<>>,
                   Means<Tag::Everything, 0, "any number of / unlimited">>;
using OfThis = seq<Say<"copy*?">, Say<"of?">, opt<Part<Tag::Aside, ThisCard>>>;
using InDeck = Say<"in|per a|your|each|any? deck">;
struct CopyLimit : seq<Does<Operation::CopyLimit>,
                       sor<seq<Say<"a|your|each deck may|can only? have|contain|include|hold">, Copies, OfThis>,
                           seq<Say<"you may|can only? have|include|put|run">, Copies, OfThis, InDeck>,
                           seq<opt<Say<"limit|limited|maximum of|to|:?">>, Copies, OfThis,
                               opt<Say<"is|are? allowed / may be included">>, InDeck>,
                           seq<Say<"deck limit :?">, Copies>, Means<Tag::Amount, 1, "unique">>> {};

} // namespace allowances

bool readAllowance(Reader& in) {
    using namespace allowances;
    return matches<Part<Tag::Act, Part<Tag::Do, sor<Reserves, Slots, CopyLimit>, Adjuncts>>>(in);
}

} // namespace orbat::grammar
