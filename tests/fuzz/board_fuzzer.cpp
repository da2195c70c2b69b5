#include "core/games/blitzkrieg/game.h"
#include "database/formats/boards/board_yaml.h"
#include "tests/support/random_play.h"

#include <cstdlib>

// Whatever the reader accepts must play to the end.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    const Result<blitzkrieg::Board> board =
        blitzkrieg::readBoard({reinterpret_cast<const char*>(data), size}, "fuzz.yaml");
    if (!board)
        return 0;
    const blitzkrieg::Game game(*board);
    test::RandomPlay play(game);
    play.thoroughEvery = 50;
    if (!play.run(size).empty())
        std::abort();
    return 0;
}
