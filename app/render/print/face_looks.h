#pragma once

#include "app/render/card_painter.h"

#include <map>
#include <string>

namespace orbat {

/// Two short digests, of which one or both differ when anything on a card's face does.
struct FaceLook {
    std::string card{};    // Of its own fields.
    std::string context{}; // Of what it takes from elsewhere: the theme, the language, and sets' names and labels.
};

/// Tells how cards would look without painting them.
class FaceLooks {
public:
    /// `theme` is as in `PrintSettings`.
    FaceLooks(CataloguePtr catalogue, const std::string& theme);

    [[nodiscard]] const Catalogue& catalogue() const { return m_painter.catalogue(); }
    FaceLook of(const Card& card);

private:
    const QString& themeDigest(const Card& card);

    CardPainter m_painter;
    std::map<std::pair<std::string, Kind>, QString> m_themeDigests;
};

} // namespace orbat
