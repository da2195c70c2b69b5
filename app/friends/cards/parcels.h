#pragma once

#include "database/formats/friends/letters.h"
#include "database/formats/io/picture_source.h"

#include <deque>
#include <memory>
#include <optional>
#include <set>

namespace orbat::friends {

/// Fetches the pictures and themes of the friend's cards, and hands out those of the player's own. Each file goes by
/// its key, a piece at a time, so that no move waits behind one. What arrives is kept in memory only.
class Parcels {
public:
    /// `catalogue` has the library's themes.
    Parcels(PictureSource library, const Catalogue& catalogue, Seat seat);

    /// Notes the files of a game's cards that are not at hand.
    void need(const CardSetup& setup);
    /// The next piece to ask for. None while an answer is awaited.
    std::optional<letter::Want> nextWant();
    /// Returns whether that completed a file.
    Result<bool> take(const letter::Piece& piece);
    /// The answer that was awaited will not come.
    void connectionLost() { m_awaiting = false; }
    [[nodiscard]] bool isComplete() const { return m_wanted.empty(); }

    /// Gives only files of the cards in `shown` that are not the friend's own. Any other seems not to exist.
    letter::Piece serve(const letter::Want& want, const CardSetup& shown);

    /// All files at hand. It may outlive this object.
    [[nodiscard]] PictureSource source() const;
    /// A game's sets with their themes, as far as those have arrived.
    [[nodiscard]] std::vector<CardSet> dressed(std::vector<CardSet> sets) const;

private:
    struct Shelf;

    std::shared_ptr<Shelf> m_shelf;
    Seat m_seat;
    std::set<std::string> m_considered;
    std::deque<std::string> m_wanted;
    QByteArray m_partial; // Of the first that is wanted.
    std::int64_t m_fetched = 0;
    bool m_awaiting = false;
    std::pair<std::string, QByteArray> m_served; // The file that was last asked for.
};

} // namespace orbat::friends
