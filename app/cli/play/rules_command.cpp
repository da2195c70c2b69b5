#include "app/cli/play/commands.h"
#include "app/cli/shell/console.h"
#include "app/cli/shell/invocation.h"
#include "app/common/text.h"
#include "core/support/try.h"
#include "database/formats/games/known_games.h"

#include <QJsonArray>
#include <QJsonObject>

namespace orbat::cli {
namespace {

Result<Rulebook> excerpt(Rulebook rulebook, const std::string& number) {
    rulebook.introduction = {};
    for (RuleSection& section : rulebook.sections)
        if (section.number != number)
            std::erase_if(section.rules, [&](const Rule& rule) { return rule.number != number; });
    std::erase_if(rulebook.sections, [](const RuleSection& section) { return section.rules.empty(); });
    if (rulebook.sections.empty())
        return fail(msg("Play", "There is no rule %1.").arg(number));
    return rulebook;
}

QJsonObject rulebookJson(const Rulebook& rulebook) {
    QJsonArray rules;
    for (const RuleSection& section : rulebook.sections)
        for (const Rule& rule : section.rules)
            rules.append(QJsonObject{{"number", qs(rule.number)},
                                     {"section", qs(section.title.english())},
                                     {"text", qs(rule.text.english())},
                                     {"ruling", qs(rule.ruling.english())},
                                     {"option", qs(rule.option.english())}});
    return {{"title", qs(rulebook.title.english())}, {"rules", rules}};
}

Result<Exit> runRules(Invocation& call) {
    ORBAT_TRY(const std::size_t game, call.choice("game", 0, knownGameIds()));
    Rulebook rulebook = knownGames()[game].rulebook();
    if (!call.arguments().isEmpty()) {
        ORBAT_TRY(rulebook, excerpt(rulebook, call.arguments().first().toStdString()));
    }
    if (call.json())
        call.console().printJson(rulebookJson(rulebook));
    else
        call.console().print(
            qs(toMarkdown(rulebook, [](const Message& text) { return worded(text).toStdString(); })).trimmed());
    return Exit::Done;
}

} // namespace

Command rulesCommand() {
    return {.name = "rules",
            .summary = msg("Play", "Print a game’s rules as Markdown"),
            .arguments = {{"NUMBER", msg("Play", "One rule or section"), Occurs::Optional}},
            .options = {{"game", "GAME", msg("Play", "The game: hoi, blitzkrieg or battle")}},
            .run = runRules,
            .opensLibrary = false};
}

} // namespace orbat::cli
