#include "core/games/hoi/bots/standard_bot.h"
#include "core/games/hoi/frames/frame.h"
#include "core/games/hoi/match/match.h"
#include "core/support/fields.h"
#include "tests/core/games/hoi/random_game.h"
#include "tests/core/games/hoi/scenario.h"

#include <numeric>
#include <set>
#include <tuple>

namespace orbat::test {

namespace {

/// A game under way, with all its events.
struct Playthrough {
    Playthrough(const hoi::Game& rules, std::uint64_t seed) : game(&rules), state(rules.start(seed, &events)) {}

    void play(hoi::Action action) { game->apply(state, action, &events); }
    [[nodiscard]] hoi::Frame frame(Seat seat, std::size_t firstNew = 0) const {
        return {*game, state, seat, events, firstNew};
    }

    /// Half the bot's moves, so that battles come about, and half random ones.
    [[nodiscard]] hoi::Action someMove(const hoi::StandardBot& bot, Random& random) const {
        hoi::ActionList list;
        game->legalActions(state, list);
        const std::span<const hoi::Action> legal(list.data(), list.size());
        return random.coin() ? bot.choose(game->view(state, state.toAct), legal, random)
                             : purposefulMove(legal, random);
    }

    const hoi::Game* game;
    hoi::Events events;
    hoi::State state;
};

void forEachMention(hoi::Event& event, const std::function<void(hoi::Mention&)>& visit) {
    std::visit([&](auto& what) { forEachField<hoi::Mention>(what, visit); }, event.what);
}

/// The same game as far as `seat` can tell. The opponent has another hand, deck and face-down units, drew its cards in
/// another order, and did other things in secret. Both decks and the coins will fall otherwise.
Playthrough withOtherSecrets(Playthrough twin, Seat seat, Random& random) {
    const hoi::Game& game = *twin.game;
    twin.state = game.imagine(game.view(twin.state, seat), random);
    hoi::Player& other = twin.state.players[opponentOf(seat)];
    std::vector<hoi::Serial> serials(other.lastSerial);
    std::iota(serials.begin(), serials.end(), hoi::Serial{1});
    random.shuffle(serials);
    serials.insert(serials.begin(), hoi::noSerial);
    const auto renumber = [&](auto& copies) {
        for (std::size_t index = 0; index < copies.size(); ++index)
            copies.set(index, {copies[index], serials[copies.copyAt(index).serial]});
    };
    renumber(other.hand);
    renumber(other.assets.inPlay);
    renumber(other.assets.activeHqs);
    renumber(other.assets.discards);
    for (hoi::Serial& serial : other.army.serials)
        serial = serials[serial];
    const auto anyCard = [&] { return static_cast<hoi::CardId>(random.below(game.cardCount())); };
    for (hoi::CardId& card : other.attackedInHand)
        card = anyCard();
    for (hoi::Event& event : twin.events) {
        forEachMention(event, [&](hoi::Mention& mention) {
            if (mention.owner != seat)
                mention = {mention.sight == hoi::Sight::Open ? mention.card : anyCard(), serials[mention.serial],
                           mention.owner, mention.sight};
        });
    }
    return twin;
}

/// Tells a seat's optional steps apart.
auto momentOf(const hoi::State& state) {
    return std::tuple(state.round, state.toAct, state.step, state.battle.fighting ? state.battle.range : Range(),
                      state.battle.swapper, state.pending.size(), state.pending.empty() ? 0 : state.pending[0].times);
}

/// The serials of a seat's cards that did more than sit in the hand.
std::set<hoi::Serial> serialsUsed(hoi::Events events, Seat seat) {
    std::set<hoi::Serial> used;
    for (hoi::Event& event : events)
        if (!event.as<hoi::event::Drew>() && !event.as<hoi::event::Found>())
            forEachMention(event, [&](hoi::Mention& mention) {
                used.insert(mention.owner == seat ? mention.serial : hoi::noSerial);
            });
    return used;
}

/// All that a table does with a frame, in words.
std::string drawn(const hoi::Game& game, const hoi::Frame& frame) {
    const hoi::View view = frame.view(game);
    std::string text = game.prompt(view).text.english();
    for (const SketchLine& line : sketchOf(game, view))
        text += line.text.english();
    for (const hoi::Action action : frame.legalActions())
        text += game.spell(action) + game.describe(view, action).english();
    for (const hoi::Event& event : frame.events())
        text += narrate(game, event, frame.seat()).value_or(LogLine()).text.english();
    return text;
}

hoi::Action anyAction(Random& random) {
    const auto upTo = [&](std::size_t bound) { return static_cast<std::uint8_t>(random.below(bound)); };
    return {static_cast<hoi::Verb>(upTo(allOf<hoi::Verb>().size())), upTo(random.coin() ? 6 : 28),
            upTo(random.coin() ? 1 : 4)};
}

std::string wordsOf(const std::optional<Refusal>& refusal) {
    return refusal ? cite(*refusal).english() : "legal";
}

/// Plays games with random cards, and shows `look` one position in `every`.
template <class Look>
void sampleGames(int games, std::size_t every, Look look) {
    for (std::uint64_t seed = 0; std::cmp_less(seed, gamesToPlay(games)); ++seed) {
        const hoi::Game game = randomGame(seed);
        const hoi::StandardBot bot(game);
        Random random(seed);
        for (Playthrough run(game, seed); !QTest::currentTestFailed(); run.play(run.someMove(bot, random))) {
            if (run.state.outcome || random.below(every) == 0)
                look(std::as_const(run), static_cast<Seat>(random.below(2)), random);
            if (run.state.outcome)
                break;
        }
    }
}

} // namespace

class FrameTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void secretsChangeNoByte() {
        int faceDown = 0;
        int toldApart = 0;
        sampleGames(60, 10, [&](const Playthrough& run, Seat seat, Random& random) {
            const Playthrough twin = withOtherSecrets(run, seat, random);
            QVERIFY(run.frame(seat).write() == twin.frame(seat).write());
            faceDown += int{run.state.players[opponentOf(seat)].army.faceDown.any()};
            toldApart += int{run.frame(opponentOf(seat)).write() != twin.frame(opponentOf(seat)).write()};
        });
        QVERIFY2(faceDown > 50 && toldApart > 500, qPrintable(QString("%1, %2").arg(faceDown).arg(toldApart)));
    }

    /// Here the rules play both games. The second player makes the same moves, but the cards that it never uses are
    /// others, and its serials are mixed up. So it may be asked more or less often, and then passes.
    void anotherHandGivesTheSameFramesAllGameLong() {
        int compared = 0;
        int extraPasses = 0;
        for (std::uint64_t seed = 0; std::cmp_less(seed, gamesToPlay(240)); ++seed) {
            const hoi::Game game = randomGame(4 * seed); // Words can ask about a hand, and so tell of it.
            const auto tellsOfHand = [](const hoi::EffectFacts& effect) {
                return effect.cards.where == Where::Hand && effect.operation != Operation::Discard;
            };
            if (std::ranges::any_of(game.tables().effects, tellsOfHand))
                continue;
            const hoi::StandardBot bot(game);
            Random random(seed);
            Playthrough whole(game, seed);
            std::vector<hoi::Action> moves;
            while (!whole.state.outcome)
                whole.play(moves.emplace_back(whole.someMove(bot, random)));
            const std::set<hoi::Serial> used = serialsUsed(whole.events, 1);

            Playthrough run(game, seed);
            Playthrough twin(game, seed);
            std::size_t told = 0;
            for (auto move = moves.begin(); move != moves.end(); run.play(*move++)) {
                if (run.state.toAct == 1 && *move == hoi::Action::done())
                    continue;
                for (; twin.state.toAct == 1 && momentOf(twin.state) != momentOf(run.state); ++extraPasses) {
                    QVERIFY2(game.isLegal(twin.state, hoi::Action::done()),
                             qPrintable(QString("Seed %1: %2, %3")
                                            .arg(seed)
                                            .arg(spell(twin.state.step).data(), spell(run.state.step).data())));
                    twin.play(hoi::Action::done());
                }
                const hoi::Hand& truth = run.state.players[1].hand;
                hoi::Hand& hand = twin.state.players[1].hand;
                QCOMPARE(hand.size(), truth.size());
                for (std::size_t index = 0; index < hand.size(); ++index) {
                    const hoi::Copy mixed = hand.copyAt(random.below(index + 1));
                    const bool needed = used.contains(truth.copyAt(index).serial) || !game.isLegal(twin.state, *move) ||
                                        run.state.players[1].attackedInHand.contains(truth[index]);
                    const hoi::Serial own = hand.copyAt(index).serial;
                    for (std::size_t other = 0; other < index; ++other)
                        if (hand.copyAt(other) == mixed)
                            hand.set(other, {mixed.card, own});
                    hand.set(index, {needed ? truth[index] : static_cast<hoi::CardId>(random.below(game.cardCount())),
                                     mixed.serial});
                }
                if (run.state.toAct == 0) {
                    QVERIFY2(run.frame(0, told).write() == twin.frame(0, told).write(),
                             qPrintable(QString("Seed %1, move %2").arg(seed).arg(move - moves.begin())));
                    told = run.events.size();
                    ++compared;
                }
                QVERIFY(game.isLegal(twin.state, *move));
                twin.play(*move);
            }
        }
        QVERIFY2(compared > 3000 && extraPasses > 100, qPrintable(QString("%1, %2").arg(compared).arg(extraPasses)));
    }

    void aFrameThatIsReadBackAnswersAsTheHostDoes() {
        sampleGames(40, 8, [](const Playthrough& run, Seat seat, Random& random) {
            const hoi::Game& game = *run.game;
            const hoi::Frame sent = run.frame(seat, run.events.size() - std::min<std::size_t>(run.events.size(), 12));
            const Result<hoi::Frame> read = hoi::Frame::read(game, sent.write());
            VERIFY_OK(read);
            QCOMPARE(drawn(game, *read), drawn(game, sent));
            if (run.state.toAct != seat || run.state.outcome) {
                QVERIFY(read->legalActions().empty());
                return;
            }
            hoi::ActionList legal;
            game.legalActions(run.state, legal);
            QVERIFY(std::ranges::equal(read->legalActions(), legal));
            for (int probe = 0; probe < 20; ++probe) {
                const hoi::Action action = anyAction(random);
                QCOMPARE(wordsOf(read->whyNot(game, action)), wordsOf(game.whyNot(run.state, action)));
            }
        });
    }

    void damagedBytesAreRefusedOrHarmless() {
        std::array<int, 2> accepted{};
        sampleGames(25, 25, [&](const Playthrough& run, Seat seat, Random& random) {
            const hoi::Game& game = *run.game;
            const std::string bytes =
                run.frame(seat, run.events.size() - std::min<std::size_t>(run.events.size(), 6)).write();
            VERIFY_FAILS(hoi::Frame::read(game, bytes.substr(0, 1 + random.below(bytes.size() - 1))), "damaged");
            VERIFY_FAILS(hoi::Frame::read(game, bytes + '\0'), "damaged");
            VERIFY_FAILS(hoi::Frame::read(game, '\x7F' + bytes.substr(1)), "another version");
            for (int tries = 0; tries < 25; ++tries) {
                std::string damaged = bytes;
                damaged[random.below(bytes.size())] = static_cast<char>(random.below(random.coin() ? 20 : 256));
                const Result<hoi::Frame> read = hoi::Frame::read(game, damaged);
                ++accepted[read ? 1 : 0];
                if (read)
                    QVERIFY(!drawn(game, *read).empty() && !wordsOf(read->whyNot(game, anyAction(random))).empty());
            }
        });
        QVERIFY(accepted[0] > 1000 && accepted[1] > 1000);
    }

    void eachCardIsInOnePlaceUnderOneSerial() {
        sampleGames(40, 10, [](const Playthrough& run, Seat seat, Random& /*random*/) {
            std::map<hoi::Serial, hoi::CardId> named;
            for (hoi::Event event : run.events) {
                forEachMention(event, [&](hoi::Mention& mention) {
                    if (mention.owner == seat && mention.serial != hoi::noSerial)
                        QCOMPARE(named.try_emplace(mention.serial, mention.card).first->second, mention.card);
                });
            }
            const hoi::Player& player = run.state.players[seat];
            const auto find = [&](hoi::Copy copy) {
                QVERIFY(named.contains(copy.serial) && named.extract(copy.serial).mapped() == copy.card);
            };
            const auto findAll = [&](const auto&... zones) {
                (
                    [&](const auto& zone) {
                        for (std::size_t index = 0; index < zone.size(); ++index)
                            find(zone.copyAt(index));
                    }(zones),
                    ...);
            };
            findAll(player.hand, player.assets.inPlay, player.assets.activeHqs, player.assets.discards);
            for (const hoi::Place place : player.army.occupied)
                find(player.army.copyAt(place));
        });
    }

    void anOpponentFollowsACardOnTheTableButNotThroughTheHand() {
        Scenario game({.rules = RuleSet::Classic});
        game.field("rifles", "dummy").add(1, "hand", "tank").passTo(hoi::Step::Battle);
        const auto serialAt = [&](Seat viewer, hoi::Place place) {
            return hoi::Frame(game.game, game.state, viewer, game.log, 0).view(game.game).army(0).serials[place];
        };
        const hoi::Serial rifles = serialAt(1, 0);
        game.play("attack @melee, commit 1 1, done, defend, commit 1 1, done, commit-from-hand 2 @tank");
        const std::array tank{serialAt(0, 1), serialAt(1, 1)};
        game.endBattle().endRound().passTo(hoi::Step::Armament).edit("resource 1 factory 9 9").play("play front @tank");
        QCOMPARE(serialAt(1, 0), rifles);
        QCOMPARE(serialAt(0, 1), tank[0]);
        QVERIFY(serialAt(1, 1) != tank[1]);
    }
};

ORBAT_TEST(FrameTest)

} // namespace orbat::test

#include "frame_test.moc"
