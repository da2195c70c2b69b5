#include "app/cli/print/commands.h"
#include "app/cli/print/outcome.h"
#include "app/render/themes.h"
#include "database/formats/sets/set_identity.h"

namespace orbat::cli {
namespace {

Result<Exit> runTheme(Invocation& invocation) {
    std::optional<CardSet> set;
    if (invocation.has("set")) {
        ORBAT_TRY(const std::string id, findSetId(*invocation.catalogue(), invocation.value("set").toStdString()));
        set = *invocation.catalogue()->findSet(id);
    }
    std::string stored = set ? set->theme : std::string();
    const bool named = !invocation.arguments().isEmpty();
    if (named) {
        ORBAT_TRY(stored, packTheme(invocation.arguments().first()));
    }
    ORBAT_TRY(const Theme theme, resolveTheme(stored));
    if (invocation.has("output"))
        ORBAT_CHECK(writeThemeFile(theme, invocation.value("output")));
    if (set && named) {
        set->theme = stored == defaultThemeId ? std::string() : stored;
        ORBAT_CHECK(invocation.library().cards().write({.sets = {*set}, .base = invocation.catalogue()}));
    }
    const Message summary = set ? msg("Themes", "The set “%1” has the theme “%2”.").arg(set->name).arg(theme.name)
                                : msg("PrintCommands", "The theme “%1” is valid.").arg(theme.name);
    return reportOutput(invocation, {{"theme", qs(theme.name)}}, summary, {});
}

} // namespace

Command themeCommand() {
    return {"theme",
            msg("PrintCommands", "Check a theme, give it to a set, or write it out to edit"),
            {{"THEME", msg("PrintCommands", "default, ink-saver, full-art, or a theme file"), Occurs::Optional}},
            {{"set", "ID",
              msg("PrintCommands", "The set that gets the theme; without THEME, the set whose theme is meant")},
             fileOption("output", msg("PrintCommands", "The theme file to write"), {Content::Theme})},
            runTheme};
}

} // namespace orbat::cli
