#pragma once

#include "core/engine/match.h"

#include <QJsonArray>
#include <QJsonObject>

namespace orbat::cli {

class Console;

/// Seats count from 1, and text is English whatever the locale.
QJsonObject sketchJson(const Sketch& sketch);
QJsonArray logJson(std::span<const LogLine> lines);
/// Null while the game goes on.
QJsonValue outcomeJson(const Match& match);

void printSketch(Console& console, const Sketch& sketch);
void printLog(Console& console, std::span<const LogLine> lines);
/// How the game ended, or that it has not.
Message standing(const Match& match);

} // namespace orbat::cli
