#pragma once

#include "core/games/hoi/friends/disclosure.h"
#include "database/formats/friends/friend_file.h"

#include <array>
#include <deque>
#include <memory>
#include <optional>

namespace orbat::friends {

/// Runs the rules on the host's computer. It knows both hands, and treats both players alike: each sends it letters,
/// and is told only what their seat may know. It touches neither the network nor a file.
class Umpire {
public:
    struct Post {
        Seat to;
        Letter letter;
    };

    /// `seed` is for the first deal; without one, each deal is random.
    explicit Umpire(CardSetup hostsDeck, std::optional<std::uint64_t> seed = {});
    /// Goes on with a saved game.
    Result<> resume(const FriendFile& file);

    /// Shows both players the terms, with the deck that a guest has brought. After the deal it keeps the deck it has.
    Result<> admit(const std::string& deck);
    /// Tells a seat all that it may have missed.
    Result<> catchUp(Seat seat);
    /// Fails for a letter that the seat must not send. An illegal move is no such letter: it is answered.
    Result<> take(Seat from, const Letter& letter);
    /// Nobody is left to answer an open request.
    void guestLeft();

    /// The next letter to deliver. The host's seat hears of a move first, and so can save it before the guest does.
    std::optional<Post> nextPost();
    [[nodiscard]] bool hasDealt() const { return m_match != nullptr; }
    /// Fills in the game as it stands.
    void describe(FriendFile& file) const;
    /// The cards that the guest may see by now. Null before the deal.
    [[nodiscard]] const CardSetup* shownToGuest() const;

private:
    Result<> hear(Seat from, const letter::Ready& ready);
    Result<> hear(Seat from, const letter::Play& play);
    Result<> hear(Seat from, const letter::Asked& asked);
    Result<> hear(Seat from, const letter::Answered& answer);
    template <class Other>
    Result<> hear(Seat /*from*/, const Other& /*other*/) {
        return strayLetter();
    }

    void setTerms(const CardSetup& setup);
    Result<> deal();
    Result<> start(SavedGame game, std::vector<hoi::CardId> disclosed);
    [[nodiscard]] std::optional<Refusal> attempt(Seat from, const letter::Play& play);
    Result<> playOnAndTell();
    Result<> tell(Seat seat);
    [[nodiscard]] bool canGrant(const letter::Asked& asked) const;
    void closeRequest(bool granted);
    void tellBoth(const Letter& letter);

    CardSetup m_hostsDeck;
    std::optional<std::uint64_t> m_seed;
    std::optional<CardSetup> m_setup; // Of both decks.
    letter::Terms m_terms{};
    int m_game = 1;
    std::unique_ptr<hoi::CardMatch> m_match;
    std::array<std::optional<hoi::Disclosure>, 2> m_told;
    std::optional<letter::Asked> m_request;
    std::deque<Post> m_post;
};

} // namespace orbat::friends
