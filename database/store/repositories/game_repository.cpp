#include "database/store/repositories/game_repository.h"

#include "database/store/rows/card_pictures.h"

namespace orbat {

Result<std::vector<StoredGame>> GameRepository::all() const {
    return m_db.read([this] {
        std::vector<StoredGame> games;
        for (sql::Rows row =
                 m_db.select("SELECT id, game, title, finished, saved_at, iif(json_valid(CAST(document AS TEXT)), "
                             "json_extract(CAST(document AS TEXT), '$.sandbox'), 0) "
                             "FROM games ORDER BY saved_at DESC, id DESC");
             row.next();)
            games.push_back({row.id(), row.text(), row.text(), row.flag(), row.time(), row.flag()});
        return games;
    });
}

Result<QByteArray> GameRepository::document(GameId id) const {
    return m_db.read([&] {
        sql::Rows row = m_db.select("SELECT document FROM games WHERE id = ?", id);
        if (!row.next())
            throw sql::Error{0, msg("Library", "That game is not in the library.")};
        return row.bytes();
    });
}

Result<GameId> GameRepository::save(const StoredGame& game, const QByteArray& document) const {
    return m_db.write([&] {
        const GameId id = game.id != 0 ? game.id : sql::newId(m_db.number("SELECT max(seq) FROM sqlite_sequence"));
        // Each save has a later time than the one before, so that `update` can tell them apart.
        const std::int64_t time = sql::newId(m_db.number("SELECT saved_at FROM games WHERE id = ?", id));
        m_db.run("INSERT OR REPLACE INTO games VALUES (?, ?, ?, ?, ?, ?)", id, game.game, game.title, game.finished,
                 time, document);
        m_db.countChange(sql::Topic::Games);
        return id;
    });
}

Result<StoredGame> GameRepository::update(StoredGame game, const QByteArray& document) const {
    return m_db.write([&] {
        if (m_db.number("SELECT 1 FROM games WHERE id = ? AND saved_at != ?", game.id,
                        game.savedAt.toMSecsSinceEpoch()))
            game.id = 0;
        game.id = sql::require(save(game, document));
        game.savedAt =
            QDateTime::fromMSecsSinceEpoch(m_db.number("SELECT saved_at FROM games WHERE id = ?", game.id).value_or(0));
        return game;
    });
}

Result<> GameRepository::remove(GameId id) const {
    return m_db.write([&] {
        m_db.run("DELETE FROM games WHERE id = ?", id);
        rows::dropUnusedPictures(m_db);
        m_db.countChange(sql::Topic::Games);
    });
}

} // namespace orbat
