#pragma once

#include "database/store/repositories/release_repository.h"

#include <QDialog>
#include <QPointer>

class QComboBox;
class QLabel;
class QLineEdit;
class QListWidget;
class QPlainTextEdit;
class QPushButton;

namespace orbat {

class ChangelogView;
class Job;
struct Changelog;
struct Desk;

/// A set's releases: makes one, shows what changed between two, and sends or prints it. It deletes itself when closed.
class ReleasesDialog : public QDialog {
    Q_OBJECT

public:
    ReleasesDialog(Desk& desk, std::string setId, QWidget* parent);

private:
    QLayout* buildReleases();
    QLayout* buildChanges();
    QLayout* buildButtons();

    /// Selects that version, or the present for an empty one.
    void showReleases(const std::string& selected);
    [[nodiscard]] const Release* selectedRelease() const;
    void showSelected();
    void compare();
    void showChangelog(std::shared_ptr<const Changelog> log, const QString& instead = {});
    void release();
    void removeRelease();
    void saveChangelog(const QString& path);

    Desk& m_desk;
    std::string m_setId;
    std::vector<Release> m_releases; // The newest first.
    std::shared_ptr<const Changelog> m_log;
    QPointer<Job> m_comparing;

    QLineEdit* m_version;
    QPlainTextEdit* m_note;
    QListWidget* m_list;
    QComboBox* m_since;
    QLabel* m_summary;
    ChangelogView* m_changes;
    QPushButton* m_send = nullptr;
    QPushButton* m_save = nullptr;
    QPushButton* m_print = nullptr;
    QPushButton* m_remove = nullptr;
};

} // namespace orbat
