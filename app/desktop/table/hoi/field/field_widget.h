#pragma once

#include "app/desktop/table/hoi/scene/field_layout.h"

#include <QPointer>
#include <QTimer>
#include <QWidget>

namespace orbat {
class CardImages;
}

namespace orbat::hoi::ui {

class ArrowLayer;
class CardTile;

/// The surface with all the cards. It keeps a tile for as long as its card stays, so that cards glide from place to
/// place.
class FieldWidget : public QWidget {
    Q_OBJECT

public:
    explicit FieldWidget(CardImages& images, QWidget* parent = nullptr);

    /// `events` are those since it last presented.
    void present(const Game& game, std::span<const Event> events, Scene scene, int animationTime);

    /// In the scene's order.
    [[nodiscard]] const std::vector<CardTile*>& tiles() const { return m_tiles; }
    [[nodiscard]] const FieldLayout& places() const { return m_layout; }

Q_SIGNALS:
    void activated(orbat::hoi::ui::CardTile* tile);
    void menuRequested(orbat::hoi::ui::CardTile* tile);
    /// `spot` is none where no area lies.
    void dropped(orbat::hoi::ui::CardTile* tile, std::optional<orbat::hoi::ui::Spot> spot,
                 const orbat::hoi::ui::TableCard* under);
    /// The card that the pointer rests on or that has the focus; null for none.
    void looked(const orbat::hoi::ui::CardTile* tile);
    /// Panels that lie on the field must follow `places`, and go on top again.
    void arranged();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void matchTiles(std::span<const Event> events);
    void traceHits(std::span<const Event> events);
    CardTile* makeTile();
    void arrange(int milliseconds);
    void drawArrows();
    void lookAt(CardTile* tile, bool atOnce);
    void drop(CardTile* tile, QPoint point);
    void focusNearest(QPoint from, QPoint direction, bool litOnly);
    [[nodiscard]] std::optional<Spot> spotAt(QPoint point) const;

    CardImages& m_images;
    ArrowLayer* m_arrows;
    Scene m_scene;
    Columns m_columns;
    FieldLayout m_layout;
    std::vector<CardTile*> m_tiles;
    std::vector<Arrow> m_hits; // Drawn for a moment after they have landed.
    QTimer m_hitsShown;
    QPointer<CardTile> m_lookedAt;
    QTimer m_resting;
    std::optional<Spot> m_dropSpot;
    int m_animationTime = 0;
};

} // namespace orbat::hoi::ui
