#pragma once

#include <QStringList>

#include <string>

class QObject;
class QWidget;

/// The ways in and out of the window. Each returns at once; a dialog or a job does the rest.
namespace orbat {

struct Desk;

/// A deck list becomes a deck and is opened. Card files and Tabletop Simulator saves get a preview, one after another.
void openFiles(Desk& desk, QWidget* parent, const QStringList& paths);

/// Asks for a card file.
void importCards(Desk& desk, QWidget* parent);
/// Lists the user's mods and saves.
void importFromTabletop(Desk& desk, QWidget* parent);
/// Asks for a format and a file.
void exportSet(Desk& desk, QWidget* parent, const std::string& setId);

/// Offers to reload a linked file when it changes, for as long as the returned object lives.
QObject* watchLinkedFiles(Desk& desk, QWidget* window);

} // namespace orbat
