#include "app/desktop/shell/file_choice.h"

#include "app/desktop/shell/desk.h"

#include <QFileDialog>
#include <QSettings>

namespace orbat {
namespace {

QFileDialog* makeFileDialog(Desk& desk, QWidget* parent, const PathChosen& chosen) {
    static constexpr const char* folderSetting = "window/folder";
    auto* dialog = new QFileDialog(parent, {}, desk.settings.value(folderSetting).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &QFileDialog::fileSelected, parent,
        [&desk, chosen](const QString& path) {
            desk.settings.setValue(folderSetting, QFileInfo(path).path());
            chosen(path);
        },
        Qt::QueuedConnection);
    return dialog;
}

} // namespace

void chooseFileToOpen(Desk& desk, QWidget* parent, const QString& filter, const PathChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(desk, parent, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilters({filter, "*"});
    dialog->open();
}

void chooseFileToSave(Desk& desk, QWidget* parent, const QString& name, const QString& extension,
                      const PathChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(desk, parent, chosen);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter("*." + extension);
    dialog->setDefaultSuffix(extension);
    dialog->selectFile(name + u'.' + extension);
    dialog->open();
}

void chooseFolder(Desk& desk, QWidget* parent, const PathChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(desk, parent, chosen);
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

} // namespace orbat
