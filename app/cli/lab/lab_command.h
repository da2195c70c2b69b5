#pragma once

#include "app/cli/shell/invocation.h"
#include "core/lab/studies/study.h"

namespace orbat::cli {

Command oddsCommand();
Command simulateCommand();
Command mergeCommand();
Command reportCommand();
Command adviseCommand();
Command compareCommand();
Command buildCommand();
Command balanceCommand();

/// `own`, then `--seed`, `--threads`, `--steps` and `--format`.
std::vector<Option> withRunOptions(std::vector<Option> own);
Option botOption();
Option opponentsOption();
/// `--games`, for each pairing or in all, and `--report`.
Option pairingGamesOption();
Option gamesInAllOption(std::int64_t byDefault);
Option reportOption();

Result<PlayerKind> botNamed(const QString& name);
Result<int> threadsOf(const Invocation& call);
Result<std::int64_t> searchStepsOf(const Invocation& call);
/// From the run options, `--bot` and `--games`, whose default for the expert bot is `expertGames`. It refuses a wrong
/// `--report` now, not after the run.
Result<lab::Study> studyOf(const Invocation& call, std::string_view format, std::int64_t expertGames);

/// A DECK argument, which may also be NAME@VERSION for a kept version of a deck in the library.
Result<Deck> deckOrVersion(const Invocation& call, const QString& argument);
/// The decks that `names` stand for, with a warning for an illegal one; without any, the library's built-in decks.
Result<std::vector<Deck>> fieldOf(const Invocation& call, const QStringList& names, const Format& format);
Result<const Card*> cardOf(const Invocation& call, const QString& name);

void printReport(Console& console, const lab::Report& report);
/// Writes it to `--output` if that is given, and prints it as tables or JSON.
Result<Exit> deliverReport(const Invocation& call, const lab::Report& report);
/// The same for a command whose file is `--report`, and whose JSON has `more` keys.
Result<Exit> deliverAnswer(const Invocation& call, const lab::Report& report, const QJsonObject& more);

} // namespace orbat::cli
