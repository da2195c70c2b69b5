#pragma once

#include "core/cards/catalogue.h"

#include <QColor>
#include <QString>

#include <vector>

namespace orbat {

/// One thing on a card's face, and what it means.
struct LegendLine {
    QString symbol{}; // See `symbolOf`; empty for none.
    QString title{};
    QString meaning{};
    QColor ink{}; // Invalid for that of the text.
    bool warns = false;
};

/// Every icon, number and trait of a card, explained.
std::vector<LegendLine> legendOf(const Card& card, const Catalogue& catalogue);

} // namespace orbat
