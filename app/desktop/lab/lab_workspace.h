#pragma once

#include "app/desktop/shell/workspace.h"

#include <array>

class QButtonGroup;
class QStackedWidget;
class QTabBar;
class QTimer;

namespace orbat::lab {

class AnswerPage;
class LabControls;
class Question;

/// A tab for each topic. Within it one question is chosen, with its controls beside its answer.
class LabWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit LabWorkspace(Desk& desk);

    void handle(const Request& request) override;
    [[nodiscard]] QUndoStack* undoStack() const override;
    Result<> saveWork() override;

private:
    void addLabActions();
    QWidget* makeSidebar();
    QLayout* makeQuestionButtons();
    void showQuestion(const QString& key);
    void showQuestionAt(int index);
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
    QButtonGroup* m_buttons;
    std::array<int, 3> m_lastOfTopic{};
    QStackedWidget* m_pages;
    QTimer* m_typingPause;
    QAction* m_run = nullptr;
    QAction* m_cancel = nullptr;
    QList<QAction*> m_exports;
};

} // namespace orbat::lab
