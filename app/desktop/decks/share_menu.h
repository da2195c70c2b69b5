#pragma once

#include "app/desktop/shell/desk.h"

#include <QMenu>

namespace orbat {

class DeckDocument;
class PrintOutputs;
struct PrintJob;

/// Every way to hand the open deck to someone: as a code, a list, a picture or a Tabletop Simulator deck.
class ShareMenu : public QMenu {
    Q_OBJECT

public:
    ShareMenu(Desk& desk, DeckDocument& document, QWidget& workspace);

    QAction* saveList = nullptr;

private:
    void copyCode();
    void saveListFile();
    [[nodiscard]] PrintJob printJob() const;

    Desk& m_desk;
    DeckDocument& m_document;
    QWidget& m_workspace;
    PrintOutputs* m_outputs;
};

} // namespace orbat
