#pragma once

#include "database/formats/io/picture_source.h"
#include "database/store/repositories/repository.h"

#include <QRect>

#include <optional>

namespace orbat {

/// The part of another picture that a cropped one shows.
struct PictureCrop {
    std::string original{};
    QRect frame{};
};

/// Picture files, each kept once. A picture goes with the last card or saved game that uses it.
class PictureRepository : public Repository {
public:
    using Repository::Repository;

    /// Returns its key. It waits a week for a card to use it.
    Result<std::string> add(const QByteArray& bytes) const;
    /// The same for a picture cut from one that the library has, which is then kept for as long as this one is.
    Result<std::string> addCropped(const QByteArray& bytes, const PictureCrop& crop) const;
    [[nodiscard]] Result<std::optional<PictureCrop>> cropOf(const std::string& key) const;
    /// Erases the pictures that no card has used within that week.
    Result<> dropAbandoned() const;
    /// Empty if there is no such picture.
    [[nodiscard]] Result<QByteArray> get(const std::string& key) const;
    [[nodiscard]] Result<bool> contains(const std::string& key) const;
    /// May outlive the library object.
    [[nodiscard]] PictureSource source() const;
};

} // namespace orbat
