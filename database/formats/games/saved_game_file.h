#pragma once

#include "core/engine/saved_game.h"
#include "core/text/problem.h"

#include <QByteArray>
#include <QString>

namespace orbat {

/// JSON, as docs/formats/saved-games.md describes it. The same game always gives the same bytes.
QByteArray writeSavedGame(const SavedGame& game);

/// Reads a game, migrates it and replays it, so that one which is returned will open. `file` locates problems.
Result<SavedGame> readSavedGame(const QByteArray& bytes, const std::string& file);
Result<SavedGame> readSavedGameFile(const QString& path);

/// Whether a file is meant as a saved game, by its extension or its content.
bool isSavedGameFile(const QString& path);

} // namespace orbat
