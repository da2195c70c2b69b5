#include "core/cards/card_limits.h"
#include "core/cards/checks/field_report.h"
#include "core/cards/operations.h"
#include "core/cards/traits.h"
#include "core/cards/triggers.h"

#include <algorithm>

namespace orbat {
namespace {

template <class Word>
bool requirePlayable(const FieldReport& report, std::string_view key, Word word, const std::vector<Word>& playable) {
    if (std::ranges::find(playable, word) != playable.end())
        return true;
    std::vector<Message> words;
    words.reserve(playable.size());
    for (const Word choice : playable)
        words.push_back(Message::verbatim(spell(choice)));
    report.add(msg("CardChecks", "This effect cannot be played with “%1: %2” on this card.").arg(key).arg(spell(word)),
               msg("Problem", "Use one of: %1.").arg(Message::joined(std::move(words))));
    return false;
}

void checkMainValue(const FieldReport& report, const Effect& effect) {
    const EffectShape shape = shapeOf(effect.operation);
    report.requireRange(effect.selector.count, 0, cardLimits::chosenUnits, msg("Field", "Count"));
    if (shape.main == MainValue::Amount) {
        if (effect.amount == 0)
            report.add(msg("CardChecks", "An amount of 0 does nothing."));
        else
            report.requireRange(effect.amount, shape.negative ? -cardLimits::amount : 1, cardLimits::amount,
                                msg("Field", "Amount"));
    } else if (shape.main == MainValue::Token) {
        requirePlayable(report, "token", effect.token, playableTokens());
        report.requireRange(effect.piercing, 0, cardLimits::piercing, msg("Field", "Piercing"));
    } else if (shape.main == MainValue::Trait) {
        const std::optional<Trait> trait = parseWord<Trait>(effect.trait);
        if (effect.trait.empty() || (trait && rowOf(*trait).granted == Granted::Never))
            report.add(msg("CardChecks", "The trait “%1” cannot be granted.").arg(effect.trait));
    }
}

void checkEffect(const FieldReport& report, const Card& card, EffectList list, const Effect& effect) {
    const std::size_t earlier = report.problems.size();
    if (effect != withoutUnusedParts(effect))
        report.add(msg("CardChecks", "This effect has a setting that “%1” does not use.").arg(spell(effect.operation)));
    checkMainValue(report, effect);
    requirePlayable(report, "resource", effect.resource, playableResources(effect.operation));
    if (effect.selector.kind) {
        requirePlayable(report, "kind", *effect.selector.kind,
                        effect.selector.type == UnitClass::Any
                            ? std::vector{Kind::Unit, Kind::Economy, Kind::Doctrine, Kind::Hq}
                            : std::vector{Kind::Unit});
    }
    Message cause = report.problems.size() == earlier ? whyUnplayable(card, list, effect) : Message();
    if (!cause.empty() &&
        requirePlayable(report, "when", effect.trigger, playableTriggers(card, list, effect.operation)) &&
        requirePlayable(report, "duration", effect.duration, playableDurations(card, list, effect)) &&
        requirePlayable(report, "line", effect.selector.line, playableLines(card, list, effect)))
        report.add(std::move(cause));
}

} // namespace

void checkEffects(FieldReport report, const Card& card, const std::vector<Effect>& effects) {
    const EffectList list = report.field == Field::Breakthrough ? EffectList::Breakthrough : EffectList::Effects;
    if (effects.empty() || !usesField(card.kind, report.field))
        return;
    report.requireAtMost(effects.size(), cardLimits::effects);
    for (report.item = 0; report.item < std::min<std::ptrdiff_t>(std::ssize(effects), cardLimits::effects);
         ++report.item)
        checkEffect(report, card, list, effects[static_cast<std::size_t>(report.item)]);
}

} // namespace orbat
