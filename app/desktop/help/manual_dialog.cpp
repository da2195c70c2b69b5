#include "app/desktop/help/manual_dialog.h"

#include "app/common/text.h"
#include "app/desktop/style/icons.h"

#include <QBoxLayout>
#include <QDialog>
#include <QTextBrowser>
#include <QToolBar>

namespace orbat {

void showManual(QWidget* parent) {
    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(worded(msg("Manual", "Manual")));
    dialog->resize(820, 640);

    auto* browser = new QTextBrowser;
    browser->setObjectName("manual");
    browser->setAccessibleName(dialog->windowTitle());
    browser->setOpenExternalLinks(true);
    browser->document()->setDocumentMargin(18);
    browser->setSource(QUrl("qrc:/docs/README.md"));

    auto* tools = new QToolBar;
    tools->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    QAction* back = tools->addAction(icon("left"), worded(msg("Manual", "Back")), browser, &QTextBrowser::backward);
    back->setShortcut(QKeySequence::Back);
    back->setEnabled(false);
    QObject::connect(browser, &QTextBrowser::backwardAvailable, back, &QAction::setEnabled);
    tools->addAction(icon("book"), worded(msg("Manual", "Contents")), browser, &QTextBrowser::home);

    auto* column = new QVBoxLayout(dialog);
    column->addWidget(tools);
    column->addWidget(browser);
    dialog->show();
}

} // namespace orbat
