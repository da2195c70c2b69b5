#pragma once

#include <QProxyStyle>

namespace orbat {

/// Dynamic properties of widgets that the style draws apart.
inline constexpr const char* primaryProperty = "primary";
inline constexpr const char* panelProperty = "panel";

/// Fusion without its gradients. Unlike a style sheet, it takes every colour from the palette.
class FlatStyle : public QProxyStyle {
    Q_OBJECT

public:
    explicit FlatStyle(bool desktopIsDark);

    [[nodiscard]] bool desktopIsDark() const { return m_desktopIsDark; }

    using QProxyStyle::polish;
    void polish(QWidget* widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* data) const override;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool m_desktopIsDark;
};

} // namespace orbat
