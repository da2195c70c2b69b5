#pragma once

#include "core/cards/card.h"
#include "core/text/problem.h"

#include <QJsonObject>

#include <string>

namespace orbat {

/// A card as in its YAML, with `id`, `set` and the defaults of its kind filled in.
QJsonObject cardToJson(const Card& card);

/// Checked as a card file is, except that it may name any faction or trait. `file` locates problems.
Result<Card> cardFromJson(const QJsonObject& json, const std::string& file = {});

} // namespace orbat
