#pragma once

#include "database/formats/known_formats.h"

#include <functional>

class QFileDialog;
class QWidget;

/// File dialogs that begin in the folder last used, return at once, and call back unless they are cancelled.
namespace orbat {

struct Desk;

using PathChosen = std::function<void(const QString& path)>;

/// One entry for all that Orbat reads of those contents, and one for any file.
QString filterToOpen(const Contents& contents);
/// Makes `dialog` offer each of the formats, and complete a name with the chosen one's extension.
void offerToSave(QFileDialog& dialog, const QString& name, const std::vector<FileFormat>& formats);

void chooseFileToOpen(Desk& desk, QWidget* parent, const Contents& contents, const PathChosen& chosen);
/// Sends the chosen files to the window, which opens or imports each.
void chooseFilesAndOpen(Desk& desk, QWidget* parent, const Contents& contents);
/// Offers each format of `content`, or only the one with that extension.
void chooseFileToSave(Desk& desk, QWidget* parent, const QString& name, Content content, const PathChosen& chosen,
                      const QString& onlyExtension = {});
void chooseFolder(Desk& desk, QWidget* parent, const PathChosen& chosen);

} // namespace orbat
