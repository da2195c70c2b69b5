#pragma once

#include "app/desktop/games/blitzkrieg/war_painter.h"
#include "app/desktop/games/common/canvas_board.h"
#include "core/engine/host.h"

namespace orbat::blitzkrieg {

/// The Blitzkrieg! table: choose a token, then a lit space.
class WarBoard : public CanvasBoard {
    Q_OBJECT

public:
    explicit WarBoard(MatchController& controller);

    [[nodiscard]] QString seatName(Seat seat) const override;
    [[nodiscard]] QString outcomeDetail(const Outcome& outcome) const override;

protected:
    [[nodiscard]] Goal goal() const override;
    void follow() override;
    void arrange() override;
    QString inspect() override;
    void draw(Easel& easel) const override;
    [[nodiscard]] QColor seatColor(Seat seat) const override;
    [[nodiscard]] int roundAt(std::size_t moves) const override { return match().stateAt(moves).position.round; }
    [[nodiscard]] int scoreAt(std::size_t moves, Seat seat) const override {
        return match().stateAt(moves).position.score[seat];
    }

private:
    [[nodiscard]] const Host<Game>& match() const { return static_cast<const Host<Game>&>(controller().match()); }
    [[nodiscard]] const Game& game() const { return match().game(); }
    [[nodiscard]] View view() const { return match().view(controller().viewer()); }
    [[nodiscard]] QString spaceId(std::size_t site) const;
    [[nodiscard]] QString bagText() const;
    /// What choosing a space would try; nothing without a token to place.
    [[nodiscard]] std::optional<Action> actionOn(std::uint8_t site) const;
    [[nodiscard]] bool isLegal(std::optional<Action> action) const;

    void chooseToken(int slot);
    void chooseSpace(std::uint8_t site);
    void foresee(Action action);

    WarLayout m_layout;
    WarHighlights m_highlights;
    QPushButton* m_pass;
};

} // namespace orbat::blitzkrieg
