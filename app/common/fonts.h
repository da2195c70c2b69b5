#pragma once

namespace orbat {

/// Loads the fonts in the folder `fonts` beside the program. On Linux there is none, as packages install them.
void installShippedFonts();

} // namespace orbat
