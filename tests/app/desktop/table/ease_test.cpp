#include "app/desktop/table/hoi/field/arrow_layer.h"
#include "app/desktop/window/page_rail.h"
#include "core/games/hoi/match/openings.h"
#include "tests/app/desktop/table/seated.h"

#include <QTest>

#include <numeric>

using namespace orbat;
using namespace orbat::hoi;
using namespace orbat::hoi::ui;

/// Plays as the standard bot would where cards are chosen, and takes what the table has ready elsewhere.
struct Strolling : test::Seated {
    void open(std::size_t own, std::size_t other, std::uint64_t seed,
              const std::vector<std::string>& edits = {}) const {
        const std::vector<StoredDeck>& decks = session().decks();
        SavedGame game = newGame(*session().catalogue(), session().format(standardFormat),
                                 {decks[own % decks.size()].deck, decks[other % decks.size()].deck},
                                 {PlayerKind::Human, PlayerKind::Standard}, seed);
        if (!edits.empty()) {
            game = test::must(sandboxOpening(game, *session().catalogue(), {}));
            for (const std::string& edit : edits)
                game.moves.push_back(std::string(editPrefix) + edit);
        }
        if (!page().open(game))
            qFatal("The game cannot be opened.");
        wait();
    }

    void makeInput() const {
        if (inputs > 1000)
            qFatal("The table goes round in circles at: %s", qPrintable(prompt()));
        const Step step = aide().known().step;
        if (aide().isAsking() && step == Step::ReturnCards && !find<QPushButton>("main")->isEnabled())
            return click(tile([](const TableCard& card) { return card.cue == Cue::Choose && !card.marked; }));
        const bool choosesCards = step == Step::ChooseDoctrine || step == Step::Armament || isAskedByAbility(step);
        if (!aide().isAsking() || !choosesCards) {
            type(Qt::Key_Space);
            return goAheadIfAsked();
        }
        const Action wanted = *match().choiceOf(PlayerKind::Standard).as<Action>();
        CardTile* card = tile([&](const TableCard& each) { return std::ranges::count(each.clicks, wanted) > 0; });
        if (card == nullptr)
            wanted == Action::done() ? type(Qt::Key_D) : press("other-1");
        else if (card->card().clicks.front() == wanted)
            click(card);
        else
            drag(card, field().places().areas.at({Area::Reserve, 0}).center());
        goAheadIfAsked();
    }

    template <class Condition>
    void playOnUntil(Condition holds) const {
        while (!match().outcome() && !holds())
            makeInput();
    }
    [[nodiscard]] bool asks(Step step) const { return aide().isAsking() && aide().known().step == step; }
    [[nodiscard]] QString result() const { return find<Banner>("battle-result")->text(); }
};

class EaseTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// An attack counts the click on its doctrine, though the table has it ready.
    void battlesAndGamesTakeFewInputs() {
        const Strolling table;
        std::map<std::string, std::vector<int>> counts;
        for (std::size_t game = 0; game < 9; ++game) {
            table.open(game, game + 4, game);
            table.inputs = 0;
            int spare = 0;
            while (!table.match().outcome() && table.view().round() <= 6) {
                const bool attacks = table.asks(Step::Battle) && table.aide().draft() != nullptr;
                if (!attacks && !table.asks(Step::Respond)) {
                    table.makeInput();
                    continue;
                }
                int inputs = -table.inputs;
                if (attacks) {
                    table.click(table.tile(
                        [](const TableCard& card) { return card.marked && card.spot.area == Area::InPlay; }));
                    ++spare;
                }
                do {
                    table.makeInput();
                } while (!table.match().outcome() && table.result().isEmpty() && table.view().battle().underway);
                const bool fought = table.result().section('\n', 0, 0).contains("blocked");
                counts[!attacks ? "defence" : fought ? "fought" : "unopposed"].push_back(inputs + table.inputs);
            }
            if (table.view().round() >= 6)
                counts["six rounds"].push_back(table.inputs - spare);
        }
        for (const char* what : {"unopposed", "fought", "defence", "six rounds"}) {
            qInfo() << what << QList<int>(counts[what].begin(), counts[what].end());
            QVERIFY2(counts[what].size() >= 3, what);
        }
        for (const auto& [what, most] : {std::pair("unopposed", 2), {"fought", 5}, {"defence", 5}})
            QVERIFY2(std::ranges::max(counts[what]) <= most, what);
        // A game's count grows with its battles and the cards played, so it is the mean that is held to the aim.
        const std::vector<int>& games = counts["six rounds"];
        QVERIFY(std::accumulate(games.begin(), games.end(), 0) <= 60 * std::ssize(games));
    }

    void aFullTableIsReadableAndNothingMoves() {
        const Strolling table;
        std::vector<std::string> edits;
        for (const std::string where : {"1 front", "1 reserve", "2 front", "2 reserve"})
            edits.insert(edits.end(), lineLength, "add " + where + " starter/rifle-division");
        edits.resize(edits.size() - lineLength); // The bot may have deployed some of its own.
        table.open(8, 8, 1, edits);
        const auto places = [&] {
            std::map<std::pair<Seat, Serial>, QRect> found;
            for (const CardTile* tile : table.field().tiles())
                if (tile->card().isOnALine())
                    found[{tile->card().spot.seat, tile->card().serial}] = tile->place();
            return found;
        };
        table.playOnUntil([&] { return table.asks(Step::Battle) || table.asks(Step::Respond); });
        const auto before = places();
        table.playOnUntil([&] { return table.asks(Step::PlaceToken); });
        QVERIFY(before.size() >= 24);
        QVERIFY(places() == before);
        QVERIFY(table.field().width() * table.field().height() >= 1280 * 720 * 3 / 4);
        QVERIFY(!table.find<PageRail>()->isVisible());
        table.trigger("show-log");
        table.trigger("show-rail");
        QCOMPARE(table->size(), QSize(1280, 720));
        for (const auto& [unit, place] : places())
            QVERIFY(place.width() >= 80 && place.height() >= 80 && table.field().rect().contains(place));
    }

    void aForceIsChangedInPlaceAndCancelled() {
        const Strolling table;
        table.open(8, 4, 8);
        const auto outsider = [](const TableCard& card) {
            return card.own && card.isOnALine() && card.cue == Cue::Choose && !card.marked;
        };
        table.playOnUntil([&] { return table.asks(Step::Battle) && table.tile(outsider) != nullptr; });
        QVERIFY(table.label("main").startsWith("Attack: +"));
        const std::size_t moves = table.match().length();
        CardTile* unit = table.tile(outsider);
        table.click(unit);
        QVERIFY(unit->card().marked);
        const Place joined = unit->card().place;
        table.type(Qt::Key_Escape);
        QVERIFY(!unit->card().marked && table.aide().draft() == nullptr);
        QCOMPARE(table.match().length(), moves);

        table.click(table.tile(
            [](const TableCard& card) { return card.spot.area == Area::InPlay && card.cue == Cue::Choose; }));
        if (!unit->card().marked)
            table.click(unit);
        table.press("main");
        QCOMPARE(table.match().stateAt(moves + 1).step, Step::Commit);
        bool committed = false;
        for (std::size_t at = moves; *table.match().moveAt(at).as<Action>() != Action::done(); ++at)
            committed |= table.match().moveAt(at).as<Action>()->verb == Verb::Commit &&
                         table.match().moveAt(at).as<Action>()->subject == joined;
        QVERIFY(committed);
        table.page().undoStack()->undo();
        QTRY_COMPARE(table.match().position(), moves);
    }

    void tokensComePlacedAndCanBeMoved() {
        const Strolling table;
        table.open(8, 4, 8);
        table.playOnUntil([&] { return table.asks(Step::PlaceToken); });
        const auto tokens = [&] { return static_cast<const TokenDraft*>(table.aide().draft())->tokens(); };
        QCOMPARE(std::ranges::count_if(table.find<ArrowLayer>()->flights(), &ArrowLayer::Flight::strong),
                 std::ssize(tokens()));
        CardTile* other = table.tile([](const TableCard& card) { return card.isOnALine() && !card.clicks.empty(); });
        table.click(other);
        QVERIFY(std::ranges::count(tokens(), other->card().place, &PlacedToken::target) > 0);
        QCOMPARE(other->card().tag.kind, Tag::Kind::Outcome);

        table.playOnUntil([&] { return table.result().contains("blocked"); });
        QVERIFY(table.result().contains("only a breakthrough does"));
        table.type(Qt::Key_Escape);
        QVERIFY(table.result().isEmpty());
    }

    void skippingFreePointsOrLosingAsksFirst() {
        const Strolling table;
        table.open(8, 4, 8);
        table.playOnUntil([&] { return table.answer("No attack: skip") != nullptr; });
        std::size_t moves = table.match().length();
        table.click(table.answer("No attack: skip"));
        QVERIFY(table.prompt().contains("free VP"));
        table.type(Qt::Key_Space);
        QCOMPARE(table.match().length(), moves);
        QVERIFY(table.label("main").startsWith("Attack"));

        table.open(8, 4, 8);
        table.playOnUntil([&] { return table.asks(Step::Respond) && table.aide().draft() != nullptr; });
        table.controller().becomeSandbox();
        QVERIFY(table.controller().play(Edit::setVp(1, 9)));
        table.wait();
        moves = table.match().length();
        QVERIFY(table.label("main").startsWith("Defend"));
        QVERIFY(table.label("other-1").contains(QRegularExpression(R"(^Let it through: \d VP \(9 → 1\d\)$)")));
        table.type(Qt::Key_D);
        QVERIFY(table.prompt().contains("loses the game"));
        QCOMPARE(table.match().length(), moves);
        table.goAheadIfAsked();
        QCOMPARE(table.match().outcome()->winner, Seat{1});
    }
};

ORBAT_TEST(EaseTest)
#include "ease_test.moc"
