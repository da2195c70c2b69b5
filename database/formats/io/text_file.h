#pragma once

#include "core/text/problem.h"

#include <QByteArray>
#include <QString>

#include <cstdint>
#include <string>
#include <string_view>

namespace orbat {

/// A path as problems show it.
std::string displayName(const QString& path);

/// The bytes of a file or a Qt resource. One larger than `mostBytes` (see limits.h) is refused unread.
Result<QByteArray> readFile(const QString& path, std::int64_t mostBytes);

/// UTF-8 with LF line ends and no byte order mark, from UTF-8, UTF-16, UTF-32 or Windows-1252.
Result<std::string> decodeText(std::string_view bytes, const std::string& fileName);

/// `readFile`, then `decodeText`.
Result<std::string> readTextFile(const QString& path, std::int64_t mostBytes);

/// The refusal of something that is past a limit in bytes.
Failure tooLarge(Location where, std::int64_t mostBytes);

inline std::string_view viewOf(const QByteArray& bytes) {
    return {bytes.constData(), static_cast<std::size_t>(bytes.size())};
}

} // namespace orbat
