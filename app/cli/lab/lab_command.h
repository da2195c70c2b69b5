#pragma once

#include "app/cli/shell/invocation.h"
#include "core/lab/studies/study.h"

namespace orbat::cli {

Command oddsCommand();
Command simulateCommand();
Command mergeCommand();
Command reportCommand();
Command adviseCommand();

/// `own`, then `--seed`, `--threads`, `--steps` and `--format`.
std::vector<Option> withRunOptions(std::vector<Option> own);
Option botOption();
Option opponentsOption();

Result<PlayerKind> botNamed(const QString& name);
Result<int> threadsOf(const Invocation& call);
Result<std::int64_t> searchStepsOf(const Invocation& call);
/// From the run options, `--bot` and `--games`.
Result<lab::Study> studyOf(const Invocation& call, std::string_view format, std::int64_t defaultGames,
                           std::int64_t mostGames);

/// The decks that `names` stand for, with a warning for an illegal one; without any, the library's built-in decks.
Result<std::vector<Deck>> fieldOf(const Invocation& call, const QStringList& names, const Format& format);
Result<const Card*> cardOf(const Invocation& call, const QString& name);

void printReport(Console& console, const lab::Report& report);
/// Writes it to `--output` if that is given, and prints it as tables or JSON.
Result<Exit> deliverReport(const Invocation& call, const lab::Report& report);

} // namespace orbat::cli
