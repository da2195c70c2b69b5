#pragma once

#include "app/desktop/shell/workspace.h"

#include <QPointer>

class QMainWindow;
class QMenu;
class QUndoGroup;

namespace orbat {

/// The menu bar, and what its own entries do.
class WindowMenus : public QObject {
    Q_OBJECT

public:
    WindowMenus(QMainWindow& window, Desk& desk, QUndoGroup& undo, const QList<QAction*>& pages);

    /// Keeps the workspace's actions in a menu of that title.
    void follow(Workspace& workspace, const QString& title);

Q_SIGNALS:
    void reopenWanted(const QString& backup);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void addFileMenu();
    void addViewMenu(const QList<QAction*>& pages);
    void addThemeMenu(QMenu& view);
    void addLanguageMenu(QMenu& view);
    void addHelpMenu();
    void chooseLanguage(const QString& code);
    void chooseFiles();
    void showBackups();

    QMainWindow& m_window;
    Desk& m_desk;
    QMenu* m_workspaceMenu = nullptr;
    QPointer<Workspace> m_workspace;
};

} // namespace orbat
