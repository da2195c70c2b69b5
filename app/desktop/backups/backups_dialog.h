#pragma once

#include "database/store/upkeep/backups.h"

#include <QDialog>

class QTreeWidget;

namespace orbat {

class Banner;

/// Lists the library's backups, makes one, checks the library, and lets the user choose a backup to go back to.
class BackupsDialog : public QDialog {
    Q_OBJECT

public:
    BackupsDialog(QString library, QWidget* parent);

Q_SIGNALS:
    void restoreChosen(const QString& backup);

private:
    static QString nameOf(BackupReason reason);
    void listAgain();
    void backUpNow();
    void check();
    void restore();

    QString m_library;
    std::vector<Backup> m_backups;
    QTreeWidget* m_list;
    Banner* m_banner;
    QPushButton* m_restore;
};

} // namespace orbat
