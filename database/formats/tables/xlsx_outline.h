#pragma once

#include "core/text/problem.h"
#include "database/formats/tables/number_format.h"

#include <map>

namespace orbat {

class WorkbookParts;

/// What an xlsx says of itself apart from its cells: where its parts are, and what its styles mean.
struct XlsxOutline {
    struct Sheet {
        std::string name;
        QString part;
    };
    struct Style {
        std::int64_t format = 0; // A key of `formats`.
        bool struck = false;
    };

    std::vector<Sheet> sheets{}; // The visible ones. None if this is no workbook.
    QString sharedStringsPart{};
    std::vector<Style> styles{};
    std::map<std::int64_t, NumberFormat> formats{};
    QDate epoch{1899, 12, 30};
    /// Set by programs that write formulas without calculating them, and store 0 as each result.
    bool asksToBeCalculated = false;
};

Result<XlsxOutline> readXlsxOutline(WorkbookParts& parts);

struct XmlTag;
/// Whether this is a font's `<strike/>`, and not one that is switched off.
bool strikesOut(const XmlTag& tag);

} // namespace orbat
