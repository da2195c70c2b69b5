#pragma once

#include "app/desktop/table/hoi/scene/field_layout.h"

#include <QPointer>
#include <QWidget>

namespace orbat {
class CardImages;
}

namespace orbat::hoi::ui {

class CardTile;
class Herald;
class TokenStrip;

/// The surface with all the cards. It keeps a tile for as long as its card stays, so that cards glide from place to
/// place.
class FieldWidget : public QWidget {
    Q_OBJECT

public:
    explicit FieldWidget(CardImages& images, QWidget* parent = nullptr);

    /// `events` are those since it last presented.
    void present(const View& view, std::span<const Event> events, Scene scene, int animationTime);
    /// In the scene's order.
    [[nodiscard]] const std::vector<CardTile*>& tiles() const { return m_tiles; }
    [[nodiscard]] QRect areaRect(Spot spot) const;

Q_SIGNALS:
    void activated(orbat::hoi::ui::CardTile* tile);
    void menuRequested(orbat::hoi::ui::CardTile* tile);
    void dropped(orbat::hoi::ui::CardTile* tile, orbat::hoi::ui::Spot spot, const orbat::hoi::ui::TableCard* under);
    /// The card under the pointer or with the focus; null for none.
    void looked(const orbat::hoi::ui::CardTile* tile);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void matchTiles(std::span<const Event> events);
    CardTile* makeTile();
    void arrange(int milliseconds);
    void lookAt(CardTile* tile);
    void drop(CardTile* tile, QPoint point);
    void focusNearest(QPoint from, QPoint direction, bool litOnly);
    [[nodiscard]] std::optional<Spot> spotAt(QPoint point) const;
    [[nodiscard]] QString labelOf(Spot spot) const;

    CardImages& m_images;
    TokenStrip* m_tokens;
    Herald* m_herald;
    Scene m_scene;
    FieldLayout m_layout;
    std::vector<CardTile*> m_tiles;
    QPointer<CardTile> m_lookedAt;
    std::optional<Spot> m_dropSpot;
    Seat m_attacker = 0;
    int m_animationTime = 0;
};

} // namespace orbat::hoi::ui
