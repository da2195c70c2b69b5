#include "database/formats/boards/scenario_yaml.h"

#include "core/games/battle/names.h"
#include "database/formats/boards/board_checks.h"

#include <QString>

#include <utility>

namespace orbat::battle {
namespace {

class ScenarioReader {
public:
    ScenarioReader(YamlReader& yaml, Scenario& scenario) : m_yaml(yaml), m_scenario(scenario) {}

    /// False if the map is faulty, and squares cannot be checked against it.
    bool readMap(const YamlNode& root) {
        const std::size_t problems = m_yaml.problemCount();
        const auto rows = requiredItems(m_yaml, root, "map", mostRows);
        if (root["map"].isScalar())
            m_yaml.report(root["map"],
                          msg("Boards", "The map must be a list of rows, each on a line that begins with a dash."));
        else
            for (std::size_t index = 0; index < rows.size(); ++index)
                readRow(rows[index], static_cast<int>(rows.size() - 1 - index), index == 0);
        m_scenario.rows = static_cast<int>(rows.size());
        return m_yaml.problemCount() == problems;
    }

    bool readSquare(const YamlNode& node, Square& square) {
        std::string text;
        if (!m_yaml.read(node, text))
            return false;
        const std::optional<Square> found = parseSquare(text);
        if (!found || columnOf(*found) >= m_scenario.columns || rowOf(*found) >= m_scenario.rows) {
            m_yaml.report(node, msg("Boards", "“%1” must be a square from a1 to %2.")
                                    .arg(node.key)
                                    .arg(squareCode(squareAt(m_scenario.columns - 1, m_scenario.rows - 1))));
            return false;
        }
        square = *found;
        if (m_scenario.terrain[square] == Terrain::Lake)
            m_yaml.report(node, msg("Boards", "Square %1 is a lake.").arg(squareCode(square)));
        return true;
    }

    void readArmy(const YamlNode& node, Seat seat) {
        if (!m_yaml.expectMap(node, {"general", "units"}))
            return;
        readSquare(m_yaml.required(node, "general"), m_scenario.armies[seat].general);
        for (const YamlNode& item : requiredItems(m_yaml, node, "units", most::unitsInArmy))
            if (m_yaml.expectMap(item, {"kind", "strength", "coin", "square", "facing"}))
                m_scenario.armies[seat].units.push_back(readUnit(item, seat));
    }

    void readHouseRules(const YamlNode& node) {
        if (!m_yaml.expectMap(
                node, {"hand", "rounds", "rough-cost", "objective-points", "rout-card-points", "move", "range"}))
            return;
        HouseRules& house = m_scenario.house;
        m_yaml.read(node["hand"], house.hand, 1, most::hand);
        m_yaml.read(node["rounds"], house.rounds, 1, most::rounds);
        m_yaml.read(node["rough-cost"], house.roughCost, 1, most::move);
        m_yaml.read(node["objective-points"], house.objectivePoints, 0, most::points);
        m_yaml.read(node["rout-card-points"], house.routCardPoints, 0, most::points);
        readByKind(node["move"], &Profile::move, 1, most::move);
        readByKind(node["range"], &Profile::range, 0, most::range);
    }

private:
    void readRow(const YamlNode& node, int row, bool setsWidth) {
        std::string text;
        if (!m_yaml.read(node, text))
            return;
        const std::string letters = QString::fromStdString(text).simplified().remove(u' ').toUpper().toStdString();
        if (letters.find_first_not_of(terrainLetters) != std::string::npos)
            return m_yaml.report(
                node, msg("Boards", "This row has an unknown kind of terrain."),
                msg("Boards", "Use . for open ground, H hill, W woods, V village, L lake and M wetland."));
        if (letters.empty() || letters.size() > mostColumns)
            return m_yaml.report(node, msg("Boards", "A row must have from 1 to %1 squares.").arg(mostColumns));
        if (setsWidth)
            m_scenario.columns = static_cast<int>(letters.size());
        if (std::ssize(letters) != m_scenario.columns)
            return m_yaml.report(node, msg("Boards", "The first row is %1 squares long, and this one %2.")
                                           .arg(m_scenario.columns)
                                           .arg(letters.size()));
        for (std::size_t column = 0; column < letters.size(); ++column)
            m_scenario.terrain[squareAt(static_cast<int>(column), row)] =
                static_cast<Terrain>(terrainLetters.find(letters[column]));
    }

    Recruit readUnit(const YamlNode& node, Seat seat) {
        Recruit unit{.facing = seat == blue ? Facing::North : Facing::South};
        m_yaml.read(m_yaml.required(node, "kind"), unit.kind);
        m_yaml.read(m_yaml.required(node, "strength"), unit.strength, 1, mostPips(unit.kind));
        m_yaml.read(node["facing"], unit.facing);
        if (Suit coin{}; m_yaml.read(node["coin"], coin))
            unit.coin = coin;
        if (readSquare(m_yaml.required(node, "square"), unit.square)) {
            if (m_taken.contains(unit.square))
                m_yaml.report(node["square"],
                              msg("Boards", "Square %1 has a unit already.").arg(squareCode(unit.square)));
            m_taken.add(unit.square);
        }
        return unit;
    }

    void readByKind(const YamlNode& node, int Profile::*number, int least, int greatest) {
        if (m_yaml.expectMap(node, Spellings<UnitKind>::words))
            for (const UnitKind kind : allOf<UnitKind>())
                m_yaml.read(node[spell(kind)], m_scenario.house.profiles[static_cast<std::size_t>(kind)].*number, least,
                            greatest);
    }

    YamlReader& m_yaml;
    Scenario& m_scenario;
    SquareSet m_taken;
};

} // namespace

Result<Scenario> readScenario(std::string_view utf8, const std::string& fileName) {
    YamlReader yaml(fileName);
    const YamlNode root = yaml.parse(utf8);
    if (!checkGameFile(yaml, root, "battle"))
        return yaml.takeProblems();
    yaml.expectMap(root, {"format", "game", "name", "description", "map", "objective", "blue", "red", "house-rules"});

    Scenario scenario;
    ScenarioReader reader(yaml, scenario);
    readLabel(yaml, yaml.required(root, "name"), scenario.name);
    readLabel(yaml, root["description"], scenario.description, 300);
    reader.readHouseRules(root["house-rules"]);
    if (reader.readMap(root)) {
        reader.readSquare(yaml.required(root, "objective"), scenario.objective);
        reader.readArmy(yaml.required(root, "blue"), blue);
        reader.readArmy(yaml.required(root, "red"), red);
    }
    return yaml.finish(std::move(scenario));
}

} // namespace orbat::battle
