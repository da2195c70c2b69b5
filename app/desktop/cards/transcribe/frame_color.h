#pragma once

#include "core/cards/vocabulary.h"

#include <optional>

class QImage;

namespace orbat {

/// The kind that the colour of a card's frame stands for: green is economy, red a unit, blue a doctrine and gold an HQ.
/// None if the frame has no one such colour.
std::optional<Kind> kindByFrameColor(const QImage& card);

} // namespace orbat
