#include "database/store/repositories/setting_repository.h"

#include "database/store/sql/connection.h"

namespace orbat {

Result<std::map<std::string, std::string>> SettingRepository::group(const std::string& group) const {
    return m_db.read([&] {
        std::map<std::string, std::string> values;
        for (sql::Rows row = m_db.select("SELECT name, value FROM settings WHERE section = ?", group); row.next();) {
            std::string name = row.text();
            values.emplace(std::move(name), row.text());
        }
        return values;
    });
}

Result<std::string> SettingRepository::get(const std::string& group, const std::string& name) const {
    return m_db.read([&] {
        sql::Rows row = m_db.select("SELECT value FROM settings WHERE section = ? AND name = ?", group, name);
        return row.next() ? row.text() : std::string();
    });
}

Result<> SettingRepository::set(const std::string& group, const std::string& name, const std::string& value) const {
    return m_db.write([&] { m_db.run("INSERT OR REPLACE INTO settings VALUES (?, ?, ?)", group, name, value); });
}

Result<> SettingRepository::remove(const std::string& group, const std::string& name) const {
    return m_db.write([&] { m_db.run("DELETE FROM settings WHERE section = ? AND name = ?", group, name); });
}

} // namespace orbat
