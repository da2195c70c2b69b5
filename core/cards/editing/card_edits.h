#pragma once

#include "core/cards/catalogue.h"
#include "core/cards/checks/playable_effects.h"

#include <functional>
#include <span>
#include <string>

namespace orbat {

/// The card as another kind: what that kind cannot have goes, and what it must have is filled in.
Card withKind(Card card, Kind kind);

/// A valid card to start from, without set, id or name.
Card starterCard(Kind kind);

/// The nearest effect that the engine can play in that list of that card.
Effect nearestPlayable(const Card& card, EffectList list, Effect effect);
void makeEffectsPlayable(Card& card);

/// An id made from the name, with a number added while it is `taken`.
std::string freeId(std::string_view name, const std::function<bool(const std::string&)>& taken);

/// False if `adoptLabels` surely has nothing to do.
bool mayNameLabels(const Card& card);
/// Adds to `set` what `card` names and only other sets declare, so that the set can travel alone.
void adoptLabels(CardSet& set, const Card& card, std::span<const CardSet> sets);

/// The card without the factions and traits that `sets` do not declare, or the effects that name them.
Card withoutUnknownLabels(Card card, std::span<const CardSet> sets);

/// Whether two cards differ in nothing but their ids, pictures and notes, and how their name and abilities are
/// worded.
bool playsAlike(const Card& left, const Card& right, std::span<const CardSet> sets);

/// Two edits of `base` as one, field by field, and custom fields name by name. Where both changed one, `ours` wins.
/// If the two do not make a valid card together, as after a change of kind, all that affects play is as in `ours`.
Card mergeEdits(const Card& base, const Card& ours, const Card& theirs);

/// `draft` with the values of `model`, to type over; its name, texts and pictures stay.
Card withValuesOf(Card draft, const Card& model);

} // namespace orbat
