#pragma once

#include "app/desktop/shell/desk.h"

#include <QDialog>
#include <QIcon>

class QLineEdit;
class QMainWindow;
class QTreeWidget;

namespace orbat {

struct PaletteEntry {
    QIcon icon;
    QString text;
    QString hint; // A shortcut, or what kind of thing it is.
    std::function<void()> run;
};

/// A list that typing narrows and Enter runs.
class CommandPalette : public QDialog {
    Q_OBJECT

public:
    using Finder = std::function<std::vector<PaletteEntry>(const QString& typed)>;

    CommandPalette(Finder find, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void narrow(const QString& typed);
    void runCurrent();

    Finder m_find;
    std::vector<PaletteEntry> m_entries;
    QLineEdit* m_input;
    QTreeWidget* m_list;
};

/// Offers every enabled menu entry, every deck and every card.
void showCommandPalette(QMainWindow& window, Desk& desk);

} // namespace orbat
