#pragma once

#include "core/cards/fields/field.h"
#include "core/text/problem.h"

#include <string>
#include <string_view>
#include <vector>

namespace orbat {

/// A field as the text of one cell, the same in every language. Empty where the card's kind does not use the field.
/// `Art` and `Face` give the card's own strings: swapping picture keys for file names is the caller's work.
std::string cellText(const Card& card, Field field);

/// The reverse of `cellText`, forgiving how people type. An empty cell means the default. Cells can be set in any
/// order; on failure the card is untouched, and the problems have no location. Limits are left to `checkCard`.
Result<> setCell(Card& card, Field field, std::string_view text);

/// The game prints what an economy card provides among its costs, with a sign: "+1" or "−1" (6.3). This gathers such
/// cells of one row, as the card's kind may be known only later.
class SignedCosts {
public:
    /// Call it for each cell, besides `setCell`.
    void note(Field field, std::string_view text);
    [[nodiscard]] bool applyTo(const Card& card) const;
    /// Fails if the row's own `provides` cell, `stated`, gives another amount.
    Result<> moveToProvides(Card& card, Resources stated) const;

private:
    Resources m_amounts;
};

/// Call once a row's cells are set: makes a missing id, and forgives an armor of 0 on a card that is no unit.
void finishRow(Card& card);

/// Empty if the card has no such custom field.
std::string_view customValue(const Card& card, std::string_view name);
/// How a search or a face names a custom field: "playteststatus" for "Playtest Status", and "number" for "#" or "No.".
std::string customKey(std::string_view name);
/// The card's custom field that has this key, or null.
const CustomField* findCustomField(const Card& card, std::string_view key);
/// Keeps the fields sorted by name, so that the order of columns does not matter. An empty value removes the field.
void setCustomValue(Card& card, std::string_view name, std::string_view value);

struct FieldChange {
    Field field = Field::Custom;
    std::string customName{};
    std::string before{};
    std::string after{};

    [[nodiscard]] Message label() const;
    bool operator==(const FieldChange&) const = default;
};

/// The cells that differ, in the order of the columns.
std::vector<FieldChange> diffCards(const Card& before, const Card& after);

} // namespace orbat
