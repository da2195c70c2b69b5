#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

/// An import into a set that the library has: a merge of the file and the library, each compared with what files last
/// said. What only one side has changed is taken from that side. Where both have, Orbat's stays unless the request says
/// otherwise, and the plan lists the clash.
class Reload {
public:
    /// The set must be in `catalogue`, which must outlive the reload. Without `keepsEdits`, the file always wins.
    static Result<Reload> prepare(const Library& library, const Catalogue& catalogue, const std::string& setId,
                                  bool keepsEdits);

    /// The library with the set's cards as files last had them. Read against this, a row finds its card even if that
    /// was renamed or deleted in Orbat, and a column that the file lacks counts as unchanged.
    [[nodiscard]] const Catalogue& asFilesLeftIt() const { return m_asLeft ? *m_asLeft : *m_catalogue; }
    /// Whether the card has been edited in Orbat since a file last gave it.
    [[nodiscard]] bool isEdited(const Card& card) const;

    /// `contents` were read against `asFilesLeftIt()`.
    [[nodiscard]] ImportPlan plan(SetContents contents, const std::set<std::string>& fileWins) const;

private:
    explicit Reload(const Catalogue& catalogue) : m_catalogue(&catalogue) {}
    void makeCatalogue();
    [[nodiscard]] const Card* lastSaid(const Card* ours, const std::string& id) const;

    const Catalogue* m_catalogue;
    bool m_keepsEdits = true;
    bool m_hasBaseline = false;
    ImportBaseline m_baseline;
    std::unordered_set<std::string> m_unchanged;         // The ids of the cards that are as files left them.
    std::map<std::string, CatalogueCardPtr> m_lastCards; // The others, by id.
    std::optional<Catalogue> m_asLeft;
};

} // namespace orbat
