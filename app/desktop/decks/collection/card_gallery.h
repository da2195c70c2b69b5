#pragma once

#include "app/desktop/decks/document/copy_buttons.h"

#include <QListView>

namespace orbat {

class CardDelegate;
class CardImages;

/// Card faces in columns that always fill the width. Ctrl and the wheel change their size.
class CardGallery : public QListView {
    Q_OBJECT

public:
    explicit CardGallery(CardImages& images, QWidget* parent = nullptr);

    /// Cards are at least this wide, and as much wider as fills the row.
    void setLeastCardWidth(int width);
    [[nodiscard]] int leastCardWidth() const { return m_leastWidth; }
    /// One column fewer, for larger cards, or one more.
    void zoom(bool larger);
    /// Keeps to the largest size at which so many cards show without scrolling.
    void fitAll(int cards) { m_cardsToFit = cards; }
    void setEmptyText(const QString& text) { m_emptyText = text; }
    void offerCopyButtons() { m_offersButtons = true; }
    [[nodiscard]] CopyButtons buttonsOf(const QModelIndex& index) const;

Q_SIGNALS:
    void copiesAsked(const QModelIndex& index, int change);

protected:
    void resizeEvent(QResizeEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    bool viewportEvent(QEvent* event) override;

private:
    void fitColumns();
    [[nodiscard]] int columns() const;
    [[nodiscard]] int widthToFitAll() const;
    [[nodiscard]] int room() const;
    [[nodiscard]] int padding() const;

    CardDelegate* m_faces;
    int m_leastWidth = 128;
    int m_cardsToFit = 0;
    QString m_emptyText;
    int m_wheel = 0;
    bool m_offersButtons = false;
    std::optional<QPoint> m_pointer;
};

} // namespace orbat
