#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// The reload of a linked file: a merge of the file and the library, each compared with what the file last said.
/// What only one side has changed is taken from that side. Where both have, Orbat's stays unless the request says
/// otherwise, and the plan lists the clash.
class Reload {
public:
    /// The link's set must be in `catalogue`. Both `library` and `catalogue` must outlive the reload.
    static Result<Reload> prepare(const Library& library, const Catalogue& catalogue, const LinkedFile& link);

    /// The library with the file's cards as the file last had them. Read against this, a row finds its card even if
    /// that was renamed or deleted in Orbat, and a column that the file lacks counts as unchanged.
    [[nodiscard]] const Catalogue& asFileLeftIt() const { return m_asLeft; }

    /// `contents` were read against `asFileLeftIt()`.
    Result<ImportPlan> plan(SetContents contents, const std::set<std::string>& fileWins);

private:
    Reload(const Library& library, const Catalogue& catalogue) : m_library(&library), m_catalogue(&catalogue) {}

    Result<> recallFromHistory(const CardRef& ref);

    const Library* m_library;
    const Catalogue* m_catalogue;
    bool m_hasSnapshot = false;
    CardSet m_lastSet;
    std::map<std::string, CatalogueCardPtr> m_lastCards; // By id.
    Catalogue m_asLeft;
};

} // namespace orbat
