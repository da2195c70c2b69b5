#pragma once

#include "app/desktop/shell/workspace.h"
#include "app/render/print/print_document.h"

#include <QPointer>
#include <QTimer>

class QLabel;
class QSplitter;

namespace orbat {

class Banner;
class Job;
class PagePreview;
class PrintOutputs;
class PrintSettingsForm;
class PrintSourcePanel;

/// What to print on the left, how on the right, and the pages between them.
class PrintWorkspace : public Workspace {
    Q_OBJECT

public:
    explicit PrintWorkspace(Desk& desk);

    void handle(const Request& request) override;
    Result<> saveWork() override;

protected:
    void showEvent(QShowEvent* event) override;

private:
    void addActions();
    QWidget* makeMiddle();
    QWidget* makeSettingsPanel();
    void replan();
    void printWith(void (PrintOutputs::*output)(const PrintDocument&, std::function<void()>));

    Desk& m_desk;
    PrintSourcePanel* m_source;
    PrintSettingsForm* m_form;
    PagePreview* m_preview;
    PrintOutputs* m_outputs;
    Banner* m_banner;
    QLabel* m_summary;
    QSplitter* m_splitter;
    QAction* m_savePdf = nullptr;
    QAction* m_print = nullptr;
    QList<QAction*> m_exports;
    QList<QAction*> m_zooms;
    QAction* m_themes = nullptr;
    QTimer m_replanning;
    QPointer<Job> m_checking;
    std::shared_ptr<const PrintDocument> m_document;
};

} // namespace orbat
