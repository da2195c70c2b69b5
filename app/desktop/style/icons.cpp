#include "app/desktop/style/icons.h"

#include <QGuiApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPalette>
#include <QPixmapCache>
#include <QSvgRenderer>

#include <array>
#include <optional>

namespace orbat {
namespace {

/// Looks its colour up at each painting, so icons follow a change of theme.
class TintedIconEngine : public QIconEngine {
public:
    TintedIconEngine(QString name, std::optional<Tone> tone) : m_name(std::move(name)), m_tone(tone) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIconEngine(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        const int side = std::min(rect.width(), rect.height());
        QRect square(0, 0, side, side);
        square.moveCenter(rect.center());
        painter->drawPixmap(square, pixmap(square.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QColor tint = colorFor(mode);
        const int side = std::min(size.width(), size.height());
        const QString key = QString("icon/%1/%2/%3").arg(m_name).arg(side).arg(tint.rgba());
        QPixmap drawn;
        if (side <= 0 || QPixmapCache::find(key, &drawn))
            return drawn;
        drawn = QPixmap(side, side);
        drawn.fill(Qt::transparent);
        QPainter painter(&drawn);
        QSvgRenderer(":/resources/icons/" + m_name + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(drawn.rect(), tint);
        painter.end();
        QPixmapCache::insert(key, drawn);
        return drawn;
    }

private:
    [[nodiscard]] QColor colorFor(QIcon::Mode mode) const {
        const QPalette palette = QGuiApplication::palette();
        if (mode == QIcon::Disabled)
            return palette.color(QPalette::Disabled, QPalette::Text);
        if (mode == QIcon::Selected)
            return palette.color(QPalette::HighlightedText);
        return m_tone ? Colors::of(palette).ink(*m_tone) : palette.color(QPalette::Text);
    }

    QString m_name;
    std::optional<Tone> m_tone;
};

} // namespace

QIcon icon(const QString& name) {
    return QIcon(new TintedIconEngine(name, std::nullopt));
}

QIcon icon(Tone tone) {
    constexpr std::array names{"info", "check", "warning", "error"};
    return QIcon(new TintedIconEngine(names[static_cast<std::size_t>(tone)], tone));
}

} // namespace orbat
