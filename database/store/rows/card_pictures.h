#pragma once

#include "database/store/repositories/picture_repository.h"
#include "database/store/sql/connection.h"

#include <map>
#include <vector>

namespace orbat::rows {

/// Copies of pictures, from which an undo puts back those that have left the library.
struct KeptPictures {
    /// The pictures of one revision of a deleted card.
    struct Use {
        std::int64_t revision = 0;
        std::int64_t savedAt = 0;
        std::string art{};
        std::string face{};
    };

    std::map<std::string, QByteArray> files;
    std::vector<Use> uses;

    void keep(sql::Connection& db, const std::string& picture);
    /// Those of every revision of the card with that key.
    void keepHistory(sql::Connection& db, std::int64_t card);
    void putBack(sql::Connection& db) const;
};

/// Erases each picture that no card, card's history, release or saved game uses, unless it still waits for its card.
/// The history of a deleted card does not count.
void dropUnusedPictures(sql::Connection& db);

} // namespace orbat::rows
