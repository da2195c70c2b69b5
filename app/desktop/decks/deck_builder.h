#pragma once

#include "app/desktop/shell/workspace.h"

class QSplitter;
class QTabWidget;

namespace orbat {

class Banner;
class CardPreview;
class CollectionPage;
class DeckActions;
class DeckDocument;
class DeckPane;

/// The Decks workspace: a card's preview, the pages, and the open deck, side by side.
class DeckBuilder : public Workspace {
    Q_OBJECT

public:
    explicit DeckBuilder(Desk& desk);
    ~DeckBuilder() override;

    void handle(const Request& request) override;
    [[nodiscard]] QUndoStack* undoStack() const override;
    Result<> saveWork() override;

protected:
    void showEvent(QShowEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void addPages();
    void addViewActions(QWidget* versions);
    void watchDocument();
    void restoreLayout();
    void search();
    void previewDeck();

    Desk& m_desk;
    DeckDocument* m_document;
    DeckActions* m_actions;
    Banner* m_banner;
    QSplitter* m_columns;
    CardPreview* m_preview;
    QTabWidget* m_pages;
    CollectionPage* m_collection;
    DeckPane* m_deck;
    QUndoStack* m_deletion; // After a deck is deleted, Undo brings it back, until the next deck is edited.
    bool m_justDeleted = false;
    bool m_saveFailed = false;
};

} // namespace orbat
