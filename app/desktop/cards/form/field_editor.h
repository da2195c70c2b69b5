#pragma once

#include "core/cards/card_set.h"
#include "core/cards/checks/playable_effects.h"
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
    /// For an editor that shows what its value means on the card, after any edit of that.
    virtual void follow(const Card& /*card*/, std::span<const CardSet> /*sets*/) {}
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

/// The editor that suits the type of a field's value. With `typed`, a line of shorthand stands in for most builders.
/// All fields that hold whole numbers share one editor.
FieldEditor* makeFieldEditor(Field field, bool typed);

/// Traits or phases.
FieldEditor* makeTicksEditor(Field field);
FieldEditor* makeTypesEditor();
FieldEditor* makeSlotsEditor(Field field);
FieldEditor* makeAttacksEditor();
FieldEditor* makeEffectsEditor(EffectList list);
FieldEditor* makeCustomEditor();

} // namespace orbat
