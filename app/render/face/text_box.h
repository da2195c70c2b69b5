#pragma once

#include "app/render/face/canvas.h"

namespace orbat {

/// The type of a box, at its largest.
struct BoxLetters {
    std::string family{};
    double size = 0;
    QFont::Weight weight = QFont::Normal;
    Qt::Alignment alignment = Qt::AlignLeft;

    [[nodiscard]] QFont font(double share = 1) const { return scalableFont(family, qRound(size * share), weight); }
};

/// A card's traits, rules, note and flavour, as large and as full as `room` allows.
///
/// To fit, the text shrinks a little, takes up to `extraHeight`, loses its flavour, then the reminders of its traits,
/// and only then becomes small. Rules and notes are never left out.
TextBlock fitCardText(const Card& card, const Catalogue& catalogue, const BoxLetters& letters, QSizeF room,
                      double extraHeight);

} // namespace orbat
