#include "database/formats/io/open_files.h"

#include <QFile>

#ifndef Q_OS_WIN
bool orbat::openToRead(QFile& file) {
    return file.open(QIODevice::ReadOnly);
}
#endif
