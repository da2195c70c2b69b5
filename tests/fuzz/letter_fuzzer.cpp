// The input is letters, each behind a byte for its sender and two for its length. An umpire and a guest read them all.

#include "app/friends/umpire.h"
#include "tests/support/ability_games.h"

#include <cstdlib>

namespace {

using namespace orbat;

/// All that a table or the terminal does with a position.
void show(const hoi::SeenMatch& match) {
    for (const LogLine& line : match.log(hoi::guestSeat))
        static_cast<void>(line.text.english());
    for (const Move& move : match.legalMoves())
        static_cast<void>(match.spell(move) + match.describe(move).english());
    static_cast<void>(match.choiceOf(PlayerKind::Standard));
    if (match.sketch(hoi::guestSeat).empty() || !hoi::SeenMatch::start(match.whole(), hoi::guestSeat))
        std::abort();
}

Result<> showPosition(const letter::Position& position, std::unique_ptr<hoi::SeenMatch>& match) {
    return readTidings(position).and_then([&](const hoi::Tidings& tidings) {
        if (match && (!tidings.setup || match->continuesIn(*tidings.setup)))
            return match->take(tidings);
        return hoi::SeenMatch::start(tidings, hoi::guestSeat).map([&](auto started) { match = std::move(started); });
    });
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    static const CardSetup cards = *test::abilityGame({}, 1).cards;
    static const CardSetup deck = hoi::excerpt(cards, hoi::cardsKnownAtFirst(cards, hoi::hostSeat), hoi::hostSeat);
    QByteArray rest(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size));
    static_cast<void>(readInvitation(rest));
    static_cast<void>(readFriendFile(rest, {}));

    friends::Umpire umpire(deck, 1);
    std::unique_ptr<hoi::SeenMatch> guest;
    while (rest.size() >= 3) {
        const auto from = static_cast<Seat>(rest[0] & 1);
        const qsizetype length = static_cast<std::uint8_t>(rest[1]) * 256 + static_cast<std::uint8_t>(rest[2]);
        const Result<Letter> letter = readLetter(rest.mid(3, length));
        rest.remove(0, 3 + length);
        if (!letter)
            continue;
        if (const auto* position = std::get_if<letter::Position>(&*letter); position && showPosition(*position, guest))
            show(*guest);
        const auto* join = std::get_if<letter::Join>(&*letter);
        static_cast<void>(join ? umpire.admit(join->deck) : umpire.take(from, *letter));
        // Whatever the players say, the umpire must write nothing that an Orbat refuses.
        while (const std::optional<friends::Umpire::Post> post = umpire.nextPost()) {
            const auto* position = std::get_if<letter::Position>(&post->letter);
            if (!readLetter(writeLetter(post->letter)) ||
                (position && post->to == hoi::guestSeat && position->from == 0 && !showPosition(*position, guest)))
                std::abort();
        }
    }
    return 0;
}
