#pragma once

#include "core/cards/card.h"
#include "core/cards/card_set.h"
#include "core/text/problem.h"

#include <QJsonObject>

#include <span>
#include <string>

namespace orbat {

/// A card as in its YAML, with `id`, `set` and the defaults of its kind filled in.
QJsonObject cardToJson(const Card& card);

/// The same for scripts: it always has `ability`, and under `unplayed` the sentences that the engine does not play.
QJsonObject cardToJson(const Card& card, std::span<const CardSet> sets);

/// Checked as a card file is, except that it may name any faction or trait. `file` locates problems.
Result<Card> cardFromJson(const QJsonObject& json, const std::string& file = {});

} // namespace orbat
