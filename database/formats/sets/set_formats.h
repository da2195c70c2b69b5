#pragma once

#include "database/formats/io/file_format.h"
#include "database/formats/io/limits.h"
#include "database/formats/sets/set_pictures.h"

namespace orbat {

/// What a writer is given. The cards name their pictures by path.
struct SetToWrite {
    const CardSet& set;
    std::span<const Card* const> cards;
    const Catalogue& catalogue;
    std::string fileName;
    const std::map<QString, QByteArray>& picturesInside;
};

enum class SetPictures : std::uint8_t {
    Beside,       // In `art/`.
    Inside,       // In the file.
    PaintedFaces, // Each card's whole face, in `pics/CUSTOM/`.
    InPage,       // The same, inside a gallery, which the caller paints.
};

/// A kind of file that holds a set.
struct SetFormat : FileFormat {
    Result<SetContents> (*read)(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                const PictureHome& home) = nullptr;
    Result<QByteArray> (*write)(const SetToWrite& contents) = nullptr;
    std::int64_t longestCell = 0; // Only for a spreadsheet that Orbat writes.
    SetPictures pictures = SetPictures::Beside;
    std::int64_t mostBytes = limits::cardFileBytes;
};

/// In the order in which they are offered.
std::span<const SetFormat> setFormats();

} // namespace orbat
