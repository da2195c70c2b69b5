#pragma once

#include "app/desktop/shell/desk.h"

#include <QStyledItemDelegate>

class QAbstractItemView;

namespace orbat {

/// Draws row N of a view as deck N: a fan of three of its cards, its name, faction, size, legality, tags and record.
class DeckTileDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    DeckTileDelegate(Desk& desk, QAbstractItemView* view);

    void setDecks(std::vector<StoredDeck> decks) { m_decks = std::move(decks); }
    [[nodiscard]] const std::vector<StoredDeck>& decks() const { return m_decks; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintFan(QPainter& painter, const QRectF& area, const Deck& deck) const;
    void paintCaption(QPainter& painter, const QRect& area, const Deck& deck, const QStyleOptionViewItem& option) const;

    Desk& m_desk;
    QAbstractItemView* m_view;
    std::vector<StoredDeck> m_decks;
};

} // namespace orbat
