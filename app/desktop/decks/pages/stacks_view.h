#pragma once

#include "app/desktop/decks/document/copy_buttons.h"
#include "app/desktop/shell/desk.h"
#include "core/decks/overview/deck_groups.h"

#include <QAbstractScrollArea>

namespace orbat {

class DeckDocument;

/// Draws the deck's cards in stacks by cost, each card showing its name above the next, and edits their copies.
class StacksView : public QAbstractScrollArea {
    Q_OBJECT

public:
    /// A card where it lies, before scrolling.
    struct Place {
        DeckEntry card;
        QRect face;
        QRect title; // The part of the face that no other card covers.
    };

    StacksView(Desk& desk, DeckDocument& document, QWidget* parent = nullptr);

    void showDeck();
    /// Stack by stack, from the top.
    [[nodiscard]] const std::vector<Place>& places() const { return m_places; }
    [[nodiscard]] static CopyButtons buttonsOf(const Place& place);

Q_SIGNALS:
    void cardChosen(const orbat::DeckEntry& card);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void arrange();
    void paintCard(QPainter& painter, int index) const;
    void choose(int index);
    [[nodiscard]] QPoint scrolled(QPoint point) const;
    [[nodiscard]] int placeAt(QPoint point) const;
    [[nodiscard]] int placeBeside(int way) const;
    [[nodiscard]] const Place& place(int index) const { return m_places[static_cast<std::size_t>(index)]; }

    Desk& m_desk;
    DeckDocument& m_document;
    std::vector<DeckGroup> m_stacks;
    std::vector<QRect> m_headings; // By stack.
    std::vector<Place> m_places;
    int m_chosen = -1;
    int m_pointed = -1;
};

} // namespace orbat
