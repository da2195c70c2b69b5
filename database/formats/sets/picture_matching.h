#pragma once

#include "core/cards/card.h"

#include <QStringList>

#include <map>
#include <span>

namespace orbat {

struct PictureMatch {
    QStringList files{}; // Several if they fit equally well.
    bool loose = false;  // The file's name has words that say something else, or only a part of the card's name.
};

/// Finds the pictures of cards by their names, ids or numbers, whatever the case, separators and suffixes of the files'
/// names. A file goes to the card whose name covers the most of its own. The result is by the place of the card.
std::map<std::size_t, PictureMatch> matchPictures(std::span<const Card> cards, const QStringList& files);

} // namespace orbat
