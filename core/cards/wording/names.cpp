#include "core/cards/wording/names.h"

#include <algorithm>
#include <array>

namespace orbat {
namespace {

template <class Enum, class... Messages>
Message wordingOf(Enum value, Messages... messages) {
    static_assert(sizeof...(Messages) == Spellings<Enum>::words.size(), "Every word needs its wording.");
    return std::array{std::move(messages)...}[static_cast<std::size_t>(value)];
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
    return wordingOf(kind, msg("Kind", "Unit"), msg("Kind", "Economy"), msg("Kind", "Doctrine"), msg("Kind", "HQ"),
                     msg("Kind", "Draft"));
}

Message nameOf(UnitType type) {
    return nameOf(static_cast<UnitClass>(type));
}

Message nameOf(UnitClass unitClass) {
    return wordingOf(unitClass, msg("UnitType", "Infantry"), msg("UnitType", "Support"), msg("UnitType", "Tank"),
                     msg("UnitType", "Bomber"), msg("UnitType", "Fighter"), msg("UnitType", "Ground"),
                     msg("UnitType", "Air"), msg("UnitType", "Any"));
}

Message nameOf(Range range) {
    return wordingOf(range, msg("Range", "Artillery"), msg("Range", "Battle"), msg("Range", "Close"));
}

Message nameOf(Token token) {
    return wordingOf(token, msg("Token", "Pin"), msg("Token", "Suppression"), msg("Token", "Damage"),
                     msg("Token", "Kill"), msg("Token", "Cover"), msg("Token", "Swap"));
}

Message nameOf(Trait trait) {
    return wordingOf(trait, msg("Trait", "Frail"), msg("Trait", "Anti-Air"), msg("Trait", "Artillery"),
                     msg("Trait", "Rapid Reserves"), msg("Trait", "Free Supply"), msg("Trait", "Obstacle"),
                     msg("Trait", "Unreliable"), msg("Trait", "Victory or Valhalla"), msg("Trait", "Untrained"),
                     msg("Trait", "Hidden"), msg("Trait", "Field Factory"));
}

Message nameOf(DeckLimit limit) {
    return wordingOf(limit, msg("DeckLimit", "Limited"), msg("DeckLimit", "Unlimited"),
                     msg("DeckLimit", "Never in a deck"));
}

Message nameOf(Phase phase) {
    return wordingOf(phase, msg("Phase", "Repair"), msg("Phase", "Draw"), msg("Phase", "Armament"),
                     msg("Phase", "Battle"), msg("Phase", "Combat"));
}

Message nameOf(Resource resource) {
    return wordingOf(resource, msg("Resource", "Factory"), msg("Resource", "Infrastructure"), msg("Resource", "Supply"),
                     msg("Resource", "Tech"));
}

Message nameOf(Trigger trigger) {
    return wordingOf(trigger, msg("Effect", "When played"), msg("Effect", "Each round"),
                     msg("Effect", "When you attack"), msg("Effect", "When you defend"),
                     msg("Effect", "When you break through"));
}

Message nameOf(Operation operation) {
    return wordingOf(operation, msg("Effect", "Victory points"), msg("Effect", "Draw cards"),
                     msg("Effect", "Discard cards"), msg("Effect", "Search the deck"), msg("Effect", "Add resources"),
                     msg("Effect", "Remove resources"), msg("Effect", "Exhaust resources"),
                     msg("Effect", "Refresh resources"), msg("Effect", "Give a token"), msg("Effect", "Repair units"),
                     msg("Effect", "Resupply units"), msg("Effect", "Reveal units"), msg("Effect", "Change cost"),
                     msg("Effect", "Change armor"), msg("Effect", "Change piercing"), msg("Effect", "Grant a trait"),
                     msg("Effect", "Add a slot"), msg("Effect", "Reserves from the hand"),
                     msg("Effect", "Swap with the hand"));
}

Message nameOf(Side side) {
    return wordingOf(side, msg("Effect", "Own"), msg("Effect", "Enemy"));
}

Message nameOf(Line line) {
    return wordingOf(line, msg("Effect", "Anywhere"), msg("Effect", "Front line"), msg("Effect", "Reserve line"),
                     msg("Effect", "In the battle"));
}

Message nameOf(Duration duration) {
    return wordingOf(duration, msg("Effect", "At once"), msg("Effect", "One battle"), msg("Effect", "This round"),
                     msg("Effect", "While in play"));
}

Message reminderOf(Trait trait) {
    return wordingOf(trait, msg("Trait", "Damage kills it."), msg("Trait", "Fills an air slot on defence."),
                     msg("Trait", "Fills a front slot from the reserve line."),
                     msg("Trait", "Fills a front slot from the reserve line."), msg("Trait", "Is resupplied for free."),
                     msg("Trait", "Never joins an attack."), msg("Trait", "Fires only if it wins a coin flip."),
                     msg("Trait", "Ignores damage while damaged."), msg("Trait", "Acting leaves it damaged."),
                     msg("Trait", "Enters face down; its tokens are inverse until it is revealed."),
                     msg("Trait", "Takes a place on a line and never fights."));
}

Message reminderOf(Token token) {
    return wordingOf(token, msg("Token", "A pinned unit cannot attack or fire, but can still defend."),
                     msg("Token", "A suppressed unit cannot fight until it is resupplied."),
                     msg("Token", "A damaged unit cannot fight until it is repaired, and more damage kills it."),
                     msg("Token", "A killed unit is discarded."),
                     msg("Token", "This unit takes every enemy token of the range that may hit it."),
                     msg("Token", "This unit may trade places with a friendly unit that fits its slot."));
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
