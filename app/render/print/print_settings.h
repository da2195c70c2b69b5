#pragma once

#include "app/render/card_painter.h"
#include "core/text/spelling.h"

#include <QPointF>
#include <QSizeF>

#include <set>
#include <span>

/// All lengths are in millimetres.
namespace orbat {

enum class Orientation : std::uint8_t { Auto, Portrait, Landscape };
enum class CutGuide : std::uint8_t { Marks, Lines, None };
enum class Backs : std::uint8_t { None, LongEdge, ShortEdge, Fold };
enum class Extra : std::uint8_t { SideCards, Resources, Tokens, Track, Rules, DeckSheet };

template <>
struct Spellings<Orientation> {
    static constexpr auto words = spellings("auto", "portrait", "landscape");
};
template <>
struct Spellings<CutGuide> {
    static constexpr auto words = spellings("marks", "lines", "none");
};
template <>
struct Spellings<Backs> {
    static constexpr auto words = spellings("none", "long-edge", "short-edge", "fold");
};
template <>
struct Spellings<Extra> {
    static constexpr auto words = spellings("side-cards", "resources", "tokens", "track", "rules", "deck-sheet");
};

struct NamedSize {
    std::string_view id;
    QSizeF size;
};
inline constexpr std::array<NamedSize, 4> paperSizes{
    {{"a4", {210, 297}}, {"letter", {215.9, 279.4}}, {"a3", {297, 420}}, {"legal", {215.9, 355.6}}}};
inline constexpr std::array<NamedSize, 2> cardSizes{{{"standard", standardCardSize}, {"poker", {63.5, 88.9}}}};

struct Span {
    double least;
    double most;
};
inline constexpr Span paperSideSpan{50, 1200};
inline constexpr Span cardSideSpan{20, 400};
inline constexpr Span spacingSpan{0, 50};
inline constexpr Span offsetSpan{-15, 15};
inline constexpr Span pictureDpiSpan{100, 2400};

struct PrintSettings {
    QSizeF paper = paperSizes[0].size;
    Orientation orientation = Orientation::Auto;
    QSizeF card = standardCardSize;
    double margin = 4; // From the paper's edge to the nearest cut. Bleed may reach into it.
    double gap = 0;    // Between the bleeds of neighbours.
    double bleed = 0;
    CutGuide guide = CutGuide::Marks;
    bool rounded = false;
    bool versionMark = false; // Each card shows the version of its set.
    Backs backs = Backs::None;
    QPointF offset{};    // Moves the pages of backs right and down.
    std::string theme{}; // As a set's `theme`; empty gives each set its own.
    std::set<Extra> extras{};
    int pictureDpi = usualPictureDpi; // The most: no picture is scaled up.

    [[nodiscard]] bool duplex() const { return backs == Backs::LongEdge || backs == Backs::ShortEdge; }
    bool operator==(const PrintSettings&) const = default;
};

/// Settings as text, by the names that both the command line and stored presets use.
Result<> setPrintOption(PrintSettings& settings, const QString& name, const QString& value);
std::vector<std::pair<QString, QString>> printOptions(const PrintSettings& settings);

/// One of `names`, or a size such as "63x88", "63,5 × 88,9 mm" or "2.5x3.5in".
Result<QSizeF> parseSize(const QString& text, std::span<const NamedSize> names, Span sides);

} // namespace orbat
