#include "app/cli/duel/commands.h"
#include "app/cli/shell/invocation.h"
#include "core/decks/card_lookup.h"
#include "core/games/hoi/duel.h"
#include "core/games/hoi/text/names.h"

#include <QJsonArray>
#include <QLocale>

namespace orbat::cli {
namespace {

Result<const Card*> duellist(const Invocation& call, const QString& argument) {
    const Result<FoundCard> found = lookUpCard(*call.catalogue(), argument.toStdString());
    if (found && !found->warning.empty())
        call.console().warn(found->warning);
    return found.map([](const FoundCard& card) { return card.card; });
}

QJsonObject outcomesAsJson(const std::vector<hoi::DuelOutcome>& outcomes) {
    const auto spelt = [](hoi::Condition condition) { return QString::fromStdString(std::string(spell(condition))); };
    QJsonArray list;
    for (const hoi::DuelOutcome& outcome : outcomes)
        list.append(QJsonObject{{"attacker", spelt(outcome.attacker)},
                                {"defender", spelt(outcome.defender)},
                                {"probability", outcome.probability}});
    return {{"outcomes", list}};
}

Result<Exit> runDuel(Invocation& call) {
    ORBAT_TRY(const Format format, call.format());
    ORBAT_TRY(const Card* attacker, duellist(call, call.arguments()[0]));
    ORBAT_TRY(const Card* defender, duellist(call, call.arguments()[1]));
    ORBAT_TRY(const std::vector<hoi::DuelOutcome> outcomes,
              hoi::duel(*attacker, *defender, format.rules, call.catalogue()->sets()));
    if (call.json()) {
        call.console().printJson(outcomesAsJson(outcomes));
        return Exit::Done;
    }
    std::vector<QStringList> rows;
    for (const hoi::DuelOutcome& outcome : outcomes)
        rows.push_back({worded(hoi::nameOf(outcome.attacker)), worded(hoi::nameOf(outcome.defender)),
                        QLocale().toString(100 * outcome.probability) + " %"});
    call.console().printTable({worded(msg("Duel", "%1 (attacker)").arg(attacker->name)),
                               worded(msg("Duel", "%1 (defender)").arg(defender->name)), worded(msg("Duel", "Chance"))},
                              rows);
    return Exit::Done;
}

} // namespace

Commands duelCommands() {
    return {{"duel",
             msg("Duel", "Show the exact outcomes of one unit attacking another"),
             {{"ATTACKER", msg("Duel", "A unit’s name or id")}, {"DEFENDER", msg("Duel", "A unit’s name or id")}},
             {{"format", "ID", msg("Duel", "The format whose rules apply")}},
             runDuel}};
}

} // namespace orbat::cli
