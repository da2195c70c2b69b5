#include "app/cli/play/match_output.h"

#include "app/cli/shell/console.h"
#include "app/common/text.h"

#include <map>

namespace orbat::cli {
namespace {

void addFacts(QJsonObject& object, const std::vector<Fact>& facts) {
    for (const Fact& fact : facts) {
        if (const auto* text = std::get_if<std::string>(&fact.value))
            object[qs(fact.key)] = qs(*text);
        else if (const auto* flag = std::get_if<bool>(&fact.value))
            object[qs(fact.key)] = *flag;
        else
            object[qs(fact.key)] = std::get<int>(fact.value);
    }
}

} // namespace

QJsonObject sketchJson(const Sketch& sketch) {
    QJsonObject json;
    std::map<std::string, QJsonArray> lists;
    for (const SketchLine& line : sketch) {
        if (line.list.empty()) {
            addFacts(json, line.facts);
        } else if (!line.facts.empty()) {
            QJsonObject item;
            addFacts(item, line.facts);
            lists[line.list].append(item);
        }
    }
    for (const auto& [name, items] : lists)
        json[qs(name)] = items;
    return json;
}

QJsonArray logJson(std::span<const LogLine> lines) {
    QJsonArray json;
    for (const LogLine& line : lines) {
        QJsonObject event{{"text", qs(line.text.english())}, {"after_move", static_cast<qint64>(line.position)}};
        if (!line.rule.empty())
            event["rule"] = qs(line.rule);
        if (line.actor)
            event["seat"] = *line.actor + 1;
        json.append(event);
    }
    return json;
}

QJsonValue outcomeJson(const Match& match) {
    const std::optional<Outcome> outcome = match.outcome();
    if (!outcome)
        return QJsonValue::Null;
    return QJsonObject{{"winner", outcome->winner ? QJsonValue(*outcome->winner + 1) : QJsonValue()},
                       {"capped", outcome->capped},
                       {"conceded", match.isConceded()},
                       {"rounds", outcome->rounds}};
}

void printSketch(Console& console, const Sketch& sketch) {
    console.print();
    for (const SketchLine& line : sketch)
        if (!line.text.empty())
            console.print(line.text);
}

void printLog(Console& console, std::span<const LogLine> lines) {
    for (const LogLine& line : lines) {
        const QString text = worded(cite({line.rule, line.text}));
        console.print(line.heading ? QStringLiteral("== %1").arg(text) : QStringLiteral("   %1").arg(text));
    }
}

Message standing(const Match& match) {
    const std::optional<Outcome> outcome = match.outcome();
    if (!outcome)
        return msgPlural("Play", "The game is unfinished after %n move(s).")
            .count(static_cast<std::int64_t>(match.position()));
    if (outcome->winner)
        return msg("Play", "Player %1 won in round %2.").arg(*outcome->winner + 1).arg(outcome->rounds);
    return msg("Play", "The game was drawn in round %1.").arg(outcome->rounds);
}

} // namespace orbat::cli
