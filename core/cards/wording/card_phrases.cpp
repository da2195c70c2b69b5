#include "core/cards/wording/card_phrases.h"

#include "core/cards/abilities/playable/deeds.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/wording/names.h"

namespace orbat {
namespace {

enum class Noun : std::uint8_t { Units, Cards };

/// By the side, then by the noun. The second of each pair has the filter's words in %1.
using NounForms = std::array<std::array<std::array<FixedMessage, 2>, 2>, 3>;

constexpr NounForms groupForms{{
    {{{fixedMsg("RulesText", "your units"), fixedMsg("RulesText", "your %1 units")},
      {fixedMsg("RulesText", "your cards"), fixedMsg("RulesText", "your %1 cards")}}},
    {{{fixedMsg("RulesText", "enemy units"), fixedMsg("RulesText", "enemy %1 units")},
      {fixedMsg("RulesText", "enemy cards"), fixedMsg("RulesText", "enemy %1 cards")}}},
    {{{fixedMsg("RulesText", "units"), fixedMsg("RulesText", "%1 units")},
      {fixedMsg("RulesText", "cards"), fixedMsg("RulesText", "%1 cards")}}},
}};

constexpr NounForms allForms{{
    groupForms[0],
    {{{fixedMsg("RulesText", "all enemy units"), fixedMsg("RulesText", "all enemy %1 units")}, groupForms[1][1]}},
    {{{fixedMsg("RulesText", "all units"), fixedMsg("RulesText", "all %1 units")},
      {fixedMsg("RulesText", "all cards"), fixedMsg("RulesText", "all %1 cards")}}},
}};

constexpr NounForms numberedForms{{
    {{{fixedMsgPlural("RulesText", "%n of your units"), fixedMsgPlural("RulesText", "%n of your %1 units")},
      {fixedMsgPlural("RulesText", "%n of your cards"), fixedMsgPlural("RulesText", "%n of your %1 cards")}}},
    {{{fixedMsgPlural("RulesText", "%n enemy unit(s)"), fixedMsgPlural("RulesText", "%n enemy %1 unit(s)")},
      {fixedMsgPlural("RulesText", "%n enemy card(s)"), fixedMsgPlural("RulesText", "%n enemy %1 card(s)")}}},
    {{{fixedMsgPlural("RulesText", "%n unit(s)"), fixedMsgPlural("RulesText", "%n %1 unit(s)")},
      {fixedMsgPlural("RulesText", "%n card(s)"), fixedMsgPlural("RulesText", "%n %1 card(s)")}}},
}};

constexpr NounForms singleForms{{
    {{{fixedMsg("RulesText", "one of your units"), fixedMsg("RulesText", "one of your %1 units")},
      {fixedMsg("RulesText", "one of your cards"), fixedMsg("RulesText", "one of your %1 cards")}}},
    {{{fixedMsg("RulesText", "an enemy unit"), fixedMsg("RulesText", "an enemy %1 unit")},
      {fixedMsg("RulesText", "an enemy card"), fixedMsg("RulesText", "an enemy %1 card")}}},
    {{{fixedMsg("RulesText", "a unit"), fixedMsg("RulesText", "any %1 unit")},
      {fixedMsg("RulesText", "a card"), fixedMsg("RulesText", "any %1 card")}}},
}};

Message eitherOf(std::vector<Message> words) {
    Message all = std::move(words.front());
    for (Message& word : std::span(words).subspan(1))
        all = msg("RulesText", "%1 or %2").arg(std::move(all)).arg(std::move(word));
    return all;
}

Message typeWords(TypeMask types) {
    std::vector<Message> names;
    for (const UnitClass unitClass : allOf<UnitClass>()) {
        if (maskOf(unitClass) == types)
            return nameOf(unitClass);
    }
    for (const UnitType type : allOf<UnitType>()) {
        if ((types & maskOf(type)) != 0)
            names.push_back(nameOf(type));
    }
    return eitherOf(std::move(names));
}

Message conditionWords(std::uint8_t conditions) {
    constexpr std::array names{fixedMsg("RulesText", "ready"), fixedMsg("RulesText", "pinned"),
                               fixedMsg("RulesText", "suppressed"), fixedMsg("RulesText", "damaged")};
    std::vector<Message> words;
    for (std::size_t condition = 0; condition < names.size(); ++condition) {
        if ((conditions >> condition & 1U) != 0)
            words.push_back(names[condition].message());
    }
    return eitherOf(std::move(words));
}

/// Before a noun, "hidden" would mean face down.
bool isSaidAfterTheNoun(std::string_view trait) {
    return trait == spell(Trait::Hidden);
}

Message adjectives(const CardFilter& filter, Noun noun, std::span<const CardSet> sets) {
    std::vector<Message> words;
    if (filter.others)
        words.push_back(msg("RulesText", "other"));
    if (filter.faceDown)
        words.push_back(*filter.faceDown ? msg("RulesText", "face-down") : msg("RulesText", "face-up"));
    if (filter.conditions != 0)
        words.push_back(conditionWords(filter.conditions));
    if (filter.stance != Stance::Any)
        words.push_back(filter.stance == Stance::Attacking ? msg("RulesText", "attacking")
                                                           : msg("RulesText", "defending"));
    if (!filter.faction.empty())
        words.push_back(factionName(filter.faction, sets));
    for (const UnitType type : allOf<UnitType>()) {
        if ((filter.notTypes & maskOf(type)) != 0)
            words.push_back(msg("RulesText", "non-%1").arg(nameOf(type)));
    }
    for (const std::string& trait : filter.traits) {
        if (!isSaidAfterTheNoun(trait))
            words.push_back(traitName(trait, sets));
    }
    if (filter.types != 0)
        words.push_back(typeWords(filter.types));
    else if (filter.kind && noun == Noun::Cards)
        words.push_back(nameOf(*filter.kind));
    return Message::joined(std::move(words), " ");
}

Message boundsPhrase(const Bounds& bounds) {
    if (bounds.least == bounds.most)
        return Message::verbatim(std::to_string(bounds.least));
    if (bounds.most == Bounds{}.most)
        return msg("RulesText", "at least %1").arg(bounds.least);
    if (bounds.least == 0)
        return msg("RulesText", "at most %1").arg(bounds.most);
    return msg("RulesText", "from %1 to %2").arg(bounds.least).arg(bounds.most);
}

/// Adds all of a filter that follows the noun.
Message withFeatures(Message phrase, const CardFilter& filter, std::span<const CardSet> sets) {
    const auto add = [&](Message pattern, Message value) {
        phrase = std::move(pattern).arg(std::move(phrase)).arg(std::move(value));
    };
    if (!filter.name.empty())
        add(msg("RulesText", "%1 named “%2”"), Message::verbatim(filter.name));
    for (const std::string& trait : filter.traits) {
        if (isSaidAfterTheNoun(trait))
            add(msg("RulesText", "%1 with %2"), traitName(trait, sets));
    }
    for (const std::string& trait : filter.notTraits)
        add(msg("RulesText", "%1 without %2"), traitName(trait, sets));
    if (filter.cost != Bounds{})
        add(msg("RulesText", "%1 with cost %2"), boundsPhrase(filter.cost));
    if (filter.tech != Bounds{})
        add(msg("RulesText", "%1 with tech %2"), boundsPhrase(filter.tech));
    if (filter.armor != Bounds{})
        add(msg("RulesText", "%1 with armor %2"), boundsPhrase(filter.armor));
    switch (filter.line) {
    case Line::Front:
        return msg("RulesText", "%1 in the front line").arg(std::move(phrase));
    case Line::Reserve:
        return msg("RulesText", "%1 in the reserve line").arg(std::move(phrase));
    case Line::Battle:
        return msg("RulesText", "%1 in the battle").arg(std::move(phrase));
    case Line::Any:
        break;
    }
    return phrase;
}

Message nounPhrase(const NounForms& forms, Whose whose, Noun noun, const CardFilter& filter,
                   std::span<const CardSet> sets, int count = -1) {
    Message which = adjectives(filter, noun, sets);
    Message phrase =
        forms[static_cast<std::size_t>(whose)][static_cast<std::size_t>(noun)][which.empty() ? 0 : 1].message();
    if (count >= 0)
        phrase = std::move(phrase).count(count);
    return withFeatures(std::move(phrase).arg(std::move(which)), filter, sets);
}

Noun nounFor(const Selection& cards) {
    return cards.filter.kind == Kind::Unit && cards.where == Where::Play ? Noun::Units : Noun::Cards;
}

/// The name of the cards as a whole, if they are no side's cards in play.
Message sourcePhrase(const Selection& cards) {
    const bool own = cards.whose == Whose::Own;
    switch (cards.pointer) {
    case Pointer::This:
        return msg("RulesText", "this");
    case Pointer::Subject:
        return msg("RulesText", "the triggering card");
    case Pointer::Other:
        return msg("RulesText", "the other unit");
    case Pointer::Chosen:
        return msg("RulesText", "the chosen cards");
    case Pointer::Matching:
        break;
    }
    switch (cards.where) {
    case Where::Hand:
        return own ? msg("RulesText", "your hand") : msg("RulesText", "your opponent’s hand");
    case Where::Deck:
    case Where::DeckTop:
        return own ? msg("RulesText", "your deck") : msg("RulesText", "your opponent’s deck");
    case Where::Discards:
        return own ? msg("RulesText", "your discards") : msg("RulesText", "your opponent’s discards");
    case Where::LookedAt:
        return msg("RulesText", "the cards looked at");
    case Where::Play:
        break;
    }
    return {};
}

bool isAmongOthers(const Selection& cards) {
    return cards.pointer != Pointer::Matching || cards.where == Where::LookedAt;
}

} // namespace

Message filterWords(const CardFilter& filter, std::span<const CardSet> sets) {
    return adjectives(filter, Noun::Cards, sets);
}

Message reachedPhrase(const Deed& deed, std::span<const CardSet> sets) {
    const Selection& cards = deed.cards;
    Message source = sourcePhrase(cards);
    if (cards.where == Where::DeckTop)
        return msgPlural("RulesText", "the top %n card(s) of %1").count(cards.count).arg(std::move(source));
    if (!source.empty() && cards.picking == Picking::All && cards.filter == CardFilter{})
        return source;

    const Noun noun = reachesUnplayed(deed) ? Noun::Cards : nounFor(cards);
    const Whose whose = source.empty() ? cards.whose : Whose::Both;
    Message phrase = cards.picking == Picking::All
                         ? nounPhrase(allForms, whose, noun, cards.filter, sets)
                         : nounPhrase(numberedForms, whose, noun, cards.filter, sets, cards.count);
    if (cards.picking == Picking::UpTo)
        phrase = msg("RulesText", "up to %1").arg(std::move(phrase));
    if (isAmongOthers(cards))
        phrase = msg("RulesText", "%1 among %2").arg(std::move(phrase)).arg(std::move(source));
    else if (!source.empty() && deed.operation != Operation::Search)
        phrase = msg("RulesText", "%1 from %2").arg(std::move(phrase)).arg(std::move(source));
    else if (cards.whose == Whose::Both && noun == Noun::Cards && cards.filter.line == Line::Any &&
             !reachesUnplayed(deed))
        phrase = msg("RulesText", "%1 in play").arg(std::move(phrase));
    return cards.picking == Picking::Random ? msg("RulesText", "%1 at random").arg(std::move(phrase)) : phrase;
}

Message countedPhrase(const Selection& cards, std::span<const CardSet> sets) {
    Message source = sourcePhrase(cards);
    if (isAmongOthers(cards))
        return reachedPhrase({.cards = cards}, sets);
    if (source.empty()) {
        Message group = nounPhrase(groupForms, cards.whose, nounFor(cards), cards.filter, sets);
        return cards.whose == Whose::Own || cards.filter.others ? group
                                                                : msg("RulesText", "the %1").arg(std::move(group));
    }
    return msg("RulesText", "the %1 in %2")
        .arg(nounPhrase(groupForms, Whose::Both, Noun::Cards, cards.filter, sets))
        .arg(std::move(source));
}

Message singlePhrase(const Selection& cards, std::span<const CardSet> sets) {
    return isAmongOthers(cards) ? sourcePhrase(cards)
                                : nounPhrase(singleForms, cards.whose, nounFor(cards), cards.filter, sets);
}

Message unitsPhrase(const CardFilter& filter, std::span<const CardSet> sets) {
    return nounPhrase(groupForms, Whose::Both, Noun::Units, filter, sets);
}

Message qualityPhrase(const Selection& card, bool holds, std::span<const CardSet> sets) {
    const CardFilter& filter = card.filter;
    const CardFilter state{
        .conditions = filter.conditions, .faceDown = filter.faceDown, .line = filter.line, .stance = filter.stance};
    Message said = normalised(state) != filter ? nounPhrase(singleForms, Whose::Both, nounFor(card), filter, sets)
                                               : adjectives(state, Noun::Units, sets);
    Message phrase = said.empty() ? (holds ? msg("RulesText", "%1 is") : msg("RulesText", "%1 is not"))
                                  : (holds ? msg("RulesText", "%1 is %2") : msg("RulesText", "%1 is not %2"));
    phrase = std::move(phrase).arg(sourcePhrase(card)).arg(std::move(said));
    return normalised(state) == filter ? withFeatures(std::move(phrase), state, sets) : phrase;
}

} // namespace orbat
