#pragma once

#include "core/lab/reports/report.h"

#include <QByteArray>
#include <QJsonObject>

namespace orbat::lab {

/// Neither form changes with the language: text is English, and shares are fractions of 1.
QJsonObject reportJson(const Report& report);

/// `json` with the value under `key`, and its `interval`.
QJsonObject withEstimate(QJsonObject json, const QString& key, const Estimate& estimate);

/// `json` with the names of the cards under `unplayed` and `print_only`.
QJsonObject withUnplayed(QJsonObject json, const UnplayedCards& cards);

/// One figure a line, with its interval and the bot that played, ready for a pivot table.
QByteArray reportCsv(const Report& report);

} // namespace orbat::lab
