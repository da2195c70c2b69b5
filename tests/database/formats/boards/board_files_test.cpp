#include "database/formats/boards/board_files.h"
#include "database/formats/boards/board_yaml.h"
#include "database/formats/boards/scenario_yaml.h"
#include "tests/support/test.h"

#include <QFile>
#include <QTemporaryDir>

using namespace orbat;

namespace {

constexpr const char* smallBoard = R"(game: blitzkrieg
name: Small
theatres:
  - name: Desert
    track: 6
    bonus-marks: [2, 4]
    campaigns:
      - {vp: 2, spaces: [land, {ground: land, effect: tactical, amount: 1}]}
axis: [{type: army, value: 1, count: 3}]
allies: [{type: air, value: 2, count: 2}, {ability: general}]
)";

constexpr const char* smallScenario = R"(game: battle
name: Small
map:
  - . H .
  - . . L
objective: b2
blue:
  general: a1
  units: [{kind: troop, strength: 5, square: a1, coin: dime}]
red:
  general: c2
  units: [{kind: battery, strength: 8, square: c2}]
house-rules: {hand: 3, move: {troop: 4}}
)";

std::string with(const char* text, const char* from, const char* to) {
    return QString(text).replace(from, to).toStdString();
}

} // namespace

class BoardFilesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void theStandardBoardHasItsComponents() {
        const Result<blitzkrieg::Board> board = blitzkrieg::readBoard(loadBoardFile("blitzkrieg").value().text, {});
        VERIFY_OK(board);
        std::vector<std::vector<std::size_t>> spaces;
        for (const blitzkrieg::Theatre& theatre : board->theatres) {
            spaces.emplace_back();
            for (const blitzkrieg::Campaign& campaign : theatre.campaigns)
                spaces.back().push_back(campaign.spaces.size());
        }
        QVERIFY((spaces == std::vector<std::vector<std::size_t>>{{3, 3, 3}, {2, 4, 3}, {2, 3, 5}, {4, 3}, {3, 3}}));
        QCOMPARE(board->bags[0].size(), 22U);
        QVERIFY(board->bags[0] == board->bags[1]);
        QCOMPARE(board->research.size(), 16U);
    }

    void aScenarioIsReadWithNorthAtTheTop() {
        using namespace battle;
        const Result<Scenario> scenario = readScenario(smallScenario, {});
        VERIFY_OK(scenario);
        QCOMPARE(scenario->terrain[squareAt(1, 1)], Terrain::Hill);
        QCOMPARE(scenario->terrain[squareAt(2, 0)], Terrain::Lake);
        QVERIFY((scenario->armies[1].units ==
                 std::vector<Recruit>{{UnitKind::Battery, 8, {}, squareAt(2, 1), Facing::South}}));
        QCOMPARE(scenario->house.hand, 3);
        QVERIFY((scenario->house.of(UnitKind::Troop) == Profile{4, 0}));
        QVERIFY(scenario == readScenario(with(smallScenario, ". H .", ".h."), {}).value());
    }

    void aFaultyBoardIsRefused_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("words");
        const auto row = [](const char* from, const char* to, const char* words) {
            QTest::newRow(to) << with(smallBoard, from, to) << std::string(words);
        };
        row("blitzkrieg", "battle", "b.yaml, line 1: This is not a file for this game.");
        row("[2, 4]", "[4, 2]", "line 6: The bonus marks must be two rising numbers");
        row("[2, 4]", "[2, 7]", "line 6");
        row("tactical", "tacticl", "Did you mean “tactical”?");
        row(", amount: 1", " ", "line 8: “amount” is missing.");
        row("tactical", "bombing", "line 8: Only tactical, strategic and propaganda spaces have an amount.");
        row("[land, {ground: land, effect: tactical, amount: 1}]", "[]",
            "line 8: “spaces” must list from 1 to 6 entries, not 0.");
        row("count: 3", "count: 1", "line 9: “axis” has too few tokens for a reserve of 3.");
        row("army", "navy", "line 9: No token of “axis” fits a space of any first campaign.");
        row("count: 2", "count: 60", "line 10: “allies” holds more than 60 tokens.");
        row("general", "general, value: 3",
            "line 10: A token with the ability “general” has no type or value of its own.");
    }

    void aFaultyBoardIsRefused() {
        QFETCH(std::string, text);
        QFETCH(std::string, words);
        VERIFY_OK(blitzkrieg::readBoard(smallBoard, {}));
        VERIFY_FAILS(blitzkrieg::readBoard(text, "b.yaml"), words);
    }

    void aFaultyScenarioIsRefused_data() {
        QTest::addColumn<std::string>("text");
        QTest::addColumn<std::string>("words");
        const auto row = [](const char* from, const char* to, const char* words) {
            QTest::newRow(to) << with(smallScenario, from, to) << std::string(words);
        };
        row(". H .", ". X .", "s.yaml, line 4: This row has an unknown kind of terrain.");
        row(". . L", ". L", "line 5: The first row is 3 squares long, and this one 2.");
        row("objective: b2", "objective: d1", "line 6: “objective” must be a square from a1 to c2.");
        row("square: a1", "square: c1", "line 9: Square c1 is a lake.");
        row("square: c2", "square: A1", "line 12: Square a1 has a unit already.");
        row("strength: 5", "strength: 7", "line 9");
        row("[{kind: battery, strength: 8, square: c2}]", "[]",
            "line 12: “units” must list from 1 to 12 entries, not 0.");
        row("troop: 4", "troop: 0", "line 13");
        row("game: battle", "format: 2", "line 1");
    }

    void aFaultyScenarioIsRefused() {
        QFETCH(std::string, text);
        QFETCH(std::string, words);
        VERIFY_FAILS(battle::readScenario(text, "s.yaml"), words);
    }

    void filesAndBuiltInsAreFoundByName() {
        QCOMPARE(builtInBoards("battle"), (QStringList{"crossroads", "hill-fort", "river-crossing"}));
        QCOMPARE(loadBoardFile("battle", "River Crossing").value().name, "River Crossing");
        VERIFY_FAILS(loadBoardFile("battle", "waterloo"), "Built in: crossroads, hill-fort, river-crossing.");

        const QTemporaryDir folder;
        QFile file(folder.filePath("mine.yaml"));
        QVERIFY(file.open(QIODevice::WriteOnly) && file.write(smallScenario) > 0 && file.flush());
        QCOMPARE(loadBoardFile("battle", file.fileName()).value().text, smallScenario);
        VERIFY_FAILS(loadBoardFile("blitzkrieg", file.fileName()), "mine.yaml, line 1");
    }

    void everyBotPlaysAMatchToItsEnd() {
        for (const auto& [start, text] : {std::pair{&startBlitzkrieg, smallBoard}, {&startBattle, smallScenario}}) {
            const Result<std::unique_ptr<Match>> match =
                start({.players = {PlayerKind::Search, PlayerKind::Random}, .board = text});
            VERIFY_OK(match);
            while ((*match)->runsByItself()) {
                QVERIFY(!(*match)->sketch(0).back().text.empty());
                QVERIFY(!(*match)->step());
            }
            QVERIFY((*match)->outcome());
        }
    }
};

ORBAT_TEST(BoardFilesTest)
#include "board_files_test.moc"
