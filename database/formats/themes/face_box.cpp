#include "database/formats/themes/face_box.h"

#include "core/cards/fields/field.h"

#include <algorithm>
#include <cmath>

namespace orbat {

FaceBox usualBox(BoxContent content, const QRectF& area) {
    FaceBox box{content, area};
    box.bold = content == BoxContent::Name;
    box.font = content == BoxContent::Text ? BoxFont::Body : BoxFont::Title;
    box.size = content == BoxContent::Name ? 56 : content == BoxContent::Text ? 32 : box.size;
    return box;
}

Message nameOf(BoxContent content) {
    switch (content) {
    case BoxContent::Panel:
        return msg("Themes", "Panel");
    case BoxContent::Art:
        return nameOf(Field::Art);
    case BoxContent::Type:
        return msg("Themes", "Type line");
    case BoxContent::Figures:
        return msg("Themes", "Attacks, slots or phases");
    case BoxContent::Text:
        return msg("Themes", "Rules text");
    case BoxContent::Cost:
        return msg("Field", "Cost");
    case BoxContent::Name:
        return nameOf(Field::Name);
    case BoxContent::FactionMark:
        return msg("Themes", "Faction’s emblem");
    case BoxContent::Tech:
        return nameOf(Field::Tech);
    case BoxContent::Armor:
        return nameOf(Field::Armor);
    case BoxContent::UseCost:
        return nameOf(Field::UseCost);
    case BoxContent::Field:
        return msg("Themes", "Words");
    case BoxContent::Picture:
        break;
    }
    return msg("Themes", "Picture");
}

const FaceBox* findBox(const FaceBoxes& boxes, BoxContent content) {
    const auto found = std::ranges::find(boxes, content, &FaceBox::content);
    return found == boxes.end() ? nullptr : &*found;
}

FaceBox* findBox(FaceBoxes& boxes, BoxContent content) {
    return const_cast<FaceBox*>(findBox(std::as_const(boxes), content));
}

bool artGivesWayToText(const FaceBoxes& boxes) {
    const FaceBox* art = findBox(boxes, BoxContent::Art);
    const FaceBox* text = findBox(boxes, BoxContent::Text);
    return art && text && text->area.top() >= art->area.bottom();
}

void shiftBoxes(FaceBoxes& boxes, const FaceShift& shift) {
    constexpr double largeSide = 300;
    const bool flows = artGivesWayToText(boxes);
    const double headEnd = flows ? findBox(boxes, BoxContent::Art)->area.center().y() : designSize.height() / 2;
    const double middleEnd = flows ? findBox(boxes, BoxContent::Text)->area.top() : headEnd;
    const auto across = [&](double x) { return x < designSize.width() / 2 ? shift.left : shift.right; };
    const auto down = [&](double y) { return y <= headEnd ? shift.head : y <= middleEnd ? shift.middle : shift.foot; };
    const auto exact = [](double length) { return std::round(length * 100) / 100; };

    for (FaceBox& box : boxes) {
        const QRectF from = box.area;
        const bool stretches = box.content == BoxContent::Art || box.content == BoxContent::Text;
        const bool wide = from.width() >= largeSide;
        const bool high = stretches || from.height() >= largeSide;
        const QRectF to = from.adjusted(
            across(wide ? from.left() : from.center().x()), down(high ? from.top() : from.center().y()),
            across(wide ? from.right() : from.center().x()), down(high ? from.bottom() : from.center().y()));
        box.area = {exact(to.x()), exact(to.y()), exact(to.width()), exact(to.height())};
    }
}

double borderOf(const FaceBoxes& boxes) {
    const FaceBox* panel = findBox(boxes, BoxContent::Panel);
    return panel ? panel->area.left() : 0;
}

void setBorder(FaceBoxes& boxes, double border) {
    if (const double more = border - borderOf(boxes); findBox(boxes, BoxContent::Panel))
        shiftBoxes(boxes, {.left = more, .right = -more, .head = more, .middle = more, .foot = -more});
}

double artHeightOf(const FaceBoxes& boxes) {
    const FaceBox* art = findBox(boxes, BoxContent::Art);
    return art ? art->area.height() : 0;
}

void setArtHeight(FaceBoxes& boxes, double height) {
    if (artGivesWayToText(boxes))
        shiftBoxes(boxes, {.middle = height - artHeightOf(boxes)});
    else if (FaceBox* art = findBox(boxes, BoxContent::Art))
        art->area.setHeight(height);
}

} // namespace orbat
