#pragma once

#include "app/desktop/shell/desk.h"

#include <QWidget>

class QComboBox;
class QListWidget;
class QPushButton;

namespace orbat {

class DeckDocument;
class DeckTileDelegate;

/// The decks of the library, or those with one tag, each as a fan of its cards; or the deleted ones, to bring back.
class DeckShelf : public QWidget {
    Q_OBJECT

public:
    DeckShelf(Desk& desk, DeckDocument& document, QAction* editTags, const QList<QAction*>& deckActions,
              QWidget* parent = nullptr);

Q_SIGNALS:
    void openWanted(orbat::DeckId id);
    void restoreWanted(orbat::DeckId id);
    /// The open deck was double-clicked.
    void buildWanted();

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void reload();
    void offerTags(const std::vector<StoredDeck>& decks);
    void markOpenDeck();
    void chooseCurrent();
    void activateCurrent();

    Desk& m_desk;
    DeckDocument& m_document;
    QComboBox* m_tagFilter;
    QPushButton* m_editTags;
    QListWidget* m_tiles;
    DeckTileDelegate* m_delegate;
    QPushButton* m_showDeleted;
    QPushButton* m_restore;
    bool m_loading = false;
};

} // namespace orbat
