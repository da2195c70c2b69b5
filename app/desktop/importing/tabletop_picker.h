#pragma once

#include <QDialog>
#include <QPointer>

class QLabel;
class QLineEdit;
class QPushButton;
class QSettings;
class QTreeWidget;

namespace orbat {

class Banner;
class Job;
struct Desk;
struct TabletopFile;

/// Tabletop Simulator's data folders: the one that the user has named, then the usual ones.
QStringList tabletopFolders(const QSettings& settings);

/// Lists the user's mods, saves and saved objects. It deletes itself when closed.
class TabletopPicker : public QDialog {
    Q_OBJECT

public:
    TabletopPicker(Desk& desk, QWidget* parent);

Q_SIGNALS:
    void chosen(const QString& path);

private:
    void findFiles();
    void showFiles(const std::vector<TabletopFile>& files);
    void filterFiles();
    void choose(const QString& path);

    Desk& m_desk;
    QPointer<Job> m_listing;
    QLabel* m_folder;
    Banner* m_banner;
    QLineEdit* m_filter;
    QTreeWidget* m_files;
    QPushButton* m_preview;
};

} // namespace orbat
