#pragma once

#include "core/cards/card.h"

#include <QColor>
#include <QImage>
#include <QStringList>

class QPainter;

/// The icons and silhouettes of card faces, for legends, editors and the table. Each is drawn in two colours: `ink`,
/// and `paper` for what is cut out of it.
namespace orbat {

QString symbolOf(Kind kind);
QString symbolOf(UnitType type);
QString symbolOf(UnitClass unitClass);
QString symbolOf(Range range);
QString symbolOf(Token token);
QString symbolOf(Phase phase);
QString symbolOf(Resource resource);
QString factionSymbol(std::string_view faction);

/// Those above, and "armor", "piercing", "inverse", "persistent", "vp" and "emblem".
QStringList symbolNames();
QStringList silhouetteNames();
/// The card's own choice if it is a built-in one, else one that suits its kind, types and traits.
QString silhouetteOf(const Card& card);

/// The colours of the default theme.
QColor frameColor(Kind kind);
QColor tokenColor(Token token);

/// Centred in `area`, in its own proportions.
void paintSymbol(QPainter& painter, const QRectF& area, const QString& name, const QColor& ink,
                 const QColor& paper = Qt::white);
QImage symbolImage(const QString& name, QSize pixels, const QColor& ink, const QColor& paper = Qt::white);
/// Silhouettes are twice as wide as high.
QImage silhouetteImage(const QString& name, QSize pixels, const QColor& ink, const QColor& paper = Qt::white);

} // namespace orbat
