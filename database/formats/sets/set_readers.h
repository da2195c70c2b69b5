#pragma once

#include "database/formats/sets/set_pictures.h"

/// The readers that `setFormats()` lists.
namespace orbat {

Result<SetContents> readYamlSet(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                const PictureHome& home);
Result<SetContents> readSpreadsheetSet(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                       const PictureHome& home);
/// Its pictures are inside it, and never beside it.
Result<SetContents> readZippedSet(QByteArray bytes, const std::string& fileName, const SetReading& reading,
                                  const PictureHome& home);

} // namespace orbat
