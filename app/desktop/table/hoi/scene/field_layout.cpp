#include "app/desktop/table/hoi/scene/field_layout.h"

#include "app/render/card_painter.h"

namespace orbat::hoi::ui {
namespace {

constexpr int areaGap = 4;
constexpr int cardGap = 7;
constexpr int areaPadding = 4;
constexpr int stripHeight = 52;
constexpr int plateHeight = 110;
constexpr int narrowestCard = 50;
constexpr int widestCard = 230;
constexpr int widestTile = 176;
constexpr QSize tokenSize(56, 27);

int cardWidthFor(int height) {
    return std::max(1, height * 63 / 88);
}

QRect padded(const QRect& area) {
    return area.adjusted(areaPadding, areaPadding, -areaPadding, -areaPadding);
}

/// In the middle of one row, overlapping if they must.
std::vector<QRect> inARow(const QRect& room, int count, QSize size) {
    const int width = std::max(1, std::min(size.width(), room.width()));
    const double step = count == 1 ? 0 : std::min<double>(width + cardGap, (room.width() - width) / (count - 1.0));
    const double left = room.left() + (room.width() - width - step * (count - 1)) / 2;
    std::vector<QRect> cards;
    for (int i = 0; i < count; ++i)
        cards.emplace_back(qRound(left + i * step), room.top() + (room.height() - size.height()) / 2, width,
                           size.height());
    return cards;
}

/// As tall as the room allows, and cut narrower where they would not fit side by side.
std::vector<QRect> fanOut(const QRect& room, int count) {
    const int width = std::max(1, std::min({widestCard, cardWidthFor(room.height()), room.width()}));
    const int shown = std::clamp((room.width() + cardGap) / count - cardGap, std::min(width, narrowestCard), width);
    return inARow(room, count, {shown, cardHeightFor(width)});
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

class Surveying {
public:
    Surveying(const Scene& scene, const QRect& room) : m_scene(scene), m_own(scene.viewer), m_other(opponentOf(m_own)) {
        const int side = std::clamp(room.width() / 6, 180, 250);
        const int hand = std::clamp(room.height() * 27 / 100, 150, 280);
        const QRect right = room.adjusted(side + areaGap, 0, 0, 0);
        const int call = std::clamp(right.width() * 32 / 100, 290, 420);
        m_layout.cards.resize(scene.cards.size());
        m_layout.lines = right.adjusted(0, 0, 0, -hand - areaGap);
        m_layout.call = {right.right() - call + 1, right.bottom() - hand + 1, call, hand};
        layOutSide({room.topLeft(), QSize(side, room.height())});
        layOutHand({right.left(), m_layout.call.top(), right.width() - call - areaGap, hand});
        if (const Spot choices{Area::Choices, m_own}; !scene.choosing)
            layOutLines();
        else if (scene.count(choices) > 0)
            place(choices, spreadOut(padded(m_layout.lines), scene.count(choices)));
    }

    FieldLayout layout() && { return std::move(m_layout); }

private:
    void place(Spot spot, const std::vector<QRect>& places) {
        auto next = places.begin();
        for (std::size_t i = 0; i < m_scene.cards.size(); ++i)
            if (m_scene.cards[i].spot == spot)
                m_layout.cards[i] = *next++;
    }

    /// Each player's cards in play run from their plate towards the middle.
    void layOutSide(const QRect& column) {
        constexpr int tallest = 60;
        m_layout.plates = {QRect(column.left(), column.bottom() - plateHeight + 1, column.width(), plateHeight),
                           QRect(column.topLeft(), QSize(column.width(), m_scene.opponentPresent ? plateHeight : 28))};
        const QRect between = column.adjusted(3, plateHeight + cardGap, -3, -plateHeight - 3);
        const int cards = m_scene.count({Area::InPlay, m_own}) + m_scene.count({Area::InPlay, m_other});
        const int step = std::min(tallest, (between.height() - areaGap) / std::max(1, cards));
        for (const Seat seat : {m_own, m_other}) {
            std::vector<QRect> places;
            for (int i = 0; i < m_scene.count({Area::InPlay, seat}); ++i)
                places.emplace_back(between.left(),
                                    seat == m_own ? between.bottom() + 1 - (i + 1) * step : between.top() + i * step,
                                    between.width(), std::max(step - areaGap - 1, 17));
            place({Area::InPlay, seat}, places);
        }
    }

    void layOutHand(QRect band) {
        constexpr int deckWidth = 62;
        const auto fill = [&](Spot spot, int width, bool labelled) {
            if (m_scene.count(spot) == 0)
                return;
            const QRect area(band.topLeft(), QSize(width, band.height()));
            band.adjust(width + areaGap, 0, 0, 0);
            m_layout.areas[spot] = area;
            place(spot,
                  fanOut(padded(area).adjusted(labelled ? FieldLayout::labelWidth : 0, 0, 0, 0), m_scene.count(spot)));
        };
        fill({Area::Deck, m_own}, deckWidth, false);
        fill({Area::Seen, m_own}, band.width() / 2, true);
        if (!m_scene.choosing)
            m_layout.areas[{Area::Hand, m_own}] = band;
        fill({Area::Hand, m_own}, band.width(), false);
    }

    void layOutLines() {
        const QRect& room = m_layout.lines;
        const int rows = m_scene.opponentPresent ? 4 : 2;
        const int height = (room.height() - stripHeight) / rows - areaGap;
        int top = room.top();
        const auto next = [&](int tall) {
            return QRect(room.left(), std::exchange(top, top + tall + areaGap), room.width(), tall);
        };
        if (m_scene.opponentPresent) {
            layOutLine({Area::Reserve, m_other}, next(height));
            layOutLine({Area::Front, m_other}, next(height));
        }
        m_layout.strip = next(stripHeight);
        layOutLine({Area::Front, m_own}, next(height));
        layOutLine({Area::Reserve, m_own}, next(height));
        if (const Spot side{Area::Side, m_own}; m_scene.count(side) > 0) {
            const QRect area = padded(m_layout.strip).adjusted(room.width() * 3 / 5, 1, 0, -1);
            const int width = std::min(160, (area.width() + cardGap) / m_scene.count(side) - cardGap);
            place(side, inARow(area, m_scene.count(side), {std::max(width, narrowestCard), area.height()}));
        }
        if (const Spot tokens{Area::Tokens, m_own}; m_scene.count(tokens) > 0)
            place(tokens, inARow(m_layout.strip.adjusted(room.width() * 3 / 10, 0, -room.width() * 3 / 10, 0),
                                 m_scene.count(tokens), tokenSize));
        for (const Arrow& arrow : m_scene.arrows)
            if (arrow.strong)
                aimTokensAt(arrow.to);
    }

    /// Puts a unit's tokens straight across from it, with room for their arrows.
    void aimTokensAt(std::size_t unit) {
        std::vector<std::size_t> tokens;
        for (const Arrow& arrow : m_scene.arrows)
            if (arrow.strong && arrow.to == unit)
                tokens.push_back(arrow.from);
        QRect target = m_layout.cards[unit];
        if (m_scene.cards[unit].spot.area == Area::Reserve) // Its arrows pass between two units of the front line.
            target.translate((target.width() + cardGap) / 2, 0);
        target.setRight(std::min(target.right(), m_layout.strip.right()));
        const int top =
            m_scene.cards[unit].own ? m_layout.strip.top() + 2 : m_layout.strip.bottom() - tokenSize.height() - 1;
        const std::vector<QRect> places = inARow({target.left(), top, target.width(), tokenSize.height()},
                                                 static_cast<int>(tokens.size()), tokenSize);
        for (std::size_t i = 0; i < tokens.size(); ++i)
            m_layout.cards[tokens[i]] = places[i];
    }

    void layOutLine(Spot spot, const QRect& area) {
        m_layout.areas[spot] = area;
        int columns = lineLength;
        for (const TableCard& card : m_scene.cards)
            if (card.spot == spot)
                columns = std::max(columns, card.index + 1);
        const QRect room = padded(area).adjusted(FieldLayout::labelWidth, 0, 0, 0);
        const int width = std::min((room.width() + cardGap) / columns - cardGap, widestTile);
        const QSize tile(width, std::min(room.height(), std::max(100, width * 4 / 5)));
        const std::vector<QRect> cells = inARow(room, columns, tile);
        for (std::size_t i = 0; i < m_scene.cards.size(); ++i)
            if (m_scene.cards[i].spot == spot)
                m_layout.cards[i] = cells[static_cast<std::size_t>(m_scene.cards[i].index)];
    }

    const Scene& m_scene;
    Seat m_own;
    Seat m_other;
    FieldLayout m_layout;
};

} // namespace

FieldLayout layOut(const Scene& scene, const QRect& room) {
    return Surveying(scene, room).layout();
}

} // namespace orbat::hoi::ui
