#pragma once

#include "database/formats/friends/invitation.h"
#include "database/formats/friends/letters.h"

#include <optional>

namespace orbat {

/// All that one side needs to go on with a game against a friend.
struct FriendFile {
    Invitation invitation{};
    Seat seat = hoi::hostSeat;
    std::string guest{}; // By this the host knows its guest again. The host has none before the deal.
    int game = 1;        // Counts the rematches.
    CardSetup deck{};    // What this side brought.

    // The host's:
    Address listen{};
    std::optional<SavedGame> whole{};
    std::vector<hoi::CardId> disclosed{}; // The cards that the guest knows, in the order in which it came to.

    // The guest's:
    std::optional<letter::Position> seen{};
};

/// JSON, as docs/formats/friends.md describes it.
QByteArray writeFriendFile(const FriendFile& file);
/// `name` locates problems.
Result<FriendFile> readFriendFile(const QByteArray& bytes, const std::string& name);
/// Whether a document is meant as such a file, rather than as an ordinary saved game.
bool isFriendFile(const QByteArray& bytes);

} // namespace orbat
