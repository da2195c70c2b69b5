#include "core/cards/wording/names.h"

#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"

#include <algorithm>
#include <array>

namespace orbat {
namespace {

template <class Enum>
struct Wording {
    Enum word;
    FixedMessage text;
};

template <class Enum, std::size_t Count>
Message wordingOf(Enum word, const Wording<Enum> (&wordings)[Count]) {
    static_assert(Count == Spellings<Enum>::words.size(), "Every word needs its wording.");
    return std::ranges::find(wordings, word, &Wording<Enum>::word)->text.message();
}

const Label* declaredLabel(std::string_view id, std::span<const CardSet> sets, std::vector<Label> CardSet::*labels) {
    for (const CardSet& set : sets) {
        if (const auto found = std::ranges::find(set.*labels, id, &Label::id); found != (set.*labels).end())
            return &*found;
    }
    return nullptr;
}

Message labelName(std::string_view id, const Label* label) {
    return Message::verbatim(label != nullptr && !label->name.empty() ? std::string_view(label->name) : id);
}

} // namespace

Message nameOf(Kind kind) {
    return wordingOf(kind, {{Kind::Unit, fixedMsg("Kind", "Unit")},
                            {Kind::Economy, fixedMsg("Kind", "Economy")},
                            {Kind::Doctrine, fixedMsg("Kind", "Doctrine")},
                            {Kind::Hq, fixedMsg("Kind", "HQ")},
                            {Kind::Draft, fixedMsg("Kind", "Draft")}});
}

Message nameOf(UnitType type) {
    constexpr auto classes = allOf<UnitClass>();
    return nameOf(*std::ranges::find(classes, spell(type), spell<UnitClass>));
}

Message nameOf(UnitClass unitClass) {
    return wordingOf(unitClass, {{UnitClass::Infantry, fixedMsg("UnitType", "Infantry")},
                                 {UnitClass::Support, fixedMsg("UnitType", "Support")},
                                 {UnitClass::Tank, fixedMsg("UnitType", "Tank")},
                                 {UnitClass::Bomber, fixedMsg("UnitType", "Bomber")},
                                 {UnitClass::Fighter, fixedMsg("UnitType", "Fighter")},
                                 {UnitClass::Ground, fixedMsg("UnitType", "Ground")},
                                 {UnitClass::Air, fixedMsg("UnitType", "Air")},
                                 {UnitClass::Any, fixedMsg("UnitType", "Any")}});
}

Message nameOf(Range range) {
    return wordingOf(range, {{Range::Artillery, fixedMsg("Range", "Artillery")},
                             {Range::Battle, fixedMsg("Range", "Battle")},
                             {Range::Close, fixedMsg("Range", "Close")}});
}

Message nameOf(Token token) {
    return wordingOf(token, {{Token::Pin, fixedMsg("Token", "Pin")},
                             {Token::Suppression, fixedMsg("Token", "Suppression")},
                             {Token::Damage, fixedMsg("Token", "Damage")},
                             {Token::Kill, fixedMsg("Token", "Kill")},
                             {Token::Cover, fixedMsg("Token", "Cover")},
                             {Token::Swap, fixedMsg("Token", "Swap")}});
}

Message nameOf(Trait trait) {
    return rowOf(trait).name.message();
}

Message nameOf(DeckLimit limit) {
    return wordingOf(limit, {{DeckLimit::Limited, fixedMsg("DeckLimit", "Limited")},
                             {DeckLimit::Unlimited, fixedMsg("DeckLimit", "Unlimited")},
                             {DeckLimit::Never, fixedMsg("DeckLimit", "Never in a deck")}});
}

Message nameOf(Phase phase) {
    return wordingOf(phase, {{Phase::Repair, fixedMsg("Phase", "Repair")},
                             {Phase::Draw, fixedMsg("Phase", "Draw")},
                             {Phase::Armament, fixedMsg("Phase", "Armament")},
                             {Phase::Battle, fixedMsg("Phase", "Battle")},
                             {Phase::Combat, fixedMsg("Phase", "Combat")}});
}

Message nameOf(Resource resource) {
    return wordingOf(resource, {{Resource::Factory, fixedMsg("Resource", "Factory")},
                                {Resource::Infrastructure, fixedMsg("Resource", "Infrastructure")},
                                {Resource::Supply, fixedMsg("Resource", "Supply")},
                                {Resource::Tech, fixedMsg("Resource", "Tech")}});
}

Message nameOf(Trigger trigger) {
    return rowOf(trigger).name.message();
}

Message nameOf(Operation operation) {
    return rowOf(operation).name.message();
}

Message nameOf(Side side) {
    return wordingOf(side, {{Side::Own, fixedMsg("Effect", "Own")}, {Side::Enemy, fixedMsg("Effect", "Enemy")}});
}

Message nameOf(Line line) {
    return wordingOf(line, {{Line::Any, fixedMsg("Effect", "Anywhere")},
                            {Line::Front, fixedMsg("Effect", "Front line")},
                            {Line::Reserve, fixedMsg("Effect", "Reserve line")},
                            {Line::Battle, fixedMsg("Effect", "In the battle")}});
}

Message nameOf(Duration duration) {
    return wordingOf(duration, {{Duration::Instant, fixedMsg("Effect", "At once")},
                                {Duration::Battle, fixedMsg("Effect", "One battle")},
                                {Duration::Round, fixedMsg("Effect", "This round")},
                                {Duration::InPlay, fixedMsg("Effect", "While in play")},
                                {Duration::UntilNextRound, fixedMsg("Effect", "This round and the next")},
                                {Duration::NextRound, fixedMsg("Effect", "The next round")},
                                {Duration::Game, fixedMsg("Effect", "For good")}});
}

Message reminderOf(Trait trait) {
    return rowOf(trait).reminder.message();
}

Message reminderOf(Token token) {
    return wordingOf(
        token,
        {{Token::Pin, fixedMsg("Token", "A pinned unit cannot attack or fire, but can still defend.")},
         {Token::Suppression, fixedMsg("Token", "A suppressed unit cannot fight until it is resupplied.")},
         {Token::Damage,
          fixedMsg("Token", "A damaged unit cannot fight until it is repaired, and more damage kills it.")},
         {Token::Kill, fixedMsg("Token", "A killed unit is discarded.")},
         {Token::Cover, fixedMsg("Token", "This unit takes every enemy token of the range that may hit it.")},
         {Token::Swap, fixedMsg("Token", "This unit may trade places with a friendly unit that fits its slot.")}});
}

Message inverseReminder() {
    return msg("Token", "The firing player chooses the target.");
}

const Label* declaredFaction(std::string_view id, std::span<const CardSet> sets) {
    return declaredLabel(id, sets, &CardSet::factions);
}

const Label* declaredTrait(std::string_view id, std::span<const CardSet> sets) {
    return declaredLabel(id, sets, &CardSet::traits);
}

Message factionName(std::string_view id, std::span<const CardSet> sets) {
    const auto builtIn = static_cast<std::size_t>(std::ranges::find(builtInFactions, id) - builtInFactions.begin());
    if (builtIn == builtInFactions.size())
        return labelName(id, declaredFaction(id, sets));
    const std::array<Message, builtInFactions.size()> names{msg("Faction", "Axis"), msg("Faction", "Allies"),
                                                            msg("Faction", "Comintern"), msg("Faction", "Neutral")};
    return names[builtIn];
}

Message traitName(std::string_view id, std::span<const CardSet> sets) {
    const std::optional<Trait> trait = parseWord<Trait>(id);
    return trait ? nameOf(*trait) : labelName(id, declaredTrait(id, sets));
}

Message traitReminder(std::string_view id, std::span<const CardSet> sets) {
    if (const std::optional<Trait> trait = parseWord<Trait>(id))
        return reminderOf(*trait);
    const Label* label = declaredTrait(id, sets);
    return label != nullptr ? Message::verbatim(label->reminder) : Message();
}

} // namespace orbat
