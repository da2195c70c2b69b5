#include "database/formats/io/file_format.h"

#include "database/formats/io/file_names.h"

namespace orbat {

bool FileFormat::matches(const QString& path) const {
    return extensions.contains(extensionOf(path));
}

} // namespace orbat
