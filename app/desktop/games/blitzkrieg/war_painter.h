#pragma once

#include "app/desktop/games/blitzkrieg/war_layout.h"
#include "app/desktop/games/common/easel.h"

#include <QCoreApplication>
#include <QStringList>

#include <optional>

namespace orbat::blitzkrieg {

/// What is shown on top of the position.
struct WarHighlights {
    int chosenSlot = -1;
    SpaceSet litSpaces = 0;
    std::uint64_t litTheatres = 0;
    std::optional<Position> foreseen{}; // After the pointed move.
    QRectF noteAnchor{};
    QStringList note{}; // A heading and its lines.
};

class WarPainter {
    Q_DECLARE_TR_FUNCTIONS(WarPainter)

public:
    /// Markers glide from `before` as `glide` goes from 0 to 1.
    WarPainter(const Easel& easel, const Game& game, const View& view, const WarLayout& layout,
               const WarHighlights& highlights, const Position& before, double glide)
        : m_easel(easel), m_game(game), m_view(view), m_position(view.position()), m_layout(layout),
          m_highlights(highlights), m_before(before), m_glide(glide) {}

    void paint() const;

private:
    void paintScore(Seat seat) const;
    void paintTheatre(std::size_t index) const;
    void paintTrack(std::size_t index) const;
    void paintSite(std::uint8_t site, bool inPlay) const;
    void paintBag() const;
    void paintReserves() const;
    void paintNote() const;

    const Easel& m_easel;
    const Game& m_game;
    View m_view;
    const Position& m_position;
    const WarLayout& m_layout;
    const WarHighlights& m_highlights;
    const Position& m_before;
    double m_glide;
};

} // namespace orbat::blitzkrieg
