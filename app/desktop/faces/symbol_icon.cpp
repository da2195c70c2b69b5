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

} // namespace

QIcon symbolIcon(const QString& name, const QColor& ink) {
    return QIcon(new SymbolIconEngine(name, ink));
}

QIcon tokenIcon(Token token) {
    return symbolIcon(symbolOf(token), tokenColor(token));
}

} // namespace orbat
