#pragma once

#include "database/formats/io/picture_source.h"
#include "database/store/repositories/repository.h"

#include <optional>

namespace orbat {

/// Picture files, each kept once. A picture goes with the last card or saved game that uses it.
class PictureRepository : public Repository {
public:
    using Repository::Repository;

    /// Returns its key. It waits a week for a card to use it.
    Result<std::string> add(const QByteArray& bytes) const;
    /// Erases the pictures that no card has used within that week.
    Result<> dropAbandoned() const;
    /// Empty if there is no such picture.
    [[nodiscard]] Result<QByteArray> get(const std::string& key) const;
    [[nodiscard]] Result<bool> contains(const std::string& key) const;
    /// May outlive the library object.
    [[nodiscard]] PictureSource source() const;
};

} // namespace orbat
