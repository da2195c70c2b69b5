#pragma once

#include <QString>

#include <cstdint>

namespace orbat {

enum class FileKind : std::uint8_t { Cards, Deck, TabletopSave };

/// What a file most likely holds, by its extension and, for text and spreadsheets, its header.
FileKind kindOfFile(const QString& path);

} // namespace orbat
