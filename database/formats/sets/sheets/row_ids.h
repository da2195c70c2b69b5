#pragma once

#include "database/formats/sets/card_ids.h"
#include "database/formats/sets/sheets/cell_mending.h"
#include "database/formats/sets/sheets/sheet_table.h"

namespace orbat {

/// What tells which card a row is.
struct RowIdentity {
    std::string id{};
    std::string name{};
    std::string number{}; // From a column such as "#".
};

/// The columns that hold those three.
class IdentityColumns {
public:
    explicit IdentityColumns(const SheetTable& table);
    [[nodiscard]] RowIdentity of(const PackedRow& row) const;

private:
    std::optional<std::size_t> m_id;
    std::optional<std::size_t> m_name;
    std::optional<std::size_t> m_number;
};

/// Gives each row the id of its card: the one that it states, that of the set's card of its name or number, or a new
/// one.
class RowIds {
public:
    RowIds(const Catalogue& catalogue, const std::string& setId, std::span<const SheetTable> tables);

    /// Empty if the row is to be left out.
    std::string idOf(const RowIdentity& identity, RowTroubles& troubles, const Location& where);

private:
    void findRenamedCards(std::span<const SheetTable> tables);
    std::string settleTwin(const std::string& id, const std::string& name, RowTroubles& troubles,
                           const Location& where);

    const Catalogue& m_catalogue;
    std::string m_setId;
    CardIds m_ids;
    std::unordered_map<std::string, const Card*> m_vanishedByNumber; // Stored cards whose names no row has.
    std::unordered_map<std::string, int> m_rowById;
    std::unordered_map<std::string, int> m_twins; // By the id that they share, so that no number is tried twice.
};

} // namespace orbat
