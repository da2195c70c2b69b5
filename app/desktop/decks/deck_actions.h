#pragma once

#include "app/desktop/shell/desk.h"

#include <QObject>

#include <functional>

class QAction;
class QKeySequence;

namespace orbat {

class DeckDocument;
class ShareMenu;

/// What can be done with a deck as a whole. The actions are added to the workspace, whose menu they are.
class DeckActions : public QObject {
    Q_OBJECT

public:
    DeckActions(Desk& desk, DeckDocument& document, QWidget& workspace);

    /// Each of these shows its own failure.
    void open(DeckId id);
    void restore(DeckId id);
    /// Opens some deck when the one before is gone: a new one if there is no other.
    void openAny();
    /// Makes a new deck of a pasted or dropped list, or of a deck code.
    void takeText(const QString& text);

    QAction* create = nullptr;
    QAction* duplicate = nullptr;
    QAction* rename = nullptr;
    QAction* remove = nullptr;
    QAction* tag = nullptr;
    QAction* editFormats = nullptr;
    QAction* play = nullptr;
    QAction* analyse = nullptr;
    QAction* print = nullptr;
    ShareMenu* share = nullptr;

Q_SIGNALS:
    void created();
    void removed(orbat::DeckId id, const QString& name);

private:
    QAction* add(const char* name, const char* iconName, const QString& text, const QKeySequence& key,
                 const std::function<void()>& run);
    void addSeparator();
    bool createDeck(const Deck& deck, const Tags& tags = {});
    void editTags();
    void renameDeck();
    void removeDeck();
    void importFiles();
    void addList(const QString& text);
    void showFormats();
    void go(const Request& request);

    Desk& m_desk;
    DeckDocument& m_document;
    QWidget& m_workspace;
};

} // namespace orbat
