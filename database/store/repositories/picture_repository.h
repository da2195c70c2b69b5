#pragma once

#include "database/formats/io/picture_source.h"
#include "database/store/repositories/repository.h"

namespace orbat {

/// Picture files, each kept once.
class PictureRepository : public Repository {
public:
    using Repository::Repository;

    /// Returns its key.
    Result<std::string> add(const QByteArray& bytes) const;
    /// Empty if there is no such picture.
    [[nodiscard]] Result<QByteArray> get(const std::string& key) const;
    [[nodiscard]] Result<bool> contains(const std::string& key) const;
    /// May outlive the library object.
    [[nodiscard]] PictureSource source() const;
};

} // namespace orbat
