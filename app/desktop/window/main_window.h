#pragma once

#include "app/desktop/window/pages.h"

#include <QMainWindow>
#include <QUndoGroup>

#include <array>

class QActionGroup;
class QStackedWidget;

namespace orbat {

class LibraryBanner;
class WindowMenus;

/// The frame round the workspaces: it makes them, switches between them, and passes requests on.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(LibrarySession& session, QSettings& settings);
    ~MainWindow() override;

    [[nodiscard]] Desk& desk() { return m_desk; }
    [[nodiscard]] Page page() const { return m_page; }
    Workspace* showPage(Page page);
    [[nodiscard]] LibraryBanner& libraryBanner() const { return *m_libraryBanner; }
    /// Writes the pending edits of every workspace, and asks nothing.
    Result<> saveAllWork();

Q_SIGNALS:
    /// The window has closed so that it can be made anew, after `backup` is restored unless that is empty.
    void reopenWanted(const QString& backup);

protected:
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QWidget* makeRail();
    void connectDesk();
    void dispatch(const Request& request);
    void openFiles(const QStringList& paths);
    void followUndoStack();
    [[nodiscard]] Workspace*& workspaceOf(Page page) { return m_workspaces[static_cast<std::size_t>(page)]; }

    CardUndoStack m_cardUndo;
    Navigator m_navigator;
    std::unique_ptr<CardImages> m_images;
    Desk m_desk;
    QUndoGroup m_undoGroup;
    QWidget* m_rail = nullptr;
    QStackedWidget* m_stack;
    LibraryBanner* m_libraryBanner;
    QActionGroup* m_pageActions;
    WindowMenus* m_menus = nullptr;
    std::array<Workspace*, allOf<Page>().size()> m_workspaces{};
    Page m_page = Page::Decks;
};

} // namespace orbat
