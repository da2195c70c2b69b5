#include "core/lab/runs/shards.h"
#include "tests/support/test.h"

#include <cmath>

using namespace orbat;
using namespace orbat::lab;

class RunsTest : public QObject {
    Q_OBJECT

    static Tally madeUpGames(GameRange range, int threads = 1) {
        Progress progress;
        return *sumOver(range, threads, progress, Tally{}, [](Tally& tally, std::int64_t index) {
            Random random(deriveSeed(5, static_cast<std::uint64_t>(index)));
            const auto end = static_cast<Seat>(random.below(4));
            tally.add({index,
                       {end < 2 ? std::optional(end) : std::nullopt, end == 3, static_cast<int>(random.below(30))},
                       100});
        });
    }

    static std::vector<ShardFile> shardsOf(std::int64_t games, int count) {
        std::vector<ShardFile> shards;
        for (int index = count; index > 0; --index) {
            const Shard shard{index, count};
            shards.push_back({std::to_string(index) + ".json",
                              {{.id = "run", .games = games}, shard, madeUpGames(shard.of(games))}});
        }
        return shards;
    }

    static bool within(double value, double expected) { return std::abs(value - expected) < 5e-4; }

private Q_SLOTS:
    void intervalsMatchWorkedValues() {
        const Estimate share = Share{81, 263}.estimate();
        QVERIFY(within(share.low, 0.2553) && within(share.high, 0.3662));
        const Estimate none = Share{0, 20}.estimate();
        QVERIFY(none.low == 0 && within(none.high, 0.1611));
        const Estimate gap = difference(Share{56, 70}, Share{48, 80});
        QVERIFY(within(gap.low, 0.0524) && within(gap.high, 0.3339));
        Mean mean;
        for (const int value : {2, 4, 4, 4, 5, 5, 7, 9})
            mean.add(value);
        QVERIFY(std::abs(mean.estimate().margin() - 1.7875) < 2e-3);
    }

    void anIntervalHoldsTheTruthNineteenTimesInTwenty() {
        Random random(3);
        int held = 0;
        for (int run = 0; run < 2000; ++run) {
            Share share;
            for (int game = 0; game < 200; ++game)
                share.add(random.below(10) < 3);
            held += share.estimate().low <= 0.3 && 0.3 <= share.estimate().high ? 1 : 0;
        }
        QVERIFY2(held > 1860 && held < 1940, std::to_string(held).c_str());
    }

    void winsAreBySideWhileSeatsAlternate() {
        Tally tally;
        for (std::int64_t game = 0; game < 3; ++game)
            tally.add({game, {.winner = Seat{0}}});
        QCOMPARE(tally.wins, (std::array<std::int64_t, 2>{2, 1}));
        QCOMPARE(tally.winsBySeat, (std::array<std::int64_t, 2>{3, 0}));
    }

    void threadsDoNotShow() {
        const Tally alone = madeUpGames({0, 5000});
        QCOMPARE(alone.wins[0] + alone.wins[1] + alone.draws + alone.capped, 5000);
        for (const int threads : {2, 3, 16})
            QCOMPARE(madeUpGames({0, 5000}, threads), alone);
    }

    void cancellingStopsTheWork() {
        Progress progress;
        QVERIFY(
            !sumOver({0, mostGames}, 2, progress, 0, [&](int& /*sum*/, std::int64_t /*index*/) { progress.cancel(); }));
        QVERIFY(progress.done() <= 2);
    }

    void shardsMergeToTheWholeRun() {
        for (const int count : {1, 7, 150}) {
            const auto whole = mergeShards(shardsOf(101, count));
            VERIFY_OK(whole);
            QCOMPARE(whole->tally, madeUpGames({0, 101}));
        }
    }

    void mergeRefusesMissingRepeatedAndForeignShards() {
        std::vector<ShardFile> shards = shardsOf(100, 8);
        VERIFY_FAILS(mergeShards(std::vector{shards[1], shards[2], shards[6]}), "missing: 1, 3-5, 8.");
        shards.push_back(shards[0]);
        VERIFY_FAILS(mergeShards(shards), "Shard 8 is repeated");
        shards.back().result.run.id = "other";
        VERIFY_FAILS(mergeShards(shards), "another run");
        shards.back() = shardsOf(100, 9).front();
        VERIFY_FAILS(mergeShards(shards), "another run");
    }

    void readsShards() {
        QCOMPARE(parseShard("3/8").value(), (Shard{3, 8}));
        for (const char* wrong : {"0/8", "9/8", "3", "3/", "/8", "-1/8", "1/2/3", "1/99999999999", ""})
            VERIFY_FAILS(parseShard(wrong), "is not a shard");
    }
};

ORBAT_TEST(RunsTest)
#include "runs_test.moc"
