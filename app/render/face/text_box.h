#pragma once

#include "app/render/face/canvas.h"

namespace orbat {

/// A card's traits, rules, note and flavour, as large and as full as `room` allows.
///
/// To fit, the text shrinks a little, takes up to `extraHeight`, loses its flavour, then the reminders of its traits,
/// and only then becomes small. Rules and notes are never left out.
TextBlock fitCardText(const Card& card, const Catalogue& catalogue, const Theme& theme, QSizeF room,
                      double extraHeight);

} // namespace orbat
