#pragma once

#include <QStringList>

#include <functional>

class QWidget;

/// File dialogs that begin in the folder last used, return at once, and call back unless they are cancelled.
namespace orbat {

struct Desk;

using PathChosen = std::function<void(const QString& path)>;

void chooseFileToOpen(Desk& desk, QWidget* parent, const QString& filter, const PathChosen& chosen);
void chooseFileToSave(Desk& desk, QWidget* parent, const QString& name, const QString& extension,
                      const PathChosen& chosen);
void chooseFolder(Desk& desk, QWidget* parent, const PathChosen& chosen);

} // namespace orbat
