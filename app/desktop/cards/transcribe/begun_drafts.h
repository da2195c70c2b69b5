#pragma once

#include "core/cards/card.h"

class QSettings;

// What was typed for a draft and not saved yet outlasts skipping it, and closing the window.

namespace orbat {

void rememberBegun(QSettings& settings, const Card& typed);
/// `card` with whatever was remembered for it.
Card withBegun(QSettings& settings, Card card);
void forgetBegun(QSettings& settings, const CardRef& card);

} // namespace orbat
