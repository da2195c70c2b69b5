#include "app/desktop/games/posters.h"

#include "app/common/text.h"
#include "app/desktop/games/battle/field_painter.h"
#include "app/desktop/games/battle/field_pieces.h"
#include "app/desktop/games/blitzkrieg/war_pieces.h"
#include "database/formats/boards/board_yaml.h"
#include "database/formats/boards/scenario_yaml.h"

#include <algorithm>
#include <memory>
#include <utility>

namespace orbat {

Poster blitzkriegPoster(const std::string& text) {
    using namespace blitzkrieg;
    return [board = readBoard(text, {}).value()](const Easel& easel, QSizeF extent) {
        const double column =
            (extent.width() - 6) / static_cast<double>(std::max<std::size_t>(3, board.theatres.size()));
        const double pitch = (column - 12) / 5;
        const double top = (extent.height() - 150) / 2;
        for (double left = 6; const Theatre& theatre : board.theatres) {
            easel.panel({left, top, column - 6, 96});
            easel.text({left + 4, top + 2, column - 14, 16}, qs(theatre.name), {10, {}, true});
            const double rowPitch = std::min(pitch + 4, 74 / static_cast<double>(theatre.campaigns.size()));
            for (double y = top + 20; const Campaign& campaign : theatre.campaigns) {
                const double side =
                    std::min({pitch, rowPitch, (column - 12) / static_cast<double>(campaign.spaces.size())});
                for (double x = left + 4; const Space& space : campaign.spaces)
                    paintSpace(easel, {std::exchange(x, x + side), y, side - 2, side - 2}, space);
                y += rowPitch;
            }
            left += column;
        }
        // A few tokens of each bag, with special weapons between them.
        std::vector<std::pair<blitzkrieg::Token, Seat>> samples;
        const auto sample = [&](const std::vector<blitzkrieg::Token>& tokens, Seat seat) {
            for (std::size_t third = 1; third <= 3 && !tokens.empty(); ++third)
                samples.emplace_back(tokens[(tokens.size() - 1) * third / 3], seat);
        };
        sample(board.bags[0], 0);
        sample(board.research, 0);
        sample(board.bags[1], 1);
        for (double x = extent.width() / 2 - 23 * static_cast<double>(samples.size());
             const auto& [token, seat] : samples)
            paintToken(easel, {std::exchange(x, x + 46) + 2, top + 106, 42, 42}, token, seat);
    };
}

Poster battlePoster(const std::string& text) {
    using namespace battle;
    return [game = std::make_shared<const battle::Game>(readScenario(text, {}).value())](const Easel& easel,
                                                                                         QSizeF extent) {
        const Scenario& scenario = game->scenario();
        FieldLayout layout;
        layout.cell = (extent.height() - 10) / scenario.rows;
        layout.cell = std::min(layout.cell, extent.width() * 0.62 / scenario.columns);
        layout.field = {5, (extent.height() - layout.cell * scenario.rows) / 2, layout.cell * scenario.columns,
                        layout.cell * scenario.rows};
        FieldPainter::paintGround(easel, scenario, layout);
        const State start = game->start(0, nullptr);
        for (UnitId id = 0; id < start.position.units.size(); ++id)
            paintUnit(easel, layout.square(start.position.units[id].square), start.position.units[id], id);

        const QRectF caption(QPointF(layout.field.right() + 5, 5), QPointF(extent.width() - 5, extent.height() - 5));
        easel.panel(caption);
        const double heading = easel.paragraph(grown(caption, -9), qs(scenario.name), {14, {}, true});
        easel.paragraph(grown(caption, -9).adjusted(0, heading + 4, 0, 0), qs(scenario.description), {11});
    };
}

} // namespace orbat
