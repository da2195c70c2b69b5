#pragma once

class QFile;

namespace orbat {

/// Opens a file or a Qt resource to be read, even while a program such as Excel holds it, and without keeping that
/// program from saving over it.
bool openToRead(QFile& file);

} // namespace orbat
