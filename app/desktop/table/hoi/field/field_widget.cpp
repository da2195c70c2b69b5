#include "app/desktop/table/hoi/field/field_widget.h"

#include "app/common/text.h"
#include "app/desktop/style/colors.h"
#include "app/desktop/table/hoi/field/card_tile.h"
#include "app/desktop/table/hoi/field/herald.h"
#include "app/desktop/table/hoi/field/tile_marks.h"
#include "app/desktop/table/hoi/field/token_strip.h"
#include "app/render/print/print_job.h"

#include <QKeyEvent>
#include <QPainter>

#include <algorithm>
#include <limits>

namespace orbat::hoi::ui {

FieldWidget::FieldWidget(CardImages& images, QWidget* parent)
    : QWidget(parent), m_images(images), m_tokens(new TokenStrip(this)), m_herald(new Herald(this)) {
    setAccessibleName(tr("Table"));
    setAccessibleDescription(tr("The arrow keys go from card to card, and Enter plays one."));
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(480, 360);
}

void FieldWidget::present(const View& view, std::span<const Event> events, Scene scene, int animationTime) {
    const auto* focused = qobject_cast<CardTile*>(window()->focusWidget());
    const std::optional<QPoint> focusPoint =
        focused != nullptr && focused->parent() == this ? std::optional(focused->place().center()) : std::nullopt;
    if (focusPoint)
        setFocus();
    m_scene = std::move(scene);
    m_animationTime = isVisible() ? animationTime : 0;
    m_attacker = view.battle().attacker;
    m_layout = layOut(m_scene, rect().adjusted(4, 4, -4, -4));
    matchTiles(events);
    const std::array<Deck, 2>& decks = view.game().setup().decks;
    const std::array backs{backSetOf(decks[0].main), backSetOf(decks[1].main)};
    for (std::size_t i = 0; i < m_tiles.size(); ++i) {
        const TableCard& card = m_scene.cards[i];
        m_tiles[i]->present(card, card.id == noCard ? nullptr : &view.game().card(card.id), backs[card.spot.seat],
                            m_scene.deciding);
        m_tiles[i]->show();
        if (i > 0)
            setTabOrder(m_tiles[i - 1], m_tiles[i]);
    }
    m_tokens->present(view);
    if (m_animationTime > 0)
        m_herald->announce(view.game(), events);
    arrange(m_animationTime);
    if (focusPoint)
        focusNearest(*focusPoint, {}, m_scene.deciding);
    const bool stillThere = std::find(m_tiles.begin(), m_tiles.end(), m_lookedAt) != m_tiles.end();
    lookAt(stillThere ? m_lookedAt.data() : nullptr);
}

/// Gives each card of the scene the tile that showed it before, or a new one. A card that was drawn comes out of the
/// deck.
void FieldWidget::matchTiles(std::span<const Event> events) {
    std::vector<CardTile*> free = std::exchange(m_tiles, {});
    for (const TableCard& card : m_scene.cards) {
        const auto found =
            std::ranges::find_if(free, [&](const CardTile* tile) { return tile->card().isSameAs(card); });
        if (found != free.end()) {
            m_tiles.push_back(*found);
            free.erase(found);
            continue;
        }
        const Mention drawn{card.id, card.serial, card.spot.seat, Sight::Hidden};
        const bool fromDeck = std::ranges::any_of(events, [&](const Event& event) {
            const auto* drew = event.as<event::Drew>();
            return drew && drew->card == drawn;
        });
        const QRect deck = areaRect({Area::Deck, card.spot.seat});
        const QPoint origin = (fromDeck && deck.isValid() ? deck : m_layout.cards[m_tiles.size()]).center();
        m_tiles.push_back(makeTile());
        m_tiles.back()->setGeometry({origin, QSize(2, 2)});
    }
    for (CardTile* tile : free)
        tile->vanish(m_animationTime);
}

CardTile* FieldWidget::makeTile() {
    auto* tile = new CardTile(m_images, this);
    connect(tile, &CardTile::clicked, this, [this, tile] { Q_EMIT activated(tile); });
    connect(tile, &CardTile::customContextMenuRequested, this, [this, tile] { Q_EMIT menuRequested(tile); });
    connect(tile, &CardTile::dropped, this, [this, tile](QPoint point) { drop(tile, point); });
    connect(tile, &CardTile::dragged, this, [this](QPoint point) {
        if (std::exchange(m_dropSpot, spotAt(point)) != spotAt(point))
            update();
    });
    connect(tile, &CardTile::looked, this, [this, tile](bool at) {
        if (at ? tile->isEnabled() : m_lookedAt == tile)
            lookAt(at ? tile : nullptr);
    });
    return tile;
}

void FieldWidget::arrange(int milliseconds) {
    m_tokens->setGeometry(m_layout.noMansLand);
    for (std::size_t i = 0; i < m_tiles.size(); ++i) {
        m_tiles[i]->settle(m_layout.cards[i], milliseconds);
        m_tiles[i]->raise();
    }
    m_herald->setGeometry(0, height() / 4, width(), 48);
    m_herald->raise();
    update();
}

void FieldWidget::lookAt(CardTile* tile) {
    m_lookedAt = tile;
    for (CardTile* other : m_tiles) {
        QStringList effects;
        if (tile != nullptr && other->card().spot == Spot{Area::Slots, opponentOf(m_scene.viewer)})
            for (const Threat& threat : tile->card().threats)
                if (threat.enemy == other->card().place)
                    effects << threat.effect;
        effects.removeDuplicates();
        other->setPassingCaption(effects.join(u' '));
    }
    Q_EMIT looked(tile);
}

void FieldWidget::drop(CardTile* tile, QPoint point) {
    m_dropSpot.reset();
    const TableCard* under = nullptr;
    for (const CardTile* other : m_tiles)
        if (other != tile && other->place().contains(point))
            under = &other->card();
    if (const std::optional<Spot> spot = spotAt(point))
        Q_EMIT dropped(tile, *spot, under);
    arrange(m_animationTime);
}

QRect FieldWidget::areaRect(Spot spot) const {
    const auto found = m_layout.areas.find(spot);
    return found == m_layout.areas.end() ? QRect() : found->second;
}

std::optional<Spot> FieldWidget::spotAt(QPoint point) const {
    for (const auto& [spot, area] : m_layout.areas)
        if (area.contains(point))
            return spot;
    return std::nullopt;
}

QString FieldWidget::labelOf(Spot spot) const {
    if (spot.area != Area::Orders)
        return areaName(spot.area);
    return worded(spot.seat == m_attacker ? msg("Table", "Attacker") : msg("Table", "Defender"));
}

void FieldWidget::paintEvent(QPaintEvent* /*event*/) {
    const Colors colors = Colors::of(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colors.table);
    painter.drawRoundedRect(rect(), 6, 6);
    QFont small = font();
    small.setPixelSize(11);
    painter.setFont(small);

    for (const auto& [spot, area] : m_layout.areas) {
        if (spot.area == Area::Choices)
            continue;
        const bool inHand =
            spot.area == Area::Hand || spot.area == Area::Deck || spot.area == Area::Side || spot.area == Area::Seen;
        const bool contested = spot.area == Area::Front || spot.area == Area::Slots || spot.area == Area::Orders;
        QColor wash = inHand ? QColor(Qt::black) : colors.series(spot.seat);
        wash.setAlpha(contested ? 52 : 26);
        painter.setBrush(wash);
        painter.setPen(spot == m_dropSpot ? QPen(colors.accent, 2) : QPen(Qt::NoPen));
        painter.drawRoundedRect(area, 5, 5);

        painter.save();
        painter.translate(area.left() + 2, area.bottom());
        painter.rotate(-90);
        painter.setPen(palette().color(QPalette::Text));
        painter.setOpacity(0.75);
        painter.drawText(QRect(0, 0, area.height(), FieldLayout::labelWidth), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(labelOf(spot), Qt::ElideRight, area.height()));
        painter.restore();
    }
}

void FieldWidget::resizeEvent(QResizeEvent* /*event*/) {
    m_layout = layOut(m_scene, rect().adjusted(4, 4, -4, -4));
    arrange(m_animationTime);
}

void FieldWidget::keyPressEvent(QKeyEvent* event) {
    const QPoint direction(int{event->key() == Qt::Key_Right} - int{event->key() == Qt::Key_Left},
                           int{event->key() == Qt::Key_Down} - int{event->key() == Qt::Key_Up});
    if (direction.isNull())
        return QWidget::keyPressEvent(event);
    if (const auto* tile = qobject_cast<CardTile*>(window()->focusWidget()))
        focusNearest(tile->place().center(), direction, false);
    else
        focusNearest({0, height()}, {}, m_scene.deciding);
}

/// A null `direction` looks all round.
void FieldWidget::focusNearest(QPoint from, QPoint direction, bool litOnly) {
    CardTile* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (CardTile* tile : m_tiles) {
        const QPoint way = tile->place().center() - from;
        const int ahead = QPoint::dotProduct(way, direction);
        if (tile->card().isEmptySlot() || tile->place().isEmpty() || (!direction.isNull() && ahead <= 2))
            continue;
        const int aside = way.manhattanLength() - ahead;
        const int distance =
            ahead + aside * (direction.x() != 0 ? 20 : 1) + (litOnly && !tile->card().isLit() ? 100'000 : 0);
        if (distance < least) {
            least = distance;
            nearest = tile;
        }
    }
    if (nearest != nullptr)
        nearest->setFocus(Qt::TabFocusReason);
}

} // namespace orbat::hoi::ui
