#pragma once

#include "app/desktop/shell/workspace.h"

class QStackedWidget;
class QTabBar;
class QTimer;

namespace orbat::lab {

class AnswerPage;
class LabControls;
class Question;

/// A tab for each question, its controls beside it, and its answer.
class LabWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit LabWorkspace(Desk& desk);

    void handle(const Request& request) override;
    [[nodiscard]] QUndoStack* undoStack() const override { return m_undo; }
    Result<> saveWork() override;

private:
    void addLabActions();
    QWidget* makeSidebar();
    void showQuestion(const QString& key);
    void followTab();
    void updateActions();
    void answerIfQuick();
    void warnIfOutdated();
    void run();
    void exportAs(const QString& extension);
    [[nodiscard]] const Question& question() const;
    [[nodiscard]] AnswerPage& page() const;

    Desk& m_desk;
    QUndoStack* m_undo;
    std::vector<Question*> m_questions;
    LabControls* m_controls;
    QTabBar* m_tabs;
    QStackedWidget* m_pages;
    QTimer* m_typingPause;
    QAction* m_run = nullptr;
    QAction* m_cancel = nullptr;
    QList<QAction*> m_exports;
};

} // namespace orbat::lab
