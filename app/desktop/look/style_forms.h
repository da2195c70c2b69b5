#pragma once

#include "app/desktop/look/theme_form.h"
#include "core/cards/catalogue.h"

// The settings of a theme that belong to no box.

namespace orbat {

/// The selected kind's frame, or the back.
ThemeForm* makeFrameForm(Desk& desk, ThemeDraft& draft);
/// Fonts, colours and the style of the art.
ThemeForm* makeCommonForm(Desk& desk, ThemeDraft& draft);
/// The emblem and colour of each faction that the set's cards have, and any other icon.
ThemeForm* makeEmblemForm(Desk& desk, ThemeDraft& draft, const Catalogue& catalogue, const std::string& setId);

} // namespace orbat
