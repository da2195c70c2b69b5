#pragma once

#include <QString>

namespace orbat {

QString version();

/// Sets the names by which Qt finds the user's folders. Both programs call it first.
void nameApplication();

} // namespace orbat
