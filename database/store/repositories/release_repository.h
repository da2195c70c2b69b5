#pragma once

#include "core/cards/catalogue.h"
#include "core/text/problem.h"
#include "database/store/repositories/repository.h"

#include <QDateTime>

#include <set>

namespace orbat {

struct Release {
    std::string version{};
    std::string note{};
    QDateTime madeAt{};
};

/// The named versions of sets. A release keeps its cards, their pictures and the set's look as they were.
class ReleaseRepository : public Repository {
public:
    using Repository::Repository;

    /// The oldest first.
    [[nodiscard]] Result<std::vector<Release>> of(const std::string& set) const;
    /// The set with its cards as they were. The other sets are there for their factions and traits, without cards.
    [[nodiscard]] Result<CataloguePtr> contents(const std::string& set, const std::string& version) const;

    /// Names the set as it is now, without the cards whose ids are in `leftOut`. It fails if the name is taken.
    Result<> add(const std::string& set, const Release& release, const std::set<std::string>& leftOut = {}) const;
    Result<> remove(const std::string& set, const std::string& version) const;

    [[nodiscard]] Result<SetVersions> versions() const;
};

} // namespace orbat
