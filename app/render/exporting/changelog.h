#pragma once

#include "core/cards/editing/set_changes.h"
#include "core/support/progress.h"
#include "database/store/library.h"

namespace orbat {

/// What changed in a set from one release to a later one, or to the present.
struct Changelog {
    std::string setId{};
    std::string from{};
    std::string to{};                // Empty for the set as it is now.
    std::vector<Release> releases{}; // Those after `from`, up to `to`, the newest first.
    CataloguePtr before{};
    CataloguePtr after{};
    SetChanges changes{};

    /// "Talvi: 1.0 → 1.1"
    [[nodiscard]] QString title() const;
    /// "2 added, 1 removed, 5 changed."
    [[nodiscard]] Message summary() const;
};

/// `now` is the library's catalogue. Custom fields count only if they are ticked for releases, or on a face.
Result<Changelog> readChangelog(const Library& library, const CataloguePtr& now, const std::string& setId,
                                const std::string& from, const std::string& to);

/// "Armor: 1 → 2". A picture is only named.
QString describeChange(const FieldChange& change);

QString changelogMarkdown(const Changelog& log);
/// Writes `.md`, or `.html` with the faces before and after.
Result<> writeChangelog(const QString& path, const Changelog& log, const PictureSource& pictures, Progress& progress);

} // namespace orbat
