#include "core/decks/format_settings.h"

#include "core/text/folding.h"

#include <array>
#include <set>

namespace orbat {
namespace {

template <auto member>
FormatSetting deckSetting(std::string_view key, Message label, int least = 0, int most = 1) {
    return {FormatSetting::Section::Deck,
            key,
            std::move(label),
            least,
            most,
            [](const Format& format) -> int { return format.*member; },
            [](Format& format, int value) { format.*member = value; }};
}

template <auto member>
FormatSetting optionSetting(std::string_view key, Message label, int least = 0, int most = 1) {
    return {FormatSetting::Section::Options,
            key,
            std::move(label),
            least,
            most,
            [](const Format& format) -> int { return format.options.*member; },
            [](Format& format, int value) { format.options.*member = value; }};
}

} // namespace

std::span<const FormatSetting> formatSettings() {
    static const std::array settings{
        deckSetting<&Format::minCards>("min", msg("Formats", "Minimum cards"), 1, mostDeckCards),
        deckSetting<&Format::maxCards>("max", msg("Formats", "Maximum cards"), 1, mostDeckCards),
        deckSetting<&Format::copyLimit>("copies", msg("Formats", "Copies of a card"), 1, mostRestrictedCopies),
        deckSetting<&Format::minDoctrines>("doctrines", msg("Formats", "Minimum doctrines"), 0, 99),
        deckSetting<&Format::singleFaction>("single_faction", msg("Formats", "One faction in a deck")),
        optionSetting<&GameOptions::victoryPoints>("victory_points", msg("Formats", "Victory points to win"), 1, 99),
        optionSetting<&GameOptions::activeHqs>("active_hqs", msg("Formats", "Active HQs at once"), 1, 8),
        optionSetting<&GameOptions::roundCap>("round_cap", msg("Formats", "Rounds before a simulated game is a draw"),
                                              1, 250),
        optionSetting<&GameOptions::mulligan>("mulligan", msg("Formats", "The opening hand may be redrawn once")),
        optionSetting<&GameOptions::initiativeAlternates>("initiative_alternates",
                                                          msg("Formats", "The initiative changes hands every round")),
        optionSetting<&GameOptions::resourcesArriveSpent>("resources_arrive_spent",
                                                          msg("Formats", "Added resources arrive spent")),
        optionSetting<&GameOptions::spentRemovedFirst>("spent_removed_first",
                                                       msg("Formats", "A spent resource is removed first")),
        optionSetting<&GameOptions::scrapping>("discard_from_line",
                                               msg("Formats", "A card may be discarded from a line")),
        optionSetting<&GameOptions::doctrinesOnceARound>("doctrines_once_a_round",
                                                         msg("Formats", "A doctrine is used once a round at most")),
        optionSetting<&GameOptions::unitsAttackOnceARound>("units_attack_once_a_round",
                                                           msg("Formats", "A unit attacks once a round at most")),
        optionSetting<&GameOptions::breakthroughPins>("breakthrough_pins",
                                                      msg("Formats", "A breakthrough pins the attackers")),
        optionSetting<&GameOptions::attackersTurnUp>("reveal_attackers",
                                                     msg("Formats", "Hidden attackers are revealed at once")),
        optionSetting<&GameOptions::emptyDeckLoses>("empty_deck_loses", msg("Formats", "An empty deck loses")),
        optionSetting<&GameOptions::resourceDecay>("resource_decay",
                                                   msg("Formats", "An idle round discards the top card")),
        optionSetting<&GameOptions::fieldLimit>("field_limit",
                                                msg("Formats", "Classic: at most 16 cards on the field")),
        optionSetting<&GameOptions::frontReachesAll>("front_reaches_all",
                                                     msg("Formats", "Classic: front-line effects reach every unit")),
    };
    return settings;
}

Problems checkFormat(const Format& format) {
    Problems problems;
    const auto report = [&problems](Message cause) { problems.push_back({.cause = std::move(cause)}); };
    if (trimmed(format.name).empty() || format.id.empty())
        report(msg("Formats", "A format needs a name."));
    if (format.minCards > format.maxCards)
        report(msg("Formats", "The minimum of %1 cards is above the maximum of %2.")
                   .arg(format.minCards)
                   .arg(format.maxCards));
    if (format.minDoctrines > format.maxCards)
        report(msg("Formats", "A deck of %1 cards cannot hold %2 doctrines.")
                   .arg(format.maxCards)
                   .arg(format.minDoctrines));
    if (format.sideCards.size() > mostSideCards)
        report(msg("Formats", "A format can have %1 side cards at most.").arg(mostSideCards));
    if (format.restrictions.size() > mostRestrictions)
        report(msg("Formats", "A format can ban or restrict %1 cards at most.").arg(mostRestrictions));

    std::set<std::string> names;
    for (const Restriction& restriction : format.restrictions) {
        if (!names.insert(fold(restriction.name)).second)
            report(msg("Formats", "“%1” is listed twice.").arg(restriction.name));
    }
    std::set<CardRef> sideCards;
    for (const CardRef& card : format.sideCards) {
        if (!sideCards.insert(card).second)
            report(msg("Formats", "“%1” is listed twice.").arg(card.id));
    }
    return problems;
}

} // namespace orbat
