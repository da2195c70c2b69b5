#include "database/store/rows/card_pictures.h"

#include <set>

namespace orbat::rows {
namespace {

/// A saved game's document names a picture by its key, in quotation marks.
void spareThoseInGames(sql::Connection& db, std::set<std::string>& unused) {
    for (sql::Rows game = db.select("SELECT document FROM games"); !unused.empty() && game.next();) {
        for (const QByteArray& quoted : game.bytes().split('"'))
            unused.erase(quoted.toStdString());
    }
}

} // namespace

void KeptPictures::keep(sql::Connection& db, const std::string& picture) {
    if (picture.empty() || files.contains(picture))
        return;
    files.emplace(picture, sql::require(PictureRepository(db).get(picture)));
}

void KeptPictures::keepHistory(sql::Connection& db, std::int64_t card) {
    for (sql::Rows row = db.select(
             "SELECT revision, saved_at, art, face FROM card_revisions WHERE card = ? AND coalesce(art, face) NOT NULL",
             card);
         row.next();) {
        uses.push_back({row.id(), row.id(), row.text(), row.text()});
        keep(db, uses.back().art);
        keep(db, uses.back().face);
    }
}

void KeptPictures::putBack(sql::Connection& db) const {
    for (const auto& [picture, bytes] : files)
        db.run("INSERT OR IGNORE INTO pictures VALUES (?, ?)", picture, bytes);
    for (const Use& use : uses)
        db.run("UPDATE card_revisions SET art = ?, face = ? WHERE revision = ? AND saved_at = ?",
               sql::nullIfEmpty(use.art), sql::nullIfEmpty(use.face), use.revision, use.savedAt);
}

void dropUnusedPictures(sql::Connection& db) {
    std::set<std::string> unused;
    for (
        sql::Rows row = db.select(
            "SELECT key FROM pictures WHERE key NOT IN (SELECT picture FROM waiting_pictures) AND NOT EXISTS (SELECT 1 FROM card_revisions user JOIN card_revisions present ON present.card = user.card AND present.is_current = 1 WHERE user.art = key OR user.face = key) AND NOT EXISTS (SELECT 1 FROM card_revisions user JOIN release_cards USING (revision) JOIN releases ON releases.id = release JOIN sets ON sets.id = set_id WHERE (user.art = key OR user.face = key) AND NOT deleted)");
        row.next();)
        unused.insert(row.text());
    spareThoseInGames(db, unused);
    for (const std::string& picture : unused) {
        db.run("UPDATE card_revisions SET art = NULL WHERE art = ?", picture);
        db.run("UPDATE card_revisions SET face = NULL WHERE face = ?", picture);
        db.run("DELETE FROM pictures WHERE key = ?", picture);
    }
}

} // namespace orbat::rows
