// A guest's table plays on from the host's frames, to draft answers and to foresee moves.

#include "core/games/hoi/match/match.h"
#include "core/games/hoi/table/battle_report.h"
#include "core/games/hoi/table/call.h"
#include "tests/support/ability_games.h"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    using namespace orbat::hoi;
    static const auto game =
        std::make_shared<const hoi::Game>(test::must(hoi::Game::create(*test::abilityGame({}, 1).cards)));
    const Result<Frame> frame = Frame::read(*game, {reinterpret_cast<const char*>(data), size});
    if (!frame)
        return 0;
    static_cast<void>(sketchOf(*game, frame->view(*game)));
    for (const Event& event : frame->events())
        static_cast<void>(narrate(*game, event, frame->seat()));
    if (BattleReport report; report.read(frame->view(*game), frame->events()))
        static_cast<void>(std::pair(report.headline(*game), report.lines(*game)));

    Aide aide(game, frame->seat());
    const bool asked = frame->seen().toAct == frame->seat() && !frame->seen().outcome;
    aide.see(game, *frame, 1, asked ? Aide::Turn::PlayerOrHabit : Aide::Turn::Elsewhere);
    if (!aide.isAsking())
        return 0;
    const Call call = callOf(aide);
    for (const Action action : aide.offers()) {
        if (const auto orders = aide.ordersFor(action); orders && !aide.drafts(action)) {
            aide.give(*orders);
            aide.recall();
        }
    }
    if (call.main)
        choose(aide, *call.main);
    return 0;
}
