#include "app/desktop/cards/transcribe/begun_drafts.h"

#include "app/common/text.h"
#include "core/cards/fields/cells.h"
#include "core/cards/fields/field_table.h"

#include <QSettings>
#include <QUrl>

namespace orbat {
namespace {

QString begunKey(const CardRef& card) {
    return "begunDrafts/" + QUrl::toPercentEncoding(qs(card.set + '/' + card.id));
}

} // namespace

void rememberBegun(QSettings& settings, const Card& typed) {
    QVariantMap cells;
    for (const Field field : allOf<Field>()) {
        if (rowOf(field).forms == InForms::Both)
            cells.insert(qs(spell(field)), qs(cellText(typed, field)));
    }
    settings.setValue(begunKey(typed.ref()), cells);
}

Card withBegun(QSettings& settings, Card card) {
    const QVariantMap cells = settings.value(begunKey(card.ref())).toMap();
    for (const Field field : allOf<Field>()) {
        Card typed;
        if (cells.contains(qs(spell(field))) && setCell(typed, field, cells[qs(spell(field))].toString().toStdString()))
            copyField(typed, card, field);
    }
    return card;
}

void forgetBegun(QSettings& settings, const CardRef& card) {
    settings.remove(begunKey(card));
}

} // namespace orbat
