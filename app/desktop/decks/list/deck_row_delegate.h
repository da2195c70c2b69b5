#pragma once

#include "app/desktop/decks/document/copy_buttons.h"

#include <QStyledItemDelegate>

namespace orbat {

class DeckDocument;
struct Card;

/// Draws the deck list: headings, and rows with count, symbol, name and cost.
class DeckRowDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role { CountRole = Qt::UserRole, SetRole, IdRole, ToneRole, FirstFreeRole };

    DeckRowDelegate(const DeckDocument& document, QObject* parent)
        : QStyledItemDelegate(parent), m_document(document) {}

    static CopyButtons buttonsIn(const QRect& row);

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    void paintRow(QPainter& painter, const QStyleOptionViewItem& option, const QModelIndex& index) const;

    const DeckDocument& m_document;
};

} // namespace orbat
