#include "app/render/face/face_layout.h"

#include "app/common/text.h"
#include "app/render/face/figures.h"
#include "core/cards/fields/cells.h"
#include "core/cards/wording/names.h"

#include <algorithm>

namespace orbat {
namespace {

constexpr std::string_view customFieldPrefix = "custom:";

/// Empty if the box names something of Orbat's own.
std::string customKeyOfBox(const std::string& field) {
    if (field.starts_with(customFieldPrefix))
        return customKey(field.substr(customFieldPrefix.size()));
    return field.empty() || findField(field) || findWord(field, spellings("set", "version")) ? std::string()
                                                                                             : customKey(field);
}

void fitFigures(FaceLayout& layout, const Card& card) {
    constexpr double widestGap = 30;
    FaceBox* figures = findBox(layout.boxes, BoxContent::Figures);
    if (!figures || mostFiguresHeight(card.kind) == 0)
        return;
    layout.figuresScale = figures->area.height() / mostFiguresHeight(card.kind);
    const double unused = figures->area.height() - figuresHeight(card) * layout.figuresScale;
    FaceBox* text = findBox(layout.boxes, BoxContent::Text);
    if (const double gap = text ? text->area.top() - figures->area.bottom() : -1; gap >= 0 && gap <= widestGap)
        text->area.adjust(0, -unused, 0, 0);
    figures->area.adjust(0, 0, 0, -unused);
}

} // namespace

BoxLetters lettersOf(const FaceBox& box, const Theme& theme) {
    return {box.font == BoxFont::Title ? theme.titleFont : theme.bodyFont, box.size,
            box.bold ? QFont::Bold : QFont::Normal,
            box.alignment == BoxAlignment::Left    ? Qt::AlignLeft
            : box.alignment == BoxAlignment::Right ? Qt::AlignRight
                                                   : Qt::AlignHCenter};
}

FaceLayout layOutFace(const Card& card, const Catalogue& catalogue, const Theme& theme, QSizeF size) {
    constexpr double leastArtHeight = 140;
    FaceLayout layout{theme.frame(card.kind).boxes};
    const QSizeF more = size - designSize;
    shiftBoxes(layout.boxes, {.right = more.width(), .middle = more.height(), .foot = more.height()});
    fitFigures(layout, card);

    const FaceBox* text = findBox(layout.boxes, BoxContent::Text);
    if (!text)
        return layout;
    const bool flows = artGivesWayToText(layout.boxes);
    const double toGive = flows ? std::max(0.0, artHeightOf(layout.boxes) - leastArtHeight) : 0;
    layout.text = fitCardText(card, catalogue, lettersOf(*text, theme), text->area.size(), toGive);
    const double spare = text->area.height() - layout.text->height();
    if (flows)
        shiftBoxes(layout.boxes,
                   {.middle = std::max(-toGive, theme.art == ArtPlacement::Full ? spare : std::min(spare, 0.0))});
    return layout;
}

std::string fieldOnFace(const std::string& field, const Card& card, const Catalogue& catalogue) {
    if (const std::string key = customKeyOfBox(field); !key.empty()) {
        const CustomField* custom = findCustomField(card, key);
        return custom ? custom->value : std::string();
    }
    if (const std::optional<Field> own = findField(field))
        return own == Field::Faction   ? worded(factionName(card.faction, catalogue.sets())).toStdString()
               : concernsPicture(*own) ? std::string()
                                       : cellText(card, *own);
    if (findWord(field, spellings("set"))) {
        const CardSet* set = catalogue.findSet(card.set);
        return set ? set->name : card.set;
    }
    const auto version = catalogue.versions().find(card.set);
    return field.empty() || version == catalogue.versions().end() ? std::string() : version->second;
}

std::string boxFieldFor(const std::string& customName) {
    return customKeyOfBox(customName).empty() ? std::string(customFieldPrefix) + customName : customName;
}

bool showsCustomField(const Theme& theme, const Card& card, const std::string& name) {
    return card.face.empty() && std::ranges::any_of(theme.frame(card.kind).boxes, [&](const FaceBox& box) {
               const std::string key = box.content == BoxContent::Field ? customKeyOfBox(box.field) : std::string();
               const CustomField* shown = key.empty() ? nullptr : findCustomField(card, key);
               return shown && shown->name == name;
           });
}

} // namespace orbat
