#include "database/formats/io/open_files.h"

#include <QDir>
#include <QFile>

#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>

// Qt does not share the right to delete, and so is refused a file whose holder has that right. Where this way fails,
// as for a resource, Qt's own is tried, which also words the error.
bool orbat::openToRead(QFile& file) {
    const HANDLE handle = CreateFileW(QDir::toNativeSeparators(file.fileName()).toStdWString().c_str(), GENERIC_READ,
                                      FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr, OPEN_EXISTING,
                                      FILE_ATTRIBUTE_NORMAL, nullptr);
    if (handle == INVALID_HANDLE_VALUE)
        return file.open(QIODevice::ReadOnly);
    return file.open(_open_osfhandle(reinterpret_cast<std::intptr_t>(handle), _O_RDONLY), QIODevice::ReadOnly,
                     QFile::AutoCloseHandle);
}
