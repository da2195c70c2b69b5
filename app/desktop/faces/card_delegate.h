#pragma once

#include "core/cards/card.h"

#include <QStyledItemDelegate>

class QListView;

namespace orbat {

class CardImages;

/// Turns a list view into a gallery of card faces: it sets the view up and installs itself.
class CardDelegate : public QStyledItemDelegate {
    Q_OBJECT

public:
    enum Role {
        CardRole = Qt::UserRole + 100, // A `const Card*`. Without one, `Qt::DisplayRole` names an unknown card.
        BadgeRole,                     // Text on the card, such as "×3"; may be empty.
        DimmedRole,                    // True fades the card.
        WarningRole,                   // True puts a warning sign on it.
    };

    CardDelegate(CardImages& images, QListView* view);

    void setCardWidth(int width);
    [[nodiscard]] int cardWidth() const { return m_cardWidth; }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;

private:
    CardImages& m_images;
    QListView* m_view;
    int m_cardWidth = 176;
};

} // namespace orbat

Q_DECLARE_METATYPE(const orbat::Card*)
