#pragma once

#include "database/store/repositories/repository.h"

#include <QByteArray>
#include <QDateTime>

#include <optional>

namespace orbat {

using GameId = std::int64_t;

struct StoredGame {
    GameId id = 0;
    std::string game{}; // The id of its rules.
    std::string title{};
    bool finished = false;
    QDateTime savedAt{};
    bool sandbox = false; // As its document says.
};

/// Saved games. Each is the document of a saved-game file, as it must not follow later edits of cards.
class GameRepository : public Repository {
public:
    using Repository::Repository;

    /// The newest first.
    [[nodiscard]] Result<std::vector<StoredGame>> all() const;
    [[nodiscard]] Result<QByteArray> document(GameId id) const;
    /// Adds the game if its id is 0, and replaces it otherwise.
    Result<GameId> save(const StoredGame& game, const QByteArray& document) const;
    /// Saves a game that goes on, and returns it as it is stored, for the next call. If another program has played on
    /// in it since `game.savedAt`, that game stays and this one is added beside it.
    Result<StoredGame> update(StoredGame game, const QByteArray& document) const;
    Result<> remove(GameId id) const;
};

} // namespace orbat
