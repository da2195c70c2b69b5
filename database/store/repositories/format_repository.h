#pragma once

#include "core/decks/format.h"
#include "database/store/repositories/repository.h"

namespace orbat {

class FormatRepository : public Repository {
public:
    using Repository::Repository;

    /// The standard format first, then by name.
    [[nodiscard]] Result<std::vector<Format>> all() const;
    /// By id or name, however it is typed; an unknown one is an error that names the nearest.
    [[nodiscard]] Result<Format> get(std::string_view id) const;

    /// Adds or replaces, by id.
    Result<> save(const Format& format) const;
    /// Writes what differs between `base` and `edited`, and keeps what another program has changed meanwhile.
    Result<> update(const Format& base, const Format& edited) const;
    /// Decks keep naming it. The standard format cannot be removed.
    Result<> remove(const std::string& id) const;
    /// Adds or updates a built-in format, unless the user has edited or deleted it.
    Result<> applyBuiltIn(const Format& format) const;
};

} // namespace orbat
