#include "database/formats/io/picture_source.h"

#include <QCryptographicHash>

namespace orbat {

std::string pictureKey(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().toStdString();
}

} // namespace orbat
