#include "app/cli/play/commands.h"
#include "app/cli/play/dialogue.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/invocation.h"

#include "core/games/hoi/match/match.h"
#include "core/support/try.h"
#include "database/formats/boards/board_files.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"
#include "database/formats/io/atomic_file.h"

#include <QRandomGenerator>

namespace orbat::cli {
namespace {

Result<std::array<PlayerKind, 2>> playersFor(const Invocation& call, bool hasOpponent) {
    const std::vector<PlayerKind> kinds = humanAndBots();
    const std::vector<std::string_view> words = wordsOf(kinds);
    std::array players{PlayerKind::Human, hasOpponent ? usualBot : PlayerKind::Goldfish};
    if (!call.has("players"))
        return players;
    const QStringList given = call.value("players").split(u',');
    if (given.size() > (hasOpponent ? 2 : 1))
        return fail(msg("Play", "--players names more players than the game has."));
    for (qsizetype seat = 0; seat < given.size(); ++seat) {
        const std::string word = given[seat].trimmed().toStdString();
        const std::optional<std::size_t> found = findWord(word, words);
        if (!found)
            return fail(msg("Play", "There is no player called “%1”.").arg(word), suggestWord(word, words));
        players[static_cast<std::size_t>(seat)] = kinds[*found];
    }
    return players;
}

Result<SavedGame> cardGameFor(const Invocation& call, std::uint64_t seed) {
    ORBAT_TRY(const auto players, playersFor(call, call.has("against")));
    std::array<Deck, 2> decks;
    ORBAT_TRY(decks[0], call.deck(call.arguments().first()));
    if (call.has("against")) {
        ORBAT_TRY(decks[1], call.deck(call.value("against")));
    }
    ORBAT_TRY(const Format format, call.format(decks[0].format));
    for (std::size_t seat = 0; seat < (call.has("against") ? 2U : 1U); ++seat)
        call.warnIfIllegal(decks[seat], format);
    return hoi::newGame(*call.catalogue(), format, decks, players, seed);
}

Result<SavedGame> gameFor(const Invocation& call) {
    ORBAT_TRY(const std::size_t index, call.choice("game", 0, knownGameIds()));
    const KnownGame& game = knownGames()[index];
    const bool hasBoard = game.hasBoard;
    if (int{hasBoard} + int{call.has("resume")} + call.arguments().size() != 1)
        return fail(msg("Play", "Give exactly one of DECK, --game and --resume."));
    const QStringList misplaced = call.has("resume") ? QStringList{"against", "format", "board", "seed", "players"}
                                  : hasBoard         ? QStringList{"against", "format"}
                                                     : QStringList{"board"};
    for (const QString& option : misplaced)
        if (call.has(option))
            return fail(msg("Play", "--%1 does not apply to this game.").arg(option.toStdString()));
    if (call.has("resume"))
        return readSavedGameFile(call.value("resume"));

    ORBAT_TRY(const std::uint64_t seed, call.seed(QRandomGenerator::global()->generate()));
    if (!hasBoard)
        return cardGameFor(call, seed);
    ORBAT_TRY(const auto players, playersFor(call, true));
    ORBAT_TRY(BoardFile board, loadBoardFile(game.id, call.value("board")));
    return SavedGame{.game = std::string(game.id),
                     .rulesVersion = game.rulesVersion,
                     .seed = seed,
                     .players = players,
                     .board = std::move(board.text)};
}

class OwnTable final : public Table {
public:
    explicit OwnTable(Match& match) : m_match(match) {}

    [[nodiscard]] const Match& match() const override { return m_match; }
    std::optional<Refusal> play(const Move& move) override { return m_match.play(move); }
    [[nodiscard]] bool givesHints() const override { return true; }

    bool takeBack() override {
        m_match.seek(m_match.previousDecision().value_or(m_match.position()));
        m_match.branch();
        return true;
    }

private:
    Match& m_match;
};

/// Gets one move made. False if the player has left.
bool decide(Console& console, Dialogue& dialogue) {
    dialogue.ask();
    Dialogue::Reply reply = Dialogue::Reply::Stayed;
    while (reply == Dialogue::Reply::Stayed) {
        const std::optional<QString> line = console.readLine();
        reply = line ? dialogue.hear(*line) : Dialogue::Reply::Left;
    }
    return reply == Dialogue::Reply::Moved;
}

Result<Exit> runPlay(Invocation& call) {
    ORBAT_TRY(const SavedGame setup, gameFor(call));
    ORBAT_TRY(const std::unique_ptr<Match> match, openMatch(setup));
    OwnTable table(*match);
    const std::unique_ptr<Dialogue> dialogue = Dialogue::make(call.console(), table, call.json());
    const QString output = call.value("output");
    if (!call.json())
        call.console().print(msg("Play", "Seed: %1").arg(setup.seed));
    // A library that cannot be written must not stop the game.
    const auto warnIfNotCounted = [&](const Result<>& counted) {
        if (!counted)
            call.console().warn(Problems{{.cause = msg("Play", "This game is not counted in the deck’s record."),
                                          .remedy = counted.error().front().cause}});
    };
    if (!call.has("resume"))
        warnIfNotCounted(call.library().records().begin(setup));
    do {
        while (match->runsByItself())
            if (const std::optional<Refusal> refusal = match->step())
                return fail(cite(*refusal));
        // Before each question, so that an interrupted game loses nothing.
        if (!output.isEmpty())
            ORBAT_CHECK(writeFile(output, writeSavedGame(match->record())));
    } while (!match->outcome() && decide(call.console(), *dialogue));
    if (const std::optional<Outcome> outcome = match->outcome())
        warnIfNotCounted(call.library().records().finish(match->record(), outcome->winner));
    dialogue->conclude();
    return Exit::Done;
}

} // namespace

Command playCommand() {
    return {"play",
            msg("Play", "Play a game in the terminal"),
            {{"DECK", msg("Play", "Your deck"), Occurs::Optional, {Content::Deck}}},
            {deckOption("against", msg("Play", "The opponent’s deck; without it, a goldfish")),
             {"players", "A,B", msg("Play", "Who plays each side: %1").arg(listOf(humanAndBots()))},
             {"format", "ID", msg("Play", "The format, if not the deck’s own")},
             {"game", "GAME", msg("Play", "The game: hoi, blitzkrieg or battle")},
             {"board", "FILE|NAME", msg("Play", "The board or scenario")},
             {"seed", "S", msg("Play", "Fix the shuffle")},
             fileOption("resume", msg("Play", "Go on with a saved game"), {Content::SavedGame}),
             fileOption("output", msg("Play", "Save the game as it is played"), {Content::SavedGame})},
            runPlay};
}

} // namespace orbat::cli
