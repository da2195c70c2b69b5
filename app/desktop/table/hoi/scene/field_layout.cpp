#include "app/desktop/table/hoi/scene/field_layout.h"

#include "app/render/card_painter.h"

#include <algorithm>

namespace orbat::hoi::ui {
namespace {

constexpr int areaGap = 4;
constexpr int cardGap = 7;
constexpr int areaPadding = 4;
constexpr int noMansLandHeight = 30;
constexpr int narrowestCard = 56;
constexpr int widestCard = 230;

struct Band {
    std::vector<Spot> spots; // None for no man's land.
    double weight = 0;
};

std::vector<Band> bandsOf(const Scene& scene) {
    const Seat own = scene.viewer;
    const Seat other = opponentOf(own);
    const std::vector<Spot> hand{{Area::Deck, own}, {Area::Hand, own}};
    const std::vector<Spot> base{{Area::InPlay, own}, {Area::Reserve, own}, {Area::Side, own}};
    const auto frontWeight = [&](Seat seat) { return scene.count({Area::Front, seat}) > 0 ? 1.0 : 0.65; };
    const std::vector<Spot> enemies{{Area::InPlay, other}, {Area::Front, other}, {Area::Reserve, other}};

    const std::vector<Spot> lines{{Area::Front, own}, {Area::Reserve, own}};
    const std::vector<Spot> aside{{Area::InPlay, own}, {Area::Hand, own}};
    const auto force = [](Seat seat) { return std::vector<Spot>{{Area::Orders, seat}, {Area::Slots, seat}}; };
    if (scene.shape == Scene::Shape::Choice)
        return {{{{Area::Choices, own}}, 1}};
    if (scene.shape == Scene::Shape::Lines && !scene.opponentPresent)
        return {{{{Area::Front, own}}, 1}, {base, 0.85}, {hand, 1}};
    if (scene.shape == Scene::Shape::Lines)
        return {{{{Area::InPlay, other}, {Area::Reserve, other}}, 0.78},
                {{{Area::Front, other}}, 0.95 * frontWeight(other)},
                {{{Area::Front, own}}, frontWeight(own)},
                {base, 0.92},
                {hand, 1.15}};
    if (!scene.opponentPresent)
        return {{force(own), 1.2}, {lines, 1.1}, {aside, 0.8}};
    return {{enemies, 0.65}, {force(other), 1.2}, {}, {force(own), 1.2}, {lines, 0.9}, {aside, 0.75}};
}

int cardWidthFor(int height) {
    return std::max(1, height * 63 / 88);
}

/// The main area of a band takes whatever the others do not need.
bool stretches(Area area) {
    return area != Area::Deck && area != Area::Side && area != Area::InPlay && area != Area::Orders;
}

void shareBand(const Scene& scene, std::vector<Spot> spots, const QRect& band, FieldLayout& layout) {
    std::erase_if(spots, [&](Spot spot) { return spot.area == Area::Side && scene.count(spot) == 0; });
    const int frame = FieldLayout::labelWidth + 2 * areaPadding;
    const int step = cardWidthFor(band.height() - 2 * areaPadding) + cardGap;
    const auto wish = [&](Spot spot) { return std::max(1.0, 1.0 * scene.count(spot)) * step; };
    double wished = 0;
    double wishedByStretching = 0;
    for (const Spot spot : spots) {
        wished += wish(spot);
        wishedByStretching += stretches(spot.area) ? wish(spot) : 0;
    }
    const double room = band.width() - static_cast<int>(spots.size()) * (frame + areaGap) + areaGap;
    double left = band.left();
    for (const Spot spot : spots) {
        double width = wish(spot) * std::min(1.0, room / wished);
        if (room > wished && stretches(spot.area))
            width += (room - wished) * wish(spot) / wishedByStretching;
        layout.areas[spot] = QRect(qRound(left), band.top(), qRound(width) + frame, band.height());
        left += width + frame + areaGap;
    }
}

/// In one row, where cards shrink as far as they can and then overlap.
std::vector<QRect> fanOut(const QRect& room, int count) {
    const int tallest = std::min(widestCard, cardWidthFor(room.height()));
    const int sideBySide = (room.width() - (count - 1) * cardGap) / count;
    const int width =
        std::max(1, std::min({tallest, room.width(), std::max(sideBySide, count > 2 ? narrowestCard : 0)}));
    const double step = count == 1 ? 0 : std::min<double>(width + cardGap, (room.width() - width) / (count - 1.0));
    const double left = room.left() + (room.width() - width - step * (count - 1)) / 2;
    std::vector<QRect> cards;
    for (int i = 0; i < count; ++i)
        cards.emplace_back(qRound(left + i * step), room.top() + (room.height() - cardHeightFor(width)) / 2, width,
                           cardHeightFor(width));
    return cards;
}

/// In as many rows as make the cards largest.
std::vector<QRect> spreadOut(const QRect& room, int count) {
    const auto columnsIn = [&](int rows) { return (count + rows - 1) / rows; };
    const auto widthIn = [&](int rows) {
        return std::min(
            {widestCard, room.width() / columnsIn(rows) - cardGap, cardWidthFor(room.height() / rows - cardGap)});
    };
    int rows = 1;
    for (int more = 2; more <= count; ++more)
        if (widthIn(more) > widthIn(rows))
            rows = more;
    const int height = cardHeightFor(widthIn(rows));
    int top = room.top() + (room.height() - rows * (height + cardGap) + cardGap) / 2;
    std::vector<QRect> cards;
    for (int left = count; left > 0; left -= columnsIn(rows), top += height + cardGap)
        for (const QRect& card : fanOut({room.left(), top, room.width(), height}, std::min(left, columnsIn(rows))))
            cards.push_back(card);
    return cards;
}

} // namespace

FieldLayout layOut(const Scene& scene, const QRect& room) {
    FieldLayout layout;
    std::vector<Band> bands = bandsOf(scene);
    if (const Spot seen{Area::Seen, scene.viewer}; scene.count(seen) > 0)
        bands.insert(bands.begin(), {{seen}, scene.shape == Scene::Shape::Choice ? 0.4 : 1.1});
    double weights = 0;
    int height = room.height() - (static_cast<int>(bands.size()) - 1) * areaGap;
    for (const Band& band : bands) {
        weights += band.weight;
        height -= band.spots.empty() ? noMansLandHeight : 0;
    }
    int top = room.top();
    for (const Band& band : bands) {
        const QRect rect(room.left(), top, room.width(),
                         band.spots.empty() ? noMansLandHeight : qRound(height * band.weight / weights));
        if (band.spots.empty())
            layout.noMansLand = rect;
        else
            shareBand(scene, band.spots, rect, layout);
        top += rect.height() + areaGap;
    }

    layout.cards.resize(scene.cards.size());
    for (const auto& [spot, rect] : layout.areas) {
        const int count = scene.count(spot);
        if (count == 0)
            continue;
        const QRect inside = rect.adjusted((spot.area == Area::Choices ? 0 : FieldLayout::labelWidth) + areaPadding,
                                           areaPadding, -areaPadding, -areaPadding);
        const std::vector<QRect> places = spot.area == Area::Choices ? spreadOut(inside, count) : fanOut(inside, count);
        auto next = places.begin();
        for (std::size_t i = 0; i < scene.cards.size(); ++i)
            if (scene.cards[i].spot == spot)
                layout.cards[i] = *next++;
    }
    return layout;
}

} // namespace orbat::hoi::ui
