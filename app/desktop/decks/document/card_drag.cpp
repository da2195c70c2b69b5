#include "app/desktop/decks/document/card_drag.h"

#include "app/common/text.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QMimeData>

namespace orbat {

QMimeData* CardDrag::toMimeData() const {
    const QJsonObject fields{{"name", qs(card.name)},  {"set", qs(card.card.set)},
                             {"id", qs(card.card.id)}, {"guid", qs(card.guid)},
                             {"count", card.count},    {"from", from ? qs(spell(*from)) : QString()}};
    auto* data = new QMimeData;
    data->setData(mimeType, QJsonDocument(fields).toJson());
    data->setText(QString::number(card.count) + ' ' + qs(card.name));
    return data;
}

std::optional<CardDrag> CardDrag::read(const QMimeData* data) {
    const QJsonObject fields = QJsonDocument::fromJson(data->data(mimeType)).object();
    const auto text = [&fields](const char* key) { return fields[QLatin1String(key)].toString().toStdString(); };
    if (text("name").empty())
        return std::nullopt;
    const int count = std::clamp(fields["count"].toInt(), 1, mostCopiesInDeck);
    return CardDrag{{text("name"), {text("set"), text("id")}, count, text("guid")}, parseWord<PileKind>(text("from"))};
}

} // namespace orbat
