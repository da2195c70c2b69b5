#include "database/formats/boards/board_yaml.h"

#include "database/formats/boards/board_checks.h"

#include <algorithm>
#include <set>
#include <utility>

namespace orbat::blitzkrieg {
namespace {

Space readSpace(YamlReader& yaml, const YamlNode& node) {
    Space space;
    if (node.isScalar())
        yaml.read(node, space.ground);
    if (node.isScalar() || !yaml.expectMap(node, {"ground", "effect", "amount"}))
        return space;
    yaml.read(yaml.required(node, "ground"), space.ground);
    if (!yaml.read(node["effect"], space.effect) && !node["effect"].isNull())
        return space;
    if (takesAmount(space.effect))
        yaml.read(yaml.required(node, "amount"), space.amount, 1, most::value);
    else if (!node["amount"].isNull())
        yaml.report(node["amount"], msg("Boards", "Only tactical, strategic and propaganda spaces have an amount."));
    return space;
}

Theatre readTheatre(YamlReader& yaml, const YamlNode& node) {
    Theatre theatre;
    if (!yaml.expectMap(node, {"name", "track", "bonus-marks", "campaigns"}))
        return theatre;
    readLabel(yaml, yaml.required(node, "name"), theatre.name);
    const bool hasTrack = yaml.read(yaml.required(node, "track"), theatre.track, 2, most::track);

    const YamlNode& marks = yaml.required(node, "bonus-marks");
    const int end = hasTrack ? theatre.track : most::track;
    const bool pair = marks.isList() && marks.children.size() == 2;
    const bool read = pair && yaml.read(marks.children[0], theatre.marks[0], 1, end) &&
                      yaml.read(marks.children[1], theatre.marks[1], 1, end);
    if (pair ? read && theatre.marks[0] >= theatre.marks[1] : !marks.isNull())
        yaml.report(marks, msg("Boards", "The bonus marks must be two rising numbers, such as [5, 10]."));

    for (const YamlNode& item : requiredItems(yaml, node, "campaigns", most::campaigns)) {
        Campaign& campaign = theatre.campaigns.emplace_back();
        if (!yaml.expectMap(item, {"vp", "spaces"}))
            continue;
        yaml.read(yaml.required(item, "vp"), campaign.points, 0, most::value);
        for (const YamlNode& space : requiredItems(yaml, item, "spaces", most::spacesInCampaign))
            campaign.spaces.push_back(readSpace(yaml, space));
    }
    return theatre;
}

Token readToken(YamlReader& yaml, const YamlNode& node) {
    Token token;
    if (!yaml.read(node["ability"], token.ability) && !node["ability"].isNull())
        return token;
    if (token.ability == Ability::General || token.ability == Ability::Admiral)
        token.arm = token.ability == Ability::General ? Arm::Army : Arm::Navy;
    if (token.arm != Arm::None || token.ability == Ability::Spy || token.ability == Ability::Scientist) {
        if (!node["type"].isNull() || !node["value"].isNull())
            yaml.report(node, msg("Boards", "A token with the ability “%1” has no type or value of its own.")
                                  .arg(spell(token.ability)));
        return token;
    }
    int value = 0;
    yaml.read(yaml.required(node, "type"), token.arm);
    yaml.read(yaml.required(node, "value"), value, 0, most::value);
    token.value = static_cast<std::uint8_t>(value);
    return token;
}

std::vector<Token> readTokens(YamlReader& yaml, const YamlNode& list, bool special) {
    std::vector<Token> tokens;
    for (const YamlNode& item : yaml.items(list)) {
        if (!yaml.expectMap(item, {"type", "value", "ability", "count"}))
            continue;
        Token token = readToken(yaml, item);
        token.special = special;
        int count = 1;
        yaml.read(item["count"], count, 0, most::tokens);
        tokens.insert(tokens.end(), static_cast<std::size_t>(count), token);
        if (tokens.size() > most::tokens) {
            yaml.report(item, msg("Boards", "“%1” holds more than %2 tokens.").arg(list.key).arg(most::tokens));
            break;
        }
    }
    return tokens;
}

bool opensWith(const Board& board, const Token& token) {
    return token.ability != Ability::Spy &&
           std::any_of(board.theatres.begin(), board.theatres.end(), [&](const Theatre& theatre) {
               const std::vector<Space>& spaces = theatre.campaigns.front().spaces;
               return std::any_of(spaces.begin(), spaces.end(),
                                  [&](const Space& space) { return fits(token.arm, space.ground); });
           });
}

void checkPlayable(YamlReader& yaml, const YamlNode& root, const Board& board) {
    std::size_t spaces = 0;
    for (const Theatre& theatre : board.theatres)
        for (const Campaign& campaign : theatre.campaigns)
            spaces += campaign.spaces.size();
    if (spaces > most::spaces)
        yaml.report(root["theatres"],
                    msg("Boards", "The board has %1 spaces; the most is %2.").arg(spaces).arg(most::spaces));

    std::set<Token> kinds(board.research.begin(), board.research.end());
    for (const std::size_t seat : {0U, 1U}) {
        const std::vector<Token>& bag = board.bags[seat];
        const YamlNode& node = root[seat == 0 ? "axis" : "allies"];
        kinds.insert(bag.begin(), bag.end());
        if (std::ssize(bag) < board.startingReserve)
            yaml.report(
                node,
                msg("Boards", "“%1” has too few tokens for a reserve of %2.").arg(node.key).arg(board.startingReserve));
        else if (std::none_of(bag.begin(), bag.end(), [&](const Token& token) { return opensWith(board, token); }))
            yaml.report(node, msg("Boards", "No token of “%1” fits a space of any first campaign.").arg(node.key));
    }
    if (kinds.size() > most::kinds)
        yaml.report(
            root["axis"],
            msg("Boards", "The file has %1 different tokens; the most is %2.").arg(kinds.size()).arg(most::kinds));
}

} // namespace

Result<Board> readBoard(std::string_view utf8, const std::string& fileName) {
    YamlReader yaml(fileName);
    const YamlNode root = yaml.parse(utf8);
    if (!checkGameFile(yaml, root, "blitzkrieg"))
        return yaml.takeProblems();
    yaml.expectMap(root, {"format", "game", "name", "vp-to-win", "reserve", "theatres", "axis", "allies", "research"});

    Board board;
    readLabel(yaml, yaml.required(root, "name"), board.name);
    yaml.read(root["vp-to-win"], board.pointsToWin, 1, most::pointsToWin);
    yaml.read(root["reserve"], board.startingReserve, 1, 10);
    for (const YamlNode& theatre : requiredItems(yaml, root, "theatres", most::theatres))
        board.theatres.push_back(readTheatre(yaml, theatre));
    board.bags = {readTokens(yaml, yaml.required(root, "axis"), false),
                  readTokens(yaml, yaml.required(root, "allies"), false)};
    board.research = readTokens(yaml, root["research"], true);
    if (yaml.problemCount() == 0)
        checkPlayable(yaml, root, board);
    return yaml.finish(std::move(board));
}

} // namespace orbat::blitzkrieg
