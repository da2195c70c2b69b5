#pragma once

#include "app/render/symbols.h"

#include <QIcon>

namespace orbat {

/// A card symbol (see `symbolOf`) as an icon that is sharp at any size. Without a colour it follows the palette.
QIcon symbolIcon(const QString& name, const QColor& ink = {});
/// As `paintSymbol`, for what the screen draws again and again: each size and colour is rendered once.
void stampSymbol(QPainter& painter, const QRectF& area, const QString& name, const QColor& ink,
                 const QColor& paper = Qt::white);
/// The same for a silhouette.
void stampSilhouette(QPainter& painter, const QRectF& area, const QString& name, const QColor& ink,
                     const QColor& paper);
/// In the colour that it has on cards.
QIcon tokenIcon(Token token);

} // namespace orbat
