#pragma once

#include "app/desktop/games/battle/field_highlights.h"
#include "app/desktop/games/battle/field_layout.h"
#include "app/desktop/games/common/easel.h"

#include <QCoreApplication>

namespace orbat::battle {

/// Draws all that lies around the field: the hand, the standings, the piles, and the notes and odds.
class StaffPainter {
    Q_DECLARE_TR_FUNCTIONS(StaffPainter)

public:
    StaffPainter(const Easel& easel, const Game& game, const View& view, const FieldLayout& layout,
                 const FieldHighlights& highlights)
        : m_easel(easel), m_game(game), m_view(view), m_position(view.position()), m_layout(layout),
          m_highlights(highlights) {}

    void paint() const;

    static QString houseRulesText();
    /// For screen readers.
    static QString inWords(const Forecast& forecast);

private:
    void paintHand() const;
    void paintStanding(Seat seat, const QRectF& row) const;
    void paintPiles() const;
    void paintInspector() const;
    void paintKey(const QRectF& area) const;
    double paintForecast(const Forecast& forecast, QRectF area) const;
    void paintLosses(const Toll& toll, const QRectF& area) const;

    const Easel& m_easel;
    const Game& m_game;
    View m_view;
    const Position& m_position;
    const FieldLayout& m_layout;
    const FieldHighlights& m_highlights;
};

} // namespace orbat::battle
