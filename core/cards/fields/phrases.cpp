#include "core/cards/fields/phrases.h"

#include "core/cards/card_limits.h"
#include "core/cards/fields/effect_parts.h"
#include "core/cards/fields/phrase_words.h"
#include "core/cards/fields/typed_text.h"
#include "core/cards/operations.h"
#include "core/text/folding.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace orbat {
namespace {

/// "vp: 1", "vp 1", "1 vp" or "hand reserves 2".
EffectPart typedPart(std::string_view text) {
    std::size_t gap = text.find_first_of(":=");
    if (gap == std::string_view::npos) {
        gap = text.find(' ', text.starts_with("hand ") ? 5 : 0);
        if (gap == std::string_view::npos)
            return {std::string(text), ""};
        if (parseWholeNumber(text.substr(0, gap)))
            return {std::string(text.substr(gap + 1)), std::string(text.substr(0, gap))};
    }
    return {std::string(trimmed(text.substr(0, gap))), std::string(trimmed(text.substr(gap + 1)))};
}

/// Commas may separate effects as well as their parts, if each effect opens with its operation.
bool opensNextEffect(const std::vector<EffectPart>& parts, const EffectPart& next) {
    const auto present = parts.empty() ? std::nullopt : parseWord<Operation>(parts.front().key);
    const auto coming = parseWord<Operation>(next.key);
    return present && coming && !(present == Operation::GiveToken && coming == Operation::Piercing) &&
           !(present == Operation::Piercing && coming == Operation::GiveToken);
}

/// "+1 factory − 1 supply" becomes "+1 factory,-1 supply", and "factory +1 supply -1" is parted likewise.
std::string withSignsAsSeparators(std::string_view text) {
    std::string items;
    for (const std::string_view item : splitAny(text, ",;\n{}")) {
        const std::string folded = fold(item);
        std::vector<std::string> words;
        bool anySign = false;
        for (const std::string_view word : splitAny(folded, " :=")) {
            anySign = anySign || word.starts_with('+') || word.starts_with('-');
            if (!words.empty() && (words.back() == "+" || words.back() == "-") && parseWholeNumber(word))
                words.back() += word;
            else
                words.emplace_back(word);
        }
        if (!anySign || words.size() % 2 != 0)
            words = {std::string(item)};
        for (std::size_t i = 0; i < words.size(); ++i)
            appendListed(items, i % 2 == 0 ? "," : " ", words[i]);
    }
    return items;
}

} // namespace

std::string slotsPhrase(const Slots& slots) {
    std::string text;
    std::string extra;
    for (const UnitClass slot : slots.front)
        appendListed(text, ", ", spell(slot));
    for (const UnitClass slot : slots.extra)
        appendListed(extra, ", ", spell(slot));
    if (!extra.empty())
        appendListed(text, "; ", "extra: " + extra);
    return text;
}

Result<Slots> typedSlots(std::string_view text) {
    Slots slots;
    Problems problems;
    std::vector<UnitClass>* line = &slots.front;
    // The game prints the extra slots after a plus sign. Where a cell says which are extra, a plus only means "and".
    const bool plusOpensExtra = fold(text).find("extra") == std::string::npos;
    std::string marked(trimmed(text));
    if (const std::size_t bracket = marked.find_first_of("([");
        plusOpensExtra && bracket != marked.npos && bracket > 0 && marked.find_first_of("+:") == marked.npos)
        marked[bracket] = '+'; // "Infantry (tank)"
    for (const std::string_view item : splitAny(marked, ",;\n")) {
        const std::string folded = withPlusApart(fold(item));
        std::optional<int> count;
        for (const std::string_view word : splitAny(folded, " :[]{}()")) {
            if (word == "front" || word == "extra") {
                line = word == "front" ? &slots.front : &slots.extra;
            } else if ((word == "+" || word == "plus") && !count) {
                line = plusOpensExtra ? &slots.extra : line;
            } else if (word == "+") {
                break; // "2+ infantry" may mean two or more; the number is reported below.
            } else if (const auto slot = unitClassWord(word)) {
                line->insert(line->end(), static_cast<std::size_t>(std::exchange(count, std::nullopt).value_or(1)),
                             *slot);
            } else if (const auto number = multiplier(word);
                       number && !count && *number > 0 && *number <= cardLimits::slots) {
                count = number;
            } else if (word != "x" && word != "×") {
                problems.push_back(unknownWord(word, Spellings<UnitClass>::words));
            }
        }
        if (count && problems.empty())
            problems.push_back({{},
                                msg("Cells", "“%1” is out of place here.").arg(std::to_string(*count)),
                                msg("Cells", "For example: %1").arg("2x infantry, tank; extra: any")});
    }
    return unlessProblems(std::move(slots), std::move(problems));
}

std::string resourcesPhrase(const Resources& resources) {
    std::string text;
    for (const Resource resource : allOf<Resource>()) {
        if (resources[resource] != 0)
            appendListed(text, ", ", std::string(spell(resource)) + ' ' + std::to_string(resources[resource]));
    }
    return text;
}

Result<Resources> typedResources(std::string_view text) {
    Resources resources;
    Problems problems;
    const std::string items = withSignsAsSeparators(text);
    for (const std::string_view item : splitAny(items, ",;\n{}")) {
        const std::string folded = fold(item);
        std::optional<Resource> resource;
        std::optional<int> amount;
        for (const std::string_view word : splitAny(folded, " :=")) {
            const std::string_view singular = word == "factories" ? "factory" : word == "supplies" ? "supply" : word;
            if (const auto number = parseWholeNumber(word); number && !amount)
                amount = number;
            else if (!number && !resource)
                storeOrReport(typedWord<Resource>(singular), resource, problems);
            else
                problems.push_back({{},
                                    msg("Cells", "“%1” is out of place here.").arg(excerpt(word)),
                                    msg("Cells", "For example: %1").arg("infrastructure 1, factory -1")});
        }
        if (resource && resources[*resource] != 0)
            problems.push_back({{}, msg("CardChecks", "“%1” is given twice.").arg(spell(*resource))});
        else if (resource)
            resources[*resource] = amount.value_or(1);
        else if (amount != 0 && problems.empty())
            problems.push_back({{},
                                msg("Cells", "“%1” names no resource.").arg(excerpt(item)),
                                suggestWord("", Spellings<Resource>::words)});
    }
    return unlessProblems(resources, std::move(problems));
}

std::string effectsPhrase(const std::vector<Effect>& effects) {
    std::string text;
    for (const Effect& effect : effects) {
        std::string parts;
        for (const EffectPart& part : effectParts(effect))
            appendListed(parts, ", ", part.key + ": " + part.value);
        appendListed(text, "; ", parts);
    }
    return text;
}

Result<std::vector<Effect>> typedEffects(std::string_view text) {
    std::vector<Effect> effects;
    Problems problems;
    std::vector<EffectPart> parts;
    const auto endEffect = [&] {
        if (!parts.empty())
            storeOrReport(effectFromParts(std::exchange(parts, {})), effects.emplace_back(), problems);
    };
    for (const std::string_view effect : splitAny(text, ";\n{}[]")) {
        const std::string folded = fold(effect);
        for (const std::string_view item : splitAny(folded, ",")) {
            EffectPart part = typedPart(item);
            if (opensNextEffect(parts, part))
                endEffect();
            parts.push_back(std::move(part));
        }
        endEffect();
    }
    return unlessProblems(std::move(effects), std::move(problems));
}

std::string framingPhrase(const Framing& framing) {
    if (framing == Framing{})
        return {};
    return "zoom " + decimalText(framing.zoom) + ", x " + decimalText(framing.x) + ", y " + decimalText(framing.y);
}

Result<Framing> typedFraming(std::string_view text) {
    Framing framing;
    const std::string folded = fold(text);
    const std::vector<std::string_view> words = splitAny(folded, " ,;:=");
    for (std::size_t i = 0; i < words.size(); i += 2) {
        double* value = words[i] == "zoom" ? &framing.zoom
                        : words[i] == "x"  ? &framing.x
                        : words[i] == "y"  ? &framing.y
                                           : nullptr;
        const std::string_view number = i + 1 < words.size() ? words[i + 1] : "?";
        const char* end = number.data() + number.size();
        if (value == nullptr || std::from_chars(number.data(), end, *value).ptr != end)
            return fail(msg("Cells", "Unknown value “%1”.").arg(excerpt(text)),
                        msg("Cells", "For example: %1").arg("zoom 1.5, x 0.5, y 0.2"));
    }
    return framing;
}

std::string sheetCellPhrase(const SheetCell& cell) {
    if (cell.empty())
        return {};
    // A file's name may hold a bar, so a bar within an address is doubled.
    const auto escaped = [](std::string_view url) {
        std::string text;
        for (const char character : url)
            text.append(character == '|' ? 2 : 1, character);
        return " | " + text;
    };
    return std::to_string(cell.slot) + " of " + std::to_string(cell.columns) + 'x' + std::to_string(cell.rows) +
           (cell.uniqueBack ? ", unique back" : "") + (cell.sideways ? ", sideways" : "") +
           (cell.shape != 0 ? ", shape " + std::to_string(cell.shape) : "") + escaped(cell.faceUrl) +
           (cell.backUrl.empty() ? "" : escaped(cell.backUrl));
}

Result<SheetCell> typedSheetCell(std::string_view text) {
    std::vector<std::string> parts(1);
    for (std::size_t i = 0; i < text.size(); ++i) {
        if (text[i] == '|' && text.substr(i, 2) != "||")
            parts.emplace_back();
        else
            parts.back() += text[i] == '|' ? text[++i] : text[i];
    }
    const std::string place = fold(parts.front());
    SheetCell cell;
    std::vector<int> numbers;
    for (const std::string_view detail : splitAny(place, ",")) {
        if (detail == "unique back") {
            cell.uniqueBack = true;
        } else if (detail == "sideways") {
            cell.sideways = true;
        } else if (detail.starts_with("shape ")) {
            cell.shape = parseWholeNumber(detail.substr(detail.rfind(' ') + 1)).value_or(-1);
        } else {
            for (const std::string_view word : splitAny(detail, " ofx"))
                numbers.push_back(parseWholeNumber(word).value_or(-1));
        }
    }
    if (numbers.size() != 3 || parts.size() < 2 || parts.size() > 3 || cleanText(parts[1]).empty()) {
        return fail(msg("Cells", "Unknown value “%1”.").arg(excerpt(text)),
                    msg("Cells", "For example: %1").arg("12 of 10x7 | face.png | back.png"));
    }
    parts.resize(3);
    return SheetCell{cleanText(parts[1]), cleanText(parts[2]), numbers[1],    numbers[2],
                     numbers[0],          cell.uniqueBack,     cell.sideways, cell.shape};
}

} // namespace orbat
