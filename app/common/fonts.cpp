#include "app/common/fonts.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QFontDatabase>

namespace orbat {

void installShippedFonts() {
    // By their bytes, since FreeType cannot open every path that Windows allows.
    for (const QFileInfo& font : QDir(QCoreApplication::applicationDirPath() + "/fonts").entryInfoList({"*.ttf"})) {
        if (QFile file(font.filePath()); file.open(QIODevice::ReadOnly))
            QFontDatabase::addApplicationFontFromData(file.readAll());
    }
}

} // namespace orbat
