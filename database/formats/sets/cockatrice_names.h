#pragma once

#include "core/cards/catalogue.h"

#include <QString>

#include <map>
#include <string>

namespace orbat {

/// What decks and card databases call a library's cards. Cockatrice knows a card and its picture by name alone, so of
/// the cards that would share either, all but one get their id or their set's in brackets. A name under which Windows
/// could not hold the picture changes in its punctuation, which deck lists ignore.
class CockatriceNames {
public:
    explicit CockatriceNames(const Catalogue& catalogue);

    [[nodiscard]] const std::string& of(const Card& card) const;

private:
    std::map<CardRef, std::string> m_renamed;
};

/// Where Cockatrice looks for the picture of a card of that name.
QString cockatricePicturePath(const std::string& name);

} // namespace orbat
