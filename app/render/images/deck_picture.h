#pragma once

#include "app/render/images/card_pngs.h"

namespace orbat {

/// One picture of a whole pile, to post: its title, and each different card with its count, by kind and cost.
Result<WrittenFiles> writeDeckPicture(const std::string& title, const Pile& pile, const QString& path,
                                      CardPainter& cards, Progress& progress);

} // namespace orbat
