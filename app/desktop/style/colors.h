#pragma once

#include <QColor>

class QPalette;

namespace orbat {

enum class Tone { Info, Good, Warning, Bad };

/// The colours that `QPalette` has no role for. Ask in `paintEvent`, as the theme can change at any time.
struct Colors {
    bool dark;
    QColor accent;
    QColor muted; // Secondary text.
    QColor border;
    QColor table; // The surface that cards and boards lie on.

    static Colors of(const QPalette& palette);

    /// For text and icons.
    [[nodiscard]] QColor ink(Tone tone) const;
    /// For the ground behind ordinary text.
    [[nodiscard]] QColor wash(Tone tone) const;
    /// For the series of a chart; told apart with colour blindness too.
    [[nodiscard]] QColor series(int index) const;
};

} // namespace orbat
