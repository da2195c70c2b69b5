#pragma once

#include "core/engine/saved_game.h"
#include "core/text/problem.h"

#include <QJsonObject>

namespace orbat {

QJsonObject setupToJson(const CardSetup& setup);
/// Its cards and format are checked as those of their own files are.
Result<CardSetup> setupFromJson(const QJsonObject& json);

} // namespace orbat
