#pragma once

#include "database/formats/io/file_format.h"

#include <vector>

namespace orbat {

using Contents = std::vector<Content>;

/// Every format that Orbat reads or writes. Detection, file dialogs, `--help` and completion all go by this list.
std::span<const FileFormat> knownFormats();

/// The formats of those contents that allow that access, in the order of the list.
std::vector<FileFormat> formatsOf(const Contents& contents, Access wanted);
/// All their extensions, each once.
QStringList extensionsOf(const Contents& contents, Access wanted);
/// ".txt, .cod", as help and errors list them: one for each format.
std::string extensionList(const Contents& contents, Access wanted);
/// Whether the path's extension is that of such a format.
bool isNameOf(const QString& path, Content content, Access wanted);

} // namespace orbat
