#pragma once

#include "app/cli/shell/invocation.h"
#include "app/render/print/print_job.h"

/// The words with which `print` and `render` choose their cards.
namespace orbat::cli {

std::vector<Option> cardChoiceOptions();

struct CardChoice {
    PrintJob job;
    std::string set; // If the cards are a set's.
};

/// From DECK, `--set`, `--minus` and `--query`.
Result<CardChoice> chooseCards(const Invocation& invocation);
/// Applies `--copies` and `--card`.
Result<Pile> adjustCounts(Pile pile, const Invocation& invocation);

} // namespace orbat::cli
