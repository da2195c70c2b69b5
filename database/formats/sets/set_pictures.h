#pragma once

#include "database/formats/sets/set_file.h"

#include <functional>

namespace orbat {

class ZipReader;

/// Where the paths in a card file start from: its folder on disk, or its folder inside a zip.
struct PictureHome {
    QString folder{};
    ZipReader* zip = nullptr;
    bool isRelease = false;
};

using CardPlace = std::function<Location(std::size_t card, Field field)>;

/// Where pictures are matched to the cards that name none.
enum class PictureSearch : std::uint8_t { NamedFolders, AlsoBesideFile };

/// Reads the pictures that the cards name, and turns those paths into keys. A picture that is missing, or outside the
/// allowed folders, is a warning, since the card is still of use.
Result<> loadPictures(SetContents& contents, const PictureHome& home, const CardPlace& placeOf,
                      const SetReading& reading, PictureSearch search);

/// The warning for a picture that is not below any allowed folder.
Problem pictureIsOutside(Location where, const std::string& written);

} // namespace orbat
