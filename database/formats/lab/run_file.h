#pragma once

#include "core/engine/saved_game.h"
#include "core/lab/runs/shards.h"

#include <QJsonObject>

namespace orbat::lab {

/// What `simulate --json` prints. It holds the exact sums, so it is also a shard's file.
QJsonObject runJson(const RunResult& result);

/// Reads that back, and refuses figures that do not add up.
Result<RunResult> readRun(std::string text, const std::string& file);
Result<ShardFile> readShardFile(const QString& path);

/// A digest of a run's first game before any move, and of the program that plays it.
std::string runId(const SavedGame& firstGame, const QString& programVersion);

} // namespace orbat::lab
