#include "app/desktop/shell/file_choice.h"

#include "app/common/text.h"
#include "app/desktop/shell/desk.h"

#include <QFileDialog>
#include <QSettings>

namespace orbat {
namespace {

using PathsChosen = std::function<void(const QStringList& paths)>;

QFileDialog* makeFileDialog(Desk& desk, QWidget* parent, const PathsChosen& chosen) {
    static constexpr const char* folderSetting = "window/folder";
    auto* dialog = new QFileDialog(parent, {}, desk.settings.value(folderSetting).toString());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        dialog, &QFileDialog::filesSelected, parent,
        [&desk, chosen](const QStringList& paths) {
            desk.settings.setValue(folderSetting, QFileInfo(paths.front()).path());
            chosen(paths);
        },
        Qt::QueuedConnection);
    return dialog;
}

PathsChosen takingOne(const PathChosen& chosen) {
    return [chosen](const QStringList& paths) { chosen(paths.front()); };
}

QString filterOf(const Message& name, const QStringList& extensions) {
    return worded(name) + " (*." + extensions.join(" *.") + ')';
}

} // namespace

QString filterToOpen(const Contents& contents) {
    return filterOf(msg("Files", "Files that Orbat reads"), extensionsOf(contents, Access::Read)) + ";;" +
           worded(msg("Files", "All files")) + " (*)";
}

void offerToSave(QFileDialog& dialog, const QString& name, const std::vector<FileFormat>& formats) {
    QStringList filters;
    for (const FileFormat& format : formats)
        filters << filterOf(format.name, format.extensions);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setNameFilters(filters);
    dialog.setDefaultSuffix(formats.front().extensions.front());
    dialog.selectFile(name + u'.' + dialog.defaultSuffix());
    QObject::connect(&dialog, &QFileDialog::filterSelected, &dialog,
                     [&dialog, filters, formats](const QString& filter) {
                         if (const qsizetype chosen = filters.indexOf(filter); chosen >= 0)
                             dialog.setDefaultSuffix(formats[static_cast<std::size_t>(chosen)].extensions.front());
                     });
}

void chooseFileToOpen(Desk& desk, QWidget* parent, const Contents& contents, const PathChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(desk, parent, takingOne(chosen));
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setNameFilter(filterToOpen(contents));
    dialog->open();
}

void chooseFilesAndOpen(Desk& desk, QWidget* parent, const Contents& contents) {
    QFileDialog* dialog = makeFileDialog(
        desk, parent, [&desk](const QStringList& paths) { desk.navigator.go(request::OpenFiles{paths}); });
    dialog->setFileMode(QFileDialog::ExistingFiles);
    dialog->setNameFilter(filterToOpen(contents));
    dialog->open();
}

void chooseFileToSave(Desk& desk, QWidget* parent, const QString& name, Content content, const PathChosen& chosen,
                      const QString& onlyExtension) {
    std::vector<FileFormat> formats = formatsOf({content}, Access::Write);
    if (!onlyExtension.isEmpty())
        std::erase_if(formats, [&](const FileFormat& format) { return !format.extensions.contains(onlyExtension); });
    QFileDialog* dialog = makeFileDialog(desk, parent, takingOne(chosen));
    offerToSave(*dialog, name, formats);
    dialog->open();
}

void chooseFolder(Desk& desk, QWidget* parent, const PathChosen& chosen) {
    QFileDialog* dialog = makeFileDialog(desk, parent, takingOne(chosen));
    dialog->setFileMode(QFileDialog::Directory);
    dialog->setOption(QFileDialog::ShowDirsOnly);
    dialog->open();
}

} // namespace orbat
