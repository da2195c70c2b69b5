#pragma once

#include "app/friends/friend_game.h"

#include <memory>
#include <optional>

// The ways to begin a game with a friend, or to go on with one. The library must outlive the game.

namespace orbat::friends {

using FriendGamePtr = std::unique_ptr<FriendGame>;

struct Hosting {
    std::optional<Address> listen{};     // By default all networks, on the usual port or else a free one.
    std::optional<Address> announced{};  // What the invitation names, if not this computer's own addresses.
    std::optional<std::uint64_t> seed{}; // Of the first deal.
};

/// Listens, and makes a new invitation. `deck` is from `bringDeck`.
Result<FriendGamePtr> host(const Library& library, const Catalogue& catalogue, CardSetup deck, const Hosting& hosting);

/// Calls the host. If the library has the guest's side of that game, it goes on with that, and needs no deck.
Result<FriendGamePtr> join(const Library& library, const Catalogue& catalogue, const Invitation& invitation,
                           const Result<CardSetup>& deck);

/// A saved game that may be in the library too.
struct KeptGame {
    FriendFile file{};
    StoredGame stored{}; // Its id is 0 if it is not.
};

/// One side of the unfinished game to which that invitation was given.
Result<std::optional<KeptGame>> findKeptGame(const Library& library, const Invitation& invitation, Seat seat);

/// Unless `moved` says otherwise, it listens where it did before, so the invitation still holds.
Result<FriendGamePtr> resumeAsHost(const Library& library, const Catalogue& catalogue, KeptGame kept,
                                   const Hosting& moved = {});
Result<FriendGamePtr> resumeAsGuest(const Library& library, const Catalogue& catalogue, KeptGame kept);

} // namespace orbat::friends
