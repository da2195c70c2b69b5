#pragma once

#include "core/text/problem.h"

#include <QString>

class QWidget;

namespace orbat {

/// Opens a dialog that lists the problems under a heading such as "The deck was not saved", and returns at once.
void showProblems(QWidget* parent, const QString& heading, const Problems& problems);

/// Shows the problems of a failed result. True if it succeeded.
template <class T>
bool succeeded(const Result<T>& result, QWidget* parent, const QString& heading) {
    if (!result)
        showProblems(parent, heading, result.error());
    return result.has_value();
}

/// Asks in plain text; `verb` labels the button that goes ahead.
bool confirm(QWidget* parent, const QString& question, const QString& details, const QString& verb);

} // namespace orbat
