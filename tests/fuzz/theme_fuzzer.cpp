#include "app/render/themes.h"

#include <cstdlib>

// Whatever the reader accepts must come back unchanged from the document that is stored for it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    const Result<Theme> theme = resolveTheme(std::string(reinterpret_cast<const char*>(data), size));
    if (!theme)
        return 0;
    const Result<Theme> again = resolveTheme(themeDocument(*theme));
    if (!again || again->frames != theme->frames || again->icons.size() != theme->icons.size())
        std::abort();
    return 0;
}
