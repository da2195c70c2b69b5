#pragma once

#include "database/formats/sets/set_file.h"

#include <functional>

namespace orbat {

/// The bytes at a path that a card file gives; none if nothing is there.
using PictureLoader = std::function<Result<std::optional<QByteArray>>(const QString& written)>;
using CardPlace = std::function<Location(std::size_t card, Field field)>;

/// Turns the cards' paths into keys. A missing picture is a warning, since the card is still of use.
Result<> loadPictures(SetContents& contents, const PictureLoader& load, const CardPlace& placeOf, Progress& progress);

} // namespace orbat
