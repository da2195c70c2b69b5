#include "app/desktop/style/theme.h"

#include "app/desktop/style/colors.h"
#include "app/desktop/style/flat_style.h"

#include <QApplication>
#include <QStyleHints>
#include <QToolTip>

namespace orbat {
namespace {

QPalette paletteFor(bool dark) {
    const auto pick = [dark](QRgb onLight, QRgb onDark) { return QColor(dark ? onDark : onLight); };
    QPalette palette(pick(0xF9F7F0, 0x363A35), pick(0xEEEBE0, 0x272A27));
    const Colors colors = Colors::of(palette);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, pick(0x23261F, 0xE7E5DA));
        palette.setColor(QPalette::Disabled, role, pick(0x9D9A8E, 0x74786F));
    }
    palette.setColor(QPalette::Base, pick(0xFCFBF6, 0x1D201E));
    palette.setColor(QPalette::AlternateBase, pick(0xF4F2E9, 0x242825));
    palette.setColor(QPalette::ToolTipBase, pick(0xFFFDF4, 0x3A3F39));
    palette.setColor(QPalette::PlaceholderText, colors.muted);
    palette.setColor(QPalette::Mid, colors.border);
    palette.setColor(QPalette::Highlight, pick(0x2F5D7C, 0x41749A));
    palette.setColor(QPalette::HighlightedText, Qt::white);
    palette.setColor(QPalette::Link, colors.accent);
    palette.setColor(QPalette::LinkVisited, colors.accent);
    return palette;
}

void usePalette(bool dark) {
    const QPalette palette = paletteFor(dark);
    QApplication::setPalette(palette);
    QToolTip::setPalette(palette);
}

} // namespace

void applyTheme(ThemeChoice choice) {
    auto* style = qobject_cast<FlatStyle*>(QApplication::style());
    if (style == nullptr) {
        // Qt 6.4 tells of a dark desktop only through the palette that it starts with.
        style = new FlatStyle(Colors::of(QApplication::palette()).dark);
        QApplication::setStyle(style);
        QFont font = QApplication::font();
        font.setFamilies({"Roboto", font.family()});
        font.setPointSizeF(std::max(font.pointSizeF(), 10.0));
        QApplication::setFont(font);
    }
    usePalette(choice == ThemeChoice::System ? style->desktopIsDark() : choice == ThemeChoice::Dark);
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
    // This Qt tells when the desktop changes, and colours the title bars on Windows.
    QStyleHints* hints = QGuiApplication::styleHints();
    hints->disconnect(style);
    hints->setColorScheme(choice == ThemeChoice::System ? Qt::ColorScheme::Unknown
                          : choice == ThemeChoice::Dark ? Qt::ColorScheme::Dark
                                                        : Qt::ColorScheme::Light);
    if (choice != ThemeChoice::System)
        return;
    const auto follow = [](Qt::ColorScheme scheme) {
        if (scheme != Qt::ColorScheme::Unknown)
            usePalette(scheme == Qt::ColorScheme::Dark);
    };
    follow(hints->colorScheme());
    QObject::connect(hints, &QStyleHints::colorSchemeChanged, style, follow);
#endif
}

} // namespace orbat
