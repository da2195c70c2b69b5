#include "core/cards/editing/print_only_rules.h"

#include "core/cards/abilities/card_abilities.h"
#include "core/cards/card_limits.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/triggers.h"
#include "core/cards/wording/names.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

// Both in alphabetical order.
constexpr auto ruleVerbs =
    spellings("cannot", "choose", "cost", "costs", "damage", "deploy", "destroy", "discard", "discards", "draw",
              "draws", "exhaust", "gain", "gains", "get", "gets", "give", "hide", "ignore", "ignores", "kill", "look",
              "lose", "loses", "may", "move", "must", "pay", "pin", "put", "ready", "refresh", "repair", "resupply",
              "return", "reveal", "search", "shuffle", "suppress", "unpin", "when", "whenever");
constexpr auto ruleNouns =
    spellings("armor", "armour", "card", "cards", "deck", "doctrine", "enemy", "factories", "factory", "hand",
              "infrastructure", "opponent", "phase", "piercing", "player", "round", "supply", "tech", "this", "token",
              "turn", "unit", "units", "vp", "you", "your");
static_assert(std::ranges::is_sorted(ruleVerbs) && std::ranges::is_sorted(ruleNouns));

struct KeyWords {
    bool verb = false;
    bool noun = false;
};

KeyWords keyWordsIn(std::string_view text) {
    KeyWords found;
    const std::string folded = fold(text);
    for (const std::string_view word : splitAny(folded, " .,;:!?()'\"")) {
        found.verb = found.verb || word.starts_with('+') || std::ranges::binary_search(ruleVerbs, word);
        found.noun = found.noun || std::ranges::binary_search(ruleNouns, word);
    }
    return found;
}

/// What the words would do as an ability; nothing unless all of them play.
std::vector<Ability> readWhole(std::string_view words, const Card& card, std::span<const CardSet> sets) {
    std::vector<Ability> abilities;
    if (std::ssize(words) > cardLimits::abilityLength)
        return abilities;
    for (const Passage& passage : readAbilityText(words, card, sets)) {
        if (passage.objection)
            return {};
        abilities.insert(abilities.end(), passage.abilities.begin(), passage.abilities.end());
    }
    return abilities;
}

bool hasParagraphs(const std::string& text, const std::string& paragraphs) {
    return ('\n' + text + '\n').find('\n' + paragraphs + '\n') != std::string::npos;
}

std::size_t stepsOf(const Card& card, std::span<const CardSet> sets) {
    std::size_t steps = 0;
    for (const Ability& ability : abilitiesOf(card, sets))
        steps += ability.clauses.size();
    return steps;
}

std::optional<PrintOnlyRule> ruleIn(const CardColumn& source, const Card& card, std::span<const CardSet> sets) {
    const std::string words = source.textOf(card);
    const bool calledAbility = source.field == Field::Custom;
    // Most notes have no key word at all, and need not be read.
    if (const KeyWords keys = keyWordsIn(words); !calledAbility && !keys.verb && !keys.noun)
        return std::nullopt;
    const std::vector<Ability> said = readWhole(words, card, sets);
    if (said.empty())
        return calledAbility || readsLikeRule(words) ? std::optional(PrintOnlyRule{source}) : std::nullopt;

    // What the ability says already in other words must not be moved there, or it would happen twice.
    const std::vector<Ability> written = abilitiesOf(Label{.ability = card.ability}, card, sets);
    const auto isWritten = [&](const Ability& ability) { return std::ranges::count(written, ability) > 0; };
    if (std::ranges::any_of(said, isWritten) && !hasParagraphs(card.ability, words))
        return std::ranges::all_of(said, isWritten) ? std::nullopt : std::optional(PrintOnlyRule{source});
    Card moved = card;
    moveToAbility(moved, source);
    return PrintOnlyRule{source, std::ssize(moved.ability) <= cardLimits::abilityLength,
                         stepsOf(moved, sets) == stepsOf(card, sets)};
}

} // namespace

std::optional<PrintOnlyRule> findPrintOnlyRule(const Card& card, std::span<const CardSet> sets) {
    if (!usesField(card.kind, Field::Ability))
        return std::nullopt;
    // Version 1 had no abilities, and kept a spreadsheet's column of them as a custom field.
    for (const CustomField& custom : card.custom) {
        if (custom.name.size() <= std::size("abilities") && findField(custom.name) == Field::Ability)
            return ruleIn({Field::Custom, custom.name}, card, sets);
    }
    return card.text.empty() ? std::nullopt : ruleIn({Field::Text}, card, sets);
}

bool hasPrintOnlyRule(const Card& card, std::span<const CardSet> sets) {
    const std::optional<PrintOnlyRule> rule = findPrintOnlyRule(card, sets);
    return rule && !rule->repeats;
}

void moveToAbility(Card& card, const CardColumn& source) {
    const std::string words = source.textOf(card);
    if (!hasParagraphs(card.ability, words))
        addToAbility(card, words);
    if (source.field == Field::Custom)
        setCustomValue(card, source.customName, {});
    else
        clearField(card, source.field);
}

void addToAbility(Card& card, std::string_view words) {
    card.ability.append(card.ability.empty() ? "" : "\n").append(words);
}

Result<std::string> abilityForCell(Field field, std::string_view words, const Card& card,
                                   std::span<const CardSet> sets) {
    if (!usesField(card.kind, field))
        return fail(
            msg("CardChecks", "Cards of the kind “%1” have no field “%2”.").arg(nameOf(card.kind)).arg(nameOf(field)),
            msg("CardChecks", "Clear it, or change the kind."));
    const auto fitsColumn = [&](const std::string& text) {
        const std::vector<Ability> abilities = readWhole(text, card, sets);
        return !abilities.empty() && std::ranges::all_of(abilities, [field](const Ability& ability) {
            return field != Field::Breakthrough || ability.trigger == Trigger::Breakthrough;
        });
    };
    std::string text = cleanText(words);
    if (field == Field::Breakthrough && !fitsColumn(text)) // Under its heading, it need not name its trigger.
        text.insert(0, "Breakthrough: ");
    if (fitsColumn(text))
        return text;
    std::vector<Message> cause{msg("Cells", "Orbat cannot play “%1”").arg(excerpt(words))};
    for (const Passage& passage : readAbilityText(text, card, sets)) {
        if (passage.objection && cause.size() == 1)
            cause.push_back(passage.objection->cause);
    }
    return fail(
        Message::joined(std::move(cause), " "),
        msg("Cells", "Reword it, or move it to a column “ability”, where it is kept and marked as not played."));
}

bool readsLikeRule(std::string_view text) {
    return std::ranges::any_of(splitAny(text, ".!?\n"), [](std::string_view sentence) {
        const KeyWords keys = keyWordsIn(sentence);
        return keys.verb && keys.noun;
    });
}

} // namespace orbat
