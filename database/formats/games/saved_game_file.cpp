#include "database/formats/games/saved_game_file.h"

#include "core/support/try.h"
#include "database/formats/games/json_fields.h"
#include "database/formats/games/known_games.h"
#include "database/formats/games/old_rulings.h"
#include "database/formats/games/setup_json.h"
#include "database/formats/io/file_names.h"
#include "database/formats/io/json_file.h"
#include "database/formats/io/limits.h"
#include "database/formats/io/text_file.h"
#include "database/formats/known_formats.h"

#include <QCryptographicHash>

#include <limits>

namespace orbat {
namespace {

constexpr int savedGameFormat = 1;
constexpr QLatin1StringView savedGameMark("saved-game");

/// Of the values, not the bytes, so that another encoding or indentation changes nothing.
QString checksumOf(QJsonObject json) {
    json.remove("checksum");
    return QCryptographicHash::hash(QJsonDocument(json).toJson(QJsonDocument::Compact), QCryptographicHash::Sha256)
        .toHex()
        .left(16);
}

Result<SavedGame> gameFromJson(const QJsonObject& json) {
    if (json["content"] == friendGameMark)
        return fail(msg("SavedGame", "This game with a friend is not over, so it has no replay yet."),
                    msg("SavedGame", "Resume it from the saved games, or with “host --resume” or “join --resume”."));
    if (json["content"] != savedGameMark)
        return fail(msg("SavedGame", "This is not a saved game."));
    JsonFields fields;
    constexpr int anyVersion = std::numeric_limits<int>::max();
    const int format = fields.number(json, "format", 1, anyVersion);
    if (format > savedGameFormat)
        return fail(msg("SavedGame", "The game was saved in format %1 by a newer Orbat.").arg(format),
                    msg("SavedGame", "Open it with the version of Orbat that saved it."));

    SavedGame game{.game = fields.text(json, "game"),
                   .rulesVersion = fields.number(json, "rules_version", 1, anyVersion),
                   .sandbox = fields.flag(json, "sandbox"),
                   .moves = fields.texts(json, "moves")};
    game.takenOver = json.contains("taken_over") && fields.flag(json, "taken_over");
    bool isSeed = false;
    game.seed = json["seed"].toString().toULongLong(&isSeed);
    fields.expect(isSeed, "seed");
    const std::vector<std::string> players = fields.texts(json, "players");
    for (std::size_t seat = 0; seat < game.players.size(); ++seat) {
        const std::optional<PlayerKind> kind =
            players.size() == 2 ? parseWord<PlayerKind>(players[seat]) : std::nullopt;
        fields.expect(kind.has_value(), "players");
        game.players[seat] = kind.value_or(PlayerKind::Human);
    }
    if (json.contains("board")) {
        game.board = fields.text(json, "board");
    } else {
        const QJsonObject setup = fields.object(json, "setup");
        ORBAT_CHECK(fields.result());
        ORBAT_TRY(game.cards, setupFromJson(setup));
    }
    if (json.contains("old_rulings")) {
        ORBAT_TRY(game.rulings(), parseRulings(game.game, fields.texts(json, "old_rulings")));
    }
    ORBAT_CHECK(fields.result());
    migrateRules(game);
    return game;
}

Result<SavedGame> checkedGame(const QJsonObject& json) {
    ORBAT_TRY(SavedGame game, gameFromJson(json));
    // The moves first, as naming the one that fails tells more than a wrong checksum does.
    ORBAT_CHECK(openMatch(game));
    if (json.contains("checksum") && json["checksum"] != checksumOf(json))
        return fail(msg("SavedGame", "Its moves are legal, but the game has been changed since it was saved."),
                    msg("SavedGame", "If that is meant, remove “checksum” from the file."));
    return game;
}

} // namespace

QByteArray writeSavedGame(const SavedGame& game) {
    return QJsonDocument(savedGameToJson(game)).toJson();
}

QJsonObject savedGameToJson(const SavedGame& game) {
    QJsonArray players;
    for (const PlayerKind player : game.players)
        players.append(QString::fromStdString(std::string(spell(player))));
    QJsonObject json{{"content", savedGameMark},
                     {"format", savedGameFormat},
                     {"game", game.game.c_str()},
                     {"rules_version", game.rulesVersion},
                     {"seed", QString::number(game.seed)}, // As text, since JSON's numbers hold only 53 bits.
                     {"players", players},
                     {"sandbox", game.sandbox},
                     {"moves", textsToJson(game.moves)}};
    if (game.takenOver)
        json["taken_over"] = true;
    if (game.rulings() != OldRulings())
        json["old_rulings"] = textsToJson(spellRulings(game.rulings()));
    if (game.cards)
        json["setup"] = setupToJson(*game.cards);
    else
        json["board"] = QString::fromStdString(game.board);
    json["checksum"] = checksumOf(json);
    return json;
}

Problems placedInFile(Problems problems, const std::string& file) {
    for (Problem& problem : problems)
        problem = {{.file = file}, Problem{problem.where, problem.cause}.describe(), problem.remedy};
    return problems;
}

Result<SavedGame> readSavedGame(const QByteArray& bytes, const std::string& file) {
    ORBAT_TRY(std::string text, decodeText(viewOf(bytes), file));
    ORBAT_TRY(const QJsonDocument document, parseJson(std::move(text), file));
    return checkedGame(document.object()).map_error([&](Problems problems) {
        return placedInFile(std::move(problems), file);
    });
}

Result<SavedGame> readSavedGameFile(const QString& path) {
    ORBAT_TRY(const QByteArray bytes, readFile(path, limits::documentBytes));
    return readSavedGame(bytes, displayName(path));
}

bool isSavedGameFile(const QString& path) {
    if (isNameOf(path, Content::SavedGame, Access::Read))
        return true;
    const Result<std::string> text =
        extensionOf(path) == "json" ? readTextFile(path, limits::documentBytes) : std::string();
    return text && text->find("\"saved-game\"") != std::string::npos &&
           text->find("\"rules_version\"") != std::string::npos;
}

} // namespace orbat
