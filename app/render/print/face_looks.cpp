#include "app/render/print/face_looks.h"

#include "app/common/text.h"
#include "app/render/face/face.h"
#include "core/cards/editing/trait_text.h"
#include "core/cards/wording/names.h"
#include "core/cards/wording/rules_text.h"
#include "database/formats/themes/theme_yaml.h"
#include "database/formats/yaml/card_json.h"

#include "app/render/face/face_layout.h"
#include <QCryptographicHash>
#include <QJsonDocument>
#include <QJsonObject>

namespace orbat {
namespace {

std::string shortDigest(const QByteArray& bytes) {
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).left(8).toHex().toStdString();
}

/// Without the fields that no face shows.
Card shownFields(const Card& whole, const Theme& theme) {
    Card card = whole;
    std::erase_if(card.custom, [&](const CustomField& field) { return !showsCustomField(theme, whole, field.name); });
    card.tabletop = {};
    card.deck = DeckLimit::Limited;
    card.side = false;
    return card;
}

} // namespace

FaceLooks::FaceLooks(CataloguePtr catalogue, const std::string& theme) : m_painter(std::move(catalogue)) {
    std::ignore = m_painter.overrideTheme(theme); // Printing itself reports a broken one.
}

FaceLook FaceLooks::of(const Card& card) {
    QStringList context;
    if (card.face.empty()) { // A picture of a whole card takes nothing from elsewhere.
        const std::vector<CardSet>& sets = catalogue().sets();
        const CardSet* set = catalogue().findSet(card.set);
        context << themeDigest(card) << qs(set ? set->name : card.set) << worded(factionName(card.faction, sets))
                << factionColor(card.faction, m_painter.themeOf(card.set), catalogue()).name()
                << worded(Message::joined(fullText(card, sets)));
        for (const std::string& trait : card.traits)
            context << worded(traitName(trait, sets)) << worded(traitText(trait, card, sets));
    }
    return {
        shortDigest(
            QJsonDocument(cardToJson(shownFields(card, m_painter.themeOf(card.set)))).toJson(QJsonDocument::Compact)),
        shortDigest(context.join('\n').toUtf8())};
}

const QString& FaceLooks::themeDigest(const Card& card) {
    QString& digest = m_themeDigests[{card.set, card.kind}];
    if (digest.isEmpty()) {
        // Only what can show on a face of this kind. The faction's colour is counted by itself.
        Theme theme = m_painter.themeOf(card.set);
        theme.name = {};
        theme.back = {};
        theme.factions = {};
        theme.frames.fill(FrameStyle(theme.frame(card.kind)));
        digest = qs(shortDigest(QByteArray::fromStdString(themeDocument(theme))));
    }
    return digest;
}

} // namespace orbat
