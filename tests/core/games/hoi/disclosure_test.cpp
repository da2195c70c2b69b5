#include "core/games/hoi/friends/disclosure.h"
#include "core/games/hoi/friends/setups.h"
#include "core/support/fields.h"
#include "tests/core/games/hoi/random_game.h"
#include "tests/support/ability_games.h"
#include "tests/support/test.h"

#include <set>

namespace orbat::test {

namespace {

/// A host's match, and the guest's picture of it.
struct ToldGame {
    ToldGame(const CardSetup& setup, std::uint64_t seed)
        : whole(must(hoi::Game::create(
                    setup, hoi::seatingOf({.players = {PlayerKind::Friend, PlayerKind::Human}, .cards = setup}))),
                {.seed = seed, .players = {PlayerKind::Human, PlayerKind::Human}, .cards = setup}),
          told(whole, hoi::guestSeat), last(must(told.next())),
          seen(must(hoi::SeenMatch::start(last, hoi::guestSeat))) {}

    /// The guest's moves go by their spelling, as over the network.
    void playSomething(Random& random) {
        const std::vector<hoi::Action> legal =
            whole.toAct() == hoi::guestSeat ? seen->frame(hoi::guestSeat).legalActions() : whole.legalActions();
        Move move = Move::of(purposefulMove(legal, random));
        if (whole.toAct() == hoi::guestSeat)
            move = told.meant(seen->spell(random.coin() ? seen->choiceOf(PlayerKind::Standard) : move));
        else if (random.coin())
            move = whole.choiceOf(PlayerKind::Standard);
        if (const std::optional<Refusal> refusal = whole.play(move))
            qFatal("%s", refusal->reason.english().c_str());
        if (!whole.outcome())
            must(seen->take(last = must(told.next())));
    }

    hoi::CardMatch whole;
    hoi::Disclosure told;
    hoi::Tidings last;
    std::unique_ptr<hoi::SeenMatch> seen;
};

/// Each card is in only one deck, so that there is much to hide.
CardSetup withSeparateDecks(CardSetup setup) {
    for (const Seat seat : {hoi::hostSeat, hoi::guestSeat}) {
        setup.decks[seat].name.clear();
        for (std::size_t entry = 0; entry < setup.decks[seat].main.size(); ++entry)
            setup.decks[seat].main[entry].count = entry % 2 == seat ? 4 : 0;
        std::erase_if(setup.decks[seat].main, [](const DeckEntry& entry) { return entry.count == 0; });
    }
    return setup;
}

/// Each game lists a unit's new traits in its own order.
std::string inOneOrder(const std::string& line) {
    return QString::fromStdString(line).replace("Lucky, Drilled", "Drilled, Lucky").toStdString();
}

/// The log from a position on, the table and the choices, all in words.
std::string allThatShows(const Match& match, std::size_t from) {
    std::string text;
    for (const LogLine& line : match.log(hoi::guestSeat, from))
        text += std::to_string(line.position) + ' ' + line.text.english() + '\n';
    std::multiset<std::string> lines;
    for (const SketchLine& line : match.sketch(hoi::guestSeat))
        lines.insert(inOneOrder(line.text.english()));
    for (const Move& move : match.toAct() == hoi::guestSeat ? match.legalMoves() : std::vector<Move>())
        lines.insert(match.describe(move).english());
    for (const std::string& line : lines)
        text += line + '\n';
    return text;
}

CardSetup oneDeck(const char* yaml, Seat seat) {
    const CardYaml file = must(readCardYaml(yaml, "cards.yaml"));
    std::array<Deck, 2> decks;
    for (const Card& card : file.cards)
        decks[seat].main.push_back({card.name, card.ref(), 6});
    return captureSetup(Catalogue({file.set}, file.cards), {.id = "test", .name = "Test", .minCards = 1}, decks);
}

constexpr const char* hostsCards = R"(format: 1
set: {id: mine, name: Mine}
traits: [{id: drilled, name: Drilled, ability: "Pay 1 supply: Draw a card."}, {id: ghostly, name: Ghostly, reminder: Boo}]
cards:
- {name: Rifles, kind: unit, types: [infantry], armor: 3}
- {name: Depot, kind: economy, provides: {supply: 1}}
- {name: School, kind: hq, phases: [armament], persistent: true, ability: "Enemy infantry have Drilled."}
- {name: Wraith, kind: unit, types: [tank], traits: [ghostly], ability: "Whistle a march."}
- {name: Raid, kind: doctrine, attacker: {front: [any]}, defender: {front: [any]}, breakthrough: [{vp: 1}]}
)";

constexpr const char* guestsCards = R"(format: 1
set: {id: mine, name: Mine}
traits: [{id: lucky, name: Lucky, ability: "Pay 1 supply: Gain 1 VP."}]
cards:
- {name: Rifles, kind: unit, types: [infantry]}
- {name: Depot, kind: economy, provides: {supply: 1}}
- {name: Shrine, kind: hq, phases: [armament], persistent: true, ability: "Your infantry have Lucky."}
- {name: Raid, kind: doctrine, attacker: {front: [any]}, defender: {front: [any]}, breakthrough: [{vp: 1}]}
)";

} // namespace

class DisclosureTest : public QObject {
    Q_OBJECT

    /// Plays, and compares what the guest is shown with what a player at the host's own table would be.
    static void compareAllGameLong(const CardSetup& setup, std::uint64_t seed, std::size_t moves) {
        ToldGame game(setup, seed);
        Random random(seed);
        std::set<CardRef> shown;
        for (const hoi::CardId card : hoi::cardsKnownAtFirst(setup, hoi::guestSeat))
            shown.insert(setup.cards[card].ref());
        for (; !game.whole.outcome() && game.whole.position() < moves; game.playSomething(random)) {
            const std::size_t position = game.whole.position();
            QCOMPARE(allThatShows(*game.seen, position), allThatShows(game.whole, position));
            // Events are an independent witness of what has been face up.
            const hoi::Frame frame = game.whole.frame(hoi::guestSeat, position);
            for (const hoi::Event& event : frame.events()) {
                const auto note = [&](const hoi::Mention& mention) {
                    if (mention.card != hoi::noCard)
                        shown.insert(setup.cards[mention.card].ref());
                };
                std::visit([&](const auto& what) { forEachField<hoi::Mention>(what, note); }, event.what);
            }
            const hoi::Player& host = frame.seen().players[hoi::hostSeat];
            for (const hoi::CardId card : host.hand)
                if (card != hoi::noCard)
                    shown.insert(setup.cards[card].ref());
            host.deck.forEach([&](hoi::CardId card) { shown.insert(setup.cards[card].ref()); });
            for (const Card& card : game.seen->record().cards->cards)
                QVERIFY2(shown.contains(card.ref()), card.name.c_str());
        }
        if (!game.whole.outcome()) {
            const auto again = must(hoi::SeenMatch::start(game.seen->whole(), hoi::guestSeat));
            QCOMPARE(allThatShows(*again, 0), allThatShows(game.whole, 0));
        }
    }

private Q_SLOTS:
    void theGuestSeesTheSameGameWithOnlyTheCardsShown() {
        for (std::uint64_t seed = 0; std::cmp_less(seed, gamesToPlay(16)) && !QTest::currentTestFailed(); ++seed)
            compareAllGameLong(withSeparateDecks(randomGame(seed).setup()), seed, 200);
    }

    void theOrderOfTheCardsChangesNoGame() {
        for (std::uint64_t seed = 0; std::cmp_less(seed, gamesToPlay(8)); ++seed) {
            const CardSetup setup = withSeparateDecks(randomGame(seed).setup());
            ToldGame game(setup, seed);
            for (Random random(seed); !game.whole.outcome() && game.whole.position() < 150;)
                game.playSomething(random);
            ToldGame reordered(*hoi::withCardsFirst(game.whole.record(), game.seen->record().cards->cards).cards, seed);
            QVERIFY(game.seen->continuesIn(reordered.whole.game().setup()));
            VERIFY_OK(reordered.whole.playAll(game.whole.record().moves));
            QCOMPARE(allThatShows(reordered.whole, 0), allThatShows(game.whole, 0));
        }
    }

    void traitsThatHiddenCardsGiveChangeNothingUntilTheyShow() {
        const CardSetup both =
            hoi::joinSetups(oneDeck(hostsCards, hoi::hostSeat), oneDeck(guestsCards, hoi::guestSeat));
        CardSetup hostFirst = both; // The hidden card's trait then comes before the guest's own.
        std::ranges::reverse(hostFirst.cards);
        for (std::uint64_t seed = 0; seed < 6 && !QTest::currentTestFailed(); ++seed)
            compareAllGameLong(seed % 2 == 0 ? both : hostFirst, seed, 150);
    }

    void theFirstTidingsDoNotDependOnTheHostsCards() {
        const CardSetup guest = oneDeck(guestsCards, hoi::guestSeat);
        CardSetup host = oneDeck(hostsCards, hoi::hostSeat);
        const ToldGame one(hoi::joinSetups(host, guest), 1);
        host = oneDeck(abilityCards, hoi::hostSeat);
        host.decks[hoi::hostSeat].main.erase(host.decks[hoi::hostSeat].main.begin(),
                                             host.decks[hoi::hostSeat].main.end() - 5);
        host.decks[hoi::hostSeat].main[0] = {"Raid", {"t", "raid"}, 6};
        const ToldGame other(hoi::joinSetups(host, guest), 2);
        QVERIFY(one.last.setup == other.last.setup);
        QCOMPARE(one.last.frame, other.last.frame);
        QVERIFY(one.last.setup->unplayed.empty());
        QCOMPARE(one.last.setup->sets.at(0).traits.size(), 1U);
    }

    void eachPlayerKeepsTheirOwnEditionOfACard() {
        const CardSetup both =
            hoi::joinSetups(oneDeck(hostsCards, hoi::hostSeat), oneDeck(guestsCards, hoi::guestSeat));
        const hoi::Game game = must(hoi::Game::create(both));
        const auto armorOfRifles = [&](Seat seat) {
            const auto entry = std::ranges::find(both.decks[seat].main, "Rifles", &DeckEntry::name);
            return game.card(game.find(entry->card)).armor;
        };
        QCOMPARE(armorOfRifles(hoi::hostSeat), 3);
        QCOMPARE(armorOfRifles(hoi::guestSeat), 1);
        QCOMPARE(game.cardCount(), 7U); // The depot and the raid are shared.
    }

    void aHiddenCardCannotBeNamedInAMove() {
        const ToldGame game(hoi::joinSetups(oneDeck(hostsCards, hoi::hostSeat), oneDeck(guestsCards, hoi::guestSeat)),
                            1);
        QVERIFY(!game.whole.parse("edit add 2 hand mine/wraith").empty());
        QVERIFY(game.told.meant("edit add 2 hand mine/wraith").empty());
        QVERIFY(!game.told.meant("edit add 2 hand mine/shrine").empty());
    }

    void tidingsThatDoNotFollowAreRefused() {
        ToldGame game(withSeparateDecks(randomGame(1).setup()), 1);
        Random random(1);
        while (game.last.setup)
            game.playSomething(random);
        const std::string before = allThatShows(*game.seen, 0);
        VERIFY_FAILS(game.seen->take(game.last), "damaged");
        hoi::Tidings wrong = game.seen->whole();
        ++wrong.eventCounts.back();
        VERIFY_FAILS(game.seen->take(wrong), "damaged");
        wrong = game.seen->whole();
        std::swap(wrong.setup->cards[0], wrong.setup->cards[1]);
        VERIFY_FAILS(game.seen->take(wrong), "damaged");
        VERIFY_FAILS(hoi::SeenMatch::start(game.seen->whole(), hoi::hostSeat), "damaged");
        QCOMPARE(allThatShows(*game.seen, 0), before);
    }
};

ORBAT_TEST(DisclosureTest)

} // namespace orbat::test

#include "disclosure_test.moc"
