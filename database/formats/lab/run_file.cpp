#include "database/formats/lab/run_file.h"

#include "core/support/try.h"
#include "database/formats/games/saved_game_file.h"
#include "database/formats/io/json_file.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/lab/report_file.h"

#include <QCryptographicHash>
#include <QJsonArray>

namespace orbat::lab {
namespace {

constexpr int runFileVersion = 1;
/// Small enough that the sums of all shards cannot overflow.
constexpr qint64 mostRoundSquares = 1'000'000'000;

QJsonArray jsonPair(const std::array<std::string, 2>& texts) {
    return {QString::fromStdString(texts[0]), QString::fromStdString(texts[1])};
}

/// Takes values out of a run's JSON, and remembers whether any was missing or out of range.
class RunFields {
public:
    std::int64_t number(const QJsonValue& value, std::int64_t least, std::int64_t most) {
        const std::int64_t number = value.toInteger(-1);
        m_sound = m_sound && number >= least && number <= most;
        return m_sound ? number : least;
    }
    /// JSON's numbers hold only 53 bits, so these are text.
    std::uint64_t wideNumber(const QJsonValue& value, int base) {
        bool read = false;
        const std::uint64_t number = value.toString().toULongLong(&read, base);
        m_sound = m_sound && read;
        return number;
    }
    std::string text(const QJsonValue& value) {
        m_sound = m_sound && value.isString();
        return value.toString().toStdString();
    }
    std::array<std::string, 2> texts(const QJsonValue& pair) { return {text(pair[0]), text(pair[1])}; }
    /// A shard of version 1.0 has no such list.
    std::set<std::string> names(const QJsonValue& list) {
        m_sound = m_sound && (list.isArray() || list.isUndefined());
        std::set<std::string> found;
        for (const QJsonValue name : list.toArray())
            found.insert(text(name));
        return found;
    }
    [[nodiscard]] bool sound() const { return m_sound; }

private:
    bool m_sound = true;
};

} // namespace

QJsonObject runJson(const RunResult& result) {
    const Tally& tally = result.tally;
    const Estimate rate = tally.won().estimate();
    const QJsonObject json{
        {"games", qint64{tally.games()}},
        {"wins", QJsonArray{qint64{tally.wins[0]}, qint64{tally.wins[1]}}},
        {"draws", qint64{tally.draws}},
        {"capped", qint64{tally.capped}},
        {"mean_rounds", tally.rounds.value()},
        {"win_rate", rate.value},
        {"interval", QJsonArray{rate.low, rate.high}},
        {"wins_by_seat", QJsonArray{qint64{tally.winsBySeat[0]}, qint64{tally.winsBySeat[1]}}},
        {"bots", jsonPair(result.run.bots)},
        {"fingerprint", QString::number(tally.fingerprint, 16).rightJustified(16, '0')},
        {"run", QJsonObject{{"version", runFileVersion},
                            {"id", QString::fromStdString(result.run.id)},
                            {"game", QString::fromStdString(result.run.game)},
                            {"decks", jsonPair(result.run.decks)},
                            {"seats", jsonPair(result.run.seats)},
                            {"seed", QString::number(result.run.seed)},
                            {"games", qint64{result.run.games}},
                            {"shard", QJsonArray{result.shard.index, result.shard.count}},
                            {"round_sums", QJsonArray{qint64{tally.rounds.sum}, qint64{tally.rounds.squares}}}}}};
    return withUnplayed(json, result.run.unplayed);
}

Result<RunResult> readRun(std::string text, const std::string& file) {
    ORBAT_TRY(const QJsonDocument json, parseJson(std::move(text), file));
    const QJsonValue run = json["run"];
    if (run["version"].toInt() > runFileVersion)
        return fail(Location{file}, msg("Lab", "This shard is from a newer version of Orbat."));

    RunFields read;
    RunResult result;
    result.run = {read.text(run["id"]),
                  read.text(run["game"]),
                  read.texts(run["decks"]),
                  read.texts(run["seats"]),
                  read.texts(json["bots"]),
                  read.wideNumber(run["seed"], 10),
                  read.number(run["games"], 1, mostGames),
                  {read.names(json["unplayed"]), read.names(json["print_only"])}};
    result.shard.count = static_cast<int>(read.number(run["shard"][1], 1, mostShards));
    result.shard.index = static_cast<int>(read.number(run["shard"][0], 1, result.shard.count));
    const std::int64_t games = result.shard.of(result.run.games).size();
    Tally& tally = result.tally;
    tally = {{read.number(json["wins"][0], 0, games), read.number(json["wins"][1], 0, games)},
             {read.number(json["wins_by_seat"][0], 0, games), read.number(json["wins_by_seat"][1], 0, games)},
             read.number(json["draws"], 0, games),
             read.number(json["capped"], 0, games),
             {read.number(json["games"], games, games), read.number(run["round_sums"][0], 0, games * mostRoundSquares),
              read.number(run["round_sums"][1], 0, games * mostRoundSquares)},
             read.wideNumber(json["fingerprint"], 16)};
    if (!read.sound() || run["version"] != runFileVersion ||
        tally.decided().hits + tally.draws + tally.capped != games ||
        tally.winsBySeat[0] + tally.winsBySeat[1] != tally.decided().hits)
        return fail(Location{file}, msg("Lab", "This is not a shard, or its figures do not add up."),
                    msg("Lab", "Make it again with “simulate --shard I/N --json”."));
    return result;
}

Result<ShardFile> readShardFile(const QString& path) {
    ORBAT_TRY(std::string text, readTextFile(path, limits::documentBytes));
    ORBAT_TRY(RunResult result, readRun(std::move(text), displayName(path)));
    return ShardFile{displayName(path), std::move(result)};
}

std::string runId(const SavedGame& firstGame, const QString& programVersion) {
    const QByteArray digest =
        QCryptographicHash::hash(programVersion.toUtf8() + writeSavedGame(firstGame), QCryptographicHash::Sha256);
    return digest.left(16).toHex().toStdString();
}

} // namespace orbat::lab
