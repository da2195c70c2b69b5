#pragma once

#include "app/desktop/games/battle/field_highlights.h"
#include "app/desktop/games/battle/field_layout.h"
#include "app/desktop/games/common/easel.h"

namespace orbat::battle {

/// Draws the terrain, the units, and what the chosen unit can reach and hit.
class FieldPainter {
public:
    /// Units glide from `before` as `glide` goes from 0 to 1.
    FieldPainter(const Easel& easel, const Game& game, const Position& position, const FieldLayout& layout,
                 const FieldHighlights& highlights, const Position& before, double glide)
        : m_easel(easel), m_game(game), m_position(position), m_layout(layout), m_highlights(highlights),
          m_before(before), m_glide(glide) {}

    void paint() const;
    /// The terrain and the marked squares alone.
    static void paintGround(const Easel& easel, const Scenario& scenario, const FieldLayout& layout);

private:
    void paintLegend() const;
    void paintLights() const;
    void paintUnits() const;
    void paintLines() const;
    void paintArrow(Square from, Square to, const QPen& pen) const;

    const Easel& m_easel;
    const Game& m_game;
    const Position& m_position;
    const FieldLayout& m_layout;
    const FieldHighlights& m_highlights;
    const Position& m_before;
    double m_glide;
};

} // namespace orbat::battle
