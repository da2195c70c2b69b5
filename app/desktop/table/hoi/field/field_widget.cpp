#include "app/desktop/table/hoi/field/field_widget.h"

#include "app/desktop/style/colors.h"
#include "app/desktop/table/hoi/field/arrow_layer.h"
#include "app/desktop/table/hoi/field/card_tile.h"
#include "app/desktop/table/hoi/field/tile_painter.h"
#include "app/render/print/print_job.h"

#include <QKeyEvent>
#include <QPainter>
#include <cmath>

namespace orbat::hoi::ui {

namespace {

/// Filling with it is several times faster than with a translucent tint.
QColor mixed(const QColor& ground, const QColor& tint, float share) {
    return QColor::fromRgbF(std::lerp(ground.redF(), tint.redF(), share),
                            std::lerp(ground.greenF(), tint.greenF(), share),
                            std::lerp(ground.blueF(), tint.blueF(), share));
}

} // namespace

FieldWidget::FieldWidget(CardImages& images, QWidget* parent)
    : QWidget(parent), m_images(images), m_arrows(new ArrowLayer(this)) {
    setAccessibleName(tr("Table"));
    setAccessibleDescription(tr("The arrow keys go from card to card, Enter plays one, and Space goes on."));
    setFocusPolicy(Qt::ClickFocus);
    setMinimumSize(700, 440);
    setAttribute(Qt::WA_OpaquePaintEvent);
    m_resting.setSingleShot(true);
    m_resting.setInterval(350);
    m_hitsShown.setSingleShot(true);
    connect(&m_resting, &QTimer::timeout, this, [this] { Q_EMIT looked(m_lookedAt); });
    connect(&m_hitsShown, &QTimer::timeout, this, [this] {
        m_hits.clear();
        drawArrows();
    });
}

void FieldWidget::present(const Game& game, std::span<const Event> events, Scene scene, int animationTime) {
    const auto* focused = qobject_cast<CardTile*>(window()->focusWidget());
    const std::optional<QPoint> focusPoint =
        focused != nullptr && focused->parent() == this ? std::optional(focused->place().center()) : std::nullopt;
    if (focusPoint)
        setFocus();
    const QRect lookedPlace = m_lookedAt ? m_lookedAt->place() : QRect();
    m_columns.assign(scene);
    if (!std::ranges::equal(scene.cards, m_scene.cards, &TableCard::isSameAs))
        m_hits.clear();
    m_scene = std::move(scene);
    m_animationTime = isVisible() ? animationTime : 0;
    const FieldLayout before = std::exchange(m_layout, layOut(m_scene, rect().adjusted(4, 4, -4, -4)));
    if (before.areas != m_layout.areas)
        update();
    matchTiles(events);
    traceHits(events);
    const std::array<Deck, 2>& decks = game.setup().decks;
    const std::array backs{backSetOf(decks[0].main), backSetOf(decks[1].main)};
    for (std::size_t i = 0; i < m_tiles.size(); ++i) {
        m_tiles[i]->present(m_scene.cards[i], backs[m_scene.cards[i].spot.seat]);
        m_tiles[i]->show();
        if (i > 0)
            setTabOrder(m_tiles[i - 1], m_tiles[i]);
    }
    arrange(m_animationTime);
    if (focusPoint)
        focusNearest(*focusPoint, {}, true);
    else if (std::ranges::count(m_tiles, m_lookedAt.data()) == 0 || m_lookedAt->place() != lookedPlace)
        lookAt(nullptr, true);
    else if (!m_resting.isActive())
        Q_EMIT looked(m_lookedAt);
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
        const auto deck = m_layout.areas.find({Area::Deck, card.spot.seat});
        const QRect home = fromDeck && deck != m_layout.areas.end() ? deck->second : m_layout.cards[m_tiles.size()];
        m_tiles.push_back(makeTile());
        m_tiles.back()->setGeometry({home.center(), QSize(2, 2)});
    }
    for (CardTile* tile : free)
        tile->vanish(m_animationTime);
}

void FieldWidget::traceHits(std::span<const Event> events) {
    const auto indexOfUnit = [this](const Mention& unit) {
        const auto isIt = [&](const TableCard& card) {
            return card.isOnALine() && card.spot.seat == unit.owner && card.serial == unit.serial;
        };
        return static_cast<std::size_t>(std::ranges::find_if(m_scene.cards, isIt) - m_scene.cards.begin());
    };
    for (const Event& event : events) {
        const auto* hit = event.as<event::WasHit>();
        if (hit == nullptr || m_animationTime == 0 ||
            std::max(indexOfUnit(hit->by), indexOfUnit(hit->unit)) == m_tiles.size())
            continue;
        m_hits.push_back({indexOfUnit(hit->by), indexOfUnit(hit->unit), hit->shot.token});
        m_hitsShown.start(4 * m_animationTime);
    }
}

CardTile* FieldWidget::makeTile() {
    auto* tile = new CardTile(m_images, this);
    connect(tile, &CardTile::clicked, this, [this, tile] {
        if (!tile->hasFocus()) // The enlarged card would hide what the click has done.
            lookAt(nullptr, true);
        Q_EMIT activated(tile);
    });
    connect(tile, &CardTile::customContextMenuRequested, this, [this, tile] { Q_EMIT menuRequested(tile); });
    connect(tile, &CardTile::dropped, this, [this, tile](QPoint point) { drop(tile, point); });
    connect(tile, &CardTile::dragged, this, [this](QPoint point) {
        lookAt(nullptr, true);
        if (std::exchange(m_dropSpot, spotAt(point)) != spotAt(point))
            update();
    });
    connect(tile, &CardTile::looked, this, [this, tile](bool at, bool byKeyboard) {
        if (at ? tile->isEnabled() : m_lookedAt == tile)
            lookAt(at ? tile : nullptr, byKeyboard || !at);
    });
    return tile;
}

void FieldWidget::arrange(int milliseconds) {
    bool moved = false; // Raising a tile draws it again, so those that overlap are put in order only after a change.
    for (std::size_t i = 0; i < m_tiles.size(); ++i) {
        moved |= m_tiles[i]->place() != m_layout.cards[i] && !m_scene.cards[i].isOnALine();
        m_tiles[i]->settle(m_layout.cards[i], milliseconds);
        if (moved && !m_scene.cards[i].isOnALine())
            m_tiles[i]->raise();
    }
    drawArrows();
}

void FieldWidget::drawArrows() {
    std::vector<ArrowLayer::Flight> flights;
    for (const Arrow& arrow : m_scene.arrows.empty() ? m_hits : m_scene.arrows)
        flights.push_back({m_layout.cards[arrow.from], m_layout.cards[arrow.to], arrow.token, arrow.strong});
    m_arrows->present(std::move(flights));
    Q_EMIT arranged();
}

void FieldWidget::lookAt(CardTile* tile, bool atOnce) {
    m_lookedAt = tile;
    if (!atOnce)
        return m_resting.start();
    m_resting.stop();
    Q_EMIT looked(tile);
}

void FieldWidget::drop(CardTile* tile, QPoint point) {
    m_dropSpot.reset();
    update();
    std::optional<TableCard> under; // A copy, as the drop changes the tiles.
    for (const CardTile* other : m_tiles)
        if (other != tile && other->place().contains(point))
            under = other->card();
    Q_EMIT dropped(tile, spotAt(point), under ? &*under : nullptr);
    arrange(m_animationTime);
}

std::optional<Spot> FieldWidget::spotAt(QPoint point) const {
    for (const auto& [spot, area] : m_layout.areas)
        if (area.contains(point))
            return spot;
    return std::nullopt;
}

void FieldWidget::paintEvent(QPaintEvent* /*event*/) {
    const Colors colors = Colors::of(palette());
    QPainter painter(this);
    painter.fillRect(rect(), colors.table);
    painter.setRenderHint(QPainter::Antialiasing);
    QFont small = font();
    small.setPixelSize(TilePainter::textPixels);
    painter.setFont(small);
    for (const auto& [spot, area] : m_layout.areas) {
        const bool isLine = spot.area == Area::Front || spot.area == Area::Reserve;
        const QColor tint = isLine ? sideColor(palette(), spot.seat == m_scene.viewer) : QColor(Qt::black);
        painter.fillRect(area, mixed(colors.table, tint, spot.area == Area::Front ? 0.2F : 0.1F));
        if (spot == m_dropSpot) {
            painter.setPen(QPen(colors.accent, 2));
            painter.drawRect(area);
        }
        if (spot.area == Area::Hand || spot.area == Area::Deck)
            continue;
        painter.save();
        painter.translate(area.left() + 1, area.bottom());
        painter.rotate(-90);
        painter.setPen(palette().color(QPalette::Text));
        painter.setOpacity(0.75);
        painter.drawText(QRect(0, 0, area.height(), FieldLayout::labelWidth), Qt::AlignCenter,
                         painter.fontMetrics().elidedText(areaName(spot.area), Qt::ElideRight, area.height()));
        painter.restore();
    }
}

void FieldWidget::resizeEvent(QResizeEvent* /*event*/) {
    m_layout = layOut(m_scene, rect().adjusted(4, 4, -4, -4));
    arrange(0);
}

void FieldWidget::keyPressEvent(QKeyEvent* event) {
    const QPoint direction(int{event->key() == Qt::Key_Right} - int{event->key() == Qt::Key_Left},
                           int{event->key() == Qt::Key_Down} - int{event->key() == Qt::Key_Up});
    if (direction.isNull())
        return QWidget::keyPressEvent(event);
    if (const auto* tile = qobject_cast<CardTile*>(window()->focusWidget()))
        focusNearest(tile->place().center(), direction, false);
    else
        focusNearest({0, height()}, {}, true);
}

/// A null `direction` looks all round.
void FieldWidget::focusNearest(QPoint from, QPoint direction, bool litOnly) {
    CardTile* nearest = nullptr;
    int least = std::numeric_limits<int>::max();
    for (CardTile* tile : m_tiles) {
        const QPoint way = tile->place().center() - from;
        const int ahead = QPoint::dotProduct(way, direction);
        if (tile->place().isEmpty() || (!direction.isNull() && ahead <= 2))
            continue;
        const int aside = way.manhattanLength() - ahead;
        const int distance =
            ahead + aside * (direction.x() != 0 ? 20 : 1) + (litOnly && tile->card().cue == Cue::None ? 100'000 : 0);
        if (distance < least) {
            least = distance;
            nearest = tile;
        }
    }
    if (nearest != nullptr)
        nearest->setFocus(Qt::TabFocusReason);
}

} // namespace orbat::hoi::ui
