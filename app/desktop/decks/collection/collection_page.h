#pragma once

#include "app/desktop/shell/desk.h"

#include <QWidget>

class QAbstractItemView;
class QLabel;
class QStackedWidget;
class QToolButton;

namespace orbat {

class CardGallery;
class CollectionModel;
class CollectionTable;
class DeckDocument;
class FilterBar;
class SearchBox;

/// Searches the library's cards, and puts them into the deck.
class CollectionPage : public QWidget {
    Q_OBJECT

public:
    CollectionPage(Desk& desk, DeckDocument& document, QWidget* parent = nullptr);

    void focusSearch();
    void saveLayout() const;

Q_SIGNALS:
    void cardChosen(const orbat::DeckEntry& card);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QLayout* makeSearchRow();
    void setUpView(QAbstractItemView* view);
    void restoreLayout();
    void showTable(bool table);
    void takeCatalogue();
    void search();
    void showStatus();
    void keepPlace();
    void addCopies(const QModelIndex& index, int copies);
    void showMenu(QPoint point);
    [[nodiscard]] QAbstractItemView* view() const;

    Desk& m_desk;
    DeckDocument& m_document;
    CollectionModel* m_cards;
    SearchBox* m_search;
    FilterBar* m_filters;
    QLabel* m_count;
    QToolButton* m_asTable;
    QStackedWidget* m_views;
    CardGallery* m_gallery;
    CollectionTable* m_table;
    CardRef m_chosen;
    int m_chosenRow = 0;
};

} // namespace orbat
