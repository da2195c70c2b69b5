#pragma once

#include "app/desktop/style/colors.h"

#include <QIcon>

namespace orbat {

/// `resources/icons/NAME.svg`, sharp at any size and in the colour of the theme's text.
QIcon icon(const QString& name);
/// The icon of a tone, in its colour.
QIcon icon(Tone tone);

} // namespace orbat
