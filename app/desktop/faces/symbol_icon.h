#pragma once

#include "app/render/symbols.h"

#include <QIcon>

namespace orbat {

/// A card symbol (see `symbolOf`) as an icon that is sharp at any size. Without a colour it follows the palette.
QIcon symbolIcon(const QString& name, const QColor& ink = {});
/// In the colour that it has on cards.
QIcon tokenIcon(Token token);

} // namespace orbat
