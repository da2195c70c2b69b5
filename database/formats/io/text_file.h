#pragma once

#include "core/text/problem.h"
#include "database/formats/io/text_decoding.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <string>
#include <string_view>

namespace orbat {

/// A path as problems show it.
std::string displayName(const QString& path);

/// The system's words for a failure, to go inside a sentence: Windows ends its own with a full stop.
std::string asReason(QString errorString);

/// The bytes of a file or a Qt resource. One larger than `mostBytes` (see limits.h) is refused unread.
Result<QByteArray> readFile(const QString& path, std::int64_t mostBytes);

/// `readFile`, then `decodeText`.
Result<std::string> readTextFile(const QString& path, std::int64_t mostBytes, const EncodingChoice& encoding = {});

/// The refusal of something that is past a limit in bytes.
Failure tooLarge(Location where, std::int64_t mostBytes);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace orbat
