#pragma once

#include "core/cards/vocabulary.h"

#include <QByteArray>
#include <QColor>

#include "database/formats/themes/face_box.h"
#include <array>
#include <map>
#include <string>

namespace orbat {

/// The shape of a frame's panels, which tells the kinds of card apart without colour.
enum class Corners : std::uint8_t { Square, Cut, Round, Notched };
enum class ArtPlacement : std::uint8_t { Window, Full };

template <>
struct Spellings<Corners> {
    static constexpr auto words = spellings("square", "cut", "round", "notched");
};
template <>
struct Spellings<ArtPlacement> {
    static constexpr auto words = spellings("window", "full");
};

struct FrameStyle {
    QColor color{};
    QColor ink{}; // Of what is written on the frame.
    Corners corners = Corners::Square;
    FaceBoxes boxes{};
    QByteArray picture{}; // Covers the frame's colour.

    bool operator==(const FrameStyle&) const = default;
};

struct BackStyle {
    QColor color{};
    QColor ink{};
    std::string title{};
    std::string subtitle{};
    QByteArray picture{}; // Replaces the whole back.

    bool operator==(const BackStyle&) const = default;
};

/// How a set's cards look. Pictures and drawings are the bytes of their files.
struct Theme {
    std::string name{};
    std::string titleFont{};
    std::string bodyFont{};
    std::vector<QByteArray> fontFiles{}; // So that the fonts need not be installed.
    QColor paper{};
    QColor ink{};
    QColor faint{};
    QColor silhouette{};
    ArtPlacement art = ArtPlacement::Window;
    bool outlines = false; // Lines in place of tints and scenery.
    double artOpacity = 1;
    double panelOpacity = 1;
    std::array<FrameStyle, Spellings<Kind>::words.size()> frames{};
    std::array<QColor, Spellings<Token>::words.size()> tokens{};
    std::map<std::string, QColor> factions{};
    std::map<std::string, QByteArray> icons{};
    std::map<std::string, QByteArray> silhouettes{};
    BackStyle back{};

    [[nodiscard]] const FrameStyle& frame(Kind kind) const { return frames[static_cast<std::size_t>(kind)]; }
    [[nodiscard]] QColor colorOf(Token token) const { return tokens[static_cast<std::size_t>(token)]; }
    bool operator==(const Theme&) const = default;
};

} // namespace orbat
