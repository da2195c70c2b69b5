#pragma once

#include "core/engine/match.h"
#include "core/text/problem.h"

#include <QString>
#include <QStringList>

#include <memory>
#include <string>
#include <string_view>

namespace orbat {

/// A Blitzkrieg! board or a Battle scenario that has been checked, with the text that saved games keep.
struct BoardFile {
    std::string name;
    std::string description;
    std::string text;
};

/// The built-in boards or scenarios of a game, the default first, as names for `loadBoardFile`.
QStringList builtInBoards(std::string_view game);

/// `source` is a file, the name of a built-in one such as "river-crossing", or empty for the default.
Result<BoardFile> loadBoardFile(std::string_view game, const QString& source = {});

/// A match at its first decision, on `saved.board`.
Result<std::unique_ptr<Match>> startBlitzkrieg(const SavedGame& saved);
Result<std::unique_ptr<Match>> startBattle(const SavedGame& saved);

} // namespace orbat
