#pragma once

#include "core/engine/saved_game.h"
#include "core/text/problem.h"

#include <QByteArray>
#include <QJsonObject>
#include <QString>

namespace orbat {

/// The `content` of a game with a friend that is not over, which `readFriendFile` reads.
inline constexpr QLatin1StringView friendGameMark("friend-game");

/// JSON, as docs/formats/saved-games.md describes it. The same game always gives the same bytes.
QByteArray writeSavedGame(const SavedGame& game);
QJsonObject savedGameToJson(const SavedGame& game);

/// Reads a game, migrates it and replays it, so that one which is returned will open. `file` locates problems.
Result<SavedGame> readSavedGame(const QByteArray& bytes, const std::string& file);
Result<SavedGame> readSavedGameFile(const QString& path);

/// A place within an embedded card, format or board is no line of the file, so it becomes a part of the cause.
Problems placedInFile(Problems problems, const std::string& file);

/// Whether a file is meant as a saved game, by its extension or its content.
bool isSavedGameFile(const QString& path);

} // namespace orbat
