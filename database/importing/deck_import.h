#pragma once

#include "database/importing/import_plan.h"

namespace orbat {

Result<ImportPlan> planDeckImport(const Library& library, const Catalogue& catalogue, const QString& path,
                                  const std::string& encoding = {});

/// The stored deck that importing `deck` would only repeat.
const StoredDeck* findSameDeck(const std::vector<StoredDeck>& stored, const Deck& deck);

} // namespace orbat
