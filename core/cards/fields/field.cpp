#include "core/cards/fields/field.h"

#include "core/cards/fields/field_table.h"
#include "core/cards/fields/typed_text.h"
#include "core/text/folding.h"

#include <algorithm>

namespace orbat {
namespace {

struct AnyMember {
    template <class Member>
    operator Member() const { // NOLINT(google-explicit-constructor): it stands for a value of any type.
        return {};
    }
};

/// An aggregate takes as many initialisers as it has members, and no more.
template <class... Members>
constexpr std::size_t countCardMembers() {
    if constexpr (requires { Card{Members{}..., AnyMember{}}; })
        return countCardMembers<Members..., AnyMember>();
    else
        return sizeof...(Members);
}

constexpr std::size_t membersWithoutOwnRow = 2; // `set` is no field, and `cost` has a row for each resource.
static_assert(countCardMembers() - membersWithoutOwnRow ==
                  fieldTable::rows.size() - std::ranges::count_if(fieldTable::rows, &FieldRow::isCost),
              "Each member of Card needs a row in field_table.h.");
static_assert(std::ranges::all_of(fieldTable::rows, &FieldRow::isComplete),
              "A flag's row needs ticked(), and a number's, text's or list's needs upTo().");
static_assert(fieldTable::rows.size() == allOf<Field>().size() + 1, "Custom must end the list of fields.");

const Card& blankCard() {
    static const Card blank;
    return blank;
}

} // namespace

constinit decltype(Spellings<Field>::words) Spellings<Field>::words =
    Table<fieldTable::rows>::spellings<allOf<Field>().size()>();

Message nameOf(Field field) {
    return rowOf(field).name.message();
}

std::optional<Field> findField(std::string_view header) {
    const std::string word = slug(header);
    for (const FieldRow& row : fieldTable::rows) {
        if (row.aliases.find(word) != std::string_view::npos &&
            std::ranges::count(splitAny(row.aliases, " "), word) > 0)
            return row.key;
    }
    return parseWord<Field>(word);
}

bool usesField(Kind kind, Field field) {
    switch (rowOf(field).heldBy) {
    case HeldBy::AllButDrafts:
        return kind != Kind::Draft;
    case HeldBy::Units:
        return kind == Kind::Unit;
    case HeldBy::EconomyCards:
        return kind == Kind::Economy;
    case HeldBy::Doctrines:
        return kind == Kind::Doctrine;
    case HeldBy::Hqs:
        return kind == Kind::Hq;
    case HeldBy::All:
        break;
    }
    return true;
}

bool isNumberField(Field field) {
    return rowOf(field).isNumber();
}

bool concernsPicture(Field field) {
    return rowOf(field).role == FieldRole::Picture || rowOf(field).role == FieldRole::PictureNote;
}

std::vector<Field> columnsFor(std::span<const Card* const> cards) {
    std::vector<Field> columns;
    for (const Field field : allOf<Field>()) {
        if (!rowOf(field).rare ||
            !std::ranges::all_of(cards, [&](const Card* card) { return hasDefault(*card, field); }))
            columns.push_back(field);
    }
    return columns;
}

bool sameField(const Card& left, const Card& right, Field field) {
    return visitField(
        field, [](const auto& one, const auto& other) { return one == other; }, left, right);
}

bool hasDefault(const Card& card, Field field) {
    return sameField(card, blankCard(), field);
}

void copyField(const Card& from, Card& to, Field field) {
    visitField(
        field, [](const auto& source, auto& target) { target = source; }, from, to);
}

void clearField(Card& card, Field field) {
    copyField(blankCard(), card, field);
}

void clearUnusedFields(Card& card) {
    for (const Field field : allOf<Field>()) {
        if (!usesField(card.kind, field))
            clearField(card, field);
    }
}

} // namespace orbat
