#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"

#include <cstdlib>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace orbat;
    const Result<SavedGame> game =
        readSavedGame(QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size)), "fuzz");
    if (!game)
        return 0;
    // Whatever is accepted can be shown, and saved and read again.
    const Result<std::unique_ptr<Match>> match = openMatch(*game);
    if (!match || (*match)->sketch(0).empty() || (*match)->legalMoves().empty() != (*match)->outcome().has_value())
        std::abort();
    const Result<SavedGame> again = readSavedGame(writeSavedGame(*game), "fuzz");
    if (!again || again->moves != game->moves)
        std::abort();
    return 0;
}
