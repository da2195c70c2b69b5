#include "app/common/version.h"

#include <QCoreApplication>

namespace orbat {

QString version() {
    return QStringLiteral(ORBAT_VERSION);
}

void nameApplication() {
    QCoreApplication::setApplicationName("Orbat");
    QCoreApplication::setApplicationVersion(version());
}

} // namespace orbat
