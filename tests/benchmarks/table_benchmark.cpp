// The table's own time for a frame, in the real window at 1280×720, and the time that a game's review takes.
// Usage: table_benchmark. Exits 1 if the 99th percentile of a frame is above 16 ms, or a review takes over 10 s.

#include "core/games/hoi/match/openings.h"
#include "tests/app/desktop/table/seated.h"
#include "tests/support/thread_time.h"

#include "database/formats/games/known_games.h"
#include <algorithm>
#include <cstdio>

namespace {

using namespace orbat;
using namespace orbat::hoi;

/// Returns the 99th percentile.
double report(const char* title, std::vector<double> times) {
    std::ranges::sort(times);
    const double high = times[(times.size() * 99 + 99) / 100 - 1];
    std::printf("%-28s %6zu %8.1f %8.1f %8.1f\n", title, times.size(), times[times.size() / 2], high, times.back());
    return high;
}

template <class Work>
double timeOf(Work work) {
    const double start = test::threadMs();
    work();
    return test::threadMs() - start;
}

/// With both players' lines full.
SavedGame crowded(SavedGame game, const Catalogue& cards) {
    const std::unique_ptr<Match> started =
        test::must(startMatch(test::must(sandboxOpening(std::move(game), cards, {}))));
    auto& match = static_cast<CardMatch&>(*started);
    for (const Seat seat : {Seat{0}, Seat{1}})
        for (const CardId card : match.game().deckList(seat))
            if (match.game().facts(card).kind == Kind::Unit && match.play(Move::of(Edit::add(seat, Zone::Front, card))))
                static_cast<void>(match.play(Move::of(Edit::add(seat, Zone::Reserve, card))));
    return match.record();
}

} // namespace

int main(int argc, char** argv) {
    if (!qEnvironmentVariableIsSet("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);
    const test::Seated table;
    const std::vector<StoredDeck> decks = table.session().decks();
    const Catalogue& cards = *table.session().catalogue();
    std::vector<double> moves;
    std::vector<double> repaints;
    std::vector<double> reviews;
    for (std::size_t number = 0; number < decks.size(); number += 2) {
        const SavedGame game = newGame(cards, table.session().format(standardFormat),
                                       {decks[number].deck, decks[(number + 4) % decks.size()].deck},
                                       {PlayerKind::Human, PlayerKind::Standard}, number);
        const std::unique_ptr<Match> played = test::must(openMatch(number % 4 == 0 ? crowded(game, cards) : game));
        const std::size_t start = played->length();
        while (!played->outcome())
            static_cast<void>(played->play(played->choiceOf(PlayerKind::Standard)));
        const auto& match = static_cast<const CardMatch&>(*played);
        Progress progress;
        reviews.push_back(timeOf([&] { debrief(match.game(), match.decisionsOf(0), progress); }));

        table.page().open(played->record());
        table.controller().seek(start);
        QTest::qWait(300);
        for (std::size_t position = start + 1; position < played->length(); ++position) {
            moves.push_back(timeOf([&] {
                table.controller().seek(position);
                QCoreApplication::processEvents();
            }));
            repaints.push_back(timeOf([&] { table.field().repaint(); }));
        }
    }
    std::printf("%-28s %6s %8s %8s %8s\n", "ms", "count", "median", "99 %", "most");
    const double slowest = std::max(report("a move, drawn", moves), report("the whole table, repainted", repaints));
    return report("a review", reviews) > 10'000 || slowest > 16 ? 1 : 0;
}
