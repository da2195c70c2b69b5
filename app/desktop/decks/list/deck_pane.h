#pragma once

#include "app/desktop/shell/desk.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace orbat {

class Banner;
class DeckDocument;
class DeckList;
class LegalityPanel;
class QuickEntryBox;

/// What is always in view of the open deck: its size, its cards and its legality.
class DeckPane : public QWidget {
    Q_OBJECT

public:
    DeckPane(Desk& desk, DeckDocument& document, QWidget* parent = nullptr);

    /// Shows only the cards that a search finds; all of them for an empty one.
    void filter(const QString& query);
    void focusList();
    void focusQuickEntry();
    void saveLayout() const;

Q_SIGNALS:
    void cardChosen(const orbat::DeckEntry& card);
    void filterCleared();
    void codeEntered(const QString& text);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void showSize();

    Desk& m_desk;
    DeckDocument& m_document;
    QLabel* m_size;
    QComboBox* m_grouping;
    QuickEntryBox* m_quickEntry;
    Banner* m_filter;
    DeckList* m_list;
    LegalityPanel* m_legality;
};

} // namespace orbat
