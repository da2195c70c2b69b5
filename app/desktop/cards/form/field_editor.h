#pragma once

#include "core/cards/card_set.h"
#include "core/cards/checks/effect_shape.h"
#include "core/cards/fields/field.h"
#include "core/text/problem.h"

#include <QWidget>

#include <span>

namespace orbat {

/// The controls for one row of the card form.
class FieldEditor : public QWidget {
    Q_OBJECT

public:
    virtual void load(const Card& card, std::span<const CardSet> sets) = 0;
    /// Fails only for typed text that cannot be read.
    virtual Result<> store(Card& card) const = 0;

Q_SIGNALS:
    /// By the user, never by `load`.
    void edited();

protected:
    /// For the controls to call.
    std::function<void()> announcer() {
        return [this] { Q_EMIT edited(); };
    }
};

/// One line in the field's cell text, shorthand included.
FieldEditor* makeCellEditor(Field field);
FieldEditor* makeTextEditor(Field field);
/// Kind, faction, deck limit or silhouette.
FieldEditor* makeChoiceEditor(Field field);
FieldEditor* makeFlagEditor(Field field);
/// The costs, tech and armor.
FieldEditor* makeNumbersEditor();
FieldEditor* makeResourcesEditor(Field field);
/// Traits or phases.
FieldEditor* makeTicksEditor(Field field);
FieldEditor* makeTypesEditor();
FieldEditor* makeSlotsEditor(Field field);
FieldEditor* makeAttacksEditor();
FieldEditor* makeEffectsEditor(EffectList list);
FieldEditor* makeCustomEditor();

} // namespace orbat
