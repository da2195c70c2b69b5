#pragma once

#include <QList>
#include <QString>

namespace orbat {

struct Language {
    QString code; // "de"
    QString ownName;
};

/// English first.
QList<Language> languages();

/// Makes the application speak the language of that code, or the system's if it is empty or unknown.
void installLanguage(const QString& code);

} // namespace orbat
