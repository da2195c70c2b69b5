#pragma once

#include "app/desktop/games/battle/field_highlights.h"
#include "app/desktop/games/battle/field_layout.h"
#include "app/desktop/games/common/canvas_board.h"
#include "core/engine/host.h"

#include <array>

namespace orbat::battle {

/// The Battle table: play a card, choose a unit, then a lit square or a target.
class FieldBoard : public CanvasBoard {
    Q_OBJECT

public:
    explicit FieldBoard(MatchController& controller);

    [[nodiscard]] QString seatName(Seat seat) const override;
    [[nodiscard]] QString outcomeDetail(const Outcome& outcome) const override;
    /// Beside the field, so that a note never hides a square.
    [[nodiscard]] QRect noteArea() const override { return canvas().inPixels(m_layout.piles); }

protected:
    [[nodiscard]] Goal goal() const override;
    void follow() override;
    void arrange() override;
    QString inspect() override;
    void draw(Easel& easel) const override;
    [[nodiscard]] QColor seatColor(Seat seat) const override;
    [[nodiscard]] int roundAt(std::size_t moves) const override { return match().stateAt(moves).position.round; }
    [[nodiscard]] int scoreAt(std::size_t moves, Seat seat) const override {
        return game().score(game().view(match().stateAt(moves), seat), seat);
    }

private:
    [[nodiscard]] const Host<Game>& match() const { return static_cast<const Host<Game>&>(controller().match()); }
    [[nodiscard]] const Game& game() const { return match().game(); }
    [[nodiscard]] View view() const { return match().view(controller().viewer()); }
    [[nodiscard]] const Position& position() const { return view().position(); }
    [[nodiscard]] bool isLegal(Action action) const;
    static QString squareId(Square square);
    static QString cardId(CardId card);

    // field_board.cpp
    void chooseCard(CardId card);
    void chooseSquare(Square square);
    void chooseUnit(UnitId id);
    void chooseNextUnit();
    void attempt(Action action);
    void followLastMove();
    void arrangeLights();
    void arrangeButtons();

    // field_notes.cpp
    [[nodiscard]] QStringList squareNote(Square square) const;
    void inspectCard(CardId card);
    void inspectAttacks(UnitId target);

    FieldLayout m_layout;
    FieldHighlights m_highlights;
    std::vector<Action> m_legal; // Empty unless the viewer can act.
    UnitId m_target = noUnit;    // An enemy that can be both shot at and charged, until the user says which.
    std::array<QPushButton*, 4> m_turns{};
    QPushButton* m_fire;
    QPushButton* m_charge;
    QPushButton* m_rally;
    QPushButton* m_other; // The choice that is not a pass: to the rout deck, pull again or break off.
    QPushButton* m_pass;
};

} // namespace orbat::battle
