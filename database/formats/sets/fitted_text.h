#pragma once

#include "core/cards/fields/typed_text.h"

#include <QString>

namespace orbat {

/// A text that may hold anything, cut so that a draft can have it.
inline std::string fittedText(std::string_view any, int mostCharacters) {
    QString text = QString::fromUtf8(any.data(), std::ssize(any)).left(mostCharacters);
    if (!text.isEmpty() && text.back().isHighSurrogate())
        text.chop(1);
    text.removeIf([](QChar character) { return character.category() == QChar::Other_Control && character != u'\n'; });
    return cleanText(text.toStdString());
}

inline std::string fittedLine(std::string_view any, int mostCharacters) {
    return fittedText(QString::fromUtf8(any.data(), std::ssize(any)).simplified().toStdString(), mostCharacters);
}

} // namespace orbat
