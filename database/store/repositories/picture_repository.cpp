#include "database/store/repositories/picture_repository.h"

#include "database/store/sql/connection.h"

namespace orbat {

Result<std::string> PictureRepository::add(const QByteArray& bytes) const {
    return m_db.write([&] {
        std::string key = pictureKey(bytes);
        m_db.run("INSERT OR IGNORE INTO pictures VALUES (?, ?)", key, bytes);
        return key;
    });
}

Result<QByteArray> PictureRepository::get(const std::string& key) const {
    return m_db.read([&] {
        sql::Rows row = m_db.select("SELECT content FROM pictures WHERE key = ?", key);
        return row.next() ? row.bytes() : QByteArray();
    });
}

Result<bool> PictureRepository::contains(const std::string& key) const {
    return m_db.read([&] { return m_db.number("SELECT 1 FROM pictures WHERE key = ?", key).has_value(); });
}

PictureSource PictureRepository::source() const {
    // A connection belongs to one thread, and opening one costs far less than decoding the picture.
    return [path = m_db.path()](const std::string& key) {
        const auto db = sql::Connection::open(path, sql::Connection::Mode::ReadOnly);
        return db ? PictureRepository(**db).get(key).value_or(QByteArray()) : QByteArray();
    };
}

} // namespace orbat
