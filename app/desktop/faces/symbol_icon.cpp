#include "app/desktop/faces/symbol_icon.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>

namespace orbat {
namespace {

class SymbolIconEngine : public QIconEngine {
public:
    SymbolIconEngine(QString name, const QColor& ink) : m_name(std::move(name)), m_ink(ink) {}

    void paint(QPainter* painter, const QRect& area, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(area, pixmap(area.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QPalette palette = QGuiApplication::palette();
        const bool disabled = mode == QIcon::Disabled;
        const bool coloured = m_ink.isValid() && !disabled;
        const QColor ink =
            coloured ? m_ink : palette.color(disabled ? QPalette::Disabled : QPalette::Active, QPalette::Text);
        const QColor paper = coloured ? QColor(Qt::white) : palette.color(QPalette::Base);
        const QString key = QStringLiteral("symbol %1 %2 %3 %4 %5")
                                .arg(m_name, ink.name(), paper.name())
                                .arg(size.width())
                                .arg(size.height());
        QPixmap drawn;
        if (!QPixmapCache::find(key, &drawn)) {
            drawn = QPixmap::fromImage(symbolImage(m_name, size, ink, paper));
            QPixmapCache::insert(key, drawn);
        }
        return drawn;
    }

    [[nodiscard]] QIconEngine* clone() const override { return new SymbolIconEngine(m_name, m_ink); }

private:
    QString m_name;
    QColor m_ink;
};

using Renderer = QImage (*)(const QString& name, QSize pixels, const QColor& ink, const QColor& paper);

void stamp(QPainter& painter, const QRectF& area, Renderer render, const QString& name, const QColor& ink,
           const QColor& paper) {
    const double ratio = painter.device()->devicePixelRatioF();
    const QSize pixels = (area.size() * ratio).toSize();
    if (pixels.isEmpty())
        return;
    const QString key = QStringLiteral("orbat-stamp %1 %2 %3 %4 %5 %6")
                            .arg(int{render == &symbolImage})
                            .arg(pixels.width())
                            .arg(pixels.height())
                            .arg(ink.rgb())
                            .arg(paper.rgb())
                            .arg(name);
    QPixmap picture;
    if (!QPixmapCache::find(key, &picture)) {
        picture = QPixmap::fromImage(render(name, pixels, ink, paper));
        QPixmapCache::insert(key, picture);
    }
    painter.drawPixmap(QRectF(QPointF((area.topLeft() * ratio).toPoint()) / ratio, QSizeF(pixels) / ratio), picture,
                       picture.rect());
}

} // namespace

QIcon symbolIcon(const QString& name, const QColor& ink) {
    return QIcon(new SymbolIconEngine(name, ink));
}

void stampSymbol(QPainter& painter, const QRectF& area, const QString& name, const QColor& ink, const QColor& paper) {
    stamp(painter, area, symbolImage, name, ink, paper);
}

void stampSilhouette(QPainter& painter, const QRectF& area, const QString& name, const QColor& ink,
                     const QColor& paper) {
    stamp(painter, area, silhouetteImage, name, ink, paper);
}

QIcon tokenIcon(Token token) {
    return symbolIcon(symbolOf(token), tokenColor(token));
}

} // namespace orbat
