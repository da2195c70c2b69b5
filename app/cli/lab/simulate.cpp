#include "app/cli/lab/lab_command.h"
#include "app/common/version.h"
#include "app/render/reports/report_text.h"
#include "core/lab/studies/pairing.h"
#include "database/formats/boards/board_files.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/saved_game_file.h"
#include "database/formats/io/atomic_file.h"
#include "database/formats/lab/board_runs.h"
#include "database/formats/lab/run_file.h"

namespace orbat::cli {
namespace {

using Bots = std::array<PlayerKind, 2>;

/// Scripts count on its speed, and on its games.
constexpr PlayerKind simulatingBot = PlayerKind::Standard;

/// A run, whatever its game.
struct Simulation {
    std::array<std::string, 2> decks;
    std::array<std::string, 2> seats;
    std::array<std::string, 2> bots;
    lab::GamePlayer play;
    std::function<SavedGame(std::int64_t)> setup;
    lab::UnplayedCards unplayed{};
};

Result<Bots> botsOf(const Invocation& call) {
    const QStringList names = call.value("bots", qs(spell(simulatingBot))).split(',');
    if (names.size() > 2)
        return fail(msg("Lab", "Name one bot, or two as in --bots standard,random."));
    ORBAT_TRY(const PlayerKind first, botNamed(names.front()));
    ORBAT_TRY(const PlayerKind second, botNamed(names.back()));
    return Bots{first, second};
}

Result<Simulation> cardSimulation(const Invocation& call, Bots bots, std::uint64_t seed) {
    if (call.arguments().isEmpty() || call.arguments().size() > 2 || call.has("board"))
        return fail(msg("Lab", "Give one or two decks, or --game with a board game and no deck."));
    std::vector<Deck> decks;
    for (const QString& name : call.arguments()) {
        ORBAT_TRY(decks.emplace_back(), deckOrVersion(call, name));
    }
    ORBAT_TRY(const Format format, call.format(decks.front().format));
    for (const Deck& deck : decks)
        call.warnIfIllegal(deck, format);
    if (decks.size() == 1) {
        decks.emplace_back();
        bots[1] = PlayerKind::Goldfish;
    }
    ORBAT_TRY(const std::int64_t steps, searchStepsOf(call));
    ORBAT_TRY(const lab::Pairing pairing,
              lab::Pairing::create(*call.catalogue(), format, {{decks[0], decks[1]}, bots, seed, steps}));
    return Simulation{{decks[0].name, decks[1].name},
                      {},
                      {lab::botLabel(bots[0], steps), lab::botLabel(bots[1], steps)},
                      [pairing](std::int64_t index, const Progress& progress, std::vector<std::string>* moves) {
                          return pairing.play(index, progress, moves);
                      },
                      [pairing](std::int64_t index) { return pairing.setup(index); },
                      lab::unplayedIn({&pairing, 1})};
}

Result<Simulation> boardSimulation(const Invocation& call, const KnownGame& game, Bots bots, std::uint64_t seed) {
    for (const char* option : {"format", "steps"})
        if (call.has(option))
            return fail(msg("Lab", "%1 needs %2.").arg(std::string("--") + option).arg("DECK"));
    if (!call.arguments().isEmpty())
        return fail(msg("Lab", "Give one or two decks, or --game with a board game and no deck."));
    ORBAT_TRY(const BoardFile board, loadBoardFile(game.id, call.value("board")));
    ORBAT_TRY(const lab::BoardRun run, lab::boardRun(game.id, board.text, bots, seed));
    return Simulation{{},
                      {run.seats[0].english(), run.seats[1].english()},
                      {lab::botLabel(bots[0], 0), lab::botLabel(bots[1], 0)},
                      run.play,
                      [&game, board, bots, seed](std::int64_t index) {
                          return SavedGame{.game = std::string(game.id),
                                           .rulesVersion = game.rulesVersion,
                                           .seed = lab::seedOf(seed, index),
                                           .players = {bots[lab::seatOf(0, index)], bots[lab::seatOf(1, index)]},
                                           .board = board.text};
                      }};
}

void printRun(const Invocation& call, const lab::RunResult& result) {
    Console& console = call.console();
    if (call.json()) {
        console.printJson(lab::runJson(result));
        return;
    }
    const lab::Tally& tally = result.tally;
    const auto line = [&](const QString& name, const QString& bot, std::int64_t games) {
        return QStringList{name, bot, QString::number(games),
                           lab::cellText(lab::Share{games, tally.games()}.estimate(), lab::Unit::Share)};
    };
    std::vector<QStringList> rows;
    for (std::size_t side = 0; side < 2 && result.run.bots[side] != spell(PlayerKind::Goldfish); ++side) {
        const std::string& name = result.run.decks[side].empty() ? result.run.bots[side] : result.run.decks[side];
        rows.push_back(line(worded(msg("Lab", "%1 wins").arg(name)), qs(result.run.bots[side]), tally.wins[side]));
    }
    rows.push_back(line(worded(msg("Lab", "Drawn games")), {}, tally.draws));
    rows.push_back(line(worded(msg("Lab", "Stopped at the round cap")), {}, tally.capped));
    for (std::size_t seat = 0; seat < 2; ++seat)
        if (!result.run.seats[seat].empty())
            rows.push_back(
                line(worded(msg("Lab", "Won as %1").arg(result.run.seats[seat])), {}, tally.winsBySeat[seat]));
    console.printTable(
        {{}, worded(msg("Lab", "Bot")), worded(msg("Lab", "Games")), worded(msg("Lab", "Share (95 % interval)"))},
        rows);
    console.print(msg("Lab", "Games: %1. Mean rounds: %2. Seed: %3.")
                      .arg(tally.games())
                      .arg(lab::cellText(lab::amountCell(tally.rounds), lab::Unit::Number).toStdString())
                      .arg(result.run.seed));
    if (!result.run.unplayed.empty())
        console.print(result.run.unplayed.note());
    if (result.shard.count > 1)
        console.warn(msg("Lab", "To merge shards, save each with --json."));
}

/// `--replay N`, counted from 1 as in the window.
Result<> saveReplay(const Invocation& call, const Simulation& simulation, std::int64_t games) {
    if (call.has("replay") != call.has("output"))
        return fail(call.has("replay") ? msg("Lab", "%1 needs %2.").arg("--replay").arg("--output")
                                       : msg("Lab", "%1 needs %2.").arg("--output").arg("--replay"));
    if (!call.has("replay"))
        return {};
    ORBAT_TRY(const std::int64_t number, call.integer("replay", 1, 1, games));
    SavedGame game = simulation.setup(number - 1);
    simulation.play(number - 1, Progress(), &game.moves);
    return writeFile(call.value("output"), writeSavedGame(game));
}

Result<Exit> runSimulate(Invocation& call) {
    ORBAT_TRY(const std::int64_t games, call.integer("games", 1, 1, lab::mostGames));
    ORBAT_TRY(const std::uint64_t seed, call.seed(lab::defaultSeed));
    ORBAT_TRY(const int threads, threadsOf(call));
    ORBAT_TRY(const Bots bots, botsOf(call));
    ORBAT_TRY(const lab::Shard shard, lab::parseShard(call.value("shard", "1/1").toStdString()));
    ORBAT_TRY(const std::size_t which, call.choice("game", 0, knownGameIds()));
    const KnownGame& game = knownGames()[which];
    ORBAT_TRY(const Simulation simulation,
              which == 0 ? cardSimulation(call, bots, seed) : boardSimulation(call, game, bots, seed));
    ORBAT_CHECK(saveReplay(call, simulation, games));

    const std::optional<lab::Tally> tally = call.console().withProgress(
        [&](Progress& progress) { return lab::simulate(simulation.play, shard.of(games), threads, progress); });
    if (!tally)
        return cancelledFailure();
    const lab::RunLabel run{lab::runId(simulation.setup(0), version()),
                            std::string(game.id),
                            simulation.decks,
                            simulation.seats,
                            simulation.bots,
                            seed,
                            games,
                            simulation.unplayed};
    printRun(call, {run, shard, *tally});
    return Exit::Done;
}

Result<Exit> runMerge(Invocation& call) {
    std::vector<lab::ShardFile> shards;
    for (const QString& path : call.arguments()) {
        ORBAT_TRY(lab::ShardFile shard, lab::readShardFile(path));
        shards.push_back(std::move(shard));
    }
    ORBAT_TRY(const lab::RunResult whole, lab::mergeShards(shards));
    printRun(call, whole);
    return Exit::Done;
}

} // namespace

Command simulateCommand() {
    return {"simulate",
            msg("Lab", "Play games between bots, seats alternating"),
            {{"DECK", msg("Lab", "Two decks, or one to play a goldfish"), Occurs::AnyNumber, {Content::Deck}}},
            withRunOptions({{"games", "N", msg("Lab", "How many games to play"), Occurs::Once},
                            {"bots", "A,B", msg("Lab", "Who plays: %1").arg(listOf(allBots(), simulatingBot))},
                            {"game", "GAME", msg("Lab", "blitzkrieg or battle, in place of decks")},
                            {"board", "FILE|NAME", msg("Lab", "That game’s board or scenario")},
                            {"shard", "I/N", msg("Lab", "Play only part I of N, for “merge”")},
                            {"replay", "N", msg("Lab", "Save game N of the run as a replay")},
                            fileOption("output", msg("Lab", "The file of that replay"), {Content::SavedGame})}),
            runSimulate};
}

Command mergeCommand() {
    return {"merge",
            msg("Lab", "Join the shards of a simulation into its result"),
            {{"FILE",
              msg("Lab", "What each “simulate --shard I/N --json” printed"),
              Occurs::OnceOrMore,
              {Content::LabRun}}},
            {},
            runMerge,
            false};
}

} // namespace orbat::cli
