#include "core/games/battle/game.h"
#include "database/formats/boards/scenario_yaml.h"
#include "tests/support/random_play.h"

#include <cstdlib>

// Whatever the reader accepts must play to the end.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    const Result<battle::Scenario> scenario =
        battle::readScenario({reinterpret_cast<const char*>(data), size}, "fuzz.yaml");
    if (!scenario)
        return 0;
    const battle::Game game(*scenario);
    test::RandomPlay play(game);
    play.thoroughEvery = 50;
    if (!play.run(size).empty())
        std::abort();
    return 0;
}
