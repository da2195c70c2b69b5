#include "core/cards/fields/cells.h"

#include "core/cards/card_limits.h"
#include "core/cards/fields/field_table.h"
#include "core/cards/fields/phrase_words.h"
#include "core/cards/fields/phrases.h"
#include "core/text/folding.h"

#include "core/text/name_matching.h"
#include <algorithm>
#include <set>

namespace orbat {
namespace {

template <class T>
concept Word = std::is_enum_v<T>;

struct CellWriter {
    std::string operator()(const std::string& text) const { return text; }
    std::string operator()(int number) const { return std::to_string(number); }
    std::string operator()(bool flag) const { return flag ? "true" : "false"; }
    std::string operator()(const std::optional<double>& number) const { return number ? decimalText(*number) : ""; }
    std::string operator()(Word auto word) const { return std::string(spell(word)); }
    std::string operator()(const Resources& resources) const { return resourcesPhrase(resources); }
    std::string operator()(const Slots& slots) const { return slotsPhrase(slots); }
    std::string operator()(const Framing& framing) const { return framingPhrase(framing); }
    std::string operator()(const SheetCell& cell) const { return sheetCellPhrase(cell); }
    std::string operator()(const std::vector<Attack>& attacks) const { return attacksPhrase(attacks); }
    std::string operator()(const std::vector<Effect>& effects) const { return effectsPhrase(effects); }
    std::string operator()(const std::vector<CustomField>&) const { return {}; }

    template <class Item>
    std::string operator()(const std::vector<Item>& items) const {
        std::string text;
        for (const Item& item : items)
            appendListed(text, ", ", (*this)(item));
        return text;
    }
};

struct CellReader {
    const std::string& text;
    Problems& problems;

    void operator()(std::string& value) const { value = text; }
    void operator()(int& number) const { storeOrReport(typedNumber(text), number, problems); }
    void operator()(bool& flag) const { storeOrReport(typedFlag(text), flag, problems); }
    void operator()(std::optional<double>& length) const { storeOrReport(typedMillimetres(text), length, problems); }
    void operator()(Resources& resources) const { storeOrReport(typedResources(text), resources, problems); }
    void operator()(Slots& slots) const { storeOrReport(typedSlots(text), slots, problems); }
    void operator()(Framing& framing) const { storeOrReport(typedFraming(text), framing, problems); }
    void operator()(SheetCell& cell) const { storeOrReport(typedSheetCell(text), cell, problems); }
    void operator()(std::vector<Attack>& attacks) const { storeOrReport(typedAttacks(text), attacks, problems); }
    void operator()(std::vector<Effect>& effects) const { storeOrReport(typedEffects(text), effects, problems); }
    void operator()(std::vector<CustomField>&) const {}

    void operator()(std::vector<std::string>& traits) const {
        traits.clear();
        for (const std::string_view trait : splitAny(text, ",;\n|")) {
            if (std::string id = slug(trait); !id.empty())
                traits.push_back(std::move(id));
        }
    }

    template <Word Enum>
    void operator()(Enum& word) const {
        storeOrReport(typedWord<Enum>(text), word, problems);
    }

    template <Word Enum>
    void operator()(std::vector<Enum>& words) const {
        std::vector<Enum> read;
        for (const std::string_view word : splitAny(text, ",;\n|/+& \t"))
            storeOrReport(typedWord<Enum>(cleanText(word)), read.emplace_back(), problems);
        if (problems.empty())
            words = std::move(read);
    }
};

bool holdsFreeText(Field field) {
    return rowOf(field).holds<std::string>() && field != Field::Faction;
}

std::optional<Resource> resourceOfColumn(Field field) {
    if (rowOf(field).isCost())
        return std::get<Resource>(rowOf(field).member);
    return field == Field::Tech ? std::optional(Resource::Tech) : std::nullopt;
}

} // namespace

std::string cellText(const Card& card, Field field) {
    return usesField(card.kind, field) ? visitField(field, CellWriter{}, card) : std::string();
}

Result<> setCell(Card& card, Field field, std::string_view text) {
    const std::string clean = cleanText(text);
    // People put a dash where a column does not apply.
    if (clean.empty() || (!holdsFreeText(field) && clean.size() <= 3 && fold(clean) == "-")) {
        clearField(card, field);
        return {};
    }
    if (!holdsFreeText(field) && std::ssize(clean) > cardLimits::textLength)
        return fail(
            msg("CardChecks", "%1 is longer than %2 characters.").arg(nameOf(field)).arg(cardLimits::textLength));
    Problems problems;
    if (field == Field::Faction)
        card.faction = idFromName(clean);
    else if (const auto supply = field == Field::UseCost ? parseWholeNumber(clean) : std::nullopt)
        card.useCost = {.supply = *supply}; // The resource that doctrines are paid in (6.6).
    else
        visitField(field, CellReader{clean, problems}, card);
    if (!problems.empty())
        return fail(std::move(problems));
    return {};
}

void SignedCosts::note(Field field, std::string_view text) {
    const std::optional<Resource> resource = resourceOfColumn(field);
    if (!resource || text.find_first_not_of("0123456789") == std::string_view::npos)
        return;
    if (const std::string number = fold(cleanText(text)); number.starts_with('+') || number.starts_with('-'))
        m_amounts[*resource] = parseWholeNumber(number).value_or(0);
}

bool SignedCosts::applyTo(const Card& card) const {
    return card.kind == Kind::Economy && m_amounts != Resources{};
}

Result<> SignedCosts::moveToProvides(Card& card, Resources stated) const {
    if (!applyTo(card))
        return {};
    Problems problems;
    for (const Field field : allOf<Field>()) {
        const std::optional<Resource> resource = resourceOfColumn(field);
        if (!resource || m_amounts[*resource] == 0)
            continue;
        const int amount = m_amounts[*resource];
        if (stated[*resource] != 0 && stated[*resource] != amount)
            problems.push_back(
                {{},
                 msg("Cells", "With its sign, “%1” says that the card provides %2, but “provides” says %3.")
                     .arg(spell(field))
                     .arg(amount)
                     .arg(stated[*resource]),
                 msg("Cells", "Write a cost without a sign.")});
        clearField(card, field);
        card.provides[*resource] = amount;
    }
    if (!problems.empty())
        return fail(std::move(problems));
    return {};
}

void finishRow(Card& card) {
    if (card.id.empty())
        card.id = idFromName(card.name);
    if (card.kind != Kind::Unit && card.armor == 0)
        clearField(card, Field::Armor);
}

std::string_view customValue(const Card& card, std::string_view name) {
    const auto found = std::ranges::find(card.custom, name, &CustomField::name);
    return found != card.custom.end() ? std::string_view(found->value) : std::string_view();
}

std::string customKey(std::string_view name) {
    static constexpr auto numbers =
        spellings("", "no", "nr", "num", "card", "cardno", "cardnr", "cardnum", "cardnumber", "collectornumber",
                  "collectorno", "collector", "setnumber", "setno");
    std::string key = withoutPunctuation(fold(name));
    const bool needsSign = key.empty() || key == "card" || key == "collector";
    const bool isNumber = std::ranges::count(numbers, key) > 0 && (!needsSign || name.find('#') != name.npos);
    return isNumber ? "number" : key;
}

const CustomField* findCustomField(const Card& card, std::string_view key) {
    const auto found =
        std::ranges::find_if(card.custom, [key](const CustomField& field) { return customKey(field.name) == key; });
    return found != card.custom.end() ? &*found : nullptr;
}

void setCustomValue(Card& card, std::string_view name, std::string_view value) {
    CustomField field{cleanText(name), cleanText(value)};
    std::erase_if(card.custom, [&](const CustomField& other) { return other.name == field.name; });
    if (field.value.empty())
        return;
    const auto next =
        std::ranges::find_if(card.custom, [&](const CustomField& other) { return field.name < other.name; });
    card.custom.insert(next, std::move(field));
}

Message FieldChange::label() const {
    return field == Field::Custom ? Message::verbatim(customName) : nameOf(field);
}

std::vector<FieldChange> diffCards(const Card& before, const Card& after) {
    std::vector<FieldChange> changes;
    for (const Field field : allOf<Field>()) {
        if (!sameField(before, after, field))
            changes.push_back({field, {}, cellText(before, field), cellText(after, field)});
    }
    std::set<std::string> names;
    for (const Card* card : {&before, &after}) {
        for (const CustomField& field : card->custom)
            names.insert(field.name);
    }
    for (const std::string& name : names) {
        FieldChange change{Field::Custom, name, std::string(customValue(before, name)),
                           std::string(customValue(after, name))};
        if (change.before != change.after)
            changes.push_back(std::move(change));
    }
    return changes;
}

} // namespace orbat
