#include "app/render/symbols.h"

#include "app/common/text.h"
#include "app/render/face/drawings.h"
#include "app/render/themes.h"
#include "core/cards/traits.h"

#include <QDir>
#include <QPainter>

namespace orbat {
namespace {

QStringList drawingsIn(const QString& folder) {
    QStringList names = QDir(folder).entryList({QStringLiteral("*.svg")}, QDir::Files, QDir::Name);
    return names.replaceInStrings(QStringLiteral(".svg"), QString());
}

const char* unitSilhouette(const Card& card) {
    if (card.hasTrait(Trait::Obstacle))
        return "bunker";
    switch (card.types.empty() ? UnitType::Infantry : card.types.front()) {
    case UnitType::Infantry:
        return "infantry";
    case UnitType::Support:
        return card.hasTrait(Trait::AntiAir)     ? "anti-air-gun"
               : card.hasTrait(Trait::Artillery) ? "howitzer"
                                                 : "field-gun";
    case UnitType::Tank:
        return card.armor >= 4 ? "heavy-tank" : card.armor == 3 ? "medium-tank" : "light-tank";
    case UnitType::Bomber:
        return "bomber";
    case UnitType::Fighter:
        return "fighter";
    }
    return "infantry";
}

const char* economySilhouette(const Resources& provides) {
    if (provides.tech > 0)
        return "laboratory";
    if (provides.infrastructure > 0)
        return "railway";
    return provides.supply > 0 ? "depot" : "factory";
}

QImage transparentImage(QSize pixels, const std::function<void(QPainter&)>& draw) {
    QImage image(pixels, QImage::Format_ARGB32_Premultiplied);
    if (image.isNull())
        return image;
    image.fill(Qt::transparent);
    QPainter painter(&image);
    draw(painter);
    return image;
}

} // namespace

QString symbolOf(Kind kind) {
    return "kind-" + qs(spell(kind));
}

QString symbolOf(UnitType type) {
    return "type-" + qs(spell(type));
}

QString symbolOf(UnitClass unitClass) {
    return "type-" + qs(spell(unitClass));
}

QString symbolOf(Range range) {
    return "range-" + qs(spell(range));
}

QString symbolOf(Token token) {
    return "token-" + qs(spell(token));
}

QString symbolOf(Phase phase) {
    return "phase-" + qs(spell(phase));
}

QString symbolOf(Resource resource) {
    return "resource-" + qs(spell(resource));
}

QString factionSymbol(std::string_view faction) {
    const bool builtIn = std::find(builtInFactions.begin(), builtInFactions.end(), faction) != builtInFactions.end();
    return "faction-" + qs(builtIn ? faction : "other");
}

QStringList symbolNames() {
    static const QStringList names = drawingsIn(QStringLiteral(":/resources/symbols"));
    return names;
}

QStringList silhouetteNames() {
    static const QStringList names = drawingsIn(QStringLiteral(":/resources/silhouettes"));
    return names;
}

QString silhouetteOf(const Card& card) {
    if (silhouetteNames().contains(qs(card.silhouette)))
        return qs(card.silhouette);
    switch (card.kind) {
    case Kind::Unit:
        return unitSilhouette(card);
    case Kind::Economy:
        return economySilhouette(card.provides);
    case Kind::Doctrine:
        return card.isDefenceDoctrine() ? "defence-line" : "assault";
    case Kind::Hq:
        return card.persistent ? "command-post" : "radio";
    case Kind::Draft:
        break;
    }
    return "officer";
}

QColor frameColor(Kind kind) {
    return defaultTheme().frame(kind).color;
}

QColor tokenColor(Token token) {
    return defaultTheme().colorOf(token);
}

void paintSymbol(QPainter& painter, const QRectF& area, const QString& name, const QColor& ink, const QColor& paper) {
    Drawings().drawSymbol(painter, defaultTheme(), name, area, {ink, paper});
}

QImage symbolImage(const QString& name, QSize pixels, const QColor& ink, const QColor& paper) {
    return transparentImage(pixels,
                            [&](QPainter& painter) { paintSymbol(painter, QRectF({}, pixels), name, ink, paper); });
}

QImage silhouetteImage(const QString& name, QSize pixels, const QColor& ink, const QColor& paper) {
    return transparentImage(pixels, [&](QPainter& painter) {
        Drawings().drawSilhouette(painter, defaultTheme(), name, QRectF({}, pixels), {ink, paper});
    });
}

} // namespace orbat
