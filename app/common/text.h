#pragma once

#include "core/text/problem.h"

#include <QString>

#include <string_view>

namespace orbat {

inline QString qs(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}

/// A message in the user's language, as plain text.
QString worded(const Message& message);
/// One problem a line.
QString worded(const Problems& problems);

/// Rich text that shows `text` as it is, for tooltips and labels, which would take tags in it for markup.
QString asRichText(const QString& text);
/// `text` for a button or a menu, which would take an "&" in it for a mnemonic.
QString asButtonText(QString text);

} // namespace orbat
