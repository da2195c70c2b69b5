#pragma once

#include "core/cards/card.h"
#include "core/cards/card_limits.h"
#include "core/cards/table.h"

#include <optional>
#include <variant>

// The columns of the table in `field_table.h`.

namespace orbat {

/// Where a card keeps a field: in a member, or as one resource of its cost. The type decides how the field is read,
/// written, checked and edited, and each of those fails to compile for a type that it does not know.
using FieldMember =
    std::variant<std::string Card::*, int Card::*, bool Card::*, std::optional<double> Card::*, Resource, Kind Card::*,
                 DeckLimit Card::*, Resources Card::*, Slots Card::*, SheetCell Card::*, Framing Card::*,
                 std::vector<UnitType> Card::*, std::vector<Phase> Card::*, std::vector<std::string> Card::*,
                 std::vector<Attack> Card::*, std::vector<Effect> Card::*, std::vector<CustomField> Card::*>;

/// The kinds of card that have a field.
enum class HeldBy : std::uint8_t { All, AllButDrafts, Units, EconomyCards, Doctrines, Hqs };

enum class FieldRole : std::uint8_t {
    Identity,
    Play,        // The rules read it.
    Description, // Only people read it.
    Picture,     // A key in the library, and a file's name elsewhere.
    PictureNote, // Says something about a picture.
};

/// Which of the editor's forms show a field: also the short one for transcribing, only the full one, or neither.
enum class InForms : std::uint8_t { Both, FullOnly, Neither };

struct FieldRow {
    constexpr FieldRow(Field field, std::string_view header, FixedMessage caption, FieldMember place, HeldBy kinds,
                       FieldRole purpose, InForms shown)
        : key(field), spelling(header), name(caption), member(place), heldBy(kinds), role(purpose), forms(shown) {}

    Field key;
    std::string_view spelling;
    FixedMessage name;
    FieldMember member;
    HeldBy heldBy;
    FieldRole role;
    InForms forms;
    int most = 0; // The highest number, or the most characters or items.
    std::string_view aliases{};
    std::string_view example{};
    std::optional<FixedMessage> tickText{};
    bool optional = false;
    bool rare = false;

    template <class Part>
    [[nodiscard]] constexpr FieldRow with(Part FieldRow::*part, Part value) const {
        FieldRow row = *this;
        row.*part = value;
        return row;
    }
    [[nodiscard]] constexpr FieldRow upTo(int limit) const { return with(&FieldRow::most, limit); }
    /// Other headers for it, each between spaces and spelt as an id.
    [[nodiscard]] constexpr FieldRow also(std::string_view headers) const { return with(&FieldRow::aliases, headers); }
    [[nodiscard]] constexpr FieldRow like(std::string_view cell) const { return with(&FieldRow::example, cell); }
    /// The words beside a flag's box.
    [[nodiscard]] constexpr FieldRow ticked(FixedMessage text) const {
        return with(&FieldRow::tickText, std::optional(text));
    }
    /// Lacking it means something, so JSON does not fill in its default.
    [[nodiscard]] constexpr FieldRow mayBeAbsent() const { return with(&FieldRow::optional, true); }
    /// A spreadsheet has its column only if a card uses it.
    [[nodiscard]] constexpr FieldRow seldomUsed() const { return with(&FieldRow::rare, true); }

    template <class Value>
    [[nodiscard]] constexpr bool holds() const {
        return std::holds_alternative<Value Card::*>(member);
    }
    [[nodiscard]] constexpr bool isCost() const { return std::holds_alternative<Resource>(member); }
    [[nodiscard]] constexpr bool isNumber() const { return holds<int>() || isCost(); }
    /// Long texts may have several lines, and all others have one.
    [[nodiscard]] constexpr bool hasParagraphs() const {
        return most == cardLimits::textLength || key == Field::Ability;
    }

    /// Whether it has the parts that its type needs besides those of every row.
    [[nodiscard]] constexpr bool isComplete() const {
        if (holds<bool>())
            return tickText.has_value();
        return most > 0 || holds<Kind>() || holds<DeckLimit>();
    }
};

} // namespace orbat
