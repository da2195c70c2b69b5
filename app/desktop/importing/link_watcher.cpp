#include "app/desktop/importing/link_watcher.h"

#include "app/desktop/importing/import_dialog.h"
#include "app/desktop/shell/desk.h"
#include "app/desktop/widgets/dialogs.h"
#include "database/importing/linked_files.h"

#include <QApplication>
#include <QFileInfo>
#include <QMessageBox>
#include <QPushButton>
#include <QTimer>

namespace orbat {

LinkWatcher::LinkWatcher(Desk& desk, QWidget* window) : QObject(window), m_desk(desk), m_window(window) {
    // Polled, because spreadsheets save by replacing the file, which loses a file system watch.
    auto* timer = new QTimer(this);
    connect(timer, &QTimer::timeout, this, &LinkWatcher::check);
    timer->start(1000);
}

void LinkWatcher::check() {
    if (!m_window->isActiveWindow() || QApplication::activeModalWidget() || QApplication::activePopupWidget())
        return;
    for (const LinkedFile& link : linkedFiles(m_desk.session.library()).value_or(std::vector<LinkedFile>())) {
        const std::string stamp = fileStamp(link.path);
        if (!stamp.empty() && stamp != link.stamp && std::exchange(m_offered[link.path], stamp) != stamp)
            return offer(link);
    }
}

void LinkWatcher::offer(const LinkedFile& link) {
    auto* box = new QMessageBox(m_window);
    box->setObjectName("reloadOffer");
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setTextFormat(Qt::PlainText);
    box->setText(tr("The linked file “%1” has changed.").arg(QFileInfo(link.path).fileName()));
    QPushButton* reload = box->addButton(tr("Reload…"), QMessageBox::AcceptRole);
    const QPushButton* unlink = box->addButton(tr("Unlink"), QMessageBox::DestructiveRole);
    box->addButton(tr("Not now"), QMessageBox::RejectRole);
    box->setDefaultButton(reload);
    connect(box, &QMessageBox::finished, this, [this, box, reload, unlink, link] {
        if (box->clickedButton() == reload)
            (new ImportDialog(m_desk, link.path, link.setId, m_window))->open();
        else if (box->clickedButton() == unlink)
            succeeded(unlinkFile(m_desk.session.library(), link.path), m_window, tr("The file is still linked"));
    });
    box->open();
}

} // namespace orbat
