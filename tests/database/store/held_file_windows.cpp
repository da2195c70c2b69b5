#include "tests/database/store/held_file.h"

#include <qt_windows.h>

namespace orbat::test {

HeldFile::HeldFile(const QString& path)
    : m_handle(CreateFileW(path.toStdWString().c_str(), GENERIC_READ | GENERIC_WRITE | DELETE, FILE_SHARE_READ, nullptr,
                           OPEN_EXISTING, 0, nullptr)) {
    if (m_handle == INVALID_HANDLE_VALUE)
        qFatal("Cannot hold %s", qPrintable(path));
}

HeldFile::~HeldFile() {
    CloseHandle(m_handle);
}

} // namespace orbat::test
