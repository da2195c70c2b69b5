#include "database/store/repositories/game_repository.h"

#include "database/store/sql/connection.h"

namespace orbat {

Result<std::vector<StoredGame>> GameRepository::all() const {
    return m_db.read([this] {
        std::vector<StoredGame> games;
        for (sql::Rows row =
                 m_db.select("SELECT id, game, title, finished, saved_at FROM games ORDER BY saved_at DESC, id DESC");
             row.next();)
            games.push_back({row.id(), row.text(), row.text(), row.flag(), row.time()});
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
        m_db.countChange(sql::Topic::Games);
        return m_db.insert("INSERT OR REPLACE INTO games VALUES (nullif(?, 0), ?, ?, ?, ?, ?)", game.id, game.game,
                           game.title, game.finished, sql::now(), document);
    });
}

Result<> GameRepository::remove(GameId id) const {
    return m_db.write([&] {
        m_db.run("DELETE FROM games WHERE id = ?", id);
        m_db.countChange(sql::Topic::Games);
    });
}

} // namespace orbat
