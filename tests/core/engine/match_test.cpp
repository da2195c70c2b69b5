#include "core/bots/make_bot.h"
#include "core/engine/host.h"
#include "core/engine/rulebook.h"
#include "tests/support/test.h"

using namespace orbat;

namespace {

/// Take one or two from a heap; whoever takes the last wins. With one left, the move is forced.
struct Heap {
    struct State {
        int left = 0;
        Seat toAct = 0;
        bool operator==(const State&) const = default;
    };
    using Action = int;
    using ActionList = std::vector<int>;
    using View = State;
    using Event = Remark;
    struct Edit {
        int left = 0;
    };
    static constexpr std::string_view id = "heap";
    static constexpr int rulesVersion = 1;

    static State start(std::uint64_t seed, Remarks* log) {
        log->push_back({.text = Message::verbatim("Start"), .heading = true});
        return {static_cast<int>(seed)};
    }
    static std::optional<Outcome> outcome(State state) {
        return state.left > 0 ? std::nullopt : std::optional(Outcome{opponentOf(state.toAct)});
    }
    static int round(State /*state*/) { return 1; }
    static Seat toAct(State state) { return state.toAct; }
    static void legalActions(State state, ActionList& actions) {
        actions = state.left > 1 ? ActionList{1, 2} : ActionList{1};
    }
    static std::optional<Refusal> whyNot(State state, int taken) {
        return taken >= 1 && taken <= std::min(2, state.left)
                   ? std::nullopt
                   : std::optional(Refusal{"1.1", Message::verbatim("Too many.")});
    }
    static void apply(State& state, int taken, Remarks* log) {
        if (log)
            log->push_back(
                {.text = Message::verbatim("some"), .actor = state.toAct, .secret = Message::verbatim(spell(taken))});
        state = {state.left - taken, opponentOf(state.toAct)};
    }
    static std::optional<Refusal> applyEdit(State& state, Edit edit, Remarks* /*log*/) {
        if (edit.left <= 0)
            return Refusal{{}, Message::verbatim("Too few.")};
        state.left = edit.left;
        return std::nullopt;
    }
    static std::string spellEdit(Edit /*edit*/) { return "refill"; }
    static std::optional<Edit> parseEdit(std::string_view text) {
        return text == "refill" ? std::optional(Edit{20}) : std::nullopt;
    }
    static View view(State state, Seat /*seat*/) { return state; }
    static State imagine(View view, Random& /*random*/) { return view; }
    static std::string spell(int taken) { return std::to_string(taken); }
    static std::optional<int> parse(std::string_view text) {
        return !text.empty() && text.back() >= '0' && text.back() <= '9' ? std::optional(text.back() - '0')
                                                                         : std::nullopt;
    }
    static Message describe(View /*view*/, int taken) { return Message::verbatim("Take " + spell(taken)); }
};

std::unique_ptr<Host<Heap>> heapOf(int size, PlayerKind second = PlayerKind::Human) {
    const MatchKit<Heap> kit{[](const Heap& heap, PlayerKind /*kind*/) { return quickBot(heap, RandomBot<Heap>()); },
                             nullptr,
                             [](const Heap& /*heap*/, Seat seat) {
                                 return LogLine{Message::verbatim("Given up"), "1.2", seat};
                             }};
    return std::make_unique<Host<Heap>>(
        std::make_shared<Heap>(), kit,
        SavedGame{.seed = static_cast<std::uint64_t>(size), .players = {PlayerKind::Human, second}});
}

using Moves = std::vector<std::string>;

} // namespace

class MatchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRefusedMoveChangesNothingEvenWhenRewound() {
        const auto match = heapOf(9);
        VERIFY_OK(match->playAll(Moves{"1", "2"}));
        match->seek(1);
        QCOMPARE(cite(*match->play("7")).english(), "Too many. (rule 1.1)");
        QVERIFY(match->play("nonsense"));
        QCOMPARE(match->record().moves, (Moves{"1", "2"}));
        QCOMPARE(match->view(0).left, 8);
    }

    void seekingLosesNothing() {
        const auto match = heapOf(4);
        VERIFY_OK(match->playAll(Moves{"2", "2"}));
        match->seek(1);
        QVERIFY(!match->outcome() && match->isFinished());
        QCOMPARE(match->log(0, 0, match->position()).size(), 2U);
        QCOMPARE(match->log(0).size(), 3U);
        match->seek(99);
        QCOMPARE(match->outcome()->winner, Seat{1});
        QVERIFY(match->play("1"));
        QVERIFY(match->legalMoves().empty());
    }

    void aMoveInThePastBranchesAndTheOldLineStaysAtHand() {
        const auto match = heapOf(9);
        VERIFY_OK(match->playAll(Moves{"1", "1", "1"}));
        match->seek(1);
        QVERIFY(!match->play(2));
        QCOMPARE(match->record().moves, (Moves{"1", "2"}));
        QCOMPARE(match->log(0).size(), 3U);
        match->switchBranch();
        QCOMPARE(match->record().moves, (Moves{"1", "1", "1"}));
        QCOMPARE(match->log(0).size(), 4U);
        match->switchBranch();
        QCOMPARE(match->record().moves, (Moves{"1", "2"}));
    }

    void takingBackSkipsBotsAndForcedSteps() {
        const auto match = heapOf(12, PlayerKind::Random);
        QVERIFY(!match->previousDecision());
        for (int turn = 0; turn < 2; ++turn) {
            QVERIFY(!match->runsByItself() && !match->play(1));
            QVERIFY(match->runsByItself() && !match->step());
        }
        QCOMPARE(match->previousDecision(), 2U);
        match->seek(0);
        QCOMPARE(match->nextDecision(), 2U);

        const auto forced = heapOf(3);
        QVERIFY(!forced->play(2) && forced->runsByItself() && !forced->step());
        QCOMPARE(forced->previousDecision(), 0U);
    }

    void aThoughtOutlivesItsMatchAndIsRepeatable() {
        for (int size = 5; size < 25; ++size) {
            const Thought thought = heapOf(size)->think(PlayerKind::Random);
            QCOMPARE(*thought(Progress()).as<int>(), *heapOf(size)->choiceOf(PlayerKind::Random).as<int>());
        }
    }

    void movesAreRecordedInTheirFixedSpelling() {
        const auto match = heapOf(9);
        QVERIFY(!match->play("take 2"));
        QCOMPARE(match->record().moves, Moves{"2"});
    }

    void secretsGoToTheirActorAlone() {
        const auto match = heapOf(9);
        QVERIFY(!match->play(2));
        QCOMPARE(match->log(0).back().text.english(), "2");
        QCOMPARE(match->log(1).back().text.english(), "some");
    }

    void onlyASandboxTakesEdits() {
        const auto match = heapOf(9);
        QVERIFY(match->play("edit refill"));
        match->becomeSandbox();
        QVERIFY(match->play("edit nonsense") && match->play(Move::of(Heap::Edit{0})));
        QCOMPARE(match->view(0).left, 9);
        QVERIFY(!match->play("edit refill"));
        QCOMPARE(match->view(0).left, 20);
    }

    void sentencesThatAreNotPlayedAllowEditsWithoutASandbox() {
        Host<Heap> match(std::make_shared<Heap>(), {}, {.seed = 9, .cards = CardSetup{.unplayed = {"Sing."}}});
        QVERIFY(!match.play("edit refill"));
        QCOMPARE(match.view(0).left, 20);
        QVERIFY(!match.record().sandbox);
    }

    void whoeverDecidesMayConcedeAndTakeItBack() {
        const auto match = heapOf(9);
        VERIFY_OK(match->playAll(Moves{"1", "concede"}));
        QVERIFY(match->isConceded());
        QCOMPARE(match->outcome(), (Outcome{.winner = 0, .rounds = 1}));
        QCOMPARE(match->record().moves, (Moves{"1", "concede"}));
        QCOMPARE(match->log(0).back().actor, Seat{1});
        QVERIFY(match->legalMoves().empty() && match->play(1) && match->play("concede"));
        match->seek(match->previousDecision().value());
        QVERIFY(!match->outcome() && !match->isConceded() && match->isFinished());
        QCOMPARE(match->legalMoves().size(), 2U);
        QVERIFY(!match->play(2) && !match->isFinished());
    }

    void aBadRecordNamesItsMove() {
        VERIFY_FAILS(heapOf(9)->playAll(Moves{"1", "2", "5"}), "Move 3, “5”, cannot be played: Too many. (rule 1.1)");
    }

    void aGameEndsAsCappedAtTheLimitOfMoves() {
        const auto match = heapOf(1'000'000);
        VERIFY_FAILS(match->playAll(Moves(mostMoves + 1, "1")), "Move 50001, “1”, cannot be played: The game is over.");
        QVERIFY(match->outcome()->capped && match->legalMoves().empty());
        QCOMPARE(match->log(0, mostMoves).back().text.english(), "A draw: the game has reached 50000 moves");
        match->seek(1234);
        QVERIFY(!match->outcome() && match->isFinished());
        QCOMPARE(match->view(0).left, 1'000'000 - 1234);
    }

    void everyListOfPlayersComesFromTheTable() {
        for (const PlayerType& type : playerTypes)
            QCOMPARE(parseWord<PlayerKind>(type.word), type.kind);
        QCOMPARE(listOf(allBots(), usualBot).english(),
                 "random, novice, standard, regular, expert (the default) or search");
        QCOMPARE(listOf(humanAndBots()).english(), "human, random, novice, standard, regular, expert or search");
        QCOMPARE(botsUsualFirst().front(), usualBot);
    }

    void aRulebookBecomesMarkdown() {
        const auto text = Message::verbatim;
        const Rulebook book{
            text("Heap"), text("A game."), {{"1", text("Taking"), {{"1.1", text("Take some."), text("Not none.")}}}}};
        QCOMPARE(toMarkdown(book),
                 "# Heap\n\nA game.\n\n## 1. Taking\n\n- **1.1** Take some.\n  - *Ruling:* Not none.\n");
        QVERIFY(book.find("1.1") != nullptr && book.find("1.2") == nullptr);
    }
};

ORBAT_TEST(MatchTest)
#include "match_test.moc"
