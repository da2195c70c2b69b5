#include "core/cards/fields/effect_parts.h"

#include "core/cards/fields/typed_text.h"
#include "core/cards/operations.h"
#include "core/cards/triggers.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

enum class Setting : std::uint8_t { When, Resource, Piercing, Side, Line, Kind, Type, Trait, Count, Duration };

} // namespace

template <>
struct Spellings<Setting> {
    static constexpr auto words =
        spellings("when", "resource", "piercing", "side", "line", "kind", "type", "trait", "count", "duration");
};

namespace {

bool takesSetting(const EffectShape& shape, Setting setting) {
    switch (setting) {
    case Setting::When:
        return true;
    case Setting::Resource:
        return shape.resource;
    case Setting::Piercing:
    case Setting::Count:
        return shape.main == MainValue::Token;
    case Setting::Side:
        return shape.side;
    case Setting::Line:
        return shape.line;
    case Setting::Kind:
        return shape.kind;
    case Setting::Type:
    case Setting::Trait:
        return shape.filter;
    case Setting::Duration:
        return shape.lasting;
    }
    return false;
}

std::string settingText(const Effect& effect, Setting setting) {
    const Selector& selector = effect.selector;
    switch (setting) {
    case Setting::When:
        return std::string(spell(effect.trigger));
    case Setting::Resource:
        return std::string(spell(effect.resource));
    case Setting::Piercing:
        return std::to_string(effect.piercing);
    case Setting::Side:
        return std::string(spell(selector.side));
    case Setting::Line:
        return std::string(spell(selector.line));
    case Setting::Kind:
        return std::string(selector.kind ? spell(*selector.kind) : "");
    case Setting::Type:
        return std::string(spell(selector.type));
    case Setting::Trait:
        return selector.trait;
    case Setting::Count:
        return selector.count == 0 ? "all" : std::to_string(selector.count);
    case Setting::Duration:
        return std::string(spell(effect.duration));
    }
    return {};
}

Result<int> typedUnitCount(std::string_view text) {
    if (fold(text) == "all")
        return 0;
    const Result<int> count = typedNumber(text);
    if (count && *count > 0)
        return count;
    return fail(msg("Cells", "“%1” is no number of units.").arg(excerpt(text)),
                msg("Cells", "Write a number from 1, or “all”."));
}

void readSetting(Effect& effect, Setting setting, std::string_view text, Problems& problems) {
    Selector& selector = effect.selector;
    switch (setting) {
    case Setting::When:
        return storeOrReport(typedWord<Trigger>(text), effect.trigger, problems);
    case Setting::Resource:
        return storeOrReport(typedWord<Resource>(text), effect.resource, problems);
    case Setting::Piercing:
        return storeOrReport(typedNumber(text), effect.piercing, problems);
    case Setting::Side:
        return storeOrReport(typedWord<Side>(text), selector.side, problems);
    case Setting::Line:
        return storeOrReport(typedWord<Line>(text), selector.line, problems);
    case Setting::Kind:
        return storeOrReport(typedWord<Kind>(text), selector.kind, problems);
    case Setting::Type:
        return storeOrReport(typedWord<UnitClass>(text), selector.type, problems);
    case Setting::Trait:
        selector.trait = slug(text);
        return;
    case Setting::Count:
        return storeOrReport(typedUnitCount(text), selector.count, problems);
    case Setting::Duration:
        return storeOrReport(typedWord<Duration>(text), effect.duration, problems);
    }
}

EffectPart mainPart(const Effect& effect) {
    const std::string key(spell(effect.operation));
    switch (shapeOf(effect.operation).main) {
    case MainValue::Amount:
        return {key, std::to_string(effect.amount), 0, true};
    case MainValue::Count:
        return {key, settingText(effect, Setting::Count), 0, effect.selector.count != 0};
    case MainValue::Token:
        return {key, std::string(spell(effect.token))};
    case MainValue::Trait:
        return {key, effect.trait};
    case MainValue::Slot:
        return {key, std::string(spell(effect.slot))};
    case MainValue::Flag:
        break;
    }
    return {key, "true", 0, true};
}

void readMainValue(Effect& effect, std::string_view text, Problems& problems) {
    switch (shapeOf(effect.operation).main) {
    case MainValue::Amount:
        return storeOrReport(typedNumber(text), effect.amount, problems);
    case MainValue::Count:
        return readSetting(effect, Setting::Count, text, problems);
    case MainValue::Token:
        return storeOrReport(typedWord<Token>(text), effect.token, problems);
    case MainValue::Trait:
        effect.trait = slug(text);
        return;
    case MainValue::Slot:
        return storeOrReport(typedWord<UnitClass>(text), effect.slot, problems);
    case MainValue::Flag:
        if (!text.empty() && !typedFlag(text).value_or(false))
            problems.push_back(
                {{}, msg("Cells", "Unknown value “%1”.").arg(excerpt(text)), suggestWord("", spellings("true"))});
    }
}

/// `piercing` is an operation only where no other is named.
const EffectPart* operationPart(std::span<const EffectPart> parts) {
    const EffectPart* found = nullptr;
    for (const EffectPart& part : parts) {
        if (const auto operation = parseWord<Operation>(part.key); operation && *operation != Operation::Piercing)
            return &part;
        if (found == nullptr && parseWord<Operation>(part.key))
            found = &part;
    }
    return found;
}

Failure missingOperation(std::span<const EffectPart> parts) {
    const auto stray =
        std::ranges::find_if(parts, [](const EffectPart& part) { return !parseWord<Setting>(part.key); });
    if (stray == parts.end())
        return fail(msg("Cells", "This effect does not say what happens."),
                    suggestWord("", Spellings<Operation>::words));
    return fail({.line = stray->line}, msg("Cells", "Unknown effect “%1”.").arg(excerpt(stray->key)),
                suggestWord(excerpt(stray->key), Spellings<Operation>::words));
}

Problem strayPart(const EffectPart& part, Operation operation) {
    std::vector<std::string_view> keys;
    for (const Setting setting : allOf<Setting>()) {
        if (takesSetting(shapeOf(operation), setting))
            keys.push_back(spell(setting));
    }
    return {{},
            msg("Cells", "The effect “%1” has no setting “%2”.").arg(spell(operation)).arg(excerpt(part.key)),
            parseWord<Operation>(part.key) ? msg("Cells", "Make it an effect of its own.")
                                           : suggestWord(excerpt(part.key), keys)};
}

} // namespace

std::vector<EffectPart> effectParts(const Effect& effect, bool withDefaults) {
    const Effect defaults = defaultEffect(effect.operation);
    std::vector<EffectPart> parts{mainPart(effect)};
    for (const Setting setting : allOf<Setting>()) {
        std::string text = settingText(effect, setting);
        if (text.empty() || !takesSetting(shapeOf(effect.operation), setting))
            continue;
        const bool bare = setting == Setting::Piercing || (setting == Setting::Count && effect.selector.count != 0);
        if (withDefaults || setting == Setting::Resource || setting == Setting::Duration ||
            text != settingText(defaults, setting))
            parts.push_back({std::string(spell(setting)), std::move(text), 0, bare});
    }
    return parts;
}

Result<Effect> effectFromParts(std::span<const EffectPart> parts) {
    const EffectPart* main = operationPart(parts);
    if (main == nullptr)
        return missingOperation(parts);
    Effect effect = defaultEffect(*parseWord<Operation>(main->key));
    Problems problems;
    std::vector<Setting> seen;
    for (const EffectPart& part : parts) {
        const std::size_t earlier = problems.size();
        const std::optional<Setting> setting = parseWord<Setting>(part.key);
        if (&part == main) {
            readMainValue(effect, part.value, problems);
        } else if (setting && std::ranges::find(seen, *setting) != seen.end()) {
            problems.push_back({{}, msg("CardChecks", "“%1” is given twice.").arg(spell(*setting))});
        } else if (setting && takesSetting(shapeOf(effect.operation), *setting)) {
            seen.push_back(*setting);
            readSetting(effect, *setting, part.value, problems);
        } else if (!setting || slug(part.value) != settingText(effect, *setting)) { // Saying the obvious is no fault.
            problems.push_back(strayPart(part, effect.operation));
        }
        for (Problem& problem : std::span(problems).subspan(earlier))
            problem.where.line = part.line;
    }
    if (!problems.empty())
        return fail(std::move(problems));
    return effect;
}

} // namespace orbat
